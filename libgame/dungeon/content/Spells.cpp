#include "libgame/dungeon/content/Scripts.h"

namespace kostka::dungeon::content::spell {

Script spark()
{
    return makeScript(ScriptKind::Spell, 1, QT_TRANSLATE_NOOP("DungeonContent", "Spark"),
                      {{"cost 4"}, {"target enemy"}, {"damage 2d6 fire"}});
}

Script mend()
{
    return makeScript(ScriptKind::Spell, 2, QT_TRANSLATE_NOOP("DungeonContent", "Mend"),
                      {{"cost 4"}, {"target ally"}, {"heal 2d6 + 6"}});
}

Script ward()
{
    const QString name = QT_TRANSLATE_NOOP("DungeonContent", "Stone skin");
    return makeScript(ScriptKind::Spell, 3, name,
                      {{"cost 6"}, {"target party"}, {"effect", name, "raises defence by 3 for 5 rounds"}});
}

Script lantern()
{
    return makeScript(
        ScriptKind::Spell, 4, QT_TRANSLATE_NOOP("DungeonContent", "Lantern"),
        {
            {"# Magical light also shows illusions for what they are."},
            {"cost 2"},
            {"target self"},
            {"narrate", QT_TRANSLATE_NOOP("DungeonContent", "A small, warm light settles on your shoulder.")},
            {"light for 40 rounds"},
        });
}

Script sunbeam()
{
    return makeScript(ScriptKind::Spell, 5, QT_TRANSLATE_NOOP("DungeonContent", "Sunbeam"),
                      {
                          {"cost 8"},
                          {"target ahead"},
                          {"narrate", QT_TRANSLATE_NOOP("DungeonContent", "For a moment it is July.")},
                          {"damage 3d6 + 3 fire"},
                          {"light for 5 rounds"},
                      });
}

Script healingDraught()
{
    return makeScript(ScriptKind::Spell, 6, QT_TRANSLATE_NOOP("DungeonContent", "Healing potion"),
                      {{"# An item's spell costs no mana."}, {"target self"}, {"heal 25"}});
}

Script hex()
{
    return makeScript(
        ScriptKind::Spell, 7, QT_TRANSLATE_NOOP("DungeonContent", "Hex"),
        {
            {"cost 4"},
            {"target enemy"},
            {"damage 1d6 earth"},
            {"effect", QT_TRANSLATE_NOOP("DungeonContent", "Poison"), "damages 2 earth each round for 3 rounds"},
        });
}

Script gust()
{
    return makeScript(ScriptKind::Spell, 8, QT_TRANSLATE_NOOP("DungeonContent", "Gust"),
                      {
                          {"cost 4"},
                          {"target enemy"},
                          {"narrate", QT_TRANSLATE_NOOP("DungeonContent", "An icy gust sweeps you off your feet.")},
                          {"damage 4 to 9 air"},
                          {"push back"},
                      });
}

Script deepFrost()
{
    return makeScript(
        ScriptKind::Spell, 9, QT_TRANSLATE_NOOP("DungeonContent", "Deep frost"),
        {
            {"cost 6"},
            {"target ahead"},
            {"narrate", QT_TRANSLATE_NOOP("DungeonContent", "Nine days of cold fall on you at once.")},
            {"damage 4 to 9 water"},
            {"effect", QT_TRANSLATE_NOOP("DungeonContent", "Numb fingers"), "lowers attack by 1 for 2 rounds"},
        });
}

} // namespace kostka::dungeon::content::spell
