#pragma once

#include "editors/dungeon/render/print/Printout.h"

namespace kostka::dungeon {

/// The legend of the symbols in use and the key to the numbers, set in rows that a page break may come between.
class KeyText
{
public:
    /// Sizes are in the painter's units.
    KeyText(const Printout& printout, double width, int fontSize);

    /// Rows from `first` up to `end`.
    struct Part
    {
        size_t first = 0;
        size_t end = 0;
    };

    double height() const;

    /// None if there is nothing to say.
    std::vector<Part> pagesOf(double pageHeight) const;

    void paint(QPainter& painter, QPointF topLeft, Part part) const;

    /// Says so if the key was too long to be set in full.
    Losses losses() const;

private:
    struct Sample
    {
        std::variant<Symbol, LinkKind> sign;
        QString name;
    };

    struct Row
    {
        double height = 0;
        QString heading;
        std::vector<Sample> samples;
        QString number; ///< or letter
        QString line;
    };

    void addLegend(const Printout& printout);
    void addKey(const Printout& printout);
    void paintSample(QPainter& painter, const QRectF& box, const Sample& sample) const;

    double m_width;
    int m_fontSize;
    int m_columns;
    std::vector<Row> m_rows;
    bool m_isCutShort = false;
};

} // namespace kostka::dungeon
