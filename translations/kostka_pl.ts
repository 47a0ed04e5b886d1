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
        <source>Person</source>
        <translation>Człowiek</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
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
        <source>%1 attack. %2: damage %3, losses %4.</source>
        <translation>%1 atakują. %2: obrażenia %3, straty %4.</translation>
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
        <source>Range</source>
        <translation>Zasięg ruchu</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Strzela</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Jednostki</translation>
    </message>
</context>
<context>
    <name>BattleContent</name>
    <message>
        <source>The Tractor Works</source>
        <translation>Fabryka traktorów</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kawalerzyści</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <translation>Strzelcy</translation>
    </message>
    <message>
        <source>Katyushas</source>
        <translation>Katiusze</translation>
    </message>
    <message>
        <source>T-34 tanks</source>
        <translation>Czołgi T-34</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Gwardziści</translation>
    </message>
    <message>
        <source>Half-tracks</source>
        <translation>Transportery</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <translation>Grenadierzy</translation>
    </message>
    <message>
        <source>Howitzers</source>
        <translation>Haubice</translation>
    </message>
    <message>
        <source>Panzer IV tanks</source>
        <translation>Czołgi Panzer IV</translation>
    </message>
    <message>
        <source>Pioneers</source>
        <translation>Saperzy</translation>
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
        <translation>Zacznij od nowa</translation>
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
        <source>## A turn
Each stack acts once a round, those with the longest range first. Blue hexes show where the acting stack can go.
- Click a blue hex to move there.
- Click an enemy to attack it. The sword shows the side you strike from; move the pointer within the hex to choose another.
- A stack that shoots either moves, or stays and hits any enemy on the field.
- Press H to stay where you are. The arrow keys and Enter work instead of the mouse.</source>
        <translation>## Tura
Każdy oddział działa raz na rundę, najpierw te o największym zasięgu ruchu. Niebieskie pola pokazują, dokąd może dojść oddział, który ma ruch.
- Kliknij niebieskie pole, aby tam przejść.
- Kliknij wroga, aby go zaatakować. Miecz pokazuje, z której strony uderzysz; przesuń wskaźnik w obrębie pola, aby wybrać inną.
- Oddział strzelający albo się porusza, albo zostaje w miejscu i trafia dowolnego wroga na polu bitwy.
- Naciśnij H, aby zostać w miejscu. Zamiast myszy działają strzałki i Enter.</translation>
    </message>
    <message>
        <source>## Damage and victory
Damage is 2 × attack × units ÷ the target&apos;s defence, rounded down, and at least 1. It comes off the top unit and carries over to the next. Nobody strikes back.

A side with no stacks left loses. After 15 rounds in a row in which nobody is hurt, the stronger side wins. A unit&apos;s strength is the square root of attack × defence × hit points, rounded down.</source>
        <translation>## Obrażenia i zwycięstwo
Obrażenia to 2 × atak × liczba jednostek ÷ obrona celu, zaokrąglone w dół, co najmniej 1. Otrzymuje je pierwsza jednostka, a nadwyżka przechodzi na następne. Nikt nie kontratakuje.

