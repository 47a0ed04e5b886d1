#include "editors/combat/bestiary/StatBlockEditors.h"
#include "editors/combat/order/FormDialog.h"
#include "editors/combat/party/PartyDialogs.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/bestiary/CreatureEditing.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/rules/RuleSet.h"

#include <QDialog>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

#include <algorithm>

namespace kostka::combat {

namespace {

class SheetEditor : public QWidget
{
public:
    SheetEditor(const Encounter& fight, CombatantId id)
        : m_id(id)
        , m_sheet(sheetOf(fight, id))
        , m_constitution(fight.find(id)->constitution)
        , m_experience(makeSpinBox("sheet-xp", 0, mostExperience, fight.find(id)->experience))
        , m_spentHitDice(makeSpinBox("sheet-spent-hit-dice", 0, 99, int(fight.find(id)->spentHitDice.size())))
        , m_problem(makeHeading())
    {
        m_problem->setObjectName("sheet-problem");
        m_problem->setWordWrap(true);

        auto* left = new QVBoxLayout;
        left->addWidget(
            makeForm({"name", "cr", "max_hp", "ac", "init_mod", "abilities", "saves", "passives", "hit_dice"}));
        if (ruleSetOf(fight).traits().hasThreeSaves) {
            QLabel* hint =
                makeLabel(translate("CombatTab", "Fortitude stands under Con, Reflex under Dex, and Will under Wis."));
            hint->setWordWrap(true);
            left->addWidget(hint);
        }
        left->addWidget(m_problem);
        left->addStretch();

        auto* counters = static_cast<QFormLayout*>(m_forms.first()->layout());
        counters->addRow(translate("CombatTab", "Hit dice spent").toString(), m_spentHitDice);
        counters->addRow(translate("CombatTab", "Experience").toString(), m_experience);
        m_spentHitDice->setEnabled(ruleSetOf(fight).traits().hasHitDice);

        auto* right = new QVBoxLayout;
        right->addLayout(makeSlots(*fight.find(id)));
        right->addWidget(makeScroller(makeForm({"defences", "condition_immunities"})), 1);

        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(18);
        layout->addLayout(left, 1);
        layout->addLayout(right, 1);
        chainTabOrder(fieldsIn(*this).first(), this);
        showSheet();
    }

    QSize sizeHint() const override { return {fontMetrics().averageCharWidth() * 125, QWidget::sizeHint().height()}; }

    /// Says in the dialog why it is refused, because the dialog hides the status bar.
    bool save(const Encounter& fight, const RunCommand& run)
    {
        const auto command = checkedCreature(m_sheet).map([this](Creature sheet) {
            sheet = withSlots(sheet, RestLength::Long, countsIn(LongRestRow),
                              translate("StatBlock", "Spellcasting").toString());
            sheet = withSlots(sheet, RestLength::Short, countsIn(ShortRestRow),
                              translate("CombatTab", "Pact Magic").toString());
            return ReviseCharacter{m_id, sheet, m_experience->value(), countsIn(SpentRow), m_spentHitDice->value()};
        });
        const auto trial = command.and_then([&](const ReviseCharacter& revision) { return after(fight, revision); });
        m_problem->setText(trial ? QString() : trial.error().text().toString());
        return trial && run(Command(*command));
    }

private:
    enum SlotRow { LongRestRow, ShortRestRow, SpentRow };

