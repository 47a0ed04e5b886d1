#include "editors/common/Art.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace kostka {
namespace {

/// Qt's SVG renderer cannot be told what `currentColor` is, so the colour is written into the text.
QPixmap renderSvg(const QString& path, int width, const QColor& currentColor = Qt::black)
{
    const QString key = QString("%1 %2 %3").arg(path, QString::number(width), currentColor.name());
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;

    QFile file(path);
    if (width < 1 || !file.open(QIODevice::ReadOnly))
        return {};

    QSvgRenderer renderer(file.readAll().replace("currentColor", currentColor.name().toLatin1()));
    const QSizeF size = renderer.viewBoxF().size();
    pixmap = QPixmap(width, qRound(width * size.height() / size.width()));
    pixmap.fill(Qt::transparent);

    QPainter painter(&pixmap);
    renderer.render(&painter);
    painter.end();

    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class ThemedIconEngine : public QIconEngine
{
public:
    explicit ThemedIconEngine(QString path)
        : m_path(std::move(path))
    {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_path); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const auto role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        return renderSvg(m_path, std::min(size.width(), size.height()), QGuiApplication::palette().color(group, role));
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString m_path;
};

} // namespace

QIcon icon(const QString& name)
{
    return QIcon(new ThemedIconEngine(QString(":/icons/%1.svg").arg(name)));
}

QPixmap svgPicture(const QString& path, double width, double pixelRatio)
{
    QPixmap pixmap = renderSvg(path, qRound(width * pixelRatio));
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

} // namespace kostka
