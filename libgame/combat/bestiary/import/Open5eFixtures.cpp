#include "libgame/combat/bestiary/import/Open5eFixtures.h"

#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/fivetools/FiveTools.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kostka::combat {
namespace {

/// All three are in memory at once.
constexpr qint64 largestFixture = limits::recordMebibytes * limits::mebibyte;

/// The fields of each record, by the key of its creature.
std::optional<QHash<QString, QJsonArray>> recordsByParent(const QFileInfo& file)
{
    if (!file.isFile() || file.size() > largestFixture)
        return std::nullopt;
    const auto json = readFile(file.filePath()).and_then(parseJson);
    if (!json)
        return std::nullopt;

    QHash<QString, QJsonArray> records;
    for (const Node& record : Node(*json).items()) {
        QJsonObject fields = record["fields"].json().toObject();
        fields["usage_limits"] =
            QJsonObject{{"type", record["fields.uses_type"].text()}, {"param", record["fields.uses_param"].text()}};
        records[record["fields.parent"].text()] << fields;
    }
    return records;
}

} // namespace

QString withNeighbouringFiles(QString&& text, const QString& path)
{
    if (text.size() > largestFixture || !QStringView(text).left(syntaxSample).contains(u"\"api_v2.creature\""))
        return withFiveToolsNeighbours(std::move(text), path);

    const QDir folder = QFileInfo(path).dir();
    auto actions = recordsByParent(QFileInfo(folder, "CreatureAction.json"));
    auto traits = recordsByParent(QFileInfo(folder, "CreatureTrait.json"));
    const auto creatures = parseJson(text.toUtf8());
    if (!actions || !traits || !creatures || !creatures->isArray())
        return std::move(text);

    QJsonArray whole;
    for (const Node& record : Node(*creatures).items()) {
        QJsonObject fields = record["fields"].json().toObject();
        fields["actions"] = actions->take(record["pk"].text());
        fields["traits"] = traits->take(record["pk"].text());
        whole << fields;
    }
    return QString::fromUtf8(QJsonDocument(whole).toJson(QJsonDocument::Compact));
}

} // namespace kostka::combat
