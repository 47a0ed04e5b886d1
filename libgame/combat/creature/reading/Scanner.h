#pragma once

#include "libgame/combat/creature/ActionRules.h"

#include <QRegularExpression>

namespace kostka::combat {

/// In lower case, with plain dashes, apostrophes and spaces. Only the beginning of a very long text is kept.
QString plainWording(const QString& text);

/// Empty if it is not dice. Equal dice share their memory.
std::optional<Dice> diceOfWords(const QString& words);

/// Goes through plain wording from the left. Patterns that begin with \G match only at the present place.
class Scanner
{
public:
    explicit Scanner(QString text)
        : m_text(std::move(text))
    {}

    /// Moves past the match, if there is one.
    bool take(const QRegularExpression& pattern);
    bool sees(const QRegularExpression& pattern) const { return pattern.match(m_text, m_at).hasMatch(); }

    /// Of the last match.
    QString word(int group) const { return m_match.captured(group); }
    int number(int group) const { return m_match.capturedView(group).toInt(); }
    bool has(int group) const { return m_match.hasCaptured(group); }

    /// What lay between the place before the last match and its start.
    QString skipped() const { return m_text.sliced(m_before, m_match.capturedStart() - m_before); }

    QString rest() const { return m_text.sliced(m_at); }
    bool isAtEnd() const { return m_at == m_text.size(); }

    /// The rest of the present sentence, without its full stop. "ft." ends none.
    QString takeSentence();

private:
    QString m_text;
    qsizetype m_at = 0;
    qsizetype m_before = 0;
    QRegularExpressionMatch m_match;
};

} // namespace kostka::combat
