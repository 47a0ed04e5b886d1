#include "libgame/dungeon/formats/generators/Donjon.h"

#include "libgame/core/FieldType.h"
#include "libgame/dungeon/formats/generators/DonjonMonsters.h"
#include "libgame/dungeon/formats/generators/ImportedLevel.h"
#include "libgame/dungeon/formats/generators/JsonFields.h"
#include "libgame/dungeon/table/RoomNotes.h"

namespace kostka::dungeon {
namespace generators {
namespace {

constexpr std::array compassKeys{"north", "east", "south", "west"};

/// What the bits of a cell mean. A file has its own table, which comes before the usual values.
struct CellBits
{
    quint32 room = 0x2;
    quint32 corridor = 0x4;
    quint32 roomId = 0xFFC0;
    quint32 arch = 0x1'0000;
    quint32 door = 0x2'0000;
    quint32 locked = 0x4'0000;
    quint32 trapped = 0x8'0000;
    quint32 secret = 0x10'0000;
    quint32 portcullis = 0x20'0000;
    quint32 stairDown = 0x40'0000;
    quint32 stairUp = 0x80'0000;
    quint32 label = 0xFF00'0000;

    explicit CellBits(const QJsonValue& table)
    {
        const std::initializer_list<std::pair<const char*, quint32*>> named{{"room", &room},
                                                                            {"corridor", &corridor},
                                                                            {"room_id", &roomId},
                                                                            {"arch", &arch},
                                                                            {"door", &door},
                                                                            {"locked", &locked},
                                                                            {"trapped", &trapped},
                                                                            {"secret", &secret},
                                                                            {"portcullis", &portcullis},
                                                                            {"stair_down", &stairDown},
                                                                            {"stair_up", &stairUp},
                                                                            {"label", &label}};
        for (const auto& [key, bits] : named)
            *bits = quint32(unquoted(table[key]).toInteger(*bits));
    }

    DoorKind doorwayOf(quint32 cell) const
    {
        if ((cell & secret) != 0)
            return DoorKind::Secret;
        if ((cell & portcullis) != 0)
            return DoorKind::Gate;
        if ((cell & (door | locked | trapped)) != 0)
            return DoorKind::Door;
        return (cell & arch) != 0 ? DoorKind::Open : DoorKind::None;
    }

    bool isFloor(quint32 cell) const
    {
        return (cell & (room | corridor | stairDown | stairUp)) != 0 || doorwayOf(cell) != DoorKind::None;
    }

    /// The number that the bits of `mask` make.
    static int fieldOf(quint32 cell, quint32 mask) { return mask == 0 ? 0 : int((cell & mask) / (mask & (~mask + 1))); }
};

/// All the words in a text, list or object, a line for each.
void collectLines(const QJsonValue& json, QStringList& lines)
{
    if (const QString words = json.toString().simplified(); !words.isEmpty() && words != "--")
        lines.append(words);
    for (const QJsonValue item : json.toArray())
        collectLines(item, lines);
    for (const QJsonValue member : json.toObject())
        collectLines(member, lines);
}

QString linesOf(std::initializer_list<QJsonValue> parts)
{
    QStringList lines;
    for (const QJsonValue& part : parts)
        collectLines(part, lines);
    return lines.join(u'\n');
}

class DonjonReader
{
public:
    explicit DonjonReader(const QJsonValue& json)
        : m_json(json)
        , m_bits(json["cell_bit"])
        , m_kinds(numberIn(json["settings"], "level", 1, 30).value_or(1))
    {}

    Result<Imported> read()
    {
        return readCells()
            .map_error([](const Error& error) { return error.under("cells"); })
            .and_then([&] { return forEachIn(m_json, "egress", std::bind_front(&DonjonReader::readEgress, this)); })
            .and_then([&] {
                m_start = m_sketch.start();
                return forEachIn(m_json, "rooms", std::bind_front(&DonjonReader::readRoom, this));
            })
            .and_then([&] {
                m_sketch.joinFloors();
                m_sketch.joinDoorways();
                readGeneralNotes();
                readCorridorFeatures();
                return m_sketch.build(m_json["settings"]["name"].toString(), remarks());
            })
            .map([&](Imported imported) {
                imported.adventure.monsterKinds = m_kinds.kinds();
                return imported;
            });
    }

private:
    Result<> readCells()
    {
        if (const auto shape = expectType(m_json["cells"], QJsonValue::Array); !shape)
            return shape;

        const QJsonArray rows = m_json["cells"].toArray();
        for (int y = 0; y < rows.size(); ++y) {
            if (const auto shape = expectType(rows[y], QJsonValue::Array); !shape)
                return fail(shape.error().under(y));

            const QJsonArray row = rows[y].toArray();
            for (int x = 0; x < row.size(); ++x) {
                if (const auto done = readCell({x, y}, row[x]); !done)
                    return fail(done.error().under(x).under(y));
            }
        }

        m_padding = {paddingOf(rows.at(0).toArray().size(), "n_cols"), paddingOf(rows.size(), "n_rows")};
        return {};
    }

