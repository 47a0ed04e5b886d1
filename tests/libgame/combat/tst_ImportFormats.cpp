#include "libgame/combat/bestiary/import/files/Yaml.h"
#include "libgame/combat/creature/SentenceWriter.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/core/Limits.h"
#include "tests/support/CreatureTable.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QDir>

namespace kostka::combat {

class TestImportFormats : public QObject
{
    Q_OBJECT

    static QByteArray fixture(const QString& name) { return test::contentOf(test::dataFile("formats/" + name)); }
    static Import importOf(const QString& name) { return importCreatures(fixture(name)).value(); }

    static Feature featureOf(const Creature& creature, const QString& name)
    {
        return creature.features.value(std::ranges::find(creature.features, name, &Feature::name) -
                                       creature.features.begin());
    }

    /// Such as "+5 1d8-1 slashing".
    static QString attackOf(const Creature& creature, const QString& name)
    {
        const ActionRules rules = featureOf(creature, name).rules;
        QStringList words{rules.attack ? withSign(rules.attack->bonus) : "no attack"};
        for (const DamagePart& part : rules.outcome.damage)
            words << part.dice.toString() << keyOf(part.type);
        return words.join(u' ');
    }

private slots:
    void critterDbHasItsFiguresWorkedOut()
    {
        const Import import = importOf("critterdb.json");
        QCOMPARE(test::figuresOf(import), "Reed Stalker,37,13,-1,1/2");
        QVERIFY(import.omissions.isEmpty());

        const Creature stalker = import.creatures[0];
        const StatBlockText text = textOf(stalker);
        QCOMPARE(QStringList({text.hitDice, text.savingThrows, text.skills, text.senses, stalker.armorNote}).join(u'|'),
                 "5d10+10|Con +4, Wis +7|Perception +3|blindsight 30 ft., passive Perception 13|bark");
        QCOMPARE(attackOf(stalker, "Lash"), "+5 1d8-1 slashing");
        QVERIFY(featureOf(stalker, "Lash").text.endsWith("damage."));
        QCOMPARE(featureOf(stalker, "Sink").kind, FeatureKind::BonusAction);
        QCOMPARE(stalker.legendaryActions, 0);
    }

    void combatManagerIsReadWhole()
    {
        const Import import = importOf("combat-manager.xml");
        QCOMPARE(test::figuresOf(import), "Slate Guardian,60,19,1,5");
        QVERIFY(import.omissions.isEmpty());

        const Creature guardian = import.creatures[0];
        QCOMPARE(guardian.abilities, (std::array{20, 12, 14, 3, 10, 1}));
        QCOMPARE(guardian.hitDice + u'|' + guardian.armorNote, "8d10+16|touch 10, flat-footed 18");
        QCOMPARE(textOf(guardian).savingThrows, "Fortitude +4, Reflex +3, Will +2");
        QCOMPARE(guardian.defences.value(0).amount, 10);
        QCOMPARE(guardian.defences[0].except, BlowTraits(BlowTrait::Adamantine));
        QCOMPARE(attackOf(guardian, "Slams"), "+12 1d8+5 bludgeoning");
        QCOMPARE(featureOf(guardian, "Full Attack").multiattack.value(0).value(0).count, 2);

        const auto unknown = importCreatures(fixture("combat-manager.xml").replace("<DR>", "<Mood>grim</Mood><DR>"));
        QCOMPARE(unknown.value().omissions.value(0).field, "mood");
    }

    void combatManagersEditsWinOverItsLines()
    {
        const Import import = importOf("party.cmpt");
        QCOMPARE(test::figuresOf(import), "Brother Odo,24,17,-1,2");
        QVERIFY(import.omissions.isEmpty());

        const Creature odo = import.creatures[0];
        QVERIFY(odo.isPlayerCharacter);
        QCOMPARE(odo.abilities, (std::array{14, 8, 12, 10, 16, 13}));
        QCOMPARE(odo.skills.value(0).bonus, 6);
        QCOMPARE(featureOf(odo, "Calm").text, "He is calm.");
        QCOMPARE(featureOf(odo, "Spells Prepared").spellcasting.value().spells.size(), 3);
    }

