#include "editors/dungeon/render/print/KeyWriter.h"

#include "libgame/dungeon/analysis/Mentions.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/script/CommandEffects.h"
#include "libgame/dungeon/table/RoomNotes.h"
#include "libgame/dungeon/wording/Sentences.h"

#include <algorithm>

namespace kostka::dungeon {

namespace {

QString namesIn(const std::map<SectorId, QMap<QString, int>>& names, const std::vector<SectorId>& sectors)
{
    QMap<QString, int> all;
    for (const SectorId id : sectors) {
        if (const auto found = names.find(id); found != names.end()) {
            for (const auto [name, count] : found->second.asKeyValueRange())
                all[name] += count;
        }
    }
    return listedNames(all);
}

/// A door that only opens itself needs no words.
bool worksAnotherSide(const Map& map, Place place)
{
    const Action& action = map.side(place).action;
    const bool sends = action.code != ActionCode::None || action.mask;
    return action.code == ActionCode::ShowText ||
           (sends && map.receives(action.target) && action.target != place && action.target != map.facing(place));
}

QString headingOf(Place place)
{
    const QString words = place.text().toString();
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace

KeyWriter::KeyWriter(const Adventure& adventure, MapId map)
    : m_adventure(adventure)
    , m_id(map)
    , m_map(adventure.map(map))
{
    const auto add = [&](Place place, ItemId item) { ++m_items[place.sector][titleOf(adventure, item).toString()]; };
    for (const Pile& pile : m_map.piles) {
        for (const PlacedItem& item : pile.items) {
            add(pile.corner, item.kind);
            for (const ItemId inside : item.contents)
                add(pile.corner, inside);
        }
    }
    for (const Niche& niche : m_map.niches) {
        const bool isInChest = m_map.has(niche.side.sector) && isChest(m_map, niche.side);
        for (const ItemId item : niche.items)
            ++(isInChest ? m_inChests : m_items)[niche.side.sector][titleOf(adventure, item).toString()];
    }
    for (const PlacedMonster& monster : m_map.monsters)
        ++m_monsters[monster.place.sector][titleOf(adventure, map, monster.kind).toString()];
    readMentions();
}

void KeyWriter::readMentions()
{
    using analysis::Referrer;
    const analysis::AdventureLookup lookup(m_adventure);
    analysis::forEachMention(lookup, [&](const analysis::Mention& mention) {
        const bool isMechanism =
            mention.by == Referrer::Line || mention.by == Referrer::SectorAction ||
            (mention.by == Referrer::SideAction &&
             worksAnotherSide(m_adventure.map(mention.location.map), analysis::sideAt(mention.location)));
        if (!isMechanism || mention.map != m_id)
            return;
        if (const auto* text = std::get_if<TextId>(&mention.subject))
            m_messages[mention.location] = m_map.text(*text);
        if (const auto sector = mention.sector())
            m_named.insert(*sector);
    });
    lookup.forEachLine([&](const Location& where, const Line& line) {
        // Listing references is done by renumbering them.
        Line scratch = line;
        const auto note = [&](int number) {
            if (const auto text = std::ranges::find(m_adventure.texts, TextId(number), &MapText::id);
                text != m_adventure.texts.end())
                m_messages[where] = text->words;
            return number;
        };
        descriptionOf<Line>().renumber(scratch, {domain::gameText, note});
    });
    // A script need not say in which map it is run.
    for (const Script& source : m_adventure.scripts) {
        const script::Compiled* compiled = lookup.scripts().find(source.kind, source.id);
        const GameEffects effects = compiled ? effectsOf(*compiled) : GameEffects();
        for (const auto& send : only<effect::SendsAction>(effects)) {
            if (send.map.value_or(m_id) == m_id)
                m_named.insert(send.action.target.sector);
        }
        for (const auto& move : only<effect::MovesParty>(effects)) {
            if (move.map.value_or(m_id) == m_id)
                m_named.insert(move.to);
        }
    }
    m_map.forEachSector([&](SectorId id, const Sector& /*sector*/) {
        if (!mechanismsIn(id).isEmpty())
            m_named.insert(id);
    });
}

KeyEntry KeyWriter::entryFor(const std::vector<SectorId>& sectors) const
{
    const auto noted = std::ranges::find_if(sectors, [&](SectorId id) { return !m_map.sector(id).note.isEmpty(); });
    KeyEntry entry{noted == sectors.end() ? sectors[sectors.size() / 2] : *noted};
    for (const Text& note : authorsNotesOn(m_adventure, m_id, sectors))
        entry.paragraphs += note.toString().split('\n', Qt::SkipEmptyParts);
    const qsizetype notes = entry.paragraphs.size();
    if (const QString names = namesIn(m_monsters, sectors); !names.isEmpty())
        entry.paragraphs += translate("DungeonTab", "Monsters: %1.").arg(names).toString();
    if (const QString names = namesIn(m_items, sectors); !names.isEmpty())
        entry.paragraphs += translate("DungeonTab", "Items: %1.").arg(names).toString();
    if (const QString names = namesIn(m_inChests, sectors); !names.isEmpty())
        entry.paragraphs += translate("DungeonTab", "In a chest: %1.").arg(names).toString();
    for (const SectorId id : sectors)
        entry.paragraphs += mechanismsIn(id);
    entry.isOnlyNote = entry.paragraphs.size() == notes;
    for (const Text& treasure : writtenTreasureIn(m_adventure, m_id, sectors))
        entry.paragraphs += translate("DungeonTable", "Treasure: %1").arg(treasure).toString();
    return entry;
}

QStringList KeyWriter::mechanismsIn(SectorId id) const
{
    QStringList paragraphs;
    const Sector& sector = m_map.sector(id);
    if (!sector.name.isEmpty())
        paragraphs << translate("DungeonTab", "Sector %1 is called “%2”.").arg(id.value).arg(sector.name).toString();
    if (!sector.hasFifthExit() && (sector.targetIsText() || m_map.receives(sector.target)) &&
        (sector.isPlate() || sector.actionCode != ActionCode::None)) {
        const Text frame = sector.isPlate()
                               ? translate("DungeonTab", "The plate in sector %1, when pressed or released: %2")
                               : translate("DungeonTab", "The logic gate in sector %1: %2");
        Action action = sector.plateAction();
        // On a side with no exit the mask changes nothing, and would only hide what the action is for.
        if (!sector.targetIsText() && !m_map.exitOf(action.target))
            action.mask = {};
        const Text sentence = frame.arg(id.value).arg(sentenceOf(m_adventure, m_map, action));
        paragraphs += withMessage(sentence.toString(), {m_id, id}, {});
    }
    for (const Direction direction : allDirections) {
        if (const QStringList lines = linesOf({id, direction}); !lines.isEmpty())
            paragraphs << headingOf({id, direction}) + u':' << lines;
    }
    return paragraphs;
}

QStringList KeyWriter::linesOf(Place place) const
{
    const QString indent = "    ";
    const Side& side = m_map.side(place);
    QStringList lines;
    if (worksAnotherSide(m_map, place)) {
        const Text frame = side.flags.testFlag(SideFlag::ActsOnPassing)
                               ? translate("DungeonTab", "When passed through: %1")
                               : translate("DungeonTab", "When touched: %1");
        lines += withMessage(frame.arg(sentenceOf(m_adventure, m_map, side.action)).toString(),
                             {m_id, place.sector, place.direction}, indent);
    }
    if (side.flags.testFlag(SideFlag::Relays) && m_map.receives(side.action.target))
        lines += indent + translate("DungeonTab", "Passes actions on to %1").arg(side.action.target.text()).toString();
    // Jumps name lines by their numbers. With none, sounds can be left out.
    const bool jumps = std::ranges::any_of(side.program, [](const Line& line) { return jumpOf(line).has_value(); });
    for (LineId id; id.value < side.program.size(); ++id.value) {
        const Line& line = side.program[id.value];
        if (!jumps && !line.stops && hasAny<effect::PlaysSound>(effectsOf(line)))
            continue;
        const QString number = jumps ? QString::number(id.value + 1) + ". " : QString();
        lines += withMessage(number + sentenceOf(m_adventure, m_map, side.program, id).toString(),
                             {m_id, place.sector, place.direction, id}, indent);
    }
    return lines;
}

QStringList KeyWriter::withMessage(const QString& sentence, const Location& where, const QString& indent) const
{
    QStringList paragraphs{indent + sentence};
    const auto found = m_messages.find(where);
    const QString words = found == m_messages.end() ? QString() : m_adventure.shown(found->second).toString();
    if (!sentence.contains(words.simplified())) {
        for (const QString& paragraph : words.split('\n', Qt::SkipEmptyParts))
            paragraphs += indent + "    " + paragraph;
    }
    return paragraphs;
}

QString listedNames(const QMap<QString, int>& names)
{
    QStringList list;
    for (const auto [name, count] : names.asKeyValueRange())
        list.append(count == 1 ? name : QString::number(count) + QStringLiteral(" × ") + name);
    return list.join(", ");
}

} // namespace kostka::dungeon
