#pragma once

#include <QByteArray>
#include <QList>

#include <array>
#include <map>

/// Builds and takes apart Skeldal's files byte by byte. It shares no code with libgame, which it is there to check.
namespace kostka::test {

QByteArray le8(int number);
QByteArray le16(int number);
QByteArray le32(qint64 number);

/// Filled up with zeros.
QByteArray padded(const QByteArray& bytes, int size);

/// `size` zeros, with bytes at some offsets.
QByteArray recordOf(int size, const std::map<int, QByteArray>& fields);

using RawBlocks = QList<std::pair<quint32, QByteArray>>;

/// The blocks, and an end block.
QByteArray fileOf(const RawBlocks& blocks);

/// The blocks before the first end block. The file must be whole.
RawBlocks blocksOf(const QByteArray& file);

/// Empty if there is no such block.
QByteArray payloadOf(const QByteArray& file, quint32 type);

QByteArray lineBytes(int opcode, int triggers, const QByteArray& fields);

/// One side's entry in the block of programs.
QByteArray programBytes(int side, const QList<QByteArray>& lines);

/// A .MAP in the making.
struct RawMap
{
    /// Sectors 1 to `length` run from the west to the east, and the party starts in the first, facing east.
    static RawMap corridor(int length);

    /// A corridor of three with a lever, two doors, and every oddity that the real White Tower is known to have.
    static RawMap tower();

    void setSide(int sector, int direction, int offset, const QByteArray& bytes);
    void setSector(int sector, int offset, const QByteArray& bytes);
    void setLayout(int sector, int offset, const QByteArray& bytes);

    /// With the blocks in the order that Skeldal's editor has.
    QByteArray file() const;

    std::map<quint32, QByteArray> blocks;
    QByteArray afterTheEnd;
};

} // namespace kostka::test
