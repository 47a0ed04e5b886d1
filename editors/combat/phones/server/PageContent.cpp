#include "editors/combat/phones/server/PageContent.h"

#include "libgame/combat/rules/Conditions.h"

#include <QJsonArray>
#include <algorithm>

namespace kostka::combat {
namespace {

QJsonObject wordsOfPage()
{
    const std::initializer_list<std::pair<const char*, Text>> words{
        {"who", translate("Phones", "Who do you play?")},
        //: A character that another player has claimed.
        {"taken", translate("Phones", "Taken")},
        {"watch", translate("Phones", "Just watch")},
        {"choose", translate("Phones", "Choose a character")},
        {"yourTurn", translate("Phones", "Your turn!")},
        {"send", translate("Phones", "Send")},
        {"sent", translate("Phones", "Sent.")},
        {"unsent", translate("Phones", "That did not get through. Try again.")},
        {"cancel", translate("Phones", "Cancel")},
        {"map", translate("Phones", "Map")},
        {"zoomIn", translate("Phones", "Zoom in")},
        {"zoomOut", translate("Phones", "Zoom out")},
        {"tap", translate("Phones", "Tap a square to move there.")},
        {"empty", translate("Phones", "Nobody is at the table yet.")},
        {"lost", translate("Phones", "No connection to the game master. Trying again…")},
        {"gone", translate("Phones", "This address no longer works. Ask the game master for the new code.")},
    };

    QJsonObject json;
    for (const auto& [key, text] : words)
        json[key] = text.toString();
    return json;
}

/// What a row and a token have in common.
template <class Entry>
QJsonObject entryContent(const Entry& entry)
{
    static const Codec<Health> health = healthCodec();
    QJsonArray effects;
    for (const QString& effect : entry.effects)
        effects.append(effectTitle(effect).toString());
    return {{"name", entry.name},
            {"portrait", PhonePictures::pathOf(entry.portrait, entry.side)},
            {"health", health.write(entry.health)},
            {"effects", effects},
            {"isActing", entry.isActing}};
}

QJsonObject rowContent(const PlayerView::Row& row, const QStringList& claimed)
{
    QJsonObject json = entryContent(row);
    json["healthText"] = healthTextOf(row).toString();
    json["isCharacter"] = row.side == CombatSide::Party;
    json["isClaimed"] = claimed.contains(row.name);
    if (row.isDelaying)
        json["stance"] = translate("Phones", "Delaying").toString();
    return json;
}

QJsonValue mapContent(const PhonePictures::ServedMap& map)
{
    if (map.ground.isEmpty())
        return {};

    QJsonArray tokens;
    for (const PlayerView::Figure& token : map.tokens) {
        QJsonObject json = entryContent(token);
        json["x"] = token.squares.x();
        json["y"] = token.squares.y();
        json["size"] = token.squares.width();
        json["number"] = token.name.sliced(withoutNumber(token.name).size()).trimmed();
        tokens.append(json);
    }
    return QJsonObject{
        {"columns", map.size.width()}, {"rows", map.size.height()}, {"ground", map.ground}, {"tokens", tokens}};
}

} // namespace

QJsonObject tableContent(const PlayerView& view, const PhonePictures::ServedMap& map, const QStringList& claimed)
{
    QJsonArray rows;
    for (const PlayerView::Row& row : view.rows)
        rows.append(rowContent(row, claimed));

    const bool isEffectsTurn = std::ranges::none_of(view.rows, &PlayerView::Row::isActing);
    const Text round =
        view.round == 0 ? translate("Phones", "Before the fight") : translate("Phones", "Round %1").arg(view.round);
    return {{"words", wordsOfPage()},
            {"round", round.toString()},
            {"acting", isEffectsTurn ? effectTitle(view.acting).toString() : view.acting},
            {"rows", rows},
            {"map", mapContent(map)}};
}

QJsonObject ownContent(const PlayerView& view, const QString& character, TokenFreedom freedom)
{
    const PlayerView::Row* row = view.character(character);
    if (!row)
        return {};

    QJsonArray asked;
    for (const AskedRoll& roll : row->asked) {
        const Text hint = roll.wantsFace() ? translate("Phones", "Type what the d20 shows.")
                                           : translate("Phones", "Type your total, with your bonus.");
        asked.append(QJsonObject{{"key", roll.key()},
                                 {"title", roll.title().toString()},
                                 {"hint", hint.toString()},
                                 {"least", roll.least()},
                                 {"most", roll.most()}});
    }
    return {{"name", character}, {"asked", asked}, {"mayMove", movableToken(view, character, freedom) != nullptr}};
}

} // namespace kostka::combat
