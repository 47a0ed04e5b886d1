#include "libgame/core/files/Readable.h"

#include "libgame/core/Limits.h"

namespace kostka {

Result<> checkFileSize(qint64 bytes, qint64 mostMebibytes)
{
    if (bytes > mostMebibytes * limits::mebibyte)
        return fail(translate("Core", "The file is larger than the limit of %1 MiB.").arg(mostMebibytes));
    return {};
}

Result<> checkFileSize(const QByteArray& bytes)
{
    return checkFileSize(bytes.size(), limits::fileMebibytes);
}

Result<> checkLineLength(qsizetype length)
{
    if (length > limits::lineLength)
        return fail(translate("Core", "The line is longer than the limit of %1 characters.").arg(limits::lineLength));
    return {};
}

Error unreadableOnceSaved(const Error& refusal)
{
    return {
        translate("Core", "Nothing was saved, because Kostka could not open the file again. %1").arg(refusal.text())};
}

} // namespace kostka
