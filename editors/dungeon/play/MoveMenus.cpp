#include "editors/dungeon/play/MoveMenus.h"

#include "editors/common/widgets/Actions.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QMenu>

namespace kostka::dungeon {
namespace {

void offer(QMenu& menu, LiveGame& game, const Text& title, const PartyMove& move)
{
    if (game.allows(move))
        menu.addAction(asMenuText(title.toString()), &game, [&game, move] { game.perform(move); });
}

/// Offers a move for each hero, the one at hand first. `title` takes the hero's name.
void offerToEach(QMenu& menu, LiveGame& game, const Text& title, const std::function<PartyMove(HeroId)>& moveOf)
{
    const int heroes = int(game.world().heroes.size());

    for (int i = 0; i < heroes; ++i) {
        const HeroId hero((game.hero().value + i) % heroes);
        offer(menu, game, title.arg(game.world().adventure.shown(game.world().hero(hero).name)), moveOf(hero));
    }
}

/// Adds an entry that says why the menu is empty. Qt would not open an empty menu at all.
void finishMenu(QMenu& menu, const Text& ifEmpty)
{
    if (menu.isEmpty())
        menu.addAction(ifEmpty.toString())->setEnabled(false);
}

void addUses(QMenu& menu, LiveGame& game, ItemId item)
{
    switch (game.world().adventure.itemKinds.value(item.value).itemClass) {
    case ItemClass::Potion:
    case ItemClass::Water:
    case ItemClass::Food:
        offerToEach(menu, game, translate("DungeonTab", "Give: %1", "to the hero of that name"),
                    [&](HeroId hero) { return move::Use{.item = item, .target = hero}; });
        break;
    case ItemClass::Rune:
        offerToEach(menu, game, translate("DungeonTab", "Learn: %1"),
                    [&](HeroId hero) { return move::Use{item, hero}; });
        break;
    default: offer(menu, game, translate("DungeonTab", "Use"), move::Use{item});
    }
}

void addSpell(QMenu& menu, LiveGame& game, HeroId caster, const CastableSpell& spell)
{
    const Text title = translate("DungeonTab", "%1 (mana: %2)").arg(spell.name).arg(spell.header.cost);

    if (!spell.canBeCast) {
        menu.addAction(asMenuText(title.toString()))->setEnabled(false);
    } else if (spell.header.target == script::Target::Ally) {
        offerToEach(*menu.addMenu(asMenuText(title.toString())), game, Text::verbatim("%1"),
                    [&](HeroId target) { return move::Cast{spell.id, caster, target}; });
    } else {
        // The entry is offered even if the move will be refused, because the refusal says why.
        menu.addAction(asMenuText(title.toString()), &game,
                       [&game, cast = move::Cast{spell.id, caster}] { game.perform(cast); });
    }
}

} // namespace

void addItemMoves(QMenu& menu, LiveGame& game, ItemId item)
{
    offerToEach(menu, game, translate("DungeonTab", "Equip: %1", "the hero of that name"),
                [&](HeroId hero) { return move::Equip{item, hero}; });
    addUses(menu, game, item);
    menu.addSeparator();

    if (game.world().hand == item)
        offer(menu, game, translate("DungeonTab", "Put into the Pack"), move::Stow());
    else
        offer(menu, game, translate("DungeonTab", "Hold in the Hand"), move::Hold{item});
    offer(menu, game, translate("DungeonTab", "Throw"), move::Throw{item});
    offer(menu, game, translate("DungeonTab", "Put into the Niche"), move::Drop{item, ItemPlace::Niche});
    offer(menu, game, translate("DungeonTab", "Put on the Floor"), move::Drop{item, ItemPlace::Floor});
    offer(menu, game, translate("DungeonTab", "Push Through"), move::Drop{item, ItemPlace::Beyond});
    finishMenu(menu, translate("DungeonTab", "Not now"));
}

void addEquipmentMoves(QMenu& menu, LiveGame& game, HeroId wearer, ItemId item)
{
    offer(menu, game, translate("DungeonTab", "Take Off"), move::Unequip{item, wearer});
    finishMenu(menu, translate("DungeonTab", "Not now"));
}

void addGroupMoves(QMenu& menu, LiveGame& game)
{
    if (!game.world().waiting.isEmpty()) {
        QList<Text> names;
        for (const Hero& hero : game.world().waiting.first().heroes)
            names << game.world().adventure.shown(hero.name);
        offer(menu, game,
              translate("DungeonTab", "Switch To: %1", "the heroes of those names").arg(joined(names, ", ")),
              move::Switch());
        menu.addSeparator();
    }
    offerToEach(menu, game, translate("DungeonTab", "Leave Here: %1", "the hero of that name"),
                [](HeroId hero) { return move::Stay{hero}; });
    finishMenu(menu, translate("DungeonTab", "Not now"));
}

void addSpellMoves(QMenu& menu, LiveGame& game, std::optional<HeroId> caster)
{
    for (const HeroId hero : game.world().heroesUp()) {
        const QList<CastableSpell> spells = game.playthrough().spellsOf(hero);
        if (spells.isEmpty() || (caster ? hero != caster : game.world().fight && hero != game.hero()))
            continue;

        menu.addSeparator();
        menu.addAction(asMenuText(nameOf(game.world(), hero).toString()))->setEnabled(false);
        for (const CastableSpell& spell : spells)
            addSpell(menu, game, hero, spell);
    }
    finishMenu(menu, translate("DungeonTab", "No spells"));
}

} // namespace kostka::dungeon
