#include "editors/dungeon/play/frame/ItemCard.h"

#include "editors/dungeon/play/frame/Skin.h"
#include "libgame/dungeon/play/state/Outfit.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/wording/ItemFacts.h"

#include <QPainter>

namespace kostka::dungeon {
namespace {

QString tipLine(const Text& words, const QColor& colour, const QString& style = {})
{
    return QString("<div style='color: %1; %2'>%3</div>")
        .arg(colour.name(), style, words.toString().toHtmlEscaped().replace(u'\n', "<br>"));
}

QString comparisonOf(const World& world, ItemId item, HeroId hero)
{
    const auto change = tryOn(world.adventure, world.hero(hero), item);
    if (!change)
        return tipLine(change.error().text(), skin::bad, "margin-top: 5px");

    QList<Text> replaced;
    for (const ItemId each : change->replaced)
        replaced << nameOf(world, each);
    const Text name = nameOf(world, hero);
    QString lines = tipLine(
        replaced.isEmpty() ? translate("DungeonTab", "For %1:", "the hero of that name").arg(name)
                           : translate("DungeonTab", "For %1, in place of %2:").arg(name).arg(joined(replaced, ", ")),
        skin::faintInk, "margin-top: 5px");

    const QList<StatDifference> differences = differencesOf(change->before, change->after);
    for (const StatDifference& difference : differences) {
        const char* mark = difference.gain > 0 ? "▲" : difference.gain < 0 ? "▼" : "•";
        const QColor colour = difference.gain > 0 ? skin::good : difference.gain < 0 ? skin::bad : skin::ink;
        lines += tipLine(Text::verbatim("%1 %2").arg(QString(mark)).arg(difference.words), colour);
    }

    return differences.isEmpty() ? lines + tipLine(translate("DungeonTab", "No change"), skin::ink) : lines;
}

QString tipWith(const World& world, ItemId item, const QString& comparison)
{
    QString tip = tipLine(nameOf(world, item), skin::gold, "font-weight: bold; font-size: large");
    const ItemKind* kind = world.adventure.itemKind(item);
    if (!kind)
        return tip;

    if (const QList<Text> facts = factsOf(world.adventure, *kind); !facts.isEmpty())
        tip += tipLine(joined(facts, " · "), skin::ink);
    tip += comparison;

    // A scroll's description is its text, which is read by using it.
    if (!kind->description.isEmpty() && kind->itemClass != ItemClass::WrittenScroll)
        tip += tipLine(world.adventure.shown(kind->description), skin::faintInk, "margin-top: 5px; font-style: italic");
    return tip;
}

} // namespace

QString tipOfItem(const World& world, ItemId item, HeroId hero)
{
    const bool isWorn = !bodyPlacesFor(world.adventure, item).isEmpty();
    return tipWith(world, item, isWorn ? comparisonOf(world, item, hero) : QString());
}

QString tipOfWornItem(const World& world, ItemId item)
{
    return tipWith(world, item, {});
}

ItemCard::ItemCard(LiveGame& game)
    : GameText("item-card")
    , m_game(game)
{
    document()->setDocumentMargin(8);
}

void ItemCard::showItem(std::optional<ItemId> item)
{
    setHtml(item ? tipOfItem(m_game.world(), *item, m_game.hero()) : QString());
}

void ItemCard::showWornItem(ItemId item)
{
    setHtml(tipOfWornItem(m_game.world(), item));
}

void ItemCard::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    paintWell(painter, viewport()->rect());
    painter.end();
    GameText::paintEvent(event);
}

} // namespace kostka::dungeon
