#include "tests/support/dungeon/Autoplayer.h"

namespace kostka::test {
namespace {

using enum dungeon::Direction;

void crossVillage(Autoplayer& player)
{
    player.remark("The village: Marta's savings buy a spear and armour.");
    player.goTo({8, 22});
    player.answer({"Who rings", "We will"});
    player.at({5, 20}, West, {"touch", "take"});
    player.at({11, 20}, East, {"touch", "buy Spear", "buy Leather armour", "close"});
    player.play("equip Spear by Runa");
    player.play("equip Leather armour by Ida");
    player.goTo({8, 20});
    player.at({8, 17}, East, {"talk"});
    player.answer({"Any advice", "Have a"});
}

void enterAbbey(Autoplayer& player)
{
    player.remark("The gatehouse: a sword, a shield and a lever.");
    player.goTo({8, 13});
    player.play("equip Porter by Bruno");
    player.at({10, 12}, East, {"take", "equip Oak by Ida"});
    player.at({6, 12}, West, {"touch"});
    player.at({8, 10}, North, {"touch"});

    player.remark("Tobias tells where the cellar key is.");
    player.at({13, 7}, East, {"talk"});
    player.answer({"Where is", "Who is", "We will"});

    player.remark("The library: the chronicle, and the key.");
    player.at({2, 6}, North, {"touch", "close"});
    player.at({2, 7}, West, {"touch"});
    player.at({0, 7}, West, {"take"});
    player.at({10, 10}, East, {"use Iron"});
}

void crossCellars(Autoplayer& player)
{
    player.remark("The cellars: a stone holds the gate open.");
    player.at({17, 11, -1}, South, {"take"});
    player.goTo({17, 6, -1});
    player.at({18, 4, -1}, West, {"drop Heavy"});

    player.remark("The goblins.");
    player.goTo({14, 5, -1});
    player.restIfWorn();
    player.hunt("Goblin sentry");
    player.at({13, 1, -1}, East, {"take", "equip Goblin by Ida", "equip Dented by Bruno"});
    player.hunt("Goblin trickster");
    player.goTo({6, 7, -1});
    player.restIfWorn();
    player.hunt("Goblin shaman");
    player.at({8, 11, -1}, South, {"use Goblin", "use Silver", "wait 7", "forward", "forward"});
}

void crossCrypt(Autoplayer& player)
{
    player.remark("The crypt: bat, owl, rooster, lark.");
    player.at({3, 5}, South, {"touch"});
    player.at({7, 5}, East, {"touch"});
    player.at({1, 3}, West, {"touch"});
    player.at({7, 3}, East, {"touch"});
    player.at({1, 5}, West, {"touch"});
    player.restIfWorn();

    player.remark("The abbot's treasure lies behind an illusion.");
    player.at({6, 10}, South, {"take"});
    player.at({2, 10}, West, {"touch", "cast Lantern"});
    player.at({0, 9}, East, {"equip Bell by Bruno", "equip Abbot by Bruno"});

    player.remark("The maze: east, south, west, north.");
    player.at({8, 9}, North, {"touch"});
    player.restIfWorn();
    player.goTo({19, 5});

    player.remark("Agnes.");
    player.goTo({19, 4});
    player.answer({"Nine days", "If we ring", "Shall we", "Can you", "You shall"});
    player.at({17, 2}, North, {"take"});
    player.at({21, 3}, East, {"touch", "wait 7", "forward", "forward"});
}

void climbTower(Autoplayer& player)
{
    player.remark("Tobias confesses.");
    player.at({13, 7}, East, {"talk"});
    player.answer({"Agnes sends", "She says"});
    player.play("equip Ringer by Kilian");
    player.restIfWorn();
    player.at({8, 2}, North, {"touch", "wait 7", "forward", "forward"});

    player.remark("The tower: a race against the clock.");
    player.hunt("Frost spider");
    player.restIfWorn();
    player.at({0, 3}, North, {"touch"});
    player.at({8, 0}, North, {"take"});
    player.at({2, 8, 1}, South, {"take"});
    player.restIfWorn();

    player.remark("The Long Night.");
    player.goTo({5, 6, 1});
    player.answer({"You can"});
    player.hunt("The Long Night");
    player.at({7, 4, 1}, East, {"use Brass"});

    player.remark("Dawn.");
    player.at({13, 4, 2}, East, {"touch"});
    player.answer({"Ring it", "Look down"});
}

} // namespace

void playOwnAdventure(Autoplayer& player)
{
    crossVillage(player);
    enterAbbey(player);
    crossCellars(player);
    crossCrypt(player);
    climbTower(player);
}

} // namespace kostka::test
