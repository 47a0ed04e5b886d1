#include "libgame/combat/bestiary/import/Proficiency.h"

namespace kostka::combat {

int proficiencyBonusAt(const Challenge& challenge)
{
    return 2 + std::max(0, challenge.numerator / challenge.denominator - 1) / 4;
}

const QMap<QString, Ability>& abilitiesBySkill()
{
    using enum Ability;
    static const QMap<QString, Ability> abilities{{"acrobatics", Dexterity},
                                                  {"animal handling", Wisdom},
                                                  {"arcana", Intelligence},
                                                  {"athletics", Strength},
                                                  {"deception", Charisma},
                                                  {"history", Intelligence},
                                                  {"insight", Wisdom},
                                                  {"intimidation", Charisma},
                                                  {"investigation", Intelligence},
                                                  {"medicine", Wisdom},
                                                  {"nature", Intelligence},
                                                  {"perception", Wisdom},
                                                  {"performance", Charisma},
                                                  {"persuasion", Charisma},
                                                  {"religion", Intelligence},
                                                  {"sleight of hand", Dexterity},
                                                  {"stealth", Dexterity},
                                                  {"survival", Wisdom}};
    return abilities;
}

std::optional<Ability> abilityOfSkill(const QString& name)
{
    const auto found = abilitiesBySkill().find(name.toLower());
    return found == abilitiesBySkill().end() ? std::nullopt : std::optional(*found);
}

} // namespace kostka::combat
