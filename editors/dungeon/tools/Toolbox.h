#pragma once

#include "editors/dungeon/tools/ToolSpecs.h"

#include <QWidget>

class QActionGroup;
class QLabel;

namespace kostka::dungeon {

/// The tools' buttons, with the choices and the hint of the one in hand. Gestures reach that tool through it.
class Toolbox : public QWidget
{
    Q_OBJECT

public:
    explicit Toolbox(EditingContext& editing);

    QMenu* toolMenu() const { return m_toolMenu; }
    QMenu* recipeMenu() const { return m_recipeMenu; }

    const Tool& tool() const { return m_errand ? *m_errand : *m_tool; }

    /// Lets the tool in hand act. Any other change of the document ends what the tool had begun.
    void use(const std::function<void(Tool&)>& work);

    /// Takes up the tool of that name, with one of its choices.
    void takeWith(const QString& name, const QJsonValue& choice);

    /// Switches to a temporary tool for one job.
    void runErrand(const Text& title, std::unique_ptr<Tool> errand);

    /// Ends a temporary tool, or a gesture that is half done.
    void cancel();

signals:
    /// What the tool would show on the plan may be different.
    void changed();

    /// The author has chosen a tool, so the plan should get the focus.
    void taken();

private:
    QLayout* makeButtons();
    void take(size_t index);
    void takeFirstTool();
    std::vector<ListedValue> choices() const;
    QJsonValue choice() const;
    void refresh();

    EditingContext& m_editing;
    std::vector<ToolSpec> m_specs = toolSpecs();
    size_t m_index = 0;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Tool> m_errand;
    Text m_errandTitle;
    std::map<size_t, QJsonValue> m_chosen; ///< by tool
    bool m_isInUse = false;

    QActionGroup* m_actions;
    QMenu* m_toolMenu;
    QMenu* m_recipeMenu;
    QLabel* m_title;
    QLabel* m_hint;
    FieldEditor m_choices;
};

} // namespace kostka::dungeon
