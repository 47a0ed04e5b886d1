#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/ring/Combatant.h"

#include <QSet>

#include <algorithm>

namespace kostka::combat {

namespace {

constexpr int highestPathbuilderRank = 10;

/// How strong a rune is: 1 for "striking", 2 for "greaterStriking" and 3 for "majorStriking".
int gradeOfRune(const Node& rune, const char* kind)
{
    const QString name = rune.text().toLower();
    return !name.contains(kind) ? 0 : name.startsWith("major") ? 3 : name.startsWith("greater") ? 2 : 1;
}

/// Pathbuilder stores scores and ranks of proficiency, and totals only for the armour class and the weapons.
class PathbuilderBuild
{
public:
    explicit PathbuilderBuild(const Node& build)
        : m_build(build)
        , m_level(std::clamp(build["level"].number(), 1, Combatant::highestLevel))
    {}

    Result<ReadCreature> read()
    {
        StatBlockText block{.name = m_build["name"].text(),
                            .armorClass = figure("acTotal.acTotal"),
                            .challenge = Challenge{m_level},
                            .size = m_build["sizeName"].text(),
                            .type = joinFilled({m_build["ancestry"].text(), classes()}),
                            .resistances = m_build["resistances"].texts(),
                            .languages = m_build["languages"].texts().join(", "),
                            .isPlayerCharacter = true,
                            .source = "Pathbuilder"};
        figure("level");
        m_figures.readAbilities(block, shortAbilityKeys, [&](const std::string& key) {
            figure("abilities." + key);
            return FileValue{{}, QString::number(scoreCalled(QString::fromStdString(key)))};
        });
        block.maxHitPoints = hitPoints();
        if (const int feet = small(m_build["attributes.speed"]) + small(m_build["attributes.speedBonus"]); feet > 0)
            block.speed = QString("%1 ft.").arg(feet);

        const int perception = statistic("perception", Ability::Wisdom);
        block.initiativeModifier = perception + (featNames().contains("Incredible Initiative") ? 2 : 0);
        block.senses = QString::asprintf("Perception %+d", perception);
        if (!m_build["pets"].items().isEmpty() || !m_build["familiars"].items().isEmpty())
            m_figures.omit("pets", translate("Bestiary", "Companions and familiars are not read."));
        const QList<Feature> features = traits() + spellcasting() + focusSpells() + strikes();

        return m_figures.finish(std::move(block)).map([&](ReadCreature read) {
            Creature& creature = read.creature;
            creature.hasThreeSaves = true;
            creature.saves = saves();
            creature.skills = skills();
            creature.passives.perception = std::max(0, 10 + perception);
            creature.features = features;
            creature.experience = std::clamp(m_build["xp"].number(), 0, mostExperience);
            return read;
        });
    }

private:
    static int small(const Node& number) { return std::clamp(number.number(), -999, 999); }

    /// One that the totals need, so that its absence is said.
    std::optional<int> figure(const std::string& path)
    {
        const FileValue cell = cellAt(m_build, path);
        if (isBlankCell(cell.text))
            m_figures.omit(cell.field, translate("Bestiary", "The creature has no “%1”.").arg(cell.field));
        return m_figures.amount(cell);
    }

    int scoreCalled(const QString& key) const
    {
        const int score = small(m_build["abilities"][key.toStdString()]);
        return score > 0 ? score : 10;
    }

    int modifierOf(Ability ability) const { return abilityModifier(scoreCalled(keyOf(ability))); }

    /// A rank is stored as its bonus, and the level counts from trained on.
    int proficiency(const Node& rank) const { return small(rank) > 0 ? small(rank) + m_level : 0; }

    QString classes() const
    {
        return joinFilled({m_build["class"].text(), m_build["dualClass"].text()}, " / ") + QString(" %1").arg(m_level);
    }

    QStringList featNames() const
    {
        QStringList names;
        for (const Node& feat : m_build["feats"].items())
            names << feat.items().value(0).text();
        names.removeAll(QString());
        names.removeDuplicates();
        return names;
    }

    std::optional<int> hitPoints()
    {
        const auto ofAncestry = figure("attributes.ancestryhp");
        const auto ofClass = figure("attributes.classhp");
        if (!ofAncestry || !ofClass)
            return std::nullopt;
        const int eachLevel =
            *ofClass + small(m_build["attributes.bonushpPerLevel"]) + modifierOf(Ability::Constitution);
        return std::clamp(*ofAncestry + small(m_build["attributes.bonushp"]) + m_level * eachLevel, 1, largestFigure);
    }

