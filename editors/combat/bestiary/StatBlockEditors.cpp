#include "editors/combat/bestiary/StatBlockEditors.h"

#include "editors/common/forms/NestedEditors.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/language/EffectNames.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/core/Codecs.h"

#include <QAction>
#include <QGridLayout>
#include <QJsonArray>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace kostka::combat {
namespace {

constexpr int abilityCount = 6;

/// An empty line is no dice.
FieldEditor makeDiceEditor(const OnEdit& onEdit)
{
    const auto read = [](const QString& words) -> std::optional<QJsonValue> {
        const auto dice = words.isEmpty() ? Dice() : Dice::parse(words);
        return dice ? std::optional<QJsonValue>(dice->toString()) : std::nullopt;
    };
    return makeTypedEditor(
        read, [](const QJsonValue& dice) { return dice == "0" ? QString() : withLocalDice(dice.toString()); }, onEdit);
}

FieldEditor makeChallengeEditor(const OnEdit& onEdit)
{
    const auto read = [](const QString& words) -> std::optional<QJsonValue> {
        if (const auto challenge = Challenge::parse(words))
            return challenge->toString();
        return words.isEmpty() ? std::optional(QJsonValue()) : std::nullopt;
    };
    return makeTypedEditor(read, [](const QJsonValue& challenge) { return challenge.toString(); }, onEdit);
}

/// Numbers with spaces between them, such as the slots of each level.
FieldEditor makeNumbersEditor(const FieldType& list, const OnEdit& onEdit)
{
    const auto read = [list](QString words) -> std::optional<QJsonValue> {
        QJsonArray numbers;
        for (const QString& word : words.replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)) {
            bool isNumber = false;
            numbers << word.toInt(&isNumber);
            if (!isNumber || !list.item->readNumber(numbers.last()) || numbers.size() > list.most)
                return std::nullopt;
        }
        return numbers;
    };
    return makeTypedEditor(
        read, [](const QJsonValue& numbers) { return numbers.toVariant().toStringList().join(u' '); }, onEdit);
}

/// A number for each ability. `change` makes the field's new value from the old one, and `pick` finds one number.
FieldEditor makeAbilityRow(int least,
                           const std::function<QJsonValue(const QJsonValue&, int, const QJsonValue&)>& change,
                           const std::function<QJsonValue(const QJsonValue&, int)>& pick, const OnEdit& onEdit)
{
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setSpacing(2);

    const auto shown = std::make_shared<QJsonValue>();
    std::vector<FieldEditor> cells;
    for (int i = 0; i < abilityCount; ++i) {
        cells.push_back(makeOptionalNumberEditor(codec::number(least, largestFigure).type,
                                                 [=](const QJsonValue& number) { onEdit(change(*shown, i, number)); }));
        cells.back().widget->setObjectName(keyOf(Ability(i)));
        cells.back().widget->setMinimumWidth(row->fontMetrics().averageCharWidth() * 5);
        setSpokenName(cells.back().widget, titleOf(Ability(i)));
        grid->addWidget(makeLabel(shortTitleOf(Ability(i))), 0, i, Qt::AlignHCenter);
        grid->addWidget(cells.back().widget, 1, i);
    }
    return {row, [=](const QJsonValue& value) {
                // Not the one that is being typed in, so that it can be cleared first.
                *shown = value;
                for (int i = 0; i < abilityCount; ++i) {
                    if (!cells[size_t(i)].widget->hasFocus() || cells[size_t(i)].widget->property("text") != "")
                        cells[size_t(i)].show(pick(value, i));
                }
            }};
}

/// Once one score is typed, the others count as average.
FieldEditor makeScoresEditor(const OnEdit& onEdit)
{
    constexpr int average = 10;

    const auto change = [](const QJsonValue& before, int ability, const QJsonValue& score) {
        QJsonArray scores = before.toArray();
        while (scores.size() < abilityCount)
            scores << average;
        scores[ability] = score.toInt(average);
        return scores;
    };
    return makeAbilityRow(
        0, change,
        [](const QJsonValue& scores, int ability) { return scores.isArray() ? scores[ability] : QJsonValue(); },
        onEdit);
}

