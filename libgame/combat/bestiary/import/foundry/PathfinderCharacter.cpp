#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/foundry/PathfinderItems.h"
#include "libgame/combat/creature/SentenceWriter.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kostka::combat {
namespace {

/// Foundry's pf2e character holds the player's choices, from which everything follows by the rules of the game.
class PathfinderBuild
{
public:
    PathfinderBuild(const Node& system, const QList<FoundryItem>& items, Variables& variables)
        : m_system(system)
        , m_items(items)
        , m_variables(variables)
        , m_level(std::clamp(system["details.level.value"].number(), 0, 100))
        , m_class(firstOfType("class"))
        , m_ancestry(firstOfType("ancestry"))
    {}

    bool hasClass() const { return m_class.exists(); }

    void derive(StatBlockText& creature, FigureReader& figures)
    {
        constexpr int baseDefence = 10;
        readAttributes(creature);
        readRanks();
        readRules();

        const int eachLevel = m_class["hp"].number() + modifier("con");
        const int ofAncestry = m_ancestryHitPoints.value_or(m_ancestry["hp"].number());
        creature.maxHitPoints = figures.amount({"hp", QString::number(ofAncestry + m_level * eachLevel + bonus("hp"))});

        const Node armor = wornArmor(creature);
        const int dexterity =
            armor["dexCap"].isBlank() ? modifier("dex") : std::min(modifier("dex"), armor["dexCap"].number());
        const QString category = armor["category"].isBlank() ? "unarmored" : armor["category"].text();
        creature.armorClass = figures.amount(
            {"ac", QString::number(baseDefence + dexterity + proficiency(category) + armor["acBonus"].number() +
                                   armor["runes.potency"].number() + bonus("ac"))});

        QStringList saves;
        for (const auto& [save, attribute] : {std::pair{"fortitude", "con"}, {"reflex", "dex"}, {"will", "wis"}})
            saves << capitalised(save) + u' ' +
                         withSign(check(save, attribute) + bonus("saving-throw") + armor["runes.resilient"].number());
        creature.savingThrows = saves.join(", ");

        const bool isStrong = modifier("str") >= armor["strength"].number();
        const int slowing = std::min(0, armor["speedPenalty"].number() + (isStrong ? 5 : 0));
        creature.speed =
            QString("%1 ft.").arg(m_ancestry["speed"].number() + bonus("land-speed") + bonus("speed") + slowing);
        readSkills(isStrong ? 0 : armor["checkPenalty"].number(), creature);
        readAncestry(creature);
        readOffence(creature, figures);
    }

private:
    Node firstOfType(const char* type) const
    {
        const auto found = std::ranges::find(m_items, type, &FoundryItem::type);
        return found == m_items.end() ? Node() : found->system;
    }

    int modifier(const QString& attribute) const { return m_variables.number("actor.abilities." + attribute + ".mod"); }
    int proficiency(const QString& name) const { return proficiencyOfRank(m_ranks.value(name)); }
    int proficiencyOfRank(int rank) const { return rank > 0 ? m_level + 2 * rank : 0; }
    int check(const QString& name, const QString& attribute) const
    {
        return modifier(attribute) + proficiency(name) + bonus(name);
    }
    void raise(const QString& name, int rank) { m_ranks[name] = std::clamp(rank, m_ranks.value(name), 4); }

    /// Of each type of bonus only the highest counts.
    int bonus(const QString& selector) const
    {
        int total = 0;
        for (const int value : m_bonuses.value(selector))
            total += value;
        return total;
    }

    static QStringList chosenBoosts(const Node& boosts)
    {
        QStringList chosen;
        for (const Node& boost : valuesIn(boosts)) {
            const QStringList options = boost["value"].texts();
            chosen << (options.size() == 1 ? options.first() : boost["selected"].text());
        }
        return chosen;
    }

    void readAttributes(StatBlockText& creature)
    {
        constexpr double costlyFrom = 4;
        const Node alternate = m_ancestry["alternateAncestryBoosts"];
        const QStringList flaws = m_ancestry["voluntary.flaws"].texts() +
                                  (alternate.isBlank() ? chosenBoosts(m_ancestry["flaws"]) : QStringList());
        QStringList boosts = (alternate.isBlank() ? chosenBoosts(m_ancestry["boosts"]) : alternate.texts()) +
                             m_ancestry["voluntary.boost"].texts() + chosenBoosts(firstOfType("background")["boosts"]);
        boosts << keyAttribute();
        for (const auto& [level, chosen] :
             m_system["build.attributes.boosts"].orElse(m_system["build.abilities.boosts"]).members()) {
            if (level.toInt() <= m_level)
                boosts += chosen.texts();
        }

        creature.abilities.emplace();
        for (size_t i = 0; i < shortAbilityKeys.size(); ++i) {
            const QString key = shortAbilityKeys[i];
            const double steps = double(boosts.count(key) - flaws.count(key));
            int value = int(steps > costlyFrom ? costlyFrom + (steps - costlyFrom) / 2 : steps);

            // A player may also type them in.
            if (const Node typed = m_system["abilities"][shortAbilityKeys[i]]; typed.exists())
                value = typed["mod"].exists() ? typed["mod"].number() : abilityModifier(typed["value"].number());
            m_variables.set("actor.abilities." + key + ".mod", value);
            (*creature.abilities)[i] = scoreOfModifier(value);
        }
    }

