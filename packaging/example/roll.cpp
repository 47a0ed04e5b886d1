#include <libgame/core/Dice.h>

#include <iostream>

int main()
{
    kostka::Random random(1942);
    const kostka::Roll roll = kostka::Dice::parse("4d6kh3+2").value().roll(random);
    std::cout << roll.working.toStdString() << " = " << roll.total << '\n';
}
