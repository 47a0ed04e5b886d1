#include "editors/dungeon/play/Soundscape.h"

#include "editors/sound/Speaker.h"

namespace kostka::dungeon {

Soundscape::Soundscape(const Game& game, Speaker& speaker)
    : m_game(game)
    , m_speaker(speaker)
    , m_listener(game.world())
{
    connect(&game, &Game::replaced, this, [this] {
        m_listener = Listener(m_game.world());
        m_events.clear();
    });
    connect(&game, &Game::happened, this, [this](const Event& event) { m_events << event; });
    connect(&game, &Game::changed, this, &Soundscape::play);
    connect(&game, &Game::refused, this, [this] { m_speaker.play(Cue::Refusal); });
}

void Soundscape::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    if (isWatched)
        play();
    else
        m_speaker.setBackground({}, {});
}

/// A game begins before it is shown, so its first events wait for that.
void Soundscape::play()
{
    if (!m_isWatched)
        return;

    const Heard heard = m_listener.listen(m_game.world(), std::exchange(m_events, {}));
    for (const audio::Effect& effect : heard.effects)
        m_speaker.play(effect);
    m_speaker.setBackground(heard.loops, heard.playlist);
}

} // namespace kostka::dungeon
