#pragma once

#include "libgame/dungeon/model/Action.h"
#include "libgame/dungeon/model/Book.h"
#include "libgame/dungeon/model/Quest.h"
#include "libgame/dungeon/model/Shop.h"

#include <optional>
#include <variant>

// The commands of a dialogue that take no amount, so that all about them is known when the script is compiled.
// Where `map` is empty, the party's map is meant.
namespace kostka::dungeon::script {

struct SendCommand
{
    Action action;
    std::optional<MapId> map;
};

struct TeleportCommand
{
    SectorId to;
    std::optional<Direction> facing;
    std::optional<MapId> map;
};

struct PictureCommand
{
    QString picture; ///< empty takes it away
    bool isPortrait = false;
};

struct SoundCommand
{
    QString sound;
};

struct ShopCommand
{
    ShopId shop;
};

struct BookCommand
{
    BookId book;
};

struct JournalCommand
{
    QString words; ///< as the author wrote them; may be empty
    QuestId quest;
    bool completes = false;
};

struct RecruitCommand
{
    int companion = 0; ///< in Adventure::companions
};

struct DefeatCommand
{};

struct GameCommand
{
    std::variant<SendCommand, TeleportCommand, PictureCommand, SoundCommand, ShopCommand, BookCommand, JournalCommand,
                 RecruitCommand, DefeatCommand>
        what;
};

} // namespace kostka::dungeon::script
