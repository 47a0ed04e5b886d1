#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/generate/GeneratorData.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/bots/CarefulBot.h"

#include <QTest>

namespace kostka::dungeon {

class TestDungeonBots : public QObject
{
    Q_OBJECT

    static Playthrough generatedGame(int sectors, int seed, const QString& difficulty)
    {
        const Random random{quint64(seed)};
        const GeneratorOptions options{generatorData().themes[seed % 4].key, difficulty};
        return Playthrough::begin(generateAdventure(sectors, random, options).value(), random).value();
    }

    template <class Move>
    static bool hasMade(const test::Bot& bot)
    {
        return std::ranges::any_of(bot.moves(),
                                   [](const PartyMove& each) { return std::holds_alternative<Move>(each); });
    }

private slots:
    /// The benchmark dungeon-bots has the rates. This notices a change of rules or figures that upsets them badly.
    void atNormalDifficultyOnlyCarefulPlayMostlyWins()
    {
        constexpr int games = 8;

        int plainWins = 0;
        int carefulWins = 0;
        for (int seed = 2000; seed < 2000 + games; ++seed) {
            const Playthrough game = generatedGame(250, seed, "normal");
            const test::BotOutcome plain = test::Bot(game).play();
            const test::BotOutcome careful = test::CarefulBot(game).play();

            QVERIFY2(plain != test::BotOutcome::Stuck && careful != test::BotOutcome::Stuck, QByteArray::number(seed));
            plainWins += plain == test::BotOutcome::Won;
            carefulWins += careful == test::BotOutcome::Won;
        }

        QVERIFY2(2 * plainWins < games, QByteArray::number(plainWins));
        QVERIFY2(2 * carefulWins > games, QByteArray::number(carefulWins));
    }

    void onlyTheCarefulBotEquipsCastsAndShops()
    {
        test::Bot plain(generatedGame(200, 1, "easy"));
        plain.play();
        QVERIFY(hasMade<move::Attack>(plain) && hasMade<move::Rest>(plain));
        QVERIFY(!hasMade<move::Equip>(plain) && !hasMade<move::Cast>(plain) && !hasMade<move::Buy>(plain));

        test::CarefulBot careful(generatedGame(200, 1, "easy"));
        QCOMPARE(careful.play(), test::BotOutcome::Won);
        QVERIFY(hasMade<move::Equip>(careful) && hasMade<move::Cast>(careful) && hasMade<move::Buy>(careful));
    }

    void whatIsHiddenChangesNoMoveOfABot()
    {
        const Adventure whole = generateAdventure(200, Random(2)).value();
        Adventure bare = whole;
        Map& map = bare.edit(MapId());

        std::vector<SectorId> hidden = map.sectorsInUse();
        std::erase_if(hidden, [&](SectorId id) { return map.sector(id).note != generatorData().texts.closetNote; });
        QVERIFY(!hidden.empty());
        eraseSectors(map, hidden);

        test::CarefulBot withSecrets(Playthrough::begin(whole).value());
        test::CarefulBot without(Playthrough::begin(bare).value());
        withSecrets.play();
        without.play();
        QVERIFY(withSecrets.moves() == without.moves());
    }
};

KOSTKA_TEST(TestDungeonBots);

} // namespace kostka::dungeon

#include "tst_DungeonBots.moc"
