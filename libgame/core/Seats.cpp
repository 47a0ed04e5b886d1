#include "libgame/core/Seats.h"

namespace kostka {
namespace {

std::pair<const char*, Text> namesOfSeat(Seat seat)
{
    if (seat == person)
        return {"person", translate("Core", "Person")};

    switch (*seat) {
    case Level::Easy: return {"easy", translate("Core", "Computer: easy")};
    case Level::Classic: return {"classic", translate("Core", "Computer: classic")};
    case Level::Greedy: return {"greedy", translate("Core", "Computer: greedy")};
    case Level::Strong: return {"strong", translate("Core", "Computer: strong")};
    case Level::Best: return {"best", translate("Core", "Computer: best")};
    }
    return {};
}

} // namespace

QString keyOf(Seat seat)
{
    return namesOfSeat(seat).first;
}

Text titleOf(Seat seat)
{
    return namesOfSeat(seat).second;
}

Codec<Seat> seatCodec(const Levels& levels)
{
    std::vector<Seat> seats{person};
    seats.insert(seats.end(), levels.begin(), levels.end());

    FieldType type{.kind = FieldKind::Choice};
    for (const Seat seat : seats)
        type.options.push_back({std::ssize(type.options), keyOf(seat), titleOf(seat)});

    return {type, [](const Seat& seat) { return QJsonValue(keyOf(seat)); },
            [type, seats](const QJsonValue& json) {
                return type.readChoice(json).map([&](qint64 index) { return seats[size_t(index)]; });
            }};
}

Random randomOfMove(Random seed, qsizetype movesMade)
{
    return Random(seed.next() + quint64(movesMade));
}

} // namespace kostka
