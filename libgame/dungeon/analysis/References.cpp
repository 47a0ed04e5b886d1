#include "libgame/dungeon/analysis/References.h"

#include "libgame/dungeon/analysis/Mentions.h"

namespace kostka::dungeon {
namespace {

using analysis::Mention;
using analysis::Referrer;
using analysis::Survey;

bool isAbout(const Mention& mention, const Survey& survey, MapId map, const Subject& subject)
{
    if (const auto* sector = std::get_if<SectorId>(&subject))
        return mention.map == map && mention.sector() == *sector;
    if (mention.subject != subject)
        return false;
    if (const auto* kind = std::get_if<MonsterKindId>(&subject))
        return survey.monsterKind(mention.map, *kind) == survey.monsterKind(map, *kind);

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

void addLocksOpenedBy(const Survey& survey, ItemId item, std::vector<Reference>& references)
{
    const ItemKind* key = survey.adventure().itemKind(item);
    if (key == nullptr || key->keyNumber == 0)
        return;

    survey.forEach<op::KeyLock>([&](const Location& location, const op::KeyLock& lock) {
        if (lock.keyNumber == key->keyNumber)
            references.push_back({location, translate("Dungeon", "It opens this lock")});
    });
}

} // namespace

std::vector<Reference> findReferences(const Adventure& adventure, MapId map, const Subject& subject)
{
    const Survey survey(adventure);
    std::vector<Reference> references;
    std::optional<Referrer> lastReferrer;

    analysis::forEachMention(survey, [&](const Mention& mention) {
        if (mention.sector() == nowhere || !isAbout(mention, survey, map, subject))
            return;

        // Ten arrows in a pile are one reference.
        if (std::exchange(lastReferrer, mention.by) != mention.by || references.back().location != mention.location)
            references.push_back({mention.location, sentenceFor(mention)});
    });

    if (const auto* item = std::get_if<ItemId>(&subject))
        addLocksOpenedBy(survey, *item, references);
    return references;
}

} // namespace kostka::dungeon
