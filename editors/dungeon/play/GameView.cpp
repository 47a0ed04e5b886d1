#include "editors/dungeon/play/GameView.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/play/frame/Skin.h"
#include "editors/dungeon/play/hud/AutomapPanel.h"
#include "editors/dungeon/play/hud/DialogueBox.h"
#include "editors/dungeon/play/hud/Hud.h"
#include "editors/dungeon/render/FirstPerson.h"
#include "libgame/dungeon/play/fight/Reach.h"
#include "libgame/dungeon/play/state/Outlook.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QMouseEvent>
#include <QPainter>

using namespace std::chrono_literals;

namespace kostka::dungeon {
namespace {

constexpr int hudMargin = 12;
constexpr int compassSize = 64;
constexpr auto scoreLife = 900ms;
constexpr auto flashLife = 300ms;

/// From 1 when it was set to 0 when it has run out.
double shareLeft(const QDeadlineTimer& timer, std::chrono::milliseconds life)
{
    return double(timer.remainingTime()) / double(life.count());
}

std::optional<ItemId> itemBehind(const Map& map, const FigureSource& source)
{
    if (source.list == FigureSource::List::Niches)
        return map.niches[source.holder].items[source.item];
    if (source.list == FigureSource::List::Piles)
        return map.piles[source.holder].items[source.item].kind;
    return std::nullopt;
}

/// Whom the next blow would hit, or else a fighter on the sector ahead.
const Monster* enemyInFocus(const World& world)
{
    const auto hero = actingHero(world);
    if (const auto target = hero ? fight::likelyTarget(world, *hero) : std::nullopt)
        return world.find(*target);

    const auto ahead = world.map().exitOf(world.party);
    for (const Monster& monster : world.here().monsters) {
        if (monster.place.sector == ahead && takesPart(world, monster.id))
            return &monster;
    }
    return nullptr;
}

PartyMove moveForClick(const World& world, std::optional<qint64> tag)
{
    if (const auto source = tag ? FigureSource::ofTag(*tag) : std::nullopt)
        return move::Take{itemBehind(world.map(), *source)};
    if (tag && (world.fight || !speakerAhead(world)))
        return move::Attack{.target = MonsterId(int(*tag))};
    return obviousMove(world);
}

} // namespace

GameView::GameView(LiveGame& game, const Settings& settings, TextureStore& textures)
    : SceneView(textures)
    , m_game(game)
    , m_textures(textures)
    , m_animator(game, settings)
    , m_dialogue(new DialogueBox(game, this))
    , m_pictures(game)
    , m_automap(new AutomapPanel(game, "large-automap", 26))
{
    setObjectName("scene");
    makeSpokenBoard(this, translate("DungeonTab", "What the party sees"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(300, 240);
    m_automap->setParent(this);
    m_automap->hide();
    connect(m_automap, &AutomapPanel::clicked, this, &GameView::toggleAutomap);

    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(16ms);
    connect(&m_frames, &QTimer::timeout, this, &GameView::nextFrame);
    connect(&m_preparing, &QTimer::timeout, this, &GameView::prepareSomeTextures);

    connect(&game, &LiveGame::happened, this, &GameView::noteEvent);
    connect(&game, &LiveGame::changed, this, &GameView::noteChange);
    connect(&game, &LiveGame::refused, this, &GameView::announce);
    connect(&game, &LiveGame::moved, this, [this](const PartyMove& move, Place from) {
        // A message stays on screen while the party only turns.
        if (!std::holds_alternative<BasicMove>(move) || from.sector != m_game.world().party.sector)
            m_captions.clear();
    });
    connect(&game, &LiveGame::replaced, this, [this] {
        m_captions.clear();

        m_messagesSeen = m_game.world().tick == 0 ? 0 : m_game.world().messages.total();
        m_preparing.start(30ms);
    });
}

void GameView::announce(const Text& words)
{
    m_captions = {words};
    speakUp(this, words);
    update();
}

void GameView::toggleAutomap()
{
    if (m_automap->isHidden()) {
        m_automap->setVisible(m_game.notify(GameEvent::BeforeAutomap));
    } else {
        m_automap->hide();
        m_game.notify(GameEvent::AfterAutomap);
    }
}

void GameView::noteEvent(const Event& event)
{
    const auto* blow = std::get_if<event::Blow>(&event);
    if (!blow)
        return;

    if (std::holds_alternative<HeroId>(blow->who) && blow->change < 0)
        m_woundFlash.setRemainingTime(flashLife);
    else if (std::holds_alternative<MonsterId>(blow->who) &&
             (m_game.world().fight || blow->sector == m_game.world().map().exitOf(m_game.world().party)))
        m_scores.push_back({blow->change, QDeadlineTimer(scoreLife)});
}

void GameView::noteChange()
{
    setSpokenState(this, outlookOf(m_game.world()));
    constexpr qsizetype mostCaptions = 4;

    const MessageLog& messages = m_game.world().messages;
    m_captions += messages.since(std::exchange(m_messagesSeen, messages.total()));
    m_captions = m_captions.last(std::min(m_captions.size(), mostCaptions));

    // A frame that is due anyway keeps its time, so that the pace stays even.
    if (!m_frames.isActive())
        nextFrame();
}

void GameView::nextFrame()
{
    std::erase_if(m_scores, [](const Score& score) { return score.end.hasExpired(); });

    if (!isVisible() || (!m_animator.isMoving() && m_scores.empty() && m_woundFlash.hasExpired()))
        m_frames.stop();
    else if (!m_frames.isActive())
        m_frames.start();
    showScene(m_animator.scene());
}

/// A little at a time, so that no step later waits for a texture.
void GameView::prepareSomeTextures()
{
    if (!isVisible() || prepareTextures(m_animator.scene(), m_textures, QDeadlineTimer(4ms)))
        m_preparing.stop();
}

void GameView::paintEvent(QPaintEvent* event)
{
    const World& world = m_game.world();
    SceneView::paintEvent(event);

    QPainter painter(this);
    if (!m_woundFlash.hasExpired())
        painter.fillRect(rect(), QColor(0xc0, 0x10, 0x10, int(70 * shareLeft(m_woundFlash, flashLife))));

    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setFont(scaledFont(font(), 0.95, true));
    paintCompass(painter, {hudMargin, hudMargin, compassSize, compassSize}, scene().camera.heading);
    if (world.fight)
        paintFight(painter);

    paintScores(painter);
    if (world.isOver()) {
        painter.setFont(font());
        paintEnding(painter, rect(), world);
    }

    // An epilogue is also the latest message.
    if (!m_dialogue->isVisible() && world.ending.isEmpty())
        paintCaptions(painter);

    painter.setPen(QPen(skin::brass, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect() - (QMargins() + 1));
}

void GameView::resizeEvent(QResizeEvent* /*event*/)
{
    m_automap->setGeometry(rect() - (QMargins() + hudMargin));
}

void GameView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_game.world().isTalking())
        return;

    // A figure's tag is an index into the map's lists, so the scene must be rebuilt from the current world first.
    nextFrame();
    m_game.perform(moveForClick(m_game.world(), tagAt(event->pos())));
}

void GameView::showEvent(QShowEvent* /*event*/)
{
    m_preparing.start(30ms);
    nextFrame();
}

void GameView::paintFight(QPainter& painter)
{
    const World& world = m_game.world();
    const int left = compassSize + 2 * hudMargin;

    paintTurns(painter, {left, hudMargin, width() - left - enemyPlateWidth - 2 * hudMargin, 52}, world, m_pictures);
    if (const Monster* enemy = enemyInFocus(world))
        paintEnemy(painter, rect() - (QMargins() + hudMargin), world, *enemy);
}

void GameView::paintScores(QPainter& painter) const
{
    painter.setFont(scaledFont(font(), 2.6, true));

    for (size_t i = 0; i < m_scores.size(); ++i) {
        const double left = shareLeft(m_scores[i].end, scoreLife);
        const int change = m_scores[i].change;
        const QRect where = rect().translated(int(i % 3) * 50 - 25, int((left - 1.3) * height() / 5));
        const QString number = (change > 0 ? "+" : "") + QString::number(change);

        painter.setOpacity(std::min(1.0, 2 * left));
        painter.setPen(Qt::black);
        painter.drawText(where.translated(2, 2), Qt::AlignCenter, number);
        painter.setPen(change > 0 ? QColor(0x7f, 0xe0, 0x90) : QColor(0xff, 0xd8, 0x60));
        painter.drawText(where, Qt::AlignCenter, number);
    }
    painter.setOpacity(1);
}

void GameView::paintCaptions(QPainter& painter) const
{
    QRect area = rect();

    QList<Text> names;
    for (const Reachable& thing : withinReach(m_game.world()))
        names << nameOf(m_game.world(), thing.item);
    if (!names.isEmpty()) {
        const Text hint = translate("DungeonTab", "Press G to take: %1")
                              .arg(joined(names.first(std::min<qsizetype>(names.size(), 6)), ", "));
        painter.setFont(scaledFont(font(), 1.1, true));
        area.setBottom(paintCaption(painter, area, hint.toString(), QColor(0xff, 0xd8, 0x60)));
    }

    painter.setFont(scaledFont(font(), width() > 700 && !m_game.world().fight ? 1.25 : 1));
    QList<Text> captions = m_captions;
    if (m_game.isGuided())
        captions << translate("DungeonTab", "A replay. Any move of your own takes over.");
    if (!captions.isEmpty())
        paintCaption(painter, area, joined(captions, "\n").toString(), QColor(0xf6, 0xe9, 0xcf));
}

} // namespace kostka::dungeon
