#pragma once

#include <QDialog>

namespace kostka {

class Settings;
class Speaker;

/// Every choice takes effect at once.
class PreferencesDialog : public QDialog
{
public:
    PreferencesDialog(Settings& settings, Speaker& speaker, QWidget* parent);
};

} // namespace kostka
