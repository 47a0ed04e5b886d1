#include "editors/battle/play/BattlePage.h"

#include "editors/battle/play/FieldView.h"
#include "editors/battle/play/Narration.h"
#include "editors/battle/play/ReplayBar.h"
#include "editors/battle/play/ReportCard.h"
#include "editors/battle/play/ScenarioPicker.h"
#include "editors/battle/play/SidePanel.h"
#include "editors/battle/play/TurnBar.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/battle/Threats.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace kostka::battle {

BattlePage::BattlePage(BattleDocument& document, Settings& settings, QAction* editing, const ToolMaker& makeTool)
    : m_document(document)
    , m_settings(settings)
    , m_playback(document, settings)
    , m_field(new FieldView(settings))
    , m_turnBar(new TurnBar)
{
    const ToolMaker makeOwnTool = [&](const ActionSpec& spec, const std::function<void()>& work) {
        return m_tools.emplace_back(makeTool(spec, work));
    };
    addBattleTools(makeOwnTool);
    addTurnTools(makeOwnTool);
    m_replayBar = new ReplayBar(m_playback, makeOwnTool);
    m_branch = makeOwnTool({"play-from-here", translate("BattleTab", "Play from Here"), "play-from-here", {Qt::Key_F6}},
                           [this] { m_document.rewindTo(m_playback.shown().reports().size()); });
    m_panel = new SidePanel(document, settings, m_replayBar, {m_scenarios, editing, m_again, m_report});

    auto* layout = new QHBoxLayout(this);
    auto* left = new QVBoxLayout;
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addLayout(left, 1);
    left->addWidget(m_field, 1);
    left->addLayout(makeBottomRow());
    layout->addWidget(m_panel);
    setFocusProxy(m_field);

    connectParts();
    showOptions();
    showChange();
    keepTranslated(this, [this] { showDetails(); });
}

void BattlePage::addBattleTools(const ToolMaker& makeTool)
{
    m_scenarios = makeTool({"scenarios", translate("BattleTab", "Scenarios"), "maps", {Qt::Key_F3}},
                           [this] { m_overlay&& m_overlay == m_picker ? showOverlay(nullptr) : showPicker(); });
    m_again = makeTool({"new-battle", translate("BattleTab", "Start Again"), "start-again", {Qt::Key_F2}},
                       [this] { m_document.startAgain(); });
    m_report = makeTool({"report", translate("BattleTab", "Report"), "strength-chart", {Qt::Key_F7}},
                        [this] { m_overlay&& m_overlay == m_reportCard ? showOverlay(nullptr) : showReport(); });
}

void BattlePage::addTurnTools(const ToolMaker& makeTool)
{
    m_hold = makeTool({"hold", translate("BattleTab", "Hold Position"), "hold", {Qt::Key_H}},
                      [this] { m_document.play({m_document.state().position().activeStack().at}); });
    m_hint = makeTool({"battle-hint", translate("BattleTab", "Hint"), "examples", {Qt::Key_I}}, [this] {
        m_playback.findHint();
        showDetails();
    });
    m_reach = makeTool({"enemy-reach", translate("BattleTab", "Enemy Reach"), "enemy-reach", {Qt::Key_R}}, [this] {
        BattleOptions options = BattleOptions::in(m_settings);
        options.showsEnemyReach = m_reach->isChecked();
        options.storeIn(m_settings);
    });
    m_giveUp = makeTool({"give-up", translate("BattleTab", "Give Up"), "start", {Qt::Key_K}},
                        [this] { m_document.giveUp(*personsSide()); });
    makeTool({"next-stack", translate("BattleTab", "Next Stack"), "next", {Qt::Key_N}},
             [this] { m_field->pointAtNextStack(); });
    makeTool({"next-enemy", translate("BattleTab", "Next Enemy"), "aim", {Qt::Key_E}},
             [this] { m_field->aimAtNextEnemy(); });
    makeTool({"next-side", translate("BattleTab", "Next Side of Attack"), "rotate", {Qt::Key_S}},
             [this] { m_field->aimFromNextSide(); });

    m_reach->setCheckable(true);
    connect(m_reach, &QAction::toggled, m_field, &FieldView::setEnemyReachShown);
    m_reach->setChecked(BattleOptions::in(m_settings).showsEnemyReach);
}

