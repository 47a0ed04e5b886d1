#include "libgame/combat/bestiary/import/foundry/PathfinderItems.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/SentenceWriter.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <map>

namespace kostka::combat {
namespace {

constexpr int highestRank = 10;

/// "2d6+4 fire plus 1d4 persistent acid" from "(2d6+4)[fire],1d4[persistent,acid]".
QString damageOfTag(const QString& arguments, const Variables& variables)
{
    static const QRegularExpression part(R"(([^\[\]]++)(?:\[([^\[\]]*+)\])?)");
    static const QRegularExpression wrapping(R"(^[,+{} ]+|[{} ]+$|\[(?:splash|precision)\])");
    QStringList parts;
    for (const auto& match : part.globalMatch(arguments.section(u'|', 0, 0).section(u'#', 0, 0).remove(wrapping))) {
        const QString formula = match.captured(1).remove(wrapping);
        const auto simple = simplifyRoll(formula, variables);
        QStringList types = match.captured(2).split(u',');
        std::ranges::stable_partition(types, [](const QString& type) { return type == "persistent"; });
        types.removeIf(
            [](const QString& type) { return type == "healing" || type.contains(u'@') || type.contains(u'{'); });
        parts << joinFilled(
            {simple ? QString(simple->text).remove(u' ') : formulaInWords(formula, variables), types.join(u' ')}, " ");
    }
    return joinFilled(parts, " plus ");
}

QString wordsOfPathfinderTag(const FoundryTag& tag, const Variables& variables)
{
    static const QRegularExpression subject(R"(^(?:type:)?([^| ]*))");
    static const QRegularExpression measure(R"((?:dc|distance)[:=](\d+))");
    static const QRegularExpression basic(R"(\bbasic(?!:false))");
    static const QRegularExpression id(R"(^(?=.*(?:\d|[A-Z].*[A-Z].*[A-Z].*[A-Z]))\w{16}$)");
    const QString what = wordsOfSlug(subject.match(tag.arguments).captured(1));
    const QString number = measure.match(tag.arguments).captured(1);
    const QString difficulty = number.isEmpty() ? number : "DC " + number;

    if (tag.kind == "check")
        return joinFilled(
            {difficulty, tag.arguments.contains(basic) ? "basic" : "", what == "flat" ? what : inTitleCase(what)}, " ");
    if (tag.kind == "template")
        return number + "-foot " + what;
    if (tag.kind == "/act")
        return joinFilled({inTitleCase(what), difficulty.isEmpty() ? difficulty : u'(' + difficulty + u')'}, " ");
    if (tag.kind == "damage" || tag.kind.isEmpty() || tag.kind.startsWith(u'/'))
        return damageOfTag(tag.arguments, variables);

    const QString name = tag.arguments.section(u'.', -1);
    return name.contains(id) ? "…" : name;
}

QString rankInWords(int rank)
{
    if (rank == 0)
        return "Cantrips";
    return QString::number(rank) + QStringList{"st", "nd", "rd"}.value(rank - 1, "th") + " rank";
}

/// The ranks at which a spell is prepared, once for each slot.
QHash<QString, QList<int>> preparedRanks(const FoundryItem& entry)
{
    constexpr qsizetype mostSlots = 50;
    QHash<QString, QList<int>> ranks;
    for (int rank = 0; rank <= highestRank; ++rank) {
        for (const Node& slot :
             valuesIn(entry.system["slots"]["slot" + std::to_string(rank)]["prepared"]).mid(0, mostSlots))
            ranks[slot["id"].text()] << rank;
    }
    ranks.remove({});
    return ranks;
}

} // namespace

FeatureText featureOfStrike(const PathfinderStrike& strike)
{
    QStringList attack{withSign(strike.bonus) + " to hit"};
    QStringList traits;
    int range = strike.range;
    for (const QString& trait : strike.traits) {
        const int feet = trait.section(u'-', -1).toInt();
        if (trait == "agile")
            attack << trait;
        else if (trait.startsWith("reach"))
            attack << QString("reach %1 ft.").arg(trait == "reach" ? 10 : feet);
        else
            traits << wordsOfSlug(trait);
        if (feet > 0 && (trait.startsWith("range-") || trait.startsWith("thrown-")))
            range = feet;
    }
    if (range > 0)
        attack << QString("range %1 ft.").arg(range);

    const QString line = joinFilled(attack << joinFilled(strike.damage + strike.effects, " plus "));
    return {FeatureKind::Action, strike.name, traits.isEmpty() ? line : line + "\nTraits: " + traits.join(", ")};
}

QString pathfinderText(const QString& html, const Variables& variables, bool& isIncomplete)
{
    static const QRegularExpression label(R"((?<=<p><strong>)[\w ]{3,20}+\K(?=</strong> ))");
    return foundryText(QString(html).replace(label, ":"), [&](const FoundryTag& tag) {
        if (tag.kind == "localize" || tag.kind == "embed") {
            isIncomplete = true;
            return QString();
        }
        const QString words = wordsOfPathfinderTag(tag, variables);
        const bool hidesDifficulty = words.startsWith("DC ") && !tag.label.isEmpty() && !tag.label.contains("DC");
        return hidesDifficulty ? tag.label + " (" + words + u')' : labelOr(tag, words);
    });
}

FeatureText featureOfSpellEntry(const FoundryItem& entry, const QList<FoundryItem>& items, Spellcasting casting,
                                FigureReader& figures)
{
    static const QRegularExpression unlimited(R"(\((?:at will|constant)\b)", QRegularExpression::CaseInsensitiveOption);
    const QString kind = entry.system["prepared.value"].text();
    const QHash<QString, QList<int>> prepared = preparedRanks(entry);

    std::map<int, QStringList, std::greater<>> byRank;
    const auto add = [&](const FoundryItem& spell, int rank, int uses) {
        byRank[rank] << spell.name + (uses > 1 ? QString(" (×%1)").arg(uses) : QString());
        casting.spells.append({spell.name.section(" (", 0, 0), rank, uses, kind == "spontaneous" && rank > 0});
    };
    for (const FoundryItem& spell : items) {
        const Node location = spell.system["location"];
        if (spell.type != "spell" || location["value"].orElse(location).text() != entry.id)
            continue;

        const QList<int> ranks = prepared.value(spell.id);
        const int rank =
            std::clamp(location["heightenedLevel"].orElse(spell.system["level.value"]).number(), 0, highestRank);
        if (spell.system["traits.value"].texts().contains("cantrip") || ranks.contains(0)) {
            add(spell, 0, 0);
        } else if (kind != "prepared" || prepared.isEmpty()) {
            const bool isDaily = (kind == "innate" || kind.isEmpty()) && !spell.name.contains(unlimited);
            add(spell, rank, isDaily ? std::max(1, location["uses.max"].number()) : 0);
        }
        for (int each = 1; each <= highestRank; ++each) {
            if (const qsizetype times = ranks.count(each); times > 0)
                add(spell, each, int(times));
        }
    }

    for (int rank = 1; rank <= highestRank && kind == "spontaneous"; ++rank)
        casting.slotsByLevel << std::max(0, entry.system["slots"]["slot" + std::to_string(rank)]["max"].number());
    while (casting.slotsByLevel.endsWith(0))
        casting.slotsByLevel.removeLast();

    QStringList lines{joinFilled({casting.difficulty > 0 ? QString("DC %1").arg(casting.difficulty) : QString(),
                                  casting.attackBonus ? "spell attack " + withSign(*casting.attackBonus) : QString()})};
    for (const auto& [rank, names] : byRank) {
        const int count = casting.slotsByLevel.value(rank - 1);
        lines << rankInWords(rank) +
                     (count > 0 ? QString(" (%1 slot%2)").arg(count).arg(count > 1 ? "s" : "") : QString()) + ": " +
                     names.join(", ");
    }

    const FeatureText feature{FeatureKind::Action, entry.name, joinFilled(lines, "\n")};
    figures.state(feature, {.casting = casting, .isWhole = true});
    return feature;
}

QList<Node> steadyRulesOf(const FoundryItem& item)
{
    constexpr qsizetype mostRules = 50;
    const QList<Node> stored = item.system["rules"].items().mid(0, mostRules);
    const Node equipped = item.system["equipped"];
    if (equipped.isObject() && (equipped["carryType"].text() == "stowed" ||
                                (!equipped["invested"].isBlank() && !equipped["invested"].isTrue())))
        return {};

    QList<Node> rules;
    for (const Node& rule : stored) {
        if (!rule["predicate"].items().isEmpty())
            continue;

        QByteArray json = QJsonDocument(rule.json().toObject()).toJson(QJsonDocument::Compact);
        for (const Node& choice : json.contains("rulesSelections") ? stored : QList<Node>()) {
            const QByteArray selection = choice["selection"].text().left(40).toUtf8();
            for (const char* scope : {"pf2e", "system"})
                json.replace(QString("{item|flags.%1.rulesSelections.%2}").arg(scope, choice["flag"].text()).toUtf8(),
                             selection);
        }
        rules << Node(QJsonDocument::fromJson(json).object());
    }
    return rules;
}

int scoreOfModifier(int modifier)
{
    return std::clamp(10 + 2 * modifier, 0, largestFigure);
}

} // namespace kostka::combat
