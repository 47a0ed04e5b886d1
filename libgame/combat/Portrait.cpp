#include "libgame/combat/Portrait.h"

#include "libgame/combat/creature/RulesText.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

struct Emblem
{
    const char* name;
    const char* words;
    const char* type = ""; ///< that the creature must have
};

/// The first that fits is taken.
constexpr std::array emblemsByName = std::to_array<Emblem>({
    {"skeleton", "skeleton skeletal"},
    {"lich", "lich demilich"},
    {"ghost", "ghost specter spectre wraith shadow banshee wisp", "undead"},
    {"undead", "zombie"},
    {"dragon-black", "black", "dragon"},
    {"dragon-blue", "blue", "dragon"},
    {"dragon-green", "green turtle wyvern", "dragon"},
    {"dragon-white", "white silver", "dragon"},
    {"dragon-gold", "gold brass bronze copper", "dragon"},
    {"air", "air djinni stalker dust steam", "elemental"},
    {"water", "water ice marid", "elemental"},
    {"earth", "earth gargoyle xorn mud dao", "elemental"},
    {"earth", "stone clay", "construct"},
    {"goblin", "goblin kobold"},
    {"orc", "orc hobgoblin bugbear ogre oni"},
    {"troll", "troll hag"},
    {"wolf", "wolf werewolf worg jackal mastiff dog hound hyena gnoll"},
    {"spider", "spider drider ettercap scorpion centipede beetle wasp insects crab"},
    {"snake", "snake snakes naga couatl hydra medusa lizard lizardfolk crocodile basilisk worm"},
    {"bird", "eagle hawk owl raven ravens vulture roc griffon hippogriff harpy cockatrice beak"},
    {"fish", "shark whale quipper quippers piranha piranhas sahuagin merrow seahorse"},
    {"beast", "bear werebear"},
    {"spellcaster", "mage archmage wizard sorcerer warlock witch druid priest acolyte necromancer"},
    {"warrior", "guard knight veteran warrior soldier gladiator captain berserker"},
    {"unknown", "cultist cult assassin spy"},
});

constexpr std::array creatureTypes{"aberration", "beast", "celestial", "construct",   "dragon", "elemental", "fey",
                                   "fiend",      "giant", "humanoid",  "monstrosity", "ooze",   "plant",     "undead"};

QString emblemFor(const QString& name, const QString& type)
{
    static const QRegularExpression separators("[^a-z]+");
    static const QMultiHash<QString, size_t> rowsByWord = [] {
        QMultiHash<QString, size_t> rows;
        for (size_t row = 0; row < emblemsByName.size(); ++row) {
            for (const QString& word : QString(emblemsByName[row].words).split(u' '))
                rows.insert(word, row);
        }
        return rows;
    }();

    size_t first = emblemsByName.size();
    for (const QString& word : name.toLower().split(separators)) {
        for (const size_t row : rowsByWord.values(word)) {
            if (type.contains(QLatin1String(emblemsByName[row].type), Qt::CaseInsensitive) || !*emblemsByName[row].type)
                first = std::min(first, row);
        }
    }
    if (first < emblemsByName.size())
        return emblemsByName[first].name;

    for (const char* known : creatureTypes) {
        if (type.section(u'(', 0, 0).contains(QLatin1String(known), Qt::CaseInsensitive))
            return known;
    }
    return type.contains(u"animal", Qt::CaseInsensitive) ? "beast" : "unknown";
}

} // namespace

Portrait Portrait::of(const Creature& creature)
{
    return {creature.isPlayerCharacter ? "character-1" : emblemFor(creature.name, creature.type), creature.portrait};
}

Portrait Portrait::of(const Encounter& encounter, CombatantId id)
{
    constexpr int characterEmblems = 6;

    const Combatant& combatant = *encounter.find(id);
    Portrait portrait =
        combatant.creature || combatant.shape ? of(encounter.creatureOf(id)) : Portrait{emblemFor(combatant.name, {})};

    if (!combatant.portrait.isEmpty() && !combatant.shape)
        portrait.picture = combatant.portrait;

    if (combatant.isCharacter() && !combatant.shape) {
        int earlier = 0;
        for (const Combatant& other : encounter.combatants)
            earlier += other.isCharacter() && !other.hidden && other.id < id ? 1 : 0;
        portrait.emblem = QString("character-%1").arg(earlier % characterEmblems + 1);
    }
    return portrait;
}

Portrait Portrait::forPlayers(const Encounter& encounter, CombatantId id)
{
    const Creature& creature = encounter.creatureOf(id);
    const QString name = withoutNumber(encounter.nameOf(id));

    Portrait portrait = of(encounter, id);
    if (encounter.find(id)->side() == CombatSide::Enemy && !encounter.find(id)->shape && name != creature.name &&
        name != titleOf(creature).toString())
        portrait.emblem = emblemFor(name, {});
    return portrait;
}

} // namespace kostka::combat
