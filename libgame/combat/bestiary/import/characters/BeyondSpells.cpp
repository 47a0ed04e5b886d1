#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/characters/BeyondFeatures.h"
#include "libgame/combat/creature/reading/SpellReader.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace kostka::combat {

namespace {

constexpr int highestBeyondSpell = 9;

/// One of a character's classes that casts spells.
struct BeyondCaster
{
    Node entry;
    Ability ability = Ability::Intelligence;

    QString name() const { return entry["definition.name"].text(); }
    bool hasPact() const { return name() == "Warlock" || name() == "Blood Hunter"; }
    int level() const { return BeyondCharacter::smallNumber(entry["level"]); }

    QList<int> ownSlots() const
    {
        QList<int> counts;
        for (const Node& count : entry["definition.spellRules.levelSpellSlots"].items().value(level()).items())
            counts << std::max(0, BeyondCharacter::smallNumber(count));
        counts = counts.mid(0, highestBeyondSpell);
        while (counts.endsWith(0))
            counts.removeLast();
        return counts;
    }

    int casterLevel() const
    {
        constexpr int roundsUp = 2;
        const Node rules = entry["definition.spellRules"];
        const int divisor = std::max(1, rules["multiClassSpellSlotDivisor"].number());
        return (level() + (rules["multiClassSpellSlotRounding"].number() == roundsUp ? divisor - 1 : 0)) / divisor;
    }
};

QList<BeyondCaster> castersOf(const BeyondCharacter& character)
{
    QList<BeyondCaster> casters;
    for (const Node& entry : character.record()["classes"].items().mid(0, character.level())) {
        const auto ability = BeyondCharacter::abilityOf(
            entry["subclassDefinition.spellCastingAbilityId"].orElse(entry["definition.spellCastingAbilityId"]));
        if (ability &&
            (entry["definition.canCastSpells"].isTrue() || entry["subclassDefinition.canCastSpells"].isTrue()))
            casters.append({entry, *ability});
    }
    return casters;
}

/// Those that all classes but the warlock share.
QList<int> sharedSlots(QList<BeyondCaster> casters)
{
    casters.removeIf([](const BeyondCaster& caster) { return caster.hasPact() || caster.ownSlots().isEmpty(); });
    if (casters.size() == 1)
        return casters.first().ownSlots();

    int level = 0;
    for (const BeyondCaster& caster : std::as_const(casters))
        level += caster.casterLevel();
    return spellSlotsOf(level);
}

Spellcasting castingWith(const BeyondCharacter& character, Ability ability, const QString& className = {})
{
    const auto bonus = [&](const QString& subtype) {
        return character.bonus(subtype) + character.bonus(className.toLower() + u'-' + subtype);
    };
    const int base = character.proficiency() + character.modifier(ability);
    return {.ability = ability,
            .difficulty = std::max(1, 8 + base + bonus("spell-save-dc")),
            .attackBonus = base + bonus("spell-attacks")};
}

/// The built-in spells have plain apostrophes.
QString nameOfBeyondSpell(const Node& definition)
{
    return definition["name"].text().replace(u'’', u'\'');
}

/// "1 minute" or "10 minutes".
QString amountOfTime(const Node& count, const QString& unit)
{
    return unit.isEmpty() ? QString() : joinFilled({count.text(), count.number() > 1 ? unit + u's' : unit}, " ");
}

SpellText spellTextOfBeyond(const Node& definition)
{
    static const QHash<int, QString> units{
        {1, "action"}, {3, "bonus action"}, {4, "reaction"}, {6, "minute"}, {7, "hour"}};
    QStringList components;
    for (const Node& id : definition["components"].items())
        components << QStringList{"V", "S", "M"}.value(id.number() - 1);
    const int feet = definition["range.rangeValue"].number();
    const QString lasts =
        amountOfTime(definition["duration.durationInterval"], definition["duration.durationUnit"].text());

    return {.name = nameOfBeyondSpell(definition),
            .level = definition["level"].number(),
            .school = definition["school"].text(),
            .castingTime = amountOfTime(definition["activation.activationTime"],
                                        units.value(definition["activation.activationType"].number())),
            .range = feet > 0 ? QString("%1 feet").arg(feet) : definition["range.origin"].text(),
            .components = joinFilled(components),
            .duration = lasts.isEmpty() ? definition["duration.durationType"].text() : lasts,
            .concentration = definition["concentration"].isTrue(),
            .ritual = definition["ritual"].isTrue(),
            .text = plainBeyondText(definition["description"].text())};
}

/// The file holds the full text of its spells, also of those that are not prepared.
void takeSpellTexts(const Node& record, FigureReader& figures)
{
    QList<Node> spells;
    for (const Node& list : record["classSpells"].items())
        spells += list["spells"].items();
    for (const auto& [origin, list] : record["spells"].members())
        spells += list.items();
    for (const Node& spell : std::as_const(spells)) {
        if (!spell["definition.name"].isBlank() && !spell["definition.description"].isBlank())
            figures.addSpellText(readSpell(spellTextOfBeyond(spell["definition"])));
    }
}

KnownSpell knownSpellOf(const BeyondCharacter& character, const Node& spell)
{
    const int level = std::clamp(spell["definition.level"].number(), 0, highestBeyondSpell);
    KnownSpell known{.name = nameOfBeyondSpell(spell["definition"]),
                     .usesADay = usageOfBeyond(character, spell["limitedUse"]).uses};
    known.takesSlot = level > 0 && known.usesADay == 0 && spell["usesSpellSlot"].isTrue();
    known.level = known.takesSlot ? level : std::clamp(spell["castAtLevel"].number(), 0, highestBeyondSpell);
    return known;
}

/// The spells of a class that are ready to cast.
QList<KnownSpell> spellsOfClass(const BeyondCharacter& character, const BeyondCaster& caster)
{
    const bool prepares = !caster.entry["definition.spellPrepareType"].isBlank();
    QList<KnownSpell> spells;
    for (const Node& list : character.record()["classSpells"].items()) {
        if (list["characterClassId"].text() != caster.entry["id"].text())
            continue;
        for (const Node& spell : list["spells"].items()) {
            if (!prepares || spell["definition.level"].number() == 0 || spell["prepared"].isTrue() ||
                spell["alwaysPrepared"].isTrue())
                spells << knownSpellOf(character, spell);
        }
    }
    return spells;
}

/// Spells of a species, a feat or a class feature join the class that casts with the same ability, if there is one.
void addGrantedSpells(const BeyondCharacter& character, QList<Feature>& features)
{
    for (const char* list : {"spells.class", "spells.race", "spells.background", "spells.feat"}) {
        for (const Node& spell : character.record()[list].items()) {
            if (!character.isGranted(spell))
                continue;
            const auto ability = BeyondCharacter::abilityOf(spell["spellCastingAbilityId"]);
            auto found = std::ranges::find_if(
                features, [&](const Feature& each) { return !ability || each.spellcasting->ability == ability; });
            if (found == features.end())
                found = features.insert(features.end(),
                                        {.name = "Innate Spellcasting",
                                         .spellcasting = ability ? castingWith(character, *ability) : Spellcasting()});
            found->spellcasting->spells << knownSpellOf(character, spell);
        }
    }
}

/// An item may have a DC of its own, and its charges are not counted.
QList<Feature> spellsOfItems(const BeyondCharacter& character)
{
    QMap<int, Spellcasting> byDifficulty;
    for (const Node& spell : character.record()["spells.item"].items()) {
        const int difficulty = std::max(0, BeyondCharacter::smallNumber(spell["overrideSaveDc"]));
        if (character.isGranted(spell)) {
            byDifficulty[difficulty].difficulty = difficulty;
            byDifficulty[difficulty].spells << knownSpellOf(character, spell);
        }
    }
    QList<Feature> features;
    for (const Spellcasting& casting : std::as_const(byDifficulty))
        features.append({.name = "Spells from Items", .spellcasting = casting});
    return features;
}

/// A use a day comes before a slot, so that the free casting is spent first.
void tidySpells(QList<KnownSpell>& spells)
{
    const auto order = [](const KnownSpell& spell) {
        return std::tuple(spell.takesSlot, spell.name, spell.usesADay, spell.level);
    };
    spells.removeIf([](const KnownSpell& spell) { return spell.name.isEmpty(); });
    std::ranges::sort(spells, {}, order);
    spells.erase(std::unique(spells.begin(), spells.end()), spells.end());
}

/// Newer files leave out the spells that a domain or an oath keeps prepared.
void noteMissingSpells(const BeyondCharacter& character, FigureReader& figures)
{
    QSet<QString> granting;
    for (const Node& spell : character.record()["spells.class"].items())
        granting << spell["componentId"].text();
    for (const Node& list : character.record()["classSpells"].items()) {
        if (std::ranges::any_of(list["spells"].items(),
                                [](const Node& spell) { return spell["alwaysPrepared"].isTrue(); }))
            return;
    }
    for (const Node& feature : character.classFeatures()) {
        const QString name = feature["definition.name"].text();
        if (name.endsWith(" Spells") && feature["definition.description"].text().contains("prepared") &&
            !granting.contains(feature["definition.id"].text()))
            figures.omit(name, translate("Bestiary", "The file does not list these spells."));
    }
}

} // namespace

