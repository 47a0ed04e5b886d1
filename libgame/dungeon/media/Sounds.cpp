#include "libgame/dungeon/media/Sounds.h"

#include "libgame/audio/OwnSounds.h"

#include <QProcess>

namespace kostka::dungeon {
namespace {

/// In the order of audio::PlayOrder.
QStringList playOrderWords()
{
    return {"RANDOM", "FORWARD", "FIRST"};
}

} // namespace

Playlist Playlist::parse(const QString& words)
{
    Playlist playlist{QProcess::splitCommand(words)};
    if (const qsizetype order = playOrderWords().indexOf(playlist.names.value(0).toUpper()); order >= 0) {
        playlist.order = audio::PlayOrder(order);
        playlist.names.removeFirst();
    }
    return playlist;
}

QString Playlist::toString() const
{
    QStringList words{playOrderWords()[int(order)]};
    for (QString name : names) {
        name.replace(u'"', R"(""")");
        words << (std::ranges::any_of(name, [](QChar each) { return each.isSpace(); }) ? u'"' + name + u'"' : name);
    }
    return words.join(u' ');
}

QString storedText(const Map& map, TextId id)
{
    const auto found = std::ranges::find(map.texts, id, &MapText::id);
    return found == map.texts.end() ? QString() : found->words;
}

std::optional<audio::Sound> soundNamed(const Adventure& adventure, const QString& name)
{
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Asset& asset : adventure.assets) {
            if (asset.kind == AssetKind::Sound && asset.name.compare(name, letterCase) == 0)
                return audio::Sound{asset.name, asset.bytes};
        }
    }

    const audio::OwnSound* own = audio::ownSoundNamed(name.toLower());
    return own ? std::optional(audio::Sound{own->name}) : std::nullopt;
}

Text soundTitle(const QString& name)
{
    const audio::OwnSound* own = audio::ownSoundNamed(name);
    return own ? own->title : Text::verbatim(name);
}

audio::PlaySettings mannerOf(const op::PlaySound& line)
{
    return {{float(line.volume) / 100}, line.rate, line.startOffset, line.loopStart, line.loopEnd};
}

} // namespace kostka::dungeon
