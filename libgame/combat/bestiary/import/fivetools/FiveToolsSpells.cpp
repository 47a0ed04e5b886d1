#include "libgame/combat/bestiary/import/fivetools/FiveToolsSpells.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsText.h"
#include "libgame/combat/creature/StatBlockText.h"
#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/combat/creature/reading/Reader.h"

#include <QRegularExpression>

namespace kostka::combat {

namespace {

constexpr int highestSpellLevel = 9;

/// One line of a spellcasting trait.
struct FiveToolsSpellList
{
    QString group; ///< its key, such as "daily"
    QString heading;
    QList<Node> spells;
    KnownSpell pattern;
    int slotCount = 0;
};

QString ordinalOfLevel(int level)
{
    return QString::number(level) + QStringList{"th", "st", "nd", "rd"}.value(level, "th");
}

QList<FiveToolsSpellList> listsOfTrait(const Node& trait)
{
    QList<FiveToolsSpellList> lists{{"constant", "Constant", trait["constant"].items()},
                                    {"will", "At will", trait["will"].items()}};

    // A key is a number, followed by "e" if each spell has that many uses. Any period counts as a day.
    for (const auto& [group, heading] : {std::pair{"rest", "%1/rest"},
                                         {"restLong", "%1/long rest"},
                                         {"daily", "%1/day"},
                                         {"weekly", "%1/week"},
                                         {"monthly", "%1/month"},
                                         {"yearly", "%1/year"},
                                         {"charges", "Charges %1"},
                                         {"recharge", "Recharge %1"},
                                         {"legendary", "Legendary actions %1"}}) {
        auto members = trait[group].members();
        std::ranges::reverse(members);
        for (const auto& [key, spells] : std::as_const(members)) {
            const int number = std::max(0, Node(key.section(u'e', 0, 0)).number());
            lists.append({group,
                          QString(heading).arg(number) + (key.endsWith(u'e') ? " each" : ""),
                          spells.items(),
                          {.usesADay = QString(heading).contains(u'/') ? number : 0}});
        }
    }
    lists.append({"ritual", "Rituals", trait["ritual"].items()});

    for (const auto& [key, list] : trait["spells"].members()) {
        const int level = std::clamp(key.toInt(), 0, highestSpellLevel);
        const int count = level == 0 ? 0 : std::clamp(list["slots"].number(), 0, 99);
        const QString lowest = list["lower"].exists() ? ordinalOfLevel(list["lower"].number()) + u'-' : QString();
        const QString slotWords =
            count == 0 ? "" : QString(count == 1 ? " (1 slot)" : QString(" (%1 slots)").arg(count));
        lists.append({"spells",
                      level == 0 ? "Cantrips (at will)" : lowest + ordinalOfLevel(level) + " level" + slotWords,
                      list["spells"].items(),
                      {.level = level, .takesSlot = level > 0},
                      count});
    }
    return lists;
}

KnownSpell knownSpellOf(const Node& item, KnownSpell spell)
{
    static const QRegularExpression tag(R"(\{@spell ([^|}]++))");
    static const QRegularExpression level(R"(\((?:cast at |as an? )?(?|level (\d)|(\d)\w\w.level))");
    static const QRegularExpression remark(R"(\(.*|\*)");

    const QString text = item["entry"].orElse(item).text();
    const auto tagged = tag.match(text);
    spell.name = inTitleCase(tagged.hasMatch() ? tagged.captured(1) : withoutTags(text).remove(remark));
    if (const auto match = level.match(text); match.hasMatch())
        spell.level = match.captured(1).toInt();
    return spell;
}

QString countedUnits(const Node& amount, const QString& unit)
{
    return joinFilled({amount.text(), amount.number() > 1 ? unit + u's' : unit}, " ");
}

QString rangeOfSpell(const Node& range)
{
    const QString shape = range["type"].text();
    const QString unit = range["distance.type"].text();
    const Node amount = range["distance.amount"];
    if (shape == "point" || !amount.exists())
        return amount.exists() ? amount.text() + u' ' + (amount.number() == 1 && unit == "miles" ? "mile" : unit)
                               : capitalised(unit.isEmpty() ? shape : unit);
    return QString("Self (%1-%2 %3)").arg(amount.text(), unit == "feet" ? "foot" : "mile", shape);
}

QString durationOfSpell(const Node& duration)
{
    const QString type = duration["type"].text();
    if (type == "instant")
        return "Instantaneous";
    if (type == "permanent")
        return duration["ends"].texts().contains("trigger") ? "Until dispelled or triggered" : "Until dispelled";
    if (type != "timed")
        return capitalised(type);
    const bool isAtMost = duration["concentration"].isTrue() || duration["duration.upTo"].isTrue();
    return (isAtMost ? "Up to " : "") + countedUnits(duration["duration.amount"], duration["duration.type"].text());
}

} // namespace

QString textOfSpellcasting(const Node& trait)
{
    const QStringList hidden = trait["hidden"].texts();
    QStringList lines{textOfEntries(trait["headerEntries"].orElse(trait["entries"]))};
    for (const FiveToolsSpellList& list : listsOfTrait(trait)) {
        QStringList names;
        for (const Node& spell : list.spells) {
            if (!spell["hidden"].isTrue())
                names << textOfEntries(spell);
        }
        if (!hidden.contains(list.group) && (!names.isEmpty() || list.slotCount > 0))
            lines << list.heading + ": " + names.join(", ");
    }
    return joinFilled(lines << textOfEntries(trait["footerEntries"]), "\n");
}

std::optional<Spellcasting> spellcastingOfTrait(const Node& trait, const QList<Feature>& others)
{
    // The figures are in the prose, and the reader looks for them only if there is a list too.
    const FeatureText header{.name = "Spellcasting",
                             .text = textOfEntries(trait["headerEntries"]) + "\nAt will: light"};
    Spellcasting casting = readFeature(header, others).spellcasting.value_or(Spellcasting());
    casting.spells.clear();
    casting.slotsByLevel.clear();
    if (const auto ability = abilityCalled(trait["ability"].text()))
        casting.ability = ability;

    for (const FiveToolsSpellList& list : listsOfTrait(trait)) {
        for (const Node& spell : list.spells)
            casting.spells << knownSpellOf(spell, list.pattern);
        if (list.slotCount > 0) {
            casting.slotsByLevel.resize(std::max<qsizetype>(casting.slotsByLevel.size(), list.pattern.level));
            casting.slotsByLevel[list.pattern.level - 1] = list.slotCount;
        }
    }
    casting.spells.removeIf([](const KnownSpell& spell) { return spell.name.isEmpty(); });
    return casting.spells.isEmpty() ? std::nullopt : std::optional(casting);
}

SpellText textOfFiveToolsSpell(const Node& spell)
{
    static const QHash<QString, QString> schools{{"A", "abjuration"},  {"C", "conjuration"},   {"D", "divination"},
                                                 {"E", "enchantment"}, {"V", "evocation"},     {"I", "illusion"},
                                                 {"N", "necromancy"},  {"T", "transmutation"}, {"P", "psionic"}};

    QStringList times;
    for (const Node& time : spell["time"].items()) {
        const QString unit = time["unit"].text();
        times << joinFilled({countedUnits(time["number"], unit == "bonus" ? "bonus action" : unit),
                             withoutTags(time["condition"].text())});
    }

    QStringList components;
    for (const char* key : {"v", "s", "m", "r"}) {
        const Node component = spell["components"][key];
        const QString words = withoutTags(component["text"].orElse(component).text());
        if (component.isTrue() || !words.isEmpty())
            components << capitalised(key) + (words.isEmpty() ? words : " (" + words + u')');
    }

    QStringList durations;
    bool needsConcentration = false;
    for (const Node& duration : spell["duration"].items()) {
        durations << durationOfSpell(duration);
        needsConcentration = needsConcentration || duration["concentration"].isTrue();
    }

    return {.name = spell["name"].text(),
            .level = spell["level"].number(),
            .school = schools.value(spell["school"].text(), spell["school"].text()),
            .castingTime = times.join(" or "),
            .range = rangeOfSpell(spell["range"]),
            .components = components.join(", "),
            .duration = durations.join(" or "),
            .concentration = needsConcentration,
            .ritual = spell["meta.ritual"].isTrue(),
            .text = joinFilled({textOfEntries(spell["entries"]), textOfEntries(spell["entriesHigherLevel"])}, "\n")};
}

} // namespace kostka::combat
