#include "libgame/combat/commands/Numbering.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat {

namespace keyword {
//: reroll yes: turns it on
constexpr Word yes{QT_TRANSLATE_NOOP("CommandWords", "yes"), "on"};
//: reroll no: turns it off
constexpr Word no{QT_TRANSLATE_NOOP("CommandWords", "no"), "off"};
//: move Ann before Bob: in the order of turns
constexpr Word before{QT_TRANSLATE_NOOP("CommandWords", "before")};
//: move Ann after Bob: in the order of turns
constexpr Word after{QT_TRANSLATE_NOOP("CommandWords", "after")};
} // namespace keyword

namespace {

Result<CombatantId> whoCanWait(const Encounter& encounter)
{
    const auto id = encounter.actingCombatant();
    if (!id)
        return fail(translate("Combat", "Only a combatant whose turn it is can delay or ready an action."));
    if (encounter.find(*id)->life != Life::Up)
        return fail(translate("Combat", "%1 is down, and cannot wait for a better moment.").arg(encounter.nameOf(*id)));
    return *id;
}

Request readMove(PhraseReader& reader, const Phrase& phrase)
{
    const Clauses clauses = reader.take(Clauses::of(phrase, {keyword::before, keyword::after}));
    if (clauses.byKeyword.size() != 1)
        reader.refuse(translate("Combat", "Write “move NAME before NAME” or “move NAME after NAME”."));

    const bool before = clauses.has(keyword::before);
    const QList<CombatantId> ids = reader.combatants(clauses.head);
    return MoveInOrder{QList<RingPlace>(ids.begin(), ids.end()),
                       before ? ring::RelativeOrder::Before : ring::RelativeOrder::After,
                       reader.combatant(clauses[before ? keyword::before : keyword::after])};
}

Request readReroll(PhraseReader& reader, const Phrase& phrase)
{
    const bool isOff = phrase.value(0).is(keyword::no);
    reader.expectNothing(phrase.mid(isOff || phrase.value(0).is(keyword::yes) ? 1 : 0));
    return SetRerolling{!isOff};
}

/// With nobody named or selected, the only one who waits.
Request readResume(PhraseReader& reader, const Phrase& phrase)
{
    QList<CombatantId> waiting = reader.fight().order();
    waiting.removeIf([&](CombatantId id) { return !reader.fight().find(id)->isWaiting(); });
    return Resume{phrase.isEmpty() && waiting.size() == 1 ? waiting.first() : reader.combatant(phrase)};
}

} // namespace

Result<> Start::apply(Encounter& encounter) const
{
    if (encounter.hasStarted())
        return fail(translate("Combat", "The fight has already started."));

    for (const auto& [id, roll] : rolls) {
        if (auto set = SetInitiative{{id}, roll}.apply(encounter); !set)
            return set;
    }
    return NextTurn().apply(encounter);
}

Text Start::stepName() const
{
    return translate("Combat", "start of the fight");
}

Result<> NextTurn::apply(Encounter& encounter) const
{
    if (!ring::hasActor(encounter))
        return fail(translate("Combat", "Nobody in the order can act."));
    if (!encounter.hasStarted())
        numberWithoutHidden(encounter);

    ring::passTurn(encounter);
    return {};
}

Text NextTurn::stepName() const
{
    return translate("Combat", "next turn");
}

Result<> SetInitiative::apply(Encounter& encounter) const
{
    return checkTargets(encounter, targets)
        .and_then([&] { return rollAmount(encounter, initiative, -largestFigure); })
        .map([&](int rolled) {
            for (const CombatantId id : distinct(targets)) {
                encounter.edit(id).initiative = rolled;
                encounter.edit(id).awaitsRoll = false;
                encounter.log.append({LogEvent::InitiativeSet, encounter.nameOf(id), rolled});
                ring::placeByInitiative(encounter, id);
            }
        });
}

Text SetInitiative::stepName() const
{
    return translate("Combat", "change of initiative");
}

Result<> SetRerolling::apply(Encounter& encounter) const
{
    encounter.rerollsInitiative = isOn;
    return {};
}

Text SetRerolling::stepName() const
{
    return translate("Combat", "change of rules");
}

