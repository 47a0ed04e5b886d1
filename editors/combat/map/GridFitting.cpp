#include "editors/combat/map/GridFitting.h"

#include "editors/combat/map/ZoomedView.h"
#include "editors/combat/order/FormDialog.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QToolButton>

#include <cmath>

namespace kostka::combat {
namespace {

PictureGrid guessedGrid(QSizeF pixels, const QString& name)
{
    static const QRegularExpression size(R"((?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d))",
                                         QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& found : size.globalMatch(name)) {
        const QSizeF square(pixels.width() / std::max(1, found.captured(1).toInt()),
                            pixels.height() / std::max(1, found.captured(2).toInt()));
        if (std::abs(square.width() / square.height() - 1) < 0.02)
            return {{}, square};
    }

    constexpr int usualSquares = 30;
    return {{}, QSizeF(1, 1) * std::max(pixels.width(), pixels.height()) / usualSquares};
}

/// From two corners of one square, opposite or side by side.
Result<PictureGrid> gridOfOneSquare(QPointF one, QPointF other)
{
    const double across = std::abs(other.x() - one.x());
    const double down = std::abs(other.y() - one.y());
    const double side =
        std::min(across, down) * 2 > std::max(across, down) ? (across + down) / 2 : std::max(across, down);
    return PictureGrid::between(one, one + QPointF(side, side), 1, 1);
}

/// The longer way between the crossings measures the square best. The shorter one counts only if it is long too.
Result<PictureGrid> refinedGrid(const PictureGrid& grid, QPointF one, QPointF other)
{
    const int columns = qRound(std::abs(other.x() - one.x()) / grid.square.width());
    const int rows = qRound(std::abs(other.y() - one.y()) / grid.square.height());
    return PictureGrid::between(one, other, columns * 2 > rows ? columns : 0, rows * 2 > columns ? rows : 0);
}

/// The picture under the grid. Its places are the picture's pixels.
class GridView : public ZoomedView
{
public:
    GridView(MapImage image, std::function<void(QPointF)> onClick)
        : m_image(std::move(image))
        , m_onClick(std::move(onClick))
    {
        setObjectName("grid-picture");
        setCursor(Qt::CrossCursor);
        setMinimumSize(320, 200);
        setExtent(m_image.largest().size(), 12);
        showAll();
    }

