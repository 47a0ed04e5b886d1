#include "editors/szewc/SzewcEditor.h"

#include "editors/common/Settings.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/szewc/GamePanel.h"
#include "editors/szewc/SetupPanel.h"
#include "editors/szewc/Wording.h"
#include "editors/szewc/board/BoardView.h"
#include "libgame/core/files/Files.h"
#include "libgame/szewc/BoardFiles.h"
#include "libgame/szewc/GameFile.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QToolButton>

namespace kostka::szewc {

SzewcEditor::SzewcEditor(Settings& settings)
    : m_settings(settings)
    , m_session(settings)
    , m_board(new BoardView)
{
    addGameTools();
    addAnalysisTools();
    addBrowsingTools();
    addBoardTools();

    m_setup = new SetupPanel(m_session, m_actions);
    m_panel = new GamePanel(m_session, m_analyser, m_actions);
    m_setup->setFixedWidth(fontMetrics().averageCharWidth() * 44);
    m_panel->setFixedWidth(fontMetrics().averageCharWidth() * 46);

    // The board comes first, because the Tab key skips all that lies between a widget and its focus proxy.
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_board, 1);
    layout->addWidget(m_panel);
    layout->insertWidget(0, m_setup);
    setFocusProxy(m_board);
    addOffersToBoard();

    connect(m_board, &BoardView::edgeChosen, &m_session, &Session::choose);
    connect(&m_session, &Session::changed, this, &SzewcEditor::followSession);
    connect(&m_session, &Session::cued, this, &Editor::cued);
    connect(&m_session, &Session::notice, this, &Editor::notice);
    connect(&m_analyser, &Analyser::changed, this, &SzewcEditor::refresh);
    connect(&m_analyser, &Analyser::hintFound, m_board, &BoardView::setCursorEdge);
    connect(&m_analyser, &Analyser::reviewFinished, this, [this] {
        if (const auto move = m_analyser.review().decisiveMove())
            m_session.showPosition(*move + 1);
    });

    connect(m_setup, &SetupPanel::otherBoardWanted, this, [this] { emit replacementWanted(newFile()); });

    keepTranslated(this, [this] { followSession(); });
}

QByteArray SzewcEditor::newFile() const
{
    return writeGame(m_session.nextGame());
}

Text SzewcEditor::summary()
{
    const Game& game = m_session.game();
    const Shape& shape = game.board().shape();
    return Text::verbatim("%1×%2, %3, %4:%5")
        .arg(shape.width)
        .arg(shape.height)
        .arg(translate("SzewcTab", "%n move(s)", nullptr, int(game.moves().size())))
        .arg(game.score(Player::First))
        .arg(game.score(Player::Second));
}

Result<> SzewcEditor::importFile(const QString& path)
{
    return parseFile(path, readGame).map([this](const Game& game) { startGame(m_session.gameOn(game.board())); });
}

void SzewcEditor::addGameTools()
{
    m_actions.newGame = addTool({"new-game", translate("SzewcTab", "New Game"), "play", {Qt::Key_F2}},
                                [this] { startGame(m_session.nextGame()); });
    m_actions.sameBoard =
        addTool({"same-board", translate("SzewcTab", "Play This Board Again"), "szewc-again", {Qt::SHIFT | Qt::Key_F2}},
                [this] { startGame(m_session.gameOn(m_session.game().start())); });
    m_actions.swapSides = addTool({"swap-sides", translate("SzewcTab", "Swap Sides"), "swap", {Qt::Key_S}},
                                  [this] { m_session.setSeats(m_session.game().seats().swapped()); });
    m_actions.resetTally = addTool({"reset-tally",
                                    translate("SzewcTab", "Reset the Games Won"),
                                    "szewc-tally",
                                    {Qt::CTRL | Qt::SHIFT | Qt::Key_T}},
                                   [this] {
                                       Tally tally = m_session.options().tally;
                                       tally.reset(m_session.game().seats());
                                       m_session.setOption(&SzewcOptions::tally, tally);
                                   });
    m_actions.pause = addSwitch({"pause", translate("SzewcTab", "Pause"), "pause", {Qt::Key_P}},
                                [this](bool isOn) { m_session.setPaused(isOn); });
    addToolSeparator();
}

