#include "libgame/combat/bestiary/import/FigureReader.h"

#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/core/Limits.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace kostka::combat {
namespace {

constexpr int longestQuote = 40;

/// Undoes what word processors and spreadsheets do to numbers.
QString plainDigits(const QString& text)
{
    static const QRegularExpression wrapping(R"re(^'|^="|"$|[\x{200b}\x{200e}\x{feff}])re");
    static const QRegularExpression minus(R"([\x{2212}\x{2013}])");
    return text.normalized(QString::NormalizationForm_KC)
        .simplified()
        .remove(wrapping)
        .replace(minus, "-")
        .replace(QChar(0x2044), u'/');
}

std::optional<double> decimal(QString text)
{
    bool isNumber = false;
    const double number = text.replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// "17 (natural armor)" and "15 with shield" lose their remarks. A range or a roll stays, to be refused.
QString withoutRemark(const QString& text)
{
    static const QRegularExpression remark(
        R"((?<=\d)(\s*[(*].*|[,;]?\s+(?!to\b|or\b|d\d)\p{L}.*|\s*\+[^(]*\p{L}{2}.*|hp)$)",
        QRegularExpression::CaseInsensitiveOption);
    return plainDigits(text).remove(remark);
}

/// Some files give a dragon's breaths an entry each, and their recharge only to the heading.
void shareRechargeOfBreaths(QList<FeatureText>& features)
{
    static const QRegularExpression heading(R"(^Breath Weapons? \((Recharge[^()]*+)\)$)");
    static const QRegularExpression breath(R"(^(\w++ Breath)(?: \(Recharge[^()]*+\))?$)");

    const auto found = std::ranges::find_if(features, [](const FeatureText& each) {
        return each.name.startsWith("Breath Weapon") && each.name.contains(heading);
    });
    if (found == features.end())
        return;

    const QString limit = " (" + heading.match(found->name).captured(1) + ", shared)";
    for (FeatureText& feature : features) {
        if (const auto match = breath.match(feature.name); match.hasMatch() && feature.kind == FeatureKind::Action) {
            feature.name = match.captured(1) + limit;
            found->name = found->name.section(" (", 0, 0) + limit;
        }
    }
}

/// Whether the text has figures that the rules lack, as after a slip such as "DC l3".
bool hasUnreadFigures(const Feature& feature)
{
    static const QRegularExpression attack(R"(\A[\w ]{0,30}Attack(?: Roll)?: *[-+])");
    static const QRegularExpression save(R"(\bDC (?=\w*\d)\d*+[a-zA-Z]\w* [A-Z]\w+ saving throw)");
    static const QRegularExpression damage(
        R"((?:Hit:|Failure:|throw, taking) \d+ ?\((?![-+−– \dd]*+\))\w+[^()]{0,10}\) \w+ damage)");
    const ActionRules& rules = feature.rules;
    if (feature.kind == FeatureKind::Trait)
        return false;
    if (!rules.attack && !rules.save)
        return feature.text.contains(attack) || feature.text.contains(save);
    return rules.outcome.damage.isEmpty() && (!rules.save || rules.save->onFailure.damage.isEmpty()) &&
           feature.text.contains(damage);
}

/// Headings among the features say how many legendary actions there are, and where lair text begins.
void settleFeatures(StatBlockText& creature)
{
    for (FeatureText& feature : creature.features) {
        feature.name = feature.name.simplified();
        feature.text = tidyText(feature.text);
        if (feature.name.startsWith("Lair Action", Qt::CaseInsensitive))
            feature.kind = FeatureKind::LairAction;
    }

    shareRechargeOfBreaths(creature.features);

    const auto isHeading = [](const FeatureText& feature) {
        return feature.name.startsWith("Legendary Actions", Qt::CaseInsensitive) ||
               (feature.kind == FeatureKind::LegendaryAction && feature.name.isEmpty() &&
                legendaryTotalIn(feature.text) > 0);
    };
    for (const FeatureText& feature : std::as_const(creature.features)) {
        if (!isHeading(feature))
            continue;
        if (creature.legendaryActions == 0)
            creature.legendaryActions = legendaryTotalIn(feature.name + u' ' + feature.text);
        if (creature.legendaryActionsInLair == 0)
            creature.legendaryActionsInLair = legendaryTotalInLair(feature.name + u' ' + feature.text);
    }

    // A heading stays if it is all there is: its text then holds the actions.
    const bool hasActions = std::ranges::any_of(std::as_const(creature.features), [&](const FeatureText& feature) {
        return feature.kind == FeatureKind::LegendaryAction && !isHeading(feature);
    });
    creature.features.removeIf([&](const FeatureText& feature) {
        return (hasActions && isHeading(feature)) || (feature.name.isEmpty() && feature.text.isEmpty());
    });
    std::ranges::stable_sort(creature.features, {}, &FeatureText::kind);
    creature.features.squeeze();
}

} // namespace

FileValue cellAt(const Node& record, const std::string& path)
{
    const Node node = record[path];
    const QString field = QString::fromStdString(path);
    if (node.isBlank() || !node.text().isEmpty())
        return {field, node.text()};
    return {field, QString(QJsonDocument(QJsonArray{node.json()}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1)};
}

Text hasNoPlace()
{
    return translate("Bestiary", "Kostka does not read this.");
}

QString namesInShort(const QStringList& names)
{
    constexpr qsizetype mostNames = 12;
    QStringList shown;
    for (const QString& name : names.mid(0, mostNames))
        shown << name.simplified().left(longestQuote);
    return shown.join(", ") + (names.size() > mostNames ? ", …" : "");
}

bool isBlankCell(const QString& text)
{
    static const QStringList nothings{"",   "-",    "--",   "–",    "—",   "?",   "n/a", "n.a.",
                                      "na", "#n/a", "null", "none", "nan", "nil", "\\n", "[]"};
    return nothings.contains(QStringView(text).trimmed(), Qt::CaseInsensitive);
}

std::optional<int> FigureReader::amount(const FileValue& cell)
{
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([, ']\d{3}|\.(?!000)\d{3})$)");

    bool isPlain = false;
    if (const int plain = cell.text.toInt(&isPlain); isPlain)
        return checked(cell, plain, 0);
    if (isBlankCell(cell.text))
        return std::nullopt;

    QString digits = withoutRemark(cell.text);
    if (digits.contains(grouped))
        digits.remove(digits.size() - 4, 1);

    // "1.000" is one to some and a thousand to others.
    return checked(cell, digits.endsWith(".000") ? std::nullopt : decimal(digits), 0);
}

std::optional<int> FigureReader::hitPoints(FileValue cell)
{
    static const QRegularExpression whatIsLeft(R"(^-?\d+ ?/ ?(?=\d+( |$)))");
    cell.text.remove(whatIsLeft);
    return amount(cell);
}

std::optional<int> FigureReader::modifier(const FileValue& cell)
{
    static const QRegularExpression trailingMinus(R"(^(\d+)-$)");
    if (isBlankCell(cell.text))
        return std::nullopt;

    const auto number =
        decimal(withoutRemark(cell.text).replace(trailingMinus, "-\\1").replace("+ ", "+").replace("- ", "-"));
    return checked(cell, number ? std::optional(std::trunc(*number)) : std::nullopt, -largestFigure);
}

std::optional<Challenge> FigureReader::challenge(const FileValue& cell)
{
    static const QRegularExpression label(R"(^(cr|level|lvl)\.? ?|^0 (?=1/))",
                                          QRegularExpression::CaseInsensitiveOption);
    if (isBlankCell(cell.text))
        return std::nullopt;

    const auto challenge = Challenge::parse(withoutRemark(cell.text).remove(label).replace(u',', u'.'));
    if (challenge)
        return *challenge;
    omit(cell.field, translate("Combat", "“%1” is not a challenge rating.").arg(cell.text.left(longestQuote)));
    return std::nullopt;
}

void FigureReader::readAbilities(StatBlockText& creature, const AbilityKeys& keys,
                                 const std::function<FileValue(const char*)>& cellOf)
{
    std::array<int, 6> scores{};
    size_t given = 0;
    size_t read = 0;
    for (size_t i = 0; i < keys.size(); ++i) {
        const FileValue cell = cellOf(keys[i]);
        const auto score = amount(cell);
        scores[i] = score.value_or(0);
        given += score || !isBlankCell(cell.text) ? 1 : 0;
        read += score ? 1 : 0;
        if (score && Ability(i) == Ability::Dexterity)
            creature.initiativeModifier = abilityModifier(*score);
    }
    if (read == keys.size())
        creature.abilities = scores;
    else if (given > 1)
        omit({}, translate("Bestiary", "Ability scores are kept only if all six can be read."));
}

void FigureReader::omit(const QString& field, const Text& cause)
{
    constexpr qsizetype mostOmissions = 100;
    if (m_omissions.size() < mostOmissions)
        m_omissions << Error{.cause = cause, .field = field};
}

void FigureReader::omitUnknown(QStringList fields)
{
    fields.removeDuplicates();
    if (!fields.isEmpty())
        omit(namesInShort(fields), hasNoPlace());
}

void FigureReader::omitUnknown(const Node& record, const QStringList& knownKeys)
{
    QStringList unknown;
    for (const auto& [key, value] : record.members()) {
        if (knownKeys.contains(key))
            continue;
        const QJsonValue& json = value.json();
        const bool holdsSomething =
            json.toBool() || !isBlankCell(value.text()) || !json.toArray().isEmpty() || !json.toObject().isEmpty();
        const auto isSame = [&key = key](const QString& known) { return isSameKey(key, known.toStdString()); };
        if (holdsSomething && std::ranges::none_of(knownKeys, isSame))
            unknown << key;
    }
    omitUnknown(unknown);
}

void FigureReader::state(const FeatureText& entry, const StatedRules& stated)
{
    // Of two entries with one name, neither can be told from the other later.
    const QString name = entry.name.simplified();
    m_stated[name] = m_stated.value(name, stated) == stated ? stated : StatedRules();
}

void FigureReader::refuse(const QString& field, const Text& cause)
{
    if (!m_fault)
        m_fault = Error{.cause = cause, .field = field};
}

std::optional<int> FigureReader::checked(const FileValue& cell, std::optional<double> number, int least)
{
    if (number && *number == std::trunc(*number) && *number >= least && *number <= largestFigure)
        return int(*number);

    omit(cell.field, translate("Bestiary", "“%1” is not a whole number from %2 to %3.")
                         .arg(cell.text.left(longestQuote))
                         .arg(least)
                         .arg(largestFigure));
    return std::nullopt;
}

Result<ReadCreature> FigureReader::finish(StatBlockText creature) const
{
    creature.name = creature.name.remove(QChar(0x200b)).simplified().normalized(QString::NormalizationForm_C);
    if (creature.name.isEmpty())
        return fail(translate("Combat", "The creature has no name."));
    if (m_fault)
        return fail(*m_fault);

    // Sums of figures that are each in range must be in range too, or the creature could not be stored.
    FigureReader sums = *this;
    const auto inRange = [&](const char* field, std::optional<int> figure) {
        return figure ? sums.checked({field, QString::number(*figure)}, *figure, 0) : std::nullopt;
    };
    creature.maxHitPoints = inRange("hp", creature.maxHitPoints);
    creature.armorClass = inRange("ac", creature.armorClass);
    creature.legendaryActions = inRange("legendary_actions", creature.legendaryActions).value_or(0);
    creature.legendaryActionsInLair = std::clamp(creature.legendaryActionsInLair, 0, largestFigure);
    if (creature.initiativeModifier)
        creature.initiativeModifier = std::clamp(*creature.initiativeModifier, -largestFigure, largestFigure);

    // A feature takes far more memory than its shortest text.
    if (creature.features.size() * qint64(sizeof(Feature)) > limits::recordMebibytes * limits::mebibyte)
        return fail(recordTooLarge());

    creature.hitDice = hitDiceIn(creature.hitDice);
    settleFeatures(creature);
    ReadCreature read{readStatBlock(creature), {}, m_spells};
    for (qsizetype i = 0; i < creature.features.size() && !m_stated.isEmpty(); ++i) {
        if (const StatedRules stated = m_stated.value(creature.features[i].name); stated != StatedRules())
            fillIn(read.creature.features[i], stated);
    }
    if (m_casting)
        addUnlistedSpells(read.creature, *m_casting);

    for (const Feature& feature : std::as_const(read.creature.features)) {
        if (hasUnreadFigures(feature))
            sums.omit(feature.name.left(longestQuote),
                      translate("Bestiary", "Some of its figures could not be read from the text."));
    }
    read.omissions = sums.m_omissions;
    return read;
}

} // namespace kostka::combat
