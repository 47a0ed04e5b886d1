#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QWidget>

#include <map>

namespace kostka::dungeon {

/// A page in the reader's language.
struct ShownPage
{
    QString heading;
    QString picture;
    QString words;
    qsizetype leadLength = 0; ///< how much of the words is in italics

    bool operator==(const ShownPage&) const = default;
};

ShownPage shownPage(const Adventure& adventure, const BookPage& page);
QList<ShownPage> shownPages(const Adventure& adventure, const Book& book);

/// Pages on parchment, two side by side if it is wide enough. What does not fit on a leaf runs on to the next.
/// Only the leaves that the reader has come to are laid out, so a long book opens as fast as a short one.
class BookView : public QWidget
{
public:
    BookView();

    /// Turns to the first page, unless these are shown already. The pictures are the adventure's.
    void showPages(const Adventure& adventure, const QList<ShownPage>& pages);

    /// These return false at the end of the book.
    bool turnForward();
    bool turnBack();

    /// Turns a page for an arrow key, Page Up, Page Down or Space. Returns whether it was one of those.
    bool obey(int key);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Where a leaf begins.
    struct Bookmark
    {
        qsizetype page = 0;
        qsizetype character = 0;

        auto operator<=>(const Bookmark&) const = default;
    };

    int leavesShown() const;
    QRect paperOf(int side) const;
    QRect typeAreaOf(int side) const;
    QFont bodyFont() const;

    /// Sets one leaf, and paints it if there is a painter. Returns where the next one begins.
    Bookmark typeset(Bookmark from, const QRect& area, QPainter* painter);

    /// The same for a page's heading and picture. Returns the height that they take.
    int typesetHead(const ShownPage& page, const QRect& area, QPainter* painter);

    bool hasLeaf(qsizetype leaf);
    void paginateAnew();
    void showLeaf(qsizetype leaf);

    Adventure m_adventure;
    QList<ShownPage> m_pages;
    QList<Bookmark> m_leaves{Bookmark()}; ///< as far as they are known
    qsizetype m_first = 0;                ///< of the leaves that are shown
    std::map<int, QImage> m_pictures;     ///< of those leaves, by their left edge
    int m_wheelAngle = 0;
    QWidget* m_back;
    QWidget* m_forward;
};

} // namespace kostka::dungeon
