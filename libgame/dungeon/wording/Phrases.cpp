#include "libgame/dungeon/wording/Phrases.h"

namespace kostka::dungeon::phrase {
namespace {

Text notChosen()
{
    //: In place of a name or a number: "play the sound (not chosen yet)".
    return translate("Dungeon", "(not chosen yet)");
}

/// %1 is the sector's number.
ActionWords doorPatterns(const Action& action)
{
    using DoorWords = std::array<ActionWords, allDirections.size() + 1>; // the last is for no door

    const DoorWords opening{{
        //: "When touched: open the north door of sector 4". The forms with a capital stand alone.
        {translate("Dungeon", "open the north door of sector %1"),
         translate("Dungeon", "Opens the north door of sector %1")},
        {translate("Dungeon", "open the east door of sector %1"),
         translate("Dungeon", "Opens the east door of sector %1")},
        {translate("Dungeon", "open the south door of sector %1"),
         translate("Dungeon", "Opens the south door of sector %1")},
        {translate("Dungeon", "open the west door of sector %1"),
         translate("Dungeon", "Opens the west door of sector %1")},
        {translate("Dungeon", "open a door (not chosen yet)"), translate("Dungeon", "Opens a door (not chosen yet)")},
    }};
    const DoorWords closing{{
        {translate("Dungeon", "close the north door of sector %1"),
         translate("Dungeon", "Closes the north door of sector %1")},
        {translate("Dungeon", "close the east door of sector %1"),
         translate("Dungeon", "Closes the east door of sector %1")},
        {translate("Dungeon", "close the south door of sector %1"),
         translate("Dungeon", "Closes the south door of sector %1")},
        {translate("Dungeon", "close the west door of sector %1"),
         translate("Dungeon", "Closes the west door of sector %1")},
        {translate("Dungeon", "close a door (not chosen yet)"), translate("Dungeon", "Closes a door (not chosen yet)")},
    }};
    const DoorWords toggling{{
        {translate("Dungeon", "open or close the north door of sector %1"),
         translate("Dungeon", "Opens or closes the north door of sector %1")},
        {translate("Dungeon", "open or close the east door of sector %1"),
         translate("Dungeon", "Opens or closes the east door of sector %1")},
        {translate("Dungeon", "open or close the south door of sector %1"),
         translate("Dungeon", "Opens or closes the south door of sector %1")},
        {translate("Dungeon", "open or close the west door of sector %1"),
         translate("Dungeon", "Opens or closes the west door of sector %1")},
        {translate("Dungeon", "open or close a door (not chosen yet)"),
         translate("Dungeon", "Opens or closes a door (not chosen yet)")},
    }};

    const DoorWords& words = action.code == ActionCode::Open    ? opening
                             : action.code == ActionCode::Close ? closing
                                                                : toggling;
    return action.target.sector == nowhere ? words.back() : words[size_t(action.target.direction)];
}

/// What fills the %1 of patternsOf().
Text objectOf(const Adventure& adventure, const Map& map, const Action& action)
{
    using enum ActionCode;
    switch (action.code) {
    case ShowText: return message(adventure, map, action.text);
    case Open:
    case Close:
    case Toggle:
    case OpenTeleport:
    case CloseTeleport:
    case ToggleTeleport:
    case OpenPit:
    case ClosePit:
    case TogglePit: return sectorNumber(map, action.target.sector);
    default: return onSide(map, action.target);
    }
}

ActionWords patternsOf(const Action& action)
{
    using enum ActionCode;
    switch (action.code) {
    case Open:
    case Close:
    case Toggle: return doorPatterns(action);
    //: "When touched: show “Keep out!”"
    case ShowText: return {translate("Dungeon", "show %1", "a message"), translate("Dungeon", "Shows %1", "a message")};
    case ShowPrimary:
        //: The primary is a side's wall or door picture. %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "show the primary %1"), translate("Dungeon", "Shows the primary %1")};
    case HidePrimary:
        //: %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "hide the primary %1"), translate("Dungeon", "Hides the primary %1")};
    case TogglePrimary:
        //: %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "show or hide the primary %1"),
                translate("Dungeon", "Shows or hides the primary %1")};
    case AnimatePrimary:
        //: %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "animate the primary %1"), translate("Dungeon", "Animates the primary %1")};
    case ShowSecondary:
        //: The secondary is a side's lever or ornament. %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "show the secondary %1"), translate("Dungeon", "Shows the secondary %1")};
    case HideSecondary:
        //: %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "hide the secondary %1"), translate("Dungeon", "Hides the secondary %1")};
    case ToggleSecondary:
        //: %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "show or hide the secondary %1"),
                translate("Dungeon", "Shows or hides the secondary %1")};
    case AnimateSecondary:
        //: %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "animate the secondary %1"), translate("Dungeon", "Animates the secondary %1")};
    case HideBoth:
        //: %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "hide the primary and the secondary %1"),
                translate("Dungeon", "Hides the primary and the secondary %1")};
    case OpenTeleport:
        return {translate("Dungeon", "open the teleport in sector %1"),
                translate("Dungeon", "Opens the teleport in sector %1")};
    case CloseTeleport:
        return {translate("Dungeon", "close the teleport in sector %1"),
                translate("Dungeon", "Closes the teleport in sector %1")};
    case ToggleTeleport:
        return {translate("Dungeon", "open or close the teleport in sector %1"),
                translate("Dungeon", "Opens or closes the teleport in sector %1")};
    case OpenPit:
        return {translate("Dungeon", "open the pit in sector %1"), translate("Dungeon", "Opens the pit in sector %1")};
    case ClosePit:
        return {translate("Dungeon", "close the pit in sector %1"),
                translate("Dungeon", "Closes the pit in sector %1")};
    case TogglePit:
        return {translate("Dungeon", "open or close the pit in sector %1"),
                translate("Dungeon", "Opens or closes the pit in sector %1")};
    case OldLogicGate:
    case LogicGate:
        //: %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "toggle the logic input %1"), translate("Dungeon", "Toggles the logic input %1")};
    case LatchingGate:
        //: To set is to turn on. %1 is a place: "on the north side of sector 4".
        return {translate("Dungeon", "set the logic input %1"), translate("Dungeon", "Sets the logic input %1")};
    case None:
        if (action.mask.testAnyFlags(maskableFlags))
            //: %1 is a place: "on the north side of sector 4".
            return {translate("Dungeon", "flip the chosen flags %1"),
                    translate("Dungeon", "Flips the chosen flags %1")};
        break;
    }

    // An action that changes nothing is still received.
    //: %1 is a place: "on the north side of sector 4".
    return {translate("Dungeon", "trigger the program %1"),
            //: %1 is a place: "on the north side of sector 4".
            translate("Dungeon", "Triggers the program %1")};
}

} // namespace

