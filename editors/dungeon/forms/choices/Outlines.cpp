#include "editors/dungeon/forms/choices/Outlines.h"

#include "libgame/dungeon/model/Stat.h"
#include "libgame/dungeon/script/Host.h"

namespace kostka::dungeon {
namespace {

constexpr std::array statElements{script::Element::Fire, script::Element::Water, script::Element::Earth,
                                  script::Element::Air, script::Element::Mind};

/// The rows that repeat parts of a record's stats.
struct StatRows
{
    QString key;

    FormRow row(const char* name, const Text& label, std::initializer_list<Stat> stats,
                std::vector<Text> captions = {}) const
    {
        QStringList ways;
        for (const Stat stat : stats)
            ways << QString("%1.%2").arg(key).arg(int(stat));
        return {ways, label, std::move(captions), name};
    }

    FormRow attack() const
    {
        return row("attack", translate("DungeonTab", "Attack", "a range of numbers"),
                   {Stat::LeastAttack, Stat::MostAttack});
    }

    FormRow defence() const
    {
        return row("defence", translate("DungeonTab", "Defence"), {Stat::LeastDefence, Stat::MostDefence});
    }

    FormRow elementalAttack() const
    {
        return row("elemental-attack", translate("DungeonTab", "Elemental attack"),
                   {Stat::LeastMagicAttack, Stat::MostMagicAttack, Stat::AttackElement});
    }

    FormRow resistances() const
    {
        using enum Stat;
        std::vector<Text> captions;
        captions.reserve(statElements.size());
        for (const script::Element element : statElements)
            captions.push_back(nameOf(element));
        return row("resistances", translate("DungeonTab", "Resists in percent\n(below 0: weak to it)"),
                   {FireResistance, WaterResistance, EarthResistance, AirResistance, MindResistance}, captions);
    }

