#include "libgame/dungeon/play/engine/Dialogues.h"
#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/engine/SideActions.h"
#include "libgame/dungeon/play/engine/Trading.h"
#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/play/engine/Writings.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/script/Interpreter.h"

namespace kostka::dungeon {
namespace {

/// The game, as one stretch of a dialogue reaches it: from its start or an answer, up to the next question.
class GameDialogueHost : public script::DialogueHost
{
public:
    GameDialogueHost(Engine& engine, Conversation conversation)
        : m_engine(engine)
        , m_world(engine.world())
        , m_conversation(std::move(conversation))
    {}

    /// Shows the player where the dialogue has stopped.
    void conclude(const script::Compiled& dialogue, const Result<>& outcome)
    {
        if (!outcome)
            m_engine.say(outcome.error().text());
        if (m_world.isOver() || m_travels)
            m_world.scriptState.stopTalking();

        for (const Text& answer : script::answers(dialogue, m_world.scriptState))
            m_conversation.answers.append(answer);

        m_world.conversation.reset();
        if (!m_conversation.said.isEmpty() || !m_conversation.picture.isEmpty() || m_world.isTalking()) {
            for (const Text& gain : std::as_const(m_gains))
                remember({{}, gain});
            m_world.conversation = m_conversation;
        }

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
    void giveItem(ItemId kind) override
    {
        noteGains([&] { m_engine.receive(kind); });
    }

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
    void changeMoney(int change) override
    {
        noteGains([&] { m_engine.changeMoney(change); });
    }
    void giveExperience(int amount) override
    {
        noteGains([&] { m_engine.giveExperience(amount); });
    }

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

    bool hasCompanion(int index) const override { return m_engine.hasCompanion(index); }

    void perform(const script::GameCommand& command) override
    {
        std::visit([this](const auto& each) { this->carryOut(each); }, command.what);
    }

    void startFight() override { m_endsInFight = true; }
    void endGame() override { m_world.finished = m_world.alive; }

private:
    void carryOut(const script::SendCommand& send)
    {
        if (send.map.value_or(m_world.mapId()) == m_world.mapId()) {
            SideActions(m_engine).send(send.action);
            return;
        }

        // Of the actions that are due together the newest goes first, so the order is kept by putting this one in
        // front.
        QList<DelayedAction>& delayed = m_world.mapStates[send.map->value].parked.delayed;
        if (delayed.size() < World::mostThings)
            delayed.prepend({send.action});
    }

    void carryOut(const script::TeleportCommand& teleport)
    {
        const MapId map = teleport.map.value_or(m_world.mapId());
        if (!m_world.adventure.map(map).has(teleport.to) || m_world.isOver())
            return;

        const Place arrival{teleport.to, teleport.facing.value_or(m_world.party.direction)};
        m_engine.sound(event::SoundCue::Teleport, m_world.party.sector);
        if (map == m_world.mapId()) {
            Floors(m_engine).moveParty(arrival);
        } else {
            Walking(m_engine).leaveFor({map, arrival});
            m_travels = m_engine.isDeparting();
        }
    }

    void carryOut(const script::PictureCommand& show)
    {
        (show.isPortrait ? m_conversation.portrait : m_conversation.picture) = show.picture;
    }
    void carryOut(const script::SoundCommand& play) { m_engine.playSound(m_world.party, {.file = play.sound}); }
    void carryOut(const script::ShopCommand& open) { Trading(m_engine).openShop(open.shop); }
    void carryOut(const script::BookCommand& open) { Writings(m_engine).openBook(open.book); }

    void carryOut(const script::JournalCommand& write)
    {
        noteGains([&] {
            Writings(m_engine).writeInJournal(
                {.words = write.words, .quest = write.quest, .completes = write.completes});
        });
    }

    void carryOut(const script::RecruitCommand& recruit) { m_engine.recruit(recruit.companion); }
    void carryOut(const script::DefeatCommand& /*defeat*/) { m_engine.killParty({}); }

    /// The dialogue hides the game's messages, so it repeats these after its own words.
    void noteGains(const std::function<void()>& give)
    {
        const qint64 before = m_world.messages.total();
        give();
        m_gains += m_world.messages.since(before);
    }

    void remember(const Speech& speech)
    {
        if (m_conversation.said.size() == MessageLog::longest)
            m_conversation.said.removeFirst();
        m_conversation.said.append(speech);
    }

    Engine& m_engine;
    World& m_world;
    Conversation m_conversation;
    QList<Text> m_gains;
    bool m_endsInFight = false;
    bool m_travels = false;
};

} // namespace

void Dialogues::startDialogue(ScriptId dialogue, std::optional<MonsterId> speaker)
{
    if (m_engine.scripts().find(ScriptKind::Dialogue, dialogue))
        m_engine.talkLater({dialogue, speaker});
    else if (const Script* script = m_world.adventure.script(ScriptKind::Dialogue, dialogue))
        reportMistake(*script);
}

void Dialogues::startAfterFight(ScriptId dialogue)
{
    if (m_world.adventure.script(ScriptKind::Dialogue, dialogue) && m_world.waitingScripts.size() < World::mostThings)
        m_world.waitingScripts.append(dialogue);
}

bool Dialogues::openWaiting()
{
    if (m_world.waitingScripts.isEmpty() || m_world.fight || m_world.isTalking() || m_world.isOver())
        return false;

    // The last words of the one before stay, or the player would never see them.
    const ScriptId dialogue = m_world.waitingScripts.takeFirst();
    if (m_engine.scripts().find(ScriptKind::Dialogue, dialogue))
        open(dialogue, m_world.conversation.value_or(Conversation()));
    else
        startDialogue(dialogue);
    return true;
}

void Dialogues::showOverlay(const QString& picture, const Text& words)
{
    if (picture.isEmpty() && words.isEmpty())
        return;

    Conversation& shown = m_world.conversation ? *m_world.conversation : m_world.conversation.emplace();
    if (!picture.isEmpty())
        shown.picture = picture;
    if (!words.isEmpty() && shown.said.size() < MessageLog::longest)
        shown.said.append({{}, words});
    say(words);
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
    // A picture that the same program has just put up stays for the dialogue.
    const bool keepsPicture = m_world.conversation && !m_world.isTalking();
    open(pending.dialogue,
         {.monster = pending.speaker, .picture = keepsPicture ? m_world.conversation->picture : QString()});
}

void Dialogues::open(ScriptId id, Conversation conversation)
{
    const script::Compiled& dialogue = *m_engine.scripts().find(ScriptKind::Dialogue, id);
    conversation.portrait = m_world.adventure.script(ScriptKind::Dialogue, id)->portrait;
    m_world.scriptState.stopTalking();
    GameDialogueHost talker(m_engine, std::move(conversation));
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

    const Conversation& before = *m_world.conversation;
    GameDialogueHost talker(m_engine,
                            {.monster = before.monster, .portrait = before.portrait, .picture = before.picture});
    talker.conclude(dialogue, script::answer(dialogue, choice, m_world.scriptState, talker));
    return {};
}

} // namespace kostka::dungeon
