#pragma once

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace kostka::dungeon {

/// Colours a script by the compiler's own tokens, in inks that suit the editor's palette.
class ScriptHighlighter : public QSyntaxHighlighter
{
public:
    explicit ScriptHighlighter(QPlainTextEdit* editor);

    /// For what is wrong, on that palette's base.
    static QColor mistakeColour(const QPalette& palette);

protected:
    void highlightBlock(const QString& line) override;

private:
    const QPlainTextEdit* m_editor;
};

} // namespace kostka::dungeon
