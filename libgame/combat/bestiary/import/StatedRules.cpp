#include "libgame/combat/bestiary/import/StatedRules.h"

#include "libgame/combat/creature/reading/Scanner.h"

#include <QRegularExpression>
#include <QSet>

namespace kostka::combat {
namespace {

/// Whether the text asks for its first save only in some cases.
bool isSaveConditional(const QString& text)
{
    static const QRegularExpression save(R"(saving throw|\bsave\b)");
    static const QRegularExpression doubt(R"(\b(?:if|unless|random|randomly|can make|can attempt|following)\b)");
    static const QRegularExpression ordinary(
        R"(if the target is a creature(?: and doesn't already have [a-z ]+)?,[^.:]*)");
    const QString plain = plainWording(text);
    const qsizetype at = plain.indexOf(save);
    return at < 0 ? plain.contains("dc ") : plain.first(at).remove(ordinary).contains(doubt);
}

/// Whether the text has a failed save deal the stated damage at once, and not on later turns or only in some cases.
bool isDamageImmediate(const QString& text, const SavingThrow& save)
{
    static const QRegularExpression damage(R"(\dd\d|\bdamage\b)");
    static const QRegularExpression failure(
        R"(\bon a fail\w+(?: save)?, [^.]*\(([-+d\d]+)\)(?![^.]*(?:start|end) of))");
    if (!text.contains(damage))
        return true;
    const QString dice = failure.match(plainWording(text)).captured(1);
    return !save.onFailure.damage.isEmpty() && diceOfWords(dice) == save.onFailure.damage.first().dice;
}

QString lettersOfSpell(const KnownSpell& spell)
{
    return spell.name.toLower().removeIf([](QChar letter) { return !letter.isLetter(); });
}

} // namespace

QList<DamagePart> statedDamage(const QString& dice, const QString& type)
{
    const auto parsed = dice.isEmpty() ? std::nullopt : diceOfWords(dice);
    if (!parsed || *parsed == Dice())
        return {};
    return {{*parsed, damageTypeOfKey(type).value_or(DamageType::Untyped)}};
}

void fillIn(ActionRules& read, const ActionRules& stated, const QString& text, FeatureKind kind)
{
    static const QRegularExpression damage(R"(\dd\d|\bdamage\b)");
    const bool isUnread = read == ActionRules();

    if (isUnread && (stated.attack || !stated.save)) {
        read.attack = stated.attack;
        read.outcome = stated.outcome;
    } else if (read.attack && stated.attack && read.outcome.damage.isEmpty() && !text.contains(damage)) {
        read.outcome.damage = stated.outcome.damage;
    }

    // Whoever uses an action has judged its conditions. A hit or a trait would force the save every time.
    const bool isChosen = !read.attack && kind != FeatureKind::Trait;
    if (stated.save && !read.save && (isChosen || !isSaveConditional(text))) {
        read.save = stated.save;
    } else if (stated.save && read.save && read.save->onFailure.damage.isEmpty() &&
               isDamageImmediate(text, *stated.save)) {
        read.save->onFailure.damage = stated.save->onFailure.damage;
        read.save->halves =
            stated.save->halves && (text.contains("half", Qt::CaseInsensitive) || !text.contains(damage));
    }

    if (read.save && !read.attack && !read.area)
        read.area = stated.area;
}

void fillIn(Feature& feature, const StatedRules& stated)
{
    if (stated.isWhole)
        feature.rules = stated.rules;
    if (stated.isWhole || !feature.spellcasting)
        feature.spellcasting = stated.casting;
    for (const KnownSpell& spell : stated.casting && !stated.isWhole ? stated.casting->spells : QList<KnownSpell>()) {
        if (std::ranges::count(std::as_const(feature.spellcasting->spells), lettersOfSpell(spell), lettersOfSpell) == 0)
            feature.spellcasting->spells << spell;
    }
    if (!feature.spellcasting && feature.rule == TraitRule::None && feature.multiattack.isEmpty())
        fillIn(feature.rules, stated.rules, feature.text, feature.kind);
}

void addUnlistedSpells(Creature& creature, Spellcasting casting)
{
    QSet<QString> listed;
    for (Feature& feature : creature.features) {
        // The features of a class speak of spells in general.
        if (creature.isPlayerCharacter)
            feature.spellcasting.reset();
        if (!feature.spellcasting)
            continue;
        for (const KnownSpell& spell : std::as_const(feature.spellcasting->spells))
            listed << lettersOfSpell(spell);
        if (!feature.spellcasting->slotsByLevel.isEmpty())
            casting.slotsByLevel = feature.spellcasting->slotsByLevel;
    }

    casting.spells.removeIf([&](const KnownSpell& spell) { return listed.contains(lettersOfSpell(spell)); });
    while (casting.slotsByLevel.endsWith(0))
        casting.slotsByLevel.removeLast();
    if (casting.spells.isEmpty() && (!listed.isEmpty() || casting.slotsByLevel.isEmpty()))
        return;

    const qsizetype traits = std::ranges::count(creature.features, FeatureKind::Trait, &Feature::kind);
    creature.features.insert(traits, Feature{.name = "Spells", .spellcasting = casting});
}

} // namespace kostka::combat
