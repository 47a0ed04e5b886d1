#include "editors/battle/Accessible.h"

#include "editors/battle/field/FieldCanvas.h"
#include "editors/battle/play/Overlay.h"
#include "editors/battle/play/StackCard.h"
#include "editors/battle/play/StrengthChart.h"
#include "editors/battle/play/TurnBar.h"
#include "editors/battle/scenario/BalanceMeter.h"
#include "editors/common/widgets/AccessibleBoard.h"

#include <QAccessibleWidget>

#include <optional>

namespace kostka::battle {
namespace {

std::optional<QAccessible::Role> roleOf(QObject* object)
{
    if (qobject_cast<StrengthChart*>(object) || qobject_cast<BalanceMeter*>(object))
        return QAccessible::Chart;
    if (qobject_cast<TurnBar*>(object))
        return QAccessible::StaticText;
    if (qobject_cast<StackCard*>(object))
        return QAccessible::Grouping;
    if (qobject_cast<Overlay*>(object))
        return QAccessible::Dialog;
    return std::nullopt;
}

QAccessibleInterface* interfaceOf(const QString& /*className*/, QObject* object)
{
    if (auto* field = qobject_cast<FieldCanvas*>(object))
        return new AccessibleBoard(field, [field] { return field->news(); });

    const auto role = roleOf(object);
    return role ? new QAccessibleWidget(static_cast<QWidget*>(object), *role) : nullptr;
}

} // namespace

void installAccessibleRoles()
{
    QAccessible::installFactory(interfaceOf);
}

} // namespace kostka::battle
