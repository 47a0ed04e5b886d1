#include "editors/battle/play/FieldView.h"

#include "editors/battle/BattleOptions.h"
#include "editors/battle/field/Cursors.h"
#include "editors/battle/field/FieldPainter.h"
#include "editors/battle/field/Pictures.h"
#include "libgame/battle/Threats.h"

#include <QMouseEvent>

namespace kostka::battle {
namespace {

bool isOneMoveAfter(const Battle& later, const Battle& earlier)
{
    const SharedList<Report>& reports = later.reports();
    if (reports.size() != earlier.reports().size() + 1 || later.scenario() != earlier.scenario())
        return false;

    const Move& move = reports[reports.size() - 1].move;
    return earlier.position().checkMove(move) && earlier.position().after(move) == later.position();
}

/// The one after `current`, round and round; the first if `current` is not among them.
template <class Item>
Item following(const std::vector<Item>& items, const std::optional<Item>& current)
{
    const auto place = size_t(std::ranges::find_if(items, [&](Item item) { return item == current; }) - items.begin());
    return place + 1 < items.size() ? items[place + 1] : items.front();
}

} // namespace

FieldView::FieldView(const Settings& settings)
    : m_settings(settings)
{
    setObjectName("field");

    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& progress) { advanceFilm(progress.toDouble()); });
    connect(&m_animation, &QVariantAnimation::finished, this, &FieldView::settle);
}

void FieldView::showBattle(const Battle& next, Mode mode)
{
    m_animation.stop();
    m_moveAnimation.reset();
    m_soundsToCome.clear();
    m_hint.reset();
    m_mode = mode;

    if (isOneMoveAfter(next, battle()))
        m_moveAnimation.emplace(battle(), next.reports()[battle().reports().size()].move);
    setBattle(next);

    const auto length = m_moveAnimation ? animationLength(m_settings, m_moveAnimation->length()).count() : 0;
    if (length > 0) {
        m_animation.setDuration(int(length));
        m_animation.start();
        updateCursor();
    }

    if (m_moveAnimation)
        m_soundsToCome = m_moveAnimation->sounds();
    if (length > 0)
        advanceFilm(0);
    else
        settle();
}

void FieldView::advanceFilm(double progress)
{
    while (!m_soundsToCome.isEmpty() && m_soundsToCome.first().progress <= progress)
        emit cued(m_soundsToCome.takeFirst().cue);

    const double before = std::exchange(m_progress, progress);
    if (m_moveAnimation) {
        const FieldGeometry geometry = fieldGeometry();
        update(m_moveAnimation->sceneAt(progress, geometry)
                   .changesSince(m_moveAnimation->sceneAt(before, geometry), geometry));
    }
}

void FieldView::settle()
{
    // Of a move that is skipped, only the end is heard.
    if (!m_soundsToCome.isEmpty())
        emit cued(std::exchange(m_soundsToCome, {}).constLast().cue);

    m_animation.stop();
    m_moveAnimation.reset();
    dropKeyboardPointer();
    m_shownAim = {pointedHex(), aimedMove()};
    updateCursor();
    update();
    emit settled();
}

bool FieldView::awaitsPerson() const
{
    return m_mode == Mode::Played && !isAnimating() && !battle().outcome() && battle().actingSeat() == person;
}

Hex FieldView::homeHex() const
{
    return battle().position().activeStack().at;
}

std::optional<Hex> FieldView::hexUnder(QPointF point) const
{
    // A stack's picture overlaps the row behind it. The middle of a hex always picks that hex, so every hex can be
    // pointed at.
    const FieldGeometry geometry = fieldGeometry();
    const Position& position = battle().position();
    const auto hex = geometry.hexAt(point);
    if (hex && (position.stackAt(*hex) || QLineF(geometry.centreOf(*hex), point).length() < geometry.hexWidth() / 8))
        return hex;

    for (const StackId enemy : position.stacksOf(opponentOf(position.activeStack().side))) {
        if (isOnPictureOf(enemy, point))
            return position.stack(enemy).at;
    }
    return hex;
}

std::optional<StackId> FieldView::pointedStack() const
{
    const auto hex = pointedHex();
    return hex ? battle().position().stackAt(*hex) : std::nullopt;
}

std::optional<Move> FieldView::aimedMove() const
{
    const Position& position = battle().position();
    const auto hex = awaitsPerson() ? pointedHex() : std::nullopt;
    if (!hex)
        return std::nullopt;
    if (position.checkMove({*hex}))
        return Move{*hex};

    const auto target = position.stackAt(*hex);
    const std::vector<Hex> sides = target ? position.attackHexes(*target) : std::vector<Hex>();
    if (sides.empty())
        return std::nullopt;

    // Attack from the side of the hex that the pointer is nearest to. In the very middle, attack from the side with the
    // shortest path.
    const FieldGeometry geometry = fieldGeometry();
    const QLineF lean(geometry.centreOf(*hex), *pointer());
    if (lean.length() < geometry.hexWidth() / 20)
        return Move{sides.front(), target};

    const auto angleOff = [&](Hex side) {
        const double angle = lean.angleTo({lean.p1(), geometry.centreOf(side)});
        return std::min(angle, 360 - angle);
    };
    return Move{std::ranges::min(sides, {}, angleOff), target};
}

