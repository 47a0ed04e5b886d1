#include "libgame/dungeon/formats/skeldal/MapNames.h"

#include "libgame/dungeon/formats/skeldal/Contents.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace kostka::dungeon::skeldal {
namespace {

constexpr int longestStem = 8;

/// Maps must differ in this, since each has a text file of the same stem.
QString stemKey(const QString& name)
{
    return QFileInfo(name).completeBaseName().toUpper();
}

bool isFitForMap(const QString& name)
{
    static const QRegularExpression device(R"(\A(CON|PRN|AUX|NUL|COM\d|LPT\d)\z)");
    return isDosName(name) && name.endsWith(".MAP", Qt::CaseInsensitive) && !stemKey(name).contains(device);
}

/// The nearest name to `wanted` that is fit for a map, and is not taken.
QString freshName(const QString& wanted, const std::set<QString>& taken)
{
    static const QRegularExpression folders(R"(\A.*[/\\])", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression unfit("[^A-Z0-9_-]");

    QString stem = stemKey(QString(wanted).remove(folders)).normalized(QString::NormalizationForm_D).remove(unfit);
    if (stem.isEmpty())
        stem = "MAP";

    QString name = stem.left(longestStem) + ".MAP";
    for (qsizetype attempt = 2; !isFitForMap(name) || taken.contains(stemKey(name)); ++attempt) {
        const QString ending = u'_' + QString::number(attempt);
        name = stem.left(longestStem - ending.size()) + ending + ".MAP";
    }
    return name;
}

QStringList fileNamesOf(const QList<Map>& maps, const QString& firstName, LossLog& losses)
{
    QStringList names(maps.size());
    names.first() = firstName;
    std::set<QString> taken{stemKey(firstName)};

    // Maps that can keep their names choose first.
    for (qsizetype i = 1; i < maps.size(); ++i) {
        if (isFitForMap(maps[i].file) && taken.insert(stemKey(maps[i].file)).second)
            names[i] = maps[i].file;
    }
    for (qsizetype i = 1; i < maps.size(); ++i) {
        if (names[i].isEmpty()) {
            names[i] = freshName(maps[i].file, taken);
            taken.insert(stemKey(names[i]));
            losses.note(Loss::RenamedMap, names[i]);
        }
    }
    return names;
}

void redirectWays(Map& map, const Adventure& adventure, const QStringList& names)
{
    forEachProgram(Map(map), [&](Place place, const Program& program) {
        for (qsizetype i = 0; i < program.size(); ++i) {
            const auto* way = std::get_if<op::GoToMap>(&program[i].multiaction);
            const auto target = way ? adventure.mapCalled(way->file) : std::nullopt;
            if (target && names[target->value].compare(way->file, Qt::CaseInsensitive) != 0)
                std::get<op::GoToMap>(map.edit(place).program[i].multiaction).file = names[target->value];
        }
    });
}

} // namespace

QList<Map> mapsUnderFileNames(const Adventure& adventure, const QString& firstName, LossLog& losses)
{
    losses.checkFileName(firstName);
    const QStringList names = fileNamesOf(adventure.maps, firstName, losses);

    QList<Map> maps = adventure.maps;
    for (qsizetype i = 0; i < maps.size(); ++i) {
        maps[i].file = names[i];

        // A lone map is most likely one of a larger game, whose names are not ours to change.
        if (maps.size() > 1)
            redirectWays(maps[i], adventure, names);
    }
    return maps;
}

} // namespace kostka::dungeon::skeldal
