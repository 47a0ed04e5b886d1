#pragma once

#include "editors/dungeon/Workbench.h"

#include <QListView>

namespace kostka::dungeon {

/// Things to tell the author. Choosing one goes to its place.
class FindingsList : public QListView
{
public:
    struct Row
    {
        std::optional<Location> location;
        Text text;
        QString icon;
    };

    FindingsList(Workbench& bench, const QString& name, const Text& ifEmpty);

    /// They are about the adventure as it is now. The same row stays current, as far as it can.
    void showRows(std::vector<Row> rows);

    int count() const;
    void choose(int row);

private:
    class Model;

    Workbench& m_bench;
    Model* m_model;
};

} // namespace kostka::dungeon