QLayout* BattlePage::makeBottomRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_turnBar, 1);

    // During a replay, its own button replaces the buttons for a turn.
    for (QAction* action : {m_branch, m_hold, m_hint, m_reach, m_giveUp}) {
        QToolButton* button = makeButton(action, Qt::ToolButtonTextUnderIcon);
        row->addWidget(button);
        button->setHidden(action == m_branch);
        connect(&m_playback, &PlaybackController::shownChanged, button,
                [=, this] { button->setVisible(m_playback.showsThePast() == (action == m_branch)); });

        // These buttons can become disabled when clicked, and Qt would then move the focus to a neighbour.
        if (action != m_reach)
            connect(button, &QToolButton::released, m_field, qOverload<>(&QWidget::setFocus));
    }
    return row;
}

void BattlePage::connectParts()
{
    connect(m_field, &FieldView::moveChosen, this, [this](const Move& move) { m_document.play(move); });
    connect(m_field, &FieldView::refused, this, [this](const Text& reason) {
        emit notice(reason);
        emit cued(Cue::Refusal);
    });
    connect(m_field, &FieldView::cued, this, &BattlePage::cued);
    connect(m_field, &FieldView::aimChanged, this, &BattlePage::showDetails);
    connect(m_field, &FieldView::settled, this, &BattlePage::showTurn);
    connect(m_panel, &SidePanel::optionsChanged, this, &BattlePage::showOptions);
    connect(m_turnBar, &TurnBar::pointed, m_field, &FieldView::pointAtStack);
    connect(&m_playback, &PlaybackController::shownChanged, this, &BattlePage::showChange);
    connect(&m_playback, &PlaybackController::hintFound, m_field, &FieldView::showHint);
    connect(&m_document, &Document::replaced, this, [this] {
        m_isNewFile = true;
        m_wasOver = false;
        showOverlay(nullptr);
    });
}

void BattlePage::setSuspended(bool isSuspended)
{
    m_isSuspended = isSuspended;
    showOverlay(nullptr);
    m_playback.seek(m_document.state().reports().size());
}

void BattlePage::showOptions()
{
    m_field->setColourBlindInks(BattleOptions::in(m_settings).suitsColourBlind);
}

void BattlePage::showChange()
{
    if (m_wasOver && m_overlay == m_reportCard)
        showOverlay(nullptr);

    const bool isWatched = m_playback.showsThePast() || m_playback.isPaused();
    m_panel->showSeats();
    m_field->showBattle(m_playback.shown(), isWatched ? FieldView::Mode::Watched : FieldView::Mode::Played);
    enableActions();
}

/// Waits for the field's animation, so that nothing gives the result away before it is seen.
void BattlePage::showTurn()
{
    const Battle& battle = m_playback.shown();
    m_panel->showLog(battle);
    showDetails();
    enableActions();
    if (m_isSuspended)
        return;

    const auto outcome = battle.outcome();
    if (outcome && !m_wasOver)
        announceEnd(*outcome);
    else if (m_overlay && m_overlay == m_reportCard)
        m_reportCard->showBattle(battle);

    m_wasOver = outcome.has_value();
    m_isNewFile = false;
    m_playback.proceed();
}

void BattlePage::enableActions()
{
    for (QAction* tool : std::as_const(m_tools))
        tool->setVisible(!m_isSuspended);

    m_replayBar->refresh(m_document.state().reports().size());
    m_hold->setEnabled(m_field->awaitsPerson());
    m_hint->setEnabled(m_field->awaitsPerson());
    m_giveUp->setEnabled(!m_playback.showsThePast() && !m_document.state().outcome() && personsSide());
    m_branch->setEnabled(m_playback.showsThePast());
}

void BattlePage::showDetails()
{
    if (m_field->isAnimating())
        return;

    const Battle& battle = m_field->battle();
    const QString words = advice();
    m_turnBar->showBattle(battle, m_field->pointedStack());
    m_panel->showDetails(battle, m_field->pointedStack().value_or(battle.position().active), words);
    m_field->describeForScreenReaders(spokenAdvice(words), newsOf(battle, m_field->awaitsPerson()).toString());
}