Strona, która straci wszystkie oddziały, przegrywa. Po 15 kolejnych rundach, w których nikt nie został ranny, wygrywa strona silniejsza. Siła jednostki to pierwiastek z iloczynu atak × obrona × punkty życia, zaokrąglony w dół.</translation>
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
        <source>Only a combatant whose turn it is can delay.</source>
        <translation>Zwlekać może tylko uczestnik, którego tura trwa.</translation>
    </message>
    <message>
        <source>There is nobody to wait for.</source>
        <translation>Nie ma na kogo czekać.</translation>
    </message>
    <message>
        <source>Only a combatant who is delaying can step back in.</source>
        <translation>Wkroczyć może tylko uczestnik, który zwleka.</translation>
    </message>
    <message>
        <source>“%1” is not a challenge rating.</source>
        <translation>„%1” nie jest stopniem wyzwania.</translation>
    </message>
    <message>
        <source>This entry does not fit the rest of the fight.</source>
        <translation>Ten wpis nie pasuje do reszty walki.</translation>
    </message>
    <message>
        <source>The creature has no name.</source>
        <translation>Stworzenie nie ma nazwy.</translation>
    </message>
    <message>
        <source>The creature has no “hit_points”.</source>
        <translation>Stworzenie nie ma pola „hit_points”.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>rekord %1</translation>
    </message>
    <message>
        <source>record %1 (%2)</source>
        <translation>rekord %1 (%2)</translation>
    </message>
    <message>
        <source>No creatures were found. Kostka reads the monster lists of the 5e-database project, whose records have “name” and “hit_points”.</source>
        <translation>Nie znaleziono żadnych stworzeń. Kostka czyta listy potworów z projektu 5e-database, których rekordy mają pola „name” i „hit_points”.</translation>
    </message>
    <message>
        <source>%1 joins with initiative %2.</source>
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
        <translation>%1 działa.</translation>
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
    <message numerus="yes">
        <source>%1 begins and lasts %n round(s). Affected: %2.</source>
        <translation>
            <numerusform>%1 zaczyna działać i potrwa %n rundę. Dotyczy: %2.</numerusform>
            <numerusform>%1 zaczyna działać i potrwa %n rundy. Dotyczy: %2.</numerusform>
            <numerusform>%1 zaczyna działać i potrwa %n rund. Dotyczy: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 acts. Affected: %2.</source>
        <translation>%1 działa. Dotyczy: %2.</translation>
    </message>
    <message>
        <source>%1 ends.</source>
        <translation>%1 przestaje działać.</translation>
    </message>
    <message>
        <source>%1 delays.</source>
        <translation>%1 zwleka.</translation>
    </message>
    <message>
        <source>%1 steps back in.</source>
        <translation>%1 wkracza do akcji.</translation>
    </message>
</context>
<context>
    <name>CombatTab</name>
    <message>
        <source>Add to the Fight</source>
        <translation>Dodaj do walki</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiariusz</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>Dodaj postać</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Drużyna</translation>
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
        <source>Initiative</source>
        <translation>Inicjatywa</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>dodanie (%1)</translation>
    </message>
    <message>
        <source>removal</source>
        <translation>usunięcie</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>następna tura</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>obrażenia</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>leczenie</translation>
    </message>
    <message>
        <source>change of initiative</source>
        <translation>zmiana inicjatywy</translation>
    </message>
    <message>
        <source>change of name</source>
        <translation>zmiana nazwy</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>zwlekanie</translation>
    </message>
    <message>
        <source>stepping in</source>
        <translation>wkroczenie</translation>
    </message>
    <message>
        <source>Creatures read: %1. New in the bestiary: %2.</source>
        <translation>Wczytane stworzenia: %1. Nowe w bestiariuszu: %2.</translation>
    </message>
    <message>
        <source>%1 Left out: %2. The first is %3</source>
        <translation>%1 Pominięte: %2. Pierwszy to %3</translation>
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
        <source>Monsters from 5e-database</source>
        <translation>Potwory z 5e-database</translation>
    </message>
    <message>
        <source>## Running a fight
1. Add monsters from the bestiary. **Import** takes the monster list of the 5e-database project.
2. Add the characters with the initiative that their players rolled.
3. Press **Start**, then **Next Turn** or N after each turn.
4. Select one or more rows, type an amount and press Enter to deal damage. Double-click a name or an initiative to change it.</source>
        <translation>## Prowadzenie walki
