#include "libgame/dungeon/multiactions/GameEffect.h"

#include "libgame/dungeon/model/NamedNumbers.h"

namespace kostka::dungeon::effect {
namespace {

/// There is no catch-all, so a multiaction that is missing here does not compile.
struct MultiactionEffects
{
    static GameEffects of(const op::Nothing& /*unused*/) { return {}; }
    static GameEffects of(const op::PlaySound& sound) { return {PlaysSound{sound.file}}; }
    static GameEffects of(const op::ShowGameText& /*unused*/) { return {}; }
    static GameEffects of(const op::ShowText& show) { return {ShowsText{show.text}}; }
    static GameEffects of(const op::SendAction& send) { return {SendsAction{send.action, send.delay}}; }
    static GameEffects of(const op::FireProjectile& fire) { return {FiresItem{fire.item}}; }
    static GameEffects of(const op::DestroyHeldItem& /*unused*/) { return {TakesHeldItem()}; }
    static GameEffects of(const op::GoToMap& go) { return {LeavesMap{go.file, SectorId(go.sector)}}; }
    static GameEffects of(const op::CreateItem& create) { return {GivesItem{create.item}}; }
    static GameEffects of(const op::StartDialogue& start) { return {StartsDialogue{ScriptId(start.paragraph)}}; }
    static GameEffects of(const op::OpenShop& open) { return {OpensShop{ShopId(open.shop)}}; }
    static GameEffects of(const op::CodeLock& lock) { return {NeedsCode{lock.lock, lock.character, lock.code}}; }
    static GameEffects of(const op::CancelAction& cancel) { return {CancelsAction{cancel.target}}; }
    static GameEffects of(const op::SwapSectors& swap) { return {SwapsSectors{swap.first, swap.second}}; }
    static GameEffects of(const op::Wound& /*unused*/) { return {HarmsParty()}; }
    static GameEffects of(const op::IfItem& test) { return {ReadsItem{test.item, test.inHand, test.inverted}}; }
    static GameEffects of(const op::AddToStory& add) { return {WritesJournal{QuestId(add.quest), add.text}}; }
    static GameEffects of(const op::IfAction& /*unused*/) { return {ReadsLastAction()}; }
    static GameEffects of(const op::GiveExperience& /*unused*/) { return {}; }
    static GameEffects of(const op::TeleportParty& teleport) { return {MovesParty{teleport.target.sector}}; }
    static GameEffects of(const op::PlayVideo& /*unused*/) { return {IsNotPlayed()}; }
    static GameEffects of(const op::IfFlag& test) { return {ReadsFlag{test.flag, test.inverted}}; }
    static GameEffects of(const op::CreateUniqueItem& create) { return {GivesNewItems{create.item}}; }
    static GameEffects of(const op::DropMoney& drop) { return {GivesMoney{drop.least != drop.most}}; }
    static GameEffects of(const op::WriteInBook& open) { return {OpensBook{BookId(open.paragraph)}}; }
    static GameEffects of(const op::RandomJump& jump) { return {RollsDice{jump.percent}}; }
    static GameEffects of(const op::EndGame& /*unused*/) { return {EndsGame()}; }
    static GameEffects of(const op::SendMonster& send) { return {SendsMonsters{send.from, send.to}}; }
    static GameEffects of(const op::ShareProgram& share) { return {RunsProgram{share.side}}; }
    static GameEffects of(const op::ChangePlaylist& /*unused*/) { return {}; }
    static GameEffects of(const op::ChangeFog& /*unused*/) { return {}; }
    static GameEffects of(const op::PlayMusic& /*unused*/) { return {}; }
    static GameEffects of(const op::LoseGame& lose) { return {ShowsText{lose.text}, LosesGame()}; }
    static GameEffects of(const op::WinGame& win) { return {ShowsText{win.text}, EndsGame()}; }
    static GameEffects of(const op::SwapParts& swap) { return {SwapsSectors{swap.first, swap.second, true}}; }
    static GameEffects of(const op::Autosave& /*unused*/) { return {}; }
    static GameEffects of(const op::Unknown& /*unused*/) { return {}; }

    static GameEffects of(const op::HookEvent& hook)
    {
        return {HooksProgram{hook.side, GameEvent(hook.event), hook.suppressesOutcome, hook.argument}};
    }

    static GameEffects of(const op::ShowOverlay& show)
    {
        if (show.textNamesPicture)
            return {};
        return {ShowsPicture{show.picture}, ShowsText{show.text}};
    }

    static GameEffects of(const op::KeyLock& lock)
    {
        return {NeedsKey{lock.keyNumber, lock.canBePicked()}, RaisesEvents{Trigger::LockTouched | Trigger::WrongKey}};
    }

    static GameEffects of(const op::IfSideFlag& test)
    {
        if (test.bit >= int(MonsterTest::AnyLives))
            return {ReadsMonsters()};
        return {ReadsSide()};
    }

    static GameEffects of(const op::ChangeFlag& change)
    {
        if (change.change == op::FlagChange::Toggle)
            return {WritesFlag{change.flag}};
        return {WritesFlag{change.flag, change.change == op::FlagChange::Set}};
    }

    static GameEffects of(const op::RunSpecproc& specproc)
    {
        const RaisesEvents success{Trigger::SpecprocSucceeded};
        switch (SideSpecproc(specproc.number)) {
        case SideSpecproc::Test: return {success};
        case SideSpecproc::TeleportEveryone:
            return {MovesParty{.to = SectorId(specproc.argument), .takesMonsters = true}, success};
        case SideSpecproc::Snare: return {HarmsParty(), success};
        case SideSpecproc::Identify: return {ReadsHeldItem(), success};
        }
        // A map may hold other numbers, which do nothing.
        return {};
    }
};

} // namespace
} // namespace kostka::dungeon::effect

namespace kostka::dungeon {

GameEffects effectsOf(const Line& line)
{
    return std::visit([](const auto& each) { return effect::MultiactionEffects::of(each); }, line.multiaction);
}

GameEffects effectsOf(const Program& program)
{
    GameEffects effects;
    for (const Line& line : program)
        std::ranges::move(effectsOf(line), std::back_inserter(effects));
    return effects;
}

} // namespace kostka::dungeon
