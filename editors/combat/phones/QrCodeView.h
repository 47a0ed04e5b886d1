#pragma once

#include <QImage>
#include <QWidget>

namespace kostka::combat {

/// A QR code, as large as fits with sharp modules.
class QrCodeView : public QWidget
{
    Q_OBJECT

public:
    /// With a parent, it covers all of that, and has a caption.
    explicit QrCodeView(QWidget* covered = nullptr);

    /// An empty text shows nothing.
    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QImage m_code;
    bool m_covers;
};

} // namespace kostka::combat
