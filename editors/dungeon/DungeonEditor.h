#pragma once

#include "editors/common/Editor.h"
#include "editors/dungeon/Workbench.h"
#include "editors/dungeon/play/LastGame.h"
#include "editors/dungeon/render/TextureStore.h"

class QStackedWidget;
class QTabWidget;

namespace kostka::dungeon {

class FindingsPanel;
class PlanView;
class PlayView;
class SceneView;
class ScriptPage;
class TablePage;
class Toolbox;
class Tracker;

/// Four pages: the plan with its tools, the library, the game, and the table.
class DungeonEditor : public Editor
{
    Q_OBJECT

public:
    explicit DungeonEditor(const Settings& settings);
    ~DungeonEditor() override;

    DungeonDocument& document() override { return m_bench.document(); }
    QByteArray newFile() const override;
    Result<> importFile(const QString& path) override;
    QAction* standInForUndo() const override;
    void useSpeaker(Speaker& speaker) override { m_bench.setSpeaker(speaker); }

    /// Called once, before the tab gets any input; the tracker outlives it.
    void useTracker(Tracker& tracker) { m_tracker = &tracker; }

private:
    /// A trial begins in the middle, and is not worth keeping.
    enum class Purpose { Game, Trial };

    void addPageTools();
    void addSuiteTools();
    void addExamples();
    QWidget* makeSidebar();
    QWidget* makeMiddle();
    QWidget* makeLibrary();

    /// Its actions work only while the plan is shown.
    void addPlanMenu(QMenu* menu);

    void showScript(const ScriptPlace& place);
    void showPreview();
    void playFrom(MapId map, std::optional<Place> start);
    void continueLastGame();
    Result<> play(const Result<Playthrough>& playthrough, Purpose purpose);
    void replay(const QList<Move>& moves, qsizetype first);
    void keepGame();
    void showTable();
    void showPage(QWidget* page);

    const Settings& m_settings;
    Workbench m_bench;
    TextureStore m_textures;
    LastGame m_lastGame;
    Tracker* m_tracker = nullptr;
    Purpose m_purpose = Purpose::Game;

    QStackedWidget* m_pages;
    QWidget* m_planPage = nullptr;
    Toolbox* m_toolbox;
    PlanView* m_plan;
    SceneView* m_preview;
    FindingsPanel* m_findings;

    // These are built when they are first needed.
    QWidget* m_library = nullptr;
    QTabWidget* m_libraryTabs = nullptr;
    ScriptPage* m_scripts = nullptr;
    PlayView* m_playView = nullptr;
    TablePage* m_table = nullptr;

    QList<QAction*> m_planActions;
    QMenu* m_examples = nullptr;
    QAction* m_play = nullptr;
    QAction* m_playHere = nullptr;
    QAction* m_continue = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_openLibrary = nullptr;
    QAction* m_generate = nullptr;
    QAction* m_openTable = nullptr;
};

} // namespace kostka::dungeon
