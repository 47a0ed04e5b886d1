#include "libgame/dungeon/model/Hero.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/NamedNumbers.h"

namespace kostka::dungeon {
namespace {

/// A list of ids that forms show as a row of choices. Each is stored with `offset` added, so that 0 is an empty place.
template <class IdType>
Codec<QList<IdType>> rowOfIds(const Codec<int>& number, int offset, const Text& label, const Codec<IdType>& id)
{
    constexpr int shown = 8;
    constexpr int longest = 64;

    const auto pack = [offset](const QList<IdType>& ids) {
        QList<int> numbers;
        for (const IdType each : ids)
            numbers << each.value + offset;
        numbers.resize(std::max<qsizetype>(numbers.size(), shown));
        return numbers;
    };
    const auto unpack = [offset](const QList<int>& numbers) {
        QList<IdType> ids;
        for (const int each : numbers) {
            if (each > 0)
                ids << IdType(each - offset);
        }
        return ids;
    };

    auto row = codec::storedAs<QList<IdType>>(codec::list(number, 0, longest), pack, unpack);
    row.type.kind = FieldKind::Series;
    for (int place = 0; place < shown; ++place)
        row.type.fields.push_back({QString::number(place), label.arg(place + 1), number.type});
    row.renumber = [offset, renumber = codec::list(id).renumber](QList<IdType>& ids, const Renumbering& renumbering) {
        renumber(ids, renumbering);
        ids.removeIf([offset](IdType each) { return each.value + offset <= 0; });
    };
    return row;
}

struct HeroFigures
{
    int strength, magic, mobility, dexterity, health, mana, defence, attack;
};

HeroKind plainHero(const char* name, const char* portrait, const HeroFigures& figures)
{
    using enum Stat;
    return {name, portrait,
            statsWith({{Strength, figures.strength},
                       {Magic, figures.magic},
                       {Mobility, figures.mobility},
                       {Dexterity, figures.dexterity},
                       {MostHealth, figures.health},
                       {MostStamina, 20},
                       {MostMana, figures.mana},
                       {MostDefence, figures.defence},
                       {LeastAttack, figures.attack / 3},
                       {MostAttack, figures.attack}})};
}

} // namespace

Codec<Rank> rankCodec()
{
    return codec::choice<Rank>({{Rank::Front, "front", translate("Dungeon", "Front rank")},
                                {Rank::Back, "back", translate("Dungeon", "Back rank")}});
}

Description<HeroKind> HeroKind::describe()
{
    Codec<int> item = shortCodec();
    item.type.domain = domain::carriedItem;
    const Codec<int> spell = scriptNumberCodec(ScriptKind::Spell, codec::number(0, Script::highestId));

    return Description<HeroKind>()
        .field("name", translate("Dungeon", "Name"), &HeroKind::name, codec::words())
        .field("portrait", translate("Dungeon", "Portrait"), &HeroKind::portrait, codec::name(domain::picture))
        .field("rank", translate("Dungeon", "Stands in"), &HeroKind::rank, rankCodec())
        .field("woman", translate("Dungeon", "A woman"), &HeroKind::isWoman, codec::flag())
        .field("stats", translate("Dungeon", "Stats"), &HeroKind::stats,
               codec::series<Stats>(shortCodec(), 24, statLabels()))
        .field("equipment", translate("Dungeon", "Equipment"), &HeroKind::equipment,
               rowOfIds(item, 1, translate("Dungeon", "Item %1"), itemCodec()))
        .field("spells", translate("Dungeon", "Spells"), &HeroKind::spells,
               rowOfIds(spell, 0, translate("Dungeon", "Spell %1"),
                        codec::reference<ScriptId>(domain::spell, 0, Script::highestId)));
}

QList<HeroKind> defaultParty()
{
    QList<HeroKind> party{plainHero("Radim", "warrior", {16, 2, 10, 10, 40, 0, 4, 9}),
                          plainHero("Jitka", "ranger", {10, 4, 16, 18, 30, 6, 3, 7}),
                          plainHero("Marek", "mage", {11, 12, 9, 10, 30, 18, 3, 6}),
                          plainHero("Zora", "cleric", {7, 18, 12, 12, 24, 28, 2, 4})};
    party[1].isWoman = party[3].isWoman = true;
    return party;
}

} // namespace kostka::dungeon
