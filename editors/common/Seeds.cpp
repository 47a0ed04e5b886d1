#include "editors/common/Seeds.h"

#include "libgame/core/Random.h"

#include <QRandomGenerator>

#include <mutex>
#include <optional>

namespace kostka {
namespace {

std::mutex fixedSeedsMutex;
std::optional<Random> fixedSeeds;

} // namespace

quint64 freshSeed()
{
    const std::scoped_lock lock(fixedSeedsMutex);
    return fixedSeeds ? fixedSeeds->next() : QRandomGenerator::global()->generate64();
}

void fixSeeds(quint64 first)
{
    const std::scoped_lock lock(fixedSeedsMutex);
    fixedSeeds = Random(first);
}

} // namespace kostka
