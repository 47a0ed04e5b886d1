#pragma once

#include <QWidget>

namespace kostka::dungeon {

/// A picture that follows the pointer until the button is released, and then deletes itself. Esc calls it off.
/// It never leaves the window, so it needs none of the desktop's drag and drop.
class PictureDrag : public QWidget
{
public:
    using Painting = std::function<void(QPainter&, const QRect&)>;

    /// `source` has had the press of the button. `drop` is given the global point of the release.
    PictureDrag(QWidget& source, Painting paint, std::function<void(QPoint)> drop);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void finish();

    QWidget& m_source;
    Painting m_paint;
    std::function<void(QPoint)> m_drop;
};

} // namespace kostka::dungeon
