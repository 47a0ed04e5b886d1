#pragma once

#include "libgame/core/Text.h"

#include <QLineEdit>

namespace kostka::dungeon {

/// Shows one of our names translated. Scripts know it by the stored one, which the tooltip gives.
class NameEdit : public QLineEdit
{
public:
    void showName(const QString& stored);

    /// What is to be stored: still our name, for as long as the field shows its translation.
    QString name() const { return text() == m_translation ? m_stored : text(); }

private:
    QString m_stored;
    QString m_translation;
};

} // namespace kostka::dungeon
