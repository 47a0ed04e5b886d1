#include "libgame/combat/bestiary/import/obsidian/FantasyStatblocks.h"

#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/pathfinder/PathfinderRecords.h"
#include "libgame/combat/bestiary/import/text/Markdown.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QJsonObject>

namespace kostka::combat {

namespace {

/// An entry is a name and a text, as a map or as a pair. It may hold further entries.
FeatureText featureOfNote(FeatureKind kind, const Node& entry)
{
    static const QRegularExpression stop(R"([.,:]+$)");
    const QList<Node> pair =
        entry.json().isArray() ? entry.items() : QList{entry["name"], entry["desc"].orElse(entry["description"])};
    FeatureText feature{kind, wordsOfNote(pair.value(0)).remove(stop), wordsOfNote(pair.value(1), "\n")};
    if (const auto members = entry.members(); members.size() == 1 && !entry["name"].exists() && !entry["desc"].exists())
        feature = {kind, members.first().first, wordsOfNote(members.first().second)};
    if (entry.json().isString())
        feature.text = wordsOfNote(entry);
    for (const Node& inner : entry["traits"].items()) {
        const FeatureText part = featureOfNote(kind, inner);
        feature.text += u'\n' + joinFilled({part.name, part.text}, ". ");
    }
    return feature;
}

/// "actions" and "actions+" add to the original's, or replace those of the same name. "actions-" removes.
void readNoteEntries(const QJsonObject& block, const QString& key, FeatureKind kind, QList<FeatureText>& features)
{
    constexpr qsizetype mostInherited = 100;
    QList<FeatureText> own;
    for (const Node& entry : Node(block[key]).items() + Node(block[key + u'+']).items()) {
        FeatureText feature = featureOfNote(kind, entry);

        // A dash too many parts a text from its name.
        if (feature.name.isEmpty() && !own.isEmpty() && own.last().text.isEmpty())
            own.last().text = feature.text;
        else
            own << feature;
        if (kind == FeatureKind::LairAction && own.last().name.isEmpty())
            own.last().name = "Lair Actions";
        if (key.startsWith("mythic") && !feature.name.isEmpty())
            own.last().name += " (Mythic)";
    }

    QSet<QString> replaced;
    for (const FeatureText& feature : std::as_const(own))
        replaced << readUsage(kind, feature.name).name;
    for (const QString& name : Node(block[key + u'-']).texts())
        replaced << readUsage(kind, name).name;
    if (features.size() <= mostInherited)
        features.removeIf([&](const FeatureText& each) {
            return each.kind == kind && replaced.contains(readUsage(kind, each.name).name);
        });
    features << own;
}

/// Its items are sentences, and maps from such as "1st level (4 slots)" to spells.
QString spellsOfNote(const Node& block)
{
    QStringList lines;
    for (const Node& item : block["spells"].items()) {
        lines << (item.isObject() ? QString() : wordsOfNote(item));
        for (const auto& [heading, list] : item.members())
            lines << (list.isBlank() ? heading : heading + ": " + wordsOfNote(list));
    }
    return joinFilled(lines << wordsOfNote(block["spellsNotes"]), "\n");
}

void readNoteFeatures(const Node& block, StatBlockText& creature)
{
    const QJsonObject object = block.json().toObject();
    using enum FeatureKind;
    for (const auto& [key, kind] : {std::pair{"traits", Trait},
                                    {"actions", Action},
                                    {"bonus_actions", BonusAction},
                                    {"reactions", Reaction},
                                    {"legendary_actions", LegendaryAction},
                                    {"mythic_actions", LegendaryAction},
                                    {"lair_actions", LairAction}})
        readNoteEntries(object, key, kind, creature.features);

    QStringList regional;
    for (const Node& entry : block["regional_effects"].items()) {
        const FeatureText effect = featureOfNote(Trait, entry);
        regional << joinFilled({effect.name, effect.text}, ". ");
    }
    for (const auto& [name, text] : {std::pair{"Spellcasting", spellsOfNote(block)},
                                     {"Gear", wordsOfNote(block["gear"].orElse(block["equipment"]))},
                                     {"Mythic Actions", wordsOfNote(block["mythic_description"])},
                                     {"Regional Effects", joinFilled(regional, "\n")}}) {
        if (!text.isEmpty())
            creature.features.append({Trait, name, text});
    }

    if (const QString heading = wordsOfNote(block["legendary_description"]); !heading.isEmpty()) {
        creature.legendaryActions = legendaryTotalIn(heading);
        creature.legendaryActionsInLair = legendaryTotalInLair(heading);
    }
}

void readNoteFigures(const Node& block, FigureReader& figures, StatBlockText& creature)
{
    const auto cell = [&](const char* key) { return FileValue{key, wordsOfNote(block[key])}; };
    if (!block["hp"].isBlank()) {
        creature.maxHitPoints = figures.hitPoints(cell("hp"));
        creature.hitDice = cell("hp").text;
    }
    if (!block["ac"].isBlank()) {
        creature.armorClass = figures.amount(cell("ac"));
        creature.armorNote = joinFilled({remarkOn(cell("ac").text), cell("ac_class").text});
    }
    creature.isPlayerCharacter = block["player"].isTrue();
    if (const char* key = block["cr"].isBlank() ? "level" : "cr"; !block[key].isBlank())
        creature.challenge = figures.challenge(cell(key));

    const QList<Node> scores = block["stats"].items();
    qsizetype next = 0;
    figures.readAbilities(creature, shortAbilityKeys, [&](const char* key) {
        return FileValue{"stats",
                         scores.value(next++)[key].orElse(block["stats"][key]).orElse(scores.value(next - 1)).text()};
    });
    if (const auto initiative = figures.modifier(cell(block["initiative"].isBlank() ? "modifier" : "initiative")))
        creature.initiativeModifier = initiative;

    if (!block["hit_dice"].isBlank())
        creature.hitDice = cell("hit_dice").text;
    if (creature.abilities && creature.maxHitPoints)
        creature.hitDice = withHitPointBonus(creature.hitDice, (*creature.abilities)[size_t(Ability::Constitution)],
                                             *creature.maxHitPoints);
}

Result<ReadCreature> readFifthEditionLayout(const Node& block, FigureReader figures, StatBlockText creature)
{
    static const QStringList keys =
        keysOfNotes() +
        QString(
            "name size type subtype alignment ac ac_class hp hit_dice speed stats saves skillsaves skills senses "
            "languages cr level player modifier initiative damage_vulnerabilities damage_resistances damage_immunities "
            "condition_immunities spells spellsNotes traits traits+ actions actions+ bonus_actions bonus_actions+ "
            "reactions reactions+ legendary_description legendary_actions legendary_actions+ mythic_description "
            "mythic_actions mythic_actions+ lair_actions lair_actions+ regional_effects gear equipment habitat "
            "environment treasure fage_stats xp pb proficiency_bonus")
            .split(u' ');

    const auto set = [](auto& field, const auto& value) {
        if (!value.isEmpty())
            field = value;
    };
    const auto words = [&](const char* key) { return wordsOfNote(block[key]); };
    const auto phrases = [&](const char* key) {
        return isBlankCell(words(key)) ? QStringList() : defencePhrases(words(key));
    };
    set(creature.name, words("name"));
    set(creature.size, capitalised(words("size")));
    set(creature.type, words("type"));
    creature.type = withSubtype(creature.type, words("subtype"));
    set(creature.alignment, words("alignment"));
    set(creature.speed, block["speed"].isObject() ? measuresOf(block["speed"]) : words("speed"));
    set(creature.savingThrows, bonusesOfNote(block["saves"]));
    set(creature.skills, bonusesOfNote(block["skillsaves"].orElse(block["skills"])));
    set(creature.vulnerabilities, phrases("damage_vulnerabilities"));
    set(creature.resistances, phrases("damage_resistances"));
    set(creature.immunities, phrases("damage_immunities"));
    set(creature.conditionImmunities, phrases("condition_immunities"));
    set(creature.senses, words("senses"));
    set(creature.languages, words("languages"));
    set(creature.source, wordsOfNote(block["source"].items().value(0)));
    set(creature.habitat, wordsOfNote(block["habitat"].orElse(block["environment"])));
    set(creature.treasure, words("treasure"));

    readNoteFigures(block, figures, creature);
    readNoteFeatures(block, creature);
    figures.omitUnknown(block, keys);
    return figures.finish(std::move(creature));
}

bool isFantasyStatblock(const Node& record)
{
    const bool hasScores = record["stats"].items().size() == 6 || record["abilityMods"].json().isArray();
    return record["name"].exists() &&
           ((hasScores && record["hp"].exists()) || record["layout"].text().contains("Layout"));
}

} // namespace

Result<ReadCreature> readFantasyStatblock(const Node& block, FigureReader figures, const StatBlockText& original)
{
    const QString layout = block["layout"].text();
    if (block["pf1e_stats"].exists() || block["cmd"].exists())
        return readPathfinder1Fields(block, std::move(figures));
    if (block["abilityMods"].exists() || block["armorclass"].exists() || layout.contains("2e Creature") ||
        layout.contains("Basic Pathfinder 2e", Qt::CaseInsensitive))
        return readPathfinder2Layout(block, std::move(figures));
    if (!layout.isEmpty() && !layout.contains("5e") && (block["hp"].isBlank() || block["stats"].isBlank()))
        return fail(
            translate("Bestiary", "The layout “%1” is not one for creatures of D&D or Pathfinder.").arg(layout));
    return readFifthEditionLayout(block, std::move(figures), original);
}

QString withoutNoteLinks(QString text)
{
    static const QRegularExpression wikiLink(R"(!?\[\[(?:[^\[\]|]*+\||[^\[\]|]*[/#](?=[^\[\]|/#]))?([^\[\]]++)\]\])");
    static const QRegularExpression link(R"(!?\[([^\[\]]*+)\]\((?:[^()]|\([^()]*+\))++\))");
    return text.replace(wikiLink, "\\1").replace(link, "\\1");
}

QString wordsOfNote(const Node& text, const QString& separator)
{
    static const QRegularExpression markup(R"([*_`<&\[\\\n])");
    static const QRegularExpression roller(R"(`(?:dice|dice-mod): ?(?:[^`]*\|text\(([^`()]*+)\)|([^`|]*+))[^`]*+`)");

    QStringList parts = text.texts();
    for (QString& part : parts) {
        if (part.contains(markup))
            part = plainTextOfMarkdown(part.replace(roller, "\\1\\2"));
    }
    return joinFilled(parts, separator);
}

QString bonusesOfNote(const Node& bonuses)
{
    QStringList parts;
    for (const Node& item : bonuses.items()) {
        const bool isNamedText = item["name"].exists();
        auto members = isNamedText ? QList{std::pair(wordsOfNote(item["name"]), item["desc"])} : item.members();
        parts << (item.isObject() ? QString() : wordsOfNote(item));

        // A remark such as "to climb" has a small letter, and follows its skill.
        std::stable_partition(members.begin(), members.end(), [](const auto& each) {
            return abilityCalled(each.first) || each.first != each.first.toLower();
        });
        for (const auto& [name, bonus] : std::as_const(members)) {
            const QString words = wordsOfNote(bonus);
            bool isNumber = false;
            const int number = words.toInt(&isNumber);
            if (!words.isEmpty())
                parts << (name == "note" || name == "Skills" ? words
                                                             : name + u' ' + (isNumber ? withSign(number) : words));
        }
    }
    return joinFilled(parts);
}

const QStringList& keysOfNotes()
{
    static const QStringList keys =
        QString(
            "layout statblock statblock-link image token columns forceColumns columnWidth columnHeight dice render "
            "export "
            "bestiary monster creature extends source sourcebook source-type description note tags aliases cssclass "
            "cssclasses obsidianUIMode noteType title group created updated license mtime path")
            .split(u' ');
    return keys;
}

/// The plug-in also exports its creatures as JSON.
const CreatureRecordFormat fantasyStatblockRecord{isFantasyStatblock,
                                                  [](const Node& record) { return readFantasyStatblock(record); }};

} // namespace kostka::combat
