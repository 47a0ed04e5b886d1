#include "editors/dungeon/DungeonDocument.h"

#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/model/SampleAdventure.h"

namespace kostka::dungeon {

DungeonDocument::DungeonDocument()
    : ValueDocument(sampleAdventure(), readAdventure, writeAdventure)
{}

void DungeonDocument::edit(const Step& step, const std::function<void(Map&)>& work)
{
    tryEdit(step, [&](Map& map) {
        work(map);
        return Result<>();
    });
}

Result<> DungeonDocument::tryEdit(const Step& step, const std::function<Result<>(Map&)>& work)
{
    Adventure adventure = state();
    return work(adventure.maps.first()).map([&] { commit(adventure, step); });
}

Step fieldStep(const Text& text, Place place, const QString& field)
{
    return {.text = text, .mergeKey = QString("%1 %2 %3").arg(place.sector.value).arg(int(place.direction)).arg(field)};
}

} // namespace kostka::dungeon
