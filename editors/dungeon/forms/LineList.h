#pragma once

#include "libgame/dungeon/model/Place.h"

#include <QListWidget>

namespace kostka::dungeon {

/// A program's lines as sentences, with an arrow for each jump. A line can be dragged to another place.
class LineList : public QListWidget
{
    Q_OBJECT

public:
    struct Entry
    {
        QString sentence;
        std::optional<LineId> jump;

        bool operator==(const Entry&) const = default;
    };

    LineList();

    /// The same row stays chosen, if it can.
    void showEntries(const std::vector<Entry>& entries);

    QSize sizeHint() const override;

signals:
    void moveWanted(kostka::dungeon::LineId from, kostka::dungeon::LineId to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Delegate;

    struct Arrow
    {
        int from = 0;
        int to = 0;
        int lane = 0;
    };

    void layOutArrows();
    int gutterWidth() const;
    void paintArrow(QPainter& painter, const Arrow& arrow) const;

    std::vector<Entry> m_entries;
    std::vector<Arrow> m_arrows;
    std::optional<int> m_dropRow; ///< where the line that is being dragged would end up
};

} // namespace kostka::dungeon
