#include "libgame/dungeon/script/Interpreter.h"

#include "libgame/core/Limits.h"

namespace kostka::dungeon::script {
namespace {

Text wordsOf(const Compiled& script, const Passage& passage, const State& state)
{
    Text words = script.translations.text(passage.words);
    for (const QString& variable : passage.variables)
        words = words.arg(state.variable(variable));
    return words;
}

TimedEffect effectFrom(const EffectPattern& pattern, int amount, int rounds)
{
    using enum EffectPattern::Kind;
    TimedEffect effect{.name = pattern.name,
                       .rounds = rounds,
                       .damageEachRound = pattern.kind == Damages ? amount : 0,
                       .element = pattern.element,
                       .healingEachRound = pattern.kind == Heals ? amount : 0};
    for (const int stat : pattern.stats)
        effect.statChanges[size_t(stat)] = pattern.kind == Raises ? amount : -amount;
    return effect;
}

/// One run of a script, up to its end or its next question. The stack is empty between commands,
/// which is why a waiting dialogue needs no more than its offered answers.
class Machine
{
public:
    Machine(const Compiled& script, State& state, Host& host)
        : m_script(script)
        , m_state(state)
        , m_host(host)
    {}

    virtual ~Machine() = default;

    Result<> runFrom(int address)
    {
        m_next = address;
        while (!m_isDone) {
            const Instruction& instruction = m_script.code[m_next++];
            step(instruction.op, instruction.operand);
            if (!m_isDone && !spend(1)) {
                return fail(translate("Dungeon", "The script “%1” would not end, and was stopped at line %2.")
                                .arg(m_script.translations.text(m_script.name))
                                .arg(instruction.line));
            }
        }
        return {};
    }

protected:
    /// Runs an instruction that only one kind of script has.
    virtual void stepInKind(Op op, int operand) = 0;

    const Compiled& script() const { return m_script; }
    State& state() const { return m_state; }
    void finish() { m_isDone = true; }

    /// Whether that many steps were left.
    bool spend(int steps) { return (m_steps += steps) <= limits::scriptSteps; }

    void push(qint64 number) { m_stack.append(int(std::clamp<qint64>(number, -largestNumber, largestNumber))); }
    int pop() { return m_stack.takeLast(); }
    int popAmount() { return std::max(0, pop()); }

private:
    void step(Op op, int operand)
    {
        switch (op) {
        case Op::Number: push(operand); break;
        case Op::Roll: roll(m_script.throws[operand]); break;
        case Op::Variable: push(m_state.variable(m_script.variables[operand])); break;
        case Op::Flag: push(m_host.flag(operand)); break;
        case Op::Chance: push(m_host.random().below(100) < pop()); break;
        case Op::Not: push(pop() == 0); break;

        case Op::Between:
        case Op::Add:
        case Op::Subtract:
        case Op::Multiply:
        case Op::Divide:
        case Op::Equal:
        case Op::Less:
        case Op::Greater: {
            const int right = pop();
            push(combine(op, pop(), right));
            break;
        }

        case Op::Jump: m_next = operand; break;
        case Op::JumpUnless: m_next = pop() == 0 ? operand : m_next; break;
        case Op::Stop: finish(); break;

        case Op::Store: m_state.setVariable(m_script.variables[operand], pop()); break;
        case Op::SetFlag: m_host.setFlag(operand, pop() != 0); break;
        case Op::Narrate: m_host.narrate(wordsOf(m_script, m_script.passages[operand], m_state)); break;
        case Op::Damage: m_host.damage(popAmount(), Element(operand)); break;
        case Op::Heal: m_host.heal(popAmount()); break;
        default: stepInKind(op, operand);
        }
    }

    void roll(const DiceThrow& dice)
    {
        spend(dice.count);
        push(dice.dice.roll(m_host.random()).total);
    }

    qint64 combine(Op op, int left, int right)
    {
        switch (op) {
        case Op::Between: return m_host.random().between(std::min(left, right), std::max(left, right));
        case Op::Add: return left + right;
        case Op::Subtract: return left - right;
        case Op::Multiply: return qint64(left) * right;
        case Op::Divide: return right == 0 ? 0 : left / right;
        case Op::Less: return left < right;
        case Op::Greater: return left > right;
        default: return left == right;
        }
    }

    const Compiled& m_script;
    State& m_state;
    Host& m_host;

