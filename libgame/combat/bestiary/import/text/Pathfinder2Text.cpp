// The layout of Pathfinder's second edition.

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/text/BlockDraft.h"
#include "libgame/combat/bestiary/import/text/PathfinderLines.h"
#include "libgame/combat/bestiary/import/text/TextLines.h"

#include <QSet>

namespace kostka::combat {

namespace {

const char* const actionWordPattern = R"(\[(?:\w+-actions?|reaction)\])";
const char* const pathfinder2SpellLabels = R"((?:\p{Lu}\w+ ){1,3}Spells|(?:\p{Lu}\w+ )?Rituals)";

/// The length of the name that an ability's line begins with, or 0. Nothing but its capitals sets it off.
qsizetype abilityNameLength(const TextLine& line)
{
    static const QString openers = "(?:The|An?|When(?:ever)?|If|Th(?:is|ese|ey)|Trigger|Requirements?|Frequency|Effect|"
                                   "Saving|As|Any|Each|All|Creatures|While|"
                                   "Once|DC|On|At|It|He|She|For|After|In|Damage|Critical|Success|Failure|Stage|Maximum|"
                                   "Onset|Cantrips|Constant)\\b(?!-)";
    static const QRegularExpression part(
        R"(^(?:(?:Critical )?(?:Success|Failure)|Trigger|Requirements?|Frequency|Effect|Saving Throw|Stage \d|Damage \d|Maximum|Onset|Cantrips|Constant|)"
        R"(The|An?|When|If|This|It|DC)\b(?!-))");
    static const QRegularExpression name(
        QString(R"(^(?=\p{Lu})%1!?(?:(?: %2)*? (?!%3)%1!?){0,5}?(?=$| [\[(]| %3| \d|\. | %1(?: %2)*+ (?:\p{Ll}|\d)))")
            .arg(capitalTitleWord, smallTitleWord, openers));
    static const QRegularExpression marked(QString(R"(^%1!?(?:(?: %2)*? (?!%3)%1!?){0,5}(?=$| \[| \(\s?\p{Ll}| %3))")
                                               .arg(capitalTitleWord, smallTitleWord, openers));

    if (line.text.contains(part))
        return 0;
    if (!line.boldLead.isEmpty() && line.text.startsWith(line.boldLead))
        return line.boldLead.size();
    const auto match = marked.match(line.text);
    return match.hasMatch() ? match.capturedLength() : name.match(line.text).capturedLength();
}

class Pathfinder2Collector
{
public:
    explicit Pathfinder2Collector(BlockDraft& draft)
        : m_draft(draft)
    {}

    void take(const TextLine& line)
    {
        m_isOver = m_isOver || line.text.startsWith("All Monsters in ");
        if (!m_isOver && (takeField(line) || takeTraits(line) || takeAbility(line) || takeFurtherLine(line)))
            m_draft.accept(line);
    }

    QStringList traits;
    QList<BlockPassage> abilities; ///< with the strikes and the lists of spells

private:
    enum class Passage { Field, Strike, Ability };

    void open(QList<BlockPassage>& list, const BlockPassage& passage, Passage kind)
    {
        list << passage;
        m_open = &list.last().text;
        m_kind = kind;
    }

    bool takeField(const TextLine& line)
    {
        static const QRegularExpression label(
            R"(^(?:(Source|Languages|Skills|Items|Immunities|Weakness(?:es)?|Resistances?|Recall Knowledge|(?:Uns|S)pecific Lore)\b|)"
            R"((?|(Perception|Fort|Creature|CREATURE|NPC)(?=:? ?[-+—\d])|(AC|HP|Hardness)(?=:? ?\d)|(Speed)(?=:? (?:\d|\p{Ll})))|(?=Str:? ?[-+—\d])):? ?)");
        static const QRegularExpression strike(
            QString(R"(^(?:(Melee|Ranged):? (?!Strike)|(%1):? (?=DC|\d|\(|Cantrips|Constant|attack)))")
                .arg(pathfinder2SpellLabels));

        if (const auto match = strike.match(line.text); match.hasMatch() && !isBrokenOff()) {
            open(abilities,
                 {match.captured(match.lastCapturedIndex()), line.text.sliced(match.capturedEnd()), line.number},
                 Passage::Strike);
            return true;
        }

        const auto match = label.match(line.text);
        const QString name = match.lastCapturedIndex() > 0 ? match.captured(match.lastCapturedIndex()) : "Str";
        if (!match.hasMatch() || m_draft.hasField(name))
            return false;
        open(m_draft.fields, {name, line.text.sliced(match.capturedEnd()), line.number}, Passage::Field);
        return true;
    }

