#include "app/desktop/TrackerLink.h"

#include "app/desktop/Tab.h"
#include "editors/combat/CombatEditor.h"
#include "editors/combat/PlayerWindow.h"
#include "editors/dungeon/DungeonEditor.h"

namespace kostka {

TrackerLink::TrackerLink(Tab& dungeonTab, Tab& combatTab, Workspace& workspace, QObject* parent)
    : Tracker(workspace, parent)
    , m_dungeonTab(dungeonTab)
    , m_tab(combatTab)
{

    connect(&dungeonTab, &Tab::built, this,
            [this](Editor* built) { static_cast<dungeon::DungeonEditor*>(built)->useTracker(*this); });
    connect(&combatTab, &Tab::built, this,
            [this](Editor* built) { watch(*static_cast<combat::CombatEditor*>(built)); });
}

const combat::Encounter& TrackerLink::fight()
{
    return editor().document().fight();
}

Result<> TrackerLink::add(const combat::AddEncounter& encounter)
{
    for (const combat::AddCreatures& band : encounter.bands)
        m_sources << band.creature.source;
    return editor().addEncounter(encounter);
}

void TrackerLink::comeForward()
{
    emit m_tab.wanted();
}

const QList<combat::Creature>& TrackerLink::bestiary()
{
    return editor().bestiary();
}

void TrackerLink::showPlayerWindow()
{
    editor().playerWindow().present();
}

void TrackerLink::addToPlayerWindow(QWidget* map)
{
    editor().playerWindow().setCompanion(map);
}

combat::CombatEditor& TrackerLink::editor() const
{
    return static_cast<combat::CombatEditor&>(m_tab.editor());
}

void TrackerLink::watch(combat::CombatEditor& tracker)
{
    connect(&tracker, &combat::CombatEditor::bestiaryChanged, this, &Tracker::bestiaryChanged);
    connect(&tracker, &combat::CombatEditor::fightEnded, this, [this](const combat::Encounter& ended) {
        const auto isOfDungeon = [&](combat::CombatantId id) {
            return m_sources.contains(ended.creatureOf(id).source);
        };
        if (std::ranges::any_of(ended.order(), isOfDungeon))
            emit m_dungeonTab.wanted();
    });
    connect(&tracker.document(), &Document::changed, this, [this] {
        expeditions().followFight(fight());
        emit fightChanged();
    });
}

} // namespace kostka