void SzewcEditor::addAnalysisTools()
{
    m_actions.hint = addTool({"hint", translate("SzewcTab", "Hint"), "szewc-hint", {Qt::Key_H}}, [this] {
        m_analyser.askForHint();
        m_board->setFocus();
    });
    m_actions.chains = addSwitch({"chains", translate("SzewcTab", "Chains"), "szewc-chains", {Qt::Key_C}},
                                 [this](bool isOn) { m_session.setOption(&SzewcOptions::showsChains, isOn); });
    m_actions.values = addSwitch({"values", translate("SzewcTab", "Values"), "szewc-values", {Qt::Key_V}},
                                 [this](bool isOn) { m_session.setOption(&SzewcOptions::showsValues, isOn); });
    m_actions.review = addTool({"review", translate("SzewcTab", "Review"), "szewc-review", {Qt::Key_R}}, [this] {
        m_session.setPaused(true);
        m_analyser.startReview();
    });
    m_actions.stopReview = addTool({"stop-review", translate("SzewcTab", "Stop the Review"), "stop", {Qt::Key_Escape}},
                                   [this] { m_analyser.stopReview(); });
    addToolSeparator();
}

void SzewcEditor::addBrowsingTools()
{
    m_actions.first =
        addTool({"first-position", translate("SzewcTab", "Show the Start"), "szewc-first", {Qt::Key_Home}},
                [this] { m_session.showPosition(0); });
    m_actions.previous =
        addTool({"previous-move", translate("SzewcTab", "Previous Move"), "szewc-previous", {Qt::Key_PageUp}},
                [this] { m_session.showPosition(m_session.shown().moves().size() - 1); });
    m_actions.next = addTool({"next-move", translate("SzewcTab", "Next Move"), "szewc-next", {Qt::Key_PageDown}},
                             [this] { m_session.showPosition(m_session.shown().moves().size() + 1); });
    m_actions.last = addTool({"last-position", translate("SzewcTab", "Back to the Game"), "szewc-last", {Qt::Key_End}},
                             [this] { m_session.showPosition(m_session.game().moves().size()); });
    m_actions.playOn =
        addTool({"play-on", translate("SzewcTab", "Play from Here"), "szewc-branch", {Qt::Key_F5}}, [this] {
            m_session.continueFromShown();
            m_board->setFocus();
        });
    addToolSeparator();
}

