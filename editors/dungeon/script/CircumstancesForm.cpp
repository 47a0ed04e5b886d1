#include "editors/dungeon/script/CircumstancesForm.h"

#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/Scripts.h"
#include "libgame/dungeon/script/CommandEffects.h"
#include "libgame/dungeon/wording/Phrases.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include <set>

namespace kostka::dungeon {
namespace {

/// More would make typing slow, and nobody would find anything among them.
constexpr size_t mostCircumstances = 60;

constexpr int widestCaption = 200;

} // namespace

CircumstancesForm::CircumstancesForm(script::Circumstances& circumstances, script::State& state)
    : m_circumstances(circumstances)
    , m_state(state)
    , m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins({});
    m_rows->setVerticalSpacing(3);
}

void CircumstancesForm::offerFieldsFor(const script::Compiled& compiled, const Adventure& adventure)
{
    std::vector<Field> fields = fieldsFor(compiled, adventure);
    fields.resize(std::min(fields.size(), mostCircumstances));

    QStringList captions;
    for (const Field& field : fields)
        captions << field.name << field.label;

    if (std::exchange(m_captions, captions) != captions) {
        m_showers.clear();
        while (m_rows->rowCount() > 0)
            m_rows->removeRow(0);
        for (const Field& field : fields)
            addRow(field);
    }
    showValues();
}

void CircumstancesForm::showValues()
{
    for (const auto& show : m_showers)
        show();
}

std::vector<CircumstancesForm::Field> CircumstancesForm::fieldsFor(const script::Compiled& compiled,
                                                                   const Adventure& adventure)
{
    using namespace effect;
    constexpr int largest = script::largestNumber;

    const GameEffects effects = effectsOf(compiled);
    std::set<ItemId> items;
    std::set<int> flags;
    std::set<ScriptId> spells;
    for (const auto& read : only<ReadsItem>(effects))
        items.insert(read.item);
    for (const auto& take : only<TakesItem>(effects))
        items.insert(take.item);
    for (const auto& read : only<ReadsFlag>(effects))
        flags.insert(read.flag);
    for (const auto& read : only<ReadsSpell>(effects))
        spells.insert(read.spell);

    std::vector<Field> fields;
    if (hasAny<ReadsMoney, TakesMoney>(effects)) {
        fields.push_back({"try-money", translate("Dungeon", "Money").toString(), 0, largest,
                          [this] { return m_circumstances.money; },
                          [this](int money) { m_circumstances.money = money; }});
    }

    for (const ItemId item : items) {
        fields.push_back({QString("try-item-%1").arg(item.value), titleOf(adventure, item).toString(), 0, largest,
                          [this, item] { return m_circumstances.items.value(item); },
                          [this, item](int count) { m_circumstances.items[item] = count; }});
    }
    for (const QString& variable : compiled.variables) {
        fields.push_back({"try-variable-" + variable, variable, -largest, largest,
                          [this, variable] { return m_state.variable(variable); },
                          [this, variable](int value) { m_state.setVariable(variable, value); }});
    }
    for (const int flag : flags) {
        fields.push_back(membership(QString("try-flag-%1").arg(flag),
                                    translate("DungeonTab", "Flag %1").arg(phrase::flag(adventure, flag)),
                                    m_circumstances.flags, flag));
    }
    for (const ScriptId id : spells) {
        if (const Script* spell = adventure.script(ScriptKind::Spell, id)) {
            fields.push_back(membership(QString("try-spell-%1").arg(id.value),
                                        translate("DungeonTab", "Knows “%1”").arg(titleOf(adventure, *spell)),
                                        m_circumstances.spells, id.value));
        }
    }
    for (int i = 0; hasAny<ReadsParty>(effects) && i < adventure.companions.size(); ++i) {
        fields.push_back(
            membership(QString("try-companion-%1").arg(i),
                       translate("DungeonTab", "With “%1”").arg(adventure.shown(adventure.companions[i].name)),
                       m_circumstances.companions, i));
    }
    return fields;
}

CircumstancesForm::Field CircumstancesForm::membership(const QString& name, const Text& label, QSet<int>& set,
                                                       int member)
{
    return {.name = name,
            .label = label.toString(),
            .read = [&set, member] { return int(set.contains(member)); },
            .write =
                [&set, member](int isIn) {
                    if (isIn == 0)
                        set.remove(member);
                    else
                        set.insert(member);
                }};
}

void CircumstancesForm::addRow(const Field& field)
{
    QWidget* editor = nullptr;
    if (field.most == 1) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [field](bool isOn) { field.write(int(isOn)); });
        m_showers.emplace_back([box, field] { box->setChecked(field.read() != 0); });
        editor = box;
    } else {
        QSpinBox* spin = makeSpinBox({}, field.least, field.most, 0);
        connect(spin, &QSpinBox::valueChanged, this, field.write);
        m_showers.emplace_back([spin, field] { spin->setValue(field.read()); });
        editor = spin;
    }

    editor->setObjectName(field.name);
    editor->setAccessibleName(field.label);
    QLabel* label = makeLabel(Text::verbatim(fontMetrics().elidedText(field.label, Qt::ElideRight, widestCaption)));
    m_rows->addRow(label, editor);

    // A layout shows new widgets only later, and leaves them out of its size until then.
    label->show();
    editor->show();
}

} // namespace kostka::dungeon
