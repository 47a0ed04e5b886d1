#include "libgame/dungeon/analysis/Checks.h"
#include "libgame/dungeon/analysis/Prices.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/script/CommandEffects.h"

#include <set>

namespace kostka::dungeon::analysis {

namespace {

/// Gathers the shops, books or quests that something names, and holds them against those that the adventure has.
template <class Entry>
class EntryUses
{
public:
    using EntryId = decltype(Entry::id);

    /// `missing` takes the number that is named.
    EntryUses(const QList<Entry>& entries, const char* key, Text missing, Problems& problems)
        : m_entries(entries)
        , m_key(key)
        , m_missing(std::move(missing))
        , m_problems(problems)
    {
        for (const Entry& entry : entries)
            m_known.insert(entry.id);
    }

    /// Skeldal keeps shops and books apart from its maps, so an imported map lacks them, and plays all the same.
    void use(EntryId id, const Location& here)
    {
        m_used.insert(id);
        if (id.value > 0 && !m_known.contains(id))
            m_problems.push_back({Severity::Warning, "missing-" + m_key, here, m_missing.arg(id.value)});
    }

    /// By a line that does nothing without one.
    void need(EntryId id, const Location& here)
    {
        use(id, here);
        if (id.value < 1)
            m_problems.push_back(
                {Severity::Warning, "no-target", here, translate("Dungeon", "The line has no target.")});
    }

    /// `unused` takes the name.
    void reportUnused(const Adventure& adventure, const Text& unused) const
    {
        for (const Entry& entry : m_entries) {
            if (!m_used.contains(entry.id))
                m_problems.push_back(
                    {Severity::Warning, "unused-" + m_key, {}, unused.arg(titleOf(adventure, entry.id))});
        }
    }

private:
    const QList<Entry>& m_entries;
    QString m_key;
    Text m_missing;
    Problems& m_problems;
    std::set<EntryId> m_known;
    std::set<EntryId> m_used;
};

} // namespace

void checkShopsAndBooks(const AdventureLookup& lookup, Problems& problems)
{
    const Adventure& adventure = lookup.adventure();
    EntryUses shops(adventure.shops, "shop", translate("Dungeon", "There is no shop with the number %1."), problems);
    EntryUses books(adventure.books, "book", translate("Dungeon", "There is no book with the number %1."), problems);
    EntryUses quests(adventure.quests, "quest", translate("Dungeon", "There is no quest with the number %1."),
                     problems);

    const auto follow = [&](const Location& here, const GameEffects& effects) {
        for (const GameEffect& each : effects) {
            if (const auto* opened = std::get_if<effect::OpensShop>(&each))
                shops.need(opened->shop, here);
            else if (const auto* read = std::get_if<effect::OpensBook>(&each))
                books.need(read->book, here);
            else if (const auto* written = std::get_if<effect::WritesJournal>(&each))
                quests.use(written->quest, here);
        }
    };
    lookup.forEachLine([&](const Location& here, const Line& line) { follow(here, effectsOf(line)); });
    for (const ItemKind& kind : adventure.itemKinds)
        books.use(BookId(kind.book), {});

    for (const Script& source : adventure.scripts) {
        const script::Compiled* compiled = lookup.scripts().find(source.kind, source.id);
        // A script with a mistake may name any of them, so none is called unused until that is mended.
        if (compiled == nullptr)
            return;
        follow({}, effectsOf(*compiled));
    }

    shops.reportUnused(adventure, translate("Dungeon", "Nothing opens the shop “%1”."));
    books.reportUnused(adventure, translate("Dungeon", "Nothing opens the book “%1”."));
    quests.reportUnused(adventure, translate("Dungeon", "Nothing begins the quest “%1”."));
}

void checkWares(const AdventureLookup& lookup, Problems& problems)
{
    const Adventure& adventure = lookup.adventure();
    for (const Offering& offering : offeringsIn(adventure)) {
        if (offering.isEndless && offering.price > 0 && isProfitable(adventure, offering)) {
            const Text text = translate("Dungeon", "“%1” costs %2 in “%3” and brings in %4, so money is endless.");
            problems.push_back({Severity::Warning,
                                "endless-money",
                                {},
                                text.arg(titleOf(adventure, offering.item))
                                    .arg(offering.price)
                                    .arg(titleOf(adventure, offering.shop))
                                    .arg(worthOf(adventure, offering.item))});
        }
    }
    for (const Shop& shop : adventure.shops) {
        const Text name = titleOf(adventure, shop.id);
        for (const Ware& ware : shop.wares) {
            const ItemKind* kind = adventure.itemKind(ware.item);
            if (kind == nullptr) {
                const Text text =
                    translate("Dungeon", "The shop “%1” deals in the item number %2, which does not exist.");
                problems.push_back({Severity::Error, "missing-item", {}, text.arg(name).arg(ware.item.value)});
            } else if (!ware.price && kind->price <= 0) {
                const Text text = translate("Dungeon", "“%2” has no price in the shop “%1”.");
                problems.push_back(
                    {Severity::Warning, "no-price", {}, text.arg(name).arg(titleOf(adventure, ware.item))});
            }
        }
    }
}

} // namespace kostka::dungeon::analysis
