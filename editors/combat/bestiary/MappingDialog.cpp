#include "editors/combat/bestiary/MappingDialog.h"

#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "libgame/combat/bestiary/import/Wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

namespace kostka::combat {
namespace {

constexpr int sampleRows = 60;
constexpr int shownRows = 6;

QTableWidget* makeGrid(const QString& name)
{
    auto* grid = new QTableWidget;
    grid->setObjectName(name);
    grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid->setSelectionMode(QAbstractItemView::NoSelection);
    grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid->setTabKeyNavigation(false);
    grid->setWordWrap(false);
    grid->verticalHeader()->hide();
    grid->verticalHeader()->setDefaultSectionSize(grid->fontMetrics().height() + 10);
    return grid;
}

void fillGridRow(QTableWidget& grid, int row, const QStringList& cells)
{
    for (int column = 0; column < grid.columnCount(); ++column)
        grid.setItem(row, column, new QTableWidgetItem(cells.value(column).left(100)));
}

} // namespace

MappingDialog::MappingDialog(const CsvTable& table, CsvMapping mapping, QWidget* parent)
    : QDialog(parent)
    , m_sample{.rows = table.rows.mid(0, mapping.firstRow + sampleRows), .width = table.width}
    , m_mapping(std::move(mapping))
    , m_cells(makeGrid("csv-cells"))
    , m_result(makeGrid("csv-result"))
    , m_dexterity(new QComboBox)
    , m_remarks(makeLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import a Table"));
    resize(900, 600);

    m_remarks->setObjectName("csv-remarks");
    m_remarks->setWordWrap(true);
    m_result->setColumnCount(6);
    m_result->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_result->setHorizontalHeaderLabels({tr("Name"), tr("Hit points"), tr("Armour class"), tr("Initiative"),
                                         tr("Challenge or level"), tr("Player character")});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("import-table");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeHeading(translate("Bestiary", "Choose what each column holds")));
    layout->addWidget(m_cells, 1);
    layout->addLayout(makeOptions());
    layout->addSpacing(8);
    layout->addWidget(makeHeading(translate("Bestiary", "The first creatures, as they will be imported")));
    layout->addWidget(m_result, 1);
    layout->addWidget(m_remarks);
    layout->addWidget(buttons);
    m_accept->setDefault(true);

    makeChoosers();
    refresh();
}

QLayout* MappingDialog::makeOptions()
{
    const auto makeTick = [this](const QString& name, const QString& text, bool CsvMapping::* member) {
        auto* tick = new QCheckBox(text);
        tick->setObjectName(name);
        tick->setChecked(m_mapping.*member);
        connect(tick, &QCheckBox::toggled, this, [this, member](bool isOn) {
            m_mapping.*member = isOn;
            refresh();
        });
        return tick;
    };

    QSpinBox* skipped = makeSpinBox("csv-skip", 0, int(m_sample.rows.size()) - 1, int(m_mapping.firstRow));
    skipped->setPrefix(tr("Rows to skip:") + u' ');
    connect(skipped, &QSpinBox::valueChanged, this, [this](int rows) {
        m_mapping.firstRow = rows;
        refresh();
    });

    m_dexterity->setObjectName("csv-dexterity");
    m_dexterity->addItems({tr("Dexterity is a score"), tr("Dexterity is a modifier")});
    connect(m_dexterity, &QComboBox::activated, this, [this](int index) {
        m_mapping.dexterity = DexterityAs(index);
        m_mapping.dexterityGuess = {};
        refresh();
    });

    auto* layout = new QHBoxLayout;
    layout->addWidget(skipped);
    layout->addWidget(makeTick("csv-header", tr("First row is a header"), &CsvMapping::hasHeader));
    layout->addWidget(makeTick("csv-party", tr("Player characters"), &CsvMapping::isParty));
    layout->addStretch();
    layout->addWidget(m_dexterity);
    return layout;
}

void MappingDialog::makeChoosers()
{
    QStringList labels;
    for (const ColumnInfo& info : columnInfos())
        labels << info.label.toString();

    m_cells->horizontalHeader()->hide();
    m_cells->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 26);
    m_cells->setColumnCount(int(m_mapping.columns.size()));
    m_cells->setRowCount(1);

    for (int column = 0; column < m_cells->columnCount(); ++column) {
        auto* chooser = new QComboBox;
        chooser->setObjectName(QString("column-%1").arg(column + 1));
        chooser->addItems(labels);
        chooser->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 32);
        ignoreWheelWithoutFocus(chooser);
        connect(chooser, &QComboBox::activated, this, [this, column](int meaning) {
            m_mapping.assign(column, Column(meaning));
            m_mapping.guesses.clear();
            if (Column(meaning) == Column::Dexterity)
                m_mapping = withDexterityGuessed(m_sample, m_mapping);
            refresh();
        });
        m_cells->setCellWidget(0, column, chooser);
        m_choosers << chooser;
    }
}

void MappingDialog::refresh()
{
    for (qsizetype i = 0; i < m_choosers.size(); ++i) {
        m_choosers[i]->setCurrentIndex(int(m_mapping.columns[i]));
        m_choosers[i]->setFont(scaledFont(font(), 1, m_mapping.columns[i] != Column::Ignored));
    }
    m_dexterity->setCurrentIndex(int(m_mapping.dexterity));
    m_dexterity->setEnabled(m_mapping.columns.contains(Column::Dexterity));
    showCells();
    showResult();
}

void MappingDialog::showCells()
{
    const QList<CsvRow> rows = m_sample.rows.mid(m_mapping.firstRow, shownRows);
    m_cells->setRowCount(int(rows.size()) + 1);
    for (int i = 0; i < rows.size(); ++i)
        fillGridRow(*m_cells, i + 1, rows[i].cells);

    for (int column = 0; m_mapping.hasHeader && column < m_cells->columnCount(); ++column)
        m_cells->item(1, column)->setBackground(palette().window());
}

void MappingDialog::showResult()
{
    constexpr int mostProblems = 2;
    const auto result = importTable(m_sample, m_mapping);
    const Import import = result.value_or(Import());

    m_result->setRowCount(int(import.creatures.size()));
    for (int row = 0; row < m_result->rowCount(); ++row) {
        const Creature& creature = import.creatures[row];
        fillGridRow(*m_result, row,
                    {creature.name, figureText(creature.maxHitPoints), figureText(creature.armorClass),
                     creature.initiativeModifier ? withSign(*creature.initiativeModifier) : QString(),
                     creature.challenge ? creature.challenge->toString() : QString(),
                     creature.isPlayerCharacter ? "✓" : ""});
    }

    QStringList remarks;
    for (const Text& guess : import.guesses)
        remarks << guess.toString();
    for (const Error& error : result ? import.problems.mid(0, mostProblems) : QList{result.error()})
        remarks << error.message();
    m_remarks->setText(remarks.join(u'\n'));
    m_accept->setEnabled(result.has_value());
}

} // namespace kostka::combat
