#pragma once

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/foundry/Formula.h"

/// What Foundry's game systems have in common: documents, and descriptions with tags in them.
namespace kostka::combat {

/// An actor's or item's data, which old files call "data".
Node systemOf(const Node& document);

struct FoundryItem
{
    QString id;
    QString name;
    QString type; ///< in lower case
    Node system;
    Node document;

    static FoundryItem of(const Node& document);
};

/// Work on an item may take time in step with the whole actor. The largest real ones have a few hundred.
constexpr qsizetype mostFoundryItems = 2000;

/// In the order of the actor's sheet, and one more than the most if it has too many.
QList<FoundryItem> itemsOfActor(const Node& actor);

/// The members of an object or the items of a list; Foundry has stored several things both ways.
QList<Node> valuesIn(const Node& collection);

/// "cold iron" from "cold-iron", and "deep speech" from "deepSpeech".
QString wordsOfSlug(const QString& slug);

/// [[/damage 2d6]]{label} or @Damage[2d6]{label}.
struct FoundryTag
{
    QString kind; ///< in lower case: "/damage" or "damage". It is empty for a bare roll, such as [[2d6]]
    QString arguments;
    QString label;
};

/// A description without HTML and without Foundry's notes on using it. `wordsOf` says what each tag stands for.
QString foundryText(const QString& html, const std::function<QString(const FoundryTag&)>& wordsOf);

/// The tag's label, or else `words`. A label does not hide the dice.
QString labelOr(const FoundryTag& tag, const QString& words);

Text cannotWorkOut(const QString& formula);

/// Notes the features whose text lies in one of Foundry's compendiums.
void omitTextKeptElsewhere(FigureReader& figures, QStringList featureNames);

/// Notes the items whose type is not one of these words, as a module's own may be.
void omitUnknownItems(FigureReader& figures, const QList<FoundryItem>& items, const QString& knownTypes);

/// The same for every export of one actor. Empty if the file does not say.
QString originOfActor(const Node& actor);

} // namespace kostka::combat
