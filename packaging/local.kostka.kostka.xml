<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kostka-battle">
    <comment>Kostka battle</comment>
    <comment xml:lang="cs">Bitva programu Kostka</comment>
    <comment xml:lang="nl">Kostka-veldslag</comment>
    <comment xml:lang="pl">Bitwa programu Kostka</comment>
    <sub-class-of type="application/json"/>
    <icon name="local.kostka.kostka"/>
    <glob pattern="*.kbattle"/>
    <magic><match type="string" offset="0:16" value='"format": "kostka-battle"'/></magic>
  </mime-type>
  <mime-type type="application/x-kostka-szewc">
    <comment>Szewc game</comment>
    <comment xml:lang="cs">Partie hry Szewc</comment>
    <comment xml:lang="nl">Szewc-partij</comment>
    <comment xml:lang="pl">Partia Szewca</comment>
    <sub-class-of type="application/json"/>
    <icon name="local.kostka.kostka"/>
    <glob pattern="*.kszewc"/>
    <magic><match type="string" offset="0:16" value='"format": "kostka-szewc"'/></magic>
  </mime-type>
  <mime-type type="application/x-kostka-dungeon">
    <comment>Kostka dungeon</comment>
    <comment xml:lang="cs">Podzemí programu Kostka</comment>
    <comment xml:lang="nl">Kostka-kerker</comment>
    <comment xml:lang="pl">Loch programu Kostka</comment>
    <sub-class-of type="application/json"/>
    <icon name="local.kostka.kostka"/>
    <glob pattern="*.kdungeon"/>
    <magic><match type="string" offset="0:16" value='"format": "kostka-dungeon"'/></magic>
  </mime-type>
  <mime-type type="application/x-kostka-dungeon-save">
    <comment>Kostka saved game</comment>
    <comment xml:lang="cs">Uložená hra programu Kostka</comment>
    <comment xml:lang="nl">Opgeslagen Kostka-spel</comment>
    <comment xml:lang="pl">Zapisana gra programu Kostka</comment>
    <sub-class-of type="application/json"/>
    <icon name="local.kostka.kostka"/>
    <glob pattern="*.ksave"/>
    <magic><match type="string" offset="0:16" value='"format": "kostka-dungeon-save"'/></magic>
  </mime-type>
  <mime-type type="application/x-kostka-expedition">
    <comment>Kostka expedition</comment>
    <comment xml:lang="cs">Výprava programu Kostka</comment>
    <comment xml:lang="nl">Kostka-expeditie</comment>
    <comment xml:lang="pl">Wyprawa programu Kostka</comment>
    <sub-class-of type="application/json"/>
    <icon name="local.kostka.kostka"/>
    <glob pattern="*.kexpedition"/>
    <magic><match type="string" offset="0:16" value='"format": "kostka-expedition"'/></magic>
  </mime-type>
  <mime-type type="application/x-kostka-combat">
    <comment>Kostka encounter</comment>
    <comment xml:lang="cs">Střetnutí programu Kostka</comment>
    <comment xml:lang="nl">Kostka-gevecht</comment>
    <comment xml:lang="pl">Starcie programu Kostka</comment>
    <sub-class-of type="application/json"/>
    <icon name="local.kostka.kostka"/>
    <glob pattern="*.kcombat"/>
    <magic><match type="string" offset="0:16" value='"format": "kostka-combat"'/></magic>
  </mime-type>
</mime-info>
