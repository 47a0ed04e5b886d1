#pragma once

#include "libgame/combat/bestiary/import/Node.h"

#include <QHash>

#include <optional>

namespace kostka::combat {

/// What a Foundry formula may refer to, by names such as "prof" or "abilities.dex.mod".
struct Variables
{
    QHash<QString, QString> derived;
    Node stored;                      ///< is searched next
    const Variables* outer = nullptr; ///< and this last

    /// Empty if the name is unknown.
    QString text(const QString& name) const;
    int number(const QString& name) const { return text(name).toShort(); }
    void set(const QString& name, int value) { derived[name] = QString::number(value); }
};

/// Works out arithmetic with brackets and Foundry's functions, rounded down. A blank is 0; dice give no answer.
std::optional<int> evaluate(const QString& formula, const Variables& variables);

struct RollFormula
{
    QString text; ///< such as "2d6 + 3"
    int average = 0;

    bool hasDice() const { return text.contains(u'd'); }
};

/// The same with dice, whose number and sides may be formulas too.
std::optional<RollFormula> simplifyRoll(const QString& formula, const Variables& variables);

/// For a formula that cannot be worked out: "1d8 + spell level" from "1d8 + @item.level".
QString formulaInWords(const QString& formula, const Variables& variables);

} // namespace kostka::combat
