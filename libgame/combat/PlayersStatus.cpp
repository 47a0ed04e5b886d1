#include "libgame/combat/PlayersStatus.h"

#include <QJsonArray>

namespace kostka::combat {

QJsonObject statusJson(const PlayerView& view)
{
    QJsonArray order;
    QJsonArray delayed;
    QJsonArray combatants;
    for (const PlayerView::Row& row : view.rows) {
        (row.isDelaying ? delayed : order).append(row.name);
        combatants.append(QJsonObject{{"name", row.name},
                                      {"side", combatSideCodec().write(row.side)},
                                      {"death_saves", deathSavesJson(row.death)},
                                      {"hp", row.hitPoints ? QJsonValue(row.hitPoints->current) : QJsonValue()},
                                      {"temp_hp", row.hitPoints ? QJsonValue(row.hitPoints->temporary) : QJsonValue()},
                                      {"health", healthCodec().write(row.health)},
                                      {"effects", QJsonArray::fromStringList(row.effects)},
                                      {"cooldowns", QJsonArray::fromStringList(row.cooldowns)}});
    }
    QJsonObject status{{"round", view.round},      {"active", view.acting.isEmpty() ? QJsonValue() : view.acting},
                       {"order", order},           {"delayed", delayed},
                       {"combatants", combatants}, {"prompts", QJsonArray()}};

    QJsonArray tokens;
    for (const PlayerView::Figure& token : view.tokens)
        tokens.append(QJsonObject{{"name", token.name}, {"square", QJsonArray{token.squares.x(), token.squares.y()}}});
    if (view.map)
        status["tokens"] = tokens;
    return status;
}

QJsonObject deathSavesJson(const DeathTrack& death)
{
    return {{"successes", death.successes}, {"failures", death.failures}};
}

} // namespace kostka::combat
