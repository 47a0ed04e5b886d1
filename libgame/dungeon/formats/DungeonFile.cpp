#include "libgame/dungeon/formats/DungeonFile.h"

#include "libgame/core/files/Files.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/AdventureSize.h"
#include "libgame/dungeon/formats/generators/Donjon.h"
#include "libgame/dungeon/formats/generators/Watabou.h"
#include "libgame/dungeon/formats/skeldal/Kamenicky.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"

namespace kostka::dungeon {
namespace {

template <Result<Imported> (*read)(const QByteArray&)>
Result<Imported> fromJson(const QByteArray& bytes, const QString& /*path*/, const QByteArray& chosen)
{
    const DetectedEncoding encoding = chosen.isEmpty() ? detectEncoding(bytes) : DetectedEncoding{chosen};
    if (chosen.isEmpty() && !encoding.isGuess())
        return read(bytes);

    const auto utf8 = decodeTextAs(bytes, encoding.name).map([](const QString& text) { return text.toUtf8(); });
    Result<Imported> imported = utf8.and_then(read);
    if (imported)
        imported->encoding = encoding;
    return imported;
}

/// Only codes are taken from a table, and they are the same in every code page.
Result<Imported> fromDonjonTable(const QByteArray& bytes, const QString& /*path*/, const QByteArray& /*encoding*/)
{
    return readDonjonTsv(bytes);
}

Result<Imported> fromSkeldalFolder(const QByteArray& /*bytes*/, const QString& path, const QByteArray& encoding)
{
    return importSkeldal(path, encoding);
}

Result<Imported> readOwnDungeon(const QByteArray& bytes)
{
    return readAdventure(bytes).map([](const Adventure& adventure) { return Imported{adventure}; });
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
        {translate("Dungeon", "Watabou dungeons"), "*.json", isWatabou, fromJson<readWatabou>},
        {translate("Dungeon", "donjon dungeons"), "*.json", isDonjonJson, fromJson<readDonjonJson>},
        {translate("Dungeon", "donjon tables"), "*.tsv *.txt", isDonjonTsv, fromDonjonTable},
    };
    return formats;
}

Result<Imported> openDungeon(const QString& path, const QByteArray& encoding)
{
    if (const auto known = skeldal::decodeKamenickyOr({}, encoding); !encoding.isEmpty() && !known)
        return fail(known.error());

    return parseFile(path, [&](const QByteArray& bytes) -> Result<Imported> {
        if (!fileFormat.recognises(bytes)) {
            for (const ForeignFormat& format : foreignFormats()) {
                if (format.recognises(bytes))
                    return format.read(bytes, path, encoding).and_then(ifItCanBeSaved);
            }

            // A map that is damaged past recognition gets the best message from its own reader.
            if (path.endsWith(".map", Qt::CaseInsensitive))
                return importSkeldal(path, encoding);
        }
        return fromJson<readOwnDungeon>(bytes, path, encoding);
    });
}

} // namespace kostka::dungeon
