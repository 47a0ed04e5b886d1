#pragma once

#include "editors/dungeon/play/LiveGame.h"

#include <QWidget>

namespace kostka::dungeon {

/// Paints the figures and pictures of a game by name. It keeps them until another game begins.
class PictureCache : public QObject
{
public:
    explicit PictureCache(const LiveGame& game);

    /// As large as fits, in the middle.
    void paint(QPainter& painter, const QRect& rect, const QString& name);

    void paint(QPainter& painter, const QRect& rect, ItemId item);

    /// In a frame. Of one of our tall figures it shows the head and shoulders.
    void paintPortrait(QPainter& painter, const QRect& rect, const QString& name);

private:
    const LiveGame& m_game;
    std::map<std::tuple<QString, int, int>, QImage> m_images;
};

/// A portrait in a frame.
class PictureBox : public QWidget
{
public:
    explicit PictureBox(const LiveGame& game);

    void showPicture(const QString& name);
    const QString& picture() const { return m_name; }

    QSize sizeHint() const override { return {128, 128}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PictureCache m_pictures;
    QString m_name;
};

} // namespace kostka::dungeon
