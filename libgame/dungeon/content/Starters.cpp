#include "libgame/dungeon/content/Starters.h"

#include "libgame/core/Folding.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/Scripts.h"
#include "libgame/dungeon/script/Compiler.h"
#include "libgame/dungeon/script/Lexer.h"
#include "libgame/dungeon/wording/AdventureTexts.h"

#include <stdexcept>

namespace kostka::dungeon {
namespace {

/// For looking at its texts quickly: the sectors may be very many.
Adventure withoutSectors(Adventure adventure)
{
    for (Map& map : adventure.maps)
        map = {.name = map.name, .texts = map.texts, .monsterKinds = map.monsterKinds};
    return adventure;
}

/// Translations go by the words, so those of words that the author has used too would change the author's text.
void adoptStarterTranslations(Adventure& adventure, QStringList texts)
{
    const QStringList languages = starters().translations.languages();
    texts.removeIf([&](const QString& words) {
        return std::ranges::all_of(
            languages, [&](const QString& language) { return adventure.translations.in(language).contains(words); });
    });
    if (texts.isEmpty())
        return;

    const QStringList inUse = textsIn(withoutSectors(adventure));
    texts.removeIf([&](const QString& words) { return inUse.contains(words); });
    adventure.translations.adopt(starters().translations, texts);
}

template <class Kind>
const Kind& starterCalled(const QList<Kind>& kinds, const QString& name)
{
    const auto found = std::ranges::find(kinds, name, &Kind::name);
    if (found == kinds.end())
        throw std::out_of_range("The standard library lacks " + name.toStdString());
    return *found;
}

const Script* scriptCalled(const Adventure& adventure, ScriptKind kind, const QString& name)
{
    const auto found = std::ranges::find_if(
        adventure.scripts, [&](const Script& script) { return script.kind == kind && script.name == name; });
    return found == adventure.scripts.end() ? nullptr : &*found;
}

ScriptId addStarterScript(Adventure& adventure, const Script& script)
{
    if (const Script* own = scriptCalled(adventure, script.kind, script.name))
        return own->id;

    adoptStarterTranslations(adventure, textsIn(script));
    const ScriptId id = addScript(adventure, script).value_or(ScriptId());
    addStartersNamedIn(adventure, script);
    return id;
}

/// Adds what the record refers to, and gives the references their numbers in the adventure.
template <class Record>
Record takeStarter(Adventure& adventure, Record record)
{
    adoptStarterTranslations(adventure, textsIn(record));

    descriptionOf<Record>().renumber(record, {domain::item, [&](int id) {
                                                  const ItemKind* kind = starters().itemKind(ItemId(id));
                                                  return kind ? addStarterItem(adventure, kind->name).value : id;
                                              }});
    for (const ScriptKind kind : {ScriptKind::Dialogue, ScriptKind::Spell}) {
        descriptionOf<Record>().renumber(record, {domainOf(kind), [&](int id) {
                                                      const Script* script = starters().script(kind, ScriptId(id));
                                                      return script ? addStarterScript(adventure, *script).value : id;
                                                  }});
    }
    return record;
}

/// What stands in quotes at the mistake. Empty if something else is there.
QString nameAt(const Script& source, const script::Mistake& mistake)
{
    const QString line = source.source.section(u'\n', mistake.line - 1, mistake.line - 1);
    for (const script::Token& token : script::tokensOf(line)) {
        const int offset = mistake.column - 1 - token.start;
        if (token.kind == script::TokenKind::Text && offset >= 0 && offset < token.length)
            return token.text;
    }
    return {};
}

/// The adventure with each entry of that name added, one entry at a time.
std::vector<Adventure> withEachStarterCalled(const Adventure& adventure, const QString& name)
{
    const QString key = folded(name);
    std::vector<Adventure> found;
    for (const ItemKind& kind : starters().itemKinds) {
        if (folded(kind.name) == key)
            addStarterItem(found.emplace_back(adventure), kind.name);
    }
    for (const Script& script : starters().scripts) {
        if (folded(script.name) == key)
            addStarterScript(found.emplace_back(adventure), script);
    }
    return found;
}

/// Adds the entry that the script's first mistake is about. Returns false if there is none.
bool addFirstStarterNamedIn(Adventure& adventure, const Script& source)
{
    const auto before = script::compileOrLocate(source, adventure);
    const QString name = before ? QString() : nameAt(source, before.error());
    if (name.isEmpty())
        return false;

    for (const Adventure& trial : withEachStarterCalled(adventure, name)) {
        const auto after = script::compileOrLocate(source, trial);
        if (after || after.error().line != before.error().line || after.error().column != before.error().column) {
            adventure = trial;
            return true;
        }
    }
    return false;
}

} // namespace

QString takeStarterText(Adventure& adventure, StarterText text)
{
    return takeStarter(adventure, MapText{.words = starters().maps.first().text(TextId(int(text)))}).words;
}

ItemKind takeStarterItem(Adventure& adventure, const QString& name)
{
    return takeStarter(adventure, starterCalled(starters().itemKinds, name));
}

ItemId addStarterItem(Adventure& adventure, const QString& name)
{
    const QList<ItemKind>& kinds = adventure.itemKinds;
    if (const auto found = std::ranges::find(kinds, name, &ItemKind::name); found != kinds.end())
        return ItemId(int(found - kinds.begin()));

    // A key must not open the locks of another.
    ItemKind kind = takeStarterItem(adventure, name);
    while (kind.keyNumber > 0 && std::ranges::count(kinds, kind.keyNumber, &ItemKind::keyNumber) > 0)
        ++kind.keyNumber;
    return addItemKind(adventure, kind);
}

MonsterKindId addStarterMonster(Adventure& adventure, const QString& name)
{
    const QList<MonsterKind>& kinds = adventure.monsterKinds;
    if (const auto found = std::ranges::find(kinds, name, &MonsterKind::name); found != kinds.end())
        return found->id;
    return addMonsterKind(adventure, takeStarter(adventure, starterCalled(starters().monsterKinds, name)));
}

ScriptId addStarterSpell(Adventure& adventure, const QString& name)
{
    const Script* spell = scriptCalled(starters(), ScriptKind::Spell, name);
    if (!spell)
        throw std::out_of_range("The standard library lacks " + name.toStdString());
    return addStarterScript(adventure, *spell);
}

HeroKind takeStarterHero(Adventure& adventure, const HeroKind& hero)
{
    return takeStarter(adventure, hero);
}

void addStarterParty(Adventure& adventure)
{
    for (const HeroKind& hero : starters().heroes)
        adventure.heroes << takeStarterHero(adventure, hero);
}

void addStartersNamedIn(Adventure& adventure, const Script& script)
{
    for (bool mayNameMore = script.source.contains(u'"'); mayNameMore;)
        mayNameMore = addFirstStarterNamedIn(adventure, script);
}

void dropUnusedStarterTranslations(Adventure& adventure)
{
    if (adventure.translations.isEmpty())
        return;

    // The texts of the library's map may be notes of sectors.
    const QStringList notes = textsIn(starters().maps.first());
    QSet<QString> inUse(notes.begin(), notes.end());
    forEachText(withoutSectors(adventure), [&](const QString& words, const FieldPath& /*path*/) { inUse << words; });
    for (const QString& language : adventure.translations.languages()) {
        const ContentTranslations::BySource ours = starters().translations.in(language);
        const ContentTranslations::BySource texts = adventure.translations.in(language);
        for (auto text = texts.begin(); text != texts.end(); ++text) {
            if (!inUse.contains(text.key()) && ours.value(text.key()) == text.value())
                adventure.translations.set(language, text.key(), {});
        }
    }
}

Adventure starterAdventure()
{
    Map map = newMap();
    map.name = starters().maps.first().name;

    Adventure adventure;
    adoptStarterTranslations(adventure, {map.name});
    adventure.maps << map;
    addStarterParty(adventure);
    return adventure;
}

} // namespace kostka::dungeon
