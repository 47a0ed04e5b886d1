#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/combat/rules/Damage.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTest>

namespace kostka::combat {

/// Attacks, saves and conditions under both editions of Pathfinder.
class TestPathfinder : public QObject
{
    Q_OBJECT

    test::Fight m_fight;

    /// The hound is acting.
    void begin(Rules rules)
    {
        const auto attack = [](const QString& name, bool isAgile) {
            const QList<DamagePart> damage{{*Dice::parse("1d1+4"), DamageType::Piercing},
                                           {*Dice::parse("1d1"), DamageType::Fire}};
            return Feature{.kind = FeatureKind::Action,
                           .name = name,
                           .rules = {AttackRoll{.bonus = 10, .reach = 5, .isAgile = isAgile}, {damage}}};
        };
        const Creature hound{.name = "Hound",
                             .maxHitPoints = 40,
                             .armorClass = 18,
                             .challenge = Challenge{3},
                             .features = {attack("Jaws", false), attack("Claw", true)}};
        const Creature ooze{.name = "Ooze",
                            .maxHitPoints = 99,
                            .armorClass = 5,
                            .defences = {{.kind = DefenceKind::Immunity, .only = BlowTrait::Critical}}};

        m_fight = test::Fight(rules, importCreatures(test::contentOf(test::dataFile("odd-creatures.json")))->creatures
                                         << hound << ooze);
        m_fight.run("add hound init 25; add Ann hp 100 ac 18 init 20 pc; start");
    }

    int lostTo(const QString& commands)
    {
        m_fight.run("heal Ann 100; " + commands);
        return m_fight.lostBy("Ann");
    }

    int armorOfAnn() const { return *EffectsInForce(m_fight.encounter(), m_fight["Ann"].id).armorClass(); }

private slots:
    void init() { begin(Rules::Pathfinder2); }

    void aTouchAttackIsNotHeldAgainstTheWholeArmourClass()
    {
        const Creature wisp =
            readStatBlock({.name = "Wisp",
                           .maxHitPoints = 9,
                           .features = {{FeatureKind::Action, "Shock", "shock +4 touch (2d8 electricity)"},
                                        {FeatureKind::Action, "Chill", "Melee: +4 to hit (touch). Hit: 1d6 cold."}}});
        m_fight = test::Fight(Rules::Pathfinder1, {wisp});
        m_fight.run("add Ann hp 40 ac 25 pc; add wisp; attack Wisp Shock on Ann d20 9; attack Wisp Chill on Ann d20 8");

        QCOMPARE(m_fight.prompts(), "attack Ann 13, attack Ann 12");
        QVERIFY(m_fight.encounter().prompts.first().text("Ann").toString().contains("touch armour class"));
        m_fight.answer("Hit");
        QVERIFY(m_fight.lostBy("Ann") >= 2);
    }

    void anAttackHasFourDegrees()
    {
        for (const auto& [armor, face, lost] : {std::tuple{18, 7, 0},
                                                {18, 8, 6},
                                                {18, 17, 6},
                                                {18, 18, 12},
                                                {35, 20, 6},
                                                {40, 20, 0},
                                                {11, 1, 0},
                                                {1, 1, 6}})
            QCOMPARE(lostTo(QString("next; next; set Ann ac %1; attack Hound Jaws on Ann d20 %2").arg(armor).arg(face)),
                     lost);
    }

    void aBasicSaveHasFourDegrees()
    {
        for (const auto& [total, lost] : {std::pair{30, 0}, {20, 10}, {11, 20}, {10, 40}})
            QCOMPARE(lostTo(QString("saves reflex 20 Ann 20 fire; save Ann %1").arg(total)), lost);
        QCOMPARE(lostTo("saves will 20 Ann 20 mental; save Ann 19; overrule Ann critical failure"), 40);
        QVERIFY(m_fight.lastLines().contains("(Will): 19 against DC 20, a critical failure. (overruled)"));
    }

    void furtherAttacksInATurnHaveAPenalty()
    {
        const auto totalOf = [this](const QString& attack) {
            m_fight.run("attack Hound " + attack + " on Ann d20 2");
            return m_fight.encounter().log[m_fight.encounter().lastOutcome.checks.first().logLine].amount;
        };
        QCOMPARE(QList({totalOf("Jaws"), totalOf("Claw"), totalOf("Claw"), totalOf("Jaws")}), QList({12, 8, 4, 2}));
        m_fight.next();
        QCOMPARE(totalOf("Jaws"), 12);
        m_fight.next();
        QCOMPARE(QList({totalOf("Claw"), totalOf("Jaws")}), QList({12, 7}));
    }

