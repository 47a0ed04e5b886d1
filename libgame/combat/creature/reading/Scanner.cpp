#include "libgame/combat/creature/reading/Scanner.h"

#include <QHash>

namespace kostka::combat {

QString plainWording(const QString& text)
{
    constexpr qsizetype longest = 3000;

    static const QRegularExpression minus(R"((?<=\d) ?— ?(?=\d))");

    QString plain = text.left(longest).toLower();
    if (plain.contains(u'—'))
        plain.replace(minus, "-").replace(u'—', ", ");

    for (QChar& letter : plain) {
        if (letter == u'−' || letter == u'–')
            letter = u'-';
        else if (letter == u'’')
            letter = u'\'';
        else if (letter == u'\t' || letter == QChar::Nbsp)
            letter = u' ';
    }
    return plain;
}

std::optional<Dice> diceOfWords(const QString& words)
{
    constexpr qsizetype mostKept = 2000;
    thread_local QHash<QString, Dice> known;

    if (const auto found = known.constFind(words); found != known.constEnd())
        return *found;

    const auto dice = Dice::parse(words);
    if (dice && known.size() < mostKept)
        known.insert(words, *dice);
    return dice ? std::optional(*dice) : std::nullopt;
}

bool Scanner::take(const QRegularExpression& pattern)
{
    QRegularExpressionMatch match = pattern.match(m_text, m_at);
    if (!match.hasMatch())
        return false;

    m_before = std::exchange(m_at, match.capturedEnd());
    m_match = std::move(match);
    return true;
}

QString Scanner::takeSentence()
{
    const auto endsAt = [this](qsizetype i) {
        const bool isStop = m_text[i] == u'.' && (i + 1 == m_text.size() || m_text[i + 1].isSpace());
        return m_text[i] == u'\n' || (isStop && !QStringView(m_text).first(i).endsWith(u"ft"));
    };

    const qsizetype start = m_at;
    qsizetype end = m_at;
    while (end < m_text.size() && !endsAt(end))
        ++end;

    m_at = std::min(end + 1, m_text.size());
    while (m_at < m_text.size() && m_text[m_at].isSpace())
        ++m_at;
    return m_text.sliced(start, end - start);
}

} // namespace kostka::combat
