#pragma once

#include "editors/dungeon/SceneView.h"

#include <QTimer>

namespace kostka::dungeon {

/// The editor's small first-person view. Its first picture waits until the textures have been painted, a few at a
/// time, so that the window appears and answers before that. So does its first under each sky.
class Preview : public SceneView
{
public:
    explicit Preview(TextureStore& textures);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTimer m_preparing;
    bool m_isPrepared = false;
    std::set<Sky> m_skiesSeen;
};

} // namespace kostka::dungeon
