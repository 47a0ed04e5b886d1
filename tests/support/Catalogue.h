#pragma once

#include <QStringList>

namespace kostka::test {

struct CatalogueMessage
{
    QString context;
    QString source;
    QStringList translations; ///< one for each plural form
    bool isFinished = true;
};

/// Reads a .ts file. Throws if there is none.
QList<CatalogueMessage> messagesIn(const QString& path);

} // namespace kostka::test
