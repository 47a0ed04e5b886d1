#pragma once

#include "libgame/combat/ring/Encounter.h"

#include <QListWidget>

namespace kostka::combat {

/// What a game master looks up about each character: armour class, hit points, passive scores, and what is left.
class MemberList : public QListWidget
{
    Q_OBJECT

public:
    MemberList();

    void showParty(const Encounter& fight);
    std::optional<CombatantId> currentMember() const;

private:
    QList<CombatantId> m_ids;
};

} // namespace kostka::combat
