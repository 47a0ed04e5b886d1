#include "editors/combat/phones/QrCodeView.h"

#include "editors/combat/map/render/PlayersGround.h"
#include "editors/combat/phones/server/QrCode.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/core/Text.h"

#include <QEvent>
#include <QPainter>
#include <algorithm>

namespace kostka::combat {

QrCodeView::QrCodeView(QWidget* covered)
    : QWidget(covered)
    , m_covers(covered != nullptr)
{
    keepTranslated(this, [this] { setAccessibleName(translate("Phones", "The address as a QR code").toString()); });
    if (covered) {
        covered->installEventFilter(this);
        setGeometry(covered->rect());
    }
}

void QrCodeView::setText(const QString& text)
{
    m_code = text.isEmpty() ? QImage() : qrCodeOf(text);
    update();
}

bool QrCodeView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void QrCodeView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRect area = rect();
    if (m_covers) {
        const QRect caption(0, 0, width(), height() / 7);
        QFont font = painter.font();
        font.setPixelSize(std::max(1, std::min(caption.height() / 3, width() / 36)));
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.fillRect(area, unknownGround);
        painter.drawText(caption, Qt::AlignCenter,
                         translate("Phones", "Scan this with your phone’s camera.").toString());
        area.adjust(0, caption.height(), 0, -caption.height() / 3);
    }
    if (m_code.isNull())
        return;

    QRect place({}, m_code.size() * std::max(1, std::min(area.width(), area.height()) / m_code.width()));
    place.moveCenter(area.center());
    painter.drawImage(place, m_code);
}

} // namespace kostka::combat
