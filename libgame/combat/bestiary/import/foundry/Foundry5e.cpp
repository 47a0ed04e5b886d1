#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/foundry/Foundry5eItems.h"
#include "libgame/combat/creature/SentenceWriter.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QJsonObject>

namespace kostka::combat {
namespace {

constexpr int bareArmorClass = 10;

/// A Foundry actor stores what its figures are made of, and works them out whenever it is shown.
class Actor5e
{
public:
    explicit Actor5e(const Node& actor)
        : m_actor(actor)
        , m_sheet(Sheet5e::of(actor))
        , m_system(m_sheet.system)
    {}

    Result<ReadCreature> read()
    {
        StatBlockText creature{.name = m_sheet.name, .isPlayerCharacter = m_sheet.isCharacter};
        m_figures.readAbilities(creature, shortAbilityKeys, [&](const std::string& key) {
            return cellAt(m_system, "abilities." + key + ".value");
        });
        if (!m_sheet.isCharacter)
            creature.challenge = m_figures.challenge(cellAt(m_system, "details.cr"));
        else if (m_sheet.level > 0)
            creature.challenge = Challenge{m_sheet.level};

        readHitPoints(creature);
        readArmor(creature);
        readInitiative(creature);
        readKindAndHome(creature);
        readWords(creature);
        readBonuses(creature);

        creature.features = featuresOfItems(m_sheet, m_figures);
        readSpellsOfSheet(m_sheet, m_figures);
        omitUnknownItems(m_figures, m_sheet.items,
                         "feat weapon spell class subclass race background equipment consumable tool loot container "
                         "backpack facility");
        creature.legendaryActions = m_system["resources.legact.max"].number();
        if (creature.legendaryActions > 0 && m_sheet.isOf2024 && m_system["resources.lair.value"].isTrue())
            creature.legendaryActionsInLair = creature.legendaryActions + 1;

        auto read = m_figures.finish(std::move(creature));
        if (read && m_sheet.isCharacter)
            completeCharacter(read->creature);
        return read;
    }

private:
    std::optional<int> workOut(const FileValue& formula)
    {
        const auto value = evaluate(formula.text, m_sheet.variables);
        if (!value)
            m_figures.omit(formula.field, cannotWorkOut(formula.text));
        return value;
    }

    /// A bonus that cannot be worked out is left out.
    int bonusAt(const std::string& path) { return workOut(cellAt(m_system, path)).value_or(0); }

    /// A character's maximum is usually left out, and follows from what was taken at each level.
    void readHitPoints(StatBlockText& creature)
    {
        creature.maxHitPoints = m_figures.amount(cellAt(m_system, "attributes.hp.max"));
        creature.hitDice = m_system["attributes.hp.formula"].text();
        if (!m_sheet.isCharacter)
            return;

        qint64 total = 0;
        QStringList dice;
        const int eachLevel = m_sheet.modifier("con") + bonusAt("attributes.hp.bonuses.level");
        for (const FoundryItem& item : std::as_const(m_sheet.items)) {
            if (item.type != "class")
                continue;
            const QString die = item.system["hd.denomination"].orElse(item.system["hitDice"]).text();
            const qint64 sides = die.mid(1).toShort();
            dice << item.system["levels"].text() + die;
            for (const Node& step : valuesIn(item.system["advancement"])) {
                for (const auto& [rank, taken] :
                     (step["type"].text() == "HitPoints" ? step["value"] : Node()).members()) {
                    const qint64 fixed = taken.text() == "max" ? sides : sides / 2 + 1;
                    total += std::max<qint64>(1, (taken.number() > 0 ? taken.number() : fixed) + eachLevel);
                }
            }
        }

        creature.hitDice = dice.join(u'+');
        if (!creature.maxHitPoints && total > 0) {
            creature.maxHitPoints =
                m_figures.amount({"hp", QString::number(total + bonusAt("attributes.hp.bonuses.overall"))});
        } else if (!creature.maxHitPoints) {
            creature.maxHitPoints = m_figures.amount(cellAt(m_system, "attributes.hp.value"));
            m_figures.omit("attributes.hp.max",
                           translate("Bestiary", "The file has no maximum, so the present hit points stand for it."));
        }
    }

