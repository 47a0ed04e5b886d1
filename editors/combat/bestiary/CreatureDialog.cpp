#include "editors/combat/bestiary/CreatureDialog.h"

#include "editors/combat/bestiary/FeatureList.h"
#include "editors/common/widgets/Labels.h"
#include "libgame/combat/bestiary/CreatureFields.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kostka::combat {

CreatureDialog::CreatureDialog(const Creature& creature, QWidget* parent)
    : QDialog(parent)
    , m_start(creature)
    , m_isPlayerCharacter(new QCheckBox(tr("Player character")))
    , m_features(new FeatureList(creature.features))
    , m_problem(makeHeading())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Creature"));
    m_isPlayerCharacter->setObjectName("creature-pc");
    m_isPlayerCharacter->setChecked(creature.isPlayerCharacter);
    m_problem->setObjectName("creature-problem");
    m_problem->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("save-creature");
    connect(buttons, &QDialogButtonBox::accepted, this, &CreatureDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    layout->addLayout(makeFields(), 0, 0);
    layout->addWidget(m_features, 0, 1);
    layout->addWidget(m_problem, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(0, 1);

    resize(1000, 540);
    m_fields[Column::Name]->setFocus();
    m_fields[Column::Name]->selectAll();
}

QLayout* CreatureDialog::makeFields()
{
    using enum Column;
    const QList<QList<Column>> rows{{Name, Source},
                                    {HitPoints, HitDice, ArmorClass, Initiative},
                                    {Challenge, LegendaryActions, PlayerCharacter},
                                    {Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma},
                                    {Size, Type, Alignment, Speed},
                                    {SavingThrows, Skills},
                                    {Resistances, Immunities},
                                    {Vulnerabilities, ConditionImmunities},
                                    {Senses, Languages}};
    const CreatureFields texts = fieldsOf(m_start);

    auto* layout = new QVBoxLayout;
    layout->setSpacing(12);
    for (const QList<Column>& row : rows) {
        auto* grid = new QGridLayout;
        grid->setVerticalSpacing(1);
        grid->setHorizontalSpacing(8);
        layout->addLayout(grid);

        for (int i = 0; i < row.size(); ++i) {
            grid->setColumnStretch(i, 1);
            if (row[i] == PlayerCharacter) {
                grid->addWidget(m_isPlayerCharacter, 1, i);
                continue;
            }

            QLabel* label = makeLabel(columnInfos()[size_t(row[i])].label);
            label->setBuddy(makeField(row[i], texts.value(row[i])));
            grid->addWidget(label, 0, i);
            grid->addWidget(label->buddy(), 1, i);
        }
    }
    layout->addStretch();

    m_fields[Initiative]->setPlaceholderText(tr("from Dexterity"));
    m_fields[HitDice]->setPlaceholderText("2d8+2");
    m_fields[Challenge]->setPlaceholderText("1/4");
    return layout;
}

QLineEdit* CreatureDialog::makeField(Column column, const QString& text)
{
    auto* field = new QLineEdit(text);
    field->setObjectName("creature-" + columnInfos()[size_t(column)].headers.first());
    field->setCursorPosition(0);
    m_fields[column] = field;
    return field;
}

void CreatureDialog::showProblem(const Text& text)
{
    m_problem->setText(text.toString());
}

void CreatureDialog::save()
{
    CreatureFields texts;
    for (const Column column : m_fields.keys())
        texts[column] = m_fields[column]->text();

    Creature rest = m_start;
    rest.features = m_features->features();
    rest.isPlayerCharacter = m_isPlayerCharacter->isChecked();

    if (const auto creature = withFields(rest, texts))
        emit saveWanted(*creature);
    else
        showProblem(creature.error().text());
}

} // namespace kostka::combat
