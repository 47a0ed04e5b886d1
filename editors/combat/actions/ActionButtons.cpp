#include "editors/combat/actions/ActionButtons.h"

#include "editors/combat/actions/Pickers.h"
#include "editors/combat/bestiary/StatBlockEditors.h"
#include "editors/combat/order/FormDialog.h"
#include "editors/combat/order/OrderView.h"
#include "editors/common/widgets/Actions.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/creature/Sentences.h"

#include <QAction>
#include <QBoxLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QToolButton>

namespace kostka::combat {

ActionButtons::ActionButtons(const CombatDocument& document, RunCommand run, OrderView& order, ActionBar& bar,
                             std::function<std::optional<CombatantId>()> shown)
    : m_document(document)
    , m_run(std::move(run))
    , m_order(order)
    , m_bar(bar)
    , m_shown(std::move(shown))
    , m_menu(new QMenu(this))
{
    m_menu->setObjectName("action-menu");

    const auto openMenu = [this] {
        fillMenu();
        m_menu->popup(mapToGlobal(rect().bottomLeft()));
        m_menu->setActiveAction(m_menu->actions().first());
    };
    m_tools = {
        makeAction(this, {"act", translate("CombatTab", "Act"), "sword", {Qt::Key_A}}, openMenu),
        makeAction(this, {"spell", translate("CombatTab", "Spell…"), "spell", {Qt::Key_Z}}, [this] { askForSpell(); }),
        makeAction(this, {"saving-throw", translate("CombatTab", "Saving Throw…"), "saving-throw", {Qt::Key_V}},
                   [this] { askForSaves(); }),
    };

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QAction* tool : std::as_const(m_tools))
        layout->addWidget(makeWideButton(tool));
    layout->addWidget(makeButton(bar.realDiceAction(), Qt::ToolButtonIconOnly));
    m_tools << bar.realDiceAction();
}

void ActionButtons::fillMenu()
{
    const Encounter& fight = m_document.fight();
    const auto actor = m_shown();
    const Creature creature = actor ? fight.creatureOf(*actor) : Creature();

    m_menu->clear();
    qDeleteAll(m_menu->findChildren<QMenu*>());

    using enum FeatureKind;
    for (const FeatureKind kind : {Action, BonusAction, Reaction, LegendaryAction, LairAction, Trait}) {
        if (!m_menu->isEmpty())
            m_menu->addSeparator();

        for (FeatureId id; id.value < creature.features.size(); ++id.value) {
            const Feature& feature = creature.features[id.value];
            if (feature.kind == kind && feature.spellcasting && !feature.spellcasting->spells.isEmpty())
                addSpells(*actor, id);
            else if (feature.kind == kind && canBeUsed(feature))
                offer(*m_menu, headingOf(creature, feature), UseFeature{*actor, id});
        }
    }

    if (m_menu->isEmpty())
        m_menu->addAction(tr("Select a combatant whose stat block has actions."))->setEnabled(false);
}

void ActionButtons::addSpells(CombatantId caster, FeatureId feature)
{
    const Encounter& fight = m_document.fight();
    const Creature& creature = fight.creatureOf(caster);
    const Feature& casting = creature.features[feature.value];

    QMenu* spells = m_menu->addMenu(asMenuText(headingOf(creature, casting)));
    for (const KnownSpell& known : casting.spellcasting->spells) {
        if (const auto spell = spellFor(fight, caster, known.name))
            offer(*spells, rulesText(known.name).toString(),
                  CastSpell{.caster = caster, .spell = *spell, .feature = feature});
    }
}

/// The first nine entries have a digit as their key.
void ActionButtons::offer(QMenu& menu, const QString& text, const ActionCommand& action)
{
    constexpr int mostNumbered = 9;

    const auto number =
        std::ranges::count_if(menu.actions(),
                              [](const QAction* entry) { return !entry->isSeparator() && !entry->menu(); }) +
        1;
    const QString prefix = number <= mostNumbered && &menu == m_menu ? QString("&%1  ").arg(number) : QString();
    menu.addAction(prefix + asMenuText(text), this,
                   [this, action] { m_bar.start(action, ActionWish::of(QGuiApplication::keyboardModifiers())); });
}

void ActionButtons::askForSpell()
{
    const Encounter& fight = m_document.fight();
    const auto shown = m_shown();

    // A selected monster's stat block may be on show, although it is the target.
    const bool isTarget = shown && m_order.selectedCombatants().contains(*shown) && fight.actingCombatant();
    pickSpell(this, fight, isTarget || !shown ? fight.actingCombatant() : shown,
              [this](const CastSpell& cast, bool waits) { m_bar.start(cast, {.waits = waits}); });
}

void ActionButtons::askForSaves()
{
    const QList<CombatantId> targets = m_order.selectedCombatants();
    if (targets.isEmpty()) {
        m_run(RollSaves{});
        return;
    }

    const auto roll = [this, targets](SavingThrow save) {
        m_lastSave = save;
        save.onFailure.damage.removeIf([](const DamagePart& part) { return part.dice == Dice(); });
        return m_run(RollSaves{targets, save});
    };
    askForRecord<SavingThrow>(this, tr("Saving throw: %1").arg(m_document.fight().namesOf(targets).left(80)),
                              m_lastSave, roll, statBlockEditors());
}

} // namespace kostka::combat
