#pragma once

#include "editors/dungeon/render/print/Appendix.h"
#include "editors/dungeon/render/print/Printout.h"

namespace kostka::dungeon {

/// The legend of the symbols in use and the key to the numbers, or chapters of text, set in rows that a page break may
/// come between.
class KeyText
{
public:
    /// Sizes are in the painter's units.
    KeyText(const Printout& printout, double width, int fontSize, qsizetype mostLines);
    KeyText(const std::vector<Chapter>& chapters, double width, int fontSize, qsizetype mostLines);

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
    QStringList headingsIn(Part part) const;

    /// Says so if the key was too long to be set in full.
    Losses losses() const;

private:
    using Sign = std::variant<Symbol, LinkKind, PlanLabel::Kind>;

    struct Sample
    {
        Sign sign;
        QString name;
    };

    struct Row
    {
        double height = 0;
        QString heading;
        std::vector<Sample> samples;
        QString number; ///< or letter
        QString line;
        double indent = 0; ///< of the line or the picture
        bool isTitle = false;
        QImage picture;
    };

    void addLegend(const Printout& printout);
    void addKey(const Printout& printout);
    /// `number` goes before the first line.
    void addParagraphs(const QStringList& paragraphs, double indent, QString number = {});
    void paintSample(QPainter& painter, const QRectF& box, const Sample& sample) const;

    double m_width;
    int m_fontSize;
    int m_columns = 1;
    qsizetype m_mostLines;
    qsizetype m_lines = 0;
    std::vector<Row> m_rows;
};

} // namespace kostka::dungeon
