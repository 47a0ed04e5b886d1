#include "libgame/szewc/Shape.h"

#include "libgame/core/Codecs.h"

#include <QRegularExpression>

namespace kostka::szewc {
namespace {

int wrapped(int coordinate, int size)
{
    return (coordinate % size + size) % size;
}

template <class List, class T>
void appendOnce(List& list, const std::optional<T>& item)
{
    if (item && !list.contains(*item))
        list.append(*item);
}

} // namespace

std::optional<Box> Shape::boxAt(int x, int y) const
{
    if (!isTorus() && (x < 0 || y < 0 || x >= width || y >= height))
        return std::nullopt;
    return Box(wrapped(y, height) * width + wrapped(x, width));
}

std::optional<Edge> Shape::edgeAt(EdgePlace place) const
{
    const bool horizontal = place.orientation == Orientation::Horizontal;
    const int columns = isTorus() || horizontal ? width : width + 1;
    const int rows = isTorus() || !horizontal ? height : height + 1;

    if (!isTorus() && (place.x < 0 || place.y < 0 || place.x >= columns || place.y >= rows))
        return std::nullopt;
    return Edge((horizontal ? 0 : horizontalEdgeCount()) + wrapped(place.y, rows) * columns +
                wrapped(place.x, columns));
}

EdgePlace Shape::placeOf(Edge edge) const
{
    if (edge.value < horizontalEdgeCount())
        return {Orientation::Horizontal, edge.value % width, edge.value / width};

    const int index = edge.value - horizontalEdgeCount();
    const int columns = isTorus() ? width : width + 1;
    return {Orientation::Vertical, index % columns, index / columns};
}

QVarLengthArray<Edge, 4> Shape::edgesOf(Box box) const
{
    const int x = box.value % width;
    const int y = box.value / width;

    QVarLengthArray<Edge, 4> edges;
    appendOnce(edges, edgeAt({Orientation::Horizontal, x, y}));
    appendOnce(edges, edgeAt({Orientation::Horizontal, x, y + 1}));
    appendOnce(edges, edgeAt({Orientation::Vertical, x, y}));
    appendOnce(edges, edgeAt({Orientation::Vertical, x + 1, y}));
    return edges;
}

QVarLengthArray<Box, 2> Shape::boxesBeside(Edge edge) const
{
    const auto [orientation, x, y] = placeOf(edge);

    QVarLengthArray<Box, 2> boxes;
    appendOnce(boxes, boxAt(x, y));
    appendOnce(boxes, orientation == Orientation::Horizontal ? boxAt(x, y - 1) : boxAt(x - 1, y));
    return boxes;
}

QString Shape::edgeName(Edge edge) const
{
    const auto [orientation, x, y] = placeOf(edge);
    return QString("%1,%2,%3").arg(orientation == Orientation::Horizontal ? "h" : "v").arg(x).arg(y);
}

Result<Edge> Shape::parseEdge(const QString& name) const
{
    static const QRegularExpression pattern(R"(^([hv]),([0-9]{1,2}),([0-9]{1,2})$)");

    if (const auto match = pattern.match(name.trimmed().toLower()); match.hasMatch()) {
        const EdgePlace place{match.captured(1) == "h" ? Orientation::Horizontal : Orientation::Vertical,
                              match.captured(2).toInt(), match.captured(3).toInt()};
        if (const auto edge = edgeAt(place); edge && placeOf(*edge) == place)
            return *edge;
    }
    return fail(translate("Szewc", "The board has no edge “%1”.").arg(name));
}

Codec<Topology> topologyCodec()
{
    return codec::choice<Topology>({{Topology::Torus, "torus", translate("Szewc", "Torus")},
                                    {Topology::Flat, "flat", translate("Szewc", "Flat")}});
}

Description<Shape> Shape::describe()
{
    return Description<Shape>()
        .field("topology", translate("Szewc", "Board"), &Shape::topology, topologyCodec())
        .field("width", translate("Szewc", "Width"), &Shape::width, codec::number(1, longestSide))
        .field("height", translate("Szewc", "Height"), &Shape::height, codec::number(1, longestSide));
}

} // namespace kostka::szewc
