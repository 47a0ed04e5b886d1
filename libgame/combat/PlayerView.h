#pragma once

#include "libgame/combat/Portrait.h"
#include "libgame/combat/map/PlayersMap.h"
#include "libgame/combat/ring/AskedRoll.h"
#include "libgame/combat/ring/Encounter.h"

namespace kostka::combat {

enum class Health { Unhurt, Hurt, Bloodied, Critical, Dying, Stable, Down, Dead };

Health healthOf(const Combatant& combatant);

/// Its keys are those of the command line.
Codec<Health> healthCodec();
Text titleOf(Health health);

/// All that the players may know of a fight. It does not change when the turn passes to something hidden.
struct PlayerView
{
    struct HitPoints
    {
        int current = 0;
        int most = 0;
        int temporary = 0;

        bool operator==(const HitPoints&) const = default;
    };

    struct Row
    {
        QString name;
        Health health = Health::Unhurt;
        std::optional<HitPoints> hitPoints; ///< only the characters'
        QStringList effects;
        QStringList cooldowns; ///< only the characters'
        bool isDelaying = false;
        bool isActing = false;
        CombatSide side = CombatSide::Enemy;
        DeathTrack death;       ///< only the characters'
        QList<AskedRoll> asked; ///< likewise
        Portrait portrait;

        bool operator==(const Row&) const = default;
    };

    /// A combatant on the players' map.
    struct Figure
    {
        QString name; ///< as its row has it, if it has one yet
        QRect squares;
        CombatSide side = CombatSide::Enemy;
        Health health = Health::Unhurt;
        QStringList effects;
        bool isActing = false;
        Portrait portrait;

        bool operator==(const Figure&) const = default;
    };

    Rules rules = Rules::Generic;
    int round = 0;
    QString acting; ///< a combatant's or an effect's name
    QList<Row> rows;

    std::optional<PlayersMap> map;
    QList<Figure> tokens; ///< an enemy only while a character sees it

    static PlayerView of(const Encounter& fight);

    /// Null if no character has that name.
    const Row* character(const QString& name) const;

    bool operator==(const PlayerView&) const = default;
};

/// "12 / 20", "Bloodied", or "Dying ✓✗".
Text healthTextOf(const PlayerView::Row& row);

} // namespace kostka::combat
