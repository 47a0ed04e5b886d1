#include "editors/dungeon/render/FirstPerson.h"

#include "editors/dungeon/render/scene/RayCaster.h"
#include "editors/dungeon/render/scene/Sampling.h"
#include "libgame/dungeon/media/Figures.h"

#include <QPainter>

#include <atomic>
#include <thread>

namespace kostka::dungeon {
namespace {

using TextureJobs = std::vector<std::function<void()>>;

void addSurfaceJobs(TextureJobs& jobs, const Map& map, TextureChooser& dresser, TextureStore& textures)
{
    jobs.emplace_back([&] { textures.wall(Look::Stone); });
    for (PictureId id(1); id.value <= map.wallPictures.size(); ++id.value)
        jobs.emplace_back([&, id] { dresser.wallPictured(id); });
    for (PictureId id; id.value <= map.floorPictures.size(); ++id.value)
        jobs.emplace_back([&, id] { dresser.floorOf({.floor = id}); });
    for (PictureId id; id.value <= map.ceilingPictures.size(); ++id.value)
        jobs.emplace_back([&, id] { dresser.ceilingOf({.ceiling = id}); });

    jobs.emplace_back([&] { textures.ground(Look::Planks); });
    jobs.emplace_back([&] { textures.shadow(); });
    jobs.emplace_back([&] { textures.blank(); });
    for (int feature = 0; feature <= int(FloorSurface::Pillar); ++feature)
        jobs.emplace_back([&, feature] { textures.feature(FloorSurface(feature)); });
    for (int fitting = 0; fitting <= int(Fitting::Button); ++fitting) {
        for (int frame = 0; frame < frameCountOf(Fitting(fitting)); ++frame)
            jobs.emplace_back([&, fitting, frame] { textures.fitting(Fitting(fitting), frame); });
    }
}

void addSceneryJobs(TextureJobs& jobs, const Map& map, TextureStore& textures)
{
    bool hasSky = false;
    map.forEachSector([&](SectorId /*id*/, const Sector& sector) { hasSky = hasSky || sector.isOutdoors(); });

    const bool hasFurniture = std::ranges::any_of(map.wallPictures, [](const WallPicture& picture) {
        return isFurnitureLook(lookNamed(picture.front).value_or(Look::Stone));
    });
    for (int material = 0; (hasSky || hasFurniture) && material <= int(Material::Carving); ++material)
        jobs.emplace_back([&, material] { textures.material(Material(material)); });

    if (!hasSky)
        return;

    for (const Look look : {Look::Cave, Look::Timbered})
        jobs.emplace_back([&, look] { textures.wall(look); });
    jobs.emplace_back([&] { textures.ground(Look::Grass); });

    for (int plant = 0; plant <= int(Plant::Bush); ++plant)
        jobs.emplace_back([&, plant] { textures.plant(Plant(plant)); });

    for (const Direction direction : allDirections) {
        jobs.emplace_back([&, direction] { textures.sky(map.sky, direction); });
        jobs.emplace_back([&, direction] {
            if (const QString& name = map.backdrops[size_t(direction)]; !textures.asset(name))
                textures.backdrop(backdropNamed(name), map.sky, direction);
        });
    }

    for (int verges = 0; map.floorPictures.contains(nameOf(Look::Path)) && verges < 1 << allDirections.size(); ++verges)
        jobs.emplace_back([&, verges] { textures.path(verges); });
}

void paintCloseUps(QImage& image, const Scene& scene, TextureStore& textures)
{
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);

