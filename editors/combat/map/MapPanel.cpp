#include "editors/combat/map/MapPanel.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

#include <array>

namespace kostka::combat {
namespace {

constexpr std::array offeredShapes{AreaShape::Sphere, AreaShape::Cone, AreaShape::Line, AreaShape::Cube};
constexpr std::array penColours{QColor(0x2b, 0x24, 0x1e), QColor(0xc6, 0x32, 0x28), QColor(0x24, 0x6c, 0xc0),
                                QColor(0x2c, 0x8a, 0x46), QColor(0xff, 0xff, 0xff)};

QToolButton* makeFlatButton(QAction* action)
{
    QToolButton* button = makeButton(action, Qt::ToolButtonIconOnly);
    button->setAutoRaise(true);
    return button;
}

} // namespace

MapPanel::MapPanel(const CombatDocument& document, RunCommand run, OrderView& order, QAction* hide)
    : m_canvas(new MapCanvas(document, std::move(run), order))
    , m_rows(new QVBoxLayout(this))
    , m_tools(new QActionGroup(this))
    , m_shape(makeComboBox("area-shape"))
    , m_size(makeSpinBox("area-size", feetPerSquare, BattleMap::longestSight * feetPerSquare, 20))
    , m_fogShape(makeComboBox("fog-shape"))
    , m_colour(makeComboBox("pen-colour"))
    , m_doorKind(makeComboBox("door-kind"))
    , m_hint(makeLabel())
{
    setObjectName("map-panel");
    m_rows->setContentsMargins({});
    m_rows->setSpacing(2);
    m_rows->addLayout(makeTopRow(hide));

    auto* middle = new QHBoxLayout;
    m_rows->addLayout(middle, 1);
    middle->addLayout(makeTools());
    middle->addWidget(m_canvas, 1);

    connect(m_canvas, &MapCanvas::toolLeft, this, [this] { choose(Pointer); });
    connect(m_canvas, &MapCanvas::roomAdded, this, [this] { choose(Pointer); });
    keepTranslated(this, [this] { retranslate(); });
    choose(Pointer);
}

void MapPanel::addStrip(QWidget* strip)
{
    m_rows->insertWidget(0, strip);
}

QLayout* MapPanel::makeTools()
{
    const std::array<ActionSpec, Room + 1> specs{{
        {"map-pointer", translate("MapPanel", "Select and Move"), "select", {Qt::Key_Q}},
        {"map-area", translate("MapPanel", "Area of Effect"), "area", {Qt::Key_X}},
        {"map-reveal", translate("MapPanel", "Reveal"), "reveal", {Qt::Key_U}},
        {"map-cover", translate("MapPanel", "Cover with Fog"), "hidden", {Qt::Key_H}},
        {"map-pen", translate("MapPanel", "Sketch"), "draw", {Qt::Key_P}},
        {"map-wall", translate("MapPanel", "Wall"), "wall", {Qt::Key_W}},
        {"map-door", translate("MapPanel", "Door"), "door", {Qt::Key_O}},
        {"map-eraser", translate("MapPanel", "Erase"), "erase", {Qt::Key_E}},
        {"map-room", translate("MapPanel", "Room or Note"), "room", {Qt::Key_K}},
    }};

    // When bars below take the height, the buttons shrink rather than make the window grow.
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    for (size_t kind = 0; kind < specs.size(); ++kind) {
        QAction* tool = m_tools->addAction(makeAction(this, specs[kind], [this, kind] {
            choose(Kind(kind));
            m_canvas->setFocus();
        }));
        tool->setCheckable(true);
        QToolButton* button = makeFlatButton(tool);
        button->setMinimumHeight(14);
        column->addWidget(button);
    }
    column->addStretch();
    return column;
}

QLayout* MapPanel::makeTopRow(QAction* hide)
{
    setSpokenName(m_shape, translate("MapPanel", "Shape"));
    setSpokenName(m_size, translate("MapPanel", "Radius or length"));
    setSpokenName(m_fogShape, translate("MapPanel", "Shape"));
    setSpokenName(m_colour, translate("MapPanel", "Colour"));
    setSpokenName(m_doorKind, translate("MapPanel", "Kind of door"));
    m_size->setSingleStep(feetPerSquare);
    m_hint->setObjectName("map-hint");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->installEventFilter(this);
    connect(&m_canvas->document(), &Document::changed, this, &MapPanel::showHint);

    auto* row = new QHBoxLayout;
    row->addWidget(makeMenuButton(makeFogMenu()));
    for (QComboBox* option : {m_shape, m_fogShape, m_colour, m_doorKind}) {
        option->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        option->setMinimumWidth(8 * fontMetrics().averageCharWidth());
        row->addWidget(option);
        connect(option, &QComboBox::activated, this, &MapPanel::useTool);
    }
    connect(m_size, &QSpinBox::valueChanged, this, &MapPanel::useTool);
    row->addWidget(m_size);
    row->addSpacing(4);
    row->addWidget(m_hint, 1);

    const std::array zooms{
        makeAction(this, {"map-zoom-out", translate("MapPanel", "Zoom Out"), "zoom-out", {Qt::Key_Minus}},
                   [this] { m_canvas->zoomBy(1 / ZoomedView::zoomStep); }),
        makeAction(this, {"map-zoom-in", translate("MapPanel", "Zoom In"), "zoom-in", {Qt::Key_Plus, Qt::Key_Equal}},
                   [this] { m_canvas->zoomBy(ZoomedView::zoomStep); }),
        makeAction(this, {"map-zoom-all", translate("MapPanel", "The Whole Map"), "zoom-fit", {Qt::Key_Home}},
                   [this] { m_canvas->showAll(); }),
    };
    for (QAction* zoom : zooms) {
        zoom->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(zoom);
        row->addWidget(makeFlatButton(zoom));
    }
    row->addWidget(makeFlatButton(hide));
    return row;
}

QMenu* MapPanel::makeFogMenu()
{
    QMenu* menu = makeMenu(this, {"map-fog", translate("MapPanel", "Fog"), "fog"});
    const auto map = [this] { return m_canvas->fight().map.value_or(BattleMap()); };
    const auto add = [&](const QString& name, const Text& text, const std::function<Command()>& command,
                         const std::function<bool()>& isOn = {}) {
        QAction* action = makeAction(this, {name, text}, [this, command] { m_canvas->run(command()); });
        menu->addAction(action);
        action->setCheckable(bool(isOn));
        if (isOn)
            connect(menu, &QMenu::aboutToShow, action, [action, isOn] { action->setChecked(isOn()); });
    };
    const auto addMode = [&](const QString& name, const Text& text, FogMode mode) {
        add(name, text, [mode] { return SetFog{mode}; }, [map, mode] { return map().fog == mode; });
    };

    addMode("fog-sight", translate("MapPanel", "Follow the Characters’ Sight"), FogMode::Sight);
    addMode("fog-by-hand", translate("MapPanel", "Lift It by Hand"), FogMode::ByHand);
    addMode("fog-none", translate("MapPanel", "No Fog"), FogMode::None);
    menu->addSeparator();
    for (const int feet : {20, 30, 60, 120, 300}) {
        const int squares = feet / feetPerSquare;
        add(
            QString("fog-range-%1").arg(feet), translate("MapPanel", "They See %1 ft. Far").arg(feet),
            [squares] { return SetFog{FogMode::Sight, squares}; },
            [map, squares] { return map().fog == FogMode::Sight && map().sightRange == squares; });
    }
    menu->addSeparator();
    add("fog-reveal-all", translate("MapPanel", "Reveal Everything"),
        [map] { return PaintFog{FogMask::ofSquares(map().squares())}; });
    add("fog-forget", translate("MapPanel", "Forget What Was Seen"),
        [map] { return SetFog{.mode = map().fog == FogMode::None ? FogMode::ByHand : map().fog, .forgets = true}; });
    return menu;
}

void MapPanel::retranslate()
{
    const auto fill = [](QComboBox* option, const QList<Text>& texts) {
        QStringList entries;
        for (const Text& text : texts)
            entries << text.toString();
        setEntries(option, entries);
    };
    fill(m_shape, {translate("StatBlock", "Sphere"), translate("StatBlock", "Cone"), translate("StatBlock", "Line"),
                   translate("StatBlock", "Cube")});
    fill(m_fogShape, {translate("MapPanel", "Rectangle"), translate("MapPanel", "Brush")});
    fill(m_colour, {translate("MapPanel", "Black"), translate("MapPanel", "Red"), translate("MapPanel", "Blue"),
                    translate("MapPanel", "Green"), translate("MapPanel", "White")});
    fill(m_doorKind, {titleOf(PortalKind::Door), titleOf(PortalKind::SecretDoor), titleOf(PortalKind::Grating)});
    m_size->setSuffix(translate("MapPanel", "%1 ft.").arg(QString()).toString());
    showHint();
}

void MapPanel::aim(const std::optional<Area>& area, std::optional<CombatantId> actor)
{
    const bool wasAiming = std::exchange(m_aimed, area).has_value();
    m_actor = area ? actor : std::nullopt;
    if (area || actor || wasAiming)
        choose(area ? AreaOfEffect : Pointer);
}

void MapPanel::choose(Kind kind)
{
    m_kind = kind;
    m_tools->actions().at(kind)->setChecked(true);

    // Hidden first, so that the row is never wider than with one tool's options.
    const std::array<std::pair<QWidget*, bool>, 5> options{{{m_shape, kind == AreaOfEffect && !m_aimed},
                                                            {m_size, kind == AreaOfEffect && !m_aimed},
                                                            {m_fogShape, kind == Reveal || kind == Cover},
                                                            {m_colour, kind == Pen},
                                                            {m_doorKind, kind == Door}}};
    for (const bool shows : {false, true}) {
        for (const auto& [option, isWanted] : options) {
            if (isWanted == shows)
                option->setVisible(shows);
        }
    }
    useTool();
}

void MapPanel::useTool()
{
    m_canvas->setTool(chosenTool());
    showHint();
}

MapCanvas::MakeTool MapPanel::chosenTool() const
{
    using namespace std::placeholders;
    switch (m_kind) {
    case AreaOfEffect:
        return std::bind(makeAreaTool, _1,
                         m_aimed.value_or(Area{offeredShapes.at(m_shape->currentIndex()), m_size->value()}), m_actor);
    case Reveal:
    case Cover: return std::bind(makeFogTool, _1, m_kind == Reveal, m_fogShape->currentIndex() == 1);
    case Pen: return std::bind(makePenTool, _1, penColours.at(m_colour->currentIndex()));
    case Wall: return std::bind(makeWallTool, _1, std::optional<PortalKind>());
    case Door: return std::bind(makeWallTool, _1, std::optional(PortalKind(m_doorKind->currentIndex())));
    case Eraser: return makeEraserTool;
    case Room: return makeRoomTool;
    case Pointer: break;
    }
    return makePointerTool;
}

Text MapPanel::hint() const
{
    switch (m_kind) {
    case AreaOfEffect:
        if (m_aimed)
            return translate("MapPanel", "Click to aim the area, then press Enter.");
        return m_shape->currentIndex() == 1 || m_shape->currentIndex() == 2
                   ? translate("MapPanel", "Drag from where it starts.")
                   : translate("MapPanel", "Click its middle.");
    case Reveal:
    case Cover:
        return m_fogShape->currentIndex() == 0 ? translate("MapPanel", "Drag, or click inside a room.") : Text();
    case Wall:
    case Door: return translate("MapPanel", "Drag along it. Shift leaves the grid.");
    case Eraser: return translate("MapPanel", "Drag over a sketch, a wall or a door.");
    case Room: return translate("MapPanel", "Drag over a room, or click for a note.");
    case Pointer:
        if (const auto& map = m_canvas->fight().map; map && map->awaitsParty && map->fog == FogMode::Sight)
            return translate("MapPanel", "Drag a character to where the party comes in.");
        return translate("MapPanel", "Drag a token or the map. Click a door.");
    case Pen: break;
    }
    return {};
}

/// A hint that does not fit is left to the tooltip.
void MapPanel::showHint()
{
    const QString words = hint().toString();
    m_hint->setText(m_hint->fontMetrics().horizontalAdvance(words) + 4 < m_hint->width() ? words : QString());
    m_hint->setToolTip(words);
}

bool MapPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        showHint();
    return false;
}

} // namespace kostka::combat
