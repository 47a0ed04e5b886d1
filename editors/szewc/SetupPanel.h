#pragma once

#include "editors/common/forms/Form.h"
#include "editors/szewc/SzewcOptions.h"
#include "editors/szewc/Tools.h"

class QCheckBox;

namespace kostka::szewc {

class Session;

/// Who plays, for how long, and on what board. It shows only the fields that mean something at the moment.
class SetupPanel : public QWidget
{
    Q_OBJECT

public:
    SetupPanel(Session& session, const Tools& tools);

    void refresh();

signals:
    void otherBoardWanted();

private:
    void makeForms();

    Session& m_session;

    RecordForm<SzewcSeats>* m_seats = nullptr;
    RecordForm<ThinkingTime>* m_thinking = nullptr;
    RecordForm<SzewcOptions>* m_pace = nullptr;
    RecordForm<BoardRecipe>* m_recipe = nullptr;
    RecordForm<Shape>* m_shape = nullptr;
    QCheckBox* m_colourBlind = nullptr;

    QWidget* m_thinkingSection = nullptr;
    QWidget* m_selfPlaySection = nullptr;
    QWidget* m_nextGameSection = nullptr;
    QWidget* m_editorSection = nullptr;
};

} // namespace kostka::szewc
