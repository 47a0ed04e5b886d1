#pragma once

class QAction;

namespace kostka::szewc {

/// The tab's actions. The editor makes them, and the panels give them buttons.
struct Tools
{
    QAction* newGame = nullptr;
    QAction* sameBoard = nullptr;
    QAction* swapSides = nullptr;
    QAction* resetTally = nullptr;
    QAction* pause = nullptr;

    QAction* hint = nullptr;
    QAction* chains = nullptr;
    QAction* values = nullptr;
    QAction* review = nullptr;
    QAction* stopReview = nullptr;

    QAction* first = nullptr;
    QAction* previous = nullptr;
    QAction* next = nullptr;
    QAction* last = nullptr;
    QAction* playOn = nullptr;

    QAction* edit = nullptr;
    QAction* clear = nullptr;
    QAction* copy = nullptr;
    QAction* paste = nullptr;
    QAction* exportText = nullptr;
    QAction* exportContest = nullptr;
};

} // namespace kostka::szewc
