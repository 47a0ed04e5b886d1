#pragma once

#include "libgame/combat/PlayerView.h"
#include "libgame/combat/commands/Commands.h"

#include <variant>

namespace kostka::combat {

/// When players may move their own tokens.
enum class TokenFreedom { Never, OnTurn, AlsoOutsideFights };

/// Its keys are those of the command line.
Codec<TokenFreedom> tokenFreedomCodec();

/// The character's token, if its player may move it now. It points into the view.
const PlayerView::Figure* movableToken(const PlayerView& view, const QString& character, TokenFreedom freedom);

/// What a player does, in the terms of a PlayerView.
struct PlayerAction
{
    struct TypedRoll
    {
        QString asked; ///< AskedRoll::key()
        int number = 0;
    };

    struct TokenMove
    {
        QPoint from; ///< so that a move on a map that has changed since is refused
        QPoint to;
    };

    QString character;
    std::variant<TypedRoll, TokenMove> deed;

    /// It reads only the view, so a refusal betrays nothing.
    Result<> check(const PlayerView& view, TokenFreedom freedom) const;

    /// For an action that has passed its check. Empty for a roll that is not due yet, because the players' view has
    /// skipped ahead over a hidden turn.
    std::optional<Command> commandIn(const Encounter& encounter) const;
};

} // namespace kostka::combat