Result<> MoveInOrder::apply(Encounter& encounter) const
{
    const auto isPlaced = [&](const RingPlace& place) { return encounter.ring.contains(place); };
    if (places.isEmpty() || !isPlaced(beside) || !std::ranges::all_of(places, isPlaced))
        return fail(translate("Combat", "Select a combatant first."));
    if (places.contains(beside))
        return fail(translate("Combat", "Nobody can be moved next to themselves."));

    ring::move(encounter, places, position, beside);
    for (const RingPlace& place : places)
        encounter.log.append({LogEvent::Moved, encounter.nameOf(place)});
    return {};
}

Text MoveInOrder::stepName() const
{
    //: Follows "Undo:". The order of turns.
    return translate("Combat", "change of order");
}

Result<> Delay::apply(Encounter& encounter) const
{
    return whoCanWait(encounter).and_then([&](CombatantId id) -> Result<> {
        encounter.log.append({LogEvent::Delayed, encounter.nameOf(id)});
        ring::delay(encounter);

        if (!encounter.acting || encounter.acting == RingPlace(id))
            return fail(translate("Combat", "There is nobody to wait for."));
        return {};
    });
}

Text Delay::stepName() const
{
    //: Follows "Undo:". A noun: putting off one's turn.
    return translate("Combat", "delay");
}

Result<> Ready::apply(Encounter& encounter) const
{
    return whoCanWait(encounter).map([&](CombatantId id) {
        encounter.log.append({LogEvent::Readied, encounter.nameOf(id)});
        encounter.edit(id).stance = Stance::Readied;
        ring::passTurn(encounter);
    });
}

Text Ready::stepName() const
{
    //: Follows "Undo:". Holding an action for later.
    return translate("Combat", "readied action");
}

Result<> Resume::apply(Encounter& encounter) const
{
    const CombatantId id = combatant;
    if (!encounter.hasStarted() || !encounter.contains(id) || !encounter.find(id)->isWaiting())
        return fail(translate("Combat", "Only a combatant who is delaying or has readied an action can step in."));

    if (encounter.isDelaying(id)) {
        ring::stepIn(encounter, id);
        return {};
    }

    if (auto able = checkCanAct(encounter, id); !able)
        return able;

    encounter.edit(id).stance = Stance::Normal;
    encounter.log.append({LogEvent::ReadyUsed, encounter.nameOf(id)});
    if (ruleSetOf(encounter).traits().readyMovesPlace && encounter.acting)
        ring::move(encounter, {id}, ring::RelativeOrder::Before, *encounter.acting);
    return {};
}

Text Resume::stepName() const
{
    //: Follows "Undo:". Taking a delayed turn or a readied action.
    return translate("Combat", "stepping in");
}

std::vector<Verb> turnVerbs()
{
    return {
        {.word = keyword::start,
         .examples = {{"start", translate("CommandHelp", "Starts the fight.")}},
         .read = readNothing<Start>},
        //: next: passes the turn
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "next"), "n"},
         .examples = {{"next", translate("CommandHelp", "Passes the turn.")}},
         .read = readNothing<NextTurn>},
        {.word = keyword::init,
         .examples = {{"init gob* 14", translate("CommandHelp", "Sets the initiative.")}},
         .read = readTargetsAndAmount<SetInitiative>},
        //: reroll yes: initiative is rolled anew in each round
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "reroll")},
         .examples = {{"reroll yes", translate("CommandHelp", "Rolls initiative anew in each round, or no longer.")}},
         .read = readReroll,
         .firstTerms = {keyword::yes, keyword::no},
         .laterTerms = {}},
        //: move Ann before Bob: changes the order of turns
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "move"), "mv"},
         .examples = {{"move Ann before g1", translate("CommandHelp", "Changes the order.")}},
         .read = readMove,
         .firstTerms = {combatantNames, keyword::before, keyword::after},
         .laterTerms = {combatantNames, keyword::before, keyword::after}},
        //: delay: whoever is acting puts off their turn
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "delay")},
         .examples = {{"delay", translate("CommandHelp", "Whoever is acting steps out.")}},
         .read = readNothing<Delay>},
        //: ready: whoever is acting holds an action for later
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "ready")},
         .examples = {{"ready", translate("CommandHelp", "Whoever is acting holds an action.")}},
         .read = readNothing<Ready>},
        //: resume Ann: she takes her delayed turn or readied action
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "resume")},
         .examples = {{"resume Ann", translate("CommandHelp", "Steps in, or takes the readied action.")}},
         .read = readResume},
    };
}

} // namespace kostka::combat
