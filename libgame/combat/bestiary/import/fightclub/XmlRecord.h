#pragma once

#include <QStringList>

#include <vector>

class QXmlStreamReader;

namespace kostka::combat {

/// An element with all that is in it. Attributes count as children, and whatever is missing reads as empty.
struct XmlRecord
{
    QString name; ///< in lower case
    QString text; ///< also that of the children, if it has words of its own around them
    std::vector<XmlRecord> children;

    /// Reads the element whose start `xml` has just read.
    static XmlRecord read(QXmlStreamReader& xml);

    bool isEmpty() const { return text.isEmpty() && children.empty(); }
    bool has(const char* key) const { return !child(key).isEmpty(); }

    /// The first of that name that is not empty.
    const XmlRecord& child(const char* key) const;
    const QString& operator[](const char* key) const { return child(key).text; }
    int number(const char* key, int otherwise = 0) const;

    QList<const XmlRecord*> all(const char* key) const;
    QString joined(const char* key, const char* separator = ", ") const;
};

} // namespace kostka::combat