1. Dodaj potwory z bestiariusza. Przycisk **Importuj** wczytuje listę potworów z projektu 5e-database.
2. Dodaj postacie z inicjatywą wyrzuconą przez graczy.
3. Naciśnij **Rozpocznij**, a po każdej turze **Następna tura** lub N.
4. Zaznacz jeden lub kilka wierszy, wpisz liczbę i naciśnij Enter, aby zadać obrażenia. Kliknij dwukrotnie nazwę lub inicjatywę, aby ją zmienić.</translation>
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
        <source>Damage</source>
        <translation>Zadaj obrażenia</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Ulecz</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Add Effect</source>
        <translation>Dodaj efekt</translation>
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
        <source>The text is damaged: it holds bytes that are not characters.</source>
        <translation>Tekst jest uszkodzony: zawiera bajty, które nie są znakami.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>To nie jest plik tekstowy.</translation>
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
        <translation>Mapa może mieć najwyżej %1 sektorów.</translation>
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
        <source>Drag from a lever to the door that it should work.</source>
        <translation>Przeciągnij od dźwigni do drzwi, którymi ma sterować.</translation>
    </message>
    <message>
        <source>There is nothing to work there. End the wire on a door.</source>
        <translation>Nie ma tam czym sterować. Zakończ połączenie na drzwiach.</translation>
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
        <translation>Idzie dalej po szyfrze</translation>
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
</context>
<context>
    <name>DungeonContent</name>
    <message>
        <source>The Warden&apos;s Cellar</source>
        <translation>Piwnica strażnika</translation>
    </message>
    <message>
        <source>The trapdoor slams shut above you. There must be another way out.</source>
        <translation>Klapa zatrzaskuje się nad wami. Musi być inne wyjście.</translation>
    </message>
    <message>
        <source>The gate will not move by hand. Look for a lever.</source>
        <translation>Kraty nie da się ruszyć rękami. Poszukajcie dźwigni.</translation>
    </message>
    <message>
        <source>Chains rattle somewhere behind you.</source>
        <translation>Gdzieś za wami brzęczą łańcuchy.</translation>
    </message>
    <message>
        <source>A gate rises in the south, and a clock starts to tick. Hurry!</source>
        <translation>Na południu unosi się krata i zaczyna tykać zegar. Szybko!</translation>
    </message>
    <message>
        <source>The plaque reads: “The sun rises where the way out lies.”</source>
        <translation>Napis na tablicy głosi: „Gdzie wschodzi słońce, tam jest wyjście”.</translation>
    </message>
    <message>
        <source>Daylight! You are free.</source>
        <translation>Światło dnia! Jesteście wolni.</translation>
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

**Multiakcje** to program strony. Gdy coś się z nią dzieje, wiersze z zaznaczonym tym zdarzeniem wykonują się od góry do dołu. Osiem taktów trwa około sekundy.</translation>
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
        <source>Click near a side of a sector to inspect it.</source>
        <translation>Kliknij przy stronie sektora, aby ją obejrzeć.</translation>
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
        <source>Click a sector to erase it, or a door or lever to take it away.</source>
        <translation>Kliknij sektor, drzwi lub dźwignię, aby je usunąć.</translation>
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
        <source>Drag from a lever to a door, or click one and then the other.</source>
        <translation>Przeciągnij od dźwigni do drzwi albo kliknij je po kolei.</translation>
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
        <source>Walk with the arrow keys. Space or a click touches what is ahead.</source>
        <translation>Chodź za pomocą strzałek. Spacja lub kliknięcie dotyka tego, co jest przed tobą.</translation>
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
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Kostka does not know this kind of file.</source>
        <translation>Kostka nie zna tego rodzaju pliku.</translation>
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
</context>
<context>
    <name>Help</name>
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
        <source>The starter creatures&apos; figures come from the System Reference Document 5.1 by Wizards of the Coast LLC, licensed under CC BY 4.0. The translations are model-made.</source>
        <translation>Statystyki początkowych stworzeń pochodzą z dokumentu System Reference Document 5.1 firmy Wizards of the Coast LLC, udostępnionego na licencji CC BY 4.0. Tłumaczenia wykonał model językowy.</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happens is noted here.</source>
        <translation>Tu zapisywane są wydarzenia.</translation>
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
        <source>Person</source>
        <translation>Człowiek</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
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
        <translation>Partie szewca</translation>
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
Kliknij kreskę albo przesuń kursor strzałkami i naciśnij spację. Cofnij wraca do twojego ostatniego ruchu.

Unikaj rysowania trzeciego boku pola. Pod koniec często opłaca się zostawić dwa ostatnie pola korytarza przeciwnikowi, który musi wtedy otworzyć ci następny korytarz.</translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>The open work cannot be kept safe, so save it first. %1</source>
        <translation>Nie można bezpiecznie zachować otwartej pracy, więc najpierw ją zapisz. %1</translation>
    </message>
    <message>
        <source>What was open is kept under File &gt; Unsaved Work.</source>
        <translation>To, co było otwarte, znajdziesz w menu Plik &gt; Niezapisana praca.</translation>
    </message>
    <message>
        <source>What was open last time cannot be reopened. %1</source>
        <translation>Nie można ponownie otworzyć tego, co było otwarte ostatnio. %1</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Autosave does not work, so save your work yourself. %1</source>
        <translation>Autozapis nie działa, więc zapisuj pracę samodzielnie. %1</translation>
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
        <source>The unsaved work in this tab cannot be kept for the next start. %1</source>
        <translation>Niezapisanej pracy z tej karty nie można zachować do następnego uruchomienia. %1</translation>
    </message>
