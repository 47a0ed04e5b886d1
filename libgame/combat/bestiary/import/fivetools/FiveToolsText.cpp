#include "libgame/combat/bestiary/import/fivetools/FiveToolsText.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/reading/Lines.h"

namespace kostka::combat {

namespace {

/// From "mw,rw" or "m".
QString attackOfTag(const QString& codes, const QString& ending)
{
    const auto named = [letters = codes.toLower()](std::initializer_list<std::pair<char, const char*>> names) {
        QStringList found;
        for (const auto& [letter, name] : names) {
            if (letters.contains(QChar(letter)))
                found << name;
        }
        return found.join(" or ");
    };
    return joinFilled({named({{'m', "Melee"}, {'r', "Ranged"}, {'g', "Magical"}, {'a', "Area"}}),
                       named({{'w', "Weapon"}, {'s', "Spell"}, {'p', "Power"}}), ending},
                      " ");
}

QString fullAbilityName(const QString& key)
{
    const auto ability = abilityCalled(key);
    return ability ? capitalised(longAbilityKeys[size_t(*ability)]) : key;
}

QString signedIfNumber(const QString& text)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber ? withSign(number) : text;
}

/// The tags that stand for the words of a stat block, such as "Hit:".
std::optional<QString> labelOfTag(const QString& tag, const QString& argument)
{
    static const QHash<QString, QString> labels{{"h", "Hit: "},
                                                {"m", "Miss: "},
                                                {"hom", "Hit or Miss: "},
                                                {"actSaveSuccess", "Success:"},
                                                {"actSaveSuccessOrFail", "Failure or Success:"},
                                                {"actTrigger", "Trigger:"}};
    static const QStringList ordinals{"", "First", "Second", "Third", "Fourth", "Fifth"};

    if (labels.contains(tag))
        return labels[tag];
    if (tag == "atk" || tag == "atkr")
        return attackOfTag(argument, tag == "atk" ? "Attack:" : "Attack Roll:");
    if (tag == "actSave")
        return fullAbilityName(argument) + " Saving Throw:";
    if (tag == "actSaveFail")
        return joinFilled({ordinals.value(argument.toInt()), "Failure:"}, " ");
    if (tag == "actSaveFailBy")
        return QString("Failure by %1 or More:").arg(argument);
    if (tag == "actResponse")
        return argument.contains(u'd') ? "Response—" : "Response:";
    return std::nullopt;
}

/// The tags for rolls and figures. Most have the words to show as their second part.
std::optional<QString> figureOfTag(const QString& tag, const QStringList& parts)
{
    static const QHash<QString, QString> unstated{{"hitYourSpellAttack", "your spell attack modifier"},
                                                  {"dcYourSpellSave", "your spell save DC"},
                                                  {"coinflip", "flip a coin"}};
    const QString first = parts.value(0);
    const auto shownOr = [&](qsizetype index, const QString& usual) {
        return parts.value(index).isEmpty() ? usual : parts[index];
    };

    if (unstated.contains(tag))
        return shownOr(0, unstated[tag]);
    if (tag == "dc")
        return "DC " + shownOr(1, first);
    if (tag == "damage" || tag == "dice" || tag == "autodice")
        return shownOr(1, QString(first).replace(u';', u'/'));
    if (tag == "hit" || tag == "d20" || tag == "initiative")
        return shownOr(1, signedIfNumber(first));
    if (tag == "savingThrow" || tag == "skillCheck")
        return shownOr(1, signedIfNumber(first.section(u' ', -1)));
    if (tag == "ability") {
        const int score = Node(first.section(u' ', -1)).number();
        return shownOr(1, QString("%1 (%2)").arg(score).arg(withSign(abilityModifier(score))));
    }
    if (tag == "chance")
        return shownOr(1, first + " percent");
    if (tag == "scaledice" || tag == "scaledamage")
        return shownOr(4, parts.value(2));
    if (tag == "unit")
        return first.toDouble() > 1 ? shownOr(2, parts.value(1) + u's') : parts.value(1);
    if (tag != "recharge")
        return std::nullopt;
    const QString limit = rechargeLimit(shownOr(0, "6").toInt());
    return parts.value(1).contains(u'm') ? limit : u'(' + limit + u')';
}

/// `content` is such as "spell fly|PHB|flies". A tag of an unknown name is taken for a link, as most are.
QString shownForTag(const QString& content)
{
    static const QHash<QString, int> shownPart = [] {
        QHash<QString, int> places{{"card", 3},     {"deity", 3},        {"subclass", 4},
                                   {"quickref", 4}, {"classFeature", 5}, {"subclassFeature", 7}};
        for (const char* tag : {"5etools", "5etoolsImg", "5etoolsAudio", "adventure", "area", "book", "color", "filter",
                                "font", "footnote", "help", "highlight", "homebrew", "link", "loader", "style", "tip"})
            places[tag] = 0;
        return places;
    }();

    const QString tag = content.section(u' ', 0, 0);
    const QStringList parts = content.mid(tag.size() + 1).split(u'|');
    if (const auto label = labelOfTag(tag, parts.first()))
        return *label;
    if (const auto figure = figureOfTag(tag, parts))
        return *figure;
    const QString shown = parts.value(shownPart.value(tag, 2));
    return shown.isEmpty() ? parts.first() : shown;
}

QString textOfTable(const Node& table)
{
    QStringList lines{withoutTags(table["caption"].text())};
    for (const Node& row : QList{table["colLabels"]} + table["rows"].items()) {
        QStringList cells;
        for (const Node& cell : row["row"].orElse(row).items())
            cells << textOfEntries(cell).replace(u'\n', u' ');
        lines << cells.join(" | ");
    }
    return joinFilled(lines << textOfEntries(table["footnotes"]), "\n");
}

/// An entry that is made of figures, or of parts that share a line.
std::optional<QString> textOfSpecialEntry(const Node& entry)
{
    const QString type = entry["type"].text();
    const auto inOneLine = [&](const char* key, const QString& separator) {
        QStringList pieces;
        for (const Node& piece : entry[key].items())
            pieces << (piece.json().isString() ? withoutTags(piece.json().toString()) : textOfEntries(piece));
        return pieces.join(separator);
    };

    if (type == "table")
        return textOfTable(entry);
    if (type == "inline" || type == "inlineBlock")
        return inOneLine("entries", {});
    if (type == "attack")
        return QString("%1 %2 Hit: %3")
            .arg(attackOfTag(entry["attackType"].text(), "Attack:"), inOneLine("attackEntries", " "),
                 inOneLine("hitEntries", " "));
    if (type == "bonus" || type == "bonusSpeed")
        return withSign(entry["value"].number()) + (type == "bonus" ? "" : " ft.");
    if (type == "link")
        return withoutTags(entry["text"].text());
    if (type == "abilityDc" || type == "abilityAttackMod") {
        QStringList abilities;
        for (const QString& key : entry["attributes"].texts())
            abilities << fullAbilityName(key);
        return QString("%1 %2 your proficiency bonus + your %3 modifier")
            .arg(entry["name"].text(),
                 type == "abilityDc" ? "save DC = 8 +" : "attack modifier =", abilities.join(" or "));
    }
    if (type == "dice") {
        QStringList rolls;
        for (const Node& roll : entry["toRoll"].items())
            rolls << roll["number"].text() + u'd' + roll["faces"].text() +
                         (roll["modifier"].number() == 0 ? QString() : withSign(roll["modifier"].number()));
        return rolls.join(u'+');
    }
    if (const Node roll = entry["roll"]; roll.isObject() && !entry["entry"].exists())
        return joinFilled({roll["exact"].text(), roll["min"].text(), roll["max"].text()}, "–");
    return std::nullopt;
}

} // namespace

