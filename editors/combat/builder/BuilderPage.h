#pragma once

#include "editors/combat/CombatDocument.h"
#include "editors/common/forms/FieldEditors.h"
#include "libgame/combat/bestiary/builder/MonsterGroups.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace kostka::combat {

class BestiaryPanel;
class FillBar;
class GroupRow;
class MonsterFinder;
class NotesFields;
class PartyChooser;
class StatBlockView;
class ThresholdBar;

/// Edits one of the saved encounters. Each change is a command, so it is stored at once and can be undone.
class BuilderPage : public QWidget
{
    Q_OBJECT

public:
    BuilderPage(const CombatDocument& document, RunCommand run, BestiaryPanel& bestiary);

    /// With no name it is a new encounter, which is saved at its first change.
    void open(const QString& name);

signals:
    void left();
    void notice(const kostka::Text& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeHeader();
    QWidget* makeMiddle();
    GroupRow* makeRow();

    void followDocument();
    void showEntry();
    void showDifficulty();
    void showGroups();
    void showStatBlock(const Creature& creature);

    bool store(const Rewrite& rewrite);
    bool edit(const Result<Encounter>& edited, const Text& step);
    void editCopy(const MonsterGroup& group);
    void fill();
    void rename();
    void sendToFight();

    const CombatDocument& m_document;
    RunCommand m_run;
    BestiaryPanel& m_bestiary;

    Stored m_entry;             ///< with no name while it is not among the saved ones
    qsizetype m_index = -1;     ///< where it is or was among them
    QString m_lastName;         ///< that it had there, by which a redo finds it again
    qsizetype m_savedCount = 0; ///< of all entries, when it was last looked for

    QLineEdit* m_name;
    FieldEditor m_rules;
    QAction* m_toFight = nullptr;
    QAction* m_clear = nullptr;
    MonsterFinder* m_finder;
    PartyChooser* m_party;
    QLabel* m_verdict;
    QLabel* m_reward;
    ThresholdBar* m_bar;
    FillBar* m_fill;
    QLabel* m_hint;
    QBoxLayout* m_rowLayout = nullptr;
    QList<GroupRow*> m_rows; ///< they are used again, as one of them may be sending a signal
    NotesFields* m_notes;
    StatBlockView* m_statBlock;
};

} // namespace kostka::combat
