#pragma once

#include "editors/dungeon/script/ScriptView.h"
#include "libgame/dungeon/script/Compiler.h"

namespace kostka::dungeon {

/// Edits source, with line numbers and help in indenting. It has no history of its own: undo is the document's.
class ScriptEdit : public ScriptView
{
    Q_OBJECT

public:
    ScriptEdit();

    /// Starts afresh, with the cursor at the top.
    void showSource(const QString& source);

    /// Replaces only what is different, and puts the cursor there. The same source changes nothing.
    void followSource(const QString& source);

    void showMistake(const std::optional<script::Mistake>& mistake);

    /// Both count from 1.
    void goTo(int line, int column);

signals:
    /// By the user, never by one of the functions above.
    void edited(const QString& source);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString typedSource() const;
    QTextCursor cursorAt(int line, int column) const;
    void reportEdit();
    void underlineMistake();

    void breakLine();
    bool shiftLines(int spaces);

    void placeGutter();
    void paintGutter();

    QWidget* m_gutter;
    QString m_source; ///< as the document has it
    QString m_typed;  ///< the same as it stands here, where all line ends are alike
    bool m_isFollowing = false;
    std::optional<script::Mistake> m_mistake;
};

} // namespace kostka::dungeon
