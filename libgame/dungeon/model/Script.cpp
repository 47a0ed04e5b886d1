#include "libgame/dungeon/model/Script.h"

#include "libgame/core/Codecs.h"
#include "libgame/core/Limits.h"

namespace kostka::dungeon {

Description<Script> Script::describe()
{
    return Description<Script>()
        .stored("id", &Script::id, scriptIdCodec())
        .stored("kind", &Script::kind, codec::choiceInOrder<ScriptKind>({"dialogue", "spell"}))
        .stored("name", &Script::name, codec::words())
        .stored("portrait", &Script::portrait, codec::name(domain::picture))
        // A list of lines, so that files diff well.
        .stored("source", &Script::source,
                codec::storedAs<QString>(
                    codec::list(codec::words()), [](const QString& source) { return source.split(u'\n'); },
                    [](const QStringList& lines) { return lines.join(u'\n'); }));
}

Codec<ScriptId> scriptIdCodec()
{
    return codec::storedAs<ScriptId>(codec::number(0, Script::highestId), &ScriptId::value,
                                     [](int number) { return ScriptId(number); });
}

Codec<int> scriptNumberCodec(ScriptKind kind, Codec<int> number)
{
    return entryNumberCodec(domainOf(kind), std::move(number));
}

Result<> checkLengthOfScripts(const QList<Script>& scripts)
{
    qint64 length = 0;
    for (const Script& script : scripts)
        length += script.source.size();

    if (length > limits::allScriptsLength)
        return fail(
            translate("Dungeon", "All scripts together have at most %1 characters.").arg(limits::allScriptsLength));
    return {};
}

Codec<QList<Script>> scriptsCodec()
{
    Codec<QList<Script>> codec = codec::list(codec::record<Script>());
    codec.read = [read = codec.read](const QJsonValue& json) {
        return read(json).and_then(
            [](const QList<Script>& scripts) { return checkLengthOfScripts(scripts).map([&] { return scripts; }); });
    };
    return codec;
}

} // namespace kostka::dungeon
