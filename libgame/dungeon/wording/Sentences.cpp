#include "libgame/dungeon/wording/Sentences.h"

#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/wording/Clauses.h"
#include "libgame/dungeon/wording/Phrases.h"

namespace kostka::dungeon {
namespace {

using TriggerWords = std::vector<std::pair<Trigger, Text>>;

/// What befalls the side itself. In English, these share one "when".
TriggerWords triggerParticiples()
{
    using enum Trigger;
    return {
        //: Said of a wall or door: "When touched or struck: end the game". A noun may do: "On touch".
        {Touched, translate("Dungeon", "touched", "after 'When'")},
        //: Said of a wall or door: "When passed through: end the game".
        {Passed, translate("Dungeon", "passed through", "after 'When'")},
        //: Said of a wall or door: "When bumped into: end the game".
        {Bumped, translate("Dungeon", "bumped into", "after 'When'")},
        //: Said of a wall or door: "When struck: end the game".
        {Struck, translate("Dungeon", "struck", "after 'When'")},
        //: Said of a door: "When fully opened: end the game".
        {Opened, translate("Dungeon", "fully opened", "after 'When'")},
        //: Said of a door: "When fully closed: end the game".
        {Closed, translate("Dungeon", "fully closed", "after 'When'")},
        //: Said of a lock: "When tried with the wrong key: end the game".
        {WrongKey, translate("Dungeon", "tried with the wrong key", "after 'When'")},
        //: Said of a lock: "When tried without a key: end the game".
        {LockTouched, translate("Dungeon", "tried without a key", "after 'When'")},
    };
}

/// The triggers that have a subject of their own.
TriggerWords triggerClauses()
{
    using enum Trigger;
    return {
        //: "When an action arrives: end the game". This and "touched" must both fit the same "When %1".
        {ActionReceived, translate("Dungeon", "an action arrives", "after 'When'")},
        {ActionTookEffect, translate("Dungeon", "an action takes effect", "after 'When'")},
        {MapEntered, translate("Dungeon", "the map is entered", "after 'When'")},
        {Leaving, translate("Dungeon", "the party is about to leave this way", "after 'When'")},
        {NicheChanged, translate("Dungeon", "the niche's items change", "after 'When'")},
        {AnyFrame, translate("Dungeon", "the animation moves", "after 'When'")},
        {OddFrame, translate("Dungeon", "the animation reaches an odd frame", "after 'When'")},
        {SpecprocSucceeded, translate("Dungeon", "a special routine succeeds", "after 'When'")},
    };
}

/// "a, b or c", of those that are ticked. Empty if none is.
Text anyOfTriggers(TriggerWords words, Triggers ticked)
{
    std::erase_if(words, [&](const auto& each) { return !ticked.testFlag(each.first); });
    if (words.empty())
        return {};

    Text list = words.front().second;
    for (size_t i = 1; i < words.size(); ++i) {
        //: The comma in "When touched, bumped into or struck".
        const Text joint = i + 1 < words.size() ? translate("Dungeon", "%1, %2", "a list of triggers")
                                                : translate("Dungeon", "%1 or %2", "a list of triggers");
        list = joint.arg(list).arg(words[i].second);
    }
    return list;
}

Text occasionOf(Triggers triggers)
{
    const Text participles = anyOfTriggers(triggerParticiples(), triggers);
    const Text clauses = anyOfTriggers(triggerClauses(), triggers);

    if (participles.isEmpty() && clauses.isEmpty())
        //: In place of "When touched": "Never (no trigger is ticked): end the game".
        return translate("Dungeon", "Never (no trigger is ticked)");
    if (participles.isEmpty() || clauses.isEmpty())
        //: %1 is "touched or struck", or "the map is entered".
        return translate("Dungeon", "When %1", "%1 lists triggers").arg(clauses.isEmpty() ? participles : clauses);
    //: "When touched or struck or when the map is entered"
    return translate("Dungeon", "When %1 or when %2", "both list triggers").arg(participles).arg(clauses);
}

/// Locks disregard their stop bit, and a jump that is taken overrides it.
Text withLineEnding(const Text& clause, const Line& line, const Program& program)
{

    if (!line.stops || isLock(line))
        return clause;
    if (const auto jump = jumpOf(line); jump && hasLine(program, *jump))
        //: %1 is "if game flag 3 is set, go to line 5". It is the program that stops.
        return translate("Dungeon", "%1, otherwise stop").arg(clause);
    //: %1 is "open the north door of sector 4". It is the program that stops.
    return translate("Dungeon", "%1, then stop").arg(clause);
}

} // namespace

Text sentenceOf(const Adventure& adventure, const Map& map, const Program& program, LineId id)
{
    const Line& line = program[id.value];
    const Text clause = withLineEnding(clauseOf(adventure, map, program, line.multiaction), line, program);
    //: Only the first time: "When touched, once: open the north door of sector 4".
    const Text frame = line.once ? translate("Dungeon", "%1, once: %2", "when, and what happens")
                                 : translate("Dungeon", "%1: %2", "when, and what happens");
    return frame.arg(occasionOf(line.triggers)).arg(clause);
}

Text sentenceOf(const Adventure& adventure, const Map& map, const Action& action)
{
    if (action.code == ActionCode::None && action.target.sector == nowhere)
        return translate("Dungeon", "Sends no action");
    return phrase::action(adventure, map, action).statement;
}

Text durationOf(int ticks)
{
    // Mirrors Playthrough::tickLength, which the model cannot see. A test keeps the two equal.
    constexpr qint64 tickMilliseconds = 120;

    const qint64 tenths = (ticks * tickMilliseconds + 50) / 100;
    if (tenths % 10 == 0)
        return translate("Dungeon", "%1 s", "seconds").arg(tenths / 10);
    //: "1.2 s". Use your language's decimal mark.
    return translate("Dungeon", "%1.%2 s", "seconds and tenths").arg(tenths / 10).arg(tenths % 10);
}

} // namespace kostka::dungeon
