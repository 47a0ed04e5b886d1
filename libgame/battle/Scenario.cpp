#include "libgame/battle/Scenario.h"

#include "libgame/core/Codecs.h"

#include <QtEndian>

#include <map>

namespace kostka::battle {
namespace {

Text nameOfFlag(Faction flag)
{
    return flag == Faction::Soviet ? translate("Battle", "Soviets") : translate("Battle", "Germans");
}

Codec<Faction> sideCodec()
{
    return codec::choice<Faction>({{Faction::Soviet, "soviet", nameOfFlag(Faction::Soviet)},
                                   {Faction::German, "german", nameOfFlag(Faction::German)}});
}

Codec<Ground> groundCodec()
{
    return codec::choice<Ground>({{Ground::Snow, "snow", translate("Battle", "Open snow")},
                                  {Ground::Works, "works", translate("Battle", "Factory yard")},
                                  {Ground::Square, "square", translate("Battle", "City square")},
                                  {Ground::Station, "station", translate("Battle", "Railway")},
                                  {Ground::Riverbank, "riverbank", translate("Battle", "Riverbank")},
                                  {Ground::Hill, "hill", translate("Battle", "Trenches")},
                                  {Ground::Airfield, "airfield", translate("Battle", "Airfield")}});
}

/// The header alone says how much memory a picture would take, so a huge one is refused unread.
Result<QByteArray> checkedPicture(const QByteArray& bytes)
{
    constexpr QByteArrayView opening("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
    const auto fits = [&](qsizetype offset) {
        const auto pixels = qFromBigEndian<quint32>(bytes.constData() + opening.size() + offset);
        return pixels >= 1 && pixels <= UnitType::mostPixelsAcross;
    };

    if (bytes.isEmpty() || (bytes.startsWith(opening) && bytes.size() >= opening.size() + 8 && fits(0) && fits(4)))
        return bytes;
    return fail(
        translate("Battle", "Expected a PNG picture of at most %1 by %1 pixels.").arg(UnitType::mostPixelsAcross));
}

} // namespace

Description<UnitType> UnitType::describe()
{
    return Description<UnitType>()
        .field("name", translate("Battle", "Name"), &UnitType::name, codec::words())
        .field("picture", translate("Battle", "Picture"), &UnitType::picture, codec::words())
        .field("figures", translate("Battle", "Figures"), &UnitType::figures, codec::record<Figures>())
        .stored("own_picture", &UnitType::ownPicture,
                codec::storedAs<QByteArray>(codec::blob(), std::identity(), checkedPicture));
}

Description<Deployment> Deployment::describe()
{
    return Description<Deployment>()
        .stored("side", &Deployment::side, sideCodec())
        .field("type", translate("Battle", "Unit type"), &Deployment::type,
               codec::reference<UnitTypeId>("unit type", 0, Scenario::mostUnitTypes - 1))
        .field("count", translate("Battle", "Units"), &Deployment::count, codec::number(1, Stack::mostUnits))
        .field("row", translate("Battle", "Starting row"), &Deployment::row, codec::number(0, Hex::rows - 1));
}

Description<Obstacle> Obstacle::describe()
{
    return Description<Obstacle>()
        .stored("at", &Obstacle::at, Hex::codec())
        .stored("picture", &Obstacle::picture, codec::words())
        .field("overhang", translate("Battle", "Overhang (100 is a row)"), &Obstacle::overhang, codec::number(0, 400));
}

Description<Scenario> Scenario::describe()
{
    return Description<Scenario>()
        .field("name", translate("Battle", "Name"), &Scenario::name, codec::words())
        .field("ground", translate("Battle", "Ground"), &Scenario::ground, groundCodec())
        .stored("unit_types", &Scenario::unitTypes, codec::list(codec::record<UnitType>(), 0, mostUnitTypes))
        .stored("stacks", &Scenario::stacks, codec::list(codec::record<Deployment>(), 0, 2LL * Stack::mostPerSide))
        .stored("obstacles", &Scenario::obstacles, codec::list(codec::record<Obstacle>(), 0, Position::mostBlocked))
        .field("leading_side", translate("Battle", "First at equal range"), &Scenario::leadingSide, sideCodec())
        .stored("swapped", &Scenario::swapped, codec::flag())
        .stored("translations", &Scenario::translations, ContentTranslations::codec());
}

QStringList Scenario::texts() const
{
    QStringList names{name};
    for (const UnitType& type : unitTypes)
        names << type.name;
    names.removeAll(QString());
    return names;
}

Text Scenario::displayName() const
{
    return translations.text(name);
}

Text Scenario::nameOf(const UnitType& type) const
{
    return type.name.trimmed().isEmpty() ? translate("Battle", "Nameless units") : translations.text(type.name);
}

Text Scenario::nameOf(Faction side) const
{
    return nameOfFlag(flagOf(side));
}

Result<> Scenario::validate() const
{
    for (qsizetype i = 0; i < stacks.size(); ++i) {
        if (stacks[i].type.value >= unitTypes.size())
            return fail(
                Error{translate("Battle", "There is no such unit type.")}.under("type").under(i).under("stacks"));
    }

    qint64 pictureBytes = 0;
    for (const UnitType& type : unitTypes)
        pictureBytes += type.ownPicture.size();
    if (pictureBytes > qint64(mostPictureMebibytes) * 1024 * 1024)
        return fail(translate("Battle", "A scenario holds at most %1 MiB of pictures.").arg(mostPictureMebibytes));

    return startingPosition().validate();
}

QList<Deployment> Scenario::actingOrder() const
{
    using Rank = std::tuple<int, int, bool>; // minus the range, place among its side's stacks of that range, follows
    std::map<std::pair<int, Faction>, int> seen;
    std::map<Rank, Deployment> ranked;
    for (const Deployment& stack : stacks) {
        const int range = unitTypes[stack.type.value].figures.range;
        ranked[{-range, seen[{range, stack.side}]++, stack.side != leadingSide}] = stack;
    }

    QList<Deployment> order;
    for (const auto& [rank, stack] : ranked)
        order.append(stack);
    return order;
}

Position Scenario::startingPosition() const
{
    Position position;
    for (const Obstacle& obstacle : obstacles)
        position.blocked.insert(obstacle.at);

    for (const Deployment& stack : actingOrder()) {
        const Figures& figures = unitTypes[stack.type.value].figures;
        position.stacks.push_back({stack.side, stack.start(), stack.count, figures.hitPoints, figures});
    }
    return position;
}

} // namespace kostka::battle
