#include "editors/dungeon/plan/MapChooser.h"

#include "editors/common/forms/FieldEditors.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/forms/Listings.h"

#include <QSpinBox>

namespace kostka::dungeon {

QWidget* makeMapChooser(EditingContext& editing, const QString& name)
{
    const FieldEditor maps = makeListEditor([&editing] { return listMaps(editing.adventure()); },
                                            [&editing](const QJsonValue& id) { editing.showMap(MapId(id.toInt())); });
    maps.widget->setObjectName(name);

    const auto refresh = [&editing, maps] { maps.show(editing.mapId().value); };
    QObject::connect(&editing, &EditingContext::changed, maps.widget, refresh);
    keepTranslated(maps.widget, [maps, refresh] {
        maps.widget->setAccessibleName(translate("DungeonTab", "Maps").toString());
        refresh();
    });
    return maps.widget;
}

QWidget* makeLayerChooser(EditingContext& editing, const QString& name)
{
    QSpinBox* layer = makeSpinBox(name, -Cell::farthest, Cell::farthest, editing.layer());
    layer->setKeyboardTracking(false);
    layer->setFixedWidth(layer->fontMetrics().averageCharWidth() * 16);

    QObject::connect(layer, &QSpinBox::valueChanged, &editing, &EditingContext::showLayer);
    QObject::connect(&editing, &EditingContext::changed, layer, [&editing, layer] {
        const QSignalBlocker quiet(layer);
        if (layer->value() != editing.layer())
            layer->setValue(editing.layer());
    });
    keepTranslated(layer, [layer] {
        layer->setAccessibleName(translate("DungeonTab", "Layer").toString());
        layer->setPrefix(layer->accessibleName() + u' ');
    });
    return layer;
}

} // namespace kostka::dungeon
