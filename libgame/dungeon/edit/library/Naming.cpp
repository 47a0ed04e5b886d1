#include "libgame/dungeon/edit/library/Naming.h"

#include "libgame/core/Folding.h"
#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/script/NameUses.h"

#include <QRegularExpression>

namespace kostka::dungeon {
namespace {

using script::NameKind;

struct Renaming
{
    NameKind kind = NameKind::Item;
    QSet<int> numbers; ///< the sectors of a room may share a name
    QString from;
    QString to;
};

/// A quick look, since every edit asks and there may be many items and sectors.
bool mayHaveRenamed(const Adventure& before, const Adventure& after, NameKind kind)
{
    if (kind == NameKind::Item)
        return !before.itemKinds.isSharedWith(after.itemKinds);
    if (kind != NameKind::Place)
        return kind != NameKind::Picture && kind != NameKind::Sound;

    for (qsizetype map = 0; map < std::min(before.maps.size(), after.maps.size()); ++map) {
        const SharedList<Sector>& old = before.maps[map].sectors;
        const SharedList<Sector>& sectors = after.maps[map].sectors;
        for (const qsizetype i : sectors.differencesFrom(old)) {
            if (i < old.size() && i < sectors.size() && old[i].name != sectors[i].name)
                return true;
        }
    }
    return false;
}

/// Empty unless one name has become another. Where several differ, things were removed or reordered.
std::optional<Renaming> renamingOf(const Adventure& before, const Adventure& after, NameKind kind)
{
    const QMap<int, QString> oldNames = script::namesOf(before, kind);
    const QMap<int, QString> newNames = script::namesOf(after, kind);
    std::optional<Renaming> found;
    for (auto each = oldNames.begin(); each != oldNames.end(); ++each) {
        const QString name = newNames.value(each.key());
        if (each->isEmpty() || name == *each)
            continue;
        if (!found)
            found = {kind, {}, *each, name};
        if (found->from != *each || found->to != name)
            return std::nullopt;
        found->numbers << each.key();
    }
    return found;
}

/// Scripts keep the old name, and so show a mistake, if the new one is empty or would mean another thing.
void rewriteScripts(const Adventure& before, Adventure& after, const Renaming& renaming)
{
    if (!renaming.numbers.contains(script::Names(after).of(renaming.kind).find(renaming.to).value_or(-1)))
        return;

    const script::Names names(before);
    for (Script& script : after.scripts) {
        QList<script::NameUse> uses = script::nameUsesIn(script, names);
        uses.removeIf([&](const script::NameUse& use) {
            return use.kind != renaming.kind || !renaming.numbers.contains(use.number);
        });
        if (!uses.isEmpty())
            script.source = script::withName(script.source, uses, renaming.to);
    }
}

} // namespace

void RenameFollower::follow(const Adventure& before, Adventure& after, const QString& key)
{
    const bool goesOn =
        !key.isEmpty() && key == m_key && before.scripts == m_result && after.scripts.size() == m_start.scripts.size();
    if (!goesOn)
        m_start = before;
    if (std::exchange(m_hasRewritten, false) && goesOn) {
        for (qsizetype i = 0; i < after.scripts.size(); ++i)
            after.scripts[i].source = m_start.scripts.at(i).source;
    }

    for (size_t i = 0; i < script::nameKindCount && !after.scripts.isEmpty(); ++i) {
        if (const auto renaming =
                mayHaveRenamed(m_start, after, NameKind(i)) ? renamingOf(m_start, after, NameKind(i)) : std::nullopt) {
            rewriteScripts(m_start, after, *renaming);
            m_hasRewritten = true;
        }
    }
    m_key = key;
    m_result = after.scripts;
}

GameFlags flagsUsedIn(const Adventure& adventure)
{
    GameFlags used;
    for (const NamedFlag& flag : adventure.flagNames)
        used.set(size_t(flag.number));

    const auto noteFlagsOf = [&](qsizetype /*index*/, const Sector& sector) {
        for (const Side& side : sector.sides) {
            const GameEffects effects = effectsOf(side.program);
            for (const auto& read : only<effect::ReadsFlag>(effects))
                used.set(size_t(read.flag));
            for (const auto& write : only<effect::WritesFlag>(effects))
                used.set(size_t(write.flag));
        }
    };
    for (const Map& map : adventure.maps)
        map.sectors.forEach(noteFlagsOf);

    // A script that does not compile may be mended later, so its words are searched.
    static const QRegularExpression flag(R"(flag\s+(\d{1,3}))", QRegularExpression::CaseInsensitiveOption);
    for (const Script& script : adventure.scripts) {
        for (const QRegularExpressionMatch& match : flag.globalMatch(script.source))
            used.set(size_t(match.captured(1).toInt()) % used.size());
    }
    return used;
}

void nameFlag(Adventure& adventure, int number, const QString& name)
{
    const auto found = std::ranges::find(adventure.flagNames, number, &NamedFlag::number);
    if (found != adventure.flagNames.end() && name.isEmpty())
        adventure.flagNames.erase(found);
    else if (found != adventure.flagNames.end())
        found->name = name;
    else if (!name.isEmpty())
        adventure.flagNames.append({number, name});
}

Result<int> addFlag(Adventure& adventure, const QString& name, const GameFlags& reserved)
{
    const GameFlags used = flagsUsedIn(adventure) | reserved;
    for (int number = 0; number < op::gameFlagCount; ++number) {
        if (!used[size_t(number)]) {
            adventure.flagNames.append({number, name});
            return number;
        }
    }
    return fail(translate("Dungeon", "All 256 flags are in use."));
}

void dropTakenPlaceNames(Map& copies, std::span<const SectorId> ids, const Adventure& others)
{
    if (std::ranges::all_of(ids, [&](SectorId id) { return copies.sector(id).name.isEmpty(); }))
        return;

    QSet<QString> taken;
    for (const QString& name : script::namesOf(others, NameKind::Place))
        taken << folded(name);
    for (const SectorId id : ids) {
        if (taken.contains(folded(copies.sector(id).name)))
            copies.edit(id).name.clear();
    }
}

TextId addGameText(Adventure& adventure, const QString& words)
{
    // Far from the numbers of Skeldal's own texts, which an imported map may ask for.
    TextId id(1000);
    while (std::ranges::count(std::as_const(adventure.texts), id, &MapText::id) > 0)
        ++id.value;
    adventure.texts.append({id, words});
    return id;
}

void setGameText(Adventure& adventure, TextId id, const QString& words)
{
    const auto found = std::ranges::find(adventure.texts, id, &MapText::id);
    if (found == adventure.texts.end())
        adventure.texts.append({id, words});
    else
        found->words = words;
}

} // namespace kostka::dungeon
