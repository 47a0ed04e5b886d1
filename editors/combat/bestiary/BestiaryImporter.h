#pragma once

#include "editors/combat/bestiary/BestiaryStore.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/csv/CsvTable.h"

namespace kostka::combat {

/// In characters. A longer file is imported without a preview.
constexpr qsizetype longestPreviewedText = 4'000'000;

/// Takes a file into the store: reads it in the background, has a guessed encoding and a table's mapping confirmed,
/// and reports.
class BestiaryImporter : public QObject
{
    Q_OBJECT

public:
    /// `owner` is the parent of the dialogs.
    BestiaryImporter(BestiaryStore& store, QWidget* owner);

    /// Fails only if the file cannot be opened.
    Result<> start(const QString& path);
    /// Stores what `read` gives on the other thread. `path` may be empty.
    void import(const QString& path, const std::function<Result<Import>()>& read);

signals:
    /// After every import, also of none.
    void charactersImported(const QList<kostka::combat::Creature>& sheets);
    void announcement(const kostka::Text& text);
    void problem(const kostka::Text& text);
    /// The file holds printed stat blocks, which the user is to see first. Nothing has been imported.
    void previewWanted(const QString& text, const QString& path);

private:
    void startWith(const QString& path, const QByteArray& encoding);
    void askForMapping(const QString& path, const std::function<Result<CsvTable>()>& read);

    void report(const Text& counts, const QList<Error>& problems, const QList<Error>& omissions);
    void showProblems(const Text& summary, const QList<Error>& errors);

    BestiaryStore& m_store;
    QWidget* m_owner;
};

} // namespace kostka::combat
