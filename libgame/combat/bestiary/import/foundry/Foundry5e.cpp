#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/foundry/Foundry5eItems.h"
#include "libgame/combat/bestiary/import/foundry/FoundryText.h"

namespace kostka::combat {
namespace {

constexpr int bareArmorClass = 10;

/// A Foundry actor stores what its figures are made of, and works them out whenever it is shown.
class Actor5e
{
public:
    explicit Actor5e(const Node& actor)
        : m_actor(actor)
        , m_system(systemOf(actor))
        , m_items(actor["items"].items())
    {}

    Result<ReadCreature> read()
    {
        StatBlockText creature{.name = m_actor["name"].text(),
                               .isPlayerCharacter = m_actor["type"].text() == "character"};
        m_figures.readAbilities(creature, shortAbilityKeys, [&](const std::string& key) {
            return cellAt(m_system, "abilities." + key + ".value");
        });
        creature.challenge = creature.isPlayerCharacter ? level() : m_figures.challenge(cellAt(m_system, "details.cr"));
        setVariables(creature.challenge.value_or(Challenge()));

        creature.maxHitPoints = m_figures.amount(cellAt(m_system, "attributes.hp.max"));
        if (!creature.maxHitPoints)
            creature.maxHitPoints = hitPointsOfClasses();
        creature.armorClass = armorClass();

        if (const QString ability = m_system["attributes.init.ability"].text(); !ability.isEmpty())
            creature.initiativeModifier = modifierOf(ability);
        if (const int bonus = workOut(cellAt(m_system, "attributes.init.bonus")); bonus != 0)
            creature.initiativeModifier = creature.initiativeModifier.value_or(0) + bonus;

        readWords(creature);
        creature.features = featuresOfItems(m_actor, m_variables);
        creature.legendaryActions = m_system["resources.legact.max"].number();
        return m_figures.finish(std::move(creature));
    }

private:
    int modifierOf(const QString& ability) const { return m_variables.value("abilities." + ability + ".mod"); }

    std::optional<Challenge> level() const
    {
        constexpr int highest = 100;
        int levels = 0;
        for (const Node& item : m_items)
            levels =
                std::min(highest, levels + (item["type"].text() == "class" ? systemOf(item)["levels"].number() : 0));
        return levels > 0 ? std::optional(Challenge{levels}) : std::nullopt;
    }

    void setVariables(Challenge challenge)
    {
        const int rank = std::max(1, challenge.numerator / challenge.denominator);
        m_variables["prof"] = m_variables["attributes.prof"] = 2 + (rank - 1) / 4;
        m_variables["details.cr"] = m_variables["details.level"] = challenge.numerator / challenge.denominator;

        for (const std::string key : shortAbilityKeys) {
            const Node score = m_system["abilities." + key + ".value"];
            m_variables[QString::fromStdString("abilities." + key + ".mod")] =
                score.isBlank() ? 0 : abilityModifier(score.number());
        }
        m_variables["attributes.spell.mod"] = modifierOf(m_system["attributes.spellcasting"].text());
    }

    int workOut(const FileValue& formula)
    {
        const auto value = evaluate(formula.text, m_variables);
        if (!value)
            m_figures.refuse(formula.field,
                             translate("Bestiary", "Kostka cannot work out “%1”.").arg(formula.text.left(80)));
        return value.value_or(0);
    }

    /// A character's maximum is usually left out, and follows from what was taken at each level.
    std::optional<int> hitPointsOfClasses()
    {
        qint64 total = 0;
        const int eachLevel = modifierOf("con") + workOut(cellAt(m_system, "attributes.hp.bonuses.level"));
        for (const Node& item : std::as_const(m_items)) {
            const Node details = systemOf(item);
            const qint64 die = details["hd.denomination"].orElse(details["hitDice"]).text().mid(1).toShort();
            for (const Node& step : details["advancement"].items()) {
                if (step["type"].text() != "HitPoints")
                    continue;
                for (const auto& [rank, taken] : step["value"].members()) {
                    const qint64 fixed = taken.text() == "max" ? die : die / 2 + 1;
                    total += std::max<qint64>(1, (taken.number() > 0 ? taken.number() : fixed) + eachLevel);
                }
            }
        }
        if (total == 0)
            return std::nullopt;
        return m_figures.amount(
            {"hp", QString::number(total + workOut(cellAt(m_system, "attributes.hp.bonuses.overall")))});
    }

    /// Sets the variables of the worn armour, and returns what a shield adds.
    int putOnArmor()
    {
        int shield = 0;
        int armor = bareArmorClass;
        int dexterity = modifierOf("dex");
        for (const Node& item : std::as_const(m_items)) {
            const Node details = systemOf(item);
            if (item["type"].text() != "equipment" || !details["equipped"].isTrue())
                continue;

            const QString kind = details["type.value"].orElse(details["armor.type"]).text();
            const int value = details["armor.value"].number() + details["armor.magicalBonus"].number();
            if (kind == "shield") {
                shield = std::max(shield, value);
            } else if (kind == "light" || kind == "medium" || kind == "heavy" || kind == "natural") {
                const int cap = details["armor.dex"].isBlank() ? largestFigure : details["armor.dex"].number();
                armor = value;
                dexterity = kind == "heavy" ? 0 : std::min(modifierOf("dex"), cap);
            }
        }
        m_variables["attributes.ac.armor"] = armor;
        m_variables["attributes.ac.dex"] = dexterity;
        return shield;
    }

