#pragma once

#include "libgame/dungeon/model/Map.h"

#include <span>

namespace kostka::dungeon {

enum class FigureGroup { Monster, Item, Hero, Missile };

/// One of Kostka's own drawings. A kind's picture names one of these, or one of the author's assets, which come first.
struct OwnFigure
{
    QString name; ///< as files have it
    FigureGroup group = FigureGroup::Item;
    Text title;
    double height = 0; ///< of its square picture, where a wall is 1 high
    double hover = 0;  ///< how far above the floor it flies, in the same measure
};

std::span<const OwnFigure> ownFigures();

/// Null for a name that is not one of ours.
const OwnFigure* ownFigureNamed(const QString& name);

/// The name of a picture that exists. For a kind with none, as imported ones are, it is the nearest of ours.
QString pictureFor(const Adventure& adventure, const ItemKind& kind);
QString pictureFor(const Adventure& adventure, const MonsterKind& kind);

} // namespace kostka::dungeon
