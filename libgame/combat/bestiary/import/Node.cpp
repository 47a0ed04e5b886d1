#include "libgame/combat/bestiary/import/Node.h"

#include "libgame/combat/creature/Creature.h"

namespace kostka::combat {

bool isSameKey(QStringView key, std::string_view wanted)
{
    const auto isFiller = [](QChar letter) { return letter == u'_' || letter == u'-' || letter.isSpace(); };

    const auto* next = key.begin();
    for (const char letter : wanted) {
        if (letter == '_')
            continue;
        next = std::find_if_not(next, key.end(), isFiller);
        if (next == key.end() || (next++)->toLower() != QChar(letter).toLower())
            return false;
    }
    return std::all_of(next, key.end(), isFiller);
}

Node::Node(QJsonValue value)
    : m_value(std::move(value))
{}

Node Node::operator[](std::string_view path) const
{
    const size_t dot = path.find('.');
    return dot == std::string_view::npos ? member(path) : member(path.substr(0, dot))[path.substr(dot + 1)];
}

Node Node::member(std::string_view key) const
{
    const QJsonObject object = m_value.toObject();
    if (const auto exact = object.find(QLatin1String(key.data(), qsizetype(key.size()))); exact != object.end())
        return Node(exact.value());

    // Only a table of ids has more, and looking through it for each missing key would be slow.
    constexpr qsizetype mostFields = 300;
    for (auto entry = object.begin(); entry != object.end() && object.size() <= mostFields; ++entry) {
        if (isSameKey(entry.key(), key))
            return Node(entry.value());
    }
    return {};
}

bool Node::isBlank() const
{
    return !exists() || m_value.isNull() || (m_value.isString() && text().isEmpty());
}

bool Node::isTrue() const
{
    return m_value.toBool() || text().toLower() == "true" || text().toLower() == "yes" || real() != 0;
}

QString Node::text() const
{
    return m_value.isDouble() ? QString::number(m_value.toDouble(), 'g', 12) : m_value.toString().trimmed();
}

QString Node::keyword() const
{
    const QString word = text().normalized(QString::NormalizationForm_KC).toLower();
    return word.endsWith(u'.') ? word.chopped(1) : word;
}

double Node::real() const
{
    const double value = m_value.isDouble() ? m_value.toDouble() : text().toDouble();
    return std::abs(value) <= largestFigure ? value : 0;
}

QList<Node> Node::items() const
{
    if (!m_value.isArray())
        return isBlank() ? QList<Node>() : QList{*this};

    QList<Node> list;
    for (const QJsonValue item : m_value.toArray())
        list.append(Node(item));
    return list;
}

QList<std::pair<QString, Node>> Node::members() const
{
    QList<std::pair<QString, Node>> list;
    const QJsonObject object = m_value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        list.append({entry.key(), Node(entry.value())});
    return list;
}

QStringList Node::texts() const
{
    QStringList list;
    for (const Node& item : items())
        list << (item.isObject() ? item["name"] : item).text();
    list.removeAll(QString());
    return list;
}

} // namespace kostka::combat
