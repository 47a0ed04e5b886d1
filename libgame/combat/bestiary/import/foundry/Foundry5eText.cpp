#include "libgame/combat/bestiary/import/foundry/Foundry5eText.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/SentenceWriter.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

const FoundrySkill* foundrySkillCalled(const QString& word)
{
    const auto found = std::ranges::find_if(foundrySkills(), [&](const FoundrySkill& skill) {
        return word == QLatin1String(skill.key) ||
               isSameKey(word, QByteArray(skill.name).replace(' ', '_').toStdString());
    });
    return found == foundrySkills().end() ? nullptr : &*found;
}

/// The ids of Foundry's own content are made of a book's letters and the beginning of the name: "phbsplFireball00".
QString nameInId(const QString& id)
{
    static const QRegularExpression readable(R"(^(?:phb|dmg|mm)([a-z]*)([A-Z][A-Za-z]+)\d*$)");
    const auto match = readable.match(id);
    if (match.captured(1) == "spl") {
        for (const Spell& spell : builtInSpells(Rules::Fifth2024)) {
            const QString letters = QString(spell.name).removeIf([](QChar letter) { return !letter.isLetter(); });
            if (letters.startsWith(match.captured(2), Qt::CaseInsensitive) &&
                (!id.endsWith(u'0') || letters.size() == match.capturedLength(2)))
                return spell.name;
        }
    }
    const bool mayBeCut = match.hasMatch() && !id.endsWith(u'0');
    return inTitleCase(wordsOfSlug(match.captured(2))) + (mayBeCut ? "…" : "");
}

QString affectedInWords(const Activity5e& activity)
{
    const QString count = activity.setting("target.affects.count").text();
    const Node type = activity.setting("target.affects.type");
    const QString kind = type.isBlank() || type.text() == "any" ? "creature" : wordsOfSlug(type.text());
    if (count.isEmpty())
        return (activity.setting("target.template.type").isBlank() ? "one " : "each ") + kind;
    return count == "1" ? "one " + kind : count + u' ' + kind + u's';
}

} // namespace

