#include "libgame/combat/bestiary/import/fivetools/FiveToolsLines.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsText.h"
#include "libgame/combat/creature/reading/Lines.h"

namespace kostka::combat {

namespace {

QString taggedWords(const Node& list, const QString& separator = ", ")
{
    return withoutTags(list.texts().join(separator));
}

/// Two codes are one alignment. More stand for all those that they cover, where NX and NY are the two neutrals.
QString alignmentOfCodes(const QStringList& codes)
{
    static const QMap<QString, QString> words{{"L", "lawful"},   {"C", "chaotic"},   {"G", "good"},
                                              {"E", "evil"},     {"N", "neutral"},   {"NX", "neutral"},
                                              {"NY", "neutral"}, {"U", "unaligned"}, {"A", "any alignment"}};
    if (codes.size() <= 2) {
        QStringList parts;
        for (const QString& code : codes)
            parts << words.value(code, code);
        return parts.join(u' ');
    }

    constexpr qsizetype allButOne = 5;
    for (const auto& [one, opposite] : {std::pair{"G", "E"}, {"E", "G"}, {"L", "C"}, {"C", "L"}}) {
        if (codes.contains(one) && !codes.contains(opposite))
            return QString("any %1 alignment").arg(codes.size() >= allButOne ? "non-" + words[opposite] : words[one]);
    }
    return "any neutral alignment";
}

QString alignmentOfMonster(const Node& monster)
{
    const Node alignment = monster["alignment"];
    QStringList choices;
    for (const Node& choice : alignment.items().value(0).isObject() ? alignment.items() : QList{alignment}) {
        const QString remark =
            joinFilled({choice["chance"].exists() ? choice["chance"].text() + u'%' : "", choice["note"].text()});
        choices << withSubtype(choice["special"].text() +
                                   alignmentOfCodes(choice.isObject() ? choice["alignment"].texts() : choice.texts()),
                               remark);
    }
    return joinFilled({monster["alignmentPrefix"].text(), choices.join(" or ")}, " ");
}

QString typeOfMonster(const Node& type)
{
    if (!type.isObject())
        return type.text();

    QStringList tags;
    for (const Node& tag : type["tags"].items())
        tags << (tag.isObject()
                     ? joinFilled({tag["prefixHidden"].isTrue() ? "" : tag["prefix"].text(), tag["tag"].text()}, " ")
                     : tag.text());
    QString kind = taggedWords(type["type.choose"].orElse(type["type"]), " or ");
    if (type["swarmSize"].exists())
        kind = QString("swarm of %1 %2")
                   .arg(sizeCalled(type["swarmSize"].text()), kind == "undead"      ? kind
                                                              : kind.endsWith("ty") ? kind.chopped(1) + "ies"
                                                                                    : kind + u's');
    return joinFilled({withSubtype(kind, tags.join(", ")), withoutTags(type["note"].text())}, " ");
}

QString speedOfMonster(const Node& speed)
{
    if (!speed.isObject())
        return speed.json().isDouble() ? speed.text() + " ft." : speed.text();

    QStringList parts;
    for (const char* mode : {"walk", "burrow", "climb", "fly", "swim"}) {
        const QString label = mode == std::string_view("walk") ? "" : mode;
        for (const Node& each : speed[mode].items() + speed["alternate"][mode].items()) {
            const Node feet =
                each.json().toBool() ? speed["walk.number"].orElse(speed["walk"]) : each["number"].orElse(each);
            const bool hovers = label == "fly" && speed["canHover"].isTrue() && !each["condition"].exists();
            parts << joinFilled({label, feet.text() + " ft.", hovers ? "(hover)" : each["condition"].text()}, " ");
        }
    }
    if (const Node choice = speed["choose"]; choice.exists())
        parts << joinFilled(
            {taggedWords(choice["from"], " or "), choice["amount"].text() + " ft.", choice["note"].text()}, " ");
    return withoutTags(joinFilled({parts.join(", "), speed["note"].text()}, " "));
}

/// Saves or skills. A bonus is text, which may be such as "+2 plus PB".
QString bonusesOfMonster(const Node& bonuses)
{
    if (!bonuses.isObject())
        return taggedWords(bonuses);

    QStringList parts;
    for (const auto& [name, bonus] : bonuses.members()) {
        if (name == "other") {
            for (const Node& other : bonus.items())
                parts << "one of (" + bonusesOfMonster(other["oneOf"]) + u')';
        } else if (!bonus.isBlank()) {
            const QString figure =
                bonus.real() != 0 || bonus.text() == "0" ? withSign(bonus.number()) : withoutTags(bonus.text());
            parts << (name == "special" ? figure : inTitleCase(name) + u' ' + figure);
        }
    }
    return parts.join(", ");
}

/// An item is a word, or a group of them with a note, under the same key as the whole list.
QStringList defencesOfMonster(const Node& owner, const char* key)
{
    QStringList phrases;
    for (const Node& item : owner[key].items()) {
        const QStringList group = defencesOfMonster(item, key);
        const QString before = item["preNote"].text();
        const QString after = item["note"].text();
        if (group.isEmpty() || (before + after).isEmpty())
            phrases << group << item["special"].orElse(item).text();
        else
            phrases << joinFilled({before, group.join(", "), after}, " ");
    }
    for (QString& phrase : phrases)
        phrase = withoutTags(phrase);
    phrases.removeAll(QString());
    return phrases;
}

} // namespace

void readFiveToolsLines(const Node& monster, StatBlockText& creature)
{
    QStringList sizes;
    for (const QString& code : monster["size"].texts())
        sizes << sizeCalled(code);
    creature.size = joinFilled({sizes.join(" or "), monster["sizeNote"].text()}, " ");
    creature.type = typeOfMonster(monster["type"]);
    creature.alignment = alignmentOfMonster(monster);
    creature.speed = speedOfMonster(monster["speed"]);
    creature.savingThrows = bonusesOfMonster(monster["save"]);
    creature.skills = bonusesOfMonster(monster["skill"]);

    // Old files have one line in place of each list.
    for (const auto& [key, phrases] : {std::pair{"vulnerable", &creature.vulnerabilities},
                                       {"resist", &creature.resistances},
                                       {"immune", &creature.immunities}})
        *phrases =
            monster[key].json().isString() ? defencePhrases(monster[key].text()) : defencesOfMonster(monster, key);
    creature.conditionImmunities = defencesOfMonster(monster, "conditionImmune");

    const QString passive = withoutTags(monster["passive"].text());
    creature.senses =
        joinFilled({taggedWords(monster["senses"]), passive.isEmpty() ? passive : "passive Perception " + passive});
    creature.languages = taggedWords(monster["languages"]);
    creature.habitat = taggedWords(monster["environment"]);
    creature.treasure = inTitleCase(taggedWords(monster["treasure"]));
}

QString armorNoteOfMonster(const Node& armorClasses)
{
    QStringList notes;
    for (const Node& each : armorClasses.items()) {
        const QString figure = notes.isEmpty() ? QString() : each["ac"].orElse(each).text();
        notes << joinFilled({figure, each["special"].text(), taggedWords(each["from"]), each["condition"].text()}, " ");
    }
    const QString oldNote = armorClasses.text().section(u'(', 1).section(u')', 0, 0);
    return withoutTags(joinFilled(notes << oldNote, "; "));
}

} // namespace kostka::combat
