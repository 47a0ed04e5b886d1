// The layout of Pathfinder's first edition.

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/text/BlockDraft.h"
#include "libgame/combat/bestiary/import/text/PathfinderLines.h"
#include "libgame/combat/bestiary/import/text/TextLines.h"

namespace kostka::combat {

namespace {

const char* const pathfinder1Labels =
    "Init(?:iative)?|Senses|Aura|Fort(?= ?[-+:])|Defensive "
    "Abilities|DR|Immune|Resist|SR|Weakness(?:es)?|Speed|Spd|Melee|Ranged|"
    "Space|Reach|Special Attacks?|Base Atk|Feats|Skills|Racial Modifiers?|Languages?|SQ|(?:Combat |Other )?Gear|"
    "Environment|Organization|Treasure";
const char* const pathfinder1SpellLabels =
    R"((?:[A-Z]\w+ ){0,2}(?:Spell-[Ll]ike Abilities|Psychic Magic|(?:Spells|Extracts) (?:[Kk]nown|[Pp]repared)))";

class Pathfinder1Collector
{
public:
    explicit Pathfinder1Collector(BlockDraft& draft)
        : m_draft(draft)
    {}

    void take(const TextLine& line)
    {
        static const auto section = caselessPattern(
            "^(?:defen[sc]es?|offen[sc]e|tactics|statistics|ecology|(special abilities)|(description))$");

        if (const auto match = section.match(line.text); match.hasMatch()) {
            // Some sites put the special abilities below the story.
            m_isOver = match.hasCaptured(2) || (m_isOver && (m_isInAbilities || !match.hasCaptured(1)));
            m_isInAbilities = m_isInAbilities ? m_isOver : match.hasCaptured(1);
            m_open = nullptr;
            if (!m_isOver)
                m_draft.accept(line);
        } else if (!m_isOver && (m_isInAbilities ? takeAbility(line) : takeFields(line))) {
            m_draft.accept(line);
        }
    }

private:
    bool takeAbility(const TextLine& line)
    {
        static const QRegularExpression typed(R"(^(\p{Lu}[^.()]{1,45}?) ?(\((?:Ex|Su|Sp)\b[^()]*+\))[:.]? ?)");

        const bool isBetween = !m_open || endsSentence(*m_open);
        if (const auto match = typed.match(line.text); match.hasMatch()) {
            m_draft.entries.append(
                {withoutCapitals(match.captured(1)), line.text.sliced(match.capturedEnd()), line.number});
        } else if (!m_open || (!line.boldLead.isEmpty() && isBetween && line.boldLead != line.text)) {
            const QString name = line.boldLead.isEmpty() ? "Special Abilities" : line.boldLead;
            m_draft.entries.append({name, line.text.mid(line.boldLead.size()).trimmed(), line.number});
        } else {
            m_isOver = line.headingLevel > 0 ||
                       (isBetween && (isTitleLine(line.text) || (line.startsParagraph && !soundsLikeRules(line.text))));
            if (!m_isOver)
                appendWrapped(*m_open, line.text);
            return !m_isOver;
        }
        m_open = &m_draft.entries.last().text;
        return true;
    }

    bool takeFields(const TextLine& line)
    {
        static const QRegularExpression next(
            QString(R"(\([^()]*+\)(*SKIP)(*F)|; (?=(?:%1)\b))").arg(pathfinder1Labels));
        static const QRegularExpression tactic("^(?:Base Statistics|Before Combat|During Combat|Morale)");

        const bool isTactic = line.text.contains(tactic);
        bool isRead = false;
        for (const TextLine& piece : isTactic ? QList{line} : cutLine(line, next))
            isRead = takeField(piece) || isRead;
        return isRead;
    }

    bool takeField(const TextLine& line)
    {
        static const QRegularExpression label(
            QString(
                R"(^(?:(%1|%2|Source|XP|CR|AC|hp|HP|Traits|Before Combat|During Combat|Morale|Base Statistics|Bloodline|)"
                R"(Mystery|Patron|Domains?|Opposition Schools?|D(?= [Dd]omain))\b:? ?|(?=Str:? [-—\d])))")
                .arg(pathfinder1SpellLabels, pathfinder1Labels));
        static const auto creature =
            caselessPattern(R"(^(?:(.*?) )?(fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal) (.+))");

        const auto match = label.match(line.text);
        const QString name = match.hasCaptured(1) ? match.captured(1) : "Str";
        if (match.hasMatch() && !m_draft.hasField(name)) {
            m_draft.fields.append({name, line.text.sliced(match.capturedEnd()), line.number});
            m_open = &m_draft.fields.last().text;
            return true;
        }

        if (!m_draft.hasField("Init") && !m_draft.hasField("Senses") && !m_draft.hasField("AC")) {
            if (const auto kind = creature.match(line.text); kind.hasMatch()) {
                m_draft.block.alignment = kind.captured(1);
                m_draft.block.size = capitalised(kind.captured(2).toLower());
                m_draft.block.type = kind.captured(3);
                m_open = &m_draft.block.type;
            } else if (m_open && breaksOff(*m_open)) {
                appendWrapped(*m_open, line.text);
            } else if (!m_draft.block.size.isEmpty()) {
                m_draft.refuse(line.number, line.text);
            } else {
                m_draft.entries.append({"Race and Class", line.text, line.number});
                m_open = &m_draft.entries.last().text;
            }
            return true;
        }

        // After the statistics, a line that is no sequel begins the story.
        if (m_draft.hasField("Str") && line.text.front().isUpper() && !(m_open && breaksOff(*m_open)) &&
            (line.startsParagraph || line.text.count(u',') * 25 < line.text.size()) && !isTitleLine(line.text)) {
            m_isOver = true;
            return false;
        }
        if (m_open)
            appendWrapped(*m_open, line.text);
        else
            m_draft.refuse(line.number, line.text);
        return true;
    }