    FormRow healthAndMana(const char* name, const Text& label) const
    {
        return row(name, label, {Stat::MostHealth, Stat::MostMana},
                   {translate("Dungeon", "Health"), translate("Dungeon", "Mana")});
    }
};

FormRow plainRow(const QString& way)
{
    return {{way}};
}

} // namespace

FormOutline itemOutline(const QString& within)
{
    const StatRows stats{within + "stat_changes"};
    const auto field = [&](const char* key) { return plainRow(within + key); };
    FormOutline outline{
        {field("name"), field("picture"), field("class"), field("description"), field("slot"), field("weapon_class"),
         stats.attack(), stats.elementalAttack(), field("reach"), stats.defence(), stats.resistances(),
         stats.healthAndMana("restores", translate("DungeonTab", "Restores")), field("spell"), field("mana"),
         field("book"), field("key_number"), field("price"), field("weight"), field("stat_changes")}};
    for (const char* key :
         {"level", "least_stats", "capacity", "breaks_on_impact", "exists_only_in_use", "special_event", "free_value",
          "icon", "appearance", "sound", "attack_animation", "hit_frame", "niche_lift"})
        outline.rare << within + key;
    return outline;
}

FormOutline monsterOutline()
{
    const StatRows stats{"stats"};
    return {{plainRow("name"),         plainRow("picture"),      plainRow("size"),      plainRow("health"),
             stats.attack(),           stats.elementalAttack(),  stats.defence(),       stats.resistances(),
             plainRow("spells"),       plainRow("loot"),         plainRow("money"),     plainRow("experience"),
             plainRow("dialogue"),     plainRow("death_script"), plainRow("behaviour"), plainRow("reach"),
             plainRow("speed"),        plainRow("sight"),        plainRow("frames"),    plainRow("attack_picture"),
             plainRow("hurt_picture"), plainRow("cry")},
            {"level", "stats", "traits", "specproc", "fight_distance", "readiness_to_flee", "kill_bonus", "creature",
             "dialogue_flags", "sounds", "picture_stem", "palette", "hit_frame"}};
}

FormOutline heroOutline()
{
    using enum Stat;
    const StatRows stats{"stats"};
    return {{plainRow("name"), plainRow("portrait"), plainRow("woman"), plainRow("rank"),
             stats.healthAndMana("maxima", translate("DungeonTab", "Starts with")),
             stats.row("abilities", translate("DungeonTab", "Abilities"), {Strength, Magic, Mobility, Dexterity},
                       {translate("Dungeon", "Strength"), translate("Dungeon", "Magic"),
                        translate("Dungeon", "Mobility"), translate("Dungeon", "Dexterity")}),
             stats.attack(), stats.defence(), plainRow("equipment"), plainRow("spells")}};
}

FormOutline sideOutline()
{
    return {.rare = {"secondary_nearer", "primary_animation", "secondary_animation", "primary_storey", "arch",
                     "frame_width", "takes_items_beyond"}};
}

FormOutline sectorOutline()
{
    return {.rare = {"flags", "floor_mode", "ceiling_mode", "simplified_rules"}};
}

FormOutline mapOutline()
{
    return {{plainRow("name"), plainRow("start"), plainRow("environment"), plainRow("fog"), plainRow("sky"),
             plainRow("backdrops")},
            {"file", "shades_automatically"}};
}

FormOutline multiactionOutline(const Multiaction& multiaction)
{
    if (std::holds_alternative<op::CreateUniqueItem>(multiaction))
        return itemOutline("item.0.");
    if (std::holds_alternative<op::WriteInBook>(multiaction))
        return {.rare = {"file"}};
    if (std::holds_alternative<op::FireProjectile>(multiaction))
        return {.rare = {"depth", "across", "height", "speed"}};
    if (std::holds_alternative<op::WinGame>(multiaction))
        return {.rare = {"file"}};
    if (std::holds_alternative<op::ShowOverlay>(multiaction))
        return {.rare = {"text_names_picture"}};
    return {};
}

void showRowsOfItem(Form& form, const ItemKind& kind, const QString& within)
{
    using enum ItemClass;
    const auto is = [&](std::initializer_list<ItemClass> classes) {
        return std::ranges::count(classes, kind.itemClass) > 0;
    };
    const auto changes = [&](Stat first, Stat last) {
        return std::any_of(&kind.statChanges[size_t(first)], &kind.statChanges[size_t(last)] + 1,
                           [](int change) { return change != 0; });
    };
    const bool isWeapon = is({Melee, Thrown, Ranged});
    const bool isUsedUp = is({Potion, Water, Food});
    const bool isPlain = is({None, Special, Other});

    form.setRowShown(within + "slot", isWeapon || isPlain || is({Armour}) || kind.slot != Slot::None);
    form.setRowShown(within + "weapon_class", isWeapon);
    form.setRowShown(within + "reach", is({Melee}) || kind.hasReach);
    form.setRowShown(within + "spell", isUsedUp || is({Wand, Rune}) || kind.spell > 0);
    form.setRowShown(within + "mana", is({Wand}) || kind.mana != 0);
    form.setRowShown(within + "book", isPlain || is({WrittenScroll}) || kind.book != 0);
    form.setRowShown(within + "key_number", isPlain || kind.keyNumber != 0);
    form.setRowShown("attack", isWeapon || changes(Stat::LeastAttack, Stat::MostAttack));
    form.setRowShown("elemental-attack", isWeapon || changes(Stat::LeastMagicAttack, Stat::MostMagicAttack));
    form.setRowShown("defence", is({Armour}) || changes(Stat::LeastDefence, Stat::MostDefence));
    form.setRowShown("resistances", is({Armour}) || changes(Stat::FireResistance, Stat::MindResistance));
    form.setRowShown("restores", isUsedUp);
}

std::vector<FieldInfo> withNamedElements(std::vector<FieldInfo> fields)
{
    for (FieldInfo& field : fields) {
        std::vector<FieldInfo>& parts = field.type.fields;
        if (field.type.kind != FieldKind::Series || parts.size() != Stats().size()) {
            parts = withNamedElements(std::move(parts));
            continue;
        }
        std::vector<Option>& options = parts[size_t(Stat::AttackElement)].type.options;
        options.clear();
        for (const script::Element element : statElements)
            options.push_back({std::ssize(options), {}, nameOf(element)});
    }
    return fields;
}

} // namespace kostka::dungeon
