#include "editors/combat/builder/MonsterFinder.h"

#include "editors/combat/bestiary/BestiaryModel.h"
#include "editors/combat/builder/ChoiceButton.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/variants/Scaling.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

namespace kostka::combat {

namespace {

/// The values of an enumeration, in their order.
QList<ChoiceButton::Entry> entriesOfChoice(const FieldType& type)
{
    QList<ChoiceButton::Entry> entries;
    for (const auto& option : type.options)
        entries.append({int(entries.size()), option.label});
    return entries;
}

template <class Value>
QList<Value> valuesTickedIn(const ChoiceButton& button)
{
    QList<Value> values;
    for (const QVariant& value : button.ticked())
        values << Value(value.toInt());
    return values;
}

/// The first entry is no limit.
std::optional<Challenge> ratingChosenIn(const QComboBox& combo)
{
    return combo.currentIndex() > 0 ? std::optional(usualRatings()[combo.currentIndex() - 1]) : std::nullopt;
}

} // namespace

MonsterFinder::MonsterFinder()
    : m_model(new BestiaryModel(this))
    , m_search(new QLineEdit)
    , m_least(makeComboBox("least-rating"))
    , m_most(makeComboBox("most-rating"))
    , m_kinds(new ChoiceButton("filter-type", translate("Builder", "Any type")))
    , m_sizes(new ChoiceButton("filter-size", translate("Builder", "Any size")))
    , m_habitats(new ChoiceButton("filter-habitat", translate("Builder", "Any habitat")))
    , m_sources(new ChoiceButton("filter-source", translate("Builder", "Any source")))
    , m_list(new QTreeView)
    , m_found(makeLabel())
{
    setUpFilters();
    setUpList();
    layOut();

    keepTranslated(this, [this] {
        QStringList ratings{translate("Builder", "any", "rating").toString()};
        for (const Challenge rating : usualRatings())
            ratings << rating.toString();
        setEntries(m_least, ratings);
        setEntries(m_most, ratings);

        m_search->setPlaceholderText(translate("Builder", "Search by name").toString());
        m_model->retranslate();
        search();
    });
}

void MonsterFinder::setUpFilters()
{
    m_search->setObjectName("builder-search");
    m_search->setClearButtonEnabled(true);
    setSpokenName(m_search, translate("Builder", "Search by name"));
    setSpokenName(m_least, translate("Builder", "Lowest rating"));
    setSpokenName(m_most, translate("Builder", "Highest rating"));

    m_kinds->offer(entriesOfChoice(creatureKindCodec().type).first(int(CreatureKind::Elf)));
    m_sizes->offer(entriesOfChoice(sizeCodec().type));
    QList<ChoiceButton::Entry> habitats = entriesOfChoice(habitatCodec().type);
    habitats.removeAt(int(Habitat::Any));
    m_habitats->offer(habitats);

    connect(m_search, &QLineEdit::textChanged, this, &MonsterFinder::search);
    for (ChoiceButton* choice : {m_kinds, m_sizes, m_habitats, m_sources})
        connect(choice, &ChoiceButton::edited, this, &MonsterFinder::search);

    // One end of the range pushes the other along.
    for (QComboBox* end : {m_least, m_most}) {
        connect(end, &QComboBox::activated, this, [this, end](int index) {
            if (m_most->currentIndex() > 0 && m_least->currentIndex() > m_most->currentIndex())
                (end == m_least ? m_most : m_least)->setCurrentIndex(index);
            search();
        });
    }
}

void MonsterFinder::setUpList()
{
    m_list->setObjectName("builder-list");
    setSpokenName(m_list, translate("CombatTab", "Bestiary"));
    m_list->setModel(m_model);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAlternatingRowColors(true);

    QHeaderView* header = m_list->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(BestiaryModel::Name, QHeaderView::Stretch);
    header->resizeSection(BestiaryModel::Rating, fontMetrics().averageCharWidth() * 8);
    header->resizeSection(BestiaryModel::Kind, fontMetrics().averageCharWidth() * 14);
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(BestiaryModel::Name, Qt::AscendingOrder);

    connect(header, &QHeaderView::sectionClicked, this, [this, header](int section) {
        header->setSortIndicator(section == BestiaryModel::Rating ? BestiaryModel::Rating : BestiaryModel::Name,
                                 Qt::AscendingOrder);
        search();
    });
    connect(m_list, &QTreeView::doubleClicked, this, &MonsterFinder::addCurrent);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, &m_pickPause, qOverload<>(&QTimer::start));

