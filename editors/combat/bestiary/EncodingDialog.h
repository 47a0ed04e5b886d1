#pragma once

#include "libgame/core/files/TextDecoding.h"

#include <QDialog>

class QComboBox;

namespace kostka::combat {

/// Shows a file's accented words in the encoding that was guessed, and lets the user choose another.
/// Deletes itself when it closes.
class EncodingDialog : public QDialog
{
    Q_OBJECT

public:
    EncodingDialog(const DetectedEncoding& guess, QWidget* parent);

    QByteArray encoding() const;

private:
    QComboBox* m_encodings;
};

} // namespace kostka::combat
