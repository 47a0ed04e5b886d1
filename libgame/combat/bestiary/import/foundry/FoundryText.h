#pragma once

#include "libgame/combat/bestiary/import/Node.h"

namespace kostka::combat {

/// What Foundry would put in the place of tags such as [[/attack]], which hold no figures of their own.
struct FoundryContext
{
    QString name;   ///< of the actor
    QString attack; ///< such as "+4 to hit"
    QString damage; ///< such as "1d6 + 2 slashing"
    QString save;   ///< such as "DC 13"
};

/// A description without HTML, links and roll tags. An attack that the text leaves out is put before it.
QString foundryText(const QString& html, const FoundryContext& context);

/// An actor's or item's data, which old files call "data".
Node systemOf(const Node& document);

} // namespace kostka::combat
