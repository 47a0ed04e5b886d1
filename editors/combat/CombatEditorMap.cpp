// The part of CombatEditor that leads to the battle map.

#include "editors/combat/CombatEditor.h"

#include "editors/combat/map/OrderAndMap.h"

namespace kostka::combat {

void CombatEditor::connectMap()
{
    connect(m_orderAndMap, &OrderAndMap::problem, this, &Editor::problem);
    connect(m_orderAndMap, &OrderAndMap::roomSelected, this, &CombatEditor::roomSelected);
    connect(m_orderAndMap, &OrderAndMap::squareChosen, this, &CombatEditor::squareChosen);
    connect(m_orderAndMap, &OrderAndMap::squareDoubleClicked, this, &CombatEditor::squareDoubleClicked);

    // The map takes the bestiary's room, unless there is nobody to put on it yet.
    connect(m_orderAndMap, &OrderAndMap::showsMapChanged, this, [this] {
        const Encounter& fight = m_document.fight();
        foldSources(m_orderAndMap->showsMap() ? !fight.combatants.isEmpty() : fight.hasStarted());
    });
}

Result<> CombatEditor::openMap(const QString& path)
{
    return m_orderAndMap->openMap(path);
}

void CombatEditor::addMapFileKind(const QString& patterns, const std::function<Result<>(const QString& path)>& open)
{
    m_orderAndMap->addFileKind(patterns, open);
}

void CombatEditor::addMapSource(QAction* action)
{
    m_orderAndMap->addSource(action);
}

void CombatEditor::addOverMap(QWidget* strip)
{
    m_orderAndMap->addStrip(strip);
}

void CombatEditor::addToRoomNotes(QWidget* part)
{
    m_orderAndMap->addToRoomNotes(part);
}

void CombatEditor::setMapOverlay(const std::function<void(QPainter&, const QRectF& visible)>& overlay)
{
    m_orderAndMap->setOverlay(overlay);
}

std::optional<qsizetype> CombatEditor::selectedRoom() const
{
    return m_orderAndMap->selectedRoom();
}

void CombatEditor::selectRoom(std::optional<qsizetype> room)
{
    m_orderAndMap->selectRoom(room);
}

void CombatEditor::showSquare(QPoint square)
{
    m_orderAndMap->showSquare(square);
}

} // namespace kostka::combat
