#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/fightclub/FightClubRecords.h"
#include "libgame/combat/creature/SentenceWriter.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QSet>

namespace kostka::combat {
namespace {

enum FightClubItemType { LightArmorItem = 1, MediumArmorItem, HeavyArmorItem, ShieldItem, MeleeItem, RangedItem };

class FightClubSheet
{
public:
    explicit FightClubSheet(const XmlRecord& record)
        : m_record(record)
        , m_classes(record.all("class"))
    {
        // A class also lists, under "autolevel", what it will give one day.
        m_parts = QList{&record} + record.all("race") + m_classes + record.all("background");
        for (const XmlRecord* part : std::as_const(m_parts))
            m_feats += part->all("feat");
        for (const XmlRecord* item : record.all("item")) {
            if (item->has("slot"))
                m_equipped << item;
        }
        for (const XmlRecord* each : std::as_const(m_classes))
            m_level = std::clamp(m_level + each->number("level", 1), 0, 100);
    }

    Result<ReadCreature> read()
    {
        const XmlRecord& race = m_record.child("race");
        StatBlockText creature{.name = m_record["name"],
                               .maxHitPoints = m_figures.amount({"hpMax", m_record["hpmax"]}),
                               .challenge = m_level > 0 ? std::optional(Challenge{m_level}) : std::nullopt,
                               .size = sizeOfFightClub(race.has("size") ? race["size"] : "M"),
                               .type = withSubtype("humanoid", race["name"].toLower()),
                               .alignment = m_record.child("background")["align"],
                               .speed = QString("%1 ft.").arg(race.number("speed", 30)),
                               .isPlayerCharacter = true};
        readScores(creature);
        readArmor(creature);
        readProficiencies(creature);
        readClasses(creature);
        readFeatures(creature);

        auto read = m_figures.finish(std::move(creature));
        if (read)
            read->creature.experience = experienceIn(m_record["xp"]);
        return read;
    }

private:
    int modifier(Ability ability) const { return abilityModifier(m_scores[size_t(ability)]); }
    int proficiency() const { return 2 + (std::max(1, m_level) - 1) / 4; }

    bool hasFeat(const char* words) const
    {
        return std::ranges::any_of(
            m_feats, [&](const XmlRecord* feat) { return (*feat)["name"].contains(QLatin1String(words)); });
    }

    /// The listed scores are those before any increase. What the program's other modifiers raise is not published.
    void readScores(StatBlockText& creature)
    {
        const QStringList listed = m_record["abilities"].split(u',');
        qsizetype index = 0;
        m_figures.readAbilities(creature, shortAbilityKeys,
                                [&](const char*) { return FileValue{"abilities", listed.value(index++)}; });

        QStringList unread;
        for (const XmlRecord* part : m_parts + m_feats + m_equipped) {
            for (const XmlRecord* change : part->all("mod")) {
                const int ability = change->number("type");
                if (change->number("category") == 1 && ability >= 0 && ability < 6 && creature.abilities)
                    (*creature.abilities)[ability] =
                        std::clamp((*creature.abilities)[ability] + change->number("value"), 0, largestFigure);
                else if (change->has("value"))
                    unread << (*part)["name"];
            }
        }
        unread.removeDuplicates();
        if (!unread.isEmpty())
            m_figures.omit(
                namesInShort(unread),
                translate("Bestiary", "Its modifiers are not in the figures, except those to ability scores."));

        if (creature.abilities) {
            m_scores = *creature.abilities;
            creature.initiativeModifier = modifier(Ability::Dexterity);
        }
    }

    void readArmor(StatBlockText& creature) const
    {
        constexpr int bare = 10;
        const int dexterity = modifier(Ability::Dexterity);
        int unarmored = bare + dexterity;
        for (const XmlRecord* each : hasFeat("Unarmored Defense") ? m_classes : QList<const XmlRecord*>()) {
            if (const QString& name = (*each)["name"]; name.startsWith("Barbarian") || name.startsWith("Monk"))
                unarmored =
                    bare + dexterity + modifier(name.startsWith("Monk") ? Ability::Wisdom : Ability::Constitution);
        }

        std::optional<int> armored;
        int shield = 0;
        QStringList worn;
        for (const XmlRecord* item : m_equipped) {
            const int type = item->number("type");
            if (type == ShieldItem)
                shield = item->number("ac", 2);
            else if (type >= LightArmorItem && type <= HeavyArmorItem)
                armored = item->number("ac") + (type == HeavyArmorItem    ? 0
                                                : type == MediumArmorItem ? std::min(2, dexterity)
                                                                          : dexterity);
            else
                continue;
            worn << (*item)["name"].toLower();
        }

        const int style = armored && hasFeat("Fighting Style: Defense") ? 1 : 0;
        if (creature.abilities)
            creature.armorClass = armored.value_or(unarmored) + shield + style;
        creature.armorNote = worn.join(", ");
    }

