#include "editors/combat/actions/Pickers.h"

#include "editors/combat/bestiary/BestiaryModel.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/details/StatBlockView.h"
#include "editors/combat/order/FormDialog.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/RuleSet.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSpinBox>
#include <QStringListModel>

namespace kostka::combat {
namespace {

/// A search line, whose Up and Down keys move through the list, and a page beside them.
class PickerPanel : public QWidget
{
public:
    PickerPanel(QAbstractItemModel* model, const Text& placeholder)
        : m_query(new QLineEdit)
        , m_list(new QListView)
        , m_page(new StatBlockView)
        , m_options(new QHBoxLayout)
    {
        model->setParent(this);
        m_query->setObjectName("picker-query");
        m_query->setPlaceholderText(placeholder.toString());
        m_list->setObjectName("picker-list");
        m_list->setModel(model);
        m_list->setUniformItemSizes(true);
        m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_page->setObjectName("picker-page");
        setSpokenName(m_query, placeholder);
        setSpokenName(m_list, placeholder);

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->addWidget(m_query, 0, 0);
        grid->addWidget(m_list, 1, 0);
        grid->addWidget(m_page, 0, 1, 2, 1);
        grid->addLayout(m_options, 2, 0, 1, 2);
        grid->setColumnStretch(0, 2);
        grid->setColumnStretch(1, 3);
    }

    QSize sizeHint() const override { return {110 * fontMetrics().averageCharWidth(), 26 * fontMetrics().height()}; }

    /// -1 if nothing is found.
    int row() const { return m_list->currentIndex().row(); }

    void addOption(const Text& label, QWidget* field)
    {
        if (!label.isEmpty()) {
            QLabel* words = makeLabel(label);
            words->setBuddy(field);
            m_options->addWidget(words);
        }
        m_options->addWidget(field, 1);
    }

    /// `search` fills the model, and `showRow` the page.
    QPushButton* open(QWidget* parent, const Text& title, const std::function<void(const QString&)>& search,
                      const std::function<void(StatBlockView&, int)>& showRow, const std::function<bool()>& accept)
    {
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this, showRow] {
            if (row() >= 0)
                showRow(*m_page, row());
        });
        const auto searchAnew = [this, search] {
            search(m_query->text());
            m_list->setCurrentIndex(m_list->model()->index(0, 0));
            if (row() < 0)
                m_page->showNothing();
        };
        connect(m_query, &QLineEdit::textChanged, this, searchAnew);
        searchAnew();

        auto* ok = openFormDialog(parent, title.toString(), this, [this, accept] {
                       return row() >= 0 && accept();
                   })->findChild<QPushButton*>("accept");
        connect(m_list, &QListView::doubleClicked, ok, &QPushButton::click);
        m_query->setFocus();
        return ok;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int next = row() + (event->key() == Qt::Key_Down ? 1 : -1);
        if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up)
            QWidget::keyPressEvent(event);
        else if (m_list->model()->hasIndex(next, 0))
            m_list->setCurrentIndex(m_list->model()->index(next, 0));
    }

private:
    QLineEdit* m_query;
    QListView* m_list;
    StatBlockView* m_page;
    QHBoxLayout* m_options;
};

} // namespace

void pickSpell(QWidget* parent, const Encounter& fight, std::optional<CombatantId> caster,
               const std::function<void(const CastSpell&, bool)>& cast)
{
    auto* names = new QStringListModel;
    auto* panel = new PickerPanel(names, translate("CombatTab", "Name of a spell"));

    const QList<CombatantId> casters = fight.order();
    QComboBox* who = makeComboBox("picker-caster");
    for (const CombatantId id : casters)
        who->addItem(fight.nameOf(id));
    who->setCurrentIndex(int(std::max<qsizetype>(0, casters.indexOf(caster.value_or(CombatantId())))));

    QCheckBox* waits = makeCheckBox(translate("CombatTab", "Choose the level or the dice first"));
    waits->setObjectName("picker-options");
    panel->addOption(translate("CombatTab", "Caster"), who);
    panel->addOption({}, waits);

    const auto found = std::make_shared<QList<const Spell*>>();
    const auto search = [=, rules = fight.rules](const QString& query) {
        QStringList titles;
        *found = spellsMatching(rules, query);
        for (const Spell* spell : std::as_const(*found))
            titles << rulesText(spell->name).toString();
        names->setStringList(titles);
    };
    const auto showRow = [found, rules = fight.rules](StatBlockView& page, int row) {
        page.showSpell(rules, *found->at(row));
    };

    // After the dialog has closed, so that the action's bar can take the focus.
    const auto accept = [=] {
        const CastSpell command{casters[who->currentIndex()], *found->at(panel->row())};
        QMetaObject::invokeMethod(
            parent, [cast, command, wait = waits->isChecked()] { cast(command, wait); }, Qt::QueuedConnection);
        return true;
    };

    QPushButton* ok = panel->open(parent, translate("CombatTab", "Spells"), search, showRow, accept);
    ok->setText(translate("CombatTab", "Cast").toString());
    ok->setEnabled(!casters.isEmpty());
}

void pickShape(QWidget* parent, const Encounter& fight, CombatantId who, const BestiaryPanel& bestiary,
               const std::function<bool(const ChangeShape&)>& change)
{
    auto* model = new BestiaryModel;
    auto* panel = new PickerPanel(model, translate("CombatTab", "Search: wolf, beast, cr 2"));

    QSpinBox* temporary = nullptr;
    if (ruleSetOf(fight).traits().shapes == ShapeHealth::WhileTemporary) {
        temporary = makeSpinBox("picker-temporary", 0, largestFigure, 0);
        temporary->setSpecialValueText(translate("CombatTab", "as many as the shape has").toString());
        panel->addOption(translate("CombatTab", "Temporary hit points"), temporary);
    }

    panel->open(
        parent, translate("CombatTab", "Another shape: %1").arg(fight.nameOf(who)),
        [model, catalogue = bestiary.catalogue()](const QString& query) { model->showMatches(catalogue, query); },
        [model, rules = fight.rules](StatBlockView& page, int row) {
            page.showCreature(rules, model->creatureAt(row));
        },
        [=] {
            const bool isGiven = temporary && temporary->value() > 0;
            return change(
                {who, model->creatureAt(panel->row()), isGiven ? std::optional(temporary->value()) : std::nullopt});
        });
}

} // namespace kostka::combat
