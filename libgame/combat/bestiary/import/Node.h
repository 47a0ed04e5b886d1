#pragma once

#include <QJsonValue>
#include <QStringList>

#include <string_view>

namespace kostka::combat {

/// Whether two keys differ only in letter case, spaces, hyphens and underscores.
bool isSameKey(QStringView key, std::string_view wanted);

/// A forgiving view of another program's JSON: whatever is missing reads as empty.
class Node
{
public:
    Node() = default;
    explicit Node(QJsonValue value);

    /// Follows keys that are joined by dots, such as "attributes.hp.max".
    Node operator[](std::string_view path) const;

    /// Itself, unless it is blank.
    Node orElse(const Node& other) const { return isBlank() ? other : *this; }

    const QJsonValue& json() const { return m_value; }
    bool exists() const { return !m_value.isUndefined(); }
    bool isObject() const { return m_value.isObject(); }
    bool isBlank() const;
    bool isTrue() const;

    /// Of a string or a number.
    QString text() const;

    /// The text in plain lower case and without a full stop, to be compared with a word of the format.
    QString keyword() const;

    /// 0 unless it is a number of sensible size, which may be written as text.
    double real() const;
    int number() const { return int(real()); }

    /// A lone value counts as a list of one.
    QList<Node> items() const;
    QList<std::pair<QString, Node>> members() const;

    /// The items' texts; an object gives its "name".
    QStringList texts() const;

private:
    Node member(std::string_view key) const;

    QJsonValue m_value = QJsonValue::Undefined;
};

} // namespace kostka::combat