QList<Feature> beyondSpellcasting(const BeyondCharacter& character, FigureReader& figures)
{
    const QList<BeyondCaster> casters = castersOf(character);
    QList<int> shared = sharedSlots(casters);

    QList<Feature> features;
    for (const BeyondCaster& caster : casters) {
        Spellcasting casting = castingWith(character, caster.ability, caster.name());
        casting.slotsByLevel = caster.hasPact() ? caster.ownSlots() : std::exchange(shared, {});
        casting.spells = spellsOfClass(character, caster);
        features.append({.name = caster.hasPact()     ? "Pact Magic"
                                 : casters.size() > 1 ? caster.name() + " Spellcasting"
                                                      : "Spellcasting",
                         .usage = {.renewal = caster.hasPact() ? Renewal::ShortRest : Renewal::Never},
                         .spellcasting = casting});
    }
    addGrantedSpells(character, features);
    features += spellsOfItems(character);
    noteMissingSpells(character, figures);
    takeSpellTexts(character.record(), figures);

    for (Feature& feature : features)
        tidySpells(feature.spellcasting->spells);
    features.removeIf([](const Feature& feature) {
        return feature.spellcasting->spells.isEmpty() && feature.spellcasting->slotsByLevel.isEmpty();
    });
    return features;
}

} // namespace kostka::combat
