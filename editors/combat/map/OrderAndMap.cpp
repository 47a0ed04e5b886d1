#include "editors/combat/map/OrderAndMap.h"

#include "editors/combat/actions/ActionBar.h"
#include "editors/combat/map/GridFitting.h"
#include "editors/combat/map/MapPanel.h"
#include "editors/combat/map/RoomNotes.h"
#include "editors/combat/order/OrderView.h"
#include "editors/common/FileDialogs.h"
#include "editors/common/Progress.h"
#include "editors/common/bitmaps/Bitmaps.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "libgame/core/files/Files.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QMenu>

namespace kostka::combat {
namespace {

QWidget* makeColumnOfParts(QWidget* parent)
{
    auto* column = new QWidget(parent);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    return column;
}

struct OpenedMap
{
    BattleMap map;
    MapImage image;
    bool needsGrid = false;
};

Result<OpenedMap> readMapFile(const QByteArray& bytes)
{
    const bool isPicture = isBitmap(bytes);
    if (!isPicture && !isUniversalVtt(bytes))
        return fail(
            translate("MapPanel", "This is neither a Universal VTT file nor a PNG, JPEG, WebP, BMP or GIF picture."));

    // A picture gets its true grid later.
    const Result<BattleMap> read = isPicture ? mapOfPicture(bytes, {1, 1}, {{}, {1, 1}}) : readUniversalVtt(bytes);
    return read.and_then([&](const BattleMap& map) {
        return (map.picture ? MapImage::decode(*map.picture) : MapImage()).map([&](const MapImage& image) {
            return OpenedMap{map, image, isPicture};
        });
    });
}

} // namespace

bool isMapFile(const QByteArray& bytes)
{
    return isUniversalVtt(bytes) || isBitmap(bytes);
}

QString mapFilePatterns()
{
    return QString("*.dd2vtt *.df2vtt *.uvtt ") + bitmapPatterns;
}

OrderAndMap::OrderAndMap(const CombatDocument& document, RunCommand run, QWidget* pages, OrderView& order,
                         const ActionBar& bar)
    : m_document(document)
    , m_run(std::move(run))
    , m_order(order)
    , m_bar(bar)
{
    setChildrenCollapsible(false);
    QWidget* left = makeColumnOfParts(nullptr);
    static_cast<QBoxLayout*>(left->layout())->addWidget(pages, 3);
    addWidget(left);

    m_strips = makeColumnOfParts(left);
    m_roomParts = makeColumnOfParts(left);
    m_strips->hide();
    m_roomParts->hide();
    makeMenuOfMaps();

    connect(&document, &Document::changed, this, &OrderAndMap::showFight);
    connect(&bar, &ActionBar::waitingChanged, this, &OrderAndMap::aim);
    showFight();
}

void OrderAndMap::makeMenuOfMaps()
{
    m_menu = makeMenu(this, {"maps", translate("MapPanel", "Map"), "maps"});
    const auto add = [this](const ActionSpec& spec, const std::function<void()>& work) {
        m_menu->addAction(makeAction(this, spec, work));
        return m_menu->actions().constLast();
    };

    add({"open-map", translate("MapPanel", "Open a Map or a Picture…"), "open", {Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
        [this] { askForFile(); });
    add({"blank-map", translate("MapPanel", "Blank Grid"), "room"}, [this] { useMap(BattleMap::blank({60, 40}), {}); });
    m_endOfSources = m_menu->addSeparator();
    add({"go-to-map", translate("MapPanel", "Go to the Map"), "maps", {Qt::Key_M}}, [this] { goToMap(); });
    m_hide = add({"hide-map", translate("MapPanel", "Fold the Map Away"), "close", {Qt::SHIFT | Qt::Key_M}}, [this] {
        m_isPutAway = true;
        showFight();
    });
    m_fitGrid = add({"fit-grid", translate("MapPanel", "Fit the Grid Again…")}, [this] {
        if (m_panel && !m_panel->canvas().image().isNull())
            fitGrid(*m_document.fight().map, m_panel->canvas().image(), true);
    });
    m_remove =
        add({"remove-map", translate("MapPanel", "Remove the Map"), "remove"}, [this] { m_run(Command(SetMap())); });
}

void OrderAndMap::makePanel()
{
    m_panel = new MapPanel(m_document, m_run, m_order, m_hide);
    MapCanvas* canvas = &m_panel->canvas();
    m_notes = new RoomNotes(m_document, *canvas);
    static_cast<QBoxLayout*>(widget(0)->layout())->addWidget(m_notes, 2);
    addWidget(m_panel);
    setStretchFactor(1, 1);

    m_panel->addStrip(m_strips);
    m_notes->addPart(m_roomParts);
    m_strips->show();
    m_roomParts->show();
    canvas->setOverlay(m_overlay);
    chainTabOrder(&m_order, m_panel);
    chainTabOrder(canvas, m_notes);

    connect(canvas, &MapCanvas::roomSelected, this, &OrderAndMap::roomSelected);
    connect(canvas, &MapCanvas::squareChosen, this, &OrderAndMap::squareChosen);
    connect(canvas, &MapCanvas::squareDoubleClicked, this, &OrderAndMap::squareDoubleClicked);
    connect(canvas, &MapCanvas::problem, this, &OrderAndMap::problem);
    aim();
}

void OrderAndMap::showFight()
{
    const std::optional<BattleMap>& map = m_document.fight().map;
    m_isPutAway = m_isPutAway && map;
    const bool shows = map && !m_isPutAway;
    m_hide->setEnabled(shows);
    m_remove->setEnabled(map.has_value());

    // Walls would no longer lie where the picture has them.
    m_fitGrid->setEnabled(shows && map->picture && map->walls.isEmpty() && map->doors.isEmpty());
    if (std::exchange(m_showsMap, shows) == shows)
        return;

    if (!m_panel)
        makePanel();
    if (!shows && m_panel->isAncestorOf(window()->focusWidget()))
        m_order.setFocus();
    m_panel->canvas().selectRoom(std::nullopt);
    m_panel->setVisible(shows);
    m_order.setNarrow(shows);
    emit showsMapChanged();
    if (shows)
        setSizes({m_order.narrowWidth(), std::max(1, width() - m_order.narrowWidth())});
}

void OrderAndMap::aim()
{
    if (m_panel)
        m_panel->aim(m_bar.area(), m_bar.actor());
}

void OrderAndMap::goToMap()
{
    if (!m_document.fight().map) {
        m_menu->popup(mapToGlobal(rect().center()));
        m_menu->setActiveAction(m_menu->actions().constFirst());
        return;
    }
    m_isPutAway = false;
    showFight();
    m_panel->canvas().enterByKeyboard();
}

void OrderAndMap::askForFile()
{
    QStringList patterns{mapFilePatterns()};
    for (const auto& kind : std::as_const(m_fileKinds))
        patterns << kind.first;

    askForFiles(this, translate("MapPanel", "Battle maps"), patterns.join(u' '), [this](const QString& path) {
        // The file dialog is gone by the time that reading shows its own.
        QMetaObject::invokeMethod(
            this,
            [this, path] {
                if (const Result<> opened = openMap(path); !opened)
                    emit problem(opened.error().text());
            },
            Qt::QueuedConnection);
    });
}

Result<> OrderAndMap::openMap(const QString& path)
{
    Result<OpenedMap> opened;
    bool isOfOtherKind = false;
    const auto read = [&](const std::stop_token& /*stop*/) {
        opened = parseFile(path, [&](const QByteArray& bytes) {
            isOfOtherKind = !isMapFile(bytes);
            return readMapFile(bytes);
        });
    };
    if (!runWithProgress(this, translate("MapPanel", "Reading the map…"), read))
        return {};

    for (const auto& [patterns, open] : std::as_const(m_fileKinds)) {
        if (isOfOtherKind && QDir::match(patterns, QFileInfo(path).fileName()))
            return open(path);
    }
    return opened.map([&](OpenedMap& each) {
        each.map.name = QFileInfo(path).completeBaseName();
        if (each.needsGrid)
            fitGrid(each.map, each.image, false);
        else
            useMap(each.map, each.image);
    });
}

bool OrderAndMap::useMap(const BattleMap& map, const MapImage& image, bool keepsTokens)
{
    m_isPutAway = false;
    if (!m_run(Command(SetMap{map, keepsTokens})))
        return false;
    showFight();
    m_panel->canvas().offerImage(image);
    return true;
}

/// A map that is on the table keeps its fog, its notes and its tokens.
void OrderAndMap::fitGrid(const BattleMap& map, const MapImage& image, bool isOnTable)
{
    askForGrid(this, image, map.name, [=, this](const PictureGrid& grid) {
        const Result<BattleMap> fitted = mapOfPicture(map.picture->bytes, image.largest().size(), grid);
        if (!fitted) {
            emit problem(fitted.error().text());
            return false;
        }

        BattleMap next = map;
        next.size = fitted->size;
        next.entrance = fitted->entrance;
        next.picture = fitted->picture;
        return useMap(next, image, isOnTable);
    });
}

void OrderAndMap::addSource(QAction* action)
{
    m_menu->insertAction(m_endOfSources, action);
}

void OrderAndMap::addFileKind(const QString& patterns, const OpenFile& open)
{
    m_fileKinds.append({patterns, open});
}

void OrderAndMap::addStrip(QWidget* strip)
{
    m_strips->layout()->addWidget(strip);
}

void OrderAndMap::addToRoomNotes(QWidget* part)
{
    m_roomParts->layout()->addWidget(part);
}

void OrderAndMap::setOverlay(const MapOverlay& overlay)
{
    m_overlay = overlay;
    if (m_panel)
        m_panel->canvas().setOverlay(overlay);
}

std::optional<qsizetype> OrderAndMap::selectedRoom() const
{
    return m_panel ? m_panel->canvas().selectedRoom() : std::nullopt;
}

void OrderAndMap::selectRoom(std::optional<qsizetype> room)
{
    if (!m_showsMap || (room && (*room < 0 || *room >= m_document.fight().map->rooms.size())))
        return;
    m_panel->canvas().selectRoom(room);
    if (room)
        showSquare(squareAt(m_document.fight().map->rooms[*room].label));
}

void OrderAndMap::showSquare(QPoint square)
{
    if (m_showsMap)
        m_panel->canvas().bringIntoView(QRect(square, square).adjusted(-1, -1, 1, 1));
}

} // namespace kostka::combat
