#pragma once

#include "libgame/combat/map/BattleMap.h"
#include "libgame/combat/ring/Check.h"
#include "libgame/combat/ring/Effect.h"
#include "libgame/combat/ring/LogEntry.h"
#include "libgame/combat/ring/Prompt.h"
#include "libgame/combat/rules/Rules.h"
#include "libgame/core/IdList.h"
#include "libgame/core/Random.h"
#include "libgame/core/SharedList.h"

#include <variant>

namespace kostka::combat {

/// A place on the ring of turns.
using RingPlace = std::variant<CombatantId, EffectId>;

/// The last turn that the players could see. Their view stays with it while something hidden acts.
struct PublicTurn
{
    std::optional<RingPlace> acting;
    int round = 0;
    QList<Effect> endedSince; ///< effects that ended or changed since, as the players last saw them

    static Description<PublicTurn> describe();
    bool operator==(const PublicTurn&) const = default;
};

/// A fight. Commands.h has everything that can happen to it.
struct Encounter
{
    Rules rules = Rules::Generic;
    IdList<Combatant> combatants;
    IdList<Effect> effects;
    SharedList<Creature> creatures; ///< the stat blocks in use, so that a saved fight needs no bestiary

    QList<RingPlace> ring;           ///< from the top of the round; whoever delays keeps the old place meanwhile
    std::optional<RingPlace> acting; ///< kept by identity, so no edit of the ring moves the turn
    int round = 0;                   ///< 0 until the fight starts
    PublicTurn publicTurn;
    QList<Prompt> prompts;

    QList<Challenge> clearedAway; ///< defeated monsters that were removed, which still count for experience
    int lastId = 0;
    Random random;
    SharedList<LogEntry> log;

    bool rerollsInitiative = false; ///< at the top of each round
    LastOutcome lastOutcome;

    QString notes;    ///< the game master's, about its monsters
    QString treasure; ///< what its monsters guard, besides what their stat blocks name
    QStringList loot; ///< what the party has won, fight by fight

    std::optional<BattleMap> map;

    bool hasStarted() const { return round > 0; }

    /// Null if there is none with that id.
    const Combatant* find(CombatantId id) const { return combatants.find(id); }
    const Effect* find(EffectId id) const { return effects.find(id); }
    bool contains(const RingPlace& place) const;

    /// These must exist.
    Combatant& edit(CombatantId id) { return combatants.edit(id); }
    Effect& edit(EffectId id) { return effects.edit(id); }

    /// That of its present shape. Empty figures for a combatant with no stat block.
    const Creature& creatureOf(CombatantId id) const;

    QString nameOf(const RingPlace& place) const;
    QString namesOf(const QList<CombatantId>& ids) const;
    bool isDelaying(CombatantId id) const { return find(id)->stance == Stance::Delaying; }
    std::optional<CombatantId> actingCombatant() const;

    /// From the top of the round.
    QList<CombatantId> order() const;
    QList<CombatantId> withRole(Role role) const;

    QList<Effect> effectsOn(CombatantId id) const;
    QList<EffectId> effectsWhere(const std::function<bool(const Effect&)>& holds) const;
    QList<EffectId> concentrationOf(CombatantId id) const;

    /// What it concentrates on, and its grips.
    QList<EffectId> effectsHeldBy(CombatantId id) const;

    /// A hidden combatant, a secret effect, or an effect with only hidden targets. It must exist.
    bool isHidden(const RingPlace& place) const;

    /// Whether the players may know of it. They meet the monsters when the fight starts.
    bool isPublic(const RingPlace& place) const;

    /// Says why no fight can be in this state.
    Result<> validate() const;

    static Description<Encounter> describe();
    bool operator==(const Encounter&) const = default;
};

/// "Goblin", of "Goblin 2" or "Goblin (2)".
QString withoutNumber(QString name);

} // namespace kostka::combat
