#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/creature/Sentences.h"
#include "tests/support/CreatureTable.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

namespace kostka::combat {

class TestImportFightClub : public QObject
{
    Q_OBJECT

    static QByteArray fixture(const QString& name) { return test::contentOf(test::dataFile("imports/" + name)); }
    static Import imported(const QByteArray& bytes) { return importCreatures(bytes).value(); }

    static Feature featureOf(const Creature& creature, const QString& name)
    {
        const auto found = std::ranges::find(creature.features, name, &Feature::name);
        return found == creature.features.end() ? Feature() : *found;
    }

    static QString rulesOf(const Creature& creature, const QString& name)
    {
        return plainText(sentenceOf(featureOf(creature, name).rules));
    }

private slots:
    void aPlayersCharacterIsRead()
    {
        const Import import = imported(fixture("fightclub-character.xml"));
        QCOMPARE(test::figuresOf(import), "Ada Thorn,24,13,3,3");
        QVERIFY(import.creatures.first().isPlayerCharacter && import.problems.isEmpty() && import.omissions.isEmpty());
    }

    void itsFiguresFollowFromRaceClassAndItems()
    {
        const Import import = imported(fixture("fightclub-cleric.xml"));
        const Creature cleric = import.creatures.first();
        QCOMPARE(test::figuresOf(import), "Dun,27,18,3,3");
        QCOMPARE(cleric.abilities, (std::array{14, 16, 15, 8, 16, 10}));
        QCOMPARE(textOf(cleric).savingThrows + u'|' + textOf(cleric).skills, "Wis +5, Cha +2|Perception +5");
        QCOMPARE(cleric.hitDice, "3d8");
        QCOMPARE(cleric.experience, 900);
        QCOMPARE(featureOf(cleric, "Dagger").text, "+5 to hit, reach 5 ft., 1d4+3 piercing");
        QCOMPARE(featureOf(cleric, "Spells").spellcasting,
                 (Spellcasting{Ability::Wisdom, 13, 5, 3, {4, 2}, {{"Glare", 1, 0, true}}}));
        QCOMPARE(featureOf(cleric, "Later"), Feature());
        QCOMPARE(import.spells.value(0).school, "evocation");
        QCOMPARE(import.omissions.value(0).field, "Lucky Ring");
    }

    void aCampaignsCreatureHasItsScoresAndDice()
    {
        const Import import = imported(fixture("gm5-campaign.xml"));
        QCOMPARE(test::figuresOf(import), "Bog Wolf,11,13,3,1/4");
        QCOMPARE(import.creatures.first().abilities, (std::array{12, 16, 12, 3, 12, 6}));
        QCOMPARE(import.creatures.first().hitDice, "2d8+2");
    }

    void theProgramsNumbersAndEncountersAreUnderstood()
    {
        const QByteArray wolf =
            "<name>Wolf</name><size>3</size><hpMax>11</hpMax><cr>0</cr><savingThrow><modifier>3</modifier></"
            "savingThrow>"
            "<skill><id>16</id><modifier>4</modifier></skill><action><name>Biss</name><text>Er beißt.</text>"
            "<attack><atk>4</atk><dmg>2d4+2</dmg></attack></action>";
        const Import import = imported(
            "<data><campaign><pc><uid>1</uid><label>Ann</label><name>Elf Ranger 2/Rogue 1</name><hpMax>20</hpMax></pc>"
            "<npc><uid>2</uid><label>Bo</label><name>Spy</name><hpMax>27</hpMax><mood>calm</mood></npc><note/"
            "><encounter>"
            "<combatant><monster><uid>1</uid></monster></combatant>"
            "<combatant><monster><label>Wolf 1</label>" +
            wolf +
            "</monster></combatant>"
            "<combatant><monster><label>Wolf 2</label>" +
            wolf + "</monster></combatant></encounter></campaign></data>");

        QCOMPARE(test::figuresOf(import), "Ann,20,10,,3\nBo,27,10,,1\nWolf,11,,,1/2");
        const StatBlockText words = textOf(import.creatures.last());
        QCOMPARE(words.size + u'|' + words.savingThrows + u'|' + words.skills, "Large|Str +3|Stealth +4");
        QCOMPARE(rulesOf(import.creatures.last(), "Biss"), "+4 to hit: 2d4+2 damage.");
        QVERIFY(import.problems.isEmpty() && import.guesses.size() == 1);
        QCOMPARE(import.omissions.value(0).field + u'|' + import.omissions.value(1).field,
                 "mood|encounter (1), note (1)");
    }

    void aCompendiumBringsHabitatsTreasureAndSpells()
    {
        const Import import = imported(
            "<compendium><monster><name>Naga</name><ac>15 (scales)</ac><hp>75</hp><environment>Swamp, "
            "Underdark</environment>"
            "<trait><name>Treasure</name><text>Relics</text></trait><slots>2,4,3,</slots><spells>Glare, Sleep</spells>"
            "<trait><name>Spellcasting</name><text>Its spellcasting ability is Intelligence (spell save DC "
            "14).</text></trait></monster>"
            "<spell><name>Glare</name><level>1</level><school>EN</school><duration>Concentration, up to 1 "
            "minute</duration>"
            "<text>You glare.</text><text>The target must succeed on a Wisdom saving throw or take 2d6 psychic "
            "damage.</text></spell></compendium>");

        const Creature naga = import.creatures.first();
        QCOMPARE(naga.armorNote + u'|' + naga.treasure, "scales|Relics");
        QCOMPARE(naga.habitats, QList({Habitat::Swamp, Habitat::Underdark}));
        const Spellcasting casting = featureOf(naga, "Spells").spellcasting.value();
        QCOMPARE(casting.difficulty, 14);
        QCOMPARE(casting.slotsByLevel, QList({4, 3}));
        QCOMPARE(casting.spells.size(), 2);

        const Spell glare = import.spells.value(0);
        QVERIFY(glare.concentration && glare.school == "enchantment");
        QCOMPARE(glare.rules.save.value().onFailure.damage.value(0).dice.toString(), "2d6");
    }
};

KOSTKA_TEST(TestImportFightClub);

} // namespace kostka::combat

#include "tst_ImportFightClub.moc"
