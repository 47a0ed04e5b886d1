#include "libgame/combat/language/Naming.h"

#include "libgame/core/Folding.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

QList<qsizetype> indicesWhere(const QStringList& names, const std::function<bool(const QString&)>& holds)
{
    QList<qsizetype> indices;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (holds(names[i]))
            indices << i;
    }
    return indices;
}

QStringList foldedAll(QStringList names)
{
    std::ranges::transform(names, names.begin(), folded);
    return names;
}

Error unknownName(const QString& typed)
{
    return {translate("Combat", "Nothing here is called “%1”.").arg(typed)};
}

} // namespace

Result<qsizetype> pickName(const QString& typed, const QStringList& names)
{
    static const QRegularExpression numbered(R"(^(\D+?) ?(\d+)$)");
    constexpr qsizetype mostListed = 6;

    if (const qsizetype exact = names.indexOf(typed); exact >= 0)
        return exact;

    const QString plain = folded(typed.simplified());
    const QStringList plainNames = foldedAll(names);
    const auto shortened = numbered.match(plain);

    // From the strictest reading to the loosest. A number is never the beginning of a longer one.
    const std::array<std::function<bool(const QString&)>, 5> readings{
        [&](const QString& name) { return name == plain; },
        [&](const QString& name) {
            return shortened.hasMatch() && name.startsWith(shortened.captured(1)) &&
                   name.endsWith(u' ' + shortened.captured(2));
        },
        [&](const QString& name) {
            return shortened.hasMatch() && name.startsWith(shortened.captured(1)) &&
                   name.endsWith(" (" + shortened.captured(2) + u')');
        },
        [&](const QString& name) { return !shortened.hasMatch() && name.startsWith(plain); },
        [&](const QString& name) { return !shortened.hasMatch() && name.contains(u' ' + plain); },
    };

    for (const auto& reading : readings) {
        const QList<qsizetype> found = plain.isEmpty() ? QList<qsizetype>() : indicesWhere(plainNames, reading);

        QStringList meant;
        for (const qsizetype index : found)
            meant << names[index];
        meant.removeDuplicates();

        if (meant.size() == 1)
            return found.first();
        if (meant.size() > 1)
            return fail(translate("Combat", "“%1” could mean any of: %2.")
                            .arg(typed)
                            .arg(meant.mid(0, mostListed).join(", ") + (meant.size() > mostListed ? ", …" : "")));
    }
    return fail(unknownName(typed));
}

Result<QList<qsizetype>> pickNames(const QString& typed, const QStringList& names)
{
    if (!typed.endsWith(u'*') || names.contains(typed))
        return pickName(typed, names).map([](qsizetype index) { return QList{index}; });

    const QString beginning = folded(typed.chopped(1));
    const QList<qsizetype> found =
        indicesWhere(foldedAll(names), [&](const QString& name) { return name.startsWith(beginning); });
    if (found.isEmpty())
        return fail(unknownName(typed));
    return found;
}

Error whyNeither(const QString& typed, const QStringList& names, const QStringList& titles)
{
    const auto among = pickName(typed, titles + names);
    return among ? pickName(typed, names).error() : among.error();
}

} // namespace kostka::combat
