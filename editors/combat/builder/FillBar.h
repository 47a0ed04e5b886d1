#pragma once

#include "libgame/combat/bestiary/builder/Filling.h"
#include "libgame/combat/rules/Difficulty.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace kostka::combat {

/// Chooses a difficulty and a seed, and fills the encounter. Filling again at once replaces what was just added.
class FillBar : public QWidget
{
    Q_OBJECT

public:
    FillBar();

    void showBands(Rules rules, const QList<int>& levels);

    /// `present`, or what it was before the last filling if that made it, with the new monsters.
    Result<Encounter> fill(const Encounter& present, const QList<Creature>& creatures, const QList<qsizetype>& allowed);

    /// Tells what the last filling came to once it was stored.
    void noteResult(const Encounter& stored) { m_result = stored; }

signals:
    void fillWanted();

private:
    QComboBox* m_band;
    QSpinBox* m_seed;

    FillRequest m_request;
    std::optional<FillRequest> m_lastRequest;
    Encounter m_beforeFilling;
    std::optional<Encounter> m_result;
};

} // namespace kostka::combat
