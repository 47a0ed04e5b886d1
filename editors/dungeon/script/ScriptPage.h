#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "editors/common/forms/Form.h"
#include "editors/dungeon/forms/Page.h"
#include "libgame/dungeon/script/Compiler.h"

class QLabel;
class QListWidget;

namespace kostka::dungeon {

class NameEdit;
class ScriptEdit;
class ScriptView;
class TryOutPane;

/// The adventure's dialogues and spells: a list, the source of one, and a pane to try it out.
class ScriptPage : public Page
{
public:
    explicit ScriptPage(EditingContext& editing);

    /// Chooses the script, and puts the cursor there.
    void goTo(const ScriptPlace& place);

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeListColumn();
    QWidget* makeSourceColumn();
    QWidget* makeHelpColumn();

    int chosen() const;
    void add(const Script& script);
    void change(const Text& title, const QString& part, QString Script::* field, const QString& value);

    void showList();
    void showChosen();
    void showVerdict(const Script& script);

    QList<Script> m_listed;
    std::optional<std::pair<ScriptKind, ScriptId>> m_open; ///< whose source is in the editor
    std::optional<script::Mistake> m_mistake;

    QListWidget* m_list;
    FieldEditor m_library;
    NameEdit* m_name;
    Form* m_portrait = nullptr;
    ScriptEdit* m_source;
    QLabel* m_verdict;
    QLabel* m_hint;
    TryOutPane* m_tryOut;
    ScriptView* m_cheatSheet;
    QWidget* m_workArea;
    QAction* m_goToMistake = nullptr;
    QList<QAction*> m_needChoice;
};

} // namespace kostka::dungeon
