#include "editors/combat/builder/BuilderPage.h"

#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/bestiary/CreatureDialog.h"
#include "editors/combat/builder/FillBar.h"
#include "editors/combat/builder/GroupRow.h"
#include "editors/combat/builder/MonsterFinder.h"
#include "editors/combat/builder/NotesFields.h"
#include "editors/combat/builder/PartyChooser.h"
#include "editors/combat/builder/ThresholdBar.h"
#include "editors/combat/details/StatBlockView.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/RuleSet.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

namespace kostka::combat {

BuilderPage::BuilderPage(const CombatDocument& document, RunCommand run, BestiaryPanel& bestiary)
    : m_document(document)
    , m_run(std::move(run))
    , m_bestiary(bestiary)
    , m_name(new QLineEdit)
    , m_rules(makeFieldEditor({.type = rulesCodec().type},
                              [this](const QJsonValue& key) { m_run(SetRules{rulesCodec().read(key).value()}); }))
    , m_finder(new MonsterFinder)
    , m_party(new PartyChooser)
    , m_verdict(makeHeading({}, 1.25))
    , m_reward(makeLabel())
    , m_bar(new ThresholdBar)
    , m_fill(new FillBar)
    , m_hint(makeLabel(translate(
          "Builder", "Double-click monsters in the list, or choose a difficulty and fill the encounter from it.")))
    , m_notes(new NotesFields)
    , m_statBlock(new StatBlockView)
{
    setObjectName("builder");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeHeader());

    auto* columns = new QSplitter;
    layout->addWidget(columns, 1);
    columns->addWidget(m_finder);
    columns->addWidget(makeMiddle());
    columns->addWidget(m_statBlock);
    columns->setChildrenCollapsible(false);
    columns->setSizes({3700, 5200, 3700});

    connect(m_finder, &MonsterFinder::picked, this, &BuilderPage::showStatBlock);
    connect(m_finder, &MonsterFinder::wanted, this, [this](const Creature& creature, int count) {
        showStatBlock(creature);
        edit(withMonsters(m_entry.encounter, creature, count), translate("Combat", "add %1").arg(titleOf(creature)));
    });
    connect(m_notes, &NotesFields::edited, this, [this](const QString& notes, const QString& treasure) {
        Rewrite rewrite = rewriting(m_entry, m_entry.encounter, SetNotesAndTreasure().stepName());
        rewrite.typedField = notes == m_entry.encounter.notes ? "treasure" : "notes";
        rewrite.encounter.notes = notes;
        rewrite.encounter.treasure = treasure;
        store(rewrite);
    });
    connect(m_name, &QLineEdit::editingFinished, this, &BuilderPage::rename);
    connect(m_fill, &FillBar::fillWanted, this, &BuilderPage::fill);
    connect(m_party, &PartyChooser::edited, this, &BuilderPage::showDifficulty);
    connect(&document, &Document::changed, this, &BuilderPage::followDocument);
    connect(&bestiary, &BestiaryPanel::creaturesChanged, this,
            [this] { m_finder->showCatalogue(m_bestiary.catalogue()); });

    m_finder->showCatalogue(bestiary.catalogue());
    keepTranslated(this, [this] { showEntry(); });
}

QLayout* BuilderPage::makeHeader()
{
    m_name->setObjectName("encounter-name");
    m_name->setFont(scaledFont(font(), 1.15, true));
    setSpokenName(m_name, translate("CombatTab", "Name"));
    m_rules.widget->setObjectName("builder-rules");
    m_rules.widget->setMinimumWidth(fontMetrics().averageCharWidth() * 22);
    setSpokenName(m_rules.widget, translate("CombatTab", "Rules"));

    QAction* back = makeAction(this, {"leave-builder", translate("Builder", "Done"), "step-left"}, [this] {
        rename();
        emit left();
    });
    QAction* another =
        makeAction(this, {"another-encounter", translate("Builder", "Another Encounter"), "new"}, [this] {
            rename();
            open({});
        });
    m_toFight =
        makeAction(this, {"to-fight", translate("Builder", "To the Fight"), "tab-combat", {Qt::CTRL | Qt::Key_Return}},
                   [this] { sendToFight(); });

    auto* header = new QHBoxLayout;
    header->addWidget(makeButton(back));
    header->addWidget(m_name, 1);
    header->addWidget(m_rules.widget);
    header->addWidget(makeButton(another));
    header->addWidget(makeButton(m_toFight));
    return header;
}

