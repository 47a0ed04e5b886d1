#include "libgame/dungeon/edit/Copying.h"

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Library.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/edit/Scripts.h"
#include "libgame/dungeon/edit/ShopsAndBooks.h"
#include "libgame/dungeon/edit/Sweep.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/script/CommandEffects.h"
#include "libgame/dungeon/script/Compiler.h"
#include "libgame/dungeon/wording/AdventureTexts.h"

#include <map>

namespace kostka::dungeon {
namespace {

/// The index of an equal entry, which is added if there is none. `likely` is tried first, so that a paste into the same
/// list keeps its index.
template <class T>
int indexFor(QList<T>& list, const T& entry, qsizetype likely)
{
    if (likely < list.size() && list.at(likely) == entry)
        return int(likely);
    if (!list.contains(entry))
        list.append(entry);
    return int(list.indexOf(entry));
}

/// Brings what records refer to from one adventure into another, and gives the references their numbers there.
class ReferenceCopier
{
public:
    ReferenceCopier(const Adventure& source, MapId from, Adventure& target, MapId to)
        : m_source(source)
        , m_from(source.map(from))
        , m_target(target)
        , m_to(to)
    {}

    template <class Record>
    void bringKinds(Record& record)
    {
        descriptionOf<Record>().renumber(record, {domain::item, [this](int id) { return item(ItemId(id)).value; }});
        descriptionOf<Record>().renumber(
            record, {domain::monsterKind, [this](int id) { return monsterKind(MonsterKindId(id)).value; }});
        bringScripts(record);
    }

    template <class Record>
    void bringScripts(Record& record)
    {
        for (const ScriptKind kind : {ScriptKind::Dialogue, ScriptKind::Spell}) {
            descriptionOf<Record>().renumber(
                record, {domainOf(kind), [this, kind](int id) { return script(kind, ScriptId(id)).value; }});
        }
        descriptionOf<Record>().renumber(record, {domain::shop, [this](int id) { return shop(ShopId(id)).value; }});
        descriptionOf<Record>().renumber(record, {domain::book, [this](int id) { return book(BookId(id)).value; }});
        descriptionOf<Record>().renumber(record, {domain::quest, [this](int id) { return quest(QuestId(id)).value; }});
    }

    template <class Record>
    void bringTranslationsOf(const Record& record)
    {
        if (!m_source.translations.isEmpty())
            m_target.translations.adopt(m_source.translations, textsIn(record));
    }

    void bring(Side& side)
    {
        side.primary = wall(side.primary);
        side.secondary = wall(side.secondary);
        if (side.action.code == ActionCode::ShowText)
            side.action.text = text(side.action.text);
        bring(side.program);
    }

    void bring(Program& program)
    {
        for (Line& line : program) {
            bringKinds(line);
            descriptionOf<Line>().renumber(line, {domain::text, [this](int id) { return text(TextId(id)).value; }});
            if (const auto* sound = std::get_if<op::PlaySound>(&line.multiaction))
                asset(sound->file);
            if (const auto* change = std::get_if<op::ChangePlaylist>(&line.multiaction)) {
                for (const QString& name : Playlist::parse(storedText(m_target.map(m_to), change->text)).names)
                    asset(name);
            }
        }
    }

    void bring(Sector& sector)
    {
        bringTranslationsOf(sector);
        sector.floor = ground(&Map::floorPictures, sector.floor);
        sector.ceiling = ground(&Map::ceilingPictures, sector.ceiling);
        for (Side& side : sector.sides)
            bring(side);

        if (sector.targetIsText())
            sector.target.sector.value = text(TextId(sector.target.sector.value)).value;
    }

    ItemId item(ItemId id)
    {
        const ItemKind* kind = m_source.itemKind(id);
        if (!kind)
            return id;

        asset(kind->picture);
        bringTranslationsOf(*kind);
        ItemKind brought = *kind;
        bringScripts(brought);
        return ItemId(indexFor(m_target.itemKinds, brought, id.value));
    }

    ScriptId script(ScriptKind kind, ScriptId id)
    {
        const Script* found = m_source.script(kind, id);
        if (!found)
            return id;

        const auto isAlike = [&](const Script& known) {
            return known.kind == kind && known.name == found->name && known.source == found->source;
        };
        if (const Script* inPlace = m_target.script(kind, id); inPlace && isAlike(*inPlace))
            return id;
        if (const auto known = std::ranges::find_if(std::as_const(m_target.scripts), isAlike);
            known != m_target.scripts.cend())
            return known->id;

        bringWhatIsNamedIn(*found);
        bringTranslationsOf(*found);
        return addScript(m_target, *found).value_or(ScriptId());
    }

