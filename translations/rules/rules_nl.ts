<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<context>
    <name>Rules</name>
    <message>
        <source>0 ft.</source>
        <translation>0 voet</translation>
    </message>
    <message>
        <source>0 ft., fly 30 ft.</source>
        <translation>0 voet, vliegen 30 voet</translation>
    </message>
    <message>
        <source>0 ft., fly 40 ft. (hover)</source>
        <translation>0 voet, vliegen 40 voet (zweven)</translation>
    </message>
    <message>
        <source>0 ft., fly 50 ft. (hover)</source>
        <translation>0 voet, vliegen 50 voet (zweven)</translation>
    </message>
    <message>
        <source>0 ft., fly 50 ft., hover</source>
        <translation>0 voet, vliegen 50 voet, zweven</translation>
    </message>
    <message>
        <source>0 ft., fly 60 ft. (hover)</source>
        <translation>0 voet, vliegen 60 voet (zweven)</translation>
    </message>
    <message>
        <source>0 ft., fly 90 ft. (hover)</source>
        <translation>0 voet, vliegen 90 voet (zweven)</translation>
    </message>
    <message>
        <source>0 ft., swim 20 ft.</source>
        <translation>0 voet, zwemmen 20 voet</translation>
    </message>
    <message>
        <source>0 ft., swim 40 ft.</source>
        <translation>0 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>0 ft., swim 50 ft.</source>
        <translation>0 voet, zwemmen 50 voet</translation>
    </message>
    <message>
        <source>0 ft., swim 60 ft.</source>
        <translation>0 voet, zwemmen 60 voet</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 dag</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 uur</translation>
    </message>
    <message>
        <source>1 mile</source>
        <translation>1 mijl</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 minuut</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 ronde</translation>
    </message>
    <message>
        <source>10 days</source>
        <translation>10 dagen</translation>
    </message>
    <message>
        <source>10 ft.</source>
        <translation>10 voet</translation>
    </message>
    <message>
        <source>10 ft., climb 10 ft.</source>
        <translation>10 voet, klimmen 10 voet</translation>
    </message>
    <message>
        <source>10 ft., climb 20 ft.</source>
        <translation>10 voet, klimmen 20 voet</translation>
    </message>
    <message>
        <source>10 ft., fly 30 ft.</source>
        <translation>10 voet, vliegen 30 voet</translation>
    </message>
    <message>
        <source>10 ft., fly 40 ft.</source>
        <translation>10 voet, vliegen 40 voet</translation>
    </message>
    <message>
        <source>10 ft., fly 50 ft.</source>
        <translation>10 voet, vliegen 50 voet</translation>
    </message>
    <message>
        <source>10 ft., fly 60 ft.</source>
        <translation>10 voet, vliegen 60 voet</translation>
    </message>
    <message>
        <source>10 ft., fly 80 ft.</source>
        <translation>10 voet, vliegen 80 voet</translation>
    </message>
    <message>
        <source>10 ft., fly 90 ft. (hover)</source>
        <translation>10 voet, vliegen 90 voet (zweven)</translation>
    </message>
    <message>
        <source>10 ft., swim 10 ft.</source>
        <translation>10 voet, zwemmen 10 voet</translation>
    </message>
    <message>
        <source>10 ft., swim 40 ft.</source>
        <translation>10 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>10 ft., swim 60 ft.</source>
        <translation>10 voet, zwemmen 60 voet</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 minuten</translation>
    </message>
    <message>
        <source>100 ft.</source>
        <translation>100 voet</translation>
    </message>
    <message>
        <source>11 as animal or hybrid (natural armor)</source>
        <translation>11 als dier of hybride (natuurlijk pantser)</translation>
    </message>
    <message>
        <source>12 as animal or hybrid (natural armor)</source>
        <translation>12 als dier of hybride (natuurlijk pantser)</translation>
    </message>
    <message>
        <source>12 hours</source>
        <translation>12 uur</translation>
    </message>
    <message>
        <source>120 ft.</source>
        <translation>120 voet</translation>
    </message>
    <message>
        <source>15 ft.</source>
        <translation>15 voet</translation>
    </message>
    <message>
        <source>15 ft., fly 60 ft.</source>
        <translation>15 voet, vliegen 60 voet</translation>
    </message>
    <message>
        <source>15 with Mage Armor</source>
        <translation>15 met Magiërspantser</translation>
    </message>
    <message>
        <source>150 ft.</source>
        <translation>150 voet</translation>
    </message>
    <message>
        <source>16 with Barkskin</source>
        <translation>16 met Schorshuid</translation>
    </message>
    <message>
        <source>2 hours</source>
        <translation>2 uur</translation>
    </message>
    <message>
        <source>20 ft.</source>
        <translation>20 voet</translation>
    </message>
    <message>
        <source>20 ft., burrow 20 ft.</source>
        <translation>20 voet, graven 20 voet</translation>
    </message>
    <message>
        <source>20 ft., burrow 5 ft.</source>
        <translation>20 voet, graven 5 voet</translation>
    </message>
    <message>
        <source>20 ft., burrow 5 ft., climb 20 ft.</source>
        <translation>20 voet, graven 5 voet, klimmen 20 voet</translation>
    </message>
    <message>
        <source>20 ft., climb 20 ft.</source>
        <translation>20 voet, klimmen 20 voet</translation>
    </message>
    <message>
        <source>20 ft., climb or fly 20 ft. (GM&apos;s choice)</source>
        <translation>20 voet, klimmen of vliegen 20 voet (keuze van de spelleider)</translation>
    </message>
    <message>
        <source>20 ft., fly 120 ft.</source>
        <translation>20 voet, vliegen 120 voet</translation>
    </message>
    <message>
        <source>20 ft., fly 30 ft.</source>
        <translation>20 voet, vliegen 30 voet</translation>
    </message>
    <message>
        <source>20 ft., fly 40 ft.</source>
        <translation>20 voet, vliegen 40 voet</translation>
    </message>
    <message>
        <source>20 ft., fly 60 ft.</source>
        <translation>20 voet, vliegen 60 voet</translation>
    </message>
    <message>
        <source>20 ft., fly 80 ft.</source>
        <translation>20 voet, vliegen 80 voet</translation>
    </message>
    <message>
        <source>20 ft., swim 20 ft.</source>
        <translation>20 voet, zwemmen 20 voet</translation>
    </message>
    <message>
        <source>20 ft., swim 30 ft.</source>
        <translation>20 voet, zwemmen 30 voet</translation>
    </message>
    <message>
        <source>20 ft., swim 40 ft.</source>
        <translation>20 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>20 ft., swim 50 ft.</source>
        <translation>20 voet, zwemmen 50 voet</translation>
    </message>
    <message>
        <source>20 ft., swim 60 ft.</source>
        <translation>20 voet, zwemmen 60 voet</translation>
    </message>
    <message>
        <source>20 ft., swim 80 ft.</source>
        <translation>20 voet, zwemmen 80 voet</translation>
    </message>
    <message>
        <source>24 hours</source>
        <translation>24 uur</translation>
    </message>
    <message>
        <source>25 ft.</source>
        <translation>25 voet</translation>
    </message>
    <message>
        <source>25 words reach a creature met, or described by one who met it, which may answer at once. Across planes 5% are lost. The caster learns of a failure. The recipient may block the caster for 8 hours.</source>
        <translation>25 woorden bereiken een wezen dat de magiër ontmoette of dat een getuige beschreef, dat meteen mag antwoorden. Tussen werelden gaat 5% verloren. De magiër merkt het als het faalt. De ontvanger mag hem 8 uur blokkeren.</translation>
    </message>
    <message>
        <source>25 words reach a familiar creature, which may answer at once. Across planes 5% are lost.</source>
        <translation>25 woorden bereiken een bekend wezen, dat meteen mag antwoorden. Tussen werelden gaat 5% verloren.</translation>
    </message>
    <message>
        <source>3 doubles. When attacked, roll 1d20: a double is targeted on 6+ with three, 8+ with two, 11+ with one. It has AC 10 + Dexterity modifier; a hit destroys it. Nothing else harms them. Useless against the blind, blindsight or truesight.</source>
        <translation>3 dubbelgangers. Gooi bij een aanval 1d20: een dubbelganger is het doel op 6+ bij drie, 8+ bij twee, 11+ bij één. Die heeft pantserklasse 10 + Behendigheid; een treffer vernietigt hem. Niets anders deert ze. Nutteloos tegen blinden, blindzicht of ware blik.</translation>
    </message>
    <message>
        <source>3 doubles. When hit by an attack, roll 1d6 per double: on any 3+ one double is destroyed instead. Nothing else harms them. Useless against the blind, blindsight or truesight.</source>
        <translation>3 dubbelgangers. Gooi bij een rake aanval 1d6 per dubbelganger: bij een 3+ sneuvelt er één in plaats van de magiër. Niets anders deert ze. Nutteloos tegen blinden, blindzicht of ware blik.</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 dagen</translation>
    </message>
    <message>
        <source>30 ft.</source>
        <translation>30 voet</translation>
    </message>
    <message>
        <source>30 ft. (40 ft. in animal form)</source>
        <translation>30 voet (40 voet in diergedaante)</translation>
    </message>
    <message>
        <source>30 ft. (40 ft., climb 30 ft. as animal or hybrid)</source>
        <translation>30 voet (40 voet, klimmen 30 voet als dier of hybride)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (bear form only), climb 30 ft. (bear form only)</source>
        <translation>30 voet, 40 voet (alleen als beer), klimmen 30 voet (alleen als beer)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (boar form only)</source>
        <translation>30 voet, 40 voet (alleen als zwijn)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (tiger form only)</source>
        <translation>30 voet, 40 voet (alleen als tijger)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (wolf form only)</source>
        <translation>30 voet, 40 voet (alleen als wolf)</translation>
    </message>
    <message>
        <source>30 ft., burrow 10 ft.</source>
        <translation>30 voet, graven 10 voet</translation>
    </message>
    <message>
        <source>30 ft., burrow 15 ft., fly 60 ft.</source>
        <translation>30 voet, graven 15 voet, vliegen 60 voet</translation>
    </message>
    <message>
        <source>30 ft., burrow 15 ft., fly 60 ft., swim 30 ft.</source>
        <translation>30 voet, graven 15 voet, vliegen 60 voet, zwemmen 30 voet</translation>
    </message>
    <message>
        <source>30 ft., burrow 20 ft.</source>
        <translation>30 voet, graven 20 voet</translation>
    </message>
    <message>
        <source>30 ft., burrow 30 ft.</source>
        <translation>30 voet, graven 30 voet</translation>
    </message>
    <message>
        <source>30 ft., climb 30 ft.</source>
        <translation>30 voet, klimmen 30 voet</translation>
    </message>
    <message>
        <source>30 ft., climb 30 ft., fly 60 ft.</source>
        <translation>30 voet, klimmen 30 voet, vliegen 60 voet</translation>
    </message>
    <message>
        <source>30 ft., climb 30 ft., swim 30 ft.</source>
        <translation>30 voet, klimmen 30 voet, zwemmen 30 voet</translation>
    </message>
    <message>
        <source>30 ft., fly 30 ft.</source>
        <translation>30 voet, vliegen 30 voet</translation>
    </message>
    <message>
        <source>30 ft., fly 30 ft. (hover)</source>
        <translation>30 voet, vliegen 30 voet (zweven)</translation>
    </message>
    <message>
        <source>30 ft., fly 50 ft.</source>
        <translation>30 voet, vliegen 50 voet</translation>
    </message>
    <message>
        <source>30 ft., fly 50 ft. (hover)</source>
        <translation>30 voet, vliegen 50 voet (zweven)</translation>
    </message>
    <message>
        <source>30 ft., fly 60 ft.</source>
        <translation>30 voet, vliegen 60 voet</translation>
    </message>
    <message>
        <source>30 ft., fly 60 ft., swim 30 ft.</source>
        <translation>30 voet, vliegen 60 voet, zwemmen 30 voet</translation>
    </message>
    <message>
        <source>30 ft., fly 80 ft.</source>
        <translation>30 voet, vliegen 80 voet</translation>
    </message>
    <message>
        <source>30 ft., fly 90 ft.</source>
        <translation>30 voet, vliegen 90 voet</translation>
    </message>
    <message>
        <source>30 ft., fly 90 ft. (hover)</source>
        <translation>30 voet, vliegen 90 voet (zweven)</translation>
    </message>
    <message>
        <source>30 ft., swim 120 ft.</source>
        <translation>30 voet, zwemmen 120 voet</translation>
    </message>
    <message>
        <source>30 ft., swim 20 ft.</source>
        <translation>30 voet, zwemmen 20 voet</translation>
    </message>
    <message>
        <source>30 ft., swim 30 ft.</source>
        <translation>30 voet, zwemmen 30 voet</translation>
    </message>
    <message>
        <source>30 ft., swim 40 ft.</source>
        <translation>30 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>30 ft., swim 50 ft.</source>
        <translation>30 voet, zwemmen 50 voet</translation>
    </message>
    <message>
        <source>30 ft., swim 90 ft.</source>
        <translation>30 voet, zwemmen 90 voet</translation>
    </message>
    <message>
        <source>300 ft.</source>
        <translation>300 voet</translation>
    </message>
    <message>
        <source>40 ft.</source>
        <translation>40 voet</translation>
    </message>
    <message>
        <source>40 ft., burrow 20 ft., fly 80 ft.</source>
        <translation>40 voet, graven 20 voet, vliegen 80 voet</translation>
    </message>
    <message>
        <source>40 ft., burrow 20 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 voet, graven 20 voet, vliegen 80 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>40 ft., burrow 30 ft.</source>
        <translation>40 voet, graven 30 voet</translation>
    </message>
    <message>
        <source>40 ft., burrow 30 ft., fly 80 ft.</source>
        <translation>40 voet, graven 30 voet, vliegen 80 voet</translation>
    </message>
    <message>
        <source>40 ft., burrow 30 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 voet, graven 30 voet, vliegen 80 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>40 ft., burrow 40 ft.</source>
        <translation>40 voet, graven 40 voet</translation>
    </message>
    <message>
        <source>40 ft., burrow 40 ft., fly 80 ft.</source>
        <translation>40 voet, graven 40 voet, vliegen 80 voet</translation>
    </message>
    <message>
        <source>40 ft., burrow 40 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 voet, graven 40 voet, vliegen 80 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>40 ft., climb 30 ft.</source>
        <translation>40 voet, klimmen 30 voet</translation>
    </message>
    <message>
        <source>40 ft., climb 40 ft.</source>
        <translation>40 voet, klimmen 40 voet</translation>
    </message>
    <message>
        <source>40 ft., climb 40 ft., fly 80 ft.</source>
        <translation>40 voet, klimmen 40 voet, vliegen 80 voet</translation>
    </message>
    <message>
        <source>40 ft., climb 40 ft., swim 40 ft.</source>
        <translation>40 voet, klimmen 40 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>40 ft., fly 120 ft.</source>
        <translation>40 voet, vliegen 120 voet</translation>
    </message>
    <message>
        <source>40 ft., fly 120 ft. (hover)</source>
        <translation>40 voet, vliegen 120 voet (zweven)</translation>
    </message>
    <message>
        <source>40 ft., fly 20 ft. (hover)</source>
        <translation>40 voet, vliegen 20 voet (zweven)</translation>
    </message>
    <message>
        <source>40 ft., fly 40 ft.</source>
        <translation>40 voet, vliegen 40 voet</translation>
    </message>
    <message>
        <source>40 ft., fly 60 ft.</source>
        <translation>40 voet, vliegen 60 voet</translation>
    </message>
    <message>
        <source>40 ft., fly 60 ft. (hover)</source>
        <translation>40 voet, vliegen 60 voet (zweven)</translation>
    </message>
    <message>
        <source>40 ft., fly 80 ft.</source>
        <translation>40 voet, vliegen 80 voet</translation>
    </message>
    <message>
        <source>40 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 voet, vliegen 80 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>40 ft., swim 30 ft.</source>
        <translation>40 voet, zwemmen 30 voet</translation>
    </message>
    <message>
        <source>40 ft., swim 40 ft.</source>
        <translation>40 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>5 ft.</source>
        <translation>5 voet</translation>
    </message>
    <message>
        <source>5 ft., fly 30 ft.</source>
        <translation>5 voet, vliegen 30 voet</translation>
    </message>
    <message>
        <source>5 ft., fly 40 ft. (hover)</source>
        <translation>5 voet, vliegen 40 voet (zweven)</translation>
    </message>
    <message>
        <source>5 ft., fly 50 ft. (hover)</source>
        <translation>5 voet, vliegen 50 voet (zweven)</translation>
    </message>
    <message>
        <source>5 ft., fly 60 ft.</source>
        <translation>5 voet, vliegen 60 voet</translation>
    </message>
    <message>
        <source>5 ft., fly 60 ft. (hover)</source>
        <translation>5 voet, vliegen 60 voet (zweven)</translation>
    </message>
    <message>
        <source>5 ft., swim 20 ft.</source>
        <translation>5 voet, zwemmen 20 voet</translation>
    </message>
    <message>
        <source>5 ft., swim 30 ft.</source>
        <translation>5 voet, zwemmen 30 voet</translation>
    </message>
    <message>
        <source>5 ft., swim 40 ft.</source>
        <translation>5 voet, zwemmen 40 voet</translation>
    </message>
    <message>
        <source>5 ft., swim 60 ft.</source>
        <translation>5 voet, zwemmen 60 voet</translation>
    </message>
    <message>
        <source>50 ft.</source>
        <translation>50 voet</translation>
    </message>
    <message>
        <source>50 ft., burrow 30 ft.</source>
        <translation>50 voet, graven 30 voet</translation>
    </message>
    <message>
        <source>50 ft., burrow 50 ft.</source>
        <translation>50 voet, graven 50 voet</translation>
    </message>
    <message>
        <source>50 ft., climb 40 ft.</source>
        <translation>50 voet, klimmen 40 voet</translation>
    </message>
    <message>
        <source>50 ft., climb 50 ft.</source>
        <translation>50 voet, klimmen 50 voet</translation>
    </message>
    <message>
        <source>50 ft., fly 150 ft.</source>
        <translation>50 voet, vliegen 150 voet</translation>
    </message>
    <message>
        <source>50 ft., fly 150 ft. (hover)</source>
        <translation>50 voet, vliegen 150 voet (zweven)</translation>
    </message>
    <message>
        <source>50 ft., fly 25 ft. (hover), swim 50 ft.</source>
        <translation>50 voet, vliegen 25 voet (zweven), zwemmen 50 voet</translation>
    </message>
    <message>
        <source>50 ft., fly 50 ft. (hover)</source>
        <translation>50 voet, vliegen 50 voet (zweven)</translation>
    </message>
    <message>
        <source>50 ft., swim 50 ft.</source>
        <translation>50 voet, zwemmen 50 voet</translation>
    </message>
    <message>
        <source>500 ft.</source>
        <translation>500 voet</translation>
    </message>
    <message>
        <source>500 miles</source>
        <translation>500 mijl</translation>
    </message>
    <message>
        <source>6 rounds</source>
        <translation>6 rondes</translation>
    </message>
    <message>
        <source>60 ft.</source>
        <translation>60 voet</translation>
    </message>
    <message>
        <source>60 ft., burrow 40 ft., climb 60 ft.</source>
        <translation>60 voet, graven 40 voet, klimmen 60 voet</translation>
    </message>
    <message>
        <source>60 ft., fly 90 ft.</source>
        <translation>60 voet, vliegen 90 voet</translation>
    </message>
    <message>
        <source>60 ft., fly 90 ft. (hover)</source>
        <translation>60 voet, vliegen 90 voet (zweven)</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 dagen</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 uur</translation>
    </message>
    <message>
        <source>90 ft.</source>
        <translation>90 voet</translation>
    </message>
    <message>
        <source>A 5 by 10 ft. door admits chosen guests to an extradimensional house of 50 cubes of 10 ft., with food for 100 and 100 harmless servants. The caster opens or shuts it from 30 ft.; shut, it is imperceptible. Occupants are expelled at the end. Needs components worth 15 gp.</source>
        <translation>Een deur van 5 bij 10 voet laat genodigden in een buitendimensionaal huis van 50 kubussen van 10 voet, met eten voor 100 en 100 ongevaarlijke bedienden. De magiër bedient haar tot 30 voet; dicht is ze onwaarneembaar. Aan het eind vliegt ieder eruit. Vereist 15 gp aan componenten.</translation>
    </message>
    <message>
        <source>A 5 by 10 ft. door admits chosen guests to an extradimensional house of 50 cubes of 10 ft., with food for 100 and 100 harmless servants. The caster opens or shuts it from 30 ft.; shut, it is invisible. Occupants are expelled at the end. Needs components worth 15 gp.</source>
        <translation>Een deur van 5 bij 10 voet laat genodigden in een buitendimensionaal huis van 50 kubussen van 10 voet, met eten voor 100 en 100 ongevaarlijke bedienden. De magiër bedient haar tot 30 voet; dicht is ze onzichtbaar. Aan het eind vliegt ieder eruit. Vereist 15 gp aan componenten.</translation>
    </message>
    <message>
        <source>A Huge or smaller target that loses a Str contest with it is dragged up to 20 ft. closer.</source>
        <translation>Een hoogstens enorm doelwit dat een Krachtmeting verliest, wordt tot 20 voet dichterbij getrokken.</translation>
    </message>
    <message>
        <source>A Large guardian holds one space. An enemy saves on first moving within 10 feet in a turn. It is gone after dealing 60 damage in all.</source>
        <translation>Een grote wachter bezet één plek. Een vijand gooit als hij voor het eerst in een beurt binnen 10 voet beweegt. Na in totaal 60 schade verdwijnt de wachter.</translation>
    </message>
    <message>
        <source>A Large hand: AC 20, Strength 26, the caster&apos;s maximum hit points. On casting and as a bonus action it moves 60 feet and does one thing. Punch: the attack. Push (contest against Athletics): 5 feet plus 5 times the spellcasting modifier. Grapple (up to Huge, contest): a bonus action then crushes for 2d6 plus modifier bludgeoning, +2d6 per higher slot level. Shield: half cover against one foe, who cannot pass unless stronger. It has advantage in contests with Medium or smaller foes.</source>
        <translation>Een grote hand: pantserklasse 20, Kracht 26, de maximale levenspunten van de magiër. Bij het uitspreken en als bonusactie beweegt ze 60 voet en doet één ding. Stomp: de aanval. Duw (krachtmeting tegen Atletiek): 5 voet plus 5 maal de spreukmodificator. Greep (tot enorm, krachtmeting): een bonusactie plet dan voor 2d6 plus modificator slagschade, +2d6 per hoger vakniveau. Scherm: halve dekking tegen één vijand, die er alleen langs kan als hij sterker is. Ze heeft voordeel in krachtmetingen met hoogstens middelgrote vijanden.</translation>
    </message>
    <message>
        <source>A Large hand: AC 20, the caster&apos;s maximum hit points. On casting and as a bonus action it moves 60 feet and does one thing. Punch: the attack. Push (up to Huge, Strength save): 5 feet plus 5 times the spellcasting modifier. Grapple (up to Huge, Dexterity save, escape at the spell&apos;s DC): a bonus action then crushes for 4d6 plus modifier bludgeoning, +2d6 per higher slot level. Shield: half cover, and difficult terrain for enemies.</source>
        <translation>Een grote hand: pantserklasse 20, de maximale levenspunten van de magiër. Bij het uitspreken en als bonusactie beweegt ze 60 voet en doet één ding. Stomp: de aanval. Duw (tot enorm, reddingsworp op Kracht): 5 voet plus 5 maal de spreukmodificator. Greep (tot enorm, reddingsworp op Behendigheid, ontsnappen tegen de spreuk-DC): een bonusactie plet dan voor 4d6 plus modificator slagschade, +2d6 per hoger vakniveau. Scherm: halve dekking, en moeilijk terrein voor vijanden.</translation>
    </message>
    <message>
        <source>A Large insect acts right after the caster on spoken orders, or else Dodges. AC 11 + slot level; 30 hit points, +10 per higher level; speed and climb 40. It makes half the level in attacks, with the spell attack bonus. Jab (10 feet): 1d6+3 + level piercing and 1d4 poison. Wasp: flies 40. Spider: web attack (60 feet), 1d10+3 + level bludgeoning and speed 0. Centipede: a bonus action poisons one within 10 feet (Constitution save). Both last until its next turn.</source>
        <translation>Een groot insect handelt direct na de magiër op gesproken bevel, of Ontwijkt anders. Pantserklasse 11 + vakniveau; 30 levenspunten, +10 per hoger niveau; snelheid en klimmen 40. Het aantal aanvallen is het halve niveau, met de spreukaanvalsbonus. Steek (10 voet): 1d6+3 + niveau steekschade en 1d4 gif. Wesp: vliegt 40. Spin: webaanval (60 voet), 1d10+3 + niveau slagschade en snelheid 0. Duizendpoot: een bonusactie vergiftigt één wezen binnen 10 voet (reddingsworp op Constitutie). Beide duren tot zijn volgende beurt.</translation>
    </message>
    <message>
        <source>A Large or smaller target that fails the save is swallowed. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 6d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 20 ft. of movement and leaves it Prone. After 30+ damage from inside in one turn, the swallower makes a DC 21 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Een hoogstens groot doelwit dat de worp mist, wordt ingeslikt. Wie is ingeslikt, is verblind en vastgebonden, heeft volledige dekking van buiten en krijgt 6d6 zuur aan het begin van elke beurt van de slokker. Diens dood beëindigt vastgebonden; eruit kruipen kost 20 voet beweging, waarna het slachtoffer ligt. Na 30+ schade van binnenuit in één beurt doet de slokker aan het eind ervan een CON-redding DC 21; mislukt die, dan spuwt hij iedereen liggend uit binnen 10 voet.</translation>
    </message>
    <message>
        <source>A Large spectral pack, movable 30 feet when the caster moves. The caster may force the save on a creature in sight that the pack comes within 10 feet of, or that enters or ends a turn that close. A creature saves at most once a turn. Within 5 feet of it the caster has advantage on Strength saves.</source>
        <translation>Een grote spookroedel, 30 voet te verplaatsen als de magiër beweegt. De magiër mag een zichtbaar wezen laten gooien als de roedel binnen 10 voet komt, of als het zo dichtbij komt of zijn beurt eindigt. Een wezen gooit hoogstens eens per beurt. Binnen 5 voet ervan heeft de magiër voordeel op reddingsworpen op Kracht.</translation>
    </message>
    <message>
        <source>A Large spirit of fire, air (lightning), earth (thunder) or water (cold). While it holds nobody, the caster may force the save on a creature in sight that enters its space or starts a turn within 5 feet. The held one saves again as its turns start: success frees it, failure deals 4d8 (+1d8 per higher slot level).</source>
        <translation>Een grote geest van vuur, lucht (bliksem), aarde (donder) of water (kou). Zolang hij niemand vasthoudt, mag de magiër een zichtbaar wezen laten gooien dat zijn plek betreedt of binnen 5 voet zijn beurt begint. Wie vastzit, gooit aan het begin van elke beurt: succes bevrijdt, falen doet 4d8 (+1d8 per hoger vakniveau).</translation>
    </message>
    <message>
        <source>A Large, invulnerable guardian holds one space. An enemy saves on first moving within 10 feet in a turn, or starting its turn there. It is gone after dealing 60 damage in all.</source>
        <translation>Een grote, onkwetsbare wachter bezet één plek. Een vijand gooit als hij voor het eerst in een beurt binnen 10 voet beweegt of er zijn beurt begint. Na in totaal 60 schade verdwijnt de wachter.</translation>
    </message>
    <message>
        <source>A Medium door on a flat surface opens on a 30-foot room: a new one, an earlier one, or another caster&apos;s that is well known. What is inside stays when the door fades, though creatures may choose to tumble out prone.</source>
        <translation>Een middelgrote deur op een plat vlak leidt naar een kamer van 30 voet: een nieuwe, een eerdere of een goed bekende van een ander. Wat binnen is, blijft daar als de deur verdwijnt, al mogen wezens liggend naar buiten tuimelen.</translation>
    </message>
    <message>
        <source>A Medium door on a flat surface opens on a 30-foot room: a new one, an earlier one, or another caster&apos;s that is well known. What is inside stays when the door fades.</source>
        <translation>Een middelgrote deur op een plat vlak leidt naar een kamer van 30 voet: een nieuwe, een eerdere of een goed bekende van een ander. Wat binnen is, blijft daar als de deur verdwijnt.</translation>
    </message>
    <message>
        <source>A Medium spirit attacks as it appears; the victim fears both it and the caster. A bonus action teleports it 30 feet and attacks again.</source>
        <translation>Een middelgrote geest valt aan zodra hij verschijnt; het slachtoffer vreest hem en de magiër. Met een bonusactie teleporteert hij 30 voet en valt opnieuw aan.</translation>
    </message>
    <message>
        <source>A Tiny beast in sight (only CR 0 can fail the save) carries 25 words to a described recipient at a place the caster has visited. It covers 25 miles a day, or 50 flying; if time runs out, the message is lost. Each higher slot level adds 48 hours.</source>
        <translation>Een piepklein beest in het zicht (alleen CR 0 kan de worp missen) brengt 25 woorden naar een beschreven ontvanger op een plek die de magiër bezocht heeft. Het haalt 25 mijl per dag, vliegend 50; te laat gaat het bericht verloren. Elk hoger vakniveau geeft 48 uur extra.</translation>
    </message>
    <message>
        <source>A Tiny beast in sight carries 25 words to a described recipient at a place the caster has visited. It covers 25 miles a day, or 50 flying; if time runs out, the message is lost. Each higher slot level adds 48 hours.</source>
        <translation>Een piepklein beest in het zicht brengt 25 woorden naar een beschreven ontvanger op een plek die de magiër bezocht heeft. Het haalt 25 mijl per dag, vliegend 50; te laat gaat het bericht verloren. Elk hoger vakniveau geeft 48 uur extra.</translation>
    </message>
    <message>
        <source>A ball 5 feet wide. A creature saves on ending its turn within 5 feet, or when rammed, which stops the ball. A bonus action rolls it 30 feet, over 5-foot barriers and 10-foot pits. Unattended flammable objects catch fire. Gives bright light for 20 feet and dim light as far again.</source>
        <translation>Een bol van 5 voet breed. Een wezen gooit als het zijn beurt binnen 5 voet eindigt of geramd wordt, wat de bol stopt. Een bonusactie rolt hem 30 voet, over hindernissen van 5 voet en kuilen van 10 voet. Brandbare voorwerpen die niemand draagt, vatten vlam. Geeft 20 voet helder licht en nog eens zo ver schemerlicht.</translation>
    </message>
    <message>
        <source>A bead explodes when the spell ends, with 1d6 more for each turn the caster has ended meanwhile. Whoever touches it makes a Dexterity save: failure sets it off; success allows a 40-foot throw, and it bursts on impact. It reaches around corners. Unattended flammable objects catch fire.</source>
        <translation>Een kraal ontploft als de spreuk eindigt, met 1d6 meer per beurt die de magiër intussen afsloot. Wie hem aanraakt, gooit op Behendigheid: falen laat hem afgaan; bij succes kan hij 40 voet worden gegooid en ontploft hij bij inslag. Het reikt om hoeken. Brandbare voorwerpen die niemand draagt, vatten vlam.</translation>
    </message>
    <message>
        <source>A bead explodes when the spell ends, with 1d6 more for each turn the caster has ended meanwhile. Whoever touches it makes a Dexterity save: failure sets it off; success allows a 40-foot throw, and it bursts on impact. Unattended flammable objects catch fire.</source>
        <translation>Een kraal ontploft als de spreuk eindigt, met 1d6 meer per beurt die de magiër intussen afsloot. Wie hem aanraakt, gooit op Behendigheid: falen laat hem afgaan; bij succes kan hij 40 voet worden gegooid en ontploft hij bij inslag. Brandbare voorwerpen die niemand draagt, vatten vlam.</translation>
    </message>
    <message>
        <source>A beast or plant up to Huge with Intelligence 3 or less gets Intelligence 10 and one of the caster&apos;s languages; a plant can also move and sense. The charm lasts 30 days, or until the caster&apos;s side harms it. Uses up components worth 1000 gp.</source>
        <translation>Een beest of plant tot enorm met hoogstens Intelligentie 3 krijgt Intelligentie 10 en één taal van de magiër; een plant kan ook bewegen en waarnemen. De betovering duurt 30 dagen, of tot de kant van de magiër het kwaad doet. Verbruikt componenten van 1000 gp.</translation>
    </message>
    <message>
        <source>A beast or plant with Intelligence 3 or less gets Intelligence 10 and one of the caster&apos;s languages; a plant can also move and sense. The charm lasts 30 days, or until the caster&apos;s side damages it. Uses up components worth 1000 gp.</source>
        <translation>Een beest of plant met hoogstens Intelligentie 3 krijgt Intelligentie 10 en één taal van de magiër; een plant kan ook bewegen en waarnemen. De betovering duurt 30 dagen, of tot de kant van de magiër het verwondt. Verbruikt componenten van 1000 gp.</translation>
    </message>
    <message>
        <source>A blade forms in a free hand; attacking with it takes an action. If let go it vanishes, and a bonus action brings it back. Gives bright light for 10 feet and dim light as far again.</source>
        <translation>In een vrije hand ontstaat een kling; ermee aanvallen kost een actie. Losgelaten verdwijnt ze, en een bonusactie haalt haar terug. Geeft 10 voet helder licht en nog eens zo ver schemerlicht.</translation>
    </message>
    <message>
        <source>A celestial, elemental, fey or fiend in range throughout the casting must serve; a hostile one twists orders. Its summoning spell lasts as long. Slot 6: 10 days; 7: 30; 8: 180; 9: 366. Consumes 1000 gp of components.</source>
        <translation>Een hemeling, elementaal, fee of helwezen dat het hele ritueel binnen bereik is moet dienen; een vijandige verdraait bevelen. Zijn oproeping duurt even lang. Vak 6: 10 dagen; 7: 30; 8: 180; 9: 366. Verbruikt 1000 gp aan componenten.</translation>
    </message>
    <message>
        <source>A circumstance penalty of 2 to AC. Before the Remaster it was called flat-footed.</source>
        <translation>Een omstandigheidsaftrek van 2 op PK. Vóór de Remaster heette dit onvoorbereid.</translation>
    </message>
    <message>
        <source>A cloud of radius 300 ft.; the save is made as it forms. On the caster&apos;s turns beneath it: round 2, 4d6 acid; 3, six different targets take 10d6 lightning (Dexterity save for half); 4, 2d6 bludgeoning; 5-10, 1d6 cold, difficult terrain, heavy obscurement, strong wind, no ranged weapon attacks.</source>
        <translation>Een wolk met straal 300 voet; de worp volgt bij het ontstaan. Eronder, in de beurten van de magiër: ronde 2, 4d6 zuur; 3, zes verschillende doelen 10d6 bliksem (reddingsworp Behendigheid halveert); 4, 2d6 slag; 5-10, 1d6 kou, moeilijk terrein, zwaar belemmerd zicht, harde wind, geen afstandswapens.</translation>
    </message>
    <message>
        <source>A cloud of radius 360 ft., reaching 5000 ft. down; the save is made as it forms. On the caster&apos;s turns beneath it: round 2, 1d6 acid; 3, six different targets take 10d6 lightning (Dexterity save for half); 4, 2d6 bludgeoning; 5-10, 1d6 cold, difficult terrain, heavy obscurement, strong wind, no ranged weapon attacks, and concentration is severely tested.</source>
        <translation>Een wolk met straal 360 voet, tot 5000 voet omlaag; de worp volgt bij het ontstaan. Eronder, in de beurten van de magiër: ronde 2, 1d6 zuur; 3, zes verschillende doelen 10d6 bliksem (reddingsworp Behendigheid halveert); 4, 2d6 slag; 5-10, 1d6 kou, moeilijk terrein, zwaar belemmerd zicht, harde wind, geen afstandswapens, en concentratie wordt zwaar verstoord.</translation>
    </message>
    <message>
        <source>A corpse with a mouth answers 5 questions tersely from what it knew alive; it may lie to foes. Fails on undead, or if used on it within 10 days.</source>
        <translation>Een lijk met een mond beantwoordt kort 5 vragen uit wat het levend wist; tegen vijanden mag het liegen. Faalt bij ondoden of herhaling binnen 10 dagen.</translation>
    </message>
    <message>
        <source>A creature or bright light within 30 ft. sets it screaming, heard for 300 ft., until 1d4 of its turns after the cause leaves.</source>
        <translation>Een wezen of helder licht binnen 30 voet laat het krijsen, hoorbaar tot 300 voet, tot 1d4 van zijn beurten nadat de oorzaak weg is.</translation>
    </message>
    <message>
        <source>A creature or unattended object in sight changes by one size; an unwilling creature resists with a Constitution save. Larger: advantage on Strength checks and saves, +1d4 weapon and unarmed damage. Smaller: disadvantage on them, -1d4 damage (at least 1).</source>
        <translation>Een zichtbaar wezen of los voorwerp verandert één maat; een onwillig wezen weerstaat met een reddingsworp op Constitutie. Groter: voordeel op proeven en reddingsworpen op Kracht, +1d4 schade met wapens en ongewapend. Kleiner: nadeel daarop, -1d4 schade (minstens 1).</translation>
    </message>
    <message>
        <source>A creature or unattended object in sight changes by one size; an unwilling creature resists with a Constitution save. Larger: advantage on Strength checks and saves, +1d4 weapon damage. Smaller: disadvantage on them, -1d4 damage (at least 1).</source>
        <translation>Een zichtbaar wezen of los voorwerp verandert één maat; een onwillig wezen weerstaat met een reddingsworp op Constitutie. Groter: voordeel op proeven en reddingsworpen op Kracht, +1d4 schade met wapens. Kleiner: nadeel daarop, -1d4 schade (minstens 1).</translation>
    </message>
    <message>
        <source>A creature saves at the casting and on ending its turn in the line; failure pushes it 15 feet away. Moving toward the caster costs double. It clears gas and blows out open flames (sheltered ones 50%). A bonus action turns the line.</source>
        <translation>Een wezen gooit bij het uitspreken en als het zijn beurt in de lijn eindigt; falen duwt het 15 voet weg. Naar de magiër toe bewegen kost dubbel. Het verdrijft gas en dooft open vlammen (beschutte 50%). Een bonusactie draait de lijn.</translation>
    </message>
    <message>
        <source>A creature saves on starting its turn in the line; failure pushes it 15 feet away. Moving toward the caster costs double. It clears gas and blows out open flames (sheltered ones 50%). A bonus action turns the line.</source>
        <translation>Een wezen gooit als het zijn beurt in de lijn begint; falen duwt het 15 voet weg. Naar de magiër toe bewegen kost dubbel. Het verdrijft gas en dooft open vlammen (beschutte 50%). Een bonusactie draait de lijn.</translation>
    </message>
    <message>
        <source>A critical hit triples the damage dice rather than doubling them.</source>
        <translation>Een kritieke treffer verdrievoudigt de schadedobbelstenen in plaats van ze te verdubbelen.</translation>
    </message>
    <message>
        <source>A deity truthfully answers 3 yes-or-no questions, as far as it knows. Each repeat before a long rest adds a 25% chance of no answer.</source>
        <translation>Een godheid beantwoordt naar beste weten 3 ja-neevragen. Elke herhaling vóór een lange rust geeft 25% meer kans op geen antwoord.</translation>
    </message>
    <message>
        <source>A disk 3 feet wide floats 3 feet up and bears 500 pounds. It follows to stay within 20 feet, but not over a rise or drop of 10 feet. Ends if overloaded or left over 100 feet behind.</source>
        <translation>Een schijf van 3 voet zweeft 3 voet hoog en draagt 500 pond. Ze volgt binnen 20 voet, maar niet over een hoogteverschil van 10 voet. Eindigt bij overbelasting of op meer dan 100 voet afstand.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 30 feet away.</source>
        <translation>Wie faalt, wordt tot 30 voet weggeduwd.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 30 feet away. A successful save avoids all but the damage.</source>
        <translation>Wie faalt, wordt tot 30 voet weggeduwd. Een geslaagde reddingsworp voorkomt alles behalve de schade.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 40 feet away.</source>
        <translation>Wie faalt, wordt tot 40 voet weggeduwd.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 60 feet away.</source>
        <translation>Wie faalt, wordt tot 60 voet weggeduwd.</translation>
    </message>
    <message>
        <source>A fixed, weatherproof shelter, opaque from outside; it fails unless all in the area fit. Only what was inside at casting can cross; spells up to level 3 cannot. Ends if the caster leaves or recasts.</source>
        <translation>Een vaste, weerbestendige schuilplaats, van buiten ondoorzichtig; faalt als niet ieder in het gebied past. Alleen wat bij het uitspreken binnen was kan erdoor; spreuken tot niveau 3 niet. Eindigt als de magiër vertrekt of het opnieuw uitspreekt.</translation>
    </message>
    <message>
        <source>A fixed, weatherproof shelter, opaque from outside; it fails with more than 9 others or anyone above Medium. Only what was inside at casting can cross; magic cannot. Ends if the caster leaves.</source>
        <translation>Een vaste, weerbestendige schuilplaats, van buiten ondoorzichtig; faalt bij meer dan 9 anderen of iemand boven middelgroot. Alleen wat bij het uitspreken binnen was kan erdoor; magie niet. Eindigt als de magiër vertrekt.</translation>
    </message>
    <message>
        <source>A flame in the hand. Bright light for 10 ft., dim for 10 more. Hurling it is an action, or part of the casting, and ends the spell. Recasting ends it.</source>
        <translation>Een vlam in de hand. Helder licht tot 10 voet, schemer nog 10 verder. Werpen is een actie, of deel van het uitspreken, en beëindigt de spreuk. Opnieuw uitspreken beëindigt het.</translation>
    </message>
    <message>
        <source>A flame in the hand. Bright light for 20 ft., dim for 20 more. Hurling it is an action and can be repeated. Recasting ends it.</source>
        <translation>Een vlam in de hand. Helder licht tot 20 voet, schemer nog 20 verder. Werpen is een actie en kan vaker. Opnieuw uitspreken beëindigt het.</translation>
    </message>
    <message>
        <source>A flask of holy water cures it.</source>
        <translation>Een flesje wijwater geneest dit.</translation>
    </message>
    <message>
        <source>A floating sword attacks as it appears. A bonus action moves it 20 feet and attacks again. Needs a component worth 250 gp.</source>
        <translation>Een zwevend zwaard valt aan zodra het verschijnt. Met een bonusactie beweegt het 20 voet en valt het opnieuw aan. Vereist een component van 250 gp.</translation>
    </message>
    <message>
        <source>A floating sword attacks as it appears. A bonus action moves it 30 feet and attacks again. Needs a component worth 250 gp.</source>
        <translation>Een zwevend zwaard valt aan zodra het verschijnt. Met een bonusactie beweegt het 30 voet en valt het opnieuw aan. Vereist een component van 250 gp.</translation>
    </message>
    <message>
        <source>A floating weapon attacks from its own space when cast. Later, a bonus action moves it 20 ft. and attacks again.</source>
        <translation>Een zwevend wapen valt meteen aan vanaf zijn eigen plek. Later verplaatst een bonusactie het 20 voet en valt het weer aan.</translation>
    </message>
    <message>
        <source>A floating weapon attacks from its own space when cast. Later, a bonus action moves it 20 ft. and attacks again. Recasting ends it.</source>
        <translation>Een zwevend wapen valt meteen aan vanaf zijn eigen plek. Later verplaatst een bonusactie het 20 voet en valt het weer aan. Opnieuw uitspreken beëindigt het.</translation>
    </message>
    <message>
        <source>A glyph up to 10 feet wide on a surface or in a container fires once on a chosen trigger; moving it over 10 feet breaks it. Spotting it takes Investigation against the spell&apos;s DC. The blast may be acid, cold, lightning or thunder instead, and reaches around corners. Or it holds a one-target or area spell up to the slot&apos;s level, aimed at the intruder and lasting in full without concentration. Uses up components worth 200 gp.</source>
        <translation>Een rune tot 10 voet op een vlak of in een houder gaat één keer af bij een gekozen voorwaarde; meer dan 10 voet verplaatsen breekt haar. Opmerken vergt Onderzoek tegen de spreuk-DC. De ontploffing mag ook zuur, kou, bliksem of donder zijn, en reikt om hoeken. Of ze bewaart een spreuk voor één doel of een gebied tot het vakniveau, gericht op de indringer en met volle duur zonder concentratie. Verbruikt componenten van 200 gp.</translation>
    </message>
    <message>
        <source>A glyph up to 10 feet wide on a surface or in a container fires once on a chosen trigger; moving it over 10 feet breaks it. Spotting it takes Perception against the spell&apos;s DC. The blast may be acid, cold, lightning or thunder instead. Or it holds a one-target or area spell up to the slot&apos;s level, aimed at the intruder and lasting in full without concentration. Uses up components worth 200 gp.</source>
        <translation>Een rune tot 10 voet op een vlak of in een houder gaat één keer af bij een gekozen voorwaarde; meer dan 10 voet verplaatsen breekt haar. Opmerken vergt Waarneming tegen de spreuk-DC. De ontploffing mag ook zuur, kou, bliksem of donder zijn. Of ze bewaart een spreuk voor één doel of een gebied tot het vakniveau, gericht op de indringer en met volle duur zonder concentratie. Verbruikt componenten van 200 gp.</translation>
    </message>
    <message>
        <source>A god answers one question about the coming 7 days, truly but maybe cryptically. Each repeat before a long rest adds a 25% chance of a random answer. Uses up components worth 25 gp.</source>
        <translation>Een god beantwoordt één vraag over de komende 7 dagen, naar waarheid maar wellicht raadselachtig. Elke herhaling vóór een lange rust geeft 25% meer kans op een willekeurig antwoord. Verbruikt componenten van 25 gp.</translation>
    </message>
    <message>
        <source>A god answers one question about the coming 7 days, truly but maybe cryptically. Each repeat before a long rest adds a 25% chance of no answer. Uses up components worth 25 gp.</source>
        <translation>Een god beantwoordt één vraag over de komende 7 dagen, naar waarheid maar wellicht raadselachtig. Elke herhaling vóór een lange rust geeft 25% meer kans op geen antwoord. Verbruikt componenten van 25 gp.</translation>
    </message>
    <message>
        <source>A harmless image with sound, smell and warmth; an action moves it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. From slot level 4 it lasts until dispelled, without concentration.</source>
        <translation>Een ongevaarlijk beeld met geluid, geur en warmte; een actie verplaatst het. Een actie en een proef Onderzoek tegen de spreuk-DC onthullen het. Aanraking ook. Vanaf vakniveau 4 blijft het tot het verdreven wordt, zonder concentratie.</translation>
    </message>
    <message>
        <source>A harmless image with sound, smell and warmth; an action moves it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. From slot level 6 it lasts until dispelled, without concentration.</source>
        <translation>Een ongevaarlijk beeld met geluid, geur en warmte; een actie verplaatst het. Een actie en een proef Onderzoek tegen de spreuk-DC onthullen het. Aanraking ook. Vanaf vakniveau 6 blijft het tot het verdreven wordt, zonder concentratie.</translation>
    </message>
    <message>
        <source>A held club or quarterstaff may use the casting ability to hit and damage, and deals 1d8 (1d10 at level 5, 1d12 at 11, 2d6 at 17), as force if wished. Ends if let go or recast.</source>
        <translation>Een vastgehouden knuppel of staf mag de spreukeigenschap voor aanval en schade gebruiken en doet 1d8 (1d10 op niveau 5, 1d12 op 11, 2d6 op 17), desgewenst als kracht. Eindigt bij loslaten of opnieuw uitspreken.</translation>
    </message>
    <message>
        <source>A held club or quarterstaff may use the casting ability to hit and damage, and deals 1d8 as a magic weapon. Ends if let go or recast.</source>
        <translation>Een vastgehouden knuppel of staf mag de spreukeigenschap voor aanval en schade gebruiken en doet 1d8 als magisch wapen. Eindigt bij loslaten of opnieuw uitspreken.</translation>
    </message>
    <message>
        <source>A hidden glyph (Investigation against the spell&apos;s DC) with a set trigger; moving it over 10 ft. breaks it. Once set off it works for 10 minutes. Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. The damage is Death; the other choices last 1 minute. Discord (Constitution): cannot communicate, disadvantage on attacks and checks. Fear (Wisdom): Frightened, drops what it holds, flees 30 ft. a turn. Hopelessness (Charisma): cannot attack or harm. Insanity (Intelligence): no actions or language, erratic moves. Pain (Constitution): Incapacitated. Stunning (Wisdom): Stunned. Sleep (Wisdom): Unconscious for 10 minutes, until hurt or woken. Consumes 1000 gp of components.</source>
        <translation>Een verborgen teken (Onderzoek tegen de spreuk-DC) met een gekozen aanleiding; meer dan 10 voet verplaatsen breekt het. Eenmaal afgegaan werkt het 10 minuten. Treft wie er bij het ontstaan is, voor het eerst in een beurt binnenkomt of er zijn beurt eindigt. De schade is Dood; de andere keuzes duren 1 minuut. Twist (Constitutie): geen communicatie, nadeel op aanvallen en proeven. Angst (Wijsheid): Bang, laat alles vallen, vlucht 30 voet per beurt. Wanhoop (Charisma): kan niet aanvallen of schaden. Waanzin (Intelligentie): geen acties of taal, grillige beweging. Pijn (Constitutie): Uitgeschakeld. Verdoving (Wijsheid): Verdoofd. Slaap (Wijsheid): 10 minuten Bewusteloos, tot schade of wekken. Verbruikt 1000 gp aan componenten.</translation>
    </message>
    <message>
        <source>A hidden glyph (Perception against the spell&apos;s DC) with a set trigger; moving it over 10 ft. breaks it. Once set off it works for 10 minutes. Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. At most once a turn. The damage is Death; the other choices last 1 minute. Discord (Wisdom): cannot communicate, disadvantage on attacks and checks. Fear (Wisdom): Frightened, flees 30 ft. a turn. Pain (Constitution): Incapacitated. Stunning (Wisdom): Stunned. Sleep (Wisdom): Unconscious for 10 minutes, until hurt or woken. Consumes 1000 gp of components.</source>
        <translation>Een verborgen teken (Waarneming tegen de spreuk-DC) met een gekozen aanleiding; meer dan 10 voet verplaatsen breekt het. Eenmaal afgegaan werkt het 10 minuten. Treft wie er bij het ontstaan is, voor het eerst in een beurt binnenkomt of er zijn beurt eindigt. Hoogstens eens per beurt. De schade is Dood; de andere keuzes duren 1 minuut. Twist (Wijsheid): geen communicatie, nadeel op aanvallen en proeven. Angst (Wijsheid): Bang, vlucht 30 voet per beurt. Pijn (Constitutie): Uitgeschakeld. Verdoving (Wijsheid): Verdoofd. Slaap (Wijsheid): 10 minuten Bewusteloos, tot schade of wekken. Verbruikt 1000 gp aan componenten.</translation>
    </message>
    <message>
        <source>A hit denies opportunity attacks.</source>
        <translation>Een treffer verhindert gelegenheidsaanvallen.</translation>
    </message>
    <message>
        <source>A hit denies reactions. Advantage against metal armour.</source>
        <translation>Een treffer verhindert reacties. Voordeel tegen metalen pantser.</translation>
    </message>
    <message>
        <source>A hit infects. The target makes Constitution saves as its turns end: 3 successes cure, 3 failures fix the disease for 7 days. Choose an ability; its checks and saves have disadvantage (Charisma: checks only). Also, Wisdom: blinded. Strength or Dexterity: its attacks too. Charisma: vulnerable to all damage. Intelligence: as Confusion in combat. Constitution: any damage stuns it until its next turn ends.</source>
        <translation>Een treffer besmet. Het doel gooit aan het einde van zijn beurten op Constitutie: 3 successen genezen, 3 mislukkingen leggen de ziekte 7 dagen vast. Kies een eigenschap; proeven en reddingsworpen daarop hebben nadeel (Charisma: alleen proeven). Verder Wijsheid: verblind. Kracht of Behendigheid: ook aanvallen daarmee. Charisma: kwetsbaar voor alle schade. Intelligentie: in gevecht als Verwarring. Constitutie: elke schade verdooft tot het einde van zijn volgende beurt.</translation>
    </message>
    <message>
        <source>A hit lowers speed by 10 ft.</source>
        <translation>Een treffer verlaagt de snelheid met 10 voet.</translation>
    </message>
    <message>
        <source>A humanoid dead at most 10 days gets a new body and its traits; a fragment suffices. Roll 1d10, again on 1: from 2 to 10 the results are dragonborn, dwarf, elf, gnome, goliath, halfling, human, orc, tiefling. Consumes 1000 gp of components.</source>
        <translation>Een mensachtige, hoogstens 10 dagen dood, krijgt een nieuw lichaam met zijn trekken; een restje volstaat. Gooi 1d10, opnieuw bij 1: van 2 tot 10 op volgorde drakenkind, dwerg, elf, gnoom, goliath, halfling, mens, ork, tiefling. Verbruikt 1000 gp aan componenten.</translation>
    </message>
    <message>
        <source>A humanoid dead at most 10 days gets a new body and its traits; a fragment suffices. The soul must be free and willing. 1d100: 1-4 dragonborn, 5-13 hill dwarf, 14-21 mountain dwarf, 22-25 dark elf, 26-34 high elf, 35-42 wood elf, 43-46 forest gnome, 47-52 rock gnome, 53-56 half-elf, 57 to 60 half-orc, 61-68 lightfoot halfling, 69-76 stout halfling, 77-96 human, 97-100 tiefling. Consumes 1000 gp of components.</source>
        <translation>Een mensachtige, hoogstens 10 dagen dood, krijgt een nieuw lichaam met zijn trekken; een restje volstaat. De ziel moet vrij en bereid zijn. 1d100: 1-4 drakenkind, 5-13 heuveldwerg, 14-21 bergdwerg, 22-25 duisterelf, 26-34 hoge elf, 35-42 boself, 43-46 bosgnoom, 47-52 rotsgnoom, 53-56 halfelf, 57-60 halfork, 61-68 lichtvoethalfling, 69-76 stoere halfling, 77-96 mens, 97-100 tiefling. Verbruikt 1000 gp aan componenten.</translation>
    </message>
    <message>
        <source>A humanoid so killed becomes its zombie in 24 hours, unless revived or destroyed first. It commands twelve at most.</source>
        <translation>Een zo gedode mensachtige wordt na 24 uur zijn zombie, tenzij eerder opgewekt of vernietigd. Het beheerst er hoogstens twaalf.</translation>
    </message>
    <message>
        <source>A humanoid violently killed within the last minute rises, on or beside the body, as a specter serving it. It commands 7 at most.</source>
        <translation>Een in de laatste minuut gewelddadig gedode mensachtige herrijst bij het lichaam als schim in zijn dienst. Het beheerst er hoogstens 7.</translation>
    </message>
    <message>
        <source>A humanoid within 10 feet, dead 1 minute at most, rises as its specter. It commands seven at most.</source>
        <translation>Een mensachtige binnen 10 voet, hoogstens 1 minuut dood, herrijst als zijn schim. Het beheerst er hoogstens zeven.</translation>
    </message>
    <message>
        <source>A known cosmic power sends a celestial, elemental or fiend, free to bargain: about 100 gp a minute, 1000 an hour or 10000 a day (10 days at most); half for safe or congenial work. With no deal, or when done, it goes home.</source>
        <translation>Een bekende kosmische macht stuurt een hemeling, elementaal of helwezen, dat onderhandelt: zo&apos;n 100 gp per minuut, 1000 per uur, 10000 per dag (tot 10 dagen); de helft voor veilig of passend werk. Zonder akkoord of na afloop vertrekt het.</translation>
    </message>
    <message>
        <source>A leap of up to 30 feet costs it 10 feet of movement.</source>
        <translation>Een sprong tot 30 voet kost het 10 voet beweging.</translation>
    </message>
    <message>
        <source>A loose flammable object catches fire.</source>
        <translation>Een los brandbaar voorwerp vat vlam.</translation>
    </message>
    <message>
        <source>A loose flammable object catches fire. Burning lasts until put out; dropping Prone as an action does that.</source>
        <translation>Een los brandbaar voorwerp vat vlam. Branden duurt tot het gedoofd is; als actie gaan liggen volstaat.</translation>
    </message>
    <message>
        <source>A mundane weapon turns magical: +1 to hit and damage, +2 from slot level 3, +3 from level 6. Recasting ends it.</source>
        <translation>Een gewoon wapen wordt magisch: +1 op aanval en schade, +2 vanaf vakniveau 3, +3 vanaf niveau 6. Opnieuw uitspreken beëindigt het.</translation>
    </message>
    <message>
        <source>A mundane weapon turns magical: +1 to hit and damage, +2 from slot level 4, +3 from level 6.</source>
        <translation>Een gewoon wapen wordt magisch: +1 op aanval en schade, +2 vanaf vakniveau 4, +3 vanaf niveau 6.</translation>
    </message>
    <message>
        <source>A nonmagical metal weapon that hits it then gets a lasting, stacking -1 to damage and breaks at -5; such ammunition is destroyed.</source>
        <translation>Een niet-magisch metalen wapen dat het raakt, krijgt daarna blijvend en stapelend -1 op schade en breekt bij -5; zulke munitie gaat verloren.</translation>
    </message>
    <message>
        <source>A nonmagical metal weapon that hits it then gets a lasting, stacking -1 to damage and breaks at -5; such ammunition is destroyed. It eats through 2 inches of such metal in 1 round.</source>
        <translation>Een niet-magisch metalen wapen dat het raakt, krijgt daarna blijvend en stapelend -1 op schade en breekt bij -5; zulke munitie gaat verloren. Het vreet in 1 ronde door 2 duim van zulk metaal.</translation>
    </message>
    <message>
        <source>A private whisper to one creature, which may answer. Reaches a familiar target through barriers, but not magical silence, lead or 1 ft. of stone, 1 inch of metal or 3 ft. of wood.</source>
        <translation>Een privéfluistering naar één wezen, dat mag antwoorden. Bereikt een bekend doel door barrières, maar niet door magische stilte, lood of 1 voet steen, 1 duim metaal of 3 voet hout.</translation>
    </message>
    <message>
        <source>A private whisper to one creature, which may answer. Reaches a familiar target through barriers, but not magical silence, lead or 1 ft. of wood, stone or metal.</source>
        <translation>Een privéfluistering naar één wezen, dat mag antwoorden. Bereikt een bekend doel door barrières, maar niet door magische stilte, lood of 1 voet hout, steen of metaal.</translation>
    </message>
    <message>
        <source>A rope of up to 60 ft. rises to an invisible refuge for 8 creatures up to Medium, and can be pulled in. They see out; no attack or spell crosses. All fall out at the end.</source>
        <translation>Een touw tot 60 voet rijst naar een onzichtbare schuilplaats voor 8 hoogstens middelgrote wezens en kan worden ingehaald. Ze zien naar buiten; aanvallen en spreuken komen er niet door. Aan het eind valt alles eruit.</translation>
    </message>
    <message>
        <source>A rope rises to an invisible refuge for 8 creatures up to Medium, and can be pulled in. They see out; no attack or spell crosses. All fall out at the end.</source>
        <translation>Een touw rijst naar een onzichtbare schuilplaats voor 8 hoogstens middelgrote wezens en kan worden ingehaald. Ze zien naar buiten; aanvallen en spreuken komen er niet door. Aan het eind valt alles eruit.</translation>
    </message>
    <message>
        <source>A run-up of 10 feet lets it leap 25 feet.</source>
        <translation>Met 10 voet aanloop springt het 25 voet ver.</translation>
    </message>
    <message>
        <source>A saddled riding horse with speed 100 ft. covers 10 miles an hour, 13 if hurried. Any damage ends the spell; it fades over 1 minute.</source>
        <translation>Een gezadeld rijpaard met snelheid 100 voet haalt 10 mijl per uur, 13 met haast. Schade beëindigt de spreuk; het vervaagt in 1 minuut.</translation>
    </message>
    <message>
        <source>A saddled riding horse with speed 100 ft. covers 13 miles an hour. Any damage ends the spell; it fades over 1 minute.</source>
        <translation>Een gezadeld rijpaard met snelheid 100 voet haalt 13 mijl per uur. Schade beëindigt de spreuk; het vervaagt in 1 minuut.</translation>
    </message>
    <message>
        <source>A save total of 5 or less also leaves the target Unconscious while the poison lasts. Damage wakes the sleeper, as does another creature&apos;s action.</source>
        <translation>Bij een uitkomst van 5 of minder is het doelwit ook bewusteloos zolang het gif werkt. Schade of de actie van een ander wekt de slaper.</translation>
    </message>
    <message>
        <source>A set sight or sound within 30 ft. starts a scene of up to 5 minutes; it resets after 10 minutes. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. Needs components worth 25 gp.</source>
        <translation>Een gekozen beeld of geluid binnen 30 voet start een scène tot 5 minuten; na 10 minuten kan het weer. Een actie en een proef Onderzoek tegen de spreuk-DC onthullen het. Aanraking ook. Vereist 25 gp aan componenten.</translation>
    </message>
    <message>
        <source>A slowed target has half speed, no reactions, one attack a turn at most, and an action or a bonus action, never both. Both of its breaths share one use and one recharge.</source>
        <translation>Een vertraagd doelwit heeft halve snelheid, geen reacties, hoogstens één aanval per beurt, en een actie of een bonusactie, nooit beide. Beide adems delen één gebruik en laden samen op.</translation>
    </message>
    <message>
        <source>A status penalty of 1 to AC and saves, until a night’s rest.</source>
        <translation>Een statusaftrek van 1 op PK en reddingsworpen, tot een nacht rust.</translation>
    </message>
    <message>
        <source>A target dropped to 0 by this is stable, but Poisoned and Paralyzed for 1 hour.</source>
        <translation>Een doel dat hierdoor op 0 komt, is stabiel, maar 1 uur vergiftigd en verlamd.</translation>
    </message>
    <message>
        <source>A target that is Huge or smaller is pulled up to 25 feet closer.</source>
        <translation>Een doel dat hoogstens enorm is, wordt tot 25 voet dichterbij getrokken.</translation>
    </message>
    <message>
        <source>A target that is Large or smaller is pulled up to 15 feet closer.</source>
        <translation>Een doel dat hoogstens groot is, wordt tot 15 voet dichterbij getrokken.</translation>
    </message>
    <message>
        <source>A target that is Large or smaller is pushed up to 10 feet away.</source>
        <translation>Een doel dat hoogstens groot is, wordt tot 10 voet weggeduwd.</translation>
    </message>
    <message>
        <source>A target that is Medium or smaller is pulled up to 5 feet closer.</source>
        <translation>Een doel dat hoogstens middelgroot is, wordt tot 5 voet dichterbij getrokken.</translation>
    </message>
    <message>
        <source>A target that is Medium or smaller is pushed up to 10 feet away.</source>
        <translation>Een doel dat hoogstens middelgroot is, wordt tot 10 voet weggeduwd.</translation>
    </message>
    <message>
        <source>A target this drops to 0 dies and is absorbed; only gear remains.</source>
        <translation>Een doel dat hierdoor op 0 komt, sterft en wordt opgenomen; alleen de uitrusting blijft.</translation>
    </message>
    <message>
        <source>A thrown weapon comes straight back, hit or miss.</source>
        <translation>Een geworpen wapen keert meteen terug, raak of mis.</translation>
    </message>
    <message>
        <source>A thrown weapon comes straight back, hit or miss. It may hover within 5 feet instead.</source>
        <translation>Een geworpen wapen keert meteen terug, raak of mis. Het mag ook binnen 5 voet blijven zweven.</translation>
    </message>
    <message>
        <source>A vial of holy water also cures a victim.</source>
        <translation>Ook een flesje wijwater geneest een slachtoffer.</translation>
    </message>
    <message>
        <source>A wall 20 feet high and 5 thick: a line up to 100 feet or a ring up to 60 across. It gives three-quarters cover. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there. A creature saves at most once a turn.</source>
        <translation>Een muur van 20 voet hoog en 5 dik: recht tot 100 voet of een ring tot 60 doorsnee. Geeft driekwart dekking. Het gebied is moeilijk terrein. Een wezen gooit bij het uitspreken, bij binnenkomst en als het er zijn beurt eindigt. Een wezen gooit hoogstens eens per beurt.</translation>
    </message>
    <message>
        <source>A wall 20 feet high and 5 thick: a line up to 100 feet or a ring up to 60 across. It gives three-quarters cover. The area is difficult terrain. A creature saves on first entering in a turn or starting its turn there.</source>
        <translation>Een muur van 20 voet hoog en 5 dik: recht tot 100 voet of een ring tot 60 doorsnee. Geeft driekwart dekking. Het gebied is moeilijk terrein. Een wezen gooit als het er voor het eerst in een beurt komt of er zijn beurt begint.</translation>
    </message>
    <message>
        <source>A wave up to 300 ft. long and high, 50 thick. The save is made as the wall appears. As each later turn of the caster starts it carries all in it 50 ft. away; those up to Huge that it holds or meets make a Strength save or take 5d10, once a round. It then loses 50 ft. of height and 1d10 of damage. Swimming takes Athletics against the spell&apos;s DC; whoever exits falls.</source>
        <translation>Een golf tot 300 voet lang en hoog, 50 dik. De reddingsworp volgt als de muur verschijnt. Aan het begin van elke latere beurt van de magiër voert ze alles 50 voet weg; hoogstens enorme wezens erin of op haar pad doen een reddingsworp Kracht of krijgen 5d10, eens per ronde. Dan verliest ze 50 voet hoogte en 1d10 schade. Zwemmen vergt Atletiek tegen de spreuk-DC; wie eruit komt valt.</translation>
    </message>
    <message>
        <source>A weakened target has disadvantage on attacks, checks and saves that use Strength. Both of its breaths share one use and one recharge.</source>
        <translation>Een verzwakt doelwit heeft nadeel op aanvallen, proeven en reddingsworpen met Kracht. Beide adems delen één gebruik en laden samen op.</translation>
    </message>
    <message>
        <source>A weapon hit deals 2d6 more if an ally who can act is within 5 ft. of the target.</source>
        <translation>Een wapentreffer doet 2d6 extra als een bondgenoot die kan handelen binnen 5 voet van het doelwit is.</translation>
    </message>
    <message>
        <source>A weapon hit deals 2d6 more if it had advantage, or if it had no disadvantage and an ally who can act is within 5 ft. of the target.</source>
        <translation>Een wapentreffer doet 2d6 extra met voordeel, of zonder nadeel als een bondgenoot die kan handelen binnen 5 voet van het doelwit is.</translation>
    </message>
    <message>
        <source>A weapon hit deals 4d6 more if it had advantage, or if it had no disadvantage and an ally who can act is within 5 ft. of the target.</source>
        <translation>Een wapentreffer doet 4d6 extra met voordeel, of zonder nadeel als een bondgenoot die kan handelen binnen 5 voet van het doelwit is.</translation>
    </message>
    <message>
        <source>AC -2, and no Dexterity bonus to it. Half of its attacks miss.</source>
        <translation>PK -2, en zonder bonus van Behendigheid. De helft van zijn aanvallen mist.</translation>
    </message>
    <message>
        <source>Abduct</source>
        <translation>Ontvoeren</translation>
    </message>
    <message>
        <source>Aberrant Ground</source>
        <translation>Verwrongen grond</translation>
    </message>
    <message>
        <source>Aboleth</source>
        <translation>Aboleth</translation>
    </message>
    <message>
        <source>Abyssal</source>
        <translation>Abyssaals</translation>
    </message>
    <message>
        <source>Abyssal Glaive</source>
        <translation>Glaaf van de Afgrond</translation>
    </message>
    <message>
        <source>Abyssal, Aquan</source>
        <translation>Abyssaals, Aquaans</translation>
    </message>
    <message>
        <source>Abyssal, Common</source>
        <translation>Abyssaals, Gemeenschaps</translation>
    </message>
    <message>
        <source>Abyssal, Common, Infernal, Primordial</source>
        <translation>Abyssaals, Gemeenschaps, Infernaals, Oertaal</translation>
    </message>
    <message>
        <source>Abyssal, Common, Infernal, telepathy 60 ft.</source>
        <translation>Abyssaals, Gemeenschaps, Infernaals, telepathie 60 voet</translation>
    </message>
    <message>
        <source>Abyssal, Primordial (Aquan)</source>
        <translation>Afgronds, Oertaal (Aquaans)</translation>
    </message>
    <message>
        <source>Abyssal, telepathy 120 ft.</source>
        <translation>Abyssaals, telepathie 120 voet</translation>
    </message>
    <message>
        <source>Abyssal, telepathy 60 ft. (listener must know: Abyssal)</source>
        <translation>Abyssaals, telepathie 60 voet (ontvanger moet kennen: Abyssaals)</translation>
    </message>
    <message>
        <source>Abyssal, telepathy 60 ft. (only with those who know Abyssal)</source>
        <translation>Afgronds, telepathie 60 voet (alleen met wie Afgronds kent)</translation>
    </message>
    <message>
        <source>Acid Absorption</source>
        <translation>Zuurabsorptie</translation>
    </message>
    <message>
        <source>Acid Arrow</source>
        <translation>Zuurpijl</translation>
    </message>
    <message>
        <source>Acid Breath</source>
        <translation>Zuuradem</translation>
    </message>
    <message>
        <source>Acid Splash</source>
        <translation>Zuurspat</translation>
    </message>
    <message>
        <source>Acid Spray</source>
        <translation>Zuurstraal</translation>
    </message>
    <message>
        <source>Acid heals it by as much as it would have hurt.</source>
        <translation>Zuur geneest het evenveel als het zou schaden.</translation>
    </message>
    <message>
        <source>Acolyte</source>
        <translation>Acoliet</translation>
    </message>
    <message>
        <source>Acrobatics</source>
        <translation>Acrobatiek</translation>
    </message>
    <message>
        <source>Adds or removes 10 gallons in an open vessel; or, over a 30-foot cube, clears fog or makes rain that douses open flames. Each higher slot level adds 10 gallons or 5 feet.</source>
        <translation>Maakt of verwijdert 10 gallon in een open vat; of laat het in een kubus van 30 voet regenen, wat open vuur dooft, of verdrijft er mist. Elk hoger vakniveau geeft 10 gallon of 5 voet extra.</translation>
    </message>
    <message>
        <source>Adds or removes 10 gallons in an open vessel; or, over a 30-foot cube, clears fog or makes rain. Each higher slot level adds 10 gallons or 5 feet.</source>
        <translation>Maakt of verwijdert 10 gallon in een open vat; of laat het in een kubus van 30 voet regenen, of verdrijft er mist. Elk hoger vakniveau geeft 10 gallon of 5 voet extra.</translation>
    </message>
    <message>
        <source>Adhesive</source>
        <translation>Kleverig</translation>
    </message>
    <message>
        <source>Adult Black Dragon</source>
        <translation>Volwassen zwarte draak</translation>
    </message>
    <message>
        <source>Adult Blue Dragon</source>
        <translation>Volwassen blauwe draak</translation>
    </message>
    <message>
        <source>Adult Brass Dragon</source>
        <translation>Volwassen messing draak</translation>
    </message>
    <message>
        <source>Adult Bronze Dragon</source>
        <translation>Volwassen bronzen draak</translation>
    </message>
    <message>
        <source>Adult Copper Dragon</source>
        <translation>Volwassen koperen draak</translation>
    </message>
    <message>
        <source>Adult Gold Dragon</source>
        <translation>Volwassen gouden draak</translation>
    </message>
    <message>
        <source>Adult Green Dragon</source>
        <translation>Volwassen groene draak</translation>
    </message>
    <message>
        <source>Adult Red Dragon</source>
        <translation>Volwassen rode draak</translation>
    </message>
    <message>
        <source>Adult Silver Dragon</source>
        <translation>Volwassen zilveren draak</translation>
    </message>
    <message>
        <source>Adult White Dragon</source>
        <translation>Volwassen witte draak</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft.</source>
        <translation>Treft ieder die het aanraakt of van binnen 5 voet in melee raakt.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. It also burns everyone in the area as its turn starts. Unattended flammable objects catch fire.</source>
        <translation>Treft ieder die het aanraakt of van binnen 5 voet in melee raakt. Aan het begin van zijn beurt brandt het ook iedereen in het gebied. Onbeheerde brandbare voorwerpen vatten vlam.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. So does its first entry into a creature&apos;s space each turn, which also sets that creature alight: 1d10 fire as its turns start, until doused with an action. It may move into an enemy&apos;s space and stay. It fits through gaps 1 inch wide at no penalty.</source>
        <translation>Treft ieder die het aanraakt of van binnen 5 voet in melee raakt. Dat geldt ook als het voor het eerst in een beurt iemands ruimte betreedt; die vat dan vlam: 1d10 vuur aan het begin van zijn beurten, tot iemand met een actie blust. Het mag de ruimte van een vijand betreden en er blijven. Het past ongehinderd door kieren van 1 duim.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. Wood corrodes as metal does; it eats through 2 inches of either, if nonmagical, in 1 round. A nonmagical metal weapon that hits it then gets a lasting, stacking -1 to damage and breaks at -5; such ammunition is destroyed.</source>
        <translation>Treft ieder die het aanraakt of van binnen 5 voet in melee raakt. Hout vergaat net als metaal; het vreet in 1 ronde door 2 duim van beide, mits niet-magisch. Een niet-magisch metalen wapen dat het raakt, krijgt daarna blijvend en stapelend -1 op schade en breekt bij -5; zulke munitie gaat verloren.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. Works only underwater. The disease lasts 1d4 hours, in which the victim cannot breathe air.</source>
        <translation>Treft ieder die het aanraakt of van binnen 5 voet in melee raakt. Alleen onder water. De ziekte duurt 1d4 uur, waarin het slachtoffer geen lucht kan ademen.</translation>
    </message>
    <message>
        <source>Affects chosen creatures inside at the casting; they glow dimly for 5 feet. A fiend or undead hitting one in melee makes a Constitution save or is blinded for the rest of the spell. Needs a component worth 1000 gp.</source>
        <translation>Werkt op gekozen wezens die er bij het uitspreken in staan; ze gloeien 5 voet ver. Een helwezen of ondode die er een van dichtbij raakt, doet een reddingsworp op Constitutie of is verblind voor de rest van de spreuk. Vereist een component van 1000 gp.</translation>
    </message>
    <message>
        <source>Affects enemies who start a turn in the area, unless it is Incapacitated. A target that saves is immune to this for 24 hours.</source>
        <translation>Treft vijanden die een beurt in het gebied beginnen, tenzij het uitgeschakeld is. Wie de reddingsworp haalt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Affects every creature in the cone.</source>
        <translation>Treft elk wezen in de kegel.</translation>
    </message>
    <message>
        <source>Affects every creature in the sphere.</source>
        <translation>Treft elk wezen in de bol.</translation>
    </message>
    <message>
        <source>Affects everyone in its space. Failing also flings a target up to 20 ft. in a random direction; hitting an object deals 1d6 bludgeoning per 10 ft. flown. A creature it hits takes that too and falls Prone, unless it passes a DC 13 Dex save.</source>
        <translation>Treft iedereen in zijn ruimte. Wie faalt, vliegt ook tot 20 voet in een willekeurige richting; een voorwerp raken doet 1d6 slag per 10 voet vlucht. Een geraakt wezen krijgt hetzelfde en valt, tenzij het een BEH-redding DC 13 haalt.</translation>
    </message>
    <message>
        <source>Affects everyone in its space; those who pass are pushed out. It holds 1 Large creature or 2 smaller, who cannot breathe air and take 2d8+4 bludgeoning whenever its turn starts. From within 5 ft., an action and a DC 14 Str check pull one out. Restrained ends with the grapple.</source>
        <translation>Treft iedereen in zijn ruimte; wie slaagt, wordt eruit geduwd. Het houdt 1 groot wezen of 2 kleinere vast, die geen lucht ademen en 2d8+4 slag krijgen als zijn beurt begint. Binnen 5 voet trekken een actie en een Krachtproef DC 14 er een uit. Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>Affects everyone it grapples.</source>
        <translation>Treft iedereen die het vasthoudt.</translation>
    </message>
    <message>
        <source>Affects humanoids and giants who hear it, while it can act and spends a bonus action each turn. Victims ignore other such songs and walk straight to within 5 ft. of it, heedless of opportunity attacks. They also save before entering harmful terrain and when hurt by anyone else. One save ends both conditions. A target that saves is immune to this for 24 hours.</source>
        <translation>Treft mensachtigen en reuzen die het horen, zolang het kan handelen en elke beurt een bonusactie besteedt. Slachtoffers negeren andere lokliederen en lopen recht tot binnen 5 voet, ongeacht gelegenheidsaanvallen. Ze gooien ook vóór gevaarlijk terrein en bij schade door een ander. Eén worp beëindigt beide toestanden. Wie de reddingsworp haalt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Affects humanoids who start a turn in the area seeing its true form. Unless caught off guard, one may look away instead, attacking it with disadvantage until its own next turn. Repeat saves have disadvantage while it is in sight. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Treft mensachtigen die een beurt in het gebied beginnen en zijn ware gedaante zien. Wie niet overrompeld is, mag wegkijken en valt het tot de eigen volgende beurt met nadeel aan. Herhaalde reddingsworpen hebben nadeel zolang het in zicht is. Een geslaagde reddingsworp of het einde van het effect geeft er 24 uur immuniteit voor.</translation>
    </message>
    <message>
        <source>Affects itself only.</source>
        <translation>Werkt alleen op zichzelf.</translation>
    </message>
    <message>
        <source>Affects itself. Meanwhile its Dex saves have advantage and it may Slam as a bonus action.</source>
        <translation>Werkt op zichzelf. Intussen hebben zijn BEH-reddingen voordeel en mag het Dreun als bonusactie gebruiken.</translation>
    </message>
    <message>
        <source>Affects itself; ends if it is Incapacitated. Non-enemies it sees within 30 ft. who hear and understand it add 1d4 to attacks and saves. Such dice do not stack.</source>
        <translation>Werkt op zichzelf; stopt als het uitgeschakeld is. Zichtbare niet-vijanden binnen 30 voet die het horen en verstaan, tellen 1d4 op bij aanvallen en reddingsworpen. Zulke dobbelstenen stapelen niet.</translation>
    </message>
    <message>
        <source>Affects only the caster.</source>
        <translation>Werkt alleen op de magiër.</translation>
    </message>
    <message>
        <source>Affects only the caster. What is left of them goes when the spell ends.</source>
        <translation>Werkt alleen op de magiër. Wat ervan over is, verdwijnt als de spreuk eindigt.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Also when it moves onto a creature. At most once a turn. An action moves the dim beam 60 ft. A shape-shifted creature on a failure is held in true form while inside.</source>
        <translation>Treft wie er bij het ontstaan is, voor het eerst in een beurt binnenkomt of er zijn beurt eindigt. Ook als het over een wezen schuift. Hoogstens eens per beurt. Een actie verplaatst de schemerstraal 60 voet. Een veranderd wezen heeft na falen daarbinnen zijn ware vorm.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Also when it moves onto a creature. At most once a turn. Heavily obscured. Drifts 10 ft. away from the caster as each of the caster&apos;s turns starts. Strong wind ends it.</source>
        <translation>Treft wie er bij het ontstaan is, voor het eerst in een beurt binnenkomt of er zijn beurt eindigt. Ook als het over een wezen schuift. Hoogstens eens per beurt. Zwaar belemmerd zicht. Drijft aan het begin van elke beurt van de magiër 10 voet van hem af. Harde wind verdrijft de wolk.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. At most once a turn. Lightly obscured. Difficult terrain.</source>
        <translation>Treft wie er bij het ontstaan is, voor het eerst in een beurt binnenkomt of er zijn beurt eindigt. Hoogstens eens per beurt. Licht belemmerd zicht. Moeilijk terrein.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Heavily obscured. Drifts 10 ft. away from the caster as each of the caster&apos;s turns starts. Wind of 10 mph ends it.</source>
        <translation>Treft wie er bij het ontstaan is, voor het eerst in een beurt binnenkomt of er zijn beurt eindigt. Zwaar belemmerd zicht. Drijft aan het begin van elke beurt van de magiër 10 voet van hem af. Wind vanaf 10 mijl/u verdrijft de wolk.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Lightly obscured. Difficult terrain.</source>
        <translation>Treft wie er bij het ontstaan is, voor het eerst in een beurt binnenkomt of er zijn beurt eindigt. Licht belemmerd zicht. Moeilijk terrein.</translation>
    </message>
    <message>
        <source>Affects those who hear it, bar aberrations. A target that saves is immune to this for 24 hours.</source>
        <translation>Treft wie het hoort, behalve aberraties. Wie de reddingsworp haalt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Affects those who hear it, bar demons.</source>
        <translation>Treft wie het hoort, behalve demonen.</translation>
    </message>
    <message>
        <source>Affects whoever enters or ends a turn inside. Also when it moves onto a creature. At most once a turn. Speed is halved there. Creatures named at casting are spared. Necrotic if the caster is evil.</source>
        <translation>Treft wie binnenkomt of er zijn beurt eindigt. Ook als het over een wezen schuift. Hoogstens eens per beurt. Snelheid is er gehalveerd. Vooraf aangewezen wezens blijven gespaard. Necrotisch als de magiër kwaadaardig is.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. An action moves the dim beam 60 ft. A shapechanger saves with disadvantage and on a failure is held in true form while inside.</source>
        <translation>Treft wie voor het eerst in een beurt binnenkomt of er zijn beurt begint. Een actie verplaatst de schemerstraal 60 voet. Een gedaantewisselaar gooit met nadeel en heeft na falen daarbinnen zijn ware vorm.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Escape takes an action and Athletics against the spell&apos;s DC. Difficult terrain. Lightly obscured. Unanchored, it collapses by the caster&apos;s next turn; laid flat it is 5 ft. deep. Fire burns a 5 ft. cube in 1 round: 2d4 fire to anyone starting a turn there.</source>
        <translation>Treft wie voor het eerst in een beurt binnenkomt of er zijn beurt begint. Ontsnappen vergt een actie en Atletiek tegen de spreuk-DC. Moeilijk terrein. Licht belemmerd zicht. Zonder houvast stort het bij de volgende beurt van de magiër in; plat is het 5 voet diep. Vuur verbrandt een kubus van 5 voet in 1 ronde: 2d4 vuur voor wie er zijn beurt begint.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Escape takes an action and Strength against the spell&apos;s DC. Difficult terrain. Lightly obscured. Unanchored, it collapses by the caster&apos;s next turn; laid flat it is 5 ft. deep. Fire burns a 5 ft. cube in 1 round: 2d4 fire to anyone starting a turn there.</source>
        <translation>Treft wie voor het eerst in een beurt binnenkomt of er zijn beurt begint. Ontsnappen vergt een actie en Kracht tegen de spreuk-DC. Moeilijk terrein. Licht belemmerd zicht. Zonder houvast stort het bij de volgende beurt van de magiër in; plat is het 5 voet diep. Vuur verbrandt een kubus van 5 voet in 1 ronde: 2d4 vuur voor wie er zijn beurt begint.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Heavily obscured. Difficult terrain. Open flames go out. A failure also breaks concentration.</source>
        <translation>Treft wie voor het eerst in een beurt binnenkomt of er zijn beurt begint. Zwaar belemmerd zicht. Moeilijk terrein. Open vuur dooft. Falen breekt ook de concentratie.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Heavily obscured. Difficult terrain. Open flames go out. Concentrating inside takes a Constitution save against the spell&apos;s DC.</source>
        <translation>Treft wie voor het eerst in een beurt binnenkomt of er zijn beurt begint. Zwaar belemmerd zicht. Moeilijk terrein. Open vuur dooft. Concentratie daarbinnen vergt een reddingsworp Constitutie tegen de spreuk-DC.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. On a failure it cannot knowingly lie there, but is aware of that and may evade. The caster knows each result.</source>
        <translation>Treft wie voor het eerst in een beurt binnenkomt of er zijn beurt begint. Bij falen kan het daar niet bewust liegen, maar weet dat en mag ontwijken. De magiër kent elke uitslag.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Speed is halved there. Creatures named at casting are spared. Necrotic if the caster is evil.</source>
        <translation>Treft wie voor het eerst in een beurt binnenkomt of er zijn beurt begint. Snelheid is er gehalveerd. Vooraf aangewezen wezens blijven gespaard. Necrotisch als de magiër kwaadaardig is.</translation>
    </message>
    <message>
        <source>Affects whoever starts a turn in the area. A failed save means speed 0. The area is difficult terrain.</source>
        <translation>Treft ieder die een beurt in het gebied begint. Een mislukte worp betekent snelheid 0. Het gebied is moeilijk terrein.</translation>
    </message>
    <message>
        <source>Affects whoever starts a turn in the area. A target that saves is immune to this for 24 hours.</source>
        <translation>Treft ieder die een beurt in het gebied begint. Wie de reddingsworp haalt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Affects whoever starts a turn in the area. It must see someone and be able to act; targets must hear it. A victim has no reactions and rolls 1d8 for its turn: 1-4 nothing; 5-6 only a full move in a random direction; 7-8 one melee attack on a random creature in reach, if any.</source>
        <translation>Treft ieder die een beurt in het gebied begint. Het moet iemand zien en kunnen handelen; doelwitten moeten het horen. Een slachtoffer heeft geen reacties en gooit 1d8 voor zijn beurt: 1-4 niets; 5-6 alleen volle beweging in een willekeurige richting; 7-8 één meleeaanval op een willekeurig wezen binnen bereik, als dat er is.</translation>
    </message>
    <message>
        <source>After a long rest it may become a succubus, with those figures. Its gear does not change.</source>
        <translation>Na een lange rust mag het een succubus worden, met die waarden. Zijn uitrusting verandert niet mee.</translation>
    </message>
    <message>
        <source>After a long rest it may become an incubus, with those figures.</source>
        <translation>Na een lange rust mag het een incubus worden, met die waarden.</translation>
    </message>
    <message>
        <source>After a run-up of 10 ft. it leaps 25 ft.</source>
        <translation>Na een aanloop van 10 voet springt het 25 voet.</translation>
    </message>
    <message>
        <source>After a straight run of 10 feet or more, a target that is Large or smaller falls Prone. That target takes 3d6 piercing damage more.</source>
        <translation>Na een rechte aanloop van minstens 10 voet valt een doel dat hoogstens groot is om. Dat doel krijgt 3d6 steekschade extra.</translation>
    </message>
    <message>
        <source>After a straight run of 10+ ft. at a target, a hit that turn with Gore deals 2d8 more. That hit forces the save. Failing the save pushes a target 10 ft. away.</source>
        <translation>Na een rechte aanloop van 10+ voet doet een treffer met Hoornstoot in die beurt 2d8 extra. Die treffer dwingt de reddingsworp af. Wie de worp mist, wordt 10 voet weggeduwd.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more the damage is 1d4.</source>
        <translation>Na een rechte aanloop van minstens 20 voet is de schade 1d4.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more the damage is 2d8+2.</source>
        <translation>Na een rechte aanloop van minstens 20 voet is de schade 2d8+2.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Huge or smaller falls Prone.</source>
        <translation>Na een rechte aanloop van minstens 20 voet valt een doel dat hoogstens enorm is om.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Huge or smaller falls Prone. That target takes 2d4 bludgeoning damage more.</source>
        <translation>Na een rechte aanloop van minstens 20 voet valt een doel dat hoogstens enorm is om. Dat doel krijgt 2d4 slagschade extra.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Huge or smaller falls Prone. That target takes 2d8 piercing damage more.</source>
        <translation>Na een rechte aanloop van minstens 20 voet valt een doel dat hoogstens enorm is om. Dat doel krijgt 2d8 steekschade extra.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone.</source>
        <translation>Na een rechte aanloop van minstens 20 voet valt een doel dat hoogstens groot is om.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 1d6 bludgeoning damage more.</source>
        <translation>Na een rechte aanloop van minstens 20 voet valt een doel dat hoogstens groot is om. Dat doel krijgt 1d6 slagschade extra.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 2d4 bludgeoning damage more.</source>
        <translation>Na een rechte aanloop van minstens 20 voet valt een doel dat hoogstens groot is om. Dat doel krijgt 2d4 slagschade extra.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 2d6 piercing damage more.</source>
        <translation>Na een rechte aanloop van minstens 20 voet valt een doel dat hoogstens groot is om. Dat doel krijgt 2d6 steekschade extra.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 2d8 piercing damage more.</source>
        <translation>Na een rechte aanloop van minstens 20 voet valt een doel dat hoogstens groot is om. Dat doel krijgt 2d8 steekschade extra.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Medium or smaller falls Prone. That target takes 1d6 piercing damage more.</source>
        <translation>Na een rechte aanloop van minstens 20 voet valt een doel dat hoogstens middelgroot is om. Dat doel krijgt 1d6 steekschade extra.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Claw forces the save. If the target is Prone, a bonus action gives one more attack: Bite.</source>
        <translation>Na een rechte aanloop van 20+ voet dwingt een treffer met Klauw in die beurt de worp af. Ligt het doelwit, dan geeft een bonusactie nog een aanval: Beet.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Gore deals 2d8 more. That hit forces the save.</source>
        <translation>Na een rechte aanloop van 20+ voet doet een treffer met Hoornstoot in die beurt 2d8 extra. Die treffer dwingt de reddingsworp af.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Gore forces the save. If the target is Prone, a bonus action gives one more attack: Hooves.</source>
        <translation>Na een rechte aanloop van 20+ voet dwingt een treffer met Hoornstoot in die beurt de worp af. Ligt het doelwit, dan geeft een bonusactie nog een aanval: Hoeven.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Gore forces the save. If the target is Prone, a bonus action gives one more attack: Stomp.</source>
        <translation>Na een rechte aanloop van 20+ voet dwingt een treffer met Hoornstoot in die beurt de worp af. Ligt het doelwit, dan geeft een bonusactie nog een aanval: Vertrappen.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Hooves forces the save. If the target is Prone, a bonus action gives one more attack: Hooves.</source>
        <translation>Na een rechte aanloop van 20+ voet dwingt een treffer met Hoeven in die beurt de worp af. Ligt het doelwit, dan geeft een bonusactie nog een aanval: Hoeven.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Horn deals 2d8 more. That hit forces the save.</source>
        <translation>Na een rechte aanloop van 20+ voet doet een treffer met Hoorn in die beurt 2d8 extra. Die treffer dwingt de reddingsworp af.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Ram deals 1d4 more. That hit forces the save.</source>
        <translation>Na een rechte aanloop van 20+ voet doet een treffer met Kopstoot in die beurt 1d4 extra. Die treffer dwingt de reddingsworp af.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Ram deals 2d4 more. That hit forces the save.</source>
        <translation>Na een rechte aanloop van 20+ voet doet een treffer met Kopstoot in die beurt 2d4 extra. Die treffer dwingt de reddingsworp af.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Ram deals 2d6 more. That hit forces the save.</source>
        <translation>Na een rechte aanloop van 20+ voet doet een treffer met Kopstoot in die beurt 2d6 extra. Die treffer dwingt de reddingsworp af.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Tusk deals 1d6 more. That hit forces the save.</source>
        <translation>Na een rechte aanloop van 20+ voet doet een treffer met Slagtand in die beurt 1d6 extra. Die treffer dwingt de reddingsworp af.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Tusk deals 2d6 more. That hit forces the save.</source>
        <translation>Na een rechte aanloop van 20+ voet doet een treffer met Slagtand in die beurt 2d6 extra. Die treffer dwingt de reddingsworp af.</translation>
    </message>
    <message>
        <source>After a straight run of 30 feet or more, a target that is Large or smaller falls Prone. It may then bite that target.</source>
        <translation>Na een rechte aanloop van minstens 30 voet valt een doel dat hoogstens groot is om. Het mag dat doel dan bijten.</translation>
    </message>
    <message>
        <source>After a straight run of 30+ ft. at a target, a hit that turn with Pike deals 3d6 more.</source>
        <translation>Na een rechte aanloop van 30+ voet doet een treffer met Piek in die beurt 3d6 extra.</translation>
    </message>
    <message>
        <source>After each long rest the victim makes a DC 15 Constitution save: success cures, failure lowers maximum hit points by 1d10 until cured.</source>
        <translation>Na elke lange rust gooit het slachtoffer op Constitutie (DC 15): slagen geneest, falen verlaagt de maximale levenspunten met 1d10 tot de genezing.</translation>
    </message>
    <message>
        <source>After fire damage, its attacks and checks have disadvantage through its next turn.</source>
        <translation>Na vuurschade hebben zijn aanvallen en proeven nadeel tot en met zijn volgende beurt.</translation>
    </message>
    <message>
        <source>After its melee attack drops a creature on its turn, it moves at half speed and bites once.</source>
        <translation>Velt het in zijn beurt een wezen in melee, dan beweegt het op halve snelheid en bijt het één keer.</translation>
    </message>
    <message>
        <source>Afterwards it may fly at half speed.</source>
        <translation>Daarna mag het op halve snelheid vliegen.</translation>
    </message>
    <message>
        <source>Against a Bloodied target the damage is 1d8+2.</source>
        <translation>Tegen een zwaargewond doel is de schade 1d8+2.</translation>
    </message>
    <message>
        <source>Against magic, its Int, Wis and Cha saves have advantage.</source>
        <translation>Tegen magie hebben zijn reddingsworpen op Intelligentie, Wijsheid en Charisma voordeel.</translation>
    </message>
    <message>
        <source>Against those who cannot see it, it attacks with advantage, is attacked with disadvantage, and is safe from whatever needs sight. Advantage on initiative.</source>
        <translation>Tegen wie het niet ziet valt het aan met voordeel, wordt het aangevallen met nadeel en is het veilig voor wat zicht vraagt. Voordeel op initiatief.</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Agressief</translation>
    </message>
    <message>
        <source>Agile</source>
        <translation>Wendbaar</translation>
    </message>
    <message>
        <source>Aid</source>
        <translation>Bijstand</translation>
    </message>
    <message>
        <source>Air Elemental</source>
        <translation>Luchtelementaal</translation>
    </message>
    <message>
        <source>Air Form</source>
        <translation>Luchtgedaante</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>All in its space save. It holds one Large or two smaller victims, who drown unless they breathe water. Restrained ends with the grapple. As each of its turns starts, it deals 2d8 bludgeoning damage to those it holds. An action and a DC 14 Athletics check from within 5 feet free the victim. A successful save avoids all but the damage.</source>
        <translation>Ieder in zijn ruimte gooit. Het houdt één groot of twee kleinere slachtoffers vast, die stikken tenzij ze water ademen. Vastgebonden eindigt met de greep. Aan het begin van elke eigen beurt doet het 2d8 slagschade aan wie het vasthoudt. Een actie met een proef Atletiek (DC 14) binnen 5 voet bevrijdt het slachtoffer. Een geslaagde reddingsworp voorkomt alles behalve de schade.</translation>
    </message>
    <message>
        <source>All that is unanchored falls up, hitting obstacles as in a fall or hovering at the top, and drops at the end. The save needs a handhold in reach.</source>
        <translation>Al wat los is valt omhoog, botst als bij een val of zweeft bovenin, en valt aan het eind terug. De worp vereist een houvast binnen bereik.</translation>
    </message>
    <message>
        <source>Allosaurus</source>
        <translation>Allosaurus</translation>
    </message>
    <message>
        <source>Alter Self</source>
        <translation>Zelfverandering</translation>
    </message>
    <message>
        <source>Ambusher</source>
        <translation>Hinderlaag</translation>
    </message>
    <message>
        <source>Among rocks it hides with advantage.</source>
        <translation>Tussen rotsen verbergt het zich met voordeel.</translation>
    </message>
    <message>
        <source>Amorphous</source>
        <translation>Vormloos</translation>
    </message>
    <message>
        <source>Amphibious</source>
        <translation>Amfibisch</translation>
    </message>
    <message>
        <source>An Antimagic Field leaves it Incapacitated. Dispel Magic forces a Con save at the caster&apos;s DC; on a failure it is Unconscious for 1 minute.</source>
        <translation>In een Antimagieveld is het uitgeschakeld. Magie opheffen dwingt een CON-redding af tegen de DC van de spreker; mislukt die, dan is het 1 minuut bewusteloos.</translation>
    </message>
    <message>
        <source>An action fires it again. The caster sheds sunlight. Bright light for 30 ft., dim for 30 more.</source>
        <translation>Een actie vuurt hem opnieuw af. De magiër straalt zonlicht uit. Helder licht tot 30 voet, schemer nog 30 verder.</translation>
    </message>
    <message>
        <source>An action fires it again. Undead and oozes save with disadvantage. The caster sheds sunlight. Bright light for 30 ft., dim for 30 more.</source>
        <translation>Een actie vuurt hem opnieuw af. Ondoden en slijmen gooien met nadeel. De magiër straalt zonlicht uit. Helder licht tot 30 voet, schemer nog 30 verder.</translation>
    </message>
    <message>
        <source>An action gives it a Small or Medium humanoid shape, or its own. Only its size differs, and without wings it cannot fly. Its gear does not change. Death restores its true form.</source>
        <translation>Met een actie wordt het een kleine of middelgrote mensachtige, of weer zichzelf. Alleen de grootte verschilt, en zonder vleugels vliegt het niet. Uitrusting verandert niet mee. De dood herstelt de ware gedaante.</translation>
    </message>
    <message>
        <source>An action switches it between humanoid (its true form), hybrid and animal. As an animal it has that animal&apos;s size. Its gear does not change. Death restores its true form.</source>
        <translation>Met een actie wisselt het tussen mensachtige (zijn ware gedaante), hybride en dier. Als dier heeft het de grootte van dat dier. Uitrusting verandert niet mee. De dood herstelt de ware gedaante.</translation>
    </message>
    <message>
        <source>An action switches it between humanoid (its true form), hybrid and animal. As bear or hybrid it is Large, with AC 11. Its gear does not change. Death restores its true form.</source>
        <translation>Met een actie wisselt het tussen mensachtige (zijn ware gedaante), hybride en dier. Als beer of hybride is het groot, met PK 11. Uitrusting verandert niet mee. De dood herstelt de ware gedaante.</translation>
    </message>
    <message>
        <source>An action switches it between humanoid (its true form), hybrid and animal. Its AC and speed depend on the form. Its gear does not change. Death restores its true form.</source>
        <translation>Met een actie wisselt het tussen mensachtige (zijn ware gedaante), hybride en dier. PK en snelheid hangen af van de gedaante. Uitrusting verandert niet mee. De dood herstelt de ware gedaante.</translation>
    </message>
    <message>
        <source>An action turns it into a bat (10 ft., fly 40), centipede (40 ft., climb 40) or toad (40 ft., swim 40), or back. Only its speed differs. Its gear does not change. Death restores its true form.</source>
        <translation>Met een actie wordt het een vleermuis (10 voet, vliegen 40), duizendpoot (40 voet, klimmen 40) of pad (40 voet, zwemmen 40), of weer zichzelf. Alleen de snelheid verschilt. Uitrusting verandert niet mee. De dood herstelt de ware gedaante.</translation>
    </message>
    <message>
        <source>An action turns it into a rat (20 ft.), raven (20 ft., fly 60) or spider (20 ft., climb 20), or back. Only its speed differs. Its gear does not change. Death restores its true form.</source>
        <translation>Met een actie wordt het een rat (20 voet), raaf (20 voet, vliegen 60) of spin (20 voet, klimmen 20), of weer zichzelf. Alleen de snelheid verschilt. Uitrusting verandert niet mee. De dood herstelt de ware gedaante.</translation>
    </message>
    <message>
        <source>An action turns it into an object, or back, with the same statistics. Its gear does not change. Death restores its true form.</source>
        <translation>Met een actie wordt het een voorwerp of weer zichzelf, met dezelfde waarden. Uitrusting verandert niet mee. De dood herstelt de ware gedaante.</translation>
    </message>
    <message>
        <source>An action turns it into any Small or Medium humanoid it once saw, or back. Only its size differs. Its gear does not change. Death restores its true form.</source>
        <translation>Met een actie wordt het een kleine of middelgrote mensachtige die het ooit zag, of weer zichzelf. Alleen de grootte verschilt. Uitrusting verandert niet mee. De dood herstelt de ware gedaante.</translation>
    </message>
    <message>
        <source>An illusion makes it and its gear look like another humanoid figure of its size, until it dies or spends a bonus action. Touch reveals the trick, as does an action with DC 16 Investigation. The disguise is always ugly.</source>
        <translation>Een illusie laat het met uitrusting lijken op een andere mensachtige van zijn grootte, tot het sterft of een bonusactie besteedt. Aanraken onthult de truc, net als een actie met Onderzoek DC 16. De vermomming is altijd lelijk.</translation>
    </message>
    <message>
        <source>An illusion makes it and its gear look like another humanoid figure of its size, until it dies or spends a bonus action. Touch reveals the trick, as does an action with DC 20 Investigation.</source>
        <translation>Een illusie laat het met uitrusting lijken op een andere mensachtige van zijn grootte, tot het sterft of een bonusactie besteedt. Aanraken onthult de truc, net als een actie met Onderzoek DC 20.</translation>
    </message>
    <message>
        <source>An illusory double stays behind; an action moves it at double speed and makes it act. The caster senses through it (a bonus action to switch, own body then blind and deaf). Invisibility ends on attacking or casting.</source>
        <translation>Een schijndubbelganger blijft achter; met een actie handelt hij en beweegt op dubbele snelheid. De magiër neemt via hem waar (wisselen is een bonusactie, zelf is hij dan blind en doof). Onzichtbaarheid eindigt bij een aanval of spreuk.</translation>
    </message>
    <message>
        <source>An illusory double stays behind; an action moves it at double speed and makes it act. The caster senses through it. Invisibility ends on attacking, dealing damage or casting.</source>
        <translation>Een schijndubbelganger blijft achter; met een actie handelt hij en beweegt op dubbele snelheid. De magiër neemt via hem waar. Onzichtbaarheid eindigt bij een aanval, schade doen of spreuk.</translation>
    </message>
    <message>
        <source>An image for the eyes only; an action moves it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too.</source>
        <translation>Een beeld alleen voor het oog; een actie verplaatst het. Een actie en een proef Onderzoek tegen de spreuk-DC onthullen het. Aanraking ook.</translation>
    </message>
    <message>
        <source>An intangible double appears in a place seen before; an action makes it act and move 60 ft. The caster senses through it. Damage ends it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. Needs components worth 5 gp.</source>
        <translation>Op een eerder geziene plek verschijnt een ontastbare dubbelganger; met een actie handelt hij en beweegt 60 voet. De magiër neemt via hem waar. Schade beëindigt het. Een actie en een proef Onderzoek tegen de spreuk-DC onthullen het. Aanraking ook. Vereist 5 gp aan componenten.</translation>
    </message>
    <message>
        <source>An intangible double appears in a place seen before; an action makes it act and move at double speed. The caster senses through it (a bonus action to switch, own body then blind and deaf). Damage ends it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. Needs components worth 5 gp.</source>
        <translation>Op een eerder geziene plek verschijnt een ontastbare dubbelganger; met een actie handelt hij en beweegt op dubbele snelheid. De magiër neemt via hem waar (wisselen is een bonusactie, zelf is hij dan blind en doof). Schade beëindigt het. Een actie en een proef Onderzoek tegen de spreuk-DC onthullen het. Aanraking ook. Vereist 5 gp aan componenten.</translation>
    </message>
    <message>
        <source>An invisible barred cage up to 20 feet a side, or a sealed box up to 10 that stops matter and spells. Those wholly inside are trapped, others pushed out. Teleporting or planar travel out needs a Charisma save or is wasted. Ethereal travel and Dispel Magic fail. Needs a component worth 1500 gp.</source>
        <translation>Een onzichtbare traliekooi tot 20 voet per zijde, of een dichte kist tot 10 die materie en spreuken tegenhoudt. Wie er geheel in staat, zit vast; anderen worden eruit geduwd. Eruit teleporteren of sferenreizen vergt een reddingsworp op Charisma, anders is het verspild. Etherisch reizen en Magie opheffen falen. Vereist een component van 1500 gp.</translation>
    </message>
    <message>
        <source>An invisible barred cage up to 20 feet a side, or a sealed box up to 10 that stops matter and spells. Those wholly inside are trapped, others pushed out. Teleporting or planar travel out needs a Charisma save or is wasted. Ethereal travel and Dispel Magic fail. Uses up components worth 1500 gp.</source>
        <translation>Een onzichtbare traliekooi tot 20 voet per zijde, of een dichte kist tot 10 die materie en spreuken tegenhoudt. Wie er geheel in staat, zit vast; anderen worden eruit geduwd. Eruit teleporteren of sferenreizen vergt een reddingsworp op Charisma, anders is het verspild. Etherisch reizen en Magie opheffen falen. Verbruikt componenten van 1500 gp.</translation>
    </message>
    <message>
        <source>An invisible helper (AC 10, 1 hit point, Strength 2, no attacks). A bonus action has it move 15 ft. and do a simple chore. Ends at 0 hit points or beyond 60 ft.</source>
        <translation>Een onzichtbare helper (pantserklasse 10, 1 levenspunt, Kracht 2, geen aanvallen). Met een bonusactie gaat hij 15 voet en doet een simpel klusje. Eindigt op 0 levenspunten of voorbij 60 voet.</translation>
    </message>
    <message>
        <source>An invisible sensor follows a creature on the same plane within 10 ft., or watches a place seen before; the caster sees and hears through it. Save: +5 if only heard of, -5 if well known; -2 with a likeness, -4 a belonging, -10 a bit of its body. Success protects for 24 hours. Needs components worth 1000 gp.</source>
        <translation>Een onzichtbare sensor volgt binnen 10 voet een wezen in dezelfde wereld, of bespiedt een eerder geziene plek; de magiër ziet en hoort erdoor. Worp: +5 bij horen zeggen, -5 bij goed bekend; -2 met een portret, -4 een bezitting, -10 een stukje lichaam. Slagen beschermt 24 uur. Vereist 1000 gp aan componenten.</translation>
    </message>
    <message>
        <source>An obedient Large spirit acts right after the caster (Dodge without orders). AC 14 + slot level; 50 hit points, +10 per extra level; speed and swim 30 ft., fly 60; Str +4, Dex +2, Con +3, Int +0, Wis +2, Cha +2; blindsight 30 ft., darkvision 60. Resists acid, cold, fire, lightning, poison (the caster shares one); never Charmed, Frightened or Poisoned. Each turn: spell attacks numbering half the slot level, rounded down (reach 10 ft., 1d6+4 + slot level piercing), and a 30 ft. cone of one resisted type (2d6, Dexterity save for half). Needs components worth 500 gp.</source>
        <translation>Een gehoorzame grote geest handelt direct na de magiër (ontwijkt zonder bevel). Pantserklasse 14 + vakniveau; 50 levenspunten, +10 per hoger niveau; lopen en zwemmen 30 voet, vliegen 60; KRA +4, BEH +2, CON +3, INT +0, WIJ +2, CHA +2; blindzicht 30 voet, donkerzicht 60. Weerstaat zuur, kou, vuur, bliksem, gif (de magiër deelt er één); nooit Betoverd, Bang of Vergiftigd. Elke beurt: zoveel spreukaanvallen als het halve vakniveau, omlaag afgerond (bereik 10 voet, 1d6+4 + vakniveau steek), en een kegel van 30 voet van één van die soorten (2d6, reddingsworp Behendigheid halveert). Vereist 500 gp aan componenten.</translation>
    </message>
    <message>
        <source>An obedient snow copy of a beast or humanoid present throughout, with half its hit points and no gear, acts on the caster&apos;s turn. It never improves or regains slots. Repairs in a laboratory cost 100 gp a hit point. It melts at 0 or on recasting. Consumes 1500 gp of components.</source>
        <translation>Een gehoorzame sneeuwkopie van een steeds aanwezig beest of mensachtige, met halve levenspunten en zonder uitrusting, handelt in de beurt van de magiër. Ze groeit niet en herwint geen spreukvakken. Herstel in een laboratorium kost 100 gp per punt. Ze smelt op 0 of bij opnieuw uitspreken. Verbruikt 1500 gp aan componenten.</translation>
    </message>
    <message>
        <source>An obedient snow copy of a beast or humanoid present throughout, with half its hit points and no gear, acts on the caster&apos;s turn. It never levels up, rests or casts this spell, and is a construct. Repairs during the caster&apos;s long rest cost 100 gp a hit point. It melts at 0 or on recasting. Consumes 1500 gp of components.</source>
        <translation>Een gehoorzame sneeuwkopie van een steeds aanwezig beest of mensachtige, met halve levenspunten en zonder uitrusting, handelt in de beurt van de magiër. Ze is een construct, groeit en rust niet en kent deze spreuk niet. Herstel tijdens diens lange rust kost 100 gp per punt. Ze smelt op 0 of bij opnieuw uitspreken. Verbruikt 1500 gp aan componenten.</translation>
    </message>
    <message>
        <source>An object bears a heatless flame that can be covered but not put out. Gives bright light for 20 feet and dim light as far again. Uses up components worth 50 gp.</source>
        <translation>Een voorwerp draagt een vlam zonder hitte, af te dekken maar niet te doven. Geeft 20 voet helder licht en nog eens zo ver schemerlicht. Verbruikt componenten van 50 gp.</translation>
    </message>
    <message>
        <source>An object of up to 10 ft. glows; a hostile holder avoids it with a Dexterity save. Bright light for 20 ft., dim for 20 more. Recasting ends it.</source>
        <translation>Een voorwerp tot 10 voet gloeit; een vijandige drager ontwijkt met een reddingsworp Behendigheid. Helder licht tot 20 voet, schemer nog 20 verder. Opnieuw uitspreken beëindigt het.</translation>
    </message>
    <message>
        <source>An object or willing creature is hidden from divination and all magical detection; a creature lies in ageless stasis. Ends on damage or a set event within 1 mile. Consumes 5000 gp of components.</source>
        <translation>Een voorwerp of gewillig wezen ontgaat waarzeggerij en alle magische opsporing; een wezen verstart en veroudert niet. Eindigt bij schade of een gekozen gebeurtenis binnen 1 mijl. Verbruikt 5000 gp aan componenten.</translation>
    </message>
    <message>
        <source>An object or willing creature is hidden from divination; a creature lies in ageless stasis. Ends on damage or a set event within 1 mile. Consumes 5000 gp of components.</source>
        <translation>Een voorwerp of gewillig wezen ontgaat waarzeggerij; een wezen verstart en veroudert niet. Eindigt bij schade of een gekozen gebeurtenis binnen 1 mijl. Verbruikt 5000 gp aan componenten.</translation>
    </message>
    <message>
        <source>An object up to Large that nobody else carries glows. Bright light for 20 ft., dim for 20 more. Recasting ends it.</source>
        <translation>Een voorwerp tot formaat groot dat geen ander draagt gloeit. Helder licht tot 20 voet, schemer nog 20 verder. Opnieuw uitspreken beëindigt het.</translation>
    </message>
    <message>
        <source>An omen tells whether a plan for the coming 30 minutes will go well, badly, both or neither. Each repeat before a long rest adds a 25% chance of a random answer. Needs a component worth 25 gp.</source>
        <translation>Een teken zegt of een plan voor de komende 30 minuten goed, slecht, beide of geen van beide uitpakt. Elke herhaling vóór een lange rust geeft 25% meer kans op een willekeurig antwoord. Vereist een component van 25 gp.</translation>
    </message>
    <message>
        <source>An omen tells whether a plan for the coming 30 minutes will go well, badly, both or neither. Each repeat before a long rest adds a 25% chance of no answer. Needs a component worth 25 gp.</source>
        <translation>Een teken zegt of een plan voor de komende 30 minuten goed, slecht, beide of geen van beide uitpakt. Elke herhaling vóór een lange rust geeft 25% meer kans op geen antwoord. Vereist een component van 25 gp.</translation>
    </message>
    <message>
        <source>An opaque wall 90 by 30 ft. or a globe 30 ft. across, AC 10; fails if placed on a creature. Bright light for 100 ft., dim for 100 more. The save is for anyone not exempted who sees it and comes or starts a turn within 20 ft. Crossing takes a Dexterity save per layer. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 12d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. Layers fall in order to: 25 cold, strong wind, 60 force, Passwall, 25 fire, Daylight, Dispel Magic. Layer 1 stops mundane ranged attacks, 2 magical ones, 6 spells. Antimagic does nothing.</source>
        <translation>Een ondoorzichtige muur van 90 bij 30 voet of een bol van 30 voet breed, pantserklasse 10; faalt op de plek van een wezen. Helder licht tot 100 voet, schemer nog 100 verder. De worp is voor wie niet is uitgezonderd, hem ziet en binnen 20 voet komt of begint. Oversteken vergt per laag een reddingsworp Behendigheid. 1 vuur, 2 zuur, 3 bliksem, 4 gif, 5 kou: 12d6, de helft bij slagen. 6: Vastgebonden, reddingsworp Constitutie na elke eigen beurt; drie successen bevrijden, drie missers verstenen. 7: Verblind tot de volgende beurt van de magiër, dan een reddingsworp Wijsheid of naar een andere wereld. Lagen vallen op volgorde door: 25 kou, harde wind, 60 kracht, Muurdoorgang, 25 vuur, Daglicht, Magie opheffen. Laag 1 stopt gewone afstandsaanvallen, 2 magische, 6 spreuken. Antimagie doet niets.</translation>
    </message>
    <message>
        <source>An opaque wall 90 by 30 ft. or a globe 30 ft. across; fails if placed on a creature. Bright light for 100 ft., dim for 100 more. The save is for anyone not exempted who sees it and comes or starts a turn within 20 ft. Crossing takes a Dexterity save per layer. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 10d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. Layers fall in order to: 25 cold, strong wind, 60 force, Passwall, 25 fire, Daylight, Dispel Magic. Layer 1 stops mundane ranged attacks, 2 magical ones, 6 spells. Antimagic does nothing.</source>
        <translation>Een ondoorzichtige muur van 90 bij 30 voet of een bol van 30 voet breed; faalt op de plek van een wezen. Helder licht tot 100 voet, schemer nog 100 verder. De worp is voor wie niet is uitgezonderd, hem ziet en binnen 20 voet komt of begint. Oversteken vergt per laag een reddingsworp Behendigheid. 1 vuur, 2 zuur, 3 bliksem, 4 gif, 5 kou: 10d6, de helft bij slagen. 6: Vastgebonden, reddingsworp Constitutie na elke eigen beurt; drie successen bevrijden, drie missers verstenen. 7: Verblind tot de volgende beurt van de magiër, dan een reddingsworp Wijsheid of naar een andere wereld. Lagen vallen op volgorde door: 25 kou, harde wind, 60 kracht, Muurdoorgang, 25 vuur, Daglicht, Magie opheffen. Laag 1 stopt gewone afstandsaanvallen, 2 magische, 6 spreuken. Antimagie doet niets.</translation>
    </message>
    <message>
        <source>An unattended object speaks up to 25 words, once or every time, on a set sight or sound within 30 ft. Consumes 10 gp of components.</source>
        <translation>Een los voorwerp spreekt tot 25 woorden, eenmaal of telkens, bij een gekozen beeld of geluid binnen 30 voet. Verbruikt 10 gp aan componenten.</translation>
    </message>
    <message>
        <source>An undead that is hit also attacks the caster with disadvantage until the caster&apos;s next turn ends.</source>
        <translation>Een geraakte ondode valt de magiër bovendien met nadeel aan tot het einde van diens volgende beurt.</translation>
    </message>
    <message>
        <source>An unseen, invulnerable dog barks when anything Small or larger comes within 30 feet without the password. It has 30 feet of truesight. As each turn of the caster starts, it bites one enemy within 5 feet. An action moves it 30 feet. Ends if the caster is over 300 feet away.</source>
        <translation>Een onzichtbare, onkwetsbare hond blaft als een klein of groter wezen zonder wachtwoord binnen 30 voet komt. Hij heeft 30 voet waar zicht. Aan het begin van elke beurt van de magiër bijt hij één vijand binnen 5 voet. Een actie verplaatst hem 30 voet. Eindigt als de magiër verder dan 300 voet weg is.</translation>
    </message>
    <message>
        <source>An unseen, invulnerable dog barks when anything Small or larger comes within 30 feet without the password. It sees the invisible and ethereal and ignores illusions. As each turn of the caster starts, it bites one enemy within 5 feet. Ends if the caster is over 100 feet away.</source>
        <translation>Een onzichtbare, onkwetsbare hond blaft als een klein of groter wezen zonder wachtwoord binnen 30 voet komt. Hij ziet het onzichtbare en etherische en negeert illusies. Aan het begin van elke beurt van de magiër bijt hij één vijand binnen 5 voet. Eindigt als de magiër verder dan 100 voet weg is.</translation>
    </message>
    <message>
        <source>Ancient Black Dragon</source>
        <translation>Oeroude zwarte draak</translation>
    </message>
    <message>
        <source>Ancient Blue Dragon</source>
        <translation>Oeroude blauwe draak</translation>
    </message>
    <message>
        <source>Ancient Brass Dragon</source>
        <translation>Oeroude messing draak</translation>
    </message>
    <message>
        <source>Ancient Bronze Dragon</source>
        <translation>Oeroude bronzen draak</translation>
    </message>
    <message>
        <source>Ancient Copper Dragon</source>
        <translation>Oeroude koperen draak</translation>
    </message>
    <message>
        <source>Ancient Gold Dragon</source>
        <translation>Oeroude gouden draak</translation>
    </message>
    <message>
        <source>Ancient Green Dragon</source>
        <translation>Oeroude groene draak</translation>
    </message>
    <message>
        <source>Ancient Red Dragon</source>
        <translation>Oeroude rode draak</translation>
    </message>
    <message>
        <source>Ancient Silver Dragon</source>
        <translation>Oeroude zilveren draak</translation>
    </message>
    <message>
        <source>Ancient White Dragon</source>
        <translation>Oeroude witte draak</translation>
    </message>
    <message>
        <source>Androsphinx</source>
        <translation>Androsfinx</translation>
    </message>
    <message>
        <source>Angelic Weapons</source>
        <translation>Engelenwapens</translation>
    </message>
    <message>
        <source>Animal Friendship</source>
        <translation>Dierenvriendschap</translation>
    </message>
    <message>
        <source>Animal Messenger</source>
        <translation>Dierenbode</translation>
    </message>
    <message>
        <source>Animal Shapes</source>
        <translation>Diergedaanten</translation>
    </message>
    <message>
        <source>Animate Chains</source>
        <translation>Kettingen bezielen</translation>
    </message>
    <message>
        <source>Animate Dead</source>
        <translation>Doden bezielen</translation>
    </message>
    <message>
        <source>Animate Objects</source>
        <translation>Voorwerpen bezielen</translation>
    </message>
    <message>
        <source>Animate Trees</source>
        <translation>Bomen bezielen</translation>
    </message>
    <message>
        <source>Animated Armor</source>
        <translation>Bezield harnas</translation>
    </message>
    <message>
        <source>Animated Flying Sword</source>
        <translation>Bezield vliegend zwaard</translation>
    </message>
    <message>
        <source>Animated Rug of Smothering</source>
        <translation>Bezield wurgtapijt</translation>
    </message>
    <message>
        <source>Animates 10 unattended nonmagical objects, +2 per higher slot level (Medium counts 2, Large 4, Huge 8). A bonus action orders them within 500 feet. Speed 30 (flying if legless), blindsight 30. Hit points/AC/attack/bludgeoning: Tiny 20/18/+8/1d4+4; Small 25/16/+6/1d8+2; Medium 40/13/+5/2d6+1; Large 50/10/+6/2d10+2; Huge 80/10/+8/2d12+4. Str/Dex in that order: 4/18, 6/14, 10/12, 14/10, 18/6.</source>
        <translation>Bezielt 10 losse niet-magische voorwerpen, +2 per hoger vakniveau (middelgroot telt voor 2, groot 4, enorm 8). Een bonusactie beveelt ze binnen 500 voet. Snelheid 30 (zonder poten vliegend), blindzicht 30. Levenspunten/pantserklasse/aanval/slagschade: piepklein 20/18/+8/1d4+4; klein 25/16/+6/1d8+2; middelgroot 40/13/+5/2d6+1; groot 50/10/+6/2d10+2; enorm 80/10/+8/2d12+4. KRA/BEH in die volgorde: 4/18, 6/14, 10/12, 14/10, 18/6.</translation>
    </message>
    <message>
        <source>Animates loose nonmagical objects, as many as the spellcasting modifier (Large counts 2, Huge 3). They act right after the caster; a bonus action orders them within 500 feet. Without orders they Dodge and avoid harm. AC 15, speed 30, blindsight 30, immune to poison and psychic. They slam with the caster&apos;s spell attack. Hit points/force damage/gain per higher slot level: up to Medium 10/1d4+3/1d4; Large 20/2d6+3 plus modifier/1d6; Huge 40/2d12+3 plus modifier/1d12.</source>
        <translation>Bezielt zoveel losse niet-magische voorwerpen als de spreukmodificator (groot telt voor 2, enorm 3). Ze handelen direct na de magiër; een bonusactie beveelt ze binnen 500 voet. Zonder bevel Ontwijken ze en mijden ze gevaar. Pantserklasse 15, snelheid 30, blindzicht 30, immuun voor gif en psychische schade. Ze slaan met de spreukaanval van de magiër. Levenspunten/krachtschade/winst per hoger vakniveau: tot middelgroot 10/1d4+3/1d4; groot 20/2d6+3 plus modificator/1d6; enorm 40/2d12+3 plus modificator/1d12.</translation>
    </message>
    <message>
        <source>Ankheg</source>
        <translation>Ankheg</translation>
    </message>
    <message>
        <source>Ankylosaurus</source>
        <translation>Ankylosaurus</translation>
    </message>
    <message>
        <source>Antennae</source>
        <translation>Voelsprieten</translation>
    </message>
    <message>
        <source>Antilife Shell</source>
        <translation>Levenwerend schild</translation>
    </message>
    <message>
        <source>Antimagic Field</source>
        <translation>Antimagieveld</translation>
    </message>
    <message>
        <source>Antimagic Susceptibility</source>
        <translation>Gevoelig voor antimagie</translation>
    </message>
    <message>
        <source>Antipathy/Sympathy</source>
        <translation>Antipathie/Sympathie</translation>
    </message>
    <message>
        <source>Any chosen creatures get advantage on Wisdom and death saves, and all healing they receive is maximised.</source>
        <translation>Gekozen wezens hebben voordeel op reddingsworpen op Wijsheid en tegen de dood, en elke genezing geeft hun het maximum.</translation>
    </message>
    <message>
        <source>Anyone it kills is frozen solid until thawed.</source>
        <translation>Wie erdoor sterft, blijft stijf bevroren tot hij ontdooit.</translation>
    </message>
    <message>
        <source>Ape</source>
        <translation>Mensaap</translation>
    </message>
    <message>
        <source>Aquan</source>
        <translation>Aquaans</translation>
    </message>
    <message>
        <source>Aquan, Auran</source>
        <translation>Aquaans, Auraans</translation>
    </message>
    <message>
        <source>Aquan, Common</source>
        <translation>Aquaans, Gemeenschaps</translation>
    </message>
    <message>
        <source>Aquan, Common, Giant</source>
        <translation>Aquaans, Gemeenschaps, Reuzentaal</translation>
    </message>
    <message>
        <source>Aquan, Draconic</source>
        <translation>Aquaans, Drakentaal</translation>
    </message>
    <message>
        <source>Aquan, Ignan</source>
        <translation>Aquaans, Ignaans</translation>
    </message>
    <message>
        <source>Aquatic Charge</source>
        <translation>Waterstormloop</translation>
    </message>
    <message>
        <source>Arcana</source>
        <translation>Arcana</translation>
    </message>
    <message>
        <source>Arcane Burst</source>
        <translation>Arcane uitbarsting</translation>
    </message>
    <message>
        <source>Arcane Eye</source>
        <translation>Magisch oog</translation>
    </message>
    <message>
        <source>Arcane Hand</source>
        <translation>Magische hand</translation>
    </message>
    <message>
        <source>Arcane Lock</source>
        <translation>Magisch slot</translation>
    </message>
    <message>
        <source>Arcane Prowl</source>
        <translation>Arcaan sluipen</translation>
    </message>
    <message>
        <source>Arcane Sword</source>
        <translation>Magisch zwaard</translation>
    </message>
    <message>
        <source>Arcanist&apos;s Magic Aura</source>
        <translation>Magische aura van de arcanist</translation>
    </message>
    <message>
        <source>Archelon</source>
        <translation>Archelon</translation>
    </message>
    <message>
        <source>Archmage</source>
        <translation>Aartsmagiër</translation>
    </message>
    <message>
        <source>As an action: moving through the plants costs four times as much; patches may be spared. Over 8 hours: harvests within half a mile double for a year.</source>
        <translation>Als actie: bewegen door de planten kost het viervoudige; stukken mogen vrij blijven. In 8 uur: oogsten binnen een halve mijl verdubbelen een jaar lang.</translation>
    </message>
    <message>
        <source>As its turn starts it may take advantage on that turn&apos;s melee weapon attacks; attackers then have advantage against it until its next turn.</source>
        <translation>Aan het begin van zijn beurt mag het voordeel nemen op de meleewapenaanvallen van die beurt; tot zijn volgende beurt hebben aanvallers dan voordeel.</translation>
    </message>
    <message>
        <source>As its turn starts, this hurts anyone in a grapple with it.</source>
        <translation>Aan het begin van zijn beurt treft dit ieder die met hem in een greep zit.</translation>
    </message>
    <message>
        <source>Assassin</source>
        <translation>Sluipmoordenaar</translation>
    </message>
    <message>
        <source>Assassinate</source>
        <translation>Sluipmoord</translation>
    </message>
    <message>
        <source>Astral Projection</source>
        <translation>Astrale projectie</translation>
    </message>
    <message>
        <source>At 0 away from its resting place it turns to mist, or perishes if it cannot. It stays mist and has 2 hours to get there, or perishes. There it re-forms, Paralyzed until healed; 1 hour restores 1 hit point.</source>
        <translation>Op 0 buiten zijn rustplaats wordt het mist, of vergaat het als dat niet kan. Het blijft mist en heeft 2 uur om er te komen, anders vergaat het. Daar krijgt het weer vorm, verlamd tot het geneest; 1 uur herstelt 1 levenspunt.</translation>
    </message>
    <message>
        <source>At 0 hit points away from its resting place it turns to mist and stays so; in sunlight or running water it is destroyed instead. It must get home within 2 hours or perish. There it lies Paralyzed in true form until healed, gaining 1 hit point after 1 hour.</source>
        <translation>Bij 0 levenspunten buiten zijn rustplaats wordt en blijft het nevel; in zonlicht of stromend water wordt het vernietigd. Het moet binnen 2 uur thuis zijn of vergaat. Daar ligt het verlamd in ware gedaante tot het geneest; na 1 uur krijgt het 1 levenspunt.</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>Atletiek</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Vastklampen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Attacked by someone it sees, it trades places with an ally (Small or Medium) up to 5 feet away, who is attacked instead.</source>
        <translation>Aangevallen door iemand die het ziet, ruilt het van plaats met een kleine of middelgrote bondgenoot binnen 5 voet, die dan het doel wordt.</translation>
    </message>
    <message>
        <source>Attacks and Perception by sight are at -1.</source>
        <translation>Aanvallen en Waarneming op zicht zijn -1.</translation>
    </message>
    <message>
        <source>Attacks at +2, and its targets have no Dexterity bonus to AC. Half of the attacks on it miss.</source>
        <translation>Valt aan met +2, en zijn doelen hebben geen bonus van Behendigheid op PK. De helft van de aanvallen erop mist.</translation>
    </message>
    <message>
        <source>Attacks on it have disadvantage. This stops while it is Incapacitated.</source>
        <translation>Aanvallen erop hebben nadeel. Dit werkt niet als het uitgeschakeld is.</translation>
    </message>
    <message>
        <source>Attacks on the caster have disadvantage, unless the attacker needs no sight or sees through illusions.</source>
        <translation>Aanvallen op de magiër hebben nadeel, tenzij de aanvaller geen zicht nodig heeft of illusies doorziet.</translation>
    </message>
    <message>
        <source>Attacks on the caster have disadvantage, unless the attacker uses blindsight or truesight.</source>
        <translation>Aanvallen op de magiër hebben nadeel, tenzij de aanvaller blindzicht of waar zicht gebruikt.</translation>
    </message>
    <message>
        <source>Attacks, saves and checks are at -2.</source>
        <translation>Aanvallen, reddingsworpen en proeven zijn -2.</translation>
    </message>
    <message>
        <source>Attacks, weapon damage, saves and checks are at -2.</source>
        <translation>Aanvallen, wapenschade, reddingsworpen en proeven zijn -2.</translation>
    </message>
    <message>
        <source>Augury</source>
        <translation>Voorteken</translation>
    </message>
    <message>
        <source>Aura of Authority</source>
        <translation>Aura van gezag</translation>
    </message>
    <message>
        <source>Aura of Life</source>
        <translation>Levensaura</translation>
    </message>
    <message>
        <source>Auran</source>
        <translation>Auraans</translation>
    </message>
    <message>
        <source>Auran, Terran</source>
        <translation>Auraans, Terraans</translation>
    </message>
    <message>
        <source>Auran, understands only: Common</source>
        <translation>Auraans, verstaat alleen: Gemeenschaps</translation>
    </message>
    <message>
        <source>Aversion of Fire</source>
        <translation>Afkeer van vuur</translation>
    </message>
    <message>
        <source>Aversion to Fire</source>
        <translation>Afkeer van vuur</translation>
    </message>
    <message>
        <source>Awaken</source>
        <translation>Ontwaken</translation>
    </message>
    <message>
        <source>Awakened Shrub</source>
        <translation>Ontwaakte struik</translation>
    </message>
    <message>
        <source>Awakened Tree</source>
        <translation>Ontwaakte boom</translation>
    </message>
    <message>
        <source>Axe Beak</source>
        <translation>Bijlbek</translation>
    </message>
    <message>
        <source>Azer</source>
        <translation>Azer</translation>
    </message>
    <message>
        <source>Azer Sentinel</source>
        <translation>Azerschildwacht</translation>
    </message>
    <message>
        <source>Baboon</source>
        <translation>Baviaan</translation>
    </message>
    <message>
        <source>Badger</source>
        <translation>Das</translation>
    </message>
    <message>
        <source>Baleful Command</source>
        <translation>Onheilspellend bevel</translation>
    </message>
    <message>
        <source>Balor</source>
        <translation>Balor</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandiet</translation>
    </message>
    <message>
        <source>Bandit Captain</source>
        <translation>Roverhoofdman</translation>
    </message>
    <message>
        <source>Bane</source>
        <translation>Onheil</translation>
    </message>
    <message>
        <source>Banish</source>
        <translation>Verbannen</translation>
    </message>
    <message>
        <source>Banishment</source>
        <translation>Verbanning</translation>
    </message>
    <message>
        <source>Barbed Devil</source>
        <translation>Stekelduivel</translation>
    </message>
    <message>
        <source>Barbed Hide</source>
        <translation>Stekelhuid</translation>
    </message>
    <message>
        <source>Barkskin</source>
        <translation>Schorshuid</translation>
    </message>
    <message>
        <source>Bars teleports, portals and planar travel into 40000 square feet, 30 feet high. The damage (necrotic if preferred) hits chosen types on first entering in a turn or ending a turn there, unless they give the password: aberrations, celestials, elementals, fey, fiends, undead. Cast daily for 30 days, it stays until dispelled. Needs a component worth 1000 gp.</source>
        <translation>Weert teleportatie, portalen en sferenreizen uit 40000 vierkante voet, 30 voet hoog. De schade (desgewenst necrotisch) treft gekozen soorten die er voor het eerst in een beurt komen of hun beurt eindigen, tenzij ze het wachtwoord zeggen: aberraties, hemelwezens, elementalen, feeën, helwezens, ondoden. Na 30 dagen dagelijks uitspreken blijft het tot het wordt opgeheven. Vereist een component van 1000 gp.</translation>
    </message>
    <message>
        <source>Bars teleports, portals and planar travel into 40000 square feet, 30 feet high. The damage (necrotic if preferred) hits chosen types on first entering in a turn or starting a turn there, unless they give the password: celestials, elementals, fey, fiends, undead. Cast daily for 30 days, it stays until dispelled. Needs a component worth 1000 gp.</source>
        <translation>Weert teleportatie, portalen en sferenreizen uit 40000 vierkante voet, 30 voet hoog. De schade (desgewenst necrotisch) treft gekozen soorten die er voor het eerst in een beurt komen of hun beurt beginnen, tenzij ze het wachtwoord zeggen: hemelwezens, elementalen, feeën, helwezens, ondoden. Na 30 dagen dagelijks uitspreken blijft het tot het wordt opgeheven. Vereist een component van 1000 gp.</translation>
    </message>
    <message>
        <source>Basilisk</source>
        <translation>Basilisk</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Vleermuis</translation>
    </message>
    <message>
        <source>Battleaxe</source>
        <translation>Strijdbijl</translation>
    </message>
    <message>
        <source>Beacon of Hope</source>
        <translation>Baken van hoop</translation>
    </message>
    <message>
        <source>Beak</source>
        <translation>Snavel</translation>
    </message>
    <message>
        <source>Beaks</source>
        <translation>Snavels</translation>
    </message>
    <message>
        <source>Beard</source>
        <translation>Baard</translation>
    </message>
    <message>
        <source>Bearded Devil</source>
        <translation>Baardduivel</translation>
    </message>
    <message>
        <source>Beast of Burden</source>
        <translation>Lastdier</translation>
    </message>
    <message>
        <source>Beasts and humanoids save on starting a turn in range with its true form in view. Whoever saves is immune to this for 24 hours.</source>
        <translation>Beesten en mensachtigen gooien als ze een beurt binnen bereik beginnen en zijn ware gedaante zien. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Befuddlement</source>
        <translation>Verbijstering</translation>
    </message>
    <message>
        <source>Beguile</source>
        <translation>Verleiden</translation>
    </message>
    <message>
        <source>Behir</source>
        <translation>Behir</translation>
    </message>
    <message>
        <source>Being Bloodied gives it advantage on attacks and saves.</source>
        <translation>Zwaargewond heeft het voordeel op aanvallen en reddingsworpen.</translation>
    </message>
    <message>
        <source>Being Bloodied gives its attacks advantage.</source>
        <translation>Zwaargewond heeft het voordeel op aanvallen.</translation>
    </message>
    <message>
        <source>Being Bloodied gives its melee attacks advantage.</source>
        <translation>Zwaargewond heeft het voordeel op aanvallen van dichtbij.</translation>
    </message>
    <message>
        <source>Berserk</source>
        <translation>Razernij</translation>
    </message>
    <message>
        <source>Berserker</source>
        <translation>Berserker</translation>
    </message>
    <message>
        <source>Bestow Curse</source>
        <translation>Vervloeken</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>Beet</translation>
    </message>
    <message>
        <source>Bites</source>
        <translation>Beten</translation>
    </message>
    <message>
        <source>Biting a Large or smaller creature it grapples swallows it, ending the grapple. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 12d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 15 ft. of movement and leaves it Prone. After 50+ damage from inside in one turn, the swallower makes a DC 25 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Een beet in een hoogstens groot wezen dat het vasthoudt, slikt het in en beëindigt de greep. Wie is ingeslikt, is verblind en vastgebonden, heeft volledige dekking van buiten en krijgt 12d6 zuur aan het begin van elke beurt van de slokker. Diens dood beëindigt vastgebonden; eruit kruipen kost 15 voet beweging, waarna het slachtoffer ligt. Na 50+ schade van binnenuit in één beurt doet de slokker aan het eind ervan een CON-redding DC 25; mislukt die, dan spuwt hij iedereen liggend uit binnen 10 voet.</translation>
    </message>
    <message>
        <source>Black Bear</source>
        <translation>Zwarte beer</translation>
    </message>
    <message>
        <source>Black Dragon Wyrmling</source>
        <translation>Zwart drakenjong</translation>
    </message>
    <message>
        <source>Black Pudding</source>
        <translation>Zwarte pudding</translation>
    </message>
    <message>
        <source>Black Tentacles</source>
        <translation>Zwarte tentakels</translation>
    </message>
    <message>
        <source>Blade Barrier</source>
        <translation>Klingenbarrière</translation>
    </message>
    <message>
        <source>Bladed Arm</source>
        <translation>Zwaardarm</translation>
    </message>
    <message>
        <source>Blasphemous Word</source>
        <translation>Godslasterlijk woord</translation>
    </message>
    <message>
        <source>Blazing Light</source>
        <translation>Laaiend licht</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Bloeding</translation>
    </message>
    <message>
        <source>Bless</source>
        <translation>Zegen</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Verdorring</translation>
    </message>
    <message>
        <source>Blind Senses</source>
        <translation>Blinde zintuigen</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Verblind</translation>
    </message>
    <message>
        <source>Blinding Breath</source>
        <translation>Verblindende adem</translation>
    </message>
    <message>
        <source>Blinding Dust</source>
        <translation>Verblindend stof</translation>
    </message>
    <message>
        <source>Blinding Gaze</source>
        <translation>Verblindende blik</translation>
    </message>
    <message>
        <source>Blinding Spittle</source>
        <translation>Verblindend speeksel</translation>
    </message>
    <message>
        <source>Blindness/Deafness</source>
        <translation>Blindheid/Doofheid</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Flikkeren</translation>
    </message>
    <message>
        <source>Blink Dog</source>
        <translation>Flitshond</translation>
    </message>
    <message>
        <source>Blink Dog, understands only: Sylvan</source>
        <translation>Flitshondentaal, verstaat alleen: Woudtaal</translation>
    </message>
    <message>
        <source>Blink Dog; understands Elvish, Sylvan (does not speak them)</source>
        <translation>Flitshonds; verstaat Elfs, Woudtaal (spreekt die niet)</translation>
    </message>
    <message>
        <source>Blocks any of: sound, sight, divination, teleporting, planar travel. The side may be from 5 ft., and grows 100 ft. per extra slot level. Daily casting in one spot for a year makes it permanent.</source>
        <translation>Blokkeert naar keuze geluid, zicht, waarzeggerij, teleportatie en wereldreizen. De zijde mag vanaf 5 voet zijn en groeit 100 voet per hoger vakniveau. Een jaar dagelijks op één plek uitspreken maakt het blijvend.</translation>
    </message>
    <message>
        <source>Blocks sight, 5 ft. thick: 60 ft. long and 10 high, or a ring 20 across and 20 high. The save is made as the wall appears. Movement through it costs four times as much; first entering on a turn or ending a turn there repeats the save, with slashing damage.</source>
        <translation>Blokkeert zicht, 5 voet dik: 60 voet lang en 10 hoog, of een ring van 20 breed en 20 hoog. De reddingsworp volgt als de muur verschijnt. Erdoor bewegen kost het viervoudige; het eerste betreden in een beurt of er een beurt eindigen herhaalt de worp, met snijschade.</translation>
    </message>
    <message>
        <source>Blocks sight, 5 ft. thick: 60 ft. long and 10 high, or a ring 20 across and 20 high. The save is made as the wall appears. Movement through it costs four times as much; first entering on a turn or ending a turn there repeats the save, with slashing damage. At most once a turn.</source>
        <translation>Blokkeert zicht, 5 voet dik: 60 voet lang en 10 hoog, of een ring van 20 breed en 20 hoog. De reddingsworp volgt als de muur verschijnt. Erdoor bewegen kost het viervoudige; het eerste betreden in een beurt of er een beurt eindigen herhaalt de worp, met snijschade. Hoogstens eens per beurt.</translation>
    </message>
    <message>
        <source>Blood Drain</source>
        <translation>Bloed zuigen</translation>
    </message>
    <message>
        <source>Blood Frenzy</source>
        <translation>Bloeddorst</translation>
    </message>
    <message>
        <source>Blood Hawk</source>
        <translation>Bloedhavik</translation>
    </message>
    <message>
        <source>Bloodied Frenzy</source>
        <translation>Gewonde razernij</translation>
    </message>
    <message>
        <source>Bloodied Fury</source>
        <translation>Gewonde woede</translation>
    </message>
    <message>
        <source>Blue Dragon Wyrmling</source>
        <translation>Blauw drakenjong</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Vervagen</translation>
    </message>
    <message>
        <source>Blurred Form</source>
        <translation>Wazige gedaante</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Everzwijn</translation>
    </message>
    <message>
        <source>Bonds one celestial, fey or fiend mount with the statistics of a warhorse, pony, camel, elk or mastiff, Intelligence at least 6 and one language understood. Telepathy reaches 1 mile. While riding, the caster may share self-only spells with it. It vanishes at 0 hit points or for an action; recasting restores it.</source>
        <translation>Bindt één rijdier (hemelwezen, fee of helwezen) met de waarden van een strijdros, pony, kameel, eland of mastiff en minstens Intelligentie 6; het verstaat één taal. Telepathie reikt 1 mijl. In het zadel mag de magiër spreuken op zichzelf ermee delen. Het verdwijnt bij 0 levenspunten of voor een actie; opnieuw uitspreken herstelt het.</translation>
    </message>
    <message>
        <source>Bone Bow</source>
        <translation>Benen boog</translation>
    </message>
    <message>
        <source>Bone Cudgel</source>
        <translation>Benen knots</translation>
    </message>
    <message>
        <source>Bone Devil</source>
        <translation>Bottenduivel</translation>
    </message>
    <message>
        <source>Both attacks are in melee.</source>
        <translation>Beide aanvallen zijn in melee.</translation>
    </message>
    <message>
        <source>Both of its breaths share one use and one recharge.</source>
        <translation>Beide adems delen één gebruik en laden samen op.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Kei</translation>
    </message>
    <message>
        <source>Boulder Toss</source>
        <translation>Keiworp</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Gebonden</translation>
    </message>
    <message>
        <source>Branding Smite</source>
        <translation>Brandmerkende slag</translation>
    </message>
    <message>
        <source>Brass Dragon Wyrmling</source>
        <translation>Messing drakenjong</translation>
    </message>
    <message>
        <source>Brave</source>
        <translation>Dapper</translation>
    </message>
    <message>
        <source>Bright light gives disadvantage to its attacks and its Perception by sight.</source>
        <translation>Helder licht geeft nadeel op zijn aanvallen en op Waarneming met zicht.</translation>
    </message>
    <message>
        <source>Bright light gives its attacks disadvantage.</source>
        <translation>Helder licht geeft zijn aanvallen nadeel.</translation>
    </message>
    <message>
        <source>Bright light, movable 30 feet when the caster moves. The caster may affect a creature in sight at the casting, when the light reaches it, or when it enters or ends a turn there, once a turn. Instead of damage it may heal 4d12 plus the spellcasting modifier, +1d12 per higher slot level.</source>
        <translation>Helder licht, 30 voet te verplaatsen als de magiër beweegt. De magiër mag eens per beurt een zichtbaar wezen treffen: bij het uitspreken, als het licht het bereikt, of als het er komt of zijn beurt eindigt. In plaats van schade kan het 4d12 plus spreukmodificator genezen, +1d12 per hoger vakniveau.</translation>
    </message>
    <message>
        <source>Bright light, then dim for 60 feet more. Dispels overlapping darkness spells up to level 3. Cast on a held or unattended object, it moves with it and can be covered.</source>
        <translation>Helder licht, dan nog 60 voet schemer. Heft overlappende duisternisspreuken tot niveau 3 op. Op een vastgehouden of los voorwerp beweegt het mee en is het af te dekken.</translation>
    </message>
    <message>
        <source>Bright sunlight, then dim for 60 feet more. Dispels overlapping darkness spells up to level 3. Cast on an unattended object, it moves with it and can be covered.</source>
        <translation>Helder zonlicht, dan nog 60 voet schemer. Heft overlappende duisternisspreuken tot niveau 3 op. Op een los voorwerp beweegt het mee en is het af te dekken.</translation>
    </message>
    <message>
        <source>Bronze Dragon Wyrmling</source>
        <translation>Bronzen drakenjong</translation>
    </message>
    <message>
        <source>Brown Bear</source>
        <translation>Bruine beer</translation>
    </message>
    <message>
        <source>Brute</source>
        <translation>Bruut</translation>
    </message>
    <message>
        <source>Bubble Dash</source>
        <translation>Bellensprint</translation>
    </message>
    <message>
        <source>Bugbear</source>
        <translation>Bullebeer</translation>
    </message>
    <message>
        <source>Bugbear Stalker</source>
        <translation>Bullebeersluiper</translation>
    </message>
    <message>
        <source>Bugbear Warrior</source>
        <translation>Bullebeerkrijger</translation>
    </message>
    <message>
        <source>Bulette</source>
        <translation>Bulette</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Verbranden</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Brandend</translation>
    </message>
    <message>
        <source>Burning Hammer</source>
        <translation>Brandende hamer</translation>
    </message>
    <message>
        <source>Burning Hands</source>
        <translation>Brandende handen</translation>
    </message>
    <message>
        <source>Burns whoever touches one crafted metal object in sight; a bonus action on later turns repeats it while in range. A burned holder or wearer makes a Constitution save or drops it if able. If it keeps the object, its attacks and checks have disadvantage until the caster&apos;s next turn.</source>
        <translation>Brandt wie één zichtbaar bewerkt metalen voorwerp aanraakt; een bonusactie herhaalt dat in latere beurten, mits binnen bereik. Een gebrande drager doet een reddingsworp op Constitutie of laat het zo mogelijk vallen. Houdt hij het, dan hebben zijn aanvallen en proeven nadeel tot de volgende beurt van de magiër.</translation>
    </message>
    <message>
        <source>Burns whoever touches one crafted metal object in sight; a bonus action on later turns repeats it. A burned holder or wearer makes a Constitution save or drops it if able. If it keeps the object, its attacks and checks have disadvantage until the caster&apos;s next turn.</source>
        <translation>Brandt wie één zichtbaar bewerkt metalen voorwerp aanraakt; een bonusactie herhaalt dat in latere beurten. Een gebrande drager doet een reddingsworp op Constitutie of laat het zo mogelijk vallen. Houdt hij het, dan hebben zijn aanvallen en proeven nadeel tot de volgende beurt van de magiër.</translation>
    </message>
    <message>
        <source>Burst of Ingenuity</source>
        <translation>Vlaag van vernuft</translation>
    </message>
    <message>
        <source>By magic it becomes a humanoid or beast of its CR or lower, or itself again, as it also does on death. Gear merges or stays worn. It keeps its hit points, Hit Dice, alignment, speech, proficiencies, mental scores, Legendary Resistance, lair actions and this action. All else comes from the new shape, bar class features and legendary actions.</source>
        <translation>Het wordt magisch een mensachtige of beest van hoogstens zijn eigen CR, of weer zichzelf, zoals ook bij zijn dood. Uitrusting versmelt of blijft gedragen. Het houdt levenspunten, levensdobbelstenen, gezindheid, spraak, bekwaamheden, mentale scores, Legendarische weerstand, holacties en deze actie. De rest komt van de nieuwe vorm, behalve klassekenmerken en legendarische acties.</translation>
    </message>
    <message>
        <source>By magic it becomes a humanoid or beast of its CR or lower, or itself again, as it also does on death. Gear merges or stays worn. It takes the shape&apos;s AC, speeds, Str, Dex and other actions, plus whatever it lacks bar class features and legendary or lair actions. It keeps speech, and its Bite if the shape can bite.</source>
        <translation>Het wordt magisch een mensachtige of beest van hoogstens zijn eigen CR, of weer zichzelf, zoals ook bij zijn dood. Uitrusting versmelt of blijft gedragen. Het neemt PK, snelheden, Kracht, Behendigheid en overige acties van de vorm over, plus wat het mist, behalve klassekenmerken, legendarische acties en holacties. Het houdt spraak, en zijn Beet als de vorm kan bijten.</translation>
    </message>
    <message>
        <source>By magic it becomes a humanoid or beast of its CR or lower, or itself again, as it also does on death. Gear merges or stays worn. It takes the shape&apos;s AC, speeds, Str, Dex and senses, plus whatever it lacks bar class features and legendary or lair actions. It keeps speech and all else.</source>
        <translation>Het wordt magisch een mensachtige of beest van hoogstens zijn eigen CR, of weer zichzelf, zoals ook bij zijn dood. Uitrusting versmelt of blijft gedragen. Het neemt PK, snelheden, Kracht, Behendigheid en zintuigen van de vorm over, plus wat het mist, behalve klassekenmerken, legendarische acties en holacties. Het houdt spraak en al het andere.</translation>
    </message>
    <message>
        <source>Cacophony</source>
        <translation>Kakofonie</translation>
    </message>
    <message>
        <source>Call Lightning</source>
        <translation>Bliksem afroepen</translation>
    </message>
    <message>
        <source>Calm Emotions</source>
        <translation>Emoties kalmeren</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Kameel</translation>
    </message>
    <message>
        <source>Cannot act until it has lost that many actions. End it when it has.</source>
        <translation>Kan niet handelen tot het zoveel acties verloren heeft. Beëindig het daarna.</translation>
    </message>
    <message>
        <source>Cannot act, and is blinded, prone and off-guard, with a status penalty of 4 to AC, Reflex and Perception.</source>
        <translation>Kan niet handelen en is verblind, liggend en ongedekt, met een statusaftrek van 4 op PK, Reflex en Waarneming.</translation>
    </message>
    <message>
        <source>Cannot move or use both hands. Attacks -2 and Dexterity -4.</source>
        <translation>Kan zich niet verplaatsen of beide handen gebruiken. Aanvallen -2 en Behendigheid -4.</translation>
    </message>
    <message>
        <source>Cannot move, and can do little but try to get free. AC -4, and no Dexterity bonus to it.</source>
        <translation>Kan niet bewegen, en kan weinig meer dan proberen los te komen. PK -4, en zonder de bonus van Behendigheid.</translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation>Kunstje</translation>
    </message>
    <message>
        <source>Captain&apos;s Charm</source>
        <translation>Charme van de kapitein</translation>
    </message>
    <message>
        <source>Cast a Spell</source>
        <translation>Spreuk uitspreken</translation>
    </message>
    <message>
        <source>Cast on being damaged by a creature in sight and in range; that creature is the target.</source>
        <translation>Uit te spreken na schade door een zichtbaar wezen binnen bereik; dat wezen is het doel.</translation>
    </message>
    <message>
        <source>Cast on seeing a creature cast with components. On a failure its spell fizzles and the action is lost, but it keeps the slot.</source>
        <translation>Uit te spreken bij het zien van een wezen dat tovert met componenten. Bij falen mislukt zijn spreuk en is de actie weg, maar het houdt het vak.</translation>
    </message>
    <message>
        <source>Cast on seeing a creature cast. Its spell fails if no higher than the slot used; otherwise it takes a spellcasting ability check, DC 10 + that spell&apos;s level.</source>
        <translation>Uit te spreken bij het zien van een wezen dat tovert. Zijn spreuk faalt als die niet hoger is dan het gebruikte vak; anders is een proef op de spreukeigenschap nodig, DC 10 + het niveau van die spreuk.</translation>
    </message>
    <message>
        <source>Cast right after a melee weapon or unarmed hit, adding to its damage. After each burn, a Constitution save can end the spell. The burn also gains 1d6 per extra slot level.</source>
        <translation>Direct na een treffer met een slagwapen of ongewapend, boven op die schade. Na elke verbranding kan een reddingsworp Constitutie de spreuk stoppen. Ook de verbranding stijgt 1d6 per hoger vakniveau.</translation>
    </message>
    <message>
        <source>Cast right after a melee weapon or unarmed hit, adding to its damage. The target glows brightly for 5 ft. and invisibility does not help it.</source>
        <translation>Direct na een treffer met een slagwapen of ongewapend, boven op die schade. Het doel straalt helder tot 5 voet en onzichtbaarheid helpt het niet.</translation>
    </message>
    <message>
        <source>Cast right after a melee weapon or unarmed hit; the damage is part of that attack. Fiends and undead take 1d8 more.</source>
        <translation>Uit te spreken direct na een treffer met een slagwapen of ongewapend; de schade hoort bij die aanval. Helwezens en ondoden krijgen 1d8 meer.</translation>
    </message>
    <message>
        <source>Cast right after a weapon hit. Large and bigger targets save with advantage. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC. A creature in reach may try too. Each higher slot level adds 1d6 damage.</source>
        <translation>Uit te spreken direct na een wapentreffer. Grote en grotere doelen gooien met voordeel. Loskomen kost een actie en een proef op Kracht (Atletiek) tegen de DC van de spreuk. Een wezen binnen bereik mag het ook proberen. Elk hoger vakniveau geeft 1d6 extra schade.</translation>
    </message>
    <message>
        <source>Cast when hit by an attack, against which it already counts, or when targeted by Magic Missile, which it stops.</source>
        <translation>Bij een rake aanval, waartegen het al telt, of als doelwit van Magisch projectiel, dat het tegenhoudt.</translation>
    </message>
    <message>
        <source>Cast when the caster or a creature falls. Up to 5 falling creatures sink 60 feet a round and land unhurt; landing ends it for each.</source>
        <translation>Uit te spreken als de magiër of een wezen valt. Tot 5 vallende wezens dalen 60 voet per ronde en landen ongedeerd; landen beëindigt het voor elk.</translation>
    </message>
    <message>
        <source>Cast when the caster or a creature in sight falls. Up to 5 falling creatures sink 60 feet a round and land unhurt; landing ends it for each.</source>
        <translation>Uit te spreken als de magiër of een zichtbaar wezen valt. Tot 5 vallende wezens dalen 60 voet per ronde en landen ongedeerd; landen beëindigt het voor elk.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kat</translation>
    </message>
    <message>
        <source>Celestial Restoration</source>
        <translation>Hemels herstel</translation>
    </message>
    <message>
        <source>Celestial, Common</source>
        <translation>Hemels, Gemeenschaps</translation>
    </message>
    <message>
        <source>Celestial, Elvish, Sylvan, telepathy 120 ft.</source>
        <translation>Hemels, Elfs, Woudtaal, telepathie 120 voet</translation>
    </message>
    <message>
        <source>Celestial, Elvish, Sylvan, telepathy 60 ft.</source>
        <translation>Hemels, Elfs, Woudtaal, telepathie 60 voet</translation>
    </message>
    <message>
        <source>Celestial; understands Common, Elvish, Sylvan (does not speak them)</source>
        <translation>Hemels; verstaat Gemeenschappelijk, Elfs, Woudtaal (spreekt die niet)</translation>
    </message>
    <message>
        <source>Celestial; understands Common, Primordial (Auran) (does not speak them)</source>
        <translation>Hemels; verstaat Gemeenschappelijk, Oertaal (Auraans) (spreekt die niet)</translation>
    </message>
    <message>
        <source>Celestials, elementals, fey, fiends and undead attack the caster with disadvantage. An action spends the spell: a touch frees someone from their charm, fear or possession; or one of them hit by a melee spell attack goes to its home plane unless it makes a Charisma save.</source>
        <translation>Hemelwezens, elementalen, feeën, helwezens en ondoden vallen de magiër met nadeel aan. Een actie verbruikt de spreuk: een aanraking bevrijdt iemand van hun betovering, angst of bezetenheid; of een van hen, geraakt met een spreukaanval van dichtbij, gaat naar zijn thuissfeer tenzij een reddingsworp op Charisma slaagt.</translation>
    </message>
    <message>
        <source>Celestials, elementals, fey, fiends and undead attack the caster with disadvantage. An action spends the spell: a touch frees someone from their charm, fear or possession; or one of them seen within 5 feet goes to its home plane unless it makes a Charisma save.</source>
        <translation>Hemelwezens, elementalen, feeën, helwezens en ondoden vallen de magiër met nadeel aan. Een actie verbruikt de spreuk: een aanraking bevrijdt iemand van hun betovering, angst of bezetenheid; of een van hen, zichtbaar binnen 5 voet, gaat naar zijn thuissfeer tenzij een reddingsworp op Charisma slaagt.</translation>
    </message>
    <message>
        <source>Centaur</source>
        <translation>Centaur</translation>
    </message>
    <message>
        <source>Centaur Trooper</source>
        <translation>Centaursoldaat</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Ketting</translation>
    </message>
    <message>
        <source>Chain Devil</source>
        <translation>Kettingduivel</translation>
    </message>
    <message>
        <source>Chain Lightning</source>
        <translation>Kettingbliksem</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>Gedaante wisselen</translation>
    </message>
    <message>
        <source>Changes how the caster and its gear look: height by up to 1 foot, same limbs. Touch gives it away; so does an action with an Investigation check against the spell&apos;s DC.</source>
        <translation>Verandert het uiterlijk van de magiër en de uitrusting: lengte tot 1 voet anders, dezelfde ledematen. Aanraking verraadt het, net als een actie met een proef op Onderzoek tegen de spreuk-DC.</translation>
    </message>
    <message>
        <source>Channel Negative Energy</source>
        <translation>Negatieve energie sturen</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Stormloop</translation>
    </message>
    <message>
        <source>Charged Tendril</source>
        <translation>Geladen rank</translation>
    </message>
    <message>
        <source>Charging Horn</source>
        <translation>Hoornstormloop</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Betovering</translation>
    </message>
    <message>
        <source>Charm Monster</source>
        <translation>Monster betoveren</translation>
    </message>
    <message>
        <source>Charm Person</source>
        <translation>Persoon betoveren</translation>
    </message>
    <message>
        <source>Charmed</source>
        <translation>Betoverd</translation>
    </message>
    <message>
        <source>Children of the Night</source>
        <translation>Kinderen van de nacht</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Kilte</translation>
    </message>
    <message>
        <source>Chill Touch</source>
        <translation>Kille aanraking</translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation>Chimaera</translation>
    </message>
    <message>
        <source>Chomp</source>
        <translation>Hap</translation>
    </message>
    <message>
        <source>Choose among celestials, elementals, fey, fiends, undead. They cannot enter (teleporting in takes a Charisma save), attack those inside with disadvantage and cannot charm, frighten or possess them. May be reversed to hold them in. +1 hour per extra slot level. Consumes 100 gp of components.</source>
        <translation>Kies uit hemelingen, elementalen, feeën, helwezens, ondoden. Ze kunnen niet binnen (teleporteren vergt een reddingsworp Charisma), vallen wie binnen is met nadeel aan en kunnen die niet betoveren, bang maken of bezitten. Omkeerbaar om ze op te sluiten. +1 uur per hoger vakniveau. Verbruikt 100 gp aan componenten.</translation>
    </message>
    <message>
        <source>Choose one: disadvantage on one ability&apos;s checks and saves; disadvantage attacking the caster; a Wisdom save as each turn starts, or it loses its action; 1d8 more necrotic from the caster&apos;s attacks and spells. Slot level 4: 10 minutes. Without concentration from level 5: 8 hours; 7: 24 hours; 9: until dispelled.</source>
        <translation>Kies er één: nadeel op proeven en reddingsworpen van één eigenschap; nadeel bij aanvallen op de magiër; aan het begin van elke beurt een reddingsworp op Wijsheid, anders verliest het zijn actie; 1d8 extra necrotische schade van aanvallen en spreuken van de magiër. Vakniveau 4: 10 minuten. Zonder concentratie vanaf 5: 8 uur; 7: 24 uur; 9: tot opheffing.</translation>
    </message>
    <message>
        <source>Choose one: disadvantage on one ability&apos;s checks and saves; disadvantage attacking the caster; a Wisdom save as each turn starts, or it must Dodge; 1d8 more necrotic from the caster&apos;s attacks and spells. Slot level 4: 10 minutes. Without concentration from level 5: 8 hours; 7: 24 hours; 9: until dispelled.</source>
        <translation>Kies er één: nadeel op proeven en reddingsworpen van één eigenschap; nadeel bij aanvallen op de magiër; aan het begin van elke beurt een reddingsworp op Wijsheid, anders moet het Ontwijken; 1d8 extra necrotische schade van aanvallen en spreuken van de magiër. Vakniveau 4: 10 minuten. Zonder concentratie vanaf 5: 8 uur; 7: 24 uur; 9: tot opheffing.</translation>
    </message>
    <message>
        <source>Choose one; an action repeats or switches. Flood: water rises 20 feet, or a wave each round carries vessels up to Huge (25% capsize). Part the water. Redirect its flow. Whirlpool (50 feet wide, 25 deep): pulls swimmers within 25 feet 10 feet closer; entering or ending a turn in it deals 2d8 bludgeoning, Strength save for half. Leaving takes an action and an Athletics check against the spell&apos;s DC.</source>
        <translation>Kies er één; een actie herhaalt of wisselt. Vloed: het water stijgt 20 voet, of een golf sleurt elke ronde hoogstens enorme vaartuigen mee (25% kapseist). Water splijten. Stroom omleiden. Draaikolk (50 voet breed, 25 diep): trekt zwemmers binnen 25 voet 10 voet naderbij; erin komen of er een beurt eindigen doet 2d8 slagschade, de helft bij een reddingsworp op Kracht. Wegkomen vergt een actie en een proef op Atletiek tegen de spreuk-DC.</translation>
    </message>
    <message>
        <source>Choose one; an action repeats or switches. Flood: water rises 20 feet, or a wave each round carries vessels up to Huge (25% capsize). Part the water. Redirect its flow. Whirlpool (50 feet wide, 25 deep): pulls swimmers within 25 feet 10 feet closer; entering or starting a turn in it deals 2d8 bludgeoning, Strength save for half; failure also traps. Leaving takes an Athletics check against the spell&apos;s DC (if trapped, an action and with disadvantage).</source>
        <translation>Kies er één; een actie herhaalt of wisselt. Vloed: het water stijgt 20 voet, of een golf sleurt elke ronde hoogstens enorme vaartuigen mee (25% kapseist). Water splijten. Stroom omleiden. Draaikolk (50 voet breed, 25 diep): trekt zwemmers binnen 25 voet 10 voet naderbij; erin komen of er een beurt beginnen doet 2d8 slagschade, de helft bij een reddingsworp op Kracht; wie faalt, zit ook vast. Wegkomen vergt een proef op Atletiek tegen de spreuk-DC (wie vastzit: een actie en met nadeel).</translation>
    </message>
    <message>
        <source>Choose one; an action switches. Gills: breathes water and swims at walking speed. New looks and voice, with the same size, limbs and statistics. Natural weapon: unarmed hits do 1d6 (slashing, piercing or bludgeoning) and are proficient, magical and +1 to hit and damage.</source>
        <translation>Kies er één; een actie wisselt. Kieuwen: ademt water en zwemt op loopsnelheid. Nieuw uiterlijk en stem, met dezelfde grootte, ledematen en waarden. Natuurlijk wapen: ongewapende slagen doen 1d6 slag-, steek- of snijschade en zijn bekwaam, magisch en +1 op raken en schade.</translation>
    </message>
    <message>
        <source>Choose one; an action switches. Gills: breathes water and swims at walking speed. New looks and voice, with the same size, limbs and statistics. Natural weapon: unarmed hits do 1d6 (slashing, piercing or bludgeoning) and use the spellcasting modifier to hit and for damage.</source>
        <translation>Kies er één; een actie wisselt. Kieuwen: ademt water en zwemt op loopsnelheid. Nieuw uiterlijk en stem, met dezelfde grootte, ledematen en waarden. Natuurlijk wapen: ongewapende slagen doen 1d6 slag-, steek- of snijschade en gebruiken de spreukmodificator voor raken en schade.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight that can hear and can be charmed. Those fighting the caster&apos;s side save with advantage. Failure: disadvantage on Perception to notice anyone else, while the caster can speak and act and is heard.</source>
        <translation>Gekozen wezens in het zicht die kunnen horen en te betoveren zijn. Wie tegen de kant van de magiër vecht, gooit met voordeel. Falen: nadeel op Waarneming van ieder ander, zolang de magiër kan spreken en handelen en gehoord wordt.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight that can hear and can be charmed. With a bonus action the caster names a horizontal direction; each spends all its movement that way next turn, avoiding plainly deadly hazards, then saves again.</source>
        <translation>Gekozen wezens in het zicht die kunnen horen en te betoveren zijn. Met een bonusactie noemt de magiër een horizontale richting; elk gebruikt daarheen in zijn volgende beurt al zijn beweging, om duidelijk dodelijk gevaar heen, en gooit dan opnieuw.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight that can hear. A failure goes by current hit points. Up to 20: dies. Up to 30: 1 hour stunned, blinded and deafened. Up to 40: blinded and deafened for 10 minutes. Up to 50: deafened for 1 minute. Any celestial, elemental, fey or fiend that fails is sent home for 24 hours, barring Wish.</source>
        <translation>Gekozen wezens in het zicht die kunnen horen. Falen hangt af van de huidige levenspunten. Tot 20: sterft. Tot 30: verblind, doof en verdoofd voor 1 uur. Tot 40: verblind en doof voor 10 minuten. Tot 50: doof voor 1 minuut. Elk falend hemelwezen, elementaal, fee of helwezen gaat 24 uur naar huis; alleen Wens helpt.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight. Those fighting the caster&apos;s side always succeed. Failure: -10 to Perception, passive too.</source>
        <translation>Gekozen wezens in het zicht. Wie tegen de kant van de magiër vecht, slaagt altijd. Falen: -10 op Waarneming, ook passief.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight. With a bonus action the caster names a horizontal direction; each spends all its movement that way next turn, by the safest route, then saves again.</source>
        <translation>Gekozen wezens in het zicht. Met een bonusactie noemt de magiër een horizontale richting; elk gebruikt daarheen in zijn volgende beurt al zijn beweging, langs de veiligste weg, en gooit dan opnieuw.</translation>
    </message>
    <message>
        <source>Chosen creatures only. Each failed repeat of the save deals 5d10 psychic.</source>
        <translation>Alleen gekozen wezens. Elke mislukte herhaalde worp doet 5d10 psychisch.</translation>
    </message>
    <message>
        <source>Chosen creatures only. When Incapacitated ends, a second failed save leaves it Unconscious for the duration. Those who never sleep or are immune to Exhaustion pass. Damage or a neighbour&apos;s action wakes it.</source>
        <translation>Alleen gekozen wezens. Als Uitgeschakeld eindigt, maakt een tweede mislukte worp het Bewusteloos voor de duur. Wie nooit slaapt of immuun is voor Uitputting slaagt. Schade of een actie van een buur wekt het.</translation>
    </message>
    <message>
        <source>Chosen creatures. A failure goes by current hit points. Up to 20: dies. Up to 30: 1 hour stunned, blinded and deafened. Up to 40: blinded and deafened for 10 minutes. Up to 50: deafened for 1 minute. Any celestial, elemental, fey or fiend that fails is sent home for 24 hours, barring Wish.</source>
        <translation>Gekozen wezens. Falen hangt af van de huidige levenspunten. Tot 20: sterft. Tot 30: verblind, doof en verdoofd voor 1 uur. Tot 40: verblind en doof voor 10 minuten. Tot 50: doof voor 1 minuut. Elk falend hemelwezen, elementaal, fee of helwezen gaat 24 uur naar huis; alleen Wens helpt.</translation>
    </message>
    <message>
        <source>Chosen types among aberrations, undead, fiends, fey, elementals and celestials cannot enter, nor charm, frighten or possess anyone inside. Add one effect, for chosen creature types: no fear, fear, darkness, daylight, silence, shared speech, no teleports or planar travel, no undead from the buried, or resistance or vulnerability to one damage type. It cannot overlap another. Uses up components worth 1000 gp.</source>
        <translation>Voor zover gekozen kunnen aberraties, hemelwezens, elementalen, feeën, helwezens en ondoden niet binnen, en er niemand betoveren, bang maken of bezitten. Plus één effect voor gekozen soorten: geen angst, angst, duisternis, daglicht, stilte, gedeelde taal, geen teleportatie of sferenreizen, geen ondoden uit graven, of weerstand of kwetsbaarheid voor één schadesoort. Het mag geen ander overlappen. Verbruikt componenten van 1000 gp.</translation>
    </message>
    <message>
        <source>Chromatic Orb</source>
        <translation>Kleurenbol</translation>
    </message>
    <message>
        <source>Chuul</source>
        <translation>Chuul</translation>
    </message>
    <message>
        <source>Circle of Death</source>
        <translation>Cirkel des doods</translation>
    </message>
    <message>
        <source>Clairvoyance</source>
        <translation>Helderziendheid</translation>
    </message>
    <message>
        <source>Claw</source>
        <translation>Klauw</translation>
    </message>
    <message>
        <source>Claw Attack</source>
        <translation>Klauwaanval</translation>
    </message>
    <message>
        <source>Claws</source>
        <translation>Klauwen</translation>
    </message>
    <message>
        <source>Claws as bear or hybrid; the axe as humanoid or hybrid.</source>
        <translation>Klauwen als beer of hybride; de bijl als mensachtige of hybride.</translation>
    </message>
    <message>
        <source>Claws only while it flies.</source>
        <translation>Klauwen alleen in de vlucht.</translation>
    </message>
    <message>
        <source>Clay Golem</source>
        <translation>Kleigolem</translation>
    </message>
    <message>
        <source>Cloaked Flight</source>
        <translation>Verhulde vlucht</translation>
    </message>
    <message>
        <source>Cloaker</source>
        <translation>Mantelaar</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Kloon</translation>
    </message>
    <message>
        <source>Cloud Giant</source>
        <translation>Wolkenreus</translation>
    </message>
    <message>
        <source>Cloud of Insects</source>
        <translation>Insectenwolk</translation>
    </message>
    <message>
        <source>Cloudkill</source>
        <translation>Dodelijke wolk</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Knuppel</translation>
    </message>
    <message>
        <source>Clumsy</source>
        <translation>Onhandig</translation>
    </message>
    <message>
        <source>Cockatrice</source>
        <translation>Basiliskhaan</translation>
    </message>
    <message>
        <source>Cold Breath</source>
        <translation>IJsadem</translation>
    </message>
    <message>
        <source>Cold Gale</source>
        <translation>IJzige storm</translation>
    </message>
    <message>
        <source>Cold damage costs it 20 ft. of speed through its next turn.</source>
        <translation>Kouschade kost het 20 voet snelheid tot en met zijn volgende beurt.</translation>
    </message>
    <message>
        <source>Cold damage slows it by 20 feet through its next turn.</source>
        <translation>Kouschade vertraagt het 20 voet tot en met zijn volgende beurt.</translation>
    </message>
    <message>
        <source>Color Spray</source>
        <translation>Kleurenregen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Bevel</translation>
    </message>
    <message>
        <source>Commanding Presence</source>
        <translation>Gebiedende aanwezigheid</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Gemeenschaps</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in bear form)</source>
        <translation>Gemeenschappelijk (spreekt niet als beer)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in boar form)</source>
        <translation>Gemeenschappelijk (spreekt niet als zwijn)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in rat form)</source>
        <translation>Gemeenschappelijk (spreekt niet als rat)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in tiger form)</source>
        <translation>Gemeenschappelijk (spreekt niet als tijger)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in wolf form)</source>
        <translation>Gemeenschappelijk (spreekt niet als wolf)</translation>
    </message>
    <message>
        <source>Common (mute in animal form)</source>
        <translation>Gemeenschaps (stom in diergedaante)</translation>
    </message>
    <message>
        <source>Common plus five more languages</source>
        <translation>Gemeenschappelijk en vijf andere talen</translation>
    </message>
    <message>
        <source>Common plus one more language</source>
        <translation>Gemeenschappelijk en één andere taal</translation>
    </message>
    <message>
        <source>Common plus three more languages</source>
        <translation>Gemeenschappelijk en drie andere talen</translation>
    </message>
    <message>
        <source>Common plus two more languages</source>
        <translation>Gemeenschappelijk en twee andere talen</translation>
    </message>
    <message>
        <source>Common plus up to five other languages</source>
        <translation>Gemeenschaps plus tot vijf andere talen</translation>
    </message>
    <message>
        <source>Common, Draconic</source>
        <translation>Gemeenschaps, Drakentaal</translation>
    </message>
    <message>
        <source>Common, Draconic, Sylvan</source>
        <translation>Gemeenschaps, Drakentaal, Woudtaal</translation>
    </message>
    <message>
        <source>Common, Druidic, Elvish, Sylvan</source>
        <translation>Gemeenschaps, Druïdisch, Elfs, Woudtaal</translation>
    </message>
    <message>
        <source>Common, Druidic, Sylvan</source>
        <translation>Gemeenschappelijk, Druïdisch, Woudtaal</translation>
    </message>
    <message>
        <source>Common, Elvish, Sylvan</source>
        <translation>Gemeenschaps, Elfs, Woudtaal</translation>
    </message>
    <message>
        <source>Common, Giant</source>
        <translation>Gemeenschaps, Reuzentaal</translation>
    </message>
    <message>
        <source>Common, Giant, Primordial (Aquan)</source>
        <translation>Gemeenschappelijk, Reuzentaal, Oertaal (Aquaans)</translation>
    </message>
    <message>
        <source>Common, Giant, Winter Wolf</source>
        <translation>Gemeenschaps, Reuzentaal, Winterwolventaal</translation>
    </message>
    <message>
        <source>Common, Goblin</source>
        <translation>Gemeenschaps, Goblins</translation>
    </message>
    <message>
        <source>Common, Infernal</source>
        <translation>Gemeenschaps, Infernaals</translation>
    </message>
    <message>
        <source>Common, Orc</source>
        <translation>Gemeenschaps, Orks</translation>
    </message>
    <message>
        <source>Common, Primordial (Aquan)</source>
        <translation>Gemeenschappelijk, Oertaal (Aquaans)</translation>
    </message>
    <message>
        <source>Common, Primordial (Auran)</source>
        <translation>Gemeenschappelijk, Oertaal (Auraans)</translation>
    </message>
    <message>
        <source>Common, Sphinx</source>
        <translation>Gemeenschaps, Sfinxentaal</translation>
    </message>
    <message>
        <source>Common, Thieves&apos; Cant</source>
        <translation>Gemeenschappelijk, Dieventaal</translation>
    </message>
    <message>
        <source>Commoner</source>
        <translation>Burger</translation>
    </message>
    <message>
        <source>Commune</source>
        <translation>Goddelijke raad</translation>
    </message>
    <message>
        <source>Commune with Nature</source>
        <translation>Eén met de natuur</translation>
    </message>
    <message>
        <source>Comprehend Languages</source>
        <translation>Talen begrijpen</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Samenpersen</translation>
    </message>
    <message>
        <source>Compulsion</source>
        <translation>Dwang</translation>
    </message>
    <message>
        <source>Concealed</source>
        <translation>Verhuld</translation>
    </message>
    <message>
        <source>Cone of Cold</source>
        <translation>Koudekegel</translation>
    </message>
    <message>
        <source>Confer Fire Resistance</source>
        <translation>Vuurweerstand verlenen</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Verward</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Verwarring</translation>
    </message>
    <message>
        <source>Conjure Animals</source>
        <translation>Dieren oproepen</translation>
    </message>
    <message>
        <source>Conjure Celestial</source>
        <translation>Hemelwezen oproepen</translation>
    </message>
    <message>
        <source>Conjure Elemental</source>
        <translation>Elementaal oproepen</translation>
    </message>
    <message>
        <source>Conjure Fey</source>
        <translation>Fee oproepen</translation>
    </message>
    <message>
        <source>Conjure Infernal Chain</source>
        <translation>Helse ketting oproepen</translation>
    </message>
    <message>
        <source>Conjure Minor Elementals</source>
        <translation>Kleine elementalen oproepen</translation>
    </message>
    <message>
        <source>Conjure Woodland Beings</source>
        <translation>Boswezens oproepen</translation>
    </message>
    <message>
        <source>Constrict</source>
        <translation>Wurgen</translation>
    </message>
    <message>
        <source>Constrictor Snake</source>
        <translation>Wurgslang</translation>
    </message>
    <message>
        <source>Constructs save with disadvantage. Unattended mundane objects are damaged too.</source>
        <translation>Constructen gooien met nadeel. Ook losse gewone voorwerpen krijgen schade.</translation>
    </message>
    <message>
        <source>Consume Life</source>
        <translation>Leven verteren</translation>
    </message>
    <message>
        <source>Consume Memories</source>
        <translation>Herinneringen verteren</translation>
    </message>
    <message>
        <source>Contact Other Plane</source>
        <translation>Contact met andere sfeer</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>Besmetting</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>Voorzorg</translation>
    </message>
    <message>
        <source>Continual Flame</source>
        <translation>Eeuwige vlam</translation>
    </message>
    <message>
        <source>Control Water</source>
        <translation>Water beheersen</translation>
    </message>
    <message>
        <source>Control Weather</source>
        <translation>Weer beheersen</translation>
    </message>
    <message>
        <source>Copies any spell up to level 8, free of requirements. Or: a mundane object up to 25000 gp and 300 ft.; full healing and Greater Restoration for 20 and the caster; one lasting resistance for 10; immunity to one effect for 10 for 8 hours; one feat swapped; a reroll from the last round, with advantage or disadvantage; or what the GM allows. These strain the caster: until a long rest each spell deals it 1d10 unpreventable necrotic per level, Strength is 3 for 2d4 days (a day&apos;s rest counts as 2), and a 33% chance never to cast this again.</source>
        <translation>Kopieert elke spreuk tot niveau 8, zonder vereisten. Of: een gewoon voorwerp tot 25000 gp en 300 voet; volle genezing en Groter herstel voor 20 en de magiër; één blijvende weerstand voor 10; immuniteit voor één effect voor 10, 8 uur lang; één talent ruilen; een worp uit de laatste ronde overdoen, met voordeel of nadeel; of wat de spelleider toestaat. Dat put uit: tot een lange rust doet elke spreuk de magiër 1d10 onafwendbaar necrotisch per niveau, Kracht is 3 voor 2d4 dagen (een rustdag telt voor 2), en 33% kans dat hij dit nooit meer kan.</translation>
    </message>
    <message>
        <source>Copies any spell up to level 8, free of requirements. Or: a mundane object up to 25000 gp and 300 ft.; full healing and Greater Restoration for 20; one lasting resistance for 10; immunity to one effect for 10 for 8 hours; a reroll from the last round, with advantage or disadvantage; or what the GM allows. These strain the caster: until a long rest each spell deals it 1d10 unpreventable necrotic per level, Strength is 3 for 2d4 days (a day&apos;s rest counts as 2), and a 33% chance never to cast this again.</source>
        <translation>Kopieert elke spreuk tot niveau 8, zonder vereisten. Of: een gewoon voorwerp tot 25000 gp en 300 voet; volle genezing en Groter herstel voor 20; één blijvende weerstand voor 10; immuniteit voor één effect voor 10, 8 uur lang; een worp uit de laatste ronde overdoen, met voordeel of nadeel; of wat de spelleider toestaat. Dat put uit: tot een lange rust doet elke spreuk de magiër 1d10 onafwendbaar necrotisch per niveau, Kracht is 3 voor 2d4 dagen (een rustdag telt voor 2), en 33% kans dat hij dit nooit meer kan.</translation>
    </message>
    <message>
        <source>Copper Dragon Wyrmling</source>
        <translation>Koperen drakenjong</translation>
    </message>
    <message>
        <source>Corrode Metal</source>
        <translation>Metaal aantasten</translation>
    </message>
    <message>
        <source>Corrosive Form</source>
        <translation>Bijtend lichaam</translation>
    </message>
    <message>
        <source>Corrupting Touch</source>
        <translation>Verdorven aanraking</translation>
    </message>
    <message>
        <source>Couatl</source>
        <translation>Couatl</translation>
    </message>
    <message>
        <source>Counterspell</source>
        <translation>Tegenspreuk</translation>
    </message>
    <message>
        <source>Coven Magic</source>
        <translation>Kringmagie</translation>
    </message>
    <message>
        <source>Covers a 10-foot square of ground and does not burn. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there.</source>
        <translation>Bedekt een vierkant van 10 voet en brandt niet. Het gebied is moeilijk terrein. Een wezen gooit bij het uitspreken, bij binnenkomst en als het er zijn beurt eindigt.</translation>
    </message>
    <message>
        <source>Covers a 10-foot square of ground. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there.</source>
        <translation>Bedekt een vierkant van 10 voet. Het gebied is moeilijk terrein. Een wezen gooit bij het uitspreken, bij binnenkomst en als het er zijn beurt eindigt.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there. A creature saves at most once a turn. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC.</source>
        <translation>Bedekt een vierkant van 20 voet. Het gebied is moeilijk terrein. Een wezen gooit bij het uitspreken, bij binnenkomst en als het er zijn beurt eindigt. Een wezen gooit hoogstens eens per beurt. Loskomen kost een actie en een proef op Kracht (Atletiek) tegen de DC van de spreuk.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. A creature saves on first entering in a turn or starting its turn there; one already held just takes the damage. An action and a Strength or Dexterity check against the spell&apos;s DC frees it.</source>
        <translation>Bedekt een vierkant van 20 voet. Het gebied is moeilijk terrein. Een wezen gooit als het er voor het eerst in een beurt komt of er zijn beurt begint; wie al vastzit, krijgt gewoon de schade. Een actie en een proef op Kracht of Behendigheid tegen de spreuk-DC bevrijdt het.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. Only those there at the casting save, never the caster. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC.</source>
        <translation>Bedekt een vierkant van 20 voet. Het gebied is moeilijk terrein. Alleen wie er bij het uitspreken staat, gooit, nooit de magiër. Loskomen kost een actie en een proef op Kracht (Atletiek) tegen de DC van de spreuk.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. Only those there at the casting save. Breaking free takes an action and a Strength check against the spell&apos;s DC.</source>
        <translation>Bedekt een vierkant van 20 voet. Het gebied is moeilijk terrein. Alleen wie er bij het uitspreken staat, gooit. Loskomen kost een actie en een proef op Kracht tegen de DC van de spreuk.</translation>
    </message>
    <message>
        <source>Cowering</source>
        <translation>Ineengedoken</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krab</translation>
    </message>
    <message>
        <source>Create Food and Water</source>
        <translation>Voedsel en water scheppen</translation>
    </message>
    <message>
        <source>Create Specter</source>
        <translation>Schim scheppen</translation>
    </message>
    <message>
        <source>Create Undead</source>
        <translation>Ondoden scheppen</translation>
    </message>
    <message>
        <source>Create Whirlwind</source>
        <translation>Wervelwind scheppen</translation>
    </message>
    <message>
        <source>Create or Destroy Water</source>
        <translation>Water scheppen of vernietigen</translation>
    </message>
    <message>
        <source>Creation</source>
        <translation>Schepping</translation>
    </message>
    <message>
        <source>Creatures and objects are only difficult terrain to it. Ending a turn within an object deals it 1d10 force damage.</source>
        <translation>Wezens en voorwerpen zijn voor hem slechts moeilijk terrein. Een beurt in een voorwerp eindigen doet het 1d10 krachtschade.</translation>
    </message>
    <message>
        <source>Creatures and objects are only difficult terrain to it. Ending its turn in an object deals it 1d10 force.</source>
        <translation>Wezens en voorwerpen zijn voor het slechts moeilijk terrein. Zijn beurt eindigen in een voorwerp doet het 1d10 kracht.</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <translation>Krokodil</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Verpletteren</translation>
    </message>
    <message>
        <source>Cult Fanatic</source>
        <translation>Sektefanaticus</translation>
    </message>
    <message>
        <source>Cultist</source>
        <translation>Cultist</translation>
    </message>
    <message>
        <source>Cultist Fanatic</source>
        <translation>Fanatieke cultist</translation>
    </message>
    <message>
        <source>Cunning Action</source>
        <translation>Sluwe actie</translation>
    </message>
    <message>
        <source>Cure Wounds</source>
        <translation>Wonden genezen</translation>
    </message>
    <message>
        <source>Cursed Touch</source>
        <translation>Vervloekte aanraking</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dolk</translation>
    </message>
    <message>
        <source>Damage Transfer</source>
        <translation>Schadeoverdracht</translation>
    </message>
    <message>
        <source>Damage of 10 or less that would drop it leaves it at 1 hit point.</source>
        <translation>Schade van 10 of minder die het zou vellen, laat het op 1 levenspunt.</translation>
    </message>
    <message>
        <source>Damage of 14 or less that would drop it leaves it at 1 hit point.</source>
        <translation>Schade van 14 of minder die het zou vellen, laat het op 1 levenspunt.</translation>
    </message>
    <message>
        <source>Damage of 7 or less that would drop it leaves it at 1 hit point.</source>
        <translation>Schade van 7 of minder die het zou vellen, laat het op 1 levenspunt.</translation>
    </message>
    <message>
        <source>Damage to it is split evenly with the creature it is wrapped around; its own half rounds down.</source>
        <translation>Schade wordt gelijk gedeeld met het wezen dat het omwikkelt; zijn eigen helft rondt omlaag af.</translation>
    </message>
    <message>
        <source>Damage wakes the sleeper, as does another creature&apos;s action. Both of its breaths share one use and one recharge.</source>
        <translation>Schade of de actie van een ander wekt de slaper. Beide adems delen één gebruik en laden samen op.</translation>
    </message>
    <message>
        <source>Dancing Lights</source>
        <translation>Dansende lichtjes</translation>
    </message>
    <message>
        <source>Dark Devotion</source>
        <translation>Duistere toewijding</translation>
    </message>
    <message>
        <source>Darkmantle</source>
        <translation>Duistermantel</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Duisternis</translation>
    </message>
    <message>
        <source>Darkness Aura</source>
        <translation>Aura van duisternis</translation>
    </message>
    <message>
        <source>Darkvision</source>
        <translation>Donkerzicht</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Daglicht</translation>
    </message>
    <message>
        <source>Dazed</source>
        <translation>Versuft</translation>
    </message>
    <message>
        <source>Dazzled</source>
        <translation>Verblind door licht</translation>
    </message>
    <message>
        <source>Deadly Leap</source>
        <translation>Dodelijke sprong</translation>
    </message>
    <message>
        <source>Deafened</source>
        <translation>Doof</translation>
    </message>
    <message>
        <source>Deafened, it loses its blindsight.</source>
        <translation>Als het doof is, verliest het zijn blindzicht.</translation>
    </message>
    <message>
        <source>Death Burst</source>
        <translation>Doodsexplosie</translation>
    </message>
    <message>
        <source>Death Dog</source>
        <translation>Doodshond</translation>
    </message>
    <message>
        <source>Death Glare</source>
        <translation>Dodelijke blik</translation>
    </message>
    <message>
        <source>Death Throes</source>
        <translation>Doodsstrijd</translation>
    </message>
    <message>
        <source>Death Ward</source>
        <translation>Doodsafweer</translation>
    </message>
    <message>
        <source>Deathless Agility</source>
        <translation>Onsterfelijke lenigheid</translation>
    </message>
    <message>
        <source>Deathless Strike</source>
        <translation>Onsterfelijke slag</translation>
    </message>
    <message>
        <source>Deathly Teleport</source>
        <translation>Dodelijke teleportatie</translation>
    </message>
    <message>
        <source>Deception</source>
        <translation>Misleiding</translation>
    </message>
    <message>
        <source>Deep Gnome (Svirfneblin)</source>
        <translation>Dieptegnoom (svirfneblin)</translation>
    </message>
    <message>
        <source>Deep Speech, Undercommon</source>
        <translation>Dieptetaal, Ondergemeenschaps</translation>
    </message>
    <message>
        <source>Deep Speech, telepathy 120 ft.</source>
        <translation>Dieptetaal, telepathie 120 voet</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Hert</translation>
    </message>
    <message>
        <source>Defeats darkvision and ordinary light, and dispels overlapping light spells up to level 2. Cast on an unattended object, it moves with it and can be covered.</source>
        <translation>Weerstaat donkerzicht en gewoon licht, en heft overlappende lichtspreuken tot niveau 2 op. Op een los voorwerp beweegt ze mee en is ze af te dekken.</translation>
    </message>
    <message>
        <source>Defeats darkvision and ordinary light, and dispels overlapping light spells up to level 2. It reaches around corners. Cast on a held or unattended object, it moves with it and can be covered.</source>
        <translation>Weerstaat donkerzicht en gewoon licht, en heft overlappende lichtspreuken tot niveau 2 op. Het reikt om hoeken. Op een vastgehouden of los voorwerp beweegt ze mee en is ze af te dekken.</translation>
    </message>
    <message>
        <source>Deflect Missile</source>
        <translation>Projectiel afweren</translation>
    </message>
    <message>
        <source>Delayed Blast Fireball</source>
        <translation>Vertraagde vuurbal</translation>
    </message>
    <message>
        <source>Demiplane</source>
        <translation>Halfsfeer</translation>
    </message>
    <message>
        <source>Demonic Restoration</source>
        <translation>Demonisch herstel</translation>
    </message>
    <message>
        <source>Demons are exempt.</source>
        <translation>Demonen zijn uitgezonderd.</translation>
    </message>
    <message>
        <source>Destroy Metal</source>
        <translation>Metaal vernielen</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Speuren</translation>
    </message>
    <message>
        <source>Detect Evil and Good</source>
        <translation>Goed en kwaad bespeuren</translation>
    </message>
    <message>
        <source>Detect Magic</source>
        <translation>Magie bespeuren</translation>
    </message>
    <message>
        <source>Detect Poison and Disease</source>
        <translation>Gif en ziekte bespeuren</translation>
    </message>
    <message>
        <source>Detect Thoughts</source>
        <translation>Gedachten bespeuren</translation>
    </message>
    <message>
        <source>Deva</source>
        <translation>Deva</translation>
    </message>
    <message>
        <source>Devil&apos;s Sight</source>
        <translation>Duivelszicht</translation>
    </message>
    <message>
        <source>Devilish Claw</source>
        <translation>Duivelse klauw</translation>
    </message>
    <message>
        <source>Dexterity saves for half damage give it none on a success and half on a failure. This stops while it is Incapacitated.</source>
        <translation>Bij een worp op Behendigheid voor halve schade krijgt het niets bij slagen en de helft bij falen. Dit werkt niet als het uitgeschakeld is.</translation>
    </message>
    <message>
        <source>Diabolical Restoration</source>
        <translation>Duivels herstel</translation>
    </message>
    <message>
        <source>Difficult terrain never slows it, and magic cannot slow or restrain it. For 5 ft. of movement it slips a grapple or mundane bonds.</source>
        <translation>Moeilijk terrein vertraagt het niet, en magie kan het niet vertragen of binden. Voor 5 voet beweging glipt het uit een greep of gewone boeien.</translation>
    </message>
    <message>
        <source>Dimension Door</source>
        <translation>Dimensiedeur</translation>
    </message>
    <message>
        <source>Dire Wolf</source>
        <translation>Reuzenwolf</translation>
    </message>
    <message>
        <source>Disadvantage on initiative.</source>
        <translation>Nadeel op initiatief.</translation>
    </message>
    <message>
        <source>Disguise Self</source>
        <translation>Vermomming</translation>
    </message>
    <message>
        <source>Disguises any visible creatures and their gear: height within 1 ft., same layout of limbs. Only an unwilling creature saves. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too.</source>
        <translation>Vermomt zichtbare wezens naar keuze met uitrusting: lengte tot 1 voet anders, dezelfde ledematen. Alleen een onwillig wezen gooit. Een actie en een proef Onderzoek tegen de spreuk-DC onthullen het. Aanraking ook.</translation>
    </message>
    <message>
        <source>Disguises land (not its overall shape) and buildings, not creatures, to all senses in a 1 mile square. Can add or remove difficult terrain. Truesight sees through it but still feels it.</source>
        <translation>Vermomt land (niet de grote vorm) en gebouwen, geen wezens, voor alle zintuigen in een vierkant van 1 mijl. Kan moeilijk terrein maken of opheffen. Ware blik doorziet het, maar het blijft tastbaar.</translation>
    </message>
    <message>
        <source>Disguises land and buildings, not creatures, to all senses in a 1 mile square. Can add or remove difficult terrain. Truesight sees through it but still feels it.</source>
        <translation>Vermomt land en gebouwen, geen wezens, voor alle zintuigen in een vierkant van 1 mijl. Kan moeilijk terrein maken of opheffen. Ware blik doorziet het, maar het blijft tastbaar.</translation>
    </message>
    <message>
        <source>Disintegrate</source>
        <translation>Desintegreren</translation>
    </message>
    <message>
        <source>Dispel Evil and Good</source>
        <translation>Goed en kwaad verdrijven</translation>
    </message>
    <message>
        <source>Dispel Magic</source>
        <translation>Magie opheffen</translation>
    </message>
    <message>
        <source>Disrupt Life</source>
        <translation>Leven verstoren</translation>
    </message>
    <message>
        <source>Dissolving Pseudopod</source>
        <translation>Oplossende schijnvoet</translation>
    </message>
    <message>
        <source>Dissonant Whispers</source>
        <translation>Wanklankgefluister</translation>
    </message>
    <message>
        <source>Divination</source>
        <translation>Waarzeggerij</translation>
    </message>
    <message>
        <source>Divination and scrying miss the target: someone willing, or an object or place of up to 10 ft. Consumes 25 gp of components.</source>
        <translation>Waarzeggerij en schouwen missen een gewillig wezen, of een plek of voorwerp tot 10 voet. Verbruikt 25 gp aan componenten.</translation>
    </message>
    <message>
        <source>Divine Aid</source>
        <translation>Goddelijke hulp</translation>
    </message>
    <message>
        <source>Divine Awareness</source>
        <translation>Goddelijk besef</translation>
    </message>
    <message>
        <source>Divine Eminence</source>
        <translation>Goddelijke verhevenheid</translation>
    </message>
    <message>
        <source>Divine Favor</source>
        <translation>Goddelijke gunst</translation>
    </message>
    <message>
        <source>Divine Smite</source>
        <translation>Goddelijke slag</translation>
    </message>
    <message>
        <source>Divine Word</source>
        <translation>Goddelijk woord</translation>
    </message>
    <message>
        <source>Djinni</source>
        <translation>Djinn</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ontwijken</translation>
    </message>
    <message>
        <source>Does nothing but watch, with -4 to skills used as reactions. A clear threat ends this.</source>
        <translation>Kijkt alleen toe, met -4 op vaardigheden als reactie. Een duidelijke dreiging beëindigt dit.</translation>
    </message>
    <message>
        <source>Dominate Beast</source>
        <translation>Beest overheersen</translation>
    </message>
    <message>
        <source>Dominate Mind</source>
        <translation>Geest overheersen</translation>
    </message>
    <message>
        <source>Dominate Monster</source>
        <translation>Monster overheersen</translation>
    </message>
    <message>
        <source>Dominate Person</source>
        <translation>Persoon overheersen</translation>
    </message>
    <message>
        <source>Donkey</source>
        <translation>Ezel</translation>
    </message>
    <message>
        <source>Doomed</source>
        <translation>Gedoemd</translation>
    </message>
    <message>
        <source>Doppelganger</source>
        <translation>Dubbelganger</translation>
    </message>
    <message>
        <source>Draconic</source>
        <translation>Drakentaal</translation>
    </message>
    <message>
        <source>Draconic Origin</source>
        <translation>Drakenafkomst</translation>
    </message>
    <message>
        <source>Draconic, Primordial (Aquan)</source>
        <translation>Draaks, Oertaal (Aquaans)</translation>
    </message>
    <message>
        <source>Draft Horse</source>
        <translation>Trekpaard</translation>
    </message>
    <message>
        <source>Dragging a grappled creature does not slow it.</source>
        <translation>Een vastgegrepen wezen meeslepen vertraagt het niet.</translation>
    </message>
    <message>
        <source>Dragon Turtle</source>
        <translation>Drakenschildpad</translation>
    </message>
    <message>
        <source>Dragon&apos;s Breath</source>
        <translation>Drakenadem</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>Uitgezogen</translation>
    </message>
    <message>
        <source>Draining Kiss</source>
        <translation>Uitputtende kus</translation>
    </message>
    <message>
        <source>Draining Swipe</source>
        <translation>Uitputtende haal</translation>
    </message>
    <message>
        <source>Dread Command</source>
        <translation>Schrikwekkend bevel</translation>
    </message>
    <message>
        <source>Dreadful Glare</source>
        <translation>Vreselijke blik</translation>
    </message>
    <message>
        <source>Dream</source>
        <translation>Droom</translation>
    </message>
    <message>
        <source>Dretch</source>
        <translation>Dretch</translation>
    </message>
    <message>
        <source>Drider</source>
        <translation>Drider</translation>
    </message>
    <message>
        <source>Dropped to 0 hit points by this poison, a target is stable, but Poisoned and Paralyzed for 1 hour even if healed.</source>
        <translation>Wie door dit gif op 0 levenspunten komt, is stabiel, maar 1 uur vergiftigd en verlamd, ook na genezing.</translation>
    </message>
    <message>
        <source>Dropped to 0 hit points, it stays at 1 if it passes a Con save, DC 5 plus the damage. Radiant damage and critical hits allow no save.</source>
        <translation>Op 0 levenspunten gebracht blijft het op 1 als het een CON-redding haalt, DC 5 plus de schade. Straling en kritieke treffers staan geen worp toe.</translation>
    </message>
    <message>
        <source>Dropped to 0, it stays at 1 on a Constitution save of DC 5 + the damage. Radiant damage and critical hits allow no save.</source>
        <translation>Op 0 gebracht blijft het op 1 na een worp op Constitutie met DC 5 + de schade. Stralingsschade en kritieke treffers staan geen worp toe.</translation>
    </message>
    <message>
        <source>Drops what it holds and flees, or cowers. Saves and checks are at -2.</source>
        <translation>Laat vallen wat het vasthoudt en vlucht, of krimpt ineen. Reddingsworpen en proeven zijn -2.</translation>
    </message>
    <message>
        <source>Drops what it holds and takes no actions. AC -2, and no Dexterity bonus to it.</source>
        <translation>Laat vallen wat het vasthoudt en doet geen acties. PK -2, en zonder bonus van Behendigheid.</translation>
    </message>
    <message>
        <source>Drow</source>
        <translation>Drow</translation>
    </message>
    <message>
        <source>Druid</source>
        <translation>Druïde</translation>
    </message>
    <message>
        <source>Druidcraft</source>
        <translation>Druïdenkunst</translation>
    </message>
    <message>
        <source>Druidic plus any two languages</source>
        <translation>Druïdisch plus twee talen naar keuze</translation>
    </message>
    <message>
        <source>Dryad</source>
        <translation>Dryade</translation>
    </message>
    <message>
        <source>Duergar</source>
        <translation>Duergar</translation>
    </message>
    <message>
        <source>Duergar Resilience</source>
        <translation>Duergartaaiheid</translation>
    </message>
    <message>
        <source>Dust Mephit</source>
        <translation>Stofmefiet</translation>
    </message>
    <message>
        <source>Dwarvish, Undercommon</source>
        <translation>Dwergs, Ondergemeenschaps</translation>
    </message>
    <message>
        <source>Each 5 feet moved in water, or gallon thrown on it, deals it 1d6 cold damage.</source>
        <translation>Elke 5 voet door water, of elke gallon erover, doet het 1d6 kouschade.</translation>
    </message>
    <message>
        <source>Each beam has its own attack roll and may strike any creature in range.</source>
        <translation>Elke straal heeft een eigen aanvalsworp en mag elk wezen binnen bereik treffen.</translation>
    </message>
    <message>
        <source>Each beam has its own attack roll and may strike any creature or object in range.</source>
        <translation>Elke straal heeft een eigen aanvalsworp en mag elk wezen of voorwerp binnen bereik treffen.</translation>
    </message>
    <message>
        <source>Each failed repeat of the save deals 4d10 psychic.</source>
        <translation>Elke mislukte herhaalde worp doet 4d10 psychisch.</translation>
    </message>
    <message>
        <source>Each further hit with this attack adds 1d10 to the wound&apos;s loss. Magical healing closes it, as does an action with a DC 12 Medicine check.</source>
        <translation>Elke volgende treffer met deze aanval verhoogt het verlies met 1d10. Magische genezing sluit de wond, net als een actie met een proef Geneeskunde DC 12.</translation>
    </message>
    <message>
        <source>Each further hit with this attack adds 3d6 to the wound&apos;s loss. Magical healing closes it, as does an action with a DC 12 Medicine check.</source>
        <translation>Elke volgende treffer met deze aanval verhoogt het verlies met 3d6. Magische genezing sluit de wond, net als een actie met een proef Geneeskunde DC 12.</translation>
    </message>
    <message>
        <source>Each higher slot level adds 1d4 to the later damage too.</source>
        <translation>Elk hoger vakniveau geeft ook de latere schade 1d4 extra.</translation>
    </message>
    <message>
        <source>Each higher slot level adds 1d6 to the radiant damage too.</source>
        <translation>Elk hoger vakniveau geeft ook de stralingsschade 1d6 extra.</translation>
    </message>
    <message>
        <source>Each of the caster&apos;s weapon hits deals 1d4 more radiant.</source>
        <translation>Elke wapentreffer van de magiër doet 1d4 extra stralingsschade.</translation>
    </message>
    <message>
        <source>Each spell has its usual trigger.</source>
        <translation>Elke spreuk heeft haar gewone aanleiding.</translation>
    </message>
    <message>
        <source>Each tendril holds one target, whose Str checks and saves have disadvantage. Restrained ends with the grapple.</source>
        <translation>Elke rank houdt één doelwit vast, dat nadeel heeft op proeven en reddingsworpen op Kracht. Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>Arend</translation>
    </message>
    <message>
        <source>Earth Elemental</source>
        <translation>Aarde-elementaal</translation>
    </message>
    <message>
        <source>Earth Glide</source>
        <translation>Door aarde glijden</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Aardbeving</translation>
    </message>
    <message>
        <source>Echolocation</source>
        <translation>Echolocatie</translation>
    </message>
    <message>
        <source>Efreeti</source>
        <translation>Ifriet</translation>
    </message>
    <message>
        <source>Either a sound, or a silent image of an object within a 5 ft. cube. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes an image. Recasting ends it.</source>
        <translation>Een geluid, of een stil beeld van een voorwerp in een kubus van 5 voet. Een actie en een proef Onderzoek tegen de spreuk-DC onthullen het. Aanraking verraadt een beeld. Opnieuw uitspreken beëindigt het.</translation>
    </message>
    <message>
        <source>Eldritch Blast</source>
        <translation>Onaardse stoot</translation>
    </message>
    <message>
        <source>Eldritch Burst</source>
        <translation>Onaardse uitbarsting</translation>
    </message>
    <message>
        <source>Eldritch Restoration</source>
        <translation>Onaards herstel</translation>
    </message>
    <message>
        <source>Elemental Demise</source>
        <translation>Elementair einde</translation>
    </message>
    <message>
        <source>Elemental Restoration</source>
        <translation>Elementair herstel</translation>
    </message>
    <message>
        <source>Elementalism</source>
        <translation>Elementenkunst</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Olifant</translation>
    </message>
    <message>
        <source>Elf, Drow</source>
        <translation>Elf, drow</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>Elk</source>
        <translation>Eland</translation>
    </message>
    <message>
        <source>Elvish, Sylvan</source>
        <translation>Elfs, Woudtaal</translation>
    </message>
    <message>
        <source>Elvish, Undercommon</source>
        <translation>Elfs, Ondergemeenschaps</translation>
    </message>
    <message>
        <source>Enchanting Bow</source>
        <translation>Betoverende boog</translation>
    </message>
    <message>
        <source>Ends Poisoned and gives advantage on saves against that condition.</source>
        <translation>Beëindigt Vergiftigd en geeft voordeel op reddingsworpen tegen vergiftiging.</translation>
    </message>
    <message>
        <source>Ends once the target attacks or casts. One more target per extra slot level.</source>
        <translation>Eindigt zodra het doel aanvalt of een spreuk gebruikt. Eén doel extra per hoger vakniveau.</translation>
    </message>
    <message>
        <source>Ends once the target attacks, deals damage or casts. One more target per extra slot level.</source>
        <translation>Eindigt zodra het doel aanvalt, schade doet of een spreuk gebruikt. Eén doel extra per hoger vakniveau.</translation>
    </message>
    <message>
        <source>Ends one disease or one of: Blinded, Deafened, Paralyzed, Poisoned.</source>
        <translation>Beëindigt één ziekte of één van: Verblind, Doof, Verlamd, Vergiftigd.</translation>
    </message>
    <message>
        <source>Ends one of: Blinded, Deafened, Paralyzed, Poisoned.</source>
        <translation>Beëindigt één van: Verblind, Doof, Verlamd, Vergiftigd.</translation>
    </message>
    <message>
        <source>Ends one poison and gives advantage on saves against that condition.</source>
        <translation>Beëindigt één gif en geeft voordeel op reddingsworpen tegen vergiftiging.</translation>
    </message>
    <message>
        <source>Enfeebled</source>
        <translation>Verzwakt</translation>
    </message>
    <message>
        <source>Engulf</source>
        <translation>Verzwelgen</translation>
    </message>
    <message>
        <source>Enhance Ability</source>
        <translation>Eigenschap versterken</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergroten</translation>
    </message>
    <message>
        <source>Enlarge/Reduce</source>
        <translation>Vergroten/Verkleinen</translation>
    </message>
    <message>
        <source>Enlarged, it deals 2d6+2 instead.</source>
        <translation>Vergroot doet het in plaats daarvan 2d6+2.</translation>
    </message>
    <message>
        <source>Enlarged, it deals 2d8+2 instead.</source>
        <translation>Vergroot doet het in plaats daarvan 2d8+2.</translation>
    </message>
    <message>
        <source>Enslave</source>
        <translation>Knechten</translation>
    </message>
    <message>
        <source>Ensnaring Strike</source>
        <translation>Verstrikkende slag</translation>
    </message>
    <message>
        <source>Entangle</source>
        <translation>Verstrikken</translation>
    </message>
    <message>
        <source>Entangled</source>
        <translation>Verstrikt</translation>
    </message>
    <message>
        <source>Entangling Rope</source>
        <translation>Verstrikkend touw</translation>
    </message>
    <message>
        <source>Enthrall</source>
        <translation>Boeien</translation>
    </message>
    <message>
        <source>Enthralling Panache</source>
        <translation>Meeslepende zwier</translation>
    </message>
    <message>
        <source>Ephemeral</source>
        <translation>Vluchtig</translation>
    </message>
    <message>
        <source>Erinyes</source>
        <translation>Erinye</translation>
    </message>
    <message>
        <source>Escape checks have disadvantage.</source>
        <translation>Ontsnappingspogingen hebben nadeel.</translation>
    </message>
    <message>
        <source>Escaping takes an action and a Str check. The web can be destroyed: AC 10, 5 hit points, vulnerable to fire, immune to poison, psychic and bludgeoning.</source>
        <translation>Ontsnappen kost een actie en een Krachtproef. Het web kan kapot: PK 10, 5 levenspunten, kwetsbaar voor vuur, immuun voor gif, psychisch en slag.</translation>
    </message>
    <message>
        <source>Ethereal Jaunt</source>
        <translation>Etherische sprong</translation>
    </message>
    <message>
        <source>Ethereal Sight</source>
        <translation>Etherisch zicht</translation>
    </message>
    <message>
        <source>Ethereal Stride</source>
        <translation>Etherische tred</translation>
    </message>
    <message>
        <source>Etherealness</source>
        <translation>Etherische vorm</translation>
    </message>
    <message>
        <source>Ettercap</source>
        <translation>Ettercap</translation>
    </message>
    <message>
        <source>Ettin</source>
        <translation>Ettin</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Ontwijking</translation>
    </message>
    <message>
        <source>Every 10 minutes reshapes soil, not stone, in a square of up to 40 ft., by at most half its side. Too slow to trap anyone; buildings may collapse.</source>
        <translation>Vervormt elke 10 minuten aarde, geen steen, in een vierkant tot 40 voet, hoogstens de halve zijde. Te traag om iemand te vangen; gebouwen kunnen instorten.</translation>
    </message>
    <message>
        <source>Every head after the first adds a reaction, for opportunity attacks only.</source>
        <translation>Elke extra kop geeft een reactie, alleen voor gelegenheidsaanvallen.</translation>
    </message>
    <message>
        <source>Every head after the first gives another reaction, for opportunity attacks only.</source>
        <translation>Elke kop na de eerste geeft een extra reactie, alleen voor gelegenheidsaanvallen.</translation>
    </message>
    <message>
        <source>Exalted Restoration</source>
        <translation>Verheven herstel</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Uitputting</translation>
    </message>
    <message>
        <source>Expeditious Retreat</source>
        <translation>Snelle aftocht</translation>
    </message>
    <message>
        <source>Eyebite</source>
        <translation>Boze oog</translation>
    </message>
    <message>
        <source>Fabricate</source>
        <translation>Vervaardigen</translation>
    </message>
    <message>
        <source>Faerie Fire</source>
        <translation>Feeënvuur</translation>
    </message>
    <message>
        <source>Failing by 5 or more also leaves the target Unconscious while the poison lasts. Damage wakes the sleeper, as does another creature&apos;s action.</source>
        <translation>Wie met 5 of meer faalt, is ook bewusteloos zolang het gif werkt. Schade of de actie van een ander wekt de slaper.</translation>
    </message>
    <message>
        <source>Failing by 5 or more means Poisoned and Unconscious for 1d10 minutes instead.</source>
        <translation>Falen met 5 of meer betekent in plaats daarvan 1d10 minuten vergiftigd en bewusteloos.</translation>
    </message>
    <message>
        <source>Failing by 5 or more means Poisoned for 1 minute, and Unconscious too until damaged.</source>
        <translation>Falen met 5 of meer betekent 1 minuut vergiftigd, en ook bewusteloos tot er schade volgt.</translation>
    </message>
    <message>
        <source>Failing the save drags the target up to 25 ft. closer.</source>
        <translation>Wie de worp mist, wordt tot 25 voet dichterbij getrokken.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 10 ft. away.</source>
        <translation>Wie de worp mist, wordt 10 voet weggeduwd.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 30 ft. away. Both of its breaths share one use and one recharge.</source>
        <translation>Wie de worp mist, wordt 30 voet weggeduwd. Beide adems delen één gebruik en laden samen op.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 40 ft. away. Both of its breaths share one use and one recharge.</source>
        <translation>Wie de worp mist, wordt 40 voet weggeduwd. Beide adems delen één gebruik en laden samen op.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 60 ft. away. Both of its breaths share one use and one recharge.</source>
        <translation>Wie de worp mist, wordt 60 voet weggeduwd. Beide adems delen één gebruik en laden samen op.</translation>
    </message>
    <message>
        <source>Faithful Hound</source>
        <translation>Trouwe waakhond</translation>
    </message>
    <message>
        <source>False Appearance</source>
        <translation>Valse schijn</translation>
    </message>
    <message>
        <source>False Life</source>
        <translation>Schijnleven</translation>
    </message>
    <message>
        <source>Fascinated</source>
        <translation>Gefascineerd</translation>
    </message>
    <message>
        <source>Fatigued</source>
        <translation>Vermoeid</translation>
    </message>
    <message>
        <source>Faultless Tracker</source>
        <translation>Feilloze speurder</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Angst</translation>
    </message>
    <message>
        <source>Fear Aura</source>
        <translation>Aura van angst</translation>
    </message>
    <message>
        <source>Feather Fall</source>
        <translation>Vederval</translation>
    </message>
    <message>
        <source>Feeblemind</source>
        <translation>Zwakzinnigheid</translation>
    </message>
    <message>
        <source>Feeds 12 creatures; the benefits start after 1 hour of eating and last 24 hours. Maximum and current hit points rise by 2d10. Uses up components worth 1000 gp.</source>
        <translation>Voedt 12 wezens; de baten beginnen na 1 uur eten en duren 24 uur. Maximale en huidige levenspunten stijgen met 2d10. Verbruikt componenten van 1000 gp.</translation>
    </message>
    <message>
        <source>Feeds 12 guests besides the caster; the benefits start after 1 hour of eating and last 24 hours. Maximum and current hit points rise by 2d10. It cures disease and poison, and Wisdom saves have advantage. Uses up components worth 1000 gp.</source>
        <translation>Voedt 12 gasten naast de magiër; de baten beginnen na 1 uur eten en duren 24 uur. Maximale en huidige levenspunten stijgen met 2d10. Het geneest ziekte en gif, en geeft voordeel op reddingsworpen op Wijsheid. Verbruikt componenten van 1000 gp.</translation>
    </message>
    <message>
        <source>Fetid Cloud</source>
        <translation>Stinkwolk</translation>
    </message>
    <message>
        <source>Fey Ancestry</source>
        <translation>Feeënafkomst</translation>
    </message>
    <message>
        <source>Fey Charm</source>
        <translation>Feeënbetovering</translation>
    </message>
    <message>
        <source>Fiendish Restoration</source>
        <translation>Herstel van het helwezen</translation>
    </message>
    <message>
        <source>Fiendish Touch</source>
        <translation>Helse aanraking</translation>
    </message>
    <message>
        <source>Fiery Bolt</source>
        <translation>Vurige schicht</translation>
    </message>
    <message>
        <source>Fiery Mace</source>
        <translation>Vurige strijdknots</translation>
    </message>
    <message>
        <source>Fiery Rays</source>
        <translation>Vurige stralen</translation>
    </message>
    <message>
        <source>Fills up to 10 joined cubes of 10 feet each. Unattended flammable objects catch fire.</source>
        <translation>Vult tot 10 aaneengesloten kubussen van 10 voet. Brandbare voorwerpen die niemand draagt, vatten vlam.</translation>
    </message>
    <message>
        <source>Fills up to 10 joined cubes of 10 feet each. Unattended flammable objects catch fire. It damages objects, but may spare plants.</source>
        <translation>Vult tot 10 aaneengesloten kubussen van 10 voet. Brandbare voorwerpen die niemand draagt, vatten vlam. Het beschadigt voorwerpen, maar kan planten sparen.</translation>
    </message>
    <message>
        <source>Find Familiar</source>
        <translation>Dierengezel vinden</translation>
    </message>
    <message>
        <source>Find Steed</source>
        <translation>Rijdier vinden</translation>
    </message>
    <message>
        <source>Find Traps</source>
        <translation>Vallen vinden</translation>
    </message>
    <message>
        <source>Find the Path</source>
        <translation>De weg vinden</translation>
    </message>
    <message>
        <source>Finger of Death</source>
        <translation>Vinger des doods</translation>
    </message>
    <message>
        <source>Fire Absorption</source>
        <translation>Vuurabsorptie</translation>
    </message>
    <message>
        <source>Fire Aura</source>
        <translation>Vuuraura</translation>
    </message>
    <message>
        <source>Fire Bolt</source>
        <translation>Vuurschicht</translation>
    </message>
    <message>
        <source>Fire Breath</source>
        <translation>Vuuradem</translation>
    </message>
    <message>
        <source>Fire Elemental</source>
        <translation>Vuurelementaal</translation>
    </message>
    <message>
        <source>Fire Form</source>
        <translation>Vuurgedaante</translation>
    </message>
    <message>
        <source>Fire Giant</source>
        <translation>Vuurreus</translation>
    </message>
    <message>
        <source>Fire Shield</source>
        <translation>Vuurschild</translation>
    </message>
    <message>
        <source>Fire Storm</source>
        <translation>Vuurstorm</translation>
    </message>
    <message>
        <source>Fire damage gives it disadvantage on attacks and checks through its next turn.</source>
        <translation>Vuurschade geeft het nadeel op aanvallen en proeven tot en met zijn volgende beurt.</translation>
    </message>
    <message>
        <source>Fire heals it by as much as it would have hurt.</source>
        <translation>Vuur geneest het evenveel als het zou schaden.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Vuurbal</translation>
    </message>
    <message>
        <source>First Roar</source>
        <translation>Eerste brul</translation>
    </message>
    <message>
        <source>Fist</source>
        <translation>Vuist</translation>
    </message>
    <message>
        <source>Flame Blade</source>
        <translation>Vlammenkling</translation>
    </message>
    <message>
        <source>Flame Spear</source>
        <translation>Vlammenspeer</translation>
    </message>
    <message>
        <source>Flame Strike</source>
        <translation>Vlammenzuil</translation>
    </message>
    <message>
        <source>Flame Sword</source>
        <translation>Vlammenzwaard</translation>
    </message>
    <message>
        <source>Flame Whip</source>
        <translation>Vlammenzweep</translation>
    </message>
    <message>
        <source>Flaming Sphere</source>
        <translation>Vlammende bol</translation>
    </message>
    <message>
        <source>Flat-Footed</source>
        <translation>Onvoorbereid</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>Vluchtend</translation>
    </message>
    <message>
        <source>Flees if it can. Attacks, saves and checks are at -2.</source>
        <translation>Vlucht als het kan. Aanvallen, reddingsworpen en proeven zijn -2.</translation>
    </message>
    <message>
        <source>Flesh Golem</source>
        <translation>Vleesgolem</translation>
    </message>
    <message>
        <source>Flesh to Stone</source>
        <translation>Vlees tot steen</translation>
    </message>
    <message>
        <source>Fling</source>
        <translation>Wegslingeren</translation>
    </message>
    <message>
        <source>Fling may replace any of them.</source>
        <translation>Wegslingeren mag elk ervan vervangen.</translation>
    </message>
    <message>
        <source>Floating Disk</source>
        <translation>Zwevende schijf</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Vliegen</translation>
    </message>
    <message>
        <source>Flyby</source>
        <translation>Scheervlucht</translation>
    </message>
    <message>
        <source>Flying Snake</source>
        <translation>Vliegende slang</translation>
    </message>
    <message>
        <source>Flying Sword</source>
        <translation>Vliegend zwaard</translation>
    </message>
    <message>
        <source>Flying out of reach draws no opportunity attacks.</source>
        <translation>Buiten bereik vliegen lokt geen gelegenheidsaanvallen uit.</translation>
    </message>
    <message>
        <source>Fog Cloud</source>
        <translation>Mistwolk</translation>
    </message>
    <message>
        <source>For 5 feet of movement it leaps up to 15 feet onto creatures up to Large; all there save. Those who succeed stay standing and are pushed 5 feet.</source>
        <translation>Voor 5 voet beweging springt het tot 15 voet op hoogstens grote wezens; ieder daar gooit. Wie slaagt, blijft staan en wordt 5 voet weggeduwd.</translation>
    </message>
    <message>
        <source>Forbiddance</source>
        <translation>Verboden terrein</translation>
    </message>
    <message>
        <source>Force Bolt</source>
        <translation>Krachtschicht</translation>
    </message>
    <message>
        <source>Forcecage</source>
        <translation>Krachtkooi</translation>
    </message>
    <message>
        <source>Foreleg</source>
        <translation>Voorpoot</translation>
    </message>
    <message>
        <source>Foresight</source>
        <translation>Vooruitziende blik</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Riek</translation>
    </message>
    <message>
        <source>Four spheres at visible points; overlaps count once. Unattended mundane objects are damaged and ignite.</source>
        <translation>Vier bollen op zichtbare punten; overlap telt eenmaal. Losse gewone voorwerpen krijgen schade en ontvlammen.</translation>
    </message>
    <message>
        <source>Four spheres at visible points; overlaps count once. Unattended objects are damaged and ignite.</source>
        <translation>Vier bollen op zichtbare punten; overlap telt eenmaal. Losse voorwerpen krijgen schade en ontvlammen.</translation>
    </message>
    <message>
        <source>Freedom of Movement</source>
        <translation>Bewegingsvrijheid</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Bevriezen</translation>
    </message>
    <message>
        <source>Freezing Burst</source>
        <translation>Vriesuitbarsting</translation>
    </message>
    <message>
        <source>Freezing Sphere</source>
        <translation>Vriesbol</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Bang</translation>
    </message>
    <message>
        <source>Frightening Gaze</source>
        <translation>Angstaanjagende blik</translation>
    </message>
    <message>
        <source>Frightful Presence</source>
        <translation>Angstwekkende aanwezigheid</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Kikker</translation>
    </message>
    <message>
        <source>From a bit of flesh a spare body, younger if wished, grows in 120 days in a vessel worth 2000 gp. If the original then dies, a free and willing soul moves in with memories and abilities but no gear; the old remains cannot be raised. Uses up components worth 1000 gp.</source>
        <translation>Uit een stukje vlees groeit in 120 dagen in een vat van 2000 gp een reservelichaam, desgewenst jonger. Sterft het origineel daarna, dan trekt een vrije, gewillige ziel erin met geheugen en vermogens maar zonder uitrusting; de oude resten zijn niet op te wekken. Verbruikt componenten van 1000 gp.</translation>
    </message>
    <message>
        <source>From standing it jumps 10 feet far or 5 feet high.</source>
        <translation>Uit stand springt het 10 voet ver of 5 voet hoog.</translation>
    </message>
    <message>
        <source>From standing it jumps 20 feet far or 10 feet high.</source>
        <translation>Uit stand springt het 20 voet ver of 10 voet hoog.</translation>
    </message>
    <message>
        <source>From the Material or the Ethereal Plane it sees 60 ft. into the other.</source>
        <translation>Vanaf het Materiële of het Etherische Vlak ziet het 60 voet in het andere.</translation>
    </message>
    <message>
        <source>From within 5 feet, the amulet&apos;s wearer may cast one spell up to level 4 into it, replacing the last. It can release that spell once, with the caster&apos;s figures and no components.</source>
        <translation>De drager van het amulet mag er binnen 5 voet één spreuk tot niveau 4 in opslaan, die de vorige vervangt. Het kan die één keer loslaten, met de waarden van de drager en zonder componenten.</translation>
    </message>
    <message>
        <source>Frost Axe</source>
        <translation>Vorstbijl</translation>
    </message>
    <message>
        <source>Frost Breath</source>
        <translation>Vorstadem</translation>
    </message>
    <message>
        <source>Frost Giant</source>
        <translation>Vorstreus</translation>
    </message>
    <message>
        <source>Gains one obedient spirit (celestial, fey or fiend) shaped as a small animal such as a cat, owl or rat. It has its own initiative, cannot attack, and vanishes at 0 hit points until recast. Within 100 feet: telepathy, its reaction delivers touch spells, and an action borrows its senses in place of one&apos;s own for a round. An action dismisses it or recalls it within 30 feet. Uses up components worth 10 gp.</source>
        <translation>Geeft één gehoorzame geest (hemelwezen, fee of helwezen) in de vorm van een diertje zoals een kat, uil of rat. Hij heeft eigen initiatief, kan niet aanvallen en verdwijnt bij 0 levenspunten tot opnieuw uitspreken. Binnen 100 voet: telepathie, zijn reactie brengt aanraakspreuken over, en een actie leent een ronde zijn zintuigen in plaats van de eigen. Een actie stuurt hem weg of haalt hem terug binnen 30 voet. Verbruikt componenten van 10 gp.</translation>
    </message>
    <message>
        <source>Gains one obedient spirit (celestial, fey or fiend) shaped as any CR 0 beast. It has its own initiative, cannot attack, and vanishes at 0 hit points until recast. Within 100 feet: telepathy, its reaction delivers touch spells, and a bonus action borrows its senses for a round. An action dismisses it or recalls it within 30 feet. Uses up components worth 10 gp.</source>
        <translation>Geeft één gehoorzame geest (hemelwezen, fee of helwezen) in de vorm van een beest van CR 0. Hij heeft eigen initiatief, kan niet aanvallen en verdwijnt bij 0 levenspunten tot opnieuw uitspreken. Binnen 100 voet: telepathie, zijn reactie brengt aanraakspreuken over, en een bonusactie leent een ronde zijn zintuigen. Een actie stuurt hem weg of haalt hem terug binnen 30 voet. Verbruikt componenten van 10 gp.</translation>
    </message>
    <message>
        <source>Gargantuan</source>
        <translation>gigantisch</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Waterspuwer</translation>
    </message>
    <message>
        <source>Gaseous Form</source>
        <translation>Gasvorm</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Poort</translation>
    </message>
    <message>
        <source>Geas</source>
        <translation>Dwingende opdracht</translation>
    </message>
    <message>
        <source>Gelatinous Cube</source>
        <translation>Geleikubus</translation>
    </message>
    <message>
        <source>Gentle Repose</source>
        <translation>Zachte rust</translation>
    </message>
    <message>
        <source>Ghast</source>
        <translation>Ghast</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Spook</translation>
    </message>
    <message>
        <source>Ghoul</source>
        <translation>Ghoul</translation>
    </message>
    <message>
        <source>Giant</source>
        <translation>Reuzentaal</translation>
    </message>
    <message>
        <source>Giant Ape</source>
        <translation>Reuzenaap</translation>
    </message>
    <message>
        <source>Giant Badger</source>
        <translation>Reuzendas</translation>
    </message>
    <message>
        <source>Giant Bat</source>
        <translation>Reuzenvleermuis</translation>
    </message>
    <message>
        <source>Giant Boar</source>
        <translation>Reuzenever</translation>
    </message>
    <message>
        <source>Giant Centipede</source>
        <translation>Reuzenduizendpoot</translation>
    </message>
    <message>
        <source>Giant Constrictor Snake</source>
        <translation>Reuzenwurgslang</translation>
    </message>
    <message>
        <source>Giant Crab</source>
        <translation>Reuzenkrab</translation>
    </message>
    <message>
        <source>Giant Crocodile</source>
        <translation>Reuzenkrokodil</translation>
    </message>
    <message>
        <source>Giant Eagle</source>
        <translation>Reuzenarend</translation>
    </message>
    <message>
        <source>Giant Eagle, understands only: Common, Auran</source>
        <translation>Reuzenarendtaal, verstaat alleen: Gemeenschaps, Auraans</translation>
    </message>
    <message>
        <source>Giant Elk</source>
        <translation>Reuzeneland</translation>
    </message>
    <message>
        <source>Giant Elk, understands only: Common, Elvish, Sylvan</source>
        <translation>Reuzenelandtaal, verstaat alleen: Gemeenschaps, Elfs, Woudtaal</translation>
    </message>
    <message>
        <source>Giant Fire Beetle</source>
        <translation>Reuzenvuurkever</translation>
    </message>
    <message>
        <source>Giant Fly</source>
        <translation>Reuzenvlieg</translation>
    </message>
    <message>
        <source>Giant Frog</source>
        <translation>Reuzenkikker</translation>
    </message>
    <message>
        <source>Giant Goat</source>
        <translation>Reuzengeit</translation>
    </message>
    <message>
        <source>Giant Hyena</source>
        <translation>Reuzenhyena</translation>
    </message>
    <message>
        <source>Giant Insect</source>
        <translation>Reuzeninsect</translation>
    </message>
    <message>
        <source>Giant Lizard</source>
        <translation>Reuzenhagedis</translation>
    </message>
    <message>
        <source>Giant Octopus</source>
        <translation>Reuzenoctopus</translation>
    </message>
    <message>
        <source>Giant Owl</source>
        <translation>Reuzenuil</translation>
    </message>
    <message>
        <source>Giant Owl, understands only: Common, Elvish, Sylvan</source>
        <translation>Reuzenuilentaal, verstaat alleen: Gemeenschaps, Elfs, Woudtaal</translation>
    </message>
    <message>
        <source>Giant Poisonous Snake</source>
        <translation>Reuzengifslang</translation>
    </message>
    <message>
        <source>Giant Rat</source>
        <translation>Reuzenrat</translation>
    </message>
    <message>
        <source>Giant Rat (Diseased)</source>
        <translation>Reuzenrat (ziek)</translation>
    </message>
    <message>
        <source>Giant Scorpion</source>
        <translation>Reuzenschorpioen</translation>
    </message>
    <message>
        <source>Giant Sea Horse</source>
        <translation>Reuzenzeepaard</translation>
    </message>
    <message>
        <source>Giant Seahorse</source>
        <translation>Reuzenzeepaardje</translation>
    </message>
    <message>
        <source>Giant Shark</source>
        <translation>Reuzenhaai</translation>
    </message>
    <message>
        <source>Giant Spider</source>
        <translation>Reuzenspin</translation>
    </message>
    <message>
        <source>Giant Toad</source>
        <translation>Reuzenpad</translation>
    </message>
    <message>
        <source>Giant Venomous Snake</source>
        <translation>Giftige reuzenslang</translation>
    </message>
    <message>
        <source>Giant Vulture</source>
        <translation>Reuzengier</translation>
    </message>
    <message>
        <source>Giant Wasp</source>
        <translation>Reuzenwesp</translation>
    </message>
    <message>
        <source>Giant Weasel</source>
        <translation>Reuzenwezel</translation>
    </message>
    <message>
        <source>Giant Wolf Spider</source>
        <translation>Reuzenwolfspin</translation>
    </message>
    <message>
        <source>Giant, Orc</source>
        <translation>Reuzentaal, Orks</translation>
    </message>
    <message>
        <source>Gibbering</source>
        <translation>Gebrabbel</translation>
    </message>
    <message>
        <source>Gibbering Mouther</source>
        <translation>Brabbelmuil</translation>
    </message>
    <message>
        <source>Giggling Magic</source>
        <translation>Giechelmagie</translation>
    </message>
    <message>
        <source>Gives 3 facts about the land within 3 miles (300 feet underground; nothing in built places): settlements, portals, waters, the commonest plant, mineral or beast, or one otherworldly or undead being of CR 10 or more.</source>
        <translation>Geeft 3 feiten over het land binnen 3 mijl (ondergronds 300 voet; niets in bebouwing): nederzettingen, portalen, wateren, de gewoonste plant, delfstof of diersoort, of één buitenwerelds of ondood wezen van CR 10 of meer.</translation>
    </message>
    <message>
        <source>Gives 3 facts about the land within 3 miles (300 feet underground; nothing in built places): terrain, waters, plants, minerals, animals, peoples, buildings, planar influence, or mighty otherworldly or undead beings.</source>
        <translation>Geeft 3 feiten over het land binnen 3 mijl (ondergronds 300 voet; niets in bebouwing): terrein, wateren, planten, mineralen, dieren, volken, gebouwen, invloed van sferen, of machtige buitenwereldse of ondode wezens.</translation>
    </message>
    <message>
        <source>Gives advantage on checks of one chosen ability other than Constitution, picked per target. Each higher slot level adds 1 target.</source>
        <translation>Geeft voordeel op proeven van één gekozen eigenschap behalve Constitutie, per doel gekozen. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Gives advantage on checks of one chosen ability. Constitution also gives 2d6 temporary hit points, Strength doubles carrying capacity, and Dexterity makes falls up to 20 feet harmless unless incapacitated. Each higher slot level adds 1 target.</source>
        <translation>Geeft voordeel op proeven van één gekozen eigenschap. Constitutie geeft ook 2d6 tijdelijke levenspunten, Kracht verdubbelt de draagkracht en Behendigheid maakt vallen tot 20 voet onschadelijk, tenzij uitgeschakeld. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Gives true, possibly cryptic lore on a famous person, place or thing; prior knowledge sharpens it. Consumes 250 gp of components. Also needs 200 gp of ivory.</source>
        <translation>Geeft ware, soms cryptische kennis over een beroemde persoon, plek of zaak; voorkennis scherpt die aan. Verbruikt 250 gp aan componenten. Ook 200 gp aan ivoor nodig.</translation>
    </message>
    <message>
        <source>Glabrezu</source>
        <translation>Glabrezu</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>Gladiator</translation>
    </message>
    <message>
        <source>Glaive</source>
        <translation>Glaaf</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Boze blik</translation>
    </message>
    <message>
        <source>Glibness</source>
        <translation>Gladde tong</translation>
    </message>
    <message>
        <source>Globe of Invulnerability</source>
        <translation>Bol van onkwetsbaarheid</translation>
    </message>
    <message>
        <source>Glyph of Warding</source>
        <translation>Beschermrune</translation>
    </message>
    <message>
        <source>Gnoll</source>
        <translation>Gnolls</translation>
    </message>
    <message>
        <source>Gnoll Warrior</source>
        <translation>Gnollkrijger</translation>
    </message>
    <message>
        <source>Gnome Cunning</source>
        <translation>Gnomensluwheid</translation>
    </message>
    <message>
        <source>Gnome, Deep (Svirfneblin)</source>
        <translation>Gnoom, diepte- (svirfneblin)</translation>
    </message>
    <message>
        <source>Gnomish, Terran, Undercommon</source>
        <translation>Gnooms, Terraans, Ondergemeenschaps</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Geit</translation>
    </message>
    <message>
        <source>Goblin</source>
        <translation>Goblin</translation>
    </message>
    <message>
        <source>Goblin Boss</source>
        <translation>Goblinbaas</translation>
    </message>
    <message>
        <source>Goblin Minion</source>
        <translation>Goblinknecht</translation>
    </message>
    <message>
        <source>Goblin Warrior</source>
        <translation>Goblinkrijger</translation>
    </message>
    <message>
        <source>Goblin, Worg</source>
        <translation>Goblins, Worgentaal</translation>
    </message>
    <message>
        <source>Gold Dragon Wyrmling</source>
        <translation>Gouden drakenjong</translation>
    </message>
    <message>
        <source>Goodberry</source>
        <translation>Wonderbes</translation>
    </message>
    <message>
        <source>Gore</source>
        <translation>Hoornstoot</translation>
    </message>
    <message>
        <source>Gorgon</source>
        <translation>Gorgon</translation>
    </message>
    <message>
        <source>Gouge</source>
        <translation>Openrijten</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Grijpen</translation>
    </message>
    <message>
        <source>Grabbed</source>
        <translation>Vastgepakt</translation>
    </message>
    <message>
        <source>Grappled</source>
        <translation>Vastgegrepen</translation>
    </message>
    <message>
        <source>Grappler</source>
        <translation>Worstelaar</translation>
    </message>
    <message>
        <source>Grasping Tendrils</source>
        <translation>Grijpranken</translation>
    </message>
    <message>
        <source>Grave Strike</source>
        <translation>Grafslag</translation>
    </message>
    <message>
        <source>Gray Ooze</source>
        <translation>Grijs slijm</translation>
    </message>
    <message>
        <source>Grease</source>
        <translation>Vet</translation>
    </message>
    <message>
        <source>Great Bow</source>
        <translation>Grote boog</translation>
    </message>
    <message>
        <source>Greataxe</source>
        <translation>Grote bijl</translation>
    </message>
    <message>
        <source>Greatclub</source>
        <translation>Grote knots</translation>
    </message>
    <message>
        <source>Greater Invisibility</source>
        <translation>Grotere onzichtbaarheid</translation>
    </message>
    <message>
        <source>Greater Magic Resistance</source>
        <translation>Grotere magieweerstand</translation>
    </message>
    <message>
        <source>Greater Restoration</source>
        <translation>Groter herstel</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Slagzwaard</translation>
    </message>
    <message>
        <source>Green Dragon Wyrmling</source>
        <translation>Groen drakenjong</translation>
    </message>
    <message>
        <source>Green Hag</source>
        <translation>Groene feeks</translation>
    </message>
    <message>
        <source>Grick</source>
        <translation>Grick</translation>
    </message>
    <message>
        <source>Griffon</source>
        <translation>Griffioen</translation>
    </message>
    <message>
        <source>Grimlock</source>
        <translation>Grimlock</translation>
    </message>
    <message>
        <source>Ground within 10 feet of it counts as difficult terrain.</source>
        <translation>De grond binnen 10 voet is moeilijk terrein.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wachter</translation>
    </message>
    <message>
        <source>Guard Captain</source>
        <translation>Kapitein van de wacht</translation>
    </message>
    <message>
        <source>Guardian Naga</source>
        <translation>Wachternaga</translation>
    </message>
    <message>
        <source>Guardian of Faith</source>
        <translation>Wachter van het geloof</translation>
    </message>
    <message>
        <source>Guards and Wards</source>
        <translation>Wacht en weer</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Leiding</translation>
    </message>
    <message>
        <source>Guiding Bolt</source>
        <translation>Leidende schicht</translation>
    </message>
    <message>
        <source>Guiding Light</source>
        <translation>Leidend licht</translation>
    </message>
    <message>
        <source>Gust of Wind</source>
        <translation>Windvlaag</translation>
    </message>
    <message>
        <source>Gynosphinx</source>
        <translation>Gynosfinx</translation>
    </message>
    <message>
        <source>Hail of Bark</source>
        <translation>Schorshagel</translation>
    </message>
    <message>
        <source>Half Cover</source>
        <translation>Halve dekking</translation>
    </message>
    <message>
        <source>Half speed, and Strength and Dexterity -6. An hour’s rest leaves it fatigued.</source>
        <translation>Halve snelheid, en Kracht en Behendigheid -6. Na een uur rust is het nog vermoeid.</translation>
    </message>
    <message>
        <source>Half speed, attacks -2 and Dexterity -4. To cast takes a concentration check at DC 15 plus the spell’s level.</source>
        <translation>Halve snelheid, aanvallen -2 en Behendigheid -4. Toveren vraagt een concentratieproef met DC 15 plus het niveau van de spreuk.</translation>
    </message>
    <message>
        <source>Half-Dragon</source>
        <translation>Halfdraak</translation>
    </message>
    <message>
        <source>Half-Red Dragon Veteran</source>
        <translation>Rode halfdraakveteraan</translation>
    </message>
    <message>
        <source>Hallow</source>
        <translation>Heiligen</translation>
    </message>
    <message>
        <source>Hallucinatory Terrain</source>
        <translation>Schijnlandschap</translation>
    </message>
    <message>
        <source>Hammer Throw</source>
        <translation>Hamerworp</translation>
    </message>
    <message>
        <source>Hand Crossbow</source>
        <translation>Handkruisboog</translation>
    </message>
    <message>
        <source>Handaxe</source>
        <translation>Handbijl</translation>
    </message>
    <message>
        <source>Happens when it dies.</source>
        <translation>Gebeurt wanneer het sterft.</translation>
    </message>
    <message>
        <source>Happens when it dies. Its weapons are destroyed. Unattended flammable objects catch fire.</source>
        <translation>Gebeurt wanneer het sterft. Zijn wapens worden vernietigd. Onbeheerde brandbare voorwerpen vatten vlam.</translation>
    </message>
    <message>
        <source>Happens when it dies. Unattended flammable objects catch fire.</source>
        <translation>Gebeurt wanneer het sterft. Onbeheerde brandbare voorwerpen vatten vlam.</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Harpoen</translation>
    </message>
    <message>
        <source>Harpy</source>
        <translation>Harpij</translation>
    </message>
    <message>
        <source>Has either a move or a standard action in a turn.</source>
        <translation>Heeft in een beurt óf een verplaatsing óf een standaardactie.</translation>
    </message>
    <message>
        <source>Has one more action in each turn.</source>
        <translation>Heeft in elke beurt één actie meer.</translation>
    </message>
    <message>
        <source>Has one move action a turn, and nothing else.</source>
        <translation>Heeft één verplaatsingsactie per beurt, en verder niets.</translation>
    </message>
    <message>
        <source>Has that many actions fewer in each turn.</source>
        <translation>Heeft in elke beurt zoveel acties minder.</translation>
    </message>
    <message>
        <source>Haste</source>
        <translation>Haast</translation>
    </message>
    <message>
        <source>Hasten</source>
        <translation>Versnelling</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Havik</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Genezen</translation>
    </message>
    <message>
        <source>Heal Self</source>
        <translation>Zelfgenezing</translation>
    </message>
    <message>
        <source>Healing Touch</source>
        <translation>Genezende aanraking</translation>
    </message>
    <message>
        <source>Healing Word</source>
        <translation>Helend woord</translation>
    </message>
    <message>
        <source>Heals one creature.</source>
        <translation>Geneest één wezen.</translation>
    </message>
    <message>
        <source>Heals one creature. Undead and constructs are unaffected.</source>
        <translation>Geneest één wezen. Werkt niet op ondoden en constructen.</translation>
    </message>
    <message>
        <source>Hears nothing. Initiative is at -4, and a spoken spell fails one time in five.</source>
        <translation>Hoort niets. Initiatief is -4, en een gesproken spreuk mislukt één op de vijf keer.</translation>
    </message>
    <message>
        <source>Hears nothing; Perception is at -2 where sound helps. An auditory action needs a DC 5 flat check.</source>
        <translation>Hoort niets; Waarneming is -2 waar geluid helpt. Een actie met geluid vraagt een worp zonder bonus (DC 5).</translation>
    </message>
    <message>
        <source>Hears nothing; checks that need hearing fail.</source>
        <translation>Hoort niets; proeven die gehoor vragen mislukken.</translation>
    </message>
    <message>
        <source>Heart Sight</source>
        <translation>Hartenblik</translation>
    </message>
    <message>
        <source>Heat Aura</source>
        <translation>Hitteaura</translation>
    </message>
    <message>
        <source>Heat Metal</source>
        <translation>Metaal verhitten</translation>
    </message>
    <message>
        <source>Heated Blade</source>
        <translation>Gloeiende kling</translation>
    </message>
    <message>
        <source>Heated Body</source>
        <translation>Gloeiend lichaam</translation>
    </message>
    <message>
        <source>Heated Weapons</source>
        <translation>Gloeiende wapens</translation>
    </message>
    <message>
        <source>Heavily obscures. A creature saves at the casting, when the fog reaches it, on entering and on ending its turn there. A creature saves at most once a turn. As each turn of the caster starts it drifts 10 feet away. Strong wind ends it.</source>
        <translation>Belemmert het zicht zwaar. Een wezen gooit bij het uitspreken, als de mist het bereikt, bij binnenkomst en als het er zijn beurt eindigt. Een wezen gooit hoogstens eens per beurt. Aan het begin van elke beurt van de magiër drijft de wolk 10 voet weg. Harde wind beëindigt de spreuk.</translation>
    </message>
    <message>
        <source>Heavily obscures. A creature saves on first entering in a turn or starting its turn there, even without breathing. It reaches around corners. As each turn of the caster starts it drifts 10 feet away and sinks to low ground. Strong wind ends it.</source>
        <translation>Belemmert het zicht zwaar. Een wezen gooit als het er voor het eerst in een beurt komt of er zijn beurt begint, ook zonder te ademen. Het reikt om hoeken. Aan het begin van elke beurt van de magiër drijft de wolk 10 voet weg en zakt naar laagten. Harde wind beëindigt de spreuk.</translation>
    </message>
    <message>
        <source>Heavily obscures. It reaches around corners. Wind of 10 miles an hour clears it. Each higher slot level adds 20 feet of radius.</source>
        <translation>Belemmert het zicht zwaar. Het reikt om hoeken. Wind van 10 mijl per uur verdrijft de mist. Elk hoger vakniveau geeft 20 voet meer straal.</translation>
    </message>
    <message>
        <source>Heavily obscures. Strong wind clears it. Each higher slot level adds 20 feet of radius.</source>
        <translation>Belemmert het zicht zwaar. Harde wind verdrijft de mist. Elk hoger vakniveau geeft 20 voet meer straal.</translation>
    </message>
    <message>
        <source>Heavy Club</source>
        <translation>Zware knuppel</translation>
    </message>
    <message>
        <source>Heavy Crossbow</source>
        <translation>Zware kruisboog</translation>
    </message>
    <message>
        <source>Hell Hound</source>
        <translation>Hellehond</translation>
    </message>
    <message>
        <source>Hellfire Spellcasting</source>
        <translation>Hellevuurspreuken</translation>
    </message>
    <message>
        <source>Hellish Rebuke</source>
        <translation>Helse vergelding</translation>
    </message>
    <message>
        <source>Hellish Rejuvenation</source>
        <translation>Helse herrijzenis</translation>
    </message>
    <message>
        <source>Hellish Restoration</source>
        <translation>Hels herstel</translation>
    </message>
    <message>
        <source>Hellish Weapons</source>
        <translation>Helse wapens</translation>
    </message>
    <message>
        <source>Helpless</source>
        <translation>Hulpeloos</translation>
    </message>
    <message>
        <source>Helpless, and can act only with its mind.</source>
        <translation>Hulpeloos, en kan alleen met zijn geest handelen.</translation>
    </message>
    <message>
        <source>Heroes&apos; Feast</source>
        <translation>Heldenmaal</translation>
    </message>
    <message>
        <source>Heroism</source>
        <translation>Heldenmoed</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Beheksing</translation>
    </message>
    <message>
        <source>Hezrou</source>
        <translation>Hezrou</translation>
    </message>
    <message>
        <source>Hideous Laughter</source>
        <translation>Afgrijselijke lach</translation>
    </message>
    <message>
        <source>Hill Giant</source>
        <translation>Heuvelreus</translation>
    </message>
    <message>
        <source>Hippogriff</source>
        <translation>Hippogrief</translation>
    </message>
    <message>
        <source>Hippopotamus</source>
        <translation>Nijlpaard</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschiedenis</translation>
    </message>
    <message>
        <source>Hit or miss, the target and all within 5 ft. of it make a Dexterity save or take 2d6 cold, +1d6 per extra slot level.</source>
        <translation>Raak of mis: het doel en ieder binnen 5 voet ervan doet een reddingsworp Behendigheid of krijgt 2d6 kou, +1d6 per hoger vakniveau.</translation>
    </message>
    <message>
        <source>Hobgoblin</source>
        <translation>Hobgoblin</translation>
    </message>
    <message>
        <source>Hobgoblin Captain</source>
        <translation>Hobgoblinkapitein</translation>
    </message>
    <message>
        <source>Hobgoblin Warrior</source>
        <translation>Hobgoblinkrijger</translation>
    </message>
    <message>
        <source>Hold Breath</source>
        <translation>Adem inhouden</translation>
    </message>
    <message>
        <source>Hold Monster</source>
        <translation>Monster vasthouden</translation>
    </message>
    <message>
        <source>Hold Person</source>
        <translation>Persoon vasthouden</translation>
    </message>
    <message>
        <source>Holding a grappled creature, it flies up to half its speed and drops it. This movement provokes no opportunity attacks.</source>
        <translation>Met een vastgegrepen wezen vliegt het tot de helft van zijn snelheid en laat het vallen. Deze beweging lokt geen gelegenheidsaanvallen uit.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +2 AC against a melee hit from an attacker it sees.</source>
        <translation>Met een meleewapen in de hand krijgt het +2 PK tegen een meleetreffer van een zichtbare aanvaller.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +3 AC against a melee hit from an attacker it sees.</source>
        <translation>Met een meleewapen in de hand krijgt het +3 PK tegen een meleetreffer van een zichtbare aanvaller.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +4 AC against a melee hit from an attacker it sees.</source>
        <translation>Met een meleewapen in de hand krijgt het +4 PK tegen een meleetreffer van een zichtbare aanvaller.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +5 AC against a melee hit from an attacker it sees.</source>
        <translation>Met een meleewapen in de hand krijgt het +5 PK tegen een meleetreffer van een zichtbare aanvaller.</translation>
    </message>
    <message>
        <source>Holy Aura</source>
        <translation>Heilige aura</translation>
    </message>
    <message>
        <source>Holy Burst</source>
        <translation>Heilige uitbarsting</translation>
    </message>
    <message>
        <source>Holy Mace</source>
        <translation>Heilige strijdknots</translation>
    </message>
    <message>
        <source>Homunculus</source>
        <translation>Homunculus</translation>
    </message>
    <message>
        <source>Hooves</source>
        <translation>Hoeven</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Hoorn</translation>
    </message>
    <message>
        <source>Horned Devil</source>
        <translation>Gehoornde duivel</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Hoorns</translation>
    </message>
    <message>
        <source>Horrific Appearance</source>
        <translation>Gruwelijk uiterlijk</translation>
    </message>
    <message>
        <source>Horrific Visage</source>
        <translation>Gruwelijk gelaat</translation>
    </message>
    <message>
        <source>Horrifying Visage</source>
        <translation>Gruwelijk gelaat</translation>
    </message>
    <message>
        <source>Horror Nimbus</source>
        <translation>Gruwelkrans</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>enorm</translation>
    </message>
    <message>
        <source>Humanoids only. For each, choose: it is immune to being charmed or frightened, and such conditions are suspended, or it turns indifferent to chosen foes until it takes damage or sees an ally take damage.</source>
        <translation>Alleen mensachtigen. Kies per doel: het is immuun voor betovering en angst, en die toestanden zijn onderdrukt, of het wordt onverschillig jegens gekozen vijanden tot het schade krijgt of een bondgenoot schade ziet krijgen.</translation>
    </message>
    <message>
        <source>Humanoids only; they may choose to fail. For each, choose: its charms and fears are suspended, or it turns indifferent to chosen foes until it is attacked, is hurt by a spell or sees a friend hurt.</source>
        <translation>Alleen mensachtigen; ze mogen vrijwillig falen. Kies per doel: betovering en angst zijn onderdrukt, of het wordt onverschillig jegens gekozen vijanden tot het wordt aangevallen, door een spreuk gewond raakt of een vriend ziet lijden.</translation>
    </message>
    <message>
        <source>Hunter Shark</source>
        <translation>Jachthaai</translation>
    </message>
    <message>
        <source>Hunter&apos;s Mark</source>
        <translation>Jagersmerk</translation>
    </message>
    <message>
        <source>Hurl Flame</source>
        <translation>Vlam werpen</translation>
    </message>
    <message>
        <source>Hurl Flame may replace any of the melee attacks.</source>
        <translation>Vlam werpen mag elke meleeaanval vervangen.</translation>
    </message>
    <message>
        <source>Hurts whoever grapples it, as its turn starts.</source>
        <translation>Verwondt aan het begin van zijn beurt wie het vasthoudt.</translation>
    </message>
    <message>
        <source>Hydra</source>
        <translation>Hydra</translation>
    </message>
    <message>
        <source>Hyena</source>
        <translation>Hyena</translation>
    </message>
    <message>
        <source>Hypnotic Pattern</source>
        <translation>Hypnotisch patroon</translation>
    </message>
    <message>
        <source>Ice Devil</source>
        <translation>IJsduivel</translation>
    </message>
    <message>
        <source>Ice Knife</source>
        <translation>IJsmes</translation>
    </message>
    <message>
        <source>Ice Mephit</source>
        <translation>IJsmefiet</translation>
    </message>
    <message>
        <source>Ice Spear</source>
        <translation>IJsspeer</translation>
    </message>
    <message>
        <source>Ice Storm</source>
        <translation>IJsstorm</translation>
    </message>
    <message>
        <source>Ice Walk</source>
        <translation>IJslopen</translation>
    </message>
    <message>
        <source>Ice Wall</source>
        <translation>IJsmuur</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Identificeren</translation>
    </message>
    <message>
        <source>If Bloodied as its turn starts, it goes berserk on a 6 on 1d6. It then attacks the closest visible creature, or an object if none is reachable, for as long as it stays Bloodied.</source>
        <translation>Begint het zijn beurt zwaargewond, dan wordt het razend bij een 6 op 1d6. Het valt dan het dichtstbijzijnde zichtbare wezen aan, of anders een voorwerp, zolang het zwaargewond blijft.</translation>
    </message>
    <message>
        <source>If Bloodied as its turn starts, it goes berserk on a 6 on 1d6. It then attacks the closest visible creature, or an object if none is reachable, for as long as it stays Bloodied. Its maker, heard within 60 feet, can calm it until its next turn with an action and a DC 15 Persuasion check.</source>
        <translation>Begint het zijn beurt zwaargewond, dan wordt het razend bij een 6 op 1d6. Het valt dan het dichtstbijzijnde zichtbare wezen aan, of anders een voorwerp, zolang het zwaargewond blijft. Zijn maker, hoorbaar binnen 60 voet, kan het tot zijn volgende beurt kalmeren met een actie en een proef Overtuigen (DC 15).</translation>
    </message>
    <message>
        <source>If any turn deals it 15 or more slashing and leaves it Bloodied, a limb drops off as a troll limb that acts right after it. Each lost limb is 1 level of Exhaustion; all regrow when it next heals.</source>
        <translation>Krijgt het in een beurt minstens 15 snijschade en is het dan zwaargewond, dan valt er een ledemaat af dat direct na hem handelt als eigen wezen. Elk verloren ledemaat is 1 niveau uitputting; alle groeien aan bij de volgende genezing.</translation>
    </message>
    <message>
        <source>If its heart survives, it re-forms at full health within 5 ft. of it after 24 hours.</source>
        <translation>Blijft zijn hart heel, dan herrijst het na 24 uur volledig binnen 5 voet ervan.</translation>
    </message>
    <message>
        <source>If its phylactery survives, it re-forms at full health within 5 ft. of it after 1d10 days.</source>
        <translation>Blijft zijn fylacterium heel, dan herrijst het na 1d10 dagen volledig binnen 5 voet ervan.</translation>
    </message>
    <message>
        <source>Ignan</source>
        <translation>Ignaans</translation>
    </message>
    <message>
        <source>Ignan, Terran</source>
        <translation>Ignaans, Terraans</translation>
    </message>
    <message>
        <source>Ignited Illumination</source>
        <translation>Vlammend licht</translation>
    </message>
    <message>
        <source>Illumination</source>
        <translation>Verlichting</translation>
    </message>
    <message>
        <source>Illusory Appearance</source>
        <translation>Schijngedaante</translation>
    </message>
    <message>
        <source>Illusory Script</source>
        <translation>Schijnschrift</translation>
    </message>
    <message>
        <source>Immobilized</source>
        <translation>Onbeweeglijk</translation>
    </message>
    <message>
        <source>Immutable Form</source>
        <translation>Onveranderlijke vorm</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Duiveltje</translation>
    </message>
    <message>
        <source>Imprisonment</source>
        <translation>Gevangenschap</translation>
    </message>
    <message>
        <source>In 30% of cases it knows Wish. It grants a non-genie&apos;s stated wish without strain; after three it must wait 365 days.</source>
        <translation>In 30% van de gevallen kent het Wens. Het vervult zonder gevolgen de geuite wens van een niet-djinn; na drie moet het 365 dagen wachten.</translation>
    </message>
    <message>
        <source>In a Small or Medium shape it deals 1d10+4 instead.</source>
        <translation>In een kleine of middelgrote gedaante doet het in plaats daarvan 1d10+4.</translation>
    </message>
    <message>
        <source>In beast form this is a bite.</source>
        <translation>In diergedaante is dit een beet.</translation>
    </message>
    <message>
        <source>In object form, a hit also applies Adhesive.</source>
        <translation>In voorwerpgedaante geldt bij een treffer ook Kleverig.</translation>
    </message>
    <message>
        <source>In snow it hides with advantage.</source>
        <translation>In sneeuw verbergt het zich met voordeel.</translation>
    </message>
    <message>
        <source>In the first round, its hits on a creature it surprised deal 2d6 more.</source>
        <translation>In de eerste ronde doen zijn treffers 2d6 extra tegen wie het verraste.</translation>
    </message>
    <message>
        <source>In the first round, its hits on a creature it surprised deal 3d6 more.</source>
        <translation>In de eerste ronde doen zijn treffers 3d6 extra tegen wie het verraste.</translation>
    </message>
    <message>
        <source>Incapacitated</source>
        <translation>Uitgeschakeld</translation>
    </message>
    <message>
        <source>Incapacitated and motionless. Its Strength and Dexterity saves fail, and it is attacked with advantage.</source>
        <translation>Uitgeschakeld en roerloos. Reddingsworpen op Kracht en Behendigheid mislukken, en het wordt aangevallen met voordeel.</translation>
    </message>
    <message>
        <source>Incapacitated, motionless and mute. Its Strength and Dexterity saves fail. It is attacked with advantage, and hits from within 5 ft. are critical.</source>
        <translation>Uitgeschakeld, roerloos en stom. Reddingsworpen op Kracht en Behendigheid mislukken. Wordt aangevallen met voordeel, en treffers binnen 5 voet zijn kritiek.</translation>
    </message>
    <message>
        <source>Incapacitated, prone and unaware; it drops what it holds. Its Strength and Dexterity saves fail. It is attacked with advantage, and hits from within 5 ft. are critical.</source>
        <translation>Uitgeschakeld, liggend en zonder besef; laat vallen wat het vasthoudt. Reddingsworpen op Kracht en Behendigheid mislukken. Wordt aangevallen met voordeel, en treffers binnen 5 voet zijn kritiek.</translation>
    </message>
    <message>
        <source>Incapacitated. Its Strength and Dexterity saves fail, and it is attacked with advantage.</source>
        <translation>Uitgeschakeld. Reddingsworpen op Kracht en Behendigheid mislukken, en het wordt aangevallen met voordeel.</translation>
    </message>
    <message>
        <source>Incendiary Cloud</source>
        <translation>Brandwolk</translation>
    </message>
    <message>
        <source>Incorporeal Movement</source>
        <translation>Onstoffelijke beweging</translation>
    </message>
    <message>
        <source>Incubus</source>
        <translation>Incubus</translation>
    </message>
    <message>
        <source>Incubus Form</source>
        <translation>Incubusgedaante</translation>
    </message>
    <message>
        <source>Infernal Glaive</source>
        <translation>Helse glaaf</translation>
    </message>
    <message>
        <source>Infernal Sting</source>
        <translation>Helse angel</translation>
    </message>
    <message>
        <source>Infernal Tail</source>
        <translation>Helse staart</translation>
    </message>
    <message>
        <source>Infernal Wound</source>
        <translation>Helse wond</translation>
    </message>
    <message>
        <source>Infernal, Common</source>
        <translation>Infernaals, Gemeenschaps</translation>
    </message>
    <message>
        <source>Infernal, telepathy 120 ft.</source>
        <translation>Infernaals, telepathie 120 voet</translation>
    </message>
    <message>
        <source>Inflict Wounds</source>
        <translation>Wonden toebrengen</translation>
    </message>
    <message>
        <source>Ink Cloud</source>
        <translation>Inktwolk</translation>
    </message>
    <message>
        <source>Innate Spellcasting</source>
        <translation>Aangeboren magie</translation>
    </message>
    <message>
        <source>Inorganic creatures save with disadvantage. Unattended mundane objects are damaged too.</source>
        <translation>Anorganische wezens gooien met nadeel. Ook losse gewone voorwerpen krijgen schade.</translation>
    </message>
    <message>
        <source>Inscrutable</source>
        <translation>Ondoorgrondelijk</translation>
    </message>
    <message>
        <source>Insect Plague</source>
        <translation>Insectenplaag</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Inzicht</translation>
    </message>
    <message>
        <source>Instant Summons</source>
        <translation>Onmiddellijke oproep</translation>
    </message>
    <message>
        <source>Instead of being harmed, it heals 1 hit point for every point of acid damage.</source>
        <translation>In plaats van letsel geneest het 1 levenspunt per punt zuurschade.</translation>
    </message>
    <message>
        <source>Instead of being harmed, it heals 1 hit point for every point of fire damage.</source>
        <translation>In plaats van letsel geneest het 1 levenspunt per punt vuurschade.</translation>
    </message>
    <message>
        <source>Instead of being harmed, it heals 1 hit point for every point of lightning damage.</source>
        <translation>In plaats van letsel geneest het 1 levenspunt per punt bliksemschade.</translation>
    </message>
    <message>
        <source>Instead of dealing damage, it may grapple a target up to Medium (escape DC 13). That target is Blinded and Restrained and takes 2d6+3 bludgeoning as its turns start. Meanwhile this action is unavailable. The held target suffocates. Damage to it is halved, and the held target takes as much.</source>
        <translation>In plaats van schade mag het een hoogstens middelgroot doel vastgrijpen (ontsnappen DC 13). Dat is verblind en vastgebonden en krijgt aan het begin van zijn beurten 2d6+3 slagschade. Intussen is deze actie niet beschikbaar. Het vastgehouden doel stikt. Schade aan het wezen wordt gehalveerd en het vastgehouden doel krijgt evenveel.</translation>
    </message>
    <message>
        <source>Intimidation</source>
        <translation>Intimidatie</translation>
    </message>
    <message>
        <source>Intoxicating Touch</source>
        <translation>Bedwelmende aanraking</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Onderzoek</translation>
    </message>
    <message>
        <source>Invisibility</source>
        <translation>Onzichtbaarheid</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Onzichtbaar</translation>
    </message>
    <message>
        <source>Invisible Passage</source>
        <translation>Onzichtbare doortocht</translation>
    </message>
    <message>
        <source>Invisible Stalker</source>
        <translation>Onzichtbare sluiper</translation>
    </message>
    <message>
        <source>Iron Golem</source>
        <translation>IJzergolem</translation>
    </message>
    <message>
        <source>Iron Scent</source>
        <translation>Neus voor ijzer</translation>
    </message>
    <message>
        <source>Irresistible Dance</source>
        <translation>Onweerstaanbare dans</translation>
    </message>
    <message>
        <source>Is dealt at the end of each of its turns; a DC 15 flat check then ends it. Of one type only the highest counts.</source>
        <translation>Volgt aan het einde van elke eigen beurt; een worp zonder bonus (DC 15) beëindigt het dan. Van één soort telt alleen de hoogste.</translation>
    </message>
    <message>
        <source>Is dealt at the start of each of its turns, until a DC 15 Heal check or a healing spell.</source>
        <translation>Volgt aan het begin van elke eigen beurt, tot een proef Genezen (DC 15) of een genezende spreuk.</translation>
    </message>
    <message>
        <source>It Dashes, Disengages or Hides.</source>
        <translation>Het sprint, maakt zich los of verbergt zich.</translation>
    </message>
    <message>
        <source>It Disengages or Hides.</source>
        <translation>Het maakt zich los of verbergt zich.</translation>
    </message>
    <message>
        <source>It Hides, in dim light or darkness only.</source>
        <translation>Het verbergt zich, alleen in schemer of duisternis.</translation>
    </message>
    <message>
        <source>It absorbs anyone this kills.</source>
        <translation>Het neemt ieder op die hierdoor sterft.</translation>
    </message>
    <message>
        <source>It adds 2 to a check or save, its own or of anyone within 30 feet.</source>
        <translation>Het telt 2 op bij een proef of reddingsworp, van zichzelf of iemand binnen 30 voet.</translation>
    </message>
    <message>
        <source>It affects everyone in its grapple. A successful save avoids all but the damage.</source>
        <translation>Het treft ieder in zijn greep. Een geslaagde reddingsworp voorkomt alles behalve de schade.</translation>
    </message>
    <message>
        <source>It always knows where its summoner is, and where its assigned prey is if on its plane.</source>
        <translation>Het weet altijd waar zijn oproeper is, en waar zijn aangewezen prooi is als die op zijn bestaansvlak is.</translation>
    </message>
    <message>
        <source>It always saves against magic, and spell attacks always miss it. Magic cannot spy on it or read its mind unless it allows. That covers its type and alignment too.</source>
        <translation>Het slaagt altijd tegen magie en spreukaanvallen missen het altijd. Magie kan het niet bespieden of zijn gedachten lezen, tenzij het dat toestaat. Dat geldt ook voor zijn type en gezindheid.</translation>
    </message>
    <message>
        <source>It and allies within 10 feet attack and save with advantage. This stops while it is Incapacitated.</source>
        <translation>Het en bondgenoten binnen 10 voet hebben voordeel op aanvallen en reddingsworpen. Dit werkt niet als het uitgeschakeld is.</translation>
    </message>
    <message>
        <source>It and ghouls within 30 ft. save with advantage against being turned.</source>
        <translation>Het en ghouls binnen 30 voet hebben voordeel op reddingsworpen tegen verdrijving.</translation>
    </message>
    <message>
        <source>It animates up to 4 unattended chains it sees (AC 20, 20 hit points, resist piercing, immune to psychic and thunder). Each adds a Chain attack to Multiattack, or grapples one creature and cannot attack meanwhile. They stop at 0 hit points, or when it is Incapacitated or dead.</source>
        <translation>Het bezielt tot 4 zichtbare, onbeheerde kettingen (PK 20, 20 levenspunten, weerstand tegen steek, immuun voor psychisch en donder). Elk geeft een extra kettingaanval bij Meervoudige aanval, of houdt één wezen vast en valt dan niet aan. Ze stoppen bij 0 levenspunten of als het uitgeschakeld of dood is.</translation>
    </message>
    <message>
        <source>It attacks with advantage anyone it grapples.</source>
        <translation>Het valt met voordeel aan wie het vasthoudt.</translation>
    </message>
    <message>
        <source>It attacks with advantage anyone it surprised.</source>
        <translation>Het valt met voordeel aan wie het verraste.</translation>
    </message>
    <message>
        <source>It attacks with advantage when an ally who can act is within 5 ft. of the target.</source>
        <translation>Het valt met voordeel aan als een bondgenoot die kan handelen binnen 5 voet van het doelwit is.</translation>
    </message>
    <message>
        <source>It attacks with advantage when an ally, not Incapacitated, stands within 5 feet of its target.</source>
        <translation>Het valt met voordeel aan als een niet uitgeschakelde bondgenoot binnen 5 voet van het doel staat.</translation>
    </message>
    <message>
        <source>It becomes a Large giant, a Small or Medium humanoid, or itself again, as it also does on death. Only its size differs, and of its gear only the glaive resizes.</source>
        <translation>Het wordt een grote reus, een kleine of middelgrote mensachtige, of weer zichzelf, zoals ook bij zijn dood. Alleen de grootte verschilt, en van de uitrusting past alleen de glaaf zich aan.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium humanoid, or changes back. It flies only in its own shape. Its gear does not change.</source>
        <translation>Het wordt een kleine of middelgrote mensachtige, of verandert terug. Het vliegt alleen in zijn eigen gedaante. Zijn uitrusting verandert niet mee.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium humanoid, or changes back. It may also become a Large giant. Of its figures only size changes. Its gear does not change.</source>
        <translation>Het wordt een kleine of middelgrote mensachtige, of verandert terug. Het mag ook een grote reus worden. Van zijn waarden verandert alleen de grootte. Zijn uitrusting verandert niet mee.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium humanoid, or changes back. Of its figures only size changes. Its gear does not change.</source>
        <translation>Het wordt een kleine of middelgrote mensachtige, of verandert terug. Van zijn waarden verandert alleen de grootte. Zijn uitrusting verandert niet mee.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium woman of any humanoid kind, or itself again, with the same statistics. Its gear does not change. Death restores its true form.</source>
        <translation>Het wordt een kleine of middelgrote mensachtige vrouw, of weer zichzelf, met dezelfde waarden. Uitrusting verandert niet mee. De dood herstelt de ware gedaante.</translation>
    </message>
    <message>
        <source>It becomes a bat (10 feet, fly 40), centipede (40, climb 40) or toad (40, swim 40), or changes back. Only speed changes. Its gear does not change.</source>
        <translation>Het wordt een vleermuis (10 voet, vliegen 40), duizendpoot (40, klimmen 40) of pad (40, zwemmen 40), of verandert terug. Alleen de snelheid verandert. Zijn uitrusting verandert niet mee.</translation>
    </message>
    <message>
        <source>It becomes a rat (20 feet), raven (20, fly 60) or spider (20, climb 20), or changes back. Only speed changes. Its gear does not change.</source>
        <translation>Het wordt een rat (20 voet), raaf (20, vliegen 60) of spin (20, klimmen 20), of verandert terug. Alleen de snelheid verandert. Zijn uitrusting verandert niet mee.</translation>
    </message>
    <message>
        <source>It bites a Medium or smaller creature it grapples; a hit swallows it, ending the grapple. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 6d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 15 ft. of movement and leaves it Prone. After 30+ damage from inside in one turn, the swallower makes a DC 15 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Het bijt een hoogstens middelgroot wezen dat het vasthoudt; een treffer slikt het in en beëindigt de greep. Wie is ingeslikt, is verblind en vastgebonden, heeft volledige dekking van buiten en krijgt 6d6 zuur aan het begin van elke beurt van de slokker. Diens dood beëindigt vastgebonden; eruit kruipen kost 15 voet beweging, waarna het slachtoffer ligt. Na 30+ schade van binnenuit in één beurt doet de slokker aan het eind ervan een CON-redding DC 15; mislukt die, dan spuwt hij iedereen liggend uit binnen 10 voet.</translation>
    </message>
    <message>
        <source>It bites a Medium or smaller creature it grapples; a hit swallows it, ending the grapple. Only one victim fits at a time. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 3d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 5 ft. of movement and leaves it Prone.</source>
        <translation>Het bijt een hoogstens middelgroot wezen dat het vasthoudt; een treffer slikt het in en beëindigt de greep. Er past maar één slachtoffer tegelijk in. Wie is ingeslikt, is verblind en vastgebonden, heeft volledige dekking van buiten en krijgt 3d6 zuur aan het begin van elke beurt van de slokker. Diens dood beëindigt vastgebonden; eruit kruipen kost 5 voet beweging, waarna het slachtoffer ligt.</translation>
    </message>
    <message>
        <source>It bites a Medium or smaller creature it grapples; a hit swallows it, ending the grapple. Only one victim fits at a time. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 6d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 15 ft. of movement and leaves it Prone. After 30+ damage from inside in one turn, the swallower makes a DC 14 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Het bijt een hoogstens middelgroot wezen dat het vasthoudt; een treffer slikt het in en beëindigt de greep. Er past maar één slachtoffer tegelijk in. Wie is ingeslikt, is verblind en vastgebonden, heeft volledige dekking van buiten en krijgt 6d6 zuur aan het begin van elke beurt van de slokker. Diens dood beëindigt vastgebonden; eruit kruipen kost 15 voet beweging, waarna het slachtoffer ligt. Na 30+ schade van binnenuit in één beurt doet de slokker aan het eind ervan een CON-redding DC 14; mislukt die, dan spuwt hij iedereen liggend uit binnen 10 voet.</translation>
    </message>
    <message>
        <source>It bites a Small or smaller creature it grapples; a hit swallows it, ending the grapple. Only one victim fits at a time. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 2d4 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 5 ft. of movement and leaves it Prone.</source>
        <translation>Het bijt een hoogstens klein wezen dat het vasthoudt; een treffer slikt het in en beëindigt de greep. Er past maar één slachtoffer tegelijk in. Wie is ingeslikt, is verblind en vastgebonden, heeft volledige dekking van buiten en krijgt 2d4 zuur aan het begin van elke beurt van de slokker. Diens dood beëindigt vastgebonden; eruit kruipen kost 5 voet beweging, waarna het slachtoffer ligt.</translation>
    </message>
    <message>
        <source>It bites once for each living head.</source>
        <translation>Het bijt één keer per levende kop.</translation>
    </message>
    <message>
        <source>It both Dashes and Disengages.</source>
        <translation>Het sprint en trekt zich terug.</translation>
    </message>
    <message>
        <source>It breathes air and water, but suffocates after 4 hours without a dip.</source>
        <translation>Het ademt lucht en water, maar stikt na 4 uur zonder onderdompeling.</translation>
    </message>
    <message>
        <source>It breathes both air and water.</source>
        <translation>Het ademt zowel lucht als water.</translation>
    </message>
    <message>
        <source>It breathes both air and water. It suffocates unless it submerges every 4 hours.</source>
        <translation>Het ademt zowel lucht als water. Het stikt als het niet elke 4 uur onderduikt.</translation>
    </message>
    <message>
        <source>It breathes only water.</source>
        <translation>Het ademt alleen water.</translation>
    </message>
    <message>
        <source>It breathes only water. It can go 1 hour without breathing.</source>
        <translation>Het ademt alleen water. Het kan 1 uur zonder adem.</translation>
    </message>
    <message>
        <source>It breathes water, not air.</source>
        <translation>Het ademt water, geen lucht.</translation>
    </message>
    <message>
        <source>It burrows through natural, nonmagical soil and rock without a trace.</source>
        <translation>Het graaft spoorloos door natuurlijke, niet-magische aarde en rots.</translation>
    </message>
    <message>
        <source>It can also hit an object; an unattended flammable one catches fire.</source>
        <translation>Kan ook een voorwerp raken; een brandbaar voorwerp dat niemand draagt, vat vlam.</translation>
    </message>
    <message>
        <source>It can go 1 hour without breathing.</source>
        <translation>Het kan 1 uur zonder adem.</translation>
    </message>
    <message>
        <source>It can go 10 minutes without breathing.</source>
        <translation>Het kan 10 minuten zonder adem.</translation>
    </message>
    <message>
        <source>It can go 30 minutes without breathing.</source>
        <translation>Het kan 30 minuten zonder adem.</translation>
    </message>
    <message>
        <source>It can have no gear.</source>
        <translation>Het kan geen uitrusting hebben.</translation>
    </message>
    <message>
        <source>It can hold 10 targets, one per tentacle. Restrained ends with the grapple.</source>
        <translation>Het kan 10 doelwitten vasthouden, één per tentakel. Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>It can hold only one target this way.</source>
        <translation>Het kan zo maar één doel vasthouden.</translation>
    </message>
    <message>
        <source>It can hold only one target this way. Restrained ends with the grapple.</source>
        <translation>Het kan zo maar één doel vasthouden. Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>It can hold two targets this way, one per limb.</source>
        <translation>Het kan zo twee doelwitten vasthouden, één per ledemaat.</translation>
    </message>
    <message>
        <source>It can hold up to 10 targets this way. Restrained ends with the grapple.</source>
        <translation>Het kan zo hoogstens 10 doelen vasthouden. Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>It can hold up to 2 targets this way.</source>
        <translation>Het kan zo hoogstens 2 doelen vasthouden.</translation>
    </message>
    <message>
        <source>It can hold up to 2 targets this way. Restrained ends with the grapple.</source>
        <translation>Het kan zo hoogstens 2 doelen vasthouden. Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>It can hold up to 4 targets this way.</source>
        <translation>Het kan zo hoogstens 4 doelen vasthouden.</translation>
    </message>
    <message>
        <source>It can hold up to 6 targets this way. The other conditions end with the grapple. A tentacle has AC 20 and 10 hit points of its own, and is immune to poison and psychic. Cutting one frees its victim; it regrows by the next turn.</source>
        <translation>Het kan zo hoogstens 6 doelen vasthouden. De andere toestanden eindigen met de greep. Een tentakel heeft PK 20 en 10 eigen levenspunten, en is immuun voor gif en psychische schade. Afhakken bevrijdt het slachtoffer; hij groeit voor de volgende beurt weer aan.</translation>
    </message>
    <message>
        <source>It can talk with beasts and plants.</source>
        <translation>Het kan met dieren en planten praten.</translation>
    </message>
    <message>
        <source>It cannot be scried or located, nor its thoughts or feelings read.</source>
        <translation>Het is niet te schouwen of op te sporen, en zijn gedachten en gevoelens zijn onleesbaar.</translation>
    </message>
    <message>
        <source>It carries 24 spikes; a long rest restores them.</source>
        <translation>Het heeft 24 stekels; een lange rust vult ze aan.</translation>
    </message>
    <message>
        <source>It carries loads as if a size bigger.</source>
        <translation>Het draagt lasten alsof het een maat groter is.</translation>
    </message>
    <message>
        <source>It carries loads as if it were Large.</source>
        <translation>Het draagt lasten alsof het groot is.</translation>
    </message>
    <message>
        <source>It casts one of its cantrips.</source>
        <translation>Het gebruikt een van zijn kunstjes.</translation>
    </message>
    <message>
        <source>It casts one prepared spell and spends the slot.</source>
        <translation>Het spreekt één voorbereide spreuk uit en verbruikt het vak.</translation>
    </message>
    <message>
        <source>It casts this only on itself. It may then fly half its speed.</source>
        <translation>Het gebruikt dit alleen op zichzelf. Daarna mag het de helft van zijn snelheid vliegen.</translation>
    </message>
    <message>
        <source>It climbs walls and ceilings with no check.</source>
        <translation>Het klimt zonder proef over muren en plafonds.</translation>
    </message>
    <message>
        <source>It climbs walls and ceilings with no check. This needs a climb speed.</source>
        <translation>Het beklimt muren en plafonds zonder proef. Dit vereist een klimsnelheid.</translation>
    </message>
    <message>
        <source>It clings on and stops attacking. As each of its turns starts, it deals 2d4 necrotic damage to those it holds. Letting go costs it 5 feet of movement. An action from within 5 feet pulls it off.</source>
        <translation>Het klampt zich vast en valt niet meer aan. Aan het begin van elke eigen beurt doet het 2d4 necrotische schade aan wie het vasthoudt. Loslaten kost het 5 voet beweging. Een actie binnen 5 voet trekt het los.</translation>
    </message>
    <message>
        <source>It clings on: speed 0, moving with the target and attacking only that one, with advantage. If this hit had advantage, a target up to Medium is Blinded and suffocates meanwhile. The target&apos;s action and a DC 13 Athletics check pull it off. Letting go costs it 5 feet of movement.</source>
        <translation>Het klampt zich vast: snelheid 0, het beweegt mee en valt alleen dat doel aan, met voordeel. Had deze treffer voordeel, dan is een hoogstens middelgroot doel intussen verblind en stikt het. Het doel trekt het los met een actie en een proef Atletiek (DC 13). Loslaten kost het 5 voet beweging.</translation>
    </message>
    <message>
        <source>It clings to a target up to Large, which is Blinded that long, and uses this on nobody else. Damage to it is halved, and the held target takes as much. Letting go costs it 5 feet of movement. An action and a DC 14 Athletics check from within 5 feet free the victim.</source>
        <translation>Het klampt zich aan een hoogstens groot doel, dat zolang verblind is, en gebruikt dit op niemand anders. Schade aan het wezen wordt gehalveerd en het vastgehouden doel krijgt evenveel. Loslaten kost het 5 voet beweging. Een actie met een proef Atletiek (DC 14) binnen 5 voet bevrijdt het slachtoffer.</translation>
    </message>
    <message>
        <source>It commands sharks by telepathy out to 120 feet.</source>
        <translation>Het beheerst haaien telepathisch tot 120 voet.</translation>
    </message>
    <message>
        <source>It commands sharks within 120 ft. by telepathy.</source>
        <translation>Het beveelt haaien binnen 120 voet telepathisch.</translation>
    </message>
    <message>
        <source>It concentrates on the song, which lures humanoids and giants only. Victims walk straight to it, heedless of opportunity attacks and other such songs. They also save before harmful terrain and when hurt by others. One save ends both conditions. Whoever saves is immune to this for 24 hours.</source>
        <translation>Het concentreert zich op het lied, dat alleen mensachtigen en reuzen lokt. Slachtoffers lopen er recht op af, ondanks gelegenheidsaanvallen en andere zulke liederen. Ze gooien ook voor gevaarlijk terrein en bij schade door anderen. Eén worp beëindigt beide toestanden. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>It crawls, or stands up for half its speed. It attacks with disadvantage. Attacks on it have advantage from within 5 ft., and disadvantage from farther.</source>
        <translation>Kruipt, of staat op voor de helft van zijn snelheid. Valt aan met nadeel. Aanvallen erop hebben voordeel binnen 5 voet en nadeel van verder.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes.</source>
        <translation>Het wisselt tussen het Materiële en het Etherische Vlak.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. It must carry its heartstone.</source>
        <translation>Het wisselt tussen het Materiële en het Etherische Vlak. Het moet zijn hartsteen dragen.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. It stays visible from the other side of the border, but nothing acts across it.</source>
        <translation>Het wisselt tussen het Materiële en het Etherische Vlak. Het blijft zichtbaar vanaf de andere kant van de grens, maar niets werkt eroverheen.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. Three willing creatures within 5 feet may come along.</source>
        <translation>Het steekt over tussen het Materiële en het Etherische Vlak. Drie gewillige wezens binnen 5 voet mogen mee.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. Up to 3 willing creatures within 5 ft. go along.</source>
        <translation>Het wisselt tussen het Materiële en het Etherische Vlak. Tot 3 gewillige wezens binnen 5 voet gaan mee.</translation>
    </message>
    <message>
        <source>It dies at dying 4 minus this value. A night’s rest lowers it by 1.</source>
        <translation>Sterft bij stervende 4 min deze waarde. Een nacht rust verlaagt die met 1.</translation>
    </message>
    <message>
        <source>It digs through rock at half burrowing speed, leaving a tunnel 10 ft. wide.</source>
        <translation>Het graaft op halve graafsnelheid door rots en laat een tunnel van 10 voet breed achter.</translation>
    </message>
    <message>
        <source>It digs through rock at half pace, leaving a tunnel 10 feet wide.</source>
        <translation>Het graaft op halve snelheid door rots en laat een tunnel van 10 voet breed achter.</translation>
    </message>
    <message>
        <source>It does not regenerate at 0 hit points.</source>
        <translation>Bij 0 levenspunten regenereert het niet.</translation>
    </message>
    <message>
        <source>It drags everyone it grapples up to 25 ft. closer.</source>
        <translation>Het trekt iedereen die het vasthoudt tot 25 voet dichterbij.</translation>
    </message>
    <message>
        <source>It enters homes only if invited. Ending a turn in running water deals it 20 acid damage. Sunlight deals it 20 radiant as its turn starts and gives disadvantage on attacks and checks. A piercing weapon through its heart while Incapacitated destroys it.</source>
        <translation>Het betreedt woningen alleen op uitnodiging. Een beurt eindigen in stromend water doet het 20 zuurschade. Zonlicht doet 20 stralingsschade aan het begin van zijn beurt en geeft nadeel op aanvallen en proeven. Is het uitgeschakeld, dan vernietigt een steekwapen door het hart het.</translation>
    </message>
    <message>
        <source>It enters homes only if invited. Ending a turn in running water deals it 20 acid damage. Sunlight deals it 20 radiant as its turn starts and gives disadvantage on attacks and checks. Staked through the heart while Incapacitated in its resting place, it is Paralyzed until the piercing weapon comes out.</source>
        <translation>Het betreedt woningen alleen op uitnodiging. Een beurt eindigen in stromend water doet het 20 zuurschade. Zonlicht doet 20 stralingsschade aan het begin van zijn beurt en geeft nadeel op aanvallen en proeven. Is het uitgeschakeld op zijn rustplaats, dan verlamt een steekwapen in het hart het tot dat eruit is.</translation>
    </message>
    <message>
        <source>It fails in sunlight, in running water and at 0 hit points. Holy water stops it as radiant damage does.</source>
        <translation>Dit werkt niet in zonlicht, in stromend water of bij 0 levenspunten. Wijwater stopt het net als straling.</translation>
    </message>
    <message>
        <source>It fills its space: entering means Engulf, saving with disadvantage. It holds 1 Large creature or 4 smaller, visible but in total cover. From within 5 ft., an action and a DC 12 Str check pull something out; trying costs 3d6 acid.</source>
        <translation>Het vult zijn ruimte: betreden betekent Verzwelgen, met nadeel op de worp. Er passen 1 groot wezen of 4 kleinere in, zichtbaar maar met volledige dekking. Binnen 5 voet trekken een actie en een Krachtproef DC 12 iets eruit; de poging kost 3d6 zuur.</translation>
    </message>
    <message>
        <source>It first moves up to half its speed.</source>
        <translation>Het beweegt eerst tot de helft van zijn snelheid.</translation>
    </message>
    <message>
        <source>It first moves up to half its speed. This movement provokes no opportunity attacks.</source>
        <translation>Het beweegt eerst tot de helft van zijn snelheid. Deze beweging lokt geen gelegenheidsaanvallen uit.</translation>
    </message>
    <message>
        <source>It fits through gaps 1 inch wide at no penalty.</source>
        <translation>Het past ongehinderd door kieren van 1 duim.</translation>
    </message>
    <message>
        <source>It gets a reaction in each creature&apos;s turn.</source>
        <translation>Het heeft een reactie in de beurt van elk wezen.</translation>
    </message>
    <message>
        <source>It gives 10 feet of bright light and 10 more of dim light.</source>
        <translation>Het geeft 10 voet helder licht en nog 10 voet schemerlicht.</translation>
    </message>
    <message>
        <source>It gives 20 feet of bright light and 20 more of dim light.</source>
        <translation>Het geeft 20 voet helder licht en nog 20 voet schemerlicht.</translation>
    </message>
    <message>
        <source>It gives 30 feet of bright light and 30 more of dim light.</source>
        <translation>Het geeft 30 voet helder licht en nog 30 voet schemerlicht.</translation>
    </message>
    <message>
        <source>It gives bright light out to 10 ft. and dim light 10 ft. beyond.</source>
        <translation>Het geeft helder licht tot 10 voet en schemerlicht 10 voet verder.</translation>
    </message>
    <message>
        <source>It gives bright light out to 30 ft. and dim light 30 ft. beyond.</source>
        <translation>Het geeft helder licht tot 30 voet en schemerlicht 30 voet verder.</translation>
    </message>
    <message>
        <source>It gives bright light out to 5-20 ft., set with a bonus action, and dim light as far again.</source>
        <translation>Het geeft helder licht tot 5-20 voet, in te stellen met een bonusactie, en nog eens zo ver schemerlicht.</translation>
    </message>
    <message>
        <source>It grapples only if it holds nobody yet. Restrained ends with the grapple.</source>
        <translation>Het grijpt alleen als het nog niemand vasthoudt. Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>It grows to Large, room allowing, with its gear. Its Strength weapons roll double damage dice, and its Str checks and saves have advantage.</source>
        <translation>Het wordt met uitrusting groot, als er plaats is. Zijn Krachtwapens gooien dubbele schadedobbelstenen en zijn proeven en reddingsworpen op Kracht hebben voordeel.</translation>
    </message>
    <message>
        <source>It has a reaction in each turn, not just each round.</source>
        <translation>Het heeft elke beurt een reactie, niet slechts elke ronde.</translation>
    </message>
    <message>
        <source>It has advantage against a target in its grapple.</source>
        <translation>Het heeft voordeel tegen een doel in zijn greep.</translation>
    </message>
    <message>
        <source>It has advantage against a target in its grapple. The piercing damage is then 2d8+3.</source>
        <translation>Het heeft voordeel tegen een doel in zijn greep. De steekschade is dan 2d8+3.</translation>
    </message>
    <message>
        <source>It has advantage against a target that is missing hit points.</source>
        <translation>Het heeft voordeel tegen een doel dat levenspunten mist.</translation>
    </message>
    <message>
        <source>It has advantage against a target that is missing hit points. While Bloodied, it deals only 1d4+3 piercing damage.</source>
        <translation>Het heeft voordeel tegen een doel dat levenspunten mist. Zwaargewond doet het maar 1d4+3 steekschade.</translation>
    </message>
    <message>
        <source>It has advantage in a fight&apos;s first round.</source>
        <translation>Het heeft voordeel in de eerste ronde van een gevecht.</translation>
    </message>
    <message>
        <source>It has advantage on Perception, and on saves against Blinded, Charmed, Deafened, Frightened, Stunned and Unconscious.</source>
        <translation>Het heeft voordeel op Waarneming en op reddingsworpen tegen verblind, betoverd, doof, bang, verdoofd en bewusteloos.</translation>
    </message>
    <message>
        <source>It has disadvantage on Strength attacks, checks and saves, and -1d8 on all damage. If the first save succeeds, only its next attack before the caster&apos;s next turn has disadvantage.</source>
        <translation>Het heeft nadeel op aanvallen, proeven en reddingsworpen met Kracht, en -1d8 op alle schade. Slaagt de eerste worp, dan heeft alleen zijn eerste aanval vóór de volgende beurt van de magiër nadeel.</translation>
    </message>
    <message>
        <source>It has no way to hold or wear things.</source>
        <translation>Het kan niets vasthouden of dragen.</translation>
    </message>
    <message>
        <source>It has proficiency and advantage in one skill that the GM picks.</source>
        <translation>Het is bedreven en heeft voordeel in één vaardigheid die de spelleider kiest.</translation>
    </message>
    <message>
        <source>It has up to 6 tendrils (AC 20, 10 hit points, immune to psychic and poison). An action and a DC 15 Str check also snap one. Losing one does not hurt it, and it may regrow it next turn.</source>
        <translation>Het heeft tot 6 ranken (PK 20, 10 levenspunten, immuun voor psychisch en gif). Ook een actie en een Krachtproef DC 15 breken er een. Het verlies schaadt het niet en de volgende beurt kan er een nieuwe groeien.</translation>
    </message>
    <message>
        <source>It hauls everyone in its grapple as much as 30 feet closer.</source>
        <translation>Het trekt ieder in zijn greep tot 30 voet dichterbij.</translation>
    </message>
    <message>
        <source>It hauls one webbed victim within 30 feet as much as 25 feet closer.</source>
        <translation>Het trekt één slachtoffer in zijn web binnen 30 voet tot 25 voet dichterbij.</translation>
    </message>
    <message>
        <source>It hurls a grappled creature up to Large at a spot in sight, not in the air. That one and all who are there save. A successful save avoids all but the damage.</source>
        <translation>Het smijt een vastgegrepen, hoogstens groot wezen naar een zichtbare plek, niet in de lucht. Dat wezen en ieder daar gooit. Een geslaagde reddingsworp voorkomt alles behalve de schade.</translation>
    </message>
    <message>
        <source>It hurls something Large or smaller that it holds up to 60 ft. in a random direction. Hitting a surface deals 1d6 bludgeoning per 10 ft. flown. A creature it hits takes that too and falls Prone, unless it passes a DC 18 Dex save.</source>
        <translation>Het slingert iets hoogstens groots dat het vasthoudt tot 60 voet in een willekeurige richting. Een botsing doet 1d6 slag per 10 voet vlucht. Een geraakt wezen krijgt hetzelfde en valt, tenzij het een BEH-redding DC 18 haalt.</translation>
    </message>
    <message>
        <source>It imitates animals and voices; DC 14 Insight sees through it.</source>
        <translation>Het bootst dieren en stemmen na; Inzicht DC 14 doorziet dat.</translation>
    </message>
    <message>
        <source>It imitates simple sounds; DC 10 Insight sees through it.</source>
        <translation>Het bootst eenvoudige geluiden na; Inzicht DC 10 doorziet dat.</translation>
    </message>
    <message>
        <source>It imitates sounds; a DC 10 Insight check reveals the trick.</source>
        <translation>Het bootst geluiden na; een proef Inzicht (DC 10) onthult de list.</translation>
    </message>
    <message>
        <source>It imitates sounds; a DC 14 Insight check reveals the trick.</source>
        <translation>Het bootst geluiden na; een proef Inzicht (DC 14) onthult de list.</translation>
    </message>
    <message>
        <source>It is always Invisible.</source>
        <translation>Het is altijd onzichtbaar.</translation>
    </message>
    <message>
        <source>It is immune to Frightened while it sees an ally within 30 ft.</source>
        <translation>Het wordt niet bang zolang het een bondgenoot binnen 30 voet ziet.</translation>
    </message>
    <message>
        <source>It jumps 10 ft. far or 5 ft. high with no run-up.</source>
        <translation>Zonder aanloop springt het 10 voet ver of 5 voet hoog.</translation>
    </message>
    <message>
        <source>It jumps 20 ft. far or 10 ft. high with no run-up.</source>
        <translation>Zonder aanloop springt het 20 voet ver of 10 voet hoog.</translation>
    </message>
    <message>
        <source>It jumps 30 ft. far or 15 ft. high with no run-up.</source>
        <translation>Zonder aanloop springt het 30 voet ver of 15 voet hoog.</translation>
    </message>
    <message>
        <source>It jumps by Dexterity, not Strength.</source>
        <translation>Het springt op Behendigheid, niet op Kracht.</translation>
    </message>
    <message>
        <source>It lands on creatures after a jump of 15+ ft. Each may save with Str instead. Those who pass are shoved 5 ft. to a free space they pick, or fall Prone if there is none.</source>
        <translation>Na een sprong van 15+ voet landt het op wezens. Elk mag in plaats daarvan met Kracht gooien. Wie slaagt, wordt 5 voet naar een vrije plek naar keuze geduwd, of valt als die er niet is.</translation>
    </message>
    <message>
        <source>It lasts 1 hour out of water.</source>
        <translation>Buiten het water houdt het 1 uur vol.</translation>
    </message>
    <message>
        <source>It lasts 30 minutes out of water.</source>
        <translation>Buiten het water houdt het 30 minuten vol.</translation>
    </message>
    <message>
        <source>It latches on and stops attacking; whenever its turn starts, the target loses 1d4+3 hit points. It lets go, for 5 ft. of movement, after draining 10 or killing. Anyone&apos;s action pulls it off.</source>
        <translation>Het zuigt zich vast en valt niet meer aan; telkens als zijn beurt begint, verliest het doelwit 1d4+3 levenspunten. Het laat los, voor 5 voet beweging, na 10 punten of de dood. Ieders actie trekt het los.</translation>
    </message>
    <message>
        <source>It latches on to a Large or smaller target, then bites only that one, with advantage. If the hit had advantage, the target is also Blinded and cannot breathe. An action and a DC 16 Str check pull it off; it can let go for 5 ft. of movement.</source>
        <translation>Het klampt zich vast aan een hoogstens groot doelwit en bijt dan alleen dat, met voordeel. Had de treffer voordeel, dan is het doelwit ook verblind en kan het niet ademen. Een actie en een Krachtproef DC 16 trekken het los; zelf loslaten kost 5 voet beweging.</translation>
    </message>
    <message>
        <source>It latches on, moves with the target at speed 0, and attacks only that one, with advantage. If the hit had advantage, a Medium or smaller target is also Blinded and cannot breathe. An action and a DC 13 Str check pull it off; it can let go for 5 ft. of movement.</source>
        <translation>Het klampt zich vast, beweegt met snelheid 0 mee en valt alleen dat doelwit aan, met voordeel. Had de treffer voordeel, dan is een hoogstens middelgroot doelwit ook verblind en kan het niet ademen. Een actie en een Krachtproef DC 13 trekken het los; zelf loslaten kost 5 voet beweging.</translation>
    </message>
    <message>
        <source>It learns the deepest wishes of anyone in sight who speaks to it by telepathy.</source>
        <translation>Het leert de diepste wensen van wie het ziet en telepathisch met hem spreekt.</translation>
    </message>
    <message>
        <source>It learns the deepest wishes of anyone it sees who speaks to it by telepathy.</source>
        <translation>Het kent de diepste wensen van ieder die het ziet en die telepathisch met het spreekt.</translation>
    </message>
    <message>
        <source>It lights or douses its flames. It gives 10 feet of bright light and 10 more of dim light.</source>
        <translation>Het ontsteekt of dooft zijn vlammen. Het geeft 10 voet helder licht en nog 10 voet schemerlicht.</translation>
    </message>
    <message>
        <source>It lights or quenches its flames. Lit, it gives bright light out to 10 ft. and dim light 10 ft. beyond.</source>
        <translation>Het ontsteekt of dooft zijn vlammen. Brandend geeft het helder licht tot 10 voet en schemerlicht 10 voet verder.</translation>
    </message>
    <message>
        <source>It makes 3 decoys; bright light prevents or ends them. Attacks and harmful spells that rely on sight pick among it and them at random. A decoy shares its AC and saves, and vanishes when hit or on failing a save against damage.</source>
        <translation>Het maakt 3 lokbeelden; helder licht verhindert of beëindigt ze. Aanvallen en schadelijke spreuken op zicht kiezen willekeurig tussen het en de beelden. Een beeld deelt zijn PK en reddingsworpen en verdwijnt bij een treffer of een mislukte worp tegen schade.</translation>
    </message>
    <message>
        <source>It may Dash or Disengage.</source>
        <translation>Het mag sprinten of zich terugtrekken.</translation>
    </message>
    <message>
        <source>It may Dash, Disengage or Hide.</source>
        <translation>Het mag sprinten, zich terugtrekken of zich verbergen.</translation>
    </message>
    <message>
        <source>It may Disengage or Hide.</source>
        <translation>Het mag zich terugtrekken of zich verbergen.</translation>
    </message>
    <message>
        <source>It may Hide when out of bright light.</source>
        <translation>Buiten helder licht mag het zich verbergen.</translation>
    </message>
    <message>
        <source>It may also cast Charm Monster.</source>
        <translation>Het mag ook Monster betoveren gebruiken.</translation>
    </message>
    <message>
        <source>It may cast Acid Arrow at level 3 in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Zuurpijl op niveau 3.</translation>
    </message>
    <message>
        <source>It may cast Acid Arrow at level 4 in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Zuurpijl op niveau 4.</translation>
    </message>
    <message>
        <source>It may cast Guiding Bolt at level 2 in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Leidende schicht op niveau 2.</translation>
    </message>
    <message>
        <source>It may cast Guiding Bolt at level 4 in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Leidende schicht op niveau 4.</translation>
    </message>
    <message>
        <source>It may cast Ice Knife at level 2 in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk IJsmes op niveau 2.</translation>
    </message>
    <message>
        <source>It may cast Ice Knife in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk IJsmes.</translation>
    </message>
    <message>
        <source>It may cast Mind Spike at level 3 in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Geestespriem op niveau 3.</translation>
    </message>
    <message>
        <source>It may cast Mind Spike at level 4 in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Geestespriem op niveau 4.</translation>
    </message>
    <message>
        <source>It may cast Mind Spike at level 5 in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Geestespriem op niveau 5.</translation>
    </message>
    <message>
        <source>It may cast Scorching Ray at level 3 in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Verzengende straal op niveau 3.</translation>
    </message>
    <message>
        <source>It may cast Scorching Ray in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Verzengende straal.</translation>
    </message>
    <message>
        <source>It may cast Shatter at level 3 in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Verbrijzelen op niveau 3.</translation>
    </message>
    <message>
        <source>It may cast Shatter in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor de spreuk Verbrijzelen.</translation>
    </message>
    <message>
        <source>It may cast a spell in place of one attack.</source>
        <translation>Het mag één aanval inruilen voor een spreuk.</translation>
    </message>
    <message>
        <source>It may cast a spell in place of the last step.</source>
        <translation>Het mag de laatste stap inruilen voor een spreuk.</translation>
    </message>
    <message>
        <source>It may deal thunder in place of the lightning.</source>
        <translation>Het mag donder doen in plaats van bliksem.</translation>
    </message>
    <message>
        <source>It may forgo the damage to grapple instead (escape DC 13).</source>
        <translation>Het mag de schade laten vallen om vast te grijpen (ontsnappen DC 13).</translation>
    </message>
    <message>
        <source>It may give its rider fire resistance.</source>
        <translation>Het mag zijn ruiter weerstand tegen vuur geven.</translation>
    </message>
    <message>
        <source>It may make its rider resistant to fire.</source>
        <translation>Het mag zijn ruiter weerstand tegen vuur geven.</translation>
    </message>
    <message>
        <source>It may mix these attacks.</source>
        <translation>Het mag deze aanvallen mengen.</translation>
    </message>
    <message>
        <source>It may mix these attacks. It bites only once.</source>
        <translation>Het mag deze aanvallen mengen. Het bijt maar één keer.</translation>
    </message>
    <message>
        <source>It may mix these attacks. It may cast Fog Cloud in place of one attack.</source>
        <translation>Het mag deze aanvallen mengen. Het mag één aanval inruilen voor de spreuk Mistwolk.</translation>
    </message>
    <message>
        <source>It may move into an enemy&apos;s space and stay. It fits through gaps 1 inch wide at no penalty.</source>
        <translation>Het mag de ruimte van een vijand betreden en er blijven. Het past ongehinderd door kieren van 1 duim.</translation>
    </message>
    <message>
        <source>It may move into and stay in another&apos;s space. It slips through 1-inch gaps at full speed.</source>
        <translation>Het mag andermans ruimte betreden en daar blijven. Het glipt op volle snelheid door kieren van 1 duim.</translation>
    </message>
    <message>
        <source>It may open with Frightful Presence.</source>
        <translation>Het mag beginnen met Angstwekkende aanwezigheid.</translation>
    </message>
    <message>
        <source>It may turn a failed save into a success.</source>
        <translation>Het mag een mislukte reddingsworp laten slagen.</translation>
    </message>
    <message>
        <source>It may use Charm in place of the kiss.</source>
        <translation>Het mag betoveren in plaats van kussen.</translation>
    </message>
    <message>
        <source>It moves as far as its speed. Then everyone in the area loses concentration.</source>
        <translation>Het beweegt tot zijn volle snelheid. Daarna verliest ieder in het gebied zijn concentratie.</translation>
    </message>
    <message>
        <source>It moves as far as its speed. This movement provokes no opportunity attacks. Creatures up to Large in its path save, if it has room. Success means stepping 5 feet aside; with nowhere to go, the save fails. The engulfed move with it and escape by an action and a DC 12 Athletics check. As each of its turns starts, it deals 3d6 acid damage to those it holds. The held target suffocates. The held target cannot use verbal components.</source>
        <translation>Het beweegt tot zijn volle snelheid. Deze beweging lokt geen gelegenheidsaanvallen uit. Hoogstens grote wezens op zijn pad gooien, als het plaats heeft. Slagen is 5 voet opzij stappen; kan dat niet, dan mislukt de worp. Verzwolgenen bewegen mee en ontsnappen met een actie en een proef Atletiek (DC 12). Aan het begin van elke eigen beurt doet het 3d6 zuurschade aan wie het vasthoudt. Het vastgehouden doel stikt. Het vastgehouden doel kan geen verbale componenten gebruiken.</translation>
    </message>
    <message>
        <source>It moves as far as its speed. This movement provokes no opportunity attacks. It may run over creatures up to Medium; each saves once.</source>
        <translation>Het beweegt tot zijn volle snelheid. Deze beweging lokt geen gelegenheidsaanvallen uit. Het mag over hoogstens middelgrote wezens lopen; elk gooit één keer.</translation>
    </message>
    <message>
        <source>It moves half its speed.</source>
        <translation>Het beweegt de helft van zijn snelheid.</translation>
    </message>
    <message>
        <source>It moves its speed and draws no opportunity attacks.</source>
        <translation>Het beweegt zijn snelheid en lokt geen gelegenheidsaanvallen uit.</translation>
    </message>
    <message>
        <source>It moves its speed through Large or smaller creatures, and each saves. Passing means stepping 5 ft. back or aside; refusing counts as failing. The engulfed move with it, cannot breathe and take 6d6 acid whenever its turn starts. Escaping, to within 5 ft., takes an action and a Str check.</source>
        <translation>Het beweegt zijn snelheid door hoogstens grote wezens, die elk gooien. Slagen is 5 voet achteruit of opzij stappen; weigeren telt als falen. Verzwolgenen bewegen mee, ademen niet en krijgen 6d6 zuur als zijn beurt begint. Ontsnappen, tot binnen 5 voet, kost een actie en een Krachtproef.</translation>
    </message>
    <message>
        <source>It moves its speed toward an enemy it sees.</source>
        <translation>Het beweegt zijn snelheid naar een zichtbare vijand.</translation>
    </message>
    <message>
        <source>It moves up to 60 ft. as sand, gear included, immune on the way to damage, Grappled, Petrified, Prone, Restrained and Stunned.</source>
        <translation>Het beweegt met uitrusting als zand tot 60 voet, onderweg immuun voor schade, vastgegrepen, versteend, liggend, vastgebonden en verdoofd.</translation>
    </message>
    <message>
        <source>It must be underwater. It moves as far as its speed.</source>
        <translation>Het moet onder water zijn. Het beweegt tot zijn volle snelheid.</translation>
    </message>
    <message>
        <source>It must see the centre point.</source>
        <translation>Het moet het middelpunt zien.</translation>
    </message>
    <message>
        <source>It must see the centre point. A successful save avoids all but the damage.</source>
        <translation>Het moet het middelpunt zien. Een geslaagde reddingsworp voorkomt alles behalve de schade.</translation>
    </message>
    <message>
        <source>It must see the centre point. Only enemies are affected.</source>
        <translation>Het moet het middelpunt zien. Treft alleen vijanden.</translation>
    </message>
    <message>
        <source>It must see the centre point. The target&apos;s speed drops to 0.</source>
        <translation>Het moet het middelpunt zien. De snelheid van het doel wordt 0.</translation>
    </message>
    <message>
        <source>It must see the target.</source>
        <translation>Het moet het doel zien.</translation>
    </message>
    <message>
        <source>It must see the target. A failed save also drags a target up to Large as much as 30 feet closer.</source>
        <translation>Het moet het doel zien. Bij falen wordt een hoogstens groot doel ook tot 30 voet dichterbij getrokken.</translation>
    </message>
    <message>
        <source>It must see the target. A failure reveals the target&apos;s mood and alignment. Celestials, fiends and undead always fail.</source>
        <translation>Het moet het doel zien. Falen onthult de stemming en gezindheid van het doel. Hemelingen, helwezens en ondoden falen altijd.</translation>
    </message>
    <message>
        <source>It must see the target. A successful save avoids all but the damage.</source>
        <translation>Het moet het doel zien. Een geslaagde reddingsworp voorkomt alles behalve de schade.</translation>
    </message>
    <message>
        <source>It must see the target. Failing by 5 or more also makes the target Unconscious meanwhile. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Het moet het doel zien. Bij falen met 5 of meer is het doel zolang ook bewusteloos. Schade wekt de slaper, net als een actie binnen 5 voet.</translation>
    </message>
    <message>
        <source>It must see the target. Hit by a ranged attack for bludgeoning, piercing or slashing, it cuts the damage by 1d10+6. Only if that leaves 0 may it force this save.</source>
        <translation>Het moet het doel zien. Geraakt door een afstandsaanval met slag-, steek- of snijschade verlaagt het die met 1d10+6. Alleen als er 0 overblijft, mag het deze worp afdwingen.</translation>
    </message>
    <message>
        <source>It must see the target. It needs its rope. The hold ends if the rope is destroyed or used again, or by its bonus action.</source>
        <translation>Het moet het doel zien. Het heeft zijn touw nodig. De greep eindigt als het touw vernield of opnieuw gebruikt wordt, of door zijn bonusactie.</translation>
    </message>
    <message>
        <source>It must see the target. It vanishes into a humanoid and runs the body, using the host&apos;s speed and physical modifiers. Only effects aimed at undead can target it. It emerges within 5 feet when the host drops to 0, or as a bonus action. That, or a successful save, makes the host immune for 24 hours.</source>
        <translation>Het moet het doel zien. Het verdwijnt in een mensachtige en bestuurt het lichaam, met diens snelheid en lichamelijke bonussen. Alleen effecten tegen ondoden kunnen het treffen. Het komt binnen 5 voet tevoorschijn als de gastheer op 0 komt, of als bonusactie. Daarna, of na een geslaagde worp, is de gastheer 24 uur immuun.</translation>
    </message>
    <message>
        <source>It must see the target. On a failure, a target with at most 100 hit points dies; any other takes 4d8+6 piercing and 8d8 radiant damage.</source>
        <translation>Het moet het doel zien. Bij falen sterft een doel met hoogstens 100 levenspunten; elk ander krijgt 4d8+6 steekschade en 8d8 stralingsschade.</translation>
    </message>
    <message>
        <source>It must see the target. On a failure, a target with at most 20 hit points is Unconscious for 1 hour; any other takes 4d8 psychic damage. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Het moet het doel zien. Bij falen is een doel met hoogstens 20 levenspunten 1 uur bewusteloos; elk ander krijgt 4d8 psychische schade. Schade wekt de slaper, net als een actie binnen 5 voet.</translation>
    </message>
    <message>
        <source>It must see the target. Only those who see it are affected. Whoever saves is immune to this for 24 hours.</source>
        <translation>Het moet het doel zien. Treft alleen wie het ziet. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>It must see the target. The target is its ally, obeys within 60 feet and shares telepathy at any range. Damage, or 24 hours spent 1 mile away or more, allows a new save. Its death or a change of plane ends this.</source>
        <translation>Het moet het doel zien. Het doel is zijn bondgenoot, gehoorzaamt binnen 60 voet en deelt telepathie op elke afstand. Schade, of 24 uur op minstens 1 mijl, geeft een nieuwe worp. Zijn dood of een ander vlak beëindigt dit.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Frightened. On a failure, one with at most 20 hit points drops to 0; any other takes 3d8 psychic damage.</source>
        <translation>Het moet het doel zien. Het doel moet bang zijn. Bij falen zakt een doel met hoogstens 20 levenspunten naar 0; elk ander krijgt 3d8 psychische schade.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Large or smaller.</source>
        <translation>Het moet het doel zien. Het doel mag hoogstens groot zijn.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Large or smaller. Restrained ends with the grapple.</source>
        <translation>Het moet het doel zien. Het doel mag hoogstens groot zijn. Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Large or smaller. The web holds until destroyed: AC 10, 5 hit points, vulnerable to fire, immune to poison and psychic. Bludgeoning cannot harm the web either.</source>
        <translation>Het moet het doel zien. Het doel mag hoogstens groot zijn. Het web houdt tot het vernield is: PK 10, 5 levenspunten, kwetsbaar voor vuur, immuun voor gif en psychische schade. Ook slagschade deert het web niet.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Medium or smaller.</source>
        <translation>Het moet het doel zien. Het doel mag hoogstens middelgroot zijn.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Medium or smaller. Restrained ends with the grapple.</source>
        <translation>Het moet het doel zien. Het doel mag hoogstens middelgroot zijn. Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be alive at 0 hit points. A failure kills it and heals the user 3d6.</source>
        <translation>Het moet het doel zien. Het doel moet leven met 0 levenspunten. Falen doodt het en geneest de aanvaller 3d6.</translation>
    </message>
    <message>
        <source>It must see the target. The target spends that time in a safe demiplane, then returns to a free spot within 120 feet, picked by the banisher.</source>
        <translation>Het moet het doel zien. Het doel zit zolang in een veilig halfvlak en keert dan terug op een vrije plek die het kiest binnen 120 voet.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s ability checks also lose 1d6.</source>
        <translation>Het moet het doel zien. Het doel trekt ook 1d6 af van zijn proeven.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s ability checks also lose 1d8.</source>
        <translation>Het moet het doel zien. Het doel trekt ook 1d8 af van zijn proeven.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s concentration saves have disadvantage.</source>
        <translation>Het moet het doel zien. Het doel heeft nadeel op worpen voor concentratie.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s speed is halved.</source>
        <translation>Het moet het doel zien. De snelheid van het doel is gehalveerd.</translation>
    </message>
    <message>
        <source>It must see the target. The web holds until destroyed: AC 10, 5 hit points, vulnerable to fire, immune to poison and psychic.</source>
        <translation>Het moet het doel zien. Het web houdt tot het vernield is: PK 10, 5 levenspunten, kwetsbaar voor vuur, immuun voor gif en psychische schade.</translation>
    </message>
    <message>
        <source>It must see the target. This is a curse.</source>
        <translation>Het moet het doel zien. Dit is een vloek.</translation>
    </message>
    <message>
        <source>It must see the target. While exhausted, the target looks 3d10 years older.</source>
        <translation>Het moet het doel zien. Zolang het doel uitgeput is, lijkt het 3d10 jaar ouder.</translation>
    </message>
    <message>
        <source>It must see the target. Whoever saves is immune to this for 24 hours.</source>
        <translation>Het moet het doel zien. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>It must see the target. Wounds do not stack. A healing spell closes one, as does an action and a DC 17 Medicine check from within 5 feet.</source>
        <translation>Het moet het doel zien. Wonden stapelen niet. Een genezende spreuk sluit de wond, net als een actie met een proef Geneeskunde (DC 17) binnen 5 voet.</translation>
    </message>
    <message>
        <source>It must touch someone else with its horn.</source>
        <translation>Het moet een ander met zijn hoorn aanraken.</translation>
    </message>
    <message>
        <source>It needs a Charmed or Grappled victim, and heals 1d10 hit points.</source>
        <translation>Het heeft een betoverd of vastgegrepen slachtoffer nodig en geneest 1d10 levenspunten.</translation>
    </message>
    <message>
        <source>It needs an invitation to enter a home. Ending a turn in running water deals it 20 acid. Starting one in sunlight deals it 20 radiant, and sunlight gives its attacks and checks disadvantage. Staked through the heart with wood while Incapacitated at its resting place, it is Paralyzed until the stake comes out.</source>
        <translation>Een woning betreedt het alleen op uitnodiging. Een beurt eindigen in stromend water doet het 20 zuur. Er een beginnen in zonlicht doet 20 straling, en zonlicht geeft nadeel op zijn aanvallen en proeven. Een houten staak door het hart, terwijl het uitgeschakeld op zijn rustplaats ligt, verlamt het tot de staak eruit is.</translation>
    </message>
    <message>
        <source>It needs an invitation to enter a home. Ending a turn in running water deals it 20 acid. Starting one in sunlight deals it 20 radiant, and sunlight gives its attacks and checks disadvantage. Staked through the heart with wood while Incapacitated at its resting place, it is destroyed.</source>
        <translation>Een woning betreedt het alleen op uitnodiging. Een beurt eindigen in stromend water doet het 20 zuur. Er een beginnen in zonlicht doet 20 straling, en zonlicht geeft nadeel op zijn aanvallen en proeven. Een houten staak door het hart, terwijl het uitgeschakeld op zijn rustplaats ligt, vernietigt het.</translation>
    </message>
    <message>
        <source>It needs no components.</source>
        <translation>Het heeft geen componenten nodig.</translation>
    </message>
    <message>
        <source>It needs no components. It casts this only on itself.</source>
        <translation>Het heeft geen componenten nodig. Het gebruikt dit alleen op zichzelf.</translation>
    </message>
    <message>
        <source>It needs no components. It stays visible from both planes, but nothing acts across the border.</source>
        <translation>Het heeft geen componenten nodig. Het blijft vanaf beide vlakken zichtbaar, maar niets werkt over de grens.</translation>
    </message>
    <message>
        <source>It needs no components. Shapechange gives only beast or humanoid forms and no temporary hit points, and lasts without them or concentration.</source>
        <translation>Het heeft geen componenten nodig. Vormverandering geeft alleen een gedaante van beest of mensachtige, zonder tijdelijke levenspunten, en blijft zonder die punten of concentratie werken.</translation>
    </message>
    <message>
        <source>It needs no components. Starting or ending its turn in bright light ends the spell.</source>
        <translation>Het heeft geen componenten nodig. De spreuk eindigt als het zijn beurt in helder licht begint of eindigt.</translation>
    </message>
    <message>
        <source>It needs no components. The spell lasts 24 hours. The victim accepts its bite, which does not break the spell, and never learns of the charm.</source>
        <translation>Het heeft geen componenten nodig. De spreuk duurt 24 uur. Het slachtoffer aanvaardt zijn beet, die de spreuk niet breekt, en merkt de betovering nooit.</translation>
    </message>
    <message>
        <source>It needs no material components.</source>
        <translation>Het heeft geen materiële componenten nodig.</translation>
    </message>
    <message>
        <source>It needs no material components. Charm Monster lasts 24 hours, or until cast anew.</source>
        <translation>Het heeft geen materiële componenten nodig. Monster betoveren duurt 24 uur, of tot het opnieuw wordt gebruikt.</translation>
    </message>
    <message>
        <source>It needs no material components. Disguise Self lasts 24 hours. Invisibility covers only itself, and hides its tracks.</source>
        <translation>Het heeft geen materiële componenten nodig. Vermomming duurt 24 uur. Onzichtbaarheid werkt alleen op zichzelf en verbergt zijn sporen.</translation>
    </message>
    <message>
        <source>It needs no material components. Invisibility: on itself only.</source>
        <translation>Het heeft geen materiële componenten nodig. Onzichtbaarheid: alleen op zichzelf.</translation>
    </message>
    <message>
        <source>It needs no material components. It casts Fireball twice; either other spell may replace one of the two.</source>
        <translation>Het heeft geen materiële componenten nodig. Het gebruikt Vuurbal twee keer; een van de andere spreuken mag er één vervangen.</translation>
    </message>
    <message>
        <source>It needs no material components. It conjures only air elementals, and may create wine for water.</source>
        <translation>Het heeft geen materiële componenten nodig. Het roept alleen luchtelementalen op en mag wijn scheppen in plaats van water.</translation>
    </message>
    <message>
        <source>It needs no material components. It conjures only fire elementals.</source>
        <translation>Het heeft geen materiële componenten nodig. Het roept alleen vuurelementalen op.</translation>
    </message>
    <message>
        <source>It needs no material components. It may create wine in place of water.</source>
        <translation>Het heeft geen materiële componenten nodig. Het mag wijn scheppen in plaats van water.</translation>
    </message>
    <message>
        <source>It needs no material components. Its disguise may be any Large or Medium biped.</source>
        <translation>Het heeft geen materiële componenten nodig. Zijn vermomming mag elke grote of middelgrote tweevoeter zijn.</translation>
    </message>
    <message>
        <source>It needs no material components. Its disguise may be any humanoid shape.</source>
        <translation>Het heeft geen materiële componenten nodig. Zijn vermomming mag elke mensachtige vorm zijn.</translation>
    </message>
    <message>
        <source>It needs no material components. Nondetection: on itself only.</source>
        <translation>Het heeft geen materiële componenten nodig. Onvindbaarheid: alleen op zichzelf.</translation>
    </message>
    <message>
        <source>It needs no material components. Plane Shift moves only itself.</source>
        <translation>Het heeft geen materiële componenten nodig. Sferenreis verplaatst alleen het wezen zelf.</translation>
    </message>
    <message>
        <source>It needs no material components. Plane Shift: on itself only.</source>
        <translation>Het heeft geen materiële componenten nodig. Sferenreis: alleen op zichzelf.</translation>
    </message>
    <message>
        <source>It needs no material components. Shapechange gives only beast or humanoid forms and no temporary hit points, and lasts without them or concentration.</source>
        <translation>Het heeft geen materiële componenten nodig. Vormverandering geeft alleen een gedaante van beest of mensachtige, zonder tijdelijke levenspunten, en blijft zonder die punten of concentratie werken.</translation>
    </message>
    <message>
        <source>It needs no material components. Two allied hags must be within 30 feet. Casting times are as usual.</source>
        <translation>Het heeft geen materiële componenten nodig. Er moeten twee bevriende feeksen binnen 30 voet zijn. De spreuken duren even lang als anders.</translation>
    </message>
    <message>
        <source>It needs only verbal components.</source>
        <translation>Het heeft alleen verbale componenten nodig.</translation>
    </message>
    <message>
        <source>It neither moves nor acts in its first turn, and has no reaction until that ends.</source>
        <translation>Beweegt en handelt niet in zijn eerste beurt, en heeft tot het einde daarvan geen reactie.</translation>
    </message>
    <message>
        <source>It never forgets a route it has walked.</source>
        <translation>Het vergeet nooit een afgelegde route.</translation>
    </message>
    <message>
        <source>It notices magic out to 120 feet, like a nonmagical Detect Magic.</source>
        <translation>Het merkt magie op tot 120 voet, als een niet-magisch Magie bespeuren.</translation>
    </message>
    <message>
        <source>It notices magic within 120 ft. as Detect Magic would, though this is not magical.</source>
        <translation>Het merkt magie binnen 120 voet op zoals Magie bespeuren, al is dit niet magisch.</translation>
    </message>
    <message>
        <source>It opens with Horror Nimbus whenever that is ready.</source>
        <translation>Het begint met Gruwelkrans wanneer dat kan.</translation>
    </message>
    <message>
        <source>It picks the targets among those aware of it. Repeat saves have disadvantage while it is in sight. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Het kiest de doelwitten uit wie het heeft opgemerkt. Herhaalde reddingsworpen hebben nadeel zolang het in zicht is. Een geslaagde reddingsworp of het einde van het effect geeft er 24 uur immuniteit voor.</translation>
    </message>
    <message>
        <source>It picks the targets among those aware of it. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Het kiest de doelwitten uit wie het heeft opgemerkt. Een geslaagde reddingsworp of het einde van het effect geeft er 24 uur immuniteit voor.</translation>
    </message>
    <message>
        <source>It picks the targets among those it sees. A slowed target has half speed, no reactions, one attack a turn at most, and an action or a bonus action, never both.</source>
        <translation>Het kiest de doelwitten uit wie het ziet. Een vertraagd doelwit heeft halve snelheid, geen reacties, hoogstens één aanval per beurt, en een actie of een bonusactie, nooit beide.</translation>
    </message>
    <message>
        <source>It picks who is affected.</source>
        <translation>Het kiest wie getroffen wordt.</translation>
    </message>
    <message>
        <source>It places the whirlwind in sight, concentrates, and may shift it 20 feet as its turns start. Others save on contact, once a turn; those caught move with it.</source>
        <translation>Het plaatst de wervelwind in het zicht, concentreert zich en mag die aan het begin van zijn beurten 20 voet verplaatsen. Anderen gooien bij contact, eens per beurt; wie gevangen is, beweegt mee.</translation>
    </message>
    <message>
        <source>It raises an opaque wall 30 ft. long, 10 high and 1 thick, or a dome 20 ft. across, for 1 minute or until it is Incapacitated or dead. Those in the way are pushed to a side they pick, and save. Each 10 ft. has AC 5 and 30 hit points, vulnerable to fire, immune to cold, acid, poison, necrotic and psychic. Crossing a broken section deals 5d6 cold, half on a DC 17 Con save.</source>
        <translation>Het maakt een ondoorzichtige muur van 30 voet lang, 10 hoog en 1 dik, of een koepel van 20 voet breed, voor 1 minuut of tot het uitgeschakeld of dood is. Wie in de weg staat, wordt naar een kant naar keuze geduwd en gooit. Elke 10 voet heeft PK 5 en 30 levenspunten, kwetsbaar voor vuur, immuun voor kou, zuur, gif, necrotisch en psychisch. Door een bres gaan doet 5d6 kou, de helft bij een CON-redding DC 17.</translation>
    </message>
    <message>
        <source>It reaches around corners. Unattended flammable objects catch fire.</source>
        <translation>Het reikt om hoeken. Brandbare voorwerpen die niemand draagt, vatten vlam.</translation>
    </message>
    <message>
        <source>It recognises every lie it hears.</source>
        <translation>Het herkent elke leugen die het hoort.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d10 days after death. It needs its spirit jar, and returns in its lair.</source>
        <translation>Het herleeft 1d10 dagen na zijn dood, geheel genezen. Het heeft zijn zielenkruik nodig en keert terug in zijn hol.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d10 days after death. This works only in the Nine Hells. A killer under Bless, or holy water on the body, prevents it.</source>
        <translation>Het herleeft 1d10 dagen na zijn dood, geheel genezen. Dit werkt alleen in de Negen Hellen. Een doder onder Zegen, of wijwater op het lichaam, voorkomt het.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d6 days after death. Dispel Evil and Good on the body prevents this.</source>
        <translation>Het herleeft 1d6 dagen na zijn dood, geheel genezen. Goed en kwaad verdrijven op het lichaam voorkomt dit.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d6 days after death. Nothing but Wish stops this.</source>
        <translation>Het herleeft 1d6 dagen na zijn dood, geheel genezen. Alleen Wens voorkomt dit.</translation>
    </message>
    <message>
        <source>It revives fully healed 5d10 days after death. The new body forms in the Far Realm, or where the GM likes.</source>
        <translation>Het herleeft 5d10 dagen na zijn dood, geheel genezen. Het nieuwe lichaam ontstaat in het Verre Rijk, of waar de spelleider wil.</translation>
    </message>
    <message>
        <source>It rolls Perception.</source>
        <translation>Het gooit voor Waarneming.</translation>
    </message>
    <message>
        <source>It ruins a 1-foot cube of loose, nonmagical metal within 5 feet.</source>
        <translation>Het vernielt een kubus van 1 voet los, niet-magisch metaal binnen 5 voet.</translation>
    </message>
    <message>
        <source>It runs half its speed directly at a visible enemy.</source>
        <translation>Het rent de helft van zijn snelheid recht op een zichtbare vijand af.</translation>
    </message>
    <message>
        <source>It rusts a nonmagical iron object it sees; a bearer may save. A loose object loses a cube of 1 ft. Armour or a shield gets a lasting, stacking -1 AC and breaks at AC 10 or bonus +0. A weapon suffers Rust Metal.</source>
        <translation>Het doet een zichtbaar niet-magisch ijzeren voorwerp roesten; een drager mag gooien. Een los voorwerp verliest een kubus van 1 voet. Pantser of schild krijgt blijvend en stapelend -1 PK en breekt bij PK 10 of bonus +0. Een wapen ondergaat Metaal doen roesten.</translation>
    </message>
    <message>
        <source>It saves with advantage against all magic.</source>
        <translation>Het heeft voordeel op reddingsworpen tegen alle magie.</translation>
    </message>
    <message>
        <source>It saves with advantage against spells, illusions, poison, Charmed and Paralyzed.</source>
        <translation>Het heeft voordeel op reddingsworpen tegen spreuken, illusies, gif, betoverd en verlamd.</translation>
    </message>
    <message>
        <source>It sees up to 60 feet from the Material Plane into the Ethereal.</source>
        <translation>Het kijkt vanaf het Materiële Vlak 60 voet ver het Etherische in.</translation>
    </message>
    <message>
        <source>It sees up to 60 feet from the Material Plane into the Ethereal. This works both ways.</source>
        <translation>Het kijkt vanaf het Materiële Vlak 60 voet ver het Etherische in. Dit werkt in beide richtingen.</translation>
    </message>
    <message>
        <source>It sends simple thoughts and pictures, one way only, to anyone within 120 ft. who knows a language.</source>
        <translation>Het zendt eenvoudige gedachten en beelden, in één richting, naar ieder binnen 120 voet die een taal kent.</translation>
    </message>
    <message>
        <source>It senses as a troll does. After surviving 24 hours it rolls 1d12: 12 grows a full troll, anything else withers it.</source>
        <translation>Het heeft de zintuigen van een trol. Overleeft het 24 uur, gooi dan 1d12: bij 12 wordt het een hele trol, anders verdort het.</translation>
    </message>
    <message>
        <source>It senses exactly where gems and precious metals are, out to 60 feet.</source>
        <translation>Het voelt precies waar edelstenen en edelmetaal zijn, tot 60 voet.</translation>
    </message>
    <message>
        <source>It shares simple thoughts, feelings and pictures with anyone within 100 ft. who knows a language.</source>
        <translation>Het deelt eenvoudige gedachten, gevoelens en beelden met ieder binnen 100 voet die een taal kent.</translation>
    </message>
    <message>
        <source>It shares spaces with other creatures and fits any gap that one Tiny member does. It gets neither healing nor temporary hit points.</source>
        <translation>Het deelt ruimte met andere wezens en past door elk gat waar één piepklein lid door kan. Het krijgt geen genezing of tijdelijke levenspunten.</translation>
    </message>
    <message>
        <source>It shares spaces with others and fits through Tiny gaps. It never heals or gets temporary hit points.</source>
        <translation>Het deelt ruimte met anderen en past door piepkleine gaten. Het geneest nooit en krijgt geen tijdelijke levenspunten.</translation>
    </message>
    <message>
        <source>It shares telepathy with its master anywhere on one plane, and lends the master its senses. That master can charm it despite its immunity.</source>
        <translation>Het deelt telepathie met zijn meester op hetzelfde vlak en leent hem zijn zintuigen. Die meester kan het betoveren ondanks zijn immuniteit.</translation>
    </message>
    <message>
        <source>It shares telepathy with its master anywhere on one plane.</source>
        <translation>Het deelt telepathie met zijn meester op hetzelfde vlak.</translation>
    </message>
    <message>
        <source>It slips through 1-inch gaps at full speed.</source>
        <translation>Het glipt op volle snelheid door kieren van 1 duim.</translation>
    </message>
    <message>
        <source>It slips through 1-inch gaps at full speed. It may move into and stay in another&apos;s space. The damage hits a creature on the first such entry in a turn.</source>
        <translation>Het glipt op volle snelheid door kieren van 1 duim. Het mag andermans ruimte betreden en daar blijven. De schade treft een wezen bij de eerste keer binnengaan in een beurt.</translation>
    </message>
    <message>
        <source>It smells exactly where gems and precious metals are within 60 ft.</source>
        <translation>Het ruikt precies waar edelstenen en edelmetalen zijn binnen 60 voet.</translation>
    </message>
    <message>
        <source>It smells exactly where iron is within 30 ft.</source>
        <translation>Het ruikt precies waar ijzer is binnen 30 voet.</translation>
    </message>
    <message>
        <source>It smells exactly where iron is, out to 30 feet.</source>
        <translation>Het ruikt precies waar ijzer is, tot 30 voet.</translation>
    </message>
    <message>
        <source>It spends a spell slot: this turn its melee weapon hits add 3d6 radiant, plus 1d6 per slot level above 1.</source>
        <translation>Het besteedt een spreukvak: deze beurt doen zijn meleewapentreffers 3d6 straling extra, plus 1d6 per vakniveau boven 1.</translation>
    </message>
    <message>
        <source>It spits whenever that is ready.</source>
        <translation>Het spuwt wanneer dat kan.</translation>
    </message>
    <message>
        <source>It starts with 5 heads, loses one in any turn it takes 25+ damage, and dies with the last. As its turn ends, each head lost since its previous turn regrows as 2, healing 10 per new head, unless fire hurt it in that time. With several heads it saves with advantage against Blinded, Charmed, Deafened, Frightened, Stunned and Unconscious.</source>
        <translation>Het begint met 5 koppen, verliest er een in elke beurt met 25+ schade en sterft met de laatste. Aan het eind van zijn beurt groeien er 2 terug per sinds zijn vorige beurt verloren kop, met 10 genezing per nieuwe kop, tenzij vuur het intussen schaadde. Met meer koppen heeft het voordeel op worpen tegen verblind, betoverd, doof, bang, verdoofd en bewusteloos.</translation>
    </message>
    <message>
        <source>It starts with five heads, loses one in any turn with 25 or more damage, and dies with the last. As its turn ends, two grow for each one newly lost and it heals 20, unless fire hurt it since its previous turn.</source>
        <translation>Het begint met vijf koppen, verliest er één in elke beurt met minstens 25 schade en sterft met de laatste. Aan het eind van zijn beurt groeien er twee per pas verloren kop en geneest het 20, tenzij vuur het sinds zijn vorige beurt trof.</translation>
    </message>
    <message>
        <source>It swallows a target in its grapple that is Medium or smaller, and cannot bite meanwhile. It can hold only one target this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns ends, the target takes 3d6 acid damage. Once it is dead, crawling out, Prone, costs 5 feet of movement.</source>
        <translation>Het slikt een vastgegrepen doel in dat hoogstens middelgroot is, en kan intussen niet bijten. Het kan zo maar één doel vasthouden. Een ingeslikt doel is niet meer vastgegrepen en heeft volledige dekking van buiten. Aan het eind van elk van zijn beurten krijgt het doel 3d6 zuurschade. Is het dood, dan kost liggend naar buiten kruipen 5 voet beweging.</translation>
    </message>
    <message>
        <source>It swallows a target in its grapple that is Small or smaller, and cannot bite meanwhile. A swallowed target is no longer Grappled and has total cover from outside. As its next turn ends, the target takes 2d4 acid damage and, if alive, is spat out Prone. Once it is dead, crawling out, Prone, costs 5 feet of movement.</source>
        <translation>Het slikt een vastgegrepen doel in dat hoogstens klein is, en kan intussen niet bijten. Een ingeslikt doel is niet meer vastgegrepen en heeft volledige dekking van buiten. Aan het eind van zijn volgende beurt krijgt het doel 2d4 zuurschade en wordt het, als het leeft, liggend uitgespuwd. Is het dood, dan kost liggend naar buiten kruipen 5 voet beweging.</translation>
    </message>
    <message>
        <source>It swims its speed directly at a visible enemy.</source>
        <translation>Het zwemt zijn snelheid recht op een zichtbare vijand af.</translation>
    </message>
    <message>
        <source>It switches between humanoid, hybrid (Large) and animal (Large) forms. Of its figures only size changes. Its gear does not change.</source>
        <translation>Het wisselt tussen mensachtige, hybride (groot) en dier (groot). Van zijn waarden verandert alleen de grootte. Zijn uitrusting verandert niet mee.</translation>
    </message>
    <message>
        <source>It switches between humanoid, hybrid (Large) and animal (Medium) forms. Of its figures only size changes. Its gear does not change.</source>
        <translation>Het wisselt tussen mensachtige, hybride (groot) en dier (middelgroot). Van zijn waarden verandert alleen de grootte. Zijn uitrusting verandert niet mee.</translation>
    </message>
    <message>
        <source>It switches between humanoid, hybrid (Medium) and animal (Small) forms. Of its figures only size changes. Its gear does not change.</source>
        <translation>Het wisselt tussen mensachtige, hybride (middelgroot) en dier (klein). Van zijn waarden verandert alleen de grootte. Zijn uitrusting verandert niet mee.</translation>
    </message>
    <message>
        <source>It takes Lesser Restoration or like magic to end the poison.</source>
        <translation>Alleen Kleiner herstel of soortgelijke magie beëindigt het gif.</translation>
    </message>
    <message>
        <source>It takes over one humanoid it sees, who stays aware. It uses the body&apos;s statistics but not its knowledge, class features or proficiencies, and keeps its own alignment, mental scores and immunity to Charmed and Frightened. Only turning can target it. It comes out within 5 ft. when the body is at 0 hit points, by a bonus action, or if turned or expelled. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Het neemt één zichtbare mensachtige over, die bij bewustzijn blijft. Het gebruikt de waarden van het lichaam, maar niet diens kennis, klassekenmerken of bekwaamheden, en houdt zijn gezindheid, mentale scores en immuniteit voor betoverd en bang. Alleen verdrijving kan het treffen. Het komt er binnen 5 voet uit bij 0 levenspunten van het lichaam, met een bonusactie, of als het verdreven of uitgebannen wordt. Een geslaagde reddingsworp of het einde van het effect geeft er 24 uur immuniteit voor.</translation>
    </message>
    <message>
        <source>It takes the look of a Small or Medium object, or changes back, keeping its figures. Its gear does not change.</source>
        <translation>Het neemt het uiterlijk van een klein of middelgroot voorwerp aan, of verandert terug, met dezelfde waarden. Zijn uitrusting verandert niet mee.</translation>
    </message>
    <message>
        <source>It talks with beasts and plants.</source>
        <translation>Het praat met beesten en planten.</translation>
    </message>
    <message>
        <source>It teleports from within 5 feet of one tree to beside another up to 60 feet away. Both must be at least Large.</source>
        <translation>Het teleporteert van binnen 5 voet van een boom naar een andere op hoogstens 60 voet. Beide moeten minstens groot zijn.</translation>
    </message>
    <message>
        <source>It teleports to a familiar place within 1 mile, taking up to 3 willing creatures it sees within 5 ft., and all their gear.</source>
        <translation>Het teleporteert naar een bekende plek binnen 1 mijl, met tot 3 gewillige zichtbare wezens binnen 5 voet en al hun uitrusting.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 120 feet.</source>
        <translation>Het teleporteert naar een zichtbare vrije plek binnen 120 voet.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 30 feet. Then it attacks.</source>
        <translation>Het teleporteert naar een zichtbare vrije plek binnen 30 voet. Dan valt het aan.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 40 feet.</source>
        <translation>Het teleporteert naar een zichtbare vrije plek binnen 40 voet.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 60 feet. It may send a willing demon within 10 feet instead.</source>
        <translation>Het teleporteert naar een zichtbare vrije plek binnen 60 voet. Het mag in plaats daarvan een gewillige demon binnen 10 voet sturen.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 60 feet. The area is around where it arrives.</source>
        <translation>Het teleporteert naar een zichtbare vrije plek binnen 60 voet. Het gebied ligt rond de plek van aankomst.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 60 feet. The damage falls around the spot it left.</source>
        <translation>Het teleporteert naar een zichtbare vrije plek binnen 60 voet. De schade valt rond de plek die het verliet.</translation>
    </message>
    <message>
        <source>It teleports with its gear to a free spot it sees within 120 ft.</source>
        <translation>Het teleporteert met uitrusting naar een vrije, zichtbare plek binnen 120 voet.</translation>
    </message>
    <message>
        <source>It teleports with its gear to a free spot it sees within 40 ft., and may bite once before or after.</source>
        <translation>Het teleporteert met uitrusting naar een vrije, zichtbare plek binnen 40 voet en mag ervoor of erna één keer bijten.</translation>
    </message>
    <message>
        <source>It tunnels through natural, nonmagical earth and rock and leaves no trace.</source>
        <translation>Het graaft spoorloos door natuurlijke, niet-magische aarde en rots.</translation>
    </message>
    <message>
        <source>It turns Invisible, light and all, while concentrating. Attacking or consuming life ends this.</source>
        <translation>Het wordt met licht en al onzichtbaar zolang het zich concentreert. Aanvallen of leven verteren beëindigt dit.</translation>
    </message>
    <message>
        <source>It uses Reel before the bite.</source>
        <translation>Vóór de beet gebruikt het Binnenhalen.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this.</source>
        <translation>Het verdwijnt met uitrusting zolang het zich concentreert. Aanvallen beëindigt dit.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So do spells and Enlarge.</source>
        <translation>Het verdwijnt met uitrusting zolang het zich concentreert. Aanvallen beëindigt dit. Spreuken en Vergroten ook.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does Consume Life. Its light vanishes with it.</source>
        <translation>Het verdwijnt met uitrusting zolang het zich concentreert. Aanvallen beëindigt dit. Leven verteren ook. Zijn licht verdwijnt mee.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does Scare.</source>
        <translation>Het verdwijnt met uitrusting zolang het zich concentreert. Aanvallen beëindigt dit. Laten schrikken ook.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does casting a spell.</source>
        <translation>Het verdwijnt met uitrusting zolang het zich concentreert. Aanvallen beëindigt dit. Een spreuk uitspreken ook.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does casting a spell. Meanwhile only magic can track it.</source>
        <translation>Het verdwijnt met uitrusting zolang het zich concentreert. Aanvallen beëindigt dit. Een spreuk uitspreken ook. Intussen kan alleen magie het opsporen.</translation>
    </message>
    <message>
        <source>It walks and climbs on ice with no check, and ice or snow never slows it.</source>
        <translation>Het loopt en klimt zonder proef over ijs, en ijs of sneeuw vertraagt het nooit.</translation>
    </message>
    <message>
        <source>It walks and climbs on ice with no check; ice and snow never slow it.</source>
        <translation>Het loopt en klimt zonder proef op ijs; ijs en sneeuw vertragen het niet.</translation>
    </message>
    <message>
        <source>It walks or burrows its speed directly at an enemy it senses.</source>
        <translation>Het loopt of graaft zijn snelheid recht op een waargenomen vijand af.</translation>
    </message>
    <message>
        <source>Its AC already counts Mage Armor.</source>
        <translation>Magiërspantser zit al in zijn PK.</translation>
    </message>
    <message>
        <source>Its AC already counts Mage Armor. Mind Blank is already cast; its immunity to psychic damage and charm comes from that.</source>
        <translation>Magiërspantser zit al in zijn PK. Lege geest is al actief; daarvan komt de immuniteit voor psychische schade en betovering.</translation>
    </message>
    <message>
        <source>Its Dexterity counts as 0. Melee attacks on it have +4, and it is open to a coup de grace.</source>
        <translation>Zijn Behendigheid telt als 0. Aanvallen van dichtbij erop hebben +4, en het kan een genadeslag krijgen.</translation>
    </message>
    <message>
        <source>Its Perception by ear has advantage.</source>
        <translation>Het heeft voordeel op Waarneming met gehoor.</translation>
    </message>
    <message>
        <source>Its Perception by ear or sight has advantage.</source>
        <translation>Het heeft voordeel op Waarneming met gehoor of zicht.</translation>
    </message>
    <message>
        <source>Its Perception by ear or smell has advantage.</source>
        <translation>Het heeft voordeel op Waarneming met gehoor of reuk.</translation>
    </message>
    <message>
        <source>Its Perception by sight has advantage.</source>
        <translation>Het heeft voordeel op Waarneming met zicht.</translation>
    </message>
    <message>
        <source>Its Perception by sight or smell has advantage.</source>
        <translation>Het heeft voordeel op Waarneming met zicht of reuk.</translation>
    </message>
    <message>
        <source>Its Perception by sight, ear or smell has advantage.</source>
        <translation>Het heeft voordeel op Waarneming met zicht, gehoor of reuk.</translation>
    </message>
    <message>
        <source>Its Perception by smell has advantage.</source>
        <translation>Het heeft voordeel op Waarneming met reuk.</translation>
    </message>
    <message>
        <source>Its Str and Dex saves against falling Prone have advantage.</source>
        <translation>Zijn reddingsworpen op Kracht en Behendigheid tegen omvallen hebben voordeel.</translation>
    </message>
    <message>
        <source>Its Strength weapon attacks deal half damage. A Constitution save as each of its turns ends can end this.</source>
        <translation>Zijn wapenaanvallen met Kracht doen halve schade. Een reddingsworp Constitutie na elke eigen beurt kan dit stoppen.</translation>
    </message>
    <message>
        <source>Its amulet&apos;s wearer may cast one spell up to level 4 into it, replacing any earlier one. It releases the spell once, on command or a set trigger, as the caster chose and with no components.</source>
        <translation>De drager van zijn amulet mag er één spreuk tot niveau 4 in opslaan, die een vorige vervangt. Het laat die eenmaal los, op bevel of bij een afgesproken aanleiding, zoals de spreker koos en zonder componenten.</translation>
    </message>
    <message>
        <source>Its amulet&apos;s wearer, if within 5 ft., gets +2 AC against one attack.</source>
        <translation>De drager van zijn amulet krijgt binnen 5 voet +2 PK tegen één aanval.</translation>
    </message>
    <message>
        <source>Its attacks and ability checks have disadvantage.</source>
        <translation>Zijn aanvallen en eigenschapsproeven hebben nadeel.</translation>
    </message>
    <message>
        <source>Its attacks, damage, DCs and saves are 2 higher than its texts say; damage of limited use is 4 higher.</source>
        <translation>Aanvallen, schade, DC’s en reddingsworpen zijn 2 hoger dan de teksten zeggen; schade met beperkt gebruik 4 hoger.</translation>
    </message>
    <message>
        <source>Its attacks, damage, DCs and saves are 2 lower than its texts say; damage of limited use is 4 lower.</source>
        <translation>Aanvallen, schade, DC’s en reddingsworpen zijn 2 lager dan de teksten zeggen; schade met beperkt gebruik 4 lager.</translation>
    </message>
    <message>
        <source>Its bag: AC 15, 20 hit points, resists all damage. Destroying the bag frees the souls inside; a new one takes 7 days.</source>
        <translation>Zijn buidel: PK 15, 20 levenspunten, weerstand tegen alle schade. Vernieling bevrijdt de zielen erin; een nieuwe kost 7 dagen.</translation>
    </message>
    <message>
        <source>Its bites on the held target have advantage. While it holds someone, this attack can target nobody else.</source>
        <translation>Beten tegen het vastgehouden doelwit hebben voordeel. Zolang het iemand vasthoudt, kan deze aanval geen ander doelwit hebben.</translation>
    </message>
    <message>
        <source>Its darkvision pierces magical darkness.</source>
        <translation>Zijn donkerzicht dringt door magische duisternis.</translation>
    </message>
    <message>
        <source>Its greatsword floats free within 5 ft., still counting as held. While it sees the sword, a bonus action flies it 50 ft. to attack once or come back. The sword drops on its death.</source>
        <translation>Zijn slagzwaard zweeft binnen 5 voet en geldt nog als vastgehouden. Zolang het dat ziet, laat een bonusactie het 50 voet vliegen om één keer aan te vallen of terug te keren. Bij zijn dood valt het zwaard.</translation>
    </message>
    <message>
        <source>Its melee attacks are at -4. Its AC is -4 in melee and +4 against ranged attacks.</source>
        <translation>Zijn aanvallen van dichtbij zijn -4. Zijn PK is -4 van dichtbij en +4 tegen afstandsaanvallen.</translation>
    </message>
    <message>
        <source>Its melee attacks on wounded creatures have advantage.</source>
        <translation>Zijn meleeaanvallen op gewonde wezens hebben voordeel.</translation>
    </message>
    <message>
        <source>Its melee weapons roll an extra damage die, already counted in its attacks.</source>
        <translation>Zijn meleewapens hebben een extra schadedobbelsteen, al meegeteld in zijn aanvallen.</translation>
    </message>
    <message>
        <source>Its metal melee weapons add 1d6 fire, already counted in its attacks.</source>
        <translation>Zijn metalen meleewapens doen 1d6 vuur extra, al meegeteld in zijn aanvallen.</translation>
    </message>
    <message>
        <source>Its mind cannot be read, and telepathy reaches it only by its leave.</source>
        <translation>Zijn geest is niet te lezen en telepathie bereikt het alleen met zijn toestemming.</translation>
    </message>
    <message>
        <source>Its next attack this turn has advantage after a hit.</source>
        <translation>Na een treffer heeft zijn volgende aanval deze beurt voordeel.</translation>
    </message>
    <message>
        <source>Its rope: AC 20, 90 hit points, immune to poison and psychic. The rope crumbles at 0, at its death, or after 1 hour 5 feet or more away. Any rest restores the rope.</source>
        <translation>Zijn touw: PK 20, 90 levenspunten, immuun voor gif en psychische schade. Het touw vergaat bij 0, bij zijn dood of na 1 uur op minstens 5 voet. Elke rust herstelt het touw.</translation>
    </message>
    <message>
        <source>Its saves against Charmed and Frightened have advantage.</source>
        <translation>Zijn reddingsworpen tegen betoverd en bang hebben voordeel.</translation>
    </message>
    <message>
        <source>Its saves against Charmed have advantage, and it is immune to magical sleep.</source>
        <translation>Zijn reddingsworpen tegen betoverd hebben voordeel en het is immuun voor magische slaap.</translation>
    </message>
    <message>
        <source>Its saves against Frightened have advantage.</source>
        <translation>Zijn reddingsworpen tegen bang hebben voordeel.</translation>
    </message>
    <message>
        <source>Its saves against being turned have advantage.</source>
        <translation>Zijn reddingsworpen tegen verdrijving hebben voordeel.</translation>
    </message>
    <message>
        <source>Its saves against magic of any kind have advantage.</source>
        <translation>Zijn reddingsworpen tegen alle magie hebben voordeel.</translation>
    </message>
    <message>
        <source>Its spells need no components.</source>
        <translation>Zijn spreuken vragen geen componenten.</translation>
    </message>
    <message>
        <source>Its spells need words alone.</source>
        <translation>Zijn spreuken vragen alleen woorden.</translation>
    </message>
    <message>
        <source>Its telepathy reaches anyone it has Charmed, even across planes.</source>
        <translation>Zijn telepathie bereikt ieder die het betoverd heeft, zelfs op andere bestaansvlakken.</translation>
    </message>
    <message>
        <source>Its thoughts and feelings cannot be read, and it may refuse any divination. Insight against it has disadvantage.</source>
        <translation>Zijn gedachten en gevoelens zijn onleesbaar en het mag elke waarzeggerij weigeren. Inzicht tegen het heeft nadeel.</translation>
    </message>
    <message>
        <source>Its three roars come in order, starting over after a long rest. Only those who hear it are affected.</source>
        <translation>De drie brullen komen op volgorde en beginnen opnieuw na een lange rust. Ze treffen alleen wie ze hoort.</translation>
    </message>
    <message>
        <source>Its three roars come in order, starting over after a long rest. Only those who hear it are affected. One save ends the fear and the paralysis together.</source>
        <translation>De drie brullen komen op volgorde en beginnen opnieuw na een lange rust. Ze treffen alleen wie ze hoort. Eén reddingsworp beëindigt angst en verlamming samen.</translation>
    </message>
    <message>
        <source>Its touch also rids another creature of all disease and poison.</source>
        <translation>Zijn aanraking verlost een ander ook van alle ziekte en gif.</translation>
    </message>
    <message>
        <source>Its touch also rids another creature of curses, disease, poison, blindness and deafness.</source>
        <translation>Zijn aanraking verlost een ander ook van vloeken, ziekte, gif, blindheid en doofheid.</translation>
    </message>
    <message>
        <source>Its touch reveals a creature&apos;s mood, and on a failed save its alignment. Undead, fiends and celestials always fail.</source>
        <translation>Zijn aanraking onthult iemands stemming, en bij een mislukte worp de gezindheid. Ondoden, helwezens en hemelingen falen altijd.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to AC, Reflex, ranged attacks and Dexterity skills.</source>
        <translation>De waarde is een statusaftrek op PK, Reflex, afstandsaanvallen en vaardigheden van Behendigheid.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to Fortitude. Hit points and their maximum fall by the value times its level. A night’s rest lowers it by 1.</source>
        <translation>De waarde is een statusaftrek op Gestel. Levenspunten en hun maximum dalen met de waarde maal het niveau. Een nacht rust verlaagt die met 1.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to Will, spell attacks, spell DCs and mental skills. To cast takes a flat check at DC 5 plus the value.</source>
        <translation>De waarde is een statusaftrek op Wil, spreukaanvallen, spreuk-DC’s en geestelijke vaardigheden. Toveren vraagt een worp zonder bonus met DC 5 plus de waarde.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to all checks and DCs, AC too. It falls by 1 at the end of each of its turns.</source>
        <translation>De waarde is een statusaftrek op alle proeven en DC’s, ook PK. Die daalt met 1 aan het einde van elke eigen beurt.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to all checks and DCs, AC too. It swallows nothing. An action and a Fortitude save lower it by 1, or 2 on a critical success.</source>
        <translation>De waarde is een statusaftrek op alle proeven en DC’s, ook PK. Het slikt niets. Een actie en een worp op Gestel verlagen die met 1, of 2 bij kritiek succes.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to melee attacks, their damage and Athletics.</source>
        <translation>De waarde is een statusaftrek op aanvallen van dichtbij, hun schade en Atletiek.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical.</source>
        <translation>Zijn wapentreffers gelden als magisch.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 3d8 damage.</source>
        <translation>Zijn wapentreffers gelden als magisch. De extra 3d8 schade zit al in zijn aanvallen.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 4d8 damage.</source>
        <translation>Zijn wapentreffers gelden als magisch. De extra 4d8 schade zit al in zijn aanvallen.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 5d8 damage.</source>
        <translation>Zijn wapentreffers gelden als magisch. De extra 5d8 schade zit al in zijn aanvallen.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 6d8 damage.</source>
        <translation>Zijn wapentreffers gelden als magisch. De extra 6d8 schade zit al in zijn aanvallen.</translation>
    </message>
    <message>
        <source>Jackal</source>
        <translation>Jakhals</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation>Werpspeer</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprong</translation>
    </message>
    <message>
        <source>Jumper</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>Keen Hearing</source>
        <translation>Scherp gehoor</translation>
    </message>
    <message>
        <source>Keen Hearing and Sight</source>
        <translation>Scherp gehoor en zicht</translation>
    </message>
    <message>
        <source>Keen Hearing and Smell</source>
        <translation>Scherp gehoor en scherpe reuk</translation>
    </message>
    <message>
        <source>Keen Senses</source>
        <translation>Scherpe zintuigen</translation>
    </message>
    <message>
        <source>Keen Sight</source>
        <translation>Scherp zicht</translation>
    </message>
    <message>
        <source>Keen Sight and Smell</source>
        <translation>Scherp zicht en scherpe reuk</translation>
    </message>
    <message>
        <source>Keen Smell</source>
        <translation>Scherpe reuk</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a common fungus.</source>
        <translation>Roerloos lijkt het een gewone zwam.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a heap of magma.</source>
        <translation>Roerloos lijkt het een hoop magma.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a piece of ice.</source>
        <translation>Roerloos lijkt het een stuk ijs.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a statue.</source>
        <translation>Roerloos lijkt het een standbeeld.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for cave rock.</source>
        <translation>Roerloos lijkt het druipsteen.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for wet stone or a slick of oil.</source>
        <translation>Roerloos lijkt het natte steen of een olieplas.</translation>
    </message>
    <message>
        <source>Killer Whale</source>
        <translation>Orka</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ridder</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Kloppen</translation>
    </message>
    <message>
        <source>Knocked out and helpless.</source>
        <translation>Buiten westen en hulpeloos.</translation>
    </message>
    <message>
        <source>Kobold</source>
        <translation>Kobold</translation>
    </message>
    <message>
        <source>Kobold Warrior</source>
        <translation>Koboldkrijger</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>Kraken</translation>
    </message>
    <message>
        <source>Labyrinthine Recall</source>
        <translation>Doolhofgeheugen</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>Hol</translation>
    </message>
    <message>
        <source>Lamia</source>
        <translation>Lamia</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>groot</translation>
    </message>
    <message>
        <source>Lash</source>
        <translation>Zwiep</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Leiderschap</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Sprong</translation>
    </message>
    <message>
        <source>Leaving reach draws no opportunity attacks.</source>
        <translation>Weglopen lokt geen gelegenheidsaanvallen uit.</translation>
    </message>
    <message>
        <source>Legend Lore</source>
        <translation>Legendekennis</translation>
    </message>
    <message>
        <source>Legendary Resistance</source>
        <translation>Legendarische weerstand</translation>
    </message>
    <message>
        <source>Lemure</source>
        <translation>Lemuur</translation>
    </message>
    <message>
        <source>Lesser Restoration</source>
        <translation>Kleiner herstel</translation>
    </message>
    <message>
        <source>Levels add up. 1: disadvantage on ability checks. 2: half speed. 3: disadvantage on attacks and saves. 4: half the maximum hit points. 5: speed 0. 6: death. A long rest removes one.</source>
        <translation>Niveaus tellen op. 1: nadeel op eigenschapsproeven. 2: halve snelheid. 3: nadeel op aanvallen en reddingsworpen. 4: half maximum aan levenspunten. 5: snelheid 0. 6: dood. Een lange rust neemt er één weg.</translation>
    </message>
    <message>
        <source>Levels add up. Each takes 2 off every d20 roll and 5 ft. off its speed. The sixth kills. A long rest removes one.</source>
        <translation>Niveaus tellen op. Elk haalt 2 van elke d20-worp en 5 voet van de snelheid. Het zesde doodt. Een lange rust neemt er één weg.</translation>
    </message>
    <message>
        <source>Levitate</source>
        <translation>Levitatie</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Lich</translation>
    </message>
    <message>
        <source>Life Drain</source>
        <translation>Leven onttrekken</translation>
    </message>
    <message>
        <source>Lifts every curse from a creature or object. A cursed magic item stays cursed, but its attunement breaks.</source>
        <translation>Heft elke vloek op een wezen of voorwerp op. Een vervloekt magisch voorwerp blijft dat, maar de afstemming breekt.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Light Crossbow</source>
        <translation>Lichte kruisboog</translation>
    </message>
    <message>
        <source>Light Hammer</source>
        <translation>Lichte hamer</translation>
    </message>
    <message>
        <source>Light Sensitivity</source>
        <translation>Gevoelig voor licht</translation>
    </message>
    <message>
        <source>Lightning Absorption</source>
        <translation>Bliksemabsorptie</translation>
    </message>
    <message>
        <source>Lightning Blade</source>
        <translation>Bliksemkling</translation>
    </message>
    <message>
        <source>Lightning Bolt</source>
        <translation>Bliksemschicht</translation>
    </message>
    <message>
        <source>Lightning Breath</source>
        <translation>Bliksemadem</translation>
    </message>
    <message>
        <source>Lightning Storm</source>
        <translation>Bliksemstorm</translation>
    </message>
    <message>
        <source>Lightning Strike</source>
        <translation>Blikseminslag</translation>
    </message>
    <message>
        <source>Lightning heals it by as much as it would have hurt.</source>
        <translation>Bliksem geneest het evenveel als het zou schaden.</translation>
    </message>
    <message>
        <source>Limited Amphibiousness</source>
        <translation>Beperkt amfibisch</translation>
    </message>
    <message>
        <source>Limited Magic Immunity</source>
        <translation>Beperkte magie-immuniteit</translation>
    </message>
    <message>
        <source>Limited Telepathy</source>
        <translation>Beperkte telepathie</translation>
    </message>
    <message>
        <source>Links an inanimate plant, Large or bigger, to one on this plane that the caster has seen or touched. Anyone crosses for 5 ft. of movement.</source>
        <translation>Verbindt een onbezielde plant, minstens groot, met een in deze wereld die de magiër zag of aanraakte. Ieder steekt over voor 5 voet beweging.</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leeuw</translation>
    </message>
    <message>
        <source>Lizard</source>
        <translation>Hagedis</translation>
    </message>
    <message>
        <source>Lizardfolk</source>
        <translation>Hagedismens</translation>
    </message>
    <message>
        <source>Loathsome Limbs</source>
        <translation>Walgelijke ledematen</translation>
    </message>
    <message>
        <source>Locate Animals or Plants</source>
        <translation>Dieren of planten opsporen</translation>
    </message>
    <message>
        <source>Locate Creature</source>
        <translation>Wezen opsporen</translation>
    </message>
    <message>
        <source>Locate Object</source>
        <translation>Voorwerp opsporen</translation>
    </message>
    <message>
        <source>Locks a door, window or container for all but chosen creatures. A password said within 5 feet lifts it for 1 minute, Knock for 10. Forcing or picking it is 10 DC harder. Uses up components worth 25 gp.</source>
        <translation>Vergrendelt een deur, raam of kist voor iedereen behalve gekozen wezens. Een wachtwoord binnen 5 voet heft het 1 minuut op, Kloppen 10. De DC om het te forceren of te kraken is 10 hoger. Verbruikt componenten van 25 gp.</translation>
    </message>
    <message>
        <source>Locks a door, window or container for all but chosen creatures. A password said within 5 feet lifts it for 1 minute. Nothing nonmagical unlocks it. Uses up components worth 25 gp.</source>
        <translation>Vergrendelt een deur, raam of kist voor iedereen behalve gekozen wezens. Een wachtwoord binnen 5 voet heft het 1 minuut op. Niets niet-magisch ontgrendelt het. Verbruikt componenten van 25 gp.</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Lange boog</translation>
    </message>
    <message>
        <source>Longstrider</source>
        <translation>Lange pas</translation>
    </message>
    <message>
        <source>Longsword</source>
        <translation>Langzwaard</translation>
    </message>
    <message>
        <source>Loose objects are hit too. A successful save avoids all but the damage.</source>
        <translation>Ook losse voorwerpen worden getroffen. Een geslaagde reddingsworp voorkomt alles behalve de schade.</translation>
    </message>
    <message>
        <source>Loose objects, and creatures that fail, are pushed 10 ft. from the caster. Heard 300 ft. away.</source>
        <translation>Losse voorwerpen en wezens die falen worden 10 voet van de magiër af geduwd. Hoorbaar tot 300 voet.</translation>
    </message>
    <message>
        <source>Lost body parts grow back in 2 minutes, or rejoin at once if held in place.</source>
        <translation>Verloren lichaamsdelen groeien in 2 minuten terug, of hechten meteen als men ze aandrukt.</translation>
    </message>
    <message>
        <source>Lost body parts grow back in 2 minutes.</source>
        <translation>Verloren lichaamsdelen groeien in 2 minuten terug.</translation>
    </message>
    <message>
        <source>Luring Song</source>
        <translation>Loklied</translation>
    </message>
    <message>
        <source>Lycanthropy</source>
        <translation>Lykantropie</translation>
    </message>
    <message>
        <source>Lying still with its underside hidden, it passes for a leather cloak.</source>
        <translation>Roerloos en met de onderkant verborgen lijkt het een leren mantel.</translation>
    </message>
    <message>
        <source>Lying still, it passes for a plain rug.</source>
        <translation>Roerloos lijkt het een gewoon tapijt.</translation>
    </message>
    <message>
        <source>Lying still, it passes for a plain sword.</source>
        <translation>Stil liggend lijkt het een gewoon zwaard.</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Strijdknots</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>Magiër</translation>
    </message>
    <message>
        <source>Mage Armor</source>
        <translation>Magiërspantser</translation>
    </message>
    <message>
        <source>Mage Hand</source>
        <translation>Magiërshand</translation>
    </message>
    <message>
        <source>Magic Circle</source>
        <translation>Magische cirkel</translation>
    </message>
    <message>
        <source>Magic Jar</source>
        <translation>Magische kruik</translation>
    </message>
    <message>
        <source>Magic Missile</source>
        <translation>Magisch projectiel</translation>
    </message>
    <message>
        <source>Magic Missile and ranged spell attacks never affect it. On a 6 on 1d6 they rebound on the caster.</source>
        <translation>Magisch projectiel en spreukaanvallen op afstand deren het nooit. Bij een 6 op 1d6 kaatsen ze terug op de afzender.</translation>
    </message>
    <message>
        <source>Magic Missile, line spells and ranged spell attacks never affect it. Roll 1d6: on a 6 the spell turns back on its caster.</source>
        <translation>Magisch projectiel, lijnspreuken en spreukaanvallen op afstand deren het nooit. Gooi 1d6: bij een 6 keert de spreuk zich tegen de spreker.</translation>
    </message>
    <message>
        <source>Magic Mouth</source>
        <translation>Magische mond</translation>
    </message>
    <message>
        <source>Magic Resistance</source>
        <translation>Magieweerstand</translation>
    </message>
    <message>
        <source>Magic Rope</source>
        <translation>Magisch touw</translation>
    </message>
    <message>
        <source>Magic Weapon</source>
        <translation>Magisch wapen</translation>
    </message>
    <message>
        <source>Magic Weapons</source>
        <translation>Magische wapens</translation>
    </message>
    <message>
        <source>Magic cannot spy on it or read its mind unless it allows. Insight checks on it have disadvantage.</source>
        <translation>Magie kan het niet bespieden of zijn gedachten lezen, tenzij het dat toestaat. Proeven Inzicht tegen hem hebben nadeel.</translation>
    </message>
    <message>
        <source>Magic of the Spider Queen</source>
        <translation>Magie van de Spinnenkoningin</translation>
    </message>
    <message>
        <source>Magical darkness defeats light and darkvision here. It needs concentration, for 10 minutes at most.</source>
        <translation>Magische duisternis verslaat hier licht en donkerzicht. Het vergt concentratie, hoogstens 10 minuten.</translation>
    </message>
    <message>
        <source>Magical darkness follows it while it concentrates, up to 10 minutes. It defeats darkvision and natural light, and dispels light spells up to level 2.</source>
        <translation>Magische duisternis volgt het zolang het zich concentreert, tot 10 minuten. Donkerzicht en natuurlijk licht helpen niet, en lichtspreuken tot niveau 2 worden opgeheven.</translation>
    </message>
    <message>
        <source>Magma Mephit</source>
        <translation>Magmamefiet</translation>
    </message>
    <message>
        <source>Magmin</source>
        <translation>Magmin</translation>
    </message>
    <message>
        <source>Magnificent Mansion</source>
        <translation>Schitterend landhuis</translation>
    </message>
    <message>
        <source>Major Image</source>
        <translation>Groot drogbeeld</translation>
    </message>
    <message>
        <source>Makes 10 berries that keep for 24 hours. Eating one takes a bonus action, heals 1 hit point and feeds for a day.</source>
        <translation>Maakt 10 bessen die 24 uur goed blijven. Er een eten kost een bonusactie, geneest 1 levenspunt en voedt voor een dag.</translation>
    </message>
    <message>
        <source>Makes 10 berries that keep for 24 hours. Eating one takes an action, heals 1 hit point and feeds for a day.</source>
        <translation>Maakt 10 bessen die 24 uur goed blijven. Er een eten kost een actie, geneest 1 levenspunt en voedt voor een dag.</translation>
    </message>
    <message>
        <source>Makes 30 gallons of clean water and 45 pounds of plain food, a day&apos;s ration for 15 humanoids or 5 mounts. The food keeps for 24 hours.</source>
        <translation>Maakt 30 gallon schoon water en 45 pond eenvoudig voedsel, een dagrantsoen voor 15 mensachtigen of 5 rijdieren. Het voedsel blijft 24 uur goed.</translation>
    </message>
    <message>
        <source>Makes 30 gallons of clean water and 45 pounds of plain food. The food keeps for 24 hours.</source>
        <translation>Maakt 30 gallon schoon water en 45 pond eenvoudig voedsel. Het voedsel blijft 24 uur goed.</translation>
    </message>
    <message>
        <source>Makes a familiar object within a 5-foot cube, +5 feet per higher slot level. Its briefest material sets how long it lasts: 1 minute for mithral and adamantine, 10 minutes for gems, 1 hour for precious metal, 12 hours for crystal and stone, 24 hours for plant matter. A spell that uses it as a component fails.</source>
        <translation>Maakt een bekend voorwerp binnen een kubus van 5 voet, +5 voet per hoger vakniveau. Het vluchtigste materiaal bepaalt de duur: plantaardig 24 uur, steen of kristal 12 uur, edelmetaal 1 uur, edelstenen 10 minuten, adamant of mithral 1 minuut. Een spreuk die het als component gebruikt, faalt.</translation>
    </message>
    <message>
        <source>Makes giant versions of 10 centipedes, 3 spiders, 5 wasps or 1 scorpion. They obey spoken orders and act on the caster&apos;s turn. Each shrinks back at 0 hit points, or for the caster&apos;s action.</source>
        <translation>Maakt reuzenversies van 10 duizendpoten, 3 spinnen, 5 wespen of 1 schorpioen. Ze volgen gesproken bevelen en handelen in de beurt van de magiër. Elk krimpt bij 0 levenspunten, of voor een actie van de magiër.</translation>
    </message>
    <message>
        <source>Mammoth</source>
        <translation>Mammoet</translation>
    </message>
    <message>
        <source>Manticore</source>
        <translation>Mantichora</translation>
    </message>
    <message>
        <source>Marilith</source>
        <translation>Marilith</translation>
    </message>
    <message>
        <source>Marks an object of up to 10 lb. and 6 ft. Crushing the linked 1000 gp sapphire (an action) brings it to hand from anywhere; if someone has it, the caster only learns who and where.</source>
        <translation>Merkt een voorwerp tot 10 pond en 6 voet. De gekoppelde saffier van 1000 gp verbrijzelen (actie) haalt het overal vandaan; heeft iemand het, dan weet de magiër alleen wie en waar.</translation>
    </message>
    <message>
        <source>Martial Advantage</source>
        <translation>Krijgsvoordeel</translation>
    </message>
    <message>
        <source>Mass Cure Wounds</source>
        <translation>Massaal wonden genezen</translation>
    </message>
    <message>
        <source>Mass Heal</source>
        <translation>Massaal genezen</translation>
    </message>
    <message>
        <source>Mass Healing Word</source>
        <translation>Massaal helend woord</translation>
    </message>
    <message>
        <source>Mass Suggestion</source>
        <translation>Massasuggestie</translation>
    </message>
    <message>
        <source>Mastiff</source>
        <translation>Mastiff</translation>
    </message>
    <message>
        <source>Maul</source>
        <translation>Moker</translation>
    </message>
    <message>
        <source>May instead be acid, cold, lightning, poison, psychic or thunder. Each 8 rolled adds 1d8, at most as many times as the casting modifier.</source>
        <translation>Mag ook zuur, kou, bliksem, gif, psychisch of donder zijn. Elke 8 voegt 1d8 toe, hoogstens zo vaak als de spreukbonus.</translation>
    </message>
    <message>
        <source>May not attack or harm whoever charmed it. That one has advantage on social checks with it.</source>
        <translation>Mag wie het betoverde niet aanvallen of schaden. Die heeft voordeel op sociale proeven ertegen.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Doolhof</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Geneeskunde</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>middelgroot</translation>
    </message>
    <message>
        <source>Medium or Small</source>
        <translation>middelgroot of klein</translation>
    </message>
    <message>
        <source>Medusa</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Meld into Stone</source>
        <translation>Opgaan in steen</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Repareren</translation>
    </message>
    <message>
        <source>Merfolk</source>
        <translation>Meermens</translation>
    </message>
    <message>
        <source>Merfolk Skirmisher</source>
        <translation>Meermensschermutselaar</translation>
    </message>
    <message>
        <source>Merrow</source>
        <translation>Merrow</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Meteor Swarm</source>
        <translation>Meteorenzwerm</translation>
    </message>
    <message>
        <source>Mimic</source>
        <translation>Mimic</translation>
    </message>
    <message>
        <source>Mimicry</source>
        <translation>Nabootsing</translation>
    </message>
    <message>
        <source>Mind Blank</source>
        <translation>Lege geest</translation>
    </message>
    <message>
        <source>Mind Invasion</source>
        <translation>Geestinvasie</translation>
    </message>
    <message>
        <source>Mind Jolt</source>
        <translation>Geestschok</translation>
    </message>
    <message>
        <source>Mind Spike</source>
        <translation>Geestespriem</translation>
    </message>
    <message>
        <source>Mind-Rending Roar</source>
        <translation>Geestverscheurende brul</translation>
    </message>
    <message>
        <source>Minor Illusion</source>
        <translation>Kleine illusie</translation>
    </message>
    <message>
        <source>Minotaur</source>
        <translation>Minotaurus</translation>
    </message>
    <message>
        <source>Minotaur Skeleton</source>
        <translation>Minotaurusskelet</translation>
    </message>
    <message>
        <source>Minotaur of Baphomet</source>
        <translation>Minotaurus van Baphomet</translation>
    </message>
    <message>
        <source>Mirage Arcane</source>
        <translation>Magische luchtspiegeling</translation>
    </message>
    <message>
        <source>Mirror Image</source>
        <translation>Spiegelbeeld</translation>
    </message>
    <message>
        <source>Mislead</source>
        <translation>Misleiden</translation>
    </message>
    <message>
        <source>Misleads magic about a willing creature or unattended object: a creature counts as another type; an object seems magical, mundane or of another school. Cast daily for 30 days, it stays until dispelled.</source>
        <translation>Misleidt magie over een gewillig wezen of los voorwerp: een wezen geldt als een andere soort; een voorwerp lijkt magisch, gewoon of van een andere school. Na 30 dagen dagelijks uitspreken blijft het tot het wordt opgeheven.</translation>
    </message>
    <message>
        <source>Misleads magic about a willing creature or unattended object: it shows a false aura (magical, mundane or another school), a false type or alignment, or both. Cast daily for 30 days, it stays until dispelled.</source>
        <translation>Misleidt magie over een gewillig wezen of los voorwerp: het toont een valse aura (magisch, gewoon of een andere school), een valse soort of gezindheid, of beide. Na 30 dagen dagelijks uitspreken blijft het tot het wordt opgeheven.</translation>
    </message>
    <message>
        <source>Misty Escape</source>
        <translation>Nevelvlucht</translation>
    </message>
    <message>
        <source>Misty Step</source>
        <translation>Nevelstap</translation>
    </message>
    <message>
        <source>Moan</source>
        <translation>Gekreun</translation>
    </message>
    <message>
        <source>Mockery</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Modify Memory</source>
        <translation>Geheugen wijzigen</translation>
    </message>
    <message>
        <source>Moonbeam</source>
        <translation>Manestraal</translation>
    </message>
    <message>
        <source>Morningstar</source>
        <translation>Morgenster</translation>
    </message>
    <message>
        <source>Moulds a stone object up to Medium, or 5 ft. of stone, into any form, such as a passage. Nothing finer than two hinges and a latch.</source>
        <translation>Kneedt een hoogstens middelgroot stenen voorwerp, of 5 voet steen, tot elke vorm, zoals een doorgang. Niets fijners dan twee scharnieren en een klink.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verplaatsen</translation>
    </message>
    <message>
        <source>Move Earth</source>
        <translation>Aarde verplaatsen</translation>
    </message>
    <message>
        <source>Moves with the caster. No magic can be cast in it or reach into it, magic items are mundane, and teleports, planar travel and portals fail. It cannot be dispelled. Running spells are suppressed while their time runs on, unless from an artifact or deity.</source>
        <translation>Beweegt mee met de magiër. Magie kan er niet worden gebruikt of binnendringen, magische voorwerpen zijn gewoon, en teleportatie, sferenreizen en portalen falen. Het veld is niet op te heffen. Lopende spreuken zijn onderdrukt terwijl hun tijd doorloopt, behalve die van een artefact of godheid.</translation>
    </message>
    <message>
        <source>Moves with the caster. No magic can be cast in it or reach into it, magic items are mundane, and teleports, planar travel and portals fail. Summoned or magically made things vanish while inside. It cannot be dispelled. Running spells are suppressed while their time runs on, unless from an artifact or deity.</source>
        <translation>Beweegt mee met de magiër. Magie kan er niet worden gebruikt of binnendringen, magische voorwerpen zijn gewoon, en teleportatie, sferenreizen en portalen falen. Opgeroepen of magisch gemaakte dingen verdwijnen er tijdelijk. Het veld is niet op te heffen. Lopende spreuken zijn onderdrukt terwijl hun tijd doorloopt, behalve die van een artefact of godheid.</translation>
    </message>
    <message>
        <source>Moves with the caster. Only undead and constructs can pass or reach in; spells, ranged weapons and reach weapons still cross. Ends if the caster&apos;s move forces a barred creature through.</source>
        <translation>Beweegt mee met de magiër. Alleen ondoden en constructen kunnen erdoor gaan of reiken; spreuken, afstandswapens en reikwapens komen er wel door. Eindigt als de magiër door te bewegen een geweerd wezen erdoor dwingt.</translation>
    </message>
    <message>
        <source>Mucous Cloud</source>
        <translation>Slijmwolk</translation>
    </message>
    <message>
        <source>Mucus Cloud</source>
        <translation>Slijmwolk</translation>
    </message>
    <message>
        <source>Mule</source>
        <translation>Muildier</translation>
    </message>
    <message>
        <source>Multiattack</source>
        <translation>Meervoudige aanval</translation>
    </message>
    <message>
        <source>Multiple Heads</source>
        <translation>Meerdere koppen</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Mummie</translation>
    </message>
    <message>
        <source>Mummy Lord</source>
        <translation>Mummievorst</translation>
    </message>
    <message>
        <source>Nalfeshnee</source>
        <translation>Nalfeshnee</translation>
    </message>
    <message>
        <source>Natural land looks, sounds and smells like other land; buildings, gear and creatures do not change. Touch may give it away; so does studying it with Investigation against the spell&apos;s DC.</source>
        <translation>Natuurlijk land oogt, klinkt en ruikt als ander land; gebouwen, uitrusting en wezens veranderen niet. Aanraking kan het verraden, net als bestuderen met Onderzoek tegen de spreuk-DC.</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natuur</translation>
    </message>
    <message>
        <source>Nauseated</source>
        <translation>Misselijk</translation>
    </message>
    <message>
        <source>Necrotic Bow</source>
        <translation>Necrotische boog</translation>
    </message>
    <message>
        <source>Necrotic Ray</source>
        <translation>Necrotische straal</translation>
    </message>
    <message>
        <source>Necrotic Strike</source>
        <translation>Necrotische slag</translation>
    </message>
    <message>
        <source>Necrotic Sword</source>
        <translation>Necrotisch zwaard</translation>
    </message>
    <message>
        <source>Needle Sword</source>
        <translation>Naaldzwaard</translation>
    </message>
    <message>
        <source>Needs a component worth 500 gp.</source>
        <translation>Vereist een component van 500 gp.</translation>
    </message>
    <message>
        <source>Needs room overhead for a cloud of 60-foot radius, 100 feet up. A bolt strikes a point in sight on casting, and again for an action. Outdoors in a real storm it deals 1d10 more.</source>
        <translation>Vereist ruimte voor een wolk met een straal van 60 voet, op 100 voet hoogte. Een schicht treft een zichtbaar punt bij het uitspreken, en opnieuw voor een actie. Buiten in echt onweer doet hij 1d10 meer.</translation>
    </message>
    <message>
        <source>Needs room overhead for a cloud of 60-foot radius. A bolt strikes a point in sight beneath it on casting, and again for an action. Outdoors in a real storm it deals 1d10 more.</source>
        <translation>Vereist ruimte voor een wolk met een straal van 60 voet. Een schicht treft een zichtbaar punt eronder bij het uitspreken, en opnieuw voor een actie. Buiten in echt onweer doet hij 1d10 meer.</translation>
    </message>
    <message>
        <source>Neither runs nor charges, and Strength and Dexterity are at -2, until eight hours of rest.</source>
        <translation>Rent en stormt niet, en Kracht en Behendigheid zijn -2, tot acht uur rust.</translation>
    </message>
    <message>
        <source>Next turn, the caster&apos;s first attack on the target has advantage.</source>
        <translation>Volgende beurt heeft de eerste aanval van de magiër op het doel voordeel.</translation>
    </message>
    <message>
        <source>Night Hag</source>
        <translation>Nachtfeeks</translation>
    </message>
    <message>
        <source>Night only. Raises 3 Small or Medium humanoid corpses as ghouls; each needs an onyx of 150 gp. A bonus action orders them within 120 feet. Without orders they Dodge and avoid harm. Control lasts 24 hours; recasting in time renews it instead. Slot level 7: 4 ghouls. 8: 5 ghouls, or 2 ghasts or wights. 9: 6 ghouls, 3 ghasts or wights, or 2 mummies.</source>
        <translation>Alleen &apos;s nachts. Wekt 3 lijken van kleine of middelgrote mensachtigen op als ghouls; elk vergt een onyx van 150 gp. Een bonusactie beveelt ze binnen 120 voet. Zonder bevel Ontwijken ze en mijden ze gevaar. De macht duurt 24 uur; tijdig opnieuw uitspreken verlengt die in plaats daarvan. Vakniveau 7: 4 ghouls. 8: 5 ghouls, of 2 ghasts of grafgeesten. 9: 6 ghouls, 3 ghasts of grafgeesten, of 2 mummies.</translation>
    </message>
    <message>
        <source>Night only. Raises 3 Small or Medium humanoid corpses as ghouls; each needs an onyx of 150 gp. A bonus action orders them within 120 feet. Without orders they only defend themselves. Control lasts 24 hours; recasting in time renews it instead. Slot level 7: 4 ghouls. 8: 5 ghouls, or 2 ghasts or wights. 9: 6 ghouls, 3 ghasts or wights, or 2 mummies.</source>
        <translation>Alleen &apos;s nachts. Wekt 3 lijken van kleine of middelgrote mensachtigen op als ghouls; elk vergt een onyx van 150 gp. Een bonusactie beveelt ze binnen 120 voet. Zonder bevel verdedigen ze zich alleen. De macht duurt 24 uur; tijdig opnieuw uitspreken verlengt die in plaats daarvan. Vakniveau 7: 4 ghouls. 8: 5 ghouls, of 2 ghasts of grafgeesten. 9: 6 ghouls, 3 ghasts of grafgeesten, of 2 mummies.</translation>
    </message>
    <message>
        <source>Nightmare</source>
        <translation>Nachtmerrie</translation>
    </message>
    <message>
        <source>Nightmare Haunting</source>
        <translation>Kwellende nachtmerries</translation>
    </message>
    <message>
        <source>Nightmare Ray</source>
        <translation>Nachtmerriestraal</translation>
    </message>
    <message>
        <source>Nimble Escape</source>
        <translation>Vlugge ontsnapping</translation>
    </message>
    <message>
        <source>No Dexterity bonus to AC, and no attacks of opportunity.</source>
        <translation>Geen bonus van Behendigheid op PK, en geen gelegenheidsaanvallen.</translation>
    </message>
    <message>
        <source>No actions and no reactions. Its concentration ends.</source>
        <translation>Geen acties en geen reacties. Zijn concentratie eindigt.</translation>
    </message>
    <message>
        <source>No actions of any kind, no reactions and no speech. Its concentration ends. Disadvantage on initiative.</source>
        <translation>Geen enkele actie, geen reacties en geen spraak. Zijn concentratie eindigt. Nadeel op initiatief.</translation>
    </message>
    <message>
        <source>No reactions or bonus actions. Roll 1d10 as each turn starts. 1: moves fully in a random direction, no action. 2–6: does nothing. 7–8: one melee attack on a random creature in reach, if any. 9–10: acts freely. Each higher slot level adds 5 feet of radius.</source>
        <translation>Geen reacties of bonusacties. Gooit aan het begin van elke beurt 1d10. 1: alle beweging in een willekeurige richting, geen actie. 2–6: doet niets. 7–8: één aanval van dichtbij op een willekeurig wezen binnen bereik, als dat er is. 9–10: handelt vrij. Elk hoger vakniveau geeft 5 voet meer straal.</translation>
    </message>
    <message>
        <source>No reactions. Roll 1d10 as each turn starts. 1: moves fully in a random direction, no action. 2–6: does nothing. 7–8: one melee attack on a random creature in reach, if any. 9–10: acts freely. Each higher slot level adds 5 feet of radius.</source>
        <translation>Geen reacties. Gooit aan het begin van elke beurt 1d10. 1: alle beweging in een willekeurige richting, geen actie. 2–6: doet niets. 7–8: één aanval van dichtbij op een willekeurig wezen binnen bereik, als dat er is. 9–10: handelt vrij. Elk hoger vakniveau geeft 5 voet meer straal.</translation>
    </message>
    <message>
        <source>No rest does anything for the cursed.</source>
        <translation>Geen enkele rust helpt de vervloekte.</translation>
    </message>
    <message>
        <source>No sound arises in it or crosses it, so no verbal components. Whoever is wholly inside is Deafened and takes no thunder damage.</source>
        <translation>Geen geluid ontstaat erin of gaat erdoor, dus geen verbale componenten. Wie geheel binnen is, is Doof en krijgt geen donderschade.</translation>
    </message>
    <message>
        <source>Noble</source>
        <translation>Edele</translation>
    </message>
    <message>
        <source>Nobody sees it. Once it is located, to target it takes a DC 11 flat check.</source>
        <translation>Niemand ziet het. Is de plek bekend, dan vraagt het als doel kiezen een worp zonder bonus (DC 11).</translation>
    </message>
    <message>
        <source>Nondetection</source>
        <translation>Onvindbaarheid</translation>
    </message>
    <message>
        <source>Nonmagical ammunition that damages it is destroyed. A nonmagical weapon that does so by contact gets a stacking -1 to hit and breaks at -5. Mending removes the penalty. It dissolves 2 inches of ordinary wood or metal a round.</source>
        <translation>Niet-magische munitie die het schaadt, vergaat. Een niet-magisch wapen dat het bij contact schaadt, krijgt telkens -1 om te raken en breekt bij -5. Repareren heft de straf op. Het lost per ronde 2 duim gewoon hout of metaal op.</translation>
    </message>
    <message>
        <source>Not against a creature it grapples.</source>
        <translation>Niet tegen een wezen dat het vasthoudt.</translation>
    </message>
    <message>
        <source>Not while it grapples someone.</source>
        <translation>Niet terwijl het iemand vasthoudt.</translation>
    </message>
    <message>
        <source>Nothing can change its shape.</source>
        <translation>Niets kan zijn vorm veranderen.</translation>
    </message>
    <message>
        <source>Noxious Miasma</source>
        <translation>Giftige dampen</translation>
    </message>
    <message>
        <source>Objects and buildings take double damage from it.</source>
        <translation>Voorwerpen en gebouwen krijgen er dubbele schade van.</translation>
    </message>
    <message>
        <source>Objects, and creatures that fail, glow dimly for 10 feet and gain nothing from invisibility. Attackers who see them have advantage.</source>
        <translation>Voorwerpen, en wezens die falen, gloeien 10 voet ver en hebben niets aan onzichtbaarheid. Aanvallers die ze zien, hebben voordeel.</translation>
    </message>
    <message>
        <source>Ocean Spear</source>
        <translation>Oceaanspeer</translation>
    </message>
    <message>
        <source>Ochre Jelly</source>
        <translation>Okergelei</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Octopus</translation>
    </message>
    <message>
        <source>Off-Guard</source>
        <translation>Ongedekt</translation>
    </message>
    <message>
        <source>Off-guard and immobilized. A manipulate action needs a DC 5 flat check.</source>
        <translation>Ongedekt en onbeweeglijk. Iets hanteren vraagt een worp zonder bonus (DC 5).</translation>
    </message>
    <message>
        <source>Off-guard and immobilized. It can attack or manipulate only to get free.</source>
        <translation>Ongedekt en onbeweeglijk. Kan alleen aanvallen of iets hanteren om los te komen.</translation>
    </message>
    <message>
        <source>Off-guard, and attacks targets at random, with no reactions. Damage gives it a DC 11 flat check to recover.</source>
        <translation>Ongedekt, valt willekeurige doelen aan en heeft geen reacties. Na schade herstelt het met een worp zonder bonus (DC 11).</translation>
    </message>
    <message>
        <source>Off-guard, and can act only with its mind.</source>
        <translation>Ongedekt, en kan alleen met zijn geest handelen.</translation>
    </message>
    <message>
        <source>Off-guard, with a circumstance penalty of 2 to its attacks. It can only crawl or stand up.</source>
        <translation>Ongedekt, met een omstandigheidsaftrek van 2 op zijn aanvallen. Kan alleen kruipen of opstaan.</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Oger</translation>
    </message>
    <message>
        <source>Ogre Zombie</source>
        <translation>Ogerzombie</translation>
    </message>
    <message>
        <source>On a Dex save for half damage, it takes none if it passes and half if it fails.</source>
        <translation>Bij een BEH-redding voor halve schade krijgt het niets bij succes en de helft bij mislukking.</translation>
    </message>
    <message>
        <source>On a failed save the maximum drops by the hit&apos;s damage. The lowered maximum lasts until a long rest; at 0 the target dies.</source>
        <translation>Bij een mislukte worp daalt het maximum met de schade van de treffer. Het verlaagde maximum duurt tot een lange rust; bij 0 sterft het doelwit.</translation>
    </message>
    <message>
        <source>On a failed save the maximum drops by the hit&apos;s damage. The lowered maximum lasts until a long rest; at 0 the target dies. A humanoid so slain becomes its zombie after 24 hours, unless revived or destroyed; it commands 12 at most.</source>
        <translation>Bij een mislukte worp daalt het maximum met de schade van de treffer. Het verlaagde maximum duurt tot een lange rust; bij 0 sterft het doelwit. Een zo gedode mensachtige wordt na 24 uur zijn zombie, tenzij opgewekt of vernietigd; het beheerst er hoogstens 12.</translation>
    </message>
    <message>
        <source>On a failure it drops what it holds and must Dash away each turn by the safest way, if there is one. It saves again only on ending a turn with no line of sight to the caster.</source>
        <translation>Bij falen laat het vallen wat het vasthoudt en moet het elke beurt langs de veiligste weg wegsprinten, als die er is. Het gooit alleen opnieuw als het een beurt eindigt zonder zichtlijn naar de magiër.</translation>
    </message>
    <message>
        <source>On a failure, one nonmagical metal weapon or armour of the target gets a stacking -1 to hit or to AC. Weapons break at -5, armour at AC 10. Mending removes the penalty.</source>
        <translation>Bij falen krijgt één niet-magisch metalen wapen of pantser van het doel telkens -1 op raken of PK. Wapens breken bij -5, pantser bij PK 10. Repareren heft de straf op.</translation>
    </message>
    <message>
        <source>On becoming Bloodied or meeting lightning or slashing damage, it divides if Medium or Large with 10 or more hit points. The two halves are a size smaller, share its hit points (round down) and keep its initiative.</source>
        <translation>Raakt het zwaargewond of treft bliksem- of snijschade het, dan splitst het, mits middelgroot of groot met minstens 10 levenspunten. Beide helften zijn een maat kleiner, delen de levenspunten (naar beneden afgerond) en houden het initiatief.</translation>
    </message>
    <message>
        <source>On casting and as an action, moves one visible target 30 ft. within range. A creature up to Huge is moved on a failure and can be held aloft. An object up to Huge can be finely handled; its holder resists the same way. A new target frees the old.</source>
        <translation>Verplaatst meteen en daarna als actie één zichtbaar doel 30 voet binnen bereik. Een hoogstens enorm wezen verschuift bij falen en kan in de lucht blijven. Een voorwerp tot formaat enorm is fijn te hanteren; de drager verzet zich net zo. Een nieuw doel bevrijdt het oude.</translation>
    </message>
    <message>
        <source>On casting and as an action, moves one visible target 30 ft. within range. A creature up to Huge that loses a contest of Strength against the casting ability is Restrained until the caster&apos;s next turn ends, even in midair. An object of up to 1000 lb. can be finely handled; its holder resists the same way. A new target frees the old.</source>
        <translation>Verplaatst meteen en daarna als actie één zichtbaar doel 30 voet binnen bereik. Een hoogstens enorm wezen dat met Kracht van de spreukeigenschap verliest is Vastgebonden tot na de volgende beurt van de magiër, ook in de lucht. Een voorwerp tot 1000 pond is fijn te hanteren; de drager verzet zich net zo. Een nieuw doel bevrijdt het oude.</translation>
    </message>
    <message>
        <source>On casting and as an action, targets one creature in sight that has not yet resisted it. Choose: asleep until damaged or shaken with an action; frightened instead, Dashing away until 60 feet off and out of sight; or disadvantage on attacks and checks instead, saving again as its turns end.</source>
        <translation>Treft bij het uitspreken en als actie één zichtbaar wezen dat nog niet heeft weerstaan. Kies: het slaapt tot het schade krijgt of met een actie wordt gewekt; of het is bang en Sprint weg tot 60 voet ver en uit het zicht; of het heeft nadeel op aanvallen en proeven en gooit aan het einde van zijn beurten opnieuw.</translation>
    </message>
    <message>
        <source>On casting and as an action, targets one creature in sight that has not yet resisted it. Choose: asleep until damaged or shaken with an action; frightened instead, Dashing away until 60 feet off and out of sight; or poisoned instead.</source>
        <translation>Treft bij het uitspreken en als actie één zichtbaar wezen dat nog niet heeft weerstaan. Kies: het slaapt tot het schade krijgt of met een actie wordt gewekt; of het is bang en Sprint weg tot 60 voet ver en uit het zicht; of het is vergiftigd.</translation>
    </message>
    <message>
        <source>On casting and as an action: sense minds within 30 feet, or read the surface thoughts of one seen or sensed there. It needs a language and Intelligence 4 or more. A further action probes deeper, which it notices; a successful Wisdom save ends the spell, as does its action with a won Intelligence contest. Thin lead blocks it, as do metal (2 inches) and rock (2 feet).</source>
        <translation>Bij het uitspreken en als actie: geesten binnen 30 voet bespeuren, of de oppervlakkige gedachten lezen van één die daar gezien of bespeurd is. Die moet een taal en minstens Intelligentie 4 hebben. Nog een actie graaft dieper, wat het doel merkt; het beëindigt de spreuk met een geslaagde reddingsworp op Wijsheid of een actie met een gewonnen meting van Intelligentie. Dringt niet door 2 voet rots, 2 duim metaal of dun lood.</translation>
    </message>
    <message>
        <source>On casting and as an action: sense minds within 30 feet, or read the surface thoughts of one seen or sensed there. It needs a language or telepathy. A further action probes deeper, which it notices; a successful Wisdom save ends the spell, as does its action with an Arcana check against the spell&apos;s DC. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>Bij het uitspreken en als actie: geesten binnen 30 voet bespeuren, of de oppervlakkige gedachten lezen van één die daar gezien of bespeurd is. Die moet een taal of telepathie hebben. Nog een actie graaft dieper, wat het doel merkt; het beëindigt de spreuk met een geslaagde reddingsworp op Wijsheid of een actie met een proef op Magiekennis tegen de spreuk-DC. Dringt niet door 1 voet steen, aarde of hout, 1 duim metaal of dun lood.</translation>
    </message>
    <message>
        <source>On death its body vanishes; only its gear remains.</source>
        <translation>Bij zijn dood verdwijnt het lichaam; alleen de uitrusting blijft.</translation>
    </message>
    <message>
        <source>On its first turn it attacks with advantage anyone yet to act. Its hits on Surprised targets are critical.</source>
        <translation>In zijn eerste beurt valt het met voordeel aan wie nog niet aan de beurt was. Treffers op verraste doelwitten zijn kritiek.</translation>
    </message>
    <message>
        <source>On its turn, for 10 ft. of movement, it steps into a living tree in reach and out within 5 ft. of another up to 60 ft. away. Both must be at least Large.</source>
        <translation>In zijn beurt stapt het voor 10 voet beweging een levende boom binnen bereik in en komt het binnen 5 voet van een andere tot 60 voet verderop uit. Beide moeten minstens groot zijn.</translation>
    </message>
    <message>
        <source>On one creature, object or effect, ends every spell no higher than the slot used. Each higher one takes a spellcasting ability check, DC 10 + its level.</source>
        <translation>Beëindigt op één wezen, voorwerp of effect elke spreuk die niet hoger is dan het gebruikte vak. Elke hogere vergt een proef op de spreukeigenschap, DC 10 + haar niveau.</translation>
    </message>
    <message>
        <source>On one plane, it and its master talk by telepathy, and it can share its senses.</source>
        <translation>Op hetzelfde bestaansvlak praat het telepathisch met zijn meester en kan het zijn zintuigen delen.</translation>
    </message>
    <message>
        <source>On one plane, it knows where its amulet is and comes when the wearer calls. Within 60 ft. it takes half the wearer&apos;s damage instead, rounded up.</source>
        <translation>Op hetzelfde bestaansvlak weet het waar zijn amulet is en komt het als de drager roept. Binnen 60 voet neemt het de helft van diens schade over, omhoog afgerond.</translation>
    </message>
    <message>
        <source>On the same plane it senses where its amulet is, and the wearer can summon it by thought. Within 60 feet it takes half the wearer&apos;s damage (round up).</source>
        <translation>Op hetzelfde vlak voelt het waar zijn amulet is, en de drager kan het met een gedachte roepen. Binnen 60 voet neemt het de helft van diens schade over (naar boven afgerond).</translation>
    </message>
    <message>
        <source>Once a round the caster enters a living tree at least its size and leaves another of that kind within 500 ft.; each step costs 5 ft. of movement. It senses all such trees, and cannot end a turn in one.</source>
        <translation>Eens per ronde stapt de magiër in een levende boom van minstens zijn formaat en uit een soortgenoot binnen 500 voet; elke stap kost 5 voet beweging. Hij voelt al die bomen en mag er geen beurt in eindigen.</translation>
    </message>
    <message>
        <source>Once in each of its turns the caster enters a living tree at least its size and leaves another of that kind within 500 ft.; each step costs 5 ft. of movement. It senses all such trees, and cannot end a turn in one.</source>
        <translation>Eens per eigen beurt stapt de magiër in een levende boom van minstens zijn formaat en uit een soortgenoot binnen 500 voet; elke stap kost 5 voet beweging. Hij voelt al die bomen en mag er geen beurt in eindigen.</translation>
    </message>
    <message>
        <source>One Large mount on the caster&apos;s initiative, gone at 0 hit points. AC 10 + slot level, 5 + 10 × level hit points, speed 60 (flying from level 4), telepathy 1 mile. Within 5 feet it shares the caster&apos;s healing from levelled spells. Slam: spell attack, 1d8 + level. Damage type and a bonus action per long rest: celestial, radiant, heals 2d8 + level within 5 feet; fey, psychic, teleports 60 feet with rider; fiend, necrotic, frightens one within 60 feet through the caster&apos;s next turn (Wisdom save).</source>
        <translation>Eén groot rijdier op het initiatief van de magiër, weg bij 0 levenspunten. Pantserklasse 10 + vakniveau, 5 + 10 × niveau levenspunten, snelheid 60 (vliegt vanaf niveau 4), telepathie 1 mijl. Binnen 5 voet deelt het in genezing van de magiër door spreuken, behalve kunstjes. Dreun: spreukaanval, 1d8 + niveau. Schadesoort en een bonusactie per lange rust: hemelwezen, straling, geneest 2d8 + niveau binnen 5 voet; fee, psychisch, teleporteert 60 voet met ruiter; helwezen, necrotisch, maakt één wezen binnen 60 voet bang tot na de volgende beurt van de magiër (reddingsworp op Wijsheid).</translation>
    </message>
    <message>
        <source>One attack with a proficient weapon, using the casting ability to hit and damage; radiant if wished. Extra radiant: 1d6 at level 5, 2d6 at 11, 3d6 at 17.</source>
        <translation>Eén aanval met een wapen dat de magiër beheerst, met de spreukeigenschap voor aanval en schade; desgewenst straling. Extra straling: 1d6 op niveau 5, 2d6 op 11, 3d6 op 17.</translation>
    </message>
    <message>
        <source>One bite per head it has now.</source>
        <translation>Eén beet per kop die het nu heeft.</translation>
    </message>
    <message>
        <source>One breath lasts it 1 hour.</source>
        <translation>Met één ademteug doet het 1 uur.</translation>
    </message>
    <message>
        <source>One breath lasts it 15 minutes.</source>
        <translation>Met één ademteug doet het 15 minuten.</translation>
    </message>
    <message>
        <source>One breath lasts it 30 minutes.</source>
        <translation>Met één ademteug doet het 30 minuten.</translation>
    </message>
    <message>
        <source>One creature seen or heard. On a failure only its next attack has disadvantage.</source>
        <translation>Eén wezen dat de magiër ziet of hoort. Bij falen heeft alleen zijn eerstvolgende aanval nadeel.</translation>
    </message>
    <message>
        <source>One creature that is seen and can hear. On a failure only its next attack has disadvantage.</source>
        <translation>Eén wezen dat de magiër ziet en dat kan horen. Bij falen heeft alleen zijn eerstvolgende aanval nadeel.</translation>
    </message>
    <message>
        <source>One creature within reach.</source>
        <translation>Eén wezen binnen handbereik.</translation>
    </message>
    <message>
        <source>One creature, with its gear. Attacking or casting does not end it.</source>
        <translation>Eén wezen, met uitrusting. Aanvallen of toveren beëindigt het niet.</translation>
    </message>
    <message>
        <source>One creature.</source>
        <translation>Eén wezen.</translation>
    </message>
    <message>
        <source>One creature; it gets no save.</source>
        <translation>Eén wezen; geen reddingsworp.</translation>
    </message>
    <message>
        <source>One harmless trick within 5 feet square: a breeze that shuts doors, a film of dust or a word in sand, embers that light candles, or mist or a cup of water for 1 minute. Or it roughly shapes a 1-foot cube of an element for 1 hour.</source>
        <translation>Eén onschuldig kunstje binnen 5 voet in het vierkant: een bries die deuren sluit, een laagje stof of een woord in zand, vonken die kaarsen aansteken, of nevel of een kop water voor 1 minuut. Of het vormt ruwweg een kubus van 1 voet van een element voor 1 uur.</translation>
    </message>
    <message>
        <source>One humanoid it sees; a new victim frees the last. The victim obeys it, and saves again if harmed or given a suicidal order. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Eén zichtbare mensachtige; een nieuw slachtoffer bevrijdt het vorige. Het slachtoffer gehoorzaamt en gooit opnieuw bij letsel of een zelfmoordbevel. Een geslaagde reddingsworp of het einde van het effect geeft er 24 uur immuniteit voor.</translation>
    </message>
    <message>
        <source>One of its heads is always awake.</source>
        <translation>Een van zijn koppen is altijd wakker.</translation>
    </message>
    <message>
        <source>One omen: a booming voice (advantage on Intimidation), altered flames or eyes, harmless tremors, a brief sound, or an unlocked door or window flung open or shut. Up to 3 lasting ones at once.</source>
        <translation>Eén teken: een donderstem (voordeel op Intimidatie), veranderde vlammen of ogen, onschuldige trillingen, een kort geluid, of een onvergrendelde deur of raam die open- of dichtslaat. Tot 3 blijvende tegelijk.</translation>
    </message>
    <message>
        <source>One omen: a booming voice, altered flames or eyes, harmless tremors, a brief sound, or an unlocked door or window flung open or shut. Up to 3 lasting ones at once.</source>
        <translation>Eén teken: een donderstem, veranderde vlammen of ogen, onschuldige trillingen, een kort geluid, of een onvergrendelde deur of raam die open- of dichtslaat. Tot 3 blijvende tegelijk.</translation>
    </message>
    <message>
        <source>One or two trees in sight within 60 feet become its obedient copies: Intelligence and Charisma 1, mute, without this action, acting right after it. They last 1 day, or until it dies or is over 120 feet away.</source>
        <translation>Een of twee zichtbare bomen binnen 60 voet worden zijn gehoorzame kopieën: Intelligentie en Charisma 1, stom, zonder deze actie, direct na hem aan de beurt. Ze blijven 1 dag, of tot het sterft of meer dan 120 voet weg is.</translation>
    </message>
    <message>
        <source>One small trick: show the weather of the coming 24 hours, open a bud, make a harmless sight, sound or smell within a 5-foot cube, or light or douse a small fire.</source>
        <translation>Eén klein kunstje: het weer van de komende 24 uur tonen, een knop openen, een onschuldig beeld, geluid of geur in een kubus van 5 voet maken, of een vuurtje aansteken of doven.</translation>
    </message>
    <message>
        <source>One target in sight. At 0 hit points it turns to dust with its nonmagical gear, and only True Resurrection or Wish brings it back. A nonmagical object or force construction is destroyed outright if at most Large; a bigger one loses a 10-foot cube.</source>
        <translation>Eén doel in het zicht. Bij 0 levenspunten vergaat het met zijn niet-magische uitrusting tot stof; alleen Ware herrijzenis of Wens brengt het terug. Een hoogstens groot niet-magisch voorwerp of krachtveld wordt meteen vernietigd; een groter verliest een kubus van 10 voet.</translation>
    </message>
    <message>
        <source>One target it sees. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Eén zichtbaar doelwit. Een geslaagde reddingsworp of het einde van het effect geeft er 24 uur immuniteit voor.</translation>
    </message>
    <message>
        <source>One target it sees. The victim obeys it, has no reactions and shares telepathy with it at any range, until it dies or they are on different planes. The victim saves again when damaged, and once per 24 hours if 1 mile or more away.</source>
        <translation>Eén zichtbaar doelwit. Het slachtoffer gehoorzaamt, heeft geen reacties en deelt telepathie op elke afstand, tot het sterft of ze op verschillende bestaansvlakken zijn. Het slachtoffer gooit opnieuw bij schade, en eens per 24 uur op 1 mijl of verder.</translation>
    </message>
    <message>
        <source>One target. Repeat saves have disadvantage while it is in sight.</source>
        <translation>Eén doelwit. Herhaalde reddingsworpen hebben nadeel zolang het in zicht is.</translation>
    </message>
    <message>
        <source>One target; each must see the other. Failing by 5 or more adds Paralyzed for as long. Saving gives 24 hours of immunity to every mummy&apos;s glare, a lord&apos;s included.</source>
        <translation>Eén doelwit; ze moeten elkaar zien. Falen met 5 of meer verlamt ook, even lang. Slagen geeft 24 uur immuniteit voor de blik van elke mummie, ook van een vorst.</translation>
    </message>
    <message>
        <source>One target; each must see the other. Failing by 5 or more adds Paralyzed for as long. Saving gives 24 hours of immunity to every mummy&apos;s glare, but not a mummy lord&apos;s.</source>
        <translation>Eén doelwit; ze moeten elkaar zien. Falen met 5 of meer verlamt ook, even lang. Slagen geeft 24 uur immuniteit voor de blik van elke mummie, maar niet van een mummievorst.</translation>
    </message>
    <message>
        <source>One target; each must see the other. Humanoids only; the victim accepts its bite willingly. The target treats it as a dear friend but is not controlled, and saves again whenever it or its allies harm the target. The charm ends early if it dies, they are on different planes, or it spends a bonus action.</source>
        <translation>Eén doelwit; ze moeten elkaar zien. Alleen mensachtigen; het slachtoffer laat zich gewillig bijten. Het doelwit ziet het als een dierbare vriend maar wordt niet bestuurd, en gooit opnieuw als het of zijn bondgenoten het kwaad doen. De betovering stopt eerder als het sterft, ze op verschillende bestaansvlakken zijn of het een bonusactie besteedt.</translation>
    </message>
    <message>
        <source>One target; each must see the other. It can hold 1 humanoid and 3 beasts this way, and no other kinds. The target treats it as a dear friend but is not controlled, and saves again whenever it or its allies harm the target. The charm ends early if it dies, they are on different planes, or it spends a bonus action. A target that saves is immune to this for 24 hours.</source>
        <translation>Eén doelwit; ze moeten elkaar zien. Het kan zo 1 mensachtige en 3 beesten binden, geen andere soorten. Het doelwit ziet het als een dierbare vriend maar wordt niet bestuurd, en gooit opnieuw als het of zijn bondgenoten het kwaad doen. De betovering stopt eerder als het sterft, ze op verschillende bestaansvlakken zijn of het een bonusactie besteedt. Wie de reddingsworp haalt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>One target; each must see the other. It takes Lesser Restoration or like magic to restore sight.</source>
        <translation>Eén doelwit; ze moeten elkaar zien. Alleen Kleiner herstel of soortgelijke magie herstelt het zicht.</translation>
    </message>
    <message>
        <source>One target; each must see the other. The target must be Frightened. A failed save puts it at 0 hit points.</source>
        <translation>Eén doelwit; ze moeten elkaar zien. Het doelwit moet bang zijn. Een mislukte worp brengt het op 0 levenspunten.</translation>
    </message>
    <message>
        <source>One trick: a harmless sensation; light or snuff a small fire; clean, soil, chill, warm or flavour 1 cubic foot; a small mark; a hand-sized trinket or image until the caster&apos;s next turn ends. Up to 3 lasting ones at once.</source>
        <translation>Eén truc: een onschuldige gewaarwording; een vuurtje aan of uit; 1 kubieke voet reinigen, bevuilen, koelen, warmen of kruiden; een merkje; een handgroot prul of beeld tot na de volgende beurt van de magiër. Tot 3 blijvende tegelijk.</translation>
    </message>
    <message>
        <source>One visible creature.</source>
        <translation>Eén zichtbaar wezen.</translation>
    </message>
    <message>
        <source>One visible creature. Cover does not help its save.</source>
        <translation>Eén zichtbaar wezen. Dekking helpt niet bij de worp.</translation>
    </message>
    <message>
        <source>One visible creature. Each failed repeat of the save deals 4d10 psychic, +1d10 per extra slot level.</source>
        <translation>Eén zichtbaar wezen. Elke mislukte herhaalde worp doet 4d10 psychisch, +1d10 per hoger vakniveau.</translation>
    </message>
    <message>
        <source>One visible creature. Each failed repeat of the save deals the damage again. It also has disadvantage on ability checks.</source>
        <translation>Eén zichtbaar wezen. Elke mislukte herhaalde worp doet de schade opnieuw. Het heeft ook nadeel op proeven.</translation>
    </message>
    <message>
        <source>One visible creature. It alone perceives, and believes, a phantasm within a 10 ft. cube. A dangerous one deals 2d8 psychic on each of the caster&apos;s turns if within 5 ft. An action and an Investigation check against the spell&apos;s DC expose it. That ends it.</source>
        <translation>Eén zichtbaar wezen. Alleen dat wezen ziet, en gelooft, een waanbeeld in een kubus van 10 voet. Een gevaarlijk beeld doet binnen 5 voet 2d8 psychisch in elke beurt van de magiër. Een actie en een proef Onderzoek tegen de spreuk-DC onthullen het. Dan eindigt het.</translation>
    </message>
    <message>
        <source>One visible creature. It heals fully, stops being Charmed, Frightened, Paralyzed, Poisoned and Stunned, and may stand as a reaction.</source>
        <translation>Eén zichtbaar wezen. Het geneest volledig, is niet meer Betoverd, Bang, Verlamd, Vergiftigd of Verdoofd en mag als reactie opstaan.</translation>
    </message>
    <message>
        <source>One visible creature. It is banished to a labyrinth. Escape takes an action and a DC 20 Intelligence check; minotaurs and goristros always pass. It returns where it left.</source>
        <translation>Eén zichtbaar wezen. Het wordt naar een doolhof verbannen. Ontsnappen vergt een actie en een proef Intelligentie DC 20; minotaurussen en goristro&apos;s slagen altijd. Het keert terug op zijn plek.</translation>
    </message>
    <message>
        <source>One visible creature. It is banished to a labyrinth. Escape takes an action and a DC 20 Investigation check. It returns where it left.</source>
        <translation>Eén zichtbaar wezen. Het wordt naar een doolhof verbannen. Ontsnappen vergt een actie en een proef Onderzoek DC 20. Het keert terug op zijn plek.</translation>
    </message>
    <message>
        <source>One visible creature. It must hear and understand. The course of action must seem feasible, fit 25 words and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side.</source>
        <translation>Eén zichtbaar wezen. Het moet de magiër horen en verstaan. Het voorstel moet haalbaar lijken, in 25 woorden passen en niet duidelijk schaden. Een doel volgt het tot het klaar is of de kant van de magiër het verwondt.</translation>
    </message>
    <message>
        <source>One visible creature. It must hear and understand. The course of action must sound reasonable, fit two sentences and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side. Creatures immune to charm are unaffected.</source>
        <translation>Eén zichtbaar wezen. Het moet de magiër horen en verstaan. Het voorstel moet redelijk klinken, in twee zinnen passen en niet duidelijk schaden. Een doel volgt het tot het klaar is of de kant van de magiër het verwondt. Werkt niet bij immuniteit voor betovering.</translation>
    </message>
    <message>
        <source>One visible creature. It saves with advantage if being fought. In a language it knows, the caster rewrites up to 10 minutes from its last 24 hours (slot 6: 7 days; 7: 30 days; 8: a year; 9: any time). Damage or another spell on it cancels this. Remove Curse or Greater Restoration undoes it.</source>
        <translation>Eén zichtbaar wezen. Het gooit met voordeel als de magiër ertegen vecht. In een taal die het kent herschrijft de magiër tot 10 minuten uit de laatste 24 uur (vak 6: 7 dagen; 7: 30 dagen; 8: een jaar; 9: altijd). Schade of een andere spreuk erop breekt dit af. Vloek opheffen of Groter herstel herstelt het.</translation>
    </message>
    <message>
        <source>One visible creature. It spends all movement dancing on the spot and has disadvantage on Dexterity saves. It may spend an action on a Wisdom save to end this. Creatures immune to charm are unaffected.</source>
        <translation>Eén zichtbaar wezen. Het danst ter plekke met al zijn beweging en heeft nadeel op reddingsworpen Behendigheid. Als actie kan een reddingsworp Wijsheid dit stoppen. Werkt niet bij immuniteit voor betovering.</translation>
    </message>
    <message>
        <source>One visible creature. It spends all movement dancing on the spot and has disadvantage on Dexterity saves. It may spend an action on a Wisdom save to end this. If the first save succeeds, it only loses its movement until its next turn ends.</source>
        <translation>Eén zichtbaar wezen. Het danst ter plekke met al zijn beweging en heeft nadeel op reddingsworpen Behendigheid. Als actie kan een reddingsworp Wijsheid dit stoppen. Slaagt de eerste worp, dan verliest het alleen zijn beweging tot na zijn volgende beurt.</translation>
    </message>
    <message>
        <source>One visible creature. It takes the statistics of a beast of CR up to its own CR or level, with no speech or spells. It has the form&apos;s hit points; at 0 it reverts and leftover damage carries over. Gear melds in and is useless. Only an unwilling creature saves. Shapechangers and creatures at 0 hit points are unaffected.</source>
        <translation>Eén zichtbaar wezen. Het krijgt de waarden van een beest met CR tot zijn eigen CR of niveau, zonder spraak of spreuken. De levenspunten zijn die van de vorm; op 0 volgt terugkeer en gaat restschade over. Uitrusting versmelt en werkt niet. Alleen een onwillig wezen gooit. Werkt niet op gedaantewisselaars en wezens met 0 levenspunten.</translation>
    </message>
    <message>
        <source>One visible creature. It takes the statistics of a beast of CR up to its own CR or level, with no speech or spells. It keeps its hit points and gains the form&apos;s as temporary ones, lost at the end. Gear melds in and is useless. Ends when the temporary hit points run out.</source>
        <translation>Eén zichtbaar wezen. Het krijgt de waarden van een beest met CR tot zijn eigen CR of niveau, zonder spraak of spreuken. De eigen levenspunten blijven; die van de vorm komen er tot het einde tijdelijk bij. Uitrusting versmelt en werkt niet. Eindigt als de tijdelijke levenspunten op zijn.</translation>
    </message>
    <message>
        <source>One visible creature. On a failure the caster knows where it is on the same plane; hiding and invisibility fail against the caster.</source>
        <translation>Eén zichtbaar wezen. Bij falen weet de magiër waar het is in dezelfde wereld; verbergen en onzichtbaarheid helpen niet tegen hem.</translation>
    </message>
    <message>
        <source>One visible creature. Partial cover does not help its save.</source>
        <translation>Eén zichtbaar wezen. Gedeeltelijke dekking helpt niet bij de worp.</translation>
    </message>
    <message>
        <source>One visible creature. Success makes it immune for 24 hours. Choose: buried in a force globe, chained (Restrained, immovable), shut in a demiplane, shrunk into a gem, or in unwakeable sleep. It needs no air or food, does not age and eludes divination and cannot teleport. Ends on a set trigger or a level 9 Dispel Magic. Needs components worth 5000 gp.</source>
        <translation>Eén zichtbaar wezen. Slagen maakt immuun voor 24 uur. Kies: begraven in een krachtbol, geketend (Vastgebonden, onverplaatsbaar), in een halfwereld, verkleind in een edelsteen of in onwekbare slaap. Het ademt, eet en veroudert niet en ontgaat waarzeggerij en kan niet teleporteren. Eindigt door een gekozen voorwaarde of Magie opheffen van niveau 9. Vereist 5000 gp aan componenten.</translation>
    </message>
    <message>
        <source>One visible creature. Success makes it immune. Choose: buried in a force globe, chained (Restrained, immovable), shut in a demiplane, shrunk into a gem, or in unwakeable sleep. It needs no air or food, does not age and eludes divination. Ends on a set trigger or a level 9 Dispel Magic. Components: 500 gp per Hit Die.</source>
        <translation>Eén zichtbaar wezen. Slagen maakt immuun. Kies: begraven in een krachtbol, geketend (Vastgebonden, onverplaatsbaar), in een halfwereld, verkleind in een edelsteen of in onwekbare slaap. Het ademt, eet en veroudert niet en ontgaat waarzeggerij. Eindigt door een gekozen voorwaarde of Magie opheffen van niveau 9. Componenten: 500 gp per levensdobbelsteen.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 100 hit points it dies; with more, it takes 12d12 psychic.</source>
        <translation>Eén zichtbaar wezen. Met hoogstens 100 levenspunten sterft het; anders krijgt het 12d12 psychisch.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 100 hit points it dies; with more, nothing happens.</source>
        <translation>Eén zichtbaar wezen. Met hoogstens 100 levenspunten sterft het; anders gebeurt er niets.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 150 hit points it is Stunned until it passes a Constitution save, tried as each of its turns ends. With more, it has speed 0 until the caster&apos;s next turn.</source>
        <translation>Eén zichtbaar wezen. Met hoogstens 150 levenspunten is het Verdoofd tot het aan het eind van een eigen beurt een reddingsworp Constitutie haalt. Anders is zijn snelheid 0 tot de volgende beurt van de magiër.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 150 hit points it is Stunned until it passes a Constitution save, tried as each of its turns ends. With more, nothing happens.</source>
        <translation>Eén zichtbaar wezen. Met hoogstens 150 levenspunten is het Verdoofd tot het aan het eind van een eigen beurt een reddingsworp Constitutie haalt. Anders gebeurt er niets.</translation>
    </message>
    <message>
        <source>One willing creature can breathe the cone as an action while the spell lasts. The caster may pick acid, cold, lightning or poison instead.</source>
        <translation>Eén gewillig wezen kan zolang de spreuk duurt als actie de kegel uitademen. De magiër mag ook zuur, kou, bliksem of gif kiezen.</translation>
    </message>
    <message>
        <source>One willing creature in sight gets double speed, advantage on Dexterity saves and an extra action each turn: one attack, Dash, Disengage, Hide or using an object. When it ends, the target is incapacitated with speed 0 through its next turn.</source>
        <translation>Eén zichtbaar gewillig wezen krijgt dubbele snelheid, voordeel op reddingsworpen op Behendigheid en elke beurt een extra actie: één aanval, Sprinten, Terugtrekken, Verbergen of een voorwerp gebruiken. Na afloop is het uitgeschakeld met snelheid 0 tot na zijn volgende beurt.</translation>
    </message>
    <message>
        <source>One willing creature in sight gets double speed, advantage on Dexterity saves and an extra action each turn: one weapon attack, Dash, Disengage, Hide or using an object. When it ends, the target can neither move nor act through its next turn.</source>
        <translation>Eén zichtbaar gewillig wezen krijgt dubbele snelheid, voordeel op reddingsworpen op Behendigheid en elke beurt een extra actie: één wapenaanval, Sprinten, Terugtrekken, Verbergen of een voorwerp gebruiken. Na afloop kan het niet bewegen of handelen tot na zijn volgende beurt.</translation>
    </message>
    <message>
        <source>One willing creature. Consumes 100 gp of components.</source>
        <translation>Eén gewillig wezen. Verbruikt 100 gp aan componenten.</translation>
    </message>
    <message>
        <source>One willing creature. It adds 1d4 to one save, before or after rolling; that ends the spell.</source>
        <translation>Eén gewillig wezen. Het telt 1d4 op bij één reddingsworp, voor of na het gooien; dan eindigt de spreuk.</translation>
    </message>
    <message>
        <source>One willing creature. It climbs at walking speed, hands free, even on ceilings.</source>
        <translation>Eén gewillig wezen. Het klimt op loopsnelheid, handen vrij, zelfs aan plafonds.</translation>
    </message>
    <message>
        <source>One willing creature. It climbs at walking speed, hands free, even on ceilings. One more target per extra slot level.</source>
        <translation>Eén gewillig wezen. Het klimt op loopsnelheid, handen vrij, zelfs aan plafonds. Eén doel extra per hoger vakniveau.</translation>
    </message>
    <message>
        <source>One willing creature. It has truesight 120 ft. Consumes 25 gp of components.</source>
        <translation>Eén gewillig wezen. Het heeft ware blik tot 120 voet. Verbruikt 25 gp aan componenten.</translation>
    </message>
    <message>
        <source>One willing creature. It has truesight 120 ft., which also shows magically hidden doors and the Ethereal. Consumes 25 gp of components.</source>
        <translation>Eén gewillig wezen. Het heeft ware blik tot 120 voet, die ook magisch verborgen deuren en de Ether toont. Verbruikt 25 gp aan componenten.</translation>
    </message>
    <message>
        <source>One willing creature. It resists one chosen type: fire, cold, acid, thunder or lightning.</source>
        <translation>Eén gewillig wezen. Het weerstaat één gekozen soort: vuur, kou, zuur, donder of bliksem.</translation>
    </message>
    <message>
        <source>One willing creature. Nothing reads its thoughts or emotions, alignment or location, and no spell, even Wish, spies on it or controls its mind.</source>
        <translation>Eén gewillig wezen. Niets leest zijn gedachten of gevoelens, gezindheid of plaats, en geen spreuk, zelfs Wens niet, bespiedt het of beheerst zijn geest.</translation>
    </message>
    <message>
        <source>One willing creature. Nothing reads its thoughts or emotions, and no spell, even Wish, spies on it or affects its mind.</source>
        <translation>Eén gewillig wezen. Niets leest zijn gedachten of gevoelens, en geen spreuk, zelfs Wens niet, bespiedt het of beïnvloedt zijn geest.</translation>
    </message>
    <message>
        <source>One willing creature. Once a turn it takes 1d4 less damage of one chosen type (not force or psychic).</source>
        <translation>Eén gewillig wezen. Eens per beurt krijgt het 1d4 minder schade van één gekozen soort (niet kracht of psychisch).</translation>
    </message>
    <message>
        <source>One willing creature. Once in each of its turns, 10 ft. of movement buys a 30 ft. jump. One more target per extra slot level.</source>
        <translation>Eén gewillig wezen. Eens per eigen beurt springt het 30 voet voor 10 voet beweging. Eén doel extra per hoger vakniveau.</translation>
    </message>
    <message>
        <source>One willing creature. The caster takes as much damage as it does. Ends if they are over 60 ft. apart, the caster falls to 0 hit points, or it is recast on either. Both wear a 50 gp ring.</source>
        <translation>Eén gewillig wezen. De magiër krijgt evenveel schade als dat wezen. Eindigt bij meer dan 60 voet afstand, als de magiër op 0 levenspunten komt, of bij opnieuw uitspreken op een van beiden. Beiden dragen een ring van 50 gp.</translation>
    </message>
    <message>
        <source>One willing creature. Unarmoured, its base AC is 13 + Dexterity modifier. Putting on armour ends it.</source>
        <translation>Eén gewillig wezen. Zonder pantser is de basispantserklasse 13 + Behendigheid. Pantser aantrekken beëindigt het.</translation>
    </message>
    <message>
        <source>One willing creature. Undead, fiends, fey, elementals, celestials and aberrations attack it with disadvantage and cannot charm, frighten or possess it; it saves with advantage against such effects already on it.</source>
        <translation>Eén gewillig wezen. Ondoden, helwezens, feeën, elementalen, hemelingen en aberraties vallen het met nadeel aan en kunnen het niet betoveren, bang maken of bezitten; tegen zulke lopende effecten gooit het met voordeel.</translation>
    </message>
    <message>
        <source>One willing creature. Undead, fiends, fey, elementals, celestials and aberrations attack it with disadvantage and cannot charm, frighten or possess it; it saves with advantage against such effects already on it. Consumes 25 gp of components.</source>
        <translation>Eén gewillig wezen. Ondoden, helwezens, feeën, elementalen, hemelingen en aberraties vallen het met nadeel aan en kunnen het niet betoveren, bang maken of bezitten; tegen zulke lopende effecten gooit het met voordeel. Verbruikt 25 gp aan componenten.</translation>
    </message>
    <message>
        <source>Oni</source>
        <translation>Oni</translation>
    </message>
    <message>
        <source>Only a target with at most 100 hit points saves; failing kills it.</source>
        <translation>Alleen een doelwit met hoogstens 100 levenspunten gooit; falen is de dood.</translation>
    </message>
    <message>
        <source>Only against a Medium or smaller creature. Restrained ends with the grapple. While it holds someone, this attack can target nobody else.</source>
        <translation>Alleen tegen een hoogstens middelgroot wezen. Vastgebonden eindigt met de greep. Zolang het iemand vasthoudt, kan deze aanval geen ander doelwit hebben.</translation>
    </message>
    <message>
        <source>Only against a Medium or smaller creature. The target cannot breathe. Everything ends with the grapple. While it holds someone, this attack can target nobody else.</source>
        <translation>Alleen tegen een hoogstens middelgroot wezen. Het doelwit kan niet ademen. Alles eindigt met de greep. Zolang het iemand vasthoudt, kan deze aanval geen ander doelwit hebben.</translation>
    </message>
    <message>
        <source>Only against a Prone creature.</source>
        <translation>Alleen tegen een liggend wezen.</translation>
    </message>
    <message>
        <source>Only against a creature it grapples. Biting a Large or smaller creature it grapples swallows it, ending the grapple. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 16d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 30 ft. of movement and leaves it Prone. After 60+ damage from inside in one turn, the swallower makes a DC 20 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Alleen tegen een wezen dat het vasthoudt. Een beet in een hoogstens groot wezen dat het vasthoudt, slikt het in en beëindigt de greep. Wie is ingeslikt, is verblind en vastgebonden, heeft volledige dekking van buiten en krijgt 16d6 zuur aan het begin van elke beurt van de slokker. Diens dood beëindigt vastgebonden; eruit kruipen kost 30 voet beweging, waarna het slachtoffer ligt. Na 60+ schade van binnenuit in één beurt doet de slokker aan het eind ervan een CON-redding DC 20; mislukt die, dan spuwt hij iedereen liggend uit binnen 10 voet.</translation>
    </message>
    <message>
        <source>Only against a willing, Incapacitated or Restrained creature, or one it grapples. It heals by the necrotic damage dealt. The lowered maximum lasts until a long rest; at 0 the target dies.</source>
        <translation>Alleen tegen een gewillig, uitgeschakeld of vastgebonden wezen, of een dat het vasthoudt. Het geneest evenveel als de necrotische schade. Het verlaagde maximum duurt tot een lange rust; bij 0 sterft het doelwit.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. A visible creature becomes an object no bigger, or a creature of CR up to its own CR or level, with no speech or spells. It keeps its hit points and gains the form&apos;s as temporary ones, lost at the end. Gear melds in and is useless. Or an unattended mundane object becomes an obedient creature, no bigger, of CR up to 9. After the full hour it lasts until dispelled, without control.</source>
        <translation>Alleen een onwillig wezen gooit. Een zichtbaar wezen wordt een niet groter voorwerp, of een wezen met CR tot zijn eigen CR of niveau, zonder spraak of spreuken. De eigen levenspunten blijven; die van de vorm komen er tot het einde tijdelijk bij. Uitrusting versmelt en werkt niet. Of een los gewoon voorwerp wordt een gehoorzaam, niet groter wezen met CR tot 9. Na het volle uur blijft het tot het verdreven wordt, zonder controle.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. A visible creature becomes an object, or a creature of CR up to its own CR or level. It has the form&apos;s hit points; at 0 it reverts and leftover damage carries over. Gear melds in and is useless. Or an unattended mundane object becomes an obedient creature, no bigger, of CR up to 9. After the full hour it lasts until dispelled, without control. Shapechangers and creatures at 0 hit points are unaffected.</source>
        <translation>Alleen een onwillig wezen gooit. Een zichtbaar wezen wordt een voorwerp, of een wezen met CR tot zijn eigen CR of niveau. De levenspunten zijn die van de vorm; op 0 volgt terugkeer en gaat restschade over. Uitrusting versmelt en werkt niet. Of een los gewoon voorwerp wordt een gehoorzaam, niet groter wezen met CR tot 9. Na het volle uur blijft het tot het verdreven wordt, zonder controle. Werkt niet op gedaantewisselaars en wezens met 0 levenspunten.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. Lifts a visible creature, or loose object of up to 500 lb. by 20 ft. It moves only by pushing off things, as if climbing. The caster shifts it 20 ft. up or down with an action (itself with movement). It lands gently.</source>
        <translation>Alleen een onwillig wezen gooit. Tilt een zichtbaar wezen, of los voorwerp tot 500 pond 20 voet op. Het beweegt alleen door zich af te zetten, als klimmend. Met een actie verschuift de magiër het 20 voet verticaal (zichzelf met beweging). Het landt zacht.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. Lifts a visible target of up to 500 lb. by 20 ft. It moves only by pushing off things, as if climbing. The caster shifts it 20 ft. up or down with an action (itself with movement). It lands gently.</source>
        <translation>Alleen een onwillig wezen gooit. Tilt een zichtbaar doel tot 500 pond 20 voet op. Het beweegt alleen door zich af te zetten, als klimmend. Met een actie verschuift de magiër het 20 voet verticaal (zichzelf met beweging). Het landt zacht.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. Seals a creature or object up to Large; nothing passes either way, though it can breathe. An action inside rolls it at half speed; others can carry it. Only Disintegrate breaks it.</source>
        <translation>Alleen een onwillig wezen gooit. Sluit een wezen of voorwerp tot formaat groot in; niets gaat erdoor, ademen kan wel. Een actie binnenin rolt de bol op halve snelheid; anderen kunnen hem dragen. Alleen Desintegreren breekt hem.</translation>
    </message>
    <message>
        <source>Only enemies are affected.</source>
        <translation>Treft alleen vijanden.</translation>
    </message>
    <message>
        <source>Only enemies are affected. Its three roars must come in order.</source>
        <translation>Treft alleen vijanden. Zijn drie brullen moeten op volgorde komen.</translation>
    </message>
    <message>
        <source>Only enemies are affected. Its three roars must come in order. A successful save avoids all but the damage.</source>
        <translation>Treft alleen vijanden. Zijn drie brullen moeten op volgorde komen. Een geslaagde reddingsworp voorkomt alles behalve de schade.</translation>
    </message>
    <message>
        <source>Only enemies are affected. Whoever starts a turn in the area saves. This stops while it is Incapacitated. Whoever saves is immune to this for 24 hours.</source>
        <translation>Treft alleen vijanden. Wie een beurt in het gebied begint, gooit. Dit werkt niet als het uitgeschakeld is. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Only in bat or vampire form. The target must be willing, Grappled, Incapacitated or Restrained. The biter heals as much as the necrotic damage. A humanoid dropped to 0 and buried rises next sunset as its spawn.</source>
        <translation>Alleen als vleermuis of vampier. Het doel moet gewillig, vastgegrepen, uitgeschakeld of vastgebonden zijn. De bijter geneest evenveel als de necrotische schade. Een mensachtige die op 0 komt en begraven wordt, herrijst bij de volgende zonsondergang als zijn gebroed.</translation>
    </message>
    <message>
        <source>Only in bear or hybrid form.</source>
        <translation>Alleen als beer of hybride.</translation>
    </message>
    <message>
        <source>Only in bear or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Alleen als beer of hybride. Een vervloekt slachtoffer dat op 0 zou komen, wordt een soortgenoot met 10 levenspunten, gespeeld door de spelleider. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Only in boar or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Alleen als zwijn of hybride. Een vervloekt slachtoffer dat op 0 zou komen, wordt een soortgenoot met 10 levenspunten, gespeeld door de spelleider. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Only in boar or hybrid form. After a straight run of 20 feet or more, a target that is Medium or smaller falls Prone. That target takes 2d6 piercing damage more.</source>
        <translation>Alleen als zwijn of hybride. Na een rechte aanloop van minstens 20 voet valt een doel dat hoogstens middelgroot is om. Dat doel krijgt 2d6 steekschade extra.</translation>
    </message>
    <message>
        <source>Only in humanoid or hybrid form.</source>
        <translation>Alleen in mensachtige of hybride gedaante.</translation>
    </message>
    <message>
        <source>Only in object form. Whatever touches it sticks: a creature up to Huge is Grappled (escape DC 13). Escape checks have disadvantage.</source>
        <translation>Alleen in de gedaante van een voorwerp. Wat het aanraakt, plakt vast: een hoogstens enorm wezen is vastgegrepen (ontsnappen DC 13). Ontsnappingspogingen hebben nadeel.</translation>
    </message>
    <message>
        <source>Only in rat or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Alleen als rat of hybride. Een vervloekt slachtoffer dat op 0 zou komen, wordt een soortgenoot met 10 levenspunten, gespeeld door de spelleider. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid.</source>
        <translation>Alleen in deze gedaanten: dier, hybride.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid. A humanoid that fails the save catches its lycanthropy.</source>
        <translation>Alleen in deze gedaanten: dier, hybride. Een mensachtige die de worp mist, krijgt zijn lykantropie.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid. After a straight run of 15+ ft. at a target, a hit that turn with Claw forces the save. If the target is Prone, a bonus action gives one more attack: Bite.</source>
        <translation>Alleen in deze gedaanten: dier, hybride. Na een rechte aanloop van 15+ voet dwingt een treffer met Klauw in die beurt de worp af. Ligt het doelwit, dan geeft een bonusactie nog een aanval: Beet.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid. After a straight run of 15+ ft. at a target, a hit that turn with Tusks deals 2d6 more. That hit forces the save.</source>
        <translation>Alleen in deze gedaanten: dier, hybride. Na een rechte aanloop van 15+ voet doet een treffer met Slagtanden in die beurt 2d6 extra. Die treffer dwingt de reddingsworp af.</translation>
    </message>
    <message>
        <source>Only in these forms: bat, true form. Only against a willing, Incapacitated or Restrained creature, or one it grapples. It heals by the necrotic damage dealt. The lowered maximum lasts until a long rest; at 0 the target dies. A humanoid so slain and buried rises next night as its spawn.</source>
        <translation>Alleen in deze gedaanten: vleermuis, ware gedaante. Alleen tegen een gewillig, uitgeschakeld of vastgebonden wezen, of een dat het vasthoudt. Het geneest evenveel als de necrotische schade. Het verlaagde maximum duurt tot een lange rust; bij 0 sterft het doelwit. Een zo gedode en begraven mensachtige herrijst de volgende nacht als zijn gebroed.</translation>
    </message>
    <message>
        <source>Only in these forms: humanoid, hybrid.</source>
        <translation>Alleen in deze gedaanten: mensachtige, hybride.</translation>
    </message>
    <message>
        <source>Only in these forms: humanoid, hybrid. Bite and claws as hybrid; the spear as humanoid.</source>
        <translation>Alleen in deze gedaanten: mensachtige, hybride. Beet en klauwen als hybride; de speer als mensachtige.</translation>
    </message>
    <message>
        <source>Only in these forms: humanoid, hybrid. Weapons as humanoid or hybrid; claws only as hybrid.</source>
        <translation>Alleen in deze gedaanten: mensachtige, hybride. Wapens als mensachtige of hybride; klauwen alleen als hybride.</translation>
    </message>
    <message>
        <source>Only in this form: humanoid. Two-handed in melee, the weapon&apos;s own damage is 1d8+2.</source>
        <translation>Alleen in deze gedaante: mensachtige. Tweehandig in melee is de schade van het wapen zelf 1d8+2.</translation>
    </message>
    <message>
        <source>Only in this form: hybrid.</source>
        <translation>Alleen in deze gedaante: hybride.</translation>
    </message>
    <message>
        <source>Only in this form: object. Keeping still, it passes for a real object.</source>
        <translation>Alleen in deze gedaante: voorwerp. Roerloos lijkt het een echt voorwerp.</translation>
    </message>
    <message>
        <source>Only in this form: object. Whatever touches it sticks. Checks to escape have disadvantage.</source>
        <translation>Alleen in deze gedaante: voorwerp. Wat het aanraakt, blijft plakken. Proeven om te ontsnappen hebben nadeel.</translation>
    </message>
    <message>
        <source>Only in this form: true form.</source>
        <translation>Alleen in deze gedaante: ware gedaante.</translation>
    </message>
    <message>
        <source>Only in this form: true form. It may forgo the damage to grapple instead (escape DC 18).</source>
        <translation>Alleen in deze gedaante: ware gedaante. Het mag de schade laten vallen om vast te grijpen (ontsnappen DC 18).</translation>
    </message>
    <message>
        <source>Only in tiger or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Alleen als tijger of hybride. Een vervloekt slachtoffer dat op 0 zou komen, wordt een soortgenoot met 10 levenspunten, gespeeld door de spelleider. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Only in tiger or hybrid form. It moves as far as its speed. This movement provokes no opportunity attacks. It may then Hide.</source>
        <translation>Alleen als tijger of hybride. Het beweegt tot zijn volle snelheid. Deze beweging lokt geen gelegenheidsaanvallen uit. Daarna mag het zich verbergen.</translation>
    </message>
    <message>
        <source>Only in vampire form.</source>
        <translation>Alleen in vampiergedaante.</translation>
    </message>
    <message>
        <source>Only in vampire form. It can hold up to 2 targets this way.</source>
        <translation>Alleen in vampiergedaante. Het kan zo hoogstens 2 doelen vasthouden.</translation>
    </message>
    <message>
        <source>Only in wolf or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Alleen als wolf of hybride. Een vervloekt slachtoffer dat op 0 zou komen, wordt een soortgenoot met 10 levenspunten, gespeeld door de spelleider. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Only magic or a special sense sees it. It attacks with advantage and is attacked with disadvantage.</source>
        <translation>Alleen magie of een bijzonder zintuig ziet het. Valt aan met voordeel en wordt aangevallen met nadeel.</translation>
    </message>
    <message>
        <source>Only the caster, chosen readers and truesight can read the text; others see gibberish or a decoy message. Dispelling erases it. Consumes 10 gp of components.</source>
        <translation>Alleen de magiër, gekozen lezers en ware blik lezen de tekst; anderen zien wartaal of een nepbericht. Verdrijven wist hem. Verbruikt 10 gp aan componenten.</translation>
    </message>
    <message>
        <source>Only those who see it are affected.</source>
        <translation>Treft alleen wie het ziet.</translation>
    </message>
    <message>
        <source>Only those who see it save. While so charmed, a victim is incapacitated and its speed is 0. Any damage, or another&apos;s action to shake it, frees it.</source>
        <translation>Alleen wie het ziet, gooit. Wie zo betoverd is, is uitgeschakeld en heeft snelheid 0. Elke schade, of wakker schudden met andermans actie, bevrijdt een slachtoffer.</translation>
    </message>
    <message>
        <source>Onslaught</source>
        <translation>Bestorming</translation>
    </message>
    <message>
        <source>Ooze Cube</source>
        <translation>Slijmkubus</translation>
    </message>
    <message>
        <source>Opaque, 20 ft. high, 1 thick: 60 ft. long or a ring 20 across. The save is made as the wall appears. Later it deals that damage with no save on first entering in a turn, or ending a turn in it or within 10 ft. of its one chosen hot side.</source>
        <translation>Ondoorzichtig, 20 voet hoog, 1 dik: 60 voet lang of een ring van 20 breed. De reddingsworp volgt als de muur verschijnt. Later volgt die schade zonder worp bij het eerste betreden in een beurt, of een beurt eindigen erin of binnen 10 voet van de gekozen hete kant.</translation>
    </message>
    <message>
        <source>Opens a portal 5 to 20 feet wide to an exact spot on another plane, entered from the front only. Speaking a creature&apos;s true name pulls it through from another plane, under no control. Planar rulers can forbid it in their realms. Needs a component worth 5000 gp.</source>
        <translation>Opent een portaal van 5 tot 20 voet naar een exacte plek in een andere sfeer, alleen van voren te betreden. De ware naam van een wezen noemen trekt het uit een andere sfeer erdoor, zonder macht erover. Heersers van sferen kunnen het in hun rijk beletten. Vereist een component van 5000 gp.</translation>
    </message>
    <message>
        <source>Opens a tunnel in wood, plaster or stone: at most 5 ft. wide, 8 high, 20 deep. Anyone inside at the end is put out unharmed.</source>
        <translation>Opent een gang in hout, pleister of steen: tot 5 voet breed, 8 hoog, 20 diep. Wie er aan het eind in is, komt er ongedeerd uit.</translation>
    </message>
    <message>
        <source>Orc</source>
        <translation>Ork</translation>
    </message>
    <message>
        <source>Others save on entering. The wind lasts while it concentrates and sees it; its action moves the wind and captives 60 ft. An action and a DC 18 Str check free a captive to the nearest space outside.</source>
        <translation>Anderen gooien bij het betreden. De wind blijft zolang het zich concentreert en hem ziet; zijn actie verplaatst wind en gevangenen 60 voet. Een actie en een Krachtproef DC 18 bevrijden een gevangene naar de naaste plek erbuiten.</translation>
    </message>
    <message>
        <source>Otyugh</source>
        <translation>Otyughtaal</translation>
    </message>
    <message>
        <source>Otyugh, telepathy 120 ft. (one-way)</source>
        <translation>Otyughs, telepathie 120 voet (eenrichting)</translation>
    </message>
    <message>
        <source>Out of sunlight and running water, an action turns it into a bat, mist, or back; death also restores it. Worn gear changes too, carried gear does not. Bat: Tiny, mute, 5 ft., fly 30. Mist: Medium, mute, no actions, fly 20 (hover); it enters enemy spaces and any air gap but not water, has advantage on Str, Dex and Con saves, and ignores nonmagical damage except sunlight.</source>
        <translation>Buiten zonlicht en stromend water wordt het met een actie vleermuis, nevel of weer zichzelf; ook de dood herstelt het. Wat het aanheeft verandert mee, wat het vasthoudt niet. Vleermuis: piepklein, stom, 5 voet, vliegen 30. Nevel: middelgroot, stom, geen acties, vliegen 20 (zweven); komt in vijandelijke ruimtes en door elke kier maar niet door water, heeft voordeel op reddingsworpen op Kracht, Behendigheid en Constitutie en negeert niet-magische schade behalve zonlicht.</translation>
    </message>
    <message>
        <source>Outdoors only; going inside ends it. Within 5 miles, precipitation, temperature and wind each shift one stage (and the wind may turn). A change takes 1d4 × 10 minutes, and then another can follow.</source>
        <translation>Alleen buiten; naar binnen gaan beëindigt het. Binnen 5 mijl schuiven neerslag, temperatuur en wind elk één stap op (en de wind mag draaien). Een verandering duurt 1d4 × 10 minuten, daarna kan er weer een volgen.</translation>
    </message>
    <message>
        <source>Outside sunlight and running water it becomes a Tiny bat (5 feet, fly 30) or Medium mist (5, hover 20), gear included, or changes back. Neither speaks. Mist cannot act or handle things, shares enemy spaces, passes where air does but not through liquid, and resists all damage but sunlight&apos;s.</source>
        <translation>Buiten zonlicht en stromend water wordt het met uitrusting een piepkleine vleermuis (5 voet, vliegen 30) of middelgrote mist (5, zweven 20), of verandert terug. Geen van beide spreekt. Mist kan niet handelen of iets pakken, deelt ruimte met vijanden, komt waar lucht komt maar niet door vloeistof, en weerstaat alle schade behalve van zonlicht.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Uil</translation>
    </message>
    <message>
        <source>Owlbear</source>
        <translation>Uilbeer</translation>
    </message>
    <message>
        <source>Pack Tactics</source>
        <translation>Roedeltactiek</translation>
    </message>
    <message>
        <source>Pact Blade</source>
        <translation>Pactkling</translation>
    </message>
    <message>
        <source>Panicked</source>
        <translation>In paniek</translation>
    </message>
    <message>
        <source>Panther</source>
        <translation>Panter</translation>
    </message>
    <message>
        <source>Paralyzed</source>
        <translation>Verlamd</translation>
    </message>
    <message>
        <source>Paralyzing Breath</source>
        <translation>Verlammende adem</translation>
    </message>
    <message>
        <source>Paralyzing Tentacles</source>
        <translation>Verlammende tentakels</translation>
    </message>
    <message>
        <source>Paralyzing Touch</source>
        <translation>Verlammende aanraking</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Pareren</translation>
    </message>
    <message>
        <source>Pass without Trace</source>
        <translation>Spoorloos gaan</translation>
    </message>
    <message>
        <source>Passwall</source>
        <translation>Muurdoorgang</translation>
    </message>
    <message>
        <source>Pegasus</source>
        <translation>Pegasus</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Waarneming</translation>
    </message>
    <message>
        <source>Perception +13</source>
        <translation>Waarneming +13</translation>
    </message>
    <message>
        <source>Perception and skills are at -2, and it concentrates only on what holds it. A hostile act ends this.</source>
        <translation>Waarneming en vaardigheden zijn -2, en het let alleen op wat het boeit. Een vijandige daad beëindigt dit.</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Optreden</translation>
    </message>
    <message>
        <source>Persistent Damage</source>
        <translation>Aanhoudende schade</translation>
    </message>
    <message>
        <source>Persuasion</source>
        <translation>Overtuigen</translation>
    </message>
    <message>
        <source>Petrified</source>
        <translation>Versteend</translation>
    </message>
    <message>
        <source>Petrifying Bite</source>
        <translation>Verstenende beet</translation>
    </message>
    <message>
        <source>Petrifying Breath</source>
        <translation>Verstenende adem</translation>
    </message>
    <message>
        <source>Petrifying Gaze</source>
        <translation>Verstenende blik</translation>
    </message>
    <message>
        <source>Phantasmal Force</source>
        <translation>Waanbeeld</translation>
    </message>
    <message>
        <source>Phantasmal Killer</source>
        <translation>Dodelijk waanbeeld</translation>
    </message>
    <message>
        <source>Phantasms</source>
        <translation>Drogbeelden</translation>
    </message>
    <message>
        <source>Phantom Steed</source>
        <translation>Spookros</translation>
    </message>
    <message>
        <source>Phase Spider</source>
        <translation>Fasespin</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Piek</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Schaar</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Vastgepind</translation>
    </message>
    <message>
        <source>Piranha</source>
        <translation>Piranha</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Piraat</translation>
    </message>
    <message>
        <source>Pirate Captain</source>
        <translation>Piratenkapitein</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>Pistool</translation>
    </message>
    <message>
        <source>Pit Fiend</source>
        <translation>Putduivel</translation>
    </message>
    <message>
        <source>Planar Ally</source>
        <translation>Bondgenoot uit de sferen</translation>
    </message>
    <message>
        <source>Planar Binding</source>
        <translation>Sferenbinding</translation>
    </message>
    <message>
        <source>Plane Shift</source>
        <translation>Sferenreis</translation>
    </message>
    <message>
        <source>Planetar</source>
        <translation>Planetar</translation>
    </message>
    <message>
        <source>Plant Growth</source>
        <translation>Plantengroei</translation>
    </message>
    <message>
        <source>Plants in a fixed area report on the last day, obey simple orders without uprooting, and make or clear difficult terrain. Plant creatures can be talked to.</source>
        <translation>Planten in een vast gebied vertellen over de afgelopen dag, volgen ter plekke simpele bevelen en maken of ruimen moeilijk terrein. De magiër kan met plantwezens praten.</translation>
    </message>
    <message>
        <source>Plants in the area report on the last day, obey simple orders without uprooting, and make or clear difficult terrain. Plant creatures can be talked to. Can free a victim of Entangle.</source>
        <translation>Planten in het gebied vertellen over de afgelopen dag, volgen ter plekke simpele bevelen en maken of ruimen moeilijk terrein. De magiër kan met plantwezens praten. Kan een slachtoffer van Verstrikken bevrijden.</translation>
    </message>
    <message>
        <source>Plesiosaurus</source>
        <translation>Plesiosaurus</translation>
    </message>
    <message>
        <source>Points to a known creature, or the nearest of a kind once seen within 30 ft., up to 1000 ft. away. Foiled by a changed form or by lead.</source>
        <translation>Wijst naar een bekend wezen, of het naaste van een soort ooit binnen 30 voet gezien, tot 1000 voet. Faalt bij een andere gedaante of lood.</translation>
    </message>
    <message>
        <source>Points to a known creature, or the nearest of a kind once seen within 30 ft., up to 1000 ft. away. Foiled by a changed form or by running water 10 ft. wide.</source>
        <translation>Wijst naar een bekend wezen, of het naaste van een soort ooit binnen 30 voet gezien, tot 1000 voet. Faalt bij een andere gedaante of stromend water van 10 voet breed.</translation>
    </message>
    <message>
        <source>Points to an object once seen within 30 ft., or the nearest of a kind, up to 1000 ft. away. Lead blocks it.</source>
        <translation>Wijst naar een voorwerp ooit binnen 30 voet gezien, of het naaste van een soort, tot 1000 voet. Lood blokkeert.</translation>
    </message>
    <message>
        <source>Poison Breath</source>
        <translation>Gifadem</translation>
    </message>
    <message>
        <source>Poison Burst</source>
        <translation>Gifuitbarsting</translation>
    </message>
    <message>
        <source>Poison Ray</source>
        <translation>Gifstraal</translation>
    </message>
    <message>
        <source>Poison Spray</source>
        <translation>Gifnevel</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Vergiftigd</translation>
    </message>
    <message>
        <source>Poisoned Dart</source>
        <translation>Gifpijltje</translation>
    </message>
    <message>
        <source>Poisonous Snake</source>
        <translation>Gifslang</translation>
    </message>
    <message>
        <source>Poisonous Spittle</source>
        <translation>Giftig speeksel</translation>
    </message>
    <message>
        <source>Polar Bear</source>
        <translation>IJsbeer</translation>
    </message>
    <message>
        <source>Polymorph</source>
        <translation>Gedaanteverwisseling</translation>
    </message>
    <message>
        <source>Pony</source>
        <translation>Pony</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Bezetenheid</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Bespringen</translation>
    </message>
    <message>
        <source>Power Word Heal</source>
        <translation>Machtwoord: genees</translation>
    </message>
    <message>
        <source>Power Word Kill</source>
        <translation>Machtwoord: dood</translation>
    </message>
    <message>
        <source>Power Word Stun</source>
        <translation>Machtwoord: verdoof</translation>
    </message>
    <message>
        <source>Prayer of Healing</source>
        <translation>Gebed om genezing</translation>
    </message>
    <message>
        <source>Prestidigitation</source>
        <translation>Goochelarij</translation>
    </message>
    <message>
        <source>Priest</source>
        <translation>Priester</translation>
    </message>
    <message>
        <source>Priest Acolyte</source>
        <translation>Priesteracoliet</translation>
    </message>
    <message>
        <source>Primordial (Aquan)</source>
        <translation>Oertaal (Aquaans)</translation>
    </message>
    <message>
        <source>Primordial (Aquan, Auran)</source>
        <translation>Oertaal (Aquaans, Auraans)</translation>
    </message>
    <message>
        <source>Primordial (Aquan, Ignan)</source>
        <translation>Oertaal (Aquaans, Ignaans)</translation>
    </message>
    <message>
        <source>Primordial (Auran)</source>
        <translation>Oertaal (Auraans)</translation>
    </message>
    <message>
        <source>Primordial (Auran, Terran)</source>
        <translation>Oertaal (Auraans, Terraans)</translation>
    </message>
    <message>
        <source>Primordial (Ignan)</source>
        <translation>Oertaal (Ignaans)</translation>
    </message>
    <message>
        <source>Primordial (Ignan, Terran)</source>
        <translation>Oertaal (Ignaans, Terraans)</translation>
    </message>
    <message>
        <source>Primordial (Terran)</source>
        <translation>Oertaal (Terraans)</translation>
    </message>
    <message>
        <source>Prismatic Spray</source>
        <translation>Prismastralen</translation>
    </message>
    <message>
        <source>Prismatic Wall</source>
        <translation>Prismamuur</translation>
    </message>
    <message>
        <source>Private Sanctum</source>
        <translation>Besloten heiligdom</translation>
    </message>
    <message>
        <source>Probing Telepathy</source>
        <translation>Peilende telepathie</translation>
    </message>
    <message>
        <source>Proboscis</source>
        <translation>Zuigsnuit</translation>
    </message>
    <message>
        <source>Produce Flame</source>
        <translation>Vlam maken</translation>
    </message>
    <message>
        <source>Programmed Illusion</source>
        <translation>Geprogrammeerde illusie</translation>
    </message>
    <message>
        <source>Project Image</source>
        <translation>Beeld projecteren</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Liggend</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Bescherming</translation>
    </message>
    <message>
        <source>Protection from Energy</source>
        <translation>Bescherming tegen energie</translation>
    </message>
    <message>
        <source>Protection from Evil and Good</source>
        <translation>Bescherming tegen goed en kwaad</translation>
    </message>
    <message>
        <source>Protection from Poison</source>
        <translation>Bescherming tegen gif</translation>
    </message>
    <message>
        <source>Protective Magic</source>
        <translation>Beschermende magie</translation>
    </message>
    <message>
        <source>Protects one creature.</source>
        <translation>Beschermt één wezen.</translation>
    </message>
    <message>
        <source>Prowl</source>
        <translation>Rondsluipen</translation>
    </message>
    <message>
        <source>Pseudodragon</source>
        <translation>Pseudodraak</translation>
    </message>
    <message>
        <source>Pseudopod</source>
        <translation>Schijnvoet</translation>
    </message>
    <message>
        <source>Psychic Drain</source>
        <translation>Geest uitzuigen</translation>
    </message>
    <message>
        <source>Pteranodon</source>
        <translation>Pteranodon</translation>
    </message>
    <message>
        <source>Pummel</source>
        <translation>Beuken</translation>
    </message>
    <message>
        <source>Purify Food and Drink</source>
        <translation>Eten en drinken zuiveren</translation>
    </message>
    <message>
        <source>Purple Worm</source>
        <translation>Purperworm</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Achtervolging</translation>
    </message>
    <message>
        <source>Put on a creature or object up to Huge. A named kind of creature saves on coming within 120 feet. Antipathy: frightened, it must move away. Sympathy: charmed instead, it must approach and stay, and saves again if the target hurts it. It also saves on ending a turn beyond that range. Success gives 1 minute of immunity.</source>
        <translation>Rust op een hoogstens enorm wezen of voorwerp. Een genoemde soort wezens gooit binnen 120 voet. Antipathie: het is bang en moet weg. Sympathie: het is juist betoverd, moet naderen en blijven, en gooit opnieuw als het doel het kwaad doet. Het gooit ook als het zijn beurt verder weg eindigt. Succes geeft 1 minuut immuniteit.</translation>
    </message>
    <message>
        <source>Put on a creature, an object up to Huge or a 200-foot cube. A named kind of creature saves on seeing it or coming within 60 feet. Antipathy: frightened, it must move away. Sympathy: instead it must approach and stay, and saves again if the target hurts it. It also saves on ending a turn beyond that range and out of sight, and every 24 hours. Success gives 1 minute of immunity.</source>
        <translation>Rust op een wezen, een hoogstens enorm voorwerp of een kubus van 200 voet. Een genoemde soort wezens gooit bij het zien ervan of binnen 60 voet. Antipathie: het is bang en moet weg. Sympathie: het moet naderen en blijven, en gooit opnieuw als het doel het kwaad doet. Het gooit ook als het zijn beurt verder weg eindigt en het doel niet ziet, en elke 24 uur. Succes geeft 1 minuut immuniteit.</translation>
    </message>
    <message>
        <source>Puts a fixed, invisible, untouchable sensor in a known or obvious place. The caster sees or hears through it; a bonus action switches sense. Needs a component worth 100 gp.</source>
        <translation>Plaatst een vaste, onzichtbare, ongrijpbare sensor op een bekende of voor de hand liggende plek. De magiër ziet of hoort erdoor; een bonusactie wisselt van zintuig. Vereist een component van 100 gp.</translation>
    </message>
    <message>
        <source>Puts a fixed, invisible, untouchable sensor in a known or obvious place. The caster sees or hears through it; an action switches sense. Needs a component worth 100 gp.</source>
        <translation>Plaatst een vaste, onzichtbare, ongrijpbare sensor op een bekende of voor de hand liggende plek. De magiër ziet of hoort erdoor; een actie wisselt van zintuig. Vereist een component van 100 gp.</translation>
    </message>
    <message>
        <source>Quarterstaff</source>
        <translation>Vechtstaf</translation>
    </message>
    <message>
        <source>Quasit</source>
        <translation>Quasit</translation>
    </message>
    <message>
        <source>Quick Grapple</source>
        <translation>Snelle greep</translation>
    </message>
    <message>
        <source>Quickened</source>
        <translation>Versneld</translation>
    </message>
    <message>
        <source>Quipper</source>
        <translation>Bijtvis</translation>
    </message>
    <message>
        <source>Radiant Flame</source>
        <translation>Stralende vlam</translation>
    </message>
    <message>
        <source>Radiant Horn</source>
        <translation>Stralende hoorn</translation>
    </message>
    <message>
        <source>Radiant Sword</source>
        <translation>Stralend zwaard</translation>
    </message>
    <message>
        <source>Radiant Teleport</source>
        <translation>Stralende teleportatie</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Razernij</translation>
    </message>
    <message>
        <source>Raise Dead</source>
        <translation>Dode opwekken</translation>
    </message>
    <message>
        <source>Raised Shield</source>
        <translation>Geheven schild</translation>
    </message>
    <message>
        <source>Rake</source>
        <translation>Schram</translation>
    </message>
    <message>
        <source>Rakshasa</source>
        <translation>Rakshasa</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Kopstoot</translation>
    </message>
    <message>
        <source>Rampage</source>
        <translation>Woeste uitval</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Rapier</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Rat</translation>
    </message>
    <message>
        <source>Raven</source>
        <translation>Raaf</translation>
    </message>
    <message>
        <source>Ray of Enfeeblement</source>
        <translation>Verzwakkende straal</translation>
    </message>
    <message>
        <source>Ray of Frost</source>
        <translation>Vriesstraal</translation>
    </message>
    <message>
        <source>Ray of Sickness</source>
        <translation>Ziekmakende straal</translation>
    </message>
    <message>
        <source>Reactive</source>
        <translation>Reactief</translation>
    </message>
    <message>
        <source>Reactive Heads</source>
        <translation>Reactieve koppen</translation>
    </message>
    <message>
        <source>Read Thoughts</source>
        <translation>Gedachten lezen</translation>
    </message>
    <message>
        <source>Reckless</source>
        <translation>Roekeloos</translation>
    </message>
    <message>
        <source>Red Dragon Wyrmling</source>
        <translation>Rood drakenjong</translation>
    </message>
    <message>
        <source>Redirect Attack</source>
        <translation>Aanval afleiden</translation>
    </message>
    <message>
        <source>Reef Shark</source>
        <translation>Rifhaai</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>Binnenhalen</translation>
    </message>
    <message>
        <source>Reflective Carapace</source>
        <translation>Weerkaatsend pantser</translation>
    </message>
    <message>
        <source>Reflexive Antennae</source>
        <translation>Voelsprietreflex</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Regenereren</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Regeneratie</translation>
    </message>
    <message>
        <source>Reincarnate</source>
        <translation>Reïncarnatie</translation>
    </message>
    <message>
        <source>Rejuvenation</source>
        <translation>Herrijzenis</translation>
    </message>
    <message>
        <source>Relentless</source>
        <translation>Onverzettelijk</translation>
    </message>
    <message>
        <source>Religion</source>
        <translation>Religie</translation>
    </message>
    <message>
        <source>Remains neither rot nor turn undead, and this time does not count toward the limits for raising the dead.</source>
        <translation>Resten vergaan niet en worden niet ondood, en deze tijd telt niet mee voor de termijn om doden op te wekken.</translation>
    </message>
    <message>
        <source>Remorhaz</source>
        <translation>Remorhaz</translation>
    </message>
    <message>
        <source>Remove Curse</source>
        <translation>Vloek opheffen</translation>
    </message>
    <message>
        <source>Removes one: 1 level of exhaustion, a charm, petrification, a curse (or attunement to a cursed item), the loss in one ability score, or all loss of maximum hit points. Uses up components worth 100 gp.</source>
        <translation>Verwijdert één ding: 1 niveau uitputting, een betovering, verstening, een vloek (of afstemming op een vervloekt voorwerp), het verlies in één eigenschap, of alle verlaging van de maximale levenspunten. Verbruikt componenten van 100 gp.</translation>
    </message>
    <message>
        <source>Removes one: 1 level of exhaustion, a charm, petrification, a curse (or attunement to a cursed item), the loss in one ability score, or one effect lowering maximum hit points. Uses up components worth 100 gp.</source>
        <translation>Verwijdert één ding: 1 niveau uitputting, een betovering, verstening, een vloek (of afstemming op een vervloekt voorwerp), het verlies in één eigenschap, of één verlaging van de maximale levenspunten. Verbruikt componenten van 100 gp.</translation>
    </message>
    <message>
        <source>Rend</source>
        <translation>Verscheuren</translation>
    </message>
    <message>
        <source>Repairs one break or tear of up to 1 ft. Lost magic is not restored.</source>
        <translation>Herstelt één breuk of scheur tot 1 voet. Verloren magie keert niet terug.</translation>
    </message>
    <message>
        <source>Repulsion Breath</source>
        <translation>Afstotende adem</translation>
    </message>
    <message>
        <source>Resilient Sphere</source>
        <translation>Veerkrachtige bol</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Weerstand</translation>
    </message>
    <message>
        <source>Restless Touch</source>
        <translation>Rusteloze aanraking</translation>
    </message>
    <message>
        <source>Restrained</source>
        <translation>Vastgebonden</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple.</source>
        <translation>Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. It can hold two targets this way, one per limb.</source>
        <translation>Vastgebonden eindigt met de greep. Het kan zo twee doelwitten vasthouden, één per ledemaat.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. Its tail cannot strike the held target.</source>
        <translation>Vastgebonden eindigt met de greep. Zijn staart kan het vastgehouden doel niet raken.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. The held target cannot teleport.</source>
        <translation>Vastgebonden eindigt met de greep. Het vastgehouden doel kan niet teleporteren.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. While it holds someone, this attack can target nobody else.</source>
        <translation>Vastgebonden eindigt met de greep. Zolang het iemand vasthoudt, kan deze aanval geen ander doelwit hebben.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. While it holds someone, this attack can target nobody else. Against the held target it hits without a roll.</source>
        <translation>Vastgebonden eindigt met de greep. Zolang het iemand vasthoudt, kan deze aanval geen ander doelwit hebben. Het vastgehouden doelwit raakt het zonder worp.</translation>
    </message>
    <message>
        <source>Resurrection</source>
        <translation>Herrijzenis</translation>
    </message>
    <message>
        <source>Reveals an item&apos;s magic properties, use, attunement and charges, the spell that made it, and spells on it or on a touched creature. Needs components worth 100 gp.</source>
        <translation>Onthult magische eigenschappen, gebruik, afstemming en ladingen van een voorwerp, de spreuk die het maakte, en spreuken erop of op een aangeraakt wezen. Vereist 100 gp aan componenten.</translation>
    </message>
    <message>
        <source>Reverse Gravity</source>
        <translation>Zwaartekracht omkeren</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 100 years, not of old age and not undead. Cures poison and mundane disease. The soul must be free and willing. It has -4 on attacks, saves and checks; each long rest removes 1 of that. If dead a year or more, the caster cannot cast and has disadvantage on those rolls until a long rest. Consumes 1000 gp of components.</source>
        <translation>Wekt gaaf en met alle levenspunten wie hoogstens 100 jaar dood is, niet van ouderdom en niet ondood. Geneest gif en gewone ziekte. De ziel moet vrij en bereid zijn. Het heeft -4 op aanvallen, reddingsworpen en proeven; elke lange rust haalt er 1 af. Na een jaar dood of meer kan de magiër tot een lange rust niet toveren en heeft hij nadeel op die worpen. Verbruikt 1000 gp aan componenten.</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 100 years, not of old age and not undead. Cures poison. It has -4 on attacks, saves and checks; each long rest removes 1 of that. If dead a year or more, the caster cannot cast and has disadvantage on those rolls until a long rest. Consumes 1000 gp of components.</source>
        <translation>Wekt gaaf en met alle levenspunten wie hoogstens 100 jaar dood is, niet van ouderdom en niet ondood. Geneest gif. Het heeft -4 op aanvallen, reddingsworpen en proeven; elke lange rust haalt er 1 af. Na een jaar dood of meer kan de magiër tot een lange rust niet toveren en heeft hij nadeel op die worpen. Verbruikt 1000 gp aan componenten.</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 200 years, not of old age; free of poison, disease and curses. With no body, naming it makes one within 10 ft. The soul must be free and willing. Consumes 25000 gp of components.</source>
        <translation>Wekt gaaf en met alle levenspunten wie hoogstens 200 jaar dood is, niet van ouderdom; vrij van gif, ziekte en vloeken. Zonder lichaam maakt de naam noemen er een binnen 10 voet. De ziel moet vrij en bereid zijn. Verbruikt 25000 gp aan componenten.</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 200 years, not of old age; free of poison, magical contagion, undeath and curses. With no body, naming it makes one within 10 ft. Consumes 25000 gp of components.</source>
        <translation>Wekt gaaf en met alle levenspunten wie hoogstens 200 jaar dood is, niet van ouderdom; vrij van gif, magische besmetting, ondood en vloeken. Zonder lichaam maakt de naam noemen er een binnen 10 voet. Verbruikt 25000 gp aan componenten.</translation>
    </message>
    <message>
        <source>Revives with 1 hit point someone dead at most 10 days, not undead, with vital parts intact. Cures poison and mundane disease. The soul must be free and willing. It has -4 on attacks, saves and checks; each long rest removes 1 of that. Consumes 500 gp of components.</source>
        <translation>Wekt met 1 levenspunt wie hoogstens 10 dagen dood is, niet ondood, met vitale delen intact. Geneest gif en gewone ziekte. De ziel moet vrij en bereid zijn. Het heeft -4 op aanvallen, reddingsworpen en proeven; elke lange rust haalt er 1 af. Verbruikt 500 gp aan componenten.</translation>
    </message>
    <message>
        <source>Revives with 1 hit point someone dead at most 10 days, not undead, with vital parts intact. Cures poison. It has -4 on attacks, saves and checks; each long rest removes 1 of that. Consumes 500 gp of components.</source>
        <translation>Wekt met 1 levenspunt wie hoogstens 10 dagen dood is, niet ondood, met vitale delen intact. Geneest gif. Het heeft -4 op aanvallen, reddingsworpen en proeven; elke lange rust haalt er 1 af. Verbruikt 500 gp aan componenten.</translation>
    </message>
    <message>
        <source>Revives with 1 hit point someone dead at most a minute, not of old age. Lost parts stay lost. Consumes 300 gp of components.</source>
        <translation>Wekt met 1 levenspunt wie hoogstens een minuut dood is, niet van ouderdom. Verloren delen blijven weg. Verbruikt 300 gp aan componenten.</translation>
    </message>
    <message>
        <source>Revivify</source>
        <translation>Doen herleven</translation>
    </message>
    <message>
        <source>Rhinoceros</source>
        <translation>Neushoorn</translation>
    </message>
    <message>
        <source>Riding Horse</source>
        <translation>Rijpaard</translation>
    </message>
    <message>
        <source>Rids mundane food and drink of poison and disease.</source>
        <translation>Zuivert gewoon eten en drinken van gif en ziekte.</translation>
    </message>
    <message>
        <source>Rids mundane food and drink of poison and rot.</source>
        <translation>Zuivert gewoon eten en drinken van gif en bederf.</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Riposte</translation>
    </message>
    <message>
        <source>Ritual Sickle</source>
        <translation>Rituele sikkel</translation>
    </message>
    <message>
        <source>Roar</source>
        <translation>Brul</translation>
    </message>
    <message>
        <source>Roc</source>
        <translation>Rok</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rotsblok</translation>
    </message>
    <message>
        <source>Rock Catching</source>
        <translation>Rotsen vangen</translation>
    </message>
    <message>
        <source>Rock Launch</source>
        <translation>Rotsworp</translation>
    </message>
    <message>
        <source>Roll 1d4 for how many times it attacks.</source>
        <translation>Gooi 1d4 voor het aantal aanvallen.</translation>
    </message>
    <message>
        <source>Roll 1d8 per target. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 10d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. 8: two rays, rerolling eights.</source>
        <translation>Gooi 1d8 per doel. 1 vuur, 2 zuur, 3 bliksem, 4 gif, 5 kou: 10d6, de helft bij slagen. 6: Vastgebonden, reddingsworp Constitutie na elke eigen beurt; drie successen bevrijden, drie missers verstenen. 7: Verblind tot de volgende beurt van de magiër, dan een reddingsworp Wijsheid of naar een andere wereld. 8: twee stralen, achten opnieuw.</translation>
    </message>
    <message>
        <source>Roll 1d8 per target. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 12d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. 8: two rays, rerolling eights.</source>
        <translation>Gooi 1d8 per doel. 1 vuur, 2 zuur, 3 bliksem, 4 gif, 5 kou: 12d6, de helft bij slagen. 6: Vastgebonden, reddingsworp Constitutie na elke eigen beurt; drie successen bevrijden, drie missers verstenen. 7: Verblind tot de volgende beurt van de magiër, dan een reddingsworp Wijsheid of naar een andere wereld. 8: twee stralen, achten opnieuw.</translation>
    </message>
    <message>
        <source>Roll 5d8, +2d8 per extra slot level. From the fewest current hit points upward, each conscious creature whose hit points fit what is left falls Unconscious and uses them up. Undead and the charm-immune are skipped. Damage or a neighbour&apos;s action wakes it.</source>
        <translation>Gooi 5d8, +2d8 per hoger vakniveau. Vanaf de laagste huidige levenspunten raakt elk wakker wezen dat in de rest past Bewusteloos en verbruikt die punten. Ondoden en wie immuun is voor betovering tellen niet mee. Schade of een actie van een buur wekt het.</translation>
    </message>
    <message>
        <source>Roll 6d10, +2d10 per higher slot level. From the lowest current hit points upward, each conscious, sighted creature is blinded for 1 round if the remaining total covers its hit points, which are then deducted. No save.</source>
        <translation>Gooi 6d10, +2d10 per hoger vakniveau. Vanaf de laagste huidige levenspunten is elk ziend wezen bij bewustzijn 1 ronde verblind als het resterende totaal zijn levenspunten dekt; trek die dan af. Geen reddingsworp.</translation>
    </message>
    <message>
        <source>Rolls d100 each turn. To 25: acts as it likes. To 50: babbles. To 75: hurts itself for 1d8 plus Strength. Above: attacks the nearest.</source>
        <translation>Gooit elke beurt d100. Tot 25: doet wat het wil. Tot 50: brabbelt. Tot 75: verwondt zichzelf voor 1d8 plus Kracht. Hoger: valt de dichtstbijzijnde aan.</translation>
    </message>
    <message>
        <source>Rope Trick</source>
        <translation>Touwtruc</translation>
    </message>
    <message>
        <source>Roper</source>
        <translation>Strikker</translation>
    </message>
    <message>
        <source>Rotting Fist</source>
        <translation>Rottende vuist</translation>
    </message>
    <message>
        <source>Rotting Touch</source>
        <translation>Rottende aanraking</translation>
    </message>
    <message>
        <source>Rug of Smothering</source>
        <translation>Wurgtapijt</translation>
    </message>
    <message>
        <source>Running Leap</source>
        <translation>Sprong met aanloop</translation>
    </message>
    <message>
        <source>Rust Metal</source>
        <translation>Metaal doen roesten</translation>
    </message>
    <message>
        <source>Rust Monster</source>
        <translation>Roestmonster</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>S, M</source>
        <translation>S, M</translation>
    </message>
    <message>
        <source>Saber-Toothed Tiger</source>
        <translation>Sabeltandtijger</translation>
    </message>
    <message>
        <source>Sacred Flame</source>
        <translation>Heilige vlam</translation>
    </message>
    <message>
        <source>Sahuagin</source>
        <translation>Sahuagintaal</translation>
    </message>
    <message>
        <source>Sahuagin Warrior</source>
        <translation>Sahuaginkrijger</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamander</translation>
    </message>
    <message>
        <source>Sanctuary</source>
        <translation>Toevlucht</translation>
    </message>
    <message>
        <source>Satyr</source>
        <translation>Sater</translation>
    </message>
    <message>
        <source>Scare</source>
        <translation>Laten schrikken</translation>
    </message>
    <message>
        <source>Scimitar</source>
        <translation>Kromzwaard</translation>
    </message>
    <message>
        <source>Scorching Ray</source>
        <translation>Verzengende straal</translation>
    </message>
    <message>
        <source>Scorching Sands</source>
        <translation>Verzengend zand</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Schorpioen</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Verkenner</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Krab</translation>
    </message>
    <message>
        <source>Scrying</source>
        <translation>Schouwen</translation>
    </message>
    <message>
        <source>Sea Hag</source>
        <translation>Zeefeeks</translation>
    </message>
    <message>
        <source>Sea Horse</source>
        <translation>Zeepaardje</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Zeepaard</translation>
    </message>
    <message>
        <source>Searing Burst</source>
        <translation>Verzengende uitbarsting</translation>
    </message>
    <message>
        <source>Searing Fork</source>
        <translation>Schroeiende vork</translation>
    </message>
    <message>
        <source>Searing Smite</source>
        <translation>Schroeiende slag</translation>
    </message>
    <message>
        <source>Second Roar</source>
        <translation>Tweede brul</translation>
    </message>
    <message>
        <source>Secret Chest</source>
        <translation>Geheime kist</translation>
    </message>
    <message>
        <source>See Invisibility</source>
        <translation>Het onzichtbare zien</translation>
    </message>
    <message>
        <source>Seeming</source>
        <translation>Schijn</translation>
    </message>
    <message>
        <source>Sees nothing: all ground is difficult terrain, and Perception is at -4. To target anyone it needs a DC 11 flat check.</source>
        <translation>Ziet niets: alle grond is moeilijk terrein en Waarneming is -4. Iemand als doel kiezen vraagt een worp zonder bonus (DC 11).</translation>
    </message>
    <message>
        <source>Sees nothing; checks that need sight fail. It attacks with disadvantage and is attacked with advantage.</source>
        <translation>Ziet niets; proeven die zicht vragen mislukken. Valt aan met nadeel en wordt aangevallen met voordeel.</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Boodschap zenden</translation>
    </message>
    <message>
        <source>Sends astral doubles of the caster and 8 willing creatures to the Astral Plane; the bodies lie unconscious and take no harm from the doubles. Entering another plane brings body and gear along. It ends for anyone whose body or double hits 0 hit points, or for all with the caster&apos;s action. A cut silver cord kills. Uses up 1100 gp of components per traveller.</source>
        <translation>Zendt astrale dubbelgangers van de magiër en 8 gewillige wezens naar de Astrale Sfeer; de lichamen liggen bewusteloos en delen hun letsel niet. Een andere sfeer betreden haalt lichaam en uitrusting op. Het eindigt voor wiens lichaam of dubbelganger op 0 levenspunten komt, of voor allen met een actie van de magiër. Een doorgesneden zilveren koord doodt. Verbruikt 1100 gp aan componenten per reiziger.</translation>
    </message>
    <message>
        <source>Sends the caster and 8 willing creatures, or one object up to Large, to a known place on this plane. Exact with a permanent circle or an object taken from there within 6 months. Otherwise 1d100, highest roll for mishap/similar place/off target, above that exact: very familiar 5/13/24; seen casually 33/43/53; seen once or described 43/53/73; false place 50/100. Mishap: 3d10 force each, and reroll. Off target: 2d12 miles, direction by 1d8.</source>
        <translation>Stuurt de magiër en 8 gewillige wezens, of één voorwerp tot formaat groot, naar een bekende plek in deze wereld. Precies met een vaste cirkel of iets dat er binnen 6 maanden vandaan kwam. Anders 1d100, bovengrens voor ongeluk/gelijkende plek/afwijking, daarboven precies: vertrouwd 5/13/24; soms gezien 33/43/53; eenmaal gezien of beschreven 43/53/73; onbestaand 50/100. Ongeluk: elk 3d10 kracht, en opnieuw gooien. Afwijking: 2d12 mijl, richting met 1d8.</translation>
    </message>
    <message>
        <source>Sends the caster and 8 willing creatures, or one object within a 10 ft. cube, to a known place on this plane. Exact with a permanent circle or an object taken from there within 6 months. Otherwise 1d100, highest roll for mishap/similar place/off target, above that exact: very familiar 5/13/24; seen casually 33/43/53; seen once or described 43/53/73; false place 50/100. Mishap: 3d10 force each, and reroll. Off target: 1d10 × 1d10 percent of the distance, direction by 1d8.</source>
        <translation>Stuurt de magiër en 8 gewillige wezens, of één voorwerp binnen een kubus van 10 voet, naar een bekende plek in deze wereld. Precies met een vaste cirkel of iets dat er binnen 6 maanden vandaan kwam. Anders 1d100, bovengrens voor ongeluk/gelijkende plek/afwijking, daarboven precies: vertrouwd 5/13/24; soms gezien 33/43/53; eenmaal gezien of beschreven 43/53/73; onbestaand 50/100. Ongeluk: elk 3d10 kracht, en opnieuw gooien. Afwijking: 1d10 × 1d10 procent van de afstand, richting met 1d8.</translation>
    </message>
    <message>
        <source>Sense Magic</source>
        <translation>Magie voelen</translation>
    </message>
    <message>
        <source>Sequester</source>
        <translation>Afzondering</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Schaduw</translation>
    </message>
    <message>
        <source>Shadow Stealth</source>
        <translation>Schaduwsluipen</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Geschokt</translation>
    </message>
    <message>
        <source>Shambling Mound</source>
        <translation>Schuifelende hoop</translation>
    </message>
    <message>
        <source>Shape-Shift</source>
        <translation>Gedaante wisselen</translation>
    </message>
    <message>
        <source>Shapechange</source>
        <translation>Vormverandering</translation>
    </message>
    <message>
        <source>Shapechanger</source>
        <translation>Gedaanteverwisselaar</translation>
    </message>
    <message>
        <source>Shares 700 hit points of healing among visible creatures, and ends Blinded, Deafened and Poisoned.</source>
        <translation>Verdeelt 700 levenspunten genezing over zichtbare wezens en beëindigt blindheid, doofheid en vergiftiging.</translation>
    </message>
    <message>
        <source>Shares 700 hit points of healing among visible creatures, and ends Blinded, Deafened and diseases. Undead and constructs gain nothing.</source>
        <translation>Verdeelt 700 levenspunten genezing over zichtbare wezens en beëindigt blindheid, doofheid en ziekten. Werkt niet op ondoden en constructen.</translation>
    </message>
    <message>
        <source>Shark Telepathy</source>
        <translation>Haaientelepathie</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Verbrijzelen</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Shield Bash</source>
        <translation>Schildstoot</translation>
    </message>
    <message>
        <source>Shield Guardian</source>
        <translation>Schildwachter</translation>
    </message>
    <message>
        <source>Shield of Faith</source>
        <translation>Schild van geloof</translation>
    </message>
    <message>
        <source>Shielded Mind</source>
        <translation>Afgeschermde geest</translation>
    </message>
    <message>
        <source>Shillelagh</source>
        <translation>Toverknuppel</translation>
    </message>
    <message>
        <source>Shimmering Shield</source>
        <translation>Glinsterend schild</translation>
    </message>
    <message>
        <source>Shining Smite</source>
        <translation>Stralende slag</translation>
    </message>
    <message>
        <source>Shock</source>
        <translation>Schok</translation>
    </message>
    <message>
        <source>Shocking Grasp</source>
        <translation>Schokgreep</translation>
    </message>
    <message>
        <source>Short rests do nothing for the cursed. Its death lifts the curse.</source>
        <translation>Een korte rust helpt de vervloekte niet. Zijn dood heft de vloek op.</translation>
    </message>
    <message>
        <source>Shortbow</source>
        <translation>Korte boog</translation>
    </message>
    <message>
        <source>Shortsword</source>
        <translation>Kort zwaard</translation>
    </message>
    <message>
        <source>Shred</source>
        <translation>Aan flarden</translation>
    </message>
    <message>
        <source>Shriek</source>
        <translation>Gekrijs</translation>
    </message>
    <message>
        <source>Shrieker</source>
        <translation>Krijser</translation>
    </message>
    <message>
        <source>Shrieker Fungus</source>
        <translation>Krijszwam</translation>
    </message>
    <message>
        <source>Sickened</source>
        <translation>Ziek</translation>
    </message>
    <message>
        <source>Siege Monster</source>
        <translation>Belegeringsmonster</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Stilte</translation>
    </message>
    <message>
        <source>Silent Image</source>
        <translation>Stil drogbeeld</translation>
    </message>
    <message>
        <source>Silver Dragon Wyrmling</source>
        <translation>Zilveren drakenjong</translation>
    </message>
    <message>
        <source>Simulacrum</source>
        <translation>Simulacrum</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelet</translation>
    </message>
    <message>
        <source>Slain away from home (Mount Celestia), it revives there at once, fully healed.</source>
        <translation>Sterft het buiten zijn thuis (de berg Celestia), dan herleeft het daar meteen, geheel genezen.</translation>
    </message>
    <message>
        <source>Slain away from home (the Abyss), it revives there at once, fully healed.</source>
        <translation>Sterft het buiten zijn thuis (de Afgrond), dan herleeft het daar meteen, geheel genezen.</translation>
    </message>
    <message>
        <source>Slain away from home (the Nine Hells), it revives there at once, fully healed.</source>
        <translation>Sterft het buiten zijn thuis (de Negen Hellen), dan herleeft het daar meteen, geheel genezen.</translation>
    </message>
    <message>
        <source>Slain away from home (the Plane of Air), it revives there after 1d4 days, fully healed.</source>
        <translation>Sterft het buiten zijn thuis (het Luchtvlak), dan herleeft het daar na 1d4 dagen, geheel genezen.</translation>
    </message>
    <message>
        <source>Slain away from home (the Plane of Fire), it revives there after 1d4 days, fully healed.</source>
        <translation>Sterft het buiten zijn thuis (het Vuurvlak), dan herleeft het daar na 1d4 dagen, geheel genezen.</translation>
    </message>
    <message>
        <source>Slain in the Nine Hells, it revives fully after 1d10 days, unless its killer was good and under Bless, or holy water is poured on the remains.</source>
        <translation>In de Negen Hellen gedood herleeft het na 1d10 dagen volledig, tenzij de doder goed was en onder Zegen stond, of er wijwater over de resten gaat.</translation>
    </message>
    <message>
        <source>Slain, it revives at full health after 1d6 days; only Wish stops this.</source>
        <translation>Gedood herleeft het na 1d6 dagen volledig; alleen Wens voorkomt dat.</translation>
    </message>
    <message>
        <source>Slam</source>
        <translation>Dreun</translation>
    </message>
    <message>
        <source>Slash</source>
        <translation>Houw</translation>
    </message>
    <message>
        <source>Slaying Bow</source>
        <translation>Dodende boog</translation>
    </message>
    <message>
        <source>Slaying Longbow</source>
        <translation>Dodende lange boog</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Slaap</translation>
    </message>
    <message>
        <source>Sleep Breath</source>
        <translation>Slaapadem</translation>
    </message>
    <message>
        <source>Sleet Storm</source>
        <translation>IJzelstorm</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Vingervlugheid</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Slinger</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Vertragen</translation>
    </message>
    <message>
        <source>Slowed</source>
        <translation>Vertraagd</translation>
    </message>
    <message>
        <source>Slowing Breath</source>
        <translation>Vertragende adem</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>klein</translation>
    </message>
    <message>
        <source>Smother</source>
        <translation>Smoren</translation>
    </message>
    <message>
        <source>Snake Hair</source>
        <translation>Slangenhaar</translation>
    </message>
    <message>
        <source>Sneak Attack</source>
        <translation>Sluipaanval</translation>
    </message>
    <message>
        <source>Snow Camouflage</source>
        <translation>Sneeuwcamouflage</translation>
    </message>
    <message>
        <source>Solar</source>
        <translation>Solar</translation>
    </message>
    <message>
        <source>Sonic Boom</source>
        <translation>Geluidsknal</translation>
    </message>
    <message>
        <source>Sorcerous Burst</source>
        <translation>Toveruitbarsting</translation>
    </message>
    <message>
        <source>Soul Bag</source>
        <translation>Zielenbuidel</translation>
    </message>
    <message>
        <source>Spare the Dying</source>
        <translation>Stervenden sparen</translation>
    </message>
    <message>
        <source>Speak with Animals</source>
        <translation>Spreken met dieren</translation>
    </message>
    <message>
        <source>Speak with Beasts and Plants</source>
        <translation>Spreken met dieren en planten</translation>
    </message>
    <message>
        <source>Speak with Dead</source>
        <translation>Spreken met doden</translation>
    </message>
    <message>
        <source>Speak with Plants</source>
        <translation>Spreken met planten</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Speer</translation>
    </message>
    <message>
        <source>Specter</source>
        <translation>Schim</translation>
    </message>
    <message>
        <source>Speed +10 ft. One more target per extra slot level.</source>
        <translation>Snelheid +10 voet. Eén doel extra per hoger vakniveau.</translation>
    </message>
    <message>
        <source>Speed 0. It attacks anyone but the holder with disadvantage. The holder can drag it, at half speed unless it is Tiny or two sizes smaller. It is free once the holder is incapacitated or out of reach.</source>
        <translation>Snelheid 0. Valt ieder behalve de vasthouder aan met nadeel. De vasthouder kan het meeslepen, op halve snelheid tenzij het piepklein of twee maten kleiner is. Komt vrij zodra de vasthouder uitgeschakeld of buiten bereik is.</translation>
    </message>
    <message>
        <source>Speed 0. It is free once the holder is incapacitated or out of reach.</source>
        <translation>Snelheid 0. Komt vrij zodra de vasthouder uitgeschakeld of buiten bereik is.</translation>
    </message>
    <message>
        <source>Speed 0. Its attacks and Dexterity saves have disadvantage, and it is attacked with advantage.</source>
        <translation>Snelheid 0. Zijn aanvallen en reddingsworpen op Behendigheid hebben nadeel, en het wordt aangevallen met voordeel.</translation>
    </message>
    <message>
        <source>Spell Storing</source>
        <translation>Spreukopslag</translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation>Spreuken</translation>
    </message>
    <message>
        <source>Spells up to level 6 neither affect nor detect it, unless it allows. It saves with advantage against all other magic.</source>
        <translation>Spreuken tot niveau 6 treffen of ontdekken het niet, tenzij het dat toelaat. Tegen alle andere magie gooit het met voordeel.</translation>
    </message>
    <message>
        <source>Spends every action on getting away, and can neither delay nor ready.</source>
        <translation>Besteedt elke actie aan wegkomen, en kan niet uitstellen of een actie paraat houden.</translation>
    </message>
    <message>
        <source>Sphinx of Lore</source>
        <translation>Sfinx der kennis</translation>
    </message>
    <message>
        <source>Sphinx of Valor</source>
        <translation>Sfinx der moed</translation>
    </message>
    <message>
        <source>Sphinx of Wonder</source>
        <translation>Sfinx der verwondering</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Spider Climb</source>
        <translation>Spinnenklim</translation>
    </message>
    <message>
        <source>Spike Growth</source>
        <translation>Doornengroei</translation>
    </message>
    <message>
        <source>Spiked Bone Club</source>
        <translation>Benen stekelknots</translation>
    </message>
    <message>
        <source>Spiked Shield</source>
        <translation>Stekelschild</translation>
    </message>
    <message>
        <source>Spirit Guardians</source>
        <translation>Beschermgeesten</translation>
    </message>
    <message>
        <source>Spirit Jar</source>
        <translation>Zielenkruik</translation>
    </message>
    <message>
        <source>Spirit Naga</source>
        <translation>Geestnaga</translation>
    </message>
    <message>
        <source>Spiritual Weapon</source>
        <translation>Geesteswapen</translation>
    </message>
    <message>
        <source>Spit Poison</source>
        <translation>Gif spuwen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Splitsen</translation>
    </message>
    <message>
        <source>Spores</source>
        <translation>Sporen</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Elfje</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Spion</translation>
    </message>
    <message>
        <source>Stabilises a living creature at 0 hit points. Range doubles at caster levels 5, 11 and 17.</source>
        <translation>Stabiliseert een levend wezen met 0 levenspunten. Het bereik verdubbelt op niveau 5, 11 en 17.</translation>
    </message>
    <message>
        <source>Stabilises a living creature at 0 hit points. Undead and constructs gain nothing.</source>
        <translation>Stabiliseert een levend wezen met 0 levenspunten. Werkt niet op ondoden en constructen.</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Wankelend</translation>
    </message>
    <message>
        <source>Standing Leap</source>
        <translation>Sprong uit stand</translation>
    </message>
    <message>
        <source>Standing still, it passes for an ordinary plant.</source>
        <translation>Roerloos lijkt het een gewone plant.</translation>
    </message>
    <message>
        <source>Standing still, it passes for plain armour.</source>
        <translation>Roerloos lijkt het een gewoon harnas.</translation>
    </message>
    <message>
        <source>Starry Wisp</source>
        <translation>Sterrenvonk</translation>
    </message>
    <message>
        <source>Starting a turn at 40 hit points or less, it goes berserk on a 6 on 1d6: each turn it attacks the closest creature it sees, or an object if none can be reached, until destroyed or fully healed. Its maker, heard from within 60 ft., calms it with an action and a DC 15 Persuasion check; new damage at that level may set it off again.</source>
        <translation>Begint het een beurt met hoogstens 40 levenspunten, dan wordt het razend bij een 6 op 1d6: elke beurt valt het het naaste zichtbare wezen aan, of een voorwerp als er geen bereikbaar is, tot het vernietigd of geheel genezen is. Zijn maker, hoorbaar binnen 60 voet, kalmeert het met een actie en een proef Overtuigen DC 15; nieuwe schade onder die grens kan het weer razend maken.</translation>
    </message>
    <message>
        <source>Starting a turn at 60 hit points or less, it goes berserk on a 6 on 1d6: each turn it attacks the closest creature it sees, or an object if none can be reached, until destroyed or fully healed.</source>
        <translation>Begint het een beurt met hoogstens 60 levenspunten, dan wordt het razend bij een 6 op 1d6: elke beurt valt het het naaste zichtbare wezen aan, of een voorwerp als er geen bereikbaar is, tot het vernietigd of geheel genezen is.</translation>
    </message>
    <message>
        <source>Stays where cast. Spells up to level 5 from outside do nothing within, even from a higher slot. Each higher slot level raises that limit by 1.</source>
        <translation>Blijft op zijn plek. Spreuken tot niveau 5 van buiten doen binnen niets, ook niet uit een hoger vak. Elk hoger vakniveau verhoogt die grens met 1.</translation>
    </message>
    <message>
        <source>Stays where cast. Spells up to level 5 from outside do nothing within. Each higher slot level raises that limit by 1.</source>
        <translation>Blijft op zijn plek. Spreuken tot niveau 5 van buiten doen binnen niets. Elk hoger vakniveau verhoogt die grens met 1.</translation>
    </message>
    <message>
        <source>Steadfast</source>
        <translation>Standvastig</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Sluipen</translation>
    </message>
    <message>
        <source>Steam Breath</source>
        <translation>Stoomadem</translation>
    </message>
    <message>
        <source>Steam Mephit</source>
        <translation>Stoommefiet</translation>
    </message>
    <message>
        <source>Stench</source>
        <translation>Stank</translation>
    </message>
    <message>
        <source>Sting</source>
        <translation>Angel</translation>
    </message>
    <message>
        <source>Sting (Bite in Beast Form)</source>
        <translation>Angel (in diergedaante een beet)</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Gifangel</translation>
    </message>
    <message>
        <source>Stinking Cloud</source>
        <translation>Stinkwolk</translation>
    </message>
    <message>
        <source>Stirge</source>
        <translation>Stirge</translation>
    </message>
    <message>
        <source>Stomp</source>
        <translation>Vertrappen</translation>
    </message>
    <message>
        <source>Stone Camouflage</source>
        <translation>Steencamouflage</translation>
    </message>
    <message>
        <source>Stone Club</source>
        <translation>Stenen knuppel</translation>
    </message>
    <message>
        <source>Stone Giant</source>
        <translation>Steenreus</translation>
    </message>
    <message>
        <source>Stone Golem</source>
        <translation>Steengolem</translation>
    </message>
    <message>
        <source>Stone Shape</source>
        <translation>Steen vormen</translation>
    </message>
    <message>
        <source>Stone, and counts as unconscious.</source>
        <translation>Steen, en telt als bewusteloos.</translation>
    </message>
    <message>
        <source>Stone: incapacitated and motionless. Its Strength and Dexterity saves fail, and it is attacked with advantage. All damage is halved, and it cannot be Poisoned.</source>
        <translation>Steen: uitgeschakeld en roerloos. Reddingsworpen op Kracht en Behendigheid mislukken, en het wordt aangevallen met voordeel. Alle schade wordt gehalveerd, en het kan niet vergiftigd raken.</translation>
    </message>
    <message>
        <source>Stone: incapacitated and motionless. Its Strength and Dexterity saves fail, and it is attacked with advantage. All damage is halved; poison and disease do nothing.</source>
        <translation>Steen: uitgeschakeld en roerloos. Reddingsworpen op Kracht en Behendigheid mislukken, en het wordt aangevallen met voordeel. Alle schade wordt gehalveerd; gif en ziekte doen niets.</translation>
    </message>
    <message>
        <source>Stone: it neither acts nor senses, and is an object with AC 9 and Hardness 8.</source>
        <translation>Steen: handelt en voelt niet, en is een voorwerp met PK 9 en hardheid 8.</translation>
    </message>
    <message>
        <source>Stoneskin</source>
        <translation>Steenhuid</translation>
    </message>
    <message>
        <source>Stores a 5000 gp chest (12 cubic feet, nothing living) in the Ethereal; an action with its 50 gp replica fetches or returns it. Past day 60, the chance of ending rises 5% daily. Recasting or breaking the replica ends it too; a stored chest is then lost for good.</source>
        <translation>Bergt een kist van 5000 gp (12 kubieke voet, niets levends) in de Ether; een actie met de replica van 50 gp haalt of stuurt haar. Na 60 dagen stijgt de kans op het einde dagelijks 5%. Opnieuw uitspreken of de replica breken beëindigt het ook; een geborgen kist is dan verloren.</translation>
    </message>
    <message>
        <source>Stores a 5000 gp chest (12 cubic feet, nothing living) in the Ethereal; an action with its 50 gp replica fetches or returns it. Past day 60, the chance of ending rises 5% daily. Recasting or breaking the replica ends it too; a stored chest is then stranded there.</source>
        <translation>Bergt een kist van 5000 gp (12 kubieke voet, niets levends) in de Ether; een actie met de replica van 50 gp haalt of stuurt haar. Na 60 dagen stijgt de kans op het einde dagelijks 5%. Opnieuw uitspreken of de replica breken beëindigt het ook; een geborgen kist blijft dan daar.</translation>
    </message>
    <message>
        <source>Stores a one-action spell up to level 5, spending both slots. It fires once, on the caster only, when a described trigger first occurs. One at a time; it ends if the caster parts with the statuette (1500 gp).</source>
        <translation>Bewaart een spreuk van één actie tot niveau 5; beide vakken gaan op. Ze gaat één keer af, alleen op de magiër, zodra een beschreven voorwaarde optreedt. Eén tegelijk; eindigt als de magiër het beeldje (1500 gp) niet bij zich heeft.</translation>
    </message>
    <message>
        <source>Storm Blade</source>
        <translation>Stormkling</translation>
    </message>
    <message>
        <source>Storm Bolt</source>
        <translation>Stormschicht</translation>
    </message>
    <message>
        <source>Storm Giant</source>
        <translation>Stormreus</translation>
    </message>
    <message>
        <source>Storm Sword</source>
        <translation>Stormzwaard</translation>
    </message>
    <message>
        <source>Storm of Vengeance</source>
        <translation>Storm der wrake</translation>
    </message>
    <message>
        <source>Strength Drain</source>
        <translation>Kracht onttrekken</translation>
    </message>
    <message>
        <source>Strikes a creature or object in sight and up to 3 others within 30 feet of it, each only once. Each higher slot level adds 1 target.</source>
        <translation>Treft een wezen of voorwerp in het zicht en tot 3 andere binnen 30 voet daarvan, elk maar één keer. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Struck by lightning or slashing while at least Medium with 10+ hit points, it becomes two, each a size smaller with half its hit points, rounded down.</source>
        <translation>Door bliksem of snijschade getroffen, minstens middelgroot en met 10+ levenspunten, wordt het er twee, elk een maat kleiner met de helft van de levenspunten (omlaag afgerond).</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Verdoofd</translation>
    </message>
    <message>
        <source>Stunning Screech</source>
        <translation>Verdovende krijs</translation>
    </message>
    <message>
        <source>Stupefied</source>
        <translation>Afgestompt</translation>
    </message>
    <message>
        <source>Succubus</source>
        <translation>Succubus</translation>
    </message>
    <message>
        <source>Succubus Form</source>
        <translation>Succubusgedaante</translation>
    </message>
    <message>
        <source>Succubus/Incubus</source>
        <translation>Succubus/incubus</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Suggestie</translation>
    </message>
    <message>
        <source>Summon Dragon</source>
        <translation>Draak ontbieden</translation>
    </message>
    <message>
        <source>Summons a celestial up to CR 4 (5 with a level 9 slot). It has its own initiative, obeys spoken orders (no action), otherwise only defends itself, and vanishes at 0 hit points. It refuses orders against its alignment.</source>
        <translation>Roept een hemelwezen op tot CR 4 (5 met een vak van niveau 9). Het heeft eigen initiatief, volgt gesproken bevelen (geen actie), verdedigt zich anders alleen en verdwijnt bij 0 levenspunten. Het weigert bevelen tegen zijn gezindheid.</translation>
    </message>
    <message>
        <source>Summons a fey, or a fey spirit in beast form, up to CR 6. It has its own initiative, obeys spoken orders (no action), otherwise only defends itself, and vanishes at 0 hit points. It refuses orders against its alignment. If concentration breaks, it turns hostile and stays until 1 hour after the casting. Each higher slot level adds 1 to the CR.</source>
        <translation>Roept een fee of een feeëngeest in beestvorm op tot CR 6. Het heeft eigen initiatief, volgt gesproken bevelen (geen actie), verdedigt zich anders alleen en verdwijnt bij 0 levenspunten. Het weigert bevelen tegen zijn gezindheid. Breekt de concentratie, dan wordt het vijandig en blijft het tot 1 uur na het uitspreken. Elk hoger vakniveau verhoogt de CR met 1.</translation>
    </message>
    <message>
        <source>Summons an elemental up to CR 5 from a 10-foot cube of its element. It has its own initiative, obeys spoken orders (no action), otherwise only defends itself, and vanishes at 0 hit points. If concentration breaks, it turns hostile and stays until 1 hour after the casting. Each higher slot level adds 1 to the CR.</source>
        <translation>Roept een elementaal tot CR 5 op uit een kubus van 10 voet van zijn element. Het heeft eigen initiatief, volgt gesproken bevelen (geen actie), verdedigt zich anders alleen en verdwijnt bij 0 levenspunten. Breekt de concentratie, dan wordt het vijandig en blijft het tot 1 uur na het uitspreken. Elk hoger vakniveau verhoogt de CR met 1.</translation>
    </message>
    <message>
        <source>Summons beasts that also count as fey. Choose 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or weaker). They share one initiative roll, obey spoken orders (no action), otherwise only defend themselves, and vanish at 0 hit points. Slot level 5 doubles the number, 7 triples it, 9 quadruples it.</source>
        <translation>Roept beesten op die ook als feeën gelden. Kies 1 van CR 2, 2 van CR 1, 4 van CR 1/2 of 8 van CR 1/4 (of zwakker). Ze delen één initiatiefworp, volgen gesproken bevelen (geen actie), verdedigen zich anders alleen en verdwijnen bij 0 levenspunten. Vakniveau 5 verdubbelt het aantal, 7 verdrievoudigt en 9 verviervoudigt het.</translation>
    </message>
    <message>
        <source>Summons elementals. Choose 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or weaker). They share one initiative roll, obey spoken orders (no action), otherwise only defend themselves, and vanish at 0 hit points. A level 6 slot doubles the number, level 8 triples it.</source>
        <translation>Roept elementalen op. Kies 1 van CR 2, 2 van CR 1, 4 van CR 1/2 of 8 van CR 1/4 (of zwakker). Ze delen één initiatiefworp, volgen gesproken bevelen (geen actie), verdedigen zich anders alleen en verdwijnen bij 0 levenspunten. Een vak van niveau 6 verdubbelt het aantal, niveau 8 verdrievoudigt het.</translation>
    </message>
    <message>
        <source>Summons fey. Choose 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or weaker). They share one initiative roll, obey spoken orders (no action), otherwise only defend themselves, and vanish at 0 hit points. A level 6 slot doubles the number, level 8 triples it.</source>
        <translation>Roept feeën op. Kies 1 van CR 2, 2 van CR 1, 4 van CR 1/2 of 8 van CR 1/4 (of zwakker). Ze delen één initiatiefworp, volgen gesproken bevelen (geen actie), verdedigen zich anders alleen en verdwijnen bij 0 levenspunten. Een vak van niveau 6 verdubbelt het aantal, niveau 8 verdrievoudigt het.</translation>
    </message>
    <message>
        <source>Sunbeam</source>
        <translation>Zonnestraal</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Zonne-uitbarsting</translation>
    </message>
    <message>
        <source>Sunlight Sensitivity</source>
        <translation>Gevoelig voor zonlicht</translation>
    </message>
    <message>
        <source>Sunlight Weakness</source>
        <translation>Zwak in zonlicht</translation>
    </message>
    <message>
        <source>Sunlight gives disadvantage to its attacks and its Perception by sight.</source>
        <translation>Zonlicht geeft nadeel op zijn aanvallen en op Waarneming met zicht.</translation>
    </message>
    <message>
        <source>Sunlight gives disadvantage to its attacks, checks and saves.</source>
        <translation>Zonlicht geeft nadeel op zijn aanvallen, proeven en reddingsworpen.</translation>
    </message>
    <message>
        <source>Sunlight gives it disadvantage on attacks and checks.</source>
        <translation>Zonlicht geeft het nadeel op aanvallen en proeven.</translation>
    </message>
    <message>
        <source>Sunlight gives it disadvantage on attacks, checks and saves.</source>
        <translation>Zonlicht geeft het nadeel op aanvallen, proeven en reddingsworpen.</translation>
    </message>
    <message>
        <source>Sunlight that ends darkness from spells in the area.</source>
        <translation>Zonlicht dat duisternis van spreuken in het gebied opheft.</translation>
    </message>
    <message>
        <source>Sunlight that ends darkness from spells in the area. Undead and oozes save with disadvantage.</source>
        <translation>Zonlicht dat duisternis van spreuken in het gebied opheft. Ondoden en slijmen gooien met nadeel.</translation>
    </message>
    <message>
        <source>Sure-Footed</source>
        <translation>Vast ter been</translation>
    </message>
    <message>
        <source>Surprise Attack</source>
        <translation>Verrassingsaanval</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>Verrast</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Overleven</translation>
    </message>
    <message>
        <source>Swallow</source>
        <translation>Inslikken</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Zwerm</translation>
    </message>
    <message>
        <source>Swarm of Bats</source>
        <translation>Zwerm vleermuizen</translation>
    </message>
    <message>
        <source>Swarm of Beetles</source>
        <translation>Zwerm kevers</translation>
    </message>
    <message>
        <source>Swarm of Centipedes</source>
        <translation>Zwerm duizendpoten</translation>
    </message>
    <message>
        <source>Swarm of Crawling Claws</source>
        <translation>Zwerm kruipende klauwen</translation>
    </message>
    <message>
        <source>Swarm of Grasping Hands</source>
        <translation>Zwerm graaiende handen</translation>
    </message>
    <message>
        <source>Swarm of Insects</source>
        <translation>Zwerm insecten</translation>
    </message>
    <message>
        <source>Swarm of Piranhas</source>
        <translation>School piranha&apos;s</translation>
    </message>
    <message>
        <source>Swarm of Poisonous Snakes</source>
        <translation>Zwerm gifslangen</translation>
    </message>
    <message>
        <source>Swarm of Quippers</source>
        <translation>School bijtvissen</translation>
    </message>
    <message>
        <source>Swarm of Rats</source>
        <translation>Zwerm ratten</translation>
    </message>
    <message>
        <source>Swarm of Ravens</source>
        <translation>Zwerm raven</translation>
    </message>
    <message>
        <source>Swarm of Spiders</source>
        <translation>Zwerm spinnen</translation>
    </message>
    <message>
        <source>Swarm of Venomous Snakes</source>
        <translation>Zwerm giftige slangen</translation>
    </message>
    <message>
        <source>Swarm of Wasps</source>
        <translation>Zwerm wespen</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>Duikvlucht</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Zwaard</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbool</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Staart</translation>
    </message>
    <message>
        <source>Tail Attack</source>
        <translation>Staartaanval</translation>
    </message>
    <message>
        <source>Tail Spike</source>
        <translation>Staartstekel</translation>
    </message>
    <message>
        <source>Tail Spike Regrowth</source>
        <translation>Aangroei van staartstekels</translation>
    </message>
    <message>
        <source>Tail Stinger</source>
        <translation>Staartangel</translation>
    </message>
    <message>
        <source>Tail Swipe</source>
        <translation>Staartzwiep</translation>
    </message>
    <message>
        <source>Takes no action that moves it.</source>
        <translation>Doet geen actie waarbij het zich verplaatst.</translation>
    </message>
    <message>
        <source>Takes no actions, but defends itself as usual.</source>
        <translation>Doet geen acties, maar verdedigt zich als gewoonlijk.</translation>
    </message>
    <message>
        <source>Takes no actions. AC -2, and no Dexterity bonus to it.</source>
        <translation>Doet geen acties. PK -2, en zonder de bonus van Behendigheid.</translation>
    </message>
    <message>
        <source>Takes the caster and 8 willing creatures holding hands to another plane, near a named place or to a known circle. Needs components worth 250 gp.</source>
        <translation>Brengt de magiër en 8 gewillige wezens hand in hand naar een andere wereld, bij een genoemde plek of een bekende cirkel. Vereist 250 gp aan componenten.</translation>
    </message>
    <message>
        <source>Takes the caster and 8 willing creatures holding hands to another plane, near a named place or to a known circle. The attack and save are only for exiling a foe instead, to a random spot on a chosen plane. Needs components worth 250 gp.</source>
        <translation>Brengt de magiër en 8 gewillige wezens hand in hand naar een andere wereld, bij een genoemde plek of een bekende cirkel. Aanval en worp gelden alleen als hij in plaats daarvan een vijand verbant, naar een willekeurige plek in een gekozen wereld. Vereist 250 gp aan componenten.</translation>
    </message>
    <message>
        <source>Talons</source>
        <translation>Grijpklauwen</translation>
    </message>
    <message>
        <source>Targets a creature it grapples, which moves with it and cannot breathe. Whenever its turn starts, the victim takes 2d8+4 bludgeoning, or none on a DC 14 Con save. Only one victim fits at a time.</source>
        <translation>Treft een vastgehouden wezen, dat meebeweegt en niet kan ademen. Telkens als zijn beurt begint, krijgt het slachtoffer 2d8+4 slag, of niets bij een CON-redding DC 14. Er past maar één slachtoffer tegelijk in.</translation>
    </message>
    <message>
        <source>Targets a living creature it sees at 0 hit points. A failed save kills that creature and heals the attacker 3d6.</source>
        <translation>Treft een zichtbaar levend wezen met 0 levenspunten. Een mislukte worp doodt het en geneest de aanvaller 3d6.</translation>
    </message>
    <message>
        <source>Targets itself or one creature it sees.</source>
        <translation>Werkt op zichzelf of één zichtbaar wezen.</translation>
    </message>
    <message>
        <source>Targets must hear it.</source>
        <translation>Doelwitten moeten het horen.</translation>
    </message>
    <message>
        <source>Targets must see it. Failing by 5 or more adds 1d4 × 10 years of age, which Greater Restoration undoes within 24 hours. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Doelwitten moeten het zien. Wie met 5 of meer faalt, wordt 1d4 × 10 jaar ouder; Groter herstel draait dat binnen 24 uur terug. Een geslaagde reddingsworp of het einde van het effect geeft er 24 uur immuniteit voor.</translation>
    </message>
    <message>
        <source>Targets must see its light. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Doelwitten moeten zijn licht zien. Een geslaagde reddingsworp of het einde van het effect geeft er 24 uur immuniteit voor.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. Ends if the caster&apos;s side damages it. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één beest in het zicht. Eindigt als de kant van de magiër het verwondt. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. It must see and hear the caster and have Intelligence 3 or less. Ends if the caster&apos;s side harms it. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één beest in het zicht. Het moet de magiër zien en horen en hoogstens Intelligentie 3 hebben. Eindigt als de kant van de magiër het kwaad doet. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. Making it react costs the caster&apos;s reaction too. Slot level 5: 10 minutes; 6: 1 hour; 7 and up: 8 hours.</source>
        <translation>Het doel is één beest in het zicht. In gevecht met de kant van de magiër heeft het voordeel op de reddingsworp. Het volgt in dezelfde sfeer telepathische bevelen (geen actie) en gooit bij elke schade opnieuw. Het laten reageren kost ook de reactie van de magiër. Vakniveau 5: 10 minuten; 6: 1 uur; vanaf 7: 8 uur.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. With an action the caster steers it fully until the caster&apos;s next turn ends, and can then make it react by spending a reaction too. Slot level 5: 10 minutes; 6: 1 hour; 7 and up: 8 hours.</source>
        <translation>Het doel is één beest in het zicht. In gevecht met de kant van de magiër heeft het voordeel op de reddingsworp. Het volgt in dezelfde sfeer telepathische bevelen (geen actie) en gooit bij elke schade opnieuw. Met een actie bestuurt de magiër het volledig tot het einde van diens volgende beurt, en kan het dan met een eigen reactie laten reageren. Vakniveau 5: 10 minuten; 6: 1 uur; vanaf 7: 8 uur.</translation>
    </message>
    <message>
        <source>Targets one creature in sight.</source>
        <translation>Het doel is één wezen in het zicht.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. A humanoid it kills becomes the caster&apos;s obedient zombie as the caster&apos;s next turn starts.</source>
        <translation>Het doel is één wezen in het zicht. Een gedode mensachtige staat aan het begin van de volgende beurt van de magiër op als diens gehoorzame zombie.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. A plant creature always fails; an ordinary plant just dies.</source>
        <translation>Het doel is één wezen in het zicht. Een plantwezen faalt altijd; een gewone plant sterft gewoon.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. A plant creature saves with disadvantage and takes maximum damage; an ordinary plant just dies.</source>
        <translation>Het doel is één wezen in het zicht. Een plantwezen gooit met nadeel en krijgt maximale schade; een gewone plant sterft gewoon.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Also cures blindness, deafness and disease. Undead and constructs are unaffected.</source>
        <translation>Het doel is één wezen in het zicht. Geneest ook blindheid, doofheid en ziekte. Werkt niet op ondoden en constructen.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Also cures blindness, deafness and poisoning.</source>
        <translation>Het doel is één wezen in het zicht. Geneest ook blindheid, doofheid en vergiftiging.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Constructs always succeed; success still sets speed to 0 until the caster&apos;s next turn. Once restrained, it saves as its turns end: 3 successes free it, 3 failures petrify it. Concentrating for the whole duration makes the stone last until cured.</source>
        <translation>Het doel is één wezen in het zicht. Constructen slagen altijd; ook bij succes is de snelheid 0 tot de volgende beurt van de magiër. Vastgebonden gooit het aan het einde van zijn beurten: 3 successen bevrijden, 3 mislukkingen verstenen. Concentratie voor de hele duur laat de verstening blijven tot genezing.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één wezen in het zicht. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Het doel is één wezen in het zicht. Elk hoger vakniveau geeft 1 doel extra; alle staan hoogstens 30 voet uit elkaar.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It cannot get up while the spell lasts. It also saves, with advantage, whenever damaged. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één wezen in het zicht. Het kan niet opstaan zolang de spreuk duurt. Het gooit ook, met voordeel, bij elke schade. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It leaves the plane and returns to its space when the spell ends. A native waits incapacitated in a demiplane; any other goes home and stays there if the spell runs its full 1 minute. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één wezen in het zicht. Het verlaat de sfeer en keert na de spreuk op zijn plek terug. Een inheems wezen wacht uitgeschakeld in een halfsfeer; een ander gaat naar huis en blijft daar als de spreuk de volle 1 minuut duurt. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It leaves the plane and returns to its space when the spell ends. An aberration, celestial, elemental, fey or fiend stays away if the spell runs its full 1 minute. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één wezen in het zicht. Het verlaat de sfeer en keert na de spreuk op zijn plek terug. Een aberratie, hemelwezen, elementaal, fee of helwezen blijft weg als de spreuk de volle 1 minuut duurt. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It must be of flesh. Once restrained, it saves as its turns end: 3 successes free it, 3 failures petrify it. Concentrating for the whole duration makes the stone last until cured.</source>
        <translation>Het doel is één wezen in het zicht. Het moet van vlees zijn. Vastgebonden gooit het aan het einde van zijn beurten: 3 successen bevrijden, 3 mislukkingen verstenen. Concentratie voor de hele duur laat de verstening blijven tot genezing.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It must understand the order, which cannot be suicidal. Defying it deals 5d10 psychic, at most once a day. Remove Curse, Greater Restoration or Wish lifts it. Slot level 7 or 8: a year; 9: until lifted.</source>
        <translation>Het doel is één wezen in het zicht. Het moet de opdracht begrijpen, die geen zelfmoord mag zijn. Ertegen ingaan doet 5d10 psychische schade, hoogstens eens per dag. Vloek opheffen, Groter herstel of Wens beëindigt het. Vakniveau 7 of 8: een jaar; 9: tot beëindiging.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It needs Intelligence 5 or more. It cannot get up while the spell lasts. It also saves, with advantage, whenever damaged.</source>
        <translation>Het doel is één wezen in het zicht. Het moet minstens Intelligentie 5 hebben. Het kan niet opstaan zolang de spreuk duurt. Het gooit ook, met voordeel, bij elke schade.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It saves with advantage while fighting the caster&apos;s side. It is friendly until the caster&apos;s side damages it, and afterwards knows of the charm. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één wezen in het zicht. In gevecht met de kant van de magiër heeft het voordeel op de reddingsworp. Het is vriendelijk tot de kant van de magiër het verwondt, en weet achteraf van de betovering. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. Making it react costs the caster&apos;s reaction too. Slot level 9: 8 hours.</source>
        <translation>Het doel is één wezen in het zicht. In gevecht met de kant van de magiër heeft het voordeel op de reddingsworp. Het volgt in dezelfde sfeer telepathische bevelen (geen actie) en gooit bij elke schade opnieuw. Het laten reageren kost ook de reactie van de magiër. Vakniveau 9: 8 uur.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. With an action the caster steers it fully until the caster&apos;s next turn ends, and can then make it react by spending a reaction too. Slot level 9: 8 hours.</source>
        <translation>Het doel is één wezen in het zicht. In gevecht met de kant van de magiër heeft het voordeel op de reddingsworp. Het volgt in dezelfde sfeer telepathische bevelen (geen actie) en gooit bij elke schade opnieuw. Met een actie bestuurt de magiër het volledig tot het einde van diens volgende beurt, en kan het dan met een eigen reactie laten reageren. Vakniveau 9: 8 uur.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It spends its next turn obeying one word: approach, drop, flee, grovel (fall prone) or halt, or another that the GM judges. Fails on undead, without a shared language, or if directly harmful. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Het doel is één wezen in het zicht. Het volgt in zijn volgende beurt één woord op: nader, laat vallen, vlucht, kruip (liggend) of halt, of een ander naar oordeel van de spelleider. Faalt bij ondoden, zonder gedeelde taal of bij direct gevaar. Elk hoger vakniveau geeft 1 doel extra; alle staan hoogstens 30 voet uit elkaar.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It spends its next turn obeying one word: approach, drop, flee, grovel (fall prone) or halt. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één wezen in het zicht. Het volgt in zijn volgende beurt één woord op: nader, laat vallen, vlucht, kruip (liggend) of halt. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Its maximum never falls under 1.</source>
        <translation>Het doel is één wezen in het zicht. Zijn maximum zakt nooit onder 1.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. On a failure it at once spends its reaction, if it has one, fleeing as far as it can by the safest way.</source>
        <translation>Het doel is één wezen in het zicht. Bij falen gebruikt het meteen zijn reactie, als het die heeft, om langs de veiligste weg zo ver mogelijk te vluchten.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. On a failure it loses spellcasting and the Magic action. It saves again every 30 days; Greater Restoration, Heal or Wish also cures it.</source>
        <translation>Het doel is één wezen in het zicht. Bij falen kan het niet toveren of de Magie-actie nemen. Het gooit elke 30 dagen opnieuw; ook Groter herstel, Genezen of Wens verhelpt het.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. On a failure its Intelligence and Charisma are 1: no spells, magic items, language or communication, though it knows its friends. It saves again every 30 days; Greater Restoration, Heal or Wish also cures it.</source>
        <translation>Het doel is één wezen in het zicht. Bij falen zijn Intelligentie en Charisma 1: geen spreuken, magische voorwerpen, taal of communicatie, al herkent het vrienden. Het gooit elke 30 dagen opnieuw; ook Groter herstel, Genezen of Wens verhelpt het.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster may deafen it instead. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één wezen in het zicht. De magiër mag het in plaats daarvan doof maken. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster&apos;s attack hits on it deal 1d6 more force, and Perception and Survival checks to find it have advantage. Once it is at 0 hit points, a bonus action moves the mark. Slot level 3 or 4: 8 hours; 5 and up: 24 hours.</source>
        <translation>Het doel is één wezen in het zicht. Aanvalstreffers van de magiër doen het 1d6 extra krachtschade, en proeven op Waarneming en Overleven om het te vinden hebben voordeel. Komt het op 0 levenspunten, dan verplaatst een bonusactie het merk. Vakniveau 3 of 4: 8 uur; vanaf 5: 24 uur.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster&apos;s attack hits on it deal 1d6 more necrotic, and its checks with one chosen ability have disadvantage. Once it is at 0 hit points, a later turn&apos;s bonus action moves the curse. Slot level 2: 4 hours; 3 or 4: 8 hours; 5 and up: 24 hours.</source>
        <translation>Het doel is één wezen in het zicht. Aanvalstreffers van de magiër doen het 1d6 extra necrotische schade, en het heeft nadeel op proeven van één gekozen eigenschap. Komt het op 0 levenspunten, dan verplaatst een bonusactie in een latere beurt de vloek. Vakniveau 2: 4 uur; 3 of 4: 8 uur; vanaf 5: 24 uur.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster&apos;s weapon hits on it deal 1d6 more, and Perception and Survival checks to find it have advantage. Once it is at 0 hit points, a later turn&apos;s bonus action moves the mark. Slot level 3 or 4: 8 hours; 5 and up: 24 hours.</source>
        <translation>Het doel is één wezen in het zicht. Wapentreffers van de magiër doen het 1d6 extra schade, en proeven op Waarneming en Overleven om het te vinden hebben voordeel. Komt het op 0 levenspunten, dan verplaatst een bonusactie in een latere beurt het merk. Vakniveau 3 of 4: 8 uur; vanaf 5: 24 uur.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The damage always leaves it at least 1 hit point. The lowered maximum lasts 1 hour, or until disease is cured.</source>
        <translation>Het doel is één wezen in het zicht. De schade laat altijd minstens 1 levenspunt over. Het verlaagde maximum duurt 1 uur, of tot ziekte wordt genezen.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Undead and constructs are unaffected.</source>
        <translation>Het doel is één wezen in het zicht. Werkt niet op ondoden en constructen.</translation>
    </message>
    <message>
        <source>Targets one creature it grapples. One save ends both conditions.</source>
        <translation>Treft één wezen dat het vasthoudt. Eén reddingsworp beëindigt beide toestanden.</translation>
    </message>
    <message>
        <source>Targets one creature it has Charmed. It heals by the damage dealt.</source>
        <translation>Treft één wezen dat het betoverd heeft. Het geneest evenveel als de schade.</translation>
    </message>
    <message>
        <source>Targets one creature or object in reach.</source>
        <translation>Het doel is één wezen of voorwerp binnen bereik.</translation>
    </message>
    <message>
        <source>Targets one creature, or two at most 5 feet apart.</source>
        <translation>Het doel is één wezen, of twee op hoogstens 5 voet van elkaar.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één mensachtige in het zicht. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Het doel is één mensachtige in het zicht. Elk hoger vakniveau geeft 1 doel extra; alle staan hoogstens 30 voet uit elkaar.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It is friendly until the caster&apos;s side damages it, and afterwards knows of the charm. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één mensachtige in het zicht. In gevecht met de kant van de magiër heeft het voordeel op de reddingsworp. Het is vriendelijk tot de kant van de magiër het verwondt, en weet achteraf van de betovering. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It is friendly until the caster&apos;s side harms it, and afterwards knows of the charm. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Het doel is één mensachtige in het zicht. In gevecht met de kant van de magiër heeft het voordeel op de reddingsworp. Het is vriendelijk tot de kant van de magiër het kwaad doet, en weet achteraf van de betovering. Elk hoger vakniveau geeft 1 doel extra; alle staan hoogstens 30 voet uit elkaar.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. Making it react costs the caster&apos;s reaction too. Slot level 6: 10 minutes; 7: 1 hour; 8 and up: 8 hours.</source>
        <translation>Het doel is één mensachtige in het zicht. In gevecht met de kant van de magiër heeft het voordeel op de reddingsworp. Het volgt in dezelfde sfeer telepathische bevelen (geen actie) en gooit bij elke schade opnieuw. Het laten reageren kost ook de reactie van de magiër. Vakniveau 6: 10 minuten; 7: 1 uur; vanaf 8: 8 uur.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. With an action the caster steers it fully until the caster&apos;s next turn ends, and can then make it react by spending a reaction too. Slot level 6: 10 minutes; 7: 1 hour; 8 and up: 8 hours.</source>
        <translation>Het doel is één mensachtige in het zicht. In gevecht met de kant van de magiër heeft het voordeel op de reddingsworp. Het volgt in dezelfde sfeer telepathische bevelen (geen actie) en gooit bij elke schade opnieuw. Met een actie bestuurt de magiër het volledig tot het einde van diens volgende beurt, en kan het dan met een eigen reactie laten reageren. Vakniveau 6: 10 minuten; 7: 1 uur; vanaf 8: 8 uur.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As each of its turns starts, it gets the caster&apos;s spellcasting modifier in temporary hit points, which go when the spell ends. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één gewillig wezen. Aan het begin van elke eigen beurt krijgt het de spreukmodificator van de magiër aan tijdelijke levenspunten, die met de spreuk verdwijnen. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As each of its turns starts, it gets the caster&apos;s spellcasting modifier in temporary hit points. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één gewillig wezen. Aan het begin van elke eigen beurt krijgt het de spreukmodificator van de magiër aan tijdelijke levenspunten. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As mist it only flies, 10 feet and hovering, through gaps and others&apos; spaces but not liquids. Its Strength, Dexterity and Constitution saves have advantage. It cannot speak, handle things, attack or cast. Ends at 0 hit points or by its own action. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één gewillig wezen. Als nevel vliegt het alleen, 10 voet en zwevend, door kieren en andermans plek maar niet door vloeistof. Het heeft voordeel op reddingsworpen op Kracht, Behendigheid en Constitutie. Het kan niet spreken, dingen hanteren, aanvallen of toveren. Eindigt bij 0 levenspunten of door zijn eigen actie. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As mist it only flies, 10 feet and hovering, through gaps and others&apos; spaces but not liquids. Its Strength, Dexterity and Constitution saves have advantage. It cannot speak, handle things, attack or cast. Ends at 0 hit points; incorporeal creatures are unaffected.</source>
        <translation>Het doel is één gewillig wezen. Als nevel vliegt het alleen, 10 voet en zwevend, door kieren en andermans plek maar niet door vloeistof. Het heeft voordeel op reddingsworpen op Kracht, Behendigheid en Constitutie. Het kan niet spreken, dingen hanteren, aanvallen of toveren. Eindigt bij 0 levenspunten; werkt niet op onstoffelijke wezens.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It adds 1d4 to every check with one skill picked at the casting.</source>
        <translation>Het doel is één gewillig wezen. Het telt 1d4 op bij elke proef met één vaardigheid, gekozen bij het uitspreken.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It adds 1d4 to one ability check, before or after rolling, which ends the spell.</source>
        <translation>Het doel is één gewillig wezen. Het telt 1d4 op bij één eigenschapsproef, voor of na het gooien, waarna de spreuk eindigt.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It also has advantage on ability checks and cannot be surprised. A new casting ends the old one.</source>
        <translation>Het doel is één gewillig wezen. Het heeft ook voordeel op eigenschapsproeven en is niet te verrassen. Opnieuw uitspreken beëindigt de vorige.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It also has advantage on ability checks. A new casting ends the old one.</source>
        <translation>Het doel is één gewillig wezen. Het heeft ook voordeel op eigenschapsproeven. Opnieuw uitspreken beëindigt de vorige.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It flies at 60 feet and can hover, and falls if aloft when this ends. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één gewillig wezen. Het vliegt 60 voet en kan zweven, en valt als het bij het einde in de lucht is. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It flies at 60 feet, and falls if aloft when this ends. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één gewillig wezen. Het vliegt 60 voet, en valt als het bij het einde in de lucht is. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It gains 150 feet of darkvision.</source>
        <translation>Het doel is één gewillig wezen. Het krijgt 150 voet donkerzicht.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It gains 60 feet of darkvision.</source>
        <translation>Het doel is één gewillig wezen. Het krijgt 60 voet donkerzicht.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It ignores difficult terrain, and magic cannot slow, paralyze or restrain it. For 5 feet of movement it slips any nonmagical bond or grapple. It swims at its full speed. Each higher slot level adds 1 target.</source>
        <translation>Het doel is één gewillig wezen. Het negeert moeilijk terrein, en magie kan het niet vertragen, verlammen of vastbinden. Voor 5 voet beweging ontglipt het niet-magische boeien of een greep. Het zwemt op volle snelheid. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It ignores difficult terrain, and magic cannot slow, paralyze or restrain it. For 5 feet of movement it slips any nonmagical bond or grapple. Water hinders neither its movement nor its attacks.</source>
        <translation>Het doel is één gewillig wezen. Het negeert moeilijk terrein, en magie kan het niet vertragen, verlammen of vastbinden. Voor 5 voet beweging ontglipt het niet-magische boeien of een greep. Water hindert zijn beweging en aanvallen niet.</translation>
    </message>
    <message>
        <source>Targets one willing creature. Its armour does not matter.</source>
        <translation>Het doel is één gewillig wezen. Zijn pantser doet er niet toe.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 1d4 instead.</source>
        <translation>Raakt alleen doelwitten in zijn eigen ruimte. Met de helft van zijn levenspunten of minder doet het in plaats daarvan 1d4.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 1d6 instead.</source>
        <translation>Raakt alleen doelwitten in zijn eigen ruimte. Met de helft van zijn levenspunten of minder doet het in plaats daarvan 1d6.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 2d4 instead.</source>
        <translation>Raakt alleen doelwitten in zijn eigen ruimte. Met de helft van zijn levenspunten of minder doet het in plaats daarvan 2d4.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 2d4 instead. Dropped to 0 hit points by this poison, a target is stable, but Poisoned and Paralyzed for 1 hour even if healed.</source>
        <translation>Raakt alleen doelwitten in zijn eigen ruimte. Met de helft van zijn levenspunten of minder doet het in plaats daarvan 2d4. Wie door dit gif op 0 levenspunten komt, is stabiel, maar 1 uur vergiftigd en verlamd, ook na genezing.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 2d6 instead.</source>
        <translation>Raakt alleen doelwitten in zijn eigen ruimte. Met de helft van zijn levenspunten of minder doet het in plaats daarvan 2d6.</translation>
    </message>
    <message>
        <source>Tarrasque</source>
        <translation>Tarrasque</translation>
    </message>
    <message>
        <source>Telekinesis</source>
        <translation>Telekinese</translation>
    </message>
    <message>
        <source>Telepathic Bond</source>
        <translation>Telepathische band</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleportatie</translation>
    </message>
    <message>
        <source>Teleportation Circle</source>
        <translation>Teleportatiecirkel</translation>
    </message>
    <message>
        <source>Tells how far and which way the nearest beast or plant of a named kind is, up to 5 miles.</source>
        <translation>Geeft richting en afstand tot het naaste beest of gewas van een genoemde soort, tot 5 mijl.</translation>
    </message>
    <message>
        <source>Tells whether any deliberate trap, magical or mechanical, is in line of sight, and roughly what it does, but not where. Natural hazards do not show.</source>
        <translation>Zegt of er een opzettelijke val, magisch of mechanisch, in de zichtlijn is en wat die ongeveer doet, maar niet waar. Natuurlijke gevaren blijken niet.</translation>
    </message>
    <message>
        <source>Ten joined 10 ft. panels, or a dome or globe of radius up to 10 ft., 1 ft. thick. Creatures in the way are pushed aside and save. Each section: AC 12, 30 hit points, vulnerable to fire, immune to cold, poison and psychic. Crossing a broken one deals 5d6 cold once a turn, +1d6 per extra slot level (Constitution save for half).</source>
        <translation>Tien verbonden panelen van 10 voet, of een koepel of bol met straal tot 10 voet, 1 voet dik. Wezens in de weg gaan opzij en gooien. Elk deel: pantserklasse 12, 30 levenspunten, kwetsbaar voor vuur, immuun voor kou, gif en psychisch. Door een gebroken deel gaan doet eens per beurt 5d6 kou, +1d6 per hoger vakniveau (reddingsworp Constitutie halveert).</translation>
    </message>
    <message>
        <source>Ten joined 10 ft. panels, or a dome or globe of radius up to 10 ft., 1 ft. thick. Creatures in the way are pushed aside and save. Each section: AC 12, 30 hit points, vulnerable to fire. Crossing a broken one deals 5d6 cold once a turn, +1d6 per extra slot level (Constitution save for half).</source>
        <translation>Tien verbonden panelen van 10 voet, of een koepel of bol met straal tot 10 voet, 1 voet dik. Wezens in de weg gaan opzij en gooien. Elk deel: pantserklasse 12, 30 levenspunten, kwetsbaar voor vuur. Door een gebroken deel gaan doet eens per beurt 5d6 kou, +1d6 per hoger vakniveau (reddingsworp Constitutie halveert).</translation>
    </message>
    <message>
        <source>Ten joined 10 ft. panels, or a dome or globe of radius up to 10 ft.; invisible, may float. Creatures in the way are pushed to a chosen side. Nothing physical or ethereal passes. Damage and Dispel Magic fail; Disintegrate destroys it.</source>
        <translation>Tien verbonden panelen van 10 voet, of een koepel of bol met straal tot 10 voet; onzichtbaar, mag zweven. Wezens in de weg gaan naar een gekozen kant. Niets stoffelijks of etherisch passeert. Schade en Magie opheffen falen; Desintegreren vernietigt hem.</translation>
    </message>
    <message>
        <source>Ten joined panels resting on stone: 10 by 10 ft. and 6 inches thick, or 10 by 20 and 3 thick; halved for spans over 20 ft. Each: AC 15, 30 hit points an inch, immune to poison and psychic. Creatures in the way are pushed aside; one being enclosed may, with a Dexterity save, move its speed as a reaction. Permanent after the full duration.</source>
        <translation>Tien verbonden panelen, steunend op steen: 10 bij 10 voet en 6 duim dik, of 10 bij 20 en 3 dik; gehalveerd bij overspanning boven 20 voet. Elk: pantserklasse 15, 30 levenspunten per duim, immuun voor gif en psychisch. Wezens in de weg gaan opzij; wie ingesloten raakt mag na een reddingsworp Behendigheid als reactie zijn snelheid bewegen. Blijvend na de volle duur.</translation>
    </message>
    <message>
        <source>Ten joined panels resting on stone: 10 by 10 ft. and 6 inches thick, or 10 by 20 and 3 thick; halved for spans over 20 ft. Each: AC 15, 30 hit points an inch. Creatures in the way are pushed aside; one being enclosed may, with a Dexterity save, move its speed as a reaction. Permanent after the full duration.</source>
        <translation>Tien verbonden panelen, steunend op steen: 10 bij 10 voet en 6 duim dik, of 10 bij 20 en 3 dik; gehalveerd bij overspanning boven 20 voet. Elk: pantserklasse 15, 30 levenspunten per duim. Wezens in de weg gaan opzij; wie ingesloten raakt mag na een reddingsworp Behendigheid als reactie zijn snelheid bewegen. Blijvend na de volle duur.</translation>
    </message>
    <message>
        <source>Tendril</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Tentacle</source>
        <translation>Tentakel</translation>
    </message>
    <message>
        <source>Tentacle Attack or Fling</source>
        <translation>Tentakelaanval of wegslingeren</translation>
    </message>
    <message>
        <source>Tentacle Slam</source>
        <translation>Tentakeldreun</translation>
    </message>
    <message>
        <source>Tentacles</source>
        <translation>Tentakels</translation>
    </message>
    <message>
        <source>Tentacles need a grappled target.</source>
        <translation>Tentakels vereisen een vastgegrepen doelwit.</translation>
    </message>
    <message>
        <source>Terran</source>
        <translation>Terraans</translation>
    </message>
    <message>
        <source>Thaumaturgy</source>
        <translation>Wonderwerk</translation>
    </message>
    <message>
        <source>The 2d6 is of the type of its Draconic Origin.</source>
        <translation>De 2d6 is van de soort van zijn drakenafkomst.</translation>
    </message>
    <message>
        <source>The GM picks its element: acid, cold, fire, lightning or poison. That sets its resistance, claws and breath.</source>
        <translation>De spelleider kiest het element: zuur, kou, vuur, bliksem of gif. Dat bepaalt weerstand, klauwen en adem.</translation>
    </message>
    <message>
        <source>The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified for 24 hours.</source>
        <translation>Het vastgebonden doelwit gooit aan het eind van zijn volgende beurt opnieuw: succes bevrijdt het, anders versteent het 24 uur.</translation>
    </message>
    <message>
        <source>The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified until Greater Restoration or like magic.</source>
        <translation>Het vastgebonden doelwit gooit aan het eind van zijn volgende beurt opnieuw: succes bevrijdt het, anders versteent het tot Groter herstel of soortgelijke magie.</translation>
    </message>
    <message>
        <source>The acid damage also lowers the target&apos;s maximum hit points.</source>
        <translation>De zuurschade verlaagt ook de maximale levenspunten van het doel.</translation>
    </message>
    <message>
        <source>The area is difficult terrain until the caster&apos;s next turn ends.</source>
        <translation>Het gebied is moeilijk terrein tot het einde van de volgende beurt van de magiër.</translation>
    </message>
    <message>
        <source>The area is difficult terrain. Those on the ground save at the casting and as each turn of the caster ends; concentration there needs a Constitution save. Next turn the GM may open 1d6 fissures, 10 feet wide and 1d10 × 10 deep (Dexterity save or fall). Structures take 50 bludgeoning a round. A collapse deals 5d6 bludgeoning within half its height, fells and buries (Dexterity save: only half damage; out with an action, Athletics DC 20).</source>
        <translation>Het gebied is moeilijk terrein. Wie op de grond staat, gooit bij het uitspreken en aan het einde van elke beurt van de magiër; concentratie vergt er een reddingsworp op Constitutie. De volgende beurt mag de spelleider 1d6 spleten openen, 10 voet breed en 1d10 × 10 diep (reddingsworp op Behendigheid of vallen). Bouwwerken krijgen 50 slagschade per ronde. Instorting doet binnen de halve hoogte 5d6 slagschade, velt en bedelft (reddingsworp op Behendigheid: alleen halve schade; eruit met een actie, Atletiek DC 20).</translation>
    </message>
    <message>
        <source>The area is difficult terrain. Those on the ground save at the casting and as each turn of the caster ends; failure also breaks concentration. As that first turn ends the caster may open 1d6 fissures, 10 feet wide and 1d10 × 10 deep (Dexterity save or fall). Structures take 50 bludgeoning a round. A collapse deals 12d6 bludgeoning within half its height, fells and buries (Dexterity save: only half damage; out with an action, Athletics DC 20).</source>
        <translation>Het gebied is moeilijk terrein. Wie op de grond staat, gooit bij het uitspreken en aan het einde van elke beurt van de magiër; falen breekt ook concentratie. Aan het einde van de eerste beurt mag de magiër 1d6 spleten openen, 10 voet breed en 1d10 × 10 diep (reddingsworp op Behendigheid of vallen). Bouwwerken krijgen 50 slagschade per ronde. Instorting doet binnen de halve hoogte 12d6 slagschade, velt en bedelft (reddingsworp op Behendigheid: alleen halve schade; eruit met een actie, Atletiek DC 20).</translation>
    </message>
    <message>
        <source>The attacks can be mixed.</source>
        <translation>De aanvallen zijn te combineren.</translation>
    </message>
    <message>
        <source>The attacks can be mixed. The two spear attacks are thrown.</source>
        <translation>De aanvallen zijn te combineren. De twee speeraanvallen zijn worpen.</translation>
    </message>
    <message>
        <source>The beak follows only if the tentacles hit, and on that target.</source>
        <translation>De snavel volgt alleen als de tentakels raken, op hetzelfde doelwit.</translation>
    </message>
    <message>
        <source>The caster Dashes at once, and later can Dash with a bonus action.</source>
        <translation>De magiër sprint meteen en kan later met een bonusactie Sprinten.</translation>
    </message>
    <message>
        <source>The caster and 10 willing creatures become clouds: fly 300 ft., resist bludgeoning, piercing and slashing, hover, never Prone, and can only Dash or change form. Changing either way takes 1 minute, Stunned. At the end they sink 60 ft. a round for 1 minute, then fall.</source>
        <translation>De magiër en 10 gewillige wezens worden wolken: vliegen 300 voet, weerstand tegen slag, steek en snij, zweven, nooit Liggend; alleen sprinten of van vorm wisselen kan. Elke wissel duurt 1 minuut, Verdoofd. Aan het eind dalen ze 1 minuut lang 60 voet per ronde en vallen dan.</translation>
    </message>
    <message>
        <source>The caster and 10 willing creatures become clouds: fly 300 ft., resist nonmagical weapons, and can only Dash or change form. Changing either way takes 1 minute, Incapacitated and immobile. At the end they sink 60 ft. a round for 1 minute, then fall.</source>
        <translation>De magiër en 10 gewillige wezens worden wolken: vliegen 300 voet, weerstand tegen niet-magische wapens; alleen sprinten of van vorm wisselen kan. Elke wissel duurt 1 minuut, Uitgeschakeld en onbeweeglijk. Aan het eind dalen ze 1 minuut lang 60 voet per ronde en vallen dan.</translation>
    </message>
    <message>
        <source>The caster and 5 willing creatures teleport to a sanctuary, set beforehand by casting this there.</source>
        <translation>De magiër en 5 gewillige wezens teleporteren naar een heiligdom, vooraf bepaald door dit daar uit te spreken.</translation>
    </message>
    <message>
        <source>The caster and 5 willing creatures teleport to a sanctuary, set beforehand by casting this there. It must be tied to the caster&apos;s deity.</source>
        <translation>De magiër en 5 gewillige wezens teleporteren naar een heiligdom, vooraf bepaald door dit daar uit te spreken. Het moet bij zijn godheid horen.</translation>
    </message>
    <message>
        <source>The caster and chosen creatures in the area get +10 to Stealth and leave no tracks.</source>
        <translation>De magiër en gekozen wezens in het gebied krijgen +10 op Sluipen en laten geen sporen na.</translation>
    </message>
    <message>
        <source>The caster and chosen creatures in the area get +10 to Stealth and leave no tracks. Only magic can track them.</source>
        <translation>De magiër en gekozen wezens in het gebied krijgen +10 op Sluipen en laten geen sporen na. Alleen magie spoort ze op.</translation>
    </message>
    <message>
        <source>The caster becomes a kind of creature it has seen, of CR up to its level or CR, no construct or undead. It keeps mental scores, proficiencies and type, speech and spellcasting. It keeps its hit points and gains the form&apos;s as temporary ones, lost at the end. An action changes form again, without more hit points. Gear drops or resizes. Needs components worth 1500 gp.</source>
        <translation>De magiër wordt een eerder gezien soort wezen met CR tot zijn niveau of CR, geen construct of ondode. Hij houdt mentale scores, bekwaamheden en type, spraak en spreuken. De eigen levenspunten blijven; die van de vorm komen er tot het einde tijdelijk bij. Een actie wisselt de vorm, zonder extra levenspunten. Uitrusting valt of past zich aan. Vereist 1500 gp aan componenten.</translation>
    </message>
    <message>
        <source>The caster becomes a kind of creature it has seen, of CR up to its level, no construct or undead. It keeps mental scores, proficiencies and class features; it gains no spellcasting, legendary or lair actions. It has the form&apos;s hit points; at 0 it reverts and leftover damage carries over. An action changes form again, without more hit points. Gear drops, melds or is worn. Needs components worth 1500 gp.</source>
        <translation>De magiër wordt een eerder gezien soort wezen met CR tot zijn niveau, geen construct of ondode. Hij houdt mentale scores, bekwaamheden en klassevermogens; hij krijgt geen spreuken, legendarische of holacties. De levenspunten zijn die van de vorm; op 0 volgt terugkeer en gaat restschade over. Een actie wisselt de vorm, zonder extra levenspunten. Uitrusting valt, versmelt of blijft aan. Vereist 1500 gp aan componenten.</translation>
    </message>
    <message>
        <source>The caster enters the bordering Ethereal Plane: it passes through things, moves up or down at double cost, sees 60 feet, and interacts only with what is ethereal. Returning inside something shunts it out for 2 force damage a foot. Each higher slot level takes 3 willing creatures within 10 feet, counting the caster.</source>
        <translation>De magiër betreedt de aangrenzende Etherische Sfeer: gaat door dingen heen, stijgt en daalt tegen dubbele kosten, ziet 60 voet en heeft alleen met het etherische te maken. Terugkeer op een bezette plek duwt opzij voor 2 krachtschade per voet. Elk hoger vakniveau neemt 3 gewillige wezens binnen 10 voet mee, de magiër meegeteld.</translation>
    </message>
    <message>
        <source>The caster grasps the literal sense of all speech and signing, and of writing it touches (1 minute a page). Codes and symbols stay hidden.</source>
        <translation>De magiër begrijpt letterlijk alle spraak en gebarentaal, en aangeraakt schrift (1 minuut per bladzijde). Codes en symbolen blijven verborgen.</translation>
    </message>
    <message>
        <source>The caster grasps the literal sense of all speech, and of writing it touches (1 minute a page). Codes and symbols stay hidden.</source>
        <translation>De magiër begrijpt letterlijk alle spraak, en aangeraakt schrift (1 minuut per bladzijde). Codes en symbolen blijven verborgen.</translation>
    </message>
    <message>
        <source>The caster hides in stone: it cannot see out, listens with disadvantage and may cast on itself. Leaving takes 5 ft. of movement and ends it. Partly destroying or reshaping the stone deals 6d6 force, destroying or transmuting it 50; both expel it Prone.</source>
        <translation>De magiër schuilt in steen: hij ziet niets, luistert met nadeel en mag spreuken op zichzelf gebruiken. Vertrek kost 5 voet beweging en beëindigt het. De steen deels vernielen of vervormen doet 6d6 kracht, vernietigen of omzetten 50; beide werpen hem er Liggend uit.</translation>
    </message>
    <message>
        <source>The caster hides in stone: it cannot see out, listens with disadvantage and may cast on itself. Leaving takes movement and ends it. Partly destroying or reshaping the stone deals 6d6 bludgeoning, destroying or transmuting it 50; both expel it Prone.</source>
        <translation>De magiër schuilt in steen: hij ziet niets, luistert met nadeel en mag spreuken op zichzelf gebruiken. Vertrek kost beweging en beëindigt het. De steen deels vernielen of vervormen doet 6d6 slag, vernietigen of omzetten 50; beide werpen hem er Liggend uit.</translation>
    </message>
    <message>
        <source>The caster knows the distance, direction and shortest (not safest) way to a familiar, fixed, specific place on the same plane. Needs a component worth 100 gp.</source>
        <translation>De magiër kent afstand, richting en de kortste (niet de veiligste) weg naar een bekende, vaste, bepaalde plek in dezelfde sfeer. Vereist een component van 100 gp.</translation>
    </message>
    <message>
        <source>The caster makes an Intelligence save, DC 15. Success: 5 questions, each answered in one word. Failure: 6d6 psychic and incapacitated until a long rest or Greater Restoration.</source>
        <translation>De magiër doet een reddingsworp op Intelligentie, DC 15. Succes: 5 vragen, elk met één woord beantwoord. Falen: 6d6 psychische schade en uitgeschakeld tot een lange rust of Groter herstel.</translation>
    </message>
    <message>
        <source>The caster makes an Intelligence save, DC 15. Success: 5 questions, each answered in one word. Failure: 6d6 psychic and no actions, reading, understanding or sensible speech until a long rest or Greater Restoration.</source>
        <translation>De magiër doet een reddingsworp op Intelligentie, DC 15. Succes: 5 vragen, elk met één woord beantwoord. Falen: 6d6 psychische schade en geen acties, lezen, begrip of zinnige spraak tot een lange rust of Groter herstel.</translation>
    </message>
    <message>
        <source>The caster may count the die of any Charisma check as 15, and lie-detecting magic always finds it honest.</source>
        <translation>De magiër mag de dobbelsteen van elke proef op Charisma als 15 tellen, en magie die leugens opspoort, meldt altijd eerlijkheid.</translation>
    </message>
    <message>
        <source>The caster may force the save on a creature in sight that the area reaches, or that enters or ends a turn there. A creature saves at most once a turn. The caster can Disengage with a bonus action.</source>
        <translation>De magiër mag een zichtbaar wezen laten gooien als het gebied het bereikt, of als het er komt of zijn beurt eindigt. Een wezen gooit hoogstens eens per beurt. De magiër kan met een bonusactie Terugtrekken.</translation>
    </message>
    <message>
        <source>The caster notices magic within 30 feet. An action shows which visible creatures or objects bear it, and its school. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>De magiër merkt magie binnen 30 voet. Een actie toont welke zichtbare wezens of voorwerpen die dragen, en de school. Dringt niet door 1 voet steen, aarde of hout, 1 duim metaal of dun lood.</translation>
    </message>
    <message>
        <source>The caster notices magic within 30 feet. An action shows which visible creatures or objects bear it, and its school. Thin lead blocks it, as do metal (1 inch), stone (1 foot) and wood or earth (3 feet).</source>
        <translation>De magiër merkt magie binnen 30 voet. Een actie toont welke zichtbare wezens of voorwerpen die dragen, en de school. Dringt niet door 3 voet hout of aarde, 1 voet steen, 1 duim metaal of dun lood.</translation>
    </message>
    <message>
        <source>The caster or a willing messenger, unable to act or move, enters and shapes the dreams of a known sleeper on the same plane and talks with it. A nightmare allows 10 words and forces a Wisdom save (disadvantage if the caster has a piece of its body): on a failure the rest is wasted and it wakes to 3d6 psychic.</source>
        <translation>De magiër of een gewillige bode, niet in staat te handelen of bewegen, betreedt en vormt de dromen van een bekende slaper in dezelfde sfeer en praat ermee. Een nachtmerrie staat 10 woorden toe en vergt een reddingsworp op Wijsheid (nadeel als de magiër een stukje van zijn lichaam heeft): bij falen is de rust verspild en ontwaakt het met 3d6 psychische schade.</translation>
    </message>
    <message>
        <source>The caster or a willing messenger, unable to act or move, enters and shapes the dreams of a known sleeper on the same plane and talks with it. A nightmare allows 10 words and forces a Wisdom save: on a failure the rest is wasted and it wakes to 3d6 psychic.</source>
        <translation>De magiër of een gewillige bode, niet in staat te handelen of bewegen, betreedt en vormt de dromen van een bekende slaper in dezelfde sfeer en praat ermee. Een nachtmerrie staat 10 woorden toe en vergt een reddingsworp op Wijsheid: bij falen is de rust verspild en ontwaakt het met 3d6 psychische schade.</translation>
    </message>
    <message>
        <source>The caster regains half the damage dealt as hit points, and may attack again as an action each turn.</source>
        <translation>De magiër geneest de helft van de schade en mag elke beurt als actie opnieuw aanvallen.</translation>
    </message>
    <message>
        <source>The caster rolls 1d20 as each own turn ends: on 11 or more it is on the Ethereal Plane, out of reach and seeing 60 feet. It returns as its next turn starts, within 10 feet of where it left.</source>
        <translation>De magiër gooit aan het einde van elke eigen beurt 1d20: bij 11 of meer is die in de Etherische Sfeer, onbereikbaar en met 60 voet zicht. Aan het begin van de volgende beurt keert die terug binnen 10 voet van de vertrekplek.</translation>
    </message>
    <message>
        <source>The caster rolls 1d6 as each own turn ends: on 4 or more it is on the Ethereal Plane, out of reach and seeing 60 feet. It returns as its next turn starts, within 10 feet of where it left.</source>
        <translation>De magiër gooit aan het einde van elke eigen beurt 1d6: bij 4 of meer is die in de Etherische Sfeer, onbereikbaar en met 60 voet zicht. Aan het begin van de volgende beurt keert die terug binnen 10 voet van de vertrekplek.</translation>
    </message>
    <message>
        <source>The caster sees all round through an invisible floating eye with 30 feet of darkvision. A bonus action moves it 30 feet. Solid barriers stop it, but a 1-inch gap is enough.</source>
        <translation>De magiër ziet rondom door een onzichtbaar zwevend oog met 30 voet donkerzicht. Een bonusactie verplaatst het 30 voet. Vaste hindernissen stoppen het, maar een kier van 1 duim volstaat.</translation>
    </message>
    <message>
        <source>The caster sees all round through an invisible floating eye with 30 feet of darkvision. An action moves it 30 feet. Solid barriers stop it, but a 1-inch gap is enough.</source>
        <translation>De magiër ziet rondom door een onzichtbaar zwevend oog met 30 voet donkerzicht. Een actie verplaatst het 30 voet. Vaste hindernissen stoppen het, maar een kier van 1 duim volstaat.</translation>
    </message>
    <message>
        <source>The caster sees what is invisible or ethereal.</source>
        <translation>De magiër ziet wat onzichtbaar of etherisch is.</translation>
    </message>
    <message>
        <source>The caster takes 1d4+1 consecutive turns. Ends early on affecting another creature or its gear, or on going over 1000 ft. away.</source>
        <translation>De magiër krijgt 1d4+1 beurten achtereen. Eindigt eerder als hij een ander wezen of zijn uitrusting beïnvloedt, of meer dan 1000 voet weggaat.</translation>
    </message>
    <message>
        <source>The caster talks with beasts and may sway them. They know at least their surroundings and the last day&apos;s events.</source>
        <translation>De magiër praat met beesten en kan ze overhalen. Ze kennen minstens hun omgeving en de afgelopen dag.</translation>
    </message>
    <message>
        <source>The caster teleports to a spot seen, pictured or given by direction and distance, with one willing creature from within 5 feet. If the spot is occupied, nobody moves and each takes 4d6 force.</source>
        <translation>De magiër teleporteert naar een plek die gezien, voorgesteld of met richting en afstand benoemd is, met één gewillig wezen binnen 5 voet. Is de plek bezet, dan verplaatst niemand en krijgt elk 4d6 krachtschade.</translation>
    </message>
    <message>
        <source>The caster teleports to a spot seen, pictured or given by direction and distance, with one willing creature no larger than itself from within 5 feet. If the spot is occupied, nobody moves and each takes 4d6 force.</source>
        <translation>De magiër teleporteert naar een plek die gezien, voorgesteld of met richting en afstand benoemd is, met één gewillig, niet groter wezen binnen 5 voet. Is de plek bezet, dan verplaatst niemand en krijgt elk 4d6 krachtschade.</translation>
    </message>
    <message>
        <source>The caster teleports to a visible free spot within 30 ft.</source>
        <translation>De magiër teleporteert naar een zichtbare vrije plek binnen 30 voet.</translation>
    </message>
    <message>
        <source>The caster&apos;s hits on creatures inside deal 2d8 more (acid, cold, fire or lightning, chosen per attack), +1d8 per higher slot level. Enemies find the ground there difficult terrain.</source>
        <translation>Treffers van de magiër op wezens erbinnen doen 2d8 meer (zuur, kou, vuur of bliksem, per aanval gekozen), +1d8 per hoger vakniveau. Voor vijanden is het moeilijk terrein.</translation>
    </message>
    <message>
        <source>The caster&apos;s next weapon hit deals 2d6 more radiant, +1d6 per higher slot level. For the rest of the spell that target glows dimly for 5 feet and cannot be invisible.</source>
        <translation>De volgende wapentreffer van de magiër doet 2d6 extra stralingsschade, +1d6 per hoger vakniveau. Dat doel gloeit de rest van de spreuk 5 voet ver en kan niet onzichtbaar zijn.</translation>
    </message>
    <message>
        <source>The caster&apos;s soul enters a 500 gp vessel. Its only action: return, or possess a visible unwarded humanoid, whose soul is then trapped; success protects for 24 hours. It uses the host&apos;s hit points, physical scores, speed and senses. Leaving is an action. If the host dies, the caster dies unless it makes a Charisma save at its own DC within 100 ft. of the vessel. If the vessel breaks or the spell ends, a displaced soul without its living body within 100 ft. dies.</source>
        <translation>De ziel van de magiër gaat in een vat van 500 gp. Enige actie: terugkeren, of een zichtbare onbeschermde mensachtige bezitten, wiens ziel dan vastzit; slagen beschermt 24 uur. De magiër gebruikt diens levenspunten, fysieke scores, snelheid en zintuigen. Vertrekken is een actie. Sterft de gastheer, dan overleeft de magiër alleen met een reddingsworp Charisma tegen zijn eigen DC binnen 100 voet van het vat. Breekt het vat of eindigt de spreuk, dan sterft een ziel zonder haar levende lichaam binnen 100 voet.</translation>
    </message>
    <message>
        <source>The caster&apos;s soul enters a 500 gp vessel. Its only action: return, or possess a visible unwarded humanoid, whose soul is then trapped; success protects for 24 hours. It uses the host&apos;s statistics but its own mental scores and class features. Leaving is an action. If the host dies, the caster dies unless it makes a Charisma save at its own DC within 100 ft. of the vessel. If the vessel breaks or the spell ends, a displaced soul without its living body within 100 ft. dies.</source>
        <translation>De ziel van de magiër gaat in een vat van 500 gp. Enige actie: terugkeren, of een zichtbare onbeschermde mensachtige bezitten, wiens ziel dan vastzit; slagen beschermt 24 uur. De magiër gebruikt diens waarden maar zijn eigen mentale scores en klassevermogens. Vertrekken is een actie. Sterft de gastheer, dan overleeft de magiër alleen met een reddingsworp Charisma tegen zijn eigen DC binnen 100 voet van het vat. Breekt het vat of eindigt de spreuk, dan sterft een ziel zonder haar levende lichaam binnen 100 voet.</translation>
    </message>
    <message>
        <source>The curse costs 3d6 maximum hit points per 24 hours; at 0 the target dies and crumbles. Remove Curse or like magic lifts it.</source>
        <translation>De vloek kost per 24 uur 3d6 van het maximum aan levenspunten; bij 0 sterft en verpulvert het doelwit. Vloek opheffen of soortgelijke magie beëindigt hem.</translation>
    </message>
    <message>
        <source>The curse gives disadvantage on every ability check and on Wis saves.</source>
        <translation>De vloek geeft nadeel op alle proeven en op reddingsworpen op Wijsheid.</translation>
    </message>
    <message>
        <source>The curse lowers maximum hit points by 3d6 every 24 hours. Anyone this hit drops to 0 crumbles to dust, dead. Long rests do not restore the victim&apos;s maximum.</source>
        <translation>De vloek verlaagt de maximale levenspunten elke 24 uur met 3d6. Wie door deze treffer op 0 komt, sterft en vergaat tot stof. Een lange rust herstelt het maximum van het slachtoffer niet.</translation>
    </message>
    <message>
        <source>The curse lowers maximum hit points by 3d6 every 24 hours. Anyone this hit drops to 0 crumbles to dust, dead. Long rests do nothing for the cursed.</source>
        <translation>De vloek verlaagt de maximale levenspunten elke 24 uur met 3d6. Wie door deze treffer op 0 komt, sterft en vergaat tot stof. Een lange rust helpt de vervloekte niet.</translation>
    </message>
    <message>
        <source>The curse makes every rest useless until Remove Curse or like magic lifts it.</source>
        <translation>De vloek maakt elke rust nutteloos tot Vloek opheffen of soortgelijke magie hem beëindigt.</translation>
    </message>
    <message>
        <source>The damage is per 5 ft. moved on this ground. Difficult terrain. Anyone who missed the casting notices it only with Perception against the spell&apos;s DC.</source>
        <translation>De schade geldt per 5 voet over deze grond. Moeilijk terrein. Wie het uitspreken niet zag, merkt het alleen met Waarneming tegen de spreuk-DC.</translation>
    </message>
    <message>
        <source>The damage is per 5 ft. moved on this ground. Difficult terrain. Anyone who missed the casting notices it only with a Search action and Perception or Survival against the spell&apos;s DC.</source>
        <translation>De schade geldt per 5 voet over deze grond. Moeilijk terrein. Wie het uitspreken niet zag, merkt het alleen met een zoekactie en Waarneming of Overleven tegen de spreuk-DC.</translation>
    </message>
    <message>
        <source>The damage type is that of its Draconic Origin.</source>
        <translation>De schadesoort is die van zijn drakenafkomst.</translation>
    </message>
    <message>
        <source>The darts always hit, all at once, split freely among visible creatures.</source>
        <translation>De pijlen raken altijd en tegelijk, vrij verdeeld over zichtbare wezens.</translation>
    </message>
    <message>
        <source>The disease is harmless for 1 minute, when any magical cure works. Then the victim heals only underwater, takes 1d12 acid per 10 minutes dry, and needs Heal or a cure of level 6+.</source>
        <translation>De ziekte is 1 minuut onschadelijk; elke magische kuur helpt dan. Daarna geneest het slachtoffer alleen onder water, krijgt het 1d12 zuur per 10 minuten droog en helpt alleen Genezen of een kuur van niveau 6+.</translation>
    </message>
    <message>
        <source>The extra dice of a higher slot may be radiant instead.</source>
        <translation>De extra dobbelstenen van een hoger vak mogen ook straling zijn.</translation>
    </message>
    <message>
        <source>The fear ends early on damage, or when the victim ends a turn unable to see it. Whoever saves is immune to this for 24 hours.</source>
        <translation>De angst eindigt eerder bij schade, of als het slachtoffer een beurt eindigt zonder het te zien. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>The gas lightly obscures for 1 minute, unless strong wind clears it. Whoever starts a turn in it saves. The Poisoned have no reactions, and an action or a bonus action, never both.</source>
        <translation>Het gas verhult licht, 1 minuut of tot een harde wind. Wie er een beurt in begint, gooit. Wie vergiftigd is, heeft geen reacties, en een actie of een bonusactie, nooit beide.</translation>
    </message>
    <message>
        <source>The later damage comes once, only after a failure, and does not grow with the slot.</source>
        <translation>De latere schade komt eenmaal, alleen na falen, en groeit niet met het vak.</translation>
    </message>
    <message>
        <source>The line starts at the caster.</source>
        <translation>De lijn begint bij de magiër.</translation>
    </message>
    <message>
        <source>The line starts at the caster. Unattended flammables ignite.</source>
        <translation>De lijn begint bij de magiër. Losse brandbare dingen ontvlammen.</translation>
    </message>
    <message>
        <source>The maximum drops by the hit&apos;s damage until Greater Restoration or like magic; at 0 the target dies.</source>
        <translation>Het maximum daalt met de schade van de treffer tot Groter herstel of soortgelijke magie; bij 0 sterft het doelwit.</translation>
    </message>
    <message>
        <source>The next attack on the target has advantage.</source>
        <translation>De volgende aanval op het doel heeft voordeel.</translation>
    </message>
    <message>
        <source>The rays may share a target or be split.</source>
        <translation>De stralen mogen één doel delen of verdeeld worden.</translation>
    </message>
    <message>
        <source>The shortsword must already be drawn.</source>
        <translation>Het korte zwaard moet al getrokken zijn.</translation>
    </message>
    <message>
        <source>The spell lasts 24 hours.</source>
        <translation>De spreuk duurt 24 uur.</translation>
    </message>
    <message>
        <source>The target gets no reactions.</source>
        <translation>Het doel heeft geen reacties.</translation>
    </message>
    <message>
        <source>The target gets no reactions. The target must choose between an action and a bonus action.</source>
        <translation>Het doel heeft geen reacties. Het doel moet kiezen tussen een actie en een bonusactie.</translation>
    </message>
    <message>
        <source>The target glows dimly for 10 ft. and invisibility does not help it.</source>
        <translation>Het doel gloeit zwak tot 10 voet en onzichtbaarheid helpt het niet.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower.</source>
        <translation>Het doel is 10 voet trager.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower. A thrown weapon comes straight back, hit or miss.</source>
        <translation>Het doel is 10 voet trager. Een geworpen wapen keert meteen terug, raak of mis.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower. The target gets no bonus action or reaction, and must choose between moving and acting. A thrown weapon comes straight back, hit or miss.</source>
        <translation>Het doel is 10 voet trager. Het heeft geen bonusactie of reactie en moet kiezen tussen bewegen en handelen. Een geworpen wapen keert meteen terug, raak of mis.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower. Water gives no resistance against this fire. A successful save avoids all but the damage.</source>
        <translation>Het doel is 10 voet trager. Water geeft geen weerstand tegen dit vuur. Een geslaagde reddingsworp voorkomt alles behalve de schade.</translation>
    </message>
    <message>
        <source>The target is itself or one creature that sees or hears it.</source>
        <translation>Het doel is het zelf of één wezen dat het ziet of hoort.</translation>
    </message>
    <message>
        <source>The target is itself or someone it sees.</source>
        <translation>Het doel is het zelf of iemand die het ziet.</translation>
    </message>
    <message>
        <source>The target jumps three times as far.</source>
        <translation>Het doel springt driemaal zo ver.</translation>
    </message>
    <message>
        <source>The target loses 1d4 Strength until any rest, and dies at 0. A humanoid so slain, unless evil, spawns a shadow after 1d4 hours.</source>
        <translation>Het doelwit verliest 1d4 Kracht tot een rust en sterft bij 0. Uit een zo gedode mensachtige die niet kwaad is, rijst na 1d4 uur een schaduw.</translation>
    </message>
    <message>
        <source>The target loses 1d4 Strength, dying at 0. A humanoid so killed becomes a shadow in 1d4 hours.</source>
        <translation>Het doel verliest 1d4 Kracht en sterft bij 0. Een zo gedode mensachtige wordt na 1d4 uur een schaduw.</translation>
    </message>
    <message>
        <source>The target must be Charmed by it. The maximum drops on a successful save too.</source>
        <translation>Het doel moet door hem betoverd zijn. Het maximum daalt ook bij een geslaagde worp.</translation>
    </message>
    <message>
        <source>The target must be Charmed or Grappled by it. It takes the memories of a humanoid that this drops to 0.</source>
        <translation>Het doel moet door hem betoverd of vastgegrepen zijn. Het krijgt de herinneringen van een mensachtige die hierdoor op 0 komt.</translation>
    </message>
    <message>
        <source>The target must be Large at most. It holds one victim at a time. Restrained ends with the grapple.</source>
        <translation>Alleen tegen een hoogstens groot wezen. Het houdt één slachtoffer tegelijk vast. Vastgebonden eindigt met de greep.</translation>
    </message>
    <message>
        <source>The target must be Medium or smaller. It can hold only one target this way. It carries the target in its own space at full speed. The other conditions end with the grapple.</source>
        <translation>Het doel mag hoogstens middelgroot zijn. Het kan zo maar één doel vasthouden. Het draagt het doel op volle snelheid in zijn eigen ruimte mee. De andere toestanden eindigen met de greep.</translation>
    </message>
    <message>
        <source>The target must be Prone.</source>
        <translation>Het doel moet liggen.</translation>
    </message>
    <message>
        <source>The target must be in its grapple.</source>
        <translation>Het moet het doel vastgegrepen hebben.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. It swallows only targets up to Large. It can hold up to 4 targets this way. A swallowed target is no longer Grappled and has total cover from outside. After 50 or more damage from inside in one turn, it makes a DC 25 Constitution save as that turn ends; failure spits all out, Prone, within 10 feet. Once it is dead, crawling out, Prone, costs 15 feet of movement.</source>
        <translation>Het moet het doel vastgegrepen hebben. Het slikt alleen hoogstens grote doelen in. Het kan zo hoogstens 4 doelen vasthouden. Een ingeslikt doel is niet meer vastgegrepen en heeft volledige dekking van buiten. Na 50 of meer schade van binnenuit in één beurt doet het aan het eind daarvan een reddingsworp op Constitutie (DC 25); bij falen spuwt het iedereen liggend uit binnen 10 voet. Is het dood, dan kost liggend naar buiten kruipen 15 voet beweging.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. One save ends both conditions.</source>
        <translation>Het moet het doel vastgegrepen hebben. Eén reddingsworp beëindigt beide toestanden.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold only one target this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns starts, it deals 6d6 acid damage to those it holds. After 30 or more damage from inside in one turn, it makes a DC 14 Constitution save as that turn ends; failure spits all out, Prone, within 10 feet. Once it is dead, crawling out, Prone, costs 15 feet of movement.</source>
        <translation>Het moet het doel vastgegrepen hebben. Het doel mag hoogstens groot zijn. Het kan zo maar één doel vasthouden. Een ingeslikt doel is niet meer vastgegrepen en heeft volledige dekking van buiten. Aan het begin van elke eigen beurt doet het 6d6 zuurschade aan wie het vasthoudt. Na 30 of meer schade van binnenuit in één beurt doet het aan het eind daarvan een reddingsworp op Constitutie (DC 14); bij falen spuwt het iedereen liggend uit binnen 10 voet. Is het dood, dan kost liggend naar buiten kruipen 15 voet beweging.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold up to 2 targets this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns starts, it deals 3d6 acid damage to those it holds. Add 3d6 fire damage to that. After 30 or more damage from inside in one turn, it makes a DC 15 Constitution save as that turn ends; failure spits all out, Prone, within 5 feet. Once it is dead, crawling out, Prone, costs 15 feet of movement.</source>
        <translation>Het moet het doel vastgegrepen hebben. Het doel mag hoogstens groot zijn. Het kan zo hoogstens 2 doelen vasthouden. Een ingeslikt doel is niet meer vastgegrepen en heeft volledige dekking van buiten. Aan het begin van elke eigen beurt doet het 3d6 zuurschade aan wie het vasthoudt. Tel daar 3d6 vuurschade bij op. Na 30 of meer schade van binnenuit in één beurt doet het aan het eind daarvan een reddingsworp op Constitutie (DC 15); bij falen spuwt het iedereen liggend uit binnen 5 voet. Is het dood, dan kost liggend naar buiten kruipen 15 voet beweging.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold up to 3 targets this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns starts, it deals 5d6 acid damage to those it holds. After 30 or more damage from inside in one turn, it makes a DC 21 Constitution save as that turn ends; failure spits all out, Prone, within 5 feet. Once it is dead, crawling out, Prone, costs 20 feet of movement.</source>
        <translation>Het moet het doel vastgegrepen hebben. Het doel mag hoogstens groot zijn. Het kan zo hoogstens 3 doelen vasthouden. Een ingeslikt doel is niet meer vastgegrepen en heeft volledige dekking van buiten. Aan het begin van elke eigen beurt doet het 5d6 zuurschade aan wie het vasthoudt. Na 30 of meer schade van binnenuit in één beurt doet het aan het eind daarvan een reddingsworp op Constitutie (DC 21); bij falen spuwt het iedereen liggend uit binnen 5 voet. Is het dood, dan kost liggend naar buiten kruipen 20 voet beweging.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold up to 6 targets this way. A swallowed target is no longer Grappled and has total cover from outside. The held target cannot teleport. As each of its turns starts, it deals 16d6 acid damage to those it holds. After 60 or more damage from inside in one turn, it makes a DC 20 Constitution save as that turn ends; failure spits all out, Prone, within 10 feet. Once it is dead, crawling out, Prone, costs 20 feet of movement.</source>
        <translation>Het moet het doel vastgegrepen hebben. Het doel mag hoogstens groot zijn. Het kan zo hoogstens 6 doelen vasthouden. Een ingeslikt doel is niet meer vastgegrepen en heeft volledige dekking van buiten. Het vastgehouden doel kan niet teleporteren. Aan het begin van elke eigen beurt doet het 16d6 zuurschade aan wie het vasthoudt. Na 60 of meer schade van binnenuit in één beurt doet het aan het eind daarvan een reddingsworp op Constitutie (DC 20); bij falen spuwt het iedereen liggend uit binnen 10 voet. Is het dood, dan kost liggend naar buiten kruipen 20 voet beweging.</translation>
    </message>
    <message>
        <source>The target must be in its space. The target must be Large or smaller. The held target cannot use verbal components. As each of its turns starts, it deals 2d6 thunder damage to those it holds.</source>
        <translation>Het doel moet in zijn ruimte staan. Het doel mag hoogstens groot zijn. Het vastgehouden doel kan geen verbale componenten gebruiken. Aan het begin van elke eigen beurt doet het 2d6 donderschade aan wie het vasthoudt.</translation>
    </message>
    <message>
        <source>The target must be in its space. The target must be Medium or smaller. A failed save pushes the target up to 20 feet away. A successful save avoids all but the damage.</source>
        <translation>Het doel moet in zijn ruimte staan. Het doel mag hoogstens middelgroot zijn. Wie faalt, wordt tot 20 voet weggeduwd. Een geslaagde reddingsworp voorkomt alles behalve de schade.</translation>
    </message>
    <message>
        <source>The target must be in its space. The victim&apos;s ability checks have disadvantage too.</source>
        <translation>Het doel moet in zijn ruimte staan. Ook de proeven van het slachtoffer hebben nadeel.</translation>
    </message>
    <message>
        <source>The target must be willing or Charmed by it. The halved damage of a success lowers the maximum too. The lowered maximum lasts until a long rest; at 0 the target dies.</source>
        <translation>Het doelwit moet gewillig of door het betoverd zijn. Ook de halve schade bij succes verlaagt het maximum. Het verlaagde maximum duurt tot een lange rust; bij 0 sterft het doelwit.</translation>
    </message>
    <message>
        <source>The target must be willing, Grappled, Incapacitated or Restrained. The biter heals as much as the necrotic damage.</source>
        <translation>Het doel moet gewillig, vastgegrepen, uitgeschakeld of vastgebonden zijn. De bijter geneest evenveel als de necrotische schade.</translation>
    </message>
    <message>
        <source>The target saves again as its next turn ends: success frees it, failure makes it Petrified instead.</source>
        <translation>Het doel gooit aan het eind van zijn volgende beurt opnieuw: slagen bevrijdt het, falen maakt het versteend.</translation>
    </message>
    <message>
        <source>The target saves again as its next turn ends: success frees it, failure makes it Petrified instead. Petrification lasts 24 hours.</source>
        <translation>Het doel gooit aan het eind van zijn volgende beurt opnieuw: slagen bevrijdt het, falen maakt het versteend. De verstening duurt 24 uur.</translation>
    </message>
    <message>
        <source>The target saves again as its next turn ends: success frees it, failure makes it Petrified instead. Seeing its own reflection in the cone makes it save too.</source>
        <translation>Het doel gooit aan het eind van zijn volgende beurt opnieuw: slagen bevrijdt het, falen maakt het versteend. Ziet het zijn spiegelbeeld in de kegel, dan gooit het zelf ook.</translation>
    </message>
    <message>
        <source>The target then saves again. A second failure leaves it Paralyzed for 1 minute, with a new save as each of its turns ends.</source>
        <translation>Daarna gooit het doel opnieuw. Faalt het weer, dan is het 1 minuut verlamd, met een nieuwe worp aan het eind van elke eigen beurt.</translation>
    </message>
    <message>
        <source>The target then saves again; a second failure leaves it Unconscious for 1 min. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Daarna gooit het doel opnieuw; faalt het weer, dan is het 1 min bewusteloos. Schade wekt de slaper, net als een actie binnen 5 voet.</translation>
    </message>
    <message>
        <source>The target then saves again; a second failure leaves it Unconscious for 10 min. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Daarna gooit het doel opnieuw; faalt het weer, dan is het 10 min bewusteloos. Schade wekt de slaper, net als een actie binnen 5 voet.</translation>
    </message>
    <message>
        <source>The target understands all speech and signing, and anyone with a language understands it.</source>
        <translation>Het doel verstaat alle spraak en gebarentaal, en ieder met een taal verstaat het doel.</translation>
    </message>
    <message>
        <source>The target understands all speech, and anyone with a language understands it.</source>
        <translation>Het doel verstaat alle spraak, en ieder met een taal verstaat het doel.</translation>
    </message>
    <message>
        <source>The target wakes when the poison ends or someone spends an action shaking it.</source>
        <translation>Het doelwit ontwaakt als het gif is uitgewerkt of iemand het met een actie wakker schudt.</translation>
    </message>
    <message>
        <source>The target&apos;s next attack has disadvantage.</source>
        <translation>De volgende aanval van het doel heeft nadeel.</translation>
    </message>
    <message>
        <source>The target&apos;s next attack has disadvantage. The hit pushes the target up to 15 feet away.</source>
        <translation>De volgende aanval van het doel heeft nadeel. De treffer duwt het tot 15 voet weg.</translation>
    </message>
    <message>
        <source>The target&apos;s nonmagical armour gets a lasting, stacking -1 AC and is destroyed at AC 10.</source>
        <translation>Niet-magisch pantser van het doelwit krijgt blijvend en stapelend -1 PK en is vernield bij PK 10.</translation>
    </message>
    <message>
        <source>The target&apos;s nonmagical armour loses 1 AC, and is ruined at AC 10. Mending removes the penalty.</source>
        <translation>Niet-magisch pantser van het doel verliest 1 PK en vergaat bij PK 10. Repareren heft de straf op.</translation>
    </message>
    <message>
        <source>The target&apos;s nonmagical metal armour gets a lasting, stacking -1 AC and is destroyed at AC 10.</source>
        <translation>Niet-magisch metalen pantser van het doelwit krijgt blijvend en stapelend -1 PK en is vernield bij PK 10.</translation>
    </message>
    <message>
        <source>The target&apos;s speed is halved. The target gets no reactions. The target must choose between an action and a bonus action.</source>
        <translation>De snelheid van het doel is gehalveerd. Het doel heeft geen reacties. Het doel moet kiezen tussen een actie en een bonusactie.</translation>
    </message>
    <message>
        <source>The target, creature or flammable object, burns until doused with an action.</source>
        <translation>Het doelwit, wezen of brandbaar voorwerp, brandt tot iemand met een actie blust.</translation>
    </message>
    <message>
        <source>The two daggers alone are thrown.</source>
        <translation>De twee losse dolken worden geworpen.</translation>
    </message>
    <message>
        <source>The type may instead be acid, cold, lightning, poison or thunder. If any two damage dice match, it jumps to a new target within 30 feet, with fresh rolls; at most one jump per slot level. Needs a component worth 50 gp.</source>
        <translation>De soort mag ook zuur, kou, bliksem, gif of donder zijn. Zijn twee schadedobbelstenen gelijk, dan springt hij met nieuwe worpen naar een nieuw doel binnen 30 voet; hoogstens één sprong per vakniveau. Vereist een component van 50 gp.</translation>
    </message>
    <message>
        <source>The victim saves again every 24 hours: success cures, failure lowers maximum hit points by 1d10. Long rests do not restore the victim&apos;s maximum.</source>
        <translation>Het slachtoffer gooit elke 24 uur opnieuw: slagen geneest, falen verlaagt de maximale levenspunten met 1d10. Een lange rust herstelt het maximum van het slachtoffer niet.</translation>
    </message>
    <message>
        <source>There are 3 bolts, each aimed at a target it sees.</source>
        <translation>Er zijn 3 schichten, elk op een zichtbaar doelwit.</translation>
    </message>
    <message>
        <source>These are prepared cleric spells.</source>
        <translation>Dit zijn voorbereide priesterspreuken.</translation>
    </message>
    <message>
        <source>These are prepared cleric spells. It needs no material components.</source>
        <translation>Dit zijn voorbereide priesterspreuken. Het heeft geen materiële componenten nodig.</translation>
    </message>
    <message>
        <source>These are prepared cleric spells. Its spells need words alone.</source>
        <translation>Dit zijn voorbereide priesterspreuken. Zijn spreuken vragen alleen woorden.</translation>
    </message>
    <message>
        <source>These are prepared druid spells.</source>
        <translation>Dit zijn voorbereide druïdenspreuken.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells.</source>
        <translation>Dit zijn voorbereide tovenaarsspreuken.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells. Before a fight it casts these on itself: Mage Armor, Stoneskin, Mind Blank.</source>
        <translation>Dit zijn voorbereide tovenaarsspreuken. Voor een gevecht spreekt het over zichzelf uit: Magiërspantser, Steenhuid, Lege geest.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells. It needs no material components.</source>
        <translation>Dit zijn voorbereide tovenaarsspreuken. Het heeft geen materiële componenten nodig.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells. Its spells need words alone.</source>
        <translation>Dit zijn voorbereide tovenaarsspreuken. Zijn spreuken vragen alleen woorden.</translation>
    </message>
    <message>
        <source>They must have different targets.</source>
        <translation>Ze moeten verschillende doelwitten hebben.</translation>
    </message>
    <message>
        <source>Thieves&apos; cant plus any two languages</source>
        <translation>Dieventaal plus twee talen naar keuze</translation>
    </message>
    <message>
        <source>Third Roar</source>
        <translation>Derde brul</translation>
    </message>
    <message>
        <source>This disease keeps the target Poisoned until cured. It saves again each 24 hours; failure lowers its maximum hit points by 1d10 until then, and at 0 it dies.</source>
        <translation>Vergiftigd duurt tot de ziekte genezen is. Elke 24 uur gooit het doelwit opnieuw; mislukken verlaagt zijn maximum aan levenspunten zolang met 1d10, en bij 0 sterft het.</translation>
    </message>
    <message>
        <source>This disease keeps the target Poisoned until cured. It saves again each 24 hours; failure lowers its maximum hit points by 1d10 until then, and at 0 it dies. A success cures it.</source>
        <translation>Vergiftigd duurt tot de ziekte genezen is. Elke 24 uur gooit het doelwit opnieuw; mislukken verlaagt zijn maximum aan levenspunten zolang met 1d10, en bij 0 sterft het. Een succes geneest de ziekte.</translation>
    </message>
    <message>
        <source>This goes off at its death.</source>
        <translation>Dit gaat af bij zijn dood.</translation>
    </message>
    <message>
        <source>This goes off at its death. Slain away from home (the Abyss), it revives there at once, fully healed.</source>
        <translation>Dit gaat af bij zijn dood. Sterft het buiten zijn thuis (de Afgrond), dan herleeft het daar meteen, geheel genezen.</translation>
    </message>
    <message>
        <source>This hurts whoever hits it in melee. Nonmagical ammunition that damages it is destroyed. A nonmagical weapon that does so by contact gets a stacking -1 to hit and breaks at -5. Mending removes the penalty. It dissolves 2 feet of ordinary wood or metal a minute.</source>
        <translation>Dit treft wie het van dichtbij raakt. Niet-magische munitie die het schaadt, vergaat. Een niet-magisch wapen dat het bij contact schaadt, krijgt telkens -1 om te raken en breekt bij -5. Repareren heft de straf op. Het lost per minuut 2 voet gewoon hout of metaal op.</translation>
    </message>
    <message>
        <source>This needs at least 1 hit point left.</source>
        <translation>Er moet nog minstens 1 levenspunt over zijn.</translation>
    </message>
    <message>
        <source>Thorn Burst</source>
        <translation>Doornenregen</translation>
    </message>
    <message>
        <source>Three attacks need Hasten in the same turn.</source>
        <translation>Drie aanvallen vereisen versnelling in dezelfde beurt.</translation>
    </message>
    <message>
        <source>Three-Quarters Cover</source>
        <translation>Driekwart dekking</translation>
    </message>
    <message>
        <source>Thrown, it deals 1d6+2 instead.</source>
        <translation>Geworpen doet het in plaats daarvan 1d6+2.</translation>
    </message>
    <message>
        <source>Thug</source>
        <translation>Schurk</translation>
    </message>
    <message>
        <source>Thunderbolt</source>
        <translation>Bliksemschicht</translation>
    </message>
    <message>
        <source>Thunderclap</source>
        <translation>Donderslag</translation>
    </message>
    <message>
        <source>Thundercloud</source>
        <translation>Donderwolk</translation>
    </message>
    <message>
        <source>Thunderous Bellow</source>
        <translation>Donderend gebrul</translation>
    </message>
    <message>
        <source>Thunderous Mace</source>
        <translation>Donderende strijdknots</translation>
    </message>
    <message>
        <source>Thunderous Slam</source>
        <translation>Donderende dreun</translation>
    </message>
    <message>
        <source>Thunderwave</source>
        <translation>Dondergolf</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tijger</translation>
    </message>
    <message>
        <source>Time Stop</source>
        <translation>Tijdstop</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>piepklein</translation>
    </message>
    <message>
        <source>Tiny Hut</source>
        <translation>Kleine hut</translation>
    </message>
    <message>
        <source>To target anyone by sight it needs a DC 5 flat check.</source>
        <translation>Op zicht een doel kiezen vraagt een worp zonder bonus (DC 5).</translation>
    </message>
    <message>
        <source>To target it takes a DC 5 flat check. Areas are not affected.</source>
        <translation>Het als doel kiezen vraagt een worp zonder bonus (DC 5). Gebieden hebben er geen last van.</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>Talen spreken</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Aanraking</translation>
    </message>
    <message>
        <source>Touching a web, it can pinpoint everyone else who touches that web.</source>
        <translation>Als het een web aanraakt, weet het precies waar ieder ander op dat web is.</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>Vechtersbaas</translation>
    </message>
    <message>
        <source>Tough Boss</source>
        <translation>Bendeleider</translation>
    </message>
    <message>
        <source>Toxic Ink</source>
        <translation>Giftige inkt</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Scholing</translation>
    </message>
    <message>
        <source>Trample</source>
        <translation>Vertrappen</translation>
    </message>
    <message>
        <source>Trampling Charge</source>
        <translation>Vertrappende stormloop</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Doorzichtig</translation>
    </message>
    <message>
        <source>Transport via Plants</source>
        <translation>Reizen door planten</translation>
    </message>
    <message>
        <source>Trash Lob</source>
        <translation>Afvalworp</translation>
    </message>
    <message>
        <source>Treant</source>
        <translation>Boomreus</translation>
    </message>
    <message>
        <source>Treasure Sense</source>
        <translation>Neus voor schatten</translation>
    </message>
    <message>
        <source>Tree Club</source>
        <translation>Boomknots</translation>
    </message>
    <message>
        <source>Tree Stride</source>
        <translation>Boomstap</translation>
    </message>
    <message>
        <source>Tribal Warrior</source>
        <translation>Stamkrijger</translation>
    </message>
    <message>
        <source>Triceratops</source>
        <translation>Triceratops</translation>
    </message>
    <message>
        <source>Troll</source>
        <translation>Trol</translation>
    </message>
    <message>
        <source>Troll Limb</source>
        <translation>Trollenledemaat</translation>
    </message>
    <message>
        <source>Troll Spawn</source>
        <translation>Trollengebroed</translation>
    </message>
    <message>
        <source>True Polymorph</source>
        <translation>Ware gedaanteverwisseling</translation>
    </message>
    <message>
        <source>True Resurrection</source>
        <translation>Ware herrijzenis</translation>
    </message>
    <message>
        <source>True Seeing</source>
        <translation>Ware blik</translation>
    </message>
    <message>
        <source>True Strike</source>
        <translation>Trefzekere slag</translation>
    </message>
    <message>
        <source>Tsunami</source>
        <translation>Tsunami</translation>
    </message>
    <message>
        <source>Tunneler</source>
        <translation>Tunnelgraver</translation>
    </message>
    <message>
        <source>Turn Defiance</source>
        <translation>Verdrijving trotseren</translation>
    </message>
    <message>
        <source>Turn Resistance</source>
        <translation>Weerstand tegen verdrijving</translation>
    </message>
    <message>
        <source>Turns a Small or Medium humanoid&apos;s bones into a skeleton, or its corpse into a zombie. A bonus action orders any of them within 60 feet. Without orders they Dodge and avoid harm. Control lasts 24 hours; recasting in time renews it for up to 4 instead. Each higher slot level raises or renews 2 more.</source>
        <translation>Maakt van de botten van een kleine of middelgrote mensachtige een skelet, of van het lijk een zombie. Een bonusactie beveelt ze binnen 60 voet. Zonder bevel Ontwijken ze en mijden ze gevaar. De macht duurt 24 uur; tijdig opnieuw uitspreken verlengt die in plaats daarvan voor hoogstens 4. Elk hoger vakniveau wekt of behoudt er 2 meer.</translation>
    </message>
    <message>
        <source>Turns a Small or Medium humanoid&apos;s bones into a skeleton, or its corpse into a zombie. A bonus action orders any of them within 60 feet. Without orders they only defend themselves. Control lasts 24 hours; recasting in time renews it for up to 4 instead. Each higher slot level raises or renews 2 more.</source>
        <translation>Maakt van de botten van een kleine of middelgrote mensachtige een skelet, of van het lijk een zombie. Een bonusactie beveelt ze binnen 60 voet. Zonder bevel verdedigen ze zich alleen. De macht duurt 24 uur; tijdig opnieuw uitspreken verlengt die in plaats daarvan voor hoogstens 4. Elk hoger vakniveau wekt of behoudt er 2 meer.</translation>
    </message>
    <message>
        <source>Turns raw material in sight into a product up to Large (a 10-foot cube), or Medium (a 5-foot cube) if metal or stone. No creatures or magic items; fine work such as arms needs the tool proficiency.</source>
        <translation>Maakt van zichtbare grondstof een product, hoogstens groot (kubus van 10 voet), of van metaal of steen middelgroot (kubus van 5 voet). Geen wezens of magische voorwerpen; vakwerk zoals wapens vergt bekwaamheid met het gereedschap.</translation>
    </message>
    <message>
        <source>Tusk</source>
        <translation>Slagtand</translation>
    </message>
    <message>
        <source>Tusks</source>
        <translation>Slagtanden</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Twee hoofden</translation>
    </message>
    <message>
        <source>Two hits on one Medium or smaller target grapple it (escape DC 14), and Engulf follows.</source>
        <translation>Twee treffers op één hoogstens middelgroot doelwit grijpen het vast (ontsnappen DC 14), waarna Verzwelgen volgt.</translation>
    </message>
    <message>
        <source>Two-Headed</source>
        <translation>Tweekoppig</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+1.</source>
        <translation>Tweehandig in melee is de schade van het wapen zelf 1d10+1.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+2.</source>
        <translation>Tweehandig in melee is de schade van het wapen zelf 1d10+2.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+3.</source>
        <translation>Tweehandig in melee is de schade van het wapen zelf 1d10+3.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+4.</source>
        <translation>Tweehandig in melee is de schade van het wapen zelf 1d10+4.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d8+1.</source>
        <translation>Tweehandig in melee is de schade van het wapen zelf 1d8+1.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d8+2.</source>
        <translation>Tweehandig in melee is de schade van het wapen zelf 1d8+2.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d8.</source>
        <translation>Tweehandig in melee is de schade van het wapen zelf 1d8.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 2d8+4.</source>
        <translation>Tweehandig in melee is de schade van het wapen zelf 2d8+4.</translation>
    </message>
    <message>
        <source>Two-handed it deals 1d8. With Shillelagh it is +4 to hit and deals 1d8+2.</source>
        <translation>Tweehandig doet het 1d8. Met Toverknuppel is het +4 om te raken en doet het 1d8+2.</translation>
    </message>
    <message>
        <source>Tyrannosaurus Rex</source>
        <translation>Tyrannosaurus rex</translation>
    </message>
    <message>
        <source>Umbral Dagger</source>
        <translation>Schaduwdolk</translation>
    </message>
    <message>
        <source>Unarmed Strike</source>
        <translation>Ongewapende slag</translation>
    </message>
    <message>
        <source>Unattended flammable objects catch fire.</source>
        <translation>Onbeheerde brandbare voorwerpen vatten vlam.</translation>
    </message>
    <message>
        <source>Unconscious</source>
        <translation>Bewusteloos</translation>
    </message>
    <message>
        <source>Undead Fortitude</source>
        <translation>Ondode taaiheid</translation>
    </message>
    <message>
        <source>Undead Restoration</source>
        <translation>Ondood herstel</translation>
    </message>
    <message>
        <source>Undercommon</source>
        <translation>Ondergemeenschaps</translation>
    </message>
    <message>
        <source>Underwater Camouflage</source>
        <translation>Onderwatercamouflage</translation>
    </message>
    <message>
        <source>Underwater its Stealth has advantage.</source>
        <translation>Onder water heeft het voordeel op Sluipen.</translation>
    </message>
    <message>
        <source>Underwater only. Others find the area heavily obscured, and save on ending a turn in it. It clears after its next turn or in a strong current.</source>
        <translation>Alleen onder water. Voor anderen is het gebied zwaar verhuld; ze gooien als ze er een beurt eindigen. Het klaart op na zijn volgende beurt of bij sterke stroming.</translation>
    </message>
    <message>
        <source>Underwater only. The ink heavily obscures for 1 minute unless a strong current clears it. It may then Dash with a bonus action.</source>
        <translation>Alleen onder water. De inkt verhult 1 minuut zwaar, tenzij een sterke stroming hem wegspoelt. Daarna mag het sprinten als bonusactie.</translation>
    </message>
    <message>
        <source>Underwater, it swims half its speed. This movement provokes no opportunity attacks.</source>
        <translation>Onder water zwemt het de helft van zijn snelheid. Deze beweging lokt geen gelegenheidsaanvallen uit.</translation>
    </message>
    <message>
        <source>Underwater, it swims its full speed. This movement provokes no opportunity attacks.</source>
        <translation>Onder water zwemt het zijn volle snelheid. Deze beweging lokt geen gelegenheidsaanvallen uit.</translation>
    </message>
    <message>
        <source>Undoes one lock, bar or jam on a visible object, or suspends Arcane Lock for 10 minutes. Heard 300 ft. away.</source>
        <translation>Opent één slot, grendel of klemming van een zichtbaar voorwerp, of onderdrukt Magisch slot 10 minuten. Hoorbaar tot 300 voet.</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Eenhoorn</translation>
    </message>
    <message>
        <source>Unicorn&apos;s Blessing</source>
        <translation>Zegen van de eenhoorn</translation>
    </message>
    <message>
        <source>Unless exempted, undead, fiends, fey, elementals and celestials cannot enter, nor charm, frighten or possess anyone inside. Add one effect, for chosen creatures (a Charisma save ignores it): no fear, fear, darkness, daylight, silence, shared speech, no teleports or planar travel, no undead from the buried, or resistance or vulnerability to one nonphysical damage type. It cannot overlap another. Uses up components worth 1000 gp.</source>
        <translation>Tenzij vrijgesteld kunnen hemelwezens, elementalen, feeën, helwezens en ondoden niet binnen, en er niemand betoveren, bang maken of bezitten. Plus één effect voor gekozen wezens (een reddingsworp op Charisma negeert het): geen angst, angst, duisternis, daglicht, stilte, gedeelde taal, geen teleportatie of sferenreizen, geen ondoden uit graven, of weerstand of kwetsbaarheid voor één niet-fysieke schadesoort. Het mag geen ander overlappen. Verbruikt componenten van 1000 gp.</translation>
    </message>
    <message>
        <source>Unless it is Incapacitated, it may force the save on anyone starting a turn in range while they see each other. An unsurprised creature may look away instead and cannot see it until its own next turn; looking back means saving at once. Its own reflection within 30 ft. in bright light affects it too. Failing by 5 or more petrifies at once. The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified until Greater Restoration or like magic.</source>
        <translation>Tenzij uitgeschakeld kan het de worp afdwingen bij wie binnen bereik een beurt begint terwijl ze elkaar zien. Wie niet verrast is, mag wegkijken en ziet het niet tot de eigen volgende beurt; wie toch kijkt, gooit meteen. Zijn spiegelbeeld binnen 30 voet in helder licht treft het zelf ook. Falen met 5 of meer versteent meteen. Het vastgebonden doelwit gooit aan het eind van zijn volgende beurt opnieuw: succes bevrijdt het, anders versteent het tot Groter herstel of soortgelijke magie.</translation>
    </message>
    <message>
        <source>Unless it is Incapacitated, it may force the save on anyone starting a turn in range while they see each other. An unsurprised creature may look away instead and cannot see it until its own next turn; looking back means saving at once. Its own reflection within 30 ft. in bright light affects it too. The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified until Greater Restoration or like magic.</source>
        <translation>Tenzij uitgeschakeld kan het de worp afdwingen bij wie binnen bereik een beurt begint terwijl ze elkaar zien. Wie niet verrast is, mag wegkijken en ziet het niet tot de eigen volgende beurt; wie toch kijkt, gooit meteen. Zijn spiegelbeeld binnen 30 voet in helder licht treft het zelf ook. Het vastgebonden doelwit gooit aan het eind van zijn volgende beurt opnieuw: succes bevrijdt het, anders versteent het tot Groter herstel of soortgelijke magie.</translation>
    </message>
    <message>
        <source>Unnerving Gaze</source>
        <translation>Verontrustende blik</translation>
    </message>
    <message>
        <source>Unnerving Mask</source>
        <translation>Verontrustend masker</translation>
    </message>
    <message>
        <source>Unseen Servant</source>
        <translation>Onzichtbare dienaar</translation>
    </message>
    <message>
        <source>Unsettling Visage</source>
        <translation>Verontrustend gelaat</translation>
    </message>
    <message>
        <source>Until it is seen to move or act, spotting it takes a DC 15 Perception check.</source>
        <translation>Tot men het ziet bewegen of handelen, vergt opmerken een proef Waarneming (DC 15).</translation>
    </message>
    <message>
        <source>Until it moves or attacks, noticing it needs DC 15 Perception. Whoever walks into it unawares is Surprised.</source>
        <translation>Tot het beweegt of aanvalt, vergt opmerken Waarneming DC 15. Wie er onwetend in loopt, is verrast.</translation>
    </message>
    <message>
        <source>Until the caster&apos;s next turn ends, a portal 10 ft. across leads to a permanent circle on this plane whose sigils it knows. Daily casting in one spot for a year makes it permanent. Consumes 50 gp of components.</source>
        <translation>Tot na de volgende beurt van de magiër leidt een portaal van 10 voet breed naar een vaste cirkel in deze wereld waarvan hij de tekens kent. Een jaar dagelijks op één plek uitspreken maakt het blijvend. Verbruikt 50 gp aan componenten.</translation>
    </message>
    <message>
        <source>Until the disease is cured, only magic heals the target, and it loses 1d6 maximum hit points per 24 hours, dying at 0.</source>
        <translation>Tot de ziekte genezen is, heelt alleen magie het doelwit en verliest het per 24 uur 1d6 van zijn maximum aan levenspunten; bij 0 sterft het.</translation>
    </message>
    <message>
        <source>Up to 10 willing creatures can also breathe water.</source>
        <translation>Tot 10 gewillige wezens kunnen ook onder water ademen.</translation>
    </message>
    <message>
        <source>Up to 10 willing creatures walk on liquids; lava&apos;s heat still hurts. A submerged one rises 60 ft. a round.</source>
        <translation>Tot 10 gewillige wezens lopen op vloeistof; de hitte van lava deert nog. Wie onder is stijgt 60 voet per ronde.</translation>
    </message>
    <message>
        <source>Up to 10 willing creatures walk on liquids; lava&apos;s heat still hurts. Diving or surfacing is a bonus action; a fall goes through.</source>
        <translation>Tot 10 gewillige wezens lopen op vloeistof; de hitte van lava deert nog. Duiken of bovenkomen is een bonusactie; een val gaat erdoor.</translation>
    </message>
    <message>
        <source>Up to 12 visible creatures that hear and understand. The course of action must seem feasible, fit 25 words and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side. A level 7 slot makes it 10 days, level 8 makes it 30, level 9 makes it 366.</source>
        <translation>Tot 12 zichtbare wezens die de magiër horen en verstaan. Het voorstel moet haalbaar lijken, in 25 woorden passen en niet duidelijk schaden. Een doel volgt het tot het klaar is of de kant van de magiër het verwondt. Vakniveau 7: 10 dagen; 8: 30 dagen; 9: 366 dagen.</translation>
    </message>
    <message>
        <source>Up to 12 visible creatures that hear and understand. The course of action must sound reasonable, fit two sentences and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side. Creatures immune to charm are unaffected. A level 7 slot makes it 10 days, level 8 makes it 30, level 9 makes it 366.</source>
        <translation>Tot 12 zichtbare wezens die de magiër horen en verstaan. Het voorstel moet redelijk klinken, in twee zinnen passen en niet duidelijk schaden. Een doel volgt het tot het klaar is of de kant van de magiër het verwondt. Werkt niet bij immuniteit voor betovering. Vakniveau 7: 10 dagen; 8: 30 dagen; 9: 366 dagen.</translation>
    </message>
    <message>
        <source>Up to 2 trees it sees become allies with its statistics, but mute, with Int and Cha 1 and only Slam. Each lasts 1 day, or until slain, over 120 ft. away, dismissed with a bonus action, or its animator dies.</source>
        <translation>Tot 2 zichtbare bomen worden bondgenoten met zijn waarden, maar stom, met Intelligentie en Charisma 1 en alleen Dreun. Elk blijft 1 dag, of tot hij sterft, verder dan 120 voet is, met een bonusactie wordt ontslagen of de bezieler sterft.</translation>
    </message>
    <message>
        <source>Up to 3 creatures in sight. Each higher slot level adds 1 target.</source>
        <translation>Tot 3 wezens in het zicht. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Up to 3 creatures. Current hit points rise along with the maximum.</source>
        <translation>Tot 3 wezens. De huidige levenspunten stijgen mee met het maximum.</translation>
    </message>
    <message>
        <source>Up to 3 creatures. Each higher slot level adds 1 target.</source>
        <translation>Tot 3 wezens. Elk hoger vakniveau geeft 1 doel extra.</translation>
    </message>
    <message>
        <source>Up to 3 creatures. Each higher slot level adds 1 target. Needs a component worth 5 gp.</source>
        <translation>Tot 3 wezens. Elk hoger vakniveau geeft 1 doel extra. Vereist een component van 5 gp.</translation>
    </message>
    <message>
        <source>Up to 4 floating lights, or one glowing Medium figure; each is dim for 10 feet. A bonus action moves them 60 feet. Each must stay in range and within 20 feet of another.</source>
        <translation>Tot 4 zwevende lichtjes, of één gloeiende middelgrote gestalte; elk geeft 10 voet schemerlicht. Een bonusactie verplaatst ze 60 voet. Elk moet binnen bereik en binnen 20 voet van een ander blijven.</translation>
    </message>
    <message>
        <source>Up to 5 creatures in range throughout; they also gain a short rest. Each benefits once per long rest.</source>
        <translation>Tot 5 wezens die steeds binnen bereik zijn; ze krijgen ook een korte rust. Elk eens per lange rust.</translation>
    </message>
    <message>
        <source>Up to 50 ft. long, 15 high, 1 thick, on any path. The save is made as the wall appears. Stops gases, gaseous creatures, fliers up to Small and ordinary missiles, but not boulders.</source>
        <translation>Tot 50 voet lang, 15 hoog, 1 dik, langs elk pad. De reddingsworp volgt als de muur verschijnt. Stopt gassen, gasvormige wezens, hoogstens kleine vliegers en gewone projectielen, maar geen rotsblokken.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures.</source>
        <translation>Tot 6 gekozen wezens.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures. Undead and constructs gain nothing.</source>
        <translation>Tot 6 gekozen wezens. Werkt niet op ondoden en constructen.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures: half speed, -2 on Dexterity saves, no reactions, an action or a bonus action but not both, one attack a turn. On 11+ on 1d20, a one-action spell also needs its next turn&apos;s action, or is lost.</source>
        <translation>Tot 6 gekozen wezens: halve snelheid, -2 op reddingsworpen Behendigheid, geen reacties, óf een actie óf een bonusactie, één aanval per beurt. Bij 11+ op 1d20 kost een spreuk van één actie ook de actie van de volgende beurt, of gaat verloren.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures: half speed, -2 on Dexterity saves, no reactions, an action or a bonus action but not both, one attack per Attack action. Somatic spells fail 25% of the time.</source>
        <translation>Tot 6 gekozen wezens: halve snelheid, -2 op reddingsworpen Behendigheid, geen reacties, óf een actie óf een bonusactie, één aanval per aanvalsactie. Spreuken met gebaren falen in 25%.</translation>
    </message>
    <message>
        <source>Up to 6 visible creatures.</source>
        <translation>Tot 6 zichtbare wezens.</translation>
    </message>
    <message>
        <source>Up to 6 visible creatures. Undead and constructs gain nothing.</source>
        <translation>Tot 6 zichtbare wezens. Werkt niet op ondoden en constructen.</translation>
    </message>
    <message>
        <source>Up to 8 willing creatures of Intelligence 3 or more talk mind to mind anywhere on one plane, with no shared tongue needed.</source>
        <translation>Tot 8 gewillige wezens met Intelligentie 3 of meer praten in gedachten overal in één wereld, ook zonder gedeelde taal.</translation>
    </message>
    <message>
        <source>Up to 8 willing creatures that know some language talk mind to mind anywhere on one plane, with no shared tongue needed.</source>
        <translation>Tot 8 gewillige wezens die een taal kennen praten in gedachten overal in één wereld, ook zonder gedeelde taal.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends.</source>
        <translation>Gebruik dit aan het eind van elke eigen beurt.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. Flammable objects catch fire too. Burning lasts until put out; dropping Prone as an action does that.</source>
        <translation>Gebruik dit aan het eind van elke eigen beurt. Ook brandbare voorwerpen vatten vlam. Branden duurt tot het gedoofd is; als actie gaan liggen volstaat.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. It chooses who is affected.</source>
        <translation>Gebruik dit aan het eind van elke eigen beurt. Het kiest wie getroffen wordt.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. It chooses who is affected. This stops while it is Incapacitated.</source>
        <translation>Gebruik dit aan het eind van elke eigen beurt. Het kiest wie getroffen wordt. Dit werkt niet als het uitgeschakeld is.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. It works only underwater. The cursed breathe air and water, heal only underwater, and on land take 1d12 acid damage per 10 minutes unless kept wet.</source>
        <translation>Gebruik dit aan het eind van elke eigen beurt. Werkt alleen onder water. Vervloekten ademen lucht en water, genezen alleen onder water en krijgen aan land per 10 minuten 1d12 zuurschade, tenzij ze nat blijven.</translation>
    </message>
    <message>
        <source>Use this on the amulet&apos;s wearer when an attack hits them; it counts against that attack.</source>
        <translation>Gebruik dit op de drager van het amulet als een aanval die raakt; het telt al tegen die aanval.</translation>
    </message>
    <message>
        <source>Use this right after it damages someone already Bloodied. It first moves up to half its speed.</source>
        <translation>Gebruik dit direct nadat het iemand schaadt die al zwaargewond was. Het beweegt eerst tot de helft van zijn snelheid.</translation>
    </message>
    <message>
        <source>Use this underwater when someone ends a turn within 5 feet. Ink heavily obscures a 5-foot cube around it for 1 minute, unless a current clears it. It then swims up to its speed.</source>
        <translation>Gebruik dit onder water als iemand een beurt binnen 5 voet eindigt. Inkt onttrekt een kubus van 5 voet eromheen 1 minuut aan het zicht, tenzij stroming die verdrijft. Daarna zwemt het tot zijn snelheid.</translation>
    </message>
    <message>
        <source>Use this when a creature in range starts a turn and they see each other. The fear ends with that turn. Whoever saves is immune to this for 24 hours.</source>
        <translation>Gebruik dit als een wezen binnen bereik een beurt begint en ze elkaar zien. De angst eindigt met die beurt. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Use this when an attack hits it.</source>
        <translation>Gebruik dit als een aanval het raakt.</translation>
    </message>
    <message>
        <source>Use this when it is damaged underwater. Ink heavily obscures a 10-foot cube around it for 1 minute, unless a current clears it. It then swims up to its speed.</source>
        <translation>Gebruik dit als het onder water schade krijgt. Inkt onttrekt een kubus van 10 voet eromheen 1 minuut aan het zicht, tenzij stroming die verdrijft. Daarna zwemt het tot zijn snelheid.</translation>
    </message>
    <message>
        <source>Used as the target&apos;s turn starts; the fear ends with that turn. One target; each must see the other.</source>
        <translation>Gebruikt als de beurt van het doelwit begint; de angst eindigt met die beurt. Eén doelwit; ze moeten elkaar zien.</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>V, M</source>
        <translation>V, M</translation>
    </message>
    <message>
        <source>V, S</source>
        <translation>V, S</translation>
    </message>
    <message>
        <source>V, S, M</source>
        <translation>V, S, M</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampier</translation>
    </message>
    <message>
        <source>Vampire Familiar</source>
        <translation>Vampierdienaar</translation>
    </message>
    <message>
        <source>Vampire Spawn</source>
        <translation>Vampiergebroed</translation>
    </message>
    <message>
        <source>Vampire Weakness</source>
        <translation>Vampierzwakte</translation>
    </message>
    <message>
        <source>Vampire Weaknesses</source>
        <translation>Vampierzwaktes</translation>
    </message>
    <message>
        <source>Vampiric Connection</source>
        <translation>Vampierband</translation>
    </message>
    <message>
        <source>Vampiric Touch</source>
        <translation>Vampieraanraking</translation>
    </message>
    <message>
        <source>Vanish</source>
        <translation>Verdwijnen</translation>
    </message>
    <message>
        <source>Variable Illumination</source>
        <translation>Wisselend licht</translation>
    </message>
    <message>
        <source>Venomous Snake</source>
        <translation>Giftige slang</translation>
    </message>
    <message>
        <source>Verdant Wisp</source>
        <translation>Groen dwaallicht</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veteraan</translation>
    </message>
    <message>
        <source>Vicious Mockery</source>
        <translation>Venijnige spot</translation>
    </message>
    <message>
        <source>Victims roll every Strength-based d20 with disadvantage and deal 1d10 less damage. This does not stack.</source>
        <translation>Slachtoffers hebben nadeel op d20-worpen met Kracht en doen 1d10 minder schade. Dit stapelt niet.</translation>
    </message>
    <message>
        <source>Victims roll every Strength-based d20 with disadvantage and deal 1d4 less damage. This does not stack.</source>
        <translation>Slachtoffers hebben nadeel op d20-worpen met Kracht en doen 1d4 minder schade. Dit stapelt niet.</translation>
    </message>
    <message>
        <source>Victims roll every Strength-based d20 with disadvantage and deal 1d6 less damage. This does not stack.</source>
        <translation>Slachtoffers hebben nadeel op d20-worpen met Kracht en doen 1d6 minder schade. Dit stapelt niet.</translation>
    </message>
    <message>
        <source>Vile Appearance</source>
        <translation>Afzichtelijk uiterlijk</translation>
    </message>
    <message>
        <source>Vile Slime</source>
        <translation>Smerig slijm</translation>
    </message>
    <message>
        <source>Vine Lash</source>
        <translation>Rankenzweep</translation>
    </message>
    <message>
        <source>Vine Staff</source>
        <translation>Rankenstaf</translation>
    </message>
    <message>
        <source>Violet Fungus</source>
        <translation>Violette zwam</translation>
    </message>
    <message>
        <source>Vitriolic Sphere</source>
        <translation>Vitrioolbol</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>Werveling</translation>
    </message>
    <message>
        <source>Vrock</source>
        <translation>Vrock</translation>
    </message>
    <message>
        <source>Vulture</source>
        <translation>Gier</translation>
    </message>
    <message>
        <source>Wakeful</source>
        <translation>Waakzaam</translation>
    </message>
    <message>
        <source>Wall of Fire</source>
        <translation>Vuurmuur</translation>
    </message>
    <message>
        <source>Wall of Force</source>
        <translation>Krachtmuur</translation>
    </message>
    <message>
        <source>Wall of Ice</source>
        <translation>IJsmuur</translation>
    </message>
    <message>
        <source>Wall of Stone</source>
        <translation>Stenen muur</translation>
    </message>
    <message>
        <source>Wall of Thorns</source>
        <translation>Doornmuur</translation>
    </message>
    <message>
        <source>Walls and corners do not block it.</source>
        <translation>Muren en hoeken houden het niet tegen.</translation>
    </message>
    <message>
        <source>War Cry</source>
        <translation>Strijdkreet</translation>
    </message>
    <message>
        <source>War Pick</source>
        <translation>Strijdhouweel</translation>
    </message>
    <message>
        <source>Warding Bond</source>
        <translation>Beschermende band</translation>
    </message>
    <message>
        <source>Wards 2500 square feet, 20 high; chosen people or a password are exempt. Corridors: thick fog, and a 50% wrong turn at forks. Doors: Arcane Lock, 10 hidden as wall. Stairs: Web, regrowing in 10 minutes. Add one: Dancing Lights in 4 corridors, 2 Magic Mouths, 2 Stinking Clouds, a Gust of Wind or a Suggestion on a 5-foot square. Each effect is dispelled separately. A year of daily casting makes it permanent. Needs a component worth 10 gp.</source>
        <translation>Bewaakt 2500 vierkante voet, 20 hoog; gekozen personen of een wachtwoord zijn vrijgesteld. Gangen: dichte mist, en 50% kans op de verkeerde afslag. Deuren: Magisch slot, 10 vermomd als muur. Trappen: Web, dat in 10 minuten teruggroeit. Plus één: Dansende lichtjes in 4 gangen, 2× Magische mond, 2× Stinkwolk, een Windvlaag of een Suggestie op een vak van 5 voet. Elk effect wordt apart opgeheven. Een jaar dagelijks uitspreken maakt het blijvend. Vereist een component van 10 gp.</translation>
    </message>
    <message>
        <source>Wards a door, a window or up to a 20-foot cube. Any creature not exempted that touches or enters it sets off a bell (10 seconds, heard to 60 feet) or a mental signal that wakes the caster within 1 mile; choose when casting.</source>
        <translation>Bewaakt een deur, raam of kubus tot 20 voet. Een niet uitgezonderd wezen dat die aanraakt of betreedt, laat een bel klinken (10 seconden, tot 60 voet) of geeft een mentaal sein dat de magiër binnen 1 mijl wekt; kies bij het uitspreken.</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Strijdhamer</translation>
    </message>
    <message>
        <source>Warhorse</source>
        <translation>Strijdros</translation>
    </message>
    <message>
        <source>Warhorse Skeleton</source>
        <translation>Strijdrosskelet</translation>
    </message>
    <message>
        <source>Warm: the caster resists cold, and a melee attacker who hits from within 5 feet takes 2d8 fire. Chill: it resists fire, and the attacker takes 2d8 cold. Gives bright light for 10 feet and dim light as far again.</source>
        <translation>Warm: de magiër weerstaat kou, en wie van dichtbij binnen 5 voet raakt, krijgt 2d8 vuurschade. Koud: de magiër weerstaat vuur, en de aanvaller krijgt 2d8 kouschade. Geeft 10 voet helder licht en nog eens zo ver schemerlicht.</translation>
    </message>
    <message>
        <source>Warrior Infantry</source>
        <translation>Voetsoldaat</translation>
    </message>
    <message>
        <source>Warrior Veteran</source>
        <translation>Ervaren krijger</translation>
    </message>
    <message>
        <source>Water Breathing</source>
        <translation>Waterademhaling</translation>
    </message>
    <message>
        <source>Water Elemental</source>
        <translation>Waterelementaal</translation>
    </message>
    <message>
        <source>Water Form</source>
        <translation>Watergedaante</translation>
    </message>
    <message>
        <source>Water Susceptibility</source>
        <translation>Gevoelig voor water</translation>
    </message>
    <message>
        <source>Water Walk</source>
        <translation>Waterlopen</translation>
    </message>
    <message>
        <source>Water deals it 1 cold per 5 ft. waded or per gallon splashed.</source>
        <translation>Water doet het 1 kou per 5 voet waden of per gallon die het raakt.</translation>
    </message>
    <message>
        <source>Water gives no resistance against this fire.</source>
        <translation>Water geeft geen weerstand tegen dit vuur.</translation>
    </message>
    <message>
        <source>Water gives no resistance to it.</source>
        <translation>Water geeft hier geen weerstand tegen.</translation>
    </message>
    <message>
        <source>Water it hits freezes 6 inches deep over 30 feet square for 1 minute, restraining swimmers on the surface. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC. The globe may be kept, then thrown 40 feet or slung; it bursts by itself after 1 minute.</source>
        <translation>Geraakt water bevriest 1 minuut lang 6 duim diep over 30 voet in het vierkant; zwemmers aan de oppervlakte zijn vastgebonden. Loskomen kost een actie en een proef op Kracht (Atletiek) tegen de DC van de spreuk. De bol kan worden bewaard en dan 40 voet gegooid of geslingerd; na 1 minuut ontploft hij vanzelf.</translation>
    </message>
    <message>
        <source>Water it hits freezes 6 inches deep over 30 feet square for 1 minute, trapping swimmers on the surface. Breaking free takes an action and a Strength check against the spell&apos;s DC. The globe may be kept, then thrown 40 feet or slung; it bursts by itself after 1 minute.</source>
        <translation>Geraakt water bevriest 1 minuut lang 6 duim diep over 30 voet in het vierkant; zwemmers aan de oppervlakte zitten vast. Loskomen kost een actie en een proef op Kracht tegen de DC van de spreuk. De bol kan worden bewaard en dan 40 voet gegooid of geslingerd; na 1 minuut ontploft hij vanzelf.</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Zwak</translation>
    </message>
    <message>
        <source>Weakening Breath</source>
        <translation>Verzwakkende adem</translation>
    </message>
    <message>
        <source>Weasel</source>
        <translation>Wezel</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Web Sense</source>
        <translation>Webzintuig</translation>
    </message>
    <message>
        <source>Web Strand</source>
        <translation>Webdraad</translation>
    </message>
    <message>
        <source>Web Walker</source>
        <translation>Webloper</translation>
    </message>
    <message>
        <source>Webs do not hinder it.</source>
        <translation>Webben hinderen het niet.</translation>
    </message>
    <message>
        <source>Webs never slow it, and it senses where others touch its web.</source>
        <translation>Webben vertragen het niet en het voelt waar anderen hetzelfde web raken.</translation>
    </message>
    <message>
        <source>Weight of Years</source>
        <translation>Last der jaren</translation>
    </message>
    <message>
        <source>Weird</source>
        <translation>Schrikbeelden</translation>
    </message>
    <message>
        <source>Werebear</source>
        <translation>Weerbeer</translation>
    </message>
    <message>
        <source>Wereboar</source>
        <translation>Weerzwijn</translation>
    </message>
    <message>
        <source>Wererat</source>
        <translation>Weerrat</translation>
    </message>
    <message>
        <source>Weretiger</source>
        <translation>Weertijger</translation>
    </message>
    <message>
        <source>Werewolf</source>
        <translation>Weerwolf</translation>
    </message>
    <message>
        <source>Whelm</source>
        <translation>Overspoelen</translation>
    </message>
    <message>
        <source>When a creature or bright light comes within 30 feet, it screams for 1 minute, heard 300 feet away.</source>
        <translation>Komt een wezen of helder licht binnen 30 voet, dan krijst het 1 minuut, hoorbaar tot 300 voet.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +2 AC against that attack.</source>
        <translation>Van dichtbij geraakt met een wapen in de hand krijgt het +2 PK tegen die aanval.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +3 AC against that attack.</source>
        <translation>Van dichtbij geraakt met een wapen in de hand krijgt het +3 PK tegen die aanval.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +3 AC against that attack. If that attack then misses, it strikes back with its rapier, if in reach.</source>
        <translation>Van dichtbij geraakt met een wapen in de hand krijgt het +3 PK tegen die aanval. Mist die aanval dan, dan steekt het terug met zijn rapier, indien binnen bereik.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +4 AC against that attack.</source>
        <translation>Van dichtbij geraakt met een wapen in de hand krijgt het +4 PK tegen die aanval.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +5 AC against that attack.</source>
        <translation>Van dichtbij geraakt met een wapen in de hand krijgt het +5 PK tegen die aanval.</translation>
    </message>
    <message>
        <source>When hit, it gets +2 AC against that attack. It teleports to a free spot in sight within 60 feet. It blinds whom it picks and sees within 5 feet of there.</source>
        <translation>Geraakt krijgt het +2 PK tegen die aanval. Het teleporteert naar een zichtbare vrije plek binnen 60 voet. Het verblindt wie het kiest en ziet binnen 5 voet daarvan.</translation>
    </message>
    <message>
        <source>When someone it sees stops moving within 120 feet, it uses Teleport to land within 10 feet of them.</source>
        <translation>Stopt iemand die het ziet binnen 120 voet, dan teleporteert het tot binnen 10 voet van diegene.</translation>
    </message>
    <message>
        <source>While Bloodied, it deals only 1d4 piercing damage.</source>
        <translation>Zwaargewond doet het maar 1d4 steekschade.</translation>
    </message>
    <message>
        <source>While Bloodied, it deals only 1d4+1 poison damage.</source>
        <translation>Zwaargewond doet het maar 1d4+1 gifschade.</translation>
    </message>
    <message>
        <source>While Bloodied, it deals only 2d8+2 necrotic damage.</source>
        <translation>Zwaargewond doet het maar 2d8+2 necrotische schade.</translation>
    </message>
    <message>
        <source>While ethereal it touches a sleeping humanoid not warded by Magic Circle or by protection against evil. After 1 hour the rest is wasted and the victim loses 1d10 maximum hit points until Greater Restoration or like magic. At 0 the victim dies, and an evil soul goes into its soul bag.</source>
        <translation>Etherisch raakt het een slapende mensachtige aan zonder Magische cirkel of bescherming tegen kwaad. Na 1 uur is de rust verspild en verliest het slachtoffer 1d10 van zijn maximum aan levenspunten tot Groter herstel of soortgelijke magie. Bij 0 sterft het, en een kwade ziel belandt in de zielenzak.</translation>
    </message>
    <message>
        <source>While inside, chosen creatures save with advantage and are attacked with disadvantage. A fiend or undead hitting one in melee makes a Constitution save or is blinded through its next turn. Needs a component worth 1000 gp.</source>
        <translation>Erbinnen hebben gekozen wezens voordeel op reddingsworpen en worden ze met nadeel aangevallen. Een helwezen of ondode die er een van dichtbij raakt, doet een reddingsworp op Constitutie of is verblind tot na zijn volgende beurt. Vereist een component van 1000 gp.</translation>
    </message>
    <message>
        <source>While inside, the caster and allies resist necrotic damage and their maximum hit points cannot drop. An ally starting a turn there at 0 hit points regains 1.</source>
        <translation>Binnen de aura weerstaan de magiër en bondgenoten necrotische schade en kan hun maximum aan levenspunten niet dalen. Een bondgenoot die er zijn beurt op 0 levenspunten begint, krijgt er 1 terug.</translation>
    </message>
    <message>
        <source>While it concentrates, it reads one creature&apos;s surface thoughts and has advantage on Insight, Deception, Intimidation and Persuasion against it. Blocked by lead, 2 inches of metal, 2 ft. of stone or 3 ft. of wood or earth.</source>
        <translation>Zolang het zich concentreert, leest het de oppervlakkige gedachten van één wezen en heeft het daartegen voordeel op Inzicht, Misleiding, Intimidatie en Overtuigen. Lood, 2 duim metaal, 2 voet steen of 3 voet hout of aarde blokkeert dit.</translation>
    </message>
    <message>
        <source>While it glows, the next attack on the target has advantage; that attack uses up the glow.</source>
        <translation>Zolang het doel gloeit, heeft de volgende aanval erop voordeel; die aanval verbruikt de gloed.</translation>
    </message>
    <message>
        <source>While it holds someone, this attack can target nobody else.</source>
        <translation>Zolang het iemand vasthoudt, kan deze aanval geen ander doelwit hebben.</translation>
    </message>
    <message>
        <source>While it is Bloodied, the piercing damage is only 1d4+4.</source>
        <translation>Zwaargewond is de steekschade maar 1d4+4.</translation>
    </message>
    <message>
        <source>While its heart survives, it revives fully healed in its lair after 24 hours. The heart is Tiny, with AC 17 and 10 hit points; only fire harms it.</source>
        <translation>Zolang zijn hart heel is, herleeft het na 24 uur geheel genezen in zijn hol. Het hart is piepklein, met PK 17 en 10 levenspunten; alleen vuur deert het.</translation>
    </message>
    <message>
        <source>While poisoned it has disadvantage on one chosen ability&apos;s saves. It saves again as its turns end: 3 successes end the spell, 3 failures fix it for 7 days. Anything that would cure the poisoning works only on a Constitution save.</source>
        <translation>Vergiftigd heeft het nadeel op reddingsworpen van één gekozen eigenschap. Het gooit opnieuw aan het einde van zijn beurten: 3 successen beëindigen de spreuk, 3 mislukkingen leggen haar 7 dagen vast. Wat de vergiftiging zou genezen, werkt alleen na een geslaagde reddingsworp op Constitutie.</translation>
    </message>
    <message>
        <source>While the sun is down it calls 2d4 bat or rat swarms, or outdoors 3d6 wolves. They come in 1d4 rounds and obey for 1 hour, until it dies or dismisses them with a bonus action.</source>
        <translation>Als de zon onder is, roept het 2d4 zwermen vleermuizen of ratten, of buiten 3d6 wolven. Ze komen na 1d4 rondes en gehoorzamen 1 uur, tot het sterft of ze met een bonusactie wegstuurt.</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Zweep</translation>
    </message>
    <message>
        <source>Whirlwind</source>
        <translation>Wervelwind</translation>
    </message>
    <message>
        <source>Whirlwind of Sand</source>
        <translation>Zandhoos</translation>
    </message>
    <message>
        <source>White Dragon Wyrmling</source>
        <translation>Wit drakenjong</translation>
    </message>
    <message>
        <source>Whoever aims an attack or damaging spell at the target makes a Wisdom save first; on a failure it must aim elsewhere or lose it. Areas ignore the ward. Ends once the target attacks, casts or deals damage.</source>
        <translation>Wie een aanval of verwondende spreuk op het doel richt, doet eerst een reddingsworp Wijsheid; bij falen kiest hij een ander doel of is die kwijt. Helpt niet tegen gebiedseffecten. Eindigt zodra het doel aanvalt, tovert of schade doet.</translation>
    </message>
    <message>
        <source>Whoever aims an attack or harmful spell at the target makes a Wisdom save first; on a failure it must aim elsewhere or lose it. Areas ignore the ward. Ends once the target attacks or casts a spell affecting an enemy.</source>
        <translation>Wie een aanval of schadelijke spreuk op het doel richt, doet eerst een reddingsworp Wijsheid; bij falen kiest hij een ander doel of is die kwijt. Helpt niet tegen gebiedseffecten. Eindigt zodra het doel aanvalt of een vijand met een spreuk treft.</translation>
    </message>
    <message>
        <source>Whoever enters its space saves against Engulf with disadvantage. It holds one Large or four smaller creatures, under total cover. An action and a DC 12 Athletics check from within 5 feet free the victim. The helper takes 3d6 acid damage.</source>
        <translation>Wie zijn ruimte betreedt, gooit met nadeel tegen Verzwelgen. Het bevat één groot of vier kleinere wezens, in volledige dekking. Een actie met een proef Atletiek (DC 12) binnen 5 voet bevrijdt het slachtoffer. De helper krijgt 3d6 zuurschade.</translation>
    </message>
    <message>
        <source>Whoever saves is immune to this for 24 hours.</source>
        <translation>Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Whoever starts a turn in the area saves.</source>
        <translation>Wie een beurt in het gebied begint, gooit.</translation>
    </message>
    <message>
        <source>Whoever starts a turn in the area saves. A failure rolls 1d8 for that turn: 1-4 do nothing; 5-6 only move, fully and at random; 7-8 make a melee attack on someone random in reach. This stops while it is Incapacitated.</source>
        <translation>Wie een beurt in het gebied begint, gooit. Bij falen bepaalt 1d8 die beurt: 1-4 niets; 5-6 alleen volledig bewegen in een willekeurige richting; 7-8 een aanval van dichtbij op een willekeurig wezen. Dit werkt niet als het uitgeschakeld is.</translation>
    </message>
    <message>
        <source>Whoever starts a turn in the area saves. Whoever saves is immune to this for 24 hours.</source>
        <translation>Wie een beurt in het gebied begint, gooit. Wie slaagt, is hier 24 uur immuun voor.</translation>
    </message>
    <message>
        <source>Whoever starts a turn inside saves; on a failure it is Poisoned for that turn, with no action or bonus action. Heavily obscured. Strong wind clears it.</source>
        <translation>Wie zijn beurt binnen begint gooit; bij falen is hij die beurt Vergiftigd, zonder actie of bonusactie. Zwaar belemmerd zicht. Harde wind verdrijft de wolk.</translation>
    </message>
    <message>
        <source>Whoever starts a turn wholly inside saves; on a failure it loses that turn&apos;s action. Creatures that need no air or are immune to poison pass. Heavily obscured. Wind of 10 mph clears it in 4 rounds, of 20 mph in 1.</source>
        <translation>Wie zijn beurt geheel binnen begint gooit; bij falen verliest hij die beurt zijn actie. Wie niet ademt of immuun is voor gif slaagt. Zwaar belemmerd zicht. Wind van 10 mijl/u verdrijft de wolk in 4 rondes, van 20 mijl/u in 1.</translation>
    </message>
    <message>
        <source>Wight</source>
        <translation>Grafgeest</translation>
    </message>
    <message>
        <source>Will not move toward what it fears. With that in sight, its attacks and ability checks have disadvantage.</source>
        <translation>Komt niet dichter bij wat het vreest. Zolang dat in zicht is, hebben zijn aanvallen en eigenschapsproeven nadeel.</translation>
    </message>
    <message>
        <source>Will-o&apos;-Wisp</source>
        <translation>Dwaallicht</translation>
    </message>
    <message>
        <source>Willing creatures in sight become beasts up to Large and CR 4; an action reshapes them. They keep alignment and mental scores, and cannot use gear or cast. They keep their type, speech and hit points, gain the first form&apos;s hit points as temporary ones while it lasts, and can revert as a bonus action.</source>
        <translation>Gewillige wezens in het zicht worden hoogstens grote beesten tot CR 4; een actie vormt ze opnieuw. Ze houden gezindheid en mentale waarden en kunnen geen uitrusting gebruiken of toveren. Ze houden soort, spraak en levenspunten, hebben zolang die van de eerste vorm als tijdelijke en kunnen met een bonusactie terugkeren.</translation>
    </message>
    <message>
        <source>Willing creatures in sight become beasts up to Large and CR 4; an action reshapes them. They keep alignment and mental scores, and cannot use gear or speak or cast. They use the form&apos;s hit points and revert at 0, with excess damage carried over.</source>
        <translation>Gewillige wezens in het zicht worden hoogstens grote beesten tot CR 4; een actie vormt ze opnieuw. Ze houden gezindheid en mentale waarden en kunnen geen uitrusting gebruiken of spreken of toveren. Ze hebben de levenspunten van de vorm en keren bij 0 terug; restschade gaat mee.</translation>
    </message>
    <message>
        <source>Wind Swipe</source>
        <translation>Windveeg</translation>
    </message>
    <message>
        <source>Wind Walk</source>
        <translation>Windlopen</translation>
    </message>
    <message>
        <source>Wind Wall</source>
        <translation>Windmuur</translation>
    </message>
    <message>
        <source>Wing Attack</source>
        <translation>Vleugelaanval</translation>
    </message>
    <message>
        <source>Winter Wolf</source>
        <translation>Winterwolf</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>Wens</translation>
    </message>
    <message>
        <source>Wishes</source>
        <translation>Wensen</translation>
    </message>
    <message>
        <source>With Shillelagh it is +6 to hit and deals 1d8+4.</source>
        <translation>Met Toverknuppel is het +6 om te raken en doet het 1d8+4.</translation>
    </message>
    <message>
        <source>With a DC 10 Dex save it catches a rock or the like thrown at it, avoiding the bludgeoning damage.</source>
        <translation>Met een BEH-redding DC 10 vangt het een geworpen rots of iets dergelijks en ontloopt het de slagschade.</translation>
    </message>
    <message>
        <source>With advantage on the roll, add 1d4 piercing damage.</source>
        <translation>Tel er bij een worp met voordeel 1d4 steekschade bij op.</translation>
    </message>
    <message>
        <source>With advantage on the roll, add 1d4 slashing damage.</source>
        <translation>Tel er bij een worp met voordeel 1d4 snijschade bij op.</translation>
    </message>
    <message>
        <source>With advantage on the roll, the damage is 4d6+4.</source>
        <translation>Bij een worp met voordeel is de schade 4d6+4.</translation>
    </message>
    <message>
        <source>With an action the hand moves 30 ft. and handles things of up to 10 lb. No attacks or magic items. It vanishes beyond 30 ft. Recasting ends it.</source>
        <translation>Met een actie beweegt de hand 30 voet en hanteert tot 10 pond. Geen aanvallen of magische voorwerpen. Verdwijnt voorbij 30 voet. Opnieuw uitspreken beëindigt het.</translation>
    </message>
    <message>
        <source>With its soul bag, from the Ethereal Plane, it enters the dream of someone it sees on the Material. Magic Circle foils this, as does Protection from Evil and Good. The damage also lowers maximum hit points; a slain victim&apos;s soul stays in the bag, barring revival.</source>
        <translation>Met zijn zielenbuidel betreedt het vanaf het Etherische Vlak de droom van iemand die het op het Materiële ziet. Bescherming tegen goed en kwaad of Magische cirkel verijdelt dit. De schade verlaagt ook de maximale levenspunten; de ziel van een gedode blijft in de buidel, wat opwekking belet.</translation>
    </message>
    <message>
        <source>With neither hearing nor smell, it loses its blindsight.</source>
        <translation>Zonder gehoor én reuk verliest het zijn blindzicht.</translation>
    </message>
    <message>
        <source>With the pincers alone it also casts one spell.</source>
        <translation>Met alleen de scharen spreekt het ook één spreuk uit.</translation>
    </message>
    <message>
        <source>Withering Sword</source>
        <translation>Verdorrend zwaard</translation>
    </message>
    <message>
        <source>Withering Touch</source>
        <translation>Verdorrende aanraking</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates aberrations, celestials, elementals, fey, fiends, undead and any Hallow spell. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>Binnen 30 voet vindt de magiër aberraties, hemelwezens, elementalen, feeën, helwezens, ondoden en de spreuk Heiligen. Dringt niet door 1 voet steen, aarde of hout, 1 duim metaal of dun lood.</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates aberrations, celestials, elementals, fey, fiends, undead and consecrated or desecrated things. Thin lead blocks it, as do metal (1 inch), stone (1 foot) and wood or earth (3 feet).</source>
        <translation>Binnen 30 voet vindt de magiër aberraties, hemelwezens, elementalen, feeën, helwezens, ondoden en gewijde of ontwijde zaken. Dringt niet door 3 voet hout of aarde, 1 voet steen, 1 duim metaal of dun lood.</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates and identifies poisons, poisonous creatures and diseases. Thin lead blocks it, as do metal (1 inch), stone (1 foot) and wood or earth (3 feet).</source>
        <translation>Binnen 30 voet vindt en herkent de magiër gif, giftige wezens en ziekten. Dringt niet door 3 voet hout of aarde, 1 voet steen, 1 duim metaal of dun lood.</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates and identifies poisons, poisonous creatures and magical contagions. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>Binnen 30 voet vindt en herkent de magiër gif, giftige wezens en magische besmettingen. Dringt niet door 1 voet steen, aarde of hout, 1 duim metaal of dun lood.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Word of Recall</source>
        <translation>Woord van terugkeer</translation>
    </message>
    <message>
        <source>Worg</source>
        <translation>Worg</translation>
    </message>
    <message>
        <source>Works once: a fall to 0 hit points from damage stops at 1, or an effect that kills without damage fails.</source>
        <translation>Werkt één keer: een val naar 0 levenspunten door schade stopt op 1, of een effect dat zonder schade doodt, faalt.</translation>
    </message>
    <message>
        <source>Works once: a fall to 0 hit points stops at 1, or an effect that kills without damage fails.</source>
        <translation>Werkt één keer: een val naar 0 levenspunten stopt op 1, of een effect dat zonder schade doodt, faalt.</translation>
    </message>
    <message>
        <source>World-Shaking Movement</source>
        <translation>Wereldschokkende tred</translation>
    </message>
    <message>
        <source>Wounds do not stack. A healing spell closes one, as does an action and a DC 12 Medicine check from within 5 feet.</source>
        <translation>Wonden stapelen niet. Een genezende spreuk sluit de wond, net als een actie met een proef Geneeskunde (DC 12) binnen 5 voet.</translation>
    </message>
    <message>
        <source>Wraith</source>
        <translation>Fantoom</translation>
    </message>
    <message>
        <source>Wyvern</source>
        <translation>Wyvern</translation>
    </message>
    <message>
        <source>Xorn</source>
        <translation>Xorn</translation>
    </message>
    <message>
        <source>Young Black Dragon</source>
        <translation>Jonge zwarte draak</translation>
    </message>
    <message>
        <source>Young Blue Dragon</source>
        <translation>Jonge blauwe draak</translation>
    </message>
    <message>
        <source>Young Brass Dragon</source>
        <translation>Jonge messing draak</translation>
    </message>
    <message>
        <source>Young Bronze Dragon</source>
        <translation>Jonge bronzen draak</translation>
    </message>
    <message>
        <source>Young Copper Dragon</source>
        <translation>Jonge koperen draak</translation>
    </message>
    <message>
        <source>Young Gold Dragon</source>
        <translation>Jonge gouden draak</translation>
    </message>
    <message>
        <source>Young Green Dragon</source>
        <translation>Jonge groene draak</translation>
    </message>
    <message>
        <source>Young Red Dragon</source>
        <translation>Jonge rode draak</translation>
    </message>
    <message>
        <source>Young Silver Dragon</source>
        <translation>Jonge zilveren draak</translation>
    </message>
    <message>
        <source>Young White Dragon</source>
        <translation>Jonge witte draak</translation>
    </message>
    <message>
        <source>Zombie</source>
        <translation>Zombie</translation>
    </message>
    <message>
        <source>Zone of Truth</source>
        <translation>Waarheidszone</translation>
    </message>
    <message>
        <source>aberration</source>
        <translation>aberratie</translation>
    </message>
    <message>
        <source>abjuration</source>
        <translation>afwering</translation>
    </message>
    <message>
        <source>action</source>
        <translation>actie</translation>
    </message>
    <message>
        <source>action or 8 hours</source>
        <translation>actie of 8 uur</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>all, telepathy 120 ft.</source>
        <translation>alle, telepathie 120 voet</translation>
    </message>
    <message>
        <source>any alignment</source>
        <translation>elke gezindheid</translation>
    </message>
    <message>
        <source>any chaotic alignment</source>
        <translation>elke chaotische gezindheid</translation>
    </message>
    <message>
        <source>any evil alignment</source>
        <translation>elke kwade gezindheid</translation>
    </message>
    <message>
        <source>any four languages</source>
        <translation>vier talen naar keuze</translation>
    </message>
    <message>
        <source>any non-good alignment</source>
        <translation>elke niet-goede gezindheid</translation>
    </message>
    <message>
        <source>any non-lawful alignment</source>
        <translation>elke niet-wetmatige gezindheid</translation>
    </message>
    <message>
        <source>any one language</source>
        <translation>één taal naar keuze</translation>
    </message>
    <message>
        <source>any one language (usually Common)</source>
        <translation>één taal naar keuze (meestal Gemeenschaps)</translation>
    </message>
    <message>
        <source>any six languages</source>
        <translation>zes talen naar keuze</translation>
    </message>
    <message>
        <source>any two languages</source>
        <translation>twee talen naar keuze</translation>
    </message>
    <message>
        <source>armor scraps</source>
        <translation>pantserresten</translation>
    </message>
    <message>
        <source>barding scraps</source>
        <translation>resten paardenpantser</translation>
    </message>
    <message>
        <source>beast</source>
        <translation>beest</translation>
    </message>
    <message>
        <source>beast (dinosaur)</source>
        <translation>beest (dinosaurus)</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 10</source>
        <translation>blindzicht 10 voet, donkerzicht 60 voet, passieve Waarneming 10</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 12</source>
        <translation>blindzicht 10 voet, donkerzicht 60 voet, passieve Waarneming 12</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 13</source>
        <translation>blindzicht 10 voet, donkerzicht 60 voet, passieve Waarneming 13</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 14</source>
        <translation>blindzicht 10 voet, donkerzicht 60 voet, passieve Waarneming 14</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 15</source>
        <translation>blindzicht 10 voet, donkerzicht 60 voet, passieve Waarneming 15</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 10</source>
        <translation>blindzicht 10 voet, passieve Waarneming 10</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 11</source>
        <translation>blindzicht 10 voet, passieve Waarneming 11</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 12</source>
        <translation>blindzicht 10 voet, passieve Waarneming 12</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 8</source>
        <translation>blindzicht 10 voet, passieve Waarneming 8</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 9</source>
        <translation>blindzicht 10 voet, passieve Waarneming 9</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 10</source>
        <translation>blindzicht 120 voet, passieve Waarneming 10</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 11</source>
        <translation>blindzicht 120 voet, passieve Waarneming 11</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 13</source>
        <translation>blindzicht 120 voet, passieve Waarneming 13</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 17</source>
        <translation>blindzicht 120 voet, passieve Waarneming 17</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 19</source>
        <translation>blindzicht 120 voet, passieve Waarneming 19</translation>
    </message>
    <message>
        <source>blindsight 30 ft. (10 ft. if deafened; blind beyond), passive Perception 13</source>
        <translation>blindzicht 30 voet (10 voet indien doof; verder blind), passieve Waarneming 13</translation>
    </message>
    <message>
        <source>blindsight 30 ft. (blind beyond), passive Perception 6</source>
        <translation>blindzicht 30 voet (verder blind), passieve Waarneming 6</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 16</source>
        <translation>blindzicht 30 voet, donkerzicht 120 voet, passieve Waarneming 16</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 17</source>
        <translation>blindzicht 30 voet, donkerzicht 120 voet, passieve Waarneming 17</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 18</source>
        <translation>blindzicht 30 voet, donkerzicht 120 voet, passieve Waarneming 18</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 19</source>
        <translation>blindzicht 30 voet, donkerzicht 120 voet, passieve Waarneming 19</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 10</source>
        <translation>blindzicht 30 voet, passieve Waarneming 10</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 12</source>
        <translation>blindzicht 30 voet, passieve Waarneming 12</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 13</source>
        <translation>blindzicht 30 voet, passieve Waarneming 13</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 6</source>
        <translation>blindzicht 30 voet, passieve Waarneming 6</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 8</source>
        <translation>blindzicht 30 voet, passieve Waarneming 8</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 9</source>
        <translation>blindzicht 30 voet, passieve Waarneming 9</translation>
    </message>
    <message>
        <source>blindsight 30 ft., tremorsense 60 ft., passive Perception 9</source>
        <translation>blindzicht 30 voet, trillingszin 60 voet, passieve Waarneming 9</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 10</source>
        <translation>blindzicht 60 voet (verder blind), passieve Waarneming 10</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 6</source>
        <translation>blindzicht 60 voet (verder blind), passieve Waarneming 6</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 7</source>
        <translation>blindzicht 60 voet (verder blind), passieve Waarneming 7</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 8</source>
        <translation>blindzicht 60 voet (verder blind), passieve Waarneming 8</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 12</source>
        <translation>blindzicht 60 voet, donkerzicht 120 voet, passieve Waarneming 12</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 21</source>
        <translation>blindzicht 60 voet, donkerzicht 120 voet, passieve Waarneming 21</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 22</source>
        <translation>blindzicht 60 voet, donkerzicht 120 voet, passieve Waarneming 22</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 23</source>
        <translation>blindzicht 60 voet, donkerzicht 120 voet, passieve Waarneming 23</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 24</source>
        <translation>blindzicht 60 voet, donkerzicht 120 voet, passieve Waarneming 24</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 26</source>
        <translation>blindzicht 60 voet, donkerzicht 120 voet, passieve Waarneming 26</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 27</source>
        <translation>blindzicht 60 voet, donkerzicht 120 voet, passieve Waarneming 27</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 10</source>
        <translation>blindzicht 60 voet, passieve Waarneming 10</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 11</source>
        <translation>blindzicht 60 voet, passieve Waarneming 11</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 12</source>
        <translation>blindzicht 60 voet, passieve Waarneming 12</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 13</source>
        <translation>blindzicht 60 voet, passieve Waarneming 13</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 6</source>
        <translation>blindzicht 60 voet, passieve Waarneming 6</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 7</source>
        <translation>blindzicht 60 voet, passieve Waarneming 7</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 8</source>
        <translation>blindzicht 60 voet, passieve Waarneming 8</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 9</source>
        <translation>blindzicht 60 voet, passieve Waarneming 9</translation>
    </message>
    <message>
        <source>bonus action</source>
        <translation>bonusactie</translation>
    </message>
    <message>
        <source>breastplate</source>
        <translation>borstplaat</translation>
    </message>
    <message>
        <source>celestial</source>
        <translation>hemeling</translation>
    </message>
    <message>
        <source>celestial (angel)</source>
        <translation>hemeling (engel)</translation>
    </message>
    <message>
        <source>chain mail</source>
        <translation>maliënkolder</translation>
    </message>
    <message>
        <source>chain mail, shield</source>
        <translation>maliënkolder, schild</translation>
    </message>
    <message>
        <source>chain shirt</source>
        <translation>maliënhemd</translation>
    </message>
    <message>
        <source>chain shirt, shield</source>
        <translation>maliënhemd, schild</translation>
    </message>
    <message>
        <source>chaotic evil</source>
        <translation>chaotisch kwaad</translation>
    </message>
    <message>
        <source>chaotic good</source>
        <translation>chaotisch goed</translation>
    </message>
    <message>
        <source>chaotic neutral</source>
        <translation>chaotisch neutraal</translation>
    </message>
    <message>
        <source>conjuration</source>
        <translation>oproeping</translation>
    </message>
    <message>
        <source>construct</source>
        <translation>construct</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 10</source>
        <translation>donkerzicht 120 voet (ook in magische duisternis), passieve Waarneming 10</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 11</source>
        <translation>donkerzicht 120 voet (ook in magische duisternis), passieve Waarneming 11</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 12</source>
        <translation>donkerzicht 120 voet (ook in magische duisternis), passieve Waarneming 12</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 18</source>
        <translation>donkerzicht 120 voet (ook in magische duisternis), passieve Waarneming 18</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 10</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 10</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 11</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 11</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 12</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 12</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 13</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 13</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 14</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 14</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 15</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 15</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 16</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 16</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 17</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 17</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 18</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 18</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 19</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 19</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 20</source>
        <translation>donkerzicht 120 voet, passieve Waarneming 20</translation>
    </message>
    <message>
        <source>darkvision 120 ft., truesight 30 ft., passive Perception 20</source>
        <translation>donkerzicht 120 voet, ware blik 30 voet, passieve Waarneming 20</translation>
    </message>
    <message>
        <source>darkvision 150 ft. (even in magical darkness), passive Perception 13</source>
        <translation>donkerzicht 150 voet (ook in magische duisternis), passieve Waarneming 13</translation>
    </message>
    <message>
        <source>darkvision 150 ft., passive Perception 14</source>
        <translation>donkerzicht 150 voet, passieve Waarneming 14</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 10</source>
        <translation>donkerzicht 30 voet, passieve Waarneming 10</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 11</source>
        <translation>donkerzicht 30 voet, passieve Waarneming 11</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 12</source>
        <translation>donkerzicht 30 voet, passieve Waarneming 12</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 13</source>
        <translation>donkerzicht 30 voet, passieve Waarneming 13</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 9</source>
        <translation>donkerzicht 30 voet, passieve Waarneming 9</translation>
    </message>
    <message>
        <source>darkvision 60 ft. (in animal form), passive Perception 12</source>
        <translation>donkerzicht 60 voet (in diergedaante), passieve Waarneming 12</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 10</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 10</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 11</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 11</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 12</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 12</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 13</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 13</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 14</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 14</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 15</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 15</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 16</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 16</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 17</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 17</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 18</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 18</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 8</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 8</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 9</source>
        <translation>donkerzicht 60 voet, passieve Waarneming 9</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 120 ft., passive Perception 16</source>
        <translation>donkerzicht 60 voet, trillingszin 120 voet, passieve Waarneming 16</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 60 ft., passive Perception 10</source>
        <translation>donkerzicht 60 voet, trillingszin 60 voet, passieve Waarneming 10</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 60 ft., passive Perception 11</source>
        <translation>donkerzicht 60 voet, trillingszin 60 voet, passieve Waarneming 11</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 60 ft., passive Perception 16</source>
        <translation>donkerzicht 60 voet, trillingszin 60 voet, passieve Waarneming 16</translation>
    </message>
    <message>
        <source>darkvision 90 ft., passive Perception 14</source>
        <translation>donkerzicht 90 voet, passieve Waarneming 14</translation>
    </message>
    <message>
        <source>darkvision 90 ft., passive Perception 15</source>
        <translation>donkerzicht 90 voet, passieve Waarneming 15</translation>
    </message>
    <message>
        <source>darkvision 90 ft., passive Perception 16</source>
        <translation>donkerzicht 90 voet, passieve Waarneming 16</translation>
    </message>
    <message>
        <source>divination</source>
        <translation>waarzeggerij</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>draak</translation>
    </message>
    <message>
        <source>dragon (chromatic)</source>
        <translation>draak (chromatisch)</translation>
    </message>
    <message>
        <source>dragon (metallic)</source>
        <translation>draak (metaalkleurig)</translation>
    </message>
    <message>
        <source>elemental</source>
        <translation>elementaal</translation>
    </message>
    <message>
        <source>elemental (genie)</source>
        <translation>elementaal (djinn)</translation>
    </message>
    <message>
        <source>enchantment</source>
        <translation>betovering</translation>
    </message>
    <message>
        <source>evocation</source>
        <translation>evocatie</translation>
    </message>
    <message>
        <source>fey</source>
        <translation>fee</translation>
    </message>
    <message>
        <source>fey (goblinoid)</source>
        <translation>fee (goblinachtige)</translation>
    </message>
    <message>
        <source>fiend</source>
        <translation>helwezen</translation>
    </message>
    <message>
        <source>fiend (demon)</source>
        <translation>helwezen (demon)</translation>
    </message>
    <message>
        <source>fiend (devil)</source>
        <translation>helwezen (duivel)</translation>
    </message>
    <message>
        <source>fiend (shapechanger)</source>
        <translation>helwezen (gedaanteverwisselaar)</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>reus</translation>
    </message>
    <message>
        <source>hide armor</source>
        <translation>huidenpantser</translation>
    </message>
    <message>
        <source>hide armor, shield</source>
        <translation>huidenpantser, schild</translation>
    </message>
    <message>
        <source>humanoid</source>
        <translation>mensachtige</translation>
    </message>
    <message>
        <source>humanoid (any race)</source>
        <translation>mensachtige (elk volk)</translation>
    </message>
    <message>
        <source>humanoid (cleric)</source>
        <translation>mensachtige (priester)</translation>
    </message>
    <message>
        <source>humanoid (druid)</source>
        <translation>mensachtige (druïde)</translation>
    </message>
    <message>
        <source>humanoid (dwarf)</source>
        <translation>mensachtige (dwerg)</translation>
    </message>
    <message>
        <source>humanoid (elf)</source>
        <translation>mensachtige (elf)</translation>
    </message>
    <message>
        <source>humanoid (gnoll)</source>
        <translation>mensachtige (gnoll)</translation>
    </message>
    <message>
        <source>humanoid (gnome)</source>
        <translation>mensachtige (gnoom)</translation>
    </message>
    <message>
        <source>humanoid (goblinoid)</source>
        <translation>mensachtige (goblinachtige)</translation>
    </message>
    <message>
        <source>humanoid (grimlock)</source>
        <translation>mensachtige (grimlock)</translation>
    </message>
    <message>
        <source>humanoid (human, shapechanger)</source>
        <translation>mensachtige (mens, gedaanteverwisselaar)</translation>
    </message>
    <message>
        <source>humanoid (kobold)</source>
        <translation>mensachtige (kobold)</translation>
    </message>
    <message>
        <source>humanoid (lizardfolk)</source>
        <translation>mensachtige (hagedismens)</translation>
    </message>
    <message>
        <source>humanoid (merfolk)</source>
        <translation>mensachtige (meermens)</translation>
    </message>
    <message>
        <source>humanoid (orc)</source>
        <translation>mensachtige (ork)</translation>
    </message>
    <message>
        <source>humanoid (sahuagin)</source>
        <translation>mensachtige (sahuagin)</translation>
    </message>
    <message>
        <source>humanoid (wizard)</source>
        <translation>mensachtige (tovenaar)</translation>
    </message>
    <message>
        <source>illusion</source>
        <translation>illusie</translation>
    </message>
    <message>
        <source>instantaneous</source>
        <translation>onmiddellijk</translation>
    </message>
    <message>
        <source>lawful evil</source>
        <translation>wetmatig kwaad</translation>
    </message>
    <message>
        <source>lawful good</source>
        <translation>wetmatig goed</translation>
    </message>
    <message>
        <source>lawful neutral</source>
        <translation>wetmatig neutraal</translation>
    </message>
    <message>
        <source>leather armor</source>
        <translation>leren pantser</translation>
    </message>
    <message>
        <source>leather armor, shield</source>
        <translation>leren pantser, schild</translation>
    </message>
    <message>
        <source>monstrosity</source>
        <translation>gedrocht</translation>
    </message>
    <message>
        <source>monstrosity (lycanthrope)</source>
        <translation>gedrocht (lykantroop)</translation>
    </message>
    <message>
        <source>monstrosity (shapechanger)</source>
        <translation>gedrocht (gedaanteverwisselaar)</translation>
    </message>
    <message>
        <source>monstrosity (titan)</source>
        <translation>gedrocht (titaan)</translation>
    </message>
    <message>
        <source>natural armor</source>
        <translation>natuurlijk pantser</translation>
    </message>
    <message>
        <source>natural armor, 11 while prone</source>
        <translation>natuurlijk pantser, 11 liggend</translation>
    </message>
    <message>
        <source>natural armor, shield</source>
        <translation>natuurlijk pantser, schild</translation>
    </message>
    <message>
        <source>necromancy</source>
        <translation>necromantie</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutraal</translation>
    </message>
    <message>
        <source>neutral evil</source>
        <translation>neutraal kwaad</translation>
    </message>
    <message>
        <source>neutral good</source>
        <translation>neutraal goed</translation>
    </message>
    <message>
        <source>neutral good (50%) or neutral evil (50%)</source>
        <translation>neutraal goed (50%) of neutraal kwaad (50%)</translation>
    </message>
    <message>
        <source>nonmagical bludgeoning, piercing, slashing (with Stoneskin)</source>
        <translation>niet-magische slag, steek, snij (met Steenhuid)</translation>
    </message>
    <message>
        <source>one of its creator&apos;s</source>
        <translation>een taal van zijn maker</translation>
    </message>
    <message>
        <source>ooze</source>
        <translation>slijm</translation>
    </message>
    <message>
        <source>passive Perception 10</source>
        <translation>passieve Waarneming 10</translation>
    </message>
    <message>
        <source>passive Perception 11</source>
        <translation>passieve Waarneming 11</translation>
    </message>
    <message>
        <source>passive Perception 12</source>
        <translation>passieve Waarneming 12</translation>
    </message>
    <message>
        <source>passive Perception 13</source>
        <translation>passieve Waarneming 13</translation>
    </message>
    <message>
        <source>passive Perception 14</source>
        <translation>passieve Waarneming 14</translation>
    </message>
    <message>
        <source>passive Perception 15</source>
        <translation>passieve Waarneming 15</translation>
    </message>
    <message>
        <source>passive Perception 16</source>
        <translation>passieve Waarneming 16</translation>
    </message>
    <message>
        <source>passive Perception 17</source>
        <translation>passieve Waarneming 17</translation>
    </message>
    <message>
        <source>passive Perception 18</source>
        <translation>passieve Waarneming 18</translation>
    </message>
    <message>
        <source>passive Perception 19</source>
        <translation>passieve Waarneming 19</translation>
    </message>
    <message>
        <source>passive Perception 21</source>
        <translation>passieve Waarneming 21</translation>
    </message>
    <message>
        <source>passive Perception 8</source>
        <translation>passieve Waarneming 8</translation>
    </message>
    <message>
        <source>passive Perception 9</source>
        <translation>passieve Waarneming 9</translation>
    </message>
    <message>
        <source>patchwork armor</source>
        <translation>opgelapt pantser</translation>
    </message>
    <message>
        <source>piercing by a good creature&apos;s magic weapon</source>
        <translation>steek door een magisch wapen van een goed wezen</translation>
    </message>
    <message>
        <source>piercing from weapons of creatures under Bless</source>
        <translation>steekschade van wapens van wezens onder Zegen</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>plant</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>plaatharnas</translation>
    </message>
    <message>
        <source>reaction</source>
        <translation>reactie</translation>
    </message>
    <message>
        <source>scale mail</source>
        <translation>schubbenpantser</translation>
    </message>
    <message>
        <source>scale mail, shield</source>
        <translation>schubbenpantser, schild</translation>
    </message>
    <message>
        <source>self</source>
        <translation>zelf</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>zicht</translation>
    </message>
    <message>
        <source>special</source>
        <translation>speciaal</translation>
    </message>
    <message>
        <source>splint</source>
        <translation>spalkpantser</translation>
    </message>
    <message>
        <source>studded leather</source>
        <translation>beslagen leer</translation>
    </message>
    <message>
        <source>studded leather, shield</source>
        <translation>beslagen leer, schild</translation>
    </message>
    <message>
        <source>swarm of Tiny beasts</source>
        <translation>zwerm piepkleine beesten</translation>
    </message>
    <message>
        <source>swarm of Tiny undead</source>
        <translation>zwerm piepkleine ondoden</translation>
    </message>
    <message>
        <source>the damage type of its Draconic Origin</source>
        <translation>de schadesoort van zijn drakenafkomst</translation>
    </message>
    <message>
        <source>those it knew in life</source>
        <translation>de talen uit zijn leven</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>aanraking</translation>
    </message>
    <message>
        <source>transmutation</source>
        <translation>transmutatie</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 11</source>
        <translation>waar zicht 120 voet, passieve Waarneming 11</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 12</source>
        <translation>waar zicht 120 voet, passieve Waarneming 12</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 13</source>
        <translation>waar zicht 120 voet, passieve Waarneming 13</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 14</source>
        <translation>waar zicht 120 voet, passieve Waarneming 14</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 15</source>
        <translation>waar zicht 120 voet, passieve Waarneming 15</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 16</source>
        <translation>ware blik 120 voet, passieve Waarneming 16</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 17</source>
        <translation>ware blik 120 voet, passieve Waarneming 17</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 18</source>
        <translation>waar zicht 120 voet, passieve Waarneming 18</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 19</source>
        <translation>waar zicht 120 voet, passieve Waarneming 19</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 20</source>
        <translation>waar zicht 120 voet, passieve Waarneming 20</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 21</source>
        <translation>waar zicht 120 voet, passieve Waarneming 21</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 22</source>
        <translation>ware blik 120 voet, passieve Waarneming 22</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 24</source>
        <translation>waar zicht 120 voet, passieve Waarneming 24</translation>
    </message>
    <message>
        <source>truesight 60 ft., passive Perception 18</source>
        <translation>ware blik 60 voet, passieve Waarneming 18</translation>
    </message>
    <message>
        <source>truesight 60 ft., passive Perception 19</source>
        <translation>ware blik 60 voet, passieve Waarneming 19</translation>
    </message>
    <message>
        <source>unaligned</source>
        <translation>zonder gezindheid</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>ondode</translation>
    </message>
    <message>
        <source>undead (cleric)</source>
        <translation>ondode (priester)</translation>
    </message>
    <message>
        <source>undead (shapechanger)</source>
        <translation>ondode (gedaanteverwisselaar)</translation>
    </message>
    <message>
        <source>undead (wizard)</source>
        <translation>ondode (tovenaar)</translation>
    </message>
    <message>
        <source>understands Abyssal (cannot speak)</source>
        <translation>verstaat Afgronds (spreekt niet)</translation>
    </message>
    <message>
        <source>understands Abyssal, Celestial, Infernal, Primordial (cannot speak), telepathy 120 ft.</source>
        <translation>verstaat Afgronds, Hemels, Hels, Oertaal (spreekt niet), telepathie 120 voet</translation>
    </message>
    <message>
        <source>understands Abyssal, Common, Infernal (cannot speak)</source>
        <translation>verstaat Afgronds, Gemeenschappelijk, Hels (spreekt niet)</translation>
    </message>
    <message>
        <source>understands Celestial, Common, Elvish, Sylvan (cannot speak)</source>
        <translation>verstaat Hemels, Gemeenschappelijk, Elfs, Woudtaal (spreekt niet)</translation>
    </message>
    <message>
        <source>understands Common (cannot speak)</source>
        <translation>verstaat Gemeenschappelijk (spreekt niet)</translation>
    </message>
    <message>
        <source>understands Common plus one more language (cannot speak)</source>
        <translation>verstaat Gemeenschappelijk en één andere taal (spreekt niet)</translation>
    </message>
    <message>
        <source>understands Common plus two more languages (cannot speak)</source>
        <translation>verstaat Gemeenschappelijk en twee andere talen (spreekt niet)</translation>
    </message>
    <message>
        <source>understands Common, Draconic (cannot speak)</source>
        <translation>verstaat Gemeenschappelijk, Draaks (spreekt niet)</translation>
    </message>
    <message>
        <source>understands Common, Giant (cannot speak)</source>
        <translation>verstaat Gemeenschappelijk, Reuzentaal (spreekt niet)</translation>
    </message>
    <message>
        <source>understands Deep Speech (cannot speak)</source>
        <translation>verstaat Dieptetaal (spreekt niet)</translation>
    </message>
    <message>
        <source>understands Draconic (cannot speak)</source>
        <translation>verstaat Draaks (spreekt niet)</translation>
    </message>
    <message>
        <source>understands Infernal (cannot speak)</source>
        <translation>verstaat Hels (spreekt niet)</translation>
    </message>
    <message>
        <source>understands only: Abyssal</source>
        <translation>verstaat alleen: Abyssaals</translation>
    </message>
    <message>
        <source>understands only: Abyssal, Celestial, Infernal, Primordial; telepathy 120 ft.</source>
        <translation>verstaat alleen: Abyssaals, Hemels, Infernaals, Oertaal; telepathie 120 voet</translation>
    </message>
    <message>
        <source>understands only: Abyssal, Common, Infernal</source>
        <translation>verstaat alleen: Abyssaals, Gemeenschaps, Infernaals</translation>
    </message>
    <message>
        <source>understands only: Celestial, Common, Elvish, Sylvan</source>
        <translation>verstaat alleen: Hemels, Gemeenschaps, Elfs, Woudtaal</translation>
    </message>
    <message>
        <source>understands only: Common</source>
        <translation>verstaat alleen: Gemeenschaps</translation>
    </message>
    <message>
        <source>understands only: Common, Draconic</source>
        <translation>verstaat alleen: Gemeenschaps, Drakentaal</translation>
    </message>
    <message>
        <source>understands only: Common, Giant</source>
        <translation>verstaat alleen: Gemeenschaps, Reuzentaal</translation>
    </message>
    <message>
        <source>understands only: Deep Speech</source>
        <translation>verstaat alleen: Dieptetaal</translation>
    </message>
    <message>
        <source>understands only: Draconic</source>
        <translation>verstaat alleen: Drakentaal</translation>
    </message>
    <message>
        <source>understands only: Infernal</source>
        <translation>verstaat alleen: Infernaals</translation>
    </message>
    <message>
        <source>understands only: commands in any language</source>
        <translation>verstaat alleen: bevelen in elke taal</translation>
    </message>
    <message>
        <source>understands only: its creator&apos;s</source>
        <translation>verstaat alleen: de talen van zijn maker</translation>
    </message>
    <message>
        <source>understands only: those it knew in life</source>
        <translation>verstaat alleen: de talen uit zijn leven</translation>
    </message>
    <message>
        <source>understands orders in any language (cannot speak)</source>
        <translation>verstaat bevelen in elke taal (spreekt niet)</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>onbeperkt</translation>
    </message>
    <message>
        <source>until dispelled</source>
        <translation>tot opheffing</translation>
    </message>
    <message>
        <source>until dispelled or triggered</source>
        <translation>tot opheffing of activering</translation>
    </message>
</context>
</TS>
