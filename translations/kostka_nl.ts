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
        <source>Person</source>
        <translation>Mens</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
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
        <source>%1 attack. %2: damage %3, losses %4.</source>
        <translation>%1 vallen aan. %2: schade %3, verliezen %4.</translation>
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
        <source>Range</source>
        <translation>Bereik</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Schiet</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Eenheden</translation>
    </message>
</context>
<context>
    <name>BattleContent</name>
    <message>
        <source>The Tractor Works</source>
        <translation>De tractorfabriek</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Ruiters</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <translation>Fuseliers</translation>
    </message>
    <message>
        <source>Katyushas</source>
        <translation>Katjoesja&apos;s</translation>
    </message>
    <message>
        <source>T-34 tanks</source>
        <translation>T-34-tanks</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Gardisten</translation>
    </message>
    <message>
        <source>Half-tracks</source>
        <translation>Halfrupsen</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <translation>Grenadiers</translation>
    </message>
    <message>
        <source>Howitzers</source>
        <translation>Houwitsers</translation>
    </message>
    <message>
        <source>Panzer IV tanks</source>
        <translation>Panzer IV-tanks</translation>
    </message>
    <message>
        <source>Pioneers</source>
        <translation>Genisten</translation>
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
        <translation>Opnieuw beginnen</translation>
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
        <source>## A turn
Each stack acts once a round, those with the longest range first. Blue hexes show where the acting stack can go.
- Click a blue hex to move there.
- Click an enemy to attack it. The sword shows the side you strike from; move the pointer within the hex to choose another.
- A stack that shoots either moves, or stays and hits any enemy on the field.
- Press H to stay where you are. The arrow keys and Enter work instead of the mouse.</source>
        <translation>## Een beurt
Elke groep komt eenmaal per ronde aan de beurt, die met het grootste bereik eerst. Blauwe vakken tonen waar de groep heen kan.
- Klik op een blauw vak om erheen te gaan.
- Klik op een vijand om aan te vallen. Het zwaard toont van welke kant je toeslaat; beweeg de aanwijzer binnen het vak om een andere te kiezen.
- Een groep die schiet, verplaatst zich óf blijft staan en raakt een vijand waar ook op het slagveld.
- Druk op H om te blijven staan. De pijltoetsen en Enter werken in plaats van de muis.</translation>
    </message>
    <message>
        <source>## Damage and victory
Damage is 2 × attack × units ÷ the target&apos;s defence, rounded down, and at least 1. It comes off the top unit and carries over to the next. Nobody strikes back.

A side with no stacks left loses. After 15 rounds in a row in which nobody is hurt, the stronger side wins. A unit&apos;s strength is the square root of attack × defence × hit points, rounded down.</source>
        <translation>## Schade en overwinning
De schade is 2 × aanval × eenheden ÷ de verdediging van het doelwit, naar beneden afgerond en minstens 1. Ze gaat van de bovenste eenheid af en de rest gaat over op de volgende. Niemand slaat terug.

