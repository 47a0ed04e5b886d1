#include "libgame/combat/commands/Grammar.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Wounds.h"

namespace kostka::combat {

namespace {

/// The combatant must be in its own shape.
void takeShape(Encounter& encounter, const ChangeShape& change)
{
    const Creature& creature = *change.creature;
    const CreatureId statBlock = keepStatBlock(encounter, creature);
    const int hitPoints = std::max(1, creature.maxHitPoints.value_or(1));
    const ShapeHealth health = change.temporaryHitPoints ? ShapeHealth::Kept : ruleSetOf(encounter).traits().shapes;

    Combatant& combatant = encounter.edit(change.combatant);
    combatant.shape = {statBlock,
                       health,
                       combatant.hitPoints,
                       combatant.maxHitPoints,
                       combatant.maximumChange,
                       combatant.armorClass,
                       std::exchange(combatant.spentUses, {})};
    combatant.armorClass = creature.armorClass ? creature.armorClass : combatant.armorClass;
    encounter.log.append({LogEvent::ShapeTaken, combatant.name, 0, creature.name});

    if (health == ShapeHealth::OwnPool) {
        combatant.hitPoints = combatant.maxHitPoints = hitPoints;
        combatant.maximumChange = {};
        settleMaximum(encounter, change.combatant);
    } else if (health == ShapeHealth::WhileTemporary || change.temporaryHitPoints > 0) {
        giveTemporaryHitPoints(encounter, change.combatant, change.temporaryHitPoints.value_or(hitPoints));
    }
}

Request readShape(PhraseReader& reader, const Phrase& phrase)
{
    const auto [id, rest] = combatantAndRest(reader, phrase);
    if (rest.isEmpty())
        return ChangeShape{id};

    const Clauses clauses = reader.take(Clauses::of(rest, {keyword::temp}, 1));
    return ChangeShape{id, creatureNamed(reader, textOf(clauses.head)).creature, reader.number(clauses, keyword::temp)};
}

Request readNote(PhraseReader& reader, const Phrase& phrase)
{
    const auto [id, rest] = combatantAndRest(reader, phrase);
    return SetNote{id, textOf(rest)};
}

} // namespace

Result<> SetAlly::apply(Encounter& encounter) const
{
    return checkTargets(encounter, targets).and_then([&]() -> Result<> {
        for (const CombatantId id : targets) {
            if (encounter.find(id)->isCharacter())
                return fail(
                    translate("Combat", "%1 is a character, and stays in the party.").arg(encounter.nameOf(id)));
            encounter.edit(id).isAlly = isAlly;
        }
        return {};
    });
}

Text SetAlly::stepName() const
{
    //: Follows "Undo:". A monster becomes an ally or an enemy.
    return translate("Combat", "change of sides");
}

Result<> SetNote::apply(Encounter& encounter) const
{
    return checkTargets(encounter, {combatant}).map([&] { encounter.edit(combatant).note = note.trimmed(); });
}

Text SetNote::stepName() const
{
    //: Follows "Undo:". A noun.
    return translate("Combat", "note");
}

Result<> SetPortrait::apply(Encounter& encounter) const
{
    if (portrait.size() > mostBytes)
        return fail(translate("Combat", "A portrait has at most %1 KiB.").arg(mostBytes / 1024));

    return checkTargets(encounter, targets).map([&] {
        for (const CombatantId id : targets)
            encounter.edit(id).portrait = portrait;
    });
}

Text SetPortrait::stepName() const
{
    //: Follows "Undo:". A noun.
    return translate("Combat", "portrait");
}

Result<> ChangeShape::apply(Encounter& encounter) const
{
    if (auto found = checkTargets(encounter, {combatant}).and_then([&] {
            return checkRange(temporaryHitPoints.value_or(0), 0, largestFigure);
        });
        !found)
        return found;
    if (!creature && !encounter.find(combatant)->shape)
        return fail(translate("Combat", "%1 is in no other shape.").arg(encounter.nameOf(combatant)));
    if (creature && encounter.find(combatant)->life != Life::Up)
        return fail(translate("Combat", "%1 is down, and cannot change shape.").arg(encounter.nameOf(combatant)));

    leaveShape(encounter, combatant);
    if (creature)
        takeShape(encounter, *this);
    return {};
}

Text ChangeShape::stepName() const
{
    return translate("Combat", "change of shape");
}

std::vector<Verb> detailVerbs()
{
    return {
        {.word = keyword::ally,
         .examples = {{"ally g1", translate("CommandHelp", "Puts a monster on the party’s side.")}},
         .read = [](PhraseReader& reader, const Phrase& phrase) { return SetAlly{reader.combatants(phrase), true}; }},
        //: enemy wolf: a noun; it fights against the party
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "enemy")},
         .examples = {{"enemy g1", translate("CommandHelp", "Puts it back among the enemies.")}},
         .read = [](PhraseReader& reader, const Phrase& phrase) { return SetAlly{reader.combatants(phrase), false}; }},
        //: shape Ann Wolf: a noun; she turns into a wolf
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "shape")},
         .examples = {{"shape Ann Goblin",
                       translate("CommandHelp", "Gives someone a creature’s shape; with no creature, their own.")}},
         .read = readShape,
         .laterTerms = {combatantNames, bestiaryNames, keyword::temp}},
        //: note Ann 5 gp: a noun; the game master's note about her
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "note")},
         .examples = {{"note g1 25 gp", translate("CommandHelp", "Keeps a note that the players never see.")}},
         .read = readNote},
    };
}

} // namespace kostka::combat
