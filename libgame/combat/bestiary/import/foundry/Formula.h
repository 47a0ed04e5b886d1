#pragma once

#include <QHash>
#include <QString>

#include <optional>

namespace kostka::combat {

/// What a Foundry formula may refer to, by names such as "prof" or "abilities.dex.mod".
using Variables = QHash<QString, int>;

/// Puts numbers in the place of such as "@prof". Unknown names stay.
QString substitute(const QString& formula, const Variables& variables);

/// Works out arithmetic with brackets, floor, ceil, min and max, rounded down. A blank is 0; dice give no answer.
std::optional<int> evaluate(const QString& formula, const Variables& variables);

} // namespace kostka::combat
