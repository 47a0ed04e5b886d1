#pragma once

#include "editors/common/Editor.h"
#include "editors/dungeon/EditingContext.h"
#include "editors/dungeon/render/print/PrintOptions.h"

#include <QMenu>

namespace kostka::dungeon {

/// The formats that an adventure can be written in. For a plan, a dialog asks for its options first.
class ExportMenu : public QMenu
{
    Q_OBJECT

public:
    ExportMenu(const EditingContext& editing, QWidget* parent);

signals:
    void exportWanted(const kostka::Export& wanted);

private:
    struct PlanKind;

    void askForOptions(const PlanKind& kind);

    const EditingContext& m_editing;
    PrintOptions m_options; ///< as they were last chosen
};

} // namespace kostka::dungeon
