#pragma once

#include "editors/dungeon/play/frame/Sheet.h"

namespace kostka {
class LogView;
}

namespace kostka::dungeon {

/// All that the game has said lately.
class MessageSheet : public Sheet
{
public:
    explicit MessageSheet(LiveGame& game);

protected:
    void refresh() override;

private:
    LogView* m_log;
};

} // namespace kostka::dungeon
