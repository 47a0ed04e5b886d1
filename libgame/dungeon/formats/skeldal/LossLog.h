#pragma once

#include "libgame/dungeon/formats/Imported.h"

#include <map>

namespace kostka::dungeon::skeldal {

enum class Loss {
    Note,
    Asset,
    OwnPicture,
    ChestLid,
    Sky,
    LongFileName,
    RenamedMap,
    ForeignCharacter,
    CutText,
    NumberOutOfRange,
    OddPosition,
    OpenSideWithoutExit,
    CrowdedNiche,
    TooManyMonsters,
    WrittenPlaceholder,
    KeptItemFile,
    KeptEnemyFile,
    Script,
    Shop,
    Book,
    Quest,
    StatBlock,
    Reach,
    MonsterLists,
    MonsterFrames,
    Translation,
    ReplacedFile,
    DistantItemTest,
    PlateWithoutRelay,
    SimplifiedRules,
    Name,
    Companion,
    GameText,
    NewMultiaction,
    FloorAction,
};

/// Gathers what an export cannot hold. Of each kind of loss it keeps the first example.
class LossLog
{
public:
    void note(Loss loss, const QString& example) { m_examples.try_emplace(loss, example); }
    void note(Loss loss, qint64 example) { note(loss, QString::number(example)); }

    /// Notes a name that DOS could not have, or that is one of our own pictures.
    void checkFileName(const QString& name);

    Losses sentences() const;

private:
    std::map<Loss, QString> m_examples;
};

/// Whether it has at most eight plain characters, and three after a dot.
bool isDosName(const QString& name);

} // namespace kostka::dungeon::skeldal
