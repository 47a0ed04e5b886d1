#pragma once

#include "libgame/combat/bestiary/import/foundry/FoundryText.h"

/// The parts of a Foundry pf2e actor that monsters and characters share.
namespace kostka::combat {

struct PathfinderStrike
{
    QString name;
    int bonus = 0;
    QStringList traits; ///< such as "agile" and "reach-10"
    int range = 0;
    QStringList damage;  ///< such as "1d8+4 slashing"
    QStringList effects; ///< such as "Grab"
};

FeatureText featureOfStrike(const PathfinderStrike& strike);

/// A description in words. `isIncomplete` is set if it refers to Foundry's glossary.
QString pathfinderText(const QString& html, const Variables& variables, bool& isIncomplete);

/// An item of the type "spellcastingEntry" with its spells. `figures` gets what the rules need of it.
FeatureText featureOfSpellEntry(const FoundryItem& entry, const QList<FoundryItem>& items, Spellcasting casting,
                                FigureReader& figures);

/// The rule elements of an item that always apply, with the choices that were made for it filled in.
QList<Node> steadyRulesOf(const FoundryItem& item);

/// Works out a character's figures, which Foundry does not store. Returns false if it has no class to go by.
bool derivePathfinderCharacter(const Node& system, const QList<FoundryItem>& items, Variables& variables,
                               StatBlockText& creature, FigureReader& figures);

/// The game has modifiers only. These are the scores that give them.
int scoreOfModifier(int modifier);

} // namespace kostka::combat
