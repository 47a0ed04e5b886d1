#include "libgame/combat/variants/StandIn.h"

#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/variants/Scaling.h"

#include <QRegularExpression>

namespace kostka::combat {

namespace {

/// The name as the fifth edition would have it.
QString modernNameOf(QString name)
{
    static const std::vector<std::pair<QRegularExpression, QString>> changes{
        {QRegularExpression("^(?:Dire|(?:Medium|Large|Huge)(?: Monstrous)?) "), "Giant "},
        {QRegularExpression("^Very Young (.+ Dragon)$"), R"(\1 Wyrmling)"},
        {QRegularExpression("^(?:Sub-adult|Juvenile|Young Adult) "), "Young "},
        {QRegularExpression("^(?:Very )?Old "), "Ancient "},
        {QRegularExpression(R"(^(\w+) Swarm$)"), R"(Swarm of \1s)"},
        {QRegularExpression("Fungi$"), "Fungus"},
        {QRegularExpression("(?:Deep Gnome|Svirfneblin)$"), "Gnome, Deep (Svirfneblin)"},
        {QRegularExpression(R"(\bDrow\b(?: Elf)?)"), "Elf, Drow"},
    };

    for (const auto& [pattern, replacement] : changes)
        name.replace(pattern, replacement);
    return name;
}

} // namespace

const Creature* findInEitherDocument(Rules rules, const QString& name)
{
    const Creature* found = findCreature(rules, name);
    return found ? found : findCreature(rules == Rules::Fifth2024 ? Rules::Fifth2014 : Rules::Fifth2024, name);
}

const Creature* relativeOf(const QString& name)
{
    constexpr qsizetype mostWords = 8;
    if (const Creature* same = findInEitherDocument(Rules::Fifth2014, name))
        return same;

    // The longest run of words that names a creature. Of equals it is the last, as the noun comes last.
    const QStringList words = modernNameOf(name).replace(u'-', u' ').split(u' ').mid(0, mostWords);
    for (qsizetype length = words.size(); length > 0; --length) {
        for (qsizetype first = words.size() - length; first >= 0; --first) {
            if (const Creature* found = findCreature(Rules::Fifth2014, words.sliced(first, length).join(u' ')))
                return found;
        }
    }
    return nullptr;
}

Creature standInFor(const QString& name, Challenge rating)
{
    const Creature* relative = relativeOf(name);
    Creature creature = relative ? scaledTo(*relative, rating) : typicalCreature(rating);

    const Text origin = relative
                            ? translate("Variant", "Its figures are made from those of: %1.").arg(titleOf(*relative))
                            : translate("Variant", "Its figures are typical of its rating.");
    const Text advice = translate("Variant", "A creature called %1 in your bestiary takes its place.").arg(name);

    creature.name = name;
    creature.source.clear();
    creature.features.prepend(
        {.name = translate("Variant", "Stand-in").toString(), .text = joined({origin, advice}, " ").toString()});
    return creature;
}

} // namespace kostka::combat
