<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>Soviets</source>
        <translation>Sowieci</translation>
    </message>
    <message>
        <source>Germans</source>
        <translation>Niemcy</translation>
    </message>
    <message>
        <source>%1 hold their ground.</source>
        <translation>%1 utrzymują pozycję.</translation>
    </message>
    <message>
        <source>%1 move.</source>
        <translation>%1 zmieniają pozycję.</translation>
    </message>
    <message>
        <source>%1 attack. %2 are destroyed.</source>
        <translation>%1 atakują. %2: oddział zniszczony.</translation>
    </message>
    <message>
        <source>This field is missing.</source>
        <translation>Brakuje tego pola.</translation>
    </message>
    <message>
        <source>The top unit has more hit points than its type.</source>
        <translation>Pierwsza jednostka ma więcej punktów życia niż jej typ.</translation>
    </message>
    <message>
        <source>The rows of the field go from 0 to %1.</source>
        <translation>Rzędy pola bitwy mają numery od 0 do %1.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Bitwa dobiegła końca.</translation>
    </message>
    <message>
        <source>That hex is out of reach.</source>
        <translation>To pole jest poza zasięgiem.</translation>
    </message>
    <message>
        <source>Only a living enemy can be attacked.</source>
        <translation>Atakować można tylko żywego wroga.</translation>
    </message>
    <message>
        <source>A stack that shoots cannot move in the same turn.</source>
        <translation>Oddział, który strzela, nie może się ruszyć w tej samej turze.</translation>
    </message>
    <message>
        <source>The enemy is not next to that hex.</source>
        <translation>Wróg nie sąsiaduje z tym polem.</translation>
    </message>
    <message>
        <source>Too many hexes are blocked; the limit is %1.</source>
        <translation>Zablokowano zbyt wiele pól; limit to %1.</translation>
    </message>
    <message>
        <source>Each side needs from 1 to %1 stacks.</source>
        <translation>Każda strona musi mieć od 1 do %1 oddziałów.</translation>
    </message>
    <message>
        <source>The acting stack does not exist.</source>
        <translation>Oddział, który ma ruch, nie istnieje.</translation>
    </message>
    <message>
        <source>The hex [%1, %2] is not free for a stack.</source>
        <translation>Pole [%1, %2] nie jest wolne dla oddziału.</translation>
    </message>
    <message>
        <source>Blocked hexes cut the field in two.</source>
        <translation>Zablokowane pola dzielą pole bitwy na dwie części.</translation>
    </message>
    <message>
        <source>There is no such unit type.</source>
        <translation>Nie ma takiego typu jednostki.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Obrona</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Punkty życia</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Strzela</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Jednostki</translation>
    </message>
    <message>
        <source>Open snow</source>
        <translation>Śnieżne pole</translation>
    </message>
    <message>
        <source>Factory yard</source>
        <translation>Plac fabryczny</translation>
    </message>
    <message>
        <source>City square</source>
        <translation>Plac miejski</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Tory kolejowe</translation>
    </message>
    <message>
        <source>Riverbank</source>
        <translation>Brzeg rzeki</translation>
    </message>
    <message>
        <source>Trenches</source>
        <translation>Okopy</translation>
    </message>
    <message>
        <source>Airfield</source>
        <translation>Lotnisko</translation>
    </message>
    <message>
        <source>Expected a PNG picture of at most %1 by %1 pixels.</source>
        <translation>Oczekiwano obrazu PNG o wymiarach najwyżej %1 × %1 px.</translation>
    </message>
    <message>
        <source>Nameless units</source>
        <translation>Bezimienne jednostki</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Parametry</translation>
    </message>
    <message>
        <source>Unit type</source>
        <translation>Typ jednostki</translation>
    </message>
    <message>
        <source>Starting row</source>
        <translation>Rząd startowy</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Teren</translation>
    </message>
    <message>
        <source>First at equal range</source>
        <translation>Przy równym zasięgu zaczynają</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 MiB of pictures.</source>
        <translation>Scenariusz mieści najwyżej %1 MiB obrazów.</translation>
    </message>
    <message>
        <source>A stack needs a free hex to start on.</source>
        <translation>Oddział musi zaczynać na wolnym polu.</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 unit types.</source>
        <translation>Limit typów jednostek w scenariuszu to %1.</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruina</translation>
    </message>
    <message>
        <source>Block of flats</source>
        <translation>Kamienica</translation>
    </message>
    <message>
        <source>Factory chimney</source>
        <translation>Komin fabryczny</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Chata</translation>
    </message>
    <message>
        <source>Oil tank</source>
        <translation>Zbiornik ropy</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontanna</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Gruz</translation>
    </message>
    <message>
        <source>Bare tree</source>
        <translation>Nagie drzewo</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Sosna</translation>
    </message>
    <message>
        <source>Tank traps</source>
        <translation>Jeże przeciwczołgowe</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Bunkier</translation>
    </message>
    <message>
        <source>Burnt-out lorry</source>
        <translation>Spalona ciężarówka</translation>
    </message>
    <message>
        <source>Tram</source>
        <translation>Tramwaj</translation>
    </message>
    <message>
        <source>Goods wagon</source>
        <translation>Wagon towarowy</translation>
    </message>
    <message>
        <source>Crashed aircraft</source>
        <translation>Rozbity samolot</translation>
    </message>
    <message>
        <source>%1 attack. %2 take %3 damage and lose %4.</source>
        <translation>%1 atakują. %2: otrzymane obrażenia %3, straty %4.</translation>
    </message>
    <message>
        <source>Move range</source>
        <translation>Zasięg ruchu</translation>
    </message>
    <message>
        <source>Overhang (100 is a row)</source>
        <translation>Wysokość (100 = 1 rząd)</translation>
    </message>
</context>
<context>
    <name>BattleMap</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>A map has from 1 to %1 squares each way.</source>
        <translation>Mapa ma w każdym kierunku od 1 do %1 pól.</translation>
    </message>
    <message>
        <source>A map’s picture has at most %1 MiB.</source>
        <translation>Obraz mapy ma najwyżej %1 MiB.</translation>
    </message>
    <message>
        <source>A map has at most %1 walls, and as many doors, marks and sketched points.</source>
        <translation>Mapa ma najwyżej %1 ścian i tyle samo drzwi, znaków oraz punktów szkicu.</translation>
    </message>
    <message>
        <source>Something lies outside the map.</source>
        <translation>Coś leży poza mapą.</translation>
    </message>
    <message>
        <source>This is no row of fog.</source>
        <translation>To nie jest wiersz mgły.</translation>
    </message>
    <message>
        <source>The fight has no map.</source>
        <translation>Walka nie ma mapy.</translation>
    </message>
    <message>
        <source>%1 knows no way there.</source>
        <translation>%1 nie zna tam drogi.</translation>
    </message>
    <message>
        <source>That square is not on the map.</source>
        <translation>Tego pola nie ma na mapie.</translation>
    </message>
    <message>
        <source>change of map</source>
        <extracomment>Follows &quot;Undo:&quot;, as do the next seven.</extracomment>
        <translation>zmiana mapy</translation>
    </message>
    <message>
        <source>move on the map</source>
        <translation>ruch na mapie</translation>
    </message>
    <message>
        <source>The map has no such door.</source>
        <translation>Na mapie nie ma takich drzwi.</translation>
    </message>
    <message>
        <source>opening or shutting a door</source>
        <translation>otwarcie lub zamknięcie drzwi</translation>
    </message>
    <message>
        <source>painting the fog</source>
        <translation>malowanie mgły</translation>
    </message>
    <message>
        <source>change of fog</source>
        <translation>zmiana mgły</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>rysowanie</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>wymazywanie</translation>
    </message>
    <message>
        <source>The map has no such room.</source>
        <translation>Na mapie nie ma takiego pomieszczenia.</translation>
    </message>
    <message>
        <source>notes on a room</source>
        <translation>notatki o pomieszczeniu</translation>
    </message>
    <message>
        <source>A point needs the numbers x and y.</source>
        <translation>Punkt wymaga liczb x i y.</translation>
    </message>
    <message>
        <source>A square must be at least %1 pixels wide.</source>
        <translation>Szerokość pola w pikselach musi wynosić co najmniej %1.</translation>
    </message>
    <message>
        <source>No door is within a square of there.</source>
        <translation>W odległości jednego pola nie ma tam drzwi.</translation>
    </message>
    <message>
        <source>Write “fog sight”, “fog off”, or “fog reveal” or “fog hide” with two corners.</source>
        <translation>Wpisz „mgła wzrok”, „mgła wyłącz” albo „mgła odkryj” lub „mgła ukryj” z dwoma rogami.</translation>
    </message>
</context>
<context>
    <name>BattleTab</name>
    <message>
        <source>change of players</source>
        <translation>zmiana graczy</translation>
    </message>
    <message>
        <source>turn (%1)</source>
        <translation>tura (%1)</translation>
    </message>
    <message>
        <source>Hold Position</source>
        <translation>Utrzymaj pozycję</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Battle of Stalingrad</source>
        <translation>Bitwa pod Stalingradem</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Bitwy</translation>
    </message>
    <message>
        <source>giving up</source>
        <translation>kapitulacja</translation>
    </message>
    <message>
        <source>return to an earlier move</source>
        <translation>powrót do wcześniejszego ruchu</translation>
    </message>
    <message>
        <source>Edit Scenario</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>A change to the scenario starts the battle again. Undo brings it back.</source>
        <translation>Zmiana scenariusza zaczyna bitwę od nowa. Poprzednią przywróci polecenie Cofnij.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolna</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalna</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybka</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Bardzo szybka</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Natychmiastowa</translation>
    </message>
    <message>
        <source>0.1 s a move</source>
        <translation>0,1 s na ruch</translation>
    </message>
    <message>
        <source>0.5 s a move</source>
        <translation>0,5 s na ruch</translation>
    </message>
    <message>
        <source>1 s a move</source>
        <translation>1 s na ruch</translation>
    </message>
    <message>
        <source>3 s a move</source>
        <translation>3 s na ruch</translation>
    </message>
    <message>
        <source>10 s a move</source>
        <translation>10 s na ruch</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Namysł</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animacja</translation>
    </message>
    <message>
        <source>Point at an enemy within reach first.</source>
        <translation>Najpierw wskaż wroga w zasięgu.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Graj odtąd</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scenariusze</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Raport</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Enemy Reach</source>
        <translation>Zasięg wroga</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Poddaj się</translation>
    </message>
    <message>
        <source>Next Enemy</source>
        <translation>Następny wróg</translation>
    </message>
    <message>
        <source>Next Side of Attack</source>
        <translation>Następna strona ataku</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>Obejrzyj powtórkę</translation>
    </message>
    <message>
        <source>Previous Move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Replay or Pause</source>
        <translation>Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>%1 give up.</source>
        <translation>%1 się poddają.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>change of a stack</source>
        <translation>zmiana oddziału</translation>
    </message>
    <message>
        <source>Add Stack</source>
        <translation>Dodaj oddział</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>removal of a stack</source>
        <translation>usunięcie oddziału</translation>
    </message>
    <message>
        <source>At Random</source>
        <translation>Losowo</translation>
    </message>
    <message>
        <source>Equal Armies</source>
        <translation>Równe armie</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Zamień strony</translation>
    </message>
    <message>
        <source>swap of sides</source>
        <translation>zamiana stron</translation>
    </message>
    <message>
        <source>new stack</source>
        <translation>nowy oddział</translation>
    </message>
    <message>
        <source>random armies</source>
        <translation>losowe armie</translation>
    </message>
    <message>
        <source>erasing obstacles</source>
        <translation>usuwanie przeszkód</translation>
    </message>
    <message>
        <source>painting obstacles</source>
        <translation>malowanie przeszkód</translation>
    </message>
    <message>
        <source>change of overhang</source>
        <translation>zmiana wysokości</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armie</translation>
    </message>
    <message>
        <source>Unit Types</source>
        <translation>Typy jednostek</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Pole bitwy</translation>
    </message>
    <message>
        <source>To Battle</source>
        <translation>Do boju</translation>
    </message>
    <message>
        <source>Choose an obstacle below the field, then click or drag to paint it. The right button erases.

Click an obstacle’s base to change its overhang. Drag a stack to another row.</source>
        <translation>Wybierz przeszkodę pod polem bitwy i maluj ją, klikając lub przeciągając. Prawy przycisk usuwa.

Kliknij podstawę przeszkody, aby zmienić jej wysokość. Oddział można przeciągnąć do innego rzędu.</translation>
    </message>
    <message>
        <source>change of the scenario</source>
        <translation>zmiana scenariusza</translation>
    </message>
    <message>
        <source>removal of a unit type</source>
        <translation>usunięcie typu jednostki</translation>
    </message>
    <message>
        <source>Picture from a File…</source>
        <translation>Obraz z pliku…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>Add Type</source>
        <translation>Dodaj typ</translation>
    </message>
    <message>
        <source>Copy of This One</source>
        <translation>Kopia tego typu</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Własny</translation>
    </message>
    <message>
        <source>change of a unit type</source>
        <translation>zmiana typu jednostki</translation>
    </message>
    <message>
        <source>new unit type</source>
        <translation>nowy typ jednostki</translation>
    </message>
    <message>
        <source>new start</source>
        <translation>rozpoczęcie od nowa</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Paleta dla daltonistów</translation>
    </message>
    <message>
        <source>%1 now stand at column %2, row %3.</source>
        <translation>%1 stoją teraz w kolumnie %2, rzędzie %3.</translation>
    </message>
    <message>
        <source>%1 to move: %2 at column %3, row %4.</source>
        <translation>Ruch mają %1: %2 w kolumnie %3, rzędzie %4.</translation>
    </message>
    <message>
        <source>Attack %1, defence %2, hit points %3 of %4, range %5.</source>
        <translation>Atak %1, obrona %2, punkty życia %3 z %4, zasięg ruchu %5.</translation>
    </message>
    <message>
        <source>This stack shoots.</source>
        <translation>Ten oddział strzela.</translation>
    </message>
    <message>
        <source>Next Stack</source>
        <translation>Następny oddział</translation>
    </message>
    <message>
        <source>Players and Speed</source>
        <translation>Gracze i tempo</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tura</numerusform>
            <numerusform>%n tury</numerusform>
            <numerusform>%n tur</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Bestiary</name>
    <message>
        <source>The line is damaged, and was skipped.</source>
        <translation>Wiersz jest uszkodzony i został pominięty.</translation>
    </message>
    <message>
        <source>Another Kostka is changing the bestiary. Try again.</source>
        <translation>Bestiariusz jest właśnie zmieniany w innym oknie Kostki. Spróbuj ponownie.</translation>
    </message>
    <message>
        <source>“%1” is not a roll such as 2d8+2.</source>
        <translation>„%1” nie jest rzutem takim jak 2d8+2.</translation>
    </message>
    <message>
        <source>(left out)</source>
        <translation>(pomiń)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Punkty życia</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Klasa pancerza</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Inicjatywa</translation>
    </message>
    <message>
        <source>Challenge or level</source>
        <translation>Wyzwanie lub poziom</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Kości życia</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Siła</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Zręczność</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Kondycja</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Inteligencja</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Mądrość</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charyzma</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Szybkość</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Rzuty obronne</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Umiejętności</translation>
    </message>
    <message>
        <source>Vulnerabilities</source>
        <translation>Podatności</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Odporności</translation>
    </message>
    <message>
        <source>Immunities</source>
        <translation>Niewrażliwości</translation>
    </message>
    <message>
        <source>Condition immunities</source>
        <translation>Niewrażliwości na stany</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Zmysły</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Języki</translation>
    </message>
    <message>
        <source>Legendary actions a round</source>
        <translation>Akcje legendarne na rundę</translation>
    </message>
    <message>
        <source>Player character</source>
        <translation>Postać gracza</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Źródło</translation>
    </message>
    <message>
        <source>Two columns are called “%1”. The first is used.</source>
        <translation>Dwie kolumny nazywają się „%1”. Użyta zostanie pierwsza.</translation>
    </message>
    <message>
        <source>Dexterity is read as a modifier, because its numbers are too low for scores.</source>
        <translation>Zręczność odczytano jako modyfikator, bo liczby są za niskie jak na jej wartość.</translation>
    </message>
    <message>
        <source>“%1” is never negative, so initiative comes from Dexterity.</source>
        <translation>W kolumnie „%1” nie ma liczb ujemnych, więc inicjatywa wynika ze Zręczności.</translation>
    </message>
    <message>
        <source>There is no header. Column %1 is read as the name, and column %2 as the initiative bonus.</source>
        <translation>Brak nagłówka. Kolumnę %1 odczytano jako nazwę, a kolumnę %2 jako premię do inicjatywy.</translation>
    </message>
    <message>
        <source>The row has one cell only.</source>
        <translation>Wiersz ma tylko jedną komórkę.</translation>
    </message>
    <message>
        <source>The number of cells is %1 instead of %2.</source>
        <translation>Liczba komórek to %1 zamiast %2.</translation>
    </message>
    <message>
        <source>A table needs a column of names and one of figures, under headers such as “Name” and “HP” or mapped by hand.</source>
        <translation>Tabela potrzebuje kolumny nazw i kolumny liczb, z nagłówkami takimi jak „Name” i „HP” albo przypisanych ręcznie.</translation>
    </message>
    <message>
        <source>The table has no rows under its header.</source>
        <translation>Tabela nie ma wierszy pod nagłówkiem.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Tu otwiera się cudzysłów, który nigdzie się nie zamyka.</translation>
    </message>
    <message>
        <source>The creature has no “%1”.</source>
        <translation>Stworzenie nie ma pola „%1”.</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>XML jest uszkodzony: %1</translation>
    </message>
    <message>
        <source>The XML has no “monster” or “pc” elements, which Fight Club 5 files have.</source>
        <translation>XML nie zawiera elementów „monster” ani „pc”, typowych dla plików Fight Club 5.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1” nie jest liczbą całkowitą od %2 do %3.</translation>
    </message>
    <message>
        <source>Kostka cannot work out “%1”.</source>
        <translation>Kostka nie potrafi obliczyć „%1”.</translation>
    </message>
    <message>
        <source>No creatures were found. %1</source>
        <translation>Nie znaleziono żadnych stworzeń. %1</translation>
    </message>
    <message>
        <source>%1 No creatures could be read.</source>
        <translation>%1 Nie udało się wczytać żadnego stworzenia.</translation>
    </message>
    <message>
        <source>The record has no hit points, so it is not a creature.</source>
        <translation>Rekord nie ma punktów życia, więc nie jest stworzeniem.</translation>
    </message>
    <message>
        <source>a record</source>
        <translation>rekord</translation>
    </message>
    <message>
        <source>The record has two different values for this.</source>
        <translation>Rekord ma dwie różne wartości tego pola.</translation>
    </message>
    <message>
        <source>%1 Left out: %2.</source>
        <translation>%1 Pominięte: %2.</translation>
    </message>
    <message>
        <source>New Creature…</source>
        <translation>Nowe stworzenie…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Edytuj…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Powiel…</translation>
    </message>
    <message>
        <source>Remove from the Bestiary</source>
        <translation>Usuń z bestiariusza</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Eksportuj jako JSON…</translation>
    </message>
    <message>
        <source>Kostka bestiaries</source>
        <translation>Bestiariusze Kostki</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Eksportuj jako CSV…</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>Tabele CSV</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Przywrócono: %1.</translation>
    </message>
    <message>
        <source>Removed: %1. Restore, in the bestiary&apos;s menu, undoes this.</source>
        <translation>Usunięto: %1. Cofniesz to poleceniem Przywróć w menu bestiariusza.</translation>
    </message>
    <message>
        <source>Traits and actions</source>
        <translation>Cechy i akcje</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Przesuń w górę</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Przesuń w dół</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Choose what each column holds</source>
        <translation>Wybierz, co zawiera każda kolumna</translation>
    </message>
    <message>
        <source>The first creatures, as they will be imported</source>
        <translation>Pierwsze stworzenia, tak jak zostaną zaimportowane</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 cells.</source>
        <translation>Tabela przekracza limit %1 komórek.</translation>
    </message>
    <message>
        <source>The creatures take more than the limit of %1 MiB of memory.</source>
        <translation>Stworzenia zajmują więcej pamięci, niż pozwala limit %1 MiB.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 records.</source>
        <translation>Plik przekracza limit %1 rekordów.</translation>
    </message>
    <message>
        <source>The record is larger than the limit of %1 MiB.</source>
        <translation>Rekord przekracza limit %1 MiB.</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>The creature needs a name.</source>
        <translation>Stworzenie musi mieć nazwę.</translation>
    </message>
    <message>
        <source>Choose a Portrait…</source>
        <translation>Wybierz portret…</translation>
    </message>
    <message>
        <source>Remove the Portrait</source>
        <translation>Usuń portret</translation>
    </message>
    <message>
        <source>What the tracker will do</source>
        <translation>Co wykona program</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 lines.</source>
        <translation>Tekst przekracza limit %1 wierszy.</translation>
    </message>
    <message>
        <source>The rolls of a custom action are not read.</source>
        <translation>Rzuty własnej akcji nie są wczytywane.</translation>
    </message>
    <message>
        <source>The attack of this weapon could not be worked out.</source>
        <translation>Nie udało się obliczyć ataku tą bronią.</translation>
    </message>
    <message>
        <source>The file does not list these spells.</source>
        <translation>Plik nie wymienia tych czarów.</translation>
    </message>
    <message>
        <source>A custom defence is not known.</source>
        <translation>Jedna z własnych odporności jest nieznana.</translation>
    </message>
    <message>
        <source>A score that is missing counts as 10.</source>
        <translation>Brakująca wartość cechy liczy się jako 10.</translation>
    </message>
    <message>
        <source>Companions and familiars are not read.</source>
        <translation>Towarzysze i chowańce nie są wczytywane.</translation>
    </message>
    <message>
        <source>A spreadsheet has turned ratings into dates. “%1” is read as %2.</source>
        <translation>Arkusz kalkulacyjny zamienił stopnie wyzwania na daty. „%1” jest odczytywane jako %2.</translation>
    </message>
    <message>
        <source>Kostka does not read this.</source>
        <translation>Tego Kostka nie odczytuje.</translation>
    </message>
    <message>
        <source>Ability scores are kept only if all six can be read.</source>
        <translation>Wartości cech są zachowywane tylko wtedy, gdy da się odczytać wszystkie sześć.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>Where something was left out: &quot;record 1 (Ox) and 299 more&quot;.</extracomment>
        <translation>%1 i inne (%2)</translation>
    </message>
    <message>
        <source>Open5e keeps these in CreatureAction.json and CreatureTrait.json. Put both files beside this one.</source>
        <translation>Open5e przechowuje je w plikach CreatureAction.json i CreatureTrait.json. Umieść oba obok tego pliku.</translation>
    </message>
    <message>
        <source>%1 Some parts were not read.</source>
        <translation>%1 Niektórych części nie odczytano.</translation>
    </message>
    <message>
        <source>These are no creatures or spells.</source>
        <translation>To nie są stworzenia ani czary.</translation>
    </message>
    <message>
        <source>Game Master 5 writes a rating of 1/2 as 0, and 1/4 as -1. The ratings are read that way.</source>
        <translation>Game Master 5 zapisuje stopień wyzwania 1/2 jako 0, a 1/4 jako -1. Tak są odczytywane.</translation>
    </message>
    <message>
        <source>Its modifiers are not in the figures, except those to ability scores.</source>
        <translation>Modyfikatory nie są wliczone, poza zmianami wartości cech.</translation>
    </message>
    <message>
        <source>Some of its figures could not be read from the text.</source>
        <translation>Niektórych wartości nie udało się odczytać z tekstu.</translation>
    </message>
    <message>
        <source>The file has no maximum, so the present hit points stand for it.</source>
        <translation>Plik nie podaje maksimum, więc zastępują je obecne punkty życia.</translation>
    </message>
    <message>
        <source>Bonuses that apply only at times are not in the figures.</source>
        <translation>Premie, które działają tylko czasami, nie są wliczone.</translation>
    </message>
    <message>
        <source>Foundry works out this actor’s figures from what is not in the file.</source>
        <translation>Foundry wylicza wartości tej postaci z danych, których nie ma w pliku.</translation>
    </message>
    <message>
        <source>Some of the text is in Foundry’s compendiums, not in the file.</source>
        <translation>Część tekstu jest w kompendiach Foundry, a nie w pliku.</translation>
    </message>
    <message>
        <source>“%1” was not understood.</source>
        <translation>Nie zrozumiano „%1”.</translation>
    </message>
    <message>
        <source>The six abilities could not be read.</source>
        <translation>Nie udało się odczytać sześciu cech.</translation>
    </message>
    <message>
        <source>The roll of %1 was not understood. It is kept as text.</source>
        <translation>Nie zrozumiano rzutu w pozycji %1. Zostaje jako tekst.</translation>
    </message>
    <message>
        <source>The damage of %1 was not understood. It is kept as text.</source>
        <translation>Nie zrozumiano obrażeń w pozycji %1. Zostają jako tekst.</translation>
    </message>
    <message>
        <source>The attacks of the Multiattack were not understood. It is kept as text.</source>
        <translation>Nie zrozumiano, z czego składa się atak wielokrotny. Zostaje jako tekst.</translation>
    </message>
    <message>
        <source>The spell has no name.</source>
        <translation>Czar nie ma nazwy.</translation>
    </message>
    <message>
        <source>This line seems to belong to a stat block, but is in none.</source>
        <translation>Ten wiersz wygląda na część statystyk stworzenia, ale nie należy do żadnych.</translation>
    </message>
    <message>
        <source>The text holds no stat block.</source>
        <translation>Tekst nie zawiera statystyk stworzenia.</translation>
    </message>
    <message>
        <source>What was not understood</source>
        <translation>Czego nie zrozumiano</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Co odczytano</translation>
    </message>
    <message>
        <source>The text, which you can correct</source>
        <translation>Tekst, który możesz poprawić</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>This is a map from %1, not a file of creatures.</source>
        <translation>To mapa z programu %1, a nie plik ze stworzeniami.</translation>
    </message>
    <message>
        <source>This is a file from %1, which Kostka does not read. Copy the text of a stat block there, and paste it into the bestiary.</source>
        <translation>To plik z programu %1, którego Kostka nie czyta. Skopiuj tam tekst statystyk i wklej go do bestiariusza.</translation>
    </message>
    <message>
        <source>This is a battle map in the Universal VTT format, not a file of creatures.</source>
        <translation>To mapa bitewna w formacie Universal VTT, a nie plik ze stworzeniami.</translation>
    </message>
    <message>
        <source>This is the manifest of a Foundry package. Import its actors, exported as JSON.</source>
        <translation>To manifest pakietu Foundry. Zaimportuj jego aktorów wyeksportowanych jako JSON.</translation>
    </message>
    <message>
        <source>These are spells from Combat Manager. Pathfinder&apos;s spells are not imported.</source>
        <translation>To czary z programu Combat Manager. Czary z Pathfindera nie są importowane.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy the text of a stat block there, and paste it into the bestiary.</source>
        <translation>To plik PDF. Skopiuj z niego tekst statystyk i wklej go do bestiariusza.</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Save it as CSV, and import that.</source>
        <translation>To arkusz kalkulacyjny. Zapisz go jako CSV i zaimportuj ten plik.</translation>
    </message>
    <message>
        <source>This is a word processor&apos;s document. Save it as plain text, and import that.</source>
        <translation>To dokument edytora tekstu. Zapisz go jako zwykły tekst i zaimportuj ten plik.</translation>
    </message>
    <message>
        <source>This is a zip archive. Unpack it, and import the files inside.</source>
        <translation>To archiwum zip. Rozpakuj je i zaimportuj zawarte w nim pliki.</translation>
    </message>
    <message>
        <source>This is a part of a LevelDB database, in which Foundry keeps a compendium. Export the actors as JSON or YAML, and import those.</source>
        <translation>To część bazy LevelDB, w której Foundry trzyma kompendium. Wyeksportuj aktorów jako JSON lub YAML i zaimportuj te pliki.</translation>
    </message>
    <message>
        <source>This is a file of the type “%1”, not a file of creatures.</source>
        <translation>To plik typu „%1”, a nie plik ze stworzeniami.</translation>
    </message>
    <message>
        <source>This is a web page. Copy the text of a stat block in your browser, and paste it into the bestiary.</source>
        <translation>To strona internetowa. Skopiuj tekst statystyk w przeglądarce i wklej go do bestiariusza.</translation>
    </message>
    <message>
        <source>The aliases make the YAML more than %1 times as long, or longer than %2 MiB, which is the limit.</source>
        <translation>Aliasy wydłużają YAML ponad %1 razy lub ponad %2 MiB, co przekracza limit.</translation>
    </message>
    <message>
        <source>The YAML is longer than the limit of %1 MiB.</source>
        <translation>YAML jest dłuższy niż limit %1 MiB.</translation>
    </message>
    <message>
        <source>The YAML is damaged: %1.</source>
        <translation>YAML jest uszkodzony: %1.</translation>
    </message>
    <message>
        <source>The lair actions and regional effects of “%1” are in another file.</source>
        <translation>Akcje leża i efekty regionalne dla „%1” są w innym pliku.</translation>
    </message>
    <message>
        <source>Only the usual stat block is read, not its variants: %1.</source>
        <translation>Wczytywane są tylko zwykłe statystyki, bez wariantów: %1.</translation>
    </message>
    <message>
        <source>This file of 5etools has no monsters or spells, but only: %1.</source>
        <translation>Ten plik z 5etools nie zawiera potworów ani czarów, a tylko: %1.</translation>
    </message>
    <message>
        <source>The file&apos;s copies come to more than the limit of %1 MiB.</source>
        <translation>Kopie w pliku przekraczają limit %1 MiB.</translation>
    </message>
    <message>
        <source>The template “%1” is not in this file, and was not applied.</source>
        <translation>Szablonu „%1” nie ma w tym pliku, więc nie został zastosowany.</translation>
    </message>
    <message>
        <source>The change “%1” is not known, and was not made.</source>
        <translation>Zmiana „%1” jest nieznana, więc jej nie wprowadzono.</translation>
    </message>
    <message>
        <source>The copy changes “%1”, which the original does not have.</source>
        <translation>Kopia zmienia „%1”, czego oryginał nie ma.</translation>
    </message>
    <message>
        <source>No record has a name and hit points in any format that Kostka reads.</source>
        <translation>Żaden rekord nie ma nazwy i punktów życia w formacie, który czyta Kostka.</translation>
    </message>
    <message>
        <source>The layout “%1” is not one for creatures of D&amp;D or Pathfinder.</source>
        <translation>Układ „%1” nie jest przeznaczony dla stworzeń z D&amp;D ani Pathfindera.</translation>
    </message>
    <message>
        <source>Pathfinder&apos;s spells are not imported.</source>
        <translation>Czary z Pathfindera nie są importowane.</translation>
    </message>
    <message>
        <source>The file names only a benchmark, and no figure.</source>
        <translation>Plik podaje tylko poziom z tabeli, a nie liczbę.</translation>
    </message>
    <message>
        <source>It is a copy of “%1”, which is not in this file. The creature of %2 stands in for that.</source>
        <translation>To kopia rekordu „%1”, którego nie ma w tym pliku. Zastępuje go stworzenie z %2.</translation>
    </message>
    <message>
        <source>It is a copy of “%1”, which is not in this file. What comes from there is left out.</source>
        <translation>To kopia rekordu „%1”, którego nie ma w tym pliku. To, co z niego pochodzi, pominięto.</translation>
    </message>
    <message>
        <source>Remove Imported Spells</source>
        <translation>Usuń zaimportowane czary</translation>
    </message>
    <message>
        <source>Spells removed: %1. Importing their files brings them back.</source>
        <translation>Usunięte czary: %1. Zaimportowanie ich plików je przywróci.</translation>
    </message>
    <message>
        <source>This is a spell of Pathfinder, whose texts Kostka does not keep.</source>
        <translation>To jest czar z Pathfindera, a ich tekstów Kostka nie przechowuje.</translation>
    </message>
    <message>
        <source>In the bestiary: %1.</source>
        <translation>W bestiariuszu: %1.</translation>
    </message>
</context>
<context>
    <name>Builder</name>
    <message>
        <source>These rules do not rate encounters.</source>
        <translation>Te zasady nie oceniają starć.</translation>
    </message>
    <message>
        <source>The encounter is already as hard as that. Remove some monsters first.</source>
        <translation>Starcie jest już tak trudne. Najpierw usuń część potworów.</translation>
    </message>
    <message>
        <source>No monsters in the list make it “%1”. Widen the filters.</source>
        <translation>Potwory z listy nie dadzą trudności „%1”. Poszerz filtry.</translation>
    </message>
    <message>
        <source>New encounter</source>
        <translation>Nowe starcie</translation>
    </message>
    <message>
        <source>change of name</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>zmiana nazwy</translation>
    </message>
    <message>
        <source>Double-click monsters in the list, or choose a difficulty and fill the encounter from it.</source>
        <translation>Kliknij dwukrotnie potwory na liście albo wybierz trudność i uzupełnij starcie z listy.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Another Encounter</source>
        <translation>Kolejne starcie</translation>
    </message>
    <message>
        <source>To the Fight</source>
        <translation>Do walki</translation>
    </message>
    <message>
        <source>Remove All Monsters</source>
        <translation>Usuń wszystkie potwory</translation>
    </message>
    <message>
        <source>change of count</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>zmiana liczby</translation>
    </message>
    <message>
        <source>variant of %1</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>wariant (%1)</translation>
    </message>
    <message>
        <source>No rated monsters yet</source>
        <translation>Nie ma jeszcze czego oceniać</translation>
    </message>
    <message>
        <source>%1 XP for each character</source>
        <translation>%1 PD dla każdej postaci</translation>
    </message>
    <message>
        <source>filling</source>
        <extracomment>Follows &quot;Undo:&quot;. Monsters were drawn by chance.</extracomment>
        <translation>uzupełnienie</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>Fill to</source>
        <translation>Uzupełnij do</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Wariant</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>Edytuj kopię…</translation>
    </message>
    <message>
        <source>Hidden from the Players</source>
        <translation>Ukryte przed graczami</translation>
    </message>
    <message>
        <source>Keep in the Bestiary</source>
        <translation>Zachowaj w bestiariuszu</translation>
    </message>
    <message>
        <source>CR %1</source>
        <translation>SW %1</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 PW</translation>
    </message>
    <message>
        <source>ally</source>
        <translation>sojusznik</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 PD</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>ukryty</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Każdy typ</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Każdy rozmiar</translation>
    </message>
    <message>
        <source>Any habitat</source>
        <translation>Każde siedlisko</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>Każde źródło</translation>
    </message>
    <message>
        <source>any</source>
        <comment>rating</comment>
        <translation>każde</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Szukaj według nazwy</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Najniższe wyzwanie</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Najwyższe wyzwanie</translation>
    </message>
    <message>
        <source>Rating from</source>
        <translation>Wyzwanie od</translation>
    </message>
    <message>
        <source>to</source>
        <comment>between two ratings</comment>
        <translation>do</translation>
    </message>
    <message>
        <source>Clear the Filters</source>
        <translation>Wyczyść filtry</translation>
    </message>
    <message>
        <source>Add to the Encounter</source>
        <translation>Dodaj do starcia</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Znaleziono: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notatki</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Skarb</translation>
    </message>
    <message>
        <source>Number of characters</source>
        <translation>Liczba postaci</translation>
    </message>
    <message>
        <source>Their level</source>
        <translation>Ich poziom</translation>
    </message>
    <message>
        <source>level</source>
        <translation>poziom</translation>
    </message>
    <message>
        <source>%1: levels %2</source>
        <translation>%1: poziomy %2</translation>
    </message>
    <message>
        <source>A party of…</source>
        <translation>Wpisana drużyna…</translation>
    </message>
    <message>
        <source>%1 from %2 XP</source>
        <translation>%1 od %2 PD</translation>
    </message>
</context>
<context>
    <name>Combat</name>
    <message>
        <source>Select a combatant first.</source>
        <translation>Najpierw wybierz uczestnika walki.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Najpierw wpisz nazwę.</translation>
    </message>
    <message>
        <source>The name “%1” is already in the fight.</source>
        <translation>Nazwa „%1” jest już użyta w tej walce.</translation>
    </message>
    <message>
        <source>A fight holds at most %1 combatants.</source>
        <translation>Walka może mieć najwyżej %1 uczestników.</translation>
    </message>
    <message>
        <source>Nobody in the order can act.</source>
        <translation>Nikt w kolejce nie może działać.</translation>
    </message>
    <message>
        <source>There is nobody to wait for.</source>
        <translation>Nie ma na kogo czekać.</translation>
    </message>
    <message>
        <source>“%1” is not a challenge rating.</source>
        <translation>„%1” nie jest stopniem wyzwania.</translation>
    </message>
    <message>
        <source>The creature has no name.</source>
        <translation>Stworzenie nie ma nazwy.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>rekord %1</translation>
    </message>
    <message>
        <source>%1 joins with initiative %2.</source>
        <extracomment>A line of the fight&apos;s log. %1 is a combatant&apos;s name, of any gender, and %2 a number.</extracomment>
        <translation>%1 dołącza z inicjatywą %2.</translation>
    </message>
    <message>
        <source>%1 leaves the fight.</source>
        <translation>%1 opuszcza walkę.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>%1 acts.</source>
        <extracomment>The turn of combatant %1 begins.</extracomment>
        <translation>%1 zaczyna turę.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n point(s) of damage.</source>
        <translation>
            <numerusform>%1 otrzymuje %n punkt obrażeń.</numerusform>
            <numerusform>%1 otrzymuje %n punkty obrażeń.</numerusform>
            <numerusform>%1 otrzymuje %n punktów obrażeń.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes down.</source>
        <extracomment>Combatant %1 drops to no hit points.</extracomment>
        <translation>%1 pada.</translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n hit point(s).</source>
        <translation>
            <numerusform>%1 odzyskuje %n punkt życia.</numerusform>
            <numerusform>%1 odzyskuje %n punkty życia.</numerusform>
            <numerusform>%1 odzyskuje %n punktów życia.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now has initiative %2.</source>
        <translation>%1 ma teraz inicjatywę %2.</translation>
    </message>
    <message>
        <source>%1 delays.</source>
        <extracomment>Combatant %1 puts off their turn.</extracomment>
        <translation>%1 zwleka.</translation>
    </message>
    <message>
        <source>%1 steps back in.</source>
        <extracomment>Combatant %1 takes the turn that they put off.</extracomment>
        <translation>%1 wkracza do akcji.</translation>
    </message>
    <message>
        <source>Wounded %1</source>
        <translation>Ranny %1</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ukryty</translation>
    </message>
    <message>
        <source>Readied</source>
        <translation>Przygotowana akcja</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Zwleka</translation>
    </message>
    <message>
        <source>Concentrating</source>
        <translation>Koncentracja</translation>
    </message>
    <message>
        <source>Legendary %1/%2</source>
        <translation>Legendarne %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) left</source>
        <translation>
            <numerusform>została %n runda</numerusform>
            <numerusform>zostały %n rundy</numerusform>
            <numerusform>zostało %n rund</numerusform>
        </translation>
    </message>
    <message>
        <source>until removed</source>
        <translation>do odwołania</translation>
    </message>
    <message>
        <source>until the start of a turn: %1</source>
        <translation>do początku tury: %1</translation>
    </message>
    <message>
        <source>until the end of a turn: %1</source>
        <translation>do końca tury: %1</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Starcie</translation>
    </message>
    <message>
        <source>Paused fight</source>
        <translation>Wstrzymana walka</translation>
    </message>
    <message>
        <source>The fight has not started.</source>
        <translation>Walka się nie zaczęła.</translation>
    </message>
    <message>
        <source>End the fight before the party rests.</source>
        <translation>Zakończ walkę, zanim drużyna odpocznie.</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Sukces</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Porażka</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rzuć</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>End It</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Spend One</source>
        <translation>Zużyj jedną</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>%1 has no such ability.</source>
        <translation>%1 nie ma takiej zdolności.</translation>
    </message>
    <message>
        <source>An effect lasts some rounds or until a turn, not both.</source>
        <translation>Efekt może trwać określoną liczbę rund albo do czyjejś tury, ale nie jedno i drugie.</translation>
    </message>
    <message>
        <source>There is no such effect.</source>
        <translation>Nie ma takiego efektu.</translation>
    </message>
    <message>
        <source>%1 is not concentrating.</source>
        <translation>%1 się nie koncentruje.</translation>
    </message>
    <message>
        <source>%1 has no use of %2 left.</source>
        <translation>%1 nie może już użyć: %2.</translation>
    </message>
    <message>
        <source>%1 has nothing to recharge.</source>
        <translation>%1 nie ma czego odnawiać.</translation>
    </message>
    <message>
        <source>%1 has too few legendary actions left: %2.</source>
        <translation>%1 ma za mało akcji legendarnych. Pozostało: %2.</translation>
    </message>
    <message>
        <source>%1 is not dying.</source>
        <translation>%1 nie umiera.</translation>
    </message>
    <message>
        <source>add %1</source>
        <extracomment>Follows &quot;Undo:&quot;. %1 is the name of a combatant or an effect.</extracomment>
        <translation>dodanie (%1)</translation>
    </message>
    <message>
        <source>removal</source>
        <extracomment>Follows &quot;Undo:&quot;. Taking something out of the fight.</extracomment>
        <translation>usunięcie</translation>
    </message>
    <message>
        <source>change of figures</source>
        <extracomment>Follows &quot;Undo:&quot;. Figures are numbers, such as hit points.</extracomment>
        <translation>zmiana statystyk</translation>
    </message>
    <message>
        <source>hiding or showing</source>
        <extracomment>Follows &quot;Undo:&quot;. Hiding a combatant from the players, or showing one.</extracomment>
        <translation>ukrycie lub odkrycie</translation>
    </message>
    <message>
        <source>start of the fight</source>
        <translation>początek walki</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>następna tura</translation>
    </message>
    <message>
        <source>change of initiative</source>
        <translation>zmiana inicjatywy</translation>
    </message>
    <message>
        <source>change of order</source>
        <extracomment>Follows &quot;Undo:&quot;. The order of turns.</extracomment>
        <translation>zmiana kolejności</translation>
    </message>
    <message>
        <source>delay</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: putting off one&apos;s turn.</extracomment>
        <translation>zwlekanie</translation>
    </message>
    <message>
        <source>readied action</source>
        <extracomment>Follows &quot;Undo:&quot;. Holding an action for later.</extracomment>
        <translation>przygotowana akcja</translation>
    </message>
    <message>
        <source>stepping in</source>
        <extracomment>Follows &quot;Undo:&quot;. Taking a delayed turn or a readied action.</extracomment>
        <translation>wkroczenie</translation>
    </message>
    <message>
        <source>damage</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun.</extracomment>
        <translation>obrażenia</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>leczenie</translation>
    </message>
    <message>
        <source>temporary hit points</source>
        <translation>tymczasowe punkty życia</translation>
    </message>
    <message>
        <source>roll against death</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: a death saving throw.</extracomment>
        <translation>rzut przeciw śmierci</translation>
    </message>
    <message>
        <source>stabilising</source>
        <extracomment>Follows &quot;Undo:&quot;. Stopping someone from dying.</extracomment>
        <translation>stabilizacja</translation>
    </message>
    <message>
        <source>end of an effect</source>
        <translation>koniec efektu</translation>
    </message>
    <message>
        <source>lair actions</source>
        <extracomment>Follows &quot;Undo:&quot;. Turning a monster&apos;s lair actions on or off.</extracomment>
        <translation>akcje leża</translation>
    </message>
    <message>
        <source>use of an ability</source>
        <translation>użycie zdolności</translation>
    </message>
    <message>
        <source>recharge</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: the roll to regain an ability.</extracomment>
        <translation>odnowienie</translation>
    </message>
    <message>
        <source>roll of dice</source>
        <translation>rzut kośćmi</translation>
    </message>
    <message>
        <source>answer to a reminder</source>
        <translation>odpowiedź na przypomnienie</translation>
    </message>
    <message>
        <source>change of rules</source>
        <translation>zmiana zasad</translation>
    </message>
    <message>
        <source>end of the fight</source>
        <translation>koniec walki</translation>
    </message>
    <message>
        <source>rest</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: the party&apos;s short or long rest.</extracomment>
        <translation>odpoczynek</translation>
    </message>
    <message>
        <source>Only a combatant whose turn it is can delay or ready an action.</source>
        <translation>Zwlekać lub przygotować akcję może tylko uczestnik, którego tura trwa.</translation>
    </message>
    <message>
        <source>%1 is down, and cannot wait for a better moment.</source>
        <translation>%1 leży i nie może czekać na lepszą chwilę.</translation>
    </message>
    <message>
        <source>The fight has already started.</source>
        <translation>Walka już się zaczęła.</translation>
    </message>
    <message>
        <source>Nobody can be moved next to themselves.</source>
        <translation>Nikogo nie można przenieść obok niego samego.</translation>
    </message>
    <message>
        <source>Only a combatant who is delaying or has readied an action can step in.</source>
        <translation>Wkroczyć może tylko uczestnik, który zwleka lub ma przygotowaną akcję.</translation>
    </message>
    <message>
        <source>The entry with the id %1 does not fit the rest of the fight.</source>
        <translation>Wpis o id %1 nie pasuje do reszty walki.</translation>
    </message>
    <message>
        <source>Nothing here is called “%1”.</source>
        <translation>Nic tutaj nie nazywa się „%1”.</translation>
    </message>
    <message>
        <source>“%1” could mean any of: %2.</source>
        <translation>„%1” może oznaczać: %2.</translation>
    </message>
    <message>
        <source>Write “rest short” or “rest long”.</source>
        <translation>Wpisz „odpoczynek krótki” lub „odpoczynek długi”.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Type “help” for a list.</source>
        <translation>Nie ma polecenia „%1”. Wpisz „pomoc”, aby zobaczyć listę.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>Cudzysłów nie jest zamknięty.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1” podano dwa razy.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>„%1” nic tu nie znaczy.</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>Brakuje liczby.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1” nie jest liczbą całkowitą.</translation>
    </message>
    <message>
        <source>Say who is meant.</source>
        <translation>Podaj, kogo to dotyczy.</translation>
    </message>
    <message>
        <source>This works on one combatant at a time.</source>
        <translation>To działa tylko na jednego uczestnika naraz.</translation>
    </message>
    <message>
        <source>%1 For someone who is not in the bestiary, give hit points: add Ann hp 20.</source>
        <translation>%1 Dla kogoś spoza bestiariusza podaj punkty życia: dodaj Anna pw 20.</translation>
    </message>
    <message>
        <source>Write “until start of NAME” or “until end of NAME”.</source>
        <translation>Wpisz „po początek tury NAZWA” lub „po koniec tury NAZWA”.</translation>
    </message>
    <message>
        <source>Say what changes: name, hp, ac, level or con.</source>
        <translation>Podaj, co się zmienia: nazwa, pw, kp, poziom lub kon.</translation>
    </message>
    <message>
        <source>“%1” is not a type of damage.</source>
        <translation>„%1” nie jest rodzajem obrażeń.</translation>
    </message>
    <message>
        <source>Write “end fight”, or “end” and the name of an effect.</source>
        <translation>Wpisz „koniec walki” albo „koniec” i nazwę efektu.</translation>
    </message>
    <message>
        <source>Write “move NAME before NAME” or “move NAME after NAME”.</source>
        <translation>Wpisz „przenieś NAZWA przed NAZWA” lub „przenieś NAZWA za NAZWA”.</translation>
    </message>
    <message>
        <source>%1 has no concentration to keep now.</source>
        <translation>%1 nie musi teraz utrzymywać koncentracji.</translation>
    </message>
    <message>
        <source>Round %2</source>
        <extracomment>A heading in the log. %2 is the round&apos;s number; there is no %1.</extracomment>
        <translation>Runda %2</translation>
    </message>
    <message>
        <source>%1 has a new place in the order.</source>
        <translation>%1 ma nowe miejsce w kolejności.</translation>
    </message>
    <message>
        <source>%1 has waited a whole round, and loses that turn.</source>
        <translation>%1 czeka już całą rundę i traci tamtą turę.</translation>
    </message>
    <message>
        <source>%1 readies an action.</source>
        <extracomment>Combatant %1 holds an action, to take it later.</extracomment>
        <translation>%1 przygotowuje akcję.</translation>
    </message>
    <message>
        <source>%1 takes the readied action.</source>
        <translation>%1 wykonuje przygotowaną akcję.</translation>
    </message>
    <message>
        <source>%1 now has temporary hit points: %2.</source>
        <translation>%1 ma teraz tymczasowe punkty życia: %2.</translation>
    </message>
    <message>
        <source>%1 is stable.</source>
        <extracomment>Combatant %1 is no longer dying.</extracomment>
        <translation>%1 stabilizuje się.</translation>
    </message>
    <message>
        <source>%1 dies.</source>
        <translation>%1 ginie.</translation>
    </message>
    <message>
        <source>%1 rolls against death: %2.</source>
        <extracomment>A death saving throw. %2 is what the d20 shows.</extracomment>
        <translation>%1 rzuca przeciw śmierci: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 begins and lasts %n round(s). Affected: %3.</source>
        <extracomment>%1 is an effect, &quot;Bless&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>
            <numerusform>%1: początek, potrwa %n rundę. Dotyczy: %3.</numerusform>
            <numerusform>%1: początek, potrwa %n rundy. Dotyczy: %3.</numerusform>
            <numerusform>%1: początek, potrwa %n rund. Dotyczy: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 begins. Affected: %3.</source>
        <extracomment>%1 is an effect, &quot;Bless&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>%1: początek. Dotyczy: %3.</translation>
    </message>
    <message>
        <source>%1 acts. Affected: %3.</source>
        <extracomment>%1 is an effect with a turn of its own, &quot;Poison&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>%1 działa. Dotyczy: %3.</translation>
    </message>
    <message>
        <source>%1 ends. Affected: %3.</source>
        <extracomment>%1 is an effect, &quot;Bless&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>%1: koniec. Dotyczy: %3.</translation>
    </message>
    <message>
        <source>%3 can use %1 again.</source>
        <extracomment>&quot;Dragon can use Fire Breath again.&quot;</extracomment>
        <translation>%3 może znów użyć: %1.</translation>
    </message>
    <message>
        <source>%1 uses %3.</source>
        <extracomment>&quot;Dragon uses Fire Breath.&quot;</extracomment>
        <translation>%1 używa: %3.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and can use %3 again.</source>
        <extracomment>&quot;Dragon rolls 5, and can use Fire Breath again.&quot;</extracomment>
        <translation>%1 wyrzuca %2 i może znów użyć: %3.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and must wait for %3.</source>
        <extracomment>&quot;Dragon rolls 2, and must wait for Fire Breath.&quot;</extracomment>
        <translation>%1 wyrzuca %2 i nadal czeka na odnowienie: %3.</translation>
    </message>
    <message>
        <source>%1 takes a legendary action. Left: %2.</source>
        <extracomment>%2 is how many legendary actions remain.</extracomment>
        <translation>%1 wykonuje akcję legendarną. Pozostało: %2.</translation>
    </message>
    <message>
        <source>%1 is hidden from the players.</source>
        <translation>%1 znika graczom z oczu.</translation>
    </message>
    <message>
        <source>%1 is shown to the players.</source>
        <translation>%1 ukazuje się graczom.</translation>
    </message>
    <message>
        <source>Roll of %1: %3 = %2</source>
        <extracomment>%1 is the dice, &quot;2d6+3&quot;, %3 what each of them shows, and %2 the total.</extracomment>
        <translation>Rzut %1: %3 = %2</translation>
    </message>
    <message>
        <source>The fight is over.</source>
        <translation>Walka dobiegła końca.</translation>
    </message>
    <message>
        <source>%1 gains %2 XP.</source>
        <extracomment>%2 is a number of experience points.</extracomment>
        <translation>%1 zdobywa %2 PD.</translation>
    </message>
    <message>
        <source>The party takes a short rest.</source>
        <translation>Drużyna odbywa krótki odpoczynek.</translation>
    </message>
    <message>
        <source>The party takes a long rest.</source>
        <translation>Drużyna odbywa długi odpoczynek.</translation>
    </message>
    <message>
        <source>%1 must keep concentration on %2: DC %3.</source>
        <translation>%1 musi utrzymać koncentrację (%2): ST %3.</translation>
    </message>
    <message>
        <source>%1 must sustain %2 in this turn.</source>
        <translation>%1 musi w tej turze podtrzymać: %2.</translation>
    </message>
    <message>
        <source>%1 makes a death saving throw.</source>
        <translation>%1 wykonuje rzut przeciw śmierci.</translation>
    </message>
    <message>
        <source>%1 rolls to stabilise: DC %3.</source>
        <translation>%1 rzuca na stabilizację: ST %3.</translation>
    </message>
    <message>
        <source>%1 makes a recovery check: DC %3.</source>
        <translation>%1 wykonuje test powrotu do zdrowia: ST %3.</translation>
    </message>
    <message>
        <source>%1 rolls to recharge %2: %3 or more on a d6.</source>
        <translation>%1 rzuca na odnowienie (%2): %3 lub więcej na k6.</translation>
    </message>
    <message>
        <source>%1 may take a legendary action after this turn. Left: %3.</source>
        <translation>%1 może po tej turze wykonać akcję legendarną. Pozostało: %3.</translation>
    </message>
    <message>
        <source>%1 takes a lair action.</source>
        <translation>%1 wykonuje akcję leża.</translation>
    </message>
    <message>
        <source>%1 has lair actions. Is this its lair?</source>
        <translation>%1 ma akcje leża. Czy walka toczy się w leżu?</translation>
    </message>
    <message>
        <source>%1: apply %2.</source>
        <translation>%1: zastosuj efekt %2.</translation>
    </message>
    <message>
        <source>%1: apply %2, then a DC 15 flat check to end it.</source>
        <translation>%1: zastosuj efekt %2; kończy go czysty test o ST 15.</translation>
    </message>
    <message>
        <source>%1 took the full damage. Check whether this applies: %2.</source>
        <translation>%1 otrzymuje pełne obrażenia. Sprawdź, czy nie działa: %2.</translation>
    </message>
    <message>
        <source>%1 is immune to this condition: %2.</source>
        <translation>%1 ma niewrażliwość na ten stan: %2.</translation>
    </message>
    <message>
        <source>Any system</source>
        <translation>Dowolny system</translation>
    </message>
    <message>
        <source>There are no characters in the fight.</source>
        <translation>W walce nie ma postaci.</translation>
    </message>
    <message>
        <source>There are no monsters in the fight.</source>
        <translation>W walce nie ma potworów.</translation>
    </message>
    <message>
        <source>That party is already in the fight.</source>
        <translation>Ta drużyna już bierze udział w walce.</translation>
    </message>
    <message>
        <source>Nothing is saved as “%1”.</source>
        <translation>Nic nie zapisano jako „%1”.</translation>
    </message>
    <message>
        <source>putting aside</source>
        <translation>odłożenie</translation>
    </message>
    <message>
        <source>%1 is incapacitated, and can take no actions.</source>
        <translation>%1 ma stan Obezwładniony i nie może wykonywać akcji.</translation>
    </message>
    <message>
        <source>critical hit</source>
        <extracomment>This and the next five stand in brackets after &quot;Ann takes 5 points of damage.&quot;</extracomment>
        <translation>trafienie krytyczne</translation>
    </message>
    <message>
        <source>halved by a save</source>
        <translation>połowa dzięki rzutowi obronnemu</translation>
    </message>
    <message>
        <source>immunity</source>
        <translation>niewrażliwość</translation>
    </message>
    <message>
        <source>resistance</source>
        <translation>odporność</translation>
    </message>
    <message>
        <source>vulnerability</source>
        <translation>podatność</translation>
    </message>
    <message>
        <source>temporary hit points first</source>
        <translation>najpierw tymczasowe punkty życia</translation>
    </message>
    <message>
        <source>A file holds at most %1 log lines, effects and combatants. To make room, pause the fight and forget it, or forget what else is saved.</source>
        <translation>Plik może mieć najwyżej %1 wierszy dziennika, efektów i uczestników. Aby zwolnić miejsce, wstrzymaj walkę i zapomnij ją albo zapomnij coś innego, co zapisano.</translation>
    </message>
    <message>
        <source>Expected either a combatant or an effect.</source>
        <translation>Oczekiwano uczestnika albo efektu.</translation>
    </message>
    <message>
        <source>May regenerate</source>
        <translation>Może się zregenerować</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Sojusznik</translation>
    </message>
    <message>
        <source>In its lair</source>
        <translation>W swoim leżu</translation>
    </message>
    <message>
        <source>until a rest</source>
        <translation>do odpoczynku</translation>
    </message>
    <message>
        <source>until a long rest</source>
        <translation>do długiego odpoczynku</translation>
    </message>
    <message>
        <source>%1 concentrates on it: %2.</source>
        <translation>%1 koncentruje się na tym: %2.</translation>
    </message>
    <message>
        <source>A saving throw at the end of each turn ends it: %1, DC %2.</source>
        <translation>Kończy go rzut obronny na koniec każdej tury: %1, ST %2.</translation>
    </message>
    <message>
        <source>To escape: DC %1.</source>
        <translation>Ucieczka: ST %1.</translation>
    </message>
    <message>
        <source>%1 has no attack in a stat block. Deal its damage with “damage”.</source>
        <translation>%1 nie ma ataku w statystykach. Zadaj obrażenia poleceniem „obrażenia”.</translation>
    </message>
    <message>
        <source>Say who is attacked: attack Orc Greataxe on Ann.</source>
        <translation>Podaj, kto jest atakowany: atak Ork Oszczep na Anna.</translation>
    </message>
    <message>
        <source>The stat block gives no roll for %1. Use it without a target.</source>
        <translation>Statystyki nie podają rzutu dla zdolności %1. Użyj jej bez celu.</translation>
    </message>
    <message>
        <source>attack or ability</source>
        <translation>atak lub zdolność</translation>
    </message>
    <message>
        <source>Critical Failure</source>
        <translation>Krytyczna porażka</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>A noun: the attack misses.</extracomment>
        <translation>Pudło</translation>
    </message>
    <message>
        <source>Hit</source>
        <extracomment>A noun: the attack hits.</extracomment>
        <translation>Trafienie</translation>
    </message>
    <message>
        <source>Critical Hit</source>
        <translation>Trafienie krytyczne</translation>
    </message>
    <message>
        <source>Critical Success</source>
        <translation>Krytyczny sukces</translation>
    </message>
    <message>
        <source>Add It Anyway</source>
        <translation>Dodaj mimo to</translation>
    </message>
    <message>
        <source>%1 has no spell slot of level %2 left.</source>
        <translation>%1 nie ma już komórki czaru poziomu %2.</translation>
    </message>
    <message>
        <source>%1 does not have the spell %2. To cast it anyway, give a DC: dc 15.</source>
        <translation>%1 nie ma czaru %2. Aby mimo to go rzucić, podaj ST: st 15.</translation>
    </message>
    <message>
        <source>The spell save DC of %1 is not known. Give it once: dc 15.</source>
        <translation>%1 nie ma znanego ST obrony przed czarami. Podaj go raz: st 15.</translation>
    </message>
    <message>
        <source>The spell attack bonus of %1 is not known. Give it once: bonus 7.</source>
        <translation>%1 nie ma znanej premii do ataku czarem. Podaj ją raz: premia 7.</translation>
    </message>
    <message>
        <source>The spellcasting modifier of %1 is not known. Give it once: mod 3.</source>
        <translation>%1 nie ma znanego modyfikatora cechy bazowej. Podaj go raz: mod 3.</translation>
    </message>
    <message>
        <source>the spell %1</source>
        <extracomment>Follows &quot;Undo:&quot;. %1 is a spell.</extracomment>
        <translation>czar %1</translation>
    </message>
    <message>
        <source>%1 is a character, and stays in the party.</source>
        <translation>%1 jest postacią i zostaje w drużynie.</translation>
    </message>
    <message>
        <source>change of sides</source>
        <extracomment>Follows &quot;Undo:&quot;. A monster becomes an ally or an enemy.</extracomment>
        <translation>zmiana strony</translation>
    </message>
    <message>
        <source>note</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun.</extracomment>
        <translation>notatka</translation>
    </message>
    <message>
        <source>A portrait has at most %1 KiB.</source>
        <translation>Portret ma najwyżej %1 KiB.</translation>
    </message>
    <message>
        <source>portrait</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun.</extracomment>
        <translation>portret</translation>
    </message>
    <message>
        <source>%1 is in no other shape.</source>
        <translation>%1 nie jest w innej postaci.</translation>
    </message>
    <message>
        <source>%1 is down, and cannot change shape.</source>
        <translation>%1 jest poza walką i nie może zmienić postaci.</translation>
    </message>
    <message>
        <source>change of shape</source>
        <translation>zmiana postaci</translation>
    </message>
    <message>
        <source>Name the types of damage, or write “all”.</source>
        <translation>Podaj typy obrażeń albo wpisz „wszystko”.</translation>
    </message>
    <message>
        <source>Give each type of damage its own amount: 14 slashing 12 fire.</source>
        <translation>Każdemu typowi obrażeń podaj własną wartość: 14 cięte 12 ogień.</translation>
    </message>
    <message>
        <source>Advantage and disadvantage cancel out: give neither.</source>
        <translation>Ułatwienie i utrudnienie się znoszą: nie podawaj żadnego.</translation>
    </message>
    <message>
        <source>Name the saving throw and its DC, such as “dex 15” or “will 20”.</source>
        <translation>Podaj rzut obronny i jego ST, na przykład „zręczność 15” lub „will 20”.</translation>
    </message>
    <message>
        <source>Say what the roll is instead: hit, miss, critical, success or failure.</source>
        <translation>Podaj, czym ma być rzut: trafienie, pudło, krytyczne, sukces lub porażka.</translation>
    </message>
    <message>
        <source>The last outcome has no such roll. An earlier one can only be undone.</source>
        <translation>Ostatni wynik nie ma takiego rzutu. Wcześniejszy można tylko cofnąć.</translation>
    </message>
    <message>
        <source>overruling</source>
        <extracomment>Follows &quot;Undo:&quot;. The game master changes the result of a roll.</extracomment>
        <translation>zmiana wyniku</translation>
    </message>
    <message>
        <source>These rules have no elite or weak creatures.</source>
        <translation>Te zasady nie mają elitarnych ani słabych stworzeń.</translation>
    </message>
    <message>
        <source>Under these rules that roll cannot be critical.</source>
        <translation>W tych zasadach ten rzut nie może być krytyczny.</translation>
    </message>
    <message>
        <source>Say whether the attack hits.</source>
        <translation>Podaj, czy atak trafia.</translation>
    </message>
    <message>
        <source>Say whether %1 uses Legendary Resistance: success or failure.</source>
        <translation>Podaj, czy %1 używa Legendarnej odporności: sukces albo porażka.</translation>
    </message>
    <message>
        <source>%1 has no Legendary Resistance left.</source>
        <translation>%1 nie ma już Legendarnej odporności.</translation>
    </message>
    <message>
        <source>%1 is not dying, and no saving throw is asked for.</source>
        <translation>%1 nie umiera i nie czeka żaden rzut obronny.</translation>
    </message>
    <message>
        <source>saving throws</source>
        <translation>rzuty obronne</translation>
    </message>
    <message>
        <source>That roll is no longer asked for.</source>
        <translation>Ten rzut nie jest już potrzebny.</translation>
    </message>
    <message>
        <source>The tracker does not know the bonus for this check. Give its total.</source>
        <translation>Premia do tego testu nie jest znana. Podaj jego wynik.</translation>
    </message>
    <message>
        <source>%1 attacks %4 with %3: %5, %7.</source>
        <translation>%1 atakuje (%3), celem jest %4: %5, %7.</translation>
    </message>
    <message>
        <source>%1 attacks %4 with %3: %5 against AC %6, %7.</source>
        <extracomment>&quot;Goblin attacks Ann with Scimitar: [14] + 4 = 18 against AC 15, a hit.&quot;</extracomment>
        <translation>%1 atakuje (%3), celem jest %4: %5 przeciw KP %6, %7.</translation>
    </message>
    <message>
        <source>%1 attacks %4 with %3: %5.</source>
        <translation>%1 atakuje (%3), celem jest %4: %5.</translation>
    </message>
    <message>
        <source>%3 against %4: %7.</source>
        <extracomment>&quot;Scimitar against Ann: a hit.&quot;</extracomment>
        <translation>%3, celem jest %4: %7.</translation>
    </message>
    <message>
        <source>%1 rolls to confirm the critical hit: %5 against AC %6.</source>
        <translation>%1 rzuca na potwierdzenie trafienia krytycznego: %5 przeciw KP %6.</translation>
    </message>
    <message>
        <source>%1 makes a saving throw (%8): %5 against DC %6, %7.</source>
        <extracomment>&quot;Goblin makes a saving throw (Dexterity, Fireball): [9] + 2 = 11 against DC 15, a failure.&quot;</extracomment>
        <translation>%1 wykonuje rzut obronny (%8): %5 przeciw ST %6, %7.</translation>
    </message>
    <message>
        <source>%1 makes a saving throw (%8) against DC %6: %7.</source>
        <translation>%1 wykonuje rzut obronny (%8) przeciw ST %6: %7.</translation>
    </message>
    <message>
        <source>%1 makes a flat check (%3): %5 against DC %6, %7.</source>
        <translation>%1 wykonuje czysty test (%3): %5 przeciw ST %6, %7.</translation>
    </message>
    <message>
        <source>%1 makes a flat check (%3) against DC %6: %7.</source>
        <translation>%1 wykonuje czysty test (%3) przeciw ST %6: %7.</translation>
    </message>
    <message>
        <source>The last outcome is overruled. This happens instead:</source>
        <translation>Ostatni wynik zostaje zmieniony. Zamiast niego dzieje się to:</translation>
    </message>
    <message>
        <source>%1 succeeds by Legendary Resistance. Left: %2.</source>
        <extracomment>%2 is how many uses of Legendary Resistance remain.</extracomment>
        <translation>%1 odnosi sukces dzięki Legendarnej odporności. Pozostało: %2.</translation>
    </message>
    <message>
        <source>%1 casts %3.</source>
        <translation>%1 rzuca czar %3.</translation>
    </message>
    <message>
        <source>%1 casts %3. Targets: %4.</source>
        <translation>%1 rzuca czar %3. Cele: %4.</translation>
    </message>
    <message>
        <source>%1 is not affected by this: %3.</source>
        <extracomment>%3 is a condition that the combatant is immune to, or too large for.</extracomment>
        <translation>%1 temu nie podlega: %3.</translation>
    </message>
    <message>
        <source>%1 cannot regain hit points now.</source>
        <translation>%1 nie może teraz odzyskać punktów życia.</translation>
    </message>
    <message>
        <source>%1 regenerates.</source>
        <translation>%1 regeneruje się.</translation>
    </message>
    <message>
        <source>%1 does not regenerate in this turn.</source>
        <translation>%1 nie regeneruje się w tej turze.</translation>
    </message>
    <message>
        <source>%1 now has a maximum of hit points of %2.</source>
        <translation>%1 ma teraz maksimum punktów życia równe %2.</translation>
    </message>
    <message>
        <source>%1 now has the condition %3.</source>
        <extracomment>&quot;Ann now has the condition Exhaustion 3.&quot;</extracomment>
        <translation>%1 ma teraz stan %3.</translation>
    </message>
    <message>
        <source>%1 takes another shape: %3.</source>
        <extracomment>%3 is a creature, &quot;Brown Bear&quot;.</extracomment>
        <translation>%1 przybiera inną postać: %3.</translation>
    </message>
    <message>
        <source>%1 leaves the other shape.</source>
        <translation>%1 wraca do własnej postaci.</translation>
    </message>
    <message>
        <source>Initiative is rolled anew.</source>
        <translation>Inicjatywa jest rzucana od nowa.</translation>
    </message>
    <message>
        <source>%1 rolls against death: %7.</source>
        <extracomment>%7 is &quot;a success&quot; or &quot;a failure&quot;.</extracomment>
        <translation>%1 rzuca przeciw śmierci: %7.</translation>
    </message>
    <message>
        <source>%1 can use %3 again.</source>
        <translation>%1 może znów użyć: %3.</translation>
    </message>
    <message>
        <source>%1 feels the effect %3.</source>
        <extracomment>%3 is an effect that hurts or heals in each turn.</extracomment>
        <translation>%1 odczuwa efekt %3.</translation>
    </message>
    <message>
        <source>%1 is dying, and gains nothing from the rest.</source>
        <translation>%1 umiera i nic nie zyskuje na odpoczynku.</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>pudło</translation>
    </message>
    <message>
        <source>a critical failure</source>
        <translation>krytyczna porażka</translation>
    </message>
    <message>
        <source>a failure</source>
        <translation>porażka</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>trafienie</translation>
    </message>
    <message>
        <source>a success</source>
        <translation>sukces</translation>
    </message>
    <message>
        <source>a critical hit</source>
        <translation>trafienie krytyczne</translation>
    </message>
    <message>
        <source>a critical success</source>
        <translation>krytyczny sukces</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>A spell and the level at which it is cast.</extracomment>
        <translation>%1 (poziom %2)</translation>
    </message>
    <message>
        <source>advantage</source>
        <extracomment>This and the next three stand in brackets after an attack or a saving throw.</extracomment>
        <translation>ułatwienie</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>utrudnienie</translation>
    </message>
    <message>
        <source>by a condition</source>
        <translation>z powodu stanu</translation>
    </message>
    <message>
        <source>overruled</source>
        <translation>zmienione</translation>
    </message>
    <message>
        <source>halved by Evasion</source>
        <translation>połowa dzięki Uchylaniu</translation>
    </message>
    <message>
        <source>doubled</source>
        <translation>podwojone</translation>
    </message>
    <message>
        <source>%1 is stronger in its lair. Is this its lair?</source>
        <translation>%1 ma w swoim leżu większą moc. Czy to jego leże?</translation>
    </message>
    <message>
        <source>%1 makes a flat check to end %2: DC %3.</source>
        <translation>%1 wykonuje czysty test, by zakończyć efekt %2: ST %3.</translation>
    </message>
    <message>
        <source>%1 makes a saving throw (%4): DC %3.</source>
        <extracomment>%4 is the ability and the cause, &quot;Dexterity, Fireball&quot;.</extracomment>
        <translation>%1 wykonuje rzut obronny (%4): ST %3.</translation>
    </message>
    <message>
        <source>%1 has failed a saving throw (%4). Use Legendary Resistance?</source>
        <translation>%1 ma nieudany rzut obronny (%4). Użyć Legendarnej odporności?</translation>
    </message>
    <message>
        <source>%1 has no armour class here. Does %2 hit with %3?</source>
        <extracomment>%2 is an attack, &quot;Scimitar&quot;, and %3 the total of its roll.</extracomment>
        <translation>%1 nie ma tu klasy pancerza. Czy atak %2 trafia z wynikiem %3?</translation>
    </message>
    <message>
        <source>A success ends it.</source>
        <translation>Sukces kończy efekt.</translation>
    </message>
    <message>
        <source>On a failure: %1. A success halves the damage.</source>
        <translation>Przy porażce: %1. Sukces zmniejsza obrażenia o połowę.</translation>
    </message>
    <message>
        <source>On a failure: %1.</source>
        <translation>Przy porażce: %1.</translation>
    </message>
    <message>
        <source>The bonus of %1 to this save is not known. Give the total, or the bonus once: bonus 3.</source>
        <translation>%1: premia do tego rzutu obronnego nie jest znana. Podaj wynik albo jednorazowo premię: premia 3.</translation>
    </message>
    <message>
        <source>A bonus can be given only for a character’s own saving throw.</source>
        <translation>Premię można podać tylko do własnego rzutu obronnego postaci.</translation>
    </message>
    <message>
        <source>halved by a miss</source>
        <translation>połowa z powodu pudła</translation>
    </message>
    <message>
        <source>import of characters</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>import postaci</translation>
    </message>
    <message>
        <source>change of loot</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>zmiana łupów</translation>
    </message>
    <message>
        <source>%1 cannot spend that many hit dice. Left: %2.</source>
        <translation>%1 nie może wydać tylu kości życia. Zostało: %2.</translation>
    </message>
    <message>
        <source>%1 is dying or dead, and can spend no hit dice.</source>
        <translation>%1 umiera lub nie żyje i nie może wydawać kości życia.</translation>
    </message>
    <message>
        <source>arrival of monsters</source>
        <extracomment>Follows &quot;Undo:&quot;. The monsters of a dungeon&apos;s room join the fight.</extracomment>
        <translation>przybycie potworów</translation>
    </message>
    <message>
        <source>change of notes or treasure</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>zmiana notatek lub skarbu</translation>
    </message>
    <message>
        <source>Does %2 hit the touch armour class of %1 with %3?</source>
        <translation>%1: czy %2 z wynikiem %3 trafia w dotykową klasę pancerza?</translation>
    </message>
</context>
<context>
    <name>CombatTab</name>
    <message>
        <source>Add to the Fight</source>
        <translation>Dodaj do walki</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>Dodaj postać</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Punkty życia</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Klasa pancerza</translation>
    </message>
    <message>
        <source>Creatures read: %1. New in the bestiary: %2.</source>
        <translation>Wczytane stworzenia: %1. Nowe w bestiariuszu: %2.</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>Następna tura</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Zwlekaj</translation>
    </message>
    <message>
        <source>Step In</source>
        <translation>Wkrocz</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Find a Creature</source>
        <translation>Znajdź stworzenie</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importuj…</translation>
    </message>
    <message>
        <source>Open the Sample Encounter</source>
        <translation>Otwórz przykładowe starcie</translation>
    </message>
    <message>
        <source>Add monsters and characters on the left, or try a ready-made fight.</source>
        <translation>Dodaj potwory i postacie po lewej albo wypróbuj gotową walkę.</translation>
    </message>
    <message>
        <source>Combat Tracker</source>
        <translation>Menedżer walki</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Starcia</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Zrań</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Ulecz</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Przygotuj</translation>
    </message>
    <message>
        <source>End the Fight</source>
        <translation>Zakończ walkę</translation>
    </message>
    <message>
        <source>Type a Command</source>
        <translation>Wpisz polecenie</translation>
    </message>
    <message>
        <source>Add a Condition</source>
        <translation>Dodaj stan</translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation>Rzuć kośćmi</translation>
    </message>
    <message>
        <source>Player Window</source>
        <translation>Okno graczy</translation>
    </message>
    <message>
        <source>Export the Log…</source>
        <translation>Eksportuj dziennik…</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Pliki tekstowe</translation>
    </message>
    <message>
        <source>More for the Selected Rows</source>
        <translation>Więcej dla zaznaczonych wierszy</translation>
    </message>
    <message>
        <source>Monsters and parties</source>
        <translation>Potwory i drużyny</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rzuć</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Kondycja</translation>
    </message>
    <message>
        <source>Give Temporary Hit Points</source>
        <translation>Daj tymczasowe punkty życia</translation>
    </message>
    <message>
        <source>Type an amount first.</source>
        <translation>Najpierw wpisz wartość.</translation>
    </message>
    <message>
        <source>Add as a Monster</source>
        <translation>Dodaj jako potwora</translation>
    </message>
    <message>
        <source>Short Rest…</source>
        <translation>Krótki odpoczynek…</translation>
    </message>
    <message>
        <source>Long Rest</source>
        <translation>Długi odpoczynek</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Wczytaj</translation>
    </message>
    <message>
        <source>Join the Running Fight</source>
        <translation>Dołącz do trwającej walki</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Save the Party</source>
        <translation>Zapisz drużynę</translation>
    </message>
    <message>
        <source>Put the Monsters Aside</source>
        <translation>Odłóż potwory na później</translation>
    </message>
    <message>
        <source>Pause the Fight</source>
        <translation>Wstrzymaj walkę</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiariusz</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>Condition or effect</source>
        <translation>Stan lub efekt</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Czas trwania</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Whose turn</source>
        <translation>Czyja tura</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Ilość</translation>
    </message>
    <message>
        <source>Type of damage</source>
        <translation>Rodzaj obrażeń</translation>
    </message>
    <message>
        <source>Source of damage</source>
        <translation>Źródło obrażeń</translation>
    </message>
    <message>
        <source>Order of initiative</source>
        <translation>Kolejność inicjatywy</translation>
    </message>
    <message>
        <source>Stat block</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Saved parties and encounters</source>
        <translation>Zapisane drużyny i starcia</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>The turn passed before %1 rolled against death. Undo brings the roll back.</source>
        <translation>Tura minęła bez rzutu przeciw śmierci (%1). Polecenie Cofnij przywraca ten rzut.</translation>
    </message>
    <message>
        <source>It is nobody&apos;s turn, so nobody concentrates on this effect. Add it in its caster&apos;s turn.</source>
        <translation>Nie trwa niczyja tura, więc nikt nie koncentruje się na tym efekcie. Dodaj go w turze rzucającego.</translation>
    </message>
    <message>
        <source>The order above shows how the fight stands.</source>
        <translation>Stan walki pokazuje kolejność powyżej.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Ask for Real Dice</source>
        <translation>Pytaj o prawdziwe kości</translation>
    </message>
    <message>
        <source>At range</source>
        <translation>Z dystansu</translation>
    </message>
    <message>
        <source>No new slot</source>
        <translation>Bez nowej komórki</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>ST</translation>
    </message>
    <message>
        <source>The caster&apos;s spell save DC</source>
        <translation>ST obrony przeciw czarom rzucającego</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>The caster&apos;s spell attack bonus</source>
        <translation>Premia rzucającego do ataku czarem</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modyfikator</translation>
    </message>
    <message>
        <source>The caster&apos;s ability modifier</source>
        <translation>Modyfikator cechy rzucającego</translation>
    </message>
    <message>
        <source>Real d20</source>
        <translation>Twoja k20</translation>
    </message>
    <message>
        <source>What your d20 shows, for each attack. Leave it empty to roll.</source>
        <translation>Co wypadło na twojej k20, dla każdego ataku. Przy pustym polu rzuca program.</translation>
    </message>
    <message>
        <source>Real damage</source>
        <translation>Twoje obrażenia</translation>
    </message>
    <message>
        <source>The total of your dice, for each type of damage. Leave it empty to roll.</source>
        <translation>Suma twoich kości, dla każdego rodzaju obrażeń. Przy pustym polu rzuca program.</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Rozstrzygnij</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Advantage or disadvantage</source>
        <translation>Ułatwienie lub utrudnienie</translation>
    </message>
    <message>
        <source>Attacks to make</source>
        <translation>Ataki do wykonania</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Akcja</translation>
    </message>
    <message>
        <source>Spell…</source>
        <translation>Czar…</translation>
    </message>
    <message>
        <source>Saving Throw…</source>
        <translation>Rzut obronny…</translation>
    </message>
    <message>
        <source>Name of a spell</source>
        <translation>Nazwa czaru</translation>
    </message>
    <message>
        <source>Choose the level or the dice first</source>
        <translation>Najpierw wybierz poziom lub kości</translation>
    </message>
    <message>
        <source>Caster</source>
        <translation>Rzucający</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Czary</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Rzuć czar</translation>
    </message>
    <message>
        <source>Search: wolf, beast, cr 2</source>
        <translation>Szukaj: wilk, bestia, cr 2</translation>
    </message>
    <message>
        <source>as many as the shape has</source>
        <translation>tyle, ile ma ta postać</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Tymczasowe punkty życia</translation>
    </message>
    <message>
        <source>Another shape: %1</source>
        <translation>Inna postać: %1</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Sojusznik</translation>
    </message>
    <message>
        <source>Elite or weak</source>
        <translation>Elitarny lub słaby</translation>
    </message>
    <message>
        <source>Bestiary, Party and Saved</source>
        <translation>Bestiariusz, Drużyna i Zapisane</translation>
    </message>
    <message>
        <source>Show the Stat Block</source>
        <translation>Pokaż statystyki</translation>
    </message>
    <message>
        <source>The Log or the Last Action</source>
        <translation>Dziennik lub ostatnia akcja</translation>
    </message>
    <message>
        <source>Only someone in the fight can cast a spell.</source>
        <translation>Czar może rzucić tylko uczestnik walki.</translation>
    </message>
    <message>
        <source>The last action</source>
        <translation>Ostatnia akcja</translation>
    </message>
    <message>
        <source>Add an Effect with Saves, Damage or Defences…</source>
        <translation>Dodaj efekt z rzutem obronnym, obrażeniami lub ochroną…</translation>
    </message>
    <message>
        <source>just lasts</source>
        <translation>po prostu trwa</translation>
    </message>
    <message>
        <source>has a turn of its own</source>
        <translation>ma własną turę</translation>
    </message>
    <message>
        <source>counts down to an ability&apos;s return</source>
        <translation>odlicza do powrotu zdolności</translation>
    </message>
    <message>
        <source>In the order it</source>
        <translation>W kolejności</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Koncentracja</translation>
    </message>
    <message>
        <source>Secret from the players</source>
        <translation>Ukryty przed graczami</translation>
    </message>
    <message>
        <source>A save at the end of each turn ends it</source>
        <translation>Kończy go rzut obronny na końcu każdej tury</translation>
    </message>
    <message>
        <source>Damage, healing, armour and defences</source>
        <translation>Obrażenia, leczenie, pancerz i ochrona</translation>
    </message>
    <message>
        <source>any source</source>
        <translation>dowolne źródło</translation>
    </message>
    <message>
        <source>nonmagical</source>
        <translation>niemagiczne</translation>
    </message>
    <message>
        <source>magical</source>
        <translation>magiczne</translation>
    </message>
    <message>
        <source>a spell</source>
        <translation>czar</translation>
    </message>
    <message>
        <source>silvered</source>
        <translation>posrebrzane</translation>
    </message>
    <message>
        <source>adamantine</source>
        <translation>adamantyt</translation>
    </message>
    <message>
        <source>cold iron</source>
        <translation>zimne żelazo</translation>
    </message>
    <message>
        <source>holy</source>
        <translation>święte</translation>
    </message>
    <message>
        <source>unholy</source>
        <translation>plugawe</translation>
    </message>
    <message>
        <source>Roll All Saves</source>
        <translation>Rzuć za wszystkich</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Add by Hand</source>
        <translation>Dodaj ręcznie</translation>
    </message>
    <message>
        <source>Sheet…</source>
        <translation>Karta…</translation>
    </message>
    <message>
        <source>Loot…</source>
        <translation>Łupy…</translation>
    </message>
    <message>
        <source>Import a Character…</source>
        <translation>Importuj postać…</translation>
    </message>
    <message>
        <source>Hit dice:</source>
        <translation>Kości życia:</translation>
    </message>
    <message>
        <source>Hit dice that %1 spends</source>
        <translation>Kości życia, które wydaje %1</translation>
    </message>
    <message>
        <source>Type the hit points that each character regains.</source>
        <translation>Wpisz, ile punktów życia odzyskuje każda postać.</translation>
    </message>
    <message>
        <source>Choose the hit dice that each character spends. The tracker rolls them, unless you type the hit points that are regained.</source>
        <translation>Wybierz, ile kości życia wydaje każda postać. Zostaną rzucone, chyba że wpiszesz odzyskane punkty życia.</translation>
    </message>
    <message>
        <source>Short Rest</source>
        <translation>Krótki odpoczynek</translation>
    </message>
    <message>
        <source>A line for each find, such as 120 gp</source>
        <translation>Każde znalezisko w osobnym wierszu, np. 120 sz</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Łupy</translation>
    </message>
    <message>
        <source>Removed monster</source>
        <translation>Usunięty potwór</translation>
    </message>
    <message>
        <source>%1 (CR %2)</source>
        <translation>%1 (SW %2)</translation>
    </message>
    <message>
        <source>Monsters that count</source>
        <translation>Liczone potwory</translation>
    </message>
    <message>
        <source>Characters who share</source>
        <translation>Postacie z udziałem</translation>
    </message>
    <message>
        <source>Experience for each</source>
        <translation>Doświadczenie dla każdego</translation>
    </message>
    <message>
        <source>Fortitude stands under Con, Reflex under Dex, and Will under Wis.</source>
        <translation>Wytrwałość wpisz pod Kondycją, Refleks pod Zręcznością, a Wolę pod Mądrością.</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Doświadczenie</translation>
    </message>
    <message>
        <source>Hit dice spent</source>
        <translation>Wydane kości życia</translation>
    </message>
    <message>
        <source>Pact Magic</source>
        <translation>Magia paktu</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Komórki</translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation>Komórki paktu</translation>
    </message>
    <message>
        <source>Spent</source>
        <extracomment>How many spell slots are used up.</extracomment>
        <translation>Zużyte</translation>
    </message>
    <message>
        <source>These slots return with a short rest.</source>
        <translation>Te komórki wracają po krótkim odpoczynku.</translation>
    </message>
    <message>
        <source>%1 (passive)</source>
        <extracomment>%1 is Perception, Insight or Investigation.</extracomment>
        <translation>%1 (pasywnie)</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Poziom czaru</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Wklej…</translation>
    </message>
    <message>
        <source>The text is too long to paste. Save it as a file, and import that.</source>
        <translation>Tekst jest za długi, by go wkleić. Zapisz go w pliku i zaimportuj ten plik.</translation>
    </message>
    <message>
        <source>Spells read: %1.</source>
        <translation>Wczytane czary: %1.</translation>
    </message>
    <message>
        <source>Build an Encounter</source>
        <translation>Zbuduj starcie</translation>
    </message>
    <message>
        <source>Edit the Encounter</source>
        <translation>Edytuj starcie</translation>
    </message>
    <message>
        <source>What the saved entry holds</source>
        <translation>Zawartość zapisanej pozycji</translation>
    </message>
</context>
<context>
    <name>CommandHelp</name>
    <message>
        <source>Adds someone with no stat block.</source>
        <translation>Dodaje kogoś bez statystyk.</translation>
    </message>
    <message>
        <source>Adds monsters from the bestiary.</source>
        <translation>Dodaje potwory z bestiariusza.</translation>
    </message>
    <message>
        <source>Starts the fight.</source>
        <translation>Rozpoczyna walkę.</translation>
    </message>
    <message>
        <source>Passes the turn.</source>
        <translation>Przekazuje turę.</translation>
    </message>
    <message>
        <source>Deals damage, halved for those who saved.</source>
        <translation>Zadaje obrażenia, połowę tym, którzy się obronili.</translation>
    </message>
    <message>
        <source>Heals.</source>
        <translation>Leczy.</translation>
    </message>
    <message>
        <source>Gives temporary hit points; 0 takes them away.</source>
        <translation>Daje tymczasowe punkty życia; 0 je odbiera.</translation>
    </message>
    <message>
        <source>Adds an effect. It may also be active or secret.</source>
        <translation>Dodaje efekt. Może też być aktywny lub tajny.</translation>
    </message>
    <message>
        <source>Adds an effect until the start or end of a next turn.</source>
        <translation>Dodaje efekt do początku lub końca czyjejś następnej tury.</translation>
    </message>
    <message>
        <source>Counts the rounds until an ability returns.</source>
        <translation>Odlicza rundy do powrotu zdolności.</translation>
    </message>
    <message>
        <source>Ends an effect.</source>
        <translation>Kończy efekt.</translation>
    </message>
    <message>
        <source>Keeps concentration after a save.</source>
        <translation>Utrzymuje koncentrację po udanym rzucie.</translation>
    </message>
    <message>
        <source>Ends concentration.</source>
        <translation>Kończy koncentrację.</translation>
    </message>
    <message>
        <source>Sets the initiative.</source>
        <translation>Ustawia inicjatywę.</translation>
    </message>
    <message>
        <source>Changes the order.</source>
        <translation>Zmienia kolejność.</translation>
    </message>
    <message>
        <source>Whoever is acting steps out.</source>
        <translation>Ten, kto ma turę, zaczyna zwlekać.</translation>
    </message>
    <message>
        <source>Whoever is acting holds an action.</source>
        <translation>Ten, kto ma turę, przygotowuje akcję.</translation>
    </message>
    <message>
        <source>Steps in, or takes the readied action.</source>
        <translation>Wkracza lub wykonuje przygotowaną akcję.</translation>
    </message>
    <message>
        <source>Stabilises someone who is dying.</source>
        <translation>Stabilizuje umierającego.</translation>
    </message>
    <message>
        <source>Spends a use of an ability.</source>
        <translation>Odlicza jedno użycie zdolności.</translation>
    </message>
    <message>
        <source>Rolls to recharge.</source>
        <translation>Rzuca na odnowienie.</translation>
    </message>
    <message>
        <source>Spends legendary actions.</source>
        <translation>Zużywa akcje legendarne.</translation>
    </message>
    <message>
        <source>Hides someone from the players.</source>
        <translation>Ukrywa kogoś przed graczami.</translation>
    </message>
    <message>
        <source>Shows someone to the players.</source>
        <translation>Pokazuje kogoś graczom.</translation>
    </message>
    <message>
        <source>Changes the name or figures.</source>
        <translation>Zmienia nazwę lub statystyki.</translation>
    </message>
    <message>
        <source>Takes someone out of the fight.</source>
        <translation>Usuwa kogoś z walki.</translation>
    </message>
    <message>
        <source>Shows the stat block.</source>
        <translation>Pokazuje statystyki.</translation>
    </message>
    <message>
        <source>Rolls dice, such as 2d6+3 or 4d6kh3.</source>
        <translation>Rzuca kośćmi, na przykład 2k6+3 lub 4k6kh3.</translation>
    </message>
    <message>
        <source>Ends the fight and shares out experience.</source>
        <translation>Kończy walkę i rozdziela doświadczenie.</translation>
    </message>
    <message>
        <source>The party takes a short or a long rest.</source>
        <translation>Drużyna odbywa krótki lub długi odpoczynek.</translation>
    </message>
    <message>
        <source>Saves the party.</source>
        <translation>Zapisuje drużynę.</translation>
    </message>
    <message>
        <source>Puts the monsters aside as a prepared encounter.</source>
        <translation>Odkłada potwory jako przygotowane starcie.</translation>
    </message>
    <message>
        <source>Puts the whole fight aside.</source>
        <translation>Odkłada całą walkę.</translation>
    </message>
    <message>
        <source>Brings back a party, an encounter or a paused fight.</source>
        <translation>Wczytuje drużynę, starcie lub wstrzymaną walkę.</translation>
    </message>
    <message>
        <source>Deletes one of those.</source>
        <translation>Usuwa jeden z tych zapisów.</translation>
    </message>
    <message>
        <source>Shows the fight, or what the players may see of it.</source>
        <translation>Pokazuje walkę lub to, co mogą z niej widzieć gracze.</translation>
    </message>
    <message>
        <source>Takes back the last command.</source>
        <translation>Cofa ostatnie polecenie.</translation>
    </message>
    <message>
        <source>Repeats what was taken back.</source>
        <translation>Ponawia to, co cofnięto.</translation>
    </message>
    <message>
        <source>Shows this list.</source>
        <translation>Pokazuje tę listę.</translation>
    </message>
    <message>
        <source>Chooses the rules: %1.</source>
        <translation>Wybiera zasady: %1.</translation>
    </message>
    <message>
        <source>Rolls an attack, and deals its damage.</source>
        <translation>Rzuca na atak i zadaje jego obrażenia.</translation>
    </message>
    <message>
        <source>Does the same with real dice.</source>
        <translation>To samo z prawdziwymi kośćmi.</translation>
    </message>
    <message>
        <source>Also resolves it against those targets.</source>
        <translation>Ponadto rozstrzyga ją wobec tych celów.</translation>
    </message>
    <message>
        <source>Spends the slot, and resolves the spell. A DC is remembered.</source>
        <translation>Zużywa komórkę i rozstrzyga czar. ST zostaje zapamiętany.</translation>
    </message>
    <message>
        <source>Puts a monster on the party’s side.</source>
        <translation>Stawia potwora po stronie drużyny.</translation>
    </message>
    <message>
        <source>Puts it back among the enemies.</source>
        <translation>Przywraca go do wrogów.</translation>
    </message>
    <message>
        <source>Gives someone a creature’s shape; with no creature, their own.</source>
        <translation>Nadaje komuś postać stworzenia; bez stworzenia jego własną.</translation>
    </message>
    <message>
        <source>Keeps a note that the players never see.</source>
        <translation>Zapisuje notatkę, której gracze nigdy nie widzą.</translation>
    </message>
    <message>
        <source>Adds an effect that a save at the end of each turn ends.</source>
        <translation>Dodaje efekt, który kończy rzut obronny na koniec każdej tury.</translation>
    </message>
    <message>
        <source>Adds an effect that changes defences or figures.</source>
        <translation>Dodaje efekt, który zmienia odporności lub wartości.</translation>
    </message>
    <message>
        <source>Puts a monster in its lair, or takes it out.</source>
        <translation>Umieszcza potwora w jego leżu albo go z niego zabiera.</translation>
    </message>
    <message>
        <source>Deals several types of damage as one hit.</source>
        <translation>Zadaje kilka typów obrażeń jednym trafieniem.</translation>
    </message>
    <message>
        <source>Changes the last attack or save: hit, miss, critical, success or failure.</source>
        <translation>Zmienia ostatni atak lub rzut obronny: trafienie, pudło, krytyczne, sukces lub porażka.</translation>
    </message>
    <message>
        <source>Adds one that fights for the party.</source>
        <translation>Dodaje stworzenie, które walczy dla drużyny.</translation>
    </message>
    <message>
        <source>Rolls the monsters’ saves, asks for the characters’, and deals the damage.</source>
        <translation>Wykonuje rzuty obronne potworów, pyta o rzuty postaci i zadaje obrażenia.</translation>
    </message>
    <message>
        <source>Answers a saving throw with its total, or a death save with the d20. Without a number it rolls.</source>
        <translation>Odpowiada na rzut obronny wynikiem, a na rzut przeciw śmierci liczbą z k20. Bez liczby rzuca.</translation>
    </message>
    <message>
        <source>Rolls initiative anew in each round, or no longer.</source>
        <translation>Rzuca na inicjatywę w każdej rundzie od nowa, albo już nie.</translation>
    </message>
    <message>
        <source>Rolls a character’s saving throw, and remembers the bonus.</source>
        <translation>Wykonuje rzut obronny postaci i zapamiętuje premię.</translation>
    </message>
    <message>
        <source>A short rest, in which Ann spends that many hit dice.</source>
        <translation>Krótki odpoczynek, podczas którego Ann wydaje tyle kości życia.</translation>
    </message>
    <message>
        <source>Lays out a blank map with so many columns and rows.</source>
        <translation>Rozkłada pustą mapę o tylu kolumnach i wierszach.</translation>
    </message>
    <message>
        <source>Puts a token in a column and a row, counted from 0.</source>
        <translation>Stawia żeton w kolumnie i wierszu, licząc od 0.</translation>
    </message>
    <message>
        <source>Opens or shuts the door beside a token or a square.</source>
        <translation>Otwiera lub zamyka drzwi przy żetonie albo polu.</translation>
    </message>
    <message>
        <source>Shows the players only what their characters have seen.</source>
        <translation>Pokazuje graczom tylko to, co widziały ich postacie.</translation>
    </message>
    <message>
        <source>Shows them the squares between two corners.</source>
        <translation>Pokazuje im pola między dwoma rogami.</translation>
    </message>
</context>
<context>
    <name>CommandWords</name>
    <message>
        <source>add</source>
        <extracomment>add goblin x4: adds combatants. Every command word is typed: one word, unlike the others even without accents.</extracomment>
        <translation>dodaj</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>start: begins the fight. Also a noun, in &quot;effect Blinded on Bob until start of Ann&quot;.</extracomment>
        <translation>początek</translation>
    </message>
    <message>
        <source>next</source>
        <extracomment>next: passes the turn</extracomment>
        <translation>dalej</translation>
    </message>
    <message>
        <source>undo</source>
        <extracomment>undo: takes back the last command</extracomment>
        <translation>cofnij</translation>
    </message>
    <message>
        <source>redo</source>
        <extracomment>redo: repeats what was taken back</extracomment>
        <translation>ponów</translation>
    </message>
    <message>
        <source>status</source>
        <extracomment>status: shows the state of the fight</extracomment>
        <translation>przegląd</translation>
    </message>
    <message>
        <source>damage</source>
        <extracomment>damage Ann 8: deals damage. Also a noun, in &quot;attack Orc on Ann damage 9&quot;.</extracomment>
        <translation>obrażenia</translation>
    </message>
    <message>
        <source>heal</source>
        <extracomment>heal Ann 2d4+2: restores hit points</extracomment>
        <translation>leczenie</translation>
    </message>
    <message>
        <source>temp</source>
        <extracomment>temp Ann 7: gives temporary hit points</extracomment>
        <translation>tymczasowe</translation>
    </message>
    <message>
        <source>remove</source>
        <extracomment>remove Ann: takes her out of the fight</extracomment>
        <translation>usuń</translation>
    </message>
    <message>
        <source>effect</source>
        <extracomment>effect Bless on Ann: adds a spell or a condition</extracomment>
        <translation>efekt</translation>
    </message>
    <message>
        <source>cooldown</source>
        <extracomment>cooldown Breath on dragon rounds 3: counts the rounds until an ability returns</extracomment>
        <translation>odliczanie</translation>
    </message>
    <message>
        <source>init</source>
        <extracomment>init Ann 14: sets the initiative. Also in &quot;add Ann hp 20 init 17&quot;.</extracomment>
        <translation>inicjatywa</translation>
    </message>
    <message>
        <source>move</source>
        <extracomment>move Ann before Bob: changes the order of turns</extracomment>
        <translation>przenieś</translation>
    </message>
    <message>
        <source>ready</source>
        <extracomment>ready: whoever is acting holds an action for later</extracomment>
        <translation>przygotuj</translation>
    </message>
    <message>
        <source>delay</source>
        <extracomment>delay: whoever is acting puts off their turn</extracomment>
        <translation>zwlekaj</translation>
    </message>
    <message>
        <source>resume</source>
        <extracomment>resume Ann: she takes her delayed turn or readied action</extracomment>
        <translation>wkrocz</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>&quot;end fight&quot;, &quot;end Bless on Ann&quot;: ends it. Also a noun, in &quot;effect Blinded on Bob until end of Ann&quot;.</extracomment>
        <translation>koniec</translation>
    </message>
    <message>
        <source>hide</source>
        <extracomment>hide goblin: hides it from the players. Also in &quot;fog hide&quot;.</extracomment>
        <translation>ukryj</translation>
    </message>
    <message>
        <source>reveal</source>
        <extracomment>reveal goblin: shows it to the players. Also in &quot;fog reveal&quot;.</extracomment>
        <translation>odkryj</translation>
    </message>
    <message>
        <source>set</source>
        <extracomment>set Ann hp 28: changes her name or numbers</extracomment>
        <translation>ustaw</translation>
    </message>
    <message>
        <source>save</source>
        <extracomment>save Ann 14: a saving throw, not saving a file</extracomment>
        <translation>obrona</translation>
    </message>
    <message>
        <source>stabilise</source>
        <extracomment>stabilise Ann: stops her from dying</extracomment>
        <translation>stabilizuj</translation>
    </message>
    <message>
        <source>keep</source>
        <extracomment>keep Ann: she keeps concentrating on a spell</extracomment>
        <translation>utrzymaj</translation>
    </message>
    <message>
        <source>drop</source>
        <extracomment>drop Ann: she stops concentrating on a spell</extracomment>
        <translation>przerwij</translation>
    </message>
    <message>
        <source>use</source>
        <extracomment>use dragon Fire Breath: spends a use of an ability</extracomment>
        <translation>użyj</translation>
    </message>
    <message>
        <source>recharge</source>
        <extracomment>recharge dragon: rolls to regain a spent ability</extracomment>
        <translation>odnów</translation>
    </message>
    <message>
        <source>legendary</source>
        <extracomment>legendary dragon 2: spends legendary actions. Also in &quot;add dragon legendary 3&quot;.</extracomment>
        <translation>legendarna</translation>
    </message>
    <message>
        <source>lair</source>
        <extracomment>lair dragon: turns its lair actions on or off</extracomment>
        <translation>leże</translation>
    </message>
    <message>
        <source>roll</source>
        <extracomment>roll d20+5: rolls dice</extracomment>
        <translation>rzut</translation>
    </message>
    <message>
        <source>rest</source>
        <extracomment>rest long: the party takes a rest</extracomment>
        <translation>odpoczynek</translation>
    </message>
    <message>
        <source>rules</source>
        <extracomment>rules pf2: chooses the game&apos;s rules</extracomment>
        <translation>zasady</translation>
    </message>
    <message>
        <source>party</source>
        <extracomment>party Heroes: stores the player characters under that name</extracomment>
        <translation>drużyna</translation>
    </message>
    <message>
        <source>prepare</source>
        <extracomment>prepare Ambush: stores the monsters as an encounter for later</extracomment>
        <translation>starcie</translation>
    </message>
    <message>
        <source>pause</source>
        <extracomment>pause: puts the whole fight aside</extracomment>
        <translation>pauza</translation>
    </message>
    <message>
        <source>load</source>
        <extracomment>load Ambush: brings back a stored party, encounter or fight</extracomment>
        <translation>wczytaj</translation>
    </message>
    <message>
        <source>forget</source>
        <extracomment>forget Ambush: deletes a stored party, encounter or fight</extracomment>
        <translation>zapomnij</translation>
    </message>
    <message>
        <source>show</source>
        <extracomment>show dragon: shows its stat block</extracomment>
        <translation>pokaż</translation>
    </message>
    <message>
        <source>help</source>
        <extracomment>help: lists the commands</extracomment>
        <translation>pomoc</translation>
    </message>
    <message>
        <source>quit</source>
        <extracomment>quit: leaves the tracker on the command line</extracomment>
        <translation>wyjdź</translation>
    </message>
    <message>
        <source>hp</source>
        <extracomment>add Ann hp 20: hit points</extracomment>
        <translation>pw</translation>
    </message>
    <message>
        <source>ac</source>
        <extracomment>add Ann hp 20 ac 15: armour class</extracomment>
        <translation>kp</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>add Ann hp 20 level 3: a character&apos;s level, a monster&apos;s challenge rating, or a spell&apos;s level</extracomment>
        <translation>poziom</translation>
    </message>
    <message>
        <source>con</source>
        <extracomment>set Ann con 14: the Constitution score</extracomment>
        <translation>kon</translation>
    </message>
    <message>
        <source>name</source>
        <extracomment>set Ann name Anna: a noun; renames her</extracomment>
        <translation>nazwa</translation>
    </message>
    <message>
        <source>pc</source>
        <extracomment>add Ann hp 20 pc: as a player character</extracomment>
        <translation>gracz</translation>
    </message>
    <message>
        <source>hidden</source>
        <extracomment>add goblin hidden: unseen by the players</extracomment>
        <translation>ukryty</translation>
    </message>
    <message>
        <source>rolled</source>
        <extracomment>add goblin rolled: its hit points are rolled with dice</extracomment>
        <translation>rzucone</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>effect Bless on Ann: comes before those affected</extracomment>
        <translation>na</translation>
    </message>
    <message>
        <source>rounds</source>
        <extracomment>effect Bless on Ann rounds 3: how long it lasts. One form for every number.</extracomment>
        <translation>rundy</translation>
    </message>
    <message>
        <source>until</source>
        <extracomment>effect Blinded on Bob until end of Ann: until the end of Ann&apos;s next turn</extracomment>
        <translation>po</translation>
    </message>
    <message>
        <source>of</source>
        <extracomment>effect Blinded on Bob until end of Ann: of Ann&apos;s next turn. The user may leave it out.</extracomment>
        <translation>tury</translation>
    </message>
    <message>
        <source>by</source>
        <extracomment>effect Bless on Ann by Cleric: comes before whoever caused the effect</extracomment>
        <translation>od</translation>
    </message>
    <message>
        <source>active</source>
        <extracomment>effect Poison on Ann active: the effect has a turn of its own</extracomment>
        <translation>aktywny</translation>
    </message>
    <message>
        <source>concentration</source>
        <extracomment>effect Bless on Ann concentration: lasts only while its caster concentrates</extracomment>
        <translation>koncentracja</translation>
    </message>
    <message>
        <source>secret</source>
        <extracomment>effect Curse on Ann secret: the players do not see the effect</extracomment>
        <translation>tajny</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>move Ann before Bob: in the order of turns</extracomment>
        <translation>przed</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>move Ann after Bob: in the order of turns</extracomment>
        <translation>za</translation>
    </message>
    <message>
        <source>half</source>
        <extracomment>damage Ann, Bob 8d6 half Ann: Ann takes half the damage</extracomment>
        <translation>połowa</translation>
    </message>
    <message>
        <source>critical</source>
        <extracomment>damage Ann 8 critical: from a critical hit</extracomment>
        <translation>krytyczne</translation>
    </message>
    <message>
        <source>magical</source>
        <extracomment>damage Ann 8 magical: from a magical attack</extracomment>
        <translation>magiczne</translation>
    </message>
    <message>
        <source>nonmagical</source>
        <extracomment>damage Ann 8 nonmagical: from an attack that is not magical</extracomment>
        <translation>niemagiczne</translation>
    </message>
    <message>
        <source>players</source>
        <extracomment>status players: shows only what the players may see</extracomment>
        <translation>gracze</translation>
    </message>
    <message>
        <source>short</source>
        <extracomment>rest short: a short rest</extracomment>
        <translation>krótki</translation>
    </message>
    <message>
        <source>long</source>
        <extracomment>rest long: a long rest</extracomment>
        <translation>długi</translation>
    </message>
    <message>
        <source>fight</source>
        <extracomment>end fight: a noun, only ever after &quot;end&quot;</extracomment>
        <translation>walki</translation>
    </message>
    <message>
        <source>way</source>
        <extracomment>attack dragon Multiattack on Ann way 2: the second way to make it</extracomment>
        <translation>sposób</translation>
    </message>
    <message>
        <source>attack</source>
        <extracomment>attack g1 Scimitar on Ann: a verb or a noun</extracomment>
        <translation>atak</translation>
    </message>
    <message>
        <source>dc</source>
        <extracomment>cast Ann Fireball on g1 dc 15: the difficulty class of the save</extracomment>
        <translation>st</translation>
    </message>
    <message>
        <source>bonus</source>
        <extracomment>&quot;cast Ann Fire Bolt on g1 bonus 7&quot;, &quot;save Ann bonus 3&quot;: the bonus to the roll</extracomment>
        <translation>premia</translation>
    </message>
    <message>
        <source>mod</source>
        <extracomment>cast Ann Cure Wounds on Bob mod 3: the caster&apos;s ability modifier</extracomment>
        <translation>mod</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>cast Ann Moonbeam on g1 again: a lasting spell strikes once more</extracomment>
        <translation>ponownie</translation>
    </message>
    <message>
        <source>cast</source>
        <extracomment>cast Ann Fireball on g1: casts a spell</extracomment>
        <translation>czaruj</translation>
    </message>
    <message>
        <source>enemy</source>
        <extracomment>enemy wolf: a noun; it fights against the party</extracomment>
        <translation>wróg</translation>
    </message>
    <message>
        <source>shape</source>
        <extracomment>shape Ann Wolf: a noun; she turns into a wolf</extracomment>
        <translation>postać</translation>
    </message>
    <message>
        <source>note</source>
        <extracomment>note Ann 5 gp: a noun; the game master&apos;s note about her</extracomment>
        <translation>notatka</translation>
    </message>
    <message>
        <source>resist</source>
        <extracomment>effect Rage on Ann resist slashing: a noun; she takes half of that damage</extracomment>
        <translation>odporność</translation>
    </message>
    <message>
        <source>immune</source>
        <extracomment>effect Ward on Ann immune fire: a noun; she takes none of that damage</extracomment>
        <translation>niewrażliwość</translation>
    </message>
    <message>
        <source>vulnerable</source>
        <extracomment>effect Curse on Ann vulnerable cold: a noun; she takes that damage twice</extracomment>
        <translation>podatność</translation>
    </message>
    <message>
        <source>all</source>
        <extracomment>effect Ward on Ann resist all: every type of damage</extracomment>
        <translation>wszystko</translation>
    </message>
    <message>
        <source>anyway</source>
        <extracomment>effect Poisoned on Ghoul anyway: although it is immune</extracomment>
        <translation>mimo-to</translation>
    </message>
    <message>
        <source>spell</source>
        <extracomment>damage Ann 8 fire spell: a noun; from a spell</extracomment>
        <translation>zaklęcie</translation>
    </message>
    <message>
        <source>silvered</source>
        <extracomment>damage Ann 8 silvered: from a weapon of silver</extracomment>
        <translation>srebro</translation>
    </message>
    <message>
        <source>adamantine</source>
        <extracomment>damage Ann 8 adamantine: from a weapon of that metal</extracomment>
        <translation>adamantyt</translation>
    </message>
    <message>
        <source>cold-iron</source>
        <extracomment>damage Ann 8 cold-iron: from a weapon of cold iron</extracomment>
        <translation>zimne-żelazo</translation>
    </message>
    <message>
        <source>holy</source>
        <extracomment>damage Ann 8 holy: from a holy attack</extracomment>
        <translation>święte</translation>
    </message>
    <message>
        <source>unholy</source>
        <extracomment>damage Ann 8 unholy: from an unholy attack</extracomment>
        <translation>przeklęte</translation>
    </message>
    <message>
        <source>overrule</source>
        <extracomment>overrule Ann miss: the game master decides the result of a roll</extracomment>
        <translation>rozstrzygnij</translation>
    </message>
    <message>
        <source>elite</source>
        <extracomment>add goblin elite: a level stronger, in Pathfinder</extracomment>
        <translation>elitarny</translation>
    </message>
    <message>
        <source>weak</source>
        <extracomment>add goblin weak: a level weaker, in Pathfinder</extracomment>
        <translation>słaby</translation>
    </message>
    <message>
        <source>negates</source>
        <extracomment>saves dex 15 Ann 2d6 negates: a success leaves no damage at all</extracomment>
        <translation>neguje</translation>
    </message>
    <message>
        <source>saves</source>
        <extracomment>saves dex 15 g1, g2: saving throws, in the plural. It must differ from &quot;save&quot;.</extracomment>
        <translation>obrony</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>reroll yes: turns it on</extracomment>
        <translation>tak</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>reroll no: turns it off</extracomment>
        <translation>nie</translation>
    </message>
    <message>
        <source>reroll</source>
        <extracomment>reroll yes: initiative is rolled anew in each round</extracomment>
        <translation>przerzucaj</translation>
    </message>
    <message>
        <source>ally</source>
        <extracomment>ally wolf: a noun; it fights for the party. Also in &quot;add wolf ally&quot;.</extracomment>
        <translation>sojusznik</translation>
    </message>
    <message>
        <source>success</source>
        <extracomment>save Ann success: a noun</extracomment>
        <translation>sukces</translation>
    </message>
    <message>
        <source>failure</source>
        <extracomment>save Ann failure: a noun</extracomment>
        <translation>porażka</translation>
    </message>
    <message>
        <source>hit</source>
        <extracomment>overrule Ann hit: a noun</extracomment>
        <translation>trafienie</translation>
    </message>
    <message>
        <source>miss</source>
        <extracomment>overrule Ann miss: a noun</extracomment>
        <translation>pudło</translation>
    </message>
    <message>
        <source>adv</source>
        <extracomment>attack Orc on Ann adv: with advantage</extracomment>
        <translation>ułatwienie</translation>
    </message>
    <message>
        <source>dis</source>
        <extracomment>attack Orc on Ann dis: with disadvantage</extracomment>
        <translation>utrudnienie</translation>
    </message>
    <message>
        <source>d20</source>
        <extracomment>attack Orc on Ann d20 14: what a real twenty-sided die shows</extracomment>
        <translation>k20</translation>
    </message>
    <message>
        <source>ranged</source>
        <extracomment>attack Orc Javelin on Ann ranged: from afar</extracomment>
        <translation>dystansowo</translation>
    </message>
    <message>
        <source>open</source>
        <extracomment>door Ann open: a verb</extracomment>
        <translation>otwórz</translation>
    </message>
    <message>
        <source>shut</source>
        <extracomment>door Ann shut: a verb</extracomment>
        <translation>zamknij</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>&quot;map off&quot;, &quot;fog off&quot;: takes it away</extracomment>
        <translation>wyłącz</translation>
    </message>
    <message>
        <source>sight</source>
        <extracomment>fog sight: it follows what the characters see</extracomment>
        <translation>wzrok</translation>
    </message>
    <message>
        <source>map</source>
        <extracomment>map 20 15: a noun; a blank battle map of that size</extracomment>
        <translation>mapa</translation>
    </message>
    <message>
        <source>place</source>
        <extracomment>place Ann 3 4: puts her token on that square</extracomment>
        <translation>postaw</translation>
    </message>
    <message>
        <source>door</source>
        <extracomment>door Ann open: a noun</extracomment>
        <translation>drzwi</translation>
    </message>
    <message>
        <source>fog</source>
        <extracomment>fog sight: a noun; what hides the map from the players</extracomment>
        <translation>mgła</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Expected pairs of hexadecimal digits.</source>
        <translation>Oczekiwano par cyfr szesnastkowych.</translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation>Oczekiwano liczby.</translation>
    </message>
    <message>
        <source>The list is too short: %1 instead of at least %2.</source>
        <translation>Lista jest za krótka: %1 zamiast co najmniej %2.</translation>
    </message>
    <message>
        <source>The list is too long: %1 instead of at most %2.</source>
        <translation>Lista jest za długa: %1 zamiast najwyżej %2.</translation>
    </message>
    <message>
        <source>There is no such field.</source>
        <translation>Nie ma takiego pola.</translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>Oczekiwano liczby całkowitej od %1 do %2.</translation>
    </message>
    <message>
        <source>Expected one of: %1.</source>
        <translation>Oczekiwano jednej z wartości: %1.</translation>
    </message>
    <message>
        <source>Expected true or false.</source>
        <translation>Oczekiwano true lub false.</translation>
    </message>
    <message>
        <source>Expected text in quotation marks.</source>
        <translation>Oczekiwano tekstu w cudzysłowie.</translation>
    </message>
    <message>
        <source>Expected a list in square brackets.</source>
        <translation>Oczekiwano listy w nawiasach kwadratowych.</translation>
    </message>
    <message>
        <source>Expected a record in curly brackets.</source>
        <translation>Oczekiwano rekordu w nawiasach klamrowych.</translation>
    </message>
    <message>
        <source>This is not a file in the format “%1”.</source>
        <translation>To nie jest plik w formacie „%1”.</translation>
    </message>
    <message>
        <source>The file does not say which version of the format it has.</source>
        <translation>Plik nie podaje wersji swojego formatu.</translation>
    </message>
    <message>
        <source>The file has version %1 of the format “%2”, and this Kostka reads up to version %3. Open it with a newer Kostka.</source>
        <translation>Plik ma wersję %1 formatu „%2”, a ta Kostka czyta najwyżej wersję %3. Otwórz go w nowszej Kostce.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Plik przekracza limit %1 MiB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Nie można odczytać pliku: %1</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>To jest folder, a nie plik.</translation>
    </message>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Nie można zapisać pliku: %1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>This is not JSON.</source>
        <translation>To nie jest JSON.</translation>
    </message>
    <message>
        <source>The data is nested deeper than the limit of %1 levels.</source>
        <translation>Dane są zagnieżdżone głębiej, niż pozwala limit %1 poziomów.</translation>
    </message>
    <message>
        <source>The data ends too early; it seems to be cut off.</source>
        <translation>Dane kończą się za wcześnie; wyglądają na ucięte.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>JSON jest uszkodzony: %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>wiersz %1</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>To nie jest plik tekstowy.</translation>
    </message>
    <message>
        <source>“%1” is not a number or dice such as 2d6+3.</source>
        <translation>„%1” nie jest liczbą ani zapisem kości takim jak 2k6+3.</translation>
    </message>
    <message>
        <source>A roll has at most %1 dice and %2 terms.</source>
        <translation>Limit kości w rzucie to %1, a składników %2.</translation>
    </message>
    <message>
        <source>Expected data in Base64.</source>
        <translation>Oczekiwano danych w kodowaniu Base64.</translation>
    </message>
    <message>
        <source>The list “%1” is longer than the limit of %2.</source>
        <translation>Lista „%1” przekracza limit %2.</translation>
    </message>
    <message>
        <source>A list is longer than the limit of %1.</source>
        <translation>Jedna z list przekracza limit %1.</translation>
    </message>
    <message>
        <source>There is more data than can be read within the limit of %1 MiB of memory.</source>
        <translation>Danych jest więcej, niż można odczytać w limicie %1 MiB pamięci.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 characters.</source>
        <translation>Wiersz przekracza limit %1 znaków.</translation>
    </message>
    <message>
        <source>Nothing was saved, because Kostka could not open the file again. %1</source>
        <translation>Nic nie zapisano, bo Kostka nie mogłaby ponownie otworzyć pliku. %1</translation>
    </message>
    <message>
        <source>Expected a UUID.</source>
        <translation>Oczekiwano identyfikatora UUID.</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Człowiek</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Komputer: łatwy</translation>
    </message>
    <message>
        <source>Computer: classic</source>
        <translation>Komputer: klasyczny</translation>
    </message>
    <message>
        <source>Computer: greedy</source>
        <translation>Komputer: zachłanny</translation>
    </message>
    <message>
        <source>Computer: strong</source>
        <translation>Komputer: silny</translation>
    </message>
    <message>
        <source>Computer: best</source>
        <translation>Komputer: najlepszy</translation>
    </message>
    <message>
        <source>Kostka does not know the encoding “%1”.</source>
        <translation>Kostka nie zna kodowania „%1”.</translation>
    </message>
    <message>
        <source>This is not a text file in the encoding %1.</source>
        <translation>To nie jest plik tekstowy w kodowaniu %1.</translation>
    </message>
    <message>
        <source>“%1” is not the code of a language, such as cs or pt_BR.</source>
        <translation>„%1” nie jest kodem języka, takim jak cs lub pt_BR.</translation>
    </message>
    <message>
        <source>A text holds the element “%1”.</source>
        <translation>Tekst zawiera element „%1”.</translation>
    </message>
    <message>
        <source>This is not a Qt Linguist catalogue (.ts).</source>
        <translation>To nie jest katalog programu Qt Linguist (.ts).</translation>
    </message>
    <message>
        <source>The catalogue does not name its language. In Qt Linguist, set it under Edit &gt; Translation File Settings.</source>
        <translation>Katalog nie podaje swojego języka. W programie Qt Linguist ustaw go w menu Edycja &gt; Ustawienia pliku z tłumaczeniami.</translation>
    </message>
    <message>
        <source>The catalogue is damaged: %1</source>
        <translation>Katalog jest uszkodzony: %1</translation>
    </message>
    <message>
        <source>The catalogue has none of these texts. It seems to belong to another file.</source>
        <translation>Katalog nie zawiera żadnego z tych tekstów. Wygląda na to, że należy do innego pliku.</translation>
    </message>
    <message>
        <source>Line %1: there is no text “%2”.</source>
        <translation>Wiersz %1: nie ma tekstu „%2”.</translation>
    </message>
    <message>
        <source>Line %1: “%2” has a translation already.</source>
        <translation>Wiersz %1: „%2” ma już tłumaczenie.</translation>
    </message>
    <message>
        <source>Further entries that were left out: %1.</source>
        <translation>Dalsze pominięte wpisy: %1.</translation>
    </message>
    <message>
        <source>Obsolete entries that were left out: %1.</source>
        <translation>Pominięte przestarzałe wpisy: %1.</translation>
    </message>
    <message>
        <source>Translations removed because their texts are gone: %1.</source>
        <translation>Tłumaczenia usunięte, bo ich tekstów już nie ma: %1.</translation>
    </message>
    <message>
        <source>Texts that have a translation into “%1”: %2 of %3.</source>
        <translation>Teksty przetłumaczone na język „%1”: %2 z %3.</translation>
    </message>
    <message>
        <source>The catalogue is not in Unicode. Save it as UTF-8.</source>
        <translation>Katalog nie jest w Unicode. Zapisz go jako UTF-8.</translation>
    </message>
    <message>
        <source>The XML uses entities of its own more than the limit of %1 times.</source>
        <translation>XML przekracza limit %1 użyć własnych encji.</translation>
    </message>
    <message>
        <source>The XML has more than the limit of %1 elements.</source>
        <translation>XML przekracza limit %1 elementów.</translation>
    </message>
    <message>
        <source>An XML element has more than the limit of %1 attributes.</source>
        <translation>Element XML przekracza limit %1 atrybutów.</translation>
    </message>
    <message>
        <source>The encoding is taken to be %1.</source>
        <translation>Przyjęto kodowanie %1.</translation>
    </message>
</context>
<context>
    <name>CreatureKind</name>
    <message>
        <source>aberration</source>
        <translation>wynaturzenie</translation>
    </message>
    <message>
        <source>beast</source>
        <translation>bestia</translation>
    </message>
    <message>
        <source>celestial</source>
        <translation>niebianin</translation>
    </message>
    <message>
        <source>construct</source>
        <translation>konstrukt</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>smok</translation>
    </message>
    <message>
        <source>elemental</source>
        <translation>żywiołak</translation>
    </message>
    <message>
        <source>fey</source>
        <translation>fej</translation>
    </message>
    <message>
        <source>fiend</source>
        <translation>czart</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>gigant</translation>
    </message>
    <message>
        <source>humanoid</source>
        <translation>humanoid</translation>
    </message>
    <message>
        <source>monstrosity</source>
        <translation>monstrum</translation>
    </message>
    <message>
        <source>ooze</source>
        <translation>szlam</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>roślina</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>nieumarły</translation>
    </message>
    <message>
        <source>elf</source>
        <translation>elf</translation>
    </message>
</context>
<context>
    <name>DamageTypes</name>
    <message>
        <source>untyped</source>
        <translation>bez typu</translation>
    </message>
    <message>
        <source>acid</source>
        <translation>kwas</translation>
    </message>
    <message>
        <source>bludgeoning</source>
        <translation>obuchowe</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>zimno</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>ogień</translation>
    </message>
    <message>
        <source>force</source>
        <translation>moc</translation>
    </message>
    <message>
        <source>lightning</source>
        <translation>błyskawice</translation>
    </message>
    <message>
        <source>necrotic</source>
        <translation>nekrotyczne</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>kłute</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>trucizna</translation>
    </message>
    <message>
        <source>psychic</source>
        <translation>psychiczne</translation>
    </message>
    <message>
        <source>radiant</source>
        <translation>światłość</translation>
    </message>
    <message>
        <source>slashing</source>
        <translation>cięte</translation>
    </message>
    <message>
        <source>thunder</source>
        <translation>grzmot</translation>
    </message>
    <message>
        <source>bleed</source>
        <translation>krwawienie</translation>
    </message>
    <message>
        <source>electricity</source>
        <translation>elektryczność</translation>
    </message>
    <message>
        <source>mental</source>
        <translation>umysłowe</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negatywne</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>pozytywne</translation>
    </message>
    <message>
        <source>sonic</source>
        <translation>dźwięk</translation>
    </message>
    <message>
        <source>spirit</source>
        <translation>duchowe</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>precyzyjne</translation>
    </message>
    <message>
        <source>vitality</source>
        <translation>witalność</translation>
    </message>
    <message>
        <source>void</source>
        <translation>pustka</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Trivial</source>
        <translation>Trywialne</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwe</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średnie</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudne</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Zabójcze</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niska trudność</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Umiarkowana trudność</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Wysoka trudność</translation>
    </message>
    <message>
        <source>Beyond high</source>
        <translation>Skrajna trudność</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Przeciętne</translation>
    </message>
    <message>
        <source>Challenging</source>
        <translation>Wymagające</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Epickie</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Poważne zagrożenie</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Skrajne zagrożenie</translation>
    </message>
    <message>
        <source>%1 (%2 XP)</source>
        <translation>%1 (%2 PD)</translation>
    </message>
</context>
<context>
    <name>Dungeon</name>
    <message>
        <source>A dungeon needs a map with a list of sectors.</source>
        <translation>Loch musi mieć mapę z listą sektorów.</translation>
    </message>
    <message>
        <source>Blocks the party</source>
        <translation>Zatrzymuje drużynę</translation>
    </message>
    <message>
        <source>Acts on passing, not on touch</source>
        <translation>Akcja po przejściu, nie dotyku</translation>
    </message>
    <message>
        <source>Can be seen through</source>
        <translation>Jest przezroczysta</translation>
    </message>
    <message>
        <source>Primary is visible</source>
        <translation>Ściana główna jest widoczna</translation>
    </message>
    <message>
        <source>Secondary is visible</source>
        <translation>Nakładka jest widoczna</translation>
    </message>
    <message>
        <source>Relays received actions</source>
        <translation>Przekazuje odebrane akcje</translation>
    </message>
    <message>
        <source>Answers with its own action</source>
        <translation>Odpowiada własną akcją</translation>
    </message>
    <message>
        <source>Repeats actions on the facing side</source>
        <translation>Powtarza akcje po drugiej stronie</translation>
    </message>
    <message>
        <source>A touch flips the secondary</source>
        <translation>Dotyk przełącza nakładkę</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>Brak akcji</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Otwórz drzwi</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Zamknij drzwi</translation>
    </message>
    <message>
        <source>Open or close the door</source>
        <translation>Otwórz lub zamknij drzwi</translation>
    </message>
    <message>
        <source>Show the primary</source>
        <translation>Pokaż ścianę główną</translation>
    </message>
    <message>
        <source>Hide the primary</source>
        <translation>Ukryj ścianę główną</translation>
    </message>
    <message>
        <source>Show or hide the primary</source>
        <translation>Pokaż lub ukryj ścianę główną</translation>
    </message>
    <message>
        <source>Show the secondary</source>
        <translation>Pokaż nakładkę</translation>
    </message>
    <message>
        <source>Hide the secondary</source>
        <translation>Ukryj nakładkę</translation>
    </message>
    <message>
        <source>Show or hide the secondary</source>
        <translation>Pokaż lub ukryj nakładkę</translation>
    </message>
    <message>
        <source>Hide both</source>
        <translation>Ukryj obie</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akcja</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Flips in the target</source>
        <translation>Przełącza w celu</translation>
    </message>
    <message>
        <source>That is beyond the edge of the plan.</source>
        <translation>To jest poza krawędzią planu.</translation>
    </message>
    <message>
        <source>A map holds at most %1 sectors.</source>
        <translation>Limit sektorów na mapie to %1.</translation>
    </message>
    <message>
        <source>A door needs a passage: click the edge between two linked sectors.</source>
        <translation>Drzwi wymagają przejścia: kliknij krawędź między dwoma połączonymi sektorami.</translation>
    </message>
    <message>
        <source>A lever needs a wall: click just inside one.</source>
        <translation>Dźwignia wymaga ściany: kliknij tuż przy niej.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Kamień</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Cegła</translation>
    </message>
    <message>
        <source>Mossy stone</source>
        <translation>Omszały kamień</translation>
    </message>
    <message>
        <source>Wooden door</source>
        <translation>Drewniane drzwi</translation>
    </message>
    <message>
        <source>Iron gate</source>
        <translation>Żelazna krata</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Dźwignia</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Pochodnia</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Chorągiew</translation>
    </message>
    <message>
        <source>Plaque</source>
        <translation>Tablica</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>Kamienne płyty</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Deski</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Ziemia</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyzeruj</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Ustaw</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Przełącz</translation>
    </message>
    <message>
        <source>Show a message</source>
        <translation>Pokaż wiadomość</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Wiadomość</translation>
    </message>
    <message>
        <source>Send an action</source>
        <translation>Wyślij akcję</translation>
    </message>
    <message>
        <source>Delay in ticks</source>
        <translation>Opóźnienie w taktach</translation>
    </message>
    <message>
        <source>Code lock</source>
        <translation>Zamek szyfrowy</translation>
    </message>
    <message>
        <source>Enters the character</source>
        <translation>Wprowadza znak</translation>
    </message>
    <message>
        <source>Goes on after the code</source>
        <translation>Kontynuuje po szyfrze</translation>
    </message>
    <message>
        <source>Lock number</source>
        <translation>Numer zamka</translation>
    </message>
    <message>
        <source>Cancel a delayed action</source>
        <translation>Anuluj opóźnioną akcję</translation>
    </message>
    <message>
        <source>Swap two sectors</source>
        <translation>Zamień dwa sektory</translation>
    </message>
    <message>
        <source>First sector</source>
        <translation>Pierwszy sektor</translation>
    </message>
    <message>
        <source>Second sector</source>
        <translation>Drugi sektor</translation>
    </message>
    <message>
        <source>If the received action is</source>
        <translation>Jeśli odebrana akcja to</translation>
    </message>
    <message>
        <source>Invert the test</source>
        <translation>Odwróć warunek</translation>
    </message>
    <message>
        <source>Then go to</source>
        <translation>Wtedy przejdź do</translation>
    </message>
    <message>
        <source>Teleport the party</source>
        <translation>Teleportuj drużynę</translation>
    </message>
    <message>
        <source>If a game flag is set</source>
        <translation>Jeśli flaga gry jest ustawiona</translation>
    </message>
    <message>
        <source>Game flag</source>
        <translation>Flaga gry</translation>
    </message>
    <message>
        <source>Change a game flag</source>
        <translation>Zmień flagę gry</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>Jump by chance</source>
        <translation>Skok losowy</translation>
    </message>
    <message>
        <source>Chance in percent</source>
        <translation>Szansa w procentach</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Zakończ grę</translation>
    </message>
    <message>
        <source>Run another side&apos;s program</source>
        <translation>Uruchom program innej strony</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Strona</translation>
    </message>
    <message>
        <source>north</source>
        <extracomment>Like the other three, stands alone and in &quot;facing north&quot; and &quot;sector 4, north&quot;.</extracomment>
        <translation>północ</translation>
    </message>
    <message>
        <source>east</source>
        <translation>wschód</translation>
    </message>
    <message>
        <source>south</source>
        <translation>południe</translation>
    </message>
    <message>
        <source>west</source>
        <translation>zachód</translation>
    </message>
    <message>
        <source>sector %1, %2</source>
        <extracomment>One side of a sector: &quot;sector 4, north&quot;.</extracomment>
        <translation>sektor %1, %2</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Kierunek</translation>
    </message>
    <message>
        <source>Touched</source>
        <translation>Po dotknięciu</translation>
    </message>
    <message>
        <source>Passed through</source>
        <translation>Po przejściu</translation>
    </message>
    <message>
        <source>Bumped into</source>
        <translation>Po zderzeniu</translation>
    </message>
    <message>
        <source>Action received</source>
        <translation>Po odebraniu akcji</translation>
    </message>
    <message>
        <source>Fully opened</source>
        <translation>Po pełnym otwarciu</translation>
    </message>
    <message>
        <source>Fully closed</source>
        <translation>Po pełnym zamknięciu</translation>
    </message>
    <message>
        <source>Map entered</source>
        <translation>Po wejściu na mapę</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Kiedy</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Tylko raz</translation>
    </message>
    <message>
        <source>Stop after this line</source>
        <translation>Zakończ po tym wierszu</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Zwykły</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Dół</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Płyta naciskowa</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Ściana główna</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Nakładka</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flagi</translation>
    </message>
    <message>
        <source>Secondary, across</source>
        <translation>Nakładka, X</translation>
    </message>
    <message>
        <source>Secondary, up</source>
        <translation>Nakładka, Y</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Podłoga</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Sufit</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Plate&apos;s action</source>
        <translation>Akcja płyty</translation>
    </message>
    <message>
        <source>You fall through the floor.</source>
        <translation>Spadacie przez podłogę.</translation>
    </message>
    <message>
        <source>You fall into a bottomless pit.</source>
        <translation>Spadacie w bezdenną przepaść.</translation>
    </message>
    <message>
        <source>An endless script was stopped at %1.</source>
        <translation>Zatrzymano nieskończony skrypt (%1).</translation>
    </message>
    <message>
        <source>The dungeon has no start. Set one with the Start tool.</source>
        <translation>Loch nie ma startu. Ustaw go narzędziem Start.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Dziurka od klucza</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Przycisk</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>Other sectors are in the way.</source>
        <translation>Na przeszkodzie stoją inne sektory.</translation>
    </message>
    <message>
        <source>A niche holds at most eight items.</source>
        <translation>Wnęka mieści najwyżej osiem przedmiotów.</translation>
    </message>
    <message>
        <source>Only an item on the floor can hold others.</source>
        <translation>Tylko przedmiot na podłodze może zawierać inne.</translation>
    </message>
    <message>
        <source>That needs a wall: click just inside one.</source>
        <translation>Do tego potrzebna jest ściana: kliknij tuż przy niej, od środka.</translation>
    </message>
    <message>
        <source>Stairs need a linked sector beside them, to step on from.</source>
        <translation>Schody potrzebują obok połączonego sektora, z którego się na nie wchodzi.</translation>
    </message>
    <message>
        <source>Something on the next layer is in the way of the stairs.</source>
        <translation>Coś na sąsiedniej warstwie przeszkadza schodom.</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Przedmiot %1</translation>
    </message>
    <message>
        <source>Monster %1</source>
        <translation>Potwór %1</translation>
    </message>
    <message>
        <source>New item</source>
        <translation>Nowy przedmiot</translation>
    </message>
    <message>
        <source>New monster</source>
        <translation>Nowy potwór</translation>
    </message>
    <message>
        <source>An adventure holds at most %1 MiB of pictures and sounds.</source>
        <translation>Przygoda mieści najwyżej %1 MiB obrazów i dźwięków.</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>Mapa %1</translation>
    </message>
    <message>
        <source>An adventure needs at least one map.</source>
        <translation>Przygoda potrzebuje co najmniej jednej mapy.</translation>
    </message>
    <message>
        <source>Another map has that file name.</source>
        <translation>Inna mapa ma już taką nazwę pliku.</translation>
    </message>
    <message>
        <source>Other maps need a file name to lead here.</source>
        <translation>Inne mapy potrzebują nazwy pliku, aby tu prowadzić.</translation>
    </message>
    <message>
        <source>All sixteen code locks are in use.</source>
        <translation>Wszystkie szesnaście zamków szyfrowych jest w użyciu.</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Klucz %1</translation>
    </message>
    <message>
        <source>A trap needs a passage: click the edge between two linked sectors.</source>
        <translation>Pułapka potrzebuje przejścia: kliknij krawędź między dwoma połączonymi sektorami.</translation>
    </message>
    <message>
        <source>Click the edge between two sectors where the gate should be.</source>
        <translation>Kliknij krawędź między dwoma sektorami, gdzie ma być krata.</translation>
    </message>
    <message>
        <source>Click where the key should lie.</source>
        <translation>Kliknij tam, gdzie ma leżeć klucz.</translation>
    </message>
    <message>
        <source>Timed Gate</source>
        <translation>Krata na czas</translation>
    </message>
    <message>
        <source>Click a wall for the lever. It opens the gate for six seconds.</source>
        <translation>Kliknij ścianę, na której ma być dźwignia. Otwiera kratę na sześć sekund.</translation>
    </message>
    <message>
        <source>Code Lock</source>
        <translation>Zamek szyfrowy</translation>
    </message>
    <message>
        <source>Click walls for the buttons, in the order of the code. Then press Esc.</source>
        <translation>Klikaj ściany, na których mają być przyciski, w kolejności szyfru. Potem naciśnij Esc.</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Pułapka</translation>
    </message>
    <message>
        <source>Click the edge between two sectors. Whoever crosses it is wounded.</source>
        <translation>Kliknij krawędź między dwoma sektorami. Kto ją przekroczy, zostanie ranny.</translation>
    </message>
    <message>
        <source>There is only rock behind this wall.</source>
        <translation>Za tą ścianą jest tylko skała.</translation>
    </message>
    <message>
        <source>This wall bears something. Erase that first.</source>
        <translation>Na tej ścianie coś jest. Najpierw to wymaż.</translation>
    </message>
    <message>
        <source>Blocks monsters</source>
        <translation>Zatrzymuje potwory</translation>
    </message>
    <message>
        <source>Blocks thrown things</source>
        <translation>Zatrzymuje rzucone przedmioty</translation>
    </message>
    <message>
        <source>Blocks noise</source>
        <translation>Nie przepuszcza hałasu</translation>
    </message>
    <message>
        <source>Automap sees beyond it</source>
        <translation>Automapa widzi, co jest za nią</translation>
    </message>
    <message>
        <source>Secret until walked through</source>
        <translation>Tajna do pierwszego przejścia</translation>
    </message>
    <message>
        <source>Passing raises an alarm</source>
        <translation>Przejście wywołuje alarm</translation>
    </message>
    <message>
        <source>Is an illusion</source>
        <translation>Jest iluzją</translation>
    </message>
    <message>
        <source>Left off the automap</source>
        <translation>Pomijana na automapie</translation>
    </message>
    <message>
        <source>Primary runs forward (open)</source>
        <translation>Ściana główna: naprzód (otwarta)</translation>
    </message>
    <message>
        <source>Primary animates endlessly</source>
        <translation>Ściana główna: ciągła animacja</translation>
    </message>
    <message>
        <source>Primary runs back and forth</source>
        <translation>Ściana główna: tam i z powrotem</translation>
    </message>
    <message>
        <source>Secondary runs forward (open)</source>
        <translation>Nakładka: naprzód (otwarta)</translation>
    </message>
    <message>
        <source>Secondary animates endlessly</source>
        <translation>Nakładka: ciągła animacja</translation>
    </message>
    <message>
        <source>Secondary runs back and forth</source>
        <translation>Nakładka: tam i z powrotem</translation>
    </message>
    <message>
        <source>Secondary fills the side view</source>
        <translation>Nakładka z boku kryje całą ścianę</translation>
    </message>
    <message>
        <source>Two alternating looks</source>
        <translation>Dwa wyglądy na przemian</translation>
    </message>
    <message>
        <source>Left half of the arch</source>
        <translation>Lewa połowa łuku</translation>
    </message>
    <message>
        <source>Right half of the arch</source>
        <translation>Prawa połowa łuku</translation>
    </message>
    <message>
        <source>Open the teleport</source>
        <translation>Otwórz teleport</translation>
    </message>
    <message>
        <source>Close the teleport</source>
        <translation>Zamknij teleport</translation>
    </message>
    <message>
        <source>Animate the primary</source>
        <translation>Animuj ścianę główną</translation>
    </message>
    <message>
        <source>Animate the secondary</source>
        <translation>Animuj nakładkę</translation>
    </message>
    <message>
        <source>Toggle a logic input</source>
        <translation>Przełącz wejście bramki</translation>
    </message>
    <message>
        <source>Set a logic input</source>
        <translation>Włącz wejście bramki</translation>
    </message>
    <message>
        <source>Toggle a logic input (old)</source>
        <translation>Przełącz wejście bramki (stare)</translation>
    </message>
    <message>
        <source>put %1 in the hand</source>
        <comment>an item&apos;s name</comment>
        <extracomment>&quot;When touched: put “Torch” in the hand&quot;</extracomment>
        <translation>włóż do ręki przedmiot %1</translation>
    </message>
    <message>
        <source>drop %1 on the floor</source>
        <comment>an item&apos;s name</comment>
        <translation>połóż na podłodze przedmiot %1</translation>
    </message>
    <message>
        <source>show game-wide message %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>pokaż wiadomość ogólną gry nr %1</translation>
    </message>
    <message>
        <source>copy paragraph %1 of the file %2 into the book</source>
        <translation>przepisz do księgi akapit %1 z pliku %2</translation>
    </message>
    <message>
        <source>start the dialogue at paragraph %1</source>
        <translation>rozpocznij dialog od akapitu %1</translation>
    </message>
    <message>
        <source>play the sound %1</source>
        <translation>odtwórz dźwięk %1</translation>
    </message>
    <message>
        <source>play the video %1</source>
        <translation>odtwórz film %1</translation>
    </message>
    <message>
        <source>use %1 as the playlist</source>
        <extracomment>%1 is a message in quotation marks, or &quot;a message (not chosen yet)&quot;.</extracomment>
        <translation>ustaw %1 jako listę utworów</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <comment>a deed and its delay</comment>
        <extracomment>%1 is &quot;open the north door of sector 4&quot;, %2 is &quot;1.2 s&quot;.</extracomment>
        <translation>%1 po %2</translation>
    </message>
    <message>
        <source>cancel the delayed action due %1</source>
        <extracomment>%1 is a place, not a time: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>anuluj opóźnioną akcję czekającą %1</translation>
    </message>
    <message>
        <source>swap sector %1 with sector %2</source>
        <translation>zamień sektor %1 z sektorem %2</translation>
    </message>
    <message>
        <source>send the monster in sector %1 to sector %2</source>
        <translation>wyślij potwora z sektora %1 do sektora %2</translation>
    </message>
    <message>
        <source>teleport the party to sector %1, facing %2</source>
        <extracomment>%2 is &quot;north&quot;, &quot;east&quot;, &quot;south&quot; or &quot;west&quot;.</extracomment>
        <translation>teleportuj drużynę do sektora %1, twarzą na %2</translation>
    </message>
    <message>
        <source>go to the map %1</source>
        <translation>przejdź na mapę %1</translation>
    </message>
    <message>
        <source>go to sector %2 of the map %1, facing %3</source>
        <extracomment>&quot;go to sector 4 of the map “Crypt”, facing north&quot;</extracomment>
        <translation>przejdź do sektora %2 na mapie %1, twarzą na %3</translation>
    </message>
    <message>
        <source>give the party %1 experience</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>przyznaj drużynie doświadczenie (%1)</translation>
    </message>
    <message>
        <source>teleport everyone here to sector %1</source>
        <translation>teleportuj wszystkich stąd do sektora %1</translation>
    </message>
    <message>
        <source>run special routine %1</source>
        <extracomment>%1 is its name in quotation marks, or its number.</extracomment>
        <translation>uruchom procedurę specjalną %1</translation>
    </message>
    <message>
        <source>end the game</source>
        <translation>zakończ grę</translation>
    </message>
    <message>
        <source>a nameless item</source>
        <comment>in place of an item&apos;s name</comment>
        <extracomment>&quot;put a nameless item in the hand&quot;</extracomment>
        <translation>bez nazwy</translation>
    </message>
    <message>
        <source>destroy the held item</source>
        <translation>zniszcz trzymany przedmiot</translation>
    </message>
    <message>
        <source>fire %1 from this side</source>
        <comment>an item&apos;s name</comment>
        <extracomment>To shoot: &quot;fire “Arrow” from this side&quot;.</extracomment>
        <translation>wystrzel z tej strony przedmiot %1</translation>
    </message>
    <message>
        <source>drop money worth %1</source>
        <extracomment>%1 is an amount: &quot;10&quot; or &quot;10 to 50&quot;.</extracomment>
        <translation>upuść pieniądze o wartości %1</translation>
    </message>
    <message>
        <source>enter %1 into code lock %2, and go on only if it spells %3</source>
        <extracomment>%1 is a number. &quot;enter “A” into code lock 1, and go on only if it spells “ABBA”&quot;</extracomment>
        <translation>wprowadź %1 do zamka szyfrowego %2 i kontynuuj tylko po ułożeniu szyfru %3</translation>
    </message>
    <message>
        <source>go on only with a lockpick</source>
        <extracomment>To go on is to run the program&apos;s next line.</extracomment>
        <translation>kontynuuj tylko z wytrychem</translation>
    </message>
    <message>
        <source>never go on, as nothing opens this lock</source>
        <translation>nigdy nie kontynuuj, bo nic nie otwiera tego zamka</translation>
    </message>
    <message>
        <source>go on only with key %1 or a lockpick</source>
        <extracomment>%1 is the key&apos;s name in quotation marks, or its number.</extracomment>
        <translation>kontynuuj tylko z kluczem %1 lub z wytrychem</translation>
    </message>
    <message>
        <source>go on only with key %1</source>
        <translation>kontynuuj tylko z kluczem %1</translation>
    </message>
    <message>
        <source>set game flag %1</source>
        <extracomment>To set is to turn on, and to clear is to turn off. %1 is a number.</extracomment>
        <translation>ustaw flagę gry %1</translation>
    </message>
    <message>
        <source>toggle game flag %1</source>
        <translation>przełącz flagę gry %1</translation>
    </message>
    <message>
        <source>clear game flag %1</source>
        <translation>wyzeruj flagę gry %1</translation>
    </message>
    <message>
        <source>with a chance of %1 in 100, %2</source>
        <extracomment>&quot;with a chance of 30 in 100, go to line 5&quot;</extracomment>
        <translation>z szansą %1 na 100 %2</translation>
    </message>
    <message>
        <source>run the program %1 as though it were here</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>uruchom program %1 tak, jakby był tutaj</translation>
    </message>
    <message>
        <source>from now on, let the event %1 only trigger the program %2</source>
        <translation>odtąd przy zdarzeniu %1 tylko uruchamiaj program %2</translation>
    </message>
    <message>
        <source>from now on, let the event %1 also trigger the program %2</source>
        <translation>odtąd przy zdarzeniu %1 uruchamiaj także program %2</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>nic nie rób</translation>
    </message>
    <message>
        <source>skip unknown multiaction %1</source>
        <extracomment>A multiaction is one instruction of a side&apos;s program. %1 is a number.</extracomment>
        <translation>pomiń nieznaną multiakcję %1</translation>
    </message>
    <message>
        <source>go to line %1</source>
        <extracomment>A line of the program: &quot;if any monster lives, go to line 5&quot;.</extracomment>
        <translation>przejdź do wiersza %1</translation>
    </message>
    <message>
        <source>do nothing (there is no line %1)</source>
        <translation>nic nie rób (nie ma wiersza %1)</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Bez rodzaju</translation>
    </message>
    <message>
        <source>Melee weapon</source>
        <translation>Broń do walki wręcz</translation>
    </message>
    <message>
        <source>Thrown weapon</source>
        <translation>Broń miotana</translation>
    </message>
    <message>
        <source>Ranged weapon</source>
        <translation>Broń strzelecka</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Zbroja</translation>
    </message>
    <message>
        <source>Wand or magic scroll</source>
        <translation>Różdżka lub magiczny zwój</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Mikstura</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Woda</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Jedzenie</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Pieniądze</translation>
    </message>
    <message>
        <source>Written scroll</source>
        <translation>Zapisany zwój</translation>
    </message>
    <message>
        <source>Rune</source>
        <translation>Runa</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Pył</translation>
    </message>
    <message>
        <source>Special item</source>
        <translation>Przedmiot specjalny</translation>
    </message>
    <message>
        <source>Other item</source>
        <translation>Inny przedmiot</translation>
    </message>
    <message>
        <source>Not worn</source>
        <translation>Nie do noszenia</translation>
    </message>
    <message>
        <source>In one hand</source>
        <translation>W jednej ręce</translation>
    </message>
    <message>
        <source>In both hands</source>
        <translation>W obu rękach</translation>
    </message>
    <message>
        <source>On the head</source>
        <translation>Na głowie</translation>
    </message>
    <message>
        <source>Round the neck</source>
        <translation>Na szyi</translation>
    </message>
    <message>
        <source>On the upper body</source>
        <translation>Na tułowiu</translation>
    </message>
    <message>
        <source>On the legs</source>
        <translation>Na nogach</translation>
    </message>
    <message>
        <source>On the feet</source>
        <translation>Na stopach</translation>
    </message>
    <message>
        <source>As a robe</source>
        <translation>Jako szata</translation>
    </message>
    <message>
        <source>On a finger</source>
        <translation>Na palcu</translation>
    </message>
    <message>
        <source>As a pack</source>
        <translation>Jako plecak</translation>
    </message>
    <message>
        <source>In the quiver</source>
        <translation>W kołczanie</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Miecz</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Topór</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Młot</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Kostur</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Sztylet</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Pocisk</translation>
    </message>
    <message>
        <source>Other weapon</source>
        <translation>Inna broń</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Opis</translation>
    </message>
    <message>
        <source>Class</source>
        <comment>of item</comment>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Noszony</translation>
    </message>
    <message>
        <source>Weapon class</source>
        <translation>Rodzaj broni</translation>
    </message>
    <message>
        <source>Key (-1: lockpick)</source>
        <translation>Klucz (-1: wytrych)</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Waga</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Pojemność</translation>
    </message>
    <message>
        <source>Stat changes</source>
        <translation>Zmiany cech</translation>
    </message>
    <message>
        <source>Stats needed</source>
        <translation>Wymagane cechy</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Breaks on impact</source>
        <translation>Rozbija się przy uderzeniu</translation>
    </message>
    <message>
        <source>Exists only while in use</source>
        <translation>Istnieje tylko podczas użycia</translation>
    </message>
    <message>
        <source>Special event</source>
        <translation>Zdarzenie specjalne</translation>
    </message>
    <message>
        <source>Custom value</source>
        <translation>Własna wartość</translation>
    </message>
    <message>
        <source>Icon number</source>
        <translation>Numer ikony</translation>
    </message>
    <message>
        <source>Appearance number</source>
        <translation>Numer wyglądu</translation>
    </message>
    <message>
        <source>Sound number</source>
        <translation>Numer dźwięku</translation>
    </message>
    <message>
        <source>Attack animation</source>
        <translation>Animacja ataku</translation>
    </message>
    <message>
        <source>Frame of the blow</source>
        <translation>Klatka ciosu</translation>
    </message>
    <message>
        <source>Lift in a niche</source>
        <translation>Uniesienie we wnęce</translation>
    </message>
    <message>
        <source>Centre, across</source>
        <translation>Środek, X</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Dolna krawędź</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <comment>environment</comment>
        <translation>Zwykłe</translation>
    </message>
    <message>
        <source>Volcanic heat</source>
        <translation>Wulkaniczny żar</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Mróz</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>Pod wodą</translation>
    </message>
    <message>
        <source>Town (no sleeping)</source>
        <translation>Miasto (bez spania)</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>part of a colour</comment>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>part of a colour</comment>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>part of a colour</comment>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nazwa pliku</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Środowisko</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>Kolor mgły</translation>
    </message>
    <message>
        <source>Shade floors and ceilings</source>
        <translation>Cieniuj podłogi i sufity</translation>
    </message>
    <message>
        <source>Backdrops</source>
        <translation>Tła</translation>
    </message>
    <message>
        <source>Walks about</source>
        <translation>Chodzi</translation>
    </message>
    <message>
        <source>Hunts the party</source>
        <translation>Poluje na drużynę</translation>
    </message>
    <message>
        <source>Hears noise</source>
        <translation>Słyszy hałas</translation>
    </message>
    <message>
        <source>Fills a whole square</source>
        <translation>Zajmuje całe pole</translation>
    </message>
    <message>
        <source>Returns to its post</source>
        <translation>Wraca na posterunek</translation>
    </message>
    <message>
        <source>Collects items</source>
        <translation>Zbiera przedmioty</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Strzela</translation>
    </message>
    <message>
        <source>Senses the invisible</source>
        <translation>Wyczuwa niewidzialnych</translation>
    </message>
    <message>
        <source>Comes back to life</source>
        <translation>Odradza się</translation>
    </message>
    <message>
        <source>May enter the party&apos;s square</source>
        <translation>Może wejść na pole drużyny</translation>
    </message>
    <message>
        <source>Takes up no room</source>
        <translation>Nie zajmuje miejsca</translation>
    </message>
    <message>
        <source>Repeats its walking sound</source>
        <translation>Powtarza dźwięk chodu</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Chód</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Being hit</source>
        <translation>Zranienie</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zdrowie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Szybkość</translation>
    </message>
    <message>
        <source>Sight in squares</source>
        <translation>Wzrok w polach</translation>
    </message>
    <message>
        <source>Fights from distance</source>
        <translation>Walczy z odległości</translation>
    </message>
    <message>
        <source>Readiness to flee</source>
        <translation>Chęć ucieczki</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Zachowanie</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Właściwości</translation>
    </message>
    <message>
        <source>Special routine</source>
        <translation>Procedura specjalna</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Doświadczenie</translation>
    </message>
    <message>
        <source>Bonus for the kill</source>
        <translation>Premia za zabicie</translation>
    </message>
    <message>
        <source>Dialogue flags</source>
        <translation>Flagi dialogu</translation>
    </message>
    <message>
        <source>Sound numbers</source>
        <translation>Numery dźwięków</translation>
    </message>
    <message>
        <source>Skeldal pictures</source>
        <translation>Obrazy ze Skeldalu</translation>
    </message>
    <message>
        <source>Colour palette</source>
        <translation>Paleta kolorów</translation>
    </message>
    <message>
        <source>Silent while opening</source>
        <translation>Cisza przy otwieraniu</translation>
    </message>
    <message>
        <source>Silent while closing</source>
        <translation>Cisza przy zamykaniu</translation>
    </message>
    <message>
        <source>Random balance</source>
        <translation>Losowy balans</translation>
    </message>
    <message>
        <source>16-bit samples</source>
        <translation>Próbki 16-bitowe</translation>
    </message>
    <message>
        <source>Direct</source>
        <comment>damage</comment>
        <translation>Bezpośrednie</translation>
    </message>
    <message>
        <source>Against defence</source>
        <translation>Przeciw obronie</translation>
    </message>
    <message>
        <source>Fire</source>
        <comment>element</comment>
        <translation>Ogień</translation>
    </message>
    <message>
        <source>Earth</source>
        <comment>element</comment>
        <translation>Ziemia</translation>
    </message>
    <message>
        <source>Air</source>
        <comment>element</comment>
        <translation>Powietrze</translation>
    </message>
    <message>
        <source>Mind</source>
        <comment>element</comment>
        <translation>Umysł</translation>
    </message>
    <message>
        <source>Do nothing</source>
        <translation>Nic nie rób</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>Odtwórz dźwięk</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Volume in percent</source>
        <translation>Głośność w %</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>of a sound</comment>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Track</source>
        <comment>of the sound mixer</comment>
        <translation>Ścieżka</translation>
    </message>
    <message>
        <source>Show a game-wide message</source>
        <translation>Pokaż wiadomość ogólną gry</translation>
    </message>
    <message>
        <source>Fire a projectile</source>
        <translation>Wystrzel pocisk</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Przedmiot</translation>
    </message>
    <message>
        <source>Start, depth</source>
        <translation>Start, głębokość</translation>
    </message>
    <message>
        <source>Start, across</source>
        <translation>Start, X</translation>
    </message>
    <message>
        <source>Start, up</source>
        <translation>Start, Y</translation>
    </message>
    <message>
        <source>Destroy the held item</source>
        <translation>Zniszcz trzymany przedmiot</translation>
    </message>
    <message>
        <source>Go to another map</source>
        <translation>Przejdź na inną mapę</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Create an item</source>
        <translation>Utwórz przedmiot</translation>
    </message>
    <message>
        <source>In the hand, not on the floor</source>
        <translation>Do ręki, nie na podłogę</translation>
    </message>
    <message>
        <source>Start a dialogue</source>
        <translation>Rozpocznij dialog</translation>
    </message>
    <message>
        <source>Open a shop</source>
        <translation>Otwórz sklep</translation>
    </message>
    <message>
        <source>Wound the party</source>
        <translation>Zrań drużynę</translation>
    </message>
    <message>
        <source>Kind of damage</source>
        <translation>Rodzaj obrażeń</translation>
    </message>
    <message>
        <source>Everyone here, not one at random</source>
        <translation>Wszystkich tutaj, nie jedną osobę</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Co najmniej</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Najwyżej</translation>
    </message>
    <message>
        <source>Run a special routine</source>
        <translation>Uruchom procedurę specjalną</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Parametr</translation>
    </message>
    <message>
        <source>Give experience</source>
        <translation>Przyznaj doświadczenie</translation>
    </message>
    <message>
        <source>Show the teleport effect</source>
        <translation>Pokaż efekt teleportacji</translation>
    </message>
    <message>
        <source>Play a video</source>
        <translation>Odtwórz film</translation>
    </message>
    <message>
        <source>Clear the screen first</source>
        <translation>Najpierw wyczyść ekran</translation>
    </message>
    <message>
        <source>Create a unique item</source>
        <translation>Utwórz unikalny przedmiot</translation>
    </message>
    <message>
        <source>Drop money</source>
        <translation>Upuść pieniądze</translation>
    </message>
    <message>
        <source>Send a monster</source>
        <translation>Wyślij potwora</translation>
    </message>
    <message>
        <source>From sector</source>
        <translation>Z sektora</translation>
    </message>
    <message>
        <source>To sector</source>
        <translation>Do sektora</translation>
    </message>
    <message>
        <source>Change the playlist</source>
        <translation>Zmień listę utworów</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>Lista utworów</translation>
    </message>
    <message>
        <source>Lock with a key</source>
        <translation>Zamek na klucz</translation>
    </message>
    <message>
        <source>Key number</source>
        <translation>Numer klucza</translation>
    </message>
    <message>
        <source>Picking (-1: never)</source>
        <translation>Trudność (-1: nigdy)</translation>
    </message>
    <message>
        <source>If this side has a flag</source>
        <translation>Jeśli ta strona ma flagę</translation>
    </message>
    <message>
        <source>Condition</source>
        <comment>that a jump tests</comment>
        <translation>Warunek</translation>
    </message>
    <message>
        <source>If the party has an item</source>
        <translation>Jeśli drużyna ma przedmiot</translation>
    </message>
    <message>
        <source>Only if it is in the hand</source>
        <translation>Tylko jeśli jest w ręce</translation>
    </message>
    <message>
        <source>Watch for a game event</source>
        <translation>Śledź zdarzenie w grze</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Zdarzenie</translation>
    </message>
    <message>
        <source>Runs the side</source>
        <translation>Uruchamia stronę</translation>
    </message>
    <message>
        <source>Instead of the usual outcome</source>
        <translation>Zamiast zwykłego skutku</translation>
    </message>
    <message>
        <source>Spell or time</source>
        <translation>Czar lub czas</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Siła</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Ruchliwość</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Zręczność</translation>
    </message>
    <message>
        <source>Maximum health</source>
        <translation>Maks. zdrowie</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Kondycja</translation>
    </message>
    <message>
        <source>Maximum mana</source>
        <translation>Maks. mana</translation>
    </message>
    <message>
        <source>Defence from</source>
        <translation>Obrona od</translation>
    </message>
    <message>
        <source>Defence to</source>
        <translation>Obrona do</translation>
    </message>
    <message>
        <source>Attack from</source>
        <translation>Atak od</translation>
    </message>
    <message>
        <source>Attack to</source>
        <translation>Atak do</translation>
    </message>
    <message>
        <source>Fire resistance</source>
        <translation>Odporność: ogień</translation>
    </message>
    <message>
        <source>Water resistance</source>
        <translation>Odporność: woda</translation>
    </message>
    <message>
        <source>Earth resistance</source>
        <translation>Odporność: ziemia</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Odporność: powietrze</translation>
    </message>
    <message>
        <source>Mind resistance</source>
        <translation>Odporność: umysł</translation>
    </message>
    <message>
        <source>Health recovery</source>
        <translation>Odnowa zdrowia</translation>
    </message>
    <message>
        <source>Mana recovery</source>
        <translation>Odnowa many</translation>
    </message>
    <message>
        <source>Stamina recovery</source>
        <translation>Odnowa kondycji</translation>
    </message>
    <message>
        <source>Magic attack from</source>
        <translation>Atak magiczny od</translation>
    </message>
    <message>
        <source>Magic attack to</source>
        <translation>Atak magiczny do</translation>
    </message>
    <message>
        <source>Attack&apos;s element</source>
        <translation>Żywioł ataku</translation>
    </message>
    <message>
        <source>Extra damage</source>
        <translation>Dodatkowe obrażenia</translation>
    </message>
    <message>
        <source>Effect bits</source>
        <translation>Bity efektów</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Jeden obraz</translation>
    </message>
    <message>
        <source>Two, alternating</source>
        <translation>Dwa, na przemian</translation>
    </message>
    <message>
        <source>Two, by axis</source>
        <translation>Dwa, według osi</translation>
    </message>
    <message>
        <source>Four, by axis, alternating</source>
        <translation>Cztery, wg osi, na przemian</translation>
    </message>
    <message>
        <source>Four, by facing</source>
        <translation>Cztery, według kierunku</translation>
    </message>
    <message>
        <source>Eight, by facing, alternating</source>
        <translation>Osiem, wg kierunku, na przemian</translation>
    </message>
    <message>
        <source>Chequerboard</source>
        <translation>Szachownica</translation>
    </message>
    <message>
        <source>Animated, frames: %1</source>
        <translation>Animacja, klatek: %1</translation>
    </message>
    <message>
        <source>Action flips: %1</source>
        <translation>Akcja przełącza: %1</translation>
    </message>
    <message>
        <source>Any monster lives</source>
        <translation>Jakiś potwór żyje</translation>
    </message>
    <message>
        <source>A monster can be reached</source>
        <translation>Można dojść do potwora</translation>
    </message>
    <message>
        <source>Teleport everyone here</source>
        <translation>Teleportuj wszystkich stąd</translation>
    </message>
    <message>
        <source>Fatal snare</source>
        <translation>Śmiertelne sidła</translation>
    </message>
    <message>
        <source>Identify the held item</source>
        <translation>Rozpoznaj trzymany przedmiot</translation>
    </message>
    <message>
        <source>Test routine</source>
        <translation>Procedura testowa</translation>
    </message>
    <message>
        <source>No routine</source>
        <translation>Brak procedury</translation>
    </message>
    <message>
        <source>Opens doors</source>
        <translation>Otwiera drzwi</translation>
    </message>
    <message>
        <source>Opens doors after a fight</source>
        <translation>Po walce otwiera drzwi</translation>
    </message>
    <message>
        <source>Backs away and shoots</source>
        <translation>Cofa się i strzela</translation>
    </message>
    <message>
        <source>Shouts in a fight</source>
        <translation>Krzyczy w walce</translation>
    </message>
    <message>
        <source>Goes for the weakest</source>
        <translation>Atakuje najsłabszego</translation>
    </message>
    <message>
        <source>Holds its ground</source>
        <translation>Trzyma pozycję</translation>
    </message>
    <message>
        <source>Picks among five spells</source>
        <translation>Wybiera z pięciu czarów</translation>
    </message>
    <message>
        <source>Keeps turning right</source>
        <translation>Ciągle skręca w prawo</translation>
    </message>
    <message>
        <source>Leaving the map</source>
        <translation>Opuszczenie mapy</translation>
    </message>
    <message>
        <source>Before sleep</source>
        <translation>Przed snem</translation>
    </message>
    <message>
        <source>After sleep</source>
        <translation>Po śnie</translation>
    </message>
    <message>
        <source>Before saving</source>
        <translation>Przed zapisem</translation>
    </message>
    <message>
        <source>After saving</source>
        <translation>Po zapisie</translation>
    </message>
    <message>
        <source>Before casting</source>
        <translation>Przed rzuceniem czaru</translation>
    </message>
    <message>
        <source>After casting</source>
        <translation>Po rzuceniu czaru</translation>
    </message>
    <message>
        <source>Before the automap</source>
        <translation>Przed otwarciem automapy</translation>
    </message>
    <message>
        <source>After the automap</source>
        <translation>Po zamknięciu automapy</translation>
    </message>
    <message>
        <source>Before a fight</source>
        <translation>Przed walką</translation>
    </message>
    <message>
        <source>After a fight</source>
        <translation>Po walce</translation>
    </message>
    <message>
        <source>Before the book</source>
        <translation>Przed otwarciem księgi</translation>
    </message>
    <message>
        <source>After the book</source>
        <translation>Po zamknięciu księgi</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Każda runda</translation>
    </message>
    <message>
        <source>A man dies</source>
        <translation>Ginie mężczyzna</translation>
    </message>
    <message>
        <source>A woman dies</source>
        <translation>Ginie kobieta</translation>
    </message>
    <message>
        <source>Everyone dies</source>
        <translation>Giną wszyscy</translation>
    </message>
    <message>
        <source>A man is hit</source>
        <translation>Trafiony mężczyzna</translation>
    </message>
    <message>
        <source>A woman is hit</source>
        <translation>Trafiona kobieta</translation>
    </message>
    <message>
        <source>A rune is found</source>
        <translation>Znaleziono runę</translation>
    </message>
    <message>
        <source>An item is picked up</source>
        <translation>Podniesiono przedmiot</translation>
    </message>
    <message>
        <source>The party steps</source>
        <translation>Krok drużyny</translation>
    </message>
    <message>
        <source>The party turns</source>
        <translation>Obrót drużyny</translation>
    </message>
    <message>
        <source>An alarm sounds</source>
        <translation>Rozlega się alarm</translation>
    </message>
    <message>
        <source>Fire magic</source>
        <translation>Magia ognia</translation>
    </message>
    <message>
        <source>Water magic</source>
        <translation>Magia wody</translation>
    </message>
    <message>
        <source>Earth magic</source>
        <translation>Magia ziemi</translation>
    </message>
    <message>
        <source>Air magic</source>
        <translation>Magia powietrza</translation>
    </message>
    <message>
        <source>Mind magic</source>
        <translation>Magia umysłu</translation>
    </message>
    <message>
        <source>Chosen spell %1</source>
        <translation>Wybrany czar %1</translation>
    </message>
    <message>
        <source>Timer %1</source>
        <translation>Licznik czasu %1</translation>
    </message>
    <message>
        <source>Flute tune %1</source>
        <translation>Melodia fletu %1</translation>
    </message>
    <message>
        <source>(not chosen yet)</source>
        <extracomment>In place of a name or a number: &quot;play the sound (not chosen yet)&quot;.</extracomment>
        <translation>(jeszcze nie wybrano)</translation>
    </message>
    <message>
        <source>show %1</source>
        <comment>a message</comment>
        <extracomment>&quot;When touched: show “Keep out!”&quot;</extracomment>
        <translation>pokaż %1</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <comment>a message</comment>
        <translation>Pokazuje %1</translation>
    </message>
    <message>
        <source>show the primary %1</source>
        <extracomment>The primary is a side&apos;s wall or door picture. %1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>pokaż ścianę główną %1</translation>
    </message>
    <message>
        <source>Shows the primary %1</source>
        <translation>Pokazuje ścianę główną %1</translation>
    </message>
    <message>
        <source>hide the primary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>ukryj ścianę główną %1</translation>
    </message>
    <message>
        <source>Hides the primary %1</source>
        <translation>Ukrywa ścianę główną %1</translation>
    </message>
    <message>
        <source>show or hide the primary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>pokaż lub ukryj ścianę główną %1</translation>
    </message>
    <message>
        <source>Shows or hides the primary %1</source>
        <translation>Pokazuje lub ukrywa ścianę główną %1</translation>
    </message>
    <message>
        <source>animate the primary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>animuj ścianę główną %1</translation>
    </message>
    <message>
        <source>Animates the primary %1</source>
        <translation>Animuje ścianę główną %1</translation>
    </message>
    <message>
        <source>show the secondary %1</source>
        <extracomment>The secondary is a side&apos;s lever or ornament. %1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>pokaż nakładkę %1</translation>
    </message>
    <message>
        <source>Shows the secondary %1</source>
        <translation>Pokazuje nakładkę %1</translation>
    </message>
    <message>
        <source>hide the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>ukryj nakładkę %1</translation>
    </message>
    <message>
        <source>Hides the secondary %1</source>
        <translation>Ukrywa nakładkę %1</translation>
    </message>
    <message>
        <source>show or hide the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>pokaż lub ukryj nakładkę %1</translation>
    </message>
    <message>
        <source>Shows or hides the secondary %1</source>
        <translation>Pokazuje lub ukrywa nakładkę %1</translation>
    </message>
    <message>
        <source>animate the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>animuj nakładkę %1</translation>
    </message>
    <message>
        <source>Animates the secondary %1</source>
        <translation>Animuje nakładkę %1</translation>
    </message>
    <message>
        <source>hide the primary and the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>ukryj ścianę główną i nakładkę %1</translation>
    </message>
    <message>
        <source>Hides the primary and the secondary %1</source>
        <translation>Ukrywa ścianę główną i nakładkę %1</translation>
    </message>
    <message>
        <source>open the teleport in sector %1</source>
        <translation>otwórz teleport w sektorze %1</translation>
    </message>
    <message>
        <source>Opens the teleport in sector %1</source>
        <translation>Otwiera teleport w sektorze %1</translation>
    </message>
    <message>
        <source>close the teleport in sector %1</source>
        <translation>zamknij teleport w sektorze %1</translation>
    </message>
    <message>
        <source>Closes the teleport in sector %1</source>
        <translation>Zamyka teleport w sektorze %1</translation>
    </message>
    <message>
        <source>toggle the logic input %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>przełącz wejście bramki %1</translation>
    </message>
    <message>
        <source>Toggles the logic input %1</source>
        <translation>Przełącza wejście bramki %1</translation>
    </message>
    <message>
        <source>set the logic input %1</source>
        <extracomment>To set is to turn on. %1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>włącz wejście bramki %1</translation>
    </message>
    <message>
        <source>Sets the logic input %1</source>
        <translation>Włącza wejście bramki %1</translation>
    </message>
    <message>
        <source>flip the chosen flags %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>przełącz wybrane flagi %1</translation>
    </message>
    <message>
        <source>Flips the chosen flags %1</source>
        <translation>Przełącza wybrane flagi %1</translation>
    </message>
    <message>
        <source>trigger the program %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>uruchom program %1</translation>
    </message>
    <message>
        <source>Triggers the program %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>Uruchamia program %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>The quotation marks round a name or a message.</extracomment>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <extracomment>%1 names something that does not exist: &quot;go to the map “crypt” (missing)&quot;.</extracomment>
        <translation>%1 (brak)</translation>
    </message>
    <message>
        <source>on a side (not chosen yet)</source>
        <extracomment>A place: &quot;trigger the program on a side (not chosen yet)&quot;.</extracomment>
        <translation>po stronie (jeszcze nie wybrano)</translation>
    </message>
    <message>
        <source>on the north side of sector %1</source>
        <extracomment>A place, like the other three: &quot;trigger the program on the north side of sector 4&quot;.</extracomment>
        <translation>po północnej stronie sektora %1</translation>
    </message>
    <message>
        <source>on the east side of sector %1</source>
        <translation>po wschodniej stronie sektora %1</translation>
    </message>
    <message>
        <source>on the south side of sector %1</source>
        <translation>po południowej stronie sektora %1</translation>
    </message>
    <message>
        <source>on the west side of sector %1</source>
        <translation>po zachodniej stronie sektora %1</translation>
    </message>
    <message>
        <source>a message (not written yet)</source>
        <comment>object of a verb</comment>
        <extracomment>Fills &quot;show %1&quot;, &quot;write %1 in the journal&quot; and &quot;use %1 as the playlist&quot;.</extracomment>
        <translation>wiadomość (jeszcze nie napisano)</translation>
    </message>
    <message>
        <source>a message (not chosen yet)</source>
        <comment>object of a verb</comment>
        <extracomment>Fills &quot;show %1&quot;, &quot;write %1 in the journal&quot; and &quot;use %1 as the playlist&quot;.</extracomment>
        <translation>wiadomość (jeszcze nie wybrano)</translation>
    </message>
    <message>
        <source>message %1</source>
        <comment>object of a verb</comment>
        <extracomment>%1 is a number: &quot;show message 7 (missing)&quot;.</extracomment>
        <translation>wiadomość %1</translation>
    </message>
    <message>
        <source>an item (not chosen yet)</source>
        <comment>in place of an item&apos;s name</comment>
        <extracomment>Object in &quot;put %1 in the hand&quot;, but subject in &quot;%1 is in the hand&quot;.</extracomment>
        <translation>(jeszcze nie wybrano)</translation>
    </message>
    <message>
        <source>item %1</source>
        <comment>in place of an item&apos;s name</comment>
        <extracomment>%1 is a number. Object in &quot;put %1 in the hand&quot;, but subject in &quot;%1 is in the hand&quot;.</extracomment>
        <translation>nr %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of amounts</comment>
        <extracomment>&quot;deal 2 to 8 fire damage&quot;, &quot;drop money worth 10 to 50&quot;</extracomment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Action took effect</source>
        <translation>Po zadziałaniu akcji</translation>
    </message>
    <message>
        <source>Wrong key used</source>
        <translation>Po użyciu złego klucza</translation>
    </message>
    <message>
        <source>Lock tried without a key</source>
        <translation>Po próbie otwarcia bez klucza</translation>
    </message>
    <message>
        <source>Niche&apos;s items changed</source>
        <translation>Po zmianie we wnęce</translation>
    </message>
    <message>
        <source>About to leave this way</source>
        <translation>Po próbie wyjścia tędy</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Po uderzeniu</translation>
    </message>
    <message>
        <source>Every animation frame</source>
        <translation>Po każdej klatce animacji</translation>
    </message>
    <message>
        <source>Every odd frame</source>
        <translation>Po każdej nieparzystej klatce</translation>
    </message>
    <message>
        <source>Special routine succeeded</source>
        <translation>Po udanej procedurze specjalnej</translation>
    </message>
    <message>
        <source>Monster arrow, %1</source>
        <translation>Strzałka potworów, %1</translation>
    </message>
    <message>
        <source>Flute, %1</source>
        <translation>Flet, %1</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Schody</translation>
    </message>
    <message>
        <source>Pressed plate</source>
        <translation>Wciśnięta płyta</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Filar</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Łódź</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lawa</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Kwas</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Wir</translation>
    </message>
    <message>
        <source>Deadly pillar</source>
        <translation>Zabójczy filar</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Wyjście z mapy</translation>
    </message>
    <message>
        <source>Closed to monsters</source>
        <translation>Zamknięty dla potworów</translation>
    </message>
    <message>
        <source>On the automap from the start</source>
        <translation>Na automapie od początku</translation>
    </message>
    <message>
        <source>Hidden from the mapping spell</source>
        <translation>Ukryty przed czarem mapy</translation>
    </message>
    <message>
        <source>No summoning</source>
        <translation>Bez przywoływania</translation>
    </message>
    <message>
        <source>Fades to black, not to fog</source>
        <translation>Niknie w mroku, nie we mgle</translation>
    </message>
    <message>
        <source>Arrow on the automap</source>
        <translation>Strzałka na automapie</translation>
    </message>
    <message>
        <source>Stairs on the automap</source>
        <translation>Schody na automapie</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>Na swoim miejscu</translation>
    </message>
    <message>
        <source>A storey up</source>
        <translation>Piętro wyżej</translation>
    </message>
    <message>
        <source>A storey down</source>
        <translation>Piętro niżej</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Ostatnia klatka</translation>
    </message>
    <message>
        <source>Current frame</source>
        <translation>Bieżąca klatka</translation>
    </message>
    <message>
        <source>Secondary is one square nearer</source>
        <translation>Nakładka jest o pole bliżej</translation>
    </message>
    <message>
        <source>Primary animation</source>
        <translation>Animacja ściany</translation>
    </message>
    <message>
        <source>Secondary animation</source>
        <translation>Animacja nakładki</translation>
    </message>
    <message>
        <source>Primary is drawn</source>
        <translation>Położenie ściany</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Łuk</translation>
    </message>
    <message>
        <source>Door frame width</source>
        <translation>Szerokość futryny</translation>
    </message>
    <message>
        <source>Items can be put beyond it</source>
        <translation>Można kłaść za nią przedmioty</translation>
    </message>
    <message>
        <source>Floor pictures</source>
        <translation>Obrazy podłogi</translation>
    </message>
    <message>
        <source>Ceiling pictures</source>
        <translation>Obrazy sufitu</translation>
    </message>
    <message>
        <source>touched</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When touched or struck: end the game&quot;. A noun may do: &quot;On touch&quot;.</extracomment>
        <translation>dotknięciu</translation>
    </message>
    <message>
        <source>passed through</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When passed through: end the game&quot;.</extracomment>
        <translation>przejściu</translation>
    </message>
    <message>
        <source>bumped into</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When bumped into: end the game&quot;.</extracomment>
        <translation>zderzeniu</translation>
    </message>
    <message>
        <source>struck</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When struck: end the game&quot;.</extracomment>
        <translation>uderzeniu</translation>
    </message>
    <message>
        <source>fully opened</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a door: &quot;When fully opened: end the game&quot;.</extracomment>
        <translation>pełnym otwarciu</translation>
    </message>
    <message>
        <source>fully closed</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a door: &quot;When fully closed: end the game&quot;.</extracomment>
        <translation>pełnym zamknięciu</translation>
    </message>
    <message>
        <source>tried with the wrong key</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a lock: &quot;When tried with the wrong key: end the game&quot;.</extracomment>
        <translation>użyciu złego klucza</translation>
    </message>
    <message>
        <source>tried without a key</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a lock: &quot;When tried without a key: end the game&quot;.</extracomment>
        <translation>próbie otwarcia bez klucza</translation>
    </message>
    <message>
        <source>an action arrives</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>&quot;When an action arrives: end the game&quot;. This and &quot;touched&quot; must both fit the same &quot;When %1&quot;.</extracomment>
        <translation>odebraniu akcji</translation>
    </message>
    <message>
        <source>an action takes effect</source>
        <comment>after &apos;When&apos;</comment>
        <translation>zadziałaniu akcji</translation>
    </message>
    <message>
        <source>the map is entered</source>
        <comment>after &apos;When&apos;</comment>
        <translation>wejściu na mapę</translation>
    </message>
    <message>
        <source>the party is about to leave this way</source>
        <comment>after &apos;When&apos;</comment>
        <translation>próbie wyjścia tędy</translation>
    </message>
    <message>
        <source>the niche&apos;s items change</source>
        <comment>after &apos;When&apos;</comment>
        <translation>zmianie we wnęce</translation>
    </message>
    <message>
        <source>the animation moves</source>
        <comment>after &apos;When&apos;</comment>
        <translation>każdej klatce animacji</translation>
    </message>
    <message>
        <source>the animation reaches an odd frame</source>
        <comment>after &apos;When&apos;</comment>
        <translation>każdej nieparzystej klatce animacji</translation>
    </message>
    <message>
        <source>a special routine succeeds</source>
        <comment>after &apos;When&apos;</comment>
        <translation>udanej procedurze specjalnej</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a list of triggers</comment>
        <extracomment>The comma in &quot;When touched, bumped into or struck&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>a list of triggers</comment>
        <translation>%1 lub %2</translation>
    </message>
    <message>
        <source>Never (no trigger is ticked)</source>
        <extracomment>In place of &quot;When touched&quot;: &quot;Never (no trigger is ticked): end the game&quot;.</extracomment>
        <translation>Nigdy (nie zaznaczono, kiedy)</translation>
    </message>
    <message>
        <source>When %1</source>
        <comment>%1 lists triggers</comment>
        <extracomment>%1 is &quot;touched or struck&quot;, or &quot;the map is entered&quot;.</extracomment>
        <translation>Po %1</translation>
    </message>
    <message>
        <source>When %1 or when %2</source>
        <comment>both list triggers</comment>
        <extracomment>&quot;When touched or struck or when the map is entered&quot;</extracomment>
        <translation>Po %1 lub po %2</translation>
    </message>
    <message>
        <source>%1, otherwise stop</source>
        <extracomment>%1 is &quot;if game flag 3 is set, go to line 5&quot;. It is the program that stops.</extracomment>
        <translation>%1, w przeciwnym razie zakończ</translation>
    </message>
    <message>
        <source>%1, then stop</source>
        <extracomment>%1 is &quot;open the north door of sector 4&quot;. It is the program that stops.</extracomment>
        <translation>%1, potem zakończ</translation>
    </message>
    <message>
        <source>%1, once: %2</source>
        <comment>when, and what happens</comment>
        <extracomment>Only the first time: &quot;When touched, once: open the north door of sector 4&quot;.</extracomment>
        <translation>%1, tylko raz: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>when, and what happens</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sends no action</source>
        <translation>Nie wysyła żadnej akcji</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1.%2 s</source>
        <comment>seconds and tenths</comment>
        <extracomment>&quot;1.2 s&quot;. Use your language&apos;s decimal mark.</extracomment>
        <translation>%1,%2 s</translation>
    </message>
    <message>
        <source>Start in sector %1</source>
        <translation>Zacznij w sektorze %1</translation>
    </message>
    <message>
        <source>Wall up the exit</source>
        <translation>Zamuruj wyjście</translation>
    </message>
    <message>
        <source>Clear the target</source>
        <translation>Usuń cel</translation>
    </message>
    <message>
        <source>Remove what is there</source>
        <translation>Usuń to, co tam jest</translation>
    </message>
    <message>
        <source>Remove the item</source>
        <translation>Usuń przedmiot</translation>
    </message>
    <message>
        <source>Remove the monster</source>
        <translation>Usuń potwora</translation>
    </message>
    <message>
        <source>Add an empty text</source>
        <translation>Dodaj pusty tekst</translation>
    </message>
    <message>
        <source>Lay a key in front of the lock</source>
        <translation>Połóż klucz przed zamkiem</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Usuń wiersz</translation>
    </message>
    <message>
        <source>Give it the usual trigger</source>
        <translation>Nadaj zwykły wyzwalacz</translation>
    </message>
    <message>
        <source>Point the jump at the end</source>
        <translation>Skieruj skok na koniec</translation>
    </message>
    <message>
        <source>Delay the action by a tick</source>
        <translation>Opóźnij akcję o jeden takt</translation>
    </message>
    <message>
        <source>Once this jump is taken, the program never ends.</source>
        <translation>Po wykonaniu tego skoku program nigdy się nie kończy.</translation>
    </message>
    <message>
        <source>The program runs itself without end.</source>
        <translation>Program bez końca uruchamia sam siebie.</translation>
    </message>
    <message>
        <source>The action comes back here at once, and is sent without end.</source>
        <translation>Akcja natychmiast tu wraca i jest wysyłana bez końca.</translation>
    </message>
    <message>
        <source>Whoever falls into this pit falls back into it for ever.</source>
        <translation>Kto wpadnie do tego dołu, wpada do niego bez końca.</translation>
    </message>
    <message>
        <source>The stairs lead nowhere.</source>
        <translation>Schody prowadzą donikąd.</translation>
    </message>
    <message>
        <source>The pressure plate does nothing.</source>
        <translation>Płyta naciskowa nic nie robi.</translation>
    </message>
    <message>
        <source>The dungeon has no start.</source>
        <translation>Loch nie ma startu.</translation>
    </message>
    <message>
        <source>An earlier map has the file name “%1” too.</source>
        <translation>Nazwę pliku „%1” ma już wcześniejsza mapa.</translation>
    </message>
    <message>
        <source>Sector %1 is drawn on the same square of the plan.</source>
        <translation>Na tym samym polu planu narysowano sektor %1.</translation>
    </message>
    <message>
        <source>The lever does nothing.</source>
        <translation>Dźwignia nic nie robi.</translation>
    </message>
    <message>
        <source>map %1</source>
        <translation>mapa %1</translation>
    </message>
    <message>
        <source>sector %1</source>
        <translation>sektor %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, wiersz %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a map, and a place in it</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The line has no trigger, so it never runs.</source>
        <translation>Wiersz nie ma wyzwalacza, więc nigdy się nie wykona.</translation>
    </message>
    <message>
        <source>The jump leads out of the program.</source>
        <translation>Skok prowadzi poza program.</translation>
    </message>
    <message>
        <source>The lock needs key number %1, which is nowhere to be had.</source>
        <translation>Zamek wymaga klucza numer %1, którego nigdzie nie można zdobyć.</translation>
    </message>
    <message>
        <source>The lock needs key number %1, which no kind of item has.</source>
        <translation>Zamek wymaga klucza numer %1, a żaden rodzaj przedmiotu nie ma tego numeru.</translation>
    </message>
    <message>
        <source>The lock takes no key, and nothing can pick it.</source>
        <translation>Do zamka nie pasuje żaden klucz i nie da się go otworzyć wytrychem.</translation>
    </message>
    <message>
        <source>The code “%1” cannot be spelt: no line enters “%2” into lock %3.</source>
        <translation>Szyfru „%1” nie da się ułożyć: żaden wiersz nie wprowadza „%2” do zamka %3.</translation>
    </message>
    <message>
        <source>The lock never opens: this line does not enter the last character of “%1”.</source>
        <translation>Zamek nigdy się nie otworzy: ten wiersz nie wprowadza ostatniego znaku szyfru „%1”.</translation>
    </message>
    <message>
        <source>The party cannot get here. Sectors cut off: %1.</source>
        <translation>Drużyna nie może tu dotrzeć. Odciętych sektorów: %1.</translation>
    </message>
    <message>
        <source>The target, sector %1, does not exist.</source>
        <translation>Cel, sektor %1, nie istnieje.</translation>
    </message>
    <message>
        <source>The exit leads to sector %1, which does not exist.</source>
        <translation>Wyjście prowadzi do sektora %1, który nie istnieje.</translation>
    </message>
    <message>
        <source>Items, a niche or a monster are in sector %1, which does not exist.</source>
        <translation>Przedmioty, wnęka lub potwór są w sektorze %1, który nie istnieje.</translation>
    </message>
    <message>
        <source>The line has no target.</source>
        <translation>Wiersz nie ma celu.</translation>
    </message>
    <message>
        <source>There is no kind of item with the number %1.</source>
        <translation>Nie ma rodzaju przedmiotu o numerze %1.</translation>
    </message>
    <message>
        <source>There is no kind of monster with the number %1.</source>
        <translation>Nie ma rodzaju potwora o numerze %1.</translation>
    </message>
    <message>
        <source>The map has no text with the number %1.</source>
        <translation>Mapa nie ma tekstu o numerze %1.</translation>
    </message>
    <message>
        <source>The line leads to the map “%1”, which is not in this dungeon.</source>
        <translation>Wiersz prowadzi do mapy „%1”, której nie ma w tym lochu.</translation>
    </message>
    <message>
        <source>The party starts here</source>
        <translation>Tu drużyna zaczyna</translation>
    </message>
    <message>
        <source>Its exit leads there</source>
        <translation>Prowadzi tam jej wyjście</translation>
    </message>
    <message>
        <source>It carries the party there</source>
        <translation>Przenosi tam drużynę</translation>
    </message>
    <message>
        <source>Its target is there</source>
        <translation>Ma tam swój cel</translation>
    </message>
    <message>
        <source>Its action shows the text</source>
        <translation>Tutejsza akcja pokazuje ten tekst</translation>
    </message>
    <message>
        <source>Its action is sent there</source>
        <translation>Wysyła tam swoją akcję</translation>
    </message>
    <message>
        <source>Items lie on the floor here</source>
        <translation>Tu na podłodze leżą przedmioty</translation>
    </message>
    <message>
        <source>There is a niche here</source>
        <translation>Tu jest wnęka</translation>
    </message>
    <message>
        <source>A monster stands here</source>
        <translation>Tu stoi potwór</translation>
    </message>
    <message>
        <source>A monster here carries it</source>
        <translation>Niesie go tutejszy potwór</translation>
    </message>
    <message>
        <source>It opens this lock</source>
        <translation>Otwiera ten zamek</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Komnata %1</translation>
    </message>
    <message>
        <source>Way in or out</source>
        <translation>Wejście lub wyjście</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Ściany: %1</translation>
    </message>
    <message>
        <source>Floor: %1</source>
        <translation>Podłoga: %1</translation>
    </message>
    <message>
        <source>Light: %1</source>
        <translation>Oświetlenie: %1</translation>
    </message>
    <message>
        <source>Temperature: %1</source>
        <translation>Temperatura: %1</translation>
    </message>
    <message>
        <source>Wandering monsters:
%1</source>
        <translation>Wędrujące potwory:
%1</translation>
    </message>
    <message>
        <source>Locked and trapped doors became ordinary ones.</source>
        <translation>Drzwi zamknięte na klucz i z pułapką stały się zwykłymi.</translation>
    </message>
    <message>
        <source>Rows of text above or below the map were left out: %1.</source>
        <translation>Pominięte wiersze tekstu nad mapą lub pod nią: %1.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not one of donjon&apos;s squares.</source>
        <translation>„%1” w kolumnie %2 nie jest żadnym z pól generatora donjon.</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Schody w górę</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Schody w dół</translation>
    </message>
    <message>
        <source>The dungeon has no floor at all.</source>
        <translation>Loch nie ma żadnej podłogi.</translation>
    </message>
    <message>
        <source>Round rooms became square ones.</source>
        <translation>Okrągłe komnaty stały się kwadratowe.</translation>
    </message>
    <message>
        <source>Shallow water became a floor of earth, so that nobody drowns in it.</source>
        <translation>Płytka woda stała się klepiskiem, aby nikt w niej nie utonął.</translation>
    </message>
    <message>
        <source>Rat</source>
        <comment>figure</comment>
        <translation>Szczur</translation>
    </message>
    <message>
        <source>Bat</source>
        <comment>figure</comment>
        <translation>Nietoperz</translation>
    </message>
    <message>
        <source>Spider</source>
        <comment>figure</comment>
        <translation>Pająk</translation>
    </message>
    <message>
        <source>Slime</source>
        <comment>figure</comment>
        <translation>Śluz</translation>
    </message>
    <message>
        <source>Goblin</source>
        <comment>figure</comment>
        <translation>Goblin</translation>
    </message>
    <message>
        <source>Goblin shaman</source>
        <comment>figure</comment>
        <translation>Goblin szaman</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <comment>figure</comment>
        <translation>Szkielet</translation>
    </message>
    <message>
        <source>Ghost</source>
        <comment>figure</comment>
        <translation>Duch</translation>
    </message>
    <message>
        <source>Hermit</source>
        <comment>figure</comment>
        <translation>Pustelnik</translation>
    </message>
    <message>
        <source>Stone golem</source>
        <comment>figure</comment>
        <translation>Kamienny golem</translation>
    </message>
    <message>
        <source>Black knight</source>
        <comment>figure</comment>
        <translation>Czarny rycerz</translation>
    </message>
    <message>
        <source>Iron key</source>
        <comment>figure</comment>
        <translation>Żelazny klucz</translation>
    </message>
    <message>
        <source>Brass key</source>
        <comment>figure</comment>
        <translation>Mosiężny klucz</translation>
    </message>
    <message>
        <source>Silver key</source>
        <comment>figure</comment>
        <translation>Srebrny klucz</translation>
    </message>
    <message>
        <source>Lockpick</source>
        <comment>figure</comment>
        <translation>Wytrych</translation>
    </message>
    <message>
        <source>Dagger</source>
        <comment>figure</comment>
        <translation>Sztylet</translation>
    </message>
    <message>
        <source>Sword</source>
        <comment>figure</comment>
        <translation>Miecz</translation>
    </message>
    <message>
        <source>Axe</source>
        <comment>figure</comment>
        <translation>Topór</translation>
    </message>
    <message>
        <source>Hammer</source>
        <comment>figure</comment>
        <translation>Młot</translation>
    </message>
    <message>
        <source>Staff</source>
        <comment>figure</comment>
        <translation>Kostur</translation>
    </message>
    <message>
        <source>Bow</source>
        <comment>figure</comment>
        <translation>Łuk</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>figure</comment>
        <translation>Strzały</translation>
    </message>
    <message>
        <source>Shield</source>
        <comment>figure</comment>
        <translation>Tarcza</translation>
    </message>
    <message>
        <source>Armour</source>
        <comment>figure</comment>
        <translation>Zbroja</translation>
    </message>
    <message>
        <source>Helmet</source>
        <comment>figure</comment>
        <translation>Hełm</translation>
    </message>
    <message>
        <source>Boots</source>
        <comment>figure</comment>
        <translation>Buty</translation>
    </message>
    <message>
        <source>Robe</source>
        <comment>figure</comment>
        <translation>Szata</translation>
    </message>
    <message>
        <source>Ring</source>
        <comment>figure</comment>
        <translation>Pierścień</translation>
    </message>
    <message>
        <source>Amulet</source>
        <comment>figure</comment>
        <translation>Amulet</translation>
    </message>
    <message>
        <source>Red potion</source>
        <comment>figure</comment>
        <translation>Czerwona mikstura</translation>
    </message>
    <message>
        <source>Blue potion</source>
        <comment>figure</comment>
        <translation>Niebieska mikstura</translation>
    </message>
    <message>
        <source>Bread</source>
        <comment>figure</comment>
        <translation>Chleb</translation>
    </message>
    <message>
        <source>Scroll</source>
        <comment>figure</comment>
        <translation>Zwój</translation>
    </message>
    <message>
        <source>Book</source>
        <comment>figure</comment>
        <translation>Księga</translation>
    </message>
    <message>
        <source>Coins</source>
        <comment>figure</comment>
        <translation>Monety</translation>
    </message>
    <message>
        <source>Gem</source>
        <comment>figure</comment>
        <translation>Klejnot</translation>
    </message>
    <message>
        <source>Chest</source>
        <comment>figure</comment>
        <translation>Skrzynia</translation>
    </message>
    <message>
        <source>Sack</source>
        <comment>figure</comment>
        <translation>Worek</translation>
    </message>
    <message>
        <source>Rock</source>
        <comment>figure</comment>
        <translation>Kamień</translation>
    </message>
    <message>
        <source>Warrior</source>
        <comment>figure</comment>
        <translation>Wojownik</translation>
    </message>
    <message>
        <source>Ranger</source>
        <comment>figure</comment>
        <translation>Łowczyni</translation>
    </message>
    <message>
        <source>Mage</source>
        <comment>figure</comment>
        <translation>Mag</translation>
    </message>
    <message>
        <source>Cleric</source>
        <comment>figure</comment>
        <translation>Kapłanka</translation>
    </message>
    <message>
        <source>Fireball</source>
        <comment>figure</comment>
        <translation>Kula ognia</translation>
    </message>
    <message>
        <source>Magic spark</source>
        <comment>figure</comment>
        <translation>Magiczna iskra</translation>
    </message>
    <message>
        <source>Cave rock</source>
        <translation>Skała jaskini</translation>
    </message>
    <message>
        <source>Crypt wall</source>
        <translation>Ściana krypty</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Lód</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>Piaskowiec</translation>
    </message>
    <message>
        <source>Mossy cobbles</source>
        <translation>Omszały bruk</translation>
    </message>
    <message>
        <source>Marble tiles</source>
        <translation>Marmurowe płyty</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>Belki</translation>
    </message>
    <message>
        <source>Coffered ceiling</source>
        <translation>Strop kasetonowy</translation>
    </message>
    <message>
        <source>A block of a Skeldal file should begin here, but none does.</source>
        <translation>Tu powinien zaczynać się blok pliku Skeldalu, ale go nie ma.</translation>
    </message>
    <message>
        <source>The file is cut off: it ends before its end block.</source>
        <translation>Plik jest ucięty: kończy się przed blokiem końcowym.</translation>
    </message>
    <message>
        <source>The block&apos;s length is %1, but the rest of the file is only %2.</source>
        <translation>Długość bloku to %1, a reszta pliku ma tylko %2.</translation>
    </message>
    <message>
        <source>block %1, offset %2</source>
        <translation>blok %1, pozycja %2</translation>
    </message>
    <message>
        <source>The file has this block twice.</source>
        <translation>Ten blok występuje w pliku dwa razy.</translation>
    </message>
    <message>
        <source>The block&apos;s length is %1, which is over the limit of %2.</source>
        <translation>Długość bloku to %1, co przekracza limit %2.</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>pozycja %1</translation>
    </message>
    <message>
        <source>The record that begins here is cut off.</source>
        <translation>Rekord, który się tu zaczyna, jest ucięty.</translation>
    </message>
    <message>
        <source>This belongs to sector %1, which the map does not have.</source>
        <translation>To należy do sektora %1, którego nie ma na mapie.</translation>
    </message>
    <message>
        <source>This multiaction is too short to have triggers.</source>
        <translation>Ta multiakcja jest za krótka, by mieć wyzwalacze.</translation>
    </message>
    <message>
        <source>A side holds at most %1 multiactions.</source>
        <translation>Limit multiakcji na jednej stronie to %1.</translation>
    </message>
    <message>
        <source>This is not an ordinary file in the map&apos;s own folder.</source>
        <translation>To nie jest zwykły plik w folderze mapy.</translation>
    </message>
    <message>
        <source>Every Skeldal map has this block, but this file does not.</source>
        <translation>Każda mapa Skeldalu ma ten blok, ale w tym pliku go brak.</translation>
    </message>
    <message>
        <source>The number of sectors is %1 in this block, but %2 in the layout.</source>
        <translation>Liczba sektorów w tym bloku to %1, a w układzie %2.</translation>
    </message>
    <message>
        <source>The file does not begin as Skeldal&apos;s file of monsters does.</source>
        <translation>Plik nie zaczyna się tak jak plik potworów Skeldalu.</translation>
    </message>
    <message>
        <source>Notes were left out, such as the one in sector %1.</source>
        <translation>Pominięto notatki, na przykład w sektorze %1.</translation>
    </message>
    <message>
        <source>Your own pictures and sounds were left out, such as “%1”.</source>
        <translation>Pominięto własne obrazy i dźwięki, na przykład „%1”.</translation>
    </message>
    <message>
        <source>Skeldal does not have Kostka&apos;s pictures, such as “%1”. Only their names were written.</source>
        <translation>Skeldal nie ma obrazów Kostki, na przykład „%1”. Zapisano tylko ich nazwy.</translation>
    </message>
    <message>
        <source>Skeldal needs file names of at most 8 + 3 plain characters, unlike “%1”.</source>
        <translation>Skeldal wymaga nazw plików o najwyżej 8 + 3 prostych znakach, a „%1” taka nie jest.</translation>
    </message>
    <message>
        <source>Some maps were given other file names, such as “%1”.</source>
        <translation>Niektóre mapy dostały inne nazwy plików, na przykład „%1”.</translation>
    </message>
    <message>
        <source>Characters that Skeldal cannot show were replaced, such as “%1”.</source>
        <translation>Zastąpiono znaki, których Skeldal nie wyświetla, na przykład „%1”.</translation>
    </message>
    <message>
        <source>Texts were cut to fit, such as “%1”.</source>
        <translation>Teksty skrócono, by się zmieściły, na przykład „%1”.</translation>
    </message>
    <message>
        <source>Numbers that Skeldal cannot hold were changed or left out, such as %1.</source>
        <translation>Liczby, których Skeldal nie pomieści, zmieniono lub pominięto, na przykład %1.</translation>
    </message>
    <message>
        <source>Positions of secondary pictures were rounded to even numbers, such as %1.</source>
        <translation>Położenia nakładek zaokrąglono do liczb parzystych, na przykład %1.</translation>
    </message>
    <message>
        <source>Sides with no exit were made solid, as Skeldal needs, such as one in sector %1.</source>
        <translation>Strony bez wyjścia stały się nieprzechodnie, jak wymaga Skeldal, na przykład w sektorze %1.</translation>
    </message>
    <message>
        <source>A niche holds at most 8 items. The others were left out, such as in sector %1.</source>
        <translation>Wnęka mieści najwyżej 8 przedmiotów. Pozostałe pominięto, na przykład w sektorze %1.</translation>
    </message>
    <message>
        <source>Skeldal loads only 254 monsters in a map, not all %1.</source>
        <translation>Skeldal wczyta na mapie tylko 254 potwory z %1.</translation>
    </message>
    <message>
        <source>Placeholders were written as ordinary kinds, such as “%1”.</source>
        <translation>Rodzaje zastępcze zapisano jako zwykłe, na przykład „%1”.</translation>
    </message>
    <message>
        <source>The kinds of item were not written: the existing %1 holds more, and was left as it is.</source>
        <translation>Nie zapisano rodzajów przedmiotów: istniejący %1 zawiera więcej i pozostał bez zmian.</translation>
    </message>
    <message>
        <source>The kinds of monster were not written: the existing %1 holds more, and was left as it is.</source>
        <translation>Nie zapisano rodzajów potworów: istniejący %1 zawiera więcej i pozostał bez zmian.</translation>
    </message>
    <message>
        <source>A file beside the map was not used. %1</source>
        <translation>Nie użyto pliku leżącego obok mapy. %1</translation>
    </message>
    <message>
        <source>Without %1 beside it, the map has no texts.</source>
        <translation>Bez pliku %1 w tym samym folderze mapa nie ma tekstów.</translation>
    </message>
    <message>
        <source>Without ENEMY.DAT, placeholders stand in for the monsters.</source>
        <translation>Bez pliku ENEMY.DAT potwory mają tylko rodzaje zastępcze.</translation>
    </message>
    <message>
        <source>Without ITEMS.DAT, placeholders stand in for the items.</source>
        <translation>Bez pliku ITEMS.DAT przedmioty mają tylko rodzaje zastępcze.</translation>
    </message>
    <message>
        <source>Skeldal uses this name for another file. End it in .MAP.</source>
        <translation>Skeldal używa tej nazwy dla innego pliku. Zakończ ją na .MAP.</translation>
    </message>
    <message>
        <source>A map holds at most %1 texts.</source>
        <translation>Limit tekstów na mapie to %1.</translation>
    </message>
    <message>
        <source>Lines with no number were left out of the map&apos;s texts, such as line %1.</source>
        <translation>W tekstach mapy pominięto wiersze bez numeru, na przykład wiersz %1.</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portret</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Wyposażenie</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Czary</translation>
    </message>
    <message>
        <source>Spell %1</source>
        <translation>Czar %1</translation>
    </message>
    <message>
        <source>That cannot be worn or wielded.</source>
        <translation>Tego nie da się założyć ani użyć jako broni.</translation>
    </message>
    <message>
        <source>%1 lacks the strength or the skill for that.</source>
        <translation>%1 nie ma na to dość siły lub wprawy.</translation>
    </message>
    <message>
        <source>This side has no niche.</source>
        <translation>Ta strona nie ma wnęki.</translation>
    </message>
    <message>
        <source>Skeldal maps</source>
        <translation>Mapy Skeldalu</translation>
    </message>
    <message>
        <source>Watabou dungeons</source>
        <translation>Lochy z Watabou</translation>
    </message>
    <message>
        <source>donjon dungeons</source>
        <translation>Lochy z donjon</translation>
    </message>
    <message>
        <source>donjon tables</source>
        <translation>Tabele z donjon</translation>
    </message>
    <message>
        <source>script “%1”, line %2, column %3</source>
        <translation>skrypt „%1”, wiersz %2, kolumna %3</translation>
    </message>
    <message>
        <source>A script names it</source>
        <translation>Odwołuje się do tego skrypt</translation>
    </message>
    <message>
        <source>%1: there is no dialogue with the number %2.</source>
        <translation>%1: nie ma dialogu o numerze %2.</translation>
    </message>
    <message>
        <source>%1: there is no spell with the number %2.</source>
        <translation>%1: nie ma czaru o numerze %2.</translation>
    </message>
    <message>
        <source>Monster “%1”</source>
        <translation>Potwór „%1”</translation>
    </message>
    <message>
        <source>Item “%1”</source>
        <translation>Przedmiot „%1”</translation>
    </message>
    <message>
        <source>the caster</source>
        <translation>rzucający</translation>
    </message>
    <message>
        <source>one ally</source>
        <translation>jeden sojusznik</translation>
    </message>
    <message>
        <source>all allies</source>
        <translation>wszyscy sojusznicy</translation>
    </message>
    <message>
        <source>one enemy</source>
        <translation>jeden wróg</translation>
    </message>
    <message>
        <source>all enemies ahead</source>
        <translation>wszyscy wrogowie z przodu</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>physical</source>
        <comment>element</comment>
        <translation>fizyczne</translation>
    </message>
    <message>
        <source>fire</source>
        <comment>element</comment>
        <translation>ogień</translation>
    </message>
    <message>
        <source>water</source>
        <comment>element</comment>
        <translation>woda</translation>
    </message>
    <message>
        <source>earth</source>
        <comment>element</comment>
        <translation>ziemia</translation>
    </message>
    <message>
        <source>air</source>
        <comment>element</comment>
        <translation>powietrze</translation>
    </message>
    <message>
        <source>mind</source>
        <comment>element</comment>
        <translation>umysł</translation>
    </message>
    <message>
        <source>The script “%1” would not end, and was stopped at line %2.</source>
        <translation>Skrypt „%1” nie kończył się i został zatrzymany w wierszu %2.</translation>
    </message>
    <message>
        <source>That answer is not on offer.</source>
        <translation>Takiej odpowiedzi nie ma do wyboru.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 Czy chodziło o „%2”?</translation>
    </message>
    <message>
        <source>A spell needs a line such as “target enemy”.</source>
        <translation>Czar wymaga wiersza z celem, na przykład „target enemy”.</translation>
    </message>
    <message>
        <source>The indentation does not match the lines above.</source>
        <translation>Wcięcie nie pasuje do wierszy powyżej.</translation>
    </message>
    <message>
        <source>An indented line must follow this one.</source>
        <translation>Po tym wierszu musi nastąpić wiersz z wcięciem.</translation>
    </message>
    <message>
        <source>“%1” cannot be indented.</source>
        <translation>„%1” nie może mieć wcięcia.</translation>
    </message>
    <message>
        <source>The script has “%1” already.</source>
        <translation>„%1” już jest w skrypcie.</translation>
    </message>
    <message>
        <source>There is no paragraph “%1”.</source>
        <translation>Nie ma akapitu „%1”.</translation>
    </message>
    <message>
        <source>“%1” is only for dialogues.</source>
        <translation>„%1” można użyć tylko w dialogach.</translation>
    </message>
    <message>
        <source>“%1” is only for spells.</source>
        <translation>„%1” można użyć tylko w czarach.</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation>Zagnieżdżenie przekracza limit poziomów (%1).</translation>
    </message>
    <message>
        <source>Put “say”, “narrate” or “answer” before the words.</source>
        <translation>Przed tekstem musi stać „say”, „narrate” lub „answer”.</translation>
    </message>
    <message>
        <source>This “else” stands under no “if”.</source>
        <translation>To „else” nie stoi pod żadnym „if”.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Nie ma polecenia „%1”.</translation>
    </message>
    <message>
        <source>No map has a sector %1.</source>
        <translation>Żadna mapa nie ma sektora %1.</translation>
    </message>
    <message>
        <source>One of these is expected here: %1.</source>
        <translation>Tu powinno być jedno z tych słów: %1.</translation>
    </message>
    <message>
        <source>Write “stop” or “end the game”. Indented lines need no end.</source>
        <translation>Napisz „stop” lub „end the game”. Wierszy z wcięciem nie trzeba zamykać.</translation>
    </message>
    <message>
        <source>A number, dice or a variable is expected here.</source>
        <translation>Tu powinna być liczba, kości lub zmienna.</translation>
    </message>
    <message>
        <source>A text shows at most nine variables.</source>
        <translation>Tekst może pokazać najwyżej dziewięć zmiennych.</translation>
    </message>
    <message>
        <source>There is no item “%1”.</source>
        <translation>Nie ma przedmiotu „%1”.</translation>
    </message>
    <message>
        <source>There is no spell “%1”.</source>
        <translation>Nie ma czaru „%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>„%1” nie może być nazwą zmiennej.</translation>
    </message>
    <message>
        <source>No script sets a variable “%1”.</source>
        <translation>Żaden skrypt nie ustawia zmiennej „%1”.</translation>
    </message>
    <message>
        <source>A script has at most %1 characters.</source>
        <translation>Limit znaków w skrypcie to %1.</translation>
    </message>
    <message>
        <source>The line should end before this.</source>
        <translation>Wiersz powinien skończyć się przed tym miejscem.</translation>
    </message>
    <message>
        <source>“%1” is expected here.</source>
        <translation>Tu powinno być „%1”.</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is expected here.</source>
        <translation>Tu powinna być liczba od %1 do %2.</translation>
    </message>
    <message>
        <source>A name of one word, without quotes, is expected here.</source>
        <translation>Tu powinna być jednowyrazowa nazwa bez cudzysłowu.</translation>
    </message>
    <message>
        <source>Words in quotes are expected here.</source>
        <translation>Tu powinien być tekst w cudzysłowie.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Brakuje cudzysłowu zamykającego.</translation>
    </message>
    <message>
        <source>Flag %1 is set.</source>
        <translation>Flaga %1 zostaje ustawiona.</translation>
    </message>
    <message>
        <source>Flag %1 is cleared.</source>
        <translation>Flaga %1 zostaje wyzerowana.</translation>
    </message>
    <message>
        <source>Damage: %1 (%2).</source>
        <translation>Obrażenia: %1 (%2).</translation>
    </message>
    <message>
        <source>Healing: %1.</source>
        <translation>Leczenie: %1.</translation>
    </message>
    <message>
        <source>Item given: %1.</source>
        <translation>Otrzymany przedmiot: %1.</translation>
    </message>
    <message>
        <source>Item taken: %1.</source>
        <translation>Zabrany przedmiot: %1.</translation>
    </message>
    <message>
        <source>Money taken: %1.</source>
        <translation>Zabrane pieniądze: %1.</translation>
    </message>
    <message>
        <source>Money given: %1.</source>
        <translation>Otrzymane pieniądze: %1.</translation>
    </message>
    <message>
        <source>Experience given: %1.</source>
        <translation>Otrzymane doświadczenie: %1.</translation>
    </message>
    <message>
        <source>Spell taught: %1.</source>
        <translation>Poznany czar: %1.</translation>
    </message>
    <message>
        <source>Action sent: %1 (%2).</source>
        <translation>Wysłana akcja: %1 (%2).</translation>
    </message>
    <message>
        <source>A fight starts.</source>
        <translation>Zaczyna się walka.</translation>
    </message>
    <message>
        <source>The game ends.</source>
        <translation>Gra się kończy.</translation>
    </message>
    <message>
        <source>Effect “%1”, rounds: %2.</source>
        <translation>Efekt „%1”, liczba rund: %2.</translation>
    </message>
    <message>
        <source>Damage each round: %1 (%2).</source>
        <translation>Obrażenia co rundę: %1 (%2).</translation>
    </message>
    <message>
        <source>Healing each round: %1.</source>
        <translation>Leczenie co rundę: %1.</translation>
    </message>
    <message>
        <source>The target is pushed back one square.</source>
        <translation>Cel zostaje odepchnięty o jedno pole.</translation>
    </message>
    <message>
        <source>Light, rounds: %1.</source>
        <translation>Światło, liczba rund: %1.</translation>
    </message>
    <message>
        <source>Kostka keeps “%1”, but does not play it.</source>
        <translation>Kostka zachowuje wiersz „%1”, ale nie wykonuje go w grze.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: „%2”</translation>
    </message>
    <message>
        <source>Handed over: %1.</source>
        <translation>Oddano: %1.</translation>
    </message>
    <message>
        <source>The script “%1” cannot run. %2</source>
        <translation>Nie można uruchomić skryptu „%1”. %2</translation>
    </message>
    <message>
        <source>Nobody is waiting for an answer.</source>
        <translation>Nikt nie czeka na odpowiedź.</translation>
    </message>
    <message>
        <source>There is no such answer.</source>
        <translation>Nie ma takiej odpowiedzi.</translation>
    </message>
    <message>
        <source>You answer: “%1”</source>
        <translation>Odpowiadacie: „%1”</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1 pada na ziemię.</translation>
    </message>
    <message>
        <source>%1 learns a spell: %2.</source>
        <translation>%1 poznaje czar: %2.</translation>
    </message>
    <message>
        <source>Experience gained: %1.</source>
        <translation>Zdobyte doświadczenie: %1.</translation>
    </message>
    <message>
        <source>%1 reaches level %2.</source>
        <translation>%1 osiąga poziom %2.</translation>
    </message>
    <message>
        <source>Into the pack: %1.</source>
        <translation>Do plecaka: %1.</translation>
    </message>
    <message>
        <source>Coins gained: %1.</source>
        <translation>Zdobyte monety: %1.</translation>
    </message>
    <message>
        <source>Coins paid: %1.</source>
        <translation>Zapłacone monety: %1.</translation>
    </message>
    <message>
        <source>Something is teleported to the very spot where you stand.</source>
        <translation>Coś teleportuje się dokładnie tam, gdzie stoicie.</translation>
    </message>
    <message>
        <source>The pillar crushes you.</source>
        <translation>Filar was miażdży.</translation>
    </message>
    <message>
        <source>You step into lava.</source>
        <translation>Wchodzicie w lawę.</translation>
    </message>
    <message>
        <source>Acid eats at you.</source>
        <translation>Zżera was kwas.</translation>
    </message>
    <message>
        <source>A whirlpool spins you round.</source>
        <translation>Wir obraca was w kółko.</translation>
    </message>
    <message>
        <source>Here the original game shows its message number %1.</source>
        <translation>Tutaj oryginalna gra pokazuje swoją wiadomość numer %1.</translation>
    </message>
    <message>
        <source>It is locked.</source>
        <translation>Zamknięte na klucz.</translation>
    </message>
    <message>
        <source>That does not fit the lock.</source>
        <translation>To nie pasuje do zamka.</translation>
    </message>
    <message>
        <source>This lock cannot be picked.</source>
        <translation>Tego zamka nie da się otworzyć wytrychem.</translation>
    </message>
    <message>
        <source>The lockpick breaks.</source>
        <translation>Wytrych pęka.</translation>
    </message>
    <message>
        <source>The lock holds.</source>
        <translation>Zamek nie ustępuje.</translation>
    </message>
    <message>
        <source>This way leads to “%1”, beyond this adventure.</source>
        <translation>Ta droga prowadzi na mapę „%1”, poza tę przygodę.</translation>
    </message>
    <message>
        <source>You cannot leave in the middle of a fight.</source>
        <translation>Nie można odejść w trakcie walki.</translation>
    </message>
    <message>
        <source>A snare closes on you.</source>
        <translation>Zaciskają się na was sidła.</translation>
    </message>
    <message>
        <source>Identified: %1.</source>
        <translation>Rozpoznano: %1.</translation>
    </message>
    <message>
        <source>There is no such spell.</source>
        <translation>Nie ma takiego czaru.</translation>
    </message>
    <message>
        <source>There is nobody to talk to.</source>
        <translation>Nie ma tu z kim rozmawiać.</translation>
    </message>
    <message>
        <source>You cannot rest with enemies near.</source>
        <translation>Nie można odpoczywać, gdy wrogowie są blisko.</translation>
    </message>
    <message>
        <source>This is no place to rest.</source>
        <translation>To nie miejsce na odpoczynek.</translation>
    </message>
    <message>
        <source>There is nobody like that here.</source>
        <translation>Nie ma tu nikogo takiego.</translation>
    </message>
    <message>
        <source>%1 has the turn.</source>
        <translation>Ruch ma %1.</translation>
    </message>
    <message>
        <source>%1 lies unconscious.</source>
        <translation>%1 leży bez przytomności.</translation>
    </message>
    <message>
        <source>That is neither in the hand nor in the pack.</source>
        <translation>Tego nie ma ani w ręce, ani w plecaku.</translation>
    </message>
    <message>
        <source>Nothing would come of that.</source>
        <translation>Nic by z tego nie wyszło.</translation>
    </message>
    <message>
        <source>There is nothing like that within reach.</source>
        <translation>Niczego takiego nie ma w zasięgu.</translation>
    </message>
    <message>
        <source>Nothing can be put there.</source>
        <translation>Tam nie da się niczego położyć.</translation>
    </message>
    <message>
        <source>The niche is full.</source>
        <translation>Wnęka jest pełna.</translation>
    </message>
    <message>
        <source>The hand is empty.</source>
        <translation>Ręka jest pusta.</translation>
    </message>
    <message>
        <source>%1 does not wear that.</source>
        <translation>%1 nie ma tego na sobie.</translation>
    </message>
    <message>
        <source>Used up: %1.</source>
        <translation>Zużyto: %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Gra się skończyła.</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>Najpierw wybierz odpowiedź.</translation>
    </message>
    <message>
        <source>Your rest is cut short.</source>
        <translation>Wasz odpoczynek zostaje przerwany.</translation>
    </message>
    <message>
        <source>You wake up refreshed.</source>
        <translation>Budzicie się w pełni sił.</translation>
    </message>
    <message>
        <source>Coins (%1)</source>
        <translation>Monety (%1)</translation>
    </message>
    <message>
        <source>This does not fit the rest of the saved game.</source>
        <translation>To nie pasuje do reszty zapisanej gry.</translation>
    </message>
    <message>
        <source>Keeps a distance</source>
        <translation>Trzyma dystans</translation>
    </message>
    <message>
        <source>Lures onto a trap</source>
        <translation>Zwabia w pułapkę</translation>
    </message>
    <message>
        <source>Guards its room</source>
        <translation>Strzeże swojej komnaty</translation>
    </message>
    <message>
        <source>%1 tries to flee.</source>
        <translation>%1 próbuje uciec.</translation>
    </message>
    <message>
        <source>The party is thrown back.</source>
        <translation>Drużyna zostaje odrzucona.</translation>
    </message>
    <message>
        <source>%1 hits %2 for %3.</source>
        <translation>%1 trafia, %2 otrzymuje obrażenia: %3.</translation>
    </message>
    <message>
        <source>%1 does %2 no harm.</source>
        <translation>%1 atakuje, ale %2 wychodzi bez szwanku.</translation>
    </message>
    <message>
        <source>%1: %2 wears off.</source>
        <translation>%1: %2 przestaje działać.</translation>
    </message>
    <message>
        <source>The enemy loses interest.</source>
        <translation>Wróg traci zainteresowanie.</translation>
    </message>
    <message>
        <source>The fight does not fit the party and the monsters.</source>
        <translation>Walka nie pasuje do drużyny i potworów.</translation>
    </message>
    <message>
        <source>%1 is no enemy.</source>
        <translation>%1 nie jest wrogiem.</translation>
    </message>
    <message>
        <source>That enemy is out of reach.</source>
        <translation>Ten wróg jest poza zasięgiem.</translation>
    </message>
    <message>
        <source>Spell %1 is missing, or its script has a mistake.</source>
        <translation>Brakuje czaru %1 albo jego skrypt zawiera błąd.</translation>
    </message>
    <message>
        <source>That spell is for a member of the party.</source>
        <translation>Ten czar jest przeznaczony dla członka drużyny.</translation>
    </message>
    <message>
        <source>There is no enemy to cast that at.</source>
        <translation>Nie ma wroga, na którego można to rzucić.</translation>
    </message>
    <message>
        <source>%1 does not know that spell.</source>
        <translation>%1 nie zna tego czaru.</translation>
    </message>
    <message>
        <source>%1 has too little mana.</source>
        <translation>%1 ma za mało many.</translation>
    </message>
    <message>
        <source>%1 casts %2.</source>
        <translation>%1 rzuca czar %2.</translation>
    </message>
    <message>
        <source>A fight begins.</source>
        <translation>Zaczyna się walka.</translation>
    </message>
    <message>
        <source>The fight is over.</source>
        <translation>Walka skończona.</translation>
    </message>
    <message>
        <source>%1 is slain.</source>
        <translation>%1 ginie.</translation>
    </message>
    <message>
        <source>%1 springs a trap!</source>
        <translation>%1 uruchamia pułapkę!</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 stoi na drodze.</translation>
    </message>
    <message>
        <source>Monster %1 does not fit its map.</source>
        <translation>Potwór %1 nie pasuje do swojej mapy.</translation>
    </message>
    <message>
        <source>%1 shouts for help.</source>
        <translation>%1 woła o pomoc.</translation>
    </message>
    <message>
        <source>Dialogue %1</source>
        <translation>Dialog %1</translation>
    </message>
    <message>
        <source>No number is left for another script.</source>
        <translation>Zabrakło numerów dla kolejnego skryptu.</translation>
    </message>
    <message>
        <source>start the dialogue “%1”</source>
        <translation>rozpocznij dialog „%1”</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Czar</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Teksty</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>Giving and taking</source>
        <translation>Dawanie i zabieranie</translation>
    </message>
    <message>
        <source>More conditions</source>
        <translation>Więcej warunków</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Cele: %1</translation>
    </message>
    <message>
        <source>Elements: %1</source>
        <translation>Żywioły: %1</translation>
    </message>
    <message>
        <source>Timed effects</source>
        <translation>Efekty czasowe</translation>
    </message>
    <message>
        <source>New spell</source>
        <translation>Nowy czar</translation>
    </message>
    <message>
        <source>The mana that it takes, and whom it reaches.</source>
        <translation>Ile many kosztuje i kogo dosięga.</translation>
    </message>
    <message>
        <source>What it does.</source>
        <translation>Działanie czaru.</translation>
    </message>
    <message>
        <source>A friend.</source>
        <translation>Przyjaciel.</translation>
    </message>
    <message>
        <source>Then be welcome.</source>
        <translation>W takim razie witajcie.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>Żegnaj.</translation>
    </message>
    <message>
        <source>Stranger</source>
        <translation>Nieznajomy</translation>
    </message>
    <message>
        <source>The speaker is the script&apos;s name.</source>
        <translation>Mówiący nazywa się tak jak skrypt.</translation>
    </message>
    <message>
        <source>Who goes there?</source>
        <translation>Kto idzie?</translation>
    </message>
    <message>
        <source>What follows an answer is indented under it.</source>
        <translation>To, co następuje po odpowiedzi, stoi pod nią z wcięciem.</translation>
    </message>
    <message>
        <source>Variables and flags</source>
        <translation>Zmienne i flagi</translation>
    </message>
    <message>
        <source>Conditions and jumps</source>
        <translation>Warunki i skoki</translation>
    </message>
    <message>
        <source>A party has at most six heroes.</source>
        <translation>Drużyna liczy najwyżej sześciu bohaterów.</translation>
    </message>
    <message>
        <source>Cry</source>
        <comment>of a monster</comment>
        <translation>Odgłos</translation>
    </message>
    <message>
        <source>A generated dungeon has from %1 to %2 sectors.</source>
        <translation>Generowany loch może mieć od %1 do %2 sektorów.</translation>
    </message>
    <message>
        <source>passage</source>
        <comment>what a side is</comment>
        <translation>przejście</translation>
    </message>
    <message>
        <source>shut door</source>
        <translation>zamknięte drzwi</translation>
    </message>
    <message>
        <source>open door</source>
        <translation>otwarte drzwi</translation>
    </message>
    <message>
        <source>wall</source>
        <comment>what a side is</comment>
        <translation>ściana</translation>
    </message>
    <message>
        <source>Facing %1. Ahead: %2. Left: %3. Right: %4.</source>
        <translation>Kierunek: %1. Z przodu: %2. Po lewej: %3. Po prawej: %4.</translation>
    </message>
    <message>
        <source>In the way: %1.</source>
        <translation>Na drodze stoi: %1.</translation>
    </message>
    <message>
        <source>Within reach: %1.</source>
        <translation>W zasięgu ręki: %1.</translation>
    </message>
    <message>
        <source>A party needs a hero.</source>
        <translation>Drużyna potrzebuje bohatera.</translation>
    </message>
    <message>
        <source>Dialogues and spells were left out, such as “%1”.</source>
        <translation>Pominięto dialogi i czary, na przykład „%1”.</translation>
    </message>
    <message>
        <source>Stat blocks from the bestiary were left out, such as that of “%1”.</source>
        <translation>Pominięto statystyki z bestiariusza, na przykład dla „%1”.</translation>
    </message>
    <message>
        <source>Rate (0: its own)</source>
        <translation>Próbkowanie (0: własne)</translation>
    </message>
    <message>
        <source>Loop from frame</source>
        <translation>Pętla od próbki</translation>
    </message>
    <message>
        <source>Loop to frame</source>
        <translation>Pętla do próbki</translation>
    </message>
    <message>
        <source>Play from frame</source>
        <translation>Odtwarzaj od próbki</translation>
    </message>
    <message>
        <source>Files beside the map were replaced. The old ones are kept, such as %1.</source>
        <translation>Zastąpiono pliki obok mapy. Stare zostały zachowane, na przykład %1.</translation>
    </message>
    <message>
        <source>deal %1 damage against defence to everyone here</source>
        <extracomment>%1 is an amount, here and for the other kinds of damage: &quot;5&quot; or &quot;2 to 8&quot;.</extracomment>
        <translation>zadaj wszystkim tutaj obrażenia przeciw obronie (%1)</translation>
    </message>
    <message>
        <source>deal %1 damage against defence to someone here</source>
        <translation>zadaj komuś tutaj obrażenia przeciw obronie (%1)</translation>
    </message>
    <message>
        <source>deal %1 fire damage to everyone here</source>
        <translation>zadaj wszystkim tutaj obrażenia od ognia (%1)</translation>
    </message>
    <message>
        <source>deal %1 fire damage to someone here</source>
        <translation>zadaj komuś tutaj obrażenia od ognia (%1)</translation>
    </message>
    <message>
        <source>deal %1 water damage to everyone here</source>
        <translation>zadaj wszystkim tutaj obrażenia od wody (%1)</translation>
    </message>
    <message>
        <source>deal %1 water damage to someone here</source>
        <translation>zadaj komuś tutaj obrażenia od wody (%1)</translation>
    </message>
    <message>
        <source>deal %1 earth damage to everyone here</source>
        <translation>zadaj wszystkim tutaj obrażenia od ziemi (%1)</translation>
    </message>
    <message>
        <source>deal %1 earth damage to someone here</source>
        <translation>zadaj komuś tutaj obrażenia od ziemi (%1)</translation>
    </message>
    <message>
        <source>deal %1 air damage to everyone here</source>
        <translation>zadaj wszystkim tutaj obrażenia od powietrza (%1)</translation>
    </message>
    <message>
        <source>deal %1 air damage to someone here</source>
        <translation>zadaj komuś tutaj obrażenia od powietrza (%1)</translation>
    </message>
    <message>
        <source>deal %1 mind damage to everyone here</source>
        <translation>zadaj wszystkim tutaj obrażenia umysłowe (%1)</translation>
    </message>
    <message>
        <source>deal %1 mind damage to someone here</source>
        <translation>zadaj komuś tutaj obrażenia umysłowe (%1)</translation>
    </message>
    <message>
        <source>deal %1 damage to everyone here</source>
        <translation>zadaj wszystkim tutaj obrażenia (%1)</translation>
    </message>
    <message>
        <source>deal %1 damage to someone here</source>
        <translation>zadaj komuś tutaj obrażenia (%1)</translation>
    </message>
    <message>
        <source>if game flag %1 is set, %2</source>
        <extracomment>&quot;if game flag 3 is set, go to line 5&quot;</extracomment>
        <translation>jeśli flaga gry %1 jest ustawiona, %2</translation>
    </message>
    <message>
        <source>if game flag %1 is not set, %2</source>
        <translation>jeśli flaga gry %1 nie jest ustawiona, %2</translation>
    </message>
    <message>
        <source>if the action is %1, %2</source>
        <extracomment>%1 is the name of an action, in quotation marks, and %2 is &quot;go to line 5&quot;.</extracomment>
        <translation>jeśli akcja to %1, %2</translation>
    </message>
    <message>
        <source>if the action is not %1, %2</source>
        <translation>jeśli akcja to nie %1, %2</translation>
    </message>
    <message>
        <source>if %1 is in the hand, %2</source>
        <extracomment>&quot;if “Torch” is in the hand, go to line 5&quot;</extracomment>
        <translation>jeśli przedmiot %1 jest w ręce, %2</translation>
    </message>
    <message>
        <source>if %1 is not in the hand, %2</source>
        <translation>jeśli przedmiotu %1 nie ma w ręce, %2</translation>
    </message>
    <message>
        <source>if the party carries %1, %2</source>
        <extracomment>&quot;if the party carries “Torch”, go to line 5&quot;</extracomment>
        <translation>jeśli drużyna ma przedmiot %1, %2</translation>
    </message>
    <message>
        <source>if the party does not carry %1, %2</source>
        <translation>jeśli drużyna nie ma przedmiotu %1, %2</translation>
    </message>
    <message>
        <source>if any monster lives, %1</source>
        <extracomment>&quot;if any monster lives, go to line 5&quot;</extracomment>
        <translation>jeśli jakiś potwór żyje, %1</translation>
    </message>
    <message>
        <source>if no monster lives, %1</source>
        <translation>jeśli żaden potwór nie żyje, %1</translation>
    </message>
    <message>
        <source>if a monster can be reached from here, %1</source>
        <translation>jeśli można stąd dojść do potwora, %1</translation>
    </message>
    <message>
        <source>if no monster can be reached from here, %1</source>
        <translation>jeśli nie można stąd dojść do żadnego potwora, %1</translation>
    </message>
    <message>
        <source>if this side has the flag %1, %2</source>
        <extracomment>%1 is the name of a flag, in quotation marks, and %2 is &quot;go to line 5&quot;.</extracomment>
        <translation>jeśli ta strona ma flagę %1, %2</translation>
    </message>
    <message>
        <source>if this side lacks the flag %1, %2</source>
        <translation>jeśli ta strona nie ma flagi %1, %2</translation>
    </message>
    <message>
        <source>open the north door of sector %1</source>
        <extracomment>&quot;When touched: open the north door of sector 4&quot;. The forms with a capital stand alone.</extracomment>
        <translation>otwórz północne drzwi sektora %1</translation>
    </message>
    <message>
        <source>Opens the north door of sector %1</source>
        <translation>Otwiera północne drzwi sektora %1</translation>
    </message>
    <message>
        <source>open the east door of sector %1</source>
        <translation>otwórz wschodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>Opens the east door of sector %1</source>
        <translation>Otwiera wschodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>open the south door of sector %1</source>
        <translation>otwórz południowe drzwi sektora %1</translation>
    </message>
    <message>
        <source>Opens the south door of sector %1</source>
        <translation>Otwiera południowe drzwi sektora %1</translation>
    </message>
    <message>
        <source>open the west door of sector %1</source>
        <translation>otwórz zachodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>Opens the west door of sector %1</source>
        <translation>Otwiera zachodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>open a door (not chosen yet)</source>
        <translation>otwórz drzwi (jeszcze nie wybrano)</translation>
    </message>
    <message>
        <source>Opens a door (not chosen yet)</source>
        <translation>Otwiera drzwi (jeszcze nie wybrano)</translation>
    </message>
    <message>
        <source>close the north door of sector %1</source>
        <translation>zamknij północne drzwi sektora %1</translation>
    </message>
    <message>
        <source>Closes the north door of sector %1</source>
        <translation>Zamyka północne drzwi sektora %1</translation>
    </message>
    <message>
        <source>close the east door of sector %1</source>
        <translation>zamknij wschodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>Closes the east door of sector %1</source>
        <translation>Zamyka wschodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>close the south door of sector %1</source>
        <translation>zamknij południowe drzwi sektora %1</translation>
    </message>
    <message>
        <source>Closes the south door of sector %1</source>
        <translation>Zamyka południowe drzwi sektora %1</translation>
    </message>
    <message>
        <source>close the west door of sector %1</source>
        <translation>zamknij zachodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>Closes the west door of sector %1</source>
        <translation>Zamyka zachodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>close a door (not chosen yet)</source>
        <translation>zamknij drzwi (jeszcze nie wybrano)</translation>
    </message>
    <message>
        <source>Closes a door (not chosen yet)</source>
        <translation>Zamyka drzwi (jeszcze nie wybrano)</translation>
    </message>
    <message>
        <source>open or close the north door of sector %1</source>
        <translation>otwórz lub zamknij północne drzwi sektora %1</translation>
    </message>
    <message>
        <source>Opens or closes the north door of sector %1</source>
        <translation>Otwiera lub zamyka północne drzwi sektora %1</translation>
    </message>
    <message>
        <source>open or close the east door of sector %1</source>
        <translation>otwórz lub zamknij wschodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>Opens or closes the east door of sector %1</source>
        <translation>Otwiera lub zamyka wschodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>open or close the south door of sector %1</source>
        <translation>otwórz lub zamknij południowe drzwi sektora %1</translation>
    </message>
    <message>
        <source>Opens or closes the south door of sector %1</source>
        <translation>Otwiera lub zamyka południowe drzwi sektora %1</translation>
    </message>
    <message>
        <source>open or close the west door of sector %1</source>
        <translation>otwórz lub zamknij zachodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>Opens or closes the west door of sector %1</source>
        <translation>Otwiera lub zamyka zachodnie drzwi sektora %1</translation>
    </message>
    <message>
        <source>open or close a door (not chosen yet)</source>
        <translation>otwórz lub zamknij drzwi (jeszcze nie wybrano)</translation>
    </message>
    <message>
        <source>Opens or closes a door (not chosen yet)</source>
        <translation>Otwiera lub zamyka drzwi (jeszcze nie wybrano)</translation>
    </message>
    <message>
        <source>play the sound %1 over and over</source>
        <translation>odtwarzaj w kółko dźwięk %1</translation>
    </message>
    <message>
        <source>The teleport leads nowhere.</source>
        <translation>Teleport prowadzi donikąd.</translation>
    </message>
    <message>
        <source>The teleport leads nowhere, so it kills.</source>
        <translation>Teleport prowadzi donikąd, więc zabija.</translation>
    </message>
    <message>
        <source>There is no sector %2 in the map where this dialogue is held: %1.</source>
        <translation>Na mapie, na której toczy się ten dialog, nie ma sektora %2: %1.</translation>
    </message>
    <message>
        <source>Skeldal finds a carried item only while the party is in the line&apos;s sector, unlike a line in sector %1.</source>
        <translation>Skeldal znajduje niesiony przedmiot tylko wtedy, gdy drużyna jest w sektorze danego wiersza, inaczej niż wiersz w sektorze %1.</translation>
    </message>
    <message>
        <source>No side was free to pass on the action of a plate, so it flips nothing, such as in sector %1.</source>
        <translation>Żadna strona nie była wolna, by przekazać akcję płyty naciskowej, więc ta niczego nie przełącza, na przykład w sektorze %1.</translation>
    </message>
    <message>
        <source>Also if the party is in another sector</source>
        <translation>Także gdy drużyna jest w innym sektorze</translation>
    </message>
    <message>
        <source>It crumbles away: %1.</source>
        <translation>Rozsypuje się w proch: %1.</translation>
    </message>
    <message>
        <source>The teleport leads nowhere, and you are gone.</source>
        <translation>Teleport prowadzi donikąd i już po was.</translation>
    </message>
    <message>
        <source>The dungeon would become too large to be opened again. %1</source>
        <translation>Loch stałby się zbyt duży, by dało się go ponownie otworzyć. %1</translation>
    </message>
    <message>
        <source>A file holds at most %1 MiB.</source>
        <translation>Plik może mieć najwyżej %1 MiB.</translation>
    </message>
    <message>
        <source>A dungeon holds at most %1 maps.</source>
        <translation>Limit map w lochu to %1.</translation>
    </message>
    <message>
        <source>A Skeldal file holds at most %1 blocks.</source>
        <translation>Limit bloków w pliku Skeldalu to %1.</translation>
    </message>
    <message>
        <source>All scripts together have at most %1 characters.</source>
        <translation>Limit znaków we wszystkich skryptach razem to %1.</translation>
    </message>
    <message>
        <source>The party may split up</source>
        <translation>Drużyna może się rozdzielić</translation>
    </message>
    <message>
        <source>%1 comes along again.</source>
        <translation>%1 znów idzie z wami.</translation>
    </message>
    <message>
        <source>You cannot leave while some of you wait.</source>
        <translation>Nie możecie odejść, dopóki ktoś z was czeka.</translation>
    </message>
    <message>
        <source>Nobody can wait here just now.</source>
        <translation>Teraz nikt nie może tu czekać.</translation>
    </message>
    <message>
        <source>The party keeps together here.</source>
        <translation>Tutaj drużyna trzyma się razem.</translation>
    </message>
    <message>
        <source>Somebody has to go on.</source>
        <translation>Ktoś musi iść dalej.</translation>
    </message>
    <message>
        <source>%1 waits here.</source>
        <translation>%1 tu zaczeka.</translation>
    </message>
    <message>
        <source>Nobody is waiting.</source>
        <translation>Nikt nie czeka.</translation>
    </message>
    <message>
        <source>The picture “%1” is in use, but is not in the library.</source>
        <translation>Obraz „%1” jest używany, ale nie ma go w bibliotece.</translation>
    </message>
    <message>
        <source>The sound “%1” is in use, but is not in the library.</source>
        <translation>Dźwięk „%1” jest używany, ale nie ma go w bibliotece.</translation>
    </message>
    <message>
        <source>Sides under the simplified rules were rebuilt for Skeldal&apos;s, such as in sector %1.</source>
        <translation>Strony z uproszczonymi zasadami przebudowano według zasad Skeldalu, na przykład w sektorze %1.</translation>
    </message>
    <message>
        <source>Simplified rules</source>
        <translation>Uproszczone zasady</translation>
    </message>
    <message>
        <source>Translations were left out, such as the one into “%1”.</source>
        <translation>Pominięto tłumaczenia, na przykład na język „%1”.</translation>
    </message>
    <message>
        <source>Hidden treasure: %1</source>
        <translation>Ukryty skarb: %1</translation>
    </message>
    <message>
        <source>Traps and treasure are described in words, and not placed.</source>
        <translation>Pułapki i skarby są opisane słowami, a nie rozmieszczone.</translation>
    </message>
    <message>
        <source>These monsters have stand-ins until your bestiary has them: %1.</source>
        <translation>Te potwory mają zastępcze statystyki, dopóki nie trafią do twojego bestiariusza: %1.</translation>
    </message>
    <message>
        <source>Monsters that found no room, and are only in the notes: %1.</source>
        <translation>Potwory, które się nie zmieściły i są tylko w notatkach: %1.</translation>
    </message>
    <message>
        <source>Creature in the tracker</source>
        <translation>Stworzenie w menedżerze walki</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Skarb</translation>
    </message>
    <message>
        <source>Room number</source>
        <translation>Numer komnaty</translation>
    </message>
    <message>
        <source>In the weapon hand</source>
        <translation>W ręce z bronią</translation>
    </message>
    <message>
        <source>In the other hand</source>
        <translation>W drugiej ręce</translation>
    </message>
    <message>
        <source>Fire damage</source>
        <translation>Obrażenia: ogień</translation>
    </message>
    <message>
        <source>Water damage</source>
        <translation>Obrażenia: woda</translation>
    </message>
    <message>
        <source>Earth damage</source>
        <translation>Obrażenia: ziemia</translation>
    </message>
    <message>
        <source>Air damage</source>
        <translation>Obrażenia: powietrze</translation>
    </message>
    <message>
        <source>Mind damage</source>
        <translation>Obrażenia: umysł</translation>
    </message>
    <message>
        <source>Health %1</source>
        <translation>Zdrowie %1</translation>
    </message>
    <message>
        <source>Mana %1</source>
        <translation>Mana %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a stat</comment>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Defence</source>
        <comment>a stat</comment>
        <translation>Obrona</translation>
    </message>
    <message>
        <source>Hits from afar</source>
        <translation>Trafia z daleka</translation>
    </message>
    <message>
        <source>Teaches: %1</source>
        <comment>a spell</comment>
        <translation>Uczy: %1</translation>
    </message>
    <message>
        <source>Casts: %1</source>
        <comment>a spell</comment>
        <translation>Rzuca: %1</translation>
    </message>
    <message>
        <source>Needs: %1 %2</source>
        <comment>a stat and its value</comment>
        <translation>Wymaga: %1 %2</translation>
    </message>
    <message>
        <source>Worth: %1</source>
        <comment>in coins</comment>
        <translation>Wartość: %1</translation>
    </message>
    <message>
        <source>There is no shop with the number %1.</source>
        <translation>Nie ma sklepu o numerze %1.</translation>
    </message>
    <message>
        <source>There is no book with the number %1.</source>
        <translation>Nie ma księgi o numerze %1.</translation>
    </message>
    <message>
        <source>There is no quest with the number %1.</source>
        <translation>Nie ma zadania o numerze %1.</translation>
    </message>
    <message>
        <source>Nothing opens the shop “%1”.</source>
        <translation>Nic nie otwiera sklepu „%1”.</translation>
    </message>
    <message>
        <source>Nothing opens the book “%1”.</source>
        <translation>Nic nie otwiera księgi „%1”.</translation>
    </message>
    <message>
        <source>Nothing begins the quest “%1”.</source>
        <translation>Nic nie rozpoczyna zadania „%1”.</translation>
    </message>
    <message>
        <source>The shop “%1” deals in the item number %2, which does not exist.</source>
        <translation>Sklep „%1” handluje przedmiotem numer %2, który nie istnieje.</translation>
    </message>
    <message>
        <source>“%2” has no price in the shop “%1”.</source>
        <translation>Przedmiot „%2” nie ma ceny w sklepie „%1”.</translation>
    </message>
    <message>
        <source>Shop %1</source>
        <translation>Sklep %1</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Księga %1</translation>
    </message>
    <message>
        <source>Quest %1</source>
        <translation>Zadanie %1</translation>
    </message>
    <message>
        <source>Shops were left out, such as “%1”. Only their numbers were written.</source>
        <translation>Pominięto sklepy, na przykład „%1”. Zapisano tylko ich numery.</translation>
    </message>
    <message>
        <source>Books were left out, such as “%1”. Only their numbers were written.</source>
        <translation>Pominięto księgi, na przykład „%1”. Zapisano tylko ich numery.</translation>
    </message>
    <message>
        <source>Skeldal has no quests, such as “%1”. Their entries go to its story log.</source>
        <translation>Skeldal nie ma zadań, takich jak „%1”. Ich wpisy trafią do jego kroniki.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Nagłówek</translation>
    </message>
    <message>
        <source>Text</source>
        <comment>of a page</comment>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Title</source>
        <comment>of a book</comment>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>Book to read</source>
        <translation>Księga do czytania</translation>
    </message>
    <message>
        <source>Each needs an id of its own, from 1 up.</source>
        <translation>Każda pozycja musi mieć własne id, od 1 wzwyż.</translation>
    </message>
    <message>
        <source>Task</source>
        <comment>of a quest</comment>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Sells and buys it</source>
        <translation>Sprzedaje i skupuje</translation>
    </message>
    <message>
        <source>Only sells it</source>
        <translation>Tylko sprzedaje</translation>
    </message>
    <message>
        <source>Only buys it</source>
        <translation>Tylko skupuje</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>Na stanie</translation>
    </message>
    <message>
        <source>The shop</source>
        <translation>Sklep</translation>
    </message>
    <message>
        <source>Restocks to</source>
        <translation>Uzupełnia do</translation>
    </message>
    <message>
        <source>Shopkeeper</source>
        <translation>Sprzedawca</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Powitanie</translation>
    </message>
    <message>
        <source>Margin in percent</source>
        <translation>Marża w procentach</translation>
    </message>
    <message>
        <source>Buys anything that has a price</source>
        <translation>Skupuje wszystko, co ma cenę</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>Towary</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Sklep</translation>
    </message>
    <message>
        <source>Write in the journal</source>
        <translation>Zapisz w dzienniku</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>in the journal</comment>
        <translation>Wpis</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>Completes the quest</source>
        <translation>Kończy zadanie</translation>
    </message>
    <message>
        <source>Open a book</source>
        <translation>Otwórz księgę</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Księga</translation>
    </message>
    <message>
        <source>There is no shop here.</source>
        <translation>Nie ma tu sklepu.</translation>
    </message>
    <message>
        <source>That is not for sale.</source>
        <translation>To nie jest na sprzedaż.</translation>
    </message>
    <message>
        <source>That costs %1, and you have only %2.</source>
        <translation>To kosztuje %1, a masz tylko %2.</translation>
    </message>
    <message>
        <source>The pack is full.</source>
        <translation>Plecak jest pełny.</translation>
    </message>
    <message>
        <source>The shop does not buy that.</source>
        <translation>Sklep tego nie skupuje.</translation>
    </message>
    <message>
        <source>You cannot carry that many coins.</source>
        <translation>Nie uniesiesz tylu monet.</translation>
    </message>
    <message>
        <source>Sold: %1.</source>
        <translation>Sprzedano: %1.</translation>
    </message>
    <message>
        <source>Copied into the journal: %1.</source>
        <translation>Przepisano do dziennika: %1.</translation>
    </message>
    <message>
        <source>Quest completed: %1.</source>
        <translation>Zadanie ukończone: %1.</translation>
    </message>
    <message>
        <source>New quest: %1.</source>
        <translation>Nowe zadanie: %1.</translation>
    </message>
    <message>
        <source>The journal has a new entry.</source>
        <translation>W dzienniku jest nowy wpis.</translation>
    </message>
    <message>
        <source>You have not found that book.</source>
        <translation>Tej księgi jeszcze nie znaleziono.</translation>
    </message>
    <message>
        <source>No book or shop is open.</source>
        <translation>Żadna księga ani sklep nie są otwarte.</translation>
    </message>
    <message>
        <source>write %1 in the journal</source>
        <extracomment>%1 is a message in quotation marks, or &quot;a message (not chosen yet)&quot;.</extracomment>
        <translation>zapisz %1 w dzienniku</translation>
    </message>
    <message>
        <source>complete the quest %1</source>
        <translation>zakończ zadanie %1</translation>
    </message>
    <message>
        <source>begin the quest %1</source>
        <translation>rozpocznij zadanie %1</translation>
    </message>
    <message>
        <source>write %1 in the journal, and complete the quest %2</source>
        <translation>zapisz %1 w dzienniku i zakończ zadanie %2</translation>
    </message>
    <message>
        <source>write %1 in the journal, under the quest %2</source>
        <translation>zapisz %1 w dzienniku, przy zadaniu %2</translation>
    </message>
    <message>
        <source>open the shop %1</source>
        <translation>otwórz sklep %1</translation>
    </message>
    <message>
        <source>open the book %1</source>
        <translation>otwórz księgę %1</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Łąka</translation>
    </message>
    <message>
        <source>Path</source>
        <comment>look</comment>
        <translation>Ścieżka</translation>
    </message>
    <message>
        <source>Cobbled street</source>
        <translation>Brukowana ulica</translation>
    </message>
    <message>
        <source>Timbered house</source>
        <comment>look</comment>
        <translation>Dom szachulcowy</translation>
    </message>
    <message>
        <source>Stone house</source>
        <comment>look</comment>
        <translation>Kamienny dom</translation>
    </message>
    <message>
        <source>Stone dungeon</source>
        <translation>Kamienny loch</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>Jaskinia</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>Grobowiec</translation>
    </message>
    <message>
        <source>Carpeted hall</source>
        <translation>Sala z dywanem</translation>
    </message>
    <message>
        <source>The chest is locked.</source>
        <translation>Skrzynia jest zamknięta na klucz.</translation>
    </message>
    <message>
        <source>Locked Door or Chest</source>
        <translation>Zamknięte drzwi lub skrzynia</translation>
    </message>
    <message>
        <source>Click a door, a chest, or the edge between two sectors.</source>
        <translation>Kliknij drzwi, skrzynię lub krawędź między dwoma sektorami.</translation>
    </message>
    <message>
        <source>Chests became niches that are always open, such as the one in sector %1.</source>
        <translation>Skrzynie stały się zawsze otwartymi wnękami, na przykład w sektorze %1.</translation>
    </message>
    <message>
        <source>Skeldal has backdrops but no sky, so that of “%1” was left out.</source>
        <translation>Skeldal ma tła, ale nie ma nieba, więc niebo mapy „%1” pominięto.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <comment>figure</comment>
        <translation>Wilk</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>figure</comment>
        <translation>Wąż</translation>
    </message>
    <message>
        <source>Beetle</source>
        <comment>figure</comment>
        <translation>Chrząszcz</translation>
    </message>
    <message>
        <source>Zombie</source>
        <comment>figure</comment>
        <translation>Zombi</translation>
    </message>
    <message>
        <source>Mummy</source>
        <comment>figure</comment>
        <translation>Mumia</translation>
    </message>
    <message>
        <source>Skeleton archer</source>
        <comment>figure</comment>
        <translation>Szkielet łucznik</translation>
    </message>
    <message>
        <source>Lich</source>
        <comment>figure</comment>
        <translation>Licz</translation>
    </message>
    <message>
        <source>Goblin archer</source>
        <comment>figure</comment>
        <translation>Goblin łucznik</translation>
    </message>
    <message>
        <source>Orc</source>
        <comment>figure</comment>
        <translation>Ork</translation>
    </message>
    <message>
        <source>Ogre</source>
        <comment>figure</comment>
        <translation>Ogr</translation>
    </message>
    <message>
        <source>Troll</source>
        <comment>figure</comment>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Bandit</source>
        <comment>figure</comment>
        <translation>Bandyta</translation>
    </message>
    <message>
        <source>Cultist</source>
        <comment>figure</comment>
        <translation>Kultysta</translation>
    </message>
    <message>
        <source>Imp</source>
        <comment>figure</comment>
        <translation>Chochlik</translation>
    </message>
    <message>
        <source>Fire elemental</source>
        <comment>figure</comment>
        <translation>Żywiołak ognia</translation>
    </message>
    <message>
        <source>Ice elemental</source>
        <comment>figure</comment>
        <translation>Żywiołak lodu</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>figure</comment>
        <translation>Smok</translation>
    </message>
    <message>
        <source>Merchant</source>
        <comment>figure</comment>
        <translation>Kupiec</translation>
    </message>
    <message>
        <source>Villager</source>
        <comment>figure</comment>
        <translation>Wieśniaczka</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>figure</comment>
        <translation>Strażnik</translation>
    </message>
    <message>
        <source>Gold key</source>
        <comment>figure</comment>
        <translation>Złoty klucz</translation>
    </message>
    <message>
        <source>Club</source>
        <comment>figure</comment>
        <translation>Maczuga</translation>
    </message>
    <message>
        <source>Mace</source>
        <comment>figure</comment>
        <translation>Buława</translation>
    </message>
    <message>
        <source>Spear</source>
        <comment>figure</comment>
        <translation>Włócznia</translation>
    </message>
    <message>
        <source>Halberd</source>
        <comment>figure</comment>
        <translation>Halabarda</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <comment>figure</comment>
        <translation>Miecz dwuręczny</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <comment>figure</comment>
        <translation>Kusza</translation>
    </message>
    <message>
        <source>Sling</source>
        <comment>figure</comment>
        <translation>Proca</translation>
    </message>
    <message>
        <source>Dart</source>
        <comment>figure</comment>
        <translation>Strzałka</translation>
    </message>
    <message>
        <source>Wand</source>
        <comment>figure</comment>
        <translation>Różdżka</translation>
    </message>
    <message>
        <source>Leather armour</source>
        <comment>figure</comment>
        <translation>Skórzana zbroja</translation>
    </message>
    <message>
        <source>Leggings</source>
        <comment>figure</comment>
        <translation>Nogawice</translation>
    </message>
    <message>
        <source>Cap</source>
        <comment>figure</comment>
        <translation>Czapka</translation>
    </message>
    <message>
        <source>Cloak</source>
        <comment>figure</comment>
        <translation>Płaszcz</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>figure</comment>
        <translation>Korona</translation>
    </message>
    <message>
        <source>Green potion</source>
        <comment>figure</comment>
        <translation>Zielona mikstura</translation>
    </message>
    <message>
        <source>Yellow potion</source>
        <comment>figure</comment>
        <translation>Żółta mikstura</translation>
    </message>
    <message>
        <source>Waterskin</source>
        <comment>figure</comment>
        <translation>Bukłak</translation>
    </message>
    <message>
        <source>Apple</source>
        <comment>figure</comment>
        <translation>Jabłko</translation>
    </message>
    <message>
        <source>Meat</source>
        <comment>figure</comment>
        <translation>Mięso</translation>
    </message>
    <message>
        <source>Cheese</source>
        <comment>figure</comment>
        <translation>Ser</translation>
    </message>
    <message>
        <source>Goblet</source>
        <comment>figure</comment>
        <translation>Kielich</translation>
    </message>
    <message>
        <source>Torch</source>
        <comment>figure</comment>
        <translation>Pochodnia</translation>
    </message>
    <message>
        <source>Rune</source>
        <comment>figure</comment>
        <translation>Runa</translation>
    </message>
    <message>
        <source>Bone</source>
        <comment>figure</comment>
        <translation>Kość</translation>
    </message>
    <message>
        <source>Frost bolt</source>
        <comment>figure</comment>
        <translation>Lodowy pocisk</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>figure</comment>
        <translation>Błyskawica</translation>
    </message>
    <message>
        <source>Poison cloud</source>
        <comment>figure</comment>
        <translation>Trująca chmura</translation>
    </message>
    <message>
        <source>Wave of the mind</source>
        <comment>figure</comment>
        <translation>Fala umysłu</translation>
    </message>
    <message>
        <source>Healing light</source>
        <comment>figure</comment>
        <translation>Uzdrawiające światło</translation>
    </message>
    <message>
        <source>Arrow in flight</source>
        <comment>figure</comment>
        <translation>Lecąca strzała</translation>
    </message>
    <message>
        <source>Slash</source>
        <comment>figure</comment>
        <translation>Cięcie</translation>
    </message>
    <message>
        <source>Claw marks</source>
        <comment>figure</comment>
        <translation>Ślady pazurów</translation>
    </message>
    <message>
        <source>Trees</source>
        <comment>look</comment>
        <translation>Drzewa</translation>
    </message>
    <message>
        <source>Hedge</source>
        <comment>look</comment>
        <translation>Żywopłot</translation>
    </message>
    <message>
        <source>Fence</source>
        <comment>look</comment>
        <translation>Płot</translation>
    </message>
    <message>
        <source>Wooden panels</source>
        <comment>look</comment>
        <translation>Boazeria</translation>
    </message>
    <message>
        <source>Grass</source>
        <comment>look</comment>
        <translation>Trawa</translation>
    </message>
    <message>
        <source>Carpet</source>
        <comment>look</comment>
        <translation>Dywan</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>look</comment>
        <translation>Okno</translation>
    </message>
    <message>
        <source>Chest</source>
        <comment>look</comment>
        <translation>Skrzynia</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>look</comment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Shelves</source>
        <comment>look</comment>
        <translation>Półki</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <comment>look</comment>
        <translation>Regał z książkami</translation>
    </message>
    <message>
        <source>Altar</source>
        <comment>look</comment>
        <translation>Ołtarz</translation>
    </message>
    <message>
        <source>Sign</source>
        <comment>look</comment>
        <translation>Tabliczka</translation>
    </message>
    <message>
        <source>Barrel</source>
        <comment>look</comment>
        <translation>Beczka</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>look</comment>
        <translation>Lada</translation>
    </message>
    <message>
        <source>Bed</source>
        <comment>look</comment>
        <translation>Łóżko</translation>
    </message>
    <message>
        <source>Well</source>
        <comment>look</comment>
        <translation>Studnia</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Wzgórza</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Las</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Góry</translation>
    </message>
    <message>
        <source>Rooftops</source>
        <translation>Dachy</translation>
    </message>
    <message>
        <source>Day</source>
        <comment>sky</comment>
        <translation>Dzień</translation>
    </message>
    <message>
        <source>Dusk</source>
        <comment>sky</comment>
        <translation>Zmierzch</translation>
    </message>
    <message>
        <source>Night</source>
        <comment>sky</comment>
        <translation>Noc</translation>
    </message>
    <message>
        <source>Overcast</source>
        <comment>sky</comment>
        <translation>Pochmurno</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Niebo</translation>
    </message>
    <message>
        <source>Reach past the front rank was left out, such as that of “%1”.</source>
        <translation>Pominięto zasięg ponad przednim szeregiem, na przykład dla „%1”.</translation>
    </message>
    <message>
        <source>Skeldal&apos;s monsters have one spell, 16 items and no script on death, unlike “%1”.</source>
        <translation>Potwory Skeldalu mają jeden czar, 16 przedmiotów i nie mają skryptu po śmierci, w odróżnieniu od „%1”.</translation>
    </message>
    <message>
        <source>The sizes and frames of monsters were left out, such as those of “%1”.</source>
        <translation>Pominięto rozmiary i klatki potworów, na przykład dla „%1”.</translation>
    </message>
    <message>
        <source>Front rank</source>
        <translation>Przedni szereg</translation>
    </message>
    <message>
        <source>Back rank</source>
        <translation>Tylny szereg</translation>
    </message>
    <message>
        <source>Stands in</source>
        <translation>Pozycja</translation>
    </message>
    <message>
        <source>Strikes from the back rank</source>
        <translation>Uderza z tylnego szeregu</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of a party</comment>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Casts its spells</source>
        <translation>Rzuca swoje czary</translation>
    </message>
    <message>
        <source>Size in percent</source>
        <translation>Rozmiar w procentach</translation>
    </message>
    <message>
        <source>Further frames</source>
        <translation>Dalsze klatki</translation>
    </message>
    <message>
        <source>Picture when attacking</source>
        <translation>Obrazek podczas ataku</translation>
    </message>
    <message>
        <source>Picture when hit</source>
        <translation>Obrazek po trafieniu</translation>
    </message>
    <message>
        <source>Reaches the back rank</source>
        <translation>Dosięga tylnego szeregu</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Łupy</translation>
    </message>
    <message>
        <source>Script on death</source>
        <translation>Skrypt po śmierci</translation>
    </message>
    <message>
        <source>%1 is weak to this element.</source>
        <translation>%1 źle znosi ten żywioł.</translation>
    </message>
    <message>
        <source>%1 resists this element.</source>
        <translation>%1 opiera się temu żywiołowi.</translation>
    </message>
    <message>
        <source>%1 is immune to this element.</source>
        <translation>%1 w ogóle nie odczuwa tego żywiołu.</translation>
    </message>
    <message>
        <source>%1 has no enemy within reach.</source>
        <translation>%1 nie ma w zasięgu żadnego wroga.</translation>
    </message>
    <message>
        <source>%1 cannot reach from the back rank without a long or a ranged weapon.</source>
        <translation>%1 nie dosięgnie z tylnego szeregu bez długiej broni lub broni dystansowej.</translation>
    </message>
    <message>
        <source>%1 steps into the front rank.</source>
        <translation>%1 przechodzi do przedniego szeregu.</translation>
    </message>
    <message>
        <source>%1 steps into the back rank.</source>
        <translation>%1 przechodzi do tylnego szeregu.</translation>
    </message>
    <message>
        <source>Rogue</source>
        <comment>figure</comment>
        <translation>Łotrzyk</translation>
    </message>
    <message>
        <source>Paladin</source>
        <comment>figure</comment>
        <translation>Paladynka</translation>
    </message>
    <message>
        <source>Sorceress</source>
        <comment>figure</comment>
        <translation>Czarodziejka</translation>
    </message>
    <message>
        <source>Priest</source>
        <comment>figure</comment>
        <translation>Kapłan</translation>
    </message>
    <message>
        <source>Portrait: elder</source>
        <comment>figure</comment>
        <translation>Portret: starzec</translation>
    </message>
    <message>
        <source>Portrait: merchant</source>
        <comment>figure</comment>
        <translation>Portret: kupiec</translation>
    </message>
    <message>
        <source>Portrait: guard</source>
        <comment>figure</comment>
        <translation>Portret: strażnik</translation>
    </message>
    <message>
        <source>Portrait: maid</source>
        <comment>figure</comment>
        <translation>Portret: dziewczyna</translation>
    </message>
    <message>
        <source>Portrait: smith</source>
        <comment>figure</comment>
        <translation>Portret: kowal</translation>
    </message>
    <message>
        <source>Portrait: monk</source>
        <comment>figure</comment>
        <translation>Portret: mnich</translation>
    </message>
    <message>
        <source>Portrait: witch</source>
        <comment>figure</comment>
        <translation>Portret: wiedźma</translation>
    </message>
    <message>
        <source>Portrait: child</source>
        <comment>figure</comment>
        <translation>Portret: dziecko</translation>
    </message>
    <message>
        <source>Weak to: %1</source>
        <comment>elements</comment>
        <translation>Słabość: %1</translation>
    </message>
    <message>
        <source>Resists: %1</source>
        <comment>elements</comment>
        <translation>Odporność: %1</translation>
    </message>
    <message>
        <source>Hits from the back rank</source>
        <translation>Sięga z tylnego szeregu</translation>
    </message>
    <message>
        <source>“%1” is a weapon or armour, but cannot be equipped.</source>
        <translation>„%1” to broń lub zbroja, ale nie da się tego założyć.</translation>
    </message>
    <message>
        <source>Let it be equipped</source>
        <translation>Pozwól to zakładać</translation>
    </message>
    <message>
        <source>“%1” is a wand or magic scroll, but has no spell.</source>
        <translation>„%1” to różdżka lub magiczny zwój, ale nie ma czaru.</translation>
    </message>
    <message>
        <source>The lock needs “%1”, which costs %2 in “%3”. All that the dungeon holds is worth only %4.</source>
        <translation>Zamek wymaga przedmiotu „%1”, który w sklepie „%3” kosztuje %2. Wszystko w lochu jest warte razem tylko %4.</translation>
    </message>
    <message>
        <source>Nothing opens this chest.</source>
        <translation>Nic nie otwiera tej skrzyni.</translation>
    </message>
    <message>
        <source>“%1” costs %2 in “%3” and brings in %4, so money is endless.</source>
        <translation>Przedmiot „%1” kosztuje w sklepie „%3” %2, a przynosi %4, więc pieniądze nigdy się nie kończą.</translation>
    </message>
    <message>
        <source>The shop “%1” deals in it</source>
        <translation>Handluje nim sklep „%1”</translation>
    </message>
    <message>
        <source>The item “%1” opens it</source>
        <translation>Otwiera ją przedmiot „%1”</translation>
    </message>
    <message>
        <source>Welcome! Have a look around.</source>
        <translation>Witajcie! Rozejrzyjcie się.</translation>
    </message>
    <message>
        <source>Open or close the pit</source>
        <translation>Otwórz lub zamknij dół</translation>
    </message>
    <message>
        <source>Open the pit</source>
        <translation>Otwórz dół</translation>
    </message>
    <message>
        <source>Close the pit</source>
        <translation>Zamknij dół</translation>
    </message>
    <message>
        <source>Open or close the teleport</source>
        <translation>Otwórz lub zamknij teleport</translation>
    </message>
    <message>
        <source>A woman</source>
        <translation>Kobieta</translation>
    </message>
    <message>
        <source>Name of the place</source>
        <translation>Nazwa miejsca</translation>
    </message>
    <message>
        <source>Type and target</source>
        <translation>Typ i cel</translation>
    </message>
    <message>
        <source>Floor and ceiling</source>
        <translation>Podłoga i sufit</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Wyjścia</translation>
    </message>
    <message>
        <source>North side</source>
        <translation>Strona północna</translation>
    </message>
    <message>
        <source>East side</source>
        <translation>Strona wschodnia</translation>
    </message>
    <message>
        <source>South side</source>
        <translation>Strona południowa</translation>
    </message>
    <message>
        <source>West side</source>
        <translation>Strona zachodnia</translation>
    </message>
    <message>
        <source>Change the fog</source>
        <translation>Zmień mgłę</translation>
    </message>
    <message>
        <source>Play a piece of music</source>
        <translation>Odtwórz utwór</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muzyka</translation>
    </message>
    <message>
        <source>End the game in defeat</source>
        <translation>Zakończ grę porażką</translation>
    </message>
    <message>
        <source>End the game with an epilogue</source>
        <translation>Zakończ grę epilogiem</translation>
    </message>
    <message>
        <source>Epilogue</source>
        <translation>Epilog</translation>
    </message>
    <message>
        <source>Show a picture with words</source>
        <translation>Pokaż obraz z tekstem</translation>
    </message>
    <message>
        <source>Swap parts of two sectors</source>
        <translation>Zamień części dwóch sektorów</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Części</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Zapisz grę</translation>
    </message>
    <message>
        <source>The party has no room for %1.</source>
        <translation>%1 nie zmieści się już w drużynie.</translation>
    </message>
    <message>
        <source>%1 joins the party.</source>
        <translation>%1 dołącza do drużyny.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Miejsca</translation>
    </message>
    <message>
        <source>Shops, books and the journal</source>
        <translation>Sklepy, księgi i dziennik</translation>
    </message>
    <message>
        <source>Pictures, sounds and companions</source>
        <translation>Obrazy, dźwięki i towarzysze</translation>
    </message>
    <message>
        <source>No flag in the Library is called “%1”.</source>
        <translation>Żadna flaga w Bibliotece nie nazywa się „%1”.</translation>
    </message>
    <message>
        <source>No sector is called “%1”.</source>
        <translation>Żaden sektor nie nazywa się „%1”.</translation>
    </message>
    <message>
        <source>No map is called “%1”.</source>
        <translation>Żadna mapa nie nazywa się „%1”.</translation>
    </message>
    <message>
        <source>No companion in the Library is called “%1”.</source>
        <translation>Żaden towarzysz w Bibliotece nie nazywa się „%1”.</translation>
    </message>
    <message>
        <source>No shop is called “%1”.</source>
        <translation>Żaden sklep nie nazywa się „%1”.</translation>
    </message>
    <message>
        <source>No book is called “%1”.</source>
        <translation>Żadna księga nie nazywa się „%1”.</translation>
    </message>
    <message>
        <source>No quest is called “%1”.</source>
        <translation>Żadne zadanie nie nazywa się „%1”.</translation>
    </message>
    <message>
        <source>No picture is called “%1”.</source>
        <translation>Żaden obraz nie nazywa się „%1”.</translation>
    </message>
    <message>
        <source>No sound is called “%1”.</source>
        <translation>Żaden dźwięk nie nazywa się „%1”.</translation>
    </message>
    <message>
        <source>The journal cannot show variables.</source>
        <translation>Dziennik nie może pokazywać zmiennych.</translation>
    </message>
    <message>
        <source>The party is moved: %1.</source>
        <translation>Drużyna zostaje przeniesiona: %1.</translation>
    </message>
    <message>
        <source>The picture is taken away.</source>
        <translation>Obraz znika.</translation>
    </message>
    <message>
        <source>Picture shown: %1.</source>
        <translation>Pokazany obraz: %1.</translation>
    </message>
    <message>
        <source>Sound played: %1.</source>
        <translation>Odtworzony dźwięk: %1.</translation>
    </message>
    <message>
        <source>Shop opened: %1.</source>
        <translation>Otwarty sklep: %1.</translation>
    </message>
    <message>
        <source>Book opened: %1.</source>
        <translation>Otwarta księga: %1.</translation>
    </message>
    <message>
        <source>In the journal: %1</source>
        <translation>W dzienniku: %1</translation>
    </message>
    <message>
        <source>The game is lost.</source>
        <translation>Gra jest przegrana.</translation>
    </message>
    <message>
        <source>play the music %1 once</source>
        <translation>odtwórz raz utwór %1</translation>
    </message>
    <message>
        <source>show the picture %1</source>
        <translation>pokaż obraz %1</translation>
    </message>
    <message>
        <source>show the picture %1 and the words %2</source>
        <extracomment>%2 is a message in quotation marks.</extracomment>
        <translation>pokaż obraz %1 i tekst %2</translation>
    </message>
    <message>
        <source>change the fog to %1</source>
        <extracomment>%1 is a colour such as &quot;#203040&quot;.</extracomment>
        <translation>zmień mgłę na %1</translation>
    </message>
    <message>
        <source>swap the chosen parts of sectors %1 and %2</source>
        <translation>zamień wybrane części sektorów %1 i %2</translation>
    </message>
    <message>
        <source>save the game</source>
        <translation>zapisz grę</translation>
    </message>
    <message>
        <source>end the game with the epilogue %1</source>
        <extracomment>%1 is a message in quotation marks.</extracomment>
        <translation>zakończ grę epilogiem %1</translation>
    </message>
    <message>
        <source>show %1 and end the game in defeat</source>
        <extracomment>%1 is a message in quotation marks, or &quot;a message (not chosen yet)&quot;.</extracomment>
        <translation>pokaż %1 i zakończ grę porażką</translation>
    </message>
    <message>
        <source>open or close the teleport in sector %1</source>
        <translation>otwórz lub zamknij teleport w sektorze %1</translation>
    </message>
    <message>
        <source>Opens or closes the teleport in sector %1</source>
        <translation>Otwiera lub zamyka teleport w sektorze %1</translation>
    </message>
    <message>
        <source>open the pit in sector %1</source>
        <translation>otwórz dół w sektorze %1</translation>
    </message>
    <message>
        <source>Opens the pit in sector %1</source>
        <translation>Otwiera dół w sektorze %1</translation>
    </message>
    <message>
        <source>close the pit in sector %1</source>
        <translation>zamknij dół w sektorze %1</translation>
    </message>
    <message>
        <source>Closes the pit in sector %1</source>
        <translation>Zamyka dół w sektorze %1</translation>
    </message>
    <message>
        <source>open or close the pit in sector %1</source>
        <translation>otwórz lub zamknij dół w sektorze %1</translation>
    </message>
    <message>
        <source>Opens or closes the pit in sector %1</source>
        <translation>Otwiera lub zamyka dół w sektorze %1</translation>
    </message>
    <message>
        <source>Nobody can stand on stairs, a pit or a teleport. Choose a side of another sector.</source>
        <translation>Nie można stać na schodach, dole ani teleporcie. Wybierz stronę innego sektora.</translation>
    </message>
    <message>
        <source>A link needs two maps. Within one, use a teleport or stairs.</source>
        <translation>Połączenie wymaga dwóch map. W obrębie jednej użyj teleportu lub schodów.</translation>
    </message>
    <message>
        <source>All 256 flags are in use.</source>
        <translation>Wszystkie 256 flag jest w użyciu.</translation>
    </message>
    <message>
        <source>There is nothing to work there. End the wire on a door, a chest, a pit, a teleport, a trap or a side with lines.</source>
        <translation>Nie ma tam czym sterować. Zakończ połączenie na drzwiach, skrzyni, dole, teleporcie, pułapce lub stronie z wierszami.</translation>
    </message>
    <message>
        <source>To work a second thing, a plate needs a side of its sector that bears nothing.</source>
        <translation>Aby sterować drugą rzeczą, płyta potrzebuje w swoim sektorze strony, na której nic nie ma.</translation>
    </message>
    <message>
        <source>Drag from a lever, a button, a plate, a passage, a niche or a door to what it should work.</source>
        <translation>Przeciągnij od dźwigni, przycisku, płyty, przejścia, wnęki lub drzwi do tego, czym mają sterować.</translation>
    </message>
    <message>
        <source>The names of flags and places were left out, such as “%1”.</source>
        <translation>Pominięto nazwy flag i miejsc, na przykład „%1”.</translation>
    </message>
    <message>
        <source>Companions were left out, such as “%1”.</source>
        <translation>Pominięto towarzyszy, na przykład „%1”.</translation>
    </message>
    <message>
        <source>Game-wide messages were left out, such as “%1”.</source>
        <translation>Pominięto wiadomości ogólne gry, na przykład „%1”.</translation>
    </message>
    <message>
        <source>Only Skeldal&apos;s new editor knows Multiactions 38 to 44, such as one in sector %1. Their pictures and epilogues were left out.</source>
        <translation>Multiakcje od 38 do 44, na przykład w sektorze %1, zna tylko nowy edytor Skeldalu. Ich obrazy i epilogi pominięto.</translation>
    </message>
    <message>
        <source>Skeldal cannot open or close a pit, or toggle a teleport. Such actions do nothing there, such as one in sector %1.</source>
        <translation>Skeldal nie umie otworzyć ani zamknąć dołu, ani przełączyć teleportu. Takie akcje nic tam nie robią, na przykład w sektorze %1.</translation>
    </message>
    <message>
        <source>The message names the picture</source>
        <translation>Wiadomość to nazwa obrazu</translation>
    </message>
    <message>
        <source>There is no theme “%1”. Choose one of: %2.</source>
        <translation>Nie ma motywu „%1”. Wybierz jeden z tych: %2.</translation>
    </message>
    <message>
        <source>There is no difficulty “%1”. Choose one of: %2.</source>
        <translation>Nie ma trudności „%1”. Wybierz jedną z tych: %2.</translation>
    </message>
    <message>
        <source>start a dialogue (not chosen yet)</source>
        <translation>rozpocznij dialog (jeszcze nie wybrano)</translation>
    </message>
</context>
<context>
    <name>DungeonProof</name>
    <message>
        <source>There are no dead ends.</source>
        <translation>Nie ma ślepych zaułków.</translation>
    </message>
    <message>
        <source>The search for dead ends could not try everything, and proves nothing.</source>
        <translation>Szukanie ślepych zaułków nie objęło wszystkich możliwości, więc niczego nie dowodzi.</translation>
    </message>
    <message>
        <source>Dead ends: %1.</source>
        <translation>Ślepe zaułki: %1.</translation>
    </message>
    <message>
        <source>Dead ends: %1. The search could not try everything, so there may be more.</source>
        <translation>Ślepe zaułki: %1. Nie udało się sprawdzić wszystkiego, więc może ich być więcej.</translation>
    </message>
    <message>
        <source>Nothing opens this door.</source>
        <translation>Nic nie otwiera tych drzwi.</translation>
    </message>
    <message>
        <source>Nothing opens this wall.</source>
        <translation>Nic nie otwiera tej ściany.</translation>
    </message>
    <message>
        <source>What opens this door is out of reach: %1.</source>
        <translation>Nie da się dotrzeć do tego, co otwiera te drzwi: %1.</translation>
    </message>
    <message>
        <source>This door can be worked, but never so that the party gets through.</source>
        <translation>Tymi drzwiami da się poruszyć, ale nigdy tak, by drużyna przeszła.</translation>
    </message>
    <message>
        <source>This door needs “%1”, which is out of reach.</source>
        <translation>Te drzwi wymagają przedmiotu „%1”, do którego nie da się dotrzeć.</translation>
    </message>
    <message>
        <source>This door needs “%1”, which is nowhere to be found.</source>
        <translation>Te drzwi wymagają przedmiotu „%1”, którego nigdzie nie ma.</translation>
    </message>
    <message>
        <source>No key fits the lock of this door.</source>
        <translation>Do zamka tych drzwi nie pasuje żaden klucz.</translation>
    </message>
    <message>
        <source>The game never comes to this ending.</source>
        <translation>Gra nigdy nie dochodzi do tego zakończenia.</translation>
    </message>
    <message>
        <source>Enemies stand still, and every fight is won. The party rests when it is hurt.</source>
        <translation>Wrogowie stoją w miejscu, a każda walka jest wygrana. Ranna drużyna odpoczywa.</translation>
    </message>
    <message>
        <source>No spell is cast, and nothing is drunk or put on.</source>
        <translation>Nikt nie rzuca czarów, niczego nie pije ani nie zakłada.</translation>
    </message>
    <message>
        <source>Things are put down only where that does something, such as on a plate.</source>
        <translation>Przedmioty odkłada się tylko tam, gdzie to coś daje, na przykład na płycie.</translation>
    </message>
    <message>
        <source>While a timer runs, the party acts at once or waits for the next change.</source>
        <translation>Gdy trwa odliczanie, drużyna działa od razu albo czeka na najbliższą zmianę.</translation>
    </message>
    <message>
        <source>Nobody waits for a wandering creature to do something useful.</source>
        <translation>Nikt nie czeka, aż wędrujące stworzenie zrobi coś pożytecznego.</translation>
    </message>
    <message>
        <source>Chance decides something here. The dice fall as they do with one seed.</source>
        <translation>O czymś decyduje tu los. Kości padają tak, jak dla jednego ziarna losowania.</translation>
    </message>
    <message>
        <source>No way was found, but with other luck there may be one.</source>
        <translation>Nie znaleziono drogi, ale przy innych rzutach może ona istnieć.</translation>
    </message>
    <message>
        <source>No way was found without magic, but with it there may be one.</source>
        <translation>Nie znaleziono drogi bez magii, ale z magią może ona istnieć.</translation>
    </message>
    <message>
        <source>No way was found, but something got in the way of the search, so there may be one.</source>
        <translation>Nie znaleziono drogi, ale coś przeszkodziło w szukaniu, więc może ona istnieć.</translation>
    </message>
    <message>
        <source>The dungeon cannot be finished, because it has no ending. Give a side the line “End the game”.</source>
        <translation>Lochu nie da się ukończyć, bo nie ma zakończenia. Dodaj którejś stronie wiersz „Zakończ grę”.</translation>
    </message>
    <message>
        <source>The dungeon cannot be finished.</source>
        <translation>Lochu nie da się ukończyć.</translation>
    </message>
    <message>
        <source>The dungeon can be finished. Moves in the walkthrough: %1.</source>
        <translation>Loch da się ukończyć. Liczba ruchów w solucji: %1.</translation>
    </message>
    <message>
        <source>The search was cut short, and proves nothing.</source>
        <translation>Szukanie zostało przerwane, więc niczego nie dowodzi.</translation>
    </message>
    <message>
        <source>Go on to “%1”.</source>
        <translation>Przejdź na mapę „%1”.</translation>
    </message>
    <message>
        <source>Jump into the pit.</source>
        <translation>Wskocz do dołu.</translation>
    </message>
    <message>
        <source>Step into the teleport.</source>
        <translation>Wejdź w teleport.</translation>
    </message>
    <message>
        <source>Step onto the plate.</source>
        <translation>Stań na płycie.</translation>
    </message>
    <message>
        <source>Go through the door.</source>
        <translation>Przejdź przez drzwi.</translation>
    </message>
    <message>
        <source>Go north.</source>
        <translation>Idź na północ.</translation>
    </message>
    <message>
        <source>Go east.</source>
        <translation>Idź na wschód.</translation>
    </message>
    <message>
        <source>Go south.</source>
        <translation>Idź na południe.</translation>
    </message>
    <message>
        <source>Go west.</source>
        <translation>Idź na zachód.</translation>
    </message>
    <message>
        <source>Touch the door.</source>
        <translation>Dotknij drzwi.</translation>
    </message>
    <message>
        <source>Pull the lever.</source>
        <translation>Pociągnij dźwignię.</translation>
    </message>
    <message>
        <source>Press what is on the wall.</source>
        <translation>Naciśnij to, co jest na ścianie.</translation>
    </message>
    <message>
        <source>Touch the wall.</source>
        <translation>Dotknij ściany.</translation>
    </message>
    <message>
        <source>Take: %1.</source>
        <translation>Podnieś: %1.</translation>
    </message>
    <message>
        <source>Put down: %1.</source>
        <translation>Połóż: %1.</translation>
    </message>
    <message>
        <source>Throw: %1.</source>
        <translation>Rzuć: %1.</translation>
    </message>
    <message>
        <source>Get past: %1.</source>
        <translation>Miń lub pokonaj: %1.</translation>
    </message>
    <message>
        <source>Talk to: %1.</source>
        <translation>Porozmawiaj: %1.</translation>
    </message>
    <message>
        <source>Strike the wall.</source>
        <translation>Uderz w ścianę.</translation>
    </message>
    <message>
        <source>Wait.</source>
        <translation>Poczekaj.</translation>
    </message>
    <message>
        <source>Answer: “%1”</source>
        <translation>Odpowiedz: „%1”</translation>
    </message>
    <message>
        <source>Use here: %1.</source>
        <translation>Użyj tutaj: %1.</translation>
    </message>
    <message>
        <source>Put down anything that can be spared.</source>
        <translation>Połóż cokolwiek zbędnego.</translation>
    </message>
    <message>
        <source>Throw anything that can be spared.</source>
        <translation>Rzuć cokolwiek zbędnego.</translation>
    </message>
    <message>
        <source>Use anything that can be spared.</source>
        <translation>Użyj czegokolwiek zbędnego.</translation>
    </message>
    <message>
        <source>The party keeps together.</source>
        <translation>Drużyna trzyma się razem.</translation>
    </message>
    <message>
        <source>No way was found for a party that keeps together, but if it splits up there may be one.</source>
        <translation>Dla drużyny, która trzyma się razem, nie znaleziono drogi, ale może istnieć, jeśli drużyna się rozdzieli.</translation>
    </message>
    <message>
        <source>The list ends early. Dead ends listed: %1.</source>
        <translation>Lista kończy się przedwcześnie. Wypisane ślepe zaułki: %1.</translation>
    </message>
    <message>
        <source>After this step only a weight from a trap or a shop may still help: %1</source>
        <translation>Po tym kroku pomóc może już tylko obciążnik z pułapki lub ze sklepu: %1</translation>
    </message>
    <message>
        <source>The party&apos;s money decides something, and can be many different sums.</source>
        <translation>Pieniądze drużyny o czymś decydują, a ich suma może być bardzo różna.</translation>
    </message>
    <message>
        <source>The variable “%1” decides something, and takes many different values.</source>
        <translation>Zmienna „%1” o czymś decyduje i przyjmuje wiele różnych wartości.</translation>
    </message>
    <message>
        <source>“%1” decides something, and the party can have many different numbers of it.</source>
        <translation>Przedmiot „%1” o czymś decyduje, a drużyna może mieć bardzo różną liczbę jego sztuk.</translation>
    </message>
    <message>
        <source>Items that decide something can heap up here in many different ways.</source>
        <translation>Przedmioty, które o czymś decydują, mogą się tu gromadzić na wiele sposobów.</translation>
    </message>
    <message>
        <source>Squares whose doors, levers or floors change, in many combinations: %1.</source>
        <translation>Pola, których drzwi, dźwignie lub podłogi zmieniają się w wielu kombinacjach: %1.</translation>
    </message>
    <message>
        <source>Places and monsters with something to take or to leave, in many combinations: %1.</source>
        <translation>Miejsca i potwory z czymś, co można w wielu kombinacjach wziąć lub zostawić: %1.</translation>
    </message>
    <message>
        <source>Flags, variables, answers and lines that change, in many combinations: %1.</source>
        <translation>Flagi, zmienne, odpowiedzi i wiersze, które zmieniają się w wielu kombinacjach: %1.</translation>
    </message>
    <message>
        <source>The search ran out of time. States tried: %1.</source>
        <translation>Wyszukiwaniu zabrakło czasu. Zbadane stany: %1.</translation>
    </message>
    <message>
        <source>The search was stopped. States tried: %1.</source>
        <translation>Wyszukiwanie zatrzymano. Zbadane stany: %1.</translation>
    </message>
    <message>
        <source>The search ran out of memory. States tried: %1.</source>
        <translation>Wyszukiwaniu zabrakło pamięci. Zbadane stany: %1.</translation>
    </message>
    <message>
        <source>The search used up its moves. States tried: %1.</source>
        <translation>Wyszukiwanie wyczerpało swoje ruchy. Zbadane stany: %1.</translation>
    </message>
    <message>
        <source>Chance decides something here, and the search cannot try every roll.</source>
        <translation>Tutaj o czymś decyduje los, a wyszukiwanie nie może sprawdzić każdego rzutu.</translation>
    </message>
    <message>
        <source>With “%1” heroes can fly, and the search does not try that.</source>
        <translation>„%1” pozwala bohaterom latać, a tego wyszukiwanie nie sprawdza.</translation>
    </message>
    <message>
        <source>This spell changes a flag that decides something, and the search casts no spell.</source>
        <translation>Ten czar zmienia flagę, która o czymś decyduje, a wyszukiwanie nie rzuca czarów.</translation>
    </message>
    <message>
        <source>This line waits for an event that the search does not bring about.</source>
        <translation>Ten wiersz czeka na zdarzenie, którego wyszukiwanie nie wywołuje.</translation>
    </message>
    <message>
        <source>Something got in the way of this step: %1</source>
        <translation>Coś przeszkodziło w tym kroku: %1</translation>
    </message>
    <message>
        <source>This chest holds “%1”, and the party cannot open it.</source>
        <translation>W tej skrzyni jest przedmiot „%1”, a drużyna nie może jej otworzyć.</translation>
    </message>
    <message>
        <source>“%1” costs %2 in “%3”, and the party can never have more than %4.</source>
        <translation>Przedmiot „%1” kosztuje w sklepie „%3” %2, a drużyna nigdy nie może mieć więcej niż %4.</translation>
    </message>
    <message>
        <source>This door needs “%1”, which costs %2. The money or the stock falls short.</source>
        <translation>Te drzwi wymagają przedmiotu „%1”, który kosztuje %2. Brakuje pieniędzy lub towaru.</translation>
    </message>
    <message>
        <source>Weights are bought, or taken from what traps shoot, only if there is no other way.</source>
        <translation>Obciążniki kupuje się lub bierze z pocisków pułapek tylko wtedy, gdy nie ma innego sposobu.</translation>
    </message>
    <message>
        <source>Nothing that is needed is sold, although a shop would buy it.</source>
        <translation>Nic potrzebnego nie zostaje sprzedane, choć sklep by to kupił.</translation>
    </message>
    <message>
        <source>No way was found, but a game event may open one.</source>
        <translation>Nie znaleziono drogi, ale może ją otworzyć zdarzenie w grze.</translation>
    </message>
    <message>
        <source>Open the chest.</source>
        <translation>Otwórz skrzynię.</translation>
    </message>
    <message>
        <source>Spend the money on things that are not needed.</source>
        <translation>Wydaj pieniądze na niepotrzebne rzeczy.</translation>
    </message>
    <message>
        <source>Sell what can be spared.</source>
        <translation>Sprzedaj to, co zbędne.</translation>
    </message>
    <message>
        <source>Buy for %2: %1.</source>
        <translation>Kup za %2: %1.</translation>
    </message>
    <message>
        <source>Sell for %2: %1.</source>
        <translation>Sprzedaj za %2: %1.</translation>
    </message>
    <message>
        <source>Take off what can be sold.</source>
        <translation>Zdejmij to, co można sprzedać.</translation>
    </message>
    <message>
        <source>Turn.</source>
        <translation>Obróć się.</translation>
    </message>
    <message>
        <source>Rest.</source>
        <translation>Odpocznij.</translation>
    </message>
    <message>
        <source>Go to the shop “%1”.</source>
        <translation>Idź do sklepu „%1”.</translation>
    </message>
</context>
<context>
    <name>DungeonTab</name>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Graj stąd</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>Wróć do edytora</translation>
    </message>
    <message>
        <source>Open the Sample Dungeon</source>
        <translation>Otwórz przykładowy loch</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Show the Whole Map</source>
        <translation>Pokaż całą mapę</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Dungeons</source>
        <translation>Lochy</translation>
    </message>
    <message>
        <source>change of a side</source>
        <translation>zmiana strony</translation>
    </message>
    <message>
        <source>change of a sector</source>
        <translation>zmiana sektora</translation>
    </message>
    <message>
        <source>change of the map</source>
        <translation>zmiana mapy</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Zaznacz</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Rysuj</translation>
    </message>
    <message>
        <source>Click or drag to draw sectors. Neighbours link by themselves.</source>
        <translation>Kliknij lub przeciągnij, aby rysować sektory. Sąsiednie łączą się same.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Wymaż</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Drzwi</translation>
    </message>
    <message>
        <source>Click the edge between two sectors.</source>
        <translation>Kliknij krawędź między dwoma sektorami.</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Dźwignia</translation>
    </message>
    <message>
        <source>Click a wall.</source>
        <translation>Kliknij ścianę.</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Połącz</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Click a sector, near the side that the party should face.</source>
        <translation>Kliknij sektor przy stronie, ku której ma patrzeć drużyna.</translation>
    </message>
    <message>
        <source>There is no sector here. Draw one first.</source>
        <translation>Tu nie ma sektora. Najpierw go narysuj.</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>rysowanie</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>wymazywanie</translation>
    </message>
    <message>
        <source>new door</source>
        <translation>nowe drzwi</translation>
    </message>
    <message>
        <source>new lever</source>
        <translation>nowa dźwignia</translation>
    </message>
    <message>
        <source>new start</source>
        <translation>nowy start</translation>
    </message>
    <message>
        <source>new wire</source>
        <translation>nowe połączenie</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Obróć się w lewo</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Naprzód</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Obróć się w prawo</translation>
    </message>
    <message>
        <source>Step Left</source>
        <translation>Krok w lewo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Do tyłu</translation>
    </message>
    <message>
        <source>Step Right</source>
        <translation>Krok w prawo</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Dotknij</translation>
    </message>
    <message>
        <source>Press Esc to go back to the editor.</source>
        <translation>Naciśnij Esc, aby wrócić do edytora.</translation>
    </message>
    <message>
        <source>The party is dead</source>
        <translation>Drużyna zginęła</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Przesuń w górę</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Przesuń w dół</translation>
    </message>
    <message>
        <source>Remove the Line</source>
        <translation>Usuń wiersz</translation>
    </message>
    <message>
        <source>removal of a line</source>
        <translation>usunięcie wiersza</translation>
    </message>
    <message>
        <source>new line</source>
        <translation>nowy wiersz</translation>
    </message>
    <message>
        <source>move of a line</source>
        <translation>przesunięcie wiersza</translation>
    </message>
    <message>
        <source>change of a line</source>
        <translation>zmiana wiersza</translation>
    </message>
    <message>
        <source>None</source>
        <comment>picture</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>donikąd</translation>
    </message>
    <message>
        <source>change of message</source>
        <translation>zmiana wiadomości</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>To keep the picture&apos;s size down, a square has only %1 pixels.</source>
        <translation>Aby obraz nie był za duży, pole ma tylko %1 px.</translation>
    </message>
    <message>
        <source>A picture of %1 by %2 squares is too large. Export one layer, or a PDF.</source>
        <translation>Obraz o wymiarach %1 × %2 pól jest za duży. Wyeksportuj jedną warstwę albo PDF.</translation>
    </message>
    <message>
        <source>A square of that size does not fit on the paper.</source>
        <translation>Pole tej wielkości nie mieści się na papierze.</translation>
    </message>
    <message>
        <source>Pages needed: %1. The limit is %2. Choose smaller squares or larger paper.</source>
        <translation>Potrzebne strony: %1. Limit to %2. Wybierz mniejsze pola lub większy papier.</translation>
    </message>
    <message>
        <source>Overview of layer %1. Print at actual size, and join the sheets at the marks.</source>
        <translation>Przegląd warstwy %1. Drukuj w rzeczywistym rozmiarze i połącz arkusze według znaczników.</translation>
    </message>
    <message>
        <source>Layer %1, sheet %2</source>
        <translation>Warstwa %1, arkusz %2</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>Numbered places</source>
        <translation>Ponumerowane miejsca</translation>
    </message>
    <message>
        <source>There is nothing to show there.</source>
        <translation>Nie ma tam nic do pokazania.</translation>
    </message>
    <message>
        <source>A square must be from %1 to %2 mm wide.</source>
        <translation>Pole musi mieć od %1 do %2 mm szerokości.</translation>
    </message>
    <message>
        <source>A square must be from %1 to %2 pixels wide.</source>
        <translation>Pole musi mieć od %1 do %2 pikseli szerokości.</translation>
    </message>
    <message>
        <source>Other maps left out: %1.</source>
        <translation>Pominięte inne mapy: %1.</translation>
    </message>
    <message>
        <source>Sectors left out because they lie under others: %1.</source>
        <translation>Sektory pominięte, bo leżą pod innymi: %1.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Eksport został anulowany.</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>A quarter of an inch</source>
        <translation>Ćwierć cala</translation>
    </message>
    <message>
        <source>Half an inch</source>
        <translation>Pół cala</translation>
    </message>
    <message>
        <source>One inch, for miniatures</source>
        <translation>Jeden cal, dla figurek</translation>
    </message>
    <message>
        <source>Game master&apos;s map</source>
        <translation>Mapa mistrza gry</translation>
    </message>
    <message>
        <source>Players&apos; map</source>
        <translation>Mapa graczy</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Size of a square</source>
        <translation>Rozmiar pola</translation>
    </message>
    <message>
        <source>Pixels per square</source>
        <translation>Pikseli na pole</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Draw the grid</source>
        <translation>Rysuj siatkę</translation>
    </message>
    <message>
        <source>At most %1 layers can be exported at once.</source>
        <translation>Limit warstw eksportowanych naraz to %1.</translation>
    </message>
    <message>
        <source>Monsters: %1.</source>
        <translation>Potwory: %1.</translation>
    </message>
    <message>
        <source>Items: %1.</source>
        <translation>Przedmioty: %1.</translation>
    </message>
    <message>
        <source>Players&apos; map. At full size a square is %1 mm.</source>
        <translation>Mapa graczy. W pełnym rozmiarze pole ma %1 mm.</translation>
    </message>
    <message>
        <source>Game master&apos;s map. At full size a square is %1 mm.</source>
        <translation>Mapa mistrza gry. W pełnym rozmiarze pole ma %1 mm.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Warstwa %1</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Otwarte drzwi</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Krata</translation>
    </message>
    <message>
        <source>Open gate</source>
        <translation>Podniesiona krata</translation>
    </message>
    <message>
        <source>Window or bars</source>
        <translation>Okno lub stała krata</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Tajne drzwi</translation>
    </message>
    <message>
        <source>Illusory wall</source>
        <translation>Iluzoryczna ściana</translation>
    </message>
    <message>
        <source>Unseen barrier</source>
        <translation>Niewidzialna bariera</translation>
    </message>
    <message>
        <source>Stops only monsters</source>
        <translation>Zatrzymuje tylko potwory</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Zamek</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Dziurka od klucza</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Przycisk</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Pochodnia</translation>
    </message>
    <message>
        <source>Ornament</source>
        <translation>Ozdoba</translation>
    </message>
    <message>
        <source>Niche</source>
        <translation>Wnęka</translation>
    </message>
    <message>
        <source>One way only</source>
        <translation>Tylko w jedną stronę</translation>
    </message>
    <message>
        <source>Leads elsewhere</source>
        <translation>Prowadzi gdzie indziej</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Schody</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Schody w dół</translation>
    </message>
    <message>
        <source>Leads up</source>
        <translation>Prowadzi w górę</translation>
    </message>
    <message>
        <source>Leads down</source>
        <translation>Prowadzi w dół</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Dół</translation>
    </message>
    <message>
        <source>Bottomless pit</source>
        <translation>Bezdenna przepaść</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Płyta naciskowa</translation>
    </message>
    <message>
        <source>Pressed plate</source>
        <translation>Wciśnięta płyta</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Woda</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Wir</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Łódź</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lawa</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Kwas</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Filar</translation>
    </message>
    <message>
        <source>Deadly pillar</source>
        <translation>Zabójczy filar</translation>
    </message>
    <message>
        <source>Place for a tune</source>
        <translation>Miejsce na melodię</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Wyjście z mapy</translation>
    </message>
    <message>
        <source>Unknown kind of floor</source>
        <translation>Nieznany rodzaj podłogi</translation>
    </message>
    <message>
        <source>Monsters keep out</source>
        <translation>Potwory tu nie wchodzą</translation>
    </message>
    <message>
        <source>Monsters go this way</source>
        <translation>Potwory idą tędy</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Pułapka</translation>
    </message>
    <message>
        <source>Starting point</source>
        <translation>Punkt startowy</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Przedmiot</translation>
    </message>
    <message>
        <source>Several items</source>
        <translation>Kilka przedmiotów</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Potwór</translation>
    </message>
    <message>
        <source>Works a mechanism</source>
        <translation>Uruchamia mechanizm</translation>
    </message>
    <message>
        <source>Carries the party</source>
        <translation>Przenosi drużynę</translation>
    </message>
    <message>
        <source>Universal VTT holds one layer. This is layer %1.</source>
        <translation>Universal VTT mieści jedną warstwę. To jest warstwa %1.</translation>
    </message>
    <message>
        <source>Universal VTT holds no notes, locks, traps, teleports, items or monsters.</source>
        <translation>Universal VTT nie przechowuje notatek, zamków, pułapek, teleportów, przedmiotów ani potworów.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteka</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importuj…</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Przedmioty</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Potwory</translation>
    </message>
    <message>
        <source>Pictures and Sounds</source>
        <translation>Obrazy i dźwięki</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>PDF to Print</source>
        <translation>PDF do druku</translation>
    </message>
    <message>
        <source>PNG Picture</source>
        <translation>Obraz PNG</translation>
    </message>
    <message>
        <source>SVG Drawing</source>
        <translation>Rysunek SVG</translation>
    </message>
    <message>
        <source>Skeldal Map</source>
        <translation>Mapa Skeldalu</translation>
    </message>
    <message>
        <source>Only the layer that is shown</source>
        <translation>Tylko widoczna warstwa</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Liczba stron: %1</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Nie znaleziono problemów.</translation>
    </message>
    <message>
        <source>Nothing refers to it.</source>
        <translation>Nic się do tego nie odwołuje.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>Next Problem</source>
        <translation>Następny problem</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Napraw</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemy (%1)</translation>
    </message>
    <message>
        <source>References (%1)</source>
        <translation>Odwołania (%1)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>removal of a file</source>
        <translation>usunięcie pliku</translation>
    </message>
    <message>
        <source>Add Pictures…</source>
        <translation>Dodaj obrazy…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>Add Sounds…</source>
        <translation>Dodaj dźwięki…</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Dźwięki</translation>
    </message>
    <message>
        <source>Files are copied into the dungeon, and then offered wherever a picture or a sound is chosen. A wall is 500 by 320 pixels. Adding a file of the same name again updates it.</source>
        <translation>Pliki są kopiowane do lochu, a potem dostępne wszędzie, gdzie wybiera się obraz lub dźwięk. Ściana ma 500 × 320 pikseli. Ponowne dodanie pliku o tej samej nazwie go aktualizuje.</translation>
    </message>
    <message>
        <source>new file</source>
        <translation>nowy plik</translation>
    </message>
    <message>
        <source>north-west corner</source>
        <translation>róg północno-zachodni</translation>
    </message>
    <message>
        <source>north-east corner</source>
        <translation>róg północno-wschodni</translation>
    </message>
    <message>
        <source>south-east corner</source>
        <translation>róg południowo-wschodni</translation>
    </message>
    <message>
        <source>south-west corner</source>
        <translation>róg południowo-zachodni</translation>
    </message>
    <message>
        <source>This side has a niche</source>
        <translation>Ta strona ma wnękę</translation>
    </message>
    <message>
        <source>change of a niche</source>
        <translation>zmiana wnęki</translation>
    </message>
    <message>
        <source>Put on the Floor</source>
        <translation>Połóż na podłodze</translation>
    </message>
    <message>
        <source>Put into the Chosen Item</source>
        <translation>Włóż do wybranego przedmiotu</translation>
    </message>
    <message>
        <source>Put into the Niche</source>
        <translation>Włóż do wnęki</translation>
    </message>
    <message>
        <source>%1 (facing: %2)</source>
        <translation>%1 (kierunek: %2)</translation>
    </message>
    <message>
        <source>inside it: %1</source>
        <translation>w środku: %1</translation>
    </message>
    <message>
        <source>%1 (niche: %2)</source>
        <translation>%1 (wnęka: %2)</translation>
    </message>
    <message>
        <source>new item</source>
        <translation>nowy przedmiot</translation>
    </message>
    <message>
        <source>Their walls</source>
        <translation>Ich ściany</translation>
    </message>
    <message>
        <source>Their passages</source>
        <translation>Ich przejścia</translation>
    </message>
    <message>
        <source>Their doors</source>
        <translation>Ich drzwi</translation>
    </message>
    <message>
        <source>All their sides</source>
        <translation>Wszystkie ich strony</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nic nie zaznaczono</translation>
    </message>
    <message>
        <source>Sector %1, %2</source>
        <translation>Sektor %1, %2</translation>
    </message>
    <message>
        <source>Sectors: %1</source>
        <translation>Sektory: %1</translation>
    </message>
    <message>
        <source>Sides: %1</source>
        <translation>Strony: %1</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Strona</translation>
    </message>
    <message>
        <source>Multiactions</source>
        <translation>Multiakcje</translation>
    </message>
    <message>
        <source>Multiactions (%1)</source>
        <translation>Multiakcje (%1)</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Rzeczy</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Powiel</translation>
    </message>
    <message>
        <source>Find References</source>
        <translation>Znajdź odwołania</translation>
    </message>
    <message>
        <source>removal of a kind</source>
        <translation>usunięcie rodzaju</translation>
    </message>
    <message>
        <source>change of a kind</source>
        <translation>zmiana rodzaju</translation>
    </message>
    <message>
        <source>new kind</source>
        <translation>nowy rodzaj</translation>
    </message>
    <message>
        <source>Search for a line to add</source>
        <translation>Szukaj wiersza do dodania</translation>
    </message>
    <message>
        <source>Copy All Lines</source>
        <translation>Kopiuj wszystkie wiersze</translation>
    </message>
    <message>
        <source>Select other sides, and paste the lines there.</source>
        <translation>Zaznacz inne strony i wklej tam wiersze.</translation>
    </message>
    <message>
        <source>Paste the Lines to the Selected Sides</source>
        <translation>Wklej wiersze do zaznaczonych stron</translation>
    </message>
    <message>
        <source>pasting</source>
        <translation>wklejenie</translation>
    </message>
    <message>
        <source>Choose the map first. The Maps button over the plan adds one.</source>
        <translation>Najpierw wybierz mapę. Nową doda przycisk Mapy nad planem.</translation>
    </message>
    <message>
        <source>Exit leads to</source>
        <translation>Wyjście wiedzie do</translation>
    </message>
    <message>
        <source>change of an exit</source>
        <translation>zmiana wyjścia</translation>
    </message>
    <message>
        <source>Pick on the Plan</source>
        <translation>Wskaż na planie</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapy</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Warstwa</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Nowa mapa</translation>
    </message>
    <message>
        <source>new map</source>
        <translation>nowa mapa</translation>
    </message>
    <message>
        <source>Add Maps from a File…</source>
        <translation>Dodaj mapy z pliku…</translation>
    </message>
    <message>
        <source>Begin the Adventure in This Map</source>
        <translation>Zaczynaj przygodę na tej mapie</translation>
    </message>
    <message>
        <source>change of the first map</source>
        <translation>zmiana pierwszej mapy</translation>
    </message>
    <message>
        <source>Find the Ways to This Map</source>
        <translation>Znajdź drogi do tej mapy</translation>
    </message>
    <message>
        <source>Remove This Map</source>
        <translation>Usuń tę mapę</translation>
    </message>
    <message>
        <source>removal of a map</source>
        <translation>usunięcie mapy</translation>
    </message>
    <message>
        <source>A Layer Up</source>
        <translation>Warstwę wyżej</translation>
    </message>
    <message>
        <source>A Layer Down</source>
        <translation>Warstwę niżej</translation>
    </message>
    <message>
        <source>Show the Next Layer Faintly</source>
        <translation>Pokaż blado sąsiednią warstwę</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Zaznaczenie</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Wytnij</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Obróć w prawo</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>Obróć w lewo</translation>
    </message>
    <message>
        <source>Select the Whole Layer</source>
        <translation>Zaznacz całą warstwę</translation>
    </message>
    <message>
        <source>Select the Room</source>
        <translation>Zaznacz komnatę</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Przesuń</translation>
    </message>
    <message>
        <source>To the North</source>
        <translation>Na północ</translation>
    </message>
    <message>
        <source>To the East</source>
        <translation>Na wschód</translation>
    </message>
    <message>
        <source>To the South</source>
        <translation>Na południe</translation>
    </message>
    <message>
        <source>To the West</source>
        <translation>Na zachód</translation>
    </message>
    <message>
        <source>change of a no-go area</source>
        <translation>zmiana strefy zakazanej</translation>
    </message>
    <message>
        <source>Now the opposite corner.</source>
        <translation>Teraz przeciwległy róg.</translation>
    </message>
    <message>
        <source>Click the target. Page Up and Page Down change the layer; Esc cancels.</source>
        <translation>Kliknij cel. Page Up i Page Down zmieniają warstwę, Esc anuluje.</translation>
    </message>
    <message>
        <source>Click where the copy should go. Z rotates it; Esc cancels.</source>
        <translation>Kliknij tam, gdzie ma trafić kopia. Z ją obraca, Esc anuluje.</translation>
    </message>
    <message>
        <source>move</source>
        <translation>przesunięcie</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>obrót</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Narzędzie</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Szablony</translation>
    </message>
    <message>
        <source>new stairs</source>
        <translation>nowe schody</translation>
    </message>
    <message>
        <source>Click near a side to inspect it; Ctrl adds sides. Drag a frame or double-click a room to select sectors, then drag them to move.</source>
        <translation>Kliknij przy stronie, aby ją obejrzeć; Ctrl dodaje kolejne. Ramka lub dwuklik w komnatę zaznacza sektory, a przeciąganie je przesuwa.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Komnata</translation>
    </message>
    <message>
        <source>Drag from corner to corner. New sectors look like the selected one.</source>
        <translation>Przeciągnij od rogu do rogu. Nowe sektory wyglądają jak zaznaczony.</translation>
    </message>
    <message>
        <source>Click a door, lever, item or monster to take it away. Click or drag to erase sectors.</source>
        <translation>Kliknij drzwi, dźwignię, przedmiot lub potwora, aby je usunąć. Klikaj lub przeciągaj, aby wymazać sektory.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Ściana</translation>
    </message>
    <message>
        <source>Click the edge between two sectors to build a wall there, or to pull it down.</source>
        <translation>Kliknij krawędź między dwoma sektorami, aby postawić tam ścianę lub ją zburzyć.</translation>
    </message>
    <message>
        <source>change of a wall</source>
        <translation>zmiana ściany</translation>
    </message>
    <message>
        <source>Secret Door</source>
        <translation>Tajne drzwi</translation>
    </message>
    <message>
        <source>Click the edge between two sectors. The wall there gives way to a touch.</source>
        <translation>Kliknij krawędź między dwoma sektorami. Ściana ustąpi tam po dotknięciu.</translation>
    </message>
    <message>
        <source>Click a sector. The other end is built on the next layer; Page Up and Page Down go there.</source>
        <translation>Kliknij sektor. Drugi koniec powstanie na sąsiedniej warstwie; przejdziesz tam klawiszami Page Up i Page Down.</translation>
    </message>
    <message>
        <source>Ornament or Niche</source>
        <translation>Ozdoba lub wnęka</translation>
    </message>
    <message>
        <source>new ornament</source>
        <translation>nowa ozdoba</translation>
    </message>
    <message>
        <source>Stairs Down</source>
        <translation>Schody w dół</translation>
    </message>
    <message>
        <source>Stairs Up</source>
        <translation>Schody w górę</translation>
    </message>
    <message>
        <source>Click a sector. The pit leads to the sector under it, and kills if there is none.</source>
        <translation>Kliknij sektor. Dół prowadzi do sektora pod nim, a jeśli go nie ma, zabija.</translation>
    </message>
    <message>
        <source>new pit</source>
        <translation>nowy dół</translation>
    </message>
    <message>
        <source>Click a sector, and then where the teleport leads.</source>
        <translation>Kliknij sektor, a potem miejsce, do którego prowadzi teleport.</translation>
    </message>
    <message>
        <source>new teleport</source>
        <translation>nowy teleport</translation>
    </message>
    <message>
        <source>Now click where it leads, near the side that the party should face.</source>
        <translation>Teraz kliknij, dokąd prowadzi, przy stronie, ku której ma patrzeć drużyna.</translation>
    </message>
    <message>
        <source>Pressure Plate</source>
        <translation>Płyta naciskowa</translation>
    </message>
    <message>
        <source>new plate</source>
        <translation>nowa płyta</translation>
    </message>
    <message>
        <source>Redirect an Exit</source>
        <translation>Przekieruj wyjście</translation>
    </message>
    <message>
        <source>Drag from a side to any sector, for a way that leads there only. Drag into rock to close the exit.</source>
        <translation>Przeciągnij od strony do dowolnego sektora, aby powstała droga w jedną stronę. Przeciągnięcie w skałę zamyka wyjście.</translation>
    </message>
    <message>
        <source>Now click the sector that the exit leads to.</source>
        <translation>Teraz kliknij sektor, do którego prowadzi wyjście.</translation>
    </message>
    <message>
        <source>Click a corner of the floor, or a niche. Kinds of item are in the Library.</source>
        <translation>Kliknij róg podłogi lub wnękę. Rodzaje przedmiotów są w Bibliotece.</translation>
    </message>
    <message>
        <source>new monster</source>
        <translation>nowy potwór</translation>
    </message>
    <message>
        <source>Arrow for Monsters</source>
        <translation>Strzałka dla potworów</translation>
    </message>
    <message>
        <source>Click near a side. Wandering monsters take that way; players see no arrow.</source>
        <translation>Kliknij przy stronie. Wędrujące potwory pójdą w tę stronę; gracze nie widzą strzałki.</translation>
    </message>
    <message>
        <source>change of an arrow</source>
        <translation>zmiana strzałki</translation>
    </message>
    <message>
        <source>No-Go Area</source>
        <translation>Strefa zakazana</translation>
    </message>
    <message>
        <source>Click or drag to close sectors to monsters, or to open them again.</source>
        <translation>Klikaj lub przeciągaj, aby zamknąć sektory dla potworów lub znów je otworzyć.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skrypty</translation>
    </message>
    <message>
        <source>None</source>
        <comment>script</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Flag %1</source>
        <translation>Flaga %1</translation>
    </message>
    <message>
        <source>Knows “%1”</source>
        <translation>Zna „%1”</translation>
    </message>
    <message>
        <source>Add a dialogue or a spell. Then give it to a monster or an item, or start the dialogue from a Multiaction.</source>
        <translation>Dodaj dialog lub czar. Potem przypisz go potworowi lub przedmiotowi albo rozpocznij dialog multiakcją.</translation>
    </message>
    <message>
        <source>Add a Dialogue</source>
        <translation>Dodaj dialog</translation>
    </message>
    <message>
        <source>Add a Spell</source>
        <translation>Dodaj czar</translation>
    </message>
    <message>
        <source>removal of a script</source>
        <translation>usunięcie skryptu</translation>
    </message>
    <message>
        <source>renaming of a script</source>
        <translation>zmiana nazwy skryptu</translation>
    </message>
    <message>
        <source>change of a script</source>
        <translation>zmiana skryptu</translation>
    </message>
    <message>
        <source>Go to the Mistake</source>
        <translation>Przejdź do błędu</translation>
    </message>
    <message>
        <source>Try Out</source>
        <translation>Próba</translation>
    </message>
    <message>
        <source>Cheat Sheet</source>
        <translation>Ściąga</translation>
    </message>
    <message>
        <source>new script</source>
        <translation>nowy skrypt</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Wiersz %1, kolumna %2: %3</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Brak błędów.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Uruchom</translation>
    </message>
    <message>
        <source>Forget All</source>
        <translation>Zapomnij wszystko</translation>
    </message>
    <message>
        <source>Mana: %1. Target: %2.</source>
        <translation>Mana: %1. Cel: %2.</translation>
    </message>
    <message>
        <source>(The end.)</source>
        <translation>(Koniec.)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Przykłady</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Zapisane gry</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>One Tick</source>
        <translation>Jeden takt</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Hałas</translation>
    </message>
    <message>
        <source>Tick %1; %2</source>
        <translation>Takt %1; %2</translation>
    </message>
    <message>
        <source>Money: %1</source>
        <translation>Pieniądze: %1</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Plecak</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Podnieś</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atakuj</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Czary</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasuj</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Odpocznij</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>F9 goes back to the last save, Esc to the editor.</source>
        <translation>F9 wraca do ostatniego zapisu, Esc do edytora.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north, on a compass</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east, on a compass</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south, on a compass</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west, on a compass</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>Naucz się: %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Użyj</translation>
    </message>
    <message>
        <source>%1 (mana: %2)</source>
        <translation>%1 (mana: %2)</translation>
    </message>
    <message>
        <source>Put into the Pack</source>
        <translation>Schowaj do plecaka</translation>
    </message>
    <message>
        <source>Hold in the Hand</source>
        <translation>Weź do ręki</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Rzuć</translation>
    </message>
    <message>
        <source>Push Through</source>
        <translation>Przełóż na drugą stronę</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nie teraz</translation>
    </message>
    <message>
        <source>Take Off</source>
        <translation>Zdejmij</translation>
    </message>
    <message>
        <source>No spells</source>
        <translation>Brak czarów</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Bez przytomności</translation>
    </message>
    <message>
        <source>Save and Load</source>
        <translation>Zapis i odczyt</translation>
    </message>
    <message>
        <source>Quick Save</source>
        <translation>Szybki zapis</translation>
    </message>
    <message>
        <source>Saved. F9 comes back to this moment.</source>
        <translation>Zapisano. F9 wraca do tej chwili.</translation>
    </message>
    <message>
        <source>Quick Load</source>
        <translation>Szybki odczyt</translation>
    </message>
    <message>
        <source>Save the Game As…</source>
        <translation>Zapisz grę jako…</translation>
    </message>
    <message>
        <source>Load a Game…</source>
        <translation>Wczytaj grę…</translation>
    </message>
    <message>
        <source>Author&apos;s View</source>
        <translation>Widok autora</translation>
    </message>
    <message>
        <source>The Dawn Bell, an Adventure</source>
        <translation>Dzwon Jutrzenki, przygoda</translation>
    </message>
    <message>
        <source>Press G to take: %1</source>
        <translation>Naciśnij G, aby podnieść: %1</translation>
    </message>
    <message>
        <source>Checking the sound…</source>
        <translation>Sprawdzanie dźwięku…</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Losowo</translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>W tej kolejności</translation>
    </message>
    <message>
        <source>The first, then shuffled</source>
        <translation>Pierwszy, potem losowo</translation>
    </message>
    <message>
        <source>Order of the pieces</source>
        <translation>Kolejność utworów</translation>
    </message>
    <message>
        <source>Add a Piece</source>
        <translation>Dodaj utwór</translation>
    </message>
    <message>
        <source>change of a playlist</source>
        <translation>zmiana listy utworów</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Posłuchaj</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <comment>sound</comment>
        <translation>Nie wybrano</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Generuj…</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>Przy stole</translation>
    </message>
    <message>
        <source>Monster from the Bestiary…</source>
        <translation>Potwór z bestiariusza…</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Solucja</translation>
    </message>
    <message>
        <source>A replay. Any move of your own takes over.</source>
        <translation>To powtórka. Zrób dowolny ruch, aby przejąć grę.</translation>
    </message>
    <message>
        <source>Generate a Dungeon</source>
        <translation>Generowanie lochu</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektory</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>Digging…</source>
        <translation>Drążenie…</translation>
    </message>
    <message>
        <source>Solve finds out whether the dungeon can be finished.</source>
        <translation>Polecenie Rozwiąż sprawdza, czy loch da się ukończyć.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Rozwiąż</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Stop the Search</source>
        <translation>Przerwij szukanie</translation>
    </message>
    <message>
        <source>Sectors that can never be reached, hatched on the plan: %1.</source>
        <translation>Sektory, do których nie da się dotrzeć, zakreskowane na planie: %1.</translation>
    </message>
    <message>
        <source>Dead end. %1</source>
        <translation>Ślepy zaułek. %1</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>Założenie: %1</translation>
    </message>
    <message>
        <source>Looking for dead ends… States so far: %1</source>
        <translation>Szukanie ślepych zaułków… Zbadane stany: %1</translation>
    </message>
    <message>
        <source>Looking for a way… States so far: %1</source>
        <translation>Szukanie drogi… Zbadane stany: %1</translation>
    </message>
    <message>
        <source>Click near the side that the monster should face. Ctrl+B brings one from the bestiary.</source>
        <translation>Kliknij przy stronie, ku której ma patrzeć potwór. Ctrl+B dodaje potwora z bestiariusza.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Odwołania</translation>
    </message>
    <message>
        <source>Solid rock</source>
        <translation>Lita skała</translation>
    </message>
    <message>
        <source>What the party sees</source>
        <translation>Co widzi drużyna</translation>
    </message>
    <message>
        <source>Give: %1</source>
        <comment>to the hero of that name</comment>
        <translation>Dostaje: %1</translation>
    </message>
    <message>
        <source>Equip: %1</source>
        <comment>the hero of that name</comment>
        <translation>Zakłada: %1</translation>
    </message>
    <message>
        <source>Text of the script</source>
        <translation>Tekst skryptu</translation>
    </message>
    <message>
        <source>The dungeon has changed. F3 solves it again.</source>
        <translation>Loch się zmienił. F3 rozwiązuje go ponownie.</translation>
    </message>
    <message>
        <source>Open the Tool’s List</source>
        <translation>Otwórz listę narzędzia</translation>
    </message>
    <message>
        <source>Add a File…</source>
        <translation>Dodaj plik…</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>To kończy grę.</translation>
    </message>
    <message>
        <source>This is not a picture that Kostka can read, or it has more than the limit of 4096 by 4096 pixels.</source>
        <translation>To nie jest obraz, który Kostka umie odczytać, albo przekracza on limit 4096 na 4096 pikseli.</translation>
    </message>
    <message>
        <source>Include the secret rooms, which the players will then see</source>
        <translation>Dołącz tajne pomieszczenia, które gracze wtedy zobaczą</translation>
    </message>
    <message>
        <source>No open way leads there from the start. Include the secret rooms to export it.</source>
        <translation>Od startu nie prowadzi tam żadna jawna droga. Aby to wyeksportować, dołącz tajne pomieszczenia.</translation>
    </message>
    <message>
        <source>Sectors kept from the players, as no open way leads there: %1.</source>
        <translation>Sektory ukryte przed graczami, bo nie prowadzi do nich żadna jawna droga: %1.</translation>
    </message>
    <message>
        <source>Secret doors that became separate walls, for you to open at the virtual table: %1.</source>
        <translation>Tajne drzwi zamienione w osobne ściany, do otwarcia na wirtualnym stole: %1.</translation>
    </message>
    <message>
        <source>Split Up</source>
        <translation>Rozdziel się</translation>
    </message>
    <message>
        <source>Switch To: %1</source>
        <comment>the heroes of those names</comment>
        <translation>Przełącz na: %1</translation>
    </message>
    <message>
        <source>Leave Here: %1</source>
        <comment>the hero of that name</comment>
        <translation>Zostaw tutaj: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n mapa</numerusform>
            <numerusform>%n mapy</numerusform>
            <numerusform>%n map</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s)</source>
        <translation>
            <numerusform>%n sektor</numerusform>
            <numerusform>%n sektory</numerusform>
            <numerusform>%n sektorów</numerusform>
        </translation>
    </message>
    <message>
        <source>The expedition is back. Open its dungeon to go on with it.</source>
        <translation>Wyprawa została przywrócona. Otwórz jej loch, aby ją kontynuować.</translation>
    </message>
    <message numerus="yes">
        <source>%n hero(es) up</source>
        <translation>
            <numerusform>%n bohater na nogach</numerusform>
            <numerusform>%n bohaterów na nogach</numerusform>
            <numerusform>%n bohaterów na nogach</numerusform>
        </translation>
    </message>
    <message>
        <source>Dungeon game</source>
        <translation>Gra w lochu</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Szybki zapis</translation>
    </message>
    <message>
        <source>There is no quick save yet. F7 makes one.</source>
        <translation>Nie ma jeszcze szybkiego zapisu. Utworzysz go klawiszem F7.</translation>
    </message>
    <message>
        <source>Qt Linguist catalogues</source>
        <translation>Katalogi Qt Linguist</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Tłumaczenie</translation>
    </message>
    <message>
        <source>Translate into the language with this code, such as cs or pt_BR:</source>
        <translation>Tłumacz na język o tym kodzie, na przykład cs lub pt_BR:</translation>
    </message>
    <message>
        <source>Reading the catalogue…</source>
        <translation>Wczytywanie katalogu…</translation>
    </message>
    <message>
        <source>import of a translation</source>
        <translation>import tłumaczenia</translation>
    </message>
    <message>
        <source>Export the Texts…</source>
        <translation>Eksportuj teksty…</translation>
    </message>
    <message>
        <source>Import a Translation…</source>
        <translation>Importuj tłumaczenie…</translation>
    </message>
    <message>
        <source>For %1:</source>
        <comment>the hero of that name</comment>
        <translation>Gdy założy to %1:</translation>
    </message>
    <message>
        <source>For %1, in place of %2:</source>
        <translation>Gdy założy to %1 (zdejmie: %2):</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>painting</source>
        <translation>malowanie</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>Ściana: %1</translation>
    </message>
    <message>
        <source>new furniture</source>
        <translation>nowy mebel</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Maluj</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Meble</translation>
    </message>
    <message>
        <source>Click a wall. Fill it with the Item tool; write a sign&apos;s words on the Side page.</source>
        <translation>Kliknij ścianę. Napełnisz go narzędziem Przedmiot; napis tabliczki wpisz na karcie Strona.</translation>
    </message>
    <message>
        <source>Rank</source>
        <comment>button: change a hero&apos;s rank</comment>
        <translation>Szereg</translation>
    </message>
    <message>
        <source>Front rank</source>
        <translation>Przedni szereg</translation>
    </message>
    <message>
        <source>Back rank</source>
        <translation>Tylny szereg</translation>
    </message>
    <message>
        <source>%1, level %2: health %3, mana %4</source>
        <translation>%1, poziom %2: zdrowie %3, mana %4</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Attack: %1</source>
        <comment>with that weapon</comment>
        <translation>Atakuj: %1</translation>
    </message>
    <message>
        <source>Change Rank</source>
        <translation>Zmień szereg</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Ekwipunek</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Komunikaty</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Doświadczenie</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Załóż</translation>
    </message>
    <message>
        <source>Drag an item, or use the arrows. Enter: equip or use. Space: more. Tab: the figure. 1–6: another hero.</source>
        <translation>Przeciągnij przedmiot lub użyj strzałek. Enter: załóż lub użyj. Spacja: więcej. Tab: postać. 1–6: inny bohater.</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Więcej…</translation>
    </message>
    <message>
        <source>Drag from corner to corner of a meadow, path or house. For a fence or wall, click near a side.</source>
        <translation>Przeciągnij od rogu do rogu łąki, ścieżki lub domu. Dla płotu lub ściany kliknij przy stronie.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Dodaj…</translation>
    </message>
    <message>
        <source>No key has this number</source>
        <translation>Żaden klucz nie ma tego numeru</translation>
    </message>
    <message>
        <source>Standard library</source>
        <translation>Biblioteka standardowa</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a range of numbers</comment>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Obrona</translation>
    </message>
    <message>
        <source>Elemental attack</source>
        <translation>Atak żywiołem</translation>
    </message>
    <message>
        <source>Resists in percent
(below 0: weak to it)</source>
        <translation>Odporność w procentach
(poniżej 0: słabość)</translation>
    </message>
    <message>
        <source>Restores</source>
        <translation>Przywraca</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Na początku</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>None (open sky)</source>
        <translation>Brak (otwarte niebo)</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Ciemność</translation>
    </message>
    <message>
        <source>Grey mist</source>
        <translation>Szara mgła</translation>
    </message>
    <message>
        <source>Frosty haze</source>
        <translation>Mroźna mgiełka</translation>
    </message>
    <message>
        <source>Green gloom</source>
        <translation>Zielony półmrok</translation>
    </message>
    <message>
        <source>Deep blue</source>
        <translation>Głęboki błękit</translation>
    </message>
    <message>
        <source>Red glow</source>
        <translation>Czerwona łuna</translation>
    </message>
    <message>
        <source>Another Colour…</source>
        <translation>Inny kolor…</translation>
    </message>
    <message>
        <source>Add from the Standard Library…</source>
        <translation>Dodaj z biblioteki standardowej…</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>poziom %1</translation>
    </message>
    <message>
        <source>Standard pictures</source>
        <translation>Obrazy standardowe</translation>
    </message>
    <message>
        <source>Other standard pictures</source>
        <translation>Pozostałe obrazy standardowe</translation>
    </message>
    <message>
        <source>Add a Standard Spell…</source>
        <translation>Czar standardowy…</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a label and its value</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a stat</comment>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Magic attack (%1)</source>
        <translation>Atak magiczny (%1)</translation>
    </message>
    <message>
        <source>Defence</source>
        <comment>a stat</comment>
        <translation>Obrona</translation>
    </message>
    <message>
        <source>Heroes who may join</source>
        <translation>Bohaterowie, którzy mogą dołączyć</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>Monsters and people</source>
        <translation>Potwory i ludzie</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>Dialogi</translation>
    </message>
    <message>
        <source>Shops</source>
        <translation>Sklepy</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Wyposażenie</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zdrowie</translation>
    </message>
    <message>
        <source>In the bestiary</source>
        <translation>W bestiariuszu</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Łupy</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Pieniądze</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>When it dies</source>
        <translation>Po śmierci</translation>
    </message>
    <message>
        <source>%1 (hostile)</source>
        <translation>%1 (atakuje)</translation>
    </message>
    <message>
        <source>%1 (peaceful)</source>
        <translation>%1 (nie atakuje)</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Key number</source>
        <translation>Numer klucza</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Czar</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Księga</translation>
    </message>
    <message>
        <source>Shopkeeper</source>
        <translation>Sprzedawca</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosztuje</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>Na stanie</translation>
    </message>
    <message>
        <source>Restocks to</source>
        <translation>Uzupełnia do</translation>
    </message>
    <message>
        <source>The shop pays</source>
        <translation>Sklep płaci</translation>
    </message>
    <message>
        <source>It buys anything else for its price less %1%.</source>
        <translation>Wszystko inne skupuje po cenie niższej o %1%.</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Księgi</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, strona %2</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Dodatek</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Spis treści</translation>
    </message>
    <message>
        <source>%1: page %2</source>
        <translation>%1: strona %2</translation>
    </message>
    <message>
        <source>The text ends after %1 lines.</source>
        <translation>Tekst kończy się po %1 wierszach.</translation>
    </message>
    <message>
        <source>In a chest: %1.</source>
        <translation>W skrzyni: %1.</translation>
    </message>
    <message>
        <source>Sector %1 is called “%2”.</source>
        <translation>Sektor %1 nazywa się „%2”.</translation>
    </message>
    <message>
        <source>The plate in sector %1, when pressed or released: %2</source>
        <translation>Płyta w sektorze %1 po naciśnięciu lub zwolnieniu: %2</translation>
    </message>
    <message>
        <source>The logic gate in sector %1: %2</source>
        <translation>Bramka logiczna w sektorze %1: %2</translation>
    </message>
    <message>
        <source>When passed through: %1</source>
        <translation>Po przejściu: %1</translation>
    </message>
    <message>
        <source>When touched: %1</source>
        <translation>Po dotknięciu: %1</translation>
    </message>
    <message>
        <source>Passes actions on to %1</source>
        <translation>Przekazuje akcje dalej: %1</translation>
    </message>
    <message>
        <source>Dialogues, shops and books are only in a PDF of the whole adventure.</source>
        <translation>Dialogi, sklepy i księgi są tylko w pliku PDF całej przygody.</translation>
    </message>
    <message>
        <source>The whole adventure, with all its texts</source>
        <translation>Cała przygoda ze wszystkimi tekstami</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Skrzynia</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>furniture</comment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Półki</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>Ołtarz</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Tabliczka</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Beczka</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>in a shop</comment>
        <translation>Lada</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Łóżko</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Studnia</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Sklep</translation>
    </message>
    <message>
        <source>Faces this way</source>
        <translation>Patrzy w tę stronę</translation>
    </message>
    <message>
        <source>Number of a sector</source>
        <translation>Numer sektora</translation>
    </message>
    <message>
        <source>Leads to that sector</source>
        <translation>Prowadzi do tego sektora</translation>
    </message>
    <message>
        <source>A new shop</source>
        <translation>Nowy sklep</translation>
    </message>
    <message>
        <source>A new book</source>
        <translation>Nowa księga</translation>
    </message>
    <message>
        <source>A new quest</source>
        <translation>Nowe zadanie</translation>
    </message>
    <message>
        <source>Place on the Plan</source>
        <translation>Umieść na planie</translation>
    </message>
    <message>
        <source>new page</source>
        <translation>nowa strona</translation>
    </message>
    <message>
        <source>change of an entry</source>
        <translation>zmiana pozycji</translation>
    </message>
    <message>
        <source>removal of an entry</source>
        <translation>usunięcie pozycji</translation>
    </message>
    <message>
        <source>change of order</source>
        <translation>zmiana kolejności</translation>
    </message>
    <message>
        <source>endless</source>
        <comment>stock</comment>
        <translation>bez limitu</translation>
    </message>
    <message>
        <source>the item’s own</source>
        <comment>price</comment>
        <translation>według przedmiotu</translation>
    </message>
    <message>
        <source>Party pays</source>
        <translation>Drużyna płaci</translation>
    </message>
    <message>
        <source>Party gets</source>
        <translation>Drużyna dostaje</translation>
    </message>
    <message>
        <source>Add a Ware…</source>
        <translation>Dodaj towar…</translation>
    </message>
    <message>
        <source>new ware</source>
        <translation>nowy towar</translation>
    </message>
    <message>
        <source>None</source>
        <comment>shop, book or quest</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Edit in the Library</source>
        <translation>Edytuj w bibliotece</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Dziennik</translation>
    </message>
    <message>
        <source>Arrows or a click turn the pages. Esc shuts the book.</source>
        <translation>Strzałki lub kliknięcie przewracają strony. Esc zamyka księgę.</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>Poprzednia strona</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Następna strona</translation>
    </message>
    <message>
        <source>This quest is completed.</source>
        <translation>To zadanie jest ukończone.</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>in the journal</comment>
        <translation>Notatki</translation>
    </message>
    <message>
        <source>Up and Down choose. Left and Right turn the pages.</source>
        <translation>Strzałki w górę i w dół wybierają, a w lewo i w prawo przewracają strony.</translation>
    </message>
    <message>
        <source>Completed</source>
        <comment>quests</comment>
        <translation>Ukończone</translation>
    </message>
    <message>
        <source>Nothing is written here yet.</source>
        <translation>Nic tu jeszcze nie zapisano.</translation>
    </message>
    <message>
        <source>For Sale</source>
        <translation>Na sprzedaż</translation>
    </message>
    <message>
        <source>Your Pack</source>
        <translation>Twój plecak</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kup</translation>
    </message>
    <message>
        <source>Enter or a double click buys and sells. Tab changes sides, and Esc leaves.</source>
        <translation>Enter lub dwuklik kupuje i sprzedaje. Tab zmienia stronę, a Esc zamyka sklep.</translation>
    </message>
    <message>
        <source>Your coins: %1</source>
        <translation>Twoje monety: %1</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Sprzedaj</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Kup za %1</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Sprzedaj za %1</translation>
    </message>
    <message>
        <source>Click a wall for the counter. The shop gets its wares in the Library.</source>
        <translation>Kliknij ścianę, by postawić ladę. Towary dodasz w bibliotece.</translation>
    </message>
    <message>
        <source>new shop</source>
        <translation>nowy sklep</translation>
    </message>
    <message>
        <source>Click a wall for a bookcase, or the floor for a book to carry. It gets its pages in the Library.</source>
        <translation>Kliknij ścianę, by postawić regał, lub podłogę, by położyć księgę. Strony napiszesz w bibliotece.</translation>
    </message>
    <message>
        <source>new book</source>
        <translation>nowa księga</translation>
    </message>
    <message>
        <source>Journal Entry</source>
        <translation>Wpis w dzienniku</translation>
    </message>
    <message>
        <source>Click a passage to go through, or a wall to touch. Write the entry under Multiactions.</source>
        <translation>Kliknij przejście albo ścianę do dotknięcia. Treść wpisu podaj w Multiakcjach.</translation>
    </message>
    <message>
        <source>new journal entry</source>
        <translation>nowy wpis w dzienniku</translation>
    </message>
    <message>
        <source>A note, under no quest</source>
        <translation>Notatka bez zadania</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Towarzysze</translation>
    </message>
    <message>
        <source>Game Flags</source>
        <translation>Flagi gry</translation>
    </message>
    <message>
        <source>%1 (only in Skeldal)</source>
        <translation>%1 (tylko w Skeldalu)</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>W drużynie jest „%1”</translation>
    </message>
    <message>
        <source>Companion %1</source>
        <translation>Towarzysz %1</translation>
    </message>
    <message>
        <source>Give the flag a name</source>
        <translation>Nadaj fladze nazwę</translation>
    </message>
    <message>
        <source>naming of a flag</source>
        <translation>nazwanie flagi</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <comment>message</comment>
        <translation>Nie wybrano</translation>
    </message>
    <message>
        <source>A new message</source>
        <translation>Nowa wiadomość</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Nowa mapa</translation>
    </message>
    <message>
        <source>Now click the wall or passage of this map where the party comes out.</source>
        <translation>Teraz kliknij ścianę lub przejście na tej mapie, gdzie wyjdzie drużyna.</translation>
    </message>
    <message>
        <source>new link between maps</source>
        <translation>nowe połączenie map</translation>
    </message>
    <message>
        <source>Link Two Maps</source>
        <translation>Połącz dwie mapy</translation>
    </message>
    <message>
        <source>Choose the other map, and click the wall or passage that leads there. The way back is made too.</source>
        <translation>Wybierz drugą mapę i kliknij ścianę lub przejście, które tam prowadzi. Powstanie też droga powrotna.</translation>
    </message>
    <message>
        <source>Click a sector, and then the door, pit or trap that the plate works.</source>
        <translation>Kliknij sektor, a potem drzwi, dół lub pułapkę, którymi ma sterować płyta.</translation>
    </message>
    <message>
        <source>Now click what it works.</source>
        <translation>Teraz kliknij to, czym ma sterować.</translation>
    </message>
    <message>
        <source>Drag from a lever, plate, passage, niche or door to a door, chest, pit, teleport or trap. Two clicks do too.</source>
        <translation>Przeciągnij od dźwigni, płyty, przejścia, wnęki lub drzwi do drzwi, skrzyni, dołu, teleportu lub pułapki. Albo kliknij oba.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Niespodzianka</translation>
    </message>
    <message>
        <source>Furnished rooms on several levels, with locks, traps, secrets, a shop and a boss. The same choices give the same dungeon.</source>
        <translation>Umeblowane komnaty na kilku warstwach, z zamkami, pułapkami, sekretami, sklepem i głównym przeciwnikiem. Te same ustawienia dają ten sam loch.</translation>
    </message>
    <message>
        <source>Theme</source>
        <comment>of a generated dungeon</comment>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Trudność</translation>
    </message>
</context>
<context>
    <name>DungeonTable</name>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Damage: %1.</source>
        <translation>Obrażenia: %1.</translation>
    </message>
    <message>
        <source>The party has not found this secret door. Reveal it first.</source>
        <translation>Drużyna nie znalazła tych tajnych drzwi. Najpierw je odkryj.</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Tędy nie ma przejścia.</translation>
    </message>
    <message>
        <source>Sector %1 is a pit.</source>
        <translation>Sektor %1 to dół.</translation>
    </message>
    <message>
        <source>Sector %1 is a pressure plate.</source>
        <translation>Sektor %1 to płyta naciskowa.</translation>
    </message>
    <message>
        <source>Sector %1 is a teleport.</source>
        <translation>Sektor %1 to teleport.</translation>
    </message>
    <message>
        <source>Words (%1): %2</source>
        <translation>Tekst (%1): %2</translation>
    </message>
    <message>
        <source>A lock (%1). Its key: %2.</source>
        <translation>Zamek (%1). Pasujący klucz: %2.</translation>
    </message>
    <message>
        <source>To be found here: %1.</source>
        <translation>Do znalezienia tutaj: %1.</translation>
    </message>
    <message>
        <source>Expeditions</source>
        <translation>Wyprawy</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiariusz</translation>
    </message>
    <message>
        <source>Search by name, type or rating</source>
        <translation>Szukaj według nazwy, typu lub SW</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Walka</translation>
    </message>
    <message>
        <source>Go Where This Leads</source>
        <translation>Idź, dokąd to prowadzi</translation>
    </message>
    <message>
        <source>This expedition is into another dungeon. Open that one first.</source>
        <translation>To wyprawa do innego lochu. Najpierw go otwórz.</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Wyprawa</translation>
    </message>
    <message>
        <source>Begin Again</source>
        <translation>Zacznij od nowa</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Zapisz kopię…</translation>
    </message>
    <message>
        <source>Open a Copy…</source>
        <translation>Otwórz kopię…</translation>
    </message>
    <message>
        <source>%1, challenge %2</source>
        <translation>%1, SW %2</translation>
    </message>
    <message>
        <source>No creature matches.</source>
        <translation>Żadne stworzenie nie pasuje.</translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s) seen</source>
        <translation>
            <numerusform>%n odkryty sektor</numerusform>
            <numerusform>%n odkryte sektory</numerusform>
            <numerusform>%n odkrytych sektorów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s) dead</source>
        <translation>
            <numerusform>%n martwy potwór</numerusform>
            <numerusform>%n martwe potwory</numerusform>
            <numerusform>%n martwych potworów</numerusform>
        </translation>
    </message>
    <message>
        <source>A stored expedition cannot be read. %1</source>
        <translation>Nie można odczytać zapisanej wyprawy. %1</translation>
    </message>
    <message>
        <source>Coins: %1</source>
        <translation>Monety: %1</translation>
    </message>
    <message>
        <source>Treasure: %1</source>
        <translation>Skarb: %1</translation>
    </message>
    <message>
        <source>Door to the north: %1</source>
        <translation>Drzwi na północ: %1</translation>
    </message>
    <message>
        <source>Door to the east: %1</source>
        <translation>Drzwi na wschód: %1</translation>
    </message>
    <message>
        <source>Door to the south: %1</source>
        <translation>Drzwi na południe: %1</translation>
    </message>
    <message>
        <source>Door to the west: %1</source>
        <translation>Drzwi na zachód: %1</translation>
    </message>
    <message>
        <source>%1, layer %2</source>
        <translation>%1, warstwa %2</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>The name of the one token that stands for all the characters.</extracomment>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>The pit in sector %1 is found</source>
        <translation>Dół w sektorze %1 został odkryty</translation>
    </message>
    <message>
        <source>The teleport in sector %1 is found</source>
        <translation>Teleport w sektorze %1 został odkryty</translation>
    </message>
    <message>
        <source>The way out of sector %1 is found</source>
        <translation>Wyjście z sektora %1 zostało odkryte</translation>
    </message>
    <message>
        <source>The trap in sector %1 is found</source>
        <translation>Pułapka w sektorze %1 została odkryta</translation>
    </message>
    <message>
        <source>%1 in sector %2 is dead</source>
        <translation>%1 w sektorze %2 nie żyje</translation>
    </message>
    <message>
        <source>The secret door (%1) is found</source>
        <translation>Tajne drzwi (%1) zostały odkryte</translation>
    </message>
    <message>
        <source>marking as dead or found</source>
        <extracomment>Follows &quot;Undo:&quot;. The game master marks a monster as dead, or a secret as found.</extracomment>
        <translation>oznaczenie martwego lub odkrytego</translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation>Tworzenie mapy…</translation>
    </message>
    <message>
        <source>Making the map was cancelled.</source>
        <translation>Tworzenie mapy zostało anulowane.</translation>
    </message>
    <message>
        <source>change of expedition</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>zmiana wyprawy</translation>
    </message>
    <message>
        <source>Dead or Found</source>
        <translation>Martwi i odkrycia</translation>
    </message>
    <message>
        <source>This map’s dungeon is not open, or has changed. Open it in the Dungeon tab, and press At the Table.</source>
        <translation>Loch z tej mapy nie jest otwarty albo się zmienił. Otwórz go na karcie Loch i naciśnij Przy stole.</translation>
    </message>
    <message>
        <source>Take the Party to a Level</source>
        <translation>Przenieś drużynę na poziom</translation>
    </message>
    <message>
        <source>Click a room that has monsters or secrets.</source>
        <translation>Kliknij komnatę z potworami lub sekretami.</translation>
    </message>
    <message>
        <source>The Open Dungeon</source>
        <translation>Otwarty loch</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Kostka does not know this kind of file.</source>
        <translation>Kostka nie zna tego rodzaju pliku.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Central European (%1)</source>
        <translation>Środkowoeuropejskie (%1)</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>Zachodnioeuropejskie (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Cyrylica (%1)</translation>
    </message>
    <message>
        <source>Greek (%1)</source>
        <translation>Greckie (%1)</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>Tureckie (%1)</translation>
    </message>
    <message>
        <source>Baltic (%1)</source>
        <translation>Bałtyckie (%1)</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodowanie</translation>
    </message>
    <message>
        <source>Choose the Encoding</source>
        <translation>Wybór kodowania</translation>
    </message>
    <message>
        <source>The encoding of this file is a guess. If these words look wrong, choose another.</source>
        <translation>Kodowanie tego pliku zostało odgadnięte. Jeśli te słowa wyglądają źle, wybierz inne.</translation>
    </message>
    <message>
        <source>Words from the file</source>
        <translation>Słowa z pliku</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nowy</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Otwórz os&amp;tatni</translation>
    </message>
    <message>
        <source>&amp;Unsaved Work</source>
        <translation>Niezapisana &amp;praca</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>Kostka does not know this kind of file.</source>
        <translation>Kostka nie zna tego rodzaju pliku.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Zapisz jako</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>All supported files</source>
        <translation>Wszystkie obsługiwane pliki</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Na razie nic</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez nazwy</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Eksportowanie…</translation>
    </message>
    <message>
        <source>%1 is shown with the changes that you have not saved. File &gt; Open gives the saved version.</source>
        <translation>Plik %1 jest pokazany z niezapisanymi zmianami. Zapisaną wersję wczytasz przez Plik &gt; Otwórz.</translation>
    </message>
    <message>
        <source>All Unsaved Work…</source>
        <translation>Cała niezapisana praca…</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Various</source>
        <translation>Różne</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>This differs within the selection.</source>
        <translation>To różni się w obrębie zaznaczenia.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Pokaż wszystkie</translation>
    </message>
</context>
<context>
    <name>Habitat</name>
    <message>
        <source>Anywhere</source>
        <translation>Wszędzie</translation>
    </message>
    <message>
        <source>Arctic</source>
        <translation>Krainy polarne</translation>
    </message>
    <message>
        <source>Coastal</source>
        <translation>Wybrzeże</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Pustynia</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Las</translation>
    </message>
    <message>
        <source>Grassland</source>
        <translation>Równiny</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Wzgórza</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Góry</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>Inne sfery</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>Bagna</translation>
    </message>
    <message>
        <source>Underdark</source>
        <translation>Podmrok</translation>
    </message>
    <message>
        <source>Underwater</source>
        <translation>Pod wodą</translation>
    </message>
    <message>
        <source>Urban</source>
        <translation>Miasto</translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>Unhurt</source>
        <translation>Bez ran</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Lekkie rany</translation>
    </message>
    <message>
        <source>Bloodied</source>
        <translation>Ciężkie rany</translation>
    </message>
    <message>
        <source>Near death</source>
        <translation>O krok od śmierci</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Umiera</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stan stabilny</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Poza walką</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Nie żyje</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>## Damage and victory
Damage is 2 × attack × units ÷ the target&apos;s defence, rounded down, and at least 1. It comes off the top unit and carries over to the next. Nobody strikes back.

A side with no stacks left loses. After 15 rounds in a row in which nobody is hurt, the stronger side wins. A unit&apos;s strength is the square root of attack × defence × hit points, rounded down.</source>
        <translation>## Obrażenia i zwycięstwo
Obrażenia to 2 × atak × liczba jednostek ÷ obrona celu, zaokrąglone w dół, co najmniej 1. Otrzymuje je pierwsza jednostka, a nadwyżka przechodzi na następne. Nikt nie kontratakuje.

Strona, która straci wszystkie oddziały, przegrywa. Po 15 kolejnych rundach, w których nikt nie został ranny, wygrywa strona silniejsza. Siła jednostki to pierwiastek z iloczynu atak × obrona × punkty życia, zaokrąglony w dół.</translation>
    </message>
    <message>
        <source>## A turn
Each stack acts once a round, those with the longest range first; the bar under the field shows the order. Blue hexes show where the acting stack can go.
- Click a blue hex to move there.
- Click an enemy to attack it. The sword shows the side you strike from; move the pointer within the hex to choose another.
- A stack that shoots either moves, or stays and hits any enemy on the field.
- Point at a stack to see its figures. An enemy at close quarters can strike the hatched hexes.</source>
        <translation>## Tura
Każdy oddział działa raz na rundę, najpierw te o największym zasięgu ruchu; kolejność pokazuje pasek pod polem bitwy. Niebieskie pola pokazują, dokąd może dojść oddział, który ma ruch.
- Kliknij niebieskie pole, aby tam przejść.
- Kliknij wroga, aby go zaatakować. Miecz pokazuje, z której strony uderzysz; przesuń wskaźnik w obrębie pola, aby wybrać inną.
- Oddział, który strzela, albo się przemieszcza, albo zostaje w miejscu i trafia dowolnego wroga.
- Wskaż oddział, aby zobaczyć jego parametry. Wróg walczący z bliska może uderzyć na zakreskowane pola.</translation>
    </message>
    <message>
        <source>## Players
Either side can be a person or the computer, and can change hands in mid-battle. The classic computer is the original game’s; the best one grows stronger with more time to think.

Undo takes back your last move with the computer’s replies. A saved battle keeps all its moves, and the slider replays them.</source>
        <translation>## Gracze
Każdą stroną może grać człowiek lub komputer i można to zmienić w trakcie bitwy. Klasyczny komputer pochodzi z oryginalnej gry; najlepszy gra tym silniej, im więcej ma czasu do namysłu.

Polecenie Cofnij wycofuje twój ostatni ruch wraz z odpowiedziami komputera. Zapisana bitwa zachowuje wszystkie ruchy, a suwak je odtwarza.</translation>
    </message>
    <message>
        <source>## The scenario editor
**Edit Scenario** changes the armies, the unit types and the field. A change starts the battle again, and Undo brings it back.
- Choose an obstacle below the field, then click or drag to paint it. The right button or Delete erases.
- Click an obstacle’s base to change its overhang. Drag a stack to another row.
- Your own pictures should face right. They are stored in the scenario’s file.
- The bar shows who wins when the computer plays both sides.</source>
        <translation>## Edytor scenariuszy
**Edytor** zmienia armie, typy jednostek i pole bitwy. Zmiana zaczyna bitwę od nowa, a poprzednią przywraca polecenie Cofnij.
- Wybierz przeszkodę pod polem bitwy i maluj ją, klikając lub przeciągając. Prawy przycisk lub Delete usuwa.
- Kliknij podstawę przeszkody, aby zmienić jej wysokość. Oddział można przeciągnąć do innego rzędu.
- Własne obrazy powinny być zwrócone w prawo. Są przechowywane w pliku scenariusza.
- Pasek pokazuje, kto wygrywa, gdy komputer gra obiema stronami.</translation>
    </message>
    <message>
        <source>## Keys
- **Arrows** point, and **Enter** moves, attacks or skips an animation.
- **E** points at the next enemy, and **S** chooses the next side of attack.
- **N** points at each stack in the order of turns.
- **H** holds the position, **I** asks for a hint, **R** shows the enemy’s reach, and **K** gives up.
- **Comma** and **full stop** step through the moves, and **P** replays them or pauses.</source>
        <translation>## Klawisze
- **Strzałki** wskazują, a **Enter** wykonuje ruch lub atak albo pomija animację.
- **E** wskazuje następnego wroga, a **S** wybiera następną stronę ataku.
- **N** wskazuje po kolei wszystkie oddziały według kolejności tur.
- **H** utrzymuje pozycję, **I** prosi o podpowiedź, **R** pokazuje zasięg wroga, a **K** poddaje bitwę.
- **Przecinek** i **kropka** przechodzą między ruchami, a **P** je odtwarza lub wstrzymuje.</translation>
    </message>
    <message>
        <source>## The ring
Combatants and effects are places on one ring. An effect takes the place right after the turn in which it was made, is passed once a round, and ends when its rounds are used up. An **active** effect, such as poison, has a turn of its own to remind you.

Whoever **delays** leaves the ring, and **steps in** again after any turn. Effects keep their places, so nobody escapes a poison by waiting. Defeated monsters are skipped; a character at 0 hit points still has turns.</source>
        <translation>## Krąg
Uczestnicy walki i efekty to miejsca w jednym kręgu. Efekt zajmuje miejsce tuż po turze, w której powstał, jest mijany raz na rundę i kończy się, gdy wyczerpie swoje rundy. Efekt **aktywny**, na przykład trucizna, ma własną turę, aby o sobie przypomnieć.

Kto **zwleka**, opuszcza krąg i **wkracza** ponownie po dowolnej turze. Efekty zachowują swoje miejsca, więc czekając, nikt nie uniknie trucizny. Pokonane potwory są pomijane; postać z 0 punktów życia nadal ma swoje tury.</translation>
    </message>
    <message>
        <source>## Commands
Press / and type. Tab completes, and Up brings back earlier lines. A name may be shortened: `g2` is Goblin 2, and `gob*` is every goblin. A command that names nobody means the selected rows. English words work in every language.</source>
        <translation>## Polecenia
Naciśnij / i pisz. Tab uzupełnia, a strzałka w górę przywołuje wcześniejsze wiersze. Nazwę można skrócić: `g2` to Goblin 2, a `gob*` to wszystkie gobliny. Polecenie, które nikogo nie wymienia, dotyczy zaznaczonych wierszy. Angielskie słowa działają w każdym języku.</translation>
    </message>
    <message>
        <source>## Your first dungeon
1. Choose **File &gt; New**, and drag over the plan to draw a corridor.
2. With **Door**, click the edge between two sectors. With **Lever**, click a wall.
3. With **Wire**, drag from the lever to the door.
4. With the lever selected, open **Multiactions**, add *Show a message* and type its words.
5. Press **Play**, walk to the lever with the arrow keys, and press Space.

The wheel zooms the plan, and the right button drags it. The arrow keys and Space work instead of the mouse.</source>
        <translation>## Twój pierwszy loch
1. Wybierz **Plik &gt; Nowy** i przeciągnij po planie, aby narysować korytarz.
2. Narzędziem **Drzwi** kliknij krawędź między dwoma sektorami. Narzędziem **Dźwignia** kliknij ścianę.
3. Narzędziem **Połącz** przeciągnij od dźwigni do drzwi.
4. Mając zaznaczoną dźwignię, otwórz **Multiakcje**, dodaj *Pokaż wiadomość* i wpisz jej treść.
5. Naciśnij **Graj**, podejdź strzałkami do dźwigni i naciśnij spację.

Kółko myszy powiększa plan, a prawy przycisk go przesuwa. Zamiast myszy działają strzałki i spacja.</translation>
    </message>
    <message>
        <source>## Sides, Actions and Multiactions
A sector has four sides. Each has a **primary** picture (a wall or door) and a **secondary** one (a lever or ornament).

A side that is touched sends its **Action** to a target side. The Action moves a door or shows and hides a picture, and flips the chosen flags there.

**Multiactions** are a side&apos;s program. When something happens to the side, the lines that have that event ticked run from top to bottom. Eight ticks take about a second.</source>
        <translation>## Strony, Akcje i Multiakcje
Sektor ma cztery strony. Każda ma **ścianę główną** (mur lub drzwi) i **nakładkę** (dźwignię lub ozdobę).

Dotknięta strona wysyła swoją **Akcję** do strony docelowej. Akcja porusza tam drzwiami albo pokazuje lub ukrywa obraz i przełącza wybrane flagi.

**Multiakcje** to program strony. Gdy coś się z nią dzieje, wiersze, w których zaznaczono to zdarzenie, wykonują się od góry do dołu. Osiem taktów trwa około sekundy.</translation>
    </message>
    <message>
        <source>## Building on
- **Stairs** build their other end on the next layer. Page Up and Page Down go there.
- **Recipes** make a locked door, a timed gate, a code lock or a trap from a few clicks.
- Drag a frame with **Select** to move, rotate, copy or change many sectors at once. A right click shows what can be done with them.
- The **Library** holds kinds of item and monster, and your own pictures and sounds.
- **Problems** are listed under the plan. Click one to go there.
- P plays from the sector under the pointer.</source>
        <translation>## Dalsza rozbudowa
- **Schody** same budują swój drugi koniec na sąsiedniej warstwie. Przejdziesz tam klawiszami Page Up i Page Down.
- **Szablony** tworzą kilkoma kliknięciami drzwi na klucz, kratę na czas, zamek szyfrowy lub pułapkę.
- Narzędziem **Zaznacz** przeciągnij ramkę, aby przesunąć, obrócić, skopiować lub zmienić wiele sektorów naraz. Prawy przycisk pokazuje, co można z nimi zrobić.
- **Biblioteka** zawiera rodzaje przedmiotów i potworów oraz twoje własne obrazy i dźwięki.
- **Problemy** są wypisane pod planem. Kliknij, aby do nich przejść.
- Klawisz P uruchamia grę od sektora pod wskaźnikiem.</translation>
    </message>
    <message>
        <source>## Sound
Steps, doors, monsters and spells sound by themselves, and fade along the corridors. The **Map** page holds a map&apos;s playlist. The line *Play a sound* plays any other sound, and repeats it if its **Loop end** is above its **Loop start**.</source>
        <translation>## Dźwięk
Kroki, drzwi, potwory i czary słychać same z siebie, a w korytarzach cichną. Lista utworów mapy jest na karcie **Mapa**. Wiersz *Odtwórz dźwięk* odtwarza dowolny inny dźwięk i powtarza go, jeśli **Koniec pętli** jest większy niż **Początek pętli**.</translation>
    </message>
    <message>
        <source>## Solve and Generate
**Solve** plays the dungeon by its real rules, with every fight taken as won. It draws a walkthrough on the plan, or names the door that stands in the way. Then it looks for **dead ends**: moves after which the party lives but can never finish. Choose a row, and **Replay** shows it in first person.

**Generate** makes a dungeon that can always be finished. Edit it like any other.</source>
        <translation>## Rozwiązywanie i generowanie
**Rozwiąż** przechodzi loch według jego prawdziwych zasad, uznając każdą walkę za wygraną. Rysuje na planie solucję albo wskazuje drzwi, które stoją na przeszkodzie. Potem szuka **ślepych zaułków**: ruchów, po których drużyna żyje, ale nie może już ukończyć gry. Wybierz wiersz, a **Odtwórz** pokaże go oczami drużyny.

**Generuj** tworzy loch, który zawsze da się ukończyć. Można go edytować jak każdy inny.</translation>
    </message>
    <message>
        <source>## Rules
Two players take turns to draw one edge between two dots. Whoever draws the last edge of a box scores it and must move again. When every edge is drawn, more boxes win.

The board is a **torus**: its right border is its left one, and its bottom is its top. The dimmed margin shows what lies across the border.</source>
        <translation>## Zasady
Dwaj gracze na zmianę rysują po jednej kresce między dwiema kropkami. Kto narysuje ostatni bok pola, zdobywa je i musi wykonać kolejny ruch. Gdy wszystkie kreski są narysowane, wygrywa ten, kto ma więcej pól.

Plansza jest **torusem**: jej prawy brzeg jest zarazem lewym, a dolny górnym. Przygaszony margines pokazuje, co leży za brzegiem.</translation>
    </message>
    <message>
        <source>## Playing
Click an edge, or move the cursor with the arrow keys and press Space. Undo goes back to your own last move.

Avoid drawing the third edge of a box. Near the end, it often pays to leave the last two boxes of a chain to your opponent, who must then open the next chain for you.</source>
        <translation>## Jak grać
Kliknij kreskę albo przesuń kursor strzałkami i naciśnij spację. Polecenie Cofnij wraca do twojego ostatniego ruchu.

Unikaj rysowania trzeciego boku pola. Pod koniec często opłaca się zostawić dwa ostatnie pola korytarza przeciwnikowi, który musi wtedy otworzyć ci następny korytarz.</translation>
    </message>
    <message>
        <source>## Reading the board
Drag a torus, or press Shift and an arrow key, to scroll it round. The last turn is thick and in its player&apos;s colour. Grey boxes were closed before play and belong to nobody.</source>
        <translation>## Jak czytać planszę
Przeciągnij torus albo naciśnij Shift i strzałkę, aby przewinąć go dookoła. Ostatnia tura jest pogrubiona i ma kolor swojego gracza. Szare pola zamknięto przed grą i nie należą do nikogo.</translation>
    </message>
    <message>
        <source>## Players
Blue begins. Each side is a person or the computer at one of four levels, from *easy* to *best*. Two computers play by themselves, and **Pause** (P) holds them. Games won are counted apart for each two opponents.</source>
        <translation>## Gracze
Zaczyna niebieski. Każdą stroną gra człowiek albo komputer na jednym z czterech poziomów, od łatwego do najlepszego. Dwa komputery grają same, a **Pauza** (P) je wstrzymuje. Wygrane partie liczy się osobno dla każdej pary przeciwników.</translation>
    </message>
    <message>
        <source>## Getting better
- **Hint** (H) marks a good move with dots.
- **Chains** (C) shows each chain with its length in a square, and each loop with its length in a circle. An exclamation mark means that the boxes can be taken now.
- **Values** (V) writes on each edge by how many boxes the mover wins or loses after it, if both play their best. The best moves are filled in. Values appear once the position can be solved.
- **Review** (R) solves the game from its end backwards. It marks mistakes with ? and the move that lost the game with ??.

Click a move in the list to see its position. **Play from Here** (F5) drops the later moves, and Undo brings them back.</source>
        <translation>## Jak grać lepiej
- **Podpowiedź** (H) oznacza dobry ruch kropkami.
- **Korytarze** (C) pokazują każdy korytarz z długością w kwadracie, a każdą pętlę z długością w kółku. Wykrzyknik oznacza, że pola można wziąć od razu.
- **Wartości** (V) wypisują na każdej kresce, o ile pól wygra lub przegra po niej gracz na ruchu, jeśli obaj grają najlepiej. Najlepsze ruchy są wypełnione kolorem. Wartości pojawiają się, gdy pozycję da się rozwiązać.
- **Analiza** (R) rozwiązuje partię od końca. Błędy oznacza znakiem ?, a ruch, który przegrał partię, znakami ??.

Kliknij ruch na liście, aby zobaczyć jego pozycję. **Graj odtąd** (F5) usuwa późniejsze ruchy, a polecenie Cofnij je przywraca.</translation>
    </message>
    <message>
        <source>## Boards
**New Game** (F2) makes a board as set under *Next game*. In **Edit Board** (E), a click draws an edge or rubs it out. Ctrl+C and Ctrl+V copy and paste the position as a line of text. **Open** also reads such a line, and the board file of the 1990s.</source>
        <translation>## Plansze
**Nowa partia** (F2) tworzy planszę według ustawień w części *Następna partia*. W trybie **Edytuj planszę** (E) kliknięcie rysuje kreskę albo ją ściera. Ctrl+C i Ctrl+V kopiują i wklejają pozycję jako wiersz tekstu. Polecenie **Otwórz** czyta też taki wiersz oraz plik planszy z lat 90.</translation>
    </message>
    <message>
        <source>## Your work is safe
Kostka stores every tab a second after each change and reopens it at the next start, also after a crash. Your own file changes only when you save. Unsaved work that New or Open replaced waits under **File &gt; Unsaved Work**.</source>
        <translation>## Twoja praca jest bezpieczna
Kostka zachowuje każdą kartę sekundę po każdej zmianie i otwiera ją ponownie przy następnym uruchomieniu, także po awarii. Twój własny plik zmienia się dopiero wtedy, gdy go zapiszesz. Niezapisana praca, którą zastąpiło polecenie Nowy lub Otwórz, czeka w menu **Plik &gt; Niezapisana praca**.</translation>
    </message>
    <message>
        <source>Version %1. A wargame, a pencil game, a dungeon editor and a combat tracker in one window.</source>
        <translation>Wersja %1. Gra wojenna, gra na papierze, edytor lochów i menedżer walki w jednym oknie.</translation>
    </message>
    <message>
        <source>## After four originals
- *Bitva u Stalingradu* by Ondřej Dušek
- *Szewc* by Karol Bieńkowski
- *Brány Skeldalu* and its MapEdit by Ondřej Novák, Napoleon Games
- *Game Combat Tracker* by Thijs Zumbrink</source>
        <translation>## Na podstawie czterech oryginałów
- *Bitva u Stalingradu*, autor Ondřej Dušek
- *Szewc*, autor Karol Bieńkowski
- *Brány Skeldalu* i ich MapEdit, autor Ondřej Novák, Napoleon Games
- *Game Combat Tracker*, autor Thijs Zumbrink</translation>
    </message>
    <message>
        <source>The built-in creatures, spells and conditions of D&amp;D take their names and figures from the System Reference Documents 5.1 and 5.2 by Wizards of the Coast LLC, licensed under CC BY 4.0. Their rules are reworded and shortened. The translations are model-made.</source>
        <translation>Nazwy i wartości wbudowanych stworzeń, czarów i stanów D&amp;D pochodzą z dokumentów System Reference Document 5.1 i 5.2 firmy Wizards of the Coast LLC, udostępnionych na licencji CC BY 4.0. Ich zasady przeredagowano i skrócono. Tłumaczenia wykonał model językowy.</translation>
    </message>
    <message>
        <source>## Running a fight
1. Choose the rules at the top. Add monsters from the **Bestiary** and characters under **Party**.
2. Press **Start**, and type the players&apos; rolls down the column. Press N after each turn.
3. Click an attack or a spell in the stat block, and its target. Select rows, type an amount and press Enter to deal damage by hand.
4. Press C for a condition. Drag a row to move it, and right-click it for allies, shapes, notes and portraits.
5. Ctrl+Shift+P opens a window for the players. B brings the bestiary back during a fight.
6. **End the Fight** shares out experience. **Saved** keeps parties, encounters and paused fights.</source>
        <translation>## Prowadzenie walki
1. U góry wybierz zasady. Dodaj potwory z karty **Bestiariusz** i postacie na karcie **Drużyna**.
2. Naciśnij **Rozpocznij** i wpisz po kolei rzuty graczy. Po każdej turze naciśnij N.
3. Kliknij w statystykach atak lub czar, a potem jego cel. Aby zadać obrażenia ręcznie, zaznacz wiersze, wpisz liczbę i naciśnij Enter.
4. Naciśnij C, aby dodać stan. Przeciągnij wiersz, aby go przenieść; pod prawym przyciskiem są sojusznicy, inne postacie, notatki i portrety.
5. Ctrl+Shift+P otwiera okno dla graczy. Klawisz B przywraca bestiariusz w trakcie walki.
6. **Zakończ walkę** rozdziela doświadczenie. Karta **Zapisane** przechowuje drużyny, starcia i wstrzymane walki.</translation>
    </message>
    <message>
        <source>## Attacks and spells
An action resolves against the selected rows, or waits until you click its targets. Hold Shift for advantage, and Ctrl for disadvantage. Right-click it for real dice or a higher slot. A lists the actions, Z finds any spell, and V rolls a saving throw against a DC of your choice.

Monsters roll their own saves. For a character, type the player&apos;s total into the reminder, or press **Roll**. Each roll then stands under the stat block, where one click overrules it. Hover over a spell or a condition to read it.</source>
        <translation>## Ataki i czary
Akcja jest rozstrzygana przeciw zaznaczonym wierszom albo czeka, aż klikniesz jej cele. Shift daje ułatwienie, a Ctrl utrudnienie. Prawy przycisk pozwala podać prawdziwe kości lub wyższą komórkę czaru. Klawisz A pokazuje akcje, Z znajduje dowolny czar, a V wykonuje rzut obronny o wybranym ST.

Potwory same wykonują rzuty obronne. Dla postaci wpisz w przypomnieniu sumę gracza albo naciśnij **Rzuć**. Każdy rzut widać potem pod statystykami, gdzie jedno kliknięcie zmienia jego wynik. Najedź na czar lub stan, aby go przeczytać.</translation>
    </message>
    <message>
        <source>## The battle map
The map button opens a Universal VTT file, a picture or a blank grid beside the order. Drag a token to move it, click it to select or target it, and click a door to open it. The wheel zooms, and a right click brings the party to that place. The tools at its left lay areas, lift fog, and draw walls, doors and rooms.

M takes the keyboard to the map. The arrows move a cursor, Space clicks, and Shift with the arrows moves the selected tokens.</source>
        <translation>## Mapa walki
Przycisk mapy otwiera obok kolejności plik Universal VTT, obraz lub pustą siatkę. Przeciągnij żeton, by go przesunąć, kliknij go, by go zaznaczyć lub wybrać jako cel, i kliknij drzwi, by je otworzyć. Kółko przybliża, a prawy przycisk przenosi drużynę w dane miejsce. Narzędzia po lewej wyznaczają obszary, odsłaniają mgłę i rysują ściany, drzwi i komnaty.

M przenosi klawiaturę na mapę. Strzałki przesuwają kursor, spacja klika, a Shift ze strzałkami przesuwa zaznaczone żetony.</translation>
    </message>
    <message>
        <source>## At the table
1. Press **At the Table**. The dungeon becomes the combat tracker&apos;s map, with your characters on it.
2. Move the party with Ctrl and the arrow keys, or with a double click. The players see only what it has seen.
3. Click a room to read or edit its notes. **Go Where This Leads** takes stairs, pits and teleports.
4. **Fight** brings the room&apos;s monsters into the fight. Those that fall stay dead.

The expedition is saved by itself, apart from the dungeon.</source>
        <translation>## Przy stole
1. Naciśnij **Przy stole**. Loch staje się mapą w menedżerze walki, a twoje postacie na niej stoją.
2. Przesuwaj drużynę strzałkami z Ctrl albo dwuklikiem. Gracze widzą tylko to, co widziała.
3. Kliknij komnatę, aby przeczytać lub zmienić jej notatki. **Idź, dokąd to prowadzi** używa schodów, dołów i teleportów.
4. **Walka** dodaje do walki potwory z komnaty. Te, które padną, pozostają martwe.

Wyprawa zapisuje się sama, osobno od lochu.</translation>
    </message>
    <message>
        <source>## Players&apos; phones
The phone button starts a server on your network, and shows its address as a QR code. Players scan it, claim their characters, and type their initiative and their saves. If you allow it, they move their own tokens. They see only what the player window shows, and you can undo whatever they do.</source>
        <translation>## Telefony graczy
Przycisk z telefonem uruchamia serwer w twojej sieci i pokazuje jego adres jako kod QR. Gracze skanują go, wybierają swoje postacie i wpisują inicjatywę oraz rzuty obronne. Jeśli pozwolisz, sami ruszają swoimi żetonami. Widzą tylko to, co pokazuje okno graczy, a wszystko, co zrobią, możesz cofnąć.</translation>
    </message>
    <message>
        <source>## Your own monsters and characters
Copy a stat block from a PDF or a web page, and press Ctrl+V. **Import…** reads the files of other programs, and lists what it leaves out. Under **Party**, import a character from D&amp;D Beyond or Pathbuilder; importing it again updates it and keeps its wounds.</source>
        <translation>## Własne potwory i postacie
Skopiuj statystyki z pliku PDF lub ze strony internetowej i naciśnij Ctrl+V. **Importuj…** czyta pliki innych programów i wymienia to, co pomija. Na karcie **Drużyna** zaimportujesz postać z D&amp;D Beyond lub z Pathbuildera; ponowny import ją aktualizuje i zachowuje jej rany.</translation>
    </message>
    <message>
        <source>## Building an encounter
Ctrl+B opens the builder. Filter the monsters and double-click them, or press **Fill to** for a difficulty; press it again for other monsters. **Variant** makes a group stronger or weaker. The encounter is kept under **Saved**, with its notes and treasure, and the triangle in its row puts it into the fight.</source>
        <translation>## Budowanie starcia
Ctrl+B otwiera kreator. Przefiltruj potwory i kliknij je dwukrotnie albo naciśnij **Uzupełnij do** dla wybranej trudności; kolejne naciśnięcie wybiera inne potwory. **Wariant** wzmacnia lub osłabia grupę. Starcie trafia z notatkami i skarbem na kartę **Zapisane**, a trójkąt w jego wierszu wysyła je do walki.</translation>
    </message>
    <message>
        <source>## Playing
Press **Play**. The arrow keys walk, and Space does the obvious thing: it touches, talks or attacks. G takes what lies near, and C lists your spells. I opens the inventory: drag an item onto the figure, or choose it with the arrows and Enter. X moves a hero between the front and the back rank. R rests, M shows the map, F7 saves and F9 loads.

F12 shows an author the plan, the monsters and every action as it fires.</source>
        <translation>## Gra
Naciśnij **Graj**. Strzałkami się chodzi, a spacja robi to, co oczywiste: dotyka, rozmawia lub atakuje. G podnosi to, co leży w pobliżu, a C pokazuje czary. I otwiera ekwipunek: przeciągnij przedmiot na postać albo wybierz go strzałkami i klawiszem Enter. X przenosi bohatera między przednim a tylnym szeregiem. R to odpoczynek, M pokazuje mapę, F7 zapisuje, a F9 wczytuje.

F12 pokazuje autorowi plan, potwory i każdą akcję w chwili, gdy zachodzi.</translation>
    </message>
    <message>
        <source>## Shops, books and quests
Take the tool **Shop**, **Book** or **Journal Entry**, and click a wall. A book may also lie on the floor, and an entry may wait in a passage. Give them their wares, pages and quests in the **Library**.

In play, J opens the journal.</source>
        <translation>## Sklepy, księgi i zadania
Wybierz narzędzie **Sklep**, **Księga** lub **Wpis w dzienniku** i kliknij ścianę. Księga może też leżeć na podłodze, a wpis czekać w przejściu. Towary, strony i zadania dodasz w **Bibliotece**.

W grze klawisz J otwiera dziennik.</translation>
    </message>
</context>
<context>
    <name>KeptWork</name>
    <message>
        <source>The open work cannot be kept safe, so save it first. %1</source>
        <translation>Nie można bezpiecznie zachować otwartej pracy, więc najpierw ją zapisz. %1</translation>
    </message>
    <message>
        <source>Other work is in this file, and cannot be moved.</source>
        <translation>W tym pliku jest inna praca i nie można jej przenieść.</translation>
    </message>
    <message>
        <source>Autosave does not work, so save your work yourself. %1</source>
        <translation>Autozapis nie działa, więc zapisuj pracę samodzielnie. %1</translation>
    </message>
    <message>
        <source>%1: the earlier one is kept under File &gt; Unsaved Work.</source>
        <translation>%1: poprzedni stan znajdziesz w menu Plik &gt; Niezapisana praca.</translation>
    </message>
    <message>
        <source>The oldest of the short games there has made room.</source>
        <translation>Najstarsza z tamtejszych krótkich gier zwolniła miejsce.</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happens is noted here.</source>
        <translation>Tu zapisywane są wydarzenia.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Dziennik</translation>
    </message>
</context>
<context>
    <name>MapPanel</name>
    <message>
        <source>Battle maps</source>
        <translation>Mapy walki</translation>
    </message>
    <message>
        <source>%1, targets: %2</source>
        <translation>%1, cele: %2</translation>
    </message>
    <message>
        <source>Click Anew</source>
        <translation>Klikaj od nowa</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Oddal</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Przybliż</translation>
    </message>
    <message>
        <source>Squares across</source>
        <translation>Pól wszerz</translation>
    </message>
    <message>
        <source>Squares down</source>
        <translation>Pól wzdłuż</translation>
    </message>
    <message>
        <source>Left margin, pixels</source>
        <translation>Lewy margines, piksele</translation>
    </message>
    <message>
        <source>Top margin, pixels</source>
        <translation>Górny margines, piksele</translation>
    </message>
    <message>
        <source>If the lines do not fit, click a corner of one square in the picture. The wheel zooms.</source>
        <translation>Jeśli linie nie pasują, kliknij róg jednego pola na obrazie. Kółko przybliża.</translation>
    </message>
    <message>
        <source>Now click the opposite corner of that square.</source>
        <translation>Teraz kliknij przeciwległy róg tego pola.</translation>
    </message>
    <message>
        <source>Where the lines begin to drift, click a true crossing. Repeat further out until they fit.</source>
        <translation>Tam, gdzie linie zaczynają się rozjeżdżać, kliknij właściwe przecięcie. Powtarzaj dalej, aż będą pasować.</translation>
    </message>
    <message>
        <source>Fit the Grid</source>
        <translation>Dopasuj siatkę</translation>
    </message>
    <message>
        <source>Battle map</source>
        <translation>Mapa walki</translation>
    </message>
    <message>
        <source>The map’s picture cannot be shown. %1</source>
        <translation>Nie można pokazać obrazu mapy. %1</translation>
    </message>
    <message>
        <source>Bring the Party Here</source>
        <translation>Przenieś tu drużynę</translation>
    </message>
    <message>
        <source>Bring the Selected Here</source>
        <translation>Przenieś tu zaznaczonych</translation>
    </message>
    <message>
        <source>open</source>
        <translation>otwarte</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>zamknięte</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Kolumna %1, wiersz %2</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Zaznacz i przesuń</translation>
    </message>
    <message>
        <source>Area of Effect</source>
        <translation>Obszar działania</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Odsłoń</translation>
    </message>
    <message>
        <source>Cover with Fog</source>
        <translation>Zakryj mgłą</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Szkicuj</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Ściana</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Drzwi</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Wymaż</translation>
    </message>
    <message>
        <source>Room or Note</source>
        <translation>Komnata lub notatka</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Kształt</translation>
    </message>
    <message>
        <source>Radius or length</source>
        <translation>Promień lub długość</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Kind of door</source>
        <translation>Rodzaj drzwi</translation>
    </message>
    <message>
        <source>The Whole Map</source>
        <translation>Cała mapa</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Mgła</translation>
    </message>
    <message>
        <source>Follow the Characters’ Sight</source>
        <translation>Według wzroku postaci</translation>
    </message>
    <message>
        <source>Lift It by Hand</source>
        <translation>Odsłaniaj ręcznie</translation>
    </message>
    <message>
        <source>No Fog</source>
        <translation>Bez mgły</translation>
    </message>
    <message>
        <source>They See %1 ft. Far</source>
        <translation>Widzą na %1 stóp</translation>
    </message>
    <message>
        <source>Reveal Everything</source>
        <translation>Odsłoń wszystko</translation>
    </message>
    <message>
        <source>Forget What Was Seen</source>
        <translation>Zapomnij, co widzieli</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Prostokąt</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pędzel</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Czarny</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Biały</translation>
    </message>
    <message>
        <source>%1 ft.</source>
        <translation>%1 stóp</translation>
    </message>
    <message>
        <source>Click to aim the area, then press Enter.</source>
        <translation>Kliknij, by wycelować, i naciśnij Enter.</translation>
    </message>
    <message>
        <source>Drag from where it starts.</source>
        <translation>Przeciągnij od początku.</translation>
    </message>
    <message>
        <source>Click its middle.</source>
        <translation>Kliknij środek.</translation>
    </message>
    <message>
        <source>Drag, or click inside a room.</source>
        <translation>Przeciągnij lub kliknij w komnacie.</translation>
    </message>
    <message>
        <source>Drag along it. Shift leaves the grid.</source>
        <translation>Przeciągnij. Z Shiftem poza siatką.</translation>
    </message>
    <message>
        <source>Drag over a sketch, a wall or a door.</source>
        <translation>Przeciągnij po szkicu, ścianie lub drzwiach.</translation>
    </message>
    <message>
        <source>Drag over a room, or click for a note.</source>
        <translation>Przeciągnij po komnacie lub kliknij: notatka.</translation>
    </message>
    <message>
        <source>Drag a token or the map. Click a door.</source>
        <translation>Przeciągnij żeton lub mapę. Kliknij drzwi.</translation>
    </message>
    <message>
        <source>in sight</source>
        <translation>widoczne</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>poznane</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>nieznane</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Tajne drzwi</translation>
    </message>
    <message>
        <source>Window or bars</source>
        <translation>Okno lub krata</translation>
    </message>
    <message>
        <source>This is neither a Universal VTT file nor a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>To nie jest plik Universal VTT ani obraz PNG, JPEG, WebP, BMP lub GIF.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Open a Map or a Picture…</source>
        <translation>Otwórz mapę lub obraz…</translation>
    </message>
    <message>
        <source>Blank Grid</source>
        <translation>Pusta siatka</translation>
    </message>
    <message>
        <source>Go to the Map</source>
        <translation>Przejdź do mapy</translation>
    </message>
    <message>
        <source>Fold the Map Away</source>
        <translation>Zwiń mapę</translation>
    </message>
    <message>
        <source>Fit the Grid Again…</source>
        <translation>Dopasuj siatkę ponownie…</translation>
    </message>
    <message>
        <source>Remove the Map</source>
        <translation>Usuń mapę</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>Wczytywanie mapy…</translation>
    </message>
    <message>
        <source>%1, no way on foot</source>
        <translation>%1, brak przejścia</translation>
    </message>
    <message>
        <source>Room’s number</source>
        <translation>Numer komnaty</translation>
    </message>
    <message>
        <source>Room’s name</source>
        <translation>Nazwa komnaty</translation>
    </message>
    <message>
        <source>Notes, for your eyes only</source>
        <translation>Notatki, tylko dla ciebie</translation>
    </message>
    <message>
        <source>Remove the Room’s Label and Notes</source>
        <translation>Usuń etykietę i notatki komnaty</translation>
    </message>
    <message>
        <source>Close the Notes</source>
        <translation>Zamknij notatki</translation>
    </message>
    <message>
        <source>Drag a character to where the party comes in.</source>
        <translation>Przeciągnij postać tam, gdzie wchodzi drużyna.</translation>
    </message>
</context>
<context>
    <name>OwnPicture</name>
    <message>
        <source>This is not a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>To nie jest obraz PNG, JPEG, WebP, BMP ani GIF.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 million pixels.</source>
        <translation>Obraz przekracza limit %1 mln pikseli.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Obraz jest uszkodzony.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Wczytywanie obrazu…</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Wpisz liczbę całkowitą od %1 do %2.</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>When players may move their tokens, as are the next two.</extracomment>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>On their turn</source>
        <translation>W swojej turze</translation>
    </message>
    <message>
        <source>On their turn, and outside a fight</source>
        <translation>W swojej turze i poza walką</translation>
    </message>
    <message>
        <source>Choose your character first.</source>
        <translation>Najpierw wybierz postać.</translation>
    </message>
    <message>
        <source>You cannot move now.</source>
        <translation>Teraz nie możesz się ruszyć.</translation>
    </message>
    <message>
        <source>The map has changed. Try again.</source>
        <translation>Mapa się zmieniła. Spróbuj ponownie.</translation>
    </message>
    <message>
        <source>You know no way there.</source>
        <translation>Nie znasz tam drogi.</translation>
    </message>
    <message>
        <source>Roll initiative</source>
        <translation>Rzuć na inicjatywę</translation>
    </message>
    <message>
        <source>Saving throw: %1</source>
        <extracomment>%1 is an ability, such as &quot;Dexterity&quot;.</extracomment>
        <translation>Rzut obronny: %1</translation>
    </message>
    <message>
        <source>Roll to keep your concentration</source>
        <translation>Rzuć na utrzymanie koncentracji</translation>
    </message>
    <message>
        <source>Death saving throw</source>
        <translation>Rzut przeciw śmierci</translation>
    </message>
    <message>
        <source>Roll to stabilise</source>
        <translation>Rzuć na stabilizację</translation>
    </message>
    <message>
        <source>Recovery check</source>
        <translation>Test powrotu do zdrowia</translation>
    </message>
    <message>
        <source>Flat check</source>
        <translation>Czysty test</translation>
    </message>
    <message>
        <source>Players’ Phones</source>
        <translation>Telefony graczy</translation>
    </message>
    <message>
        <source>New Key</source>
        <translation>Nowy klucz</translation>
    </message>
    <message>
        <source>Stop the Server</source>
        <translation>Zatrzymaj serwer</translation>
    </message>
    <message>
        <source>Copy the Address</source>
        <translation>Kopiuj adres</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Sieć</translation>
    </message>
    <message>
        <source>Players move their tokens</source>
        <translation>Gracze ruszają żetonami</translation>
    </message>
    <message>
        <source>Free the Character</source>
        <translation>Zwolnij postać</translation>
    </message>
    <message>
        <source>%1, by phone: %2.</source>
        <extracomment>%1 is a character, and %2 what Undo would call the step, such as &quot;change of initiative&quot;.</extracomment>
        <translation>%1, z telefonu: %2.</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>Adres jako kod QR</translation>
    </message>
    <message>
        <source>Scan this with your phone’s camera.</source>
        <translation>Zeskanuj kod aparatem telefonu.</translation>
    </message>
    <message>
        <source>The server cannot start at %1, port %2: %3</source>
        <translation>Nie można uruchomić serwera pod %1, port %2: %3</translation>
    </message>
    <message>
        <source>Who do you play?</source>
        <translation>Kim grasz?</translation>
    </message>
    <message>
        <source>Taken</source>
        <extracomment>A character that another player has claimed.</extracomment>
        <translation>Zajęta</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Tylko oglądam</translation>
    </message>
    <message>
        <source>Choose a character</source>
        <translation>Wybierz postać</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Twoja tura!</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Wyślij</translation>
    </message>
    <message>
        <source>Sent.</source>
        <translation>Wysłano.</translation>
    </message>
    <message>
        <source>That did not get through. Try again.</source>
        <translation>Nie udało się wysłać. Spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Tap a square to move there.</source>
        <translation>Dotknij pola, na które chcesz przejść.</translation>
    </message>
    <message>
        <source>Nobody is at the table yet.</source>
        <translation>Przy stole nikogo jeszcze nie ma.</translation>
    </message>
    <message>
        <source>No connection to the game master. Trying again…</source>
        <translation>Brak połączenia z mistrzem gry. Ponawiam próbę…</translation>
    </message>
    <message>
        <source>This address no longer works. Ask the game master for the new code.</source>
        <translation>Ten adres już nie działa. Poproś mistrza gry o nowy kod.</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Zwleka</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Przed walką</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Type what the d20 shows.</source>
        <translation>Wpisz, co wypadło na k20.</translation>
    </message>
    <message>
        <source>Type your total, with your bonus.</source>
        <translation>Wpisz sumę razem z premią.</translation>
    </message>
    <message>
        <source>That did not work. Tell the game master.</source>
        <translation>To się nie udało. Powiedz mistrzowi gry.</translation>
    </message>
    <message>
        <source>Move %1 ft.</source>
        <extracomment>A button. The number is a multiple of 5.</extracomment>
        <translation>Przejdź %1 stóp</translation>
    </message>
    <message>
        <source>There is no such character.</source>
        <translation>Nie ma takiej postaci.</translation>
    </message>
    <message>
        <source>Another phone plays that character. The game master can free it.</source>
        <translation>Tą postacią gra inny telefon. Mistrz gry może ją zwolnić.</translation>
    </message>
    <message>
        <source>“%1” is not an address and a port, such as 192.168.1.5:8642.</source>
        <translation>„%1” nie jest adresem z portem, takim jak 192.168.1.5:8642.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Same as the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animacje</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Zwykłe</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybkie</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wyłączone</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Głośność efektów</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Głośność muzyki</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Wycisz</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Only mono and stereo sounds can be played. Channels in this one: %1.</source>
        <translation>Można odtwarzać tylko dźwięki mono i stereo. Liczba kanałów tego dźwięku: %1.</translation>
    </message>
    <message>
        <source>The sample rate is %1 Hz, but must be from %2 to %3.</source>
        <translation>Częstotliwość próbkowania wynosi %1 Hz, a musi wynosić od %2 do %3.</translation>
    </message>
    <message>
        <source>The sound file is cut off or damaged.</source>
        <translation>Plik dźwiękowy jest ucięty lub uszkodzony.</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>blok %1</translation>
    </message>
    <message>
        <source>There is no such sound.</source>
        <translation>Nie ma takiego dźwięku.</translation>
    </message>
    <message>
        <source>This is not a WAV, Ogg, FLAC or MUS sound.</source>
        <translation>To nie jest dźwięk WAV, Ogg, FLAC ani MUS.</translation>
    </message>
    <message>
        <source>Kostka&apos;s sound module, %1, is missing or cannot be loaded.</source>
        <translation>Brakuje modułu dźwięku Kostki, %1, albo nie można go wczytać.</translation>
    </message>
    <message>
        <source>The sound is off. Turn it on in the preferences.</source>
        <translation>Dźwięk jest wyłączony. Włącz go w ustawieniach.</translation>
    </message>
    <message>
        <source>There is no device to play sound on.</source>
        <translation>Nie ma urządzenia do odtwarzania dźwięku.</translation>
    </message>
</context>
<context>
    <name>SoundDetails</name>
    <message>
        <source>Repeat</source>
        <translation>Powtarzaj</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
</context>
<context>
    <name>SoundTitle</name>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Zderzenie</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Drzwi</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Dźwignia</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Płyta naciskowa</translation>
    </message>
    <message>
        <source>Lock holding</source>
        <translation>Zamek trzyma</translation>
    </message>
    <message>
        <source>Lock opening</source>
        <translation>Otwarcie zamka</translation>
    </message>
    <message>
        <source>Picking up</source>
        <translation>Podniesienie</translation>
    </message>
    <message>
        <source>Putting down</source>
        <translation>Odłożenie</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Rzut</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Plusk</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Upadek</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Drinking</source>
        <translation>Picie</translation>
    </message>
    <message>
        <source>Flute</source>
        <translation>Flet</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Dzwon</translation>
    </message>
    <message>
        <source>Dripping water</source>
        <translation>Kapiąca woda</translation>
    </message>
    <message>
        <source>Swing of a weapon</source>
        <translation>Zamach bronią</translation>
    </message>
    <message>
        <source>Blow</source>
        <translation>Cios</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Leczenie</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Śmierć</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Czar</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nowy poziom</translation>
    </message>
    <message>
        <source>Monster&apos;s steps</source>
        <translation>Kroki potwora</translation>
    </message>
    <message>
        <source>Shout</source>
        <translation>Okrzyk</translation>
    </message>
    <message>
        <source>Growl</source>
        <translation>Warczenie</translation>
    </message>
    <message>
        <source>Squeak</source>
        <translation>Pisk</translation>
    </message>
    <message>
        <source>Hiss</source>
        <translation>Syk</translation>
    </message>
    <message>
        <source>Rattle of bones</source>
        <translation>Grzechot kości</translation>
    </message>
    <message>
        <source>Wail</source>
        <translation>Zawodzenie</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Odmowa</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Zwycięstwo</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Porażka</translation>
    </message>
    <message>
        <source>Pencil stroke</source>
        <translation>Kreska ołówkiem</translation>
    </message>
    <message>
        <source>Two chimes</source>
        <translation>Dwa dzwonki</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Silnik</translation>
    </message>
    <message>
        <source>Boots</source>
        <translation>Marsz</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Strzał</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Wybuch</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Dzwonek</translation>
    </message>
    <message>
        <source>Falling chimes</source>
        <translation>Opadające dzwonki</translation>
    </message>
    <message>
        <source>The Cloister</source>
        <translation>Krużganek</translation>
    </message>
    <message>
        <source>The Depths</source>
        <translation>Głębiny</translation>
    </message>
    <message>
        <source>The Crypt</source>
        <translation>Krypta</translation>
    </message>
    <message>
        <source>The Belfry</source>
        <translation>Dzwonnica</translation>
    </message>
</context>
<context>
    <name>StatBlock</name>
    <message>
        <source>As usual</source>
        <translation>Jak zwykle</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Ułatwienie</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Utrudnienie</translation>
    </message>
    <message>
        <source>At the start of its turn</source>
        <translation>Na początku jego tury</translation>
    </message>
    <message>
        <source>At the end of its turn</source>
        <translation>Na końcu jego tury</translation>
    </message>
    <message>
        <source>Until removed</source>
        <translation>Do usunięcia</translation>
    </message>
    <message>
        <source>Some rounds</source>
        <translation>Kilka rund</translation>
    </message>
    <message>
        <source>Until the user&apos;s next turn starts</source>
        <translation>Do początku następnej tury sprawcy</translation>
    </message>
    <message>
        <source>Until the user&apos;s next turn ends</source>
        <translation>Do końca następnej tury sprawcy</translation>
    </message>
    <message>
        <source>Until the target&apos;s next turn starts</source>
        <translation>Do początku następnej tury celu</translation>
    </message>
    <message>
        <source>Until the target&apos;s next turn ends</source>
        <translation>Do końca następnej tury celu</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Stożek</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linia</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kula</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Sześcian</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Walec</translation>
    </message>
    <message>
        <source>Emanation</source>
        <translation>Emanacja</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Siła</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Zręczność</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Kondycja</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Inteligencja</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Mądrość</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charyzma</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>rozmiar malutki</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>rozmiar mały</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>rozmiar średni</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>rozmiar duży</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>rozmiar wielki</translation>
    </message>
    <message>
        <source>Gargantuan</source>
        <translation>rozmiar ogromny</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Kości</translation>
    </message>
    <message>
        <source>Type of damage</source>
        <translation>Rodzaj obrażeń</translation>
    </message>
    <message>
        <source>Bonus to armour class</source>
        <translation>Premia do klasy pancerza</translation>
    </message>
    <message>
        <source>Least armour class</source>
        <translation>Najniższa klasa pancerza</translation>
    </message>
    <message>
        <source>Bonus to maximum hit points</source>
        <translation>Premia do maksimum punktów życia</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>Obrony</translation>
    </message>
    <message>
        <source>Condition immunities</source>
        <translation>Niewrażliwości na stany</translation>
    </message>
    <message>
        <source>Bonus to attacks</source>
        <translation>Premia do ataków</translation>
    </message>
    <message>
        <source>Bonus to saves</source>
        <translation>Premia do rzutów obronnych</translation>
    </message>
    <message>
        <source>Its attacks</source>
        <translation>Jego ataki</translation>
    </message>
    <message>
        <source>Attacks against it</source>
        <translation>Ataki przeciw niemu</translation>
    </message>
    <message>
        <source>Its saves</source>
        <translation>Jego rzuty obronne</translation>
    </message>
    <message>
        <source>Damage each turn</source>
        <translation>Obrażenia co turę</translation>
    </message>
    <message>
        <source>Healing each turn</source>
        <translation>Leczenie co turę</translation>
    </message>
    <message>
        <source>Temporary hit points each turn</source>
        <translation>Tymczasowe punkty życia co turę</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Kiedy</translation>
    </message>
    <message>
        <source>Prevents healing</source>
        <translation>Uniemożliwia leczenie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Czas trwania</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>A repeated save ends it</source>
        <translation>Kończy go ponowny rzut obronny</translation>
    </message>
    <message>
        <source>Escape DC</source>
        <translation>ST ucieczki</translation>
    </message>
    <message>
        <source>Largest target</source>
        <translation>Największy cel</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>Co zmienia</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Obrażenia</translation>
    </message>
    <message>
        <source>Lowers maximum hit points</source>
        <translation>Obniża maksimum punktów życia</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Leczenie</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Tymczasowe punkty życia</translation>
    </message>
    <message>
        <source>Conditions and effects</source>
        <translation>Stany i efekty</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>Premia do ataku</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Zasięg wręcz</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Zasięg</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Daleki zasięg</translation>
    </message>
    <message>
        <source>Spell attack</source>
        <translation>Atak czarem</translation>
    </message>
    <message>
        <source>Agile</source>
        <translation>Zwinny</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Cecha</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>ST</translation>
    </message>
    <message>
        <source>Half damage on a success</source>
        <translation>Połowa obrażeń przy sukcesie</translation>
    </message>
    <message>
        <source>On a failure</source>
        <translation>Przy porażce</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Kształt</translation>
    </message>
    <message>
        <source>Length or radius</source>
        <translation>Długość lub promień</translation>
    </message>
    <message>
        <source>Width or height</source>
        <translation>Szerokość lub wysokość</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>On a hit, or with no roll</source>
        <translation>Przy trafieniu lub bez rzutu</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Rzut obronny</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Obszar</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Premia</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Punkty życia</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Klasa pancerza</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Zbroja</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Inicjatywa</translation>
    </message>
    <message>
        <source>Challenge or level</source>
        <translation>Wyzwanie lub poziom</translation>
    </message>
    <message>
        <source>Ability scores</source>
        <translation>Wartości cech</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Kości życia</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Szybkość</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Rzuty obronne</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Umiejętności</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Zmysły</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Języki</translation>
    </message>
    <message>
        <source>Traits and actions</source>
        <translation>Cechy i akcje</translation>
    </message>
    <message>
        <source>Legendary actions a round</source>
        <translation>Akcje legendarne na rundę</translation>
    </message>
    <message>
        <source>Legendary actions in its lair</source>
        <translation>Akcje legendarne w leżu</translation>
    </message>
    <message>
        <source>Player character</source>
        <translation>Postać gracza</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Źródło</translation>
    </message>
    <message>
        <source>Remark on saving throws</source>
        <translation>Uwaga do rzutów obronnych</translation>
    </message>
    <message>
        <source>Fortitude, Reflex and Will</source>
        <translation>Wytrwałość, Refleks i Wola</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Odporność</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Niewrażliwość</translation>
    </message>
    <message>
        <source>Vulnerability</source>
        <translation>Podatność</translation>
    </message>
    <message>
        <source>magic</source>
        <translation>magia</translation>
    </message>
    <message>
        <source>spells</source>
        <translation>czary</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>srebro</translation>
    </message>
    <message>
        <source>adamantine</source>
        <translation>adamantyt</translation>
    </message>
    <message>
        <source>cold iron</source>
        <translation>zimne żelazo</translation>
    </message>
    <message>
        <source>holy</source>
        <translation>święte</translation>
    </message>
    <message>
        <source>unholy</source>
        <translation>bluźniercze</translation>
    </message>
    <message>
        <source>critical hits</source>
        <translation>trafienia krytyczne</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Types of damage</source>
        <translation>Rodzaje obrażeń</translation>
    </message>
    <message>
        <source>Except these types</source>
        <translation>Oprócz tych rodzajów</translation>
    </message>
    <message>
        <source>Only against</source>
        <translation>Dotyczy tylko</translation>
    </message>
    <message>
        <source>Overcome by</source>
        <translation>Przełamuje ją</translation>
    </message>
    <message>
        <source>Flat amount</source>
        <translation>Stała wartość</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Słownie</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>Co turę</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Po rzucie</translation>
    </message>
    <message>
        <source>After a short rest</source>
        <translation>Po krótkim odpoczynku</translation>
    </message>
    <message>
        <source>After a long rest</source>
        <translation>Po długim odpoczynku</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Legendary Resistance</source>
        <translation>Legendarna odporność</translation>
    </message>
    <message>
        <source>Magic Resistance</source>
        <translation>Odporność na magię</translation>
    </message>
    <message>
        <source>Magic Weapons</source>
        <translation>Magiczna broń</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Uchylanie</translation>
    </message>
    <message>
        <source>Undead Fortitude</source>
        <translation>Wytrwałość nieumarłego</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Cecha</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akcja</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Akcja dodatkowa</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reakcja</translation>
    </message>
    <message>
        <source>Legendary action</source>
        <translation>Akcja legendarna</translation>
    </message>
    <message>
        <source>Lair action</source>
        <translation>Akcja leża</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>Odnawia się</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Użycia</translation>
    </message>
    <message>
        <source>Uses in its lair</source>
        <translation>Użycia w leżu</translation>
    </message>
    <message>
        <source>Least roll to recharge</source>
        <translation>Najniższy rzut odnowienia</translation>
    </message>
    <message>
        <source>Cost in legendary actions</source>
        <translation>Koszt w akcjach legendarnych</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Ile razy</translation>
    </message>
    <message>
        <source>Cast at level</source>
        <translation>Krąg rzucania</translation>
    </message>
    <message>
        <source>Uses a day</source>
        <translation>Użycia na dzień</translation>
    </message>
    <message>
        <source>Takes a slot</source>
        <translation>Zużywa komórkę</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Poziom czarującego</translation>
    </message>
    <message>
        <source>Slots by level</source>
        <translation>Komórki według kręgu</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Czary</translation>
    </message>
    <message>
        <source>Hit points each turn</source>
        <translation>Punkty życia co turę</translation>
    </message>
    <message>
        <source>Stopped by</source>
        <translation>Wstrzymuje ją</translation>
    </message>
    <message>
        <source>Works at 0 hit points</source>
        <translation>Działa przy 0 punktów życia</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Streszczenie</translation>
    </message>
    <message>
        <source>Limits of use</source>
        <translation>Ograniczenia użycia</translation>
    </message>
    <message>
        <source>Rolls and damage</source>
        <translation>Rzuty i obrażenia</translation>
    </message>
    <message>
        <source>Multiattack</source>
        <translation>Atak wielokrotny</translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation>Rzucanie czarów</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Regeneracja</translation>
    </message>
    <message>
        <source>Automatic rule</source>
        <translation>Automatyczna zasada</translation>
    </message>
    <message>
        <source>d</source>
        <comment>dice</comment>
        <extracomment>The letter between the number of dice and their sides, as in 2d6. Only d and k are read as dice.</extracomment>
        <translation>k</translation>
    </message>
    <message>
        <source>Fortitude</source>
        <translation>Wytrwałość</translation>
    </message>
    <message>
        <source>Reflex</source>
        <translation>Refleks</translation>
    </message>
    <message>
        <source>Will</source>
        <translation>Wola</translation>
    </message>
    <message>
        <source>or</source>
        <extracomment>Between the ways to make a multiattack: &quot;2 × Claw; or 1 × Bite&quot;.</extracomment>
        <translation>albo</translation>
    </message>
    <message>
        <source>Heals %1 as each of its turns starts.</source>
        <translation>Na początku każdej swojej tury odzyskuje punkty życia: %1.</translation>
    </message>
    <message>
        <source>Stopped for a turn by: %1.</source>
        <translation>Na jedną turę wstrzymuje to: %1.</translation>
    </message>
    <message>
        <source>At 0 hit points it dies only if a turn starts without this healing.</source>
        <translation>Przy 0 punktów życia ginie tylko wtedy, gdy zacznie turę bez tego leczenia.</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>ST %1</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 do trafienia</translation>
    </message>
    <message>
        <source>caster level %1</source>
        <translation>poziom czarującego %1</translation>
    </message>
    <message>
        <source>Spells: %1.</source>
        <translation>Czary: %1.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1 (%2. krąg)</translation>
    </message>
    <message>
        <source>Without a slot</source>
        <extracomment>Before a list of spells that need no slot and have no daily limit of their own.</extracomment>
        <translation>Bez komórki</translation>
    </message>
    <message>
        <source>%1/Day each</source>
        <translation>Każdy %1/dzień</translation>
    </message>
    <message numerus="yes">
        <source>Level %1 (%n slot(s))</source>
        <translation>
            <numerusform>%1. krąg (%n komórka)</numerusform>
            <numerusform>%1. krąg (%n komórki)</numerusform>
            <numerusform>%1. krąg (%n komórek)</numerusform>
        </translation>
    </message>
    <message>
        <source>With a slot</source>
        <translation>Z komórki</translation>
    </message>
    <message>
        <source>This is done %1 times, each with a target of its own.</source>
        <translation>Wykonuje się to %1 razy, za każdym razem wybierając cel.</translation>
    </message>
    <message>
        <source>Cantrip, %1</source>
        <extracomment>&quot;Level 3, evocation&quot;</extracomment>
        <translation>Sztuczka, %1</translation>
    </message>
    <message>
        <source>Level %1, %2</source>
        <translation>%1. krąg, %2</translation>
    </message>
    <message>
        <source>concentration, %1</source>
        <translation>koncentracja, %1</translation>
    </message>
    <message>
        <source>%1 (ritual)</source>
        <translation>%1 (rytuał)</translation>
    </message>
    <message>
        <source>Casting time: %1</source>
        <translation>Czas rzucania: %1</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Zasięg: %1</translation>
    </message>
    <message>
        <source>Components: %1</source>
        <translation>Komponenty: %1</translation>
    </message>
    <message>
        <source>Duration: %1</source>
        <translation>Czas trwania: %1</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <extracomment>&quot;2d6 fire&quot;: an amount of damage and its type.</extracomment>
        <translation>%1 obrażeń</translation>
    </message>
    <message>
        <source>%1 healing</source>
        <translation>%1 leczenia</translation>
    </message>
    <message>
        <source>temporary hit points: %1</source>
        <translation>tymczasowe punkty życia: %1</translation>
    </message>
    <message>
        <source>maximum hit points %1</source>
        <translation>maksimum punktów życia %1</translation>
    </message>
    <message>
        <source>repeats %1</source>
        <extracomment>How many more rays or darts a spell has: &quot;repeats +1&quot;.</extracomment>
        <translation>powtórzenia %1</translation>
    </message>
    <message>
        <source>At each of caster levels 5, 11 and 17: %1.</source>
        <translation>Na 5., 11. i 17. poziomie czarującego za każdym razem: %1.</translation>
    </message>
    <message>
        <source>For each higher slot level: %1.</source>
        <translation>Za każdy wyższy krąg komórki: %1.</translation>
    </message>
    <message>
        <source>For every %1 higher slot levels: %2.</source>
        <translation>Za każde %1 kręgi komórki więcej: %2.</translation>
    </message>
    <message>
        <source>%1 in its lair</source>
        <translation>w leżu %1</translation>
    </message>
    <message>
        <source>shared</source>
        <extracomment>&quot;Recharge 5-6, shared&quot;: two breaths have one use between them.</extracomment>
        <translation>wspólne</translation>
    </message>
    <message numerus="yes">
        <source>Costs %n Action(s)</source>
        <translation>
            <numerusform>kosztuje %n akcję</numerusform>
            <numerusform>kosztuje %n akcje</numerusform>
            <numerusform>kosztuje %n akcji</numerusform>
        </translation>
    </message>
    <message>
        <source>Uses: %1</source>
        <translation>użycia: %1</translation>
    </message>
    <message>
        <source>%1/Turn</source>
        <translation>%1/turę</translation>
    </message>
    <message>
        <source>Recharge %1</source>
        <translation>odnowienie %1</translation>
    </message>
    <message>
        <source>%1/Short Rest</source>
        <translation>%1/krótki odpoczynek</translation>
    </message>
    <message>
        <source>%1/Day</source>
        <translation>%1/dzień</translation>
    </message>
    <message>
        <source>Str</source>
        <extracomment>This and the next five are the abilities, as stat blocks shorten them.</extracomment>
        <translation>SIŁ</translation>
    </message>
    <message>
        <source>Dex</source>
        <translation>ZRC</translation>
    </message>
    <message>
        <source>Con</source>
        <translation>KON</translation>
    </message>
    <message>
        <source>Int</source>
        <translation>INT</translation>
    </message>
    <message>
        <source>Wis</source>
        <translation>MDR</translation>
    </message>
    <message>
        <source>Cha</source>
        <translation>CHA</translation>
    </message>
    <message>
        <source>all damage</source>
        <translation>wszystkie obrażenia</translation>
    </message>
    <message>
        <source>physical</source>
        <translation>fizyczne</translation>
    </message>
    <message>
        <source>%1 (only: %2)</source>
        <translation>%1 (tylko: %2)</translation>
    </message>
    <message>
        <source>%1 (except: %2)</source>
        <translation>%1 (wyjątek: %2)</translation>
    </message>
    <message>
        <source>%1 + spellcasting modifier</source>
        <translation>%1 + modyfikator cechy bazowej</translation>
    </message>
    <message>
        <source>plus</source>
        <extracomment>Between two parts of damage: &quot;2d10+8 piercing plus 2d6 fire&quot;.</extracomment>
        <translation>plus</translation>
    </message>
    <message>
        <source>attacks with advantage</source>
        <translation>atakuje z ułatwieniem</translation>
    </message>
    <message>
        <source>attacks with disadvantage</source>
        <translation>atakuje z utrudnieniem</translation>
    </message>
    <message>
        <source>is attacked with advantage</source>
        <translation>ataki przeciw niemu mają ułatwienie</translation>
    </message>
    <message>
        <source>is attacked with disadvantage</source>
        <translation>ataki przeciw niemu mają utrudnienie</translation>
    </message>
    <message>
        <source>saves with advantage</source>
        <translation>rzuty obronne z ułatwieniem</translation>
    </message>
    <message>
        <source>saves with disadvantage</source>
        <translation>rzuty obronne z utrudnieniem</translation>
    </message>
    <message>
        <source>AC %1</source>
        <translation>KP %1</translation>
    </message>
    <message>
        <source>AC at least %1</source>
        <translation>KP co najmniej %1</translation>
    </message>
    <message>
        <source>%1 to attacks</source>
        <translation>%1 do ataków</translation>
    </message>
    <message>
        <source>%1 to saves</source>
        <translation>%1 do rzutów obronnych</translation>
    </message>
    <message>
        <source>resistance: %1</source>
        <translation>odporność: %1</translation>
    </message>
    <message>
        <source>immunity: %1</source>
        <translation>niewrażliwość: %1</translation>
    </message>
    <message>
        <source>vulnerability: %1</source>
        <translation>podatność: %1</translation>
    </message>
    <message>
        <source>as each of its turns starts: %1</source>
        <translation>na początku każdej jego tury: %1</translation>
    </message>
    <message>
        <source>as each of its turns ends: %1</source>
        <translation>na końcu każdej jego tury: %1</translation>
    </message>
    <message>
        <source>cannot be healed</source>
        <translation>nie można go leczyć</translation>
    </message>
    <message>
        <source>until the user&apos;s next turn starts</source>
        <extracomment>The user is whoever used the action or cast the spell.</extracomment>
        <translation>do początku następnej tury sprawcy</translation>
    </message>
    <message>
        <source>until the user&apos;s next turn ends</source>
        <translation>do końca następnej tury sprawcy</translation>
    </message>
    <message>
        <source>until the target&apos;s next turn starts</source>
        <translation>do początku następnej tury celu</translation>
    </message>
    <message>
        <source>until the target&apos;s next turn ends</source>
        <translation>do końca następnej tury celu</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n godzina</numerusform>
            <numerusform>%n godziny</numerusform>
            <numerusform>%n godzin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuta</numerusform>
            <numerusform>%n minuty</numerusform>
            <numerusform>%n minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runda</numerusform>
            <numerusform>%n rundy</numerusform>
            <numerusform>%n rund</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiny only</source>
        <translation>tylko cel malutki</translation>
    </message>
    <message>
        <source>up to Small</source>
        <translation>cel najwyżej mały</translation>
    </message>
    <message>
        <source>up to Medium</source>
        <translation>cel najwyżej średni</translation>
    </message>
    <message>
        <source>up to Large</source>
        <translation>cel najwyżej duży</translation>
    </message>
    <message>
        <source>up to Huge</source>
        <translation>cel najwyżej wielki</translation>
    </message>
    <message>
        <source>up to Gargantuan</source>
        <translation>cel najwyżej ogromny</translation>
    </message>
    <message>
        <source>a save after each of its turns ends it</source>
        <translation>ponawia rzut obronny na końcu każdej swojej tury</translation>
    </message>
    <message>
        <source>escape DC %1</source>
        <translation>ST ucieczki %1</translation>
    </message>
    <message>
        <source>the necrotic part lowers maximum hit points</source>
        <translation>część nekrotyczna obniża maksimum punktów życia</translation>
    </message>
    <message>
        <source>the damage lowers maximum hit points</source>
        <translation>obrażenia obniżają maksimum punktów życia</translation>
    </message>
    <message>
        <source>heals %1</source>
        <translation>leczy %1</translation>
    </message>
    <message>
        <source>Cone of %1 ft.</source>
        <translation>Stożek %1 stóp</translation>
    </message>
    <message>
        <source>Line of %1 by %2 ft.</source>
        <translation>Linia %1 × %2 stóp</translation>
    </message>
    <message>
        <source>Line of %1 ft.</source>
        <translation>Linia %1 stóp</translation>
    </message>
    <message>
        <source>Sphere with a radius of %1 ft.</source>
        <translation>Kula o promieniu %1 stóp</translation>
    </message>
    <message>
        <source>Cube of %1 ft.</source>
        <translation>Sześcian o krawędzi %1 stóp</translation>
    </message>
    <message>
        <source>Cylinder with a radius of %1 ft. and a height of %2 ft.</source>
        <translation>Walec o promieniu %1 stóp i wysokości %2 stóp</translation>
    </message>
    <message>
        <source>Cylinder with a radius of %1 ft.</source>
        <translation>Walec o promieniu %1 stóp</translation>
    </message>
    <message>
        <source>All around, out to %1 ft.</source>
        <translation>Dookoła, do %1 stóp</translation>
    </message>
    <message>
        <source>Melee spell attack</source>
        <translation>Atak czarem wręcz</translation>
    </message>
    <message>
        <source>Ranged spell attack</source>
        <translation>Dystansowy atak czarem</translation>
    </message>
    <message>
        <source>spell</source>
        <comment>attack</comment>
        <translation>czarem</translation>
    </message>
    <message>
        <source>agile</source>
        <translation>zwinny</translation>
    </message>
    <message>
        <source>reach %1 ft.</source>
        <translation>wręcz %1 stóp</translation>
    </message>
    <message>
        <source>range %1 ft.</source>
        <translation>zasięg %1 stóp</translation>
    </message>
    <message>
        <source>DC %1 %2 save</source>
        <extracomment>&quot;DC 15 Dex save&quot;</extracomment>
        <translation>Rzut obronny na %2 (ST %1)</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>Rzut obronny na %1</translation>
    </message>
    <message>
        <source>%1, on a failure: %2. A success halves the damage.</source>
        <translation>%1, przy porażce: %2. Sukces zmniejsza obrażenia o połowę.</translation>
    </message>
    <message>
        <source>%1, on a failure: %2.</source>
        <translation>%1, przy porażce: %2.</translation>
    </message>
    <message>
        <source>Range %1 ft.</source>
        <translation>Zasięg %1 stóp</translation>
    </message>
    <message>
        <source>Effect: %1.</source>
        <translation>Efekt: %1.</translation>
    </message>
    <message>
        <source>Against magic</source>
        <translation>Przeciw magii</translation>
    </message>
    <message>
        <source>Shares its uses</source>
        <translation>Ma wspólne użycia</translation>
    </message>
    <message>
        <source>Half damage on a miss</source>
        <translation>Połowa obrażeń przy pudle</translation>
    </message>
    <message>
        <source>Affects only</source>
        <translation>Działa tylko na</translation>
    </message>
    <message>
        <source>Unaffected</source>
        <translation>Nie działa na</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Percepcja</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Intuicja</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Śledztwo</translation>
    </message>
    <message>
        <source>Habitats</source>
        <translation>Siedliska</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Skarb</translation>
    </message>
    <message>
        <source>Passive scores</source>
        <translation>Wartości pasywne</translation>
    </message>
    <message>
        <source>Affects only: %1.</source>
        <translation>Działa tylko na te rodzaje: %1.</translation>
    </message>
    <message>
        <source>Unaffected: %1.</source>
        <translation>Nie działa na te rodzaje: %1.</translation>
    </message>
    <message>
        <source>A miss deals half the damage.</source>
        <translation>Pudło zadaje połowę obrażeń.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>Before a list of spells of that level.</extracomment>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>the name of an action</comment>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Touch attack</source>
        <translation>Atak dotykowy</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>dotykowy</translation>
    </message>
    <message>
        <source>One use comes back after a short rest</source>
        <translation>Jedno użycie wraca po krótkim odpoczynku</translation>
    </message>
    <message>
        <source>%1/Day, 1 per Short Rest</source>
        <translation>%1/dzień, 1 na krótki odpoczynek</translation>
    </message>
</context>
<context>
    <name>StatBlockPage</name>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>KP</translation>
    </message>
    <message>
        <source>HP</source>
        <comment>hit points</comment>
        <translation>PW</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Szybkość</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>CR</source>
        <comment>challenge rating</comment>
        <translation>SW</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efekty</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Rzuty obronne</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Umiejętności</translation>
    </message>
    <message>
        <source>Vulnerabilities</source>
        <translation>Podatności</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Odporności</translation>
    </message>
    <message>
        <source>Immunities</source>
        <translation>Niewrażliwości</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Zmysły</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Języki</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>ST czarów</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Doświadczenie</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Akcje</translation>
    </message>
    <message>
        <source>Bonus actions</source>
        <translation>Akcje dodatkowe</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reakcje</translation>
    </message>
    <message>
        <source>Legendary actions</source>
        <translation>Akcje legendarne</translation>
    </message>
    <message>
        <source>Lair actions</source>
        <translation>Akcje leża</translation>
    </message>
    <message>
        <source>Slots left</source>
        <translation>Pozostałe komórki</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Sztuczki</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>Cast a spell</source>
        <translation>Rzuć czar</translation>
    </message>
</context>
<context>
    <name>Szewc</name>
    <message>
        <source>Expected a position such as “torus 2 2 0100 0010”.</source>
        <translation>Oczekiwano pozycji takiej jak „torus 2 2 0100 0010”.</translation>
    </message>
    <message>
        <source>A board&apos;s width and height go from 1 to %1.</source>
        <translation>Szerokość i wysokość planszy mogą wynosić od 1 do %1.</translation>
    </message>
    <message>
        <source>Wrong number of edges. This board has horizontal: %1, vertical: %2.</source>
        <translation>Zła liczba kresek. Ta plansza ma poziomych: %1, pionowych: %2.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Pomarańczowy</translation>
    </message>
    <message>
        <source>The board has no edge “%1”.</source>
        <translation>Plansza nie ma kreski „%1”.</translation>
    </message>
    <message>
        <source>That edge is already drawn.</source>
        <translation>Ta kreska jest już narysowana.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Płaska</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>This is a second position. Keep only one.</source>
        <translation>To już druga pozycja. Zostaw tylko jedną.</translation>
    </message>
    <message>
        <source>The board file is cut off in the middle of a pair of numbers.</source>
        <translation>Plik planszy urywa się w środku pary liczb.</translation>
    </message>
    <message>
        <source>The pair (%1, %2) at byte %3 is no edge of this board.</source>
        <translation>Para (%1, %2) w bajcie %3 nie jest kreską tej planszy.</translation>
    </message>
    <message>
        <source>A 1990s board file holds only a torus. Export a flat board as text.</source>
        <translation>Plik planszy z lat 90. mieści tylko torus. Płaską planszę wyeksportuj jako tekst.</translation>
    </message>
    <message>
        <source>Random size</source>
        <translation>Losowy rozmiar</translation>
    </message>
    <message>
        <source>Width up to</source>
        <translation>Szerokość do</translation>
    </message>
    <message>
        <source>Height up to</source>
        <translation>Wysokość do</translation>
    </message>
    <message>
        <source>Edges drawn</source>
        <translation>Narysowane kreski</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>There are more thinking times than moves.</source>
        <translation>Czasów namysłu jest więcej niż ruchów.</translation>
    </message>
    <message>
        <source>This is not a Szewc game, a position such as “torus 2 2 0100 0010”, or a 1990s board file.</source>
        <translation>To nie jest partia Szewca, pozycja taka jak „torus 2 2 0100 0010” ani plik planszy z lat 90.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>For each move</source>
        <translation>Na każdy ruch</translation>
    </message>
    <message>
        <source>For the whole game</source>
        <translation>Na całą partię</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekundy</translation>
    </message>
</context>
<context>
    <name>SzewcTab</name>
    <message>
        <source>change of players</source>
        <translation>zmiana graczy</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>ruch %1</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nowa partia</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Następna partia</translation>
    </message>
    <message>
        <source>Szewc</source>
        <translation>Szewc</translation>
    </message>
    <message>
        <source>Szewc games</source>
        <translation>Partie Szewca</translation>
    </message>
    <message>
        <source>Torus, %1 by %2</source>
        <translation>Torus, %1 na %2</translation>
    </message>
    <message>
        <source>Flat board, %1 by %2</source>
        <translation>Płaska plansza, %1 na %2</translation>
    </message>
    <message>
        <source>The arrow keys choose an edge, and Space draws it.</source>
        <translation>Strzałki wybierają kreskę, a spacja ją rysuje.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Kreska</translation>
    </message>
    <message>
        <source>Blue&apos;s lead at the end, with best play from here on</source>
        <translation>Przewaga niebieskiego na końcu przy najlepszej grze od tego miejsca</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Szybkość</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Mała</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Zwykła</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Duża</translation>
    </message>
    <message>
        <source>No waiting</source>
        <translation>Bez czekania</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Wygrane partie: %1</translation>
    </message>
    <message>
        <source>return to an earlier position</source>
        <translation>powrót do wcześniejszej pozycji</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Partia się skończyła.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s move.</source>
        <translation>Teraz ruch komputera.</translation>
    </message>
    <message>
        <source>change of the board</source>
        <translation>zmiana planszy</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Eksport planszy</translation>
    </message>
    <message>
        <source>Thinking time</source>
        <translation>Czas namysłu</translation>
    </message>
    <message>
        <source>Board editor</source>
        <translation>Edytor planszy</translation>
    </message>
    <message>
        <source>Play This Board Again</source>
        <translation>Zagraj na tej planszy jeszcze raz</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Zamień strony</translation>
    </message>
    <message>
        <source>Reset the Games Won</source>
        <translation>Wyzeruj wygrane partie</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Korytarze</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Wartości</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Stop the Review</source>
        <translation>Zatrzymaj analizę</translation>
    </message>
    <message>
        <source>Show the Start</source>
        <translation>Pokaż początek</translation>
    </message>
    <message>
        <source>Previous Move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Wróć do partii</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Graj odtąd</translation>
    </message>
    <message>
        <source>Edit Board</source>
        <translation>Edytuj planszę</translation>
    </message>
    <message>
        <source>Rub Out All Edges</source>
        <translation>Zetrzyj wszystkie kreski</translation>
    </message>
    <message>
        <source>Copy the Position</source>
        <translation>Kopiuj pozycję</translation>
    </message>
    <message>
        <source>The position is copied as text.</source>
        <translation>Pozycję skopiowano jako tekst.</translation>
    </message>
    <message>
        <source>Paste a Position</source>
        <translation>Wklej pozycję</translation>
    </message>
    <message>
        <source>Export as Text…</source>
        <translation>Eksportuj jako tekst…</translation>
    </message>
    <message>
        <source>Positions as text</source>
        <translation>Pozycje jako tekst</translation>
    </message>
    <message>
        <source>Export as a 1990s Board File…</source>
        <translation>Eksportuj jako plik planszy z lat 90.…</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Niczego nie wklejono. %1</translation>
    </message>
    <message>
        <source>Szewc boards</source>
        <translation>Plansze Szewca</translation>
    </message>
    <message>
        <source>With best play it is a draw.</source>
        <translation>Przy najlepszej grze jest remis.</translation>
    </message>
    <message>
        <source>With best play %1 wins by %2.</source>
        <translation>Przy najlepszej grze %1 wygrywa o %2.</translation>
    </message>
    <message>
        <source>Too many edges are free for exact values yet.</source>
        <translation>Na dokładne wartości jest jeszcze za dużo wolnych kresek.</translation>
    </message>
    <message>
        <source>Working out the values…</source>
        <translation>Obliczanie wartości…</translation>
    </message>
    <message>
        <source>%1 let the win slip with move %2.</source>
        <translation>%1 wypuszcza wygraną z rąk w ruchu %2.</translation>
    </message>
    <message>
        <source>%1 lost the game with move %2.</source>
        <translation>%1 przegrywa partię w ruchu %2.</translation>
    </message>
    <message>
        <source>No move changed the result that best play gives.</source>
        <translation>Żaden ruch nie zmienił wyniku, jaki daje najlepsza gra.</translation>
    </message>
    <message>
        <source>This position is not solved yet. Review again to think longer.</source>
        <translation>Ta pozycja nie jest jeszcze rozwiązana. Kolejna analiza da jej więcej czasu.</translation>
    </message>
    <message>
        <source>No move after move %1 changed who wins. Review again to look further back.</source>
        <translation>Po ruchu %1 żaden ruch nie zmienił zwycięzcy. Kolejna analiza sięgnie dalej wstecz.</translation>
    </message>
    <message>
        <source>In place of move %1, %2 was better by %3.</source>
        <translation>Zamiast ruchu %1 lepiej było zagrać %2 (różnica: %3).</translation>
    </message>
    <message>
        <source>%1 top</source>
        <extracomment>Names an edge by its box: &quot;B3 top&quot; is the top edge of box B3.</extracomment>
        <translation>%1 góra</translation>
    </message>
    <message>
        <source>%1 bottom</source>
        <translation>%1 dół</translation>
    </message>
    <message>
        <source>%1 left</source>
        <extracomment>&quot;B3 left&quot; is the left edge of box B3.</extracomment>
        <translation>%1 lewo</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 prawo</translation>
    </message>
    <message>
        <source>This edge is drawn.</source>
        <translation>Ta kreska jest narysowana.</translation>
    </message>
    <message>
        <source>This edge is free, and closes a box.</source>
        <translation>Ta kreska jest wolna i zamyka pole.</translation>
    </message>
    <message>
        <source>This edge is free, and gives a box away.</source>
        <translation>Ta kreska jest wolna i oddaje pole przeciwnikowi.</translation>
    </message>
    <message>
        <source>This edge is free and safe.</source>
        <translation>Ta kreska jest wolna i bezpieczna.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 wygrywa</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Click edges to draw them or rub them out.</source>
        <translation>Klikaj kreski, aby je rysować lub ścierać.</translation>
    </message>
    <message>
        <source>Looking back: move %1 of %2.</source>
        <translation>Podgląd: ruch %1 z %2.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Partia jest wstrzymana.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Komputer myśli…</translation>
    </message>
    <message>
        <source>A box! Move again.</source>
        <translation>Pole zdobyte! Kolejny ruch.</translation>
    </message>
    <message>
        <source>%1, draw an edge.</source>
        <translation>%1: narysuj kreskę.</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Szukanie dobrego ruchu…</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Podpowiedź: %1.</translation>
    </message>
    <message>
        <source>Value: %1.</source>
        <translation>Wartość: %1.</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Paleta dla daltonistów</translation>
    </message>
    <message>
        <source>Free edges of %1: %2.</source>
        <translation>Wolne kreski pola %1: %2.</translation>
    </message>
    <message>
        <source>%1 has box %2.</source>
        <translation>%1 ma pole %2.</translation>
    </message>
    <message>
        <source>Box %1 belongs to nobody.</source>
        <translation>Pole %1 nie należy do nikogo.</translation>
    </message>
    <message>
        <source>You are editing the board. Space draws an edge or rubs it out.</source>
        <translation>Edytujesz planszę. Spacja rysuje kreskę lub ją ściera.</translation>
    </message>
    <message>
        <source>Last turn (%1): %2.</source>
        <translation>Ostatnia tura (%1): %2.</translation>
    </message>
    <message>
        <source>Score: %1 %2, %3 %4.</source>
        <translation>Wynik: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>%1 · %2 s</source>
        <comment>a player, and the seconds left</comment>
        <translation>%1 · %2 s</translation>
    </message>
    <message>
        <source>For Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Lengths of long chains: %1. Of loops: %2. Safe edges: %3.</source>
        <translation>Długości długich korytarzy: %1. Długości pętli: %2. Bezpieczne kreski: %3.</translation>
    </message>
    <message>
        <source>The board wraps round: opposite borders are the same edges.</source>
        <translation>Plansza się zawija: przeciwległe brzegi to te same kreski.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ruch</numerusform>
            <numerusform>%n ruchy</numerusform>
            <numerusform>%n ruchów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>What was open is kept under File &gt; Unsaved Work.</source>
        <translation>To, co było otwarte, znajdziesz w menu Plik &gt; Niezapisana praca.</translation>
    </message>
    <message>
        <source>What was open last time cannot be reopened. %1</source>
        <translation>Nie można ponownie otworzyć tego, co było otwarte ostatnio. %1</translation>
    </message>
    <message>
        <source>Another program had changed the file. Its version is kept under File &gt; Unsaved Work.</source>
        <translation>Plik został w międzyczasie zmieniony przez inny program. Tamtą wersję znajdziesz w menu Plik &gt; Niezapisana praca.</translation>
    </message>
    <message>
        <source>The version that saving replaced</source>
        <translation>Wersja zastąpiona przy zapisie</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Zapisywanie…</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>Zapisywanie anulowano.</translation>
    </message>
</context>
<context>
    <name>UnsavedWork</name>
    <message>
        <source>Unsaved Work</source>
        <translation>Niezapisana praca</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>Przenieś do kosza</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Zawartość</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Zmiany</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Odłożono</translation>
    </message>
    <message>
        <source>The file cannot be moved to the trash: %1</source>
        <translation>Nie można przenieść pliku do kosza: %1</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>Its figures are made from those of: %1.</source>
        <translation>Statystyki wyprowadzono ze stworzenia: %1.</translation>
    </message>
    <message>
        <source>Its figures are typical of its rating.</source>
        <translation>Statystyki są typowe dla jego wyzwania.</translation>
    </message>
    <message>
        <source>A creature called %1 in your bestiary takes its place.</source>
        <translation>Zastąpi go stworzenie o nazwie %1 z twojego bestiariusza.</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Zastępstwo</translation>
    </message>
    <message>
        <source>elite</source>
        <extracomment>These four follow a monster&apos;s name in brackets, whatever its gender.</extracomment>
        <translation>elita</translation>
    </message>
    <message>
        <source>lesser</source>
        <translation>słabeusz</translation>
    </message>
    <message>
        <source>tough</source>
        <translation>twardziel</translation>
    </message>
    <message>
        <source>frail</source>
        <translation>cherlak</translation>
    </message>
    <message>
        <source>A Rating Up</source>
        <translation>O stopień wyzwania wyżej</translation>
    </message>
    <message>
        <source>A Rating Down</source>
        <translation>O stopień wyzwania niżej</translation>
    </message>
    <message>
        <source>Tougher: More Hit Points</source>
        <translation>Twardszy: więcej punktów życia</translation>
    </message>
    <message>
        <source>Weaker: Fewer Hit Points</source>
        <translation>Słabszy: mniej punktów życia</translation>
    </message>
    <message>
        <source>Its stat block has no hit points.</source>
        <translation>W jego statystykach nie ma punktów życia.</translation>
    </message>
    <message>
        <source>Its stat block has no rating.</source>
        <translation>W jego statystykach nie ma wyzwania.</translation>
    </message>
    <message>
        <source>Ratings go from 0 to 30.</source>
        <translation>Wyzwanie sięga od 0 do 30.</translation>
    </message>
</context>
<context>
    <name>kostka::MainWindow</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Ustawienia…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Narzędzia</translation>
    </message>
    <message>
        <source>&amp;Rules and Help</source>
        <translation>&amp;Zasady i pomoc</translation>
    </message>
    <message>
        <source>&amp;About Kostka</source>
        <translation>&amp;O programie Kostka</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>Kostka did not close properly last time. Your unsaved work is back, in the tabs marked with a dot.</source>
        <translation>Kostka nie została ostatnio poprawnie zamknięta. Twoja niezapisana praca wróciła, na kartach oznaczonych kropką.</translation>
    </message>
    <message>
        <source>Work from another Kostka window waits under File &gt; Unsaved Work.</source>
        <translation>Praca z innego okna Kostki czeka w menu Plik &gt; Niezapisana praca.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez nazwy</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Cofnij: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Ponów: %1</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Wycisz</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Dźwięk jest wyłączony.</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Dźwięk jest włączony.</translation>
    </message>
    <message>
        <source>This work cannot be kept for the next start:</source>
        <translation>Tej pracy nie można zachować do następnego uruchomienia:</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ArmiesPanel</name>
    <message>
        <source>Stacks</source>
        <translation>Oddziały</translation>
    </message>
    <message>
        <source>%1 (strength %2)</source>
        <translation>%1 (siła %2)</translation>
    </message>
    <message>
        <source>Soviets Superior</source>
        <translation>Sowieci z przewagą</translation>
    </message>
    <message>
        <source>Germans Superior</source>
        <translation>Niemcy z przewagą</translation>
    </message>
    <message>
        <source>Soviets Outnumbered</source>
        <translation>Sowieci w mniejszości</translation>
    </message>
    <message>
        <source>Germans Outnumbered</source>
        <translation>Niemcy w mniejszości</translation>
    </message>
</context>
<context>
    <name>kostka::battle::BalanceMeter</name>
    <message numerus="yes">
        <source>%1: %2 to %3% in %n quick game(s)</source>
        <translation>
            <numerusform>%1: od %2 do %3% w %n szybkiej grze</numerusform>
            <numerusform>%1: od %2 do %3% w %n szybkich grach</numerusform>
            <numerusform>%1: od %2 do %3% w %n szybkich grach</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimating the balance…</source>
        <translation>Szacowanie równowagi…</translation>
    </message>
    <message>
        <source>The sides are even</source>
        <translation>Siły są wyrównane</translation>
    </message>
    <message>
        <source>The Soviets are stronger</source>
        <translation>Sowieci są silniejsi</translation>
    </message>
    <message>
        <source>The Germans are stronger</source>
        <translation>Niemcy są silniejsi</translation>
    </message>
</context>
<context>
    <name>kostka::battle::BattlePage</name>
    <message>
        <source>This is a replay. Move the slider to its end to return, or play on from here.</source>
        <translation>To jest powtórka. Przesuń suwak do końca, aby wrócić, lub graj od tego miejsca.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Bitwa dobiegła końca.</translation>
    </message>
    <message>
        <source>The battle is paused.</source>
        <translation>Bitwa jest wstrzymana.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Komputer myśli…</translation>
    </message>
    <message>
        <source>%1 to move: %2. Click a blue hex to go there, or an enemy to attack it.</source>
        <translation>Ruch mają %1: %2. Kliknij niebieskie pole, aby przejść, lub wroga, aby zaatakować.</translation>
    </message>
    <message>
        <source>Hint: Enter plays it.</source>
        <translation>Naciśnij Enter, aby zagrać podpowiedziany ruch.</translation>
    </message>
    <message>
        <source>This attack: damage %1, enemy losses %2.</source>
        <translation>Ten atak: obrażenia %1, straty wroga %2.</translation>
    </message>
    <message>
        <source>Stay here.</source>
        <translation>Pozostanie w miejscu.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es).</source>
        <translation>
            <numerusform>Ruch o %n pole.</numerusform>
            <numerusform>Ruch o %n pola.</numerusform>
            <numerusform>Ruch o %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>No enemy can hit you there.</source>
        <translation>Żaden wróg cię tam nie dosięgnie.</translation>
    </message>
    <message>
        <source>The arrow keys choose a hex, and Enter moves there or attacks.</source>
        <translation>Strzałki wybierają pole, a Enter wykonuje ruch lub atak.</translation>
    </message>
    <message>
        <source>You strike from column %1, row %2.</source>
        <translation>Atakujesz z kolumny %1, rzędu %2.</translation>
    </message>
    <message numerus="yes">
        <source>You can be hit there by %n enemy stack(s).</source>
        <translation>
            <numerusform>Dosięgnie cię tam %n oddział wroga.</numerusform>
            <numerusform>Dosięgną cię tam %n oddziały wroga.</numerusform>
            <numerusform>Dosięgnie cię tam %n oddziałów wroga.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kostka::battle::FieldCanvas</name>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Kolumna %1, rząd %2: %3</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Pole bitwy</translation>
    </message>
    <message>
        <source>free hex</source>
        <translation>wolne pole</translation>
    </message>
    <message>
        <source>blocked hex</source>
        <translation>zablokowane pole</translation>
    </message>
</context>
<context>
    <name>kostka::battle::FieldView</name>
    <message>
        <source>Damage: %1
Kills: %2 of %3</source>
        <translation>Obrażenia: %1
Zginie: %2 z %3</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ObstaclePalette</name>
    <message>
        <source>Eraser</source>
        <translation>Gumka</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Przeszkody</translation>
    </message>
    <message>
        <source>How far the picture rises over the hexes behind it, in hundredths of a row</source>
        <translation>Jak wysoko obraz wznosi się nad pola za nim, w setnych częściach rzędu</translation>
    </message>
    <message>
        <source>Blocked: %1 of %2</source>
        <translation>Przeszkody: %1 z %2</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ReplayBar</name>
    <message>
        <source>Moves shown</source>
        <translation>Pokazane ruchy</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ReportCard</name>
    <message>
        <source>The battle so far</source>
        <translation>Dotychczasowy przebieg bitwy</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>The Soviets win</source>
        <translation>Sowieci wygrywają</translation>
    </message>
    <message>
        <source>The Germans win</source>
        <translation>Niemcy wygrywają</translation>
    </message>
    <message>
        <source>Strength: %1 to %2.</source>
        <translation>Siła: %1 do %2.</translation>
    </message>
    <message>
        <source>The other army is destroyed.</source>
        <translation>Druga armia została zniszczona.</translation>
    </message>
    <message>
        <source>The other army has given up.</source>
        <translation>Druga armia się poddała.</translation>
    </message>
    <message>
        <source>The fighting has died down. Strength: %1 to %2.</source>
        <translation>Walki ucichły. Siła: %1 do %2.</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Ocalało</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Obrażenia</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Zabici</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ScenarioField</name>
    <message>
        <source>Enter paints an obstacle or picks a stack. Delete erases.</source>
        <translation>Enter maluje przeszkodę lub wybiera oddział. Delete usuwa.</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ScenarioPicker</name>
    <message>
        <source>Choose a battle</source>
        <translation>Wybierz bitwę</translation>
    </message>
</context>
<context>
    <name>kostka::battle::SidePanel</name>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Round %1 (quiet: %2 of %3)</source>
        <translation>Runda %1 (spokojne: %2 z %3)</translation>
    </message>
</context>
<context>
    <name>kostka::battle::StackCard</name>
    <message>
        <source>Shoots at any distance</source>
        <translation>Strzela na dowolną odległość</translation>
    </message>
    <message>
        <source>Fights at close quarters</source>
        <translation>Walczy z bliska</translation>
    </message>
</context>
<context>
    <name>kostka::battle::StrengthChart</name>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1: z %2 do %3.</translation>
    </message>
    <message>
        <source>Strength by round</source>
        <translation>Siła w kolejnych rundach</translation>
    </message>
</context>
<context>
    <name>kostka::battle::TurnBar</name>
    <message>
        <source>Order of turns</source>
        <translation>Kolejność tur</translation>
    </message>
</context>
<context>
    <name>kostka::battle::UnitTypesPanel</name>
    <message>
        <source>Unit Types</source>
        <translation>Typy jednostek</translation>
    </message>
</context>
<context>
    <name>kostka::combat::ActionBar</name>
    <message>
        <source>plain roll</source>
        <translation>zwykły rzut</translation>
    </message>
    <message>
        <source>advantage</source>
        <translation>ułatwienie</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>utrudnienie</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Press Enter.</source>
        <translation>Naciśnij Enter.</translation>
    </message>
    <message>
        <source>Click the targets, then press Enter.</source>
        <translation>Kliknij cele i naciśnij Enter.</translation>
    </message>
    <message>
        <source>Type the caster&apos;s figure, which is remembered. Pick the targets, and press Enter.</source>
        <translation>Wpisz wartość rzucającego; zostanie zapamiętana. Wybierz cele i naciśnij Enter.</translation>
    </message>
    <message>
        <source>Click a target, or Ctrl+click several and press Enter.</source>
        <translation>Kliknij cel albo kilka celów z Ctrl i naciśnij Enter.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::ActionButtons</name>
    <message>
        <source>Select a combatant whose stat block has actions.</source>
        <translation>Zaznacz walczącego, który ma akcje w statystykach.</translation>
    </message>
    <message>
        <source>Saving throw: %1</source>
        <translation>Rzut obronny: %1</translation>
    </message>
</context>
<context>
    <name>kostka::combat::BestiaryImporter</name>
    <message>
        <source>What Was Left Out</source>
        <translation>Co pominięto</translation>
    </message>
</context>
<context>
    <name>kostka::combat::BestiaryModel</name>
    <message>
        <source>PC</source>
        <comment>player character</comment>
        <translation>BG</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>CR</source>
        <comment>challenge rating</comment>
        <translation>SW</translation>
    </message>
</context>
<context>
    <name>kostka::combat::BestiaryPanel</name>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>Search: gob 4, undead, cr 2</source>
        <translation>Szukaj: gob 4, nieumarły, cr 2</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ukryte</translation>
    </message>
    <message>
        <source>The players do not see them</source>
        <translation>Gracze ich nie widzą</translation>
    </message>
    <message>
        <source>Roll HP</source>
        <translation>Losuj PŻ</translation>
    </message>
    <message>
        <source>Roll hit points instead of taking the average</source>
        <translation>Losuj punkty życia zamiast brać średnią</translation>
    </message>
    <message>
        <source>Make, change and export creatures</source>
        <translation>Twórz, zmieniaj i eksportuj stworzenia</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopia)</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>They fight for the party, and count for no difficulty or experience</source>
        <translation>Walczą po stronie drużyny i nie liczą się do trudności ani doświadczenia</translation>
    </message>
    <message>
        <source>as printed</source>
        <translation>bez zmian</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>elitarny</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>słaby</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CombatEditor</name>
    <message>
        <source>Next Turn</source>
        <translation>Następna tura</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Rozpocznij</translation>
    </message>
    <message>
        <source>Step In: %1</source>
        <translation>Wkrocz: %1</translation>
    </message>
    <message>
        <source>Step In</source>
        <translation>Wkrocz</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiariusz</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Zapisane</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Inicjatywa</translation>
    </message>
    <message>
        <source>Type each player&apos;s roll and press Enter. An empty field keeps the tracker&apos;s roll.</source>
        <translation>Wpisz rzut każdego gracza i naciśnij Enter. Puste pole zachowuje rzut programu.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CombatantMenu</name>
    <message>
        <source>Hide from the Players</source>
        <translation>Ukryj przed graczami</translation>
    </message>
    <message>
        <source>Show to the Players</source>
        <translation>Pokaż graczom</translation>
    </message>
    <message>
        <source>Select a combatant first.</source>
        <translation>Najpierw wybierz uczestnika walki.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>End: %1</source>
        <translation>Zakończ: %1</translation>
    </message>
    <message>
        <source>Step In</source>
        <translation>Wkrocz</translation>
    </message>
    <message>
        <source>End Concentration</source>
        <translation>Zakończ koncentrację</translation>
    </message>
    <message>
        <source>Spend a Legendary Action</source>
        <translation>Zużyj akcję legendarną</translation>
    </message>
    <message>
        <source>Roll against Death</source>
        <translation>Rzuć przeciw śmierci</translation>
    </message>
    <message>
        <source>Stabilise</source>
        <translation>Ustabilizuj</translation>
    </message>
    <message>
        <source>Change Figures…</source>
        <translation>Zmień statystyki…</translation>
    </message>
    <message>
        <source>Roll Initiative Anew Each Round</source>
        <translation>Rzucaj na inicjatywę co rundę</translation>
    </message>
    <message>
        <source>Show the Stat Block</source>
        <translation>Pokaż statystyki</translation>
    </message>
    <message>
        <source>Is Not in Its Lair</source>
        <translation>Nie jest w swoim leżu</translation>
    </message>
    <message>
        <source>Is in Its Lair</source>
        <translation>Jest w swoim leżu</translation>
    </message>
    <message>
        <source>Return to Its Own Shape</source>
        <translation>Wróć do własnej postaci</translation>
    </message>
    <message>
        <source>Take Another Shape…</source>
        <translation>Przybierz inną postać…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Notatka…</translation>
    </message>
    <message>
        <source>Choose a Portrait…</source>
        <translation>Wybierz portret…</translation>
    </message>
    <message>
        <source>Remove the Portrait</source>
        <translation>Usuń portret</translation>
    </message>
    <message>
        <source>Fights against the Party</source>
        <translation>Walczy przeciw drużynie</translation>
    </message>
    <message>
        <source>Fights for the Party</source>
        <translation>Walczy po stronie drużyny</translation>
    </message>
    <message>
        <source>Only you see it.</source>
        <translation>Widzisz ją tylko ty.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CommandBar</name>
    <message>
        <source>Press / and type a command, such as: add goblin x4, or help</source>
        <translation>Naciśnij / i wpisz polecenie, na przykład: dodaj goblin x4 albo pomoc</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Polecenie</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CreatureDialog</name>
    <message>
        <source>Creature</source>
        <translation>Stworzenie</translation>
    </message>
</context>
<context>
    <name>kostka::combat::DiceBar</name>
    <message>
        <source>d20, 2d6+3, d20+5 adv</source>
        <translation>k20, 2k6+3, k20+5 adv</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Kości</translation>
    </message>
    <message>
        <source>d20, 2d6+3</source>
        <translation>k20, 2k6+3</translation>
    </message>
</context>
<context>
    <name>kostka::combat::EffectBar</name>
    <message>
        <source>until next turn starts</source>
        <translation>do początku nast. tury</translation>
    </message>
    <message>
        <source>until next turn ends</source>
        <translation>do końca nast. tury</translation>
    </message>
    <message>
        <source>until removed</source>
        <translation>do odwołania</translation>
    </message>
    <message>
        <source>Condition or effect</source>
        <translation>Stan lub efekt</translation>
    </message>
    <message>
        <source>Whose turn</source>
        <translation>Czyja tura</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Koncentracja</translation>
    </message>
    <message>
        <source>a number of rounds</source>
        <translation>na liczbę rund</translation>
    </message>
    <message>
        <source>Effect on %1</source>
        <translation>Efekt dla: %1</translation>
    </message>
    <message>
        <source>C comes here. “poi3” is Poisoned for three rounds, and “exh2” two levels of Exhaustion.</source>
        <translation>Klawisz C prowadzi tutaj. „zatr3” to Zatruty na trzy rundy, a „wycz2” dwa poziomy Wyczerpania.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::FeatureList</name>
    <message>
        <source>Type or paste English text, and the fields below fill themselves: %1</source>
        <translation>Wpisz lub wklej angielski tekst, a pola poniżej wypełnią się same: %1</translation>
    </message>
</context>
<context>
    <name>kostka::combat::HealthBar</name>
    <message>
        <source>The type of damage, for resistances</source>
        <translation>Rodzaj obrażeń, dla odporności</translation>
    </message>
    <message>
        <source>12 or 8d6</source>
        <translation>12 lub 8k6</translation>
    </message>
    <message>
        <source>Enter deals damage, Shift+Enter heals. “14 slashing 12 fire” is one hit.</source>
        <translation>Enter zadaje obrażenia, Shift+Enter leczy. „14 cięte 12 ogień” to jedno trafienie.</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Krytyk</translation>
    </message>
    <message>
        <source>A critical hit. Dice are doubled by the rules; a plain number is taken as it is.</source>
        <translation>Trafienie krytyczne. Kości są podwajane według zasad; sama liczba zostaje bez zmian.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::MappingDialog</name>
    <message>
        <source>Import a Table</source>
        <translation>Import tabeli</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Punkty życia</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Klasa pancerza</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Inicjatywa</translation>
    </message>
    <message>
        <source>Challenge or level</source>
        <translation>Wyzwanie lub poziom</translation>
    </message>
    <message>
        <source>Player character</source>
        <translation>Postać gracza</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>Rows to skip:</source>
        <translation>Pomiń wiersze:</translation>
    </message>
    <message>
        <source>Dexterity is a score</source>
        <translation>Zręczność to wartość</translation>
    </message>
    <message>
        <source>Dexterity is a modifier</source>
        <translation>Zręczność to modyfikator</translation>
    </message>
    <message>
        <source>First row is a header</source>
        <translation>Pierwszy wiersz to nagłówek</translation>
    </message>
    <message>
        <source>Player characters</source>
        <translation>Postacie graczy</translation>
    </message>
</context>
<context>
    <name>kostka::combat::MemberList</name>
    <message>
        <source>Slots</source>
        <translation>Komórki</translation>
    </message>
    <message>
        <source>level %1, %2 XP</source>
        <translation>poziom %1, %2 PD</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>KP</translation>
    </message>
    <message>
        <source>HP</source>
        <comment>hit points</comment>
        <translation>PW</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Kości życia</translation>
    </message>
    <message>
        <source>Perc.</source>
        <comment>passive Perception</comment>
        <translation>Perc.</translation>
    </message>
    <message>
        <source>Ins.</source>
        <comment>passive Insight</comment>
        <translation>Intu.</translation>
    </message>
    <message>
        <source>Inv.</source>
        <comment>passive Investigation</comment>
        <translation>Śled.</translation>
    </message>
    <message>
        <source>Perception, Insight and Investigation are passive scores. Double-click to edit the sheet.</source>
        <translation>Percepcja, Intuicja i Śledztwo to wartości pasywne. Dwuklik otwiera kartę postaci.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::OrderModel</name>
    <message>
        <source>Init.</source>
        <comment>initiative</comment>
        <translation>Inic.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Punkty życia</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>KP</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efekty</translation>
    </message>
    <message>
        <source>Tick those who saved (Space): they take half of the next damage.</source>
        <translation>Zaznacz tych, którzy się obronili (spacja): otrzymają połowę następnych obrażeń.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::OutcomeView</name>
    <message>
        <source>Miss</source>
        <translation>Pudło</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Trafienie</translation>
    </message>
    <message>
        <source>Critical Hit</source>
        <translation>Trafienie krytyczne</translation>
    </message>
    <message>
        <source>Critical Failure</source>
        <translation>Krytyczna porażka</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Porażka</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Sukces</translation>
    </message>
    <message>
        <source>Critical Success</source>
        <translation>Krytyczny sukces</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Zmień wynik</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>KP</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>ST</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PartyPanel</name>
    <message>
        <source>Loot…</source>
        <translation>Łupy…</translation>
    </message>
    <message>
        <source>Loot (%1)…</source>
        <translation>Łupy (%1)…</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PasteDialog</name>
    <message>
        <source>Paste Stat Blocks</source>
        <translation>Wklej statystyki stworzeń</translation>
    </message>
    <message>
        <source>Copy a stat block, a spell or a whole chapter from a PDF or a web page, and paste it here.</source>
        <translation>Skopiuj z pliku PDF lub ze strony statystyki stworzenia, czar albo cały rozdział i wklej je tutaj.</translation>
    </message>
    <message>
        <source>Add to the Bestiary</source>
        <translation>Dodaj do bestiariusza</translation>
    </message>
    <message>
        <source>Creatures: %1.</source>
        <translation>Stworzenia: %1.</translation>
    </message>
    <message>
        <source>Spells: %1.</source>
        <translation>Czary: %1.</translation>
    </message>
    <message>
        <source>No stat block was found. It needs at least a name, an armour class and hit points, in English.</source>
        <translation>Nie znaleziono statystyk. Potrzebne są co najmniej nazwa, klasa pancerza i punkty życia, po angielsku.</translation>
    </message>
    <message>
        <source>Not understood: %1.</source>
        <translation>Nie zrozumiano: %1.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PhonesDialog</name>
    <message>
        <source>Players’ Phones</source>
        <translation>Telefony graczy</translation>
    </message>
    <message>
        <source>Show it in the player window</source>
        <translation>Pokaż w oknie graczy</translation>
    </message>
    <message>
        <source>The address of the players’ page</source>
        <translation>Adres strony graczy</translation>
    </message>
    <message>
        <source>Who plays whom</source>
        <translation>Kto kim gra</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Postać</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Only this computer can open this address. For phones, join a network or start a hotspot, and then start the server again.</source>
        <translation>Ten adres otworzy tylko ten komputer. Dla telefonów połącz się z siecią lub włącz hotspot, a potem uruchom serwer ponownie.</translation>
    </message>
    <message>
        <source>Players on the same network scan the code with their phones. The server goes on when you close this window.</source>
        <translation>Gracze w tej samej sieci skanują kod telefonami. Serwer działa dalej po zamknięciu tego okna.</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>A character that no phone has claimed.</extracomment>
        <translation>jeszcze brak</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PlayerWindow</name>
    <message>
        <source>Players (F11 for the full screen)</source>
        <translation>Gracze (F11: pełny ekran)</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Przed walką</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runda %1: %2</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Zwleka</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PromptPanel</name>
    <message>
        <source>More reminders: %1</source>
        <translation>Kolejne przypomnienia: %1</translation>
    </message>
    <message>
        <source>total</source>
        <translation>suma</translation>
    </message>
    <message>
        <source>die</source>
        <translation>kość</translation>
    </message>
    <message>
        <source>Type the total of a real roll, and press Enter.</source>
        <translation>Wpisz sumę prawdziwego rzutu i naciśnij Enter.</translation>
    </message>
    <message>
        <source>Type what a real die shows, and press Enter.</source>
        <translation>Wpisz, co wypadło na prawdziwej kości, i naciśnij Enter.</translation>
    </message>
    <message>
        <source>Bonus to a Save</source>
        <translation>Premia do rzutu obronnego</translation>
    </message>
    <message>
        <source>What does %1 add to this saving throw (%2)? It is remembered.</source>
        <translation>Ile %1 dodaje do tego rzutu obronnego (%2)? Wartość zostanie zapamiętana.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::StatBlockView</name>
    <message>
        <source>Select a creature to see its stat block.</source>
        <translation>Wybierz stworzenie, aby zobaczyć jego statystyki.</translation>
    </message>
    <message>
        <source>Shift gives advantage, and Ctrl disadvantage. Right-click for real dice and other options.</source>
        <translation>Shift daje ułatwienie, a Ctrl utrudnienie. Prawy przycisk pozwala podać prawdziwe kości i inne opcje.</translation>
    </message>
    <message>
        <source>Right-click to choose the level or the dice.</source>
        <translation>Prawym przyciskiem wybierzesz poziom lub kości.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::StoredPanel</name>
    <message>
        <source>Name to save under (optional)</source>
        <translation>Nazwa zapisu (opcjonalna)</translation>
    </message>
</context>
<context>
    <name>kostka::combat::TurnHeader</name>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runda %1: %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Przed walką</translation>
    </message>
</context>
</TS>
