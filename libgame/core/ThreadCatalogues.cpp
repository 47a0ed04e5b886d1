#include "libgame/core/ThreadCatalogues.h"

#include <QCoreApplication>
#include <QTranslator>
#include <utility>

namespace kostka {
namespace {

thread_local const ThreadCatalogues* innermostCatalogues = nullptr;

} // namespace

ThreadCatalogues::ThreadCatalogues(QList<const QTranslator*> catalogues)
    : m_catalogues(std::move(catalogues))
    , m_outer(std::exchange(innermostCatalogues, this))
{}

ThreadCatalogues::~ThreadCatalogues()
{
    innermostCatalogues = m_outer;
}

QString ThreadCatalogues::lookUp(const char* context, const char* source, const char* disambiguation, int count)
{
    if (!innermostCatalogues)
        return QCoreApplication::translate(context, source, disambiguation, count);

    QString words;
    for (const QTranslator* catalogue : innermostCatalogues->m_catalogues) {
        if (words.isEmpty())
            words = catalogue->translate(context, source, disambiguation, count);
    }
    if (words.isEmpty())
        words = QString::fromUtf8(source);
    return count < 0 ? words : words.replace("%n", QString::number(count));
}

} // namespace kostka
