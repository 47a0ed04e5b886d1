#include "editors/battle/BattleEditor.h"

#include "editors/battle/FieldView.h"
#include "editors/battle/StackCard.h"
#include "editors/battle/TurnBar.h"
#include "editors/common/LogView.h"
#include "editors/common/Settings.h"
#include "libgame/battle/BattleFile.h"
#include "libgame/battle/ClassicPlayer.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

using namespace std::chrono_literals;

namespace kostka::battle {

BattleEditor::BattleEditor(const Settings& settings)
    : m_settings(settings)
    , m_field(new FieldView(settings))
    , m_turnBar(new TurnBar)
    , m_title(makeHeading({}, 1.25))
    , m_round(makeLabel())
    , m_advice(makeLabel())
    , m_card(new StackCard)
    , m_log(new LogView)
{
    m_hold = addTool({"hold", translate("BattleTab", "Hold Position"), "hold", {Qt::Key_H}},
                     [this] { m_document.play({m_document.state().position().activeStack().at}); });

    auto* below = new QHBoxLayout;
    below->addWidget(m_turnBar, 1);
    below->addWidget(makeButton(m_hold));

    auto* left = new QVBoxLayout;
    left->addWidget(m_field, 1);
    left->addLayout(below);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addLayout(left, 1);
    layout->addWidget(makePanel());
    setFocusProxy(m_field);

    connect(m_field, &FieldView::moveChosen, this, [this](const Move& move) { m_document.play(move); });
    connect(m_field, &FieldView::refused, this, &Editor::notice);
    connect(m_field, &FieldView::pointerMoved, this, &BattleEditor::showDetails);
    connect(m_field, &FieldView::settled, this, &BattleEditor::showTurn);
    connect(&m_document, &Document::changed, this, &BattleEditor::showChange);

    showChange();
    keepTranslated(this, [this] { showDetails(); });
}

QByteArray BattleEditor::newFile() const
{
    return writeBattle(Battle(defaultScenario(), m_document.state().seats(), Random(freshSeed())));
}

QWidget* BattleEditor::makePanel()
{
    m_seatsForm =
        new RecordForm<Seats>([this](const Seats& seats, const QString& /*field*/) { m_document.setSeats(seats); });
    m_advice->setObjectName("advice");
    m_advice->setWordWrap(true);
    m_advice->setAlignment(Qt::AlignTop);
    m_advice->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);

    QToolButton* again =
        makeWideButton(addTool({"new-battle", translate("BattleTab", "Start Again"), "play", {Qt::Key_F2}}, [this] {
            const Battle& battle = m_document.state();
            emit replacementWanted(writeBattle(Battle(battle.scenario(), battle.seats(), Random(freshSeed()))));
        }));

    auto* panel = new QWidget;
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 42);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 0, 0, 0);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_title, m_round, m_card, m_advice, m_log, m_seatsForm, again})
        layout->addWidget(widget);
    return panel;
}

void BattleEditor::showChange()
{
    m_thinker.cancel();
    m_hold->setEnabled(false);
    m_seatsForm->showRecord(m_document.state().seats());
    m_field->showBattle(m_document.state());
}

/// Waits for the field's animation, so that nothing gives the result away before it is seen.
void BattleEditor::showTurn()
{
    const Battle& battle = m_document.state();
    const bool goesOn = !battle.position().outcome();

    m_turnBar->showBattle(battle);
    m_log->showLines(battle.reports().size(),
                     [&](qsizetype i) { return LogView::Line{battle.tell(battle.reports()[i])}; });
    m_hold->setEnabled(goesOn && battle.actingSeat() == Seat::Person);
    showDetails();

    if (goesOn && battle.actingSeat() != Seat::Person)
        letComputerThink();
}

void BattleEditor::showDetails()
{
    if (m_field->isAnimating())
        return;

    const Battle& battle = m_document.state();
    const Position& position = battle.position();

    m_title->setText(battle.scenario().displayName().toString());
    m_round->setText(position.quietRounds == 0 ? tr("Round %1").arg(position.round)
                                               : tr("Round %1 (quiet: %2 of %3)")
                                                     .arg(position.round)
                                                     .arg(position.quietRounds)
                                                     .arg(Position::quietRoundsToEnd));
    m_card->showStack(battle, m_field->pointedStack().value_or(position.active));
    m_advice->setText(advice());
}

QString BattleEditor::advice() const
{
    const Battle& battle = m_document.state();
    if (battle.position().outcome())
        return tr("The battle is over.");
    if (battle.actingSeat() != Seat::Person)
        return tr("The computer is thinking…");

    if (const auto move = m_field->aimedMove(); move && move->target) {
        const Report report = battle.preview(*move);
        return tr("This attack: damage %1, enemy losses %2.").arg(report.damage).arg(report.losses);
    }
    return tr("Your turn: %1. Click a blue hex to move, or an enemy to attack.")
        .arg(battle.typeOf(battle.position().active).displayName().toString());
}

void BattleEditor::letComputerThink()
{
    const Battle& battle = m_document.state();
    const Random random(battle.seed().next() + quint64(battle.reports().size()));

    m_thinker.start(
        m_settings.paced(200ms),
        [position = battle.position(), random](const std::stop_token& stop) {
            return classicMove(position, random, {}, stop).move;
        },
        [this](const Move& move) { m_document.play(move); });
}

} // namespace kostka::battle
