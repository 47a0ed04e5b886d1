#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/fightclub/FightClubRecords.h"
#include "libgame/combat/creature/SentenceWriter.h"
#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/combat/creature/reading/SpellReader.h"

#include <QRegularExpression>
#include <QSet>

namespace kostka::combat {
namespace {

constexpr int highestFightClubSlot = 9;

/// From D5, SHORT, 3/DAY and the like.
QString limitOfRecharge(const QString& code)
{
    if (code.startsWith(u'D'))
        return rechargeLimit(code.sliced(1).toInt());
    if (code.contains(u'/'))
        return code.section(u'/', 0, 0) + u'/' + capitalised(code.section(u'/', 1).toLower());
    if (code == "LONG")
        return "Recharges after a Long Rest";
    return code == "SHORT" ? restLimit : QString();
}

FeatureText readEntry(const XmlRecord& entry, FeatureKind kind, FigureReader& figures)
{
    if (entry["category"].compare(u"lair", Qt::CaseInsensitive) == 0)
        kind = FeatureKind::LairAction;

    QString name = entry["name"];
    if (const QString mark = " (Bonus Action)";
        kind == FeatureKind::Action && name.contains(mark, Qt::CaseInsensitive)) {
        kind = FeatureKind::BonusAction;
        name.remove(mark, Qt::CaseInsensitive);
    }

    // An attack is "label|bonus|damage" or has those as children. It usually repeats what the text says.
    QStringList lines;
    ActionRules rules;
    for (const XmlRecord* attack : entry.all("attack")) {
        const QString bonus = attack->text.isEmpty() ? (*attack)["atk"] : attack->text.section(u'|', 1, 1).trimmed();
        const QString damage = attack->text.isEmpty() ? (*attack)["dmg"] : attack->text.section(u'|', 2);
        lines << joinFilled({bonus.isEmpty() ? bonus : withSign(bonus.toShort()) + " to hit", damage});
        if (!rules.attack && bonus.toShort() != 0 && kind != FeatureKind::Trait)
            rules = {AttackRoll{bonus.toShort()}, {statedDamage(QString(damage).remove(u'(').remove(u')'))}};
    }

    const FeatureText feature{kind, withLimit(name, limitOfRecharge(entry["recharge"].toUpper())),
                              entry.has("text") ? entry.joined("text", "\n") : entry.text + lines.join(u'\n')};
    figures.state(feature, {rules});
    return feature;
}

void readEntries(const XmlRecord& record, StatBlockText& creature, FigureReader& figures)
{
    static const QHash<QString, FeatureKind> kinds{{"trait", FeatureKind::Trait},
                                                   {"action", FeatureKind::Action},
                                                   {"bonus", FeatureKind::BonusAction},
                                                   {"reaction", FeatureKind::Reaction},
                                                   {"legendary", FeatureKind::LegendaryAction},
                                                   {"lair", FeatureKind::LairAction},
                                                   {"mythic", FeatureKind::LegendaryAction}};
    static const QStringList known =
        QString(
            "name label size type alignment ac armor hp hpmax hd speed str dex con int wis cha abilities ability save "
            "savingthrow skill vulnerable resist immune conditionimmune senses passive languages cr level init spells "
            "spell slots environment description source race class xp sortname ancestry npc uid id enemy hidden "
            "version "
            "hpcurrent hptemp slotscurrent expanded portrait image imagedata token player background")
            .split(u' ');
    static const QRegularExpression credit(R"(Source:\s*([^\n]+?)(?:,? p\..*)?(?:\n|$))");
    static const QRegularExpression treasure(R"((?:^|\n)\s*Treasure:\s*([^\n]+))");

    QString description = record.joined("description", "\n");
    QStringList unknown;
    for (const XmlRecord& child : record.children) {
        const auto kind = kinds.find(child.name);
        if (kind == kinds.end()) {
            if (!child.isEmpty() && !known.contains(child.name))
                unknown << child.name;
        } else if (const FeatureText entry = readEntry(child, *kind, figures);
                   entry.name == "Source" || entry.name == "Treasure") {
            description += u'\n' + entry.name + ": " + entry.text;
        } else {
            creature.features << entry;
        }
    }
    figures.omitUnknown(unknown);

    // The book follows the type, after a comma that is outside its brackets.
    const QStringList kind = listedWords(record.joined("type"));
    creature.type = kind.value(0, record["race"]);
    creature.source = kind.size() > 1 ? kind.mid(1).join(", ") : credit.match(description).captured(1);
    if (creature.source.isEmpty())
        creature.source = record["source"];
    creature.treasure = treasure.match(description).captured(1);
}

/// Saves or skills: words, or an index into `names` and a modifier.
QString bonusesIn(const XmlRecord& record, const char* element, const char* index, const QStringList& names)
{
    QStringList parts;
    for (const XmlRecord* bonus : record.all(element)) {
        if (bonus->text.isEmpty())
            parts << names.value(bonus->number(index)) + u' ' + withSign(bonus->number("modifier"));
        else
            parts << (bonus->has("name") ? (*bonus)["name"] + u' ' + withSign(bonus->text.toShort()) : bonus->text);
    }
    return parts.join(", ");
}

void readLinesOfRecord(const XmlRecord& record, StatBlockText& creature, FigureReader& figures)
{
    creature.hitDice = record.has("hd") ? record["hd"] : record.joined("hp");
    creature.armorNote = record.has("armor") ? record["armor"] : remarkOn(record["ac"]);
    creature.size = sizeOfFightClub(record["size"]);
    creature.alignment = record.joined("alignment");
    creature.speed = record.joined("speed");
    creature.savingThrows =
        joinFilled({record.joined("save"),
                    bonusesIn(record, "savingthrow", "ability", {shortAbilityKeys.begin(), shortAbilityKeys.end()})});
    creature.skills = bonusesIn(record, "skill", "id", fifthEditionSkills());
    creature.vulnerabilities = defencePhrases(record.joined("vulnerable", ";"));
    creature.resistances = defencePhrases(record.joined("resist", ";"));
    creature.immunities = defencePhrases(record.joined("immune", ";"));
    creature.conditionImmunities = listedWords(record.joined("conditionimmune"));
    creature.senses = record.joined("senses");
    if (record.has("passive") && !creature.senses.contains("passive", Qt::CaseInsensitive))
        creature.senses = joinFilled({creature.senses, "passive Perception " + record["passive"]});
    creature.languages = record.joined("languages");

    creature.habitat = record.joined("environment");
    if (creature.habitat.toInt() != 0)
        figures.omitUnknown({"environment"});
}

void readFiguresOfRecord(const XmlRecord& record, bool isFromProgram, StatBlockText& creature, FigureReader& figures)
{
    const auto cell = [&](const char* name) { return FileValue{name, record[name]}; };
    creature.maxHitPoints = figures.hitPoints(cell(record.has("hp") ? "hp" : "hpmax"));
    creature.armorClass = figures.amount(cell("ac"));

    // A character's "name" holds its race, classes and levels.
    static const QStringList codedRatings{"1/2", "1/4", "1/8", "0"};
    FileValue rating = cell(record.has("level") && (creature.isPlayerCharacter || !record.has("cr")) ? "level" : "cr");
    if (creature.isPlayerCharacter && rating.field == "cr" && record.has("label"))
        rating.text = levelsIn(record["name"]);
    else if (rating.field == "cr" && record.has("hpmax") &&
             ((isFromProgram && rating.text == "0") || rating.text.toShort() < 0))
        rating.text = codedRatings.value(-rating.text.toShort(), rating.text);
    creature.challenge = figures.challenge(rating);

    QStringList scores = record["abilities"].split(u',');
    scores.resize(qsizetype(shortAbilityKeys.size()));
    for (const XmlRecord* score : record.all("ability")) {
        if (const auto ability = abilityCalled((*score)["name"]))
            scores[qsizetype(*ability)] = score->text;
    }
    qsizetype index = 0;
    figures.readAbilities(creature, shortAbilityKeys, [&](const char* key) {
        const QString& listed = scores[index++];
        return record.has(key) ? cell(key) : FileValue{"abilities", listed};
    });
    if (const auto total = figures.modifier(cell("init")))
        creature.initiativeModifier = total;
}

/// The list of spells may stand apart from the trait that gives their DC.
void readListedSpells(const XmlRecord& record, const StatBlockText& creature, FigureReader& figures)
{
    if (!record.has("spells") && !record.has("spell") && !record.has("slots"))
        return;

    Spellcasting casting;
    const auto trait = std::ranges::find_if(creature.features,
                                            [](const FeatureText& each) { return each.name.contains("Spellcasting"); });

    // The reader gives the figures only with a spell.
    if (trait != creature.features.end())
        casting =
            readFeature({.name = trait->name, .text = "At will: light\n" + trait->text}).spellcasting.value_or(casting);

    const bool isListedInTrait = casting.spells.size() > 1;
    casting.spells.clear();
    casting.slotsByLevel = slotsInList(record["slots"]);
    for (const QString& name : listedWords(isListedInTrait ? QString() : record.joined("spells")))
        casting.spells.append(
            {.name = inTitleCase(QString(name).remove(" [5.5e]")), .takesSlot = !casting.slotsByLevel.isEmpty()});
    readSpellChildren(record, casting, figures);
    figures.addSpells(casting);
}

bool isYes(const QString& word)
{
    return word == "1" || word.compare(u"yes", Qt::CaseInsensitive) == 0 || word == "true";
}

} // namespace

Result<ReadCreature> readFightClubCreature(const XmlRecord& record, bool isFromProgram)
{
    // A monster in an encounter has a label such as "Wolf 1".
    const bool goesByLabel = record.has("label") && (record.name != "monster" || !record.has("name"));
    StatBlockText creature{.name = record[goesByLabel ? "label" : "name"], .isPlayerCharacter = record.name == "pc"};

    FigureReader figures;
    readFiguresOfRecord(record, isFromProgram, creature, figures);
    readLinesOfRecord(record, creature, figures);
    readEntries(record, creature, figures);
    readListedSpells(record, creature, figures);

    // The program leaves out what is usual.
    constexpr int usualArmorClass = 10;
    if (isFromProgram && record.has("uid")) {
        creature.armorClass = record.has("ac") ? creature.armorClass : usualArmorClass;
        creature.size = record.has("size") ? creature.size : "Medium";
        if (!record.has("cr") && !creature.challenge && !creature.isPlayerCharacter)
            creature.challenge = Challenge{1};
    }
    if (!record.has("hp") && !record.has("hpmax"))
        figures.omit({}, translate("Bestiary", "The creature has no “%1”.").arg("hp"));
    return figures.finish(std::move(creature));
}

Spell readFightClubSpell(const XmlRecord& record)
{
    static const QStringList codes{"A", "C", "D", "EN", "EV", "I", "N", "T"};
    static const QStringList schools{"abjuration", "conjuration", "divination", "enchantment",
                                     "evocation",  "illusion",    "necromancy", "transmutation"};
    static const QRegularExpression concentration(R"(^concentration,? *(?:up to )?)",
                                                  QRegularExpression::CaseInsensitiveOption);

    const QString& school = record["school"];
    const QString material = record.has("materials") ? "M (" + record["materials"] + u')' : "M";
    const QString components = joinFilled({record["components"], isYes(record["v"]) ? "V" : "",
                                           isYes(record["s"]) ? "S" : "", isYes(record["m"]) ? material : QString()});
    return readSpell(
        {QString(record["name"]).remove(" [5.5e]").simplified(),
         std::clamp(record.number("level"), 0, highestFightClubSlot),
         schools.value(school.toShort() > 0 ? school.toShort() - 1 : codes.indexOf(school.toUpper()), school),
         record["time"], record["range"], components, QString(record["duration"]).remove(concentration),
         record["duration"].contains(concentration), isYes(record["ritual"]), tidyText(record.joined("text", "\n"))});
}

void readSpellChildren(const XmlRecord& owner, Spellcasting& casting, FigureReader& figures)
{
    const QList<const XmlRecord*> records = owner.all("spell");
    const bool prepares = std::ranges::any_of(records, [](const XmlRecord* each) { return each->has("prepared"); });
    for (const XmlRecord* record : records) {
        const Spell spell = readFightClubSpell(*record);
        if (spell.name.isEmpty())
            continue;
        if (spell.level == 0 || !prepares || record->has("prepared"))
            casting.spells.append({.name = spell.name, .level = spell.level, .takesSlot = spell.level > 0});

        // Without its casting time it is a remark on the spell, not the spell.
        if (record->has("time") && record->has("text"))
            figures.addSpellText(spell);
    }
}

QList<int> slotsInList(const QString& list)
{
    QList<int> counts;
    for (const QString& count : list.left(100).split(u',').mid(1, highestFightClubSlot))
        counts << std::max<int>(0, count.toShort());
    while (counts.endsWith(0))
        counts.removeLast();
    return counts;
}

QString sizeOfFightClub(const QString& code)
{
    const bool isNumber = code.size() == 1 && code.front().isDigit();
    return sizeCalled(isNumber ? QString("tsmlhg").mid(code.toInt(), 1) : code);
}

} // namespace kostka::combat
