#include "editors/dungeon/forms/SoundDetails.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

namespace kostka::dungeon {
namespace {

enum class SoundFields { Main, Folded };

std::vector<FieldInfo> fieldsOfSound(SoundFields which)
{
    std::vector<FieldInfo> fields = descriptionOf<op::PlaySound>().fields();
    std::erase_if(fields, [which](const FieldInfo& field) {
        return (field.key == "file" || field.key == "volume") != (which == SoundFields::Main);
    });
    return fields;
}

FieldChange changeOfSound(const QString& key, int value)
{
    return {{*std::ranges::find(descriptionOf<op::PlaySound>().fields(), key, &FieldInfo::key)}, value};
}

} // namespace

SoundDetails::SoundDetails(const Form::OnChange& onChange)
    : m_repeat(new QCheckBox)
    , m_form(new Form(fieldsOfSound(SoundFields::Folded), onChange))
{
    m_repeat->setObjectName("repeat-sound");
    keepTranslated(m_repeat, [this] { m_repeat->setText(translate("SoundDetails", "Repeat").toString()); });
    connect(m_repeat, &QCheckBox::clicked, this, [this, onChange](bool isOn) {
        if (isOn && m_line.loopStart != 0)
            onChange(changeOfSound("loop_start", 0));
        onChange(changeOfSound("loop_end", isOn ? op::PlaySound::beyondAnyEnd : 0));
    });

    QToolButton* fold = makeFold("more-of-sound", translate("SoundDetails", "More"));
    connect(fold, &QToolButton::toggled, m_form, &QWidget::setVisible);

    auto* row = new QHBoxLayout;
    row->addWidget(m_repeat, 1);
    row->addWidget(fold);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_form);
    m_form->hide();
}

std::vector<FieldInfo> SoundDetails::mainFields()
{
    return fieldsOfSound(SoundFields::Main);
}

void SoundDetails::showLine(const op::PlaySound& line)
{
    m_line = line;
    m_repeat->setChecked(line.repeats());
    m_form->showValues(descriptionOf<op::PlaySound>().values(line));
}

} // namespace kostka::dungeon
