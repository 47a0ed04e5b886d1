#pragma once

#include "libgame/szewc/Game.h"

/// The sentences and names that the tab shows.
namespace kostka::szewc {

class Analyser;
class Session;

/// The name that a person gave, or else the player's colour.
Text nameOf(const SzewcSeats& seats, Player player);

/// "A" for the first.
QString columnName(int x);

/// Such as "B3 top".
Text nameOf(const Shape& shape, Edge edge);

/// Such as "+3", "0" or "−1".
QString signedNumber(int number);

/// Whether the edge is drawn, and what drawing it would do.
Text descriptionOfEdge(const Board& board, Edge edge);

/// How the boxes on both sides of the edge stand.
Text descriptionOfBoxesBeside(const Game& game, Edge edge);

/// Who has won a game that is over.
Text verdictOf(const Game& game);

/// Whose move it is, or what else the tab waits for.
Text statusOf(const Session& session);

/// What the hint, the overlays and the review have to say, a line each.
Text findingsOf(const Session& session, const Analyser& analyser);

/// For screen readers: the last turn, the score, the status and the findings.
Text newsOf(const Session& session, const Analyser& analyser);

} // namespace kostka::szewc
