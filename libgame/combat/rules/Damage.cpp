#include "libgame/combat/rules/Damage.h"

#include "libgame/core/Codecs.h"
#include "libgame/core/Folding.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

/// In the order of DamageType.
constexpr std::array damageKeys{
    QT_TRANSLATE_NOOP("DamageTypes", "untyped"),     QT_TRANSLATE_NOOP("DamageTypes", "acid"),
    QT_TRANSLATE_NOOP("DamageTypes", "bludgeoning"), QT_TRANSLATE_NOOP("DamageTypes", "cold"),
    QT_TRANSLATE_NOOP("DamageTypes", "fire"),        QT_TRANSLATE_NOOP("DamageTypes", "force"),
    QT_TRANSLATE_NOOP("DamageTypes", "lightning"),   QT_TRANSLATE_NOOP("DamageTypes", "necrotic"),
    QT_TRANSLATE_NOOP("DamageTypes", "piercing"),    QT_TRANSLATE_NOOP("DamageTypes", "poison"),
    QT_TRANSLATE_NOOP("DamageTypes", "psychic"),     QT_TRANSLATE_NOOP("DamageTypes", "radiant"),
    QT_TRANSLATE_NOOP("DamageTypes", "slashing"),    QT_TRANSLATE_NOOP("DamageTypes", "thunder"),
    QT_TRANSLATE_NOOP("DamageTypes", "bleed"),       QT_TRANSLATE_NOOP("DamageTypes", "electricity"),
    QT_TRANSLATE_NOOP("DamageTypes", "mental"),      QT_TRANSLATE_NOOP("DamageTypes", "negative"),
    QT_TRANSLATE_NOOP("DamageTypes", "positive"),    QT_TRANSLATE_NOOP("DamageTypes", "sonic"),
};

bool isPhysical(DamageType type)
{
    return type == DamageType::Bludgeoning || type == DamageType::Piercing || type == DamageType::Slashing;
}

/// One phrase, such as "fire 5" or "piercing and slashing from nonmagical weapons".
Defence readPhrase(const DamageKind& blow, const QString& phrase)
{
    static const QRegularExpression separators("[^a-z0-9]+");
    static const QRegularExpression nonmagical("non.?magical");
    static const QRegularExpression magicalOnly("spells|\\bmagic");

    const QString text = phrase.toLower();
    QStringList words = text.section("except", 0, 0).split(separators, Qt::SkipEmptyParts);

    const bool namesAType =
        std::ranges::any_of(damageKeys, [&](const char* key) { return words.contains(QLatin1String(key)); });
    const bool coversPhysical = words.contains("physical") || (!namesAType && words.contains("weapons"));
    const bool coversAll = words.contains("all") || (!namesAType && words.contains("spells"));
    if (!words.contains(keyOf(blow.type)) && !(coversPhysical && isPhysical(blow.type)) && !coversAll)
        return {};

    Defence defence{.applies = true};
    words.removeIf([&](const QString& word) {
        if (const int number = word.toInt(); number > 0)
            defence.amount = number;
        return word.toInt() > 0 || QStringList{"and", "damage", "physical", "all"}.contains(word) ||
               std::ranges::count(damageKeys, word) > 0;
    });
    if (words.isEmpty() && !text.contains("except"))
        return defence;

    if (blow.magic != Magic::Unknown && text.contains(nonmagical))
        return blow.magic == Magic::Nonmagical ? defence : Defence();
    if (blow.magic == Magic::Nonmagical && text.contains(magicalOnly) && !text.contains("except"))
        return {};
    return {.doubt = phrase};
}

} // namespace

QString keyOf(DamageType type)
{
    return damageKeys[size_t(type)];
}

Text titleOf(DamageType type)
{
    return translateContent("DamageTypes", keyOf(type));
}

Codec<DamageType> damageTypeCodec()
{
    std::vector<codec::Named<DamageType>> names;
    for (const char* key : damageKeys)
        names.push_back({DamageType(names.size()), key});
    return codec::choice(names);
}

std::vector<DamageType> allDamageTypes()
{
    std::vector<DamageType> types;
    for (size_t i = 1; i < damageKeys.size(); ++i)
        types.push_back(DamageType(i));
    return types;
}

std::optional<DamageType> damageTypeNamed(const QString& word)
{
    for (const DamageType type : allDamageTypes()) {
        if (folded(word) == keyOf(type) || folded(word) == folded(titleOf(type).toString()))
            return type;
    }
    return std::nullopt;
}

Defence defenceAgainst(const DamageKind& blow, const QStringList& phrases)
{
    Defence best;
    for (const QString& phrase : phrases.join(u';').split(u';', Qt::SkipEmptyParts)) {
        const Defence found = readPhrase(blow, phrase.trimmed());

        if (found.applies ? !best.applies || found.amount > best.amount : !best.applies && !found.doubt.isEmpty())
            best = found;
    }
    return best;
}

} // namespace kostka::combat
