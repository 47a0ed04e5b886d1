#include "tests/fuzz/ScriptTarget.h"

#include "libgame/core/files/Files.h"
#include "libgame/dungeon/script/Compiler.h"
#include "libgame/dungeon/script/Interpreter.h"
#include "libgame/dungeon/script/Sandbox.h"

#include <QRegularExpression>

namespace kostka::test {
namespace {

using namespace dungeon;

constexpr int mostAnswersGiven = 8;

/// Notes any amount that breaks what Host.h promises.
class StrictSandbox : public script::Sandbox
{
public:
    using Sandbox::Sandbox;

    bool wasMisused() const { return m_wasMisused; }

    // Sentences take most of a runaway's time, and nobody reads these.
    void narrate(const Text& /*words*/) override {}
    void say(const Text& /*speaker*/, const Text& /*words*/) override {}
    void damage(int amount, script::Element /*element*/) override { requireAmount(amount); }
    void heal(int amount) override { requireAmount(amount); }
    void giveExperience(int amount) override { requireAmount(amount); }
    void light(int rounds) override { requireAmount(rounds); }

    void setFlag(int number, bool isSet) override
    {
        m_wasMisused |= number < 0 || number >= script::flagCount;
        Sandbox::setFlag(number, isSet);
    }

    void takeItem(ItemId kind) override
    {
        Sandbox::takeItem(kind);
        requireAmount(countItems(kind));
    }

    void changeMoney(int change) override
    {
        Sandbox::changeMoney(change);
        requireAmount(money());
    }

    void addEffect(const script::TimedEffect& effect) override
    {
        const auto& description = descriptionOf(effect);
        m_wasMisused |= effect.rounds < 1 ||
                        (!std::exchange(m_hasSavedEffect, true) &&
                         description.read(description.write(effect)).value_or(script::TimedEffect()) != effect);
    }

private:
    void requireAmount(int amount) { m_wasMisused |= amount < 0 || amount > script::largestNumber; }

    bool m_wasMisused = false;
    bool m_hasSavedEffect = false;
};

QString faultOfMistake(const script::Mistake& mistake, const QString& source)
{
    const QStringList lines = source.split(u'\n');
    if (mistake.line < 1 || mistake.line > lines.size() || mistake.column < 1 ||
        mistake.column - 1 + mistake.length > lines[mistake.line - 1].size())
        return "A mistake lies outside the script: " + mistake.error().message();
    return mistake.cause.toString().isEmpty() ? "A mistake has no cause." : "";
}

QString faultOfTalk(const script::Compiled& dialogue, StrictSandbox& sandbox)
{
    script::State state;
    Result<> done = script::start(dialogue, state, sandbox);

    for (int i = 0; i < mostAnswersGiven && done && state.isTalking(); ++i) {
        const auto saved = descriptionOf(state).read(descriptionOf(state).write(state));
        if (!saved || *saved != state)
            return "The state changed by being saved.";
        if (std::ssize(script::answers(dialogue, state)) != state.offered.size())
            return "An offered answer has no words.";
        done = script::answer(dialogue, sandbox.random().below(int(state.offered.size())), state, sandbox);
    }
    return !done && state.isTalking() ? "A stopped dialogue still waits." : "";
}

QString faultOfScript(const Script& source)
{
    static const Adventure adventure = adventureForScripts();

    const auto compiled = script::compileOrLocate(source, adventure);
    if (!compiled)
        return faultOfMistake(compiled.error(), source.source);

    StrictSandbox sandbox(adventure, {.items = {{ItemId(1), 2}}, .money = 7}, Random(quint64(source.source.size())));
    QString fault;
    if (source.kind == ScriptKind::Dialogue) {
        fault = faultOfTalk(*compiled, sandbox);
    } else if (script::State state; script::cast(*compiled, state, sandbox) && state.isTalking()) {
        fault = "A spell waits for an answer.";
    }
    return sandbox.wasMisused() ? "The host was handed something out of range." : fault;
}

} // namespace

Adventure adventureForScripts()
{
    Map map;
    for (int i = 0; i <= 12; ++i)
        map.sectors.append({.type = SectorType::Normal});

    map.name = "Cellar";
    map.edit(SectorId(12)).name = "Gate";

    Adventure adventure{.maps = {map}, .itemKinds = {{.name = "Brass key"}, {.name = "Apple"}}};
    adventure.scripts = {{ScriptId(1), ScriptKind::Spell, "Spark", "target enemy"}};
    adventure.flagNames = {{7, "bell rung"}};
    adventure.companions = {{"Ida"}};
    adventure.shops.append({.id = ShopId(1), .name = "Smithy"});
    adventure.books.append({.id = BookId(1), .title = "Diary"});
    adventure.quests.append({.id = QuestId(1), .name = "The bell"});
    return adventure;
}

QList<Script> scriptsInManual()
{
    static const QRegularExpression example("```(dialogue|spell)\\s(.*?)```",
                                            QRegularExpression::DotMatchesEverythingOption);

    QList<Script> scripts;
    const QString manual = QString::fromUtf8(readFile(KOSTKA_SOURCE_DIR "/docs/scripts.md").value());
    for (const QRegularExpressionMatch& match : example.globalMatch(manual)) {
        const ScriptKind kind = match.captured(1) == "spell" ? ScriptKind::Spell : ScriptKind::Dialogue;
        scripts.append({ScriptId(2), kind, "Example", match.captured(2)});
    }
    return scripts;
}

QString scriptFault(const QByteArray& input)
{
    const QString source = QString::fromUtf8(input);
    return faultOfScript({ScriptId(2), ScriptKind::Dialogue, "Fuzzed", source}) +
           faultOfScript({ScriptId(2), ScriptKind::Spell, "Fuzzed", source});
}

} // namespace kostka::test
