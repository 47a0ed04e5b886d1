#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/characters/BeyondFeatures.h"
#include "libgame/combat/rules/DiceSums.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace kostka::combat {

namespace {

constexpr int usualReach = 5;

DamageType damageTypeOfBeyond(const Node& id)
{
    using enum DamageType;
    static const QList types{Bludgeoning, Piercing, Slashing, Necrotic, Acid,    Cold, Fire,
                             Lightning,   Thunder,  Poison,   Psychic,  Radiant, Force};
    return types.value(id.number() - 1, Untyped);
}

Dice diceOfBeyond(const Node& dice)
{
    return Dice::parse(dice["diceString"].text()).value_or(Dice());
}

DamagePart damageWithBonus(const Dice& dice, int bonus, DamageType type)
{
    return {sumOf(dice, bonus).value_or(dice), type};
}

/// A character's attacks, from what they all share.
class BeyondAttackWriter
{
public:
    explicit BeyondAttackWriter(const BeyondCharacter& character)
        : m_character(character)
        , m_martialDie(diceOfBeyond(character.martialArts()["levelScale.dice"]))
    {}

    /// Empty for a weapon that deals no damage, such as a net.
    std::optional<ActionRules> weapon(const Node& item) const
    {
        const Node definition = item["definition"];
        const QString id = item["id"].text();
        const QList<Node> own = BeyondCharacter::modifiersOfItem(item);
        const QStringList properties = propertiesOf(definition, own);
        Dice dice = diceOfBeyond(definition["damage"]);
        dice = dice == Dice() ? Dice(BeyondCharacter::smallNumber(definition["fixedDamage"])) : dice;
        if (dice == Dice())
            return std::nullopt;

        const bool isRanged = definition["attackType"].number() == 2;
        const bool isMonks = isMonkWeapon(definition, properties);
        const int ability = modifierFor(id, isRanged, isMonks || properties.contains("finesse"));
        const QString kind = isRanged ? "ranged" : "melee";

        int magic = 0;
        DamageType type = damageTypeOfKey(definition["damageType"].text()).value_or(DamageType::Untyped);
        QList<DamagePart> further;
        for (const Node& each : own) {
            const QString what = each["type"].text();
            const auto named = damageTypeOfKey(each["subType"].text());
            if (what == "bonus" && each["subType"].text() == "magic")
                magic = BeyondCharacter::smallNumber(each["value"]);
            else if (what == "replace-damage-type" && named)
                type = *named;
            else if (what == "damage" && named && each["restriction"].isBlank())
                further << damageWithBonus(diceOfBeyond(each["dice"]), BeyondCharacter::smallNumber(each["value"]),
                                           *named);
        }

        const int toHit = ability + magic + (isProficient(definition) ? m_character.proficiency() : 0) +
                          m_character.bonus("weapon-attacks") + m_character.bonus(kind + "-weapon-attacks") +
                          m_character.bonus(kind + "-attacks") + customNumber(BeyondCustom::AttackBonus, id);
        const bool isOneHanded = !isRanged && !properties.contains("two-handed");
        const int extra = ability + magic + customNumber(BeyondCustom::DamageBonus, id) +
                          (isOneHanded ? m_character.highest("damage", "one-handed-melee-attacks") : 0) +
                          m_character.highest("damage", kind + "-weapon-attacks") +
                          m_character.highest("damage", subtypeOf(definition));

        AttackRoll attack{.bonus = m_character.custom(BeyondCustom::Attack, id).isBlank()
                                       ? toHit
                                       : customNumber(BeyondCustom::Attack, id)};
        if (!isRanged)
            attack.reach = properties.contains("reach") ? 2 * usualReach : usualReach;
        if (isRanged || properties.contains("thrown")) {
            attack.range = std::max(0, definition["range"].number());
            attack.longRange = std::max(0, definition["longRange"].number());
        }
        further.prepend(damageWithBonus(isMonks ? atLeastMartial(dice) : dice, extra, type));
        return ActionRules{.attack = attack, .outcome = {.damage = further}};
    }

    ActionRules unarmedStrike() const
    {
        const int ability = modifierFor({}, false, m_martialDie != Dice());
        const int extra = m_character.highest("damage", "unarmed-attacks");
        return {.attack =
                    AttackRoll{ability + m_character.proficiency() + m_character.bonus("unarmed-attacks"), usualReach},
                .outcome = {.damage = {m_martialDie == Dice()
                                           ? DamagePart{std::max(0, 1 + ability + extra), DamageType::Bludgeoning}
                                           : damageWithBonus(m_martialDie, ability + extra, DamageType::Bludgeoning)}}};
    }

    ActionRules attackAction(const Node& action) const
    {
        constexpr int weaponAction = 1;
        const bool isMartial = action["isMartialArts"].isTrue() && m_martialDie != Dice();
        const auto stated = BeyondCharacter::abilityOf(action["abilityModifierStatId"]);
        const int ability = stated && !isMartial ? m_character.modifier(*stated) : modifierFor({}, false, isMartial);
        const int range = std::max(0, action["range.range"].number());
        const bool isRanged = action["attackTypeRange"].number() == 2;
        const Dice dice = isMartial ? atLeastMartial(diceOfBeyond(action["dice"])) : diceOfBeyond(action["dice"]);

        ActionRules rules{.attack = AttackRoll{
                              .bonus = action["fixedToHit"].isBlank()
                                           ? ability + (action["isProficient"].isTrue() ? m_character.proficiency() : 0)
                                           : BeyondCharacter::smallNumber(action["fixedToHit"]),
                              .reach = isRanged ? 0 : std::max(range, usualReach),
                              .range = isRanged ? range : 0}};
        if (dice != Dice())
            rules.outcome.damage << damageWithBonus(dice, action["actionType"].number() == weaponAction ? ability : 0,
                                                    damageTypeOfBeyond(action["damageTypeId"]));
        return rules;
    }

private:
    /// "crossbow-hand" of "Crossbow, Hand".
    static QString subtypeOf(const Node& definition)
    {
        static const QRegularExpression gaps("[^a-z]+");
        return definition["type"].text().toLower().replace(gaps, "-");
    }

