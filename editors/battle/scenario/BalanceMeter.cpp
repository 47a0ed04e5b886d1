#include "editors/battle/scenario/BalanceMeter.h"

#include "editors/battle/field/Pictures.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace kostka::battle {
namespace {

constexpr int meterHeight = 28;

int percentOf(double share)
{
    return qRound(100 * share);
}

} // namespace

BalanceMeter::BalanceMeter()
    : m_verdict(makeHeading())
    , m_figures(makeLabel())
{
    m_verdict->setObjectName("balance");
    m_figures->setObjectName("balance-figures");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_verdict);
    layout->addSpacing(meterHeight + layout->spacing());
    layout->addWidget(m_figures);
    keepTranslated(this, [this] { refresh(); });
}

void BalanceMeter::showScenario(const Scenario& scenario)
{
    const bool playsTheSame = scenario.startingPosition() == m_scenario.startingPosition();
    m_scenario = scenario;
    if (!playsTheSame) {
        m_balance = {};
        playNextGame();
    }
    refresh();
}

void BalanceMeter::playNextGame()
{
    m_task.cancel();
    if (!isVisible() || m_scenario.stacks.isEmpty() || m_balance.games() >= gamesWanted)
        return;

    // The seeds are fixed, so a scenario always gets the same estimate.
    m_task.start([scenario = m_scenario, seed = Random(quint64(m_balance.games()))](
                     const std::stop_token& stop) { return playQuickGame(scenario, seed, stop); },
                 [this](const std::optional<BattleOutcome>& outcome) {
                     m_balance.add(*outcome);
                     refresh();
                     playNextGame();
                 });
}

void BalanceMeter::refresh()
{
    const int games = m_balance.games();
    const auto [least, most] = m_balance.interval(Faction::Soviet);

    m_verdict->setText(verdict());
    m_figures->setText(tr("%1: %2 to %3% in %n quick game(s)", nullptr, games)
                           .arg(m_scenario.nameOf(Faction::Soviet).toString())
                           .arg(percentOf(least))
                           .arg(percentOf(most)));
    if (accessibleName() != m_verdict->text())
        setAccessibleName(m_verdict->text());
    update();
}

QString BalanceMeter::verdict() const
{
    constexpr double evenWithin = 0.1;

    const auto [least, most] = m_balance.interval(Faction::Soviet);
    const double lead = m_balance.score(Faction::Soviet) - 0.5;
    const bool isClear = least > 0.5 + evenWithin || most < 0.5 - evenWithin;
    if (m_balance.games() < gamesWanted && !isClear)
        return tr("Estimating the balance…");
    if (std::abs(lead) <= evenWithin)
        return tr("The sides are even");
    return m_scenario.flagOf(lead > 0 ? Faction::Soviet : Faction::German) == Faction::Soviet
               ? tr("The Soviets are stronger")
               : tr("The Germans are stronger");
}

void BalanceMeter::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF bar(0, m_verdict->geometry().bottom() + 3, width(), meterHeight);
    const double score = m_balance.score(Faction::Soviet);
    const auto xOf = [&](double share) { return share * bar.width(); };

    QPainter painter(this);
    painter.fillRect(bar, colourOf(m_scenario.flagOf(Faction::German)));
    painter.fillRect(bar.adjusted(0, 0, -xOf(1 - score), 0), colourOf(m_scenario.flagOf(Faction::Soviet)));

    // The whisker shows the 95% confidence interval.
    const auto [least, most] = m_balance.interval(Faction::Soviet);
    painter.setPen(QPen(Qt::white, 2));
    painter.drawLine(QLineF(xOf(least), bar.bottom() - 3, xOf(most), bar.bottom() - 3));
    painter.drawLine(QLineF(xOf(score), bar.bottom() - 6, xOf(score), bar.bottom() - 1));

    const QRectF words = bar.adjusted(6, 0, -6, -7);
    const auto label = [&](Faction side, int percent) {
        return QString("%1 %2%").arg(m_scenario.nameOf(side).toString()).arg(percent);
    };
    painter.drawText(words, Qt::AlignLeft | Qt::AlignVCenter, label(Faction::Soviet, percentOf(score)));
    painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, label(Faction::German, 100 - percentOf(score)));
}

void BalanceMeter::showEvent(QShowEvent* /*event*/)
{
    playNextGame();
}

void BalanceMeter::hideEvent(QHideEvent* /*event*/)
{
    m_task.cancel();
}

} // namespace kostka::battle
