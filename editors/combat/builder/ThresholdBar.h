#pragma once

#include "libgame/combat/rules/Difficulty.h"

#include <QWidget>

namespace kostka::combat {

/// The party's grades of difficulty side by side, filled as far as the encounter reaches.
class ThresholdBar : public QWidget
{
    Q_OBJECT

public:
    ThresholdBar();

    void showDifficulty(const QList<DifficultyBand>& bands, const std::optional<Difficulty>& difficulty);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// In bands from the left: 2.5 is the middle of the third.
    double reach() const;
    QString rangeOf(qsizetype band, double room) const;

    QList<DifficultyBand> m_bands;
    std::optional<Difficulty> m_difficulty;
};

} // namespace kostka::combat
