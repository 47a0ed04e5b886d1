#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

/// What a game asks to be played.
namespace kostka::audio {

struct Sound
{
    QString name;
    QByteArray file; ///< the bytes of an author's own; without them, `name` is one of ownSounds()

    /// Files are told apart by where their bytes lie, so this is quick however large they are.
    bool operator==(const Sound& other) const { return name == other.name && file.isSharedWith(other.file); }
};

struct Placement
{
    float volume = 1;
    float pan = 0; ///< from -1 on the left to 1 on the right
};

/// How a sound is played. Positions count its own frames, and are cut down to its length.
struct PlaySettings
{
    Placement placement;
    int rate = 0; ///< 0 for its own
    qint64 start = 0;
    qint64 loopStart = 0;
    qint64 loopEnd = 0; ///< it loops if this is beyond `loopStart`
};

struct SoundEffect
{
    Sound sound;
    PlaySettings manner;
};

/// An effect that sounds for as long as it is asked for.
struct Loop
{
    QString key; ///< tells it from the others while its placement changes
    SoundEffect effect;
};

enum class PlayOrder {
    Random, ///< each piece once, and then again in another order
    Forward,
    First, ///< as Random, but beginning with the first piece
};

/// It repeats for ever.
struct MusicRequest
{
    QList<Sound> pieces;
    PlayOrder order = PlayOrder::Random;
    Sound interlude;         ///< is played once before them, whenever its number changes
    int interludeNumber = 0; ///< 0 for none

    bool operator==(const MusicRequest&) const = default;
};

} // namespace kostka::audio
