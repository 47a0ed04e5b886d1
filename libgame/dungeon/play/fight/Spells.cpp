#include "libgame/dungeon/play/fight/Spells.h"

#include "libgame/dungeon/play/fight/Blows.h"
#include "libgame/dungeon/play/fight/Fighting.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/script/Interpreter.h"

namespace kostka::dungeon::fight {
namespace {

/// One spell on its way. Its targets, and even its caster, may die before it ends.
class Casting : public script::SpellHost
{
public:
    Casting(Engine& engine, Text name, Someone caster, std::vector<Someone> targets, int bonus)
        : m_engine(engine)
        , m_world(engine.world())
        , m_name(std::move(name))
        , m_caster(caster)
        , m_targets(std::move(targets))
        , m_bonus(bonus)
    {}

    Random& random() override { return m_world.random; }
    bool flag(int number) const override { return m_world.gameFlags[size_t(number)]; }
    void setFlag(int number, bool isSet) override { m_world.gameFlags[size_t(number)] = isSet; }
    void narrate(const Text& words) override { m_engine.say(words); }

    void damage(int amount, script::Element element) override
    {
        for (const Someone who : m_targets) {
            if (isUp(m_world, who))
                harm(m_engine, m_name, who, pastResistance(statsOf(m_world, who), amount + m_bonus, element));
        }
    }

    /// It raises fallen heroes too.
    void heal(int amount) override
    {
        for (const Someone who : m_targets) {
            if (std::holds_alternative<HeroId>(who) || isUp(m_world, who))
                mend(m_engine, who, amount + m_bonus);
        }
    }

    void addEffect(const script::TimedEffect& effect) override
    {
        for (const Someone who : m_targets) {
            if (isUp(m_world, who))
                fight::addEffect(m_engine, who, effect);
        }
    }

    void pushBack() override
    {
        for (const Someone who : m_targets) {
            // The party moves as one.
            const bool isParty = std::holds_alternative<HeroId>(who);
            if (isUp(m_world, m_caster) && (isParty || isUp(m_world, who)) && !m_world.isOver())
                push(m_engine, m_caster, who);
            if (isParty)
                return;
        }
    }

    void light(int rounds) override
    {
        m_world.litUntil = std::max(m_world.litUntil, m_world.tick + qint64(rounds) * Engine::ticksInRound);
    }

private:
    Engine& m_engine;
    World& m_world;
    Text m_name;
    Someone m_caster;
    std::vector<Someone> m_targets;
    int m_bonus = 0;
};

std::vector<Someone> allStandingWith(const World& world, Someone who)
{
    const auto* id = std::get_if<MonsterId>(&who);
    if (!id)
        return alliesOf(world, who);

    std::vector<Someone> found;
    for (const Monster& monster : world.here().monsters) {
        if (monster.place.sector == world.find(*id)->place.sector && !monsters::isTalker(world, monster))
            found.emplace_back(monster.id);
    }
    return found;
}

} // namespace

int rangeOf(const script::Compiled& spell)
{
    return spell.header.target == script::Target::Ahead ? 1 : monsters::Bearing::longestShot;
}

bool isAimedAtEnemies(const script::Compiled& spell)
{
    return spell.header.target == script::Target::Enemy || spell.header.target == script::Target::Ahead;
}

script::Element elementOf(const script::Compiled& spell)
{
    for (const script::Instruction& instruction : spell.code) {
        if (instruction.op == script::Op::Damage)
            return script::Element(instruction.operand);
        if (instruction.op == script::Op::AddEffect &&
            spell.effects[instruction.operand].kind == script::EffectPattern::Kind::Damages)
            return spell.effects[instruction.operand].element;
    }
    return script::Element::None;
}

std::vector<Someone> alliesOf(const World& world, Someone caster)
{
    std::vector<Someone> allies;
    if (std::holds_alternative<MonsterId>(caster)) {
        std::ranges::copy(enemiesOf(world), std::back_inserter(allies));
    } else {
        for (HeroId id; world.has(id); ++id.value)
            allies.emplace_back(id);
    }
    return allies;
}

std::vector<Someone> targetsOf(const World& world, const script::Compiled& spell, Someone caster,
                               std::optional<Someone> chosen)
{
    const auto need = [&](Someone who) { return std::pair(!isUp(world, who), missingHealth(world, who)); };

    switch (spell.header.target) {
    case script::Target::Self: return {caster};
    case script::Target::Party: return alliesOf(world, caster);
    case script::Target::Ally: return {chosen ? *chosen : std::ranges::max(alliesOf(world, caster), {}, need)};
    case script::Target::Enemy: return chosen ? std::vector{*chosen} : std::vector<Someone>();
    case script::Target::Ahead: return chosen ? allStandingWith(world, *chosen) : std::vector<Someone>();
    }
    return {};
}

void runSpell(Engine& engine, const script::Compiled& spell, Someone caster, const std::vector<Someone>& targets,
              int bonus)
{
    World& world = engine.world();
    const Text name = world.adventure.shown(spell.name);
    const auto* monster = std::get_if<MonsterId>(&caster);

    engine.say(translate("Dungeon", "%1 casts %2.").arg(nameOf(world, caster)).arg(name));
    engine.sound(event::SoundCue::Spell, monster ? world.find(*monster)->place.sector : world.party.sector);

    for (const Someone who : targets)
        announce(engine, event::Strike::Kind::Spell, caster, who, elementOf(spell));

    Casting casting(engine, name, caster, targets, bonus);
    if (const auto done = script::cast(spell, world.scriptState, casting); !done)
        engine.say(done.error().text());
}

} // namespace kostka::dungeon::fight
