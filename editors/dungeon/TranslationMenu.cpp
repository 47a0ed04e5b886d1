#include "editors/dungeon/TranslationMenu.h"

#include "editors/common/FileDialogs.h"
#include "editors/common/Progress.h"
#include "editors/common/widgets/Actions.h"
#include "libgame/core/ContentLanguage.h"
#include "libgame/core/files/Files.h"
#include "libgame/dungeon/wording/AdventureTexts.h"

#include <QInputDialog>

namespace kostka::dungeon {
namespace {

Text catalogueTitle()
{
    return translate("DungeonTab", "Qt Linguist catalogues");
}

Export catalogueExport(const Adventure& adventure, const QString& language)
{
    return {catalogueTitle(), "ts", [=](const QString& path, const std::stop_token& /*stop*/) {
                const QByteArray bytes = writeCatalogue(textsToTranslate(adventure), adventure.translations, language);
                return writeFile(path, bytes).map([] { return QList<Text>(); });
            }};
}

void askForCatalogueLanguage(const EditingContext& editing, Editor* editor)
{
    auto* dialog = new QInputDialog(editor);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(translate("DungeonTab", "Translation").toString());
    dialog->setLabelText(
        translate("DungeonTab", "Translate into the language with this code, such as cs or pt_BR:").toString());
    dialog->setTextValue(editing.adventure().translations.languages().value(0));

    QObject::connect(dialog, &QInputDialog::textValueSelected, editor, [&editing, editor](const QString& typed) {
        if (const auto language = languageCode(typed))
            emit editor->exportWanted(catalogueExport(editing.adventure(), *language));
        else
            emit editor->problem(language.error().text());
    });
    dialog->open();
}

void importCatalogue(EditingContext& editing, Editor* editor, const QString& path)
{
    Result<CatalogueImport> import;
    const auto read = [&, adventure = editing.adventure()](const std::stop_token& /*stop*/) {
        import = parseFile(path, [&](const QByteArray& bytes) {
            return readCatalogue(bytes, textsToTranslate(adventure), adventure.translations);
        });
    };
    if (!runWithProgress(editor, translate("DungeonTab", "Reading the catalogue…"), read))
        return;
    if (!import) {
        emit editor->problem(import.error().text());
        return;
    }

    const auto store = [&](Adventure& adventure) {
        adventure.translations = import->translations;
        return Result<>();
    };
    if (editing.tryEditAdventure({translate("DungeonTab", "import of a translation")}, store))
        emit editor->announcement(joined(QList{import->summary()} + import->leftOut, " "));
}

} // namespace

QMenu* makeTranslationMenu(EditingContext& editing, Editor* editor)
{
    QMenu* menu = makeMenu(editor, {"translation", translate("DungeonTab", "Translation")});
    menu->addAction(makeAction(editor, {"export-texts", translate("DungeonTab", "Export the Texts…"), "export"},
                               [&editing, editor] { askForCatalogueLanguage(editing, editor); }));
    menu->addAction(makeAction(
        editor, {"import-translation", translate("DungeonTab", "Import a Translation…"), "import"}, [&editing, editor] {
            askForFiles(editor, catalogueTitle(), "*.ts",
                        [&editing, editor](const QString& path) { importCatalogue(editing, editor, path); });
        }));
    return menu;
}

} // namespace kostka::dungeon