ItemText5e::TagArguments::TagArguments(const QString& text)
{
    static const QRegularExpression argument(R"re((?:(\w++)=)?(?|"([^"]*+)"|(\S++)))re");
    constexpr qsizetype longest = 500;
    for (const auto& match : argument.globalMatch(text.left(longest))) {
        if (match.hasCaptured(1))
            named[match.captured(1)] = match.captured(2);
        else
            words << match.captured(2);
    }
}

bool ItemText5e::TagArguments::take(const QString& flag)
{
    const auto isFlag = [&](const QString& word) { return word == flag; };
    return words.removeIf(isFlag) > 0 || named.value(flag) == "true" || std::ranges::any_of(named, isFlag);
}

ItemText5e::ItemText5e(const Sheet5e& sheet, const FoundryItem& item, const std::vector<Activity5e>& activities)
    : m_sheet(sheet)
    , m_item(item)
    , m_activities(activities)
    , m_noActivity(sheet, item, Node())
{}

QString ItemText5e::description()
{
    // An author may have left a blank of Foundry's template unfilled.
    static const QRegularExpression blank(R"(\{[a-z]{3,20}\})");
    QString text =
        foundryText(m_item.system["description.value"].text(), [this](const FoundryTag& tag) { return wordsOf(tag); });
    if (const auto match = blank.match(text); match.hasMatch())
        m_unsolved.prepend(match.captured());
    return text.replace(blank, "?");
}

QString ItemText5e::attackLine(const Activity5e& activity)
{
    const QString hit = rolls(activity.damage(), activity.variables(), true);
    return attackHeading(activity.attack()) + (hit.isEmpty() ? "." : ". Hit: " + hit + " damage.");
}

QString ItemText5e::wordsOf(const FoundryTag& tag)
{
    static const QStringList checks{"/check", "/skill", "/tool"};
    static const QStringList plainRolls{"", "/r", "/roll", "/gmr", "/gmroll", "/br", "/blindroll", "/sr", "/pr"};
    const TagArguments arguments(tag.arguments);
    const QString& kind = tag.kind;

    if (kind == "lookup")
        return lookUp(arguments, tag.label);
    if (kind == "/attack")
        return attack(arguments, tag.label);
    if (kind == "/damage" || kind.startsWith("/heal"))
        return labelOr(tag, damage(arguments, kind != "/damage"));
    if (plainRolls.contains(kind)) {
        const QString formula = tag.arguments.section(u'#', 0, 0);
        const bool hasAnswer = tag.label.isEmpty() || simplifyRoll(formula, m_noActivity.variables());
        return hasAnswer ? labelOr(tag, roll(formula, m_noActivity.variables())) : tag.label;
    }
    if (kind == "embed") {
        m_hasTextElsewhere = true;
        const QString name = nameAt(arguments.named.value("uuid", arguments.words.value(0)));
        return name == m_item.name || name.endsWith(u'…') ? "See the rules." : "See " + name + u'.';
    }
    if (!tag.label.isEmpty())
        return tag.label;

    if (kind == "/save" || kind == "/concentration" || checks.contains(kind))
        return test(arguments, !checks.contains(kind));
    if (kind == "/item" && arguments.words.isEmpty()) {
        m_unsolved << "[[/item]]";
        return "?";
    }
    if (kind == "uuid" || kind == "compendium" || (kind == "/item" && arguments.words.first().contains(u'.')))
        return nameAt(arguments.words.value(0).section(u'#', 0, 0));

    // A reference to a rule, or an item by its name.
    static const QRegularExpression joint(R"((?<=\p{Ll})(?=\p{Lu}))");
    QHash<QString, QString> named = arguments.named;
    named.remove("apply");
    return (arguments.words.isEmpty() ? named.values() : arguments.words).join(u' ').replace(joint, " ");
}

/// The one that the tag names, or else the first of the first type that the item has.
const Activity5e& ItemText5e::activityFor(const TagArguments& arguments, const QStringList& types) const
{
    const QString wanted = arguments.named.value("activity");
    for (const Activity5e& activity : m_activities) {
        if (!wanted.isEmpty() && (activity.data()["_id"].text() == wanted || activity.data()["name"].text() == wanted))
            return activity;
    }
    for (const QString& type : types) {
        if (const auto found = std::ranges::find(m_activities, type, &Activity5e::type); found != m_activities.end())
            return *found;
    }
    return m_noActivity;
}

QString ItemText5e::roll(const QString& formula, const Variables& variables, bool withAverage)
{
    const auto simple = simplifyRoll(formula, variables);
    if (!simple) {
        m_unsolved << formula;
        return formulaInWords(formula, variables);
    }
    return withAverage && simple->hasDice() ? QString("%1 (%2)").arg(simple->average).arg(simple->text) : simple->text;
}

QString ItemText5e::valueAt(const QString& path, const Activity5e& activity)
{
    if (path == "save.dc.value" || path == "check.dc.value")
        return activity.difficulty() > 0 ? QString::number(activity.difficulty()) : QString();
    if (path == "healing.formula")
        return roll(activity.healing().formula, activity.variables());
    if (path == "target.affects.labels.statblock" || path == "labels.description.affects")
        return affectedInWords(activity);
    if (path == "labels.description.template")
        return activity.setting("target.template.size").text() + "-foot " +
               activity.setting("target.template.type").text();
    if (path == "resources.legact.label")
        return "Legendary Action Uses: " + m_sheet.system["resources.legact.max"].text();

    QString value =
        activity.data().exists() && path != "name" ? activity.setting(path.toStdString()).text() : QString();
    if (value.isEmpty())
        value = activity.variables().text(path);
    if (value.contains(u'['))
        return foundryText(value,
                           [](const FoundryTag& tag) { return labelOr(tag, tag.arguments.section(u' ', 0, 0)); });
    if (value.isEmpty() && path == "item.range.reach")
        return QString::number(activity.attack().reach);
    if (value.contains(u'@'))
        return roll(value, activity.variables());
    return path.endsWith(".type") ? wordsOfSlug(value) : value;
}

QString ItemText5e::lookUp(TagArguments arguments, const QString& fallback)
{
    const bool isLower = arguments.take("lowercase");
    const bool isUpper = arguments.take("uppercase");
    const bool isCapital = arguments.take("capitalize");
    const QString path = arguments.named.value("path", arguments.words.value(0)).mid(1);

    const FoundryItem* other = m_sheet.itemAt(arguments.named.value("item"));
    const QString value =
        other ? valueAt(path, Activity5e(m_sheet, *other, Node()))
              : valueAt(path, activityFor(arguments,
                                          path.startsWith("labels") ? QStringList{"save", "attack"} : QStringList()));
    if (!value.isEmpty())
        return isLower ? value.toLower() : isUpper ? value.toUpper() : isCapital ? capitalised(value) : value;
    if (!fallback.isEmpty() || path.endsWith(".special"))
        return fallback;

    m_unsolved << u'@' + path;
    return "?";
}

QString ItemText5e::attackHeading(const AttackRoll& roll) const
{
    const QString kind = joinFilled({roll.reach > 0 ? "Melee" : "", roll.range > 0 ? "Ranged" : ""}, " or ");
    const QString range = QString::number(roll.range) + (roll.longRange > 0 ? QString("/%1").arg(roll.longRange) : "");
    const QString distances = joinFilled({roll.reach > 0 ? QString("reach %1 ft").arg(roll.reach) : "",
                                          roll.range > 0 ? "range " + range + " ft" : QString()},
                                         ". or ");
    const char* title = m_sheet.isOf2024 && !roll.isSpell ? "Attack Roll"
                        : roll.isSpell                    ? "Spell Attack"
                                                          : "Weapon Attack";
    return QString("%1 %2: %3 to hit, %4").arg(kind, title, withSign(roll.bonus), distances);
}

QString ItemText5e::attack(TagArguments arguments, const QString& label)
{
    if (!label.isEmpty())
        return label;

    const bool isExtended = arguments.take("extended");
    arguments.take("long");
    arguments.take("short");
    const Activity5e& activity = activityFor(arguments, {"attack"});
    AttackRoll roll = activity.attack();
    if (const QString formula = arguments.named.value("formula", arguments.words.join(u' ')); !formula.isEmpty())
        roll.bonus = evaluate(formula, activity.variables()).value_or(roll.bonus);
    return isExtended ? attackHeading(roll) : withSign(roll.bonus) + " to hit";
}

QString ItemText5e::rolls(const QList<TypedRoll>& list, const Variables& variables, bool withAverage)
{
    QStringList parts;
    for (const TypedRoll& each : list) {
        const QStringList types = each.types.contains("healing")  ? QStringList()
                                  : each.types.contains("temphp") ? QStringList{"temporary"}
                                                                  : each.types;
        const QString choice =
            joinFilled({types.mid(0, types.size() - 1).join(", "), types.value(types.size() - 1)}, " or ");
        parts << joinFilled({roll(each.formula, variables, withAverage), choice}, " ");
    }
    return parts.join(" damage plus ");
}

QString ItemText5e::damage(TagArguments arguments, bool isHealing)
{
    const bool isExtended = arguments.take("extended");
    const bool isLong = arguments.take("long") || isExtended;
    const bool withAverage = arguments.take("average") || isExtended;
    const bool isTwoHanded = arguments.take("twoHanded");

    // The words are a formula and its types; "&" parts several of those.
    QList<TypedRoll> list{
        {arguments.named.value("formula"), arguments.named.value("type").split(u'/', Qt::SkipEmptyParts)}};
    static const QRegularExpression word(R"(^[a-zA-Z]{3,}([/|][a-zA-Z]+)*$)");
    for (const QString& each : std::as_const(arguments.words)) {
        if (each == "&")
            list.append(TypedRoll());
        else if (each.contains(word))
            list.last().types += QString(each).replace(u'|', u'/').split(u'/');
        else
            list.last().formula += u' ' + each;
    }

    const Activity5e& activity =
        activityFor(arguments, isHealing ? QStringList{"heal"} : QStringList{"attack", "save", "damage"});
    if (list.first().formula.isEmpty())
        list = isHealing ? QList{activity.healing()} : activity.damage(isTwoHanded);

    // The first activity may have no damage while another has.
    const Activity5e* source = &activity;
    for (auto other = m_activities.begin(); list.isEmpty() && other != m_activities.end(); ++other) {
        source = &*other;
        list = other->damage();
    }
    if (list.isEmpty())
        return isExtended ? "Hit: no damage" : "no";

    const QString text = rolls(list, source->variables(), withAverage);
    if (isHealing)
        return text;
    return (isExtended ? "Hit: " : "") + text + (isLong ? " damage" : "");
}

/// A saving throw or an ability check.
QString ItemText5e::test(TagArguments arguments, bool isSave)
{
    const bool isLong = arguments.take("long");
    QString difficulty = arguments.named.value("dc");
    QStringList subjects = arguments.words + arguments.named.value("ability").split(u'/', Qt::SkipEmptyParts) +
                           arguments.named.value("skill").split(u'/', Qt::SkipEmptyParts);

    const Activity5e& activity = activityFor(arguments, {isSave ? "save" : "check"});
    if (subjects.isEmpty()) {
        const Node stored = activity.data()[isSave ? "save" : "check"];
        subjects = stored["ability"].texts() + stored["associated"].texts();
        if (difficulty.isEmpty() && activity.difficulty() > 0)
            difficulty = QString::number(activity.difficulty());
    }

    QStringList abilities;
    QStringList skills;
    QString abilityOfSkill;
    for (const QString& subject : subjects.mid(0, foundrySkills().size())) {
        if (const auto ability = abilityCalled(subject)) {
            abilities << capitalised(longAbilityKeys[size_t(*ability)]);
        } else if (const FoundrySkill* skill = foundrySkillCalled(subject)) {
            skills << skill->name;
            abilityOfSkill = skill->ability;
        } else if (subject.toInt() > 0) {
            difficulty = subject;
        } else {
            skills << wordsOfSlug(subject);
        }
    }
    if (const auto ability = abilityCalled(abilityOfSkill); ability && abilities.isEmpty())
        abilities << capitalised(longAbilityKeys[size_t(*ability)]);

    return joinFilled({difficulty.isEmpty() ? difficulty : "DC " + roll(difficulty, activity.variables()),
                       abilities.join(" or "), skills.isEmpty() ? QString() : u'(' + skills.join(" or ") + u')',
                       isLong ? (isSave ? "saving throw" : "check") : ""},
                      " ");
}

QString ItemText5e::nameAt(const QString& link)
{
    if (const FoundryItem* item = m_sheet.itemAt(link)) {
        const QString activity = link.section(".Activity.", 1);
        const Node spell = item->system["activities"][activity.toStdString()];
        if (const FoundryItem* cast = activity.isEmpty() ? nullptr : m_sheet.itemAt(spell["spell.uuid"].text()))
            return cast->name;
        return item->name;
    }

    const QString name = nameInId(link.section(".Activity.", 0, 0).section(u'.', -1));
    m_hasTextElsewhere = m_hasTextElsewhere || name.isEmpty() || name.endsWith(u'…');
    return name.isEmpty() ? "…" : name;
}

} // namespace kostka::combat
