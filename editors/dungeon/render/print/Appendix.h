#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QImage>

#include <vector>

namespace kostka::dungeon {

struct ChapterEntry
{
    QString title;
    QStringList paragraphs; ///< spaces at the start of one indent it
    QImage picture;
};

struct Chapter
{
    QString title;
    std::vector<ChapterEntry> entries;
};

/// What a game master needs beside the maps and their keys. Chapters with nothing in them are left out.
std::vector<Chapter> appendixOf(const Adventure& adventure);

} // namespace kostka::dungeon
