#pragma once

#include "libgame/dungeon/script/Names.h"
#include "libgame/dungeon/wording/AdventureTexts.h"

#include <map>

namespace kostka::dungeon {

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
        descriptionOf<Record>().renumber(record, {domain::flag, [this](int number) { return flag(number); }});
        descriptionOf<Record>().renumber(record,
                                         {domain::gameText, [this](int id) { return gameText(TextId(id)).value; }});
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

    void bring(Side& side);
    void bring(Program& program);
    void bring(Sector& sector);
    ItemId item(ItemId id);
    ScriptId script(ScriptKind kind, ScriptId id);
    ShopId shop(ShopId id);
    BookId book(BookId id);
    QuestId quest(QuestId id);

    /// Scripts know one by name, so one of that name here is taken for the same.
    void companion(HeroKind hero);
    void asset(const QString& name);
    MonsterKind withItemsBrought(MonsterKind kind);
    MonsterKindId monsterKind(MonsterKindId id);

private:
    template <class Entry, class EntryId>
    EntryId numberFor(Entry entry, const QList<Entry>& known, EntryId (*add)(Adventure&, Entry));
    void bringWhatIsNamedIn(const Script& source);
    void piecesIn(TextId playlist);
    int flag(int number);
    TextId gameText(TextId id);
    PictureId wall(PictureId id);
    PictureId ground(QStringList Map::* list, PictureId id);
    TextId text(TextId id);

    const Adventure& m_source;
    const Map& m_from;
    Adventure& m_target;
    MapId m_to;
    std::map<TextId, TextId> m_texts;
    std::optional<script::Names> m_names; ///< of the source
};

} // namespace kostka::dungeon