    bool takeTraits(const TextLine& line)
    {
        static const QRegularExpression words(R"(^[-\p{L}, ]{1,100}$)");
        static const QRegularExpression separator(R"([, ]+|(?<=\p{L})(?=\p{Lu}\p{Ll})|(?<=\p{Ll})(?=\p{Lu}))");
        static const auto ofWebsite =
            caselessPattern(R"(^(?:legacy content|(?:elite|normal|weak|proficiency without level| |\|)+)$)");

        if (m_draft.hasField("Perception") || m_draft.hasField("AC"))
            return false;
        if (line.text.contains(words) && !line.text.contains(ofWebsite))
            traits << line.text.split(separator, Qt::SkipEmptyParts);
        else if (!line.text.contains(ofWebsite) && !m_draft.hasField("Recall Knowledge") && !m_draft.hasField("Source"))
            m_draft.refuse(line.number, line.text);
        return true;
    }

    bool isBrokenOff() const
    {
        static const QRegularExpression end(R"(\b(?:Improved|Greater|Damage|Effect)$)");
        return m_open && (breaksOff(*m_open) || m_open->right(10).contains(end));
    }

    /// Fields, strikes and the short forms of abilities end without a full stop.
    bool mayBeComplete() const
    {
        static const QRegularExpression shortForm(R"((?:^|[\])]|DC \d+|\d+ feet|\d\w\w (?:level|rank))$)");
        return !m_open || (!isBrokenOff() && (m_kind != Passage::Ability || endsSentence(*m_open) ||
                                              m_open->right(20).contains(shortForm)));
    }

    bool takeAbility(const TextLine& line)
    {
        static const QRegularExpression action(QString(R"(^ ?%1)").arg(actionWordPattern));
        static const QRegularExpression edge(R"(^[.:]? ?)");

        const qsizetype length = abilityNameLength(line);
        const QString rest = line.text.sliced(length);
        const bool isCertain = rest.contains(action) || !line.boldLead.isEmpty();
        if (length == 0 || line.headingLevel > 0 || !(isCertain || mayBeComplete()))
            return false;
        // A title after the block belongs to the story, and "Strike. The…" ends a sentence.
        if (!isCertain &&
            (rest.startsWith(u'.') ? !line.startsParagraph && m_kind == Passage::Ability && !endsSentence(*m_open)
                                   : rest.isEmpty() && m_draft.hasField("Speed") && line.text == line.text.toUpper()))
            return false;

        open(abilities, {line.text.first(length), QString(rest).remove(edge), line.number}, Passage::Ability);
        // Without symbols, what follows the speed is taken to be an action.
        abilities.last().kind = m_draft.hasField("Speed") ? FeatureKind::Action : FeatureKind::Trait;
        return true;
    }

    bool takeFurtherLine(const TextLine& line)
    {
        const bool isBetween = mayBeComplete() && m_draft.hasField("Speed") && !line.text.front().isLower() &&
                               !(m_open && m_open->isEmpty());
        const bool isSentence = line.text.front().isUpper() && line.text.count(u' ') > 5 && !line.text.contains(u',');
        const bool isStory =
            (line.startsParagraph || (m_kind != Passage::Ability && isSentence)) && !soundsLikeRules(line.text);
        m_isOver = line.headingLevel > 0 ||
                   (isBetween && (isStory || (isTitleLine(line.text) && line.text == line.text.toUpper())));
        if (m_isOver)
            return false;

        if (m_open)
            appendWrapped(*m_open, line.text);
        else
            m_draft.refuse(line.number, line.text);
        return true;
    }

