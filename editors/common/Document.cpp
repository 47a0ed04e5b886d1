#include "editors/common/Document.h"

#include "libgame/core/Limits.h"

namespace kostka {

Document::Document()
{
    connect(this, &Document::changed, this, &Document::statusChanged);
}

void Document::setStatus(const QString& path, bool modified)
{
    m_path = path;
    m_stepsWhenSaved = modified ? std::nullopt : std::optional(m_stepsDone);
    emit statusChanged();
}

Text Document::undoText() const
{
    const qsizetype index = lastPersonsStep();
    return index < 0 ? Text() : m_history[index].step.text;
}

Text Document::redoText() const
{
    return m_stepsDone < std::ssize(m_history) ? m_history[m_stepsDone].step.text : Text();
}

void Document::undo()
{
    const qsizetype index = lastPersonsStep();
    if (index < 0)
        return;

    while (m_stepsDone > index)
        m_history[--m_stepsDone].backward();
    emit changed();
}

void Document::redo()
{
    if (m_stepsDone == std::ssize(m_history))
        return;

    do
        m_history[m_stepsDone++].forward();
    while (m_stepsDone < std::ssize(m_history) && m_history[m_stepsDone].step.author == Author::Computer);
    emit changed();
}

void Document::push(const Step& step, qint64 memory, std::function<void()> backward, std::function<void()> forward)
{
    if (!joinsLastStep(step)) {
        forgetUndoneSteps();
        m_history.push_back({.step = step, .backward = std::move(backward)});
        ++m_stepsDone;
    }

    Entry& last = m_history.back();
    m_memory += memory - std::exchange(last.memory, memory);
    last.forward = std::move(forward);
    last.forward();

    while (m_memory > limits::undoBytes && m_history.size() > 1)
        forgetOldestStep();
}

bool Document::joinsLastStep(const Step& step) const
{
    return !step.mergeKey.isEmpty() && isModified() && m_stepsDone > 0 && m_stepsDone == std::ssize(m_history) &&
           m_history.back().step.mergeKey == step.mergeKey;
}

void Document::clearHistory()
{
    m_history.clear();
    m_memory = 0;
    m_stepsDone = 0;
    m_stepsWhenSaved = 0;
}

qsizetype Document::lastPersonsStep() const
{
    qsizetype index = m_stepsDone - 1;
    while (index >= 0 && m_history[index].step.author == Author::Computer)
        --index;
    return index;
}

void Document::forgetUndoneSteps()
{
    for (; std::ssize(m_history) > m_stepsDone; m_history.pop_back())
        m_memory -= m_history.back().memory;
    if (m_stepsWhenSaved > m_stepsDone)
        m_stepsWhenSaved.reset();
}

void Document::forgetOldestStep()
{
    m_memory -= m_history.front().memory;
    m_history.pop_front();
    --m_stepsDone;
    m_stepsWhenSaved = m_stepsWhenSaved > 0 ? std::optional(*m_stepsWhenSaved - 1) : std::nullopt;
}

} // namespace kostka
