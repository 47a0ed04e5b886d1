#pragma once

#include <QList>

#include <algorithm>
#include <iterator>

namespace kostka {

/// Records in the order of their `id`, found by bisection.
/// Copies share storage in chunks, so an undo step holds only the chunks that were changed or removed from.
template <class T>
class IdList
{
public:
    using value_type = T;
    using Key = decltype(T::id);

    class Iterator
    {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = qsizetype;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        explicit Iterator(const QList<T>* chunk)
            : m_chunk(chunk)
        {}

        const T& operator*() const { return m_chunk->at(m_index); }
        const T* operator->() const { return &**this; }

        Iterator& operator++()
        {
            if (++m_index == m_chunk->size())
                *this = Iterator(m_chunk + 1);
            return *this;
        }

        Iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
        bool operator==(const Iterator&) const = default;

    private:
        const QList<T>* m_chunk = nullptr;
        qsizetype m_index = 0;
    };

    qsizetype size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    Iterator begin() const { return Iterator(m_chunks.constData()); }
    Iterator end() const { return Iterator(m_chunks.constData() + m_chunks.size()); }

    /// Null if there is none.
    const T* find(Key id) const
    {
        const qsizetype chunk = chunkOf(id);
        if (chunk == m_chunks.size())
            return nullptr;

        const T& found = m_chunks[chunk][indexIn(chunk, id)];
        return found.id == id ? &found : nullptr;
    }

    /// The record must exist. Do not keep the reference across a copy of the list.
    T& edit(Key id)
    {
        const qsizetype chunk = chunkOf(id);
        const qsizetype index = indexIn(chunk, id);
        return m_chunks[chunk][index];
    }

    /// Its id must be higher than all others.
    void append(T record)
    {
        if (m_chunks.isEmpty() || m_chunks.constLast().size() == chunkSize)
            m_chunks.append(QList<T>());
        m_chunks.last().append(std::move(record));
        ++m_size;
    }

    /// The record must exist.
    void remove(Key id)
    {
        const qsizetype chunk = chunkOf(id);
        const qsizetype index = indexIn(chunk, id);
        m_chunks[chunk].removeAt(index);
        --m_size;

        if (chunk + 1 < m_chunks.size() && m_chunks.at(chunk).size() + m_chunks.at(chunk + 1).size() <= chunkSize) {
            const QList<T> following = m_chunks.takeAt(chunk + 1);
            m_chunks[chunk].append(following);
        } else if (m_chunks.at(chunk).isEmpty()) {
            m_chunks.removeAt(chunk);
        }
    }

    bool operator==(const IdList& other) const
    {
        return m_chunks.isSharedWith(other.m_chunks) || std::ranges::equal(*this, other);
    }

private:
    static constexpr qsizetype chunkSize = 8;

    qsizetype chunkOf(Key id) const
    {
        return std::ranges::lower_bound(m_chunks, id, {}, [](const QList<T>& chunk) { return chunk.last().id; }) -
               m_chunks.begin();
    }

    qsizetype indexIn(qsizetype chunk, Key id) const
    {
        return std::ranges::lower_bound(m_chunks[chunk], id, {}, &T::id) - m_chunks[chunk].begin();
    }

    QList<QList<T>> m_chunks; ///< none is empty
    qsizetype m_size = 0;
};

} // namespace kostka
