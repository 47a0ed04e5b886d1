#pragma once

#include "libgame/combat/bestiary/import/Node.h"

#include <QRegularExpression>

/// The changes that a copy in 5etools makes inside texts. What they add is taken from `room`, and they stop when that
/// is used up.
namespace kostka::combat {

/// A file's own pattern, with a limit on backtracking. It may be invalid.
QRegularExpression patternOfMod(const Node& pattern, const Node& flags);

/// For the modes replaceTxt, replaceName, scalarAddHit and scalarAddDc.
QJsonValue withWordsChanged(const QJsonValue& entries, const Node& mod, qint64& room);

/// Fills in such as <$short_name$> and <$dc__con$>.
QJsonValue withVariablesFilled(const QJsonValue& json, const Node& monster, qint64& room);

/// A sum of products of numbers and the monster's figures, such as "(size_mult*2.5)+str", rounded down.
int figureOfFormula(QString formula, const Node& monster);

} // namespace kostka::combat
