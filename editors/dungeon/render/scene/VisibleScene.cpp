#include "editors/dungeon/render/scene/VisibleScene.h"

#include "libgame/dungeon/media/Figures.h"

#include <cmath>

namespace kostka::dungeon {
namespace {

/// For a picture of the author's, where a wall is 1 high.
constexpr double authoredMonsterHeight = 0.8;
constexpr double authoredItemHeight = 0.22;

/// The others are drawn from above, and lie flat where they are put down.
bool standsUpright(const QString& figure)
{
    static const QStringList upright{"shield", "armour", "helmet", "cap",  "crown",  "boots",
                                     "bread",  "apple",  "cheese", "meat", "goblet", "coins",
                                     "gem",    "chest",  "sack",   "rock", "rune",   "waterskin"};
    return upright.contains(figure) || figure.endsWith(QLatin1String("potion"));
}

void addHealthBar(std::vector<Billboard>& sprites, QPointF position, double head, double health, const Texture& blank)
{
    constexpr double width = 0.22;
    const QRectF bar(-width / 2, std::max(head - 0.035, 0.01 - wallHeight), width, 0.012);
    const QRgb colour = health > 0.5 ? 0x58c048 : health > 0.25 ? 0xe8b030 : 0xe04030;

    Billboard part{.texture = &blank, .position = position, .glows = true, .tintShare = 1};
    part.bounds = bar + (QMarginsF() + 0.004);
    part.tint = 0x181412;
    sprites.push_back(part);

    part.bounds = bar.adjusted(0, 0, -width * (1 - std::min(health, 1.0)), 0);
    part.tint = colour;
    if (health > 0)
        sprites.push_back(part);
}

} // namespace

VisibleScene::VisibleScene(const Scene& scene, TextureStore& textures)
    : m_scene(scene)
    , m_textures(textures)
    , m_dresser(scene, textures)
{
    m_standings.reserve(scene.figures.size());
    for (const Figure& figure : scene.figures)
        m_standings.push_back(standingOf(figure));
    std::ranges::stable_sort(m_standings, {}, &Standing::sector);
}

StagedSector& VisibleScene::sector(SectorId id)
{
    const auto [entry, isNew] = m_sectors.try_emplace(id.value);
    StagedSector& staged = entry->second;

    if (isNew) {
        staged.id = id;
        staged.relief = reliefOf(m_scene, id, m_dresser, m_textures);
        const Sector& sector = m_scene.map.sector(id);
        staged.cell = sector.cell;
        staged.ceiling = sector.isOutdoors() ? nullptr : &m_dresser.ceilingOf(sector);
        staged.furniture = m_dresser.furnitureIn(id);
        staged.sightings = sightingsIn(id);
    }
    return staged;
}

const SideLook& VisibleScene::side(StagedSector& sector, Direction direction)
{
    auto& look = sector.sides[size_t(direction)];
    if (!look)
        look = m_dresser.lookOf({sector.id, direction});
    return *look;
}

StagedSector* VisibleScene::beyond(StagedSector& sector, Direction direction)
{
    auto& next = sector.beyond[size_t(direction)];
    if (!next) {
        const auto exit = m_scene.map.exitOf({sector.id, direction});
        next = exit ? &this->sector(*exit) : nullptr;
    }
    return *next;
}

const Landscape* VisibleScene::landscapeAround(const StagedSector& sector, QPoint offset)
{
    constexpr size_t mostLandscapes = 6;

    const Cell eye{sector.cell.x - offset.x(), sector.cell.y - offset.y(), sector.cell.layer};
    if (m_landscapes.size() == mostLandscapes && !m_landscapes.contains(eye))
        return nullptr;
    return &m_landscapes.try_emplace(eye, m_scene, eye, m_dresser, m_textures).first->second;
}

StagedSector& VisibleScene::wilds()
{
    const auto [entry, isNew] = m_sectors.try_emplace(nowhere.value);
    StagedSector& staged = entry->second;
    if (isNew) {
        staged.relief = {
            {.ceiling = noCeiling, .top = &m_textures.ground(Look::Grass), .edge = &m_textures.wall(Look::Cave)}};
        staged.sides.fill(SideLook());
        staged.beyond.fill(nullptr);
    }
    return staged;
}

VisibleScene::Standing VisibleScene::standingOf(const Figure& figure) const
{
    Standing standing{figure.sector, figure.position, &figure};
    if (QRectF(0, 0, 1, 1).contains(figure.position) || !m_scene.map.has(figure.sector))
        return standing;

    for (const Direction direction : allDirections) {
        const QPointF step = unitStep(direction);
        const auto exit = m_scene.map.exitOf({standing.sector, direction});
        if (exit && QPointF::dotProduct(standing.position - QPointF(0.5, 0.5), step) > 0.5)
            standing = {*exit, standing.position - step, &figure};
    }
    return standing;
}

/// Empty if nobody can go that way now.
std::optional<SectorId> VisibleScene::walkedTo(Place place) const
{
    const bool isShut = m_scene.map.side(place).flags.testFlags(SideFlag::BlocksParty | SideFlag::BlocksMonsters);
    return isShut ? std::nullopt : m_scene.map.exitOf(place);
}

/// A figure near a border is seen from both sides of it, and so is not cut while it glides across.
std::vector<SpriteInSector> VisibleScene::sightingsIn(SectorId id)
{
    std::vector<SpriteInSector> sightings;
    const auto gather = [&](SectorId from, QPointF offset) {
        for (const Billboard& sprite : spritesIn(from)) {
            const QRectF reach = QRectF(0, 0, 1, 1) + (QMarginsF() + sprite.bounds.width() / 2);
            if (offset.isNull() || reach.contains(sprite.position + offset))
                sightings.push_back({&sprite, sprite.position + offset, offset.isNull()});
        }
    };

    gather(id, {});
    for (const Direction direction : allDirections) {
        const auto neighbour = walkedTo({id, direction});
        if (!neighbour)
            continue;

        gather(*neighbour, unitStep(direction));
        for (const Direction aside : {turned(direction, 1), turned(direction, -1)}) {
            if (const auto corner = walkedTo({*neighbour, aside}))
                gather(*corner, unitStep(direction) + unitStep(aside));
        }
    }
    return sightings;
}

const std::vector<Billboard>& VisibleScene::spritesIn(SectorId id)
{
    const auto [entry, isNew] = m_sprites.try_emplace(id.value);
    if (isNew) {
        for (const Standing& standing : std::ranges::equal_range(m_standings, id, {}, &Standing::sector))
            addSprites(entry->second, standing);
        if (m_scene.map.sector(id).isTeleport())
            addSparks(entry->second);
    }
    return entry->second;
}

/// From the back to the front.
void VisibleScene::addSprites(std::vector<Billboard>& sprites, const Standing& standing)
{
    const Figure& figure = *standing.figure;
    const Texture* texture = m_textures.figure(figure.picture);
    if (!texture || figure.scale <= 0)
        return;

    const OwnFigure* own = ownFigureNamed(figure.picture);
    const double ownHeight = own ? own->height : figure.facing ? authoredMonsterHeight : authoredItemHeight;
    const double time = m_scene.seconds + double(figure.tag.value_or(0) % 97);
    const double hover = own && own->hover > 0 ? own->hover + 0.025 * std::sin(3 * time) : 0;
    const double breath = own && own->group == FigureGroup::Monster ? 1 + 0.012 * std::sin(2.5 * time) : 1;

    const double headroom = m_scene.map.sector(standing.sector).isOutdoors() ? 2 : 1 - hover;
    const double side = std::min(ownHeight * figure.scale, headroom) * wallHeight;

    const bool liesFlat = figure.isPutDown && own && !standsUpright(figure.picture);
    QSizeF size = QSizeF(texture->size()).scaled(side, side, Qt::KeepAspectRatio);
    size.rheight() *= breath * figure.stature * (liesFlat ? 0.55 : 1);
    const double footing = footingAt(m_scene.map, standing.sector, standing.position);

    // It stands on what is drawn, not on the picture's margin.
    const Rows inked = texture->inkedRows();
    const double rowHeight = size.height() / texture->size().height();
    const double top = -footing - (figure.lift + hover) * wallHeight - inked.bottom * rowHeight;

    const bool glows = own && own->group == FigureGroup::Missile;
    if (!glows && (figure.lift == 0 || figure.isPutDown)) {
        const double ground = -footing - figure.lift * wallHeight;
        const double width = size.width();
        const auto opacity = float(figure.opacity);

        // A soft patch under it, and its own shape, which the party's light throws behind it.
        sprites.push_back({.texture = &m_textures.shadow(),
                           .position = standing.position,
                           .bounds = {-0.5 * width, ground - 0.11 * width, width, 0.18 * width},
                           .opacity = opacity});
        if (hover == 0) {
            const double length = (liesFlat ? 0.8 : 0.22) * size.height();
            sprites.push_back({.texture = texture,
                               .position = standing.position,
                               .bounds = {-0.46 * width, ground - length * inked.bottom / texture->size().height(),
                                          1.08 * width, length},
                               .tintShare = 1,
                               .opacity = 0.4F * opacity});
        }
    }

    // Our figures look to the left, and take on a little of the colour of the walls.
    const bool isHurt = figure.hurt > 0;
    const QPointF ahead = m_scene.camera.ahead();
    const QPointF right(-ahead.y(), ahead.x());
    const Billboard body{.texture = texture,
                         .position = standing.position,
                         .bounds = {QPointF(-size.width() / 2, top), size},
                         .isMirrored = figure.facing && QPointF::dotProduct(unitStep(*figure.facing), right) > 0.5,
                         .glows = glows,
                         .tint = isHurt ? 0xff3020 : m_dresser.masonryOf(standing.sector).meanColour() & RGB_MASK,
                         .tintShare = isHurt          ? float(0.75 * figure.hurt)
                                      : own && !glows ? 0.1F
                                                      : 0,
                         .tag = figure.tag,
                         .opacity = float(figure.opacity)};
    sprites.push_back(body);

    if (figure.health)
        addHealthBar(sprites, standing.position, top + inked.top * rowHeight, *figure.health, m_textures.blank());
}

/// They rise from a teleport in a spiral.
void VisibleScene::addSparks(std::vector<Billboard>& sprites)
{
    constexpr int count = 9;
    const Texture* spark = m_textures.figure(QStringLiteral("spark"));

    for (int i = 0; spark && i < count; ++i) {
        const double age = std::fmod(std::abs(m_scene.seconds) * 0.25 + (i + 0.5) / count, 1);
        const double angle = 2.4 * i + 3 * age;
        const double size = 0.01 + 0.4 * age * (1 - age);

        sprites.push_back({.texture = spark,
                           .position = QPointF(0.5, 0.5) + 0.25 * QPointF(std::cos(angle), std::sin(angle)),
                           .bounds = {-size / 2, -0.9 * age * wallHeight - size, size, size},
                           .glows = true});
    }
}

} // namespace kostka::dungeon
