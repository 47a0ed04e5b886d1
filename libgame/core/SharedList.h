#pragma once

#include <QList>

#include <iterator>

namespace kostka {

/// A list whose copies share storage in chunks: changing one item copies one chunk, not the whole list.
/// That keeps an undo step small when it is a copy of a whole map or fight.
template <class T>
class SharedList
{
public:
    using value_type = T;

    class Iterator
    {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = qsizetype;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        Iterator(const SharedList* list, qsizetype index)
            : m_list(list)
            , m_index(index)
        {}

        const T& operator*() const { return (*m_list)[m_index]; }
        const T* operator->() const { return &**this; }
        Iterator& operator++()
        {
            ++m_index;
            return *this;
        }
        Iterator operator++(int) { return {m_list, m_index++}; }
        bool operator==(const Iterator&) const = default;

    private:
        const SharedList* m_list = nullptr;
        qsizetype m_index = 0;
    };

    qsizetype size() const { return isEmpty() ? 0 : (m_chunks.size() - 1) * chunkSize + m_chunks.last().size(); }
    bool isEmpty() const { return m_chunks.isEmpty(); }

    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

    const T& operator[](qsizetype index) const { return m_chunks[index / chunkSize][index % chunkSize]; }

    /// The item, for changing. Do not keep the reference across a copy of the list.
    T& edit(qsizetype index) { return m_chunks[index / chunkSize][index % chunkSize]; }

    void append(T item)
    {
        if (size() % chunkSize == 0)
            m_chunks.append(QList<T>());
        m_chunks.last().append(std::move(item));
    }

    void removeAt(qsizetype index)
    {
        for (qsizetype i = index; i + 1 < size(); ++i)
            edit(i) = T((*this)[i + 1]);

        m_chunks.last().removeLast();
        if (m_chunks.last().isEmpty())
            m_chunks.removeLast();
    }

    bool operator==(const SharedList&) const = default;

private:
    static constexpr qsizetype chunkSize = 32;

    QList<QList<T>> m_chunks;
};

} // namespace kostka
