#include "libgame/dungeon/formats/skeldal/LossLog.h"

#include "libgame/dungeon/media/Looks.h"

#include <QRegularExpression>

namespace kostka::dungeon::skeldal {
namespace {

Text sentenceAbout(Loss loss)
{
    switch (loss) {
    case Loss::Note: return translate("Dungeon", "Notes were left out, such as the one in sector %1.");
    case Loss::Asset: return translate("Dungeon", "Your own pictures and sounds were left out, such as “%1”.");
    case Loss::OwnPicture:
        return translate("Dungeon",
                         "Skeldal does not have Kostka's pictures, such as “%1”. Only their names were written.");
    case Loss::ChestLid:
        return translate("Dungeon", "Chests became niches that are always open, such as the one in sector %1.");
    case Loss::Sky: return translate("Dungeon", "Skeldal has backdrops but no sky, so that of “%1” was left out.");
    case Loss::LongFileName:
        return translate("Dungeon", "Skeldal needs file names of at most 8 + 3 plain characters, unlike “%1”.");
    case Loss::RenamedMap: return translate("Dungeon", "Some maps were given other file names, such as “%1”.");
    case Loss::ForeignCharacter:
        return translate("Dungeon", "Characters that Skeldal cannot show were replaced, such as “%1”.");
    case Loss::CutText: return translate("Dungeon", "Texts were cut to fit, such as “%1”.");
    case Loss::NumberOutOfRange:
        return translate("Dungeon", "Numbers that Skeldal cannot hold were changed or left out, such as %1.");
    case Loss::OddPosition:
        return translate("Dungeon", "Positions of secondary pictures were rounded to even numbers, such as %1.");
    case Loss::OpenSideWithoutExit:
        return translate("Dungeon", "Sides with no exit were made solid, as Skeldal needs, such as one in sector %1.");
    case Loss::CrowdedNiche:
        return translate("Dungeon", "A niche holds at most 8 items. The others were left out, such as in sector %1.");
    case Loss::TooManyMonsters: return translate("Dungeon", "Skeldal loads only 254 monsters in a map, not all %1.");
    case Loss::WrittenPlaceholder:
        return translate("Dungeon", "Placeholders were written as ordinary kinds, such as “%1”.");
    case Loss::KeptItemFile:
        return translate("Dungeon",
                         "The kinds of item were not written: the existing %1 holds more, and was left as it is.");
    case Loss::KeptEnemyFile:
        return translate("Dungeon",
                         "The kinds of monster were not written: the existing %1 holds more, and was left as it is.");
    case Loss::Script: return translate("Dungeon", "Dialogues and spells were left out, such as “%1”.");
    case Loss::Shop: return translate("Dungeon", "Shops were left out, such as “%1”. Only their numbers were written.");
    case Loss::Book: return translate("Dungeon", "Books were left out, such as “%1”. Only their numbers were written.");
    case Loss::Quest:
        return translate("Dungeon", "Skeldal has no quests, such as “%1”. Their entries go to its story log.");
    case Loss::Translation: return translate("Dungeon", "Translations were left out, such as the one into “%1”.");
    case Loss::StatBlock:
        return translate("Dungeon", "Stat blocks from the bestiary were left out, such as that of “%1”.");
    case Loss::Reach: return translate("Dungeon", "Reach past the front rank was left out, such as that of “%1”.");
    case Loss::MonsterLists:
        return translate("Dungeon", "Skeldal's monsters have one spell, 16 items and no script on death, unlike “%1”.");
    case Loss::MonsterFrames:
        return translate("Dungeon", "The sizes and frames of monsters were left out, such as those of “%1”.");
    case Loss::DistantItemTest:
        return translate(
            "Dungeon",
            "Skeldal finds a carried item only while the party is in the line's sector, unlike a line in sector %1.");
    case Loss::PlateWithoutRelay:
        return translate(
            "Dungeon", "No side was free to pass on the action of a plate, so it flips nothing, such as in sector %1.");
    case Loss::SimplifiedRules:
        return translate("Dungeon",
                         "Sides under the simplified rules were rebuilt for Skeldal's, such as in sector %1.");
    case Loss::Name: return translate("Dungeon", "The names of flags and places were left out, such as “%1”.");
    case Loss::Companion: return translate("Dungeon", "Companions were left out, such as “%1”.");
    case Loss::GameText: return translate("Dungeon", "Game-wide messages were left out, such as “%1”.");
    case Loss::NewMultiaction:
        return translate("Dungeon", "Only Skeldal's new editor knows Multiactions 38 to 44, such as one in sector %1. "
                                    "Their pictures and epilogues were left out.");
    case Loss::FloorAction:
        return translate("Dungeon", "Skeldal cannot open or close a pit, or toggle a teleport. Such actions do nothing "
                                    "there, such as one in sector %1.");
    case Loss::ReplacedFile:
        return translate("Dungeon", "Files beside the map were replaced. The old ones are kept, such as %1.");
    }
    return {};
}

} // namespace

void LossLog::checkFileName(const QString& name)
{
    if (lookNamed(name) ||
        std::ranges::any_of(ownBackdrops(), [&](const auto& own) { return name == QLatin1String(own.key); }))
        note(Loss::OwnPicture, name);
    else if (!name.isEmpty() && !isDosName(name))
        note(Loss::LongFileName, name);
}

Losses LossLog::sentences() const
{
    constexpr int longestExample = 60;

    Losses sentences;
    for (const auto& [loss, example] : m_examples) {
        const QString shown = example.size() > longestExample ? example.left(longestExample) + u'…' : example;
        sentences.append(sentenceAbout(loss).arg(shown));
    }
    return sentences;
}

bool isDosName(const QString& name)
{
    static const QRegularExpression dosName(R"(\A[\w!#$%&'()@^`{}~-]{1,8}(\.[\w!#$%&'()@^`{}~-]{1,3})?\z)");
    return dosName.match(name).hasMatch();
}

} // namespace kostka::dungeon::skeldal
