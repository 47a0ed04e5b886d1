#include "libgame/dungeon/play/moves/Mover.h"

#include "libgame/dungeon/play/engine/Dialogues.h"
#include "libgame/dungeon/play/engine/Hazards.h"
#include "libgame/dungeon/play/engine/Hooks.h"
#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/play/fight/Fighting.h"
#include "libgame/dungeon/play/fight/Reach.h"
#include "libgame/dungeon/play/monsters/Monsters.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {
namespace {

template <class... Kinds>
bool isMoveOf(const PartyMove& move)
{
    return (std::holds_alternative<Kinds>(move) || ...);
}

} // namespace

std::optional<Direction> directionOfStep(BasicMove command, Direction facing)
{
    switch (command) {
    case BasicMove::Forward: return facing;
    case BasicMove::StepRight: return turned(facing, 1);
    case BasicMove::Back: return opposite(facing);
    case BasicMove::StepLeft: return turned(facing, -1);
    default: return std::nullopt;
    }
}

bool Mover::isFree(const PartyMove& move)
{
    return isTimeless(move) || move == PartyMove(BasicMove::TurnLeft) || move == PartyMove(BasicMove::TurnRight) ||
           isMoveOf<move::Hold, move::Stow, move::Answer, move::Talk, move::Rest, move::Stay, move::Switch>(move);
}

bool Mover::isTimeless(const PartyMove& move)
{
    return isMoveOf<move::Buy, move::Sell, move::Read, move::Close>(move);
}

Result<> Mover::make(const PartyMove& move)
{
    const std::optional<HeroId> acting = actingHero(m_world);
    const Place before = m_world.party;
    if (auto made = std::visit([this](const auto& each) { return this->play(each); }, move); !made)
        return made;

    // Attacks and spells end the turn themselves, and a step that gets nowhere costs none.
    const auto* command = std::get_if<BasicMove>(&move);
    const bool gotNowhere = command && directionOfStep(*command, before.direction) && m_world.party == before;
    if (acting && acting == actingHero(m_world) && !m_world.isOver() && !isFree(move) && !gotNowhere &&
        !isMoveOf<move::Attack, move::Cast>(move))
        fight::spendTurn(m_engine);
    return {};
}

Result<> Mover::play(BasicMove command)
{
    Direction& facing = m_world.party.direction;
    if (const auto direction = directionOfStep(command, facing))
        Walking(m_engine).step(*direction);
    else if (command == BasicMove::Touch)
        Walking(m_engine).operate(m_world.party);
    else if (Hooks(m_engine).raise(GameEvent::Turn))
        facing = turned(facing, command == BasicMove::TurnRight ? 1 : -1);
    return {};
}

Result<> Mover::play(const move::Attack& attack)
{
    const auto isInFront = [&](const Hero& hero) { return !fight::isShielded(m_world, hero); };
    return checkTarget(attack.target)
        .and_then([&] { return actor(attack.hero, isInFront); })
        .and_then([&](HeroId hero) { return fight::attack(m_engine, hero, attack.target); });
}

Result<> Mover::play(move::ChangeRank change)
{
    return actor(change.hero).map([&](HeroId id) {
        Rank& rank = m_world.edit(id).rank;
        rank = rank == Rank::Front ? Rank::Back : Rank::Front;
        const Text words = rank == Rank::Front ? translate("Dungeon", "%1 steps into the front rank.")
                                               : translate("Dungeon", "%1 steps into the back rank.");
        m_engine.say(words.arg(nameOf(m_world, id)));
    });
}

Result<> Mover::play(const move::Cast& cast)
{
    const script::Compiled* spell = m_engine.scripts().find(ScriptKind::Spell, cast.spell);
    if (!spell)
        return fail(translate("Dungeon", "There is no such spell."));

    const auto knows = [&](const Hero& hero) { return hero.spells.contains(cast.spell); };
    const auto can = [&](const Hero& hero) { return hero.isUp() && knows(hero) && hero.mana >= spell->header.cost; };
    const auto hero =
        std::ranges::any_of(std::as_const(m_world.heroes), can) ? actor(cast.hero, can) : actor(cast.hero, knows);
    if (!hero)
        return fail(hero.error());
    // A hook's program may forbid the spell, or fell the caster.
    if (!Hooks(m_engine).raiseForSpell(*spell) || m_world.isOver() || !m_world.hero(*hero).isUp())
        return {};
    return checkTarget(cast.target)
        .and_then([&] { return fight::cast(m_engine, *hero, cast.spell, cast.target); })
        .map([&] { m_engine.announce(GameEvent::AfterCasting); });
}

Result<> Mover::play(move::Talk /*talk*/)
{
    const Monster* speaker = m_world.fight ? nullptr : speakerAhead(m_world);
    if (!speaker)
        return fail(translate("Dungeon", "There is nobody to talk to."));

    Dialogues(m_engine).startDialogue(ScriptId(m_world.kindOf(*speaker)->dialogue), speaker->id);
    return {};
}

Result<> Mover::play(move::Rest /*rest*/) const
{
    if (m_world.fight || monsters::threaten(m_world))
        return fail(translate("Dungeon", "You cannot rest with enemies near."));
    if (m_world.map().environment == Environment::Town || Hazards::isInHazard(m_world))
        return fail(translate("Dungeon", "This is no place to rest."));
    return {};
}

Result<HeroId> Mover::actor(std::optional<HeroId> named, const std::function<bool(const Hero&)>& suited) const
{
    if (named && !m_world.has(*named))
        return fail(translate("Dungeon", "There is nobody like that here."));

    if (const auto acting = actingHero(m_world)) {
        if (named && named != acting)
            return fail(translate("Dungeon", "%1 has the turn.").arg(nameOf(m_world, *acting)));
        return *acting;
    }

    if (named && !m_world.hero(*named).isUp())
        return fail(translate("Dungeon", "%1 lies unconscious.").arg(nameOf(m_world, *named)));

    const std::vector<HeroId> up = m_world.heroesUp();
    const auto first = std::ranges::find_if(up, [&](HeroId id) { return !suited || suited(m_world.hero(id)); });
    return named.value_or(first == up.end() ? up.front() : *first);
}

Result<> Mover::checkTarget(std::optional<Someone> target) const
{
    if (!target)
        return {};

    const auto* hero = std::get_if<HeroId>(&*target);
    if (hero ? m_world.has(*hero) : m_world.find(std::get<MonsterId>(*target)) != nullptr)
        return {};
    return fail(translate("Dungeon", "There is nobody like that here."));
}

} // namespace kostka::dungeon
