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
    const QString plain = plainWording(text);
    return plain.left(std::max<qsizetype>(0, plain.indexOf(save))).contains(doubt);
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

void fillIn(ActionRules& read, const ActionRules& stated, const QString& text)
{
    static const QRegularExpression damage(R"(\dd\d|\bdamage\b)");
    const bool isUnread = read == ActionRules();
    const auto namesNoDamage = [&] { return !text.contains(damage); };

    if (isUnread && (stated.attack || !stated.save)) {
        read.attack = stated.attack;
        read.outcome = stated.outcome;
    } else if (read.attack && stated.attack && read.outcome.damage.isEmpty() && namesNoDamage()) {
        read.outcome.damage = stated.outcome.damage;
    }

    if (stated.save && !read.save && !isSaveConditional(text)) {
        read.save = stated.save;
    } else if (stated.save && read.save && read.save->onFailure.damage.isEmpty() && namesNoDamage()) {
        read.save->onFailure.damage = stated.save->onFailure.damage;
        read.save->halves = stated.save->halves;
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
    if (!feature.spellcasting && feature.rule == TraitRule::None && feature.multiattack.isEmpty())
        fillIn(feature.rules, stated.rules, feature.text);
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
