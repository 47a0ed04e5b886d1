#pragma once

#include "libgame/combat/creature/StatBlockText.h"

/// Single lines of Pathfinder's stat blocks, as plain text and without their labels. The features that come of them
/// are worded so that readStatBlock() understands them.
namespace kostka::combat {

/// From "bite +8 (1d8+4), 2 claws +8 (1d6+2) or club +9/+4 (1d6+6)". A Full Attack comes first if there is one.
/// The pieces that are no attack become traits. `reach` is such as "10 ft. (15 ft. with bite)".
QList<FeatureText> pathfinder1Attacks(const QString& melee, const QString& ranged, const QString& reach = {});

/// Each that names a DC is an action, and the rest are one trait.
QList<FeatureText> pathfinder1SpecialAttacks(const QString& line);

/// From "(CL 7th) 3rd (5/day)—fly, haste At will—light", on one line or several.
FeatureText pathfinder1Spells(const QString& title, const QString& list);

/// The phrases of resistance for "10/adamantine".
QStringList damageReductionPhrases(const QString& line);

/// The Regeneration or Fast Healing in either edition's line of hit points.
QList<FeatureText> healingInHitPoints(const QString& line);

/// Spells the symbols of actions as "[one-action]", "[reaction]" and so on.
QString withActionWords(QString text);

/// From "jaws +14 (agile, reach 10 feet), Damage 2d10+5 piercing". Empty if it has no name or no bonus.
std::optional<FeatureText> pathfinder2Strike(bool isRanged, const QString& line);

/// `text` may begin with a symbol of actions. Without one, and without a trigger, it is of the `usual` kind.
FeatureText pathfinder2Ability(const QString& name, const QString& text, FeatureKind usual = FeatureKind::Trait);

/// From "DC 21, attack +13; 2nd blur (×2); Cantrips (2nd) light". `title` is such as "Arcane Prepared Spells".
FeatureText pathfinder2Spells(const QString& title, const QString& list);

} // namespace kostka::combat
