#pragma once

#include "editors/dungeon/render/TextureStore.h"
#include "editors/dungeon/render/scene/Scene.h"

#include <QWidget>

namespace kostka::dungeon {

/// A scene in first person.
class SceneView : public QWidget
{
public:
    explicit SceneView(TextureStore& textures);

    /// Shows darkness if the camera's sector does not exist.
    void showScene(Scene scene);
    const Scene& scene() const { return m_scene; }

    /// That of the figure which is seen there, if any.
    std::optional<qint64> tagAt(QPoint point) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TextureStore& m_textures;
    Scene m_scene;
    QImage m_picture; ///< null when it is out of date
};

} // namespace kostka::dungeon
