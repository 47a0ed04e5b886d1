#include "editors/battle/play/SidePanel.h"

#include "editors/battle/field/Pictures.h"
#include "editors/battle/play/StackCard.h"
#include "editors/common/Colours.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/LogView.h"
#include "editors/common/widgets/Retranslation.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace kostka::battle {
namespace {

/// Two forms, one above the other, read as one when their labels are equally wide.
void alignLabels(const QList<QLabel*>& labels)
{
    int widest = 0;
    for (const QLabel* label : labels)
        widest = std::max(widest, label->fontMetrics().horizontalAdvance(label->text()));
    for (QLabel* label : labels)
        label->setMinimumWidth(widest + 2);
}

} // namespace

SidePanel::SidePanel(BattleDocument& document, Settings& settings, QWidget* replayBar, const QList<QAction*>& actions)
    : m_document(document)
    , m_settings(settings)
    , m_title(makeHeading({}, 1.25))
    , m_round(makeLabel())
    , m_card(new StackCard)
    , m_advice(makeLabel())
    , m_log(new LogView)
    , m_fold(makeFold("players-and-speed", translate("BattleTab", "Players and Speed")))
    , m_seatsForm(new RecordForm<BattleSeats>(
          [this](const BattleSeats& seats, const QString& /*field*/) { chooseSeats(seats); }))
    , m_optionsForm(new RecordForm<BattleOptions>(
          [this](const BattleOptions& options, const QString& /*field*/) { chooseOptions(options); }))
{
    setFixedWidth(fontMetrics().averageCharWidth() * 46);
    m_advice->setObjectName("advice");
    m_advice->setWordWrap(true);
    m_advice->setAlignment(Qt::AlignTop);
    m_advice->setFixedHeight(4 * fontMetrics().lineSpacing() + 2);
    m_log->setMinimumHeight(fontMetrics().lineSpacing());
    m_optionsForm->showRecord(BattleOptions::in(settings));

    auto* buttons = new QGridLayout;
    buttons->setSpacing(4);
    for (int i = 0; i < actions.size(); ++i)
        buttons->addWidget(makeWideButton(actions[i]), i / 2, i % 2);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_round, m_card, m_advice, m_log, replayBar, m_fold,
                                                           m_seatsForm, m_optionsForm})
        layout->addWidget(widget);
    layout->addLayout(buttons);

    m_fold->hide();
    connect(m_fold, &QToolButton::toggled, this, &SidePanel::foldIfLow);

    // Queued, because the labels must all be retranslated before they are measured.
    keepTranslated(this, [this] {
        QMetaObject::invokeMethod(
            this,
            [this] { alignLabels(m_seatsForm->findChildren<QLabel*>() + m_optionsForm->findChildren<QLabel*>()); },
            Qt::QueuedConnection);
    });
}

void SidePanel::resizeEvent(QResizeEvent* /*event*/)
{
    foldIfLow();
}

/// On a low screen the forms give their room to the log, until they are asked for.
void SidePanel::foldIfLow()
{
    constexpr int leastLines = 34;
    const bool isLow = height() < leastLines * fontMetrics().lineSpacing();
    const bool showsForms = !isLow || m_fold->isChecked();

    m_log->setVisible(!isLow || !showsForms);
    m_fold->setVisible(isLow);
    m_seatsForm->setVisible(showsForms);
    m_optionsForm->setVisible(showsForms);
}

BattleSeats SidePanel::byFlag(const BattleSeats& seats) const
{
    return m_document.scenario().swapped ? seats.swapped() : seats;
}

void SidePanel::chooseSeats(const BattleSeats& chosen)
{
    BattleOptions options = BattleOptions::in(m_settings);
    options.seats = byFlag(chosen);
    options.storeIn(m_settings);
    m_document.setSeats(options.seats);
}

void SidePanel::chooseOptions(const BattleOptions& chosen)
{
    BattleOptions options = BattleOptions::in(m_settings);
    options.speed = chosen.speed;
    options.thinking = chosen.thinking;
    options.suitsColourBlind = chosen.suitsColourBlind;
    options.storeIn(m_settings);
    emit optionsChanged();
}

void SidePanel::showSeats()
{
    const BattleSeats& seats = m_document.state().seats();
    m_seatsForm->showRecord(byFlag(seats));
    m_optionsForm->setRowShown("thinking", seats.hasLevel(Level::Best));
}

void SidePanel::showLog(const Battle& battle)
{
    std::vector<std::pair<const Report*, bool>> lines; // a report, and whether the line heads its round
    for (const Report& report : battle.reports()) {
        if (lines.empty() || lines.back().first->round != report.round)
            lines.emplace_back(&report, true);
        lines.emplace_back(&report, false);
    }

    const auto loser = battle.sideThatGaveUp();
    m_log->showLines(std::ssize(lines) + (loser ? 1 : 0), [&](qsizetype i) -> LogView::Line {
        if (i == std::ssize(lines))
            return {translate("BattleTab", "%1 give up.").arg(battle.scenario().nameOf(*loser))};
        const auto [report, isHeading] = lines[size_t(i)];
        if (isHeading)
            return {translate("BattleTab", "Round %1").arg(report->round), true};

        const Faction flag = battle.scenario().flagOf(battle.position().stack(report->stack).side);
        return {.text = battle.tell(*report), .tint = faded(colourOf(flag), 0.2)};
    });
}

void SidePanel::showDetails(const Battle& battle, StackId stack, const QString& advice)
{
    const Position& position = battle.position();

    m_title->setText(m_title->fontMetrics().elidedText(battle.scenario().displayName().toString().simplified(),
                                                       Qt::ElideRight, width() - layout()->contentsMargins().left()));
    m_round->setText(position.quietRounds == 0 ? tr("Round %1").arg(position.round)
                                               : tr("Round %1 (quiet: %2 of %3)")
                                                     .arg(position.round)
                                                     .arg(position.quietRounds)
                                                     .arg(Position::quietRoundsToEnd));
    m_card->showStack(battle, stack);
    m_advice->setText(advice);
}

} // namespace kostka::battle
