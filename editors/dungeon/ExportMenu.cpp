#include "editors/dungeon/ExportMenu.h"

#include "editors/common/Art.h"
#include "editors/common/BackgroundTask.h"
#include "editors/common/forms/Form.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/render/print/PlanExport.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QVBoxLayout>

namespace kostka::dungeon {

struct ExportMenu::PlanKind
{
    PlanFormat format;
    const char* extension;
    Text title;
};

ExportMenu::ExportMenu(const EditingContext& editing, QWidget* parent)
    : QMenu(parent)
    , m_editing(editing)
{
    setObjectName("export");
    menuAction()->setObjectName("export");
    setIcon(kostka::icon("export"));
    keepTranslated(this, [this] { setTitle(translate("DungeonTab", "Export").toString()); });

    const auto add = [this](const char* extension, const Text& title, const std::function<void()>& work) {
        addAction(makeAction(this, {QString("export-") + extension, Text::verbatim("%1…").arg(title)}, work));
    };

    for (const PlanKind& kind : {PlanKind{PlanFormat::Pdf, "pdf", translate("DungeonTab", "PDF to Print")},
                                 PlanKind{PlanFormat::Png, "png", translate("DungeonTab", "PNG Picture")},
                                 PlanKind{PlanFormat::Svg, "svg", translate("DungeonTab", "SVG Drawing")},
                                 PlanKind{PlanFormat::UniversalVtt, "dd2vtt", Text::verbatim("Universal VTT")}})
        add(kind.extension, kind.title, [this, kind] { askForOptions(kind); });
    actions().constFirst()->setShortcut(QKeySequence::Print);

    const Text skeldal = translate("DungeonTab", "Skeldal Map");
    add("map", skeldal, [this, skeldal] {
        emit exportWanted(
            {skeldal, "map", [adventure = m_editing.adventure()](const QString& path, const std::stop_token&) {
                 return exportSkeldal(adventure, path);
             }});
    });
}

void ExportMenu::askForOptions(const PlanKind& kind)
{
    const bool isPdf = kind.format == PlanFormat::Pdf;
    const bool isVtt = kind.format == PlanFormat::UniversalVtt;

    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(kind.title.toString());

    // A virtual tabletop's map has one level.
    QCheckBox* oneLayer = makeCheckBox(translate("DungeonTab", "Only the layer that is shown"));
    oneLayer->setObjectName("one-layer");
    oneLayer->setChecked(isVtt);
    oneLayer->setEnabled(!isVtt);

    // It is never remembered, so that no later export gives the rooms away unasked.
    QCheckBox* secretRooms =
        makeCheckBox(translate("DungeonTab", "Include the secret rooms, which the players will then see"));
    secretRooms->setObjectName("secret-rooms");

    QLabel* pages = makeLabel();
    pages->setObjectName("pages");

    auto* counter = new BackgroundTask;
    counter->setParent(pages);

    const auto takeOptions = [=, this](const PrintOptions& options) {
        m_options = options;
        m_options.map = m_editing.mapId();
        m_options.layer = oneLayer->isChecked() ? std::optional(m_editing.layer()) : std::nullopt;
        m_options.secretRooms = secretRooms->isChecked();
        secretRooms->setEnabled(isVtt || options.audience == Audience::Players);
        if (!isPdf)
            return;

        counter->start(
            [adventure = m_editing.adventure(), chosen = m_options](const std::stop_token&) {
                return pageCount(adventure, chosen);
            },
            [pages](int count) { pages->setText(translate("DungeonTab", "Pages: %1").arg(count).toString()); });
    };

    auto* form =
        new RecordForm<PrintOptions>([=](const PrintOptions& options, const QString&) { takeOptions(options); });
    form->showRecord(m_options);
    form->setRowShown("audience", !isVtt);
    form->setRowShown("page", isPdf);
    form->setRowShown("whole_adventure", isPdf);
    form->setRowShown("square", !isVtt);
    form->setRowShown("pixels_per_square", isVtt || kind.format == PlanFormat::Png);
    takeOptions(m_options);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{form, oneLayer, secretRooms, pages, buttons})
        layout->addWidget(part);
    dialog->setMinimumWidth(fontMetrics().averageCharWidth() * 60);

    for (QCheckBox* box : {oneLayer, secretRooms})
        connect(box, &QCheckBox::toggled, dialog, [=, this] { takeOptions(m_options); });
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, kind] {
        emit exportWanted({kind.title, kind.extension,
                           [adventure = m_editing.adventure(), kind, options = m_options](const QString& path,
                                                                                          const std::stop_token& stop) {
                               return exportPlan(adventure, kind.format, options, path, stop);
                           }});
    });
    dialog->open();
}

} // namespace kostka::dungeon
