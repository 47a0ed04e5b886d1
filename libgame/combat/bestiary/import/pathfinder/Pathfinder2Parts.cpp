#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/foundry/PathfinderItems.h"
#include "libgame/combat/bestiary/import/pathfinder/PathfinderRecords.h"
#include "libgame/combat/bestiary/import/text/PathfinderLines.h"

namespace kostka::combat {

void readPathfinder2Modifiers(const std::array<FileValue, 6>& cells, FigureReader& figures, StatBlockText& creature)
{
    std::array<int, 6> scores{};
    bool hasAny = false;
    for (size_t i = 0; i < cells.size(); ++i) {
        const auto modifier = figures.modifier(cells[i]);
        scores[i] = scoreOfModifier(modifier.value_or(0));
        hasAny = hasAny || modifier;
    }
    if (hasAny)
        creature.abilities = scores;
}

void addPathfinder2Strike(bool isRanged, const QString& line, StatBlockText& creature)
{
    constexpr qsizetype mostCompared = 100;
    const QString kind = isRanged ? "Ranged" : "Melee";
    FeatureText strike = pathfinder2Strike(isRanged, line).value_or(FeatureText{FeatureKind::Action, kind, line});

    // A weapon that is also thrown has two strikes.
    if (std::ranges::count(creature.features.mid(0, mostCompared), strike.name, &FeatureText::name) > 0)
        strike.name += " (" + kind + u')';
    creature.features << strike;
}

void addPathfinder2HitPointNote(const QString& note, StatBlockText& creature)
{
    const QList<FeatureText> healing = healingInHitPoints(note);
    creature.features << healing;
    if (listedWords(note).size() > healing.size())
        creature.features.append({FeatureKind::Trait, "Hit Points", note});
}

} // namespace kostka::combat
