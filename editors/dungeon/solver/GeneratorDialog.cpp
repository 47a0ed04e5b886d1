#include "editors/dungeon/solver/GeneratorDialog.h"

#include "editors/common/Progress.h"
#include "editors/common/Seeds.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/generate/GeneratorData.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace kostka::dungeon {
namespace {

void generate(QWidget* parent, int sectors, Random random, const GeneratorOptions& options,
              const std::function<void(const QByteArray&)>& take)
{
    QByteArray file;
    const auto work = [&](const std::stop_token& stop) {
        const Adventure adventure = generateAdventure(sectors, random, options).value();
        file = stop.stop_requested() ? QByteArray() : writeAdventure(adventure);
    };
    if (runWithProgress(parent, translate("DungeonTab", "Digging…"), work))
        take(file);
}

/// Each entry has its key as its data.
template <class Entry>
QComboBox* makeGeneratorChoice(const QString& name, const QList<Entry>& entries)
{
    QComboBox* choice = makeComboBox(name);
    for (const Entry& entry : entries)
        choice->addItem(generatorData().translations.text(entry.title).toString(), entry.key);
    return choice;
}

} // namespace

void askToGenerate(QWidget* parent, const std::function<void(const QByteArray&)>& take)
{

    constexpr int seedsToRemember = 100'000;

    QSpinBox* sectors = makeSpinBox("sectors", leastGeneratedSectors, limits::sectors, usualGeneratedSectors);
    QSpinBox* seed = makeSpinBox("seed", 0, INT_MAX, int(freshSeed() % seedsToRemember));
    sectors->setSingleStep(100);

    const GeneratorData& data = generatorData();
    QComboBox* theme = makeGeneratorChoice("theme", data.themes);
    theme->insertItem(0, translate("DungeonTab", "Surprise me").toString(), QString());
    theme->setCurrentIndex(0);

    QComboBox* difficulty = makeGeneratorChoice("difficulty", data.difficulties);
    QLabel* summary = makeLabel();
    summary->setObjectName("difficulty-summary");
    summary->setWordWrap(true);
    summary->setAlignment(Qt::AlignTop);
    summary->setMinimumHeight(2 * summary->fontMetrics().lineSpacing());
    QObject::connect(difficulty, &QComboBox::currentIndexChanged, summary, [summary](int index) {
        const GeneratorData& all = generatorData();
        summary->setText(all.translations.text(all.difficulties[index].summary).toString());
    });
    difficulty->setCurrentIndex(difficulty->findData(GeneratorOptions().difficulty));

    QLabel* words =
        makeLabel(translate("DungeonTab", "Furnished rooms on several levels, with locks, traps, secrets, a shop "
                                          "and a boss. The same choices give the same dungeon."));
    words->setWordWrap(true);

    auto* dialog = new QDialog(parent);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(translate("DungeonTab", "Generate a Dungeon").toString());

    dialog->setMinimumWidth(70 * dialog->fontMetrics().averageCharWidth());

    auto* form = new QFormLayout(dialog);
    form->addRow(words);
    form->addRow(translate("DungeonTab", "Theme", "of a generated dungeon").toString(), theme);
    form->addRow(translate("DungeonTab", "Difficulty").toString(), difficulty);
    form->addRow(QString(), summary);
    form->addRow(translate("DungeonTab", "Sectors").toString(), sectors);
    form->addRow(translate("DungeonTab", "Seed").toString(), seed);
    form->addRow(buttons);

    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        generate(parent, sectors->value(), Random(quint64(seed->value())),
                 {theme->currentData().toString(), difficulty->currentData().toString()}, take);
    });
    dialog->open();
}

} // namespace kostka::dungeon
