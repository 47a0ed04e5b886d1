#pragma once

#include "editors/common/forms/Form.h"
#include "editors/dungeon/EditingContext.h"

class QBoxLayout;
class QTreeWidget;

namespace kostka::dungeon {

/// The wares of a shop or the pages of a book: a table in which they can be reordered, beside the form of the chosen
/// one.
class PartsPane : public QWidget
{
public:
    /// Shows those of the shop or book with that number.
    void showOwner(int owner);

protected:
    struct PartRow
    {
        QStringList cells;
        QIcon thumbnail;
    };

    /// The first column is the widest.
    PartsPane(EditingContext& editing, const QString& name, const std::vector<Text>& columns,
              const std::vector<FieldInfo>& fields, const Form::CustomEditors& editors);

    EditingContext& editing() const { return m_editing; }
    int owner() const { return m_owner; }

    /// The table is the first in it, and the form the second.
    QBoxLayout* columns() const;

    /// It stands over the table.
    void setAdder(QWidget* adder);

    /// Makes an undo step that appends a part, and chooses that.
    void add(const Text& step, const std::function<void(Adventure&)>& append);
    void focusForm();

    virtual std::vector<PartRow> rows() const = 0;
    virtual QJsonObject valuesOfPart(int row) const = 0;
    virtual Result<> changePart(Adventure& adventure, int row, const FieldChange& change) const = 0;
    virtual void removePart(Adventure& adventure, int row) const = 0;
    virtual void swapParts(Adventure& adventure, int row, int other) const = 0;

    /// -1 for none.
    virtual void showPart(int /*row*/) {}

private:
    int chosen() const;
    void choose(int row);
    void shift(int by);
    void showChosen();

    EditingContext& m_editing;
    int m_owner = 0;
    QBoxLayout* m_buttons;
    QTreeWidget* m_table;
    Form* m_form;
    QAction* m_up;
    QAction* m_down;
    QAction* m_remove;
};

/// What is the same for any list of records in a shop or a book.
template <class Owner, class Part, QList<Owner> Adventure::* owners, QList<Part> Owner::* parts>
class PartsPaneOf : public PartsPane
{
protected:
    using PartsPane::PartsPane;

    const Owner& ownerShown() const { return *find(editing().adventure().*owners); }
    QList<Part>& partsIn(Adventure& adventure) const { return (*find(adventure.*owners)).*parts; }

    QJsonObject valuesOfPart(int row) const override
    {
        return descriptionOf<Part>().values((ownerShown().*parts).at(row));
    }
    void removePart(Adventure& adventure, int row) const override { partsIn(adventure).removeAt(row); }
    void swapParts(Adventure& adventure, int row, int other) const override
    {
        partsIn(adventure).swapItemsAt(row, other);
    }

    Result<> changePart(Adventure& adventure, int row, const FieldChange& change) const override
    {
        Part& part = partsIn(adventure)[row];
        return change.appliedTo(part).map([&](const Part& changed) { part = changed; });
    }

private:
    template <class Owners>
    auto find(Owners& all) const
    {
        return std::ranges::find(all, decltype(Owner::id)(owner()), &Owner::id);
    }
};

PartsPane* makeWaresPane(EditingContext& editing);
PartsPane* makePagesPane(EditingContext& editing);

} // namespace kostka::dungeon
