#include "editors/dungeon/forms/Inspector.h"

#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/forms/ContentsPage.h"
#include "editors/dungeon/forms/ProgramPage.h"
#include "editors/dungeon/forms/RecordPages.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabWidget>

namespace kostka::dungeon {
namespace {

std::vector<ListedValue> listScopes()
{
    return {{int(SideScope::Walls), translate("DungeonTab", "Their walls")},
            {int(SideScope::Passages), translate("DungeonTab", "Their passages")},
            {int(SideScope::Doors), translate("DungeonTab", "Their doors")},
            {int(SideScope::All), translate("DungeonTab", "All their sides")}};
}

} // namespace

Inspector::Inspector(EditingContext& editing)
    : m_editing(editing)
    , m_heading(makeHeading({}, 1.15))
    , m_scope(makeListEditor(listScopes,
                             [&editing](const QJsonValue& scope) { editing.setSideScope(SideScope(scope.toInt())); }))
    , m_tabs(new QTabWidget)
{
    m_heading->setObjectName("selected");
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_heading->setFixedHeight(m_scope.widget->sizeHint().height() + 4);
    m_scope.widget->setObjectName("side-scope");

    m_tabs->setObjectName("inspector");
    for (int tab = SideTab; tab <= MapTab; ++tab)
        m_tabs->addTab(new QWidget, {});

    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_scope.widget, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_tabs);

    build(SideTab);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        build(Tab(tab));
        refresh();
    });
    connect(&editing, &EditingContext::changed, this, &Inspector::refresh);
    connect(&editing, &EditingContext::revealed, this, &Inspector::turnTo);
    keepTranslated(this, [this] { refresh(); });
}

void Inspector::build(Tab tab)
{
    QWidget* holder = m_tabs->widget(tab);
    if (holder->layout())
        return;

    const auto page = [&]() -> Page* {
        switch (tab) {
        case SideTab: return new SidePage(m_editing);
        case ProgramTab: return new ProgramPage(m_editing);
        case SectorTab: return new SectorPage(m_editing);
        case ContentsTab: return new ContentsPage(m_editing);
        case MapTab: return new MapPage(m_editing);
        }
        return nullptr;
    };

    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->addWidget(makeScroller(page()));
    layout->itemAt(0)->widget()->show();
}

void Inspector::turnTo(const Location& location)
{
    if (location.line) {
        m_tabs->setCurrentIndex(ProgramTab);
        m_tabs->currentWidget()->findChild<ProgramPage*>()->chooseLine(*location.line);
    } else if (location.side) {
        m_tabs->setCurrentIndex(SideTab);
    } else {
        m_tabs->setCurrentIndex(location.sector == nowhere ? MapTab : SectorTab);
    }
}

Text Inspector::heading() const
{
    const Selection& selection = m_editing.selection();
    const Place current = selection.current();

    if (selection.isEmpty())
        return translate("DungeonTab", "Nothing is selected");
    if (selection.isOneSide())
        return translate("DungeonTab", "Sector %1, %2").arg(current.sector.value).arg(nameOf(current.direction));
    if (selection.isOfWholeSectors())
        return translate("DungeonTab", "Sectors: %1").arg(std::ssize(selection.sectors()));
    return translate("DungeonTab", "Sides: %1").arg(std::ssize(m_editing.selectedSides()));
}

void Inspector::refresh()
{
    const Selection& selection = m_editing.selection();
    const qsizetype lines = selection.isOneSide() ? m_editing.map().side(selection.current()).program.size() : 0;

    m_heading->setText(heading().toString());
    m_scope.widget->setVisible(selection.isOfWholeSectors() && m_tabs->currentIndex() <= ProgramTab);
    m_scope.widget->setAccessibleName(translate("DungeonTab", "Side").toString());
    m_scope.show(int(m_editing.sideScope()));

    setTabTitle(m_tabs, SideTab, translate("DungeonTab", "Side"));
    setTabTitle(m_tabs, ProgramTab,
                lines == 0 ? translate("DungeonTab", "Multiactions")
                           : translate("DungeonTab", "Multiactions (%1)").arg(lines));
    setTabTitle(m_tabs, SectorTab, translate("DungeonTab", "Sector"));
    setTabTitle(m_tabs, ContentsTab, translate("DungeonTab", "Things"));
    setTabTitle(m_tabs, MapTab, translate("DungeonTab", "Map"));
}

} // namespace kostka::dungeon
