#include "editors/dungeon/play/hud/HeroCards.h"

#include "editors/common/Art.h"
#include "editors/common/Colours.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/play/MoveMenus.h"
#include "editors/dungeon/play/frame/GameWidgets.h"
#include "editors/dungeon/play/frame/PictureDrag.h"
#include "editors/dungeon/play/frame/Skin.h"
#include "libgame/dungeon/play/state/Outfit.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

using namespace std::chrono_literals;

namespace kostka::dungeon {
namespace {

constexpr QColor healthColour(0xc8, 0x3c, 0x32);
constexpr QColor manaColour(0x35, 0x6f, 0xd0);
constexpr QColor healingColour(0x2e, 0xa0, 0x5a);

constexpr int cardsInRow = 2;
constexpr int cardGap = 4;
constexpr int cardPadding = 6;

Text headingOf(Rank rank)
{
    return rank == Rank::Front ? translate("DungeonTab", "Front rank") : translate("DungeonTab", "Back rank");
}

QList<Text> effectsOn(const World& world, const Hero& hero)
{
    if (!hero.isUp())
        return {translate("DungeonTab", "Fallen")};

    QList<Text> effects;
    for (const LastingEffect& lasting : hero.effects)
        effects << Text::verbatim("%1 %2").arg(world.adventure.shown(lasting.effect.name)).arg(lasting.effect.rounds);
    return effects;
}

Text summaryOfHero(const World& world, HeroId id)
{
    const Hero& hero = world.hero(id);
    const Text state = translate("DungeonTab", "%1, level %2: health %3, mana %4")
                           .arg(nameOf(world, id))
                           .arg(hero.level)
                           .arg(hero.health)
                           .arg(hero.mana);
    return joined(QList{state, headingOf(hero.rank)} + effectsOn(world, hero), ". ");
}

std::optional<ItemId> weaponHeldBy(const World& world, HeroId hero)
{
    const auto outfit = outfitOf(world.adventure, world.hero(hero));
    const auto weapon = outfit.find(BodyPlace::WeaponHand);
    return weapon == outfit.end() ? std::nullopt : std::optional(weapon->second);
}

void paintScreenIcon(QPainter& painter, const QRect& room, const QString& name)
{
    QRect square({}, QSize(1, 1).scaled(room.size(), Qt::KeepAspectRatio));
    square.moveCenter(room.center());
    painter.drawPixmap(square, svgPicture(QString(":/dungeon/screen/%1.svg").arg(name), square.width(),
                                          painter.device()->devicePixelRatioF()));
}

} // namespace

HeroCards::HeroCards(LiveGame& game)
    : m_game(game)
    , m_pictures(game)
{
    setObjectName("party");
    makeSpokenBoard(this, translate("DungeonTab", "The party"));
    setFixedWidth(std::max(300, fontMetrics().height() * 18));
    setCursor(Qt::PointingHandCursor);
    applySkinToPopups(*this);

    m_fade.setSingleShot(true);
    connect(&m_fade, &QTimer::timeout, this, [this] {
        m_blows.clear();
        update();
    });
    connect(&game, &LiveGame::happened, this, &HeroCards::note);
    connect(&game, &LiveGame::changed, this, &HeroCards::refresh);
    connect(&game, &LiveGame::replaced, this, [this] { m_shown.clear(); });
}

QRect HeroCards::rectOf(HeroId hero, Part part) const
{
    const int line = fontMetrics().height();
    const Rank rank = m_game.world().hero(hero).rank;
    const QList<HeroId> fellows = heroesIn(rank);
    const int index = int(fellows.indexOf(hero));
    const int stride = (width() + cardGap) / cardsInRow;
    const bool isAlone = index == fellows.size() - 1 && index % cardsInRow == 0;

    const QRect card(isAlone ? stride / 2 : index % cardsInRow * stride,
                     rectOf(rank).top() + line + cardGap + index / cardsInRow * (cardHeight() + cardGap),
                     stride - cardGap, cardHeight());
    const QRect inner = card - (QMargins() + cardPadding);
    const QRect middle = inner.adjusted(0, line + 3, 0, -2 * line);
    const int side = std::min(middle.height(), middle.width() * 3 / 5);

    // Weapon and spells lie one above the other, or side by side on a low card.
    const QRect hands = middle.adjusted(side + cardGap, 0, 0, 0);
    const bool casts = !m_game.world().hero(hero).spells.isEmpty();
    const bool isLow = hands.width() > hands.height() * 5 / 4;
    const QPoint share = isLow ? QPoint(hands.width() / 2 + 1, 0) : QPoint(0, hands.height() / 2 + 1);

    switch (part) {
    case Part::Card: return card;
    case Part::Portrait: return {middle.topLeft(), QSize(side, middle.height())};
    case Part::Weapon: return casts ? hands.adjusted(0, 0, -share.x(), -share.y()) : hands;
    case Part::Spells: return casts ? hands.adjusted(share.x(), share.y(), 0, 0) : QRect();
    case Part::Rank: return {inner.right() - line - 2, inner.top() - 2, line + 4, line + 4};
    }
    return {};
}

QRect HeroCards::rectOf(Rank rank) const
{
    const int line = fontMetrics().height();
    const int top = rank == Rank::Front ? 0 : rectOf(Rank::Front).height();

    // An empty rank keeps some room to drop a card in.
    return {0, top, width(), line + cardGap + std::max(line, rowsIn(rank) * (cardHeight() + cardGap))};
}

std::optional<HeroId> HeroCards::heroAt(QPoint point) const
{
    for (HeroId id; m_game.world().has(id); ++id.value) {
        if (rectOf(id).contains(point))
            return id;
    }
    return std::nullopt;
}

bool HeroCards::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);

    const auto* help = static_cast<QHelpEvent*>(event);
    const auto hero = heroAt(help->pos());
    const Text tip = hero ? tipOf(*hero, partAt(*hero, help->pos())) : Text();
    QToolTip::showText(help->globalPos(), asTipText(tip.toString()), this);
    return true;
}

