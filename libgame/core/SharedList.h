#pragma once

#include <QList>

#include <iterator>

namespace kostka {

/// A list whose copies share storage in a tree: changing one item copies a few small nodes, not the whole list.
/// That keeps an undo step small when it is a copy of a whole map or log.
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

    qsizetype size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, m_size}; }

    const T& operator[](qsizetype index) const
    {
        if (index >= sizeOfTree())
            return m_tail[index & lastSlot];

        const Node* node = &m_root;
        for (int shift = m_shift; shift > 0; shift -= bitsPerLevel)
            node = &node->children[index >> shift & lastSlot];
        return node->items[index & lastSlot];
    }

    /// The item, for changing. Do not keep the reference across a copy of the list.
    T& edit(qsizetype index) { return (index >= sizeOfTree() ? m_tail : leafOf(index).items)[index & lastSlot]; }

    void append(T item)
    {
        if (m_tail.size() > lastSlot) {
            const qsizetype first = sizeOfTree();
            if (first == (lastSlot + 1) << m_shift) {
                m_root = Node{.children = QList<Node>(1, m_root)};
                m_shift += bitsPerLevel;
            }
            leafOf(first).items = std::exchange(m_tail, {});
        }

        m_tail.append(std::move(item));
        ++m_size;
    }

    bool operator==(const SharedList&) const = default;

private:
    static constexpr int bitsPerLevel = 3;
    static constexpr qsizetype lastSlot = (1 << bitsPerLevel) - 1;

    struct Node
    {
        QList<T> items;
        QList<Node> children;

        bool operator==(const Node& other) const
        {
            return items == other.items &&
                   (children.isSharedWith(other.children) || std::ranges::equal(children, other.children));
        }
    };

    qsizetype sizeOfTree() const { return m_size - m_tail.size(); }

    /// Makes the way there if the index is the first one past the end.
    Node& leafOf(qsizetype index)
    {
        Node* node = &m_root;
        for (int shift = m_shift; shift > 0; shift -= bitsPerLevel) {
            const qsizetype slot = index >> shift & lastSlot;
            if (slot == node->children.size())
                node->children.append(Node());
            node = &node->children[slot];
        }
        return *node;
    }

    qsizetype m_size = 0;
    int m_shift = 0;
    Node m_root;
    QList<T> m_tail; ///< the last items, which join the tree together, so that appending seldom copies a node
};

} // namespace kostka
