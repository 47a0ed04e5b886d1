#include "editors/combat/PlayerWindow.h"

#include "editors/combat/bestiary/PortraitArt.h"
#include "editors/combat/map/PlayersMapView.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/combat/rules/Conditions.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace kostka::combat {
namespace {

constexpr QColor backdrop(0x16, 0x1a, 0x20);
constexpr QColor lettering(0xf0, 0xf2, 0xf4);
constexpr QColor turnGold(0xf2, 0xb1, 0x2c);

/// More would make the type too small to read across a table.
constexpr qsizetype mostPlayerRows = 10;

/// Beside the characters, however many those are.
constexpr qsizetype leastMonsterRows = 3;

QColor colourOf(Health health)
{
    switch (health) {
    case Health::Unhurt: return {0x6f, 0xd0, 0x8c};
    case Health::Hurt: return {0xc9, 0xdc, 0x6a};
    case Health::Bloodied: return {0xf2, 0xa5, 0x3c};
    case Health::Critical:
    case Health::Dying: return {0xff, 0x6f, 0x61};
    default: return {0x92, 0x9a, 0xa3};
    }
}

/// How much of a row's width the names get. Long ones take room from the effects, and more while there are none.
double shareOfNames(const QList<PlayerView::Row>& rows)
{
    constexpr double least = 0.4;
    constexpr double perLetter = 0.024;

    qsizetype letters = 0;
    bool hasNotes = false;
    for (const PlayerView::Row& row : rows) {
        letters = std::max(letters, row.name.size());
        hasNotes = hasNotes || row.isDelaying || !row.effects.isEmpty();
    }
    return std::clamp(double(letters) * perLetter, least, hasNotes ? 0.48 : 0.72);
}

/// As tall as `share` of the area, or smaller if it would not fit.
void paintFitted(QPainter& painter, const QRect& area, double share, Qt::Alignment alignment, const QString& text,
                 bool bold)
{
    QFont font = painter.font();
    font.setBold(bold);
    font.setPixelSize(std::max(1, int(area.height() * share)));

    constexpr double smallest = 0.55;
    const double room = 0.97 * area.width() / std::max(1, QFontMetrics(font).horizontalAdvance(text));
    font.setPixelSize(std::max(1, int(font.pixelSize() * std::clamp(room, smallest, 1.0))));

    painter.setFont(font);
    painter.drawText(area, int(alignment | Qt::AlignVCenter),
                     room >= smallest ? text : painter.fontMetrics().elidedText(text, Qt::ElideMiddle, area.width()));
}

} // namespace

PlayerWindow::PlayerWindow(const CombatDocument& document, QWidget* parent)
    : QWidget(parent, Qt::Window)
    , m_document(document)
    , m_map(new PlayersMapView(this))
{
    setObjectName("player-window");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_map->hide();
    setMinimumSize(320, 200);
    resize(document.fight().map ? QSize(1000, 560).boundedTo(screen()->availableSize()) : QSize(800, 480));

    connect(&document, &Document::changed, this, &PlayerWindow::refresh);
    keepTranslated(this, [this] { setWindowTitle(tr("Players (F11 for the full screen)")); });
}

void PlayerWindow::present()
{
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(parentWidget()->screen());

    if (others.isEmpty()) {
        show();
        return;
    }
    setGeometry(others.first()->geometry());
    showFullScreen();
}

void PlayerWindow::resizeEvent(QResizeEvent* /*event*/)
{
    placeMap();
}

void PlayerWindow::placeMap()
{
    m_map->setVisible(m_view.map.has_value());
    m_map->setGeometry(0, 0, areaOfOrder().left(), height());
    m_map->showView(m_view);

    update();
}

QRect PlayerWindow::areaOfOrder() const
{
    if (!m_view.map)
        return rect();
    return rect().adjusted(m_view.rows.isEmpty() ? width() : width() * 3 / 5, 0, 0, 0);
}

void PlayerWindow::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void PlayerWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_F11 || (event->key() == Qt::Key_Escape && isFullScreen()))
        setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void PlayerWindow::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void PlayerWindow::refresh()
{
    if (!isVisible())
        return;

    if (const PlayerView view = PlayerView::of(m_document.fight()); std::exchange(m_view, view) != view)
        placeMap();
}

QList<PlayerView::Row> PlayerWindow::shownRows() const
{
    using Row = PlayerView::Row;

    QList<Row> rows = m_view.rows;
    if (rows.size() > mostPlayerRows)
        rows.removeIf([](const Row& row) { return row.health == Health::Down && !row.isActing; });

    const qsizetype acting = std::ranges::find_if(rows, &Row::isActing) - rows.begin();
    qsizetype room =
        std::max(leastMonsterRows, mostPlayerRows - std::ranges::count(rows, CombatSide::Party, &Row::side));

    QList<bool> isShown(rows.size());
    for (qsizetype step = 0; step < rows.size(); ++step) {
        const qsizetype i = (acting + step) % rows.size();
        isShown[i] = rows[i].side == CombatSide::Party || room-- > 0;
    }

    QList<Row> shown;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (isShown[i])
            shown << rows[i];
    }
    return shown;
}