Een partij zonder groepen verliest. Na 15 rondes op rij waarin niemand gewond raakt, wint de sterkste partij. De sterkte van een eenheid is de wortel uit aanval × verdediging × levenspunten, naar beneden afgerond.</translation>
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
        <source>Only a combatant whose turn it is can delay.</source>
        <translation>Alleen een strijder die aan de beurt is, kan uitstellen.</translation>
    </message>
    <message>
        <source>There is nobody to wait for.</source>
        <translation>Er is niemand om op te wachten.</translation>
    </message>
    <message>
        <source>Only a combatant who is delaying can step back in.</source>
        <translation>Alleen een strijder die uitstelt, kan weer instappen.</translation>
    </message>
    <message>
        <source>“%1” is not a challenge rating.</source>
        <translation>‘%1’ is geen uitdagingsgraad.</translation>
    </message>
    <message>
        <source>This entry does not fit the rest of the fight.</source>
        <translation>Dit gegeven past niet bij de rest van het gevecht.</translation>
    </message>
    <message>
        <source>The creature has no name.</source>
        <translation>Het wezen heeft geen naam.</translation>
    </message>
    <message>
        <source>The creature has no “hit_points”.</source>
        <translation>Het wezen heeft geen ‘hit_points’.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>record %1</translation>
    </message>
    <message>
        <source>record %1 (%2)</source>
        <translation>record %1 (%2)</translation>
    </message>
    <message>
        <source>No creatures were found. Kostka reads the monster lists of the 5e-database project, whose records have “name” and “hit_points”.</source>
        <translation>Er zijn geen wezens gevonden. Kostka leest de monsterlijsten van het project 5e-database, waarvan de records ‘name’ en ‘hit_points’ hebben.</translation>
    </message>
    <message>
        <source>%1 joins with initiative %2.</source>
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
    <message numerus="yes">
        <source>%1 begins and lasts %n round(s). Affected: %2.</source>
        <translation>
            <numerusform>%1 begint en duurt %n ronde. Treft: %2.</numerusform>
            <numerusform>%1 begint en duurt %n rondes. Treft: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 acts. Affected: %2.</source>
        <translation>%1 werkt. Treft: %2.</translation>
    </message>
    <message>
        <source>%1 ends.</source>
        <translation>%1 eindigt.</translation>
    </message>
    <message>
        <source>%1 delays.</source>
        <translation>%1 stelt de beurt uit.</translation>
    </message>
    <message>
        <source>%1 steps back in.</source>
        <translation>%1 stapt weer in.</translation>
    </message>
</context>
<context>
    <name>CombatTab</name>
    <message>
        <source>Add to the Fight</source>
        <translation>Aan gevecht toevoegen</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiarium</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>Personage toevoegen</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Gezelschap</translation>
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
        <source>add %1</source>
        <translation>%1 toevoegen</translation>
    </message>
    <message>
        <source>removal</source>
        <translation>verwijdering</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>volgende beurt</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>schade</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>genezing</translation>
    </message>
    <message>
        <source>change of initiative</source>
        <translation>wijziging van initiatief</translation>
    </message>
    <message>
        <source>change of name</source>
        <translation>wijziging van naam</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>uitstel</translation>
    </message>
    <message>
        <source>stepping in</source>
        <translation>instappen</translation>
    </message>
    <message>
        <source>Creatures read: %1. New in the bestiary: %2.</source>
        <translation>Wezens gelezen: %1. Nieuw in het bestiarium: %2.</translation>
    </message>
    <message>
        <source>%1 Left out: %2. The first is %3</source>
        <translation>%1 Overgeslagen: %2. Het eerste is %3</translation>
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
        <source>Monsters from 5e-database</source>
        <translation>Monsters uit 5e-database</translation>
    </message>
    <message>
        <source>## Running a fight
1. Add monsters from the bestiary. **Import** takes the monster list of the 5e-database project.
2. Add the characters with the initiative that their players rolled.
3. Press **Start**, then **Next Turn** or N after each turn.
4. Select one or more rows, type an amount and press Enter to deal damage. Double-click a name or an initiative to change it.</source>
        <translation>## Een gevecht leiden
1. Voeg monsters uit het bestiarium toe. **Importeren** leest de monsterlijst van het project 5e-database.
2. Voeg de personages toe met het initiatief dat hun spelers hebben gegooid.
3. Druk op **Beginnen** en na elke beurt op **Volgende beurt** of N.
4. Selecteer een of meer rijen, typ een aantal en druk op Enter om schade toe te brengen. Dubbelklik op een naam of initiatief om die te wijzigen.</translation>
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
        <source>Damage</source>
        <translation>Schade</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Genezen</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Add Effect</source>
        <translation>Effect toevoegen</translation>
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
        <source>The text is damaged: it holds bytes that are not characters.</source>
        <translation>De tekst is beschadigd: hij bevat bytes die geen tekens zijn.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Dit is geen tekstbestand.</translation>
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
        <source>Drag from a lever to the door that it should work.</source>
        <translation>Sleep van een hendel naar de deur die hij moet bedienen.</translation>
    </message>
    <message>
        <source>There is nothing to work there. End the wire on a door.</source>
        <translation>Daar valt niets te bedienen. Laat de draad op een deur eindigen.</translation>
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
</context>
<context>
    <name>DungeonContent</name>
    <message>
        <source>The Warden&apos;s Cellar</source>
        <translation>De kelder van de cipier</translation>
    </message>
    <message>
        <source>The trapdoor slams shut above you. There must be another way out.</source>
        <translation>Het luik slaat boven jullie dicht. Er moet een andere uitweg zijn.</translation>
    </message>
    <message>
        <source>The gate will not move by hand. Look for a lever.</source>
        <translation>Met de hand is het hek niet te bewegen. Zoek een hendel.</translation>
    </message>
    <message>
        <source>Chains rattle somewhere behind you.</source>
        <translation>Ergens achter jullie ratelen kettingen.</translation>
    </message>
    <message>
        <source>A gate rises in the south, and a clock starts to tick. Hurry!</source>
        <translation>In het zuiden gaat een hek omhoog en een klok begint te tikken. Snel!</translation>
    </message>
    <message>
        <source>The plaque reads: “The sun rises where the way out lies.”</source>
        <translation>Op de plaquette staat: ‘Waar de zon opkomt, ligt de uitweg.’</translation>
    </message>
    <message>
        <source>Daylight! You are free.</source>
        <translation>Daglicht! Jullie zijn vrij.</translation>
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
        <translation>Vanaf hier spelen</translation>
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

