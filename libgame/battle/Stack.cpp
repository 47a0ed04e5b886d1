#include "libgame/battle/Stack.h"

#include "libgame/core/Codecs.h"

#include <cmath>

namespace kostka::battle {

Description<Figures> Figures::describe()
{
    return Description<Figures>()
        .field("attack", translate("Battle", "Attack"), &Figures::attack, codec::number(1, 50))
        .field("defence", translate("Battle", "Defence"), &Figures::defence, codec::number(1, 50))
        .field("hp", translate("Battle", "Hit points"), &Figures::hitPoints, codec::number(1, 100))
        .field("range", translate("Battle", "Move range"), &Figures::range, codec::number(1, 28))
        .field("ranged", translate("Battle", "Shoots"), &Figures::ranged, codec::flag());
}

int Stack::strength() const
{
    return count * int(std::sqrt(figures.attack * figures.defence * figures.hitPoints));
}

int Stack::damageTo(const Stack& target) const
{
    return std::max(1, 2 * figures.attack * count / target.figures.defence);
}

Stack Stack::afterDamage(int damage) const
{
    const int left = std::max(0, totalHitPoints() - damage);

    Stack stack = *this;
    stack.count = (left + figures.hitPoints - 1) / figures.hitPoints;
    stack.topHitPoints = left == 0 ? 0 : left - (stack.count - 1) * figures.hitPoints;
    return stack;
}

} // namespace kostka::battle
