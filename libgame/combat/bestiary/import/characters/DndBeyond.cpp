#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/characters/BeyondFeatures.h"
#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/combat/party/CharacterSheet.h"

#include <QMap>

#include <algorithm>

namespace kostka::combat {

namespace {

int customFigure(const BeyondCharacter& character, BeyondCustom what, const QString& subject = {})
{
    return BeyondCharacter::smallNumber(character.custom(what, subject));
}

/// The player's own figure, if there is one.
int overridden(const BeyondCharacter& character, BeyondCustom what, const QString& subject, int usual)
{
    return character.custom(what, subject).isBlank() ? usual : customFigure(character, what, subject);
}

std::optional<int> hitPointsOfBeyond(const BeyondCharacter& character, FigureReader& figures)
{
    const Node& record = character.record();
    if (const auto given = figures.amount(cellAt(record, "overrideHitPoints")); given > 0)
        return given;
    const auto base = figures.amount(cellAt(record, "baseHitPoints"));
    if (!base)
        return std::nullopt;

    qint64 total = *base + figures.modifier(cellAt(record, "bonusHitPoints")).value_or(0) +
                   character.level() * character.modifier(Ability::Constitution) + character.bonus("hit-points");
    for (const Node& each : character.modifiers("bonus", "hit-points-per-level")) {
        const auto* feature = character.featureBehind(each);
        total += qint64(character.valueOf(each)) * (feature ? feature->classLevel : character.level());
    }
    return int(std::clamp<qint64>(total, 1, largestFigure));
}

/// Such as "5d10+3d6".
QString hitDiceOfBeyond(const BeyondCharacter& character)
{
    QMap<int, int> bySides;
    for (const Node& each : character.record()["classes"].items().mid(0, character.level()))
        bySides[each["definition.hitDice"].number()] += BeyondCharacter::smallNumber(each["level"]);
    QStringList dice;
    for (const auto& [sides, count] : bySides.asKeyValueRange())
        dice.prepend(QString("%1d%2").arg(count).arg(sides));
    return Dice::parse(dice.join(u'+')) ? dice.join(u'+') : QString();
}

struct BeyondArmor
{
    int armorClass = 0;
    QString name;
};

BeyondArmor unarmoredOf(const BeyondCharacter& character, bool hasShield)
{
    const int dexterity = character.modifier(Ability::Dexterity);
    int counted = character.has("ignore", "unarmored-dex-ac-bonus") ? 0 : dexterity;
    if (character.has("set", "ac-max-dex-modifier"))
        counted = std::min(counted, character.highest("set", "ac-max-dex-modifier"));

    int best = 10 + dexterity;
    for (const Node& each : character.modifiers("set", "unarmored-armor-class")) {
        // A monk's defence needs both hands free, and a barbarian's does not.
        if (!hasShield || BeyondCharacter::abilityOf(each["statId"]) != Ability::Wisdom)
            best = std::max(best, 10 + counted + character.valueOf(each));
    }
    if (character.has("set", "minimum-base-armor"))
        best = std::max(best, character.highest("set", "minimum-base-armor") + counted);
    return {best + character.bonus("unarmored-armor-class")};
}

BeyondArmor armorOfBeyond(const BeyondCharacter& character)
{
    enum { Light = 1, Medium, Heavy, Shield };
    const int dexterity = character.modifier(Ability::Dexterity);
    const int inMedium = std::min(dexterity, std::max(2, character.highest("set", "ac-max-dex-armored-modifier")));

    BeyondArmor worn;
    BeyondArmor shield;
    for (const Node& item : character.record()["inventory"].items()) {
        const int kind = item["definition.armorTypeId"].number();
        if (!item["equipped"].isTrue() || kind < Light || kind > Shield)
            continue;

        int magic = 0;
        for (const Node& each : BeyondCharacter::modifiersOfItem(item)) {
            if (each["type"].text() == "bonus" && each["subType"].text() == "armor-class" &&
                each["restriction"].isBlank())
                magic = BeyondCharacter::smallNumber(each["value"]);
        }
        const int total = BeyondCharacter::smallNumber(item["definition.armorClass"]) + magic +
                          (kind == Light    ? dexterity
                           : kind == Medium ? inMedium
                                            : 0);
        if (BeyondArmor& best = kind == Shield ? shield : worn; total > best.armorClass)
            best = {total, item["definition.name"].text()};
    }

    if (worn.armorClass > 0)
        worn.armorClass += character.bonus("armored-armor-class");
    else
        worn = unarmoredOf(character, shield.armorClass > 0);
    const int total = overridden(character, BeyondCustom::BaseArmor, {}, worn.armorClass) + shield.armorClass +
                      character.bonus("armor-class") + customFigure(character, BeyondCustom::ArmorMagicBonus) +
                      customFigure(character, BeyondCustom::ArmorOtherBonus);
    return {std::max(0, overridden(character, BeyondCustom::ArmorClass, {}, total)),
            joinFilled({worn.name, shield.name})};
}

/// What proficiency adds to a roll. `given` is the player's own choice: none, half, whole or double, from 1.
int proficiencyIn(const BeyondCharacter& character, const QStringList& subtypes, const Node& given = {})
{
    const int whole = character.proficiency();
    if (given.number() > 0)
        return QList{0, whole / 2, whole, 2 * whole}.value(given.number() - 1);

    for (const auto& [type, amount] : {std::pair{"expertise", 2 * whole},
                                       {"twice-proficiency", 2 * whole},
                                       {"proficiency", whole},
                                       {"half-proficiency-round-up", (whole + 1) / 2},
                                       {"half-proficiency", whole / 2}}) {
        for (const QString& subtype : subtypes) {
            if (character.has(type, subtype))
                return amount;
        }
    }
    return 0;
}

int checkBonusOf(const BeyondCharacter& character, Ability ability, const QString& subtype, const Node& given = {})
{
    const QStringList subtypes{subtype, "ability-checks", BeyondCharacter::nameOf(ability) + "-ability-checks"};
    int total = character.modifier(ability) + proficiencyIn(character, subtypes, given);
    for (const QString& each : subtypes)
        total += character.bonus(each);
    return total;
}

SaveBonuses savesOfBeyond(const BeyondCharacter& character)
{
    SaveBonuses saves;
    for (size_t i = 0; i < saves.size(); ++i) {
        const QString id = QString::number(i + 1);
        const QString subtype = BeyondCharacter::nameOf(Ability(i)) + "-saving-throws";
        const int plain = character.modifier(Ability(i));
        const int total = overridden(character, BeyondCustom::Save, id,
                                     plain +
                                         proficiencyIn(character, {subtype, "saving-throws"},
                                                       character.custom(BeyondCustom::SaveProficiency, id)) +
                                         character.bonus(subtype) + character.bonus("saving-throws") +
                                         customFigure(character, BeyondCustom::SaveOtherBonus, id) +
                                         customFigure(character, BeyondCustom::SaveMagicBonus, id));
        if (total != plain)
            saves[i] = total;
    }
    return saves;
}

/// Lists the skills that differ from the bare ability, and sets the passive scores.
void readBeyondSkills(const BeyondCharacter& character, Creature& creature)
{
    using enum Ability;
    // In the order of their ids, from 2.
    static const QList<std::pair<QString, Ability>> skills{
        {"athletics", Strength},         {"acrobatics", Dexterity}, {"sleight-of-hand", Dexterity},
        {"stealth", Dexterity},          {"arcana", Intelligence},  {"history", Intelligence},
        {"investigation", Intelligence}, {"nature", Intelligence},  {"religion", Intelligence},
        {"animal-handling", Wisdom},     {"insight", Wisdom},       {"medicine", Wisdom},
        {"perception", Wisdom},          {"survival", Wisdom},      {"deception", Charisma},
        {"intimidation", Charisma},      {"performance", Charisma}, {"persuasion", Charisma}};

    QMap<QString, int> totals;
    for (qsizetype i = 0; i < skills.size(); ++i) {
        const auto& [subtype, usual] = skills[i];
        const QString id = QString::number(i + 2);
        const Ability ability =
            BeyondCharacter::abilityOf(character.custom(BeyondCustom::SkillAbility, id)).value_or(usual);
        const int total =
            overridden(character, BeyondCustom::Skill, id,
                       checkBonusOf(character, ability, subtype, character.custom(BeyondCustom::SkillProficiency, id)) +
                           customFigure(character, BeyondCustom::SkillOtherBonus, id) +
                           customFigure(character, BeyondCustom::SkillMagicBonus, id));
        totals[subtype] = total;
        if (total != character.modifier(usual))
            creature.skills.append({inTitleCase(QString(subtype).replace(u'-', u' ')), total});
    }
    std::ranges::sort(creature.skills, {}, &Skill::name);

    const auto passive = [&](const QString& skill, BeyondCustom given) {
        return std::max(0, overridden(character, given, {}, 10 + totals[skill] + character.bonus("passive-" + skill)));
    };
    creature.passives = {.perception = passive("perception", BeyondCustom::PassivePerception),
                         .insight = passive("insight", BeyondCustom::PassiveInsight),
                         .investigation = passive("investigation", BeyondCustom::PassiveInvestigation)};
}

/// A defence that holds only at times keeps its condition, so that the game master is asked.
QStringList phrasesOfBeyond(const BeyondCharacter& character, const QString& type)
{
    QStringList phrases;
    for (const Node& each : character.modifiersOfType(type)) {
        const QString what = each["friendlySubtypeName"].orElse(each["subType"]).text();
        const QString remark = each["restriction"].text();
        phrases << (remark.isEmpty() ? what : what + " (" + remark + ")");
    }
    phrases.removeDuplicates();
    phrases.removeAll(QString());
    return phrases;
}

void readBeyondDefences(const BeyondCharacter& character, StatBlockText& block, FigureReader& figures)
{
    // The ids of the player's own defences: resistances from 1, immunities from 17 and vulnerabilities from 33.
    static const QStringList types{"bludgeoning", "piercing", "slashing", "lightning", "thunder", "poison",
                                   "cold",        "radiant",  "fire",     "necrotic",  "acid",    "psychic"};
    static const QStringList conditions{"Blinded",  "Charmed",       "Deafened",   "Exhaustion", "Frightened",
                                        "Grappled", "Incapacitated", "Invisible",  "Paralyzed",  "Petrified",
                                        "Poisoned", "Prone",         "Restrained", "Stunned",    "Unconscious"};
    constexpr int idsOfAKind = 16;
    constexpr int firstOfForce = 47;

    block.resistances = phrasesOfBeyond(character, "resistance");
    block.immunities = phrasesOfBeyond(character, "immunity");
    block.vulnerabilities = phrasesOfBeyond(character, "vulnerability");
    const QList<QStringList*> lists{&block.resistances, &block.immunities, &block.vulnerabilities};

    for (const Node& each : character.record()["customDefenseAdjustments"].items()) {
        const int id = each["adjustmentId"].number();
        const bool isCondition = each["type"].number() == 1;
        const QString word = isCondition          ? conditions.value(id - 1)
                             : id >= firstOfForce ? "force"
                                                  : types.value((id - 1) % idsOfAKind);
        QStringList* list = isCondition ? &block.conditionImmunities
                                        : lists.value(id >= firstOfForce ? id - firstOfForce : (id - 1) / idsOfAKind);
        if (list && !word.isEmpty())
            *list << word;
        else
            figures.omit("customDefenseAdjustments", translate("Bestiary", "A custom defence is not known."));
    }
}

QString speedOfBeyond(const BeyondCharacter& character, bool isArmored)
{
    const Node speeds = character.record()["race.weightSpeeds.normal"];
    const auto base = [&](const char* key, const QString& subtype) {
        return std::max(BeyondCharacter::smallNumber(speeds[key]), character.highest("set", "innate-speed-" + subtype));
    };
    const int walk = base("walk", "walking") + character.bonus("speed") + character.bonus("speed-walking") +
                     (isArmored ? 0 : character.bonus("unarmored-movement"));

    QStringList parts{walk > 0 ? QString("%1 ft.").arg(walk) : QString()};
    for (const auto& [key, subtype] :
         {std::pair{"burrow", "burrowing"}, {"climb", "climbing"}, {"fly", "flying"}, {"swim", "swimming"}}) {
        // With no number it is the walking speed.
        if (const int feet = base(key, subtype); feet > 0 || character.has("set", QString("innate-speed-") + subtype))
            parts << QString("%1 %2 ft.").arg(key).arg(feet > 0 ? feet : walk);
    }
    return joinFilled(parts);
}

QString sensesOfBeyond(const BeyondCharacter& character)
{
    QStringList senses;
    for (const char* sense : {"blindsight", "darkvision", "tremorsense", "truesight"}) {
        int feet = std::max(character.highest("set-base", sense), character.highest("set", sense));
        for (const Node& each : character.modifiersOfType("sense")) {
            if (const int more = BeyondCharacter::smallNumber(each["value"]); each["subType"].text() == sense)
                feet = each["restriction"].text().startsWith("plus") ? feet + more : std::max(feet, more);
        }
        if (feet > 0)
            senses << QString("%1 %2 ft.").arg(sense).arg(feet);
    }
    return senses.join(", ");
}

/// "High Elf, Fighter 3 / Rogue 2".
QString descriptionOfBeyond(const Node& record)
{
    QStringList classes;
    for (const Node& each : record["classes"].items())
        classes << joinFilled({each["definition.name"].text(), each["level"].text()}, " ");
    return joinFilled({record["race.fullName"].text(), classes.join(" / ")});
}

/// Whatever is missing of these would make every total wrong without a word.
void noteMissingParts(const Node& record, FigureReader& figures)
{
    for (const char* key : {"baseHitPoints", "classes", "modifiers", "inventory"}) {
        if (!record[key].isObject() && !record[key].json().isArray() && isBlankCell(record[key].text()))
            figures.omit(key, translate("Bestiary", "The creature has no “%1”.").arg(key));
    }
    const QList<Node> stats = record["stats"].items();
    if (std::ranges::count_if(stats, [](const Node& stat) { return stat["value"].number() > 0; }) <
        std::ssize(longAbilityKeys))
        figures.omit("stats", translate("Bestiary", "A score that is missing counts as 10."));
    if (!record["creatures"].items().isEmpty())
        figures.omit("creatures", translate("Bestiary", "Companions and familiars are not read."));
}

Result<ReadCreature> readDndBeyond(const Node& record)
{
    static const QHash<int, QString> sizes{{2, "Tiny"}, {3, "Small"}, {4, "Medium"}, {5, "Large"}};
    static const QStringList alignments{"lawful good",     "neutral good", "chaotic good", "lawful neutral", "neutral",
                                        "chaotic neutral", "lawful evil",  "neutral evil", "chaotic evil"};

    const BeyondCharacter character(record);
    const BeyondArmor armor = armorOfBeyond(character);
    FigureReader figures;
    noteMissingParts(record, figures);

    StatBlockText block{.name = record["name"].text(),
                        .maxHitPoints = hitPointsOfBeyond(character, figures),
                        .armorClass = armor.armorClass,
                        .initiativeModifier = checkBonusOf(character, Ability::Dexterity, "initiative"),
                        .challenge = Challenge{character.level()},
                        .abilities = character.scores(),
                        .size = sizes.value(record["race.sizeId"].number()),
                        .type = descriptionOfBeyond(record),
                        .alignment = alignments.value(record["alignmentId"].number() - 1),
                        .speed = speedOfBeyond(character, !armor.name.isEmpty()),
                        .senses = sensesOfBeyond(character),
                        .languages = phrasesOfBeyond(character, "language").join(", "),
                        .isPlayerCharacter = true,
                        .source = "D&D Beyond"};
    readBeyondDefences(character, block, figures);
    QList<Feature> features = beyondAttacks(character, figures);
    features += beyondSpellcasting(character, figures);
    features += beyondActions(character, figures);
    std::ranges::stable_sort(features, {}, &Feature::kind);

    return figures.finish(std::move(block)).map([&](ReadCreature read) {
        Creature& creature = read.creature;
        creature.armorNote = armor.name;
        creature.hitDice = hitDiceOfBeyond(character);
        creature.saves = savesOfBeyond(character);
        creature.features = features;
        creature.experience = std::clamp(record["currentXp"].json().toInt(), 0, mostExperience);
        if (!record["id"].isBlank())
            creature.originId = "dndbeyond:" + record["id"].text();
        readBeyondSkills(character, creature);
        return read;
    });
}

bool isDndBeyond(const Node& record)
{
    return record["stats"].json().isArray() && (record["baseHitPoints"].exists() || record["overrideStats"].exists());
}

} // namespace

const CreatureRecordFormat dndBeyondRecord{isDndBeyond, readDndBeyond};

} // namespace kostka::combat
