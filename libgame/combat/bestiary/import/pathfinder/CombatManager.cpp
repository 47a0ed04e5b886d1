#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/fightclub/XmlRecord.h"
#include "libgame/combat/bestiary/import/pathfinder/PathfinderRecords.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kostka::combat {

namespace {

/// Once a monster is opened in Combat Manager, its lines are taken apart, and edits change only the parts.
void takeEditedParts(const XmlRecord& monster, QJsonObject& fields)
{
    if (monster["statsparsed"] == "true") {
        QJsonArray scores;
        for (const char* key : longAbilityKeys)
            scores << monster[key];
        fields["abilitiyscores"] = scores;
    }
    if (monster["acparsed"] == "true")
        fields["ac"] =
            QString("%1, touch %2, flat-footed %3").arg(monster["fullac"], monster["touchac"], monster["flatfootedac"]);
    if (monster.has("featslist"))
        fields["feats"] = monster.child("featslist").joined("string");

    QJsonArray skills;
    for (const XmlRecord* skill : monster.child("skillvaluelist").all("skillvalue"))
        skills << withSubtype((*skill)["name"], (*skill)["subtype"]) + u' ' + withSign(skill->number("mod"));
    if (!skills.isEmpty())
        fields["skills"] = skills;

    QJsonArray abilities;
    for (const XmlRecord* ability : monster.child("specialabilitieslist").all("specialability"))
        abilities << QJsonObject{{"name", (*ability)["name"]}, {"desc", (*ability)["text"]}};
    if (!abilities.isEmpty())
        fields["specialabilities"] = abilities;
}

Result<ReadCreature> readCombatManagerElement(const XmlRecord& element)
{
    constexpr qsizetype mostFields = 300;

    // The parts of lines, and the state of the program's own fight.
    static const QStringList parts =
        QString(
            "statsparsed strength dexterity constitution intelligence wisdom charisma acparsed fullac touchac "
            "flatfootedac naturalarmor deflection shield armor dodge featsparsed featslist skillsparsed skillvaluelist "
            "specialablitiesparsed specialabilitieslist cmb_numeric cmd_numeric dbloaderid detailsid rulessystemint "
            "usableconditions losedexbonus dexzero strzero prelossdex prelossstr")
            .split(u' ');

    const bool isCharacter = element.name == u"character";
    const XmlRecord& monster = isCharacter ? element.child("monster") : element;
    QJsonObject fields;
    for (const XmlRecord& child : monster.children) {
        const bool isNil = child["nil"] == "true";
        if (!child.isEmpty() && !isNil && !parts.contains(child.name) && fields.size() < mostFields)
            fields[child.name] = child.children.empty() ? QJsonValue(child.text) : QJsonValue(true);
    }
    takeEditedParts(monster, fields);

    if (isCharacter) {
        for (const auto& [own, key] : {std::pair{"name", "name"}, {"maxhp", "hp"}, {"notes", "note"}}) {
            if (element.has(own))
                fields[QLatin1String(key)] = element[own];
        }
        fields["player"] = element["ismonster"] == "false";
    }
    return readPathfinder1Fields(Node(fields));
}

} // namespace

bool isCombatManagerRoot(const QString& name)
{
    return name == u"arrayofmonster" || name == u"arrayofcharacter" || name == u"exportdata" || name == u"combatstate";
}

void takeCombatManagerElement(const XmlRecord& element, const Text& place, Import& import)
{
    // One remark is enough, and a file may have thousands.
    if (element.name != u"spell")
        import.take(readCombatManagerElement(element), place, element["name"]);
    else if (import.omissions.isEmpty() || import.omissions.last().field != u"Spell")
        import.omissions << Error{.cause = translate("Bestiary", "Pathfinder's spells are not imported."),
                                  .field = "Spell"};
}

} // namespace kostka::combat
