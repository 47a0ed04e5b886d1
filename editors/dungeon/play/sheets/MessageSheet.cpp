#include "editors/dungeon/play/sheets/MessageSheet.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/LogView.h"
#include "editors/dungeon/play/frame/Skin.h"

#include <QVBoxLayout>

namespace kostka::dungeon {

MessageSheet::MessageSheet(LiveGame& game)
    : Sheet(game, "message-sheet", {680, 520})
    , m_log(new LogView)
{
    applySkinToPopups(*m_log);
    m_log->setFont(scaledFont(font(), 1.1));
    body()->addWidget(m_log);
    setFocusProxy(m_log);
}

void MessageSheet::refresh()
{
    const MessageLog& messages = world().messages;
    setTitle(translate("DungeonTab", "Messages"));
    m_log->showLines(messages.size(), [&](qsizetype i) { return LogView::Line{messages[i]}; });
}

} // namespace kostka::dungeon
