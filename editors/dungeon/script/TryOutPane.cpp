#include "editors/dungeon/script/TryOutPane.h"

#include "editors/common/Seeds.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "libgame/dungeon/script/Interpreter.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QShortcut>
#include <QToolButton>

namespace kostka::dungeon {

TryOutPane::TryOutPane()
    : m_begin(
          makeAction(this, {"try-script", translate("DungeonTab", "Run"), "play", {Qt::Key_F6}}, [this] { begin(); }))
    , m_header(makeLabel())
    , m_form(new CircumstancesForm(m_circumstances, m_state))
    , m_formArea(new QScrollArea)
    , m_log(new LogView)
    , m_answers(new QListWidget)
{
    m_header->setObjectName("spell-header");
    m_header->setWordWrap(true);
    m_formArea->setWidget(m_form);
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_formArea->setFocusPolicy(Qt::NoFocus);
    m_formArea->viewport()->setAutoFillBackground(false);
    m_form->setAutoFillBackground(false);

    m_answers->setObjectName("try-answers");
    m_answers->setWordWrap(true);
    m_answers->setSpacing(2);
    m_answers->setFixedHeight(8 * fontMetrics().lineSpacing());
    m_answers->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeWideButton(m_begin));
    buttons->addWidget(makeWideButton(
        makeAction(this, {"reset-try", translate("DungeonTab", "Forget All"), "erase"}, [this] { reset(); })));

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(m_header);
    layout->addWidget(m_formArea);
    layout->addWidget(m_log, 1);
    layout->addWidget(m_answers);

    // Not activated(): where one click activates, it would answer twice.
    connect(m_answers, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, m_answers, this, [this] { choose(m_answers->currentRow()); }, Qt::WidgetShortcut);
}

void TryOutPane::offer(const Adventure& adventure, const Script& source,
                       const std::optional<script::Compiled>& compiled)
{
    m_adventure = adventure;
    m_compiled = compiled;
    if (std::exchange(m_source, source) != source || !compiled) {
        m_state = {.variables = m_state.variables};
        m_lines.clear();
    }

    // While a line is half typed, the fields stay as they were.
    if (compiled) {
        m_form->offerFieldsFor(*compiled, adventure);
        chainTabOrder(m_log, m_form);
        m_formArea->setFixedHeight(std::min(m_form->sizeHint().height(), 10 * fontMetrics().lineSpacing()));
        m_header->setText(translate("DungeonTab", "Mana: %1. Target: %2.")
                              .arg(compiled->header.cost)
                              .arg(nameOf(compiled->header.target))
                              .toString());
    }
    m_header->setVisible(compiled && source.kind == ScriptKind::Spell);
    setEnabled(compiled.has_value());
    showProgress();
}

void TryOutPane::begin()
{
    m_lines.clear();
    run([this](const script::Compiled& compiled, script::Sandbox& sandbox) {
        return compiled.kind == ScriptKind::Spell ? script::cast(compiled, m_state, sandbox)
                                                  : script::start(compiled, m_state, sandbox);
    });
}

void TryOutPane::choose(int row)
{
    if (row < 0 || !m_compiled)
        return;

    m_lines.push_back({script::answers(*m_compiled, m_state).at(size_t(row)), true});
    run([this, row](const script::Compiled& compiled, script::Sandbox& sandbox) {
        return script::answer(compiled, row, m_state, sandbox);
    });
}

void TryOutPane::reset()
{
    m_circumstances = {};
    m_state = {};
    m_lines.clear();
    showProgress();
}

void TryOutPane::run(const std::function<Result<>(const script::Compiled&, script::Sandbox&)>& work)
{
    if (!m_compiled)
        return;

    script::Sandbox sandbox(m_adventure, m_circumstances, Random(freshSeed()));
    const Result<> done = work(*m_compiled, sandbox);
    m_circumstances = sandbox.circumstances();

    for (const auto& [kind, text] : sandbox.takeEventQueue())
        m_lines.push_back({kind == script::SandboxEvent::Kind::Effect ? Text::verbatim("• %1").arg(text) : text});
    if (!done)
        m_lines.push_back({done.error().text(), true});
    else if (!m_state.isTalking())
        m_lines.push_back({translate("DungeonTab", "(The end.)")});

    showProgress();
    if (m_state.isTalking())
        m_answers->setFocus();
}

void TryOutPane::showProgress()
{
    m_form->showValues();
    m_log->showLines(std::ssize(m_lines), [this](qsizetype index) { return m_lines[size_t(index)]; });

    m_answers->clear();
    for (const Text& answer : m_compiled ? script::answers(*m_compiled, m_state) : std::vector<Text>())
        m_answers->addItem(QString("%1. %2").arg(m_answers->count() + 1).arg(answer.toString()));
    m_answers->setCurrentRow(0);
    m_answers->setVisible(m_source.kind == ScriptKind::Dialogue);
}

} // namespace kostka::dungeon
