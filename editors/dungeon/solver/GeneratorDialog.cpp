#include "editors/dungeon/solver/GeneratorDialog.h"

#include "editors/common/Progress.h"
#include "editors/common/Seeds.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/generate/Generator.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace kostka::dungeon {
namespace {

void generate(QWidget* parent, int sectors, Random random, const std::function<void(const QByteArray&)>& take)
{
    QByteArray file;
    const auto work = [&](const std::stop_token& stop) {
        const Adventure adventure = generateAdventure(sectors, random).value();
        file = stop.stop_requested() ? QByteArray() : writeAdventure(adventure);
    };
    if (runWithProgress(parent, translate("DungeonTab", "Digging…"), work))
        take(file);
}

} // namespace

void askToGenerate(QWidget* parent, const std::function<void(const QByteArray&)>& take)
{
    constexpr int usualSectors = 500;
    constexpr int seedsToRemember = 100'000;

    QSpinBox* sectors = makeSpinBox("sectors", leastGeneratedSectors, limits::sectors, usualSectors);
    QSpinBox* seed = makeSpinBox("seed", 0, INT_MAX, int(freshSeed() % seedsToRemember));
    sectors->setSingleStep(100);

    QLabel* words =
        makeLabel(translate("DungeonTab", "Rooms on several levels, with locks, levers, secrets, monsters and "
                                          "an ending. The same size and seed give the same dungeon."));
    words->setWordWrap(true);

    auto* dialog = new QDialog(parent);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(translate("DungeonTab", "Generate a Dungeon").toString());

    auto* form = new QFormLayout(dialog);
    form->addRow(words);
    form->addRow(translate("DungeonTab", "Sectors").toString(), sectors);
    form->addRow(translate("DungeonTab", "Seed").toString(), seed);
    form->addRow(buttons);

    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [=] { generate(parent, sectors->value(), Random(quint64(seed->value())), take); });
    dialog->open();
}

} // namespace kostka::dungeon