FieldEditor makeSavesEditor(const OnEdit& onEdit)
{
    const auto change = [](const QJsonValue& before, int ability, const QJsonValue& bonus) {
        QJsonObject saves = before.toObject();
        saves.insert(keyOf(Ability(ability)), bonus.isNull() ? QJsonValue(QJsonValue::Undefined) : bonus);
        return saves;
    };
    return makeAbilityRow(
        -largestFigure, change,
        [](const QJsonValue& saves, int ability) {
            return saves.toObject().value(keyOf(Ability(ability))).isDouble() ? saves[keyOf(Ability(ability))]
                                                                              : QJsonValue();
        },
        onEdit);
}

/// A button that names the flags which are set, and offers all in a menu. Check boxes would fill the form.
FieldEditor makeFlagsMenu(const FieldType& type, const OnEdit& onEdit)
{
    auto* button = new QPushButton;
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMinimumWidth(button->fontMetrics().averageCharWidth() * 14);

    for (const Option& option : type.options) {
        menu->addAction(option.label.toString(), button,
                        [onEdit, key = option.key](bool isSet) { onEdit(QJsonObject{{key, isSet}}); })
            ->setCheckable(true);
    }
    return {button, [=](const QJsonValue& value) {
                const qint64 bits = type.readFlags(value).value_or(0);
                QStringList names;
                for (size_t i = 0; i < type.options.size(); ++i) {
                    QAction* entry = menu->actions().at(qsizetype(i));
                    entry->setChecked((bits & type.options[i].value) != 0);
                    names += entry->isChecked() ? QStringList{entry->text()} : QStringList();
                }
                button->setText(names.isEmpty() ? "–" : names.join(", "));
                button->setToolTip(names.join(", "));
            }};
}

/// It stores the English name of a condition that is typed in the user's language.
FieldEditor makeConditionEditor(const OnEdit& onEdit)
{
    const auto read = [](const QString& words) {
        const QString name = storedEffectName(Rules::Fifth2014, words);
        return QJsonValue(name != words ? name : storedEffectName(Rules::Pathfinder2, words));
    };
    return makeTypedEditor(
        read, [](const QJsonValue& name) { return effectTitle(name.toString()).toString(); }, onEdit);
}

FieldEditor makeSpellEditor(const OnEdit& onEdit)
{
    const auto read = [](const QString& words) {
        const Spell* spell = spellNamed(Rules::Fifth2014, words);
        spell = spell ? spell : spellNamed(Rules::Fifth2024, words);
        return QJsonValue(spell ? spell->name : words);
    };
    return makeTypedEditor(read, [](const QJsonValue& name) { return rulesText(name.toString()).toString(); }, onEdit);
}

} // namespace

Form::CustomEditors statBlockEditors()
{
    return nestedEditors([](const FieldInfo& field, const OnEdit& onEdit) -> FieldEditor {
        if (field.type.domain == diceDomain)
            return makeDiceEditor(onEdit);
        if (field.type.domain == conditionDomain)
            return makeConditionEditor(onEdit);
        if (field.type.domain == spellDomain)
            return makeSpellEditor(onEdit);
        if (field.type.kind == FieldKind::Flags)
            return makeFlagsMenu(field.type, onEdit);
        if (field.key == "cr")
            return makeChallengeEditor(onEdit);
        if (field.key == "slots")
            return makeNumbersEditor(field.type, onEdit);
        if (field.key == "abilities")
            return makeScoresEditor(onEdit);
        if (field.key == "saves" && field.type.kind == FieldKind::Other)
            return makeSavesEditor(onEdit);
        return {};
    });
}

} // namespace kostka::combat
