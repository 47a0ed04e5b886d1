#pragma once

#include <QString>

namespace kostka::combat {

/// A phone that plays a character. Each has at most one of the other.
struct PhoneClaim
{
    QString character;
    QString phone;   ///< the random name that its page gave itself, which no other phone is told
    QString address; ///< for the game master to know it by
};

} // namespace kostka::combat
