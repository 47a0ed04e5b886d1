#include "editors/combat/paste/PasteDialog.h"

#include "editors/combat/details/StatBlockView.h"
#include "editors/combat/paste/MarkedTextEdit.h"
#include "editors/common/Art.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/core/Limits.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>

namespace kostka::combat {

namespace {

/// More kinds than this are a chapter, and no fight.
constexpr qsizetype mostKindsPasted = 20;
constexpr qsizetype mostRowsListed = 2'000;

/// JSON, XML or a table may be pasted too, though it has no lines to mark.
Result<TextReading> readPastedText(const QString& text, const std::stop_token& stop)
{
    if (!holdsStatBlocks(text) && looksLikeCreatures(text.toUtf8()))
        return readCreatures(QString(text)).map([](const Import& import) { return TextReading{.import = import}; });
    return readStatBlocksInText(text, stop);
}

/// A feature without text shows the sentence that its figures make.
Creature withRulesForText(Creature creature)
{
    for (Feature& feature : creature.features) {
        if (feature.rules != ActionRules() || !feature.multiattack.isEmpty() || feature.spellcasting ||
            feature.regeneration)
            feature.text.clear();
    }
    return creature;
}

QListWidget* makePasteList(const QString& name, const Text& spokenName, int rows)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    setSpokenName(list, spokenName);
    list->setUniformItemSizes(true);
    list->setIconSize({16, 16});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedHeight(rows * (list->fontMetrics().height() + 5));
    list->hide();
    return list;
}

} // namespace

PasteDialog::PasteDialog(const QString& text, Rules rules, QWidget* parent)
    : QDialog(parent)
    , m_rules(rules)
    , m_text(new MarkedTextEdit)
    , m_remarks(makePasteList("paste-remarks", translate("Bestiary", "What was not understood"), 4))
    , m_all(makeCheckBox(translate("Bestiary", "All")))
    , m_found(makePasteList("paste-found", translate("Bestiary", "What was read"), 5))
    , m_showsRules(makeCheckBox(translate("Bestiary", "What the tracker will do")))
    , m_statBlock(new StatBlockView)
    , m_summary(makeLabel())
    , m_count(makeSpinBox("paste-count", 1, limits::combatants, 1))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Paste Stat Blocks"));
    resize(1120, 640);

    auto* sides = new QSplitter;
    sides->addWidget(makeTextSide());
    sides->addWidget(makeResultSide());
    sides->setChildrenCollapsible(false);
    sides->setSizes({5800, 5200});

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(sides, 1);
    layout->addLayout(makeButtons());

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(200));
    connect(&m_typingPause, &QTimer::timeout, this, [this] { read(m_text->wholeText()); });
    connect(m_text, &MarkedTextEdit::edited, this, [this] {
        m_isStale = true;
        enableButtons();
        m_typingPause.start();
    });

    // The editor would begin a new line at each of these, so the reader must do so too.
    const QString lines = QString(text)
                              .replace("\r\n", "\n")
                              .replace(u'\r', u'\n')
                              .replace(QChar::ParagraphSeparator, u'\n')
                              .replace(QChar::LineSeparator, u'\n');
    m_text->load(lines);
    m_text->setFocus();
    enableButtons();
    read(lines);
}

QWidget* PasteDialog::makeTextSide()
{
    m_text->setObjectName("paste-text");
    setSpokenName(m_text, translate("Bestiary", "The text, which you can correct"));
    m_text->setPlaceholderText(
        tr("Copy a stat block, a spell or a whole chapter from a PDF or a web page, and paste it here."));

    const auto goToRemark = [this](const QListWidgetItem* item) {
        if (item)
            m_text->goToLine(item->data(Qt::UserRole).toInt());
    };
    connect(m_remarks, &QListWidget::currentItemChanged, this, goToRemark);
    connect(m_remarks, &QListWidget::itemClicked, this, goToRemark);

    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(0, 0, 4, 0);
    QLabel* heading = makeHeading(translate("Bestiary", "The text, which you can correct"));
    heading->setMinimumHeight(m_showsRules->sizeHint().height());
    layout->addWidget(heading);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_remarks);
    return side;
}

QWidget* PasteDialog::makeResultSide()
{
    m_statBlock->setObjectName("paste-stat-block");
    m_statBlock->setPlaceholderText({});

    connect(m_found, &QListWidget::itemChanged, this, &PasteDialog::enableButtons);
    connect(m_found, &QListWidget::currentRowChanged, this, [this](int row) {
        showCurrent();
        m_text->goToLine((m_reading.creatureLines + m_reading.spellLines).value(row));
    });

    m_all->setObjectName("paste-all");
    m_all->setChecked(true);
    m_all->hide();
    connect(m_all, &QCheckBox::toggled, this, &PasteDialog::tickAll);
    m_showsRules->setObjectName("paste-rules");
    connect(m_showsRules, &QCheckBox::toggled, this, &PasteDialog::showCurrent);

    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(translate("Bestiary", "What was read")));
    top->addWidget(m_all);
    top->addStretch();
    top->addWidget(m_showsRules);

    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_found);
    layout->addWidget(m_statBlock, 1);
    return side;
}

