#pragma once

#include "libgame/combat/bestiary/Bestiary.h"

#include <functional>

class QIODevice;

namespace kostka::combat {

inline constexpr FileFormat journalFormat{"kostka-bestiary-journal", 2, "jsonl"};

/// A bestiary on disk, in JSON Lines: a header, then a line for each creature that was added or removed, and for
/// each spell.
/// Lines are only ever appended, so a change costs its own size, and several running copies can share the file.
/// An older journal goes on under a further header, which gives the version of the lines after it.
class BestiaryJournal
{
public:
    explicit BestiaryJournal(QString path);

    const Bestiary& bestiary() const { return m_bestiary; }

    /// Reads what was appended since the last time. A missing file is an empty one, and a last line that a crash
    /// has cut off does not count. Another format or a newer version is an error.
    Result<> catchUp();

    /// Returns how many of `added` were new. After a failure the file is as it was.
    Result<qsizetype> change(const QList<Creature>& added, const QList<Creature>& removed = {});

    /// Returns how many were new or changed.
    Result<qsizetype> addSpells(const QList<Spell>& spells);
    Result<qsizetype> removeAllSpells();

    /// Reads a whole journal that is at hand, in place of the file.
    Result<> read(const QByteArray& bytes);

    /// The damaged lines that were skipped since the last call.
    QList<Error> takeProblems() { return std::exchange(m_problems, {}); }

private:
    Result<> readLines(QIODevice& file);
    Result<> readHeader(const QByteArray& line);
    Result<> readSpellLine(const QJsonValue& json, QList<Spell>& run);

    /// Does `work` once it has the file to itself and has caught up with it.
    Result<qsizetype> locked(const std::function<Result<qsizetype>()>& work);

    using LineWriter = std::function<void(const QByteArray&)>;
    Result<> append(const std::function<void(const LineWriter&)>& writeLines);

    QString m_path;
    Bestiary m_bestiary;
    qint64 m_offset = 0; ///< just past the last whole line that was read
    qint64 m_lines = 0;
    int m_version = 0;           ///< of the last header
    bool m_lacksLineEnd = false; ///< as editors leave a file
    QList<Error> m_problems;
};

} // namespace kostka::combat
