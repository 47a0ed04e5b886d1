#include "editors/dungeon/play/sheets/BookView.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/play/frame/GameWidgets.h"
#include "editors/dungeon/play/frame/Skin.h"
#include "editors/dungeon/render/scene/FigurePicture.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTextLayout>
#include <QToolButton>

namespace kostka::dungeon {

namespace {

constexpr QColor coverLeather(0x4e, 0x24, 0x1a);
constexpr QColor headingInk(0x7a, 0x22, 0x14);
constexpr int coverRim = 7;

/// More than any leaf holds, so that the rest of a long page need not be shaped.
constexpr qsizetype mostOnLeaf = 4000;

void paintFlourish(QPainter& painter, QPointF centre, double reach)
{
    painter.setPen(QPen(skin::brass, 1));
    painter.setBrush(skin::brass);
    for (const int way : {-1, 1})
        painter.drawLine(centre + QPointF(way * 9, 0), centre + QPointF(way * reach, 0));
    painter.drawPolygon(QPolygonF({{-4, 0}, {0, -3}, {4, 0}, {0, 3}}).translated(centre));
}

/// The shadow where two leaves meet.
void paintBookSpine(QPainter& painter, const QRect& leftPaper)
{
    constexpr int reach = 30;
    const QRect room(leftPaper.right() + 1 - reach, leftPaper.top(), 2 * reach, leftPaper.height());
    QLinearGradient shade(room.topLeft(), room.topRight());
    shade.setStops({{0, QColor(60, 35, 10, 0)},
                    {0.42, QColor(60, 35, 10, 45)},
                    {0.5, QColor(40, 20, 5, 150)},
                    {0.58, QColor(60, 35, 10, 45)},
                    {1, QColor(60, 35, 10, 0)}});
    painter.fillRect(room, shade);
}

} // namespace

ShownPage shownPage(const Adventure& adventure, const BookPage& page)
{
    return {adventure.shown(page.heading).toString(), page.picture, adventure.shown(page.words).toString()};
}

QList<ShownPage> shownPages(const Adventure& adventure, const Book& book)
{
    QList<ShownPage> pages;
    for (const BookPage& page : book.pages)
        pages << shownPage(adventure, page);
    return pages;
}

BookView::BookView()
    : m_back(makeGameControl(makeAction(this, {"previous-page", translate("DungeonTab", "Previous Page"), "step-left"},
                                        [this] { turnBack(); }),
                             Qt::ToolButtonIconOnly))
    , m_forward(makeGameControl(makeAction(this, {"next-page", translate("DungeonTab", "Next Page"), "step-right"},
                                           [this] { turnForward(); }),
                                Qt::ToolButtonIconOnly))
{
    setObjectName("book-view");
    setSpokenName(this, translate("Dungeon", "Pages"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (QWidget* button : {m_back, m_forward}) {
        button->setParent(this);
        button->hide();
    }
}

void BookView::showPages(const Adventure& adventure, const QList<ShownPage>& pages)
{
    if (pages == m_pages && adventure.assets == m_adventure.assets)
        return;

    m_adventure.assets = adventure.assets;
    m_pages = pages;
    m_leaves = {Bookmark()};
    showLeaf(0);
}

bool BookView::turnForward()
{
    const bool canTurn = hasLeaf(m_first + leavesShown());
    if (canTurn)
        showLeaf(m_first + leavesShown());
    return canTurn;
}

bool BookView::turnBack()
{
    const bool canTurn = m_first > 0;
    if (canTurn)
        showLeaf(std::max<qsizetype>(0, m_first - leavesShown()));
    return canTurn;
}

bool BookView::obey(int key)
{
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_PageUp: turnBack(); return true;
    case Qt::Key_Right:
    case Qt::Key_PageDown:
    case Qt::Key_Space: turnForward(); return true;
    default: return false;
    }
}

QSize BookView::sizeHint() const
{
    return QSize(20, 26) * fontMetrics().height();
}

QSize BookView::minimumSizeHint() const
{
    return QSize(12, 12) * fontMetrics().height();
}

void BookView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        paginateAnew();
    QWidget::changeEvent(event);
}

void BookView::mousePressEvent(QMouseEvent* event)
{
    if (event->pos().x() < width() / 2)
        turnBack();
    else
        turnForward();
}

void BookView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(QPen(coverLeather.darker(170), 1));
    painter.setBrush(coverLeather);
    painter.drawRoundedRect(QRectF(rect()) - (QMarginsF() + 0.5), 6, 6);

    for (int side = 0; side < leavesShown(); ++side) {
        paintPaper(painter, paperOf(side));
        if (!hasLeaf(m_first + side))
            continue;

        const QRect area = typeAreaOf(side);
        typeset(m_leaves.at(m_first + side), area, &painter);
        if (hasLeaf(1)) {
            painter.setFont(scaledFont(bodyFont(), 0.8));
            painter.setPen(skin::brass.darker(130));
            painter.drawText(QRect(area.bottomLeft(), QPoint(area.right(), paperOf(side).bottom())), Qt::AlignCenter,
                             QString::number(m_first + side + 1));
        }
    }
    if (leavesShown() == 2)
        paintBookSpine(painter, paperOf(0));
}

void BookView::resizeEvent(QResizeEvent* /*event*/)
{
    const QSize size = m_back->sizeHint();
    const QRect room = rect() - (QMargins() + coverRim + 5);
    m_back->setGeometry({{room.left(), room.bottom() - size.height()}, size});
    m_forward->setGeometry({{room.right() - size.width(), room.bottom() - size.height()}, size});
    paginateAnew();
}

