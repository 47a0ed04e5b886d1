#include "libgame/dungeon/script/Examples.h"
#include "tests/fuzz/Fuzzer.h"
#include "tests/fuzz/ScriptTarget.h"

kostka::test::FuzzTarget kostka::test::fuzzTarget()
{
    const auto seeds = [] {
        using namespace dungeon;

        QByteArrayList sources{script::cheatSheet(ScriptKind::Dialogue).toUtf8(),
                               script::cheatSheet(ScriptKind::Spell).toUtf8()};
        for (const Script& example : scriptsInManual())
            sources << example.source.toUtf8();
        return sources;
    };
    return {seeds, scriptFault};
}