void PlayerWindow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), backdrop);

    const QRect area = areaOfOrder();
    if (area.isEmpty())
        return;
    painter.translate(area.topLeft());

    const QList<PlayerView::Row> rows = shownRows();
    const auto standing = [](const QList<PlayerView::Row>& all) {
        return all.size() - std::ranges::count(all, Health::Down, &PlayerView::Row::health);
    };
    const bool isCut = standing(rows) < standing(m_view.rows);

    // Beside a map the rows are narrow, and so must be lower.
    const qsizetype count = rows.size();
    const int rowHeight = std::min(int(height() / (double(std::max<qsizetype>(count, 5)) + 1.4)), area.width() / 9);
    const int margin = rowHeight / 3;
    const QRect heading(margin, 0, area.width() - 2 * margin, rowHeight * 5 / 4);

    const qsizetype acting = std::ranges::find_if(rows, &PlayerView::Row::isActing) - rows.begin();
    const QString actor = acting < rows.size() ? m_view.acting : effectTitle(m_view.acting).toString();
    const QString round = m_view.round == 0 ? tr("Before the fight") : tr("Round %1").arg(m_view.round);
    painter.setPen(turnGold);
    paintFitted(painter, heading.adjusted(0, 0, isCut ? -2 * rowHeight : 0, 0), 0.55, Qt::AlignLeft,
                m_view.acting.isEmpty() ? round : tr("Round %1: %2").arg(QString::number(m_view.round), actor), true);

    if (isCut)
        paintFitted(painter, heading, 0.4, Qt::AlignRight,
                    QString("%1 / %2").arg(standing(rows)).arg(standing(m_view.rows)), false);

    const double nameShare = shareOfNames(rows);

    for (int i = 0; i < count; ++i)
        paintRow(painter, {margin, rowHeight * 5 / 4 + i * rowHeight, area.width() - 2 * margin, rowHeight * 9 / 10},
                 rows[i], nameShare);
}

void PlayerWindow::paintRow(QPainter& painter, const QRect& area, const PlayerView::Row& row, double nameShare) const
{
    const double notesFrom = nameShare + 0.24;
    const int gap = area.height() / 3;
    const auto part = [&](double from, double to) {
        return QRect(area.left() + int(area.width() * from) + gap, area.top(), int(area.width() * (to - from)) - gap,
                     area.height());
    };

    painter.fillRect(area, row.isActing ? QColor(0x54, 0x40, 0x16) : QColor(0x23, 0x29, 0x31));
    if (row.isActing)
        painter.fillRect(area.left(), area.top(), gap / 2, area.height(), turnGold);

    const bool isOut = row.health == Health::Down || row.health == Health::Dead;
    painter.setPen(isOut ? colourOf(row.health) : lettering);
    const int token = area.height() * 92 / 100;
    painter.drawPixmap(area.left() + gap * 3 / 4, area.top() + (area.height() - token) / 2,
                       tokenOf(row.portrait, token, devicePixelRatioF(), row.side != CombatSide::Enemy, isOut));
    paintFitted(painter, part(0, nameShare).adjusted(token, 0, 0, 0), 0.56, Qt::AlignLeft, row.name, row.isActing);

    painter.setPen(colourOf(row.health));
    paintFitted(painter, part(nameShare, notesFrom), 0.46, Qt::AlignLeft, healthTextOf(row).toString(), true);

    QStringList notes = row.isDelaying ? QStringList{tr("Delaying")} : QStringList();
    for (const QString& effect : row.effects)
        notes << effectTitle(effect).toString();
    painter.setPen(QColor(0xb9, 0xc8, 0xf0));
    if (notes.size() < 3) {
        paintFitted(painter, part(notesFrom, 0.99), 0.42, Qt::AlignLeft, notes.join(", "), false);
        return;
    }

    const QRect upper = part(notesFrom, 0.99).adjusted(0, 0, 0, -area.height() / 2);
    const qsizetype half = (notes.size() + 1) / 2;
    paintFitted(painter, upper, 0.74, Qt::AlignLeft, notes.first(half).join(", ") + u',', false);
    paintFitted(painter, upper.translated(0, upper.height()), 0.74, Qt::AlignLeft, notes.sliced(half).join(", "),
                false);
}

} // namespace kostka::combat
