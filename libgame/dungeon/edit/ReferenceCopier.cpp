#include "libgame/dungeon/edit/ReferenceCopier.h"

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/Naming.h"
#include "libgame/dungeon/edit/library/Scripts.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/script/NameUses.h"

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

} // namespace

/// That of an equal shop, book or quest, which is added if there is none.
template <class Entry, class EntryId>
EntryId ReferenceCopier::numberFor(Entry entry, const QList<Entry>& known, EntryId (*add)(Adventure&, Entry))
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

void ReferenceCopier::bring(Side& side)
{
    side.primary = wall(side.primary);
    side.secondary = wall(side.secondary);
    if (side.action.code == ActionCode::ShowText)
        side.action.text = text(side.action.text);
    bring(side.program);
}

void ReferenceCopier::bring(Program& program)
{
    for (Line& line : program) {
        bringKinds(line);
        descriptionOf<Line>().renumber(line, {domain::text, [this](int id) { return text(TextId(id)).value; }});
        if (const auto* sound = std::get_if<op::PlaySound>(&line.multiaction))
            asset(sound->file);
        else if (const auto* overlay = std::get_if<op::ShowOverlay>(&line.multiaction))
            asset(overlay->picture);
        else if (const auto* change = std::get_if<op::ChangePlaylist>(&line.multiaction))
            piecesIn(change->text);
        else if (const auto* music = std::get_if<op::PlayMusic>(&line.multiaction))
            piecesIn(music->text);
    }
}

void ReferenceCopier::bring(Sector& sector)
{
    bringTranslationsOf(sector);
    sector.floor = ground(&Map::floorPictures, sector.floor);
    sector.ceiling = ground(&Map::ceilingPictures, sector.ceiling);
    for (Side& side : sector.sides)
        bring(side);

    if (sector.targetIsText())
        sector.target.sector.value = text(TextId(sector.target.sector.value)).value;
}

ItemId ReferenceCopier::item(ItemId id)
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

ScriptId ReferenceCopier::script(ScriptKind kind, ScriptId id)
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
    asset(found->portrait);
    bringTranslationsOf(*found);
    return addScript(m_target, *found).value_or(ScriptId());
}

ShopId ReferenceCopier::shop(ShopId id)
{
    const Shop* found = m_source.shop(id);
    if (!found)
        return id;

    Shop brought = *found;
    asset(brought.picture);
    bringKinds(brought);
    return numberFor(brought, m_target.shops, addShop);
}

BookId ReferenceCopier::book(BookId id)
{
    const Book* found = m_source.book(id);
    if (!found)
        return id;

    for (const BookPage& page : found->pages)
        asset(page.picture);
    return numberFor(*found, m_target.books, addBook);
}

QuestId ReferenceCopier::quest(QuestId id)
{
    const Quest* found = m_source.quest(id);
    return found ? numberFor(*found, m_target.quests, addQuest) : id;
}

void ReferenceCopier::companion(HeroKind hero)
{
    if (std::ranges::count(std::as_const(m_target.companions), hero.name, &HeroKind::name) > 0)
        return;
    asset(hero.portrait);
    bringTranslationsOf(hero);
    bringKinds(hero);
    m_target.companions.append(hero);
}

void ReferenceCopier::asset(const QString& name)
{
    if (const Asset* found = m_source.asset(name); found && !m_target.asset(name))
        m_target.assets.append(*found);
}

MonsterKind ReferenceCopier::withItemsBrought(MonsterKind kind)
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

MonsterKindId ReferenceCopier::monsterKind(MonsterKindId id)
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

/// Only dialogues name items and spells, and those never name a dialogue, so the recursion ends.
void ReferenceCopier::bringWhatIsNamedIn(const Script& source)
{
    using enum script::NameKind;
    if (!m_names)
        m_names.emplace(m_source);

    for (const script::NameUse& use : script::nameUsesIn(source, *m_names)) {
        switch (use.kind) {
        case Item: item(ItemId(use.number)); break;
        case Spell: script(ScriptKind::Spell, ScriptId(use.number)); break;
        case Flag: flag(use.number); break;
        case Companion: companion(m_source.companions[use.number]); break;
        case Shop: shop(ShopId(use.number)); break;
        case Book: book(BookId(use.number)); break;
        case Quest: quest(QuestId(use.number)); break;
        case Picture:
        case Sound: asset(m_names->of(use.kind).spellingOf(use.token.text)); break;
        case Place:
        case Map: break;
        }
    }
}

void ReferenceCopier::piecesIn(TextId playlist)
{
    for (const QString& name : Playlist::parse(storedText(m_target.map(m_to), playlist)).names)
        asset(name);
}

/// A named flag is known by its name. It keeps its number unless that has another name here.
int ReferenceCopier::flag(int number)
{
    const QString name = m_source.flagName(number);
    if (name.isEmpty() || m_target.flagName(number) == name)
        return number;
    if (const auto known = std::ranges::find(m_target.flagNames, name, &NamedFlag::name);
        known != m_target.flagNames.end())
        return known->number;
    if (!m_target.flagName(number).isEmpty())
        return addFlag(m_target, name, flagsUsedIn(m_source)).value_or(number);
    nameFlag(m_target, number, name);
    return number;
}

TextId ReferenceCopier::gameText(TextId id)
{
    const QString words = m_source.text(id);
    if (words.isEmpty() || m_target.text(id) == words)
        return id;
    bringTranslationsOf(MapText{id, words});
    const auto known = std::ranges::find(m_target.texts, words, &MapText::words);
    return known == m_target.texts.end() ? addGameText(m_target, words) : known->id;
}

PictureId ReferenceCopier::wall(PictureId id)
{
    if (id.value < 1 || id.value > m_from.wallPictures.size())
        return id;

    const WallPicture& picture = m_from.wallPictures[id.value - 1];
    asset(picture.front);
    return PictureId(indexFor(m_target.edit(m_to).wallPictures, picture, id.value - 1) + 1);
}

PictureId ReferenceCopier::ground(QStringList Map::* list, PictureId id)
{
    if (id.value < 1 || id.value > (m_from.*list).size())
        return id;

    const QString& name = (m_from.*list)[id.value - 1];
    asset(name);
    return PictureId(indexFor(m_target.edit(m_to).*list, name, id.value - 1) + 1);
}

/// A copy has texts of its own, so that rewriting one leaves the original alone.
TextId ReferenceCopier::text(TextId id)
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

} // namespace kostka::dungeon
