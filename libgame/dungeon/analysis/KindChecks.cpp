#include "libgame/dungeon/analysis/Checks.h"
#include "libgame/dungeon/edit/library/KindDefaults.h"
#include "libgame/dungeon/edit/library/Library.h"

namespace kostka::dungeon::analysis {

void checkItemKinds(const AdventureLookup& lookup, Problems& problems)
{
    const Adventure& adventure = lookup.adventure();
    for (ItemId id; id.value < adventure.itemKinds.size(); ++id.value) {
        const ItemKind& kind = *adventure.itemKind(id);

        // Anything can be thrown from the hand.
        const Slot slot = kind.itemClass == ItemClass::Thrown ? Slot::None : usualSlot(kind.itemClass);
        if (kind.slot == Slot::None && slot != Slot::None) {
            problems.push_back({Severity::Warning,
                                "item-not-worn",
                                {},
                                translate("Dungeon", "“%1” is a weapon or armour, but cannot be equipped.")
                                    .arg(titleOf(adventure, id)),
                                translate("Dungeon", "Let it be equipped"),
                                [id, slot](Adventure& fixed) { fixed.itemKinds[id.value].slot = slot; }});
        }
        if (kind.itemClass == ItemClass::Wand && kind.spell <= 0) {
            problems.push_back({Severity::Warning,
                                "wand-without-spell",
                                {},
                                translate("Dungeon", "“%1” is a wand or magic scroll, but has no spell.")
                                    .arg(titleOf(adventure, id))});
        }
    }
}

} // namespace kostka::dungeon::analysis
