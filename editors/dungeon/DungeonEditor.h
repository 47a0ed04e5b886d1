#pragma once

#include "editors/common/Editor.h"
#include "editors/dungeon/EditingContext.h"
#include "editors/dungeon/play/PlayPage.h"
#include "editors/dungeon/render/TextureStore.h"

class QStackedWidget;
class QTabWidget;

namespace kostka::dungeon {

struct Imported;
class FindingsPanel;
class PlanView;

class SceneView;
class ScriptPage;
class TableSession;
class Toolbox;

/// Three pages: the plan with its tools, the library, and the game.
class DungeonEditor : public Editor
{
    Q_OBJECT

public:
    DungeonEditor(Settings& settings, Workspace& workspace);
    ~DungeonEditor() override;

    DungeonDocument& document() override { return m_editing.document(); }
    QByteArray newFile() const override;
    Text summary() override;
    void resume() override;
    Result<> bringBack(const QString& kind, const Draft& draft) override;
    Result<> importFile(const QString& path) override;
    QAction* standInForUndo() const override;
    void useSpeaker(Speaker& speaker) override { m_editing.setSpeaker(speaker); }

    /// Called once, before the tab gets any input; the session outlives it.
    void useTable(TableSession& table) { m_table = &table; }

    /// Puts the open dungeon on the tracker's battle map.
    void showTable();

    /// Imports a dungeon, and then does that.
    Result<> importForTable(const QString& path);

private:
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
    PlayView* makePlayView(const Playthrough& game);
    void replay(const QList<PartyMove>& moves, qsizetype first);
    void migrateLogbook();
    void takeImported(const Imported& imported);
    void showPage(QWidget* page);

    Settings& m_settings;
    EditingContext m_editing;
    TextureStore m_textures;

    TableSession* m_table = nullptr;

    QStackedWidget* m_pages;
    QWidget* m_planPage = nullptr;
    Toolbox* m_toolbox;
    PlanView* m_plan;
    SceneView* m_preview;
    FindingsPanel* m_findings;
    PlayPage* m_playPage;

    // These are built when they are first needed.
    QWidget* m_library = nullptr;
    QTabWidget* m_libraryTabs = nullptr;
    ScriptPage* m_scripts = nullptr;

    QList<QAction*> m_planActions;
    QMenu* m_examples = nullptr;
    QAction* m_play = nullptr;
    QAction* m_playHere = nullptr;
    QAction* m_continue = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_openLibrary = nullptr;
    QAction* m_generate = nullptr;
    QAction* m_openTable = nullptr;
    QAction* m_fromBestiary = nullptr;
    QAction* m_noUndo = nullptr;
    bool m_hasResumed = false;
};

} // namespace kostka::dungeon
