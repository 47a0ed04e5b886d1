#include "libgame/combat/bestiary/import/JsonOutline.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>

namespace kostka::combat {
namespace {

/// Tells how far the parser has read, which its events do not.
struct ReportingIterator
{
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    const char* at;
    const char** reached;

    /// Gives the parser spaces for line breaks and tabs. Its error message would otherwise spell each one out in eight
    /// bytes, without limit.
    char operator*() const { return *at == '\n' || *at == '\t' ? ' ' : *at; }

    ReportingIterator& operator++()
    {
        *reached = ++at;
        return *this;
    }

    bool operator==(const ReportingIterator&) const = default;
};

class JsonOutliner final : public nlohmann::json::json_sax_t
{
public:
    explicit JsonOutliner(QByteArrayView json)
        : m_json(json)
        , m_reached(json.begin())
    {}

    JsonOutline read() &&
    {
        constexpr bool mustEndWithValue = false;
        nlohmann::json::sax_parse(ReportingIterator{m_json.begin(), &m_reached},
                                  ReportingIterator{m_json.end(), &m_reached}, this,
                                  nlohmann::json::input_format_t::json, mustEndWithValue);
        std::ranges::reverse(m_outline.missingBrackets);
        return std::move(m_outline);
    }

    bool null() override { return endValue(m_reached); }
    bool boolean(bool /*value*/) override { return endValue(m_reached); }
    bool string(string_t& /*value*/) override { return endValue(m_reached); }
    bool binary(binary_t& /*value*/) override { return endValue(m_reached); }
    bool number_integer(number_integer_t /*value*/) override { return endNumber(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return endNumber(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return endNumber(); }
    bool start_object(size_t /*size*/) override { return open('}'); }
    bool start_array(size_t /*size*/) override { return open(']'); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        if (depth() == 1) {
            m_key = QString::fromStdString(name);
            m_beforePart = m_reached;
        }
        return true;
    }

    bool parse_error(size_t position, const std::string& /*token*/, const nlohmann::json::exception& error) override
    {
        constexpr qsizetype longestMessage = 300;
        const QString message = QString::fromUtf8(error.what(), qsizetype(qstrnlen(error.what(), longestMessage)));
        const QString reason = message.section("; last read", 0, 0).section(message.contains(" - ") ? " - " : "] ", 1);

        m_outline.damageAt = std::min(qsizetype(position) - 1, m_json.size());
        m_outline.damage = m_outline.damageAt == m_json.size()
                               ? translate("Core", "The data ends too early; it seems to be cut off.")
                               : translate("Core", "The JSON is damaged: %1.").arg(reason);
        return false;
    }

private:
    qsizetype depth() const { return m_outline.missingBrackets.size(); }

    bool open(char closingBracket)
    {
        m_outline.missingBrackets += closingBracket;
        m_outline.length = m_reached - m_json.begin();
        if (depth() == 1)
            m_beforePart = m_reached;
        return true;
    }

    bool close()
    {
        m_outline.missingBrackets.chop(1);
        return endValue(m_reached);
    }

    /// The parser has read one character beyond a number, unless the text ends with it.
    bool endNumber() { return endValue(m_reached[-1] >= '0' && m_reached[-1] <= '9' ? m_reached : m_reached - 1); }

    bool endValue(const char* end)
    {
        m_outline.length = end - m_json.begin();
        if (depth() == 1) {
            const char* start = std::find_if(m_beforePart, end,
                                             [](char each) { return uchar(each) > ' ' && each != ',' && each != ':'; });
            m_outline.parts.append({m_key, QByteArrayView(start, end)});
            m_beforePart = end;
        }
        return true;
    }

    QByteArrayView m_json;
    const char* m_reached;
    const char* m_beforePart = nullptr;
    QString m_key;
    JsonOutline m_outline;
};

} // namespace

JsonOutline JsonOutline::of(QByteArrayView json)
{
    return JsonOutliner(json).read();
}

} // namespace kostka::combat