    void pf2ToolsIsReadWhole()
    {
        const Import import = importOf("pf2-tools.json");
        QCOMPARE(test::figuresOf(import), "Storm Stoat,60,20,11,4");
        QVERIFY(import.omissions.isEmpty());
        QCOMPARE(attackOf(import.creatures[0], "Jaws"), "+14 2d6+5 piercing");
        QCOMPARE(import.creatures[0].defences.value(0).amount, 5);

        const Creature caster =
            importCreatures(fixture("pf2-tools.json")
                                .replace(R"("strikes")", R"("spelltype": "primal innate", "spelldc": {"value": 21},
                "spells": ["", "", "", "", "", "", "", "", "blur", "", "light"], "will": {"value": "+8"}, "stealth": {"value": 12},
                "specials": [{"name": "Dart", "actions": "reaction", "description": "% steps."}], "strikes")"))
                .value()
                .creatures[0];
        QCOMPARE(textOf(caster).savingThrows + u'|' + textOf(caster).skills, "Will +8|Stealth +12");
        QCOMPARE(featureOf(caster, "Dart").kind, FeatureKind::Reaction);
        QCOMPARE(featureOf(caster, "Dart").text, "Storm Stoat steps.");
        const Spellcasting casting = featureOf(caster, "Primal Innate Spells").spellcasting.value();
        QCOMPARE(casting.difficulty, 21);
        QVERIFY(casting.spells.contains(KnownSpell{.name = "Blur", .level = 2, .usesADay = 1}));
    }

    void aNoteMayHoldBlocksOfEveryLayout()
    {
        const Import import = importOf("note.md");
        QCOMPARE(test::figuresOf(import), "Ghost Miller,33,12,2,2\nSack Boy,12,15,2,1/4\nMill Wheel,50,18,7,3\nWeir "
                                          "Sprite,8,15,4,-1\nMill Rat,4,14,2,1/3");

        const Creature miller = import.creatures[0];
        const StatBlockText text = textOf(miller);
        QCOMPARE(QStringList({text.type, text.hitDice, text.savingThrows, text.skills, miller.armorNote}).join(u'|'),
                 "undead|6d8+6|Cha +5|Stealth +4|flour");
        QCOMPARE(miller.conditionImmunities, QStringList({"Poisoned", "Prone"}));
        QCOMPARE(attackOf(miller, "Millstone"), "+4 2d6+2 bludgeoning");
        QCOMPARE(featureOf(miller, "Spellcasting").spellcasting.value().slotsByLevel, QList{2});

        QCOMPARE(attackOf(import.creatures[1], "Scimitar"), "+4 1d6+2 slashing");
        QCOMPARE(attackOf(import.creatures[1], "Shortbow"), "no attack");

        const Creature wheel = import.creatures[2];
        QCOMPARE(textOf(wheel).savingThrows + u'|' + textOf(wheel).skills,
                 "Fortitude +12, Reflex +5, Will +6|Athletics +11");
        QCOMPARE(textOf(wheel).immunities + textOf(wheel).vulnerabilities, QStringList({"poison", "fire 5"}));
        QCOMPARE(featureOf(wheel, "Paddle").rules.attack, (AttackRoll{.bonus = 11, .reach = 10, .isAgile = true}));
        QCOMPARE(attackOf(wheel, "Paddle"), "+11 1d10+4 bludgeoning");
        QCOMPARE(attackOf(wheel, "Spray"), "+8 1d6+1 bludgeoning 1d4 cold");
        QCOMPARE(featureOf(wheel, "Flood").rules.save.value().onFailure.damage.size(), 1);
        QCOMPARE(featureOf(wheel, "Fast Healing 2").regeneration.value().amount, 2);

        const Creature sprite = import.creatures[3];
        QCOMPARE(attackOf(sprite, "Thorn"), "+7 1d4 piercing");
        QCOMPARE(sprite.saveBonus(Ability::Dexterity), 8);
        QCOMPARE(featureOf(sprite, "Primal Innate Spells").spellcasting.value().difficulty, 16);

        QCOMPARE(attackOf(import.creatures[4], "Bite"), "+4 1d3-1 piercing");
    }

    void damagedYamlInANoteCostsOneField()
    {
        const Import import = importOf("note.md");
        QCOMPARE(import.omissions.size(), 2);
        QVERIFY(import.omissions[0].message().contains("(Ghost Miller), reactions: The YAML is damaged"));
        QVERIFY(import.omissions[1].message().contains("copy of “Goblin”"));
        VERIFY_REFUSED(importCreatures("```statblock\nlayout: Fate Core Layout\nname: Ann\n```"), "“Fate Core Layout”");
        VERIFY_REFUSED(importCreatures("```statblock\nname: Ox\nhp: 1"), "cut off");
    }

    void frontMatterIsOneCreature()
    {
        const Import import = importOf("front-matter.md");
        QCOMPARE(test::figuresOf(import), "Lantern Moth,9,13,3,1/8");
        QCOMPARE(attackOf(import.creatures[0], "Singe"), "+5 1d4 fire");
    }

    void foundrysYamlGoesToItsReader()
    {
        QCOMPARE(test::figuresOf(importOf("foundry.yml")), "Stone Toad,22,15,2,1/2");
        QCOMPARE(importCreatures(fixture("foundry.yml") + "---\n" + fixture("foundry.yml")).value().creatures.size(),
                 2);
        VERIFY_REFUSED(importCreatures(fixture("foundry.yml").replace("max: 22", "max: 22: 3")),
                       "line 15: The YAML is damaged");
    }

    void yamlKeepsItsTypesAndOrder()
    {
        QCOMPARE(jsonOfYaml("z: [1, -2.5, +3, '4', 007, True, ~, \"a\\nb\"]\n5: !!str 6").value(),
                 QByteArray(R"({"z":[1,-2.5,"+3","4","007",true,null,"a\nb"],"5":"6"})") + '\n');
        QCOMPARE(jsonOfYaml("- &a {x: 1, y: 2}\n- {<<: *a, x: 3}").value(),
                 QByteArray(R"([{"x":1,"y":2},{"x":3,"y":2}])") + '\n');
    }

    void noBreakSpacesAreSpaces()
    {
        QCOMPARE(jsonOfYaml(R"(a: "à\_b")").value(), "{\"a\":\"à\u00a0b\"}\n");
        for (const char* name : {"combat-manager.xml", "front-matter.md", "foundry.yml"}) {
            const auto copied = importCreatures(fixture(name).replace(", ", ",\u00a0").replace(": ", ":\u00a0"));
            QCOMPARE(copied.value().creatures[0].abilities, importOf(name).creatures[0].abilities);
        }
        QVERIFY(
            importCreatures(fixture("combat-manager.xml").replace(", Wis", ",  Wis")).value().creatures[0].abilities);
    }

    void yamlCannotGrowOrNestWithoutEnd()
    {
        QByteArray growing = "a0: &a0 [x, x]\n";
        QByteArray deepening = "a0: &a0 []\n";
        for (int i = 1; i < 70; ++i) {
            growing += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1).toUtf8();
            deepening += QString("a%1: &a%1 [*a%2]\n").arg(i).arg(i - 1).toUtf8();
        }
        VERIFY_REFUSED(jsonOfYaml(growing), "aliases");
        VERIFY_REFUSED(jsonOfYaml(deepening), "nested deeper");
        VERIFY_REFUSED(jsonOfYaml("&a [*a]"), "nested deeper");
        VERIFY_REFUSED(jsonOfYaml(QByteArray("- ").repeated(100'000)), "nested deeper");
        VERIFY_REFUSED(jsonOfYaml(QByteArray(2'000'000, '[')), "limit");
        VERIFY_REFUSED(jsonOfYaml(QByteArray(limits::recordMebibytes * limits::mebibyte + 1, 'a')), "limit of 8 MiB");
        VERIFY_REFUSED(jsonOfYaml(", a"), "damaged");
    }

    void aFileThatIsNotReadIsCalledByItsName()
    {
        using namespace std::string_view_literals;
        for (const auto& [bytes, name] :
             {std::pair{"RIFF\x10\0\0\0GRMMLIST"sv, "Gridmonger"},
              {R"({"format": 0.3, "resolution": {"map_origin": {}, "pixels_per_grid": 70}})"sv, "Universal VTT"},
              {"%PDF-1.7\n1 0 obj\n"sv, "a PDF"},
              {"PK\3\4\0\0monsters.json"sv, "a zip archive"},
              {"PK\3\4\0\0xl/workbook.xml"sv, "a spreadsheet"},
              {"PK\3\4\0\0word/document.xml"sv, "word processor"},
              {"<!DOCTYPE html><html><p>Ox</p></html>"sv, "a web page"},
              {R"({"name": "Ox", "hitDice": 2, "strPoints": 18})"sv, "Tetra-cube"},
              {"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv, "PNG"}})
            VERIFY_REFUSED(importCreatures(QByteArray(bytes.data(), qsizetype(bytes.size()))), name);
    }

    void damageAnywhereDoesNoHarm()
    {
        for (const QString& name : QDir(test::dataFile("formats")).entryList(QDir::Files)) {
            const QByteArray whole = fixture(name);
            QVERIFY2(looksLikeCreatures(whole), qPrintable(name));
            for (qsizetype at = 0; at < whole.size(); at += 41) {
                for (const QByteArray& damaged : {whole.left(at), QByteArray(whole).remove(at, 1)}) {
                    const auto import = importCreatures(damaged);
                    QVERIFY(import ? !import->creatures.isEmpty() || !import->spells.isEmpty()
                                   : !import.error().message().isEmpty());
                }
            }
        }
    }
};

KOSTKA_TEST(TestImportFormats);

} // namespace kostka::combat

#include "tst_ImportFormats.moc"
