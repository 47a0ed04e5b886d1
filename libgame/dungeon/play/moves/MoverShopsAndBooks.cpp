#include "libgame/dungeon/play/engine/Trading.h"
#include "libgame/dungeon/play/engine/Writings.h"
#include "libgame/dungeon/play/moves/Mover.h"

namespace kostka::dungeon {

Result<> Mover::play(move::Buy buy)
{
    return Trading(m_engine).buy(buy.item);
}

Result<> Mover::play(move::Sell sell)
{
    return giveUp(sell.item).and_then([&] { return Trading(m_engine).sell(sell.item); });
}

Result<> Mover::play(move::Read read)
{
    if (!m_world.booksRead.contains(read.book))
        return fail(translate("Dungeon", "You have not found that book."));
    Writings(m_engine).openBook(read.book);
    return {};
}

Result<> Mover::play(move::Close /*close*/)
{
    if (m_world.book)
        Writings(m_engine).closeBook();
    else if (m_world.shop)
        m_world.shop.reset();
    else
        return fail(translate("Dungeon", "No book or shop is open."));
    return {};
}

} // namespace kostka::dungeon
