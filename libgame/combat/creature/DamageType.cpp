#include "libgame/combat/creature/DamageType.h"

#include "libgame/core/Codecs.h"
#include "libgame/core/Folding.h"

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
    QT_TRANSLATE_NOOP("DamageTypes", "spirit"),      QT_TRANSLATE_NOOP("DamageTypes", "precision"),
};

constexpr std::array remasterKeys{std::pair{DamageType::Positive, QT_TRANSLATE_NOOP("DamageTypes", "vitality")},
                                  std::pair{DamageType::Negative, QT_TRANSLATE_NOOP("DamageTypes", "void")}};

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
        names.push_back({DamageType(names.size()), key, titleOf(DamageType(names.size()))});
    return codec::choice(names);
}

Codec<QList<DamageType>> damageTypesCodec()
{
    Codec<QList<DamageType>> types = codec::list(damageTypeCodec());
    types.type.kind = FieldKind::Flags;
    for (const DamageType type : allDamageTypes())
        types.type.options.push_back({qint64(1) << int(type), keyOf(type), titleOf(type)});
    return types;
}

std::vector<DamageType> allDamageTypes()
{
    std::vector<DamageType> types;
    for (size_t i = 1; i < damageKeys.size(); ++i)
        types.push_back(DamageType(i));
    return types;
}

QList<DamageType> physicalDamageTypes()
{
    return {DamageType::Bludgeoning, DamageType::Piercing, DamageType::Slashing};
}

std::optional<DamageType> damageTypeOfKey(QStringView word)
{
    const auto is = [&](const char* key) { return word.compare(QLatin1String(key), Qt::CaseInsensitive) == 0; };

    for (size_t i = 1; i < damageKeys.size(); ++i) {
        if (is(damageKeys[i]))
            return DamageType(i);
    }
    for (const auto& [type, key] : remasterKeys) {
        if (is(key))
            return type;
    }
    return std::nullopt;
}

std::optional<DamageType> damageTypeNamed(const QString& word)
{
    const QString plain = folded(word);
    if (const auto type = damageTypeOfKey(plain))
        return type;

    for (const DamageType type : allDamageTypes()) {
        if (plain == folded(titleOf(type).toString()))
            return type;
    }
    for (const auto& [type, key] : remasterKeys) {
        if (plain == folded(translateContent("DamageTypes", key).toString()))
            return type;
    }
    return std::nullopt;
}

} // namespace kostka::combat
