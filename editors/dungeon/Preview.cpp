#include "editors/dungeon/Preview.h"

#include "editors/dungeon/render/FirstPerson.h"

#include <QPainter>

using namespace std::chrono_literals;

namespace kostka::dungeon {

Preview::Preview(TextureStore& textures)
    : SceneView(textures)
{
    setObjectName("preview");
    setMinimumHeight(24); // it is what gives way on a low screen

    m_preparing.callOnTimeout(this, [this, &textures] {
        m_isPrepared = prepareTextures(scene(), textures, QDeadlineTimer(10ms));
        if (m_isPrepared) {
            m_preparing.stop();
            update();
        }
    });
}

void Preview::paintEvent(QPaintEvent* event)
{
    const Map& map = scene().map;
    if (const SectorId here = scene().camera.sector;
        map.has(here) && map.sector(here).isOutdoors() && m_skiesSeen.insert(map.sky).second)
        m_isPrepared = false;

    if (m_isPrepared) {
        SceneView::paintEvent(event);
        return;
    }

    QPainter(this).fillRect(rect(), Qt::black);
    m_preparing.start(1ms);
}

} // namespace kostka::dungeon