    void penaltiesOfOneTypeDoNotStack()
    {
        m_fight.run("effect Frightened 2 on Ann; effect Frightened 1 on Ann; effect Sickened 1 on Ann");
        QCOMPARE(m_fight.effectsOn("Ann"), "Frightened 2, Sickened 1");
        QCOMPARE(armorOfAnn(), 16);
        m_fight.run("effect Off-Guard on Ann; effect Flat-Footed on Ann; effect Prone on Ann");
        QCOMPARE(m_fight.effectsOn("Ann"), "Frightened 2, Sickened 1, Off-Guard, Prone");
        QCOMPARE(armorOfAnn(), 14);

        QCOMPARE(lostTo("effect Enfeebled 2 on Hound; attack Hound Jaws on Ann d20 6"), 4);
        m_fight.next(4);
        QCOMPARE(armorOfAnn(), 15);
    }

    void persistentDamageIsDealtAndAsksForItsFlatCheck()
    {
        QCOMPARE(lostTo("effect Persistent fire 3 on Ann; effect Persistent Damage 5 fire on Ann; effect Persistent "
                        "fire 2 on Ann; next"),
                 0);
        QCOMPARE(lostTo("next"), 5);
        QCOMPARE(m_fight.prompts(), "persistent-damage Ann 15");
        QCOMPARE(lostTo("save Ann 14; next; next; save Ann 15; next; next"), 5);
        QCOMPARE(m_fight.effectsOn("Ann"), "");
    }

    void doomedKillsWhoeverIsDyingEnough()
    {
        m_fight.run("damage Ann 100 crit; effect Doomed 1 on Ann");
        QCOMPARE(m_fight["Ann"].life, Life::Dying);
        m_fight.run("effect Doomed 2 on Ann");
        QCOMPARE(m_fight["Ann"].life, Life::Dead);
    }

    void nobodyIsAskedWhetherFireIsMadeOfIron()
    {
        const Defence weakness{.kind = DefenceKind::Vulnerability, .only = BlowTrait::ColdIron, .amount = 5};
        const auto isAsked = [&](DamageType type) {
            return !defenceAgainst(type, {}, {weakness}, DefenceKind::Vulnerability, true).doubt.isEmpty();
        };
        QVERIFY(isAsked(DamageType::Slashing) && !isAsked(DamageType::Fire));
    }

    void defencesApply_data()
    {
        QTest::addColumn<int>("lost");
        for (const char* line : {"Pitimp 10 spirit", "Pitimp 10 vitality", "Pitimp 10 void", "Pitimp 10 precision",
                                 "Shambler 10 slashing", "Paleshade 10 force", "Ooze 10d1 crit"})
            QTest::newRow(line) << 10;
        for (const char* line :
             {"Pitimp 10 holy", "Pitimp 10 good", "Pitimp 10 spirit holy", "Pitimp 10 slashing cold iron",
              "Pitimp 5 slashing 5 fire holy", "Shambler 10 slashing crit"})
            QTest::newRow(line) << 15;
        QTest::newRow("Veilwisp 10 slashing 7 fire") << 7;
    }

    void defencesApply()
    {
        const QString line = QTest::currentDataTag();
        m_fight.run("add " + line.section(u' ', 0, 0) + "; damage " + line);
        QTEST(m_fight.lostBy(line.section(u' ', 0, 0)), "lost");
    }

    void eliteAndWeakChangeTheFigures()
    {
        m_fight.run("remove Hound; add elite hound; set Hound name Big; add hound weak");
        QVERIFY(m_fight["Big"].hitPoints == 55 && m_fight["Big"].armorClass == 20 && m_fight["Big"].level() == 4);
        QVERIFY(m_fight["Hound"].hitPoints == 25 && m_fight["Hound"].armorClass == 16 && m_fight["Hound"].level() == 2);
        QCOMPARE(lostTo("attack Big Jaws on Ann d20 6"), 8);

        m_fight.run("rules 5e");
        VERIFY_REFUSED(m_fight.tryTo("add hound elite"), "no elite");
    }

    void inTheFirstEditionACriticalHitIsConfirmed()
    {
        begin(Rules::Pathfinder1);
        QCOMPARE(lostTo("attack Hound Jaws on Ann d20 20 7"), 6);
        QCOMPARE(lostTo("attack Hound Jaws on Ann d20 20 8"), 11);
        QCOMPARE(lostTo("effect Shaken on Hound; effect Frightened on Hound; effect Prone on Ann; attack Hound Jaws on "
                        "Ann d20 6"),
                 6);
        QCOMPARE(lostTo("effect Bleed 2 on Ann; next"), 2);
    }
};

KOSTKA_TEST(TestPathfinder);

} // namespace kostka::combat

#include "tst_Pathfinder.moc"
