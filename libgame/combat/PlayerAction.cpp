#include "libgame/combat/PlayerAction.h"

#include "libgame/core/Codecs.h"

#include <algorithm>

namespace kostka::combat {
namespace {

Result<> checkTypedRoll(const PlayerView::Row& row, const PlayerAction::TypedRoll& roll)
{
    const auto asked = std::ranges::find(row.asked, roll.asked, &AskedRoll::key);
    if (asked == row.asked.end())
        return fail(translate("Combat", "That roll is no longer asked for."));
    if (roll.number < asked->least() || roll.number > asked->most())
        return fail(translate("Phones", "Type a whole number from %1 to %2.").arg(asked->least()).arg(asked->most()));
    return {};
}

} // namespace

Codec<TokenFreedom> tokenFreedomCodec()
{
    using enum TokenFreedom;
    //: When players may move their tokens, as are the next two.
    return codec::choice<TokenFreedom>(
        {{Never, "never", translate("Phones", "Never")},
         {OnTurn, "turn", translate("Phones", "On their turn")},
         {AlsoOutsideFights, "explore", translate("Phones", "On their turn, and outside a fight")}});
}

const PlayerView::Figure* movableToken(const PlayerView& view, const QString& character, TokenFreedom freedom)
{
    for (const PlayerView::Figure& token : view.tokens) {
        const bool isFree = view.round == 0 ? freedom == TokenFreedom::AlsoOutsideFights
                                            : token.isActing && freedom != TokenFreedom::Never;
        if (isFree && token.side == CombatSide::Party && token.name == character && token.health <= Health::Critical)
            return &token;
    }
    return nullptr;
}

Result<> PlayerAction::check(const PlayerView& view, TokenFreedom freedom) const
{
    const PlayerView::Row* row = view.character(character);
    if (!row)
        return fail(translate("Phones", "Choose your character first."));
    if (const auto* roll = std::get_if<TypedRoll>(&deed))
        return checkTypedRoll(*row, *roll);

    const auto& move = std::get<TokenMove>(deed);
    const PlayerView::Figure* token = movableToken(view, character, freedom);
    if (!token)
        return fail(translate("Phones", "You cannot move now."));
    if (token->squares.topLeft() != move.from)
        return fail(translate("Phones", "The map has changed. Try again."));
    if (!QRect({}, view.map->size).contains(move.to))
        return fail(translate("Phones", "You know no way there."));
    return {};
}

std::optional<Command> PlayerAction::commandIn(const Encounter& encounter) const
{
    const CombatantId id = std::ranges::find_if(encounter.combatants, [this](const Combatant& each) {
                               return each.isCharacter() && !each.hidden && each.name == character;
                           })->id;
    if (const auto* move = std::get_if<TokenMove>(&deed))
        return MoveTokens{{{id, *encounter.find(id)->square + move->to - move->from}}, true};

    const auto& roll = std::get<TypedRoll>(deed);
    if (roll.asked == AskedRoll{AskedRoll::Initiative}.key())
        return SetInitiative{{id}, roll.number};
    for (const Prompt& prompt : promptsForPlayers(encounter)) {
        if (prompt.combatant == id && AskedRoll::of(encounter, prompt)->key() == roll.asked)
            return prompt.isRollAgainstDeath() ? Command(RollAgainstDeath{id, roll.number})
                                               : AnswerRoll{prompt, roll.number};
    }
    return std::nullopt;
}

} // namespace kostka::combat