QString BattlePage::advice() const
{
    const Battle& battle = m_field->battle();
    if (m_playback.showsThePast())
        return tr("This is a replay. Move the slider to its end to return, or play on from here.");
    if (battle.outcome())
        return tr("The battle is over.");
    if (m_playback.isPaused())
        return tr("The battle is paused.");
    if (battle.actingSeat() != person || m_playback.isFindingHint())
        return tr("The computer is thinking…");
    if (const auto move = m_field->aimedMove())
        return adviceOn(*move);

    return tr("%1 to move: %2. Click a blue hex to go there, or an enemy to attack it.")
        .arg(battle.scenario().nameOf(battle.position().activeStack().side).toString(),
             battle.nameOf(battle.position().active).toString());
}

QString BattlePage::adviceOn(const Move& move) const
{
    const Battle& battle = m_field->battle();
    const Report report = battle.preview(move);
    const int steps = *battle.position().pathsOf(report.stack).stepsTo(move.to);
    const int threats = int(threatsAfter(battle.position(), move).size());

    QStringList sentences;
    if (move == m_field->hint())
        sentences << tr("Hint: Enter plays it.");
    if (move.target)
        sentences << tr("This attack: damage %1, enemy losses %2.").arg(report.damage).arg(report.losses);
    else
        sentences << (steps == 0 ? tr("Stay here.") : tr("Move %n hex(es).", nullptr, steps));
    sentences << (threats == 0 ? tr("No enemy can hit you there.")
                               : tr("You can be hit there by %n enemy stack(s).", nullptr, threats));
    return sentences.join(u' ');
}

/// The written advice, plus what sighted users see on the field and on the stack's card.
QString BattlePage::spokenAdvice(const QString& written) const
{
    const Position& position = m_field->battle().position();
    const auto hex = m_field->pointedHex();
    const auto move = m_field->aimedMove();

    QStringList sentences;
    if (move || !m_field->awaitsPerson() || m_playback.isFindingHint())
        sentences << written;
    else if (hex)
        sentences << position.checkMove({*hex}).error().cause.toString();
    else
        sentences << tr("The arrow keys choose a hex, and Enter moves there or attacks.");

    if (move && move->target && !position.activeStack().figures.ranged)
        sentences << tr("You strike from column %1, row %2.").arg(move->to.x + 1).arg(move->to.y + 1);
    if (const auto id = m_field->pointedStack())
        sentences << figuresOf(position.stack(*id)).toString();
    return sentences.join(u' ');
}

std::optional<Faction> BattlePage::personsSide() const
{
    // Between two people, the one whose move is still being shown cannot give up for the other.
    const Battle& battle = m_document.state();
    const Faction acting = battle.position().activeStack().side;
    const bool otherIsPerson = battle.seats().of(opponentOf(acting)) == person;
    if (battle.actingSeat() == person)
        return otherIsPerson && m_field->isAnimating() ? std::nullopt : std::optional(acting);
    return otherIsPerson ? std::optional(opponentOf(acting)) : std::nullopt;
}

void BattlePage::announceEnd(const BattleOutcome& outcome)
{
    if (!m_isNewFile && outcome.winner)
        emit cued(m_document.state().seats().beatsPerson(*outcome.winner) ? Cue::Loss : Cue::Win);
    showReport();
}

void BattlePage::showReport()
{
    if (!m_reportCard) {
        QAction* watch = makeAction(this, {"watch-replay", translate("BattleTab", "Watch Replay"), "play"}, [this] {
            showOverlay(nullptr);
            m_playback.seek(0);
            m_playback.toggleRunning();
        });
        m_reportCard = new ReportCard(m_field, {watch, m_scenarios, m_again});
        connect(m_reportCard, &Overlay::closeWanted, this, [this] { showOverlay(nullptr); });
    }
    m_reportCard->showBattle(m_playback.shown());
    showOverlay(m_reportCard);
}

void BattlePage::showPicker()
{
    if (!m_picker) {
        m_picker = new ScenarioPicker(m_field);
        connect(m_picker, &Overlay::closeWanted, this, [this] { showOverlay(nullptr); });
        connect(m_picker, &ScenarioPicker::chosen, this, &BattlePage::battleWanted);
    }
    showOverlay(m_picker);
}

void BattlePage::showOverlay(Overlay* overlay)
{
    if (m_overlay) {
        if (m_overlay->isAncestorOf(window()->focusWidget()))
            m_field->setFocus();
        m_overlay->hide();
    }

    m_overlay = overlay;
    if (overlay) {
        // Do not take the focus from the replay slider, or from another tab.
        overlay->show();
        if (isVisible() && !m_replayBar->isAncestorOf(window()->focusWidget()))
            overlay->setFocus();
    }
}

} // namespace kostka::battle
