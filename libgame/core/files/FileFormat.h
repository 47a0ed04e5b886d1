#pragma once

#include "libgame/core/files/Json.h"

namespace kostka {

struct OpenedFile
{
    QJsonObject content;
    int version = 0;
    JsonInParts json;
};

/// One of Kostka's own file formats: UTF-8 JSON that opens with `format` and `version`.
struct FileFormat
{
    const char* name;
    int version; ///< the one that is written, and the newest that is read
    const char* extension;
    ListLimit longestList{};

    /// Whether the file claims to be in this format. A file that is cut off or damaged may still claim so.
    bool recognises(const QByteArray& bytes) const;

    /// The content, without `format` and `version`. Refuses another format and a newer version.
    Result<QJsonObject> unwrap(const QByteArray& bytes) const;

    /// The same, for a reader that migrates older versions or reads a list in parts.
    Result<OpenedFile> open(const QByteArray& bytes) const;

    QByteArray wrap(QJsonObject content) const;
};

} // namespace kostka