void HeroCards::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt || (event->pos() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return;

    const auto hero = heroAt(*std::exchange(m_pressedAt, {}));
    if (!hero)
        return;

    const auto paint = [this, portrait = m_game.world().hero(*hero).portrait](QPainter& painter, const QRect& rect) {
        m_pictures.paintPortrait(painter, rect, portrait);
    };
    new PictureDrag(*this, paint, [this, id = *hero](QPoint globalPoint) {
        const QPoint point = mapFromGlobal(globalPoint);
        if (m_game.world().has(id) && rect().contains(point) && !rectOf(m_game.world().hero(id).rank).contains(point))
            m_game.perform(move::ChangeRank{id});
    });
}

void HeroCards::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
}

void HeroCards::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const auto point = std::exchange(m_pressedAt, {});
    if (const auto hero = point ? heroAt(*point) : std::nullopt)
        click(*hero, partAt(*hero, *point));
}

void HeroCards::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    paintHeading(painter, Rank::Front);
    paintHeading(painter, Rank::Back);
    for (HeroId id; m_game.world().has(id); ++id.value)
        paintCard(painter, id);
}

QList<HeroId> HeroCards::heroesIn(Rank rank) const
{
    QList<HeroId> heroes;
    for (HeroId id; m_game.world().has(id); ++id.value) {
        if (m_game.world().hero(id).rank == rank)
            heroes << id;
    }
    return heroes;
}

int HeroCards::rowsIn(Rank rank) const
{
    return int(heroesIn(rank).size() + cardsInRow - 1) / cardsInRow;
}

/// The portraits of a large party are smaller, so that all cards fit on a small screen.
int HeroCards::cardHeight() const
{
    const int rows = rowsIn(Rank::Front) + rowsIn(Rank::Back);
    const int portrait = width() * (rows <= 2 ? 25 : rows == 3 ? 19 : 12) / 100;
    return portrait + 3 * fontMetrics().height() + 3 + 2 * cardPadding;
}

