#pragma once

#include "libgame/core/FieldType.h"

#include <memory>

namespace kostka {

/// How values of one C++ type go to JSON and come back checked. Codecs.h has the usual ones.
template <class T>
struct Codec
{
    FieldType type;
    std::function<QJsonValue(const T&)> write;
    std::function<Result<T>(const QJsonValue&)> read;
    std::function<void(T&, const Renumbering&)> renumber; ///< empty if the type holds no references
    std::function<void(const T&, const FieldPath&, const TextVisitor&)> visitTexts; ///< empty if it holds none
};

/// The fields of a record, described once. Its form, JSON, range checks, reference fix-ups and
/// texts to translate all come from this.
/// A field's default is its value in a default-constructed record.
template <class Record>
class Description
{
public:
    Description() = default;

    /// For one of several kinds of record: `kind` tells it from the others in files, `title` in forms.
    explicit Description(const char* kind, Text title = {})
        : m_kind(kind)
        , m_title(std::move(title))
    {}

    const QString& kind() const { return m_kind; }
    const Text& title() const { return m_title; }

    /// Adds a field that forms show.
    template <class T>
    Description& field(const char* key, const Text& label, T Record::* member, const Codec<T>& codec)
    {
        m_infos.push_back({key, label, codec.type});
        m_members.push_back(std::make_shared<TypedMember<T>>(member, codec));
        return *this;
    }

    /// Adds a field that is only stored.
    template <class T>
    Description& stored(const char* key, T Record::* member, const Codec<T>& codec)
    {
        return field(key, {}, member, codec);
    }

    const std::vector<FieldInfo>& fields() const { return m_infos; }

    /// The record as files hold it: fields at their defaults are left out.
    QJsonObject write(const Record& record) const
    {
        static const Record defaults{};

        QJsonObject json;
        for (size_t i = 0; i < m_infos.size(); ++i) {
            if (!m_members[i]->isEqual(record, defaults))
                json[m_infos[i].key] = m_members[i]->write(record);
        }
        return json;
    }

    /// The labelled fields, defaults included: what a form shows.
    QJsonObject values(const Record& record) const
    {
        QJsonObject json;
        for (size_t i = 0; i < m_infos.size(); ++i) {
            if (!m_infos[i].label.isEmpty())
                json[m_infos[i].key] = m_members[i]->write(record);
        }
        return json;
    }

    /// The values of a few of the records: enough to show which labelled fields differ among them, and how.
    std::vector<QJsonObject> variety(const std::vector<const Record*>& records) const
    {
        constexpr size_t mostForOneField = 12;

        std::vector<QJsonObject> found;
        for (size_t i = 0; i < m_infos.size(); ++i) {
            std::vector<const Record*> unlike;
            for (const Record* record : records) {
                if (m_infos[i].label.isEmpty() || unlike.size() == mostForOneField)
                    break;
                if (std::ranges::none_of(unlike, [&](auto* seen) { return m_members[i]->isEqual(*seen, *record); }))
                    unlike.push_back(record);
            }
            for (size_t j = 0; unlike.size() > 1 && j < unlike.size(); ++j)
                found.push_back(values(*unlike[j]));
        }
        return found;
    }

    /// `record` with the fields that `json` names replaced.
    /// An unknown key is an error: it is a slip of the pen, or data that saving would lose.
    Result<Record> read(const QJsonValue& json, Record record = {}) const
    {
        if (const auto shape = expectType(json, QJsonValue::Object); !shape)
            return fail(shape.error());

        const QJsonObject object = json.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            const auto info = std::ranges::find(m_infos, entry.key(), &FieldInfo::key);
            if (info == m_infos.end())
                return fail(Error{translate("Core", "There is no such field.")}.under(entry.key()));
            if (const auto done = m_members[info - m_infos.begin()]->read(record, entry.value()); !done)
                return fail(done.error().under(entry.key()));
        }
        return record;
    }

    void renumber(Record& record, const Renumbering& renumbering) const
    {
        for (const auto& member : m_members)
            member->renumber(record, renumbering);
    }

    void visitTexts(const Record& record, const FieldPath& path, const TextVisitor& visit) const
    {
        for (size_t i = 0; i < m_infos.size(); ++i)
            m_members[i]->visitTexts(record, {&path, m_infos[i].key}, visit);
    }

private:
    struct Member
    {
        virtual ~Member() = default;
        virtual bool isEqual(const Record& one, const Record& other) const = 0;
        virtual QJsonValue write(const Record& record) const = 0;
        virtual Result<> read(Record& record, const QJsonValue& json) const = 0;
        virtual void renumber(Record& record, const Renumbering& renumbering) const = 0;
        virtual void visitTexts(const Record& record, const FieldPath& path, const TextVisitor& visit) const = 0;
    };

    template <class T>
    struct TypedMember : Member
    {
        T Record::* member;
        Codec<T> codec;

        TypedMember(T Record::* pointer, const Codec<T>& coding)
            : member(pointer)
            , codec(coding)
        {}

        bool isEqual(const Record& one, const Record& other) const override { return one.*member == other.*member; }
        QJsonValue write(const Record& record) const override { return codec.write(record.*member); }

        Result<> read(Record& record, const QJsonValue& json) const override
        {
            auto value = codec.read(json);
            if (!value)
                return fail(value.error());
            record.*member = std::move(*value);
            return {};
        }

        void renumber(Record& record, const Renumbering& renumbering) const override
        {
            if (codec.renumber)
                codec.renumber(record.*member, renumbering);
        }

        void visitTexts(const Record& record, const FieldPath& path, const TextVisitor& visit) const override
        {
            if (codec.visitTexts)
                codec.visitTexts(record.*member, path, visit);
        }
    };

    QString m_kind;
    Text m_title;
    std::vector<FieldInfo> m_infos;
    std::vector<std::shared_ptr<const Member>> m_members;
};

/// The description of a record that has a `static Description<Record> describe()`, built on first use.
template <class Record>
const Description<Record>& descriptionOf()
{
    static const Description<Record> description = Record::describe();
    return description;
}

/// The same, for the type of a value.
template <class Record>
const Description<Record>& descriptionOf(const Record& /*record*/)
{
    return descriptionOf<Record>();
}

} // namespace kostka
