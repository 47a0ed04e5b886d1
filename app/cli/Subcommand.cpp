#include "app/cli/Subcommand.h"

#include "app/cli/Console.h"

#include <QCoreApplication>

namespace kostka::cli {
namespace {

bool asksForHelp(const QString& word)
{
    return word == "--help" || word == "-h";
}

/// Lists `choices` for the user when `word` is missing, or is not one of them.
template <class Choice>
ExitCode offer(const QString& prefix, const QString& word, const QList<Choice>& choices, const QString& example)
{
    constexpr int nameWidth = 10;

    QString help = QString("Usage: %1 COMMAND ...\n\nCommands:\n").arg(prefix);
    for (const Choice& choice : choices)
        help += "  " + choice.name.leftJustified(nameWidth) + choice.summary + u'\n';
    help += QString("\nEach command has --help.\n\nExample:\n  %1").arg(example);

    if (asksForHelp(word)) {
        printLine(help);
        return ExitCode::Done;
    }
    return wrongUsage((word.isEmpty() ? "A command is missing." : QString("There is no command \"%1\".").arg(word)) +
                      "\n\n" + help);
}

ExitCode run(const Subcommand& command, const QString& prefix, const QStringList& words)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOption({QStringList{"h", "help"}, "Show this help."});
    parser.addOptions(command.options);

    const QString usage = QString("Usage: %1 [options] %2").arg(prefix, command.arguments.join(u' ')).trimmed();
    if (!parser.parse(QStringList{prefix} + words))
        return wrongUsage(parser.errorText() + u'\n' + usage);

    if (parser.isSet("help")) {
        // Replaces Qt's usage line, which does not name the subcommand.
        printLine(usage + u'\n' + parser.helpText().section(u'\n', 1) + "\nExample:\n  " + command.example);
        return ExitCode::Done;
    }

    const qsizetype given = parser.positionalArguments().size();
    if (given < command.arguments.size() && !command.arguments[given].startsWith(u'['))
        return wrongUsage(command.arguments[given] + " is missing.\n" + usage);
    if (given > command.arguments.size())
        return wrongUsage(QString("\"%1\" is one argument too many.\n")
                              .arg(parser.positionalArguments().at(command.arguments.size())) +
                          usage);
    return command.run(parser);
}

} // namespace

ExitCode dispatch(const QList<CommandGroup>& groups, const QStringList& words)
{
    const QString program = "kostka-cli";

    if (words.value(0) == "--version") {
        printLine(program + u' ' + QCoreApplication::applicationVersion());
        return ExitCode::Done;
    }

    const auto group = std::ranges::find(groups, words.value(0), &CommandGroup::name);
    if (group == groups.end())
        return offer(program, words.value(0), groups, groups.first().commands.first().example);

    const QString prefix = program + u' ' + group->name;
    const auto command = std::ranges::find(group->commands, words.value(1), &Subcommand::name);
    if (command == group->commands.end())
        return offer(prefix, words.value(1), group->commands, group->commands.first().example);

    return run(*command, prefix + u' ' + command->name, words.mid(2));
}

} // namespace kostka::cli
