#pragma once

#include "editors/battle/BattleDocument.h"
#include "editors/common/Editor.h"
#include "editors/common/Form.h"
#include "editors/common/Thinker.h"

namespace kostka {
class LogView;
}

namespace kostka::battle {

class FieldView;
class StackCard;
class TurnBar;

class BattleEditor : public Editor
{
    Q_OBJECT

public:
    explicit BattleEditor(const Settings& settings);

    BattleDocument& document() override { return m_document; }
    QByteArray newFile() const override;

private:
    QWidget* makePanel();
    void showChange();
    void showTurn();
    void showDetails();
    QString advice() const;
    void letComputerThink();

    const Settings& m_settings;
    BattleDocument m_document;
    Thinker m_thinker;

    FieldView* m_field;
    TurnBar* m_turnBar;
    QLabel* m_title;
    QLabel* m_round;
    QLabel* m_advice;
    StackCard* m_card;
    LogView* m_log;
    RecordForm<Seats>* m_seatsForm = nullptr;
    QAction* m_hold = nullptr;
};

} // namespace kostka::battle
