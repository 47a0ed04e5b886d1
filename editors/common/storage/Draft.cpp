#include "editors/common/storage/Draft.h"

#include "libgame/core/files/FileFormat.h"
#include "libgame/core/files/Files.h"

#include <QDateTime>
#include <QDir>
#include <QFile>

namespace kostka {
namespace {

constexpr FileFormat draftFormat{"kostka-draft", 2, "draft"};

enum class DraftPart { Header, Whole };

Result<Draft> readDraftPart(const QString& file, DraftPart part)
{
    QFile stream(file);
    if (!stream.open(QIODevice::ReadOnly))
        return fail(Error{.cause = Text::verbatim(stream.errorString()), .file = file});

    const auto header = draftFormat.unwrap(stream.readLine());
    if (!header)
        return fail(header.error().inFile(file));
    Draft draft{.path = header->value("path").toString(),
                .modified = header->value("modified").toBool(),
                .fileDigest = QByteArray::fromHex(header->value("file_digest").toString().toLatin1()),
                .summary = header->value("summary").toString(),
                .changes = header->value("changes").toInt(),
                .isTrifle = header->value("trifle").toBool(),
                .stamp = header->value("stamp").toString()};
    if (part == DraftPart::Header)
        return draft;

    // Version 1 stored the modification time of the user's file instead of its digest.
    if (header->value("file_time").toInteger(-1) == QFileInfo(draft.path).lastModified().toMSecsSinceEpoch())
        draft.fileDigest = digestOfFile(draft.path);

    draft.content = stream.readAll();
    return draft;
}

} // namespace

Result<> writeDraft(const QString& file, const Draft& draft)
{
    const QJsonObject header{{"format", draftFormat.name},
                             {"version", draftFormat.version},
                             {"path", draft.path},
                             {"modified", draft.modified},
                             {"file_digest", QString::fromLatin1(draft.fileDigest.toHex())},
                             {"summary", draft.summary},
                             {"changes", draft.changes},
                             {"trifle", draft.isTrifle},
                             {"stamp", draft.stamp}};

    QFileInfo(file).dir().mkpath(".");
    return writeFile(file, compactJson(header) + '\n' + draft.content);
}

Result<Draft> readDraft(const QString& file)
{
    return readDraftPart(file, DraftPart::Whole);
}

Result<Draft> readDraftHeader(const QString& file)
{
    return readDraftPart(file, DraftPart::Header);
}

} // namespace kostka
