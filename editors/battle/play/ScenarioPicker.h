#pragma once

#include "editors/battle/play/Overlay.h"
#include "libgame/battle/Scenario.h"

class QListWidget;

namespace kostka::battle {

/// Our scenarios, each with a picture of its field.
class ScenarioPicker : public Overlay
{
    Q_OBJECT

public:
    explicit ScenarioPicker(QWidget* field);

    QSize sizeHint() const override;

signals:
    void chosen(const kostka::battle::Scenario& scenario);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintPreviewsFrom(int row);

    QList<Scenario> m_scenarios;
    QListWidget* m_list;
};

} // namespace kostka::battle
