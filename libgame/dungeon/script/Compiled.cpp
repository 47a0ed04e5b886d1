#include "libgame/dungeon/script/Compiled.h"

namespace kostka::dungeon::script {

Text nameOf(Target target)
{
    switch (target) {
    case Target::Self: return translate("Dungeon", "the caster");
    case Target::Ally: return translate("Dungeon", "one ally");
    case Target::Party: return translate("Dungeon", "all allies");
    case Target::Enemy: return translate("Dungeon", "one enemy");
    case Target::Ahead: return translate("Dungeon", "all enemies ahead");
    }
    return {};
}

QStringList Compiled::texts() const
{
    QStringList all{name};
    for (const Passage& passage : passages)
        all << passage.speaker << passage.words;
    for (const EffectPattern& effect : effects)
        all << effect.name;

    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

} // namespace kostka::dungeon::script
