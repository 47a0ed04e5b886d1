#pragma once

#include "editors/common/Document.h"

#include <memory>

namespace kostka {

/// A document whose content is one value. An undo step is the value before it, which shares what did not change.
template <class State>
class ValueDocument : public Document
{
public:
    using Reader = Result<State> (*)(const QByteArray&);
    using Writer = QByteArray (*)(const State&);

    ValueDocument(State initial, Reader read, Writer write)
        : m_state(std::make_shared<const State>(std::move(initial)))
        , m_read(read)
        , m_write(write)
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

protected:
    /// Takes over a loaded value. A game replays its moves here, so that they can be undone.
    virtual void restore(const State& loaded) { beginHistory(loaded); }

    void beginHistory(State first)
    {
        clearHistory();
        m_state = std::make_shared<const State>(std::move(first));
    }

    /// For a document that keeps its history in a way of its own.
    void become(State state) { m_state = std::make_shared<const State>(std::move(state)); }

    void record(State next, const Step& step)
    {
        push(
            step, [this, before = m_state] { m_state = before; },
            [this, after = std::make_shared<const State>(std::move(next))] { m_state = after; });
    }

private:
    std::shared_ptr<const State> m_state;
    Reader m_read;
    Writer m_write;
};

} // namespace kostka
