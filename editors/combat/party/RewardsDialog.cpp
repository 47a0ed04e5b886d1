#include "editors/combat/order/FormDialog.h"
#include "editors/combat/party/PartyDialogs.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/rules/Difficulty.h"

#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace kostka::combat {

namespace {

QPlainTextEdit* makeLootEditor(const QStringList& lines)
{
    auto* editor = new QPlainTextEdit(lines.join(u'\n'));
    editor->setObjectName("loot");
    editor->setTabChangesFocus(true);
    editor->setPlaceholderText(translate("CombatTab", "A line for each find, such as 120 gp").toString());
    setSpokenName(editor, translate("CombatTab", "Loot"));
    return editor;
}

/// The experience and the loot follow the ticks. Loot that the game master has typed in stays as it is.
class RewardsEditor : public QWidget
{
public:
    explicit RewardsEditor(const Encounter& fight)
        : m_fight(fight)
        , m_opponents(opponentsOf(fight))
        , m_party(fight.withRole(Role::PlayerCharacter))
        , m_monsters(new QListWidget)
        , m_characters(new QListWidget)
        , m_experience(makeSpinBox("experience-each", 0, mostExperience, 0))
        , m_loot(makeLootEditor({}))
    {
        for (const Opponent& opponent : std::as_const(m_opponents)) {
            const Text name =
                opponent.name.isEmpty() ? translate("CombatTab", "Removed monster") : Text::verbatim(opponent.name);
            addRow(*m_monsters,
                   opponent.challenge
                       ? translate("CombatTab", "%1 (CR %2)").arg(name).arg(opponent.challenge->toString())
                       : name,
                   opponent.counts);
        }
        const QList<CombatantId> earners = whoTakesPart(fight);
        for (const CombatantId id : std::as_const(m_party))
            addRow(*m_characters, Text::verbatim(fight.nameOf(id)), earners.contains(id));

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        addList(*grid, 0, m_monsters, "counted-monsters", translate("CombatTab", "Monsters that count"));
        addList(*grid, 1, m_characters, "counted-characters", translate("CombatTab", "Characters who share"));
        const Text each = translate("CombatTab", "Experience for each");
        setSpokenName(m_experience, each);
        grid->addWidget(makeHeading(each), 2, 0);
        grid->addWidget(m_experience, 2, 1);
        grid->addWidget(makeHeading(translate("CombatTab", "Loot")), 3, 0, 1, 2);
        grid->addWidget(m_loot, 4, 0, 1, 2);
        grid->setRowStretch(1, 1);
        m_loot->setMaximumHeight(7 * fontMetrics().lineSpacing());
        propose();
    }

    QWidget* experienceField() const { return m_experience; }
    FightRewards rewards() const { return {earners(), m_experience->value(), m_loot->toPlainText().split(u'\n')}; }

private:
    static void addRow(QListWidget& list, const Text& name, bool isTicked)
    {
        (new QListWidgetItem(name.toString(), &list))->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    }

    void addList(QGridLayout& grid, int column, QListWidget* list, const QString& name, const Text& title)
    {
        list->setObjectName(name);
        setSpokenName(list, title);
        grid.addWidget(makeHeading(title), 0, column);
        grid.addWidget(list, 1, column);
        connect(list, &QListWidget::itemChanged, this, [this] { propose(); });
    }

    QList<CombatantId> earners() const
    {
        QList<CombatantId> ids;
        for (int row = 0; row < m_party.size(); ++row) {
            if (m_characters->item(row)->checkState() == Qt::Checked)
                ids << m_party[row];
        }
        return ids;
    }

    void propose()
    {
        for (int row = 0; row < m_opponents.size(); ++row)
            m_opponents[row].counts = m_monsters->item(row)->checkState() == Qt::Checked;

        const FightRewards proposed = rewardsFor(m_fight, m_opponents, earners());
        m_experience->setValue(proposed.experienceEach);
        if (!m_loot->document()->isModified())
            m_loot->setPlainText(proposed.loot.join(u'\n'));
    }

    Encounter m_fight;
    QList<Opponent> m_opponents;
    QList<CombatantId> m_party;
    QListWidget* m_monsters;
    QListWidget* m_characters;
    QSpinBox* m_experience;
    QPlainTextEdit* m_loot;
};

} // namespace

void askToEndFight(QWidget* parent, const Encounter& fight, const RunCommand& run)
{
    if (fight.withRole(Role::PlayerCharacter).isEmpty()) {
        run(EndFight());
        return;
    }
    auto* editor = new RewardsEditor(fight);
    openFormDialog(parent, translate("CombatTab", "End the Fight").toString(), editor,
                   [editor, run] { return run(EndFight{editor->rewards()}); });
    editor->experienceField()->setFocus(Qt::TabFocusReason);
}

void askForLoot(QWidget* parent, const Encounter& fight, const RunCommand& run)
{
    QPlainTextEdit* editor = makeLootEditor(fight.loot);
    editor->moveCursor(QTextCursor::End);
    openFormDialog(parent, translate("CombatTab", "Loot").toString(), editor,
                   [editor, run] { return run(SetLoot{editor->toPlainText().split(u'\n')}); });
}

} // namespace kostka::combat
