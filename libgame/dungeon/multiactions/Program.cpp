#include "libgame/dungeon/multiactions/Program.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/NamedNumbers.h"

namespace kostka::dungeon {
namespace {

Codec<Triggers> triggersCodec()
{
    using enum Trigger;
    return codec::flags<Trigger>({
        {Touched, "touched", translate("Dungeon", "Touched")},
        {Passed, "passed", translate("Dungeon", "Passed through")},
        {Bumped, "bumped", translate("Dungeon", "Bumped into")},
        {ActionReceived, "action-received", translate("Dungeon", "Action received")},
        {Opened, "opened", translate("Dungeon", "Fully opened")},
        {Closed, "closed", translate("Dungeon", "Fully closed")},
        {MapEntered, "map-entered", translate("Dungeon", "Map entered")},
        {ActionTookEffect, "action-took-effect", translate("Dungeon", "Action took effect")},
        {WrongKey, "wrong-key", translate("Dungeon", "Wrong key used")},
        {LockTouched, "lock-touched", translate("Dungeon", "Lock tried without a key")},
        {NicheChanged, "niche-changed", translate("Dungeon", "Niche's items changed")},
        {Leaving, "leaving", translate("Dungeon", "About to leave this way")},
        {Struck, "struck", translate("Dungeon", "Struck")},
        {AnyFrame, "any-frame", translate("Dungeon", "Every animation frame")},
        {OddFrame, "odd-frame", translate("Dungeon", "Every odd frame")},
        {SpecprocSucceeded, "specproc-succeeded", translate("Dungeon", "Special routine succeeded")},
    });
}

/// A field cannot say that it is a sector for one special routine only, so that is added here.
Codec<Multiaction> multiactionCodec()
{
    Codec<Multiaction> result = codec::variant<Multiaction>();
    result.renumber = [described = result.renumber](Multiaction& multiaction, const Renumbering& renumbering) {
        described(multiaction, renumbering);
        auto* run = std::get_if<op::RunSpecproc>(&multiaction);
        if (run && SideSpecproc(run->number) == SideSpecproc::TeleportEveryone) {
            SectorId to(run->argument);
            sectorCodec().renumber(to, renumbering);
            run->argument = to.value;
        }
    };
    return result;
}

Text describedTitle(const Multiaction& multiaction)
{
    return std::visit([](const auto& record) { return descriptionOf(record).title(); }, multiaction);
}

} // namespace

Description<Line> Line::describe()
{
    return Description<Line>()
        .stored("do", &Line::multiaction, multiactionCodec())
        .field("when", translate("Dungeon", "When"), &Line::triggers, triggersCodec())
        .field("once", translate("Dungeon", "Only once"), &Line::once, codec::flag())
        .field("stop", translate("Dungeon", "Stop after this line"), &Line::stops, codec::flag())
        .stored("spare", &Line::spare, codec::bytes());
}

Text titleOf(const Multiaction& multiaction)
{
    if (Text title = describedTitle(multiaction); !title.isEmpty())
        return title;
    return Text::verbatim(std::visit([](const auto& record) { return descriptionOf(record).kind(); }, multiaction));
}

const std::vector<FieldInfo>& fieldsOf(const Multiaction& multiaction)
{
    return *std::visit([](const auto& record) { return &descriptionOf(record).fields(); }, multiaction);
}

QJsonObject valuesOf(const Multiaction& multiaction)
{
    return std::visit([](const auto& record) { return descriptionOf(record).values(record); }, multiaction);
}

Result<Multiaction> withFields(const Multiaction& multiaction, const QJsonObject& change)
{
    auto changed =
        std::visit([&](const auto& record) { return Result<Multiaction>(descriptionOf(record).read(change, record)); },
                   multiaction);
    if (auto* send = changed ? std::get_if<op::SendAction>(&*changed) : nullptr)
        send->action.mask = maskAfterEdit(std::get<op::SendAction>(multiaction).action, send->action);
    return changed;
}

std::vector<Multiaction> multiactionPalette()
{
    std::vector<Multiaction> palette = codec::everyKindOf<Multiaction>();
    std::erase_if(palette, [](const Multiaction& multiaction) { return describedTitle(multiaction).isEmpty(); });
    return palette;
}

void removeLine(Program& program, LineId line)
{
    program.removeAt(line.value);
    renumberJumps(program, [&](int target) { return target > line.value ? target - 1 : target; });
}

void moveLine(Program& program, LineId from, LineId to)
{
    program.move(from.value, to.value);
    renumberJumps(program, [&](int target) {
        if (target == from.value)
            return to.value;

        const int withoutIt = target > from.value ? target - 1 : target;
        return withoutIt >= to.value ? withoutIt + 1 : withoutIt;
    });
}

void appendLines(Program& program, Program lines)
{
    const int first = int(program.size());

    renumberJumps(program, [&](int target) { return target >= first ? first + int(lines.size()) : target; });
    renumberJumps(lines, [&](int target) { return first + target; });
    program += lines;
}

std::optional<LineId> jumpOf(const Line& line)
{
    return std::visit(
        [](const auto& multiaction) -> std::optional<LineId> {
            if constexpr (requires { multiaction.jump; })
                return multiaction.jump;
            else
                return std::nullopt;
        },
        line.multiaction);
}

void renumberJumps(Program& program, const std::function<int(int)>& newNumber)
{
    for (Line& line : program)
        descriptionOf<Line>().renumber(line, {domain::line, newNumber});
}

} // namespace kostka::dungeon
