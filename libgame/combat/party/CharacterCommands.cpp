#include "libgame/combat/Table.h"
#include "libgame/combat/commands/Numbering.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/rules/Wounds.h"

#include <QSet>

#include <algorithm>

namespace kostka::combat {

namespace {

/// Spent uses follow their features by name.
QList<FeatureId> usesCarriedOver(const QList<FeatureId>& spent, const Creature& before, const Creature& sheet)
{
    QList<FeatureId> carried;
    for (const FeatureId id : spent) {
        const auto found = std::ranges::find(sheet.features, before.features[id.value].name, &Feature::name);
        if (found != sheet.features.end() && found->usage.uses > 0)
            carried << FeatureId(int(found - sheet.features.begin()));
    }
    return carried;
}

/// The character stays as far below its maximum of hit points as it was, but does not drop by that.
void giveSheet(Encounter& encounter, CombatantId id, const Creature& sheet)
{
    const Creature before = sheetOf(encounter, id);
    const int gain = std::max(1, sheet.maxHitPoints.value_or(*before.maxHitPoints)) - *before.maxHitPoints;
    const auto moveMaximum = [gain](int& hitPoints, int& maximum) {
        maximum = std::clamp(maximum + gain, std::min(maximum, 1), largestFigure);
        hitPoints = hitPoints > 0 ? std::clamp(hitPoints + gain, 1, maximum) : hitPoints;
    };
    replaceStatBlock(encounter, id, sheet);

    Combatant& character = encounter.edit(id);
    auto& shape = character.shape;
    if (shape && shape->health == ShapeHealth::OwnPool)
        moveMaximum(shape->hitPoints, shape->maxHitPoints);
    else
        moveMaximum(character.hitPoints, character.maxHitPoints);

    QList<FeatureId>& spentUses = shape ? shape->spentUses : character.spentUses;
    spentUses = usesCarriedOver(spentUses, before, sheet);
    (shape ? shape->armorClass : character.armorClass) = sheet.armorClass;
    character.challenge = sheet.challenge;
    character.initiativeModifier = sheet.initiativeModifier.value_or(0);
    if (sheet.abilities)
        character.constitution = sheet.abilities->at(size_t(Ability::Constitution));
    settleMaximum(encounter, id);
}

/// What the file does not say stays as it was.
Creature completedFrom(Creature sheet, const Creature& before)
{
    const auto keep = [](auto& figure, const auto& earlier) {
        if (figure == std::remove_reference_t<decltype(figure)>())
            figure = earlier;
    };
    // Scores decide the saves that a sheet does not state.
    if (!sheet.abilities) {
        for (size_t i = 0; i < sheet.saves.size(); ++i)
            keep(sheet.saves[i], before.saves[i]);
        keep(sheet.passives, before.passives);
        keep(sheet.skills, before.skills);
        keep(sheet.defences, before.defences);
        keep(sheet.conditionImmunities, before.conditionImmunities);
    }
    keep(sheet.abilities, before.abilities);
    keep(sheet.armorClass, before.armorClass);
    keep(sheet.challenge, before.challenge);
    keep(sheet.initiativeModifier, before.initiativeModifier);
    keep(sheet.hitDice, before.hitDice);
    keep(sheet.features, before.features);
    keep(sheet.portrait, before.portrait);
    keep(sheet.originId, before.originId);
    return sheet;
}

/// Returns the sheets that found their character.
QSet<const Creature*> updateCharacters(Encounter& encounter, const ImportedCharacters& imported)
{
    QSet<const Creature*> found;
    for (const CombatantId id : encounter.withRole(Role::PlayerCharacter)) {
        const Combatant before = *encounter.find(id);
        const Creature known = sheetOf(encounter, id);
        const Creature stored = before.creature ? encounter.creatures[before.creature->value] : known;
        const Creature* sheet = imported.find(stored);
        sheet = sheet ? sheet : imported.find(known);
        if (!sheet)
            continue;

        found << sheet;
        giveSheet(encounter, id, completedFrom(*sheet, known));
        // A name that the game master gave it stays.
        const bool takesName = before.name == stored.name && !NamesInFight(encounter).has(sheet->name);
        Combatant& character = encounter.edit(id);
        character.name = takesName ? sheet->name : before.name;
        character.experience = std::max(before.experience, std::min(sheet->experience, mostExperience));
    }
    return found;
}

} // namespace

Result<> ReviseCharacter::apply(Encounter& encounter) const
{
    // A sheet that could not be read back would make the whole file unreadable.
    const auto checked =
        checkTargets(encounter, {combatant})
            .and_then([&] { return checkRange(experience, 0, mostExperience); })
            .and_then([&] { return checkRange(sheet.maxHitPoints.value_or(1), 1, largestFigure); })
            .and_then([&] { return descriptionOf<Creature>().read(descriptionOf<Creature>().write(sheet)); });
    if (!checked)
        return fail(checked.error());

    // The stat block keeps the name under which the character was imported.
    const auto statBlock = encounter.find(combatant)->creature;
    Creature kept = sheet;
    kept.name = statBlock ? encounter.creatures[statBlock->value].name : sheet.name.simplified();
    giveSheet(encounter, combatant, kept);

    Combatant& character = encounter.edit(combatant);
    character.experience = experience;
    character.spentSlots.clear();
    const QList<int> all = slotsOf(sheet);
    for (int level = 1; level <= all.size(); ++level)
        character.spentSlots += QList<int>(std::clamp(spentSlots.value(level - 1), 0, all[level - 1]), level);

    QList<int> dice = hitDiceOf(sheet);
    character.spentHitDice.removeIf([&](int sides) { return !dice.removeOne(sides); });
    character.spentHitDice = (character.spentHitDice + dice).mid(0, std::max(0, spentHitDice));

    return Revise{.combatant = combatant, .name = sheet.name}.apply(encounter);
}

Text ReviseCharacter::stepName() const
{
    return translate("Combat", "change of figures");
}

Result<> ImportCharacters::apply(Table& table) const
{
    const ImportedCharacters imported(sheets);
    for (Stored& entry : table.stored)
        updateCharacters(entry.encounter, imported);

    const QSet<const Creature*> present = updateCharacters(table.fight, imported);
    if (!joins)
        return {};
    if (auto room = checkRoomFor(table.fight, imported.sheets().size() - present.size()); !room)
        return room;

    for (const Creature& sheet : imported.sheets()) {
        if (present.contains(&sheet))
            continue;
        if (auto joined = AddCreatures{.creature = sheet}.apply(table.fight); !joined)
            return joined;
    }
    return {};
}

Text ImportCharacters::stepName() const
{
    //: Follows "Undo:".
    return translate("Combat", "import of characters");
}

Result<> SetLoot::apply(Encounter& encounter) const
{
    encounter.loot.clear();
    for (const QString& line : loot) {
        if (!line.trimmed().isEmpty())
            encounter.loot << line.trimmed();
    }
    return {};
}

Text SetLoot::stepName() const
{
    //: Follows "Undo:".
    return translate("Combat", "change of loot");
}

} // namespace kostka::combat
