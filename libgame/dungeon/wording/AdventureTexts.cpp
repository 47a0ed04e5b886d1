#include "libgame/dungeon/wording/AdventureTexts.h"

#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/script/Compiled.h"
#include "libgame/dungeon/script/Lexer.h"

#include <set>

namespace kostka::dungeon {
namespace {

/// A map keeps its playlists, and the names of some files, among its texts.
void blankPlaylists(Map& map)
{
    std::set<TextId> playlists{playlistText};
    map.sectors.forEach([&](qsizetype /*index*/, const Sector& sector) {
        for (const Side& side : sector.sides) {
            for (const Line& line : side.program) {
                if (const auto* change = std::get_if<op::ChangePlaylist>(&line.multiaction))
                    playlists.insert(change->text);
                else if (const auto* music = std::get_if<op::PlayMusic>(&line.multiaction))
                    playlists.insert(music->text);
                else if (const auto* show = std::get_if<op::ShowOverlay>(&line.multiaction);
                         show && show->textNamesPicture)
                    playlists.insert(show->text);
            }
        }
    });
    for (MapText& text : map.texts) {
        if (playlists.contains(text.id))
            text.words.clear();
    }
}

/// The name of the map or the script that the path leads into, or else the key of the adventure's list.
QString headingOf(const Adventure& adventure, const FieldPath& path)
{
    const FieldPath* item = &path;
    while (item->parent->parent && item->parent->parent->parent)
        item = item->parent;

    const QString list = item->parent->key.toString();
    const QString name = list == "maps"      ? adventure.maps[item->index].name
                         : list == "scripts" ? adventure.scripts[item->index].name
                                             : QString();
    return name.isEmpty() ? list : name.left(80);
}

} // namespace

QStringList textsIn(const Script& script)
{
    // Players never see the names of flags, places and files.
    static const QStringList beforeHiddenNames{"flag",  "picture", "portrait", "sound", "to",     "open",
                                               "close", "toggle",  "show",     "hide",  "trigger"};

    QStringList texts{script.name};
    for (const QStringView line : QStringView(script.source).tokenize(u'\n')) {

        bool isHidden = false;
        for (const script::Token& token : script::tokensOf(line)) {
            const bool isText = token.kind == script::TokenKind::Text || token.kind == script::TokenKind::OpenText;
            if (!std::exchange(isHidden, !isText && beforeHiddenNames.contains(token.text)) && isText)
                texts << script::Passage::parse(token.text).words;
        }
    }
    texts.removeAll(QString());
    return texts;
}

void forEachText(const Adventure& adventure, const TextVisitor& visit)
{
    Adventure spoken = adventure;
    std::ranges::for_each(spoken.maps, blankPlaylists);

    const FieldPath whole;
    descriptionOf<Adventure>().visitTexts(spoken, whole, visit);

    const FieldPath scripts{&whole, u"scripts"};
    for (qsizetype i = 0; i < adventure.scripts.size(); ++i) {
        for (const QString& words : textsIn(adventure.scripts[i]))
            visit(words, {&scripts, {}, i});
    }
}

QList<SourceText> textsToTranslate(const Adventure& adventure)
{
    QList<SourceText> texts;
    forEachText(adventure, [&](const QString& words, const FieldPath& path) {
        texts.append({headingOf(adventure, path), words, path.toString()});
    });
    return texts;
}

} // namespace kostka::dungeon