QString withoutTags(const QString& text)
{
    constexpr qsizetype deepestTag = 16;
    if (!text.contains(u"{@"))
        return text;

    // The text so far, and then the content of each tag that is still open.
    QStringList open{QString()};
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (open.size() <= deepestTag && QStringView(text).sliced(i).startsWith(u"{@")) {
            open << QString();
            ++i;
        } else if (text[i] == u'}' && open.size() > 1) {
            const QString shown = shownForTag(open.takeLast());
            open.last() += shown;
        } else {
            open.last() += text[i];
        }
    }
    return open.join("{@").replace(":  ", ": ");
}

QString textOfEntries(const Node& entries)
{
    if (entries.json().isArray()) {
        QStringList lines;
        for (const Node& entry : entries.items())
            lines << textOfEntries(entry);
        return joinFilled(lines, "\n");
    }
    if (!entries.isObject())
        return withoutTags(entries.text());
    if (const auto special = textOfSpecialEntry(entries))
        return *special;

    const QJsonObject entry = entries.json().toObject();
    QStringList lines;
    for (const char* key : {"entry", "entries", "text", "items", "tables", "blocks", "by"})
        lines << textOfEntries(Node(entry[QLatin1String(key)]));

    const QString text = joinFilled(lines, "\n");
    const QString name = withoutTags(entries["name"].text());
    const bool needsStop = !name.isEmpty() && !text.isEmpty() && !QStringView(u".:!?").contains(name.back());
    return joinFilled({needsStop ? name + u'.' : name, text}, " ");
}

} // namespace kostka::combat