HexSet FieldView::dangerShown() const
{
    const Position& position = battle().position();
    if (isAnimating() || battle().outcome())
        return {};

    // A shooter reaches everything, which is not worth hatching.
    if (const auto id = pointedStack()) {
        if (position.stack(*id).side != position.activeStack().side && !position.stack(*id).figures.ranged)
            return threatenedBy(position, *id);
    }
    return m_showsEnemyReach && awaitsPerson() ? threatenedAtCloseQuarters(position) : HexSet();
}

void FieldView::setEnemyReachShown(bool isShown)
{
    m_showsEnemyReach = isShown;
    update();
}

void FieldView::showHint(const Move& move)
{
    m_hint = move;
    aimAt(move);
    update();
    emit aimChanged();
}

void FieldView::aimAt(const Move& move)
{
    constexpr double lean = 0.3; // in hex widths

    const FieldGeometry geometry = fieldGeometry();
    QPointF point = geometry.centreOf(move.to);
    if (move.target) {
        const QLineF toAttacker(geometry.centreOf(battle().position().stack(*move.target).at), point);
        point = toAttacker.pointAt(lean * geometry.hexWidth() / toAttacker.length());
    }
    setFocus();
    pointAt(point, Device::Keyboard);
}

void FieldView::pointAtStack(std::optional<StackId> id)
{
    if (id && !isAnimating())
        pointAt(fieldGeometry().centreOf(battle().position().stack(*id).at), Device::Keyboard);
    else
        dropKeyboardPointer();
}

void FieldView::pointAtNextStack()
{
    setFocus();
    pointAtStack(following(battle().position().comingTurns(), pointedStack()));
}

void FieldView::aimAtNextEnemy()
{
    const Position& position = battle().position();
    std::vector<StackId> enemies = position.stacksOf(opponentOf(position.activeStack().side));
    if (enemies.empty())
        return;

    std::ranges::stable_partition(enemies, [&](StackId enemy) { return !position.attackHexes(enemy).empty(); });
    setFocus();
    pointAt(fieldGeometry().centreOf(position.stack(following(enemies, pointedStack())).at), Device::Keyboard);
}

void FieldView::aimFromNextSide()
{
    const auto move = aimedMove();
    if (!move || !move->target) {
        emit refused(translate("BattleTab", "Point at an enemy within reach first."));
        return;
    }

    const FieldGeometry geometry = fieldGeometry();
    const QPointF target = geometry.centreOf(battle().position().stack(*move->target).at);
    std::vector<Hex> clockwise = battle().position().attackHexes(*move->target);
    std::ranges::sort(clockwise, {}, [&](Hex side) { return -QLineF(target, geometry.centreOf(side)).angle(); });
    aimAt({following(clockwise, std::optional(move->to)), move->target});
}

void FieldView::onPointerMoved()
{
    const auto aim = std::pair(pointedHex(), aimedMove());
    if (std::exchange(m_shownAim, aim) == aim || isAnimating())
        return;

    updateCursor();
    update();
    emit aimChanged();
}

void FieldView::onChosen()
{
    if (isAnimating())
        settle();
    else if (const auto move = aimedMove())
        emit moveChosen(*move);
    else if (pointedHex() && awaitsPerson())
        emit refused(battle().position().checkMove({*pointedHex()}).error().text());
}

void FieldView::updateCursor()
{
    const Position& position = battle().position();
    const auto move = aimedMove();

    if (!move) {
        const bool isBusy = m_mode == Mode::Played && !awaitsPerson() && (isAnimating() || !battle().outcome());
        setCursor(isBusy ? hourglassCursor(devicePixelRatioF()) : Qt::ArrowCursor);
    } else if (!move->target) {
        setCursor(moveCursor(devicePixelRatioF()));
    } else if (position.activeStack().figures.ranged) {
        setCursor(shotCursor(devicePixelRatioF()));
    } else {
        const QLineF blow(fieldGeometry().centreOf(move->to),
                          fieldGeometry().centreOf(position.stack(*move->target).at));
        setCursor(swordCursor(-blow.angle(), devicePixelRatioF()));
    }
}

void FieldView::mousePressEvent(QMouseEvent* event)
{
    pointAt(event->position(), Device::Mouse);

    // The second half of a double click would be the next stack's move.
    if (event->button() == Qt::LeftButton && (event->type() == QEvent::MouseButtonPress || isAnimating()))
        onChosen();
}

void FieldView::paintField(FieldPainter& painter)
{
    if (m_moveAnimation) {
        painter.paintScene(m_moveAnimation->sceneAt(m_progress, painter.geometry()));
        return;
    }

    const bool goesOn = !battle().outcome();
    const auto move = aimedMove();
    if (awaitsPerson())
        painter.paintChoices();
    painter.paintDanger(dangerShown());
    if (goesOn)
        painter.fillHex(homeHex(), actingGold.lighter(115));

    if (move)
        painter.paintAim(*move, FieldPainter::pathBlue);
    else if (const auto hex = pointedHex())
        painter.paintOutline(*hex, Qt::darkGray);
    if (m_hint)
        painter.paintAim(*m_hint, painter.inks().hint);

    painter.paintScene(FieldScene::still(battle(), painter.geometry()), pointedHex());
    if (goesOn)
        painter.paintMarkAt(homeHex());

    if (move && move->target) {
        const Report report = battle().preview(*move);
        const Stack& target = battle().position().stack(*move->target);
        painter.paintTag(target.at,
                         tr("Damage: %1\nKills: %2 of %3").arg(report.damage).arg(report.losses).arg(target.count));
    } else if (m_hint && !m_hint->target) {
        painter.paintTag(m_hint->to, tr("Hint"));
    }
}

} // namespace kostka::battle