Het muiswiel zoomt de plattegrond en de rechterknop versleept hem. De pijltoetsen en de spatiebalk werken in plaats van de muis.</translation>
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
        <source>Click near a side of a sector to inspect it.</source>
        <translation>Klik bij een zijde van een sector om die te bekijken.</translation>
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
        <source>Click a sector to erase it, or a door or lever to take it away.</source>
        <translation>Klik op een sector, deur of hendel om die te wissen.</translation>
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
        <source>Drag from a lever to a door, or click one and then the other.</source>
        <translation>Sleep van een hendel naar een deur, of klik ze na elkaar aan.</translation>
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
        <source>Walk with the arrow keys. Space or a click touches what is ahead.</source>
        <translation>Loop met de pijltoetsen. Met de spatiebalk of een klik raak je aan wat voor je is.</translation>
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
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Kostka does not know this kind of file.</source>
        <translation>Kostka kent dit soort bestand niet.</translation>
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
</context>
<context>
    <name>Help</name>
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
        <source>The starter creatures&apos; figures come from the System Reference Document 5.1 by Wizards of the Coast LLC, licensed under CC BY 4.0. The translations are model-made.</source>
        <translation>De waarden van de meegeleverde wezens komen uit het System Reference Document 5.1 van Wizards of the Coast LLC, onder de licentie CC BY 4.0. De vertalingen zijn door een taalmodel gemaakt.</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happens is noted here.</source>
        <translation>Hier wordt bijgehouden wat er gebeurt.</translation>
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
        <source>Person</source>
        <translation>Mens</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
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
        <translation>Szewc-partijen</translation>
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
</context>
<context>
    <name>Tab</name>
    <message>
        <source>The open work cannot be kept safe, so save it first. %1</source>
        <translation>Het geopende werk kan niet veilig worden bewaard, dus sla het eerst op. %1</translation>
    </message>
    <message>
        <source>What was open is kept under File &gt; Unsaved Work.</source>
        <translation>Wat open was, staat onder Bestand &gt; Niet-opgeslagen werk.</translation>
    </message>
    <message>
        <source>What was open last time cannot be reopened. %1</source>
        <translation>Wat de vorige keer open was, kan niet opnieuw worden geopend. %1</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Autosave does not work, so save your work yourself. %1</source>
        <translation>Automatisch opslaan werkt niet, dus sla je werk zelf op. %1</translation>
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
        <source>The unsaved work in this tab cannot be kept for the next start. %1</source>
        <translation>Het niet-opgeslagen werk in dit tabblad kan niet tot de volgende start worden bewaard. %1</translation>
    </message>
</context>
<context>
    <name>kostka::battle::BattleEditor</name>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Round %1 (quiet: %2 of %3)</source>
        <translation>Ronde %1 (rustig: %2 van %3)</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>De slag is voorbij.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>De computer denkt na…</translation>
    </message>
    <message>
        <source>This attack: damage %1, enemy losses %2.</source>
        <translation>Deze aanval: schade %1, verliezen van de vijand %2.</translation>
    </message>
    <message>
        <source>Your turn: %1. Click a blue hex to move, or an enemy to attack.</source>
        <translation>Jouw beurt: %1. Klik op een blauw vak om te lopen of op een vijand om aan te vallen.</translation>
    </message>
