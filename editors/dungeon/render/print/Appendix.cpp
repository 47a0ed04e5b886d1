#include "editors/dungeon/render/print/Appendix.h"

#include "editors/dungeon/render/print/KeyWriter.h"
#include "editors/dungeon/render/scene/FigurePicture.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/Scripts.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/model/Stat.h"
#include "libgame/dungeon/script/Compiled.h"
#include "libgame/dungeon/script/Host.h"
#include "libgame/dungeon/wording/Phrases.h"

#include <QRegularExpression>

#include <algorithm>

namespace kostka::dungeon {

namespace {

/// Labelled facts, which are printed as one paragraph: "Health: 12. Attack: 1 to 6."
class FactList
{
public:
    FactList& add(const Text& label, const QString& value)
    {
        if (!value.isEmpty())
            m_facts << translate("DungeonTab", "%1: %2.", "a label and its value").arg(label).arg(value).toString();
        return *this;
    }

    FactList& add(const Text& label, int value) { return add(label, value == 0 ? QString() : QString::number(value)); }

    FactList& add(const Stats& stats)
    {
        using enum Stat;
        const auto addRange = [&](const Text& label, Stat least, Stat most) {
            if (statIn(stats, least) != 0 || statIn(stats, most) != 0)
                add(label, phrase::range(statIn(stats, least), statIn(stats, most)).toString());
        };
        addRange(translate("DungeonTab", "Attack", "a stat"), LeastAttack, MostAttack);
        const int element = std::clamp(statIn(stats, AttackElement), 0, 4) + int(script::Element::Fire);
        addRange(translate("DungeonTab", "Magic attack (%1)").arg(nameOf(script::Element(element))), LeastMagicAttack,
                 MostMagicAttack);
        addRange(translate("DungeonTab", "Defence", "a stat"), LeastDefence, MostDefence);
        const std::vector<Text> labels = statLabels();
        for (size_t i = 0; i < stats.size(); ++i) {
            const auto stat = Stat(i);
            if ((stat < LeastDefence || stat > MostAttack) && (stat < LeastMagicAttack || stat > AttackElement))
                add(labels[i], stats[i]);
        }
        return *this;
    }

    QString paragraph() const { return m_facts.join(u' '); }

private:
    QStringList m_facts;
};

class AppendixWriter
{
public:
    explicit AppendixWriter(const Adventure& adventure)
        : m_adventure(adventure)
    {}

    std::vector<Chapter> chapters() const
    {
        QList<MonsterKind> monsters = m_adventure.monsterKinds;
        for (const Map& map : m_adventure.maps)
            monsters += map.monsterKinds;
        std::vector<Chapter> all{
            chapter(translate("DungeonTab", "The party"), m_adventure.heroes),
            chapter(translate("DungeonTab", "Heroes who may join"), m_adventure.companions),
            chapter(translate("DungeonTab", "Quests"), m_adventure.quests),
            chapter(translate("DungeonTab", "Monsters and people"), monsters),
            chapter(translate("DungeonTab", "Dialogues"), scriptsOf(ScriptKind::Dialogue)),
            chapter(translate("DungeonTab", "Shops"), m_adventure.shops),
            books(),
            chapter(translate("DungeonTab", "Items"), m_adventure.itemKinds),
            chapter(translate("DungeonTab", "Spells"), scriptsOf(ScriptKind::Spell)),
        };
        std::erase_if(all, [](const Chapter& each) { return each.entries.empty(); });
        return all;
    }

private:
    template <class Record>
    Chapter chapter(const Text& title, const QList<Record>& records) const
    {
        Chapter written{title.toString()};
        for (const Record& record : records) {
            // Kinds that an import did not find have nothing to tell.
            if constexpr (requires { record.isPlaceholder; }) {
                if (record.isPlaceholder)
                    continue;
            }
            written.entries.push_back(entryFor(record));
        }
        return written;
    }

    QString shown(const QString& words) const { return m_adventure.shown(words).toString(); }
    QStringList paragraphsOf(const QString& words) const { return shown(words).split('\n', Qt::SkipEmptyParts); }

    QList<Script> scriptsOf(ScriptKind kind) const
    {
        QList<Script> scripts = m_adventure.scripts;
        scripts.removeIf([&](const Script& each) { return each.kind != kind; });
        return scripts;
    }

    QString namesOf(const QList<ItemId>& items) const
    {
        QMap<QString, int> names;
        for (const ItemId item : items)
            ++names[titleOf(m_adventure, item).toString()];
        return listedNames(names);
    }

    QString namesOf(ScriptKind kind, const QList<ScriptId>& ids) const
    {
        QStringList names;
        for (const ScriptId id : ids) {
            if (const Script* script = m_adventure.script(kind, id))
                names << titleOf(m_adventure, *script).toString();
        }
        return names.join(", ");
    }

    ChapterEntry entryFor(const HeroKind& hero) const
    {
        FactList gear;
        gear.add(translate("DungeonTab", "Equipment"), namesOf(hero.equipment))
            .add(translate("DungeonTab", "Spells"), namesOf(ScriptKind::Spell, hero.spells));
        return {shown(hero.name), {FactList().add(hero.stats).paragraph(), gear.paragraph()}};
    }

    ChapterEntry entryFor(const Quest& quest) const
    {
        return {titleOf(m_adventure, quest.id).toString(), paragraphsOf(quest.summary)};
    }

