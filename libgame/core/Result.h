#pragma once

#include "libgame/core/Text.h"

#include <tl/expected.hpp>

namespace kostka {

/// Why something failed, and where. Every part but the cause may be empty.
struct Error
{
    Text cause;
    QString file;
    Text place;    ///< such as "line 12"
    QString field; ///< the way to a value in a JSON file, such as "stacks[2].count"

    [[nodiscard]] Error inFile(const QString& path) const;
    [[nodiscard]] Error atLine(qint64 line) const;

    /// The same error, seen from the object or list that holds the faulty value.
    [[nodiscard]] Error under(const QString& key) const;
    [[nodiscard]] Error under(qsizetype index) const;

    /// "file, place, field: cause".
    Text text() const;
    QString message() const { return text().toString(); }
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(Text cause)
{
    return fail(Error{.cause = std::move(cause)});
}

} // namespace kostka
