#include "editors/common/Document.h"

namespace kostka {
namespace {

class StepCommand : public QUndoCommand
{
public:
    StepCommand(Step step, std::function<void()> backward, std::function<void()> forward)
        : m_step(std::move(step))
        , m_backward(std::move(backward))
        , m_forward(std::move(forward))
    {}

    const Step& step() const { return m_step; }

    void undo() override { m_backward(); }
    void redo() override { m_forward(); }
    int id() const override { return m_step.mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* later = static_cast<const StepCommand*>(command);
        if (later->m_step.mergeKey != m_step.mergeKey)
            return false;
        m_forward = later->m_forward;
        return true;
    }

private:
    Step m_step;
    std::function<void()> m_backward;
    std::function<void()> m_forward;
};

} // namespace

Document::Document()
{
    connect(this, &Document::changed, this, &Document::statusChanged);
}

void Document::setStatus(const QString& path, bool modified)
{
    m_path = path;
    if (modified)
        m_history.resetClean();
    else
        m_history.setClean();
    emit statusChanged();
}

Text Document::undoText() const
{
    const int index = lastPersonsStep();
    return index < 0 ? Text() : stepAt(index).text;
}

Text Document::redoText() const
{
    return m_history.canRedo() ? stepAt(m_history.index()).text : Text();
}

void Document::undo()
{
    if (const int index = lastPersonsStep(); index >= 0) {
        m_history.setIndex(index);
        emit changed();
    }
}

void Document::redo()
{
    if (!m_history.canRedo())
        return;

    do
        m_history.redo();
    while (m_history.canRedo() && stepAt(m_history.index()).author == Author::Computer);
    emit changed();
}

void Document::push(const Step& step, std::function<void()> backward, std::function<void()> forward)
{
    m_history.push(new StepCommand(step, std::move(backward), std::move(forward)));
}

const Step& Document::stepAt(int index) const
{
    return static_cast<const StepCommand*>(m_history.command(index))->step();
}

int Document::lastPersonsStep() const
{
    int index = m_history.index() - 1;
    while (index >= 0 && stepAt(index).author == Author::Computer)
        --index;
    return index;
}

} // namespace kostka
