#include "editors/dungeon/forms/AssetImport.h"

#include "editors/common/FileDialogs.h"
#include "editors/common/Progress.h"
#include "editors/dungeon/render/AssetPicture.h"
#include "editors/sound/SoundModule.h"
#include "libgame/core/files/Files.h"
#include "libgame/dungeon/edit/library/Library.h"

#include <QFileInfo>

namespace kostka::dungeon {
namespace {

/// Empty if the author has stopped the check.
std::optional<Result<>> checkAsset(QWidget* parent, const Asset& asset)
{
    Result<> checked;
    if (asset.kind == AssetKind::Sound) {
        const auto check = [&](const std::stop_token& stop) { checked = checkSound(asset.bytes, stop); };
        if (!runWithProgress(parent, translate("DungeonTab", "Checking the sound…"), check))
            return std::nullopt;
    } else if (pictureOf(asset, thumbnailSize).isNull()) {
        checked = fail(translate(
            "DungeonTab",
            "This is not a picture that Kostka can read, or it has more than the limit of 4096 by 4096 pixels."));
    }
    return checked;
}

bool addAssetFrom(QWidget* parent, EditingContext& editing, const QString& path, AssetKind kind)
{
    const auto bytes = readFile(path);
    const Asset asset{QFileInfo(path).fileName(), kind, bytes.value_or(QByteArray())};

    const std::optional<Result<>> checked = bytes ? checkAsset(parent, asset) : Result<>(fail(bytes.error()));
    if (!checked)
        return false;

    Adventure adventure = editing.adventure();
    const auto added = checked->and_then([&] { return addAsset(adventure, asset); });
    if (added)
        editing.editAdventure({translate("DungeonTab", "new file")},
                              [&](Adventure& edited) { edited.assets = adventure.assets; });
    else
        emit editing.problem(added.error().inFile(path).text());
    return added.has_value();
}

} // namespace

void askForAssets(QWidget* parent, EditingContext& editing, AssetKind kind,
                  const std::function<void(const QString&)>& onAdded)
{
    const auto take = [=, &editing](const QString& path) {
        if (addAssetFrom(parent, editing, path, kind) && onAdded)
            onAdded(QFileInfo(path).fileName());
    };

    if (kind == AssetKind::Sound)
        askForFiles(parent, translate("DungeonTab", "Sounds"), "*.wav *.ogg *.flac *.mus", take);
    else
        askForFiles(parent, translate("DungeonTab", "Pictures"), "*.png *.jpg *.jpeg *.bmp *.gif", take);
}

} // namespace kostka::dungeon
