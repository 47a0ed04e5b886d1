#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/play/engine/Dialogues.h"
#include "libgame/dungeon/play/engine/Trading.h"
#include "libgame/dungeon/play/engine/Writings.h"
#include "libgame/dungeon/play/engine/lines/ProgramRun.h"

namespace kostka::dungeon {

ProgramRun::Flow ProgramRun::play(const op::ShowText& show)
{
    m_engine.showText(show.text);
    return {};
}

/// An imported map lacks these texts, which belong to Skeldal itself.
ProgramRun::Flow ProgramRun::play(const op::ShowGameText& show)
{
    if (const QString words = m_world.adventure.text(TextId(show.number)); !words.isEmpty())
        m_engine.say(m_world.adventure.shown(words));
    else if (show.number > 0)
        m_engine.say(translate("Dungeon", "Here the original game shows its message number %1.").arg(show.number));
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::ShowOverlay& show)
{
    const QString words = m_world.map().text(show.text);
    if (show.textNamesPicture)
        Dialogues(m_engine).showOverlay(words, {});
    else
        Dialogues(m_engine).showOverlay(show.picture, m_world.adventure.shown(words));
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::AddToStory& add)
{
    Writings(m_engine).writeInJournal({m_world.mapId(), add.text, {}, QuestId(add.quest), add.completes});
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::WriteInBook& open)
{
    Writings(m_engine).openBook(BookId(open.paragraph));
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::OpenShop& open)
{
    Trading(m_engine).openShop(ShopId(open.shop));
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::StartDialogue& start)
{
    Dialogues(m_engine).startDialogue(ScriptId(start.paragraph));
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::PlaySound& sound)
{
    using enum op::SoundOption;
    if (!sound.options.testFlag(m_world.map().side(m_here).isOpening() ? SilentOpening : SilentClosing))
        m_engine.playSound(m_here, sound);
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::PlayMusic& music)
{
    const QString piece = Playlist::parse(storedText(m_world.map(), music.text)).names.value(0);
    m_engine.report(event::SoundPlayed{.cue = event::SoundCue::Music, .line = {.file = piece}});
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::ChangePlaylist& change)
{
    m_world.playlist = storedText(m_world.map(), change.text);
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::Autosave& /*save*/)
{
    m_engine.report(event::SaveWanted());
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::EndGame& /*end*/)
{
    m_world.finished = m_world.alive;
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::WinGame& win)
{
    if (!m_world.isOver()) {
        m_world.ending = m_world.map().text(win.text);
        m_engine.showText(win.text);
    }
    return play(op::EndGame());
}

ProgramRun::Flow ProgramRun::play(const op::LoseGame& lose)
{
    if (!m_world.isOver())
        m_world.ending = m_world.map().text(lose.text);
    m_engine.killParty(m_world.adventure.shown(m_world.ending));
    return {};
}

} // namespace kostka::dungeon
