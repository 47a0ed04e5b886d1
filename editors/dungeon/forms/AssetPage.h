#pragma once

#include "editors/dungeon/forms/Page.h"

class QListWidget;

namespace kostka::dungeon {

/// The author's own pictures and sounds, which are copied into the adventure.
class AssetPage : public Page
{
public:
    explicit AssetPage(Workbench& bench);

protected:
    void refresh() override;

private:
    void add(const QString& path, AssetKind kind);

    QList<Asset> m_shown;
    QListWidget* m_list;
    QAction* m_remove;
};

} // namespace kostka::dungeon