    std::optional<int> armorClass()
    {
        static const QHash<QString, QString> formulas{
            {"default", "@attributes.ac.armor + @attributes.ac.dex"},
            {"mage", "13 + @abilities.dex.mod"},
            {"draconic", "13 + @abilities.dex.mod"},
            {"unarmoredMonk", "10 + @abilities.dex.mod + @abilities.wis.mod"},
            {"unarmoredBarb", "10 + @abilities.dex.mod + @abilities.con.mod"},
            {"unarmoredBard", "10 + @abilities.dex.mod + @abilities.cha.mod"}};

        const Node armor = m_system["attributes.ac"];
        const QString method = armor["calc"].text();
        const int shield = putOnArmor();
        if (method.isEmpty() || method == "flat" || method == "natural") {
            const auto flat = m_figures.amount(
                cellAt(m_system, armor["flat"].isBlank() ? "attributes.ac.value" : "attributes.ac.flat"));
            return flat && method == "natural" ? *flat + shield : flat;
        }

        const QString formula = formulas.value(method, armor["formula"].orElse(armor["calc"]).text());
        return workOut({"attributes.ac", formula}) + shield;
    }

    /// Bypasses apply to the physical types only.
    QStringList defences(const char* key) const
    {
        const Node trait = m_system["traits"][key];
        const QStringList bypasses = trait["bypasses"].texts();
        QStringList types = trait["value"].texts();

        QStringList physical;
        const bool isOldGroup = types.removeAll("physical") > 0;
        for (const char* type : {"bludgeoning", "piercing", "slashing"}) {
            if (isOldGroup || (!bypasses.isEmpty() && types.removeAll(type) > 0))
                physical << type;
        }

        if (!physical.isEmpty()) {
            if (physical.size() > 1)
                physical.last().prepend("and ");
            const QString metals = joinFilled(
                {bypasses.contains("sil") ? "silvered" : "", bypasses.contains("ada") ? "adamantine" : ""}, " or ");
            types << physical.join(physical.size() > 2 ? ", " : " ") +
                         (isOldGroup || bypasses.contains("mgc") ? " from nonmagical weapons" : " from weapons") +
                         (metals.isEmpty() ? metals : " that aren't " + metals);
        }
        return types + defencePhrases(trait["custom"].text());
    }

    void readBonuses(StatBlockText& creature) const
    {
        static const QStringList skillNames =
            QString("acr Acrobatics,ani Animal Handling,arc Arcana,ath Athletics,dec Deception,his History,ins Insight,"
                    "itm Intimidation,inv Investigation,med Medicine,nat Nature,prc Perception,prf Performance,"
                    "per Persuasion,rel Religion,slt Sleight of Hand,ste Stealth,sur Survival")
                .split(u',');

        const auto bonus = [&](const QString& ability, const Node& training) {
            return u' ' + withSign(modifierOf(ability) + int(training.real() * m_variables["prof"]));
        };

        QStringList saves;
        for (const char* key : shortAbilityKeys) {
            if (const Node training = m_system["abilities"][key]["proficient"]; training.isTrue())
                saves << capitalised(key) + bonus(key, training);
        }
        creature.savingThrows = saves.join(", ");

        QStringList skills;
        for (const QString& entry : skillNames) {
            if (const Node skill = m_system["skills"][entry.first(3).toStdString()]; skill["value"].isTrue())
                skills << entry.sliced(4) + bonus(skill["ability"].text(), skill["value"]);
        }
        creature.skills = skills.join(", ");
    }

    void readWords(StatBlockText& creature) const
    {
        const auto listed = [](const Node& trait) {
            return trait["value"].texts() + listedWords(trait["custom"].text());
        };
        const Node type = m_system["details.type"];
        const Node source = m_system["source"].orElse(m_system["details.source"]);
        const Node senses = m_system["attributes.senses"].orElse(m_system["traits.senses"]);

        creature.hitDice = m_system["attributes.hp.formula"].text();
        creature.size = sizeCalled(m_system["traits.size"].text());
        creature.type = withSubtype(type["custom"].orElse(type["value"]).orElse(type).text(), type["subtype"].text());
        creature.alignment = m_system["details.alignment"].text();
        creature.speed = measuresOf(m_system["attributes.movement"].orElse(m_system["attributes.speed.value"]));
        creature.vulnerabilities = defences("dv");
        creature.resistances = defences("dr");
        creature.immunities = defences("di");
        creature.conditionImmunities = listed(m_system["traits.ci"]);
        creature.senses = measuresOf(senses["ranges"].orElse(senses));
        creature.languages = listed(m_system["traits.languages"]).join(", ");
        creature.source = source["custom"].orElse(source["book"]).orElse(source).text();
        readBonuses(creature);
    }

    Node m_actor;
    Node m_system;
    QList<Node> m_items;
    Variables m_variables;
    FigureReader m_figures;
};

Result<ReadCreature> readFoundry5e(const Node& actor)
{
    return Actor5e(actor).read();
}

bool isFoundry5e(const Node& actor)
{
    if (const Node system = systemOf(actor); system.exists())
        return system["attributes.hp"].exists();

    // The beginning of a large file may hold only the items.
    return actor["items"].exists() && QStringList{"npc", "character"}.contains(actor["type"].text());
}

} // namespace

const CreatureRecordFormat foundry5eRecord{isFoundry5e, readFoundry5e};

} // namespace kostka::combat
