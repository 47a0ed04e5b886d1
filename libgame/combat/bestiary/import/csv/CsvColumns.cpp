#include "libgame/combat/bestiary/import/csv/CsvColumns.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/csv/CsvTable.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/core/Folding.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

ColumnInfo knownAs(Column column, const Text& label, const QString& headers)
{
    return {column, label, headers.split(u' ')};
}

const FieldType& typeOfFeatureKind()
{
    static const FieldType type = featureKindCodec().type;
    return type;
}

QString cellOfFeatures(const QList<FeatureText>& features)
{
    // A space keeps a line of the text from being taken for a heading.
    static const QRegularExpression likeHeading(R"(^(?= *\[))", QRegularExpression::MultilineOption);

    QStringList lines;
    for (const FeatureText& feature : features) {
        lines << u'[' + typeOfFeatureKind().writeChoice(qint64(feature.kind)).toString() + "] " +
                     feature.name.simplified();
        if (!feature.text.isEmpty())
            lines << QString(feature.text).replace(likeHeading, " ");
    }
    return lines.join(u'\n');
}

} // namespace

QList<FeatureText> featuresInCell(const QString& cell)
{
    static const QRegularExpression heading(R"(^\[([\w-]+)\](.*)$\n?)", QRegularExpression::MultilineOption);
    static const QRegularExpression escape(R"(^ (?= *\[))", QRegularExpression::MultilineOption);

    // Text before the first heading is a trait with no name.
    QList<FeatureText> features(1);
    qsizetype start = 0;
    const auto takeTextUpTo = [&](qsizetype end) {
        features.last().text = cell.sliced(start, end - start).remove(escape).trimmed();
    };

    for (const QRegularExpressionMatch& match : heading.globalMatch(cell)) {
        if (const auto kind = typeOfFeatureKind().readChoice(match.captured(1))) {
            takeTextUpTo(match.capturedStart());
            features.append({FeatureKind(*kind), match.captured(2).trimmed()});
            start = match.capturedEnd();
        }
    }
    takeTextUpTo(cell.size());
    return features.mid(features.first().text.isEmpty() ? 1 : 0);
}

QStringList listInColumn(Column column, const QString& text)
{
    return column == Column::ConditionImmunities ? listedWords(text) : defencePhrases(text);
}

QStringList cellsOfCreature(const StatBlockText& creature)
{
    QStringList cells(qsizetype(columnInfos().size()));
    const auto put = [&](Column column, std::optional<int> figure) { cells[int(column)] = figureText(figure); };

    put(Column::HitPoints, creature.maxHitPoints);
    put(Column::ArmorClass, creature.armorClass);
    put(Column::Initiative, creature.initiativeModifier);
    put(Column::LegendaryActions, creature.legendaryActions);
    for (int i = 0; creature.abilities && i < std::ssize(*creature.abilities); ++i)
        put(Column(int(Column::Strength) + i), creature.abilities->at(i));

    // A spreadsheet would turn 1/4 into a date.
    if (creature.challenge)
        cells[int(Column::Challenge)] =
            QString::number(double(creature.challenge->numerator) / creature.challenge->denominator, 'g', 4);

    for (const auto& [column, member] : wordColumns())
        cells[int(column)] = creature.*member;
    for (const auto& [column, member] : listColumns())
        cells[int(column)] = (creature.*member).join("; ");
    cells[int(Column::Features)] = cellOfFeatures(creature.features);
    cells[int(Column::PlayerCharacter)] = creature.isPlayerCharacter ? "yes" : "no";
    return cells;
}

