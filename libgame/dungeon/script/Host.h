#pragma once

#include "libgame/core/Random.h"
#include "libgame/dungeon/model/Action.h"
#include "libgame/dungeon/model/Item.h"
#include "libgame/dungeon/model/Script.h"

// All that a script can reach. Amounts are already rolled, and lie between 0 and script::largestNumber.

namespace kostka::dungeon::script {

constexpr int largestNumber = 1'000'000;
constexpr int flagCount = 256;

/// From Fire on, in the order of the resistances in Stats.
enum class Element { None, Fire, Water, Earth, Air, Mind };

Text nameOf(Element element);

/// What a spell leaves on its target for a while.
struct TimedEffect
{
    QString name;   ///< as the script has it
    int rounds = 0; ///< at least 1
    Stats statChanges{};
    int damageEachRound = 0;
    Element element = Element::None; ///< of that damage
    int healingEachRound = 0;

    static Description<TimedEffect> describe();
    bool operator==(const TimedEffect&) const = default;
};

/// What dialogues and spells both need of the game.
class Host
{
public:
    virtual ~Host() = default;

    virtual Random& random() = 0;

    /// The game-wide flags that Multiactions use too, from 0 to `flagCount - 1`.
    virtual bool flag(int number) const = 0;
    virtual void setFlag(int number, bool isSet) = 0;

    /// Words that nobody speaks: a description, or a spell's message.
    virtual void narrate(const Text& words) = 0;

    /// These reach each of a spell's targets; in a dialogue, each member of the party.
    virtual void damage(int amount, Element element) = 0;
    virtual void heal(int amount) = 0;
};

struct GameCommand;

class DialogueHost : public Host
{
public:
    /// The speaker is the dialogue's name, unless the line names another.
    virtual void say(const Text& speaker, const Text& words) = 0;

    /// How many the party carries or wears.
    virtual int countItems(ItemId kind) const = 0;
    virtual void giveItem(ItemId kind) = 0;
    virtual void takeItem(ItemId kind) = 0; ///< only called if the party has one

    virtual int money() const = 0;
    virtual void changeMoney(int change) = 0; ///< never takes more than there is

    virtual void giveExperience(int amount) = 0;

    virtual bool knowsSpell(ScriptId spell) const = 0;
    virtual void teachSpell(ScriptId spell) = 0;

    /// By its index in Adventure::companions.
    virtual bool hasCompanion(int index) const = 0;

    /// The party's map may lack a sector that the command gives by number.
    /// If that starts another dialogue, the host should put it off until this call into the script has returned.
    virtual void perform(const GameCommand& command) = 0;

    /// The dialogue is over after either of these.
    virtual void startFight() = 0;
    virtual void endGame() = 0;
};

/// Knows who casts, and at whom. Paying the cost is the caller's business.
class SpellHost : public Host
{
public:
    virtual void addEffect(const TimedEffect& effect) = 0;

    /// Moves the target one square away from the caster: the party, when a monster casts at it.
    virtual void pushBack() = 0;

    virtual void light(int rounds) = 0;
};

} // namespace kostka::dungeon::script
