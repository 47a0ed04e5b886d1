#include "editors/dungeon/plan/MapChooser.h"

#include "editors/common/forms/FieldEditors.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/forms/Listings.h"

#include <QSpinBox>

namespace kostka::dungeon {

QWidget* makeMapChooser(Workbench& bench, const QString& name)
{
    const FieldEditor maps = makeListEditor([&bench] { return listMaps(bench.adventure()); },
                                            [&bench](const QJsonValue& id) { bench.showMap(MapId(id.toInt())); });
    maps.widget->setObjectName(name);

    const auto refresh = [&bench, maps] { maps.show(bench.mapId().value); };
    QObject::connect(&bench, &Workbench::changed, maps.widget, refresh);
    keepTranslated(maps.widget, [maps, refresh] {
        maps.widget->setAccessibleName(translate("DungeonTab", "Maps").toString());
        refresh();
    });
    return maps.widget;
}

QWidget* makeLayerChooser(Workbench& bench, const QString& name)
{
    QSpinBox* layer = makeSpinBox(name, -Cell::farthest, Cell::farthest, bench.layer());
    layer->setKeyboardTracking(false);
    layer->setFixedWidth(layer->fontMetrics().averageCharWidth() * 16);

    QObject::connect(layer, &QSpinBox::valueChanged, &bench, &Workbench::showLayer);
    QObject::connect(&bench, &Workbench::changed, layer, [&bench, layer] {
        const QSignalBlocker quiet(layer);
        if (layer->value() != bench.layer())
            layer->setValue(bench.layer());
    });
    keepTranslated(layer, [layer] {
        layer->setAccessibleName(translate("DungeonTab", "Layer").toString());
        layer->setPrefix(layer->accessibleName() + u' ');
    });
    return layer;
}

} // namespace kostka::dungeon
