kostka_library(kostka_dungeon LINKS kostka_audio kostka_combat)
kostka_precompile(kostka_dungeon libgame/core/Codecs.h libgame/dungeon/play/state/World.h)
kostka_content(kostka_dungeon adventures)
kostka_content(kostka_dungeon generator)