    /// Saves are numbered from 0, and skills from 100.
    void readProficiencies(StatBlockText& creature) const
    {
        constexpr int firstSkill = 100;
        static const QString abilitiesOfSkills = "143053453434455314";
        QSet<int> known;
        for (const XmlRecord* part : m_parts + m_feats) {
            for (const XmlRecord* each : part->all("proficiency"))
                known << each->text.toInt();
        }

        QStringList saves;
        for (int i = 0; i < std::ssize(shortAbilityKeys); ++i) {
            if (known.contains(i))
                saves << capitalised(shortAbilityKeys[i]) + u' ' + withSign(modifier(Ability(i)) + proficiency());
        }
        creature.savingThrows = saves.join(", ");

        QStringList skills;
        for (int i = 0; i < fifthEditionSkills().size(); ++i) {
            if (known.contains(firstSkill + i))
                skills << fifthEditionSkills()[i] + u' ' +
                              withSign(modifier(Ability(abilitiesOfSkills[i].digitValue())) + proficiency());
        }
        creature.skills = skills.join(", ");
    }

    void readClasses(StatBlockText& creature)
    {
        constexpr int baseDifficulty = 8;
        constexpr int highestDieCode = 4;
        Spellcasting casting{.casterLevel = m_level, .slotsByLevel = slotsInList(m_record["slots"])};
        QStringList dice;
        for (const XmlRecord* each : std::as_const(m_classes)) {
            if (const int die = each->number("hd"); die > 0)
                dice << QString("%1d%2").arg(each->number("level", 1)).arg(die <= highestDieCode ? 4 + 2 * die : die);
            if (casting.slotsByLevel.isEmpty())
                casting.slotsByLevel = slotsInList((*each)["slots"]);

            const int number = each->number("spellability");
            if (!casting.ability)
                casting.ability = number > 0 && number < 6 ? Ability(number) : abilityCalled((*each)["spellability"]);
        }
        creature.hitDice = dice.join(u'+');

        if (casting.ability) {
            casting.attackBonus = modifier(*casting.ability) + proficiency();
            casting.difficulty = baseDifficulty + *casting.attackBonus;
        }
        for (const XmlRecord* part : std::as_const(m_parts))
            readSpellChildren(*part, casting, m_figures);
        m_figures.addSpells(casting);
    }

    /// The character is taken to be proficient with the weapons that it carries.
    FeatureText attackWith(const XmlRecord& weapon, int archery) const
    {
        constexpr int finesse = 2;
        constexpr int reach = 32;
        static const QStringList types{"", "bludgeoning", "piercing", "slashing"};
        const bool isRanged = weapon.number("type") == RangedItem;
        const int properties = weapon.number("weaponproperty");

        int bonus = modifier(isRanged ? Ability::Dexterity : Ability::Strength);
        if ((properties & finesse) != 0)
            bonus = std::max(modifier(Ability::Strength), modifier(Ability::Dexterity));
        const QString distance =
            !isRanged ? QString("reach %1 ft.").arg((properties & reach) != 0 ? 10 : 5)
            : weapon.has("weaponrange")
                ? "range " + joinFilled({weapon["weaponrange"], weapon["weaponlongrange"]}, "/") + " ft."
                : QString();
        const QString dice =
            weapon[weapon.has("damage1h") ? "damage1h" : "damage2h"] + (bonus != 0 ? withSign(bonus) : QString());
        return {FeatureKind::Action, weapon["name"],
                joinFilled({withSign(bonus + proficiency() + (isRanged ? archery : 0)) + " to hit", distance,
                            joinFilled({dice, types.value(weapon.number("damagetype"))}, " ")})};
    }

    void readFeatures(StatBlockText& creature) const
    {
        for (const XmlRecord* feat : m_feats)
            creature.features.append({FeatureKind::Trait, (*feat)["name"], feat->joined("text", "\n")});

        const int archery = hasFeat("Fighting Style: Archery") ? 2 : 0;
        for (const XmlRecord* item : m_record.all("item")) {
            if (item->has("damage1h") || item->has("damage2h"))
                creature.features << attackWith(*item, archery);
        }
    }

    const XmlRecord& m_record;
    QList<const XmlRecord*> m_classes;
    QList<const XmlRecord*> m_parts; ///< whatever may hold feats, proficiencies and spells
    QList<const XmlRecord*> m_feats;
    QList<const XmlRecord*> m_equipped;
    int m_level = 0;
    std::array<int, 6> m_scores{10, 10, 10, 10, 10, 10};
    FigureReader m_figures;
};

} // namespace

Result<ReadCreature> readFightClubCharacter(const XmlRecord& record)
{
    return FightClubSheet(record).read();
}

} // namespace kostka::combat
