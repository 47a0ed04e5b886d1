#pragma once

#include "libgame/szewc/Board.h"

/// The two formats that hold a board and no game. A file that they recognise may still be damaged.
namespace kostka::szewc {

/// Text with one position line. Other lines, and whatever follows the position on its own, are passed over.
bool isPositionText(const QByteArray& bytes);
Result<Board> readPositionText(const QByteArray& bytes);
QByteArray writePositionText(const Board& board);

/// The board file of the 1990s contest: pairs of 16-bit numbers, the size and then each drawn edge. It holds a torus.
bool isContestBoard(const QByteArray& bytes);
Result<Board> readContestBoard(const QByteArray& bytes);
Result<QByteArray> writeContestBoard(const Board& board);

} // namespace kostka::szewc
