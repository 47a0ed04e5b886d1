#include "libgame/szewc/Tally.h"

#include "libgame/core/Codecs.h"

namespace kostka::szewc {
namespace {

constexpr int mostTalliedGames = 1'000'000;
constexpr qsizetype mostCountedSeeds = 50;

QString tallyKeyOf(const SzewcSeats& seats, Player player)
{
    return keyOf(seats.of(player)) + u':' + seats.givenName(player).toCaseFolded();
}

} // namespace

Tally::Wins Tally::Wins::noneOf(const SzewcSeats& seats, Player player)
{
    Wins wins{tallyKeyOf(seats, player), tallyKeyOf(seats, opponentOf(player))};

    // Two equal opponents can only be told apart by who begins.
    if (wins.winner == wins.loser)
        (player == Player::First ? wins.winner : wins.loser).prepend("first ");
    return wins;
}

Description<Tally::Wins> Tally::Wins::describe()
{
    return Description<Wins>()
        .stored("winner", &Wins::winner, codec::words())
        .stored("loser", &Wins::loser, codec::words())
        .stored("games", &Wins::games, codec::number(0, mostTalliedGames));
}

void Tally::count(const Game& game)
{
    if (!game.isOver() || m_countedSeeds.contains(game.seed()))
        return;

    m_countedSeeds.append(game.seed());
    if (m_countedSeeds.size() > mostCountedSeeds)
        m_countedSeeds.removeFirst();

    if (const auto winner = game.leader()) {
        Wins wins = Wins::noneOf(game.seats(), *winner);
        wins.games = std::min(winsOf(game.seats(), *winner) + 1, mostTalliedGames);
        m_wins.removeIf([&](const Wins& each) { return each.isBetweenTheSame(wins); });
        m_wins.append(wins);
    }
}

int Tally::winsOf(const SzewcSeats& seats, Player player) const
{
    const Wins wanted = Wins::noneOf(seats, player);
    const auto found = std::ranges::find_if(m_wins, [&](const Wins& each) { return each.isBetweenTheSame(wanted); });
    return found == m_wins.end() ? 0 : found->games;
}

void Tally::reset(const SzewcSeats& seats)
{
    for (const Player player : {Player::First, Player::Second}) {
        const Wins gone = Wins::noneOf(seats, player);
        m_wins.removeIf([&](const Wins& each) { return each.isBetweenTheSame(gone); });
    }
}

Description<Tally> Tally::describe()
{
    return Description<Tally>()
        .stored("wins", &Tally::m_wins, codec::list(codec::record<Wins>()))
        .stored("counted", &Tally::m_countedSeeds, codec::list(codec::random(), 0, mostCountedSeeds));
}

} // namespace kostka::szewc
