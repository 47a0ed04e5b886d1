#include "editors/common/forms/FieldEditors.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"

#include <QCheckBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace kostka {
namespace {

/// A check box for each flag. Of a long list only the first and those that are set show, until it is unfolded.
class FlagBoxes : public QWidget
{
public:
    FlagBoxes(const FieldType& type, const OnEdit& onEdit)
        : m_type(type)
    {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);

        for (const Option& option : type.options) {
            if (option.label.isEmpty())
                continue;

            QCheckBox* box = makeCheckBox(option.label);
            box->setObjectName(option.key);
            connect(box, &QCheckBox::clicked, box,
                    [onEdit, key = option.key](bool isSet) { onEdit(QJsonObject{{key, isSet}}); });
            layout->addWidget(box);
            m_boxes.emplace_back(box, option.value);
        }

        if (m_boxes.size() > 2 * alwaysShown) {
            m_more = makeFold("more", translate("Form", "Show All"));
            layout->addWidget(m_more);
            connect(m_more, &QToolButton::toggled, this, [this] { fold(); });
        }
    }

    void showFlags(const QJsonValue& value)
    {
        m_bits = m_type.readFlags(value).value_or(0);
        for (const auto& [box, bit] : m_boxes) {
            box->setTristate(false);
            if (const Qt::CheckState state = (m_bits & bit) != 0 ? Qt::Checked : Qt::Unchecked;
                box->checkState() != state)
                box->setCheckState(state);
        }
        fold();
    }

    void showMixed(const std::vector<QJsonValue>& others)
    {
        qint64 differing = 0;
        for (const QJsonValue& other : others)
            differing |= m_bits ^ m_type.readFlags(other).value_or(0);

        for (const auto& [box, bit] : m_boxes) {
            if ((differing & bit) != 0)
                box->setCheckState(Qt::PartiallyChecked);
        }
        fold();
    }

private:
    static constexpr size_t alwaysShown = 4;

    void fold()
    {
        for (size_t i = alwaysShown; m_more && i < m_boxes.size(); ++i) {
            QCheckBox* box = m_boxes[i].first;
            box->setVisible(m_more->isChecked() || box->checkState() != Qt::Unchecked || box->hasFocus());
        }
    }

    FieldType m_type;
    qint64 m_bits = 0;
    std::vector<std::pair<QCheckBox*, qint64>> m_boxes;
    QToolButton* m_more = nullptr;
};

} // namespace

FieldEditor makeFlagsEditor(const FieldType& type, const OnEdit& onEdit)
{
    auto* boxes = new FlagBoxes(type, onEdit);
    return {boxes, [boxes](const QJsonValue& value) { boxes->showFlags(value); },
            [boxes](const std::vector<QJsonValue>& others) { boxes->showMixed(others); }};
}

QJsonValue valueAfterEdit(const FieldType& type, const QJsonValue& before, const QJsonValue& edit)
{
    if (type.kind != FieldKind::Flags)
        return edit;

    const QJsonObject box = edit.toObject();
    const qint64 bit = type.readChoice(box.begin().key()).value_or(0);
    const qint64 bits = type.readFlags(before).value_or(0);
    return type.writeFlags(box.begin().value().toBool() ? bits | bit : bits & ~bit);
}

} // namespace kostka