const std::vector<ColumnInfo>& columnInfos()
{
    static const std::vector<ColumnInfo> infos{
        knownAs(Column::Ignored, translate("Bestiary", "(left out)"), "-"),
        knownAs(
            Column::Name, translate("Bestiary", "Name"),
            "name character_name character monster monster_name creature creature_name party_member_name party_member "
            "npc jmeno nazev nazwa imie naam monsters characters player player_name players hrac gracz speler"),
        knownAs(Column::HitPoints, translate("Bestiary", "Hit points"),
                "max_hp hp_max max_hit_points hit_points_max maximum_hp max_health hp hit_points health stated_hp "
                "average_hp avg_hp zivoty pw punkty_zycia levenspunten"),
        knownAs(Column::ArmorClass, translate("Bestiary", "Armour class"),
                "ac armor_class armour_class stated_ac oc obranne_cislo kp klasa_pancerza pantserklasse"),
        knownAs(Column::Initiative, translate("Bestiary", "Initiative"),
                "init_mod initiative_modifier initiative_mod init_modifier initiative_bonus init_bonus init initiative "
                "iniciativa inicjatywa initiatief"),
        knownAs(Column::Challenge, translate("Bestiary", "Challenge or level"),
                "cr challenge_rating challenge nebezpecnost sw uitdaging level lvl uroven poziom niveau"),
        knownAs(Column::HitDice, translate("Bestiary", "Hit dice"), "hit_dice hp_dice hp_formula hit_points_roll"),
        knownAs(Column::Strength, translate("Bestiary", "Strength"), "str strength str_score"),
        knownAs(
            Column::Dexterity, translate("Bestiary", "Dexterity"),
            "dex_score dexterity_score dex dexterity dex_mod dex_modifier dex_bonus dexterity_modifier dexterity_mod"),
        knownAs(Column::Constitution, translate("Bestiary", "Constitution"), "con constitution con_score"),
        knownAs(Column::Intelligence, translate("Bestiary", "Intelligence"), "int intelligence int_score"),
        knownAs(Column::Wisdom, translate("Bestiary", "Wisdom"), "wis wisdom wis_score"),
        knownAs(Column::Charisma, translate("Bestiary", "Charisma"), "cha charisma cha_score"),
        knownAs(Column::Size, translate("Bestiary", "Size"), "size"),
        knownAs(Column::Type, translate("Bestiary", "Type"), "type creature_type typ"),
        knownAs(Column::Alignment, translate("Bestiary", "Alignment"), "alignment align"),
        knownAs(Column::Speed, translate("Bestiary", "Speed"), "speed speeds"),
        knownAs(Column::SavingThrows, translate("Bestiary", "Saving throws"), "saving_throws saves"),
        knownAs(Column::Skills, translate("Bestiary", "Skills"), "skills"),
        knownAs(Column::Vulnerabilities, translate("Bestiary", "Vulnerabilities"),
                "vulnerabilities damage_vulnerabilities weaknesses"),
        knownAs(Column::Resistances, translate("Bestiary", "Resistances"), "resistances damage_resistances"),
        knownAs(Column::Immunities, translate("Bestiary", "Immunities"), "immunities damage_immunities"),
        knownAs(Column::ConditionImmunities, translate("Bestiary", "Condition immunities"), "condition_immunities"),
        knownAs(Column::Senses, translate("Bestiary", "Senses"), "senses"),
        knownAs(Column::Languages, translate("Bestiary", "Languages"), "languages"),
        knownAs(Column::LegendaryActions, translate("Bestiary", "Legendary actions a round"), "legendary_uses"),
        knownAs(Column::PlayerCharacter, translate("Bestiary", "Player character"), "is_pc pc"),
        knownAs(Column::Source, translate("Bestiary", "Source"), "source book"),
        knownAs(Column::Features, translate("Bestiary", "Traits and actions"), "traits_and_actions"),
        knownAs(Column::ArmorNote, translate("StatBlock", "Armour"), "ac_note armor_desc armor_type armour_type"),
        knownAs(Column::Habitat, translate("StatBlock", "Habitats"),
                "habitat habitats environment environments terrain"),
        knownAs(Column::Treasure, translate("StatBlock", "Treasure"), "treasure loot"),
    };
    return infos;
}

QString plainHeader(const QString& header)
{
    static const QRegularExpression wordStart(R"((?<=\p{Ll}{2})(?=\p{Lu}))");
    static const QRegularExpression punctuation(R"([^\p{L}\d]+)");
    return folded(QString(header).replace(wordStart, " ")).replace(punctuation, " ").trimmed().replace(u' ', u'_');
}

const std::vector<std::pair<Column, QString StatBlockText::*>>& wordColumns()
{
    static const std::vector<std::pair<Column, QString StatBlockText::*>> columns{
        {Column::Name, &StatBlockText::name},
        {Column::HitDice, &StatBlockText::hitDice},
        {Column::Size, &StatBlockText::size},
        {Column::Type, &StatBlockText::type},
        {Column::Alignment, &StatBlockText::alignment},
        {Column::Speed, &StatBlockText::speed},
        {Column::SavingThrows, &StatBlockText::savingThrows},
        {Column::Skills, &StatBlockText::skills},
        {Column::Senses, &StatBlockText::senses},
        {Column::Languages, &StatBlockText::languages},
        {Column::Source, &StatBlockText::source},
        {Column::ArmorNote, &StatBlockText::armorNote},
        {Column::Habitat, &StatBlockText::habitat},
        {Column::Treasure, &StatBlockText::treasure}};
    return columns;
}

const std::vector<std::pair<Column, QStringList StatBlockText::*>>& listColumns()
{
    static const std::vector<std::pair<Column, QStringList StatBlockText::*>> columns{
        {Column::Vulnerabilities, &StatBlockText::vulnerabilities},
        {Column::Resistances, &StatBlockText::resistances},
        {Column::Immunities, &StatBlockText::immunities},
        {Column::ConditionImmunities, &StatBlockText::conditionImmunities}};
    return columns;
}

QByteArray writeCreatureTable(const QList<Creature>& creatures)
{
    QStringList headers;
    for (const ColumnInfo& info : columnInfos())
        headers << info.headers.first();

    QByteArray bytes = "\xEF\xBB\xBF" + csvLine(headers.sliced(1)).toUtf8();
    const Codec<Habitat> habitats = habitatCodec();
    for (const Creature& creature : creatures) {
        StatBlockText block = textOf(creature, Tongue::English);
        QStringList places;
        for (const Habitat habitat : creature.habitats)
            places << habitats.write(habitat).toString();
        block.habitat = places.join(", ");
        block.armorNote = creature.armorNote;
        block.treasure = creature.treasure;
        bytes += csvLine(cellsOfCreature(block).sliced(1)).toUtf8();
    }
    return bytes;
}

} // namespace kostka::combat
