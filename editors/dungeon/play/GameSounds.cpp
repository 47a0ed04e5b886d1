#include "editors/dungeon/play/GameSounds.h"

#include "editors/sound/Speaker.h"

namespace kostka::dungeon {

GameSounds::GameSounds(const LiveGame& game, Speaker& speaker)
    : m_game(game)
    , m_speaker(speaker)
    , m_listener(game.world())
{
    connect(&game, &LiveGame::replaced, this, [this] {
        m_listener = Listener(m_game.world());
        m_events.clear();
    });
    connect(&game, &LiveGame::happened, this, [this](const Event& event) { m_events << event; });
    connect(&game, &LiveGame::changed, this, &GameSounds::play);
    connect(&game, &LiveGame::refused, this, [this] { m_speaker.play(Cue::Refusal); });
}

void GameSounds::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    if (isWatched)
        play();
    else
        m_speaker.setBackground({}, {});
}

/// A game begins before it is shown, so its first events wait for that.
void GameSounds::play()
{
    if (!m_isWatched)
        return;

    const Heard heard = m_listener.listen(m_game.world(), std::exchange(m_events, {}));
    for (const audio::SoundEffect& effect : heard.effects)
        m_speaker.play(effect);
    m_speaker.setBackground(heard.loops, heard.playlist);
}

} // namespace kostka::dungeon
