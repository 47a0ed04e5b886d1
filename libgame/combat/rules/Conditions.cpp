#include "libgame/combat/rules/Conditions.h"

#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/core/Codecs.h"
#include "libgame/core/files/FileFormat.h"

namespace kostka::combat {

namespace {

struct ConditionFile
{
    QList<ConditionRules> conditions;
    QList<Rider> effects;

    static Description<ConditionFile> describe()
    {
        return Description<ConditionFile>()
            .stored("conditions", &ConditionFile::conditions, codec::list(codec::record<ConditionRules>()))
            .stored("effects", &ConditionFile::effects, codec::list(codec::record<Rider>()));
    }
};

QString comparable(const QString& name)
{
    return splitLevel(name).first.toLower().replace("sed", "zed");
}

} // namespace

Description<FigureChange> FigureChange::describe()
{
    using enum RollFigure;
    return Description<FigureChange>()
        .stored("figures", &FigureChange::figures,
                codec::flags<RollFigure>({{MeleeAttack, "melee-attack"},
                                          {RangedAttack, "ranged-attack"},
                                          {SpellAttack, "spell-attack"},
                                          {MeleeArmor, "melee-ac"},
                                          {RangedArmor, "ranged-ac"},
                                          {Fortitude, "fortitude"},
                                          {Reflex, "reflex"},
                                          {Will, "will"},
                                          {OtherSaves, "other-saves"},
                                          {MeleeDamage, "melee-damage"},
                                          {RangedDamage, "ranged-damage"},
                                          {Difficulty, "dc"},
                                          {SpellDifficulty, "spell-dc"}}))
        .stored("amount", &FigureChange::amount, codec::number(-100, 100))
        .stored("type", &FigureChange::type, codec::words());
}

Description<ConditionRules> ConditionRules::describe()
{
    const auto figure = codec::number(0, 100);
    const auto names = codec::list(codec::words());
    return Description<ConditionRules>()
        .stored("name", &ConditionRules::name, codec::words())
        .stored("other_names", &ConditionRules::otherNames, names)
        .stored("summary", &ConditionRules::summary, codec::words())
        .stored("implies", &ConditionRules::implies, names)
        .stored("helpful", &ConditionRules::isHelpful, codec::flag())
        .stored("incapacitates", &ConditionRules::incapacitates, codec::flag())
        .stored("levels", &ConditionRules::levels,
                codec::choiceInOrder<ConditionLevels>({"none", "noted", "adding", "highest"}))
        .stored("fades", &ConditionRules::fades,
                codec::choiceInOrder<ConditionFading>({"never", "each-turn", "long-rest"}))
        .stored("deadly_level", &ConditionRules::deadlyLevel, figure)
        .stored("least_level", &ConditionRules::leastLevel, figure)
        .stored("halves_maximum_at", &ConditionRules::halvesMaximumAt, figure)
        .stored("drains_maximum", &ConditionRules::drainsMaximum, codec::flag())
        .stored("changes", &ConditionRules::changes, codec::record<EffectChanges>())
        .stored("figures", &ConditionRules::figures, codec::list(codec::record<FigureChange>()))
        .stored("failed_saves", &ConditionRules::failedSaves, codec::list(abilityCodec()))
        .stored("hindered_saves", &ConditionRules::hinderedSaves, codec::list(abilityCodec()))
        .stored("favours_melee", &ConditionRules::favoursMelee, codec::flag())
        .stored("critical_in_melee", &ConditionRules::isCriticalInMelee, codec::flag())
        .stored("hinders_against_others", &ConditionRules::hindersAgainstOthers, codec::flag())
        .stored("grip", &ConditionRules::isGrip, codec::flag())
        .stored("follows_grip", &ConditionRules::followsGrip, codec::flag())
        .stored("hurts_at", &ConditionRules::hurtsAt, codec::optional(codec::choiceInOrder<TurnEdge>({"start", "end"})))
        .stored("flat_check", &ConditionRules::flatCheck, figure);
}

ConditionList::ConditionList(const QString& key)
{
    static constexpr FileFormat format{"kostka-conditions", 1, "json"};

    const auto file = format.unwrap(shippedFile("conditions-" + key)).and_then(codec::record<ConditionFile>().read);
    if (!file)
        qFatal("The conditions of %s: %s", qPrintable(key), qPrintable(file.error().message()));

    m_conditions = file->conditions;
    m_commonEffects = file->effects;
    for (qsizetype i = 0; i < m_conditions.size(); ++i) {
        m_indices.insert(m_conditions[i].name, i);
        for (const QString& name : m_conditions[i].otherNames + QStringList(m_conditions[i].name))
            m_indices.insert(comparable(name), i);
    }
}

const ConditionRules* ConditionList::find(const QString& effectName) const
{
    if (const auto exact = m_indices.find(effectName); exact != m_indices.end())
        return &m_conditions[*exact];

    const QString name = comparable(effectName);
    if (const auto alike = m_indices.find(name); alike != m_indices.end())
        return &m_conditions[*alike];

    // "Persistent fire" and "Bleed 1d6"
    const auto first = m_indices.find(name.left(name.indexOf(u' ')));
    return first != m_indices.end() && m_conditions[*first].hurtsAt ? &m_conditions[*first] : nullptr;
}

std::pair<QString, int> splitLevel(const QString& effectName)
{
    const qsizetype space = effectName.lastIndexOf(u' ');
    const bool endsInDigits = space > 0 && space + 1 < effectName.size() && effectName[space + 1].isDigit();
    const int level = endsInDigits ? QStringView(effectName).sliced(space + 1).toInt() : 0;
    if (level <= 0 || level > largestFigure)
        return {effectName, 0};
    return {effectName.first(space), level};
}

Text effectTitle(const QString& name)
{
    const QString words = splitLevel(name).first;
    return Text::verbatim("%1%2").arg(rulesText(words)).arg(name.sliced(words.size()));
}

} // namespace kostka::combat
