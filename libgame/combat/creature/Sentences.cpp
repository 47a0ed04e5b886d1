#include "libgame/combat/creature/Sentences.h"

#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/SentenceWriter.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QHash>
#include <QRegularExpression>

#include <map>

namespace kostka::combat {
namespace {

/// Words the parts that only a creature has.
class BlockWriter : public SentenceWriter
{
public:
    BlockWriter(const Creature& creature, Tongue tongue)
        : SentenceWriter(tongue)
        , m_creature(creature)
        , m_tongue(tongue)
    {}

    /// Only a built-in creature's words are translated.
    QString own(const QString& english) const { return m_creature.isBuiltIn ? lookUp(english) : withDice(english); }

    QString heading(const Feature& feature) const
    {
        // A name that holds its limits in a form of its own has kept them.
        const QString limits =
            feature.name.contains(u'(') && readUsage(feature.kind, feature.name).usage == feature.usage
                ? QString()
                : phraseOf(feature.usage, m_tongue);
        return limits.isEmpty() ? own(feature.name) : QString("%1 (%2)").arg(own(feature.name), limits);
    }

    Sentence sentence(const Feature& feature) const
    {
        if (!feature.text.isEmpty())
            return feature.spellcasting ? withSpellsMarked(feature.text, *feature.spellcasting) : words(feature.text);

        const Sentence fields = joinedSentences(
            {multiattack(feature), action(feature.rules),
             feature.regeneration ? regeneration(*feature.regeneration) : Sentence(), words(own(feature.summary))},
            " ");
        return joinedSentences({fields, feature.spellcasting ? spellcasting(*feature.spellcasting) : Sentence()}, "\n");
    }

    QString saves() const
    {
        const std::map<Ability, QString> three{{Ability::Constitution, translate("StatBlock", "Fortitude")},
                                               {Ability::Dexterity, translate("StatBlock", "Reflex")},
                                               {Ability::Wisdom, translate("StatBlock", "Will")}};

        QStringList list;
        for (size_t i = 0; i < m_creature.saves.size(); ++i) {
            const bool isRenamed = m_creature.hasThreeSaves && three.contains(Ability(i));
            if (const auto bonus = m_creature.saves[i])
                list.insert(isRenamed && Ability(i) == Ability::Constitution ? 0 : list.size(),
                            (isRenamed ? three.at(Ability(i)) : shortNameOf(Ability(i))) + u' ' + withSign(*bonus));
        }
        if (!m_creature.savesNote.isEmpty())
            list << m_creature.savesNote;
        return list.join(", ");
    }

    QString skills() const
    {
        QStringList list;
        for (const Skill& skill : m_creature.skills)
            list << (skill.bonus ? lookUp(skill.name) + u' ' + withSign(*skill.bonus) : skill.name);
        return list.join(", ");
    }

    /// A phrase for each type that needs no qualification.
    QStringList defences(DefenceKind kind) const
    {
        QStringList phrases;
        for (const Defence& defence : m_creature.defences) {
            if (defence.kind != kind)
                continue;

            const bool isPlain = defence == Defence{kind, defence.types};
            const bool isSplit =
                isPlain || (defence.amount > 0 && defence.text.isEmpty() && defence.types != physicalDamageTypes());
            if (!isSplit || defence.types.isEmpty()) {
                phrases << phrase(defence);
                continue;
            }
            for (const DamageType type : defence.types) {
                Defence single = defence;
                single.types = {type};
                phrases << phrase(single);
            }
        }
        return phrases;
    }

private:
    /// The names in an imported text become spells, as those of a built-in stat block are.
    Sentence withSpellsMarked(const QString& text, const Spellcasting& casting) const
    {
        constexpr qsizetype mostMarked = 200;
        QHash<QString, QString> names;
        for (const KnownSpell& known : casting.spells.mid(0, mostMarked))
            names[known.name.toLower().replace(u'’', u'\'')] = known.name;

        // "Fire Shield" is tried before "Shield".
        QStringList patterns = names.keys();
        std::ranges::sort(patterns, std::greater(), &QString::size);
        for (QString& pattern : patterns)
            pattern = QRegularExpression::escape(pattern).replace("\\'", "['’]");
        const QRegularExpression anyName("(?<!\\pL)(?=\\S)(?:" + patterns.join(u'|') + ")(?<=\\S)(?!\\pL)",
                                         QRegularExpression::CaseInsensitiveOption);
        if (!anyName.isValid())
            return words(text);

        Sentence sentence;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : anyName.globalMatch(text)) {
            if (const QString name = names.value(match.captured().toLower().replace(u'’', u'\'')); !name.isEmpty()) {
                sentence << words(text.sliced(done, match.capturedStart() - done));
                sentence.append({match.captured(), SentenceRole::Spell, name});
                done = match.capturedEnd();
            }
        }
        return sentence + words(text.sliced(done));
    }

