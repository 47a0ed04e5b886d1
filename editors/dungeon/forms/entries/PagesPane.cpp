#include "editors/common/widgets/Actions.h"
#include "editors/dungeon/forms/ReferenceEditors.h"
#include "editors/dungeon/forms/entries/PartsPane.h"
#include "editors/dungeon/play/sheets/BookView.h"

#include <QBoxLayout>
#include <QToolButton>

namespace kostka::dungeon {

namespace {

Form::CustomEditors pageEditors(EditingContext& editing)
{
    return [editors = referenceEditors(editing)](const FieldInfo& field, const OnEdit& onEdit) {
        FieldEditor editor = editors(field, onEdit);
        if (field.type.domain == domain::prose)
            editor.widget->setFixedHeight(26 * editor.widget->fontMetrics().lineSpacing());
        return editor;
    };
}

/// Beside the form it shows the page as the player will see it.
class PagesPane : public PartsPaneOf<Book, BookPage, &Adventure::books, &Book::pages>
{
public:
    explicit PagesPane(EditingContext& editing)
        : PartsPaneOf(editing, "pages", {translate("Dungeon", "Pages")}, descriptionOf<BookPage>().fields(),
                      pageEditors(editing))
        , m_preview(new BookView)
    {
        setAdder(makeWideButton(
            makeAction(this, {"add-page", translate("DungeonTab", "Add"), "add"}, [this] { addPage(); })));
        m_preview->setFixedSize(QSize(26, 30) * fontMetrics().height());
        columns()->addWidget(m_preview, 0, Qt::AlignTop);
        columns()->setStretch(0, 1);
        columns()->setStretch(1, 2);
    }

protected:
    std::vector<PartRow> rows() const override
    {
        constexpr qsizetype longestCaption = 60;
        std::vector<PartRow> listed;
        for (const BookPage& page : ownerShown().pages) {
            const QString words =
                editing().adventure().shown(page.heading.isEmpty() ? page.words : page.heading).toString();
            listed.push_back({{QString("%1. %2").arg(listed.size() + 1).arg(words.left(longestCaption).simplified())}});
        }
        return listed;
    }

    void showPart(int row) override
    {
        const Adventure& adventure = editing().adventure();
        m_preview->showPages(adventure, {shownPage(adventure, ownerShown().pages.value(row))});
    }

private:
    void addPage()
    {
        add(translate("DungeonTab", "new page"), [this](Adventure& adventure) { partsIn(adventure).emplace_back(); });
        focusForm();
    }

    BookView* m_preview;
};

} // namespace

PartsPane* makePagesPane(EditingContext& editing)
{
    return new PagesPane(editing);
}

} // namespace kostka::dungeon
