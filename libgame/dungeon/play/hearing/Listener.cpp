#include "libgame/dungeon/play/hearing/Listener.h"

#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/hearing/SoundPaths.h"

namespace kostka::dungeon {
namespace {

QString soundOf(const event::SoundPlayed& sound)
{
    using enum event::SoundCue;
    switch (sound.cue) {
    case File:
    case Music: return sound.line.file;
    case Step: return "step";
    case Bump: return "bump";
    case Door: return "door";
    case Lever: return "lever";
    case Plate: return "plate";
    case Locked: return "locked";
    case Unlocked: return "unlocked";
    case Take: return "take";
    case Drop: return "drop";
    case Throw: return "hurl";
    case Splash: return "splash";
    case Fall: return "fall";
    case Teleport: return "teleport";
    case Alarm: return "alarm";
    case Swing: return "swing";
    case Hit: return "blow";
    case Death: return "death";
    case Spell: return "spell";
    case Shout: return "shout";
    case Drink: return "drink";
    case LevelUp: return "level-up";
    case Flute: return "flute";
    }
    return {};
}

/// Indexes into MonsterKind::sounds.
enum class MonsterSound { Walking, Attacking, BeingHit };

/// The sound that an imported kind gives by number, if the author has added that file; otherwise `usual`.
QString numberedSound(const World& world, const MonsterKind& kind, MonsterSound which, const QString& usual)
{
    const QString name = world.map().monsterSounds.value(kind.sounds[size_t(which)] - 1);
    return !name.isEmpty() && soundNamed(world.adventure, name) ? name : usual;
}

QString cryOf(const World& world, const MonsterKind& kind)
{
    static const QHash<QString, QString> cries{{"rat", "squeak"}, {"bat", "squeak"},      {"spider", "hiss"},
                                               {"slime", "hiss"}, {"skeleton", "rattle"}, {"ghost", "wail"}};

    if (!kind.cry.isEmpty())
        return kind.cry;
    return numberedSound(world, kind, MonsterSound::Attacking, cries.value(pictureFor(world.adventure, kind), "growl"));
}

/// Gathers the sounds of one moment.
class SoundCollector
{
public:
    SoundCollector(const World& world, Random& random)
        : m_world(world)
        , m_random(random)
        , m_soundPaths(world.map(), world.party)
    {}

    const std::vector<audio::SoundEffect>& effects() const { return m_effects; }

    /// Of two alike, the louder is kept: six heroes who are hit at once are not six times as loud.
    void hear(const QString& name, std::optional<audio::Placement> from, const audio::PlaySettings& manner = {})
    {
        const auto effect = effectOf(name, from, manner);
        if (!effect)
            return;

        const auto alike = std::ranges::find(m_effects, effect->sound, &audio::SoundEffect::sound);
        if (alike == m_effects.end())
            m_effects.push_back(*effect);
        else if (alike->manner.placement.volume < effect->manner.placement.volume)
            *alike = *effect;
    }

    void hear(const event::SoundPlayed& sound)
    {
        // What sounded beside the party is heard, even if a teleport has taken it away since.
        auto from = sound.map == m_world.mapId() ? m_soundPaths.placementOf(sound.sector, sound.side) : std::nullopt;
        if (sound.isAtParty && (!from || sound.sector != m_world.party.sector))
            from = audio::Placement();
        if (!from)
            return;

        if (sound.line.options.testFlag(op::SoundOption::RandomBalance))
            from->pan = float(m_random.between(-100, 100)) / 100;
        hear(soundOf(sound), *from, mannerOf(sound.line));
    }

    void hear(const event::Blow& blow)
    {
        const auto* id = std::get_if<MonsterId>(&blow.who);
        const Monster* monster = id ? m_world.find(*id) : nullptr;

        if (blow.change > 0)
            hear("healing", m_soundPaths.placementOf(blow.sector));
        else if (blow.change < 0 && !id)
            hear("wound", audio::Placement());
        else if (blow.change < 0 && monster)
            hear(numberedSound(m_world, *m_world.kindOf(*monster), MonsterSound::BeingHit, {}), placementOf(*monster));
    }