Text quoted(const Text& words)
{
    constexpr qsizetype longest = 48;

    //: The quotation marks round a name or a message.
    const Text marks = translate("Dungeon", "“%1”");
    const QString whole = words.toString();
    const QString line = whole.simplified();
    if (line.size() <= longest)
        return line == whole ? marks.arg(words) : marks.arg(line);

    // Cut between words if that keeps enough, and never inside a character.
    const qsizetype space = line.lastIndexOf(u' ', longest);
    const qsizetype withinWord = line[longest].isLowSurrogate() ? longest - 1 : longest;
    QString kept = line.left(space > longest / 2 ? space : withinWord);
    if (kept.endsWith(u'.'))
        kept.chop(1);
    return marks.arg(kept + u'…');
}

Text typed(const QString& words)
{
    return words.isEmpty() ? notChosen() : quoted(Text::verbatim(words));
}

Text missing(const Text& thing)
{
    //: %1 names something that does not exist: "go to the map “crypt” (missing)".
    return translate("Dungeon", "%1 (missing)").arg(thing);
}

Text sectorNumber(const Map& map, SectorId id)
{
    if (id == nowhere)
        return notChosen();

    const Text number = Text::verbatim(QString::number(id.value));
    if (!map.has(id))
        return missing(number);
    const QString& name = map.sector(id).name;
    return name.isEmpty() ? number : Text::verbatim("%1 (%2)").arg(number).arg(typed(name));
}

Text onSide(const Map& map, Place place)
{
    if (place.sector == nowhere)
        //: A place: "trigger the program on a side (not chosen yet)".
        return translate("Dungeon", "on a side (not chosen yet)");

    const std::array byDirection{
        //: A place, like the other three: "trigger the program on the north side of sector 4".
        translate("Dungeon", "on the north side of sector %1"),
        translate("Dungeon", "on the east side of sector %1"),
        translate("Dungeon", "on the south side of sector %1"),
        translate("Dungeon", "on the west side of sector %1"),
    };
    return byDirection[size_t(place.direction)].arg(sectorNumber(map, place.sector));
}

Text message(const Adventure& adventure, const Map& map, TextId id)
{
    if (id == TextId())
        //: Fills "show %1", "write %1 in the journal" and "use %1 as the playlist".
        return translate("Dungeon", "a message (not chosen yet)", "object of a verb");
    if (const Text words = adventure.shown(map.text(id)); !words.isEmpty())
        return quoted(words);
    if (std::ranges::find(map.texts, id, &MapText::id) != map.texts.end())
        //: Fills "show %1", "write %1 in the journal" and "use %1 as the playlist".
        return translate("Dungeon", "a message (not written yet)", "object of a verb");
    //: %1 is a number: "show message 7 (missing)".
    return missing(translate("Dungeon", "message %1", "object of a verb").arg(id.value));
}

Text item(const Adventure& adventure, ItemId id)
{
    if (id.value < 0)
        //: Object in "put %1 in the hand", but subject in "%1 is in the hand".
        return translate("Dungeon", "an item (not chosen yet)", "in place of an item's name");

    //: %1 is a number. Object in "put %1 in the hand", but subject in "%1 is in the hand".
    const Text numbered = translate("Dungeon", "item %1", "in place of an item's name").arg(id.value);
    const ItemKind* kind = adventure.itemKind(id);
    if (kind == nullptr)
        return missing(numbered);
    return kind->name.isEmpty() ? numbered : quoted(adventure.shown(kind->name));
}

Text flag(const Adventure& adventure, int number)
{
    const QString name = adventure.flagName(number);
    return name.isEmpty() ? Text::verbatim(QString::number(number)) : typed(name);
}

Text range(int least, int most)
{
    if (least == most)
        return Text::verbatim(QString::number(least));
    //: "deal 2 to 8 fire damage", "drop money worth 10 to 50"
    return translate("Dungeon", "%1 to %2", "a range of amounts").arg(least).arg(most);
}

ActionWords action(const Adventure& adventure, const Map& map, const Action& sent)
{
    const ActionWords patterns = patternsOf(sent);
    const Text object = objectOf(adventure, map, sent);
    return {patterns.command.arg(object), patterns.statement.arg(object)};
}

} // namespace kostka::dungeon::phrase
