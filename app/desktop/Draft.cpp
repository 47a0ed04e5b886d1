#include "app/desktop/Draft.h"

#include "libgame/core/FileFormat.h"
#include "libgame/core/Files.h"

#include <QFile>

namespace kostka {
namespace {

constexpr FileFormat draftFormat{"kostka-draft", 1, "draft"};

enum class DraftPart { Header, Whole };

Result<Draft> readDraftPart(const QString& file, DraftPart part)
{
    QFile stream(file);
    if (!stream.open(QIODevice::ReadOnly))
        return fail(Error{.cause = Text::verbatim(stream.errorString()), .file = file});

    const auto header = draftFormat.unwrap(stream.readLine());
    if (!header)
        return fail(header.error().inFile(file));
    return Draft{header->value("path").toString(), header->value("modified").toBool(),
                 part == DraftPart::Whole ? stream.readAll() : QByteArray(), header->value("file_time").toInteger()};
}

} // namespace

Result<> writeDraft(const QString& file, const Draft& draft)
{
    const QJsonObject header{{"format", draftFormat.name},
                             {"version", draftFormat.version},
                             {"path", draft.path},
                             {"modified", draft.modified},
                             {"file_time", draft.fileTime}};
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
