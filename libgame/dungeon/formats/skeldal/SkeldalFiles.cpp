#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"

#include "libgame/core/files/Files.h"
#include "libgame/core/files/Readable.h"
#include "libgame/dungeon/formats/skeldal/Folder.h"
#include "libgame/dungeon/formats/skeldal/Kinds.h"
#include "libgame/dungeon/formats/skeldal/MapFile.h"
#include "libgame/dungeon/formats/skeldal/MapNames.h"
#include "libgame/dungeon/formats/skeldal/Placeholders.h"
#include "libgame/dungeon/formats/skeldal/TextFile.h"
#include "libgame/dungeon/formats/skeldal/adaptation/Adaptation.h"

#include <QFileInfo>

namespace kostka::dungeon {
namespace skeldal {
namespace {

/// A map is worth opening without the files beside it, so their faults are only remarks.
Text passedOver(const Error& error)
{
    return translate("Dungeon", "A file beside the map was not used. %1").arg(error.text());
}

void readTexts(const SkeldalFiles& files, const QByteArray& chosenEncoding, Imported& imported)
{
    const QString name = companionName(files.name);
    if (!files.text) {
        imported.remarks.append(translate("Dungeon", "Without %1 beside it, the map has no texts.").arg(name));
        return;
    }

    imported.encoding = chosenEncoding.isEmpty() ? encodingOfTextFile(*files.text) : DetectedEncoding{chosenEncoding};
    if (const auto texts = readTextFile(*files.text, imported.encoding.name, imported.remarks))
        imported.adventure.maps.first().texts = *texts;
    else
        imported.remarks.append(passedOver(texts.error().inFile(name)));
}

/// Returns whether the file was there, and whole.
bool readKinds(const std::optional<QByteArray>& bytes, const QString& name,
               Result<> (*read)(const QByteArray&, Adventure&), Imported& imported)
{
    if (!bytes)
        return false;

    const auto done = read(*bytes, imported.adventure);
    if (!done)
        imported.remarks.append(passedOver(done.error().inFile(name)));
    return done.has_value();
}

void readAllKinds(const SkeldalFiles& files, Imported& imported)
{
    Adventure& adventure = imported.adventure;

    // Monsters come first, because they carry items.
    if (!readKinds(files.enemies, enemyFileName, readEnemyFile, imported)) {
        adventure.monsterKinds = placeholderMonsters(adventure.maps.first());
        if (!adventure.monsterKinds.isEmpty())
            imported.remarks.append(translate("Dungeon", "Without ENEMY.DAT, placeholders stand in for the monsters."));
    }
    if (!readKinds(files.items, itemFileName, readItemFile, imported)) {
        adventure.itemKinds = placeholderItems(adventure);
        if (!adventure.itemKinds.isEmpty())
            imported.remarks.append(translate("Dungeon", "Without ITEMS.DAT, placeholders stand in for the items."));
    }
}

void noteWhatHasNoFile(const Adventure& adventure, LossLog& losses)
{
    if (!adventure.assets.isEmpty())
        losses.note(Loss::Asset, adventure.assets.first().name);
    if (!adventure.scripts.isEmpty())
        losses.note(Loss::Script, adventure.scripts.first().name);
    if (!adventure.shops.isEmpty())
        losses.note(Loss::Shop, adventure.shops.first().name);
    if (!adventure.books.isEmpty())
        losses.note(Loss::Book, adventure.books.first().title);
    if (!adventure.quests.isEmpty())
        losses.note(Loss::Quest, adventure.quests.first().name);
    if (!adventure.flagNames.isEmpty())
        losses.note(Loss::Name, adventure.flagNames.first().name);
    if (!adventure.companions.isEmpty())
        losses.note(Loss::Companion, adventure.companions.first().name);
    if (!adventure.texts.isEmpty())
        losses.note(Loss::GameText, adventure.texts.first().words);
    if (!adventure.translations.isEmpty())
        losses.note(Loss::Translation, adventure.translations.languages().constFirst());

    for (const MonsterKind& kind : adventure.monsterKinds) {
        if (kind.statBlock)
            losses.note(Loss::StatBlock, kind.name);
    }
}

/// Keeps a backup of what it replaces, because the user was asked only about the file that they named.
Result<> writeBeside(const Folder& folder, const QString& name, const QByteArray& bytes, LossLog& losses)
{
    return folder.write(name, bytes).map([&](const QString& copy) {
        if (!copy.isEmpty())
            losses.note(Loss::ReplacedFile, copy);
    });
}

/// ITEMS.DAT or ENEMY.DAT. All of a game's maps depend on it, so it is never replaced by one that holds less.
struct KindFile
{
    QString name;
    bool hasKinds = false;
    std::optional<QByteArray> (*write)(const Adventure&, LossLog&);
    bool (*covers)(const Adventure&, const QByteArray&);
    Loss whenKept;
};

Result<> exportKinds(const KindFile& file, const Adventure& adventure, const Folder& folder, LossLog& losses)
{
    if (!file.hasKinds)
        return {};

    if (folder.has(file.name)) {
        const auto existing = folder.read(file.name);
        if (!existing || !file.covers(adventure, *existing)) {
            if (LossLog ignored; !existing || file.write(adventure, ignored) != *existing)
                losses.note(file.whenKept, file.name);
            return {};
        }
    }

    const auto bytes = file.write(adventure, losses);
    return bytes ? writeBeside(folder, file.name, *bytes, losses) : Result<>();
}

KeptMonsters monstersThatStay(const Adventure& adventure, const Folder& folder)
{
    LossLog ignored;
    const bool hasKinds = writeEnemyFile(adventure, ignored).has_value();
    if (!folder.has(enemyFileName))
        return hasKinds ? KeptMonsters() : QList<MonsterKind>();

    const QByteArray existing = folder.read(enemyFileName).value_or(QByteArray());
    if (hasKinds && coversEnemyFile(adaptedToGame(adventure, {}, ignored), existing))
        return std::nullopt;

    Adventure old;
    std::ignore = readEnemyFile(existing, old);
    return old.monsterKinds;
}

/// Comes before any writing, so that a refusal leaves the whole folder as it was.
Result<> checkReadable(const Adventure& adventure)
{
    LossLog ignored;
    Result<> done;
    const auto check = [&](const std::optional<QByteArray>& bytes, const auto& read) {
        if (done && bytes)
            done = ifReadable(*bytes, read).map([](const QByteArray&) {});
    };

    QList<Text> remarks;
    for (const Map& map : adventure.maps) {
        check(writeMapFile(map, ignored), readMapFile);
        check(writeTextFile(map.texts, ignored),
              [&](const QByteArray& bytes) { return readTextFile(bytes, encodingOfTextFile(bytes).name, remarks); });
    }

    Adventure kinds;
    check(writeItemFile(adventure, ignored), [&](const QByteArray& bytes) { return readItemFile(bytes, kinds); });
    check(writeEnemyFile(adventure, ignored), [&](const QByteArray& bytes) { return readEnemyFile(bytes, kinds); });
    return done;
}

bool isCompanionName(const QString& name)
{
    return QStringList{companionName(name), itemFileName, enemyFileName}.contains(name, Qt::CaseInsensitive);
}

} // namespace
} // namespace skeldal

bool isSkeldalMap(const QByteArray& bytes)
{
    return bytes.startsWith(skeldal::blockMarker);
}

Result<Imported> readSkeldal(const SkeldalFiles& files, const QByteArray& encoding)
{
    auto map = skeldal::readMapFile(files.map);
    if (!map)
        return fail(map.error().inFile(files.name));
    map->file = files.name;

    Imported imported{.adventure = {.maps = {*map}}};
    skeldal::readTexts(files, encoding, imported);
    skeldal::readAllKinds(files, imported);
    return imported;
}

Result<Imported> importSkeldal(const QString& path, const QByteArray& encoding)
{
    using namespace skeldal;

    const auto map = readFile(path);
    if (!map)
        return fail(map.error());

    const Folder folder(QFileInfo(path).path());
    QList<Text> unreadable;
    const auto beside = [&](const QString& name) -> std::optional<QByteArray> {
        if (!folder.has(name))
            return std::nullopt;
        const auto bytes = folder.read(name);
        if (!bytes)
            unreadable.append(passedOver(bytes.error()));
        return bytes ? std::optional(*bytes) : std::nullopt;
    };

    const QString name = QFileInfo(path).fileName();
    SkeldalFiles files{name, *map, beside(companionName(name)), beside(itemFileName), beside(enemyFileName)};
    if (const auto scrambled = files.text ? std::nullopt : beside(companionName(name, "ENC")))
        files.text = unscrambled(*scrambled);

    auto imported = readSkeldal(files, encoding);
    if (!imported)
        return fail(imported.error().inFile(path));
    imported->remarks = unreadable + imported->remarks;
    imported->adventure.maps.first().partyMaySplit = true;
    return imported;
}

Result<Losses> exportSkeldal(const Adventure& original, const QString& path)
{
    using namespace skeldal;

    const QString name = QFileInfo(path).fileName();
    if (isCompanionName(name))
        return fail(
            Error{translate("Dungeon", "Skeldal uses this name for another file. End it in .MAP.")}.inFile(path));

    LossLog losses;
    noteWhatHasNoFile(original, losses);
    const Folder folder(QFileInfo(path).path());
    const Adventure adventure = adaptedToGame(original, monstersThatStay(original, folder), losses);
    if (const auto readable = checkReadable(adventure); !readable)
        return fail(readable.error().inFile(path));

    for (const Map& map : mapsUnderFileNames(adventure, name, losses)) {
        const QByteArray bytes = writeMapFile(map, losses);
        const auto done =
            (map.file == name ? writeFile(path, bytes) : writeBeside(folder, map.file, bytes, losses)).and_then([&] {
                return writeBeside(folder, companionName(map.file), writeTextFile(map.texts, losses), losses);
            });
        if (!done)
            return fail(done.error());
    }

    const std::array kindFiles{
        KindFile{itemFileName, !adventure.itemKinds.isEmpty(), writeItemFile, coversItemFile, Loss::KeptItemFile},
        KindFile{enemyFileName, !adventure.monsterKinds.isEmpty(), writeEnemyFile, coversEnemyFile,
                 Loss::KeptEnemyFile}};
    for (const KindFile& file : kindFiles) {
        if (const auto done = exportKinds(file, adventure, folder, losses); !done)
            return fail(done.error());
    }
    return losses.sentences();
}

} // namespace kostka::dungeon
