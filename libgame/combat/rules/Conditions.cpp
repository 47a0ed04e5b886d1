#include "libgame/combat/rules/Conditions.h"

#include "libgame/core/Folding.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

enum Systems { Fifth = 1, First = 2, Second = 4, Pathfinder = First | Second, All = Fifth | Pathfinder };

struct KnownCondition
{
    const char* name;
    int systems;
};

constexpr KnownCondition knownConditions[]{
    {QT_TRANSLATE_NOOP("Conditions", "Bleed"), First},
    {QT_TRANSLATE_NOOP("Conditions", "Blinded"), All},
    {QT_TRANSLATE_NOOP("Conditions", "Charmed"), Fifth},
    {QT_TRANSLATE_NOOP("Conditions", "Clumsy"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Concealed"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Confused"), Pathfinder},
    {QT_TRANSLATE_NOOP("Conditions", "Dazed"), First},
    {QT_TRANSLATE_NOOP("Conditions", "Dazzled"), Pathfinder},
    {QT_TRANSLATE_NOOP("Conditions", "Deafened"), All},
    {QT_TRANSLATE_NOOP("Conditions", "Doomed"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Drained"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Enfeebled"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Entangled"), First},
    {QT_TRANSLATE_NOOP("Conditions", "Exhaustion"), Fifth | First},
    {QT_TRANSLATE_NOOP("Conditions", "Fascinated"), Pathfinder},
    {QT_TRANSLATE_NOOP("Conditions", "Fatigued"), Pathfinder},
    {QT_TRANSLATE_NOOP("Conditions", "Flat-Footed"), Pathfinder},
    {QT_TRANSLATE_NOOP("Conditions", "Fleeing"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Frightened"), All},
    {QT_TRANSLATE_NOOP("Conditions", "Grabbed"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Grappled"), Fifth | First},
    {QT_TRANSLATE_NOOP("Conditions", "Helpless"), First},
    {QT_TRANSLATE_NOOP("Conditions", "Immobilized"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Incapacitated"), Fifth},
    {QT_TRANSLATE_NOOP("Conditions", "Invisible"), All},
    {QT_TRANSLATE_NOOP("Conditions", "Nauseated"), First},
    {QT_TRANSLATE_NOOP("Conditions", "Panicked"), First},
    {QT_TRANSLATE_NOOP("Conditions", "Paralyzed"), All},
    {QT_TRANSLATE_NOOP("Conditions", "Persistent Damage"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Petrified"), All},
    {QT_TRANSLATE_NOOP("Conditions", "Poisoned"), Fifth},
    {QT_TRANSLATE_NOOP("Conditions", "Prone"), All},
    {QT_TRANSLATE_NOOP("Conditions", "Restrained"), Fifth | Second},
    {QT_TRANSLATE_NOOP("Conditions", "Shaken"), First},
    {QT_TRANSLATE_NOOP("Conditions", "Sickened"), Pathfinder},
    {QT_TRANSLATE_NOOP("Conditions", "Slowed"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Staggered"), First},
    {QT_TRANSLATE_NOOP("Conditions", "Stunned"), All},
    {QT_TRANSLATE_NOOP("Conditions", "Stupefied"), Second},
    {QT_TRANSLATE_NOOP("Conditions", "Surprised"), Fifth},
    {QT_TRANSLATE_NOOP("Conditions", "Unconscious"), All},
    {QT_TRANSLATE_NOOP("Conditions", "Lair"), 0},
};

/// "Frightened" and " 2".
std::pair<QString, QString> splitValue(const QString& name)
{
    const qsizetype space = name.lastIndexOf(u' ');
    if (space < 0 || name.sliced(space).toInt() == 0)
        return {name, {}};
    return {name.first(space), name.sliced(space)};
}

QString comparable(const QString& name)
{
    return splitValue(name).first.toLower().replace("sed", "zed");
}

QString translatedCondition(const QString& name)
{
    return translateContent("Conditions", name).toString();
}

} // namespace

QStringList conditionsOf(Rules rules)
{
    const int system = rules == Rules::Pathfinder1 ? First : rules == Rules::Pathfinder2 ? Second : Fifth;

    QStringList names;
    for (const KnownCondition& condition : knownConditions) {
        if (condition.systems & system)
            names << condition.name;
    }
    return names;
}

bool isHarmfulCondition(const QString& effectName)
{
    const QString name = comparable(effectName);
    return name != "invisible" && std::ranges::any_of(knownConditions, [&](const KnownCondition& each) {
               return comparable(each.name) == name;
           });
}

bool isCalled(const Effect& effect, const QString& condition)
{
    return comparable(effect.name) == comparable(condition);
}

int valueOf(const Effect& effect)
{
    return std::max(1, splitValue(effect.name).second.toInt());
}

bool isIncapacitated(const Encounter& encounter, CombatantId id)
{
    static const QStringList conditions{"incapacitated", "paralyzed", "petrified", "stunned", "unconscious"};

    return encounter.find(id)->life != Life::Up || std::ranges::any_of(encounter.effects, [&](const Effect& effect) {
               return effect.targets.contains(id) && conditions.contains(comparable(effect.name));
           });
}

Text effectTitle(const QString& name)
{
    const auto [words, value] = splitValue(name);
    return Text::verbatim("%1%2").arg(translateContent("Conditions", words)).arg(value);
}

QString storedEffectName(const QString& typed)
{
    const auto [words, value] = splitValue(typed.simplified());

    for (const KnownCondition& condition : knownConditions) {
        const QString translated = translatedCondition(condition.name);
        if (translated != condition.name &&
            (folded(translated) == folded(words) || folded(condition.name) == folded(words)))
            return condition.name + value;
    }
    return words + value;
}

std::optional<QString> conditionBeginningWith(Rules rules, const QString& letters)
{
    const QStringList names = conditionsOf(rules);

    for (const bool translated : {true, false}) {
        for (const QString& name : names) {
            if (folded(translated ? translatedCondition(name) : name).startsWith(folded(letters)))
                return name;
        }
    }
    return std::nullopt;
}

std::optional<Shorthand> readShorthand(Rules rules, const QString& typed)
{
    static const QRegularExpression withRounds(R"(^(\D*[^\d\s])(\d{1,4})$)");

    const auto match = withRounds.match(typed);
    if (!match.hasMatch())
        return std::nullopt;
    return Shorthand{conditionBeginningWith(rules, match.captured(1)).value_or(match.captured(1)),
                     match.captured(2).toInt()};
}

} // namespace kostka::combat
