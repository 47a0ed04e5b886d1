#include "editors/szewc/Session.h"

#include "editors/common/Seeds.h"
#include "editors/common/Settings.h"

#include <QThread>

namespace kostka::szewc {
namespace {

constexpr auto optionsKey = "szewc";

Game generatedGame(const BoardRecipe& recipe, const SzewcSeats& seats)
{
    const Random seed(freshSeed());
    return Game(generateBoard(recipe, seed), seats, seed);
}

Cue cueOfLastMove(const Game& game)
{
    if (const auto winner = game.leader(); winner && game.isOver() && game.seats().hasPerson())
        return game.seats().beatsPerson(*winner) ? Cue::Loss : Cue::Win;
    return game.moves().last().player == game.mover() ? Cue::Box : Cue::Line;
}

} // namespace

Session::Session(Settings& settings)
    : m_settings(settings)
    , m_options(settings.optionsOf<SzewcOptions>(optionsKey))
    , m_document(generatedGame(m_options.recipe, m_options.seats))
    , m_followed(game())
    , m_shown(game())
{
    connect(&m_document, &Document::replaced, this, [this] {
        m_followed = m_shown = game();
        m_isEditing = false;
        m_isPaused = !game().moves().isEmpty();
    });
    connect(&m_document, &Document::changed, this, &Session::followDocument);
    update();
}

void Session::showPosition(qsizetype movesMade)
{
    m_shown = game().after(std::max<qsizetype>(movesMade, 0));
    update();
}

void Session::continueFromShown()
{
    m_document.commit(m_shown, {translate("SzewcTab", "return to an earlier position")});
    setPaused(false);
}

void Session::setEditing(bool isEditing)
{
    m_isEditing = isEditing;
    update();
}

void Session::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    update();
}

void Session::choose(Edge edge)
{
    if (m_isEditing) {
        emit cued(Cue::Line);
        changeBoard(withEdgeToggled(m_shown.board(), edge));
    } else if (m_shown.isOver()) {
        refuse(translate("SzewcTab", "The game is over."));
    } else if (m_shown.seats().isComputer(m_shown.mover())) {
        refuse(translate("SzewcTab", "It is the computer's move."));
    } else {
        play(edge, {});
    }
}

void Session::changeBoard(const Board& board)
{
    m_document.commit(gameOn(board), {translate("SzewcTab", "change of the board")});
}

void Session::setSeats(const SzewcSeats& seats, const QString& mergeKey)
{
    m_options.seats = seats;
    storeOptions();

    Game reseated = game();
    reseated.setSeats(seats);
    m_document.commit(reseated, {.text = translate("SzewcTab", "change of players"), .mergeKey = mergeKey});
}

Game Session::gameOn(const Board& board) const
{
    return Game(board, game().seats(), Random(freshSeed()));
}

Game Session::nextGame() const
{
    return generatedGame(m_options.recipe, game().seats());
}

bool Session::isAsGenerated() const
{
    return game().moves().isEmpty() && m_document.path().isEmpty() &&
           game().start() == generateBoard(m_options.recipe, game().seed());
}

void Session::followDocument()
{
    const Game before = std::exchange(m_followed, game());
    const bool hasSameMoves = before.start() == game().start() && before.moves() == game().moves();
    m_shown = hasSameMoves ? game().after(m_shown.moves().size()) : game();

    // Pause after an undo, or two computers would at once play the undone move again.
    if (game().moves().size() < before.moves().size())
        m_isPaused = true;
    update();
}

void Session::update()
{
    if (game().seats().hasPerson())
        m_isPaused = false;

    if (const auto question = openQuestion(); std::exchange(m_question, question) != question) {
        m_driver.cancel();
        if (question) {
            m_driver.think(
                pauseBeforeMove(),
                [asked = game(), time = question->time](SzewcComputer& computer, const std::stop_token& stop) {
                    return timedMove(computer, asked, time, QThread::idealThreadCount(), stop);
                },
                [this](const DrawnEdge& move) { play(move.edge, move.thinking); });
        }
    }
    emit changed();
}

void Session::storeOptions()
{
    m_settings.setOptionsOf(optionsKey, m_options);
}

void Session::refuse(const Text& reason)
{
    emit cued(Cue::Refusal);
    emit notice(reason);
}

void Session::play(Edge edge, std::chrono::milliseconds thinking)
{
    if (const auto played = m_document.play(m_shown, edge, thinking); !played) {
        refuse(played.error().text());
        return;
    }

    if (game().seats().hasPerson() || m_options.pace != Pace::Instant)
        emit cued(cueOfLastMove(game()));
    if (game().isOver()) {
        m_options.tally.count(game());
        storeOptions();
    }

    // Replaying the same move from an earlier position does not change the document, so the view is moved on here.
    if (game().isOver() || isLookingBack())
        showPosition(game().moves().size());
}

std::optional<Session::Question> Session::openQuestion() const
{
    if (m_isPaused || m_isEditing || isLookingBack() || game().isOver() || !game().seats().isComputer(game().mover()))
        return std::nullopt;
    return Question{game().board(), game().seed(), game().seats().of(game().mover()), m_options.thinking};
}

std::chrono::milliseconds Session::pauseBeforeMove() const
{
    using std::chrono::milliseconds;
    constexpr milliseconds againstAPerson{300};
    constexpr std::array byPace{milliseconds(1500), milliseconds(500), milliseconds(120), milliseconds(0)};

    const milliseconds pause =
        game().seats().hasPerson() ? m_settings.paced(againstAPerson) : byPace[size_t(m_options.pace)];
    const bool isTakingBoxes = !game().moves().isEmpty() && game().moves().last().player == game().mover();
    return isTakingBoxes ? pause / 2 : pause;
}

} // namespace kostka::szewc
