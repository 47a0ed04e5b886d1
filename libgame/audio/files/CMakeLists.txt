# Apart, so that the main window starts without libsndfile and its seven codecs.
kostka_library(kostka_audio_files PCH kostka_core LINKS kostka_audio)
target_link_libraries(kostka_audio_files PRIVATE PkgConfig::Sndfile)