    /// Sets the variables of the worn armour, and returns what a shield adds.
    int putOnArmor(QStringList& worn)
    {
        int shield = 0;
        int armor = bareArmorClass;
        int dexterity = m_sheet.modifier("dex");
        for (const FoundryItem& item : std::as_const(m_sheet.items)) {
            if (item.type != "equipment" || !item.system["equipped"].isTrue())
                continue;
            const QString kind = item.system["type.value"].orElse(item.system["armor.type"]).text();
            const int value = item.system["armor.value"].number() + item.system["armor.magicalBonus"].number();
            if (kind == "shield") {
                shield = std::max(shield, value);
                worn << item.name;
            } else if (kind == "light" || kind == "medium" || kind == "heavy" || kind == "natural") {
                const int cap = item.system["armor.dex"].isBlank() ? largestFigure : item.system["armor.dex"].number();
                armor = value;
                dexterity = kind == "heavy" ? 0 : std::min(m_sheet.modifier("dex"), cap);
                worn.prepend(item.name);
            }
        }

        m_sheet.variables.set("attributes.ac.base", bareArmorClass);
        m_sheet.variables.set("attributes.ac.armor", armor);
        m_sheet.variables.set("attributes.ac.dex", dexterity);
        m_sheet.variables.set("attributes.ac.shield", shield);
        return shield;
    }

    void readArmor(StatBlockText& creature)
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
        QStringList worn;
        const int shield = putOnArmor(worn);

        // Foundry takes the flat figure for a method that it does not know.
        const bool isComputed = method == "natural" || method == "custom" || formulas.contains(method);
        const bool isFlat =
            (!isComputed && armor["formula"].isBlank()) || method == "flat" || m_actor["type"].keyword() == "vehicle";
        std::optional<int> base;
        if (isFlat || method == "natural")
            base = m_figures.amount(
                cellAt(m_system, armor["flat"].isBlank() ? "attributes.ac.value" : "attributes.ac.flat"));
        else
            base = workOut({"attributes.ac", formulas.value(method, armor["formula"].orElse(armor["calc"]).text())});

        creature.armorClass =
            base && !isFlat ? std::max(*base + shield + bonusAt("attributes.ac.bonus"), bonusAt("attributes.ac.min"))
                            : base;
        if (method == "natural" && !m_sheet.isOf2024 && base > bareArmorClass + m_sheet.modifier("dex") &&
            worn.size() <= (shield > 0 ? 1 : 0))
            worn.prepend("natural armor");
        creature.armorNote = worn.join(", ").toLower();
    }

    void readInitiative(StatBlockText& creature)
    {
        constexpr int alertBonusOf2014 = 5;
        if (const QString ability = m_system["attributes.init.ability"].text(); !ability.isEmpty())
            creature.initiativeModifier = m_sheet.modifier(ability);

        int bonus = bonusAt("attributes.init.bonus") + m_sheet.bonus("bonuses.abilities.check");
        if (m_sheet.flags["initiativeAlert"].isTrue())
            bonus += m_sheet.isOf2024 ? m_sheet.proficiency() : alertBonusOf2014;
        if (!m_sheet.isOf2024 && m_sheet.flags["jackOfAllTrades"].isTrue())
            bonus += m_sheet.proficiency() / 2;
        if (bonus != 0)
            creature.initiativeModifier = creature.initiativeModifier.value_or(0) + bonus;
    }