void BookView::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends a notch in many small steps.
    m_wheelAngle += event->angleDelta().y();
    if (std::abs(m_wheelAngle) >= QWheelEvent::DefaultDeltasPerStep)
        obey(std::exchange(m_wheelAngle, 0) > 0 ? Qt::Key_Left : Qt::Key_Right);
}

int BookView::leavesShown() const
{
    return width() > height() * 3 / 2 ? 2 : 1;
}

QRect BookView::paperOf(int side) const
{
    QRect paper = rect() - (QMargins() + coverRim);
    paper.setWidth(paper.width() / leavesShown());
    return paper.translated(side * paper.width(), 0);
}

QRect BookView::typeAreaOf(int side) const
{
    const QRect paper = paperOf(side);
    const int margin = paper.width() / 12;
    return paper.adjusted(margin, paper.height() / 20, -margin, -m_back->sizeHint().height() - 8);
}

QFont BookView::bodyFont() const
{
    // The letters grow with a book that fills a large screen.
    const double usualHeight = 30.0 * fontMetrics().height();
    QFont body = titleFont(font(), 1.15 * std::max(1.0, height() / usualHeight));
    body.setBold(false);
    return body;
}

int BookView::typesetHead(const ShownPage& page, const QRect& area, QPainter* painter)
{
    const int gap = QFontMetrics(bodyFont()).height() / 2;
    int top = area.top();

    if (!page.heading.isEmpty()) {
        constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
        const QFont font = scaledFont(bodyFont(), 1.25, true);
        const QString heading = page.heading.left(mostOnLeaf);
        const int height = std::min(QFontMetrics(font).boundingRect(area, flags, heading).height(), area.height() / 3);
        if (painter) {
            painter->setFont(font);
            painter->setPen(headingInk);
            painter->drawText(QRect(area.left(), top, area.width(), height), flags, heading);
            paintFlourish(*painter, QPointF(area.center().x(), top + height + gap - 1.5), area.width() / 4.0);
        }
        top += height + 2 * gap;
    }

    if (!page.picture.isEmpty()) {
        const int height = page.words.isEmpty() ? area.bottom() - top : area.height() * 2 / 5;
        const QRect room(area.left(), top, area.width(), height);
        if (painter) {
            const double ratio = devicePixelRatioF();
            QImage& picture = m_pictures[area.left()];
            if (picture.isNull())
                picture = figurePicture(m_adventure, page.picture, room.size() * ratio);
            QRect place({}, picture.size() / ratio);
            place.moveCenter(room.center());
            painter->drawImage(place, picture);
        }
        top += height + gap;
    }
    return top - area.top();
}

BookView::Bookmark BookView::typeset(Bookmark from, const QRect& area, QPainter* painter)
{
    const ShownPage& page = m_pages.at(from.page);
    double top = from.character == 0 ? typesetHead(page, area, painter) : 0;

    QTextLayout layout(page.words.mid(from.character, mostOnLeaf).replace(u'\n', QChar::LineSeparator), bodyFont(),
                       this);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    if (const qsizetype lead = std::min(page.leadLength - from.character, mostOnLeaf); lead > 0) {
        QTextCharFormat italics;
        italics.setFontItalic(true);
        layout.setFormats({{0, int(lead), italics}});
    }

    // Each leaf takes at least one line, or a book that is too small for one would never end.
    int fitting = 0;
    qsizetype next = from.character;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(area.width());
        if (fitting > 0 && top + line.height() > area.height())
            break;
        line.setPosition({0, top});
        top += line.height() * 1.08;
        next += line.textLength();
        ++fitting;
    }
    layout.endLayout();

    if (painter) {
        painter->setPen(skin::paperInk);
        for (int line = 0; line < fitting; ++line)
            layout.lineAt(line).draw(painter, area.topLeft());
    }

    while (next < page.words.size() && page.words[next].isSpace())
        ++next;
    return next < page.words.size() ? Bookmark{from.page, next} : Bookmark{from.page + 1};
}

bool BookView::hasLeaf(qsizetype leaf)
{
    while (m_leaves.size() <= leaf && m_leaves.constLast().page < m_pages.size())
        m_leaves << typeset(m_leaves.constLast(), typeAreaOf(0), nullptr);
    return leaf < m_leaves.size() && m_leaves.at(leaf).page < m_pages.size();
}

/// The words at the top of the first leaf stay in view.
void BookView::paginateAnew()
{
    const Bookmark reading = m_leaves.at(m_first);
    m_leaves = {Bookmark()};

    qsizetype leaf = 0;
    while (hasLeaf(leaf + 1) && m_leaves.at(leaf + 1) <= reading)
        ++leaf;
    showLeaf(leaf - leaf % leavesShown());
}

void BookView::showLeaf(qsizetype leaf)
{
    m_first = leaf;
    m_pictures.clear();
    m_back->setVisible(leaf > 0);
    m_forward->setVisible(hasLeaf(leaf + leavesShown()));

    QStringList spoken;
    for (qsizetype each = leaf; each < leaf + leavesShown() && hasLeaf(each); ++each) {
        const Bookmark from = m_leaves.at(each);
        const Bookmark to = m_leaves.at(each + 1);
        const ShownPage& page = m_pages.at(from.page);
        spoken << (from.character == 0 ? page.heading : QString())
               << page.words.mid(from.character, to.page == from.page ? to.character - from.character : -1);
    }
    spoken.removeAll(QString());
    setAccessibleDescription(spoken.join(u'\n'));
    update();
}

} // namespace kostka::dungeon
