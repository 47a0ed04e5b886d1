#pragma once

#include "libgame/core/Text.h"

#include <QLineEdit>

namespace kostka::dungeon {

/// Shows a name in the user's language, if the adventure has it in that.
/// Scripts know it by the stored one, which the tooltip gives.
class NameEdit : public QLineEdit
{
public:
    void showName(const QString& stored, const Text& shown);

    /// What is to be stored: still the same name, for as long as the field shows its translation.
    QString name() const { return text() == m_translation ? m_stored : text(); }

private:
    QString m_stored;
    QString m_translation;
};

} // namespace kostka::dungeon
