#pragma once

#include <atomic>
#include <vector>

namespace kostka::audio {

/// A lock-free queue for one writing and one reading thread. Once it is made, neither of them allocates or waits.
template <class T>
class RingBuffer
{
public:
    explicit RingBuffer(size_t capacity)
        : m_slots(capacity)
    {}

    // Totals since the buffer was made.
    size_t pushed() const { return m_pushed; }
    size_t popped() const { return m_popped; }

    size_t size() const { return m_pushed - m_popped; }
    bool isFull() const { return size() == m_slots.size(); }

    /// For the writer. An item that does not fit is dropped.
    void push(T item)
    {
        if (!isFull()) {
            m_slots[m_pushed % m_slots.size()] = std::move(item);
            ++m_pushed;
        }
    }

    // For the reader, who must not go beyond size().
    T& front() { return m_slots[m_popped % m_slots.size()]; }
    void pop(size_t count = 1) { m_popped += count; }

private:
    std::vector<T> m_slots;
    std::atomic<size_t> m_pushed = 0;
    std::atomic<size_t> m_popped = 0;
};

} // namespace kostka::audio
