#include "libgame/dungeon/script/Host.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon::script {

Text nameOf(Element element)
{
    switch (element) {
    case Element::None: return translate("Dungeon", "physical", "element");
    case Element::Fire: return translate("Dungeon", "fire", "element");
    case Element::Water: return translate("Dungeon", "water", "element");
    case Element::Earth: return translate("Dungeon", "earth", "element");
    case Element::Air: return translate("Dungeon", "air", "element");
    case Element::Mind: return translate("Dungeon", "mind", "element");
    }
    return {};
}

Description<TimedEffect> TimedEffect::describe()
{
    const Codec<int> amount = codec::number(0, largestNumber);
    return Description<TimedEffect>()
        .stored("name", &TimedEffect::name, codec::words())
        .stored("rounds", &TimedEffect::rounds, amount)
        .stored("stat_changes", &TimedEffect::statChanges,
                codec::array<std::tuple_size_v<Stats>>(codec::number(-largestNumber, largestNumber)))
        .stored("damage_each_round", &TimedEffect::damageEachRound, amount)
        .stored("element", &TimedEffect::element,
                codec::choiceInOrder<Element>({"none", "fire", "water", "earth", "air", "mind"}))
        .stored("healing_each_round", &TimedEffect::healingEachRound, amount);
}

} // namespace kostka::dungeon::script