HeroCards::Part HeroCards::partAt(HeroId hero, QPoint point) const
{
    for (const Part part : {Part::Portrait, Part::Weapon, Part::Spells, Part::Rank}) {
        if (rectOf(hero, part).contains(point))
            return part;
    }
    return Part::Card;
}

Text HeroCards::tipOf(HeroId hero, Part part) const
{
    const World& world = m_game.world();
    const auto weapon = weaponHeldBy(world, hero);

    switch (part) {
    case Part::Weapon:
        return weapon ? translate("DungeonTab", "Attack: %1", "with that weapon").arg(nameOf(world, *weapon))
                      : translate("DungeonTab", "Attack");
    case Part::Spells: return translate("DungeonTab", "Spells");
    case Part::Rank: return translate("DungeonTab", "Change Rank");
    default: return summaryOfHero(world, hero);
    }
}

void HeroCards::note(const Event& event)
{
    const auto* blow = std::get_if<event::Blow>(&event);
    if (blow && std::holds_alternative<HeroId>(blow->who)) {
        m_blows[std::get<HeroId>(blow->who)] = blow->change;
        m_fade.start(900ms);
        update();
    }
}

void HeroCards::refresh()
{
    const World& world = m_game.world();
    const std::tuple marked(m_game.hero(), actingHero(world).has_value(), world.fight.has_value());

    setFixedHeight(rectOf(Rank::Back).bottom() + 1);
    if (m_shown == world.heroes && m_marked == marked)
        return;

    m_shown = world.heroes;
    m_marked = marked;
    update();

    QList<Text> summaries;
    for (HeroId id; world.has(id); ++id.value)
        summaries << summaryOfHero(world, id);
    setSpokenState(this, joined(summaries, ". "));
}

void HeroCards::click(HeroId hero, Part part)
{
    const bool wasChosen = m_game.hero() == hero;
    m_game.chooseHero(hero);

    switch (part) {
    case Part::Card: break;
    case Part::Portrait: emit portraitClicked(wasChosen); break;
    case Part::Weapon: m_game.perform(move::Attack{hero}); break;
    case Part::Rank: m_game.perform(move::ChangeRank{hero}); break;
    case Part::Spells:
        popUpGameMenu(window(), mapToGlobal(rectOf(hero, Part::Portrait).bottomLeft()),
                      [&](QMenu& menu) { addSpellMoves(menu, m_game, hero); });
        break;
    }
}

void HeroCards::paintHeading(QPainter& painter, Rank rank)
{
    const QRect row(0, rectOf(rank).top(), width(), fontMetrics().height() + 2);
    QRect words;

    painter.setFont(titleFont(font(), 0.9));
    painter.setPen(skin::faintInk);
    painter.drawText(row, Qt::AlignCenter, headingOf(rank).toString(), &words);
    painter.fillRect(2, row.center().y(), words.left() - 10, 1, skin::brass);
    painter.fillRect(words.right() + 9, row.center().y(), words.left() - 10, 1, skin::brass);
}

