#include "libgame/dungeon/content/Scripts.h"

namespace kostka::dungeon::content::dialogue {
namespace {

QList<ScriptLine> tobiasLying()
{
    return {
        {"# Flag 1: the party knows the knock that opens the tower. Flag 2: Tobias has gone to Agnes in time."},
        {"if flag 1"},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "Three knocks, then one. Go, before I change my mind.")},
        {"    stop"},
        {},
        {"if first time"},
        {"    narrate",
         QT_TRANSLATE_NOOP("DungeonContent", "An old man sits at a table laid for two. He has not touched his food.")},
        {"    say",
         QT_TRANSLATE_NOOP(
             "DungeonContent",
             "From the valley? I am the bell-ringer, and you have climbed for nothing. The bell has no clapper.")},
        {"else"},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "Still here? It is a long night for walking about.")},
        {},
        {"paragraph asking"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Agnes sends you this ring."), "if has \"Wedding ring\""},
        {"    go to confession"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Where is the clapper?"), "if not met_agnes"},
        {"    say",
         QT_TRANSLATE_NOOP("DungeonContent", "Goblins took it. Yes, goblins. They live behind the wine cellar.")},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "The cellar key is in the library: push the wall between the "
                                                        "two banners. But leave the crypt alone, do you hear?")},
        {"    go to asking"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Who is the second plate for?"), "once if not met_agnes"},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "Nobody. Habit. Fifty years of habit.")},
        {"    go to asking"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "The goblins say that you hid it yourself."),
         "once if has \"Goblin's complaint\""},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "Goblins will say anything. Go home. Please.")},
        {"    go to asking"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Let us into the tower.")},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "No. There is nothing up there but the cold.")},
        {"    go to asking"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "We will be back.")},
    };
}

QList<ScriptLine> tobiasConfessing()
{
    return {
        {},
        {"paragraph confession"},
        {"take \"Wedding ring\""},
        {"narrate", QT_TRANSLATE_NOOP("DungeonContent", "He turns the ring over and over.")},
        {"say", QT_TRANSLATE_NOOP("DungeonContent", "The doctor said she would not last beyond the dawn. So I saw to "
                                                    "it that there was no dawn. What would you have done?")},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "The whole valley is freezing, you old fool.")},
        {"    say",
         QT_TRANSLATE_NOOP("DungeonContent", "I know. I hear the cattle crying at night. And it is always night.")},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Perhaps the same.")},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "That is kind of you. It is no excuse, but it is kind.")},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "She says you promised her one more sunrise."), "if promise"},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "So I did. On the east steps, under one blanket. I had better "
                                                        "fetch her. Take my amulet: it keeps out the cold.")},
        {"    give \"Ringer's amulet\""},
        {"    set flag 2"},
        {},
        {"say", QT_TRANSLATE_NOOP("DungeonContent", "The tower door opens to a knock: three, then one. But the Night "
                                                    "has moved in up there, and it likes the place.")},
        {"set flag 1"},
        {"give 60 experience"},
    };
}

} // namespace

Script tobias()
{
    return makeScript(ScriptKind::Dialogue, 1, QT_TRANSLATE_NOOP("DungeonContent", "Tobias"),
                      tobiasLying() + tobiasConfessing());
}

Script agnes()
{
    const QList<ScriptLine> lines{
        {"# Variables are shared: Tobias reads met_agnes and promise."},
        {"if met_agnes"},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "Still dark, my dears.")},
        {"else"},
        {"    set met_agnes to yes"},
        {"    narrate", QT_TRANSLATE_NOOP("DungeonContent", "An old woman lies under a quilt, hardly breathing. Beside "
                                                            "the bed, pale as mist, stands the same woman.")},
        {"    say",
         QT_TRANSLATE_NOOP(
             "DungeonContent",
             "Visitors! I am Agnes, the ringer's wife. I have been dying for nine days, and it is getting tiresome.")},
        {"    answer", QT_TRANSLATE_NOOP("DungeonContent", "Nine days? That is when the sun stopped.")},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "I was to go at dawn. So my Tobias took the clapper out of the "
                                                        "bell, and hid us both down here. No bell, no dawn.")},
        {"    say",
         QT_TRANSLATE_NOOP("DungeonContent",
                           "It is in that niche. Take it, and show him my ring, so that he knows who is asking.")},
        {"    give \"Wedding ring\""},
        {},
        {"paragraph asking"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "If we ring the bell, you will die."), "once"},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "Yes, dear. And the barley will come up. I have had eighty "
                                                        "years of mornings; I will not have everyone else's too.")},
        {"    go to asking"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Shall we tell him anything?"), "once"},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent",
                                      "Tell him he promised me one more sunrise. I should like company for it.")},
        {"    set promise to yes"},
        {"    go to asking"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Can you help us against the dark?"),
         "if not knows \"Sunbeam\""},
        {"    say",
         QT_TRANSLATE_NOOP("DungeonContent", "I put by a little of last summer. Here. Do not look straight at it.")},
        {"    teach \"Sunbeam\""},
        {"    go to asking"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "You shall have your morning.")},
    };
    return makeScript(ScriptKind::Dialogue, 2, QT_TRANSLATE_NOOP("DungeonContent", "Agnes"), lines);
}

Script night()
{
    const QList<ScriptLine> lines{
        {"narrate", QT_TRANSLATE_NOOP(
                        "DungeonContent",
                        "The darkness at the end of the hall stands up. There are stars in the joints of its armour.")},
        {"say",
         QT_TRANSLATE_NOOP(
             "DungeonContent",
             "Since the world began, I have been shown the door every morning. Then one old man asked me to stay.")},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "He has changed his mind.")},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "I have not.")},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "You can come back this evening.")},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "That is what they all say.")},
    };
    return makeScript(ScriptKind::Dialogue, 3, QT_TRANSLATE_NOOP("DungeonContent", "The Long Night"), lines);
}

Script bell()
{
    const QList<ScriptLine> lines{
        {"if has no \"Clapper\""},
        {"    narrate",
         QT_TRANSLATE_NOOP("DungeonContent", "The bell swings without a sound. Where did you leave the clapper?")},
        {"    stop"},
        {},
        {"narrate", QT_TRANSLATE_NOOP("DungeonContent",
                                      "You hang the clapper in the bell. Far below, the valley lies black and still.")},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Ring it.")},
        {"    go to dawn"},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Not yet.")},
        {},
        {"paragraph dawn"},
        {"take \"Clapper\""},
        {"narrate", QT_TRANSLATE_NOOP("DungeonContent",
                                      "One stroke, and the ice falls from the tower. Two, and the stars turn pale. At "
                                      "the third, every rooster in the valley loses its head for joy.")},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Look down.")},
        {"if flag 2"},
        {"    narrate",
         QT_TRANSLATE_NOOP("DungeonContent", "Two old people sit on the east steps, under one blanket. She watches the "
                                             "sun come up, all of it, before she lays her head on his shoulder.")},
        {"else"},
        {"    narrate",
         QT_TRANSLATE_NOOP("DungeonContent", "A pale woman stands on the east steps, alone, and fades with the mist. "
                                             "The old man comes running with a blanket, a moment too late.")},
        {"narrate", QT_TRANSLATE_NOOP("DungeonContent", "It is morning. And the next day, the bell rings on time.")},
        {"end the game"},
    };
    return makeScript(ScriptKind::Dialogue, 4, QT_TRANSLATE_NOOP("DungeonContent", "The Dawn Bell"), lines);
}

} // namespace kostka::dungeon::content::dialogue
