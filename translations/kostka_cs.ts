<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs" sourcelanguage="en">
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>Soviets</source>
        <translation>Sověti</translation>
    </message>
    <message>
        <source>Germans</source>
        <translation>Němci</translation>
    </message>
    <message>
        <source>%1 hold their ground.</source>
        <translation>%1 drží pozici.</translation>
    </message>
    <message>
        <source>%1 move.</source>
        <translation>%1 se přesouvají.</translation>
    </message>
    <message>
        <source>%1 attack. %2 are destroyed.</source>
        <translation>%1 útočí. %2: oddíl je zničen.</translation>
    </message>
    <message>
        <source>This field is missing.</source>
        <translation>Tato položka chybí.</translation>
    </message>
    <message>
        <source>The top unit has more hit points than its type.</source>
        <translation>Vrchní jednotka má více životů než její typ.</translation>
    </message>
    <message>
        <source>The rows of the field go from 0 to %1.</source>
        <translation>Řady bojiště mají čísla od 0 do %1.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Bitva skončila.</translation>
    </message>
    <message>
        <source>That hex is out of reach.</source>
        <translation>To políčko je mimo dosah.</translation>
    </message>
    <message>
        <source>Only a living enemy can be attacked.</source>
        <translation>Zaútočit lze jen na živého nepřítele.</translation>
    </message>
    <message>
        <source>A stack that shoots cannot move in the same turn.</source>
        <translation>Oddíl, který střílí, se v témže tahu nemůže pohnout.</translation>
    </message>
    <message>
        <source>The enemy is not next to that hex.</source>
        <translation>Nepřítel s tím políčkem nesousedí.</translation>
    </message>
    <message>
        <source>Too many hexes are blocked; the limit is %1.</source>
        <translation>Neprůchozích políček je příliš mnoho; limit je %1.</translation>
    </message>
    <message>
        <source>Each side needs from 1 to %1 stacks.</source>
        <translation>Každá strana musí mít 1 až %1 oddílů.</translation>
    </message>
    <message>
        <source>The acting stack does not exist.</source>
        <translation>Oddíl, který je na tahu, neexistuje.</translation>
    </message>
    <message>
        <source>The hex [%1, %2] is not free for a stack.</source>
        <translation>Políčko [%1, %2] není pro oddíl volné.</translation>
    </message>
    <message>
        <source>Blocked hexes cut the field in two.</source>
        <translation>Neprůchozí políčka dělí bojiště na dvě části.</translation>
    </message>
    <message>
        <source>There is no such unit type.</source>
        <translation>Takový typ jednotky neexistuje.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Obrana</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Střílí</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Jednotky</translation>
    </message>
    <message>
        <source>Open snow</source>
        <translation>Sněhová pláň</translation>
    </message>
    <message>
        <source>Factory yard</source>
        <translation>Tovární dvůr</translation>
    </message>
    <message>
        <source>City square</source>
        <translation>Náměstí</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Železnice</translation>
    </message>
    <message>
        <source>Riverbank</source>
        <translation>Břeh řeky</translation>
    </message>
    <message>
        <source>Trenches</source>
        <translation>Zákopy</translation>
    </message>
    <message>
        <source>Airfield</source>
        <translation>Letiště</translation>
    </message>
    <message>
        <source>Expected a PNG picture of at most %1 by %1 pixels.</source>
        <translation>Očekává se obrázek PNG o nejvýše %1 × %1 pixelech.</translation>
    </message>
    <message>
        <source>Nameless units</source>
        <translation>Bezejmenné jednotky</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obrázek</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Vlastnosti</translation>
    </message>
    <message>
        <source>Unit type</source>
        <translation>Typ jednotky</translation>
    </message>
    <message>
        <source>Starting row</source>
        <translation>Výchozí řada</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terén</translation>
    </message>
    <message>
        <source>First at equal range</source>
        <translation>Při stejném dojezdu začínají</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 MiB of pictures.</source>
        <translation>Scénář pojme nejvýše %1 MiB obrázků.</translation>
    </message>
    <message>
        <source>A stack needs a free hex to start on.</source>
        <translation>Oddíl musí začínat na volném políčku.</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 unit types.</source>
        <translation>Scénář pojme nejvýše %1 typů jednotek.</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Rozvalina</translation>
    </message>
    <message>
        <source>Block of flats</source>
        <translation>Činžovní dům</translation>
    </message>
    <message>
        <source>Factory chimney</source>
        <translation>Tovární komín</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Chalupa</translation>
    </message>
    <message>
        <source>Oil tank</source>
        <translation>Nádrž na ropu</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontána</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Sutiny</translation>
    </message>
    <message>
        <source>Bare tree</source>
        <translation>Holý strom</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Borovice</translation>
    </message>
    <message>
        <source>Tank traps</source>
        <translation>Protitankoví ježci</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Bunkr</translation>
    </message>
    <message>
        <source>Burnt-out lorry</source>
        <translation>Vyhořelý náklaďák</translation>
    </message>
    <message>
        <source>Tram</source>
        <translation>Tramvaj</translation>
    </message>
    <message>
        <source>Goods wagon</source>
        <translation>Nákladní vagon</translation>
    </message>
    <message>
        <source>Crashed aircraft</source>
        <translation>Zřícené letadlo</translation>
    </message>
    <message>
        <source>%1 attack. %2 take %3 damage and lose %4.</source>
        <translation>%1 útočí. %2: utrpěné zranění %3, ztráty %4.</translation>
    </message>
    <message>
        <source>Move range</source>
        <translation>Dojezd</translation>
    </message>
    <message>
        <source>Overhang (100 is a row)</source>
        <translation>Přesah (100 = 1 řada)</translation>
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
        <translation>Mapa má v každém směru 1 až %1 polí.</translation>
    </message>
    <message>
        <source>A map’s picture has at most %1 MiB.</source>
        <translation>Obrázek mapy má nejvýše %1 MiB.</translation>
    </message>
    <message>
        <source>A map has at most %1 walls, and as many doors, marks and sketched points.</source>
        <translation>Mapa má nejvýše %1 zdí a stejně tolik dveří, značek a bodů náčrtu.</translation>
    </message>
    <message>
        <source>Something lies outside the map.</source>
        <translation>Něco leží mimo mapu.</translation>
    </message>
    <message>
        <source>This is no row of fog.</source>
        <translation>Toto není řádek mlhy.</translation>
    </message>
    <message>
        <source>The fight has no map.</source>
        <translation>Boj nemá mapu.</translation>
    </message>
    <message>
        <source>%1 knows no way there.</source>
        <translation>%1 tam nezná cestu.</translation>
    </message>
    <message>
        <source>That square is not on the map.</source>
        <translation>To pole na mapě není.</translation>
    </message>
    <message>
        <source>change of map</source>
        <extracomment>Follows &quot;Undo:&quot;, as do the next seven.</extracomment>
        <translation>změna mapy</translation>
    </message>
    <message>
        <source>move on the map</source>
        <translation>přesun na mapě</translation>
    </message>
    <message>
        <source>The map has no such door.</source>
        <translation>Takové dveře na mapě nejsou.</translation>
    </message>
    <message>
        <source>opening or shutting a door</source>
        <translation>otevření či zavření dveří</translation>
    </message>
    <message>
        <source>painting the fog</source>
        <translation>malování mlhy</translation>
    </message>
    <message>
        <source>change of fog</source>
        <translation>změna mlhy</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>kreslení</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>mazání</translation>
    </message>
    <message>
        <source>The map has no such room.</source>
        <translation>Taková místnost na mapě není.</translation>
    </message>
    <message>
        <source>notes on a room</source>
        <translation>poznámky k místnosti</translation>
    </message>
    <message>
        <source>A point needs the numbers x and y.</source>
        <translation>Bod potřebuje čísla x a y.</translation>
    </message>
    <message>
        <source>A square must be at least %1 pixels wide.</source>
        <translation>Šířka pole v pixelech musí být alespoň %1.</translation>
    </message>
    <message>
        <source>No door is within a square of there.</source>
        <translation>Do jednoho pole odtud žádné dveře nejsou.</translation>
    </message>
    <message>
        <source>Write “fog sight”, “fog off”, or “fog reveal” or “fog hide” with two corners.</source>
        <translation>Napište „mlha výhled“, „mlha vypni“, nebo „mlha odhal“ či „mlha skryj“ se dvěma rohy.</translation>
    </message>
</context>
<context>
    <name>BattleTab</name>
    <message>
        <source>change of players</source>
        <translation>změna hráčů</translation>
    </message>
    <message>
        <source>turn (%1)</source>
        <translation>tah (%1)</translation>
    </message>
    <message>
        <source>Hold Position</source>
        <translation>Držet pozici</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Začít znovu</translation>
    </message>
    <message>
        <source>Battle of Stalingrad</source>
        <translation>Bitva u Stalingradu</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Bitvy</translation>
    </message>
    <message>
        <source>giving up</source>
        <translation>kapitulace</translation>
    </message>
    <message>
        <source>return to an earlier move</source>
        <translation>návrat k dřívějšímu tahu</translation>
    </message>
    <message>
        <source>Edit Scenario</source>
        <translation>Upravit scénář</translation>
    </message>
    <message>
        <source>A change to the scenario starts the battle again. Undo brings it back.</source>
        <translation>Po změně scénáře začne bitva znovu. Příkaz Zpět ji vrátí.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Pomalá</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normální</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rychlá</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Velmi rychlá</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Okamžitá</translation>
    </message>
    <message>
        <source>0.1 s a move</source>
        <translation>0,1 s na tah</translation>
    </message>
    <message>
        <source>0.5 s a move</source>
        <translation>0,5 s na tah</translation>
    </message>
    <message>
        <source>1 s a move</source>
        <translation>1 s na tah</translation>
    </message>
    <message>
        <source>3 s a move</source>
        <translation>3 s na tah</translation>
    </message>
    <message>
        <source>10 s a move</source>
        <translation>10 s na tah</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Přemýšlení</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animace</translation>
    </message>
    <message>
        <source>Point at an enemy within reach first.</source>
        <translation>Nejdřív ukažte na nepřítele v dosahu.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Hrát odsud</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénáře</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Hlášení</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Rada</translation>
    </message>
    <message>
        <source>Enemy Reach</source>
        <translation>Dosah nepřítele</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Vzdát se</translation>
    </message>
    <message>
        <source>Next Enemy</source>
        <translation>Další nepřítel</translation>
    </message>
    <message>
        <source>Next Side of Attack</source>
        <translation>Další strana útoku</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>Přehrát záznam</translation>
    </message>
    <message>
        <source>Previous Move</source>
        <translation>Předchozí tah</translation>
    </message>
    <message>
        <source>Replay or Pause</source>
        <translation>Přehrát nebo pozastavit</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Další tah</translation>
    </message>
    <message>
        <source>%1 give up.</source>
        <translation>%1 se vzdávají.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Kolo %1</translation>
    </message>
    <message>
        <source>change of a stack</source>
        <translation>změna oddílu</translation>
    </message>
    <message>
        <source>Add Stack</source>
        <translation>Přidat oddíl</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>removal of a stack</source>
        <translation>odebrání oddílu</translation>
    </message>
    <message>
        <source>At Random</source>
        <translation>Náhodně</translation>
    </message>
    <message>
        <source>Equal Armies</source>
        <translation>Rovnocenné armády</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Prohodit strany</translation>
    </message>
    <message>
        <source>swap of sides</source>
        <translation>prohození stran</translation>
    </message>
    <message>
        <source>new stack</source>
        <translation>nový oddíl</translation>
    </message>
    <message>
        <source>random armies</source>
        <translation>náhodné armády</translation>
    </message>
    <message>
        <source>erasing obstacles</source>
        <translation>mazání překážek</translation>
    </message>
    <message>
        <source>painting obstacles</source>
        <translation>kreslení překážek</translation>
    </message>
    <message>
        <source>change of overhang</source>
        <translation>změna přesahu</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armády</translation>
    </message>
    <message>
        <source>Unit Types</source>
        <translation>Typy jednotek</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Bojiště</translation>
    </message>
    <message>
        <source>To Battle</source>
        <translation>Do boje</translation>
    </message>
    <message>
        <source>Choose an obstacle below the field, then click or drag to paint it. The right button erases.

Click an obstacle’s base to change its overhang. Drag a stack to another row.</source>
        <translation>Vyberte pod bojištěm překážku a kreslete ji klikáním nebo tažením. Pravé tlačítko maže.

Kliknutím na patu překážky změníte její přesah. Oddíl lze přetáhnout do jiné řady.</translation>
    </message>
    <message>
        <source>change of the scenario</source>
        <translation>změna scénáře</translation>
    </message>
    <message>
        <source>removal of a unit type</source>
        <translation>odebrání typu jednotky</translation>
    </message>
    <message>
        <source>Picture from a File…</source>
        <translation>Obrázek ze souboru…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrázky</translation>
    </message>
    <message>
        <source>Add Type</source>
        <translation>Přidat typ</translation>
    </message>
    <message>
        <source>Copy of This One</source>
        <translation>Kopie tohoto</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Vlastní</translation>
    </message>
    <message>
        <source>change of a unit type</source>
        <translation>změna typu jednotky</translation>
    </message>
    <message>
        <source>new unit type</source>
        <translation>nový typ jednotky</translation>
    </message>
    <message>
        <source>new start</source>
        <translation>nový začátek</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Paleta pro barvoslepé</translation>
    </message>
    <message>
        <source>%1 now stand at column %2, row %3.</source>
        <translation>%1 nyní stojí ve sloupci %2, řadě %3.</translation>
    </message>
    <message>
        <source>%1 to move: %2 at column %3, row %4.</source>
        <translation>Na tahu jsou %1: %2 ve sloupci %3, řadě %4.</translation>
    </message>
    <message>
        <source>Attack %1, defence %2, hit points %3 of %4, range %5.</source>
        <translation>Útok %1, obrana %2, životy %3 z %4, dojezd %5.</translation>
    </message>
    <message>
        <source>This stack shoots.</source>
        <translation>Tento oddíl střílí.</translation>
    </message>
    <message>
        <source>Next Stack</source>
        <translation>Další oddíl</translation>
    </message>
    <message>
        <source>Players and Speed</source>
        <translation>Hráči a rychlost</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tah</numerusform>
            <numerusform>%n tahy</numerusform>
            <numerusform>%n tahů</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Bestiary</name>
    <message>
        <source>The line is damaged, and was skipped.</source>
        <translation>Řádek je poškozený, a proto byl přeskočen.</translation>
    </message>
    <message>
        <source>Another Kostka is changing the bestiary. Try again.</source>
        <translation>Bestiář právě mění jiná Kostka. Zkuste to znovu.</translation>
    </message>
    <message>
        <source>“%1” is not a roll such as 2d8+2.</source>
        <translation>„%1“ není hod, jako je 2d8+2.</translation>
    </message>
    <message>
        <source>(left out)</source>
        <translation>(vynechat)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Obranné číslo</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Challenge or level</source>
        <translation>Nebezpečnost či úroveň</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Kostky životů</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Síla</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Obratnost</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Odolnost</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Inteligence</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Moudrost</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Velikost</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Přesvědčení</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rychlost</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Záchranné hody</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Dovednosti</translation>
    </message>
    <message>
        <source>Vulnerabilities</source>
        <translation>Zranitelnosti</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Odolnosti</translation>
    </message>
    <message>
        <source>Immunities</source>
        <translation>Imunity</translation>
    </message>
    <message>
        <source>Condition immunities</source>
        <translation>Imunity vůči stavům</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Smysly</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Jazyky</translation>
    </message>
    <message>
        <source>Legendary actions a round</source>
        <translation>Legendárních akcí za kolo</translation>
    </message>
    <message>
        <source>Player character</source>
        <translation>Hráčská postava</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Zdroj</translation>
    </message>
    <message>
        <source>Two columns are called “%1”. The first is used.</source>
        <translation>Dva sloupce se jmenují „%1“. Použije se první.</translation>
    </message>
    <message>
        <source>Dexterity is read as a modifier, because its numbers are too low for scores.</source>
        <translation>Obratnost se čte jako oprava, protože její čísla jsou na hodnoty příliš nízká.</translation>
    </message>
    <message>
        <source>“%1” is never negative, so initiative comes from Dexterity.</source>
        <translation>Sloupec „%1“ není nikdy záporný, proto se iniciativa bere z Obratnosti.</translation>
    </message>
    <message>
        <source>There is no header. Column %1 is read as the name, and column %2 as the initiative bonus.</source>
        <translation>Záhlaví chybí. Sloupec %1 se čte jako jméno a sloupec %2 jako bonus k iniciativě.</translation>
    </message>
    <message>
        <source>The row has one cell only.</source>
        <translation>Řádek má jen jednu buňku.</translation>
    </message>
    <message>
        <source>The number of cells is %1 instead of %2.</source>
        <translation>Počet buněk je %1 místo %2.</translation>
    </message>
    <message>
        <source>A table needs a column of names and one of figures, under headers such as “Name” and “HP” or mapped by hand.</source>
        <translation>Tabulka potřebuje sloupec jmen a sloupec čísel, buď se záhlavím jako „Name“ a „HP“, nebo přiřazené ručně.</translation>
    </message>
    <message>
        <source>The table has no rows under its header.</source>
        <translation>Tabulka nemá pod záhlavím žádné řádky.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Zde začínají uvozovky, které nikde nekončí.</translation>
    </message>
    <message>
        <source>The creature has no “%1”.</source>
        <translation>Tvor nemá položku „%1“.</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>XML je poškozené: %1</translation>
    </message>
    <message>
        <source>The XML has no “monster” or “pc” elements, which Fight Club 5 files have.</source>
        <translation>XML nemá prvky „monster“ ani „pc“, které mají soubory Fight Club 5.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ není celé číslo od %2 do %3.</translation>
    </message>
    <message>
        <source>Kostka cannot work out “%1”.</source>
        <translation>Kostka neumí vypočítat „%1“.</translation>
    </message>
    <message>
        <source>No creatures were found. %1</source>
        <translation>Nebyli nalezeni žádní tvorové. %1</translation>
    </message>
    <message>
        <source>%1 No creatures could be read.</source>
        <translation>%1 Nepodařilo se načíst žádného tvora.</translation>
    </message>
    <message>
        <source>The record has no hit points, so it is not a creature.</source>
        <translation>Záznam nemá životy, takže to není tvor.</translation>
    </message>
    <message>
        <source>a record</source>
        <translation>záznam</translation>
    </message>
    <message>
        <source>The record has two different values for this.</source>
        <translation>Záznam pro tuto položku uvádí dvě různé hodnoty.</translation>
    </message>
    <message>
        <source>%1 Left out: %2.</source>
        <translation>%1 Vynecháno: %2.</translation>
    </message>
    <message>
        <source>New Creature…</source>
        <translation>Nový tvor…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Upravit…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplikovat…</translation>
    </message>
    <message>
        <source>Remove from the Bestiary</source>
        <translation>Odebrat z bestiáře</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Exportovat jako JSON…</translation>
    </message>
    <message>
        <source>Kostka bestiaries</source>
        <translation>Bestiáře Kostky</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportovat jako CSV…</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>Tabulky CSV</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Obnoveno: %1.</translation>
    </message>
    <message>
        <source>Removed: %1. Restore, in the bestiary&apos;s menu, undoes this.</source>
        <translation>Odebráno: %1. Vrátíte to volbou Obnovit v nabídce bestiáře.</translation>
    </message>
    <message>
        <source>Traits and actions</source>
        <translation>Rysy a akce</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Přidat</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Posunout nahoru</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Posunout dolů</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Choose what each column holds</source>
        <translation>Zvolte, co který sloupec obsahuje</translation>
    </message>
    <message>
        <source>The first creatures, as they will be imported</source>
        <translation>První tvorové, jak budou importováni</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 cells.</source>
        <translation>Tabulka překračuje limit %1 buněk.</translation>
    </message>
    <message>
        <source>The creatures take more than the limit of %1 MiB of memory.</source>
        <translation>Tvorové zabírají více paměti, než dovoluje limit %1 MiB.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 records.</source>
        <translation>Soubor překračuje limit %1 záznamů.</translation>
    </message>
    <message>
        <source>The record is larger than the limit of %1 MiB.</source>
        <translation>Záznam překračuje limit %1 MiB.</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>řádek %1, sloupec %2</translation>
    </message>
    <message>
        <source>The creature needs a name.</source>
        <translation>Tvor potřebuje jméno.</translation>
    </message>
    <message>
        <source>Choose a Portrait…</source>
        <translation>Vybrat portrét…</translation>
    </message>
    <message>
        <source>Remove the Portrait</source>
        <translation>Odebrat portrét</translation>
    </message>
    <message>
        <source>What the tracker will do</source>
        <translation>Co program provede</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrázky</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 lines.</source>
        <translation>Text překračuje limit %1 řádků.</translation>
    </message>
    <message>
        <source>The rolls of a custom action are not read.</source>
        <translation>Hody vlastní akce se nenačítají.</translation>
    </message>
    <message>
        <source>The attack of this weapon could not be worked out.</source>
        <translation>Útok touto zbraní se nepodařilo spočítat.</translation>
    </message>
    <message>
        <source>The file does not list these spells.</source>
        <translation>Soubor tato kouzla neuvádí.</translation>
    </message>
    <message>
        <source>A custom defence is not known.</source>
        <translation>Jedna z vlastních obran není známa.</translation>
    </message>
    <message>
        <source>A score that is missing counts as 10.</source>
        <translation>Chybějící hodnota vlastnosti se počítá jako 10.</translation>
    </message>
    <message>
        <source>Companions and familiars are not read.</source>
        <translation>Společníci a přítelíčci se nenačítají.</translation>
    </message>
    <message>
        <source>A spreadsheet has turned ratings into dates. “%1” is read as %2.</source>
        <translation>Tabulkový procesor změnil nebezpečnosti na data. „%1“ se čte jako %2.</translation>
    </message>
    <message>
        <source>Kostka does not read this.</source>
        <translation>Toto Kostka nečte.</translation>
    </message>
    <message>
        <source>Ability scores are kept only if all six can be read.</source>
        <translation>Hodnoty vlastností se zachovají, jen když lze přečíst všech šest.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>Where something was left out: &quot;record 1 (Ox) and 299 more&quot;.</extracomment>
        <translation>%1 a další (%2)</translation>
    </message>
    <message>
        <source>Open5e keeps these in CreatureAction.json and CreatureTrait.json. Put both files beside this one.</source>
        <translation>Open5e je uchovává v souborech CreatureAction.json a CreatureTrait.json. Dejte oba vedle tohoto souboru.</translation>
    </message>
    <message>
        <source>%1 Some parts were not read.</source>
        <translation>%1 Některé části nebyly přečteny.</translation>
    </message>
    <message>
        <source>These are no creatures or spells.</source>
        <translation>Toto nejsou tvorové ani kouzla.</translation>
    </message>
    <message>
        <source>Game Master 5 writes a rating of 1/2 as 0, and 1/4 as -1. The ratings are read that way.</source>
        <translation>Game Master 5 zapisuje nebezpečnost 1/2 jako 0 a 1/4 jako -1. Tak se také čtou.</translation>
    </message>
    <message>
        <source>Its modifiers are not in the figures, except those to ability scores.</source>
        <translation>Modifikátory nejsou v číslech zahrnuty, kromě úprav hodnot vlastností.</translation>
    </message>
    <message>
        <source>Some of its figures could not be read from the text.</source>
        <translation>Některá čísla se z textu nepodařilo přečíst.</translation>
    </message>
    <message>
        <source>The file has no maximum, so the present hit points stand for it.</source>
        <translation>Soubor neuvádí maximum, a tak ho zastupují současné životy.</translation>
    </message>
    <message>
        <source>Bonuses that apply only at times are not in the figures.</source>
        <translation>Bonusy, které platí jen někdy, nejsou v číslech zahrnuty.</translation>
    </message>
    <message>
        <source>Foundry works out this actor’s figures from what is not in the file.</source>
        <translation>Foundry počítá čísla této postavy z údajů, které v souboru nejsou.</translation>
    </message>
    <message>
        <source>Some of the text is in Foundry’s compendiums, not in the file.</source>
        <translation>Část textu je v kompendiích Foundry, nikoli v souboru.</translation>
    </message>
    <message>
        <source>“%1” was not understood.</source>
        <translation>Text „%1“ se nepodařilo přečíst.</translation>
    </message>
    <message>
        <source>The six abilities could not be read.</source>
        <translation>Šest vlastností se nepodařilo přečíst.</translation>
    </message>
    <message>
        <source>The roll of %1 was not understood. It is kept as text.</source>
        <translation>Hod u položky %1 se nepodařilo přečíst. Zůstává jako text.</translation>
    </message>
    <message>
        <source>The damage of %1 was not understood. It is kept as text.</source>
        <translation>Zranění u položky %1 se nepodařilo přečíst. Zůstává jako text.</translation>
    </message>
    <message>
        <source>The attacks of the Multiattack were not understood. It is kept as text.</source>
        <translation>Útoky vícenásobného útoku se nepodařilo přečíst. Zůstává jako text.</translation>
    </message>
    <message>
        <source>The spell has no name.</source>
        <translation>Kouzlo nemá jméno.</translation>
    </message>
    <message>
        <source>This line seems to belong to a stat block, but is in none.</source>
        <translation>Tento řádek zřejmě patří do statistik tvora, ale v žádných není.</translation>
    </message>
    <message>
        <source>The text holds no stat block.</source>
        <translation>Text neobsahuje žádné statistiky tvora.</translation>
    </message>
    <message>
        <source>What was not understood</source>
        <translation>Co se nepodařilo přečíst</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Co bylo přečteno</translation>
    </message>
    <message>
        <source>The text, which you can correct</source>
        <translation>Text, který můžete opravit</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Vše</translation>
    </message>
    <message>
        <source>This is a map from %1, not a file of creatures.</source>
        <translation>Toto je mapa z programu %1, ne soubor tvorů.</translation>
    </message>
    <message>
        <source>This is a file from %1, which Kostka does not read. Copy the text of a stat block there, and paste it into the bestiary.</source>
        <translation>Toto je soubor z programu %1, který Kostka nečte. Zkopírujte tam text statistik a vložte ho do bestiáře.</translation>
    </message>
    <message>
        <source>This is a battle map in the Universal VTT format, not a file of creatures.</source>
        <translation>Toto je bojová mapa ve formátu Universal VTT, ne soubor tvorů.</translation>
    </message>
    <message>
        <source>This is the manifest of a Foundry package. Import its actors, exported as JSON.</source>
        <translation>Toto je manifest balíčku pro Foundry. Importujte jeho aktéry exportované jako JSON.</translation>
    </message>
    <message>
        <source>These are spells from Combat Manager. Pathfinder&apos;s spells are not imported.</source>
        <translation>Toto jsou kouzla z programu Combat Manager. Kouzla Pathfinderu se neimportují.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy the text of a stat block there, and paste it into the bestiary.</source>
        <translation>Toto je PDF. Zkopírujte z něj text statistik a vložte ho do bestiáře.</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Save it as CSV, and import that.</source>
        <translation>Toto je sešit tabulkového procesoru. Uložte ho jako CSV a to importujte.</translation>
    </message>
    <message>
        <source>This is a word processor&apos;s document. Save it as plain text, and import that.</source>
        <translation>Toto je dokument textového editoru. Uložte ho jako prostý text a ten importujte.</translation>
    </message>
    <message>
        <source>This is a zip archive. Unpack it, and import the files inside.</source>
        <translation>Toto je archiv zip. Rozbalte ho a importujte soubory z něj.</translation>
    </message>
    <message>
        <source>This is a part of a LevelDB database, in which Foundry keeps a compendium. Export the actors as JSON or YAML, and import those.</source>
        <translation>Toto je část databáze LevelDB, ve které Foundry uchovává kompendium. Exportujte aktéry jako JSON nebo YAML a ty importujte.</translation>
    </message>
    <message>
        <source>This is a file of the type “%1”, not a file of creatures.</source>
        <translation>Toto je soubor typu „%1“, ne soubor tvorů.</translation>
    </message>
    <message>
        <source>This is a web page. Copy the text of a stat block in your browser, and paste it into the bestiary.</source>
        <translation>Toto je webová stránka. Zkopírujte v prohlížeči text statistik a vložte ho do bestiáře.</translation>
    </message>
    <message>
        <source>The aliases make the YAML more than %1 times as long, or longer than %2 MiB, which is the limit.</source>
        <translation>Aliasy prodlužují YAML více než %1krát nebo nad %2 MiB, což je limit.</translation>
    </message>
    <message>
        <source>The YAML is longer than the limit of %1 MiB.</source>
        <translation>YAML je delší než limit %1 MiB.</translation>
    </message>
    <message>
        <source>The YAML is damaged: %1.</source>
        <translation>YAML je poškozený: %1.</translation>
    </message>
    <message>
        <source>The lair actions and regional effects of “%1” are in another file.</source>
        <translation>Akce doupěte a oblastní účinky pro „%1“ jsou v jiném souboru.</translation>
    </message>
    <message>
        <source>Only the usual stat block is read, not its variants: %1.</source>
        <translation>Načítají se jen běžné statistiky, ne jejich varianty: %1.</translation>
    </message>
    <message>
        <source>This file of 5etools has no monsters or spells, but only: %1.</source>
        <translation>Tento soubor z 5etools nemá nestvůry ani kouzla, jen: %1.</translation>
    </message>
    <message>
        <source>The file&apos;s copies come to more than the limit of %1 MiB.</source>
        <translation>Kopie v souboru přesahují limit %1 MiB.</translation>
    </message>
    <message>
        <source>The template “%1” is not in this file, and was not applied.</source>
        <translation>Šablona „%1“ v tomto souboru není, a nebyla tedy použita.</translation>
    </message>
    <message>
        <source>The change “%1” is not known, and was not made.</source>
        <translation>Změna „%1“ není známa, a nebyla tedy provedena.</translation>
    </message>
    <message>
        <source>The copy changes “%1”, which the original does not have.</source>
        <translation>Kopie mění „%1“, což originál nemá.</translation>
    </message>
    <message>
        <source>No record has a name and hit points in any format that Kostka reads.</source>
        <translation>Žádný záznam nemá jméno a životy v žádném formátu, který Kostka čte.</translation>
    </message>
    <message>
        <source>The layout “%1” is not one for creatures of D&amp;D or Pathfinder.</source>
        <translation>Rozvržení „%1“ není určeno pro tvory z D&amp;D ani Pathfinderu.</translation>
    </message>
    <message>
        <source>Pathfinder&apos;s spells are not imported.</source>
        <translation>Kouzla Pathfinderu se neimportují.</translation>
    </message>
    <message>
        <source>The file names only a benchmark, and no figure.</source>
        <translation>Soubor uvádí jen úroveň z tabulky, ne číslo.</translation>
    </message>
    <message>
        <source>It is a copy of “%1”, which is not in this file. The creature of %2 stands in for that.</source>
        <translation>Je to kopie záznamu „%1“, který v tomto souboru není. Zastupuje ho tvor z %2.</translation>
    </message>
    <message>
        <source>It is a copy of “%1”, which is not in this file. What comes from there is left out.</source>
        <translation>Je to kopie záznamu „%1“, který v tomto souboru není. Co z něj pochází, je vynecháno.</translation>
    </message>
    <message>
        <source>Remove Imported Spells</source>
        <translation>Odebrat importovaná kouzla</translation>
    </message>
    <message>
        <source>Spells removed: %1. Importing their files brings them back.</source>
        <translation>Odebraná kouzla: %1. Importem jejich souborů je vrátíte.</translation>
    </message>
    <message>
        <source>This is a spell of Pathfinder, whose texts Kostka does not keep.</source>
        <translation>Toto je kouzlo z Pathfinderu a jejich texty Kostka neuchovává.</translation>
    </message>
    <message>
        <source>In the bestiary: %1.</source>
        <translation>V bestiáři: %1.</translation>
    </message>
</context>
<context>
    <name>Builder</name>
    <message>
        <source>These rules do not rate encounters.</source>
        <translation>Tato pravidla střetnutí nehodnotí.</translation>
    </message>
    <message>
        <source>The encounter is already as hard as that. Remove some monsters first.</source>
        <translation>Střetnutí už takto těžké je. Nejprve odeberte některé nestvůry.</translation>
    </message>
    <message>
        <source>No monsters in the list make it “%1”. Widen the filters.</source>
        <translation>S nestvůrami ze seznamu nelze dosáhnout obtížnosti „%1“. Uvolněte filtry.</translation>
    </message>
    <message>
        <source>New encounter</source>
        <translation>Nové střetnutí</translation>
    </message>
    <message>
        <source>change of name</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>změna názvu</translation>
    </message>
    <message>
        <source>Double-click monsters in the list, or choose a difficulty and fill the encounter from it.</source>
        <translation>Poklepejte na nestvůry v seznamu, nebo zvolte obtížnost a nechte střetnutí ze seznamu doplnit.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>Another Encounter</source>
        <translation>Další střetnutí</translation>
    </message>
    <message>
        <source>To the Fight</source>
        <translation>Do boje</translation>
    </message>
    <message>
        <source>Remove All Monsters</source>
        <translation>Odebrat všechny nestvůry</translation>
    </message>
    <message>
        <source>change of count</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>změna počtu</translation>
    </message>
    <message>
        <source>variant of %1</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>varianta (%1)</translation>
    </message>
    <message>
        <source>No rated monsters yet</source>
        <translation>Zatím není co hodnotit</translation>
    </message>
    <message>
        <source>%1 XP for each character</source>
        <translation>%1 ZK pro každou postavu</translation>
    </message>
    <message>
        <source>filling</source>
        <extracomment>Follows &quot;Undo:&quot;. Monsters were drawn by chance.</extracomment>
        <translation>doplnění</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Obtížnost</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semínko</translation>
    </message>
    <message>
        <source>Fill to</source>
        <translation>Doplnit na</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Varianta</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>Upravit kopii…</translation>
    </message>
    <message>
        <source>Hidden from the Players</source>
        <translation>Skrýt před hráči</translation>
    </message>
    <message>
        <source>Keep in the Bestiary</source>
        <translation>Uložit do bestiáře</translation>
    </message>
    <message>
        <source>CR %1</source>
        <translation>Neb. %1</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 ŽT</translation>
    </message>
    <message>
        <source>ally</source>
        <translation>spojenec</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 ZK</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>skrytý</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Každý typ</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Každá velikost</translation>
    </message>
    <message>
        <source>Any habitat</source>
        <translation>Každé prostředí</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>Každý zdroj</translation>
    </message>
    <message>
        <source>any</source>
        <comment>rating</comment>
        <translation>vše</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Hledat podle jména</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Nejnižší nebezpečnost</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Nejvyšší nebezpečnost</translation>
    </message>
    <message>
        <source>Rating from</source>
        <translation>Nebezpečnost od</translation>
    </message>
    <message>
        <source>to</source>
        <comment>between two ratings</comment>
        <translation>do</translation>
    </message>
    <message>
        <source>Clear the Filters</source>
        <translation>Zrušit filtry</translation>
    </message>
    <message>
        <source>Add to the Encounter</source>
        <translation>Přidat do střetnutí</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Nalezeno: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Poznámky</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Poklad</translation>
    </message>
    <message>
        <source>Number of characters</source>
        <translation>Počet postav</translation>
    </message>
    <message>
        <source>Their level</source>
        <translation>Jejich úroveň</translation>
    </message>
    <message>
        <source>level</source>
        <translation>úroveň</translation>
    </message>
    <message>
        <source>%1: levels %2</source>
        <translation>%1: úrovně %2</translation>
    </message>
    <message>
        <source>A party of…</source>
        <translation>Zadaná družina…</translation>
    </message>
    <message>
        <source>%1 from %2 XP</source>
        <translation>%1 od %2 ZK</translation>
    </message>
</context>
<context>
    <name>Combat</name>
    <message>
        <source>Select a combatant first.</source>
        <translation>Nejprve vyberte účastníka boje.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Nejprve napište jméno.</translation>
    </message>
    <message>
        <source>The name “%1” is already in the fight.</source>
        <translation>Jméno „%1“ už v boji je.</translation>
    </message>
    <message>
        <source>A fight holds at most %1 combatants.</source>
        <translation>Boj může mít nejvýše %1 účastníků.</translation>
    </message>
    <message>
        <source>Nobody in the order can act.</source>
        <translation>Nikdo v pořadí nemůže jednat.</translation>
    </message>
    <message>
        <source>There is nobody to wait for.</source>
        <translation>Není na koho čekat.</translation>
    </message>
    <message>
        <source>“%1” is not a challenge rating.</source>
        <translation>„%1“ není platná nebezpečnost.</translation>
    </message>
    <message>
        <source>The creature has no name.</source>
        <translation>Tvor nemá jméno.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>záznam %1</translation>
    </message>
    <message>
        <source>%1 joins with initiative %2.</source>
        <extracomment>A line of the fight&apos;s log. %1 is a combatant&apos;s name, of any gender, and %2 a number.</extracomment>
        <translation>%1 vstupuje do boje s iniciativou %2.</translation>
    </message>
    <message>
        <source>%1 leaves the fight.</source>
        <translation>%1 opouští boj.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Kolo %1</translation>
    </message>
    <message>
        <source>%1 acts.</source>
        <extracomment>The turn of combatant %1 begins.</extracomment>
        <translation>%1 je na tahu.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n point(s) of damage.</source>
        <translation>
            <numerusform>%1 dostává %n bod zranění.</numerusform>
            <numerusform>%1 dostává %n body zranění.</numerusform>
            <numerusform>%1 dostává %n bodů zranění.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes down.</source>
        <extracomment>Combatant %1 drops to no hit points.</extracomment>
        <translation>%1 padá k zemi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n hit point(s).</source>
        <translation>
            <numerusform>%1 si obnovuje %n život.</numerusform>
            <numerusform>%1 si obnovuje %n životy.</numerusform>
            <numerusform>%1 si obnovuje %n životů.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now has initiative %2.</source>
        <translation>%1 má nyní iniciativu %2.</translation>
    </message>
    <message>
        <source>%1 delays.</source>
        <extracomment>Combatant %1 puts off their turn.</extracomment>
        <translation>%1 vyčkává.</translation>
    </message>
    <message>
        <source>%1 steps back in.</source>
        <extracomment>Combatant %1 takes the turn that they put off.</extracomment>
        <translation>%1 se znovu zapojuje.</translation>
    </message>
    <message>
        <source>Wounded %1</source>
        <translation>Raněný %1</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Skrytě</translation>
    </message>
    <message>
        <source>Readied</source>
        <translation>Připravená akce</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Vyčkává</translation>
    </message>
    <message>
        <source>Concentrating</source>
        <translation>Soustředí se</translation>
    </message>
    <message>
        <source>Legendary %1/%2</source>
        <translation>Legendární %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) left</source>
        <translation>
            <numerusform>zbývá %n kolo</numerusform>
            <numerusform>zbývají %n kola</numerusform>
            <numerusform>zbývá %n kol</numerusform>
        </translation>
    </message>
    <message>
        <source>until removed</source>
        <translation>do odvolání</translation>
    </message>
    <message>
        <source>until the start of a turn: %1</source>
        <translation>do začátku tahu: %1</translation>
    </message>
    <message>
        <source>until the end of a turn: %1</source>
        <translation>do konce tahu: %1</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Družina</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Střetnutí</translation>
    </message>
    <message>
        <source>Paused fight</source>
        <translation>Přerušený boj</translation>
    </message>
    <message>
        <source>The fight has not started.</source>
        <translation>Boj ještě nezačal.</translation>
    </message>
    <message>
        <source>End the fight before the party rests.</source>
        <translation>Než si družina odpočine, ukončete boj.</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Úspěch</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Neúspěch</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Hodit</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>End It</source>
        <translation>Ukončit</translation>
    </message>
    <message>
        <source>Spend One</source>
        <translation>Použít jednu</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ano</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ne</translation>
    </message>
    <message>
        <source>%1 has no such ability.</source>
        <translation>%1 takovou schopnost nemá.</translation>
    </message>
    <message>
        <source>An effect lasts some rounds or until a turn, not both.</source>
        <translation>Efekt trvá buď několik kol, nebo do určitého tahu, ne obojí.</translation>
    </message>
    <message>
        <source>There is no such effect.</source>
        <translation>Takový efekt neexistuje.</translation>
    </message>
    <message>
        <source>%1 is not concentrating.</source>
        <translation>%1 se nesoustředí.</translation>
    </message>
    <message>
        <source>%1 has no use of %2 left.</source>
        <translation>%1 už nemůže použít: %2.</translation>
    </message>
    <message>
        <source>%1 has nothing to recharge.</source>
        <translation>%1 nemá co obnovovat.</translation>
    </message>
    <message>
        <source>%1 has too few legendary actions left: %2.</source>
        <translation>%1 nemá dost legendárních akcí. Zbývá: %2.</translation>
    </message>
    <message>
        <source>%1 is not dying.</source>
        <translation>%1 neumírá.</translation>
    </message>
    <message>
        <source>add %1</source>
        <extracomment>Follows &quot;Undo:&quot;. %1 is the name of a combatant or an effect.</extracomment>
        <translation>přidání (%1)</translation>
    </message>
    <message>
        <source>removal</source>
        <extracomment>Follows &quot;Undo:&quot;. Taking something out of the fight.</extracomment>
        <translation>odebrání</translation>
    </message>
    <message>
        <source>change of figures</source>
        <extracomment>Follows &quot;Undo:&quot;. Figures are numbers, such as hit points.</extracomment>
        <translation>změna hodnot</translation>
    </message>
    <message>
        <source>hiding or showing</source>
        <extracomment>Follows &quot;Undo:&quot;. Hiding a combatant from the players, or showing one.</extracomment>
        <translation>skrytí nebo odhalení</translation>
    </message>
    <message>
        <source>start of the fight</source>
        <translation>začátek boje</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>další tah</translation>
    </message>
    <message>
        <source>change of initiative</source>
        <translation>změna iniciativy</translation>
    </message>
    <message>
        <source>change of order</source>
        <extracomment>Follows &quot;Undo:&quot;. The order of turns.</extracomment>
        <translation>změna pořadí</translation>
    </message>
    <message>
        <source>delay</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: putting off one&apos;s turn.</extracomment>
        <translation>vyčkávání</translation>
    </message>
    <message>
        <source>readied action</source>
        <extracomment>Follows &quot;Undo:&quot;. Holding an action for later.</extracomment>
        <translation>připravená akce</translation>
    </message>
    <message>
        <source>stepping in</source>
        <extracomment>Follows &quot;Undo:&quot;. Taking a delayed turn or a readied action.</extracomment>
        <translation>zapojení</translation>
    </message>
    <message>
        <source>damage</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun.</extracomment>
        <translation>zranění</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>léčení</translation>
    </message>
    <message>
        <source>temporary hit points</source>
        <translation>dočasné životy</translation>
    </message>
    <message>
        <source>roll against death</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: a death saving throw.</extracomment>
        <translation>hod proti smrti</translation>
    </message>
    <message>
        <source>stabilising</source>
        <extracomment>Follows &quot;Undo:&quot;. Stopping someone from dying.</extracomment>
        <translation>stabilizace</translation>
    </message>
    <message>
        <source>end of an effect</source>
        <translation>konec efektu</translation>
    </message>
    <message>
        <source>lair actions</source>
        <extracomment>Follows &quot;Undo:&quot;. Turning a monster&apos;s lair actions on or off.</extracomment>
        <translation>akce doupěte</translation>
    </message>
    <message>
        <source>use of an ability</source>
        <translation>použití schopnosti</translation>
    </message>
    <message>
        <source>recharge</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: the roll to regain an ability.</extracomment>
        <translation>obnovení</translation>
    </message>
    <message>
        <source>roll of dice</source>
        <translation>hod kostkami</translation>
    </message>
    <message>
        <source>answer to a reminder</source>
        <translation>odpověď na připomínku</translation>
    </message>
    <message>
        <source>change of rules</source>
        <translation>změna pravidel</translation>
    </message>
    <message>
        <source>end of the fight</source>
        <translation>konec boje</translation>
    </message>
    <message>
        <source>rest</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: the party&apos;s short or long rest.</extracomment>
        <translation>odpočinek</translation>
    </message>
    <message>
        <source>Only a combatant whose turn it is can delay or ready an action.</source>
        <translation>Vyčkávat nebo připravit akci může jen účastník, který je na tahu.</translation>
    </message>
    <message>
        <source>%1 is down, and cannot wait for a better moment.</source>
        <translation>%1 leží na zemi a nemůže čekat na lepší chvíli.</translation>
    </message>
    <message>
        <source>The fight has already started.</source>
        <translation>Boj už začal.</translation>
    </message>
    <message>
        <source>Nobody can be moved next to themselves.</source>
        <translation>Nikoho nelze přesunout vedle sebe sama.</translation>
    </message>
    <message>
        <source>Only a combatant who is delaying or has readied an action can step in.</source>
        <translation>Zapojit se může jen účastník, který vyčkává nebo má připravenou akci.</translation>
    </message>
    <message>
        <source>The entry with the id %1 does not fit the rest of the fight.</source>
        <translation>Záznam s id %1 neodpovídá zbytku boje.</translation>
    </message>
    <message>
        <source>Nothing here is called “%1”.</source>
        <translation>Nic se tu nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>“%1” could mean any of: %2.</source>
        <translation>„%1“ může znamenat: %2.</translation>
    </message>
    <message>
        <source>Write “rest short” or “rest long”.</source>
        <translation>Napište „odpočinek krátký“ nebo „odpočinek dlouhý“.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Type “help” for a list.</source>
        <translation>Příkaz „%1“ neexistuje. Seznam vypíše „nápověda“.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>Uvozovky nejsou uzavřené.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ je uvedeno dvakrát.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>„%1“ tady nic neznamená.</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>Chybí číslo.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ není celé číslo.</translation>
    </message>
    <message>
        <source>Say who is meant.</source>
        <translation>Uveďte, koho se to týká.</translation>
    </message>
    <message>
        <source>This works on one combatant at a time.</source>
        <translation>Toto lze provést vždy jen s jedním účastníkem.</translation>
    </message>
    <message>
        <source>%1 For someone who is not in the bestiary, give hit points: add Ann hp 20.</source>
        <translation>%1 Kdo není v bestiáři, tomu zadejte životy: přidej Anna žt 20.</translation>
    </message>
    <message>
        <source>Write “until start of NAME” or “until end of NAME”.</source>
        <translation>Napište „po začátek tahu JMÉNO“ nebo „po konec tahu JMÉNO“.</translation>
    </message>
    <message>
        <source>Say what changes: name, hp, ac, level or con.</source>
        <translation>Uveďte, co se mění: jméno, žt, oč, úroveň nebo odl.</translation>
    </message>
    <message>
        <source>“%1” is not a type of damage.</source>
        <translation>„%1“ není typ zranění.</translation>
    </message>
    <message>
        <source>Write “end fight”, or “end” and the name of an effect.</source>
        <translation>Napište „konec boje“, nebo „konec“ a název efektu.</translation>
    </message>
    <message>
        <source>Write “move NAME before NAME” or “move NAME after NAME”.</source>
        <translation>Napište „přesuň JMÉNO před JMÉNO“ nebo „přesuň JMÉNO za JMÉNO“.</translation>
    </message>
    <message>
        <source>%1 has no concentration to keep now.</source>
        <translation>%1 teď nemusí udržovat soustředění.</translation>
    </message>
    <message>
        <source>Round %2</source>
        <extracomment>A heading in the log. %2 is the round&apos;s number; there is no %1.</extracomment>
        <translation>Kolo %2</translation>
    </message>
    <message>
        <source>%1 has a new place in the order.</source>
        <translation>%1 má nové místo v pořadí.</translation>
    </message>
    <message>
        <source>%1 has waited a whole round, and loses that turn.</source>
        <translation>%1 čeká už celé kolo a o ten tah přichází.</translation>
    </message>
    <message>
        <source>%1 readies an action.</source>
        <extracomment>Combatant %1 holds an action, to take it later.</extracomment>
        <translation>%1 si připravuje akci.</translation>
    </message>
    <message>
        <source>%1 takes the readied action.</source>
        <translation>%1 provádí připravenou akci.</translation>
    </message>
    <message>
        <source>%1 now has temporary hit points: %2.</source>
        <translation>%1 má nyní dočasné životy: %2.</translation>
    </message>
    <message>
        <source>%1 is stable.</source>
        <extracomment>Combatant %1 is no longer dying.</extracomment>
        <translation>%1 se stabilizuje.</translation>
    </message>
    <message>
        <source>%1 dies.</source>
        <translation>%1 je po smrti.</translation>
    </message>
    <message>
        <source>%1 rolls against death: %2.</source>
        <extracomment>A death saving throw. %2 is what the d20 shows.</extracomment>
        <translation>%1 hází proti smrti: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 begins and lasts %n round(s). Affected: %3.</source>
        <extracomment>%1 is an effect, &quot;Bless&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>
            <numerusform>%1: začátek, potrvá %n kolo. Týká se: %3.</numerusform>
            <numerusform>%1: začátek, potrvá %n kola. Týká se: %3.</numerusform>
            <numerusform>%1: začátek, potrvá %n kol. Týká se: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 begins. Affected: %3.</source>
        <extracomment>%1 is an effect, &quot;Bless&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>%1: začátek. Týká se: %3.</translation>
    </message>
    <message>
        <source>%1 acts. Affected: %3.</source>
        <extracomment>%1 is an effect with a turn of its own, &quot;Poison&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>%1 působí. Týká se: %3.</translation>
    </message>
    <message>
        <source>%1 ends. Affected: %3.</source>
        <extracomment>%1 is an effect, &quot;Bless&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>%1: konec. Týká se: %3.</translation>
    </message>
    <message>
        <source>%3 can use %1 again.</source>
        <extracomment>&quot;Dragon can use Fire Breath again.&quot;</extracomment>
        <translation>%3 může znovu použít: %1.</translation>
    </message>
    <message>
        <source>%1 uses %3.</source>
        <extracomment>&quot;Dragon uses Fire Breath.&quot;</extracomment>
        <translation>%1 používá: %3.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and can use %3 again.</source>
        <extracomment>&quot;Dragon rolls 5, and can use Fire Breath again.&quot;</extracomment>
        <translation>%1 hází %2 a může znovu použít: %3.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and must wait for %3.</source>
        <extracomment>&quot;Dragon rolls 2, and must wait for Fire Breath.&quot;</extracomment>
        <translation>%1 hází %2 a musí dál čekat: %3.</translation>
    </message>
    <message>
        <source>%1 takes a legendary action. Left: %2.</source>
        <extracomment>%2 is how many legendary actions remain.</extracomment>
        <translation>%1 provádí legendární akci. Zbývá: %2.</translation>
    </message>
    <message>
        <source>%1 is hidden from the players.</source>
        <translation>%1 mizí hráčům z očí.</translation>
    </message>
    <message>
        <source>%1 is shown to the players.</source>
        <translation>%1 se ukazuje hráčům.</translation>
    </message>
    <message>
        <source>Roll of %1: %3 = %2</source>
        <extracomment>%1 is the dice, &quot;2d6+3&quot;, %3 what each of them shows, and %2 the total.</extracomment>
        <translation>Hod %1: %3 = %2</translation>
    </message>
    <message>
        <source>The fight is over.</source>
        <translation>Boj skončil.</translation>
    </message>
    <message>
        <source>%1 gains %2 XP.</source>
        <extracomment>%2 is a number of experience points.</extracomment>
        <translation>%1 získává %2 ZK.</translation>
    </message>
    <message>
        <source>The party takes a short rest.</source>
        <translation>Družina si dává krátký odpočinek.</translation>
    </message>
    <message>
        <source>The party takes a long rest.</source>
        <translation>Družina si dává dlouhý odpočinek.</translation>
    </message>
    <message>
        <source>%1 must keep concentration on %2: DC %3.</source>
        <translation>%1 musí udržet soustředění (%2): SO %3.</translation>
    </message>
    <message>
        <source>%1 must sustain %2 in this turn.</source>
        <translation>%1 musí v tomto tahu udržovat: %2.</translation>
    </message>
    <message>
        <source>%1 makes a death saving throw.</source>
        <translation>%1 si hází na záchranu proti smrti.</translation>
    </message>
    <message>
        <source>%1 rolls to stabilise: DC %3.</source>
        <translation>%1 si hází na stabilizaci: SO %3.</translation>
    </message>
    <message>
        <source>%1 makes a recovery check: DC %3.</source>
        <translation>%1 si hází na zotavení: SO %3.</translation>
    </message>
    <message>
        <source>%1 rolls to recharge %2: %3 or more on a d6.</source>
        <translation>%1 si hází na obnovení (%2): %3 nebo více na k6.</translation>
    </message>
    <message>
        <source>%1 may take a legendary action after this turn. Left: %3.</source>
        <translation>%1 může po tomto tahu provést legendární akci. Zbývá: %3.</translation>
    </message>
    <message>
        <source>%1 takes a lair action.</source>
        <translation>%1 provádí akci doupěte.</translation>
    </message>
    <message>
        <source>%1 has lair actions. Is this its lair?</source>
        <translation>%1 má akce doupěte. Bojuje se v doupěti?</translation>
    </message>
    <message>
        <source>%1: apply %2.</source>
        <translation>%1: uplatněte efekt %2.</translation>
    </message>
    <message>
        <source>%1: apply %2, then a DC 15 flat check to end it.</source>
        <translation>%1: uplatněte efekt %2; ukončí ho prostý hod se SO 15.</translation>
    </message>
    <message>
        <source>%1 took the full damage. Check whether this applies: %2.</source>
        <translation>%1 dostává plné zranění. Ověřte, zda neplatí: %2.</translation>
    </message>
    <message>
        <source>%1 is immune to this condition: %2.</source>
        <translation>%1 má imunitu vůči tomuto stavu: %2.</translation>
    </message>
    <message>
        <source>Any system</source>
        <translation>Libovolný systém</translation>
    </message>
    <message>
        <source>There are no characters in the fight.</source>
        <translation>V boji nejsou žádné postavy.</translation>
    </message>
    <message>
        <source>There are no monsters in the fight.</source>
        <translation>V boji nejsou žádné nestvůry.</translation>
    </message>
    <message>
        <source>That party is already in the fight.</source>
        <translation>Tato družina už v boji je.</translation>
    </message>
    <message>
        <source>Nothing is saved as “%1”.</source>
        <translation>Pod názvem „%1“ není nic uloženo.</translation>
    </message>
    <message>
        <source>putting aside</source>
        <translation>odložení</translation>
    </message>
    <message>
        <source>%1 is incapacitated, and can take no actions.</source>
        <translation>%1 teď nemůže provádět žádné akce.</translation>
    </message>
    <message>
        <source>critical hit</source>
        <extracomment>This and the next five stand in brackets after &quot;Ann takes 5 points of damage.&quot;</extracomment>
        <translation>kritický zásah</translation>
    </message>
    <message>
        <source>halved by a save</source>
        <translation>polovina díky záchraně</translation>
    </message>
    <message>
        <source>immunity</source>
        <translation>imunita</translation>
    </message>
    <message>
        <source>resistance</source>
        <translation>odolnost</translation>
    </message>
    <message>
        <source>vulnerability</source>
        <translation>zranitelnost</translation>
    </message>
    <message>
        <source>temporary hit points first</source>
        <translation>nejprve dočasné životy</translation>
    </message>
    <message>
        <source>A file holds at most %1 log lines, effects and combatants. To make room, pause the fight and forget it, or forget what else is saved.</source>
        <translation>Soubor může mít nejvýše %1 řádků záznamu, efektů a účastníků. Místo uvolníte tak, že boj přerušíte a zapomenete, nebo zapomenete něco jiného, co je uloženo.</translation>
    </message>
    <message>
        <source>Expected either a combatant or an effect.</source>
        <translation>Očekává se buď účastník, nebo efekt.</translation>
    </message>
    <message>
        <source>May regenerate</source>
        <translation>Může regenerovat</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Spojenec</translation>
    </message>
    <message>
        <source>In its lair</source>
        <translation>Ve svém doupěti</translation>
    </message>
    <message>
        <source>until a rest</source>
        <translation>do odpočinku</translation>
    </message>
    <message>
        <source>until a long rest</source>
        <translation>do dlouhého odpočinku</translation>
    </message>
    <message>
        <source>%1 concentrates on it: %2.</source>
        <translation>%1 se na to soustředí: %2.</translation>
    </message>
    <message>
        <source>A saving throw at the end of each turn ends it: %1, DC %2.</source>
        <translation>Ukončí ho záchranný hod na konci každého tahu: %1, SO %2.</translation>
    </message>
    <message>
        <source>To escape: DC %1.</source>
        <translation>Únik: SO %1.</translation>
    </message>
    <message>
        <source>%1 has no attack in a stat block. Deal its damage with “damage”.</source>
        <translation>%1 nemá ve statistikách žádný útok. Zranění způsobte příkazem „zranění“.</translation>
    </message>
    <message>
        <source>Say who is attacked: attack Orc Greataxe on Ann.</source>
        <translation>Uveďte, na koho se útočí: útok Ork Oštěp na Anna.</translation>
    </message>
    <message>
        <source>The stat block gives no roll for %1. Use it without a target.</source>
        <translation>Statistiky neuvádějí hod pro schopnost %1. Použijte ji bez cíle.</translation>
    </message>
    <message>
        <source>attack or ability</source>
        <translation>útok nebo schopnost</translation>
    </message>
    <message>
        <source>Critical Failure</source>
        <translation>Kritický neúspěch</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>A noun: the attack misses.</extracomment>
        <translation>Vedle</translation>
    </message>
    <message>
        <source>Hit</source>
        <extracomment>A noun: the attack hits.</extracomment>
        <translation>Zásah</translation>
    </message>
    <message>
        <source>Critical Hit</source>
        <translation>Kritický zásah</translation>
    </message>
    <message>
        <source>Critical Success</source>
        <translation>Kritický úspěch</translation>
    </message>
    <message>
        <source>Add It Anyway</source>
        <translation>Přesto přidat</translation>
    </message>
    <message>
        <source>%1 has no spell slot of level %2 left.</source>
        <translation>%1 už nemá pozici kouzla úrovně %2.</translation>
    </message>
    <message>
        <source>%1 does not have the spell %2. To cast it anyway, give a DC: dc 15.</source>
        <translation>%1 kouzlo %2 nemá. Chcete-li ho přesto seslat, zadejte SO: so 15.</translation>
    </message>
    <message>
        <source>The spell save DC of %1 is not known. Give it once: dc 15.</source>
        <translation>%1 nemá známou SO záchrany kouzel. Zadejte ji jednou: so 15.</translation>
    </message>
    <message>
        <source>The spell attack bonus of %1 is not known. Give it once: bonus 7.</source>
        <translation>%1 nemá známý bonus k útoku kouzlem. Zadejte ho jednou: bonus 7.</translation>
    </message>
    <message>
        <source>The spellcasting modifier of %1 is not known. Give it once: mod 3.</source>
        <translation>%1 nemá známou opravu sesílací vlastnosti. Zadejte ji jednou: oprava 3.</translation>
    </message>
    <message>
        <source>the spell %1</source>
        <extracomment>Follows &quot;Undo:&quot;. %1 is a spell.</extracomment>
        <translation>kouzlo %1</translation>
    </message>
    <message>
        <source>%1 is a character, and stays in the party.</source>
        <translation>%1 je postava a zůstává v družině.</translation>
    </message>
    <message>
        <source>change of sides</source>
        <extracomment>Follows &quot;Undo:&quot;. A monster becomes an ally or an enemy.</extracomment>
        <translation>změna strany</translation>
    </message>
    <message>
        <source>note</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun.</extracomment>
        <translation>poznámka</translation>
    </message>
    <message>
        <source>A portrait has at most %1 KiB.</source>
        <translation>Portrét má nejvýše %1 KiB.</translation>
    </message>
    <message>
        <source>portrait</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun.</extracomment>
        <translation>portrét</translation>
    </message>
    <message>
        <source>%1 is in no other shape.</source>
        <translation>%1 není v jiné podobě.</translation>
    </message>
    <message>
        <source>%1 is down, and cannot change shape.</source>
        <translation>%1 je mimo boj a nemůže změnit podobu.</translation>
    </message>
    <message>
        <source>change of shape</source>
        <translation>změna podoby</translation>
    </message>
    <message>
        <source>Name the types of damage, or write “all”.</source>
        <translation>Uveďte typy zranění, nebo napište „vše“.</translation>
    </message>
    <message>
        <source>Give each type of damage its own amount: 14 slashing 12 fire.</source>
        <translation>Každému typu zranění dejte vlastní hodnotu: 14 sečné 12 oheň.</translation>
    </message>
    <message>
        <source>Advantage and disadvantage cancel out: give neither.</source>
        <translation>Výhoda a nevýhoda se ruší: neuvádějte ani jednu.</translation>
    </message>
    <message>
        <source>Name the saving throw and its DC, such as “dex 15” or “will 20”.</source>
        <translation>Uveďte záchranný hod a jeho SO, například „obr 15“ nebo „will 20“.</translation>
    </message>
    <message>
        <source>Say what the roll is instead: hit, miss, critical, success or failure.</source>
        <translation>Uveďte, čím má hod být: zásah, vedle, kritické, úspěch nebo neúspěch.</translation>
    </message>
    <message>
        <source>The last outcome has no such roll. An earlier one can only be undone.</source>
        <translation>Poslední výsledek takový hod nemá. Dřívější lze jen vzít zpět.</translation>
    </message>
    <message>
        <source>overruling</source>
        <extracomment>Follows &quot;Undo:&quot;. The game master changes the result of a roll.</extracomment>
        <translation>změna výsledku</translation>
    </message>
    <message>
        <source>These rules have no elite or weak creatures.</source>
        <translation>Tato pravidla nemají elitní ani slabé tvory.</translation>
    </message>
    <message>
        <source>Under these rules that roll cannot be critical.</source>
        <translation>Podle těchto pravidel ten hod nemůže být kritický.</translation>
    </message>
    <message>
        <source>Say whether the attack hits.</source>
        <translation>Uveďte, zda útok zasáhl.</translation>
    </message>
    <message>
        <source>Say whether %1 uses Legendary Resistance: success or failure.</source>
        <translation>Uveďte, zda %1 použije Legendární odolnost: úspěch, nebo neúspěch.</translation>
    </message>
    <message>
        <source>%1 has no Legendary Resistance left.</source>
        <translation>%1 už nemá Legendární odolnost.</translation>
    </message>
    <message>
        <source>%1 is not dying, and no saving throw is asked for.</source>
        <translation>%1 neumírá a žádný záchranný hod se nežádá.</translation>
    </message>
    <message>
        <source>saving throws</source>
        <translation>záchranné hody</translation>
    </message>
    <message>
        <source>That roll is no longer asked for.</source>
        <translation>Ten hod se už nežádá.</translation>
    </message>
    <message>
        <source>The tracker does not know the bonus for this check. Give its total.</source>
        <translation>Bonus k tomuto hodu není znám. Zadejte jeho součet.</translation>
    </message>
    <message>
        <source>%1 attacks %4 with %3: %5, %7.</source>
        <translation>%1 útočí (%3), cílem je %4: %5, %7.</translation>
    </message>
    <message>
        <source>%1 attacks %4 with %3: %5 against AC %6, %7.</source>
        <extracomment>&quot;Goblin attacks Ann with Scimitar: [14] + 4 = 18 against AC 15, a hit.&quot;</extracomment>
        <translation>%1 útočí (%3), cílem je %4: %5 proti OČ %6, %7.</translation>
    </message>
    <message>
        <source>%1 attacks %4 with %3: %5.</source>
        <translation>%1 útočí (%3), cílem je %4: %5.</translation>
    </message>
    <message>
        <source>%3 against %4: %7.</source>
        <extracomment>&quot;Scimitar against Ann: a hit.&quot;</extracomment>
        <translation>%3, cílem je %4: %7.</translation>
    </message>
    <message>
        <source>%1 rolls to confirm the critical hit: %5 against AC %6.</source>
        <translation>%1 hází na potvrzení kritického zásahu: %5 proti OČ %6.</translation>
    </message>
    <message>
        <source>%1 makes a saving throw (%8): %5 against DC %6, %7.</source>
        <extracomment>&quot;Goblin makes a saving throw (Dexterity, Fireball): [9] + 2 = 11 against DC 15, a failure.&quot;</extracomment>
        <translation>%1 si hází na záchranu (%8): %5 proti SO %6, %7.</translation>
    </message>
    <message>
        <source>%1 makes a saving throw (%8) against DC %6: %7.</source>
        <translation>%1 si hází na záchranu (%8) proti SO %6: %7.</translation>
    </message>
    <message>
        <source>%1 makes a flat check (%3): %5 against DC %6, %7.</source>
        <translation>%1 provádí prostý hod (%3): %5 proti SO %6, %7.</translation>
    </message>
    <message>
        <source>%1 makes a flat check (%3) against DC %6: %7.</source>
        <translation>%1 provádí prostý hod (%3) proti SO %6: %7.</translation>
    </message>
    <message>
        <source>The last outcome is overruled. This happens instead:</source>
        <translation>Poslední výsledek se mění. Místo něj se stane toto:</translation>
    </message>
    <message>
        <source>%1 succeeds by Legendary Resistance. Left: %2.</source>
        <extracomment>%2 is how many uses of Legendary Resistance remain.</extracomment>
        <translation>%1 uspěje díky Legendární odolnosti. Zbývá: %2.</translation>
    </message>
    <message>
        <source>%1 casts %3.</source>
        <translation>%1 sesílá kouzlo %3.</translation>
    </message>
    <message>
        <source>%1 casts %3. Targets: %4.</source>
        <translation>%1 sesílá kouzlo %3. Cíle: %4.</translation>
    </message>
    <message>
        <source>%1 is not affected by this: %3.</source>
        <extracomment>%3 is a condition that the combatant is immune to, or too large for.</extracomment>
        <translation>%1 tomuto nepodléhá: %3.</translation>
    </message>
    <message>
        <source>%1 cannot regain hit points now.</source>
        <translation>%1 si teď nemůže obnovit životy.</translation>
    </message>
    <message>
        <source>%1 regenerates.</source>
        <translation>%1 regeneruje.</translation>
    </message>
    <message>
        <source>%1 does not regenerate in this turn.</source>
        <translation>%1 v tomto tahu neregeneruje.</translation>
    </message>
    <message>
        <source>%1 now has a maximum of hit points of %2.</source>
        <translation>%1 má nyní maximum životů %2.</translation>
    </message>
    <message>
        <source>%1 now has the condition %3.</source>
        <extracomment>&quot;Ann now has the condition Exhaustion 3.&quot;</extracomment>
        <translation>%1 má nyní stav %3.</translation>
    </message>
    <message>
        <source>%1 takes another shape: %3.</source>
        <extracomment>%3 is a creature, &quot;Brown Bear&quot;.</extracomment>
        <translation>%1 na sebe bere jinou podobu: %3.</translation>
    </message>
    <message>
        <source>%1 leaves the other shape.</source>
        <translation>%1 se vrací do své podoby.</translation>
    </message>
    <message>
        <source>Initiative is rolled anew.</source>
        <translation>Na iniciativu se hází znovu.</translation>
    </message>
    <message>
        <source>%1 rolls against death: %7.</source>
        <extracomment>%7 is &quot;a success&quot; or &quot;a failure&quot;.</extracomment>
        <translation>%1 si hází proti smrti: %7.</translation>
    </message>
    <message>
        <source>%1 can use %3 again.</source>
        <translation>%1 může znovu použít: %3.</translation>
    </message>
    <message>
        <source>%1 feels the effect %3.</source>
        <extracomment>%3 is an effect that hurts or heals in each turn.</extracomment>
        <translation>%1 pociťuje efekt %3.</translation>
    </message>
    <message>
        <source>%1 is dying, and gains nothing from the rest.</source>
        <translation>%1 umírá a z odpočinku nic nemá.</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>vedle</translation>
    </message>
    <message>
        <source>a critical failure</source>
        <translation>kritický neúspěch</translation>
    </message>
    <message>
        <source>a failure</source>
        <translation>neúspěch</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>zásah</translation>
    </message>
    <message>
        <source>a success</source>
        <translation>úspěch</translation>
    </message>
    <message>
        <source>a critical hit</source>
        <translation>kritický zásah</translation>
    </message>
    <message>
        <source>a critical success</source>
        <translation>kritický úspěch</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>A spell and the level at which it is cast.</extracomment>
        <translation>%1 (úroveň %2)</translation>
    </message>
    <message>
        <source>advantage</source>
        <extracomment>This and the next three stand in brackets after an attack or a saving throw.</extracomment>
        <translation>výhoda</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>nevýhoda</translation>
    </message>
    <message>
        <source>by a condition</source>
        <translation>kvůli stavu</translation>
    </message>
    <message>
        <source>overruled</source>
        <translation>změněno</translation>
    </message>
    <message>
        <source>halved by Evasion</source>
        <translation>polovina díky Úniku</translation>
    </message>
    <message>
        <source>doubled</source>
        <translation>dvojnásobek</translation>
    </message>
    <message>
        <source>%1 is stronger in its lair. Is this its lair?</source>
        <translation>%1 má ve svém doupěti větší moc. Je toto jeho doupě?</translation>
    </message>
    <message>
        <source>%1 makes a flat check to end %2: DC %3.</source>
        <translation>%1 provádí prostý hod na ukončení efektu %2: SO %3.</translation>
    </message>
    <message>
        <source>%1 makes a saving throw (%4): DC %3.</source>
        <extracomment>%4 is the ability and the cause, &quot;Dexterity, Fireball&quot;.</extracomment>
        <translation>%1 si hází na záchranu (%4): SO %3.</translation>
    </message>
    <message>
        <source>%1 has failed a saving throw (%4). Use Legendary Resistance?</source>
        <translation>%1 má neúspěšný záchranný hod (%4). Použít Legendární odolnost?</translation>
    </message>
    <message>
        <source>%1 has no armour class here. Does %2 hit with %3?</source>
        <extracomment>%2 is an attack, &quot;Scimitar&quot;, and %3 the total of its roll.</extracomment>
        <translation>%1 tu nemá obranné číslo. Zasáhne útok %2 s hodem %3?</translation>
    </message>
    <message>
        <source>A success ends it.</source>
        <translation>Úspěch efekt ukončí.</translation>
    </message>
    <message>
        <source>On a failure: %1. A success halves the damage.</source>
        <translation>Při neúspěchu: %1. Při úspěchu je zranění poloviční.</translation>
    </message>
    <message>
        <source>On a failure: %1.</source>
        <translation>Při neúspěchu: %1.</translation>
    </message>
    <message>
        <source>The bonus of %1 to this save is not known. Give the total, or the bonus once: bonus 3.</source>
        <translation>%1: bonus k tomuto záchrannému hodu není znám. Zadejte součet, nebo jednou bonus: bonus 3.</translation>
    </message>
    <message>
        <source>A bonus can be given only for a character’s own saving throw.</source>
        <translation>Bonus lze zadat jen pro vlastní záchranný hod postavy.</translation>
    </message>
    <message>
        <source>halved by a miss</source>
        <translation>polovina kvůli minutí</translation>
    </message>
    <message>
        <source>import of characters</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>import postav</translation>
    </message>
    <message>
        <source>change of loot</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>změna kořisti</translation>
    </message>
    <message>
        <source>%1 cannot spend that many hit dice. Left: %2.</source>
        <translation>%1 nemůže utratit tolik kostek životů. Zbývá: %2.</translation>
    </message>
    <message>
        <source>%1 is dying or dead, and can spend no hit dice.</source>
        <translation>%1 umírá nebo nežije a nemůže utrácet kostky životů.</translation>
    </message>
    <message>
        <source>arrival of monsters</source>
        <extracomment>Follows &quot;Undo:&quot;. The monsters of a dungeon&apos;s room join the fight.</extracomment>
        <translation>příchod nestvůr</translation>
    </message>
    <message>
        <source>change of notes or treasure</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>změna poznámek či pokladu</translation>
    </message>
    <message>
        <source>Does %2 hit the touch armour class of %1 with %3?</source>
        <translation>%1: zasáhne %2 s výsledkem %3 dotykové obranné číslo?</translation>
    </message>
</context>
<context>
    <name>CombatTab</name>
    <message>
        <source>Add to the Fight</source>
        <translation>Přidat do boje</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>Přidat postavu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Obranné číslo</translation>
    </message>
    <message>
        <source>Creatures read: %1. New in the bestiary: %2.</source>
        <translation>Načteno tvorů: %1. Z toho nových v bestiáři: %2.</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>Další tah</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Vyčkat</translation>
    </message>
    <message>
        <source>Step In</source>
        <translation>Zapojit se</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Find a Creature</source>
        <translation>Najít tvora</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importovat…</translation>
    </message>
    <message>
        <source>Open the Sample Encounter</source>
        <translation>Otevřít ukázkové střetnutí</translation>
    </message>
    <message>
        <source>Add monsters and characters on the left, or try a ready-made fight.</source>
        <translation>Vlevo přidejte nestvůry a postavy, nebo zkuste připravený boj.</translation>
    </message>
    <message>
        <source>Combat Tracker</source>
        <translation>Správce boje</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Střetnutí</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Zranit</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Vyléčit</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Připravit</translation>
    </message>
    <message>
        <source>End the Fight</source>
        <translation>Ukončit boj</translation>
    </message>
    <message>
        <source>Type a Command</source>
        <translation>Napsat příkaz</translation>
    </message>
    <message>
        <source>Add a Condition</source>
        <translation>Přidat stav</translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation>Hodit kostkami</translation>
    </message>
    <message>
        <source>Player Window</source>
        <translation>Okno pro hráče</translation>
    </message>
    <message>
        <source>Export the Log…</source>
        <translation>Exportovat záznam…</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Textové soubory</translation>
    </message>
    <message>
        <source>More for the Selected Rows</source>
        <translation>Další možnosti pro vybrané řádky</translation>
    </message>
    <message>
        <source>Monsters and parties</source>
        <translation>Nestvůry a družiny</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Hodit</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Přidat</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Odolnost</translation>
    </message>
    <message>
        <source>Give Temporary Hit Points</source>
        <translation>Dát dočasné životy</translation>
    </message>
    <message>
        <source>Type an amount first.</source>
        <translation>Nejprve napište hodnotu.</translation>
    </message>
    <message>
        <source>Add as a Monster</source>
        <translation>Přidat jako nestvůru</translation>
    </message>
    <message>
        <source>Short Rest…</source>
        <translation>Krátký odpočinek…</translation>
    </message>
    <message>
        <source>Long Rest</source>
        <translation>Dlouhý odpočinek</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Načíst</translation>
    </message>
    <message>
        <source>Join the Running Fight</source>
        <translation>Přidat do probíhajícího boje</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Save the Party</source>
        <translation>Uložit družinu</translation>
    </message>
    <message>
        <source>Put the Monsters Aside</source>
        <translation>Odložit nestvůry na později</translation>
    </message>
    <message>
        <source>Pause the Fight</source>
        <translation>Přerušit boj</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiář</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Počet</translation>
    </message>
    <message>
        <source>Condition or effect</source>
        <translation>Stav nebo efekt</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Trvání</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Kola</translation>
    </message>
    <message>
        <source>Whose turn</source>
        <translation>Čí tah</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Množství</translation>
    </message>
    <message>
        <source>Type of damage</source>
        <translation>Typ zranění</translation>
    </message>
    <message>
        <source>Source of damage</source>
        <translation>Zdroj zranění</translation>
    </message>
    <message>
        <source>Order of initiative</source>
        <translation>Pořadí iniciativy</translation>
    </message>
    <message>
        <source>Stat block</source>
        <translation>Statistiky</translation>
    </message>
    <message>
        <source>Saved parties and encounters</source>
        <translation>Uložené družiny a střetnutí</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>The turn passed before %1 rolled against death. Undo brings the roll back.</source>
        <translation>Tah skončil bez hodu proti smrti (%1). Příkazem Zpět se k hodu vrátíte.</translation>
    </message>
    <message>
        <source>It is nobody&apos;s turn, so nobody concentrates on this effect. Add it in its caster&apos;s turn.</source>
        <translation>Nikdo není na tahu, a tak se na tento efekt nikdo nesoustředí. Přidejte ho v tahu sesilatele.</translation>
    </message>
    <message>
        <source>The order above shows how the fight stands.</source>
        <translation>Stav boje ukazuje pořadí nahoře.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Kolo %1</translation>
    </message>
    <message>
        <source>Ask for Real Dice</source>
        <translation>Ptát se na skutečné kostky</translation>
    </message>
    <message>
        <source>At range</source>
        <translation>Na dálku</translation>
    </message>
    <message>
        <source>No new slot</source>
        <translation>Bez nové pozice</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>SO</translation>
    </message>
    <message>
        <source>The caster&apos;s spell save DC</source>
        <translation>SO záchrany proti kouzlům sesilatele</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>K zásahu</translation>
    </message>
    <message>
        <source>The caster&apos;s spell attack bonus</source>
        <translation>Sesilatelův bonus k útoku kouzlem</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Oprava</translation>
    </message>
    <message>
        <source>The caster&apos;s ability modifier</source>
        <translation>Oprava sesílací vlastnosti</translation>
    </message>
    <message>
        <source>Real d20</source>
        <translation>Vaše k20</translation>
    </message>
    <message>
        <source>What your d20 shows, for each attack. Leave it empty to roll.</source>
        <translation>Co padlo na vaší k20, pro každý útok. Prázdné pole hodí program.</translation>
    </message>
    <message>
        <source>Real damage</source>
        <translation>Vaše zranění</translation>
    </message>
    <message>
        <source>The total of your dice, for each type of damage. Leave it empty to roll.</source>
        <translation>Součet vašich kostek, pro každý typ zranění. Prázdné pole hodí program.</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Vyhodnotit</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Advantage or disadvantage</source>
        <translation>Výhoda nebo nevýhoda</translation>
    </message>
    <message>
        <source>Attacks to make</source>
        <translation>Které útoky provést</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Akce</translation>
    </message>
    <message>
        <source>Spell…</source>
        <translation>Kouzlo…</translation>
    </message>
    <message>
        <source>Saving Throw…</source>
        <translation>Záchrana…</translation>
    </message>
    <message>
        <source>Name of a spell</source>
        <translation>Název kouzla</translation>
    </message>
    <message>
        <source>Choose the level or the dice first</source>
        <translation>Nejprve zvolit úroveň nebo kostky</translation>
    </message>
    <message>
        <source>Caster</source>
        <translation>Sesilatel</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Kouzla</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Seslat</translation>
    </message>
    <message>
        <source>Search: wolf, beast, cr 2</source>
        <translation>Hledat: vlk, zvíře, cr 2</translation>
    </message>
    <message>
        <source>as many as the shape has</source>
        <translation>tolik, kolik má podoba</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Dočasné životy</translation>
    </message>
    <message>
        <source>Another shape: %1</source>
        <translation>Jiná podoba: %1</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Spojenec</translation>
    </message>
    <message>
        <source>Elite or weak</source>
        <translation>Elitní nebo slabý</translation>
    </message>
    <message>
        <source>Bestiary, Party and Saved</source>
        <translation>Bestiář, Družina a Uložené</translation>
    </message>
    <message>
        <source>Show the Stat Block</source>
        <translation>Zobrazit statistiky</translation>
    </message>
    <message>
        <source>The Log or the Last Action</source>
        <translation>Záznam, nebo poslední akce</translation>
    </message>
    <message>
        <source>Only someone in the fight can cast a spell.</source>
        <translation>Kouzlo může seslat jen účastník boje.</translation>
    </message>
    <message>
        <source>The last action</source>
        <translation>Poslední akce</translation>
    </message>
    <message>
        <source>Add an Effect with Saves, Damage or Defences…</source>
        <translation>Přidat efekt se záchranou, zraněním nebo obranou…</translation>
    </message>
    <message>
        <source>just lasts</source>
        <translation>jen trvá</translation>
    </message>
    <message>
        <source>has a turn of its own</source>
        <translation>má vlastní tah</translation>
    </message>
    <message>
        <source>counts down to an ability&apos;s return</source>
        <translation>odpočítává návrat schopnosti</translation>
    </message>
    <message>
        <source>In the order it</source>
        <translation>V pořadí</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Soustředění</translation>
    </message>
    <message>
        <source>Secret from the players</source>
        <translation>Utajit před hráči</translation>
    </message>
    <message>
        <source>A save at the end of each turn ends it</source>
        <translation>Ukončí ho záchrana na konci každého tahu</translation>
    </message>
    <message>
        <source>Damage, healing, armour and defences</source>
        <translation>Zranění, léčení, zbroj a obrana</translation>
    </message>
    <message>
        <source>any source</source>
        <translation>jakýkoli zdroj</translation>
    </message>
    <message>
        <source>nonmagical</source>
        <translation>nemagické</translation>
    </message>
    <message>
        <source>magical</source>
        <translation>magické</translation>
    </message>
    <message>
        <source>a spell</source>
        <translation>kouzlo</translation>
    </message>
    <message>
        <source>silvered</source>
        <translation>postříbřené</translation>
    </message>
    <message>
        <source>adamantine</source>
        <translation>adamantin</translation>
    </message>
    <message>
        <source>cold iron</source>
        <translation>chladné železo</translation>
    </message>
    <message>
        <source>holy</source>
        <translation>svaté</translation>
    </message>
    <message>
        <source>unholy</source>
        <translation>nesvaté</translation>
    </message>
    <message>
        <source>Roll All Saves</source>
        <translation>Hodit všechny záchrany</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Družina</translation>
    </message>
    <message>
        <source>Add by Hand</source>
        <translation>Přidat ručně</translation>
    </message>
    <message>
        <source>Sheet…</source>
        <translation>Deník…</translation>
    </message>
    <message>
        <source>Loot…</source>
        <translation>Kořist…</translation>
    </message>
    <message>
        <source>Import a Character…</source>
        <translation>Importovat postavu…</translation>
    </message>
    <message>
        <source>Hit dice:</source>
        <translation>Kostky životů:</translation>
    </message>
    <message>
        <source>Hit dice that %1 spends</source>
        <translation>Kostky životů, které utratí %1</translation>
    </message>
    <message>
        <source>Type the hit points that each character regains.</source>
        <translation>Napište, kolik životů si která postava obnoví.</translation>
    </message>
    <message>
        <source>Choose the hit dice that each character spends. The tracker rolls them, unless you type the hit points that are regained.</source>
        <translation>Zvolte, kolik kostek životů která postava utratí. Hodí se samy, pokud nenapíšete, kolik životů si obnoví.</translation>
    </message>
    <message>
        <source>Short Rest</source>
        <translation>Krátký odpočinek</translation>
    </message>
    <message>
        <source>A line for each find, such as 120 gp</source>
        <translation>Každý nález na řádek, například 120 zl</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Kořist</translation>
    </message>
    <message>
        <source>Removed monster</source>
        <translation>Odebraná nestvůra</translation>
    </message>
    <message>
        <source>%1 (CR %2)</source>
        <translation>%1 (neb. %2)</translation>
    </message>
    <message>
        <source>Monsters that count</source>
        <translation>Započtené nestvůry</translation>
    </message>
    <message>
        <source>Characters who share</source>
        <translation>Postavy s podílem</translation>
    </message>
    <message>
        <source>Experience for each</source>
        <translation>Zkušenosti pro každého</translation>
    </message>
    <message>
        <source>Fortitude stands under Con, Reflex under Dex, and Will under Wis.</source>
        <translation>Výdrž patří pod Odolnost, Reflexy pod Obratnost a Vůle pod Moudrost.</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Zkušenosti</translation>
    </message>
    <message>
        <source>Hit dice spent</source>
        <translation>Utracené kostky životů</translation>
    </message>
    <message>
        <source>Pact Magic</source>
        <translation>Magie paktu</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Pozice</translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation>Pozice paktu</translation>
    </message>
    <message>
        <source>Spent</source>
        <extracomment>How many spell slots are used up.</extracomment>
        <translation>Utraceno</translation>
    </message>
    <message>
        <source>These slots return with a short rest.</source>
        <translation>Tyto pozice se obnoví krátkým odpočinkem.</translation>
    </message>
    <message>
        <source>%1 (passive)</source>
        <extracomment>%1 is Perception, Insight or Investigation.</extracomment>
        <translation>%1 (pasivní)</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Úroveň kouzla</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Vložit…</translation>
    </message>
    <message>
        <source>The text is too long to paste. Save it as a file, and import that.</source>
        <translation>Text je na vložení příliš dlouhý. Uložte jej do souboru a ten importujte.</translation>
    </message>
    <message>
        <source>Spells read: %1.</source>
        <translation>Načteno kouzel: %1.</translation>
    </message>
    <message>
        <source>Build an Encounter</source>
        <translation>Sestavit střetnutí</translation>
    </message>
    <message>
        <source>Edit the Encounter</source>
        <translation>Upravit střetnutí</translation>
    </message>
    <message>
        <source>What the saved entry holds</source>
        <translation>Obsah uložené položky</translation>
    </message>
</context>
<context>
    <name>CommandHelp</name>
    <message>
        <source>Adds someone with no stat block.</source>
        <translation>Přidá někoho bez statistik.</translation>
    </message>
    <message>
        <source>Adds monsters from the bestiary.</source>
        <translation>Přidá nestvůry z bestiáře.</translation>
    </message>
    <message>
        <source>Starts the fight.</source>
        <translation>Zahájí boj.</translation>
    </message>
    <message>
        <source>Passes the turn.</source>
        <translation>Předá tah.</translation>
    </message>
    <message>
        <source>Deals damage, halved for those who saved.</source>
        <translation>Udělí zranění, poloviční těm, kdo uspěli v záchraně.</translation>
    </message>
    <message>
        <source>Heals.</source>
        <translation>Vyléčí.</translation>
    </message>
    <message>
        <source>Gives temporary hit points; 0 takes them away.</source>
        <translation>Dá dočasné životy; 0 je odebere.</translation>
    </message>
    <message>
        <source>Adds an effect. It may also be active or secret.</source>
        <translation>Přidá efekt. Může být také aktivní nebo tajný.</translation>
    </message>
    <message>
        <source>Adds an effect until the start or end of a next turn.</source>
        <translation>Přidá efekt do začátku nebo konce něčího příštího tahu.</translation>
    </message>
    <message>
        <source>Counts the rounds until an ability returns.</source>
        <translation>Odpočítá kola do návratu schopnosti.</translation>
    </message>
    <message>
        <source>Ends an effect.</source>
        <translation>Ukončí efekt.</translation>
    </message>
    <message>
        <source>Keeps concentration after a save.</source>
        <translation>Po úspěšné záchraně udrží soustředění.</translation>
    </message>
    <message>
        <source>Ends concentration.</source>
        <translation>Ukončí soustředění.</translation>
    </message>
    <message>
        <source>Sets the initiative.</source>
        <translation>Nastaví iniciativu.</translation>
    </message>
    <message>
        <source>Changes the order.</source>
        <translation>Změní pořadí.</translation>
    </message>
    <message>
        <source>Whoever is acting steps out.</source>
        <translation>Kdo je na tahu, začne vyčkávat.</translation>
    </message>
    <message>
        <source>Whoever is acting holds an action.</source>
        <translation>Kdo je na tahu, připraví si akci.</translation>
    </message>
    <message>
        <source>Steps in, or takes the readied action.</source>
        <translation>Zapojí se, nebo provede připravenou akci.</translation>
    </message>
    <message>
        <source>Stabilises someone who is dying.</source>
        <translation>Stabilizuje umírajícího.</translation>
    </message>
    <message>
        <source>Spends a use of an ability.</source>
        <translation>Spotřebuje jedno použití schopnosti.</translation>
    </message>
    <message>
        <source>Rolls to recharge.</source>
        <translation>Hodí na obnovení.</translation>
    </message>
    <message>
        <source>Spends legendary actions.</source>
        <translation>Spotřebuje legendární akce.</translation>
    </message>
    <message>
        <source>Hides someone from the players.</source>
        <translation>Skryje někoho před hráči.</translation>
    </message>
    <message>
        <source>Shows someone to the players.</source>
        <translation>Ukáže někoho hráčům.</translation>
    </message>
    <message>
        <source>Changes the name or figures.</source>
        <translation>Změní jméno nebo hodnoty.</translation>
    </message>
    <message>
        <source>Takes someone out of the fight.</source>
        <translation>Odebere někoho z boje.</translation>
    </message>
    <message>
        <source>Shows the stat block.</source>
        <translation>Zobrazí statistiky.</translation>
    </message>
    <message>
        <source>Rolls dice, such as 2d6+3 or 4d6kh3.</source>
        <translation>Hodí kostkami, například 2k6+3 nebo 4k6kh3.</translation>
    </message>
    <message>
        <source>Ends the fight and shares out experience.</source>
        <translation>Ukončí boj a rozdělí zkušenosti.</translation>
    </message>
    <message>
        <source>The party takes a short or a long rest.</source>
        <translation>Družina si dá krátký nebo dlouhý odpočinek.</translation>
    </message>
    <message>
        <source>Saves the party.</source>
        <translation>Uloží družinu.</translation>
    </message>
    <message>
        <source>Puts the monsters aside as a prepared encounter.</source>
        <translation>Odloží nestvůry jako připravené střetnutí.</translation>
    </message>
    <message>
        <source>Puts the whole fight aside.</source>
        <translation>Odloží celý boj.</translation>
    </message>
    <message>
        <source>Brings back a party, an encounter or a paused fight.</source>
        <translation>Načte družinu, střetnutí nebo přerušený boj.</translation>
    </message>
    <message>
        <source>Deletes one of those.</source>
        <translation>Některé z nich smaže.</translation>
    </message>
    <message>
        <source>Shows the fight, or what the players may see of it.</source>
        <translation>Zobrazí boj, nebo to, co z něj smějí vidět hráči.</translation>
    </message>
    <message>
        <source>Takes back the last command.</source>
        <translation>Vrátí poslední příkaz.</translation>
    </message>
    <message>
        <source>Repeats what was taken back.</source>
        <translation>Zopakuje, co bylo vráceno.</translation>
    </message>
    <message>
        <source>Shows this list.</source>
        <translation>Zobrazí tento seznam.</translation>
    </message>
    <message>
        <source>Chooses the rules: %1.</source>
        <translation>Zvolí pravidla: %1.</translation>
    </message>
    <message>
        <source>Rolls an attack, and deals its damage.</source>
        <translation>Hodí na útok a způsobí jeho zranění.</translation>
    </message>
    <message>
        <source>Does the same with real dice.</source>
        <translation>Totéž se skutečnými kostkami.</translation>
    </message>
    <message>
        <source>Also resolves it against those targets.</source>
        <translation>Navíc ji vyhodnotí proti těmto cílům.</translation>
    </message>
    <message>
        <source>Spends the slot, and resolves the spell. A DC is remembered.</source>
        <translation>Utratí pozici a vyhodnotí kouzlo. SO si zapamatuje.</translation>
    </message>
    <message>
        <source>Puts a monster on the party’s side.</source>
        <translation>Postaví nestvůru na stranu družiny.</translation>
    </message>
    <message>
        <source>Puts it back among the enemies.</source>
        <translation>Vrátí ji mezi nepřátele.</translation>
    </message>
    <message>
        <source>Gives someone a creature’s shape; with no creature, their own.</source>
        <translation>Dá někomu podobu tvora; bez tvora jeho vlastní.</translation>
    </message>
    <message>
        <source>Keeps a note that the players never see.</source>
        <translation>Uloží poznámku, kterou hráči nikdy neuvidí.</translation>
    </message>
    <message>
        <source>Adds an effect that a save at the end of each turn ends.</source>
        <translation>Přidá efekt, který ukončí záchrana na konci každého tahu.</translation>
    </message>
    <message>
        <source>Adds an effect that changes defences or figures.</source>
        <translation>Přidá efekt, který mění odolnosti nebo hodnoty.</translation>
    </message>
    <message>
        <source>Puts a monster in its lair, or takes it out.</source>
        <translation>Umístí nestvůru do jejího doupěte, nebo ji z něj vyjme.</translation>
    </message>
    <message>
        <source>Deals several types of damage as one hit.</source>
        <translation>Způsobí několik typů zranění jedním zásahem.</translation>
    </message>
    <message>
        <source>Changes the last attack or save: hit, miss, critical, success or failure.</source>
        <translation>Změní poslední útok či záchranu: zásah, vedle, kritické, úspěch nebo neúspěch.</translation>
    </message>
    <message>
        <source>Adds one that fights for the party.</source>
        <translation>Přidá tvora, který bojuje za družinu.</translation>
    </message>
    <message>
        <source>Rolls the monsters’ saves, asks for the characters’, and deals the damage.</source>
        <translation>Hodí záchrany nestvůr, zeptá se na záchrany postav a způsobí zranění.</translation>
    </message>
    <message>
        <source>Answers a saving throw with its total, or a death save with the d20. Without a number it rolls.</source>
        <translation>Odpoví na záchranný hod součtem, na záchranu proti smrti číslem na k20. Bez čísla hodí.</translation>
    </message>
    <message>
        <source>Rolls initiative anew in each round, or no longer.</source>
        <translation>Hází na iniciativu v každém kole znovu, nebo už ne.</translation>
    </message>
    <message>
        <source>Rolls a character’s saving throw, and remembers the bonus.</source>
        <translation>Hodí záchranný hod postavy a bonus si zapamatuje.</translation>
    </message>
    <message>
        <source>A short rest, in which Ann spends that many hit dice.</source>
        <translation>Krátký odpočinek, při němž Ann utratí tolik kostek životů.</translation>
    </message>
    <message>
        <source>Lays out a blank map with so many columns and rows.</source>
        <translation>Rozloží prázdnou mapu s tolika sloupci a řádky.</translation>
    </message>
    <message>
        <source>Puts a token in a column and a row, counted from 0.</source>
        <translation>Postaví žeton do sloupce a řádku, počítáno od 0.</translation>
    </message>
    <message>
        <source>Opens or shuts the door beside a token or a square.</source>
        <translation>Otevře nebo zavře dveře u žetonu či pole.</translation>
    </message>
    <message>
        <source>Shows the players only what their characters have seen.</source>
        <translation>Ukáže hráčům jen to, co jejich postavy viděly.</translation>
    </message>
    <message>
        <source>Shows them the squares between two corners.</source>
        <translation>Ukáže jim pole mezi dvěma rohy.</translation>
    </message>
</context>
<context>
    <name>CommandWords</name>
    <message>
        <source>add</source>
        <extracomment>add goblin x4: adds combatants. Every command word is typed: one word, unlike the others even without accents.</extracomment>
        <translation>přidej</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>start: begins the fight. Also a noun, in &quot;effect Blinded on Bob until start of Ann&quot;.</extracomment>
        <translation>začátek</translation>
    </message>
    <message>
        <source>next</source>
        <extracomment>next: passes the turn</extracomment>
        <translation>další</translation>
    </message>
    <message>
        <source>undo</source>
        <extracomment>undo: takes back the last command</extracomment>
        <translation>zpět</translation>
    </message>
    <message>
        <source>redo</source>
        <extracomment>redo: repeats what was taken back</extracomment>
        <translation>znovu</translation>
    </message>
    <message>
        <source>status</source>
        <extracomment>status: shows the state of the fight</extracomment>
        <translation>přehled</translation>
    </message>
    <message>
        <source>damage</source>
        <extracomment>damage Ann 8: deals damage. Also a noun, in &quot;attack Orc on Ann damage 9&quot;.</extracomment>
        <translation>zranění</translation>
    </message>
    <message>
        <source>heal</source>
        <extracomment>heal Ann 2d4+2: restores hit points</extracomment>
        <translation>léčení</translation>
    </message>
    <message>
        <source>temp</source>
        <extracomment>temp Ann 7: gives temporary hit points</extracomment>
        <translation>dočasné</translation>
    </message>
    <message>
        <source>remove</source>
        <extracomment>remove Ann: takes her out of the fight</extracomment>
        <translation>odeber</translation>
    </message>
    <message>
        <source>effect</source>
        <extracomment>effect Bless on Ann: adds a spell or a condition</extracomment>
        <translation>efekt</translation>
    </message>
    <message>
        <source>cooldown</source>
        <extracomment>cooldown Breath on dragon rounds 3: counts the rounds until an ability returns</extracomment>
        <translation>prodleva</translation>
    </message>
    <message>
        <source>init</source>
        <extracomment>init Ann 14: sets the initiative. Also in &quot;add Ann hp 20 init 17&quot;.</extracomment>
        <translation>iniciativa</translation>
    </message>
    <message>
        <source>move</source>
        <extracomment>move Ann before Bob: changes the order of turns</extracomment>
        <translation>přesuň</translation>
    </message>
    <message>
        <source>ready</source>
        <extracomment>ready: whoever is acting holds an action for later</extracomment>
        <translation>připrav</translation>
    </message>
    <message>
        <source>delay</source>
        <extracomment>delay: whoever is acting puts off their turn</extracomment>
        <translation>vyčkej</translation>
    </message>
    <message>
        <source>resume</source>
        <extracomment>resume Ann: she takes her delayed turn or readied action</extracomment>
        <translation>zapoj</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>&quot;end fight&quot;, &quot;end Bless on Ann&quot;: ends it. Also a noun, in &quot;effect Blinded on Bob until end of Ann&quot;.</extracomment>
        <translation>konec</translation>
    </message>
    <message>
        <source>hide</source>
        <extracomment>hide goblin: hides it from the players. Also in &quot;fog hide&quot;.</extracomment>
        <translation>skryj</translation>
    </message>
    <message>
        <source>reveal</source>
        <extracomment>reveal goblin: shows it to the players. Also in &quot;fog reveal&quot;.</extracomment>
        <translation>odhal</translation>
    </message>
    <message>
        <source>set</source>
        <extracomment>set Ann hp 28: changes her name or numbers</extracomment>
        <translation>nastav</translation>
    </message>
    <message>
        <source>save</source>
        <extracomment>save Ann 14: a saving throw, not saving a file</extracomment>
        <translation>záchrana</translation>
    </message>
    <message>
        <source>stabilise</source>
        <extracomment>stabilise Ann: stops her from dying</extracomment>
        <translation>stabilizuj</translation>
    </message>
    <message>
        <source>keep</source>
        <extracomment>keep Ann: she keeps concentrating on a spell</extracomment>
        <translation>udrž</translation>
    </message>
    <message>
        <source>drop</source>
        <extracomment>drop Ann: she stops concentrating on a spell</extracomment>
        <translation>přeruš</translation>
    </message>
    <message>
        <source>use</source>
        <extracomment>use dragon Fire Breath: spends a use of an ability</extracomment>
        <translation>použij</translation>
    </message>
    <message>
        <source>recharge</source>
        <extracomment>recharge dragon: rolls to regain a spent ability</extracomment>
        <translation>obnov</translation>
    </message>
    <message>
        <source>legendary</source>
        <extracomment>legendary dragon 2: spends legendary actions. Also in &quot;add dragon legendary 3&quot;.</extracomment>
        <translation>legendární</translation>
    </message>
    <message>
        <source>lair</source>
        <extracomment>lair dragon: turns its lair actions on or off</extracomment>
        <translation>doupě</translation>
    </message>
    <message>
        <source>roll</source>
        <extracomment>roll d20+5: rolls dice</extracomment>
        <translation>hod</translation>
    </message>
    <message>
        <source>rest</source>
        <extracomment>rest long: the party takes a rest</extracomment>
        <translation>odpočinek</translation>
    </message>
    <message>
        <source>rules</source>
        <extracomment>rules pf2: chooses the game&apos;s rules</extracomment>
        <translation>pravidla</translation>
    </message>
    <message>
        <source>party</source>
        <extracomment>party Heroes: stores the player characters under that name</extracomment>
        <translation>družina</translation>
    </message>
    <message>
        <source>prepare</source>
        <extracomment>prepare Ambush: stores the monsters as an encounter for later</extracomment>
        <translation>střetnutí</translation>
    </message>
    <message>
        <source>pause</source>
        <extracomment>pause: puts the whole fight aside</extracomment>
        <translation>pauza</translation>
    </message>
    <message>
        <source>load</source>
        <extracomment>load Ambush: brings back a stored party, encounter or fight</extracomment>
        <translation>načti</translation>
    </message>
    <message>
        <source>forget</source>
        <extracomment>forget Ambush: deletes a stored party, encounter or fight</extracomment>
        <translation>zapomeň</translation>
    </message>
    <message>
        <source>show</source>
        <extracomment>show dragon: shows its stat block</extracomment>
        <translation>ukaž</translation>
    </message>
    <message>
        <source>help</source>
        <extracomment>help: lists the commands</extracomment>
        <translation>nápověda</translation>
    </message>
    <message>
        <source>quit</source>
        <extracomment>quit: leaves the tracker on the command line</extracomment>
        <translation>odejdi</translation>
    </message>
    <message>
        <source>hp</source>
        <extracomment>add Ann hp 20: hit points</extracomment>
        <translation>žt</translation>
    </message>
    <message>
        <source>ac</source>
        <extracomment>add Ann hp 20 ac 15: armour class</extracomment>
        <translation>oč</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>add Ann hp 20 level 3: a character&apos;s level, a monster&apos;s challenge rating, or a spell&apos;s level</extracomment>
        <translation>úroveň</translation>
    </message>
    <message>
        <source>con</source>
        <extracomment>set Ann con 14: the Constitution score</extracomment>
        <translation>odl</translation>
    </message>
    <message>
        <source>name</source>
        <extracomment>set Ann name Anna: a noun; renames her</extracomment>
        <translation>jméno</translation>
    </message>
    <message>
        <source>pc</source>
        <extracomment>add Ann hp 20 pc: as a player character</extracomment>
        <translation>hráč</translation>
    </message>
    <message>
        <source>hidden</source>
        <extracomment>add goblin hidden: unseen by the players</extracomment>
        <translation>skrytý</translation>
    </message>
    <message>
        <source>rolled</source>
        <extracomment>add goblin rolled: its hit points are rolled with dice</extracomment>
        <translation>hozené</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>effect Bless on Ann: comes before those affected</extracomment>
        <translation>na</translation>
    </message>
    <message>
        <source>rounds</source>
        <extracomment>effect Bless on Ann rounds 3: how long it lasts. One form for every number.</extracomment>
        <translation>kola</translation>
    </message>
    <message>
        <source>until</source>
        <extracomment>effect Blinded on Bob until end of Ann: until the end of Ann&apos;s next turn</extracomment>
        <translation>po</translation>
    </message>
    <message>
        <source>of</source>
        <extracomment>effect Blinded on Bob until end of Ann: of Ann&apos;s next turn. The user may leave it out.</extracomment>
        <translation>tahu</translation>
    </message>
    <message>
        <source>by</source>
        <extracomment>effect Bless on Ann by Cleric: comes before whoever caused the effect</extracomment>
        <translation>od</translation>
    </message>
    <message>
        <source>active</source>
        <extracomment>effect Poison on Ann active: the effect has a turn of its own</extracomment>
        <translation>aktivní</translation>
    </message>
    <message>
        <source>concentration</source>
        <extracomment>effect Bless on Ann concentration: lasts only while its caster concentrates</extracomment>
        <translation>soustředění</translation>
    </message>
    <message>
        <source>secret</source>
        <extracomment>effect Curse on Ann secret: the players do not see the effect</extracomment>
        <translation>tajný</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>move Ann before Bob: in the order of turns</extracomment>
        <translation>před</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>move Ann after Bob: in the order of turns</extracomment>
        <translation>za</translation>
    </message>
    <message>
        <source>half</source>
        <extracomment>damage Ann, Bob 8d6 half Ann: Ann takes half the damage</extracomment>
        <translation>polovina</translation>
    </message>
    <message>
        <source>critical</source>
        <extracomment>damage Ann 8 critical: from a critical hit</extracomment>
        <translation>kritické</translation>
    </message>
    <message>
        <source>magical</source>
        <extracomment>damage Ann 8 magical: from a magical attack</extracomment>
        <translation>magické</translation>
    </message>
    <message>
        <source>nonmagical</source>
        <extracomment>damage Ann 8 nonmagical: from an attack that is not magical</extracomment>
        <translation>nemagické</translation>
    </message>
    <message>
        <source>players</source>
        <extracomment>status players: shows only what the players may see</extracomment>
        <translation>hráči</translation>
    </message>
    <message>
        <source>short</source>
        <extracomment>rest short: a short rest</extracomment>
        <translation>krátký</translation>
    </message>
    <message>
        <source>long</source>
        <extracomment>rest long: a long rest</extracomment>
        <translation>dlouhý</translation>
    </message>
    <message>
        <source>fight</source>
        <extracomment>end fight: a noun, only ever after &quot;end&quot;</extracomment>
        <translation>boje</translation>
    </message>
    <message>
        <source>way</source>
        <extracomment>attack dragon Multiattack on Ann way 2: the second way to make it</extracomment>
        <translation>způsob</translation>
    </message>
    <message>
        <source>attack</source>
        <extracomment>attack g1 Scimitar on Ann: a verb or a noun</extracomment>
        <translation>útok</translation>
    </message>
    <message>
        <source>dc</source>
        <extracomment>cast Ann Fireball on g1 dc 15: the difficulty class of the save</extracomment>
        <translation>so</translation>
    </message>
    <message>
        <source>bonus</source>
        <extracomment>&quot;cast Ann Fire Bolt on g1 bonus 7&quot;, &quot;save Ann bonus 3&quot;: the bonus to the roll</extracomment>
        <translation>bonus</translation>
    </message>
    <message>
        <source>mod</source>
        <extracomment>cast Ann Cure Wounds on Bob mod 3: the caster&apos;s ability modifier</extracomment>
        <translation>oprava</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>cast Ann Moonbeam on g1 again: a lasting spell strikes once more</extracomment>
        <translation>opět</translation>
    </message>
    <message>
        <source>cast</source>
        <extracomment>cast Ann Fireball on g1: casts a spell</extracomment>
        <translation>sešli</translation>
    </message>
    <message>
        <source>enemy</source>
        <extracomment>enemy wolf: a noun; it fights against the party</extracomment>
        <translation>nepřítel</translation>
    </message>
    <message>
        <source>shape</source>
        <extracomment>shape Ann Wolf: a noun; she turns into a wolf</extracomment>
        <translation>podoba</translation>
    </message>
    <message>
        <source>note</source>
        <extracomment>note Ann 5 gp: a noun; the game master&apos;s note about her</extracomment>
        <translation>poznámka</translation>
    </message>
    <message>
        <source>resist</source>
        <extracomment>effect Rage on Ann resist slashing: a noun; she takes half of that damage</extracomment>
        <translation>odolnost</translation>
    </message>
    <message>
        <source>immune</source>
        <extracomment>effect Ward on Ann immune fire: a noun; she takes none of that damage</extracomment>
        <translation>imunita</translation>
    </message>
    <message>
        <source>vulnerable</source>
        <extracomment>effect Curse on Ann vulnerable cold: a noun; she takes that damage twice</extracomment>
        <translation>zranitelnost</translation>
    </message>
    <message>
        <source>all</source>
        <extracomment>effect Ward on Ann resist all: every type of damage</extracomment>
        <translation>vše</translation>
    </message>
    <message>
        <source>anyway</source>
        <extracomment>effect Poisoned on Ghoul anyway: although it is immune</extracomment>
        <translation>přesto</translation>
    </message>
    <message>
        <source>spell</source>
        <extracomment>damage Ann 8 fire spell: a noun; from a spell</extracomment>
        <translation>kouzlo</translation>
    </message>
    <message>
        <source>silvered</source>
        <extracomment>damage Ann 8 silvered: from a weapon of silver</extracomment>
        <translation>stříbro</translation>
    </message>
    <message>
        <source>adamantine</source>
        <extracomment>damage Ann 8 adamantine: from a weapon of that metal</extracomment>
        <translation>adamantin</translation>
    </message>
    <message>
        <source>cold-iron</source>
        <extracomment>damage Ann 8 cold-iron: from a weapon of cold iron</extracomment>
        <translation>chladné-železo</translation>
    </message>
    <message>
        <source>holy</source>
        <extracomment>damage Ann 8 holy: from a holy attack</extracomment>
        <translation>svaté</translation>
    </message>
    <message>
        <source>unholy</source>
        <extracomment>damage Ann 8 unholy: from an unholy attack</extracomment>
        <translation>nesvaté</translation>
    </message>
    <message>
        <source>overrule</source>
        <extracomment>overrule Ann miss: the game master decides the result of a roll</extracomment>
        <translation>rozhodni</translation>
    </message>
    <message>
        <source>elite</source>
        <extracomment>add goblin elite: a level stronger, in Pathfinder</extracomment>
        <translation>elitní</translation>
    </message>
    <message>
        <source>weak</source>
        <extracomment>add goblin weak: a level weaker, in Pathfinder</extracomment>
        <translation>slabý</translation>
    </message>
    <message>
        <source>negates</source>
        <extracomment>saves dex 15 Ann 2d6 negates: a success leaves no damage at all</extracomment>
        <translation>ruší</translation>
    </message>
    <message>
        <source>saves</source>
        <extracomment>saves dex 15 g1, g2: saving throws, in the plural. It must differ from &quot;save&quot;.</extracomment>
        <translation>záchrany</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>reroll yes: turns it on</extracomment>
        <translation>ano</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>reroll no: turns it off</extracomment>
        <translation>ne</translation>
    </message>
    <message>
        <source>reroll</source>
        <extracomment>reroll yes: initiative is rolled anew in each round</extracomment>
        <translation>přehazuj</translation>
    </message>
    <message>
        <source>ally</source>
        <extracomment>ally wolf: a noun; it fights for the party. Also in &quot;add wolf ally&quot;.</extracomment>
        <translation>spojenec</translation>
    </message>
    <message>
        <source>success</source>
        <extracomment>save Ann success: a noun</extracomment>
        <translation>úspěch</translation>
    </message>
    <message>
        <source>failure</source>
        <extracomment>save Ann failure: a noun</extracomment>
        <translation>neúspěch</translation>
    </message>
    <message>
        <source>hit</source>
        <extracomment>overrule Ann hit: a noun</extracomment>
        <translation>zásah</translation>
    </message>
    <message>
        <source>miss</source>
        <extracomment>overrule Ann miss: a noun</extracomment>
        <translation>vedle</translation>
    </message>
    <message>
        <source>adv</source>
        <extracomment>attack Orc on Ann adv: with advantage</extracomment>
        <translation>výhoda</translation>
    </message>
    <message>
        <source>dis</source>
        <extracomment>attack Orc on Ann dis: with disadvantage</extracomment>
        <translation>nevýhoda</translation>
    </message>
    <message>
        <source>d20</source>
        <extracomment>attack Orc on Ann d20 14: what a real twenty-sided die shows</extracomment>
        <translation>k20</translation>
    </message>
    <message>
        <source>ranged</source>
        <extracomment>attack Orc Javelin on Ann ranged: from afar</extracomment>
        <translation>zdálky</translation>
    </message>
    <message>
        <source>open</source>
        <extracomment>door Ann open: a verb</extracomment>
        <translation>otevři</translation>
    </message>
    <message>
        <source>shut</source>
        <extracomment>door Ann shut: a verb</extracomment>
        <translation>zavři</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>&quot;map off&quot;, &quot;fog off&quot;: takes it away</extracomment>
        <translation>vypni</translation>
    </message>
    <message>
        <source>sight</source>
        <extracomment>fog sight: it follows what the characters see</extracomment>
        <translation>výhled</translation>
    </message>
    <message>
        <source>map</source>
        <extracomment>map 20 15: a noun; a blank battle map of that size</extracomment>
        <translation>mapa</translation>
    </message>
    <message>
        <source>place</source>
        <extracomment>place Ann 3 4: puts her token on that square</extracomment>
        <translation>postav</translation>
    </message>
    <message>
        <source>door</source>
        <extracomment>door Ann open: a noun</extracomment>
        <translation>dveře</translation>
    </message>
    <message>
        <source>fog</source>
        <extracomment>fog sight: a noun; what hides the map from the players</extracomment>
        <translation>mlha</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Expected pairs of hexadecimal digits.</source>
        <translation>Očekávají se dvojice šestnáctkových číslic.</translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation>Očekává se číslo.</translation>
    </message>
    <message>
        <source>The list is too short: %1 instead of at least %2.</source>
        <translation>Seznam je příliš krátký: %1 místo nejméně %2.</translation>
    </message>
    <message>
        <source>The list is too long: %1 instead of at most %2.</source>
        <translation>Seznam je příliš dlouhý: %1 místo nejvýše %2.</translation>
    </message>
    <message>
        <source>There is no such field.</source>
        <translation>Taková položka neexistuje.</translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>Očekává se celé číslo od %1 do %2.</translation>
    </message>
    <message>
        <source>Expected one of: %1.</source>
        <translation>Očekává se jedna z hodnot: %1.</translation>
    </message>
    <message>
        <source>Expected true or false.</source>
        <translation>Očekává se true nebo false.</translation>
    </message>
    <message>
        <source>Expected text in quotation marks.</source>
        <translation>Očekává se text v uvozovkách.</translation>
    </message>
    <message>
        <source>Expected a list in square brackets.</source>
        <translation>Očekává se seznam v hranatých závorkách.</translation>
    </message>
    <message>
        <source>Expected a record in curly brackets.</source>
        <translation>Očekává se záznam ve složených závorkách.</translation>
    </message>
    <message>
        <source>This is not a file in the format “%1”.</source>
        <translation>Toto není soubor ve formátu „%1“.</translation>
    </message>
    <message>
        <source>The file does not say which version of the format it has.</source>
        <translation>Soubor neuvádí verzi svého formátu.</translation>
    </message>
    <message>
        <source>The file has version %1 of the format “%2”, and this Kostka reads up to version %3. Open it with a newer Kostka.</source>
        <translation>Soubor má verzi %1 formátu „%2“, ale tato Kostka čte nejvýše verzi %3. Otevřete ho v novější Kostce.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Soubor překračuje limit %1 MiB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Soubor nelze přečíst: %1</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Takový soubor neexistuje.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Toto je složka, ne soubor.</translation>
    </message>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Soubor nelze uložit: %1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Soubor je prázdný.</translation>
    </message>
    <message>
        <source>This is not JSON.</source>
        <translation>Toto není JSON.</translation>
    </message>
    <message>
        <source>The data is nested deeper than the limit of %1 levels.</source>
        <translation>Data jsou vnořena hlouběji, než dovoluje limit %1 úrovní.</translation>
    </message>
    <message>
        <source>The data ends too early; it seems to be cut off.</source>
        <translation>Data končí předčasně; zřejmě jsou useknutá.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>JSON je poškozený: %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>řádek %1</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Toto není textový soubor.</translation>
    </message>
    <message>
        <source>“%1” is not a number or dice such as 2d6+3.</source>
        <translation>„%1“ není číslo ani kostky jako 2k6+3.</translation>
    </message>
    <message>
        <source>A roll has at most %1 dice and %2 terms.</source>
        <translation>Hod může mít nejvýše %1 kostek a %2 členů.</translation>
    </message>
    <message>
        <source>Expected data in Base64.</source>
        <translation>Očekávají se data v kódování Base64.</translation>
    </message>
    <message>
        <source>The list “%1” is longer than the limit of %2.</source>
        <translation>Seznam „%1“ je delší než limit %2.</translation>
    </message>
    <message>
        <source>A list is longer than the limit of %1.</source>
        <translation>Některý seznam je delší než limit %1.</translation>
    </message>
    <message>
        <source>There is more data than can be read within the limit of %1 MiB of memory.</source>
        <translation>Dat je více, než lze přečíst v limitu %1 MiB paměti.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 characters.</source>
        <translation>Řádek překračuje limit %1 znaků.</translation>
    </message>
    <message>
        <source>Nothing was saved, because Kostka could not open the file again. %1</source>
        <translation>Nic se neuložilo, protože Kostka by soubor nedokázala znovu otevřít. %1</translation>
    </message>
    <message>
        <source>Expected a UUID.</source>
        <translation>Očekává se UUID.</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Člověk</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Počítač: slabý</translation>
    </message>
    <message>
        <source>Computer: classic</source>
        <translation>Počítač: klasický</translation>
    </message>
    <message>
        <source>Computer: greedy</source>
        <translation>Počítač: hladový</translation>
    </message>
    <message>
        <source>Computer: strong</source>
        <translation>Počítač: silný</translation>
    </message>
    <message>
        <source>Computer: best</source>
        <translation>Počítač: nejlepší</translation>
    </message>
    <message>
        <source>Kostka does not know the encoding “%1”.</source>
        <translation>Kostka nezná kódování „%1“.</translation>
    </message>
    <message>
        <source>This is not a text file in the encoding %1.</source>
        <translation>Toto není textový soubor v kódování %1.</translation>
    </message>
    <message>
        <source>“%1” is not the code of a language, such as cs or pt_BR.</source>
        <translation>„%1“ není kód jazyka, jako je cs nebo pt_BR.</translation>
    </message>
    <message>
        <source>A text holds the element “%1”.</source>
        <translation>Text obsahuje prvek „%1“.</translation>
    </message>
    <message>
        <source>This is not a Qt Linguist catalogue (.ts).</source>
        <translation>Toto není katalog programu Qt Linguist (.ts).</translation>
    </message>
    <message>
        <source>The catalogue does not name its language. In Qt Linguist, set it under Edit &gt; Translation File Settings.</source>
        <translation>Katalog neuvádí svůj jazyk. V programu Qt Linguist jej nastavte v nabídce Úpravy &gt; Nastavení překladového souboru.</translation>
    </message>
    <message>
        <source>The catalogue is damaged: %1</source>
        <translation>Katalog je poškozený: %1</translation>
    </message>
    <message>
        <source>The catalogue has none of these texts. It seems to belong to another file.</source>
        <translation>Katalog neobsahuje žádný z těchto textů. Zřejmě patří k jinému souboru.</translation>
    </message>
    <message>
        <source>Line %1: there is no text “%2”.</source>
        <translation>Řádek %1: text „%2“ neexistuje.</translation>
    </message>
    <message>
        <source>Line %1: “%2” has a translation already.</source>
        <translation>Řádek %1: „%2“ už překlad má.</translation>
    </message>
    <message>
        <source>Further entries that were left out: %1.</source>
        <translation>Další vynechané položky: %1.</translation>
    </message>
    <message>
        <source>Obsolete entries that were left out: %1.</source>
        <translation>Vynechané zastaralé položky: %1.</translation>
    </message>
    <message>
        <source>Translations removed because their texts are gone: %1.</source>
        <translation>Překlady odstraněné proto, že jejich texty už neexistují: %1.</translation>
    </message>
    <message>
        <source>Texts that have a translation into “%1”: %2 of %3.</source>
        <translation>Texty přeložené do jazyka „%1“: %2 z %3.</translation>
    </message>
    <message>
        <source>The catalogue is not in Unicode. Save it as UTF-8.</source>
        <translation>Katalog není v Unicode. Uložte jej jako UTF-8.</translation>
    </message>
    <message>
        <source>The XML uses entities of its own more than the limit of %1 times.</source>
        <translation>XML překračuje limit %1 použití vlastních entit.</translation>
    </message>
    <message>
        <source>The XML has more than the limit of %1 elements.</source>
        <translation>XML překračuje limit %1 prvků.</translation>
    </message>
    <message>
        <source>An XML element has more than the limit of %1 attributes.</source>
        <translation>Prvek XML překračuje limit %1 atributů.</translation>
    </message>
    <message>
        <source>The encoding is taken to be %1.</source>
        <translation>Předpokládá se kódování %1.</translation>
    </message>
</context>
<context>
    <name>CreatureKind</name>
    <message>
        <source>aberration</source>
        <translation>aberace</translation>
    </message>
    <message>
        <source>beast</source>
        <translation>zvíře</translation>
    </message>
    <message>
        <source>celestial</source>
        <translation>nebešťan</translation>
    </message>
    <message>
        <source>construct</source>
        <translation>výtvor</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>drak</translation>
    </message>
    <message>
        <source>elemental</source>
        <translation>elementál</translation>
    </message>
    <message>
        <source>fey</source>
        <translation>víla</translation>
    </message>
    <message>
        <source>fiend</source>
        <translation>běs</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>obr</translation>
    </message>
    <message>
        <source>humanoid</source>
        <translation>humanoid</translation>
    </message>
    <message>
        <source>monstrosity</source>
        <translation>obluda</translation>
    </message>
    <message>
        <source>ooze</source>
        <translation>sliz</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>rostlina</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>nemrtvý</translation>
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
        <translation>kyselina</translation>
    </message>
    <message>
        <source>bludgeoning</source>
        <translation>drtivé</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>chlad</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>oheň</translation>
    </message>
    <message>
        <source>force</source>
        <translation>silové</translation>
    </message>
    <message>
        <source>lightning</source>
        <translation>blesk</translation>
    </message>
    <message>
        <source>necrotic</source>
        <translation>nekrotické</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>bodné</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>jed</translation>
    </message>
    <message>
        <source>psychic</source>
        <translation>psychické</translation>
    </message>
    <message>
        <source>radiant</source>
        <translation>zářivé</translation>
    </message>
    <message>
        <source>slashing</source>
        <translation>sečné</translation>
    </message>
    <message>
        <source>thunder</source>
        <translation>hrom</translation>
    </message>
    <message>
        <source>bleed</source>
        <translation>krvácení</translation>
    </message>
    <message>
        <source>electricity</source>
        <translation>elektřina</translation>
    </message>
    <message>
        <source>mental</source>
        <translation>mentální</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativní</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>pozitivní</translation>
    </message>
    <message>
        <source>sonic</source>
        <translation>zvuk</translation>
    </message>
    <message>
        <source>spirit</source>
        <translation>duchovní</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>přesné</translation>
    </message>
    <message>
        <source>vitality</source>
        <translation>vitalita</translation>
    </message>
    <message>
        <source>void</source>
        <translation>prázdnota</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Trivial</source>
        <translation>Triviální</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lehké</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Střední</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Těžké</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Smrtící</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Nízká obtížnost</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Mírná obtížnost</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Vysoká obtížnost</translation>
    </message>
    <message>
        <source>Beyond high</source>
        <translation>Nad vysokou obtížnost</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Průměrné</translation>
    </message>
    <message>
        <source>Challenging</source>
        <translation>Náročné</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Epické</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Vážná hrozba</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrémní hrozba</translation>
    </message>
    <message>
        <source>%1 (%2 XP)</source>
        <translation>%1 (%2 ZK)</translation>
    </message>
</context>
<context>
    <name>Dungeon</name>
    <message>
        <source>A dungeon needs a map with a list of sectors.</source>
        <translation>Podzemí musí mít mapu se seznamem sektorů.</translation>
    </message>
    <message>
        <source>Blocks the party</source>
        <translation>Zastaví družinu</translation>
    </message>
    <message>
        <source>Acts on passing, not on touch</source>
        <translation>Akce při průchodu, ne dotyku</translation>
    </message>
    <message>
        <source>Can be seen through</source>
        <translation>Je průhledná</translation>
    </message>
    <message>
        <source>Primary is visible</source>
        <translation>Primární stěna je vidět</translation>
    </message>
    <message>
        <source>Secondary is visible</source>
        <translation>Sekundární stěna je vidět</translation>
    </message>
    <message>
        <source>Relays received actions</source>
        <translation>Přeposílá přijaté akce</translation>
    </message>
    <message>
        <source>Answers with its own action</source>
        <translation>Odpovídá vlastní akcí</translation>
    </message>
    <message>
        <source>Repeats actions on the facing side</source>
        <translation>Opakuje akce na protější straně</translation>
    </message>
    <message>
        <source>A touch flips the secondary</source>
        <translation>Dotyk přepne sekundární</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>Žádná akce</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Otevřít dveře</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Zavřít dveře</translation>
    </message>
    <message>
        <source>Open or close the door</source>
        <translation>Otevřít nebo zavřít dveře</translation>
    </message>
    <message>
        <source>Show the primary</source>
        <translation>Ukázat primární</translation>
    </message>
    <message>
        <source>Hide the primary</source>
        <translation>Skrýt primární</translation>
    </message>
    <message>
        <source>Show or hide the primary</source>
        <translation>Ukázat nebo skrýt primární</translation>
    </message>
    <message>
        <source>Show the secondary</source>
        <translation>Ukázat sekundární</translation>
    </message>
    <message>
        <source>Hide the secondary</source>
        <translation>Skrýt sekundární</translation>
    </message>
    <message>
        <source>Show or hide the secondary</source>
        <translation>Ukázat nebo skrýt sekundární</translation>
    </message>
    <message>
        <source>Hide both</source>
        <translation>Skrýt obě</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akce</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cíl</translation>
    </message>
    <message>
        <source>Flips in the target</source>
        <translation>V cíli přepne</translation>
    </message>
    <message>
        <source>That is beyond the edge of the plan.</source>
        <translation>To je za okrajem plánu.</translation>
    </message>
    <message>
        <source>A map holds at most %1 sectors.</source>
        <translation>Mapa může mít nejvýše %1 sektorů.</translation>
    </message>
    <message>
        <source>A door needs a passage: click the edge between two linked sectors.</source>
        <translation>Dveře potřebují průchod: klikněte na hranu mezi dvěma spojenými sektory.</translation>
    </message>
    <message>
        <source>A lever needs a wall: click just inside one.</source>
        <translation>Páka potřebuje zeď: klikněte těsně k ní.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Kámen</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Cihly</translation>
    </message>
    <message>
        <source>Mossy stone</source>
        <translation>Kámen s mechem</translation>
    </message>
    <message>
        <source>Wooden door</source>
        <translation>Dřevěné dveře</translation>
    </message>
    <message>
        <source>Iron gate</source>
        <translation>Železná mříž</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Páka</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Pochodeň</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Prapor</translation>
    </message>
    <message>
        <source>Plaque</source>
        <translation>Deska s nápisem</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>Dlažba</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Prkna</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Hlína</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vynulovat</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Nastavit</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Přepnout</translation>
    </message>
    <message>
        <source>Show a message</source>
        <translation>Zobrazit zprávu</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Zpráva</translation>
    </message>
    <message>
        <source>Send an action</source>
        <translation>Poslat akci</translation>
    </message>
    <message>
        <source>Delay in ticks</source>
        <translation>Prodleva v ticích</translation>
    </message>
    <message>
        <source>Code lock</source>
        <translation>Kódový zámek</translation>
    </message>
    <message>
        <source>Enters the character</source>
        <translation>Zadá znak</translation>
    </message>
    <message>
        <source>Goes on after the code</source>
        <translation>Pokračuje po kódu</translation>
    </message>
    <message>
        <source>Lock number</source>
        <translation>Číslo zámku</translation>
    </message>
    <message>
        <source>Cancel a delayed action</source>
        <translation>Zrušit odloženou akci</translation>
    </message>
    <message>
        <source>Swap two sectors</source>
        <translation>Prohodit dva sektory</translation>
    </message>
    <message>
        <source>First sector</source>
        <translation>První sektor</translation>
    </message>
    <message>
        <source>Second sector</source>
        <translation>Druhý sektor</translation>
    </message>
    <message>
        <source>If the received action is</source>
        <translation>Je-li přijatá akce</translation>
    </message>
    <message>
        <source>Invert the test</source>
        <translation>Obrátit podmínku</translation>
    </message>
    <message>
        <source>Then go to</source>
        <translation>Pak přejít na</translation>
    </message>
    <message>
        <source>Teleport the party</source>
        <translation>Teleportovat družinu</translation>
    </message>
    <message>
        <source>If a game flag is set</source>
        <translation>Je-li nastaven herní příznak</translation>
    </message>
    <message>
        <source>Game flag</source>
        <translation>Herní příznak</translation>
    </message>
    <message>
        <source>Change a game flag</source>
        <translation>Změnit herní příznak</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Změna</translation>
    </message>
    <message>
        <source>Jump by chance</source>
        <translation>Náhodný skok</translation>
    </message>
    <message>
        <source>Chance in percent</source>
        <translation>Šance v procentech</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Ukončit hru</translation>
    </message>
    <message>
        <source>Run another side&apos;s program</source>
        <translation>Spustit program jiné strany</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Strana</translation>
    </message>
    <message>
        <source>north</source>
        <extracomment>Like the other three, stands alone and in &quot;facing north&quot; and &quot;sector 4, north&quot;.</extracomment>
        <translation>sever</translation>
    </message>
    <message>
        <source>east</source>
        <translation>východ</translation>
    </message>
    <message>
        <source>south</source>
        <translation>jih</translation>
    </message>
    <message>
        <source>west</source>
        <translation>západ</translation>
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
        <translation>Směr</translation>
    </message>
    <message>
        <source>Touched</source>
        <translation>Při dotyku</translation>
    </message>
    <message>
        <source>Passed through</source>
        <translation>Při průchodu</translation>
    </message>
    <message>
        <source>Bumped into</source>
        <translation>Při nárazu</translation>
    </message>
    <message>
        <source>Action received</source>
        <translation>Při přijetí akce</translation>
    </message>
    <message>
        <source>Fully opened</source>
        <translation>Po úplném otevření</translation>
    </message>
    <message>
        <source>Fully closed</source>
        <translation>Po úplném zavření</translation>
    </message>
    <message>
        <source>Map entered</source>
        <translation>Při vstupu do mapy</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Kdy</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Jen jednou</translation>
    </message>
    <message>
        <source>Stop after this line</source>
        <translation>Po tomto řádku skončit</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Obyčejný</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Jáma</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Nášlapná deska</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Primární</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Sekundární</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Příznaky</translation>
    </message>
    <message>
        <source>Secondary, across</source>
        <translation>Sekundární, X</translation>
    </message>
    <message>
        <source>Secondary, up</source>
        <translation>Sekundární, Y</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Podlaha</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Strop</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Plate&apos;s action</source>
        <translation>Akce desky</translation>
    </message>
    <message>
        <source>You fall through the floor.</source>
        <translation>Propadáte se podlahou.</translation>
    </message>
    <message>
        <source>You fall into a bottomless pit.</source>
        <translation>Padáte do bezedné jámy.</translation>
    </message>
    <message>
        <source>An endless script was stopped at %1.</source>
        <translation>Nekonečný skript byl zastaven (%1).</translation>
    </message>
    <message>
        <source>The dungeon has no start. Set one with the Start tool.</source>
        <translation>Podzemí nemá start. Určete ho nástrojem Start.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Klíčová dírka</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Tlačítko</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Poznámka</translation>
    </message>
    <message>
        <source>Other sectors are in the way.</source>
        <translation>V cestě jsou jiné sektory.</translation>
    </message>
    <message>
        <source>A niche holds at most eight items.</source>
        <translation>Do výklenku se vejde nejvýše osm předmětů.</translation>
    </message>
    <message>
        <source>Only an item on the floor can hold others.</source>
        <translation>Jiné předměty může obsahovat jen předmět na podlaze.</translation>
    </message>
    <message>
        <source>That needs a wall: click just inside one.</source>
        <translation>K tomu je třeba zeď: klikněte těsně k její vnitřní straně.</translation>
    </message>
    <message>
        <source>Stairs need a linked sector beside them, to step on from.</source>
        <translation>Schody potřebují sousední spojený sektor, ze kterého se na ně vstoupí.</translation>
    </message>
    <message>
        <source>Something on the next layer is in the way of the stairs.</source>
        <translation>Schodům něco překáží v sousední vrstvě.</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Předmět %1</translation>
    </message>
    <message>
        <source>Monster %1</source>
        <translation>Nestvůra %1</translation>
    </message>
    <message>
        <source>New item</source>
        <translation>Nový předmět</translation>
    </message>
    <message>
        <source>New monster</source>
        <translation>Nová nestvůra</translation>
    </message>
    <message>
        <source>An adventure holds at most %1 MiB of pictures and sounds.</source>
        <translation>Dobrodružství pojme nejvýše %1 MiB obrázků a zvuků.</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>Mapa %1</translation>
    </message>
    <message>
        <source>An adventure needs at least one map.</source>
        <translation>Dobrodružství potřebuje aspoň jednu mapu.</translation>
    </message>
    <message>
        <source>Another map has that file name.</source>
        <translation>Tento název souboru už má jiná mapa.</translation>
    </message>
    <message>
        <source>Other maps need a file name to lead here.</source>
        <translation>Aby sem mohly vést jiné mapy, je třeba název souboru.</translation>
    </message>
    <message>
        <source>All sixteen code locks are in use.</source>
        <translation>Všech šestnáct kódových zámků je použito.</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Klíč %1</translation>
    </message>
    <message>
        <source>A trap needs a passage: click the edge between two linked sectors.</source>
        <translation>Past potřebuje průchod: klikněte na hranu mezi dvěma spojenými sektory.</translation>
    </message>
    <message>
        <source>Click the edge between two sectors where the gate should be.</source>
        <translation>Klikněte na hranu mezi dvěma sektory, kde má být mříž.</translation>
    </message>
    <message>
        <source>Click where the key should lie.</source>
        <translation>Klikněte tam, kde má ležet klíč.</translation>
    </message>
    <message>
        <source>Timed Gate</source>
        <translation>Mříž na čas</translation>
    </message>
    <message>
        <source>Click a wall for the lever. It opens the gate for six seconds.</source>
        <translation>Klikněte na zeď, kde má být páka. Otevře mříž na šest sekund.</translation>
    </message>
    <message>
        <source>Code Lock</source>
        <translation>Kódový zámek</translation>
    </message>
    <message>
        <source>Click walls for the buttons, in the order of the code. Then press Esc.</source>
        <translation>Klikejte na zdi s tlačítky v pořadí podle kódu. Pak stiskněte Esc.</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Past</translation>
    </message>
    <message>
        <source>Click the edge between two sectors. Whoever crosses it is wounded.</source>
        <translation>Klikněte na hranu mezi dvěma sektory. Kdo ji překročí, bude zraněn.</translation>
    </message>
    <message>
        <source>There is only rock behind this wall.</source>
        <translation>Za touto zdí je jen skála.</translation>
    </message>
    <message>
        <source>This wall bears something. Erase that first.</source>
        <translation>Na této zdi něco je. Nejdřív to vymažte.</translation>
    </message>
    <message>
        <source>Blocks monsters</source>
        <translation>Zastaví nestvůry</translation>
    </message>
    <message>
        <source>Blocks thrown things</source>
        <translation>Zastaví vržené předměty</translation>
    </message>
    <message>
        <source>Blocks noise</source>
        <translation>Nepropouští hluk</translation>
    </message>
    <message>
        <source>Automap sees beyond it</source>
        <translation>Automapa vidí i za ni</translation>
    </message>
    <message>
        <source>Secret until walked through</source>
        <translation>Tajná, dokud se jí neprojde</translation>
    </message>
    <message>
        <source>Passing raises an alarm</source>
        <translation>Průchod spustí poplach</translation>
    </message>
    <message>
        <source>Is an illusion</source>
        <translation>Je to iluze</translation>
    </message>
    <message>
        <source>Left off the automap</source>
        <translation>Není na automapě</translation>
    </message>
    <message>
        <source>Primary runs forward (open)</source>
        <translation>Primární běží vpřed (otevřeno)</translation>
    </message>
    <message>
        <source>Primary animates endlessly</source>
        <translation>Primární se animuje stále</translation>
    </message>
    <message>
        <source>Primary runs back and forth</source>
        <translation>Primární běží tam a zpět</translation>
    </message>
    <message>
        <source>Secondary runs forward (open)</source>
        <translation>Sekundární běží vpřed (otevřeno)</translation>
    </message>
    <message>
        <source>Secondary animates endlessly</source>
        <translation>Sekundární se animuje stále</translation>
    </message>
    <message>
        <source>Secondary runs back and forth</source>
        <translation>Sekundární běží tam a zpět</translation>
    </message>
    <message>
        <source>Secondary fills the side view</source>
        <translation>Sekundární z boku kryje celou stěnu</translation>
    </message>
    <message>
        <source>Two alternating looks</source>
        <translation>Střídá dva vzhledy</translation>
    </message>
    <message>
        <source>Left half of the arch</source>
        <translation>Levá polovina oblouku</translation>
    </message>
    <message>
        <source>Right half of the arch</source>
        <translation>Pravá polovina oblouku</translation>
    </message>
    <message>
        <source>Open the teleport</source>
        <translation>Otevřít teleport</translation>
    </message>
    <message>
        <source>Close the teleport</source>
        <translation>Zavřít teleport</translation>
    </message>
    <message>
        <source>Animate the primary</source>
        <translation>Animovat primární</translation>
    </message>
    <message>
        <source>Animate the secondary</source>
        <translation>Animovat sekundární</translation>
    </message>
    <message>
        <source>Toggle a logic input</source>
        <translation>Přepnout vstup hradla</translation>
    </message>
    <message>
        <source>Set a logic input</source>
        <translation>Zapnout vstup hradla</translation>
    </message>
    <message>
        <source>Toggle a logic input (old)</source>
        <translation>Přepnout vstup hradla (staré)</translation>
    </message>
    <message>
        <source>put %1 in the hand</source>
        <comment>an item&apos;s name</comment>
        <extracomment>&quot;When touched: put “Torch” in the hand&quot;</extracomment>
        <translation>dát do ruky předmět %1</translation>
    </message>
    <message>
        <source>drop %1 on the floor</source>
        <comment>an item&apos;s name</comment>
        <translation>položit na podlahu předmět %1</translation>
    </message>
    <message>
        <source>show game-wide message %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>zobrazit zprávu celé hry č. %1</translation>
    </message>
    <message>
        <source>copy paragraph %1 of the file %2 into the book</source>
        <translation>opsat do knihy odstavec %1 ze souboru %2</translation>
    </message>
    <message>
        <source>start the dialogue at paragraph %1</source>
        <translation>zahájit rozhovor od odstavce %1</translation>
    </message>
    <message>
        <source>play the sound %1</source>
        <translation>přehrát zvuk %1</translation>
    </message>
    <message>
        <source>play the video %1</source>
        <translation>přehrát video %1</translation>
    </message>
    <message>
        <source>use %1 as the playlist</source>
        <extracomment>%1 is a message in quotation marks, or &quot;a message (not chosen yet)&quot;.</extracomment>
        <translation>použít %1 jako seznam skladeb</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <comment>a deed and its delay</comment>
        <extracomment>%1 is &quot;open the north door of sector 4&quot;, %2 is &quot;1.2 s&quot;.</extracomment>
        <translation>%1 za %2</translation>
    </message>
    <message>
        <source>cancel the delayed action due %1</source>
        <extracomment>%1 is a place, not a time: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>zrušit odloženou akci čekající %1</translation>
    </message>
    <message>
        <source>swap sector %1 with sector %2</source>
        <translation>prohodit sektor %1 se sektorem %2</translation>
    </message>
    <message>
        <source>send the monster in sector %1 to sector %2</source>
        <translation>poslat nestvůru ze sektoru %1 do sektoru %2</translation>
    </message>
    <message>
        <source>teleport the party to sector %1, facing %2</source>
        <extracomment>%2 is &quot;north&quot;, &quot;east&quot;, &quot;south&quot; or &quot;west&quot;.</extracomment>
        <translation>teleportovat družinu do sektoru %1, čelem na %2</translation>
    </message>
    <message>
        <source>go to the map %1</source>
        <translation>přejít na mapu %1</translation>
    </message>
    <message>
        <source>go to sector %2 of the map %1, facing %3</source>
        <extracomment>&quot;go to sector 4 of the map “Crypt”, facing north&quot;</extracomment>
        <translation>přejít do sektoru %2 na mapě %1, čelem na %3</translation>
    </message>
    <message>
        <source>give the party %1 experience</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>přidat družině zkušenosti (%1)</translation>
    </message>
    <message>
        <source>teleport everyone here to sector %1</source>
        <translation>teleportovat všechny zde do sektoru %1</translation>
    </message>
    <message>
        <source>run special routine %1</source>
        <extracomment>%1 is its name in quotation marks, or its number.</extracomment>
        <translation>spustit speciální proceduru %1</translation>
    </message>
    <message>
        <source>end the game</source>
        <translation>ukončit hru</translation>
    </message>
    <message>
        <source>a nameless item</source>
        <comment>in place of an item&apos;s name</comment>
        <extracomment>&quot;put a nameless item in the hand&quot;</extracomment>
        <translation>bez názvu</translation>
    </message>
    <message>
        <source>destroy the held item</source>
        <translation>zničit držený předmět</translation>
    </message>
    <message>
        <source>fire %1 from this side</source>
        <comment>an item&apos;s name</comment>
        <extracomment>To shoot: &quot;fire “Arrow” from this side&quot;.</extracomment>
        <translation>vystřelit z této strany předmět %1</translation>
    </message>
    <message>
        <source>drop money worth %1</source>
        <extracomment>%1 is an amount: &quot;10&quot; or &quot;10 to 50&quot;.</extracomment>
        <translation>položit peníze v hodnotě %1</translation>
    </message>
    <message>
        <source>enter %1 into code lock %2, and go on only if it spells %3</source>
        <extracomment>%1 is a number. &quot;enter “A” into code lock 1, and go on only if it spells “ABBA”&quot;</extracomment>
        <translation>zadat %1 do kódového zámku %2 a pokračovat, jen když vznikne %3</translation>
    </message>
    <message>
        <source>go on only with a lockpick</source>
        <extracomment>To go on is to run the program&apos;s next line.</extracomment>
        <translation>pokračovat jen s paklíčem</translation>
    </message>
    <message>
        <source>never go on, as nothing opens this lock</source>
        <translation>nikdy nepokračovat, tento zámek nic neotevře</translation>
    </message>
    <message>
        <source>go on only with key %1 or a lockpick</source>
        <extracomment>%1 is the key&apos;s name in quotation marks, or its number.</extracomment>
        <translation>pokračovat jen s klíčem %1 nebo s paklíčem</translation>
    </message>
    <message>
        <source>go on only with key %1</source>
        <translation>pokračovat jen s klíčem %1</translation>
    </message>
    <message>
        <source>set game flag %1</source>
        <extracomment>To set is to turn on, and to clear is to turn off. %1 is a number.</extracomment>
        <translation>nastavit herní příznak %1</translation>
    </message>
    <message>
        <source>toggle game flag %1</source>
        <translation>přepnout herní příznak %1</translation>
    </message>
    <message>
        <source>clear game flag %1</source>
        <translation>vynulovat herní příznak %1</translation>
    </message>
    <message>
        <source>with a chance of %1 in 100, %2</source>
        <extracomment>&quot;with a chance of 30 in 100, go to line 5&quot;</extracomment>
        <translation>s šancí %1 ze 100 %2</translation>
    </message>
    <message>
        <source>run the program %1 as though it were here</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>spustit program %1, jako by byl zde</translation>
    </message>
    <message>
        <source>from now on, let the event %1 only trigger the program %2</source>
        <translation>od teď při události %1 pouze spouštět program %2</translation>
    </message>
    <message>
        <source>from now on, let the event %1 also trigger the program %2</source>
        <translation>od teď při události %1 spouštět také program %2</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>nedělat nic</translation>
    </message>
    <message>
        <source>skip unknown multiaction %1</source>
        <extracomment>A multiaction is one instruction of a side&apos;s program. %1 is a number.</extracomment>
        <translation>přeskočit neznámou multiakci %1</translation>
    </message>
    <message>
        <source>go to line %1</source>
        <extracomment>A line of the program: &quot;if any monster lives, go to line 5&quot;.</extracomment>
        <translation>přejít na řádek %1</translation>
    </message>
    <message>
        <source>do nothing (there is no line %1)</source>
        <translation>nedělat nic (řádek %1 neexistuje)</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Bez druhu</translation>
    </message>
    <message>
        <source>Melee weapon</source>
        <translation>Zbraň nablízko</translation>
    </message>
    <message>
        <source>Thrown weapon</source>
        <translation>Vrhací zbraň</translation>
    </message>
    <message>
        <source>Ranged weapon</source>
        <translation>Střelná zbraň</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Zbroj</translation>
    </message>
    <message>
        <source>Wand or magic scroll</source>
        <translation>Hůlka nebo kouzelný svitek</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Lektvar</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Voda</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Jídlo</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Peníze</translation>
    </message>
    <message>
        <source>Written scroll</source>
        <translation>Svitek s textem</translation>
    </message>
    <message>
        <source>Rune</source>
        <translation>Runa</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Prach</translation>
    </message>
    <message>
        <source>Special item</source>
        <translation>Zvláštní předmět</translation>
    </message>
    <message>
        <source>Other item</source>
        <translation>Jiný předmět</translation>
    </message>
    <message>
        <source>Not worn</source>
        <translation>Nenosí se</translation>
    </message>
    <message>
        <source>In one hand</source>
        <translation>V jedné ruce</translation>
    </message>
    <message>
        <source>In both hands</source>
        <translation>V obou rukou</translation>
    </message>
    <message>
        <source>On the head</source>
        <translation>Na hlavě</translation>
    </message>
    <message>
        <source>Round the neck</source>
        <translation>Na krku</translation>
    </message>
    <message>
        <source>On the upper body</source>
        <translation>Na trupu</translation>
    </message>
    <message>
        <source>On the legs</source>
        <translation>Na nohou</translation>
    </message>
    <message>
        <source>On the feet</source>
        <translation>Na chodidlech</translation>
    </message>
    <message>
        <source>As a robe</source>
        <translation>Jako roucho</translation>
    </message>
    <message>
        <source>On a finger</source>
        <translation>Na prstu</translation>
    </message>
    <message>
        <source>As a pack</source>
        <translation>Jako batoh</translation>
    </message>
    <message>
        <source>In the quiver</source>
        <translation>V toulci</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Meč</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Sekera</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Kladivo</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Hůl</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dýka</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Střela</translation>
    </message>
    <message>
        <source>Other weapon</source>
        <translation>Jiná zbraň</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obrázek</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Popis</translation>
    </message>
    <message>
        <source>Class</source>
        <comment>of item</comment>
        <translation>Druh</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Nosí se</translation>
    </message>
    <message>
        <source>Weapon class</source>
        <translation>Druh zbraně</translation>
    </message>
    <message>
        <source>Key (-1: lockpick)</source>
        <translation>Klíč (-1: paklíč)</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Hmotnost</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapacita</translation>
    </message>
    <message>
        <source>Stat changes</source>
        <translation>Změny vlastností</translation>
    </message>
    <message>
        <source>Stats needed</source>
        <translation>Nutné vlastnosti</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Breaks on impact</source>
        <translation>Při dopadu se rozbije</translation>
    </message>
    <message>
        <source>Exists only while in use</source>
        <translation>Existuje, jen když se používá</translation>
    </message>
    <message>
        <source>Special event</source>
        <translation>Zvláštní událost</translation>
    </message>
    <message>
        <source>Custom value</source>
        <translation>Vlastní hodnota</translation>
    </message>
    <message>
        <source>Icon number</source>
        <translation>Číslo ikony</translation>
    </message>
    <message>
        <source>Appearance number</source>
        <translation>Číslo vzhledu</translation>
    </message>
    <message>
        <source>Sound number</source>
        <translation>Číslo zvuku</translation>
    </message>
    <message>
        <source>Attack animation</source>
        <translation>Animace útoku</translation>
    </message>
    <message>
        <source>Frame of the blow</source>
        <translation>Snímek zásahu</translation>
    </message>
    <message>
        <source>Lift in a niche</source>
        <translation>Zdvih ve výklenku</translation>
    </message>
    <message>
        <source>Centre, across</source>
        <translation>Střed, X</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Spodní okraj</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Šířka</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Výška</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <comment>environment</comment>
        <translation>Obyčejné</translation>
    </message>
    <message>
        <source>Volcanic heat</source>
        <translation>Sopečný žár</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Mráz</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>Pod vodou</translation>
    </message>
    <message>
        <source>Town (no sleeping)</source>
        <translation>Město (nelze spát)</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>part of a colour</comment>
        <translation>Červená</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>part of a colour</comment>
        <translation>Zelená</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>part of a colour</comment>
        <translation>Modrá</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Název souboru</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Prostředí</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>Barva mlhy</translation>
    </message>
    <message>
        <source>Shade floors and ceilings</source>
        <translation>Stínovat podlahy a stropy</translation>
    </message>
    <message>
        <source>Backdrops</source>
        <translation>Pozadí</translation>
    </message>
    <message>
        <source>Walks about</source>
        <translation>Chodí</translation>
    </message>
    <message>
        <source>Hunts the party</source>
        <translation>Pronásleduje družinu</translation>
    </message>
    <message>
        <source>Hears noise</source>
        <translation>Slyší hluk</translation>
    </message>
    <message>
        <source>Fills a whole square</source>
        <translation>Zabírá celé pole</translation>
    </message>
    <message>
        <source>Returns to its post</source>
        <translation>Vrací se na stanoviště</translation>
    </message>
    <message>
        <source>Collects items</source>
        <translation>Sbírá předměty</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Střílí</translation>
    </message>
    <message>
        <source>Senses the invisible</source>
        <translation>Vnímá neviditelné</translation>
    </message>
    <message>
        <source>Comes back to life</source>
        <translation>Znovu ožívá</translation>
    </message>
    <message>
        <source>May enter the party&apos;s square</source>
        <translation>Smí na pole družiny</translation>
    </message>
    <message>
        <source>Takes up no room</source>
        <translation>Nezabírá místo</translation>
    </message>
    <message>
        <source>Repeats its walking sound</source>
        <translation>Opakuje zvuk chůze</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Chůze</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Being hit</source>
        <translation>Zranění</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rychlost</translation>
    </message>
    <message>
        <source>Sight in squares</source>
        <translation>Dohled v polích</translation>
    </message>
    <message>
        <source>Fights from distance</source>
        <translation>Bojuje od vzdálenosti</translation>
    </message>
    <message>
        <source>Readiness to flee</source>
        <translation>Sklon k útěku</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Vlastnosti</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Chování</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rysy</translation>
    </message>
    <message>
        <source>Special routine</source>
        <translation>Speciální procedura</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Zkušenosti</translation>
    </message>
    <message>
        <source>Bonus for the kill</source>
        <translation>Bonus za zabití</translation>
    </message>
    <message>
        <source>Dialogue flags</source>
        <translation>Příznaky rozhovoru</translation>
    </message>
    <message>
        <source>Sound numbers</source>
        <translation>Čísla zvuků</translation>
    </message>
    <message>
        <source>Skeldal pictures</source>
        <translation>Obrázky ze Skeldalu</translation>
    </message>
    <message>
        <source>Colour palette</source>
        <translation>Paleta barev</translation>
    </message>
    <message>
        <source>Silent while opening</source>
        <translation>Při otevírání mlčí</translation>
    </message>
    <message>
        <source>Silent while closing</source>
        <translation>Při zavírání mlčí</translation>
    </message>
    <message>
        <source>Random balance</source>
        <translation>Náhodné vyvážení</translation>
    </message>
    <message>
        <source>16-bit samples</source>
        <translation>16bitové vzorky</translation>
    </message>
    <message>
        <source>Direct</source>
        <comment>damage</comment>
        <translation>Přímé</translation>
    </message>
    <message>
        <source>Against defence</source>
        <translation>Proti obraně</translation>
    </message>
    <message>
        <source>Fire</source>
        <comment>element</comment>
        <translation>Oheň</translation>
    </message>
    <message>
        <source>Earth</source>
        <comment>element</comment>
        <translation>Země</translation>
    </message>
    <message>
        <source>Air</source>
        <comment>element</comment>
        <translation>Vzduch</translation>
    </message>
    <message>
        <source>Mind</source>
        <comment>element</comment>
        <translation>Mysl</translation>
    </message>
    <message>
        <source>Do nothing</source>
        <translation>Nedělat nic</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>Přehrát zvuk</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Zvuk</translation>
    </message>
    <message>
        <source>Volume in percent</source>
        <translation>Hlasitost v %</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>of a sound</comment>
        <translation>Volby</translation>
    </message>
    <message>
        <source>Track</source>
        <comment>of the sound mixer</comment>
        <translation>Stopa</translation>
    </message>
    <message>
        <source>Show a game-wide message</source>
        <translation>Zobrazit zprávu celé hry</translation>
    </message>
    <message>
        <source>Fire a projectile</source>
        <translation>Vypustit střelu</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Předmět</translation>
    </message>
    <message>
        <source>Start, depth</source>
        <translation>Start, hloubka</translation>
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
        <translation>Zničit držený předmět</translation>
    </message>
    <message>
        <source>Go to another map</source>
        <translation>Přejít na jinou mapu</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Create an item</source>
        <translation>Vytvořit předmět</translation>
    </message>
    <message>
        <source>In the hand, not on the floor</source>
        <translation>Do ruky, ne na podlahu</translation>
    </message>
    <message>
        <source>Start a dialogue</source>
        <translation>Zahájit rozhovor</translation>
    </message>
    <message>
        <source>Open a shop</source>
        <translation>Otevřít obchod</translation>
    </message>
    <message>
        <source>Wound the party</source>
        <translation>Zranit družinu</translation>
    </message>
    <message>
        <source>Kind of damage</source>
        <translation>Druh zranění</translation>
    </message>
    <message>
        <source>Everyone here, not one at random</source>
        <translation>Všechny zde, ne jednoho náhodně</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Nejméně</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Nejvýše</translation>
    </message>
    <message>
        <source>Run a special routine</source>
        <translation>Spustit speciální proceduru</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Parametr</translation>
    </message>
    <message>
        <source>Give experience</source>
        <translation>Přidat zkušenosti</translation>
    </message>
    <message>
        <source>Show the teleport effect</source>
        <translation>Ukázat efekt teleportu</translation>
    </message>
    <message>
        <source>Play a video</source>
        <translation>Přehrát video</translation>
    </message>
    <message>
        <source>Clear the screen first</source>
        <translation>Nejprve smazat obrazovku</translation>
    </message>
    <message>
        <source>Create a unique item</source>
        <translation>Vytvořit jedinečný předmět</translation>
    </message>
    <message>
        <source>Drop money</source>
        <translation>Položit peníze</translation>
    </message>
    <message>
        <source>Send a monster</source>
        <translation>Poslat nestvůru</translation>
    </message>
    <message>
        <source>From sector</source>
        <translation>Ze sektoru</translation>
    </message>
    <message>
        <source>To sector</source>
        <translation>Do sektoru</translation>
    </message>
    <message>
        <source>Change the playlist</source>
        <translation>Změnit seznam skladeb</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>Seznam skladeb</translation>
    </message>
    <message>
        <source>Lock with a key</source>
        <translation>Zámek na klíč</translation>
    </message>
    <message>
        <source>Key number</source>
        <translation>Číslo klíče</translation>
    </message>
    <message>
        <source>Picking (-1: never)</source>
        <translation>Obtížnost (-1: nelze)</translation>
    </message>
    <message>
        <source>If this side has a flag</source>
        <translation>Má-li tato strana příznak</translation>
    </message>
    <message>
        <source>Condition</source>
        <comment>that a jump tests</comment>
        <translation>Podmínka</translation>
    </message>
    <message>
        <source>If the party has an item</source>
        <translation>Má-li družina předmět</translation>
    </message>
    <message>
        <source>Only if it is in the hand</source>
        <translation>Jen je-li v ruce</translation>
    </message>
    <message>
        <source>Watch for a game event</source>
        <translation>Sledovat herní událost</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Událost</translation>
    </message>
    <message>
        <source>Runs the side</source>
        <translation>Spustí stranu</translation>
    </message>
    <message>
        <source>Instead of the usual outcome</source>
        <translation>Místo obvyklého výsledku</translation>
    </message>
    <message>
        <source>Spell or time</source>
        <translation>Kouzlo nebo čas</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Síla</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Pohyblivost</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Obratnost</translation>
    </message>
    <message>
        <source>Maximum health</source>
        <translation>Maximum životů</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Kondice</translation>
    </message>
    <message>
        <source>Maximum mana</source>
        <translation>Maximum many</translation>
    </message>
    <message>
        <source>Defence from</source>
        <translation>Obrana od</translation>
    </message>
    <message>
        <source>Defence to</source>
        <translation>Obrana do</translation>
    </message>
    <message>
        <source>Attack from</source>
        <translation>Útok od</translation>
    </message>
    <message>
        <source>Attack to</source>
        <translation>Útok do</translation>
    </message>
    <message>
        <source>Fire resistance</source>
        <translation>Odolnost: oheň</translation>
    </message>
    <message>
        <source>Water resistance</source>
        <translation>Odolnost: voda</translation>
    </message>
    <message>
        <source>Earth resistance</source>
        <translation>Odolnost: země</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Odolnost: vzduch</translation>
    </message>
    <message>
        <source>Mind resistance</source>
        <translation>Odolnost: mysl</translation>
    </message>
    <message>
        <source>Health recovery</source>
        <translation>Obnova životů</translation>
    </message>
    <message>
        <source>Mana recovery</source>
        <translation>Obnova many</translation>
    </message>
    <message>
        <source>Stamina recovery</source>
        <translation>Obnova kondice</translation>
    </message>
    <message>
        <source>Magic attack from</source>
        <translation>Magický útok od</translation>
    </message>
    <message>
        <source>Magic attack to</source>
        <translation>Magický útok do</translation>
    </message>
    <message>
        <source>Attack&apos;s element</source>
        <translation>Živel útoku</translation>
    </message>
    <message>
        <source>Extra damage</source>
        <translation>Zranění navíc</translation>
    </message>
    <message>
        <source>Effect bits</source>
        <translation>Bity účinků</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Jeden obrázek</translation>
    </message>
    <message>
        <source>Two, alternating</source>
        <translation>Dva, střídavě</translation>
    </message>
    <message>
        <source>Two, by axis</source>
        <translation>Dva, podle osy</translation>
    </message>
    <message>
        <source>Four, by axis, alternating</source>
        <translation>Čtyři, podle osy, střídavě</translation>
    </message>
    <message>
        <source>Four, by facing</source>
        <translation>Čtyři, podle směru</translation>
    </message>
    <message>
        <source>Eight, by facing, alternating</source>
        <translation>Osm, podle směru, střídavě</translation>
    </message>
    <message>
        <source>Chequerboard</source>
        <translation>Šachovnice</translation>
    </message>
    <message>
        <source>Animated, frames: %1</source>
        <translation>Animace, snímků: %1</translation>
    </message>
    <message>
        <source>Action flips: %1</source>
        <translation>Akce přepne: %1</translation>
    </message>
    <message>
        <source>Any monster lives</source>
        <translation>Nějaká nestvůra žije</translation>
    </message>
    <message>
        <source>A monster can be reached</source>
        <translation>Lze dojít k nestvůře</translation>
    </message>
    <message>
        <source>Teleport everyone here</source>
        <translation>Teleportovat všechny zde</translation>
    </message>
    <message>
        <source>Fatal snare</source>
        <translation>Smrtící past</translation>
    </message>
    <message>
        <source>Identify the held item</source>
        <translation>Rozpoznat držený předmět</translation>
    </message>
    <message>
        <source>Test routine</source>
        <translation>Zkušební procedura</translation>
    </message>
    <message>
        <source>No routine</source>
        <translation>Žádná procedura</translation>
    </message>
    <message>
        <source>Opens doors</source>
        <translation>Otevírá dveře</translation>
    </message>
    <message>
        <source>Opens doors after a fight</source>
        <translation>Po boji otevírá dveře</translation>
    </message>
    <message>
        <source>Backs away and shoots</source>
        <translation>Ustupuje a střílí</translation>
    </message>
    <message>
        <source>Shouts in a fight</source>
        <translation>V boji křičí</translation>
    </message>
    <message>
        <source>Goes for the weakest</source>
        <translation>Jde po nejslabším</translation>
    </message>
    <message>
        <source>Holds its ground</source>
        <translation>Drží pozici</translation>
    </message>
    <message>
        <source>Picks among five spells</source>
        <translation>Vybírá z pěti kouzel</translation>
    </message>
    <message>
        <source>Keeps turning right</source>
        <translation>Stále se točí doprava</translation>
    </message>
    <message>
        <source>Leaving the map</source>
        <translation>Opuštění mapy</translation>
    </message>
    <message>
        <source>Before sleep</source>
        <translation>Před spánkem</translation>
    </message>
    <message>
        <source>After sleep</source>
        <translation>Po spánku</translation>
    </message>
    <message>
        <source>Before saving</source>
        <translation>Před uložením</translation>
    </message>
    <message>
        <source>After saving</source>
        <translation>Po uložení</translation>
    </message>
    <message>
        <source>Before casting</source>
        <translation>Před kouzlením</translation>
    </message>
    <message>
        <source>After casting</source>
        <translation>Po kouzlení</translation>
    </message>
    <message>
        <source>Before the automap</source>
        <translation>Před otevřením automapy</translation>
    </message>
    <message>
        <source>After the automap</source>
        <translation>Po zavření automapy</translation>
    </message>
    <message>
        <source>Before a fight</source>
        <translation>Před bojem</translation>
    </message>
    <message>
        <source>After a fight</source>
        <translation>Po boji</translation>
    </message>
    <message>
        <source>Before the book</source>
        <translation>Před otevřením knihy</translation>
    </message>
    <message>
        <source>After the book</source>
        <translation>Po zavření knihy</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Každé kolo</translation>
    </message>
    <message>
        <source>A man dies</source>
        <translation>Zemře muž</translation>
    </message>
    <message>
        <source>A woman dies</source>
        <translation>Zemře žena</translation>
    </message>
    <message>
        <source>Everyone dies</source>
        <translation>Zemřou všichni</translation>
    </message>
    <message>
        <source>A man is hit</source>
        <translation>Zasažen muž</translation>
    </message>
    <message>
        <source>A woman is hit</source>
        <translation>Zasažena žena</translation>
    </message>
    <message>
        <source>A rune is found</source>
        <translation>Nalezena runa</translation>
    </message>
    <message>
        <source>An item is picked up</source>
        <translation>Sebrán předmět</translation>
    </message>
    <message>
        <source>The party steps</source>
        <translation>Krok družiny</translation>
    </message>
    <message>
        <source>The party turns</source>
        <translation>Otočení družiny</translation>
    </message>
    <message>
        <source>An alarm sounds</source>
        <translation>Zazní poplach</translation>
    </message>
    <message>
        <source>Fire magic</source>
        <translation>Magie ohně</translation>
    </message>
    <message>
        <source>Water magic</source>
        <translation>Magie vody</translation>
    </message>
    <message>
        <source>Earth magic</source>
        <translation>Magie země</translation>
    </message>
    <message>
        <source>Air magic</source>
        <translation>Magie vzduchu</translation>
    </message>
    <message>
        <source>Mind magic</source>
        <translation>Magie mysli</translation>
    </message>
    <message>
        <source>Chosen spell %1</source>
        <translation>Zvolené kouzlo %1</translation>
    </message>
    <message>
        <source>Timer %1</source>
        <translation>Časovač %1</translation>
    </message>
    <message>
        <source>Flute tune %1</source>
        <translation>Melodie flétny %1</translation>
    </message>
    <message>
        <source>(not chosen yet)</source>
        <extracomment>In place of a name or a number: &quot;play the sound (not chosen yet)&quot;.</extracomment>
        <translation>(zatím nevybráno)</translation>
    </message>
    <message>
        <source>show %1</source>
        <comment>a message</comment>
        <extracomment>&quot;When touched: show “Keep out!”&quot;</extracomment>
        <translation>zobrazit %1</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <comment>a message</comment>
        <translation>Zobrazí %1</translation>
    </message>
    <message>
        <source>show the primary %1</source>
        <extracomment>The primary is a side&apos;s wall or door picture. %1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>ukázat primární stěnu %1</translation>
    </message>
    <message>
        <source>Shows the primary %1</source>
        <translation>Ukáže primární stěnu %1</translation>
    </message>
    <message>
        <source>hide the primary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>skrýt primární stěnu %1</translation>
    </message>
    <message>
        <source>Hides the primary %1</source>
        <translation>Skryje primární stěnu %1</translation>
    </message>
    <message>
        <source>show or hide the primary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>ukázat nebo skrýt primární stěnu %1</translation>
    </message>
    <message>
        <source>Shows or hides the primary %1</source>
        <translation>Ukáže nebo skryje primární stěnu %1</translation>
    </message>
    <message>
        <source>animate the primary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>rozhýbat primární stěnu %1</translation>
    </message>
    <message>
        <source>Animates the primary %1</source>
        <translation>Rozhýbe primární stěnu %1</translation>
    </message>
    <message>
        <source>show the secondary %1</source>
        <extracomment>The secondary is a side&apos;s lever or ornament. %1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>ukázat sekundární stěnu %1</translation>
    </message>
    <message>
        <source>Shows the secondary %1</source>
        <translation>Ukáže sekundární stěnu %1</translation>
    </message>
    <message>
        <source>hide the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>skrýt sekundární stěnu %1</translation>
    </message>
    <message>
        <source>Hides the secondary %1</source>
        <translation>Skryje sekundární stěnu %1</translation>
    </message>
    <message>
        <source>show or hide the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>ukázat nebo skrýt sekundární stěnu %1</translation>
    </message>
    <message>
        <source>Shows or hides the secondary %1</source>
        <translation>Ukáže nebo skryje sekundární stěnu %1</translation>
    </message>
    <message>
        <source>animate the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>rozhýbat sekundární stěnu %1</translation>
    </message>
    <message>
        <source>Animates the secondary %1</source>
        <translation>Rozhýbe sekundární stěnu %1</translation>
    </message>
    <message>
        <source>hide the primary and the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>skrýt primární i sekundární stěnu %1</translation>
    </message>
    <message>
        <source>Hides the primary and the secondary %1</source>
        <translation>Skryje primární i sekundární stěnu %1</translation>
    </message>
    <message>
        <source>open the teleport in sector %1</source>
        <translation>otevřít teleport v sektoru %1</translation>
    </message>
    <message>
        <source>Opens the teleport in sector %1</source>
        <translation>Otevře teleport v sektoru %1</translation>
    </message>
    <message>
        <source>close the teleport in sector %1</source>
        <translation>zavřít teleport v sektoru %1</translation>
    </message>
    <message>
        <source>Closes the teleport in sector %1</source>
        <translation>Zavře teleport v sektoru %1</translation>
    </message>
    <message>
        <source>toggle the logic input %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>přepnout vstup hradla %1</translation>
    </message>
    <message>
        <source>Toggles the logic input %1</source>
        <translation>Přepne vstup hradla %1</translation>
    </message>
    <message>
        <source>set the logic input %1</source>
        <extracomment>To set is to turn on. %1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>zapnout vstup hradla %1</translation>
    </message>
    <message>
        <source>Sets the logic input %1</source>
        <translation>Zapne vstup hradla %1</translation>
    </message>
    <message>
        <source>flip the chosen flags %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>přepnout zvolené příznaky %1</translation>
    </message>
    <message>
        <source>Flips the chosen flags %1</source>
        <translation>Přepne zvolené příznaky %1</translation>
    </message>
    <message>
        <source>trigger the program %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>spustit program %1</translation>
    </message>
    <message>
        <source>Triggers the program %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>Spustí program %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>The quotation marks round a name or a message.</extracomment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <extracomment>%1 names something that does not exist: &quot;go to the map “crypt” (missing)&quot;.</extracomment>
        <translation>%1 (chybí)</translation>
    </message>
    <message>
        <source>on a side (not chosen yet)</source>
        <extracomment>A place: &quot;trigger the program on a side (not chosen yet)&quot;.</extracomment>
        <translation>na straně (zatím nevybrána)</translation>
    </message>
    <message>
        <source>on the north side of sector %1</source>
        <extracomment>A place, like the other three: &quot;trigger the program on the north side of sector 4&quot;.</extracomment>
        <translation>na severní straně sektoru %1</translation>
    </message>
    <message>
        <source>on the east side of sector %1</source>
        <translation>na východní straně sektoru %1</translation>
    </message>
    <message>
        <source>on the south side of sector %1</source>
        <translation>na jižní straně sektoru %1</translation>
    </message>
    <message>
        <source>on the west side of sector %1</source>
        <translation>na západní straně sektoru %1</translation>
    </message>
    <message>
        <source>a message (not written yet)</source>
        <comment>object of a verb</comment>
        <extracomment>Fills &quot;show %1&quot;, &quot;write %1 in the journal&quot; and &quot;use %1 as the playlist&quot;.</extracomment>
        <translation>zprávu (zatím nenapsána)</translation>
    </message>
    <message>
        <source>a message (not chosen yet)</source>
        <comment>object of a verb</comment>
        <extracomment>Fills &quot;show %1&quot;, &quot;write %1 in the journal&quot; and &quot;use %1 as the playlist&quot;.</extracomment>
        <translation>zprávu (zatím nevybrána)</translation>
    </message>
    <message>
        <source>message %1</source>
        <comment>object of a verb</comment>
        <extracomment>%1 is a number: &quot;show message 7 (missing)&quot;.</extracomment>
        <translation>zprávu %1</translation>
    </message>
    <message>
        <source>an item (not chosen yet)</source>
        <comment>in place of an item&apos;s name</comment>
        <extracomment>Object in &quot;put %1 in the hand&quot;, but subject in &quot;%1 is in the hand&quot;.</extracomment>
        <translation>(zatím nevybrán)</translation>
    </message>
    <message>
        <source>item %1</source>
        <comment>in place of an item&apos;s name</comment>
        <extracomment>%1 is a number. Object in &quot;put %1 in the hand&quot;, but subject in &quot;%1 is in the hand&quot;.</extracomment>
        <translation>č. %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of amounts</comment>
        <extracomment>&quot;deal 2 to 8 fire damage&quot;, &quot;drop money worth 10 to 50&quot;</extracomment>
        <translation>%1 až %2</translation>
    </message>
    <message>
        <source>Action took effect</source>
        <translation>Při účinku akce</translation>
    </message>
    <message>
        <source>Wrong key used</source>
        <translation>Při použití špatného klíče</translation>
    </message>
    <message>
        <source>Lock tried without a key</source>
        <translation>Při pokusu odemknout bez klíče</translation>
    </message>
    <message>
        <source>Niche&apos;s items changed</source>
        <translation>Při změně ve výklenku</translation>
    </message>
    <message>
        <source>About to leave this way</source>
        <translation>Při pokusu odejít tudy</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Při úderu</translation>
    </message>
    <message>
        <source>Every animation frame</source>
        <translation>Při každém snímku animace</translation>
    </message>
    <message>
        <source>Every odd frame</source>
        <translation>Při každém lichém snímku</translation>
    </message>
    <message>
        <source>Special routine succeeded</source>
        <translation>Při úspěchu speciální procedury</translation>
    </message>
    <message>
        <source>Monster arrow, %1</source>
        <translation>Šipka nestvůr, %1</translation>
    </message>
    <message>
        <source>Flute, %1</source>
        <translation>Flétna, %1</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Schody</translation>
    </message>
    <message>
        <source>Pressed plate</source>
        <translation>Stlačená deska</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Sloup</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Loďka</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Láva</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Kyselina</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Vír</translation>
    </message>
    <message>
        <source>Deadly pillar</source>
        <translation>Smrtící sloup</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Odchod z mapy</translation>
    </message>
    <message>
        <source>Closed to monsters</source>
        <translation>Nepřístupný nestvůrám</translation>
    </message>
    <message>
        <source>On the automap from the start</source>
        <translation>Na automapě od začátku</translation>
    </message>
    <message>
        <source>Hidden from the mapping spell</source>
        <translation>Skrytý před mapovacím kouzlem</translation>
    </message>
    <message>
        <source>No summoning</source>
        <translation>Nelze tu vyvolávat</translation>
    </message>
    <message>
        <source>Fades to black, not to fog</source>
        <translation>Mizí ve tmě, ne v mlze</translation>
    </message>
    <message>
        <source>Arrow on the automap</source>
        <translation>Šipka na automapě</translation>
    </message>
    <message>
        <source>Stairs on the automap</source>
        <translation>Schody na automapě</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>Na svém místě</translation>
    </message>
    <message>
        <source>A storey up</source>
        <translation>O patro výš</translation>
    </message>
    <message>
        <source>A storey down</source>
        <translation>O patro níž</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Poslední snímek</translation>
    </message>
    <message>
        <source>Current frame</source>
        <translation>Aktuální snímek</translation>
    </message>
    <message>
        <source>Secondary is one square nearer</source>
        <translation>Sekundární je o pole blíž</translation>
    </message>
    <message>
        <source>Primary animation</source>
        <translation>Animace stěny</translation>
    </message>
    <message>
        <source>Secondary animation</source>
        <translation>Animace sekundární</translation>
    </message>
    <message>
        <source>Primary is drawn</source>
        <translation>Poloha stěny</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Oblouk</translation>
    </message>
    <message>
        <source>Door frame width</source>
        <translation>Šířka zárubně</translation>
    </message>
    <message>
        <source>Items can be put beyond it</source>
        <translation>Lze za ni pokládat předměty</translation>
    </message>
    <message>
        <source>Floor pictures</source>
        <translation>Obrázky podlahy</translation>
    </message>
    <message>
        <source>Ceiling pictures</source>
        <translation>Obrázky stropu</translation>
    </message>
    <message>
        <source>touched</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When touched or struck: end the game&quot;. A noun may do: &quot;On touch&quot;.</extracomment>
        <translation>dotyku</translation>
    </message>
    <message>
        <source>passed through</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When passed through: end the game&quot;.</extracomment>
        <translation>průchodu</translation>
    </message>
    <message>
        <source>bumped into</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When bumped into: end the game&quot;.</extracomment>
        <translation>nárazu</translation>
    </message>
    <message>
        <source>struck</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When struck: end the game&quot;.</extracomment>
        <translation>úderu</translation>
    </message>
    <message>
        <source>fully opened</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a door: &quot;When fully opened: end the game&quot;.</extracomment>
        <translation>úplném otevření</translation>
    </message>
    <message>
        <source>fully closed</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a door: &quot;When fully closed: end the game&quot;.</extracomment>
        <translation>úplném zavření</translation>
    </message>
    <message>
        <source>tried with the wrong key</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a lock: &quot;When tried with the wrong key: end the game&quot;.</extracomment>
        <translation>použití špatného klíče</translation>
    </message>
    <message>
        <source>tried without a key</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a lock: &quot;When tried without a key: end the game&quot;.</extracomment>
        <translation>pokusu odemknout bez klíče</translation>
    </message>
    <message>
        <source>an action arrives</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>&quot;When an action arrives: end the game&quot;. This and &quot;touched&quot; must both fit the same &quot;When %1&quot;.</extracomment>
        <translation>přijetí akce</translation>
    </message>
    <message>
        <source>an action takes effect</source>
        <comment>after &apos;When&apos;</comment>
        <translation>účinku akce</translation>
    </message>
    <message>
        <source>the map is entered</source>
        <comment>after &apos;When&apos;</comment>
        <translation>vstupu do mapy</translation>
    </message>
    <message>
        <source>the party is about to leave this way</source>
        <comment>after &apos;When&apos;</comment>
        <translation>pokusu odejít tudy</translation>
    </message>
    <message>
        <source>the niche&apos;s items change</source>
        <comment>after &apos;When&apos;</comment>
        <translation>změně ve výklenku</translation>
    </message>
    <message>
        <source>the animation moves</source>
        <comment>after &apos;When&apos;</comment>
        <translation>každém snímku animace</translation>
    </message>
    <message>
        <source>the animation reaches an odd frame</source>
        <comment>after &apos;When&apos;</comment>
        <translation>každém lichém snímku animace</translation>
    </message>
    <message>
        <source>a special routine succeeds</source>
        <comment>after &apos;When&apos;</comment>
        <translation>úspěchu speciální procedury</translation>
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
        <translation>%1 nebo %2</translation>
    </message>
    <message>
        <source>Never (no trigger is ticked)</source>
        <extracomment>In place of &quot;When touched&quot;: &quot;Never (no trigger is ticked): end the game&quot;.</extracomment>
        <translation>Nikdy (není zaškrtnut žádný spouštěč)</translation>
    </message>
    <message>
        <source>When %1</source>
        <comment>%1 lists triggers</comment>
        <extracomment>%1 is &quot;touched or struck&quot;, or &quot;the map is entered&quot;.</extracomment>
        <translation>Při %1</translation>
    </message>
    <message>
        <source>When %1 or when %2</source>
        <comment>both list triggers</comment>
        <extracomment>&quot;When touched or struck or when the map is entered&quot;</extracomment>
        <translation>Při %1 nebo při %2</translation>
    </message>
    <message>
        <source>%1, otherwise stop</source>
        <extracomment>%1 is &quot;if game flag 3 is set, go to line 5&quot;. It is the program that stops.</extracomment>
        <translation>%1, jinak skončit</translation>
    </message>
    <message>
        <source>%1, then stop</source>
        <extracomment>%1 is &quot;open the north door of sector 4&quot;. It is the program that stops.</extracomment>
        <translation>%1, pak skončit</translation>
    </message>
    <message>
        <source>%1, once: %2</source>
        <comment>when, and what happens</comment>
        <extracomment>Only the first time: &quot;When touched, once: open the north door of sector 4&quot;.</extracomment>
        <translation>%1, jen jednou: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>when, and what happens</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sends no action</source>
        <translation>Neposílá žádnou akci</translation>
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
        <translation>Začít v sektoru %1</translation>
    </message>
    <message>
        <source>Wall up the exit</source>
        <translation>Zazdít východ</translation>
    </message>
    <message>
        <source>Clear the target</source>
        <translation>Zrušit cíl</translation>
    </message>
    <message>
        <source>Remove what is there</source>
        <translation>Odstranit, co tam je</translation>
    </message>
    <message>
        <source>Remove the item</source>
        <translation>Odstranit předmět</translation>
    </message>
    <message>
        <source>Remove the monster</source>
        <translation>Odstranit nestvůru</translation>
    </message>
    <message>
        <source>Add an empty text</source>
        <translation>Přidat prázdný text</translation>
    </message>
    <message>
        <source>Lay a key in front of the lock</source>
        <translation>Položit před zámek klíč</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Odstranit řádek</translation>
    </message>
    <message>
        <source>Give it the usual trigger</source>
        <translation>Nastavit obvyklý spouštěč</translation>
    </message>
    <message>
        <source>Point the jump at the end</source>
        <translation>Namířit skok na konec</translation>
    </message>
    <message>
        <source>Delay the action by a tick</source>
        <translation>Odložit akci o jeden tik</translation>
    </message>
    <message>
        <source>Once this jump is taken, the program never ends.</source>
        <translation>Jakmile se tento skok provede, program nikdy neskončí.</translation>
    </message>
    <message>
        <source>The program runs itself without end.</source>
        <translation>Program donekonečna spouští sám sebe.</translation>
    </message>
    <message>
        <source>The action comes back here at once, and is sent without end.</source>
        <translation>Akce se sem ihned vrací a posílá se donekonečna.</translation>
    </message>
    <message>
        <source>Whoever falls into this pit falls back into it for ever.</source>
        <translation>Kdo spadne do této jámy, padá do ní stále znovu.</translation>
    </message>
    <message>
        <source>The stairs lead nowhere.</source>
        <translation>Schody nikam nevedou.</translation>
    </message>
    <message>
        <source>The pressure plate does nothing.</source>
        <translation>Nášlapná deska nic nedělá.</translation>
    </message>
    <message>
        <source>The dungeon has no start.</source>
        <translation>Podzemí nemá start.</translation>
    </message>
    <message>
        <source>An earlier map has the file name “%1” too.</source>
        <translation>Název souboru „%1“ má už jedna z předchozích map.</translation>
    </message>
    <message>
        <source>Sector %1 is drawn on the same square of the plan.</source>
        <translation>Na stejném poli plánu je nakreslen sektor %1.</translation>
    </message>
    <message>
        <source>The lever does nothing.</source>
        <translation>Páka nic nedělá.</translation>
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
        <translation>%1, řádek %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a map, and a place in it</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The line has no trigger, so it never runs.</source>
        <translation>Řádek nemá spouštěč, a tak se nikdy neprovede.</translation>
    </message>
    <message>
        <source>The jump leads out of the program.</source>
        <translation>Skok vede mimo program.</translation>
    </message>
    <message>
        <source>The lock needs key number %1, which is nowhere to be had.</source>
        <translation>Zámek potřebuje klíč číslo %1, který nikde nelze získat.</translation>
    </message>
    <message>
        <source>The lock needs key number %1, which no kind of item has.</source>
        <translation>Zámek potřebuje klíč číslo %1, ale žádný druh předmětu to číslo nemá.</translation>
    </message>
    <message>
        <source>The lock takes no key, and nothing can pick it.</source>
        <translation>K zámku nepatří žádný klíč a neotevře ho ani paklíč.</translation>
    </message>
    <message>
        <source>The code “%1” cannot be spelt: no line enters “%2” into lock %3.</source>
        <translation>Kód „%1“ nelze zadat: žádný řádek nezadává „%2“ do zámku %3.</translation>
    </message>
    <message>
        <source>The lock never opens: this line does not enter the last character of “%1”.</source>
        <translation>Zámek se nikdy neotevře: tento řádek nezadává poslední znak kódu „%1“.</translation>
    </message>
    <message>
        <source>The party cannot get here. Sectors cut off: %1.</source>
        <translation>Sem se družina nedostane. Odříznutých sektorů: %1.</translation>
    </message>
    <message>
        <source>The target, sector %1, does not exist.</source>
        <translation>Cíl, sektor %1, neexistuje.</translation>
    </message>
    <message>
        <source>The exit leads to sector %1, which does not exist.</source>
        <translation>Východ vede do sektoru %1, který neexistuje.</translation>
    </message>
    <message>
        <source>Items, a niche or a monster are in sector %1, which does not exist.</source>
        <translation>Předměty, výklenek nebo nestvůra jsou v sektoru %1, který neexistuje.</translation>
    </message>
    <message>
        <source>The line has no target.</source>
        <translation>Řádek nemá cíl.</translation>
    </message>
    <message>
        <source>There is no kind of item with the number %1.</source>
        <translation>Druh předmětu s číslem %1 neexistuje.</translation>
    </message>
    <message>
        <source>There is no kind of monster with the number %1.</source>
        <translation>Druh nestvůry s číslem %1 neexistuje.</translation>
    </message>
    <message>
        <source>The map has no text with the number %1.</source>
        <translation>Mapa nemá text s číslem %1.</translation>
    </message>
    <message>
        <source>The line leads to the map “%1”, which is not in this dungeon.</source>
        <translation>Řádek vede do mapy „%1“, která v tomto podzemí není.</translation>
    </message>
    <message>
        <source>The party starts here</source>
        <translation>Zde družina začíná</translation>
    </message>
    <message>
        <source>Its exit leads there</source>
        <translation>Vede tam její východ</translation>
    </message>
    <message>
        <source>It carries the party there</source>
        <translation>Přenese tam družinu</translation>
    </message>
    <message>
        <source>Its target is there</source>
        <translation>Má tam svůj cíl</translation>
    </message>
    <message>
        <source>Its action shows the text</source>
        <translation>Zdejší akce ten text zobrazí</translation>
    </message>
    <message>
        <source>Its action is sent there</source>
        <translation>Posílá tam svou akci</translation>
    </message>
    <message>
        <source>Items lie on the floor here</source>
        <translation>Zde leží na podlaze předměty</translation>
    </message>
    <message>
        <source>There is a niche here</source>
        <translation>Zde je výklenek</translation>
    </message>
    <message>
        <source>A monster stands here</source>
        <translation>Zde stojí nestvůra</translation>
    </message>
    <message>
        <source>A monster here carries it</source>
        <translation>Nese ho zdejší nestvůra</translation>
    </message>
    <message>
        <source>It opens this lock</source>
        <translation>Odemyká tento zámek</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Místnost %1</translation>
    </message>
    <message>
        <source>Way in or out</source>
        <translation>Vchod nebo východ</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Zdi: %1</translation>
    </message>
    <message>
        <source>Floor: %1</source>
        <translation>Podlaha: %1</translation>
    </message>
    <message>
        <source>Light: %1</source>
        <translation>Osvětlení: %1</translation>
    </message>
    <message>
        <source>Temperature: %1</source>
        <translation>Teplota: %1</translation>
    </message>
    <message>
        <source>Wandering monsters:
%1</source>
        <translation>Potulné nestvůry:
%1</translation>
    </message>
    <message>
        <source>Locked and trapped doors became ordinary ones.</source>
        <translation>Ze zamčených dveří a dveří s pastí se staly obyčejné.</translation>
    </message>
    <message>
        <source>Rows of text above or below the map were left out: %1.</source>
        <translation>Vynechané řádky textu nad mapou nebo pod ní: %1.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not one of donjon&apos;s squares.</source>
        <translation>„%1“ ve sloupci %2 není žádné z polí generátoru donjon.</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Schody nahoru</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Schody dolů</translation>
    </message>
    <message>
        <source>The dungeon has no floor at all.</source>
        <translation>Podzemí nemá vůbec žádnou podlahu.</translation>
    </message>
    <message>
        <source>Round rooms became square ones.</source>
        <translation>Z kulatých místností se staly čtvercové.</translation>
    </message>
    <message>
        <source>Shallow water became a floor of earth, so that nobody drowns in it.</source>
        <translation>Z mělké vody se stala hliněná podlaha, aby se v ní nikdo neutopil.</translation>
    </message>
    <message>
        <source>Rat</source>
        <comment>figure</comment>
        <translation>Krysa</translation>
    </message>
    <message>
        <source>Bat</source>
        <comment>figure</comment>
        <translation>Netopýr</translation>
    </message>
    <message>
        <source>Spider</source>
        <comment>figure</comment>
        <translation>Pavouk</translation>
    </message>
    <message>
        <source>Slime</source>
        <comment>figure</comment>
        <translation>Sliz</translation>
    </message>
    <message>
        <source>Goblin</source>
        <comment>figure</comment>
        <translation>Skřet</translation>
    </message>
    <message>
        <source>Goblin shaman</source>
        <comment>figure</comment>
        <translation>Skřetí šaman</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <comment>figure</comment>
        <translation>Kostlivec</translation>
    </message>
    <message>
        <source>Ghost</source>
        <comment>figure</comment>
        <translation>Duch</translation>
    </message>
    <message>
        <source>Hermit</source>
        <comment>figure</comment>
        <translation>Poustevník</translation>
    </message>
    <message>
        <source>Stone golem</source>
        <comment>figure</comment>
        <translation>Kamenný golem</translation>
    </message>
    <message>
        <source>Black knight</source>
        <comment>figure</comment>
        <translation>Černý rytíř</translation>
    </message>
    <message>
        <source>Iron key</source>
        <comment>figure</comment>
        <translation>Železný klíč</translation>
    </message>
    <message>
        <source>Brass key</source>
        <comment>figure</comment>
        <translation>Mosazný klíč</translation>
    </message>
    <message>
        <source>Silver key</source>
        <comment>figure</comment>
        <translation>Stříbrný klíč</translation>
    </message>
    <message>
        <source>Lockpick</source>
        <comment>figure</comment>
        <translation>Paklíč</translation>
    </message>
    <message>
        <source>Dagger</source>
        <comment>figure</comment>
        <translation>Dýka</translation>
    </message>
    <message>
        <source>Sword</source>
        <comment>figure</comment>
        <translation>Meč</translation>
    </message>
    <message>
        <source>Axe</source>
        <comment>figure</comment>
        <translation>Sekera</translation>
    </message>
    <message>
        <source>Hammer</source>
        <comment>figure</comment>
        <translation>Kladivo</translation>
    </message>
    <message>
        <source>Staff</source>
        <comment>figure</comment>
        <translation>Hůl</translation>
    </message>
    <message>
        <source>Bow</source>
        <comment>figure</comment>
        <translation>Luk</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>figure</comment>
        <translation>Šípy</translation>
    </message>
    <message>
        <source>Shield</source>
        <comment>figure</comment>
        <translation>Štít</translation>
    </message>
    <message>
        <source>Armour</source>
        <comment>figure</comment>
        <translation>Zbroj</translation>
    </message>
    <message>
        <source>Helmet</source>
        <comment>figure</comment>
        <translation>Přilba</translation>
    </message>
    <message>
        <source>Boots</source>
        <comment>figure</comment>
        <translation>Boty</translation>
    </message>
    <message>
        <source>Robe</source>
        <comment>figure</comment>
        <translation>Roucho</translation>
    </message>
    <message>
        <source>Ring</source>
        <comment>figure</comment>
        <translation>Prsten</translation>
    </message>
    <message>
        <source>Amulet</source>
        <comment>figure</comment>
        <translation>Amulet</translation>
    </message>
    <message>
        <source>Red potion</source>
        <comment>figure</comment>
        <translation>Červený lektvar</translation>
    </message>
    <message>
        <source>Blue potion</source>
        <comment>figure</comment>
        <translation>Modrý lektvar</translation>
    </message>
    <message>
        <source>Bread</source>
        <comment>figure</comment>
        <translation>Chléb</translation>
    </message>
    <message>
        <source>Scroll</source>
        <comment>figure</comment>
        <translation>Svitek</translation>
    </message>
    <message>
        <source>Book</source>
        <comment>figure</comment>
        <translation>Kniha</translation>
    </message>
    <message>
        <source>Coins</source>
        <comment>figure</comment>
        <translation>Mince</translation>
    </message>
    <message>
        <source>Gem</source>
        <comment>figure</comment>
        <translation>Drahokam</translation>
    </message>
    <message>
        <source>Chest</source>
        <comment>figure</comment>
        <translation>Truhla</translation>
    </message>
    <message>
        <source>Sack</source>
        <comment>figure</comment>
        <translation>Pytel</translation>
    </message>
    <message>
        <source>Rock</source>
        <comment>figure</comment>
        <translation>Kámen</translation>
    </message>
    <message>
        <source>Warrior</source>
        <comment>figure</comment>
        <translation>Bojovník</translation>
    </message>
    <message>
        <source>Ranger</source>
        <comment>figure</comment>
        <translation>Hraničářka</translation>
    </message>
    <message>
        <source>Mage</source>
        <comment>figure</comment>
        <translation>Mág</translation>
    </message>
    <message>
        <source>Cleric</source>
        <comment>figure</comment>
        <translation>Kněžka</translation>
    </message>
    <message>
        <source>Fireball</source>
        <comment>figure</comment>
        <translation>Ohnivá koule</translation>
    </message>
    <message>
        <source>Magic spark</source>
        <comment>figure</comment>
        <translation>Kouzelná jiskra</translation>
    </message>
    <message>
        <source>Cave rock</source>
        <translation>Jeskynní skála</translation>
    </message>
    <message>
        <source>Crypt wall</source>
        <translation>Zeď krypty</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Led</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>Pískovec</translation>
    </message>
    <message>
        <source>Mossy cobbles</source>
        <translation>Mechem porostlá dlažba</translation>
    </message>
    <message>
        <source>Marble tiles</source>
        <translation>Mramorové dlaždice</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>Trámy</translation>
    </message>
    <message>
        <source>Coffered ceiling</source>
        <translation>Kazetový strop</translation>
    </message>
    <message>
        <source>A block of a Skeldal file should begin here, but none does.</source>
        <translation>Zde má začínat blok souboru ze Skeldalu, ale nezačíná.</translation>
    </message>
    <message>
        <source>The file is cut off: it ends before its end block.</source>
        <translation>Soubor je useknutý: končí před svým koncovým blokem.</translation>
    </message>
    <message>
        <source>The block&apos;s length is %1, but the rest of the file is only %2.</source>
        <translation>Délka bloku je %1, ale zbytek souboru má jen %2.</translation>
    </message>
    <message>
        <source>block %1, offset %2</source>
        <translation>blok %1, pozice %2</translation>
    </message>
    <message>
        <source>The file has this block twice.</source>
        <translation>Tento blok je v souboru dvakrát.</translation>
    </message>
    <message>
        <source>The block&apos;s length is %1, which is over the limit of %2.</source>
        <translation>Délka bloku je %1, což přesahuje limit %2.</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>pozice %1</translation>
    </message>
    <message>
        <source>The record that begins here is cut off.</source>
        <translation>Záznam, který zde začíná, je useknutý.</translation>
    </message>
    <message>
        <source>This belongs to sector %1, which the map does not have.</source>
        <translation>Toto patří k sektoru %1, který v mapě není.</translation>
    </message>
    <message>
        <source>This multiaction is too short to have triggers.</source>
        <translation>Tato multiakce je tak krátká, že nemá ani spouštěče.</translation>
    </message>
    <message>
        <source>A side holds at most %1 multiactions.</source>
        <translation>Strana pojme nejvýše %1 multiakcí.</translation>
    </message>
    <message>
        <source>This is not an ordinary file in the map&apos;s own folder.</source>
        <translation>Toto není obyčejný soubor ve složce mapy.</translation>
    </message>
    <message>
        <source>Every Skeldal map has this block, but this file does not.</source>
        <translation>Tento blok má každá mapa Skeldalu, ale v tomto souboru chybí.</translation>
    </message>
    <message>
        <source>The number of sectors is %1 in this block, but %2 in the layout.</source>
        <translation>Počet sektorů je v tomto bloku %1, ale v rozvržení %2.</translation>
    </message>
    <message>
        <source>The file does not begin as Skeldal&apos;s file of monsters does.</source>
        <translation>Soubor nezačíná jako soubor nestvůr ze Skeldalu.</translation>
    </message>
    <message>
        <source>Notes were left out, such as the one in sector %1.</source>
        <translation>Poznámky byly vynechány, například v sektoru %1.</translation>
    </message>
    <message>
        <source>Your own pictures and sounds were left out, such as “%1”.</source>
        <translation>Vaše vlastní obrázky a zvuky byly vynechány, například „%1“.</translation>
    </message>
    <message>
        <source>Skeldal does not have Kostka&apos;s pictures, such as “%1”. Only their names were written.</source>
        <translation>Skeldal nemá obrázky Kostky, například „%1“. Zapsány byly jen jejich názvy.</translation>
    </message>
    <message>
        <source>Skeldal needs file names of at most 8 + 3 plain characters, unlike “%1”.</source>
        <translation>Skeldal potřebuje názvy souborů o nejvýše 8 + 3 prostých znacích, což „%1“ nesplňuje.</translation>
    </message>
    <message>
        <source>Some maps were given other file names, such as “%1”.</source>
        <translation>Některé mapy dostaly jiný název souboru, například „%1“.</translation>
    </message>
    <message>
        <source>Characters that Skeldal cannot show were replaced, such as “%1”.</source>
        <translation>Znaky, které Skeldal neumí zobrazit, byly nahrazeny, například „%1“.</translation>
    </message>
    <message>
        <source>Texts were cut to fit, such as “%1”.</source>
        <translation>Texty byly zkráceny, aby se vešly, například „%1“.</translation>
    </message>
    <message>
        <source>Numbers that Skeldal cannot hold were changed or left out, such as %1.</source>
        <translation>Čísla, která Skeldal nepojme, byla změněna nebo vynechána, například %1.</translation>
    </message>
    <message>
        <source>Positions of secondary pictures were rounded to even numbers, such as %1.</source>
        <translation>Polohy sekundárních obrázků byly zaokrouhleny na sudá čísla, například %1.</translation>
    </message>
    <message>
        <source>Sides with no exit were made solid, as Skeldal needs, such as one in sector %1.</source>
        <translation>Strany bez východu jsou nyní neprůchozí, jak Skeldal vyžaduje, například v sektoru %1.</translation>
    </message>
    <message>
        <source>A niche holds at most 8 items. The others were left out, such as in sector %1.</source>
        <translation>Výklenek pojme nejvýše 8 předmětů. Ostatní byly vynechány, například v sektoru %1.</translation>
    </message>
    <message>
        <source>Skeldal loads only 254 monsters in a map, not all %1.</source>
        <translation>Skeldal načte v jedné mapě jen 254 nestvůr z celkových %1.</translation>
    </message>
    <message>
        <source>Placeholders were written as ordinary kinds, such as “%1”.</source>
        <translation>Zástupné druhy byly zapsány jako obyčejné, například „%1“.</translation>
    </message>
    <message>
        <source>The kinds of item were not written: the existing %1 holds more, and was left as it is.</source>
        <translation>Druhy předmětů nebyly zapsány: stávající %1 obsahuje více, a zůstal proto beze změny.</translation>
    </message>
    <message>
        <source>The kinds of monster were not written: the existing %1 holds more, and was left as it is.</source>
        <translation>Druhy nestvůr nebyly zapsány: stávající %1 obsahuje více, a zůstal proto beze změny.</translation>
    </message>
    <message>
        <source>A file beside the map was not used. %1</source>
        <translation>Soubor vedle mapy nebyl použit. %1</translation>
    </message>
    <message>
        <source>Without %1 beside it, the map has no texts.</source>
        <translation>Bez souboru %1 ve stejné složce nemá mapa žádné texty.</translation>
    </message>
    <message>
        <source>Without ENEMY.DAT, placeholders stand in for the monsters.</source>
        <translation>Bez souboru ENEMY.DAT mají nestvůry jen zástupné druhy.</translation>
    </message>
    <message>
        <source>Without ITEMS.DAT, placeholders stand in for the items.</source>
        <translation>Bez souboru ITEMS.DAT mají předměty jen zástupné druhy.</translation>
    </message>
    <message>
        <source>Skeldal uses this name for another file. End it in .MAP.</source>
        <translation>Tento název používá Skeldal pro jiný soubor. Zakončete ho příponou .MAP.</translation>
    </message>
    <message>
        <source>A map holds at most %1 texts.</source>
        <translation>Mapa pojme nejvýše %1 textů.</translation>
    </message>
    <message>
        <source>Lines with no number were left out of the map&apos;s texts, such as line %1.</source>
        <translation>Řádky bez čísla byly z textů mapy vynechány, například řádek %1.</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrét</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Výbava</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Kouzla</translation>
    </message>
    <message>
        <source>Spell %1</source>
        <translation>Kouzlo %1</translation>
    </message>
    <message>
        <source>That cannot be worn or wielded.</source>
        <translation>Tohle se nedá obléct ani vzít do ruky jako zbraň.</translation>
    </message>
    <message>
        <source>%1 lacks the strength or the skill for that.</source>
        <translation>%1 na to nemá dost síly nebo dovednosti.</translation>
    </message>
    <message>
        <source>This side has no niche.</source>
        <translation>Tato strana nemá výklenek.</translation>
    </message>
    <message>
        <source>Skeldal maps</source>
        <translation>Mapy Skeldalu</translation>
    </message>
    <message>
        <source>Watabou dungeons</source>
        <translation>Podzemí z Watabou</translation>
    </message>
    <message>
        <source>donjon dungeons</source>
        <translation>Podzemí z donjonu</translation>
    </message>
    <message>
        <source>donjon tables</source>
        <translation>Tabulky z donjonu</translation>
    </message>
    <message>
        <source>script “%1”, line %2, column %3</source>
        <translation>skript „%1“, řádek %2, sloupec %3</translation>
    </message>
    <message>
        <source>A script names it</source>
        <translation>Zmiňuje to skript</translation>
    </message>
    <message>
        <source>%1: there is no dialogue with the number %2.</source>
        <translation>%1: rozhovor s číslem %2 neexistuje.</translation>
    </message>
    <message>
        <source>%1: there is no spell with the number %2.</source>
        <translation>%1: kouzlo s číslem %2 neexistuje.</translation>
    </message>
    <message>
        <source>Monster “%1”</source>
        <translation>Nestvůra „%1“</translation>
    </message>
    <message>
        <source>Item “%1”</source>
        <translation>Předmět „%1“</translation>
    </message>
    <message>
        <source>the caster</source>
        <translation>sesilatel</translation>
    </message>
    <message>
        <source>one ally</source>
        <translation>jeden spojenec</translation>
    </message>
    <message>
        <source>all allies</source>
        <translation>všichni spojenci</translation>
    </message>
    <message>
        <source>one enemy</source>
        <translation>jeden nepřítel</translation>
    </message>
    <message>
        <source>all enemies ahead</source>
        <translation>všichni nepřátelé vpředu</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>řádek %1, sloupec %2</translation>
    </message>
    <message>
        <source>physical</source>
        <comment>element</comment>
        <translation>fyzické</translation>
    </message>
    <message>
        <source>fire</source>
        <comment>element</comment>
        <translation>oheň</translation>
    </message>
    <message>
        <source>water</source>
        <comment>element</comment>
        <translation>voda</translation>
    </message>
    <message>
        <source>earth</source>
        <comment>element</comment>
        <translation>země</translation>
    </message>
    <message>
        <source>air</source>
        <comment>element</comment>
        <translation>vzduch</translation>
    </message>
    <message>
        <source>mind</source>
        <comment>element</comment>
        <translation>mysl</translation>
    </message>
    <message>
        <source>The script “%1” would not end, and was stopped at line %2.</source>
        <translation>Skript „%1“ nekončil, a tak byl zastaven na řádku %2.</translation>
    </message>
    <message>
        <source>That answer is not on offer.</source>
        <translation>Taková odpověď není v nabídce.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 Nemělo to být „%2“?</translation>
    </message>
    <message>
        <source>A spell needs a line such as “target enemy”.</source>
        <translation>Kouzlo potřebuje řádek s cílem, například „target enemy“.</translation>
    </message>
    <message>
        <source>The indentation does not match the lines above.</source>
        <translation>Odsazení neodpovídá řádkům výše.</translation>
    </message>
    <message>
        <source>An indented line must follow this one.</source>
        <translation>Za tímto řádkem musí následovat odsazený řádek.</translation>
    </message>
    <message>
        <source>“%1” cannot be indented.</source>
        <translation>„%1“ nelze odsadit.</translation>
    </message>
    <message>
        <source>The script has “%1” already.</source>
        <translation>„%1“ už ve skriptu je.</translation>
    </message>
    <message>
        <source>There is no paragraph “%1”.</source>
        <translation>Odstavec „%1“ neexistuje.</translation>
    </message>
    <message>
        <source>“%1” is only for dialogues.</source>
        <translation>„%1“ lze použít jen v rozhovorech.</translation>
    </message>
    <message>
        <source>“%1” is only for spells.</source>
        <translation>„%1“ lze použít jen v kouzlech.</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation>Vnoření je hlubší než %1 úrovní.</translation>
    </message>
    <message>
        <source>Put “say”, “narrate” or “answer” before the words.</source>
        <translation>Před text patří „say“, „narrate“ nebo „answer“.</translation>
    </message>
    <message>
        <source>This “else” stands under no “if”.</source>
        <translation>Toto „else“ nestojí pod žádným „if“.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Příkaz „%1“ neexistuje.</translation>
    </message>
    <message>
        <source>No map has a sector %1.</source>
        <translation>Žádná mapa nemá sektor %1.</translation>
    </message>
    <message>
        <source>One of these is expected here: %1.</source>
        <translation>Sem patří jedno z těchto slov: %1.</translation>
    </message>
    <message>
        <source>Write “stop” or “end the game”. Indented lines need no end.</source>
        <translation>Napište „stop“ nebo „end the game“. Odsazené řádky není třeba ukončovat.</translation>
    </message>
    <message>
        <source>A number, dice or a variable is expected here.</source>
        <translation>Sem patří číslo, kostky nebo proměnná.</translation>
    </message>
    <message>
        <source>A text shows at most nine variables.</source>
        <translation>Text může ukázat nejvýše devět proměnných.</translation>
    </message>
    <message>
        <source>There is no item “%1”.</source>
        <translation>Předmět „%1“ neexistuje.</translation>
    </message>
    <message>
        <source>There is no spell “%1”.</source>
        <translation>Kouzlo „%1“ neexistuje.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>„%1“ nemůže být názvem proměnné.</translation>
    </message>
    <message>
        <source>No script sets a variable “%1”.</source>
        <translation>Proměnnou „%1“ žádný skript nenastavuje.</translation>
    </message>
    <message>
        <source>A script has at most %1 characters.</source>
        <translation>Skript může mít nejvýše %1 znaků.</translation>
    </message>
    <message>
        <source>The line should end before this.</source>
        <translation>Řádek měl skončit před tímto místem.</translation>
    </message>
    <message>
        <source>“%1” is expected here.</source>
        <translation>Sem patří „%1“.</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is expected here.</source>
        <translation>Sem patří číslo od %1 do %2.</translation>
    </message>
    <message>
        <source>A name of one word, without quotes, is expected here.</source>
        <translation>Sem patří jednoslovný název bez uvozovek.</translation>
    </message>
    <message>
        <source>Words in quotes are expected here.</source>
        <translation>Sem patří text v uvozovkách.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Chybí koncové uvozovky.</translation>
    </message>
    <message>
        <source>Flag %1 is set.</source>
        <translation>Příznak %1 je nastaven.</translation>
    </message>
    <message>
        <source>Flag %1 is cleared.</source>
        <translation>Příznak %1 je vynulován.</translation>
    </message>
    <message>
        <source>Damage: %1 (%2).</source>
        <translation>Zranění: %1 (%2).</translation>
    </message>
    <message>
        <source>Healing: %1.</source>
        <translation>Léčení: %1.</translation>
    </message>
    <message>
        <source>Item given: %1.</source>
        <translation>Získaný předmět: %1.</translation>
    </message>
    <message>
        <source>Item taken: %1.</source>
        <translation>Odebraný předmět: %1.</translation>
    </message>
    <message>
        <source>Money taken: %1.</source>
        <translation>Odebrané peníze: %1.</translation>
    </message>
    <message>
        <source>Money given: %1.</source>
        <translation>Získané peníze: %1.</translation>
    </message>
    <message>
        <source>Experience given: %1.</source>
        <translation>Získané zkušenosti: %1.</translation>
    </message>
    <message>
        <source>Spell taught: %1.</source>
        <translation>Naučené kouzlo: %1.</translation>
    </message>
    <message>
        <source>Action sent: %1 (%2).</source>
        <translation>Odeslaná akce: %1 (%2).</translation>
    </message>
    <message>
        <source>A fight starts.</source>
        <translation>Začíná boj.</translation>
    </message>
    <message>
        <source>The game ends.</source>
        <translation>Hra končí.</translation>
    </message>
    <message>
        <source>Effect “%1”, rounds: %2.</source>
        <translation>Efekt „%1“, počet kol: %2.</translation>
    </message>
    <message>
        <source>Damage each round: %1 (%2).</source>
        <translation>Zranění každé kolo: %1 (%2).</translation>
    </message>
    <message>
        <source>Healing each round: %1.</source>
        <translation>Léčení každé kolo: %1.</translation>
    </message>
    <message>
        <source>The target is pushed back one square.</source>
        <translation>Cíl je odhozen o pole zpět.</translation>
    </message>
    <message>
        <source>Light, rounds: %1.</source>
        <translation>Světlo, počet kol: %1.</translation>
    </message>
    <message>
        <source>Kostka keeps “%1”, but does not play it.</source>
        <translation>Kostka řádek „%1“ zachová, ale při hře ho neprovede.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: „%2“</translation>
    </message>
    <message>
        <source>Handed over: %1.</source>
        <translation>Odevzdáno: %1.</translation>
    </message>
    <message>
        <source>The script “%1” cannot run. %2</source>
        <translation>Skript „%1“ nelze spustit. %2</translation>
    </message>
    <message>
        <source>Nobody is waiting for an answer.</source>
        <translation>Nikdo na odpověď nečeká.</translation>
    </message>
    <message>
        <source>There is no such answer.</source>
        <translation>Taková odpověď tu není.</translation>
    </message>
    <message>
        <source>You answer: “%1”</source>
        <translation>Odpovídáte: „%1“</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1 padá k zemi.</translation>
    </message>
    <message>
        <source>%1 learns a spell: %2.</source>
        <translation>%1 se učí kouzlo: %2.</translation>
    </message>
    <message>
        <source>Experience gained: %1.</source>
        <translation>Získané zkušenosti: %1.</translation>
    </message>
    <message>
        <source>%1 reaches level %2.</source>
        <translation>%1 postupuje na úroveň %2.</translation>
    </message>
    <message>
        <source>Into the pack: %1.</source>
        <translation>Do batohu: %1.</translation>
    </message>
    <message>
        <source>Coins gained: %1.</source>
        <translation>Získané mince: %1.</translation>
    </message>
    <message>
        <source>Coins paid: %1.</source>
        <translation>Zaplacené mince: %1.</translation>
    </message>
    <message>
        <source>Something is teleported to the very spot where you stand.</source>
        <translation>Něco se teleportuje přesně tam, kde stojíte.</translation>
    </message>
    <message>
        <source>The pillar crushes you.</source>
        <translation>Sloup vás drtí.</translation>
    </message>
    <message>
        <source>You step into lava.</source>
        <translation>Vstupujete do lávy.</translation>
    </message>
    <message>
        <source>Acid eats at you.</source>
        <translation>Rozežírá vás kyselina.</translation>
    </message>
    <message>
        <source>A whirlpool spins you round.</source>
        <translation>Točí s vámi vír.</translation>
    </message>
    <message>
        <source>Here the original game shows its message number %1.</source>
        <translation>Zde původní hra ukazuje svou zprávu číslo %1.</translation>
    </message>
    <message>
        <source>It is locked.</source>
        <translation>Je zamčeno.</translation>
    </message>
    <message>
        <source>That does not fit the lock.</source>
        <translation>Tohle do zámku nepasuje.</translation>
    </message>
    <message>
        <source>This lock cannot be picked.</source>
        <translation>Tento zámek paklíčem neotevřete.</translation>
    </message>
    <message>
        <source>The lockpick breaks.</source>
        <translation>Paklíč se láme.</translation>
    </message>
    <message>
        <source>The lock holds.</source>
        <translation>Zámek odolává.</translation>
    </message>
    <message>
        <source>This way leads to “%1”, beyond this adventure.</source>
        <translation>Tato cesta vede na mapu „%1“, mimo toto dobrodružství.</translation>
    </message>
    <message>
        <source>You cannot leave in the middle of a fight.</source>
        <translation>Uprostřed boje nelze odejít.</translation>
    </message>
    <message>
        <source>A snare closes on you.</source>
        <translation>Svírá vás smrtící past.</translation>
    </message>
    <message>
        <source>Identified: %1.</source>
        <translation>Rozpoznáno: %1.</translation>
    </message>
    <message>
        <source>There is no such spell.</source>
        <translation>Takové kouzlo neexistuje.</translation>
    </message>
    <message>
        <source>There is nobody to talk to.</source>
        <translation>Není tu s kým mluvit.</translation>
    </message>
    <message>
        <source>You cannot rest with enemies near.</source>
        <translation>S nepřáteli nablízku nelze odpočívat.</translation>
    </message>
    <message>
        <source>This is no place to rest.</source>
        <translation>Tady se odpočívat nedá.</translation>
    </message>
    <message>
        <source>There is nobody like that here.</source>
        <translation>Nikdo takový tu není.</translation>
    </message>
    <message>
        <source>%1 has the turn.</source>
        <translation>Na tahu je %1.</translation>
    </message>
    <message>
        <source>%1 lies unconscious.</source>
        <translation>%1 leží v bezvědomí.</translation>
    </message>
    <message>
        <source>That is neither in the hand nor in the pack.</source>
        <translation>Tohle není v ruce ani v batohu.</translation>
    </message>
    <message>
        <source>Nothing would come of that.</source>
        <translation>To by k ničemu nevedlo.</translation>
    </message>
    <message>
        <source>There is nothing like that within reach.</source>
        <translation>Nic takového není na dosah.</translation>
    </message>
    <message>
        <source>Nothing can be put there.</source>
        <translation>Tam se nedá nic položit.</translation>
    </message>
    <message>
        <source>The niche is full.</source>
        <translation>Výklenek je plný.</translation>
    </message>
    <message>
        <source>The hand is empty.</source>
        <translation>Ruka je prázdná.</translation>
    </message>
    <message>
        <source>%1 does not wear that.</source>
        <translation>%1 to na sobě nemá.</translation>
    </message>
    <message>
        <source>Used up: %1.</source>
        <translation>Spotřebováno: %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Hra skončila.</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>Nejdřív vyberte odpověď.</translation>
    </message>
    <message>
        <source>Your rest is cut short.</source>
        <translation>Váš odpočinek je přerušen.</translation>
    </message>
    <message>
        <source>You wake up refreshed.</source>
        <translation>Probouzíte se plni sil.</translation>
    </message>
    <message>
        <source>Coins (%1)</source>
        <translation>Mince (%1)</translation>
    </message>
    <message>
        <source>This does not fit the rest of the saved game.</source>
        <translation>Toto neodpovídá zbytku uložené hry.</translation>
    </message>
    <message>
        <source>Keeps a distance</source>
        <translation>Drží si odstup</translation>
    </message>
    <message>
        <source>Lures onto a trap</source>
        <translation>Láká do pasti</translation>
    </message>
    <message>
        <source>Guards its room</source>
        <translation>Hlídá svou místnost</translation>
    </message>
    <message>
        <source>%1 tries to flee.</source>
        <translation>%1 se snaží utéct.</translation>
    </message>
    <message>
        <source>The party is thrown back.</source>
        <translation>Družinu to odhodilo zpět.</translation>
    </message>
    <message>
        <source>%1 hits %2 for %3.</source>
        <translation>%1 zasahuje, %2 dostává zranění za %3.</translation>
    </message>
    <message>
        <source>%1 does %2 no harm.</source>
        <translation>%1 útočí, ale %2 zůstává bez zranění.</translation>
    </message>
    <message>
        <source>%1: %2 wears off.</source>
        <translation>%1: %2 přestává působit.</translation>
    </message>
    <message>
        <source>The enemy loses interest.</source>
        <translation>Nepřítel ztrácí zájem.</translation>
    </message>
    <message>
        <source>The fight does not fit the party and the monsters.</source>
        <translation>Boj neodpovídá družině a nestvůrám.</translation>
    </message>
    <message>
        <source>%1 is no enemy.</source>
        <translation>%1 není nepřítel.</translation>
    </message>
    <message>
        <source>That enemy is out of reach.</source>
        <translation>Ten nepřítel je mimo dosah.</translation>
    </message>
    <message>
        <source>Spell %1 is missing, or its script has a mistake.</source>
        <translation>Kouzlo %1 chybí, nebo je v jeho skriptu chyba.</translation>
    </message>
    <message>
        <source>That spell is for a member of the party.</source>
        <translation>Toto kouzlo je určeno členovi družiny.</translation>
    </message>
    <message>
        <source>There is no enemy to cast that at.</source>
        <translation>Není tu nepřítel, na kterého by to šlo seslat.</translation>
    </message>
    <message>
        <source>%1 does not know that spell.</source>
        <translation>%1 toto kouzlo nezná.</translation>
    </message>
    <message>
        <source>%1 has too little mana.</source>
        <translation>%1 má příliš málo many.</translation>
    </message>
    <message>
        <source>%1 casts %2.</source>
        <translation>%1 sesílá kouzlo %2.</translation>
    </message>
    <message>
        <source>A fight begins.</source>
        <translation>Začíná boj.</translation>
    </message>
    <message>
        <source>The fight is over.</source>
        <translation>Boj skončil.</translation>
    </message>
    <message>
        <source>%1 is slain.</source>
        <translation>%1 umírá.</translation>
    </message>
    <message>
        <source>%1 springs a trap!</source>
        <translation>%1 spouští past!</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 stojí v cestě.</translation>
    </message>
    <message>
        <source>Monster %1 does not fit its map.</source>
        <translation>Nestvůra %1 neodpovídá své mapě.</translation>
    </message>
    <message>
        <source>%1 shouts for help.</source>
        <translation>%1 volá o pomoc.</translation>
    </message>
    <message>
        <source>Dialogue %1</source>
        <translation>Rozhovor %1</translation>
    </message>
    <message>
        <source>No number is left for another script.</source>
        <translation>Pro další skript už nezbývá číslo.</translation>
    </message>
    <message>
        <source>start the dialogue “%1”</source>
        <translation>zahájit rozhovor „%1“</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Kouzlo</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Rozhovor</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texty</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpovědi</translation>
    </message>
    <message>
        <source>Giving and taking</source>
        <translation>Dávání a braní</translation>
    </message>
    <message>
        <source>More conditions</source>
        <translation>Další podmínky</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Cíle: %1</translation>
    </message>
    <message>
        <source>Elements: %1</source>
        <translation>Živly: %1</translation>
    </message>
    <message>
        <source>Timed effects</source>
        <translation>Dočasné efekty</translation>
    </message>
    <message>
        <source>New spell</source>
        <translation>Nové kouzlo</translation>
    </message>
    <message>
        <source>The mana that it takes, and whom it reaches.</source>
        <translation>Kolik many stojí a koho zasáhne.</translation>
    </message>
    <message>
        <source>What it does.</source>
        <translation>Co způsobí.</translation>
    </message>
    <message>
        <source>A friend.</source>
        <translation>Přítel.</translation>
    </message>
    <message>
        <source>Then be welcome.</source>
        <translation>Pak buďte vítáni.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>Sbohem.</translation>
    </message>
    <message>
        <source>Stranger</source>
        <translation>Cizinec</translation>
    </message>
    <message>
        <source>The speaker is the script&apos;s name.</source>
        <translation>Mluvčí se jmenuje stejně jako skript.</translation>
    </message>
    <message>
        <source>Who goes there?</source>
        <translation>Kdo tam?</translation>
    </message>
    <message>
        <source>What follows an answer is indented under it.</source>
        <translation>Co následuje po odpovědi, je pod ní odsazeno.</translation>
    </message>
    <message>
        <source>Variables and flags</source>
        <translation>Proměnné a příznaky</translation>
    </message>
    <message>
        <source>Conditions and jumps</source>
        <translation>Podmínky a skoky</translation>
    </message>
    <message>
        <source>A party has at most six heroes.</source>
        <translation>Družina má nejvýše šest hrdinů.</translation>
    </message>
    <message>
        <source>Cry</source>
        <comment>of a monster</comment>
        <translation>Hlas</translation>
    </message>
    <message>
        <source>A generated dungeon has from %1 to %2 sectors.</source>
        <translation>Vygenerované podzemí může mít %1 až %2 sektorů.</translation>
    </message>
    <message>
        <source>passage</source>
        <comment>what a side is</comment>
        <translation>průchod</translation>
    </message>
    <message>
        <source>shut door</source>
        <translation>zavřené dveře</translation>
    </message>
    <message>
        <source>open door</source>
        <translation>otevřené dveře</translation>
    </message>
    <message>
        <source>wall</source>
        <comment>what a side is</comment>
        <translation>zeď</translation>
    </message>
    <message>
        <source>Facing %1. Ahead: %2. Left: %3. Right: %4.</source>
        <translation>Směr: %1. Vpředu: %2. Vlevo: %3. Vpravo: %4.</translation>
    </message>
    <message>
        <source>In the way: %1.</source>
        <translation>V cestě stojí: %1.</translation>
    </message>
    <message>
        <source>Within reach: %1.</source>
        <translation>Na dosah: %1.</translation>
    </message>
    <message>
        <source>A party needs a hero.</source>
        <translation>Družina potřebuje hrdinu.</translation>
    </message>
    <message>
        <source>Dialogues and spells were left out, such as “%1”.</source>
        <translation>Rozhovory a kouzla byly vynechány, například „%1“.</translation>
    </message>
    <message>
        <source>Stat blocks from the bestiary were left out, such as that of “%1”.</source>
        <translation>Statistiky z bestiáře byly vynechány, například u „%1“.</translation>
    </message>
    <message>
        <source>Rate (0: its own)</source>
        <translation>Vzorkování (0: vlastní)</translation>
    </message>
    <message>
        <source>Loop from frame</source>
        <translation>Smyčka od vzorku</translation>
    </message>
    <message>
        <source>Loop to frame</source>
        <translation>Smyčka do vzorku</translation>
    </message>
    <message>
        <source>Play from frame</source>
        <translation>Přehrát od vzorku</translation>
    </message>
    <message>
        <source>Files beside the map were replaced. The old ones are kept, such as %1.</source>
        <translation>Soubory vedle mapy byly nahrazeny. Původní zůstaly zachovány, například %1.</translation>
    </message>
    <message>
        <source>deal %1 damage against defence to everyone here</source>
        <extracomment>%1 is an amount, here and for the other kinds of damage: &quot;5&quot; or &quot;2 to 8&quot;.</extracomment>
        <translation>způsobit všem zde zranění proti obraně za %1</translation>
    </message>
    <message>
        <source>deal %1 damage against defence to someone here</source>
        <translation>způsobit někomu zde zranění proti obraně za %1</translation>
    </message>
    <message>
        <source>deal %1 fire damage to everyone here</source>
        <translation>způsobit všem zde zranění ohněm za %1</translation>
    </message>
    <message>
        <source>deal %1 fire damage to someone here</source>
        <translation>způsobit někomu zde zranění ohněm za %1</translation>
    </message>
    <message>
        <source>deal %1 water damage to everyone here</source>
        <translation>způsobit všem zde zranění vodou za %1</translation>
    </message>
    <message>
        <source>deal %1 water damage to someone here</source>
        <translation>způsobit někomu zde zranění vodou za %1</translation>
    </message>
    <message>
        <source>deal %1 earth damage to everyone here</source>
        <translation>způsobit všem zde zranění zemí za %1</translation>
    </message>
    <message>
        <source>deal %1 earth damage to someone here</source>
        <translation>způsobit někomu zde zranění zemí za %1</translation>
    </message>
    <message>
        <source>deal %1 air damage to everyone here</source>
        <translation>způsobit všem zde zranění vzduchem za %1</translation>
    </message>
    <message>
        <source>deal %1 air damage to someone here</source>
        <translation>způsobit někomu zde zranění vzduchem za %1</translation>
    </message>
    <message>
        <source>deal %1 mind damage to everyone here</source>
        <translation>způsobit všem zde zranění mysli za %1</translation>
    </message>
    <message>
        <source>deal %1 mind damage to someone here</source>
        <translation>způsobit někomu zde zranění mysli za %1</translation>
    </message>
    <message>
        <source>deal %1 damage to everyone here</source>
        <translation>způsobit všem zde zranění za %1</translation>
    </message>
    <message>
        <source>deal %1 damage to someone here</source>
        <translation>způsobit někomu zde zranění za %1</translation>
    </message>
    <message>
        <source>if game flag %1 is set, %2</source>
        <extracomment>&quot;if game flag 3 is set, go to line 5&quot;</extracomment>
        <translation>pokud je herní příznak %1 nastaven, %2</translation>
    </message>
    <message>
        <source>if game flag %1 is not set, %2</source>
        <translation>pokud herní příznak %1 není nastaven, %2</translation>
    </message>
    <message>
        <source>if the action is %1, %2</source>
        <extracomment>%1 is the name of an action, in quotation marks, and %2 is &quot;go to line 5&quot;.</extracomment>
        <translation>pokud jde o akci %1, %2</translation>
    </message>
    <message>
        <source>if the action is not %1, %2</source>
        <translation>pokud nejde o akci %1, %2</translation>
    </message>
    <message>
        <source>if %1 is in the hand, %2</source>
        <extracomment>&quot;if “Torch” is in the hand, go to line 5&quot;</extracomment>
        <translation>pokud je předmět %1 v ruce, %2</translation>
    </message>
    <message>
        <source>if %1 is not in the hand, %2</source>
        <translation>pokud předmět %1 není v ruce, %2</translation>
    </message>
    <message>
        <source>if the party carries %1, %2</source>
        <extracomment>&quot;if the party carries “Torch”, go to line 5&quot;</extracomment>
        <translation>pokud má družina předmět %1, %2</translation>
    </message>
    <message>
        <source>if the party does not carry %1, %2</source>
        <translation>pokud družina nemá předmět %1, %2</translation>
    </message>
    <message>
        <source>if any monster lives, %1</source>
        <extracomment>&quot;if any monster lives, go to line 5&quot;</extracomment>
        <translation>pokud nějaká nestvůra žije, %1</translation>
    </message>
    <message>
        <source>if no monster lives, %1</source>
        <translation>pokud žádná nestvůra nežije, %1</translation>
    </message>
    <message>
        <source>if a monster can be reached from here, %1</source>
        <translation>pokud lze odtud dojít k nestvůře, %1</translation>
    </message>
    <message>
        <source>if no monster can be reached from here, %1</source>
        <translation>pokud odtud nelze dojít k žádné nestvůře, %1</translation>
    </message>
    <message>
        <source>if this side has the flag %1, %2</source>
        <extracomment>%1 is the name of a flag, in quotation marks, and %2 is &quot;go to line 5&quot;.</extracomment>
        <translation>pokud má tato strana příznak %1, %2</translation>
    </message>
    <message>
        <source>if this side lacks the flag %1, %2</source>
        <translation>pokud tato strana nemá příznak %1, %2</translation>
    </message>
    <message>
        <source>open the north door of sector %1</source>
        <extracomment>&quot;When touched: open the north door of sector 4&quot;. The forms with a capital stand alone.</extracomment>
        <translation>otevřít severní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Opens the north door of sector %1</source>
        <translation>Otevře severní dveře sektoru %1</translation>
    </message>
    <message>
        <source>open the east door of sector %1</source>
        <translation>otevřít východní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Opens the east door of sector %1</source>
        <translation>Otevře východní dveře sektoru %1</translation>
    </message>
    <message>
        <source>open the south door of sector %1</source>
        <translation>otevřít jižní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Opens the south door of sector %1</source>
        <translation>Otevře jižní dveře sektoru %1</translation>
    </message>
    <message>
        <source>open the west door of sector %1</source>
        <translation>otevřít západní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Opens the west door of sector %1</source>
        <translation>Otevře západní dveře sektoru %1</translation>
    </message>
    <message>
        <source>open a door (not chosen yet)</source>
        <translation>otevřít dveře (zatím nevybrány)</translation>
    </message>
    <message>
        <source>Opens a door (not chosen yet)</source>
        <translation>Otevře dveře (zatím nevybrány)</translation>
    </message>
    <message>
        <source>close the north door of sector %1</source>
        <translation>zavřít severní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Closes the north door of sector %1</source>
        <translation>Zavře severní dveře sektoru %1</translation>
    </message>
    <message>
        <source>close the east door of sector %1</source>
        <translation>zavřít východní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Closes the east door of sector %1</source>
        <translation>Zavře východní dveře sektoru %1</translation>
    </message>
    <message>
        <source>close the south door of sector %1</source>
        <translation>zavřít jižní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Closes the south door of sector %1</source>
        <translation>Zavře jižní dveře sektoru %1</translation>
    </message>
    <message>
        <source>close the west door of sector %1</source>
        <translation>zavřít západní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Closes the west door of sector %1</source>
        <translation>Zavře západní dveře sektoru %1</translation>
    </message>
    <message>
        <source>close a door (not chosen yet)</source>
        <translation>zavřít dveře (zatím nevybrány)</translation>
    </message>
    <message>
        <source>Closes a door (not chosen yet)</source>
        <translation>Zavře dveře (zatím nevybrány)</translation>
    </message>
    <message>
        <source>open or close the north door of sector %1</source>
        <translation>otevřít nebo zavřít severní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Opens or closes the north door of sector %1</source>
        <translation>Otevře nebo zavře severní dveře sektoru %1</translation>
    </message>
    <message>
        <source>open or close the east door of sector %1</source>
        <translation>otevřít nebo zavřít východní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Opens or closes the east door of sector %1</source>
        <translation>Otevře nebo zavře východní dveře sektoru %1</translation>
    </message>
    <message>
        <source>open or close the south door of sector %1</source>
        <translation>otevřít nebo zavřít jižní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Opens or closes the south door of sector %1</source>
        <translation>Otevře nebo zavře jižní dveře sektoru %1</translation>
    </message>
    <message>
        <source>open or close the west door of sector %1</source>
        <translation>otevřít nebo zavřít západní dveře sektoru %1</translation>
    </message>
    <message>
        <source>Opens or closes the west door of sector %1</source>
        <translation>Otevře nebo zavře západní dveře sektoru %1</translation>
    </message>
    <message>
        <source>open or close a door (not chosen yet)</source>
        <translation>otevřít nebo zavřít dveře (zatím nevybrány)</translation>
    </message>
    <message>
        <source>Opens or closes a door (not chosen yet)</source>
        <translation>Otevře nebo zavře dveře (zatím nevybrány)</translation>
    </message>
    <message>
        <source>play the sound %1 over and over</source>
        <translation>přehrávat stále dokola zvuk %1</translation>
    </message>
    <message>
        <source>The teleport leads nowhere.</source>
        <translation>Teleport nikam nevede.</translation>
    </message>
    <message>
        <source>The teleport leads nowhere, so it kills.</source>
        <translation>Teleport nikam nevede, a proto zabíjí.</translation>
    </message>
    <message>
        <source>There is no sector %2 in the map where this dialogue is held: %1.</source>
        <translation>V mapě, kde se tento rozhovor odehrává, není sektor %2: %1.</translation>
    </message>
    <message>
        <source>Skeldal finds a carried item only while the party is in the line&apos;s sector, unlike a line in sector %1.</source>
        <translation>Skeldal najde nesený předmět, jen když je družina v sektoru daného řádku, na rozdíl od řádku v sektoru %1.</translation>
    </message>
    <message>
        <source>No side was free to pass on the action of a plate, so it flips nothing, such as in sector %1.</source>
        <translation>Žádná strana nebyla volná, aby předala akci nášlapné desky, takže ta nic nepřepne, například v sektoru %1.</translation>
    </message>
    <message>
        <source>Also if the party is in another sector</source>
        <translation>I když je družina v jiném sektoru</translation>
    </message>
    <message>
        <source>It crumbles away: %1.</source>
        <translation>Rozpadá se na prach: %1.</translation>
    </message>
    <message>
        <source>The teleport leads nowhere, and you are gone.</source>
        <translation>Teleport nikam nevede a je po vás.</translation>
    </message>
    <message>
        <source>The dungeon would become too large to be opened again. %1</source>
        <translation>Podzemí by bylo tak velké, že by nešlo znovu otevřít. %1</translation>
    </message>
    <message>
        <source>A file holds at most %1 MiB.</source>
        <translation>Soubor může mít nejvýše %1 MiB.</translation>
    </message>
    <message>
        <source>A dungeon holds at most %1 maps.</source>
        <translation>Podzemí může mít nejvýše %1 map.</translation>
    </message>
    <message>
        <source>A Skeldal file holds at most %1 blocks.</source>
        <translation>Soubor Skeldalu může mít nejvýše %1 bloků.</translation>
    </message>
    <message>
        <source>All scripts together have at most %1 characters.</source>
        <translation>Všechny skripty dohromady mohou mít nejvýše %1 znaků.</translation>
    </message>
    <message>
        <source>The party may split up</source>
        <translation>Družina se smí rozdělit</translation>
    </message>
    <message>
        <source>%1 comes along again.</source>
        <translation>%1 jde zase s vámi.</translation>
    </message>
    <message>
        <source>You cannot leave while some of you wait.</source>
        <translation>Nemůžete odejít, dokud někdo z vás čeká.</translation>
    </message>
    <message>
        <source>Nobody can wait here just now.</source>
        <translation>Teď tu nikdo čekat nemůže.</translation>
    </message>
    <message>
        <source>The party keeps together here.</source>
        <translation>Tady drží družina pohromadě.</translation>
    </message>
    <message>
        <source>Somebody has to go on.</source>
        <translation>Někdo musí jít dál.</translation>
    </message>
    <message>
        <source>%1 waits here.</source>
        <translation>%1 tu počká.</translation>
    </message>
    <message>
        <source>Nobody is waiting.</source>
        <translation>Nikdo nečeká.</translation>
    </message>
    <message>
        <source>The picture “%1” is in use, but is not in the library.</source>
        <translation>Obrázek „%1“ se používá, ale v knihovně není.</translation>
    </message>
    <message>
        <source>The sound “%1” is in use, but is not in the library.</source>
        <translation>Zvuk „%1“ se používá, ale v knihovně není.</translation>
    </message>
    <message>
        <source>Sides under the simplified rules were rebuilt for Skeldal&apos;s, such as in sector %1.</source>
        <translation>Strany se zjednodušenými pravidly byly přestavěny podle pravidel Skeldalu, například v sektoru %1.</translation>
    </message>
    <message>
        <source>Simplified rules</source>
        <translation>Zjednodušená pravidla</translation>
    </message>
    <message>
        <source>Translations were left out, such as the one into “%1”.</source>
        <translation>Překlady byly vynechány, například do jazyka „%1“.</translation>
    </message>
    <message>
        <source>Hidden treasure: %1</source>
        <translation>Skrytý poklad: %1</translation>
    </message>
    <message>
        <source>Traps and treasure are described in words, and not placed.</source>
        <translation>Pasti a poklady jsou popsány slovy, nejsou rozmístěny.</translation>
    </message>
    <message>
        <source>These monsters have stand-ins until your bestiary has them: %1.</source>
        <translation>Tyto nestvůry mají náhradní statistiky, dokud nebudou ve vašem bestiáři: %1.</translation>
    </message>
    <message>
        <source>Monsters that found no room, and are only in the notes: %1.</source>
        <translation>Nestvůry, které se nevešly a jsou jen v poznámkách: %1.</translation>
    </message>
    <message>
        <source>Creature in the tracker</source>
        <translation>Tvor ve správci boje</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Poklad</translation>
    </message>
    <message>
        <source>Room number</source>
        <translation>Číslo místnosti</translation>
    </message>
    <message>
        <source>In the weapon hand</source>
        <translation>V ruce se zbraní</translation>
    </message>
    <message>
        <source>In the other hand</source>
        <translation>V druhé ruce</translation>
    </message>
    <message>
        <source>Fire damage</source>
        <translation>Zranění ohněm</translation>
    </message>
    <message>
        <source>Water damage</source>
        <translation>Zranění vodou</translation>
    </message>
    <message>
        <source>Earth damage</source>
        <translation>Zranění zemí</translation>
    </message>
    <message>
        <source>Air damage</source>
        <translation>Zranění vzduchem</translation>
    </message>
    <message>
        <source>Mind damage</source>
        <translation>Zranění mysli</translation>
    </message>
    <message>
        <source>Health %1</source>
        <translation>Životy %1</translation>
    </message>
    <message>
        <source>Mana %1</source>
        <translation>Mana %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a stat</comment>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Defence</source>
        <comment>a stat</comment>
        <translation>Obrana</translation>
    </message>
    <message>
        <source>Hits from afar</source>
        <translation>Zasáhne na dálku</translation>
    </message>
    <message>
        <source>Teaches: %1</source>
        <comment>a spell</comment>
        <translation>Naučí: %1</translation>
    </message>
    <message>
        <source>Casts: %1</source>
        <comment>a spell</comment>
        <translation>Sesílá: %1</translation>
    </message>
    <message>
        <source>Needs: %1 %2</source>
        <comment>a stat and its value</comment>
        <translation>Vyžaduje: %1 %2</translation>
    </message>
    <message>
        <source>Worth: %1</source>
        <comment>in coins</comment>
        <translation>Hodnota: %1</translation>
    </message>
    <message>
        <source>There is no shop with the number %1.</source>
        <translation>Obchod s číslem %1 neexistuje.</translation>
    </message>
    <message>
        <source>There is no book with the number %1.</source>
        <translation>Kniha s číslem %1 neexistuje.</translation>
    </message>
    <message>
        <source>There is no quest with the number %1.</source>
        <translation>Úkol s číslem %1 neexistuje.</translation>
    </message>
    <message>
        <source>Nothing opens the shop “%1”.</source>
        <translation>Obchod „%1“ nic neotevírá.</translation>
    </message>
    <message>
        <source>Nothing opens the book “%1”.</source>
        <translation>Knihu „%1“ nic neotevírá.</translation>
    </message>
    <message>
        <source>Nothing begins the quest “%1”.</source>
        <translation>Úkol „%1“ nic nezahajuje.</translation>
    </message>
    <message>
        <source>The shop “%1” deals in the item number %2, which does not exist.</source>
        <translation>Obchod „%1“ obchoduje s předmětem číslo %2, který neexistuje.</translation>
    </message>
    <message>
        <source>“%2” has no price in the shop “%1”.</source>
        <translation>Předmět „%2“ nemá v obchodě „%1“ cenu.</translation>
    </message>
    <message>
        <source>Shop %1</source>
        <translation>Obchod %1</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Kniha %1</translation>
    </message>
    <message>
        <source>Quest %1</source>
        <translation>Úkol %1</translation>
    </message>
    <message>
        <source>Shops were left out, such as “%1”. Only their numbers were written.</source>
        <translation>Obchody byly vynechány, například „%1“. Zapsána byla jen jejich čísla.</translation>
    </message>
    <message>
        <source>Books were left out, such as “%1”. Only their numbers were written.</source>
        <translation>Knihy byly vynechány, například „%1“. Zapsána byla jen jejich čísla.</translation>
    </message>
    <message>
        <source>Skeldal has no quests, such as “%1”. Their entries go to its story log.</source>
        <translation>Skeldal nezná úkoly, jako je „%1“. Jejich zápisy půjdou do jeho záznamu příběhu.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Nadpis</translation>
    </message>
    <message>
        <source>Text</source>
        <comment>of a page</comment>
        <translation>Text</translation>
    </message>
    <message>
        <source>Title</source>
        <comment>of a book</comment>
        <translation>Název</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Stránky</translation>
    </message>
    <message>
        <source>Book to read</source>
        <translation>Kniha ke čtení</translation>
    </message>
    <message>
        <source>Each needs an id of its own, from 1 up.</source>
        <translation>Každá položka musí mít vlastní id, od 1 výše.</translation>
    </message>
    <message>
        <source>Task</source>
        <comment>of a quest</comment>
        <translation>Zadání</translation>
    </message>
    <message>
        <source>Sells and buys it</source>
        <translation>Prodává i vykupuje</translation>
    </message>
    <message>
        <source>Only sells it</source>
        <translation>Jen prodává</translation>
    </message>
    <message>
        <source>Only buys it</source>
        <translation>Jen vykupuje</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>Skladem</translation>
    </message>
    <message>
        <source>The shop</source>
        <translation>Obchod</translation>
    </message>
    <message>
        <source>Restocks to</source>
        <translation>Doplňuje do</translation>
    </message>
    <message>
        <source>Shopkeeper</source>
        <translation>Obchodník</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Pozdrav</translation>
    </message>
    <message>
        <source>Margin in percent</source>
        <translation>Marže v procentech</translation>
    </message>
    <message>
        <source>Buys anything that has a price</source>
        <translation>Vykoupí vše, co má cenu</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>Zboží</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Obchod</translation>
    </message>
    <message>
        <source>Write in the journal</source>
        <translation>Zapsat do deníku</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>in the journal</comment>
        <translation>Zápis</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Úkol</translation>
    </message>
    <message>
        <source>Completes the quest</source>
        <translation>Splní úkol</translation>
    </message>
    <message>
        <source>Open a book</source>
        <translation>Otevřít knihu</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Kniha</translation>
    </message>
    <message>
        <source>There is no shop here.</source>
        <translation>Tady žádný obchod není.</translation>
    </message>
    <message>
        <source>That is not for sale.</source>
        <translation>To není na prodej.</translation>
    </message>
    <message>
        <source>That costs %1, and you have only %2.</source>
        <translation>To stojí %1, a vy máte jen %2.</translation>
    </message>
    <message>
        <source>The pack is full.</source>
        <translation>Batoh je plný.</translation>
    </message>
    <message>
        <source>The shop does not buy that.</source>
        <translation>To obchod nevykupuje.</translation>
    </message>
    <message>
        <source>You cannot carry that many coins.</source>
        <translation>Tolik mincí neunesete.</translation>
    </message>
    <message>
        <source>Sold: %1.</source>
        <translation>Prodáno: %1.</translation>
    </message>
    <message>
        <source>Copied into the journal: %1.</source>
        <translation>Opsáno do deníku: %1.</translation>
    </message>
    <message>
        <source>Quest completed: %1.</source>
        <translation>Úkol splněn: %1.</translation>
    </message>
    <message>
        <source>New quest: %1.</source>
        <translation>Nový úkol: %1.</translation>
    </message>
    <message>
        <source>The journal has a new entry.</source>
        <translation>V deníku je nový zápis.</translation>
    </message>
    <message>
        <source>You have not found that book.</source>
        <translation>Tuto knihu jste nenašli.</translation>
    </message>
    <message>
        <source>No book or shop is open.</source>
        <translation>Není otevřena žádná kniha ani obchod.</translation>
    </message>
    <message>
        <source>write %1 in the journal</source>
        <extracomment>%1 is a message in quotation marks, or &quot;a message (not chosen yet)&quot;.</extracomment>
        <translation>zapsat %1 do deníku</translation>
    </message>
    <message>
        <source>complete the quest %1</source>
        <translation>splnit úkol %1</translation>
    </message>
    <message>
        <source>begin the quest %1</source>
        <translation>zahájit úkol %1</translation>
    </message>
    <message>
        <source>write %1 in the journal, and complete the quest %2</source>
        <translation>zapsat %1 do deníku a splnit úkol %2</translation>
    </message>
    <message>
        <source>write %1 in the journal, under the quest %2</source>
        <translation>zapsat %1 do deníku k úkolu %2</translation>
    </message>
    <message>
        <source>open the shop %1</source>
        <translation>otevřít obchod %1</translation>
    </message>
    <message>
        <source>open the book %1</source>
        <translation>otevřít knihu %1</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Louka</translation>
    </message>
    <message>
        <source>Path</source>
        <comment>look</comment>
        <translation>Cesta</translation>
    </message>
    <message>
        <source>Cobbled street</source>
        <translation>Dlážděná ulice</translation>
    </message>
    <message>
        <source>Timbered house</source>
        <comment>look</comment>
        <translation>Hrázděný dům</translation>
    </message>
    <message>
        <source>Stone house</source>
        <comment>look</comment>
        <translation>Kamenný dům</translation>
    </message>
    <message>
        <source>Stone dungeon</source>
        <translation>Kamenné podzemí</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>Jeskyně</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>Hrobka</translation>
    </message>
    <message>
        <source>Carpeted hall</source>
        <translation>Síň s kobercem</translation>
    </message>
    <message>
        <source>The chest is locked.</source>
        <translation>Truhla je zamčená.</translation>
    </message>
    <message>
        <source>Locked Door or Chest</source>
        <translation>Zamčené dveře nebo truhla</translation>
    </message>
    <message>
        <source>Click a door, a chest, or the edge between two sectors.</source>
        <translation>Klikněte na dveře, truhlu nebo hranu mezi dvěma sektory.</translation>
    </message>
    <message>
        <source>Chests became niches that are always open, such as the one in sector %1.</source>
        <translation>Z truhel se staly stále otevřené výklenky, například v sektoru %1.</translation>
    </message>
    <message>
        <source>Skeldal has backdrops but no sky, so that of “%1” was left out.</source>
        <translation>Skeldal má pozadí, ale ne oblohu, proto byla obloha mapy „%1“ vynechána.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <comment>figure</comment>
        <translation>Vlk</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>figure</comment>
        <translation>Had</translation>
    </message>
    <message>
        <source>Beetle</source>
        <comment>figure</comment>
        <translation>Brouk</translation>
    </message>
    <message>
        <source>Zombie</source>
        <comment>figure</comment>
        <translation>Zombie</translation>
    </message>
    <message>
        <source>Mummy</source>
        <comment>figure</comment>
        <translation>Mumie</translation>
    </message>
    <message>
        <source>Skeleton archer</source>
        <comment>figure</comment>
        <translation>Kostlivý lučištník</translation>
    </message>
    <message>
        <source>Lich</source>
        <comment>figure</comment>
        <translation>Lich</translation>
    </message>
    <message>
        <source>Goblin archer</source>
        <comment>figure</comment>
        <translation>Skřetí lučištník</translation>
    </message>
    <message>
        <source>Orc</source>
        <comment>figure</comment>
        <translation>Ork</translation>
    </message>
    <message>
        <source>Ogre</source>
        <comment>figure</comment>
        <translation>Zlobr</translation>
    </message>
    <message>
        <source>Troll</source>
        <comment>figure</comment>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Bandit</source>
        <comment>figure</comment>
        <translation>Lapka</translation>
    </message>
    <message>
        <source>Cultist</source>
        <comment>figure</comment>
        <translation>Kultista</translation>
    </message>
    <message>
        <source>Imp</source>
        <comment>figure</comment>
        <translation>Rarach</translation>
    </message>
    <message>
        <source>Fire elemental</source>
        <comment>figure</comment>
        <translation>Ohnivý elementál</translation>
    </message>
    <message>
        <source>Ice elemental</source>
        <comment>figure</comment>
        <translation>Ledový elementál</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>figure</comment>
        <translation>Drak</translation>
    </message>
    <message>
        <source>Merchant</source>
        <comment>figure</comment>
        <translation>Kupec</translation>
    </message>
    <message>
        <source>Villager</source>
        <comment>figure</comment>
        <translation>Vesničanka</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>figure</comment>
        <translation>Strážný</translation>
    </message>
    <message>
        <source>Gold key</source>
        <comment>figure</comment>
        <translation>Zlatý klíč</translation>
    </message>
    <message>
        <source>Club</source>
        <comment>figure</comment>
        <translation>Kyj</translation>
    </message>
    <message>
        <source>Mace</source>
        <comment>figure</comment>
        <translation>Palcát</translation>
    </message>
    <message>
        <source>Spear</source>
        <comment>figure</comment>
        <translation>Kopí</translation>
    </message>
    <message>
        <source>Halberd</source>
        <comment>figure</comment>
        <translation>Halapartna</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <comment>figure</comment>
        <translation>Obouruční meč</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <comment>figure</comment>
        <translation>Kuše</translation>
    </message>
    <message>
        <source>Sling</source>
        <comment>figure</comment>
        <translation>Prak</translation>
    </message>
    <message>
        <source>Dart</source>
        <comment>figure</comment>
        <translation>Šipka</translation>
    </message>
    <message>
        <source>Wand</source>
        <comment>figure</comment>
        <translation>Hůlka</translation>
    </message>
    <message>
        <source>Leather armour</source>
        <comment>figure</comment>
        <translation>Kožená zbroj</translation>
    </message>
    <message>
        <source>Leggings</source>
        <comment>figure</comment>
        <translation>Nohavice</translation>
    </message>
    <message>
        <source>Cap</source>
        <comment>figure</comment>
        <translation>Čapka</translation>
    </message>
    <message>
        <source>Cloak</source>
        <comment>figure</comment>
        <translation>Plášť</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>figure</comment>
        <translation>Koruna</translation>
    </message>
    <message>
        <source>Green potion</source>
        <comment>figure</comment>
        <translation>Zelený lektvar</translation>
    </message>
    <message>
        <source>Yellow potion</source>
        <comment>figure</comment>
        <translation>Žlutý lektvar</translation>
    </message>
    <message>
        <source>Waterskin</source>
        <comment>figure</comment>
        <translation>Měch na vodu</translation>
    </message>
    <message>
        <source>Apple</source>
        <comment>figure</comment>
        <translation>Jablko</translation>
    </message>
    <message>
        <source>Meat</source>
        <comment>figure</comment>
        <translation>Maso</translation>
    </message>
    <message>
        <source>Cheese</source>
        <comment>figure</comment>
        <translation>Sýr</translation>
    </message>
    <message>
        <source>Goblet</source>
        <comment>figure</comment>
        <translation>Pohár</translation>
    </message>
    <message>
        <source>Torch</source>
        <comment>figure</comment>
        <translation>Pochodeň</translation>
    </message>
    <message>
        <source>Rune</source>
        <comment>figure</comment>
        <translation>Runa</translation>
    </message>
    <message>
        <source>Bone</source>
        <comment>figure</comment>
        <translation>Kost</translation>
    </message>
    <message>
        <source>Frost bolt</source>
        <comment>figure</comment>
        <translation>Mrazivá střela</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>figure</comment>
        <translation>Blesk</translation>
    </message>
    <message>
        <source>Poison cloud</source>
        <comment>figure</comment>
        <translation>Jedovatý oblak</translation>
    </message>
    <message>
        <source>Wave of the mind</source>
        <comment>figure</comment>
        <translation>Vlna mysli</translation>
    </message>
    <message>
        <source>Healing light</source>
        <comment>figure</comment>
        <translation>Léčivé světlo</translation>
    </message>
    <message>
        <source>Arrow in flight</source>
        <comment>figure</comment>
        <translation>Letící šíp</translation>
    </message>
    <message>
        <source>Slash</source>
        <comment>figure</comment>
        <translation>Sek</translation>
    </message>
    <message>
        <source>Claw marks</source>
        <comment>figure</comment>
        <translation>Stopy drápů</translation>
    </message>
    <message>
        <source>Trees</source>
        <comment>look</comment>
        <translation>Stromy</translation>
    </message>
    <message>
        <source>Hedge</source>
        <comment>look</comment>
        <translation>Živý plot</translation>
    </message>
    <message>
        <source>Fence</source>
        <comment>look</comment>
        <translation>Plot</translation>
    </message>
    <message>
        <source>Wooden panels</source>
        <comment>look</comment>
        <translation>Dřevěné obložení</translation>
    </message>
    <message>
        <source>Grass</source>
        <comment>look</comment>
        <translation>Tráva</translation>
    </message>
    <message>
        <source>Carpet</source>
        <comment>look</comment>
        <translation>Koberec</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>look</comment>
        <translation>Okno</translation>
    </message>
    <message>
        <source>Chest</source>
        <comment>look</comment>
        <translation>Truhla</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>look</comment>
        <translation>Stůl</translation>
    </message>
    <message>
        <source>Shelves</source>
        <comment>look</comment>
        <translation>Police</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <comment>look</comment>
        <translation>Knihovna</translation>
    </message>
    <message>
        <source>Altar</source>
        <comment>look</comment>
        <translation>Oltář</translation>
    </message>
    <message>
        <source>Sign</source>
        <comment>look</comment>
        <translation>Cedule</translation>
    </message>
    <message>
        <source>Barrel</source>
        <comment>look</comment>
        <translation>Sud</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>look</comment>
        <translation>Pult</translation>
    </message>
    <message>
        <source>Bed</source>
        <comment>look</comment>
        <translation>Postel</translation>
    </message>
    <message>
        <source>Well</source>
        <comment>look</comment>
        <translation>Studna</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Kopce</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Les</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Hory</translation>
    </message>
    <message>
        <source>Rooftops</source>
        <translation>Střechy</translation>
    </message>
    <message>
        <source>Day</source>
        <comment>sky</comment>
        <translation>Den</translation>
    </message>
    <message>
        <source>Dusk</source>
        <comment>sky</comment>
        <translation>Soumrak</translation>
    </message>
    <message>
        <source>Night</source>
        <comment>sky</comment>
        <translation>Noc</translation>
    </message>
    <message>
        <source>Overcast</source>
        <comment>sky</comment>
        <translation>Zataženo</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Obloha</translation>
    </message>
    <message>
        <source>Reach past the front rank was left out, such as that of “%1”.</source>
        <translation>Dosah přes přední řadu byl vynechán, například u „%1“.</translation>
    </message>
    <message>
        <source>Skeldal&apos;s monsters have one spell, 16 items and no script on death, unlike “%1”.</source>
        <translation>Nestvůry Skeldalu mají jedno kouzlo, 16 předmětů a žádný skript při smrti, na rozdíl od „%1“.</translation>
    </message>
    <message>
        <source>The sizes and frames of monsters were left out, such as those of “%1”.</source>
        <translation>Velikosti a snímky nestvůr byly vynechány, například u „%1“.</translation>
    </message>
    <message>
        <source>Front rank</source>
        <translation>Přední řada</translation>
    </message>
    <message>
        <source>Back rank</source>
        <translation>Zadní řada</translation>
    </message>
    <message>
        <source>Stands in</source>
        <translation>Postavení</translation>
    </message>
    <message>
        <source>Strikes from the back rank</source>
        <translation>Zasáhne ze zadní řady</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of a party</comment>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>Casts its spells</source>
        <translation>Sesílá svá kouzla</translation>
    </message>
    <message>
        <source>Size in percent</source>
        <translation>Velikost v procentech</translation>
    </message>
    <message>
        <source>Further frames</source>
        <translation>Další snímky</translation>
    </message>
    <message>
        <source>Picture when attacking</source>
        <translation>Obrázek při útoku</translation>
    </message>
    <message>
        <source>Picture when hit</source>
        <translation>Obrázek při zásahu</translation>
    </message>
    <message>
        <source>Reaches the back rank</source>
        <translation>Dosáhne na zadní řadu</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Kořist</translation>
    </message>
    <message>
        <source>Script on death</source>
        <translation>Skript při smrti</translation>
    </message>
    <message>
        <source>%1 is weak to this element.</source>
        <translation>%1 tento živel snáší špatně.</translation>
    </message>
    <message>
        <source>%1 resists this element.</source>
        <translation>%1 tomuto živlu odolává.</translation>
    </message>
    <message>
        <source>%1 is immune to this element.</source>
        <translation>%1 tento živel vůbec necítí.</translation>
    </message>
    <message>
        <source>%1 has no enemy within reach.</source>
        <translation>%1 nemá na dosah žádného nepřítele.</translation>
    </message>
    <message>
        <source>%1 cannot reach from the back rank without a long or a ranged weapon.</source>
        <translation>%1 ze zadní řady nedosáhne bez dlouhé nebo střelné zbraně.</translation>
    </message>
    <message>
        <source>%1 steps into the front rank.</source>
        <translation>%1 přechází do přední řady.</translation>
    </message>
    <message>
        <source>%1 steps into the back rank.</source>
        <translation>%1 přechází do zadní řady.</translation>
    </message>
    <message>
        <source>Rogue</source>
        <comment>figure</comment>
        <translation>Zloděj</translation>
    </message>
    <message>
        <source>Paladin</source>
        <comment>figure</comment>
        <translation>Paladinka</translation>
    </message>
    <message>
        <source>Sorceress</source>
        <comment>figure</comment>
        <translation>Čarodějka</translation>
    </message>
    <message>
        <source>Priest</source>
        <comment>figure</comment>
        <translation>Kněz</translation>
    </message>
    <message>
        <source>Portrait: elder</source>
        <comment>figure</comment>
        <translation>Portrét: stařešina</translation>
    </message>
    <message>
        <source>Portrait: merchant</source>
        <comment>figure</comment>
        <translation>Portrét: kupec</translation>
    </message>
    <message>
        <source>Portrait: guard</source>
        <comment>figure</comment>
        <translation>Portrét: strážný</translation>
    </message>
    <message>
        <source>Portrait: maid</source>
        <comment>figure</comment>
        <translation>Portrét: děvečka</translation>
    </message>
    <message>
        <source>Portrait: smith</source>
        <comment>figure</comment>
        <translation>Portrét: kovář</translation>
    </message>
    <message>
        <source>Portrait: monk</source>
        <comment>figure</comment>
        <translation>Portrét: mnich</translation>
    </message>
    <message>
        <source>Portrait: witch</source>
        <comment>figure</comment>
        <translation>Portrét: čarodějnice</translation>
    </message>
    <message>
        <source>Portrait: child</source>
        <comment>figure</comment>
        <translation>Portrét: dítě</translation>
    </message>
    <message>
        <source>Weak to: %1</source>
        <comment>elements</comment>
        <translation>Slabina: %1</translation>
    </message>
    <message>
        <source>Resists: %1</source>
        <comment>elements</comment>
        <translation>Odolnost: %1</translation>
    </message>
    <message>
        <source>Hits from the back rank</source>
        <translation>Dosáhne ze zadní řady</translation>
    </message>
    <message>
        <source>“%1” is a weapon or armour, but cannot be equipped.</source>
        <translation>„%1“ je zbraň nebo zbroj, ale nedá se obléct ani vzít do ruky.</translation>
    </message>
    <message>
        <source>Let it be equipped</source>
        <translation>Umožnit nošení</translation>
    </message>
    <message>
        <source>“%1” is a wand or magic scroll, but has no spell.</source>
        <translation>„%1“ je hůlka nebo kouzelný svitek, ale nemá kouzlo.</translation>
    </message>
    <message>
        <source>The lock needs “%1”, which costs %2 in “%3”. All that the dungeon holds is worth only %4.</source>
        <translation>Zámek vyžaduje předmět „%1“, který v obchodě „%3“ stojí %2. Všechno v podzemí má dohromady cenu jen %4.</translation>
    </message>
    <message>
        <source>Nothing opens this chest.</source>
        <translation>Tuto truhlu nic neotevírá.</translation>
    </message>
    <message>
        <source>“%1” costs %2 in “%3” and brings in %4, so money is endless.</source>
        <translation>Předmět „%1“ stojí v obchodě „%3“ %2 a vynese %4, takže peníze nikdy nedojdou.</translation>
    </message>
    <message>
        <source>The shop “%1” deals in it</source>
        <translation>Obchoduje s ním obchod „%1“</translation>
    </message>
    <message>
        <source>The item “%1” opens it</source>
        <translation>Otevírá ji předmět „%1“</translation>
    </message>
    <message>
        <source>Welcome! Have a look around.</source>
        <translation>Vítejte! Jen se porozhlédněte.</translation>
    </message>
    <message>
        <source>Open or close the pit</source>
        <translation>Otevřít nebo zavřít jámu</translation>
    </message>
    <message>
        <source>Open the pit</source>
        <translation>Otevřít jámu</translation>
    </message>
    <message>
        <source>Close the pit</source>
        <translation>Zavřít jámu</translation>
    </message>
    <message>
        <source>Open or close the teleport</source>
        <translation>Otevřít nebo zavřít teleport</translation>
    </message>
    <message>
        <source>A woman</source>
        <translation>Žena</translation>
    </message>
    <message>
        <source>Name of the place</source>
        <translation>Název místa</translation>
    </message>
    <message>
        <source>Type and target</source>
        <translation>Typ a cíl</translation>
    </message>
    <message>
        <source>Floor and ceiling</source>
        <translation>Podlaha a strop</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Východy</translation>
    </message>
    <message>
        <source>North side</source>
        <translation>Severní strana</translation>
    </message>
    <message>
        <source>East side</source>
        <translation>Východní strana</translation>
    </message>
    <message>
        <source>South side</source>
        <translation>Jižní strana</translation>
    </message>
    <message>
        <source>West side</source>
        <translation>Západní strana</translation>
    </message>
    <message>
        <source>Change the fog</source>
        <translation>Změnit mlhu</translation>
    </message>
    <message>
        <source>Play a piece of music</source>
        <translation>Přehrát skladbu</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Hudba</translation>
    </message>
    <message>
        <source>End the game in defeat</source>
        <translation>Ukončit hru porážkou</translation>
    </message>
    <message>
        <source>End the game with an epilogue</source>
        <translation>Ukončit hru epilogem</translation>
    </message>
    <message>
        <source>Epilogue</source>
        <translation>Epilog</translation>
    </message>
    <message>
        <source>Show a picture with words</source>
        <translation>Zobrazit obrázek s textem</translation>
    </message>
    <message>
        <source>Swap parts of two sectors</source>
        <translation>Prohodit části dvou sektorů</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Části</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Uložit hru</translation>
    </message>
    <message>
        <source>The party has no room for %1.</source>
        <translation>%1 se už do družiny nevejde.</translation>
    </message>
    <message>
        <source>%1 joins the party.</source>
        <translation>%1 se přidává k družině.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Místa</translation>
    </message>
    <message>
        <source>Shops, books and the journal</source>
        <translation>Obchody, knihy a deník</translation>
    </message>
    <message>
        <source>Pictures, sounds and companions</source>
        <translation>Obrázky, zvuky a společníci</translation>
    </message>
    <message>
        <source>No flag in the Library is called “%1”.</source>
        <translation>Žádný příznak v Knihovně se nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>No sector is called “%1”.</source>
        <translation>Žádný sektor se nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>No map is called “%1”.</source>
        <translation>Žádná mapa se nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>No companion in the Library is called “%1”.</source>
        <translation>Žádný společník v Knihovně se nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>No shop is called “%1”.</source>
        <translation>Žádný obchod se nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>No book is called “%1”.</source>
        <translation>Žádná kniha se nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>No quest is called “%1”.</source>
        <translation>Žádný úkol se nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>No picture is called “%1”.</source>
        <translation>Žádný obrázek se nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>No sound is called “%1”.</source>
        <translation>Žádný zvuk se nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>The journal cannot show variables.</source>
        <translation>Deník neumí zobrazit proměnné.</translation>
    </message>
    <message>
        <source>The party is moved: %1.</source>
        <translation>Družina se přesouvá: %1.</translation>
    </message>
    <message>
        <source>The picture is taken away.</source>
        <translation>Obrázek mizí.</translation>
    </message>
    <message>
        <source>Picture shown: %1.</source>
        <translation>Zobrazený obrázek: %1.</translation>
    </message>
    <message>
        <source>Sound played: %1.</source>
        <translation>Přehraný zvuk: %1.</translation>
    </message>
    <message>
        <source>Shop opened: %1.</source>
        <translation>Otevřený obchod: %1.</translation>
    </message>
    <message>
        <source>Book opened: %1.</source>
        <translation>Otevřená kniha: %1.</translation>
    </message>
    <message>
        <source>In the journal: %1</source>
        <translation>V deníku: %1</translation>
    </message>
    <message>
        <source>The game is lost.</source>
        <translation>Hra je prohraná.</translation>
    </message>
    <message>
        <source>play the music %1 once</source>
        <translation>přehrát jednou skladbu %1</translation>
    </message>
    <message>
        <source>show the picture %1</source>
        <translation>zobrazit obrázek %1</translation>
    </message>
    <message>
        <source>show the picture %1 and the words %2</source>
        <extracomment>%2 is a message in quotation marks.</extracomment>
        <translation>zobrazit obrázek %1 a text %2</translation>
    </message>
    <message>
        <source>change the fog to %1</source>
        <extracomment>%1 is a colour such as &quot;#203040&quot;.</extracomment>
        <translation>změnit mlhu na %1</translation>
    </message>
    <message>
        <source>swap the chosen parts of sectors %1 and %2</source>
        <translation>prohodit vybrané části sektorů %1 a %2</translation>
    </message>
    <message>
        <source>save the game</source>
        <translation>uložit hru</translation>
    </message>
    <message>
        <source>end the game with the epilogue %1</source>
        <extracomment>%1 is a message in quotation marks.</extracomment>
        <translation>ukončit hru epilogem %1</translation>
    </message>
    <message>
        <source>show %1 and end the game in defeat</source>
        <extracomment>%1 is a message in quotation marks, or &quot;a message (not chosen yet)&quot;.</extracomment>
        <translation>zobrazit %1 a ukončit hru porážkou</translation>
    </message>
    <message>
        <source>open or close the teleport in sector %1</source>
        <translation>otevřít nebo zavřít teleport v sektoru %1</translation>
    </message>
    <message>
        <source>Opens or closes the teleport in sector %1</source>
        <translation>Otevře nebo zavře teleport v sektoru %1</translation>
    </message>
    <message>
        <source>open the pit in sector %1</source>
        <translation>otevřít jámu v sektoru %1</translation>
    </message>
    <message>
        <source>Opens the pit in sector %1</source>
        <translation>Otevře jámu v sektoru %1</translation>
    </message>
    <message>
        <source>close the pit in sector %1</source>
        <translation>zavřít jámu v sektoru %1</translation>
    </message>
    <message>
        <source>Closes the pit in sector %1</source>
        <translation>Zavře jámu v sektoru %1</translation>
    </message>
    <message>
        <source>open or close the pit in sector %1</source>
        <translation>otevřít nebo zavřít jámu v sektoru %1</translation>
    </message>
    <message>
        <source>Opens or closes the pit in sector %1</source>
        <translation>Otevře nebo zavře jámu v sektoru %1</translation>
    </message>
    <message>
        <source>Nobody can stand on stairs, a pit or a teleport. Choose a side of another sector.</source>
        <translation>Na schodech, jámě ani teleportu nelze stát. Vyberte stranu jiného sektoru.</translation>
    </message>
    <message>
        <source>A link needs two maps. Within one, use a teleport or stairs.</source>
        <translation>Propojení potřebuje dvě mapy. V rámci jedné použijte teleport nebo schody.</translation>
    </message>
    <message>
        <source>All 256 flags are in use.</source>
        <translation>Všech 256 příznaků je použito.</translation>
    </message>
    <message>
        <source>There is nothing to work there. End the wire on a door, a chest, a pit, a teleport, a trap or a side with lines.</source>
        <translation>Tam není co ovládat. Ukončete spoj na dveřích, truhle, jámě, teleportu, pasti nebo na straně s řádky.</translation>
    </message>
    <message>
        <source>To work a second thing, a plate needs a side of its sector that bears nothing.</source>
        <translation>Aby deska ovládala další věc, potřebuje ve svém sektoru stranu, na které nic není.</translation>
    </message>
    <message>
        <source>Drag from a lever, a button, a plate, a passage, a niche or a door to what it should work.</source>
        <translation>Táhněte od páky, tlačítka, desky, průchodu, výklenku nebo dveří k tomu, co mají ovládat.</translation>
    </message>
    <message>
        <source>The names of flags and places were left out, such as “%1”.</source>
        <translation>Názvy příznaků a míst byly vynechány, například „%1“.</translation>
    </message>
    <message>
        <source>Companions were left out, such as “%1”.</source>
        <translation>Společníci byli vynecháni, například „%1“.</translation>
    </message>
    <message>
        <source>Game-wide messages were left out, such as “%1”.</source>
        <translation>Zprávy celé hry byly vynechány, například „%1“.</translation>
    </message>
    <message>
        <source>Only Skeldal&apos;s new editor knows Multiactions 38 to 44, such as one in sector %1. Their pictures and epilogues were left out.</source>
        <translation>Multiakce 38 až 44, například v sektoru %1, zná jen nový editor Skeldalu. Jejich obrázky a epilogy byly vynechány.</translation>
    </message>
    <message>
        <source>Skeldal cannot open or close a pit, or toggle a teleport. Such actions do nothing there, such as one in sector %1.</source>
        <translation>Skeldal neumí otevřít ani zavřít jámu, ani přepnout teleport. Takové akce tam nic nedělají, například v sektoru %1.</translation>
    </message>
    <message>
        <source>The message names the picture</source>
        <translation>Zpráva je název obrázku</translation>
    </message>
    <message>
        <source>There is no theme “%1”. Choose one of: %2.</source>
        <translation>Motiv „%1“ neexistuje. Vyberte jeden z těchto: %2.</translation>
    </message>
    <message>
        <source>There is no difficulty “%1”. Choose one of: %2.</source>
        <translation>Obtížnost „%1“ neexistuje. Vyberte jednu z těchto: %2.</translation>
    </message>
    <message>
        <source>start a dialogue (not chosen yet)</source>
        <translation>zahájit rozhovor (zatím nevybrán)</translation>
    </message>
</context>
<context>
    <name>DungeonProof</name>
    <message>
        <source>There are no dead ends.</source>
        <translation>Nejsou tu žádné slepé uličky.</translation>
    </message>
    <message>
        <source>The search for dead ends could not try everything, and proves nothing.</source>
        <translation>Hledání slepých uliček nemohlo vyzkoušet vše, a tak nic nedokazuje.</translation>
    </message>
    <message>
        <source>Dead ends: %1.</source>
        <translation>Slepé uličky: %1.</translation>
    </message>
    <message>
        <source>Dead ends: %1. The search could not try everything, so there may be more.</source>
        <translation>Slepé uličky: %1. Hledání nemohlo vyzkoušet vše, takže jich může být víc.</translation>
    </message>
    <message>
        <source>Nothing opens this door.</source>
        <translation>Tyto dveře nic neotevírá.</translation>
    </message>
    <message>
        <source>Nothing opens this wall.</source>
        <translation>Tuto zeď nic neotevírá.</translation>
    </message>
    <message>
        <source>What opens this door is out of reach: %1.</source>
        <translation>K tomu, co tyto dveře otevírá, se nelze dostat: %1.</translation>
    </message>
    <message>
        <source>This door can be worked, but never so that the party gets through.</source>
        <translation>Tyto dveře lze ovládat, ale nikdy tak, aby jimi družina prošla.</translation>
    </message>
    <message>
        <source>This door needs “%1”, which is out of reach.</source>
        <translation>K těmto dveřím je třeba předmět „%1“, ke kterému se nelze dostat.</translation>
    </message>
    <message>
        <source>This door needs “%1”, which is nowhere to be found.</source>
        <translation>K těmto dveřím je třeba předmět „%1“, který nikde není.</translation>
    </message>
    <message>
        <source>No key fits the lock of this door.</source>
        <translation>Do zámku těchto dveří nepasuje žádný klíč.</translation>
    </message>
    <message>
        <source>The game never comes to this ending.</source>
        <translation>K tomuto konci hra nikdy nedospěje.</translation>
    </message>
    <message>
        <source>Enemies stand still, and every fight is won. The party rests when it is hurt.</source>
        <translation>Nepřátelé stojí na místě a každý boj končí výhrou. Zraněná družina si odpočine.</translation>
    </message>
    <message>
        <source>No spell is cast, and nothing is drunk or put on.</source>
        <translation>Nikdo nesesílá kouzla, nic nepije a nic si neobléká.</translation>
    </message>
    <message>
        <source>Things are put down only where that does something, such as on a plate.</source>
        <translation>Věci se pokládají jen tam, kde to něco způsobí, například na desku.</translation>
    </message>
    <message>
        <source>While a timer runs, the party acts at once or waits for the next change.</source>
        <translation>Když běží časovač, družina jedná hned, nebo počká na příští změnu.</translation>
    </message>
    <message>
        <source>Nobody waits for a wandering creature to do something useful.</source>
        <translation>Nikdo nečeká, až potulný tvor udělá něco užitečného.</translation>
    </message>
    <message>
        <source>Chance decides something here. The dice fall as they do with one seed.</source>
        <translation>O něčem tu rozhoduje náhoda. Kostky padají podle jediného semínka.</translation>
    </message>
    <message>
        <source>No way was found, but with other luck there may be one.</source>
        <translation>Cesta se nenašla, ale kdyby kostky padly jinak, mohla by existovat.</translation>
    </message>
    <message>
        <source>No way was found without magic, but with it there may be one.</source>
        <translation>Bez kouzel se cesta nenašla, ale s nimi může existovat.</translation>
    </message>
    <message>
        <source>No way was found, but something got in the way of the search, so there may be one.</source>
        <translation>Cesta se nenašla, ale hledání něco překáželo, takže může existovat.</translation>
    </message>
    <message>
        <source>The dungeon cannot be finished, because it has no ending. Give a side the line “End the game”.</source>
        <translation>Podzemí nelze dohrát, protože nemá konec. Přidejte některé straně řádek „Ukončit hru“.</translation>
    </message>
    <message>
        <source>The dungeon cannot be finished.</source>
        <translation>Podzemí nelze dohrát.</translation>
    </message>
    <message>
        <source>The dungeon can be finished. Moves in the walkthrough: %1.</source>
        <translation>Podzemí lze dohrát. Počet tahů v návodu: %1.</translation>
    </message>
    <message>
        <source>The search was cut short, and proves nothing.</source>
        <translation>Hledání skončilo předčasně, a tak nic nedokazuje.</translation>
    </message>
    <message>
        <source>Go on to “%1”.</source>
        <translation>Pokračujte na mapu „%1“.</translation>
    </message>
    <message>
        <source>Jump into the pit.</source>
        <translation>Skočte do jámy.</translation>
    </message>
    <message>
        <source>Step into the teleport.</source>
        <translation>Vstupte do teleportu.</translation>
    </message>
    <message>
        <source>Step onto the plate.</source>
        <translation>Stoupněte si na desku.</translation>
    </message>
    <message>
        <source>Go through the door.</source>
        <translation>Projděte dveřmi.</translation>
    </message>
    <message>
        <source>Go north.</source>
        <translation>Jděte na sever.</translation>
    </message>
    <message>
        <source>Go east.</source>
        <translation>Jděte na východ.</translation>
    </message>
    <message>
        <source>Go south.</source>
        <translation>Jděte na jih.</translation>
    </message>
    <message>
        <source>Go west.</source>
        <translation>Jděte na západ.</translation>
    </message>
    <message>
        <source>Touch the door.</source>
        <translation>Dotkněte se dveří.</translation>
    </message>
    <message>
        <source>Pull the lever.</source>
        <translation>Zatáhněte za páku.</translation>
    </message>
    <message>
        <source>Press what is on the wall.</source>
        <translation>Stiskněte to, co je na zdi.</translation>
    </message>
    <message>
        <source>Touch the wall.</source>
        <translation>Dotkněte se zdi.</translation>
    </message>
    <message>
        <source>Take: %1.</source>
        <translation>Seberte předmět: %1.</translation>
    </message>
    <message>
        <source>Put down: %1.</source>
        <translation>Položte předmět: %1.</translation>
    </message>
    <message>
        <source>Throw: %1.</source>
        <translation>Hoďte předmět: %1.</translation>
    </message>
    <message>
        <source>Get past: %1.</source>
        <translation>Dostaňte se přes nestvůru: %1.</translation>
    </message>
    <message>
        <source>Talk to: %1.</source>
        <translation>Promluvte s postavou: %1.</translation>
    </message>
    <message>
        <source>Strike the wall.</source>
        <translation>Udeřte do zdi.</translation>
    </message>
    <message>
        <source>Wait.</source>
        <translation>Počkejte.</translation>
    </message>
    <message>
        <source>Answer: “%1”</source>
        <translation>Odpovězte: „%1“</translation>
    </message>
    <message>
        <source>Use here: %1.</source>
        <translation>Použijte zde předmět: %1.</translation>
    </message>
    <message>
        <source>Put down anything that can be spared.</source>
        <translation>Položte cokoli, co můžete postrádat.</translation>
    </message>
    <message>
        <source>Throw anything that can be spared.</source>
        <translation>Hoďte cokoli, co můžete postrádat.</translation>
    </message>
    <message>
        <source>Use anything that can be spared.</source>
        <translation>Použijte cokoli, co můžete postrádat.</translation>
    </message>
    <message>
        <source>The party keeps together.</source>
        <translation>Družina drží pohromadě.</translation>
    </message>
    <message>
        <source>No way was found for a party that keeps together, but if it splits up there may be one.</source>
        <translation>Pro družinu, která drží pohromadě, se cesta nenašla, ale když se rozdělí, možná existuje.</translation>
    </message>
    <message>
        <source>The list ends early. Dead ends listed: %1.</source>
        <translation>Seznam končí předčasně. Vypsané slepé uličky: %1.</translation>
    </message>
    <message>
        <source>After this step only a weight from a trap or a shop may still help: %1</source>
        <translation>Po tomto kroku může pomoci už jen závaží z pasti nebo z obchodu: %1</translation>
    </message>
    <message>
        <source>The party&apos;s money decides something, and can be many different sums.</source>
        <translation>Peníze družiny o něčem rozhodují a mohou mít mnoho různých výší.</translation>
    </message>
    <message>
        <source>The variable “%1” decides something, and takes many different values.</source>
        <translation>Proměnná „%1“ o něčem rozhoduje a nabývá mnoha různých hodnot.</translation>
    </message>
    <message>
        <source>“%1” decides something, and the party can have many different numbers of it.</source>
        <translation>Předmět „%1“ o něčem rozhoduje a družina ho může mít v mnoha různých počtech.</translation>
    </message>
    <message>
        <source>Items that decide something can heap up here in many different ways.</source>
        <translation>Předměty, které o něčem rozhodují, se tu mohou hromadit mnoha různými způsoby.</translation>
    </message>
    <message>
        <source>Squares whose doors, levers or floors change, in many combinations: %1.</source>
        <translation>Políčka, jejichž dveře, páky nebo podlahy se mění v mnoha kombinacích: %1.</translation>
    </message>
    <message>
        <source>Places and monsters with something to take or to leave, in many combinations: %1.</source>
        <translation>Místa a nestvůry s něčím, co lze v mnoha kombinacích vzít, nebo nechat: %1.</translation>
    </message>
    <message>
        <source>Flags, variables, answers and lines that change, in many combinations: %1.</source>
        <translation>Příznaky, proměnné, odpovědi a řádky, které se mění v mnoha kombinacích: %1.</translation>
    </message>
    <message>
        <source>The search ran out of time. States tried: %1.</source>
        <translation>Hledání došel čas. Vyzkoušené stavy: %1.</translation>
    </message>
    <message>
        <source>The search was stopped. States tried: %1.</source>
        <translation>Hledání bylo zastaveno. Vyzkoušené stavy: %1.</translation>
    </message>
    <message>
        <source>The search ran out of memory. States tried: %1.</source>
        <translation>Hledání došla paměť. Vyzkoušené stavy: %1.</translation>
    </message>
    <message>
        <source>The search used up its moves. States tried: %1.</source>
        <translation>Hledání vyčerpalo své tahy. Vyzkoušené stavy: %1.</translation>
    </message>
    <message>
        <source>Chance decides something here, and the search cannot try every roll.</source>
        <translation>Tady o něčem rozhoduje náhoda a hledání nemůže vyzkoušet každý hod.</translation>
    </message>
    <message>
        <source>With “%1” heroes can fly, and the search does not try that.</source>
        <translation>„%1“ umožňuje hrdinům létat, a to hledání nezkouší.</translation>
    </message>
    <message>
        <source>This spell changes a flag that decides something, and the search casts no spell.</source>
        <translation>Toto kouzlo mění příznak, který o něčem rozhoduje, a hledání žádná kouzla nesesílá.</translation>
    </message>
    <message>
        <source>This line waits for an event that the search does not bring about.</source>
        <translation>Tento řádek čeká na událost, kterou hledání nevyvolává.</translation>
    </message>
    <message>
        <source>Something got in the way of this step: %1</source>
        <translation>Tomuto kroku něco zabránilo: %1</translation>
    </message>
    <message>
        <source>This chest holds “%1”, and the party cannot open it.</source>
        <translation>V této truhle je předmět „%1“ a družina ji nedokáže otevřít.</translation>
    </message>
    <message>
        <source>“%1” costs %2 in “%3”, and the party can never have more than %4.</source>
        <translation>Předmět „%1“ stojí v obchodě „%3“ %2 a družina nikdy nemůže mít víc než %4.</translation>
    </message>
    <message>
        <source>This door needs “%1”, which costs %2. The money or the stock falls short.</source>
        <translation>Tyto dveře vyžadují předmět „%1“, který stojí %2. Nestačí peníze nebo zásoby.</translation>
    </message>
    <message>
        <source>Weights are bought, or taken from what traps shoot, only if there is no other way.</source>
        <translation>Závaží se kupují nebo berou ze střel pastí, jen když to jinak nejde.</translation>
    </message>
    <message>
        <source>Nothing that is needed is sold, although a shop would buy it.</source>
        <translation>Nic potřebného se neprodá, i když by to obchod koupil.</translation>
    </message>
    <message>
        <source>No way was found, but a game event may open one.</source>
        <translation>Cesta se nenašla, ale může ji otevřít herní událost.</translation>
    </message>
    <message>
        <source>Open the chest.</source>
        <translation>Otevřete truhlu.</translation>
    </message>
    <message>
        <source>Spend the money on things that are not needed.</source>
        <translation>Utraťte peníze za nepotřebné věci.</translation>
    </message>
    <message>
        <source>Sell what can be spared.</source>
        <translation>Prodejte, co lze postrádat.</translation>
    </message>
    <message>
        <source>Buy for %2: %1.</source>
        <translation>Kupte za %2: %1.</translation>
    </message>
    <message>
        <source>Sell for %2: %1.</source>
        <translation>Prodejte za %2: %1.</translation>
    </message>
    <message>
        <source>Take off what can be sold.</source>
        <translation>Sundejte, co se dá prodat.</translation>
    </message>
    <message>
        <source>Turn.</source>
        <translation>Otočte se.</translation>
    </message>
    <message>
        <source>Rest.</source>
        <translation>Odpočiňte si.</translation>
    </message>
    <message>
        <source>Go to the shop “%1”.</source>
        <translation>Jděte do obchodu „%1“.</translation>
    </message>
</context>
<context>
    <name>DungeonTab</name>
    <message>
        <source>Play</source>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Hrát odsud</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>Zpět do editoru</translation>
    </message>
    <message>
        <source>Open the Sample Dungeon</source>
        <translation>Otevřít ukázkové podzemí</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Oddálit</translation>
    </message>
    <message>
        <source>Show the Whole Map</source>
        <translation>Zobrazit celou mapu</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Přiblížit</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Podzemí</translation>
    </message>
    <message>
        <source>Dungeons</source>
        <translation>Podzemí</translation>
    </message>
    <message>
        <source>change of a side</source>
        <translation>změna strany</translation>
    </message>
    <message>
        <source>change of a sector</source>
        <translation>změna sektoru</translation>
    </message>
    <message>
        <source>change of the map</source>
        <translation>změna mapy</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Vybrat</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Kreslit</translation>
    </message>
    <message>
        <source>Click or drag to draw sectors. Neighbours link by themselves.</source>
        <translation>Kliknutím nebo tažením kreslíte sektory. Sousední se spojí samy.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Mazat</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Dveře</translation>
    </message>
    <message>
        <source>Click the edge between two sectors.</source>
        <translation>Klikněte na hranu mezi dvěma sektory.</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Páka</translation>
    </message>
    <message>
        <source>Click a wall.</source>
        <translation>Klikněte na zeď.</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Spoj</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Click a sector, near the side that the party should face.</source>
        <translation>Klikněte do sektoru poblíž strany, ke které má družina stát čelem.</translation>
    </message>
    <message>
        <source>There is no sector here. Draw one first.</source>
        <translation>Tady není žádný sektor. Nejprve ho nakreslete.</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>kreslení</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>mazání</translation>
    </message>
    <message>
        <source>new door</source>
        <translation>nové dveře</translation>
    </message>
    <message>
        <source>new lever</source>
        <translation>nová páka</translation>
    </message>
    <message>
        <source>new start</source>
        <translation>nový start</translation>
    </message>
    <message>
        <source>new wire</source>
        <translation>nový spoj</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Otočit se vlevo</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vpřed</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Otočit se vpravo</translation>
    </message>
    <message>
        <source>Step Left</source>
        <translation>Úkrok vlevo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vzad</translation>
    </message>
    <message>
        <source>Step Right</source>
        <translation>Úkrok vpravo</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Dotknout se</translation>
    </message>
    <message>
        <source>Press Esc to go back to the editor.</source>
        <translation>Klávesou Esc se vrátíte do editoru.</translation>
    </message>
    <message>
        <source>The party is dead</source>
        <translation>Družina zahynula</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Konec</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Přidat</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Posunout nahoru</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Posunout dolů</translation>
    </message>
    <message>
        <source>Remove the Line</source>
        <translation>Odebrat řádek</translation>
    </message>
    <message>
        <source>removal of a line</source>
        <translation>odebrání řádku</translation>
    </message>
    <message>
        <source>new line</source>
        <translation>nový řádek</translation>
    </message>
    <message>
        <source>move of a line</source>
        <translation>přesun řádku</translation>
    </message>
    <message>
        <source>change of a line</source>
        <translation>změna řádku</translation>
    </message>
    <message>
        <source>None</source>
        <comment>picture</comment>
        <translation>Nic</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>nikam</translation>
    </message>
    <message>
        <source>change of message</source>
        <translation>změna zprávy</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>To keep the picture&apos;s size down, a square has only %1 pixels.</source>
        <translation>Aby obrázek nebyl příliš velký, má čtverec jen %1 px.</translation>
    </message>
    <message>
        <source>A picture of %1 by %2 squares is too large. Export one layer, or a PDF.</source>
        <translation>Obrázek o %1 × %2 čtvercích je příliš velký. Exportujte jednu vrstvu, nebo PDF.</translation>
    </message>
    <message>
        <source>A square of that size does not fit on the paper.</source>
        <translation>Tak velký čtverec se na papír nevejde.</translation>
    </message>
    <message>
        <source>Pages needed: %1. The limit is %2. Choose smaller squares or larger paper.</source>
        <translation>Potřebný počet stránek: %1. Limit je %2. Zvolte menší čtverce nebo větší papír.</translation>
    </message>
    <message>
        <source>Overview of layer %1. Print at actual size, and join the sheets at the marks.</source>
        <translation>Přehled vrstvy %1. Tiskněte ve skutečné velikosti a listy spojte podle značek.</translation>
    </message>
    <message>
        <source>Layer %1, sheet %2</source>
        <translation>Vrstva %1, list %2</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>Numbered places</source>
        <translation>Očíslovaná místa</translation>
    </message>
    <message>
        <source>There is nothing to show there.</source>
        <translation>Není tam co zobrazit.</translation>
    </message>
    <message>
        <source>A square must be from %1 to %2 mm wide.</source>
        <translation>Čtverec musí být široký %1 až %2 mm.</translation>
    </message>
    <message>
        <source>A square must be from %1 to %2 pixels wide.</source>
        <translation>Čtverec musí být široký %1 až %2 pixelů.</translation>
    </message>
    <message>
        <source>Other maps left out: %1.</source>
        <translation>Vynechané další mapy: %1.</translation>
    </message>
    <message>
        <source>Sectors left out because they lie under others: %1.</source>
        <translation>Sektory vynechané, protože leží pod jinými: %1.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Export byl zrušen.</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>A quarter of an inch</source>
        <translation>Čtvrt palce</translation>
    </message>
    <message>
        <source>Half an inch</source>
        <translation>Půl palce</translation>
    </message>
    <message>
        <source>One inch, for miniatures</source>
        <translation>Jeden palec, pro figurky</translation>
    </message>
    <message>
        <source>Game master&apos;s map</source>
        <translation>Mapa pro vypravěče</translation>
    </message>
    <message>
        <source>Players&apos; map</source>
        <translation>Mapa pro hráče</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Verze</translation>
    </message>
    <message>
        <source>Size of a square</source>
        <translation>Velikost čtverce</translation>
    </message>
    <message>
        <source>Pixels per square</source>
        <translation>Pixelů na čtverec</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papír</translation>
    </message>
    <message>
        <source>Draw the grid</source>
        <translation>Kreslit mřížku</translation>
    </message>
    <message>
        <source>At most %1 layers can be exported at once.</source>
        <translation>Najednou lze exportovat nejvýše %1 vrstev.</translation>
    </message>
    <message>
        <source>Monsters: %1.</source>
        <translation>Nestvůry: %1.</translation>
    </message>
    <message>
        <source>Items: %1.</source>
        <translation>Předměty: %1.</translation>
    </message>
    <message>
        <source>Players&apos; map. At full size a square is %1 mm.</source>
        <translation>Mapa pro hráče. V plné velikosti má čtverec %1 mm.</translation>
    </message>
    <message>
        <source>Game master&apos;s map. At full size a square is %1 mm.</source>
        <translation>Mapa pro vypravěče. V plné velikosti má čtverec %1 mm.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Vrstva %1</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Otevřené dveře</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Mříž</translation>
    </message>
    <message>
        <source>Open gate</source>
        <translation>Zvednutá mříž</translation>
    </message>
    <message>
        <source>Window or bars</source>
        <translation>Okno nebo pevná mříž</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Tajné dveře</translation>
    </message>
    <message>
        <source>Illusory wall</source>
        <translation>Iluzorní zeď</translation>
    </message>
    <message>
        <source>Unseen barrier</source>
        <translation>Neviditelná překážka</translation>
    </message>
    <message>
        <source>Stops only monsters</source>
        <translation>Zastaví jen nestvůry</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Zámek</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Klíčová dírka</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Tlačítko</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Pochodeň</translation>
    </message>
    <message>
        <source>Ornament</source>
        <translation>Ozdoba</translation>
    </message>
    <message>
        <source>Niche</source>
        <translation>Výklenek</translation>
    </message>
    <message>
        <source>One way only</source>
        <translation>Jen jedním směrem</translation>
    </message>
    <message>
        <source>Leads elsewhere</source>
        <translation>Vede jinam</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Schody</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Schody dolů</translation>
    </message>
    <message>
        <source>Leads up</source>
        <translation>Vede nahoru</translation>
    </message>
    <message>
        <source>Leads down</source>
        <translation>Vede dolů</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Jáma</translation>
    </message>
    <message>
        <source>Bottomless pit</source>
        <translation>Bezedná jáma</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Nášlapná deska</translation>
    </message>
    <message>
        <source>Pressed plate</source>
        <translation>Stlačená deska</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Voda</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Vír</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Loďka</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Láva</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Kyselina</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Sloup</translation>
    </message>
    <message>
        <source>Deadly pillar</source>
        <translation>Smrtící sloup</translation>
    </message>
    <message>
        <source>Place for a tune</source>
        <translation>Místo pro melodii</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Odchod z mapy</translation>
    </message>
    <message>
        <source>Unknown kind of floor</source>
        <translation>Neznámý druh podlahy</translation>
    </message>
    <message>
        <source>Monsters keep out</source>
        <translation>Nestvůry sem nechodí</translation>
    </message>
    <message>
        <source>Monsters go this way</source>
        <translation>Nestvůry chodí tudy</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Past</translation>
    </message>
    <message>
        <source>Starting point</source>
        <translation>Výchozí místo</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Předmět</translation>
    </message>
    <message>
        <source>Several items</source>
        <translation>Více předmětů</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Nestvůra</translation>
    </message>
    <message>
        <source>Works a mechanism</source>
        <translation>Ovládá mechanismus</translation>
    </message>
    <message>
        <source>Carries the party</source>
        <translation>Přenáší družinu</translation>
    </message>
    <message>
        <source>Universal VTT holds one layer. This is layer %1.</source>
        <translation>Universal VTT pojme jednu vrstvu. Toto je vrstva %1.</translation>
    </message>
    <message>
        <source>Universal VTT holds no notes, locks, traps, teleports, items or monsters.</source>
        <translation>Universal VTT nepojme poznámky, zámky, pasti, teleporty, předměty ani nestvůry.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Knihovna</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importovat…</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Předměty</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Nestvůry</translation>
    </message>
    <message>
        <source>Pictures and Sounds</source>
        <translation>Obrázky a zvuky</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportovat</translation>
    </message>
    <message>
        <source>PDF to Print</source>
        <translation>PDF k tisku</translation>
    </message>
    <message>
        <source>PNG Picture</source>
        <translation>Obrázek PNG</translation>
    </message>
    <message>
        <source>SVG Drawing</source>
        <translation>Kresba SVG</translation>
    </message>
    <message>
        <source>Skeldal Map</source>
        <translation>Mapa Skeldalu</translation>
    </message>
    <message>
        <source>Only the layer that is shown</source>
        <translation>Jen zobrazená vrstva</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Počet stránek: %1</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Nenašly se žádné problémy.</translation>
    </message>
    <message>
        <source>Nothing refers to it.</source>
        <translation>Nic na to neodkazuje.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problémy</translation>
    </message>
    <message>
        <source>Next Problem</source>
        <translation>Další problém</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Opravit</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problémy (%1)</translation>
    </message>
    <message>
        <source>References (%1)</source>
        <translation>Odkazy (%1)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>removal of a file</source>
        <translation>odebrání souboru</translation>
    </message>
    <message>
        <source>Add Pictures…</source>
        <translation>Přidat obrázky…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrázky</translation>
    </message>
    <message>
        <source>Add Sounds…</source>
        <translation>Přidat zvuky…</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Zvuky</translation>
    </message>
    <message>
        <source>Files are copied into the dungeon, and then offered wherever a picture or a sound is chosen. A wall is 500 by 320 pixels. Adding a file of the same name again updates it.</source>
        <translation>Soubory se zkopírují do podzemí a pak se nabízejí všude, kde se vybírá obrázek nebo zvuk. Zeď má 500 × 320 pixelů. Přidáte-li znovu soubor stejného názvu, nahradí ten původní.</translation>
    </message>
    <message>
        <source>new file</source>
        <translation>nový soubor</translation>
    </message>
    <message>
        <source>north-west corner</source>
        <translation>severozápadní roh</translation>
    </message>
    <message>
        <source>north-east corner</source>
        <translation>severovýchodní roh</translation>
    </message>
    <message>
        <source>south-east corner</source>
        <translation>jihovýchodní roh</translation>
    </message>
    <message>
        <source>south-west corner</source>
        <translation>jihozápadní roh</translation>
    </message>
    <message>
        <source>This side has a niche</source>
        <translation>Tato strana má výklenek</translation>
    </message>
    <message>
        <source>change of a niche</source>
        <translation>změna výklenku</translation>
    </message>
    <message>
        <source>Put on the Floor</source>
        <translation>Položit na podlahu</translation>
    </message>
    <message>
        <source>Put into the Chosen Item</source>
        <translation>Vložit do vybraného předmětu</translation>
    </message>
    <message>
        <source>Put into the Niche</source>
        <translation>Vložit do výklenku</translation>
    </message>
    <message>
        <source>%1 (facing: %2)</source>
        <translation>%1 (směr: %2)</translation>
    </message>
    <message>
        <source>inside it: %1</source>
        <translation>uvnitř: %1</translation>
    </message>
    <message>
        <source>%1 (niche: %2)</source>
        <translation>%1 (výklenek: %2)</translation>
    </message>
    <message>
        <source>new item</source>
        <translation>nový předmět</translation>
    </message>
    <message>
        <source>Their walls</source>
        <translation>Jejich zdi</translation>
    </message>
    <message>
        <source>Their passages</source>
        <translation>Jejich průchody</translation>
    </message>
    <message>
        <source>Their doors</source>
        <translation>Jejich dveře</translation>
    </message>
    <message>
        <source>All their sides</source>
        <translation>Všechny jejich strany</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nic není vybráno</translation>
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
        <translation>Strany: %1</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Strana</translation>
    </message>
    <message>
        <source>Multiactions</source>
        <translation>Multiakce</translation>
    </message>
    <message>
        <source>Multiactions (%1)</source>
        <translation>Multiakce (%1)</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Věci</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikovat</translation>
    </message>
    <message>
        <source>Find References</source>
        <translation>Najít odkazy</translation>
    </message>
    <message>
        <source>removal of a kind</source>
        <translation>odebrání druhu</translation>
    </message>
    <message>
        <source>change of a kind</source>
        <translation>změna druhu</translation>
    </message>
    <message>
        <source>new kind</source>
        <translation>nový druh</translation>
    </message>
    <message>
        <source>Search for a line to add</source>
        <translation>Hledat řádek k přidání</translation>
    </message>
    <message>
        <source>Copy All Lines</source>
        <translation>Kopírovat všechny řádky</translation>
    </message>
    <message>
        <source>Select other sides, and paste the lines there.</source>
        <translation>Vyberte jiné strany a řádky tam vložte.</translation>
    </message>
    <message>
        <source>Paste the Lines to the Selected Sides</source>
        <translation>Vložit řádky na vybrané strany</translation>
    </message>
    <message>
        <source>pasting</source>
        <translation>vložení</translation>
    </message>
    <message>
        <source>Choose the map first. The Maps button over the plan adds one.</source>
        <translation>Nejdřív vyberte mapu. Novou přidá tlačítko Mapy nad plánem.</translation>
    </message>
    <message>
        <source>Exit leads to</source>
        <translation>Východ vede do</translation>
    </message>
    <message>
        <source>change of an exit</source>
        <translation>změna východu</translation>
    </message>
    <message>
        <source>Pick on the Plan</source>
        <translation>Vybrat na plánu</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapy</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plán</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Vrstva</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Nová mapa</translation>
    </message>
    <message>
        <source>new map</source>
        <translation>nová mapa</translation>
    </message>
    <message>
        <source>Add Maps from a File…</source>
        <translation>Přidat mapy ze souboru…</translation>
    </message>
    <message>
        <source>Begin the Adventure in This Map</source>
        <translation>Začínat dobrodružství na této mapě</translation>
    </message>
    <message>
        <source>change of the first map</source>
        <translation>změna první mapy</translation>
    </message>
    <message>
        <source>Find the Ways to This Map</source>
        <translation>Najít cesty na tuto mapu</translation>
    </message>
    <message>
        <source>Remove This Map</source>
        <translation>Odebrat tuto mapu</translation>
    </message>
    <message>
        <source>removal of a map</source>
        <translation>odebrání mapy</translation>
    </message>
    <message>
        <source>A Layer Up</source>
        <translation>O vrstvu výš</translation>
    </message>
    <message>
        <source>A Layer Down</source>
        <translation>O vrstvu níž</translation>
    </message>
    <message>
        <source>Show the Next Layer Faintly</source>
        <translation>Slabě zobrazit sousední vrstvu</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Výběr</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Vyjmout</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Vložit</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Otočit doprava</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>Otočit doleva</translation>
    </message>
    <message>
        <source>Select the Whole Layer</source>
        <translation>Vybrat celou vrstvu</translation>
    </message>
    <message>
        <source>Select the Room</source>
        <translation>Vybrat místnost</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Přesunout</translation>
    </message>
    <message>
        <source>To the North</source>
        <translation>Na sever</translation>
    </message>
    <message>
        <source>To the East</source>
        <translation>Na východ</translation>
    </message>
    <message>
        <source>To the South</source>
        <translation>Na jih</translation>
    </message>
    <message>
        <source>To the West</source>
        <translation>Na západ</translation>
    </message>
    <message>
        <source>change of a no-go area</source>
        <translation>změna zakázané oblasti</translation>
    </message>
    <message>
        <source>Now the opposite corner.</source>
        <translation>Teď protější roh.</translation>
    </message>
    <message>
        <source>Click the target. Page Up and Page Down change the layer; Esc cancels.</source>
        <translation>Klikněte na cíl. Page Up a Page Down mění vrstvu, Esc ruší.</translation>
    </message>
    <message>
        <source>Click where the copy should go. Z rotates it; Esc cancels.</source>
        <translation>Klikněte tam, kam má kopie přijít. Z ji otočí, Esc ruší.</translation>
    </message>
    <message>
        <source>move</source>
        <translation>přesun</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>otočení</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Nástroj</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recepty</translation>
    </message>
    <message>
        <source>new stairs</source>
        <translation>nové schody</translation>
    </message>
    <message>
        <source>Click near a side to inspect it; Ctrl adds sides. Drag a frame or double-click a room to select sectors, then drag them to move.</source>
        <translation>Kliknutím u strany ji prohlédnete, s Ctrl přidáte další. Rámečkem nebo dvojklikem na místnost vyberete sektory a tažením je přesunete.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Místnost</translation>
    </message>
    <message>
        <source>Drag from corner to corner. New sectors look like the selected one.</source>
        <translation>Táhněte z rohu do rohu. Nové sektory vypadají jako ten vybraný.</translation>
    </message>
    <message>
        <source>Click a door, lever, item or monster to take it away. Click or drag to erase sectors.</source>
        <translation>Kliknutím odstraníte dveře, páku, předmět nebo nestvůru. Kliknutím nebo tažením mažete sektory.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Zeď</translation>
    </message>
    <message>
        <source>Click the edge between two sectors to build a wall there, or to pull it down.</source>
        <translation>Kliknutím na hranu mezi dvěma sektory tam postavíte zeď, nebo ji zbouráte.</translation>
    </message>
    <message>
        <source>change of a wall</source>
        <translation>změna zdi</translation>
    </message>
    <message>
        <source>Secret Door</source>
        <translation>Tajné dveře</translation>
    </message>
    <message>
        <source>Click the edge between two sectors. The wall there gives way to a touch.</source>
        <translation>Klikněte na hranu mezi dvěma sektory. Zeď tam po dotyku ustoupí.</translation>
    </message>
    <message>
        <source>Click a sector. The other end is built on the next layer; Page Up and Page Down go there.</source>
        <translation>Klikněte na sektor. Druhý konec vznikne v sousední vrstvě; přejdete tam klávesami Page Up a Page Down.</translation>
    </message>
    <message>
        <source>Ornament or Niche</source>
        <translation>Ozdoba nebo výklenek</translation>
    </message>
    <message>
        <source>new ornament</source>
        <translation>nová ozdoba</translation>
    </message>
    <message>
        <source>Stairs Down</source>
        <translation>Schody dolů</translation>
    </message>
    <message>
        <source>Stairs Up</source>
        <translation>Schody nahoru</translation>
    </message>
    <message>
        <source>Click a sector. The pit leads to the sector under it, and kills if there is none.</source>
        <translation>Klikněte na sektor. Jáma vede do sektoru pod ním, a není-li tam žádný, zabíjí.</translation>
    </message>
    <message>
        <source>new pit</source>
        <translation>nová jáma</translation>
    </message>
    <message>
        <source>Click a sector, and then where the teleport leads.</source>
        <translation>Klikněte na sektor a pak tam, kam teleport vede.</translation>
    </message>
    <message>
        <source>new teleport</source>
        <translation>nový teleport</translation>
    </message>
    <message>
        <source>Now click where it leads, near the side that the party should face.</source>
        <translation>Teď klikněte tam, kam vede, poblíž strany, ke které má družina stát čelem.</translation>
    </message>
    <message>
        <source>Pressure Plate</source>
        <translation>Nášlapná deska</translation>
    </message>
    <message>
        <source>new plate</source>
        <translation>nová deska</translation>
    </message>
    <message>
        <source>Redirect an Exit</source>
        <translation>Přesměrovat východ</translation>
    </message>
    <message>
        <source>Drag from a side to any sector, for a way that leads there only. Drag into rock to close the exit.</source>
        <translation>Táhněte od strany do libovolného sektoru; vznikne jednosměrná cesta. Tažením do skály východ zavřete.</translation>
    </message>
    <message>
        <source>Now click the sector that the exit leads to.</source>
        <translation>Teď klikněte na sektor, do kterého východ vede.</translation>
    </message>
    <message>
        <source>Click a corner of the floor, or a niche. Kinds of item are in the Library.</source>
        <translation>Klikněte do rohu podlahy nebo na výklenek. Druhy předmětů jsou v Knihovně.</translation>
    </message>
    <message>
        <source>new monster</source>
        <translation>nová nestvůra</translation>
    </message>
    <message>
        <source>Arrow for Monsters</source>
        <translation>Šipka pro nestvůry</translation>
    </message>
    <message>
        <source>Click near a side. Wandering monsters take that way; players see no arrow.</source>
        <translation>Klikněte poblíž strany. Potulné nestvůry půjdou tím směrem; hráči šipku nevidí.</translation>
    </message>
    <message>
        <source>change of an arrow</source>
        <translation>změna šipky</translation>
    </message>
    <message>
        <source>No-Go Area</source>
        <translation>Zakázaná oblast</translation>
    </message>
    <message>
        <source>Click or drag to close sectors to monsters, or to open them again.</source>
        <translation>Kliknutím nebo tažením sektory nestvůrám uzavřete, nebo je zase otevřete.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripty</translation>
    </message>
    <message>
        <source>None</source>
        <comment>script</comment>
        <translation>Nic</translation>
    </message>
    <message>
        <source>Flag %1</source>
        <translation>Příznak %1</translation>
    </message>
    <message>
        <source>Knows “%1”</source>
        <translation>Zná „%1“</translation>
    </message>
    <message>
        <source>Add a dialogue or a spell. Then give it to a monster or an item, or start the dialogue from a Multiaction.</source>
        <translation>Přidejte rozhovor nebo kouzlo. Pak je přiřaďte nestvůře či předmětu, nebo rozhovor zahajte multiakcí.</translation>
    </message>
    <message>
        <source>Add a Dialogue</source>
        <translation>Přidat rozhovor</translation>
    </message>
    <message>
        <source>Add a Spell</source>
        <translation>Přidat kouzlo</translation>
    </message>
    <message>
        <source>removal of a script</source>
        <translation>odebrání skriptu</translation>
    </message>
    <message>
        <source>renaming of a script</source>
        <translation>přejmenování skriptu</translation>
    </message>
    <message>
        <source>change of a script</source>
        <translation>změna skriptu</translation>
    </message>
    <message>
        <source>Go to the Mistake</source>
        <translation>Přejít na chybu</translation>
    </message>
    <message>
        <source>Try Out</source>
        <translation>Zkouška</translation>
    </message>
    <message>
        <source>Cheat Sheet</source>
        <translation>Tahák</translation>
    </message>
    <message>
        <source>new script</source>
        <translation>nový skript</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Řádek %1, sloupec %2: %3</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Bez chyb.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Spustit</translation>
    </message>
    <message>
        <source>Forget All</source>
        <translation>Vše zapomenout</translation>
    </message>
    <message>
        <source>Mana: %1. Target: %2.</source>
        <translation>Mana: %1. Cíl: %2.</translation>
    </message>
    <message>
        <source>(The end.)</source>
        <translation>(Konec.)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ukázky</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Družina</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Uložené hry</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>One Tick</source>
        <translation>Jeden tik</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Hluk</translation>
    </message>
    <message>
        <source>Tick %1; %2</source>
        <translation>Tik %1; %2</translation>
    </message>
    <message>
        <source>Money: %1</source>
        <translation>Peníze: %1</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Batoh</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Sebrat</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Zaútočit</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Kouzla</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Vynechat</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Odpočívat</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Dál</translation>
    </message>
    <message>
        <source>F9 goes back to the last save, Esc to the editor.</source>
        <translation>F9 vás vrátí k poslednímu uložení, Esc do editoru.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north, on a compass</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east, on a compass</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south, on a compass</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west, on a compass</comment>
        <translation>Z</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>Naučit se: %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Použít</translation>
    </message>
    <message>
        <source>%1 (mana: %2)</source>
        <translation>%1 (mana: %2)</translation>
    </message>
    <message>
        <source>Put into the Pack</source>
        <translation>Dát do batohu</translation>
    </message>
    <message>
        <source>Hold in the Hand</source>
        <translation>Vzít do ruky</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Hodit</translation>
    </message>
    <message>
        <source>Push Through</source>
        <translation>Prostrčit</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Teď ne</translation>
    </message>
    <message>
        <source>Take Off</source>
        <translation>Sundat</translation>
    </message>
    <message>
        <source>No spells</source>
        <translation>Žádná kouzla</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>V bezvědomí</translation>
    </message>
    <message>
        <source>Save and Load</source>
        <translation>Uložit a načíst</translation>
    </message>
    <message>
        <source>Quick Save</source>
        <translation>Rychle uložit</translation>
    </message>
    <message>
        <source>Saved. F9 comes back to this moment.</source>
        <translation>Uloženo. Klávesou F9 se k této chvíli vrátíte.</translation>
    </message>
    <message>
        <source>Quick Load</source>
        <translation>Rychle načíst</translation>
    </message>
    <message>
        <source>Save the Game As…</source>
        <translation>Uložit hru jako…</translation>
    </message>
    <message>
        <source>Load a Game…</source>
        <translation>Načíst hru…</translation>
    </message>
    <message>
        <source>Author&apos;s View</source>
        <translation>Pohled autora</translation>
    </message>
    <message>
        <source>The Dawn Bell, an Adventure</source>
        <translation>Jitřní zvon, dobrodružství</translation>
    </message>
    <message>
        <source>Press G to take: %1</source>
        <translation>Klávesou G seberete: %1</translation>
    </message>
    <message>
        <source>Checking the sound…</source>
        <translation>Kontrola zvuku…</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Náhodně</translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>V tomto pořadí</translation>
    </message>
    <message>
        <source>The first, then shuffled</source>
        <translation>První, pak náhodně</translation>
    </message>
    <message>
        <source>Order of the pieces</source>
        <translation>Pořadí skladeb</translation>
    </message>
    <message>
        <source>Add a Piece</source>
        <translation>Přidat skladbu</translation>
    </message>
    <message>
        <source>change of a playlist</source>
        <translation>změna seznamu skladeb</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Poslechnout</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <comment>sound</comment>
        <translation>Nevybráno</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Generovat…</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>U stolu</translation>
    </message>
    <message>
        <source>Monster from the Bestiary…</source>
        <translation>Nestvůra z bestiáře…</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Návod</translation>
    </message>
    <message>
        <source>A replay. Any move of your own takes over.</source>
        <translation>Toto je záznam. Jakýmkoli tahem převezmete řízení.</translation>
    </message>
    <message>
        <source>Generate a Dungeon</source>
        <translation>Generovat podzemí</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Počet sektorů</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semínko</translation>
    </message>
    <message>
        <source>Digging…</source>
        <translation>Kope se…</translation>
    </message>
    <message>
        <source>Solve finds out whether the dungeon can be finished.</source>
        <translation>Tlačítko Vyřešit zjistí, zda lze podzemí dohrát.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Vyřešit</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Přehrát</translation>
    </message>
    <message>
        <source>Stop the Search</source>
        <translation>Zastavit hledání</translation>
    </message>
    <message>
        <source>Sectors that can never be reached, hatched on the plan: %1.</source>
        <translation>Nedosažitelné sektory, na plánu šrafované: %1.</translation>
    </message>
    <message>
        <source>Dead end. %1</source>
        <translation>Slepá ulička. %1</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>Předpoklad: %1</translation>
    </message>
    <message>
        <source>Looking for dead ends… States so far: %1</source>
        <translation>Hledají se slepé uličky… Zatím stavů: %1</translation>
    </message>
    <message>
        <source>Looking for a way… States so far: %1</source>
        <translation>Hledá se cesta… Zatím stavů: %1</translation>
    </message>
    <message>
        <source>Click near the side that the monster should face. Ctrl+B brings one from the bestiary.</source>
        <translation>Klikněte poblíž strany, ke které má nestvůra stát čelem. Ctrl+B přidá nestvůru z bestiáře.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Odkazy</translation>
    </message>
    <message>
        <source>Solid rock</source>
        <translation>Skála</translation>
    </message>
    <message>
        <source>What the party sees</source>
        <translation>Co družina vidí</translation>
    </message>
    <message>
        <source>Give: %1</source>
        <comment>to the hero of that name</comment>
        <translation>Dostane: %1</translation>
    </message>
    <message>
        <source>Equip: %1</source>
        <comment>the hero of that name</comment>
        <translation>Vezme si: %1</translation>
    </message>
    <message>
        <source>Text of the script</source>
        <translation>Text skriptu</translation>
    </message>
    <message>
        <source>The dungeon has changed. F3 solves it again.</source>
        <translation>Podzemí se změnilo. F3 je vyřeší znovu.</translation>
    </message>
    <message>
        <source>Open the Tool’s List</source>
        <translation>Otevřít seznam nástroje</translation>
    </message>
    <message>
        <source>Add a File…</source>
        <translation>Přidat soubor…</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Tím hra končí.</translation>
    </message>
    <message>
        <source>This is not a picture that Kostka can read, or it has more than the limit of 4096 by 4096 pixels.</source>
        <translation>Toto není obrázek, který Kostka umí přečíst, nebo překračuje limit 4096 krát 4096 pixelů.</translation>
    </message>
    <message>
        <source>Include the secret rooms, which the players will then see</source>
        <translation>Zahrnout tajné místnosti, které pak hráči uvidí</translation>
    </message>
    <message>
        <source>No open way leads there from the start. Include the secret rooms to export it.</source>
        <translation>Ze startu tam nevede žádná zjevná cesta. Chcete-li to exportovat, zahrňte tajné místnosti.</translation>
    </message>
    <message>
        <source>Sectors kept from the players, as no open way leads there: %1.</source>
        <translation>Sektory skryté před hráči, protože k nim nevede žádná zjevná cesta: %1.</translation>
    </message>
    <message>
        <source>Secret doors that became separate walls, for you to open at the virtual table: %1.</source>
        <translation>Tajné dveře, z nichž se staly samostatné zdi, abyste je mohli otevřít na virtuálním stole: %1.</translation>
    </message>
    <message>
        <source>Split Up</source>
        <translation>Rozdělit se</translation>
    </message>
    <message>
        <source>Switch To: %1</source>
        <comment>the heroes of those names</comment>
        <translation>Přepnout na: %1</translation>
    </message>
    <message>
        <source>Leave Here: %1</source>
        <comment>the hero of that name</comment>
        <translation>Nechat zde: %1</translation>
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
            <numerusform>%n sektorů</numerusform>
        </translation>
    </message>
    <message>
        <source>The expedition is back. Open its dungeon to go on with it.</source>
        <translation>Výprava je zpět. Chcete-li v ní pokračovat, otevřete její podzemí.</translation>
    </message>
    <message numerus="yes">
        <source>%n hero(es) up</source>
        <translation>
            <numerusform>%n hrdina na nohou</numerusform>
            <numerusform>%n hrdinové na nohou</numerusform>
            <numerusform>%n hrdinů na nohou</numerusform>
        </translation>
    </message>
    <message>
        <source>Dungeon game</source>
        <translation>Hra v podzemí</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Rychlé uložení</translation>
    </message>
    <message>
        <source>There is no quick save yet. F7 makes one.</source>
        <translation>Zatím není nic rychle uloženo. Hru uložíte klávesou F7.</translation>
    </message>
    <message>
        <source>Qt Linguist catalogues</source>
        <translation>Katalogy Qt Linguist</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Překlad</translation>
    </message>
    <message>
        <source>Translate into the language with this code, such as cs or pt_BR:</source>
        <translation>Přeložit do jazyka s tímto kódem, například cs nebo pt_BR:</translation>
    </message>
    <message>
        <source>Reading the catalogue…</source>
        <translation>Načítání katalogu…</translation>
    </message>
    <message>
        <source>import of a translation</source>
        <translation>import překladu</translation>
    </message>
    <message>
        <source>Export the Texts…</source>
        <translation>Exportovat texty…</translation>
    </message>
    <message>
        <source>Import a Translation…</source>
        <translation>Importovat překlad…</translation>
    </message>
    <message>
        <source>For %1:</source>
        <comment>the hero of that name</comment>
        <translation>Když si to vezme %1:</translation>
    </message>
    <message>
        <source>For %1, in place of %2:</source>
        <translation>Když si to vezme %1 (odloží: %2):</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Beze změny</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>painting</source>
        <translation>malování</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>Zeď: %1</translation>
    </message>
    <message>
        <source>new furniture</source>
        <translation>nový nábytek</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malovat</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Nábytek</translation>
    </message>
    <message>
        <source>Click a wall. Fill it with the Item tool; write a sign&apos;s words on the Side page.</source>
        <translation>Klikněte na zeď. Naplníte jej nástrojem Předmět; nápis cedule zadáte na stránce Strana.</translation>
    </message>
    <message>
        <source>Rank</source>
        <comment>button: change a hero&apos;s rank</comment>
        <translation>Řada</translation>
    </message>
    <message>
        <source>Front rank</source>
        <translation>Přední řada</translation>
    </message>
    <message>
        <source>Back rank</source>
        <translation>Zadní řada</translation>
    </message>
    <message>
        <source>%1, level %2: health %3, mana %4</source>
        <translation>%1, úroveň %2: životy %3, mana %4</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Družina</translation>
    </message>
    <message>
        <source>Attack: %1</source>
        <comment>with that weapon</comment>
        <translation>Zaútočit: %1</translation>
    </message>
    <message>
        <source>Change Rank</source>
        <translation>Přejít do druhé řady</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventář</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Zprávy</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Zkušenosti</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Nasadit</translation>
    </message>
    <message>
        <source>Drag an item, or use the arrows. Enter: equip or use. Space: more. Tab: the figure. 1–6: another hero.</source>
        <translation>Předmět přetáhněte, nebo použijte šipky. Enter: nasadit či použít. Mezerník: další. Tab: postava. 1–6: jiný hrdina.</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Další…</translation>
    </message>
    <message>
        <source>Drag from corner to corner of a meadow, path or house. For a fence or wall, click near a side.</source>
        <translation>Táhněte z rohu do rohu louky, cesty nebo domu. Pro plot či zeď klikněte poblíž strany.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Přidat…</translation>
    </message>
    <message>
        <source>No key has this number</source>
        <translation>Žádný klíč nemá toto číslo</translation>
    </message>
    <message>
        <source>Standard library</source>
        <translation>Standardní knihovna</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a range of numbers</comment>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Obrana</translation>
    </message>
    <message>
        <source>Elemental attack</source>
        <translation>Útok živlem</translation>
    </message>
    <message>
        <source>Resists in percent
(below 0: weak to it)</source>
        <translation>Odolnost v procentech
(pod 0: slabina)</translation>
    </message>
    <message>
        <source>Restores</source>
        <translation>Doplní</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Na začátku</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Vlastnosti</translation>
    </message>
    <message>
        <source>None (open sky)</source>
        <translation>Žádný (širé nebe)</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Tma</translation>
    </message>
    <message>
        <source>Grey mist</source>
        <translation>Šedá mlha</translation>
    </message>
    <message>
        <source>Frosty haze</source>
        <translation>Mrazivý opar</translation>
    </message>
    <message>
        <source>Green gloom</source>
        <translation>Zelené šero</translation>
    </message>
    <message>
        <source>Deep blue</source>
        <translation>Hluboká modř</translation>
    </message>
    <message>
        <source>Red glow</source>
        <translation>Rudá záře</translation>
    </message>
    <message>
        <source>Another Colour…</source>
        <translation>Jiná barva…</translation>
    </message>
    <message>
        <source>Add from the Standard Library…</source>
        <translation>Přidat ze standardní knihovny…</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>úroveň %1</translation>
    </message>
    <message>
        <source>Standard pictures</source>
        <translation>Standardní obrázky</translation>
    </message>
    <message>
        <source>Other standard pictures</source>
        <translation>Další standardní obrázky</translation>
    </message>
    <message>
        <source>Add a Standard Spell…</source>
        <translation>Standardní kouzlo…</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a label and its value</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a stat</comment>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Magic attack (%1)</source>
        <translation>Magický útok (%1)</translation>
    </message>
    <message>
        <source>Defence</source>
        <comment>a stat</comment>
        <translation>Obrana</translation>
    </message>
    <message>
        <source>Heroes who may join</source>
        <translation>Hrdinové, kteří se mohou přidat</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Úkoly</translation>
    </message>
    <message>
        <source>Monsters and people</source>
        <translation>Nestvůry a lidé</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>Rozhovory</translation>
    </message>
    <message>
        <source>Shops</source>
        <translation>Obchody</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Výbava</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>In the bestiary</source>
        <translation>V bestiáři</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Kořist</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Peníze</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Rozhovor</translation>
    </message>
    <message>
        <source>When it dies</source>
        <translation>Po smrti</translation>
    </message>
    <message>
        <source>%1 (hostile)</source>
        <translation>%1 (útočí)</translation>
    </message>
    <message>
        <source>%1 (peaceful)</source>
        <translation>%1 (neútočí)</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Key number</source>
        <translation>Číslo klíče</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Kouzlo</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Kniha</translation>
    </message>
    <message>
        <source>Shopkeeper</source>
        <translation>Obchodník</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Stojí</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>Skladem</translation>
    </message>
    <message>
        <source>Restocks to</source>
        <translation>Doplňuje do</translation>
    </message>
    <message>
        <source>The shop pays</source>
        <translation>Obchod platí</translation>
    </message>
    <message>
        <source>It buys anything else for its price less %1%.</source>
        <translation>Cokoli jiného vykupuje za cenu sníženou o %1 %.</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Knihy</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, strana %2</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Příloha</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Obsah</translation>
    </message>
    <message>
        <source>%1: page %2</source>
        <translation>%1: strana %2</translation>
    </message>
    <message>
        <source>The text ends after %1 lines.</source>
        <translation>Text končí po %1 řádcích.</translation>
    </message>
    <message>
        <source>In a chest: %1.</source>
        <translation>V truhle: %1.</translation>
    </message>
    <message>
        <source>Sector %1 is called “%2”.</source>
        <translation>Sektor %1 se jmenuje „%2“.</translation>
    </message>
    <message>
        <source>The plate in sector %1, when pressed or released: %2</source>
        <translation>Deska v sektoru %1 při stlačení nebo uvolnění: %2</translation>
    </message>
    <message>
        <source>The logic gate in sector %1: %2</source>
        <translation>Hradlo v sektoru %1: %2</translation>
    </message>
    <message>
        <source>When passed through: %1</source>
        <translation>Při průchodu: %1</translation>
    </message>
    <message>
        <source>When touched: %1</source>
        <translation>Při dotyku: %1</translation>
    </message>
    <message>
        <source>Passes actions on to %1</source>
        <translation>Předává akce dál: %1</translation>
    </message>
    <message>
        <source>Dialogues, shops and books are only in a PDF of the whole adventure.</source>
        <translation>Rozhovory, obchody a knihy jsou jen v PDF celého dobrodružství.</translation>
    </message>
    <message>
        <source>The whole adventure, with all its texts</source>
        <translation>Celé dobrodružství se všemi texty</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhla</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>furniture</comment>
        <translation>Stůl</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>Oltář</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Cedule</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>in a shop</comment>
        <translation>Pult</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Postel</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Studna</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Obchod</translation>
    </message>
    <message>
        <source>Faces this way</source>
        <translation>Hledí tímto směrem</translation>
    </message>
    <message>
        <source>Number of a sector</source>
        <translation>Číslo sektoru</translation>
    </message>
    <message>
        <source>Leads to that sector</source>
        <translation>Vede do tohoto sektoru</translation>
    </message>
    <message>
        <source>A new shop</source>
        <translation>Nový obchod</translation>
    </message>
    <message>
        <source>A new book</source>
        <translation>Nová kniha</translation>
    </message>
    <message>
        <source>A new quest</source>
        <translation>Nový úkol</translation>
    </message>
    <message>
        <source>Place on the Plan</source>
        <translation>Umístit na plán</translation>
    </message>
    <message>
        <source>new page</source>
        <translation>nová stránka</translation>
    </message>
    <message>
        <source>change of an entry</source>
        <translation>změna položky</translation>
    </message>
    <message>
        <source>removal of an entry</source>
        <translation>odebrání položky</translation>
    </message>
    <message>
        <source>change of order</source>
        <translation>změna pořadí</translation>
    </message>
    <message>
        <source>endless</source>
        <comment>stock</comment>
        <translation>neomezeně</translation>
    </message>
    <message>
        <source>the item’s own</source>
        <comment>price</comment>
        <translation>podle předmětu</translation>
    </message>
    <message>
        <source>Party pays</source>
        <translation>Družina platí</translation>
    </message>
    <message>
        <source>Party gets</source>
        <translation>Družina dostane</translation>
    </message>
    <message>
        <source>Add a Ware…</source>
        <translation>Přidat zboží…</translation>
    </message>
    <message>
        <source>new ware</source>
        <translation>nové zboží</translation>
    </message>
    <message>
        <source>None</source>
        <comment>shop, book or quest</comment>
        <translation>Nic</translation>
    </message>
    <message>
        <source>Edit in the Library</source>
        <translation>Upravit v knihovně</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Deník</translation>
    </message>
    <message>
        <source>Arrows or a click turn the pages. Esc shuts the book.</source>
        <translation>Stránky otočíte šipkami nebo kliknutím. Esc knihu zavře.</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>Předchozí stránka</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Další stránka</translation>
    </message>
    <message>
        <source>This quest is completed.</source>
        <translation>Tento úkol je splněn.</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>in the journal</comment>
        <translation>Poznámky</translation>
    </message>
    <message>
        <source>Up and Down choose. Left and Right turn the pages.</source>
        <translation>Šipky nahoru a dolů vybírají, vlevo a vpravo listují.</translation>
    </message>
    <message>
        <source>Completed</source>
        <comment>quests</comment>
        <translation>Splněné</translation>
    </message>
    <message>
        <source>Nothing is written here yet.</source>
        <translation>Zatím tu nic není napsáno.</translation>
    </message>
    <message>
        <source>For Sale</source>
        <translation>Na prodej</translation>
    </message>
    <message>
        <source>Your Pack</source>
        <translation>Váš batoh</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Koupit</translation>
    </message>
    <message>
        <source>Enter or a double click buys and sells. Tab changes sides, and Esc leaves.</source>
        <translation>Enter nebo dvojklik kupuje a prodává. Tab přepíná strany, klávesou Esc odejdete.</translation>
    </message>
    <message>
        <source>Your coins: %1</source>
        <translation>Vaše mince: %1</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Prodat</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Koupit za %1</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Prodat za %1</translation>
    </message>
    <message>
        <source>Click a wall for the counter. The shop gets its wares in the Library.</source>
        <translation>Klikněte na zeď pro pult. Zboží obchodu přidáte v knihovně.</translation>
    </message>
    <message>
        <source>new shop</source>
        <translation>nový obchod</translation>
    </message>
    <message>
        <source>Click a wall for a bookcase, or the floor for a book to carry. It gets its pages in the Library.</source>
        <translation>Klikněte na zeď pro regál, nebo na podlahu pro knihu k sebrání. Stránky napíšete v knihovně.</translation>
    </message>
    <message>
        <source>new book</source>
        <translation>nová kniha</translation>
    </message>
    <message>
        <source>Journal Entry</source>
        <translation>Zápis do deníku</translation>
    </message>
    <message>
        <source>Click a passage to go through, or a wall to touch. Write the entry under Multiactions.</source>
        <translation>Klikněte na průchod, kterým se projde, nebo na zeď k dotyku. Zápis napište v Multiakcích.</translation>
    </message>
    <message>
        <source>new journal entry</source>
        <translation>nový zápis do deníku</translation>
    </message>
    <message>
        <source>A note, under no quest</source>
        <translation>Poznámka bez úkolu</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Společníci</translation>
    </message>
    <message>
        <source>Game Flags</source>
        <translation>Herní příznaky</translation>
    </message>
    <message>
        <source>%1 (only in Skeldal)</source>
        <translation>%1 (jen ve Skeldalu)</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>V družině je „%1“</translation>
    </message>
    <message>
        <source>Companion %1</source>
        <translation>Společník %1</translation>
    </message>
    <message>
        <source>Give the flag a name</source>
        <translation>Pojmenujte příznak</translation>
    </message>
    <message>
        <source>naming of a flag</source>
        <translation>pojmenování příznaku</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <comment>message</comment>
        <translation>Nevybráno</translation>
    </message>
    <message>
        <source>A new message</source>
        <translation>Nová zpráva</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Nová mapa</translation>
    </message>
    <message>
        <source>Now click the wall or passage of this map where the party comes out.</source>
        <translation>Teď klikněte na zeď nebo průchod této mapy, kde družina vyjde.</translation>
    </message>
    <message>
        <source>new link between maps</source>
        <translation>nové propojení map</translation>
    </message>
    <message>
        <source>Link Two Maps</source>
        <translation>Propojit dvě mapy</translation>
    </message>
    <message>
        <source>Choose the other map, and click the wall or passage that leads there. The way back is made too.</source>
        <translation>Vyberte druhou mapu a klikněte na zeď nebo průchod, který tam vede. Vznikne i cesta zpět.</translation>
    </message>
    <message>
        <source>Click a sector, and then the door, pit or trap that the plate works.</source>
        <translation>Klikněte na sektor a pak na dveře, jámu nebo past, které má deska ovládat.</translation>
    </message>
    <message>
        <source>Now click what it works.</source>
        <translation>Teď klikněte na to, co má ovládat.</translation>
    </message>
    <message>
        <source>Drag from a lever, plate, passage, niche or door to a door, chest, pit, teleport or trap. Two clicks do too.</source>
        <translation>Táhněte od páky, desky, průchodu, výklenku či dveří ke dveřím, truhle, jámě, teleportu či pasti. Stačí i dvě kliknutí.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Překvapení</translation>
    </message>
    <message>
        <source>Furnished rooms on several levels, with locks, traps, secrets, a shop and a boss. The same choices give the same dungeon.</source>
        <translation>Zařízené místnosti v několika vrstvách, se zámky, pastmi, tajnými dveřmi, obchodem a hlavním protivníkem. Stejné volby dají stejné podzemí.</translation>
    </message>
    <message>
        <source>Theme</source>
        <comment>of a generated dungeon</comment>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Obtížnost</translation>
    </message>
</context>
<context>
    <name>DungeonTable</name>
    <message>
        <source>Attack</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Damage: %1.</source>
        <translation>Zranění: %1.</translation>
    </message>
    <message>
        <source>The party has not found this secret door. Reveal it first.</source>
        <translation>Tyto tajné dveře družina nenašla. Nejdřív je odhalte.</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Tudy se projít nedá.</translation>
    </message>
    <message>
        <source>Sector %1 is a pit.</source>
        <translation>Sektor %1 je jáma.</translation>
    </message>
    <message>
        <source>Sector %1 is a pressure plate.</source>
        <translation>Sektor %1 je nášlapná deska.</translation>
    </message>
    <message>
        <source>Sector %1 is a teleport.</source>
        <translation>Sektor %1 je teleport.</translation>
    </message>
    <message>
        <source>Words (%1): %2</source>
        <translation>Text (%1): %2</translation>
    </message>
    <message>
        <source>A lock (%1). Its key: %2.</source>
        <translation>Zámek (%1). Klíč k němu: %2.</translation>
    </message>
    <message>
        <source>To be found here: %1.</source>
        <translation>Lze tu najít: %1.</translation>
    </message>
    <message>
        <source>Expeditions</source>
        <translation>Výpravy</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiář</translation>
    </message>
    <message>
        <source>Search by name, type or rating</source>
        <translation>Hledat podle jména, typu či nebezpečnosti</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Do boje</translation>
    </message>
    <message>
        <source>Go Where This Leads</source>
        <translation>Jít, kam to vede</translation>
    </message>
    <message>
        <source>This expedition is into another dungeon. Open that one first.</source>
        <translation>Tato výprava vede do jiného podzemí. Nejdřív ho otevřete.</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Výprava</translation>
    </message>
    <message>
        <source>Begin Again</source>
        <translation>Začít znovu</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Uložit kopii…</translation>
    </message>
    <message>
        <source>Open a Copy…</source>
        <translation>Otevřít kopii…</translation>
    </message>
    <message>
        <source>%1, challenge %2</source>
        <translation>%1, nebezpečnost %2</translation>
    </message>
    <message>
        <source>No creature matches.</source>
        <translation>Žádný tvor neodpovídá.</translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s) seen</source>
        <translation>
            <numerusform>%n spatřený sektor</numerusform>
            <numerusform>%n spatřené sektory</numerusform>
            <numerusform>%n spatřených sektorů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s) dead</source>
        <translation>
            <numerusform>%n mrtvá nestvůra</numerusform>
            <numerusform>%n mrtvé nestvůry</numerusform>
            <numerusform>%n mrtvých nestvůr</numerusform>
        </translation>
    </message>
    <message>
        <source>A stored expedition cannot be read. %1</source>
        <translation>Uloženou výpravu nelze načíst. %1</translation>
    </message>
    <message>
        <source>Coins: %1</source>
        <translation>Mince: %1</translation>
    </message>
    <message>
        <source>Treasure: %1</source>
        <translation>Poklad: %1</translation>
    </message>
    <message>
        <source>Door to the north: %1</source>
        <translation>Dveře na sever: %1</translation>
    </message>
    <message>
        <source>Door to the east: %1</source>
        <translation>Dveře na východ: %1</translation>
    </message>
    <message>
        <source>Door to the south: %1</source>
        <translation>Dveře na jih: %1</translation>
    </message>
    <message>
        <source>Door to the west: %1</source>
        <translation>Dveře na západ: %1</translation>
    </message>
    <message>
        <source>%1, layer %2</source>
        <translation>%1, vrstva %2</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>The name of the one token that stands for all the characters.</extracomment>
        <translation>Družina</translation>
    </message>
    <message>
        <source>The pit in sector %1 is found</source>
        <translation>Jáma v sektoru %1 je objevena</translation>
    </message>
    <message>
        <source>The teleport in sector %1 is found</source>
        <translation>Teleport v sektoru %1 je objeven</translation>
    </message>
    <message>
        <source>The way out of sector %1 is found</source>
        <translation>Východ ze sektoru %1 je objeven</translation>
    </message>
    <message>
        <source>The trap in sector %1 is found</source>
        <translation>Past v sektoru %1 je objevena</translation>
    </message>
    <message>
        <source>%1 in sector %2 is dead</source>
        <translation>%1 v sektoru %2 nežije</translation>
    </message>
    <message>
        <source>The secret door (%1) is found</source>
        <translation>Tajné dveře (%1) jsou objeveny</translation>
    </message>
    <message>
        <source>marking as dead or found</source>
        <extracomment>Follows &quot;Undo:&quot;. The game master marks a monster as dead, or a secret as found.</extracomment>
        <translation>označení mrtvého nebo objeveného</translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation>Vytváří se mapa…</translation>
    </message>
    <message>
        <source>Making the map was cancelled.</source>
        <translation>Vytváření mapy bylo zrušeno.</translation>
    </message>
    <message>
        <source>change of expedition</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>změna výpravy</translation>
    </message>
    <message>
        <source>Dead or Found</source>
        <translation>Mrtví a nálezy</translation>
    </message>
    <message>
        <source>This map’s dungeon is not open, or has changed. Open it in the Dungeon tab, and press At the Table.</source>
        <translation>Podzemí této mapy není otevřené, nebo se změnilo. Otevřete ho na kartě Podzemí a stiskněte U stolu.</translation>
    </message>
    <message>
        <source>Take the Party to a Level</source>
        <translation>Přesunout družinu na úroveň</translation>
    </message>
    <message>
        <source>Click a room that has monsters or secrets.</source>
        <translation>Klikněte na místnost s nestvůrami nebo tajemstvími.</translation>
    </message>
    <message>
        <source>The Open Dungeon</source>
        <translation>Otevřené podzemí</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Kostka does not know this kind of file.</source>
        <translation>Tento druh souboru Kostka nezná.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Central European (%1)</source>
        <translation>Středoevropské (%1)</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>Západoevropské (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Cyrilice (%1)</translation>
    </message>
    <message>
        <source>Greek (%1)</source>
        <translation>Řecké (%1)</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>Turecké (%1)</translation>
    </message>
    <message>
        <source>Baltic (%1)</source>
        <translation>Pobaltské (%1)</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kódování</translation>
    </message>
    <message>
        <source>Choose the Encoding</source>
        <translation>Volba kódování</translation>
    </message>
    <message>
        <source>The encoding of this file is a guess. If these words look wrong, choose another.</source>
        <translation>Kódování tohoto souboru je jen odhad. Pokud tato slova vypadají špatně, zvolte jiné.</translation>
    </message>
    <message>
        <source>Words from the file</source>
        <translation>Slova ze souboru</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nový</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otevřít…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Otevřít n&amp;edávný</translation>
    </message>
    <message>
        <source>&amp;Unsaved Work</source>
        <translation>Neuložená &amp;práce</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Uložit</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Uložit &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>U&amp;končit</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Soubor</translation>
    </message>
    <message>
        <source>Kostka does not know this kind of file.</source>
        <translation>Tento druh souboru Kostka nezná.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Všechny soubory</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Uložit jako</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Uloženo jako %1.</translation>
    </message>
    <message>
        <source>All supported files</source>
        <translation>Všechny podporované soubory</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Zatím nic</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez názvu</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportovat</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportuje se…</translation>
    </message>
    <message>
        <source>%1 is shown with the changes that you have not saved. File &gt; Open gives the saved version.</source>
        <translation>Soubor %1 je zobrazen i se změnami, které jste neuložili. Uloženou verzi získáte přes Soubor &gt; Otevřít.</translation>
    </message>
    <message>
        <source>All Unsaved Work…</source>
        <translation>Veškerá neuložená práce…</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Various</source>
        <translation>Různé</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Další</translation>
    </message>
    <message>
        <source>This differs within the selection.</source>
        <translation>Toto se v rámci výběru liší.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Přidat</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Zobrazit vše</translation>
    </message>
</context>
<context>
    <name>Habitat</name>
    <message>
        <source>Anywhere</source>
        <translation>Kdekoli</translation>
    </message>
    <message>
        <source>Arctic</source>
        <translation>Polární kraje</translation>
    </message>
    <message>
        <source>Coastal</source>
        <translation>Pobřeží</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Poušť</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Les</translation>
    </message>
    <message>
        <source>Grassland</source>
        <translation>Pláně</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Kopce</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Hory</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>Jiné sféry</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>Bažina</translation>
    </message>
    <message>
        <source>Underdark</source>
        <translation>Temné říše</translation>
    </message>
    <message>
        <source>Underwater</source>
        <translation>Pod vodou</translation>
    </message>
    <message>
        <source>Urban</source>
        <translation>Město</translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>Unhurt</source>
        <translation>Bez zranění</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Lehké zranění</translation>
    </message>
    <message>
        <source>Bloodied</source>
        <translation>Těžké zranění</translation>
    </message>
    <message>
        <source>Near death</source>
        <translation>Na pokraji smrti</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Umírá</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stabilní</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Mimo boj</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Po smrti</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>## Damage and victory
Damage is 2 × attack × units ÷ the target&apos;s defence, rounded down, and at least 1. It comes off the top unit and carries over to the next. Nobody strikes back.

A side with no stacks left loses. After 15 rounds in a row in which nobody is hurt, the stronger side wins. A unit&apos;s strength is the square root of attack × defence × hit points, rounded down.</source>
        <translation>## Zranění a vítězství
Zranění je 2 × útok × počet jednotek ÷ obrana cíle, zaokrouhleno dolů, nejméně však 1. Odečte se vrchní jednotce a zbytek přechází na další. Úder nikdo neoplácí.

Strana, které nezbyl žádný oddíl, prohrává. Po 15 kolech za sebou, v nichž nebyl nikdo zraněn, vítězí silnější strana. Síla jednotky je odmocnina ze součinu útok × obrana × životy, zaokrouhlená dolů.</translation>
    </message>
    <message>
        <source>## A turn
Each stack acts once a round, those with the longest range first; the bar under the field shows the order. Blue hexes show where the acting stack can go.
- Click a blue hex to move there.
- Click an enemy to attack it. The sword shows the side you strike from; move the pointer within the hex to choose another.
- A stack that shoots either moves, or stays and hits any enemy on the field.
- Point at a stack to see its figures. An enemy at close quarters can strike the hatched hexes.</source>
        <translation>## Tah
Každý oddíl táhne jednou za kolo, nejdřív ty s nejdelším dojezdem; pořadí ukazuje lišta pod bojištěm. Modrá políčka ukazují, kam může oddíl na tahu dojít.
- Kliknutím na modré políčko se tam přesunete.
- Kliknutím na nepřítele na něj zaútočíte. Meč ukazuje, ze které strany udeříte; jinou zvolíte pohybem myši uvnitř políčka.
- Oddíl, který střílí, se buď přesune, nebo zůstane stát a zasáhne kteréhokoli nepřítele na bojišti.
- Ukažte na oddíl a uvidíte jeho vlastnosti. Nepřítel bojující zblízka může udeřit na šrafovaná políčka.</translation>
    </message>
    <message>
        <source>## Players
Either side can be a person or the computer, and can change hands in mid-battle. The classic computer is the original game’s; the best one grows stronger with more time to think.

Undo takes back your last move with the computer’s replies. A saved battle keeps all its moves, and the slider replays them.</source>
        <translation>## Hráči
Za každou stranu může hrát člověk nebo počítač a lze to změnit i uprostřed bitvy. Klasický počítač pochází z původní hry; ten nejlepší sílí s časem na přemýšlení.

Příkaz Zpět vrátí váš poslední tah i s odpověďmi počítače. Uložená bitva uchovává všechny tahy a posuvníkem si je přehrajete.</translation>
    </message>
    <message>
        <source>## The scenario editor
**Edit Scenario** changes the armies, the unit types and the field. A change starts the battle again, and Undo brings it back.
- Choose an obstacle below the field, then click or drag to paint it. The right button or Delete erases.
- Click an obstacle’s base to change its overhang. Drag a stack to another row.
- Your own pictures should face right. They are stored in the scenario’s file.
- The bar shows who wins when the computer plays both sides.</source>
        <translation>## Editor scénářů
**Upravit scénář** mění armády, typy jednotek a bojiště. Po změně začne bitva znovu a příkaz Zpět ji vrátí.
- Vyberte pod bojištěm překážku a kreslete ji klikáním nebo tažením. Pravé tlačítko nebo Delete maže.
- Kliknutím na patu překážky změníte její přesah. Oddíl lze přetáhnout do jiné řady.
- Vlastní obrázky mají být otočené doprava. Ukládají se do souboru scénáře.
- Pruh ukazuje, kdo vyhrává, když za obě strany hraje počítač.</translation>
    </message>
    <message>
        <source>## Keys
- **Arrows** point, and **Enter** moves, attacks or skips an animation.
- **E** points at the next enemy, and **S** chooses the next side of attack.
- **N** points at each stack in the order of turns.
- **H** holds the position, **I** asks for a hint, **R** shows the enemy’s reach, and **K** gives up.
- **Comma** and **full stop** step through the moves, and **P** replays them or pauses.</source>
        <translation>## Klávesy
- **Šipky** ukazují a **Enter** provede přesun či útok nebo přeskočí animaci.
- **E** ukáže na dalšího nepřítele a **S** zvolí další stranu útoku.
- **N** ukáže postupně na všechny oddíly v pořadí tahů.
- **H** drží pozici, **I** požádá o radu, **R** zobrazí dosah nepřítele a **K** bitvu vzdá.
- **Čárka** a **tečka** procházejí tahy a **P** je přehraje nebo pozastaví.</translation>
    </message>
    <message>
        <source>## The ring
Combatants and effects are places on one ring. An effect takes the place right after the turn in which it was made, is passed once a round, and ends when its rounds are used up. An **active** effect, such as poison, has a turn of its own to remind you.

Whoever **delays** leaves the ring, and **steps in** again after any turn. Effects keep their places, so nobody escapes a poison by waiting. Defeated monsters are skipped; a character at 0 hit points still has turns.</source>
        <translation>## Kruh
Účastníci boje i efekty jsou místa na jednom kruhu. Efekt zaujme místo hned za tahem, ve kterém vznikl, přijde na řadu jednou za kolo a skončí, když svá kola vyčerpá. **Aktivní** efekt, například jed, má vlastní tah, aby se vám připomněl.

Kdo **vyčkává**, opustí kruh a po kterémkoli tahu se znovu **zapojí**. Efekty zůstávají na svých místech, takže jedu nikdo čekáním neunikne. Poražené nestvůry se přeskakují; postava s 0 životy své tahy má dál.</translation>
    </message>
    <message>
        <source>## Commands
Press / and type. Tab completes, and Up brings back earlier lines. A name may be shortened: `g2` is Goblin 2, and `gob*` is every goblin. A command that names nobody means the selected rows. English words work in every language.</source>
        <translation>## Příkazy
Stiskněte / a pište. Tab doplňuje a šipka nahoru vrací dřívější řádky. Jméno lze zkrátit: `g2` je Goblin 2 a `gob*` jsou všichni goblini. Příkaz, který nikoho nejmenuje, platí pro vybrané řádky. Anglická slova fungují v každém jazyce.</translation>
    </message>
    <message>
        <source>## Your first dungeon
1. Choose **File &gt; New**, and drag over the plan to draw a corridor.
2. With **Door**, click the edge between two sectors. With **Lever**, click a wall.
3. With **Wire**, drag from the lever to the door.
4. With the lever selected, open **Multiactions**, add *Show a message* and type its words.
5. Press **Play**, walk to the lever with the arrow keys, and press Space.

The wheel zooms the plan, and the right button drags it. The arrow keys and Space work instead of the mouse.</source>
        <translation>## Vaše první podzemí
1. Zvolte **Soubor &gt; Nový** a tažením po plánu nakreslete chodbu.
2. Nástrojem **Dveře** klikněte na hranu mezi dvěma sektory. Nástrojem **Páka** klikněte na zeď.
3. Nástrojem **Spoj** táhněte od páky ke dveřím.
4. S vybranou pákou otevřete **Multiakce**, přidejte *Zobrazit zprávu* a napište její text.
5. Stiskněte **Hrát**, šipkami dojděte k páce a stiskněte mezerník.

Kolečko myši plán přibližuje a pravé tlačítko ho posouvá. Místo myši lze použít šipky a mezerník.</translation>
    </message>
    <message>
        <source>## Sides, Actions and Multiactions
A sector has four sides. Each has a **primary** picture (a wall or door) and a **secondary** one (a lever or ornament).

A side that is touched sends its **Action** to a target side. The Action moves a door or shows and hides a picture, and flips the chosen flags there.

**Multiactions** are a side&apos;s program. When something happens to the side, the lines that have that event ticked run from top to bottom. Eight ticks take about a second.</source>
        <translation>## Strany, Akce a Multiakce
Sektor má čtyři strany. Každá má **primární** stěnu (zeď nebo dveře) a **sekundární** stěnu (páku nebo ozdobu).

Strana, které se někdo dotkne, pošle svou **Akci** cílové straně. Akce tam pohne dveřmi nebo ukáže či skryje stěnu a přepne zvolené příznaky.

**Multiakce** jsou program strany. Když se se stranou něco stane, provedou se shora dolů řádky, které mají tuto událost zaškrtnutou. Osm tiků trvá asi sekundu.</translation>
    </message>
    <message>
        <source>## Building on
- **Stairs** build their other end on the next layer. Page Up and Page Down go there.
- **Recipes** make a locked door, a timed gate, a code lock or a trap from a few clicks.
- Drag a frame with **Select** to move, rotate, copy or change many sectors at once. A right click shows what can be done with them.
- The **Library** holds kinds of item and monster, and your own pictures and sounds.
- **Problems** are listed under the plan. Click one to go there.
- P plays from the sector under the pointer.</source>
        <translation>## Stavíme dál
- **Schody** si samy postaví druhý konec v sousední vrstvě. Přejdete tam klávesami Page Up a Page Down.
- **Recepty** vytvoří několika kliknutími zamčené dveře, mříž na čas, kódový zámek nebo past.
- Nástrojem **Vybrat** natáhněte rámeček a přesuňte, otočte, zkopírujte nebo změňte mnoho sektorů najednou. Pravé tlačítko ukáže, co s nimi lze dělat.
- V **Knihovně** jsou druhy předmětů a nestvůr a vaše vlastní obrázky a zvuky.
- **Problémy** jsou vypsány pod plánem. Kliknutím na problém přejdete na jeho místo.
- Klávesa P spustí hru ze sektoru pod ukazatelem.</translation>
    </message>
    <message>
        <source>## Sound
Steps, doors, monsters and spells sound by themselves, and fade along the corridors. The **Map** page holds a map&apos;s playlist. The line *Play a sound* plays any other sound, and repeats it if its **Loop end** is above its **Loop start**.</source>
        <translation>## Zvuk
Kroky, dveře, nestvůry a kouzla znějí samy a v chodbách slábnou. Seznam skladeb mapy je na stránce **Mapa**. Řádek *Přehrát zvuk* přehraje jakýkoli jiný zvuk a opakuje ho, je-li **Konec smyčky** větší než **Začátek smyčky**.</translation>
    </message>
    <message>
        <source>## Solve and Generate
**Solve** plays the dungeon by its real rules, with every fight taken as won. It draws a walkthrough on the plan, or names the door that stands in the way. Then it looks for **dead ends**: moves after which the party lives but can never finish. Choose a row, and **Replay** shows it in first person.

**Generate** makes a dungeon that can always be finished. Edit it like any other.</source>
        <translation>## Řešení a generování
**Vyřešit** projde podzemí podle jeho skutečných pravidel a každý boj přitom bere jako vyhraný. Do plánu zakreslí návod, nebo určí dveře, které stojí v cestě. Pak hledá **slepé uličky**: tahy, po kterých družina žije, ale hru už nikdy nedohraje. Vyberte řádek a **Přehrát** ho ukáže očima družiny.

**Generovat** vytvoří podzemí, které lze vždy dohrát. Upravovat ho můžete jako každé jiné.</translation>
    </message>
    <message>
        <source>## Rules
Two players take turns to draw one edge between two dots. Whoever draws the last edge of a box scores it and must move again. When every edge is drawn, more boxes win.

The board is a **torus**: its right border is its left one, and its bottom is its top. The dimmed margin shows what lies across the border.</source>
        <translation>## Pravidla
Dva hráči střídavě kreslí po jedné čáře mezi dvěma tečkami. Kdo nakreslí poslední stranu čtverečku, získá ho a musí táhnout znovu. Když jsou nakresleny všechny čáry, vyhrává ten, kdo má více čtverečků.

Deska je **torus**: její pravý okraj je zároveň levým a dolní horním. Ztlumený lem ukazuje, co leží za okrajem.</translation>
    </message>
    <message>
        <source>## Playing
Click an edge, or move the cursor with the arrow keys and press Space. Undo goes back to your own last move.

Avoid drawing the third edge of a box. Near the end, it often pays to leave the last two boxes of a chain to your opponent, who must then open the next chain for you.</source>
        <translation>## Jak hrát
Klikněte na čáru, nebo posuňte kurzor šipkami a stiskněte mezerník. Příkaz Zpět se vrací k vašemu poslednímu tahu.

Nekreslete třetí stranu čtverečku. Ke konci se často vyplatí nechat poslední dva čtverečky řetězu soupeři, který vám pak musí otevřít další řetěz.</translation>
    </message>
    <message>
        <source>## Reading the board
Drag a torus, or press Shift and an arrow key, to scroll it round. The last turn is thick and in its player&apos;s colour. Grey boxes were closed before play and belong to nobody.</source>
        <translation>## Jak číst desku
Torus posunete dokola tažením myši nebo klávesou Shift se šipkou. Poslední tah je vyznačen tlustě a barvou svého hráče. Šedé čtverečky byly uzavřeny před hrou a nepatří nikomu.</translation>
    </message>
    <message>
        <source>## Players
Blue begins. Each side is a person or the computer at one of four levels, from *easy* to *best*. Two computers play by themselves, and **Pause** (P) holds them. Games won are counted apart for each two opponents.</source>
        <translation>## Hráči
Začíná modrý. Za každou stranu hraje člověk, nebo počítač na jedné ze čtyř úrovní, od *slabé* po *nejlepší*. Dva počítače hrají samy a **Pauza** (P) je zastaví. Vyhrané hry se počítají zvlášť pro každou dvojici soupeřů.</translation>
    </message>
    <message>
        <source>## Getting better
- **Hint** (H) marks a good move with dots.
- **Chains** (C) shows each chain with its length in a square, and each loop with its length in a circle. An exclamation mark means that the boxes can be taken now.
- **Values** (V) writes on each edge by how many boxes the mover wins or loses after it, if both play their best. The best moves are filled in. Values appear once the position can be solved.
- **Review** (R) solves the game from its end backwards. It marks mistakes with ? and the move that lost the game with ??.

Click a move in the list to see its position. **Play from Here** (F5) drops the later moves, and Undo brings them back.</source>
        <translation>## Jak se zlepšit
- **Rada** (H) označí dobrý tah tečkami.
- **Řetězy** (C) ukážou každý řetěz s délkou ve čtverci a každou smyčku s délkou v kroužku. Vykřičník znamená, že čtverečky lze vzít hned.
- **Hodnoty** (V) napíšou na každou čáru, o kolik čtverečků po ní hráč na tahu vyhraje nebo prohraje, hrají-li oba nejlépe. Nejlepší tahy jsou vybarvené. Hodnoty se objeví, jakmile lze pozici vyřešit.
- **Rozbor** (R) řeší hru od konce. Chyby označí ? a tah, který hru prohrál, ??.

Kliknutím na tah v seznamu zobrazíte jeho pozici. **Hrát odsud** (F5) zahodí pozdější tahy a příkaz Zpět je vrátí.</translation>
    </message>
    <message>
        <source>## Boards
**New Game** (F2) makes a board as set under *Next game*. In **Edit Board** (E), a click draws an edge or rubs it out. Ctrl+C and Ctrl+V copy and paste the position as a line of text. **Open** also reads such a line, and the board file of the 1990s.</source>
        <translation>## Desky
**Nová hra** (F2) vytvoří desku podle nastavení v části *Příští hra*. V režimu **Upravit desku** (E) kliknutí čáru nakreslí nebo smaže. Ctrl+C a Ctrl+V kopírují a vkládají pozici jako řádek textu. Takový řádek přečte i příkaz **Otevřít**, stejně jako soubor desky z 90. let.</translation>
    </message>
    <message>
        <source>## Your work is safe
Kostka stores every tab a second after each change and reopens it at the next start, also after a crash. Your own file changes only when you save. Unsaved work that New or Open replaced waits under **File &gt; Unsaved Work**.</source>
        <translation>## Vaše práce je v bezpečí
Kostka si každou kartu uchová sekundu po každé změně a při příštím spuštění ji znovu otevře, a to i po pádu. Váš vlastní soubor se změní, až když ho uložíte. Neuloženou práci, kterou nahradil příkaz Nový nebo Otevřít, najdete v nabídce **Soubor &gt; Neuložená práce**.</translation>
    </message>
    <message>
        <source>Version %1. A wargame, a pencil game, a dungeon editor and a combat tracker in one window.</source>
        <translation>Verze %1. Válečná hra, hra s tužkou, editor podzemí a správce boje v jednom okně.</translation>
    </message>
    <message>
        <source>## After four originals
- *Bitva u Stalingradu* by Ondřej Dušek
- *Szewc* by Karol Bieńkowski
- *Brány Skeldalu* and its MapEdit by Ondřej Novák, Napoleon Games
- *Game Combat Tracker* by Thijs Zumbrink</source>
        <translation>## Podle čtyř předloh
- *Bitva u Stalingradu*, autor Ondřej Dušek
- *Szewc*, autor Karol Bieńkowski
- *Brány Skeldalu* a jejich MapEdit, autor Ondřej Novák, Napoleon Games
- *Game Combat Tracker*, autor Thijs Zumbrink</translation>
    </message>
    <message>
        <source>The built-in creatures, spells and conditions of D&amp;D take their names and figures from the System Reference Documents 5.1 and 5.2 by Wizards of the Coast LLC, licensed under CC BY 4.0. Their rules are reworded and shortened. The translations are model-made.</source>
        <translation>Jména a hodnoty vestavěných tvorů, kouzel a stavů D&amp;D pocházejí z dokumentů System Reference Document 5.1 a 5.2 společnosti Wizards of the Coast LLC, šířených pod licencí CC BY 4.0. Jejich pravidla jsou přeformulována a zkrácena. Překlady vytvořil jazykový model.</translation>
    </message>
    <message>
        <source>## Running a fight
1. Choose the rules at the top. Add monsters from the **Bestiary** and characters under **Party**.
2. Press **Start**, and type the players&apos; rolls down the column. Press N after each turn.
3. Click an attack or a spell in the stat block, and its target. Select rows, type an amount and press Enter to deal damage by hand.
4. Press C for a condition. Drag a row to move it, and right-click it for allies, shapes, notes and portraits.
5. Ctrl+Shift+P opens a window for the players. B brings the bestiary back during a fight.
6. **End the Fight** shares out experience. **Saved** keeps parties, encounters and paused fights.</source>
        <translation>## Vedení boje
1. Nahoře zvolte pravidla. Přidejte nestvůry z karty **Bestiář** a postavy na kartě **Družina**.
2. Stiskněte **Začít** a napište pod sebe hody hráčů. Po každém tahu stiskněte N.
3. Klikněte ve statistikách na útok nebo kouzlo a pak na cíl. Chcete-li zranění udělit ručně, vyberte řádky, napište číslo a stiskněte Enter.
4. Klávesou C přidáte stav. Řádek přesunete tažením; pravé tlačítko nabídne spojence, podoby, poznámky a portréty.
5. Ctrl+Shift+P otevře okno pro hráče. Klávesa B vrátí během boje bestiář.
6. **Ukončit boj** rozdělí zkušenosti. Karta **Uložené** uchovává družiny, střetnutí a přerušené boje.</translation>
    </message>
    <message>
        <source>## Attacks and spells
An action resolves against the selected rows, or waits until you click its targets. Hold Shift for advantage, and Ctrl for disadvantage. Right-click it for real dice or a higher slot. A lists the actions, Z finds any spell, and V rolls a saving throw against a DC of your choice.

Monsters roll their own saves. For a character, type the player&apos;s total into the reminder, or press **Roll**. Each roll then stands under the stat block, where one click overrules it. Hover over a spell or a condition to read it.</source>
        <translation>## Útoky a kouzla
Akce se vyhodnotí proti vybraným řádkům, nebo počká, až kliknete na cíle. Shift dává výhodu, Ctrl nevýhodu. Pravé tlačítko nabídne skutečné kostky nebo vyšší pozici kouzla. Klávesa A vypíše akce, Z najde libovolné kouzlo a V hodí záchranu proti SO, kterou zvolíte.

Nestvůry si záchranné hody házejí samy. U postavy napište do připomínky hráčův součet, nebo stiskněte **Hodit**. Každý hod pak stojí pod statistikami, kde ho jedním kliknutím změníte. Kouzlo nebo stav si přečtete, když na něj ukážete myší.</translation>
    </message>
    <message>
        <source>## The battle map
The map button opens a Universal VTT file, a picture or a blank grid beside the order. Drag a token to move it, click it to select or target it, and click a door to open it. The wheel zooms, and a right click brings the party to that place. The tools at its left lay areas, lift fog, and draw walls, doors and rooms.

M takes the keyboard to the map. The arrows move a cursor, Space clicks, and Shift with the arrows moves the selected tokens.</source>
        <translation>## Bojová mapa
Tlačítko mapy otevře vedle pořadí soubor Universal VTT, obrázek nebo prázdnou mřížku. Žeton přesunete tažením, kliknutím ho vyberete nebo určíte za cíl a kliknutím otevřete dveře. Kolečko přibližuje a pravé tlačítko přivede družinu na dané místo. Nástroje vlevo kladou oblasti, odkrývají mlhu a kreslí zdi, dveře a místnosti.

M přenese klávesnici na mapu. Šipky posouvají kurzor, mezerník kliká a Shift se šipkami přesouvá vybrané žetony.</translation>
    </message>
    <message>
        <source>## At the table
1. Press **At the Table**. The dungeon becomes the combat tracker&apos;s map, with your characters on it.
2. Move the party with Ctrl and the arrow keys, or with a double click. The players see only what it has seen.
3. Click a room to read or edit its notes. **Go Where This Leads** takes stairs, pits and teleports.
4. **Fight** brings the room&apos;s monsters into the fight. Those that fall stay dead.

The expedition is saved by itself, apart from the dungeon.</source>
        <translation>## U stolu
1. Stiskněte **U stolu**. Podzemí se stane mapou ve správci boje a vaše postavy na ní stojí.
2. Družinu přesunete šipkami s Ctrl nebo dvojklikem. Hráči vidí jen to, co viděla.
3. Kliknutím na místnost si přečtete nebo upravíte její poznámky. **Jít, kam to vede** použije schody, jámy a teleporty.
4. **Do boje** přidá do boje nestvůry z místnosti. Ty, které padnou, zůstanou mrtvé.

Výprava se ukládá sama, odděleně od podzemí.</translation>
    </message>
    <message>
        <source>## Players&apos; phones
The phone button starts a server on your network, and shows its address as a QR code. Players scan it, claim their characters, and type their initiative and their saves. If you allow it, they move their own tokens. They see only what the player window shows, and you can undo whatever they do.</source>
        <translation>## Telefony hráčů
Tlačítko s telefonem spustí server ve vaší síti a ukáže jeho adresu jako QR kód. Hráči ho naskenují, vyberou si své postavy a píší svou iniciativu a záchranné hody. Když to dovolíte, hýbou i svými žetony. Vidí jen to, co ukazuje okno pro hráče, a cokoli udělají, můžete vrátit zpět.</translation>
    </message>
    <message>
        <source>## Your own monsters and characters
Copy a stat block from a PDF or a web page, and press Ctrl+V. **Import…** reads the files of other programs, and lists what it leaves out. Under **Party**, import a character from D&amp;D Beyond or Pathbuilder; importing it again updates it and keeps its wounds.</source>
        <translation>## Vlastní nestvůry a postavy
Zkopírujte statistiky z PDF nebo z webové stránky a stiskněte Ctrl+V. **Importovat…** čte soubory jiných programů a vypíše, co vynechá. Na kartě **Družina** importujete postavu z D&amp;D Beyond nebo z Pathbuilderu; další import ji aktualizuje a zachová její zranění.</translation>
    </message>
    <message>
        <source>## Building an encounter
Ctrl+B opens the builder. Filter the monsters and double-click them, or press **Fill to** for a difficulty; press it again for other monsters. **Variant** makes a group stronger or weaker. The encounter is kept under **Saved**, with its notes and treasure, and the triangle in its row puts it into the fight.</source>
        <translation>## Sestavení střetnutí
Ctrl+B otevře sestavování. Vyfiltrujte nestvůry a poklepejte na ně, nebo stiskněte **Doplnit na** pro zvolenou obtížnost; další stisk vybere jiné nestvůry. **Varianta** skupinu posílí nebo oslabí. Střetnutí najdete i s poznámkami a pokladem na kartě **Uložené** a trojúhelník v jeho řádku je pošle do boje.</translation>
    </message>
    <message>
        <source>## Playing
Press **Play**. The arrow keys walk, and Space does the obvious thing: it touches, talks or attacks. G takes what lies near, and C lists your spells. I opens the inventory: drag an item onto the figure, or choose it with the arrows and Enter. X moves a hero between the front and the back rank. R rests, M shows the map, F7 saves and F9 loads.

F12 shows an author the plan, the monsters and every action as it fires.</source>
        <translation>## Hraní
Stiskněte **Hrát**. Šipkami se chodí a mezerník udělá to, co se nabízí: dotkne se, promluví nebo zaútočí. G sebere, co leží poblíž, a C vypíše kouzla. I otevře inventář: předmět přetáhněte na postavu, nebo ho vyberte šipkami a klávesou Enter. X přesune hrdinu mezi přední a zadní řadou. R je odpočinek, M ukáže mapu, F7 ukládá a F9 načítá.

F12 ukáže autorovi plán, nestvůry a každou akci ve chvíli, kdy proběhne.</translation>
    </message>
    <message>
        <source>## Shops, books and quests
Take the tool **Shop**, **Book** or **Journal Entry**, and click a wall. A book may also lie on the floor, and an entry may wait in a passage. Give them their wares, pages and quests in the **Library**.

In play, J opens the journal.</source>
        <translation>## Obchody, knihy a úkoly
Vezměte nástroj **Obchod**, **Kniha** nebo **Zápis do deníku** a klikněte na zeď. Kniha může ležet i na podlaze a zápis může čekat v průchodu. Zboží, stránky a úkoly jim dáte v **Knihovně**.

Ve hře otevře deník klávesa J.</translation>
    </message>
</context>
<context>
    <name>KeptWork</name>
    <message>
        <source>The open work cannot be kept safe, so save it first. %1</source>
        <translation>Otevřenou práci nelze bezpečně uchovat, proto ji nejprve uložte. %1</translation>
    </message>
    <message>
        <source>Other work is in this file, and cannot be moved.</source>
        <translation>V tomto souboru je jiná práce a nelze ji přesunout.</translation>
    </message>
    <message>
        <source>Autosave does not work, so save your work yourself. %1</source>
        <translation>Automatické ukládání nefunguje, proto si práci ukládejte sami. %1</translation>
    </message>
    <message>
        <source>%1: the earlier one is kept under File &gt; Unsaved Work.</source>
        <translation>%1: předchozí stav najdete v nabídce Soubor &gt; Neuložená práce.</translation>
    </message>
    <message>
        <source>The oldest of the short games there has made room.</source>
        <translation>Nejstarší z tamních krátkých her uvolnila místo.</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happens is noted here.</source>
        <translation>Sem se zapisuje, co se stane.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Záznam</translation>
    </message>
</context>
<context>
    <name>MapPanel</name>
    <message>
        <source>Battle maps</source>
        <translation>Bojové mapy</translation>
    </message>
    <message>
        <source>%1, targets: %2</source>
        <translation>%1, cíle: %2</translation>
    </message>
    <message>
        <source>Click Anew</source>
        <translation>Klikat znovu</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Oddálit</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Přiblížit</translation>
    </message>
    <message>
        <source>Squares across</source>
        <translation>Polí na šířku</translation>
    </message>
    <message>
        <source>Squares down</source>
        <translation>Polí na výšku</translation>
    </message>
    <message>
        <source>Left margin, pixels</source>
        <translation>Levý okraj, pixely</translation>
    </message>
    <message>
        <source>Top margin, pixels</source>
        <translation>Horní okraj, pixely</translation>
    </message>
    <message>
        <source>If the lines do not fit, click a corner of one square in the picture. The wheel zooms.</source>
        <translation>Pokud čáry nesedí, klikněte na roh jednoho pole v obrázku. Kolečko přibližuje.</translation>
    </message>
    <message>
        <source>Now click the opposite corner of that square.</source>
        <translation>Teď klikněte na protější roh téhož pole.</translation>
    </message>
    <message>
        <source>Where the lines begin to drift, click a true crossing. Repeat further out until they fit.</source>
        <translation>Kde se čáry začínají rozcházet, klikněte na skutečný průsečík. Opakujte dál, dokud nesedí.</translation>
    </message>
    <message>
        <source>Fit the Grid</source>
        <translation>Přizpůsobit mřížku</translation>
    </message>
    <message>
        <source>Battle map</source>
        <translation>Bojová mapa</translation>
    </message>
    <message>
        <source>The map’s picture cannot be shown. %1</source>
        <translation>Obrázek mapy nelze zobrazit. %1</translation>
    </message>
    <message>
        <source>Bring the Party Here</source>
        <translation>Přivést sem družinu</translation>
    </message>
    <message>
        <source>Bring the Selected Here</source>
        <translation>Přivést sem vybrané</translation>
    </message>
    <message>
        <source>open</source>
        <translation>otevřeno</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>zavřeno</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Sloupec %1, řádek %2</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Vybrat a přesunout</translation>
    </message>
    <message>
        <source>Area of Effect</source>
        <translation>Oblast účinku</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Odhalit</translation>
    </message>
    <message>
        <source>Cover with Fog</source>
        <translation>Zakrýt mlhou</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Kreslit</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Zeď</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Dveře</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Mazat</translation>
    </message>
    <message>
        <source>Room or Note</source>
        <translation>Místnost nebo poznámka</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Tvar</translation>
    </message>
    <message>
        <source>Radius or length</source>
        <translation>Poloměr nebo délka</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Barva</translation>
    </message>
    <message>
        <source>Kind of door</source>
        <translation>Druh dveří</translation>
    </message>
    <message>
        <source>The Whole Map</source>
        <translation>Celá mapa</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Mlha</translation>
    </message>
    <message>
        <source>Follow the Characters’ Sight</source>
        <translation>Podle výhledu postav</translation>
    </message>
    <message>
        <source>Lift It by Hand</source>
        <translation>Odkrývat ručně</translation>
    </message>
    <message>
        <source>No Fog</source>
        <translation>Bez mlhy</translation>
    </message>
    <message>
        <source>They See %1 ft. Far</source>
        <translation>Vidí na %1 stop</translation>
    </message>
    <message>
        <source>Reveal Everything</source>
        <translation>Odhalit vše</translation>
    </message>
    <message>
        <source>Forget What Was Seen</source>
        <translation>Zapomenout, co viděli</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Obdélník</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Štětec</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Černá</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Červená</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Modrá</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zelená</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Bílá</translation>
    </message>
    <message>
        <source>%1 ft.</source>
        <translation>%1 stop</translation>
    </message>
    <message>
        <source>Click to aim the area, then press Enter.</source>
        <translation>Kliknutím zamiřte oblast a stiskněte Enter.</translation>
    </message>
    <message>
        <source>Drag from where it starts.</source>
        <translation>Táhněte od počátku.</translation>
    </message>
    <message>
        <source>Click its middle.</source>
        <translation>Klikněte na střed.</translation>
    </message>
    <message>
        <source>Drag, or click inside a room.</source>
        <translation>Táhněte, nebo klikněte do místnosti.</translation>
    </message>
    <message>
        <source>Drag along it. Shift leaves the grid.</source>
        <translation>Táhněte. Se Shiftem mimo mřížku.</translation>
    </message>
    <message>
        <source>Drag over a sketch, a wall or a door.</source>
        <translation>Táhněte přes kresbu, zeď nebo dveře.</translation>
    </message>
    <message>
        <source>Drag over a room, or click for a note.</source>
        <translation>Tažením místnost, kliknutím poznámka.</translation>
    </message>
    <message>
        <source>Drag a token or the map. Click a door.</source>
        <translation>Táhněte žeton nebo mapu. Klikněte na dveře.</translation>
    </message>
    <message>
        <source>in sight</source>
        <translation>na dohled</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>viděno</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>neviděno</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Tajné dveře</translation>
    </message>
    <message>
        <source>Window or bars</source>
        <translation>Okno nebo mříž</translation>
    </message>
    <message>
        <source>This is neither a Universal VTT file nor a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>Toto není soubor Universal VTT ani obrázek PNG, JPEG, WebP, BMP nebo GIF.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Open a Map or a Picture…</source>
        <translation>Otevřít mapu nebo obrázek…</translation>
    </message>
    <message>
        <source>Blank Grid</source>
        <translation>Prázdná mřížka</translation>
    </message>
    <message>
        <source>Go to the Map</source>
        <translation>Přejít na mapu</translation>
    </message>
    <message>
        <source>Fold the Map Away</source>
        <translation>Skrýt mapu</translation>
    </message>
    <message>
        <source>Fit the Grid Again…</source>
        <translation>Znovu přizpůsobit mřížku…</translation>
    </message>
    <message>
        <source>Remove the Map</source>
        <translation>Odebrat mapu</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>Čtení mapy…</translation>
    </message>
    <message>
        <source>%1, no way on foot</source>
        <translation>%1, pěšky to nejde</translation>
    </message>
    <message>
        <source>Room’s number</source>
        <translation>Číslo místnosti</translation>
    </message>
    <message>
        <source>Room’s name</source>
        <translation>Název místnosti</translation>
    </message>
    <message>
        <source>Notes, for your eyes only</source>
        <translation>Poznámky, jen pro vás</translation>
    </message>
    <message>
        <source>Remove the Room’s Label and Notes</source>
        <translation>Odebrat popisek a poznámky místnosti</translation>
    </message>
    <message>
        <source>Close the Notes</source>
        <translation>Zavřít poznámky</translation>
    </message>
    <message>
        <source>Drag a character to where the party comes in.</source>
        <translation>Přetáhněte postavu tam, kudy družina přichází.</translation>
    </message>
</context>
<context>
    <name>OwnPicture</name>
    <message>
        <source>This is not a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>Toto není obrázek PNG, JPEG, WebP, BMP ani GIF.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 million pixels.</source>
        <translation>Obrázek překračuje limit %1 milionů pixelů.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Obrázek je poškozený.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Načítá se obrázek…</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Napiš celé číslo od %1 do %2.</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>When players may move their tokens, as are the next two.</extracomment>
        <translation>Nikdy</translation>
    </message>
    <message>
        <source>On their turn</source>
        <translation>Ve svém tahu</translation>
    </message>
    <message>
        <source>On their turn, and outside a fight</source>
        <translation>Ve svém tahu a mimo boj</translation>
    </message>
    <message>
        <source>Choose your character first.</source>
        <translation>Nejdřív si vyber postavu.</translation>
    </message>
    <message>
        <source>You cannot move now.</source>
        <translation>Teď se pohnout nemůžeš.</translation>
    </message>
    <message>
        <source>The map has changed. Try again.</source>
        <translation>Mapa se změnila. Zkus to znovu.</translation>
    </message>
    <message>
        <source>You know no way there.</source>
        <translation>Tam neznáš cestu.</translation>
    </message>
    <message>
        <source>Roll initiative</source>
        <translation>Hoď si na iniciativu</translation>
    </message>
    <message>
        <source>Saving throw: %1</source>
        <extracomment>%1 is an ability, such as &quot;Dexterity&quot;.</extracomment>
        <translation>Záchranný hod: %1</translation>
    </message>
    <message>
        <source>Roll to keep your concentration</source>
        <translation>Hoď si na udržení soustředění</translation>
    </message>
    <message>
        <source>Death saving throw</source>
        <translation>Záchranný hod proti smrti</translation>
    </message>
    <message>
        <source>Roll to stabilise</source>
        <translation>Hoď si na stabilizaci</translation>
    </message>
    <message>
        <source>Recovery check</source>
        <translation>Hod na zotavení</translation>
    </message>
    <message>
        <source>Flat check</source>
        <translation>Prostý hod</translation>
    </message>
    <message>
        <source>Players’ Phones</source>
        <translation>Telefony hráčů</translation>
    </message>
    <message>
        <source>New Key</source>
        <translation>Nový klíč</translation>
    </message>
    <message>
        <source>Stop the Server</source>
        <translation>Zastavit server</translation>
    </message>
    <message>
        <source>Copy the Address</source>
        <translation>Kopírovat adresu</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Síť</translation>
    </message>
    <message>
        <source>Players move their tokens</source>
        <translation>Hráči hýbou žetony</translation>
    </message>
    <message>
        <source>Free the Character</source>
        <translation>Uvolnit postavu</translation>
    </message>
    <message>
        <source>%1, by phone: %2.</source>
        <extracomment>%1 is a character, and %2 what Undo would call the step, such as &quot;change of initiative&quot;.</extracomment>
        <translation>%1, z telefonu: %2.</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>Adresa jako QR kód</translation>
    </message>
    <message>
        <source>Scan this with your phone’s camera.</source>
        <translation>Naskenujte kód fotoaparátem telefonu.</translation>
    </message>
    <message>
        <source>The server cannot start at %1, port %2: %3</source>
        <translation>Server nelze spustit na %1, port %2: %3</translation>
    </message>
    <message>
        <source>Who do you play?</source>
        <translation>Za koho hraješ?</translation>
    </message>
    <message>
        <source>Taken</source>
        <extracomment>A character that another player has claimed.</extracomment>
        <translation>Obsazeno</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Jen se dívat</translation>
    </message>
    <message>
        <source>Choose a character</source>
        <translation>Vybrat postavu</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Jsi na tahu!</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Odeslat</translation>
    </message>
    <message>
        <source>Sent.</source>
        <translation>Odesláno.</translation>
    </message>
    <message>
        <source>That did not get through. Try again.</source>
        <translation>To se nepodařilo odeslat. Zkus to znovu.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Přiblížit</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Oddálit</translation>
    </message>
    <message>
        <source>Tap a square to move there.</source>
        <translation>Klepni na pole, kam chceš jít.</translation>
    </message>
    <message>
        <source>Nobody is at the table yet.</source>
        <translation>U stolu zatím nikdo není.</translation>
    </message>
    <message>
        <source>No connection to the game master. Trying again…</source>
        <translation>Není spojení s vypravěčem. Zkouším to znovu…</translation>
    </message>
    <message>
        <source>This address no longer works. Ask the game master for the new code.</source>
        <translation>Tato adresa už neplatí. Požádej vypravěče o nový kód.</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Vyčkává</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Před bojem</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Kolo %1</translation>
    </message>
    <message>
        <source>Type what the d20 shows.</source>
        <translation>Napiš, co padlo na k20.</translation>
    </message>
    <message>
        <source>Type your total, with your bonus.</source>
        <translation>Napiš součet i s bonusem.</translation>
    </message>
    <message>
        <source>That did not work. Tell the game master.</source>
        <translation>To se nepovedlo. Řekni to vypravěči.</translation>
    </message>
    <message>
        <source>Move %1 ft.</source>
        <extracomment>A button. The number is a multiple of 5.</extracomment>
        <translation>Přesunout o %1 stop</translation>
    </message>
    <message>
        <source>There is no such character.</source>
        <translation>Taková postava tu není.</translation>
    </message>
    <message>
        <source>Another phone plays that character. The game master can free it.</source>
        <translation>Za tuto postavu hraje jiný telefon. Vypravěč ji může uvolnit.</translation>
    </message>
    <message>
        <source>“%1” is not an address and a port, such as 192.168.1.5:8642.</source>
        <translation>„%1“ není adresa s portem, jako třeba 192.168.1.5:8642.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Same as the system</source>
        <translation>Podle systému</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Světlý</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tmavý</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animace</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normální</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rychlé</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Vypnuté</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Předvolby</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Hlasitost efektů</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Hlasitost hudby</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ztlumit</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Only mono and stereo sounds can be played. Channels in this one: %1.</source>
        <translation>Přehrát lze jen zvuky mono a stereo. Počet kanálů tohoto zvuku: %1.</translation>
    </message>
    <message>
        <source>The sample rate is %1 Hz, but must be from %2 to %3.</source>
        <translation>Vzorkovací frekvence je %1 Hz, ale musí být od %2 do %3.</translation>
    </message>
    <message>
        <source>The sound file is cut off or damaged.</source>
        <translation>Zvukový soubor je useknutý nebo poškozený.</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>blok %1</translation>
    </message>
    <message>
        <source>There is no such sound.</source>
        <translation>Takový zvuk neexistuje.</translation>
    </message>
    <message>
        <source>This is not a WAV, Ogg, FLAC or MUS sound.</source>
        <translation>Toto není zvuk WAV, Ogg, FLAC ani MUS.</translation>
    </message>
    <message>
        <source>Kostka&apos;s sound module, %1, is missing or cannot be loaded.</source>
        <translation>Zvukový modul Kostky, %1, chybí nebo ho nelze načíst.</translation>
    </message>
    <message>
        <source>The sound is off. Turn it on in the preferences.</source>
        <translation>Zvuk je vypnutý. Zapněte ho v předvolbách.</translation>
    </message>
    <message>
        <source>There is no device to play sound on.</source>
        <translation>Není k dispozici žádné zařízení pro přehrávání zvuku.</translation>
    </message>
</context>
<context>
    <name>SoundDetails</name>
    <message>
        <source>Repeat</source>
        <translation>Opakovat</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Další</translation>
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
        <translation>Náraz</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Dveře</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Páka</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Nášlapná deska</translation>
    </message>
    <message>
        <source>Lock holding</source>
        <translation>Zámek drží</translation>
    </message>
    <message>
        <source>Lock opening</source>
        <translation>Odemknutí</translation>
    </message>
    <message>
        <source>Picking up</source>
        <translation>Zvednutí</translation>
    </message>
    <message>
        <source>Putting down</source>
        <translation>Položení</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Hod</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Šplouchnutí</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Pád</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Poplach</translation>
    </message>
    <message>
        <source>Drinking</source>
        <translation>Pití</translation>
    </message>
    <message>
        <source>Flute</source>
        <translation>Flétna</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Zvon</translation>
    </message>
    <message>
        <source>Dripping water</source>
        <translation>Kapající voda</translation>
    </message>
    <message>
        <source>Swing of a weapon</source>
        <translation>Máchnutí zbraní</translation>
    </message>
    <message>
        <source>Blow</source>
        <translation>Úder</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Zranění</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Léčení</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Smrt</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Kouzlo</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nová úroveň</translation>
    </message>
    <message>
        <source>Monster&apos;s steps</source>
        <translation>Kroky nestvůry</translation>
    </message>
    <message>
        <source>Shout</source>
        <translation>Výkřik</translation>
    </message>
    <message>
        <source>Growl</source>
        <translation>Vrčení</translation>
    </message>
    <message>
        <source>Squeak</source>
        <translation>Pištění</translation>
    </message>
    <message>
        <source>Hiss</source>
        <translation>Syčení</translation>
    </message>
    <message>
        <source>Rattle of bones</source>
        <translation>Chřestění kostí</translation>
    </message>
    <message>
        <source>Wail</source>
        <translation>Kvílení</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Odmítnutí</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Vítězství</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Porážka</translation>
    </message>
    <message>
        <source>Pencil stroke</source>
        <translation>Tah tužkou</translation>
    </message>
    <message>
        <source>Two chimes</source>
        <translation>Dvě cinknutí</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Boots</source>
        <translation>Pochod</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Výstřel</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Výbuch</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Cinknutí</translation>
    </message>
    <message>
        <source>Falling chimes</source>
        <translation>Klesající cinkání</translation>
    </message>
    <message>
        <source>The Cloister</source>
        <translation>Ambit</translation>
    </message>
    <message>
        <source>The Depths</source>
        <translation>Hlubiny</translation>
    </message>
    <message>
        <source>The Crypt</source>
        <translation>Krypta</translation>
    </message>
    <message>
        <source>The Belfry</source>
        <translation>Zvonice</translation>
    </message>
</context>
<context>
    <name>StatBlock</name>
    <message>
        <source>As usual</source>
        <translation>Jako obvykle</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Výhoda</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nevýhoda</translation>
    </message>
    <message>
        <source>At the start of its turn</source>
        <translation>Na začátku jeho tahu</translation>
    </message>
    <message>
        <source>At the end of its turn</source>
        <translation>Na konci jeho tahu</translation>
    </message>
    <message>
        <source>Until removed</source>
        <translation>Do odstranění</translation>
    </message>
    <message>
        <source>Some rounds</source>
        <translation>Několik kol</translation>
    </message>
    <message>
        <source>Until the user&apos;s next turn starts</source>
        <translation>Do začátku příštího tahu původce</translation>
    </message>
    <message>
        <source>Until the user&apos;s next turn ends</source>
        <translation>Do konce příštího tahu původce</translation>
    </message>
    <message>
        <source>Until the target&apos;s next turn starts</source>
        <translation>Do začátku příštího tahu cíle</translation>
    </message>
    <message>
        <source>Until the target&apos;s next turn ends</source>
        <translation>Do konce příštího tahu cíle</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kužel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Dráha</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Koule</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Krychle</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Válec</translation>
    </message>
    <message>
        <source>Emanation</source>
        <translation>Okruh</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Síla</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Obratnost</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Odolnost</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Inteligence</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Moudrost</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>drobný tvor</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>malý tvor</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>střední tvor</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>velký tvor</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>obrovský tvor</translation>
    </message>
    <message>
        <source>Gargantuan</source>
        <translation>gigantický tvor</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Kostky</translation>
    </message>
    <message>
        <source>Type of damage</source>
        <translation>Typ zranění</translation>
    </message>
    <message>
        <source>Bonus to armour class</source>
        <translation>Bonus k obrannému číslu</translation>
    </message>
    <message>
        <source>Least armour class</source>
        <translation>Nejnižší obranné číslo</translation>
    </message>
    <message>
        <source>Bonus to maximum hit points</source>
        <translation>Bonus k maximu životů</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>Obrany</translation>
    </message>
    <message>
        <source>Condition immunities</source>
        <translation>Imunity vůči stavům</translation>
    </message>
    <message>
        <source>Bonus to attacks</source>
        <translation>Bonus k útokům</translation>
    </message>
    <message>
        <source>Bonus to saves</source>
        <translation>Bonus k záchranám</translation>
    </message>
    <message>
        <source>Its attacks</source>
        <translation>Jeho útoky</translation>
    </message>
    <message>
        <source>Attacks against it</source>
        <translation>Útoky proti němu</translation>
    </message>
    <message>
        <source>Its saves</source>
        <translation>Jeho záchrany</translation>
    </message>
    <message>
        <source>Damage each turn</source>
        <translation>Zranění každý tah</translation>
    </message>
    <message>
        <source>Healing each turn</source>
        <translation>Léčení každý tah</translation>
    </message>
    <message>
        <source>Temporary hit points each turn</source>
        <translation>Dočasné životy každý tah</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Kdy</translation>
    </message>
    <message>
        <source>Prevents healing</source>
        <translation>Brání léčení</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Trvání</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Kola</translation>
    </message>
    <message>
        <source>A repeated save ends it</source>
        <translation>Končí opakovanou záchranou</translation>
    </message>
    <message>
        <source>Escape DC</source>
        <translation>SO úniku</translation>
    </message>
    <message>
        <source>Largest target</source>
        <translation>Největší cíl</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>Co mění</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Zranění</translation>
    </message>
    <message>
        <source>Lowers maximum hit points</source>
        <translation>Snižuje maximum životů</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Léčení</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Dočasné životy</translation>
    </message>
    <message>
        <source>Conditions and effects</source>
        <translation>Stavy a efekty</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>Útočný bonus</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Dosah</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Dostřel</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Dlouhý dostřel</translation>
    </message>
    <message>
        <source>Spell attack</source>
        <translation>Útok kouzlem</translation>
    </message>
    <message>
        <source>Agile</source>
        <translation>Hbitý</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Vlastnost</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>SO</translation>
    </message>
    <message>
        <source>Half damage on a success</source>
        <translation>Při úspěchu poloviční zranění</translation>
    </message>
    <message>
        <source>On a failure</source>
        <translation>Při neúspěchu</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Tvar</translation>
    </message>
    <message>
        <source>Length or radius</source>
        <translation>Délka či poloměr</translation>
    </message>
    <message>
        <source>Width or height</source>
        <translation>Šířka či výška</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>On a hit, or with no roll</source>
        <translation>Při zásahu nebo bez hodu</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Záchranný hod</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Oblast</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Obranné číslo</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Zbroj</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Challenge or level</source>
        <translation>Nebezpečnost či úroveň</translation>
    </message>
    <message>
        <source>Ability scores</source>
        <translation>Hodnoty vlastností</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Kostky životů</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Velikost</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Přesvědčení</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rychlost</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Záchranné hody</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Dovednosti</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Smysly</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Jazyky</translation>
    </message>
    <message>
        <source>Traits and actions</source>
        <translation>Rysy a akce</translation>
    </message>
    <message>
        <source>Legendary actions a round</source>
        <translation>Legendárních akcí za kolo</translation>
    </message>
    <message>
        <source>Legendary actions in its lair</source>
        <translation>Legendárních akcí v doupěti</translation>
    </message>
    <message>
        <source>Player character</source>
        <translation>Hráčská postava</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Zdroj</translation>
    </message>
    <message>
        <source>Remark on saving throws</source>
        <translation>Poznámka k záchranám</translation>
    </message>
    <message>
        <source>Fortitude, Reflex and Will</source>
        <translation>Výdrž, Reflexy a Vůle</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Odolnost</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Imunita</translation>
    </message>
    <message>
        <source>Vulnerability</source>
        <translation>Zranitelnost</translation>
    </message>
    <message>
        <source>magic</source>
        <translation>magie</translation>
    </message>
    <message>
        <source>spells</source>
        <translation>kouzla</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>stříbro</translation>
    </message>
    <message>
        <source>adamantine</source>
        <translation>adamantin</translation>
    </message>
    <message>
        <source>cold iron</source>
        <translation>chladné železo</translation>
    </message>
    <message>
        <source>holy</source>
        <translation>svaté</translation>
    </message>
    <message>
        <source>unholy</source>
        <translation>nesvaté</translation>
    </message>
    <message>
        <source>critical hits</source>
        <translation>kritické zásahy</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Druh</translation>
    </message>
    <message>
        <source>Types of damage</source>
        <translation>Typy zranění</translation>
    </message>
    <message>
        <source>Except these types</source>
        <translation>Kromě těchto typů</translation>
    </message>
    <message>
        <source>Only against</source>
        <translation>Platí jen pro</translation>
    </message>
    <message>
        <source>Overcome by</source>
        <translation>Překoná ji</translation>
    </message>
    <message>
        <source>Flat amount</source>
        <translation>Pevná hodnota</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Slovy</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nikdy</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>Každý tah</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Hodem</translation>
    </message>
    <message>
        <source>After a short rest</source>
        <translation>Po krátkém odpočinku</translation>
    </message>
    <message>
        <source>After a long rest</source>
        <translation>Po dlouhém odpočinku</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nic</translation>
    </message>
    <message>
        <source>Legendary Resistance</source>
        <translation>Legendární odolnost</translation>
    </message>
    <message>
        <source>Magic Resistance</source>
        <translation>Magická odolnost</translation>
    </message>
    <message>
        <source>Magic Weapons</source>
        <translation>Magické zbraně</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Vyhnutí</translation>
    </message>
    <message>
        <source>Undead Fortitude</source>
        <translation>Výdrž nemrtvého</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rys</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akce</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Bonusová akce</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reakce</translation>
    </message>
    <message>
        <source>Legendary action</source>
        <translation>Legendární akce</translation>
    </message>
    <message>
        <source>Lair action</source>
        <translation>Akce doupěte</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>Obnovuje se</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Použití</translation>
    </message>
    <message>
        <source>Uses in its lair</source>
        <translation>Použití v doupěti</translation>
    </message>
    <message>
        <source>Least roll to recharge</source>
        <translation>Nejnižší hod pro obnovení</translation>
    </message>
    <message>
        <source>Cost in legendary actions</source>
        <translation>Cena v legendárních akcích</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Kolikrát</translation>
    </message>
    <message>
        <source>Cast at level</source>
        <translation>Úroveň seslání</translation>
    </message>
    <message>
        <source>Uses a day</source>
        <translation>Použití denně</translation>
    </message>
    <message>
        <source>Takes a slot</source>
        <translation>Stojí pozici</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Úroveň sesílatele</translation>
    </message>
    <message>
        <source>Slots by level</source>
        <translation>Pozice podle úrovně</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Kouzla</translation>
    </message>
    <message>
        <source>Hit points each turn</source>
        <translation>Životy každý tah</translation>
    </message>
    <message>
        <source>Stopped by</source>
        <translation>Zastaví ji</translation>
    </message>
    <message>
        <source>Works at 0 hit points</source>
        <translation>Působí i při 0 životech</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Shrnutí</translation>
    </message>
    <message>
        <source>Limits of use</source>
        <translation>Omezení použití</translation>
    </message>
    <message>
        <source>Rolls and damage</source>
        <translation>Hody a zranění</translation>
    </message>
    <message>
        <source>Multiattack</source>
        <translation>Vícenásobný útok</translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation>Sesílání kouzel</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Regenerace</translation>
    </message>
    <message>
        <source>Automatic rule</source>
        <translation>Automatické pravidlo</translation>
    </message>
    <message>
        <source>d</source>
        <comment>dice</comment>
        <extracomment>The letter between the number of dice and their sides, as in 2d6. Only d and k are read as dice.</extracomment>
        <translation>k</translation>
    </message>
    <message>
        <source>Fortitude</source>
        <translation>Výdrž</translation>
    </message>
    <message>
        <source>Reflex</source>
        <translation>Reflexy</translation>
    </message>
    <message>
        <source>Will</source>
        <translation>Vůle</translation>
    </message>
    <message>
        <source>or</source>
        <extracomment>Between the ways to make a multiattack: &quot;2 × Claw; or 1 × Bite&quot;.</extracomment>
        <translation>nebo</translation>
    </message>
    <message>
        <source>Heals %1 as each of its turns starts.</source>
        <translation>Na začátku každého svého tahu si obnoví životy: %1.</translation>
    </message>
    <message>
        <source>Stopped for a turn by: %1.</source>
        <translation>Na jeden tah to zastaví: %1.</translation>
    </message>
    <message>
        <source>At 0 hit points it dies only if a turn starts without this healing.</source>
        <translation>Při 0 životech zemře, jen když začne tah bez tohoto léčení.</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>SO %1</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 k zásahu</translation>
    </message>
    <message>
        <source>caster level %1</source>
        <translation>úroveň sesílatele %1</translation>
    </message>
    <message>
        <source>Spells: %1.</source>
        <translation>Kouzla: %1.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1 (%2. úroveň)</translation>
    </message>
    <message>
        <source>Without a slot</source>
        <extracomment>Before a list of spells that need no slot and have no daily limit of their own.</extracomment>
        <translation>Bez pozice</translation>
    </message>
    <message>
        <source>%1/Day each</source>
        <translation>Každé %1× denně</translation>
    </message>
    <message numerus="yes">
        <source>Level %1 (%n slot(s))</source>
        <translation>
            <numerusform>%1. úroveň (%n pozice)</numerusform>
            <numerusform>%1. úroveň (%n pozice)</numerusform>
            <numerusform>%1. úroveň (%n pozic)</numerusform>
        </translation>
    </message>
    <message>
        <source>With a slot</source>
        <translation>Za pozici</translation>
    </message>
    <message>
        <source>This is done %1 times, each with a target of its own.</source>
        <translation>Provede se %1×, pokaždé s vlastní volbou cíle.</translation>
    </message>
    <message>
        <source>Cantrip, %1</source>
        <extracomment>&quot;Level 3, evocation&quot;</extracomment>
        <translation>Trik, %1</translation>
    </message>
    <message>
        <source>Level %1, %2</source>
        <translation>%1. úroveň, %2</translation>
    </message>
    <message>
        <source>concentration, %1</source>
        <translation>soustředění, %1</translation>
    </message>
    <message>
        <source>%1 (ritual)</source>
        <translation>%1 (rituál)</translation>
    </message>
    <message>
        <source>Casting time: %1</source>
        <translation>Vyvolání: %1</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Dosah: %1</translation>
    </message>
    <message>
        <source>Components: %1</source>
        <translation>Složky: %1</translation>
    </message>
    <message>
        <source>Duration: %1</source>
        <translation>Trvání: %1</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <extracomment>&quot;2d6 fire&quot;: an amount of damage and its type.</extracomment>
        <translation>%1 zranění</translation>
    </message>
    <message>
        <source>%1 healing</source>
        <translation>%1 léčení</translation>
    </message>
    <message>
        <source>temporary hit points: %1</source>
        <translation>dočasné životy: %1</translation>
    </message>
    <message>
        <source>maximum hit points %1</source>
        <translation>maximum životů %1</translation>
    </message>
    <message>
        <source>repeats %1</source>
        <extracomment>How many more rays or darts a spell has: &quot;repeats +1&quot;.</extracomment>
        <translation>opakování %1</translation>
    </message>
    <message>
        <source>At each of caster levels 5, 11 and 17: %1.</source>
        <translation>Na 5., 11. a 17. úrovni sesílatele pokaždé: %1.</translation>
    </message>
    <message>
        <source>For each higher slot level: %1.</source>
        <translation>Za každou vyšší úroveň pozice: %1.</translation>
    </message>
    <message>
        <source>For every %1 higher slot levels: %2.</source>
        <translation>Za každé %1 úrovně pozice navíc: %2.</translation>
    </message>
    <message>
        <source>%1 in its lair</source>
        <translation>v doupěti %1×</translation>
    </message>
    <message>
        <source>shared</source>
        <extracomment>&quot;Recharge 5-6, shared&quot;: two breaths have one use between them.</extracomment>
        <translation>společné</translation>
    </message>
    <message numerus="yes">
        <source>Costs %n Action(s)</source>
        <translation>
            <numerusform>stojí %n akci</numerusform>
            <numerusform>stojí %n akce</numerusform>
            <numerusform>stojí %n akcí</numerusform>
        </translation>
    </message>
    <message>
        <source>Uses: %1</source>
        <translation>použití: %1</translation>
    </message>
    <message>
        <source>%1/Turn</source>
        <translation>%1× za tah</translation>
    </message>
    <message>
        <source>Recharge %1</source>
        <translation>obnovení %1</translation>
    </message>
    <message>
        <source>%1/Short Rest</source>
        <translation>%1× za krátký odpočinek</translation>
    </message>
    <message>
        <source>%1/Day</source>
        <translation>%1× denně</translation>
    </message>
    <message>
        <source>Str</source>
        <extracomment>This and the next five are the abilities, as stat blocks shorten them.</extracomment>
        <translation>SIL</translation>
    </message>
    <message>
        <source>Dex</source>
        <translation>OBR</translation>
    </message>
    <message>
        <source>Con</source>
        <translation>ODL</translation>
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
        <translation>všechna zranění</translation>
    </message>
    <message>
        <source>physical</source>
        <translation>fyzické</translation>
    </message>
    <message>
        <source>%1 (only: %2)</source>
        <translation>%1 (jen: %2)</translation>
    </message>
    <message>
        <source>%1 (except: %2)</source>
        <translation>%1 (výjimka: %2)</translation>
    </message>
    <message>
        <source>%1 + spellcasting modifier</source>
        <translation>%1 + sesílací oprava</translation>
    </message>
    <message>
        <source>plus</source>
        <extracomment>Between two parts of damage: &quot;2d10+8 piercing plus 2d6 fire&quot;.</extracomment>
        <translation>plus</translation>
    </message>
    <message>
        <source>attacks with advantage</source>
        <translation>útočí s výhodou</translation>
    </message>
    <message>
        <source>attacks with disadvantage</source>
        <translation>útočí s nevýhodou</translation>
    </message>
    <message>
        <source>is attacked with advantage</source>
        <translation>útoky proti němu mají výhodu</translation>
    </message>
    <message>
        <source>is attacked with disadvantage</source>
        <translation>útoky proti němu mají nevýhodu</translation>
    </message>
    <message>
        <source>saves with advantage</source>
        <translation>záchrany s výhodou</translation>
    </message>
    <message>
        <source>saves with disadvantage</source>
        <translation>záchrany s nevýhodou</translation>
    </message>
    <message>
        <source>AC %1</source>
        <translation>OČ %1</translation>
    </message>
    <message>
        <source>AC at least %1</source>
        <translation>OČ nejméně %1</translation>
    </message>
    <message>
        <source>%1 to attacks</source>
        <translation>%1 k útokům</translation>
    </message>
    <message>
        <source>%1 to saves</source>
        <translation>%1 k záchranám</translation>
    </message>
    <message>
        <source>resistance: %1</source>
        <translation>odolnost: %1</translation>
    </message>
    <message>
        <source>immunity: %1</source>
        <translation>imunita: %1</translation>
    </message>
    <message>
        <source>vulnerability: %1</source>
        <translation>zranitelnost: %1</translation>
    </message>
    <message>
        <source>as each of its turns starts: %1</source>
        <translation>na začátku každého jeho tahu: %1</translation>
    </message>
    <message>
        <source>as each of its turns ends: %1</source>
        <translation>na konci každého jeho tahu: %1</translation>
    </message>
    <message>
        <source>cannot be healed</source>
        <translation>nelze ho léčit</translation>
    </message>
    <message>
        <source>until the user&apos;s next turn starts</source>
        <extracomment>The user is whoever used the action or cast the spell.</extracomment>
        <translation>do začátku příštího tahu původce</translation>
    </message>
    <message>
        <source>until the user&apos;s next turn ends</source>
        <translation>do konce příštího tahu původce</translation>
    </message>
    <message>
        <source>until the target&apos;s next turn starts</source>
        <translation>do začátku příštího tahu cíle</translation>
    </message>
    <message>
        <source>until the target&apos;s next turn ends</source>
        <translation>do konce příštího tahu cíle</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hodina</numerusform>
            <numerusform>%n hodiny</numerusform>
            <numerusform>%n hodin</numerusform>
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
            <numerusform>%n kolo</numerusform>
            <numerusform>%n kola</numerusform>
            <numerusform>%n kol</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiny only</source>
        <translation>jen drobný cíl</translation>
    </message>
    <message>
        <source>up to Small</source>
        <translation>nejvýš malý cíl</translation>
    </message>
    <message>
        <source>up to Medium</source>
        <translation>nejvýš střední cíl</translation>
    </message>
    <message>
        <source>up to Large</source>
        <translation>nejvýš velký cíl</translation>
    </message>
    <message>
        <source>up to Huge</source>
        <translation>nejvýš obrovský cíl</translation>
    </message>
    <message>
        <source>up to Gargantuan</source>
        <translation>nejvýš gigantický cíl</translation>
    </message>
    <message>
        <source>a save after each of its turns ends it</source>
        <translation>záchranu opakuje na konci každého svého tahu</translation>
    </message>
    <message>
        <source>escape DC %1</source>
        <translation>SO úniku %1</translation>
    </message>
    <message>
        <source>the necrotic part lowers maximum hit points</source>
        <translation>nekrotická část snižuje maximum životů</translation>
    </message>
    <message>
        <source>the damage lowers maximum hit points</source>
        <translation>zranění snižuje maximum životů</translation>
    </message>
    <message>
        <source>heals %1</source>
        <translation>léčí %1</translation>
    </message>
    <message>
        <source>Cone of %1 ft.</source>
        <translation>Kužel %1 stop</translation>
    </message>
    <message>
        <source>Line of %1 by %2 ft.</source>
        <translation>Dráha %1 × %2 stop</translation>
    </message>
    <message>
        <source>Line of %1 ft.</source>
        <translation>Dráha %1 stop</translation>
    </message>
    <message>
        <source>Sphere with a radius of %1 ft.</source>
        <translation>Koule o poloměru %1 stop</translation>
    </message>
    <message>
        <source>Cube of %1 ft.</source>
        <translation>Krychle o hraně %1 stop</translation>
    </message>
    <message>
        <source>Cylinder with a radius of %1 ft. and a height of %2 ft.</source>
        <translation>Válec o poloměru %1 stop a výšce %2 stop</translation>
    </message>
    <message>
        <source>Cylinder with a radius of %1 ft.</source>
        <translation>Válec o poloměru %1 stop</translation>
    </message>
    <message>
        <source>All around, out to %1 ft.</source>
        <translation>Kolem dokola do %1 stop</translation>
    </message>
    <message>
        <source>Melee spell attack</source>
        <translation>Útok kouzlem na blízko</translation>
    </message>
    <message>
        <source>Ranged spell attack</source>
        <translation>Útok kouzlem na dálku</translation>
    </message>
    <message>
        <source>spell</source>
        <comment>attack</comment>
        <translation>kouzlem</translation>
    </message>
    <message>
        <source>agile</source>
        <translation>hbitý</translation>
    </message>
    <message>
        <source>reach %1 ft.</source>
        <translation>dosah %1 stop</translation>
    </message>
    <message>
        <source>range %1 ft.</source>
        <translation>dostřel %1 stop</translation>
    </message>
    <message>
        <source>DC %1 %2 save</source>
        <extracomment>&quot;DC 15 Dex save&quot;</extracomment>
        <translation>Záchrana %2 (SO %1)</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>Záchrana %1</translation>
    </message>
    <message>
        <source>%1, on a failure: %2. A success halves the damage.</source>
        <translation>%1, při neúspěchu: %2. Při úspěchu poloviční zranění.</translation>
    </message>
    <message>
        <source>%1, on a failure: %2.</source>
        <translation>%1, při neúspěchu: %2.</translation>
    </message>
    <message>
        <source>Range %1 ft.</source>
        <translation>Dosah %1 stop</translation>
    </message>
    <message>
        <source>Effect: %1.</source>
        <translation>Účinek: %1.</translation>
    </message>
    <message>
        <source>Against magic</source>
        <translation>Proti magii</translation>
    </message>
    <message>
        <source>Shares its uses</source>
        <translation>Má společná použití</translation>
    </message>
    <message>
        <source>Half damage on a miss</source>
        <translation>Při minutí poloviční zranění</translation>
    </message>
    <message>
        <source>Affects only</source>
        <translation>Působí jen na</translation>
    </message>
    <message>
        <source>Unaffected</source>
        <translation>Nepůsobí na</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Vnímání</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Vhled</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Pátrání</translation>
    </message>
    <message>
        <source>Habitats</source>
        <translation>Prostředí</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Poklad</translation>
    </message>
    <message>
        <source>Passive scores</source>
        <translation>Pasivní hodnoty</translation>
    </message>
    <message>
        <source>Affects only: %1.</source>
        <translation>Působí jen na tyto druhy: %1.</translation>
    </message>
    <message>
        <source>Unaffected: %1.</source>
        <translation>Nepůsobí na tyto druhy: %1.</translation>
    </message>
    <message>
        <source>A miss deals half the damage.</source>
        <translation>Minutí způsobí poloviční zranění.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>Before a list of spells of that level.</extracomment>
        <translation>Úroveň %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>the name of an action</comment>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Touch attack</source>
        <translation>Dotykový útok</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>dotykový</translation>
    </message>
    <message>
        <source>One use comes back after a short rest</source>
        <translation>Jedno použití se vrací po krátkém odpočinku</translation>
    </message>
    <message>
        <source>%1/Day, 1 per Short Rest</source>
        <translation>%1× denně, 1× za krátký odpočinek</translation>
    </message>
</context>
<context>
    <name>StatBlockPage</name>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>OČ</translation>
    </message>
    <message>
        <source>HP</source>
        <comment>hit points</comment>
        <translation>ŽT</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rychlost</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>CR</source>
        <comment>challenge rating</comment>
        <translation>Neb.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efekty</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Poznámka</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Záchranné hody</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Dovednosti</translation>
    </message>
    <message>
        <source>Vulnerabilities</source>
        <translation>Zranitelnosti</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Odolnosti</translation>
    </message>
    <message>
        <source>Immunities</source>
        <translation>Imunity</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Smysly</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Jazyky</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>SO kouzel</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Zkušenosti</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rysy</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Akce</translation>
    </message>
    <message>
        <source>Bonus actions</source>
        <translation>Bonusové akce</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reakce</translation>
    </message>
    <message>
        <source>Legendary actions</source>
        <translation>Legendární akce</translation>
    </message>
    <message>
        <source>Lair actions</source>
        <translation>Akce doupěte</translation>
    </message>
    <message>
        <source>Slots left</source>
        <translation>Zbývající pozice</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Triky</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Úroveň %1</translation>
    </message>
    <message>
        <source>Cast a spell</source>
        <translation>Seslat kouzlo</translation>
    </message>
</context>
<context>
    <name>Szewc</name>
    <message>
        <source>Expected a position such as “torus 2 2 0100 0010”.</source>
        <translation>Očekává se pozice jako „torus 2 2 0100 0010“.</translation>
    </message>
    <message>
        <source>A board&apos;s width and height go from 1 to %1.</source>
        <translation>Šířka a výška desky mohou být od 1 do %1.</translation>
    </message>
    <message>
        <source>Wrong number of edges. This board has horizontal: %1, vertical: %2.</source>
        <translation>Nesprávný počet čar. Tato deska má vodorovných: %1, svislých: %2.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Modrý</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Oranžový</translation>
    </message>
    <message>
        <source>The board has no edge “%1”.</source>
        <translation>Deska nemá čáru „%1“.</translation>
    </message>
    <message>
        <source>That edge is already drawn.</source>
        <translation>Tato čára už je nakreslená.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Deska</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plochá</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Šířka</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Výška</translation>
    </message>
    <message>
        <source>This is a second position. Keep only one.</source>
        <translation>Toto je druhá pozice. Ponechte jen jednu.</translation>
    </message>
    <message>
        <source>The board file is cut off in the middle of a pair of numbers.</source>
        <translation>Soubor desky je useknutý uprostřed dvojice čísel.</translation>
    </message>
    <message>
        <source>The pair (%1, %2) at byte %3 is no edge of this board.</source>
        <translation>Dvojice (%1, %2) na bajtu %3 není čárou této desky.</translation>
    </message>
    <message>
        <source>A 1990s board file holds only a torus. Export a flat board as text.</source>
        <translation>Soubor desky z 90. let pojme jen torus. Plochou desku exportujte jako text.</translation>
    </message>
    <message>
        <source>Random size</source>
        <translation>Náhodná velikost</translation>
    </message>
    <message>
        <source>Width up to</source>
        <translation>Šířka až do</translation>
    </message>
    <message>
        <source>Height up to</source>
        <translation>Výška až do</translation>
    </message>
    <message>
        <source>Edges drawn</source>
        <translation>Nakreslené čáry</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>There are more thinking times than moves.</source>
        <translation>Časů na rozmyšlenou je víc než tahů.</translation>
    </message>
    <message>
        <source>This is not a Szewc game, a position such as “torus 2 2 0100 0010”, or a 1990s board file.</source>
        <translation>Toto není hra Szewc, pozice jako „torus 2 2 0100 0010“ ani soubor desky z 90. let.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Omezení</translation>
    </message>
    <message>
        <source>For each move</source>
        <translation>Na každý tah</translation>
    </message>
    <message>
        <source>For the whole game</source>
        <translation>Na celou hru</translation>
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
        <translation>změna hráčů</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>tah %1</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nová hra</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Hráči</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Příští hra</translation>
    </message>
    <message>
        <source>Szewc</source>
        <translation>Szewc</translation>
    </message>
    <message>
        <source>Szewc games</source>
        <translation>Partie hry Szewc</translation>
    </message>
    <message>
        <source>Torus, %1 by %2</source>
        <translation>Torus, %1 krát %2</translation>
    </message>
    <message>
        <source>Flat board, %1 by %2</source>
        <translation>Plochá deska, %1 krát %2</translation>
    </message>
    <message>
        <source>The arrow keys choose an edge, and Space draws it.</source>
        <translation>Šipkami vyberete čáru a mezerníkem ji nakreslíte.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Tah</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Čára</translation>
    </message>
    <message>
        <source>Blue&apos;s lead at the end, with best play from here on</source>
        <translation>Náskok modrého na konci, hrají-li odsud oba nejlépe</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Začátek</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rychlost</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Pomalá</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normální</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rychlá</translation>
    </message>
    <message>
        <source>No waiting</source>
        <translation>Bez čekání</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Vyhrané hry: %1</translation>
    </message>
    <message>
        <source>return to an earlier position</source>
        <translation>návrat k dřívější pozici</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Hra skončila.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s move.</source>
        <translation>Na tahu je počítač.</translation>
    </message>
    <message>
        <source>change of the board</source>
        <translation>změna desky</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Export desky</translation>
    </message>
    <message>
        <source>Thinking time</source>
        <translation>Čas na rozmyšlenou</translation>
    </message>
    <message>
        <source>Board editor</source>
        <translation>Editor desky</translation>
    </message>
    <message>
        <source>Play This Board Again</source>
        <translation>Hrát tuto desku znovu</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Prohodit strany</translation>
    </message>
    <message>
        <source>Reset the Games Won</source>
        <translation>Vynulovat vyhrané hry</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Rada</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Řetězy</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Hodnoty</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Stop the Review</source>
        <translation>Zastavit rozbor</translation>
    </message>
    <message>
        <source>Show the Start</source>
        <translation>Ukázat začátek</translation>
    </message>
    <message>
        <source>Previous Move</source>
        <translation>Předchozí tah</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Další tah</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zpět ke hře</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Hrát odsud</translation>
    </message>
    <message>
        <source>Edit Board</source>
        <translation>Upravit desku</translation>
    </message>
    <message>
        <source>Rub Out All Edges</source>
        <translation>Smazat všechny čáry</translation>
    </message>
    <message>
        <source>Copy the Position</source>
        <translation>Kopírovat pozici</translation>
    </message>
    <message>
        <source>The position is copied as text.</source>
        <translation>Pozice je zkopírována jako text.</translation>
    </message>
    <message>
        <source>Paste a Position</source>
        <translation>Vložit pozici</translation>
    </message>
    <message>
        <source>Export as Text…</source>
        <translation>Exportovat jako text…</translation>
    </message>
    <message>
        <source>Positions as text</source>
        <translation>Pozice jako text</translation>
    </message>
    <message>
        <source>Export as a 1990s Board File…</source>
        <translation>Exportovat jako soubor desky z 90. let…</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Nic nebylo vloženo. %1</translation>
    </message>
    <message>
        <source>Szewc boards</source>
        <translation>Desky hry Szewc</translation>
    </message>
    <message>
        <source>With best play it is a draw.</source>
        <translation>Při nejlepší hře je to remíza.</translation>
    </message>
    <message>
        <source>With best play %1 wins by %2.</source>
        <translation>Při nejlepší hře vyhrává %1 o %2.</translation>
    </message>
    <message>
        <source>Too many edges are free for exact values yet.</source>
        <translation>Na přesné hodnoty je zatím příliš mnoho volných čar.</translation>
    </message>
    <message>
        <source>Working out the values…</source>
        <translation>Počítají se hodnoty…</translation>
    </message>
    <message>
        <source>%1 let the win slip with move %2.</source>
        <translation>%1 přichází o výhru tahem %2.</translation>
    </message>
    <message>
        <source>%1 lost the game with move %2.</source>
        <translation>%1 prohrává hru tahem %2.</translation>
    </message>
    <message>
        <source>No move changed the result that best play gives.</source>
        <translation>Žádný tah nezměnil výsledek bezchybné hry.</translation>
    </message>
    <message>
        <source>This position is not solved yet. Review again to think longer.</source>
        <translation>Tato pozice zatím není vyřešena. Další rozbor bude přemýšlet déle.</translation>
    </message>
    <message>
        <source>No move after move %1 changed who wins. Review again to look further back.</source>
        <translation>Po tahu %1 už žádný tah nezměnil, kdo vyhraje. Další rozbor se podívá dál zpět.</translation>
    </message>
    <message>
        <source>In place of move %1, %2 was better by %3.</source>
        <translation>Místo tahu %1 bylo lepší %2, a to o %3.</translation>
    </message>
    <message>
        <source>%1 top</source>
        <extracomment>Names an edge by its box: &quot;B3 top&quot; is the top edge of box B3.</extracomment>
        <translation>%1 nahoře</translation>
    </message>
    <message>
        <source>%1 bottom</source>
        <translation>%1 dole</translation>
    </message>
    <message>
        <source>%1 left</source>
        <extracomment>&quot;B3 left&quot; is the left edge of box B3.</extracomment>
        <translation>%1 vlevo</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 vpravo</translation>
    </message>
    <message>
        <source>This edge is drawn.</source>
        <translation>Tato čára je nakreslená.</translation>
    </message>
    <message>
        <source>This edge is free, and closes a box.</source>
        <translation>Tato čára je volná a uzavře čtvereček.</translation>
    </message>
    <message>
        <source>This edge is free, and gives a box away.</source>
        <translation>Tato čára je volná a daruje čtvereček soupeři.</translation>
    </message>
    <message>
        <source>This edge is free and safe.</source>
        <translation>Tato čára je volná a bezpečná.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 vyhrává</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remíza</translation>
    </message>
    <message>
        <source>Click edges to draw them or rub them out.</source>
        <translation>Kliknutím čáry kreslíte nebo mažete.</translation>
    </message>
    <message>
        <source>Looking back: move %1 of %2.</source>
        <translation>Ohlédnutí: tah %1 z %2.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Hra je pozastavena.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Počítač přemýšlí…</translation>
    </message>
    <message>
        <source>A box! Move again.</source>
        <translation>Čtvereček! Táhněte znovu.</translation>
    </message>
    <message>
        <source>%1, draw an edge.</source>
        <translation>%1: nakreslete čáru.</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Hledá se dobrý tah…</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Rada: %1.</translation>
    </message>
    <message>
        <source>Value: %1.</source>
        <translation>Hodnota: %1.</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Paleta pro barvoslepé</translation>
    </message>
    <message>
        <source>Free edges of %1: %2.</source>
        <translation>Volné čáry čtverečku %1: %2.</translation>
    </message>
    <message>
        <source>%1 has box %2.</source>
        <translation>%1 má čtvereček %2.</translation>
    </message>
    <message>
        <source>Box %1 belongs to nobody.</source>
        <translation>Čtvereček %1 nepatří nikomu.</translation>
    </message>
    <message>
        <source>You are editing the board. Space draws an edge or rubs it out.</source>
        <translation>Upravujete desku. Mezerníkem čáru nakreslíte nebo smažete.</translation>
    </message>
    <message>
        <source>Last turn (%1): %2.</source>
        <translation>Poslední tah (%1): %2.</translation>
    </message>
    <message>
        <source>Score: %1 %2, %3 %4.</source>
        <translation>Skóre: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>%1 · %2 s</source>
        <comment>a player, and the seconds left</comment>
        <translation>%1 · %2 s</translation>
    </message>
    <message>
        <source>For Blue</source>
        <translation>Pro modrého</translation>
    </message>
    <message>
        <source>Lengths of long chains: %1. Of loops: %2. Safe edges: %3.</source>
        <translation>Délky dlouhých řetězů: %1. Délky smyček: %2. Bezpečné čáry: %3.</translation>
    </message>
    <message>
        <source>The board wraps round: opposite borders are the same edges.</source>
        <translation>Deska je stočená: protější okraje jsou tytéž čáry.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n tah</numerusform>
            <numerusform>%n tahy</numerusform>
            <numerusform>%n tahů</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>What was open is kept under File &gt; Unsaved Work.</source>
        <translation>Co bylo otevřené, najdete v nabídce Soubor &gt; Neuložená práce.</translation>
    </message>
    <message>
        <source>What was open last time cannot be reopened. %1</source>
        <translation>Co bylo otevřené minule, nelze znovu otevřít. %1</translation>
    </message>
    <message>
        <source>Another program had changed the file. Its version is kept under File &gt; Unsaved Work.</source>
        <translation>Soubor mezitím změnil jiný program. Jeho verzi najdete v nabídce Soubor &gt; Neuložená práce.</translation>
    </message>
    <message>
        <source>The version that saving replaced</source>
        <translation>Verze, kterou uložení nahradilo</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Ukládání…</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>Ukládání bylo zrušeno.</translation>
    </message>
</context>
<context>
    <name>UnsavedWork</name>
    <message>
        <source>Unsaved Work</source>
        <translation>Neuložená práce</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Obnovit</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>Přesunout do koše</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Druh</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Soubor</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Obsah</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Změny</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Velikost</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Odloženo</translation>
    </message>
    <message>
        <source>The file cannot be moved to the trash: %1</source>
        <translation>Soubor nelze přesunout do koše: %1</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>Its figures are made from those of: %1.</source>
        <translation>Hodnoty jsou odvozeny od tvora: %1.</translation>
    </message>
    <message>
        <source>Its figures are typical of its rating.</source>
        <translation>Hodnoty jsou typické pro jeho nebezpečnost.</translation>
    </message>
    <message>
        <source>A creature called %1 in your bestiary takes its place.</source>
        <translation>Nahradí jej tvor jménem %1 z vašeho bestiáře.</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Náhrada</translation>
    </message>
    <message>
        <source>elite</source>
        <extracomment>These four follow a monster&apos;s name in brackets, whatever its gender.</extracomment>
        <translation>elitní</translation>
    </message>
    <message>
        <source>lesser</source>
        <translation>slabší</translation>
    </message>
    <message>
        <source>tough</source>
        <translation>odolnější</translation>
    </message>
    <message>
        <source>frail</source>
        <translation>křehčí</translation>
    </message>
    <message>
        <source>A Rating Up</source>
        <translation>O nebezpečnost výš</translation>
    </message>
    <message>
        <source>A Rating Down</source>
        <translation>O nebezpečnost níž</translation>
    </message>
    <message>
        <source>Tougher: More Hit Points</source>
        <translation>Odolnější: více životů</translation>
    </message>
    <message>
        <source>Weaker: Fewer Hit Points</source>
        <translation>Křehčí: méně životů</translation>
    </message>
    <message>
        <source>Its stat block has no hit points.</source>
        <translation>V jeho statistikách nejsou životy.</translation>
    </message>
    <message>
        <source>Its stat block has no rating.</source>
        <translation>V jeho statistikách není nebezpečnost.</translation>
    </message>
    <message>
        <source>Ratings go from 0 to 30.</source>
        <translation>Nebezpečnost sahá od 0 do 30.</translation>
    </message>
</context>
<context>
    <name>kostka::MainWindow</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Zpět</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Z&amp;novu</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Předvolby…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Úp&amp;ravy</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Zobrazení</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Nástroje</translation>
    </message>
    <message>
        <source>&amp;Rules and Help</source>
        <translation>&amp;Pravidla a nápověda</translation>
    </message>
    <message>
        <source>&amp;About Kostka</source>
        <translation>&amp;O programu Kostka</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Nápo&amp;věda</translation>
    </message>
    <message>
        <source>Kostka did not close properly last time. Your unsaved work is back, in the tabs marked with a dot.</source>
        <translation>Kostka se minule neukončila správně. Vaše neuložená práce je zpět, na kartách označených tečkou.</translation>
    </message>
    <message>
        <source>Work from another Kostka window waits under File &gt; Unsaved Work.</source>
        <translation>Práci z jiného okna Kostky najdete v nabídce Soubor &gt; Neuložená práce.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez názvu</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Zpět: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>Z&amp;novu: %1</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Z&amp;tlumit</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Zvuk je vypnutý.</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Zvuk je zapnutý.</translation>
    </message>
    <message>
        <source>This work cannot be kept for the next start:</source>
        <translation>Tuto práci nelze uchovat do příštího spuštění:</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ArmiesPanel</name>
    <message>
        <source>Stacks</source>
        <translation>Oddíly</translation>
    </message>
    <message>
        <source>%1 (strength %2)</source>
        <translation>%1 (síla %2)</translation>
    </message>
    <message>
        <source>Soviets Superior</source>
        <translation>Sověti v přesile</translation>
    </message>
    <message>
        <source>Germans Superior</source>
        <translation>Němci v přesile</translation>
    </message>
    <message>
        <source>Soviets Outnumbered</source>
        <translation>Sověti v oslabení</translation>
    </message>
    <message>
        <source>Germans Outnumbered</source>
        <translation>Němci v oslabení</translation>
    </message>
</context>
<context>
    <name>kostka::battle::BalanceMeter</name>
    <message numerus="yes">
        <source>%1: %2 to %3% in %n quick game(s)</source>
        <translation>
            <numerusform>%1: %2 až %3 % v %n rychlé hře</numerusform>
            <numerusform>%1: %2 až %3 % v %n rychlých hrách</numerusform>
            <numerusform>%1: %2 až %3 % v %n rychlých hrách</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimating the balance…</source>
        <translation>Odhaduje se vyváženost…</translation>
    </message>
    <message>
        <source>The sides are even</source>
        <translation>Strany jsou vyrovnané</translation>
    </message>
    <message>
        <source>The Soviets are stronger</source>
        <translation>Sověti jsou silnější</translation>
    </message>
    <message>
        <source>The Germans are stronger</source>
        <translation>Němci jsou silnější</translation>
    </message>
</context>
<context>
    <name>kostka::battle::BattlePage</name>
    <message>
        <source>This is a replay. Move the slider to its end to return, or play on from here.</source>
        <translation>Toto je záznam. Vraťte se tažením posuvníku na konec, nebo hrajte dál odsud.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Bitva skončila.</translation>
    </message>
    <message>
        <source>The battle is paused.</source>
        <translation>Bitva je pozastavena.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Počítač přemýšlí…</translation>
    </message>
    <message>
        <source>%1 to move: %2. Click a blue hex to go there, or an enemy to attack it.</source>
        <translation>Na tahu jsou %1: %2. Klikněte na modré políčko (přesun), nebo na nepřítele (útok).</translation>
    </message>
    <message>
        <source>Hint: Enter plays it.</source>
        <translation>Rada: zahrajete ji klávesou Enter.</translation>
    </message>
    <message>
        <source>This attack: damage %1, enemy losses %2.</source>
        <translation>Tento útok: zranění %1, ztráty nepřítele %2.</translation>
    </message>
    <message>
        <source>Stay here.</source>
        <translation>Zůstat zde.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es).</source>
        <translation>
            <numerusform>Přesun o %n políčko.</numerusform>
            <numerusform>Přesun o %n políčka.</numerusform>
            <numerusform>Přesun o %n políček.</numerusform>
        </translation>
    </message>
    <message>
        <source>No enemy can hit you there.</source>
        <translation>Tam vás žádný nepřítel nezasáhne.</translation>
    </message>
    <message>
        <source>The arrow keys choose a hex, and Enter moves there or attacks.</source>
        <translation>Šipkami vyberete políčko a klávesou Enter se na ně přesunete nebo zaútočíte.</translation>
    </message>
    <message>
        <source>You strike from column %1, row %2.</source>
        <translation>Útočíte ze sloupce %1, řady %2.</translation>
    </message>
    <message numerus="yes">
        <source>You can be hit there by %n enemy stack(s).</source>
        <translation>
            <numerusform>Tam vás může zasáhnout %n oddíl.</numerusform>
            <numerusform>Tam vás mohou zasáhnout %n oddíly.</numerusform>
            <numerusform>Tam vás může zasáhnout %n oddílů.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kostka::battle::FieldCanvas</name>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Sloupec %1, řada %2: %3</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Bojiště</translation>
    </message>
    <message>
        <source>free hex</source>
        <translation>volné políčko</translation>
    </message>
    <message>
        <source>blocked hex</source>
        <translation>neprůchozí políčko</translation>
    </message>
</context>
<context>
    <name>kostka::battle::FieldView</name>
    <message>
        <source>Damage: %1
Kills: %2 of %3</source>
        <translation>Zranění: %1
Padne: %2 z %3</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Rada</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ObstaclePalette</name>
    <message>
        <source>Eraser</source>
        <translation>Guma</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Překážky</translation>
    </message>
    <message>
        <source>How far the picture rises over the hexes behind it, in hundredths of a row</source>
        <translation>Jak daleko obrázek přesahuje přes políčka za ním, v setinách řady</translation>
    </message>
    <message>
        <source>Blocked: %1 of %2</source>
        <translation>Překážky: %1 z %2</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ReplayBar</name>
    <message>
        <source>Moves shown</source>
        <translation>Zobrazené tahy</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ReportCard</name>
    <message>
        <source>The battle so far</source>
        <translation>Dosavadní průběh bitvy</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remíza</translation>
    </message>
    <message>
        <source>The Soviets win</source>
        <translation>Sověti vítězí</translation>
    </message>
    <message>
        <source>The Germans win</source>
        <translation>Němci vítězí</translation>
    </message>
    <message>
        <source>Strength: %1 to %2.</source>
        <translation>Síla: %1 ku %2.</translation>
    </message>
    <message>
        <source>The other army is destroyed.</source>
        <translation>Druhá armáda je zničena.</translation>
    </message>
    <message>
        <source>The other army has given up.</source>
        <translation>Druhá armáda se vzdala.</translation>
    </message>
    <message>
        <source>The fighting has died down. Strength: %1 to %2.</source>
        <translation>Boje utichly. Síla: %1 ku %2.</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Přežilo</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Zranění</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Zabito</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ScenarioField</name>
    <message>
        <source>Enter paints an obstacle or picks a stack. Delete erases.</source>
        <translation>Enter nakreslí překážku nebo vybere oddíl. Delete maže.</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ScenarioPicker</name>
    <message>
        <source>Choose a battle</source>
        <translation>Vyberte bitvu</translation>
    </message>
</context>
<context>
    <name>kostka::battle::SidePanel</name>
    <message>
        <source>Round %1</source>
        <translation>Kolo %1</translation>
    </message>
    <message>
        <source>Round %1 (quiet: %2 of %3)</source>
        <translation>Kolo %1 (klidná: %2 z %3)</translation>
    </message>
</context>
<context>
    <name>kostka::battle::StackCard</name>
    <message>
        <source>Shoots at any distance</source>
        <translation>Střílí na libovolnou vzdálenost</translation>
    </message>
    <message>
        <source>Fights at close quarters</source>
        <translation>Bojuje zblízka</translation>
    </message>
</context>
<context>
    <name>kostka::battle::StrengthChart</name>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1: z %2 na %3.</translation>
    </message>
    <message>
        <source>Strength by round</source>
        <translation>Síla v jednotlivých kolech</translation>
    </message>
</context>
<context>
    <name>kostka::battle::TurnBar</name>
    <message>
        <source>Order of turns</source>
        <translation>Pořadí tahů</translation>
    </message>
</context>
<context>
    <name>kostka::battle::UnitTypesPanel</name>
    <message>
        <source>Unit Types</source>
        <translation>Typy jednotek</translation>
    </message>
</context>
<context>
    <name>kostka::combat::ActionBar</name>
    <message>
        <source>plain roll</source>
        <translation>běžný hod</translation>
    </message>
    <message>
        <source>advantage</source>
        <translation>výhoda</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>nevýhoda</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>Press Enter.</source>
        <translation>Stiskněte Enter.</translation>
    </message>
    <message>
        <source>Click the targets, then press Enter.</source>
        <translation>Klikněte na cíle a stiskněte Enter.</translation>
    </message>
    <message>
        <source>Type the caster&apos;s figure, which is remembered. Pick the targets, and press Enter.</source>
        <translation>Napište číslo sesilatele; zapamatuje se. Vyberte cíle a stiskněte Enter.</translation>
    </message>
    <message>
        <source>Click a target, or Ctrl+click several and press Enter.</source>
        <translation>Klikněte na cíl, nebo s Ctrl na více cílů a stiskněte Enter.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::ActionButtons</name>
    <message>
        <source>Select a combatant whose stat block has actions.</source>
        <translation>Vyberte bojovníka, který má ve statistikách akce.</translation>
    </message>
    <message>
        <source>Saving throw: %1</source>
        <translation>Záchranný hod: %1</translation>
    </message>
</context>
<context>
    <name>kostka::combat::BestiaryImporter</name>
    <message>
        <source>What Was Left Out</source>
        <translation>Co bylo vynecháno</translation>
    </message>
</context>
<context>
    <name>kostka::combat::BestiaryModel</name>
    <message>
        <source>PC</source>
        <comment>player character</comment>
        <translation>HČ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>CR</source>
        <comment>challenge rating</comment>
        <translation>Neb.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::BestiaryPanel</name>
    <message>
        <source>Search</source>
        <translation>Hledat</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Počet</translation>
    </message>
    <message>
        <source>Search: gob 4, undead, cr 2</source>
        <translation>Hledat: vlk 4, nemrtvý, cr 2</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Skrytě</translation>
    </message>
    <message>
        <source>The players do not see them</source>
        <translation>Hráči je nevidí</translation>
    </message>
    <message>
        <source>Roll HP</source>
        <translation>Hodit životy</translation>
    </message>
    <message>
        <source>Roll hit points instead of taking the average</source>
        <translation>Hodit životy místo použití průměru</translation>
    </message>
    <message>
        <source>Make, change and export creatures</source>
        <translation>Vytvořit, upravit a exportovat tvory</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopie)</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Obnovit</translation>
    </message>
    <message>
        <source>They fight for the party, and count for no difficulty or experience</source>
        <translation>Bojují za družinu a nepočítají se do obtížnosti ani zkušeností</translation>
    </message>
    <message>
        <source>as printed</source>
        <translation>beze změny</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>elitní</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>slabý</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CombatEditor</name>
    <message>
        <source>Next Turn</source>
        <translation>Další tah</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Začít</translation>
    </message>
    <message>
        <source>Step In: %1</source>
        <translation>Zapojit se: %1</translation>
    </message>
    <message>
        <source>Step In</source>
        <translation>Zapojit se</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiář</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Družina</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Uložené</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Type each player&apos;s roll and press Enter. An empty field keeps the tracker&apos;s roll.</source>
        <translation>Napište hod každého hráče a stiskněte Enter. V prázdném poli zůstane hod programu.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CombatantMenu</name>
    <message>
        <source>Hide from the Players</source>
        <translation>Skrýt před hráči</translation>
    </message>
    <message>
        <source>Show to the Players</source>
        <translation>Ukázat hráčům</translation>
    </message>
    <message>
        <source>Select a combatant first.</source>
        <translation>Nejprve vyberte účastníka boje.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>End: %1</source>
        <translation>Ukončit: %1</translation>
    </message>
    <message>
        <source>Step In</source>
        <translation>Zapojit se</translation>
    </message>
    <message>
        <source>End Concentration</source>
        <translation>Ukončit soustředění</translation>
    </message>
    <message>
        <source>Spend a Legendary Action</source>
        <translation>Použít legendární akci</translation>
    </message>
    <message>
        <source>Roll against Death</source>
        <translation>Hodit proti smrti</translation>
    </message>
    <message>
        <source>Stabilise</source>
        <translation>Stabilizovat</translation>
    </message>
    <message>
        <source>Change Figures…</source>
        <translation>Změnit hodnoty…</translation>
    </message>
    <message>
        <source>Roll Initiative Anew Each Round</source>
        <translation>Házet iniciativu každé kolo znovu</translation>
    </message>
    <message>
        <source>Show the Stat Block</source>
        <translation>Zobrazit statistiky</translation>
    </message>
    <message>
        <source>Is Not in Its Lair</source>
        <translation>Není ve svém doupěti</translation>
    </message>
    <message>
        <source>Is in Its Lair</source>
        <translation>Je ve svém doupěti</translation>
    </message>
    <message>
        <source>Return to Its Own Shape</source>
        <translation>Vrátit do vlastní podoby</translation>
    </message>
    <message>
        <source>Take Another Shape…</source>
        <translation>Vzít na sebe jinou podobu…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Poznámka…</translation>
    </message>
    <message>
        <source>Choose a Portrait…</source>
        <translation>Vybrat portrét…</translation>
    </message>
    <message>
        <source>Remove the Portrait</source>
        <translation>Odebrat portrét</translation>
    </message>
    <message>
        <source>Fights against the Party</source>
        <translation>Bojuje proti družině</translation>
    </message>
    <message>
        <source>Fights for the Party</source>
        <translation>Bojuje za družinu</translation>
    </message>
    <message>
        <source>Only you see it.</source>
        <translation>Vidíte ji jen vy.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CommandBar</name>
    <message>
        <source>Press / and type a command, such as: add goblin x4, or help</source>
        <translation>Stiskněte / a napište příkaz, například: přidej goblin x4, nebo nápověda</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Příkaz</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CreatureDialog</name>
    <message>
        <source>Creature</source>
        <translation>Tvor</translation>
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
        <translation>Kostky</translation>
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
        <translation>do začátku příštího tahu</translation>
    </message>
    <message>
        <source>until next turn ends</source>
        <translation>do konce příštího tahu</translation>
    </message>
    <message>
        <source>until removed</source>
        <translation>do odvolání</translation>
    </message>
    <message>
        <source>Condition or effect</source>
        <translation>Stav nebo efekt</translation>
    </message>
    <message>
        <source>Whose turn</source>
        <translation>Čí tah</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Soustředění</translation>
    </message>
    <message>
        <source>a number of rounds</source>
        <translation>na počet kol</translation>
    </message>
    <message>
        <source>Effect on %1</source>
        <translation>Efekt pro: %1</translation>
    </message>
    <message>
        <source>C comes here. “poi3” is Poisoned for three rounds, and “exh2” two levels of Exhaustion.</source>
        <translation>Sem vede klávesa C. „otr3“ je Otrávený na tři kola a „vyč2“ dva stupně Vyčerpání.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::FeatureList</name>
    <message>
        <source>Type or paste English text, and the fields below fill themselves: %1</source>
        <translation>Napište nebo vložte anglický text a pole níže se vyplní sama: %1</translation>
    </message>
</context>
<context>
    <name>kostka::combat::HealthBar</name>
    <message>
        <source>The type of damage, for resistances</source>
        <translation>Typ zranění, kvůli odolnostem</translation>
    </message>
    <message>
        <source>12 or 8d6</source>
        <translation>12 nebo 8k6</translation>
    </message>
    <message>
        <source>Enter deals damage, Shift+Enter heals. “14 slashing 12 fire” is one hit.</source>
        <translation>Enter udělí zranění, Shift+Enter léčí. „14 sečné 12 oheň“ je jeden zásah.</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritický</translation>
    </message>
    <message>
        <source>A critical hit. Dice are doubled by the rules; a plain number is taken as it is.</source>
        <translation>Kritický zásah. Kostky se zdvojí podle pravidel; prosté číslo platí, jak je.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::MappingDialog</name>
    <message>
        <source>Import a Table</source>
        <translation>Import tabulky</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Obranné číslo</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Challenge or level</source>
        <translation>Nebezpečnost či úroveň</translation>
    </message>
    <message>
        <source>Player character</source>
        <translation>Hráčská postava</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importovat</translation>
    </message>
    <message>
        <source>Rows to skip:</source>
        <translation>Přeskočit řádků:</translation>
    </message>
    <message>
        <source>Dexterity is a score</source>
        <translation>Obratnost je hodnota</translation>
    </message>
    <message>
        <source>Dexterity is a modifier</source>
        <translation>Obratnost je oprava</translation>
    </message>
    <message>
        <source>First row is a header</source>
        <translation>První řádek je záhlaví</translation>
    </message>
    <message>
        <source>Player characters</source>
        <translation>Hráčské postavy</translation>
    </message>
</context>
<context>
    <name>kostka::combat::MemberList</name>
    <message>
        <source>Slots</source>
        <translation>Pozice</translation>
    </message>
    <message>
        <source>level %1, %2 XP</source>
        <translation>úroveň %1, %2 ZK</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>OČ</translation>
    </message>
    <message>
        <source>HP</source>
        <comment>hit points</comment>
        <translation>ŽT</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Kostky životů</translation>
    </message>
    <message>
        <source>Perc.</source>
        <comment>passive Perception</comment>
        <translation>Vním.</translation>
    </message>
    <message>
        <source>Ins.</source>
        <comment>passive Insight</comment>
        <translation>Vhled</translation>
    </message>
    <message>
        <source>Inv.</source>
        <comment>passive Investigation</comment>
        <translation>Pátr.</translation>
    </message>
    <message>
        <source>Perception, Insight and Investigation are passive scores. Double-click to edit the sheet.</source>
        <translation>Vnímání, Vhled a Pátrání jsou pasivní hodnoty. Dvojklik otevře deník postavy.</translation>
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
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Životy</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>OČ</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efekty</translation>
    </message>
    <message>
        <source>Tick those who saved (Space): they take half of the next damage.</source>
        <translation>Zaškrtněte ty, kdo uspěli v záchraně (mezerník): příští zranění dostanou poloviční.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::OutcomeView</name>
    <message>
        <source>Miss</source>
        <translation>Vedle</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Zásah</translation>
    </message>
    <message>
        <source>Critical Hit</source>
        <translation>Kritický zásah</translation>
    </message>
    <message>
        <source>Critical Failure</source>
        <translation>Kritický neúspěch</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Neúspěch</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Úspěch</translation>
    </message>
    <message>
        <source>Critical Success</source>
        <translation>Kritický úspěch</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Změnit výsledek</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>OČ</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>SO</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PartyPanel</name>
    <message>
        <source>Loot…</source>
        <translation>Kořist…</translation>
    </message>
    <message>
        <source>Loot (%1)…</source>
        <translation>Kořist (%1)…</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PasteDialog</name>
    <message>
        <source>Paste Stat Blocks</source>
        <translation>Vložit statistiky tvorů</translation>
    </message>
    <message>
        <source>Copy a stat block, a spell or a whole chapter from a PDF or a web page, and paste it here.</source>
        <translation>Zkopírujte z PDF nebo z webové stránky statistiky tvora, kouzlo či celou kapitolu a vložte je sem.</translation>
    </message>
    <message>
        <source>Add to the Bestiary</source>
        <translation>Přidat do bestiáře</translation>
    </message>
    <message>
        <source>Creatures: %1.</source>
        <translation>Tvorové: %1.</translation>
    </message>
    <message>
        <source>Spells: %1.</source>
        <translation>Kouzla: %1.</translation>
    </message>
    <message>
        <source>No stat block was found. It needs at least a name, an armour class and hit points, in English.</source>
        <translation>Nenašly se žádné statistiky. Potřebují alespoň jméno, obranné číslo a životy, a to anglicky.</translation>
    </message>
    <message>
        <source>Not understood: %1.</source>
        <translation>Nepřečteno: %1.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PhonesDialog</name>
    <message>
        <source>Players’ Phones</source>
        <translation>Telefony hráčů</translation>
    </message>
    <message>
        <source>Show it in the player window</source>
        <translation>Ukázat v okně pro hráče</translation>
    </message>
    <message>
        <source>The address of the players’ page</source>
        <translation>Adresa stránky pro hráče</translation>
    </message>
    <message>
        <source>Who plays whom</source>
        <translation>Kdo za koho hraje</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Postava</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Only this computer can open this address. For phones, join a network or start a hotspot, and then start the server again.</source>
        <translation>Tuto adresu otevře jen tento počítač. Pro telefony se připojte k síti nebo zapněte hotspot a pak server spusťte znovu.</translation>
    </message>
    <message>
        <source>Players on the same network scan the code with their phones. The server goes on when you close this window.</source>
        <translation>Hráči ve stejné síti naskenují kód telefonem. Server běží dál, i když toto okno zavřete.</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>A character that no phone has claimed.</extracomment>
        <translation>zatím žádný</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PlayerWindow</name>
    <message>
        <source>Players (F11 for the full screen)</source>
        <translation>Hráči (F11 pro celou obrazovku)</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Před bojem</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Kolo %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Kolo %1: %2</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Vyčkává</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PromptPanel</name>
    <message>
        <source>More reminders: %1</source>
        <translation>Další připomínky: %1</translation>
    </message>
    <message>
        <source>total</source>
        <translation>součet</translation>
    </message>
    <message>
        <source>die</source>
        <translation>kostka</translation>
    </message>
    <message>
        <source>Type the total of a real roll, and press Enter.</source>
        <translation>Napište součet skutečného hodu a stiskněte Enter.</translation>
    </message>
    <message>
        <source>Type what a real die shows, and press Enter.</source>
        <translation>Napište, co padlo na skutečné kostce, a stiskněte Enter.</translation>
    </message>
    <message>
        <source>Bonus to a Save</source>
        <translation>Bonus k záchrannému hodu</translation>
    </message>
    <message>
        <source>What does %1 add to this saving throw (%2)? It is remembered.</source>
        <translation>Kolik si %1 přičítá k tomuto záchrannému hodu (%2)? Hodnota se uloží.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::StatBlockView</name>
    <message>
        <source>Select a creature to see its stat block.</source>
        <translation>Vyberte tvora a uvidíte jeho statistiky.</translation>
    </message>
    <message>
        <source>Shift gives advantage, and Ctrl disadvantage. Right-click for real dice and other options.</source>
        <translation>Shift dává výhodu, Ctrl nevýhodu. Pravé tlačítko nabídne skutečné kostky a další volby.</translation>
    </message>
    <message>
        <source>Right-click to choose the level or the dice.</source>
        <translation>Pravým tlačítkem zvolíte úroveň nebo kostky.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::StoredPanel</name>
    <message>
        <source>Name to save under (optional)</source>
        <translation>Název pro uložení (nepovinný)</translation>
    </message>
</context>
<context>
    <name>kostka::combat::TurnHeader</name>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Kolo %1: %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Kolo %1</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Před bojem</translation>
    </message>
</context>
</TS>
