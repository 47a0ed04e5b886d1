#include "libgame/dungeon/formats/generators/DonjonMonsters.h"

#include "libgame/combat/variants/Scaling.h"
#include "libgame/combat/variants/StandIn.h"
#include "libgame/dungeon/table/RoomMonsters.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace kostka::dungeon::generators {

QList<DonjonBand> bandsIn(const QString& line)
{
    constexpr qsizetype longestLine = 1000;
    const QString countPattern = R"((?:(?<count>\d{1,4}) ?[x×] )?)";
    const QString namePattern = R"((?<name>[^(),;:]{2,60}?))";
    const QString bracketsPattern = R"((?: ?\((?<remark>[^()]*)\))*)";
    static const QRegularExpression band(countPattern + namePattern + bracketsPattern + "(?:,? and |, |(?<end>;|$))");
    static const QRegularExpression rating(R"(\bcr ([\d/]+))", QRegularExpression::CaseInsensitiveOption);

    QList<DonjonBand> bands;
    for (qsizetype at = 0; line.size() <= longestLine;) {
        const auto match =
            band.match(line, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            break;

        const Result<combat::Challenge> stated = combat::Challenge::parse(rating.match(match.captured()).captured(1));
        bands.append({match.captured(u"name").trimmed(),
                      match.hasCaptured(u"count") ? match.captured(u"count").toInt() : 1,
                      stated ? std::optional(*stated) : std::nullopt});
        if (match.hasCaptured(u"end"))
            break;
        at = match.capturedEnd();
    }

    bands.removeIf([](const DonjonBand& each) { return each.count == 0 || each.name.isEmpty(); });
    return bands;
}

std::optional<MonsterKindId> DonjonKinds::kindFor(const DonjonBand& band)
{
    constexpr qsizetype mostKinds = 500;
    if (const auto known = m_ids.constFind(band.name); known != m_ids.cend())
        return *known;
    if (m_kinds.size() == mostKinds)
        return std::nullopt;

    const combat::Creature* builtIn = combat::findInEitherDocument(combat::Rules::Fifth2014, band.name);
    const combat::Creature creature = builtIn ? *builtIn : combat::standInFor(band.name, ratingOf(band));

    MonsterKind kind = kindLike(creature);
    kind.id = MonsterKindId(int(m_kinds.size()) + 1);
    kind.behaviour = {Behaviour::Hunts, Behaviour::Guards};
    kind.creatureName = creature.name;
    if (!builtIn)
        kind.statBlock = creature;

    m_kinds << kind;
    return *m_ids.insert(band.name, kind.id);
}

QStringList DonjonKinds::standIns() const
{
    QStringList names;
    for (const MonsterKind& kind : m_kinds) {
        if (kind.statBlock)
            names << kind.name;
    }
    return names;
}

combat::Challenge DonjonKinds::ratingOf(const DonjonBand& band) const
{
    if (band.rating)
        return *band.rating;
    if (const combat::Creature* relative = combat::relativeOf(band.name); relative && relative->challenge)
        return *relative->challenge;

    // Together they are about a match for a party of the dungeon's level.
    const double share = double(m_level) / band.count;
    return std::ranges::min(combat::usualRatings().sliced(1), {},
                            [&](combat::Challenge each) { return std::abs(combat::valueOf(each) - share); });
}

} // namespace kostka::dungeon::generators
