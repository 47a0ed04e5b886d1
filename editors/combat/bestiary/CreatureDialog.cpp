#include "editors/combat/bestiary/CreatureDialog.h"

#include "editors/combat/bestiary/FeatureList.h"
#include "editors/combat/bestiary/PortraitArt.h"
#include "editors/combat/bestiary/StatBlockEditors.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "libgame/combat/bestiary/CreatureEditing.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace kostka::combat {
namespace {

constexpr int editedPortraitWidth = 56;

} // namespace

CreatureDialog::CreatureDialog(const Creature& creature, QWidget* parent)
    : QDialog(parent)
    , m_creature(creature)
    , m_features(new FeatureList(creature.features))
    , m_problem(makeHeading())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Creature"));
    m_problem->setObjectName("creature-problem");
    m_problem->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("save-creature");
    connect(buttons, &QDialogButtonBox::accepted, this, &CreatureDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->addWidget(makeScroller(makeFigures()), 0, 0);
    layout->addWidget(m_features, 0, 1);
    layout->addWidget(m_problem, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(0, 1);
    resize(1180, 640);

    showCreature();
    auto* name = m_form->findChild<QLineEdit*>("name");
    name->setFocus();
    name->selectAll();
}

QWidget* CreatureDialog::makeFigures()
{
    std::vector<FieldInfo> fields = descriptionOf<Creature>().fields();
    std::erase_if(fields, [](const FieldInfo& field) { return field.key == "features"; });

    const auto change = [this](const FieldChange& edit) {
        m_creature = withInitiativeKept(m_creature, edit.appliedTo(m_creature).value_or(m_creature));
        showCreature();
    };
    m_form = new Form(fields, change, statBlockEditors());
    m_form->setObjectName("creature");

    const auto take = [this](const Result<QByteArray>& picture) {
        showProblem(picture ? Text() : picture.error().text());
        m_creature.portrait = picture.value_or(m_creature.portrait);
        showCreature();
    };
    m_portrait = makeButton(makeAction(this, {"choose-portrait", translate("Bestiary", "Choose a Portrait…")},
                                       [this, take] { askForPortrait(this, take); }));
    m_portrait->setIconSize({editedPortraitWidth, editedPortraitWidth});
    m_portrait->setAutoRaise(true);
    m_dropPortrait = makeAction(this, {"drop-portrait", translate("Bestiary", "Remove the Portrait"), "remove"},
                                [take] { take(QByteArray()); });

    auto* figures = new QWidget;
    auto* layout = new QGridLayout(figures);
    layout->setContentsMargins({});
    layout->addWidget(m_portrait, 0, 0, Qt::AlignLeft);
    layout->addWidget(makeButton(m_dropPortrait, Qt::ToolButtonIconOnly), 0, 1, Qt::AlignRight);
    layout->addWidget(m_form, 1, 0, 1, 2);
    return figures;
}

void CreatureDialog::showCreature()
{
    m_form->showValues(descriptionOf<Creature>().values(m_creature));
    m_portrait->defaultAction()->setIcon(tokenOf(Portrait::of(m_creature), editedPortraitWidth, devicePixelRatioF()));
    m_dropPortrait->setEnabled(!m_creature.portrait.isEmpty());
}

void CreatureDialog::showProblem(const Text& text)
{
    m_problem->setText(text.toString());
}

void CreatureDialog::save()
{
    m_creature.features = m_features->features();

    if (const auto creature = checkedCreature(m_creature))
        emit saveWanted(*creature);
    else
        showProblem(creature.error().text());
}

} // namespace kostka::combat
