#include "editors/dungeon/play/sheets/JournalSheet.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/play/frame/Skin.h"
#include "editors/dungeon/play/sheets/BookView.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QListWidget>

namespace kostka::dungeon {

namespace {

/// The notes are the entries under no quest.
ShownPage pageOfQuest(const World& world, QuestId id)
{
    const Quest* quest = world.adventure.quest(id);
    const QString task = quest ? world.adventure.shown(quest->summary).toString() : QString();

    QStringList paragraphs{task};
    for (const Text& entry : storyOf(world, id))
        paragraphs << "• " + entry.toString();
    if (quest && isCompleted(world, id))
        paragraphs << "✓ " + translate("DungeonTab", "This quest is completed.").toString();
    paragraphs.removeAll(QString());

    const Text heading = quest ? titleOf(world.adventure, id) : translate("DungeonTab", "Notes", "in the journal");
    return {.heading = heading.toString(), .words = paragraphs.join("\n\n"), .leadLength = task.size()};
}

} // namespace

JournalSheet::JournalSheet(LiveGame& game)
    : Sheet(game, "journal-sheet", {800, 540})
    , m_list(new QListWidget)
    , m_view(new BookView)
{
    setTitle(translate("DungeonTab", "Journal"));
    setHint(translate("DungeonTab", "Up and Down choose. Left and Right turn the pages."));

    m_list->setObjectName("journal-list");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    m_list->setFont(scaledFont(font(), 1.1));
    setSpokenName(m_list, translate("DungeonTab", "Journal"));
    applySkinToPopups(*m_list);
    setFocusProxy(m_list);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(10);
    columns->addWidget(m_list, 1);
    columns->addWidget(m_view, 2);
    body()->addLayout(columns);

    connect(m_list, &QListWidget::currentRowChanged, this, &JournalSheet::showChosen);
}

void JournalSheet::refresh()
{
    // It opens at whatever is new, and otherwise where it was left.
    Chapter wanted = chosen();
    if (std::exchange(m_booksSeen, world().booksRead.size()) < world().booksRead.size())
        wanted = world().booksRead.constLast();
    if (std::exchange(m_entriesSeen, world().story.size()) < world().story.size())
        wanted = world().story.constLast().quest;

    {
        const QSignalBlocker quiet(m_list);
        listChapters();
        const qsizetype row = wanted == Chapter() ? -1 : m_chapters.indexOf(wanted);
        const auto first = std::ranges::find_if(m_chapters, [](const Chapter& each) { return each != Chapter(); });
        m_list->setCurrentRow(int(row >= 0 ? row : first - m_chapters.begin()));
    }
    showChosen();
}

void JournalSheet::keyPressEvent(QKeyEvent* event)
{
    if (!m_view->obey(event->key()))
        Sheet::keyPressEvent(event);
}

void JournalSheet::addRow(const Chapter& chapter, const Text& title)
{
    m_chapters << chapter;
    auto* row = new QListWidgetItem(title.toString(), m_list);
    if (chapter == Chapter()) {
        row->setFlags(Qt::NoItemFlags);
        row->setFont(titleFont(font(), 1.2));
        row->setForeground(skin::gold);
    }
}

void JournalSheet::listChapters()
{
    m_list->clear();
    m_chapters.clear();

    QList<QuestId> open;
    QList<QuestId> completed;
    for (const QuestId quest : questsOf(world()))
        (isCompleted(world(), quest) ? completed : open).prepend(quest);

    const auto addSection = [&](const Text& heading, const auto& ids) {
        if (!ids.isEmpty())
            addRow({}, heading);
        for (const auto id : ids)
            addRow(id, titleOf(world().adventure, id));
    };
    addSection(translate("DungeonTab", "Quests"), open);
    if (!storyOf(world()).isEmpty())
        addRow(QuestId(), translate("DungeonTab", "Notes", "in the journal"));
    addSection(translate("DungeonTab", "Completed", "quests"), completed);
    addSection(translate("DungeonTab", "Books"), world().booksRead);
}

JournalSheet::Chapter JournalSheet::chosen() const
{
    return m_chapters.value(m_list->currentRow());
}

void JournalSheet::showChosen()
{
    const Adventure& adventure = world().adventure;
    const Chapter chapter = chosen();
    const auto* id = std::get_if<BookId>(&chapter);
    if (const Book* book = id ? adventure.book(*id) : nullptr)
        m_view->showPages(adventure, shownPages(adventure, *book));
    else if (const auto* quest = std::get_if<QuestId>(&chapter))
        m_view->showPages(adventure, {pageOfQuest(world(), *quest)});
    else
        m_view->showPages(adventure, {{.words = translate("DungeonTab", "Nothing is written here yet.").toString()}});
}

} // namespace kostka::dungeon
