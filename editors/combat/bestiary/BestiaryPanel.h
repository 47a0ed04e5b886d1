#pragma once

#include "editors/combat/CombatDocument.h"
#include "editors/combat/bestiary/BestiaryStore.h"
#include "editors/common/Editor.h"
#include "editors/common/widgets/Actions.h"
#include "libgame/combat/variants/Variant.h"

#include <QTimer>

class QSpinBox;
class QCheckBox;
class QComboBox;
class QLineEdit;
class QMenu;
class QTreeView;

namespace kostka::combat {

class BestiaryImporter;
class BestiaryModel;
struct Import;

/// A searchable list of creatures, from which monsters join the fight. It loads and keeps the user's bestiary.
class BestiaryPanel : public QWidget
{
    Q_OBJECT

public:
    BestiaryPanel(RunCommand run, QAction* importAction, QAction* pasteAction);

    /// All, built-in ones included; none until the bestiary is loaded.
    const QList<Creature>& creatures() const { return m_store.catalogue().creatures; }

    const BestiarySnapshot& catalogue() const { return m_store.catalogue(); }

    /// Whether loading, an import or a change is under way.
    bool isBusy() const { return m_store.isBusy(); }

    /// Under all that it has.
    void addButton(QAction* action);

    /// Adds a creature to the user's own, and says so.
    void keep(Creature creature);

    void focusSearch();
    void setRules(Rules rules);

    /// Fails if the file cannot be opened. The import goes on in the background, and ends in a signal.
    Result<> importFile(const QString& path);
    /// The same for what has been read already. `path` is where it came from, or empty.
    void addRead(const Import& import, const QString& path);

signals:
    /// While the user types, it waits for a pause: laying out a stat block costs more than the search.
    void creaturePicked(const kostka::combat::Creature& creature);

    void creaturesChanged();
    /// After every import, also of none.
    void charactersImported(const QList<kostka::combat::Creature>& sheets);
    void previewWanted(const QString& text, const QString& path);
    void announcement(const kostka::Text& text);
    void problem(const kostka::Text& text);
    void exportWanted(const kostka::Export& wanted);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpList();
    QMenu* makeMenu();
    void layOut(QAction* importAction, QAction* pasteAction);
    void fillRestoreMenu(QMenu& menu);

    QList<Creature> selectedCreatures() const;
    std::optional<Creature> currentCreature() const;
    void select(int row);
    void tellPick();
    void search();
    void showCatalogue();
    void reveal(const Creature& creature);
    void addCurrent();

    /// Opens the editor on `start`. What it saves takes the place of `replaced`.
    void edit(const Creature& start, const QList<Creature>& replaced);
    void keepVariant(MonsterVariant variant);
    void removeSelected();
    void exportAs(const Text& title, const QString& extension,
                  const std::function<QByteArray(const QList<Creature>&)>& write);

    RunCommand m_run;
    Rules m_rules = Rules::Generic;
    BestiaryStore m_store;
    BestiaryImporter* m_importer;
    BestiaryModel* m_model;
    QLineEdit* m_search;
    QTreeView* m_list;
    QSpinBox* m_count;
    QCheckBox* m_hidden;
    QCheckBox* m_rolls;
    QCheckBox* m_ally;
    QComboBox* m_adjustment;
    std::optional<int> m_typedCount;
    QTimer m_typingPause;
};

} // namespace kostka::combat