    /// Of item bonuses only the highest counts.
    int statistic(const char* key, Ability ability, int itemBonus = 0) const
    {
        int others = 0;
        for (const auto& [kind, bonus] : m_build["mods"][key].members()) {
            if (kind.startsWith("Item") || kind.startsWith("Potency"))
                itemBonus = std::max(itemBonus, small(bonus));
            else
                others = std::clamp(others + small(bonus), -999, 999);
        }
        return modifierOf(ability) + proficiency(m_build["proficiencies"][key]) + itemBonus + others;
    }

    SaveBonuses saves() const
    {
        int rune = 0;
        for (const Node& armor : m_build["armor"].items()) {
            if (armor["worn"].isTrue())
                rune = std::max(rune, gradeOfRune(armor["res"], "resilient"));
        }
        SaveBonuses bonuses;
        for (const auto& [key, ability] :
             {std::pair{"fortitude", Ability::Constitution}, {"reflex", Ability::Dexterity}, {"will", Ability::Wisdom}})
            bonuses[size_t(ability)] = statistic(key, ability, rune);
        return bonuses;
    }

    QList<Skill> skills() const
    {
        using enum Ability;
        static const QList<std::pair<const char*, Ability>> all{
            {"acrobatics", Dexterity},   {"arcana", Intelligence},  {"athletics", Strength},
            {"crafting", Intelligence},  {"deception", Charisma},   {"diplomacy", Charisma},
            {"intimidation", Charisma},  {"medicine", Wisdom},      {"nature", Wisdom},
            {"occultism", Intelligence}, {"performance", Charisma}, {"religion", Wisdom},
            {"society", Intelligence},   {"stealth", Dexterity},    {"survival", Wisdom},
            {"thievery", Dexterity}};

        QList<Skill> trained;
        for (const auto& [key, ability] : all) {
            if (m_build["proficiencies"][key].number() > 0)
                trained.append({capitalised(key), statistic(key, ability)});
        }
        const int intelligence = modifierOf(Intelligence);
        for (const Node& lore : m_build["lores"].items())
            trained.append({lore.items().value(0).text() + " Lore", intelligence + proficiency(lore.items().value(1))});
        return trained;
    }

    QList<Feature> traits() const
    {
        QList<Feature> list{{.name = "Features", .text = m_build["specials"].texts().join(", ")},
                            {.name = "Feats", .text = featNames().join(", ")}};
        list.removeIf([](const Feature& trait) { return trait.text.isEmpty(); });
        return list;
    }

    Spellcasting castingWith(const QString& abilityKey, const Node& rank, int itemBonus = 0) const
    {
        const auto ability = abilityCalled(abilityKey);
        const int bonus = (ability ? modifierOf(*ability) : 0) + proficiency(rank) + itemBonus;
        return {.ability = ability, .difficulty = std::max(1, 10 + bonus), .attackBonus = bonus};
    }

    /// Those that are prepared, or else all that the caster knows.
    static QList<KnownSpell> spellsOf(const Node& caster)
    {
        const QList<Node> prepared = caster["prepared"].items();
        const bool hasPrepared =
            std::ranges::any_of(prepared, [](const Node& rank) { return !rank["list"].items().isEmpty(); });
        const bool isInnate = caster["innate"].isTrue();

        QList<KnownSpell> spells;
        for (const Node& rank : hasPrepared ? prepared : caster["spells"].items()) {
            const int level = std::clamp(rank["spellLevel"].number(), 0, highestPathbuilderRank);
            // A spell may be prepared several times.
            QSet<QString> listed;
            for (const QString& name : rank["list"].texts()) {
                const QString key = name.normalized(QString::NormalizationForm_KC).toCaseFolded();
                if (!listed.contains(key))
                    spells.append({name, level, level > 0 && isInnate ? 1 : 0, level > 0 && !isInnate});
                listed << key;
            }
        }
        return spells;
    }

