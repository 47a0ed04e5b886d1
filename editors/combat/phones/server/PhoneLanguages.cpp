#include "editors/combat/phones/server/PhoneLanguages.h"

#include <QFile>
#include <QRegularExpression>

namespace kostka::combat {
namespace {

QString pathOfCatalogue(const char* kind, const QString& code)
{
    return QString(":/translations/%1_%2.qm").arg(kind, code);
}

} // namespace

QString PhoneLanguages::bestFor(const QString& accepted)
{
    // Browsers list the languages with the favourite first.
    static const QRegularExpression language("(?:^|,) *([a-z]{2,3})(?![a-z])");
    for (const QRegularExpressionMatch& match : language.globalMatch(accepted.toLower())) {
        if (QFile::exists(pathOfCatalogue("kostka", match.captured(1))))
            return match.captured(1);
    }
    return "en";
}

ThreadCatalogues PhoneLanguages::speak(const QString& code)
{
    QList<const QTranslator*> catalogues;
    for (const QString& path : {pathOfCatalogue("kostka", code), pathOfCatalogue("rules", code)}) {
        const auto [entry, isNew] = m_loaded.try_emplace(path);
        if (isNew)
            std::ignore = entry->second.load(path);
        catalogues << &entry->second;
    }
    return ThreadCatalogues(catalogues);
}

} // namespace kostka::combat
