#include "editors/dungeon/play/PartyBar.h"

#include "editors/common/widgets/Labels.h"
#include "editors/dungeon/render/scene/FigurePicture.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QMouseEvent>
#include <QPainter>

using namespace std::chrono_literals;

namespace kostka::dungeon {
namespace {

constexpr QColor healthColour(0xc8, 0x3c, 0x32);
constexpr QColor manaColour(0x35, 0x6f, 0xd0);
constexpr QColor healingColour(0x2e, 0xa0, 0x5a);
constexpr QColor turnColour(0xe0, 0x8a, 0x1e);

void paintGauge(QPainter& painter, const QRect& rect, int value, int most, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x2a, 0x2e, 0x34));
    painter.drawRoundedRect(rect, 3, 3);

    painter.setBrush(colour);
    painter.drawRoundedRect(
        QRectF(rect.topLeft(),
               QSizeF(rect.width() * std::clamp(value / double(std::max(1, most)), 0.0, 1.0), rect.height())),
        3, 3);

    painter.setPen(Qt::white);
    painter.drawText(rect, Qt::AlignCenter, QString("%1 / %2").arg(std::max(0, value)).arg(most));
}

} // namespace

PartyBar::PartyBar(LiveGame& game)
    : m_game(game)
{
    setObjectName("party");
    setFixedHeight(4 * fontMetrics().height() + 20);

    m_fade.setSingleShot(true);
    connect(&m_fade, &QTimer::timeout, this, [this] {
        m_blows.clear();
        update();
    });
    connect(&game, &LiveGame::happened, this, &PartyBar::note);
    connect(&game, &LiveGame::changed, this, &PartyBar::refresh);
    connect(&game, &LiveGame::replaced, this, [this] { m_portraits.clear(); });
}

QRect PartyBar::cardOf(HeroId hero) const
{
    constexpr int gap = 6;

    const int stride = (width() + gap) / std::max(3, int(m_game.world().heroes.size()));
    return {hero.value * stride, 0, stride - gap, height()};
}

void PartyBar::note(const Event& event)
{
    const auto* blow = std::get_if<event::Blow>(&event);
    if (blow && std::holds_alternative<HeroId>(blow->who)) {
        m_blows[std::get<HeroId>(blow->who)] = blow->change;
        m_fade.start(900ms);
        update();
    }
}

void PartyBar::refresh()
{
    const std::pair marked(m_game.hero(), actingHero(m_game.world()).has_value());
    if (m_shown == m_game.world().heroes && m_marked == marked)
        return;

    m_shown = m_game.world().heroes;
    m_marked = marked;
    update();
}

void PartyBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    for (HeroId id; m_game.world().has(id); ++id.value)
        paintCard(painter, id);
}

void PartyBar::mousePressEvent(QMouseEvent* event)
{
    for (HeroId id; m_game.world().has(id); ++id.value) {
        if (cardOf(id).contains(event->pos())) {
            m_game.chooseHero(id);
            emit heroClicked();
        }
    }
}

void PartyBar::paintCard(QPainter& painter, HeroId id)
{
    const Hero& hero = m_game.world().hero(id);
    const Stats stats = statsOf(m_game.world().adventure, hero);
    const bool hasTurn = actingHero(m_game.world()) == id;
    const QRect card = cardOf(id);
    const int line = fontMetrics().height();

    if (hasTurn)
        painter.setPen(QPen(turnColour, 4));
    else
        painter.setPen(id == m_game.hero() && !m_game.world().fight ? QPen(palette().highlight(), 2)
                                                                    : QPen(palette().mid(), 1));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(card.adjusted(2, 2, -2, -2), 6, 6);

    const int side = std::min(card.height() - 14, card.width() / 3);
    paintPortrait(painter, {card.left() + 7, card.center().y() - side / 2, side, side}, id);

    QRect row(card.left() + side + 14, card.top() + 6, card.width() - side - 23, line);
    const auto write = [&](const QString& words, const QFont& font) {
        painter.setFont(font);
        painter.setPen(palette().text().color());
        painter.drawText(row, painter.fontMetrics().elidedText(words, Qt::ElideRight, row.width()));
    };

    write((hasTurn ? "▶ " : "") + m_game.world().adventure.shown(hero.name).toString(), scaledFont(font(), 1, true));

    painter.setFont(scaledFont(font(), 0.85));
    row.translate(0, line + 2);
    paintGauge(painter, row, hero.health, statIn(stats, Stat::MostHealth), healthColour);
    row.translate(0, line + 2);
    if (const int mostMana = statIn(stats, Stat::MostMana); mostMana > 0)
        paintGauge(painter, row, hero.mana, mostMana, manaColour);

    QStringList effects;
    for (const LastingEffect& lasting : hero.effects)
        effects << QString("%1 %2").arg(m_game.world().adventure.shown(lasting.effect.name).toString(),
                                        QString::number(lasting.effect.rounds));
    if (!hero.isUp())
        effects = QStringList{translate("DungeonTab", "Fallen").toString()};

    row.translate(0, line + 3);
    write(effects.isEmpty() ? translate("DungeonTab", "Level %1").arg(hero.level).toString() : effects.join(", "),
          painter.font());
}

void PartyBar::paintPortrait(QPainter& painter, const QRect& frame, HeroId id)
{
    const Hero& hero = m_game.world().hero(id);
    const int pixels = qRound(frame.width() * devicePixelRatioF());

    QImage& portrait = m_portraits[{hero.portrait, pixels}];
    if (portrait.isNull())
        portrait = figurePicture(m_game.world().adventure, hero.portrait, {pixels, pixels});

    painter.setOpacity(hero.isUp() ? 1 : 0.3);
    painter.drawImage(frame, portrait);
    painter.setOpacity(1);

    if (const auto blow = m_blows.find(id); blow != m_blows.end()) {
        QColor wash = blow->second > 0 ? healingColour : healthColour;
        wash.setAlpha(blow->second == 0 ? 70 : 170);
        painter.fillRect(frame, wash);

        painter.setFont(scaledFont(font(), 1.9, true));
        painter.setPen(Qt::white);
        painter.drawText(frame, Qt::AlignCenter, (blow->second > 0 ? "+" : "") + QString::number(blow->second));
    }
}

} // namespace kostka::dungeon
