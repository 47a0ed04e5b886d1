#include "editors/common/widgets/Spoken.h"

#include "editors/common/widgets/AccessibleBoard.h"
#include "editors/common/widgets/Retranslation.h"

#include <QTimer>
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

void speakUp(QWidget* within, const Text& news)
{
    if (news.isEmpty())
        return;

    auto* herald = within->window()->findChild<QWidget*>("herald", Qt::FindDirectChildrenOnly);
    if (!herald) {
        herald = new QWidget(within->window());
        herald->setObjectName("herald");
        herald->resize(0, 0);
        makeSpokenBoard(herald, {});
        herald->show();
    }

    // Deferred, or a change of focus right after this would cut the speech short. The description is cleared first, so
    // that the same words are spoken again.
    QTimer::singleShot(0, herald, [herald, news] {
        herald->setAccessibleDescription({});
        setSpokenState(herald, news);
    });
}

} // namespace kostka
