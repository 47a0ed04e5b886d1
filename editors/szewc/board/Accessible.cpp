#include "editors/szewc/board/Accessible.h"

#include "editors/common/widgets/AccessibleBoard.h"
#include "editors/szewc/ReviewGraph.h"
#include "editors/szewc/ScoreCard.h"
#include "editors/szewc/board/BoardView.h"

#include <QAccessibleWidget>

namespace kostka::szewc {
namespace {

QAccessibleInterface* interfaceOf(const QString& /*className*/, QObject* object)
{
    if (auto* board = qobject_cast<BoardView*>(object))
        return new AccessibleBoard(board, [board] { return board->scene().news; });
    if (auto* graph = qobject_cast<ReviewGraph*>(object))
        return new QAccessibleWidget(graph, QAccessible::Chart);
    if (auto* card = qobject_cast<ScoreCard*>(object))
        return new QAccessibleWidget(card, QAccessible::StaticText);
    return nullptr;
}

} // namespace

void installAccessibleRoles()
{
    QAccessible::installFactory(interfaceOf);
}

} // namespace kostka::szewc
