#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/map/Geometry.h"
#include "libgame/combat/map/Tokens.h"
#include "libgame/core/Codecs.h"

#include <algorithm>

namespace kostka::combat {

namespace keyword {

//: door Ann open: a verb
constexpr Word open{QT_TRANSLATE_NOOP("CommandWords", "open")};
//: door Ann shut: a verb
constexpr Word shut{QT_TRANSLATE_NOOP("CommandWords", "shut"), "close"};
//: "map off", "fog off": takes it away
constexpr Word off{QT_TRANSLATE_NOOP("CommandWords", "off")};
//: fog sight: it follows what the characters see
constexpr Word sight{QT_TRANSLATE_NOOP("CommandWords", "sight")};

} // namespace keyword

namespace {

/// "3 4": a column and a row.
QPoint readSquare(PhraseReader& reader, const Phrase& phrase)
{
    const auto read = [&](const Phrase& number) {
        return reader.take(codec::number(0, FogMask::mostSquaresAcross).read(reader.number(number)));
    };
    const int column = read(phrase.mid(0, 1));
    return {column, read(phrase.mid(1))};
}

Request readMap(PhraseReader& reader, const Phrase& phrase)
{
    if (phrase.value(0).is(keyword::off)) {
        reader.expectNothing(phrase.mid(1));
        return SetMap();
    }
    const QPoint size = readSquare(reader, phrase);
    return SetMap{BattleMap::blank({size.x(), size.y()})};
}

Request readPlace(PhraseReader& reader, const Phrase& phrase)
{
    const qsizetype nameLength = std::max<qsizetype>(0, phrase.size() - 2);
    const QPoint square = readSquare(reader, phrase.mid(nameLength));
    return MoveTokens{{{reader.combatant(phrase.first(nameLength)), square}}};
}

/// The nearest door to a square or to a token. With no word for it, the door is toggled.
Request readDoor(PhraseReader& reader, const Phrase& phrase)
{
    const PhraseToken last = phrase.value(phrase.size() - 1);
    const bool isTold = last.is(keyword::open) || last.is(keyword::shut);
    const Phrase where = phrase.first(phrase.size() - (isTold ? 1 : 0));

    bool isSquare = false;
    std::ignore = where.value(0).text.toInt(&isSquare);
    const QPoint square = isSquare ? readSquare(reader, where) : QPoint();
    const CombatantId id = isSquare ? CombatantId() : reader.combatant(where);
    if (reader.error() || !reader.fight().map)
        return SetDoor();

    const QRect squares = isSquare ? QRect(square, square) : squaresOf(reader.fight(), id);
    const auto distanceOf = [&](const MapPortal& door) { return distanceTo(door.line, middleOf(squares)); };
    const QList<MapPortal>& doors = reader.fight().map->doors;
    const auto nearest = std::ranges::min_element(doors, {}, distanceOf);
    if (nearest == doors.end() || distanceOf(*nearest) > squares.width() / 2.0 + 1) {
        reader.refuse(translate("BattleMap", "No door is within a square of there."));
        return {};
    }
    return SetDoor{nearest - doors.begin(), isTold ? last.is(keyword::open) : !nearest->isOpen};
}

Request readFog(PhraseReader& reader, const Phrase& phrase)
{
    const PhraseToken first = phrase.value(0);
    if (first.is(keyword::reveal) || first.is(keyword::hide)) {
        const QPoint corner = readSquare(reader, phrase.mid(1, 2));
        return PaintFog{FogMask::ofSquares(QRect::span(corner, readSquare(reader, phrase.mid(3)))),
                        first.is(keyword::reveal)};
    }
    if (first.is(keyword::sight) || first.is(keyword::off))
        reader.expectNothing(phrase.mid(1));
    else
        reader.refuse(
            translate("BattleMap", "Write “fog sight”, “fog off”, or “fog reveal” or “fog hide” with two corners."));
    return SetFog{first.is(keyword::off) ? FogMode::None : FogMode::Sight};
}

} // namespace

std::vector<Verb> mapVerbs()
{
    const std::vector<CompletionTerm> doorTerms{combatantNames, keyword::open, keyword::shut};
    return {
        //: map 20 15: a noun; a blank battle map of that size
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "map")},
         .examples = {{"map 20 15", translate("CommandHelp", "Lays out a blank map with so many columns and rows.")}},
         .read = readMap,
         .firstTerms = {keyword::off},
         .laterTerms = {}},
        //: place Ann 3 4: puts her token on that square
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "place")},
         .examples = {{"place Ann 3 4",
                       translate("CommandHelp", "Puts a token in a column and a row, counted from 0.")}},
         .read = readPlace},
        //: door Ann open: a noun
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "door")},
         .examples = {{"door Ann open",
                       translate("CommandHelp", "Opens or shuts the door beside a token or a square.")}},
         .read = readDoor,
         .firstTerms = doorTerms,
         .laterTerms = doorTerms},
        //: fog sight: a noun; what hides the map from the players
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "fog")},
         .examples = {{"fog sight",
                       translate("CommandHelp", "Shows the players only what their characters have seen.")},
                      {"fog reveal 0 0 5 4", translate("CommandHelp", "Shows them the squares between two corners.")}},
         .read = readFog,
         .firstTerms = {keyword::sight, keyword::off, keyword::reveal, keyword::hide},
         .laterTerms = {}},
    };
}

} // namespace kostka::combat
