// The creatures of monster.pf2.tools. Each statistic is an object with a value and a note.

#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/pathfinder/PathfinderRecords.h"
#include "libgame/combat/bestiary/import/text/Markdown.h"
#include "libgame/combat/bestiary/import/text/PathfinderLines.h"
#include "libgame/combat/creature/reading/Lines.h"

namespace kostka::combat {

namespace {

const QStringList& pf2ToolsSkills()
{
    static const QStringList keys =
        QString("acrobatics arcana athletics crafting deception diplomacy intimidation medicine nature occultism "
                "performance religion society stealth survival thievery lore lorealt")
            .split(u' ');
    return keys;
}

/// Those that are read, and those of lore and of the site's own form.
const QStringList& pf2ToolsKeys()
{
    static const QStringList keys =
        pf2ToolsSkills() +
        QString(
            "name level showlevel adjust alignment size type traits languages items speed savenote strength dexterity "
            "constitution intelligence wisdom charisma perception ac fortitude reflex will hp resistance weakness "
            "immunity strikes specials spelltype spelldc spellattack spells constant focuspoints cantriplevel "
            "morespells ritualtype rituals creature description info tags imgurl minprof roadmap id hints meta")
            .split(u' ');
    return keys;
}

QString pf2ToolsWords(const Node& text)
{
    return plainTextOfMarkdown(text.text());
}

QString signedStatistic(const Node& figure)
{
    return figure.real() != 0 || figure.text() == "0" ? withSign(figure.number()) : figure.text();
}

/// "Stealth +9 (+11 in forests)". Empty if it has no value.
QString labelledStatistic(const QString& label, const Node& statistic)
{
    if (statistic["value"].isBlank())
        return {};
    return withSubtype(label + u' ' + signedStatistic(statistic["value"]), pf2ToolsWords(statistic["note"]));
}

QStringList pf2ToolsDefences(const Node& statistic)
{
    // One that was picked from the site's list has the amount as its value, and the type as its note.
    const QString separator = statistic["value"].real() != 0 ? " " : ", ";
    return listedWords(
        joinFilled({pf2ToolsWords(statistic["value"]), pf2ToolsWords(statistic["note"])}, separator).toLower());
}

/// The lists go from rank 10 down to 1, and then come the cantrips.
void addPf2ToolsSpells(const Node& entry, const QString& kind, StatBlockText& creature)
{
    constexpr int highestRank = 10;
    const auto ordinal = [](int rank) {
        return QString::number(rank) + QStringList{"th", "st", "nd", "rd"}.value(rank, "th");
    };
    const int usualRank = std::max(1, (creature.challenge.value_or(Challenge()).numerator + 1) / 2);

    QStringList groups;
    const QList<Node> lists = entry["spells"].items().mid(0, highestRank + 1);
    for (int i = 0; i < lists.size(); ++i) {
        const int cantripRank = entry["cantriplevel"].isTrue() ? entry["cantriplevel"].number() : usualRank;
        if (!lists[i].isBlank())
            groups << (i < highestRank ? ordinal(highestRank - i) : "Cantrips (" + ordinal(cantripRank) + u')') + u' ' +
                          pf2ToolsWords(lists[i]);
    }
    if (const QString constant = pf2ToolsWords(entry["constant"]); !constant.isEmpty())
        groups << "Constant " + (constant.startsWith(u'(') ? constant : u'(' + ordinal(usualRank) + ") " + constant);
    if (groups.isEmpty())
        return;

    const QString figures =
        joinFilled({entry["spelldc.value"].isBlank() ? "" : "DC " + entry["spelldc.value"].text(),
                    labelledStatistic("attack", entry["spellattack"]),
                    entry["focuspoints"].isTrue() ? "Focus Points: " + entry["focuspoints"].text() : "",
                    pf2ToolsWords(entry["note"])});
    const QString title = inTitleCase(kind.contains("spells", Qt::CaseInsensitive) ? kind : kind + " spells");
    creature.features << pathfinder2Spells(title, joinFilled(QStringList(figures) + groups, "; "));
}

void addPf2ToolsFeatures(const Node& record, StatBlockText& creature)
{
    static const QHash<QString, QString> symbols{{"one", "[one-action]"},      {"two", "[two-actions]"},
                                                 {"three", "[three-actions]"}, {"free", "[free-action]"},
                                                 {"reaction", "[reaction]"},   {"none", ""}};
    constexpr qsizetype longestName = 60;
    const auto bracketed = [](const QString& words) { return words.isEmpty() ? words : u'(' + words + u')'; };

    for (const Node& strike : record["strikes"].items()) {
        const QString line = joinFilled({pf2ToolsWords(strike["name"]), signedStatistic(strike["attack"]),
                                         bracketed(pf2ToolsWords(strike["traits"]))},
                                        " ");
        addPathfinder2Strike(strike["type"].text() == "Ranged", line + ", Damage " + pf2ToolsWords(strike["damage"]),
                             creature);
    }

    for (const Node& special : record["specials"].items()) {
        // The site puts the creature's name in place of a lone percent sign.
        static const QRegularExpression ownName(R"((?<!\d)(?<!\d )%)");
        const QString cost = special["actions"].text();
        const QString text = joinFilled(
            {symbols.value(cost, bracketed(cost)), bracketed(pf2ToolsWords(special["traits"])), special["range"].text(),
             pf2ToolsWords(special["description"]).replace(ownName, creature.name.left(longestName))},
            " ");
        creature.features << pathfinder2Ability(pf2ToolsWords(special["name"]), text);
    }

    addPf2ToolsSpells(record, record["spelltype"].text(), creature);
    for (const Node& entry : record["morespells"].items())
        addPf2ToolsSpells(entry, entry["name"].text(), creature);
    for (const auto& [key, title] :
         {std::pair{"rituals", record["ritualtype"].text() + " rituals"}, {"items", "items"}}) {
        if (!record[key].isBlank())
            creature.features.append({FeatureKind::Trait, inTitleCase(title), pf2ToolsWords(record[key])});
    }
}

Result<ReadCreature> readPf2Tools(const Node& record)
{
    FigureReader figures;
    StatBlockText creature{
        .name = pf2ToolsWords(record["name"]),
        .maxHitPoints = figures.hitPoints(cellAt(record, "hp.value")),
        .armorClass = figures.amount(cellAt(record, "ac.value")),
        .initiativeModifier = figures.modifier(cellAt(record, "perception.value")),
        .challenge = figures.challenge(cellAt(record, record["showlevel"].isBlank() ? "level" : "showlevel")),
        .size = capitalised(record["size"].text()),
        .type = joinFilled({record["type"].text(), pf2ToolsWords(record["traits"])}).toLower(),
        .alignment = isBlankCell(record["alignment"].text()) ? QString() : record["alignment"].text().toUpper(),
        .speed = record["speed"].real() > 0 ? record["speed"].text() + " feet" : pf2ToolsWords(record["speed"]),
        .savingThrows =
            joinFilled({labelledStatistic("Fort", record["fortitude"]), labelledStatistic("Ref", record["reflex"]),
                        labelledStatistic("Will", record["will"]), pf2ToolsWords(record["savenote"])}),
        .vulnerabilities = pf2ToolsDefences(record["weakness"]),
        .resistances = pf2ToolsDefences(record["resistance"]),
        .immunities = pf2ToolsDefences(record["immunity"]),
        .senses = labelledStatistic("Perception", record["perception"]),
        .languages = pf2ToolsWords(record["languages"])};
    creature.armorNote = pf2ToolsWords(record["ac.note"]);

    std::array<FileValue, 6> modifiers;
    for (size_t i = 0; i < modifiers.size(); ++i)
        modifiers[i] = cellAt(record, longAbilityKeys[i] + std::string(".value"));
    readPathfinder2Modifiers(modifiers, figures, creature);

    QStringList skills;
    for (const QString& key : pf2ToolsSkills()) {
        const Node skill = record[key.toStdString()];
        skills << labelledStatistic(skill["name"].isBlank() ? capitalised(key) : skill["name"].text(), skill);
    }
    creature.skills = joinFilled(skills);

    addPathfinder2HitPointNote(pf2ToolsWords(record["hp.note"]), creature);
    addPf2ToolsFeatures(record, creature);

    // The site works these out from its tables each time that it shows the creature.
    for (const char* key : {"hp", "ac", "perception", "fortitude", "reflex", "will"}) {
        if (record[key]["value"].isBlank() && record[key]["benchmark"].exists())
            figures.omit(key, translate("Bestiary", "The file names only a benchmark, and no figure."));
    }
    if (record["adjust"].isTrue())
        figures.omitUnknown({"adjust"});
    figures.omitUnknown(record, pf2ToolsKeys());
    return figures.finish(std::move(creature));
}

bool isPf2Tools(const Node& record)
{
    return record["hp.value"].exists() && (record["strikes"].exists() || record["hp.benchmark"].exists());
}

} // namespace

const CreatureRecordFormat pf2ToolsRecord{isPf2Tools, readPf2Tools};

} // namespace kostka::combat