    /// The grid of cells may have an equal margin on both sides. The coordinates of rooms, doors and exits do not
    /// include it.
    int paddingOf(qsizetype length, const QString& sizeKey) const
    {
        const QJsonValue settings = m_json["settings"];
        if (const auto size = numberIn(settings, sizeKey, 1, int(length)))
            return (int(length) - *size) / 2;
        return numberIn(settings, "bleed", 0, int(length)).value_or(0);
    }

    Result<> readCell(QPoint at, const QJsonValue& json)
    {
        // A program that took the cells for signed numbers may have saved them so.
        static const FieldType cellType{.least = INT32_MIN, .most = UINT32_MAX};
        const auto number = json.isNull() ? Result<qint64>(0) : cellType.readNumber(unquoted(json));
        if (!number)
            return fail(number.error());

        const auto cell = quint32(*number);
        if (!m_bits.isFloor(cell))
            return {};
        return m_sketch.add(at).map([&](LevelSquare* square) { fill(*square, cell); });
    }

    void fill(LevelSquare& square, quint32 cell)
    {
        square.doorway = m_bits.doorwayOf(cell);
        m_hasGuardedDoors = m_hasGuardedDoors || (cell & (m_bits.locked | m_bits.trapped)) != 0;

        if ((cell & (m_bits.stairUp | m_bits.stairDown)) != 0)
            square.feature = (cell & m_bits.stairUp) != 0 ? SquareFeature::StairsUp : SquareFeature::StairsDown;

        // A room's note goes where its number is written.
        const int label = CellBits::fieldOf(cell, m_bits.label);
        if ((cell & m_bits.room) == 0) {
            if (label != 0)
                m_marks.insert(QString(QChar(char16_t(label))), square.at);
            return;
        }

        const int id = CellBits::fieldOf(cell, m_bits.roomId);
        square.roomNumber = std::clamp(id, 0, int(UINT16_MAX));
        m_floors[id] << square.at;
        if (label != 0 || !m_rooms.contains(id))
            m_rooms.insert(id, square.at);
    }

    Result<> readRoom(const QJsonValue& room)
    {
        const auto id = numberIn(room, "id", 0, INT_MAX);
        if (!id)
            return fail(id.error());

        readContents(*id, room["contents"]);

        for (const Direction wall : allDirections) {
            const auto done = forEachIn(room["doors"], compassKeys[size_t(wall)],
                                        [&](const QJsonValue& door) { return readDoor(door, wall); });
            if (!done)
                return fail(done.error().under("doors"));
        }
        return {};
    }

    void readContents(int id, const QJsonValue& contents)
    {
        // After the monsters comes a rule, and then their treasure.
        QJsonObject detail = contents["detail"].toObject();
        QStringList monsters;
        QStringList treasure;
        collectLines(detail.take("monster"), monsters);
        for (const QString& line : std::exchange(monsters, {})) {
            if (const QString label = "Treasure:"; !line.startsWith(label))
                monsters << line;
            else if (const QString words = line.sliced(label.size()).trimmed(); words != "None")
                treasure << words;
        }

        if (const QString hidden = linesOf({detail.take("hidden_treasure")}); !hidden.isEmpty())
            detail["treasure"] = translate("Dungeon", "Hidden treasure: %1").arg(hidden).toString();

        // The summary only repeats the details, if there are any.
        const QString details = linesOf({QJsonArray::fromStringList(monsters), detail});
        const QString words = details.isEmpty() ? linesOf({contents["summary"]}) : details;
        if (!m_rooms.contains(id)) {
            m_sketch.noteAtStart(linesOf({titleOfRoom(id).toString(), words, QJsonArray::fromStringList(treasure)}));
            return;
        }

        LevelSquare* square = m_sketch.find(m_rooms.value(id));
        square->note(words);
        square->treasure = treasure.join("; ");
        placeMonsters(id, monsters);
    }

    /// One to a square around the room's number, and a second to each if the room is too small.
    void placeMonsters(int id, const QStringList& lines)
    {
        const QPoint middle = m_rooms.value(id);
        QList<QPoint> free = m_floors.take(id);
        free.removeAll(m_start);
        std::ranges::stable_sort(free, {},
                                 [&](QPoint at) { return at == middle ? INT_MAX : (at - middle).manhattanLength(); });
        free += QList(free);

        for (const QString& line : lines) {
            for (const DonjonBand& band : bandsIn(line)) {
                const auto kind = free.isEmpty() ? std::nullopt : m_kinds.kindFor(band);
                const qsizetype placed = kind ? std::min<qsizetype>(band.count, free.size()) : 0;
                for (qsizetype i = 0; i < placed; ++i)
                    m_sketch.find(free.takeFirst())->monsters << *kind;
                m_leftOut += band.count - placed;
            }
        }
    }

