#include "libgame/dungeon/play/engine/Writings.h"

#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {

void Writings::openBook(BookId id)
{
    if (!m_world.adventure.book(id))
        return;

    announce(GameEvent::BeforeBook);
    if (isSuppressed(GameEvent::BeforeBook))
        return;

    m_world.book = id;
    if (!m_world.booksRead.contains(id)) {
        m_world.booksRead.append(id);
        say(translate("Dungeon", "Copied into the journal: %1.").arg(titleOf(m_world.adventure, id)));
    }
}

void Writings::closeBook()
{
    if (std::exchange(m_world.book, {}))
        announce(GameEvent::AfterBook);
}

void Writings::writeInJournal(StoryEntry entry)
{
    const Adventure& adventure = m_world.adventure;
    const bool hasQuest = adventure.quest(entry.quest) != nullptr;
    if (!hasQuest) {
        entry.quest = {};
        entry.completes = false;
    }

    const bool hasWords = !entry.words.isEmpty() || !adventure.map(entry.map).text(entry.text).isEmpty();
    const bool begins =
        hasQuest && std::ranges::count(std::as_const(m_world.story), entry.quest, &StoryEntry::quest) == 0;
    const bool completes = entry.completes && !isCompleted(m_world, entry.quest);
    if (!(hasWords || begins || completes) || m_world.story.contains(entry) || m_world.story.size() >= StoryEntry::most)
        return;

    m_world.story.append(entry);
    if (completes)
        say(translate("Dungeon", "Quest completed: %1.").arg(titleOf(adventure, entry.quest)));
    else if (begins)
        say(translate("Dungeon", "New quest: %1.").arg(titleOf(adventure, entry.quest)));
    else
        say(translate("Dungeon", "The journal has a new entry."));
}

} // namespace kostka::dungeon
