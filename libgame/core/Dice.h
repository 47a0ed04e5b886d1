#pragma once

#include "libgame/core/Random.h"
#include "libgame/core/Result.h"

#include <QList>

namespace kostka {

struct Roll
{
    int total = 0;
    QString working; ///< such as "[6, 3, (1)] + 2", with dropped dice in brackets
};

/// A sum of dice and numbers.
class Dice
{
public:
    /// A plain number is dice that need no rolling.
    Dice(int number = 0);

    /// Reads "2d6+3", "d%", "4d6kh3", "2d20kl1", "d20+5 adv" and "dis-1". Czech and Polish write "k" for "d".
    static Result<Dice> parse(const QString& text);

    bool isPlainNumber() const;
    Roll roll(Random& random) const;
    QString toString() const;

    bool operator==(const Dice&) const = default;

private:
    struct Term
    {
        bool subtracts = false;
        int count = 0; ///< the number itself, if there are no sides
        int sides = 0;
        int kept = 0;
        bool keepsLowest = false;

        bool operator==(const Term&) const = default;
    };

    static Roll rollTerm(const Term& term, Random& random);

    QList<Term> m_terms;
};

} // namespace kostka
