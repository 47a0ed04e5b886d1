#pragma once

#include "libgame/combat/Portrait.h"
#include "libgame/combat/creature/Sentences.h"

namespace kostka::combat {

/// Something on a page that can be clicked or hovered over.
struct StatBlockLink
{
    SentencePart part; ///< with the role Feature it is the action `feature` itself
    std::optional<FeatureId> feature;

    bool operator==(const StatBlockLink&) const = default;
};

/// A stat block or a spell as rich text, in the language of the moment. All that a file or a user wrote is escaped.
struct StatBlockPage
{
    static constexpr int portraitWidth = 64;

    QString name;
    QString html; ///< a link's address is its index in `links`, and the picture "portrait" is the portrait
    QList<StatBlockLink> links;
    Portrait portrait;
    bool isOfParty = false;

    /// As it stands in the bestiary, with nothing to spend.
    static StatBlockPage of(Rules rules, const Creature& creature);

    /// What it can do now comes first.
    static StatBlockPage of(const Encounter& fight, CombatantId id);

    static StatBlockPage of(Rules rules, const Spell& spell);

    bool operator==(const StatBlockPage&) const = default;
};

} // namespace kostka::combat
