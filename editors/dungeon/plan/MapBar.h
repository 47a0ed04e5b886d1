#pragma once

#include "editors/common/widgets/Actions.h"
#include "editors/dungeon/EditingContext.h"

#include <QWidget>

namespace kostka::dungeon {

class PlanView;
struct Imported;

/// The row over the plan: which map and layer are shown, and how large.
class MapBar : public QWidget
{
    Q_OBJECT

public:
    /// `editActions` get buttons too.
    MapBar(EditingContext& editing, PlanView& plan, const QList<QAction*>& editActions);

    QMenu* mapMenu() const { return m_mapMenu; }
    QMenu* viewMenu() const { return m_viewMenu; }

private:
    void addMapActions();
    QAction* addLayerActions(PlanView& plan);
    QList<QAction*> addZoomActions(PlanView& plan);
    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& work);
    void addFromFile(const QString& path);
    void addImported(const Imported& imported);
    void refresh();

    EditingContext& m_editing;
    QMenu* m_mapMenu;
    QMenu* m_viewMenu;
    QAction* m_makeFirst = nullptr;
    QAction* m_remove = nullptr;
};

} // namespace kostka::dungeon
