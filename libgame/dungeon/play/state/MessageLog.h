#pragma once

#include "libgame/core/Description.h"

namespace kostka::dungeon {

/// The latest messages to the player, oldest first. A saved game holds them in the language of the moment.
class MessageLog : public QList<Text>
{
public:
    static constexpr qsizetype longest = 200;

    /// Forgets the oldest if there are too many.
    void append(const Text& message);

    /// How many there have ever been.
    qint64 total() const { return m_forgotten + size(); }

    /// Those that came after total() was `earlierTotal`, as far as they are still kept.
    QList<Text> since(qint64 earlierTotal) const;

    static Codec<MessageLog> codec();
    bool operator==(const MessageLog& other) const;

private:
    qint64 m_forgotten = 0;
};

} // namespace kostka::dungeon