    void showGrid(const PictureGrid& grid, const QList<QPointF>& clicks)
    {
        m_grid = grid;
        m_clicks = clicks;
        update();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        m_pressedAt = event->pos();
        ZoomedView::mousePressEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        ZoomedView::mouseReleaseEvent(event);
        if (event->button() == Qt::LeftButton &&
            (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
            m_onClick(viewport().placeAt(event->position()));
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().window().color().darker(120));
        const QRectF picture = viewport().pixelsOf(QRectF(m_image.largest().rect()));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(picture, m_image.atWidth(picture.width() * devicePixelRatioF()));

        // After the first click the lines would only hide the picture's own.
        constexpr QColor magenta(0xff, 0x20, 0xc0);
        const QRectF shown = picture & QRectF(rect());
        const QSizeF step = m_grid.square * viewport().scale;
        const QPointF first = pixelOf(m_grid.crossing) - shown.topLeft();
        if (m_clicks.size() != 1 && std::min(step.width(), step.height()) >= 3) {
            painter.setPen(magenta);
            for (int i = -int(std::floor(first.x() / step.width())); first.x() + i * step.width() <= shown.width(); ++i)
                painter.drawLine(
                    QLineF(shown.topLeft(), shown.bottomLeft()).translated(first.x() + i * step.width(), 0));
            for (int i = -int(std::floor(first.y() / step.height())); first.y() + i * step.height() <= shown.height();
                 ++i)
                painter.drawLine(
                    QLineF(shown.topLeft(), shown.topRight()).translated(0, first.y() + i * step.height()));
        }

        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(magenta);
        for (const QPointF click : std::as_const(m_clicks))
            painter.drawEllipse(pixelOf(click), 4, 4);
    }

private:
    MapImage m_image;
    std::function<void(QPointF)> m_onClick;
    PictureGrid m_grid;
    QList<QPointF> m_clicks;
    QPoint m_pressedAt;
};

/// Two clicks give one square. Each further click lies a whole number of those from the first, and so makes it exact.
class GridForm : public QWidget
{
public:
    GridForm(const MapImage& image, const QString& name)
        : m_pixels(image.largest().size())
        , m_grid(guessedGrid(m_pixels, name))
        , m_view(new GridView(image, [this](QPointF place) { takeClick(place); }))
        , m_hint(makeHeading())
    {
        m_hint->setObjectName("grid-hint");
        m_hint->setWordWrap(true);

        auto* top = new QHBoxLayout;
        top->addWidget(m_hint, 1);
        top->addWidget(
            makeButton(makeAction(this, {"grid-again", translate("MapPanel", "Click Anew"), "start-again"}, [this] {
                m_clicks.clear();
                showGrid();
            })));
        top->addWidget(makeButton(
            makeAction(this,
                       {"grid-zoom-out", translate("MapPanel", "Zoom Out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus}},
                       [this] { m_view->zoomBy(0.5); }),
            Qt::ToolButtonIconOnly));
        top->addWidget(makeButton(makeAction(this,
                                             {"grid-zoom-in",
                                              translate("MapPanel", "Zoom In"),
                                              "zoom-in",
                                              {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
                                             [this] { m_view->zoomBy(2); }),
                                  Qt::ToolButtonIconOnly));

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(top);
        layout->addWidget(m_view, 1);
        layout->addLayout(makeFigures());
        showGrid();
    }

    const PictureGrid& grid() const { return m_grid; }
    QWidget* firstField() const { return m_columns; }
    QSize sizeHint() const override { return {900, 540}; }

private:
    QLayout* makeFigures()
    {
        auto* row = new QHBoxLayout;
        const auto add = [&](const char* name, const Text& text, double least, double most,
                             const std::function<void(double)>& take) {
            auto* field = new QDoubleSpinBox;
            field->setObjectName(name);
            field->setRange(least, most);
            field->setKeyboardTracking(false);
            QLabel* label = makeLabel(text);
            label->setBuddy(field);
            row->addWidget(label);
            row->addWidget(field);
            row->addStretch();
            connect(field, &QDoubleSpinBox::valueChanged, this, [this, take](double value) {
                take(value);
                m_clicks.clear();
                showGrid();
            });
            return field;
        };

        // Squares are square until the rows are typed too.
        m_columns = add("grid-columns", translate("MapPanel", "Squares across"), 1, FogMask::mostSquaresAcross,
                        [this](double count) { m_grid.square = QSizeF(1, 1) * m_pixels.width() / count; });
        m_rows = add("grid-rows", translate("MapPanel", "Squares down"), 1, FogMask::mostSquaresAcross,
                     [this](double count) { m_grid.square.setHeight(m_pixels.height() / count); });
        m_left = add("grid-left", translate("MapPanel", "Left margin, pixels"), 0, m_pixels.width(),
                     [this](double margin) { m_grid.crossing.setX(margin); });
        m_top = add("grid-top", translate("MapPanel", "Top margin, pixels"), 0, m_pixels.height(),
                    [this](double margin) { m_grid.crossing.setY(margin); });
        return row;
    }

    void takeClick(QPointF place)
    {
        if (!QRectF({}, m_pixels).adjusted(-2, -2, 2, 2).contains(place))
            return;
        if (m_clicks.isEmpty()) {
            m_clicks << place;
        } else if (const auto grid = m_clicks.size() == 1 ? gridOfOneSquare(m_clicks.first(), place)
                                                          : refinedGrid(m_grid, m_clicks.first(), place)) {
            m_clicks << place;
            m_grid = *grid;
        }
        showGrid();
    }

    void showGrid()
    {
        const auto inFirstSquare = [](double crossing, double square) {
            return crossing - square * std::floor(crossing / square);
        };
        m_grid.crossing = {inFirstSquare(m_grid.crossing.x(), m_grid.square.width()),
                           inFirstSquare(m_grid.crossing.y(), m_grid.square.height())};
        for (const auto& [field, value] : {std::pair{m_columns, m_pixels.width() / m_grid.square.width()},
                                           {m_rows, m_pixels.height() / m_grid.square.height()},
                                           {m_left, m_grid.crossing.x()},
                                           {m_top, m_grid.crossing.y()}}) {
            const QSignalBlocker quiet(field);
            field->setValue(value);
        }

        m_hint->setText(
            (m_clicks.isEmpty()
                 ? translate("MapPanel",
                             "If the lines do not fit, click a corner of one square in the picture. The wheel zooms.")
             : m_clicks.size() == 1
                 ? translate("MapPanel", "Now click the opposite corner of that square.")
                 : translate(
                       "MapPanel",
                       "Where the lines begin to drift, click a true crossing. Repeat further out until they fit."))
                .toString());
        m_view->showGrid(m_grid, m_clicks);
    }

    QSizeF m_pixels;
    PictureGrid m_grid;
    QList<QPointF> m_clicks;
    GridView* m_view;
    QLabel* m_hint;
    QDoubleSpinBox* m_columns = nullptr;
    QDoubleSpinBox* m_rows = nullptr;
    QDoubleSpinBox* m_left = nullptr;
    QDoubleSpinBox* m_top = nullptr;
};

} // namespace

void askForGrid(QWidget* parent, const MapImage& image, const QString& name,
                const std::function<bool(const PictureGrid&)>& accept)
{
    auto* form = new GridForm(image, name);
    openFormDialog(parent, translate("MapPanel", "Fit the Grid").toString(), form,
                   [form, accept] { return accept(form->grid()); });
    form->firstField()->setFocus();
}

} // namespace kostka::combat
