#include "libgame/combat/bestiary/import/fivetools/FiveTools.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsLibrary.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/JsonScan.h"
#include "libgame/core/files/TextDecoding.h"

#include <QDir>
#include <QRegularExpression>

namespace kostka::combat {

namespace {

/// The files in which 5etools keeps what `text` refers to.
QStringList filesReferredTo(const QString& text)
{
    constexpr qsizetype mostFiles = 200;
    static const QRegularExpression source(R"re("_copy":\s*+\{[^{}]{0,200}?"source":\s*+"([\w-]{1,40})")re");

    QStringList names;
    if (text.contains(u"\"legendaryGroup\""))
        names << "legendarygroups.json";
    if (text.contains(u"\"_templates\""))
        names << "template.json";
    for (const QRegularExpressionMatch& match : source.globalMatch(text)) {
        if (const QString name = "bestiary-" + match.captured(1).toLower() + ".json";
            names.size() < mostFiles && !names.contains(name))
            names << name;
    }
    return names;
}

bool isSoundObject(const QString& text)
{
    const QByteArray json = text.toUtf8();
    if (!json.startsWith('{') || !scanJson('[' + ('[' + json), {.most = limits::records}))
        return false;
    const JsonOutline outline = JsonOutline::of(json);
    return !outline.damage && outline.length == json.size();
}

} // namespace

QString withFiveToolsNeighbours(QString&& text, const QString& path)
{
    // All of the books that 5etools has come to less than this.
    constexpr qint64 mostBytes = limits::textBytes / 2;
    static const QRegularExpression opening(R"re(\A\s*+\{\s*+"(?:\$schema|_meta|monster)")re");

    const qsizetype end = text.lastIndexOf(u'}');
    if (!text.left(100).contains(opening) || end < 0)
        return std::move(text);

    const QFileInfo own(path);
    QStringList names = QStringList(own.fileName()) + filesReferredTo(text);
    names.removeDuplicates();
    QStringList neighbours;
    qint64 room = mostBytes - text.size();
    for (qsizetype i = 1; i < names.size(); ++i) {
        const QFileInfo file(own.dir(), names[i]);
        if (!file.isFile() || file.size() > room)
            continue;
        room -= file.size();
        if (const QString other = readFile(file.filePath()).and_then(decodeText).value_or(QString()).trimmed();
            isSoundObject(other)) {
            neighbours << other;
            names << filesReferredTo(other);
            names.removeDuplicates();
        }
    }

    // A file that is cut off must stay as it is, so that the error names its own line.
    if (!neighbours.isEmpty() && isSoundObject(text.trimmed()))
        text.insert(end, QString(R"(,"%1":[)").arg(keyOfNeighbours) + neighbours.join(u',') + u']');
    return std::move(text);
}

} // namespace kostka::combat