    /// Bypasses apply to the physical types only.
    QStringList defences(const char* key) const
    {
        const Node trait = m_system["traits"][key];
        const QStringList bypasses = trait["bypasses"].texts();
        QStringList types = trait["value"].texts().replaceInStrings("ALL", "all damage");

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

    void readBonuses(StatBlockText& creature)
    {
        const int everySave = bonusAt("bonuses.abilities.save");
        QStringList saves;
        for (const std::string key : shortAbilityKeys) {
            const double training =
                m_sheet.flags["diamondSoul"].isTrue() ? 1 : m_system["abilities"][key]["proficient"].real();
            const int bonus =
                int(training * m_sheet.proficiency()) + everySave + bonusAt("abilities." + key + ".bonuses.save");
            if (const QString ability = QString::fromStdString(key); bonus != 0)
                saves << capitalised(ability) + u' ' + withSign(m_sheet.modifier(ability) + bonus);
        }
        creature.savingThrows = saves.join(", ");

        QStringList skills;
        for (const FoundrySkill& skill : foundrySkills()) {
            if (const Node stored = m_system["skills"][skill.key];
                stored["value"].isTrue() || stored["bonuses.check"].isTrue())
                skills << QString("%1 %2").arg(
                    skill.name, withSign(m_sheet.variables.number(QString("skills.%1.total").arg(skill.key))));
        }
        creature.skills = skills.join(", ");
    }

    /// Speeds or senses, which effects may have turned into formulas.
    QString measures(const char* group, const QStringList& keys)
    {
        const Node stored = m_system["attributes"][group];
        QJsonObject worked{{"units", stored["units"].text()},
                           {"hover", stored["hover"].isTrue()},
                           {"special", stored["special"].text()}};
        for (const QString& key : keys) {
            const QString name = QString("attributes.%1.%2").arg(group, key);
            const int distance = bonusAt(name.toStdString());
            worked[key] = distance;
            m_sheet.variables.set(name, distance);
            if (key == "walk")
                m_sheet.variables.set("attributes.movement.speed", distance);
        }
        return measuresOf(Node(worked));
    }

    void readKindAndHome(StatBlockText& creature) const
    {
        const auto race = std::ranges::find(m_sheet.items, "race", &FoundryItem::type);
        const Node type = race == m_sheet.items.end() ? m_system["details.type"] : race->system["type"];
        const QString kind = type["custom"].orElse(type["value"]).orElse(type).text();
        creature.type = withSubtype(
            type["swarm"].isBlank() ? kind
                                    : QString("swarm of %1 %2")
                                          .arg(sizeCalled(type["swarm"].text()), kind == "undead" ? kind : kind + u's'),
            type["subtype"].text());
        if (m_actor["type"].keyword() == "vehicle")
            creature.type = withSubtype("vehicle", kind);
        creature.size = sizeCalled(m_system["traits.size"].text());
        creature.alignment = m_system["details.alignment"].text();

        QStringList habitats{m_system["details.environment"].text(), m_system["details.habitat.custom"].text()};
        for (const Node& habitat : m_system["details.habitat.value"].items())
            habitats << habitat["type"].text();
        creature.habitat = joinFilled(habitats);
        creature.treasure = inTitleCase(m_system["details.treasure.value"].texts().join(", "));

        const Node source = m_system["source"].orElse(m_system["details.source"]);
        creature.source = source["custom"].orElse(source["book"]).orElse(source).text();
    }

    QString languages() const
    {
        static const QHash<QString, QString> names{
            {"deep", "Deep Speech"}, {"cant", "Thieves' Cant"}, {"sign", "Common Sign Language"}, {"ALL", "all"}};
        const Node stored = m_system["traits.languages"];
        QStringList list;
        for (const QString& key : stored["value"].texts())
            list << names.value(key, capitalised(key));
        list += listedWords(stored["custom"].text());
        if (const int range = stored["communication.telepathy.value"].number(); range > 0)
            list << QString("telepathy %1 ft.").arg(range);
        return list.join(", ");
    }

    void readWords(StatBlockText& creature)
    {
        creature.speed =
            joinFilled({measures("movement", {"walk", "burrow", "climb", "fly", "swim"}),
                        m_system["attributes.speed.value"].text(), m_system["attributes.speed.special"].text()});
        const bool perceives = m_system["abilities.wis.value"].isTrue();
        creature.senses =
            joinFilled({measures("senses", {"blindsight", "darkvision", "tremorsense", "truesight"}),
                        m_system["traits.senses"].text(),
                        perceives ? "passive Perception " + m_sheet.variables.text("skills.prc.passive") : QString()});
        creature.vulnerabilities = defences("dv");
        creature.resistances = defences("dr");
        creature.immunities = defences("di");
        creature.conditionImmunities =
            m_system["traits.ci.value"].texts() + listedWords(m_system["traits.ci.custom"].text());
        creature.languages = languages();

        if (!m_system["traits.dm.amount"].members().isEmpty())
            m_figures.omit("traits.dm", hasNoPlace());
        if (m_system["attributes.hp.dt"].isTrue())
            m_figures.omit("attributes.hp.dt", hasNoPlace());
    }

    void completeCharacter(Creature& creature) const
    {
        const auto passive = [&](const QString& skill) {
            return std::max(0, m_sheet.variables.number("skills." + skill + ".passive"));
        };
        creature.passives = {passive("prc"), passive("ins"), passive("inv")};
        creature.originId = originOfActor(m_actor);

        // A warlock's slots come back with a short rest.
        if (m_sheet.level > 0 && m_sheet.variables.number("classes.warlock.levels") == m_sheet.level) {
            for (Feature& feature : creature.features) {
                if (feature.spellcasting && !feature.spellcasting->slotsByLevel.isEmpty())
                    feature.usage.renewal = Renewal::ShortRest;
            }
        }
        creature.experience = experienceIn(m_system["details.xp.value"].text());
    }

    Node m_actor;
    Sheet5e m_sheet;
    Node m_system;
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
    return actor["items"].exists() && QStringList{"npc", "character"}.contains(actor["type"].keyword());
}

} // namespace

const CreatureRecordFormat foundry5eRecord{isFoundry5e, readFoundry5e};

} // namespace kostka::combat
