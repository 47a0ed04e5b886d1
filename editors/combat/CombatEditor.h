#pragma once

#include "editors/combat/CombatDocument.h"
#include "editors/common/Editor.h"

class QStackedWidget;

namespace kostka {
class LogView;
}

namespace kostka::combat {

class BestiaryPanel;
class OrderView;
class StatBlockView;

class CombatEditor : public Editor
{
    Q_OBJECT

public:
    CombatEditor();

    CombatDocument& document() override { return m_document; }
    QByteArray newFile() const override;

    /// Adds the file's creatures to the bestiary.
    Result<> importFile(const QString& path) override;

private:
    void addTools();
    QWidget* makeSources();
    QWidget* makeFight();
    QWidget* makeWelcome();

    bool run(const Command& command);
    void showEncounter();
    void showTurn();
    void showStatBlock(std::optional<CombatantId> id);

    /// The selected combatant if it is delaying, else the first who is.
    std::optional<CombatantId> whoStepsIn() const;

    CombatDocument m_document;
    RunCommand m_run;
    std::optional<Place> m_shownTurn;

    OrderView* m_order;
    StatBlockView* m_statBlock;
    LogView* m_log;
    QLabel* m_turn;
    QStackedWidget* m_pages = nullptr;
    BestiaryPanel* m_bestiary = nullptr;
    QAction* m_next = nullptr;
    QAction* m_delay = nullptr;
    QAction* m_resume = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_import = nullptr;
    QAction* m_sample = nullptr;
};

} // namespace kostka::combat