    Sentence multiattack(const Feature& feature) const
    {
        QList<Sentence> ways;
        for (const QList<MultiattackStep>& way : feature.multiattack) {
            QList<Sentence> steps;
            for (const MultiattackStep& step : way)
                steps << Sentence{{QString("%1 × ").arg(step.count)},
                                  {own(step.feature), SentenceRole::Feature, step.feature}};
            ways << joinedSentences(steps, ", ");
        }
        //: Between the ways to make a multiattack: "2 × Claw; or 1 × Bite".
        return ways.isEmpty() ? Sentence()
                              : filled("%1.", {joinedSentences(ways, "; " + translate("StatBlock", "or") + u' ')});
    }

    Sentence regeneration(const Regeneration& regeneration) const
    {
        QStringList list{translate("StatBlock", "Heals %1 as each of its turns starts.").arg(regeneration.amount)};
        if (!regeneration.stoppedBy.isEmpty())
            list << translate("StatBlock", "Stopped for a turn by: %1.").arg(namesOf(regeneration.stoppedBy));
        if (regeneration.worksAtZero)
            list << translate("StatBlock", "At 0 hit points it dies only if a turn starts without this healing.");
        return wordsOnly(list.join(u' '));
    }

    Sentence figuresOf(const Spellcasting& casting) const
    {
        QList<Sentence> list;
        if (casting.ability)
            list << wordsOnly(shortNameOf(*casting.ability));
        if (casting.difficulty > 0)
            list << wordsOnly(translate("StatBlock", "DC %1").arg(casting.difficulty));
        if (casting.attackBonus)
            list << words(translate("StatBlock", "%1 to hit").arg(withSign(*casting.attackBonus)));
        if (casting.casterLevel > 0)
            list << wordsOnly(translate("StatBlock", "caster level %1").arg(casting.casterLevel));
        return list.isEmpty() ? Sentence()
                              : filled(translate("StatBlock", "Spells: %1."), {joinedSentences(list, ", ")});
    }

    /// A line for the spells cast at will, for each level of slots, and for each number of uses.
    Sentence spellcasting(const Spellcasting& casting) const
    {
        enum Group { AtWill, Slots, Daily };
        const Rules rules =
            m_creature.source == sourceOfBuiltIn(Rules::Fifth2024) ? Rules::Fifth2024 : Rules::Fifth2014;

        std::map<std::pair<Group, int>, QList<Sentence>> groups;
        for (int level = 1; level <= casting.slotsByLevel.size(); ++level) {
            if (casting.slotsByLevel[level - 1] > 0)
                groups.try_emplace({Slots, level});
        }
        for (const KnownSpell& known : casting.spells) {
            const Sentence name{{lookUp(known.name), SentenceRole::Spell, known.name}};
            if (known.takesSlot) {
                const Spell* spell = known.level > 0 ? nullptr : findSpell(rules, known.name);
                groups[{Slots, spell ? spell->level : known.level}] << name;
            } else {
                groups[{known.usesADay > 0 ? Daily : AtWill, -known.usesADay}]
                    << (known.level > 0 ? filled(translate("StatBlock", "%1 (level %2)"),
                                                 {name, wordsOnly(QString::number(known.level))})
                                        : name);
            }
        }

        QList<Sentence> lines{figuresOf(casting)};
        for (const auto& [key, names] : groups) {
            const auto [group, number] = key;
            const int slotCount = casting.slotsByLevel.value(number - 1);

            //: Before a list of spells that need no slot and have no daily limit of their own.
            QString label = translate("StatBlock", "Without a slot");
            if (group == Daily)
                label = translate("StatBlock", "%1/Day each").arg(-number);
            else if (group == Slots && number > 0 && slotCount == 0)
                //: Before a list of spells of that level.
                label = translate("StatBlock", "Level %1").arg(number);
            else if (group == Slots)
                label = number > 0 ? translate("StatBlock", "Level %1 (%n slot(s))", nullptr, slotCount).arg(number)
                                   : translate("StatBlock", "With a slot");
            lines << joinedSentences({wordsOnly(label), joinedSentences(names, ", ")}, ": ");
        }
        return joinedSentences(lines, "\n");
    }

