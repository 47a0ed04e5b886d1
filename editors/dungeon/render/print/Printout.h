#pragma once

#include "editors/dungeon/render/plan/PlanModel.h"
#include "editors/dungeon/render/print/KeyWriter.h"
#include "editors/dungeon/render/print/PlanLabels.h"
#include "editors/dungeon/render/print/PrintOptions.h"
#include "libgame/dungeon/formats/Imported.h"
#include "libgame/dungeon/table/SeenMap.h"

#include <stop_token>

namespace kostka::dungeon {

struct PrintedLayer
{
    int number = 0;
    QRect bounds;                  ///< of its sectors
    std::vector<SectorId> sectors; ///< in reading order
    std::vector<PlanLabel> labels;
};

/// An export that has not been saved yet.
struct PrintedFile
{
    QByteArray bytes;
    Losses losses;
};

/// What an export shows, whatever its format.
class Printout
{
public:
    // These fail if there is nothing to show, or too much. The options' layer is one of the map that is given.
    static Result<Printout> forGameMaster(const Adventure& adventure, const PrintOptions& options);
    static Result<Printout> forPlayers(const SeenMap& seen, PrintOptions options);

    const PlanModel& model() const { return m_model; }
    const PrintOptions& options() const { return m_options; }
    bool isForPlayers() const { return m_options.audience == Audience::Players; }

    SideOutline edgeOf(Place place) const;

    /// From the top down.
    const std::vector<PrintedLayer>& layers() const { return m_layers; }

    /// Symbols, items and monsters, in the order of painting.
    std::vector<PlanThing> thingsWithin(int layer, const QRect& area) const;

    /// Numbered rooms come first, then the other notes. An entry with no sector has no mark on the plan.
    const std::vector<KeyEntry>& key() const { return m_key; }

    /// On paper a long wire would cross several sheets, so a label with its target's number stands in for it.
    static constexpr int longestLink = 16;
    static bool isLabelOnly(const Link& link, int layer);

    QString title() const;

    /// Whose map it is, and its scale.
    QString subtitle() const;

private:
    static Result<Printout> of(const Adventure& adventure, const PrintOptions& options, std::set<Place> openings);

    void findLayers();
    void makeKey(const KeyWriter& writer);
    /// `named` are the sectors that must bear their numbers.
    void placeLabels(PrintedLayer& layer, const std::set<SectorId>& named) const;

    PlanModel m_model;
    PrintOptions m_options;
    std::set<Place> m_openings;
    std::vector<PrintedLayer> m_layers;
    std::vector<KeyEntry> m_key;
};

Text layerCaption(const PrintedLayer& layer);

} // namespace kostka::dungeon
