#include "editors/combat/bestiary/BestiaryImporter.h"

#include "editors/combat/bestiary/MappingDialog.h"
#include "editors/common/EncodingDialog.h"
#include "editors/common/widgets/Labels.h"
#include "libgame/combat/bestiary/import/Open5eFixtures.h"
#include "libgame/combat/bestiary/import/files/UnreadFiles.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/core/files/Files.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFile>
#include <QLabel>
#include <QPlainTextEdit>

namespace kostka::combat {

namespace {

Text countsOfImport(qsizetype creatures, qsizetype added, qsizetype spells)
{
    QList<Text> counts;
    if (creatures > 0)
        counts << translate("CombatTab", "Creatures read: %1. New in the bestiary: %2.").arg(creatures).arg(added);
    if (spells > 0)
        counts << translate("CombatTab", "Spells read: %1.").arg(spells);
    return joined(counts, " ");
}

} // namespace

BestiaryImporter::BestiaryImporter(BestiaryStore& store, QWidget* owner)
    : QObject(owner)
    , m_store(store)
    , m_owner(owner)
{}

Result<> BestiaryImporter::start(const QString& path)
{

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return readFile(path).map([](const QByteArray&) {}); // for its error message

    const auto detect = [path] {
        // Binary data is refused in any encoding, so there is nothing to ask.
        const QByteArray bytes = readFile(path).value_or(QByteArray());
        const DetectedEncoding encoding = detectEncoding(bytes);
        return checkKindOfFile(bytes).map(
            [&] { return bytes.contains('\0') ? DetectedEncoding{encoding.name} : encoding; });
    };

    m_store.inBackground(detect, [this, path](const Result<DetectedEncoding>& encoding) {
        if (!encoding)
            emit problem(encoding.error().inFile(path).text());
        else if (encoding->isGuess())
            askForEncoding(m_owner, *encoding, [this, path](const QByteArray& chosen) { startWith(path, chosen); });
        else
            startWith(path, encoding->name);
    });
    return {};
}

void BestiaryImporter::startWith(const QString& path, const QByteArray& encoding)
{
    const auto decode = [path, encoding] {
        return readFile(path).and_then([&](const QByteArray& bytes) { return decodeTextAs(bytes, encoding); });
    };

    // The text is decoded again for reading, so that the reader is its only owner and can free it early.
    const auto look = [decode] {
        const QString text = decode().value_or(QString());
        const bool isPreviewed = text.size() <= longestPreviewedText && isReadAsStatBlockText(text);
        return std::pair(!text.isEmpty() && isReadAsTable(text), isPreviewed ? text : QString());
    };
    m_store.inBackground(look, [this, path, decode](const std::pair<bool, QString>& seen) {
        const auto& [isTable, previewed] = seen;
        if (!previewed.isEmpty())
            emit previewWanted(previewed, path);
        else if (isTable)
            askForMapping(path, [decode] { return decode().and_then(readCsv); });
        else
            import(path, [decode, path] {
                Result<Import> read = decode().and_then(
                    [&](QString&& text) { return readCreatures(withNeighbouringFiles(std::move(text), path)); });

                // No dialog has shown the guesses, so they are listed afterwards.
                for (const Text& guess : read ? read->guesses : QList<Text>())
                    read->omissions.prepend({guess});
                return read;
            });
    });
}

void BestiaryImporter::askForMapping(const QString& path, const std::function<Result<CsvTable>()>& read)
{
    const auto readAndGuess = [read] {
        return read().map([](const CsvTable& table) { return std::pair(table, guessMapping(table)); });
    };

    m_store.inBackground(readAndGuess, [this, path](const Result<std::pair<CsvTable, CsvMapping>>& guess) {
        if (!guess) {
            emit problem(guess.error().inFile(path).text());
            return;
        }

        auto* dialog = new MappingDialog(guess->first, guess->second, m_owner);
        connect(dialog, &QDialog::accepted, this, [this, dialog, path, table = guess->first] {
            import(path, [table, mapping = dialog->mapping()] { return importTable(table, mapping); });
        });
        dialog->open();
    });
}

void BestiaryImporter::import(const QString& path, const std::function<Result<Import>()>& read)
{
    const auto readAndCredit = [path, read] {
        Result<Import> import = read();
        if (import) {
            import->creditTo(path);
            import->omissions = import->omissionsInShort();
        }
        return import;
    };

    m_store.inBackground(readAndCredit, [this, path](const Result<Import>& import) {
        if (!import) {
            emit problem(import.error().inFile(path).text());
            return;
        }

        const ImportedCharacters characters(import->creatures);
        emit charactersImported(characters.sheets());
        if (!import->spells.isEmpty())
            m_store.addSpells(import->spells, [](qsizetype /*added*/) {});
        m_store.change(import->creatures, characters.outdatedAmong(m_store.catalogue().creatures),
                       [this, count = import->creatures.size(), spells = import->spells.size(),
                        problems = import->problems, omissions = import->omissions](qsizetype added) {
                           report(countsOfImport(count, added, spells), problems, omissions);
                       });
    });
}

void BestiaryImporter::report(const Text& counts, const QList<Error>& problems, const QList<Error>& omissions)
{
    Text summary = counts;
    if (!problems.isEmpty())
        summary = translate("Bestiary", "%1 Left out: %2.").arg(summary).arg(problems.size());
    if (!omissions.isEmpty())
        summary = translate("Bestiary", "%1 Some parts were not read.").arg(summary);

    if (problems.isEmpty())
        emit announcement(summary);
    else
        emit problem(summary);
    if (!problems.isEmpty() || !omissions.isEmpty())
        showProblems(summary, problems + omissions);
}

/// The dialog is not modal, so that the user can correct the file while it is open.
void BestiaryImporter::showProblems(const Text& summary, const QList<Error>& errors)
{
    QStringList lines;
    for (const Error& error : errors)
        lines << error.message();

    auto* list = new QPlainTextEdit(lines.join(u'\n'));
    list->setObjectName("import-problems");
    list->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    auto* dialog = new QDialog(m_owner);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("What Was Left Out"));
    dialog->resize(680, 320);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(makeLabel(summary));
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->show();
}

} // namespace kostka::combat
