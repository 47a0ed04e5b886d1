#pragma once

#include "libgame/audio/synth/Score.h"

namespace kostka::audio::score {

// TableSounds.cpp
Score refusal();
Score win();
Score loss();
Score line();
Score box();
Score engine();
Score boots();
Score shot();
Score hit();
Score turn();
Score expiry();

// DungeonSounds.cpp
Score step();
Score bump();
Score door();
Score lever();
Score plate();
Score locked();
Score unlocked();
Score take();
Score drop();
Score hurl();
Score splash();
Score fall();
Score teleport();
Score alarm();
Score drink();
Score flute();
Score bell();
Score drips();

// FightSounds.cpp
Score swing();
Score blow();
Score wound();
Score healing();
Score death();
Score spell();
Score levelUp();
Score prowl();
Score shout();
Score growl();
Score squeak();
Score hiss();
Score rattle();
Score wail();

// Pieces.cpp
Score cloister();
Score depths();
Score crypt();
Score belfry();

} // namespace kostka::audio::score
