#include "libgame/combat/bestiary/import/StandIn.h"

#include "libgame/combat/creature/Sentences.h"

namespace kostka::combat {

StatBlockText textOfStandIn(const Creature& original)
{
    StatBlockText text = textOf(original, Tongue::English);
    text.armorNote = original.armorNote;
    text.legendaryActionsInLair = original.legendaryActionsInLair;
    text.source.clear();
    return text;
}

void restoreUnchangedFeatures(Creature& copy, const Creature& original)
{
    const QList<FeatureText> entries = textOfStandIn(original).features;
    for (Feature& feature : copy.features) {
        for (qsizetype i = 0; i < entries.size(); ++i) {
            const Feature& known = original.features[i];

            // A multiattack may name an action that the copy has lost.
            if (feature.kind == known.kind && feature.name == known.name && feature.text == entries[i].text &&
                known.multiattack.isEmpty())
                feature = known;
        }
    }
    if (copy.habitats.isEmpty())
        copy.habitats = original.habitats;
}

Text originalIsReplaced(const QString& name, const Creature& standIn)
{
    return translate("Bestiary",
                     "It is a copy of “%1”, which is not in this file. The creature of %2 stands in for that.")
        .arg(name)
        .arg(standIn.source);
}

Text originalIsMissing(const QString& name)
{
    return translate("Bestiary", "It is a copy of “%1”, which is not in this file. What comes from there is left out.")
        .arg(name);
}

} // namespace kostka::combat
