#include "editors/dungeon/tools/Toolbox.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/tools/PickingTools.h"

#include <QActionGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

namespace kostka::dungeon {

Toolbox::Toolbox(EditingContext& editing)
    : m_editing(editing)
    , m_actions(new QActionGroup(this))
    , m_toolMenu(makeMenu(this, {"plan-tools", translate("DungeonTab", "Tool"), "draw"}))
    , m_recipeMenu(makeMenu(this, {"recipes", translate("DungeonTab", "Recipes"), "recipe"}))
    , m_title(makeHeading())
    , m_hint(makeLabel())
    , m_choices(
          makeListEditor([this] { return choices(); }, [this](const QJsonValue& value) { m_chosen[m_index] = value; }))
{
    for (const Recipe& recipe : recipes()) {
        m_recipeMenu->addAction(makeAction(this, {QString("recipe-") + recipe.key, recipe.title}, [this, &recipe] {
            runErrand(recipe.title, std::make_unique<RecipeTool>(m_editing, recipe));
        }));
    }

    m_hint->setObjectName("hint");
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_choices.widget->setObjectName("tool-choice");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeButtons());
    layout->addWidget(m_title);
    layout->addWidget(m_choices.widget);
    layout->addWidget(m_hint, 1);

    m_toolMenu->addSeparator();
    m_toolMenu->addAction(
        makeAction(this, {"open-choices", translate("DungeonTab", "Open the Tool’s List"), {}, {Qt::Key_Q}}, [this] {
            if (m_choices.widget->isVisible())
                static_cast<QComboBox*>(m_choices.widget)->showPopup();
        }));

    // A fixed height keeps the preview from jumping as the hints change.
    setFixedHeight(layout->itemAt(0)->sizeHint().height() + 9 * fontMetrics().lineSpacing());

    const auto cancelUnlessInUse = [this] {
        if (!m_isInUse)
            cancel();
    };
    connect(&editing.document(), &Document::changed, this, cancelUnlessInUse);
    connect(&editing, &EditingContext::mapSwitched, this, cancelUnlessInUse);
    connect(&editing.document(), &Document::replaced, this, &Toolbox::takeFirstTool);
    connect(&editing, &EditingContext::pickWanted, this, [this](const OnPick& onPick) {
        runErrand(translate("DungeonTab", "Pick on the Plan"), std::make_unique<PickTool>(m_editing, onPick));
    });

    takeFirstTool();
    keepTranslated(this, [this] { refresh(); });
}

void Toolbox::use(const std::function<void(Tool&)>& work)
{
    {
        const QScopedValueRollback inUse(m_isInUse, true);
        work(m_errand ? *m_errand : *m_tool);
    }

    if (m_errand && m_errand->isDone())
        m_errand.reset();
    refresh();
}

void Toolbox::takeWith(const QString& name, const QJsonValue& choice)
{
    const auto spec = std::ranges::find_if(m_specs, [&](const ToolSpec& each) { return each.action.name == name; });
    const auto index = size_t(spec - m_specs.begin());

    m_chosen[index] = choice;
    take(index);
    emit taken();
}

void Toolbox::runErrand(const Text& title, std::unique_ptr<Tool> errand)
{
    m_tool->cancel();
    m_errand = std::move(errand);
    m_errandTitle = title;
    refresh();
    emit taken();
}

void Toolbox::cancel()
{
    m_errand.reset();
    m_tool->cancel();
    refresh();
}

QLayout* Toolbox::makeButtons()
{
    constexpr int inARow = 7;

    auto* grid = new QGridLayout;
    grid->setSpacing(3);

    for (size_t i = 0; i < m_specs.size(); ++i) {
        QAction* action = makeAction(this, m_specs[i].action, [this, i] {
            take(i);
            emit taken();
        });
        action->setCheckable(true);
        m_actions->addAction(action);
        m_toolMenu->addAction(action);

        QToolButton* button = makeWideButton(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setIconSize({24, 24});
        button->setFocusPolicy(Qt::NoFocus);
        grid->addWidget(button, int(i) / inARow, int(i) % inARow);
    }
    return grid;
}

void Toolbox::take(size_t index)
{
    m_index = index;
    m_tool = m_specs[index].create(m_editing, [this] { return choice(); });
    m_actions->actions().at(qsizetype(index))->setChecked(true);
    cancel();
}

void Toolbox::takeFirstTool()
{
    // In a new map there is nothing to select yet.
    take(m_editing.map().sectors.size() > 2 ? 0 : 1);
}

std::vector<ListedValue> Toolbox::choices() const
{
    return m_specs[m_index].choices ? m_specs[m_index].choices(m_editing) : std::vector<ListedValue>();
}

QJsonValue Toolbox::choice() const
{
    const std::vector<ListedValue> listed = choices();
    const auto chosen = m_chosen.find(m_index);

    for (const ListedValue& entry : listed) {
        if (chosen != m_chosen.end() && entry.matches(chosen->second))
            return entry.value;
    }
    return listed.empty() ? QJsonValue() : listed.front().value;
}

void Toolbox::refresh()
{
    const ToolSpec& spec = m_specs[m_index];
    const Text prompt = tool().prompt();
    const QJsonValue chosen = m_errand ? QJsonValue() : choice();

    m_title->setText((m_errand ? m_errandTitle : spec.action.text).toString());
    m_hint->setText((prompt.isEmpty() ? spec.hint : prompt).toString());
    m_choices.widget->setAccessibleName(m_title->text());
    m_choices.widget->setVisible(!chosen.isNull());
    if (!chosen.isNull())
        m_choices.show(chosen);
    emit changed();
}

} // namespace kostka::dungeon
