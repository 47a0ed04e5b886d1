#include "editors/szewc/Wording.h"

#include "editors/szewc/Analyser.h"
#include "editors/szewc/Session.h"
#include "libgame/szewc/Corridors.h"
#include "libgame/szewc/Formations.h"

#include <ranges>

namespace kostka::szewc {
namespace {

QString boxName(int x, int y)
{
    return columnName(x) + QString::number(y + 1);
}

Text outlookOf(const Game& game, int moversMargin)
{
    if (moversMargin == 0)
        return translate("SzewcTab", "With best play it is a draw.");

    const Player winner = moversMargin > 0 ? game.mover() : opponentOf(game.mover());
    return translate("SzewcTab", "With best play %1 wins by %2.")
        .arg(nameOf(game.seats(), winner))
        .arg(std::abs(moversMargin));
}

Text summaryOfChains(const Board& board)
{
    const std::vector<Formation> formations = formationsOf(board);
    const auto lengthsOf = [&](Formation::Kind kind) {
        QStringList lengths;
        for (const Formation& formation : formations) {
            if (formation.kind == kind && formation.isLong())
                lengths << QString::number(formation.length());
        }
        return lengths.isEmpty() ? QString("–") : lengths.join(", ");
    };

    return translate("SzewcTab", "Lengths of long chains: %1. Of loops: %2. Safe edges: %3.")
        .arg(lengthsOf(Formation::Kind::Chain))
        .arg(lengthsOf(Formation::Kind::Loop))
        .arg(std::ssize(neutralEdges(board)));
}

Text summaryOfValues(const Game& game, const Analyser& analyser)
{
    switch (analyser.proof()) {
    case Analyser::Proof::Found: return outlookOf(game, std::ranges::max(analyser.margins() | std::views::values));
    case Analyser::Proof::OutOfReach: return translate("SzewcTab", "Too many edges are free for exact values yet.");
    case Analyser::Proof::Pending: break;
    }
    return translate("SzewcTab", "Working out the values…");
}

Text conclusionOf(const Review& review)
{
    const Game& game = review.game();
    const auto unsolved = review.nextPosition();

    if (const auto move = review.decisiveMove()) {
        const Text blame = review.marginAt(*move + 1) == 0 ? translate("SzewcTab", "%1 let the win slip with move %2.")
                                                           : translate("SzewcTab", "%1 lost the game with move %2.");
        return blame.arg(nameOf(game.seats(), game.moves()[*move].player)).arg(*move + 1);
    }
    if (!unsolved)
        return translate("SzewcTab", "No move changed the result that best play gives.");
    if (*unsolved == game.moves().size())
        return translate("SzewcTab", "This position is not solved yet. Review again to think longer.");
    return translate("SzewcTab", "No move after move %1 changed who wins. Review again to look further back.")
        .arg(*unsolved + 1);
}

QList<Text> findingsOfReview(const Game& shown, const Analyser& analyser)
{
    const Review& review = analyser.review();

    QList<Text> lines;
    if (analyser.hasReviewed())
        lines << conclusionOf(review);

    const qsizetype move = shown.moves().size() - 1;
    if (const auto better = review.betterThan(move)) {
        lines << translate("SzewcTab", "In place of move %1, %2 was better by %3.")
                     .arg(move + 1)
                     .arg(nameOf(shown.board().shape(), *better))
                     .arg(review.costOf(move));
    }
    return lines;
}

} // namespace

Text nameOf(const SzewcSeats& seats, Player player)
{
    if (const QString name = seats.givenName(player); !name.isEmpty())
        return Text::verbatim(name);
    return player == Player::First ? translate("Szewc", "Blue") : translate("Szewc", "Orange");
}

QString columnName(int x)
{
    return QChar(u'A' + x);
}

Text nameOf(const Shape& shape, Edge edge)
{
    const auto [orientation, x, y] = shape.placeOf(edge);
    const QString box = boxName(std::min(x, shape.width - 1), std::min(y, shape.height - 1));

    if (orientation == Orientation::Horizontal)
        //: Names an edge by its box: "B3 top" is the top edge of box B3.
        return (y < shape.height ? translate("SzewcTab", "%1 top") : translate("SzewcTab", "%1 bottom")).arg(box);
    //: "B3 left" is the left edge of box B3.
    return (x < shape.width ? translate("SzewcTab", "%1 left") : translate("SzewcTab", "%1 right")).arg(box);
}

QString signedNumber(int number)
{
    return (number > 0 ? "+" : number < 0 ? "−" : "") + QString::number(std::abs(number));
}

Text descriptionOfEdge(const Board& board, Edge edge)
{
    if (board.isDrawn(edge))
        return translate("SzewcTab", "This edge is drawn.");
    if (Board(board).draw(edge) > 0)
        return translate("SzewcTab", "This edge is free, and closes a box.");
    if (std::ranges::count(neutralEdges(board), edge) == 0)
        return translate("SzewcTab", "This edge is free, and gives a box away.");
    return translate("SzewcTab", "This edge is free and safe.");
}

Text descriptionOfBoxesBeside(const Game& game, Edge edge)
{
    const Shape& shape = game.board().shape();

    QList<Text> sentences;
    for (const Box box : shape.boxesBeside(edge)) {
        const QString name = boxName(box.value % shape.width, box.value / shape.width);
        if (const int missing = game.board().missingEdges(box); missing > 0)
            sentences << translate("SzewcTab", "Free edges of %1: %2.").arg(name).arg(missing);
        else if (const auto owner = game.ownerOf(box))
            sentences << translate("SzewcTab", "%1 has box %2.").arg(nameOf(game.seats(), *owner)).arg(name);
        else
            sentences << translate("SzewcTab", "Box %1 belongs to nobody.").arg(name);
    }
    return joined(sentences, " ");
}

Text verdictOf(const Game& game)
{
    const auto winner = game.leader();
    return winner ? translate("SzewcTab", "%1 wins").arg(nameOf(game.seats(), *winner))
                  : translate("SzewcTab", "A draw");
}

Text statusOf(const Session& session)
{
    const Game& game = session.shown();
    if (session.isEditing())
        return translate("SzewcTab", "Click edges to draw them or rub them out.");
    if (session.isLookingBack())
        return translate("SzewcTab", "Looking back: move %1 of %2.")
            .arg(game.moves().size())
            .arg(session.game().moves().size());
    if (game.isOver())
        return translate("SzewcTab", "The game is over.");
    if (session.isPaused())
        return translate("SzewcTab", "The game is paused.");
    if (session.isThinking())
        return translate("SzewcTab", "The computer is thinking…");
    if (!game.moves().isEmpty() && game.moves().last().player == game.mover())
        return translate("SzewcTab", "A box! Move again.");
    return translate("SzewcTab", "%1, draw an edge.").arg(nameOf(game.seats(), game.mover()));
}

Text findingsOf(const Session& session, const Analyser& analyser)
{
    const Game& game = session.shown();
    QList<Text> lines = findingsOfReview(game, analyser);

    if (game.moves().isEmpty() && game.board().shape().isTorus())
        lines << translate("SzewcTab", "The board wraps round: opposite borders are the same edges.");

    const auto& hint = analyser.hint();
    if (analyser.isSeekingHint())
        lines << translate("SzewcTab", "Looking for a good move…");
    else if (hint)
        lines << translate("SzewcTab", "Hint: %1.").arg(nameOf(game.board().shape(), hint->move));

    if (hint && hint->margin)
        lines << outlookOf(game, *hint->margin);
    else if (session.options().showsValues && !game.isOver() && !session.isThinking() && !analyser.isReviewing())
        lines << summaryOfValues(game, analyser);

    if (session.options().showsChains && !game.isOver())
        lines << summaryOfChains(game.board());
    return joined(lines, "\n");
}

Text newsOf(const Session& session, const Analyser& analyser)
{
    if (session.isEditing())
        return translate("SzewcTab", "You are editing the board. Space draws an edge or rubs it out.");

    const Game& game = session.shown();
    QList<Text> lines;
    if (!game.moves().isEmpty()) {
        QList<Text> edges;
        for (const DrawnEdge& move : game.lastTurn())
            edges << nameOf(game.board().shape(), move.edge);
        lines << translate("SzewcTab", "Last turn (%1): %2.")
                     .arg(nameOf(game.seats(), game.moves().last().player))
                     .arg(joined(edges, ", "))
              << translate("SzewcTab", "Score: %1 %2, %3 %4.")
                     .arg(nameOf(game.seats(), Player::First))
                     .arg(game.score(Player::First))
                     .arg(nameOf(game.seats(), Player::Second))
                     .arg(game.score(Player::Second));
    }

    lines << statusOf(session);
    if (game.isOver())
        lines << verdictOf(game);
    if (const Text findings = findingsOf(session, analyser); !findings.isEmpty())
        lines << findings;
    return joined(lines, "\n");
}

} // namespace kostka::szewc
