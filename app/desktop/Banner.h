#pragma once

#include "libgame/core/Text.h"

#include <QWidget>

class QLabel;

namespace kostka {

/// A message across the top of the window. Unlike a dialog, it does not stop the work beneath it.
class Banner : public QWidget
{
public:
    Banner();

    void announce(const Text& text);

    /// Adds to a warning that is still shown, instead of replacing it.
    void warn(const Text& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void add(const Text& text, bool warns);
    void refresh();

    QLabel* m_label;
    std::vector<Text> m_texts;
    bool m_warns = false;
    bool m_wasPainted = false;
};

} // namespace kostka
