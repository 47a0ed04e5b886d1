#pragma once

#include "libgame/combat/bestiary/import/Import.h"

namespace kostka::test {

/// A line of name, hit points, armour class, initiative and challenge for each creature, or the error's message.
inline QString figuresOf(const Result<combat::Import>& import, QChar separator = u',')
{
    const auto cell = [](std::optional<int> figure) { return figure ? QString::number(*figure) : QString(); };
    if (!import)
        return import.error().message();

    QStringList lines;
    for (const combat::Creature& each : import->creatures) {
        lines << QStringList{each.name, cell(each.maxHitPoints), cell(each.armorClass), cell(each.initiativeModifier),
                             each.challenge ? each.challenge->toString() : QString()}
                     .join(separator);
    }
    return lines.join(u'\n');
}

} // namespace kostka::test
