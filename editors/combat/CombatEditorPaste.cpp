// The part of CombatEditor that takes stat blocks from the clipboard and from text files.

#include "editors/combat/CombatEditor.h"
#include "editors/combat/bestiary/BestiaryImporter.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/paste/PasteDialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace kostka::combat {

void CombatEditor::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.size() > longestPreviewedText)
        emit problem(translate("CombatTab", "The text is too long to paste. Save it as a file, and import that."));
    else
        previewText(text, {});
}

void CombatEditor::previewText(const QString& text, const QString& path)
{
    auto* dialog = new PasteDialog(text, m_document.fight().rules, this);
    if (!path.isEmpty())
        dialog->setWindowTitle(QFileInfo(path).fileName());

    // The dialog stays until the creatures are stored, so that a failure does not lose the corrections.
    connect(dialog, &PasteDialog::bestiaryWanted, this, [this, dialog, path](const Import& chosen) {
        connect(m_bestiary, &BestiaryPanel::announcement, dialog, &QDialog::accept, Qt::UniqueConnection);
        connect(m_bestiary, &BestiaryPanel::problem, dialog, &PasteDialog::showProblem, Qt::UniqueConnection);
        showSourcePage(BestiaryPage);
        m_bestiary->addRead(chosen, path);
    });

    connect(dialog, &PasteDialog::fightWanted, this, [this, dialog](const QList<Creature>& creatures, int count) {
        QList<AddCreatures> bands;
        for (const Creature& creature : creatures)
            bands.append({.creature = creature, .count = count});

        closeBuilder();
        if (const Result<> added = m_document.run(AddEncounter{bands}))
            dialog->accept();
        else
            dialog->showProblem(added.error().text());
    });
    dialog->open();
}

} // namespace kostka::combat
