#include "libgame/combat/creature/SentenceWriter.h"

#include "libgame/combat/creature/DiceInText.h"
#include "libgame/combat/creature/RulesText.h"

#include <QCoreApplication>

namespace kostka::combat {

Sentence wordsOnly(const QString& words)
{
    return words.isEmpty() ? Sentence() : Sentence{{words}};
}

Sentence filled(const QString& pattern, const QList<Sentence>& arguments)
{
    Sentence sentence;
    qsizetype done = 0;
    for (qsizetype i = 0; i + 1 < pattern.size(); ++i) {
        if (const int number = pattern[i + 1].digitValue();
            pattern[i] == u'%' && number >= 1 && number <= arguments.size()) {
            sentence << wordsOnly(pattern.sliced(done, i - done)) << arguments[number - 1];
            done = i + 2;
        }
    }
    return sentence << wordsOnly(pattern.sliced(done));
}

Sentence joinedSentences(const QList<Sentence>& sentences, const QString& separator)
{
    Sentence whole;
    for (const Sentence& sentence : sentences) {
        if (!whole.isEmpty() && !sentence.isEmpty())
            whole.append({separator});
        whole << sentence;
    }
    return whole;
}

QString withSign(int number)
{
    return QString::asprintf("%+d", number);
}

QString SentenceWriter::translate(const char* context, const char* source, const char* disambiguation, int count) const
{
    QString text = m_tongue == Tongue::English ? QString(source)
                                               : QCoreApplication::translate(context, source, disambiguation, count);
    if (count >= 0)
        text.replace("%n", QString::number(count)).replace("(s)", count == 1 ? "" : "s");
    return text;
}

QString SentenceWriter::inTongue(const Text& label, const QString& english) const
{
    return m_tongue == Tongue::English ? english : label.toString();
}

QString SentenceWriter::lookUp(const QString& english) const
{
    return withDice(inTongue(rulesText(english), english));
}

QString SentenceWriter::withDice(const QString& text) const
{
    return m_tongue == Tongue::English ? text : withLocalDice(text);
}

QString SentenceWriter::nameOf(DamageType type) const
{
    return inTongue(titleOf(type), keyOf(type));
}

QString SentenceWriter::namesOf(const QList<DamageType>& types) const
{
    QStringList names;
    for (const DamageType type : types)
        names << nameOf(type);
    return names.join(", ");
}

QString SentenceWriter::whomItAffects(const SavingThrow& save) const
{
    const auto listed = [this](const QString& pattern, const QList<CreatureKind>& kinds) {
        QStringList names;
        for (const CreatureKind kind : kinds)
            names << inTongue(titleOf(kind), keyOf(kind));
        return names.isEmpty() ? QStringList() : QStringList(pattern.arg(names.join(", ")));
    };
    return (listed(translate("StatBlock", "Affects only: %1."), save.only) +
            listed(translate("StatBlock", "Unaffected: %1."), save.spares))
        .join(u' ');
}

QString SentenceWriter::shortNameOf(Ability ability) const
{
    const QString key = keyOf(ability);
    return inTongue(shortTitleOf(ability), key.left(1).toUpper() + key.mid(1));
}

QString SentenceWriter::nameOfEffect(const QString& english) const
{
    const QString condition = inTongue(translateContent("Conditions", english), english);
    return condition == english ? lookUp(english) : condition;
}

QString SentenceWriter::phrase(const Defence& defence) const
{
    if (!defence.text.isEmpty())
        return lookUp(defence.text);

    const std::array traits{translate("StatBlock", "magic"),     translate("StatBlock", "spells"),
                            translate("StatBlock", "silver"),    translate("StatBlock", "adamantine"),
                            translate("StatBlock", "cold iron"), translate("StatBlock", "holy"),
                            translate("StatBlock", "unholy"),    translate("StatBlock", "critical hits")};
    const auto listed = [&](const QList<DamageType>& types, BlowTraits set) {
        QStringList names = types.isEmpty() ? QStringList() : QStringList(namesOf(types));
        for (size_t i = 0; i < traits.size(); ++i) {
            if (set.testFlag(BlowTrait(1 << i)))
                names << traits[i];
        }
        return names.join(", ");
    };

    QString text = namesOf(defence.types);
    if (defence.types.isEmpty())
        text = translate("StatBlock", "all damage");
    else if (defence.amount > 0 && defence.types == physicalDamageTypes())
        text = translate("StatBlock", "physical");

    if (defence.amount > 0)
        text += u' ' + QString::number(defence.amount);
    if (defence.only)
        text = translate("StatBlock", "%1 (only: %2)").arg(text, listed({}, defence.only));
    if (defence.except || !defence.exceptTypes.isEmpty())
        text = translate("StatBlock", "%1 (except: %2)").arg(text, listed(defence.exceptTypes, defence.except));
    return text;
}

Sentence SentenceWriter::words(const QString& text) const
{
    const QString shown = withDice(text);

    Sentence sentence;
    qsizetype done = 0;
    for (const DiceInText& found : findDice(shown)) {
        sentence << wordsOnly(shown.sliced(done, found.start - done));
        sentence.append({shown.sliced(found.start, found.length),
                         found.isCheck ? SentenceRole::Check : SentenceRole::Roll,
                         {},
                         found.dice,
                         found.type});
        done = found.start + found.length;
    }
    return sentence << wordsOnly(shown.sliced(done));
}

Sentence SentenceWriter::roll(const Dice& dice, DamageType type) const
{
    return {{withDice(dice.toString()), SentenceRole::Roll, {}, dice, type}};
}

Sentence SentenceWriter::damage(const QList<DamagePart>& parts, bool addsModifier) const
{
    QList<Sentence> each;
    for (const DamagePart& part : parts) {
        Sentence amount = roll(part.dice, part.type);
        if (addsModifier && each.isEmpty())
            amount = filled(translate("StatBlock", "%1 + spellcasting modifier"), {amount});
        //: "2d6 fire": an amount of damage and its type.
        each << (part.type == DamageType::Untyped ? filled(translate("StatBlock", "%1 damage"), {amount})
                                                  : filled("%1 %2", {amount, wordsOnly(nameOf(part.type))}));
    }
    //: Between two parts of damage: "2d10+8 piercing plus 2d6 fire".
    return joinedSentences(each, u' ' + translate("StatBlock", "plus") + u' ');
}

QStringList SentenceWriter::rollModes(const EffectChanges& changes) const
{
    const auto either = [](RollMode mode, const QString& advantage, const QString& disadvantage) {
        return mode == RollMode::Plain ? QStringList()
                                       : QStringList(mode == RollMode::Advantage ? advantage : disadvantage);
    };
    return either(changes.ownAttacks, translate("StatBlock", "attacks with advantage"),
                  translate("StatBlock", "attacks with disadvantage")) +
           either(changes.attacksAgainst, translate("StatBlock", "is attacked with advantage"),
                  translate("StatBlock", "is attacked with disadvantage")) +
           either(changes.saves, translate("StatBlock", "saves with advantage"),
                  translate("StatBlock", "saves with disadvantage"));
}

Sentence SentenceWriter::changes(const EffectChanges& changes) const
{
    QList<Sentence> list;
    const auto figure = [&](bool isSet, const QString& pattern, const QString& value) {
        if (isSet)
            list << wordsOnly(pattern.arg(value));
    };
    const auto bonus = [&](const Dice& dice) {
        return withDice((dice.toString().startsWith(u'-') ? "" : "+") + dice.toString());
    };

    figure(changes.armorClass != 0, translate("StatBlock", "AC %1"), withSign(changes.armorClass));
    figure(changes.leastArmorClass > 0, translate("StatBlock", "AC at least %1"),
           QString::number(changes.leastArmorClass));
    figure(changes.maxHitPoints != 0, translate("StatBlock", "maximum hit points %1"), withSign(changes.maxHitPoints));
    figure(changes.attackBonus != Dice(), translate("StatBlock", "%1 to attacks"), bonus(changes.attackBonus));
    figure(changes.saveBonus != Dice(), translate("StatBlock", "%1 to saves"), bonus(changes.saveBonus));
    for (const QString& mode : rollModes(changes))
        list << wordsOnly(mode);

    const std::array kinds{translate("StatBlock", "resistance: %1"), translate("StatBlock", "immunity: %1"),
                           translate("StatBlock", "vulnerability: %1")};
    for (const Defence& defence : changes.defences)
        figure(true, kinds[size_t(defence.kind)], phrase(defence));
    for (const QString& condition : changes.conditionImmunities)
        figure(true, kinds[size_t(DefenceKind::Immunity)], nameOfEffect(condition));

    const Sentence eachTurn = outcome({.damage = changes.damageEachTurn,
                                       .healing = changes.healingEachTurn,
                                       .temporaryHitPoints = changes.temporaryEachTurn},
                                      false);
    if (!eachTurn.isEmpty())
        list << filled(changes.worksAt == TurnEdge::Start ? translate("StatBlock", "as each of its turns starts: %1")
                                                          : translate("StatBlock", "as each of its turns ends: %1"),
                       {eachTurn});
    if (changes.blocksHealing)
        list << wordsOnly(translate("StatBlock", "cannot be healed"));
    return joinedSentences(list, ", ");
}

QString SentenceWriter::duration(const Rider& rider) const
{
    constexpr int minute = 10;
    constexpr int hour = 600;

    switch (rider.lasts) {
    case Lasting::UntilRemoved: return {};
    case Lasting::Rounds: break;
    case Lasting::SourceTurnStart:
        //: The user is whoever used the action or cast the spell.
        return translate("StatBlock", "until the user's next turn starts");
    case Lasting::SourceTurnEnd: return translate("StatBlock", "until the user's next turn ends");
    case Lasting::TargetTurnStart: return translate("StatBlock", "until the target's next turn starts");
    case Lasting::TargetTurnEnd: return translate("StatBlock", "until the target's next turn ends");
    }

    const int rounds = rider.rounds;
    const int minutes = rounds / minute;
    const int hours = rounds / hour;
    if (rounds % hour == 0)
        return translate("StatBlock", "%n hour(s)", nullptr, hours);
    return rounds % minute == 0 ? translate("StatBlock", "%n minute(s)", nullptr, minutes)
                                : translate("StatBlock", "%n round(s)", nullptr, rounds);
}

Sentence SentenceWriter::rider(const Rider& rider) const
{
    const std::array sizes{translate("StatBlock", "Tiny only"),    translate("StatBlock", "up to Small"),
                           translate("StatBlock", "up to Medium"), translate("StatBlock", "up to Large"),
                           translate("StatBlock", "up to Huge"),   translate("StatBlock", "up to Gargantuan")};

    QList<Sentence> details;
    if (rider.largestTarget)
        details << wordsOnly(sizes[size_t(*rider.largestTarget)]);
    details << wordsOnly(duration(rider));
    if (rider.endsOnSave)
        details << wordsOnly(translate("StatBlock", "a save after each of its turns ends it"));
    if (rider.escapeDifficulty > 0)
        details << wordsOnly(translate("StatBlock", "escape DC %1").arg(rider.escapeDifficulty));
    details << changes(rider.changes);

    const Sentence name{{nameOfEffect(rider.name) + (rider.level > 0 ? u' ' + QString::number(rider.level) : QString()),
                         SentenceRole::Condition, rider.name}};
    const Sentence remark = joinedSentences(details, ", ");
    return remark.isEmpty() ? name : filled("%1 (%2)", {name, remark});
}

Sentence SentenceWriter::outcome(const Outcome& outcome, bool addsModifier) const
{
    const bool heals = outcome.healing != Dice();

    QList<Sentence> list{damage(outcome.damage, addsModifier && !heals)};
    if (outcome.lowersMaximum) {
        const bool isPartly = outcome.damage.size() > 1 &&
                              std::ranges::count(outcome.damage, DamageType::Necrotic, &DamagePart::type) > 0;
        list << wordsOnly(isPartly ? translate("StatBlock", "the necrotic part lowers maximum hit points")
                                   : translate("StatBlock", "the damage lowers maximum hit points"));
    }
    if (heals) {
        const Sentence amount = roll(outcome.healing);
        list << filled(
            translate("StatBlock", "heals %1"),
            {addsModifier ? filled(translate("StatBlock", "%1 + spellcasting modifier"), {amount}) : amount});
    }
    if (outcome.temporaryHitPoints != Dice())
        list << filled(translate("StatBlock", "temporary hit points: %1"), {roll(outcome.temporaryHitPoints)});
    for (const Rider& each : outcome.riders)
        list << rider(each);
    return joinedSentences(list, "; ");
}

QString SentenceWriter::area(const Area& area) const
{
    switch (area.shape) {
    case AreaShape::Cone: return translate("StatBlock", "Cone of %1 ft.").arg(area.size);
    case AreaShape::Line:
        return area.width > 0 ? translate("StatBlock", "Line of %1 by %2 ft.").arg(area.size).arg(area.width)
                              : translate("StatBlock", "Line of %1 ft.").arg(area.size);
    case AreaShape::Sphere: return translate("StatBlock", "Sphere with a radius of %1 ft.").arg(area.size);
    case AreaShape::Cube: return translate("StatBlock", "Cube of %1 ft.").arg(area.size);
    case AreaShape::Cylinder:
        return area.width > 0 ? translate("StatBlock", "Cylinder with a radius of %1 ft. and a height of %2 ft.")
                                    .arg(area.size)
                                    .arg(area.width)
                              : translate("StatBlock", "Cylinder with a radius of %1 ft.").arg(area.size);
    case AreaShape::Emanation: break;
    }
    return translate("StatBlock", "All around, out to %1 ft.").arg(area.size);
}

Sentence SentenceWriter::attack(const AttackRoll& attack, bool isSpell) const
{
    QList<Sentence> list;
    if (isSpell)
        list << Sentence{{attack.reach > 0 ? translate("StatBlock", "Melee spell attack")
                                           : translate("StatBlock", "Ranged spell attack"),
                          SentenceRole::Attack,
                          {},
                          Dice::parse("d20").value()}};
    else
        list << Sentence{{translate("StatBlock", "%1 to hit").arg(withSign(attack.bonus)),
                          SentenceRole::Attack,
                          {},
                          Dice::parse("d20" + withSign(attack.bonus)).value()}};

    if (!isSpell && attack.isSpell)
        list << wordsOnly(translate("StatBlock", "spell", "attack"));
    if (attack.isAgile)
        list << wordsOnly(translate("StatBlock", "agile"));
    if (attack.isTouch)
        list << wordsOnly(translate("StatBlock", "touch"));
    if (!isSpell && attack.reach > 0)
        list << wordsOnly(translate("StatBlock", "reach %1 ft.").arg(attack.reach));
    if (!isSpell && attack.range > 0)
        list << wordsOnly(translate("StatBlock", "range %1 ft.")
                              .arg(QString::number(attack.range) +
                                   (attack.longRange > 0 ? u'/' + QString::number(attack.longRange) : QString())));
    return joinedSentences(list, ", ");
}

Sentence SentenceWriter::save(const SavingThrow& save, bool addsModifier) const
{
    const QString ability = shortNameOf(save.ability);
    //: "DC 15 Dex save"
    const Sentence roll{{save.difficulty > 0 ? translate("StatBlock", "DC %1 %2 save").arg(save.difficulty).arg(ability)
                                             : translate("StatBlock", "%1 save").arg(ability),
                         SentenceRole::Save}};

    const Sentence failure = outcome(save.onFailure, addsModifier);
    if (failure.isEmpty())
        return filled("%1.", {roll});
    return filled(save.halves ? translate("StatBlock", "%1, on a failure: %2. A success halves the damage.")
                              : translate("StatBlock", "%1, on a failure: %2."),
                  {roll, failure});
}

Sentence SentenceWriter::action(const ActionRules& rules, bool isSpell, bool addsModifier) const
{
    const auto closed = [](const QString& words) { return wordsOnly(words.endsWith(u'.') ? words : words + u'.'); };

    QList<Sentence> list;
    if (rules.range > 0 && !isSpell)
        list << closed(translate("StatBlock", "Range %1 ft.").arg(rules.range));
    if (rules.area)
        list << closed(area(*rules.area));

    const Sentence result = outcome(rules.outcome, addsModifier);
    if (rules.attack && result.isEmpty()) {
        const Sentence roll = attack(*rules.attack, isSpell);
        list << (roll.last().text.endsWith(u'.') ? roll : filled("%1.", {roll}));
    } else if (rules.attack) {
        list << filled("%1: %2.", {attack(*rules.attack, isSpell), result});
    } else if (!result.isEmpty()) {
        list << filled(translate("StatBlock", "Effect: %1."), {result});
    }

    if (rules.attack && rules.attack->halvesOnMiss)
        list << wordsOnly(translate("StatBlock", "A miss deals half the damage."));
    if (rules.save)
        list << save(*rules.save, addsModifier && result.isEmpty()) << wordsOnly(whomItAffects(*rules.save));
    return joinedSentences(list, " ");
}

} // namespace kostka::combat
