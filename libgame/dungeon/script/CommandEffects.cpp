#include "libgame/dungeon/script/CommandEffects.h"

#include "libgame/core/Overloaded.h"

namespace kostka::dungeon::script {
namespace {

GameEffect effectOf(const GameCommand& command)
{
    using namespace effect;
    return std::visit<GameEffect>(
        Overloaded{
            [](const SendCommand& send) { return SendsAction{.action = send.action, .map = send.map}; },
            [](const TeleportCommand& teleport) { return MovesParty{.to = teleport.to, .map = teleport.map}; },
            [](const PictureCommand& show) { return ShowsPicture{show.picture}; },
            [](const SoundCommand& play) { return PlaysSound{play.sound}; },
            [](const ShopCommand& open) { return OpensShop{open.shop}; },
            [](const BookCommand& open) { return OpensBook{open.book}; },
            [](const JournalCommand& write) { return WritesJournal{write.quest}; },
            [](const RecruitCommand& recruit) { return AddsHero{recruit.companion}; },
            [](const DefeatCommand& /*defeat*/) { return LosesGame(); },
        },
        command.what);
}

} // namespace

GameEffects effectsOf(const Compiled& script, const Instruction& instruction, std::optional<int> popped)
{
    using namespace effect;
    const int operand = instruction.operand;

    // There is no default, so the compiler warns of an instruction that is missing here.
    switch (instruction.op) {
    case Op::Roll:
    case Op::Between:
    case Op::Chance: return {RollsDice()};
    case Op::Variable: return {ReadsVariable{script.variables[operand]}};
    case Op::Flag: return {ReadsFlag{operand}};
    case Op::Marked: return {ReadsMark{script.id, operand}};
    case Op::Money: return {ReadsMoney()};
    case Op::CountItems: return {ReadsItem{ItemId(operand)}};
    case Op::Knows: return {ReadsSpell{ScriptId(operand)}};

    case Op::HasCompanion: return {ReadsParty()};
    case Op::Store: return {WritesVariable{script.variables[operand]}};
    case Op::Mark: return {WritesMark{script.id, operand}};
    case Op::SetFlag: return {WritesFlag{operand, popped ? std::optional(*popped != 0) : std::nullopt}};
    case Op::Damage: return {HarmsParty()};
    case Op::GiveItems: return {GivesItem{ItemId(operand)}};
    case Op::TakeItems: return {TakesItem{ItemId(operand)}};
    case Op::GiveMoney: return {GivesMoney()};
    case Op::TakeMoney: return {TakesMoney()};
    case Op::Teach: return {TeachesSpell{ScriptId(operand)}};
    case Op::Perform: return {effectOf(script.commands[operand])};
    case Op::StartFight: return {StartsFight()};
    case Op::EndGame: return {EndsGame()};

    // These calculate, and steer the script.
    case Op::Number:
    case Op::Not:
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Divide:
    case Op::Equal:
    case Op::Less:
    case Op::Greater:
    case Op::Jump:
    case Op::JumpUnless:
    case Op::Offer:
    case Op::Ask:
    case Op::Stop:
    // No way through a dungeon is taken to depend on these.
    case Op::Narrate:
    case Op::Say:
    case Op::Heal:
    case Op::GiveExperience:
    case Op::AddEffect:
    case Op::PushBack:
    case Op::Light: break;
    }
    return {};
}

GameEffects effectsOf(const Compiled& script)
{
    GameEffects effects;
    for (const Instruction& instruction : script.code)
        std::ranges::move(effectsOf(script, instruction), std::back_inserter(effects));
    return effects;
}

} // namespace kostka::dungeon::script