    ShopId shop(ShopId id)
    {
        const Shop* found = m_source.shop(id);
        if (!found)
            return id;

        Shop brought = *found;
        asset(brought.picture);
        bringKinds(brought);
        return numberFor(brought, m_target.shops, addShop);
    }

    BookId book(BookId id)
    {
        const Book* found = m_source.book(id);
        if (!found)
            return id;

        for (const BookPage& page : found->pages)
            asset(page.picture);
        return numberFor(*found, m_target.books, addBook);
    }

    QuestId quest(QuestId id)
    {
        const Quest* found = m_source.quest(id);
        return found ? numberFor(*found, m_target.quests, addQuest) : id;
    }

    void asset(const QString& name)
    {
        if (const Asset* found = m_source.asset(name); found && !m_target.asset(name))
            m_target.assets.append(*found);
    }

    MonsterKind withItemsBrought(MonsterKind kind)
    {
        for (ItemId& loot : kind.loot)
            loot = item(loot);
        for (const QString& picture : kind.pictures())
            asset(picture);
        asset(kind.cry);
        bringTranslationsOf(kind);
        bringScripts(kind);
        return kind;
    }

    MonsterKindId monsterKind(MonsterKindId id)
    {
        const MonsterKind* found = m_source.monsterKind(m_from, id);
        if (!found)
            return id;

        MonsterKind kind = withItemsBrought(*found);
        for (const MonsterKind& known : monsterKindsOf(m_target, m_to)) {
            kind.id = known.id;
            if (kind == known)
                return known.id;
        }
        return addMonsterKind(m_target, kind);
    }

private:
    /// That of an equal shop, book or quest, which is added if there is none.
    template <class Entry, class EntryId>
    EntryId numberFor(Entry entry, const QList<Entry>& known, EntryId (*add)(Adventure&, Entry))
    {
        bringTranslationsOf(entry);
        if (known.contains(entry))
            return entry.id;
        for (const Entry& each : known) {
            entry.id = each.id;
            if (entry == each)
                return each.id;
        }
        return add(m_target, entry);
    }

    /// Only dialogues name items and spells, and those never name a dialogue, so the recursion ends.
    void bringWhatIsNamedIn(const Script& source)
    {
        using enum script::Op;
        const auto compiled = script::compile(source, m_source);
        if (!compiled)
            return;

        for (const GameEffect& each : effectsOf(*compiled)) {
            if (const auto* opened = std::get_if<effect::OpensShop>(&each))
                shop(opened->shop);
            else if (const auto* read = std::get_if<effect::OpensBook>(&each))
                book(read->book);
            else if (const auto* written = std::get_if<effect::WritesJournal>(&each))
                quest(written->quest);
        }
        for (const auto& [op, operand, line] : compiled->code) {
            if (op == CountItems || op == GiveItems || op == TakeItems)
                item(ItemId(operand));
            else if (op == Knows || op == Teach)
                script(ScriptKind::Spell, ScriptId(operand));
        }
    }

    PictureId wall(PictureId id)
    {
        if (id.value < 1 || id.value > m_from.wallPictures.size())
            return id;

        const WallPicture& picture = m_from.wallPictures[id.value - 1];
        asset(picture.front);
        return PictureId(indexFor(m_target.edit(m_to).wallPictures, picture, id.value - 1) + 1);
    }

    PictureId ground(QStringList Map::* list, PictureId id)
    {
        if (id.value < 1 || id.value > (m_from.*list).size())
            return id;

        const QString& name = (m_from.*list)[id.value - 1];
        asset(name);
        return PictureId(indexFor(m_target.edit(m_to).*list, name, id.value - 1) + 1);
    }

    /// A copy has texts of its own, so that rewriting one leaves the original alone.
    TextId text(TextId id)
    {
        const auto found = std::ranges::find(m_from.texts, id, &MapText::id);
        if (id == TextId() || found == m_from.texts.end())
            return id;

        if (!m_texts.contains(id)) {
            m_texts[id] = freeTextId(m_target.map(m_to));
            setText(m_target.edit(m_to), m_texts[id], found->words);
            bringTranslationsOf(*found);
        }
        return m_texts[id];
    }

