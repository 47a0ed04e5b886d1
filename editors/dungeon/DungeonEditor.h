#pragma once

#include "editors/common/Editor.h"
#include "editors/dungeon/PlanTools.h"
#include "editors/dungeon/render/TextureStore.h"

class QActionGroup;
class QStackedWidget;

namespace kostka::dungeon {

class Inspector;
class PlanView;
class PlayView;
class SceneView;

/// Two pages: the author's workbench, and the game.
class DungeonEditor : public Editor
{
    Q_OBJECT

public:
    explicit DungeonEditor(const Settings& settings);

    DungeonDocument& document() override { return m_document; }
    QByteArray newFile() const override;

private:
    QWidget* makeSidebar();
    QLayout* makeToolButtons();
    QLayout* makeZoomButtons();
    void addPlayTools();

    void useTool(Tool tool);
    void showHint();
    void select(Place place);
    void takeUpNewMap();

    void playFrom(Place start);
    void showPage(QWidget* page);

    const Settings& m_settings;
    DungeonDocument m_document;
    PlanTools m_tools;
    TextureStore m_textures;
    Place m_selection;

    QStackedWidget* m_pages;
    QWidget* m_workbench = nullptr;
    PlanView* m_plan;
    SceneView* m_preview;
    Inspector* m_inspector;
    QLabel* m_hint;
    PlayView* m_playView = nullptr; ///< built when it is first needed

    QActionGroup* m_toolActions;
    QList<QAction*> m_workbenchActions;
    QAction* m_play = nullptr;
    QAction* m_playHere = nullptr;
    QAction* m_stop = nullptr;
};

} // namespace kostka::dungeon
