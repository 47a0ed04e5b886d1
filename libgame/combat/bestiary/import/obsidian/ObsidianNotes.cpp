// Finds the stat blocks of Fantasy Statblocks in a note: in fenced blocks, and in its front matter.

#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/StandIn.h"
#include "libgame/combat/bestiary/import/files/Yaml.h"
#include "libgame/combat/bestiary/import/obsidian/FantasyStatblocks.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/JsonScan.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace kostka::combat {

namespace {

struct NoteBlock
{
    QString yaml;
    qsizetype line = 0; ///< of its first line of YAML
    bool isClosed = false;
};

const QRegularExpression& statblockFence()
{
    // In a callout each line begins with ">".
    static const QRegularExpression fence(R"((?m)^([ \t>]*+)(?:```+|~~~+)[ \t]*statblock[ \t]*$)");
    return fence;
}

QString frontMatterOf(const QString& note)
{
    static const QRegularExpression opening(R"(\A\s*---[ \t]*\n)");
    static const QRegularExpression closing(R"(\n---[ \t]*(?:\n|\z))");
    const auto first = opening.match(note);
    const qsizetype end = first.hasMatch() ? note.indexOf(closing, first.capturedEnd() - 1) : -1;
    return end < first.capturedEnd() || end < 0 ? QString()
                                                : note.sliced(first.capturedEnd(), end - first.capturedEnd());
}

bool isFlaggedAsStatblock(const QString& frontMatter)
{
    static const QRegularExpression flag(R"((?m)^"?statblock"?: *"?true)");
    return frontMatter.contains(flag);
}

/// Up to one more than the limit.
QList<NoteBlock> fencedBlocksIn(const QString& note)
{
    QList<NoteBlock> blocks;
    qsizetype number = 0;
    qsizetype margin = -1;
    for (const QStringView line : QStringView(note).tokenize(u'\n')) {
        ++number;
        if (margin >= 0) {
            const QStringView content = line.mid(std::min(
                margin,
                qsizetype(std::ranges::find_if(line, [](QChar each) { return !each.isSpace() && each != u'>'; }) -
                          line.begin())));
            blocks.last().isClosed = content.startsWith(u"```") || content.startsWith(u"~~~");
            if (blocks.last().isClosed)
                margin = -1;
            else
                blocks.last().yaml.append(content).append(u'\n');
        } else if (line.contains(u"statblock") && blocks.size() <= limits::records) {
            if (const auto fence = statblockFence().match(line.toString()); fence.hasMatch()) {
                margin = fence.capturedLength(1);
                blocks.append(NoteBlock{.line = number + 1});
            }
        }
    }
    return blocks;
}

class NoteReader
{
public:
    Result<Import> read(const QString& note) &&
    {
        QList<NoteBlock> blocks = fencedBlocksIn(note);
        if (blocks.size() > limits::records)
            return fail(tooManyRecords());
        if (!blocks.isEmpty() && !blocks.last().isClosed)
            return fail(Error{translate("Core", "The data ends too early; it seems to be cut off.")}.atLine(
                blocks.last().line));

        // Many vaults keep the name and the habitat in the front matter, and the rest in a block.
        const NoteBlock front{frontMatterOf(note), 2};
        FigureReader unused;
        m_properties = Node(fieldsOf(front, unused).value_or(QJsonObject()));
        if (isFlaggedAsStatblock(front.yaml) &&
            (blocks.isEmpty() || m_properties["hp"].orElse(m_properties["health"]).exists()))
            blocks.prepend(front);
        m_isAboutOne = blocks.size() == 1;

        for (const NoteBlock& block : std::as_const(blocks)) {
            if (m_room < 0)
                return fail(tooMuchData());
            if (!m_import.isOverfull())
                take(block);
        }
        return std::move(m_import).unlessEmpty({});
    }

private:
    Result<QJsonObject> objectOf(const QString& yaml, qsizetype line)
    {
        return jsonOfYaml(withoutNoteLinks(yaml).toUtf8(), line)
            .and_then([&](const QByteArray& json) -> Result<QJsonObject> {
                m_room -= json.size();
                return scanJson(json, {.most = limits::records}).map([&](const JsonScan&) {
                    return QJsonDocument::fromJson(json).object();
                });
            });
    }

