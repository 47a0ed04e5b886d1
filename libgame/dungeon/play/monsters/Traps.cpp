#include "libgame/dungeon/play/monsters/Traps.h"

#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/play/monsters/ExitTable.h"
#include "libgame/dungeon/play/monsters/Sight.h"

namespace kostka::dungeon::monsters {
namespace {

/// Follows the wires from one control, and notes where they do harm.
class TrapSurvey
{
public:
    explicit TrapSurvey(const Map& map)
        : m_map(map)
    {}

    std::set<SectorId> from(const TrapControl& control)
    {
        constexpr size_t mostActions = 64;

        if (control.side) {
            m_actions.push_back(m_map.side({control.sector, *control.side}).action);
            readProgram({control.sector, *control.side}, Trigger::Touched);
        } else {
            m_actions.push_back({m_map.sector(control.sector).actionCode, m_map.sector(control.sector).target});
        }

        for (size_t i = 0; i < std::min(m_actions.size(), mostActions); ++i)
            receive(m_actions[i].code, m_actions[i].target);

        m_hit.erase(control.sector);
        return m_hit;
    }

private:
    void receive(ActionCode code, Place place)
    {
        if (!m_map.has(place.sector) || code == ActionCode::ShowText)
            return;

        const Side& side = m_map.side(place);
        if ((code == ActionCode::Close || code == ActionCode::Toggle) && side.isDoor() &&
            side.flags.testFlag(SideFlag::PrimaryForward))
            m_hit.insert(place.sector);

        readProgram(place, Trigger::ActionReceived | Trigger::ActionTookEffect);
        if (side.flags.testFlag(SideFlag::Relays))
            m_actions.push_back({code, side.action.target});
        if (side.flags.testFlag(SideFlag::SendsOnReceiving))
            m_actions.push_back(side.action);
    }

    void readProgram(Place place, Triggers event)
    {
        for (const Line& line : m_map.side(place).program) {
            if (!(line.triggers & event))
                continue;

            for (const GameEffect& each : effectsOf(line)) {
                if (const auto* send = std::get_if<effect::SendsAction>(&each))
                    m_actions.push_back(send->action);
                else if (const auto* swap = std::get_if<effect::SwapsSectors>(&each))
                    noteSwap(swap->first, swap->second);
                else if (std::holds_alternative<effect::FiresItem>(each))
                    noteFlight({place.sector, opposite(place.direction)});
                else if (std::holds_alternative<effect::HarmsParty>(each))
                    m_hit.insert(place.sector);
            }
        }
    }

    void noteSwap(SectorId one, SectorId other)
    {
        if (m_map.has(one) && m_map.has(other) && isDeadly(m_map.sector(one)) != isDeadly(m_map.sector(other)))
            m_hit.insert(isDeadly(m_map.sector(one)) ? other : one);
    }

    void noteFlight(Place place)
    {
        for (int distance = 0; distance < Bearing::longestShot; ++distance) {
            m_hit.insert(place.sector);
            if (!m_map.exitOf(place) || m_map.side(place).flags.testFlag(SideFlag::BlocksThings))
                return;
            place.sector = *m_map.exitOf(place);
        }
    }

    const Map& m_map;
    std::vector<Action> m_actions;
    std::set<SectorId> m_hit;
};

} // namespace

std::vector<TrapControl> controlsIn(const Map& map, SectorId sector)
{
    std::vector<TrapControl> controls;
    if (map.sector(sector).isPlate())
        controls.push_back({sector});

    for (const Direction direction : allDirections) {
        const Side& side = map.side({sector, direction});
        if (side.showsSecondary() && !side.flags.testFlag(SideFlag::ActsOnPassing))
            controls.push_back({sector, direction});
    }
    return controls;
}

std::set<SectorId> sectorsHitBy(const Map& map, const TrapControl& control)
{
    return TrapSurvey(map).from(control);
}

} // namespace kostka::dungeon::monsters
