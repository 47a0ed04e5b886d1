#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "editors/common/widgets/Actions.h"
#include "editors/dungeon/tools/Tool.h"

namespace kostka::dungeon {

/// Gives what the author has chosen among a tool's choices.
using Choice = std::function<QJsonValue()>;

/// All that the toolbox knows of a tool. A new tool is one of these.
struct ToolSpec
{
    ActionSpec action;
    Text hint;
    std::function<std::unique_ptr<Tool>(EditingContext&, const Choice&)> create;

    /// What the tool can place, if there is more than one such thing.
    std::function<std::vector<ListedValue>(const EditingContext&)> choices;
};

/// In the order of their buttons, seven in a row. Select and Draw come first.
std::vector<ToolSpec> toolSpecs();

} // namespace kostka::dungeon
