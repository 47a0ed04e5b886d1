#pragma once

#include "editors/common/Editor.h"
#include "editors/common/widgets/Actions.h"
#include "editors/szewc/Analyser.h"
#include "editors/szewc/Session.h"
#include "editors/szewc/Tools.h"

namespace kostka::szewc {

struct BoardScene;
class BoardView;
class GamePanel;
class SetupPanel;

/// Joins the session and the analyser to the board, the two panels and the actions.
class SzewcEditor : public Editor
{
    Q_OBJECT

public:
    explicit SzewcEditor(Settings& settings);

    SzewcDocument& document() override { return m_session.document(); }
    QByteArray newFile() const override;
    Text summary() override;
    Result<> importFile(const QString& path) override;

private:
    void addGameTools();
    void addAnalysisTools();
    void addBrowsingTools();
    void addBoardTools();
    void addOffersToBoard();
    QAction* addSwitch(const ActionSpec& spec, const std::function<void(bool)>& set);

    void followSession();
    void refresh();
    void refreshTools();
    BoardScene currentScene() const;

    void startGame(const Game& game);
    void paste();
    void exportContestBoard();

    const Settings& m_settings;
    Session m_session;
    Analyser m_analyser;
    Tools m_actions;

    BoardView* m_board;
    QWidget* m_offers = nullptr;
    SetupPanel* m_setup = nullptr;
    GamePanel* m_panel = nullptr;
};

} // namespace kostka::szewc
