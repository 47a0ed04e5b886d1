#include "editors/dungeon/forms/AssetPage.h"

#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/forms/AssetImport.h"
#include "editors/dungeon/forms/PreviewButton.h"
#include "editors/dungeon/render/AssetPicture.h"
#include "libgame/dungeon/edit/library/Library.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace kostka::dungeon {

AssetPage::AssetPage(EditingContext& editing)
    : Page(editing)
    , m_list(new QListWidget)
    , m_remove(makeAction(this, {"remove-asset", translate("DungeonTab", "Remove"), "remove"},
                          [this, &editing] {
                              const QString name = m_list->currentItem()->text();
                              editing.editAdventure({translate("DungeonTab", "removal of a file")},
                                                    [&](Adventure& adventure) { removeAsset(adventure, name); });
                          }))
    , m_preview(new PreviewButton(editing, audio::SoundKind::Effect))
{
    m_list->setObjectName("assets");
    setSpokenName(m_list, translate("DungeonTab", "Pictures and Sounds"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(thumbnailSize);
    m_list->setGridSize(thumbnailSize + QSize(32, 3 * fontMetrics().lineSpacing()));

    QAction* addPictures = makeAction(this, {"add-pictures", translate("DungeonTab", "Add Pictures…"), "add"},
                                      [this, &editing] { askForAssets(this, editing, AssetKind::Picture); });
    QAction* addSounds = makeAction(this, {"add-sounds", translate("DungeonTab", "Add Sounds…"), "add"},
                                    [this, &editing] { askForAssets(this, editing, AssetKind::Sound); });

    QLabel* hint = makeLabel(translate(
        "DungeonTab", "Files are copied into the dungeon, and then offered wherever a picture or a sound is chosen. A "
                      "wall is 500 by 320 pixels. Adding a file of the same name again updates it."));
    hint->setWordWrap(true);

    m_preview->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_preview->setIconSize({20, 20});

    auto* buttons = new QHBoxLayout;
    for (QAction* action : {addPictures, addSounds, m_remove})
        buttons->addWidget(makeButton(action));
    buttons->addWidget(m_preview);
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(hint);
    layout->addWidget(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, &AssetPage::enableButtons);
}

void AssetPage::refresh()
{
    if (std::exchange(m_shown, editing().adventure().assets) != editing().adventure().assets) {
        m_list->clear();
        for (const Asset& asset : std::as_const(m_shown)) {
            const QIcon thumbnail = asset.kind == AssetKind::Sound
                                        ? icon("sound")
                                        : QIcon(QPixmap::fromImage(pictureOf(asset, thumbnailSize)));
            m_list->addItem(new QListWidgetItem(thumbnail, asset.name));
        }
    }
    enableButtons();
}

void AssetPage::enableButtons()
{
    const QListWidgetItem* item = m_list->currentItem();

    m_remove->setEnabled(item != nullptr);
    m_preview->setSound(item ? item->text() : QString());
}

} // namespace kostka::dungeon
