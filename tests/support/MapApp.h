#pragma once

#include "editors/combat/map/MapCanvas.h"
#include "tests/support/App.h"

#include <QApplication>
#include <QTest>
#include <QWindow>

namespace kostka::test {

inline combat::MapCanvas* mapCanvas(App& app)
{
    return &app.find<combat::MapCanvas>();
}

/// In the canvas.
inline QPoint pixelOf(App& app, QPointF place)
{
    return mapCanvas(app)->pixelOf(place).toPoint();
}

/// The place must be in view.
inline QPoint windowPixelOf(App& app, QPointF place)
{
    if (!mapCanvas(app)->rect().contains(pixelOf(app, place)))
        throw std::runtime_error("that place of the map is not in view");
    return mapCanvas(app)->mapTo(&app.window(), pixelOf(app, place));
}

inline void clickOnMap(App& app, QPointF place, Qt::KeyboardModifiers held = {},
                       Qt::MouseButton button = Qt::LeftButton)
{
    QApplication::processEvents();
    QTest::mouseClick(app.window().windowHandle(), button, held, windowPixelOf(app, place));
    QApplication::processEvents();
}

/// `beforeDrop` is called at the end of the way, while the button is still down.
inline void dragOnMap(App& app, QPointF from, QPointF to, const std::function<void()>& beforeDrop = {},
                      Qt::KeyboardModifiers held = {})
{
    QApplication::processEvents();
    QWindow* window = app.window().windowHandle();
    const QPoint first = windowPixelOf(app, from);
    const QPoint last = windowPixelOf(app, to);
    QTest::mousePress(window, Qt::LeftButton, held, first);
    QTest::mouseMove(window, (first + last) / 2);
    QTest::mouseMove(window, last);
    if (beforeDrop)
        beforeDrop();
    QTest::mouseRelease(window, Qt::LeftButton, held, last);
    QApplication::processEvents();
}

} // namespace kostka::test
