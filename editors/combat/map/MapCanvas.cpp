#include "editors/combat/map/MapCanvas.h"

#include "editors/combat/order/OrderView.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/map/MapPlaces.h"
#include "libgame/combat/map/Tokens.h"

#include <QPainter>

namespace kostka::combat {

MapCanvas::MapCanvas(const CombatDocument& document, RunCommand run, OrderView& order)
    : m_document(document)
    , m_run(std::move(run))
    , m_order(order)
{
    setObjectName("battle-map");
    makeSpokenBoard(this, translate("MapPanel", "Battle map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
    setTool(makePointerTool);

    connect(&document, &Document::replaced, this, [this] { m_shownMap.reset(); });
    connect(&document, &Document::changed, this, &MapCanvas::showFight);
    connect(order.selectionModel(), &QItemSelectionModel::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&order, &OrderView::selectionEdited, this, &MapCanvas::followSelection);
    keepTranslated(this, [this] { showFight(); });
}

void MapCanvas::setTool(const MakeTool& makeTool)
{
    m_makeTool = makeTool;
    dropGesture();
}

void MapCanvas::dropGesture()
{
    m_tool = m_makeTool(*this);
    m_isCarrying = false;
    update();
}

void MapCanvas::setOverlay(const MapOverlay& overlay)
{
    m_overlay = overlay;
    update();
}

void MapCanvas::showFight()
{
    const std::optional<BattleMap>& map = fight().map;
    const auto identity =
        map ? std::optional(MapIdentity(map->name, map->origin, map->size, map->picture.value_or(MapPicture()).digest))
            : std::nullopt;
    const bool isNew = std::exchange(m_shownMap, identity) != identity;
    if (isNew || !map || !m_tool->outlastsChange())
        dropGesture();
    if (m_room && (isNew || !map || *m_room >= map->rooms.size()))
        selectRoom(std::nullopt);
    loadImage();
    if (!map)
        return;

    constexpr double largestScale = 160;
    setExtent(map->size, largestScale);
    m_scene.showFight(fight());
    update();

    const bool hasTurned = std::exchange(m_shownTurn, fight().acting) != fight().acting;
    if (isNew) {
        m_cursor = map->entrance;
        m_cursorOnDoor.reset();
        m_awaitsFraming = true;
        frameNewMap();
    } else if (const auto acting = fight().actingCombatant(); acting && hasTurned) {
        bringIntoView(squaresOf(fight(), *acting));
    }
}

/// A picture is shown whole, because the party has yet to be placed on it. The panel may still be finding its size, so
/// this is done again at the first painting.
void MapCanvas::frameNewMap()
{
    constexpr double leastScale = 22;
    constexpr double usualScale = 32;
    QRect party;
    for (const CombatantId id : fight().withRole(Role::PlayerCharacter))
        party |= squaresOf(fight(), id);

    if (scaleOfAll() >= leastScale || (fight().map->picture && !fight().hasStarted()))
        showAll();
    else
        centreOn(party.isNull() ? middleOfSquare(fight().map->entrance) : middleOf(party), usualScale);
}

void MapCanvas::offerImage(const MapImage& image)
{
    if (fight().map && fight().map->picture && image.isOf(*fight().map->picture)) {
        m_scene.setImage(image);
        update();
    }
}

/// Decoding cannot be stopped, so a picture that is wanted meanwhile waits for its turn.
void MapCanvas::loadImage()
{
    const MapPicture picture = fight().map ? fight().map->picture.value_or(MapPicture()) : MapPicture();
    if (!image().isOf(picture))
        m_scene.setImage({});
    if (m_decoding.isBusy() || std::exchange(m_askedPicture, picture.digest) == picture.digest ||
        picture.digest.isEmpty())
        return;

    m_decoding.start(
        [picture](const std::stop_token& /*stop*/) { return MapImage::decode(picture); },
        [this](const Result<MapImage>& decoded) {
            if (decoded)
                offerImage(*decoded);
            else
                emit problem(
                    translate("MapPanel", "The map’s picture cannot be shown. %1").arg(decoded.error().text()));
            loadImage();
        });
}

void MapCanvas::followSelection()
{
    if (const QList<CombatantId> selected = m_order.selectedCombatants();
        fight().map && selected.size() == 1 && !hasFocus())
        bringIntoView(squaresOf(fight(), selected.first()));
}

void MapCanvas::selectRoom(std::optional<qsizetype> room)
{
    if (std::exchange(m_room, room) == room)
        return;
    update();
    emit roomSelected();
}

void MapCanvas::chooseSquare(QPoint square)
{
    selectRoom(roomAt(*fight().map, square));
    if (fight().map->squares().contains(square))
        emit squareChosen(square);
}

/// A token leaves only the very edge of its square to a door.
std::optional<qsizetype> MapCanvas::doorAt(QPointF place) const
{
    constexpr double leastPixels = 5;
    double nearest = tokenAt(place) ? 0.14 : std::clamp(leastPixels / viewport().scale, 0.25, 0.45);
    std::optional<qsizetype> found;
    const QList<MapPortal>& doors = fight().map->doors;
    for (qsizetype i = 0; i < doors.size(); ++i) {
        if (const double distance = distanceTo({doors[i].line.pointAt(0.1), doors[i].line.pointAt(0.9)}, place);
            distance < nearest) {
            nearest = distance;
            found = i;
        }
    }
    return found;
}

void MapCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!fight().map) {
        painter.fillRect(rect(), palette().window());
        return;
    }
    if (std::exchange(m_awaitsFraming, false))
        frameNewMap();

    MapHighlights highlights{preview(),    m_order.selectedCombatants(), m_room,
                             std::nullopt, m_tool->showsWalls(),         m_overlay};
    if (hasFocus() && m_usesKeyboard) {
        const bool isInMiddle = placeOfCursor() == middleOfSquare(squareAt(placeOfCursor()));
        highlights.cursor = QRectF({}, QSizeF(1, 1) * (isInMiddle ? 1 : 0.45));
        highlights.cursor->moveCenter(placeOfCursor());
    }
    m_scene.paint(painter, viewport(), size(), palette(), highlights);
}

} // namespace kostka::combat
