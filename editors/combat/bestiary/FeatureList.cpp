#include "editors/combat/bestiary/FeatureList.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/combat/creature/reading/Reader.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace kostka::combat {

FeatureList::FeatureList(QList<Feature> features)
    : m_features(std::move(features))
    , m_list(new QListWidget)
    , m_kind(new QComboBox)
    , m_name(new QLineEdit)
    , m_text(new QPlainTextEdit)
{
    m_list->setObjectName("features");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_kind->setObjectName("feature-kind");
    m_kind->addItems({tr("Traits"), tr("Actions"), tr("Bonus actions"), tr("Reactions"), tr("Legendary actions"),
                      tr("Lair actions")});
    m_name->setObjectName("feature-name");
    m_text->setObjectName("feature-text");
    m_text->setTabChangesFocus(true);

    // The rules read these English spellings in every language.
    m_name->setPlaceholderText("Fire Breath (Recharge 5-6)");
    m_text->setPlaceholderText("+4 to hit, 1d6+2 slashing");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeButtons());
    layout->addWidget(m_list, 1);
    layout->addWidget(m_kind);
    layout->addWidget(m_name);
    layout->addWidget(m_text, 1);

    connect(m_list, &QListWidget::currentRowChanged, this, &FeatureList::showCurrent);
    connect(m_kind, &QComboBox::activated, this, &FeatureList::takeFields);
    connect(m_name, &QLineEdit::textEdited, this, &FeatureList::takeFields);
    connect(m_text, &QPlainTextEdit::textChanged, this, &FeatureList::takeFields);
    showList(0);
}

QLayout* FeatureList::makeButtons()
{
    auto* layout = new QHBoxLayout;
    layout->addWidget(makeHeading(translate("Bestiary", "Traits and actions")), 1);
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& work) {
        layout->addWidget(makeButton(makeAction(this, spec, work), Qt::ToolButtonIconOnly));
    };

    add({"add-feature", translate("Bestiary", "Add"), "add"}, [this] {
        m_features.append({FeatureKind::Action});
        showList(int(m_features.size()) - 1);
        m_name->setFocus();
    });
    add({"feature-up", translate("Bestiary", "Move Up"), "up"}, [this] { moveCurrent(-1); });
    add({"feature-down", translate("Bestiary", "Move Down"), "down"}, [this] { moveCurrent(1); });
    add({"remove-feature", translate("Bestiary", "Remove"), "remove"}, [this] {
        if (const int row = m_list->currentRow(); row >= 0) {
            m_features.removeAt(row);
            showList(row);
        }
    });
    return layout;
}

void FeatureList::showList(int current)
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Feature& feature : std::as_const(m_features))
        m_list->addItem(lineOf(feature));
    m_list->setCurrentRow(std::min(current, m_list->count() - 1));
    showCurrent();
}

void FeatureList::showCurrent()
{
    const QSignalBlocker quiet(m_text);
    const Feature feature = m_features.value(m_list->currentRow());
    m_kind->setCurrentIndex(int(feature.kind));
    m_name->setText(headingOf({}, feature, Tongue::English));
    m_text->setPlainText(plainText(sentenceOf({}, feature, Tongue::English)));
    for (QWidget* field : std::initializer_list<QWidget*>{m_kind, m_name, m_text})
        field->setEnabled(m_list->currentRow() >= 0);
}

void FeatureList::takeFields()
{
    if (const int row = m_list->currentRow(); row >= 0) {
        m_features[row] = readFeature(
            {FeatureKind(m_kind->currentIndex()), m_name->text().trimmed(), m_text->toPlainText().trimmed()},
            m_features);
        m_list->item(row)->setText(lineOf(m_features[row]));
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

QString FeatureList::lineOf(const Feature& feature) const
{
    return m_kind->itemText(int(feature.kind)) + ": " + feature.name;
}

} // namespace kostka::combat
