#include "libgame/combat/creature/CreatureKind.h"

#include "libgame/core/Codecs.h"

#include <QHash>
#include <QRegularExpression>

namespace kostka::combat {

namespace {

/// `spellings` has the words for each value in turn, between spaces.
template <class Value>
QHash<QString, Value> valuesByWord(const QStringList& spellings)
{
    QHash<QString, Value> values;
    for (int i = 0; i < spellings.size(); ++i) {
        for (const QString& word : spellings[i].split(u' '))
            values.insert(word, Value(i));
    }
    return values;
}

template <class Value>
QList<Value> valuesNamedIn(const QString& words, const QHash<QString, Value>& values)
{
    // A half-elf is no elf.
    static const QRegularExpression word("(?:half-)?[a-z]++");
    QList<Value> named;
    for (const QRegularExpressionMatch& match : word.globalMatch(words.toLower())) {
        const QString key = match.captured();
        const auto found = values.constFind(values.contains(key) || !key.endsWith(u's') ? key : key.chopped(1));
        if (found != values.constEnd() && !named.contains(*found))
            named << *found;
    }
    return named;
}

} // namespace

Codec<CreatureKind> creatureKindCodec()
{
    using enum CreatureKind;
    return codec::choice<CreatureKind>({{Aberration, "aberration", translate("CreatureKind", "aberration")},
                                        {Beast, "beast", translate("CreatureKind", "beast")},
                                        {Celestial, "celestial", translate("CreatureKind", "celestial")},
                                        {Construct, "construct", translate("CreatureKind", "construct")},
                                        {Dragon, "dragon", translate("CreatureKind", "dragon")},
                                        {Elemental, "elemental", translate("CreatureKind", "elemental")},
                                        {Fey, "fey", translate("CreatureKind", "fey")},
                                        {Fiend, "fiend", translate("CreatureKind", "fiend")},
                                        {Giant, "giant", translate("CreatureKind", "giant")},
                                        {Humanoid, "humanoid", translate("CreatureKind", "humanoid")},
                                        {Monstrosity, "monstrosity", translate("CreatureKind", "monstrosity")},
                                        {Ooze, "ooze", translate("CreatureKind", "ooze")},
                                        {Plant, "plant", translate("CreatureKind", "plant")},
                                        {Undead, "undead", translate("CreatureKind", "undead")},
                                        {Elf, "elf", translate("CreatureKind", "elf")}});
}

QString keyOf(CreatureKind kind)
{
    static const FieldType type = creatureKindCodec().type;
    return type.options[size_t(kind)].key;
}

Text titleOf(CreatureKind kind)
{
    static const FieldType type = creatureKindCodec().type;
    return type.options[size_t(kind)].label;
}

QList<CreatureKind> kindsIn(const QString& words)
{
    static const auto kinds = valuesByWord<CreatureKind>(
        {"aberration", "beast animal", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant",
         "humanoid", "monstrosity monstrosities", "ooze", "plant fungus", "undead", "elf elves drow"});
    return valuesNamedIn(words, kinds);
}

Codec<Habitat> habitatCodec()
{
    using enum Habitat;
    return codec::choice<Habitat>({{Any, "any", translate("Habitat", "Anywhere")},
                                   {Arctic, "arctic", translate("Habitat", "Arctic")},
                                   {Coastal, "coastal", translate("Habitat", "Coastal")},
                                   {Desert, "desert", translate("Habitat", "Desert")},
                                   {Forest, "forest", translate("Habitat", "Forest")},
                                   {Grassland, "grassland", translate("Habitat", "Grassland")},
                                   {Hill, "hill", translate("Habitat", "Hill")},
                                   {Mountain, "mountain", translate("Habitat", "Mountain")},
                                   {Planar, "planar", translate("Habitat", "Planar")},
                                   {Swamp, "swamp", translate("Habitat", "Swamp")},
                                   {Underdark, "underdark", translate("Habitat", "Underdark")},
                                   {Underwater, "underwater", translate("Habitat", "Underwater")},
                                   {Urban, "urban", translate("Habitat", "Urban")}});
}

Text titleOf(Habitat habitat)
{
    static const FieldType type = habitatCodec().type;
    return type.options[size_t(habitat)].label;
}

QList<Habitat> habitatsIn(const QString& words)
{
    static const auto habitats =
        valuesByWord<Habitat>({"any anywhere", "arctic tundra glacier ice", "coastal coast coastline shore beach",
                               "desert badland", "forest jungle wood woodland", "grassland plain savanna farmland",
                               "hill", "mountain volcano volcanoes", "planar plane abyss hell feywild shadowfell",
                               "swamp marsh marshes bog", "underdark underground underworld cave cavern",
                               "underwater aquatic ocean sea lake river water", "urban settlement city town sewer"});
    QList<Habitat> named = valuesNamedIn(words, habitats);
    // "Any forest" is a forest.
    if (named.size() > 1)
        named.removeAll(Habitat::Any);
    return named;
}

} // namespace kostka::combat
