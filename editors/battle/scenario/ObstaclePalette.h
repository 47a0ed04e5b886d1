#pragma once

#include "editors/common/forms/Form.h"
#include "libgame/battle/Scenario.h"

class QLabel;
class QListWidget;

namespace kostka::battle {

/// What a click on the field paints: an obstacle's picture and overhang, or the eraser.
class ObstaclePalette : public QWidget
{
    Q_OBJECT

public:
    ObstaclePalette();

    /// Empty for the eraser.
    std::optional<Obstacle> brush() const;
    void setBrush(const Obstacle& obstacle);

    void showCount(qsizetype blocked);

signals:
    void pictureChosen();
    void overhangChosen(int overhang);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeChosenPicture();
    void refreshCount();

    QListWidget* m_pictures;
    RecordForm<Obstacle>* m_form;
    QLabel* m_count;
    qsizetype m_blocked = 0;
};

} // namespace kostka::battle