    QList<int> m_stack;
    int m_next = 0;
    int m_steps = 0;
    bool m_isDone = false;
};

class DialogueMachine : public Machine
{
public:
    DialogueMachine(const Compiled& dialogue, State& state, DialogueHost& host)
        : Machine(dialogue, state, host)
        , m_game(host)
    {}

private:
    void stepInKind(Op op, int operand) override
    {
        switch (op) {
        case Op::Marked: push(state().has({script().id, operand})); break;
        case Op::Money: push(m_game.money()); break;
        case Op::CountItems: push(m_game.countItems(ItemId(operand))); break;
        case Op::Knows: push(m_game.knowsSpell(ScriptId(operand))); break;

        case Op::HasCompanion: push(m_game.hasCompanion(operand)); break;
        case Op::Offer: m_offered.append(operand); break;
        case Op::Ask: ask(); break;
        case Op::Mark: state().add({script().id, operand}); break;

        case Op::Say: say(script().passages[operand]); break;
        case Op::GiveItems: give(ItemId(operand), popAmount()); break;
        case Op::TakeItems: take(ItemId(operand), popAmount()); break;
        case Op::GiveMoney: m_game.changeMoney(popAmount()); break;
        case Op::TakeMoney: m_game.changeMoney(-std::min(popAmount(), std::max(0, m_game.money()))); break;
        case Op::GiveExperience: m_game.giveExperience(popAmount()); break;
        case Op::Teach: m_game.teachSpell(ScriptId(operand)); break;
        case Op::Perform: m_game.perform(script().commands[operand]); break;
        case Op::StartFight: m_game.startFight(); break;
        case Op::EndGame: m_game.endGame(); break;
        default: Q_UNREACHABLE();
        }
    }

    void ask()
    {
        if (m_offered.isEmpty())
            return;
        state().dialogue = script().id;
        state().offered = m_offered;
        finish();
    }

    void say(const Passage& passage)
    {
        m_game.say(script().translations.text(passage.speaker), wordsOf(script(), passage, state()));
    }

    void give(ItemId item, int count)
    {
        for (int left = spend(count) ? count : 0; left > 0; --left)
            m_game.giveItem(item);
    }

    void take(ItemId item, int wanted)
    {
        const int count = std::min(wanted, m_game.countItems(item));
        for (int left = spend(count) ? count : 0; left > 0; --left)
            m_game.takeItem(item);
    }

    DialogueHost& m_game;
    QList<int> m_offered;
};

class SpellMachine : public Machine
{
public:
    SpellMachine(const Compiled& spell, State& state, SpellHost& host)
        : Machine(spell, state, host)
        , m_game(host)
    {}

private:
    void stepInKind(Op op, int operand) override
    {
        switch (op) {
        case Op::AddEffect: addEffect(script().effects[operand]); break;
        case Op::PushBack: m_game.pushBack(); break;
        case Op::Light: m_game.light(popAmount()); break;
        default: Q_UNREACHABLE();
        }
    }

    void addEffect(const EffectPattern& pattern)
    {
        const int rounds = popAmount();
        const int amount = popAmount();
        if (rounds > 0)
            m_game.addEffect(effectFrom(pattern, amount, rounds));
    }

    SpellHost& m_game;
};

/// A saved game may be damaged, or older than the script.
bool waitsIn(const Compiled& dialogue, const State& state)
{
    const auto exists = [&](int index) { return index >= 0 && index < dialogue.answers.size(); };
    return state.dialogue == dialogue.id && std::ranges::all_of(state.offered, exists);
}

} // namespace

Result<> start(const Compiled& dialogue, State& state, DialogueHost& host)
{
    Q_ASSERT(dialogue.kind == ScriptKind::Dialogue);
    state.stopTalking();
    return DialogueMachine(dialogue, state, host).runFrom(0);
}

std::vector<Text> answers(const Compiled& dialogue, const State& state)
{
    std::vector<Text> texts;
    if (waitsIn(dialogue, state)) {
        for (const int index : state.offered)
            texts.push_back(wordsOf(dialogue, dialogue.passages[dialogue.answers[index].passage], state));
    }
    return texts;
}

Result<> answer(const Compiled& dialogue, int choice, State& state, DialogueHost& host)
{
    if (!waitsIn(dialogue, state) || choice < 0 || choice >= state.offered.size())
        return fail(translate("Dungeon", "That answer is not on offer."));

    const int address = dialogue.answers[state.offered.at(choice)].address;
    state.stopTalking();
    return DialogueMachine(dialogue, state, host).runFrom(address);
}

Result<> cast(const Compiled& spell, State& state, SpellHost& host)
{
    Q_ASSERT(spell.kind == ScriptKind::Spell);
    return SpellMachine(spell, state, host).runFrom(0);
}

} // namespace kostka::dungeon::script
