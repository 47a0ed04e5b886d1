#include "libgame/core/Result.h"

#include <QDir>

namespace kostka {

Error Error::inFile(const QString& path) const
{
    Error error = *this;
    error.file = path;
    return error;
}

Error Error::atLine(qint64 line) const
{
    Error error = *this;
    error.place = translate("Core", "line %1").arg(line);
    return error;
}

Error Error::under(const QString& key) const
{
    Error error = *this;
    error.field = field.isEmpty() || field.startsWith(u'[') ? key + field : key + u'.' + field;
    return error;
}

Error Error::under(qsizetype index) const
{
    return under(QString("[%1]").arg(index));
}

Text Error::text() const
{
    Text where;
    for (const Text& part : {Text::verbatim(QDir::toNativeSeparators(file)), place, Text::verbatim(field)}) {
        if (!part.isEmpty())
            where = where.isEmpty() ? part : Text::verbatim("%1, %2").arg(where).arg(part);
    }
    return where.isEmpty() ? cause : Text::verbatim("%1: %2").arg(where).arg(cause);
}

} // namespace kostka
