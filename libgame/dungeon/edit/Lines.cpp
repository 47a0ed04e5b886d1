#include "libgame/dungeon/edit/Editing.h"

namespace kostka::dungeon {

Trigger usualTrigger(const Side& side)
{
    return side.showsPrimary() || side.showsSecondary() ? Trigger::Touched : Trigger::Passed;
}

LineId addLine(Map& map, Place place, Line line)
{
    if (auto* message = std::get_if<op::ShowText>(&line.multiaction)) {
        message->text = freeTextId(map);
        setText(map, message->text, {});
    }

    // A new jump leads past the end, where it does nothing. A jump to the first line would loop.
    Program& program = map.edit(place).program;
    if (const auto palette = multiactionPalette(); std::ranges::count(palette, line.multiaction) > 0)
        descriptionOf<Line>().renumber(line, {domain::line, [&](int /*first*/) { return int(program.size()) + 1; }});

    program.append(line);
    return LineId(int(program.size()) - 1);
}

void addBlankLine(Map& map, Place place, const Multiaction& multiaction)
{
    Line line{multiaction, usualTrigger(map.side(place))};

    descriptionOf<Line>().renumber(line, {domain::line, [](int /*first*/) { return 1; }});
    if (!std::holds_alternative<op::SendAction>(multiaction)) {
        descriptionOf<Line>().renumber(line, {domain::text, [&](int /*none*/) {
                                                  const TextId id = freeTextId(map);
                                                  setText(map, id, {});
                                                  return id.value;
                                              }});
    }
    appendLines(map.edit(place).program, {line});
}

TextId freeTextId(const Map& map)
{
    std::vector<TextId> taken;
    std::ranges::transform(map.texts, std::back_inserter(taken), &MapText::id);
    std::ranges::sort(taken);

    // Skeldal keeps the playlist in text 0.
    TextId id(1);
    for (const TextId each : taken)
        id.value += each == id ? 1 : 0;
    return id;
}

void setText(Map& map, TextId id, const QString& words)
{
    const auto found = std::ranges::find(map.texts, id, &MapText::id);
    if (found == map.texts.end())
        map.texts.append({id, words});
    else
        found->words = words;
}

} // namespace kostka::dungeon