void HeroCards::paintCard(QPainter& painter, HeroId id)
{
    const World& world = m_game.world();
    const Hero& hero = world.hero(id);
    const Stats stats = statsOf(world.adventure, hero);
    const bool hasTurn = actingHero(world) == id;
    const bool isMarked = world.fight ? hasTurn : id == m_game.hero();
    const QRect card = rectOf(id);
    const QRect inner = card - (QMargins() + cardPadding);
    const int line = fontMetrics().height();

    paintPanel(painter, card);
    if (isMarked) {
        painter.setPen(QPen(skin::gold, hasTurn ? 3 : 2));
        painter.setBrush(faded(skin::gold, hasTurn ? 0.25 : 0.1));
        painter.drawRoundedRect(QRectF(card) - (QMarginsF() + painter.pen().widthF() / 2), 6, 6);
    }

    const QRect name(inner.left(), inner.top(), inner.width() - line - 4, line);
    painter.setFont(titleFont(font(), 1));
    painter.setPen(isMarked ? skin::gold : skin::ink);
    painter.drawText(name, Qt::AlignVCenter | Qt::TextDontClip,
                     painter.fontMetrics().elidedText((hasTurn ? "▶ " : "") + nameOf(world, id).toString(),
                                                      Qt::ElideRight, name.width()));
    paintScreenIcon(painter, rectOf(id, Part::Rank) - (QMargins() + 1), "rank");

    paintFace(painter, id);
    paintHands(painter, id);

    const auto gauge = [&](int row, int value, int most, const QColor& colour) {
        const QString words = row == 0 && !hero.isUp() ? translate("DungeonTab", "Fallen").toString()
                                                       : QString("%1 / %2").arg(value).arg(most);
        paintGauge(painter, QRect(inner.left(), inner.bottom() + 3 - (2 - row) * line, inner.width(), line - 1),
                   value / double(std::max(1, most)), colour, words);
    };
    painter.setFont(scaledFont(font(), 0.8, true));
    gauge(0, hero.health, statIn(stats, Stat::MostHealth), healthColour);
    if (const int mostMana = statIn(stats, Stat::MostMana); mostMana > 0)
        gauge(1, hero.mana, mostMana, manaColour);
}

void HeroCards::paintFace(QPainter& painter, HeroId id)
{
    const Hero& hero = m_game.world().hero(id);
    const QRect frame = rectOf(id, Part::Portrait);
    const QRect inner = frame - (QMargins() + 2);

    m_pictures.paintPortrait(painter, frame, hero.portrait);
    if (!hero.isUp())
        painter.fillRect(inner, faded(Qt::black, 0.7));

    if (const QList<Text> effects = effectsOn(m_game.world(), hero); hero.isUp() && !effects.isEmpty()) {
        const QString more = effects.size() > 1 ? QString("+%1 ").arg(effects.size() - 1) : QString();
        painter.setFont(scaledFont(font(), 0.75, true));
        const QRect band = inner.adjusted(0, inner.height() - painter.fontMetrics().height(), 0, 0);
        painter.fillRect(band, faded(Qt::black, 0.7));
        painter.setPen(skin::gold);
        painter.drawText(
            band, Qt::AlignCenter,
            painter.fontMetrics().elidedText(more + effects.last().toString(), Qt::ElideMiddle, band.width()));
    }

    if (const auto blow = m_blows.find(id); blow != m_blows.end()) {
        painter.fillRect(inner,
                         faded(blow->second > 0 ? healingColour : healthColour, blow->second == 0 ? 0.25 : 0.65));
        painter.setFont(scaledFont(font(), 1.9, true));
        paintOutlined(painter, frame, Qt::AlignCenter, (blow->second > 0 ? "+" : "") + QString::number(blow->second),
                      Qt::white);
    }
}

void HeroCards::paintHands(QPainter& painter, HeroId id)
{
    const World& world = m_game.world();
    const bool hasTurn = actingHero(world) == id;
    const bool canAct = world.hero(id).isUp() && (hasTurn || !world.fight);
    const QMargins gap = QMargins() + 3;
    const QRect weapon = rectOf(id, Part::Weapon);
    const QRect spells = rectOf(id, Part::Spells);

    paintWell(painter, weapon, hasTurn);
    if (!spells.isEmpty())
        paintWell(painter, spells, hasTurn);

    painter.setOpacity(canAct ? 1 : 0.4);
    if (const auto held = weaponHeldBy(world, id))
        m_pictures.paint(painter, weapon - gap, *held);
    else
        paintScreenIcon(painter, weapon - gap, "fist");
    if (!spells.isEmpty())
        paintScreenIcon(painter, spells - gap, "spells");
    painter.setOpacity(1);
}

} // namespace kostka::dungeon
