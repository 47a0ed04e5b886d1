#include "libgame/combat/bestiary/import/files/Yaml.h"

#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/JsonOutline.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/JsonScan.h"

#include <QRegularExpression>
#include <QSet>

#include <nlohmann/json.hpp>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <bit>
#include <sstream>

namespace kostka::combat {

namespace {

/// The parser holds all tokens between a pair of brackets at once, and each takes a few hundred bytes.
constexpr qsizetype mostYamlMarks = 1'000'000;
constexpr qint64 mostYamlGrowth = 100;

QByteArray quotedForJson(const std::string& text)
{
    return QByteArray::fromStdString(
        nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

/// yaml-cpp gives the escapes for a no-break space and for U+0085 as one byte of Latin-1 each.
std::string withEscapesAsUtf8(const std::string& text)
{
    std::string utf8;
    int owed = 0; // bytes of the present character
    for (const char byte : text) {
        const int leadingOnes = std::countl_one(uchar(byte));
        if (leadingOnes == 1 && owed == 0)
            utf8 += '\xc2';
        owed = std::max(0, (leadingOnes == 1 ? owed : leadingOnes) - 1);
        utf8 += byte;
    }
    return utf8;
}

/// What JSON would spell otherwise, such as +5 or 007, stays text. Readers take text for a number.
QByteArray jsonOfScalar(const std::string& tag, const std::string& text)
{
    constexpr size_t longestLiteral = 16;
    static const QRegularExpression literal(R"(\A(?:true|True|TRUE|false|False|FALSE|-?(?:0|[1-9]\d*)(?:\.\d+)?)\z)");

    const bool mayBeLiteral = tag != "!" && !tag.ends_with(":str") && text.size() <= longestLiteral;
    return mayBeLiteral && QString::fromStdString(text).contains(literal) ? QByteArray::fromStdString(text).toLower()
                                                                          : quotedForJson(text);
}

/// Follows the parser's events, so that no tree is built whose aliases could hide its size.
class YamlToJson final : public YAML::EventHandler
{
public:
    /// Thrown, because the parser has no other way to be stopped.
    struct Refusal
    {
        Text cause;
        int line = 0;
    };

    explicit YamlToJson(qint64 room)
        : m_room(room)
    {}

    const QByteArray& json() const { return m_json; }

    void OnDocumentStart(const YAML::Mark& mark) override
    {
        // The parser does not get past some stray characters, and would report empty documents for ever.
        if (mark.pos == std::exchange(m_documentStart, mark.pos))
            throw YAML::ParserException(mark, "unexpected character");
        m_anchors.clear();
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { addNew({"null"}, anchor, mark); }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override
    {
        addNew({expectsKey() ? quotedForJson(text) : jsonOfScalar(tag, withEscapesAsUtf8(text))}, anchor, mark);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        // An alias inside its own anchor has no end.
        if (!m_anchors.contains(anchor) || std::ssize(m_open) + m_anchors[anchor].depth > limits::nesting)
            throw Refusal{nestedTooDeep(), mark.line};
        addNew(m_anchors.value(anchor), YAML::NullAnchor, mark);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        open(false, anchor, mark);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override
    {
        open(true, anchor, mark);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Finished
    {
        QByteArray json;
        int depth = 0;
    };

    struct Unfinished
    {
        bool isMap = false;
        YAML::anchor_t anchor = YAML::NullAnchor;
        Finished content;  ///< without its brackets
        QByteArray key;    ///< whose value comes next
        QByteArray merged; ///< the value of "<<": a map, or a list of them
    };

    bool expectsKey() const { return !m_open.empty() && m_open.back().isMap && m_open.back().key.isEmpty(); }

    void spend(qsizetype bytes, const YAML::Mark& mark)
    {
        m_room -= bytes;
        if (m_room < 0)
            throw Refusal{translate("Bestiary", "The aliases make the YAML more than %1 times as long, or longer than "
                                                "%2 MiB, which is the limit.")
                              .arg(mostYamlGrowth)
                              .arg(limits::textMebibytes),
                          mark.line};
    }

    void open(bool isMap, YAML::anchor_t anchor, const YAML::Mark& mark)
    {
        if (std::ssize(m_open) >= limits::nesting)
            throw Refusal{nestedTooDeep(), mark.line};
        spend(3, mark);
        m_open.push_back({isMap, anchor});
    }

    /// The map's own keys win, and then those of the first map that is merged.
    static void mergeInto(QByteArray& members, const QByteArray& merged)
    {
        QSet<QString> keys;
        const QByteArray own = '{' + members + '}';
        for (const JsonPart& part : JsonOutline::of(own).parts)
            keys << part.key;

        const QByteArray maps = merged.startsWith('[') ? merged : '[' + merged + ']';
        for (const JsonPart& map : JsonOutline::of(maps).parts) {
            for (const JsonPart& part :
                 map.json.startsWith('{') ? JsonOutline::of(map.json).parts : QList<JsonPart>()) {
                if (keys.contains(part.key))
                    continue;
                keys << part.key;
                members += members.isEmpty() ? "" : ",";
                members += quotedForJson(part.key.toStdString()) + ':' + part.json.toByteArray();
            }
        }
    }

    void close()
    {
        Unfinished last = std::move(m_open.back());
        m_open.pop_back();
        if (!last.merged.isEmpty())
            mergeInto(last.content.json, last.merged);
        last.content.json.prepend(last.isMap ? '{' : '[').append(last.isMap ? '}' : ']');
        ++last.content.depth;
        if (last.anchor != YAML::NullAnchor)
            spend(last.content.json.size(), YAML::Mark());
        add(last.content, last.anchor);
    }

    void addNew(const Finished& value, YAML::anchor_t anchor, const YAML::Mark& mark)
    {
        spend(value.json.size() + 1, mark);
        add(value, anchor);
    }

    void add(const Finished& value, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = value;
        if (m_open.empty()) {
            m_json += value.json == "null" ? QByteArray() : value.json + '\n';
            return;
        }

        Unfinished& parent = m_open.back();
        if (expectsKey()) {
            // JSON's keys are texts. A list or a map in that place names nothing that a reader asks for.
            parent.key = value.json.startsWith('"') ? value.json : R"("?")";
            return;
        }
        const QByteArray key = std::exchange(parent.key, {});
        parent.content.depth = std::max(parent.content.depth, value.depth);
        if (key == R"("<<")") {
            parent.merged = value.json;
            return;
        }
        QByteArray& json = parent.content.json;
        json.append(json.isEmpty() ? "" : ",").append(key).append(parent.isMap ? ":" : "").append(value.json);
    }

    qint64 m_room;
    int m_documentStart = -1;
    std::vector<Unfinished> m_open;
    QHash<YAML::anchor_t, Finished> m_anchors;
    QByteArray m_json;
};

Recognition recogniseYaml(const QString& beginning)
{
    static const QRegularExpression opening(R"(\A(?:\s++|#.*+|%YAML.*+|---)*+(?:- +)?["']?[\w-]+["']?:\s)");
    static const QRegularExpression foundry(R"((?m)^(?:- |  )?(?:_id: +\S+|(?:system|prototypeToken): *)$)");

    const QString sample = beginning.left(syntaxSample).replace(QChar::Nbsp, u' ');
    if (!sample.contains(opening))
        return Recognition::No;
    if (sample.contains(foundry))
        return Recognition::ByContent;

    // Prose may begin like YAML, so it must also hold a record. A cut can fall into a text of several lines.
    constexpr int mostLinesDropped = 4;
    QByteArray lines = sample.toUtf8();
    for (int dropped = 0; dropped <= mostLinesDropped; ++dropped) {
        if (const auto json = jsonOfYaml(lines))
            return jsonFile.recognise(QString::fromUtf8(*json)) == Recognition::ByContent ? Recognition::ByContent
                                                                                          : Recognition::No;
        if (beginning.size() == sample.size())
            break;
        lines.truncate(lines.lastIndexOf('\n', lines.size() / 2));
    }
    return Recognition::No;
}

/// YAML that was copied from a web page has no-break spaces, which YAML does not take for spaces.
Result<Import> readYamlCreatures(QString&& text)
{
    return jsonOfYaml(takeUtf8(text.replace(QChar::Nbsp, u' '))).and_then([](const QByteArray& json) {
        return jsonFile.read(QString::fromUtf8(json));
    });
}

} // namespace

Result<QByteArray> jsonOfYaml(const QByteArray& utf8, qsizetype firstLine)
{
    if (utf8.size() > limits::recordMebibytes * limits::mebibyte)
        return fail(translate("Bestiary", "The YAML is longer than the limit of %1 MiB.").arg(limits::recordMebibytes));
    if (std::ranges::count_if(utf8, [](char each) { return QByteArrayView("[]{},:?").contains(each); }) > mostYamlMarks)
        return fail(tooMuchData());

    std::istringstream stream(utf8.toStdString());
    YamlToJson converter(std::min(limits::textBytes, mostYamlGrowth * (utf8.size() + 1)));
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(converter)) {
        }
    } catch (const YamlToJson::Refusal& refusal) {
        return fail(Error{refusal.cause}.atLine(firstLine + refusal.line));
    } catch (const YAML::Exception& error) {
        const Text cause = translate("Bestiary", "The YAML is damaged: %1.").arg(QString::fromStdString(error.msg));
        return fail(Error{cause}.atLine(firstLine + std::max(0, error.mark.line)));
    }
    return converter.json();
}

/// Foundry keeps the sources of its compendiums so. Any other kind of record is read too.
const CreatureFileFormat yamlFile{"*.yml *.yaml", recogniseYaml, readYamlCreatures};

} // namespace kostka::combat