</context>
<context>
    <name>kostka::battle::BattleEditor</name>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Round %1 (quiet: %2 of %3)</source>
        <translation>Runda %1 (spokojne: %2 z %3)</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Bitwa dobiegła końca.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Komputer myśli…</translation>
    </message>
    <message>
        <source>This attack: damage %1, enemy losses %2.</source>
        <translation>Ten atak: obrażenia %1, straty wroga %2.</translation>
    </message>
    <message>
        <source>Your turn: %1. Click a blue hex to move, or an enemy to attack.</source>
        <translation>Twój ruch: %1. Kliknij niebieskie pole, aby przejść, lub wroga, aby zaatakować.</translation>
    </message>
</context>
<context>
    <name>kostka::battle::FieldView</name>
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
        <source>The other army is destroyed.</source>
        <translation>Druga armia została zniszczona.</translation>
    </message>
    <message>
        <source>The fighting has died down. Strength: %1 to %2.</source>
        <translation>Walki ucichły. Siła: %1 do %2.</translation>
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
    <name>kostka::combat::CharacterPanel</name>
    <message>
        <source>roll a d20</source>
        <translation>rzuć k20</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CombatEditor</name>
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
    <message numerus="yes">
        <source>%n round(s) left</source>
        <translation>
            <numerusform>została %n runda</numerusform>
            <numerusform>zostały %n rundy</numerusform>
            <numerusform>zostało %n rund</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kostka::combat::StatBlockView</name>
    <message>
        <source>Select a creature to see its stat block.</source>
        <translation>Wybierz stworzenie, aby zobaczyć jego statystyki.</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Klasa pancerza</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Punkty życia</translation>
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
        <source>Senses</source>
        <translation>Zmysły</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Języki</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Stopień wyzwania</translation>
    </message>
    <message>
        <source>STR</source>
        <comment>strength</comment>
        <translation>SIŁ</translation>
    </message>
    <message>
        <source>DEX</source>
        <comment>dexterity</comment>
        <translation>ZRC</translation>
    </message>
    <message>
        <source>CON</source>
        <comment>constitution</comment>
        <translation>KON</translation>
    </message>
    <message>
        <source>INT</source>
        <comment>intelligence</comment>
        <translation>INT</translation>
    </message>
    <message>
        <source>WIS</source>
        <comment>wisdom</comment>
        <translation>MDR</translation>
    </message>
    <message>
        <source>CHA</source>
        <comment>charisma</comment>
        <translation>CHA</translation>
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
</context>
<context>
    <name>kostka::combat::TargetBar</name>
    <message>
        <source>Amount</source>
        <translation>Wartość</translation>
    </message>
    <message>
        <source>Enter deals damage, Shift+Enter heals.</source>
        <translation>Enter zadaje obrażenia, Shift+Enter leczy.</translation>
    </message>
    <message>
        <source>Effect, such as Poison</source>
        <translation>Efekt, na przykład Trucizna</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktywny</translation>
    </message>
    <message>
        <source>An active effect has a turn of its own, to remind you to act.</source>
        <translation>Aktywny efekt ma własną turę, aby o sobie przypomnieć.</translation>
    </message>
</context>
<context>
    <name>kostka::dungeon::Inspector</name>
    <message>
        <source>Sector %1, %2</source>
        <translation>Sektor %1, %2</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nic nie jest zaznaczone</translation>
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
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>kostka::dungeon::PlayView</name>
    <message>
        <source>Position: %1</source>
        <translation>Położenie: %1</translation>
    </message>
</context>
<context>
    <name>kostka::dungeon::ProgramPanel</name>
    <message>
        <source>Multiaction to add</source>
        <translation>Multiakcja do dodania</translation>
    </message>
</context>
<context>
    <name>kostka::szewc::BoardView</name>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Blue wins</source>
        <translation>Niebieski wygrywa</translation>
    </message>
    <message>
        <source>Orange wins</source>
        <translation>Pomarańczowy wygrywa</translation>
    </message>
</context>
<context>
    <name>kostka::szewc::SzewcEditor</name>
    <message>
        <source>The game is over.</source>
        <translation>Koniec partii.</translation>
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
        <source>Blue, draw an edge.</source>
        <translation>Niebieski rysuje kreskę.</translation>
    </message>
    <message>
        <source>Orange, draw an edge.</source>
        <translation>Pomarańczowy rysuje kreskę.</translation>
    </message>
</context>
</TS>