void SzewcEditor::addBoardTools()
{
    m_actions.edit =
        addSwitch({"edit-board", translate("SzewcTab", "Edit Board"), "draw", {Qt::Key_E}}, [this](bool isOn) {
            m_board->setFocus();
            m_session.setEditing(isOn);
        });
    m_actions.clear = addTool({"clear-board", translate("SzewcTab", "Rub Out All Edges"), "erase", {Qt::Key_Delete}},
                              [this] { m_session.changeBoard(Board(m_session.shown().board().shape())); });
    m_actions.copy =
        addTool({"copy-position", translate("SzewcTab", "Copy the Position"), "copy", {QKeySequence::Copy}}, [this] {
            QGuiApplication::clipboard()->setText(m_session.shown().board().toString());
            emit notice(translate("SzewcTab", "The position is copied as text."));
        });
    m_actions.paste =
        addTool({"paste-position", translate("SzewcTab", "Paste a Position"), "paste", {QKeySequence::Paste}},
                [this] { paste(); });
    m_actions.exportText =
        addTool({"export-text", translate("SzewcTab", "Export as Text…"), "export", {Qt::CTRL | Qt::Key_E}}, [this] {
            emit exportWanted(exportOfBytes(translate("SzewcTab", "Positions as text"), "txt",
                                            writePositionText(m_session.shown().board())));
        });
    m_actions.exportContest = addTool({"export-1990s",
                                       translate("SzewcTab", "Export as a 1990s Board File…"),
                                       "export",
                                       {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
                                      [this] { exportContestBoard(); });
}

/// Buttons under the verdict, for the mouse. The keyboard reaches the same actions in the panels.
void SzewcEditor::addOffersToBoard()
{
    m_offers = new QWidget;
    m_offers->setObjectName("after-game");
    m_offers->setAutoFillBackground(true);

    auto* row = new QHBoxLayout(m_offers);
    for (QAction* action : {m_actions.newGame, m_actions.review}) {
        QToolButton* button = makeButton(action);
        button->setObjectName("after-" + action->objectName());
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }

    auto* layout = new QVBoxLayout(m_board);
    layout->addStretch();
    layout->addSpacing(10 * fontMetrics().height());
    layout->addWidget(m_offers, 0, Qt::AlignHCenter);
    layout->addStretch();
}

QAction* SzewcEditor::addSwitch(const ActionSpec& spec, const std::function<void(bool)>& set)
{
    QAction* action = addTool(spec, [] {});
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, set);
    return action;
}

void SzewcEditor::followSession()
{
    // Values are not computed while the computer is to move, because that would slow its search.
    m_analyser.follow(m_session.game(), m_session.shown(), m_session.options().showsValues && !m_session.isThinking());
    m_setup->refresh();
    refresh();
}

void SzewcEditor::refresh()
{
    constexpr std::chrono::milliseconds animation{200};

    m_board->showScene(currentScene(), m_settings.paced(animation));
    m_offers->setVisible(m_session.shown().isOver() && !m_session.isEditing());
    m_panel->refresh();
    refreshTools();
}

void SzewcEditor::refreshTools()
{
    const Game& game = m_session.game();
    const Game& shown = m_session.shown();
    const SzewcOptions& options = m_session.options();

    m_actions.resetTally->setEnabled(
        options.tally.winsOf(game.seats(), Player::First) + options.tally.winsOf(game.seats(), Player::Second) > 0);
    m_actions.pause->setEnabled(!game.seats().hasPerson());
    m_actions.pause->setChecked(m_session.isPaused());

    m_actions.hint->setEnabled(!shown.isOver() && !m_session.isThinking());
    m_actions.chains->setChecked(options.showsChains);
    m_actions.values->setChecked(options.showsValues);
    m_actions.review->setEnabled(!game.moves().isEmpty() && !m_analyser.isReviewing());
    m_actions.stopReview->setEnabled(m_analyser.isReviewing());

    for (QAction* backwards : {m_actions.first, m_actions.previous})
        backwards->setEnabled(!shown.moves().isEmpty());
    for (QAction* forwards : {m_actions.next, m_actions.last, m_actions.playOn})
        forwards->setEnabled(m_session.isLookingBack());

    m_actions.edit->setChecked(m_session.isEditing());
    m_actions.clear->setEnabled(m_session.isEditing());
}

BoardScene SzewcEditor::currentScene() const
{
    const Game& shown = m_session.shown();
    const auto& hint = m_analyser.hint();

    return {.game = shown,
            .isBeingEdited = m_session.isEditing(),
            .showsChains = m_session.options().showsChains,
            .advice = hint ? hint->move : m_analyser.review().betterThan(shown.moves().size() - 1),
            .margins = m_session.options().showsValues ? m_analyser.margins() : std::map<Edge, int>(),
            .inks = m_session.options().suitsColourBlind ? colourBlindInks : usualInks,
            .news = newsOf(m_session, m_analyser).toString()};
}

void SzewcEditor::startGame(const Game& game)
{
    emit replacementWanted(writeGame(game));
    m_board->setFocus();
}

void SzewcEditor::paste()
{
    if (const auto board = readPositionText(QGuiApplication::clipboard()->text().toUtf8())) {
        m_session.changeBoard(*board);
    } else {
        emit cued(Cue::Refusal);
        emit notice(translate("SzewcTab", "Nothing was pasted. %1").arg(board.error().text()));
    }
}

void SzewcEditor::exportContestBoard()
{
    if (const auto bytes = writeContestBoard(m_session.shown().board()))
        emit exportWanted(exportOfBytes(translate("SzewcTab", "Szewc boards"), "brd", *bytes));
    else
        emit problem(bytes.error().text());
}

} // namespace kostka::szewc
