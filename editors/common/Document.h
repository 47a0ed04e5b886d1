#pragma once

#include "libgame/core/Result.h"

#include <QObject>

#include <deque>
#include <functional>
#include <optional>

namespace kostka {

enum class Author { Person, Computer };

/// What an entry of the undo history is called, and how it joins its neighbours.
struct Step
{
    Text text;
    Author author = Author::Person; ///< a computer's steps are undone with the person's step before them
    QString mergeKey;               ///< steps in a row with the same key, if it is not empty, become one
};

/// The work in one tab: its path, its history, and whether it is saved. The main window knows no more of it.
class Document : public QObject
{
    Q_OBJECT

public:
    Document();

    /// Replaces the content and the history. A failure changes nothing.
    virtual Result<> load(const QByteArray& bytes) = 0;

    /// A function that writes the content as it is now. It may be called later, on any thread.
    virtual std::function<QByteArray()> snapshot() const = 0;

    /// The same for a file of the user's. The function fails if load() would refuse what it wrote.
    virtual std::function<Result<QByteArray>()> checkedSnapshot() const = 0;

    /// Empty until the work is saved.
    const QString& path() const { return m_path; }
    bool isModified() const { return m_stepsWhenSaved != m_stepsDone; }
    void setStatus(const QString& path, bool modified);

    /// The person's step that would be undone or redone; empty if there is none.
    Text undoText() const;
    Text redoText() const;
    void undo();
    void redo();

signals:
    /// The content is different.
    void changed();

    /// A file was loaded, so selections and the like mean nothing any more. Comes before changed().
    void replaced();

    /// The path, the history or the modified mark is different.
    void statusChanged();

protected:
    /// Records a step, and carries it out by calling `forward`. `memory` is the bytes that the history needs for the
    /// step, or for both steps if it merges with the last one. Beyond limits::undoBytes the oldest steps are forgotten.
    void push(const Step& step, qint64 memory, std::function<void()> backward, std::function<void()> forward);
    bool joinsLastStep(const Step& step) const;
    void clearHistory();

private:
    struct Entry
    {
        Step step;
        qint64 memory = 0;
        std::function<void()> backward;
        std::function<void()> forward;
    };

    qsizetype lastPersonsStep() const;
    void forgetUndoneSteps();
    void forgetOldestStep();

    // A QUndoStack can limit the number of its steps, but not their size.
    std::deque<Entry> m_history;
    qint64 m_memory = 0;
    qsizetype m_stepsDone = 0;
    std::optional<qsizetype> m_stepsWhenSaved = 0; ///< empty if no undo or redo leads to what was saved
    QString m_path;
};

} // namespace kostka