    QString keyAttribute() const
    {
        const QStringList options = m_class["keyAbility.value"].texts();
        const QString chosen = m_class["keyAbility.selected"].text();
        return !chosen.isEmpty()     ? chosen
               : options.size() == 1 ? options.first()
                                     : m_system["details.keyability.value"].text();
    }

    void readRanks()
    {
        raise("perception", m_class["perception"].number());
        raise("spellcasting", m_class["spellcasting"].number());
        for (const char* group : {"savingThrows", "attacks", "defenses"}) {
            for (const auto& [name, rank] : m_class[group].members())
                raise(name, rank["rank"].orElse(rank).number());
        }
        for (const char* group : {"skills", "saves", "proficiencies.attacks", "proficiencies.defenses"}) {
            for (const auto& [name, stored] : m_system[group].members())
                raise(name, stored["rank"].number());
        }

        for (const FoundryItem& item : m_items) {
            for (const QString& skill : item.system["trainedSkills.value"].texts())
                raise(skill, 1);
            for (const auto& [name, stored] : item.system["subfeatures.proficiencies"].members())
                raise(name, stored["rank"].number());
        }
    }

    void readRules()
    {
        for (const FoundryItem& item : m_items) {
            for (const Node& rule :
                 item.type == "effect" || item.type == "condition" ? QList<Node>() : steadyRulesOf(item)) {
                const QString key = rule["key"].text();
                const QString path = rule["path"].text();
                const int value = evaluate(rule["value"].text(), m_variables).value_or(0);
                if (key == "ActiveEffectLike" && path.endsWith(".rank") && rule["mode"].text() == "upgrade") {
                    raise(path.section(u'.', -2, -2), value);
                } else if (key == "ActiveEffectLike" && path.endsWith(".ancestryhp")) {
                    m_ancestryHitPoints = value;
                } else if (key == "MartialProficiency" && value > 0) {
                    m_weaponGroups.append(
                        {QJsonDocument(rule["definition"].json().toArray()).toJson().left(1000), std::min(value, 4)});
                } else if (key == "Sense") {
                    m_senses << wordsOfSlug(rule["selector"].text());
                } else if (key == "FlatModifier") {
                    const QString type =
                        rule["type"].isBlank() || rule["type"].text() == "untyped" ? item.id : rule["type"].text();
                    for (const QString& selector : rule["selector"].texts())
                        m_bonuses[selector][type] = std::max(value, m_bonuses[selector].value(type, value));
                }
            }
        }
    }

    Node wornArmor(StatBlockText& creature) const
    {
        for (const FoundryItem& item : m_items) {
            if (item.type == "armor" && item.system["equipped.inSlot"].isTrue()) {
                creature.armorNote = item.name.toLower();
                return item.system;
            }
        }
        return {};
    }

    void readSkills(int armorPenalty, StatBlockText& creature) const
    {
        static const QList<std::pair<QString, QString>> attributes{
            {"acrobatics", "dex"}, {"arcana", "int"},    {"athletics", "str"},    {"crafting", "int"},
            {"deception", "cha"},  {"diplomacy", "cha"}, {"intimidation", "cha"}, {"medicine", "wis"},
            {"nature", "wis"},     {"occultism", "int"}, {"perception", "wis"},   {"performance", "cha"},
            {"religion", "wis"},   {"society", "int"},   {"stealth", "dex"},      {"survival", "wis"},
            {"thievery", "dex"}};

        const Node statistic = m_system["initiative.statistic"];
        QStringList skills;
        for (const auto& [skill, attribute] : attributes) {
            const int total = check(skill, attribute) + (attribute == "str" || attribute == "dex" ? armorPenalty : 0);
            if (m_ranks.value(skill) > 0)
                skills << capitalised(skill) + u' ' + withSign(total);
            if (skill == (statistic.isBlank() ? "perception" : statistic.text()))
                creature.initiativeModifier = total + bonus("initiative");
        }
        for (const FoundryItem& item : m_items) {
            if (item.type == "lore")
                skills << item.name + u' ' +
                              withSign(modifier("int") + proficiencyOfRank(item.system["proficient.value"].number()));
        }
        creature.skills = skills.join(", ");
    }

