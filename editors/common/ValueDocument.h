#pragma once

#include "editors/common/Document.h"
#include "libgame/core/files/Readable.h"

#include <memory>

namespace kostka {

/// A document whose content is one value. An undo step is the value before it, which shares what did not change.
template <class State>
class ValueDocument : public Document
{
public:
    using Reader = Result<State> (*)(const QByteArray&);
    using Writer = QByteArray (*)(const State&);

    /// About how many bytes either state holds that the other does not share, beyond the few that any step takes.
    using MemoryOfChange = qint64 (*)(const State& before, const State& after);

    ValueDocument(State initial, Reader read, Writer write, MemoryOfChange memoryOfChange = nullptr)
        : m_state(std::make_shared<const State>(std::move(initial)))
        , m_read(read)
        , m_write(write)
        , m_memoryOfChange(memoryOfChange)
    {}

    const State& state() const { return *m_state; }

    /// Makes `next` the content, as one undo step. Nothing happens if it is the same.
    void commit(State next, const Step& step)
    {
        if (next == state())
            return;
        record(std::move(next), step);
        emit changed();
    }

    Result<> load(const QByteArray& bytes) override
    {
        return m_read(bytes).map([this](const State& loaded) {
            restore(loaded);
            emit replaced();
            emit changed();
        });
    }

    std::function<QByteArray()> snapshot() const override
    {
        return [state = m_state, write = m_write] { return write(*state); };
    }

    std::function<Result<QByteArray>()> checkedSnapshot() const override
    {
        return [write = snapshot(), read = m_read] { return ifReadable(write(), read); };
    }

protected:
    static constexpr qint64 memoryOfAnyStep = 4096;

    /// Takes over a loaded value. A game replays its moves here, so that they can be undone.
    virtual void restore(const State& loaded) { beginHistory(loaded); }

    void beginHistory(State first)
    {
        clearHistory();
        m_beforeLastStep.reset();
        m_state = std::make_shared<const State>(std::move(first));
    }

    /// For a document that keeps its history in a way of its own.
    void become(State state) { m_state = std::make_shared<const State>(std::move(state)); }

    void record(State next, const Step& step)
    {
        if (!joinsLastStep(step))
            m_beforeLastStep = m_state;
        const qint64 memory = memoryOfAnyStep + (m_memoryOfChange ? m_memoryOfChange(*m_beforeLastStep, next) : 0);

        push(
            step, memory, [this, before = m_state] { m_state = before; },
            [this, after = std::make_shared<const State>(std::move(next))] { m_state = after; });
    }

private:
    std::shared_ptr<const State> m_state;
    std::shared_ptr<const State> m_beforeLastStep;
    Reader m_read;
    Writer m_write;
    MemoryOfChange m_memoryOfChange;
};

} // namespace kostka
