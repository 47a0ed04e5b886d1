#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/foundry/Foundry5eItems.h"
#include "libgame/combat/bestiary/import/foundry/Foundry5eText.h"
#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/combat/creature/reading/SpellReader.h"

#include <QSet>

namespace kostka::combat {
namespace {

constexpr int highestFoundrySlot = 9;

/// "10 minutes" from 10 and "minute". Some units are a whole phrase.
QString amountInWords(const Node& amount, const QString& unit)
{
    static const QHash<QString, QString> phrases{{"inst", "Instantaneous"},   {"perm", "Until dispelled"},
                                                 {"disp", "Until dispelled"}, {"dstr", "Until dispelled or triggered"},
                                                 {"spec", "Special"},         {"self", "Self"},
                                                 {"touch", "Touch"},          {"any", "Unlimited"},
                                                 {"action", "1 action"},      {"bonus", "1 bonus action"},
                                                 {"reaction", "1 reaction"}};
    static const QHash<QString, QString> units{{"mi", "mile"}, {"m", "meter"}, {"km", "kilometer"}};
    if (phrases.contains(unit) || amount.number() == 0)
        return phrases.value(unit, unit.isEmpty() ? unit : "Special");
    if (unit == "ft")
        return amount.text() + " feet";
    return amount.text() + u' ' + units.value(unit, unit) + (amount.number() == 1 ? "" : "s");
}

QString componentsOfItem(const FoundryItem& item)
{
    const QString materials = item.system["materials.value"].text();
    const QString material = materials.isEmpty() ? "M" : "M (" + materials + u')';
    return joinFilled({hasProperty(item, "vocal") ? "V" : "", hasProperty(item, "somatic") ? "S" : "",
                       hasProperty(item, "material") ? material : QString()});
}

/// The file holds the slots that are left. Their number follows from the classes, or from a monster's caster level.
QList<int> slotsOfSheet(const Sheet5e& sheet, int casterLevel)
{
    const QHash<QString, int> divisors{{"full", 1}, {"half", 2}, {"artificer", 2}, {"third", 3}};
    QList<std::pair<int, QString>> casters;
    int pactLevel = 0;
    for (const FoundryItem& item : sheet.items) {
        if (item.type != "class" && item.type != "subclass")
            continue;
        const QString progression = item.system["spellcasting.progression"].orElse(item.system["spellcasting"]).text();
        const int levels = item.type == "class"
                               ? item.system["levels"].number()
                               : sheet.variables.number("classes." + item.system["classIdentifier"].text() + ".levels");
        if (progression == "pact")
            pactLevel = levels;
        else if (divisors.contains(progression))
            casters.append({std::clamp(levels, 0, sheet.level), progression});
    }
    for (const auto& [levels, progression] : std::as_const(casters)) {
        const int divisor = divisors[progression];
        const bool roundsUp = progression == "artificer" || (casters.size() == 1 && levels >= divisor);
        casterLevel += (levels + (roundsUp ? divisor - 1 : 0)) / divisor;
    }

    QList<int> counts = spellSlotsOf(casterLevel, pactLevel);
    counts.resize(highestFoundrySlot);
    for (int level = 1; level <= highestFoundrySlot; ++level) {
        const Node stored = sheet.system["spells"]["spell" + std::to_string(level)];
        if (!stored["override"].isBlank())
            counts[level - 1] = std::max(0, stored["override"].number());
        else if (casterLevel + pactLevel == 0)
            counts[level - 1] = std::max({0, stored["max"].number(), stored["value"].number()});
    }
    return counts;
}

int casterLevelOfMonster(const Sheet5e& sheet)
{
    return std::max(0, sheet.system["attributes.spell.level"].orElse(sheet.system["details.spellLevel"]).number());
}

Spell spellOfItem(const FoundryItem& item)
{
    static const QHash<QString, QString> schools{{"abj", "abjuration"},  {"con", "conjuration"},  {"div", "divination"},
                                                 {"enc", "enchantment"}, {"evo", "evocation"},    {"ill", "illusion"},
                                                 {"nec", "necromancy"},  {"trs", "transmutation"}};
    const Node& system = item.system;
    const Sheet5e nobody;
    const std::vector<Activity5e> activities = Activity5e::allOf(nobody, item);

    const Node activation = system["activation"];
    Spell spell = readSpell(
        {item.name, std::clamp(system["level"].number(), 0, highestFoundrySlot),
         schools.value(system["school"].text(), system["school"].text()),
         joinFilled({amountInWords(activation["value"].orElse(activation["cost"]), activation["type"].text()),
                     activation["condition"].text()}),
         amountInWords(system["range.value"], system["range.units"].text()), componentsOfItem(item),
         amountInWords(system["duration.value"], system["duration.units"].text()), hasProperty(item, "concentration"),
         hasProperty(item, "ritual"), ItemText5e(nobody, item, activities).description()});

    if (spell.rules == ActionRules() && activities.size() == 1) {
        ActionRules stated = activities.front().rules();
        if (stated.attack)
            stated.attack->bonus = 0;
        fillIn(spell.rules, stated, spell.text);
    }
    return spell;
}

bool isFoundry5eSpell(const Node& document)
{
    return document["type"].keyword() == "spell" && systemOf(document)["description.value"].exists();
}

Spell readFoundry5eSpell(const Node& document)
{
    return spellOfItem(FoundryItem::of(document));
}

} // namespace

const SpellRecordFormat foundry5eSpellRecord{isFoundry5eSpell, readFoundry5eSpell};

Spellcasting castingFiguresOf(const Sheet5e& sheet)
{
    const auto ability = abilityCalled(sheet.castingAbility());
    if (!ability)
        return {};
    const int attackBonus = sheet.variables.number("attributes.spell.attack") + sheet.bonus("bonuses.rsak.attack");
    return {.ability = ability,
            .difficulty = std::max(0, sheet.variables.number("attributes.spell.dc")),
            .attackBonus = std::clamp(attackBonus, -largestFigure, largestFigure),
            .casterLevel = sheet.isCharacter ? sheet.level : casterLevelOfMonster(sheet)};
}

void readSpellsOfSheet(const Sheet5e& sheet, FigureReader& figures)
{
    Spellcasting casting = castingFiguresOf(sheet);
    casting.slotsByLevel = slotsOfSheet(sheet, sheet.isCharacter ? 0 : casterLevelOfMonster(sheet));

    // Players of classes that know their spells often mark none as prepared.
    const auto isPrepared = [](const FoundryItem& item) {
        return item.type == "spell" && item.system["prepared"].orElse(item.system["preparation.prepared"]).isTrue();
    };
    const bool prepares =
        sheet.isCharacter && std::ranges::any_of(sheet.items, [&](const FoundryItem& item) {
            return isPrepared(item) && item.system["level"].isTrue() && item.system["prepared"].number() != 2;
        });

    QSet<QString> seen;
    for (const FoundryItem& item : sheet.items) {
        if (item.type != "spell")
            continue;

        const int level = std::clamp(item.system["level"].number(), 0, highestFoundrySlot);
        const QString method = item.system["method"].orElse(item.system["preparation.mode"]).text();
        const bool isFree = method == "atwill" || method == "innate" || method == "ritual";
        const bool needsPreparing = prepares && level > 0 && (method == "spell" || method == "prepared");

        // A spell that an item or a feature casts belongs to that.
        const bool isOwn = item.document["flags.dnd5e.cachedFor"].isBlank();
        if (isOwn && !seen.contains(item.name) && (!needsPreparing || isPrepared(item))) {
            const int uses =
                isFree ? std::max(0, evaluate(item.system["uses.max"].text(), sheet.variables).value_or(0)) : 0;
            casting.spells.append({item.name, isFree ? 0 : level, uses, !isFree && level > 0});
            seen << item.name;
        }
        if (!item.system["description.value"].isBlank())
            figures.addSpellText(spellOfItem(item));
    }
    figures.addSpells(casting);
}

} // namespace kostka::combat
