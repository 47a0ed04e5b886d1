#include "libgame/dungeon/play/engine/Dialogues.h"
#include "libgame/dungeon/play/engine/SideActions.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/script/Interpreter.h"

namespace kostka::dungeon {
namespace {

/// The game, as one stretch of a dialogue reaches it: from its start or an answer, up to the next question.
class GameDialogueHost : public script::DialogueHost
{
public:
    GameDialogueHost(Engine& engine, std::optional<MonsterId> speaker)
        : m_engine(engine)
        , m_world(engine.world())
        , m_conversation{speaker}
    {}

    /// Shows the player where the dialogue has stopped.
    void conclude(const script::Compiled& dialogue, const Result<>& outcome)
    {
        if (!outcome)
            m_engine.say(outcome.error().text());
        if (m_world.isOver())
            m_world.scriptState.stopTalking();

        for (const Text& answer : script::answers(dialogue, m_world.scriptState))
            m_conversation.answers.append(answer);

        m_world.conversation.reset();
        if (!m_conversation.said.isEmpty() || m_world.isTalking())
            m_world.conversation = m_conversation;

        const std::optional<MonsterId> speaker = m_conversation.monster;
        if (m_endsInFight && !m_world.isOver())
            m_engine.creatures().provoke(m_engine, speaker && m_world.find(*speaker) ? speaker : std::nullopt);
    }

    Random& random() override { return m_world.random; }
    bool flag(int number) const override { return m_world.gameFlags[size_t(number)]; }
    void setFlag(int number, bool isSet) override { m_world.gameFlags[size_t(number)] = isSet; }

    void narrate(const Text& words) override
    {
        remember({{}, words});
        m_engine.say(words);
    }

    void say(const Text& speaker, const Text& words) override
    {
        remember({speaker, words});
        m_engine.say(speaker.isEmpty() ? words : translate("Dungeon", "%1: “%2”").arg(speaker).arg(words));
    }

    void damage(int amount, script::Element element) override
    {
        for (const HeroId id : m_world.heroesUp())
            m_engine.hurt(id, pastResistance(statsOf(m_world.adventure, m_world.hero(id)), amount, element));
    }

    void heal(int amount) override
    {
        for (HeroId id; m_world.has(id); ++id.value)
            m_engine.heal(id, amount);
    }

    int countItems(ItemId kind) const override { return countCarried(m_world, kind); }
    void giveItem(ItemId kind) override { m_engine.receive(kind); }

    void takeItem(ItemId kind) override
    {
        m_engine.say(translate("Dungeon", "Handed over: %1.").arg(nameOf(m_world, kind)));
        if (m_world.hand == kind) {
            m_world.hand.reset();
        } else if (!m_world.pack.removeOne(kind)) {
            for (HeroId id; m_world.has(id); ++id.value) {
                if (m_world.edit(id).equipment.removeOne(kind)) {
                    m_engine.refresh(id);
                    return;
                }
            }
        }
    }

    int money() const override { return m_world.money; }
    void changeMoney(int change) override { m_engine.changeMoney(change); }
    void giveExperience(int amount) override { m_engine.giveExperience(amount); }

    bool knowsSpell(ScriptId spell) const override
    {
        return std::ranges::any_of(std::as_const(m_world.heroes),
                                   [&](const Hero& hero) { return hero.spells.contains(spell); });
    }

    /// Everyone who has mana learns it; if nobody has, everyone.
    void teachSpell(ScriptId spell) override
    {
        const auto hasMana = [](const Hero& hero) { return statIn(hero.stats, Stat::MostMana) > 0; };
        const bool anyHasMana = std::ranges::any_of(std::as_const(m_world.heroes), hasMana);
        for (HeroId id; m_world.has(id); ++id.value) {
            if (!anyHasMana || hasMana(m_world.hero(id)))
                m_engine.teach(id, spell);
        }
    }

    void send(const Action& action) override { SideActions(m_engine).send(action); }
    void startFight() override { m_endsInFight = true; }
    void endGame() override { m_world.finished = m_world.alive; }

private:
    void remember(const Speech& speech)
    {
        if (m_conversation.said.size() == MessageLog::longest)
            m_conversation.said.removeFirst();
        m_conversation.said.append(speech);
    }

    Engine& m_engine;
    World& m_world;
    Conversation m_conversation;
    bool m_endsInFight = false;
};

} // namespace

void Dialogues::startDialogue(ScriptId dialogue, std::optional<MonsterId> speaker)
{
    if (m_engine.scripts().find(ScriptKind::Dialogue, dialogue))
        m_engine.talkLater({dialogue, speaker});
    else if (const Script* script = m_world.adventure.script(ScriptKind::Dialogue, dialogue))
        reportMistake(*script);
}

void Dialogues::reportMistake(const Script& source)
{
    if (const script::Mistake* mistake = m_engine.scripts().mistakeIn(source.kind, source.id)) {
        say(translate("Dungeon", "The script “%1” cannot run. %2")
                .arg(m_world.adventure.shown(source.name))
                .arg(mistake->error().text()));
    }
}

void Dialogues::openDialogue(const PendingDialogue& pending)
{
    const script::Compiled& dialogue = *m_engine.scripts().find(ScriptKind::Dialogue, pending.dialogue);
    m_world.scriptState.stopTalking();

    GameDialogueHost talker(m_engine, pending.speaker);
    talker.conclude(dialogue, script::start(dialogue, m_world.scriptState, talker));
}

Result<> Dialogues::answer(int choice)
{
    if (!m_world.isTalking())
        return fail(translate("Dungeon", "Nobody is waiting for an answer."));
    if (choice < 0 || choice >= m_world.conversation->answers.size())
        return fail(translate("Dungeon", "There is no such answer."));

    const script::Compiled& dialogue = *m_engine.scripts().find(ScriptKind::Dialogue, m_world.scriptState.dialogue);
    say(translate("Dungeon", "You answer: “%1”").arg(m_world.conversation->answers.at(choice)));

    GameDialogueHost talker(m_engine, m_world.conversation->monster);
    talker.conclude(dialogue, script::answer(dialogue, choice, m_world.scriptState, talker));
    return {};
}

} // namespace kostka::dungeon
