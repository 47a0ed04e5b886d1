#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/content/Scripts.h"
#include "libgame/dungeon/content/Site.h"

namespace kostka::dungeon::content {

void addParty(Adventure& adventure)
{
    const auto join = [&](const QString& name, const QString& portrait, const QList<ItemKind>& equipment,
                          const QList<Script>& spells) {
        // They have the figures of the usual party.
        const QList<HeroKind> usual = defaultParty();
        HeroKind hero{name, portrait, std::ranges::find(usual, portrait, &HeroKind::portrait)->stats};

        for (const ItemKind& kind : equipment)
            hero.equipment << enlist(adventure, kind);
        for (const Script& spell : spells)
            hero.spells << spell.id;
        adventure.scripts << spells;
        adventure.heroes << hero;
    };

    join(QT_TRANSLATE_NOOP("DungeonContent", "Bruno"), "warrior", {}, {});
    join(QT_TRANSLATE_NOOP("DungeonContent", "Ida"), "ranger", {item::knife()}, {});
    join(QT_TRANSLATE_NOOP("DungeonContent", "Runa"), "cleric", {item::staff()}, {spell::mend(), spell::ward()});
    join(QT_TRANSLATE_NOOP("DungeonContent", "Kilian"), "mage", {item::staff()}, {spell::spark(), spell::lantern()});
}

} // namespace kostka::dungeon::content
