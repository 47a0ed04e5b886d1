#include "libgame/combat/rules/Conditions.h"

#include "libgame/combat/rules/RuleSet.h"
#include "libgame/core/Folding.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

/// Those of every rule set, and the name of a lair's turn.
const QStringList& knownConditions()
{
    static const QStringList known = [] {
        QStringList names;
        for (const RuleSet* rules : allRuleSets())
            names << rules->conditions();
        names.removeDuplicates();
        names.sort();
        return names << QT_TRANSLATE_NOOP("Conditions", "Lair");
    }();
    return known;
}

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

bool isHarmfulCondition(const QString& effectName)
{
    const QString name = comparable(effectName);
    return name != "invisible" &&
           std::ranges::any_of(knownConditions(), [&](const QString& each) { return comparable(each) == name; });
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

    for (const QString& condition : knownConditions()) {
        const QString translated = translatedCondition(condition);
        if (translated != condition && (folded(translated) == folded(words) || folded(condition) == folded(words)))
            return condition + value;
    }
    return words + value;
}

std::optional<QString> conditionBeginningWith(Rules rules, const QString& letters)
{
    const QStringList names = ruleSetOf(rules).conditions();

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