    ChapterEntry entryFor(const MonsterKind& kind) const
    {
        Stats stats = kind.stats;
        stats[size_t(Stat::MostHealth)] = 0;
        FactList figures;
        figures.add(translate("DungeonTab", "Health"), kind.health)
            .add(stats)
            .add(translate("DungeonTab", "Experience"), kind.experience + kind.killBonus);
        FactList rest;
        rest.add(translate("DungeonTab", "In the bestiary"), kind.creatureName)
            .add(translate("DungeonTab", "Spells"), namesOf(ScriptKind::Spell, kind.spells))
            .add(translate("DungeonTab", "Loot"), namesOf(kind.loot))
            .add(translate("DungeonTab", "Money"), kind.money)
            .add(translate("DungeonTab", "Dialogue"), namesOf(ScriptKind::Dialogue, {ScriptId(kind.dialogue)}))
            .add(translate("DungeonTab", "When it dies"), namesOf(ScriptKind::Dialogue, {ScriptId(kind.deathScript)}));
        const Text attitude = kind.behaviour.testFlag(Behaviour::Hunts) ? translate("DungeonTab", "%1 (hostile)")
                                                                        : translate("DungeonTab", "%1 (peaceful)");
        const Text name =
            kind.name.isEmpty() ? translate("Dungeon", "Monster %1").arg(kind.id.value) : m_adventure.shown(kind.name);
        return {attitude.arg(name).toString(), {figures.paragraph(), rest.paragraph()}};
    }

    ChapterEntry entryFor(const ItemKind& kind) const
    {
        FactList facts;
        facts.add(kind.statChanges)
            .add(translate("DungeonTab", "Price"), kind.price)
            .add(translate("DungeonTab", "Key number"), std::max(0, kind.keyNumber))
            .add(translate("DungeonTab", "Spell"), namesOf(ScriptKind::Spell, {ScriptId(kind.spell)}));
        if (m_adventure.book(BookId(kind.book)))
            facts.add(translate("DungeonTab", "Book"), titleOf(m_adventure, BookId(kind.book)).toString());
        const ItemId id(int(&kind - m_adventure.itemKinds.constData()));
        return {titleOf(m_adventure, id).toString(), paragraphsOf(kind.description) << facts.paragraph()};
    }

    /// As it was written, with what stands in quotes translated.
    ChapterEntry entryFor(const Script& source) const
    {
        static const QRegularExpression quoted(R"re("([^"]*)")re");
        ChapterEntry entry{titleOf(m_adventure, source).toString()};
        for (const QString& line : source.source.split('\n', Qt::SkipEmptyParts)) {
            QString written;
            qsizetype done = 0;
            for (const QRegularExpressionMatch& match : quoted.globalMatch(line)) {
                const auto passage = script::Passage::parse(match.captured(1));
                Text words = m_adventure.shown(passage.words);
                for (const QString& variable : passage.variables)
                    words = words.arg(u'{' + variable + u'}');
                written += line.sliced(done, match.capturedStart(1) - done) + words.toString();
                done = match.capturedEnd(1);
            }
            written += line.sliced(done);
            entry.paragraphs << written.replace("\t", "    ");
        }
        return entry;
    }

    ChapterEntry entryFor(const Shop& shop) const
    {
        ChapterEntry entry{titleOf(m_adventure, shop.id).toString()};
        entry.paragraphs << FactList().add(translate("DungeonTab", "Shopkeeper"), shown(shop.keeper)).paragraph()
                         << paragraphsOf(shop.greeting);
        for (const Ware& ware : shop.wares) {
            // One that has run out still has a price.
            Shop stocked{.wares = {ware}, .margin = shop.margin, .buysAnything = false};
            stocked.wares.first().stock.reset();
            FactList facts;
            if (const auto price = priceToBuy(m_adventure, stocked, ware.item)) {
                facts.add(translate("DungeonTab", "Costs"), QString::number(*price))
                    .add(translate("DungeonTab", "In stock"), ware.stock ? QString::number(*ware.stock) : QString())
                    .add(translate("DungeonTab", "Restocks to"), ware.restocksTo);
            }
            facts.add(translate("DungeonTab", "The shop pays"),
                      priceToSell(m_adventure, stocked, ware.item).value_or(0));
            entry.paragraphs << "    " + titleOf(m_adventure, ware.item).toString() + ". " + facts.paragraph();
        }
        if (shop.buysAnything)
            entry.paragraphs
                << translate("DungeonTab", "It buys anything else for its price less %1%.").arg(shop.margin).toString();
        return entry;
    }

    Chapter books() const
    {
        constexpr QSize largestPicture(900, 450);
        Chapter written{translate("DungeonTab", "Books").toString()};
        for (const Book& book : m_adventure.books) {
            const QString title = titleOf(m_adventure, book.id).toString();
            for (qsizetype i = 0; i < book.pages.size(); ++i) {
                const BookPage& page = book.pages[i];
                const QString name = translate("DungeonTab", "%1, page %2").arg(title).arg(i + 1).toString();
                written.entries.push_back(
                    {page.heading.isEmpty() ? name : name + ": " + shown(page.heading), paragraphsOf(page.words),
                     page.picture.isEmpty() ? QImage() : figurePicture(m_adventure, page.picture, largestPicture)});
            }
        }
        return written;
    }

    const Adventure& m_adventure;
};

} // namespace

std::vector<Chapter> appendixOf(const Adventure& adventure)
{
    return AppendixWriter(adventure).chapters();
}

} // namespace kostka::dungeon
