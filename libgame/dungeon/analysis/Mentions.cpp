#include "libgame/dungeon/analysis/Mentions.h"

#include "libgame/core/Overloaded.h"

namespace kostka::dungeon::analysis {
namespace {

Subject subjectOf(const Action& action)
{
    return action.code == ActionCode::ShowText ? Subject(action.text) : Subject(action.target);
}

class MentionFinder
{
public:
    MentionFinder(const AdventureLookup& lookup, const std::function<void(const Mention&)>& visit)
        : m_lookup(lookup)
        , m_visit(visit)
    {}

    void inSector(const Location& here, const Sector& sector) const
    {
        if (sector.hasFifthExit())
            m_visit({Referrer::FifthExit, here, sector.target.sector});
        else if (sector.targetIsText())
            m_visit({Referrer::SectorAction, here, TextId(sector.target.sector.value)});
        else if (sector.isPlate())
            m_visit({Referrer::SectorAction, here, sector.target});
        else if (sector.target.sector != nowhere)
            m_visit({Referrer::DormantTarget, here, sector.target});

        for (const Direction direction : allDirections)
            inSide({here.map, here.sector, direction}, sector, direction);
    }

    void inLine(const Location& here, const Line& line) const
    {
        const auto mention = [&](const Subject& subject) { m_visit({Referrer::Line, here, subject, here.map, &line}); };

        // Prefer the line's effects to its field descriptions: they also say which side, which flag or which map is
        // meant.
        bool namesTarget = false;
        const auto target = [&](const Subject& subject) {
            mention(subject);
            namesTarget = true;
        };
        for (const GameEffect& each : effectsOf(line)) {
            std::visit(Overloaded{
                           [&](const effect::SendsAction& send) { target(subjectOf(send.action)); },
                           [&](const effect::CancelsAction& cancel) { target(cancel.target); },
                           [&](const effect::RunsProgram& run) { target(run.side); },
                           [&](const effect::HooksProgram& hook) { target(hook.side); },
                           [&](const effect::MovesParty& move) { target(move.to); },
                           [&](const effect::ReadsFlag& test) { mention(GameFlag(test.flag)); },
                           [&](const effect::WritesFlag& change) { mention(GameFlag(change.flag)); },
                           [&](const effect::LeavesMap& go) { inMapLink(here, line, go); },
                           [](const auto& /*described*/) {},
                       },
                       each);
        }
        inDescribedFields(here, line, namesTarget);
    }

    void inContents(MapId id) const
    {
        const Map& map = m_lookup.adventure().map(id);
        m_visit({Referrer::Start, {id, map.start.sector}, map.start.sector});

        for (const Pile& pile : map.piles) {
            const Location here{id, pile.corner.sector};
            m_visit({Referrer::Pile, here, here.sector});
            for (const PlacedItem& item : pile.items) {
                m_visit({Referrer::Pile, here, item.kind});
                for (const ItemId inside : item.contents)
                    m_visit({Referrer::Pile, here, inside});
            }
        }

        for (const Niche& niche : map.niches) {
            // Skeldal marks a blank record so.
            if (niche.side.sector == nowhere)
                continue;
            const Location here{id, niche.side.sector, niche.side.direction};
            m_visit({Referrer::Niche, here, niche.side});
            for (const ItemId item : niche.items)
                m_visit({Referrer::Niche, here, item});
        }

        for (const PlacedMonster& monster : map.monsters)
            inMonster({id, monster.place.sector}, monster.kind);
    }

private:
    void inSide(const Location& here, const Sector& sector, Direction direction) const
    {
        if (const SectorId exit = sector.exits[size_t(direction)]; exit != nowhere) {
            const Sector* beyond = m_lookup.sector(here.map, exit);
            if (beyond == nullptr || beyond->cell != sector.cell.beside(direction))
                m_visit({Referrer::Exit, here, exit});
        }

        // Skip a target to which nothing is ever sent.
        const Side& side = sector.sides[size_t(direction)];
        if (side.action.code != ActionCode::None || side.action.mask || side.flags.testFlag(SideFlag::Relays))
            m_visit({Referrer::SideAction, here, subjectOf(side.action)});
    }

    void inMapLink(const Location& here, const Line& line, const effect::LeavesMap& go) const
    {
        if (const auto map = m_lookup.mapCalled(go.file)) {
            m_visit({Referrer::Line, here, *map, *map, &line});
            if (go.arrival != nowhere)
                m_visit({Referrer::Line, here, go.arrival, *map, &line});
        }
    }

    /// Lists a line's references by renumbering it: that visits every reference that its description knows of.
    void inDescribedFields(const Location& here, const Line& line, bool isTargetKnown) const
    {
        Line scratch = line;
        const auto list = [&]<class IdType>(Domain domain, IdType /*kind*/) {
            const auto note = [&](int number) {
                m_visit({Referrer::Line, here, IdType(number), here.map, &line});
                return number;
            };
            descriptionOf<Line>().renumber(scratch, {domain, std::cref(note)});
        };
        if (!isTargetKnown) {
            list(domain::sector, SectorId());
            list(domain::text, TextId());
        }
        list(domain::item, ItemId());
        list(domain::shop, ShopId());
        list(domain::book, BookId());
        list(domain::quest, QuestId());
    }

    void inMonster(const Location& here, MonsterKindId id) const
    {
        m_visit({Referrer::Monster, here, here.sector});
        m_visit({Referrer::Monster, here, id});

        if (const MonsterKind* kind = m_lookup.monsterKind(here.map, id)) {
            for (const ItemId item : kind->loot)
                m_visit({Referrer::Loot, here, item});
        }
    }

    const AdventureLookup& m_lookup;
    const std::function<void(const Mention&)>& m_visit;
};

} // namespace

std::optional<SectorId> Mention::sector() const
{
    if (const auto* place = std::get_if<Place>(&subject))
        return place->sector;
    const auto* id = std::get_if<SectorId>(&subject);
    return id == nullptr ? std::nullopt : std::optional(*id);
}

void forEachMention(const AdventureLookup& lookup, const std::function<void(const Mention&)>& visit)
{
    const MentionFinder finder(lookup, visit);
    lookup.forEachSector([&](const Location& here, const Sector& sector) { finder.inSector(here, sector); });
    lookup.forEachLine([&](const Location& here, const Line& line) { finder.inLine(here, line); });
    for (const MapId map : lookup.maps())
        finder.inContents(map);
}

} // namespace kostka::dungeon::analysis
