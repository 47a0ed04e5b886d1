#include "editors/dungeon/forms/KindPages.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/forms/Listings.h"
#include "editors/dungeon/forms/ReferenceEditors.h"
#include "editors/dungeon/forms/choices/Offers.h"
#include "editors/dungeon/forms/choices/Outlines.h"
#include "editors/dungeon/forms/choices/Thumbnails.h"
#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/library/KindDefaults.h"
#include "libgame/dungeon/edit/library/Library.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QToolButton>

namespace kostka::dungeon {
namespace {

class ItemKindsPage : public KindPage
{
public:
    explicit ItemKindsPage(EditingContext& editing)
        : KindPage(editing, "item-kinds", descriptionOf<ItemKind>().fields(), itemOutline())
    {}

protected:
    std::vector<ListedValue> entries() const override { return listItems(editing().adventure()); }
    QJsonObject valuesOfKind(int id) const override { return descriptionOf<ItemKind>().values(kind(id)); }
    std::optional<Subject> subjectOf(int id) const override { return ItemId(id); }
    std::vector<ListedValue> libraryEntries() const override { return libraryItems(editing().adventure()); }
    void addFromLibrary(Adventure& adventure, const QString& name) const override { addStarterItem(adventure, name); }
    void showRowsOfKind(Form& form, int id) const override { showRowsOfItem(form, kind(id)); }
    Result<> removeKind(Adventure& adventure, int id) const override
    {
        removeItemKind(adventure, ItemId(id));
        return {};
    }

    Result<> changeKind(Adventure& adventure, int id, const FieldChange& change) const override
    {
        return change.appliedTo(kind(id)).map([&](const ItemKind& changed) {
            replaceItemKind(adventure, ItemId(id), withUsualValues(adventure, kind(id), changed));
        });
    }

    Result<> addKind(Adventure& adventure, std::optional<int> original) const override
    {
        addItemKind(adventure, original ? kind(*original) : newItemKind());
        return {};
    }

private:
    const ItemKind& kind(int id) const { return *editing().adventure().itemKind(ItemId(id)); }
};

class MonsterKindsPage : public KindPage
{
public:
    explicit MonsterKindsPage(EditingContext& editing)
        : KindPage(editing, "monster-kinds", descriptionOf<MonsterKind>().fields(), monsterOutline(),
                   FigureGroup::Monster)
    {}

protected:
    std::vector<ListedValue> entries() const override { return listMonsters(editing().adventure(), editing().mapId()); }
    QJsonObject valuesOfKind(int id) const override { return descriptionOf<MonsterKind>().values(kind(id)); }
    std::optional<Subject> subjectOf(int id) const override { return MonsterKindId(id); }
    std::vector<ListedValue> libraryEntries() const override { return libraryMonsters(editing().adventure()); }
    void addFromLibrary(Adventure& adventure, const QString& name) const override
    {
        addStarterMonster(adventure, name);
    }

    Result<> removeKind(Adventure& adventure, int id) const override
    {
        removeMonsterKind(adventure, editing().mapId(), MonsterKindId(id));
        return {};
    }

    Result<> changeKind(Adventure& adventure, int id, const FieldChange& change) const override
    {
        return change.appliedTo(kind(id)).map([&](const MonsterKind& changed) {
            replaceMonsterKind(adventure, editing().mapId(), withUsualValues(kind(id), changed));
        });
    }

    Result<> addKind(Adventure& adventure, std::optional<int> original) const override
    {
        addMonsterKind(adventure, original ? kind(*original) : newMonsterKind());
        return {};
    }

private:
    const MonsterKind& kind(int id) const
    {
        return *editing().adventure().monsterKind(editing().map(), MonsterKindId(id));
    }
};

class PartyPage : public KindPage
{
public:
    explicit PartyPage(EditingContext& editing)
        : KindPage(editing, "heroes", descriptionOf<HeroKind>().fields(), heroOutline())
    {}

protected:
    QJsonObject valuesOfKind(int id) const override { return descriptionOf<HeroKind>().values(party().at(id)); }
    std::optional<Subject> subjectOf(int /*id*/) const override { return std::nullopt; }
    Result<> removeKind(Adventure& adventure, int id) const override { return removeHero(adventure, id); }

    std::vector<ListedValue> entries() const override
    {
        std::vector<ListedValue> listed;
        for (const HeroKind& hero : party())
            listed.push_back({int(listed.size()), editing().adventure().shown(hero.name),
                              figureThumbnail(editing().adventure(), hero.portrait)});
        return listed;
    }

    Result<> changeKind(Adventure& adventure, int id, const FieldChange& change) const override
    {
        return change.appliedTo(party().at(id)).map([&](const HeroKind& changed) {
            ownParty(adventure)[id] = changed;
        });
    }