    Form* makeForm(const QStringList& keys)
    {
        std::vector<FieldInfo> fields;
        const std::vector<FieldInfo> all = descriptionOf<Creature>().fields();
        for (const QString& key : keys) {
            fields.push_back(*std::ranges::find(all, key, &FieldInfo::key));
            if (key == "cr")
                fields.back().label = translate("CombatTab", "Level");
            for (FieldInfo& part : fields.back().type.fields) {
                if (key == "passives")
                    //: %1 is Perception, Insight or Investigation.
                    part.label = translate("CombatTab", "%1 (passive)").arg(part.label);
            }
        }
        const auto change = [this](const FieldChange& edit) {
            Creature edited = edit.appliedTo(m_sheet).value_or(m_sheet);
            // The scores start from the Constitution that the character was added with.
            if (!m_sheet.abilities && edited.abilities && edited.abilities->at(size_t(Ability::Constitution)) == 10)
                edited.abilities->at(size_t(Ability::Constitution)) = m_constitution;
            m_sheet = withInitiativeKept(m_sheet, edited);
            showSheet();
        };
        // Passive scores get plain rows, where a nested editor would fold them away.
        const auto editors = [usual = statBlockEditors()](const FieldInfo& field, const OnEdit& onEdit) {
            return field.key == "passives" ? FieldEditor() : usual(field, onEdit);
        };
        m_forms << new Form(fields, change, editors);
        m_forms.last()->setObjectName("sheet");
        return m_forms.last();
    }

    QLayout* makeSlots(const Combatant& character)
    {
        const QList<Text> titles{translate("CombatTab", "Slots"), translate("CombatTab", "Pact slots"),
                                 //: How many spell slots are used up.
                                 translate("CombatTab", "Spent")};
        const QStringList names{"slots", "pact-slots", "spent-slots"};
        const int levels = int(std::max<qsizetype>(m_sheet.hasThreeSaves ? 10 : 9, slotsOf(m_sheet).size()));

        auto* grid = new QGridLayout;
        grid->setSpacing(2);
        grid->addWidget(makeLabel(translate("CombatTab", "Spell level")), 0, 0);
        for (const SlotRow row : {LongRestRow, ShortRestRow, SpentRow}) {
            grid->addWidget(makeLabel(titles[row]), row + 1, 0);
            const QList<int> counts = slotsOf(m_sheet, row == ShortRestRow ? RestLength::Short : RestLength::Long);
            for (int level = 1; level <= levels; ++level) {
                const int count = row == SpentRow ? int(character.spentSlots.count(level)) : counts.value(level - 1);
                QSpinBox* cell =
                    makeSpinBox(QString("%1-%2").arg(names[row]).arg(level), 0, std::max(99, count), count);
                cell->setButtonSymbols(QAbstractSpinBox::NoButtons);
                cell->setAlignment(Qt::AlignCenter);
                cell->setSpecialValueText("–");
                if (row == ShortRestRow)
                    cell->setToolTip(translate("CombatTab", "These slots return with a short rest.").toString());
                setSpokenName(cell, Text::verbatim("%1 %2").arg(titles[row]).arg(level));
                grid->addWidget(cell, row + 1, level);
                m_cells[row] << cell;
            }
        }
        for (int level = 1; level <= levels; ++level)
            grid->addWidget(makeLabel(Text::verbatim(QString::number(level))), 0, level, Qt::AlignHCenter);
        return grid;
    }

    QList<int> countsIn(SlotRow row) const
    {
        QList<int> counts;
        for (const QSpinBox* cell : m_cells[row])
            counts << cell->value();
        return counts;
    }

    void showSheet()
    {
        for (Form* form : std::as_const(m_forms))
            form->showValues(descriptionOf<Creature>().values(m_sheet));
    }

    CombatantId m_id;
    Creature m_sheet;
    int m_constitution;
    QList<Form*> m_forms;
    QSpinBox* m_experience;
    QSpinBox* m_spentHitDice;
    std::array<QList<QSpinBox*>, 3> m_cells;
    QLabel* m_problem;
};

} // namespace

void askForSheet(QWidget* parent, const Encounter& fight, CombatantId id, const RunCommand& run)
{
    auto* editor = new SheetEditor(fight, id);
    openFormDialog(parent, fight.nameOf(id), editor, [editor, fight, run] { return editor->save(fight, run); });
}

} // namespace kostka::combat
