#include "libgame/dungeon/script/Sandbox.h"

#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/wording/Phrases.h"

namespace kostka::dungeon::script {

Sandbox::Sandbox(const Adventure& adventure, Circumstances circumstances, Random random)
    : m_adventure(adventure)
    , m_now(std::move(circumstances))
    , m_random(random)
{}

void Sandbox::setFlag(int number, bool isSet)
{
    if (isSet)
        m_now.flags.insert(number);
    else
        m_now.flags.remove(number);
    tell((isSet ? translate("Dungeon", "Flag %1 is set.") : translate("Dungeon", "Flag %1 is cleared."))
             .arg(phrase::flag(m_adventure, number)));
}

void Sandbox::narrate(const Text& words)
{
    m_eventQueue.push_back({SandboxEvent::Kind::Narration, words});
}

void Sandbox::damage(int amount, Element element)
{
    tell(translate("Dungeon", "Damage: %1 (%2).").arg(amount).arg(nameOf(element)));
}

void Sandbox::heal(int amount)
{
    tell(translate("Dungeon", "Healing: %1.").arg(amount));
}

void Sandbox::say(const Text& speaker, const Text& words)
{
    m_eventQueue.push_back({SandboxEvent::Kind::Speech, Text::verbatim("%1: %2").arg(speaker).arg(words)});
}

void Sandbox::giveItem(ItemId kind)
{
    ++m_now.items[kind];
    tell(translate("Dungeon", "Item given: %1.").arg(nameOfItem(kind)));
}

void Sandbox::takeItem(ItemId kind)
{
    --m_now.items[kind];
    tell(translate("Dungeon", "Item taken: %1.").arg(nameOfItem(kind)));
}

void Sandbox::changeMoney(int change)
{
    m_now.money = std::min(m_now.money + change, largestNumber);
    const Text text = change < 0 ? translate("Dungeon", "Money taken: %1.") : translate("Dungeon", "Money given: %1.");
    tell(text.arg(std::abs(change)));
}

void Sandbox::giveExperience(int amount)
{
    tell(translate("Dungeon", "Experience given: %1.").arg(amount));
}

void Sandbox::teachSpell(ScriptId spell)
{
    m_now.spells.insert(spell.value);
    const Script* script = m_adventure.script(ScriptKind::Spell, spell);
    tell(translate("Dungeon", "Spell taught: %1.").arg(script == nullptr ? Text() : m_adventure.shown(script->name)));
}

void Sandbox::perform(const GameCommand& command)
{
    tell(std::visit([this](const auto& each) { return this->carryOut(each); }, command.what));
}

Text Sandbox::carryOut(const SendCommand& send) const
{
    static const FieldType codes = actionCodeCodec().type;
    const Place target = send.action.target;
    const Text title = std::ranges::find(codes.options, qint64(send.action.code), &Option::value)->label;
    return translate("Dungeon", "Action sent: %1 (%2).")
        .arg(title)
        .arg(nameOfPlace(send.map, target.sector, target.text()));
}

Text Sandbox::carryOut(const TeleportCommand& teleport) const
{
    const Text number = translate("Dungeon", "sector %1").arg(teleport.to.value);
    return translate("Dungeon", "The party is moved: %1.").arg(nameOfPlace(teleport.map, teleport.to, number));
}

Text Sandbox::carryOut(const PictureCommand& show)
{
    if (show.picture.isEmpty())
        return translate("Dungeon", "The picture is taken away.");
    return translate("Dungeon", "Picture shown: %1.").arg(show.picture);
}

Text Sandbox::carryOut(const SoundCommand& play)
{
    return translate("Dungeon", "Sound played: %1.").arg(play.sound);
}

Text Sandbox::carryOut(const ShopCommand& open) const
{
    return translate("Dungeon", "Shop opened: %1.").arg(titleOf(m_adventure, open.shop));
}

Text Sandbox::carryOut(const BookCommand& open) const
{
    return translate("Dungeon", "Book opened: %1.").arg(titleOf(m_adventure, open.book));
}

Text Sandbox::carryOut(const JournalCommand& write) const
{
    if (write.completes)
        return translate("Dungeon", "Quest completed: %1.").arg(titleOf(m_adventure, write.quest));
    return translate("Dungeon", "In the journal: %1").arg(m_adventure.shown(write.words));
}

Text Sandbox::carryOut(const RecruitCommand& recruit)
{
    m_now.companions.insert(recruit.companion);
    return translate("Dungeon", "%1 joins the party.")
        .arg(m_adventure.shown(m_adventure.companions.value(recruit.companion).name));
}

Text Sandbox::carryOut(const DefeatCommand& /*defeat*/)
{
    return translate("Dungeon", "The game is lost.");
}

Text Sandbox::nameOfPlace(std::optional<MapId> map, SectorId sector, const Text& number) const
{
    if (!map)
        return number;
    const Map& there = m_adventure.map(*map);
    const QString name = there.has(sector) ? there.sector(sector).name : QString();
    return Text::verbatim("%1, %2")
        .arg(name.isEmpty() ? m_adventure.shown(there.name) : Text::verbatim(name))
        .arg(number);
}

void Sandbox::startFight()
{
    tell(translate("Dungeon", "A fight starts."));
}

void Sandbox::endGame()
{
    tell(translate("Dungeon", "The game ends."));
}

void Sandbox::addEffect(const TimedEffect& effect)
{
    static const std::vector<Text> labels = statLabels();

    tell(translate("Dungeon", "Effect “%1”, rounds: %2.").arg(m_adventure.shown(effect.name)).arg(effect.rounds));
    for (size_t stat = 0; stat < labels.size(); ++stat) {
        if (const int change = effect.statChanges[stat]; change != 0)
            tell(Text::verbatim("%1: %2.").arg(labels[stat]).arg(QString::asprintf("%+d", change)));
    }
    if (effect.damageEachRound > 0) {
        tell(translate("Dungeon", "Damage each round: %1 (%2).")
                 .arg(effect.damageEachRound)
                 .arg(nameOf(effect.element)));
    }
    if (effect.healingEachRound > 0)
        tell(translate("Dungeon", "Healing each round: %1.").arg(effect.healingEachRound));
}

void Sandbox::pushBack()
{
    tell(translate("Dungeon", "The target is pushed back one square."));
}

void Sandbox::light(int rounds)
{
    tell(translate("Dungeon", "Light, rounds: %1.").arg(rounds));
}

void Sandbox::tell(const Text& effect)
{
    m_eventQueue.push_back({SandboxEvent::Kind::Effect, effect});
}

Text Sandbox::nameOfItem(ItemId kind) const
{
    const ItemKind* item = m_adventure.itemKind(kind);
    return item == nullptr ? Text() : m_adventure.shown(item->name);
}

} // namespace kostka::dungeon::script