    m_pickPause.setSingleShot(true);
    m_pickPause.setInterval(std::chrono::milliseconds(60));
    connect(&m_pickPause, &QTimer::timeout, this, &MonsterFinder::tellPick);
}

void MonsterFinder::layOut()
{
    auto* ratings = new QHBoxLayout;
    ratings->addWidget(makeLabel(translate("Builder", "Rating from")));
    ratings->addWidget(m_least, 1);
    ratings->addWidget(makeLabel(translate("Builder", "to", "between two ratings")));
    ratings->addWidget(m_most, 1);
    ratings->addWidget(
        makeButton(makeAction(this, {"clear-filters", translate("Builder", "Clear the Filters"), "erase"},
                              [this] { clearFilters(); }),
                   Qt::ToolButtonIconOnly));

    auto* choices = new QGridLayout;
    for (int place = 0; ChoiceButton * choice : {m_kinds, m_sizes, m_habitats, m_sources}) {
        choices->addWidget(choice, place / 2, place % 2);
        ++place;
    }

    m_found->setObjectName("builder-found");
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_found, 1);
    bottom->addWidget(makeButton(makeAction(this, {"builder-add", translate("Builder", "Add to the Encounter"), "add"},
                                            [this] { addCurrent(); })));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_search);
    layout->addLayout(ratings);
    layout->addLayout(choices);
    layout->addWidget(m_list, 1);
    layout->addLayout(bottom);
}

void MonsterFinder::showCatalogue(const BestiarySnapshot& catalogue)
{
    constexpr qsizetype mostSources = 200;
    m_catalogue = catalogue;

    QStringList sources = catalogue.search.sources().mid(0, mostSources);
    sources.sort(Qt::CaseInsensitive);
    QList<ChoiceButton::Entry> entries;
    for (const QString& source : std::as_const(sources))
        entries.append({source, Text::verbatim(source)});

    m_sources->offer(entries);
    search();
}

void MonsterFinder::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

const QList<qsizetype>& MonsterFinder::matches() const
{
    return m_model->rows();
}

/// Keys that the search field leaves alone end up here.
void MonsterFinder::keyPressEvent(QKeyEvent* event)
{
    const int row = m_list->currentIndex().row() + (event->key() == Qt::Key_Down ? 1 : -1);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        addCurrent();
    else if ((event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) && m_model->hasIndex(row, 0))
        m_list->setCurrentIndex(m_model->index(row, 0));
    else
        QWidget::keyPressEvent(event);
}

CreatureFilter MonsterFinder::filter() const
{
    return {.leastRating = ratingChosenIn(*m_least),
            .mostRating = ratingChosenIn(*m_most),
            .kinds = valuesTickedIn<CreatureKind>(*m_kinds),
            .sizes = valuesTickedIn<Size>(*m_sizes),
            .habitats = valuesTickedIn<Habitat>(*m_habitats),
            .sources = QVariant(m_sources->ticked()).toStringList(),
            .hasOnlyMonsters = true,
            .sortsByRating = m_list->header()->sortIndicatorSection() == BestiaryModel::Rating};
}

void MonsterFinder::search()
{
    m_typedCount = std::max(1, m_model->showMatches(m_catalogue, m_search->text(), filter()).value_or(1));
    m_found->setText(translate("Builder", "Found: %1").arg(m_model->rowCount()).toString());
    m_list->setCurrentIndex(m_model->index(0, 0));
}

void MonsterFinder::clearFilters()
{
    m_least->setCurrentIndex(0);
    m_most->setCurrentIndex(0);
    m_search->clear();
    for (ChoiceButton* choice : {m_kinds, m_sizes, m_habitats, m_sources})
        choice->untickAll();
}

void MonsterFinder::tellPick()
{
    if (m_list->currentIndex().isValid())
        emit picked(m_model->creatureAt(m_list->currentIndex().row()));
}

void MonsterFinder::addCurrent()
{
    m_pickPause.stop();
    if (m_list->currentIndex().isValid())
        emit wanted(m_model->creatureAt(m_list->currentIndex().row()), m_typedCount);

    // The next search is typed over this one.
    if (m_search->hasFocus())
        focusSearch();
}

} // namespace kostka::combat
