#pragma once

#include <QColor>

namespace kostka::szewc {

/// The colours of what is laid over the board. The players' own blue and orange suit every eye.
struct BoardInks
{
    QColor good;
    QColor bad;
    QColor indifferent;
    QColor longChain;
    QColor loop;
    QColor advice;

    bool operator==(const BoardInks&) const = default;
};

inline constexpr BoardInks usualInks{.good = {0x1e, 0x84, 0x49},
                                     .bad = {0xc0, 0x39, 0x2b},
                                     .indifferent = {0x6b, 0x75, 0x80},
                                     .longChain = {0x12, 0x8c, 0x84},
                                     .loop = {0x8e, 0x5b, 0xc8},
                                     .advice = {0x27, 0xac, 0x5f}};

inline constexpr BoardInks colourBlindInks{.good = {0x5b, 0x3f, 0xd0},
                                           .bad = {0xc8, 0x50, 0x00},
                                           .indifferent = {0x59, 0x59, 0x59},
                                           .longChain = {0x5b, 0x3f, 0xd0},
                                           .loop = {0xb0, 0x60, 0x9a},
                                           .advice = {0xc2, 0x20, 0x6a}};

} // namespace kostka::szewc