QWidget* BuilderPage::makeMiddle()
{
    m_verdict->setObjectName("builder-verdict");
    m_reward->setObjectName("builder-reward");
    m_reward->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_reward->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setMargin(30);

    auto* verdict = new QHBoxLayout;
    verdict->addWidget(m_verdict);
    verdict->addWidget(m_reward, 1);

    m_clear = makeAction(this, {"clear-encounter", translate("Builder", "Remove All Monsters"), "remove"}, [this] {
        edit(Encounter{.notes = m_entry.encounter.notes, .treasure = m_entry.encounter.treasure},
             translate("Combat", "removal"));
    });
    auto* filling = new QHBoxLayout;
    filling->addWidget(m_fill, 1);
    filling->addWidget(makeButton(m_clear, Qt::ToolButtonIconOnly));

    auto* rows = new QWidget;
    m_rowLayout = new QVBoxLayout(rows);
    m_rowLayout->setContentsMargins({});
    m_rowLayout->setSpacing(4);
    m_rowLayout->addWidget(m_hint);

    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(m_party);
    layout->addLayout(verdict);
    layout->addWidget(m_bar);
    layout->addLayout(filling);
    layout->addWidget(makeScroller(rows), 1);
    layout->addWidget(m_notes);
    return middle;
}

GroupRow* BuilderPage::makeRow()
{
    auto* row = new GroupRow;
    m_rowLayout->addWidget(row);
    const QList<QWidget*> before = m_rows.isEmpty() ? fieldsIn(*m_fill) : fieldsIn(*m_rows.last());
    chainTabOrder(before.value(before.size() - 1, m_name), row);

    const auto statBlock = [this, row] { return statBlockOf(m_entry.encounter, row->group()); };

    connect(row, &GroupRow::picked, this, [this, statBlock] { showStatBlock(statBlock()); });
    connect(row, &GroupRow::editWanted, this, [this, row] { editCopy(row->group()); });
    connect(row, &GroupRow::countWanted, this, [this, row](int count) {
        // A row that is hidden with its group still reports a count that was half typed.
        if (m_rows.indexOf(row) >= groupsOf(m_entry.encounter).size())
            return;

        //: Follows "Undo:".
        const Text change = translate("Builder", "change of count");
        edit(withCount(m_entry.encounter, row->group(), count), count == 0 ? translate("Combat", "removal") : change);
    });
    connect(row, &GroupRow::commandWanted, this,
            [this](const Command& command) { edit(after(m_entry.encounter, command), stepName(command)); });
    connect(row, &GroupRow::variantWanted, this, [this, row](MonsterVariant variant) {
        const MonsterGroup group = row->group();
        //: Follows "Undo:".
        if (edit(withVariant(m_entry.encounter, group, variant, m_document.fight().rules),
                 translate("Builder", "variant of %1").arg(group.name)))
            showStatBlock(statBlockOf(m_entry.encounter, group));
    });
    connect(row, &GroupRow::keepingWanted, this, [this, row, statBlock] {
        Creature creature = statBlock();
        if (row->group().name != titleOf(creature).toString())
            creature.name = row->group().name;
        m_bestiary.keep(creature);
    });
    return row;
}

void BuilderPage::open(const QString& name)
{
    m_lastName = name;
    m_index = -1;
    m_name->setModified(false);
    followDocument();

    if (const QList<MonsterGroup> groups = groupsOf(m_entry.encounter); !groups.isEmpty())
        showStatBlock(statBlockOf(m_entry.encounter, groups.first()));
    m_finder->focusSearch();
}

/// The tracker's plain keys, such as N for the next turn, mean nothing here.
bool BuilderPage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isPlain = !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) &&
                             (key->key() < Qt::Key_Escape || key->key() == Qt::Key_Delete);
        if (isPlain || key->matches(QKeySequence::Find)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void BuilderPage::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Find))
        m_finder->focusSearch();
    else if (event->key() == Qt::Key_Escape)
        emit left();
    else
        QWidget::keyPressEvent(event);
}

/// An undo may take the entry away, move it, or give it its former name.
void BuilderPage::followDocument()
{
    const Table& table = m_document.state();
    const bool isAsLong = std::exchange(m_savedCount, table.stored.size()) == table.stored.size();
    const Stored* found = table.find(StoredKind::Prepared, m_lastName);
    if (!found && isAsLong && m_index >= 0 && m_index < table.stored.size() &&
        table.stored[m_index].kind == StoredKind::Prepared)
        found = &table.stored[m_index];

    m_entry = found ? *found : Stored{StoredKind::Prepared};
    m_index = found ? found - table.stored.constData() : -1;
    m_lastName = found ? found->name : m_lastName;
    showEntry();
}

