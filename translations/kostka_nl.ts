<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>Soviets</source>
        <translation>Sovjets</translation>
    </message>
    <message>
        <source>Germans</source>
        <translation>Duitsers</translation>
    </message>
    <message>
        <source>%1 hold their ground.</source>
        <translation>%1 houden stand.</translation>
    </message>
    <message>
        <source>%1 move.</source>
        <translation>%1 verplaatsen zich.</translation>
    </message>
    <message>
        <source>%1 attack. %2 are destroyed.</source>
        <translation>%1 vallen aan. %2 zijn vernietigd.</translation>
    </message>
    <message>
        <source>This field is missing.</source>
        <translation>Dit veld ontbreekt.</translation>
    </message>
    <message>
        <source>The top unit has more hit points than its type.</source>
        <translation>De bovenste eenheid heeft meer levenspunten dan haar type.</translation>
    </message>
    <message>
        <source>The rows of the field go from 0 to %1.</source>
        <translation>De rijen van het slagveld lopen van 0 tot en met %1.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>De slag is voorbij.</translation>
    </message>
    <message>
        <source>That hex is out of reach.</source>
        <translation>Dat vak ligt buiten bereik.</translation>
    </message>
    <message>
        <source>Only a living enemy can be attacked.</source>
        <translation>Alleen een levende vijand kan worden aangevallen.</translation>
    </message>
    <message>
        <source>A stack that shoots cannot move in the same turn.</source>
        <translation>Een groep die schiet, kan zich in dezelfde beurt niet verplaatsen.</translation>
    </message>
    <message>
        <source>The enemy is not next to that hex.</source>
        <translation>De vijand staat niet naast dat vak.</translation>
    </message>
    <message>
        <source>Too many hexes are blocked; the limit is %1.</source>
        <translation>Er zijn te veel vakken geblokkeerd; de limiet is %1.</translation>
    </message>
    <message>
        <source>Each side needs from 1 to %1 stacks.</source>
        <translation>Elke partij moet 1 tot %1 groepen hebben.</translation>
    </message>
    <message>
        <source>The acting stack does not exist.</source>
        <translation>De groep die aan de beurt is, bestaat niet.</translation>
    </message>
    <message>
        <source>The hex [%1, %2] is not free for a stack.</source>
        <translation>Vak [%1, %2] is niet vrij voor een groep.</translation>
    </message>
    <message>
        <source>Blocked hexes cut the field in two.</source>
        <translation>Geblokkeerde vakken delen het slagveld in tweeën.</translation>
    </message>
    <message>
        <source>There is no such unit type.</source>
        <translation>Dat type eenheid bestaat niet.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verdediging</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Levenspunten</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Schiet</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Eenheden</translation>
    </message>
    <message>
        <source>Open snow</source>
        <translation>Sneeuwvlakte</translation>
    </message>
    <message>
        <source>Factory yard</source>
        <translation>Fabrieksterrein</translation>
    </message>
    <message>
        <source>City square</source>
        <translation>Stadsplein</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Spoorweg</translation>
    </message>
    <message>
        <source>Riverbank</source>
        <translation>Rivieroever</translation>
    </message>
    <message>
        <source>Trenches</source>
        <translation>Loopgraven</translation>
    </message>
    <message>
        <source>Airfield</source>
        <translation>Vliegveld</translation>
    </message>
    <message>
        <source>Expected a PNG picture of at most %1 by %1 pixels.</source>
        <translation>Hier hoort een PNG-afbeelding van hoogstens %1 bij %1 pixels.</translation>
    </message>
    <message>
        <source>Nameless units</source>
        <translation>Naamloze eenheden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Afbeelding</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Waarden</translation>
    </message>
    <message>
        <source>Unit type</source>
        <translation>Type eenheid</translation>
    </message>
    <message>
        <source>Starting row</source>
        <translation>Startrij</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terrein</translation>
    </message>
    <message>
        <source>First at equal range</source>
        <translation>Eerst bij gelijk bereik</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 MiB of pictures.</source>
        <translation>Een scenario bevat hoogstens %1 MiB aan afbeeldingen.</translation>
    </message>
    <message>
        <source>A stack needs a free hex to start on.</source>
        <translation>Een groep moet op een vrij vak beginnen.</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 unit types.</source>
        <translation>Een scenario bevat hoogstens %1 typen eenheden.</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruïne</translation>
    </message>
    <message>
        <source>Block of flats</source>
        <translation>Woonblok</translation>
    </message>
    <message>
        <source>Factory chimney</source>
        <translation>Fabrieksschoorsteen</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Huisje</translation>
    </message>
    <message>
        <source>Oil tank</source>
        <translation>Olietank</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontein</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Puin</translation>
    </message>
    <message>
        <source>Bare tree</source>
        <translation>Kale boom</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Den</translation>
    </message>
    <message>
        <source>Tank traps</source>
        <translation>Tankversperring</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>Burnt-out lorry</source>
        <translation>Uitgebrande vrachtwagen</translation>
    </message>
    <message>
        <source>Tram</source>
        <translation>Tram</translation>
    </message>
    <message>
        <source>Goods wagon</source>
        <translation>Goederenwagon</translation>
    </message>
    <message>
        <source>Crashed aircraft</source>
        <translation>Neergestort vliegtuig</translation>
    </message>
    <message>
        <source>%1 attack. %2 take %3 damage and lose %4.</source>
        <translation>%1 vallen aan. %2 krijgen %3 schade en verliezen er %4.</translation>
    </message>
    <message>
        <source>Move range</source>
        <translation>Loopbereik</translation>
    </message>
    <message>
        <source>Overhang (100 is a row)</source>
        <translation>Overhang (100 = 1 rij)</translation>
    </message>
</context>
<context>
    <name>BattleMap</name>
    <message>
        <source>Map</source>
        <translation>Kaart</translation>
    </message>
    <message>
        <source>A map has from 1 to %1 squares each way.</source>
        <translation>Een kaart heeft in elke richting 1 tot %1 vakken.</translation>
    </message>
    <message>
        <source>A map’s picture has at most %1 MiB.</source>
        <translation>De afbeelding van een kaart is hoogstens %1 MiB.</translation>
    </message>
    <message>
        <source>A map has at most %1 walls, and as many doors, marks and sketched points.</source>
        <translation>Een kaart heeft hoogstens %1 muren, en evenveel deuren, tekens en geschetste punten.</translation>
    </message>
    <message>
        <source>Something lies outside the map.</source>
        <translation>Er ligt iets buiten de kaart.</translation>
    </message>
    <message>
        <source>This is no row of fog.</source>
        <translation>Dit is geen rij mist.</translation>
    </message>
    <message>
        <source>The fight has no map.</source>
        <translation>Het gevecht heeft geen kaart.</translation>
    </message>
    <message>
        <source>%1 knows no way there.</source>
        <translation>%1 kent geen weg daarheen.</translation>
    </message>
    <message>
        <source>That square is not on the map.</source>
        <translation>Dat vak ligt niet op de kaart.</translation>
    </message>
    <message>
        <source>change of map</source>
        <extracomment>Follows &quot;Undo:&quot;, as do the next seven.</extracomment>
        <translation>wissel van kaart</translation>
    </message>
    <message>
        <source>move on the map</source>
        <translation>verplaatsing op de kaart</translation>
    </message>
    <message>
        <source>The map has no such door.</source>
        <translation>De kaart heeft die deur niet.</translation>
    </message>
    <message>
        <source>opening or shutting a door</source>
        <translation>openen of sluiten van een deur</translation>
    </message>
    <message>
        <source>painting the fog</source>
        <translation>schilderen van de mist</translation>
    </message>
    <message>
        <source>change of fog</source>
        <translation>wijziging van de mist</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>tekenen</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>wissen</translation>
    </message>
    <message>
        <source>The map has no such room.</source>
        <translation>De kaart heeft die kamer niet.</translation>
    </message>
    <message>
        <source>notes on a room</source>
        <translation>notities over een kamer</translation>
    </message>
    <message>
        <source>A point needs the numbers x and y.</source>
        <translation>Een punt heeft de getallen x en y nodig.</translation>
    </message>
    <message>
        <source>A square must be at least %1 pixels wide.</source>
        <translation>Een vak moet minstens %1 pixels breed zijn.</translation>
    </message>
    <message>
        <source>No door is within a square of there.</source>
        <translation>Binnen één vak daarvandaan is geen deur.</translation>
    </message>
    <message>
        <source>Write “fog sight”, “fog off”, or “fog reveal” or “fog hide” with two corners.</source>
        <translation>Schrijf “mist zicht”, “mist uit”, of “mist onthul” of “mist verberg” met twee hoeken.</translation>
    </message>
</context>
<context>
    <name>BattleTab</name>
    <message>
        <source>change of players</source>
        <translation>wisseling van spelers</translation>
    </message>
    <message>
        <source>turn (%1)</source>
        <translation>beurt (%1)</translation>
    </message>
    <message>
        <source>Hold Position</source>
        <translation>Standhouden</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Opnieuw</translation>
    </message>
    <message>
        <source>Battle of Stalingrad</source>
        <translation>Slag om Stalingrad</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Veldslagen</translation>
    </message>
    <message>
        <source>giving up</source>
        <translation>overgave</translation>
    </message>
    <message>
        <source>return to an earlier move</source>
        <translation>terugkeer naar een eerdere zet</translation>
    </message>
    <message>
        <source>Edit Scenario</source>
        <translation>Bewerken</translation>
    </message>
    <message>
        <source>A change to the scenario starts the battle again. Undo brings it back.</source>
        <translation>Na een wijziging van het scenario begint de slag opnieuw. Ongedaan maken brengt hem terug.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langzaam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snel</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Zeer snel</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>0.1 s a move</source>
        <translation>0,1 s per zet</translation>
    </message>
    <message>
        <source>0.5 s a move</source>
        <translation>0,5 s per zet</translation>
    </message>
    <message>
        <source>1 s a move</source>
        <translation>1 s per zet</translation>
    </message>
    <message>
        <source>3 s a move</source>
        <translation>3 s per zet</translation>
    </message>
    <message>
        <source>10 s a move</source>
        <translation>10 s per zet</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Bedenktijd</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animatie</translation>
    </message>
    <message>
        <source>Point at an enemy within reach first.</source>
        <translation>Wijs eerst een vijand binnen bereik aan.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Hier hervatten</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scenario’s</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Verslag</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Enemy Reach</source>
        <translation>Bereik vijand</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Opgeven</translation>
    </message>
    <message>
        <source>Next Enemy</source>
        <translation>Volgende vijand</translation>
    </message>
    <message>
        <source>Next Side of Attack</source>
        <translation>Volgende aanvalszijde</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>Herhaling bekijken</translation>
    </message>
    <message>
        <source>Previous Move</source>
        <translation>Vorige zet</translation>
    </message>
    <message>
        <source>Replay or Pause</source>
        <translation>Afspelen of pauzeren</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Volgende zet</translation>
    </message>
    <message>
        <source>%1 give up.</source>
        <translation>%1 geven zich over.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>change of a stack</source>
        <translation>wijziging van een groep</translation>
    </message>
    <message>
        <source>Add Stack</source>
        <translation>Nieuwe groep</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>removal of a stack</source>
        <translation>verwijdering van een groep</translation>
    </message>
    <message>
        <source>At Random</source>
        <translation>Willekeurig</translation>
    </message>
    <message>
        <source>Equal Armies</source>
        <translation>Gelijke legers</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Kant wisselen</translation>
    </message>
    <message>
        <source>swap of sides</source>
        <translation>wisseling van kant</translation>
    </message>
    <message>
        <source>new stack</source>
        <translation>nieuwe groep</translation>
    </message>
    <message>
        <source>random armies</source>
        <translation>willekeurige legers</translation>
    </message>
    <message>
        <source>erasing obstacles</source>
        <translation>wissen van obstakels</translation>
    </message>
    <message>
        <source>painting obstacles</source>
        <translation>tekenen van obstakels</translation>
    </message>
    <message>
        <source>change of overhang</source>
        <translation>wijziging van de overhang</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Legers</translation>
    </message>
    <message>
        <source>Unit Types</source>
        <translation>Eenheden</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Slagveld</translation>
    </message>
    <message>
        <source>To Battle</source>
        <translation>Ten strijde</translation>
    </message>
    <message>
        <source>Choose an obstacle below the field, then click or drag to paint it. The right button erases.

Click an obstacle’s base to change its overhang. Drag a stack to another row.</source>
        <translation>Kies een obstakel onder het slagveld en klik of sleep om het te tekenen. De rechterknop wist.

Klik op de voet van een obstakel om de overhang te wijzigen. Sleep een groep naar een andere rij.</translation>
    </message>
    <message>
        <source>change of the scenario</source>
        <translation>wijziging van het scenario</translation>
    </message>
    <message>
        <source>removal of a unit type</source>
        <translation>verwijdering van een type eenheid</translation>
    </message>
    <message>
        <source>Picture from a File…</source>
        <translation>Afbeelding uit een bestand…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Afbeeldingen</translation>
    </message>
    <message>
        <source>Add Type</source>
        <translation>Nieuw type</translation>
    </message>
    <message>
        <source>Copy of This One</source>
        <translation>Kopie van dit type</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigen afbeelding</translation>
    </message>
    <message>
        <source>change of a unit type</source>
        <translation>wijziging van een type eenheid</translation>
    </message>
    <message>
        <source>new unit type</source>
        <translation>nieuw type eenheid</translation>
    </message>
    <message>
        <source>new start</source>
        <translation>nieuwe start</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Palet voor kleurenblinden</translation>
    </message>
    <message>
        <source>%1 now stand at column %2, row %3.</source>
        <translation>%1 staan nu in kolom %2, rij %3.</translation>
    </message>
    <message>
        <source>%1 to move: %2 at column %3, row %4.</source>
        <translation>%1 aan zet: %2 in kolom %3, rij %4.</translation>
    </message>
    <message>
        <source>Attack %1, defence %2, hit points %3 of %4, range %5.</source>
        <translation>Aanval %1, verdediging %2, levenspunten %3 van %4, bereik %5.</translation>
    </message>
    <message>
        <source>This stack shoots.</source>
        <translation>Deze groep schiet.</translation>
    </message>
    <message>
        <source>Next Stack</source>
        <translation>Volgende groep</translation>
    </message>
    <message>
        <source>Players and Speed</source>
        <translation>Spelers en snelheid</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n beurt</numerusform>
            <numerusform>%n beurten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Bestiary</name>
    <message>
        <source>The line is damaged, and was skipped.</source>
        <translation>De regel is beschadigd en is overgeslagen.</translation>
    </message>
    <message>
        <source>Another Kostka is changing the bestiary. Try again.</source>
        <translation>Een andere Kostka wijzigt het bestiarium. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>“%1” is not a roll such as 2d8+2.</source>
        <translation>‘%1’ is geen worp zoals 2d8+2.</translation>
    </message>
    <message>
        <source>(left out)</source>
        <translation>(weglaten)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Levenspunten</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Pantserklasse</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiatief</translation>
    </message>
    <message>
        <source>Challenge or level</source>
        <translation>Uitdaging of niveau</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Hit dice</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Kracht</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Behendigheid</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Constitutie</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligentie</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Wijsheid</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Grootte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gezindheid</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Snelheid</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Reddingsworpen</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Vaardigheden</translation>
    </message>
    <message>
        <source>Vulnerabilities</source>
        <translation>Kwetsbaarheden</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Weerstanden</translation>
    </message>
    <message>
        <source>Immunities</source>
        <translation>Immuniteiten</translation>
    </message>
    <message>
        <source>Condition immunities</source>
        <translation>Immuun voor condities</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Zintuigen</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Talen</translation>
    </message>
    <message>
        <source>Legendary actions a round</source>
        <translation>Legendarische acties per ronde</translation>
    </message>
    <message>
        <source>Player character</source>
        <translation>Spelerspersonage</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Bron</translation>
    </message>
    <message>
        <source>Two columns are called “%1”. The first is used.</source>
        <translation>Twee kolommen heten ‘%1’. De eerste wordt gebruikt.</translation>
    </message>
    <message>
        <source>Dexterity is read as a modifier, because its numbers are too low for scores.</source>
        <translation>Behendigheid wordt als bonus gelezen, want de getallen zijn te laag voor scores.</translation>
    </message>
    <message>
        <source>“%1” is never negative, so initiative comes from Dexterity.</source>
        <translation>‘%1’ is nooit negatief, dus het initiatief volgt uit Behendigheid.</translation>
    </message>
    <message>
        <source>There is no header. Column %1 is read as the name, and column %2 as the initiative bonus.</source>
        <translation>Er is geen kopregel. Kolom %1 wordt gelezen als de naam en kolom %2 als de initiatiefbonus.</translation>
    </message>
    <message>
        <source>The row has one cell only.</source>
        <translation>De rij heeft maar één cel.</translation>
    </message>
    <message>
        <source>The number of cells is %1 instead of %2.</source>
        <translation>Het aantal cellen is %1 in plaats van %2.</translation>
    </message>
    <message>
        <source>A table needs a column of names and one of figures, under headers such as “Name” and “HP” or mapped by hand.</source>
        <translation>Een tabel heeft een kolom met namen en een met getallen nodig, onder koppen als ‘Name’ en ‘HP’ of met de hand toegewezen.</translation>
    </message>
    <message>
        <source>The table has no rows under its header.</source>
        <translation>De tabel heeft geen rijen onder de kopregel.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Hier staat een aanhalingsteken dat nergens wordt gesloten.</translation>
    </message>
    <message>
        <source>The creature has no “%1”.</source>
        <translation>Het wezen heeft geen ‘%1’.</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>De XML is beschadigd: %1</translation>
    </message>
    <message>
        <source>The XML has no “monster” or “pc” elements, which Fight Club 5 files have.</source>
        <translation>De XML mist de elementen ‘monster’ en ‘pc’ die bestanden van Fight Club 5 hebben.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>‘%1’ is geen geheel getal van %2 tot en met %3.</translation>
    </message>
    <message>
        <source>Kostka cannot work out “%1”.</source>
        <translation>Kostka kan ‘%1’ niet uitrekenen.</translation>
    </message>
    <message>
        <source>No creatures were found. %1</source>
        <translation>Er zijn geen wezens gevonden. %1</translation>
    </message>
    <message>
        <source>%1 No creatures could be read.</source>
        <translation>%1 Er kon geen enkel wezen worden gelezen.</translation>
    </message>
    <message>
        <source>The record has no hit points, so it is not a creature.</source>
        <translation>Het record heeft geen levenspunten en is dus geen wezen.</translation>
    </message>
    <message>
        <source>a record</source>
        <translation>een record</translation>
    </message>
    <message>
        <source>The record has two different values for this.</source>
        <translation>Het record heeft hiervoor twee verschillende waarden.</translation>
    </message>
    <message>
        <source>%1 Left out: %2.</source>
        <translation>%1 Weggelaten: %2.</translation>
    </message>
    <message>
        <source>New Creature…</source>
        <translation>Nieuw wezen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bewerken…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Dupliceren…</translation>
    </message>
    <message>
        <source>Remove from the Bestiary</source>
        <translation>Uit het bestiarium verwijderen</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Exporteren als JSON…</translation>
    </message>
    <message>
        <source>Kostka bestiaries</source>
        <translation>Kostka-bestiaria</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporteren als CSV…</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV-tabellen</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Hersteld: %1.</translation>
    </message>
    <message>
        <source>Removed: %1. Restore, in the bestiary&apos;s menu, undoes this.</source>
        <translation>Verwijderd: %1. Herstellen, in het menu van het bestiarium, maakt dit ongedaan.</translation>
    </message>
    <message>
        <source>Traits and actions</source>
        <translation>Eigenschappen en acties</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Omhoog verplaatsen</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Omlaag verplaatsen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Choose what each column holds</source>
        <translation>Kies wat elke kolom bevat</translation>
    </message>
    <message>
        <source>The first creatures, as they will be imported</source>
        <translation>De eerste wezens, zoals ze worden geïmporteerd</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 cells.</source>
        <translation>De tabel heeft meer dan de limiet van %1 cellen.</translation>
    </message>
    <message>
        <source>The creatures take more than the limit of %1 MiB of memory.</source>
        <translation>De wezens nemen meer geheugen in dan de limiet van %1 MiB.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 records.</source>
        <translation>Het bestand heeft meer dan de limiet van %1 records.</translation>
    </message>
    <message>
        <source>The record is larger than the limit of %1 MiB.</source>
        <translation>Het record is groter dan de limiet van %1 MiB.</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>regel %1, kolom %2</translation>
    </message>
    <message>
        <source>The creature needs a name.</source>
        <translation>Het wezen heeft een naam nodig.</translation>
    </message>
    <message>
        <source>Choose a Portrait…</source>
        <translation>Portret kiezen…</translation>
    </message>
    <message>
        <source>Remove the Portrait</source>
        <translation>Portret verwijderen</translation>
    </message>
    <message>
        <source>What the tracker will do</source>
        <translation>Wat het programma doet</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Afbeeldingen</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 lines.</source>
        <translation>De tekst overschrijdt de limiet van %1 regels.</translation>
    </message>
    <message>
        <source>The rolls of a custom action are not read.</source>
        <translation>De worpen van een eigen actie worden niet gelezen.</translation>
    </message>
    <message>
        <source>The attack of this weapon could not be worked out.</source>
        <translation>De aanval met dit wapen kon niet worden berekend.</translation>
    </message>
    <message>
        <source>The file does not list these spells.</source>
        <translation>Het bestand noemt deze spreuken niet.</translation>
    </message>
    <message>
        <source>A custom defence is not known.</source>
        <translation>Een eigen verdediging is niet bekend.</translation>
    </message>
    <message>
        <source>A score that is missing counts as 10.</source>
        <translation>Een ontbrekende score telt als 10.</translation>
    </message>
    <message>
        <source>Companions and familiars are not read.</source>
        <translation>Metgezellen en huisgeesten worden niet gelezen.</translation>
    </message>
    <message>
        <source>A spreadsheet has turned ratings into dates. “%1” is read as %2.</source>
        <translation>Een spreadsheet heeft uitdagingsgraden in datums veranderd. ‘%1’ wordt gelezen als %2.</translation>
    </message>
    <message>
        <source>Kostka does not read this.</source>
        <translation>Dit leest Kostka niet.</translation>
    </message>
    <message>
        <source>Ability scores are kept only if all six can be read.</source>
        <translation>Eigenschapswaarden blijven alleen bewaard als alle zes leesbaar zijn.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>Where something was left out: &quot;record 1 (Ox) and 299 more&quot;.</extracomment>
        <translation>%1 en nog %2</translation>
    </message>
    <message>
        <source>Open5e keeps these in CreatureAction.json and CreatureTrait.json. Put both files beside this one.</source>
        <translation>Open5e bewaart deze in CreatureAction.json en CreatureTrait.json. Zet beide bestanden naast dit bestand.</translation>
    </message>
    <message>
        <source>%1 Some parts were not read.</source>
        <translation>%1 Sommige delen zijn niet gelezen.</translation>
    </message>
    <message>
        <source>These are no creatures or spells.</source>
        <translation>Dit zijn geen wezens of spreuken.</translation>
    </message>
    <message>
        <source>Game Master 5 writes a rating of 1/2 as 0, and 1/4 as -1. The ratings are read that way.</source>
        <translation>Game Master 5 schrijft uitdaging 1/2 als 0 en 1/4 als -1. Zo worden ze gelezen.</translation>
    </message>
    <message>
        <source>Its modifiers are not in the figures, except those to ability scores.</source>
        <translation>De aanpassingen zijn niet meegeteld, behalve die van eigenschapswaarden.</translation>
    </message>
    <message>
        <source>Some of its figures could not be read from the text.</source>
        <translation>Sommige getallen konden niet uit de tekst worden gelezen.</translation>
    </message>
    <message>
        <source>The file has no maximum, so the present hit points stand for it.</source>
        <translation>Het bestand heeft geen maximum, dus de huidige levenspunten gelden als maximum.</translation>
    </message>
    <message>
        <source>Bonuses that apply only at times are not in the figures.</source>
        <translation>Bonussen die alleen soms gelden, zijn niet meegeteld.</translation>
    </message>
    <message>
        <source>Foundry works out this actor’s figures from what is not in the file.</source>
        <translation>Foundry berekent de getallen van dit personage uit gegevens die niet in het bestand staan.</translation>
    </message>
    <message>
        <source>Some of the text is in Foundry’s compendiums, not in the file.</source>
        <translation>Een deel van de tekst staat in de compendia van Foundry, niet in het bestand.</translation>
    </message>
    <message>
        <source>“%1” was not understood.</source>
        <translation>“%1” is niet begrepen.</translation>
    </message>
    <message>
        <source>The six abilities could not be read.</source>
        <translation>De zes eigenschappen konden niet worden gelezen.</translation>
    </message>
    <message>
        <source>The roll of %1 was not understood. It is kept as text.</source>
        <translation>De worp van %1 is niet begrepen. Hij blijft als tekst staan.</translation>
    </message>
    <message>
        <source>The damage of %1 was not understood. It is kept as text.</source>
        <translation>De schade van %1 is niet begrepen. Ze blijft als tekst staan.</translation>
    </message>
    <message>
        <source>The attacks of the Multiattack were not understood. It is kept as text.</source>
        <translation>De aanvallen van de meervoudige aanval zijn niet begrepen. Hij blijft als tekst staan.</translation>
    </message>
    <message>
        <source>The spell has no name.</source>
        <translation>De spreuk heeft geen naam.</translation>
    </message>
    <message>
        <source>This line seems to belong to a stat block, but is in none.</source>
        <translation>Deze regel lijkt bij de statistieken van een wezen te horen, maar staat er los van.</translation>
    </message>
    <message>
        <source>The text holds no stat block.</source>
        <translation>De tekst bevat geen statistieken van een wezen.</translation>
    </message>
    <message>
        <source>What was not understood</source>
        <translation>Wat niet is begrepen</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Wat is gelezen</translation>
    </message>
    <message>
        <source>The text, which you can correct</source>
        <translation>De tekst, die je kunt verbeteren</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>This is a map from %1, not a file of creatures.</source>
        <translation>Dit is een kaart uit %1, geen bestand met wezens.</translation>
    </message>
    <message>
        <source>This is a file from %1, which Kostka does not read. Copy the text of a stat block there, and paste it into the bestiary.</source>
        <translation>Dit is een bestand uit %1, dat Kostka niet leest. Kopieer daar de tekst van de statistieken en plak die in het bestiarium.</translation>
    </message>
    <message>
        <source>This is a battle map in the Universal VTT format, not a file of creatures.</source>
        <translation>Dit is een gevechtskaart in het formaat Universal VTT, geen bestand met wezens.</translation>
    </message>
    <message>
        <source>This is the manifest of a Foundry package. Import its actors, exported as JSON.</source>
        <translation>Dit is het manifest van een Foundry-pakket. Importeer de actors ervan, geëxporteerd als JSON.</translation>
    </message>
    <message>
        <source>These are spells from Combat Manager. Pathfinder&apos;s spells are not imported.</source>
        <translation>Dit zijn spreuken uit Combat Manager. Spreuken van Pathfinder worden niet geïmporteerd.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy the text of a stat block there, and paste it into the bestiary.</source>
        <translation>Dit is een pdf. Kopieer daaruit de tekst van de statistieken en plak die in het bestiarium.</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Save it as CSV, and import that.</source>
        <translation>Dit is een spreadsheet. Sla die op als CSV en importeer dat bestand.</translation>
    </message>
    <message>
        <source>This is a word processor&apos;s document. Save it as plain text, and import that.</source>
        <translation>Dit is een document van een tekstverwerker. Sla het op als platte tekst en importeer dat bestand.</translation>
    </message>
    <message>
        <source>This is a zip archive. Unpack it, and import the files inside.</source>
        <translation>Dit is een zip-archief. Pak het uit en importeer de bestanden erin.</translation>
    </message>
    <message>
        <source>This is a part of a LevelDB database, in which Foundry keeps a compendium. Export the actors as JSON or YAML, and import those.</source>
        <translation>Dit is een deel van een LevelDB-database, waarin Foundry een compendium bewaart. Exporteer de actors als JSON of YAML en importeer die.</translation>
    </message>
    <message>
        <source>This is a file of the type “%1”, not a file of creatures.</source>
        <translation>Dit is een bestand van het type ‘%1’, geen bestand met wezens.</translation>
    </message>
    <message>
        <source>This is a web page. Copy the text of a stat block in your browser, and paste it into the bestiary.</source>
        <translation>Dit is een webpagina. Kopieer de tekst van de statistieken in de browser en plak die in het bestiarium.</translation>
    </message>
    <message>
        <source>The aliases make the YAML more than %1 times as long, or longer than %2 MiB, which is the limit.</source>
        <translation>De aliassen maken de YAML meer dan %1 keer zo lang, of langer dan %2 MiB, en dat is de limiet.</translation>
    </message>
    <message>
        <source>The YAML is longer than the limit of %1 MiB.</source>
        <translation>De YAML is langer dan de limiet van %1 MiB.</translation>
    </message>
    <message>
        <source>The YAML is damaged: %1.</source>
        <translation>De YAML is beschadigd: %1.</translation>
    </message>
    <message>
        <source>The lair actions and regional effects of “%1” are in another file.</source>
        <translation>De holacties en regionale effecten van ‘%1’ staan in een ander bestand.</translation>
    </message>
    <message>
        <source>Only the usual stat block is read, not its variants: %1.</source>
        <translation>Alleen de gewone statistieken worden gelezen, niet de varianten ervan: %1.</translation>
    </message>
    <message>
        <source>This file of 5etools has no monsters or spells, but only: %1.</source>
        <translation>Dit bestand van 5etools bevat geen monsters of spreuken, alleen: %1.</translation>
    </message>
    <message>
        <source>The file&apos;s copies come to more than the limit of %1 MiB.</source>
        <translation>De kopieën in het bestand overschrijden de limiet van %1 MiB.</translation>
    </message>
    <message>
        <source>The template “%1” is not in this file, and was not applied.</source>
        <translation>Het sjabloon ‘%1’ staat niet in dit bestand en is niet toegepast.</translation>
    </message>
    <message>
        <source>The change “%1” is not known, and was not made.</source>
        <translation>De wijziging ‘%1’ is onbekend en is niet uitgevoerd.</translation>
    </message>
    <message>
        <source>The copy changes “%1”, which the original does not have.</source>
        <translation>De kopie wijzigt ‘%1’, wat het origineel niet heeft.</translation>
    </message>
    <message>
        <source>No record has a name and hit points in any format that Kostka reads.</source>
        <translation>Geen enkel record heeft een naam en levenspunten in een formaat dat Kostka leest.</translation>
    </message>
    <message>
        <source>The layout “%1” is not one for creatures of D&amp;D or Pathfinder.</source>
        <translation>De lay-out ‘%1’ is er geen voor wezens van D&amp;D of Pathfinder.</translation>
    </message>
    <message>
        <source>Pathfinder&apos;s spells are not imported.</source>
        <translation>Spreuken van Pathfinder worden niet geïmporteerd.</translation>
    </message>
    <message>
        <source>The file names only a benchmark, and no figure.</source>
        <translation>Het bestand noemt alleen een richtwaarde, geen getal.</translation>
    </message>
    <message>
        <source>It is a copy of “%1”, which is not in this file. The creature of %2 stands in for that.</source>
        <translation>Het is een kopie van ‘%1’, dat niet in dit bestand staat. Het wezen uit %2 neemt die plaats in.</translation>
    </message>
    <message>
        <source>It is a copy of “%1”, which is not in this file. What comes from there is left out.</source>
        <translation>Het is een kopie van ‘%1’, dat niet in dit bestand staat. Wat daaruit komt, is weggelaten.</translation>
    </message>
    <message>
        <source>Remove Imported Spells</source>
        <translation>Geïmporteerde spreuken verwijderen</translation>
    </message>
    <message>
        <source>Spells removed: %1. Importing their files brings them back.</source>
        <translation>Spreuken verwijderd: %1. Importeer hun bestanden om ze terug te krijgen.</translation>
    </message>
    <message>
        <source>This is a spell of Pathfinder, whose texts Kostka does not keep.</source>
        <translation>Dit is een spreuk van Pathfinder, en de teksten daarvan bewaart Kostka niet.</translation>
    </message>
    <message>
        <source>In the bestiary: %1.</source>
        <translation>In het bestiarium: %1.</translation>
    </message>
</context>
<context>
    <name>Builder</name>
    <message>
        <source>These rules do not rate encounters.</source>
        <translation>Deze regels beoordelen geen gevechten.</translation>
    </message>
    <message>
        <source>The encounter is already as hard as that. Remove some monsters first.</source>
        <translation>Het gevecht is al zo moeilijk. Verwijder eerst wat monsters.</translation>
    </message>
    <message>
        <source>No monsters in the list make it “%1”. Widen the filters.</source>
        <translation>Met de monsters in de lijst wordt het niet ‘%1’. Verruim de filters.</translation>
    </message>
    <message>
        <source>New encounter</source>
        <translation>Nieuw gevecht</translation>
    </message>
    <message>
        <source>change of name</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>naamswijziging</translation>
    </message>
    <message>
        <source>Double-click monsters in the list, or choose a difficulty and fill the encounter from it.</source>
        <translation>Dubbelklik op monsters in de lijst, of kies een moeilijkheid en vul het gevecht uit de lijst aan.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Another Encounter</source>
        <translation>Nog een gevecht</translation>
    </message>
    <message>
        <source>To the Fight</source>
        <translation>Ten strijde</translation>
    </message>
    <message>
        <source>Remove All Monsters</source>
        <translation>Alle monsters verwijderen</translation>
    </message>
    <message>
        <source>change of count</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>wijziging van aantal</translation>
    </message>
    <message>
        <source>variant of %1</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>variant van %1</translation>
    </message>
    <message>
        <source>No rated monsters yet</source>
        <translation>Nog niets te beoordelen</translation>
    </message>
    <message>
        <source>%1 XP for each character</source>
        <translation>%1 XP per personage</translation>
    </message>
    <message>
        <source>filling</source>
        <extracomment>Follows &quot;Undo:&quot;. Monsters were drawn by chance.</extracomment>
        <translation>aanvulling</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Moeilijkheid</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startgetal</translation>
    </message>
    <message>
        <source>Fill to</source>
        <translation>Aanvullen tot</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variant</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>Een kopie bewerken…</translation>
    </message>
    <message>
        <source>Hidden from the Players</source>
        <translation>Verborgen voor de spelers</translation>
    </message>
    <message>
        <source>Keep in the Bestiary</source>
        <translation>In het bestiarium bewaren</translation>
    </message>
    <message>
        <source>CR %1</source>
        <translation>CR %1</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 LP</translation>
    </message>
    <message>
        <source>ally</source>
        <translation>bondgenoot</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 XP</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Elk type</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Elke grootte</translation>
    </message>
    <message>
        <source>Any habitat</source>
        <translation>Elk leefgebied</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>Elke bron</translation>
    </message>
    <message>
        <source>any</source>
        <comment>rating</comment>
        <translation>alle</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Zoeken op naam</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Laagste uitdaging</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Hoogste uitdaging</translation>
    </message>
    <message>
        <source>Rating from</source>
        <translation>Uitdaging van</translation>
    </message>
    <message>
        <source>to</source>
        <comment>between two ratings</comment>
        <translation>tot</translation>
    </message>
    <message>
        <source>Clear the Filters</source>
        <translation>Filters wissen</translation>
    </message>
    <message>
        <source>Add to the Encounter</source>
        <translation>Aan gevecht toevoegen</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gevonden: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notities</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schat</translation>
    </message>
    <message>
        <source>Number of characters</source>
        <translation>Aantal personages</translation>
    </message>
    <message>
        <source>Their level</source>
        <translation>Hun niveau</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>%1: levels %2</source>
        <translation>%1: niveaus %2</translation>
    </message>
    <message>
        <source>A party of…</source>
        <translation>Een gezelschap van…</translation>
    </message>
    <message>
        <source>%1 from %2 XP</source>
        <translation>%1 vanaf %2 XP</translation>
    </message>
</context>
<context>
    <name>Combat</name>
    <message>
        <source>Select a combatant first.</source>
        <translation>Selecteer eerst een strijder.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Typ eerst een naam.</translation>
    </message>
    <message>
        <source>The name “%1” is already in the fight.</source>
        <translation>De naam ‘%1’ komt al in het gevecht voor.</translation>
    </message>
    <message>
        <source>A fight holds at most %1 combatants.</source>
        <translation>Een gevecht heeft hoogstens %1 strijders.</translation>
    </message>
    <message>
        <source>Nobody in the order can act.</source>
        <translation>Niemand in de volgorde kan handelen.</translation>
    </message>
    <message>
        <source>There is nobody to wait for.</source>
        <translation>Er is niemand om op te wachten.</translation>
    </message>
    <message>
        <source>“%1” is not a challenge rating.</source>
        <translation>‘%1’ is geen uitdagingsgraad.</translation>
    </message>
    <message>
        <source>The creature has no name.</source>
        <translation>Het wezen heeft geen naam.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>record %1</translation>
    </message>
    <message>
        <source>%1 joins with initiative %2.</source>
        <extracomment>A line of the fight&apos;s log. %1 is a combatant&apos;s name, of any gender, and %2 a number.</extracomment>
        <translation>%1 doet mee met initiatief %2.</translation>
    </message>
    <message>
        <source>%1 leaves the fight.</source>
        <translation>%1 verlaat het gevecht.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>%1 acts.</source>
        <extracomment>The turn of combatant %1 begins.</extracomment>
        <translation>%1 is aan de beurt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n point(s) of damage.</source>
        <translation>
            <numerusform>%1 krijgt %n punt schade.</numerusform>
            <numerusform>%1 krijgt %n punten schade.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes down.</source>
        <extracomment>Combatant %1 drops to no hit points.</extracomment>
        <translation>%1 gaat neer.</translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n hit point(s).</source>
        <translation>
            <numerusform>%1 krijgt %n levenspunt terug.</numerusform>
            <numerusform>%1 krijgt %n levenspunten terug.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now has initiative %2.</source>
        <translation>%1 heeft nu initiatief %2.</translation>
    </message>
    <message>
        <source>%1 delays.</source>
        <extracomment>Combatant %1 puts off their turn.</extracomment>
        <translation>%1 stelt de beurt uit.</translation>
    </message>
    <message>
        <source>%1 steps back in.</source>
        <extracomment>Combatant %1 takes the turn that they put off.</extracomment>
        <translation>%1 stapt weer in.</translation>
    </message>
    <message>
        <source>Wounded %1</source>
        <translation>Gewond %1</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Readied</source>
        <translation>Actie paraat</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Stelt uit</translation>
    </message>
    <message>
        <source>Concentrating</source>
        <translation>Concentratie</translation>
    </message>
    <message>
        <source>Legendary %1/%2</source>
        <translation>Legendarisch %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) left</source>
        <translation>
            <numerusform>nog %n ronde</numerusform>
            <numerusform>nog %n rondes</numerusform>
        </translation>
    </message>
    <message>
        <source>until removed</source>
        <translation>tot verwijdering</translation>
    </message>
    <message>
        <source>until the start of a turn: %1</source>
        <translation>tot het begin van een beurt: %1</translation>
    </message>
    <message>
        <source>until the end of a turn: %1</source>
        <translation>tot het einde van een beurt: %1</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Gezelschap</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Gevecht</translation>
    </message>
    <message>
        <source>Paused fight</source>
        <translation>Gepauzeerd gevecht</translation>
    </message>
    <message>
        <source>The fight has not started.</source>
        <translation>Het gevecht is nog niet begonnen.</translation>
    </message>
    <message>
        <source>End the fight before the party rests.</source>
        <translation>Beëindig het gevecht voordat het gezelschap rust.</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Gelukt</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Mislukt</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Gooien</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>End It</source>
        <translation>Beëindigen</translation>
    </message>
    <message>
        <source>Spend One</source>
        <translation>Gebruik er één</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nee</translation>
    </message>
    <message>
        <source>%1 has no such ability.</source>
        <translation>%1 heeft dat vermogen niet.</translation>
    </message>
    <message>
        <source>An effect lasts some rounds or until a turn, not both.</source>
        <translation>Een effect duurt een aantal rondes of tot een beurt, niet allebei.</translation>
    </message>
    <message>
        <source>There is no such effect.</source>
        <translation>Dat effect bestaat niet.</translation>
    </message>
    <message>
        <source>%1 is not concentrating.</source>
        <translation>%1 concentreert zich niet.</translation>
    </message>
    <message>
        <source>%1 has no use of %2 left.</source>
        <translation>%1 kan %2 niet meer gebruiken.</translation>
    </message>
    <message>
        <source>%1 has nothing to recharge.</source>
        <translation>%1 heeft niets om op te laden.</translation>
    </message>
    <message>
        <source>%1 has too few legendary actions left: %2.</source>
        <translation>%1 heeft te weinig legendarische acties over: %2.</translation>
    </message>
    <message>
        <source>%1 is not dying.</source>
        <translation>%1 is niet stervende.</translation>
    </message>
    <message>
        <source>add %1</source>
        <extracomment>Follows &quot;Undo:&quot;. %1 is the name of a combatant or an effect.</extracomment>
        <translation>%1 toevoegen</translation>
    </message>
    <message>
        <source>removal</source>
        <extracomment>Follows &quot;Undo:&quot;. Taking something out of the fight.</extracomment>
        <translation>verwijdering</translation>
    </message>
    <message>
        <source>change of figures</source>
        <extracomment>Follows &quot;Undo:&quot;. Figures are numbers, such as hit points.</extracomment>
        <translation>wijziging van waarden</translation>
    </message>
    <message>
        <source>hiding or showing</source>
        <extracomment>Follows &quot;Undo:&quot;. Hiding a combatant from the players, or showing one.</extracomment>
        <translation>verbergen of tonen</translation>
    </message>
    <message>
        <source>start of the fight</source>
        <translation>begin van het gevecht</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>volgende beurt</translation>
    </message>
    <message>
        <source>change of initiative</source>
        <translation>wijziging van initiatief</translation>
    </message>
    <message>
        <source>change of order</source>
        <extracomment>Follows &quot;Undo:&quot;. The order of turns.</extracomment>
        <translation>wijziging van de volgorde</translation>
    </message>
    <message>
        <source>delay</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: putting off one&apos;s turn.</extracomment>
        <translation>uitstel</translation>
    </message>
    <message>
        <source>readied action</source>
        <extracomment>Follows &quot;Undo:&quot;. Holding an action for later.</extracomment>
        <translation>parate actie</translation>
    </message>
    <message>
        <source>stepping in</source>
        <extracomment>Follows &quot;Undo:&quot;. Taking a delayed turn or a readied action.</extracomment>
        <translation>instappen</translation>
    </message>
    <message>
        <source>damage</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun.</extracomment>
        <translation>schade</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>genezing</translation>
    </message>
    <message>
        <source>temporary hit points</source>
        <translation>tijdelijke levenspunten</translation>
    </message>
    <message>
        <source>roll against death</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: a death saving throw.</extracomment>
        <translation>worp tegen de dood</translation>
    </message>
    <message>
        <source>stabilising</source>
        <extracomment>Follows &quot;Undo:&quot;. Stopping someone from dying.</extracomment>
        <translation>stabiliseren</translation>
    </message>
    <message>
        <source>end of an effect</source>
        <translation>einde van een effect</translation>
    </message>
    <message>
        <source>lair actions</source>
        <extracomment>Follows &quot;Undo:&quot;. Turning a monster&apos;s lair actions on or off.</extracomment>
        <translation>holacties</translation>
    </message>
    <message>
        <source>use of an ability</source>
        <translation>gebruik van een vermogen</translation>
    </message>
    <message>
        <source>recharge</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: the roll to regain an ability.</extracomment>
        <translation>opladen</translation>
    </message>
    <message>
        <source>roll of dice</source>
        <translation>worp</translation>
    </message>
    <message>
        <source>answer to a reminder</source>
        <translation>antwoord op een herinnering</translation>
    </message>
    <message>
        <source>change of rules</source>
        <translation>wijziging van de regels</translation>
    </message>
    <message>
        <source>end of the fight</source>
        <translation>einde van het gevecht</translation>
    </message>
    <message>
        <source>rest</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun: the party&apos;s short or long rest.</extracomment>
        <translation>rust</translation>
    </message>
    <message>
        <source>Only a combatant whose turn it is can delay or ready an action.</source>
        <translation>Alleen een strijder die aan de beurt is, kan uitstellen of een actie paraat houden.</translation>
    </message>
    <message>
        <source>%1 is down, and cannot wait for a better moment.</source>
        <translation>%1 ligt neer en kan niet op een beter moment wachten.</translation>
    </message>
    <message>
        <source>The fight has already started.</source>
        <translation>Het gevecht is al begonnen.</translation>
    </message>
    <message>
        <source>Nobody can be moved next to themselves.</source>
        <translation>Niemand kan naast zichzelf worden geplaatst.</translation>
    </message>
    <message>
        <source>Only a combatant who is delaying or has readied an action can step in.</source>
        <translation>Alleen een strijder die uitstelt of een actie paraat houdt, kan instappen.</translation>
    </message>
    <message>
        <source>The entry with the id %1 does not fit the rest of the fight.</source>
        <translation>Het gegeven met id %1 past niet bij de rest van het gevecht.</translation>
    </message>
    <message>
        <source>Nothing here is called “%1”.</source>
        <translation>Hier is niets met de naam ‘%1’.</translation>
    </message>
    <message>
        <source>“%1” could mean any of: %2.</source>
        <translation>‘%1’ kan op meerdere namen slaan: %2.</translation>
    </message>
    <message>
        <source>Write “rest short” or “rest long”.</source>
        <translation>Typ ‘rust kort’ of ‘rust lang’.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Type “help” for a list.</source>
        <translation>De opdracht ‘%1’ bestaat niet. Typ ‘hulp’ voor een lijst.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>Een aanhalingsteken is niet gesloten.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>‘%1’ staat er twee keer.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>‘%1’ betekent hier niets.</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>Er ontbreekt een getal.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>‘%1’ is geen geheel getal.</translation>
    </message>
    <message>
        <source>Say who is meant.</source>
        <translation>Zeg wie er bedoeld wordt.</translation>
    </message>
    <message>
        <source>This works on one combatant at a time.</source>
        <translation>Dit werkt op één strijder tegelijk.</translation>
    </message>
    <message>
        <source>%1 For someone who is not in the bestiary, give hit points: add Ann hp 20.</source>
        <translation>%1 Geef levenspunten op voor wie niet in het bestiarium staat: nieuw Ann lp 20.</translation>
    </message>
    <message>
        <source>Write “until start of NAME” or “until end of NAME”.</source>
        <translation>Typ ‘tot begin van NAAM’ of ‘tot einde van NAAM’.</translation>
    </message>
    <message>
        <source>Say what changes: name, hp, ac, level or con.</source>
        <translation>Zeg wat er verandert: naam, lp, pk, niveau of con.</translation>
    </message>
    <message>
        <source>“%1” is not a type of damage.</source>
        <translation>‘%1’ is geen soort schade.</translation>
    </message>
    <message>
        <source>Write “end fight”, or “end” and the name of an effect.</source>
        <translation>Typ ‘einde gevecht’, of ‘einde’ en de naam van een effect.</translation>
    </message>
    <message>
        <source>Write “move NAME before NAME” or “move NAME after NAME”.</source>
        <translation>Typ ‘verplaats NAAM voor NAAM’ of ‘verplaats NAAM na NAAM’.</translation>
    </message>
    <message>
        <source>%1 has no concentration to keep now.</source>
        <translation>%1 hoeft nu geen concentratie te behouden.</translation>
    </message>
    <message>
        <source>Round %2</source>
        <extracomment>A heading in the log. %2 is the round&apos;s number; there is no %1.</extracomment>
        <translation>Ronde %2</translation>
    </message>
    <message>
        <source>%1 has a new place in the order.</source>
        <translation>%1 heeft een nieuwe plaats in de volgorde.</translation>
    </message>
    <message>
        <source>%1 has waited a whole round, and loses that turn.</source>
        <translation>%1 heeft een hele ronde gewacht en verliest die beurt.</translation>
    </message>
    <message>
        <source>%1 readies an action.</source>
        <extracomment>Combatant %1 holds an action, to take it later.</extracomment>
        <translation>%1 houdt een actie paraat.</translation>
    </message>
    <message>
        <source>%1 takes the readied action.</source>
        <translation>%1 voert de parate actie uit.</translation>
    </message>
    <message>
        <source>%1 now has temporary hit points: %2.</source>
        <translation>%1 heeft nu tijdelijke levenspunten: %2.</translation>
    </message>
    <message>
        <source>%1 is stable.</source>
        <extracomment>Combatant %1 is no longer dying.</extracomment>
        <translation>%1 is stabiel.</translation>
    </message>
    <message>
        <source>%1 dies.</source>
        <translation>%1 sterft.</translation>
    </message>
    <message>
        <source>%1 rolls against death: %2.</source>
        <extracomment>A death saving throw. %2 is what the d20 shows.</extracomment>
        <translation>%1 gooit tegen de dood: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 begins and lasts %n round(s). Affected: %3.</source>
        <extracomment>%1 is an effect, &quot;Bless&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>
            <numerusform>%1 begint en duurt %n ronde. Treft: %3.</numerusform>
            <numerusform>%1 begint en duurt %n rondes. Treft: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 begins. Affected: %3.</source>
        <extracomment>%1 is an effect, &quot;Bless&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>%1 begint. Treft: %3.</translation>
    </message>
    <message>
        <source>%1 acts. Affected: %3.</source>
        <extracomment>%1 is an effect with a turn of its own, &quot;Poison&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>%1 werkt. Treft: %3.</translation>
    </message>
    <message>
        <source>%1 ends. Affected: %3.</source>
        <extracomment>%1 is an effect, &quot;Bless&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>%1 eindigt. Treft: %3.</translation>
    </message>
    <message>
        <source>%3 can use %1 again.</source>
        <extracomment>&quot;Dragon can use Fire Breath again.&quot;</extracomment>
        <translation>%3 kan %1 weer gebruiken.</translation>
    </message>
    <message>
        <source>%1 uses %3.</source>
        <extracomment>&quot;Dragon uses Fire Breath.&quot;</extracomment>
        <translation>%1 gebruikt %3.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and can use %3 again.</source>
        <extracomment>&quot;Dragon rolls 5, and can use Fire Breath again.&quot;</extracomment>
        <translation>%1 gooit %2 en kan %3 weer gebruiken.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and must wait for %3.</source>
        <extracomment>&quot;Dragon rolls 2, and must wait for Fire Breath.&quot;</extracomment>
        <translation>%1 gooit %2 en moet op %3 wachten.</translation>
    </message>
    <message>
        <source>%1 takes a legendary action. Left: %2.</source>
        <extracomment>%2 is how many legendary actions remain.</extracomment>
        <translation>%1 gebruikt een legendarische actie. Over: %2.</translation>
    </message>
    <message>
        <source>%1 is hidden from the players.</source>
        <translation>%1 is verborgen voor de spelers.</translation>
    </message>
    <message>
        <source>%1 is shown to the players.</source>
        <translation>%1 is zichtbaar voor de spelers.</translation>
    </message>
    <message>
        <source>Roll of %1: %3 = %2</source>
        <extracomment>%1 is the dice, &quot;2d6+3&quot;, %3 what each of them shows, and %2 the total.</extracomment>
        <translation>Worp %1: %3 = %2</translation>
    </message>
    <message>
        <source>The fight is over.</source>
        <translation>Het gevecht is voorbij.</translation>
    </message>
    <message>
        <source>%1 gains %2 XP.</source>
        <extracomment>%2 is a number of experience points.</extracomment>
        <translation>%1 krijgt %2 XP.</translation>
    </message>
    <message>
        <source>The party takes a short rest.</source>
        <translation>Het gezelschap neemt een korte rust.</translation>
    </message>
    <message>
        <source>The party takes a long rest.</source>
        <translation>Het gezelschap neemt een lange rust.</translation>
    </message>
    <message>
        <source>%1 must keep concentration on %2: DC %3.</source>
        <translation>%1 moet de concentratie op %2 behouden: DC %3.</translation>
    </message>
    <message>
        <source>%1 must sustain %2 in this turn.</source>
        <translation>%1 moet %2 in deze beurt in stand houden.</translation>
    </message>
    <message>
        <source>%1 makes a death saving throw.</source>
        <translation>%1 doet een reddingsworp tegen de dood.</translation>
    </message>
    <message>
        <source>%1 rolls to stabilise: DC %3.</source>
        <translation>%1 gooit om te stabiliseren: DC %3.</translation>
    </message>
    <message>
        <source>%1 makes a recovery check: DC %3.</source>
        <translation>%1 doet een herstelworp: DC %3.</translation>
    </message>
    <message>
        <source>%1 rolls to recharge %2: %3 or more on a d6.</source>
        <translation>%1 gooit om %2 op te laden: %3 of meer met een d6.</translation>
    </message>
    <message>
        <source>%1 may take a legendary action after this turn. Left: %3.</source>
        <translation>%1 mag na deze beurt een legendarische actie gebruiken. Over: %3.</translation>
    </message>
    <message>
        <source>%1 takes a lair action.</source>
        <translation>%1 voert een holactie uit.</translation>
    </message>
    <message>
        <source>%1 has lair actions. Is this its lair?</source>
        <translation>%1 heeft holacties. Is dit het hol?</translation>
    </message>
    <message>
        <source>%1: apply %2.</source>
        <translation>%1: pas %2 toe.</translation>
    </message>
    <message>
        <source>%1: apply %2, then a DC 15 flat check to end it.</source>
        <translation>%1: pas %2 toe; daarna een worp zonder bonus (DC 15) om het te beëindigen.</translation>
    </message>
    <message>
        <source>%1 took the full damage. Check whether this applies: %2.</source>
        <translation>%1 kreeg de volle schade. Ga na of dit geldt: %2.</translation>
    </message>
    <message>
        <source>%1 is immune to this condition: %2.</source>
        <translation>%1 is immuun voor deze conditie: %2.</translation>
    </message>
    <message>
        <source>Any system</source>
        <translation>Elk systeem</translation>
    </message>
    <message>
        <source>There are no characters in the fight.</source>
        <translation>Er zijn geen personages in het gevecht.</translation>
    </message>
    <message>
        <source>There are no monsters in the fight.</source>
        <translation>Er zijn geen monsters in het gevecht.</translation>
    </message>
    <message>
        <source>That party is already in the fight.</source>
        <translation>Dat gezelschap doet al mee aan het gevecht.</translation>
    </message>
    <message>
        <source>Nothing is saved as “%1”.</source>
        <translation>Er is niets bewaard als ‘%1’.</translation>
    </message>
    <message>
        <source>putting aside</source>
        <translation>opzijzetten</translation>
    </message>
    <message>
        <source>%1 is incapacitated, and can take no actions.</source>
        <translation>%1 is uitgeschakeld en kan geen acties uitvoeren.</translation>
    </message>
    <message>
        <source>critical hit</source>
        <extracomment>This and the next five stand in brackets after &quot;Ann takes 5 points of damage.&quot;</extracomment>
        <translation>kritieke treffer</translation>
    </message>
    <message>
        <source>halved by a save</source>
        <translation>gehalveerd door een reddingsworp</translation>
    </message>
    <message>
        <source>immunity</source>
        <translation>immuniteit</translation>
    </message>
    <message>
        <source>resistance</source>
        <translation>weerstand</translation>
    </message>
    <message>
        <source>vulnerability</source>
        <translation>kwetsbaarheid</translation>
    </message>
    <message>
        <source>temporary hit points first</source>
        <translation>eerst tijdelijke levenspunten</translation>
    </message>
    <message>
        <source>A file holds at most %1 log lines, effects and combatants. To make room, pause the fight and forget it, or forget what else is saved.</source>
        <translation>Een bestand heeft hoogstens %1 logregels, effecten en strijders. Maak ruimte door het gevecht te pauzeren en te vergeten, of vergeet iets anders dat is bewaard.</translation>
    </message>
    <message>
        <source>Expected either a combatant or an effect.</source>
        <translation>Er werd een strijder of een effect verwacht.</translation>
    </message>
    <message>
        <source>May regenerate</source>
        <translation>Kan regenereren</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Bondgenoot</translation>
    </message>
    <message>
        <source>In its lair</source>
        <translation>In zijn hol</translation>
    </message>
    <message>
        <source>until a rest</source>
        <translation>tot een rust</translation>
    </message>
    <message>
        <source>until a long rest</source>
        <translation>tot een lange rust</translation>
    </message>
    <message>
        <source>%1 concentrates on it: %2.</source>
        <translation>%1 concentreert zich erop: %2.</translation>
    </message>
    <message>
        <source>A saving throw at the end of each turn ends it: %1, DC %2.</source>
        <translation>Een reddingsworp aan het einde van elke beurt beëindigt het: %1, DC %2.</translation>
    </message>
    <message>
        <source>To escape: DC %1.</source>
        <translation>Ontsnappen: DC %1.</translation>
    </message>
    <message>
        <source>%1 has no attack in a stat block. Deal its damage with “damage”.</source>
        <translation>%1 heeft geen aanval in een statblok. Doe de schade met ‘schade’.</translation>
    </message>
    <message>
        <source>Say who is attacked: attack Orc Greataxe on Ann.</source>
        <translation>Zeg wie wordt aangevallen: aanval Ork Werpspeer op Ann.</translation>
    </message>
    <message>
        <source>The stat block gives no roll for %1. Use it without a target.</source>
        <translation>Het statblok geeft geen worp voor %1. Gebruik het zonder doel.</translation>
    </message>
    <message>
        <source>attack or ability</source>
        <translation>aanval of vermogen</translation>
    </message>
    <message>
        <source>Critical Failure</source>
        <translation>Kritiek mislukt</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>A noun: the attack misses.</extracomment>
        <translation>Mis</translation>
    </message>
    <message>
        <source>Hit</source>
        <extracomment>A noun: the attack hits.</extracomment>
        <translation>Raak</translation>
    </message>
    <message>
        <source>Critical Hit</source>
        <translation>Kritieke treffer</translation>
    </message>
    <message>
        <source>Critical Success</source>
        <translation>Kritiek geslaagd</translation>
    </message>
    <message>
        <source>Add It Anyway</source>
        <translation>Toch toevoegen</translation>
    </message>
    <message>
        <source>%1 has no spell slot of level %2 left.</source>
        <translation>%1 heeft geen spreukvak van niveau %2 meer.</translation>
    </message>
    <message>
        <source>%1 does not have the spell %2. To cast it anyway, give a DC: dc 15.</source>
        <translation>%1 heeft de spreuk %2 niet. Geef een DC om die toch te gebruiken: dc 15.</translation>
    </message>
    <message>
        <source>The spell save DC of %1 is not known. Give it once: dc 15.</source>
        <translation>De spreuk-DC van %1 is niet bekend. Geef die één keer: dc 15.</translation>
    </message>
    <message>
        <source>The spell attack bonus of %1 is not known. Give it once: bonus 7.</source>
        <translation>De bonus op spreukaanvallen van %1 is niet bekend. Geef die één keer: bonus 7.</translation>
    </message>
    <message>
        <source>The spellcasting modifier of %1 is not known. Give it once: mod 3.</source>
        <translation>De tovermodificator van %1 is niet bekend. Geef die één keer: mod 3.</translation>
    </message>
    <message>
        <source>the spell %1</source>
        <extracomment>Follows &quot;Undo:&quot;. %1 is a spell.</extracomment>
        <translation>de spreuk %1</translation>
    </message>
    <message>
        <source>%1 is a character, and stays in the party.</source>
        <translation>%1 is een personage en blijft in het gezelschap.</translation>
    </message>
    <message>
        <source>change of sides</source>
        <extracomment>Follows &quot;Undo:&quot;. A monster becomes an ally or an enemy.</extracomment>
        <translation>wisseling van kant</translation>
    </message>
    <message>
        <source>note</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun.</extracomment>
        <translation>notitie</translation>
    </message>
    <message>
        <source>A portrait has at most %1 KiB.</source>
        <translation>Een portret is hoogstens %1 KiB.</translation>
    </message>
    <message>
        <source>portrait</source>
        <extracomment>Follows &quot;Undo:&quot;. A noun.</extracomment>
        <translation>portret</translation>
    </message>
    <message>
        <source>%1 is in no other shape.</source>
        <translation>%1 heeft geen andere gedaante.</translation>
    </message>
    <message>
        <source>%1 is down, and cannot change shape.</source>
        <translation>%1 is neer en kan niet van gedaante veranderen.</translation>
    </message>
    <message>
        <source>change of shape</source>
        <translation>gedaanteverandering</translation>
    </message>
    <message>
        <source>Name the types of damage, or write “all”.</source>
        <translation>Noem de soorten schade, of typ ‘alles’.</translation>
    </message>
    <message>
        <source>Give each type of damage its own amount: 14 slashing 12 fire.</source>
        <translation>Geef elke soort schade een eigen hoeveelheid: 14 snij 12 vuur.</translation>
    </message>
    <message>
        <source>Advantage and disadvantage cancel out: give neither.</source>
        <translation>Voordeel en nadeel heffen elkaar op: geef geen van beide.</translation>
    </message>
    <message>
        <source>Name the saving throw and its DC, such as “dex 15” or “will 20”.</source>
        <translation>Noem de reddingsworp en de DC, zoals ‘beh 15’ of ‘will 20’.</translation>
    </message>
    <message>
        <source>Say what the roll is instead: hit, miss, critical, success or failure.</source>
        <translation>Zeg wat de worp moet zijn: raak, mis, kritiek, geslaagd of mislukt.</translation>
    </message>
    <message>
        <source>The last outcome has no such roll. An earlier one can only be undone.</source>
        <translation>De laatste uitkomst heeft zo’n worp niet. Een eerdere kan alleen ongedaan worden gemaakt.</translation>
    </message>
    <message>
        <source>overruling</source>
        <extracomment>Follows &quot;Undo:&quot;. The game master changes the result of a roll.</extracomment>
        <translation>herziening van een worp</translation>
    </message>
    <message>
        <source>These rules have no elite or weak creatures.</source>
        <translation>Deze regels kennen geen elite of zwakke wezens.</translation>
    </message>
    <message>
        <source>Under these rules that roll cannot be critical.</source>
        <translation>Volgens deze regels kan die worp niet kritiek zijn.</translation>
    </message>
    <message>
        <source>Say whether the attack hits.</source>
        <translation>Zeg of de aanval raak is.</translation>
    </message>
    <message>
        <source>Say whether %1 uses Legendary Resistance: success or failure.</source>
        <translation>Zeg of %1 Legendarische weerstand gebruikt: geslaagd of mislukt.</translation>
    </message>
    <message>
        <source>%1 has no Legendary Resistance left.</source>
        <translation>%1 heeft geen Legendarische weerstand meer.</translation>
    </message>
    <message>
        <source>%1 is not dying, and no saving throw is asked for.</source>
        <translation>%1 is niet stervende, en er wordt geen reddingsworp gevraagd.</translation>
    </message>
    <message>
        <source>saving throws</source>
        <translation>reddingsworpen</translation>
    </message>
    <message>
        <source>That roll is no longer asked for.</source>
        <translation>Die worp wordt niet meer gevraagd.</translation>
    </message>
    <message>
        <source>The tracker does not know the bonus for this check. Give its total.</source>
        <translation>De bonus voor deze proef is niet bekend. Geef het totaal.</translation>
    </message>
    <message>
        <source>%1 attacks %4 with %3: %5, %7.</source>
        <translation>%1 valt %4 aan met %3: %5, %7.</translation>
    </message>
    <message>
        <source>%1 attacks %4 with %3: %5 against AC %6, %7.</source>
        <extracomment>&quot;Goblin attacks Ann with Scimitar: [14] + 4 = 18 against AC 15, a hit.&quot;</extracomment>
        <translation>%1 valt %4 aan met %3: %5 tegen PK %6, %7.</translation>
    </message>
    <message>
        <source>%1 attacks %4 with %3: %5.</source>
        <translation>%1 valt %4 aan met %3: %5.</translation>
    </message>
    <message>
        <source>%3 against %4: %7.</source>
        <extracomment>&quot;Scimitar against Ann: a hit.&quot;</extracomment>
        <translation>%3 tegen %4: %7.</translation>
    </message>
    <message>
        <source>%1 rolls to confirm the critical hit: %5 against AC %6.</source>
        <translation>%1 gooit om de kritieke treffer te bevestigen: %5 tegen PK %6.</translation>
    </message>
    <message>
        <source>%1 makes a saving throw (%8): %5 against DC %6, %7.</source>
        <extracomment>&quot;Goblin makes a saving throw (Dexterity, Fireball): [9] + 2 = 11 against DC 15, a failure.&quot;</extracomment>
        <translation>%1 doet een reddingsworp (%8): %5 tegen DC %6, %7.</translation>
    </message>
    <message>
        <source>%1 makes a saving throw (%8) against DC %6: %7.</source>
        <translation>%1 doet een reddingsworp (%8) tegen DC %6: %7.</translation>
    </message>
    <message>
        <source>%1 makes a flat check (%3): %5 against DC %6, %7.</source>
        <translation>%1 doet een worp zonder bonus (%3): %5 tegen DC %6, %7.</translation>
    </message>
    <message>
        <source>%1 makes a flat check (%3) against DC %6: %7.</source>
        <translation>%1 doet een worp zonder bonus (%3) tegen DC %6: %7.</translation>
    </message>
    <message>
        <source>The last outcome is overruled. This happens instead:</source>
        <translation>De laatste uitkomst is herzien. In plaats daarvan gebeurt dit:</translation>
    </message>
    <message>
        <source>%1 succeeds by Legendary Resistance. Left: %2.</source>
        <extracomment>%2 is how many uses of Legendary Resistance remain.</extracomment>
        <translation>%1 slaagt door Legendarische weerstand. Over: %2.</translation>
    </message>
    <message>
        <source>%1 casts %3.</source>
        <translation>%1 gebruikt de spreuk %3.</translation>
    </message>
    <message>
        <source>%1 casts %3. Targets: %4.</source>
        <translation>%1 gebruikt de spreuk %3. Doelen: %4.</translation>
    </message>
    <message>
        <source>%1 is not affected by this: %3.</source>
        <extracomment>%3 is a condition that the combatant is immune to, or too large for.</extracomment>
        <translation>%1 heeft hier geen last van: %3.</translation>
    </message>
    <message>
        <source>%1 cannot regain hit points now.</source>
        <translation>%1 kan nu geen levenspunten terugkrijgen.</translation>
    </message>
    <message>
        <source>%1 regenerates.</source>
        <translation>%1 regenereert.</translation>
    </message>
    <message>
        <source>%1 does not regenerate in this turn.</source>
        <translation>%1 regenereert in deze beurt niet.</translation>
    </message>
    <message>
        <source>%1 now has a maximum of hit points of %2.</source>
        <translation>%1 heeft nu een maximum van %2 levenspunten.</translation>
    </message>
    <message>
        <source>%1 now has the condition %3.</source>
        <extracomment>&quot;Ann now has the condition Exhaustion 3.&quot;</extracomment>
        <translation>%1 heeft nu de toestand %3.</translation>
    </message>
    <message>
        <source>%1 takes another shape: %3.</source>
        <extracomment>%3 is a creature, &quot;Brown Bear&quot;.</extracomment>
        <translation>%1 neemt een andere gedaante aan: %3.</translation>
    </message>
    <message>
        <source>%1 leaves the other shape.</source>
        <translation>%1 keert terug naar de eigen gedaante.</translation>
    </message>
    <message>
        <source>Initiative is rolled anew.</source>
        <translation>Het initiatief wordt opnieuw gegooid.</translation>
    </message>
    <message>
        <source>%1 rolls against death: %7.</source>
        <extracomment>%7 is &quot;a success&quot; or &quot;a failure&quot;.</extracomment>
        <translation>%1 gooit tegen de dood: %7.</translation>
    </message>
    <message>
        <source>%1 can use %3 again.</source>
        <translation>%1 kan %3 weer gebruiken.</translation>
    </message>
    <message>
        <source>%1 feels the effect %3.</source>
        <extracomment>%3 is an effect that hurts or heals in each turn.</extracomment>
        <translation>%1 ondergaat het effect %3.</translation>
    </message>
    <message>
        <source>%1 is dying, and gains nothing from the rest.</source>
        <translation>%1 is stervende en heeft niets aan de rust.</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>mis</translation>
    </message>
    <message>
        <source>a critical failure</source>
        <translation>kritiek mislukt</translation>
    </message>
    <message>
        <source>a failure</source>
        <translation>mislukt</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>raak</translation>
    </message>
    <message>
        <source>a success</source>
        <translation>geslaagd</translation>
    </message>
    <message>
        <source>a critical hit</source>
        <translation>een kritieke treffer</translation>
    </message>
    <message>
        <source>a critical success</source>
        <translation>kritiek geslaagd</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>A spell and the level at which it is cast.</extracomment>
        <translation>%1 (niveau %2)</translation>
    </message>
    <message>
        <source>advantage</source>
        <extracomment>This and the next three stand in brackets after an attack or a saving throw.</extracomment>
        <translation>voordeel</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>nadeel</translation>
    </message>
    <message>
        <source>by a condition</source>
        <translation>door een toestand</translation>
    </message>
    <message>
        <source>overruled</source>
        <translation>herzien</translation>
    </message>
    <message>
        <source>halved by Evasion</source>
        <translation>gehalveerd door Ontwijking</translation>
    </message>
    <message>
        <source>doubled</source>
        <translation>verdubbeld</translation>
    </message>
    <message>
        <source>%1 is stronger in its lair. Is this its lair?</source>
        <translation>%1 is sterker in zijn hol. Is dit zijn hol?</translation>
    </message>
    <message>
        <source>%1 makes a flat check to end %2: DC %3.</source>
        <translation>%1 doet een worp zonder bonus om %2 te beëindigen: DC %3.</translation>
    </message>
    <message>
        <source>%1 makes a saving throw (%4): DC %3.</source>
        <extracomment>%4 is the ability and the cause, &quot;Dexterity, Fireball&quot;.</extracomment>
        <translation>%1 doet een reddingsworp (%4): DC %3.</translation>
    </message>
    <message>
        <source>%1 has failed a saving throw (%4). Use Legendary Resistance?</source>
        <translation>%1 heeft een reddingsworp gemist (%4). Legendarische weerstand gebruiken?</translation>
    </message>
    <message>
        <source>%1 has no armour class here. Does %2 hit with %3?</source>
        <extracomment>%2 is an attack, &quot;Scimitar&quot;, and %3 the total of its roll.</extracomment>
        <translation>%1 heeft hier geen pantserklasse. Is %2 raak met %3?</translation>
    </message>
    <message>
        <source>A success ends it.</source>
        <translation>Slaagt die, dan eindigt het.</translation>
    </message>
    <message>
        <source>On a failure: %1. A success halves the damage.</source>
        <translation>Bij mislukken: %1. Slagen halveert de schade.</translation>
    </message>
    <message>
        <source>On a failure: %1.</source>
        <translation>Bij mislukken: %1.</translation>
    </message>
    <message>
        <source>The bonus of %1 to this save is not known. Give the total, or the bonus once: bonus 3.</source>
        <translation>De bonus van %1 op deze reddingsworp is niet bekend. Geef het totaal, of eenmalig de bonus: bonus 3.</translation>
    </message>
    <message>
        <source>A bonus can be given only for a character’s own saving throw.</source>
        <translation>Een bonus kan alleen worden gegeven voor de eigen reddingsworp van een personage.</translation>
    </message>
    <message>
        <source>halved by a miss</source>
        <translation>gehalveerd door een misser</translation>
    </message>
    <message>
        <source>import of characters</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>import van personages</translation>
    </message>
    <message>
        <source>change of loot</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>wijziging van de buit</translation>
    </message>
    <message>
        <source>%1 cannot spend that many hit dice. Left: %2.</source>
        <translation>%1 kan niet zoveel hit dice besteden. Over: %2.</translation>
    </message>
    <message>
        <source>%1 is dying or dead, and can spend no hit dice.</source>
        <translation>%1 is stervende of dood en kan geen hit dice besteden.</translation>
    </message>
    <message>
        <source>arrival of monsters</source>
        <extracomment>Follows &quot;Undo:&quot;. The monsters of a dungeon&apos;s room join the fight.</extracomment>
        <translation>komst van monsters</translation>
    </message>
    <message>
        <source>change of notes or treasure</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>wijziging van notities of schat</translation>
    </message>
    <message>
        <source>Does %2 hit the touch armour class of %1 with %3?</source>
        <translation>Raakt %2 met %3 de aanraakpantserklasse van %1?</translation>
    </message>
</context>
<context>
    <name>CombatTab</name>
    <message>
        <source>Add to the Fight</source>
        <translation>Aan gevecht toevoegen</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>Personage toevoegen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Levenspunten</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Pantserklasse</translation>
    </message>
    <message>
        <source>Creatures read: %1. New in the bestiary: %2.</source>
        <translation>Wezens gelezen: %1. Nieuw in het bestiarium: %2.</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>Volgende beurt</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Uitstellen</translation>
    </message>
    <message>
        <source>Step In</source>
        <translation>Instappen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Find a Creature</source>
        <translation>Wezen zoeken</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importeren…</translation>
    </message>
    <message>
        <source>Open the Sample Encounter</source>
        <translation>Voorbeeldgevecht openen</translation>
    </message>
    <message>
        <source>Add monsters and characters on the left, or try a ready-made fight.</source>
        <translation>Voeg links monsters en personages toe, of probeer een kant-en-klaar gevecht.</translation>
    </message>
    <message>
        <source>Combat Tracker</source>
        <translation>Gevechtstracker</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Gevechten</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schade</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Genezen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Paraat</translation>
    </message>
    <message>
        <source>End the Fight</source>
        <translation>Gevecht beëindigen</translation>
    </message>
    <message>
        <source>Type a Command</source>
        <translation>Opdracht typen</translation>
    </message>
    <message>
        <source>Add a Condition</source>
        <translation>Conditie toevoegen</translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation>Dobbelstenen gooien</translation>
    </message>
    <message>
        <source>Player Window</source>
        <translation>Spelersvenster</translation>
    </message>
    <message>
        <source>Export the Log…</source>
        <translation>Logboek exporteren…</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Tekstbestanden</translation>
    </message>
    <message>
        <source>More for the Selected Rows</source>
        <translation>Meer voor de geselecteerde rijen</translation>
    </message>
    <message>
        <source>Monsters and parties</source>
        <translation>Monsters en gezelschappen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Gooien</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Constitutie</translation>
    </message>
    <message>
        <source>Give Temporary Hit Points</source>
        <translation>Tijdelijke levenspunten geven</translation>
    </message>
    <message>
        <source>Type an amount first.</source>
        <translation>Typ eerst een aantal.</translation>
    </message>
    <message>
        <source>Add as a Monster</source>
        <translation>Als monster toevoegen</translation>
    </message>
    <message>
        <source>Short Rest…</source>
        <translation>Korte rust…</translation>
    </message>
    <message>
        <source>Long Rest</source>
        <translation>Lange rust</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Join the Running Fight</source>
        <translation>Bij het lopende gevecht voegen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Save the Party</source>
        <translation>Gezelschap bewaren</translation>
    </message>
    <message>
        <source>Put the Monsters Aside</source>
        <translation>Monsters opzijzetten</translation>
    </message>
    <message>
        <source>Pause the Fight</source>
        <translation>Gevecht pauzeren</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiarium</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Aantal</translation>
    </message>
    <message>
        <source>Condition or effect</source>
        <translation>Conditie of effect</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duur</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Whose turn</source>
        <translation>Wiens beurt</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Hoeveelheid</translation>
    </message>
    <message>
        <source>Type of damage</source>
        <translation>Soort schade</translation>
    </message>
    <message>
        <source>Source of damage</source>
        <translation>Bron van de schade</translation>
    </message>
    <message>
        <source>Order of initiative</source>
        <translation>Initiatiefvolgorde</translation>
    </message>
    <message>
        <source>Stat block</source>
        <translation>Statistieken</translation>
    </message>
    <message>
        <source>Saved parties and encounters</source>
        <translation>Bewaarde groepen en ontmoetingen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
    <message>
        <source>The turn passed before %1 rolled against death. Undo brings the roll back.</source>
        <translation>De beurt ging voorbij voordat %1 tegen de dood had gegooid. Na Ongedaan maken kan dat alsnog.</translation>
    </message>
    <message>
        <source>It is nobody&apos;s turn, so nobody concentrates on this effect. Add it in its caster&apos;s turn.</source>
        <translation>Niemand is aan de beurt, dus niemand concentreert zich op dit effect. Voeg het toe in de beurt van wie het veroorzaakt.</translation>
    </message>
    <message>
        <source>The order above shows how the fight stands.</source>
        <translation>De volgorde hierboven toont hoe het gevecht ervoor staat.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Ask for Real Dice</source>
        <translation>Om echte dobbelstenen vragen</translation>
    </message>
    <message>
        <source>At range</source>
        <translation>Op afstand</translation>
    </message>
    <message>
        <source>No new slot</source>
        <translation>Geen nieuw vak</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>DC</translation>
    </message>
    <message>
        <source>The caster&apos;s spell save DC</source>
        <translation>De DC van de spreuken van de uitspreker</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>The caster&apos;s spell attack bonus</source>
        <translation>De bonus van de uitspreker op spreukaanvallen</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificator</translation>
    </message>
    <message>
        <source>The caster&apos;s ability modifier</source>
        <translation>De modificator van de eigenschap van de uitspreker</translation>
    </message>
    <message>
        <source>Real d20</source>
        <translation>Eigen d20</translation>
    </message>
    <message>
        <source>What your d20 shows, for each attack. Leave it empty to roll.</source>
        <translation>Wat je d20 toont, voor elke aanval. Laat het leeg om te laten gooien.</translation>
    </message>
    <message>
        <source>Real damage</source>
        <translation>Eigen schade</translation>
    </message>
    <message>
        <source>The total of your dice, for each type of damage. Leave it empty to roll.</source>
        <translation>Het totaal van je dobbelstenen, voor elke soort schade. Laat het leeg om te laten gooien.</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Uitvoeren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Advantage or disadvantage</source>
        <translation>Voordeel of nadeel</translation>
    </message>
    <message>
        <source>Attacks to make</source>
        <translation>Welke aanvallen</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Actie</translation>
    </message>
    <message>
        <source>Spell…</source>
        <translation>Spreuk…</translation>
    </message>
    <message>
        <source>Saving Throw…</source>
        <translation>Reddingsworp…</translation>
    </message>
    <message>
        <source>Name of a spell</source>
        <translation>Naam van een spreuk</translation>
    </message>
    <message>
        <source>Choose the level or the dice first</source>
        <translation>Eerst het niveau of de worp kiezen</translation>
    </message>
    <message>
        <source>Caster</source>
        <translation>Uitspreker</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Spreuken</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Uitspreken</translation>
    </message>
    <message>
        <source>Search: wolf, beast, cr 2</source>
        <translation>Zoeken: wolf, beest, cr 2</translation>
    </message>
    <message>
        <source>as many as the shape has</source>
        <translation>zoveel als de gedaante heeft</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Tijdelijke levenspunten</translation>
    </message>
    <message>
        <source>Another shape: %1</source>
        <translation>Andere gedaante: %1</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Bondgenoot</translation>
    </message>
    <message>
        <source>Elite or weak</source>
        <translation>Elite of zwak</translation>
    </message>
    <message>
        <source>Bestiary, Party and Saved</source>
        <translation>Bestiarium, Gezelschap en Bewaard</translation>
    </message>
    <message>
        <source>Show the Stat Block</source>
        <translation>Statblok tonen</translation>
    </message>
    <message>
        <source>The Log or the Last Action</source>
        <translation>Logboek of laatste actie</translation>
    </message>
    <message>
        <source>Only someone in the fight can cast a spell.</source>
        <translation>Alleen wie meevecht, kan een spreuk uitspreken.</translation>
    </message>
    <message>
        <source>The last action</source>
        <translation>De laatste actie</translation>
    </message>
    <message>
        <source>Add an Effect with Saves, Damage or Defences…</source>
        <translation>Effect met reddingsworp, schade of bescherming toevoegen…</translation>
    </message>
    <message>
        <source>just lasts</source>
        <translation>loopt alleen door</translation>
    </message>
    <message>
        <source>has a turn of its own</source>
        <translation>heeft een eigen beurt</translation>
    </message>
    <message>
        <source>counts down to an ability&apos;s return</source>
        <translation>telt af tot een vermogen terugkeert</translation>
    </message>
    <message>
        <source>In the order it</source>
        <translation>In de volgorde</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentratie</translation>
    </message>
    <message>
        <source>Secret from the players</source>
        <translation>Geheim voor de spelers</translation>
    </message>
    <message>
        <source>A save at the end of each turn ends it</source>
        <translation>Een reddingsworp na elke beurt beëindigt het</translation>
    </message>
    <message>
        <source>Damage, healing, armour and defences</source>
        <translation>Schade, genezing, pantser en bescherming</translation>
    </message>
    <message>
        <source>any source</source>
        <translation>elke bron</translation>
    </message>
    <message>
        <source>nonmagical</source>
        <translation>niet-magisch</translation>
    </message>
    <message>
        <source>magical</source>
        <translation>magisch</translation>
    </message>
    <message>
        <source>a spell</source>
        <translation>een spreuk</translation>
    </message>
    <message>
        <source>silvered</source>
        <translation>verzilverd</translation>
    </message>
    <message>
        <source>adamantine</source>
        <translation>adamant</translation>
    </message>
    <message>
        <source>cold iron</source>
        <translation>koud ijzer</translation>
    </message>
    <message>
        <source>holy</source>
        <translation>heilig</translation>
    </message>
    <message>
        <source>unholy</source>
        <translation>onheilig</translation>
    </message>
    <message>
        <source>Roll All Saves</source>
        <translation>Voor iedereen gooien</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Gezelschap</translation>
    </message>
    <message>
        <source>Add by Hand</source>
        <translation>Zelf toevoegen</translation>
    </message>
    <message>
        <source>Sheet…</source>
        <translation>Blad…</translation>
    </message>
    <message>
        <source>Loot…</source>
        <translation>Buit…</translation>
    </message>
    <message>
        <source>Import a Character…</source>
        <translation>Personage importeren…</translation>
    </message>
    <message>
        <source>Hit dice:</source>
        <translation>Hit dice:</translation>
    </message>
    <message>
        <source>Hit dice that %1 spends</source>
        <translation>Hit dice die %1 besteedt</translation>
    </message>
    <message>
        <source>Type the hit points that each character regains.</source>
        <translation>Typ hoeveel levenspunten elk personage terugkrijgt.</translation>
    </message>
    <message>
        <source>Choose the hit dice that each character spends. The tracker rolls them, unless you type the hit points that are regained.</source>
        <translation>Kies hoeveel hit dice elk personage besteedt. Ze worden voor je gegooid, tenzij je de herwonnen levenspunten typt.</translation>
    </message>
    <message>
        <source>Short Rest</source>
        <translation>Korte rust</translation>
    </message>
    <message>
        <source>A line for each find, such as 120 gp</source>
        <translation>Een regel per vondst, zoals 120 gp</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Buit</translation>
    </message>
    <message>
        <source>Removed monster</source>
        <translation>Verwijderd monster</translation>
    </message>
    <message>
        <source>%1 (CR %2)</source>
        <translation>%1 (CR %2)</translation>
    </message>
    <message>
        <source>Monsters that count</source>
        <translation>Monsters die meetellen</translation>
    </message>
    <message>
        <source>Characters who share</source>
        <translation>Personages die delen</translation>
    </message>
    <message>
        <source>Experience for each</source>
        <translation>Ervaring voor ieder</translation>
    </message>
    <message>
        <source>Fortitude stands under Con, Reflex under Dex, and Will under Wis.</source>
        <translation>Gestel staat onder Constitutie, Reflex onder Behendigheid en Wil onder Wijsheid.</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Ervaring</translation>
    </message>
    <message>
        <source>Hit dice spent</source>
        <translation>Bestede hit dice</translation>
    </message>
    <message>
        <source>Pact Magic</source>
        <translation>Pactmagie</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Spreukvakken</translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation>Pactvakken</translation>
    </message>
    <message>
        <source>Spent</source>
        <extracomment>How many spell slots are used up.</extracomment>
        <translation>Besteed</translation>
    </message>
    <message>
        <source>These slots return with a short rest.</source>
        <translation>Deze vakken komen terug na een korte rust.</translation>
    </message>
    <message>
        <source>%1 (passive)</source>
        <extracomment>%1 is Perception, Insight or Investigation.</extracomment>
        <translation>%1 (passief)</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Spreukniveau</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Plakken…</translation>
    </message>
    <message>
        <source>The text is too long to paste. Save it as a file, and import that.</source>
        <translation>De tekst is te lang om te plakken. Sla hem op als bestand en importeer dat.</translation>
    </message>
    <message>
        <source>Spells read: %1.</source>
        <translation>Spreuken gelezen: %1.</translation>
    </message>
    <message>
        <source>Build an Encounter</source>
        <translation>Gevecht samenstellen</translation>
    </message>
    <message>
        <source>Edit the Encounter</source>
        <translation>Gevecht bewerken</translation>
    </message>
    <message>
        <source>What the saved entry holds</source>
        <translation>Inhoud van het bewaarde item</translation>
    </message>
</context>
<context>
    <name>CommandHelp</name>
    <message>
        <source>Adds someone with no stat block.</source>
        <translation>Voegt iemand zonder statblok toe.</translation>
    </message>
    <message>
        <source>Adds monsters from the bestiary.</source>
        <translation>Voegt monsters uit het bestiarium toe.</translation>
    </message>
    <message>
        <source>Starts the fight.</source>
        <translation>Begint het gevecht.</translation>
    </message>
    <message>
        <source>Passes the turn.</source>
        <translation>Geeft de beurt door.</translation>
    </message>
    <message>
        <source>Deals damage, halved for those who saved.</source>
        <translation>Brengt schade toe, gehalveerd voor wie de reddingsworp haalde.</translation>
    </message>
    <message>
        <source>Heals.</source>
        <translation>Geneest.</translation>
    </message>
    <message>
        <source>Gives temporary hit points; 0 takes them away.</source>
        <translation>Geeft tijdelijke levenspunten; 0 neemt ze weg.</translation>
    </message>
    <message>
        <source>Adds an effect. It may also be active or secret.</source>
        <translation>Voegt een effect toe. Het kan ook actief of geheim zijn.</translation>
    </message>
    <message>
        <source>Adds an effect until the start or end of a next turn.</source>
        <translation>Voegt een effect toe tot het begin of einde van iemands volgende beurt.</translation>
    </message>
    <message>
        <source>Counts the rounds until an ability returns.</source>
        <translation>Telt de rondes tot een vermogen terugkeert.</translation>
    </message>
    <message>
        <source>Ends an effect.</source>
        <translation>Beëindigt een effect.</translation>
    </message>
    <message>
        <source>Keeps concentration after a save.</source>
        <translation>Behoudt de concentratie na een reddingsworp.</translation>
    </message>
    <message>
        <source>Ends concentration.</source>
        <translation>Beëindigt de concentratie.</translation>
    </message>
    <message>
        <source>Sets the initiative.</source>
        <translation>Stelt het initiatief in.</translation>
    </message>
    <message>
        <source>Changes the order.</source>
        <translation>Wijzigt de volgorde.</translation>
    </message>
    <message>
        <source>Whoever is acting steps out.</source>
        <translation>Wie aan de beurt is, stapt uit.</translation>
    </message>
    <message>
        <source>Whoever is acting holds an action.</source>
        <translation>Wie aan de beurt is, houdt een actie paraat.</translation>
    </message>
    <message>
        <source>Steps in, or takes the readied action.</source>
        <translation>Stapt in of voert de parate actie uit.</translation>
    </message>
    <message>
        <source>Stabilises someone who is dying.</source>
        <translation>Stabiliseert iemand die stervende is.</translation>
    </message>
    <message>
        <source>Spends a use of an ability.</source>
        <translation>Gebruikt een vermogen één keer.</translation>
    </message>
    <message>
        <source>Rolls to recharge.</source>
        <translation>Gooit om op te laden.</translation>
    </message>
    <message>
        <source>Spends legendary actions.</source>
        <translation>Verbruikt legendarische acties.</translation>
    </message>
    <message>
        <source>Hides someone from the players.</source>
        <translation>Verbergt iemand voor de spelers.</translation>
    </message>
    <message>
        <source>Shows someone to the players.</source>
        <translation>Toont iemand aan de spelers.</translation>
    </message>
    <message>
        <source>Changes the name or figures.</source>
        <translation>Wijzigt de naam of de waarden.</translation>
    </message>
    <message>
        <source>Takes someone out of the fight.</source>
        <translation>Haalt iemand uit het gevecht.</translation>
    </message>
    <message>
        <source>Shows the stat block.</source>
        <translation>Toont het statblok.</translation>
    </message>
    <message>
        <source>Rolls dice, such as 2d6+3 or 4d6kh3.</source>
        <translation>Gooit dobbelstenen, zoals 2d6+3 of 4d6kh3.</translation>
    </message>
    <message>
        <source>Ends the fight and shares out experience.</source>
        <translation>Beëindigt het gevecht en verdeelt de ervaring.</translation>
    </message>
    <message>
        <source>The party takes a short or a long rest.</source>
        <translation>Het gezelschap neemt een korte of lange rust.</translation>
    </message>
    <message>
        <source>Saves the party.</source>
        <translation>Bewaart het gezelschap.</translation>
    </message>
    <message>
        <source>Puts the monsters aside as a prepared encounter.</source>
        <translation>Zet de monsters opzij als voorbereid gevecht.</translation>
    </message>
    <message>
        <source>Puts the whole fight aside.</source>
        <translation>Zet het hele gevecht opzij.</translation>
    </message>
    <message>
        <source>Brings back a party, an encounter or a paused fight.</source>
        <translation>Haalt een gezelschap of een voorbereid of gepauzeerd gevecht terug.</translation>
    </message>
    <message>
        <source>Deletes one of those.</source>
        <translation>Verwijdert een daarvan.</translation>
    </message>
    <message>
        <source>Shows the fight, or what the players may see of it.</source>
        <translation>Toont het gevecht, of wat de spelers ervan mogen zien.</translation>
    </message>
    <message>
        <source>Takes back the last command.</source>
        <translation>Neemt de laatste opdracht terug.</translation>
    </message>
    <message>
        <source>Repeats what was taken back.</source>
        <translation>Voert opnieuw uit wat is teruggenomen.</translation>
    </message>
    <message>
        <source>Shows this list.</source>
        <translation>Toont deze lijst.</translation>
    </message>
    <message>
        <source>Chooses the rules: %1.</source>
        <translation>Kiest de regels: %1.</translation>
    </message>
    <message>
        <source>Rolls an attack, and deals its damage.</source>
        <translation>Gooit een aanval en doet de schade.</translation>
    </message>
    <message>
        <source>Does the same with real dice.</source>
        <translation>Doet hetzelfde met echte dobbelstenen.</translation>
    </message>
    <message>
        <source>Also resolves it against those targets.</source>
        <translation>Handelt het ook af tegen die doelen.</translation>
    </message>
    <message>
        <source>Spends the slot, and resolves the spell. A DC is remembered.</source>
        <translation>Verbruikt het vak en handelt de spreuk af. Een DC wordt onthouden.</translation>
    </message>
    <message>
        <source>Puts a monster on the party’s side.</source>
        <translation>Zet een monster aan de kant van het gezelschap.</translation>
    </message>
    <message>
        <source>Puts it back among the enemies.</source>
        <translation>Zet het terug bij de vijanden.</translation>
    </message>
    <message>
        <source>Gives someone a creature’s shape; with no creature, their own.</source>
        <translation>Geeft iemand de gedaante van een wezen; zonder wezen de eigen.</translation>
    </message>
    <message>
        <source>Keeps a note that the players never see.</source>
        <translation>Bewaart een notitie die de spelers nooit zien.</translation>
    </message>
    <message>
        <source>Adds an effect that a save at the end of each turn ends.</source>
        <translation>Voegt een effect toe dat een reddingsworp aan het einde van elke beurt beëindigt.</translation>
    </message>
    <message>
        <source>Adds an effect that changes defences or figures.</source>
        <translation>Voegt een effect toe dat weerstanden of getallen verandert.</translation>
    </message>
    <message>
        <source>Puts a monster in its lair, or takes it out.</source>
        <translation>Zet een monster in zijn hol, of haalt het eruit.</translation>
    </message>
    <message>
        <source>Deals several types of damage as one hit.</source>
        <translation>Doet meerdere soorten schade als één treffer.</translation>
    </message>
    <message>
        <source>Changes the last attack or save: hit, miss, critical, success or failure.</source>
        <translation>Herziet de laatste aanval of reddingsworp: raak, mis, kritiek, geslaagd of mislukt.</translation>
    </message>
    <message>
        <source>Adds one that fights for the party.</source>
        <translation>Voegt er een toe die voor het gezelschap vecht.</translation>
    </message>
    <message>
        <source>Rolls the monsters’ saves, asks for the characters’, and deals the damage.</source>
        <translation>Gooit de reddingsworpen van de monsters, vraagt die van de personages en doet de schade.</translation>
    </message>
    <message>
        <source>Answers a saving throw with its total, or a death save with the d20. Without a number it rolls.</source>
        <translation>Beantwoordt een reddingsworp met het totaal, of een worp tegen de dood met de d20. Zonder getal wordt er gegooid.</translation>
    </message>
    <message>
        <source>Rolls initiative anew in each round, or no longer.</source>
        <translation>Gooit het initiatief elke ronde opnieuw, of niet meer.</translation>
    </message>
    <message>
        <source>Rolls a character’s saving throw, and remembers the bonus.</source>
        <translation>Gooit de reddingsworp van een personage en onthoudt de bonus.</translation>
    </message>
    <message>
        <source>A short rest, in which Ann spends that many hit dice.</source>
        <translation>Een korte rust, waarin Ann zoveel hit dice besteedt.</translation>
    </message>
    <message>
        <source>Lays out a blank map with so many columns and rows.</source>
        <translation>Legt een lege kaart neer met zoveel kolommen en rijen.</translation>
    </message>
    <message>
        <source>Puts a token in a column and a row, counted from 0.</source>
        <translation>Zet een fiche in een kolom en een rij, geteld vanaf 0.</translation>
    </message>
    <message>
        <source>Opens or shuts the door beside a token or a square.</source>
        <translation>Opent of sluit de deur naast een fiche of een vak.</translation>
    </message>
    <message>
        <source>Shows the players only what their characters have seen.</source>
        <translation>Toont de spelers alleen wat hun personages hebben gezien.</translation>
    </message>
    <message>
        <source>Shows them the squares between two corners.</source>
        <translation>Toont hun de vakken tussen twee hoeken.</translation>
    </message>
</context>
<context>
    <name>CommandWords</name>
    <message>
        <source>add</source>
        <extracomment>add goblin x4: adds combatants. Every command word is typed: one word, unlike the others even without accents.</extracomment>
        <translation>nieuw</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>start: begins the fight. Also a noun, in &quot;effect Blinded on Bob until start of Ann&quot;.</extracomment>
        <translation>begin</translation>
    </message>
    <message>
        <source>next</source>
        <extracomment>next: passes the turn</extracomment>
        <translation>volgende</translation>
    </message>
    <message>
        <source>undo</source>
        <extracomment>undo: takes back the last command</extracomment>
        <translation>terug</translation>
    </message>
    <message>
        <source>redo</source>
        <extracomment>redo: repeats what was taken back</extracomment>
        <translation>opnieuw</translation>
    </message>
    <message>
        <source>status</source>
        <extracomment>status: shows the state of the fight</extracomment>
        <translation>status</translation>
    </message>
    <message>
        <source>damage</source>
        <extracomment>damage Ann 8: deals damage. Also a noun, in &quot;attack Orc on Ann damage 9&quot;.</extracomment>
        <translation>schade</translation>
    </message>
    <message>
        <source>heal</source>
        <extracomment>heal Ann 2d4+2: restores hit points</extracomment>
        <translation>genees</translation>
    </message>
    <message>
        <source>temp</source>
        <extracomment>temp Ann 7: gives temporary hit points</extracomment>
        <translation>tijdelijk</translation>
    </message>
    <message>
        <source>remove</source>
        <extracomment>remove Ann: takes her out of the fight</extracomment>
        <translation>verwijder</translation>
    </message>
    <message>
        <source>effect</source>
        <extracomment>effect Bless on Ann: adds a spell or a condition</extracomment>
        <translation>effect</translation>
    </message>
    <message>
        <source>cooldown</source>
        <extracomment>cooldown Breath on dragon rounds 3: counts the rounds until an ability returns</extracomment>
        <translation>wachttijd</translation>
    </message>
    <message>
        <source>init</source>
        <extracomment>init Ann 14: sets the initiative. Also in &quot;add Ann hp 20 init 17&quot;.</extracomment>
        <translation>initiatief</translation>
    </message>
    <message>
        <source>move</source>
        <extracomment>move Ann before Bob: changes the order of turns</extracomment>
        <translation>verplaats</translation>
    </message>
    <message>
        <source>ready</source>
        <extracomment>ready: whoever is acting holds an action for later</extracomment>
        <translation>paraat</translation>
    </message>
    <message>
        <source>delay</source>
        <extracomment>delay: whoever is acting puts off their turn</extracomment>
        <translation>uitstel</translation>
    </message>
    <message>
        <source>resume</source>
        <extracomment>resume Ann: she takes her delayed turn or readied action</extracomment>
        <translation>instap</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>&quot;end fight&quot;, &quot;end Bless on Ann&quot;: ends it. Also a noun, in &quot;effect Blinded on Bob until end of Ann&quot;.</extracomment>
        <translation>einde</translation>
    </message>
    <message>
        <source>hide</source>
        <extracomment>hide goblin: hides it from the players. Also in &quot;fog hide&quot;.</extracomment>
        <translation>verberg</translation>
    </message>
    <message>
        <source>reveal</source>
        <extracomment>reveal goblin: shows it to the players. Also in &quot;fog reveal&quot;.</extracomment>
        <translation>onthul</translation>
    </message>
    <message>
        <source>set</source>
        <extracomment>set Ann hp 28: changes her name or numbers</extracomment>
        <translation>zet</translation>
    </message>
    <message>
        <source>save</source>
        <extracomment>save Ann 14: a saving throw, not saving a file</extracomment>
        <translation>redding</translation>
    </message>
    <message>
        <source>stabilise</source>
        <extracomment>stabilise Ann: stops her from dying</extracomment>
        <translation>stabiliseer</translation>
    </message>
    <message>
        <source>keep</source>
        <extracomment>keep Ann: she keeps concentrating on a spell</extracomment>
        <translation>behoud</translation>
    </message>
    <message>
        <source>drop</source>
        <extracomment>drop Ann: she stops concentrating on a spell</extracomment>
        <translation>verlies</translation>
    </message>
    <message>
        <source>use</source>
        <extracomment>use dragon Fire Breath: spends a use of an ability</extracomment>
        <translation>gebruik</translation>
    </message>
    <message>
        <source>recharge</source>
        <extracomment>recharge dragon: rolls to regain a spent ability</extracomment>
        <translation>oplaad</translation>
    </message>
    <message>
        <source>legendary</source>
        <extracomment>legendary dragon 2: spends legendary actions. Also in &quot;add dragon legendary 3&quot;.</extracomment>
        <translation>legendarisch</translation>
    </message>
    <message>
        <source>lair</source>
        <extracomment>lair dragon: turns its lair actions on or off</extracomment>
        <translation>hol</translation>
    </message>
    <message>
        <source>roll</source>
        <extracomment>roll d20+5: rolls dice</extracomment>
        <translation>gooi</translation>
    </message>
    <message>
        <source>rest</source>
        <extracomment>rest long: the party takes a rest</extracomment>
        <translation>rust</translation>
    </message>
    <message>
        <source>rules</source>
        <extracomment>rules pf2: chooses the game&apos;s rules</extracomment>
        <translation>regels</translation>
    </message>
    <message>
        <source>party</source>
        <extracomment>party Heroes: stores the player characters under that name</extracomment>
        <translation>gezelschap</translation>
    </message>
    <message>
        <source>prepare</source>
        <extracomment>prepare Ambush: stores the monsters as an encounter for later</extracomment>
        <translation>voorbereid</translation>
    </message>
    <message>
        <source>pause</source>
        <extracomment>pause: puts the whole fight aside</extracomment>
        <translation>pauze</translation>
    </message>
    <message>
        <source>load</source>
        <extracomment>load Ambush: brings back a stored party, encounter or fight</extracomment>
        <translation>laad</translation>
    </message>
    <message>
        <source>forget</source>
        <extracomment>forget Ambush: deletes a stored party, encounter or fight</extracomment>
        <translation>vergeet</translation>
    </message>
    <message>
        <source>show</source>
        <extracomment>show dragon: shows its stat block</extracomment>
        <translation>toon</translation>
    </message>
    <message>
        <source>help</source>
        <extracomment>help: lists the commands</extracomment>
        <translation>hulp</translation>
    </message>
    <message>
        <source>quit</source>
        <extracomment>quit: leaves the tracker on the command line</extracomment>
        <translation>stop</translation>
    </message>
    <message>
        <source>hp</source>
        <extracomment>add Ann hp 20: hit points</extracomment>
        <translation>lp</translation>
    </message>
    <message>
        <source>ac</source>
        <extracomment>add Ann hp 20 ac 15: armour class</extracomment>
        <translation>pk</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>add Ann hp 20 level 3: a character&apos;s level, a monster&apos;s challenge rating, or a spell&apos;s level</extracomment>
        <translation>niveau</translation>
    </message>
    <message>
        <source>con</source>
        <extracomment>set Ann con 14: the Constitution score</extracomment>
        <translation>con</translation>
    </message>
    <message>
        <source>name</source>
        <extracomment>set Ann name Anna: a noun; renames her</extracomment>
        <translation>naam</translation>
    </message>
    <message>
        <source>pc</source>
        <extracomment>add Ann hp 20 pc: as a player character</extracomment>
        <translation>speler</translation>
    </message>
    <message>
        <source>hidden</source>
        <extracomment>add goblin hidden: unseen by the players</extracomment>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>rolled</source>
        <extracomment>add goblin rolled: its hit points are rolled with dice</extracomment>
        <translation>gegooid</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>effect Bless on Ann: comes before those affected</extracomment>
        <translation>op</translation>
    </message>
    <message>
        <source>rounds</source>
        <extracomment>effect Bless on Ann rounds 3: how long it lasts. One form for every number.</extracomment>
        <translation>rondes</translation>
    </message>
    <message>
        <source>until</source>
        <extracomment>effect Blinded on Bob until end of Ann: until the end of Ann&apos;s next turn</extracomment>
        <translation>tot</translation>
    </message>
    <message>
        <source>of</source>
        <extracomment>effect Blinded on Bob until end of Ann: of Ann&apos;s next turn. The user may leave it out.</extracomment>
        <translation>van</translation>
    </message>
    <message>
        <source>by</source>
        <extracomment>effect Bless on Ann by Cleric: comes before whoever caused the effect</extracomment>
        <translation>door</translation>
    </message>
    <message>
        <source>active</source>
        <extracomment>effect Poison on Ann active: the effect has a turn of its own</extracomment>
        <translation>actief</translation>
    </message>
    <message>
        <source>concentration</source>
        <extracomment>effect Bless on Ann concentration: lasts only while its caster concentrates</extracomment>
        <translation>concentratie</translation>
    </message>
    <message>
        <source>secret</source>
        <extracomment>effect Curse on Ann secret: the players do not see the effect</extracomment>
        <translation>geheim</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>move Ann before Bob: in the order of turns</extracomment>
        <translation>voor</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>move Ann after Bob: in the order of turns</extracomment>
        <translation>na</translation>
    </message>
    <message>
        <source>half</source>
        <extracomment>damage Ann, Bob 8d6 half Ann: Ann takes half the damage</extracomment>
        <translation>helft</translation>
    </message>
    <message>
        <source>critical</source>
        <extracomment>damage Ann 8 critical: from a critical hit</extracomment>
        <translation>kritiek</translation>
    </message>
    <message>
        <source>magical</source>
        <extracomment>damage Ann 8 magical: from a magical attack</extracomment>
        <translation>magisch</translation>
    </message>
    <message>
        <source>nonmagical</source>
        <extracomment>damage Ann 8 nonmagical: from an attack that is not magical</extracomment>
        <translation>niet-magisch</translation>
    </message>
    <message>
        <source>players</source>
        <extracomment>status players: shows only what the players may see</extracomment>
        <translation>spelers</translation>
    </message>
    <message>
        <source>short</source>
        <extracomment>rest short: a short rest</extracomment>
        <translation>kort</translation>
    </message>
    <message>
        <source>long</source>
        <extracomment>rest long: a long rest</extracomment>
        <translation>lang</translation>
    </message>
    <message>
        <source>fight</source>
        <extracomment>end fight: a noun, only ever after &quot;end&quot;</extracomment>
        <translation>gevecht</translation>
    </message>
    <message>
        <source>way</source>
        <extracomment>attack dragon Multiattack on Ann way 2: the second way to make it</extracomment>
        <translation>manier</translation>
    </message>
    <message>
        <source>attack</source>
        <extracomment>attack g1 Scimitar on Ann: a verb or a noun</extracomment>
        <translation>aanval</translation>
    </message>
    <message>
        <source>dc</source>
        <extracomment>cast Ann Fireball on g1 dc 15: the difficulty class of the save</extracomment>
        <translation>dc</translation>
    </message>
    <message>
        <source>bonus</source>
        <extracomment>&quot;cast Ann Fire Bolt on g1 bonus 7&quot;, &quot;save Ann bonus 3&quot;: the bonus to the roll</extracomment>
        <translation>bonus</translation>
    </message>
    <message>
        <source>mod</source>
        <extracomment>cast Ann Cure Wounds on Bob mod 3: the caster&apos;s ability modifier</extracomment>
        <translation>mod</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>cast Ann Moonbeam on g1 again: a lasting spell strikes once more</extracomment>
        <translation>nogmaals</translation>
    </message>
    <message>
        <source>cast</source>
        <extracomment>cast Ann Fireball on g1: casts a spell</extracomment>
        <translation>tover</translation>
    </message>
    <message>
        <source>enemy</source>
        <extracomment>enemy wolf: a noun; it fights against the party</extracomment>
        <translation>vijand</translation>
    </message>
    <message>
        <source>shape</source>
        <extracomment>shape Ann Wolf: a noun; she turns into a wolf</extracomment>
        <translation>gedaante</translation>
    </message>
    <message>
        <source>note</source>
        <extracomment>note Ann 5 gp: a noun; the game master&apos;s note about her</extracomment>
        <translation>notitie</translation>
    </message>
    <message>
        <source>resist</source>
        <extracomment>effect Rage on Ann resist slashing: a noun; she takes half of that damage</extracomment>
        <translation>weerstand</translation>
    </message>
    <message>
        <source>immune</source>
        <extracomment>effect Ward on Ann immune fire: a noun; she takes none of that damage</extracomment>
        <translation>immuniteit</translation>
    </message>
    <message>
        <source>vulnerable</source>
        <extracomment>effect Curse on Ann vulnerable cold: a noun; she takes that damage twice</extracomment>
        <translation>kwetsbaarheid</translation>
    </message>
    <message>
        <source>all</source>
        <extracomment>effect Ward on Ann resist all: every type of damage</extracomment>
        <translation>alles</translation>
    </message>
    <message>
        <source>anyway</source>
        <extracomment>effect Poisoned on Ghoul anyway: although it is immune</extracomment>
        <translation>toch</translation>
    </message>
    <message>
        <source>spell</source>
        <extracomment>damage Ann 8 fire spell: a noun; from a spell</extracomment>
        <translation>spreuk</translation>
    </message>
    <message>
        <source>silvered</source>
        <extracomment>damage Ann 8 silvered: from a weapon of silver</extracomment>
        <translation>zilver</translation>
    </message>
    <message>
        <source>adamantine</source>
        <extracomment>damage Ann 8 adamantine: from a weapon of that metal</extracomment>
        <translation>adamant</translation>
    </message>
    <message>
        <source>cold-iron</source>
        <extracomment>damage Ann 8 cold-iron: from a weapon of cold iron</extracomment>
        <translation>koud-ijzer</translation>
    </message>
    <message>
        <source>holy</source>
        <extracomment>damage Ann 8 holy: from a holy attack</extracomment>
        <translation>heilig</translation>
    </message>
    <message>
        <source>unholy</source>
        <extracomment>damage Ann 8 unholy: from an unholy attack</extracomment>
        <translation>onheilig</translation>
    </message>
    <message>
        <source>overrule</source>
        <extracomment>overrule Ann miss: the game master decides the result of a roll</extracomment>
        <translation>herzie</translation>
    </message>
    <message>
        <source>elite</source>
        <extracomment>add goblin elite: a level stronger, in Pathfinder</extracomment>
        <translation>elite</translation>
    </message>
    <message>
        <source>weak</source>
        <extracomment>add goblin weak: a level weaker, in Pathfinder</extracomment>
        <translation>zwak</translation>
    </message>
    <message>
        <source>negates</source>
        <extracomment>saves dex 15 Ann 2d6 negates: a success leaves no damage at all</extracomment>
        <translation>voorkomt</translation>
    </message>
    <message>
        <source>saves</source>
        <extracomment>saves dex 15 g1, g2: saving throws, in the plural. It must differ from &quot;save&quot;.</extracomment>
        <translation>reddingen</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>reroll yes: turns it on</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>reroll no: turns it off</extracomment>
        <translation>nee</translation>
    </message>
    <message>
        <source>reroll</source>
        <extracomment>reroll yes: initiative is rolled anew in each round</extracomment>
        <translation>hergooi</translation>
    </message>
    <message>
        <source>ally</source>
        <extracomment>ally wolf: a noun; it fights for the party. Also in &quot;add wolf ally&quot;.</extracomment>
        <translation>bondgenoot</translation>
    </message>
    <message>
        <source>success</source>
        <extracomment>save Ann success: a noun</extracomment>
        <translation>geslaagd</translation>
    </message>
    <message>
        <source>failure</source>
        <extracomment>save Ann failure: a noun</extracomment>
        <translation>mislukt</translation>
    </message>
    <message>
        <source>hit</source>
        <extracomment>overrule Ann hit: a noun</extracomment>
        <translation>raak</translation>
    </message>
    <message>
        <source>miss</source>
        <extracomment>overrule Ann miss: a noun</extracomment>
        <translation>mis</translation>
    </message>
    <message>
        <source>adv</source>
        <extracomment>attack Orc on Ann adv: with advantage</extracomment>
        <translation>voordeel</translation>
    </message>
    <message>
        <source>dis</source>
        <extracomment>attack Orc on Ann dis: with disadvantage</extracomment>
        <translation>nadeel</translation>
    </message>
    <message>
        <source>d20</source>
        <extracomment>attack Orc on Ann d20 14: what a real twenty-sided die shows</extracomment>
        <translation>d20</translation>
    </message>
    <message>
        <source>ranged</source>
        <extracomment>attack Orc Javelin on Ann ranged: from afar</extracomment>
        <translation>afstand</translation>
    </message>
    <message>
        <source>open</source>
        <extracomment>door Ann open: a verb</extracomment>
        <translation>open</translation>
    </message>
    <message>
        <source>shut</source>
        <extracomment>door Ann shut: a verb</extracomment>
        <translation>dicht</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>&quot;map off&quot;, &quot;fog off&quot;: takes it away</extracomment>
        <translation>uit</translation>
    </message>
    <message>
        <source>sight</source>
        <extracomment>fog sight: it follows what the characters see</extracomment>
        <translation>zicht</translation>
    </message>
    <message>
        <source>map</source>
        <extracomment>map 20 15: a noun; a blank battle map of that size</extracomment>
        <translation>kaart</translation>
    </message>
    <message>
        <source>place</source>
        <extracomment>place Ann 3 4: puts her token on that square</extracomment>
        <translation>plaats</translation>
    </message>
    <message>
        <source>door</source>
        <extracomment>door Ann open: a noun</extracomment>
        <translation>deur</translation>
    </message>
    <message>
        <source>fog</source>
        <extracomment>fog sight: a noun; what hides the map from the players</extracomment>
        <translation>mist</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Expected pairs of hexadecimal digits.</source>
        <translation>Hier horen paren hexadecimale cijfers.</translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation>Hier hoort een getal.</translation>
    </message>
    <message>
        <source>The list is too short: %1 instead of at least %2.</source>
        <translation>De lijst is te kort: %1 in plaats van minstens %2.</translation>
    </message>
    <message>
        <source>The list is too long: %1 instead of at most %2.</source>
        <translation>De lijst is te lang: %1 in plaats van hoogstens %2.</translation>
    </message>
    <message>
        <source>There is no such field.</source>
        <translation>Dat veld bestaat niet.</translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>Hier hoort een geheel getal van %1 tot en met %2.</translation>
    </message>
    <message>
        <source>Expected one of: %1.</source>
        <translation>Hier hoort een van deze waarden: %1.</translation>
    </message>
    <message>
        <source>Expected true or false.</source>
        <translation>Hier hoort true of false.</translation>
    </message>
    <message>
        <source>Expected text in quotation marks.</source>
        <translation>Hier hoort tekst tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>Expected a list in square brackets.</source>
        <translation>Hier hoort een lijst tussen vierkante haken.</translation>
    </message>
    <message>
        <source>Expected a record in curly brackets.</source>
        <translation>Hier hoort een record tussen accolades.</translation>
    </message>
    <message>
        <source>This is not a file in the format “%1”.</source>
        <translation>Dit is geen bestand in het formaat ‘%1’.</translation>
    </message>
    <message>
        <source>The file does not say which version of the format it has.</source>
        <translation>Het bestand vermeldt niet welke versie van het formaat het heeft.</translation>
    </message>
    <message>
        <source>The file has version %1 of the format “%2”, and this Kostka reads up to version %3. Open it with a newer Kostka.</source>
        <translation>Het bestand heeft versie %1 van het formaat ‘%2’ en deze Kostka leest tot en met versie %3. Open het met een nieuwere Kostka.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Het bestand is groter dan de limiet van %1 MiB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Het bestand kan niet worden gelezen: %1</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Dat bestand bestaat niet.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dit is een map, geen bestand.</translation>
    </message>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Het bestand kan niet worden opgeslagen: %1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Het bestand is leeg.</translation>
    </message>
    <message>
        <source>This is not JSON.</source>
        <translation>Dit is geen JSON.</translation>
    </message>
    <message>
        <source>The data is nested deeper than the limit of %1 levels.</source>
        <translation>De gegevens zijn dieper genest dan de limiet van %1 niveaus.</translation>
    </message>
    <message>
        <source>The data ends too early; it seems to be cut off.</source>
        <translation>De gegevens houden te vroeg op; ze lijken afgebroken.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>De JSON is beschadigd: %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>regel %1</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Dit is geen tekstbestand.</translation>
    </message>
    <message>
        <source>“%1” is not a number or dice such as 2d6+3.</source>
        <translation>‘%1’ is geen getal of worp zoals 2d6+3.</translation>
    </message>
    <message>
        <source>A roll has at most %1 dice and %2 terms.</source>
        <translation>Een worp heeft hoogstens %1 dobbelstenen en %2 termen.</translation>
    </message>
    <message>
        <source>Expected data in Base64.</source>
        <translation>Hier horen gegevens in Base64.</translation>
    </message>
    <message>
        <source>The list “%1” is longer than the limit of %2.</source>
        <translation>De lijst “%1” is langer dan de limiet van %2.</translation>
    </message>
    <message>
        <source>A list is longer than the limit of %1.</source>
        <translation>Een lijst is langer dan de limiet van %1.</translation>
    </message>
    <message>
        <source>There is more data than can be read within the limit of %1 MiB of memory.</source>
        <translation>Er zijn meer gegevens dan binnen de limiet van %1 MiB geheugen gelezen kunnen worden.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 characters.</source>
        <translation>De regel is langer dan de limiet van %1 tekens.</translation>
    </message>
    <message>
        <source>Nothing was saved, because Kostka could not open the file again. %1</source>
        <translation>Er is niets opgeslagen, omdat Kostka het bestand niet opnieuw zou kunnen openen. %1</translation>
    </message>
    <message>
        <source>Expected a UUID.</source>
        <translation>Er werd een UUID verwacht.</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mens</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Computer: makkelijk</translation>
    </message>
    <message>
        <source>Computer: classic</source>
        <translation>Computer: klassiek</translation>
    </message>
    <message>
        <source>Computer: greedy</source>
        <translation>Computer: gretig</translation>
    </message>
    <message>
        <source>Computer: strong</source>
        <translation>Computer: sterk</translation>
    </message>
    <message>
        <source>Computer: best</source>
        <translation>Computer: beste</translation>
    </message>
    <message>
        <source>Kostka does not know the encoding “%1”.</source>
        <translation>Kostka kent de codering ‘%1’ niet.</translation>
    </message>
    <message>
        <source>This is not a text file in the encoding %1.</source>
        <translation>Dit is geen tekstbestand in de codering %1.</translation>
    </message>
    <message>
        <source>“%1” is not the code of a language, such as cs or pt_BR.</source>
        <translation>‘%1’ is geen taalcode, zoals cs of pt_BR.</translation>
    </message>
    <message>
        <source>A text holds the element “%1”.</source>
        <translation>Een tekst bevat het element ‘%1’.</translation>
    </message>
    <message>
        <source>This is not a Qt Linguist catalogue (.ts).</source>
        <translation>Dit is geen catalogus van Qt Linguist (.ts).</translation>
    </message>
    <message>
        <source>The catalogue does not name its language. In Qt Linguist, set it under Edit &gt; Translation File Settings.</source>
        <translation>De catalogus noemt zijn taal niet. Stel die in Qt Linguist in onder Bewerken &gt; Instellingen van vertaalbestand.</translation>
    </message>
    <message>
        <source>The catalogue is damaged: %1</source>
        <translation>De catalogus is beschadigd: %1</translation>
    </message>
    <message>
        <source>The catalogue has none of these texts. It seems to belong to another file.</source>
        <translation>De catalogus bevat geen van deze teksten. Hij lijkt bij een ander bestand te horen.</translation>
    </message>
    <message>
        <source>Line %1: there is no text “%2”.</source>
        <translation>Regel %1: er is geen tekst ‘%2’.</translation>
    </message>
    <message>
        <source>Line %1: “%2” has a translation already.</source>
        <translation>Regel %1: ‘%2’ heeft al een vertaling.</translation>
    </message>
    <message>
        <source>Further entries that were left out: %1.</source>
        <translation>Overige weggelaten items: %1.</translation>
    </message>
    <message>
        <source>Obsolete entries that were left out: %1.</source>
        <translation>Weggelaten verouderde items: %1.</translation>
    </message>
    <message>
        <source>Translations removed because their texts are gone: %1.</source>
        <translation>Vertalingen die zijn verwijderd omdat hun tekst niet meer bestaat: %1.</translation>
    </message>
    <message>
        <source>Texts that have a translation into “%1”: %2 of %3.</source>
        <translation>Teksten met een vertaling in ‘%1’: %2 van %3.</translation>
    </message>
    <message>
        <source>The catalogue is not in Unicode. Save it as UTF-8.</source>
        <translation>De catalogus is niet in Unicode. Sla hem op als UTF-8.</translation>
    </message>
    <message>
        <source>The XML uses entities of its own more than the limit of %1 times.</source>
        <translation>De XML gebruikt eigen entiteiten vaker dan de limiet van %1 keer.</translation>
    </message>
    <message>
        <source>The XML has more than the limit of %1 elements.</source>
        <translation>De XML heeft meer dan de limiet van %1 elementen.</translation>
    </message>
    <message>
        <source>An XML element has more than the limit of %1 attributes.</source>
        <translation>Een XML-element heeft meer dan de limiet van %1 attributen.</translation>
    </message>
    <message>
        <source>The encoding is taken to be %1.</source>
        <translation>Als codering is %1 aangenomen.</translation>
    </message>
</context>
<context>
    <name>CreatureKind</name>
    <message>
        <source>aberration</source>
        <translation>aberratie</translation>
    </message>
    <message>
        <source>beast</source>
        <translation>beest</translation>
    </message>
    <message>
        <source>celestial</source>
        <translation>hemeling</translation>
    </message>
    <message>
        <source>construct</source>
        <translation>construct</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>draak</translation>
    </message>
    <message>
        <source>elemental</source>
        <translation>elementaal</translation>
    </message>
    <message>
        <source>fey</source>
        <translation>fee</translation>
    </message>
    <message>
        <source>fiend</source>
        <translation>helwezen</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>reus</translation>
    </message>
    <message>
        <source>humanoid</source>
        <translation>mensachtige</translation>
    </message>
    <message>
        <source>monstrosity</source>
        <translation>gedrocht</translation>
    </message>
    <message>
        <source>ooze</source>
        <translation>slijm</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>plant</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>ondode</translation>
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
        <translation>zonder soort</translation>
    </message>
    <message>
        <source>acid</source>
        <translation>zuur</translation>
    </message>
    <message>
        <source>bludgeoning</source>
        <translation>slag</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>kou</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>vuur</translation>
    </message>
    <message>
        <source>force</source>
        <translation>kracht</translation>
    </message>
    <message>
        <source>lightning</source>
        <translation>bliksem</translation>
    </message>
    <message>
        <source>necrotic</source>
        <translation>necrotisch</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>steek</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>gif</translation>
    </message>
    <message>
        <source>psychic</source>
        <translation>psychisch</translation>
    </message>
    <message>
        <source>radiant</source>
        <translation>straling</translation>
    </message>
    <message>
        <source>slashing</source>
        <translation>snij</translation>
    </message>
    <message>
        <source>thunder</source>
        <translation>donder</translation>
    </message>
    <message>
        <source>bleed</source>
        <translation>bloeding</translation>
    </message>
    <message>
        <source>electricity</source>
        <translation>elektriciteit</translation>
    </message>
    <message>
        <source>mental</source>
        <translation>mentaal</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negatief</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positief</translation>
    </message>
    <message>
        <source>sonic</source>
        <translation>geluid</translation>
    </message>
    <message>
        <source>spirit</source>
        <translation>geest</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>precisie</translation>
    </message>
    <message>
        <source>vitality</source>
        <translation>levenskracht</translation>
    </message>
    <message>
        <source>void</source>
        <translation>leegte</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Trivial</source>
        <translation>Triviaal</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Gemiddeld</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Moeilijk</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Dodelijk</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Laag</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Matig</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoog</translation>
    </message>
    <message>
        <source>Beyond high</source>
        <translation>Meer dan hoog</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Doorsnee</translation>
    </message>
    <message>
        <source>Challenging</source>
        <translation>Uitdagend</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Episch</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Zwaar</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extreem</translation>
    </message>
    <message>
        <source>%1 (%2 XP)</source>
        <translation>%1 (%2 XP)</translation>
    </message>
</context>
<context>
    <name>Dungeon</name>
    <message>
        <source>A dungeon needs a map with a list of sectors.</source>
        <translation>Een kerker moet een kaart met een lijst sectoren hebben.</translation>
    </message>
    <message>
        <source>Blocks the party</source>
        <translation>Houdt het gezelschap tegen</translation>
    </message>
    <message>
        <source>Acts on passing, not on touch</source>
        <translation>Actie bij passeren, niet aanraken</translation>
    </message>
    <message>
        <source>Can be seen through</source>
        <translation>Is doorzichtig</translation>
    </message>
    <message>
        <source>Primary is visible</source>
        <translation>Primaire wand is zichtbaar</translation>
    </message>
    <message>
        <source>Secondary is visible</source>
        <translation>Secundaire wand is zichtbaar</translation>
    </message>
    <message>
        <source>Relays received actions</source>
        <translation>Geeft ontvangen acties door</translation>
    </message>
    <message>
        <source>Answers with its own action</source>
        <translation>Antwoordt met eigen actie</translation>
    </message>
    <message>
        <source>Repeats actions on the facing side</source>
        <translation>Herhaalt acties aan de overkant</translation>
    </message>
    <message>
        <source>A touch flips the secondary</source>
        <translation>Aanraken zet secundaire om</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>Geen actie</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Deur openen</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Deur sluiten</translation>
    </message>
    <message>
        <source>Open or close the door</source>
        <translation>Deur openen of sluiten</translation>
    </message>
    <message>
        <source>Show the primary</source>
        <translation>Primaire tonen</translation>
    </message>
    <message>
        <source>Hide the primary</source>
        <translation>Primaire verbergen</translation>
    </message>
    <message>
        <source>Show or hide the primary</source>
        <translation>Primaire tonen of verbergen</translation>
    </message>
    <message>
        <source>Show the secondary</source>
        <translation>Secundaire tonen</translation>
    </message>
    <message>
        <source>Hide the secondary</source>
        <translation>Secundaire verbergen</translation>
    </message>
    <message>
        <source>Show or hide the secondary</source>
        <translation>Secundaire tonen of verbergen</translation>
    </message>
    <message>
        <source>Hide both</source>
        <translation>Beide verbergen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Actie</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Doel</translation>
    </message>
    <message>
        <source>Flips in the target</source>
        <translation>Zet om in doel</translation>
    </message>
    <message>
        <source>That is beyond the edge of the plan.</source>
        <translation>Dat ligt buiten de rand van de plattegrond.</translation>
    </message>
    <message>
        <source>A map holds at most %1 sectors.</source>
        <translation>Een kaart heeft hoogstens %1 sectoren.</translation>
    </message>
    <message>
        <source>A door needs a passage: click the edge between two linked sectors.</source>
        <translation>Een deur heeft een doorgang nodig: klik op de rand tussen twee verbonden sectoren.</translation>
    </message>
    <message>
        <source>A lever needs a wall: click just inside one.</source>
        <translation>Een hendel heeft een muur nodig: klik er vlak naast.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Steen</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Baksteen</translation>
    </message>
    <message>
        <source>Mossy stone</source>
        <translation>Bemoste steen</translation>
    </message>
    <message>
        <source>Wooden door</source>
        <translation>Houten deur</translation>
    </message>
    <message>
        <source>Iron gate</source>
        <translation>IJzeren hek</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hendel</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Fakkel</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Banier</translation>
    </message>
    <message>
        <source>Plaque</source>
        <translation>Plaquette</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>Plavuizen</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Planken</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Aarde</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Uitzetten</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Aanzetten</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Omzetten</translation>
    </message>
    <message>
        <source>Show a message</source>
        <translation>Bericht tonen</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Send an action</source>
        <translation>Actie sturen</translation>
    </message>
    <message>
        <source>Delay in ticks</source>
        <translation>Vertraging in tikken</translation>
    </message>
    <message>
        <source>Code lock</source>
        <translation>Codeslot</translation>
    </message>
    <message>
        <source>Enters the character</source>
        <translation>Voert dit teken in</translation>
    </message>
    <message>
        <source>Goes on after the code</source>
        <translation>Gaat verder na code</translation>
    </message>
    <message>
        <source>Lock number</source>
        <translation>Slotnummer</translation>
    </message>
    <message>
        <source>Cancel a delayed action</source>
        <translation>Vertraagde actie annuleren</translation>
    </message>
    <message>
        <source>Swap two sectors</source>
        <translation>Twee sectoren verwisselen</translation>
    </message>
    <message>
        <source>First sector</source>
        <translation>Eerste sector</translation>
    </message>
    <message>
        <source>Second sector</source>
        <translation>Tweede sector</translation>
    </message>
    <message>
        <source>If the received action is</source>
        <translation>Als de ontvangen actie is</translation>
    </message>
    <message>
        <source>Invert the test</source>
        <translation>Voorwaarde omkeren</translation>
    </message>
    <message>
        <source>Then go to</source>
        <translation>Ga dan naar</translation>
    </message>
    <message>
        <source>Teleport the party</source>
        <translation>Gezelschap teleporteren</translation>
    </message>
    <message>
        <source>If a game flag is set</source>
        <translation>Als een spelvlag aan staat</translation>
    </message>
    <message>
        <source>Game flag</source>
        <translation>Spelvlag</translation>
    </message>
    <message>
        <source>Change a game flag</source>
        <translation>Spelvlag wijzigen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wijziging</translation>
    </message>
    <message>
        <source>Jump by chance</source>
        <translation>Willekeurig springen</translation>
    </message>
    <message>
        <source>Chance in percent</source>
        <translation>Kans in procenten</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Spel beëindigen</translation>
    </message>
    <message>
        <source>Run another side&apos;s program</source>
        <translation>Programma van andere zijde uitvoeren</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Zijde</translation>
    </message>
    <message>
        <source>north</source>
        <extracomment>Like the other three, stands alone and in &quot;facing north&quot; and &quot;sector 4, north&quot;.</extracomment>
        <translation>noord</translation>
    </message>
    <message>
        <source>east</source>
        <translation>oost</translation>
    </message>
    <message>
        <source>south</source>
        <translation>zuid</translation>
    </message>
    <message>
        <source>west</source>
        <translation>west</translation>
    </message>
    <message>
        <source>sector %1, %2</source>
        <extracomment>One side of a sector: &quot;sector 4, north&quot;.</extracomment>
        <translation>sector %1, %2</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sector</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richting</translation>
    </message>
    <message>
        <source>Touched</source>
        <translation>Bij aanraken</translation>
    </message>
    <message>
        <source>Passed through</source>
        <translation>Bij passeren</translation>
    </message>
    <message>
        <source>Bumped into</source>
        <translation>Bij botsen</translation>
    </message>
    <message>
        <source>Action received</source>
        <translation>Bij ontvangen actie</translation>
    </message>
    <message>
        <source>Fully opened</source>
        <translation>Als helemaal open</translation>
    </message>
    <message>
        <source>Fully closed</source>
        <translation>Als helemaal dicht</translation>
    </message>
    <message>
        <source>Map entered</source>
        <translation>Bij betreden van de kaart</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wanneer</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Slechts eenmaal</translation>
    </message>
    <message>
        <source>Stop after this line</source>
        <translation>Stoppen na deze regel</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Gewoon</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Valkuil</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Drukplaat</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Primair</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Secundair</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Vlaggen</translation>
    </message>
    <message>
        <source>Secondary, across</source>
        <translation>Secundair, X</translation>
    </message>
    <message>
        <source>Secondary, up</source>
        <translation>Secundair, Y</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Vloer</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Plate&apos;s action</source>
        <translation>Actie van plaat</translation>
    </message>
    <message>
        <source>You fall through the floor.</source>
        <translation>Jullie vallen door de vloer.</translation>
    </message>
    <message>
        <source>You fall into a bottomless pit.</source>
        <translation>Jullie vallen in een bodemloze put.</translation>
    </message>
    <message>
        <source>An endless script was stopped at %1.</source>
        <translation>Een eindeloos script is gestopt (%1).</translation>
    </message>
    <message>
        <source>The dungeon has no start. Set one with the Start tool.</source>
        <translation>De kerker heeft geen start. Kies er een met het gereedschap Start.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Sleutelgat</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Knop</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>Other sectors are in the way.</source>
        <translation>Er liggen andere sectoren in de weg.</translation>
    </message>
    <message>
        <source>A niche holds at most eight items.</source>
        <translation>In een nis passen hoogstens acht voorwerpen.</translation>
    </message>
    <message>
        <source>Only an item on the floor can hold others.</source>
        <translation>Alleen een voorwerp op de vloer kan andere bevatten.</translation>
    </message>
    <message>
        <source>That needs a wall: click just inside one.</source>
        <translation>Daar is een muur voor nodig: klik er vlak naast.</translation>
    </message>
    <message>
        <source>Stairs need a linked sector beside them, to step on from.</source>
        <translation>Een trap heeft een verbonden sector ernaast nodig om erop te stappen.</translation>
    </message>
    <message>
        <source>Something on the next layer is in the way of the stairs.</source>
        <translation>Op de volgende laag is geen plaats voor de trap.</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Voorwerp %1</translation>
    </message>
    <message>
        <source>Monster %1</source>
        <translation>Monster %1</translation>
    </message>
    <message>
        <source>New item</source>
        <translation>Nieuw voorwerp</translation>
    </message>
    <message>
        <source>New monster</source>
        <translation>Nieuw monster</translation>
    </message>
    <message>
        <source>An adventure holds at most %1 MiB of pictures and sounds.</source>
        <translation>Een avontuur bevat hoogstens %1 MiB aan afbeeldingen en geluiden.</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>Kaart %1</translation>
    </message>
    <message>
        <source>An adventure needs at least one map.</source>
        <translation>Een avontuur heeft minstens één kaart nodig.</translation>
    </message>
    <message>
        <source>Another map has that file name.</source>
        <translation>Een andere kaart heeft die bestandsnaam al.</translation>
    </message>
    <message>
        <source>Other maps need a file name to lead here.</source>
        <translation>Andere kaarten hebben een bestandsnaam nodig om hierheen te leiden.</translation>
    </message>
    <message>
        <source>All sixteen code locks are in use.</source>
        <translation>Alle zestien codesloten zijn in gebruik.</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Sleutel %1</translation>
    </message>
    <message>
        <source>A trap needs a passage: click the edge between two linked sectors.</source>
        <translation>Een val heeft een doorgang nodig: klik op de rand tussen twee verbonden sectoren.</translation>
    </message>
    <message>
        <source>Click the edge between two sectors where the gate should be.</source>
        <translation>Klik op de rand tussen twee sectoren waar het hek moet komen.</translation>
    </message>
    <message>
        <source>Click where the key should lie.</source>
        <translation>Klik waar de sleutel moet liggen.</translation>
    </message>
    <message>
        <source>Timed Gate</source>
        <translation>Hek met tijdslot</translation>
    </message>
    <message>
        <source>Click a wall for the lever. It opens the gate for six seconds.</source>
        <translation>Klik op een muur voor de hendel. Die opent het hek zes seconden lang.</translation>
    </message>
    <message>
        <source>Code Lock</source>
        <translation>Codeslot</translation>
    </message>
    <message>
        <source>Click walls for the buttons, in the order of the code. Then press Esc.</source>
        <translation>Klik op muren voor de knoppen, in de volgorde van de code. Druk daarna op Esc.</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Val</translation>
    </message>
    <message>
        <source>Click the edge between two sectors. Whoever crosses it is wounded.</source>
        <translation>Klik op de rand tussen twee sectoren. Wie eroverheen gaat, raakt gewond.</translation>
    </message>
    <message>
        <source>There is only rock behind this wall.</source>
        <translation>Achter deze muur is alleen rots.</translation>
    </message>
    <message>
        <source>This wall bears something. Erase that first.</source>
        <translation>Er zit iets aan deze muur. Wis dat eerst.</translation>
    </message>
    <message>
        <source>Blocks monsters</source>
        <translation>Houdt monsters tegen</translation>
    </message>
    <message>
        <source>Blocks thrown things</source>
        <translation>Houdt geworpen dingen tegen</translation>
    </message>
    <message>
        <source>Blocks noise</source>
        <translation>Houdt lawaai tegen</translation>
    </message>
    <message>
        <source>Automap sees beyond it</source>
        <translation>Automap kijkt erdoorheen</translation>
    </message>
    <message>
        <source>Secret until walked through</source>
        <translation>Geheim tot je erdoor loopt</translation>
    </message>
    <message>
        <source>Passing raises an alarm</source>
        <translation>Passeren slaat alarm</translation>
    </message>
    <message>
        <source>Is an illusion</source>
        <translation>Is een illusie</translation>
    </message>
    <message>
        <source>Left off the automap</source>
        <translation>Staat niet op de automap</translation>
    </message>
    <message>
        <source>Primary runs forward (open)</source>
        <translation>Primaire loopt vooruit (open)</translation>
    </message>
    <message>
        <source>Primary animates endlessly</source>
        <translation>Primaire beweegt eindeloos</translation>
    </message>
    <message>
        <source>Primary runs back and forth</source>
        <translation>Primaire loopt heen en weer</translation>
    </message>
    <message>
        <source>Secondary runs forward (open)</source>
        <translation>Secundaire loopt vooruit (open)</translation>
    </message>
    <message>
        <source>Secondary animates endlessly</source>
        <translation>Secundaire beweegt eindeloos</translation>
    </message>
    <message>
        <source>Secondary runs back and forth</source>
        <translation>Secundaire loopt heen en weer</translation>
    </message>
    <message>
        <source>Secondary fills the side view</source>
        <translation>Secundaire vult het zijaanzicht</translation>
    </message>
    <message>
        <source>Two alternating looks</source>
        <translation>Twee afwisselende aanzichten</translation>
    </message>
    <message>
        <source>Left half of the arch</source>
        <translation>Linkerhelft van de boog</translation>
    </message>
    <message>
        <source>Right half of the arch</source>
        <translation>Rechterhelft van de boog</translation>
    </message>
    <message>
        <source>Open the teleport</source>
        <translation>Teleport openen</translation>
    </message>
    <message>
        <source>Close the teleport</source>
        <translation>Teleport sluiten</translation>
    </message>
    <message>
        <source>Animate the primary</source>
        <translation>Primaire animeren</translation>
    </message>
    <message>
        <source>Animate the secondary</source>
        <translation>Secundaire animeren</translation>
    </message>
    <message>
        <source>Toggle a logic input</source>
        <translation>Poortingang omzetten</translation>
    </message>
    <message>
        <source>Set a logic input</source>
        <translation>Poortingang aanzetten</translation>
    </message>
    <message>
        <source>Toggle a logic input (old)</source>
        <translation>Poortingang omzetten (oud)</translation>
    </message>
    <message>
        <source>put %1 in the hand</source>
        <comment>an item&apos;s name</comment>
        <extracomment>&quot;When touched: put “Torch” in the hand&quot;</extracomment>
        <translation>geef %1 in de hand</translation>
    </message>
    <message>
        <source>drop %1 on the floor</source>
        <comment>an item&apos;s name</comment>
        <translation>leg %1 op de vloer</translation>
    </message>
    <message>
        <source>show game-wide message %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>toon algemeen spelbericht %1</translation>
    </message>
    <message>
        <source>copy paragraph %1 of the file %2 into the book</source>
        <translation>schrijf alinea %1 van het bestand %2 in het boek</translation>
    </message>
    <message>
        <source>start the dialogue at paragraph %1</source>
        <translation>start de dialoog bij alinea %1</translation>
    </message>
    <message>
        <source>play the sound %1</source>
        <translation>speel het geluid %1 af</translation>
    </message>
    <message>
        <source>play the video %1</source>
        <translation>speel de video %1 af</translation>
    </message>
    <message>
        <source>use %1 as the playlist</source>
        <extracomment>%1 is a message in quotation marks, or &quot;a message (not chosen yet)&quot;.</extracomment>
        <translation>gebruik %1 als afspeellijst</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <comment>a deed and its delay</comment>
        <extracomment>%1 is &quot;open the north door of sector 4&quot;, %2 is &quot;1.2 s&quot;.</extracomment>
        <translation>%1 na %2</translation>
    </message>
    <message>
        <source>cancel the delayed action due %1</source>
        <extracomment>%1 is a place, not a time: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>annuleer de vertraagde actie %1</translation>
    </message>
    <message>
        <source>swap sector %1 with sector %2</source>
        <translation>verwissel sector %1 met sector %2</translation>
    </message>
    <message>
        <source>send the monster in sector %1 to sector %2</source>
        <translation>stuur het monster in sector %1 naar sector %2</translation>
    </message>
    <message>
        <source>teleport the party to sector %1, facing %2</source>
        <extracomment>%2 is &quot;north&quot;, &quot;east&quot;, &quot;south&quot; or &quot;west&quot;.</extracomment>
        <translation>teleporteer het gezelschap naar sector %1, richting %2</translation>
    </message>
    <message>
        <source>go to the map %1</source>
        <translation>ga naar de kaart %1</translation>
    </message>
    <message>
        <source>go to sector %2 of the map %1, facing %3</source>
        <extracomment>&quot;go to sector 4 of the map “Crypt”, facing north&quot;</extracomment>
        <translation>ga naar sector %2 van de kaart %1, richting %3</translation>
    </message>
    <message>
        <source>give the party %1 experience</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>geef het gezelschap %1 ervaring</translation>
    </message>
    <message>
        <source>teleport everyone here to sector %1</source>
        <translation>teleporteer iedereen hier naar sector %1</translation>
    </message>
    <message>
        <source>run special routine %1</source>
        <extracomment>%1 is its name in quotation marks, or its number.</extracomment>
        <translation>voer speciale routine %1 uit</translation>
    </message>
    <message>
        <source>end the game</source>
        <translation>beëindig het spel</translation>
    </message>
    <message>
        <source>a nameless item</source>
        <comment>in place of an item&apos;s name</comment>
        <extracomment>&quot;put a nameless item in the hand&quot;</extracomment>
        <translation>een naamloos voorwerp</translation>
    </message>
    <message>
        <source>destroy the held item</source>
        <translation>vernietig het voorwerp in de hand</translation>
    </message>
    <message>
        <source>fire %1 from this side</source>
        <comment>an item&apos;s name</comment>
        <extracomment>To shoot: &quot;fire “Arrow” from this side&quot;.</extracomment>
        <translation>vuur %1 vanaf deze zijde af</translation>
    </message>
    <message>
        <source>drop money worth %1</source>
        <extracomment>%1 is an amount: &quot;10&quot; or &quot;10 to 50&quot;.</extracomment>
        <translation>leg geld ter waarde van %1 neer</translation>
    </message>
    <message>
        <source>enter %1 into code lock %2, and go on only if it spells %3</source>
        <extracomment>%1 is a number. &quot;enter “A” into code lock 1, and go on only if it spells “ABBA”&quot;</extracomment>
        <translation>voer %1 in op codeslot %2 en ga alleen verder bij de code %3</translation>
    </message>
    <message>
        <source>go on only with a lockpick</source>
        <extracomment>To go on is to run the program&apos;s next line.</extracomment>
        <translation>ga alleen verder met een loper</translation>
    </message>
    <message>
        <source>never go on, as nothing opens this lock</source>
        <translation>ga nooit verder, want niets opent dit slot</translation>
    </message>
    <message>
        <source>go on only with key %1 or a lockpick</source>
        <extracomment>%1 is the key&apos;s name in quotation marks, or its number.</extracomment>
        <translation>ga alleen verder met sleutel %1 of een loper</translation>
    </message>
    <message>
        <source>go on only with key %1</source>
        <translation>ga alleen verder met sleutel %1</translation>
    </message>
    <message>
        <source>set game flag %1</source>
        <extracomment>To set is to turn on, and to clear is to turn off. %1 is a number.</extracomment>
        <translation>zet spelvlag %1 aan</translation>
    </message>
    <message>
        <source>toggle game flag %1</source>
        <translation>zet spelvlag %1 om</translation>
    </message>
    <message>
        <source>clear game flag %1</source>
        <translation>zet spelvlag %1 uit</translation>
    </message>
    <message>
        <source>with a chance of %1 in 100, %2</source>
        <extracomment>&quot;with a chance of 30 in 100, go to line 5&quot;</extracomment>
        <translation>met een kans van %1 op 100: %2</translation>
    </message>
    <message>
        <source>run the program %1 as though it were here</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>voer het programma %1 uit alsof het hier stond</translation>
    </message>
    <message>
        <source>from now on, let the event %1 only trigger the program %2</source>
        <translation>laat de gebeurtenis %1 voortaan alleen het programma %2 starten</translation>
    </message>
    <message>
        <source>from now on, let the event %1 also trigger the program %2</source>
        <translation>laat de gebeurtenis %1 voortaan ook het programma %2 starten</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>doe niets</translation>
    </message>
    <message>
        <source>skip unknown multiaction %1</source>
        <extracomment>A multiaction is one instruction of a side&apos;s program. %1 is a number.</extracomment>
        <translation>sla onbekende multiactie %1 over</translation>
    </message>
    <message>
        <source>go to line %1</source>
        <extracomment>A line of the program: &quot;if any monster lives, go to line 5&quot;.</extracomment>
        <translation>ga naar regel %1</translation>
    </message>
    <message>
        <source>do nothing (there is no line %1)</source>
        <translation>doe niets (regel %1 bestaat niet)</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Geen soort</translation>
    </message>
    <message>
        <source>Melee weapon</source>
        <translation>Slagwapen</translation>
    </message>
    <message>
        <source>Thrown weapon</source>
        <translation>Werpwapen</translation>
    </message>
    <message>
        <source>Ranged weapon</source>
        <translation>Schietwapen</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Pantser</translation>
    </message>
    <message>
        <source>Wand or magic scroll</source>
        <translation>Toverstaf of spreukrol</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Toverdrank</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Water</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Voedsel</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Written scroll</source>
        <translation>Beschreven rol</translation>
    </message>
    <message>
        <source>Rune</source>
        <translation>Rune</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Stof</translation>
    </message>
    <message>
        <source>Special item</source>
        <translation>Speciaal voorwerp</translation>
    </message>
    <message>
        <source>Other item</source>
        <translation>Ander voorwerp</translation>
    </message>
    <message>
        <source>Not worn</source>
        <translation>Niet te dragen</translation>
    </message>
    <message>
        <source>In one hand</source>
        <translation>In één hand</translation>
    </message>
    <message>
        <source>In both hands</source>
        <translation>In beide handen</translation>
    </message>
    <message>
        <source>On the head</source>
        <translation>Op het hoofd</translation>
    </message>
    <message>
        <source>Round the neck</source>
        <translation>Om de hals</translation>
    </message>
    <message>
        <source>On the upper body</source>
        <translation>Op het bovenlichaam</translation>
    </message>
    <message>
        <source>On the legs</source>
        <translation>Aan de benen</translation>
    </message>
    <message>
        <source>On the feet</source>
        <translation>Aan de voeten</translation>
    </message>
    <message>
        <source>As a robe</source>
        <translation>Als gewaad</translation>
    </message>
    <message>
        <source>On a finger</source>
        <translation>Aan een vinger</translation>
    </message>
    <message>
        <source>As a pack</source>
        <translation>Als rugzak</translation>
    </message>
    <message>
        <source>In the quiver</source>
        <translation>In de pijlkoker</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Zwaard</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Bijl</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hamer</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Staf</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dolk</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Projectiel</translation>
    </message>
    <message>
        <source>Other weapon</source>
        <translation>Ander wapen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Afbeelding</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschrijving</translation>
    </message>
    <message>
        <source>Class</source>
        <comment>of item</comment>
        <translation>Soort</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Gedragen</translation>
    </message>
    <message>
        <source>Weapon class</source>
        <translation>Wapensoort</translation>
    </message>
    <message>
        <source>Key (-1: lockpick)</source>
        <translation>Sleutel (-1: loper)</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prijs</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Inhoud</translation>
    </message>
    <message>
        <source>Stat changes</source>
        <translation>Effect op waarden</translation>
    </message>
    <message>
        <source>Stats needed</source>
        <translation>Vereiste waarden</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Breaks on impact</source>
        <translation>Breekt bij inslag</translation>
    </message>
    <message>
        <source>Exists only while in use</source>
        <translation>Bestaat alleen tijdens gebruik</translation>
    </message>
    <message>
        <source>Special event</source>
        <translation>Speciale gebeurtenis</translation>
    </message>
    <message>
        <source>Custom value</source>
        <translation>Eigen waarde</translation>
    </message>
    <message>
        <source>Icon number</source>
        <translation>Pictogramnummer</translation>
    </message>
    <message>
        <source>Appearance number</source>
        <translation>Uiterlijknummer</translation>
    </message>
    <message>
        <source>Sound number</source>
        <translation>Geluidsnummer</translation>
    </message>
    <message>
        <source>Attack animation</source>
        <translation>Aanvalsanimatie</translation>
    </message>
    <message>
        <source>Frame of the blow</source>
        <translation>Beeld van de treffer</translation>
    </message>
    <message>
        <source>Lift in a niche</source>
        <translation>Hoogte in een nis</translation>
    </message>
    <message>
        <source>Centre, across</source>
        <translation>Midden, X</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Onderrand</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breedte</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hoogte</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <comment>environment</comment>
        <translation>Gewoon</translation>
    </message>
    <message>
        <source>Volcanic heat</source>
        <translation>Vulkanische hitte</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Vorst</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>Onder water</translation>
    </message>
    <message>
        <source>Town (no sleeping)</source>
        <translation>Stad (niet slapen)</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>part of a colour</comment>
        <translation>Rood</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>part of a colour</comment>
        <translation>Groen</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>part of a colour</comment>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Bestandsnaam</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Omgeving</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>Mistkleur</translation>
    </message>
    <message>
        <source>Shade floors and ceilings</source>
        <translation>Schaduw op vloeren en plafonds</translation>
    </message>
    <message>
        <source>Backdrops</source>
        <translation>Achtergronden</translation>
    </message>
    <message>
        <source>Walks about</source>
        <translation>Loopt rond</translation>
    </message>
    <message>
        <source>Hunts the party</source>
        <translation>Jaagt op het gezelschap</translation>
    </message>
    <message>
        <source>Hears noise</source>
        <translation>Hoort lawaai</translation>
    </message>
    <message>
        <source>Fills a whole square</source>
        <translation>Vult een heel vak</translation>
    </message>
    <message>
        <source>Returns to its post</source>
        <translation>Keert terug naar zijn post</translation>
    </message>
    <message>
        <source>Collects items</source>
        <translation>Verzamelt voorwerpen</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Schiet</translation>
    </message>
    <message>
        <source>Senses the invisible</source>
        <translation>Bespeurt onzichtbaren</translation>
    </message>
    <message>
        <source>Comes back to life</source>
        <translation>Komt weer tot leven</translation>
    </message>
    <message>
        <source>May enter the party&apos;s square</source>
        <translation>Mag op het vak van het gezelschap</translation>
    </message>
    <message>
        <source>Takes up no room</source>
        <translation>Neemt geen ruimte in</translation>
    </message>
    <message>
        <source>Repeats its walking sound</source>
        <translation>Herhaalt zijn loopgeluid</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Lopen</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Aanvallen</translation>
    </message>
    <message>
        <source>Being hit</source>
        <translation>Geraakt worden</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gezondheid</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Snelheid</translation>
    </message>
    <message>
        <source>Sight in squares</source>
        <translation>Zicht in vakken</translation>
    </message>
    <message>
        <source>Fights from distance</source>
        <translation>Vecht vanaf afstand</translation>
    </message>
    <message>
        <source>Readiness to flee</source>
        <translation>Neiging te vluchten</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Waarden</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Gedrag</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschappen</translation>
    </message>
    <message>
        <source>Special routine</source>
        <translation>Speciale routine</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Ervaring</translation>
    </message>
    <message>
        <source>Bonus for the kill</source>
        <translation>Bonus voor het doden</translation>
    </message>
    <message>
        <source>Dialogue flags</source>
        <translation>Dialoogvlaggen</translation>
    </message>
    <message>
        <source>Sound numbers</source>
        <translation>Geluidsnummers</translation>
    </message>
    <message>
        <source>Skeldal pictures</source>
        <translation>Skeldal-afbeeldingen</translation>
    </message>
    <message>
        <source>Colour palette</source>
        <translation>Kleurenpalet</translation>
    </message>
    <message>
        <source>Silent while opening</source>
        <translation>Stil bij openen</translation>
    </message>
    <message>
        <source>Silent while closing</source>
        <translation>Stil bij sluiten</translation>
    </message>
    <message>
        <source>Random balance</source>
        <translation>Willekeurige balans</translation>
    </message>
    <message>
        <source>16-bit samples</source>
        <translation>16-bits samples</translation>
    </message>
    <message>
        <source>Direct</source>
        <comment>damage</comment>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Against defence</source>
        <translation>Tegen verdediging</translation>
    </message>
    <message>
        <source>Fire</source>
        <comment>element</comment>
        <translation>Vuur</translation>
    </message>
    <message>
        <source>Earth</source>
        <comment>element</comment>
        <translation>Aarde</translation>
    </message>
    <message>
        <source>Air</source>
        <comment>element</comment>
        <translation>Lucht</translation>
    </message>
    <message>
        <source>Mind</source>
        <comment>element</comment>
        <translation>Geest</translation>
    </message>
    <message>
        <source>Do nothing</source>
        <translation>Niets doen</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>Geluid afspelen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Geluid</translation>
    </message>
    <message>
        <source>Volume in percent</source>
        <translation>Volume in procenten</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>of a sound</comment>
        <translation>Opties</translation>
    </message>
    <message>
        <source>Track</source>
        <comment>of the sound mixer</comment>
        <translation>Spoor</translation>
    </message>
    <message>
        <source>Show a game-wide message</source>
        <translation>Algemeen spelbericht tonen</translation>
    </message>
    <message>
        <source>Fire a projectile</source>
        <translation>Projectiel afvuren</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Voorwerp</translation>
    </message>
    <message>
        <source>Start, depth</source>
        <translation>Start, diepte</translation>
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
        <translation>Voorwerp in de hand vernietigen</translation>
    </message>
    <message>
        <source>Go to another map</source>
        <translation>Naar een andere kaart gaan</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Kaart</translation>
    </message>
    <message>
        <source>Create an item</source>
        <translation>Voorwerp maken</translation>
    </message>
    <message>
        <source>In the hand, not on the floor</source>
        <translation>In de hand, niet op de vloer</translation>
    </message>
    <message>
        <source>Start a dialogue</source>
        <translation>Dialoog starten</translation>
    </message>
    <message>
        <source>Open a shop</source>
        <translation>Winkel openen</translation>
    </message>
    <message>
        <source>Wound the party</source>
        <translation>Gezelschap verwonden</translation>
    </message>
    <message>
        <source>Kind of damage</source>
        <translation>Soort schade</translation>
    </message>
    <message>
        <source>Everyone here, not one at random</source>
        <translation>Iedereen hier, niet één willekeurig</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minstens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Hoogstens</translation>
    </message>
    <message>
        <source>Run a special routine</source>
        <translation>Speciale routine uitvoeren</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>Give experience</source>
        <translation>Ervaring geven</translation>
    </message>
    <message>
        <source>Show the teleport effect</source>
        <translation>Teleporteffect tonen</translation>
    </message>
    <message>
        <source>Play a video</source>
        <translation>Video afspelen</translation>
    </message>
    <message>
        <source>Clear the screen first</source>
        <translation>Eerst het scherm wissen</translation>
    </message>
    <message>
        <source>Create a unique item</source>
        <translation>Uniek voorwerp maken</translation>
    </message>
    <message>
        <source>Drop money</source>
        <translation>Geld neerleggen</translation>
    </message>
    <message>
        <source>Send a monster</source>
        <translation>Monster sturen</translation>
    </message>
    <message>
        <source>From sector</source>
        <translation>Van sector</translation>
    </message>
    <message>
        <source>To sector</source>
        <translation>Naar sector</translation>
    </message>
    <message>
        <source>Change the playlist</source>
        <translation>Afspeellijst wijzigen</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>Afspeellijst</translation>
    </message>
    <message>
        <source>Lock with a key</source>
        <translation>Slot met sleutel</translation>
    </message>
    <message>
        <source>Key number</source>
        <translation>Sleutelnummer</translation>
    </message>
    <message>
        <source>Picking (-1: never)</source>
        <translation>Kraken (-1: nooit)</translation>
    </message>
    <message>
        <source>If this side has a flag</source>
        <translation>Als deze zijde een vlag heeft</translation>
    </message>
    <message>
        <source>Condition</source>
        <comment>that a jump tests</comment>
        <translation>Voorwaarde</translation>
    </message>
    <message>
        <source>If the party has an item</source>
        <translation>Als het gezelschap een voorwerp heeft</translation>
    </message>
    <message>
        <source>Only if it is in the hand</source>
        <translation>Alleen als het in de hand is</translation>
    </message>
    <message>
        <source>Watch for a game event</source>
        <translation>Op een spelgebeurtenis letten</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Gebeurtenis</translation>
    </message>
    <message>
        <source>Runs the side</source>
        <translation>Start de zijde</translation>
    </message>
    <message>
        <source>Instead of the usual outcome</source>
        <translation>In plaats van het gewone gevolg</translation>
    </message>
    <message>
        <source>Spell or time</source>
        <translation>Spreuk of tijd</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Kracht</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Beweeglijkheid</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Behendigheid</translation>
    </message>
    <message>
        <source>Maximum health</source>
        <translation>Max. gezondheid</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Uithouding</translation>
    </message>
    <message>
        <source>Maximum mana</source>
        <translation>Max. mana</translation>
    </message>
    <message>
        <source>Defence from</source>
        <translation>Verdediging van</translation>
    </message>
    <message>
        <source>Defence to</source>
        <translation>Verdediging tot</translation>
    </message>
    <message>
        <source>Attack from</source>
        <translation>Aanval van</translation>
    </message>
    <message>
        <source>Attack to</source>
        <translation>Aanval tot</translation>
    </message>
    <message>
        <source>Fire resistance</source>
        <translation>Weerstand: vuur</translation>
    </message>
    <message>
        <source>Water resistance</source>
        <translation>Weerstand: water</translation>
    </message>
    <message>
        <source>Earth resistance</source>
        <translation>Weerstand: aarde</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Weerstand: lucht</translation>
    </message>
    <message>
        <source>Mind resistance</source>
        <translation>Weerstand: geest</translation>
    </message>
    <message>
        <source>Health recovery</source>
        <translation>Herstel gezondheid</translation>
    </message>
    <message>
        <source>Mana recovery</source>
        <translation>Herstel mana</translation>
    </message>
    <message>
        <source>Stamina recovery</source>
        <translation>Herstel uithouding</translation>
    </message>
    <message>
        <source>Magic attack from</source>
        <translation>Magische aanval van</translation>
    </message>
    <message>
        <source>Magic attack to</source>
        <translation>Magische aanval tot</translation>
    </message>
    <message>
        <source>Attack&apos;s element</source>
        <translation>Element van aanval</translation>
    </message>
    <message>
        <source>Extra damage</source>
        <translation>Extra schade</translation>
    </message>
    <message>
        <source>Effect bits</source>
        <translation>Effectbits</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Eén afbeelding</translation>
    </message>
    <message>
        <source>Two, alternating</source>
        <translation>Twee, om en om</translation>
    </message>
    <message>
        <source>Two, by axis</source>
        <translation>Twee, per as</translation>
    </message>
    <message>
        <source>Four, by axis, alternating</source>
        <translation>Vier, per as, om en om</translation>
    </message>
    <message>
        <source>Four, by facing</source>
        <translation>Vier, per richting</translation>
    </message>
    <message>
        <source>Eight, by facing, alternating</source>
        <translation>Acht, per richting, om en om</translation>
    </message>
    <message>
        <source>Chequerboard</source>
        <translation>Dambord</translation>
    </message>
    <message>
        <source>Animated, frames: %1</source>
        <translation>Animatie, beelden: %1</translation>
    </message>
    <message>
        <source>Action flips: %1</source>
        <translation>Actie zet om: %1</translation>
    </message>
    <message>
        <source>Any monster lives</source>
        <translation>Er leeft nog een monster</translation>
    </message>
    <message>
        <source>A monster can be reached</source>
        <translation>Een monster is bereikbaar</translation>
    </message>
    <message>
        <source>Teleport everyone here</source>
        <translation>Iedereen hier teleporteren</translation>
    </message>
    <message>
        <source>Fatal snare</source>
        <translation>Dodelijke strik</translation>
    </message>
    <message>
        <source>Identify the held item</source>
        <translation>Voorwerp in de hand herkennen</translation>
    </message>
    <message>
        <source>Test routine</source>
        <translation>Testroutine</translation>
    </message>
    <message>
        <source>No routine</source>
        <translation>Geen routine</translation>
    </message>
    <message>
        <source>Opens doors</source>
        <translation>Opent deuren</translation>
    </message>
    <message>
        <source>Opens doors after a fight</source>
        <translation>Opent deuren na een gevecht</translation>
    </message>
    <message>
        <source>Backs away and shoots</source>
        <translation>Wijkt terug en schiet</translation>
    </message>
    <message>
        <source>Shouts in a fight</source>
        <translation>Schreeuwt in een gevecht</translation>
    </message>
    <message>
        <source>Goes for the weakest</source>
        <translation>Valt de zwakste aan</translation>
    </message>
    <message>
        <source>Holds its ground</source>
        <translation>Houdt stand</translation>
    </message>
    <message>
        <source>Picks among five spells</source>
        <translation>Kiest uit vijf spreuken</translation>
    </message>
    <message>
        <source>Keeps turning right</source>
        <translation>Draait steeds naar rechts</translation>
    </message>
    <message>
        <source>Leaving the map</source>
        <translation>De kaart verlaten</translation>
    </message>
    <message>
        <source>Before sleep</source>
        <translation>Voor het slapen</translation>
    </message>
    <message>
        <source>After sleep</source>
        <translation>Na het slapen</translation>
    </message>
    <message>
        <source>Before saving</source>
        <translation>Voor het opslaan</translation>
    </message>
    <message>
        <source>After saving</source>
        <translation>Na het opslaan</translation>
    </message>
    <message>
        <source>Before casting</source>
        <translation>Voor het toveren</translation>
    </message>
    <message>
        <source>After casting</source>
        <translation>Na het toveren</translation>
    </message>
    <message>
        <source>Before the automap</source>
        <translation>Voor de automap</translation>
    </message>
    <message>
        <source>After the automap</source>
        <translation>Na de automap</translation>
    </message>
    <message>
        <source>Before a fight</source>
        <translation>Voor een gevecht</translation>
    </message>
    <message>
        <source>After a fight</source>
        <translation>Na een gevecht</translation>
    </message>
    <message>
        <source>Before the book</source>
        <translation>Voor het boek</translation>
    </message>
    <message>
        <source>After the book</source>
        <translation>Na het boek</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Elke ronde</translation>
    </message>
    <message>
        <source>A man dies</source>
        <translation>Een man sterft</translation>
    </message>
    <message>
        <source>A woman dies</source>
        <translation>Een vrouw sterft</translation>
    </message>
    <message>
        <source>Everyone dies</source>
        <translation>Iedereen sterft</translation>
    </message>
    <message>
        <source>A man is hit</source>
        <translation>Een man wordt geraakt</translation>
    </message>
    <message>
        <source>A woman is hit</source>
        <translation>Een vrouw wordt geraakt</translation>
    </message>
    <message>
        <source>A rune is found</source>
        <translation>Rune gevonden</translation>
    </message>
    <message>
        <source>An item is picked up</source>
        <translation>Voorwerp opgepakt</translation>
    </message>
    <message>
        <source>The party steps</source>
        <translation>Het gezelschap zet een stap</translation>
    </message>
    <message>
        <source>The party turns</source>
        <translation>Het gezelschap draait</translation>
    </message>
    <message>
        <source>An alarm sounds</source>
        <translation>Er klinkt alarm</translation>
    </message>
    <message>
        <source>Fire magic</source>
        <translation>Vuurmagie</translation>
    </message>
    <message>
        <source>Water magic</source>
        <translation>Watermagie</translation>
    </message>
    <message>
        <source>Earth magic</source>
        <translation>Aardemagie</translation>
    </message>
    <message>
        <source>Air magic</source>
        <translation>Luchtmagie</translation>
    </message>
    <message>
        <source>Mind magic</source>
        <translation>Geestmagie</translation>
    </message>
    <message>
        <source>Chosen spell %1</source>
        <translation>Gekozen spreuk %1</translation>
    </message>
    <message>
        <source>Timer %1</source>
        <translation>Timer %1</translation>
    </message>
    <message>
        <source>Flute tune %1</source>
        <translation>Fluitmelodie %1</translation>
    </message>
    <message>
        <source>(not chosen yet)</source>
        <extracomment>In place of a name or a number: &quot;play the sound (not chosen yet)&quot;.</extracomment>
        <translation>(nog niet gekozen)</translation>
    </message>
    <message>
        <source>show %1</source>
        <comment>a message</comment>
        <extracomment>&quot;When touched: show “Keep out!”&quot;</extracomment>
        <translation>toon %1</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <comment>a message</comment>
        <translation>Toont %1</translation>
    </message>
    <message>
        <source>show the primary %1</source>
        <extracomment>The primary is a side&apos;s wall or door picture. %1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>toon de primaire wand %1</translation>
    </message>
    <message>
        <source>Shows the primary %1</source>
        <translation>Toont de primaire wand %1</translation>
    </message>
    <message>
        <source>hide the primary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>verberg de primaire wand %1</translation>
    </message>
    <message>
        <source>Hides the primary %1</source>
        <translation>Verbergt de primaire wand %1</translation>
    </message>
    <message>
        <source>show or hide the primary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>toon of verberg de primaire wand %1</translation>
    </message>
    <message>
        <source>Shows or hides the primary %1</source>
        <translation>Toont of verbergt de primaire wand %1</translation>
    </message>
    <message>
        <source>animate the primary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>animeer de primaire wand %1</translation>
    </message>
    <message>
        <source>Animates the primary %1</source>
        <translation>Animeert de primaire wand %1</translation>
    </message>
    <message>
        <source>show the secondary %1</source>
        <extracomment>The secondary is a side&apos;s lever or ornament. %1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>toon de secundaire wand %1</translation>
    </message>
    <message>
        <source>Shows the secondary %1</source>
        <translation>Toont de secundaire wand %1</translation>
    </message>
    <message>
        <source>hide the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>verberg de secundaire wand %1</translation>
    </message>
    <message>
        <source>Hides the secondary %1</source>
        <translation>Verbergt de secundaire wand %1</translation>
    </message>
    <message>
        <source>show or hide the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>toon of verberg de secundaire wand %1</translation>
    </message>
    <message>
        <source>Shows or hides the secondary %1</source>
        <translation>Toont of verbergt de secundaire wand %1</translation>
    </message>
    <message>
        <source>animate the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>animeer de secundaire wand %1</translation>
    </message>
    <message>
        <source>Animates the secondary %1</source>
        <translation>Animeert de secundaire wand %1</translation>
    </message>
    <message>
        <source>hide the primary and the secondary %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>verberg de primaire en de secundaire wand %1</translation>
    </message>
    <message>
        <source>Hides the primary and the secondary %1</source>
        <translation>Verbergt de primaire en de secundaire wand %1</translation>
    </message>
    <message>
        <source>open the teleport in sector %1</source>
        <translation>open de teleport in sector %1</translation>
    </message>
    <message>
        <source>Opens the teleport in sector %1</source>
        <translation>Opent de teleport in sector %1</translation>
    </message>
    <message>
        <source>close the teleport in sector %1</source>
        <translation>sluit de teleport in sector %1</translation>
    </message>
    <message>
        <source>Closes the teleport in sector %1</source>
        <translation>Sluit de teleport in sector %1</translation>
    </message>
    <message>
        <source>toggle the logic input %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>zet de poortingang %1 om</translation>
    </message>
    <message>
        <source>Toggles the logic input %1</source>
        <translation>Zet de poortingang %1 om</translation>
    </message>
    <message>
        <source>set the logic input %1</source>
        <extracomment>To set is to turn on. %1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>zet de poortingang %1 aan</translation>
    </message>
    <message>
        <source>Sets the logic input %1</source>
        <translation>Zet de poortingang %1 aan</translation>
    </message>
    <message>
        <source>flip the chosen flags %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>zet de gekozen vlaggen %1 om</translation>
    </message>
    <message>
        <source>Flips the chosen flags %1</source>
        <translation>Zet de gekozen vlaggen %1 om</translation>
    </message>
    <message>
        <source>trigger the program %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>start het programma %1</translation>
    </message>
    <message>
        <source>Triggers the program %1</source>
        <extracomment>%1 is a place: &quot;on the north side of sector 4&quot;.</extracomment>
        <translation>Start het programma %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>The quotation marks round a name or a message.</extracomment>
        <translation>‘%1’</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <extracomment>%1 names something that does not exist: &quot;go to the map “crypt” (missing)&quot;.</extracomment>
        <translation>%1 (ontbreekt)</translation>
    </message>
    <message>
        <source>on a side (not chosen yet)</source>
        <extracomment>A place: &quot;trigger the program on a side (not chosen yet)&quot;.</extracomment>
        <translation>aan een zijde (nog niet gekozen)</translation>
    </message>
    <message>
        <source>on the north side of sector %1</source>
        <extracomment>A place, like the other three: &quot;trigger the program on the north side of sector 4&quot;.</extracomment>
        <translation>aan de noordzijde van sector %1</translation>
    </message>
    <message>
        <source>on the east side of sector %1</source>
        <translation>aan de oostzijde van sector %1</translation>
    </message>
    <message>
        <source>on the south side of sector %1</source>
        <translation>aan de zuidzijde van sector %1</translation>
    </message>
    <message>
        <source>on the west side of sector %1</source>
        <translation>aan de westzijde van sector %1</translation>
    </message>
    <message>
        <source>a message (not written yet)</source>
        <comment>object of a verb</comment>
        <extracomment>Fills &quot;show %1&quot;, &quot;write %1 in the journal&quot; and &quot;use %1 as the playlist&quot;.</extracomment>
        <translation>een bericht (nog niet geschreven)</translation>
    </message>
    <message>
        <source>a message (not chosen yet)</source>
        <comment>object of a verb</comment>
        <extracomment>Fills &quot;show %1&quot;, &quot;write %1 in the journal&quot; and &quot;use %1 as the playlist&quot;.</extracomment>
        <translation>een bericht (nog niet gekozen)</translation>
    </message>
    <message>
        <source>message %1</source>
        <comment>object of a verb</comment>
        <extracomment>%1 is a number: &quot;show message 7 (missing)&quot;.</extracomment>
        <translation>bericht %1</translation>
    </message>
    <message>
        <source>an item (not chosen yet)</source>
        <comment>in place of an item&apos;s name</comment>
        <extracomment>Object in &quot;put %1 in the hand&quot;, but subject in &quot;%1 is in the hand&quot;.</extracomment>
        <translation>een voorwerp (nog niet gekozen)</translation>
    </message>
    <message>
        <source>item %1</source>
        <comment>in place of an item&apos;s name</comment>
        <extracomment>%1 is a number. Object in &quot;put %1 in the hand&quot;, but subject in &quot;%1 is in the hand&quot;.</extracomment>
        <translation>voorwerp %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of amounts</comment>
        <extracomment>&quot;deal 2 to 8 fire damage&quot;, &quot;drop money worth 10 to 50&quot;</extracomment>
        <translation>%1 tot %2</translation>
    </message>
    <message>
        <source>Action took effect</source>
        <translation>Als een actie effect had</translation>
    </message>
    <message>
        <source>Wrong key used</source>
        <translation>Bij verkeerde sleutel</translation>
    </message>
    <message>
        <source>Lock tried without a key</source>
        <translation>Bij proberen zonder sleutel</translation>
    </message>
    <message>
        <source>Niche&apos;s items changed</source>
        <translation>Bij verandering in de nis</translation>
    </message>
    <message>
        <source>About to leave this way</source>
        <translation>Vlak voor vertrek hierlangs</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Bij een slag</translation>
    </message>
    <message>
        <source>Every animation frame</source>
        <translation>Bij elk animatiebeeld</translation>
    </message>
    <message>
        <source>Every odd frame</source>
        <translation>Bij elk oneven beeld</translation>
    </message>
    <message>
        <source>Special routine succeeded</source>
        <translation>Als speciale routine slaagt</translation>
    </message>
    <message>
        <source>Monster arrow, %1</source>
        <translation>Monsterpijl, %1</translation>
    </message>
    <message>
        <source>Flute, %1</source>
        <translation>Fluit, %1</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Trap</translation>
    </message>
    <message>
        <source>Pressed plate</source>
        <translation>Ingedrukte plaat</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilaar</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Zuur</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Draaikolk</translation>
    </message>
    <message>
        <source>Deadly pillar</source>
        <translation>Dodelijke pilaar</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Uitweg</translation>
    </message>
    <message>
        <source>Closed to monsters</source>
        <translation>Verboden voor monsters</translation>
    </message>
    <message>
        <source>On the automap from the start</source>
        <translation>Vanaf het begin op de automap</translation>
    </message>
    <message>
        <source>Hidden from the mapping spell</source>
        <translation>Verborgen voor de kaartspreuk</translation>
    </message>
    <message>
        <source>No summoning</source>
        <translation>Oproepen kan hier niet</translation>
    </message>
    <message>
        <source>Fades to black, not to fog</source>
        <translation>Vervaagt in zwart, niet in mist</translation>
    </message>
    <message>
        <source>Arrow on the automap</source>
        <translation>Pijl op de automap</translation>
    </message>
    <message>
        <source>Stairs on the automap</source>
        <translation>Trap op de automap</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>Op zijn plaats</translation>
    </message>
    <message>
        <source>A storey up</source>
        <translation>Een verdieping hoger</translation>
    </message>
    <message>
        <source>A storey down</source>
        <translation>Een verdieping lager</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Laatste beeld</translation>
    </message>
    <message>
        <source>Current frame</source>
        <translation>Huidig beeld</translation>
    </message>
    <message>
        <source>Secondary is one square nearer</source>
        <translation>Secundaire staat een vak dichterbij</translation>
    </message>
    <message>
        <source>Primary animation</source>
        <translation>Animatie primaire</translation>
    </message>
    <message>
        <source>Secondary animation</source>
        <translation>Animatie secundaire</translation>
    </message>
    <message>
        <source>Primary is drawn</source>
        <translation>Plaats primaire</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Boog</translation>
    </message>
    <message>
        <source>Door frame width</source>
        <translation>Kozijnbreedte</translation>
    </message>
    <message>
        <source>Items can be put beyond it</source>
        <translation>Voorwerpen kunnen erachter</translation>
    </message>
    <message>
        <source>Floor pictures</source>
        <translation>Vloerafbeeldingen</translation>
    </message>
    <message>
        <source>Ceiling pictures</source>
        <translation>Plafondafbeeldingen</translation>
    </message>
    <message>
        <source>touched</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When touched or struck: end the game&quot;. A noun may do: &quot;On touch&quot;.</extracomment>
        <translation>aanraken</translation>
    </message>
    <message>
        <source>passed through</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When passed through: end the game&quot;.</extracomment>
        <translation>passeren</translation>
    </message>
    <message>
        <source>bumped into</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When bumped into: end the game&quot;.</extracomment>
        <translation>botsen</translation>
    </message>
    <message>
        <source>struck</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a wall or door: &quot;When struck: end the game&quot;.</extracomment>
        <translation>slaan</translation>
    </message>
    <message>
        <source>fully opened</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a door: &quot;When fully opened: end the game&quot;.</extracomment>
        <translation>volledig openen</translation>
    </message>
    <message>
        <source>fully closed</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a door: &quot;When fully closed: end the game&quot;.</extracomment>
        <translation>volledig sluiten</translation>
    </message>
    <message>
        <source>tried with the wrong key</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a lock: &quot;When tried with the wrong key: end the game&quot;.</extracomment>
        <translation>proberen met de verkeerde sleutel</translation>
    </message>
    <message>
        <source>tried without a key</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>Said of a lock: &quot;When tried without a key: end the game&quot;.</extracomment>
        <translation>proberen zonder sleutel</translation>
    </message>
    <message>
        <source>an action arrives</source>
        <comment>after &apos;When&apos;</comment>
        <extracomment>&quot;When an action arrives: end the game&quot;. This and &quot;touched&quot; must both fit the same &quot;When %1&quot;.</extracomment>
        <translation>ontvangst van een actie</translation>
    </message>
    <message>
        <source>an action takes effect</source>
        <comment>after &apos;When&apos;</comment>
        <translation>een geslaagde actie</translation>
    </message>
    <message>
        <source>the map is entered</source>
        <comment>after &apos;When&apos;</comment>
        <translation>betreden van de kaart</translation>
    </message>
    <message>
        <source>the party is about to leave this way</source>
        <comment>after &apos;When&apos;</comment>
        <translation>een poging hierlangs te vertrekken</translation>
    </message>
    <message>
        <source>the niche&apos;s items change</source>
        <comment>after &apos;When&apos;</comment>
        <translation>een verandering in de nis</translation>
    </message>
    <message>
        <source>the animation moves</source>
        <comment>after &apos;When&apos;</comment>
        <translation>elk animatiebeeld</translation>
    </message>
    <message>
        <source>the animation reaches an odd frame</source>
        <comment>after &apos;When&apos;</comment>
        <translation>elk oneven animatiebeeld</translation>
    </message>
    <message>
        <source>a special routine succeeds</source>
        <comment>after &apos;When&apos;</comment>
        <translation>een geslaagde speciale routine</translation>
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
        <translation>%1 of %2</translation>
    </message>
    <message>
        <source>Never (no trigger is ticked)</source>
        <extracomment>In place of &quot;When touched&quot;: &quot;Never (no trigger is ticked): end the game&quot;.</extracomment>
        <translation>Nooit (geen aanleiding aangevinkt)</translation>
    </message>
    <message>
        <source>When %1</source>
        <comment>%1 lists triggers</comment>
        <extracomment>%1 is &quot;touched or struck&quot;, or &quot;the map is entered&quot;.</extracomment>
        <translation>Bij %1</translation>
    </message>
    <message>
        <source>When %1 or when %2</source>
        <comment>both list triggers</comment>
        <extracomment>&quot;When touched or struck or when the map is entered&quot;</extracomment>
        <translation>Bij %1 of bij %2</translation>
    </message>
    <message>
        <source>%1, otherwise stop</source>
        <extracomment>%1 is &quot;if game flag 3 is set, go to line 5&quot;. It is the program that stops.</extracomment>
        <translation>%1; zo niet, stop dan</translation>
    </message>
    <message>
        <source>%1, then stop</source>
        <extracomment>%1 is &quot;open the north door of sector 4&quot;. It is the program that stops.</extracomment>
        <translation>%1, en stop daarna</translation>
    </message>
    <message>
        <source>%1, once: %2</source>
        <comment>when, and what happens</comment>
        <extracomment>Only the first time: &quot;When touched, once: open the north door of sector 4&quot;.</extracomment>
        <translation>%1, eenmalig: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>when, and what happens</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sends no action</source>
        <translation>Stuurt geen actie</translation>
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
        <translation>Beginnen in sector %1</translation>
    </message>
    <message>
        <source>Wall up the exit</source>
        <translation>Uitgang dichtmetselen</translation>
    </message>
    <message>
        <source>Clear the target</source>
        <translation>Doel wissen</translation>
    </message>
    <message>
        <source>Remove what is there</source>
        <translation>Verwijderen wat er is</translation>
    </message>
    <message>
        <source>Remove the item</source>
        <translation>Voorwerp verwijderen</translation>
    </message>
    <message>
        <source>Remove the monster</source>
        <translation>Monster verwijderen</translation>
    </message>
    <message>
        <source>Add an empty text</source>
        <translation>Lege tekst toevoegen</translation>
    </message>
    <message>
        <source>Lay a key in front of the lock</source>
        <translation>Sleutel voor het slot leggen</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Regel verwijderen</translation>
    </message>
    <message>
        <source>Give it the usual trigger</source>
        <translation>Gebruikelijke aanleiding geven</translation>
    </message>
    <message>
        <source>Point the jump at the end</source>
        <translation>Naar het einde laten springen</translation>
    </message>
    <message>
        <source>Delay the action by a tick</source>
        <translation>Actie één tik vertragen</translation>
    </message>
    <message>
        <source>Once this jump is taken, the program never ends.</source>
        <translation>Na deze sprong eindigt het programma nooit.</translation>
    </message>
    <message>
        <source>The program runs itself without end.</source>
        <translation>Het programma voert zichzelf eindeloos uit.</translation>
    </message>
    <message>
        <source>The action comes back here at once, and is sent without end.</source>
        <translation>De actie komt hier meteen terug en wordt eindeloos verstuurd.</translation>
    </message>
    <message>
        <source>Whoever falls into this pit falls back into it for ever.</source>
        <translation>Wie in deze valkuil valt, valt er steeds opnieuw in.</translation>
    </message>
    <message>
        <source>The stairs lead nowhere.</source>
        <translation>De trap leidt nergens heen.</translation>
    </message>
    <message>
        <source>The pressure plate does nothing.</source>
        <translation>De drukplaat doet niets.</translation>
    </message>
    <message>
        <source>The dungeon has no start.</source>
        <translation>De kerker heeft geen start.</translation>
    </message>
    <message>
        <source>An earlier map has the file name “%1” too.</source>
        <translation>Een eerdere kaart heeft ook de bestandsnaam ‘%1’.</translation>
    </message>
    <message>
        <source>Sector %1 is drawn on the same square of the plan.</source>
        <translation>Sector %1 is op hetzelfde vak van de plattegrond getekend.</translation>
    </message>
    <message>
        <source>The lever does nothing.</source>
        <translation>De hendel doet niets.</translation>
    </message>
    <message>
        <source>map %1</source>
        <translation>kaart %1</translation>
    </message>
    <message>
        <source>sector %1</source>
        <translation>sector %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, regel %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a map, and a place in it</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The line has no trigger, so it never runs.</source>
        <translation>De regel heeft geen aanleiding en wordt dus nooit uitgevoerd.</translation>
    </message>
    <message>
        <source>The jump leads out of the program.</source>
        <translation>De sprong leidt het programma uit.</translation>
    </message>
    <message>
        <source>The lock needs key number %1, which is nowhere to be had.</source>
        <translation>Het slot vraagt sleutelnummer %1, dat nergens te krijgen is.</translation>
    </message>
    <message>
        <source>The lock needs key number %1, which no kind of item has.</source>
        <translation>Het slot vraagt sleutelnummer %1, dat geen enkele soort voorwerp heeft.</translation>
    </message>
    <message>
        <source>The lock takes no key, and nothing can pick it.</source>
        <translation>Op het slot past geen sleutel en niets kan het kraken.</translation>
    </message>
    <message>
        <source>The code “%1” cannot be spelt: no line enters “%2” into lock %3.</source>
        <translation>De code ‘%1’ is niet te vormen: geen enkele regel voert ‘%2’ in op slot %3.</translation>
    </message>
    <message>
        <source>The lock never opens: this line does not enter the last character of “%1”.</source>
        <translation>Het slot gaat nooit open: deze regel voert niet het laatste teken van ‘%1’ in.</translation>
    </message>
    <message>
        <source>The party cannot get here. Sectors cut off: %1.</source>
        <translation>Het gezelschap kan hier niet komen. Afgesneden sectoren: %1.</translation>
    </message>
    <message>
        <source>The target, sector %1, does not exist.</source>
        <translation>Het doel, sector %1, bestaat niet.</translation>
    </message>
    <message>
        <source>The exit leads to sector %1, which does not exist.</source>
        <translation>De uitgang leidt naar sector %1, die niet bestaat.</translation>
    </message>
    <message>
        <source>Items, a niche or a monster are in sector %1, which does not exist.</source>
        <translation>Er zijn voorwerpen, een nis of een monster in sector %1, die niet bestaat.</translation>
    </message>
    <message>
        <source>The line has no target.</source>
        <translation>De regel heeft geen doel.</translation>
    </message>
    <message>
        <source>There is no kind of item with the number %1.</source>
        <translation>Er is geen soort voorwerp met nummer %1.</translation>
    </message>
    <message>
        <source>There is no kind of monster with the number %1.</source>
        <translation>Er is geen soort monster met nummer %1.</translation>
    </message>
    <message>
        <source>The map has no text with the number %1.</source>
        <translation>De kaart heeft geen tekst met nummer %1.</translation>
    </message>
    <message>
        <source>The line leads to the map “%1”, which is not in this dungeon.</source>
        <translation>De regel leidt naar de kaart ‘%1’, die niet in deze kerker zit.</translation>
    </message>
    <message>
        <source>The party starts here</source>
        <translation>Het gezelschap begint hier</translation>
    </message>
    <message>
        <source>Its exit leads there</source>
        <translation>De uitgang leidt erheen</translation>
    </message>
    <message>
        <source>It carries the party there</source>
        <translation>Brengt het gezelschap erheen</translation>
    </message>
    <message>
        <source>Its target is there</source>
        <translation>Het doel ligt daar</translation>
    </message>
    <message>
        <source>Its action shows the text</source>
        <translation>De actie toont de tekst</translation>
    </message>
    <message>
        <source>Its action is sent there</source>
        <translation>De actie gaat erheen</translation>
    </message>
    <message>
        <source>Items lie on the floor here</source>
        <translation>Hier liggen voorwerpen op de vloer</translation>
    </message>
    <message>
        <source>There is a niche here</source>
        <translation>Hier is een nis</translation>
    </message>
    <message>
        <source>A monster stands here</source>
        <translation>Hier staat een monster</translation>
    </message>
    <message>
        <source>A monster here carries it</source>
        <translation>Een monster hier draagt het</translation>
    </message>
    <message>
        <source>It opens this lock</source>
        <translation>Het opent dit slot</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Kamer %1</translation>
    </message>
    <message>
        <source>Way in or out</source>
        <translation>In- of uitgang</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Muren: %1</translation>
    </message>
    <message>
        <source>Floor: %1</source>
        <translation>Vloer: %1</translation>
    </message>
    <message>
        <source>Light: %1</source>
        <translation>Licht: %1</translation>
    </message>
    <message>
        <source>Temperature: %1</source>
        <translation>Temperatuur: %1</translation>
    </message>
    <message>
        <source>Wandering monsters:
%1</source>
        <translation>Zwervende monsters:
%1</translation>
    </message>
    <message>
        <source>Locked and trapped doors became ordinary ones.</source>
        <translation>Deuren met een slot of val zijn gewone deuren geworden.</translation>
    </message>
    <message>
        <source>Rows of text above or below the map were left out: %1.</source>
        <translation>Weggelaten tekstregels boven of onder de kaart: %1.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not one of donjon&apos;s squares.</source>
        <translation>‘%1’ in kolom %2 is geen vak van donjon.</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Trap omhoog</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Trap omlaag</translation>
    </message>
    <message>
        <source>The dungeon has no floor at all.</source>
        <translation>De kerker heeft helemaal geen vloer.</translation>
    </message>
    <message>
        <source>Round rooms became square ones.</source>
        <translation>Ronde kamers zijn vierkant geworden.</translation>
    </message>
    <message>
        <source>Shallow water became a floor of earth, so that nobody drowns in it.</source>
        <translation>Ondiep water is een aarden vloer geworden, zodat niemand erin verdrinkt.</translation>
    </message>
    <message>
        <source>Rat</source>
        <comment>figure</comment>
        <translation>Rat</translation>
    </message>
    <message>
        <source>Bat</source>
        <comment>figure</comment>
        <translation>Vleermuis</translation>
    </message>
    <message>
        <source>Spider</source>
        <comment>figure</comment>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Slime</source>
        <comment>figure</comment>
        <translation>Slijm</translation>
    </message>
    <message>
        <source>Goblin</source>
        <comment>figure</comment>
        <translation>Goblin</translation>
    </message>
    <message>
        <source>Goblin shaman</source>
        <comment>figure</comment>
        <translation>Goblinsjamaan</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <comment>figure</comment>
        <translation>Skelet</translation>
    </message>
    <message>
        <source>Ghost</source>
        <comment>figure</comment>
        <translation>Spook</translation>
    </message>
    <message>
        <source>Hermit</source>
        <comment>figure</comment>
        <translation>Kluizenaar</translation>
    </message>
    <message>
        <source>Stone golem</source>
        <comment>figure</comment>
        <translation>Stenen golem</translation>
    </message>
    <message>
        <source>Black knight</source>
        <comment>figure</comment>
        <translation>Zwarte ridder</translation>
    </message>
    <message>
        <source>Iron key</source>
        <comment>figure</comment>
        <translation>IJzeren sleutel</translation>
    </message>
    <message>
        <source>Brass key</source>
        <comment>figure</comment>
        <translation>Koperen sleutel</translation>
    </message>
    <message>
        <source>Silver key</source>
        <comment>figure</comment>
        <translation>Zilveren sleutel</translation>
    </message>
    <message>
        <source>Lockpick</source>
        <comment>figure</comment>
        <translation>Loper</translation>
    </message>
    <message>
        <source>Dagger</source>
        <comment>figure</comment>
        <translation>Dolk</translation>
    </message>
    <message>
        <source>Sword</source>
        <comment>figure</comment>
        <translation>Zwaard</translation>
    </message>
    <message>
        <source>Axe</source>
        <comment>figure</comment>
        <translation>Bijl</translation>
    </message>
    <message>
        <source>Hammer</source>
        <comment>figure</comment>
        <translation>Hamer</translation>
    </message>
    <message>
        <source>Staff</source>
        <comment>figure</comment>
        <translation>Staf</translation>
    </message>
    <message>
        <source>Bow</source>
        <comment>figure</comment>
        <translation>Boog</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>figure</comment>
        <translation>Pijlen</translation>
    </message>
    <message>
        <source>Shield</source>
        <comment>figure</comment>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Armour</source>
        <comment>figure</comment>
        <translation>Harnas</translation>
    </message>
    <message>
        <source>Helmet</source>
        <comment>figure</comment>
        <translation>Helm</translation>
    </message>
    <message>
        <source>Boots</source>
        <comment>figure</comment>
        <translation>Laarzen</translation>
    </message>
    <message>
        <source>Robe</source>
        <comment>figure</comment>
        <translation>Gewaad</translation>
    </message>
    <message>
        <source>Ring</source>
        <comment>figure</comment>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Amulet</source>
        <comment>figure</comment>
        <translation>Amulet</translation>
    </message>
    <message>
        <source>Red potion</source>
        <comment>figure</comment>
        <translation>Rode toverdrank</translation>
    </message>
    <message>
        <source>Blue potion</source>
        <comment>figure</comment>
        <translation>Blauwe toverdrank</translation>
    </message>
    <message>
        <source>Bread</source>
        <comment>figure</comment>
        <translation>Brood</translation>
    </message>
    <message>
        <source>Scroll</source>
        <comment>figure</comment>
        <translation>Perkamentrol</translation>
    </message>
    <message>
        <source>Book</source>
        <comment>figure</comment>
        <translation>Boek</translation>
    </message>
    <message>
        <source>Coins</source>
        <comment>figure</comment>
        <translation>Munten</translation>
    </message>
    <message>
        <source>Gem</source>
        <comment>figure</comment>
        <translation>Edelsteen</translation>
    </message>
    <message>
        <source>Chest</source>
        <comment>figure</comment>
        <translation>Kist</translation>
    </message>
    <message>
        <source>Sack</source>
        <comment>figure</comment>
        <translation>Zak</translation>
    </message>
    <message>
        <source>Rock</source>
        <comment>figure</comment>
        <translation>Kei</translation>
    </message>
    <message>
        <source>Warrior</source>
        <comment>figure</comment>
        <translation>Krijger</translation>
    </message>
    <message>
        <source>Ranger</source>
        <comment>figure</comment>
        <translation>Doler</translation>
    </message>
    <message>
        <source>Mage</source>
        <comment>figure</comment>
        <translation>Magiër</translation>
    </message>
    <message>
        <source>Cleric</source>
        <comment>figure</comment>
        <translation>Priesteres</translation>
    </message>
    <message>
        <source>Fireball</source>
        <comment>figure</comment>
        <translation>Vuurbal</translation>
    </message>
    <message>
        <source>Magic spark</source>
        <comment>figure</comment>
        <translation>Magische vonk</translation>
    </message>
    <message>
        <source>Cave rock</source>
        <translation>Grotwand</translation>
    </message>
    <message>
        <source>Crypt wall</source>
        <translation>Cryptemuur</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>IJs</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>Zandsteen</translation>
    </message>
    <message>
        <source>Mossy cobbles</source>
        <translation>Bemoste keien</translation>
    </message>
    <message>
        <source>Marble tiles</source>
        <translation>Marmeren tegels</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Coffered ceiling</source>
        <translation>Cassetteplafond</translation>
    </message>
    <message>
        <source>A block of a Skeldal file should begin here, but none does.</source>
        <translation>Hier hoort een blok van een Skeldal-bestand te beginnen, maar dat ontbreekt.</translation>
    </message>
    <message>
        <source>The file is cut off: it ends before its end block.</source>
        <translation>Het bestand is afgebroken: het eindigt vóór zijn eindblok.</translation>
    </message>
    <message>
        <source>The block&apos;s length is %1, but the rest of the file is only %2.</source>
        <translation>De lengte van het blok is %1, maar de rest van het bestand is slechts %2.</translation>
    </message>
    <message>
        <source>block %1, offset %2</source>
        <translation>blok %1, positie %2</translation>
    </message>
    <message>
        <source>The file has this block twice.</source>
        <translation>Dit blok staat twee keer in het bestand.</translation>
    </message>
    <message>
        <source>The block&apos;s length is %1, which is over the limit of %2.</source>
        <translation>De lengte van het blok is %1, meer dan de limiet van %2.</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>positie %1</translation>
    </message>
    <message>
        <source>The record that begins here is cut off.</source>
        <translation>Het record dat hier begint, is afgebroken.</translation>
    </message>
    <message>
        <source>This belongs to sector %1, which the map does not have.</source>
        <translation>Dit hoort bij sector %1, die de kaart niet heeft.</translation>
    </message>
    <message>
        <source>This multiaction is too short to have triggers.</source>
        <translation>Deze multiactie is te kort om aanleidingen te hebben.</translation>
    </message>
    <message>
        <source>A side holds at most %1 multiactions.</source>
        <translation>Een zijde bevat hoogstens %1 multiacties.</translation>
    </message>
    <message>
        <source>This is not an ordinary file in the map&apos;s own folder.</source>
        <translation>Dit is geen gewoon bestand in de bestandsmap van de kaart.</translation>
    </message>
    <message>
        <source>Every Skeldal map has this block, but this file does not.</source>
        <translation>Elke Skeldal-kaart heeft dit blok, maar dit bestand niet.</translation>
    </message>
    <message>
        <source>The number of sectors is %1 in this block, but %2 in the layout.</source>
        <translation>Het aantal sectoren is %1 in dit blok, maar %2 in de indeling.</translation>
    </message>
    <message>
        <source>The file does not begin as Skeldal&apos;s file of monsters does.</source>
        <translation>Het bestand begint niet zoals het monsterbestand van Skeldal.</translation>
    </message>
    <message>
        <source>Notes were left out, such as the one in sector %1.</source>
        <translation>Notities zijn weggelaten, zoals die in sector %1.</translation>
    </message>
    <message>
        <source>Your own pictures and sounds were left out, such as “%1”.</source>
        <translation>Eigen afbeeldingen en geluiden zijn weggelaten, zoals ‘%1’.</translation>
    </message>
    <message>
        <source>Skeldal does not have Kostka&apos;s pictures, such as “%1”. Only their names were written.</source>
        <translation>Skeldal heeft de afbeeldingen van Kostka niet, zoals ‘%1’. Alleen hun namen zijn geschreven.</translation>
    </message>
    <message>
        <source>Skeldal needs file names of at most 8 + 3 plain characters, unlike “%1”.</source>
        <translation>Skeldal vereist bestandsnamen van hoogstens 8 + 3 gewone tekens; ‘%1’ voldoet daar niet aan.</translation>
    </message>
    <message>
        <source>Some maps were given other file names, such as “%1”.</source>
        <translation>Sommige kaarten kregen een andere bestandsnaam, zoals ‘%1’.</translation>
    </message>
    <message>
        <source>Characters that Skeldal cannot show were replaced, such as “%1”.</source>
        <translation>Tekens die Skeldal niet kan tonen, zijn vervangen, zoals ‘%1’.</translation>
    </message>
    <message>
        <source>Texts were cut to fit, such as “%1”.</source>
        <translation>Teksten zijn ingekort om te passen, zoals ‘%1’.</translation>
    </message>
    <message>
        <source>Numbers that Skeldal cannot hold were changed or left out, such as %1.</source>
        <translation>Getallen die niet in Skeldal passen, zijn gewijzigd of weggelaten, zoals %1.</translation>
    </message>
    <message>
        <source>Positions of secondary pictures were rounded to even numbers, such as %1.</source>
        <translation>Posities van secundaire afbeeldingen zijn afgerond op even getallen, zoals %1.</translation>
    </message>
    <message>
        <source>Sides with no exit were made solid, as Skeldal needs, such as one in sector %1.</source>
        <translation>Zijden zonder uitgang zijn dichtgemaakt, zoals Skeldal vereist, bijvoorbeeld in sector %1.</translation>
    </message>
    <message>
        <source>A niche holds at most 8 items. The others were left out, such as in sector %1.</source>
        <translation>In een nis passen hoogstens 8 voorwerpen. De rest is weggelaten, zoals in sector %1.</translation>
    </message>
    <message>
        <source>Skeldal loads only 254 monsters in a map, not all %1.</source>
        <translation>Skeldal laadt maar 254 monsters per kaart, niet alle %1.</translation>
    </message>
    <message>
        <source>Placeholders were written as ordinary kinds, such as “%1”.</source>
        <translation>Plaatsvervangers zijn als gewone soorten geschreven, zoals ‘%1’.</translation>
    </message>
    <message>
        <source>The kinds of item were not written: the existing %1 holds more, and was left as it is.</source>
        <translation>De soorten voorwerpen zijn niet geschreven: het bestaande %1 bevat meer en is ongewijzigd gebleven.</translation>
    </message>
    <message>
        <source>The kinds of monster were not written: the existing %1 holds more, and was left as it is.</source>
        <translation>De soorten monsters zijn niet geschreven: het bestaande %1 bevat meer en is ongewijzigd gebleven.</translation>
    </message>
    <message>
        <source>A file beside the map was not used. %1</source>
        <translation>Een bestand naast de kaart is niet gebruikt. %1</translation>
    </message>
    <message>
        <source>Without %1 beside it, the map has no texts.</source>
        <translation>Zonder %1 ernaast heeft de kaart geen teksten.</translation>
    </message>
    <message>
        <source>Without ENEMY.DAT, placeholders stand in for the monsters.</source>
        <translation>Zonder ENEMY.DAT staan er plaatsvervangers voor de monsters.</translation>
    </message>
    <message>
        <source>Without ITEMS.DAT, placeholders stand in for the items.</source>
        <translation>Zonder ITEMS.DAT staan er plaatsvervangers voor de voorwerpen.</translation>
    </message>
    <message>
        <source>Skeldal uses this name for another file. End it in .MAP.</source>
        <translation>Skeldal gebruikt deze naam voor een ander bestand. Laat hem eindigen op .MAP.</translation>
    </message>
    <message>
        <source>A map holds at most %1 texts.</source>
        <translation>Een kaart bevat hoogstens %1 teksten.</translation>
    </message>
    <message>
        <source>Lines with no number were left out of the map&apos;s texts, such as line %1.</source>
        <translation>Regels zonder nummer zijn uit de teksten van de kaart weggelaten, zoals regel %1.</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portret</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Uitrusting</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Spreuken</translation>
    </message>
    <message>
        <source>Spell %1</source>
        <translation>Spreuk %1</translation>
    </message>
    <message>
        <source>That cannot be worn or wielded.</source>
        <translation>Dat kun je niet dragen of hanteren.</translation>
    </message>
    <message>
        <source>%1 lacks the strength or the skill for that.</source>
        <translation>%1 mist daarvoor de kracht of de vaardigheid.</translation>
    </message>
    <message>
        <source>This side has no niche.</source>
        <translation>Deze zijde heeft geen nis.</translation>
    </message>
    <message>
        <source>Skeldal maps</source>
        <translation>Skeldal-kaarten</translation>
    </message>
    <message>
        <source>Watabou dungeons</source>
        <translation>Watabou-kerkers</translation>
    </message>
    <message>
        <source>donjon dungeons</source>
        <translation>donjon-kerkers</translation>
    </message>
    <message>
        <source>donjon tables</source>
        <translation>donjon-tabellen</translation>
    </message>
    <message>
        <source>script “%1”, line %2, column %3</source>
        <translation>script ‘%1’, regel %2, kolom %3</translation>
    </message>
    <message>
        <source>A script names it</source>
        <translation>Een script noemt het</translation>
    </message>
    <message>
        <source>%1: there is no dialogue with the number %2.</source>
        <translation>%1: er is geen dialoog met nummer %2.</translation>
    </message>
    <message>
        <source>%1: there is no spell with the number %2.</source>
        <translation>%1: er is geen spreuk met nummer %2.</translation>
    </message>
    <message>
        <source>Monster “%1”</source>
        <translation>Monster ‘%1’</translation>
    </message>
    <message>
        <source>Item “%1”</source>
        <translation>Voorwerp ‘%1’</translation>
    </message>
    <message>
        <source>the caster</source>
        <translation>de gebruiker van de spreuk</translation>
    </message>
    <message>
        <source>one ally</source>
        <translation>één bondgenoot</translation>
    </message>
    <message>
        <source>all allies</source>
        <translation>alle bondgenoten</translation>
    </message>
    <message>
        <source>one enemy</source>
        <translation>één vijand</translation>
    </message>
    <message>
        <source>all enemies ahead</source>
        <translation>alle vijanden recht vooruit</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>regel %1, kolom %2</translation>
    </message>
    <message>
        <source>physical</source>
        <comment>element</comment>
        <translation>fysiek</translation>
    </message>
    <message>
        <source>fire</source>
        <comment>element</comment>
        <translation>vuur</translation>
    </message>
    <message>
        <source>water</source>
        <comment>element</comment>
        <translation>water</translation>
    </message>
    <message>
        <source>earth</source>
        <comment>element</comment>
        <translation>aarde</translation>
    </message>
    <message>
        <source>air</source>
        <comment>element</comment>
        <translation>lucht</translation>
    </message>
    <message>
        <source>mind</source>
        <comment>element</comment>
        <translation>geest</translation>
    </message>
    <message>
        <source>The script “%1” would not end, and was stopped at line %2.</source>
        <translation>Het script ‘%1’ hield niet op en is gestopt op regel %2.</translation>
    </message>
    <message>
        <source>That answer is not on offer.</source>
        <translation>Dat antwoord wordt niet aangeboden.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 Bedoelde je ‘%2’?</translation>
    </message>
    <message>
        <source>A spell needs a line such as “target enemy”.</source>
        <translation>Een spreuk heeft een regel zoals ‘target enemy’ nodig.</translation>
    </message>
    <message>
        <source>The indentation does not match the lines above.</source>
        <translation>De inspringing past niet bij de regels erboven.</translation>
    </message>
    <message>
        <source>An indented line must follow this one.</source>
        <translation>Hierna moet een ingesprongen regel komen.</translation>
    </message>
    <message>
        <source>“%1” cannot be indented.</source>
        <translation>‘%1’ mag niet inspringen.</translation>
    </message>
    <message>
        <source>The script has “%1” already.</source>
        <translation>‘%1’ staat al in het script.</translation>
    </message>
    <message>
        <source>There is no paragraph “%1”.</source>
        <translation>Er is geen alinea ‘%1’.</translation>
    </message>
    <message>
        <source>“%1” is only for dialogues.</source>
        <translation>‘%1’ is alleen voor dialogen.</translation>
    </message>
    <message>
        <source>“%1” is only for spells.</source>
        <translation>‘%1’ is alleen voor spreuken.</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation>Dit is meer dan %1 niveaus diep genest.</translation>
    </message>
    <message>
        <source>Put “say”, “narrate” or “answer” before the words.</source>
        <translation>Zet ‘say’, ‘narrate’ of ‘answer’ voor de tekst.</translation>
    </message>
    <message>
        <source>This “else” stands under no “if”.</source>
        <translation>Deze ‘else’ staat niet onder een ‘if’.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Er is geen opdracht ‘%1’.</translation>
    </message>
    <message>
        <source>No map has a sector %1.</source>
        <translation>Geen enkele kaart heeft een sector %1.</translation>
    </message>
    <message>
        <source>One of these is expected here: %1.</source>
        <translation>Hier hoort een van deze woorden: %1.</translation>
    </message>
    <message>
        <source>Write “stop” or “end the game”. Indented lines need no end.</source>
        <translation>Schrijf ‘stop’ of ‘end the game’. Ingesprongen regels hoef je niet af te sluiten.</translation>
    </message>
    <message>
        <source>A number, dice or a variable is expected here.</source>
        <translation>Hier hoort een getal, een worp of een variabele.</translation>
    </message>
    <message>
        <source>A text shows at most nine variables.</source>
        <translation>Een tekst toont hoogstens negen variabelen.</translation>
    </message>
    <message>
        <source>There is no item “%1”.</source>
        <translation>Er is geen voorwerp ‘%1’.</translation>
    </message>
    <message>
        <source>There is no spell “%1”.</source>
        <translation>Er is geen spreuk ‘%1’.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>‘%1’ kan niet de naam van een variabele zijn.</translation>
    </message>
    <message>
        <source>No script sets a variable “%1”.</source>
        <translation>Geen enkel script stelt een variabele ‘%1’ in.</translation>
    </message>
    <message>
        <source>A script has at most %1 characters.</source>
        <translation>Een script heeft hoogstens %1 tekens.</translation>
    </message>
    <message>
        <source>The line should end before this.</source>
        <translation>De regel had hiervoor moeten eindigen.</translation>
    </message>
    <message>
        <source>“%1” is expected here.</source>
        <translation>Hier hoort ‘%1’.</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is expected here.</source>
        <translation>Hier hoort een getal van %1 tot en met %2.</translation>
    </message>
    <message>
        <source>A name of one word, without quotes, is expected here.</source>
        <translation>Hier hoort een naam van één woord, zonder aanhalingstekens.</translation>
    </message>
    <message>
        <source>Words in quotes are expected here.</source>
        <translation>Hier hoort tekst tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Het afsluitende aanhalingsteken ontbreekt.</translation>
    </message>
    <message>
        <source>Flag %1 is set.</source>
        <translation>Vlag %1 gaat aan.</translation>
    </message>
    <message>
        <source>Flag %1 is cleared.</source>
        <translation>Vlag %1 gaat uit.</translation>
    </message>
    <message>
        <source>Damage: %1 (%2).</source>
        <translation>Schade: %1 (%2).</translation>
    </message>
    <message>
        <source>Healing: %1.</source>
        <translation>Genezing: %1.</translation>
    </message>
    <message>
        <source>Item given: %1.</source>
        <translation>Voorwerp gegeven: %1.</translation>
    </message>
    <message>
        <source>Item taken: %1.</source>
        <translation>Voorwerp afgenomen: %1.</translation>
    </message>
    <message>
        <source>Money taken: %1.</source>
        <translation>Geld afgenomen: %1.</translation>
    </message>
    <message>
        <source>Money given: %1.</source>
        <translation>Geld gegeven: %1.</translation>
    </message>
    <message>
        <source>Experience given: %1.</source>
        <translation>Ervaring gegeven: %1.</translation>
    </message>
    <message>
        <source>Spell taught: %1.</source>
        <translation>Spreuk geleerd: %1.</translation>
    </message>
    <message>
        <source>Action sent: %1 (%2).</source>
        <translation>Actie verstuurd: %1 (%2).</translation>
    </message>
    <message>
        <source>A fight starts.</source>
        <translation>Er begint een gevecht.</translation>
    </message>
    <message>
        <source>The game ends.</source>
        <translation>Het spel eindigt.</translation>
    </message>
    <message>
        <source>Effect “%1”, rounds: %2.</source>
        <translation>Effect ‘%1’, rondes: %2.</translation>
    </message>
    <message>
        <source>Damage each round: %1 (%2).</source>
        <translation>Schade per ronde: %1 (%2).</translation>
    </message>
    <message>
        <source>Healing each round: %1.</source>
        <translation>Genezing per ronde: %1.</translation>
    </message>
    <message>
        <source>The target is pushed back one square.</source>
        <translation>Het doelwit wordt één vak teruggeduwd.</translation>
    </message>
    <message>
        <source>Light, rounds: %1.</source>
        <translation>Licht, rondes: %1.</translation>
    </message>
    <message>
        <source>Kostka keeps “%1”, but does not play it.</source>
        <translation>Kostka bewaart ‘%1’, maar voert het in het spel niet uit.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: ‘%2’</translation>
    </message>
    <message>
        <source>Handed over: %1.</source>
        <translation>Afgegeven: %1.</translation>
    </message>
    <message>
        <source>The script “%1” cannot run. %2</source>
        <translation>Het script ‘%1’ kan niet worden uitgevoerd. %2</translation>
    </message>
    <message>
        <source>Nobody is waiting for an answer.</source>
        <translation>Niemand wacht op een antwoord.</translation>
    </message>
    <message>
        <source>There is no such answer.</source>
        <translation>Dat antwoord is er niet.</translation>
    </message>
    <message>
        <source>You answer: “%1”</source>
        <translation>Jullie antwoorden: ‘%1’</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1 gaat neer.</translation>
    </message>
    <message>
        <source>%1 learns a spell: %2.</source>
        <translation>%1 leert een spreuk: %2.</translation>
    </message>
    <message>
        <source>Experience gained: %1.</source>
        <translation>Ervaring opgedaan: %1.</translation>
    </message>
    <message>
        <source>%1 reaches level %2.</source>
        <translation>%1 bereikt niveau %2.</translation>
    </message>
    <message>
        <source>Into the pack: %1.</source>
        <translation>In de rugzak: %1.</translation>
    </message>
    <message>
        <source>Coins gained: %1.</source>
        <translation>Munten gekregen: %1.</translation>
    </message>
    <message>
        <source>Coins paid: %1.</source>
        <translation>Munten betaald: %1.</translation>
    </message>
    <message>
        <source>Something is teleported to the very spot where you stand.</source>
        <translation>Er wordt iets geteleporteerd, precies naar waar jullie staan.</translation>
    </message>
    <message>
        <source>The pillar crushes you.</source>
        <translation>De pilaar verplettert jullie.</translation>
    </message>
    <message>
        <source>You step into lava.</source>
        <translation>Jullie stappen in lava.</translation>
    </message>
    <message>
        <source>Acid eats at you.</source>
        <translation>Zuur vreet aan jullie.</translation>
    </message>
    <message>
        <source>A whirlpool spins you round.</source>
        <translation>Een draaikolk laat jullie rondtollen.</translation>
    </message>
    <message>
        <source>Here the original game shows its message number %1.</source>
        <translation>Hier toont het oorspronkelijke spel zijn bericht nummer %1.</translation>
    </message>
    <message>
        <source>It is locked.</source>
        <translation>Het zit op slot.</translation>
    </message>
    <message>
        <source>That does not fit the lock.</source>
        <translation>Dat past niet op het slot.</translation>
    </message>
    <message>
        <source>This lock cannot be picked.</source>
        <translation>Dit slot is niet te kraken.</translation>
    </message>
    <message>
        <source>The lockpick breaks.</source>
        <translation>De loper breekt.</translation>
    </message>
    <message>
        <source>The lock holds.</source>
        <translation>Het slot houdt stand.</translation>
    </message>
    <message>
        <source>This way leads to “%1”, beyond this adventure.</source>
        <translation>Deze weg leidt naar ‘%1’, buiten dit avontuur.</translation>
    </message>
    <message>
        <source>You cannot leave in the middle of a fight.</source>
        <translation>Midden in een gevecht kunnen jullie niet weg.</translation>
    </message>
    <message>
        <source>A snare closes on you.</source>
        <translation>Een strik trekt zich om jullie dicht.</translation>
    </message>
    <message>
        <source>Identified: %1.</source>
        <translation>Herkend: %1.</translation>
    </message>
    <message>
        <source>There is no such spell.</source>
        <translation>Die spreuk bestaat niet.</translation>
    </message>
    <message>
        <source>There is nobody to talk to.</source>
        <translation>Er is niemand om mee te praten.</translation>
    </message>
    <message>
        <source>You cannot rest with enemies near.</source>
        <translation>Met vijanden in de buurt kunnen jullie niet rusten.</translation>
    </message>
    <message>
        <source>This is no place to rest.</source>
        <translation>Dit is geen plek om te rusten.</translation>
    </message>
    <message>
        <source>There is nobody like that here.</source>
        <translation>Zo iemand is hier niet.</translation>
    </message>
    <message>
        <source>%1 has the turn.</source>
        <translation>%1 is aan de beurt.</translation>
    </message>
    <message>
        <source>%1 lies unconscious.</source>
        <translation>%1 ligt bewusteloos.</translation>
    </message>
    <message>
        <source>That is neither in the hand nor in the pack.</source>
        <translation>Dat zit niet in de hand en niet in de rugzak.</translation>
    </message>
    <message>
        <source>Nothing would come of that.</source>
        <translation>Dat zou niets opleveren.</translation>
    </message>
    <message>
        <source>There is nothing like that within reach.</source>
        <translation>Zoiets ligt niet binnen bereik.</translation>
    </message>
    <message>
        <source>Nothing can be put there.</source>
        <translation>Daar kan niets worden neergelegd.</translation>
    </message>
    <message>
        <source>The niche is full.</source>
        <translation>De nis is vol.</translation>
    </message>
    <message>
        <source>The hand is empty.</source>
        <translation>De hand is leeg.</translation>
    </message>
    <message>
        <source>%1 does not wear that.</source>
        <translation>%1 draagt dat niet.</translation>
    </message>
    <message>
        <source>Used up: %1.</source>
        <translation>Opgebruikt: %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Het spel is afgelopen.</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>Kies eerst een antwoord.</translation>
    </message>
    <message>
        <source>Your rest is cut short.</source>
        <translation>Jullie rust wordt verstoord.</translation>
    </message>
    <message>
        <source>You wake up refreshed.</source>
        <translation>Jullie worden uitgerust wakker.</translation>
    </message>
    <message>
        <source>Coins (%1)</source>
        <translation>Munten (%1)</translation>
    </message>
    <message>
        <source>This does not fit the rest of the saved game.</source>
        <translation>Dit past niet bij de rest van het opgeslagen spel.</translation>
    </message>
    <message>
        <source>Keeps a distance</source>
        <translation>Houdt afstand</translation>
    </message>
    <message>
        <source>Lures onto a trap</source>
        <translation>Lokt in een val</translation>
    </message>
    <message>
        <source>Guards its room</source>
        <translation>Bewaakt zijn kamer</translation>
    </message>
    <message>
        <source>%1 tries to flee.</source>
        <translation>%1 probeert te vluchten.</translation>
    </message>
    <message>
        <source>The party is thrown back.</source>
        <translation>Het gezelschap wordt teruggeworpen.</translation>
    </message>
    <message>
        <source>%1 hits %2 for %3.</source>
        <translation>%1 raakt %2: %3 schade.</translation>
    </message>
    <message>
        <source>%1 does %2 no harm.</source>
        <translation>%1 doet %2 geen kwaad.</translation>
    </message>
    <message>
        <source>%1: %2 wears off.</source>
        <translation>%1: %2 is uitgewerkt.</translation>
    </message>
    <message>
        <source>The enemy loses interest.</source>
        <translation>De vijand verliest zijn belangstelling.</translation>
    </message>
    <message>
        <source>The fight does not fit the party and the monsters.</source>
        <translation>Het gevecht past niet bij het gezelschap en de monsters.</translation>
    </message>
    <message>
        <source>%1 is no enemy.</source>
        <translation>%1 is geen vijand.</translation>
    </message>
    <message>
        <source>That enemy is out of reach.</source>
        <translation>Die vijand is buiten bereik.</translation>
    </message>
    <message>
        <source>Spell %1 is missing, or its script has a mistake.</source>
        <translation>Spreuk %1 ontbreekt, of het script bevat een fout.</translation>
    </message>
    <message>
        <source>That spell is for a member of the party.</source>
        <translation>Die spreuk is voor een lid van het gezelschap.</translation>
    </message>
    <message>
        <source>There is no enemy to cast that at.</source>
        <translation>Er is geen vijand om die spreuk op te richten.</translation>
    </message>
    <message>
        <source>%1 does not know that spell.</source>
        <translation>%1 kent die spreuk niet.</translation>
    </message>
    <message>
        <source>%1 has too little mana.</source>
        <translation>%1 heeft te weinig mana.</translation>
    </message>
    <message>
        <source>%1 casts %2.</source>
        <translation>%1 gebruikt de spreuk %2.</translation>
    </message>
    <message>
        <source>A fight begins.</source>
        <translation>Er begint een gevecht.</translation>
    </message>
    <message>
        <source>The fight is over.</source>
        <translation>Het gevecht is voorbij.</translation>
    </message>
    <message>
        <source>%1 is slain.</source>
        <translation>%1 is verslagen.</translation>
    </message>
    <message>
        <source>%1 springs a trap!</source>
        <translation>%1 laat een val dichtklappen!</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 staat in de weg.</translation>
    </message>
    <message>
        <source>Monster %1 does not fit its map.</source>
        <translation>Monster %1 past niet bij zijn kaart.</translation>
    </message>
    <message>
        <source>%1 shouts for help.</source>
        <translation>%1 roept om hulp.</translation>
    </message>
    <message>
        <source>Dialogue %1</source>
        <translation>Dialoog %1</translation>
    </message>
    <message>
        <source>No number is left for another script.</source>
        <translation>Er is geen nummer over voor nog een script.</translation>
    </message>
    <message>
        <source>start the dialogue “%1”</source>
        <translation>start de dialoog ‘%1’</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Spreuk</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialoog</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Teksten</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antwoorden</translation>
    </message>
    <message>
        <source>Giving and taking</source>
        <translation>Geven en nemen</translation>
    </message>
    <message>
        <source>More conditions</source>
        <translation>Meer voorwaarden</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Doelen: %1</translation>
    </message>
    <message>
        <source>Elements: %1</source>
        <translation>Elementen: %1</translation>
    </message>
    <message>
        <source>Timed effects</source>
        <translation>Tijdelijke effecten</translation>
    </message>
    <message>
        <source>New spell</source>
        <translation>Nieuwe spreuk</translation>
    </message>
    <message>
        <source>The mana that it takes, and whom it reaches.</source>
        <translation>Hoeveel mana het kost en wie het treft.</translation>
    </message>
    <message>
        <source>What it does.</source>
        <translation>Wat het doet.</translation>
    </message>
    <message>
        <source>A friend.</source>
        <translation>Een vriend.</translation>
    </message>
    <message>
        <source>Then be welcome.</source>
        <translation>Wees dan welkom.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>Vaarwel.</translation>
    </message>
    <message>
        <source>Stranger</source>
        <translation>Vreemdeling</translation>
    </message>
    <message>
        <source>The speaker is the script&apos;s name.</source>
        <translation>De spreker heet zoals het script.</translation>
    </message>
    <message>
        <source>Who goes there?</source>
        <translation>Wie is daar?</translation>
    </message>
    <message>
        <source>What follows an answer is indented under it.</source>
        <translation>Wat op een antwoord volgt, staat er ingesprongen onder.</translation>
    </message>
    <message>
        <source>Variables and flags</source>
        <translation>Variabelen en vlaggen</translation>
    </message>
    <message>
        <source>Conditions and jumps</source>
        <translation>Voorwaarden en sprongen</translation>
    </message>
    <message>
        <source>A party has at most six heroes.</source>
        <translation>Een gezelschap telt hoogstens zes helden.</translation>
    </message>
    <message>
        <source>Cry</source>
        <comment>of a monster</comment>
        <translation>Kreet</translation>
    </message>
    <message>
        <source>A generated dungeon has from %1 to %2 sectors.</source>
        <translation>Een gegenereerde kerker heeft %1 tot %2 sectoren.</translation>
    </message>
    <message>
        <source>passage</source>
        <comment>what a side is</comment>
        <translation>doorgang</translation>
    </message>
    <message>
        <source>shut door</source>
        <translation>dichte deur</translation>
    </message>
    <message>
        <source>open door</source>
        <translation>open deur</translation>
    </message>
    <message>
        <source>wall</source>
        <comment>what a side is</comment>
        <translation>muur</translation>
    </message>
    <message>
        <source>Facing %1. Ahead: %2. Left: %3. Right: %4.</source>
        <translation>Richting: %1. Voor: %2. Links: %3. Rechts: %4.</translation>
    </message>
    <message>
        <source>In the way: %1.</source>
        <translation>In de weg: %1.</translation>
    </message>
    <message>
        <source>Within reach: %1.</source>
        <translation>Binnen bereik: %1.</translation>
    </message>
    <message>
        <source>A party needs a hero.</source>
        <translation>Een gezelschap heeft een held nodig.</translation>
    </message>
    <message>
        <source>Dialogues and spells were left out, such as “%1”.</source>
        <translation>Dialogen en spreuken zijn weggelaten, zoals “%1”.</translation>
    </message>
    <message>
        <source>Stat blocks from the bestiary were left out, such as that of “%1”.</source>
        <translation>Statistieken uit het bestiarium zijn weggelaten, zoals die van “%1”.</translation>
    </message>
    <message>
        <source>Rate (0: its own)</source>
        <translation>Frequentie (0: eigen)</translation>
    </message>
    <message>
        <source>Loop from frame</source>
        <translation>Lus vanaf sample</translation>
    </message>
    <message>
        <source>Loop to frame</source>
        <translation>Lus tot sample</translation>
    </message>
    <message>
        <source>Play from frame</source>
        <translation>Afspelen vanaf sample</translation>
    </message>
    <message>
        <source>Files beside the map were replaced. The old ones are kept, such as %1.</source>
        <translation>Bestanden naast de kaart zijn vervangen. De oude zijn bewaard, zoals %1.</translation>
    </message>
    <message>
        <source>deal %1 damage against defence to everyone here</source>
        <extracomment>%1 is an amount, here and for the other kinds of damage: &quot;5&quot; or &quot;2 to 8&quot;.</extracomment>
        <translation>breng iedereen hier %1 schade tegen verdediging toe</translation>
    </message>
    <message>
        <source>deal %1 damage against defence to someone here</source>
        <translation>breng iemand hier %1 schade tegen verdediging toe</translation>
    </message>
    <message>
        <source>deal %1 fire damage to everyone here</source>
        <translation>breng iedereen hier %1 vuurschade toe</translation>
    </message>
    <message>
        <source>deal %1 fire damage to someone here</source>
        <translation>breng iemand hier %1 vuurschade toe</translation>
    </message>
    <message>
        <source>deal %1 water damage to everyone here</source>
        <translation>breng iedereen hier %1 waterschade toe</translation>
    </message>
    <message>
        <source>deal %1 water damage to someone here</source>
        <translation>breng iemand hier %1 waterschade toe</translation>
    </message>
    <message>
        <source>deal %1 earth damage to everyone here</source>
        <translation>breng iedereen hier %1 aardeschade toe</translation>
    </message>
    <message>
        <source>deal %1 earth damage to someone here</source>
        <translation>breng iemand hier %1 aardeschade toe</translation>
    </message>
    <message>
        <source>deal %1 air damage to everyone here</source>
        <translation>breng iedereen hier %1 luchtschade toe</translation>
    </message>
    <message>
        <source>deal %1 air damage to someone here</source>
        <translation>breng iemand hier %1 luchtschade toe</translation>
    </message>
    <message>
        <source>deal %1 mind damage to everyone here</source>
        <translation>breng iedereen hier %1 geestschade toe</translation>
    </message>
    <message>
        <source>deal %1 mind damage to someone here</source>
        <translation>breng iemand hier %1 geestschade toe</translation>
    </message>
    <message>
        <source>deal %1 damage to everyone here</source>
        <translation>breng iedereen hier %1 schade toe</translation>
    </message>
    <message>
        <source>deal %1 damage to someone here</source>
        <translation>breng iemand hier %1 schade toe</translation>
    </message>
    <message>
        <source>if game flag %1 is set, %2</source>
        <extracomment>&quot;if game flag 3 is set, go to line 5&quot;</extracomment>
        <translation>als spelvlag %1 aan staat, %2</translation>
    </message>
    <message>
        <source>if game flag %1 is not set, %2</source>
        <translation>als spelvlag %1 uit staat, %2</translation>
    </message>
    <message>
        <source>if the action is %1, %2</source>
        <extracomment>%1 is the name of an action, in quotation marks, and %2 is &quot;go to line 5&quot;.</extracomment>
        <translation>als de actie %1 is, %2</translation>
    </message>
    <message>
        <source>if the action is not %1, %2</source>
        <translation>als de actie niet %1 is, %2</translation>
    </message>
    <message>
        <source>if %1 is in the hand, %2</source>
        <extracomment>&quot;if “Torch” is in the hand, go to line 5&quot;</extracomment>
        <translation>als %1 in de hand is, %2</translation>
    </message>
    <message>
        <source>if %1 is not in the hand, %2</source>
        <translation>als %1 niet in de hand is, %2</translation>
    </message>
    <message>
        <source>if the party carries %1, %2</source>
        <extracomment>&quot;if the party carries “Torch”, go to line 5&quot;</extracomment>
        <translation>als het gezelschap %1 bij zich heeft, %2</translation>
    </message>
    <message>
        <source>if the party does not carry %1, %2</source>
        <translation>als het gezelschap %1 niet bij zich heeft, %2</translation>
    </message>
    <message>
        <source>if any monster lives, %1</source>
        <extracomment>&quot;if any monster lives, go to line 5&quot;</extracomment>
        <translation>als er nog een monster leeft, %1</translation>
    </message>
    <message>
        <source>if no monster lives, %1</source>
        <translation>als er geen monster meer leeft, %1</translation>
    </message>
    <message>
        <source>if a monster can be reached from here, %1</source>
        <translation>als er van hier een monster bereikbaar is, %1</translation>
    </message>
    <message>
        <source>if no monster can be reached from here, %1</source>
        <translation>als er van hier geen monster bereikbaar is, %1</translation>
    </message>
    <message>
        <source>if this side has the flag %1, %2</source>
        <extracomment>%1 is the name of a flag, in quotation marks, and %2 is &quot;go to line 5&quot;.</extracomment>
        <translation>als deze zijde de vlag %1 heeft, %2</translation>
    </message>
    <message>
        <source>if this side lacks the flag %1, %2</source>
        <translation>als deze zijde de vlag %1 niet heeft, %2</translation>
    </message>
    <message>
        <source>open the north door of sector %1</source>
        <extracomment>&quot;When touched: open the north door of sector 4&quot;. The forms with a capital stand alone.</extracomment>
        <translation>open de noorddeur van sector %1</translation>
    </message>
    <message>
        <source>Opens the north door of sector %1</source>
        <translation>Opent de noorddeur van sector %1</translation>
    </message>
    <message>
        <source>open the east door of sector %1</source>
        <translation>open de oostdeur van sector %1</translation>
    </message>
    <message>
        <source>Opens the east door of sector %1</source>
        <translation>Opent de oostdeur van sector %1</translation>
    </message>
    <message>
        <source>open the south door of sector %1</source>
        <translation>open de zuiddeur van sector %1</translation>
    </message>
    <message>
        <source>Opens the south door of sector %1</source>
        <translation>Opent de zuiddeur van sector %1</translation>
    </message>
    <message>
        <source>open the west door of sector %1</source>
        <translation>open de westdeur van sector %1</translation>
    </message>
    <message>
        <source>Opens the west door of sector %1</source>
        <translation>Opent de westdeur van sector %1</translation>
    </message>
    <message>
        <source>open a door (not chosen yet)</source>
        <translation>open een deur (nog niet gekozen)</translation>
    </message>
    <message>
        <source>Opens a door (not chosen yet)</source>
        <translation>Opent een deur (nog niet gekozen)</translation>
    </message>
    <message>
        <source>close the north door of sector %1</source>
        <translation>sluit de noorddeur van sector %1</translation>
    </message>
    <message>
        <source>Closes the north door of sector %1</source>
        <translation>Sluit de noorddeur van sector %1</translation>
    </message>
    <message>
        <source>close the east door of sector %1</source>
        <translation>sluit de oostdeur van sector %1</translation>
    </message>
    <message>
        <source>Closes the east door of sector %1</source>
        <translation>Sluit de oostdeur van sector %1</translation>
    </message>
    <message>
        <source>close the south door of sector %1</source>
        <translation>sluit de zuiddeur van sector %1</translation>
    </message>
    <message>
        <source>Closes the south door of sector %1</source>
        <translation>Sluit de zuiddeur van sector %1</translation>
    </message>
    <message>
        <source>close the west door of sector %1</source>
        <translation>sluit de westdeur van sector %1</translation>
    </message>
    <message>
        <source>Closes the west door of sector %1</source>
        <translation>Sluit de westdeur van sector %1</translation>
    </message>
    <message>
        <source>close a door (not chosen yet)</source>
        <translation>sluit een deur (nog niet gekozen)</translation>
    </message>
    <message>
        <source>Closes a door (not chosen yet)</source>
        <translation>Sluit een deur (nog niet gekozen)</translation>
    </message>
    <message>
        <source>open or close the north door of sector %1</source>
        <translation>open of sluit de noorddeur van sector %1</translation>
    </message>
    <message>
        <source>Opens or closes the north door of sector %1</source>
        <translation>Opent of sluit de noorddeur van sector %1</translation>
    </message>
    <message>
        <source>open or close the east door of sector %1</source>
        <translation>open of sluit de oostdeur van sector %1</translation>
    </message>
    <message>
        <source>Opens or closes the east door of sector %1</source>
        <translation>Opent of sluit de oostdeur van sector %1</translation>
    </message>
    <message>
        <source>open or close the south door of sector %1</source>
        <translation>open of sluit de zuiddeur van sector %1</translation>
    </message>
    <message>
        <source>Opens or closes the south door of sector %1</source>
        <translation>Opent of sluit de zuiddeur van sector %1</translation>
    </message>
    <message>
        <source>open or close the west door of sector %1</source>
        <translation>open of sluit de westdeur van sector %1</translation>
    </message>
    <message>
        <source>Opens or closes the west door of sector %1</source>
        <translation>Opent of sluit de westdeur van sector %1</translation>
    </message>
    <message>
        <source>open or close a door (not chosen yet)</source>
        <translation>open of sluit een deur (nog niet gekozen)</translation>
    </message>
    <message>
        <source>Opens or closes a door (not chosen yet)</source>
        <translation>Opent of sluit een deur (nog niet gekozen)</translation>
    </message>
    <message>
        <source>play the sound %1 over and over</source>
        <translation>speel het geluid %1 steeds opnieuw af</translation>
    </message>
    <message>
        <source>The teleport leads nowhere.</source>
        <translation>De teleport leidt nergens heen.</translation>
    </message>
    <message>
        <source>The teleport leads nowhere, so it kills.</source>
        <translation>De teleport leidt nergens heen en is dus dodelijk.</translation>
    </message>
    <message>
        <source>There is no sector %2 in the map where this dialogue is held: %1.</source>
        <translation>Er is geen sector %2 op de kaart waar deze dialoog wordt gevoerd: %1.</translation>
    </message>
    <message>
        <source>Skeldal finds a carried item only while the party is in the line&apos;s sector, unlike a line in sector %1.</source>
        <translation>Skeldal vindt een gedragen voorwerp alleen als het gezelschap in de sector van de regel is, anders dan een regel in sector %1.</translation>
    </message>
    <message>
        <source>No side was free to pass on the action of a plate, so it flips nothing, such as in sector %1.</source>
        <translation>Er was geen zijde vrij om de actie van een drukplaat door te geven, zodat die niets omzet, bijvoorbeeld in sector %1.</translation>
    </message>
    <message>
        <source>Also if the party is in another sector</source>
        <translation>Ook als het gezelschap in een andere sector is</translation>
    </message>
    <message>
        <source>It crumbles away: %1.</source>
        <translation>Het verkruimelt: %1.</translation>
    </message>
    <message>
        <source>The teleport leads nowhere, and you are gone.</source>
        <translation>De teleport leidt nergens heen, en jullie zijn verdwenen.</translation>
    </message>
    <message>
        <source>The dungeon would become too large to be opened again. %1</source>
        <translation>De kerker zou te groot worden om opnieuw te openen. %1</translation>
    </message>
    <message>
        <source>A file holds at most %1 MiB.</source>
        <translation>Een bestand is hoogstens %1 MiB groot.</translation>
    </message>
    <message>
        <source>A dungeon holds at most %1 maps.</source>
        <translation>Een kerker heeft hoogstens %1 kaarten.</translation>
    </message>
    <message>
        <source>A Skeldal file holds at most %1 blocks.</source>
        <translation>Een Skeldal-bestand heeft hoogstens %1 blokken.</translation>
    </message>
    <message>
        <source>All scripts together have at most %1 characters.</source>
        <translation>Alle scripts samen hebben hoogstens %1 tekens.</translation>
    </message>
    <message>
        <source>The party may split up</source>
        <translation>Het gezelschap mag zich opsplitsen</translation>
    </message>
    <message>
        <source>%1 comes along again.</source>
        <translation>%1 gaat weer mee.</translation>
    </message>
    <message>
        <source>You cannot leave while some of you wait.</source>
        <translation>Jullie kunnen niet weg zolang er nog iemand wacht.</translation>
    </message>
    <message>
        <source>Nobody can wait here just now.</source>
        <translation>Er kan hier nu niemand wachten.</translation>
    </message>
    <message>
        <source>The party keeps together here.</source>
        <translation>Het gezelschap blijft hier bij elkaar.</translation>
    </message>
    <message>
        <source>Somebody has to go on.</source>
        <translation>Iemand moet verdergaan.</translation>
    </message>
    <message>
        <source>%1 waits here.</source>
        <translation>%1 wacht hier.</translation>
    </message>
    <message>
        <source>Nobody is waiting.</source>
        <translation>Er wacht niemand.</translation>
    </message>
    <message>
        <source>The picture “%1” is in use, but is not in the library.</source>
        <translation>De afbeelding ‘%1’ wordt gebruikt, maar staat niet in de bibliotheek.</translation>
    </message>
    <message>
        <source>The sound “%1” is in use, but is not in the library.</source>
        <translation>Het geluid ‘%1’ wordt gebruikt, maar staat niet in de bibliotheek.</translation>
    </message>
    <message>
        <source>Sides under the simplified rules were rebuilt for Skeldal&apos;s, such as in sector %1.</source>
        <translation>Zijden met vereenvoudigde regels zijn omgebouwd voor die van Skeldal, bijvoorbeeld in sector %1.</translation>
    </message>
    <message>
        <source>Simplified rules</source>
        <translation>Vereenvoudigde regels</translation>
    </message>
    <message>
        <source>Translations were left out, such as the one into “%1”.</source>
        <translation>Vertalingen zijn weggelaten, zoals die in ‘%1’.</translation>
    </message>
    <message>
        <source>Hidden treasure: %1</source>
        <translation>Verborgen schat: %1</translation>
    </message>
    <message>
        <source>Traps and treasure are described in words, and not placed.</source>
        <translation>Vallen en schatten zijn in woorden beschreven, niet geplaatst.</translation>
    </message>
    <message>
        <source>These monsters have stand-ins until your bestiary has them: %1.</source>
        <translation>Deze monsters hebben een invaller tot ze in je bestiarium staan: %1.</translation>
    </message>
    <message>
        <source>Monsters that found no room, and are only in the notes: %1.</source>
        <translation>Monsters waarvoor geen plaats was en die alleen in de notities staan: %1.</translation>
    </message>
    <message>
        <source>Creature in the tracker</source>
        <translation>Wezen in de tracker</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schat</translation>
    </message>
    <message>
        <source>Room number</source>
        <translation>Kamernummer</translation>
    </message>
    <message>
        <source>In the weapon hand</source>
        <translation>In de wapenhand</translation>
    </message>
    <message>
        <source>In the other hand</source>
        <translation>In de andere hand</translation>
    </message>
    <message>
        <source>Fire damage</source>
        <translation>Vuurschade</translation>
    </message>
    <message>
        <source>Water damage</source>
        <translation>Waterschade</translation>
    </message>
    <message>
        <source>Earth damage</source>
        <translation>Aardschade</translation>
    </message>
    <message>
        <source>Air damage</source>
        <translation>Luchtschade</translation>
    </message>
    <message>
        <source>Mind damage</source>
        <translation>Geestschade</translation>
    </message>
    <message>
        <source>Health %1</source>
        <translation>Gezondheid %1</translation>
    </message>
    <message>
        <source>Mana %1</source>
        <translation>Mana %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a stat</comment>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Defence</source>
        <comment>a stat</comment>
        <translation>Verdediging</translation>
    </message>
    <message>
        <source>Hits from afar</source>
        <translation>Raakt van ver</translation>
    </message>
    <message>
        <source>Teaches: %1</source>
        <comment>a spell</comment>
        <translation>Leert: %1</translation>
    </message>
    <message>
        <source>Casts: %1</source>
        <comment>a spell</comment>
        <translation>Spreekt uit: %1</translation>
    </message>
    <message>
        <source>Needs: %1 %2</source>
        <comment>a stat and its value</comment>
        <translation>Vereist: %1 %2</translation>
    </message>
    <message>
        <source>Worth: %1</source>
        <comment>in coins</comment>
        <translation>Waarde: %1</translation>
    </message>
    <message>
        <source>There is no shop with the number %1.</source>
        <translation>Er is geen winkel met nummer %1.</translation>
    </message>
    <message>
        <source>There is no book with the number %1.</source>
        <translation>Er is geen boek met nummer %1.</translation>
    </message>
    <message>
        <source>There is no quest with the number %1.</source>
        <translation>Er is geen opdracht met nummer %1.</translation>
    </message>
    <message>
        <source>Nothing opens the shop “%1”.</source>
        <translation>Niets opent de winkel ‘%1’.</translation>
    </message>
    <message>
        <source>Nothing opens the book “%1”.</source>
        <translation>Niets opent het boek ‘%1’.</translation>
    </message>
    <message>
        <source>Nothing begins the quest “%1”.</source>
        <translation>Niets begint de opdracht ‘%1’.</translation>
    </message>
    <message>
        <source>The shop “%1” deals in the item number %2, which does not exist.</source>
        <translation>De winkel ‘%1’ handelt in voorwerp nummer %2, dat niet bestaat.</translation>
    </message>
    <message>
        <source>“%2” has no price in the shop “%1”.</source>
        <translation>‘%2’ heeft geen prijs in de winkel ‘%1’.</translation>
    </message>
    <message>
        <source>Shop %1</source>
        <translation>Winkel %1</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Boek %1</translation>
    </message>
    <message>
        <source>Quest %1</source>
        <translation>Opdracht %1</translation>
    </message>
    <message>
        <source>Shops were left out, such as “%1”. Only their numbers were written.</source>
        <translation>Winkels zijn weggelaten, zoals ‘%1’. Alleen hun nummers zijn geschreven.</translation>
    </message>
    <message>
        <source>Books were left out, such as “%1”. Only their numbers were written.</source>
        <translation>Boeken zijn weggelaten, zoals ‘%1’. Alleen hun nummers zijn geschreven.</translation>
    </message>
    <message>
        <source>Skeldal has no quests, such as “%1”. Their entries go to its story log.</source>
        <translation>Skeldal kent geen opdrachten, zoals ‘%1’. Hun aantekeningen komen in zijn verhaallogboek.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Kop</translation>
    </message>
    <message>
        <source>Text</source>
        <comment>of a page</comment>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Title</source>
        <comment>of a book</comment>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Bladzijden</translation>
    </message>
    <message>
        <source>Book to read</source>
        <translation>Boek om te lezen</translation>
    </message>
    <message>
        <source>Each needs an id of its own, from 1 up.</source>
        <translation>Elk heeft een eigen id nodig, vanaf 1.</translation>
    </message>
    <message>
        <source>Task</source>
        <comment>of a quest</comment>
        <translation>Doel</translation>
    </message>
    <message>
        <source>Sells and buys it</source>
        <translation>Verkoopt en koopt het</translation>
    </message>
    <message>
        <source>Only sells it</source>
        <translation>Verkoopt het alleen</translation>
    </message>
    <message>
        <source>Only buys it</source>
        <translation>Koopt het alleen</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>Op voorraad</translation>
    </message>
    <message>
        <source>The shop</source>
        <translation>De winkel</translation>
    </message>
    <message>
        <source>Restocks to</source>
        <translation>Vult aan tot</translation>
    </message>
    <message>
        <source>Shopkeeper</source>
        <translation>Winkelier</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Begroeting</translation>
    </message>
    <message>
        <source>Margin in percent</source>
        <translation>Marge in procenten</translation>
    </message>
    <message>
        <source>Buys anything that has a price</source>
        <translation>Koopt alles wat een prijs heeft</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>Koopwaar</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Write in the journal</source>
        <translation>In het dagboek schrijven</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>in the journal</comment>
        <translation>Aantekening</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Opdracht</translation>
    </message>
    <message>
        <source>Completes the quest</source>
        <translation>Voltooit de opdracht</translation>
    </message>
    <message>
        <source>Open a book</source>
        <translation>Boek openen</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Boek</translation>
    </message>
    <message>
        <source>There is no shop here.</source>
        <translation>Hier is geen winkel.</translation>
    </message>
    <message>
        <source>That is not for sale.</source>
        <translation>Dat is niet te koop.</translation>
    </message>
    <message>
        <source>That costs %1, and you have only %2.</source>
        <translation>Dat kost %1, en je hebt maar %2.</translation>
    </message>
    <message>
        <source>The pack is full.</source>
        <translation>De rugzak is vol.</translation>
    </message>
    <message>
        <source>The shop does not buy that.</source>
        <translation>Dat koopt de winkel niet.</translation>
    </message>
    <message>
        <source>You cannot carry that many coins.</source>
        <translation>Zoveel munten kun je niet dragen.</translation>
    </message>
    <message>
        <source>Sold: %1.</source>
        <translation>Verkocht: %1.</translation>
    </message>
    <message>
        <source>Copied into the journal: %1.</source>
        <translation>Overgeschreven in het dagboek: %1.</translation>
    </message>
    <message>
        <source>Quest completed: %1.</source>
        <translation>Opdracht voltooid: %1.</translation>
    </message>
    <message>
        <source>New quest: %1.</source>
        <translation>Nieuwe opdracht: %1.</translation>
    </message>
    <message>
        <source>The journal has a new entry.</source>
        <translation>Er staat iets nieuws in het dagboek.</translation>
    </message>
    <message>
        <source>You have not found that book.</source>
        <translation>Dat boek heb je niet gevonden.</translation>
    </message>
    <message>
        <source>No book or shop is open.</source>
        <translation>Er is geen boek of winkel open.</translation>
    </message>
    <message>
        <source>write %1 in the journal</source>
        <extracomment>%1 is a message in quotation marks, or &quot;a message (not chosen yet)&quot;.</extracomment>
        <translation>schrijf %1 in het dagboek</translation>
    </message>
    <message>
        <source>complete the quest %1</source>
        <translation>voltooi de opdracht %1</translation>
    </message>
    <message>
        <source>begin the quest %1</source>
        <translation>begin de opdracht %1</translation>
    </message>
    <message>
        <source>write %1 in the journal, and complete the quest %2</source>
        <translation>schrijf %1 in het dagboek en voltooi de opdracht %2</translation>
    </message>
    <message>
        <source>write %1 in the journal, under the quest %2</source>
        <translation>schrijf %1 in het dagboek, bij de opdracht %2</translation>
    </message>
    <message>
        <source>open the shop %1</source>
        <translation>open de winkel %1</translation>
    </message>
    <message>
        <source>open the book %1</source>
        <translation>open het boek %1</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Weide</translation>
    </message>
    <message>
        <source>Path</source>
        <comment>look</comment>
        <translation>Pad</translation>
    </message>
    <message>
        <source>Cobbled street</source>
        <translation>Keienstraat</translation>
    </message>
    <message>
        <source>Timbered house</source>
        <comment>look</comment>
        <translation>Vakwerkhuis</translation>
    </message>
    <message>
        <source>Stone house</source>
        <comment>look</comment>
        <translation>Stenen huis</translation>
    </message>
    <message>
        <source>Stone dungeon</source>
        <translation>Stenen kerker</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>Grot</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>Graftombe</translation>
    </message>
    <message>
        <source>Carpeted hall</source>
        <translation>Zaal met tapijt</translation>
    </message>
    <message>
        <source>The chest is locked.</source>
        <translation>De kist zit op slot.</translation>
    </message>
    <message>
        <source>Locked Door or Chest</source>
        <translation>Deur of kist op slot</translation>
    </message>
    <message>
        <source>Click a door, a chest, or the edge between two sectors.</source>
        <translation>Klik op een deur, een kist of de rand tussen twee sectoren.</translation>
    </message>
    <message>
        <source>Chests became niches that are always open, such as the one in sector %1.</source>
        <translation>Kisten zijn nissen geworden die altijd open zijn, zoals die in sector %1.</translation>
    </message>
    <message>
        <source>Skeldal has backdrops but no sky, so that of “%1” was left out.</source>
        <translation>Skeldal heeft achtergronden maar geen lucht, dus die van ‘%1’ is weggelaten.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <comment>figure</comment>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>figure</comment>
        <translation>Slang</translation>
    </message>
    <message>
        <source>Beetle</source>
        <comment>figure</comment>
        <translation>Kever</translation>
    </message>
    <message>
        <source>Zombie</source>
        <comment>figure</comment>
        <translation>Zombie</translation>
    </message>
    <message>
        <source>Mummy</source>
        <comment>figure</comment>
        <translation>Mummie</translation>
    </message>
    <message>
        <source>Skeleton archer</source>
        <comment>figure</comment>
        <translation>Skeletboogschutter</translation>
    </message>
    <message>
        <source>Lich</source>
        <comment>figure</comment>
        <translation>Lich</translation>
    </message>
    <message>
        <source>Goblin archer</source>
        <comment>figure</comment>
        <translation>Goblinboogschutter</translation>
    </message>
    <message>
        <source>Orc</source>
        <comment>figure</comment>
        <translation>Ork</translation>
    </message>
    <message>
        <source>Ogre</source>
        <comment>figure</comment>
        <translation>Oger</translation>
    </message>
    <message>
        <source>Troll</source>
        <comment>figure</comment>
        <translation>Trol</translation>
    </message>
    <message>
        <source>Bandit</source>
        <comment>figure</comment>
        <translation>Bandiet</translation>
    </message>
    <message>
        <source>Cultist</source>
        <comment>figure</comment>
        <translation>Sektelid</translation>
    </message>
    <message>
        <source>Imp</source>
        <comment>figure</comment>
        <translation>Duiveltje</translation>
    </message>
    <message>
        <source>Fire elemental</source>
        <comment>figure</comment>
        <translation>Vuurelementaal</translation>
    </message>
    <message>
        <source>Ice elemental</source>
        <comment>figure</comment>
        <translation>IJselementaal</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>figure</comment>
        <translation>Draak</translation>
    </message>
    <message>
        <source>Merchant</source>
        <comment>figure</comment>
        <translation>Koopman</translation>
    </message>
    <message>
        <source>Villager</source>
        <comment>figure</comment>
        <translation>Dorpelinge</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>figure</comment>
        <translation>Wachter</translation>
    </message>
    <message>
        <source>Gold key</source>
        <comment>figure</comment>
        <translation>Gouden sleutel</translation>
    </message>
    <message>
        <source>Club</source>
        <comment>figure</comment>
        <translation>Knots</translation>
    </message>
    <message>
        <source>Mace</source>
        <comment>figure</comment>
        <translation>Goedendag</translation>
    </message>
    <message>
        <source>Spear</source>
        <comment>figure</comment>
        <translation>Speer</translation>
    </message>
    <message>
        <source>Halberd</source>
        <comment>figure</comment>
        <translation>Hellebaard</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <comment>figure</comment>
        <translation>Slagzwaard</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <comment>figure</comment>
        <translation>Kruisboog</translation>
    </message>
    <message>
        <source>Sling</source>
        <comment>figure</comment>
        <translation>Slinger</translation>
    </message>
    <message>
        <source>Dart</source>
        <comment>figure</comment>
        <translation>Werppijl</translation>
    </message>
    <message>
        <source>Wand</source>
        <comment>figure</comment>
        <translation>Toverstokje</translation>
    </message>
    <message>
        <source>Leather armour</source>
        <comment>figure</comment>
        <translation>Leren harnas</translation>
    </message>
    <message>
        <source>Leggings</source>
        <comment>figure</comment>
        <translation>Beenstukken</translation>
    </message>
    <message>
        <source>Cap</source>
        <comment>figure</comment>
        <translation>Kap</translation>
    </message>
    <message>
        <source>Cloak</source>
        <comment>figure</comment>
        <translation>Mantel</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>figure</comment>
        <translation>Kroon</translation>
    </message>
    <message>
        <source>Green potion</source>
        <comment>figure</comment>
        <translation>Groen drankje</translation>
    </message>
    <message>
        <source>Yellow potion</source>
        <comment>figure</comment>
        <translation>Geel drankje</translation>
    </message>
    <message>
        <source>Waterskin</source>
        <comment>figure</comment>
        <translation>Waterzak</translation>
    </message>
    <message>
        <source>Apple</source>
        <comment>figure</comment>
        <translation>Appel</translation>
    </message>
    <message>
        <source>Meat</source>
        <comment>figure</comment>
        <translation>Vlees</translation>
    </message>
    <message>
        <source>Cheese</source>
        <comment>figure</comment>
        <translation>Kaas</translation>
    </message>
    <message>
        <source>Goblet</source>
        <comment>figure</comment>
        <translation>Bokaal</translation>
    </message>
    <message>
        <source>Torch</source>
        <comment>figure</comment>
        <translation>Fakkel</translation>
    </message>
    <message>
        <source>Rune</source>
        <comment>figure</comment>
        <translation>Rune</translation>
    </message>
    <message>
        <source>Bone</source>
        <comment>figure</comment>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Frost bolt</source>
        <comment>figure</comment>
        <translation>IJsschicht</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>figure</comment>
        <translation>Bliksem</translation>
    </message>
    <message>
        <source>Poison cloud</source>
        <comment>figure</comment>
        <translation>Gifwolk</translation>
    </message>
    <message>
        <source>Wave of the mind</source>
        <comment>figure</comment>
        <translation>Geestesgolf</translation>
    </message>
    <message>
        <source>Healing light</source>
        <comment>figure</comment>
        <translation>Helend licht</translation>
    </message>
    <message>
        <source>Arrow in flight</source>
        <comment>figure</comment>
        <translation>Vliegende pijl</translation>
    </message>
    <message>
        <source>Slash</source>
        <comment>figure</comment>
        <translation>Houw</translation>
    </message>
    <message>
        <source>Claw marks</source>
        <comment>figure</comment>
        <translation>Klauwsporen</translation>
    </message>
    <message>
        <source>Trees</source>
        <comment>look</comment>
        <translation>Bomen</translation>
    </message>
    <message>
        <source>Hedge</source>
        <comment>look</comment>
        <translation>Heg</translation>
    </message>
    <message>
        <source>Fence</source>
        <comment>look</comment>
        <translation>Hek</translation>
    </message>
    <message>
        <source>Wooden panels</source>
        <comment>look</comment>
        <translation>Lambrisering</translation>
    </message>
    <message>
        <source>Grass</source>
        <comment>look</comment>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Carpet</source>
        <comment>look</comment>
        <translation>Tapijt</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>look</comment>
        <translation>Raam</translation>
    </message>
    <message>
        <source>Chest</source>
        <comment>look</comment>
        <translation>Kist</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>look</comment>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Shelves</source>
        <comment>look</comment>
        <translation>Rek</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <comment>look</comment>
        <translation>Boekenkast</translation>
    </message>
    <message>
        <source>Altar</source>
        <comment>look</comment>
        <translation>Altaar</translation>
    </message>
    <message>
        <source>Sign</source>
        <comment>look</comment>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Barrel</source>
        <comment>look</comment>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>look</comment>
        <translation>Toonbank</translation>
    </message>
    <message>
        <source>Bed</source>
        <comment>look</comment>
        <translation>Bed</translation>
    </message>
    <message>
        <source>Well</source>
        <comment>look</comment>
        <translation>Waterput</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Heuvels</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bos</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Bergen</translation>
    </message>
    <message>
        <source>Rooftops</source>
        <translation>Daken</translation>
    </message>
    <message>
        <source>Day</source>
        <comment>sky</comment>
        <translation>Dag</translation>
    </message>
    <message>
        <source>Dusk</source>
        <comment>sky</comment>
        <translation>Schemering</translation>
    </message>
    <message>
        <source>Night</source>
        <comment>sky</comment>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Overcast</source>
        <comment>sky</comment>
        <translation>Bewolkt</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Lucht</translation>
    </message>
    <message>
        <source>Reach past the front rank was left out, such as that of “%1”.</source>
        <translation>Bereik voorbij de voorste rij is weggelaten, zoals dat van “%1”.</translation>
    </message>
    <message>
        <source>Skeldal&apos;s monsters have one spell, 16 items and no script on death, unlike “%1”.</source>
        <translation>De monsters van Skeldal hebben één spreuk, 16 voorwerpen en geen script bij overlijden, anders dan “%1”.</translation>
    </message>
    <message>
        <source>The sizes and frames of monsters were left out, such as those of “%1”.</source>
        <translation>De groottes en beelden van monsters zijn weggelaten, zoals die van “%1”.</translation>
    </message>
    <message>
        <source>Front rank</source>
        <translation>Voorste rij</translation>
    </message>
    <message>
        <source>Back rank</source>
        <translation>Achterste rij</translation>
    </message>
    <message>
        <source>Stands in</source>
        <translation>Positie</translation>
    </message>
    <message>
        <source>Strikes from the back rank</source>
        <translation>Slaat vanuit de achterste rij</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of a party</comment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Casts its spells</source>
        <translation>Gebruikt zijn spreuken</translation>
    </message>
    <message>
        <source>Size in percent</source>
        <translation>Grootte in procenten</translation>
    </message>
    <message>
        <source>Further frames</source>
        <translation>Verdere beelden</translation>
    </message>
    <message>
        <source>Picture when attacking</source>
        <translation>Afbeelding bij aanvallen</translation>
    </message>
    <message>
        <source>Picture when hit</source>
        <translation>Afbeelding bij een treffer</translation>
    </message>
    <message>
        <source>Reaches the back rank</source>
        <translation>Bereikt de achterste rij</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Buit</translation>
    </message>
    <message>
        <source>Script on death</source>
        <translation>Script bij overlijden</translation>
    </message>
    <message>
        <source>%1 is weak to this element.</source>
        <translation>%1 is kwetsbaar voor dit element.</translation>
    </message>
    <message>
        <source>%1 resists this element.</source>
        <translation>%1 weerstaat dit element.</translation>
    </message>
    <message>
        <source>%1 is immune to this element.</source>
        <translation>%1 is immuun voor dit element.</translation>
    </message>
    <message>
        <source>%1 has no enemy within reach.</source>
        <translation>%1 heeft geen vijand binnen bereik.</translation>
    </message>
    <message>
        <source>%1 cannot reach from the back rank without a long or a ranged weapon.</source>
        <translation>%1 kan er vanuit de achterste rij niet bij zonder een lang wapen of een afstandswapen.</translation>
    </message>
    <message>
        <source>%1 steps into the front rank.</source>
        <translation>%1 stapt naar de voorste rij.</translation>
    </message>
    <message>
        <source>%1 steps into the back rank.</source>
        <translation>%1 stapt naar de achterste rij.</translation>
    </message>
    <message>
        <source>Rogue</source>
        <comment>figure</comment>
        <translation>Schurk</translation>
    </message>
    <message>
        <source>Paladin</source>
        <comment>figure</comment>
        <translation>Paladijn</translation>
    </message>
    <message>
        <source>Sorceress</source>
        <comment>figure</comment>
        <translation>Tovenares</translation>
    </message>
    <message>
        <source>Priest</source>
        <comment>figure</comment>
        <translation>Priester</translation>
    </message>
    <message>
        <source>Portrait: elder</source>
        <comment>figure</comment>
        <translation>Portret: oudste</translation>
    </message>
    <message>
        <source>Portrait: merchant</source>
        <comment>figure</comment>
        <translation>Portret: koopman</translation>
    </message>
    <message>
        <source>Portrait: guard</source>
        <comment>figure</comment>
        <translation>Portret: wachter</translation>
    </message>
    <message>
        <source>Portrait: maid</source>
        <comment>figure</comment>
        <translation>Portret: dienstmeid</translation>
    </message>
    <message>
        <source>Portrait: smith</source>
        <comment>figure</comment>
        <translation>Portret: smid</translation>
    </message>
    <message>
        <source>Portrait: monk</source>
        <comment>figure</comment>
        <translation>Portret: monnik</translation>
    </message>
    <message>
        <source>Portrait: witch</source>
        <comment>figure</comment>
        <translation>Portret: heks</translation>
    </message>
    <message>
        <source>Portrait: child</source>
        <comment>figure</comment>
        <translation>Portret: kind</translation>
    </message>
    <message>
        <source>Weak to: %1</source>
        <comment>elements</comment>
        <translation>Zwak tegen: %1</translation>
    </message>
    <message>
        <source>Resists: %1</source>
        <comment>elements</comment>
        <translation>Weerstand: %1</translation>
    </message>
    <message>
        <source>Hits from the back rank</source>
        <translation>Raakt vanuit de achterste rij</translation>
    </message>
    <message>
        <source>“%1” is a weapon or armour, but cannot be equipped.</source>
        <translation>‘%1’ is een wapen of pantser, maar is niet te dragen of te hanteren.</translation>
    </message>
    <message>
        <source>Let it be equipped</source>
        <translation>Draagbaar maken</translation>
    </message>
    <message>
        <source>“%1” is a wand or magic scroll, but has no spell.</source>
        <translation>‘%1’ is een toverstaf of spreukrol, maar heeft geen spreuk.</translation>
    </message>
    <message>
        <source>The lock needs “%1”, which costs %2 in “%3”. All that the dungeon holds is worth only %4.</source>
        <translation>Het slot vraagt om ‘%1’, dat in ‘%3’ %2 kost. Alles in de kerker is samen maar %4 waard.</translation>
    </message>
    <message>
        <source>Nothing opens this chest.</source>
        <translation>Niets opent deze kist.</translation>
    </message>
    <message>
        <source>“%1” costs %2 in “%3” and brings in %4, so money is endless.</source>
        <translation>‘%1’ kost %2 in ‘%3’ en brengt %4 op, dus het geld raakt nooit op.</translation>
    </message>
    <message>
        <source>The shop “%1” deals in it</source>
        <translation>De winkel ‘%1’ handelt erin</translation>
    </message>
    <message>
        <source>The item “%1” opens it</source>
        <translation>Het voorwerp ‘%1’ opent het</translation>
    </message>
    <message>
        <source>Welcome! Have a look around.</source>
        <translation>Welkom! Kijk gerust rond.</translation>
    </message>
    <message>
        <source>Open or close the pit</source>
        <translation>Valkuil openen of sluiten</translation>
    </message>
    <message>
        <source>Open the pit</source>
        <translation>Valkuil openen</translation>
    </message>
    <message>
        <source>Close the pit</source>
        <translation>Valkuil sluiten</translation>
    </message>
    <message>
        <source>Open or close the teleport</source>
        <translation>Teleport openen of sluiten</translation>
    </message>
    <message>
        <source>A woman</source>
        <translation>Een vrouw</translation>
    </message>
    <message>
        <source>Name of the place</source>
        <translation>Naam van de plek</translation>
    </message>
    <message>
        <source>Type and target</source>
        <translation>Type en doel</translation>
    </message>
    <message>
        <source>Floor and ceiling</source>
        <translation>Vloer en plafond</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Uitgangen</translation>
    </message>
    <message>
        <source>North side</source>
        <translation>Noordzijde</translation>
    </message>
    <message>
        <source>East side</source>
        <translation>Oostzijde</translation>
    </message>
    <message>
        <source>South side</source>
        <translation>Zuidzijde</translation>
    </message>
    <message>
        <source>West side</source>
        <translation>Westzijde</translation>
    </message>
    <message>
        <source>Change the fog</source>
        <translation>Mist wijzigen</translation>
    </message>
    <message>
        <source>Play a piece of music</source>
        <translation>Muziekstuk afspelen</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muziek</translation>
    </message>
    <message>
        <source>End the game in defeat</source>
        <translation>Spel beëindigen met een nederlaag</translation>
    </message>
    <message>
        <source>End the game with an epilogue</source>
        <translation>Spel beëindigen met een epiloog</translation>
    </message>
    <message>
        <source>Epilogue</source>
        <translation>Epiloog</translation>
    </message>
    <message>
        <source>Show a picture with words</source>
        <translation>Afbeelding met tekst tonen</translation>
    </message>
    <message>
        <source>Swap parts of two sectors</source>
        <translation>Delen van twee sectoren verwisselen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Delen</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spel opslaan</translation>
    </message>
    <message>
        <source>The party has no room for %1.</source>
        <translation>Het gezelschap heeft geen plaats voor %1.</translation>
    </message>
    <message>
        <source>%1 joins the party.</source>
        <translation>%1 sluit zich aan bij het gezelschap.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Plekken</translation>
    </message>
    <message>
        <source>Shops, books and the journal</source>
        <translation>Winkels, boeken en het dagboek</translation>
    </message>
    <message>
        <source>Pictures, sounds and companions</source>
        <translation>Afbeeldingen, geluiden en metgezellen</translation>
    </message>
    <message>
        <source>No flag in the Library is called “%1”.</source>
        <translation>Geen vlag in de Bibliotheek heet ‘%1’.</translation>
    </message>
    <message>
        <source>No sector is called “%1”.</source>
        <translation>Geen sector heet ‘%1’.</translation>
    </message>
    <message>
        <source>No map is called “%1”.</source>
        <translation>Geen kaart heet ‘%1’.</translation>
    </message>
    <message>
        <source>No companion in the Library is called “%1”.</source>
        <translation>Geen metgezel in de Bibliotheek heet ‘%1’.</translation>
    </message>
    <message>
        <source>No shop is called “%1”.</source>
        <translation>Geen winkel heet ‘%1’.</translation>
    </message>
    <message>
        <source>No book is called “%1”.</source>
        <translation>Geen boek heet ‘%1’.</translation>
    </message>
    <message>
        <source>No quest is called “%1”.</source>
        <translation>Geen opdracht heet ‘%1’.</translation>
    </message>
    <message>
        <source>No picture is called “%1”.</source>
        <translation>Geen afbeelding heet ‘%1’.</translation>
    </message>
    <message>
        <source>No sound is called “%1”.</source>
        <translation>Geen geluid heet ‘%1’.</translation>
    </message>
    <message>
        <source>The journal cannot show variables.</source>
        <translation>Het dagboek kan geen variabelen tonen.</translation>
    </message>
    <message>
        <source>The party is moved: %1.</source>
        <translation>Het gezelschap wordt verplaatst: %1.</translation>
    </message>
    <message>
        <source>The picture is taken away.</source>
        <translation>De afbeelding verdwijnt.</translation>
    </message>
    <message>
        <source>Picture shown: %1.</source>
        <translation>Afbeelding getoond: %1.</translation>
    </message>
    <message>
        <source>Sound played: %1.</source>
        <translation>Geluid afgespeeld: %1.</translation>
    </message>
    <message>
        <source>Shop opened: %1.</source>
        <translation>Winkel geopend: %1.</translation>
    </message>
    <message>
        <source>Book opened: %1.</source>
        <translation>Boek geopend: %1.</translation>
    </message>
    <message>
        <source>In the journal: %1</source>
        <translation>In het dagboek: %1</translation>
    </message>
    <message>
        <source>The game is lost.</source>
        <translation>Het spel is verloren.</translation>
    </message>
    <message>
        <source>play the music %1 once</source>
        <translation>speel het muziekstuk %1 eenmaal af</translation>
    </message>
    <message>
        <source>show the picture %1</source>
        <translation>toon de afbeelding %1</translation>
    </message>
    <message>
        <source>show the picture %1 and the words %2</source>
        <extracomment>%2 is a message in quotation marks.</extracomment>
        <translation>toon de afbeelding %1 en de tekst %2</translation>
    </message>
    <message>
        <source>change the fog to %1</source>
        <extracomment>%1 is a colour such as &quot;#203040&quot;.</extracomment>
        <translation>verander de mist in %1</translation>
    </message>
    <message>
        <source>swap the chosen parts of sectors %1 and %2</source>
        <translation>verwissel de gekozen delen van de sectoren %1 en %2</translation>
    </message>
    <message>
        <source>save the game</source>
        <translation>sla het spel op</translation>
    </message>
    <message>
        <source>end the game with the epilogue %1</source>
        <extracomment>%1 is a message in quotation marks.</extracomment>
        <translation>beëindig het spel met de epiloog %1</translation>
    </message>
    <message>
        <source>show %1 and end the game in defeat</source>
        <extracomment>%1 is a message in quotation marks, or &quot;a message (not chosen yet)&quot;.</extracomment>
        <translation>toon %1 en beëindig het spel met een nederlaag</translation>
    </message>
    <message>
        <source>open or close the teleport in sector %1</source>
        <translation>open of sluit de teleport in sector %1</translation>
    </message>
    <message>
        <source>Opens or closes the teleport in sector %1</source>
        <translation>Opent of sluit de teleport in sector %1</translation>
    </message>
    <message>
        <source>open the pit in sector %1</source>
        <translation>open de valkuil in sector %1</translation>
    </message>
    <message>
        <source>Opens the pit in sector %1</source>
        <translation>Opent de valkuil in sector %1</translation>
    </message>
    <message>
        <source>close the pit in sector %1</source>
        <translation>sluit de valkuil in sector %1</translation>
    </message>
    <message>
        <source>Closes the pit in sector %1</source>
        <translation>Sluit de valkuil in sector %1</translation>
    </message>
    <message>
        <source>open or close the pit in sector %1</source>
        <translation>open of sluit de valkuil in sector %1</translation>
    </message>
    <message>
        <source>Opens or closes the pit in sector %1</source>
        <translation>Opent of sluit de valkuil in sector %1</translation>
    </message>
    <message>
        <source>Nobody can stand on stairs, a pit or a teleport. Choose a side of another sector.</source>
        <translation>Niemand kan op een trap, valkuil of teleport staan. Kies een zijde van een andere sector.</translation>
    </message>
    <message>
        <source>A link needs two maps. Within one, use a teleport or stairs.</source>
        <translation>Een verbinding heeft twee kaarten nodig. Gebruik binnen één kaart een teleport of een trap.</translation>
    </message>
    <message>
        <source>All 256 flags are in use.</source>
        <translation>Alle 256 vlaggen zijn in gebruik.</translation>
    </message>
    <message>
        <source>There is nothing to work there. End the wire on a door, a chest, a pit, a teleport, a trap or a side with lines.</source>
        <translation>Daar valt niets te bedienen. Eindig de draad op een deur, kist, valkuil, teleport, val of een zijde met regels.</translation>
    </message>
    <message>
        <source>To work a second thing, a plate needs a side of its sector that bears nothing.</source>
        <translation>Om iets tweeds te bedienen heeft een plaat een lege zijde in haar sector nodig.</translation>
    </message>
    <message>
        <source>Drag from a lever, a button, a plate, a passage, a niche or a door to what it should work.</source>
        <translation>Sleep van een hendel, knop, plaat, doorgang, nis of deur naar wat bediend moet worden.</translation>
    </message>
    <message>
        <source>The names of flags and places were left out, such as “%1”.</source>
        <translation>De namen van vlaggen en plekken zijn weggelaten, zoals ‘%1’.</translation>
    </message>
    <message>
        <source>Companions were left out, such as “%1”.</source>
        <translation>Metgezellen zijn weggelaten, zoals ‘%1’.</translation>
    </message>
    <message>
        <source>Game-wide messages were left out, such as “%1”.</source>
        <translation>Algemene spelberichten zijn weggelaten, zoals ‘%1’.</translation>
    </message>
    <message>
        <source>Only Skeldal&apos;s new editor knows Multiactions 38 to 44, such as one in sector %1. Their pictures and epilogues were left out.</source>
        <translation>Alleen de nieuwe editor van Skeldal kent Multiacties 38 tot en met 44, zoals die in sector %1. Hun afbeeldingen en epilogen zijn weggelaten.</translation>
    </message>
    <message>
        <source>Skeldal cannot open or close a pit, or toggle a teleport. Such actions do nothing there, such as one in sector %1.</source>
        <translation>Skeldal kan geen valkuil openen of sluiten en geen teleport omschakelen. Zulke acties doen daar niets, zoals die in sector %1.</translation>
    </message>
    <message>
        <source>The message names the picture</source>
        <translation>Het bericht is de naam van de afbeelding</translation>
    </message>
    <message>
        <source>There is no theme “%1”. Choose one of: %2.</source>
        <translation>Er is geen thema “%1”. Kies uit: %2.</translation>
    </message>
    <message>
        <source>There is no difficulty “%1”. Choose one of: %2.</source>
        <translation>Er is geen moeilijkheid “%1”. Kies uit: %2.</translation>
    </message>
    <message>
        <source>start a dialogue (not chosen yet)</source>
        <translation>start een dialoog (nog niet gekozen)</translation>
    </message>
</context>
<context>
    <name>DungeonProof</name>
    <message>
        <source>There are no dead ends.</source>
        <translation>Er zijn geen impasses.</translation>
    </message>
    <message>
        <source>The search for dead ends could not try everything, and proves nothing.</source>
        <translation>De zoektocht naar impasses kon niet alles proberen en bewijst niets.</translation>
    </message>
    <message>
        <source>Dead ends: %1.</source>
        <translation>Impasses: %1.</translation>
    </message>
    <message>
        <source>Dead ends: %1. The search could not try everything, so there may be more.</source>
        <translation>Impasses: %1. De zoektocht kon niet alles proberen, dus er kunnen er meer zijn.</translation>
    </message>
    <message>
        <source>Nothing opens this door.</source>
        <translation>Niets opent deze deur.</translation>
    </message>
    <message>
        <source>Nothing opens this wall.</source>
        <translation>Niets opent deze muur.</translation>
    </message>
    <message>
        <source>What opens this door is out of reach: %1.</source>
        <translation>Wat deze deur opent, is onbereikbaar: %1.</translation>
    </message>
    <message>
        <source>This door can be worked, but never so that the party gets through.</source>
        <translation>Deze deur is te bedienen, maar nooit zo dat het gezelschap erdoor komt.</translation>
    </message>
    <message>
        <source>This door needs “%1”, which is out of reach.</source>
        <translation>Voor deze deur is ‘%1’ nodig, maar dat voorwerp is onbereikbaar.</translation>
    </message>
    <message>
        <source>This door needs “%1”, which is nowhere to be found.</source>
        <translation>Voor deze deur is ‘%1’ nodig, maar dat voorwerp is nergens te vinden.</translation>
    </message>
    <message>
        <source>No key fits the lock of this door.</source>
        <translation>Op het slot van deze deur past geen enkele sleutel.</translation>
    </message>
    <message>
        <source>The game never comes to this ending.</source>
        <translation>Het spel bereikt dit einde nooit.</translation>
    </message>
    <message>
        <source>Enemies stand still, and every fight is won. The party rests when it is hurt.</source>
        <translation>Vijanden staan stil en elk gevecht wordt gewonnen. Het gezelschap rust als het gewond is.</translation>
    </message>
    <message>
        <source>No spell is cast, and nothing is drunk or put on.</source>
        <translation>Er worden geen spreuken gebruikt, en er wordt niets gedronken of aangetrokken.</translation>
    </message>
    <message>
        <source>Things are put down only where that does something, such as on a plate.</source>
        <translation>Voorwerpen worden alleen neergelegd waar dat iets doet, zoals op een drukplaat.</translation>
    </message>
    <message>
        <source>While a timer runs, the party acts at once or waits for the next change.</source>
        <translation>Zolang er een timer loopt, handelt het gezelschap meteen of wacht het op de volgende verandering.</translation>
    </message>
    <message>
        <source>Nobody waits for a wandering creature to do something useful.</source>
        <translation>Niemand wacht tot een zwervend wezen iets nuttigs doet.</translation>
    </message>
    <message>
        <source>Chance decides something here. The dice fall as they do with one seed.</source>
        <translation>Het toeval speelt hier mee. De dobbelstenen vallen zoals bij één vast startgetal.</translation>
    </message>
    <message>
        <source>No way was found, but with other luck there may be one.</source>
        <translation>Er is geen route gevonden, maar met meer geluk is er misschien wel een.</translation>
    </message>
    <message>
        <source>No way was found without magic, but with it there may be one.</source>
        <translation>Zonder magie is er geen route gevonden, maar met magie is er misschien wel een.</translation>
    </message>
    <message>
        <source>No way was found, but something got in the way of the search, so there may be one.</source>
        <translation>Er is geen route gevonden, maar iets hinderde de zoektocht, dus misschien is er wel een.</translation>
    </message>
    <message>
        <source>The dungeon cannot be finished, because it has no ending. Give a side the line “End the game”.</source>
        <translation>De kerker is niet uit te spelen, want hij heeft geen einde. Geef een zijde de regel ‘Spel beëindigen’.</translation>
    </message>
    <message>
        <source>The dungeon cannot be finished.</source>
        <translation>De kerker is niet uit te spelen.</translation>
    </message>
    <message>
        <source>The dungeon can be finished. Moves in the walkthrough: %1.</source>
        <translation>De kerker is uit te spelen. Zetten in de route: %1.</translation>
    </message>
    <message>
        <source>The search was cut short, and proves nothing.</source>
        <translation>De zoektocht is afgebroken en bewijst niets.</translation>
    </message>
    <message>
        <source>Go on to “%1”.</source>
        <translation>Ga verder naar ‘%1’.</translation>
    </message>
    <message>
        <source>Jump into the pit.</source>
        <translation>Spring in de valkuil.</translation>
    </message>
    <message>
        <source>Step into the teleport.</source>
        <translation>Stap in de teleport.</translation>
    </message>
    <message>
        <source>Step onto the plate.</source>
        <translation>Stap op de drukplaat.</translation>
    </message>
    <message>
        <source>Go through the door.</source>
        <translation>Ga door de deur.</translation>
    </message>
    <message>
        <source>Go north.</source>
        <translation>Ga naar het noorden.</translation>
    </message>
    <message>
        <source>Go east.</source>
        <translation>Ga naar het oosten.</translation>
    </message>
    <message>
        <source>Go south.</source>
        <translation>Ga naar het zuiden.</translation>
    </message>
    <message>
        <source>Go west.</source>
        <translation>Ga naar het westen.</translation>
    </message>
    <message>
        <source>Touch the door.</source>
        <translation>Raak de deur aan.</translation>
    </message>
    <message>
        <source>Pull the lever.</source>
        <translation>Haal de hendel over.</translation>
    </message>
    <message>
        <source>Press what is on the wall.</source>
        <translation>Druk op wat er aan de muur zit.</translation>
    </message>
    <message>
        <source>Touch the wall.</source>
        <translation>Raak de muur aan.</translation>
    </message>
    <message>
        <source>Take: %1.</source>
        <translation>Pak: %1.</translation>
    </message>
    <message>
        <source>Put down: %1.</source>
        <translation>Leg neer: %1.</translation>
    </message>
    <message>
        <source>Throw: %1.</source>
        <translation>Gooi: %1.</translation>
    </message>
    <message>
        <source>Get past: %1.</source>
        <translation>Kom voorbij: %1.</translation>
    </message>
    <message>
        <source>Talk to: %1.</source>
        <translation>Praat met: %1.</translation>
    </message>
    <message>
        <source>Strike the wall.</source>
        <translation>Sla tegen de muur.</translation>
    </message>
    <message>
        <source>Wait.</source>
        <translation>Wacht.</translation>
    </message>
    <message>
        <source>Answer: “%1”</source>
        <translation>Antwoord: ‘%1’</translation>
    </message>
    <message>
        <source>Use here: %1.</source>
        <translation>Gebruik hier: %1.</translation>
    </message>
    <message>
        <source>Put down anything that can be spared.</source>
        <translation>Leg iets neer dat je kunt missen.</translation>
    </message>
    <message>
        <source>Throw anything that can be spared.</source>
        <translation>Gooi iets dat je kunt missen.</translation>
    </message>
    <message>
        <source>Use anything that can be spared.</source>
        <translation>Gebruik iets dat je kunt missen.</translation>
    </message>
    <message>
        <source>The party keeps together.</source>
        <translation>Het gezelschap blijft bij elkaar.</translation>
    </message>
    <message>
        <source>No way was found for a party that keeps together, but if it splits up there may be one.</source>
        <translation>Er is geen weg gevonden voor een gezelschap dat bij elkaar blijft, maar als het zich opsplitst is er misschien een.</translation>
    </message>
    <message>
        <source>The list ends early. Dead ends listed: %1.</source>
        <translation>De lijst houdt voortijdig op. Vermelde impasses: %1.</translation>
    </message>
    <message>
        <source>After this step only a weight from a trap or a shop may still help: %1</source>
        <translation>Na deze stap kan alleen nog een gewicht uit een val of een winkel helpen: %1</translation>
    </message>
    <message>
        <source>The party&apos;s money decides something, and can be many different sums.</source>
        <translation>Het geld van het gezelschap beslist iets en kan veel verschillende bedragen zijn.</translation>
    </message>
    <message>
        <source>The variable “%1” decides something, and takes many different values.</source>
        <translation>De variabele ‘%1’ beslist iets en neemt veel verschillende waarden aan.</translation>
    </message>
    <message>
        <source>“%1” decides something, and the party can have many different numbers of it.</source>
        <translation>‘%1’ beslist iets en het gezelschap kan er veel verschillende aantallen van hebben.</translation>
    </message>
    <message>
        <source>Items that decide something can heap up here in many different ways.</source>
        <translation>Voorwerpen die iets beslissen kunnen zich hier op veel manieren ophopen.</translation>
    </message>
    <message>
        <source>Squares whose doors, levers or floors change, in many combinations: %1.</source>
        <translation>Vakken waarvan deuren, hendels of vloeren in veel combinaties veranderen: %1.</translation>
    </message>
    <message>
        <source>Places and monsters with something to take or to leave, in many combinations: %1.</source>
        <translation>Plekken en monsters met iets om te pakken of te laten liggen, in veel combinaties: %1.</translation>
    </message>
    <message>
        <source>Flags, variables, answers and lines that change, in many combinations: %1.</source>
        <translation>Vlaggen, variabelen, antwoorden en regels die in veel combinaties veranderen: %1.</translation>
    </message>
    <message>
        <source>The search ran out of time. States tried: %1.</source>
        <translation>De tijd van het zoeken is op. Geprobeerde toestanden: %1.</translation>
    </message>
    <message>
        <source>The search was stopped. States tried: %1.</source>
        <translation>Het zoeken is gestopt. Geprobeerde toestanden: %1.</translation>
    </message>
    <message>
        <source>The search ran out of memory. States tried: %1.</source>
        <translation>Het geheugen van het zoeken is op. Geprobeerde toestanden: %1.</translation>
    </message>
    <message>
        <source>The search used up its moves. States tried: %1.</source>
        <translation>De zetten van het zoeken zijn op. Geprobeerde toestanden: %1.</translation>
    </message>
    <message>
        <source>Chance decides something here, and the search cannot try every roll.</source>
        <translation>Hier beslist het toeval iets, en het zoeken kan niet elke worp proberen.</translation>
    </message>
    <message>
        <source>With “%1” heroes can fly, and the search does not try that.</source>
        <translation>Met ‘%1’ kunnen helden vliegen, en dat probeert het zoeken niet.</translation>
    </message>
    <message>
        <source>This spell changes a flag that decides something, and the search casts no spell.</source>
        <translation>Deze spreuk verandert een vlag die iets beslist, en het zoeken gebruikt geen spreuken.</translation>
    </message>
    <message>
        <source>This line waits for an event that the search does not bring about.</source>
        <translation>Deze regel wacht op een gebeurtenis die het zoeken niet veroorzaakt.</translation>
    </message>
    <message>
        <source>Something got in the way of this step: %1</source>
        <translation>Iets stond deze stap in de weg: %1</translation>
    </message>
    <message>
        <source>This chest holds “%1”, and the party cannot open it.</source>
        <translation>In deze kist zit ‘%1’, en het gezelschap kan hem niet openen.</translation>
    </message>
    <message>
        <source>“%1” costs %2 in “%3”, and the party can never have more than %4.</source>
        <translation>‘%1’ kost %2 in ‘%3’, en het gezelschap kan nooit meer dan %4 hebben.</translation>
    </message>
    <message>
        <source>This door needs “%1”, which costs %2. The money or the stock falls short.</source>
        <translation>Deze deur vraagt om ‘%1’, dat %2 kost. Het geld of de voorraad schiet tekort.</translation>
    </message>
    <message>
        <source>Weights are bought, or taken from what traps shoot, only if there is no other way.</source>
        <translation>Gewichten worden alleen gekocht, of genomen van wat vallen afschieten, als het niet anders kan.</translation>
    </message>
    <message>
        <source>Nothing that is needed is sold, although a shop would buy it.</source>
        <translation>Niets wat nodig is wordt verkocht, al zou een winkel het kopen.</translation>
    </message>
    <message>
        <source>No way was found, but a game event may open one.</source>
        <translation>Er is geen route gevonden, maar een spelgebeurtenis opent er misschien een.</translation>
    </message>
    <message>
        <source>Open the chest.</source>
        <translation>Open de kist.</translation>
    </message>
    <message>
        <source>Spend the money on things that are not needed.</source>
        <translation>Geef het geld uit aan dingen die niet nodig zijn.</translation>
    </message>
    <message>
        <source>Sell what can be spared.</source>
        <translation>Verkoop wat gemist kan worden.</translation>
    </message>
    <message>
        <source>Buy for %2: %1.</source>
        <translation>Koop voor %2: %1.</translation>
    </message>
    <message>
        <source>Sell for %2: %1.</source>
        <translation>Verkoop voor %2: %1.</translation>
    </message>
    <message>
        <source>Take off what can be sold.</source>
        <translation>Doe af wat verkocht kan worden.</translation>
    </message>
    <message>
        <source>Turn.</source>
        <translation>Draai.</translation>
    </message>
    <message>
        <source>Rest.</source>
        <translation>Rust uit.</translation>
    </message>
    <message>
        <source>Go to the shop “%1”.</source>
        <translation>Ga naar de winkel ‘%1’.</translation>
    </message>
</context>
<context>
    <name>DungeonTab</name>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Hier starten</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>Terug naar de editor</translation>
    </message>
    <message>
        <source>Open the Sample Dungeon</source>
        <translation>Voorbeeldkerker openen</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Uitzoomen</translation>
    </message>
    <message>
        <source>Show the Whole Map</source>
        <translation>Hele kaart tonen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Inzoomen</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Kerker</translation>
    </message>
    <message>
        <source>Dungeons</source>
        <translation>Kerkers</translation>
    </message>
    <message>
        <source>change of a side</source>
        <translation>wijziging van een zijde</translation>
    </message>
    <message>
        <source>change of a sector</source>
        <translation>wijziging van een sector</translation>
    </message>
    <message>
        <source>change of the map</source>
        <translation>wijziging van de kaart</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selecteren</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tekenen</translation>
    </message>
    <message>
        <source>Click or drag to draw sectors. Neighbours link by themselves.</source>
        <translation>Klik of sleep om sectoren te tekenen. Buren worden vanzelf verbonden.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Deur</translation>
    </message>
    <message>
        <source>Click the edge between two sectors.</source>
        <translation>Klik op de rand tussen twee sectoren.</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hendel</translation>
    </message>
    <message>
        <source>Click a wall.</source>
        <translation>Klik op een muur.</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Draad</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Click a sector, near the side that the party should face.</source>
        <translation>Klik in een sector, bij de zijde waar het gezelschap naar moet kijken.</translation>
    </message>
    <message>
        <source>There is no sector here. Draw one first.</source>
        <translation>Hier is geen sector. Teken er eerst een.</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>tekenen</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>wissen</translation>
    </message>
    <message>
        <source>new door</source>
        <translation>nieuwe deur</translation>
    </message>
    <message>
        <source>new lever</source>
        <translation>nieuwe hendel</translation>
    </message>
    <message>
        <source>new start</source>
        <translation>nieuwe start</translation>
    </message>
    <message>
        <source>new wire</source>
        <translation>nieuwe draad</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Naar links draaien</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vooruit</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Naar rechts draaien</translation>
    </message>
    <message>
        <source>Step Left</source>
        <translation>Stap naar links</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Achteruit</translation>
    </message>
    <message>
        <source>Step Right</source>
        <translation>Stap naar rechts</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Aanraken</translation>
    </message>
    <message>
        <source>Press Esc to go back to the editor.</source>
        <translation>Druk op Esc om naar de editor terug te gaan.</translation>
    </message>
    <message>
        <source>The party is dead</source>
        <translation>Het gezelschap is dood</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Einde</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Omhoog verplaatsen</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Omlaag verplaatsen</translation>
    </message>
    <message>
        <source>Remove the Line</source>
        <translation>Regel verwijderen</translation>
    </message>
    <message>
        <source>removal of a line</source>
        <translation>verwijdering van een regel</translation>
    </message>
    <message>
        <source>new line</source>
        <translation>nieuwe regel</translation>
    </message>
    <message>
        <source>move of a line</source>
        <translation>verplaatsing van een regel</translation>
    </message>
    <message>
        <source>change of a line</source>
        <translation>wijziging van een regel</translation>
    </message>
    <message>
        <source>None</source>
        <comment>picture</comment>
        <translation>Geen</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>nergens</translation>
    </message>
    <message>
        <source>change of message</source>
        <translation>wijziging van een bericht</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>To keep the picture&apos;s size down, a square has only %1 pixels.</source>
        <translation>Om de afbeelding klein te houden heeft een vak maar %1 pixels.</translation>
    </message>
    <message>
        <source>A picture of %1 by %2 squares is too large. Export one layer, or a PDF.</source>
        <translation>Een afbeelding van %1 bij %2 vakken is te groot. Exporteer één laag, of een pdf.</translation>
    </message>
    <message>
        <source>A square of that size does not fit on the paper.</source>
        <translation>Een vak van die grootte past niet op het papier.</translation>
    </message>
    <message>
        <source>Pages needed: %1. The limit is %2. Choose smaller squares or larger paper.</source>
        <translation>Benodigde pagina’s: %1. De limiet is %2. Kies kleinere vakken of groter papier.</translation>
    </message>
    <message>
        <source>Overview of layer %1. Print at actual size, and join the sheets at the marks.</source>
        <translation>Overzicht van laag %1. Druk af op ware grootte en voeg de vellen samen bij de merktekens.</translation>
    </message>
    <message>
        <source>Layer %1, sheet %2</source>
        <translation>Laag %1, vel %2</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>Numbered places</source>
        <translation>Genummerde plekken</translation>
    </message>
    <message>
        <source>There is nothing to show there.</source>
        <translation>Daar is niets te tonen.</translation>
    </message>
    <message>
        <source>A square must be from %1 to %2 mm wide.</source>
        <translation>Een vak moet %1 tot %2 mm breed zijn.</translation>
    </message>
    <message>
        <source>A square must be from %1 to %2 pixels wide.</source>
        <translation>Een vak moet %1 tot %2 pixels breed zijn.</translation>
    </message>
    <message>
        <source>Other maps left out: %1.</source>
        <translation>Weggelaten andere kaarten: %1.</translation>
    </message>
    <message>
        <source>Sectors left out because they lie under others: %1.</source>
        <translation>Sectoren weggelaten omdat ze onder andere liggen: %1.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>De export is geannuleerd.</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>A quarter of an inch</source>
        <translation>Een kwart inch</translation>
    </message>
    <message>
        <source>Half an inch</source>
        <translation>Een halve inch</translation>
    </message>
    <message>
        <source>One inch, for miniatures</source>
        <translation>Eén inch, voor miniaturen</translation>
    </message>
    <message>
        <source>Game master&apos;s map</source>
        <translation>Kaart voor de spelleider</translation>
    </message>
    <message>
        <source>Players&apos; map</source>
        <translation>Kaart voor de spelers</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versie</translation>
    </message>
    <message>
        <source>Size of a square</source>
        <translation>Grootte van een vak</translation>
    </message>
    <message>
        <source>Pixels per square</source>
        <translation>Pixels per vak</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Draw the grid</source>
        <translation>Raster tekenen</translation>
    </message>
    <message>
        <source>At most %1 layers can be exported at once.</source>
        <translation>Er kunnen hoogstens %1 lagen tegelijk worden geëxporteerd.</translation>
    </message>
    <message>
        <source>Monsters: %1.</source>
        <translation>Monsters: %1.</translation>
    </message>
    <message>
        <source>Items: %1.</source>
        <translation>Voorwerpen: %1.</translation>
    </message>
    <message>
        <source>Players&apos; map. At full size a square is %1 mm.</source>
        <translation>Kaart voor de spelers. Op ware grootte is een vak %1 mm.</translation>
    </message>
    <message>
        <source>Game master&apos;s map. At full size a square is %1 mm.</source>
        <translation>Kaart voor de spelleider. Op ware grootte is een vak %1 mm.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Laag %1</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Open deur</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Hek</translation>
    </message>
    <message>
        <source>Open gate</source>
        <translation>Open hek</translation>
    </message>
    <message>
        <source>Window or bars</source>
        <translation>Raam of tralies</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Geheime deur</translation>
    </message>
    <message>
        <source>Illusory wall</source>
        <translation>Schijnmuur</translation>
    </message>
    <message>
        <source>Unseen barrier</source>
        <translation>Onzichtbare barrière</translation>
    </message>
    <message>
        <source>Stops only monsters</source>
        <translation>Houdt alleen monsters tegen</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Sleutelgat</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Knop</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Fakkel</translation>
    </message>
    <message>
        <source>Ornament</source>
        <translation>Versiering</translation>
    </message>
    <message>
        <source>Niche</source>
        <translation>Nis</translation>
    </message>
    <message>
        <source>One way only</source>
        <translation>Eén richting</translation>
    </message>
    <message>
        <source>Leads elsewhere</source>
        <translation>Leidt ergens anders heen</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Trap</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Trap omlaag</translation>
    </message>
    <message>
        <source>Leads up</source>
        <translation>Leidt omhoog</translation>
    </message>
    <message>
        <source>Leads down</source>
        <translation>Leidt omlaag</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Valkuil</translation>
    </message>
    <message>
        <source>Bottomless pit</source>
        <translation>Bodemloze put</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Drukplaat</translation>
    </message>
    <message>
        <source>Pressed plate</source>
        <translation>Ingedrukte plaat</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Water</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Draaikolk</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Zuur</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilaar</translation>
    </message>
    <message>
        <source>Deadly pillar</source>
        <translation>Dodelijke pilaar</translation>
    </message>
    <message>
        <source>Place for a tune</source>
        <translation>Plek voor een melodie</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Uitweg</translation>
    </message>
    <message>
        <source>Unknown kind of floor</source>
        <translation>Onbekende soort vloer</translation>
    </message>
    <message>
        <source>Monsters keep out</source>
        <translation>Verboden voor monsters</translation>
    </message>
    <message>
        <source>Monsters go this way</source>
        <translation>Monsters gaan hierheen</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Val</translation>
    </message>
    <message>
        <source>Starting point</source>
        <translation>Beginpunt</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Voorwerp</translation>
    </message>
    <message>
        <source>Several items</source>
        <translation>Meerdere voorwerpen</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Works a mechanism</source>
        <translation>Bedient een mechanisme</translation>
    </message>
    <message>
        <source>Carries the party</source>
        <translation>Verplaatst het gezelschap</translation>
    </message>
    <message>
        <source>Universal VTT holds one layer. This is layer %1.</source>
        <translation>Universal VTT bevat één laag. Dit is laag %1.</translation>
    </message>
    <message>
        <source>Universal VTT holds no notes, locks, traps, teleports, items or monsters.</source>
        <translation>Universal VTT bevat geen notities, sloten, vallen, teleports, voorwerpen of monsters.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotheek</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importeren…</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Voorwerpen</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monsters</translation>
    </message>
    <message>
        <source>Pictures and Sounds</source>
        <translation>Afbeeldingen en geluiden</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>PDF to Print</source>
        <translation>Pdf om af te drukken</translation>
    </message>
    <message>
        <source>PNG Picture</source>
        <translation>PNG-afbeelding</translation>
    </message>
    <message>
        <source>SVG Drawing</source>
        <translation>SVG-tekening</translation>
    </message>
    <message>
        <source>Skeldal Map</source>
        <translation>Skeldal-kaart</translation>
    </message>
    <message>
        <source>Only the layer that is shown</source>
        <translation>Alleen de getoonde laag</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Pagina’s: %1</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Geen problemen gevonden.</translation>
    </message>
    <message>
        <source>Nothing refers to it.</source>
        <translation>Niets verwijst ernaar.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemen</translation>
    </message>
    <message>
        <source>Next Problem</source>
        <translation>Volgend probleem</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Herstellen</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemen (%1)</translation>
    </message>
    <message>
        <source>References (%1)</source>
        <translation>Verwijzingen (%1)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>removal of a file</source>
        <translation>verwijdering van een bestand</translation>
    </message>
    <message>
        <source>Add Pictures…</source>
        <translation>Afbeeldingen toevoegen…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Afbeeldingen</translation>
    </message>
    <message>
        <source>Add Sounds…</source>
        <translation>Geluiden toevoegen…</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Geluiden</translation>
    </message>
    <message>
        <source>Files are copied into the dungeon, and then offered wherever a picture or a sound is chosen. A wall is 500 by 320 pixels. Adding a file of the same name again updates it.</source>
        <translation>Bestanden worden in de kerker gekopieerd en daarna overal aangeboden waar je een afbeelding of geluid kiest. Een muur is 500 bij 320 pixels. Opnieuw toevoegen onder dezelfde naam werkt het bestand bij.</translation>
    </message>
    <message>
        <source>new file</source>
        <translation>nieuw bestand</translation>
    </message>
    <message>
        <source>north-west corner</source>
        <translation>noordwesthoek</translation>
    </message>
    <message>
        <source>north-east corner</source>
        <translation>noordoosthoek</translation>
    </message>
    <message>
        <source>south-east corner</source>
        <translation>zuidoosthoek</translation>
    </message>
    <message>
        <source>south-west corner</source>
        <translation>zuidwesthoek</translation>
    </message>
    <message>
        <source>This side has a niche</source>
        <translation>Deze zijde heeft een nis</translation>
    </message>
    <message>
        <source>change of a niche</source>
        <translation>wijziging van een nis</translation>
    </message>
    <message>
        <source>Put on the Floor</source>
        <translation>Op de vloer leggen</translation>
    </message>
    <message>
        <source>Put into the Chosen Item</source>
        <translation>In het gekozen voorwerp doen</translation>
    </message>
    <message>
        <source>Put into the Niche</source>
        <translation>In de nis leggen</translation>
    </message>
    <message>
        <source>%1 (facing: %2)</source>
        <translation>%1 (kijkrichting: %2)</translation>
    </message>
    <message>
        <source>inside it: %1</source>
        <translation>daarin: %1</translation>
    </message>
    <message>
        <source>%1 (niche: %2)</source>
        <translation>%1 (nis: %2)</translation>
    </message>
    <message>
        <source>new item</source>
        <translation>nieuw voorwerp</translation>
    </message>
    <message>
        <source>Their walls</source>
        <translation>Hun muren</translation>
    </message>
    <message>
        <source>Their passages</source>
        <translation>Hun doorgangen</translation>
    </message>
    <message>
        <source>Their doors</source>
        <translation>Hun deuren</translation>
    </message>
    <message>
        <source>All their sides</source>
        <translation>Al hun zijden</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Niets geselecteerd</translation>
    </message>
    <message>
        <source>Sector %1, %2</source>
        <translation>Sector %1, %2</translation>
    </message>
    <message>
        <source>Sectors: %1</source>
        <translation>Sectoren: %1</translation>
    </message>
    <message>
        <source>Sides: %1</source>
        <translation>Zijden: %1</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Zijde</translation>
    </message>
    <message>
        <source>Multiactions</source>
        <translation>Multiacties</translation>
    </message>
    <message>
        <source>Multiactions (%1)</source>
        <translation>Multiacties (%1)</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sector</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Dingen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Kaart</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliceren</translation>
    </message>
    <message>
        <source>Find References</source>
        <translation>Verwijzingen zoeken</translation>
    </message>
    <message>
        <source>removal of a kind</source>
        <translation>verwijdering van een soort</translation>
    </message>
    <message>
        <source>change of a kind</source>
        <translation>wijziging van een soort</translation>
    </message>
    <message>
        <source>new kind</source>
        <translation>nieuwe soort</translation>
    </message>
    <message>
        <source>Search for a line to add</source>
        <translation>Zoek een regel om toe te voegen</translation>
    </message>
    <message>
        <source>Copy All Lines</source>
        <translation>Alle regels kopiëren</translation>
    </message>
    <message>
        <source>Select other sides, and paste the lines there.</source>
        <translation>Selecteer andere zijden en plak de regels daar.</translation>
    </message>
    <message>
        <source>Paste the Lines to the Selected Sides</source>
        <translation>Regels in de geselecteerde zijden plakken</translation>
    </message>
    <message>
        <source>pasting</source>
        <translation>plakken</translation>
    </message>
    <message>
        <source>Choose the map first. The Maps button over the plan adds one.</source>
        <translation>Kies eerst de kaart. De knop Kaarten boven de plattegrond voegt er een toe.</translation>
    </message>
    <message>
        <source>Exit leads to</source>
        <translation>Uitgang leidt naar</translation>
    </message>
    <message>
        <source>change of an exit</source>
        <translation>wijziging van een uitgang</translation>
    </message>
    <message>
        <source>Pick on the Plan</source>
        <translation>Aanwijzen op de plattegrond</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plattegrond</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Laag</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Nieuwe kaart</translation>
    </message>
    <message>
        <source>new map</source>
        <translation>nieuwe kaart</translation>
    </message>
    <message>
        <source>Add Maps from a File…</source>
        <translation>Kaarten uit een bestand toevoegen…</translation>
    </message>
    <message>
        <source>Begin the Adventure in This Map</source>
        <translation>Avontuur op deze kaart beginnen</translation>
    </message>
    <message>
        <source>change of the first map</source>
        <translation>wijziging van de eerste kaart</translation>
    </message>
    <message>
        <source>Find the Ways to This Map</source>
        <translation>Wegen naar deze kaart zoeken</translation>
    </message>
    <message>
        <source>Remove This Map</source>
        <translation>Deze kaart verwijderen</translation>
    </message>
    <message>
        <source>removal of a map</source>
        <translation>verwijdering van een kaart</translation>
    </message>
    <message>
        <source>A Layer Up</source>
        <translation>Een laag omhoog</translation>
    </message>
    <message>
        <source>A Layer Down</source>
        <translation>Een laag omlaag</translation>
    </message>
    <message>
        <source>Show the Next Layer Faintly</source>
        <translation>Volgende laag vaag tonen</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selectie</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Knippen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiëren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Plakken</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Rechtsom draaien</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>Linksom draaien</translation>
    </message>
    <message>
        <source>Select the Whole Layer</source>
        <translation>Hele laag selecteren</translation>
    </message>
    <message>
        <source>Select the Room</source>
        <translation>Kamer selecteren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verplaatsen</translation>
    </message>
    <message>
        <source>To the North</source>
        <translation>Naar het noorden</translation>
    </message>
    <message>
        <source>To the East</source>
        <translation>Naar het oosten</translation>
    </message>
    <message>
        <source>To the South</source>
        <translation>Naar het zuiden</translation>
    </message>
    <message>
        <source>To the West</source>
        <translation>Naar het westen</translation>
    </message>
    <message>
        <source>change of a no-go area</source>
        <translation>wijziging van een verboden gebied</translation>
    </message>
    <message>
        <source>Now the opposite corner.</source>
        <translation>Nu de tegenoverliggende hoek.</translation>
    </message>
    <message>
        <source>Click the target. Page Up and Page Down change the layer; Esc cancels.</source>
        <translation>Klik op het doel. Page Up en Page Down wisselen van laag; Esc annuleert.</translation>
    </message>
    <message>
        <source>Click where the copy should go. Z rotates it; Esc cancels.</source>
        <translation>Klik waar de kopie moet komen. Z draait haar; Esc annuleert.</translation>
    </message>
    <message>
        <source>move</source>
        <translation>verplaatsing</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>draaiing</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Gereedschap</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recepten</translation>
    </message>
    <message>
        <source>new stairs</source>
        <translation>nieuwe trap</translation>
    </message>
    <message>
        <source>Click near a side to inspect it; Ctrl adds sides. Drag a frame or double-click a room to select sectors, then drag them to move.</source>
        <translation>Klik bij een zijde om die te bekijken; Ctrl voegt zijden toe. Selecteer sectoren met een kader of een dubbelklik op een kamer, en versleep ze.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Kamer</translation>
    </message>
    <message>
        <source>Drag from corner to corner. New sectors look like the selected one.</source>
        <translation>Sleep van hoek naar hoek. Nieuwe sectoren lijken op de geselecteerde.</translation>
    </message>
    <message>
        <source>Click a door, lever, item or monster to take it away. Click or drag to erase sectors.</source>
        <translation>Klik op een deur, hendel, voorwerp of monster om het weg te halen. Klik of sleep om sectoren te wissen.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muur</translation>
    </message>
    <message>
        <source>Click the edge between two sectors to build a wall there, or to pull it down.</source>
        <translation>Klik op de rand tussen twee sectoren om daar een muur te bouwen of te slopen.</translation>
    </message>
    <message>
        <source>change of a wall</source>
        <translation>wijziging van een muur</translation>
    </message>
    <message>
        <source>Secret Door</source>
        <translation>Geheime deur</translation>
    </message>
    <message>
        <source>Click the edge between two sectors. The wall there gives way to a touch.</source>
        <translation>Klik op de rand tussen twee sectoren. De muur wijkt daar bij aanraking.</translation>
    </message>
    <message>
        <source>Click a sector. The other end is built on the next layer; Page Up and Page Down go there.</source>
        <translation>Klik op een sector. Het andere eind komt op de volgende laag; met Page Up en Page Down ga je erheen.</translation>
    </message>
    <message>
        <source>Ornament or Niche</source>
        <translation>Versiering of nis</translation>
    </message>
    <message>
        <source>new ornament</source>
        <translation>nieuwe versiering</translation>
    </message>
    <message>
        <source>Stairs Down</source>
        <translation>Trap omlaag</translation>
    </message>
    <message>
        <source>Stairs Up</source>
        <translation>Trap omhoog</translation>
    </message>
    <message>
        <source>Click a sector. The pit leads to the sector under it, and kills if there is none.</source>
        <translation>Klik op een sector. De valkuil leidt naar de sector eronder, en is dodelijk als die er niet is.</translation>
    </message>
    <message>
        <source>new pit</source>
        <translation>nieuwe valkuil</translation>
    </message>
    <message>
        <source>Click a sector, and then where the teleport leads.</source>
        <translation>Klik op een sector, en dan waar de teleport heen leidt.</translation>
    </message>
    <message>
        <source>new teleport</source>
        <translation>nieuwe teleport</translation>
    </message>
    <message>
        <source>Now click where it leads, near the side that the party should face.</source>
        <translation>Klik nu waar hij heen leidt, bij de zijde waar het gezelschap naar moet kijken.</translation>
    </message>
    <message>
        <source>Pressure Plate</source>
        <translation>Drukplaat</translation>
    </message>
    <message>
        <source>new plate</source>
        <translation>nieuwe drukplaat</translation>
    </message>
    <message>
        <source>Redirect an Exit</source>
        <translation>Uitgang omleiden</translation>
    </message>
    <message>
        <source>Drag from a side to any sector, for a way that leads there only. Drag into rock to close the exit.</source>
        <translation>Sleep van een zijde naar een willekeurige sector voor een weg in één richting. Sleep de rots in om de uitgang te sluiten.</translation>
    </message>
    <message>
        <source>Now click the sector that the exit leads to.</source>
        <translation>Klik nu op de sector waar de uitgang heen leidt.</translation>
    </message>
    <message>
        <source>Click a corner of the floor, or a niche. Kinds of item are in the Library.</source>
        <translation>Klik op een hoek van de vloer of op een nis. Soorten voorwerpen staan in de Bibliotheek.</translation>
    </message>
    <message>
        <source>new monster</source>
        <translation>nieuw monster</translation>
    </message>
    <message>
        <source>Arrow for Monsters</source>
        <translation>Pijl voor monsters</translation>
    </message>
    <message>
        <source>Click near a side. Wandering monsters take that way; players see no arrow.</source>
        <translation>Klik bij een zijde. Zwervende monsters gaan die kant op; spelers zien geen pijl.</translation>
    </message>
    <message>
        <source>change of an arrow</source>
        <translation>wijziging van een pijl</translation>
    </message>
    <message>
        <source>No-Go Area</source>
        <translation>Verboden gebied</translation>
    </message>
    <message>
        <source>Click or drag to close sectors to monsters, or to open them again.</source>
        <translation>Klik of sleep om sectoren voor monsters te sluiten, of ze weer te openen.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>None</source>
        <comment>script</comment>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Flag %1</source>
        <translation>Vlag %1</translation>
    </message>
    <message>
        <source>Knows “%1”</source>
        <translation>Kent ‘%1’</translation>
    </message>
    <message>
        <source>Add a dialogue or a spell. Then give it to a monster or an item, or start the dialogue from a Multiaction.</source>
        <translation>Voeg een dialoog of spreuk toe. Geef die daarna aan een monster of voorwerp, of start de dialoog met een multiactie.</translation>
    </message>
    <message>
        <source>Add a Dialogue</source>
        <translation>Dialoog toevoegen</translation>
    </message>
    <message>
        <source>Add a Spell</source>
        <translation>Spreuk toevoegen</translation>
    </message>
    <message>
        <source>removal of a script</source>
        <translation>verwijdering van een script</translation>
    </message>
    <message>
        <source>renaming of a script</source>
        <translation>hernoeming van een script</translation>
    </message>
    <message>
        <source>change of a script</source>
        <translation>wijziging van een script</translation>
    </message>
    <message>
        <source>Go to the Mistake</source>
        <translation>Naar de fout</translation>
    </message>
    <message>
        <source>Try Out</source>
        <translation>Uitproberen</translation>
    </message>
    <message>
        <source>Cheat Sheet</source>
        <translation>Spiekbriefje</translation>
    </message>
    <message>
        <source>new script</source>
        <translation>nieuw script</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Regel %1, kolom %2: %3</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Geen fouten.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Uitvoeren</translation>
    </message>
    <message>
        <source>Forget All</source>
        <translation>Alles vergeten</translation>
    </message>
    <message>
        <source>Mana: %1. Target: %2.</source>
        <translation>Mana: %1. Doel: %2.</translation>
    </message>
    <message>
        <source>(The end.)</source>
        <translation>(Einde.)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Verder spelen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Voorbeelden</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Gezelschap</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Opgeslagen spellen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>One Tick</source>
        <translation>Eén tik</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Lawaai</translation>
    </message>
    <message>
        <source>Tick %1; %2</source>
        <translation>Tik %1; %2</translation>
    </message>
    <message>
        <source>Money: %1</source>
        <translation>Geld: %1</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Rugzak</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Pakken</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Aanvallen</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Spreuken</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Rusten</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Verder</translation>
    </message>
    <message>
        <source>F9 goes back to the last save, Esc to the editor.</source>
        <translation>F9 laadt het laatst opgeslagen spel, Esc gaat naar de editor.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north, on a compass</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east, on a compass</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south, on a compass</comment>
        <translation>Z</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west, on a compass</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>Leren: %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Gebruiken</translation>
    </message>
    <message>
        <source>%1 (mana: %2)</source>
        <translation>%1 (mana: %2)</translation>
    </message>
    <message>
        <source>Put into the Pack</source>
        <translation>In de rugzak doen</translation>
    </message>
    <message>
        <source>Hold in the Hand</source>
        <translation>In de hand nemen</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Gooien</translation>
    </message>
    <message>
        <source>Push Through</source>
        <translation>Erdoorheen schuiven</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nu niet</translation>
    </message>
    <message>
        <source>Take Off</source>
        <translation>Afdoen</translation>
    </message>
    <message>
        <source>No spells</source>
        <translation>Geen spreuken</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Geveld</translation>
    </message>
    <message>
        <source>Save and Load</source>
        <translation>Opslaan en laden</translation>
    </message>
    <message>
        <source>Quick Save</source>
        <translation>Snel opslaan</translation>
    </message>
    <message>
        <source>Saved. F9 comes back to this moment.</source>
        <translation>Opgeslagen. F9 keert terug naar dit moment.</translation>
    </message>
    <message>
        <source>Quick Load</source>
        <translation>Snel laden</translation>
    </message>
    <message>
        <source>Save the Game As…</source>
        <translation>Spel opslaan als…</translation>
    </message>
    <message>
        <source>Load a Game…</source>
        <translation>Spel laden…</translation>
    </message>
    <message>
        <source>Author&apos;s View</source>
        <translation>Auteursweergave</translation>
    </message>
    <message>
        <source>The Dawn Bell, an Adventure</source>
        <translation>De Morgenklok, een avontuur</translation>
    </message>
    <message>
        <source>Press G to take: %1</source>
        <translation>Pak met G: %1</translation>
    </message>
    <message>
        <source>Checking the sound…</source>
        <translation>Geluid controleren…</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Willekeurig</translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>In deze volgorde</translation>
    </message>
    <message>
        <source>The first, then shuffled</source>
        <translation>Het eerste, dan willekeurig</translation>
    </message>
    <message>
        <source>Order of the pieces</source>
        <translation>Volgorde van de stukken</translation>
    </message>
    <message>
        <source>Add a Piece</source>
        <translation>Stuk toevoegen</translation>
    </message>
    <message>
        <source>change of a playlist</source>
        <translation>wijziging van een afspeellijst</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Beluisteren</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <comment>sound</comment>
        <translation>Niet gekozen</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Genereren…</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>Aan tafel</translation>
    </message>
    <message>
        <source>Monster from the Bestiary…</source>
        <translation>Monster uit het bestiarium…</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>A replay. Any move of your own takes over.</source>
        <translation>Dit is een herhaling. Doe zelf een zet om het over te nemen.</translation>
    </message>
    <message>
        <source>Generate a Dungeon</source>
        <translation>Kerker genereren</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sectoren</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startgetal</translation>
    </message>
    <message>
        <source>Digging…</source>
        <translation>Bezig met graven…</translation>
    </message>
    <message>
        <source>Solve finds out whether the dungeon can be finished.</source>
        <translation>Met Oplossen zie je of de kerker uit te spelen is.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Oplossen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Afspelen</translation>
    </message>
    <message>
        <source>Stop the Search</source>
        <translation>Zoeken stoppen</translation>
    </message>
    <message>
        <source>Sectors that can never be reached, hatched on the plan: %1.</source>
        <translation>Onbereikbare sectoren, gearceerd op de plattegrond: %1.</translation>
    </message>
    <message>
        <source>Dead end. %1</source>
        <translation>Impasse. %1</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>Aanname: %1</translation>
    </message>
    <message>
        <source>Looking for dead ends… States so far: %1</source>
        <translation>Impasses zoeken… Toestanden tot nu toe: %1</translation>
    </message>
    <message>
        <source>Looking for a way… States so far: %1</source>
        <translation>Route zoeken… Toestanden tot nu toe: %1</translation>
    </message>
    <message>
        <source>Click near the side that the monster should face. Ctrl+B brings one from the bestiary.</source>
        <translation>Klik bij de zijde waar het monster naar moet kijken. Ctrl+B haalt er een uit het bestiarium.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Verwijzingen</translation>
    </message>
    <message>
        <source>Solid rock</source>
        <translation>Massieve rots</translation>
    </message>
    <message>
        <source>What the party sees</source>
        <translation>Wat de groep ziet</translation>
    </message>
    <message>
        <source>Give: %1</source>
        <comment>to the hero of that name</comment>
        <translation>Geven aan %1</translation>
    </message>
    <message>
        <source>Equip: %1</source>
        <comment>the hero of that name</comment>
        <translation>%1 uitrusten</translation>
    </message>
    <message>
        <source>Text of the script</source>
        <translation>Tekst van het script</translation>
    </message>
    <message>
        <source>The dungeon has changed. F3 solves it again.</source>
        <translation>De kerker is gewijzigd. F3 lost hem opnieuw op.</translation>
    </message>
    <message>
        <source>Open the Tool’s List</source>
        <translation>Lijst van het gereedschap openen</translation>
    </message>
    <message>
        <source>Add a File…</source>
        <translation>Bestand toevoegen…</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Daarmee eindigt het spel.</translation>
    </message>
    <message>
        <source>This is not a picture that Kostka can read, or it has more than the limit of 4096 by 4096 pixels.</source>
        <translation>Dit is geen afbeelding die Kostka kan lezen, of ze heeft meer dan de limiet van 4096 bij 4096 pixels.</translation>
    </message>
    <message>
        <source>Include the secret rooms, which the players will then see</source>
        <translation>Geheime kamers opnemen, die de spelers dan zien</translation>
    </message>
    <message>
        <source>No open way leads there from the start. Include the secret rooms to export it.</source>
        <translation>Vanaf de start leidt er geen open weg heen. Neem de geheime kamers op om dit te exporteren.</translation>
    </message>
    <message>
        <source>Sectors kept from the players, as no open way leads there: %1.</source>
        <translation>Sectoren verborgen voor de spelers omdat er geen open weg heen leidt: %1.</translation>
    </message>
    <message>
        <source>Secret doors that became separate walls, for you to open at the virtual table: %1.</source>
        <translation>Geheime deuren die losse muren zijn geworden, om aan de virtuele tafel te openen: %1.</translation>
    </message>
    <message>
        <source>Split Up</source>
        <translation>Opsplitsen</translation>
    </message>
    <message>
        <source>Switch To: %1</source>
        <comment>the heroes of those names</comment>
        <translation>Wisselen naar: %1</translation>
    </message>
    <message>
        <source>Leave Here: %1</source>
        <comment>the hero of that name</comment>
        <translation>Hier laten: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n kaart</numerusform>
            <numerusform>%n kaarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s)</source>
        <translation>
            <numerusform>%n sector</numerusform>
            <numerusform>%n sectoren</numerusform>
        </translation>
    </message>
    <message>
        <source>The expedition is back. Open its dungeon to go on with it.</source>
        <translation>De expeditie is terug. Open de bijbehorende kerker om verder te gaan.</translation>
    </message>
    <message numerus="yes">
        <source>%n hero(es) up</source>
        <translation>
            <numerusform>%n held op de been</numerusform>
            <numerusform>%n helden op de been</numerusform>
        </translation>
    </message>
    <message>
        <source>Dungeon game</source>
        <translation>Kerkerspel</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Snel opgeslagen spel</translation>
    </message>
    <message>
        <source>There is no quick save yet. F7 makes one.</source>
        <translation>Er is nog niets snel opgeslagen. Dat doe je met F7.</translation>
    </message>
    <message>
        <source>Qt Linguist catalogues</source>
        <translation>Qt Linguist-catalogi</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Vertaling</translation>
    </message>
    <message>
        <source>Translate into the language with this code, such as cs or pt_BR:</source>
        <translation>Vertalen naar de taal met deze code, zoals cs of pt_BR:</translation>
    </message>
    <message>
        <source>Reading the catalogue…</source>
        <translation>Catalogus lezen…</translation>
    </message>
    <message>
        <source>import of a translation</source>
        <translation>import van een vertaling</translation>
    </message>
    <message>
        <source>Export the Texts…</source>
        <translation>Teksten exporteren…</translation>
    </message>
    <message>
        <source>Import a Translation…</source>
        <translation>Vertaling importeren…</translation>
    </message>
    <message>
        <source>For %1:</source>
        <comment>the hero of that name</comment>
        <translation>Voor %1:</translation>
    </message>
    <message>
        <source>For %1, in place of %2:</source>
        <translation>Voor %1, in plaats van %2:</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Geen verandering</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>painting</source>
        <translation>schilderen</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>Muur: %1</translation>
    </message>
    <message>
        <source>new furniture</source>
        <translation>nieuw meubel</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Schilderen</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Meubels</translation>
    </message>
    <message>
        <source>Click a wall. Fill it with the Item tool; write a sign&apos;s words on the Side page.</source>
        <translation>Klik op een muur. Vul het met Voorwerp; de tekst van een bord staat op de pagina Zijde.</translation>
    </message>
    <message>
        <source>Rank</source>
        <comment>button: change a hero&apos;s rank</comment>
        <translation>Rij</translation>
    </message>
    <message>
        <source>Front rank</source>
        <translation>Voorste rij</translation>
    </message>
    <message>
        <source>Back rank</source>
        <translation>Achterste rij</translation>
    </message>
    <message>
        <source>%1, level %2: health %3, mana %4</source>
        <translation>%1, niveau %2: gezondheid %3, mana %4</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Het gezelschap</translation>
    </message>
    <message>
        <source>Attack: %1</source>
        <comment>with that weapon</comment>
        <translation>Aanvallen: %1</translation>
    </message>
    <message>
        <source>Change Rank</source>
        <translation>Van rij wisselen</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventaris</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Berichten</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>niets</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Ervaring</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Uitrusten</translation>
    </message>
    <message>
        <source>Drag an item, or use the arrows. Enter: equip or use. Space: more. Tab: the figure. 1–6: another hero.</source>
        <translation>Sleep een voorwerp of gebruik de pijltjes. Enter: uitrusten of gebruiken. Spatie: meer. Tab: de figuur. 1–6: andere held.</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Meer…</translation>
    </message>
    <message>
        <source>Drag from corner to corner of a meadow, path or house. For a fence or wall, click near a side.</source>
        <translation>Sleep van hoek tot hoek van een weide, pad of huis. Klik bij een zijde voor een hek of muur.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Toevoegen…</translation>
    </message>
    <message>
        <source>No key has this number</source>
        <translation>Geen sleutel heeft dit nummer</translation>
    </message>
    <message>
        <source>Standard library</source>
        <translation>Standaardbibliotheek</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a range of numbers</comment>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verdediging</translation>
    </message>
    <message>
        <source>Elemental attack</source>
        <translation>Elementaire aanval</translation>
    </message>
    <message>
        <source>Resists in percent
(below 0: weak to it)</source>
        <translation>Weerstand in procenten
(onder 0: kwetsbaar)</translation>
    </message>
    <message>
        <source>Restores</source>
        <translation>Herstelt</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Begint met</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Eigenschappen</translation>
    </message>
    <message>
        <source>None (open sky)</source>
        <translation>Geen (open lucht)</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Duisternis</translation>
    </message>
    <message>
        <source>Grey mist</source>
        <translation>Grijze mist</translation>
    </message>
    <message>
        <source>Frosty haze</source>
        <translation>IJzige nevel</translation>
    </message>
    <message>
        <source>Green gloom</source>
        <translation>Groene schemer</translation>
    </message>
    <message>
        <source>Deep blue</source>
        <translation>Diepblauw</translation>
    </message>
    <message>
        <source>Red glow</source>
        <translation>Rode gloed</translation>
    </message>
    <message>
        <source>Another Colour…</source>
        <translation>Andere kleur…</translation>
    </message>
    <message>
        <source>Add from the Standard Library…</source>
        <translation>Toevoegen uit de standaardbibliotheek…</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>Standard pictures</source>
        <translation>Standaardafbeeldingen</translation>
    </message>
    <message>
        <source>Other standard pictures</source>
        <translation>Overige standaardafbeeldingen</translation>
    </message>
    <message>
        <source>Add a Standard Spell…</source>
        <translation>Standaardspreuk…</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a label and its value</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a stat</comment>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Magic attack (%1)</source>
        <translation>Magische aanval (%1)</translation>
    </message>
    <message>
        <source>Defence</source>
        <comment>a stat</comment>
        <translation>Verdediging</translation>
    </message>
    <message>
        <source>Heroes who may join</source>
        <translation>Helden die zich kunnen aansluiten</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Opdrachten</translation>
    </message>
    <message>
        <source>Monsters and people</source>
        <translation>Monsters en mensen</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>Dialogen</translation>
    </message>
    <message>
        <source>Shops</source>
        <translation>Winkels</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Uitrusting</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gezondheid</translation>
    </message>
    <message>
        <source>In the bestiary</source>
        <translation>In het bestiarium</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Buit</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialoog</translation>
    </message>
    <message>
        <source>When it dies</source>
        <translation>Bij zijn dood</translation>
    </message>
    <message>
        <source>%1 (hostile)</source>
        <translation>%1 (vijandig)</translation>
    </message>
    <message>
        <source>%1 (peaceful)</source>
        <translation>%1 (vreedzaam)</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prijs</translation>
    </message>
    <message>
        <source>Key number</source>
        <translation>Sleutelnummer</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Spreuk</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Boek</translation>
    </message>
    <message>
        <source>Shopkeeper</source>
        <translation>Winkelier</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kost</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>Op voorraad</translation>
    </message>
    <message>
        <source>Restocks to</source>
        <translation>Vult aan tot</translation>
    </message>
    <message>
        <source>The shop pays</source>
        <translation>De winkel betaalt</translation>
    </message>
    <message>
        <source>It buys anything else for its price less %1%.</source>
        <translation>Al het andere koopt de winkel voor de prijs min %1%.</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Boeken</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, pagina %2</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Bijlage</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhoud</translation>
    </message>
    <message>
        <source>%1: page %2</source>
        <translation>%1: pagina %2</translation>
    </message>
    <message>
        <source>The text ends after %1 lines.</source>
        <translation>De tekst houdt op na %1 regels.</translation>
    </message>
    <message>
        <source>In a chest: %1.</source>
        <translation>In een kist: %1.</translation>
    </message>
    <message>
        <source>Sector %1 is called “%2”.</source>
        <translation>Sector %1 heet ‘%2’.</translation>
    </message>
    <message>
        <source>The plate in sector %1, when pressed or released: %2</source>
        <translation>De drukplaat in sector %1, bij indrukken of loslaten: %2</translation>
    </message>
    <message>
        <source>The logic gate in sector %1: %2</source>
        <translation>De logische poort in sector %1: %2</translation>
    </message>
    <message>
        <source>When passed through: %1</source>
        <translation>Bij doorgaan: %1</translation>
    </message>
    <message>
        <source>When touched: %1</source>
        <translation>Bij aanraken: %1</translation>
    </message>
    <message>
        <source>Passes actions on to %1</source>
        <translation>Geeft acties door aan %1</translation>
    </message>
    <message>
        <source>Dialogues, shops and books are only in a PDF of the whole adventure.</source>
        <translation>Dialogen, winkels en boeken staan alleen in een pdf van het hele avontuur.</translation>
    </message>
    <message>
        <source>The whole adventure, with all its texts</source>
        <translation>Het hele avontuur, met alle teksten</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Kist</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>furniture</comment>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Rek</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>Altaar</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>in a shop</comment>
        <translation>Toonbank</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Bed</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Waterput</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Faces this way</source>
        <translation>Kijkt deze kant op</translation>
    </message>
    <message>
        <source>Number of a sector</source>
        <translation>Nummer van een sector</translation>
    </message>
    <message>
        <source>Leads to that sector</source>
        <translation>Leidt naar die sector</translation>
    </message>
    <message>
        <source>A new shop</source>
        <translation>Een nieuwe winkel</translation>
    </message>
    <message>
        <source>A new book</source>
        <translation>Een nieuw boek</translation>
    </message>
    <message>
        <source>A new quest</source>
        <translation>Een nieuwe opdracht</translation>
    </message>
    <message>
        <source>Place on the Plan</source>
        <translation>Op de plattegrond plaatsen</translation>
    </message>
    <message>
        <source>new page</source>
        <translation>nieuwe bladzijde</translation>
    </message>
    <message>
        <source>change of an entry</source>
        <translation>wijziging van een onderdeel</translation>
    </message>
    <message>
        <source>removal of an entry</source>
        <translation>verwijdering van een onderdeel</translation>
    </message>
    <message>
        <source>change of order</source>
        <translation>wijziging van de volgorde</translation>
    </message>
    <message>
        <source>endless</source>
        <comment>stock</comment>
        <translation>onbeperkt</translation>
    </message>
    <message>
        <source>the item’s own</source>
        <comment>price</comment>
        <translation>die van het voorwerp</translation>
    </message>
    <message>
        <source>Party pays</source>
        <translation>Gezelschap betaalt</translation>
    </message>
    <message>
        <source>Party gets</source>
        <translation>Gezelschap krijgt</translation>
    </message>
    <message>
        <source>Add a Ware…</source>
        <translation>Koopwaar toevoegen…</translation>
    </message>
    <message>
        <source>new ware</source>
        <translation>nieuwe koopwaar</translation>
    </message>
    <message>
        <source>None</source>
        <comment>shop, book or quest</comment>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Edit in the Library</source>
        <translation>Bewerken in de bibliotheek</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Dagboek</translation>
    </message>
    <message>
        <source>Arrows or a click turn the pages. Esc shuts the book.</source>
        <translation>Blader met de pijltjes of een klik. Esc sluit het boek.</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>Vorige bladzijde</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Volgende bladzijde</translation>
    </message>
    <message>
        <source>This quest is completed.</source>
        <translation>Deze opdracht is voltooid.</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>in the journal</comment>
        <translation>Notities</translation>
    </message>
    <message>
        <source>Up and Down choose. Left and Right turn the pages.</source>
        <translation>Omhoog en Omlaag kiezen. Links en Rechts bladeren.</translation>
    </message>
    <message>
        <source>Completed</source>
        <comment>quests</comment>
        <translation>Voltooid</translation>
    </message>
    <message>
        <source>Nothing is written here yet.</source>
        <translation>Hier staat nog niets.</translation>
    </message>
    <message>
        <source>For Sale</source>
        <translation>Te koop</translation>
    </message>
    <message>
        <source>Your Pack</source>
        <translation>Je rugzak</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kopen</translation>
    </message>
    <message>
        <source>Enter or a double click buys and sells. Tab changes sides, and Esc leaves.</source>
        <translation>Enter of een dubbelklik koopt en verkoopt. Tab wisselt van kant, en Esc sluit.</translation>
    </message>
    <message>
        <source>Your coins: %1</source>
        <translation>Je munten: %1</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkopen</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Kopen voor %1</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Verkopen voor %1</translation>
    </message>
    <message>
        <source>Click a wall for the counter. The shop gets its wares in the Library.</source>
        <translation>Klik op een muur voor de toonbank. De koopwaar voeg je toe in de bibliotheek.</translation>
    </message>
    <message>
        <source>new shop</source>
        <translation>nieuwe winkel</translation>
    </message>
    <message>
        <source>Click a wall for a bookcase, or the floor for a book to carry. It gets its pages in the Library.</source>
        <translation>Klik op een muur voor een boekenkast, of op de vloer voor een los boek. Schrijf het in de bibliotheek.</translation>
    </message>
    <message>
        <source>new book</source>
        <translation>nieuw boek</translation>
    </message>
    <message>
        <source>Journal Entry</source>
        <translation>Dagboekaantekening</translation>
    </message>
    <message>
        <source>Click a passage to go through, or a wall to touch. Write the entry under Multiactions.</source>
        <translation>Klik op een doorgang, of op een muur om aan te raken. Schrijf de tekst onder Multiacties.</translation>
    </message>
    <message>
        <source>new journal entry</source>
        <translation>nieuwe dagboekaantekening</translation>
    </message>
    <message>
        <source>A note, under no quest</source>
        <translation>Een notitie, zonder opdracht</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Metgezellen</translation>
    </message>
    <message>
        <source>Game Flags</source>
        <translation>Spelvlaggen</translation>
    </message>
    <message>
        <source>%1 (only in Skeldal)</source>
        <translation>%1 (alleen in Skeldal)</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>Met ‘%1’</translation>
    </message>
    <message>
        <source>Companion %1</source>
        <translation>Metgezel %1</translation>
    </message>
    <message>
        <source>Give the flag a name</source>
        <translation>Geef de vlag een naam</translation>
    </message>
    <message>
        <source>naming of a flag</source>
        <translation>naamgeving van een vlag</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <comment>message</comment>
        <translation>Niet gekozen</translation>
    </message>
    <message>
        <source>A new message</source>
        <translation>Een nieuw bericht</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Een nieuwe kaart</translation>
    </message>
    <message>
        <source>Now click the wall or passage of this map where the party comes out.</source>
        <translation>Klik nu op de muur of doorgang van deze kaart waar het gezelschap uitkomt.</translation>
    </message>
    <message>
        <source>new link between maps</source>
        <translation>nieuwe verbinding tussen kaarten</translation>
    </message>
    <message>
        <source>Link Two Maps</source>
        <translation>Twee kaarten verbinden</translation>
    </message>
    <message>
        <source>Choose the other map, and click the wall or passage that leads there. The way back is made too.</source>
        <translation>Kies de andere kaart en klik op de muur of doorgang die erheen leidt. De terugweg wordt ook gemaakt.</translation>
    </message>
    <message>
        <source>Click a sector, and then the door, pit or trap that the plate works.</source>
        <translation>Klik op een sector en dan op de deur, valkuil of val die de plaat bedient.</translation>
    </message>
    <message>
        <source>Now click what it works.</source>
        <translation>Klik nu op wat bediend moet worden.</translation>
    </message>
    <message>
        <source>Drag from a lever, plate, passage, niche or door to a door, chest, pit, teleport or trap. Two clicks do too.</source>
        <translation>Sleep van hendel, plaat, doorgang, nis of deur naar deur, kist, valkuil, teleport of val. Twee klikken kan ook.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Verras me</translation>
    </message>
    <message>
        <source>Furnished rooms on several levels, with locks, traps, secrets, a shop and a boss. The same choices give the same dungeon.</source>
        <translation>Ingerichte kamers op meerdere lagen, met sloten, vallen, geheimen, een winkel en een eindbaas. Dezelfde keuzes geven dezelfde kerker.</translation>
    </message>
    <message>
        <source>Theme</source>
        <comment>of a generated dungeon</comment>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Moeilijkheid</translation>
    </message>
</context>
<context>
    <name>DungeonTable</name>
    <message>
        <source>Attack</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Damage: %1.</source>
        <translation>Schade: %1.</translation>
    </message>
    <message>
        <source>The party has not found this secret door. Reveal it first.</source>
        <translation>Het gezelschap heeft deze geheime deur nog niet gevonden. Onthul die eerst.</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Er is geen doorgang.</translation>
    </message>
    <message>
        <source>Sector %1 is a pit.</source>
        <translation>Sector %1 is een valkuil.</translation>
    </message>
    <message>
        <source>Sector %1 is a pressure plate.</source>
        <translation>Sector %1 is een drukplaat.</translation>
    </message>
    <message>
        <source>Sector %1 is a teleport.</source>
        <translation>Sector %1 is een teleport.</translation>
    </message>
    <message>
        <source>Words (%1): %2</source>
        <translation>Tekst (%1): %2</translation>
    </message>
    <message>
        <source>A lock (%1). Its key: %2.</source>
        <translation>Een slot (%1). De sleutel: %2.</translation>
    </message>
    <message>
        <source>To be found here: %1.</source>
        <translation>Hier te vinden: %1.</translation>
    </message>
    <message>
        <source>Expeditions</source>
        <translation>Expedities</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiarium</translation>
    </message>
    <message>
        <source>Search by name, type or rating</source>
        <translation>Zoek op naam, type of CR</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Vechten</translation>
    </message>
    <message>
        <source>Go Where This Leads</source>
        <translation>Deze weg volgen</translation>
    </message>
    <message>
        <source>This expedition is into another dungeon. Open that one first.</source>
        <translation>Deze expeditie hoort bij een andere kerker. Open die eerst.</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expeditie</translation>
    </message>
    <message>
        <source>Begin Again</source>
        <translation>Opnieuw beginnen</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie opslaan…</translation>
    </message>
    <message>
        <source>Open a Copy…</source>
        <translation>Kopie openen…</translation>
    </message>
    <message>
        <source>%1, challenge %2</source>
        <translation>%1, CR %2</translation>
    </message>
    <message>
        <source>No creature matches.</source>
        <translation>Geen wezen komt overeen.</translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s) seen</source>
        <translation>
            <numerusform>%n sector gezien</numerusform>
            <numerusform>%n sectoren gezien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s) dead</source>
        <translation>
            <numerusform>%n monster dood</numerusform>
            <numerusform>%n monsters dood</numerusform>
        </translation>
    </message>
    <message>
        <source>A stored expedition cannot be read. %1</source>
        <translation>Een opgeslagen expeditie kan niet worden gelezen. %1</translation>
    </message>
    <message>
        <source>Coins: %1</source>
        <translation>Munten: %1</translation>
    </message>
    <message>
        <source>Treasure: %1</source>
        <translation>Schat: %1</translation>
    </message>
    <message>
        <source>Door to the north: %1</source>
        <translation>Deur naar het noorden: %1</translation>
    </message>
    <message>
        <source>Door to the east: %1</source>
        <translation>Deur naar het oosten: %1</translation>
    </message>
    <message>
        <source>Door to the south: %1</source>
        <translation>Deur naar het zuiden: %1</translation>
    </message>
    <message>
        <source>Door to the west: %1</source>
        <translation>Deur naar het westen: %1</translation>
    </message>
    <message>
        <source>%1, layer %2</source>
        <translation>%1, laag %2</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>The name of the one token that stands for all the characters.</extracomment>
        <translation>Gezelschap</translation>
    </message>
    <message>
        <source>The pit in sector %1 is found</source>
        <translation>De valkuil in sector %1 is gevonden</translation>
    </message>
    <message>
        <source>The teleport in sector %1 is found</source>
        <translation>De teleport in sector %1 is gevonden</translation>
    </message>
    <message>
        <source>The way out of sector %1 is found</source>
        <translation>De uitgang van sector %1 is gevonden</translation>
    </message>
    <message>
        <source>The trap in sector %1 is found</source>
        <translation>De val in sector %1 is gevonden</translation>
    </message>
    <message>
        <source>%1 in sector %2 is dead</source>
        <translation>%1 in sector %2 is dood</translation>
    </message>
    <message>
        <source>The secret door (%1) is found</source>
        <translation>De geheime deur (%1) is gevonden</translation>
    </message>
    <message>
        <source>marking as dead or found</source>
        <extracomment>Follows &quot;Undo:&quot;. The game master marks a monster as dead, or a secret as found.</extracomment>
        <translation>markeren als dood of gevonden</translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation>De kaart wordt gemaakt…</translation>
    </message>
    <message>
        <source>Making the map was cancelled.</source>
        <translation>Het maken van de kaart is geannuleerd.</translation>
    </message>
    <message>
        <source>change of expedition</source>
        <extracomment>Follows &quot;Undo:&quot;.</extracomment>
        <translation>wijziging van expeditie</translation>
    </message>
    <message>
        <source>Dead or Found</source>
        <translation>Dood of gevonden</translation>
    </message>
    <message>
        <source>This map’s dungeon is not open, or has changed. Open it in the Dungeon tab, and press At the Table.</source>
        <translation>De kerker van deze kaart is niet geopend of is gewijzigd. Open hem op het tabblad Kerker en druk op Aan tafel.</translation>
    </message>
    <message>
        <source>Take the Party to a Level</source>
        <translation>Gezelschap naar een niveau brengen</translation>
    </message>
    <message>
        <source>Click a room that has monsters or secrets.</source>
        <translation>Klik op een kamer met monsters of geheimen.</translation>
    </message>
    <message>
        <source>The Open Dungeon</source>
        <translation>De geopende kerker</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Kostka does not know this kind of file.</source>
        <translation>Kostka kent dit soort bestand niet.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Central European (%1)</source>
        <translation>Midden-Europees (%1)</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>West-Europees (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Cyrillisch (%1)</translation>
    </message>
    <message>
        <source>Greek (%1)</source>
        <translation>Grieks (%1)</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>Turks (%1)</translation>
    </message>
    <message>
        <source>Baltic (%1)</source>
        <translation>Baltisch (%1)</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codering</translation>
    </message>
    <message>
        <source>Choose the Encoding</source>
        <translation>Codering kiezen</translation>
    </message>
    <message>
        <source>The encoding of this file is a guess. If these words look wrong, choose another.</source>
        <translation>De codering van dit bestand is geraden. Kies een andere als deze woorden er verkeerd uitzien.</translation>
    </message>
    <message>
        <source>Words from the file</source>
        <translation>Woorden uit het bestand</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nieuw</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Openen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Recent openen</translation>
    </message>
    <message>
        <source>&amp;Unsaved Work</source>
        <translation>Niet-opgeslagen &amp;werk</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Op&amp;slaan</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Opslaan a&amp;ls…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Bestand</translation>
    </message>
    <message>
        <source>Kostka does not know this kind of file.</source>
        <translation>Kostka kent dit soort bestand niet.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Opslaan als</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Opgeslagen als %1.</translation>
    </message>
    <message>
        <source>All supported files</source>
        <translation>Alle ondersteunde bestanden</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nog niets</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Naamloos</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Bezig met exporteren…</translation>
    </message>
    <message>
        <source>%1 is shown with the changes that you have not saved. File &gt; Open gives the saved version.</source>
        <translation>%1 wordt getoond met de wijzigingen die je niet hebt opgeslagen. Bestand &gt; Openen geeft de opgeslagen versie.</translation>
    </message>
    <message>
        <source>All Unsaved Work…</source>
        <translation>Al het niet-opgeslagen werk…</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Various</source>
        <translation>Verschillend</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>This differs within the selection.</source>
        <translation>Dit verschilt binnen de selectie.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles tonen</translation>
    </message>
</context>
<context>
    <name>Habitat</name>
    <message>
        <source>Anywhere</source>
        <translation>Overal</translation>
    </message>
    <message>
        <source>Arctic</source>
        <translation>Poolgebied</translation>
    </message>
    <message>
        <source>Coastal</source>
        <translation>Kust</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Woestijn</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bos</translation>
    </message>
    <message>
        <source>Grassland</source>
        <translation>Grasland</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Heuvels</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Bergen</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>Andere sferen</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>Moeras</translation>
    </message>
    <message>
        <source>Underdark</source>
        <translation>Onderduister</translation>
    </message>
    <message>
        <source>Underwater</source>
        <translation>Onder water</translation>
    </message>
    <message>
        <source>Urban</source>
        <translation>Stad</translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>Unhurt</source>
        <translation>Ongedeerd</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Lichtgewond</translation>
    </message>
    <message>
        <source>Bloodied</source>
        <translation>Zwaargewond</translation>
    </message>
    <message>
        <source>Near death</source>
        <translation>Bijna dood</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Stervende</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stabiel</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Neer</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Dood</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>## Damage and victory
Damage is 2 × attack × units ÷ the target&apos;s defence, rounded down, and at least 1. It comes off the top unit and carries over to the next. Nobody strikes back.

A side with no stacks left loses. After 15 rounds in a row in which nobody is hurt, the stronger side wins. A unit&apos;s strength is the square root of attack × defence × hit points, rounded down.</source>
        <translation>## Schade en overwinning
De schade is 2 × aanval × eenheden ÷ de verdediging van het doelwit, naar beneden afgerond en minstens 1. Ze gaat van de bovenste eenheid af en de rest gaat over op de volgende. Niemand slaat terug.

Een partij zonder groepen verliest. Na 15 rondes op rij waarin niemand gewond raakt, wint de sterkste partij. De sterkte van een eenheid is de wortel uit aanval × verdediging × levenspunten, naar beneden afgerond.</translation>
    </message>
    <message>
        <source>## A turn
Each stack acts once a round, those with the longest range first; the bar under the field shows the order. Blue hexes show where the acting stack can go.
- Click a blue hex to move there.
- Click an enemy to attack it. The sword shows the side you strike from; move the pointer within the hex to choose another.
- A stack that shoots either moves, or stays and hits any enemy on the field.
- Point at a stack to see its figures. An enemy at close quarters can strike the hatched hexes.</source>
        <translation>## Een beurt
Elke groep komt eenmaal per ronde aan de beurt, die met het grootste bereik eerst; de balk onder het slagveld toont de volgorde. Blauwe vakken tonen waar de groep aan zet heen kan.
- Klik op een blauw vak om erheen te gaan.
- Klik op een vijand om aan te vallen. Het zwaard toont van welke zijde je toeslaat; beweeg de aanwijzer binnen het vak om een andere te kiezen.
- Een groep die schiet, verplaatst zich, of blijft staan en raakt een vijand naar keuze.
- Wijs een groep aan om haar waarden te zien. Een vijand die van dichtbij vecht, kan de gearceerde vakken treffen.</translation>
    </message>
    <message>
        <source>## Players
Either side can be a person or the computer, and can change hands in mid-battle. The classic computer is the original game’s; the best one grows stronger with more time to think.

Undo takes back your last move with the computer’s replies. A saved battle keeps all its moves, and the slider replays them.</source>
        <translation>## Spelers
Elke partij kan een mens of de computer zijn, en dat kan midden in de slag veranderen. De klassieke computer is die van het oorspronkelijke spel; de beste wordt sterker met meer bedenktijd.

Ongedaan maken neemt je laatste zet terug, met de antwoorden van de computer. Een opgeslagen slag bewaart alle zetten, en de schuifregelaar speelt ze af.</translation>
    </message>
    <message>
        <source>## The scenario editor
**Edit Scenario** changes the armies, the unit types and the field. A change starts the battle again, and Undo brings it back.
- Choose an obstacle below the field, then click or drag to paint it. The right button or Delete erases.
- Click an obstacle’s base to change its overhang. Drag a stack to another row.
- Your own pictures should face right. They are stored in the scenario’s file.
- The bar shows who wins when the computer plays both sides.</source>
        <translation>## De scenario-editor
**Bewerken** wijzigt de legers, de typen eenheden en het slagveld. Na een wijziging begint de slag opnieuw, en Ongedaan maken brengt hem terug.
- Kies een obstakel onder het slagveld en klik of sleep om het te tekenen. De rechterknop of Delete wist.
- Klik op de voet van een obstakel om de overhang te wijzigen. Sleep een groep naar een andere rij.
- Eigen afbeeldingen horen naar rechts te kijken. Ze worden in het bestand van het scenario bewaard.
- De balk toont wie er wint als de computer beide partijen speelt.</translation>
    </message>
    <message>
        <source>## Keys
- **Arrows** point, and **Enter** moves, attacks or skips an animation.
- **E** points at the next enemy, and **S** chooses the next side of attack.
- **N** points at each stack in the order of turns.
- **H** holds the position, **I** asks for a hint, **R** shows the enemy’s reach, and **K** gives up.
- **Comma** and **full stop** step through the moves, and **P** replays them or pauses.</source>
        <translation>## Toetsen
- De **pijltoetsen** wijzen aan, en **Enter** verplaatst, valt aan of slaat een animatie over.
- **E** wijst de volgende vijand aan, en **S** kiest de volgende aanvalszijde.
- **N** wijst de groepen aan in de beurtvolgorde.
- **H** houdt stand, **I** vraagt een hint, **R** toont het bereik van de vijand, en **K** geeft op.
- **Komma** en **punt** stappen door de zetten, en **P** speelt ze af of pauzeert.</translation>
    </message>
    <message>
        <source>## The ring
Combatants and effects are places on one ring. An effect takes the place right after the turn in which it was made, is passed once a round, and ends when its rounds are used up. An **active** effect, such as poison, has a turn of its own to remind you.

Whoever **delays** leaves the ring, and **steps in** again after any turn. Effects keep their places, so nobody escapes a poison by waiting. Defeated monsters are skipped; a character at 0 hit points still has turns.</source>
        <translation>## De ring
Strijders en effecten zijn plaatsen op één ring. Een effect neemt de plaats in direct na de beurt waarin het ontstond, wordt eenmaal per ronde gepasseerd en eindigt als zijn rondes op zijn. Een **actief** effect, zoals gif, heeft een eigen beurt om je eraan te herinneren.

Wie **uitstelt**, verlaat de ring en **stapt weer in** na een beurt naar keuze. Effecten houden hun plaats, dus niemand ontloopt gif door te wachten. Verslagen monsters worden overgeslagen; een personage met 0 levenspunten houdt zijn beurten.</translation>
    </message>
    <message>
        <source>## Commands
Press / and type. Tab completes, and Up brings back earlier lines. A name may be shortened: `g2` is Goblin 2, and `gob*` is every goblin. A command that names nobody means the selected rows. English words work in every language.</source>
        <translation>## Opdrachten
Druk op / en typ. Tab vult aan en pijl-omhoog haalt eerdere regels terug. Een naam mag korter: `g2` is Goblin 2 en `gob*` zijn alle goblins. Een opdracht die niemand noemt, geldt voor de geselecteerde rijen. Engelse woorden werken in elke taal.</translation>
    </message>
    <message>
        <source>## Your first dungeon
1. Choose **File &gt; New**, and drag over the plan to draw a corridor.
2. With **Door**, click the edge between two sectors. With **Lever**, click a wall.
3. With **Wire**, drag from the lever to the door.
4. With the lever selected, open **Multiactions**, add *Show a message* and type its words.
5. Press **Play**, walk to the lever with the arrow keys, and press Space.

The wheel zooms the plan, and the right button drags it. The arrow keys and Space work instead of the mouse.</source>
        <translation>## Je eerste kerker
1. Kies **Bestand &gt; Nieuw** en sleep over de plattegrond om een gang te tekenen.
2. Klik met **Deur** op de rand tussen twee sectoren. Klik met **Hendel** op een muur.
3. Sleep met **Draad** van de hendel naar de deur.
4. Open met de hendel geselecteerd **Multiacties**, voeg *Bericht tonen* toe en typ de tekst.
5. Druk op **Spelen**, loop met de pijltoetsen naar de hendel en druk op de spatiebalk.

Met het muiswiel zoom je in en uit, en met de rechterknop versleep je de plattegrond. In plaats van de muis kun je de pijltoetsen en de spatiebalk gebruiken.</translation>
    </message>
    <message>
        <source>## Sides, Actions and Multiactions
A sector has four sides. Each has a **primary** picture (a wall or door) and a **secondary** one (a lever or ornament).

A side that is touched sends its **Action** to a target side. The Action moves a door or shows and hides a picture, and flips the chosen flags there.

**Multiactions** are a side&apos;s program. When something happens to the side, the lines that have that event ticked run from top to bottom. Eight ticks take about a second.</source>
        <translation>## Zijden, Acties en Multiacties
Een sector heeft vier zijden. Elke zijde heeft een **primaire** wand (een muur of deur) en een **secundaire** (een hendel of versiering).

Een zijde die wordt aangeraakt, stuurt haar **Actie** naar een doelzijde. De Actie beweegt daar een deur of toont en verbergt een wand, en zet de gekozen vlaggen om.

**Multiacties** zijn het programma van een zijde. Als er iets met de zijde gebeurt, worden de regels waarin die gebeurtenis is aangevinkt van boven naar beneden uitgevoerd. Acht tikken duren ongeveer een seconde.</translation>
    </message>
    <message>
        <source>## Building on
- **Stairs** build their other end on the next layer. Page Up and Page Down go there.
- **Recipes** make a locked door, a timed gate, a code lock or a trap from a few clicks.
- Drag a frame with **Select** to move, rotate, copy or change many sectors at once. A right click shows what can be done with them.
- The **Library** holds kinds of item and monster, and your own pictures and sounds.
- **Problems** are listed under the plan. Click one to go there.
- P plays from the sector under the pointer.</source>
        <translation>## Verder bouwen
- Een **trap** bouwt zelf zijn andere eind op de volgende laag. Met Page Up en Page Down ga je erheen.
- **Recepten** maken met een paar klikken een deur op slot, een hek met tijdslot, een codeslot of een val.
- Sleep met **Selecteren** een kader om veel sectoren tegelijk te verplaatsen, draaien, kopiëren of wijzigen. Een rechterklik toont wat ermee kan.
- De **Bibliotheek** bevat soorten voorwerpen en monsters, en je eigen afbeeldingen en geluiden.
- **Problemen** staan onder de plattegrond. Klik erop om erheen te gaan.
- P speelt vanaf de sector onder de aanwijzer.</translation>
    </message>
    <message>
        <source>## Sound
Steps, doors, monsters and spells sound by themselves, and fade along the corridors. The **Map** page holds a map&apos;s playlist. The line *Play a sound* plays any other sound, and repeats it if its **Loop end** is above its **Loop start**.</source>
        <translation>## Geluid
Stappen, deuren, monsters en spreuken klinken vanzelf en sterven weg in de gangen. De afspeellijst van een kaart staat op de pagina **Kaart**. De regel *Geluid afspelen* speelt elk ander geluid af, en herhaalt het als **Einde van de lus** groter is dan **Begin van de lus**.</translation>
    </message>
    <message>
        <source>## Solve and Generate
**Solve** plays the dungeon by its real rules, with every fight taken as won. It draws a walkthrough on the plan, or names the door that stands in the way. Then it looks for **dead ends**: moves after which the party lives but can never finish. Choose a row, and **Replay** shows it in first person.

**Generate** makes a dungeon that can always be finished. Edit it like any other.</source>
        <translation>## Oplossen en genereren
**Oplossen** speelt de kerker volgens de echte regels, waarbij elk gevecht als gewonnen telt. Het tekent een route op de plattegrond, of noemt de deur die de weg verspert. Daarna zoekt het naar **impasses**: zetten waarna het gezelschap nog leeft, maar het einde nooit meer haalt. Kies een rij, en **Afspelen** toont die door de ogen van het gezelschap.

**Genereren** maakt een kerker die altijd uit te spelen is. Je bewerkt hem zoals elke andere.</translation>
    </message>
    <message>
        <source>## Rules
Two players take turns to draw one edge between two dots. Whoever draws the last edge of a box scores it and must move again. When every edge is drawn, more boxes win.

The board is a **torus**: its right border is its left one, and its bottom is its top. The dimmed margin shows what lies across the border.</source>
        <translation>## Regels
Twee spelers trekken om beurten één lijn tussen twee stippen. Wie de laatste lijn van een vakje trekt, krijgt het vakje en moet nog een keer zetten. Als alle lijnen getrokken zijn, wint wie de meeste vakjes heeft.

Het bord is een **torus**: de rechterrand is ook de linkerrand en de onderkant is ook de bovenkant. De gedimde marge toont wat er over de rand ligt.</translation>
    </message>
    <message>
        <source>## Playing
Click an edge, or move the cursor with the arrow keys and press Space. Undo goes back to your own last move.

Avoid drawing the third edge of a box. Near the end, it often pays to leave the last two boxes of a chain to your opponent, who must then open the next chain for you.</source>
        <translation>## Spelen
Klik op een lijn, of verplaats de cursor met de pijltoetsen en druk op de spatiebalk. Ongedaan maken gaat terug naar je eigen laatste zet.

Trek liever niet de derde lijn van een vakje. Tegen het einde loont het vaak om de laatste twee vakjes van een keten aan je tegenstander te laten, die dan de volgende keten voor jou moet openen.</translation>
    </message>
    <message>
        <source>## Reading the board
Drag a torus, or press Shift and an arrow key, to scroll it round. The last turn is thick and in its player&apos;s colour. Grey boxes were closed before play and belong to nobody.</source>
        <translation>## Het bord lezen
Sleep een torus, of druk op Shift en een pijltoets, om hem rond te schuiven. De laatste beurt is dik en heeft de kleur van de speler. Grijze vakjes waren al dicht voor het spel begon en zijn van niemand.</translation>
    </message>
    <message>
        <source>## Players
Blue begins. Each side is a person or the computer at one of four levels, from *easy* to *best*. Two computers play by themselves, and **Pause** (P) holds them. Games won are counted apart for each two opponents.</source>
        <translation>## Spelers
Blauw begint. Elke kant is een mens of de computer op een van vier niveaus, van *makkelijk* tot *beste*. Twee computers spelen vanzelf, en **Pauze** (P) zet ze stil. Gewonnen spellen worden per paar tegenstanders apart geteld.</translation>
    </message>
    <message>
        <source>## Getting better
- **Hint** (H) marks a good move with dots.
- **Chains** (C) shows each chain with its length in a square, and each loop with its length in a circle. An exclamation mark means that the boxes can be taken now.
- **Values** (V) writes on each edge by how many boxes the mover wins or loses after it, if both play their best. The best moves are filled in. Values appear once the position can be solved.
- **Review** (R) solves the game from its end backwards. It marks mistakes with ? and the move that lost the game with ??.

Click a move in the list to see its position. **Play from Here** (F5) drops the later moves, and Undo brings them back.</source>
        <translation>## Beter worden
- **Hint** (H) markeert een goede zet met stippen.
- **Ketens** (C) toont elke keten met de lengte in een vierkant, en elke lus met de lengte in een cirkel. Een uitroepteken betekent dat de vakjes nu te pakken zijn.
- **Waarden** (V) schrijft op elke lijn met hoeveel vakjes de speler aan zet daarna wint of verliest, als beiden optimaal spelen. De beste zetten zijn ingekleurd. Waarden verschijnen zodra de stelling op te lossen is.
- **Analyse** (R) lost het spel van achteren naar voren op. Fouten krijgen een ? en de verliezende zet krijgt ??.

Klik op een zet in de lijst om de stelling te zien. **Hier hervatten** (F5) schrapt de latere zetten, en Ongedaan maken haalt ze terug.</translation>
    </message>
    <message>
        <source>## Boards
**New Game** (F2) makes a board as set under *Next game*. In **Edit Board** (E), a click draws an edge or rubs it out. Ctrl+C and Ctrl+V copy and paste the position as a line of text. **Open** also reads such a line, and the board file of the 1990s.</source>
        <translation>## Borden
**Nieuw spel** (F2) maakt een bord zoals ingesteld onder *Volgend spel*. In **Bord bewerken** (E) trekt een klik een lijn of gumt die uit. Ctrl+C en Ctrl+V kopiëren en plakken de stelling als een regel tekst. **Openen** leest zo’n regel ook, net als het bordbestand uit de jaren 90.</translation>
    </message>
    <message>
        <source>## Your work is safe
Kostka stores every tab a second after each change and reopens it at the next start, also after a crash. Your own file changes only when you save. Unsaved work that New or Open replaced waits under **File &gt; Unsaved Work**.</source>
        <translation>## Je werk is veilig
Kostka bewaart elk tabblad een seconde na elke wijziging en opent het weer bij de volgende start, ook na een crash. Je eigen bestand verandert pas als je opslaat. Niet-opgeslagen werk dat door Nieuw of Openen is vervangen, staat onder **Bestand &gt; Niet-opgeslagen werk**.</translation>
    </message>
    <message>
        <source>Version %1. A wargame, a pencil game, a dungeon editor and a combat tracker in one window.</source>
        <translation>Versie %1. Een oorlogsspel, een potloodspel, een kerkereditor en een gevechtstracker in één venster.</translation>
    </message>
    <message>
        <source>## After four originals
- *Bitva u Stalingradu* by Ondřej Dušek
- *Szewc* by Karol Bieńkowski
- *Brány Skeldalu* and its MapEdit by Ondřej Novák, Napoleon Games
- *Game Combat Tracker* by Thijs Zumbrink</source>
        <translation>## Naar vier originelen
- *Bitva u Stalingradu* van Ondřej Dušek
- *Szewc* van Karol Bieńkowski
- *Brány Skeldalu* en de bijbehorende MapEdit van Ondřej Novák, Napoleon Games
- *Game Combat Tracker* van Thijs Zumbrink</translation>
    </message>
    <message>
        <source>The built-in creatures, spells and conditions of D&amp;D take their names and figures from the System Reference Documents 5.1 and 5.2 by Wizards of the Coast LLC, licensed under CC BY 4.0. Their rules are reworded and shortened. The translations are model-made.</source>
        <translation>De namen en waarden van de ingebouwde wezens, spreuken en condities van D&amp;D komen uit de System Reference Documents 5.1 en 5.2 van Wizards of the Coast LLC, onder de licentie CC BY 4.0. Hun regels zijn herschreven en ingekort. De vertalingen zijn door een taalmodel gemaakt.</translation>
    </message>
    <message>
        <source>## Running a fight
1. Choose the rules at the top. Add monsters from the **Bestiary** and characters under **Party**.
2. Press **Start**, and type the players&apos; rolls down the column. Press N after each turn.
3. Click an attack or a spell in the stat block, and its target. Select rows, type an amount and press Enter to deal damage by hand.
4. Press C for a condition. Drag a row to move it, and right-click it for allies, shapes, notes and portraits.
5. Ctrl+Shift+P opens a window for the players. B brings the bestiary back during a fight.
6. **End the Fight** shares out experience. **Saved** keeps parties, encounters and paused fights.</source>
        <translation>## Een gevecht leiden
1. Kies bovenaan de regels. Voeg monsters toe uit het **Bestiarium** en personages onder **Gezelschap**.
2. Druk op **Beginnen** en typ de worpen van de spelers onder elkaar. Druk na elke beurt op N.
3. Klik in het statblok op een aanval of een spreuk, en op het doelwit. Selecteer rijen, typ een aantal en druk op Enter om zelf schade toe te brengen.
4. Druk op C voor een conditie. Sleep een rij om die te verplaatsen, en klik er met rechts op voor bondgenoten, gedaanten, notities en portretten.
5. Ctrl+Shift+P opent een venster voor de spelers. B haalt tijdens een gevecht het bestiarium terug.
6. **Gevecht beëindigen** verdeelt de ervaring. **Bewaard** bevat gezelschappen, gevechten en gepauzeerde gevechten.</translation>
    </message>
    <message>
        <source>## Attacks and spells
An action resolves against the selected rows, or waits until you click its targets. Hold Shift for advantage, and Ctrl for disadvantage. Right-click it for real dice or a higher slot. A lists the actions, Z finds any spell, and V rolls a saving throw against a DC of your choice.

Monsters roll their own saves. For a character, type the player&apos;s total into the reminder, or press **Roll**. Each roll then stands under the stat block, where one click overrules it. Hover over a spell or a condition to read it.</source>
        <translation>## Aanvallen en spreuken
Een actie wordt uitgevoerd tegen de geselecteerde rijen, of wacht tot je op de doelwitten klikt. Houd Shift ingedrukt voor voordeel en Ctrl voor nadeel. Klik er met rechts op voor echte dobbelstenen of een hoger spreukvak. A toont de acties, Z vindt elke spreuk en V gooit een reddingsworp tegen een DC naar keuze.

Monsters gooien hun eigen reddingsworpen. Typ voor een personage het totaal van de speler in de herinnering, of druk op **Gooien**. Elke worp staat daarna onder het statblok, waar één klik de uitkomst verandert. Wijs een spreuk of een conditie aan om die te lezen.</translation>
    </message>
    <message>
        <source>## The battle map
The map button opens a Universal VTT file, a picture or a blank grid beside the order. Drag a token to move it, click it to select or target it, and click a door to open it. The wheel zooms, and a right click brings the party to that place. The tools at its left lay areas, lift fog, and draw walls, doors and rooms.

M takes the keyboard to the map. The arrows move a cursor, Space clicks, and Shift with the arrows moves the selected tokens.</source>
        <translation>## De gevechtskaart
De kaartknop opent naast de volgorde een Universal VTT-bestand, een afbeelding of een leeg raster. Sleep een fiche om het te verplaatsen, klik erop om het te selecteren of als doel te kiezen, en klik op een deur om die te openen. Het wieltje zoomt, en een rechtsklik brengt het gezelschap naar die plek. Met het gereedschap links leg je gebieden, haal je mist weg en teken je muren, deuren en kamers.

M brengt het toetsenbord naar de kaart. De pijltjes verplaatsen een cursor, de spatiebalk klikt, en Shift met de pijltjes verplaatst de geselecteerde fiches.</translation>
    </message>
    <message>
        <source>## At the table
1. Press **At the Table**. The dungeon becomes the combat tracker&apos;s map, with your characters on it.
2. Move the party with Ctrl and the arrow keys, or with a double click. The players see only what it has seen.
3. Click a room to read or edit its notes. **Go Where This Leads** takes stairs, pits and teleports.
4. **Fight** brings the room&apos;s monsters into the fight. Those that fall stay dead.

The expedition is saved by itself, apart from the dungeon.</source>
        <translation>## Aan tafel
1. Druk op **Aan tafel**. De kerker wordt de kaart van de tracker, met je personages erop.
2. Verplaats het gezelschap met Ctrl en de pijltoetsen, of met een dubbelklik. De spelers zien alleen wat het heeft gezien.
3. Klik op een kamer om de notities te lezen of te bewerken. **Deze weg volgen** neemt trappen, valkuilen en teleports.
4. **Vechten** brengt de monsters van de kamer in het gevecht. Wie valt, blijft dood.

De expeditie wordt vanzelf opgeslagen, los van de kerker.</translation>
    </message>
    <message>
        <source>## Players&apos; phones
The phone button starts a server on your network, and shows its address as a QR code. Players scan it, claim their characters, and type their initiative and their saves. If you allow it, they move their own tokens. They see only what the player window shows, and you can undo whatever they do.</source>
        <translation>## Telefoons van de spelers
De telefoonknop start een server op je netwerk en toont het adres als QR-code. Spelers scannen die, kiezen hun personage en typen hun initiatief en hun reddingsworpen. Als je het toestaat, verzetten ze hun eigen fiche. Ze zien alleen wat het spelersvenster toont, en je kunt alles wat ze doen ongedaan maken.</translation>
    </message>
    <message>
        <source>## Your own monsters and characters
Copy a stat block from a PDF or a web page, and press Ctrl+V. **Import…** reads the files of other programs, and lists what it leaves out. Under **Party**, import a character from D&amp;D Beyond or Pathbuilder; importing it again updates it and keeps its wounds.</source>
        <translation>## Eigen monsters en personages
Kopieer een statblok uit een pdf of van een webpagina en druk op Ctrl+V. **Importeren…** leest de bestanden van andere programma’s en noemt wat het weglaat. Onder **Gezelschap** importeer je een personage uit D&amp;D Beyond of Pathbuilder; opnieuw importeren werkt het bij en behoudt zijn wonden.</translation>
    </message>
    <message>
        <source>## Building an encounter
Ctrl+B opens the builder. Filter the monsters and double-click them, or press **Fill to** for a difficulty; press it again for other monsters. **Variant** makes a group stronger or weaker. The encounter is kept under **Saved**, with its notes and treasure, and the triangle in its row puts it into the fight.</source>
        <translation>## Een gevecht samenstellen
Ctrl+B opent de samensteller. Filter de monsters en dubbelklik erop, of druk op **Aanvullen tot** voor een moeilijkheid; druk nogmaals voor andere monsters. **Variant** maakt een groep sterker of zwakker. Het gevecht staat met zijn notities en schat onder **Bewaard**, en het driehoekje in zijn rij zet het op tafel.</translation>
    </message>
    <message>
        <source>## Playing
Press **Play**. The arrow keys walk, and Space does the obvious thing: it touches, talks or attacks. G takes what lies near, and C lists your spells. I opens the inventory: drag an item onto the figure, or choose it with the arrows and Enter. X moves a hero between the front and the back rank. R rests, M shows the map, F7 saves and F9 loads.

F12 shows an author the plan, the monsters and every action as it fires.</source>
        <translation>## Spelen
Druk op **Spelen**. Met de pijltoetsen loop je, en de spatiebalk doet wat voor de hand ligt: aanraken, praten of aanvallen. G pakt wat dichtbij ligt, en C toont je spreuken. I opent de inventaris: sleep een voorwerp op de figuur, of kies het met de pijltoetsen en Enter. X verplaatst een held tussen de voorste en de achterste rij. R is rusten, M toont de kaart, F7 slaat op en F9 laadt.

F12 toont een auteur de plattegrond, de monsters en elke actie zodra die afgaat.</translation>
    </message>
    <message>
        <source>## Shops, books and quests
Take the tool **Shop**, **Book** or **Journal Entry**, and click a wall. A book may also lie on the floor, and an entry may wait in a passage. Give them their wares, pages and quests in the **Library**.

In play, J opens the journal.</source>
        <translation>## Winkels, boeken en opdrachten
Neem het gereedschap **Winkel**, **Boek** of **Dagboekaantekening** en klik op een muur. Een boek kan ook op de vloer liggen, en een aantekening kan in een doorgang wachten. Geef ze hun koopwaar, bladzijden en opdrachten in de **Bibliotheek**.

In het spel opent J het dagboek.</translation>
    </message>
</context>
<context>
    <name>KeptWork</name>
    <message>
        <source>The open work cannot be kept safe, so save it first. %1</source>
        <translation>Het geopende werk kan niet veilig worden bewaard, dus sla het eerst op. %1</translation>
    </message>
    <message>
        <source>Other work is in this file, and cannot be moved.</source>
        <translation>Dit bestand bevat ander werk, dat niet kan worden verplaatst.</translation>
    </message>
    <message>
        <source>Autosave does not work, so save your work yourself. %1</source>
        <translation>Automatisch opslaan werkt niet, dus sla je werk zelf op. %1</translation>
    </message>
    <message>
        <source>%1: the earlier one is kept under File &gt; Unsaved Work.</source>
        <translation>%1: de vorige stand staat onder Bestand &gt; Niet-opgeslagen werk.</translation>
    </message>
    <message>
        <source>The oldest of the short games there has made room.</source>
        <translation>Het oudste van de korte spellen daar heeft plaatsgemaakt.</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happens is noted here.</source>
        <translation>Hier wordt bijgehouden wat er gebeurt.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Logboek</translation>
    </message>
</context>
<context>
    <name>MapPanel</name>
    <message>
        <source>Battle maps</source>
        <translation>Gevechtskaarten</translation>
    </message>
    <message>
        <source>%1, targets: %2</source>
        <translation>%1, doelen: %2</translation>
    </message>
    <message>
        <source>Click Anew</source>
        <translation>Opnieuw klikken</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Uitzoomen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Inzoomen</translation>
    </message>
    <message>
        <source>Squares across</source>
        <translation>Vakjes breed</translation>
    </message>
    <message>
        <source>Squares down</source>
        <translation>Vakjes hoog</translation>
    </message>
    <message>
        <source>Left margin, pixels</source>
        <translation>Linkermarge, pixels</translation>
    </message>
    <message>
        <source>Top margin, pixels</source>
        <translation>Bovenmarge, pixels</translation>
    </message>
    <message>
        <source>If the lines do not fit, click a corner of one square in the picture. The wheel zooms.</source>
        <translation>Passen de lijnen niet, klik dan op een hoek van één vakje in de afbeelding. Het wieltje zoomt.</translation>
    </message>
    <message>
        <source>Now click the opposite corner of that square.</source>
        <translation>Klik nu op de tegenoverliggende hoek van dat vakje.</translation>
    </message>
    <message>
        <source>Where the lines begin to drift, click a true crossing. Repeat further out until they fit.</source>
        <translation>Klik op een echt kruispunt waar de lijnen gaan afwijken. Herhaal dat verderop tot ze passen.</translation>
    </message>
    <message>
        <source>Fit the Grid</source>
        <translation>Het raster passend maken</translation>
    </message>
    <message>
        <source>Battle map</source>
        <translation>Gevechtskaart</translation>
    </message>
    <message>
        <source>The map’s picture cannot be shown. %1</source>
        <translation>De afbeelding van de kaart kan niet worden getoond. %1</translation>
    </message>
    <message>
        <source>Bring the Party Here</source>
        <translation>Gezelschap hierheen</translation>
    </message>
    <message>
        <source>Bring the Selected Here</source>
        <translation>Selectie hierheen</translation>
    </message>
    <message>
        <source>open</source>
        <translation>open</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>dicht</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Kolom %1, rij %2</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Selecteren en verplaatsen</translation>
    </message>
    <message>
        <source>Area of Effect</source>
        <translation>Effectgebied</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Onthullen</translation>
    </message>
    <message>
        <source>Cover with Fog</source>
        <translation>Met mist bedekken</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Schetsen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muur</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Deur</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Room or Note</source>
        <translation>Kamer of notitie</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Vorm</translation>
    </message>
    <message>
        <source>Radius or length</source>
        <translation>Straal of lengte</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kleur</translation>
    </message>
    <message>
        <source>Kind of door</source>
        <translation>Soort deur</translation>
    </message>
    <message>
        <source>The Whole Map</source>
        <translation>De hele kaart</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Mist</translation>
    </message>
    <message>
        <source>Follow the Characters’ Sight</source>
        <translation>Het zicht van de personages volgen</translation>
    </message>
    <message>
        <source>Lift It by Hand</source>
        <translation>Met de hand weghalen</translation>
    </message>
    <message>
        <source>No Fog</source>
        <translation>Geen mist</translation>
    </message>
    <message>
        <source>They See %1 ft. Far</source>
        <translation>Ze zien %1 voet ver</translation>
    </message>
    <message>
        <source>Reveal Everything</source>
        <translation>Alles onthullen</translation>
    </message>
    <message>
        <source>Forget What Was Seen</source>
        <translation>Vergeten wat gezien is</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechthoek</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Kwast</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Zwart</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rood</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Groen</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Wit</translation>
    </message>
    <message>
        <source>%1 ft.</source>
        <translation>%1 voet</translation>
    </message>
    <message>
        <source>Click to aim the area, then press Enter.</source>
        <translation>Klik om te richten en druk op Enter.</translation>
    </message>
    <message>
        <source>Drag from where it starts.</source>
        <translation>Sleep vanaf het begin.</translation>
    </message>
    <message>
        <source>Click its middle.</source>
        <translation>Klik op het midden.</translation>
    </message>
    <message>
        <source>Drag, or click inside a room.</source>
        <translation>Sleep, of klik in een kamer.</translation>
    </message>
    <message>
        <source>Drag along it. Shift leaves the grid.</source>
        <translation>Sleep. Met Shift los van het raster.</translation>
    </message>
    <message>
        <source>Drag over a sketch, a wall or a door.</source>
        <translation>Sleep over een schets, muur of deur.</translation>
    </message>
    <message>
        <source>Drag over a room, or click for a note.</source>
        <translation>Sleep over een kamer, of klik voor een notitie.</translation>
    </message>
    <message>
        <source>Drag a token or the map. Click a door.</source>
        <translation>Sleep een fiche of de kaart. Klik op een deur.</translation>
    </message>
    <message>
        <source>in sight</source>
        <translation>in zicht</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>gezien</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>ongezien</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Geheime deur</translation>
    </message>
    <message>
        <source>Window or bars</source>
        <translation>Raam of tralies</translation>
    </message>
    <message>
        <source>This is neither a Universal VTT file nor a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>Dit is geen Universal VTT-bestand en geen PNG-, JPEG-, WebP-, BMP- of GIF-afbeelding.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Kaart</translation>
    </message>
    <message>
        <source>Open a Map or a Picture…</source>
        <translation>Een kaart of afbeelding openen…</translation>
    </message>
    <message>
        <source>Blank Grid</source>
        <translation>Leeg raster</translation>
    </message>
    <message>
        <source>Go to the Map</source>
        <translation>Naar de kaart</translation>
    </message>
    <message>
        <source>Fold the Map Away</source>
        <translation>De kaart inklappen</translation>
    </message>
    <message>
        <source>Fit the Grid Again…</source>
        <translation>Het raster opnieuw passend maken…</translation>
    </message>
    <message>
        <source>Remove the Map</source>
        <translation>De kaart verwijderen</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>De kaart wordt gelezen…</translation>
    </message>
    <message>
        <source>%1, no way on foot</source>
        <translation>%1, niet te voet</translation>
    </message>
    <message>
        <source>Room’s number</source>
        <translation>Nummer van de kamer</translation>
    </message>
    <message>
        <source>Room’s name</source>
        <translation>Naam van de kamer</translation>
    </message>
    <message>
        <source>Notes, for your eyes only</source>
        <translation>Notities, alleen voor jou</translation>
    </message>
    <message>
        <source>Remove the Room’s Label and Notes</source>
        <translation>Label en notities van de kamer verwijderen</translation>
    </message>
    <message>
        <source>Close the Notes</source>
        <translation>Notities sluiten</translation>
    </message>
    <message>
        <source>Drag a character to where the party comes in.</source>
        <translation>Sleep een personage naar waar het gezelschap binnenkomt.</translation>
    </message>
</context>
<context>
    <name>OwnPicture</name>
    <message>
        <source>This is not a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>Dit is geen PNG-, JPEG-, WebP-, BMP- of GIF-afbeelding.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 million pixels.</source>
        <translation>De afbeelding heeft meer dan de limiet van %1 miljoen pixels.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>De afbeelding is beschadigd.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>De afbeelding wordt gelezen…</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Typ een geheel getal van %1 tot en met %2.</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>When players may move their tokens, as are the next two.</extracomment>
        <translation>Nooit</translation>
    </message>
    <message>
        <source>On their turn</source>
        <translation>In hun beurt</translation>
    </message>
    <message>
        <source>On their turn, and outside a fight</source>
        <translation>In hun beurt en buiten gevechten</translation>
    </message>
    <message>
        <source>Choose your character first.</source>
        <translation>Kies eerst je personage.</translation>
    </message>
    <message>
        <source>You cannot move now.</source>
        <translation>Je kunt nu niet bewegen.</translation>
    </message>
    <message>
        <source>The map has changed. Try again.</source>
        <translation>De kaart is veranderd. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>You know no way there.</source>
        <translation>Je kent geen weg daarheen.</translation>
    </message>
    <message>
        <source>Roll initiative</source>
        <translation>Gooi voor initiatief</translation>
    </message>
    <message>
        <source>Saving throw: %1</source>
        <extracomment>%1 is an ability, such as &quot;Dexterity&quot;.</extracomment>
        <translation>Reddingsworp: %1</translation>
    </message>
    <message>
        <source>Roll to keep your concentration</source>
        <translation>Gooi om je concentratie te behouden</translation>
    </message>
    <message>
        <source>Death saving throw</source>
        <translation>Reddingsworp tegen de dood</translation>
    </message>
    <message>
        <source>Roll to stabilise</source>
        <translation>Gooi om te stabiliseren</translation>
    </message>
    <message>
        <source>Recovery check</source>
        <translation>Herstelworp</translation>
    </message>
    <message>
        <source>Flat check</source>
        <translation>Worp zonder bonus</translation>
    </message>
    <message>
        <source>Players’ Phones</source>
        <translation>Telefoons van de spelers</translation>
    </message>
    <message>
        <source>New Key</source>
        <translation>Nieuwe sleutel</translation>
    </message>
    <message>
        <source>Stop the Server</source>
        <translation>Server stoppen</translation>
    </message>
    <message>
        <source>Copy the Address</source>
        <translation>Adres kopiëren</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netwerk</translation>
    </message>
    <message>
        <source>Players move their tokens</source>
        <translation>Spelers zetten hun fiche</translation>
    </message>
    <message>
        <source>Free the Character</source>
        <translation>Personage vrijgeven</translation>
    </message>
    <message>
        <source>%1, by phone: %2.</source>
        <extracomment>%1 is a character, and %2 what Undo would call the step, such as &quot;change of initiative&quot;.</extracomment>
        <translation>%1, per telefoon: %2.</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>Het adres als QR-code</translation>
    </message>
    <message>
        <source>Scan this with your phone’s camera.</source>
        <translation>Scan dit met de camera van je telefoon.</translation>
    </message>
    <message>
        <source>The server cannot start at %1, port %2: %3</source>
        <translation>De server kan niet starten op %1, poort %2: %3</translation>
    </message>
    <message>
        <source>Who do you play?</source>
        <translation>Wie speel jij?</translation>
    </message>
    <message>
        <source>Taken</source>
        <extracomment>A character that another player has claimed.</extracomment>
        <translation>Bezet</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Alleen kijken</translation>
    </message>
    <message>
        <source>Choose a character</source>
        <translation>Kies een personage</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Jouw beurt!</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Versturen</translation>
    </message>
    <message>
        <source>Sent.</source>
        <translation>Verstuurd.</translation>
    </message>
    <message>
        <source>That did not get through. Try again.</source>
        <translation>Dat is niet aangekomen. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Kaart</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Inzoomen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Uitzoomen</translation>
    </message>
    <message>
        <source>Tap a square to move there.</source>
        <translation>Tik op een vak om erheen te gaan.</translation>
    </message>
    <message>
        <source>Nobody is at the table yet.</source>
        <translation>Er zit nog niemand aan tafel.</translation>
    </message>
    <message>
        <source>No connection to the game master. Trying again…</source>
        <translation>Geen verbinding met de spelleider. Opnieuw proberen…</translation>
    </message>
    <message>
        <source>This address no longer works. Ask the game master for the new code.</source>
        <translation>Dit adres werkt niet meer. Vraag de spelleider om de nieuwe code.</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Stelt uit</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Voor het gevecht</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Type what the d20 shows.</source>
        <translation>Typ wat de d20 toont.</translation>
    </message>
    <message>
        <source>Type your total, with your bonus.</source>
        <translation>Typ je totaal, met je bonus.</translation>
    </message>
    <message>
        <source>That did not work. Tell the game master.</source>
        <translation>Dat is niet gelukt. Zeg het tegen de spelleider.</translation>
    </message>
    <message>
        <source>Move %1 ft.</source>
        <extracomment>A button. The number is a multiple of 5.</extracomment>
        <translation>Ga %1 voet</translation>
    </message>
    <message>
        <source>There is no such character.</source>
        <translation>Dat personage is er niet.</translation>
    </message>
    <message>
        <source>Another phone plays that character. The game master can free it.</source>
        <translation>Een andere telefoon speelt dat personage. De spelleider kan het vrijgeven.</translation>
    </message>
    <message>
        <source>“%1” is not an address and a port, such as 192.168.1.5:8642.</source>
        <translation>“%1” is geen adres met een poort, zoals 192.168.1.5:8642.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Same as the system</source>
        <translation>Zoals het systeem</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Taal</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animaties</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snel</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Voorkeuren</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Volume van effecten</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Volume van muziek</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Dempen</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Only mono and stereo sounds can be played. Channels in this one: %1.</source>
        <translation>Alleen mono- en stereogeluid kan worden afgespeeld. Aantal kanalen in dit geluid: %1.</translation>
    </message>
    <message>
        <source>The sample rate is %1 Hz, but must be from %2 to %3.</source>
        <translation>De samplefrequentie is %1 Hz, maar moet tussen %2 en %3 liggen.</translation>
    </message>
    <message>
        <source>The sound file is cut off or damaged.</source>
        <translation>Het geluidsbestand is afgebroken of beschadigd.</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>blok %1</translation>
    </message>
    <message>
        <source>There is no such sound.</source>
        <translation>Dat geluid bestaat niet.</translation>
    </message>
    <message>
        <source>This is not a WAV, Ogg, FLAC or MUS sound.</source>
        <translation>Dit is geen WAV-, Ogg-, FLAC- of MUS-geluid.</translation>
    </message>
    <message>
        <source>Kostka&apos;s sound module, %1, is missing or cannot be loaded.</source>
        <translation>De geluidsmodule van Kostka, %1, ontbreekt of kan niet worden geladen.</translation>
    </message>
    <message>
        <source>The sound is off. Turn it on in the preferences.</source>
        <translation>Het geluid staat uit. Zet het aan in de voorkeuren.</translation>
    </message>
    <message>
        <source>There is no device to play sound on.</source>
        <translation>Er is geen apparaat om geluid op af te spelen.</translation>
    </message>
</context>
<context>
    <name>SoundDetails</name>
    <message>
        <source>Repeat</source>
        <translation>Herhalen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Meer</translation>
    </message>
</context>
<context>
    <name>SoundTitle</name>
    <message>
        <source>Step</source>
        <translation>Stap</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Botsing</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Deur</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hendel</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Drukplaat</translation>
    </message>
    <message>
        <source>Lock holding</source>
        <translation>Slot blijft dicht</translation>
    </message>
    <message>
        <source>Lock opening</source>
        <translation>Slot gaat open</translation>
    </message>
    <message>
        <source>Picking up</source>
        <translation>Oppakken</translation>
    </message>
    <message>
        <source>Putting down</source>
        <translation>Neerleggen</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Worp</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Plons</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Vallen</translation>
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
        <translation>Drinken</translation>
    </message>
    <message>
        <source>Flute</source>
        <translation>Fluit</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Klok</translation>
    </message>
    <message>
        <source>Dripping water</source>
        <translation>Druppelend water</translation>
    </message>
    <message>
        <source>Swing of a weapon</source>
        <translation>Zwaai met een wapen</translation>
    </message>
    <message>
        <source>Blow</source>
        <translation>Slag</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Wond</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Genezing</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Dood</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Spreuk</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nieuw niveau</translation>
    </message>
    <message>
        <source>Monster&apos;s steps</source>
        <translation>Stappen van een monster</translation>
    </message>
    <message>
        <source>Shout</source>
        <translation>Schreeuw</translation>
    </message>
    <message>
        <source>Growl</source>
        <translation>Gegrom</translation>
    </message>
    <message>
        <source>Squeak</source>
        <translation>Gepiep</translation>
    </message>
    <message>
        <source>Hiss</source>
        <translation>Gesis</translation>
    </message>
    <message>
        <source>Rattle of bones</source>
        <translation>Gerammel van botten</translation>
    </message>
    <message>
        <source>Wail</source>
        <translation>Gejammer</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Weigering</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Overwinning</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Nederlaag</translation>
    </message>
    <message>
        <source>Pencil stroke</source>
        <translation>Potloodstreep</translation>
    </message>
    <message>
        <source>Two chimes</source>
        <translation>Twee belletjes</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Boots</source>
        <translation>Laarzen</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schot</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Ontploffing</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Belletje</translation>
    </message>
    <message>
        <source>Falling chimes</source>
        <translation>Dalende belletjes</translation>
    </message>
    <message>
        <source>The Cloister</source>
        <translation>De kloostergang</translation>
    </message>
    <message>
        <source>The Depths</source>
        <translation>De diepten</translation>
    </message>
    <message>
        <source>The Crypt</source>
        <translation>De crypte</translation>
    </message>
    <message>
        <source>The Belfry</source>
        <translation>De klokkenzolder</translation>
    </message>
</context>
<context>
    <name>StatBlock</name>
    <message>
        <source>As usual</source>
        <translation>Zoals gewoonlijk</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Voordeel</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nadeel</translation>
    </message>
    <message>
        <source>At the start of its turn</source>
        <translation>Aan het begin van zijn beurt</translation>
    </message>
    <message>
        <source>At the end of its turn</source>
        <translation>Aan het eind van zijn beurt</translation>
    </message>
    <message>
        <source>Until removed</source>
        <translation>Tot het wordt verwijderd</translation>
    </message>
    <message>
        <source>Some rounds</source>
        <translation>Enkele rondes</translation>
    </message>
    <message>
        <source>Until the user&apos;s next turn starts</source>
        <translation>Tot de volgende beurt van de veroorzaker begint</translation>
    </message>
    <message>
        <source>Until the user&apos;s next turn ends</source>
        <translation>Tot de volgende beurt van de veroorzaker eindigt</translation>
    </message>
    <message>
        <source>Until the target&apos;s next turn starts</source>
        <translation>Tot de volgende beurt van het doelwit begint</translation>
    </message>
    <message>
        <source>Until the target&apos;s next turn ends</source>
        <translation>Tot de volgende beurt van het doelwit eindigt</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Lijn</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Bol</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Kubus</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilinder</translation>
    </message>
    <message>
        <source>Emanation</source>
        <translation>Uitstraling</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Kracht</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Behendigheid</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Constitutie</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligentie</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Wijsheid</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>piepklein</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>middelgroot</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>groot</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>enorm</translation>
    </message>
    <message>
        <source>Gargantuan</source>
        <translation>reusachtig</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dobbelstenen</translation>
    </message>
    <message>
        <source>Type of damage</source>
        <translation>Soort schade</translation>
    </message>
    <message>
        <source>Bonus to armour class</source>
        <translation>Bonus op pantserklasse</translation>
    </message>
    <message>
        <source>Least armour class</source>
        <translation>Minimale pantserklasse</translation>
    </message>
    <message>
        <source>Bonus to maximum hit points</source>
        <translation>Bonus op maximale levenspunten</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>Verweer</translation>
    </message>
    <message>
        <source>Condition immunities</source>
        <translation>Immuun voor condities</translation>
    </message>
    <message>
        <source>Bonus to attacks</source>
        <translation>Bonus op aanvallen</translation>
    </message>
    <message>
        <source>Bonus to saves</source>
        <translation>Bonus op reddingsworpen</translation>
    </message>
    <message>
        <source>Its attacks</source>
        <translation>Zijn aanvallen</translation>
    </message>
    <message>
        <source>Attacks against it</source>
        <translation>Aanvallen ertegen</translation>
    </message>
    <message>
        <source>Its saves</source>
        <translation>Zijn reddingsworpen</translation>
    </message>
    <message>
        <source>Damage each turn</source>
        <translation>Schade per beurt</translation>
    </message>
    <message>
        <source>Healing each turn</source>
        <translation>Genezing per beurt</translation>
    </message>
    <message>
        <source>Temporary hit points each turn</source>
        <translation>Tijdelijke levenspunten per beurt</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wanneer</translation>
    </message>
    <message>
        <source>Prevents healing</source>
        <translation>Verhindert genezing</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Duur</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>A repeated save ends it</source>
        <translation>Eindigt bij een nieuwe reddingsworp</translation>
    </message>
    <message>
        <source>Escape DC</source>
        <translation>DC om te ontsnappen</translation>
    </message>
    <message>
        <source>Largest target</source>
        <translation>Grootste doelwit</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>Wat het verandert</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schade</translation>
    </message>
    <message>
        <source>Lowers maximum hit points</source>
        <translation>Verlaagt de maximale levenspunten</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Genezing</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Tijdelijke levenspunten</translation>
    </message>
    <message>
        <source>Conditions and effects</source>
        <translation>Condities en effecten</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>Aanvalsbonus</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reikwijdte</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereik</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Lang bereik</translation>
    </message>
    <message>
        <source>Spell attack</source>
        <translation>Spreukaanval</translation>
    </message>
    <message>
        <source>Agile</source>
        <translation>Wendbaar</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Eigenschap</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>DC</translation>
    </message>
    <message>
        <source>Half damage on a success</source>
        <translation>Halve schade bij succes</translation>
    </message>
    <message>
        <source>On a failure</source>
        <translation>Bij mislukking</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Vorm</translation>
    </message>
    <message>
        <source>Length or radius</source>
        <translation>Lengte of straal</translation>
    </message>
    <message>
        <source>Width or height</source>
        <translation>Breedte of hoogte</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>On a hit, or with no roll</source>
        <translation>Bij een treffer of zonder worp</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Reddingsworp</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Gebied</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Levenspunten</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Pantserklasse</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Pantser</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiatief</translation>
    </message>
    <message>
        <source>Challenge or level</source>
        <translation>Uitdaging of niveau</translation>
    </message>
    <message>
        <source>Ability scores</source>
        <translation>Eigenschapswaarden</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Hit dice</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Grootte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gezindheid</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Snelheid</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Reddingsworpen</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Vaardigheden</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Zintuigen</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Talen</translation>
    </message>
    <message>
        <source>Traits and actions</source>
        <translation>Eigenschappen en acties</translation>
    </message>
    <message>
        <source>Legendary actions a round</source>
        <translation>Legendarische acties per ronde</translation>
    </message>
    <message>
        <source>Legendary actions in its lair</source>
        <translation>Legendarische acties in zijn hol</translation>
    </message>
    <message>
        <source>Player character</source>
        <translation>Spelerspersonage</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Bron</translation>
    </message>
    <message>
        <source>Remark on saving throws</source>
        <translation>Opmerking bij reddingsworpen</translation>
    </message>
    <message>
        <source>Fortitude, Reflex and Will</source>
        <translation>Gestel, Reflex en Wil</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Weerstand</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Immuniteit</translation>
    </message>
    <message>
        <source>Vulnerability</source>
        <translation>Kwetsbaarheid</translation>
    </message>
    <message>
        <source>magic</source>
        <translation>magie</translation>
    </message>
    <message>
        <source>spells</source>
        <translation>spreuken</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>zilver</translation>
    </message>
    <message>
        <source>adamantine</source>
        <translation>adamant</translation>
    </message>
    <message>
        <source>cold iron</source>
        <translation>koud ijzer</translation>
    </message>
    <message>
        <source>holy</source>
        <translation>heilig</translation>
    </message>
    <message>
        <source>unholy</source>
        <translation>onheilig</translation>
    </message>
    <message>
        <source>critical hits</source>
        <translation>kritieke treffers</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Soort</translation>
    </message>
    <message>
        <source>Types of damage</source>
        <translation>Soorten schade</translation>
    </message>
    <message>
        <source>Except these types</source>
        <translation>Behalve deze soorten</translation>
    </message>
    <message>
        <source>Only against</source>
        <translation>Alleen tegen</translation>
    </message>
    <message>
        <source>Overcome by</source>
        <translation>Doorbroken door</translation>
    </message>
    <message>
        <source>Flat amount</source>
        <translation>Vaste waarde</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>In woorden</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nooit</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>Elke beurt</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Met een worp</translation>
    </message>
    <message>
        <source>After a short rest</source>
        <translation>Na een korte rust</translation>
    </message>
    <message>
        <source>After a long rest</source>
        <translation>Na een lange rust</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Legendary Resistance</source>
        <translation>Legendarische weerstand</translation>
    </message>
    <message>
        <source>Magic Resistance</source>
        <translation>Weerstand tegen magie</translation>
    </message>
    <message>
        <source>Magic Weapons</source>
        <translation>Magische wapens</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Ontwijken</translation>
    </message>
    <message>
        <source>Undead Fortitude</source>
        <translation>Ondode taaiheid</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Eigenschap</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Actie</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Bonusactie</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reactie</translation>
    </message>
    <message>
        <source>Legendary action</source>
        <translation>Legendarische actie</translation>
    </message>
    <message>
        <source>Lair action</source>
        <translation>Holactie</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>Komt terug</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Keren</translation>
    </message>
    <message>
        <source>Uses in its lair</source>
        <translation>Keren in zijn hol</translation>
    </message>
    <message>
        <source>Least roll to recharge</source>
        <translation>Laagste worp om op te laden</translation>
    </message>
    <message>
        <source>Cost in legendary actions</source>
        <translation>Kosten in legendarische acties</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Aantal</translation>
    </message>
    <message>
        <source>Cast at level</source>
        <translation>Uitgesproken op niveau</translation>
    </message>
    <message>
        <source>Uses a day</source>
        <translation>Keren per dag</translation>
    </message>
    <message>
        <source>Takes a slot</source>
        <translation>Kost een spreukvak</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Niveau van de tovenaar</translation>
    </message>
    <message>
        <source>Slots by level</source>
        <translation>Spreukvakken per niveau</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Spreuken</translation>
    </message>
    <message>
        <source>Hit points each turn</source>
        <translation>Levenspunten per beurt</translation>
    </message>
    <message>
        <source>Stopped by</source>
        <translation>Gestopt door</translation>
    </message>
    <message>
        <source>Works at 0 hit points</source>
        <translation>Werkt bij 0 levenspunten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Samenvatting</translation>
    </message>
    <message>
        <source>Limits of use</source>
        <translation>Gebruikslimieten</translation>
    </message>
    <message>
        <source>Rolls and damage</source>
        <translation>Worpen en schade</translation>
    </message>
    <message>
        <source>Multiattack</source>
        <translation>Meervoudige aanval</translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation>Toveren</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Regeneratie</translation>
    </message>
    <message>
        <source>Automatic rule</source>
        <translation>Automatische regel</translation>
    </message>
    <message>
        <source>d</source>
        <comment>dice</comment>
        <extracomment>The letter between the number of dice and their sides, as in 2d6. Only d and k are read as dice.</extracomment>
        <translation>d</translation>
    </message>
    <message>
        <source>Fortitude</source>
        <translation>Gestel</translation>
    </message>
    <message>
        <source>Reflex</source>
        <translation>Reflex</translation>
    </message>
    <message>
        <source>Will</source>
        <translation>Wil</translation>
    </message>
    <message>
        <source>or</source>
        <extracomment>Between the ways to make a multiattack: &quot;2 × Claw; or 1 × Bite&quot;.</extracomment>
        <translation>of</translation>
    </message>
    <message>
        <source>Heals %1 as each of its turns starts.</source>
        <translation>Geneest %1 aan het begin van elke eigen beurt.</translation>
    </message>
    <message>
        <source>Stopped for a turn by: %1.</source>
        <translation>Een beurt lang gestopt door: %1.</translation>
    </message>
    <message>
        <source>At 0 hit points it dies only if a turn starts without this healing.</source>
        <translation>Bij 0 levenspunten sterft het alleen als een beurt zonder deze genezing begint.</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>DC %1</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 om te raken</translation>
    </message>
    <message>
        <source>caster level %1</source>
        <translation>toverniveau %1</translation>
    </message>
    <message>
        <source>Spells: %1.</source>
        <translation>Spreuken: %1.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1 (niveau %2)</translation>
    </message>
    <message>
        <source>Without a slot</source>
        <extracomment>Before a list of spells that need no slot and have no daily limit of their own.</extracomment>
        <translation>Zonder spreukvak</translation>
    </message>
    <message>
        <source>%1/Day each</source>
        <translation>Elk %1× per dag</translation>
    </message>
    <message numerus="yes">
        <source>Level %1 (%n slot(s))</source>
        <translation>
            <numerusform>Niveau %1 (%n spreukvak)</numerusform>
            <numerusform>Niveau %1 (%n spreukvakken)</numerusform>
        </translation>
    </message>
    <message>
        <source>With a slot</source>
        <translation>Met een spreukvak</translation>
    </message>
    <message>
        <source>This is done %1 times, each with a target of its own.</source>
        <translation>Dit gebeurt %1 keer, telkens met een eigen doelwit.</translation>
    </message>
    <message>
        <source>Cantrip, %1</source>
        <extracomment>&quot;Level 3, evocation&quot;</extracomment>
        <translation>Kunstje, %1</translation>
    </message>
    <message>
        <source>Level %1, %2</source>
        <translation>Niveau %1, %2</translation>
    </message>
    <message>
        <source>concentration, %1</source>
        <translation>concentratie, %1</translation>
    </message>
    <message>
        <source>%1 (ritual)</source>
        <translation>%1 (ritueel)</translation>
    </message>
    <message>
        <source>Casting time: %1</source>
        <translation>Tovertijd: %1</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Bereik: %1</translation>
    </message>
    <message>
        <source>Components: %1</source>
        <translation>Componenten: %1</translation>
    </message>
    <message>
        <source>Duration: %1</source>
        <translation>Duur: %1</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <extracomment>&quot;2d6 fire&quot;: an amount of damage and its type.</extracomment>
        <translation>%1 schade</translation>
    </message>
    <message>
        <source>%1 healing</source>
        <translation>%1 genezing</translation>
    </message>
    <message>
        <source>temporary hit points: %1</source>
        <translation>tijdelijke levenspunten: %1</translation>
    </message>
    <message>
        <source>maximum hit points %1</source>
        <translation>maximale levenspunten %1</translation>
    </message>
    <message>
        <source>repeats %1</source>
        <extracomment>How many more rays or darts a spell has: &quot;repeats +1&quot;.</extracomment>
        <translation>herhalingen %1</translation>
    </message>
    <message>
        <source>At each of caster levels 5, 11 and 17: %1.</source>
        <translation>Op toverniveau 5, 11 en 17 telkens: %1.</translation>
    </message>
    <message>
        <source>For each higher slot level: %1.</source>
        <translation>Per hoger niveau van het spreukvak: %1.</translation>
    </message>
    <message>
        <source>For every %1 higher slot levels: %2.</source>
        <translation>Per %1 hogere niveaus van het spreukvak: %2.</translation>
    </message>
    <message>
        <source>%1 in its lair</source>
        <translation>%1 in zijn hol</translation>
    </message>
    <message>
        <source>shared</source>
        <extracomment>&quot;Recharge 5-6, shared&quot;: two breaths have one use between them.</extracomment>
        <translation>gedeeld</translation>
    </message>
    <message numerus="yes">
        <source>Costs %n Action(s)</source>
        <translation>
            <numerusform>kost %n actie</numerusform>
            <numerusform>kost %n acties</numerusform>
        </translation>
    </message>
    <message>
        <source>Uses: %1</source>
        <translation>%1 keer</translation>
    </message>
    <message>
        <source>%1/Turn</source>
        <translation>%1× per beurt</translation>
    </message>
    <message>
        <source>Recharge %1</source>
        <translation>opladen %1</translation>
    </message>
    <message>
        <source>%1/Short Rest</source>
        <translation>%1× per korte rust</translation>
    </message>
    <message>
        <source>%1/Day</source>
        <translation>%1× per dag</translation>
    </message>
    <message>
        <source>Str</source>
        <extracomment>This and the next five are the abilities, as stat blocks shorten them.</extracomment>
        <translation>KRA</translation>
    </message>
    <message>
        <source>Dex</source>
        <translation>BEH</translation>
    </message>
    <message>
        <source>Con</source>
        <translation>CON</translation>
    </message>
    <message>
        <source>Int</source>
        <translation>INT</translation>
    </message>
    <message>
        <source>Wis</source>
        <translation>WIJ</translation>
    </message>
    <message>
        <source>Cha</source>
        <translation>CHA</translation>
    </message>
    <message>
        <source>all damage</source>
        <translation>alle schade</translation>
    </message>
    <message>
        <source>physical</source>
        <translation>fysiek</translation>
    </message>
    <message>
        <source>%1 (only: %2)</source>
        <translation>%1 (alleen: %2)</translation>
    </message>
    <message>
        <source>%1 (except: %2)</source>
        <translation>%1 (behalve: %2)</translation>
    </message>
    <message>
        <source>%1 + spellcasting modifier</source>
        <translation>%1 + toverbonus</translation>
    </message>
    <message>
        <source>plus</source>
        <extracomment>Between two parts of damage: &quot;2d10+8 piercing plus 2d6 fire&quot;.</extracomment>
        <translation>plus</translation>
    </message>
    <message>
        <source>attacks with advantage</source>
        <translation>valt aan met voordeel</translation>
    </message>
    <message>
        <source>attacks with disadvantage</source>
        <translation>valt aan met nadeel</translation>
    </message>
    <message>
        <source>is attacked with advantage</source>
        <translation>wordt aangevallen met voordeel</translation>
    </message>
    <message>
        <source>is attacked with disadvantage</source>
        <translation>wordt aangevallen met nadeel</translation>
    </message>
    <message>
        <source>saves with advantage</source>
        <translation>reddingsworpen met voordeel</translation>
    </message>
    <message>
        <source>saves with disadvantage</source>
        <translation>reddingsworpen met nadeel</translation>
    </message>
    <message>
        <source>AC %1</source>
        <translation>pantserklasse %1</translation>
    </message>
    <message>
        <source>AC at least %1</source>
        <translation>pantserklasse minstens %1</translation>
    </message>
    <message>
        <source>%1 to attacks</source>
        <translation>%1 op aanvallen</translation>
    </message>
    <message>
        <source>%1 to saves</source>
        <translation>%1 op reddingsworpen</translation>
    </message>
    <message>
        <source>resistance: %1</source>
        <translation>weerstand: %1</translation>
    </message>
    <message>
        <source>immunity: %1</source>
        <translation>immuniteit: %1</translation>
    </message>
    <message>
        <source>vulnerability: %1</source>
        <translation>kwetsbaarheid: %1</translation>
    </message>
    <message>
        <source>as each of its turns starts: %1</source>
        <translation>aan het begin van elke eigen beurt: %1</translation>
    </message>
    <message>
        <source>as each of its turns ends: %1</source>
        <translation>aan het eind van elke eigen beurt: %1</translation>
    </message>
    <message>
        <source>cannot be healed</source>
        <translation>kan niet worden genezen</translation>
    </message>
    <message>
        <source>until the user&apos;s next turn starts</source>
        <extracomment>The user is whoever used the action or cast the spell.</extracomment>
        <translation>tot de volgende beurt van de veroorzaker begint</translation>
    </message>
    <message>
        <source>until the user&apos;s next turn ends</source>
        <translation>tot de volgende beurt van de veroorzaker eindigt</translation>
    </message>
    <message>
        <source>until the target&apos;s next turn starts</source>
        <translation>tot de volgende beurt van het doelwit begint</translation>
    </message>
    <message>
        <source>until the target&apos;s next turn ends</source>
        <translation>tot de volgende beurt van het doelwit eindigt</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n uur</numerusform>
            <numerusform>%n uur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuut</numerusform>
            <numerusform>%n minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronde</numerusform>
            <numerusform>%n rondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiny only</source>
        <translation>alleen piepklein</translation>
    </message>
    <message>
        <source>up to Small</source>
        <translation>hoogstens klein</translation>
    </message>
    <message>
        <source>up to Medium</source>
        <translation>hoogstens middelgroot</translation>
    </message>
    <message>
        <source>up to Large</source>
        <translation>hoogstens groot</translation>
    </message>
    <message>
        <source>up to Huge</source>
        <translation>hoogstens enorm</translation>
    </message>
    <message>
        <source>up to Gargantuan</source>
        <translation>hoogstens reusachtig</translation>
    </message>
    <message>
        <source>a save after each of its turns ends it</source>
        <translation>nieuwe reddingsworp na elke eigen beurt</translation>
    </message>
    <message>
        <source>escape DC %1</source>
        <translation>ontsnappen DC %1</translation>
    </message>
    <message>
        <source>the necrotic part lowers maximum hit points</source>
        <translation>het necrotische deel verlaagt de maximale levenspunten</translation>
    </message>
    <message>
        <source>the damage lowers maximum hit points</source>
        <translation>de schade verlaagt de maximale levenspunten</translation>
    </message>
    <message>
        <source>heals %1</source>
        <translation>geneest %1</translation>
    </message>
    <message>
        <source>Cone of %1 ft.</source>
        <translation>Kegel van %1 voet</translation>
    </message>
    <message>
        <source>Line of %1 by %2 ft.</source>
        <translation>Lijn van %1 bij %2 voet</translation>
    </message>
    <message>
        <source>Line of %1 ft.</source>
        <translation>Lijn van %1 voet</translation>
    </message>
    <message>
        <source>Sphere with a radius of %1 ft.</source>
        <translation>Bol met een straal van %1 voet</translation>
    </message>
    <message>
        <source>Cube of %1 ft.</source>
        <translation>Kubus van %1 voet</translation>
    </message>
    <message>
        <source>Cylinder with a radius of %1 ft. and a height of %2 ft.</source>
        <translation>Cilinder met een straal van %1 voet en een hoogte van %2 voet</translation>
    </message>
    <message>
        <source>Cylinder with a radius of %1 ft.</source>
        <translation>Cilinder met een straal van %1 voet</translation>
    </message>
    <message>
        <source>All around, out to %1 ft.</source>
        <translation>Rondom, tot %1 voet</translation>
    </message>
    <message>
        <source>Melee spell attack</source>
        <translation>Spreukaanval van dichtbij</translation>
    </message>
    <message>
        <source>Ranged spell attack</source>
        <translation>Spreukaanval op afstand</translation>
    </message>
    <message>
        <source>spell</source>
        <comment>attack</comment>
        <translation>spreuk</translation>
    </message>
    <message>
        <source>agile</source>
        <translation>wendbaar</translation>
    </message>
    <message>
        <source>reach %1 ft.</source>
        <translation>reikwijdte %1 voet</translation>
    </message>
    <message>
        <source>range %1 ft.</source>
        <translation>bereik %1 voet</translation>
    </message>
    <message>
        <source>DC %1 %2 save</source>
        <extracomment>&quot;DC 15 Dex save&quot;</extracomment>
        <translation>Reddingsworp %2 (DC %1)</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>Reddingsworp %1</translation>
    </message>
    <message>
        <source>%1, on a failure: %2. A success halves the damage.</source>
        <translation>%1, bij mislukking: %2. Succes halveert de schade.</translation>
    </message>
    <message>
        <source>%1, on a failure: %2.</source>
        <translation>%1, bij mislukking: %2.</translation>
    </message>
    <message>
        <source>Range %1 ft.</source>
        <translation>Bereik %1 voet</translation>
    </message>
    <message>
        <source>Effect: %1.</source>
        <translation>Effect: %1.</translation>
    </message>
    <message>
        <source>Against magic</source>
        <translation>Tegen magie</translation>
    </message>
    <message>
        <source>Shares its uses</source>
        <translation>Deelt zijn gebruik</translation>
    </message>
    <message>
        <source>Half damage on a miss</source>
        <translation>Halve schade bij een misser</translation>
    </message>
    <message>
        <source>Affects only</source>
        <translation>Werkt alleen op</translation>
    </message>
    <message>
        <source>Unaffected</source>
        <translation>Werkt niet op</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Waarneming</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Inzicht</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Onderzoek</translation>
    </message>
    <message>
        <source>Habitats</source>
        <translation>Leefgebieden</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schat</translation>
    </message>
    <message>
        <source>Passive scores</source>
        <translation>Passieve waarden</translation>
    </message>
    <message>
        <source>Affects only: %1.</source>
        <translation>Werkt alleen op: %1.</translation>
    </message>
    <message>
        <source>Unaffected: %1.</source>
        <translation>Werkt niet op: %1.</translation>
    </message>
    <message>
        <source>A miss deals half the damage.</source>
        <translation>Een misser doet de helft van de schade.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>Before a list of spells of that level.</extracomment>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>the name of an action</comment>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Touch attack</source>
        <translation>Aanraakaanval</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>aanraking</translation>
    </message>
    <message>
        <source>One use comes back after a short rest</source>
        <translation>Eén gebruik komt terug na een korte rust</translation>
    </message>
    <message>
        <source>%1/Day, 1 per Short Rest</source>
        <translation>%1× per dag, 1× per korte rust</translation>
    </message>
</context>
<context>
    <name>StatBlockPage</name>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>PK</translation>
    </message>
    <message>
        <source>HP</source>
        <comment>hit points</comment>
        <translation>LP</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Snelheid</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>CR</source>
        <comment>challenge rating</comment>
        <translation>CR</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effecten</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Reddingsworpen</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Vaardigheden</translation>
    </message>
    <message>
        <source>Vulnerabilities</source>
        <translation>Kwetsbaarheden</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Weerstanden</translation>
    </message>
    <message>
        <source>Immunities</source>
        <translation>Immuniteiten</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Zintuigen</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Talen</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>DC van spreuken</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Ervaring</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschappen</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acties</translation>
    </message>
    <message>
        <source>Bonus actions</source>
        <translation>Bonusacties</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reacties</translation>
    </message>
    <message>
        <source>Legendary actions</source>
        <translation>Legendarische acties</translation>
    </message>
    <message>
        <source>Lair actions</source>
        <translation>Holacties</translation>
    </message>
    <message>
        <source>Slots left</source>
        <translation>Spreukvakken over</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Kunstjes</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Cast a spell</source>
        <translation>Een spreuk uitspreken</translation>
    </message>
</context>
<context>
    <name>Szewc</name>
    <message>
        <source>Expected a position such as “torus 2 2 0100 0010”.</source>
        <translation>Hier hoort een stelling zoals ‘torus 2 2 0100 0010’.</translation>
    </message>
    <message>
        <source>A board&apos;s width and height go from 1 to %1.</source>
        <translation>De breedte en hoogte van een bord lopen van 1 tot en met %1.</translation>
    </message>
    <message>
        <source>Wrong number of edges. This board has horizontal: %1, vertical: %2.</source>
        <translation>Verkeerd aantal lijnen. Dit bord heeft horizontaal: %1, verticaal: %2.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Oranje</translation>
    </message>
    <message>
        <source>The board has no edge “%1”.</source>
        <translation>Het bord heeft geen lijn ‘%1’.</translation>
    </message>
    <message>
        <source>That edge is already drawn.</source>
        <translation>Die lijn is al getrokken.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plat</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breedte</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hoogte</translation>
    </message>
    <message>
        <source>This is a second position. Keep only one.</source>
        <translation>Dit is een tweede stelling. Laat er maar één staan.</translation>
    </message>
    <message>
        <source>The board file is cut off in the middle of a pair of numbers.</source>
        <translation>Het bordbestand breekt af midden in een paar getallen.</translation>
    </message>
    <message>
        <source>The pair (%1, %2) at byte %3 is no edge of this board.</source>
        <translation>Het paar (%1, %2) bij byte %3 is geen lijn van dit bord.</translation>
    </message>
    <message>
        <source>A 1990s board file holds only a torus. Export a flat board as text.</source>
        <translation>Een bordbestand uit de jaren 90 kan alleen een torus bevatten. Exporteer een plat bord als tekst.</translation>
    </message>
    <message>
        <source>Random size</source>
        <translation>Willekeurige grootte</translation>
    </message>
    <message>
        <source>Width up to</source>
        <translation>Breedte tot</translation>
    </message>
    <message>
        <source>Height up to</source>
        <translation>Hoogte tot</translation>
    </message>
    <message>
        <source>Edges drawn</source>
        <translation>Getrokken lijnen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>There are more thinking times than moves.</source>
        <translation>Er zijn meer bedenktijden dan zetten.</translation>
    </message>
    <message>
        <source>This is not a Szewc game, a position such as “torus 2 2 0100 0010”, or a 1990s board file.</source>
        <translation>Dit is geen Szewc-spel, geen stelling zoals ‘torus 2 2 0100 0010’ en geen bordbestand uit de jaren 90.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limiet</translation>
    </message>
    <message>
        <source>For each move</source>
        <translation>Per zet</translation>
    </message>
    <message>
        <source>For the whole game</source>
        <translation>Voor het hele spel</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Seconden</translation>
    </message>
</context>
<context>
    <name>SzewcTab</name>
    <message>
        <source>change of players</source>
        <translation>wisseling van spelers</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>zet %1</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nieuw spel</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Volgend spel</translation>
    </message>
    <message>
        <source>Szewc</source>
        <translation>Szewc</translation>
    </message>
    <message>
        <source>Szewc games</source>
        <translation>Szewc-spellen</translation>
    </message>
    <message>
        <source>Torus, %1 by %2</source>
        <translation>Torus, %1 bij %2</translation>
    </message>
    <message>
        <source>Flat board, %1 by %2</source>
        <translation>Plat bord, %1 bij %2</translation>
    </message>
    <message>
        <source>The arrow keys choose an edge, and Space draws it.</source>
        <translation>Met de pijltoetsen kies je een lijn, met de spatiebalk trek je die.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zet</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Lijn</translation>
    </message>
    <message>
        <source>Blue&apos;s lead at the end, with best play from here on</source>
        <translation>Voorsprong van Blauw aan het eind, bij optimaal spel vanaf hier</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Begin</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Snelheid</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langzaam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snel</translation>
    </message>
    <message>
        <source>No waiting</source>
        <translation>Zonder wachten</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Gewonnen spellen: %1</translation>
    </message>
    <message>
        <source>return to an earlier position</source>
        <translation>terugkeer naar een eerdere stelling</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Het spel is afgelopen.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s move.</source>
        <translation>De computer is aan zet.</translation>
    </message>
    <message>
        <source>change of the board</source>
        <translation>wijziging van het bord</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Bord exporteren</translation>
    </message>
    <message>
        <source>Thinking time</source>
        <translation>Bedenktijd</translation>
    </message>
    <message>
        <source>Board editor</source>
        <translation>Bordeditor</translation>
    </message>
    <message>
        <source>Play This Board Again</source>
        <translation>Dit bord opnieuw spelen</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Kant wisselen</translation>
    </message>
    <message>
        <source>Reset the Games Won</source>
        <translation>Gewonnen spellen op nul zetten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketens</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Waarden</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Stop the Review</source>
        <translation>Analyse stoppen</translation>
    </message>
    <message>
        <source>Show the Start</source>
        <translation>Begin tonen</translation>
    </message>
    <message>
        <source>Previous Move</source>
        <translation>Vorige zet</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Volgende zet</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Terug naar het spel</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Hier hervatten</translation>
    </message>
    <message>
        <source>Edit Board</source>
        <translation>Bord bewerken</translation>
    </message>
    <message>
        <source>Rub Out All Edges</source>
        <translation>Alle lijnen uitgummen</translation>
    </message>
    <message>
        <source>Copy the Position</source>
        <translation>Stelling kopiëren</translation>
    </message>
    <message>
        <source>The position is copied as text.</source>
        <translation>De stelling is als tekst gekopieerd.</translation>
    </message>
    <message>
        <source>Paste a Position</source>
        <translation>Stelling plakken</translation>
    </message>
    <message>
        <source>Export as Text…</source>
        <translation>Exporteren als tekst…</translation>
    </message>
    <message>
        <source>Positions as text</source>
        <translation>Stellingen als tekst</translation>
    </message>
    <message>
        <source>Export as a 1990s Board File…</source>
        <translation>Exporteren als bordbestand uit de jaren 90…</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Er is niets geplakt. %1</translation>
    </message>
    <message>
        <source>Szewc boards</source>
        <translation>Szewc-borden</translation>
    </message>
    <message>
        <source>With best play it is a draw.</source>
        <translation>Bij optimaal spel wordt het gelijkspel.</translation>
    </message>
    <message>
        <source>With best play %1 wins by %2.</source>
        <translation>Bij optimaal spel wint %1 met %2 verschil.</translation>
    </message>
    <message>
        <source>Too many edges are free for exact values yet.</source>
        <translation>Er zijn nog te veel lijnen vrij voor exacte waarden.</translation>
    </message>
    <message>
        <source>Working out the values…</source>
        <translation>Waarden berekenen…</translation>
    </message>
    <message>
        <source>%1 let the win slip with move %2.</source>
        <translation>%1 liet de winst glippen met zet %2.</translation>
    </message>
    <message>
        <source>%1 lost the game with move %2.</source>
        <translation>%1 verloor het spel met zet %2.</translation>
    </message>
    <message>
        <source>No move changed the result that best play gives.</source>
        <translation>Geen enkele zet veranderde de uitslag bij optimaal spel.</translation>
    </message>
    <message>
        <source>This position is not solved yet. Review again to think longer.</source>
        <translation>Deze stelling is nog niet opgelost. Analyseer opnieuw om langer te denken.</translation>
    </message>
    <message>
        <source>No move after move %1 changed who wins. Review again to look further back.</source>
        <translation>Na zet %1 veranderde geen zet meer wie er wint. Analyseer opnieuw om verder terug te kijken.</translation>
    </message>
    <message>
        <source>In place of move %1, %2 was better by %3.</source>
        <translation>In plaats van zet %1 was %2 beter, met %3 verschil.</translation>
    </message>
    <message>
        <source>%1 top</source>
        <extracomment>Names an edge by its box: &quot;B3 top&quot; is the top edge of box B3.</extracomment>
        <translation>%1 boven</translation>
    </message>
    <message>
        <source>%1 bottom</source>
        <translation>%1 onder</translation>
    </message>
    <message>
        <source>%1 left</source>
        <extracomment>&quot;B3 left&quot; is the left edge of box B3.</extracomment>
        <translation>%1 links</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 rechts</translation>
    </message>
    <message>
        <source>This edge is drawn.</source>
        <translation>Deze lijn is getrokken.</translation>
    </message>
    <message>
        <source>This edge is free, and closes a box.</source>
        <translation>Deze lijn is vrij en sluit een vakje.</translation>
    </message>
    <message>
        <source>This edge is free, and gives a box away.</source>
        <translation>Deze lijn is vrij en geeft een vakje weg.</translation>
    </message>
    <message>
        <source>This edge is free and safe.</source>
        <translation>Deze lijn is vrij en veilig.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 wint</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Gelijkspel</translation>
    </message>
    <message>
        <source>Click edges to draw them or rub them out.</source>
        <translation>Klik op lijnen om ze te trekken of uit te gummen.</translation>
    </message>
    <message>
        <source>Looking back: move %1 of %2.</source>
        <translation>Terugblik: zet %1 van %2.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Het spel is gepauzeerd.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>De computer denkt na…</translation>
    </message>
    <message>
        <source>A box! Move again.</source>
        <translation>Een vakje! Zet nog een keer.</translation>
    </message>
    <message>
        <source>%1, draw an edge.</source>
        <translation>%1, trek een lijn.</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Een goede zet zoeken…</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Hint: %1.</translation>
    </message>
    <message>
        <source>Value: %1.</source>
        <translation>Waarde: %1.</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Palet voor kleurenblinden</translation>
    </message>
    <message>
        <source>Free edges of %1: %2.</source>
        <translation>Vrije lijnen van %1: %2.</translation>
    </message>
    <message>
        <source>%1 has box %2.</source>
        <translation>%1 heeft vakje %2.</translation>
    </message>
    <message>
        <source>Box %1 belongs to nobody.</source>
        <translation>Vakje %1 is van niemand.</translation>
    </message>
    <message>
        <source>You are editing the board. Space draws an edge or rubs it out.</source>
        <translation>Je bewerkt het bord. Met de spatiebalk trek je een lijn of gum je die uit.</translation>
    </message>
    <message>
        <source>Last turn (%1): %2.</source>
        <translation>Laatste beurt (%1): %2.</translation>
    </message>
    <message>
        <source>Score: %1 %2, %3 %4.</source>
        <translation>Stand: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>%1 · %2 s</source>
        <comment>a player, and the seconds left</comment>
        <translation>%1 · %2 s</translation>
    </message>
    <message>
        <source>For Blue</source>
        <translation>Voor Blauw</translation>
    </message>
    <message>
        <source>Lengths of long chains: %1. Of loops: %2. Safe edges: %3.</source>
        <translation>Lengtes van lange ketens: %1. Van lussen: %2. Veilige lijnen: %3.</translation>
    </message>
    <message>
        <source>The board wraps round: opposite borders are the same edges.</source>
        <translation>Het bord loopt rond: tegenoverliggende randen zijn dezelfde lijnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n zet</numerusform>
            <numerusform>%n zetten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>What was open is kept under File &gt; Unsaved Work.</source>
        <translation>Wat open was, staat onder Bestand &gt; Niet-opgeslagen werk.</translation>
    </message>
    <message>
        <source>What was open last time cannot be reopened. %1</source>
        <translation>Wat de vorige keer open was, kan niet opnieuw worden geopend. %1</translation>
    </message>
    <message>
        <source>Another program had changed the file. Its version is kept under File &gt; Unsaved Work.</source>
        <translation>Een ander programma had het bestand gewijzigd. Die versie staat onder Bestand &gt; Niet-opgeslagen werk.</translation>
    </message>
    <message>
        <source>The version that saving replaced</source>
        <translation>De versie die bij het opslaan is vervangen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Opslaan…</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>Het opslaan is geannuleerd.</translation>
    </message>
</context>
<context>
    <name>UnsavedWork</name>
    <message>
        <source>Unsaved Work</source>
        <translation>Niet-opgeslagen werk</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Terughalen</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>Naar de prullenbak</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Soort</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhoud</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Wijzigingen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Grootte</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Weggelegd</translation>
    </message>
    <message>
        <source>The file cannot be moved to the trash: %1</source>
        <translation>Het bestand kan niet naar de prullenbak worden verplaatst: %1</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>Its figures are made from those of: %1.</source>
        <translation>De waarden zijn afgeleid van: %1.</translation>
    </message>
    <message>
        <source>Its figures are typical of its rating.</source>
        <translation>De waarden zijn typisch voor zijn uitdaging.</translation>
    </message>
    <message>
        <source>A creature called %1 in your bestiary takes its place.</source>
        <translation>Een wezen met de naam %1 in je bestiarium neemt zijn plaats in.</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Invaller</translation>
    </message>
    <message>
        <source>elite</source>
        <extracomment>These four follow a monster&apos;s name in brackets, whatever its gender.</extracomment>
        <translation>elite</translation>
    </message>
    <message>
        <source>lesser</source>
        <translation>zwakker</translation>
    </message>
    <message>
        <source>tough</source>
        <translation>taai</translation>
    </message>
    <message>
        <source>frail</source>
        <translation>broos</translation>
    </message>
    <message>
        <source>A Rating Up</source>
        <translation>Een uitdaging hoger</translation>
    </message>
    <message>
        <source>A Rating Down</source>
        <translation>Een uitdaging lager</translation>
    </message>
    <message>
        <source>Tougher: More Hit Points</source>
        <translation>Taaier: meer levenspunten</translation>
    </message>
    <message>
        <source>Weaker: Fewer Hit Points</source>
        <translation>Brozer: minder levenspunten</translation>
    </message>
    <message>
        <source>Its stat block has no hit points.</source>
        <translation>Zijn statistieken hebben geen levenspunten.</translation>
    </message>
    <message>
        <source>Its stat block has no rating.</source>
        <translation>Zijn statistieken hebben geen uitdaging.</translation>
    </message>
    <message>
        <source>Ratings go from 0 to 30.</source>
        <translation>De uitdaging loopt van 0 tot 30.</translation>
    </message>
</context>
<context>
    <name>kostka::MainWindow</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ongedaan maken</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>O&amp;pnieuw</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Voorkeuren…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Be&amp;werken</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Bee&amp;ld</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtra</translation>
    </message>
    <message>
        <source>&amp;Rules and Help</source>
        <translation>&amp;Regels en hulp</translation>
    </message>
    <message>
        <source>&amp;About Kostka</source>
        <translation>&amp;Over Kostka</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>Kostka did not close properly last time. Your unsaved work is back, in the tabs marked with a dot.</source>
        <translation>Kostka is de vorige keer niet goed afgesloten. Je niet-opgeslagen werk is terug, in de tabbladen met een stip.</translation>
    </message>
    <message>
        <source>Work from another Kostka window waits under File &gt; Unsaved Work.</source>
        <translation>Werk uit een ander Kostka-venster staat onder Bestand &gt; Niet-opgeslagen werk.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Naamloos</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Ongedaan maken: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>O&amp;pnieuw: %1</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Dempen</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Het geluid staat uit.</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Het geluid staat aan.</translation>
    </message>
    <message>
        <source>This work cannot be kept for the next start:</source>
        <translation>Dit werk kan niet worden bewaard tot de volgende start:</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ArmiesPanel</name>
    <message>
        <source>Stacks</source>
        <translation>Groepen</translation>
    </message>
    <message>
        <source>%1 (strength %2)</source>
        <translation>%1 (sterkte %2)</translation>
    </message>
    <message>
        <source>Soviets Superior</source>
        <translation>Sovjets in de meerderheid</translation>
    </message>
    <message>
        <source>Germans Superior</source>
        <translation>Duitsers in de meerderheid</translation>
    </message>
    <message>
        <source>Soviets Outnumbered</source>
        <translation>Sovjets in de minderheid</translation>
    </message>
    <message>
        <source>Germans Outnumbered</source>
        <translation>Duitsers in de minderheid</translation>
    </message>
</context>
<context>
    <name>kostka::battle::BalanceMeter</name>
    <message numerus="yes">
        <source>%1: %2 to %3% in %n quick game(s)</source>
        <translation>
            <numerusform>%1: %2 tot %3% in %n snel potje</numerusform>
            <numerusform>%1: %2 tot %3% in %n snelle potjes</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimating the balance…</source>
        <translation>Het evenwicht wordt geschat…</translation>
    </message>
    <message>
        <source>The sides are even</source>
        <translation>De partijen zijn even sterk</translation>
    </message>
    <message>
        <source>The Soviets are stronger</source>
        <translation>De Sovjets zijn sterker</translation>
    </message>
    <message>
        <source>The Germans are stronger</source>
        <translation>De Duitsers zijn sterker</translation>
    </message>
</context>
<context>
    <name>kostka::battle::BattlePage</name>
    <message>
        <source>This is a replay. Move the slider to its end to return, or play on from here.</source>
        <translation>Dit is een herhaling. Schuif naar het einde om terug te keren, of speel vanaf hier verder.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>De slag is voorbij.</translation>
    </message>
    <message>
        <source>The battle is paused.</source>
        <translation>De slag is gepauzeerd.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>De computer denkt na…</translation>
    </message>
    <message>
        <source>%1 to move: %2. Click a blue hex to go there, or an enemy to attack it.</source>
        <translation>%1 aan zet: %2. Klik op een blauw vak om te lopen of op een vijand om aan te vallen.</translation>
    </message>
    <message>
        <source>Hint: Enter plays it.</source>
        <translation>Hint: Enter speelt deze zet.</translation>
    </message>
    <message>
        <source>This attack: damage %1, enemy losses %2.</source>
        <translation>Deze aanval: schade %1, verliezen van de vijand %2.</translation>
    </message>
    <message>
        <source>Stay here.</source>
        <translation>Hier blijven.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es).</source>
        <translation>
            <numerusform>%n vak verplaatsen.</numerusform>
            <numerusform>%n vakken verplaatsen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No enemy can hit you there.</source>
        <translation>Geen vijand kan je daar raken.</translation>
    </message>
    <message>
        <source>The arrow keys choose a hex, and Enter moves there or attacks.</source>
        <translation>Met de pijltoetsen kies je een vak, met Enter loop je erheen of val je aan.</translation>
    </message>
    <message>
        <source>You strike from column %1, row %2.</source>
        <translation>Je valt aan vanuit kolom %1, rij %2.</translation>
    </message>
    <message numerus="yes">
        <source>You can be hit there by %n enemy stack(s).</source>
        <translation>
            <numerusform>Daar kan %n vijandelijke groep je raken.</numerusform>
            <numerusform>Daar kunnen %n vijandelijke groepen je raken.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kostka::battle::FieldCanvas</name>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Kolom %1, rij %2: %3</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Slagveld</translation>
    </message>
    <message>
        <source>free hex</source>
        <translation>vrij vak</translation>
    </message>
    <message>
        <source>blocked hex</source>
        <translation>geblokkeerd vak</translation>
    </message>
</context>
<context>
    <name>kostka::battle::FieldView</name>
    <message>
        <source>Damage: %1
Kills: %2 of %3</source>
        <translation>Schade: %1
Gedood: %2 van %3</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ObstaclePalette</name>
    <message>
        <source>Eraser</source>
        <translation>Gum</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Obstakels</translation>
    </message>
    <message>
        <source>How far the picture rises over the hexes behind it, in hundredths of a row</source>
        <translation>Hoe ver de afbeelding boven de vakken erachter uitsteekt, in honderdsten van een rij</translation>
    </message>
    <message>
        <source>Blocked: %1 of %2</source>
        <translation>Obstakels: %1 van %2</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ReplayBar</name>
    <message>
        <source>Moves shown</source>
        <translation>Getoonde zetten</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ReportCard</name>
    <message>
        <source>The battle so far</source>
        <translation>De slag tot nu toe</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Gelijkspel</translation>
    </message>
    <message>
        <source>The Soviets win</source>
        <translation>De Sovjets winnen</translation>
    </message>
    <message>
        <source>The Germans win</source>
        <translation>De Duitsers winnen</translation>
    </message>
    <message>
        <source>Strength: %1 to %2.</source>
        <translation>Sterkte: %1 tegen %2.</translation>
    </message>
    <message>
        <source>The other army is destroyed.</source>
        <translation>Het andere leger is vernietigd.</translation>
    </message>
    <message>
        <source>The other army has given up.</source>
        <translation>Het andere leger heeft zich overgegeven.</translation>
    </message>
    <message>
        <source>The fighting has died down. Strength: %1 to %2.</source>
        <translation>De strijd is geluwd. Sterkte: %1 tegen %2.</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Over</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schade</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Gedood</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ScenarioField</name>
    <message>
        <source>Enter paints an obstacle or picks a stack. Delete erases.</source>
        <translation>Enter tekent een obstakel of kiest een groep. Delete wist.</translation>
    </message>
</context>
<context>
    <name>kostka::battle::ScenarioPicker</name>
    <message>
        <source>Choose a battle</source>
        <translation>Kies een slag</translation>
    </message>
</context>
<context>
    <name>kostka::battle::SidePanel</name>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Round %1 (quiet: %2 of %3)</source>
        <translation>Ronde %1 (rustig: %2 van %3)</translation>
    </message>
</context>
<context>
    <name>kostka::battle::StackCard</name>
    <message>
        <source>Shoots at any distance</source>
        <translation>Schiet op elke afstand</translation>
    </message>
    <message>
        <source>Fights at close quarters</source>
        <translation>Vecht van dichtbij</translation>
    </message>
</context>
<context>
    <name>kostka::battle::StrengthChart</name>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1: van %2 naar %3.</translation>
    </message>
    <message>
        <source>Strength by round</source>
        <translation>Sterkte per ronde</translation>
    </message>
</context>
<context>
    <name>kostka::battle::TurnBar</name>
    <message>
        <source>Order of turns</source>
        <translation>Beurtvolgorde</translation>
    </message>
</context>
<context>
    <name>kostka::battle::UnitTypesPanel</name>
    <message>
        <source>Unit Types</source>
        <translation>Eenheden</translation>
    </message>
</context>
<context>
    <name>kostka::combat::ActionBar</name>
    <message>
        <source>plain roll</source>
        <translation>gewone worp</translation>
    </message>
    <message>
        <source>advantage</source>
        <translation>voordeel</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>nadeel</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Press Enter.</source>
        <translation>Druk op Enter.</translation>
    </message>
    <message>
        <source>Click the targets, then press Enter.</source>
        <translation>Klik op de doelwitten en druk op Enter.</translation>
    </message>
    <message>
        <source>Type the caster&apos;s figure, which is remembered. Pick the targets, and press Enter.</source>
        <translation>Typ het getal van de uitspreker; het wordt onthouden. Kies de doelwitten en druk op Enter.</translation>
    </message>
    <message>
        <source>Click a target, or Ctrl+click several and press Enter.</source>
        <translation>Klik op een doelwit, of met Ctrl op meerdere en druk op Enter.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::ActionButtons</name>
    <message>
        <source>Select a combatant whose stat block has actions.</source>
        <translation>Selecteer een strijder met acties in het statblok.</translation>
    </message>
    <message>
        <source>Saving throw: %1</source>
        <translation>Reddingsworp: %1</translation>
    </message>
</context>
<context>
    <name>kostka::combat::BestiaryImporter</name>
    <message>
        <source>What Was Left Out</source>
        <translation>Wat is weggelaten</translation>
    </message>
</context>
<context>
    <name>kostka::combat::BestiaryModel</name>
    <message>
        <source>PC</source>
        <comment>player character</comment>
        <translation>SP</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>CR</source>
        <comment>challenge rating</comment>
        <translation>CR</translation>
    </message>
</context>
<context>
    <name>kostka::combat::BestiaryPanel</name>
    <message>
        <source>Search</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Aantal</translation>
    </message>
    <message>
        <source>Search: gob 4, undead, cr 2</source>
        <translation>Zoeken: gob 4, ondode, cr 2</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>The players do not see them</source>
        <translation>De spelers zien ze niet</translation>
    </message>
    <message>
        <source>Roll HP</source>
        <translation>LP gooien</translation>
    </message>
    <message>
        <source>Roll hit points instead of taking the average</source>
        <translation>Levenspunten gooien in plaats van het gemiddelde te nemen</translation>
    </message>
    <message>
        <source>Make, change and export creatures</source>
        <translation>Wezens maken, wijzigen en exporteren</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopie)</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Herstellen</translation>
    </message>
    <message>
        <source>They fight for the party, and count for no difficulty or experience</source>
        <translation>Ze vechten voor het gezelschap en tellen niet mee voor moeilijkheid of ervaring</translation>
    </message>
    <message>
        <source>as printed</source>
        <translation>ongewijzigd</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>elite</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>zwak</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CombatEditor</name>
    <message>
        <source>Next Turn</source>
        <translation>Volgende beurt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Step In: %1</source>
        <translation>Instappen: %1</translation>
    </message>
    <message>
        <source>Step In</source>
        <translation>Instappen</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiarium</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Gezelschap</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Bewaard</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiatief</translation>
    </message>
    <message>
        <source>Type each player&apos;s roll and press Enter. An empty field keeps the tracker&apos;s roll.</source>
        <translation>Typ de worp van elke speler en druk op Enter. Bij een leeg veld geldt de worp van de tracker.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CombatantMenu</name>
    <message>
        <source>Hide from the Players</source>
        <translation>Voor de spelers verbergen</translation>
    </message>
    <message>
        <source>Show to the Players</source>
        <translation>Aan de spelers tonen</translation>
    </message>
    <message>
        <source>Select a combatant first.</source>
        <translation>Selecteer eerst een strijder.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>End: %1</source>
        <translation>Beëindigen: %1</translation>
    </message>
    <message>
        <source>Step In</source>
        <translation>Instappen</translation>
    </message>
    <message>
        <source>End Concentration</source>
        <translation>Concentratie beëindigen</translation>
    </message>
    <message>
        <source>Spend a Legendary Action</source>
        <translation>Legendarische actie gebruiken</translation>
    </message>
    <message>
        <source>Roll against Death</source>
        <translation>Tegen de dood gooien</translation>
    </message>
    <message>
        <source>Stabilise</source>
        <translation>Stabiliseren</translation>
    </message>
    <message>
        <source>Change Figures…</source>
        <translation>Waarden wijzigen…</translation>
    </message>
    <message>
        <source>Roll Initiative Anew Each Round</source>
        <translation>Initiatief elke ronde opnieuw gooien</translation>
    </message>
    <message>
        <source>Show the Stat Block</source>
        <translation>Statblok tonen</translation>
    </message>
    <message>
        <source>Is Not in Its Lair</source>
        <translation>Is niet in zijn hol</translation>
    </message>
    <message>
        <source>Is in Its Lair</source>
        <translation>Is in zijn hol</translation>
    </message>
    <message>
        <source>Return to Its Own Shape</source>
        <translation>Terug naar de eigen gedaante</translation>
    </message>
    <message>
        <source>Take Another Shape…</source>
        <translation>Andere gedaante aannemen…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Notitie…</translation>
    </message>
    <message>
        <source>Choose a Portrait…</source>
        <translation>Portret kiezen…</translation>
    </message>
    <message>
        <source>Remove the Portrait</source>
        <translation>Portret verwijderen</translation>
    </message>
    <message>
        <source>Fights against the Party</source>
        <translation>Vecht tegen het gezelschap</translation>
    </message>
    <message>
        <source>Fights for the Party</source>
        <translation>Vecht voor het gezelschap</translation>
    </message>
    <message>
        <source>Only you see it.</source>
        <translation>Alleen jij ziet dit.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CommandBar</name>
    <message>
        <source>Press / and type a command, such as: add goblin x4, or help</source>
        <translation>Druk op / en typ een opdracht, zoals: nieuw goblin x4, of hulp</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Opdracht</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CreatureDialog</name>
    <message>
        <source>Creature</source>
        <translation>Wezen</translation>
    </message>
</context>
<context>
    <name>kostka::combat::DiceBar</name>
    <message>
        <source>d20, 2d6+3, d20+5 adv</source>
        <translation>d20, 2d6+3, d20+5 adv</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dobbelstenen</translation>
    </message>
    <message>
        <source>d20, 2d6+3</source>
        <translation>d20, 2d6+3</translation>
    </message>
</context>
<context>
    <name>kostka::combat::EffectBar</name>
    <message>
        <source>until next turn starts</source>
        <translation>tot begin volgende beurt</translation>
    </message>
    <message>
        <source>until next turn ends</source>
        <translation>tot einde volgende beurt</translation>
    </message>
    <message>
        <source>until removed</source>
        <translation>tot verwijdering</translation>
    </message>
    <message>
        <source>Condition or effect</source>
        <translation>Conditie of effect</translation>
    </message>
    <message>
        <source>Whose turn</source>
        <translation>Wiens beurt</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentratie</translation>
    </message>
    <message>
        <source>a number of rounds</source>
        <translation>aantal rondes</translation>
    </message>
    <message>
        <source>Effect on %1</source>
        <translation>Effect op %1</translation>
    </message>
    <message>
        <source>C comes here. “poi3” is Poisoned for three rounds, and “exh2” two levels of Exhaustion.</source>
        <translation>Met C kom je hier. ‘vergi3’ is drie ronden Vergiftigd, en ‘uitp2’ twee niveaus Uitputting.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::FeatureList</name>
    <message>
        <source>Type or paste English text, and the fields below fill themselves: %1</source>
        <translation>Typ of plak Engelse tekst, en de velden hieronder vullen zichzelf: %1</translation>
    </message>
</context>
<context>
    <name>kostka::combat::HealthBar</name>
    <message>
        <source>The type of damage, for resistances</source>
        <translation>De soort schade, voor weerstanden</translation>
    </message>
    <message>
        <source>12 or 8d6</source>
        <translation>12 of 8d6</translation>
    </message>
    <message>
        <source>Enter deals damage, Shift+Enter heals. “14 slashing 12 fire” is one hit.</source>
        <translation>Enter brengt schade toe, Shift+Enter geneest. ‘14 snij 12 vuur’ is één treffer.</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritiek</translation>
    </message>
    <message>
        <source>A critical hit. Dice are doubled by the rules; a plain number is taken as it is.</source>
        <translation>Een kritieke treffer. Dobbelstenen worden volgens de regels verdubbeld; een los getal blijft zoals het is.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::MappingDialog</name>
    <message>
        <source>Import a Table</source>
        <translation>Tabel importeren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Levenspunten</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Pantserklasse</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiatief</translation>
    </message>
    <message>
        <source>Challenge or level</source>
        <translation>Uitdaging of niveau</translation>
    </message>
    <message>
        <source>Player character</source>
        <translation>Spelerspersonage</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importeren</translation>
    </message>
    <message>
        <source>Rows to skip:</source>
        <translation>Rijen overslaan:</translation>
    </message>
    <message>
        <source>Dexterity is a score</source>
        <translation>Behendigheid is een score</translation>
    </message>
    <message>
        <source>Dexterity is a modifier</source>
        <translation>Behendigheid is een bonus</translation>
    </message>
    <message>
        <source>First row is a header</source>
        <translation>Eerste rij is een kopregel</translation>
    </message>
    <message>
        <source>Player characters</source>
        <translation>Spelerspersonages</translation>
    </message>
</context>
<context>
    <name>kostka::combat::MemberList</name>
    <message>
        <source>Slots</source>
        <translation>Spreukvakken</translation>
    </message>
    <message>
        <source>level %1, %2 XP</source>
        <translation>niveau %1, %2 XP</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>PK</translation>
    </message>
    <message>
        <source>HP</source>
        <comment>hit points</comment>
        <translation>LP</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Hit dice</translation>
    </message>
    <message>
        <source>Perc.</source>
        <comment>passive Perception</comment>
        <translation>Waarn.</translation>
    </message>
    <message>
        <source>Ins.</source>
        <comment>passive Insight</comment>
        <translation>Inz.</translation>
    </message>
    <message>
        <source>Inv.</source>
        <comment>passive Investigation</comment>
        <translation>Ond.</translation>
    </message>
    <message>
        <source>Perception, Insight and Investigation are passive scores. Double-click to edit the sheet.</source>
        <translation>Waarneming, Inzicht en Onderzoek zijn passieve scores. Dubbelklik om het blad te bewerken.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::OrderModel</name>
    <message>
        <source>Init.</source>
        <comment>initiative</comment>
        <translation>Init.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Levenspunten</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>PK</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effecten</translation>
    </message>
    <message>
        <source>Tick those who saved (Space): they take half of the next damage.</source>
        <translation>Vink aan wie de reddingsworp haalde (spatie): die krijgt de helft van de volgende schade.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::OutcomeView</name>
    <message>
        <source>Miss</source>
        <translation>Mis</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Raak</translation>
    </message>
    <message>
        <source>Critical Hit</source>
        <translation>Kritieke treffer</translation>
    </message>
    <message>
        <source>Critical Failure</source>
        <translation>Kritiek mislukt</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Mislukt</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Gelukt</translation>
    </message>
    <message>
        <source>Critical Success</source>
        <translation>Kritiek geslaagd</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Uitkomst veranderen</translation>
    </message>
    <message>
        <source>AC</source>
        <comment>armour class</comment>
        <translation>PK</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>DC</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PartyPanel</name>
    <message>
        <source>Loot…</source>
        <translation>Buit…</translation>
    </message>
    <message>
        <source>Loot (%1)…</source>
        <translation>Buit (%1)…</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PasteDialog</name>
    <message>
        <source>Paste Stat Blocks</source>
        <translation>Statistieken plakken</translation>
    </message>
    <message>
        <source>Copy a stat block, a spell or a whole chapter from a PDF or a web page, and paste it here.</source>
        <translation>Kopieer de statistieken van een wezen, een spreuk of een heel hoofdstuk uit een pdf of van een webpagina, en plak ze hier.</translation>
    </message>
    <message>
        <source>Add to the Bestiary</source>
        <translation>Aan bestiarium toevoegen</translation>
    </message>
    <message>
        <source>Creatures: %1.</source>
        <translation>Wezens: %1.</translation>
    </message>
    <message>
        <source>Spells: %1.</source>
        <translation>Spreuken: %1.</translation>
    </message>
    <message>
        <source>No stat block was found. It needs at least a name, an armour class and hit points, in English.</source>
        <translation>Er zijn geen statistieken gevonden. Nodig zijn ten minste een naam, een pantserklasse en levenspunten, in het Engels.</translation>
    </message>
    <message>
        <source>Not understood: %1.</source>
        <translation>Niet begrepen: %1.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PhonesDialog</name>
    <message>
        <source>Players’ Phones</source>
        <translation>Telefoons van de spelers</translation>
    </message>
    <message>
        <source>Show it in the player window</source>
        <translation>In het spelersvenster tonen</translation>
    </message>
    <message>
        <source>The address of the players’ page</source>
        <translation>Het adres van de spelerspagina</translation>
    </message>
    <message>
        <source>Who plays whom</source>
        <translation>Wie wie speelt</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personage</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefoon</translation>
    </message>
    <message>
        <source>Only this computer can open this address. For phones, join a network or start a hotspot, and then start the server again.</source>
        <translation>Alleen deze computer kan dit adres openen. Maak voor telefoons verbinding met een netwerk of start een hotspot, en start de server dan opnieuw.</translation>
    </message>
    <message>
        <source>Players on the same network scan the code with their phones. The server goes on when you close this window.</source>
        <translation>Spelers op hetzelfde netwerk scannen de code met hun telefoon. De server blijft draaien als dit venster dichtgaat.</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>A character that no phone has claimed.</extracomment>
        <translation>nog geen</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PlayerWindow</name>
    <message>
        <source>Players (F11 for the full screen)</source>
        <translation>Spelers (F11 voor volledig scherm)</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Voor het gevecht</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Ronde %1: %2</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Stelt uit</translation>
    </message>
</context>
<context>
    <name>kostka::combat::PromptPanel</name>
    <message>
        <source>More reminders: %1</source>
        <translation>Meer herinneringen: %1</translation>
    </message>
    <message>
        <source>total</source>
        <translation>totaal</translation>
    </message>
    <message>
        <source>die</source>
        <translation>worp</translation>
    </message>
    <message>
        <source>Type the total of a real roll, and press Enter.</source>
        <translation>Typ het totaal van een echte worp en druk op Enter.</translation>
    </message>
    <message>
        <source>Type what a real die shows, and press Enter.</source>
        <translation>Typ wat een echte dobbelsteen toont en druk op Enter.</translation>
    </message>
    <message>
        <source>Bonus to a Save</source>
        <translation>Bonus op een reddingsworp</translation>
    </message>
    <message>
        <source>What does %1 add to this saving throw (%2)? It is remembered.</source>
        <translation>Wat telt %1 op bij deze reddingsworp (%2)? Het wordt onthouden.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::StatBlockView</name>
    <message>
        <source>Select a creature to see its stat block.</source>
        <translation>Selecteer een wezen om zijn statblok te zien.</translation>
    </message>
    <message>
        <source>Shift gives advantage, and Ctrl disadvantage. Right-click for real dice and other options.</source>
        <translation>Shift geeft voordeel en Ctrl nadeel. Klik met rechts voor echte dobbelstenen en andere opties.</translation>
    </message>
    <message>
        <source>Right-click to choose the level or the dice.</source>
        <translation>Klik met rechts om het niveau of de worp te kiezen.</translation>
    </message>
</context>
<context>
    <name>kostka::combat::StoredPanel</name>
    <message>
        <source>Name to save under (optional)</source>
        <translation>Bewaren als (optioneel)</translation>
    </message>
</context>
<context>
    <name>kostka::combat::TurnHeader</name>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Ronde %1: %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Voor het gevecht</translation>
    </message>
</context>
</TS>
