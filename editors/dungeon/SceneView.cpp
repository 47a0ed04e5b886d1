#include "editors/dungeon/SceneView.h"

#include "editors/dungeon/render/FirstPerson.h"

#include <QPainter>

namespace kostka::dungeon {

SceneView::SceneView(TextureStore& textures)
    : m_textures(textures)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 100);
}

void SceneView::showScene(Scene scene)
{
    m_scene = std::move(scene);
    m_picture = {};
    update();
}

std::optional<qint64> SceneView::tagAt(QPoint point) const
{
    return figureAt(m_scene, size(), point, m_textures);
}

void SceneView::paintEvent(QPaintEvent* /*event*/)
{
    // Beyond this size the picture is stretched, so that a step stays smooth on a large screen.
    constexpr QSize largestPicture(1280, 800);

    QPainter painter(this);
    const QSize pixels = size() * devicePixelRatioF();
    const QSize wanted = pixels.scaled(pixels.boundedTo(largestPicture), Qt::KeepAspectRatio);
    if (m_picture.size() != wanted)
        m_picture = renderFirstPerson(m_scene, wanted, m_textures);

    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.drawImage(rect(), m_picture);
}

} // namespace kostka::dungeon