void BuilderPage::showEntry()
{
    if (isHidden() && parentWidget())
        return;

    if (!m_name->isModified())
        m_name->setText(hasMadeUpName(m_entry) ? QString() : m_entry.name);
    m_name->setPlaceholderText(m_entry.name.isEmpty() ? translate("Builder", "New encounter").toString()
                                                      : m_entry.name);
    m_rules.show(rulesCodec().write(m_document.fight().rules));
    m_party->showTable(m_document.state());
    m_notes->showEncounter(m_entry.encounter);

    const bool hasMonsters = !m_entry.encounter.combatants.isEmpty();
    m_toFight->setEnabled(hasMonsters);
    m_clear->setEnabled(hasMonsters);
    m_hint->setVisible(!hasMonsters);
    showDifficulty();
}

void BuilderPage::showDifficulty()
{
    const Rules rules = m_document.fight().rules;
    const QList<int> levels = m_party->levels();
    const QList<Challenge> monsters = challengesOf(m_entry.encounter);
    const QList<DifficultyBand> bands = bandsOf(rules, levels);
    const auto difficulty = difficultyOf(rules, monsters, levels);

    const Text none = bands.isEmpty() ? translate("Builder", "These rules do not rate encounters.")
                                      : translate("Builder", "No rated monsters yet");
    m_verdict->setText((difficulty ? difficulty->text() : none).toString());
    m_reward->setText(
        difficulty
            ? translate("Builder", "%1 XP for each character").arg(experienceEach(rules, monsters, levels)).toString()
            : QString());
    m_bar->showDifficulty(bands, difficulty);
    m_bar->setVisible(!bands.isEmpty());
    m_fill->showBands(rules, levels);
    showGroups();
}

void BuilderPage::showGroups()
{
    const QList<MonsterGroup> groups = groupsOf(m_entry.encounter);
    while (m_rows.size() < groups.size())
        m_rows << makeRow();

    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        if (i < groups.size()) {
            const auto rating = m_entry.encounter.find(groups[i].members.first())->challenge;
            m_rows[i]->showGroup(m_entry.encounter, groups[i],
                                 rating ? ruleSetOf(m_document.fight()).worthOf(*rating, m_party->levels()) : 0);
        }
        m_rows[i]->setVisible(i < groups.size());
    }
}

void BuilderPage::showStatBlock(const Creature& creature)
{
    m_statBlock->showCreature(m_document.fight().rules, creature);
}

bool BuilderPage::store(const Rewrite& rewrite)
{
    // The entry is found by its place, as the command may give it another name.
    const qsizetype indexBefore = m_index;
    if (m_entry.name.isEmpty())
        m_index = m_savedCount++;
    const QString nameBefore = std::exchange(m_lastName, {});

    const bool isDone = m_run(rewrite);
    if (!isDone)
        m_index = indexBefore;
    if (m_lastName.isEmpty()) {
        m_lastName = nameBefore;
        followDocument();
    }
    return isDone;
}

bool BuilderPage::edit(const Result<Encounter>& edited, const Text& step)
{
    if (edited)
        return store(rewriting(m_entry, *edited, step));

    showEntry();
    emit notice(edited.error().text());
    return false;
}

void BuilderPage::editCopy(const MonsterGroup& group)
{
    const Creature original = statBlockOf(m_entry.encounter, group);
    auto* dialog = new CreatureDialog(original, this);

    connect(dialog, &CreatureDialog::saveWanted, this, [this, dialog, group, original](const Creature& creature) {
        const QString name = creature.name == original.name ? group.name : creature.name;
        if (edit(withStatBlock(m_entry.encounter, group, creature, name),
                 translate("Builder", "variant of %1").arg(group.name))) {
            showStatBlock(creature);
            dialog->accept();
        }
    });
    dialog->open();
}

void BuilderPage::fill()
{
    //: Follows "Undo:". Monsters were drawn by chance.
    if (!edit(m_fill->fill(m_entry.encounter, m_finder->creatures(), m_finder->matches()),
              translate("Builder", "filling")))
        return;

    m_fill->noteResult(m_entry.encounter);
    showStatBlock(statBlockOf(m_entry.encounter, groupsOf(m_entry.encounter).first()));
}

void BuilderPage::rename()
{
    if (!m_name->isModified())
        return;

    m_name->setModified(false);
    store(renaming(m_entry, m_name->text()));
}

void BuilderPage::sendToFight()
{
    // A name or a count that is being typed is stored when it loses the focus.
    m_finder->focusSearch();
    if (m_run(Fetch{StoredKind::Prepared, m_entry.name}))
        emit left();
}

} // namespace kostka::combat