    Result<> readDoor(const QJsonValue& door, Direction wall)
    {
        return squareIn(door, "col", "row").map([&](QPoint at) {
            LevelSquare* square = m_sketch.find(at + m_padding);
            if (square == nullptr || square->doorway == DoorKind::None)
                return;

            square->front = opposite(wall);
            if (square->doorway != DoorKind::Open || door["trap"].isString())
                square->note(linesOf({door["desc"], door["trap"], door["secret"]}));
        });
    }

    Result<> readEgress(const QJsonValue& egress)
    {
        return squareIn(egress, "col", "row").map([&](QPoint at) {
            LevelSquare* square = m_sketch.find(at + m_padding);
            if (square == nullptr)
                return;

            square->note(translate("Dungeon", "Way in or out"));
            const auto* outward =
                std::ranges::find(compassKeys, egress["dir"].toString(), [](const char* key) { return QString(key); });
            const auto inward = opposite(Direction(outward - compassKeys.begin()));
            m_sketch.offerStart(square->at, outward == compassKeys.end() ? std::nullopt : std::optional(inward));
        });
    }

    /// Exports disagree on whether a feature's marks count the margin, so its letter in the cells is what we go by.
    void readCorridorFeatures()
    {
        const QJsonObject features = m_json["corridor_features"].toObject();
        for (auto feature = features.begin(); feature != features.end(); ++feature) {
            const QJsonValue fields = feature.value();
            const QString detail = linesOf({fields["detail"]});
            const QString words = detail.isEmpty() ? linesOf({fields["summary"]}) : detail;

            const QList<QPoint> marks = m_marks.values(feature.key());
            for (const QPoint at : marks)
                m_sketch.find(at)->note(words);
            if (marks.isEmpty())
                m_sketch.noteAtStart(words);
        }
    }

    void readGeneralNotes()
    {
        const QJsonValue details = m_json["details"];
        m_sketch.noteAtStart(linesOf({details["history"]}));

        const std::initializer_list<std::pair<const char*, Text>> aspects{
            {"walls", translate("Dungeon", "Walls: %1")},
            {"floor", translate("Dungeon", "Floor: %1")},
            {"illumination", translate("Dungeon", "Light: %1")},
            {"temperature", translate("Dungeon", "Temperature: %1")}};
        QJsonArray lines;
        for (const auto& [key, sentence] : aspects) {
            if (const QString words = linesOf({details[key]}); !words.isEmpty())
                lines.append(sentence.arg(words).toString());
        }
        m_sketch.noteAtStart(linesOf({lines, details["special"]}));

        if (const QString monsters = linesOf({m_json["wandering_monsters"]}); !monsters.isEmpty())
            m_sketch.noteAtStart(translate("Dungeon", "Wandering monsters:\n%1").arg(monsters).toString());
    }

    QList<Text> remarks() const
    {
        QList<Text> all;
        if (!m_rooms.isEmpty())
            all << translate("Dungeon", "Traps and treasure are described in words, and not placed.");
        if (const QStringList names = m_kinds.standIns(); !names.isEmpty()) {
            constexpr qsizetype mostNamed = 8;
            all << translate("Dungeon", "These monsters have stand-ins until your bestiary has them: %1.")
                       .arg(names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? ", …" : ""));
        }
        if (m_leftOut > 0)
            all << translate("Dungeon", "Monsters that found no room, and are only in the notes: %1.").arg(m_leftOut);
        if (m_hasGuardedDoors)
            all << translate("Dungeon", "Locked and trapped doors became ordinary ones.");
        return all;
    }

    const QJsonValue& m_json;
    CellBits m_bits;
    DonjonKinds m_kinds;
    ImportedLevel m_sketch;
    QPoint m_start;
    QPoint m_padding;
    QHash<int, QPoint> m_rooms; ///< where each has its number
    QHash<int, QList<QPoint>> m_floors;
    qint64 m_leftOut = 0;                ///< monsters
    QMultiHash<QString, QPoint> m_marks; ///< the letters in corridors
    bool m_hasGuardedDoors = false;
};

} // namespace
} // namespace generators

bool isDonjonJson(const QByteArray& bytes)
{
    using generators::hasJsonKey;
    return hasJsonKey(bytes, "cell_bit") || (hasJsonKey(bytes, "cells") && hasJsonKey(bytes, "rooms"));
}

Result<Imported> readDonjonJson(const QByteArray& bytes)
{
    return parseJson(bytes).and_then([](const QJsonValue& json) { return generators::DonjonReader(json).read(); });
}

} // namespace kostka::dungeon