    for (const CloseUp& closeUp : scene.closeUps) {
        const Texture* texture = textures.figure(closeUp.picture);
        if (!texture)
            continue;

        const double side = closeUp.size * image.height();
        const QSizeF size = QSizeF(texture->size()).scaled(side, side, Qt::KeepAspectRatio);
        painter.resetTransform();
        painter.translate(QRectF(image.rect()).center() + closeUp.centre * image.height());
        painter.rotate(closeUp.degrees);
        painter.setOpacity(closeUp.opacity);
        painter.drawImage(QRectF(QPointF(-size.width(), -size.height()) / 2, size), texture->picture());
    }
}

void addFigureJobs(TextureJobs& jobs, const Scene& scene, TextureStore& textures)
{
    const auto addKinds = [&](const auto& kinds) {
        for (const auto& kind : kinds)
            jobs.emplace_back([&] { textures.figure(pictureFor(scene.adventure, kind)); });
    };
    addKinds(scene.map.monsterKinds);
    addKinds(scene.adventure.monsterKinds);
    addKinds(scene.adventure.itemKinds);

    for (const auto* kinds : {&scene.map.monsterKinds, &scene.adventure.monsterKinds}) {
        for (const MonsterKind& kind : *kinds) {
            for (const QString& picture : kind.pictures())
                jobs.emplace_back([&, picture] { textures.figure(picture); });
        }
    }

    for (const Figure& figure : scene.figures)
        jobs.emplace_back([&] { textures.figure(figure.picture); });
    for (const OwnFigure& own : ownFigures()) {
        if (own.group == FigureGroup::Missile)
            jobs.emplace_back([&] { textures.figure(own.name); });
    }
}

/// Takes batches of columns until none is left, so that threads share them as they find time.
void paintColumns(const Scene& scene, QSize size, TextureStore& textures, QRgb* pixels, std::atomic<int>& nextColumn)
{
    constexpr size_t rowsAhead = 12;

    RayCaster caster(scene, size, textures);
    const auto height = size_t(size.height());
    std::vector<QRgb> columns(columnsInBatch * height);

    for (int left = 0; (left = nextColumn.fetch_add(columnsInBatch)) < size.width();) {
        const auto count = size_t(std::min(columnsInBatch, size.width() - left));
        for (size_t x = 0; x < count; ++x)
            caster.paint(left + int(x), std::span(columns).subspan(x * height, height));

        for (size_t y = 0; y < height; ++y) {
            QRgb* row = pixels + y * size_t(size.width()) + left;
            if (y + rowsAhead < height) {
                prefetch(row + rowsAhead * size_t(size.width()));
                prefetch(row + rowsAhead * size_t(size.width()) + count - 1);
            }
            for (size_t x = 0; x < count; ++x)
                row[x] = columns[x * height + y] | 0xff000000;
        }
    }
}

} // namespace

QImage renderFirstPerson(const Scene& scene, QSize size, TextureStore& textures)
{

    textures.useAssets(scene.adventure.assets);
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull() || !scene.map.has(scene.camera.sector)) {
        image.fill(Qt::black);
        return image;
    }

    textures.trim();
    {
        constexpr int leastPixelsForTwoThreads = 200'000;
        std::atomic<int> nextColumn = 0;
        const auto paint = [&, pixels = reinterpret_cast<QRgb*>(image.bits())] {
            paintColumns(scene, size, textures, pixels, nextColumn);
        };
        const std::jthread helper =
            size.width() * size.height() >= leastPixelsForTwoThreads ? std::jthread(paint) : std::jthread();
        paint();
    }

    if (!scene.closeUps.empty())
        paintCloseUps(image, scene, textures);
    return image;
}

std::optional<qint64> figureAt(const Scene& scene, QSize size, QPoint pixel, TextureStore& textures)
{
    if (!QRect({}, size).contains(pixel) || !scene.map.has(scene.camera.sector))
        return std::nullopt;

    textures.useAssets(scene.adventure.assets);
    RayCaster caster(scene, size, textures);
    std::vector<QRgb> column(size_t(size.height()));
    caster.paint(pixel.x(), column);
    return caster.tagAt(pixel.y());
}

bool prepareTextures(const Scene& scene, TextureStore& textures, QDeadlineTimer deadline)
{
    textures.useAssets(scene.adventure.assets);
    TextureChooser dresser(scene, textures);
    TextureJobs jobs;
    addSurfaceJobs(jobs, scene.map, dresser, textures);
    addSceneryJobs(jobs, scene.map, textures);
    addFigureJobs(jobs, scene, textures);

    // Stop only after a job that painted something, so that each call makes progress.
    for (const auto& job : jobs) {
        const size_t before = textures.count();
        if (!textures.isNearlyFull())
            job();
        if (textures.count() > before && deadline.hasExpired())
            return false;
    }
    return true;
}

} // namespace kostka::dungeon
