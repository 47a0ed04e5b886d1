#include "libgame/combat/bestiary/import/foundry/FoundryText.h"

#include "libgame/combat/bestiary/import/Wording.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

QString withoutTags(const QString& marked, const std::function<QString(const FoundryTag&)>& wordsOf)
{
    static const QRegularExpression tag(
        R"((?|\[\[(/\w++|lookup\b|language\b|)((?&inner))\]\]|[@&](\w++)\[((?&inner))\])(?:\{([^{}]*+)\})?)"
        R"((?(DEFINE)(?<inner>(?:[^\[\]]++|\[(?&inner)\])*+)))");
    if (!marked.contains(u'['))
        return marked;

    // A tag may stand for far more than its own length. Those beyond the bounds stay as they are.
    const qsizetype longest = 8 * marked.size() + 400;
    int tagsLeft = 500;

    QString text;
    qsizetype done = 0;
    for (const auto& match : tag.globalMatch(marked)) {
        if (text.size() > longest || --tagsLeft < 0)
            break;
        text += QStringView(marked).sliced(done, match.capturedStart() - done);
        text += wordsOf(
            {match.captured(1).toLower(), match.captured(2).trimmed(), withoutTags(match.captured(3), wordsOf)});
        done = match.capturedEnd();
    }
    return text + marked.sliced(done);
}

} // namespace

Node systemOf(const Node& document)
{
    const Node system = document["system"];
    return system.isBlank() ? document["data"] : system;
}

FoundryItem FoundryItem::of(const Node& document)
{
    constexpr qsizetype longestName = 200;
    return {document["_id"].text(), document["name"].text().left(longestName), document["type"].keyword(),
            systemOf(document), document};
}

QList<FoundryItem> itemsOfActor(const Node& actor)
{
    QList<std::pair<double, Node>> documents;
    for (const Node& document : actor["items"].items().mid(0, mostFoundryItems + 1)) {
        documents.append({document["sort"].json().toDouble(), document});
    }
    std::ranges::stable_sort(documents, {}, &std::pair<double, Node>::first);

    QList<FoundryItem> items;
    for (const auto& [place, document] : std::as_const(documents))
        items << FoundryItem::of(document);
    return items;
}

QList<Node> valuesIn(const Node& collection)
{
    if (!collection.isObject())
        return collection.items();

    QList<Node> values;
    for (const auto& [key, value] : collection.members())
        values << value;
    return values;
}

QString wordsOfSlug(const QString& slug)
{
    static const QRegularExpression joint(R"(-|(?<=\p{Ll})(?=\p{Lu}))");
    return QString(slug).replace(joint, " ").toLower();
}

QString foundryText(const QString& html, const std::function<QString(const FoundryTag&)>& wordsOf)
{
    static const QRegularExpression note(
        R"(<section\b[^<>]*+>\s*+(?:<(?:p|strong|em|h\d)>\s*+){1,4}Foundry Note(?:[^<]++|<(?!/section>))*+(?:</section>)?)");
    static const QRegularExpression misclosed(R"((&\w++\[[\w ]++)\})");
    static const QRegularExpression gap(R"( +(?=[ ,\n]|\.(?!\d))|(?<=\n)\s+)");

    QString marked = withoutHtml(QString(html).remove(note));
    return withoutTags(marked.replace(misclosed, "\\1]"), wordsOf).remove(gap).trimmed();
}

QString labelOr(const FoundryTag& tag, const QString& words)
{
    static const QRegularExpression dice(R"(\dd(?!20|100)\d)");
    if (tag.label.isEmpty())
        return words;
    return words.contains(dice) && !tag.label.contains(dice) ? tag.label + " (" + words + u')' : tag.label;
}

Text cannotWorkOut(const QString& formula)
{
    constexpr qsizetype longestQuote = 80;
    return translate("Bestiary", "Kostka cannot work out “%1”.").arg(formula.left(longestQuote));
}

void omitTextKeptElsewhere(FigureReader& figures, QStringList featureNames)
{
    featureNames.removeDuplicates();
    for (const QString& name : std::as_const(featureNames))
        figures.omit(name, translate("Bestiary", "Some of the text is in Foundry’s compendiums, not in the file."));
}

void omitUnknownItems(FigureReader& figures, const QList<FoundryItem>& items, const QString& knownTypes)
{
    const QStringList known = knownTypes.split(u' ');
    QStringList names;
    for (const FoundryItem& item : items) {
        if (!known.contains(item.type))
            names << item.name;
    }
    figures.omitUnknown(names);
    if (items.size() > mostFoundryItems)
        figures.omit(QString("items[%1…]").arg(items.size()), hasNoPlace());
}

QString originOfActor(const Node& actor)
{
    // An export has no id of its own, but may say where it was made.
    const QString id = actor["_id"].orElse(actor["_stats.exportSource.uuid"]).text().section(u'.', -1);
    return id.isEmpty() ? id : "foundry:" + id;
}

} // namespace kostka::combat