</context>
<context>
    <name>kostka::battle::FieldView</name>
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
        <source>The other army is destroyed.</source>
        <translation>Het andere leger is vernietigd.</translation>
    </message>
    <message>
        <source>The fighting has died down. Strength: %1 to %2.</source>
        <translation>De strijd is geluwd. Sterkte: %1 tegen %2.</translation>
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
    <name>kostka::combat::CharacterPanel</name>
    <message>
        <source>roll a d20</source>
        <translation>gooi een d20</translation>
    </message>
</context>
<context>
    <name>kostka::combat::CombatEditor</name>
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
    <message numerus="yes">
        <source>%n round(s) left</source>
        <translation>
            <numerusform>nog %n ronde</numerusform>
            <numerusform>nog %n rondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kostka::combat::StatBlockView</name>
    <message>
        <source>Select a creature to see its stat block.</source>
        <translation>Selecteer een wezen om zijn gegevens te zien.</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Pantserklasse</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Levenspunten</translation>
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
        <source>Senses</source>
        <translation>Zintuigen</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Talen</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Uitdaging</translation>
    </message>
    <message>
        <source>STR</source>
        <comment>strength</comment>
        <translation>KRA</translation>
    </message>
    <message>
        <source>DEX</source>
        <comment>dexterity</comment>
        <translation>BEH</translation>
    </message>
    <message>
        <source>CON</source>
        <comment>constitution</comment>
        <translation>CON</translation>
    </message>
    <message>
        <source>INT</source>
        <comment>intelligence</comment>
        <translation>INT</translation>
    </message>
    <message>
        <source>WIS</source>
        <comment>wisdom</comment>
        <translation>WIJ</translation>
    </message>
    <message>
        <source>CHA</source>
        <comment>charisma</comment>
        <translation>CHA</translation>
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
</context>
<context>
    <name>kostka::combat::TargetBar</name>
    <message>
        <source>Amount</source>
        <translation>Aantal</translation>
    </message>
    <message>
        <source>Enter deals damage, Shift+Enter heals.</source>
        <translation>Enter brengt schade toe, Shift+Enter geneest.</translation>
    </message>
    <message>
        <source>Effect, such as Poison</source>
        <translation>Effect, zoals Gif</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actief</translation>
    </message>
    <message>
        <source>An active effect has a turn of its own, to remind you to act.</source>
        <translation>Een actief effect heeft een eigen beurt, om je eraan te herinneren.</translation>
    </message>
</context>
<context>
    <name>kostka::dungeon::Inspector</name>
    <message>
        <source>Sector %1, %2</source>
        <translation>Sector %1, %2</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Er is niets geselecteerd</translation>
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
        <source>Map</source>
        <translation>Kaart</translation>
    </message>
</context>
<context>
    <name>kostka::dungeon::PlayView</name>
    <message>
        <source>Position: %1</source>
        <translation>Positie: %1</translation>
    </message>
</context>
<context>
    <name>kostka::dungeon::ProgramPanel</name>
    <message>
        <source>Multiaction to add</source>
        <translation>Toe te voegen multiactie</translation>
    </message>
</context>
<context>
    <name>kostka::szewc::BoardView</name>
    <message>
        <source>A draw</source>
        <translation>Gelijkspel</translation>
    </message>
    <message>
        <source>Blue wins</source>
        <translation>Blauw wint</translation>
    </message>
    <message>
        <source>Orange wins</source>
        <translation>Oranje wint</translation>
    </message>
</context>
<context>
    <name>kostka::szewc::SzewcEditor</name>
    <message>
        <source>The game is over.</source>
        <translation>Het spel is afgelopen.</translation>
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
        <source>Blue, draw an edge.</source>
        <translation>Blauw, trek een lijn.</translation>
    </message>
    <message>
        <source>Orange, draw an edge.</source>
        <translation>Oranje, trek een lijn.</translation>
    </message>
</context>
</TS>
