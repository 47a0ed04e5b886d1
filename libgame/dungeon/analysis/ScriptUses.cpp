#include "libgame/dungeon/analysis/ScriptUses.h"

namespace kostka::dungeon::analysis {

void forEachScriptUse(const AdventureLookup& lookup, const std::function<void(const ScriptUse&)>& visit)
{
    const Adventure& adventure = lookup.adventure();
    const auto use = [&](ScriptKind kind, int number, const Location& location, const Text& user) {
        if (number > 0)
            visit({kind, ScriptId(number), location, user});
    };
    const auto inMonsters = [&](const QList<MonsterKind>& kinds, MapId map) {
        for (const MonsterKind& kind : kinds) {
            const Text user = translate("Dungeon", "Monster “%1”").arg(adventure.shown(kind.name));
            use(ScriptKind::Dialogue, kind.dialogue, {map}, user);
            use(ScriptKind::Dialogue, kind.deathScript, {map}, user);
            for (const ScriptId spell : kind.spells)
                use(ScriptKind::Spell, spell.value, {map}, user);
        }
    };

    lookup.forEachLine([&](const Location& here, const Line& line) {
        for (const auto& start : only<effect::StartsDialogue>(effectsOf(line)))
            use(ScriptKind::Dialogue, start.dialogue.value, here, titleOf(line.multiaction));
    });

    inMonsters(adventure.monsterKinds, MapId());
    for (const MapId map : lookup.maps())
        inMonsters(adventure.map(map).monsterKinds, map);

    for (const ItemKind& kind : adventure.itemKinds) {
        use(ScriptKind::Spell, kind.spell, {}, translate("Dungeon", "Item “%1”").arg(adventure.shown(kind.name)));
    }
}

} // namespace kostka::dungeon::analysis
