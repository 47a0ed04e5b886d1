#pragma once

#include "libgame/dungeon/multiactions/Program.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace kostka::dungeon {

/// All multiactions, narrowed down by typing.
class LinePalette : public QWidget
{
    Q_OBJECT

public:
    LinePalette();

    /// Shows them all again.
    void reset();

signals:
    void chosen(const kostka::dungeon::Multiaction& multiaction);
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void choose(int row);

    std::vector<Multiaction> m_matches;
    QLineEdit* m_search;
    QListWidget* m_list;
};

} // namespace kostka::dungeon
