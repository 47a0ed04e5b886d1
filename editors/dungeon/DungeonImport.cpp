#include "editors/dungeon/DungeonImport.h"

#include "editors/common/EncodingDialog.h"
#include "editors/dungeon/EditingContext.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/formats/skeldal/Kamenicky.h"

namespace kostka::dungeon {

Result<> importDungeon(QWidget* parent, EditingContext& editing, const QString& path,
                       const std::function<void(const Imported&)>& use)
{
    const auto importIn = [&editing, path, use](const QByteArray& encoding) {
        if (const auto imported = openDungeon(path, encoding))
            use(*imported);
        else
            emit editing.problem(imported.error().text());
    };

    return openDungeon(path).map([&](const Imported& imported) {
        if (imported.encoding.isGuess())
            askForEncoding(parent, imported.encoding, importIn, skeldal::decodeKamenickyOr);
        else
            use(imported);
    });
}

} // namespace kostka::dungeon
