#include "editors/common/Spoken.h"

#include "editors/common/AccessibleBoard.h"
#include "editors/common/Widgets.h"

#include <QWidget>

namespace kostka {
namespace {

constexpr auto spokenBoardMark = "spokenBoard";

QAccessibleInterface* interfaceOfSpokenBoard(const QString& /*className*/, QObject* object)
{
    if (!object->property(spokenBoardMark).toBool())
        return nullptr;

    auto* board = static_cast<QWidget*>(object);
    return new AccessibleBoard(board, [board] { return board->accessibleDescription(); });
}

} // namespace

void setSpokenName(QWidget* widget, const Text& name)
{
    keepTranslated(widget, [widget, name] { widget->setAccessibleName(name.toString()); });
}

void makeSpokenBoard(QWidget* board, const Text& name)
{
    QAccessible::installFactory(interfaceOfSpokenBoard);
    board->setProperty(spokenBoardMark, true);
    setSpokenName(board, name);
}

void setSpokenState(QWidget* board, const Text& state)
{
    AccessibleBoard::describe(board, board->accessibleName(), state.toString());
}

} // namespace kostka
