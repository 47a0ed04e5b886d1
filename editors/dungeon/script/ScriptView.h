#pragma once

#include <QPlainTextEdit>

namespace kostka::dungeon {

class ScriptHighlighter;

/// Source in a fixed-width font, coloured for whichever theme is on.
class ScriptView : public QPlainTextEdit
{
public:
    ScriptView();

protected:
    void changeEvent(QEvent* event) override;

private:
    ScriptHighlighter* m_highlighter;
};

} // namespace kostka::dungeon