    void hearSteps(const Monster& monster)
    {
        const auto from = placementOf(monster);
        if (const MonsterKind* kind = from ? m_world.kindOf(monster) : nullptr)
            hear(numberedSound(m_world, *kind, MonsterSound::Walking,
                               kind->traits.testFlag(Trait::Bodiless) ? "" : "prowl"),
                 from);
    }

    void hearCry(const Monster& monster) { hear(cryOf(m_world, *m_world.kindOf(monster)), placementOf(monster)); }

    std::vector<audio::Loop> loops() const
    {
        std::vector<audio::Loop> heard;
        for (const auto& [place, line] : m_world.soundLoops) {
            const QString key = QString("%1 %2 %3").arg(m_world.mapIndex).arg(place.sector.value).arg(line.file);
            if (const auto effect =
                    effectOf(line.file, m_soundPaths.placementOf(place.sector, place.direction), mannerOf(line)))
                heard.push_back({key, *effect});
        }

        std::ranges::stable_sort(heard, std::greater(),
                                 [](const audio::Loop& loop) { return loop.effect.manner.placement.volume; });
        heard.resize(std::min(heard.size(), Listener::mostLoops));
        return heard;
    }

private:
    std::optional<audio::Placement> placementOf(const Monster& monster) const
    {
        return m_soundPaths.placementOf(monster.place.sector);
    }

    std::optional<audio::SoundEffect> effectOf(const QString& name, std::optional<audio::Placement> from,
                                               audio::PlaySettings manner) const
    {
        const auto sound = from ? soundNamed(m_world.adventure, name) : std::nullopt;
        if (!sound)
            return std::nullopt;

        manner.placement = {manner.placement.volume * from->volume, from->pan};
        return audio::SoundEffect{*sound, manner};
    }

    const World& m_world;
    Random& m_random;
    SoundPaths m_soundPaths;
    std::vector<audio::SoundEffect> m_effects;
};

audio::MusicRequest musicOf(const World& world, const audio::Sound& interlude, int interludeNumber)
{
    const Playlist written = Playlist::parse(world.playlist);

    audio::MusicRequest playlist{.order = written.order, .interlude = interlude, .interludeNumber = interludeNumber};
    for (const QString& name : written.names) {
        if (const auto piece = soundNamed(world.adventure, name))
            playlist.pieces << *piece;
    }
    return playlist;
}

std::vector<MonsterId> thoseFought(const World& world)
{
    return world.fight ? fight::enemiesOf(world) : std::vector<MonsterId>();
}

} // namespace

Listener::Listener(const World& world)
    : m_tick(world.tick)
    , m_map(world.mapId())
    , m_wasOver(world.isOver())
    , m_enemies(thoseFought(world))
{}

Heard Listener::listen(const World& world, const QList<Event>& events)
{
    SoundCollector ears(world, m_random);

    for (const Event& event : events) {
        const auto* sound = std::get_if<event::SoundPlayed>(&event);
        if (sound && sound->cue != event::SoundCue::Music) {
            ears.hear(*sound);
        } else if (const auto piece = sound ? soundNamed(world.adventure, sound->line.file) : std::nullopt) {
            m_interlude = *piece;
            ++m_interludeNumber;
        } else if (const auto* blow = std::get_if<event::Blow>(&event)) {
            ears.hear(*blow);
        }
    }

    const qint64 since = std::exchange(m_tick, world.tick);
    const bool isSameMap = std::exchange(m_map, world.mapId()) == world.mapId();
    for (const Monster& monster : world.here().monsters) {
        if (isSameMap && monster.movedAt > since)
            ears.hearSteps(monster);
    }

    const std::vector<MonsterId> before = std::exchange(m_enemies, thoseFought(world));
    for (const MonsterId id : m_enemies) {
        if (const Monster* monster = world.find(id); monster && std::ranges::count(before, id) == 0)
            ears.hearCry(*monster);
    }

    if (!world.isOver())
        return {ears.effects(), ears.loops(), musicOf(world, m_interlude, m_interludeNumber)};

    if (!std::exchange(m_wasOver, true))
        ears.hear(world.alive ? "win" : "loss", audio::Placement());
    return {ears.effects()};
}

} // namespace kostka::dungeon
