#include "libgame/dungeon/analysis/Checks.h"

#include "libgame/dungeon/media/Looks.h"
#include "libgame/dungeon/media/Sounds.h"

namespace kostka::dungeon::analysis {
namespace {

/// Reports each file that is named but not in the dungeon, at its first use.
class AssetUses
{
public:
    AssetUses(const Adventure& adventure, Problems& problems)
        : m_adventure(adventure)
        , m_problems(problems)
        , m_isFromSkeldal(std::ranges::any_of(adventure.maps, [](const Map& map) {
            return std::ranges::any_of(map.wallPictures,
                                       [](const WallPicture& each) { return isSkeldalPicture(each.front); });
        }))
    {}

    bool isMissingPicture(const QString& name) const
    {
        return isFileName(name) && !isSkeldalPicture(name) && !m_adventure.asset(name);
    }

    void picture(const QString& name, const Location& here)
    {
        if (isMissingPicture(name))
            report("missing-picture", translate("Dungeon", "The picture “%1” is in use, but is not in the library."),
                   name, here);
    }

    /// Skeldal's maps come without their sounds.
    void sound(const QString& name, const Location& here)
    {
        if (!m_isFromSkeldal && isFileName(name) && !m_reported.contains(name) && !soundNamed(m_adventure, name))
            report("missing-sound", translate("Dungeon", "The sound “%1” is in use, but is not in the library."), name,
                   here);
    }

    void monsterKinds(const QList<MonsterKind>& kinds, const Location& here)
    {
        for (const MonsterKind& kind : kinds) {
            for (const QString& name : kind.pictures())
                picture(name, here);
            sound(kind.cry, here);
        }
    }

private:
    /// The names of our own pictures and sounds have no extension.
    static bool isFileName(const QString& name) { return name.contains(u'.'); }

    /// One of ours stands in for it by design.
    static bool isSkeldalPicture(const QString& name) { return name.endsWith(".pcx", Qt::CaseInsensitive); }

    void report(const char* key, const Text& text, const QString& name, const Location& here)
    {
        if (!m_reported.contains(name))
            m_problems.push_back({Severity::Warning, key, here, text.arg(name)});
        m_reported << name;
    }

    const Adventure& m_adventure;
    Problems& m_problems;
    bool m_isFromSkeldal;
    QSet<QString> m_reported;
};

void checkPicturesOfMap(const Map& map, MapId id, AssetUses& uses)
{
    const auto lacksAny = [&](Domain pictures) {
        for (PictureId each(1); each.value <= pictureCount(map, pictures); ++each.value) {
            if (uses.isMissingPicture(pictureName(map, pictures, each)))
                return true;
        }
        return false;
    };
    if (!lacksAny(domain::wallPicture) && !lacksAny(domain::floorPicture) && !lacksAny(domain::ceilingPicture))
        return;

    map.forEachSector([&](SectorId each, const Sector& sector) {
        uses.picture(pictureName(map, domain::floorPicture, sector.floor), {id, each});
        uses.picture(pictureName(map, domain::ceilingPicture, sector.ceiling), {id, each});
        for (const Direction direction : allDirections) {
            const Side& side = sector.sides[size_t(direction)];
            for (const PictureId picture : {side.primary, side.secondary})
                uses.picture(pictureName(map, domain::wallPicture, picture), {id, each, direction});
        }
    });
}

} // namespace

void checkAssets(const AdventureLookup& lookup, Problems& problems)
{
    const Adventure& adventure = lookup.adventure();
    AssetUses uses(adventure, problems);

    for (const MapId id : lookup.maps()) {
        const Map& map = adventure.map(id);
        checkPicturesOfMap(map, id, uses);
        for (const QString& backdrop : map.backdrops)
            uses.picture(backdrop, {id});
        uses.monsterKinds(map.monsterKinds, {id});
        for (const QString& name : Playlist::parse(storedText(map, playlistText)).names)
            uses.sound(name, {id});
    }
    lookup.forEach<effect::PlaysSound>(
        [&](const Location& here, const effect::PlaysSound& line) { uses.sound(line.file, here); });

    lookup.forEach<effect::ShowsPicture>(
        [&](const Location& here, const effect::ShowsPicture& line) { uses.picture(line.picture, here); });
    for (const Script& script : adventure.scripts)
        uses.picture(script.portrait, {});

    uses.monsterKinds(adventure.monsterKinds, {});
    for (const Shop& shop : adventure.shops)
        uses.picture(shop.picture, {});
    for (const Book& book : adventure.books) {
        for (const BookPage& page : book.pages)
            uses.picture(page.picture, {});
    }
    for (const ItemKind& kind : adventure.itemKinds)
        uses.picture(kind.picture, {});
    for (const HeroKind& hero : adventure.heroes + adventure.companions)
        uses.picture(hero.portrait, {});
}

} // namespace kostka::dungeon::analysis