    BlockDraft& m_draft;
    QString* m_open = nullptr; ///< the text that a further line belongs to; set anew whenever a list grows
    bool m_isInAbilities = false;
    bool m_isOver = false;
};

void fillPathfinder1Defences(BlockDraft& draft)
{
    static const auto vulnerable = caselessPattern("^vulnerab(?:le|ility) to ");
    static const QRegularExpression listWord(",? and ");

    StatBlockText& block = draft.block;
    block.savingThrows = "Fort " + draft.takeField({"Fort"}).text;
    block.immunities = listedWords(draft.takeField({"Immune"}).text.replace(listWord, ", "));
    block.resistances =
        damageReductionPhrases(draft.takeField({"DR"}).text) + listedWords(draft.takeField({"Resist"}).text);

    BlockPassage weaknesses = draft.takeField({"Weaknesses", "Weakness"});
    QStringList others;
    for (const QString& weakness : listedWords(weaknesses.text))
        (weakness.contains(vulnerable) ? block.vulnerabilities : others) << QString(weakness).remove(vulnerable);
    if (!others.isEmpty())
        draft.entries.append({"Weaknesses", others.join(", "), weaknesses.line});
}

void fillPathfinder1Features(BlockDraft& draft, const BlockPassage& hitPoints)
{
    static const QRegularExpression spells(pathfinder1SpellLabels);

    const auto add = [&](const QList<FeatureText>& features, int line) {
        for (const FeatureText& feature : features)
            draft.entries.append({feature.name, feature.text, line, feature.kind});
    };
    add(healingInHitPoints(hitPoints.text), hitPoints.line);

    const BlockPassage melee = draft.takeField({"Melee"});
    const BlockPassage ranged = draft.takeField({"Ranged"});
    const BlockPassage special = draft.takeField({"Special Attacks", "Special Attack"});
    const BlockPassage space = draft.takeField({"Space"});
    const BlockPassage reach = draft.takeField({"Reach"});
    add(pathfinder1Attacks(melee.text, ranged.text, reach.text),
        std::max(melee.line, melee.text.isEmpty() ? ranged.line : 0));
    add(pathfinder1SpecialAttacks(special.text), special.line);
    if (!space.text.isEmpty())
        draft.entries.append({"Space", joinFilled({space.text, reach.text}, "; reach "), space.line});

    // What the stat block has no field for is kept as a trait.
    draft.takeField({"XP"});
    draft.takeField({"D"});
    for (const BlockPassage& field : std::as_const(draft.fields))
        add({field.label.contains(spells) ? pathfinder1Spells(field.label, field.text)
                                          : FeatureText{.name = field.label, .text = field.text}},
            field.line);
}

} // namespace

BlockDraft readPathfinder1Text(const QList<TextLine>& lines, bool hasNameLine)
{
    static const QRegularExpression rating(R"( ?(?=CR:? ?[-—\d])|(?<=\d) (?=XP\b))");

    BlockDraft draft;
    QList<TextLine> rest = cutLine(lines.first(), rating) + lines.mid(1);
    if (hasNameLine) {
        draft.accept(rest.first());
        draft.setName(rest.takeFirst().text);
    }

    Pathfinder1Collector collector(draft);
    for (const TextLine& line : std::as_const(rest))
        collector.take(line);

    StatBlockText& block = draft.block;
    const BlockPassage hitPoints = draft.takeField({"hp"});
    draft.setArmor(draft.takeField({"AC"}));
    draft.setHitPoints(hitPoints);
    draft.setChallenge(draft.takeField({"CR"}));
    block.initiativeModifier = draft.figureOf(draft.takeField({"Init", "Initiative"}), -largestFigure);
    block.senses = draft.takeField({"Senses"}).text;
    block.speed = draft.takeField({"Speed", "Spd"}).text;
    block.skills = draft.takeField({"Skills"}).text;
    block.languages = draft.takeField({"Languages", "Language"}).text;
    block.habitat = draft.takeField({"Environment"}).text;
    block.treasure = draft.takeField({"Treasure"}).text;
    block.source = draft.takeField({"Source"}).text.section(" pg.", 0, 0);
    fillPathfinder1Defences(draft);
    draft.setAbilities(draft.takeField({"Str"}));
    fillPathfinder1Features(draft, hitPoints);
    return draft;
}

} // namespace kostka::combat
