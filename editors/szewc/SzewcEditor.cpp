#include "editors/szewc/SzewcEditor.h"

#include "editors/common/Settings.h"
#include "editors/szewc/BoardView.h"
#include "editors/szewc/ScoreCard.h"
#include "libgame/szewc/ClassicPlayer.h"
#include "libgame/szewc/GameFile.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

using namespace std::chrono_literals;

namespace kostka::szewc {

SzewcEditor::SzewcEditor(const Settings& settings)
    : m_settings(settings)
    , m_board(new BoardView)
    , m_cards{new ScoreCard(Player::First), new ScoreCard(Player::Second)}
    , m_status(makeHeading({}, 1.1))
{
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_board, 1);
    layout->addWidget(makePanel());
    setFocusProxy(m_board);

    connect(m_board, &BoardView::edgeChosen, this, &SzewcEditor::playForPerson);
    connect(&m_document, &Document::replaced, this,
            [this] { m_shapeForm->showRecord(m_document.state().board().shape()); });
    connect(&m_document, &Document::changed, this, &SzewcEditor::showGame);

    m_shapeForm->showRecord(m_document.state().board().shape());
    showGame();
    keepTranslated(this, [this] { m_status->setText(statusLine()); });
}

QByteArray SzewcEditor::newFile() const
{
    return writeGame(Game(Board(m_shapeForm->record()), m_document.state().seats(), Random(freshSeed())));
}

QWidget* SzewcEditor::makePanel()
{
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_seatsForm =
        new RecordForm<Seats>([this](const Seats& seats, const QString& /*field*/) { m_document.setSeats(seats); });

    // A game that has not begun can change its board at once.
    m_shapeForm = new RecordForm<Shape>([this](const Shape& /*shape*/, const QString& /*field*/) {
        if (m_document.state().moves().isEmpty())
            emit replacementWanted(newFile());
    });

    QToolButton* newGame =
        makeWideButton(addTool({"new-game", translate("SzewcTab", "New Game"), "play", {Qt::Key_F2}}, [this] {
            emit replacementWanted(newFile());
            m_board->setFocus();
        }));

    auto* panel = new QWidget;
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 42);
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(m_cards[0]);
    layout->addWidget(m_cards[1]);
    layout->addWidget(m_status);
    layout->addStretch();
    layout->addWidget(makeHeading(translate("SzewcTab", "Players")));
    layout->addWidget(m_seatsForm);
    layout->addSpacing(16);
    layout->addWidget(makeHeading(translate("SzewcTab", "Next game")));
    layout->addWidget(m_shapeForm);
    layout->addWidget(newGame);
    return panel;
}

void SzewcEditor::showGame()
{
    const Game& game = m_document.state();
    m_board->showGame(game, m_settings.paced(200ms));
    for (ScoreCard* card : m_cards)
        card->showGame(game);
    m_seatsForm->showRecord(game.seats());
    m_status->setText(statusLine());

    m_thinker.cancel();
    if (isComputersTurn())
        letComputerThink();
}

QString SzewcEditor::statusLine() const
{
    const Game& game = m_document.state();
    if (game.isOver())
        return tr("The game is over.");
    if (isComputersTurn())
        return tr("The computer is thinking…");
    if (!game.moves().isEmpty() && game.moves().last().player == game.mover())
        return tr("A box! Move again.");
    return game.mover() == Player::First ? tr("Blue, draw an edge.") : tr("Orange, draw an edge.");
}

bool SzewcEditor::isComputersTurn() const
{
    const Game& game = m_document.state();
    return !game.isOver() && game.seats().of(game.mover()) != Seat::Person;
}

void SzewcEditor::playForPerson(Edge edge)
{
    if (isComputersTurn())
        return;
    if (const auto played = m_document.play(edge); !played)
        emit notice(played.error().text());
}

void SzewcEditor::letComputerThink()
{
    const Game& game = m_document.state();
    const Random random(game.seed().next() + quint64(game.moves().size()));

    m_thinker.start(
        m_settings.paced(300ms),
        [board = game.board(), random](const std::stop_token& stop) { return classicMove(board, random, {}, stop); },
        [this](Edge edge) { m_document.play(edge); });
}

} // namespace kostka::szewc
