#pragma once

#include "editors/combat/phones/server/PhonePictures.h"
#include "libgame/combat/PlayerAction.h"

#include <QJsonObject>

namespace kostka::combat {

/// The JSON that resources/players/page.js shows, in the thread's language. The page has no words of its own.
/// This is the part that all phones share.
QJsonObject tableContent(const PlayerView& view, const PhonePictures::ServedMap& map, const QStringList& claimed);

/// The part for the phone that has claimed the character. Empty if the view has no such character.
QJsonObject ownContent(const PlayerView& view, const QString& character, TokenFreedom freedom);

} // namespace kostka::combat
