#include "editors/dungeon/SceneView.h"

#include "editors/common/Verdict.h"
#include "editors/common/Widgets.h"
#include "editors/dungeon/render/FirstPerson.h"

#include <QMouseEvent>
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

void SceneView::showCaption(const Text& caption)
{
    m_caption = caption;
    update();
}

void SceneView::showVerdict(const Text& headline, const Text& detail)
{
    m_headline = headline;
    m_detail = detail;
    update();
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

    if (!m_caption.isEmpty())
        paintCaption(painter);
    if (!m_headline.isEmpty())
        paintVerdict(painter, rect(), m_headline.toString(), m_detail.toString());
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        emit clicked();
}

void SceneView::paintCaption(QPainter& painter) const
{
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;

    painter.setFont(scaledFont(font(), 1.35));
    const QRect words = painter.boundingRect(rect().adjusted(60, 0, -60, -30), flags, m_caption.toString());

    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 170));
    painter.drawRoundedRect(words.adjusted(-16, -9, 16, 9), 8, 8);
    painter.setPen(QColor(0xf6, 0xe9, 0xcf));
    painter.drawText(words, flags, m_caption.toString());
}

} // namespace kostka::dungeon