    const Creature& m_creature;
    Tongue m_tongue;
};

class SpellWriter : public SentenceWriter
{
public:
    using SentenceWriter::SentenceWriter;

    Sentence sentence(const Spell& spell) const
    {
        if (!spell.text.isEmpty())
            return words(spell.text);

        Sentence rules = action(spell.rules, true, spell.addsModifier);
        if (spell.repeats > 1)
            rules << wordsOnly(
                u' ' +
                translate("StatBlock", "This is done %1 times, each with a target of its own.").arg(spell.repeats));
        return joinedSentences({rules, scaling(spell), words(lookUp(spell.summary))}, " ");
    }

    QString header(const Spell& spell) const
    {
        //: "Level 3, evocation"
        const QString kind = spell.level == 0
                                 ? translate("StatBlock", "Cantrip, %1").arg(lookUp(spell.school))
                                 : translate("StatBlock", "Level %1, %2").arg(spell.level).arg(lookUp(spell.school));
        const QString duration = spell.concentration
                                     ? translate("StatBlock", "concentration, %1").arg(lookUp(spell.duration))
                                     : lookUp(spell.duration);

        return QStringList{spell.ritual ? translate("StatBlock", "%1 (ritual)").arg(kind) : kind,
                           translate("StatBlock", "Casting time: %1").arg(lookUp(spell.castingTime)),
                           translate("StatBlock", "Range: %1").arg(lookUp(spell.range)),
                           translate("StatBlock", "Components: %1").arg(lookUp(spell.components)),
                           translate("StatBlock", "Duration: %1").arg(duration)}
            .join(" · ");
    }

private:
    Sentence scaling(const Spell& spell) const
    {
        const Scaling& scaling = spell.scaling;

        QStringList gains;
        const auto gain = [&](const Dice& amount, const QString& pattern) {
            if (amount != Dice())
                gains << pattern.arg(u'+' + withDice(amount.toString()));
        };
        gain(scaling.damage, translate("StatBlock", "%1 damage"));
        gain(scaling.healing, translate("StatBlock", "%1 healing"));
        gain(scaling.temporaryHitPoints, translate("StatBlock", "temporary hit points: %1"));
        gain(scaling.maxHitPoints, translate("StatBlock", "maximum hit points %1"));
        //: How many more rays or darts a spell has: "repeats +1".
        gain(scaling.repeats, translate("StatBlock", "repeats %1"));

        if (gains.isEmpty())
            return {};
        if (spell.level == 0)
            return wordsOnly(
                translate("StatBlock", "At each of caster levels 5, 11 and 17: %1.").arg(gains.join(", ")));
        return wordsOnly(scaling.step == 1
                             ? translate("StatBlock", "For each higher slot level: %1.").arg(gains.join(", "))
                             : translate("StatBlock", "For every %1 higher slot levels: %2.")
                                   .arg(scaling.step)
                                   .arg(gains.join(", ")));
    }
};

class UsageWriter : public SentenceWriter
{
public:
    using SentenceWriter::SentenceWriter;

