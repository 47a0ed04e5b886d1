#pragma once

#include "editors/common/Editor.h"
#include "editors/common/Form.h"
#include "editors/common/Thinker.h"
#include "editors/szewc/SzewcDocument.h"

namespace kostka::szewc {

class BoardView;
class ScoreCard;

class SzewcEditor : public Editor
{
    Q_OBJECT

public:
    explicit SzewcEditor(const Settings& settings);

    SzewcDocument& document() override { return m_document; }
    QByteArray newFile() const override;

private:
    QWidget* makePanel();
    void showGame();
    QString statusLine() const;
    bool isComputersTurn() const;
    void playForPerson(Edge edge);
    void letComputerThink();

    const Settings& m_settings;
    SzewcDocument m_document;
    Thinker m_thinker;

    BoardView* m_board;
    std::array<ScoreCard*, 2> m_cards;
    QLabel* m_status;
    RecordForm<Seats>* m_seatsForm = nullptr;
    RecordForm<Shape>* m_shapeForm = nullptr;
};

} // namespace kostka::szewc
