#pragma once

#include "app/cli/Subcommand.h"
#include "libgame/core/files/LinguistCatalogue.h"

/// The work of "texts" and "translate", for any file that holds its own translations.
namespace kostka::cli {

struct TranslatableFile
{
    QList<SourceText> texts;
    ContentTranslations translations;

    /// The file's bytes, with these translations in place of its own.
    std::function<Result<QByteArray>(const ContentTranslations&)> writeWith;
};

/// Reads the command's first argument.
using TranslatableReader = Result<TranslatableFile> (*)(const QCommandLineParser& parser);

Subcommand textsCommand(TranslatableReader read, const QString& example);
Subcommand translateCommand(TranslatableReader read, const QString& example);

} // namespace kostka::cli
