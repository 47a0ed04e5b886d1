#include "editors/combat/bestiary/FeatureList.h"

#include "editors/combat/bestiary/StatBlockEditors.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/bestiary/CreatureEditing.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/Sentences.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace kostka::combat {
namespace {

FieldEditor featureEditor(const FieldInfo& field, const OnEdit& onEdit)
{
    return field.key == "text" || field.key == "summary" ? makeProseEditor(onEdit) : statBlockEditors()(field, onEdit);
}

QString lineOfFeature(const Feature& feature)
{
    static const FieldType kinds = featureKindCodec().type;
    return kinds.options[size_t(feature.kind)].label.toString() + ": " + feature.name;
}

} // namespace

FeatureList::FeatureList(QList<Feature> features)
    : m_features(std::move(features))
    , m_list(new QListWidget)
    , m_form(new RecordForm<Feature>([this](const Feature& edited, const QString& /*field*/) { take(edited); },
                                     featureEditor))
    , m_reading(makeLabel())
{
    m_list->setObjectName("features");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpokenName(m_list, translate("Bestiary", "Traits and actions"));
    m_form->setObjectName("feature");
    m_reading->setObjectName("feature-reading");
    m_reading->setWordWrap(true);
    m_reading->setMargin(6);
    m_reading->setFrameShape(QFrame::StyledPanel);
    m_reading->setAlignment(Qt::AlignTop);
    m_reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    // The reader knows these English spellings in every language.
    m_form->findChild<QLineEdit*>("name")->setPlaceholderText("Fire Breath (Recharge 5-6)");
    m_form->findChild<QPlainTextEdit*>("text")->setPlaceholderText(
        tr("Type or paste English text, and the fields below fill themselves: %1").arg("+4 to hit, 1d6+2 slashing"));

    auto* side = new QVBoxLayout;
    side->addLayout(makeButtons());
    side->addWidget(m_list, 3);
    side->addWidget(makeHeading(translate("Bestiary", "What the tracker will do")));
    side->addWidget(m_reading, 2);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(side, 1);
    layout->addWidget(makeScroller(m_form), 2);

    connect(m_list, &QListWidget::currentRowChanged, this, &FeatureList::showCurrent);
    showList(0);
}

QLayout* FeatureList::makeButtons()
{
    auto* layout = new QHBoxLayout;

    const auto add = [&](const ActionSpec& spec, const std::function<void()>& work) {
        layout->addWidget(makeButton(makeAction(this, spec, work), Qt::ToolButtonIconOnly));
    };

    add({"add-feature", translate("Bestiary", "Add"), "add"}, [this] {
        m_features.append({FeatureKind::Action});
        showList(int(m_features.size()) - 1);
        m_form->findChild<QLineEdit*>("name")->setFocus();
    });
    add({"feature-up", translate("Bestiary", "Move Up"), "up"}, [this] { moveCurrent(-1); });
    add({"feature-down", translate("Bestiary", "Move Down"), "down"}, [this] { moveCurrent(1); });
    add({"remove-feature", translate("Bestiary", "Remove"), "remove"}, [this] {
        if (const int row = m_list->currentRow(); row >= 0) {
            m_features.removeAt(row);
            showList(row);
        }
    });
    layout->addStretch();
    return layout;
}

void FeatureList::showList(int current)
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Feature& feature : std::as_const(m_features))
        m_list->addItem(lineOfFeature(feature));
    m_list->setCurrentRow(std::min(current, m_list->count() - 1));
    showCurrent();
}

void FeatureList::showCurrent()
{
    Feature feature = m_features.value(m_list->currentRow());
    m_form->showRecord(feature);
    m_form->setEnabled(m_list->currentRow() >= 0);

    feature.text.clear();
    feature.summary.clear();
    m_reading->setText(
        joinFilled({phraseOf(feature.usage), plainText(sentenceOf(Creature{.features = m_features}, feature))}, "\n"));
}

void FeatureList::take(const Feature& edited)
{
    if (const int row = m_list->currentRow(); row >= 0) {
        m_features[row] = withTextRead(m_features[row], edited, m_features);
        m_list->item(row)->setText(lineOfFeature(m_features[row]));
        showCurrent();
    }
}

void FeatureList::moveCurrent(int step)
{
    const int row = m_list->currentRow();
    if (row >= 0 && row + step >= 0 && row + step < m_features.size()) {
        m_features.move(row, row + step);
        showList(row + step);
    }
}

} // namespace kostka::combat
