#pragma once

#include "editors/dungeon/forms/Page.h"
#include "libgame/dungeon/media/Figures.h"

class QBoxLayout;
class QListWidget;

namespace kostka::dungeon {

/// A list of kinds, beside the form of the chosen one.
class KindPage : public Page
{
public:
    KindPage(EditingContext& editing, const QString& name, const std::vector<FieldInfo>& fields,
             const FormOutline& outline = {}, FigureGroup figures = FigureGroup::Item);

    void choose(int id);

protected:
    void refresh() override;

    // A kind is known by the value of its entry.
    virtual std::vector<ListedValue> entries() const = 0;
    virtual QJsonObject valuesOfKind(int id) const = 0;
    virtual std::optional<Subject> subjectOf(int id) const = 0; ///< empty if nothing can refer to one
    virtual Result<> changeKind(Adventure& adventure, int id, const FieldChange& change) const = 0;
    virtual Result<> removeKind(Adventure& adventure, int id) const = 0;

    /// Adds a copy, or else a new one, at the end.
    virtual Result<> addKind(Adventure& adventure, std::optional<int> original) const = 0;

    /// The standard library's entries that can be added, and the call that adds one at the end.
    virtual std::vector<ListedValue> libraryEntries() const { return {}; }
    virtual void addFromLibrary(Adventure& /*adventure*/, const QString& /*name*/) const {}

    /// Hides the rows that mean nothing for that kind.
    virtual void showRowsOfKind(Form& /*form*/, int /*id*/) const {}

    std::optional<int> chosen() const;

    // These serve only while a kind is chosen.
    void addUnderList(QAction* action);
    void setUnderForm(QWidget* pane);

private:
    void add(std::optional<int> original);
    void showChosen();

    std::vector<ListedValue> m_entries;
    QListWidget* m_list;
    FieldEditor m_library;
    Form* m_form;
    QBoxLayout* m_column = nullptr;
    QWidget* m_pane = nullptr;
    QList<QAction*> m_needChoice;
    QAction* m_find;
};

Page* makeItemKindsPage(EditingContext& editing);
Page* makeMonsterKindsPage(EditingContext& editing);
Page* makePartyPage(EditingContext& editing);

} // namespace kostka::dungeon
