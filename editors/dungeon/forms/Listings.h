#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "libgame/audio/OwnSounds.h"
#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/model/Map.h"

/// What an adventure has, as the entries of drop-down lists. The alias of a kind or script is its name.
namespace kostka::dungeon {

/// By ItemId.
std::vector<ListedValue> listItems(const Adventure& adventure);

/// By MonsterKindId.
std::vector<ListedValue> listMonsters(const Adventure& adventure, MapId map);

/// By ScriptId.
std::vector<ListedValue> listScripts(const Adventure& adventure, ScriptKind kind);

/// By MapId.
std::vector<ListedValue> listMaps(const Adventure& adventure);

/// By name.
std::vector<ListedValue> listAssets(const Adventure& adventure, AssetKind kind);

/// By name: the author's pictures, and then our own drawings, beginning with those of one group.
std::vector<ListedValue> listFigures(const Adventure& adventure, FigureGroup first);

/// The author's, and then ours of that kind.
std::vector<ListedValue> listSounds(const Adventure& adventure, audio::SoundKind kind);

} // namespace kostka::dungeon
