#include "libgame/dungeon/script/State.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/script/Host.h"

namespace kostka::dungeon::script {
namespace {

/// Lookups bisect, so a list that was saved in another order is sorted as it is read.
template <class Record, class Key>
Codec<QList<Record>> sortedListCodec(Key key)
{
    return codec::storedAs<QList<Record>>(codec::list(codec::record<Record>()), std::identity(),
                                          [key](QList<Record> records) {
                                              std::ranges::sort(records, {}, key);
                                              return records;
                                          });
}

} // namespace

Description<Variable> Variable::describe()
{
    return Description<Variable>()
        .stored("name", &Variable::name, codec::words())
        .stored("value", &Variable::value, codec::number(-largestNumber, largestNumber));
}

Description<Mark> Mark::describe()
{
    return Description<Mark>()
        .stored("dialogue", &Mark::dialogue, scriptIdCodec())
        .stored("number", &Mark::number, codec::number(0, INT32_MAX));
}

void State::stopTalking()
{
    dialogue = {};
    offered = {};
}

int State::variable(const QString& name) const
{
    const auto found = std::ranges::lower_bound(variables, name, {}, &Variable::name);
    return found != variables.end() && found->name == name ? found->value : 0;
}

void State::setVariable(const QString& name, int value)
{
    const auto& known = variables;
    const qsizetype index = std::ranges::lower_bound(known, name, {}, &Variable::name) - known.begin();
    const bool isKnown = index < known.size() && known[index].name == name;

    if (isKnown && value == 0)
        variables.removeAt(index);
    else if (isKnown)
        variables[index].value = value;
    else if (value != 0)
        variables.insert(index, {name, value});
}

bool State::has(Mark mark) const
{
    return std::ranges::binary_search(marks, mark);
}

void State::add(Mark mark)
{
    if (!has(mark))
        marks.insert(std::ranges::lower_bound(std::as_const(marks), mark), mark);
}

Description<State> State::describe()
{
    return Description<State>()
        .stored("dialogue", &State::dialogue, scriptIdCodec())
        .stored("offered", &State::offered, codec::list(codec::number(0, INT32_MAX)))
        .stored("variables", &State::variables, sortedListCodec<Variable>(&Variable::name))
        .stored("marks", &State::marks, sortedListCodec<Mark>(std::identity()));
}

} // namespace kostka::dungeon::script
