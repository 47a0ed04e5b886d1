#include "libgame/core/ContentTranslations.h"

#include "libgame/core/ContentLanguage.h"

#include <QRegularExpression>

namespace kostka {
namespace {

Result<ContentTranslations::BySource> readOneLanguage(const QString& language, const QJsonValue& json)
{
    const auto code = languageCode(language);
    if (!code)
        return fail(code.error());
    if (*code != language)
        return fail(translate("Core", "Expected one of: %1.").arg(*code));
    if (const auto shape = expectType(json, QJsonValue::Object); !shape)
        return fail(shape.error());

    ContentTranslations::BySource texts;
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (const auto shape = expectType(entry.value(), QJsonValue::String); !shape)
            return fail(shape.error().under(entry.key()));
        if (const QString source = entry.key(), words = entry.value().toString(); !source.isEmpty() && !words.isEmpty())
            texts.insert(texts.cend(), source, words);
    }
    return texts;
}

} // namespace

Result<QString> languageCode(const QString& typed)
{
    static const QRegularExpression shape(R"(\A[a-z]{2,3}(_[a-z0-9]{2,8}){0,2}\z)");

    const QString code = typed.trimmed().toLower().replace(u'-', u'_');
    if (!code.contains(shape))
        return fail(translate("Core", "“%1” is not the code of a language, such as cs or pt_BR.").arg(typed.left(40)));

    // A country is written in capitals, and a script such as Latn begins with one.
    QStringList parts = code.split(u'_');
    for (qsizetype i = 1; i < parts.size(); ++i)
        parts[i] = parts[i].size() == 2 ? parts[i].toUpper() : parts[i].left(1).toUpper() + parts[i].mid(1);
    return parts.join(u'_');
}

void ContentTranslations::set(const QString& language, const QString& source, const QString& translation)
{
    BySource& texts = m_languages[language];
    if (source.isEmpty() || translation.isEmpty())
        texts.remove(source);
    else
        texts.insert(source, translation);

    if (texts.isEmpty())
        m_languages.remove(language);
}

void ContentTranslations::adopt(const ContentTranslations& other, const QStringList& sources)
{
    for (auto language = other.m_languages.begin(); language != other.m_languages.end(); ++language) {
        for (const QString& source : sources) {
            if (language->contains(source) && !in(language.key()).contains(source))
                set(language.key(), source, language->value(source));
        }
    }
}

Text ContentTranslations::text(const QString& source) const
{
    QMap<QString, QString> byLanguage;
    for (auto language = m_languages.begin(); language != m_languages.end(); ++language) {
        if (const auto found = language->find(source); found != language->end())
            byLanguage.insert(language.key(), *found);
    }
    return authorsWords(source, byLanguage);
}

Codec<ContentTranslations> ContentTranslations::codec()
{
    const auto write = [](const ContentTranslations& translations) {
        QJsonObject json;
        for (const QString& language : translations.languages()) {
            const BySource texts = translations.in(language);
            QJsonObject object;
            for (auto entry = texts.begin(); entry != texts.end(); ++entry)
                object.insert(entry.key(), entry.value());
            json.insert(language, object);
        }
        return QJsonValue(json);
    };

    const auto read = [](const QJsonValue& json) -> Result<ContentTranslations> {
        if (const auto shape = expectType(json, QJsonValue::Object); !shape)
            return fail(shape.error());

        ContentTranslations translations;
        const QJsonObject object = json.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            const auto texts = readOneLanguage(entry.key(), entry.value());
            if (!texts)
                return fail(texts.error().under(entry.key()));
            if (!texts->isEmpty())
                translations.m_languages.insert(entry.key(), *texts);
        }
        return translations;
    };

    return {{}, write, read};
}

} // namespace kostka