    const Adventure& m_source;
    const Map& m_from;
    Adventure& m_target;
    MapId m_to;
    std::map<TextId, TextId> m_texts;
};

/// Copies the piles, niches or monsters that lie in the copied sectors.
template <class Record>
void copyAlong(const QList<Record>& from, QList<Record>& to, Place Record::* place, ReferenceCopier& copier,
               const std::map<SectorId, SectorId>& copies)
{
    for (Record record : from) {
        if (const auto copy = copies.find((record.*place).sector); copy != copies.end()) {
            (record.*place).sector = copy->second;
            copier.bringKinds(record);
            to.append(record);
        }
    }
}

} // namespace

Result<std::vector<SectorId>> pasteSectors(Adventure& adventure, MapId mapId, const CopiedSectors& copied,
                                           const Motion& motion, PasteTarget pasteTarget)
{
    const Map& from = copied.source.map(copied.map);
    Adventure changed = adventure;
    Map& map = changed.edit(mapId);

    const auto ids = reserveSectors(map, copied.sectors.size());
    if (!ids)
        return ids;

    std::map<SectorId, SectorId> copies;
    for (size_t i = 0; i < ids->size(); ++i)
        copies[copied.sectors[i]] = (*ids)[i];

    const auto copyOf = [&](SectorId id) {
        if (const auto copy = copies.find(id); copy != copies.end())
            return copy->second;
        return pasteTarget == PasteTarget::SameMap && adventure.map(mapId).has(id) ? id : nowhere;
    };

    // Cut the links to uncopied neighbours in the source map, where it is still known which exits led to neighbours.
    Map loose = from;
    ReferenceCopier copier(copied.source, copied.map, changed, mapId);
    for (const auto& [original, copy] : copies) {
        for (const Direction direction : allDirections) {
            const auto beyond = from.exitOf({original, direction});
            if (beyond && !copies.contains(*beyond) &&
                (isOrdinaryExit(from, {original, direction}) || copyOf(*beyond) == nowhere))
                redirectExit(loose, {original, direction}, nowhere);
        }

        Sector sector = loose.sector(original);
        renumberSectors(sector, copyOf);
        copier.bring(sector);
        map.edit(copy) = sector;
    }

    copyAlong(from.piles, map.piles, &Pile::corner, copier, copies);
    copyAlong(from.niches, map.niches, &Niche::side, copier, copies);
    copyAlong(from.monsters, map.monsters, &PlacedMonster::place, copier, copies);

    if (const auto fits = checkSizeOfAssets(changed); !fits)
        return fail(fits.error());

    return moveSectors(changed, mapId, *ids, motion, SharedWalls::Open).map([&] {
        adventure = changed;
        return *ids;
    });
}

void pasteProgram(Adventure& adventure, MapId map, std::span<const Place> sides, const CopiedProgram& copied,
                  PasteTarget pasteTarget)
{
    Program lines = copied.source.map(copied.map).side(copied.side).program;
    ReferenceCopier(copied.source, copied.map, adventure, map).bring(lines);

    for (const Place side : sides) {
        Program added = lines;
        for (Line& line : added) {
            const bool aimsAtItself = placeIn(line) && *placeIn(line) == copied.side;
            if (pasteTarget == PasteTarget::Elsewhere)
                descriptionOf<Line>().renumber(line, {domain::sector, [](int /*id*/) { return nowhere.value; }});
            if (aimsAtItself)
                *placeIn(line) = side;
        }
        appendLines(adventure.edit(map).edit(side).program, added);
    }
}

MapId addMaps(Adventure& adventure, const Adventure& other)
{
    const MapId first(int(adventure.maps.size()));

    // Rename the maps within their own adventure first, so that the links between them follow.
    Adventure source = other;
    for (MapId id; id.value < source.maps.size(); ++id.value) {
        Adventure both{.maps = adventure.maps + source.maps};
        if (const QString file = source.map(id).file; file.isEmpty() || adventure.mapCalled(file))
            renameMapFile(source, id, freeMapFile(both));
    }

    for (MapId from; from.value < source.maps.size(); ++from.value) {
        const MapId to(int(adventure.maps.size()));
        Map map = source.map(from);
        adventure.maps.append(map);

        ReferenceCopier copier(source, from, adventure, to);
        copier.bringTranslationsOf(map);
        for (MonsterKind& kind : map.monsterKinds)
            kind = copier.withItemsBrought(kind);
        adventure.edit(to).monsterKinds = map.monsterKinds;

        const auto bringEach = [&](auto& records) {
            for (auto& record : records)
                copier.bringKinds(record);
        };
        bringEach(map.piles);
        bringEach(map.niches);
        bringEach(map.monsters);
        changeLines(map, [&](Line& line) { copier.bringKinds(line); });
        for (const Asset& asset : std::as_const(source.assets))
            copier.asset(asset.name);
        adventure.edit(to) = map;
    }

    // Unused scripts are copied too: one may set a variable that another reads.
    ReferenceCopier copier(source, MapId(), adventure, first);
    for (const Script& script : std::as_const(source.scripts))
        copier.script(script.kind, script.id);
    for (const Shop& shop : std::as_const(source.shops))
        copier.shop(shop.id);
    for (const Book& book : std::as_const(source.books))
        copier.book(book.id);
    for (const Quest& quest : std::as_const(source.quests))
        copier.quest(quest.id);
    return first;
}

} // namespace kostka::dungeon
