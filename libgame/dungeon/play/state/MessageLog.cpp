#include "libgame/dungeon/play/state/MessageLog.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/play/state/Ids.h"

namespace kostka::dungeon {
namespace {

struct StoredLog
{
    qint64 forgotten = 0;
    QStringList lines;

    static Description<StoredLog> describe()
    {
        return Description<StoredLog>()
            .stored("forgotten", &StoredLog::forgotten, tickCodec())
            .stored("lines", &StoredLog::lines, codec::list(codec::words(), 0, MessageLog::longest));
    }
};

} // namespace

void MessageLog::append(const Text& message)
{
    if (size() == longest) {
        removeFirst();
        ++m_forgotten;
    }
    QList::append(message);
}

QList<Text> MessageLog::since(qint64 earlierTotal) const
{
    return last(std::clamp<qint64>(total() - earlierTotal, 0, size()));
}

Codec<MessageLog> MessageLog::codec()
{
    const auto pack = [](const MessageLog& log) {
        StoredLog stored{log.m_forgotten};
        for (const Text& message : log)
            stored.lines << message.toString();
        return stored;
    };
    const auto unpack = [](const StoredLog& stored) {
        MessageLog log;
        log.m_forgotten = stored.forgotten;
        for (const QString& line : stored.lines)
            log.append(Text::verbatim(line));
        return log;
    };
    return kostka::codec::storedAs<MessageLog>(kostka::codec::record<StoredLog>(), pack, unpack);
}

bool MessageLog::operator==(const MessageLog& other) const
{
    return m_forgotten == other.m_forgotten &&
           (isSharedWith(other) || std::ranges::equal(*this, other, {}, &Text::toString, &Text::toString));
}

} // namespace kostka::dungeon