    BlockDraft& m_draft;
    QString* m_open = nullptr; ///< the text that a further line belongs to; set anew whenever a list grows
    Passage m_kind = Passage::Field;
    bool m_isOver = false;
};

void fillPathfinder2Traits(StatBlockText& block, const QStringList& traits)
{
    static const auto size = caselessPattern("^(?:tiny|small|medium|large|huge|gargantuan)$");
    static const QRegularExpression alignment("^(?:[LNC][GNE]|N)$");

    QStringList others;
    for (const QString& trait : traits) {
        if (trait.contains(size))
            block.size = capitalised(trait.toLower());
        else if (trait.contains(alignment))
            block.alignment = trait;
        else
            others << trait.toLower();
    }
    static const QStringList rarities{"common", "uncommon", "rare", "unique"};
    std::ranges::stable_partition(others, [](const QString& trait) { return !rarities.contains(trait); });
    block.type = others.join(", ");
}

void fillPathfinder2Features(BlockDraft& draft, const QList<BlockPassage>& abilities)
{
    static const QRegularExpression spells(QString("^(?:%1)$").arg(pathfinder2SpellLabels));
    static const QRegularExpression action(actionWordPattern);

    const bool hasSymbols =
        std::ranges::any_of(abilities, [](const BlockPassage& each) { return each.text.contains(action); });
    QSet<QString> strikes;
    for (const BlockPassage& ability : abilities) {
        std::optional<FeatureText> feature;
        if (ability.label == "Melee" || ability.label == "Ranged") {
            feature = pathfinder2Strike(ability.label == "Ranged", ability.text);
            if (feature && strikes.contains(feature->name))
                feature->name += " (" + ability.label + u')';
            strikes << feature.value_or(FeatureText()).name;
        } else if (ability.label.contains(spells) && !ability.label.endsWith("Rituals")) {
            feature = pathfinder2Spells(ability.label, ability.text);
        } else {
            const bool isAction =
                !hasSymbols && !ability.label.contains(spells) && !ability.text.contains("Saving Throw");
            feature = pathfinder2Ability(ability.label, ability.text, isAction ? ability.kind : FeatureKind::Trait);
        }

        if (feature)
            draft.entries.append({feature->name, feature->text, ability.line, feature->kind});
        else
            draft.refuse(ability.line, ability.label + u' ' + ability.text);
    }
}

void fillPathfinder2Fields(BlockDraft& draft)
{
    static const QRegularExpression figure(R"(^[-+]?\d+[,;]? ?)");
    static const QRegularExpression saveGap(R"((?<=[\d)]) (?=Ref|Will))");

    StatBlockText& block = draft.block;
    const BlockPassage perception = draft.takeField({"Perception"});
    const BlockPassage hitPoints = draft.takeField({"HP"});
    BlockPassage level = draft.takeField({"Creature", "NPC"});
    level.text.replace(u'—', u'-');

    draft.setChallenge(level);
    draft.setArmor(draft.takeField({"AC"}));
    block.maxHitPoints = draft.figureOf(hitPoints);
    block.initiativeModifier = draft.figureOf(perception, -largestFigure);
    block.senses = perception.text.isEmpty() ? QString() : "Perception " + perception.text;
    block.savingThrows = "Fort " + draft.takeField({"Fort"}).text.replace(saveGap, ", ");
    block.languages = draft.takeField({"Languages"}).text;
    block.skills = draft.takeField({"Skills"}).text;
    block.speed = draft.takeField({"Speed"}).text;
    block.source = draft.takeField({"Source"}).text.section(" pg.", 0, 0);
    block.immunities = listedWords(draft.takeField({"Immunities"}).text);
    block.resistances = listedWords(draft.takeField({"Resistances", "Resistance"}).text);
    block.vulnerabilities = listedWords(draft.takeField({"Weaknesses", "Weakness"}).text);
    draft.setAbilities(draft.takeField({"Str"}));

    const QList<FeatureText> healing = healingInHitPoints(hitPoints.text);
    for (const FeatureText& feature : healing)
        draft.entries.append({feature.name, feature.text, hitPoints.line});
    if (const QString remark = QString(hitPoints.text).remove(figure);
        !remark.isEmpty() && listedWords(remark).size() > healing.size())
        draft.entries.append({"Hit Points", remark, hitPoints.line});
    // What the stat block has no field for is kept as a trait.
    draft.entries << draft.fields;
}

} // namespace

BlockDraft readPathfinder2Text(const QList<TextLine>& lines, bool hasNameLine)
{
    static const QRegularExpression level(R"( ?(?=(?:Creature|CREATURE|NPC) ?[-—]?\d{1,2}\W?$))");
    static const QRegularExpression next(
        QString(
            R"(\([^()]*+\)(*SKIP)(*F)|[;,] (?=Fort:? ?[-+]|Immunities|Weakness(?:es)?\b|Resistances?\b|Hardness:? \d|HP:? \d))"
            R"(|(?<=[\p{Ll}.)\d]) (?=(?:Melee|Ranged) %1)|(?<=\.) (?=%2(?: %2){0,3} %1|Speed \d))"
            // Archives of Nethys runs its abilities together.
            R"(|(?<=\p{Ll}{3}|[.)])(?=\p{Lu}\p{Ll}+(?: %2){0,3} (?:%1|\(\p{Ll}))| (?!plus|and|of|the|with)\p{Ll}{4,}\K (?=%2(?: %2){0,3} %1))")
            .arg(actionWordPattern, capitalTitleWord));

    BlockDraft draft;
    QList<TextLine> rest = cutLine(lines.first(), level) + lines.mid(1);
    if (hasNameLine) {
        draft.accept(rest.first());
        draft.setName(rest.takeFirst().text);
    }

    Pathfinder2Collector collector(draft);
    for (TextLine line : std::as_const(rest)) {
        line.text = withActionWords(line.text).replace("( ", "(").replace(" )", ")").replace(" ,", ",");
        for (const TextLine& piece : cutLine(line, next))
            collector.take(piece);
    }

    fillPathfinder2Traits(draft.block, collector.traits);
    fillPathfinder2Fields(draft);
    fillPathfinder2Features(draft, collector.abilities);
    return draft;
}

} // namespace kostka::combat
