#include "app/cli/EncodingOption.h"

#include "app/cli/Console.h"

namespace kostka::cli {

QCommandLineOption encodingOption()
{
    return {"encoding", "The encoding of the text that is read, such as windows-1250. The default is to detect it.",
            "NAME"};
}

QByteArray chosenEncoding(const QCommandLineParser& parser)
{
    return parser.value("encoding").toUtf8();
}

void printGuess(const QString& path, const Text& guess)
{
    printRemark(Error{Text::verbatim("%1 To correct this, see --help.").arg(guess), path}.text());
}

} // namespace kostka::cli
