#pragma once

#include "libgame/combat/creature/Creature.h"
#include "libgame/combat/creature/Spell.h"

#include <QSet>

#include <functional>

namespace kostka::combat {

struct ReadCreature
{
    Creature creature;
    QList<Error> omissions; ///< what its record has and it lacks
    QList<Spell> spells;    ///< those of its spells whose text the record holds
};

/// The creatures of another program's file, in file order, and the records that could not be read.
struct Import
{
    QList<Creature> creatures;
    QList<Error> problems;
    QList<Text> guesses;      ///< what was assumed where the file is ambiguous; the user must get to see these
    bool isOwnFormat = false; ///< then the creatures are exactly as they were exported
    qint64 memory = 0;        ///< about how many bytes the creatures take

    QList<Spell> spells;
    QList<Error> omissions; ///< what was left out of the records that were read

    QSet<QString> namesOfSpells; ///< that takeSpell() has taken

    /// Whether a limit is exceeded. The file is then refused, so a reader need not go on.
    bool isOverfull() const;

    /// Takes a creature, or notes the problem with the record at `place` that has this name.
    void take(Result<ReadCreature> read, const Text& place, const QString& name);

    /// Takes the first spell of each name.
    void takeSpell(const Spell& spell);

    /// The omissions, with one entry for what many records have in common.
    QList<Error> omissionsInShort() const;

    /// Creatures that name no book get the file's name as their source.
    void creditTo(const QString& path);

    /// Itself, or an error if it is overfull or holds no creature or spell: the first problem, else `whyEmpty`.
    Result<Import> unlessEmpty(const Text& whyEmpty) &&;
};

Text tooManyRecords();
Text recordTooLarge();

/// Such as "*.json *.xml".
QString creatureFilePatterns();

/// Whether the file looks like one that importCreatures() knows, even if it is damaged. Reads only its beginning.
bool looksLikeCreatures(const QByteArray& bytes);

/// Then the user may correct the mapping of its columns.
bool isReadAsTable(const QString& text);
/// Then the user may correct the text.
bool isReadAsStatBlockText(const QString& text);

/// Recognises the format by content. One bad record is a problem; finding no creature is an error.
Result<Import> readCreatures(QString&& text);

/// Hands the decoded text to `read`. With no encoding chosen it is detected, and named among the guesses if it is one.
Result<Import> decodeAndImport(const QByteArray& bytes, const QByteArray& chosenEncoding,
                               const std::function<Result<Import>(QString&&)>& read);

/// readCreatures(), in the encoding that is detected.
Result<Import> importCreatures(const QByteArray& bytes);

} // namespace kostka::combat
