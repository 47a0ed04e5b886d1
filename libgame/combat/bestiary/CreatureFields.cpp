#include "libgame/combat/bestiary/CreatureFields.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/Sentences.h"

namespace kostka::combat {

CreatureFields fieldsOf(const Creature& creature)
{
    const QStringList cells = cellsOfCreature(textOf(creature, Tongue::English));

    CreatureFields fields;
    for (int i = 0; i < cells.size(); ++i)
        fields[Column(i)] = cells[i];

    if (creature.challenge)
        fields[Column::Challenge] = creature.challenge->toString();
    if (creature.legendaryActions == 0)
        fields.remove(Column::LegendaryActions);
    if (creature.abilities &&
        creature.initiativeModifier == abilityModifier(creature.abilities->at(size_t(Ability::Dexterity))))
        fields.remove(Column::Initiative);
    return fields;
}

Result<Creature> withFields(const Creature& original, const CreatureFields& fields)
{
    constexpr int averageScore = 10;
    const auto cell = [&](Column column) {
        return FileValue{columnInfos()[size_t(column)].label.toString(), fields.value(column).trimmed()};
    };

    StatBlockText creature{.isPlayerCharacter = original.isPlayerCharacter};
    for (const auto& [column, member] : wordColumns())
        creature.*member = cell(column).text;
    for (const auto& [column, member] : listColumns())
        creature.*member = listInColumn(column, cell(column).text);

    FigureReader figures;
    creature.maxHitPoints = figures.amount(cell(Column::HitPoints));
    creature.armorClass = figures.amount(cell(Column::ArmorClass));
    creature.initiativeModifier = figures.modifier(cell(Column::Initiative));
    creature.challenge = figures.challenge(cell(Column::Challenge));
    creature.legendaryActions = figures.amount(cell(Column::LegendaryActions)).value_or(0);

    // Once one score is typed, the others count as average.
    creature.abilities.reset();
    for (int i = 0; i < std::ssize(shortAbilityKeys); ++i) {
        if (const auto score = figures.amount(cell(Column(int(Column::Strength) + i)))) {
            if (!creature.abilities)
                creature.abilities.emplace().fill(averageScore);
            creature.abilities->at(i) = *score;
        }
    }
    if (creature.abilities && !creature.initiativeModifier)
        creature.initiativeModifier = abilityModifier(creature.abilities->at(size_t(Ability::Dexterity)));

    if (hitDiceIn(creature.hitDice) != creature.hitDice.toLower().remove(u' '))
        figures.refuse(cell(Column::HitDice).field,
                       translate("Bestiary", "“%1” is not a roll such as 2d8+2.").arg(creature.hitDice));
    return figures.finish(std::move(creature)).map([&](Creature typed) {
        typed.features = original.features;
        typed.armorNote = original.armorNote;
        typed.legendaryActionsInLair = original.legendaryActionsInLair;
        typed.isBuiltIn = original.isBuiltIn;
        typed.portrait = original.portrait;
        return typed;
    });
}

} // namespace kostka::combat
