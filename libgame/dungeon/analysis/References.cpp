#include "libgame/dungeon/analysis/References.h"

#include "libgame/dungeon/analysis/Mentions.h"
#include "libgame/dungeon/analysis/ScriptUses.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/script/CommandEffects.h"

namespace kostka::dungeon {
namespace {

using analysis::AdventureLookup;
using analysis::Mention;
using analysis::Referrer;

bool isAbout(const Mention& mention, const AdventureLookup& lookup, MapId map, const Subject& subject)
{
    if (const auto* sector = std::get_if<SectorId>(&subject))
        return mention.map == map && mention.sector() == *sector;
    if (mention.subject != subject)
        return false;
    if (const auto* kind = std::get_if<MonsterKindId>(&subject))
        return lookup.monsterKind(mention.map, *kind) == lookup.monsterKind(map, *kind);

    const bool belongsToMap = std::holds_alternative<Place>(subject) || std::holds_alternative<TextId>(subject);
    return !belongsToMap || mention.map == map;
}

Text sentenceFor(const Mention& mention)
{
    switch (mention.by) {
    case Referrer::Start: return translate("Dungeon", "The party starts here");
    case Referrer::Exit: return translate("Dungeon", "Its exit leads there");
    case Referrer::FifthExit: return translate("Dungeon", "It carries the party there");
    case Referrer::DormantTarget: return translate("Dungeon", "Its target is there");
    case Referrer::SectorAction:
    case Referrer::SideAction:
        return std::holds_alternative<TextId>(mention.subject) ? translate("Dungeon", "Its action shows the text")
                                                               : translate("Dungeon", "Its action is sent there");
    case Referrer::Line: return titleOf(mention.line->multiaction);
    case Referrer::Pile: return translate("Dungeon", "Items lie on the floor here");
    case Referrer::Niche: return translate("Dungeon", "There is a niche here");
    case Referrer::Monster: return translate("Dungeon", "A monster stands here");
    case Referrer::Loot: return translate("Dungeon", "A monster here carries it");
    }
    return {};
}

void addLocksOpenedBy(const AdventureLookup& lookup, ItemId item, std::vector<Reference>& references)
{
    const ItemKind* key = lookup.adventure().itemKind(item);
    if (key == nullptr || key->keyNumber == 0)
        return;

    lookup.forEach<effect::NeedsKey>([&](const Location& location, const effect::NeedsKey& lock) {
        if (lock.keyNumber == key->keyNumber)
            references.push_back({location, translate("Dungeon", "It opens this lock")});
    });
}

/// These have no place on a map.
void addShopsAndItems(const Adventure& adventure, const Subject& subject, std::vector<Reference>& references)
{
    for (const Shop& shop : adventure.shops) {
        if (std::ranges::any_of(shop.wares, [&](const Ware& ware) { return subject == Subject(ware.item); }))
            references.push_back(
                {{}, translate("Dungeon", "The shop “%1” deals in it").arg(titleOf(adventure, shop.id))});
    }
    for (ItemId item; item.value < adventure.itemKinds.size(); ++item.value) {
        if (subject == Subject(BookId(adventure.itemKind(item)->book)))
            references.push_back({{}, translate("Dungeon", "The item “%1” opens it").arg(titleOf(adventure, item))});
    }
}

/// A script does not say in which map it is run, so its sectors are taken for those of any.
bool isAbout(const GameEffect& what, const Subject& subject)
{
    return std::visit(
        [&](const auto& each) {
            if constexpr (requires { each.flag; })
                return subject == Subject(GameFlag(each.flag));
            else if constexpr (requires { each.item; })
                return subject == Subject(each.item);
            else if constexpr (requires { each.shop; })
                return subject == Subject(each.shop);
            else if constexpr (requires { each.book; })
                return subject == Subject(each.book);
            else if constexpr (requires { each.quest; })
                return subject == Subject(each.quest);
            else if constexpr (requires { each.action; })
                return subject == Subject(each.action.target) || subject == Subject(each.action.target.sector);
            else
                return false;
        },
        what);
}

bool isAbout(const GameEffect& what, const Script& script)
{
    return std::visit(
        [&](const auto& each) {
            if constexpr (requires { each.spell; })
                return script.kind == ScriptKind::Spell && each.spell == script.id;
            else
                return false;
        },
        what);
}

template <class Named>
void addScriptLines(const AdventureLookup& lookup, std::vector<Reference>& references, const Named& named)
{
    const auto refers = [&](const GameEffect& each) { return isAbout(each, named); };
    const QList<Script>& scripts = lookup.adventure().scripts;
    for (int i = 0; i < scripts.size(); ++i) {
        const script::Compiled* compiled = lookup.scripts().find(scripts[i].kind, scripts[i].id);
        if (compiled == nullptr)
            continue;

        for (const script::Instruction& instruction : compiled->code) {
            const Location location{.script = ScriptPlace{i, instruction.line, 1}};
            if (std::ranges::any_of(effectsOf(*compiled, instruction), refers) &&
                (references.empty() || references.back().location != location))
                references.push_back({location, translate("Dungeon", "A script names it")});
        }
    }
}

std::vector<Reference> usersOf(const AdventureLookup& lookup, const Script& script)
{
    std::vector<Reference> references;

    analysis::forEachScriptUse(lookup, [&](const analysis::ScriptUse& use) {
        if (use.kind == script.kind && use.id == script.id)
            references.push_back({use.location, use.user});
    });
    addScriptLines(lookup, references, script);
    return references;
}

} // namespace

std::vector<Reference> findReferences(const Adventure& adventure, MapId map, const Subject& subject)
{
    const AdventureLookup lookup(adventure);
    if (const auto* place = std::get_if<ScriptPlace>(&subject))
        return usersOf(lookup, adventure.scripts.value(place->index));

    std::vector<Reference> references;
    std::optional<Referrer> lastReferrer;

    analysis::forEachMention(lookup, [&](const Mention& mention) {
        if (mention.sector() == nowhere || !isAbout(mention, lookup, map, subject))
            return;

        // Ten arrows in a pile are one reference.
        if (std::exchange(lastReferrer, mention.by) != mention.by || references.back().location != mention.location)
            references.push_back({mention.location, sentenceFor(mention)});
    });

    if (const auto* item = std::get_if<ItemId>(&subject))
        addLocksOpenedBy(lookup, *item, references);
    addShopsAndItems(adventure, subject, references);
    addScriptLines(lookup, references, subject);
    return references;
}

} // namespace kostka::dungeon
