#include "editors/dungeon/table/BestiaryPicker.h"

#include "libgame/combat/bestiary/CreatureSearch.h"
#include "libgame/combat/creature/RulesText.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStringListModel>

namespace kostka::dungeon {
namespace {

class BestiaryPicker : public QDialog
{
public:
    BestiaryPicker(QWidget* parent, TableSession& table)
        : QDialog(parent)
        , m_query(new QLineEdit)
        , m_list(new QListView)
        , m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(translate("DungeonTable", "Bestiary").toString());
        resize(QSize(60, 60) * fontMetrics().averageCharWidth());

        m_query->setObjectName("creature-query");
        m_query->setPlaceholderText(translate("DungeonTable", "Search by name, type or rating").toString());
        m_query->setAccessibleName(m_query->placeholderText());
        m_list->setAccessibleName(windowTitle());
        m_list->setModel(&m_names);
        m_list->setUniformItemSizes(true);
        m_list->setEditTriggers(QListView::NoEditTriggers);

        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_query);
        layout->addWidget(m_list);
        layout->addWidget(m_buttons);

        const auto load = [this, &table] {
            m_creatures = table.tracker().bestiary();
            m_search = combat::CreatureSearch(m_creatures);
            showMatches();
        };
        load();
        connect(&table, &TableSession::bestiaryChanged, this, load);
        connect(m_query, &QLineEdit::textChanged, this, &BestiaryPicker::showMatches);
        connect(m_list, &QListView::doubleClicked, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    const combat::Creature& chosen() const { return m_creatures[m_rows[std::max(0, m_list->currentIndex().row())]]; }

protected:
    /// The line of the search leaves these keys to the list.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (m_query->hasFocus() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
            const int row = m_list->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1);
            if (row >= 0 && row < m_rows.size())
                m_list->setCurrentIndex(m_names.index(row));
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void showMatches()
    {
        m_rows = m_search.find(m_query->text()).indexes;

        QStringList names;
        for (const qsizetype index : std::as_const(m_rows)) {
            const combat::Creature& creature = m_creatures[index];
            const QString title = combat::titleOf(creature).toString();
            const QString name = m_search.hasNamesake(index) ? QString("%1 (%2)").arg(title, creature.source) : title;
            names << (creature.challenge ? translate("DungeonTable", "%1, challenge %2")
                                               .arg(name)
                                               .arg(creature.challenge->toString())
                                               .toString()
                                         : name);
        }
        if (names.isEmpty())
            names << translate("DungeonTable", "No creature matches.").toString();

        m_list->setEnabled(!m_rows.isEmpty());
        m_names.setStringList(names);
        m_list->setCurrentIndex(m_names.index(0));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_rows.isEmpty());
    }

    QList<combat::Creature> m_creatures;
    combat::CreatureSearch m_search;
    QList<qsizetype> m_rows;
    QStringListModel m_names;

    QLineEdit* m_query;
    QListView* m_list;
    QDialogButtonBox* m_buttons;
};

} // namespace

void askForCreature(QWidget* parent, TableSession& table, const std::function<void(const combat::Creature&)>& take)
{
    auto* picker = new BestiaryPicker(parent, table);
    QObject::connect(picker, &QDialog::accepted, parent, [picker, take] { take(picker->chosen()); });
    picker->open();
}

} // namespace kostka::dungeon