    QList<Feature> spellcasting() const
    {
        QList<Feature> features;
        for (const Node& caster : m_build["spellCasters"].items()) {
            Spellcasting casting = castingWith(caster["ability"].text(), caster["proficiency"]);
            casting.spells = spellsOf(caster);
            // The first number is that of the cantrips.
            for (const Node& count :
                 caster["innate"].isTrue() ? QList<Node>() : caster["perDay"].items().mid(1, highestPathbuilderRank))
                casting.slotsByLevel << std::max(0, small(count));
            while (casting.slotsByLevel.endsWith(0))
                casting.slotsByLevel.removeLast();
            if (!casting.spells.isEmpty() || !casting.slotsByLevel.isEmpty())
                features.append({.name = joinFilled({caster["name"].text(), "Spells"}, " "), .spellcasting = casting});
        }
        return features;
    }

    /// All of them share the focus points, and a short rest stands for refocusing.
    QList<Feature> focusSpells() const
    {
        constexpr int mostPoints = 3;
        const Usage points{.renewal = Renewal::ShortRest,
                           .uses = std::clamp(m_build["focusPoints"].number(), 1, mostPoints),
                           .isShared = true};
        QList<Feature> features;
        for (const auto& [tradition, byAbility] : m_build["focus"].members()) {
            for (const auto& [ability, focus] : byAbility.members()) {
                for (const bool areCantrips : {true, false}) {
                    Spellcasting casting = castingWith(ability, focus["proficiency"], small(focus["itemBonus"]));
                    for (const QString& name : focus[areCantrips ? "focusCantrips" : "focusSpells"].texts())
                        casting.spells.append({name});
                    if (!casting.spells.isEmpty())
                        features.append({.name = areCantrips ? "Focus Cantrips" : "Focus Spells",
                                         .usage = areCantrips ? Usage() : points,
                                         .spellcasting = casting});
                }
            }
        }
        return features;
    }

    static std::optional<DamagePart> damageOf(const Node& weapon)
    {
        static const QHash<QString, DamageType> types{
            {"B", DamageType::Bludgeoning}, {"P", DamageType::Piercing}, {"S", DamageType::Slashing}};
        constexpr int largestDie = 12;

        const int printed = weapon["die"].text().section(u'd', -1).left(3).toInt();
        const int sides = weapon["increasedDice"].isTrue() ? std::min(printed + 2, largestDie) : printed;
        const int bonus = small(weapon["damageBonus"]);
        const auto dice = Dice::parse(QString("%1d%2").arg(1 + gradeOfRune(weapon["str"], "striking")).arg(sides) +
                                      (bonus == 0 ? QString() : QString::asprintf("%+d", bonus)));
        if (!dice || printed <= 0)
            return std::nullopt;
        const QString type = weapon["damageType"].text();
        return DamagePart{*dice, types.value(type, damageTypeOfKey(type).value_or(DamageType::Untyped))};
    }

    /// The file tells neither a weapon's range nor its traits. Older ones have no attack bonus either.
    QList<Feature> strikes()
    {
        QList<Feature> features;
        QSet<QString> names;
        for (const Node& weapon : m_build["weapons"].items()) {
            const QString name = weapon["display"].orElse(weapon["name"]).text();
            if (names.contains(name))
                continue;
            names << name;

            const auto damage = damageOf(weapon);
            const auto bonus = m_figures.modifier(cellAt(weapon, "attack"));
            if (!damage || !bonus) {
                m_figures.omit(name, translate("Bestiary", "The attack of this weapon could not be worked out."));
                continue;
            }
            Feature strike{.kind = FeatureKind::Action,
                           .name = name,
                           .rules = {.attack = AttackRoll{*bonus}, .outcome = {.damage = {*damage}}}};
            QStringList remarks;
            for (const QString& extra : weapon["extraDamage"].texts()) {
                const auto dice = Dice::parse(extra.section(u' ', 0, 0));
                const auto type = damageTypeOfKey(extra.section(u' ', 1));
                if (dice && type && type != DamageType::Precision)
                    strike.rules.outcome.damage.append({*dice, *type});
                else
                    remarks << extra;
            }
            strike.summary = remarks.join(", ");
            features << strike;
        }
        return features;
    }

    Node m_build;
    int m_level;
    FigureReader m_figures;
};

Result<ReadCreature> readPathbuilder(const Node& build)
{
    return PathbuilderBuild(build).read();
}

bool isPathbuilder(const Node& build)
{
    return build["attributes.ancestryhp"].exists() || (build["keyability"].exists() && build["ancestry"].exists());
}

} // namespace

const CreatureRecordFormat pathbuilderRecord{isPathbuilder, readPathbuilder};

} // namespace kostka::combat
