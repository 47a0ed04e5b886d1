#pragma once

#include "editors/dungeon/EditingContext.h"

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

    FindingsList(EditingContext& editing, const QString& name, const Text& ifEmpty);

    /// They are about the adventure as it is now. The same row stays current, as far as it can.
    void showRows(std::vector<Row> rows);

    int count() const;
    void choose(int row);

private:
    class Model;

    EditingContext& m_editing;
    Model* m_model;
};

} // namespace kostka::dungeon
