#pragma once

#include <QDialog>

namespace kostka {

class Settings;

/// Every choice takes effect at once.
class PreferencesDialog : public QDialog
{
public:
    PreferencesDialog(Settings& settings, QWidget* parent);
};

} // namespace kostka
