#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/foundry/PathfinderItems.h"
#include "libgame/combat/bestiary/import/obsidian/FantasyStatblocks.h"
#include "libgame/combat/bestiary/import/pathfinder/PathfinderRecords.h"
#include "libgame/combat/bestiary/import/text/PathfinderLines.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QRegularExpression>

namespace kostka::combat {

namespace {

/// Notes spell actions for another plug-in, as `pf2:1`, and repeat each roll in brackets for a third.
QString pathfinderWordsOfNote(const Node& text)
{
    static const QRegularExpression repeated(
        R"((?<=\d) \(1d20[-+]\d+\)|\b(\d+d\d+)(?: ?([-+]) ?(\d+))?\K (?:\(\1(?: ?\2 ?\3)?\)|\1(?: ?\2 ?\3)?\b))"
        R"(|\((\d+d\d+(?:[-+]\d+)?)\) (?=\4))");
    static const QRegularExpression edges(R"(^[;,\s]+|[;,\s]+$)");

    QString words = text.texts().join(", ");
    for (const auto& [code, word] : {std::pair{"1", "[one-action]"},
                                     {"2", "[two-actions]"},
                                     {"3", "[three-actions]"},
                                     {"0", "[free-action]"},
                                     {"r", "[reaction]"}})
        words.replace(QString("`pf2:%1`").arg(code), word);

    // Many notes were made from Foundry's actors, and still have some of its tags.
    if (bool refersToGlossary = false; words.contains(u'@'))
        words = pathfinderText(words.replace(u'\n', "<br>"), {}, refersToGlossary);
    return withActionWords(wordsOfNote(Node(words))).remove(repeated).remove(edges);
}

/// The basic layout has a list of named texts for each printed line.
QString pathfinderLineOfNote(const Node& list)
{
    QStringList parts;
    for (const Node& item : list.items())
        parts << pathfinderWordsOfNote(item.isObject() ? item["desc"] : item);
    return joinFilled(parts, "; ");
}

/// Cuts "20 (note); Immunities fire; Weaknesses cold 5" into the texts under its labels. The first has none.
QHash<QString, QString> labelledPartsOf(const QString& line, const QRegularExpression& label)
{
    static const QRegularExpression edges(R"(^[;,:\s]+|[;,\s]+$)");
    QHash<QString, QString> parts;
    QString open;
    qsizetype done = 0;
    const auto close = [&](qsizetype end) {
        parts[open] = joinFilled({parts[open], line.sliced(done, end - done).remove(edges)});
    };
    for (const QRegularExpressionMatch& match : label.globalMatch(line.left(longestList))) {
        close(match.capturedStart());
        open = match.captured(1);
        done = match.capturedEnd();
    }
    close(line.size());
    return parts;
}

void readPathfinder2Defences(const Node& block, FigureReader& figures, StatBlockText& creature)
{
    static const QRegularExpression defence(R"(\b(Immunit|Resistance|Weakness)(?:ies|y|es|s)?\b)");
    static const QRegularExpression firstSave(R"(\b(?=Fort))");
    static const QRegularExpression figure(R"(^\d*[;,\s]*)");
    const auto words = [&](const char* key) { return pathfinderWordsOfNote(block[key]); };

    const QString armor = pathfinderLineOfNote(block["armorclass"]);
    const qsizetype saves = armor.contains(firstSave) ? armor.indexOf(firstSave) : armor.size();
    const QString armorClass = armor.first(saves).section(u';', 0, 0).trimmed();
    creature.armorClass = figures.amount({"ac", block["ac"].isBlank() ? armorClass : words("ac")});
    creature.armorNote = joinFilled({remarkOn(armorClass), remarkOn(words("acNote"))});
    creature.savingThrows = joinFilled({armor.sliced(saves), bonusesOfNote(block["saves"])});

    const QHash<QString, QString> health = labelledPartsOf(pathfinderLineOfNote(block["health"]), defence);
    const auto phrases = [&](const char* label, const char* key) {
        return listedWords(joinFilled({health[label], words(key)}).toLower());
    };
    creature.maxHitPoints =
        figures.hitPoints({"hp", block["hp"].isBlank() ? health.value({}).section(u';', 0, 0) : words("hp")});
    creature.immunities = phrases("Immunit", "immunities");
    creature.resistances = phrases("Resistance", "resistances");
    creature.vulnerabilities = phrases("Weakness", "weaknesses");
    addPathfinder2HitPointNote(joinFilled({health.value({}).remove(figure), words("hpNote"),
                                           block["hardness"].isTrue() ? "Hardness " + words("hardness") : QString()}),
                               creature);
}

/// Authors part a strike between the name and the text in several ways, but the words keep their order.
void addStrikeOfNote(const QString& name, const QString& text, const Node& entry, StatBlockText& creature)
{
    static const QRegularExpression noise(R"(^(?:Melee|Ranged)(?: [Ss]trike)?:?|\(?\[[a-z]+-actions?\]\)?)");
    static const QRegularExpression missingPlus(
        R"((?<=[a-z])(?<!plus|and|or|Damage|Effect)(?= \d+d\d+(?: ?\+ ?\d+)? [a-z]))");

    const QString bonus = entry["bonus"].isBlank() ? QString() : withSign(entry["bonus"].number());
    const QString damage = entry["damage"].isBlank() ? QString() : "Damage " + pathfinderWordsOfNote(entry["damage"]);
    QString line =
        joinFilled({name, bonus, text, damage}, " ").remove(noise).replace(missingPlus, " plus").simplified();
    if (line.startsWith(u'+') && !line.contains(QRegularExpression(R"(^\+\d \p{L}[^+(]* \+\d)")))
        line.prepend("Strike ");
    addPathfinder2Strike(name.startsWith("Ranged"), line, creature);
}

void addEntryOfNote(const Node& entry, StatBlockText& creature)
{
    static const QRegularExpression symbol(R"( ?\[[-a-z]+\])");
    static const QRegularExpression strike(R"(^(?:Melee|Ranged)(?:$|:| \[| [Ss]trike$| \p{Ll}))");
    static const QRegularExpression rankWithoutGap(R"((?<=[^;,]) (?=Cantrips|Constant)|\n| - (?=\d|C))");

    static const QRegularExpression bareRemark(
        R"(\([^()]*+\)(*SKIP)(*F)| ((?:(?:good|evil|lawful|chaotic) only; )?at will(?:; [a-z][a-z ]*+)?))");

    static const QRegularExpression bareConstant(R"(\([^()]*+\)(*SKIP)(*F)|(?: (self only; )|; )constant\b)");

    QString name = pathfinderWordsOfNote(entry["name"]);
    QString text = pathfinderWordsOfNote(entry.isObject() ? entry["desc"] : entry);
    if (name.contains(strike) || entry["damage"].exists()) {
        addStrikeOfNote(name, text, entry, creature);
        return;
    }

    const QString figures = joinFilled({entry["dc"].isBlank() ? "" : "DC " + entry["dc"].text(),
                                        entry["bonus"].isBlank() ? "" : "attack " + withSign(entry["bonus"].number()),
                                        entry["fp"].isBlank() ? "" : "Focus Points: " + entry["fp"].text()});
    text = joinFilled({figures, text}, "; ");
    if (name.contains("Spells") && text.left(30).contains("DC ")) {
        creature.features << pathfinder2Spells(
            name,
            text.replace(rankWithoutGap, "; ").replace(bareRemark, " (\\1)").replace(bareConstant, " (\\1constant)"));
    } else if (!name.isEmpty() || !text.isEmpty()) {
        text.prepend(symbol.match(name).captured() + u' ');
        creature.features << pathfinder2Ability(name.remove(symbol), text);
    }
}

} // namespace

Result<ReadCreature> readPathfinder2Layout(const Node& block, FigureReader figures)
{
    static const QRegularExpression traitKey(R"(^(?:rare|trait)_\d+$)");
    static const QRegularExpression label(R"(^(?:Creature|NPC|Perception):? ?)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto words = [&](const char* key) { return pathfinderWordsOfNote(block[key]); };

    QStringList keys =
        keysOfNotes() +
        QString("name level type rarity traits alignment size modifier perception senses languages skills "
                "abilityMods attributes items ac acNote armorclass saves hp hpNote hardness health immunities "
                "resistances weaknesses speed abilities_top abilities_mid abilities_bot attacks spellcasting")
            .split(u' ');
    QStringList traits{words("rarity"), words("traits")};
    for (const auto& [key, value] : block.members()) {
        if (key.contains(traitKey)) {
            traits << wordsOfNote(value);
            keys << key;
        }
    }
    traits.removeAll("Common");

    const QString perception = pathfinderLineOfNote(block["perception"]).remove(label);
    StatBlockText creature{
        .name = words("name"),
        .initiativeModifier = figures.modifier(
            {"modifier", block["modifier"].isBlank() ? perception.section(u';', 0, 0) : words("modifier")}),
        .challenge = figures.challenge({"level", words("level").remove(label)}),
        .size = capitalised(words("size")),
        .type = joinFilled(traits).toLower(),
        .alignment = words("alignment"),
        .speed = words("speed"),
        .skills = pathfinderWordsOfNote(Node(bonusesOfNote(block["skills"]))).replace(u';', u','),
        .languages = words("languages"),
        .source = block["sourcebook"].isBlank()
                      ? words("source")
                      : words("sourcebook").section(QRegularExpression(",? (?:page|pg)"), 0, 0)};
    const QString modifier = creature.initiativeModifier ? withSign(*creature.initiativeModifier) : QString();
    if (const QString senses = joinFilled({perception.isEmpty() ? modifier : perception, words("senses")}, "; ");
        !senses.isEmpty())
        creature.senses = "Perception " + senses;

    std::array<FileValue, 6> modifiers;
    const QList<Node> listed = block["abilityMods"].orElse(block["attributes"]).items();
    for (size_t i = 0; i < modifiers.size(); ++i) {
        const Node item = listed.value(qsizetype(i));
        modifiers[i] = {shortAbilityKeys[i], item[shortAbilityKeys[i]].orElse(item).text()};
    }
    readPathfinder2Modifiers(modifiers, figures, creature);
    readPathfinder2Defences(block, figures, creature);

    if (!block["items"].isBlank())
        creature.features.append({FeatureKind::Trait, "Items", words("items")});
    for (const char* key : {"abilities_top", "abilities_mid", "attacks", "spellcasting", "abilities_bot"}) {
        for (const Node& entry : block[key].items())
            addEntryOfNote(entry, creature);
    }
    figures.omitUnknown(block, keys);
    return figures.finish(std::move(creature));
}

} // namespace kostka::combat
