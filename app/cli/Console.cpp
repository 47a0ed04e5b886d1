#include "app/cli/Console.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/Readable.h"

#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace kostka::cli {
namespace {

void complain(const QString& message)
{
    std::cerr << "kostka-cli: " << harmless(message).toStdString() << '\n';
}

/// A line ends in LF, CR or both. Nothing is read past its end, because the writer may be waiting for the answer.
class LineReader
{
public:
    /// A line that is far too long is cut, but stays long enough for the caller to refuse it.
    std::optional<QString> next()
    {
        constexpr qsizetype mostBytes = 4LL * (limits::lineLength + 1);

        QByteArray bytes;
        for (char byte = 0; std::cin.get(byte);) {
            if (std::exchange(m_previous, byte) == '\r' && byte == '\n')
                continue;

            if (byte == '\r' || byte == '\n') {
                if (!std::exchange(m_skipsRest, false))
                    return QString::fromUtf8(bytes);
            } else if (!m_skipsRest) {
                m_skipsRest = bytes.append(byte).size() == mostBytes;
                if (m_skipsRest)
                    break;
            }
        }
        return bytes.isEmpty() ? std::nullopt : std::optional(QString::fromUtf8(bytes));
    }

private:
    char m_previous = 0;
    bool m_skipsRest = false;
};

} // namespace

QString harmless(const QString& text)
{
    QString shown;
    shown.reserve(text.size());
    for (const QChar character : text) {
        if (character.category() != QChar::Other_Control || character == u'\n' || character == u'\t')
            shown += character;
        else
            shown += QString::asprintf("\\u%04x", character.unicode());
    }
    return shown;
}

void printLine(const QString& line)
{
    std::cout << harmless(line).toStdString() << '\n' << std::flush;
}

void printRemark(const Text& remark)
{
    complain(remark.toString());
}

ExitCode badInput(const Error& error)
{
    complain(error.message());
    return ExitCode::BadInput;
}

ExitCode wrongUsage(const QString& message)
{
    complain(message);
    return ExitCode::WrongUsage;
}

void showProgress(const QString& line)
{
    constexpr auto clearLine = "\r\x1b[K";
    if (isatty(fileno(stderr)) != 0)
        std::cerr << clearLine << harmless(line).toStdString() << std::flush;
}

ExitCode answerEachLine(const std::function<Result<>(const QString&)>& answer, OnFailure onFailure,
                        const std::function<bool()>& isDone)
{
    LineReader reader;

    for (qint64 number = 1; auto read = reader.next(); ++number) {
        const Result<> fits = checkLineLength(read->size());
        const QString line = read->remove(QChar::ByteOrderMark).trimmed();
        if ((fits && line.isEmpty()) || line.startsWith(u'#'))
            continue;

        const Result<> answered = fits.and_then([&] {
            return line.contains(QChar::Null) ? fail(Text::verbatim("This is not UTF-8 text.")) : answer(line);
        });
        if (!answered)
            badInput(answered.error().atLine(number).inFile("standard input"));
        if (!answered && onFailure == OnFailure::Stop)
            return ExitCode::BadInput;
        if (isDone && isDone())
            break;
    }
    return ExitCode::Done;
}

} // namespace kostka::cli