    QString limits(const Usage& usage) const
    {
        const int cost = usage.legendaryCost;

        QStringList list;
        if (usage.uses > 0)
            list << uses(usage);
        if (usage.usesInLair > 0)
            list << translate("StatBlock", "%1 in its lair").arg(usage.usesInLair);
        if (usage.isShared) {
            //: "Recharge 5-6, shared": two breaths have one use between them.
            list << translate("StatBlock", "shared");
        }
        if (cost > 1)
            list << translate("StatBlock", "Costs %n Action(s)", nullptr, cost);
        return list.join(", ");
    }

private:
    QString uses(const Usage& usage) const
    {
        constexpr int highestRoll = 6;

        switch (usage.renewal) {
        case Renewal::Never: return translate("StatBlock", "Uses: %1").arg(usage.uses);
        case Renewal::EachTurn: return translate("StatBlock", "%1/Turn").arg(usage.uses);
        case Renewal::Roll:
            return translate("StatBlock", "Recharge %1")
                .arg(usage.leastRoll == highestRoll ? QString("6") : QString("%1-6").arg(usage.leastRoll));
        case Renewal::ShortRest: return translate("StatBlock", "%1/Short Rest").arg(usage.uses);
        case Renewal::LongRest: break;
        }
        return (usage.regainsOneOnShortRest ? translate("StatBlock", "%1/Day, 1 per Short Rest")
                                            : translate("StatBlock", "%1/Day"))
            .arg(usage.uses);
    }
};

} // namespace

QString plainText(const Sentence& sentence)
{
    QString text;
    for (const SentencePart& part : sentence)
        text += part.text;
    return text;
}

Sentence sentenceOfWords(const QString& words, Tongue tongue)
{
    return SentenceWriter(tongue).words(words);
}

Sentence sentenceOf(const Creature& creature, const Feature& feature, Tongue tongue)
{
    return BlockWriter(creature, tongue).sentence(feature);
}

Sentence sentenceOf(const Spell& spell, Tongue tongue)
{
    return SpellWriter(tongue).sentence(spell);
}

Sentence sentenceOf(const ActionRules& rules, Tongue tongue)
{
    return SentenceWriter(tongue).action(rules);
}

Sentence sentenceOf(const EffectChanges& changes, Tongue tongue)
{
    return SentenceWriter(tongue).changes(changes);
}

QString headerOf(const Spell& spell, Tongue tongue)
{
    return SpellWriter(tongue).header(spell);
}

QString phraseOf(const Usage& usage, Tongue tongue)
{
    return UsageWriter(tongue).limits(usage);
}

QString phraseOf(const Defence& defence, Tongue tongue)
{
    return SentenceWriter(tongue).phrase(defence);
}

QString headingOf(const Creature& creature, const Feature& feature, Tongue tongue)
{
    return BlockWriter(creature, tongue).heading(feature);
}

StatBlockText textOf(const Creature& creature, Tongue tongue)
{
    const BlockWriter writer(creature, tongue);

    StatBlockText block{.name = creature.isBuiltIn ? writer.lookUp(creature.name) : creature.name,
                        .maxHitPoints = creature.maxHitPoints,
                        .armorClass = creature.armorClass,
                        .initiativeModifier = creature.initiativeModifier,
                        .challenge = creature.challenge,
                        .abilities = creature.abilities,
                        .hitDice = writer.withDice(creature.hitDice),
                        .size = writer.own(creature.size),
                        .type = writer.own(creature.type),
                        .alignment = writer.own(creature.alignment),
                        .speed = writer.own(creature.speed),
                        .savingThrows = writer.saves(),
                        .skills = writer.skills(),
                        .vulnerabilities = writer.defences(DefenceKind::Vulnerability),
                        .resistances = writer.defences(DefenceKind::Resistance),
                        .immunities = writer.defences(DefenceKind::Immunity),
                        .senses = writer.own(creature.senses),
                        .languages = writer.own(creature.languages),
                        .legendaryActions = creature.legendaryActions,
                        .isPlayerCharacter = creature.isPlayerCharacter,
                        .source = creature.source};

    for (const QString& condition : creature.conditionImmunities)
        block.conditionImmunities << writer.nameOfEffect(condition);
    for (const Feature& feature : creature.features)
        block.features.append(
            {feature.kind, writer.heading(feature),
             feature.text.isEmpty() ? plainText(writer.sentence(feature)) : writer.withDice(feature.text)});
    return block;
}

} // namespace kostka::combat
