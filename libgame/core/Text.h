#pragma once

#include <QList>
#include <QMap>
#include <QString>

#include <vector>

namespace kostka {

/// A message that is translated when it is shown, not when it is made.
/// Errors, undo steps and labels hold one, so they follow a switch of language.
class Text
{
public:
    Text() = default;

    /// Words that are never translated, such as a name that the user typed.
    static Text verbatim(QString words);

    /// Fills the next of %1 to %9. A percent sign inside an argument stays as it is.
    [[nodiscard]] Text arg(Text value) const;
    [[nodiscard]] Text arg(const QString& value) const;
    [[nodiscard]] Text arg(qint64 value) const;

    bool isEmpty() const { return m_source == nullptr && m_verbatim.isEmpty(); }
    QString toString() const;

    /// The same, with authors' words in that language instead of in contentLanguage().
    QString toStringIn(const QString& authorsLanguage) const;

private:
    friend Text translate(const char* context, const char* source, const char* disambiguation, int count);
    friend Text translateContent(const char* context, const QString& words);
    friend Text authorsWords(const QString& source, const QMap<QString, QString>& byLanguage);

    const char* m_context = nullptr;
    const char* m_source = nullptr;
    const char* m_disambiguation = nullptr;
    int m_count = -1;
    QString m_verbatim;
    QMap<QString, QString> m_byLanguage; ///< an author's translations of m_verbatim
    std::vector<Text> m_arguments;
};

/// Makes a Text from string literals. It has the name and arguments that lupdate looks for.
Text translate(const char* context, const char* source, const char* disambiguation = nullptr, int count = -1);

/// Translates words that files store in English, such as the names in our own scenarios.
/// Words with no translation in `context` come back unchanged.
Text translateContent(const char* context, const QString& words);

/// Whole sentences, one after another.
Text joined(const QList<Text>& texts, const QString& separator);

} // namespace kostka
