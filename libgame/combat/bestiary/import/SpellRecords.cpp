#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Wording.h"

namespace kostka::combat {

namespace {

/// Open5e's own data files wrap each record.
Node fieldsOfSpell(const Node& record)
{
    return record["model"].exists() ? record["fields"] : record;
}

/// A list, a line, or a flag for each.
QString componentsOfSpell(const Node& spell)
{
    QStringList letters = spell["components"].texts();
    for (const char* key : {"verbal", "somatic", "material"}) {
        if (spell[key].json().toBool() && !spell["components"].exists())
            letters << capitalised(key).left(1);
    }
    const QString material = spell["material_specified"].orElse(spell["material"]).text();
    return joinFilled({letters.join(", "), material.isEmpty() ? material : u'(' + material + u')'}, " ");
}

SpellText readDatabaseSpell(const Node& record)
{
    const Node spell = fieldsOfSpell(record);
    const Node level = spell["level_int"].orElse(spell["spell_level"]).orElse(spell["level"]);

    // Version 2 of Open5e has keys such as "bonus-action" and "10minutes".
    static const QRegularExpression gap(R"((?<=\d)(?=[a-z])|[-_])");
    const QString time = spell["casting_time"].text().replace(gap, " ");

    const QString higher = spell["higher_level"].texts().join(u'\n');
    return {.name = spell["name"].text(),
            .level = level.text().left(1).toInt(),
            .school = spell["school"].texts().value(0),
            .castingTime = joinFilled({time, spell["reaction_condition"].text()}),
            .range = spell["range_text"].orElse(spell["range"]).text(),
            .components = componentsOfSpell(spell),
            .duration = spell["duration"].text(),
            .concentration = spell["concentration"].isTrue(),
            .ritual = spell["ritual"].isTrue(),
            .text = joinFilled({spell["desc"].orElse(spell["description"]).texts().join(u'\n'),
                                higher.isEmpty() ? higher : "At Higher Levels. " + higher},
                               "\n")};
}

bool isDatabaseSpell(const Node& record)
{
    const Node spell = fieldsOfSpell(record);
    return spell["casting_time"].exists() && spell["desc"].orElse(spell["description"]).exists();
}

} // namespace

const SpellRecordFormat databaseSpellRecord{isDatabaseSpell,
                                            [](const Node& record) { return readSpell(readDatabaseSpell(record)); }};

} // namespace kostka::combat