    static QStringList propertiesOf(const Node& definition, const QList<Node>& own)
    {
        QStringList properties;
        for (const QString& name : definition["properties"].texts())
            properties << name.toLower();
        for (const Node& each : own) {
            if (each["type"].text() == "weapon-property")
                properties << each["subType"].text();
        }
        return properties;
    }

    static bool isSimple(const Node& definition) { return definition["categoryId"].number() == 1; }

    int customNumber(BeyondCustom what, const QString& id) const
    {
        return BeyondCharacter::smallNumber(m_character.custom(what, id));
    }

    bool isProficient(const Node& definition) const
    {

        return m_character.has("proficiency", isSimple(definition) ? "simple-weapons" : "martial-weapons") ||
               m_character.has("proficiency", subtypeOf(definition));
    }

    bool isMonkWeapon(const Node& definition, const QStringList& properties) const
    {
        const bool isPlain = definition["attackType"].number() == 1 && !properties.contains("two-handed") &&
                             (isSimple(definition) || properties.contains("light"));
        return m_martialDie != Dice() && (isPlain || m_character.has("monk-weapon", subtypeOf(definition)));
    }

    int modifierFor(const QString& id, bool isRanged, bool mayUseEither) const
    {
        const int strength = m_character.modifier(Ability::Strength);
        const int dexterity = m_character.modifier(Ability::Dexterity);
        const int usual = mayUseEither ? std::max(strength, dexterity) : isRanged ? dexterity : strength;
        return m_character.custom(BeyondCustom::HexWeapon, id).isTrue()
                   ? std::max(usual, m_character.modifier(Ability::Charisma))
                   : usual;
    }

    Dice atLeastMartial(const Dice& dice) const
    {
        return averageOf(dice) < averageOf(m_martialDie) ? m_martialDie : dice;
    }

    const BeyondCharacter& m_character;
    Dice m_martialDie;
};

} // namespace

QList<Feature> beyondAttacks(const BeyondCharacter& character, FigureReader& figures)
{
    constexpr qsizetype mostWeapons = 30;
    QList<Node> weapons = character.record()["inventory"].items();
    weapons.removeIf([](const Node& item) { return item["definition.filterType"].text() != "Weapon"; });
    const auto isStowed = [](const Node& item) { return !item["equipped"].isTrue(); };
    if (!std::ranges::all_of(weapons, isStowed))
        weapons.removeIf(isStowed);

    const BeyondAttackWriter writer(character);
    QList<Feature> attacks;
    QSet<QString> names;
    for (const Node& item : std::as_const(weapons)) {
        const QString name =
            character.custom(BeyondCustom::Name, item["id"].text()).orElse(item["definition.name"]).text();
        if (names.contains(name))
            continue;
        names << name;
        if (const auto rules = attacks.size() < mostWeapons ? writer.weapon(item) : std::nullopt)
            attacks.append({.kind = FeatureKind::Action, .name = name, .rules = *rules});
        else
            figures.omit(name, translate("Bestiary", "The attack of this weapon could not be worked out."));
    }
    attacks.append({.kind = FeatureKind::Action, .name = "Unarmed Strike", .rules = writer.unarmedStrike()});

    constexpr int mostAttacks = 9;
    if (const int further = character.highest("set", "extra-attacks"); further > 0) {
        Feature multiattack{.kind = FeatureKind::Action, .name = "Extra Attack"};
        for (const Feature& attack : std::as_const(attacks))
            multiattack.multiattack.append({{attack.name, std::min(1 + further, mostAttacks)}});
        attacks.prepend(multiattack);
    }
    return attacks;
}

ActionRules rulesOfBeyondAction(const BeyondCharacter& character, const Node& action)
{
    const auto save = BeyondCharacter::abilityOf(action["saveStatId"]);
    if (!save)
        return action["attackTypeRange"].isBlank() ? ActionRules() : BeyondAttackWriter(character).attackAction(action);

    const auto ability = BeyondCharacter::abilityOf(action["abilityModifierStatId"]);
    const int difficulty = ability && action["fixedSaveDc"].isBlank()
                               ? 8 + character.proficiency() + character.modifier(*ability)
                               : BeyondCharacter::smallNumber(action["fixedSaveDc"]);
    const DamageType type = damageTypeOfBeyond(action["damageTypeId"]);
    const Dice dice = diceOfBeyond(action["dice"]);
    // Dice of no type may as well heal, so such an action stays words.
    if (difficulty <= 0 || (dice != Dice() && type == DamageType::Untyped))
        return {};

    const QString words =
        action["saveSuccessDescription"].text() + action["snippet"].orElse(action["description"]).text();
    SavingThrow roll{.ability = *save, .difficulty = difficulty};
    if (dice != Dice()) {
        roll.halves = words.contains("half", Qt::CaseInsensitive);
        roll.onFailure.damage.append({dice, type});
    }
    return {.save = roll};
}

} // namespace kostka::combat
