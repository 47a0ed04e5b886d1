#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QtEndian>

/// The run of blocks that both a .MAP and ITEMS.DAT are.
namespace kostka::dungeon::skeldal {

inline constexpr QByteArrayView blockMarker("<BLOCK>\0", 8);

/// The block of this type stands for whatever follows the end of the file, which readers never reach.
constexpr int trailerType = 0x8000;

/// A view into a file's bytes.
struct Block
{
    int type = 0;
    QByteArrayView payload;
    qint64 offset = 0; ///< of the payload, in the file

    /// An error at a position in the payload.
    tl::unexpected<Error> damaged(const Text& cause, qint64 position = 0) const;

    /// Fails if the last one is cut off.
    Result<std::vector<QByteArrayView>> records(int size) const;

    ForeignBlock kept() const { return {type, payload.toByteArray()}; }
};

class Container
{
public:
    /// The bytes must outlive the container.
    static Result<Container> read(const QByteArray& bytes);

    static QByteArray write(const QList<ForeignBlock>& blocks);

    const std::vector<Block>& blocks() const { return m_blocks; }

    /// The block of that type, or an empty one at the file's end. Fails if there are two, or if it is too long.
    Result<Block> single(int type, qsizetype mostBytes) const;

private:
    std::vector<Block> m_blocks;
    qint64 m_end = 0;
};

/// Reads through a block whose entries vary in length.
class Cursor
{
public:
    explicit Cursor(const Block& block)
        : m_block(block)
    {}

    bool atEnd() const { return m_position == m_block.payload.size(); }

    Result<QByteArrayView> take(qint64 count);

    template <class Number>
    Result<Number> next()
    {
        return take(sizeof(Number)).map([](QByteArrayView bytes) { return qFromLittleEndian<Number>(bytes.data()); });
    }

    /// An error at what was taken last.
    tl::unexpected<Error> damaged(const Text& cause) const { return m_block.damaged(cause, m_lastPosition); }

private:
    Block m_block;
    qint64 m_position = 0;
    qint64 m_lastPosition = 0;
};

template <class Number>
QByteArray bytesOf(Number number)
{
    QByteArray bytes(sizeof(Number), '\0');
    qToLittleEndian(number, bytes.data());
    return bytes;
}

/// Sides, and the corners of floors, are numbered four to a sector.
constexpr quint32 indexOf(Place place)
{
    return 4 * quint32(place.sector.value) + quint32(place.direction);
}

constexpr Place placeAt(quint32 index)
{
    return {SectorId(int(index / 4)), Direction(index % 4)};
}

/// An error outside any block.
tl::unexpected<Error> damagedAt(qint64 offset, const Text& cause);

Text cutOffRecord();

} // namespace kostka::dungeon::skeldal
