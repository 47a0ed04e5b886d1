#include "libgame/dungeon/generate/Generator.h"

#include "libgame/core/Limits.h"
#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/generate/Stages.h"
#include "libgame/dungeon/media/Sounds.h"

#include <algorithm>

namespace kostka::dungeon {
namespace {

/// `refusal` takes the key, and then those that there are.
template <class Entry>
Result<const Entry*> generatorEntry(const QList<Entry>& entries, const QString& key, const Text& refusal)
{
    QStringList keys;
    for (const Entry& entry : entries) {
        if (entry.key == key)
            return &entry;
        keys << entry.key;
    }
    return fail(refusal.arg(key).arg(keys.join(", ")));
}

} // namespace

Result<Adventure> generateAdventure(int sectors, Random random, const GeneratorOptions& options)
{
    if (sectors < leastGeneratedSectors || sectors > limits::sectors) {
        return fail(translate("Dungeon", "A generated dungeon has from %1 to %2 sectors.")
                        .arg(leastGeneratedSectors)
                        .arg(limits::sectors));
    }

    const GeneratorData& data = generatorData();
    const QString& chosenBySeed = data.themes[random.below(int(data.themes.size()))].key;
    const auto theme = generatorEntry(data.themes, options.theme.isEmpty() ? chosenBySeed : options.theme,
                                      translate("Dungeon", "There is no theme “%1”. Choose one of: %2."));
    const auto difficulty = generatorEntry(data.difficulties, options.difficulty,
                                           translate("Dungeon", "There is no difficulty “%1”. Choose one of: %2."));
    if (!theme || !difficulty)
        return fail(theme ? difficulty.error() : theme.error());

    Adventure adventure = starterAdventure();
    generation::DungeonDraft draft(adventure, generation::Layout::make(sectors, random), **theme, **difficulty, random);

    Map& map = draft.map();
    for (const QString& language : adventure.translations.languages())
        adventure.translations.set(language, map.name, {});
    map.name = draft.words(draft.theme().mapName);
    map.file = "DEEP.MAP";
    map.fog = draft.theme().fog;
    setText(map, playlistText, draft.theme().playlist);

    const generation::DungeonExit exit = addMechanisms(draft);
    addFurnishings(draft);
    addEncounters(draft, exit);
    return adventure;
}

} // namespace kostka::dungeon
