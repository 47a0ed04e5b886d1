#pragma once

#include <QList>

class QTranslator;

namespace kostka {

/// While one of these lives, each Text of its thread is translated by these catalogues, in place of the application's.
/// With none it stays English.
class ThreadCatalogues
{
public:
    explicit ThreadCatalogues(QList<const QTranslator*> catalogues);
    ~ThreadCatalogues();
    Q_DISABLE_COPY_MOVE(ThreadCatalogues)

    /// Like QCoreApplication::translate(), which it calls if the thread has no catalogues of its own.
    static QString lookUp(const char* context, const char* source, const char* disambiguation, int count);

private:
    QList<const QTranslator*> m_catalogues;
    const ThreadCatalogues* m_outer;
};

} // namespace kostka
