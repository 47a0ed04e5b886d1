#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/fightclub/FightClubRecords.h"
#include "libgame/combat/bestiary/import/pathfinder/PathfinderRecords.h"
#include "libgame/core/files/XmlScan.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace kostka::combat {
namespace {

bool isFightClubRecord(QByteArrayView name)
{
    return std::ranges::any_of(std::array{"monster", "npc", "pc", "spell"},
                               [&](const char* known) { return name.compare(known, Qt::CaseInsensitive) == 0; });
}

/// Whether Game Master 5 wrote it. People who write such files by hand give ratings as fractions.
bool isWrittenByProgram(const QByteArray& utf8)
{
    if (!utf8.contains("<hpMax>") || !(utf8.contains("<uid>") || utf8.contains("<cr>-")))
        return false;
    return std::ranges::none_of(std::array{"<cr>0.", "<cr>.", "<cr>1/"},
                                [&](const char* fraction) { return utf8.contains(fraction); });
}

/// Finds the records wherever they lie, and counts what lies beside them.
class FightClubWalker
{
public:
    explicit FightClubWalker(bool isFromProgram)
        : m_isFromProgram(isFromProgram)
    {}

    Import walk(QXmlStreamReader& xml) &&
    {
        static const QStringList holders{"compendium", "campaign", "adventure"};
        static const QStringList otherContent{"item", "class", "race", "feat", "background", "note", "encounter"};

        QStringList open;
        QMap<QString, int> others;
        while (!xml.atEnd() && !m_import.isOverfull()) {
            const auto token = xml.readNext();
            if (token == QXmlStreamReader::EndElement && !open.isEmpty())
                open.removeLast();
            if (token != QXmlStreamReader::StartElement)
                continue;

            const QString name = xml.name().toString().toLower();
            if (isCombatManagerRoot(open.value(0)) && (name == "monster" || name == "character" || name == "spell")) {
                const Text place = translate("Core", "line %1").arg(xml.lineNumber());
                takeCombatManagerElement(XmlRecord::read(xml), place, m_import);
                continue;
            }
            if (isFightClubRecord(name.toUtf8())) {
                const Text place = translate("Core", "line %1").arg(xml.lineNumber());
                take(XmlRecord::read(xml), place, open.endsWith("combatant"));
                continue;
            }
            if (otherContent.contains(name) && holders.contains(open.value(open.size() - 1)))
                ++others[name];
            open << name;
        }

        QStringList counts;
        for (auto each = others.cbegin(); each != others.cend(); ++each)
            counts << QString("%1 (%2)").arg(each.key()).arg(each.value());
        if (!counts.isEmpty())
            m_import.omissions << Error{.cause = translate("Bestiary", "These are no creatures or spells."),
                                        .field = counts.join(", ")};
        return std::move(m_import);
    }

private:
    void take(const XmlRecord& record, const Text& place, bool isInEncounter)
    {
        if (record.name == "spell") {
            m_import.takeSpell(readFightClubSpell(record));
            return;
        }
        for (const XmlRecord* character : record.all("character"))
            m_import.take(readFightClubCharacter(*character), place, (*character)["name"]);

        // An encounter refers to a creature by its id, or repeats its stat block for each of a pack.
        if (record.has("character") || (isInEncounter && !record.has("name") && record.has("uid")))
            return;
        auto read = readFightClubCreature(record, m_isFromProgram);
        if (read && isInEncounter) {
            Creature& known = m_packs[read->creature.name];
            if (std::exchange(known, read->creature) == read->creature)
                return;
        }

        const QString name = read ? read->creature.name : record["name"];
        m_import.take(std::move(read), place, name);
        if (m_isFromProgram && record["cr"] == "0" && m_import.guesses.isEmpty())
            m_import.guesses << translate(
                "Bestiary", "Game Master 5 writes a rating of 1/2 as 0, and 1/4 as -1. The ratings are read that way.");
    }

    bool m_isFromProgram;
    Import m_import;
    QHash<QString, Creature> m_packs; ///< the last creature of each name that an encounter held
};

/// Repairs harmless faults in the XML: blank lines or a Markdown fence before the declaration, and HTML's entities.
/// Returns how many lines were dropped.
qsizetype forgiveSlips(QString& text)
{
    static const QRegularExpression ampersand(R"(<!\[CDATA\[[\s\S]*?\]\]>(*SKIP)(*F)|&(?!#?\w+;))");

    const qsizetype start = std::max<qsizetype>(0, text.indexOf(u'<'));
    const qsizetype dropped = QStringView(text).first(start).count(u'\n');
    if (QStringView(text).first(start).contains(u"```"))
        text.truncate(std::max(start, text.lastIndexOf(u"```")));
    text.remove(0, start).replace("&nbsp;", " ").replace(ampersand, "&amp;");
    return dropped;
}

Result<Import> readElements(const QByteArray& utf8, qsizetype linesDropped, bool& isDamaged)
{
    QBuffer buffer;
    buffer.setData(utf8);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);

    Import import = FightClubWalker(isWrittenByProgram(utf8)).walk(xml);

    isDamaged = xml.hasError();
    if (isDamaged) {
        const Text cause = xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
                               ? translate("Core", "The data ends too early; it seems to be cut off.")
                               : translate("Bestiary", "The XML is damaged: %1").arg(xml.errorString());
        return fail(Error{cause}.atLine(xml.lineNumber() + linesDropped));
    }
    return std::move(import).unlessEmpty(
        translate("Bestiary", "The XML has no “monster” or “pc” elements, which Fight Club 5 files have."));
}

Result<Import> readFightClub(QString&& text)
{
    // The text is decoded already, so the parser must not follow its declaration.
    static const QRegularExpression declared(R"(<\?xml\s[^>]*?\Kencoding\s*=\s*["'][^"']*["'])");
    if (const auto match = declared.match(text.left(syntaxSample)); match.hasMatch())
        text.remove(match.capturedStart(), match.capturedLength());

    QByteArray utf8 = takeUtf8(text);
    if (const auto scan = scanXml(utf8, {isFightClubRecord, tooManyRecords(), recordTooLarge()}); !scan)
        return fail(scan.error());

    bool isDamaged = false;
    if (auto import = readElements(utf8, 0, isDamaged); !isDamaged)
        return import;

    text = QString::fromUtf8(std::exchange(utf8, {}));
    const qsizetype linesDropped = forgiveSlips(text);
    return readElements(takeUtf8(text), linesDropped, isDamaged);
}

Recognition recogniseFightClub(const QString& beginning)
{
    static const QRegularExpression opening(R"(\A\s*<[?!\w]|(?m:^```\w*\s+<))");
    static const QRegularExpression element(R"(<(\w+:)?(compendium|characters|monster|pc|npc|ArrayOfCharacter)[\s>/])",
                                            QRegularExpression::CaseInsensitiveOption);

    if (!beginning.left(syntaxSample).contains(opening))
        return Recognition::No;
    return beginning.contains(element) ? Recognition::ByContent : Recognition::BySyntax;
}

} // namespace

/// Combat Manager's XML comes this way too.
const CreatureFileFormat fightClubFile{"*.xml *.cmx *.cmpt *.cmet *.cmcs", recogniseFightClub, readFightClub};

} // namespace kostka::combat
