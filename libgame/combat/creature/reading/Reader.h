#pragma once

#include "libgame/combat/creature/StatBlockText.h"

/// The one reader of stat-block text. It states only what is certain, and keeps every text as it is.
namespace kostka::combat {

Creature readStatBlock(const StatBlockText& block);

/// One entry, whose name may hold its limits of use. A multiattack may refer to `others`.
Feature readFeature(const FeatureText& entry, const QList<Feature>& others = {});

/// A creature as version 1 of Kostka's formats stored it.
Result<Creature> readVersion1Creature(const QJsonValue& json);

/// The same as JSON of today, for files that hold creatures among other things.
Result<QJsonValue> migratedCreature(const QJsonValue& version1);

} // namespace kostka::combat
