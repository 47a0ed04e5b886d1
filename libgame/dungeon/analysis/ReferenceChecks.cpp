#include "libgame/dungeon/analysis/Checks.h"
#include "libgame/dungeon/analysis/Fixes.h"
#include "libgame/dungeon/analysis/Mentions.h"

namespace kostka::dungeon::analysis {
namespace {

using OptionalProblem = std::optional<Problem>;

OptionalProblem danglingSector(const Mention& mention, SectorId sector)
{
    const auto error = [&](const char* key, const Text& text) {
        return Problem{Severity::Error, key, mention.location, text.arg(sector.value)};
    };
    Problem target = error("dangling-target", translate("Dungeon", "The target, sector %1, does not exist."));

    switch (mention.by) {
    case Referrer::Start:
        // Only the first map needs a start, and that one has a rule of its own.
        return std::nullopt;
    case Referrer::Exit:
        return fix::byWallingUp(
            error("dangling-exit", translate("Dungeon", "The exit leads to sector %1, which does not exist.")));
    case Referrer::DormantTarget: target.severity = Severity::Warning; [[fallthrough]];
    case Referrer::FifthExit:
    case Referrer::SectorAction:
    case Referrer::SideAction: return fix::byClearingTarget(target);
    case Referrer::Line: return fix::byRemovingLine(target);
    default:
        Problem stranded = error(
            "stranded", translate("Dungeon", "Items, a niche or a monster are in sector %1, which does not exist."));
        return fix::byRemovingContents(stranded);
    }
}

OptionalProblem missingSector(const AdventureLookup& lookup, const Mention& mention, SectorId sector)
{
    if (sector != nowhere)
        return lookup.sector(mention.map, sector) == nullptr ? danglingSector(mention, sector) : std::nullopt;
    const auto* side = std::get_if<Place>(&mention.subject);
    if (mention.by != Referrer::Line || (side != nullptr && lookup.adventure().map(mention.map).receives(*side)))
        return std::nullopt;
    return Problem{Severity::Warning, "no-target", mention.location, translate("Dungeon", "The line has no target.")};
}

Problem missingItem(const Mention& mention, ItemId item)
{
    const Problem problem{Severity::Error, "missing-item", mention.location,
                          translate("Dungeon", "There is no kind of item with the number %1.").arg(item.value)};
    if (mention.by == Referrer::Line)
        return fix::byRemovingLine(problem);
    return mention.by == Referrer::Loot ? fix::byRemovingLoot(problem, item) : fix::byRemovingItem(problem, item);
}

OptionalProblem missingSubject(const AdventureLookup& lookup, const Mention& mention)
{
    if (const auto sector = mention.sector())
        return missingSector(lookup, mention, *sector);

    // Skeldal's "no item" comes to us as -1.
    if (const auto* item = std::get_if<ItemId>(&mention.subject);
        item != nullptr && item->value >= lookup.adventure().itemKinds.size())
        return missingItem(mention, *item);

    if (const auto* kind = std::get_if<MonsterKindId>(&mention.subject);
        kind != nullptr && lookup.monsterKind(mention.map, *kind) == nullptr) {
        const Text text = translate("Dungeon", "There is no kind of monster with the number %1.").arg(kind->value);
        return fix::byRemovingMonster({Severity::Error, "missing-monster-kind", mention.location, text}, *kind);
    }

    // A Skeldal map often comes without its texts, and plays all the same.
    if (const auto* id = std::get_if<TextId>(&mention.subject); id != nullptr && !lookup.hasText(mention.map, *id)) {
        const Text text = translate("Dungeon", "The map has no text with the number %1.").arg(id->value);
        return fix::byAddingText({Severity::Warning, "missing-text", mention.location, text}, *id);
    }
    return std::nullopt;
}

} // namespace

void checkReferences(const AdventureLookup& lookup, Problems& problems)
{
    std::optional<Mention> last;
    forEachMention(lookup, [&](const Mention& mention) {
        // Ten unknown arrows in a pile are one problem.
        if (last && last->location == mention.location && last->by == mention.by && last->subject == mention.subject)
            return;
        if (OptionalProblem problem = missingSubject(lookup, mention)) {
            problems.push_back(std::move(*problem));
            last = mention;
        }
    });
}

void checkMapLinks(const AdventureLookup& lookup, Problems& problems)
{
    // One map of a larger game may be opened alone, so this is no error.
    lookup.forEach<effect::LeavesMap>([&](const Location& here, const effect::LeavesMap& go) {
        if (!lookup.mapCalled(go.file)) {
            problems.push_back(
                {Severity::Warning, "missing-map", here,
                 translate("Dungeon", "The line leads to the map “%1”, which is not in this dungeon.").arg(go.file)});
        }
    });
}

} // namespace kostka::dungeon::analysis
