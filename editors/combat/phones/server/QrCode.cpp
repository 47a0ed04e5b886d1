#include "editors/combat/phones/server/QrCode.h"

#include <qrcodegen.hpp>

namespace kostka::combat {

QImage qrCodeOf(const QString& text)
{
    constexpr int margin = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    QImage image(code.getSize() + 2 * margin, code.getSize() + 2 * margin, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y, code.getModule(x - margin, y - margin) ? Qt::black : Qt::white);
    }
    return image;
}

} // namespace kostka::combat
