#include "libgame/core/Text.h"

#include <QCoreApplication>

namespace kostka {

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
    const QByteArray source = m_source ? QByteArray(m_source) : m_verbatim.toUtf8();
    const QString pattern =
        m_context ? QCoreApplication::translate(m_context, source.constData(), m_disambiguation, m_count) : m_verbatim;

    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(m_arguments)) {
            result += m_arguments[number - 1].toString();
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
