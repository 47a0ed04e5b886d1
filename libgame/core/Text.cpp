#include "libgame/core/Text.h"

#include "libgame/core/ContentLanguage.h"
#include "libgame/core/ThreadCatalogues.h"

#include <QMutex>

namespace kostka {
namespace {

QMutex contentLanguageMutex;
QString chosenContentLanguage;

/// For pt_BR that is pt_BR, then pt, then any other country's Portuguese.
QString inLanguage(const QString& wanted, const QString& source, const QMap<QString, QString>& byLanguage)
{
    if (byLanguage.isEmpty())
        return source;
    if (byLanguage.contains(wanted))
        return byLanguage[wanted];

    const QString language = wanted.section(u'_', 0, 0);
    const auto nearest = byLanguage.lowerBound(language);
    return nearest != byLanguage.end() && nearest.key().section(u'_', 0, 0) == language ? *nearest : source;
}

} // namespace

QString contentLanguage()
{
    const QMutexLocker lock(&contentLanguageMutex);
    return chosenContentLanguage;
}

void setContentLanguage(const QString& code)
{
    const QMutexLocker lock(&contentLanguageMutex);
    chosenContentLanguage = code;
}

Text authorsWords(const QString& source, const QMap<QString, QString>& byLanguage)
{
    Text text = Text::verbatim(source);
    text.m_byLanguage = byLanguage;
    return text;
}

Text Text::verbatim(QString words)
{
    Text text;
    text.m_verbatim = std::move(words);
    return text;
}

Text Text::arg(Text value) const
{
    Text text = *this;
    text.m_arguments.push_back(std::move(value));
    return text;
}

Text Text::arg(const QString& value) const
{
    return arg(verbatim(value));
}

Text Text::arg(qint64 value) const
{
    return arg(QString::number(value));
}

QString Text::toString() const
{
    return toStringIn(contentLanguage());
}

QString Text::toStringIn(const QString& authorsLanguage) const
{

    const QByteArray source = m_source ? QByteArray(m_source) : m_verbatim.toUtf8();
    const QString pattern = m_context
                                ? ThreadCatalogues::lookUp(m_context, source.constData(), m_disambiguation, m_count)
                                : inLanguage(authorsLanguage, m_verbatim, m_byLanguage);

    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(m_arguments)) {
            result += m_arguments[number - 1].toStringIn(authorsLanguage);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

Text translate(const char* context, const char* source, const char* disambiguation, int count)
{
    Text text;
    text.m_context = context;
    text.m_source = source;
    text.m_disambiguation = disambiguation;
    text.m_count = count;
    return text;
}

Text translateContent(const char* context, const QString& words)
{
    Text text = Text::verbatim(words);
    text.m_context = context;
    return text;
}

Text joined(const QList<Text>& texts, const QString& separator)
{
    if (texts.size() <= 1)
        return texts.value(0);

    // Joined one by one, a long list would be copied once for each entry.
    const Text left = joined(texts.first(texts.size() / 2), separator);
    const Text right = joined(texts.sliced(texts.size() / 2), separator);
    if (left.isEmpty() || right.isEmpty())
        return left.isEmpty() ? right : left;
    return Text::verbatim("%1%2%3").arg(left).arg(separator).arg(right);
}

} // namespace kostka
