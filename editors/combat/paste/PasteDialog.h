#pragma once

#include "editors/common/BackgroundTask.h"
#include "libgame/combat/bestiary/import/text/StatBlocksInText.h"
#include "libgame/combat/rules/Rules.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace kostka::combat {

class MarkedTextEdit;
class StatBlockView;

/// Shows a text beside the stat blocks and spells that are read from it, and reads it again after each edit.
/// It stays open until its owner has added them, and deletes itself when it closes.
class PasteDialog : public QDialog
{
    Q_OBJECT

public:
    PasteDialog(const QString& text, Rules rules, QWidget* parent);

    void showProblem(const Text& problem);

signals:
    /// Each has only what is ticked.
    void bestiaryWanted(const kostka::combat::Import& chosen);
    void fightWanted(const QList<kostka::combat::Creature>& creatures, int count);

private:
    QWidget* makeTextSide();
    QWidget* makeResultSide();
    QLayout* makeButtons();

    void read(const QString& text);
    void showReading(const Result<TextReading>& reading);
    void showFound();
    void showRemarks();
    void showCurrent();
    void tickAll(bool isTicked);
    void enableButtons();
    Import chosen() const;

    Rules m_rules;
    TextReading m_reading;
    bool m_hasRead = false;
    bool m_isStale = true; ///< the text has changed since it was read

    MarkedTextEdit* m_text;
    QListWidget* m_remarks;
    QCheckBox* m_all;
    QListWidget* m_found;
    QCheckBox* m_showsRules;
    StatBlockView* m_statBlock;
    QLabel* m_summary;
    QSpinBox* m_count;
    QPushButton* m_toBestiary = nullptr;
    QPushButton* m_toFight = nullptr;
    QTimer m_typingPause;
    BackgroundTask m_reader; ///< last, so that it ends first
};

} // namespace kostka::combat