    /// People write these by hand. Where one field is damaged, the others are read one by one.
    Result<QJsonObject> fieldsOf(const NoteBlock& block, FigureReader& figures)
    {
        constexpr qsizetype mostFields = 200;
        static const QRegularExpression nextField(R"(\n(?=[^\s#-][^\n:]*+:))");

        const Result<QJsonObject> whole = objectOf(block.yaml, block.line);
        if (whole || block.yaml.count(nextField) > mostFields || block.yaml.size() > limits::mebibyte)
            return whole;

        QJsonObject fields;

        for (const QString& piece : block.yaml.split(nextField)) {
            const Result<QJsonObject> field = objectOf(piece, block.line);
            if (!field)
                figures.omit(namesInShort({piece.section(u':', 0, 0)}), field.error().cause);
            for (const auto& [key, value] : Node(field.value_or(QJsonObject())).members())
                fields[key] = value.json();
        }
        return fields.contains("name") ? fields : whole;
    }

    void take(const NoteBlock& block)
    {
        const Text place = translate("Core", "line %1").arg(block.line);
        FigureReader figures;
        Result<QJsonObject> fields = fieldsOf(block, figures);
        if (!fields) {
            m_import.problems << fields.error();
            return;
        }

        const Node own(*fields);
        const QString originalName = own["monster"].orElse(own["creature"]).orElse(own["extends"]).texts().value(0);
        const Creature* original = originalOf(originalName);

        // Such a block only shows a creature that the note has described already.
        const auto isAboutNote = [](const QString& key) { return keysOfNotes().contains(key, Qt::CaseInsensitive); };
        if (std::ranges::all_of(fields->keys(), isAboutNote) &&
            (m_places.contains(originalName) || (originalName.isEmpty() && !m_import.creatures.isEmpty())))
            return;

        for (const char* key : {"name", "habitat", "environment"}) {
            if (m_isAboutOne && own[key].isBlank() && !m_properties[key].isBlank())
                (*fields)[QLatin1String(key)] = m_properties[key].json();
        }
        if (original && original->isBuiltIn)
            figures.omit("monster", originalIsReplaced(originalName, *original));
        else if (!original && !originalName.isEmpty())
            figures.omit("monster", originalIsMissing(originalName));

        Result<ReadCreature> read =
            !original && !originalName.isEmpty() && own["hp"].isBlank() && own["actions"].isBlank()
                ? fail(originalIsMissing(originalName))
                : readFantasyStatblock(Node(*fields), figures, original ? textOfStandIn(*original) : StatBlockText());
        if (read && original)
            restoreUnchangedFeatures(read->creature, *original);
        if (read)
            m_places[read->creature.name] = m_import.creatures.size();
        m_import.take(std::move(read), place, wordsOfNote(own["name"]));
    }

    /// The plug-in ships SRD 5.1.
    const Creature* originalOf(const QString& name) const
    {
        if (name.isEmpty())
            return nullptr;
        return m_places.contains(name) ? &m_import.creatures.at(m_places[name]) : findCreature(Rules::Fifth2014, name);
    }

    Import m_import;
    Node m_properties;
    bool m_isAboutOne = false;
    QHash<QString, qsizetype> m_places;    ///< of the creatures so far, by name
    qint64 m_room = 2 * limits::textBytes; ///< for the JSON of all blocks, whose aliases may make it long
};

Recognition recogniseNote(const QString& beginning)
{
    // Front matter may hold only what the initiative tracker needs, above a stat block in Markdown.
    const QString front = frontMatterOf(beginning);
    const bool isWhole = isFlaggedAsStatblock(front) &&
                         (front.contains("actions") || front.contains("attacks") || !beginning.contains("Hit Points"));
    return isWhole || (beginning.contains("statblock") && beginning.contains(statblockFence())) ? Recognition::ByContent
                                                                                                : Recognition::No;
}

} // namespace

const CreatureFileFormat obsidianNoteFile{
    "*.md", recogniseNote, [](QString&& text) { return NoteReader().read(text.replace(QChar::Nbsp, u' ')); }};

} // namespace kostka::combat
