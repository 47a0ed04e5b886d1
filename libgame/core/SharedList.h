#pragma once

#include <QList>

#include <iterator>
#include <vector>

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

        if (m_tail.isEmpty())
            m_tail.reserve(lastSlot + 1); // growing would leave up to half of it unused
        m_tail.append(std::move(item));
        ++m_size;
    }

    /// Calls `visit(index, item)` in order. It is several times faster than indexing.
    template <class Visit>
    void forEach(const Visit& visit) const
    {
        qsizetype index = 0;
        m_root.forEach([&](const T& item) { visit(index++, item); });
        for (const T& item : m_tail)
            visit(index++, item);
    }

    /// The indices at which the lists differ, or that only one has. What they share is not looked at.
    std::vector<qsizetype> differencesFrom(const SharedList& other) const
    {
        std::vector<qsizetype> indices;
        const auto compare = [&](qsizetype first, qsizetype end) {
            for (qsizetype i = first; i < end; ++i) {
                if (i >= m_size || i >= other.m_size || !((*this)[i] == other[i]))
                    indices.push_back(i);
            }
        };

        const qsizetype inBothTrees = std::min(sizeOfTree(), other.sizeOfTree());
        const int shift = std::min(m_shift, other.m_shift);
        if (inBothTrees > 0)
            forEachUnsharedLeaf(firstNodeAt(shift), other.firstNodeAt(shift), shift, 0, compare);
        compare(inBothTrees, std::max(m_size, other.m_size));
        return indices;
    }

    bool operator==(const SharedList&) const = default;

private:
    static constexpr int bitsPerLevel = 3;
    static constexpr qsizetype lastSlot = (1 << bitsPerLevel) - 1;

    struct Node
    {
        QList<T> items;
        QList<Node> children;

        template <class Visit>
        void forEach(const Visit& visit) const
        {
            for (const T& item : items)
                visit(item);
            for (const Node& child : children)
                child.forEach(visit);
        }

        bool operator==(const Node& other) const
        {
            return items == other.items &&
                   (children.isSharedWith(other.children) || std::ranges::equal(children, other.children));
        }
    };

    qsizetype sizeOfTree() const { return m_size - m_tail.size(); }

    const Node& firstNodeAt(int shift) const
    {
        const Node* node = &m_root;
        for (int level = m_shift; level > shift; level -= bitsPerLevel)
            node = &node->children[0];
        return *node;
    }

    template <class Visit>
    static void forEachUnsharedLeaf(const Node& one, const Node& other, int shift, qsizetype first, const Visit& visit)
    {
        if (shift == 0 && !one.items.isSharedWith(other.items))
            visit(first, first + lastSlot + 1);
        if (one.children.isSharedWith(other.children))
            return;

        for (qsizetype i = 0; i < std::min(one.children.size(), other.children.size()); ++i)
            forEachUnsharedLeaf(one.children[i], other.children[i], shift - bitsPerLevel, first + (i << shift), visit);
    }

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
