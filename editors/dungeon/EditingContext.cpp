#include "editors/dungeon/EditingContext.h"

#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/model/Identity.h"

#include <QScopedValueRollback>

namespace kostka::dungeon {

EditingContext::EditingContext()
    : m_document(ownAdventure(), readAdventure, writeAdventure, memoryOfChange)
{
    connect(&m_document, &Document::replaced, this, &EditingContext::takeUpNewFile);
    connect(&m_document, &Document::changed, this, &EditingContext::followDocument);
    takeUpNewFile();
}

void EditingContext::showMap(MapId map)
{
    if (map != m_map)
        enterMap(map);
}

void EditingContext::showLayer(int layer)
{
    if (layer == m_layer || !Cell{0, 0, layer}.isOnPlan())
        return;

    m_layerBefore = std::exchange(m_layer, layer);
    emit changed();
}

int EditingContext::nextLayer() const
{
    const std::vector<int> layers = m_plan.index().layers();
    for (const int layer : {m_layerBefore, m_layer - 1}) {
        if (std::abs(layer - m_layer) == 1 && std::ranges::binary_search(layers, layer))
            return layer;
    }
    return m_layer + 1;
}

void EditingContext::select(const Selection& selection)
{
    if (selection == m_selection)
        return;

    m_selection = selection;
    ++m_selections;
    emit changed();
}

void EditingContext::setSideScope(SideScope scope)
{
    m_scope = scope;
    ++m_selections;
    emit changed();
}

void EditingContext::showRoute(const Route& route)
{
    m_route = route;
    emit routeChanged();
}

void EditingContext::reveal(const Location& location)
{
    if (location.script) {
        emit scriptWanted(*location.script);
        return;
    }
    if (location.map.value >= adventure().maps.size())
        return;

    showMap(location.map);
    if (map().has(location.sector)) {
        showLayer(map().sector(location.sector).cell.layer);
        select(Selection(Place{location.sector, location.side.value_or(Direction::North)}));
    }
    emit revealed(location);
}

std::optional<Place> EditingContext::placeAt(Spot spot) const
{
    if (const auto sector = m_plan.index().at(spot.cell))
        return Place{*sector, spot.direction};
    if (const auto neighbour = m_plan.index().at(spot.cell.beside(spot.direction)); neighbour && spot.isNearEdge)
        return Place{*neighbour, opposite(spot.direction)};
    return std::nullopt;
}

void EditingContext::edit(const Step& step, const std::function<void(Map&)>& work)
{
    editAdventure(step, [&](Adventure& adventure) { work(adventure.edit(m_map)); });
}

bool EditingContext::tryEdit(const Step& step, const std::function<Result<>(Map&)>& work)
{
    return tryEditAdventure(step, [&](Adventure& adventure) { return work(adventure.edit(m_map)); });
}

void EditingContext::editAdventure(const Step& step, const std::function<void(Adventure&)>& work)
{
    tryEditAdventure(step, [&](Adventure& adventure) {
        work(adventure);
        return Result<>();
    });
}

bool EditingContext::tryEditAdventure(const Step& step, const std::function<Result<>(Adventure&)>& work)
{
    Adventure edited = adventure();
    const Result<> done = editKeepingIdentity(edited, [&](Adventure& changed) {
                              if (const auto first = std::exchange(m_along, {}))
                                  first(changed);
                              return work(changed).map([&] { m_renames.follow(adventure(), changed, step.mergeKey); });
                          }).and_then([&] { return m_sizeGuard.admit(adventure(), edited); });
    emit notice(done ? Text() : done.error().text());
    if (done) {
        const QScopedValueRollback duringEdit(m_isEditing, true);
        m_document.commit(edited, step);
    }
    return done.has_value();
}

Step EditingContext::fieldStep(const Text& text, const QString& field) const
{
    return {.text = text, .mergeKey = QString("selection %1 %2").arg(m_selections).arg(field)};
}

Step EditingContext::gestureStep(const Text& text) const
{
    return {.text = text, .mergeKey = QString("gesture %1").arg(m_gesture)};
}

void EditingContext::editAlong(const std::function<void(Map&)>& first, const std::function<void()>& work)
{
    editAdventureAlong([&](Adventure& adventure) { first(adventure.edit(m_map)); }, work);
}

void EditingContext::editAdventureAlong(const std::function<void(Adventure&)>& first, const std::function<void()>& work)
{
    const QScopedValueRollback along(m_along, first);
    work();
}

PasteTarget EditingContext::pasteTargetFrom(MapId map, int copiedInEra) const
{
    return map == m_map && copiedInEra == m_era ? PasteTarget::SameMap : PasteTarget::Elsewhere;
}

void EditingContext::takeUpNewFile()
{
    ++m_era;
    m_seen = adventure();
    enterMap(MapId());
}

void EditingContext::followDocument()
{
    m_route = {};
    const Adventure before = std::exchange(m_seen, adventure());
    const QList<Map>& maps = adventure().maps;

    const auto fileOf = [](const Map& map) { return map.file; };
    const bool isReordered = maps.size() > 1 && !std::ranges::equal(before.maps, maps, {}, fileOf, fileOf) &&
                             std::ranges::is_permutation(before.maps, maps, {}, fileOf, fileOf);
    if (before.maps.size() != maps.size() || isReordered) {
        ++m_era;
        enterMap(adventure().mapCalled(before.map(m_map).file).value_or(MapId()));
        return;
    }

    // If an undo changed another map, switch to that map so that the user sees it.
    if (!m_isEditing && before.map(m_map) == adventure().map(m_map)) {
        if (const auto other = std::ranges::mismatch(maps, before.maps).in1; other != maps.end()) {
            enterMap(MapId(int(other - maps.begin())));
            return;
        }
    }

    m_plan.follow(adventure(), m_map);
    m_selection = m_selection.within(map());
    emit changed();
}

void EditingContext::enterMap(MapId id)
{
    m_map = id;
    m_plan.follow(adventure(), id);

    const std::vector<int> layers = m_plan.index().layers();
    const bool hasStart = map().has(map().start.sector);
    if (hasStart)
        m_layer = map().sector(map().start.sector).cell.layer;
    else
        m_layer = layers.empty() ? 0 : layers.back();

    m_layerBefore = m_layer;
    m_selection = hasStart ? Selection(map().start) : Selection();
    ++m_selections;
    emit changed();
    emit mapSwitched();
}

} // namespace kostka::dungeon
