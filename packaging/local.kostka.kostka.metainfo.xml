<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.kostka.kostka</id>
  <name>Kostka</name>
  <!-- AppStream requires a metadata_license here. It is left out until a licence is chosen. -->
  <summary>Play two board games, build dungeons and track combat</summary>
  <summary xml:lang="cs">Hrajte dvě deskové hry, stavte podzemí a veďte boje</summary>
  <summary xml:lang="nl">Speel twee bordspellen, bouw kerkers en houd gevechten bij</summary>
  <summary xml:lang="pl">Graj w dwie gry planszowe, buduj lochy i prowadź walki</summary>
  <description>
    <p>Kostka holds four tabletop programs in one window. Every tab has unlimited undo, and reopens as you left it.</p>
    <p xml:lang="cs">Kostka spojuje v jednom okně čtyři programy pro stolní hry. Na každé kartě lze vrátit libovolný počet kroků a příště ji najdete tak, jak jste ji opustili.</p>
    <p xml:lang="nl">Kostka bundelt vier programma’s voor aan de speeltafel in één venster. In elk tabblad kun je onbeperkt ongedaan maken, en het opent weer zoals je het achterliet.</p>
    <p xml:lang="pl">Kostka łączy w jednym oknie cztery programy do gier stołowych. Każda karta pozwala cofać bez ograniczeń i otwiera się w stanie, w jakim ją zostawiono.</p>
    <ul>
      <li>Battle of Stalingrad: a wargame on hexes, with computer players and a scenario editor</li>
      <li xml:lang="cs">Bitva u Stalingradu: válečná hra na šestiúhelnících s počítačovými soupeři a editorem scénářů</li>
      <li xml:lang="nl">Slag om Stalingrad: een oorlogsspel op zeshoeken, met computerspelers en een scenario-editor</li>
      <li xml:lang="pl">Bitwa pod Stalingradem: gra wojenna na heksach z graczami komputerowymi i edytorem scenariuszy</li>
      <li>Szewc: dots and boxes on a torus, with hints and analysis</li>
      <li xml:lang="cs">Szewc: čtverečky na toru s radami a rozborem partie</li>
      <li xml:lang="nl">Szewc: kamertje verhuren op een torus, met hints en analyse</li>
      <li xml:lang="pl">Szewc: kropki i kreski na torusie z podpowiedziami i analizą</li>
      <li>Dungeon: draw a dungeon, play it in first person, and print its plan</li>
      <li xml:lang="cs">Podzemí: nakreslete podzemí, projděte je z pohledu první osoby a vytiskněte jeho plán</li>
      <li xml:lang="nl">Kerker: teken een kerker, speel hem in de eerste persoon en druk de plattegrond af</li>
      <li xml:lang="pl">Loch: narysuj loch, przejdź go w widoku z pierwszej osoby i wydrukuj jego plan</li>
      <li>Combat Tracker: initiative, hit points, effects and a bestiary for D&amp;D and Pathfinder</li>
      <li xml:lang="cs">Správce boje: iniciativa, životy, efekty a bestiář pro D&amp;D a Pathfinder</li>
      <li xml:lang="nl">Gevechtstracker: initiatief, levenspunten, effecten en een bestiarium voor D&amp;D en Pathfinder</li>
      <li xml:lang="pl">Menedżer walki: inicjatywa, punkty życia, efekty i bestiariusz do D&amp;D i Pathfindera</li>
    </ul>
  </description>
  <launchable type="desktop-id">local.kostka.kostka.desktop</launchable>
  <provides>
    <binary>kostka</binary>
    <binary>kostka-cli</binary>
    <mediatype>application/x-kostka-battle</mediatype>
    <mediatype>application/x-kostka-szewc</mediatype>
    <mediatype>application/x-kostka-dungeon</mediatype>
    <mediatype>application/x-kostka-dungeon-save</mediatype>
    <mediatype>application/x-kostka-expedition</mediatype>
    <mediatype>application/x-kostka-combat</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
    <content_attribute id="violence-realistic">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-30" type="development"/>
  </releases>
</component>
