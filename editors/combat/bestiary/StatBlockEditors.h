#pragma once

#include "editors/common/forms/Form.h"

namespace kostka::combat {

/// What a form needs to edit a creature, a feature, an action's rules or an effect.
Form::CustomEditors statBlockEditors();

} // namespace kostka::combat
