#pragma once

namespace kostka::szewc {

/// Gives the painted widgets their roles for screen readers. It must come before the first of them is made.
void installAccessibleRoles();

} // namespace kostka::szewc
