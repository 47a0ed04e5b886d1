#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/core/files/XmlScan.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace kostka::combat {
namespace {

bool isCreatureElement(QByteArrayView name)
{
    return std::ranges::any_of(std::array{"monster", "npc", "pc"},
                               [&](const char* known) { return name.compare(known, Qt::CaseInsensitive) == 0; });
}

/// The texts of an element's direct children, by their names in lower case.
using Children = QHash<QString, QStringList>;

void takeChild(QXmlStreamReader& xml, Children& children)
{
    const QString name = xml.name().toString().toLower();
    if (const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed(); !text.isEmpty())
        children[name] << text;
}

/// From D5, SHORT, 3/DAY and the like.
QString limitOfRecharge(const QString& code)
{
    if (code.startsWith(u'D'))
        return rechargeLimit(code.sliced(1).toInt());
    if (code.contains(u'/'))
        return code.section(u'/', 0, 0) + u'/' + capitalised(code.section(u'/', 1).toLower());
    if (code == "LONG")
        return "Recharges after a Long Rest";
    return code == "SHORT" ? restLimit : QString();
}

FeatureText readEntry(QXmlStreamReader& xml, FeatureKind kind)
{
    if (xml.attributes().value("category").compare(u"lair", Qt::CaseInsensitive) == 0)
        kind = FeatureKind::LairAction;

    Children children;
    while (xml.readNextStartElement())
        takeChild(xml, children);

    QString name = children["name"].value(0);
    if (const QString mark = " (Bonus Action)";
        kind == FeatureKind::Action && name.contains(mark, Qt::CaseInsensitive)) {
        kind = FeatureKind::BonusAction;
        name.remove(mark, Qt::CaseInsensitive);
    }

    // An attack is "label|bonus|damage", and usually repeats what the text says.
    QStringList lines = children["text"];
    if (lines.isEmpty()) {
        for (const QString& attack : children.value("attack")) {
            const QString bonus = attack.section(u'|', 1, 1);
            lines << joinFilled(
                {bonus.isEmpty() ? bonus : withSign(bonus.toInt()) + " to hit", attack.section(u'|', 2)});
        }
    }
    return {kind, withLimit(name, limitOfRecharge(children["recharge"].value(0).toUpper())), lines.join(u'\n')};
}

Result<ReadCreature> creatureOfElement(const Children& children, StatBlockText creature)
{
    const auto all = [&](const char* name, const char* separator = ", ") {
        return children.value(name).join(separator);
    };
    const auto cell = [&](const char* name) { return FileValue{name, children.value(name).value(0)}; };

    FigureReader figures;
    creature.maxHitPoints = figures.hitPoints(cell(children.contains("hp") ? "hp" : "hpmax"));
    creature.armorClass = figures.amount(cell("ac"));
    creature.challenge =
        figures.challenge(cell(creature.isPlayerCharacter && children.contains("level") ? "level" : "cr"));
    figures.readAbilities(creature, shortAbilityKeys, cell);
    if (const auto total = figures.modifier(cell("init")))
        creature.initiativeModifier = total;

    // The book follows the type, after a comma that is outside its brackets.
    const QStringList kind = listedWords(all("type"));
    static const QRegularExpression credit(R"(Source:\s*([^\n]+?)(?:,? p\..*)?(?:\n|$))");
    creature.type = kind.value(0);
    creature.source = kind.size() > 1 ? kind.mid(1).join(", ") : credit.match(all("description", "\n")).captured(1);

    creature.hitDice = all("hp");
    creature.size = sizeCalled(all("size"));
    creature.alignment = all("alignment");
    creature.speed = all("speed");
    creature.savingThrows = all("save");
    creature.skills = all("skill");
    creature.vulnerabilities = defencePhrases(all("vulnerable", ";"));
    creature.resistances = defencePhrases(all("resist", ";"));
    creature.immunities = defencePhrases(all("immune", ";"));
    creature.conditionImmunities = listedWords(all("conditionimmune"));
    creature.senses =
        joinFilled({all("senses"), children.contains("passive") ? "passive Perception " + all("passive") : QString()});
    creature.languages = all("languages");
    return figures.finish(std::move(creature));
}

void readCreatureElement(QXmlStreamReader& xml, bool isPlayerCharacter, Import& import)
{
    static const QHash<QString, FeatureKind> kinds{{"trait", FeatureKind::Trait},
                                                   {"action", FeatureKind::Action},
                                                   {"bonus", FeatureKind::BonusAction},
                                                   {"reaction", FeatureKind::Reaction},
                                                   {"legendary", FeatureKind::LegendaryAction},
                                                   {"lair", FeatureKind::LairAction}};

    const Text place = translate("Core", "line %1").arg(xml.lineNumber());
    StatBlockText creature{.isPlayerCharacter = isPlayerCharacter};
    Children children;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        children[attribute.name().toString().toLower()] << attribute.value().toString();

    while (xml.readNextStartElement()) {
        const auto kind = kinds.find(xml.name().toString().toLower());
        if (kind == kinds.end()) {
            takeChild(xml, children);
        } else if (const FeatureText entry = readEntry(xml, *kind); entry.name == "Source") {
            children["description"] << "Source: " + entry.text;
        } else {
            creature.features << entry;
        }
    }

    // A character's "name" holds its race and class.
    creature.name = children.value("label", children.value("name")).value(0);
    import.take(creatureOfElement(children, creature), place, creature.name);
}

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

    Import import;
    while (!xml.atEnd() && !import.isOverfull()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && isCreatureElement(xml.name().toUtf8()))
            readCreatureElement(xml, xml.name().compare(u"pc", Qt::CaseInsensitive) == 0, import);
    }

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
    if (const auto scan = scanXml(utf8, {isCreatureElement, tooManyRecords(), recordTooLarge()}); !scan)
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
    static const QRegularExpression element(R"(<(\w+:)?(compendium|characters|monster|pc|npc)[\s>/])",
                                            QRegularExpression::CaseInsensitiveOption);

    if (!beginning.left(syntaxSample).contains(opening))
        return Recognition::No;
    return beginning.contains(element) ? Recognition::ByContent : Recognition::BySyntax;
}

} // namespace

const CreatureFileFormat fightClubFile{"*.xml", recogniseFightClub, readFightClub};

} // namespace kostka::combat
