#include "editors/dungeon/forms/NameEdit.h"

#include "editors/common/widgets/Actions.h"

namespace kostka::dungeon {

void NameEdit::showName(const QString& stored, const Text& shown)
{
    // Do not translate while the user types: "Rat" may be the start of a longer name.
    if (isModified() && name() == stored)
        return;

    m_stored = stored;
    m_translation = shown.toString();
    setToolTip(m_translation == stored ? QString() : asTipText(stored));
    if (text() != m_translation)
        setText(m_translation);
}

} // namespace kostka::dungeon
