#include "editors/combat/builder/FillBar.h"

#include "editors/common/Seeds.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace kostka::combat {

namespace {

constexpr int seedsOfFilling = 10'000;

} // namespace

FillBar::FillBar()
    : m_band(makeComboBox("fill-difficulty"))
    , m_seed(makeSpinBox("fill-seed", 0, seedsOfFilling - 1, int(freshSeed() % seedsOfFilling)))
{
    setSpokenName(m_band, translate("Builder", "Difficulty"));
    setSpokenName(m_seed, translate("Builder", "Seed"));

    QAction* fill =
        makeAction(this, {"fill", translate("Builder", "Fill to"), "random-armies", {Qt::CTRL | Qt::Key_G}}, [this] {
            m_seed->interpretText();
            emit fillWanted();
        });
    addAction(fill);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeButton(fill));
    layout->addWidget(m_band, 1);
    layout->addWidget(makeLabel(translate("Builder", "Seed")));
    layout->addWidget(m_seed);
}

void FillBar::showBands(Rules rules, const QList<int>& levels)
{
    QStringList titles;
    for (const DifficultyBand& band : bandsOf(rules, levels))
        titles << band.title.toString();

    const bool isNew = std::exchange(m_request.rules, rules) != rules || m_band->count() == 0;
    m_request.levels = levels;
    setEntries(m_band, titles);
    if (isNew)
        m_band->setCurrentIndex(m_band->count() - 2);
    setEnabled(!titles.isEmpty());
}

Result<Encounter> FillBar::fill(const Encounter& present, const QList<Creature>& creatures,
                                const QList<qsizetype>& allowed)
{
    const bool isAgain = m_result == present;
    if (!isAgain)
        m_beforeFilling = present;

    // The same seed would only give the same monsters again.
    m_request.band = m_band->currentIndex();
    if (isAgain && m_lastRequest && m_lastRequest->band == m_request.band &&
        m_lastRequest->seed == quint64(m_seed->value()))
        m_seed->setValue((m_seed->value() + 1) % seedsOfFilling);

    m_request.seed = quint64(m_seed->value());
    m_lastRequest = m_request;

    return filled(m_beforeFilling, creatures, allowed, m_request);
}

} // namespace kostka::combat
