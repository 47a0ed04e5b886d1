#pragma once

#include "libgame/audio/Requests.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// Skeldal keeps a map's playlist in its text 0.
inline constexpr TextId playlistText;

/// As a map's text has it: RANDOM, FORWARD or FIRST, which may be left out, and then names. One with a space is quoted.
struct Playlist
{
    QStringList names;
    audio::PlayOrder order = audio::PlayOrder::Random;

    static Playlist parse(const QString& words);
    QString toString() const;

    bool operator==(const Playlist&) const = default;
};

/// A text as it is stored, never translated. Empty if there is none.
QString storedText(const Map& map, TextId id);

/// One of the author's sounds, or else one of ours. Letter case does not count, as in Skeldal.
std::optional<audio::Sound> soundNamed(const Adventure& adventure, const QString& name);

/// Ours are translated.
Text soundTitle(const QString& name);

/// In the middle, and as loud as the line says.
audio::PlaySettings mannerOf(const op::PlaySound& line);

} // namespace kostka::dungeon
