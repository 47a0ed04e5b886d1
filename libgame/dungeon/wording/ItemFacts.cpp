#include "libgame/dungeon/wording/ItemFacts.h"

#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/model/Stat.h"
#include "libgame/dungeon/script/Host.h"

namespace kostka::dungeon {
namespace {

StatReading rollReading(const Text& label, const Stats& stats, Stat least, Stat most)
{
    const int low = statIn(stats, least);
    const int high = statIn(stats, most);
    const QString range = low == high ? QString::number(low) : QString(high < 0 ? "%1…%2" : "%1–%2").arg(low).arg(high);
    return {label, Text::verbatim(range), low + high};
}

Text elementalAttackLabel(const Stats& stats)
{
    // Skeldal numbers the elements from 0, in the order of the resistances.
    switch (statIn(stats, Stat::AttackElement)) {
    case 0: return translate("Dungeon", "Fire damage");
    case 1: return translate("Dungeon", "Water damage");
    case 2: return translate("Dungeon", "Earth damage");
    case 3: return translate("Dungeon", "Air damage");
    default: return translate("Dungeon", "Mind damage");
    }
}

bool isConsumed(const ItemKind& kind)
{
    using enum ItemClass;
    return kind.itemClass == Potion || kind.itemClass == Water || kind.itemClass == Food;
}

/// In what is eaten or drunk, a change of a maximum restores that much.
QList<Text> changesIn(const ItemKind& kind)
{
    QList<Text> facts;
    Stats changes = kind.statChanges;
    if (isConsumed(kind)) {
        if (const int health = std::exchange(changes[size_t(Stat::MostHealth)], 0); health != 0)
            facts << translate("Dungeon", "Health %1").arg(QString::asprintf("%+d", health));
        if (const int mana = std::exchange(changes[size_t(Stat::MostMana)], 0); mana != 0)
            facts << translate("Dungeon", "Mana %1").arg(QString::asprintf("%+d", mana));
    }

    for (const StatReading& reading : readingsOf(changes)) {
        if (reading.worth != 0)
            facts << Text::verbatim(reading.value.toString().startsWith(u'-') ? "%1 %2" : "%1 +%2")
                         .arg(reading.label)
                         .arg(reading.value);
    }
    return facts;
}

} // namespace

QList<StatReading> readingsOf(const Stats& stats)
{
    using enum Stat;

    const std::vector<Text> labels = statLabels();
    QList<StatReading> readings{
        rollReading(translate("Dungeon", "Attack", "a stat"), stats, LeastAttack, MostAttack),
        rollReading(translate("Dungeon", "Defence", "a stat"), stats, LeastDefence, MostDefence)};
    const auto add = [&](const char* pattern, std::initializer_list<Stat> some) {
        for (const Stat stat : some)
            readings.append(
                {labels[size_t(stat)], Text::verbatim(pattern).arg(statIn(stats, stat)), statIn(stats, stat)});
    };

    add("%1", {Strength, Magic, Mobility, Dexterity, MostHealth, MostMana, MostStamina, ExtraDamage});
    readings << rollReading(elementalAttackLabel(stats), stats, LeastMagicAttack, MostMagicAttack);
    add("%1%", {FireResistance, WaterResistance, EarthResistance, AirResistance, MindResistance});
    add("%1", {HealthRecovery, ManaRecovery, StaminaRecovery});
    return readings;
}

QList<StatDifference> differencesOf(const Stats& before, const Stats& after)
{
    const QList<StatReading> olds = readingsOf(before);
    const QList<StatReading> news = readingsOf(after);

    QList<StatDifference> differences;
    const auto add = [&](const Text& label, const Text& from, const Text& to, int gain) {
        if (from.toString() != to.toString())
            differences.append({Text::verbatim("%1 %2 → %3").arg(label).arg(from).arg(to), gain});
    };

    for (qsizetype i = 0; i < olds.size(); ++i) {
        if (olds[i].label.toString() == news[i].label.toString()) {
            add(news[i].label, olds[i].value, news[i].value, news[i].worth - olds[i].worth);
        } else {
            // The attack has another element.
            add(olds[i].label, olds[i].value, Text::verbatim("0"), -olds[i].worth);
            add(news[i].label, Text::verbatim("0"), news[i].value, news[i].worth);
        }
    }
    return differences;
}

QList<Text> weaknessesOf(const Stats& stats)
{
    using enum script::Element;

    QList<Text> weak;
    QList<Text> resisted;
    for (const script::Element element : {Fire, Water, Earth, Air, Mind}) {
        if (const int resistance = stats[size_t(Stat::FireResistance) + size_t(element) - size_t(Fire)];
            resistance != 0)
            (resistance < 0 ? weak : resisted) << script::nameOf(element);
    }

    QList<Text> lines;
    if (!weak.isEmpty())
        lines << translate("Dungeon", "Weak to: %1", "elements").arg(joined(weak, ", "));
    if (!resisted.isEmpty())
        lines << translate("Dungeon", "Resists: %1", "elements").arg(joined(resisted, ", "));
    return lines;
}

QList<Text> factsOf(const Adventure& adventure, const ItemKind& kind)
{
    QList<Text> facts = changesIn(kind);

    if (kind.slot == Slot::BothHands)
        facts << translate("Dungeon", "In both hands");
    if (kind.itemClass == ItemClass::Ranged || kind.itemClass == ItemClass::Thrown)
        facts << translate("Dungeon", "Hits from afar");
    else if (kind.hasReach)
        facts << translate("Dungeon", "Hits from the back rank");

    if (const Script* spell = adventure.script(ScriptKind::Spell, ScriptId(kind.spell)); spell && !isConsumed(kind))
        facts << (kind.itemClass == ItemClass::Rune ? translate("Dungeon", "Teaches: %1", "a spell")
                                                    : translate("Dungeon", "Casts: %1", "a spell"))
                     .arg(adventure.shown(spell->name));

    for (size_t i = 0; i < kind.leastStats.size(); ++i) {
        if (kind.leastStats[i] > 0)
            facts << translate("Dungeon", "Needs: %1 %2", "a stat and its value")
                         .arg(statLabels()[i])
                         .arg(kind.leastStats[i]);
    }

    if (kind.price > 0)
        facts << translate("Dungeon", "Worth: %1", "in coins").arg(kind.price);
    return facts;
}

} // namespace kostka::dungeon
