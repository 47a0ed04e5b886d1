#pragma once

#include "editors/common/forms/Form.h"
#include "libgame/dungeon/multiactions/Multiaction.h"

class QCheckBox;

namespace kostka::dungeon {

/// The foot of the form for a sound: a box that repeats it, and a fold with the fields that are seldom wanted.
class SoundDetails : public QWidget
{
public:
    explicit SoundDetails(const Form::OnChange& onChange);

    /// The fields that it leaves to the form above it.
    static std::vector<FieldInfo> mainFields();

    void showLine(const op::PlaySound& line);

private:
    op::PlaySound m_line;
    QCheckBox* m_repeat;
    Form* m_form;
};

} // namespace kostka::dungeon
