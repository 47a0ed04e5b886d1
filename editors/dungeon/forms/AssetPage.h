#pragma once

#include "editors/dungeon/forms/Page.h"

class QListWidget;

namespace kostka::dungeon {

class PreviewButton;

/// The author's own pictures and sounds, which are copied into the adventure.
class AssetPage : public Page
{
public:
    explicit AssetPage(EditingContext& editing);

protected:
    void refresh() override;

private:
    void enableButtons();

    QList<Asset> m_shown;
    QListWidget* m_list;
    QAction* m_remove;
    PreviewButton* m_preview;
};

} // namespace kostka::dungeon
