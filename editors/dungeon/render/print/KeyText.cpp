#include "editors/dungeon/render/print/KeyText.h"

#include "editors/dungeon/render/print/Lettering.h"
#include "editors/dungeon/render/print/SheetPainter.h"
#include "editors/dungeon/render/print/SymbolNames.h"

#include <QPainter>

#include <numeric>

namespace kostka::dungeon {
namespace {

// In sizes of the font.
constexpr double keyHeadingHeight = 3.4;
constexpr double keyLineHeight = 1.45;
constexpr double keyIndent = 3.6;
constexpr double keyPictureHeight = 14;
constexpr double legendRowHeight = 3;
constexpr double legendColumnWidth = 18;

/// How much of the wall to either side of it a symbol needs to be understood, in cells.
double wallBeside(Symbol symbol)
{
    switch (symbol) {
    case Symbol::Door:
    case Symbol::OpenDoor:
    case Symbol::Gate:
    case Symbol::OpenGate:
    case Symbol::Window: return 0.2;
    case Symbol::SecretDoor:
    case Symbol::Lever:
    case Symbol::Button:
    case Symbol::Ornament:
    case Symbol::Niche: return 0.5;
    default: return isFurniture(symbol) ? 0.5 : 0;
    }
}

} // namespace

KeyText::KeyText(const Printout& printout, double width, int fontSize, qsizetype mostLines)
    : m_width(width)
    , m_fontSize(fontSize)
    , m_columns(std::max(1, int(width / (legendColumnWidth * fontSize))))
    , m_mostLines(mostLines)
{
    addLegend(printout);
    addKey(printout);
}

KeyText::KeyText(const std::vector<Chapter>& chapters, double width, int fontSize, qsizetype mostLines)
    : m_width(width)
    , m_fontSize(fontSize)
    , m_mostLines(mostLines)
{
    for (const Chapter& chapter : chapters) {
        m_rows.push_back({keyHeadingHeight * fontSize, chapter.title});
        for (const ChapterEntry& entry : chapter.entries) {
            if (m_lines > m_mostLines)
                return;
            if (!entry.title.isEmpty())
                m_rows.push_back({.height = keyLineHeight * fontSize, .line = entry.title, .isTitle = true});
            if (!entry.picture.isNull())
                m_rows.push_back(
                    {.height = keyPictureHeight * fontSize, .indent = 1.0 * fontSize, .picture = entry.picture});
            addParagraphs(entry.paragraphs, fontSize);
        }
    }
}

void KeyText::addLegend(const Printout& printout)
{
    std::set<Sign> signs;
    for (const PrintedLayer& layer : printout.layers()) {
        for (const PlanLabel& label : layer.labels)
            signs.insert(label.kind);
        for (const PlanThing& thing : printout.thingsWithin(layer.number, layer.bounds))
            signs.insert(thing.mark.symbol);

        for (const SectorId id : layer.sectors) {
            for (const Link& link : printout.model().details(id).links) {
                const bool isWire = link.kind == LinkKind::Action || link.kind == LinkKind::Program;
                if (!printout.isForPlayers() && (isWire || !Printout::isLabelOnly(link, layer.number)))
                    signs.insert(isWire ? LinkKind::Action : link.kind);
            }
        }
    }

    for (const auto& sign : signs) {
        const Text name = std::visit([](auto each) { return legendNameOf(each); }, sign);
        if (name.isEmpty())
            continue;

        if (m_rows.empty())
            m_rows.push_back({keyHeadingHeight * m_fontSize, translate("DungeonTab", "Legend").toString()});
        if (std::ssize(m_rows.back().samples) % m_columns == 0)
            m_rows.push_back({legendRowHeight * m_fontSize});
        m_rows.back().samples.push_back({sign, name.toString()});
    }
}

void KeyText::addKey(const Printout& printout)
{
    if (!printout.key().empty())
        m_rows.push_back({keyHeadingHeight * m_fontSize, translate("DungeonTab", "Numbered places").toString()});
    for (auto entry = printout.key().begin(); entry != printout.key().end() && m_lines <= m_mostLines; ++entry)
        addParagraphs(entry->paragraphs, keyIndent * m_fontSize, entry->label);
}

void KeyText::addParagraphs(const QStringList& paragraphs, double indent, QString number)
{
    constexpr qsizetype mostSpaces = 40;
    const QFont font = printFont(m_fontSize);
    for (const QString& paragraph : paragraphs) {
        const qsizetype spaces =
            std::ranges::find_if(paragraph, [](QChar each) { return each != u' '; }) - paragraph.begin();
        const double left = indent + 0.4 * m_fontSize * double(std::min(spaces, mostSpaces));
        const double width = std::min(m_width, 64.0 * m_fontSize) - left - m_fontSize;
        for (const QString& line : wrappedLines(paragraph.mid(spaces), font, width, m_mostLines - m_lines + 1)) {
            if (++m_lines > m_mostLines)
                return;
            m_rows.push_back({.height = keyLineHeight * m_fontSize,
                              .number = std::exchange(number, {}),
                              .line = line,
                              .indent = left});
        }
    }
    m_rows.push_back({m_fontSize / 2.0});
}

double KeyText::height() const
{
    return std::accumulate(m_rows.begin(), m_rows.end(), 0.0,
                           [](double sum, const Row& row) { return sum + row.height; });
}

std::vector<KeyText::Part> KeyText::pagesOf(double pageHeight) const
{
    std::vector<Part> pages;
    double left = 0;

    for (size_t i = 0; i < m_rows.size(); ++i) {
        // A heading stays with what follows it, and a gap begins no page.
        const Row& row = m_rows[i];
        const bool isGap = row.heading.isEmpty() && row.samples.empty() && row.line.isEmpty() && row.number.isEmpty() &&
                           row.picture.isNull();
        const double next = i + 1 < m_rows.size() ? m_rows[i + 1].height + keyLineHeight * m_fontSize : 0;
        if (!isGap && left < row.height + (row.heading.isEmpty() && !row.isTitle ? 0 : next)) {
            pages.push_back({i, i});
            left = pageHeight;
        }
        left -= row.height;
        pages.back().end = i + 1;
    }
    return pages;
}

QStringList KeyText::headingsIn(Part part) const
{
    QStringList headings;
    for (size_t i = part.first; i < part.end; ++i) {
        if (!m_rows[i].heading.isEmpty())
            headings << m_rows[i].heading;
    }
    return headings;
}

void KeyText::paint(QPainter& painter, QPointF topLeft, Part part) const
{
    QRectF box(topLeft, QSizeF(m_width, 0));

    for (size_t i = part.first; i < part.end; ++i) {
        const Row& row = m_rows[i];
        box = {box.bottomLeft(), QSizeF(m_width, row.height)};

        if (!row.number.isEmpty())
            printKeyNumber(painter, {box.left() + 1.5 * m_fontSize, box.center().y()}, row.number, m_fontSize * 7 / 8);

        painter.setPen(Qt::black);
        if (!row.heading.isEmpty())
            printLine(painter, box, row.heading, headingFont(m_fontSize * 4 / 3));
        if (!row.line.isEmpty())
            printLine(painter, box.adjusted(row.indent, 0, 0, 0), row.line, printFont(m_fontSize, row.isTitle));
        if (!row.picture.isNull()) {
            const QRectF room = box.adjusted(row.indent, 0, 0, -m_fontSize / 2.0);
            painter.drawImage({room.topLeft(), QSizeF(row.picture.size()).scaled(room.size(), Qt::KeepAspectRatio)},
                              row.picture);
        }

        QRectF column(box.topLeft(), QSizeF(m_width / m_columns, row.height));
        for (const Sample& sample : row.samples) {
            paintSample(painter, column, sample);
            column.translate(column.width(), 0);
        }
    }
}

void KeyText::paintSample(QPainter& painter, const QRectF& box, const Sample& sample) const
{
    const double square = box.height() * 0.92;

    painter.setPen(Qt::black);
    printLine(painter, box.adjusted(keyIndent * m_fontSize, 0, 0, 0), sample.name, printFont(m_fontSize));

    painter.save();
    painter.translate(box.left() + box.height() / 2, box.center().y());
    painter.scale(square, square);

    if (const auto* symbol = std::get_if<Symbol>(&sample.sign)) {
        if (const double wall = wallBeside(*symbol); wall > 0) {
            painter.fillRect(QRectF(-0.5, -planWallWidth / 2, wall, planWallWidth), Qt::black);
            painter.fillRect(QRectF(0.5 - wall, -planWallWidth / 2, wall, planWallWidth), Qt::black);
        }

        const SymbolShape shape(*symbol, Direction::North);
        if (const bool isSmall = shape.bounds().width() < 0.35 && wallBeside(*symbol) == 0; isSmall)
            painter.scale(1.6, 1.6);
        painter.translate(-shape.bounds().center() * int(*symbol == Symbol::Facing));
        shape.paint(painter, PlanInks::forPrint());
    } else if (const auto* label = std::get_if<PlanLabel::Kind>(&sample.sign)) {
        painter.scale(1.6, 1.6);
        painter.translate(-0.5, -0.5);
        PlanLabel::at({0.5, 0.5}, *label, "12", {}).paint(painter);
    } else {
        paintBow(painter, {-0.5, 0, 0.5, 0}, printedPenOf(std::get<LinkKind>(sample.sign), 1));
    }
    painter.restore();
}

Losses KeyText::losses() const
{
    if (m_lines <= m_mostLines)
        return {};
    return {translate("DungeonTab", "The text ends after %1 lines.").arg(m_mostLines)};
}

} // namespace kostka::dungeon