    Result<> addKind(Adventure& adventure, std::optional<int> original) const override
    {
        return addHero(adventure, original ? party().at(*original) : defaultParty().first());
    }

private:
    QList<HeroKind> party() const
    {
        Adventure adventure = editing().adventure();
        return ownParty(adventure);
    }
};

} // namespace

KindPage::KindPage(EditingContext& editing, const QString& name, const std::vector<FieldInfo>& fields,
                   const FormOutline& outline, FigureGroup figures)
    : Page(editing)
    , m_list(new QListWidget)
    , m_library(makePromptingList(
          translate("DungeonTab", "Add from the Standard Library…"), [this] { return libraryEntries(); },
          [this, &editing](const QJsonValue& entry) {
              editing.editAdventure({translate("DungeonTab", "new kind")},
                                    [&](Adventure& adventure) { addFromLibrary(adventure, entry.toString()); });
              m_list->setCurrentRow(m_list->count() - 1);
          }))
{
    m_library.widget->setObjectName("from-library");
    m_list->setIconSize({32, 32});
    m_list->setObjectName(name);
    setSpokenName(m_list, translate("DungeonTab", "Library"));

    QAction* create = makeAction(this, {"add-kind", translate("DungeonTab", "Add"), "add"}, [this] { add({}); });
    m_needChoice = {
        makeAction(this, {"copy-kind", translate("DungeonTab", "Duplicate"), "copy"}, [this] { add(chosen()); }),
        m_find = makeAction(this, {"find-kind", translate("DungeonTab", "Find References"), "search"},
                            [this, &editing] { emit editing.referencesWanted(*subjectOf(*chosen())); }),
        makeAction(
            this, {"remove-kind", translate("DungeonTab", "Remove"), "remove"},
            [this, &editing] {
                editing.tryEditAdventure({translate("DungeonTab", "removal of a kind")}, [this](Adventure& adventure) {
                    return removeKind(adventure, *chosen()).map([&] { dropUnusedStarterTranslations(adventure); });
                });
            }),
    };

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeWideButton(create));
    for (QAction* action : std::as_const(m_needChoice))
        buttons->addWidget(makeButton(action, Qt::ToolButtonIconOnly));

    auto* column = m_column = new QVBoxLayout;
    column->addLayout(buttons);
    column->addWidget(m_library.widget);
    column->addWidget(m_list);

    const auto onChange = [this, &editing, name](const FieldChange& change) {
        const QString field = QString("%1 %2 %3").arg(name).arg(*chosen()).arg(change.name());
        editing.tryEditAdventure(editing.fieldStep(translate("DungeonTab", "change of a kind"), field),
                                 [&](Adventure& adventure) { return changeKind(adventure, *chosen(), change); });
    };
    m_form = new Form(withNamedElements(fields), onChange, referenceEditors(editing, figures), outline);
    m_form->setMaximumWidth(fontMetrics().averageCharWidth() * 80);

    auto* layout = new QHBoxLayout(this);
    layout->addLayout(column, 1);
    layout->addWidget(makeScroller(m_form), 2);

    connect(m_list, &QListWidget::currentRowChanged, this, &KindPage::showChosen);
}

void KindPage::refresh()
{
    {
        const QSignalBlocker quiet(m_list);
        const int row = m_list->currentRow();

        m_entries = entries();

        // Rows are kept, so that the list does not scroll at each edit.
        while (m_list->count() > std::ssize(m_entries))
            delete m_list->takeItem(m_list->count() - 1);
        for (int i = 0; i < std::ssize(m_entries); ++i) {
            if (i == m_list->count())
                m_list->addItem(QString());
            m_list->item(i)->setText(m_entries[size_t(i)].label.toString());
            m_list->item(i)->setIcon(m_entries[size_t(i)].thumbnail);
        }
        m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
    }
    m_library.show({});
    m_library.widget->setVisible(!libraryEntries().empty());
    showChosen();
}

void KindPage::choose(int id)
{
    m_list->setCurrentRow(int(std::ranges::find(m_entries, QJsonValue(id), &ListedValue::value) - m_entries.begin()));
    fieldsIn(*m_form).constFirst()->setFocus(Qt::TabFocusReason);
}

void KindPage::addUnderList(QAction* action)
{
    m_needChoice << action;
    m_column->addWidget(makeWideButton(action));
}

void KindPage::setUnderForm(QWidget* pane)
{
    m_pane = pane;
    static_cast<QBoxLayout*>(m_form->parentWidget()->layout())->insertWidget(1, pane, 1);
    static_cast<QBoxLayout*>(layout())->setStretch(1, 4);
}

std::optional<int> KindPage::chosen() const
{
    const auto row = size_t(m_list->currentRow());
    return row < m_entries.size() ? std::optional(m_entries[row].value.toInt()) : std::nullopt;
}

void KindPage::add(std::optional<int> original)
{
    editing().tryEditAdventure({translate("DungeonTab", "new kind")}, [&](Adventure& adventure) {
        dropUnusedStarterTranslations(adventure);
        return addKind(adventure, original);
    });

    m_list->setCurrentRow(m_list->count() - 1);

    // A field selects its text only when the focus arrives.
    QWidget* name = fieldsIn(*m_form).constFirst();
    name->clearFocus();
    name->setFocus(Qt::TabFocusReason);
}

void KindPage::showChosen()
{
    const auto id = chosen();

    for (QAction* action : std::as_const(m_needChoice))
        action->setEnabled(id.has_value());
    m_find->setEnabled(id && subjectOf(*id));
    m_form->setVisible(id.has_value());
    if (m_pane)
        m_pane->setVisible(id.has_value());
    if (id) {
        m_form->showValues(valuesOfKind(*id));
        showRowsOfKind(*m_form, *id);
    }
}

Page* makeItemKindsPage(EditingContext& editing)
{
    return new ItemKindsPage(editing);
}

Page* makeMonsterKindsPage(EditingContext& editing)
{
    return new MonsterKindsPage(editing);
}

Page* makePartyPage(EditingContext& editing)
{
    return new PartyPage(editing);
}

} // namespace kostka::dungeon