    void readAncestry(StatBlockText& creature) const
    {
        QStringList senses = m_senses + QStringList(wordsOfSlug(m_ancestry["vision"].text()));
        senses.removeAll("normal");
        senses.removeDuplicates();
        creature.senses = joinFilled(senses);
        creature.size = m_ancestry["size"].text();
        creature.type = m_ancestry["traits.value"].texts().join(", ");
        creature.languages = m_ancestry["languages.value"].texts().join(", ");
    }

    int rankInWeapon(const Node& weapon) const
    {
        const QString category = weapon["category"].text();
        const QString base = weapon["baseItem"].text();
        int rank = std::max(m_ranks.value(category), m_ranks.value("weapon-base-" + base));
        if (m_favoredWeapons.contains(base))
            rank = std::max(rank, m_ranks.value("other"));
        for (const auto& [definition, value] : m_weaponGroups.mid(0, 20)) {
            if (definition.contains("item:group:" + weapon["group"].text().toUtf8() + '"') &&
                definition.contains(category.toUtf8()))
                rank = std::max(rank, value);
        }
        return rank;
    }

    PathfinderStrike strikeOfWeapon(const FoundryItem& item, int specialization) const
    {
        const Node& weapon = item.system;
        const QStringList traits = weapon["traits.value"].texts();
        const int range = weapon["range"].number();
        const int strength = modifier("str");
        const int aim =
            range > 0 ? modifier("dex") : std::max(strength, traits.contains("finesse") ? modifier("dex") : strength);
        const int rank = rankInWeapon(weapon);

        const bool isBomb = traits.contains("splash");
        int added = range == 0 || (traits.contains("thrown") && !isBomb) ? strength : 0;
        if (traits.contains("propulsive"))
            added = strength > 0 ? strength / 2 : strength;
        if (range == 0 && traits.contains("finesse") && m_isThief)
            added = aim;
        added += rank > 1 ? specialization * rank : 0;

        const QString dice = QString::number(weapon["damage.dice"].number() + weapon["runes.striking"].number()) +
                             weapon["damage.die"].text();
        return {item.name,
                aim + proficiencyOfRank(rank) +
                    std::max(weapon["runes.potency"].number(), weapon["bonus.value"].number()),
                traits + weapon["runes.property"].texts(),
                range,
                {dice + (added != 0 ? withSign(added) : QString()) + u' ' + weapon["damage.damageType"].text()}};
    }

    void readOffence(StatBlockText& creature, FigureReader& figures)
    {
        constexpr int baseDifficulty = 10;
        constexpr int mostEntries = 20;
        const auto has = [&](const char* name) {
            return int(std::ranges::count(m_items, name, &FoundryItem::name) > 0);
        };
        const int specialization = has("Weapon Specialization") + has("Greater Weapon Specialization");
        m_isThief = has("Thief") > 0;
        m_favoredWeapons = firstOfType("deity")["weapons"].texts().mid(0, mostEntries);

        int entries = 0;
        for (const FoundryItem& item : m_items) {
            if (item.type == "weapon") {
                creature.features << featureOfStrike(strikeOfWeapon(item, specialization));
            } else if (item.type == "spellcastingentry" && ++entries <= mostEntries) {
                const int rank =
                    std::max({1, item.system["proficiency.value"].number(), m_ranks.value("spellcasting")});
                const int attack = std::clamp(modifier(item.system["ability.value"].text()) + proficiencyOfRank(rank),
                                              -baseDifficulty, 1000);
                creature.features << featureOfSpellEntry(
                    item, m_items, {.difficulty = baseDifficulty + attack, .attackBonus = attack}, figures);
            }
        }
    }

    const Node& m_system;
    const QList<FoundryItem>& m_items;
    Variables& m_variables;
    int m_level;
    Node m_class;
    Node m_ancestry;

    QHash<QString, int> m_ranks;                   ///< 1 is trained, and 4 legendary
    QHash<QString, QHash<QString, int>> m_bonuses; ///< by what they raise, and by their type
    QList<std::pair<QByteArray, int>> m_weaponGroups;
    QStringList m_favoredWeapons;
    QStringList m_senses;
    std::optional<int> m_ancestryHitPoints;
    bool m_isThief = false;
};

} // namespace

bool derivePathfinderCharacter(const Node& system, const QList<FoundryItem>& items, Variables& variables,
                               StatBlockText& creature, FigureReader& figures)
{
    PathfinderBuild build(system, items, variables);
    if (build.hasClass())
        build.derive(creature, figures);
    return build.hasClass();
}

} // namespace kostka::combat
