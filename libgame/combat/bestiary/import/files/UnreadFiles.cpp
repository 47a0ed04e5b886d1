#include "libgame/combat/bestiary/import/files/UnreadFiles.h"

#include "libgame/combat/bestiary/import/Import.h"

#include <QMimeDatabase>
#include <QRegularExpression>

namespace kostka::combat {

namespace {

constexpr qsizetype signatureSample = 64LL * 1024;

/// The files of other programs for games, which the system's list of file types lacks.
std::optional<Text> meaningOfGameFile(const QString& sample)
{
    const bool isJson = QStringView(sample).left(8).contains(u'{');
    const auto hasKeys = [&](const char* one, const char* other) {
        return isJson && sample.contains(u'"' + QString(one) + u'"') && sample.contains(u'"' + QString(other) + u'"');
    };
    const auto map = [](const char* program) {
        return translate("Bestiary", "This is a map from %1, not a file of creatures.").arg(program);
    };
    const auto unread = [](const char* program) {
        return translate("Bestiary", "This is a file from %1, which Kostka does not read. Copy the text of a stat "
                                     "block there, and paste it into the bestiary.")
            .arg(program);
    };

    if (sample.startsWith("RIFF") && sample.mid(8, 4) == "GRMM")
        return map("Gridmonger");
    if (hasKeys("map_origin", "pixels_per_grid"))
        return translate("Bestiary", "This is a battle map in the Universal VTT format, not a file of creatures.");
    if (hasKeys("creation_build", "world"))
        return map("Dungeondraft");
    if (hasKeys("cell_bit", "cells") || hasKeys("corridor_layout", "room_layout"))
        return map("donjon");
    if (hasKeys("rects", "doors"))
        return map("One Page Dungeon");
    if (hasKeys("navigation", "walls"))
        return map("Foundry");
    if (hasKeys("compatibility", "packs") || hasKeys("minimumCoreVersion", "packs"))
        return translate("Bestiary", "This is the manifest of a Foundry package. Import its actors, exported as JSON.");
    if (hasKeys("strPoints", "hitDice"))
        return unread("Tetra-cube");
    if (hasKeys("schema_version", "attribs"))
        return unread("Roll20");
    if (hasKeys("abilityMods", "defenses"))
        return unread("Pf2eTools");
    if (sample.contains("<ArrayOfSpell"))
        return translate("Bestiary", "These are spells from Combat Manager. Pathfinder's spells are not imported.");
    if (sample.contains("<root ") && sample.contains("release=") && sample.contains(R"(type="string")"))
        return unread("Fantasy Grounds");
    if (sample.contains("<document signature=\"Hero Lab") || (sample.startsWith("PK") && sample.contains("herolab/")))
        return unread("Hero Lab");
    return std::nullopt;
}

std::optional<Text> meaningOfCommonFile(const QByteArray& bytes)
{
    const QByteArray sample = bytes.left(signatureSample);
    const QMimeType type = QMimeDatabase().mimeTypeForData(sample);
    const bool isZip = sample.startsWith("PK\3\4");

    if (type.inherits("application/pdf"))
        return translate("Bestiary", "This is a PDF. Copy the text of a stat block there, and paste it into the "
                                     "bestiary.");
    if (type.name().contains("spreadsheet") || type.name().contains("excel") || (isZip && sample.contains("xl/work")))
        return translate("Bestiary", "This is a spreadsheet. Save it as CSV, and import that.");
    if (type.name().contains("word") || type.name().contains("opendocument.text") || type.inherits("application/rtf") ||
        (isZip && sample.contains("word/")))
        return translate("Bestiary", "This is a word processor's document. Save it as plain text, and import that.");
    if (isZip)
        return translate("Bestiary", "This is a zip archive. Unpack it, and import the files inside.");

    // LevelDB's tables end with this number.
    if (bytes.endsWith("\x57\xfb\x80\x8b\x24\x75\x47\xdb"))
        return translate("Bestiary",
                         "This is a part of a LevelDB database, in which Foundry keeps a compendium. Export "
                         "the actors as JSON or YAML, and import those.");

    // Text can begin like any other type by chance, and UTF-16 has zero bytes too.
    if (type.isDefault() || type.inherits("text/plain") || !sample.contains('\0') ||
        QStringConverter::encodingForData(sample, uchar(*sample.left(4).replace('\0', "").constData())))
        return std::nullopt;
    return translate("Bestiary", "This is a file of the type “%1”, not a file of creatures.").arg(type.comment());
}

} // namespace

Result<> checkKindOfFile(const QByteArray& bytes)
{
    static const QRegularExpression webPage(R"(\A\W{0,8}<(?:!doctype html|html)\b)",
                                            QRegularExpression::CaseInsensitiveOption);

    const QString sample = QString::fromLatin1(bytes.left(signatureSample));
    std::optional<Text> meaning = meaningOfGameFile(sample);
    if (!meaning && sample.contains(webPage))
        meaning = translate("Bestiary", "This is a web page. Copy the text of a stat block in your browser, and paste "
                                        "it into the bestiary.");
    if (!meaning)
        meaning = meaningOfCommonFile(bytes);

    // A file may hold creatures beside other things, as an adventure from Foundry does.
    return meaning && !looksLikeCreatures(bytes) ? fail(*meaning) : Result<>();
}

} // namespace kostka::combat
