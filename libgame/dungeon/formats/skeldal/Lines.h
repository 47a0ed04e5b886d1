#pragma once

#include "libgame/dungeon/formats/skeldal/LossLog.h"

/// One line of a program. Each needs its own number, because the file's jumps count from their line.
namespace kostka::dungeon::skeldal {

/// An opcode and triggers.
constexpr int lineHeadSize = 3;

/// Needs at least the head. A line that is cut short, or that no multiaction can stand for, becomes op::Unknown.
Line readLine(QByteArrayView bytes, LineId id);

QByteArray writeLine(const Line& line, LineId id, LossLog& losses);

/// Whether the classic editor and the published games lack its multiaction.
bool needsNewEditor(const Line& line);

} // namespace kostka::dungeon::skeldal
