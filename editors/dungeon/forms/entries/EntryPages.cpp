#include "editors/dungeon/forms/entries/EntryPages.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/forms/KindPages.h"
#include "editors/dungeon/forms/entries/EntryChoices.h"
#include "editors/dungeon/forms/entries/PartsPane.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"

#include <QTabWidget>

namespace kostka::dungeon {

namespace {

/// What tells shops, books and quests apart.
template <class Entry>
struct EntryPageSpec
{
    using EntryId = decltype(Entry::id);

    const char* name;
    Text title;
    Domain meaning;
    const char* tool;
    QList<Entry> Adventure::* entries;
    QString Entry::* entryName;
    Entry (*blank)(const Adventure&);
    EntryId (*add)(Adventure&, Entry);
    void (*remove)(Adventure&, EntryId);
    PartsPane* (*makePane)(EditingContext&) = nullptr; ///< for the entry's list, which its form then leaves out
};

std::vector<FieldInfo> withoutLists(std::vector<FieldInfo> fields)
{
    std::erase_if(fields, [](const FieldInfo& field) { return field.type.kind == FieldKind::List; });
    return fields;
}

template <class Entry>
class EntryPage : public KindPage
{
public:
    using EntryId = decltype(Entry::id);

    EntryPage(EditingContext& editing, const EntryPageSpec<Entry>& spec)
        : KindPage(editing, spec.name, withoutLists(descriptionOf<Entry>().fields()), {}, FigureGroup::Hero)
        , m_spec(spec)
        , m_parts(spec.makePane ? spec.makePane(editing) : nullptr)
    {
        addUnderList(makeAction(this, {"place-entry", translate("DungeonTab", "Place on the Plan"), "pick"},
                                [this, &editing] { emit editing.toolWanted(m_spec.tool, chosen().value_or(0)); }));
        if (m_parts)
            setUnderForm(m_parts);
    }

protected:
    std::vector<ListedValue> entries() const override { return listEntries(editing().adventure(), m_spec.meaning); }
    QJsonObject valuesOfKind(int id) const override { return descriptionOf<Entry>().values(entry(id)); }
    std::optional<Subject> subjectOf(int id) const override { return EntryId(id); }

    void showRowsOfKind(Form& /*form*/, int id) const override
    {
        if (m_parts)
            m_parts->showOwner(id);
    }

    Result<> changeKind(Adventure& adventure, int id, const FieldChange& change) const override
    {
        return change.appliedTo(entry(id)).map([&](const Entry& changed) {
            *std::ranges::find(adventure.*m_spec.entries, EntryId(id), &Entry::id) = changed;
        });
    }

    Result<> removeKind(Adventure& adventure, int id) const override
    {
        m_spec.remove(adventure, EntryId(id));
        return {};
    }

    /// A copy gets a name of its own, as scripts go by the names.
    Result<> addKind(Adventure& adventure, std::optional<int> original) const override
    {
        const Entry blank = m_spec.blank(adventure);
        Entry added = original ? entry(*original) : blank;
        added.*m_spec.entryName = blank.*m_spec.entryName;
        m_spec.add(adventure, added);
        return {};
    }

private:
    const Entry& entry(int id) const
    {
        return *std::ranges::find(editing().adventure().*m_spec.entries, EntryId(id), &Entry::id);
    }

    EntryPageSpec<Entry> m_spec;
    PartsPane* m_parts;
};

template <class Entry>
void addEntryPage(QTabWidget* tabs, EditingContext& editing, const EntryPageSpec<Entry>& spec)
{
    auto* page = new EntryPage<Entry>(editing, spec);
    tabs->addTab(page, {});
    keepTranslated(tabs, [tabs, page, title = spec.title] { setTabTitle(tabs, tabs->indexOf(page), title); });
}

} // namespace

void addEntryPages(QTabWidget* tabs, EditingContext& editing)
{
    addEntryPage<Shop>(tabs, editing,
                       {"shops", translate("DungeonTab", "Shops"), domain::shop, "tool-shop", &Adventure::shops,
                        &Shop::name, newShop, addShop, removeShop, makeWaresPane});
    addEntryPage<Book>(tabs, editing,
                       {"books", translate("DungeonTab", "Books"), domain::book, "tool-book", &Adventure::books,
                        &Book::title, newBook, addBook, removeBook, makePagesPane});
    addEntryPage<Quest>(tabs, editing,
                        {"quests", translate("DungeonTab", "Quests"), domain::quest, "tool-journal", &Adventure::quests,
                         &Quest::name, newQuest, addQuest, removeQuest});
}

void turnToEntry(QTabWidget* tabs, const Subject& entry)
{
    const auto turnTo = [&]<class Entry>(const Entry& /*kind*/) {
        const auto* id = std::get_if<decltype(Entry::id)>(&entry);
        for (int i = 0; id && i < tabs->count(); ++i) {
            if (auto* page = dynamic_cast<EntryPage<Entry>*>(tabs->widget(i))) {
                tabs->setCurrentIndex(i);
                page->choose(id->value);
            }
        }
    };
    turnTo(Shop());
    turnTo(Book());
    turnTo(Quest());
}

} // namespace kostka::dungeon
