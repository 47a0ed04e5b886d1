#include "editors/dungeon/render/scene/FigurePicture.h"

#include "editors/dungeon/render/AssetPicture.h"

#include <QPainter>
#include <QSvgRenderer>

namespace kostka::dungeon {

QImage figurePicture(const Adventure& adventure, const QString& name, QSize size)
{
    if (size.isEmpty())
        return {};

    // An author's picture takes the place of ours with the same name.
    if (const Asset* asset = adventure.asset(name); asset && asset->kind == AssetKind::Picture) {
        const QImage picture = pictureOf(*asset, size);
        return picture.isNull() ? picture : picture.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    if (!ownFigureNamed(name))
        return {};

    QImage image(QSize(1, 1).scaled(size, Qt::KeepAspectRatio), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(QStringLiteral(":/dungeon/figures/%1.svg").arg(name)).render(&painter);
    return image;
}

QImage figurePicture(const Adventure& adventure, const ItemKind& kind, QSize size)
{
    return figurePicture(adventure, pictureFor(adventure, kind), size);
}

} // namespace kostka::dungeon