QLayout* PasteDialog::makeButtons()
{
    m_summary->setObjectName("paste-summary");
    m_summary->setWordWrap(true);
    m_count->setPrefix("× ");
    setSpokenName(m_count, translate("CombatTab", "How many"));

    m_toFight = new QPushButton(icon("monster"), translate("CombatTab", "Add to the Fight").toString());
    m_toFight->setObjectName("paste-to-fight");
    m_toFight->setAutoDefault(false);
    connect(m_toFight, &QPushButton::clicked, this, [this] { emit fightWanted(chosen().creatures, m_count->value()); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_toBestiary = buttons->addButton(tr("Add to the Bestiary"), QDialogButtonBox::AcceptRole);
    m_toBestiary->setObjectName("paste-to-bestiary");
    m_toBestiary->setIcon(icon("library"));
    m_toBestiary->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { emit bestiaryWanted(chosen()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    row->addWidget(m_summary, 1);
    row->addWidget(m_count);
    row->addWidget(m_toFight);
    row->addSpacing(12);
    row->addWidget(buttons);
    return row;
}

void PasteDialog::read(const QString& text)
{
    m_reader.start([text](const std::stop_token& stop) { return readPastedText(text, stop); },
                   [this](const Result<TextReading>& reading) { showReading(reading); });
}

void PasteDialog::showReading(const Result<TextReading>& reading)
{
    const bool isFirst = !std::exchange(m_hasRead, true);
    m_reading = reading.value_or(TextReading());
    m_isStale = m_typingPause.isActive();
    m_text->setMarks(m_reading.isRead, m_reading.remarks);
    if (isFirst && m_text->textCursor().atStart())
        m_text->goToLine((m_reading.creatureLines + m_reading.spellLines).value(0));
    showFound();
    showRemarks();
    showCurrent();
    enableButtons();

    const Import& import = m_reading.import;
    QStringList counts;
    if (!import.creatures.isEmpty())
        counts << tr("Creatures: %1.").arg(import.creatures.size());
    if (!import.spells.isEmpty())
        counts << tr("Spells: %1.").arg(import.spells.size());
    if (counts.isEmpty())
        counts << tr("No stat block was found. It needs at least a name, an armour class and hit points, in English.");
    if (const qsizetype unclear = import.problems.size() + import.omissions.size(); unclear > 0)
        counts << tr("Not understood: %1.").arg(unclear);
    showProblem(reading ? Text::verbatim(counts.join(u' ')) : reading.error().text());
}

void PasteDialog::showProblem(const Text& problem)
{
    m_summary->setText(problem.toString());
    speakUp(this, problem);
}

/// What was unticked stays so, and the same row stays current.
void PasteDialog::showFound()
{
    QHash<QString, bool> ticks;
    for (int row = 0; row < m_found->count(); ++row)
        ticks[m_found->item(row)->text()] = m_found->item(row)->checkState() == Qt::Checked;

    QStringList names;
    for (const Creature& creature : m_reading.import.creatures.mid(0, mostRowsListed))
        names << creature.name;
    for (const Spell& spell : m_reading.import.spells.mid(0, mostRowsListed - names.size()))
        names << spell.name;

    const QSignalBlocker quiet(m_found);
    const int current = std::max(0, m_found->currentRow());
    m_found->clear();
    for (const QString& name : std::as_const(names)) {
        auto* item =
            new QListWidgetItem(icon(m_found->count() < m_reading.import.creatures.size() ? "monster" : "spell"), name);
        const bool isTicked = ticks.value(name, m_all->isChecked());
        item->setCheckState(!isTicked && names.size() > 1 ? Qt::Unchecked : Qt::Checked);
        m_found->addItem(item);
    }
    m_found->setCurrentRow(std::min(current, m_found->count() - 1));
    m_found->setVisible(names.size() > 1);
    m_all->setVisible(names.size() > 1);
}

void PasteDialog::showRemarks()
{
    const QSignalBlocker quiet(m_remarks);
    const auto add = [this](const Error& remark, int line) {
        if (m_remarks->count() >= mostRowsListed)
            return;
        auto* item = new QListWidgetItem(icon("warning"), remark.message(), m_remarks);
        item->setData(Qt::UserRole, line);
    };

    m_remarks->clear();
    for (auto remark = m_reading.remarks.cbegin(); remark != m_reading.remarks.cend(); ++remark)
        add(Error{remark.value()}.atLine(remark.key()), remark.key());
    if (m_reading.isRead.isEmpty()) {
        for (const Error& remark : m_reading.import.problems + m_reading.import.omissions)
            add(remark, 0);
    }
    m_remarks->setVisible(m_remarks->count() > 0);
}

void PasteDialog::showCurrent()
{
    const Import& import = m_reading.import;
    const int row = m_found->currentRow();
    if (row < 0)
        m_statBlock->showNothing();
    else if (row < import.creatures.size())
        m_statBlock->showCreature(m_rules, m_showsRules->isChecked() ? withRulesForText(import.creatures[row])
                                                                     : import.creatures[row]);
    else
        m_statBlock->showSpell(m_rules, import.spells[row - import.creatures.size()]);
}

void PasteDialog::tickAll(bool isTicked)
{
    const QSignalBlocker quiet(m_found);
    for (int row = 0; row < m_found->count(); ++row)
        m_found->item(row)->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    enableButtons();
}

void PasteDialog::enableButtons()
{
    const Import import = m_isStale ? Import() : chosen();
    m_toBestiary->setEnabled(!import.creatures.isEmpty() || !import.spells.isEmpty());
    m_toFight->setEnabled(!import.creatures.isEmpty() && import.creatures.size() <= mostKindsPasted);
}

Import PasteDialog::chosen() const
{
    const auto isTicked = [this](qsizetype row) {
        return row < m_found->count() ? m_found->item(int(row))->checkState() == Qt::Checked : m_all->isChecked();
    };

    const Import& all = m_reading.import;
    Import import;
    for (qsizetype i = 0; i < all.creatures.size(); ++i) {
        if (isTicked(i))
            import.creatures << all.creatures[i];
    }
    for (qsizetype i = 0; i < all.spells.size(); ++i) {
        if (isTicked(all.creatures.size() + i))
            import.spells << all.spells[i];
    }
    return import;
}

} // namespace kostka::combat
