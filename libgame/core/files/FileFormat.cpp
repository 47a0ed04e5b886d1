#include "libgame/core/files/FileFormat.h"

#include "libgame/core/files/TextDecoding.h"

#include <QRegularExpression>

namespace kostka {

bool FileFormat::recognises(const QByteArray& bytes) const
{
    // Every format is asked about every file, and decoding a large one takes long. A file of ours says it at once.
    constexpr QByteArrayView opening = "{\n\t\"format\": \"";
    if (bytes.startsWith(opening))
        return QByteArrayView(bytes).sliced(opening.size()).startsWith(QByteArray(name) + '"');

    // Only wide encodings hide the name.
    if (!bytes.contains(name) && !bytes.left(4).contains('\0'))
        return false;

    const QRegularExpression claim(QString(R"re("format"\s*:\s*"%1")re").arg(name));
    constexpr qsizetype firstBytes = 200;
    return QString::fromLatin1(bytes.left(firstBytes)).contains(claim) ||
           decodeText(bytes).value_or(QString()).contains(claim);
}

Result<QJsonObject> FileFormat::unwrap(const QByteArray& bytes) const
{
    return open(bytes).map([](const OpenedFile& file) { return file.content; });
}

Result<OpenedFile> FileFormat::open(const QByteArray& bytes) const
{
    const auto json = JsonInParts::parse(bytes, longestList);
    if (!json)
        return fail(json.error());

    QJsonObject content = json->outline().toObject();
    if (content.take("format").toString() != name)
        return fail(translate("Core", "This is not a file in the format “%1”.").arg(name));

    const qint64 found = content.take("version").toInteger();
    if (found < 1)
        return fail(translate("Core", "The file does not say which version of the format it has."));
    if (found > version) {
        return fail(translate("Core", "The file has version %1 of the format “%2”, and this Kostka reads up to version "
                                      "%3. Open it with a newer Kostka.")
                        .arg(found)
                        .arg(name)
                        .arg(version));
    }
    return OpenedFile{content, int(found), *json};
}

QByteArray FileFormat::wrap(QJsonObject content) const
{
    content["format"] = name;
    content["version"] = version;
    return formatJson(content, {"format", "version"});
}

} // namespace kostka
