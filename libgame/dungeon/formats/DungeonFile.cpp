#include "libgame/dungeon/formats/DungeonFile.h"

#include "libgame/core/files/Files.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/AdventureSize.h"
#include "libgame/dungeon/formats/generators/Donjon.h"
#include "libgame/dungeon/formats/generators/Watabou.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"

namespace kostka::dungeon {
namespace {

template <Result<Imported> (*read)(const QByteArray&)>
Result<Imported> fromBytesAlone(const QByteArray& bytes, const QString& /*path*/)
{
    return read(bytes);
}

Result<Imported> fromSkeldalFolder(const QByteArray& /*bytes*/, const QString& path)
{
    return importSkeldal(path);
}

Result<Imported> ifItCanBeSaved(const Imported& imported)
{
    return SizeGuard().admit({}, imported.adventure).map([&] { return imported; });
}

} // namespace

const std::vector<ForeignFormat>& foreignFormats()
{
    static const std::vector<ForeignFormat> formats{
        {translate("Dungeon", "Skeldal maps"), "*.map", isSkeldalMap, fromSkeldalFolder},
        {translate("Dungeon", "Watabou dungeons"), "*.json", isWatabou, fromBytesAlone<readWatabou>},
        {translate("Dungeon", "donjon dungeons"), "*.json", isDonjonJson, fromBytesAlone<readDonjonJson>},
        {translate("Dungeon", "donjon tables"), "*.tsv *.txt", isDonjonTsv, fromBytesAlone<readDonjonTsv>},
    };
    return formats;
}

Result<Imported> openDungeon(const QString& path)
{
    return parseFile(path, [&](const QByteArray& bytes) -> Result<Imported> {
        if (!fileFormat.recognises(bytes)) {
            for (const ForeignFormat& format : foreignFormats()) {
                if (format.recognises(bytes))
                    return format.read(bytes, path).and_then(ifItCanBeSaved);
            }

            // A map that is damaged past recognition gets the best message from its own reader.
            if (path.endsWith(".map", Qt::CaseInsensitive))
                return importSkeldal(path);
        }
        return readAdventure(bytes).map([](const Adventure& adventure) { return Imported{adventure}; });
    });
}

} // namespace kostka::dungeon
