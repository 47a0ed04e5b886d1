#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/skeldal/Kinds.h"
#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/play/engine/HeroRules.h"
#include "libgame/dungeon/play/fight/Spells.h"
#include "libgame/dungeon/script/Compiler.h"
#include "libgame/dungeon/wording/AdventureTexts.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Lair.h"

namespace kostka::dungeon {

/// What the standard library holds.
class TestLibraryContent : public QObject, private Lair
{
    Q_OBJECT

    static bool isBoss(const MonsterKind& kind) { return kind.specproc == int(MonsterSpecproc::GuardsRoom); }

    template <class Kind>
    static void verifyNamesAndPictures(const QList<Kind>& kinds)
    {
        for (const Kind& kind : kinds) {
            QVERIFY2(std::ranges::count(kinds, kind.name, &Kind::name) == 1, qPrintable(kind.name));
            QVERIFY2(ownFigureNamed(kind.picture), qPrintable(kind.picture));
        }
    }

    /// The share of its health, in percent, that the starting party loses at the monster's level by only attacking.
    int costOf(const MonsterKind& kind, quint64 seed)
    {
        draw({"...", ".Pm", "..."});
        adventure.heroes = starters().heroes;
        adventure.itemKinds = starters().itemKinds;
        adventure.scripts = starters().scripts;
        MonsterKind unrewarding = kind;
        unrewarding.experience = 0;
        put(unrewarding, 'm');
        restart(Random(seed));

        World grown = world();
        EventQueue ignored;
        HeroRules(grown, ignored).giveExperience(experienceFor(kind.level));
        game() = Playthrough::resume(grown).value();

        int full = 0;
        for (const Hero& hero : world().heroes)
            full += hero.health;
        play("wait 1");
        fightOn(move::Attack());
        return 100 * wounds() / full;
    }

private slots:
    void everyKindHasItsOwnNameAndOneOfOurPictures()
    {
        verifyNamesAndPictures(starters().itemKinds);
        verifyNamesAndPictures(starters().monsterKinds);
    }

    void everyTextIsTranslated()
    {
        for (const char* language : {"cs", "pl", "nl"}) {
            const auto translated = starters().translations.in(language);
            QSet<QString> used;
            forEachText(starters(), [&](const QString& words, const FieldPath& /*path*/) { used << words; });
            QCOMPARE(QSet(translated.keyBegin(), translated.keyEnd()), used);
        }
    }

    void everySpellCompilesAndCanBeLearntOrIsAMonsters()
    {
        for (const Script& source : starters().scripts) {
            QVERIFY2(script::compile(source, starters()), qPrintable(source.name));
            const auto teaches = [&](const ItemKind& kind) {
                return kind.itemClass == ItemClass::Rune && kind.spell == source.id.value;
            };
            const auto casts = [&](const MonsterKind& kind) { return kind.spells.contains(source.id); };
            QVERIFY2(source.kind != ScriptKind::Spell || std::ranges::any_of(starters().itemKinds, teaches) ||
                         std::ranges::any_of(starters().monsterKinds, casts),
                     qPrintable(source.name));
        }
    }

    void everyWeaponAndArmourHasAPriceAndCanBeWorn()
    {
        using enum ItemClass;
        for (ItemId id; starters().itemKind(id); ++id.value) {
            const ItemKind& kind = *starters().itemKind(id);
            QVERIFY2(kind.level == 0 || kind.price > 0, qPrintable(kind.name));
            if (!QList{Melee, Thrown, Ranged, Armour}.contains(kind.itemClass))
                continue;

            const auto canWear = [&](const HeroKind& each) {
                Hero hero{.stats = each.stats};
                return wear(starters(), hero, id).has_value();
            };
            QVERIFY2(kind.level > 0 && std::ranges::any_of(starters().heroes, canWear), qPrintable(kind.name));
        }
    }

    void everyEnemyHasAWeaknessThatASpellExploits()
    {
        for (const MonsterKind& kind : starters().monsterKinds) {
            const auto exploits = [&](const Script& source) {
                const auto spell = script::compile(source, starters());
                return resistanceTo(kind.stats, fight::elementOf(*spell)) < 0;
            };
            QVERIFY2(kind.dialogue > 0 || std::ranges::any_of(starters().scripts, exploits), qPrintable(kind.name));
        }
    }

    void aMonsterSuitsItsLevelAndABossCostsMore()
    {
        int dearestMonster = 0;
        int cheapestBoss = 100;
        for (const MonsterKind& kind : starters().monsterKinds) {
            if (kind.dialogue > 0)
                continue;

            const int cost = (costOf(kind, 1) + costOf(kind, 2)) / 2;
            qInfo("%s, level %d: %d %%", qPrintable(kind.name), kind.level, cost);
            if (isBoss(kind))
                cheapestBoss = std::min(cheapestBoss, cost);
            else
                dearestMonster = std::max(dearestMonster, cost);
        }

        QCOMPARE_LT(dearestMonster, 40);
        QCOMPARE_GT(cheapestBoss, dearestMonster);
    }

    void skeldalsFilesSayWhatTheyCannotHold()
    {
        skeldal::LossLog losses;
        Adventure read;
        QVERIFY(skeldal::readEnemyFile(skeldal::writeEnemyFile(starters(), losses).value(), read));

        for (qsizetype i = 0; i < read.monsterKinds.size(); ++i) {
            QCOMPARE(read.monsterKinds.at(i).loot, starters().monsterKinds[i].loot);
            QCOMPARE(read.monsterKinds.at(i).spells, starters().monsterKinds[i].spells.mid(0, 1));
        }
        const QString told = joined(losses.sentences(), " ").toString();
        QVERIFY2(told.contains("Reach past") && told.contains("one spell") && told.contains("sizes"), qPrintable(told));
    }
};

KOSTKA_TEST(TestLibraryContent);

} // namespace kostka::dungeon

#include "tst_LibraryContent.moc"
