#include "editors/combat/bestiary/PortraitArt.h"

#include "editors/combat/map/render/PortraitImage.h"
#include "editors/common/FileDialogs.h"
#include "editors/common/OwnPicture.h"
#include "editors/common/bitmaps/Bitmaps.h"

#include <QPixmapCache>

namespace kostka::combat {

QPixmap tokenOf(const Portrait& portrait, int width, double pixelRatio, bool isOfParty, bool isFaded)
{
    const int pixels = std::max(1, qRound(width * pixelRatio));
    const QString key = QString("token %1 %2 %3 %4 %5")
                            .arg(portrait.emblem)
                            .arg(qHash(portrait.picture))
                            .arg(pixels)
                            .arg(int(isOfParty))
                            .arg(int(isFaded));

    QPixmap token;
    if (!QPixmapCache::find(key, &token)) {
        token = QPixmap::fromImage(portraitImage(portrait, pixels, isOfParty, isFaded));
        QPixmapCache::insert(key, token);
    }
    token.setDevicePixelRatio(pixelRatio);
    return token;
}

void askForPortrait(QWidget* parent, const std::function<void(const Result<QByteArray>&)>& take)
{
    askForFiles(parent, translate("Bestiary", "Pictures"), bitmapPatterns, [=](const QString& path) {
        if (const auto picture = loadOwnPicture(parent, path, Portrait::mostPixelsAcross))
            take(*picture);
    });
}

} // namespace kostka::combat
