#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "editors/dungeon/EditingContext.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace kostka::dungeon {

/// Pages for the selected sides, their Multiactions, their sectors, what is in those, and the map.
class Inspector : public QWidget
{
public:
    explicit Inspector(EditingContext& editing);

private:
    enum Tab { SideTab, ProgramTab, SectorTab, ContentsTab, MapTab };

    /// A page is built when it is first looked at.
    void build(Tab tab);
    void turnTo(const Location& location);
    Text heading() const;
    void refresh();

    EditingContext& m_editing;
    QLabel* m_heading;
    FieldEditor m_scope;
    QTabWidget* m_tabs;
};

} // namespace kostka::dungeon
