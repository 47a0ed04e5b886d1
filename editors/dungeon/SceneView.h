#pragma once

#include "editors/dungeon/render/TextureStore.h"
#include "editors/dungeon/render/scene/Scene.h"

#include <QWidget>

namespace kostka::dungeon {

/// A map in first person, with a caption or a verdict over it.
class SceneView : public QWidget
{
    Q_OBJECT

public:
    explicit SceneView(TextureStore& textures);

    /// Shows darkness if the camera's sector does not exist.
    void showScene(Scene scene);

    /// Empty texts show nothing.
    void showCaption(const Text& caption);
    void showVerdict(const Text& headline, const Text& detail);

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void paintCaption(QPainter& painter) const;

    TextureStore& m_textures;
    Scene m_scene;
    QImage m_picture; ///< null when it is out of date
    Text m_caption;
    Text m_headline;
    Text m_detail;
};

} // namespace kostka::dungeon
