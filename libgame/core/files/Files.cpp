#include "libgame/core/files/Files.h"

#include "libgame/core/Limits.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace kostka {
namespace {

constexpr auto digestAlgorithm = QCryptographicHash::Md5; // the quickest, and it guards against accidents only

} // namespace

Result<QByteArray> readFile(const QString& path)
{
    const auto refuse = [&](const Text& cause) { return fail(Error{.cause = cause, .file = path}); };
    const Text tooLarge = translate("Core", "The file is larger than the limit of %1 MiB.").arg(limits::fileMebibytes);
    const Text unreadable = translate("Core", "The file cannot be read: %1");

    const QFileInfo info(path);
    if (!info.exists())
        return refuse(translate("Core", "There is no such file."));
    if (info.isDir())
        return refuse(translate("Core", "This is a folder, not a file."));
    if (info.size() > limits::fileBytes)
        return refuse(tooLarge);

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refuse(unreadable.arg(file.errorString()));

    // A pipe has no size beforehand, so the limit is checked while reading too.
    constexpr qint64 pieceSize = 1024LL * 1024;
    QByteArray bytes;
    bytes.reserve(info.size());
    for (QByteArray piece = file.read(pieceSize); !piece.isEmpty(); piece = file.read(pieceSize)) {
        bytes += piece;
        if (bytes.size() > limits::fileBytes)
            return refuse(tooLarge);
    }
    if (file.error() != QFile::NoError)
        return refuse(unreadable.arg(file.errorString()));
    return bytes;
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    // In Qt 6.4, commit() does not notice that the last buffer did not fit on the disk.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return fail(
        Error{.cause = translate("Core", "The file cannot be saved: %1").arg(file.errorString()), .file = path});
}

QByteArray digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, digestAlgorithm);
}

QByteArray digestOfFile(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(digestAlgorithm);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

Result<QString> replaceWithBackup(const QString& path, const std::function<Result<>()>& write)
{
    if (const QFileInfo info(path); !info.isFile() || info.size() == 0)
        return write().map([] { return QString(); });

    QString copy = path + ".BAK";
    for (int number = 2; QFileInfo::exists(copy) || QFileInfo(copy).isSymLink(); ++number)
        copy = path + ".BAK" + QString::number(number);

    const auto old = readFile(path);
    if (const auto kept = old.and_then([&](const QByteArray& bytes) { return writeFile(copy, bytes); }); !kept)
        return fail(kept.error());
    QFile::setPermissions(copy, QFile::permissions(path));

    const Result<> written = write();
    if (digestOfFile(path) == digestOf(*old))
        QFile::remove(std::exchange(copy, {}));
    return written.map([&] { return copy; });
}

} // namespace kostka
