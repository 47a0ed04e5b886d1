#pragma once

#include <QByteArray>

#include <functional>

class QWidget;

namespace kostka::dungeon {

/// Asks for a theme, a difficulty, a size and a seed, and hands over the dungeon as the bytes of a file.
void askToGenerate(QWidget* parent, const std::function<void(const QByteArray&)>& take);

} // namespace kostka::dungeon
