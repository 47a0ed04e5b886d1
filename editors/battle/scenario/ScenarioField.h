#pragma once

#include "editors/battle/field/FieldCanvas.h"
#include "editors/battle/scenario/ApplyEdit.h"

namespace kostka::battle {

class ObstaclePalette;

/// The scenario's live field, on which obstacles are painted and stacks are dragged to their rows.
class ScenarioField : public FieldCanvas
{
    Q_OBJECT

public:
    ScenarioField(ObstaclePalette& palette, ApplyEdit apply);

    void showScenario(const Scenario& scenario);
    void markStack(qsizetype index);

signals:
    void stackChosen(qsizetype index);

protected:
    Hex homeHex() const override;
    void onPointerMoved() override;
    void onChosen() override;
    void paintField(FieldPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Paint, Erase, Drag };

    const Scenario& scenario() const { return battle().scenario(); }
    void begin(bool erases);
    void carryOn(Hex hex);
    void paintAt(Hex hex);
    void setOverhang(int overhang);
    Step stepOfGesture(const Text& text) const;

    ObstaclePalette& m_palette;
    ApplyEdit m_apply;
    qsizetype m_markedStack = 0;
    std::optional<Hex> m_chosenObstacle; ///< the one whose overhang the palette changes
    std::optional<Hex> m_lastHex;
    Gesture m_gesture = Gesture::None;
    int m_gestures = 0; ///< tells one stroke from the next in the undo history
};

} // namespace kostka::battle
