#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/bestiary/CreatureDialog.h"
#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/csv/CsvColumns.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/core/files/Readable.h"

#include <QMenu>
#include <QPointer>
#include <QTreeView>

// The part of BestiaryPanel that changes and exports the bestiary.

namespace kostka::combat {
namespace {

/// The first name, and how many others there are.
QString nameOfGroup(const QList<Creature>& creatures)
{
    const QString first = creatures.first().name.left(40);
    return creatures.size() == 1 ? first : QString("%1 (+%2)").arg(first, QString::number(creatures.size() - 1));
}

} // namespace

QMenu* BestiaryPanel::makeMenu()
{
    auto* menu = new QMenu(this);
    menu->setObjectName("bestiary-menu");
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& work) {
        QAction* action = makeAction(this, spec, work);
        menu->addAction(action);
        return action;
    };

    add({"new-creature", translate("Bestiary", "New Creature…"), "add"}, [this] { edit({}, {}); });
    QList<QAction*> needOne{add({"edit-creature", translate("Bestiary", "Edit…"), "draw"},
                                [this] {
                                    if (const auto creature = currentCreature())
                                        edit(*creature, {*creature});
                                }),
                            add({"duplicate-creature", translate("Bestiary", "Duplicate…"), "new"},
                                [this] {
                                    Creature copy = currentCreature().value_or(Creature());
                                    copy.name = tr("%1 (copy)").arg(copy.name);
                                    copy.source.clear();
                                    copy.originId.clear();
                                    edit(copy, {});
                                }),
                            add({"remove-creature", translate("Bestiary", "Remove from the Bestiary"), "remove"},
                                [this] { removeSelected(); })};

    QMenu* restore = menu->addMenu(icon("undo"), QString());
    restore->setObjectName("restore-creature");
    keepTranslated(restore, [restore] { restore->setTitle(tr("Restore")); });

    QAction* removeSpells = add({"remove-spells", translate("Bestiary", "Remove Imported Spells"), "remove"}, [this] {
        m_store.removeAllSpells([this](qsizetype count) {
            emit announcement(
                translate("Bestiary", "Spells removed: %1. Importing their files brings them back.").arg(count));
        });
    });

    menu->addSeparator();
    for (const MonsterVariant variant : allVariants)
        needOne << add({QString("keep-variant-%1").arg(int(variant)), titleOf(variant)},
                       [this, variant] { keepVariant(variant); });

    menu->addSeparator();
    add({"export-json", translate("Bestiary", "Export as JSON…"), "save"}, [this] {
        exportAs(
            translate("Bestiary", "Kostka bestiaries"), "json",
            [spells = m_store.catalogue().spells](const QList<Creature>& all) { return writeBestiary(all, spells); });
    });
    add({"export-csv", translate("Bestiary", "Export as CSV…"), "save"},
        [this] { exportAs(translate("Bestiary", "CSV tables"), "csv", writeCreatureTable); });

    connect(menu, &QMenu::aboutToShow, this, [this, needOne, restore, removeSpells] {
        removeSpells->setVisible(!m_store.catalogue().spells.isEmpty());
        for (QAction* action : needOne)
            action->setEnabled(currentCreature().has_value());
        fillRestoreMenu(*restore);
    });
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this, menu](QPoint point) { menu->popup(m_list->viewport()->mapToGlobal(point)); });
    return menu;
}

void BestiaryPanel::fillRestoreMenu(QMenu& menu)
{
    constexpr int mostOffered = 20;

    const QList<QList<Creature>>& removals = m_store.catalogue().removals;
    menu.clear();
    menu.setEnabled(!removals.isEmpty());
    for (auto removal = removals.rbegin(); removal != removals.rend() && menu.actions().size() < mostOffered;
         ++removal) {
        menu.addAction(asMenuText(nameOfGroup(*removal)), this, [this, creatures = *removal] {
            m_store.change(creatures, {}, [this, creatures](qsizetype) {
                reveal(creatures.first());
                emit announcement(translate("Bestiary", "Restored: %1.").arg(nameOfGroup(creatures)));
            });
        });
    }
}

void BestiaryPanel::edit(const Creature& start, const QList<Creature>& replaced)
{
    auto* dialog = new CreatureDialog(start, this);
    connect(dialog, &CreatureDialog::saveWanted, this, [this, dialog, replaced](const Creature& creature) {
        if (replaced.contains(creature)) {
            dialog->accept();
            return;
        }

        // The dialog stays until the creature is on disk, so that a failure does not lose what was typed.
        m_store.change({creature}, replaced, [this, creature, open = QPointer(dialog)](qsizetype) {
            reveal(creature);
            if (open)
                open->accept();
        });
    });
    connect(&m_store, &BestiaryStore::problem, dialog, &CreatureDialog::showProblem);
    dialog->open();
}

void BestiaryPanel::keep(Creature creature)
{
    if (!creatures().contains(creature))
        creature.source.clear();

    const auto tell = [this, creature](qsizetype) {
        reveal(creature);
        emit announcement(translate("Bestiary", "In the bestiary: %1.").arg(titleOf(creature)));
    };
    if (creatures().contains(creature))
        tell(0);
    else
        m_store.change({creature}, {}, tell);
}

void BestiaryPanel::keepVariant(MonsterVariant variant)
{
    const Creature original = currentCreature().value_or(Creature());
    Result<Creature> creature = variantOf(original, variant, m_rules);
    if (!creature) {
        emit problem(creature.error().text());
        return;
    }

    // Under the original's name it would hide a built-in creature.
    const QString title = titleOf(original).toString();
    const QString name = nameOfVariant(title, variant);
    creature->name = name.size() > title.size() ? name : tr("%1 (copy)").arg(title);
    keep(*creature);
}

void BestiaryPanel::removeSelected()
{
    const QList<Creature> creatures = selectedCreatures();
    if (creatures.isEmpty())
        return;

    m_store.change({}, creatures, [this, name = nameOfGroup(creatures)](qsizetype) {
        emit announcement(
            translate("Bestiary", "Removed: %1. Restore, in the bestiary's menu, undoes this.").arg(name));
    });
}

void BestiaryPanel::exportAs(const Text& title, const QString& extension,
                             const std::function<QByteArray(const QList<Creature>&)>& write)
{
    m_store.inBackground([write, all = creatures()] { return ifReadable(write(all), importCreatures); },
                         [this, title, extension](const Result<QByteArray>& bytes) {
                             if (bytes)
                                 emit exportWanted(exportOfBytes(title, extension, *bytes));
                             else
                                 emit problem(bytes.error().text());
                         });
}

} // namespace kostka::combat
