<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs">
<context>
    <name>Rules</name>
    <message>
        <source>0 ft.</source>
        <translation>0 stop</translation>
    </message>
    <message>
        <source>0 ft., fly 30 ft.</source>
        <translation>0 stop, létání 30 stop</translation>
    </message>
    <message>
        <source>0 ft., fly 40 ft. (hover)</source>
        <translation>0 stop, létání 40 stop (vznášení)</translation>
    </message>
    <message>
        <source>0 ft., fly 50 ft. (hover)</source>
        <translation>0 stop, létání 50 stop (vznášení)</translation>
    </message>
    <message>
        <source>0 ft., fly 50 ft., hover</source>
        <translation>0 stop, létání 50 stop, vznášení</translation>
    </message>
    <message>
        <source>0 ft., fly 60 ft. (hover)</source>
        <translation>0 stop, létání 60 stop (vznášení)</translation>
    </message>
    <message>
        <source>0 ft., fly 90 ft. (hover)</source>
        <translation>0 stop, létání 90 stop (vznášení)</translation>
    </message>
    <message>
        <source>0 ft., swim 20 ft.</source>
        <translation>0 stop, plavání 20 stop</translation>
    </message>
    <message>
        <source>0 ft., swim 40 ft.</source>
        <translation>0 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>0 ft., swim 50 ft.</source>
        <translation>0 stop, plavání 50 stop</translation>
    </message>
    <message>
        <source>0 ft., swim 60 ft.</source>
        <translation>0 stop, plavání 60 stop</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 den</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 hodina</translation>
    </message>
    <message>
        <source>1 mile</source>
        <translation>1 míle</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 minuta</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 kolo</translation>
    </message>
    <message>
        <source>10 days</source>
        <translation>10 dní</translation>
    </message>
    <message>
        <source>10 ft.</source>
        <translation>10 stop</translation>
    </message>
    <message>
        <source>10 ft., climb 10 ft.</source>
        <translation>10 stop, šplhání 10 stop</translation>
    </message>
    <message>
        <source>10 ft., climb 20 ft.</source>
        <translation>10 stop, šplhání 20 stop</translation>
    </message>
    <message>
        <source>10 ft., fly 30 ft.</source>
        <translation>10 stop, létání 30 stop</translation>
    </message>
    <message>
        <source>10 ft., fly 40 ft.</source>
        <translation>10 stop, létání 40 stop</translation>
    </message>
    <message>
        <source>10 ft., fly 50 ft.</source>
        <translation>10 stop, létání 50 stop</translation>
    </message>
    <message>
        <source>10 ft., fly 60 ft.</source>
        <translation>10 stop, létání 60 stop</translation>
    </message>
    <message>
        <source>10 ft., fly 80 ft.</source>
        <translation>10 stop, létání 80 stop</translation>
    </message>
    <message>
        <source>10 ft., fly 90 ft. (hover)</source>
        <translation>10 stop, létání 90 stop (vznášení)</translation>
    </message>
    <message>
        <source>10 ft., swim 10 ft.</source>
        <translation>10 stop, plavání 10 stop</translation>
    </message>
    <message>
        <source>10 ft., swim 40 ft.</source>
        <translation>10 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>10 ft., swim 60 ft.</source>
        <translation>10 stop, plavání 60 stop</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 minut</translation>
    </message>
    <message>
        <source>100 ft.</source>
        <translation>100 stop</translation>
    </message>
    <message>
        <source>11 as animal or hybrid (natural armor)</source>
        <translation>11 jako zvíře či hybrid (přirozená zbroj)</translation>
    </message>
    <message>
        <source>12 as animal or hybrid (natural armor)</source>
        <translation>12 jako zvíře či hybrid (přirozená zbroj)</translation>
    </message>
    <message>
        <source>12 hours</source>
        <translation>12 hodin</translation>
    </message>
    <message>
        <source>120 ft.</source>
        <translation>120 stop</translation>
    </message>
    <message>
        <source>15 ft.</source>
        <translation>15 stop</translation>
    </message>
    <message>
        <source>15 ft., fly 60 ft.</source>
        <translation>15 stop, létání 60 stop</translation>
    </message>
    <message>
        <source>15 with Mage Armor</source>
        <translation>15 s kouzlem Mágova zbroj</translation>
    </message>
    <message>
        <source>150 ft.</source>
        <translation>150 stop</translation>
    </message>
    <message>
        <source>16 with Barkskin</source>
        <translation>16 s kouzlem Dubová kůže</translation>
    </message>
    <message>
        <source>2 hours</source>
        <translation>2 hodiny</translation>
    </message>
    <message>
        <source>20 ft.</source>
        <translation>20 stop</translation>
    </message>
    <message>
        <source>20 ft., burrow 20 ft.</source>
        <translation>20 stop, hrabání 20 stop</translation>
    </message>
    <message>
        <source>20 ft., burrow 5 ft.</source>
        <translation>20 stop, hrabání 5 stop</translation>
    </message>
    <message>
        <source>20 ft., burrow 5 ft., climb 20 ft.</source>
        <translation>20 stop, hrabání 5 stop, šplhání 20 stop</translation>
    </message>
    <message>
        <source>20 ft., climb 20 ft.</source>
        <translation>20 stop, šplhání 20 stop</translation>
    </message>
    <message>
        <source>20 ft., climb or fly 20 ft. (GM&apos;s choice)</source>
        <translation>20 stop, šplhání nebo létání 20 stop (určí PJ)</translation>
    </message>
    <message>
        <source>20 ft., fly 120 ft.</source>
        <translation>20 stop, létání 120 stop</translation>
    </message>
    <message>
        <source>20 ft., fly 30 ft.</source>
        <translation>20 stop, létání 30 stop</translation>
    </message>
    <message>
        <source>20 ft., fly 40 ft.</source>
        <translation>20 stop, létání 40 stop</translation>
    </message>
    <message>
        <source>20 ft., fly 60 ft.</source>
        <translation>20 stop, létání 60 stop</translation>
    </message>
    <message>
        <source>20 ft., fly 80 ft.</source>
        <translation>20 stop, létání 80 stop</translation>
    </message>
    <message>
        <source>20 ft., swim 20 ft.</source>
        <translation>20 stop, plavání 20 stop</translation>
    </message>
    <message>
        <source>20 ft., swim 30 ft.</source>
        <translation>20 stop, plavání 30 stop</translation>
    </message>
    <message>
        <source>20 ft., swim 40 ft.</source>
        <translation>20 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>20 ft., swim 50 ft.</source>
        <translation>20 stop, plavání 50 stop</translation>
    </message>
    <message>
        <source>20 ft., swim 60 ft.</source>
        <translation>20 stop, plavání 60 stop</translation>
    </message>
    <message>
        <source>20 ft., swim 80 ft.</source>
        <translation>20 stop, plavání 80 stop</translation>
    </message>
    <message>
        <source>24 hours</source>
        <translation>24 hodin</translation>
    </message>
    <message>
        <source>25 ft.</source>
        <translation>25 stop</translation>
    </message>
    <message>
        <source>25 words reach a creature met, or described by one who met it, which may answer at once. Across planes 5% are lost. The caster learns of a failure. The recipient may block the caster for 8 hours.</source>
        <translation>25 slov dorazí k tvorovi, kterého sesilatel potkal či mu ho popsal svědek; smí hned odpovědět. Mezi sférami se 5 % ztratí. O selhání sesilatel ví. Příjemce ho může na 8 hodin zablokovat.</translation>
    </message>
    <message>
        <source>25 words reach a familiar creature, which may answer at once. Across planes 5% are lost.</source>
        <translation>25 slov dorazí k tvorovi, kterého sesilatel zná; smí hned odpovědět. Mezi sférami se 5 % ztratí.</translation>
    </message>
    <message>
        <source>3 doubles. When attacked, roll 1d20: a double is targeted on 6+ with three, 8+ with two, 11+ with one. It has AC 10 + Dexterity modifier; a hit destroys it. Nothing else harms them. Useless against the blind, blindsight or truesight.</source>
        <translation>3 dvojníci. Při útoku hoď 1d20: cílem je dvojník na 6+ u tří, 8+ u dvou, 11+ u jednoho. Má OČ 10 + oprava Obratnosti; zásah ho zničí. Nic jiného jim neublíží. Neplatí na slepé, mimozrakové vnímání a pravdivé vidění.</translation>
    </message>
    <message>
        <source>3 doubles. When hit by an attack, roll 1d6 per double: on any 3+ one double is destroyed instead. Nothing else harms them. Useless against the blind, blindsight or truesight.</source>
        <translation>3 dvojníci. Při zásahu útokem hoď 1d6 za dvojníka: padne-li 3+, zanikne místo toho jeden dvojník. Nic jiného jim neublíží. Neplatí na slepé, mimozrakové vnímání a pravdivé vidění.</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 dní</translation>
    </message>
    <message>
        <source>30 ft.</source>
        <translation>30 stop</translation>
    </message>
    <message>
        <source>30 ft. (40 ft. in animal form)</source>
        <translation>30 stop (40 stop ve zvířecí podobě)</translation>
    </message>
    <message>
        <source>30 ft. (40 ft., climb 30 ft. as animal or hybrid)</source>
        <translation>30 stop (40 stop, šplhání 30 stop jako zvíře či hybrid)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (bear form only), climb 30 ft. (bear form only)</source>
        <translation>30 stop, 40 stop (jen jako medvěd), šplhání 30 stop (jen jako medvěd)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (boar form only)</source>
        <translation>30 stop, 40 stop (jen jako kanec)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (tiger form only)</source>
        <translation>30 stop, 40 stop (jen jako tygr)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (wolf form only)</source>
        <translation>30 stop, 40 stop (jen jako vlk)</translation>
    </message>
    <message>
        <source>30 ft., burrow 10 ft.</source>
        <translation>30 stop, hrabání 10 stop</translation>
    </message>
    <message>
        <source>30 ft., burrow 15 ft., fly 60 ft.</source>
        <translation>30 stop, hrabání 15 stop, létání 60 stop</translation>
    </message>
    <message>
        <source>30 ft., burrow 15 ft., fly 60 ft., swim 30 ft.</source>
        <translation>30 stop, hrabání 15 stop, létání 60 stop, plavání 30 stop</translation>
    </message>
    <message>
        <source>30 ft., burrow 20 ft.</source>
        <translation>30 stop, hrabání 20 stop</translation>
    </message>
    <message>
        <source>30 ft., burrow 30 ft.</source>
        <translation>30 stop, hrabání 30 stop</translation>
    </message>
    <message>
        <source>30 ft., climb 30 ft.</source>
        <translation>30 stop, šplhání 30 stop</translation>
    </message>
    <message>
        <source>30 ft., climb 30 ft., fly 60 ft.</source>
        <translation>30 stop, šplhání 30 stop, létání 60 stop</translation>
    </message>
    <message>
        <source>30 ft., climb 30 ft., swim 30 ft.</source>
        <translation>30 stop, šplhání 30 stop, plavání 30 stop</translation>
    </message>
    <message>
        <source>30 ft., fly 30 ft.</source>
        <translation>30 stop, létání 30 stop</translation>
    </message>
    <message>
        <source>30 ft., fly 30 ft. (hover)</source>
        <translation>30 stop, létání 30 stop (vznášení)</translation>
    </message>
    <message>
        <source>30 ft., fly 50 ft.</source>
        <translation>30 stop, létání 50 stop</translation>
    </message>
    <message>
        <source>30 ft., fly 50 ft. (hover)</source>
        <translation>30 stop, létání 50 stop (vznášení)</translation>
    </message>
    <message>
        <source>30 ft., fly 60 ft.</source>
        <translation>30 stop, létání 60 stop</translation>
    </message>
    <message>
        <source>30 ft., fly 60 ft., swim 30 ft.</source>
        <translation>30 stop, létání 60 stop, plavání 30 stop</translation>
    </message>
    <message>
        <source>30 ft., fly 80 ft.</source>
        <translation>30 stop, létání 80 stop</translation>
    </message>
    <message>
        <source>30 ft., fly 90 ft.</source>
        <translation>30 stop, létání 90 stop</translation>
    </message>
    <message>
        <source>30 ft., fly 90 ft. (hover)</source>
        <translation>30 stop, létání 90 stop (vznášení)</translation>
    </message>
    <message>
        <source>30 ft., swim 120 ft.</source>
        <translation>30 stop, plavání 120 stop</translation>
    </message>
    <message>
        <source>30 ft., swim 20 ft.</source>
        <translation>30 stop, plavání 20 stop</translation>
    </message>
    <message>
        <source>30 ft., swim 30 ft.</source>
        <translation>30 stop, plavání 30 stop</translation>
    </message>
    <message>
        <source>30 ft., swim 40 ft.</source>
        <translation>30 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>30 ft., swim 50 ft.</source>
        <translation>30 stop, plavání 50 stop</translation>
    </message>
    <message>
        <source>30 ft., swim 90 ft.</source>
        <translation>30 stop, plavání 90 stop</translation>
    </message>
    <message>
        <source>300 ft.</source>
        <translation>300 stop</translation>
    </message>
    <message>
        <source>40 ft.</source>
        <translation>40 stop</translation>
    </message>
    <message>
        <source>40 ft., burrow 20 ft., fly 80 ft.</source>
        <translation>40 stop, hrabání 20 stop, létání 80 stop</translation>
    </message>
    <message>
        <source>40 ft., burrow 20 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 stop, hrabání 20 stop, létání 80 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>40 ft., burrow 30 ft.</source>
        <translation>40 stop, hrabání 30 stop</translation>
    </message>
    <message>
        <source>40 ft., burrow 30 ft., fly 80 ft.</source>
        <translation>40 stop, hrabání 30 stop, létání 80 stop</translation>
    </message>
    <message>
        <source>40 ft., burrow 30 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 stop, hrabání 30 stop, létání 80 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>40 ft., burrow 40 ft.</source>
        <translation>40 stop, hrabání 40 stop</translation>
    </message>
    <message>
        <source>40 ft., burrow 40 ft., fly 80 ft.</source>
        <translation>40 stop, hrabání 40 stop, létání 80 stop</translation>
    </message>
    <message>
        <source>40 ft., burrow 40 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 stop, hrabání 40 stop, létání 80 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>40 ft., climb 30 ft.</source>
        <translation>40 stop, šplhání 30 stop</translation>
    </message>
    <message>
        <source>40 ft., climb 40 ft.</source>
        <translation>40 stop, šplhání 40 stop</translation>
    </message>
    <message>
        <source>40 ft., climb 40 ft., fly 80 ft.</source>
        <translation>40 stop, šplhání 40 stop, létání 80 stop</translation>
    </message>
    <message>
        <source>40 ft., climb 40 ft., swim 40 ft.</source>
        <translation>40 stop, šplhání 40 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>40 ft., fly 120 ft.</source>
        <translation>40 stop, létání 120 stop</translation>
    </message>
    <message>
        <source>40 ft., fly 120 ft. (hover)</source>
        <translation>40 stop, létání 120 stop (vznášení)</translation>
    </message>
    <message>
        <source>40 ft., fly 20 ft. (hover)</source>
        <translation>40 stop, létání 20 stop (vznášení)</translation>
    </message>
    <message>
        <source>40 ft., fly 40 ft.</source>
        <translation>40 stop, létání 40 stop</translation>
    </message>
    <message>
        <source>40 ft., fly 60 ft.</source>
        <translation>40 stop, létání 60 stop</translation>
    </message>
    <message>
        <source>40 ft., fly 60 ft. (hover)</source>
        <translation>40 stop, létání 60 stop (vznášení)</translation>
    </message>
    <message>
        <source>40 ft., fly 80 ft.</source>
        <translation>40 stop, létání 80 stop</translation>
    </message>
    <message>
        <source>40 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 stop, létání 80 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>40 ft., swim 30 ft.</source>
        <translation>40 stop, plavání 30 stop</translation>
    </message>
    <message>
        <source>40 ft., swim 40 ft.</source>
        <translation>40 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>5 ft.</source>
        <translation>5 stop</translation>
    </message>
    <message>
        <source>5 ft., fly 30 ft.</source>
        <translation>5 stop, létání 30 stop</translation>
    </message>
    <message>
        <source>5 ft., fly 40 ft. (hover)</source>
        <translation>5 stop, létání 40 stop (vznášení)</translation>
    </message>
    <message>
        <source>5 ft., fly 50 ft. (hover)</source>
        <translation>5 stop, létání 50 stop (vznášení)</translation>
    </message>
    <message>
        <source>5 ft., fly 60 ft.</source>
        <translation>5 stop, létání 60 stop</translation>
    </message>
    <message>
        <source>5 ft., fly 60 ft. (hover)</source>
        <translation>5 stop, létání 60 stop (vznášení)</translation>
    </message>
    <message>
        <source>5 ft., swim 20 ft.</source>
        <translation>5 stop, plavání 20 stop</translation>
    </message>
    <message>
        <source>5 ft., swim 30 ft.</source>
        <translation>5 stop, plavání 30 stop</translation>
    </message>
    <message>
        <source>5 ft., swim 40 ft.</source>
        <translation>5 stop, plavání 40 stop</translation>
    </message>
    <message>
        <source>5 ft., swim 60 ft.</source>
        <translation>5 stop, plavání 60 stop</translation>
    </message>
    <message>
        <source>50 ft.</source>
        <translation>50 stop</translation>
    </message>
    <message>
        <source>50 ft., burrow 30 ft.</source>
        <translation>50 stop, hrabání 30 stop</translation>
    </message>
    <message>
        <source>50 ft., burrow 50 ft.</source>
        <translation>50 stop, hrabání 50 stop</translation>
    </message>
    <message>
        <source>50 ft., climb 40 ft.</source>
        <translation>50 stop, šplhání 40 stop</translation>
    </message>
    <message>
        <source>50 ft., climb 50 ft.</source>
        <translation>50 stop, šplhání 50 stop</translation>
    </message>
    <message>
        <source>50 ft., fly 150 ft.</source>
        <translation>50 stop, létání 150 stop</translation>
    </message>
    <message>
        <source>50 ft., fly 150 ft. (hover)</source>
        <translation>50 stop, létání 150 stop (vznášení)</translation>
    </message>
    <message>
        <source>50 ft., fly 25 ft. (hover), swim 50 ft.</source>
        <translation>50 stop, létání 25 stop (vznášení), plavání 50 stop</translation>
    </message>
    <message>
        <source>50 ft., fly 50 ft. (hover)</source>
        <translation>50 stop, létání 50 stop (vznášení)</translation>
    </message>
    <message>
        <source>50 ft., swim 50 ft.</source>
        <translation>50 stop, plavání 50 stop</translation>
    </message>
    <message>
        <source>500 ft.</source>
        <translation>500 stop</translation>
    </message>
    <message>
        <source>500 miles</source>
        <translation>500 mil</translation>
    </message>
    <message>
        <source>6 rounds</source>
        <translation>6 kol</translation>
    </message>
    <message>
        <source>60 ft.</source>
        <translation>60 stop</translation>
    </message>
    <message>
        <source>60 ft., burrow 40 ft., climb 60 ft.</source>
        <translation>60 stop, hrabání 40 stop, šplhání 60 stop</translation>
    </message>
    <message>
        <source>60 ft., fly 90 ft.</source>
        <translation>60 stop, létání 90 stop</translation>
    </message>
    <message>
        <source>60 ft., fly 90 ft. (hover)</source>
        <translation>60 stop, létání 90 stop (vznášení)</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 dní</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 hodin</translation>
    </message>
    <message>
        <source>90 ft.</source>
        <translation>90 stop</translation>
    </message>
    <message>
        <source>A 5 by 10 ft. door admits chosen guests to an extradimensional house of 50 cubes of 10 ft., with food for 100 and 100 harmless servants. The caster opens or shuts it from 30 ft.; shut, it is imperceptible. Occupants are expelled at the end. Needs components worth 15 gp.</source>
        <translation>Dveře 5 × 10 stop pustí zvané do mimorozměrného domu z 50 krychlí po 10 stopách, s jídlem pro 100 a 100 neškodnými sluhy. Sesilatel je ovládá ze 30 stop; zavřené nelze vnímat. Na konci dům všechny vypudí. Vyžaduje suroviny za 15 zl.</translation>
    </message>
    <message>
        <source>A 5 by 10 ft. door admits chosen guests to an extradimensional house of 50 cubes of 10 ft., with food for 100 and 100 harmless servants. The caster opens or shuts it from 30 ft.; shut, it is invisible. Occupants are expelled at the end. Needs components worth 15 gp.</source>
        <translation>Dveře 5 × 10 stop pustí zvané do mimorozměrného domu z 50 krychlí po 10 stopách, s jídlem pro 100 a 100 neškodnými sluhy. Sesilatel je ovládá ze 30 stop; zavřené nejsou vidět. Na konci dům všechny vypudí. Vyžaduje suroviny za 15 zl.</translation>
    </message>
    <message>
        <source>A Huge or smaller target that loses a Str contest with it is dragged up to 20 ft. closer.</source>
        <translation>Nejvýše obrovský cíl, který s ním prohraje střet Síly, je přitažen až o 20 stop.</translation>
    </message>
    <message>
        <source>A Large guardian holds one space. An enemy saves on first moving within 10 feet in a turn. It is gone after dealing 60 damage in all.</source>
        <translation>Velký strážce zabírá jedno místo. Nepřítel si hází, když se poprvé v tahu pohne do 10 stop od něj. Zmizí, jakmile způsobí celkem 60 zranění.</translation>
    </message>
    <message>
        <source>A Large hand: AC 20, Strength 26, the caster&apos;s maximum hit points. On casting and as a bonus action it moves 60 feet and does one thing. Punch: the attack. Push (contest against Athletics): 5 feet plus 5 times the spellcasting modifier. Grapple (up to Huge, contest): a bonus action then crushes for 2d6 plus modifier bludgeoning, +2d6 per higher slot level. Shield: half cover against one foe, who cannot pass unless stronger. It has advantage in contests with Medium or smaller foes.</source>
        <translation>Velká ruka: OČ 20, Síla 26, životy jako sesilatelovo maximum. Při seslání a bonusovou akcí se posune o 60 stop a udělá jednu věc. Pěst: útok. Odstrčení (konflikt proti Atletice): 5 stop plus 5krát sesílací oprava. Uchvácení (nejvýš obrovský cíl, konflikt): bonusová akce pak drtí za 2d6 plus oprava, +2d6 za vyšší úroveň pozice. Clona: poloviční kryt před jedním nepřítelem, který projde, jen je-li silnější. V konfliktech s nejvýš středními tvory má výhodu.</translation>
    </message>
    <message>
        <source>A Large hand: AC 20, the caster&apos;s maximum hit points. On casting and as a bonus action it moves 60 feet and does one thing. Punch: the attack. Push (up to Huge, Strength save): 5 feet plus 5 times the spellcasting modifier. Grapple (up to Huge, Dexterity save, escape at the spell&apos;s DC): a bonus action then crushes for 4d6 plus modifier bludgeoning, +2d6 per higher slot level. Shield: half cover, and difficult terrain for enemies.</source>
        <translation>Velká ruka: OČ 20, životy jako sesilatelovo maximum. Při seslání a bonusovou akcí se posune o 60 stop a udělá jednu věc. Pěst: útok. Odstrčení (nejvýš obrovský cíl, záchrana na Sílu): 5 stop plus 5krát sesílací oprava. Uchvácení (nejvýš obrovský cíl, záchrana na Obratnost, únik proti SO kouzla): bonusová akce pak drtí za 4d6 plus oprava, +2d6 za vyšší úroveň pozice. Clona: poloviční kryt a těžký terén pro nepřátele.</translation>
    </message>
    <message>
        <source>A Large insect acts right after the caster on spoken orders, or else Dodges. AC 11 + slot level; 30 hit points, +10 per higher level; speed and climb 40. It makes half the level in attacks, with the spell attack bonus. Jab (10 feet): 1d6+3 + level piercing and 1d4 poison. Wasp: flies 40. Spider: web attack (60 feet), 1d10+3 + level bludgeoning and speed 0. Centipede: a bonus action poisons one within 10 feet (Constitution save). Both last until its next turn.</source>
        <translation>Velký hmyz jedná hned po sesilateli podle slovních rozkazů, jinak Uhýbá. OČ 11 + úroveň pozice; 30 životů, +10 za vyšší úroveň; rychlost i šplhání 40. Útoků má polovinu úrovně, s bonusem útoku kouzlem. Bodnutí (10 stop): 1d6+3 + úroveň bodného a 1d4 jedem. Vosa: létání 40. Pavouk: útok sítí (60 stop), 1d10+3 + úroveň drtivého a rychlost 0. Stonožka: bonusovou akcí otráví tvora do 10 stop (záchrana na Odolnost). Obojí trvá do jeho příštího tahu.</translation>
    </message>
    <message>
        <source>A Large or smaller target that fails the save is swallowed. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 6d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 20 ft. of movement and leaves it Prone. After 30+ damage from inside in one turn, the swallower makes a DC 21 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Nejvýše velký cíl je při neúspěšné záchraně spolknut. Spolknutý tvor je slepý a zadržený, má zvenčí úplný kryt a na začátku každého tahu polykače utrpí 6d6 kyselinou. Smrtí polykače zadržení končí; vylézt stojí 20 stop pohybu a tvor pak leží. Po 30+ zranění zevnitř za jeden tah si polykač na jeho konci hází záchranu na Odolnost SO 21; při neúspěchu všechny vyvrhne ležící do 10 stop.</translation>
    </message>
    <message>
        <source>A Large spectral pack, movable 30 feet when the caster moves. The caster may force the save on a creature in sight that the pack comes within 10 feet of, or that enters or ends a turn that close. A creature saves at most once a turn. Within 5 feet of it the caster has advantage on Strength saves.</source>
        <translation>Velká přízračná smečka; při pohybu sesilatele se může posunout o 30 stop. Sesilatel může k záchraně přimět tvora na dohled, k němuž se smečka přiblíží na 10 stop nebo který tak blízko vstoupí či skončí tah. Tvor si hází nejvýš jednou za tah. Do 5 stop od ní má sesilatel výhodu k záchranám na Sílu.</translation>
    </message>
    <message>
        <source>A Large spirit of fire, air (lightning), earth (thunder) or water (cold). While it holds nobody, the caster may force the save on a creature in sight that enters its space or starts a turn within 5 feet. The held one saves again as its turns start: success frees it, failure deals 4d8 (+1d8 per higher slot level).</source>
        <translation>Velký duch ohně, vzduchu (blesk), země (hrom) či vody (chlad). Dokud nikoho nedrží, může sesilatel k záchraně přimět tvora na dohled, který vstoupí na jeho místo nebo začne tah do 5 stop. Zadržený hází znovu na začátku svých tahů: úspěch ho osvobodí, neúspěch zraní za 4d8 (+1d8 za vyšší úroveň pozice).</translation>
    </message>
    <message>
        <source>A Large, invulnerable guardian holds one space. An enemy saves on first moving within 10 feet in a turn, or starting its turn there. It is gone after dealing 60 damage in all.</source>
        <translation>Velký nezranitelný strážce zabírá jedno místo. Nepřítel si hází, když se poprvé v tahu pohne do 10 stop od něj nebo tam začne tah. Zmizí, jakmile způsobí celkem 60 zranění.</translation>
    </message>
    <message>
        <source>A Medium door on a flat surface opens on a 30-foot room: a new one, an earlier one, or another caster&apos;s that is well known. What is inside stays when the door fades, though creatures may choose to tumble out prone.</source>
        <translation>Střední dveře na rovné ploše vedou do místnosti o hraně 30 stop: nové, dřívější nebo dobře známé cizí. Co je uvnitř, po zmizení dveří tam zůstane; tvorové ale mohou vypadnout ven a zůstat ležet.</translation>
    </message>
    <message>
        <source>A Medium door on a flat surface opens on a 30-foot room: a new one, an earlier one, or another caster&apos;s that is well known. What is inside stays when the door fades.</source>
        <translation>Střední dveře na rovné ploše vedou do místnosti o hraně 30 stop: nové, dřívější nebo dobře známé cizí. Co je uvnitř, po zmizení dveří tam zůstane.</translation>
    </message>
    <message>
        <source>A Medium spirit attacks as it appears; the victim fears both it and the caster. A bonus action teleports it 30 feet and attacks again.</source>
        <translation>Střední duch zaútočí, jakmile se objeví; oběť se bojí jeho i sesilatele. Bonusovou akcí se teleportuje o 30 stop a zaútočí znovu.</translation>
    </message>
    <message>
        <source>A Tiny beast in sight (only CR 0 can fail the save) carries 25 words to a described recipient at a place the caster has visited. It covers 25 miles a day, or 50 flying; if time runs out, the message is lost. Each higher slot level adds 48 hours.</source>
        <translation>Drobné zvíře na dohled (v záchraně může selhat jen s nebezpečností 0) donese 25 slov popsanému příjemci na místo, které sesilatel navštívil. Urazí 25 mil denně, letem 50; nestihne-li to, zpráva se ztratí. Každá vyšší úroveň pozice přidá 48 hodin.</translation>
    </message>
    <message>
        <source>A Tiny beast in sight carries 25 words to a described recipient at a place the caster has visited. It covers 25 miles a day, or 50 flying; if time runs out, the message is lost. Each higher slot level adds 48 hours.</source>
        <translation>Drobné zvíře na dohled donese 25 slov popsanému příjemci na místo, které sesilatel navštívil. Urazí 25 mil denně, letem 50; nestihne-li to, zpráva se ztratí. Každá vyšší úroveň pozice přidá 48 hodin.</translation>
    </message>
    <message>
        <source>A ball 5 feet wide. A creature saves on ending its turn within 5 feet, or when rammed, which stops the ball. A bonus action rolls it 30 feet, over 5-foot barriers and 10-foot pits. Unattended flammable objects catch fire. Gives bright light for 20 feet and dim light as far again.</source>
        <translation>Koule o průměru 5 stop. Tvor si hází, když skončí tah do 5 stop od ní nebo když do něj narazí, což ji zastaví. Bonusová akce ji odvalí o 30 stop, i přes překážky do 5 stop a jámy do 10 stop. Hořlavé předměty, které nikdo nemá u sebe, vzplanou. Jasně svítí na 20 stop a stejně daleko za tím šeře.</translation>
    </message>
    <message>
        <source>A bead explodes when the spell ends, with 1d6 more for each turn the caster has ended meanwhile. Whoever touches it makes a Dexterity save: failure sets it off; success allows a 40-foot throw, and it bursts on impact. It reaches around corners. Unattended flammable objects catch fire.</source>
        <translation>Korálek vybuchne, když kouzlo skončí, o 1d6 silněji za každý mezitím skončený tah sesilatele. Kdo se ho dotkne, hází záchranu na Obratnost: neúspěch ho odpálí; po úspěchu ho smí hodit na 40 stop a vybuchne nárazem. Šíří se i za rohy. Hořlavé předměty, které nikdo nemá u sebe, vzplanou.</translation>
    </message>
    <message>
        <source>A bead explodes when the spell ends, with 1d6 more for each turn the caster has ended meanwhile. Whoever touches it makes a Dexterity save: failure sets it off; success allows a 40-foot throw, and it bursts on impact. Unattended flammable objects catch fire.</source>
        <translation>Korálek vybuchne, když kouzlo skončí, o 1d6 silněji za každý mezitím skončený tah sesilatele. Kdo se ho dotkne, hází záchranu na Obratnost: neúspěch ho odpálí; po úspěchu ho smí hodit na 40 stop a vybuchne nárazem. Hořlavé předměty, které nikdo nemá u sebe, vzplanou.</translation>
    </message>
    <message>
        <source>A beast or plant up to Huge with Intelligence 3 or less gets Intelligence 10 and one of the caster&apos;s languages; a plant can also move and sense. The charm lasts 30 days, or until the caster&apos;s side harms it. Uses up components worth 1000 gp.</source>
        <translation>Nejvýš obrovské zvíře či rostlina s Inteligencí do 3 získá Inteligenci 10 a jeden sesilatelův jazyk; rostlina také pohyb a smysly. Zmámení trvá 30 dní, nebo dokud cíli sesilatelova strana neublíží. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>A beast or plant with Intelligence 3 or less gets Intelligence 10 and one of the caster&apos;s languages; a plant can also move and sense. The charm lasts 30 days, or until the caster&apos;s side damages it. Uses up components worth 1000 gp.</source>
        <translation>Zvíře či rostlina s Inteligencí do 3 získá Inteligenci 10 a jeden sesilatelův jazyk; rostlina také pohyb a smysly. Zmámení trvá 30 dní, nebo dokud cíl sesilatelova strana nezraní. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>A blade forms in a free hand; attacking with it takes an action. If let go it vanishes, and a bonus action brings it back. Gives bright light for 10 feet and dim light as far again.</source>
        <translation>Ve volné ruce vznikne čepel; útok s ní stojí akci. Puštěná zmizí a bonusová akce ji vrátí. Jasně svítí na 10 stop a stejně daleko za tím šeře.</translation>
    </message>
    <message>
        <source>A celestial, elemental, fey or fiend in range throughout the casting must serve; a hostile one twists orders. Its summoning spell lasts as long. Slot 6: 10 days; 7: 30; 8: 180; 9: 366. Consumes 1000 gp of components.</source>
        <translation>Nebešťan, elementál, víla či běs v dosahu po celé sesílání musí sloužit; nepřátelský rozkazy překrucuje. Jeho vyvolání trvá stejně dlouho. Pozice 6: 10 dní; 7: 30; 8: 180; 9: 366. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>A circumstance penalty of 2 to AC. Before the Remaster it was called flat-footed.</source>
        <translation>Situační postih 2 k OČ. Před Remasterem se nazýval nepřipravený.</translation>
    </message>
    <message>
        <source>A cloud of radius 300 ft.; the save is made as it forms. On the caster&apos;s turns beneath it: round 2, 4d6 acid; 3, six different targets take 10d6 lightning (Dexterity save for half); 4, 2d6 bludgeoning; 5-10, 1d6 cold, difficult terrain, heavy obscurement, strong wind, no ranged weapon attacks.</source>
        <translation>Mrak o poloměru 300 stop; záchrana se hází při vzniku. V tazích sesilatele pod ním: kolo 2, 4d6 kyselinou; 3, šest různých cílů 10d6 bleskem (záchrana na Obratnost půlí); 4, 2d6 drtivého; 5-10, 1d6 chladem, těžký terén, husté zahalení, silný vítr, žádné útoky zbraní na dálku.</translation>
    </message>
    <message>
        <source>A cloud of radius 360 ft., reaching 5000 ft. down; the save is made as it forms. On the caster&apos;s turns beneath it: round 2, 1d6 acid; 3, six different targets take 10d6 lightning (Dexterity save for half); 4, 2d6 bludgeoning; 5-10, 1d6 cold, difficult terrain, heavy obscurement, strong wind, no ranged weapon attacks, and concentration is severely tested.</source>
        <translation>Mrak o poloměru 360 stop, sahající 5000 stop dolů; záchrana se hází při vzniku. V tazích sesilatele pod ním: kolo 2, 1d6 kyselinou; 3, šest různých cílů 10d6 bleskem (záchrana na Obratnost půlí); 4, 2d6 drtivého; 5-10, 1d6 chladem, těžký terén, husté zahalení, silný vítr, žádné útoky zbraní na dálku a vážné rušení soustředění.</translation>
    </message>
    <message>
        <source>A corpse with a mouth answers 5 questions tersely from what it knew alive; it may lie to foes. Fails on undead, or if used on it within 10 days.</source>
        <translation>Mrtvola s ústy stroze odpoví na 5 otázek z toho, co znala zaživa; nepřátelům může lhát. Selže u nemrtvých a při opakování do 10 dní.</translation>
    </message>
    <message>
        <source>A creature or bright light within 30 ft. sets it screaming, heard for 300 ft., until 1d4 of its turns after the cause leaves.</source>
        <translation>Tvor či jasné světlo do 30 stop ho rozvřískají; je slyšet na 300 stop a ztichne 1d4 svých tahů poté, co příčina zmizí.</translation>
    </message>
    <message>
        <source>A creature or unattended object in sight changes by one size; an unwilling creature resists with a Constitution save. Larger: advantage on Strength checks and saves, +1d4 weapon and unarmed damage. Smaller: disadvantage on them, -1d4 damage (at least 1).</source>
        <translation>Tvor či volný předmět na dohled se změní o jednu velikost; nesvolný tvor odolá záchranou na Odolnost. Větší: výhoda k ověřením a záchranám na Sílu, +1d4 zranění zbraní i beze zbraně. Menší: nevýhoda k nim, -1d4 zranění (nejméně 1).</translation>
    </message>
    <message>
        <source>A creature or unattended object in sight changes by one size; an unwilling creature resists with a Constitution save. Larger: advantage on Strength checks and saves, +1d4 weapon damage. Smaller: disadvantage on them, -1d4 damage (at least 1).</source>
        <translation>Tvor či volný předmět na dohled se změní o jednu velikost; nesvolný tvor odolá záchranou na Odolnost. Větší: výhoda k ověřením a záchranám na Sílu, +1d4 zranění zbraní. Menší: nevýhoda k nim, -1d4 zranění (nejméně 1).</translation>
    </message>
    <message>
        <source>A creature saves at the casting and on ending its turn in the line; failure pushes it 15 feet away. Moving toward the caster costs double. It clears gas and blows out open flames (sheltered ones 50%). A bonus action turns the line.</source>
        <translation>Tvor si hází při seslání a když v dráze skončí tah; neúspěch ho odtlačí o 15 stop. Pohyb k sesilateli stojí dvojnásobek. Rozežene plyn a sfoukne otevřené plameny (chráněné na 50 %). Bonusová akce dráhu otočí.</translation>
    </message>
    <message>
        <source>A creature saves on starting its turn in the line; failure pushes it 15 feet away. Moving toward the caster costs double. It clears gas and blows out open flames (sheltered ones 50%). A bonus action turns the line.</source>
        <translation>Tvor si hází, když v dráze začne tah; neúspěch ho odtlačí o 15 stop. Pohyb k sesilateli stojí dvojnásobek. Rozežene plyn a sfoukne otevřené plameny (chráněné na 50 %). Bonusová akce dráhu otočí.</translation>
    </message>
    <message>
        <source>A critical hit triples the damage dice rather than doubling them.</source>
        <translation>Kritický zásah kostky zranění ztrojnásobí, místo aby je zdvojnásobil.</translation>
    </message>
    <message>
        <source>A deity truthfully answers 3 yes-or-no questions, as far as it knows. Each repeat before a long rest adds a 25% chance of no answer.</source>
        <translation>Božstvo podle svých znalostí pravdivě odpoví ano či ne na 3 otázky. Každé opakování před dlouhým odpočinkem přidá 25% šanci, že odpověď nepřijde.</translation>
    </message>
    <message>
        <source>A disk 3 feet wide floats 3 feet up and bears 500 pounds. It follows to stay within 20 feet, but not over a rise or drop of 10 feet. Ends if overloaded or left over 100 feet behind.</source>
        <translation>Disk o průměru 3 stopy se vznáší 3 stopy nad zemí a unese 500 liber. Drží se do 20 stop od sesilatele, ale nepřekoná převýšení 10 stop. Končí při přetížení nebo dál než 100 stop.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 30 feet away.</source>
        <translation>Při neúspěchu je cíl odtlačen až o 30 stop.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 30 feet away. A successful save avoids all but the damage.</source>
        <translation>Při neúspěchu je cíl odtlačen až o 30 stop. Úspěšná záchrana odvrátí vše kromě zranění.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 40 feet away.</source>
        <translation>Při neúspěchu je cíl odtlačen až o 40 stop.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 60 feet away.</source>
        <translation>Při neúspěchu je cíl odtlačen až o 60 stop.</translation>
    </message>
    <message>
        <source>A fixed, weatherproof shelter, opaque from outside; it fails unless all in the area fit. Only what was inside at casting can cross; spells up to level 3 cannot. Ends if the caster leaves or recasts.</source>
        <translation>Nehybný úkryt před počasím, zvenku neprůhledný; selže, nevejdou-li se všichni v oblasti. Projde jen to, co bylo při seslání uvnitř; kouzla do 3. úrovně ne. Končí odchodem sesilatele či novým sesláním.</translation>
    </message>
    <message>
        <source>A fixed, weatherproof shelter, opaque from outside; it fails with more than 9 others or anyone above Medium. Only what was inside at casting can cross; magic cannot. Ends if the caster leaves.</source>
        <translation>Nehybný úkryt před počasím, zvenku neprůhledný; selže při více než 9 dalších či tvorovi větším než střední. Projde jen to, co bylo při seslání uvnitř; magie ne. Končí odchodem sesilatele.</translation>
    </message>
    <message>
        <source>A flame in the hand. Bright light for 10 ft., dim for 10 more. Hurling it is an action, or part of the casting, and ends the spell. Recasting ends it.</source>
        <translation>Plamen v dlani. Jasné světlo 10 stop, šero dalších 10. Vrh je akce či součást seslání a kouzlo ukončí. Nové seslání kouzlo ukončí.</translation>
    </message>
    <message>
        <source>A flame in the hand. Bright light for 20 ft., dim for 20 more. Hurling it is an action and can be repeated. Recasting ends it.</source>
        <translation>Plamen v dlani. Jasné světlo 20 stop, šero dalších 20. Vrh je akce a lze ho opakovat. Nové seslání kouzlo ukončí.</translation>
    </message>
    <message>
        <source>A flask of holy water cures it.</source>
        <translation>Vyléčí to lahvička svěcené vody.</translation>
    </message>
    <message>
        <source>A floating sword attacks as it appears. A bonus action moves it 20 feet and attacks again. Needs a component worth 250 gp.</source>
        <translation>Létající meč zaútočí, jakmile se objeví. Bonusovou akcí se posune o 20 stop a zaútočí znovu. Vyžaduje surovinu za 250 zl.</translation>
    </message>
    <message>
        <source>A floating sword attacks as it appears. A bonus action moves it 30 feet and attacks again. Needs a component worth 250 gp.</source>
        <translation>Létající meč zaútočí, jakmile se objeví. Bonusovou akcí se posune o 30 stop a zaútočí znovu. Vyžaduje surovinu za 250 zl.</translation>
    </message>
    <message>
        <source>A floating weapon attacks from its own space when cast. Later, a bonus action moves it 20 ft. and attacks again.</source>
        <translation>Vznášející se zbraň při seslání zaútočí ze svého místa. Později ji bonusová akce posune o 20 stop a zaútočí znovu.</translation>
    </message>
    <message>
        <source>A floating weapon attacks from its own space when cast. Later, a bonus action moves it 20 ft. and attacks again. Recasting ends it.</source>
        <translation>Vznášející se zbraň při seslání zaútočí ze svého místa. Později ji bonusová akce posune o 20 stop a zaútočí znovu. Nové seslání kouzlo ukončí.</translation>
    </message>
    <message>
        <source>A glyph up to 10 feet wide on a surface or in a container fires once on a chosen trigger; moving it over 10 feet breaks it. Spotting it takes Investigation against the spell&apos;s DC. The blast may be acid, cold, lightning or thunder instead, and reaches around corners. Or it holds a one-target or area spell up to the slot&apos;s level, aimed at the intruder and lasting in full without concentration. Uses up components worth 200 gp.</source>
        <translation>Runa do 10 stop na povrchu či ve schránce se jednou spustí za zvolené okolnosti; přesun o víc než 10 stop ji zruší. Odhalí ji Pátrání proti SO kouzla. Výbuch může být také kyselinový, chladný, bleskový či hromový a šíří se za rohy. Nebo uchová kouzlo na jeden cíl či oblast do úrovně pozice, které zamíří na vetřelce a trvá celou dobu bez soustředění. Spotřebuje suroviny za 200 zl.</translation>
    </message>
    <message>
        <source>A glyph up to 10 feet wide on a surface or in a container fires once on a chosen trigger; moving it over 10 feet breaks it. Spotting it takes Perception against the spell&apos;s DC. The blast may be acid, cold, lightning or thunder instead. Or it holds a one-target or area spell up to the slot&apos;s level, aimed at the intruder and lasting in full without concentration. Uses up components worth 200 gp.</source>
        <translation>Runa do 10 stop na povrchu či ve schránce se jednou spustí za zvolené okolnosti; přesun o víc než 10 stop ji zruší. Odhalí ji Vnímání proti SO kouzla. Výbuch může být také kyselinový, chladný, bleskový či hromový. Nebo uchová kouzlo na jeden cíl či oblast do úrovně pozice, které zamíří na vetřelce a trvá celou dobu bez soustředění. Spotřebuje suroviny za 200 zl.</translation>
    </message>
    <message>
        <source>A god answers one question about the coming 7 days, truly but maybe cryptically. Each repeat before a long rest adds a 25% chance of a random answer. Uses up components worth 25 gp.</source>
        <translation>Bůh odpoví na jednu otázku o příštích 7 dnech, pravdivě, ale třeba v hádance. Každé opakování před dlouhým odpočinkem přidá 25% šanci, že odpověď bude náhodná. Spotřebuje suroviny za 25 zl.</translation>
    </message>
    <message>
        <source>A god answers one question about the coming 7 days, truly but maybe cryptically. Each repeat before a long rest adds a 25% chance of no answer. Uses up components worth 25 gp.</source>
        <translation>Bůh odpoví na jednu otázku o příštích 7 dnech, pravdivě, ale třeba v hádance. Každé opakování před dlouhým odpočinkem přidá 25% šanci, že odpověď nepřijde. Spotřebuje suroviny za 25 zl.</translation>
    </message>
    <message>
        <source>A harmless image with sound, smell and warmth; an action moves it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. From slot level 4 it lasts until dispelled, without concentration.</source>
        <translation>Neškodný obraz se zvukem, pachem a teplem; akce ho přesune. Odhalí to akce a ověření Pátrání proti SO kouzla. Stejně tak dotyk. Od pozice 4. úrovně trvá do rozptýlení bez soustředění.</translation>
    </message>
    <message>
        <source>A harmless image with sound, smell and warmth; an action moves it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. From slot level 6 it lasts until dispelled, without concentration.</source>
        <translation>Neškodný obraz se zvukem, pachem a teplem; akce ho přesune. Odhalí to akce a ověření Pátrání proti SO kouzla. Stejně tak dotyk. Od pozice 6. úrovně trvá do rozptýlení bez soustředění.</translation>
    </message>
    <message>
        <source>A held club or quarterstaff may use the casting ability to hit and damage, and deals 1d8 (1d10 at level 5, 1d12 at 11, 2d6 at 17), as force if wished. Ends if let go or recast.</source>
        <translation>Držený kyj či hůl smí k útoku a zranění použít sesílací vlastnost a dává 1d8 (1d10 na úrovni 5, 1d12 na 11, 2d6 na 17), dle volby silových. Končí puštěním či novým sesláním.</translation>
    </message>
    <message>
        <source>A held club or quarterstaff may use the casting ability to hit and damage, and deals 1d8 as a magic weapon. Ends if let go or recast.</source>
        <translation>Držený kyj či hůl smí k útoku a zranění použít sesílací vlastnost a dává 1d8 jako magická zbraň. Končí puštěním či novým sesláním.</translation>
    </message>
    <message>
        <source>A hidden glyph (Investigation against the spell&apos;s DC) with a set trigger; moving it over 10 ft. breaks it. Once set off it works for 10 minutes. Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. The damage is Death; the other choices last 1 minute. Discord (Constitution): cannot communicate, disadvantage on attacks and checks. Fear (Wisdom): Frightened, drops what it holds, flees 30 ft. a turn. Hopelessness (Charisma): cannot attack or harm. Insanity (Intelligence): no actions or language, erratic moves. Pain (Constitution): Incapacitated. Stunning (Wisdom): Stunned. Sleep (Wisdom): Unconscious for 10 minutes, until hurt or woken. Consumes 1000 gp of components.</source>
        <translation>Skrytý znak (Pátrání proti SO kouzla) s určeným spouštěčem; přesun přes 10 stop ho zničí. Po spuštění působí 10 minut. Působí na tvory uvnitř při vzniku a na toho, kdo v tahu poprvé vstoupí nebo tam tah skončí. Zranění je Smrt; ostatní volby trvají 1 minutu. Svár (Odolnost): nedomluví se, nevýhoda k útokům a ověřením. Strach (Moudrost): Vystrašený, upustí, co drží, prchá 30 stop za tah. Beznaděj (Charisma): nemůže útočit ani škodit. Šílenství (Inteligence): bez akcí a řeči, zmatený pohyb. Bolest (Odolnost): Neschopný. Ochromení (Moudrost): Ochromený. Spánek (Moudrost): v bezvědomí 10 minut, do zranění či probuzení. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>A hidden glyph (Perception against the spell&apos;s DC) with a set trigger; moving it over 10 ft. breaks it. Once set off it works for 10 minutes. Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. At most once a turn. The damage is Death; the other choices last 1 minute. Discord (Wisdom): cannot communicate, disadvantage on attacks and checks. Fear (Wisdom): Frightened, flees 30 ft. a turn. Pain (Constitution): Incapacitated. Stunning (Wisdom): Stunned. Sleep (Wisdom): Unconscious for 10 minutes, until hurt or woken. Consumes 1000 gp of components.</source>
        <translation>Skrytý znak (Vnímání proti SO kouzla) s určeným spouštěčem; přesun přes 10 stop ho zničí. Po spuštění působí 10 minut. Působí na tvory uvnitř při vzniku a na toho, kdo v tahu poprvé vstoupí nebo tam tah skončí. Nejvýš jednou za tah. Zranění je Smrt; ostatní volby trvají 1 minutu. Svár (Moudrost): nedomluví se, nevýhoda k útokům a ověřením. Strach (Moudrost): Vystrašený, prchá 30 stop za tah. Bolest (Odolnost): Neschopný. Ochromení (Moudrost): Ochromený. Spánek (Moudrost): v bezvědomí 10 minut, do zranění či probuzení. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>A hit denies opportunity attacks.</source>
        <translation>Zásah znemožní příležitostné útoky.</translation>
    </message>
    <message>
        <source>A hit denies reactions. Advantage against metal armour.</source>
        <translation>Zásah znemožní reakce. Výhoda proti kovové zbroji.</translation>
    </message>
    <message>
        <source>A hit infects. The target makes Constitution saves as its turns end: 3 successes cure, 3 failures fix the disease for 7 days. Choose an ability; its checks and saves have disadvantage (Charisma: checks only). Also, Wisdom: blinded. Strength or Dexterity: its attacks too. Charisma: vulnerable to all damage. Intelligence: as Confusion in combat. Constitution: any damage stuns it until its next turn ends.</source>
        <translation>Zásah nakazí. Cíl si na konci svých tahů hází na Odolnost: 3 úspěchy vyléčí, 3 neúspěchy nemoc ustálí na 7 dní. Zvolí se vlastnost; její ověření a záchrany mají nevýhodu (Charisma: jen ověření). Navíc Moudrost: slepý. Síla či Obratnost: i útoky s ní. Charisma: zranitelný vším. Inteligence: v boji jako Zmatek. Odolnost: každé zranění ho ochromí do konce jeho příštího tahu.</translation>
    </message>
    <message>
        <source>A hit lowers speed by 10 ft.</source>
        <translation>Zásah sníží rychlost o 10 stop.</translation>
    </message>
    <message>
        <source>A humanoid dead at most 10 days gets a new body and its traits; a fragment suffices. Roll 1d10, again on 1: from 2 to 10 the results are dragonborn, dwarf, elf, gnome, goliath, halfling, human, orc, tiefling. Consumes 1000 gp of components.</source>
        <translation>Humanoid mrtvý nejvýš 10 dní dostane nové tělo i jeho rysy; stačí kousek těla. Hoď 1d10, při 1 znovu: od 2 do 10 po řadě drakorozený, trpaslík, elf, gnóm, goliáš, hobit, člověk, ork, tiefling. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>A humanoid dead at most 10 days gets a new body and its traits; a fragment suffices. The soul must be free and willing. 1d100: 1-4 dragonborn, 5-13 hill dwarf, 14-21 mountain dwarf, 22-25 dark elf, 26-34 high elf, 35-42 wood elf, 43-46 forest gnome, 47-52 rock gnome, 53-56 half-elf, 57 to 60 half-orc, 61-68 lightfoot halfling, 69-76 stout halfling, 77-96 human, 97-100 tiefling. Consumes 1000 gp of components.</source>
        <translation>Humanoid mrtvý nejvýš 10 dní dostane nové tělo i jeho rysy; stačí kousek těla. Duše musí být volná a svolná. 1d100: 1-4 drakorozený, 5-13 kopcový trpaslík, 14-21 horský trpaslík, 22-25 temný elf, 26-34 vznešený elf, 35-42 lesní elf, 43-46 lesní gnóm, 47-52 skalní gnóm, 53-56 půlelf, 57-60 půlork, 61-68 hobit tichošlápek, 69-76 hobit pořízek, 77-96 člověk, 97-100 tiefling. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>A humanoid so killed becomes its zombie in 24 hours, unless revived or destroyed first. It commands twelve at most.</source>
        <translation>Takto zabitý humanoid se za 24 hodin stane jeho zombií, není-li dřív oživen či zničen. Ovládá jich nejvýše dvanáct.</translation>
    </message>
    <message>
        <source>A humanoid violently killed within the last minute rises, on or beside the body, as a specter serving it. It commands 7 at most.</source>
        <translation>Humanoid násilně zabitý během poslední minuty povstane u těla jako přízrak v jeho službách. Ovládá jich nejvýše 7.</translation>
    </message>
    <message>
        <source>A humanoid within 10 feet, dead 1 minute at most, rises as its specter. It commands seven at most.</source>
        <translation>Humanoid do 10 stop, mrtvý nejdéle 1 minutu, povstane jako jeho přízrak. Ovládá jich nejvýše sedm.</translation>
    </message>
    <message>
        <source>A known cosmic power sends a celestial, elemental or fiend, free to bargain: about 100 gp a minute, 1000 an hour or 10000 a day (10 days at most); half for safe or congenial work. With no deal, or when done, it goes home.</source>
        <translation>Známá vesmírná mocnost pošle nebešťana, elementála či běsa, který smlouvá: asi 100 zl za minutu, 1000 za hodinu, 10000 za den (nejvýš 10 dní); polovinu za bezpečný či milý úkol. Bez dohody nebo po splnění odejde.</translation>
    </message>
    <message>
        <source>A leap of up to 30 feet costs it 10 feet of movement.</source>
        <translation>Skok až 30 stop ho stojí 10 stop pohybu.</translation>
    </message>
    <message>
        <source>A loose flammable object catches fire.</source>
        <translation>Volně ležící hořlavý předmět vzplane.</translation>
    </message>
    <message>
        <source>A loose flammable object catches fire. Burning lasts until put out; dropping Prone as an action does that.</source>
        <translation>Volně ležící hořlavý předmět vzplane. Hoření trvá do uhašení; stačí si akcí lehnout na zem.</translation>
    </message>
    <message>
        <source>A mundane weapon turns magical: +1 to hit and damage, +2 from slot level 3, +3 from level 6. Recasting ends it.</source>
        <translation>Obyčejná zbraň je magická: +1 k útoku a zranění, +2 od pozice 3. úrovně, +3 od 6. úrovně. Nové seslání kouzlo ukončí.</translation>
    </message>
    <message>
        <source>A mundane weapon turns magical: +1 to hit and damage, +2 from slot level 4, +3 from level 6.</source>
        <translation>Obyčejná zbraň je magická: +1 k útoku a zranění, +2 od pozice 4. úrovně, +3 od 6. úrovně.</translation>
    </message>
    <message>
        <source>A nonmagical metal weapon that hits it then gets a lasting, stacking -1 to damage and breaks at -5; such ammunition is destroyed.</source>
        <translation>Nemagická kovová zbraň, která ho zasáhne, pak dostane trvalý sčítající se postih -1 ke zranění a při -5 se rozpadne; takové střelivo je zničeno.</translation>
    </message>
    <message>
        <source>A nonmagical metal weapon that hits it then gets a lasting, stacking -1 to damage and breaks at -5; such ammunition is destroyed. It eats through 2 inches of such metal in 1 round.</source>
        <translation>Nemagická kovová zbraň, která ho zasáhne, pak dostane trvalý sčítající se postih -1 ke zranění a při -5 se rozpadne; takové střelivo je zničeno. 2 palce takového kovu prožere za 1 kolo.</translation>
    </message>
    <message>
        <source>A private whisper to one creature, which may answer. Reaches a familiar target through barriers, but not magical silence, lead or 1 ft. of stone, 1 inch of metal or 3 ft. of wood.</source>
        <translation>Soukromý šepot jednomu tvorovi, který smí odpovědět. Ke známému cíli projde překážkou, ne však magickým tichem, olovem ani 1 stopou kamene, 1 palcem kovu či 3 stopami dřeva.</translation>
    </message>
    <message>
        <source>A private whisper to one creature, which may answer. Reaches a familiar target through barriers, but not magical silence, lead or 1 ft. of wood, stone or metal.</source>
        <translation>Soukromý šepot jednomu tvorovi, který smí odpovědět. Ke známému cíli projde překážkou, ne však magickým tichem, olovem ani 1 stopou dřeva, kamene či kovu.</translation>
    </message>
    <message>
        <source>A rope of up to 60 ft. rises to an invisible refuge for 8 creatures up to Medium, and can be pulled in. They see out; no attack or spell crosses. All fall out at the end.</source>
        <translation>Lano do 60 stop vystoupá k neviditelnému úkrytu pro 8 nejvýš středních tvorů a lze ho vtáhnout. Ven je vidět; útoky ani kouzla neprojdou. Na konci vše vypadne.</translation>
    </message>
    <message>
        <source>A rope rises to an invisible refuge for 8 creatures up to Medium, and can be pulled in. They see out; no attack or spell crosses. All fall out at the end.</source>
        <translation>Lano vystoupá k neviditelnému úkrytu pro 8 nejvýš středních tvorů a lze ho vtáhnout. Ven je vidět; útoky ani kouzla neprojdou. Na konci vše vypadne.</translation>
    </message>
    <message>
        <source>A run-up of 10 feet lets it leap 25 feet.</source>
        <translation>S rozběhem 10 stop skočí 25 stop daleko.</translation>
    </message>
    <message>
        <source>A saddled riding horse with speed 100 ft. covers 10 miles an hour, 13 if hurried. Any damage ends the spell; it fades over 1 minute.</source>
        <translation>Osedlaný jezdecký kůň s rychlostí 100 stop urazí 10 mil za hodinu, ve spěchu 13. Zranění kouzlo ukončí; mizí 1 minutu.</translation>
    </message>
    <message>
        <source>A saddled riding horse with speed 100 ft. covers 13 miles an hour. Any damage ends the spell; it fades over 1 minute.</source>
        <translation>Osedlaný jezdecký kůň s rychlostí 100 stop urazí 13 mil za hodinu. Zranění kouzlo ukončí; mizí 1 minutu.</translation>
    </message>
    <message>
        <source>A save total of 5 or less also leaves the target Unconscious while the poison lasts. Damage wakes the sleeper, as does another creature&apos;s action.</source>
        <translation>Při výsledku záchrany 5 a méně je cíl po dobu otravy také v bezvědomí. Spáče probudí zranění nebo akce jiného tvora.</translation>
    </message>
    <message>
        <source>A set sight or sound within 30 ft. starts a scene of up to 5 minutes; it resets after 10 minutes. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. Needs components worth 25 gp.</source>
        <translation>Určený jev či zvuk do 30 stop spustí výjev až na 5 minut; obnoví se po 10 minutách. Odhalí to akce a ověření Pátrání proti SO kouzla. Stejně tak dotyk. Vyžaduje suroviny za 25 zl.</translation>
    </message>
    <message>
        <source>A slowed target has half speed, no reactions, one attack a turn at most, and an action or a bonus action, never both. Both of its breaths share one use and one recharge.</source>
        <translation>Zpomalený cíl má poloviční rychlost, žádné reakce, nejvýš jeden útok za tah a buď akci, nebo bonusovou akci. Oba dechy mají společné použití i obnovení.</translation>
    </message>
    <message>
        <source>A status penalty of 1 to AC and saves, until a night’s rest.</source>
        <translation>Stavový postih 1 k OČ a záchranám, až do nočního odpočinku.</translation>
    </message>
    <message>
        <source>A target dropped to 0 by this is stable, but Poisoned and Paralyzed for 1 hour.</source>
        <translation>Cíl takto sražený na 0 je stabilní, ale na 1 hodinu otrávený a paralyzovaný.</translation>
    </message>
    <message>
        <source>A target that is Huge or smaller is pulled up to 25 feet closer.</source>
        <translation>Cíl, který je nejvýše obrovský, přitáhne až o 25 stop.</translation>
    </message>
    <message>
        <source>A target that is Large or smaller is pulled up to 15 feet closer.</source>
        <translation>Cíl, který je nejvýše velký, přitáhne až o 15 stop.</translation>
    </message>
    <message>
        <source>A target that is Large or smaller is pushed up to 10 feet away.</source>
        <translation>Cíl, který je nejvýše velký, odtlačí až o 10 stop.</translation>
    </message>
    <message>
        <source>A target that is Medium or smaller is pulled up to 5 feet closer.</source>
        <translation>Cíl, který je nejvýše střední, přitáhne až o 5 stop.</translation>
    </message>
    <message>
        <source>A target that is Medium or smaller is pushed up to 10 feet away.</source>
        <translation>Cíl, který je nejvýše střední, odtlačí až o 10 stop.</translation>
    </message>
    <message>
        <source>A target this drops to 0 dies and is absorbed; only gear remains.</source>
        <translation>Cíl takto sražený na 0 zemře a je vstřebán; zbude jen výbava.</translation>
    </message>
    <message>
        <source>A thrown weapon comes straight back, hit or miss.</source>
        <translation>Vržená zbraň se ihned vrátí, ať zasáhne, nebo ne.</translation>
    </message>
    <message>
        <source>A thrown weapon comes straight back, hit or miss. It may hover within 5 feet instead.</source>
        <translation>Vržená zbraň se ihned vrátí, ať zasáhne, nebo ne. Místo toho se může vznášet do 5 stop.</translation>
    </message>
    <message>
        <source>A vial of holy water also cures a victim.</source>
        <translation>Oběť vyléčí i lahvička svěcené vody.</translation>
    </message>
    <message>
        <source>A wall 20 feet high and 5 thick: a line up to 100 feet or a ring up to 60 across. It gives three-quarters cover. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there. A creature saves at most once a turn.</source>
        <translation>Zeď vysoká 20 stop a silná 5: rovná do 100 stop, nebo kruh o průměru do 60. Dává tříčtvrteční kryt. Oblast je těžký terén. Tvor si hází při seslání, při vstupu a když tam skončí tah. Tvor si hází nejvýš jednou za tah.</translation>
    </message>
    <message>
        <source>A wall 20 feet high and 5 thick: a line up to 100 feet or a ring up to 60 across. It gives three-quarters cover. The area is difficult terrain. A creature saves on first entering in a turn or starting its turn there.</source>
        <translation>Zeď vysoká 20 stop a silná 5: rovná do 100 stop, nebo kruh o průměru do 60. Dává tříčtvrteční kryt. Oblast je těžký terén. Tvor si hází, když tam poprvé v tahu vstoupí nebo začne tah.</translation>
    </message>
    <message>
        <source>A wave up to 300 ft. long and high, 50 thick. The save is made as the wall appears. As each later turn of the caster starts it carries all in it 50 ft. away; those up to Huge that it holds or meets make a Strength save or take 5d10, once a round. It then loses 50 ft. of height and 1d10 of damage. Swimming takes Athletics against the spell&apos;s DC; whoever exits falls.</source>
        <translation>Vlna až 300 stop dlouhá i vysoká, 50 silná. Záchrana se hází při vzniku zdi. Na začátku každého dalšího tahu sesilatele odnese vše v sobě o 50 stop dál; nejvýš obrovští tvorové v ní či v cestě si hodí záchranu na Sílu, jinak utrpí 5d10, jednou za kolo. Pak ztratí 50 stop výšky a 1d10 zranění. Plavání chce Atletiku proti SO kouzla; kdo vyplave, spadne.</translation>
    </message>
    <message>
        <source>A weakened target has disadvantage on attacks, checks and saves that use Strength. Both of its breaths share one use and one recharge.</source>
        <translation>Oslabený cíl má nevýhodu k útokům, ověřením a záchranám založeným na Síle. Oba dechy mají společné použití i obnovení.</translation>
    </message>
    <message>
        <source>A weapon hit deals 2d6 more if an ally who can act is within 5 ft. of the target.</source>
        <translation>Zásah zbraní způsobí o 2d6 víc, je-li do 5 stop od cíle akceschopný spojenec.</translation>
    </message>
    <message>
        <source>A weapon hit deals 2d6 more if it had advantage, or if it had no disadvantage and an ally who can act is within 5 ft. of the target.</source>
        <translation>Zásah zbraní způsobí o 2d6 víc, měl-li výhodu, nebo neměl-li nevýhodu a do 5 stop od cíle je akceschopný spojenec.</translation>
    </message>
    <message>
        <source>A weapon hit deals 4d6 more if it had advantage, or if it had no disadvantage and an ally who can act is within 5 ft. of the target.</source>
        <translation>Zásah zbraní způsobí o 4d6 víc, měl-li výhodu, nebo neměl-li nevýhodu a do 5 stop od cíle je akceschopný spojenec.</translation>
    </message>
    <message>
        <source>AC -2, and no Dexterity bonus to it. Half of its attacks miss.</source>
        <translation>OČ -2 a bez bonusu za Obratnost. Polovina jeho útoků mine.</translation>
    </message>
    <message>
        <source>Abduct</source>
        <translation>Únos</translation>
    </message>
    <message>
        <source>Aberrant Ground</source>
        <translation>Pokřivená půda</translation>
    </message>
    <message>
        <source>Aboleth</source>
        <translation>Abolet</translation>
    </message>
    <message>
        <source>Abyssal</source>
        <translation>démonština</translation>
    </message>
    <message>
        <source>Abyssal Glaive</source>
        <translation>Kůsa z Propasti</translation>
    </message>
    <message>
        <source>Abyssal, Aquan</source>
        <translation>démonština, akvanština</translation>
    </message>
    <message>
        <source>Abyssal, Common</source>
        <translation>démonština, obecná řeč</translation>
    </message>
    <message>
        <source>Abyssal, Common, Infernal, Primordial</source>
        <translation>démonština, obecná řeč, ďábelština, prvotní řeč</translation>
    </message>
    <message>
        <source>Abyssal, Common, Infernal, telepathy 60 ft.</source>
        <translation>démonština, obecná řeč, ďábelština, telepatie 60 stop</translation>
    </message>
    <message>
        <source>Abyssal, Primordial (Aquan)</source>
        <translation>démonština, prařeč (akvanština)</translation>
    </message>
    <message>
        <source>Abyssal, telepathy 120 ft.</source>
        <translation>démonština, telepatie 120 stop</translation>
    </message>
    <message>
        <source>Abyssal, telepathy 60 ft. (listener must know: Abyssal)</source>
        <translation>démonština, telepatie 60 stop (adresát musí znát jazyk: démonština)</translation>
    </message>
    <message>
        <source>Abyssal, telepathy 60 ft. (only with those who know Abyssal)</source>
        <translation>démonština, telepatie 60 stop (jen s těmi, kdo znají démonštinu)</translation>
    </message>
    <message>
        <source>Acid Absorption</source>
        <translation>Pohlcení kyseliny</translation>
    </message>
    <message>
        <source>Acid Arrow</source>
        <translation>Kyselinový šíp</translation>
    </message>
    <message>
        <source>Acid Breath</source>
        <translation>Kyselinový dech</translation>
    </message>
    <message>
        <source>Acid Splash</source>
        <translation>Kyselinová sprška</translation>
    </message>
    <message>
        <source>Acid Spray</source>
        <translation>Sprška kyseliny</translation>
    </message>
    <message>
        <source>Acid heals it by as much as it would have hurt.</source>
        <translation>Kyselina ho léčí o tolik, kolik by způsobila zranění.</translation>
    </message>
    <message>
        <source>Acolyte</source>
        <translation>Akolyta</translation>
    </message>
    <message>
        <source>Acrobatics</source>
        <translation>Akrobacie</translation>
    </message>
    <message>
        <source>Adds or removes 10 gallons in an open vessel; or, over a 30-foot cube, clears fog or makes rain that douses open flames. Each higher slot level adds 10 gallons or 5 feet.</source>
        <translation>Přidá či odebere 10 galonů v otevřené nádobě; nebo v krychli o hraně 30 stop spustí déšť hasící otevřený oheň či odstraní mlhu. Každá vyšší úroveň pozice přidá 10 galonů nebo 5 stop.</translation>
    </message>
    <message>
        <source>Adds or removes 10 gallons in an open vessel; or, over a 30-foot cube, clears fog or makes rain. Each higher slot level adds 10 gallons or 5 feet.</source>
        <translation>Přidá či odebere 10 galonů v otevřené nádobě; nebo v krychli o hraně 30 stop spustí déšť či odstraní mlhu. Každá vyšší úroveň pozice přidá 10 galonů nebo 5 stop.</translation>
    </message>
    <message>
        <source>Adhesive</source>
        <translation>Lepkavost</translation>
    </message>
    <message>
        <source>Adult Black Dragon</source>
        <translation>Dospělý černý drak</translation>
    </message>
    <message>
        <source>Adult Blue Dragon</source>
        <translation>Dospělý modrý drak</translation>
    </message>
    <message>
        <source>Adult Brass Dragon</source>
        <translation>Dospělý mosazný drak</translation>
    </message>
    <message>
        <source>Adult Bronze Dragon</source>
        <translation>Dospělý bronzový drak</translation>
    </message>
    <message>
        <source>Adult Copper Dragon</source>
        <translation>Dospělý měděný drak</translation>
    </message>
    <message>
        <source>Adult Gold Dragon</source>
        <translation>Dospělý zlatý drak</translation>
    </message>
    <message>
        <source>Adult Green Dragon</source>
        <translation>Dospělý zelený drak</translation>
    </message>
    <message>
        <source>Adult Red Dragon</source>
        <translation>Dospělý rudý drak</translation>
    </message>
    <message>
        <source>Adult Silver Dragon</source>
        <translation>Dospělý stříbrný drak</translation>
    </message>
    <message>
        <source>Adult White Dragon</source>
        <translation>Dospělý bílý drak</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft.</source>
        <translation>Působí na každého, kdo se ho dotkne nebo ho zasáhne nablízko do 5 stop.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. It also burns everyone in the area as its turn starts. Unattended flammable objects catch fire.</source>
        <translation>Působí na každého, kdo se ho dotkne nebo ho zasáhne nablízko do 5 stop. Na začátku svého tahu také popálí všechny v oblasti. Hořlavé předměty, které nikdo nenese, vzplanou.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. So does its first entry into a creature&apos;s space each turn, which also sets that creature alight: 1d10 fire as its turns start, until doused with an action. It may move into an enemy&apos;s space and stay. It fits through gaps 1 inch wide at no penalty.</source>
        <translation>Působí na každého, kdo se ho dotkne nebo ho zasáhne nablízko do 5 stop. Totéž platí, když poprvé za tah vstoupí do prostoru tvora; ten navíc vzplane: 1d10 ohněm na začátku svých tahů, dokud ho někdo akcí neuhasí. Může vstoupit do prostoru nepřítele a zůstat tam. Bez postihu projde mezerou širokou 1 palec.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. Wood corrodes as metal does; it eats through 2 inches of either, if nonmagical, in 1 round. A nonmagical metal weapon that hits it then gets a lasting, stacking -1 to damage and breaks at -5; such ammunition is destroyed.</source>
        <translation>Působí na každého, kdo se ho dotkne nebo ho zasáhne nablízko do 5 stop. Dřevo leptá stejně jako kov; 2 palce nemagického dřeva či kovu prožere za 1 kolo. Nemagická kovová zbraň, která ho zasáhne, pak dostane trvalý sčítající se postih -1 ke zranění a při -5 se rozpadne; takové střelivo je zničeno.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. Works only underwater. The disease lasts 1d4 hours, in which the victim cannot breathe air.</source>
        <translation>Působí na každého, kdo se ho dotkne nebo ho zasáhne nablízko do 5 stop. Jen pod vodou. Nemoc trvá 1d4 hodin a oběť během ní nemůže dýchat vzduch.</translation>
    </message>
    <message>
        <source>Affects chosen creatures inside at the casting; they glow dimly for 5 feet. A fiend or undead hitting one in melee makes a Constitution save or is blinded for the rest of the spell. Needs a component worth 1000 gp.</source>
        <translation>Působí na zvolené tvory, kteří jsou uvnitř při seslání; šeře svítí na 5 stop. Běs či nemrtvý, který některého zasáhne na blízko, bez úspěšné záchrany na Odolnost oslepne do konce kouzla. Vyžaduje surovinu za 1000 zl.</translation>
    </message>
    <message>
        <source>Affects enemies who start a turn in the area, unless it is Incapacitated. A target that saves is immune to this for 24 hours.</source>
        <translation>Působí na nepřátele, kteří začnou tah v oblasti, není-li neschopný. Kdo uspěje v záchraně, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Affects every creature in the cone.</source>
        <translation>Působí na každého tvora v kuželu.</translation>
    </message>
    <message>
        <source>Affects every creature in the sphere.</source>
        <translation>Působí na každého tvora v kouli.</translation>
    </message>
    <message>
        <source>Affects everyone in its space. Failing also flings a target up to 20 ft. in a random direction; hitting an object deals 1d6 bludgeoning per 10 ft. flown. A creature it hits takes that too and falls Prone, unless it passes a DC 13 Dex save.</source>
        <translation>Působí na všechny v jeho prostoru. Neúspěch cíl také odhodí až 20 stop náhodným směrem; náraz do předmětu způsobí 1d6 drtivého za 10 stop letu. Zasažený tvor utrpí totéž a upadne, neuspěje-li v záchraně na Obratnost SO 13.</translation>
    </message>
    <message>
        <source>Affects everyone in its space; those who pass are pushed out. It holds 1 Large creature or 2 smaller, who cannot breathe air and take 2d8+4 bludgeoning whenever its turn starts. From within 5 ft., an action and a DC 14 Str check pull one out. Restrained ends with the grapple.</source>
        <translation>Působí na všechny v jeho prostoru; kdo uspěje, je vytlačen. Udrží 1 velkého tvora nebo 2 menší; nemohou dýchat vzduch a na začátku jeho tahu utrpí 2d8+4 drtivého. Do 5 stop lze jednoho vytáhnout akcí s ověřením Síly SO 14. Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>Affects everyone it grapples.</source>
        <translation>Působí na všechny, které drží.</translation>
    </message>
    <message>
        <source>Affects humanoids and giants who hear it, while it can act and spends a bonus action each turn. Victims ignore other such songs and walk straight to within 5 ft. of it, heedless of opportunity attacks. They also save before entering harmful terrain and when hurt by anyone else. One save ends both conditions. A target that saves is immune to this for 24 hours.</source>
        <translation>Působí na humanoidy a obry, kteří ho slyší, dokud je akceschopný a každý tah vydá bonusovou akci. Oběti nevnímají jiné takové písně a jdou přímo na 5 stop k němu bez ohledu na příležitostné útoky. Házejí si i před vstupem do nebezpečného terénu a při zranění z jiného zdroje. Jedna záchrana ukončí oba stavy. Kdo uspěje v záchraně, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Affects humanoids who start a turn in the area seeing its true form. Unless caught off guard, one may look away instead, attacking it with disadvantage until its own next turn. Repeat saves have disadvantage while it is in sight. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Působí na humanoidy, kteří začnou tah v oblasti a vidí jeho pravou podobu. Kdo není zaskočen, může odvrátit zrak a do svého příštího tahu na něj útočí s nevýhodou. Dokud je na dohled, mají opakované záchrany nevýhodu. Úspěšná záchrana či konec účinku dává na 24 hodin imunitu vůči němu.</translation>
    </message>
    <message>
        <source>Affects itself only.</source>
        <translation>Působí jen na něj.</translation>
    </message>
    <message>
        <source>Affects itself. Meanwhile its Dex saves have advantage and it may Slam as a bonus action.</source>
        <translation>Působí na něj. Má zatím výhodu k záchranám na Obratnost a Úder může provést jako bonusovou akci.</translation>
    </message>
    <message>
        <source>Affects itself; ends if it is Incapacitated. Non-enemies it sees within 30 ft. who hear and understand it add 1d4 to attacks and saves. Such dice do not stack.</source>
        <translation>Působí na něj; končí, je-li neschopný. Nenepřátelští tvorové, které vidí do 30 stop a kteří ho slyší a rozumějí mu, přičítají 1d4 k útokům a záchranám. Tyto kostky se nesčítají.</translation>
    </message>
    <message>
        <source>Affects only the caster.</source>
        <translation>Působí jen na sesilatele.</translation>
    </message>
    <message>
        <source>Affects only the caster. What is left of them goes when the spell ends.</source>
        <translation>Působí jen na sesilatele. Zbylé dočasné životy s koncem kouzla zmizí.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Also when it moves onto a creature. At most once a turn. An action moves the dim beam 60 ft. A shape-shifted creature on a failure is held in true form while inside.</source>
        <translation>Působí na tvory uvnitř při vzniku a na toho, kdo v tahu poprvé vstoupí nebo tam tah skončí. Také když se na tvora přesune. Nejvýš jednou za tah. Akce posune šerý paprsek o 60 stop. Proměněný tvor při neúspěchu uvnitř zůstává v pravé podobě.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Also when it moves onto a creature. At most once a turn. Heavily obscured. Drifts 10 ft. away from the caster as each of the caster&apos;s turns starts. Strong wind ends it.</source>
        <translation>Působí na tvory uvnitř při vzniku a na toho, kdo v tahu poprvé vstoupí nebo tam tah skončí. Také když se na tvora přesune. Nejvýš jednou za tah. Hustě zahalená oblast. Na začátku každého tahu sesilatele se od něj vzdálí o 10 stop. Rozežene ho silný vítr.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. At most once a turn. Lightly obscured. Difficult terrain.</source>
        <translation>Působí na tvory uvnitř při vzniku a na toho, kdo v tahu poprvé vstoupí nebo tam tah skončí. Nejvýš jednou za tah. Slabě zahalená oblast. Těžký terén.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Heavily obscured. Drifts 10 ft. away from the caster as each of the caster&apos;s turns starts. Wind of 10 mph ends it.</source>
        <translation>Působí na tvory uvnitř při vzniku a na toho, kdo v tahu poprvé vstoupí nebo tam tah skončí. Hustě zahalená oblast. Na začátku každého tahu sesilatele se od něj vzdálí o 10 stop. Rozežene ho vítr od 10 mil/h.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Lightly obscured. Difficult terrain.</source>
        <translation>Působí na tvory uvnitř při vzniku a na toho, kdo v tahu poprvé vstoupí nebo tam tah skončí. Slabě zahalená oblast. Těžký terén.</translation>
    </message>
    <message>
        <source>Affects those who hear it, bar aberrations. A target that saves is immune to this for 24 hours.</source>
        <translation>Působí na ty, kdo ho slyší, kromě aberací. Kdo uspěje v záchraně, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Affects those who hear it, bar demons.</source>
        <translation>Působí na ty, kdo ho slyší, kromě démonů.</translation>
    </message>
    <message>
        <source>Affects whoever enters or ends a turn inside. Also when it moves onto a creature. At most once a turn. Speed is halved there. Creatures named at casting are spared. Necrotic if the caster is evil.</source>
        <translation>Působí na toho, kdo vstoupí nebo uvnitř skončí tah. Také když se na tvora přesune. Nejvýš jednou za tah. Rychlost je tam poloviční. Tvory určené při seslání ušetří. U zlého sesilatele je zranění nekrotické.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. An action moves the dim beam 60 ft. A shapechanger saves with disadvantage and on a failure is held in true form while inside.</source>
        <translation>Působí na toho, kdo v tahu poprvé vstoupí nebo uvnitř tah začne. Akce posune šerý paprsek o 60 stop. Měňavec hází s nevýhodou a při neúspěchu uvnitř zůstává v pravé podobě.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Escape takes an action and Athletics against the spell&apos;s DC. Difficult terrain. Lightly obscured. Unanchored, it collapses by the caster&apos;s next turn; laid flat it is 5 ft. deep. Fire burns a 5 ft. cube in 1 round: 2d4 fire to anyone starting a turn there.</source>
        <translation>Působí na toho, kdo v tahu poprvé vstoupí nebo uvnitř tah začne. Únik chce akci a Atletiku proti SO kouzla. Těžký terén. Slabě zahalená oblast. Neukotvená se do příštího tahu sesilatele zhroutí; na ploše je 5 stop hluboká. Oheň spálí krychli 5 stop za 1 kolo: 2d4 ohněm tomu, kdo tam začne tah.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Escape takes an action and Strength against the spell&apos;s DC. Difficult terrain. Lightly obscured. Unanchored, it collapses by the caster&apos;s next turn; laid flat it is 5 ft. deep. Fire burns a 5 ft. cube in 1 round: 2d4 fire to anyone starting a turn there.</source>
        <translation>Působí na toho, kdo v tahu poprvé vstoupí nebo uvnitř tah začne. Únik chce akci a Sílu proti SO kouzla. Těžký terén. Slabě zahalená oblast. Neukotvená se do příštího tahu sesilatele zhroutí; na ploše je 5 stop hluboká. Oheň spálí krychli 5 stop za 1 kolo: 2d4 ohněm tomu, kdo tam začne tah.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Heavily obscured. Difficult terrain. Open flames go out. A failure also breaks concentration.</source>
        <translation>Působí na toho, kdo v tahu poprvé vstoupí nebo uvnitř tah začne. Hustě zahalená oblast. Těžký terén. Otevřený oheň zhasne. Neúspěch také přeruší soustředění.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Heavily obscured. Difficult terrain. Open flames go out. Concentrating inside takes a Constitution save against the spell&apos;s DC.</source>
        <translation>Působí na toho, kdo v tahu poprvé vstoupí nebo uvnitř tah začne. Hustě zahalená oblast. Těžký terén. Otevřený oheň zhasne. Soustředění uvnitř chce záchranu na Odolnost proti SO kouzla.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. On a failure it cannot knowingly lie there, but is aware of that and may evade. The caster knows each result.</source>
        <translation>Působí na toho, kdo v tahu poprvé vstoupí nebo uvnitř tah začne. Při neúspěchu tam nemůže vědomě lhát, ale ví o tom a smí se vyhýbat. Sesilatel zná každý výsledek.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Speed is halved there. Creatures named at casting are spared. Necrotic if the caster is evil.</source>
        <translation>Působí na toho, kdo v tahu poprvé vstoupí nebo uvnitř tah začne. Rychlost je tam poloviční. Tvory určené při seslání ušetří. U zlého sesilatele je zranění nekrotické.</translation>
    </message>
    <message>
        <source>Affects whoever starts a turn in the area. A failed save means speed 0. The area is difficult terrain.</source>
        <translation>Působí na každého, kdo začne tah v oblasti. Neúspěch znamená rychlost 0. Oblast je těžký terén.</translation>
    </message>
    <message>
        <source>Affects whoever starts a turn in the area. A target that saves is immune to this for 24 hours.</source>
        <translation>Působí na každého, kdo začne tah v oblasti. Kdo uspěje v záchraně, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Affects whoever starts a turn in the area. It must see someone and be able to act; targets must hear it. A victim has no reactions and rolls 1d8 for its turn: 1-4 nothing; 5-6 only a full move in a random direction; 7-8 one melee attack on a random creature in reach, if any.</source>
        <translation>Působí na každého, kdo začne tah v oblasti. Musí někoho vidět a být akceschopný; cíle ho musejí slyšet. Oběť nemá reakce a hodí 1d8 na svůj tah: 1-4 nic; 5-6 jen celý pohyb náhodným směrem; 7-8 jeden útok nablízko na náhodného tvora v dosahu, je-li tam.</translation>
    </message>
    <message>
        <source>After a long rest it may become a succubus, with those figures. Its gear does not change.</source>
        <translation>Po dlouhém odpočinku se může stát sukubou s jejími údaji. Výbava se nemění.</translation>
    </message>
    <message>
        <source>After a long rest it may become an incubus, with those figures.</source>
        <translation>Po dlouhém odpočinku se může stát inkubem s jeho údaji.</translation>
    </message>
    <message>
        <source>After a run-up of 10 ft. it leaps 25 ft.</source>
        <translation>Po rozběhu 10 stop skočí 25 stop.</translation>
    </message>
    <message>
        <source>After a straight run of 10 feet or more, a target that is Large or smaller falls Prone. That target takes 3d6 piercing damage more.</source>
        <translation>Po přímém rozběhu aspoň 10 stop srazí k zemi cíl, který je nejvýše velký. Takový cíl navíc utrpí bodné zranění 3d6.</translation>
    </message>
    <message>
        <source>After a straight run of 10+ ft. at a target, a hit that turn with Gore deals 2d8 more. That hit forces the save. Failing the save pushes a target 10 ft. away.</source>
        <translation>Po přímém rozběhu 10+ stop k cíli způsobí v tomtéž tahu zásah útokem Nabrání na rohy o 2d8 víc. Tento zásah vynutí záchranu. Neúspěšná záchrana cíl odstrčí o 10 stop.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more the damage is 1d4.</source>
        <translation>Po přímém rozběhu aspoň 20 stop je zranění 1d4.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more the damage is 2d8+2.</source>
        <translation>Po přímém rozběhu aspoň 20 stop je zranění 2d8+2.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Huge or smaller falls Prone.</source>
        <translation>Po přímém rozběhu aspoň 20 stop srazí k zemi cíl, který je nejvýše obrovský.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Huge or smaller falls Prone. That target takes 2d4 bludgeoning damage more.</source>
        <translation>Po přímém rozběhu aspoň 20 stop srazí k zemi cíl, který je nejvýše obrovský. Takový cíl navíc utrpí drtivé zranění 2d4.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Huge or smaller falls Prone. That target takes 2d8 piercing damage more.</source>
        <translation>Po přímém rozběhu aspoň 20 stop srazí k zemi cíl, který je nejvýše obrovský. Takový cíl navíc utrpí bodné zranění 2d8.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone.</source>
        <translation>Po přímém rozběhu aspoň 20 stop srazí k zemi cíl, který je nejvýše velký.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 1d6 bludgeoning damage more.</source>
        <translation>Po přímém rozběhu aspoň 20 stop srazí k zemi cíl, který je nejvýše velký. Takový cíl navíc utrpí drtivé zranění 1d6.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 2d4 bludgeoning damage more.</source>
        <translation>Po přímém rozběhu aspoň 20 stop srazí k zemi cíl, který je nejvýše velký. Takový cíl navíc utrpí drtivé zranění 2d4.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 2d6 piercing damage more.</source>
        <translation>Po přímém rozběhu aspoň 20 stop srazí k zemi cíl, který je nejvýše velký. Takový cíl navíc utrpí bodné zranění 2d6.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 2d8 piercing damage more.</source>
        <translation>Po přímém rozběhu aspoň 20 stop srazí k zemi cíl, který je nejvýše velký. Takový cíl navíc utrpí bodné zranění 2d8.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Medium or smaller falls Prone. That target takes 1d6 piercing damage more.</source>
        <translation>Po přímém rozběhu aspoň 20 stop srazí k zemi cíl, který je nejvýše střední. Takový cíl navíc utrpí bodné zranění 1d6.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Claw forces the save. If the target is Prone, a bonus action gives one more attack: Bite.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli vynutí v tomtéž tahu zásah útokem Dráp záchranu. Leží-li cíl, dává bonusová akce další útok: Kousnutí.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Gore deals 2d8 more. That hit forces the save.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli způsobí v tomtéž tahu zásah útokem Nabrání na rohy o 2d8 víc. Tento zásah vynutí záchranu.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Gore forces the save. If the target is Prone, a bonus action gives one more attack: Hooves.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli vynutí v tomtéž tahu zásah útokem Nabrání na rohy záchranu. Leží-li cíl, dává bonusová akce další útok: Kopyta.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Gore forces the save. If the target is Prone, a bonus action gives one more attack: Stomp.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli vynutí v tomtéž tahu zásah útokem Nabrání na rohy záchranu. Leží-li cíl, dává bonusová akce další útok: Dupnutí.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Hooves forces the save. If the target is Prone, a bonus action gives one more attack: Hooves.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli vynutí v tomtéž tahu zásah útokem Kopyta záchranu. Leží-li cíl, dává bonusová akce další útok: Kopyta.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Horn deals 2d8 more. That hit forces the save.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli způsobí v tomtéž tahu zásah útokem Roh o 2d8 víc. Tento zásah vynutí záchranu.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Ram deals 1d4 more. That hit forces the save.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli způsobí v tomtéž tahu zásah útokem Trknutí o 1d4 víc. Tento zásah vynutí záchranu.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Ram deals 2d4 more. That hit forces the save.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli způsobí v tomtéž tahu zásah útokem Trknutí o 2d4 víc. Tento zásah vynutí záchranu.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Ram deals 2d6 more. That hit forces the save.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli způsobí v tomtéž tahu zásah útokem Trknutí o 2d6 víc. Tento zásah vynutí záchranu.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Tusk deals 1d6 more. That hit forces the save.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli způsobí v tomtéž tahu zásah útokem Kel o 1d6 víc. Tento zásah vynutí záchranu.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Tusk deals 2d6 more. That hit forces the save.</source>
        <translation>Po přímém rozběhu 20+ stop k cíli způsobí v tomtéž tahu zásah útokem Kel o 2d6 víc. Tento zásah vynutí záchranu.</translation>
    </message>
    <message>
        <source>After a straight run of 30 feet or more, a target that is Large or smaller falls Prone. It may then bite that target.</source>
        <translation>Po přímém rozběhu aspoň 30 stop srazí k zemi cíl, který je nejvýše velký. Takový cíl pak může kousnout.</translation>
    </message>
    <message>
        <source>After a straight run of 30+ ft. at a target, a hit that turn with Pike deals 3d6 more.</source>
        <translation>Po přímém rozběhu 30+ stop k cíli způsobí v tomtéž tahu zásah útokem Píka o 3d6 víc.</translation>
    </message>
    <message>
        <source>After each long rest the victim makes a DC 15 Constitution save: success cures, failure lowers maximum hit points by 1d10 until cured.</source>
        <translation>Po každém dlouhém odpočinku si oběť hází záchranu na Odolnost se SO 15: úspěch ji vyléčí, neúspěch do vyléčení sníží maximum životů o 1d10.</translation>
    </message>
    <message>
        <source>After fire damage, its attacks and checks have disadvantage through its next turn.</source>
        <translation>Po zranění ohněm má do konce svého příštího tahu nevýhodu k útokům a ověřením.</translation>
    </message>
    <message>
        <source>After its melee attack drops a creature on its turn, it moves at half speed and bites once.</source>
        <translation>Když ve svém tahu skolí tvora útokem nablízko, pohne se o polovinu rychlosti a jednou kousne.</translation>
    </message>
    <message>
        <source>Afterwards it may fly at half speed.</source>
        <translation>Poté může uletět polovinu své rychlosti.</translation>
    </message>
    <message>
        <source>Against a Bloodied target the damage is 1d8+2.</source>
        <translation>Proti těžce zraněnému cíli je zranění 1d8+2.</translation>
    </message>
    <message>
        <source>Against magic, its Int, Wis and Cha saves have advantage.</source>
        <translation>Proti magii má výhodu k záchranám na Inteligenci, Moudrost a Charisma.</translation>
    </message>
    <message>
        <source>Against those who cannot see it, it attacks with advantage, is attacked with disadvantage, and is safe from whatever needs sight. Advantage on initiative.</source>
        <translation>Vůči těm, kdo ho nevidí, útočí s výhodou, jejich útoky mají nevýhodu a nepůsobí na něj nic, co vyžaduje zrak. Výhoda k iniciativě.</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Útočnost</translation>
    </message>
    <message>
        <source>Agile</source>
        <translation>Hbitost</translation>
    </message>
    <message>
        <source>Aid</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Air Elemental</source>
        <translation>Vzdušný elementál</translation>
    </message>
    <message>
        <source>Air Form</source>
        <translation>Vzdušná podoba</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Poplach</translation>
    </message>
    <message>
        <source>All in its space save. It holds one Large or two smaller victims, who drown unless they breathe water. Restrained ends with the grapple. As each of its turns starts, it deals 2d8 bludgeoning damage to those it holds. An action and a DC 14 Athletics check from within 5 feet free the victim. A successful save avoids all but the damage.</source>
        <translation>Házejí si všichni v jeho prostoru. Udrží jednu velkou nebo dvě menší oběti, které se dusí, nedýchají-li ve vodě. Zadržení končí spolu s uchvácením. Na začátku každého svého tahu způsobí drženým drtivé zranění 2d8. Oběť osvobodí akce a ověření Atletiky se SO 14 do 5 stop. Úspěšná záchrana odvrátí vše kromě zranění.</translation>
    </message>
    <message>
        <source>All that is unanchored falls up, hitting obstacles as in a fall or hovering at the top, and drops at the end. The save needs a handhold in reach.</source>
        <translation>Vše neukotvené padá vzhůru, narazí jako při pádu nebo se vznáší nahoře a na konci spadne. Záchrana vyžaduje úchyt na dosah.</translation>
    </message>
    <message>
        <source>Allosaurus</source>
        <translation>Alosaurus</translation>
    </message>
    <message>
        <source>Alter Self</source>
        <translation>Změň se</translation>
    </message>
    <message>
        <source>Ambusher</source>
        <translation>Útok ze zálohy</translation>
    </message>
    <message>
        <source>Among rocks it hides with advantage.</source>
        <translation>Mezi kameny se skrývá s výhodou.</translation>
    </message>
    <message>
        <source>Amorphous</source>
        <translation>Beztvarost</translation>
    </message>
    <message>
        <source>Amphibious</source>
        <translation>Obojživelnost</translation>
    </message>
    <message>
        <source>An Antimagic Field leaves it Incapacitated. Dispel Magic forces a Con save at the caster&apos;s DC; on a failure it is Unconscious for 1 minute.</source>
        <translation>V Antimagickém poli je neschopný. Rozptyl magii vynutí záchranu na Odolnost proti SO sesilatele; při neúspěchu je 1 minutu v bezvědomí.</translation>
    </message>
    <message>
        <source>An action fires it again. The caster sheds sunlight. Bright light for 30 ft., dim for 30 more.</source>
        <translation>Akcí lze paprsek opakovat. Sesilatel vydává sluneční světlo. Jasné světlo 30 stop, šero dalších 30.</translation>
    </message>
    <message>
        <source>An action fires it again. Undead and oozes save with disadvantage. The caster sheds sunlight. Bright light for 30 ft., dim for 30 more.</source>
        <translation>Akcí lze paprsek opakovat. Nemrtví a slizy házejí s nevýhodou. Sesilatel vydává sluneční světlo. Jasné světlo 30 stop, šero dalších 30.</translation>
    </message>
    <message>
        <source>An action gives it a Small or Medium humanoid shape, or its own. Only its size differs, and without wings it cannot fly. Its gear does not change. Death restores its true form.</source>
        <translation>Akcí se změní v malého či středního humanoida nebo zpět. Liší se jen velikost a bez křídel nelétá. Výbava se nemění. Smrtí se vrací do pravé podoby.</translation>
    </message>
    <message>
        <source>An action switches it between humanoid (its true form), hybrid and animal. As an animal it has that animal&apos;s size. Its gear does not change. Death restores its true form.</source>
        <translation>Akcí přechází mezi humanoidní (pravou), hybridní a zvířecí podobou. Jako zvíře má velikost toho zvířete. Výbava se nemění. Smrtí se vrací do pravé podoby.</translation>
    </message>
    <message>
        <source>An action switches it between humanoid (its true form), hybrid and animal. As bear or hybrid it is Large, with AC 11. Its gear does not change. Death restores its true form.</source>
        <translation>Akcí přechází mezi humanoidní (pravou), hybridní a zvířecí podobou. Jako medvěd či hybrid je velký a má OČ 11. Výbava se nemění. Smrtí se vrací do pravé podoby.</translation>
    </message>
    <message>
        <source>An action switches it between humanoid (its true form), hybrid and animal. Its AC and speed depend on the form. Its gear does not change. Death restores its true form.</source>
        <translation>Akcí přechází mezi humanoidní (pravou), hybridní a zvířecí podobou. OČ a rychlost závisí na podobě. Výbava se nemění. Smrtí se vrací do pravé podoby.</translation>
    </message>
    <message>
        <source>An action turns it into a bat (10 ft., fly 40), centipede (40 ft., climb 40) or toad (40 ft., swim 40), or back. Only its speed differs. Its gear does not change. Death restores its true form.</source>
        <translation>Akcí se změní v netopýra (10 stop, létání 40), stonožku (40 stop, šplhání 40) či ropuchu (40 stop, plavání 40), nebo zpět. Liší se jen rychlost. Výbava se nemění. Smrtí se vrací do pravé podoby.</translation>
    </message>
    <message>
        <source>An action turns it into a rat (20 ft.), raven (20 ft., fly 60) or spider (20 ft., climb 20), or back. Only its speed differs. Its gear does not change. Death restores its true form.</source>
        <translation>Akcí se změní v krysu (20 stop), havrana (20 stop, létání 60) či pavouka (20 stop, šplhání 20), nebo zpět. Liší se jen rychlost. Výbava se nemění. Smrtí se vrací do pravé podoby.</translation>
    </message>
    <message>
        <source>An action turns it into an object, or back, with the same statistics. Its gear does not change. Death restores its true form.</source>
        <translation>Akcí se změní v předmět nebo zpět, statistiky zůstávají. Výbava se nemění. Smrtí se vrací do pravé podoby.</translation>
    </message>
    <message>
        <source>An action turns it into any Small or Medium humanoid it once saw, or back. Only its size differs. Its gear does not change. Death restores its true form.</source>
        <translation>Akcí se změní v malého či středního humanoida, kterého kdy viděl, nebo zpět. Liší se jen velikost. Výbava se nemění. Smrtí se vrací do pravé podoby.</translation>
    </message>
    <message>
        <source>An illusion makes it and its gear look like another humanoid figure of its size, until it dies or spends a bonus action. Touch reveals the trick, as does an action with DC 16 Investigation. The disguise is always ugly.</source>
        <translation>Iluze mu i s výbavou dá vzhled jiné humanoidní postavy stejné velikosti, dokud nezemře či ji bonusovou akcí nezruší. Klam odhalí dotyk nebo akce s Pátráním SO 16. Přestrojení je vždy ošklivé.</translation>
    </message>
    <message>
        <source>An illusion makes it and its gear look like another humanoid figure of its size, until it dies or spends a bonus action. Touch reveals the trick, as does an action with DC 20 Investigation.</source>
        <translation>Iluze mu i s výbavou dá vzhled jiné humanoidní postavy stejné velikosti, dokud nezemře či ji bonusovou akcí nezruší. Klam odhalí dotyk nebo akce s Pátráním SO 20.</translation>
    </message>
    <message>
        <source>An illusory double stays behind; an action moves it at double speed and makes it act. The caster senses through it (a bonus action to switch, own body then blind and deaf). Invisibility ends on attacking or casting.</source>
        <translation>Na místě zůstane iluzorní dvojník; za akci jedná a jde dvojnásobnou rychlostí. Sesilatel vnímá jeho smysly (přepnutí bonusovou akcí, sám je pak slepý a hluchý). Neviditelnost ukončí útok či kouzlení.</translation>
    </message>
    <message>
        <source>An illusory double stays behind; an action moves it at double speed and makes it act. The caster senses through it. Invisibility ends on attacking, dealing damage or casting.</source>
        <translation>Na místě zůstane iluzorní dvojník; za akci jedná a jde dvojnásobnou rychlostí. Sesilatel vnímá jeho smysly. Neviditelnost ukončí útok, způsobení zranění či kouzlení.</translation>
    </message>
    <message>
        <source>An image for the eyes only; an action moves it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too.</source>
        <translation>Obraz jen pro zrak; akce ho přesune. Odhalí to akce a ověření Pátrání proti SO kouzla. Stejně tak dotyk.</translation>
    </message>
    <message>
        <source>An intangible double appears in a place seen before; an action makes it act and move 60 ft. The caster senses through it. Damage ends it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. Needs components worth 5 gp.</source>
        <translation>Na dříve viděném místě vznikne nehmotný dvojník; za akci jedná a jde 60 stop. Sesilatel vnímá jeho smysly. Zranění ho zruší. Odhalí to akce a ověření Pátrání proti SO kouzla. Stejně tak dotyk. Vyžaduje suroviny za 5 zl.</translation>
    </message>
    <message>
        <source>An intangible double appears in a place seen before; an action makes it act and move at double speed. The caster senses through it (a bonus action to switch, own body then blind and deaf). Damage ends it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. Needs components worth 5 gp.</source>
        <translation>Na dříve viděném místě vznikne nehmotný dvojník; za akci jedná a jde dvojnásobnou rychlostí. Sesilatel vnímá jeho smysly (přepnutí bonusovou akcí, sám je pak slepý a hluchý). Zranění ho zruší. Odhalí to akce a ověření Pátrání proti SO kouzla. Stejně tak dotyk. Vyžaduje suroviny za 5 zl.</translation>
    </message>
    <message>
        <source>An invisible barred cage up to 20 feet a side, or a sealed box up to 10 that stops matter and spells. Those wholly inside are trapped, others pushed out. Teleporting or planar travel out needs a Charisma save or is wasted. Ethereal travel and Dispel Magic fail. Needs a component worth 1500 gp.</source>
        <translation>Neviditelná mřížová klec o hraně do 20 stop, nebo uzavřená schrána do 10, která zastaví hmotu i kouzla. Kdo je celý uvnitř, je uvězněn, ostatní vytlačeni. Teleportace či cesta sférami ven vyžaduje záchranu na Charisma, jinak propadne. Éterický pohyb ani Rozptyl magii nezaberou. Vyžaduje surovinu za 1500 zl.</translation>
    </message>
    <message>
        <source>An invisible barred cage up to 20 feet a side, or a sealed box up to 10 that stops matter and spells. Those wholly inside are trapped, others pushed out. Teleporting or planar travel out needs a Charisma save or is wasted. Ethereal travel and Dispel Magic fail. Uses up components worth 1500 gp.</source>
        <translation>Neviditelná mřížová klec o hraně do 20 stop, nebo uzavřená schrána do 10, která zastaví hmotu i kouzla. Kdo je celý uvnitř, je uvězněn, ostatní vytlačeni. Teleportace či cesta sférami ven vyžaduje záchranu na Charisma, jinak propadne. Éterický pohyb ani Rozptyl magii nezaberou. Spotřebuje suroviny za 1500 zl.</translation>
    </message>
    <message>
        <source>An invisible helper (AC 10, 1 hit point, Strength 2, no attacks). A bonus action has it move 15 ft. and do a simple chore. Ends at 0 hit points or beyond 60 ft.</source>
        <translation>Neviditelný pomocník (OČ 10, 1 život, Síla 2, neútočí). Za bonusovou akci ujde 15 stop a udělá prostou práci. Končí na 0 životech či dál než 60 stop.</translation>
    </message>
    <message>
        <source>An invisible sensor follows a creature on the same plane within 10 ft., or watches a place seen before; the caster sees and hears through it. Save: +5 if only heard of, -5 if well known; -2 with a likeness, -4 a belonging, -10 a bit of its body. Success protects for 24 hours. Needs components worth 1000 gp.</source>
        <translation>Neviditelné čidlo sleduje do 10 stop tvora v téže sféře, nebo dříve viděné místo; sesilatel jím vidí a slyší. Záchrana: +5 zná-li ho z doslechu, -5 zná-li ho dobře; -2 s podobiznou, -4 s jeho věcí, -10 s kouskem těla. Úspěch chrání 24 hodin. Vyžaduje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>An obedient Large spirit acts right after the caster (Dodge without orders). AC 14 + slot level; 50 hit points, +10 per extra level; speed and swim 30 ft., fly 60; Str +4, Dex +2, Con +3, Int +0, Wis +2, Cha +2; blindsight 30 ft., darkvision 60. Resists acid, cold, fire, lightning, poison (the caster shares one); never Charmed, Frightened or Poisoned. Each turn: spell attacks numbering half the slot level, rounded down (reach 10 ft., 1d6+4 + slot level piercing), and a 30 ft. cone of one resisted type (2d6, Dexterity save for half). Needs components worth 500 gp.</source>
        <translation>Poslušný velký duch jedná hned po sesilateli (bez rozkazu uhýbá). OČ 14 + úroveň pozice; 50 životů, +10 za úroveň navíc; rychlost a plavání 30 stop, létání 60; SIL +4, OBR +2, ODL +3, INT +0, MDR +2, CHA +2; mimozrakové vnímání 30 stop, vidění ve tmě 60. Odolává kyselině, chladu, ohni, blesku, jedu (jedno sdílí sesilatel); nelze ho zmámit, vystrašit ani otrávit. Každý tah: útoky kouzlem v počtu půl úrovně pozice, zaokrouhleno dolů (dosah 10 stop, 1d6+4 + úroveň pozice bodného), a kužel 30 stop jednoho z těch typů (2d6, záchrana na Obratnost půlí). Vyžaduje suroviny za 500 zl.</translation>
    </message>
    <message>
        <source>An obedient snow copy of a beast or humanoid present throughout, with half its hit points and no gear, acts on the caster&apos;s turn. It never improves or regains slots. Repairs in a laboratory cost 100 gp a hit point. It melts at 0 or on recasting. Consumes 1500 gp of components.</source>
        <translation>Poslušná sněhová kopie po celou dobu přítomného zvířete či humanoida, s polovinou životů a bez výbavy, jedná v tahu sesilatele. Nezlepšuje se a neobnovuje pozice. Oprava v laboratoři stojí 100 zl za život. Roztaje na 0 či novým sesláním. Spotřebuje suroviny za 1500 zl.</translation>
    </message>
    <message>
        <source>An obedient snow copy of a beast or humanoid present throughout, with half its hit points and no gear, acts on the caster&apos;s turn. It never levels up, rests or casts this spell, and is a construct. Repairs during the caster&apos;s long rest cost 100 gp a hit point. It melts at 0 or on recasting. Consumes 1500 gp of components.</source>
        <translation>Poslušná sněhová kopie po celou dobu přítomného zvířete či humanoida, s polovinou životů a bez výbavy, jedná v tahu sesilatele. Je výtvor, nezískává úrovně, neodpočívá a toto kouzlo nesešle. Oprava při dlouhém odpočinku sesilatele stojí 100 zl za život. Roztaje na 0 či novým sesláním. Spotřebuje suroviny za 1500 zl.</translation>
    </message>
    <message>
        <source>An object bears a heatless flame that can be covered but not put out. Gives bright light for 20 feet and dim light as far again. Uses up components worth 50 gp.</source>
        <translation>Předmět nese plamen bez žáru, který lze zakrýt, ale ne uhasit. Jasně svítí na 20 stop a stejně daleko za tím šeře. Spotřebuje suroviny za 50 zl.</translation>
    </message>
    <message>
        <source>An object of up to 10 ft. glows; a hostile holder avoids it with a Dexterity save. Bright light for 20 ft., dim for 20 more. Recasting ends it.</source>
        <translation>Rozsvítí předmět do 10 stop; nepřátelský držitel unikne záchranou na Obratnost. Jasné světlo 20 stop, šero dalších 20. Nové seslání kouzlo ukončí.</translation>
    </message>
    <message>
        <source>An object or willing creature is hidden from divination and all magical detection; a creature lies in ageless stasis. Ends on damage or a set event within 1 mile. Consumes 5000 gp of components.</source>
        <translation>Předmět či svolný tvor je skryt před věštěním a vším magickým odhalením; tvor ustrne a nestárne. Končí zraněním či určenou událostí do 1 míle. Spotřebuje suroviny za 5000 zl.</translation>
    </message>
    <message>
        <source>An object or willing creature is hidden from divination; a creature lies in ageless stasis. Ends on damage or a set event within 1 mile. Consumes 5000 gp of components.</source>
        <translation>Předmět či svolný tvor je skryt před věštěním; tvor ustrne a nestárne. Končí zraněním či určenou událostí do 1 míle. Spotřebuje suroviny za 5000 zl.</translation>
    </message>
    <message>
        <source>An object up to Large that nobody else carries glows. Bright light for 20 ft., dim for 20 more. Recasting ends it.</source>
        <translation>Rozsvítí předmět nejvýš velký, který nenese nikdo jiný. Jasné světlo 20 stop, šero dalších 20. Nové seslání kouzlo ukončí.</translation>
    </message>
    <message>
        <source>An omen tells whether a plan for the coming 30 minutes will go well, badly, both or neither. Each repeat before a long rest adds a 25% chance of a random answer. Needs a component worth 25 gp.</source>
        <translation>Znamení napoví, zda plán na příštích 30 minut dopadne dobře, špatně, obojím způsobem, či nijak. Každé opakování před dlouhým odpočinkem přidá 25% šanci, že odpověď bude náhodná. Vyžaduje surovinu za 25 zl.</translation>
    </message>
    <message>
        <source>An omen tells whether a plan for the coming 30 minutes will go well, badly, both or neither. Each repeat before a long rest adds a 25% chance of no answer. Needs a component worth 25 gp.</source>
        <translation>Znamení napoví, zda plán na příštích 30 minut dopadne dobře, špatně, obojím způsobem, či nijak. Každé opakování před dlouhým odpočinkem přidá 25% šanci, že odpověď nepřijde. Vyžaduje surovinu za 25 zl.</translation>
    </message>
    <message>
        <source>An opaque wall 90 by 30 ft. or a globe 30 ft. across, AC 10; fails if placed on a creature. Bright light for 100 ft., dim for 100 more. The save is for anyone not exempted who sees it and comes or starts a turn within 20 ft. Crossing takes a Dexterity save per layer. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 12d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. Layers fall in order to: 25 cold, strong wind, 60 force, Passwall, 25 fire, Daylight, Dispel Magic. Layer 1 stops mundane ranged attacks, 2 magical ones, 6 spells. Antimagic does nothing.</source>
        <translation>Neprůhledná zeď 90 × 30 stop či koule o průměru 30 stop, OČ 10; na místě tvora selže. Jasné světlo 100 stop, šero dalších 100. Hází si každý nevyňatý, kdo ji vidí a přijde či začne tah do 20 stop. Průchod chce záchranu na Obratnost za každou vrstvu. 1 oheň, 2 kyselina, 3 blesk, 4 jed, 5 chlad: 12d6, při úspěchu polovina. 6: Zadržený, na konci svých tahů záchrana na Odolnost; tři úspěchy osvobodí, po třech neúspěších zkamení. 7: Slepý do příštího tahu sesilatele, pak záchrana na Moudrost, jinak zmizí do jiné sféry. Vrstvy popořadě ničí: 25 chladem, silný vítr, 60 silového, Průchod zdí, 25 ohněm, Denní světlo, Rozptyl magii. Vrstva 1 staví nemagické útoky na dálku, 2 magické, 6 kouzla. Antimagie nepůsobí.</translation>
    </message>
    <message>
        <source>An opaque wall 90 by 30 ft. or a globe 30 ft. across; fails if placed on a creature. Bright light for 100 ft., dim for 100 more. The save is for anyone not exempted who sees it and comes or starts a turn within 20 ft. Crossing takes a Dexterity save per layer. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 10d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. Layers fall in order to: 25 cold, strong wind, 60 force, Passwall, 25 fire, Daylight, Dispel Magic. Layer 1 stops mundane ranged attacks, 2 magical ones, 6 spells. Antimagic does nothing.</source>
        <translation>Neprůhledná zeď 90 × 30 stop či koule o průměru 30 stop; na místě tvora selže. Jasné světlo 100 stop, šero dalších 100. Hází si každý nevyňatý, kdo ji vidí a přijde či začne tah do 20 stop. Průchod chce záchranu na Obratnost za každou vrstvu. 1 oheň, 2 kyselina, 3 blesk, 4 jed, 5 chlad: 10d6, při úspěchu polovina. 6: Zadržený, na konci svých tahů záchrana na Odolnost; tři úspěchy osvobodí, po třech neúspěších zkamení. 7: Slepý do příštího tahu sesilatele, pak záchrana na Moudrost, jinak zmizí do jiné sféry. Vrstvy popořadě ničí: 25 chladem, silný vítr, 60 silového, Průchod zdí, 25 ohněm, Denní světlo, Rozptyl magii. Vrstva 1 staví nemagické útoky na dálku, 2 magické, 6 kouzla. Antimagie nepůsobí.</translation>
    </message>
    <message>
        <source>An unattended object speaks up to 25 words, once or every time, on a set sight or sound within 30 ft. Consumes 10 gp of components.</source>
        <translation>Volný předmět pronese až 25 slov, jednou či pokaždé, při určeném jevu či zvuku do 30 stop. Spotřebuje suroviny za 10 zl.</translation>
    </message>
    <message>
        <source>An undead that is hit also attacks the caster with disadvantage until the caster&apos;s next turn ends.</source>
        <translation>Zasažený nemrtvý má navíc do konce sesilatelova příštího tahu nevýhodu k útokům na něj.</translation>
    </message>
    <message>
        <source>An unseen, invulnerable dog barks when anything Small or larger comes within 30 feet without the password. It has 30 feet of truesight. As each turn of the caster starts, it bites one enemy within 5 feet. An action moves it 30 feet. Ends if the caster is over 300 feet away.</source>
        <translation>Neviditelný a nezranitelný pes štěká, když se bez hesla přiblíží na 30 stop malý či větší tvor. Má pravdivé vidění na 30 stop. Na začátku každého tahu sesilatele kousne jednoho nepřítele do 5 stop. Akce ho posune o 30 stop. Končí, je-li sesilatel dál než 300 stop.</translation>
    </message>
    <message>
        <source>An unseen, invulnerable dog barks when anything Small or larger comes within 30 feet without the password. It sees the invisible and ethereal and ignores illusions. As each turn of the caster starts, it bites one enemy within 5 feet. Ends if the caster is over 100 feet away.</source>
        <translation>Neviditelný a nezranitelný pes štěká, když se bez hesla přiblíží na 30 stop malý či větší tvor. Vidí neviditelné i éterické a nedbá iluzí. Na začátku každého tahu sesilatele kousne jednoho nepřítele do 5 stop. Končí, je-li sesilatel dál než 100 stop.</translation>
    </message>
    <message>
        <source>Ancient Black Dragon</source>
        <translation>Prastarý černý drak</translation>
    </message>
    <message>
        <source>Ancient Blue Dragon</source>
        <translation>Prastarý modrý drak</translation>
    </message>
    <message>
        <source>Ancient Brass Dragon</source>
        <translation>Prastarý mosazný drak</translation>
    </message>
    <message>
        <source>Ancient Bronze Dragon</source>
        <translation>Prastarý bronzový drak</translation>
    </message>
    <message>
        <source>Ancient Copper Dragon</source>
        <translation>Prastarý měděný drak</translation>
    </message>
    <message>
        <source>Ancient Gold Dragon</source>
        <translation>Prastarý zlatý drak</translation>
    </message>
    <message>
        <source>Ancient Green Dragon</source>
        <translation>Prastarý zelený drak</translation>
    </message>
    <message>
        <source>Ancient Red Dragon</source>
        <translation>Prastarý rudý drak</translation>
    </message>
    <message>
        <source>Ancient Silver Dragon</source>
        <translation>Prastarý stříbrný drak</translation>
    </message>
    <message>
        <source>Ancient White Dragon</source>
        <translation>Prastarý bílý drak</translation>
    </message>
    <message>
        <source>Androsphinx</source>
        <translation>Androsfinga</translation>
    </message>
    <message>
        <source>Angelic Weapons</source>
        <translation>Andělské zbraně</translation>
    </message>
    <message>
        <source>Animal Friendship</source>
        <translation>Zvířecí přátelství</translation>
    </message>
    <message>
        <source>Animal Messenger</source>
        <translation>Zvířecí posel</translation>
    </message>
    <message>
        <source>Animal Shapes</source>
        <translation>Zvířecí podoby</translation>
    </message>
    <message>
        <source>Animate Chains</source>
        <translation>Oživení řetězů</translation>
    </message>
    <message>
        <source>Animate Dead</source>
        <translation>Oživ mrtvé</translation>
    </message>
    <message>
        <source>Animate Objects</source>
        <translation>Oživ předměty</translation>
    </message>
    <message>
        <source>Animate Trees</source>
        <translation>Oživení stromů</translation>
    </message>
    <message>
        <source>Animated Armor</source>
        <translation>Oživlá zbroj</translation>
    </message>
    <message>
        <source>Animated Flying Sword</source>
        <translation>Oživlý létající meč</translation>
    </message>
    <message>
        <source>Animated Rug of Smothering</source>
        <translation>Oživlý dusivý koberec</translation>
    </message>
    <message>
        <source>Animates 10 unattended nonmagical objects, +2 per higher slot level (Medium counts 2, Large 4, Huge 8). A bonus action orders them within 500 feet. Speed 30 (flying if legless), blindsight 30. Hit points/AC/attack/bludgeoning: Tiny 20/18/+8/1d4+4; Small 25/16/+6/1d8+2; Medium 40/13/+5/2d6+1; Large 50/10/+6/2d10+2; Huge 80/10/+8/2d12+4. Str/Dex in that order: 4/18, 6/14, 10/12, 14/10, 18/6.</source>
        <translation>Oživí 10 volných nemagických předmětů, +2 za vyšší úroveň pozice (střední platí za 2, velký 4, obrovský 8). Bonusová akce jim velí do 500 stop. Rychlost 30 (bez nohou létají), mimozrakové vnímání 30. Životy/OČ/útok/drtivé: drobný 20/18/+8/1d4+4; malý 25/16/+6/1d8+2; střední 40/13/+5/2d6+1; velký 50/10/+6/2d10+2; obrovský 80/10/+8/2d12+4. SIL/OBR v tomto pořadí: 4/18, 6/14, 10/12, 14/10, 18/6.</translation>
    </message>
    <message>
        <source>Animates loose nonmagical objects, as many as the spellcasting modifier (Large counts 2, Huge 3). They act right after the caster; a bonus action orders them within 500 feet. Without orders they Dodge and avoid harm. AC 15, speed 30, blindsight 30, immune to poison and psychic. They slam with the caster&apos;s spell attack. Hit points/force damage/gain per higher slot level: up to Medium 10/1d4+3/1d4; Large 20/2d6+3 plus modifier/1d6; Huge 40/2d12+3 plus modifier/1d12.</source>
        <translation>Oživí tolik volných nemagických předmětů, kolik je sesílací oprava (velký platí za 2, obrovský 3). Jednají hned po sesilateli; bonusová akce jim velí do 500 stop. Bez rozkazů Uhýbají a vyhýbají se újmě. OČ 15, rychlost 30, mimozrakové vnímání 30, imunita vůči jedu a psychickému zranění. Útočí sesilatelovým útokem kouzlem. Životy/silové zranění/přírůstek za vyšší úroveň pozice: do střední velikosti 10/1d4+3/1d4; velký 20/2d6+3 plus oprava/1d6; obrovský 40/2d12+3 plus oprava/1d12.</translation>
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
        <translation>Tykadla</translation>
    </message>
    <message>
        <source>Antilife Shell</source>
        <translation>Štít proti životu</translation>
    </message>
    <message>
        <source>Antimagic Field</source>
        <translation>Antimagické pole</translation>
    </message>
    <message>
        <source>Antimagic Susceptibility</source>
        <translation>Citlivost na antimagii</translation>
    </message>
    <message>
        <source>Antipathy/Sympathy</source>
        <translation>Odpor/Náklonnost</translation>
    </message>
    <message>
        <source>Any chosen creatures get advantage on Wisdom and death saves, and all healing they receive is maximised.</source>
        <translation>Libovolní zvolení tvorové mají výhodu k záchranám na Moudrost a proti smrti a každé léčení jim obnoví maximum.</translation>
    </message>
    <message>
        <source>Anyone it kills is frozen solid until thawed.</source>
        <translation>Koho zabije, ten zmrzne v sochu, dokud neroztaje.</translation>
    </message>
    <message>
        <source>Ape</source>
        <translation>Lidoop</translation>
    </message>
    <message>
        <source>Aquan</source>
        <translation>akvanština</translation>
    </message>
    <message>
        <source>Aquan, Auran</source>
        <translation>akvanština, auranština</translation>
    </message>
    <message>
        <source>Aquan, Common</source>
        <translation>akvanština, obecná řeč</translation>
    </message>
    <message>
        <source>Aquan, Common, Giant</source>
        <translation>akvanština, obecná řeč, obří řeč</translation>
    </message>
    <message>
        <source>Aquan, Draconic</source>
        <translation>akvanština, dračí řeč</translation>
    </message>
    <message>
        <source>Aquan, Ignan</source>
        <translation>akvanština, ignanština</translation>
    </message>
    <message>
        <source>Aquatic Charge</source>
        <translation>Vodní výpad</translation>
    </message>
    <message>
        <source>Arcana</source>
        <translation>Mystika</translation>
    </message>
    <message>
        <source>Arcane Burst</source>
        <translation>Mystický výboj</translation>
    </message>
    <message>
        <source>Arcane Eye</source>
        <translation>Mystické oko</translation>
    </message>
    <message>
        <source>Arcane Hand</source>
        <translation>Mystická ruka</translation>
    </message>
    <message>
        <source>Arcane Lock</source>
        <translation>Mystický zámek</translation>
    </message>
    <message>
        <source>Arcane Prowl</source>
        <translation>Mystické plížení</translation>
    </message>
    <message>
        <source>Arcane Sword</source>
        <translation>Mystický meč</translation>
    </message>
    <message>
        <source>Arcanist&apos;s Magic Aura</source>
        <translation>Mystikova magická aura</translation>
    </message>
    <message>
        <source>Archelon</source>
        <translation>Archelon</translation>
    </message>
    <message>
        <source>Archmage</source>
        <translation>Arcimág</translation>
    </message>
    <message>
        <source>As an action: moving through the plants costs four times as much; patches may be spared. Over 8 hours: harvests within half a mile double for a year.</source>
        <translation>Za akci: pohyb porostem stojí čtyřnásobek; místa lze vynechat. Za 8 hodin: úroda do půl míle se na rok zdvojnásobí.</translation>
    </message>
    <message>
        <source>As its turn starts it may take advantage on that turn&apos;s melee weapon attacks; attackers then have advantage against it until its next turn.</source>
        <translation>Na začátku tahu si může vzít výhodu k útokům zbraní nablízko v tomto tahu; do jeho příštího tahu pak mají útoky proti němu výhodu.</translation>
    </message>
    <message>
        <source>As its turn starts, this hurts anyone in a grapple with it.</source>
        <translation>Na začátku jeho tahu to zraní každého, s kým je v uchvácení.</translation>
    </message>
    <message>
        <source>Assassin</source>
        <translation>Nájemný vrah</translation>
    </message>
    <message>
        <source>Assassinate</source>
        <translation>Úkladná vražda</translation>
    </message>
    <message>
        <source>Astral Projection</source>
        <translation>Astrální projekce</translation>
    </message>
    <message>
        <source>At 0 away from its resting place it turns to mist, or perishes if it cannot. It stays mist and has 2 hours to get there, or perishes. There it re-forms, Paralyzed until healed; 1 hour restores 1 hit point.</source>
        <translation>Na 0 mimo své útočiště se změní v mlhu, a nemůže-li, zanikne. Zůstává mlhou a má 2 hodiny na návrat, jinak zanikne. Tam se zhmotní, paralyzovaný do vyléčení; 1 hodina mu vrátí 1 život.</translation>
    </message>
    <message>
        <source>At 0 hit points away from its resting place it turns to mist and stays so; in sunlight or running water it is destroyed instead. It must get home within 2 hours or perish. There it lies Paralyzed in true form until healed, gaining 1 hit point after 1 hour.</source>
        <translation>Při 0 životech mimo místo odpočinku se změní v mlhu a zůstane jí; na slunci či v tekoucí vodě je místo toho zničen. Do 2 hodin se tam musí dostat, jinak zanikne. Tam leží paralyzovaný v pravé podobě, dokud se nevyléčí; po 1 hodině získá 1 život.</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>Atletika</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Přichycení</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Attacked by someone it sees, it trades places with an ally (Small or Medium) up to 5 feet away, who is attacked instead.</source>
        <translation>Útočí-li na něj někdo, koho vidí, vymění si místo s malým či středním spojencem do 5 stop a útok míří na toho.</translation>
    </message>
    <message>
        <source>Attacks and Perception by sight are at -1.</source>
        <translation>Útoky a Vnímání zrakem má -1.</translation>
    </message>
    <message>
        <source>Attacks at +2, and its targets have no Dexterity bonus to AC. Half of the attacks on it miss.</source>
        <translation>Útočí s +2 a jeho cíle nemají bonus za Obratnost k OČ. Polovina útoků na něj mine.</translation>
    </message>
    <message>
        <source>Attacks on it have disadvantage. This stops while it is Incapacitated.</source>
        <translation>Útoky proti němu mají nevýhodu. Nefunguje, když je neschopný.</translation>
    </message>
    <message>
        <source>Attacks on the caster have disadvantage, unless the attacker needs no sight or sees through illusions.</source>
        <translation>Útoky na sesilatele mají nevýhodu, ledaže útočník nepotřebuje zrak nebo prohlédne iluze.</translation>
    </message>
    <message>
        <source>Attacks on the caster have disadvantage, unless the attacker uses blindsight or truesight.</source>
        <translation>Útoky na sesilatele mají nevýhodu, ledaže útočník užívá mimozrakové vnímání či pravdivé vidění.</translation>
    </message>
    <message>
        <source>Attacks, saves and checks are at -2.</source>
        <translation>Útoky, záchrany a ověření má -2.</translation>
    </message>
    <message>
        <source>Attacks, weapon damage, saves and checks are at -2.</source>
        <translation>Útoky, zranění zbraní, záchrany a ověření má -2.</translation>
    </message>
    <message>
        <source>Augury</source>
        <translation>Předtucha</translation>
    </message>
    <message>
        <source>Aura of Authority</source>
        <translation>Aura autority</translation>
    </message>
    <message>
        <source>Aura of Life</source>
        <translation>Aura života</translation>
    </message>
    <message>
        <source>Auran</source>
        <translation>auranština</translation>
    </message>
    <message>
        <source>Auran, Terran</source>
        <translation>auranština, teranština</translation>
    </message>
    <message>
        <source>Auran, understands only: Common</source>
        <translation>auranština, jen rozumí: obecná řeč</translation>
    </message>
    <message>
        <source>Aversion of Fire</source>
        <translation>Strach z ohně</translation>
    </message>
    <message>
        <source>Aversion to Fire</source>
        <translation>Odpor k ohni</translation>
    </message>
    <message>
        <source>Awaken</source>
        <translation>Probuď vědomí</translation>
    </message>
    <message>
        <source>Awakened Shrub</source>
        <translation>Procitlý keř</translation>
    </message>
    <message>
        <source>Awakened Tree</source>
        <translation>Procitlý strom</translation>
    </message>
    <message>
        <source>Axe Beak</source>
        <translation>Sekerozobec</translation>
    </message>
    <message>
        <source>Azer</source>
        <translation>Azer</translation>
    </message>
    <message>
        <source>Azer Sentinel</source>
        <translation>Azerský strážce</translation>
    </message>
    <message>
        <source>Baboon</source>
        <translation>Pavián</translation>
    </message>
    <message>
        <source>Badger</source>
        <translation>Jezevec</translation>
    </message>
    <message>
        <source>Baleful Command</source>
        <translation>Zlověstný rozkaz</translation>
    </message>
    <message>
        <source>Balor</source>
        <translation>Balor</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandita</translation>
    </message>
    <message>
        <source>Bandit Captain</source>
        <translation>Vůdce banditů</translation>
    </message>
    <message>
        <source>Bane</source>
        <translation>Zmar</translation>
    </message>
    <message>
        <source>Banish</source>
        <translation>Vyhnání</translation>
    </message>
    <message>
        <source>Banishment</source>
        <translation>Vypuzení</translation>
    </message>
    <message>
        <source>Barbed Devil</source>
        <translation>Ostnatý ďábel</translation>
    </message>
    <message>
        <source>Barbed Hide</source>
        <translation>Ostnatá kůže</translation>
    </message>
    <message>
        <source>Barkskin</source>
        <translation>Dubová kůže</translation>
    </message>
    <message>
        <source>Bars teleports, portals and planar travel into 40000 square feet, 30 feet high. The damage (necrotic if preferred) hits chosen types on first entering in a turn or ending a turn there, unless they give the password: aberrations, celestials, elementals, fey, fiends, undead. Cast daily for 30 days, it stays until dispelled. Needs a component worth 1000 gp.</source>
        <translation>Brání teleportaci, portálům a cestám sférami do 40000 čtverečních stop, 30 stop vysoko. Zranění (případně nekrotické) utrpí zvolené typy, když tam poprvé v tahu vstoupí nebo skončí tah, neřeknou-li heslo: aberace, nebešťané, elementálové, víly, běsi, nemrtví. Po 30 dnech denního sesílání trvá do rozptýlení. Vyžaduje surovinu za 1000 zl.</translation>
    </message>
    <message>
        <source>Bars teleports, portals and planar travel into 40000 square feet, 30 feet high. The damage (necrotic if preferred) hits chosen types on first entering in a turn or starting a turn there, unless they give the password: celestials, elementals, fey, fiends, undead. Cast daily for 30 days, it stays until dispelled. Needs a component worth 1000 gp.</source>
        <translation>Brání teleportaci, portálům a cestám sférami do 40000 čtverečních stop, 30 stop vysoko. Zranění (případně nekrotické) utrpí zvolené typy, když tam poprvé v tahu vstoupí nebo začnou tah, neřeknou-li heslo: nebešťané, elementálové, víly, běsi, nemrtví. Po 30 dnech denního sesílání trvá do rozptýlení. Vyžaduje surovinu za 1000 zl.</translation>
    </message>
    <message>
        <source>Basilisk</source>
        <translation>Bazilišek</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Netopýr</translation>
    </message>
    <message>
        <source>Battleaxe</source>
        <translation>Bojová sekera</translation>
    </message>
    <message>
        <source>Beacon of Hope</source>
        <translation>Maják naděje</translation>
    </message>
    <message>
        <source>Beak</source>
        <translation>Zobák</translation>
    </message>
    <message>
        <source>Beaks</source>
        <translation>Zobáky</translation>
    </message>
    <message>
        <source>Beard</source>
        <translation>Vousy</translation>
    </message>
    <message>
        <source>Bearded Devil</source>
        <translation>Vousatý ďábel</translation>
    </message>
    <message>
        <source>Beast of Burden</source>
        <translation>Soumar</translation>
    </message>
    <message>
        <source>Beasts and humanoids save on starting a turn in range with its true form in view. Whoever saves is immune to this for 24 hours.</source>
        <translation>Zvířata a humanoidi si házejí, začnou-li tah v dosahu a vidí jeho pravou podobu. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Befuddlement</source>
        <translation>Pomatení mysli</translation>
    </message>
    <message>
        <source>Beguile</source>
        <translation>Omámení</translation>
    </message>
    <message>
        <source>Behir</source>
        <translation>Behir</translation>
    </message>
    <message>
        <source>Being Bloodied gives it advantage on attacks and saves.</source>
        <translation>Je-li těžce zraněný, má výhodu k útokům a záchranám.</translation>
    </message>
    <message>
        <source>Being Bloodied gives its attacks advantage.</source>
        <translation>Je-li těžce zraněný, má výhodu k útokům.</translation>
    </message>
    <message>
        <source>Being Bloodied gives its melee attacks advantage.</source>
        <translation>Je-li těžce zraněný, má výhodu k útokům zblízka.</translation>
    </message>
    <message>
        <source>Berserk</source>
        <translation>Běsnění</translation>
    </message>
    <message>
        <source>Berserker</source>
        <translation>Berserk</translation>
    </message>
    <message>
        <source>Bestow Curse</source>
        <translation>Uval kletbu</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>Kousnutí</translation>
    </message>
    <message>
        <source>Bites</source>
        <translation>Kousance</translation>
    </message>
    <message>
        <source>Biting a Large or smaller creature it grapples swallows it, ending the grapple. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 12d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 15 ft. of movement and leaves it Prone. After 50+ damage from inside in one turn, the swallower makes a DC 25 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Kousne-li nejvýše velkého tvora, kterého drží, spolkne ho a uchvácení končí. Spolknutý tvor je slepý a zadržený, má zvenčí úplný kryt a na začátku každého tahu polykače utrpí 12d6 kyselinou. Smrtí polykače zadržení končí; vylézt stojí 15 stop pohybu a tvor pak leží. Po 50+ zranění zevnitř za jeden tah si polykač na jeho konci hází záchranu na Odolnost SO 25; při neúspěchu všechny vyvrhne ležící do 10 stop.</translation>
    </message>
    <message>
        <source>Black Bear</source>
        <translation>Černý medvěd</translation>
    </message>
    <message>
        <source>Black Dragon Wyrmling</source>
        <translation>Černé dráče</translation>
    </message>
    <message>
        <source>Black Pudding</source>
        <translation>Černý pudink</translation>
    </message>
    <message>
        <source>Black Tentacles</source>
        <translation>Černá chapadla</translation>
    </message>
    <message>
        <source>Blade Barrier</source>
        <translation>Čepelová bariéra</translation>
    </message>
    <message>
        <source>Bladed Arm</source>
        <translation>Paže s čepelí</translation>
    </message>
    <message>
        <source>Blasphemous Word</source>
        <translation>Rouhavé slovo</translation>
    </message>
    <message>
        <source>Blazing Light</source>
        <translation>Planoucí světlo</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Krvácení</translation>
    </message>
    <message>
        <source>Bless</source>
        <translation>Požehnání</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Uvadnutí</translation>
    </message>
    <message>
        <source>Blind Senses</source>
        <translation>Slepé smysly</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Slepý</translation>
    </message>
    <message>
        <source>Blinding Breath</source>
        <translation>Oslepující dech</translation>
    </message>
    <message>
        <source>Blinding Dust</source>
        <translation>Oslepující prach</translation>
    </message>
    <message>
        <source>Blinding Gaze</source>
        <translation>Oslepující pohled</translation>
    </message>
    <message>
        <source>Blinding Spittle</source>
        <translation>Oslepující plivanec</translation>
    </message>
    <message>
        <source>Blindness/Deafness</source>
        <translation>Slepota/Hluchota</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Mžik</translation>
    </message>
    <message>
        <source>Blink Dog</source>
        <translation>Mžikový pes</translation>
    </message>
    <message>
        <source>Blink Dog, understands only: Sylvan</source>
        <translation>řeč mžikových psů, jen rozumí: sylvánština</translation>
    </message>
    <message>
        <source>Blink Dog; understands Elvish, Sylvan (does not speak them)</source>
        <translation>řeč mžikových psů; rozumí: elfština, sylvánština (těmi nemluví)</translation>
    </message>
    <message>
        <source>Blocks any of: sound, sight, divination, teleporting, planar travel. The side may be from 5 ft., and grows 100 ft. per extra slot level. Daily casting in one spot for a year makes it permanent.</source>
        <translation>Dle volby blokuje zvuk, zrak, věštění, teleportaci a cesty mezi sférami. Hrana může být od 5 stop a roste o 100 stop za úroveň pozice navíc. Denní sesílání na témže místě po celý rok z něj udělá trvalé.</translation>
    </message>
    <message>
        <source>Blocks sight, 5 ft. thick: 60 ft. long and 10 high, or a ring 20 across and 20 high. The save is made as the wall appears. Movement through it costs four times as much; first entering on a turn or ending a turn there repeats the save, with slashing damage.</source>
        <translation>Brání výhledu, 5 stop silná: 60 stop dlouhá a 10 vysoká, nebo kruh 20 široký a 20 vysoký. Záchrana se hází při vzniku zdi. Pohyb skrz stojí čtyřnásobek; první vstup v tahu či konec tahu v ní opakuje záchranu, se sečným zraněním.</translation>
    </message>
    <message>
        <source>Blocks sight, 5 ft. thick: 60 ft. long and 10 high, or a ring 20 across and 20 high. The save is made as the wall appears. Movement through it costs four times as much; first entering on a turn or ending a turn there repeats the save, with slashing damage. At most once a turn.</source>
        <translation>Brání výhledu, 5 stop silná: 60 stop dlouhá a 10 vysoká, nebo kruh 20 široký a 20 vysoký. Záchrana se hází při vzniku zdi. Pohyb skrz stojí čtyřnásobek; první vstup v tahu či konec tahu v ní opakuje záchranu, se sečným zraněním. Nejvýš jednou za tah.</translation>
    </message>
    <message>
        <source>Blood Drain</source>
        <translation>Sání krve</translation>
    </message>
    <message>
        <source>Blood Frenzy</source>
        <translation>Krvavé šílenství</translation>
    </message>
    <message>
        <source>Blood Hawk</source>
        <translation>Krvavý jestřáb</translation>
    </message>
    <message>
        <source>Bloodied Frenzy</source>
        <translation>Běsnění z ran</translation>
    </message>
    <message>
        <source>Bloodied Fury</source>
        <translation>Zuřivost z ran</translation>
    </message>
    <message>
        <source>Blue Dragon Wyrmling</source>
        <translation>Modré dráče</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Rozmazání</translation>
    </message>
    <message>
        <source>Blurred Form</source>
        <translation>Rozmazaná podoba</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Divočák</translation>
    </message>
    <message>
        <source>Bonds one celestial, fey or fiend mount with the statistics of a warhorse, pony, camel, elk or mastiff, Intelligence at least 6 and one language understood. Telepathy reaches 1 mile. While riding, the caster may share self-only spells with it. It vanishes at 0 hit points or for an action; recasting restores it.</source>
        <translation>Připoutá jednoho oře (nebešťana, vílu či běsa) se statistikami válečného koně, poníka, velblouda, losa či mastifa a Inteligencí aspoň 6; rozumí jednomu jazyku. Telepatie sahá na 1 míli. V sedle s ním sesilatel může sdílet kouzla cílená jen na sebe. Zmizí při 0 životech nebo za akci; nové seslání ho obnoví.</translation>
    </message>
    <message>
        <source>Bone Bow</source>
        <translation>Kostěný luk</translation>
    </message>
    <message>
        <source>Bone Cudgel</source>
        <translation>Kostěný kyj</translation>
    </message>
    <message>
        <source>Bone Devil</source>
        <translation>Kostěný ďábel</translation>
    </message>
    <message>
        <source>Both attacks are in melee.</source>
        <translation>Oba útoky jsou nablízko.</translation>
    </message>
    <message>
        <source>Both of its breaths share one use and one recharge.</source>
        <translation>Oba dechy mají společné použití i obnovení.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Balvan</translation>
    </message>
    <message>
        <source>Boulder Toss</source>
        <translation>Vrh balvanem</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Spoutání</translation>
    </message>
    <message>
        <source>Branding Smite</source>
        <translation>Cejchující úder</translation>
    </message>
    <message>
        <source>Brass Dragon Wyrmling</source>
        <translation>Mosazné dráče</translation>
    </message>
    <message>
        <source>Brave</source>
        <translation>Statečnost</translation>
    </message>
    <message>
        <source>Bright light gives disadvantage to its attacks and its Perception by sight.</source>
        <translation>V jasném světle má nevýhodu k útokům a k Vnímání zrakem.</translation>
    </message>
    <message>
        <source>Bright light gives its attacks disadvantage.</source>
        <translation>V jasném světle má nevýhodu k útokům.</translation>
    </message>
    <message>
        <source>Bright light, movable 30 feet when the caster moves. The caster may affect a creature in sight at the casting, when the light reaches it, or when it enters or ends a turn there, once a turn. Instead of damage it may heal 4d12 plus the spellcasting modifier, +1d12 per higher slot level.</source>
        <translation>Jasné světlo; při pohybu sesilatele se může posunout o 30 stop. Sesilatel může jednou za tah působit na tvora na dohled při seslání, když ho světlo dostihne nebo když tam vstoupí či skončí tah. Místo zranění může vyléčit 4d12 plus sesílací oprava, +1d12 za vyšší úroveň pozice.</translation>
    </message>
    <message>
        <source>Bright light, then dim for 60 feet more. Dispels overlapping darkness spells up to level 3. Cast on a held or unattended object, it moves with it and can be covered.</source>
        <translation>Jasné světlo a dalších 60 stop šera. Rozptýlí překrývající se kouzla tmy do 3. úrovně. Sesláno na držený či volný předmět se pohybuje s ním a lze ho zakrýt.</translation>
    </message>
    <message>
        <source>Bright sunlight, then dim for 60 feet more. Dispels overlapping darkness spells up to level 3. Cast on an unattended object, it moves with it and can be covered.</source>
        <translation>Jasné sluneční světlo a dalších 60 stop šera. Rozptýlí překrývající se kouzla tmy do 3. úrovně. Sesláno na volný předmět se pohybuje s ním a lze ho zakrýt.</translation>
    </message>
    <message>
        <source>Bronze Dragon Wyrmling</source>
        <translation>Bronzové dráče</translation>
    </message>
    <message>
        <source>Brown Bear</source>
        <translation>Hnědý medvěd</translation>
    </message>
    <message>
        <source>Brute</source>
        <translation>Surovec</translation>
    </message>
    <message>
        <source>Bubble Dash</source>
        <translation>Bublinový úprk</translation>
    </message>
    <message>
        <source>Bugbear</source>
        <translation>Gobr</translation>
    </message>
    <message>
        <source>Bugbear Stalker</source>
        <translation>Gobří stopař</translation>
    </message>
    <message>
        <source>Bugbear Warrior</source>
        <translation>Gobří válečník</translation>
    </message>
    <message>
        <source>Bulette</source>
        <translation>Buleta</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Popálení</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Hoří</translation>
    </message>
    <message>
        <source>Burning Hammer</source>
        <translation>Hořící kladivo</translation>
    </message>
    <message>
        <source>Burning Hands</source>
        <translation>Hořící ruce</translation>
    </message>
    <message>
        <source>Burns whoever touches one crafted metal object in sight; a bonus action on later turns repeats it while in range. A burned holder or wearer makes a Constitution save or drops it if able. If it keeps the object, its attacks and checks have disadvantage until the caster&apos;s next turn.</source>
        <translation>Popálí každého, kdo se dotýká jednoho kovového výrobku na dohled; v dalších tazích to bonusová akce zopakuje, je-li v dosahu. Popálený, který ho drží či nosí, ho bez úspěšné záchrany na Odolnost upustí, může-li. Ponechá-li si ho, má do sesilatelova příštího tahu nevýhodu k útokům a ověřením.</translation>
    </message>
    <message>
        <source>Burns whoever touches one crafted metal object in sight; a bonus action on later turns repeats it. A burned holder or wearer makes a Constitution save or drops it if able. If it keeps the object, its attacks and checks have disadvantage until the caster&apos;s next turn.</source>
        <translation>Popálí každého, kdo se dotýká jednoho kovového výrobku na dohled; v dalších tazích to bonusová akce zopakuje. Popálený, který ho drží či nosí, ho bez úspěšné záchrany na Odolnost upustí, může-li. Ponechá-li si ho, má do sesilatelova příštího tahu nevýhodu k útokům a ověřením.</translation>
    </message>
    <message>
        <source>Burst of Ingenuity</source>
        <translation>Záblesk důvtipu</translation>
    </message>
    <message>
        <source>By magic it becomes a humanoid or beast of its CR or lower, or itself again, as it also does on death. Gear merges or stays worn. It keeps its hit points, Hit Dice, alignment, speech, proficiencies, mental scores, Legendary Resistance, lair actions and this action. All else comes from the new shape, bar class features and legendary actions.</source>
        <translation>Kouzlem se změní v humanoida či zvíře nejvýše své nebezpečnosti, nebo zpět v sebe, což nastane i smrtí. Výbava splyne, nebo zůstane na něm. Ponechá si životy, kostky životů, přesvědčení, řeč, zdatnosti, duševní vlastnosti, Legendární odolnost, akce doupěte a tuto akci. Zbytek přebírá z nové podoby, kromě schopností povolání a legendárních akcí.</translation>
    </message>
    <message>
        <source>By magic it becomes a humanoid or beast of its CR or lower, or itself again, as it also does on death. Gear merges or stays worn. It takes the shape&apos;s AC, speeds, Str, Dex and other actions, plus whatever it lacks bar class features and legendary or lair actions. It keeps speech, and its Bite if the shape can bite.</source>
        <translation>Kouzlem se změní v humanoida či zvíře nejvýše své nebezpečnosti, nebo zpět v sebe, což nastane i smrtí. Výbava splyne, nebo zůstane na něm. Přebírá OČ, rychlosti, Sílu, Obratnost a ostatní akce podoby i vše, co sám nemá, kromě schopností povolání, legendárních akcí a akcí doupěte. Zůstává mu řeč a také Kousnutí, umí-li podoba kousat.</translation>
    </message>
    <message>
        <source>By magic it becomes a humanoid or beast of its CR or lower, or itself again, as it also does on death. Gear merges or stays worn. It takes the shape&apos;s AC, speeds, Str, Dex and senses, plus whatever it lacks bar class features and legendary or lair actions. It keeps speech and all else.</source>
        <translation>Kouzlem se změní v humanoida či zvíře nejvýše své nebezpečnosti, nebo zpět v sebe, což nastane i smrtí. Výbava splyne, nebo zůstane na něm. Přebírá OČ, rychlosti, Sílu, Obratnost a smysly podoby i vše, co sám nemá, kromě schopností povolání, legendárních akcí a akcí doupěte. Řeč a vše ostatní mu zůstává.</translation>
    </message>
    <message>
        <source>Cacophony</source>
        <translation>Kakofonie</translation>
    </message>
    <message>
        <source>Call Lightning</source>
        <translation>Přivolej blesky</translation>
    </message>
    <message>
        <source>Calm Emotions</source>
        <translation>Uklidni emoce</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Velbloud</translation>
    </message>
    <message>
        <source>Cannot act until it has lost that many actions. End it when it has.</source>
        <translation>Nemůže jednat, dokud neztratí tolik akcí. Pak stav ukončete.</translation>
    </message>
    <message>
        <source>Cannot act, and is blinded, prone and off-guard, with a status penalty of 4 to AC, Reflex and Perception.</source>
        <translation>Nemůže jednat, je slepý, leží a je nekrytý, se stavovým postihem 4 k OČ, Reflexům a Vnímání.</translation>
    </message>
    <message>
        <source>Cannot move or use both hands. Attacks -2 and Dexterity -4.</source>
        <translation>Nemůže se pohybovat ani použít obě ruce. Útoky -2 a Obratnost -4.</translation>
    </message>
    <message>
        <source>Cannot move, and can do little but try to get free. AC -4, and no Dexterity bonus to it.</source>
        <translation>Nemůže se hýbat a může se leda zkusit vyprostit. OČ -4 a bez bonusu za Obratnost.</translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation>Trik</translation>
    </message>
    <message>
        <source>Captain&apos;s Charm</source>
        <translation>Kapitánův šarm</translation>
    </message>
    <message>
        <source>Cast a Spell</source>
        <translation>Seslání kouzla</translation>
    </message>
    <message>
        <source>Cast on being damaged by a creature in sight and in range; that creature is the target.</source>
        <translation>Sesílá se, když sesilatele zraní tvor na dohled a v dosahu; ten je cílem.</translation>
    </message>
    <message>
        <source>Cast on seeing a creature cast with components. On a failure its spell fizzles and the action is lost, but it keeps the slot.</source>
        <translation>Sesílá se při spatření tvora, který kouzlí se složkami. Při neúspěchu jeho kouzlo selže a akce propadne, ale pozice mu zůstane.</translation>
    </message>
    <message>
        <source>Cast on seeing a creature cast. Its spell fails if no higher than the slot used; otherwise it takes a spellcasting ability check, DC 10 + that spell&apos;s level.</source>
        <translation>Sesílá se při spatření tvora, který kouzlí. Jeho kouzlo selže, není-li vyšší než použitá pozice; jinak je třeba ověření sesílací vlastnosti se SO 10 + úroveň onoho kouzla.</translation>
    </message>
    <message>
        <source>Cast right after a melee weapon or unarmed hit, adding to its damage. After each burn, a Constitution save can end the spell. The burn also gains 1d6 per extra slot level.</source>
        <translation>Sesílá se hned po zásahu zbraní na blízko či beze zbraně a přičte se k jeho zranění. Po každém popálení může kouzlo ukončit záchrana na Odolnost. I popálení roste o 1d6 za úroveň pozice navíc.</translation>
    </message>
    <message>
        <source>Cast right after a melee weapon or unarmed hit, adding to its damage. The target glows brightly for 5 ft. and invisibility does not help it.</source>
        <translation>Sesílá se hned po zásahu zbraní na blízko či beze zbraně a přičte se k jeho zranění. Cíl jasně svítí na 5 stop a neviditelnost mu nepomůže.</translation>
    </message>
    <message>
        <source>Cast right after a melee weapon or unarmed hit; the damage is part of that attack. Fiends and undead take 1d8 more.</source>
        <translation>Sesílá se hned po zásahu zbraní na blízko či beze zbraně; zranění je součástí útoku. Běsi a nemrtví utrpí o 1d8 víc.</translation>
    </message>
    <message>
        <source>Cast right after a weapon hit. Large and bigger targets save with advantage. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC. A creature in reach may try too. Each higher slot level adds 1d6 damage.</source>
        <translation>Sesílá se hned po zásahu zbraní. Velké a větší cíle mají k záchraně výhodu. Vyproštění stojí akci a ověření Síly (Atletiky) proti SO kouzla. Zkusit to může i tvor v dosahu. Každá vyšší úroveň pozice přidá 1d6 zranění.</translation>
    </message>
    <message>
        <source>Cast when hit by an attack, against which it already counts, or when targeted by Magic Missile, which it stops.</source>
        <translation>Sesílá se při zásahu útokem, proti němuž už platí, nebo proti kouzlu Magická střela, které zastaví.</translation>
    </message>
    <message>
        <source>Cast when the caster or a creature falls. Up to 5 falling creatures sink 60 feet a round and land unhurt; landing ends it for each.</source>
        <translation>Sesílá se, když sesilatel či tvor padá. Až 5 padajících tvorů klesá o 60 stop za kolo a přistane bez zranění; přistáním jim kouzlo končí.</translation>
    </message>
    <message>
        <source>Cast when the caster or a creature in sight falls. Up to 5 falling creatures sink 60 feet a round and land unhurt; landing ends it for each.</source>
        <translation>Sesílá se, když sesilatel či tvor na dohled padá. Až 5 padajících tvorů klesá o 60 stop za kolo a přistane bez zranění; přistáním jim kouzlo končí.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kočka</translation>
    </message>
    <message>
        <source>Celestial Restoration</source>
        <translation>Nebeská obnova</translation>
    </message>
    <message>
        <source>Celestial, Common</source>
        <translation>nebeština, obecná řeč</translation>
    </message>
    <message>
        <source>Celestial, Elvish, Sylvan, telepathy 120 ft.</source>
        <translation>nebeština, elfština, sylvánština, telepatie 120 stop</translation>
    </message>
    <message>
        <source>Celestial, Elvish, Sylvan, telepathy 60 ft.</source>
        <translation>nebeština, elfština, sylvánština, telepatie 60 stop</translation>
    </message>
    <message>
        <source>Celestial; understands Common, Elvish, Sylvan (does not speak them)</source>
        <translation>nebeština; rozumí: obecná řeč, elfština, sylvánština (těmi nemluví)</translation>
    </message>
    <message>
        <source>Celestial; understands Common, Primordial (Auran) (does not speak them)</source>
        <translation>nebeština; rozumí: obecná řeč, prařeč (auranština) (těmi nemluví)</translation>
    </message>
    <message>
        <source>Celestials, elementals, fey, fiends and undead attack the caster with disadvantage. An action spends the spell: a touch frees someone from their charm, fear or possession; or one of them hit by a melee spell attack goes to its home plane unless it makes a Charisma save.</source>
        <translation>Nebešťané, elementálové, víly, běsi a nemrtví útočí na sesilatele s nevýhodou. Akcí lze kouzlo spotřebovat: dotyk někoho zbaví jejich zmámení, strachu či posednutí; nebo je jeden z nich zasažený útokem kouzlem na blízko zahnán do domovské sféry, neuspěje-li v záchraně na Charisma.</translation>
    </message>
    <message>
        <source>Celestials, elementals, fey, fiends and undead attack the caster with disadvantage. An action spends the spell: a touch frees someone from their charm, fear or possession; or one of them seen within 5 feet goes to its home plane unless it makes a Charisma save.</source>
        <translation>Nebešťané, elementálové, víly, běsi a nemrtví útočí na sesilatele s nevýhodou. Akcí lze kouzlo spotřebovat: dotyk někoho zbaví jejich zmámení, strachu či posednutí; nebo je jeden z nich viděný do 5 stop zahnán do domovské sféry, neuspěje-li v záchraně na Charisma.</translation>
    </message>
    <message>
        <source>Centaur</source>
        <translation>Kentaur</translation>
    </message>
    <message>
        <source>Centaur Trooper</source>
        <translation>Kentauří voják</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Řetěz</translation>
    </message>
    <message>
        <source>Chain Devil</source>
        <translation>Řetězový ďábel</translation>
    </message>
    <message>
        <source>Chain Lightning</source>
        <translation>Řetězový blesk</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>Změna podoby</translation>
    </message>
    <message>
        <source>Changes how the caster and its gear look: height by up to 1 foot, same limbs. Touch gives it away; so does an action with an Investigation check against the spell&apos;s DC.</source>
        <translation>Změní vzhled sesilatele i výbavy: výšku až o 1 stopu, končetiny stejné. Prozradí ho dotyk nebo akce s ověřením Pátrání proti SO kouzla.</translation>
    </message>
    <message>
        <source>Channel Negative Energy</source>
        <translation>Usměrnění negativní energie</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Zteč</translation>
    </message>
    <message>
        <source>Charged Tendril</source>
        <translation>Nabitý úponek</translation>
    </message>
    <message>
        <source>Charging Horn</source>
        <translation>Výpad rohem</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Zmámení</translation>
    </message>
    <message>
        <source>Charm Monster</source>
        <translation>Zmam netvora</translation>
    </message>
    <message>
        <source>Charm Person</source>
        <translation>Zmam osobu</translation>
    </message>
    <message>
        <source>Charmed</source>
        <translation>Zmámený</translation>
    </message>
    <message>
        <source>Children of the Night</source>
        <translation>Děti noci</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Mrazení</translation>
    </message>
    <message>
        <source>Chill Touch</source>
        <translation>Mrazivý dotyk</translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation>Chiméra</translation>
    </message>
    <message>
        <source>Chomp</source>
        <translation>Chňapnutí</translation>
    </message>
    <message>
        <source>Choose among celestials, elementals, fey, fiends, undead. They cannot enter (teleporting in takes a Charisma save), attack those inside with disadvantage and cannot charm, frighten or possess them. May be reversed to hold them in. +1 hour per extra slot level. Consumes 100 gp of components.</source>
        <translation>Vyber z nebešťanů, elementálů, víl, běsů, nemrtvých. Nemohou vstoupit (teleportace chce záchranu na Charisma), na tvory uvnitř útočí s nevýhodou a nezmámí je, nevystraší ani neposednou. Lze obrátit a držet je uvnitř. +1 hodina za úroveň pozice navíc. Spotřebuje suroviny za 100 zl.</translation>
    </message>
    <message>
        <source>Choose one: disadvantage on one ability&apos;s checks and saves; disadvantage attacking the caster; a Wisdom save as each turn starts, or it loses its action; 1d8 more necrotic from the caster&apos;s attacks and spells. Slot level 4: 10 minutes. Without concentration from level 5: 8 hours; 7: 24 hours; 9: until dispelled.</source>
        <translation>Jedna možnost: nevýhoda k ověřením a záchranám jedné vlastnosti; nevýhoda k útokům na sesilatele; na začátku každého tahu záchrana na Moudrost, jinak přijde o akci; o 1d8 nekrotického zranění víc od sesilatelových útoků a kouzel. Pozice 4. úrovně: 10 minut. Bez soustředění od 5.: 8 hodin; 7.: 24 hodin; 9.: do rozptýlení.</translation>
    </message>
    <message>
        <source>Choose one: disadvantage on one ability&apos;s checks and saves; disadvantage attacking the caster; a Wisdom save as each turn starts, or it must Dodge; 1d8 more necrotic from the caster&apos;s attacks and spells. Slot level 4: 10 minutes. Without concentration from level 5: 8 hours; 7: 24 hours; 9: until dispelled.</source>
        <translation>Jedna možnost: nevýhoda k ověřením a záchranám jedné vlastnosti; nevýhoda k útokům na sesilatele; na začátku každého tahu záchrana na Moudrost, jinak musí Uhýbat; o 1d8 nekrotického zranění víc od sesilatelových útoků a kouzel. Pozice 4. úrovně: 10 minut. Bez soustředění od 5.: 8 hodin; 7.: 24 hodin; 9.: do rozptýlení.</translation>
    </message>
    <message>
        <source>Choose one; an action repeats or switches. Flood: water rises 20 feet, or a wave each round carries vessels up to Huge (25% capsize). Part the water. Redirect its flow. Whirlpool (50 feet wide, 25 deep): pulls swimmers within 25 feet 10 feet closer; entering or ending a turn in it deals 2d8 bludgeoning, Strength save for half. Leaving takes an action and an Athletics check against the spell&apos;s DC.</source>
        <translation>Jedna možnost; akcí se opakuje či mění. Záplava: voda stoupne o 20 stop, nebo vlna každé kolo unáší nejvýš obrovská plavidla (25 % se převrhne). Rozestoupení vody. Změna proudu. Vír (50 stop široký, 25 hluboký): plavce do 25 stop přitáhne o 10 stop; vstup nebo konec tahu v něm dá 2d8 drtivého zranění, při záchraně na Sílu polovinu. Únik vyžaduje akci a ověření Atletiky proti SO kouzla.</translation>
    </message>
    <message>
        <source>Choose one; an action repeats or switches. Flood: water rises 20 feet, or a wave each round carries vessels up to Huge (25% capsize). Part the water. Redirect its flow. Whirlpool (50 feet wide, 25 deep): pulls swimmers within 25 feet 10 feet closer; entering or starting a turn in it deals 2d8 bludgeoning, Strength save for half; failure also traps. Leaving takes an Athletics check against the spell&apos;s DC (if trapped, an action and with disadvantage).</source>
        <translation>Jedna možnost; akcí se opakuje či mění. Záplava: voda stoupne o 20 stop, nebo vlna každé kolo unáší nejvýš obrovská plavidla (25 % se převrhne). Rozestoupení vody. Změna proudu. Vír (50 stop široký, 25 hluboký): plavce do 25 stop přitáhne o 10 stop; vstup nebo začátek tahu v něm dá 2d8 drtivého zranění, při záchraně na Sílu polovinu; neúspěch i uvězní. Únik vyžaduje ověření Atletiky proti SO kouzla (uvězněný akcí a s nevýhodou).</translation>
    </message>
    <message>
        <source>Choose one; an action switches. Gills: breathes water and swims at walking speed. New looks and voice, with the same size, limbs and statistics. Natural weapon: unarmed hits do 1d6 (slashing, piercing or bludgeoning) and are proficient, magical and +1 to hit and damage.</source>
        <translation>Jedna možnost; akcí ji lze změnit. Žábry: dýchá pod vodou a plave rychlostí chůze. Nový vzhled a hlas při stejné velikosti, končetinách i statistikách. Přirozená zbraň: údery beze zbraně dávají 1d6 drtivého, bodného či sečného zranění a jsou se zdatností, magické a s +1 k zásahu i zranění.</translation>
    </message>
    <message>
        <source>Choose one; an action switches. Gills: breathes water and swims at walking speed. New looks and voice, with the same size, limbs and statistics. Natural weapon: unarmed hits do 1d6 (slashing, piercing or bludgeoning) and use the spellcasting modifier to hit and for damage.</source>
        <translation>Jedna možnost; akcí ji lze změnit. Žábry: dýchá pod vodou a plave rychlostí chůze. Nový vzhled a hlas při stejné velikosti, končetinách i statistikách. Přirozená zbraň: údery beze zbraně dávají 1d6 drtivého, bodného či sečného zranění a k zásahu i zranění používají sesílací opravu.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight that can hear and can be charmed. Those fighting the caster&apos;s side save with advantage. Failure: disadvantage on Perception to notice anyone else, while the caster can speak and act and is heard.</source>
        <translation>Zvolení tvorové na dohled, kteří slyší a lze je zmámit. Kdo bojuje se sesilatelovou stranou, má k záchraně výhodu. Neúspěch: nevýhoda k Vnímání kohokoli jiného, dokud sesilatel může mluvit a jednat a je slyšet.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight that can hear and can be charmed. With a bonus action the caster names a horizontal direction; each spends all its movement that way next turn, avoiding plainly deadly hazards, then saves again.</source>
        <translation>Zvolení tvorové na dohled, kteří slyší a lze je zmámit. Sesilatel bonusovou akcí určí vodorovný směr; každý tam v příštím tahu vydá celý pohyb, mimo zjevně smrtící nástrahy, a pak záchranu opakuje.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight that can hear. A failure goes by current hit points. Up to 20: dies. Up to 30: 1 hour stunned, blinded and deafened. Up to 40: blinded and deafened for 10 minutes. Up to 50: deafened for 1 minute. Any celestial, elemental, fey or fiend that fails is sent home for 24 hours, barring Wish.</source>
        <translation>Zvolení tvorové na dohled, kteří slyší. Neúspěch závisí na současných životech. Do 20: zemře. Do 30: slepý, hluchý a ochromený na 1 hodinu. Do 40: slepý a hluchý na 10 minut. Do 50: hluchý na 1 minutu. Každý neúspěšný nebešťan, elementál, víla či běs je na 24 hodin zahnán domů; pomůže jen Přání.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight. Those fighting the caster&apos;s side always succeed. Failure: -10 to Perception, passive too.</source>
        <translation>Zvolení tvorové na dohled. Kdo bojuje se sesilatelovou stranou, vždy uspěje. Neúspěch: -10 k Vnímání, i pasivnímu.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight. With a bonus action the caster names a horizontal direction; each spends all its movement that way next turn, by the safest route, then saves again.</source>
        <translation>Zvolení tvorové na dohled. Sesilatel bonusovou akcí určí vodorovný směr; každý tam v příštím tahu vydá celý pohyb, nejbezpečnější cestou, a pak záchranu opakuje.</translation>
    </message>
    <message>
        <source>Chosen creatures only. Each failed repeat of the save deals 5d10 psychic.</source>
        <translation>Jen zvolení tvorové. Každá neúspěšná opakovaná záchrana způsobí 5d10 psychického zranění.</translation>
    </message>
    <message>
        <source>Chosen creatures only. When Incapacitated ends, a second failed save leaves it Unconscious for the duration. Those who never sleep or are immune to Exhaustion pass. Damage or a neighbour&apos;s action wakes it.</source>
        <translation>Jen zvolení tvorové. Na konci neschopnosti hází znovu; při neúspěchu je do konce kouzla v bezvědomí. Kdo nespí či je imunní vůči vyčerpání, uspěje. Probudí ho zranění či akce souseda.</translation>
    </message>
    <message>
        <source>Chosen creatures. A failure goes by current hit points. Up to 20: dies. Up to 30: 1 hour stunned, blinded and deafened. Up to 40: blinded and deafened for 10 minutes. Up to 50: deafened for 1 minute. Any celestial, elemental, fey or fiend that fails is sent home for 24 hours, barring Wish.</source>
        <translation>Zvolení tvorové. Neúspěch závisí na současných životech. Do 20: zemře. Do 30: slepý, hluchý a ochromený na 1 hodinu. Do 40: slepý a hluchý na 10 minut. Do 50: hluchý na 1 minutu. Každý neúspěšný nebešťan, elementál, víla či běs je na 24 hodin zahnán domů; pomůže jen Přání.</translation>
    </message>
    <message>
        <source>Chosen types among aberrations, undead, fiends, fey, elementals and celestials cannot enter, nor charm, frighten or possess anyone inside. Add one effect, for chosen creature types: no fear, fear, darkness, daylight, silence, shared speech, no teleports or planar travel, no undead from the buried, or resistance or vulnerability to one damage type. It cannot overlap another. Uses up components worth 1000 gp.</source>
        <translation>Zvolené typy, a to aberace, nebešťané, elementálové, víly, běsi a nemrtví nemohou vstoupit ani uvnitř nikoho zmámit, vystrašit či posednout. Navíc jeden účinek pro zvolené typy tvorů: žádný strach, strach, tma, denní světlo, ticho, společná řeč, zákaz teleportace a cest sférami, pohřbení nevstanou jako nemrtví, nebo odolnost či zranitelnost vůči jednomu typu zranění. Nesmí se překrývat s jiným. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>Chromatic Orb</source>
        <translation>Barevná koule</translation>
    </message>
    <message>
        <source>Chuul</source>
        <translation>Čúl</translation>
    </message>
    <message>
        <source>Circle of Death</source>
        <translation>Kruh smrti</translation>
    </message>
    <message>
        <source>Clairvoyance</source>
        <translation>Jasnozřivost</translation>
    </message>
    <message>
        <source>Claw</source>
        <translation>Dráp</translation>
    </message>
    <message>
        <source>Claw Attack</source>
        <translation>Útok drápem</translation>
    </message>
    <message>
        <source>Claws</source>
        <translation>Drápy</translation>
    </message>
    <message>
        <source>Claws as bear or hybrid; the axe as humanoid or hybrid.</source>
        <translation>Drápy jako medvěd či hybrid; sekera jako humanoid či hybrid.</translation>
    </message>
    <message>
        <source>Claws only while it flies.</source>
        <translation>Drápy jen za letu.</translation>
    </message>
    <message>
        <source>Clay Golem</source>
        <translation>Hliněný golem</translation>
    </message>
    <message>
        <source>Cloaked Flight</source>
        <translation>Skrytý let</translation>
    </message>
    <message>
        <source>Cloaker</source>
        <translation>Plášťovec</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Klon</translation>
    </message>
    <message>
        <source>Cloud Giant</source>
        <translation>Oblačný obr</translation>
    </message>
    <message>
        <source>Cloud of Insects</source>
        <translation>Mračno hmyzu</translation>
    </message>
    <message>
        <source>Cloudkill</source>
        <translation>Oblak smrti</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Kyj</translation>
    </message>
    <message>
        <source>Clumsy</source>
        <translation>Neohrabaný</translation>
    </message>
    <message>
        <source>Cockatrice</source>
        <translation>Kokatrice</translation>
    </message>
    <message>
        <source>Cold Breath</source>
        <translation>Mrazivý dech</translation>
    </message>
    <message>
        <source>Cold Gale</source>
        <translation>Ledový vichr</translation>
    </message>
    <message>
        <source>Cold damage costs it 20 ft. of speed through its next turn.</source>
        <translation>Zranění chladem mu do konce příštího tahu sníží rychlost o 20 stop.</translation>
    </message>
    <message>
        <source>Cold damage slows it by 20 feet through its next turn.</source>
        <translation>Chladné zranění ho do konce jeho příštího tahu zpomalí o 20 stop.</translation>
    </message>
    <message>
        <source>Color Spray</source>
        <translation>Barevná sprška</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Rozkaz</translation>
    </message>
    <message>
        <source>Commanding Presence</source>
        <translation>Velitelská přítomnost</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>obecná řeč</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in bear form)</source>
        <translation>obecná řeč (jako medvěd nemluví)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in boar form)</source>
        <translation>obecná řeč (jako kanec nemluví)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in rat form)</source>
        <translation>obecná řeč (jako krysa nemluví)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in tiger form)</source>
        <translation>obecná řeč (jako tygr nemluví)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in wolf form)</source>
        <translation>obecná řeč (jako vlk nemluví)</translation>
    </message>
    <message>
        <source>Common (mute in animal form)</source>
        <translation>obecná řeč (němý ve zvířecí podobě)</translation>
    </message>
    <message>
        <source>Common plus five more languages</source>
        <translation>obecná řeč a pět dalších jazyků</translation>
    </message>
    <message>
        <source>Common plus one more language</source>
        <translation>obecná řeč a jeden další jazyk</translation>
    </message>
    <message>
        <source>Common plus three more languages</source>
        <translation>obecná řeč a tři další jazyky</translation>
    </message>
    <message>
        <source>Common plus two more languages</source>
        <translation>obecná řeč a dva další jazyky</translation>
    </message>
    <message>
        <source>Common plus up to five other languages</source>
        <translation>obecná řeč a navíc až pět dalších jazyků</translation>
    </message>
    <message>
        <source>Common, Draconic</source>
        <translation>obecná řeč, dračí řeč</translation>
    </message>
    <message>
        <source>Common, Draconic, Sylvan</source>
        <translation>obecná řeč, dračí řeč, sylvánština</translation>
    </message>
    <message>
        <source>Common, Druidic, Elvish, Sylvan</source>
        <translation>obecná řeč, druidština, elfština, sylvánština</translation>
    </message>
    <message>
        <source>Common, Druidic, Sylvan</source>
        <translation>obecná řeč, druidština, sylvánština</translation>
    </message>
    <message>
        <source>Common, Elvish, Sylvan</source>
        <translation>obecná řeč, elfština, sylvánština</translation>
    </message>
    <message>
        <source>Common, Giant</source>
        <translation>obecná řeč, obří řeč</translation>
    </message>
    <message>
        <source>Common, Giant, Primordial (Aquan)</source>
        <translation>obecná řeč, obří řeč, prařeč (akvanština)</translation>
    </message>
    <message>
        <source>Common, Giant, Winter Wolf</source>
        <translation>obecná řeč, obří řeč, řeč zimních vlků</translation>
    </message>
    <message>
        <source>Common, Goblin</source>
        <translation>obecná řeč, skřetština</translation>
    </message>
    <message>
        <source>Common, Infernal</source>
        <translation>obecná řeč, ďábelština</translation>
    </message>
    <message>
        <source>Common, Orc</source>
        <translation>obecná řeč, orkština</translation>
    </message>
    <message>
        <source>Common, Primordial (Aquan)</source>
        <translation>obecná řeč, prařeč (akvanština)</translation>
    </message>
    <message>
        <source>Common, Primordial (Auran)</source>
        <translation>obecná řeč, prařeč (auranština)</translation>
    </message>
    <message>
        <source>Common, Sphinx</source>
        <translation>obecná řeč, řeč sfing</translation>
    </message>
    <message>
        <source>Common, Thieves&apos; Cant</source>
        <translation>obecná řeč, zlodějská hantýrka</translation>
    </message>
    <message>
        <source>Commoner</source>
        <translation>Prostý člověk</translation>
    </message>
    <message>
        <source>Commune</source>
        <translation>Rozmluva s božstvem</translation>
    </message>
    <message>
        <source>Commune with Nature</source>
        <translation>Rozmluva s přírodou</translation>
    </message>
    <message>
        <source>Comprehend Languages</source>
        <translation>Porozumění jazykům</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Protažení</translation>
    </message>
    <message>
        <source>Compulsion</source>
        <translation>Nutkání</translation>
    </message>
    <message>
        <source>Concealed</source>
        <translation>Zastřený</translation>
    </message>
    <message>
        <source>Cone of Cold</source>
        <translation>Kužel mrazu</translation>
    </message>
    <message>
        <source>Confer Fire Resistance</source>
        <translation>Propůjčení odolnosti vůči ohni</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Zmatený</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Zmatek</translation>
    </message>
    <message>
        <source>Conjure Animals</source>
        <translation>Vyvolej zvířata</translation>
    </message>
    <message>
        <source>Conjure Celestial</source>
        <translation>Vyvolej nebešťana</translation>
    </message>
    <message>
        <source>Conjure Elemental</source>
        <translation>Vyvolej elementála</translation>
    </message>
    <message>
        <source>Conjure Fey</source>
        <translation>Vyvolej vílu</translation>
    </message>
    <message>
        <source>Conjure Infernal Chain</source>
        <translation>Vyvolání pekelného řetězu</translation>
    </message>
    <message>
        <source>Conjure Minor Elementals</source>
        <translation>Vyvolej menší elementály</translation>
    </message>
    <message>
        <source>Conjure Woodland Beings</source>
        <translation>Vyvolej lesní bytosti</translation>
    </message>
    <message>
        <source>Constrict</source>
        <translation>Škrcení</translation>
    </message>
    <message>
        <source>Constrictor Snake</source>
        <translation>Škrtič</translation>
    </message>
    <message>
        <source>Constructs save with disadvantage. Unattended mundane objects are damaged too.</source>
        <translation>Výtvory házejí s nevýhodou. Poškodí i volné nemagické předměty.</translation>
    </message>
    <message>
        <source>Consume Life</source>
        <translation>Strávení života</translation>
    </message>
    <message>
        <source>Consume Memories</source>
        <translation>Pohlcení vzpomínek</translation>
    </message>
    <message>
        <source>Contact Other Plane</source>
        <translation>Spojení s jinou sférou</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>Nákaza</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>Pojistka</translation>
    </message>
    <message>
        <source>Continual Flame</source>
        <translation>Věčný plamen</translation>
    </message>
    <message>
        <source>Control Water</source>
        <translation>Ovládni vodu</translation>
    </message>
    <message>
        <source>Control Weather</source>
        <translation>Ovládni počasí</translation>
    </message>
    <message>
        <source>Copies any spell up to level 8, free of requirements. Or: a mundane object up to 25000 gp and 300 ft.; full healing and Greater Restoration for 20 and the caster; one lasting resistance for 10; immunity to one effect for 10 for 8 hours; one feat swapped; a reroll from the last round, with advantage or disadvantage; or what the GM allows. These strain the caster: until a long rest each spell deals it 1d10 unpreventable necrotic per level, Strength is 3 for 2d4 days (a day&apos;s rest counts as 2), and a 33% chance never to cast this again.</source>
        <translation>Napodobí kouzlo do 8. úrovně bez požadavků. Nebo: nemagický předmět do 25000 zl a 300 stop; plné vyléčení a Mocné navrácení pro 20 a sesilatele; jedno trvalé odolání pro 10; imunita vůči jednomu účinku pro 10 na 8 hodin; výměna odbornosti; přehození hodu z posledního kola s výhodou či nevýhodou; či co PJ dovolí. To sesilatele vysílí: do dlouhého odpočinku mu každé kouzlo dá 1d10 neodvratného nekrotického zranění za úroveň, Sílu má 3 na 2d4 dní (den klidu platí za 2) a na 33 % už toto kouzlo nikdy nesešle.</translation>
    </message>
    <message>
        <source>Copies any spell up to level 8, free of requirements. Or: a mundane object up to 25000 gp and 300 ft.; full healing and Greater Restoration for 20; one lasting resistance for 10; immunity to one effect for 10 for 8 hours; a reroll from the last round, with advantage or disadvantage; or what the GM allows. These strain the caster: until a long rest each spell deals it 1d10 unpreventable necrotic per level, Strength is 3 for 2d4 days (a day&apos;s rest counts as 2), and a 33% chance never to cast this again.</source>
        <translation>Napodobí kouzlo do 8. úrovně bez požadavků. Nebo: nemagický předmět do 25000 zl a 300 stop; plné vyléčení a Mocné navrácení pro 20; jedno trvalé odolání pro 10; imunita vůči jednomu účinku pro 10 na 8 hodin; přehození hodu z posledního kola s výhodou či nevýhodou; či co PJ dovolí. To sesilatele vysílí: do dlouhého odpočinku mu každé kouzlo dá 1d10 neodvratného nekrotického zranění za úroveň, Sílu má 3 na 2d4 dní (den klidu platí za 2) a na 33 % už toto kouzlo nikdy nesešle.</translation>
    </message>
    <message>
        <source>Copper Dragon Wyrmling</source>
        <translation>Měděné dráče</translation>
    </message>
    <message>
        <source>Corrode Metal</source>
        <translation>Leptání kovu</translation>
    </message>
    <message>
        <source>Corrosive Form</source>
        <translation>Žíravé tělo</translation>
    </message>
    <message>
        <source>Corrupting Touch</source>
        <translation>Zhoubný dotyk</translation>
    </message>
    <message>
        <source>Couatl</source>
        <translation>Kuatl</translation>
    </message>
    <message>
        <source>Counterspell</source>
        <translation>Protikouzlo</translation>
    </message>
    <message>
        <source>Coven Magic</source>
        <translation>Magie sabatu</translation>
    </message>
    <message>
        <source>Covers a 10-foot square of ground and does not burn. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there.</source>
        <translation>Pokryje čtverec země o straně 10 stop a nehoří. Oblast je těžký terén. Tvor si hází při seslání, při vstupu a když tam skončí tah.</translation>
    </message>
    <message>
        <source>Covers a 10-foot square of ground. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there.</source>
        <translation>Pokryje čtverec země o straně 10 stop. Oblast je těžký terén. Tvor si hází při seslání, při vstupu a když tam skončí tah.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there. A creature saves at most once a turn. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC.</source>
        <translation>Pokryje čtverec země o straně 20 stop. Oblast je těžký terén. Tvor si hází při seslání, při vstupu a když tam skončí tah. Tvor si hází nejvýš jednou za tah. Vyproštění stojí akci a ověření Síly (Atletiky) proti SO kouzla.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. A creature saves on first entering in a turn or starting its turn there; one already held just takes the damage. An action and a Strength or Dexterity check against the spell&apos;s DC frees it.</source>
        <translation>Pokryje čtverec země o straně 20 stop. Oblast je těžký terén. Tvor si hází, když tam poprvé v tahu vstoupí nebo začne tah; už zadržený rovnou utrpí zranění. Vyprostí ho akce a ověření Síly či Obratnosti proti SO kouzla.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. Only those there at the casting save, never the caster. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC.</source>
        <translation>Pokryje čtverec země o straně 20 stop. Oblast je těžký terén. Házejí si jen ti, kdo tam jsou při seslání, sesilatel nikdy. Vyproštění stojí akci a ověření Síly (Atletiky) proti SO kouzla.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. Only those there at the casting save. Breaking free takes an action and a Strength check against the spell&apos;s DC.</source>
        <translation>Pokryje čtverec země o straně 20 stop. Oblast je těžký terén. Házejí si jen ti, kdo tam jsou při seslání. Vyproštění stojí akci a ověření Síly proti SO kouzla.</translation>
    </message>
    <message>
        <source>Cowering</source>
        <translation>Strnulý hrůzou</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krab</translation>
    </message>
    <message>
        <source>Create Food and Water</source>
        <translation>Stvoř jídlo a vodu</translation>
    </message>
    <message>
        <source>Create Specter</source>
        <translation>Stvoření přízraku</translation>
    </message>
    <message>
        <source>Create Undead</source>
        <translation>Stvoř nemrtvé</translation>
    </message>
    <message>
        <source>Create Whirlwind</source>
        <translation>Stvoření víru</translation>
    </message>
    <message>
        <source>Create or Destroy Water</source>
        <translation>Stvoř či znič vodu</translation>
    </message>
    <message>
        <source>Creation</source>
        <translation>Stvoření</translation>
    </message>
    <message>
        <source>Creatures and objects are only difficult terrain to it. Ending a turn within an object deals it 1d10 force damage.</source>
        <translation>Tvorové a předměty jsou pro něj jen těžký terén. Konec tahu v předmětu mu způsobí silové zranění 1d10.</translation>
    </message>
    <message>
        <source>Creatures and objects are only difficult terrain to it. Ending its turn in an object deals it 1d10 force.</source>
        <translation>Tvorové a předměty jsou pro něj jen těžký terén. Skončí-li tah v předmětu, utrpí 1d10 silového zranění.</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <translation>Krokodýl</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Drcení</translation>
    </message>
    <message>
        <source>Cult Fanatic</source>
        <translation>Fanatik kultu</translation>
    </message>
    <message>
        <source>Cultist</source>
        <translation>Kultista</translation>
    </message>
    <message>
        <source>Cultist Fanatic</source>
        <translation>Fanatický kultista</translation>
    </message>
    <message>
        <source>Cunning Action</source>
        <translation>Mazaná akce</translation>
    </message>
    <message>
        <source>Cure Wounds</source>
        <translation>Zhoj zranění</translation>
    </message>
    <message>
        <source>Cursed Touch</source>
        <translation>Prokletý dotyk</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dýka</translation>
    </message>
    <message>
        <source>Damage Transfer</source>
        <translation>Přenos zranění</translation>
    </message>
    <message>
        <source>Damage of 10 or less that would drop it leaves it at 1 hit point.</source>
        <translation>Zranění nejvýše 10, které by ho skolilo, mu nechá 1 život.</translation>
    </message>
    <message>
        <source>Damage of 14 or less that would drop it leaves it at 1 hit point.</source>
        <translation>Zranění nejvýše 14, které by ho skolilo, mu nechá 1 život.</translation>
    </message>
    <message>
        <source>Damage of 7 or less that would drop it leaves it at 1 hit point.</source>
        <translation>Zranění nejvýše 7, které by ho skolilo, mu nechá 1 život.</translation>
    </message>
    <message>
        <source>Damage to it is split evenly with the creature it is wrapped around; its own half rounds down.</source>
        <translation>Zranění se dělí napůl mezi něj a tvora, kterého ovíjí; jeho polovina se zaokrouhluje dolů.</translation>
    </message>
    <message>
        <source>Damage wakes the sleeper, as does another creature&apos;s action. Both of its breaths share one use and one recharge.</source>
        <translation>Spáče probudí zranění nebo akce jiného tvora. Oba dechy mají společné použití i obnovení.</translation>
    </message>
    <message>
        <source>Dancing Lights</source>
        <translation>Tančící světla</translation>
    </message>
    <message>
        <source>Dark Devotion</source>
        <translation>Temná oddanost</translation>
    </message>
    <message>
        <source>Darkmantle</source>
        <translation>Temnoplášť</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Tma</translation>
    </message>
    <message>
        <source>Darkness Aura</source>
        <translation>Aura tmy</translation>
    </message>
    <message>
        <source>Darkvision</source>
        <translation>Vidění ve tmě</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Denní světlo</translation>
    </message>
    <message>
        <source>Dazed</source>
        <translation>Omámený</translation>
    </message>
    <message>
        <source>Dazzled</source>
        <translation>Oslněný</translation>
    </message>
    <message>
        <source>Deadly Leap</source>
        <translation>Smrtící skok</translation>
    </message>
    <message>
        <source>Deafened</source>
        <translation>Hluchý</translation>
    </message>
    <message>
        <source>Deafened, it loses its blindsight.</source>
        <translation>Ohluchne-li, ztrácí mimozrakové vnímání.</translation>
    </message>
    <message>
        <source>Death Burst</source>
        <translation>Posmrtný výbuch</translation>
    </message>
    <message>
        <source>Death Dog</source>
        <translation>Pes smrti</translation>
    </message>
    <message>
        <source>Death Glare</source>
        <translation>Smrtící pohled</translation>
    </message>
    <message>
        <source>Death Throes</source>
        <translation>Smrtelná křeč</translation>
    </message>
    <message>
        <source>Death Ward</source>
        <translation>Ochrana před smrtí</translation>
    </message>
    <message>
        <source>Deathless Agility</source>
        <translation>Nesmrtelná hbitost</translation>
    </message>
    <message>
        <source>Deathless Strike</source>
        <translation>Nesmrtelný úder</translation>
    </message>
    <message>
        <source>Deathly Teleport</source>
        <translation>Smrtící teleportace</translation>
    </message>
    <message>
        <source>Deception</source>
        <translation>Klamání</translation>
    </message>
    <message>
        <source>Deep Gnome (Svirfneblin)</source>
        <translation>Hlubinný gnóm (svirfneblin)</translation>
    </message>
    <message>
        <source>Deep Speech, Undercommon</source>
        <translation>hlubinština, temnobecná řeč</translation>
    </message>
    <message>
        <source>Deep Speech, telepathy 120 ft.</source>
        <translation>hlubinština, telepatie 120 stop</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Srnec</translation>
    </message>
    <message>
        <source>Defeats darkvision and ordinary light, and dispels overlapping light spells up to level 2. Cast on an unattended object, it moves with it and can be covered.</source>
        <translation>Nepronikne jí vidění ve tmě ani běžné světlo a rozptýlí překrývající se světelná kouzla do 2. úrovně. Seslána na volný předmět se pohybuje s ním a lze ji zakrýt.</translation>
    </message>
    <message>
        <source>Defeats darkvision and ordinary light, and dispels overlapping light spells up to level 2. It reaches around corners. Cast on a held or unattended object, it moves with it and can be covered.</source>
        <translation>Nepronikne jí vidění ve tmě ani běžné světlo a rozptýlí překrývající se světelná kouzla do 2. úrovně. Šíří se i za rohy. Seslána na držený či volný předmět se pohybuje s ním a lze ji zakrýt.</translation>
    </message>
    <message>
        <source>Deflect Missile</source>
        <translation>Odražení střely</translation>
    </message>
    <message>
        <source>Delayed Blast Fireball</source>
        <translation>Zpožděná ohnivá koule</translation>
    </message>
    <message>
        <source>Demiplane</source>
        <translation>Polosféra</translation>
    </message>
    <message>
        <source>Demonic Restoration</source>
        <translation>Démonická obnova</translation>
    </message>
    <message>
        <source>Demons are exempt.</source>
        <translation>Na démony to nepůsobí.</translation>
    </message>
    <message>
        <source>Destroy Metal</source>
        <translation>Zničení kovu</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Pátrání</translation>
    </message>
    <message>
        <source>Detect Evil and Good</source>
        <translation>Najdi zlo a dobro</translation>
    </message>
    <message>
        <source>Detect Magic</source>
        <translation>Najdi magii</translation>
    </message>
    <message>
        <source>Detect Poison and Disease</source>
        <translation>Najdi jed a nemoc</translation>
    </message>
    <message>
        <source>Detect Thoughts</source>
        <translation>Odhal myšlenky</translation>
    </message>
    <message>
        <source>Deva</source>
        <translation>Déva</translation>
    </message>
    <message>
        <source>Devil&apos;s Sight</source>
        <translation>Ďábelský zrak</translation>
    </message>
    <message>
        <source>Devilish Claw</source>
        <translation>Ďábelský dráp</translation>
    </message>
    <message>
        <source>Dexterity saves for half damage give it none on a success and half on a failure. This stops while it is Incapacitated.</source>
        <translation>Při záchraně na Obratnost pro poloviční zranění neutrpí při úspěchu nic a při neúspěchu polovinu. Nefunguje, když je neschopný.</translation>
    </message>
    <message>
        <source>Diabolical Restoration</source>
        <translation>Ďábelská obnova</translation>
    </message>
    <message>
        <source>Difficult terrain never slows it, and magic cannot slow or restrain it. For 5 ft. of movement it slips a grapple or mundane bonds.</source>
        <translation>Těžký terén ho nezpomalí a magie ho nezpomalí ani nezadrží. Za 5 stop pohybu unikne z uchvácení či nemagických pout.</translation>
    </message>
    <message>
        <source>Dimension Door</source>
        <translation>Dimenzionální dveře</translation>
    </message>
    <message>
        <source>Dire Wolf</source>
        <translation>Lítý vlk</translation>
    </message>
    <message>
        <source>Disadvantage on initiative.</source>
        <translation>Nevýhoda k iniciativě.</translation>
    </message>
    <message>
        <source>Disguise Self</source>
        <translation>Přestrojení</translation>
    </message>
    <message>
        <source>Disguises any visible creatures and their gear: height within 1 ft., same layout of limbs. Only an unwilling creature saves. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too.</source>
        <translation>Zamaskuje libovolné viděné tvory i s výbavou: výška o 1 stopu jinak, stejné uspořádání končetin. Hází si jen nesvolný tvor. Odhalí to akce a ověření Pátrání proti SO kouzla. Stejně tak dotyk.</translation>
    </message>
    <message>
        <source>Disguises land (not its overall shape) and buildings, not creatures, to all senses in a 1 mile square. Can add or remove difficult terrain. Truesight sees through it but still feels it.</source>
        <translation>Pro všechny smysly změní krajinu (ne její celkový tvar) a stavby, ne tvory, ve čtverci o straně 1 míle. Může přidat či zrušit těžký terén. Pravdivé vidění iluzi prohlédne, ale hmatná zůstane.</translation>
    </message>
    <message>
        <source>Disguises land and buildings, not creatures, to all senses in a 1 mile square. Can add or remove difficult terrain. Truesight sees through it but still feels it.</source>
        <translation>Pro všechny smysly změní krajinu a stavby, ne tvory, ve čtverci o straně 1 míle. Může přidat či zrušit těžký terén. Pravdivé vidění iluzi prohlédne, ale hmatná zůstane.</translation>
    </message>
    <message>
        <source>Disintegrate</source>
        <translation>Rozklad</translation>
    </message>
    <message>
        <source>Dispel Evil and Good</source>
        <translation>Rozptyl zlo a dobro</translation>
    </message>
    <message>
        <source>Dispel Magic</source>
        <translation>Rozptyl magii</translation>
    </message>
    <message>
        <source>Disrupt Life</source>
        <translation>Narušení života</translation>
    </message>
    <message>
        <source>Dissolving Pseudopod</source>
        <translation>Leptavá panožka</translation>
    </message>
    <message>
        <source>Dissonant Whispers</source>
        <translation>Nelibozvučný šepot</translation>
    </message>
    <message>
        <source>Divination</source>
        <translation>Věštba</translation>
    </message>
    <message>
        <source>Divination and scrying miss the target: someone willing, or an object or place of up to 10 ft. Consumes 25 gp of components.</source>
        <translation>Věštění a sledování mine svolného tvora, nebo místo či předmět do 10 stop. Spotřebuje suroviny za 25 zl.</translation>
    </message>
    <message>
        <source>Divine Aid</source>
        <translation>Božská pomoc</translation>
    </message>
    <message>
        <source>Divine Awareness</source>
        <translation>Božské vědomí</translation>
    </message>
    <message>
        <source>Divine Eminence</source>
        <translation>Božská vznešenost</translation>
    </message>
    <message>
        <source>Divine Favor</source>
        <translation>Boží přízeň</translation>
    </message>
    <message>
        <source>Divine Smite</source>
        <translation>Božský úder</translation>
    </message>
    <message>
        <source>Divine Word</source>
        <translation>Boží slovo</translation>
    </message>
    <message>
        <source>Djinni</source>
        <translation>Džin</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Uhýbání</translation>
    </message>
    <message>
        <source>Does nothing but watch, with -4 to skills used as reactions. A clear threat ends this.</source>
        <translation>Jen přihlíží a k dovednostem použitým jako reakce má -4. Zjevná hrozba to ukončí.</translation>
    </message>
    <message>
        <source>Dominate Beast</source>
        <translation>Podrob zvíře</translation>
    </message>
    <message>
        <source>Dominate Mind</source>
        <translation>Ovládnutí mysli</translation>
    </message>
    <message>
        <source>Dominate Monster</source>
        <translation>Podrob netvora</translation>
    </message>
    <message>
        <source>Dominate Person</source>
        <translation>Podrob osobu</translation>
    </message>
    <message>
        <source>Donkey</source>
        <translation>Osel</translation>
    </message>
    <message>
        <source>Doomed</source>
        <translation>Odsouzený</translation>
    </message>
    <message>
        <source>Doppelganger</source>
        <translation>Dvojník</translation>
    </message>
    <message>
        <source>Draconic</source>
        <translation>dračí řeč</translation>
    </message>
    <message>
        <source>Draconic Origin</source>
        <translation>Dračí původ</translation>
    </message>
    <message>
        <source>Draconic, Primordial (Aquan)</source>
        <translation>dračí řeč, prařeč (akvanština)</translation>
    </message>
    <message>
        <source>Draft Horse</source>
        <translation>Tažný kůň</translation>
    </message>
    <message>
        <source>Dragging a grappled creature does not slow it.</source>
        <translation>Vlečení uchváceného tvora ho nezpomaluje.</translation>
    </message>
    <message>
        <source>Dragon Turtle</source>
        <translation>Dračí želva</translation>
    </message>
    <message>
        <source>Dragon&apos;s Breath</source>
        <translation>Dračí dech</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>Vysátý</translation>
    </message>
    <message>
        <source>Draining Kiss</source>
        <translation>Vysávající polibek</translation>
    </message>
    <message>
        <source>Draining Swipe</source>
        <translation>Vysávající máchnutí</translation>
    </message>
    <message>
        <source>Dread Command</source>
        <translation>Děsivý rozkaz</translation>
    </message>
    <message>
        <source>Dreadful Glare</source>
        <translation>Děsuplný pohled</translation>
    </message>
    <message>
        <source>Dream</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>Dretch</source>
        <translation>Dreč</translation>
    </message>
    <message>
        <source>Drider</source>
        <translation>Drider</translation>
    </message>
    <message>
        <source>Dropped to 0 hit points by this poison, a target is stable, but Poisoned and Paralyzed for 1 hour even if healed.</source>
        <translation>Cíl sražený tímto jedem na 0 životů je stabilní, ale na 1 hodinu otrávený a paralyzovaný, i když je vyléčen.</translation>
    </message>
    <message>
        <source>Dropped to 0 hit points, it stays at 1 if it passes a Con save, DC 5 plus the damage. Radiant damage and critical hits allow no save.</source>
        <translation>Klesne-li na 0 životů, zůstane na 1, uspěje-li v záchraně na Odolnost se SO 5 plus zranění. Zářivé zranění a kritické zásahy záchranu nedovolují.</translation>
    </message>
    <message>
        <source>Dropped to 0, it stays at 1 on a Constitution save of DC 5 + the damage. Radiant damage and critical hits allow no save.</source>
        <translation>Při pádu na 0 zůstane na 1, uspěje-li v záchraně na Odolnost se SO 5 + zranění. Neplatí pro zářivé zranění a kritické zásahy.</translation>
    </message>
    <message>
        <source>Drops what it holds and flees, or cowers. Saves and checks are at -2.</source>
        <translation>Upustí, co drží, a prchá, nebo se krčí. Záchrany a ověření má -2.</translation>
    </message>
    <message>
        <source>Drops what it holds and takes no actions. AC -2, and no Dexterity bonus to it.</source>
        <translation>Upustí, co drží, a neprovádí akce. OČ -2 a bez bonusu za Obratnost.</translation>
    </message>
    <message>
        <source>Drow</source>
        <translation>Drow</translation>
    </message>
    <message>
        <source>Druid</source>
        <translation>Druid</translation>
    </message>
    <message>
        <source>Druidcraft</source>
        <translation>Druidovství</translation>
    </message>
    <message>
        <source>Druidic plus any two languages</source>
        <translation>druidština a navíc dva libovolné jazyky</translation>
    </message>
    <message>
        <source>Dryad</source>
        <translation>Dryáda</translation>
    </message>
    <message>
        <source>Duergar</source>
        <translation>Duergar</translation>
    </message>
    <message>
        <source>Duergar Resilience</source>
        <translation>Duergarská houževnatost</translation>
    </message>
    <message>
        <source>Dust Mephit</source>
        <translation>Prachový mefit</translation>
    </message>
    <message>
        <source>Dwarvish, Undercommon</source>
        <translation>trpasličtina, temnobecná řeč</translation>
    </message>
    <message>
        <source>Each 5 feet moved in water, or gallon thrown on it, deals it 1d6 cold damage.</source>
        <translation>Každých 5 stop pohybu ve vodě či každý vylitý galon mu způsobí chladné zranění 1d6.</translation>
    </message>
    <message>
        <source>Each beam has its own attack roll and may strike any creature in range.</source>
        <translation>Každý paprsek má vlastní hod na útok a může mířit na libovolného tvora v dosahu.</translation>
    </message>
    <message>
        <source>Each beam has its own attack roll and may strike any creature or object in range.</source>
        <translation>Každý paprsek má vlastní hod na útok a může mířit na libovolného tvora či předmět v dosahu.</translation>
    </message>
    <message>
        <source>Each failed repeat of the save deals 4d10 psychic.</source>
        <translation>Každá neúspěšná opakovaná záchrana způsobí 4d10 psychického zranění.</translation>
    </message>
    <message>
        <source>Each further hit with this attack adds 1d10 to the wound&apos;s loss. Magical healing closes it, as does an action with a DC 12 Medicine check.</source>
        <translation>Každý další zásah tímto útokem zvýší ztrátu z rány o 1d10. Ránu zavře magické léčení nebo akce s ověřením Lékařství SO 12.</translation>
    </message>
    <message>
        <source>Each further hit with this attack adds 3d6 to the wound&apos;s loss. Magical healing closes it, as does an action with a DC 12 Medicine check.</source>
        <translation>Každý další zásah tímto útokem zvýší ztrátu z rány o 3d6. Ránu zavře magické léčení nebo akce s ověřením Lékařství SO 12.</translation>
    </message>
    <message>
        <source>Each higher slot level adds 1d4 to the later damage too.</source>
        <translation>Každá vyšší úroveň pozice přidá 1d4 i k pozdějšímu zranění.</translation>
    </message>
    <message>
        <source>Each higher slot level adds 1d6 to the radiant damage too.</source>
        <translation>Každá vyšší úroveň pozice přidá 1d6 i k zářivému zranění.</translation>
    </message>
    <message>
        <source>Each of the caster&apos;s weapon hits deals 1d4 more radiant.</source>
        <translation>Každý sesilatelův zásah zbraní způsobí o 1d4 zářivého zranění víc.</translation>
    </message>
    <message>
        <source>Each spell has its usual trigger.</source>
        <translation>Každé kouzlo má svůj obvyklý spouštěč.</translation>
    </message>
    <message>
        <source>Each tendril holds one target, whose Str checks and saves have disadvantage. Restrained ends with the grapple.</source>
        <translation>Každý úponek drží jeden cíl, který má nevýhodu k ověřením a záchranám na Sílu. Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>Orel</translation>
    </message>
    <message>
        <source>Earth Elemental</source>
        <translation>Zemní elementál</translation>
    </message>
    <message>
        <source>Earth Glide</source>
        <translation>Klouzání zemí</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Zemětřesení</translation>
    </message>
    <message>
        <source>Echolocation</source>
        <translation>Echolokace</translation>
    </message>
    <message>
        <source>Efreeti</source>
        <translation>Ifrít</translation>
    </message>
    <message>
        <source>Either a sound, or a silent image of an object within a 5 ft. cube. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes an image. Recasting ends it.</source>
        <translation>Buď zvuk, nebo tichý obraz předmětu v krychli 5 stop. Odhalí to akce a ověření Pátrání proti SO kouzla. Obraz prozradí i dotyk. Nové seslání kouzlo ukončí.</translation>
    </message>
    <message>
        <source>Eldritch Blast</source>
        <translation>Tajemný výšleh</translation>
    </message>
    <message>
        <source>Eldritch Burst</source>
        <translation>Tajemný výboj</translation>
    </message>
    <message>
        <source>Eldritch Restoration</source>
        <translation>Tajemná obnova</translation>
    </message>
    <message>
        <source>Elemental Demise</source>
        <translation>Živelný skon</translation>
    </message>
    <message>
        <source>Elemental Restoration</source>
        <translation>Živelná obnova</translation>
    </message>
    <message>
        <source>Elementalism</source>
        <translation>Živlařství</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Slon</translation>
    </message>
    <message>
        <source>Elf, Drow</source>
        <translation>Elf, drow</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elitní</translation>
    </message>
    <message>
        <source>Elk</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Elvish, Sylvan</source>
        <translation>elfština, sylvánština</translation>
    </message>
    <message>
        <source>Elvish, Undercommon</source>
        <translation>elfština, temnobecná řeč</translation>
    </message>
    <message>
        <source>Enchanting Bow</source>
        <translation>Okouzlující luk</translation>
    </message>
    <message>
        <source>Ends Poisoned and gives advantage on saves against that condition.</source>
        <translation>Ukončí otravu a dá výhodu k záchranám proti otrávení.</translation>
    </message>
    <message>
        <source>Ends once the target attacks or casts. One more target per extra slot level.</source>
        <translation>Skončí, jakmile cíl zaútočí nebo sešle kouzlo. Za každou úroveň pozice navíc další cíl.</translation>
    </message>
    <message>
        <source>Ends once the target attacks, deals damage or casts. One more target per extra slot level.</source>
        <translation>Skončí, jakmile cíl zaútočí, způsobí zranění nebo sešle kouzlo. Za každou úroveň pozice navíc další cíl.</translation>
    </message>
    <message>
        <source>Ends one disease or one of: Blinded, Deafened, Paralyzed, Poisoned.</source>
        <translation>Ukončí jednu nemoc nebo jeden ze stavů: Slepý, Hluchý, Paralyzovaný, Otrávený.</translation>
    </message>
    <message>
        <source>Ends one of: Blinded, Deafened, Paralyzed, Poisoned.</source>
        <translation>Ukončí jeden ze stavů: Slepý, Hluchý, Paralyzovaný, Otrávený.</translation>
    </message>
    <message>
        <source>Ends one poison and gives advantage on saves against that condition.</source>
        <translation>Ukončí jeden jed a dá výhodu k záchranám proti otrávení.</translation>
    </message>
    <message>
        <source>Enfeebled</source>
        <translation>Zesláblý</translation>
    </message>
    <message>
        <source>Engulf</source>
        <translation>Pohlcení</translation>
    </message>
    <message>
        <source>Enhance Ability</source>
        <translation>Posil vlastnost</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Zvětšení</translation>
    </message>
    <message>
        <source>Enlarge/Reduce</source>
        <translation>Zvětši/Zmenši</translation>
    </message>
    <message>
        <source>Enlarged, it deals 2d6+2 instead.</source>
        <translation>Zvětšený způsobí místo toho 2d6+2.</translation>
    </message>
    <message>
        <source>Enlarged, it deals 2d8+2 instead.</source>
        <translation>Zvětšený způsobí místo toho 2d8+2.</translation>
    </message>
    <message>
        <source>Enslave</source>
        <translation>Zotročení</translation>
    </message>
    <message>
        <source>Ensnaring Strike</source>
        <translation>Polapující úder</translation>
    </message>
    <message>
        <source>Entangle</source>
        <translation>Zapletení</translation>
    </message>
    <message>
        <source>Entangled</source>
        <translation>Zapletený</translation>
    </message>
    <message>
        <source>Entangling Rope</source>
        <translation>Poutající lano</translation>
    </message>
    <message>
        <source>Enthrall</source>
        <translation>Upoutání</translation>
    </message>
    <message>
        <source>Enthralling Panache</source>
        <translation>Podmanivý švih</translation>
    </message>
    <message>
        <source>Ephemeral</source>
        <translation>Prchavost</translation>
    </message>
    <message>
        <source>Erinyes</source>
        <translation>Erínye</translation>
    </message>
    <message>
        <source>Escape checks have disadvantage.</source>
        <translation>Pokusy o únik mají nevýhodu.</translation>
    </message>
    <message>
        <source>Escaping takes an action and a Str check. The web can be destroyed: AC 10, 5 hit points, vulnerable to fire, immune to poison, psychic and bludgeoning.</source>
        <translation>Únik vyžaduje akci a ověření Síly. Pavučinu lze zničit: OČ 10, 5 životů, zranitelná ohněm, imunní vůči jedu, psychickému a drtivému.</translation>
    </message>
    <message>
        <source>Ethereal Jaunt</source>
        <translation>Éterický výlet</translation>
    </message>
    <message>
        <source>Ethereal Sight</source>
        <translation>Éterický zrak</translation>
    </message>
    <message>
        <source>Ethereal Stride</source>
        <translation>Éterický krok</translation>
    </message>
    <message>
        <source>Etherealness</source>
        <translation>Éteričnost</translation>
    </message>
    <message>
        <source>Ettercap</source>
        <translation>Pavoučnatec</translation>
    </message>
    <message>
        <source>Ettin</source>
        <translation>Ettin</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Únik</translation>
    </message>
    <message>
        <source>Every 10 minutes reshapes soil, not stone, in a square of up to 40 ft., by at most half its side. Too slow to trap anyone; buildings may collapse.</source>
        <translation>Každých 10 minut přetvoří zeminu, ne kámen, ve čtverci do 40 stop, nejvýš o polovinu jeho strany. Na polapení je to pomalé; stavby se mohou zřítit.</translation>
    </message>
    <message>
        <source>Every head after the first adds a reaction, for opportunity attacks only.</source>
        <translation>Každá další hlava přidává reakci, jen na příležitostné útoky.</translation>
    </message>
    <message>
        <source>Every head after the first gives another reaction, for opportunity attacks only.</source>
        <translation>Každá hlava kromě první dává další reakci, jen na příležitostné útoky.</translation>
    </message>
    <message>
        <source>Exalted Restoration</source>
        <translation>Vznešená obnova</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Vyčerpání</translation>
    </message>
    <message>
        <source>Expeditious Retreat</source>
        <translation>Spěšný ústup</translation>
    </message>
    <message>
        <source>Eyebite</source>
        <translation>Uhranutí</translation>
    </message>
    <message>
        <source>Fabricate</source>
        <translation>Zhotovení</translation>
    </message>
    <message>
        <source>Faerie Fire</source>
        <translation>Vílí oheň</translation>
    </message>
    <message>
        <source>Failing by 5 or more also leaves the target Unconscious while the poison lasts. Damage wakes the sleeper, as does another creature&apos;s action.</source>
        <translation>Při neúspěchu o 5 a více je cíl po dobu otravy také v bezvědomí. Spáče probudí zranění nebo akce jiného tvora.</translation>
    </message>
    <message>
        <source>Failing by 5 or more means Poisoned and Unconscious for 1d10 minutes instead.</source>
        <translation>Neúspěch o 5 a více znamená místo toho otravu a bezvědomí na 1d10 minut.</translation>
    </message>
    <message>
        <source>Failing by 5 or more means Poisoned for 1 minute, and Unconscious too until damaged.</source>
        <translation>Neúspěch o 5 a více znamená otravu na 1 minutu a k tomu bezvědomí do zranění.</translation>
    </message>
    <message>
        <source>Failing the save drags the target up to 25 ft. closer.</source>
        <translation>Neúspěšná záchrana přitáhne cíl až o 25 stop.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 10 ft. away.</source>
        <translation>Neúspěšná záchrana cíl odstrčí o 10 stop.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 30 ft. away. Both of its breaths share one use and one recharge.</source>
        <translation>Neúspěšná záchrana cíl odstrčí o 30 stop. Oba dechy mají společné použití i obnovení.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 40 ft. away. Both of its breaths share one use and one recharge.</source>
        <translation>Neúspěšná záchrana cíl odstrčí o 40 stop. Oba dechy mají společné použití i obnovení.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 60 ft. away. Both of its breaths share one use and one recharge.</source>
        <translation>Neúspěšná záchrana cíl odstrčí o 60 stop. Oba dechy mají společné použití i obnovení.</translation>
    </message>
    <message>
        <source>Faithful Hound</source>
        <translation>Věrný pes</translation>
    </message>
    <message>
        <source>False Appearance</source>
        <translation>Klamný vzhled</translation>
    </message>
    <message>
        <source>False Life</source>
        <translation>Falešný život</translation>
    </message>
    <message>
        <source>Fascinated</source>
        <translation>Fascinovaný</translation>
    </message>
    <message>
        <source>Fatigued</source>
        <translation>Unavený</translation>
    </message>
    <message>
        <source>Faultless Tracker</source>
        <translation>Neomylný stopař</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Strach</translation>
    </message>
    <message>
        <source>Fear Aura</source>
        <translation>Aura strachu</translation>
    </message>
    <message>
        <source>Feather Fall</source>
        <translation>Pomalý pád</translation>
    </message>
    <message>
        <source>Feeblemind</source>
        <translation>Slabomyslnost</translation>
    </message>
    <message>
        <source>Feeds 12 creatures; the benefits start after 1 hour of eating and last 24 hours. Maximum and current hit points rise by 2d10. Uses up components worth 1000 gp.</source>
        <translation>Nasytí 12 tvorů; účinky začnou po 1 hodině jídla a trvají 24 hodin. Maximum i současné životy stoupnou o 2d10. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>Feeds 12 guests besides the caster; the benefits start after 1 hour of eating and last 24 hours. Maximum and current hit points rise by 2d10. It cures disease and poison, and Wisdom saves have advantage. Uses up components worth 1000 gp.</source>
        <translation>Nasytí 12 hostů kromě sesilatele; účinky začnou po 1 hodině jídla a trvají 24 hodin. Maximum i současné životy stoupnou o 2d10. Vyléčí nemoci i jedy a dává výhodu k záchranám na Moudrost. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>Fetid Cloud</source>
        <translation>Smrdutý oblak</translation>
    </message>
    <message>
        <source>Fey Ancestry</source>
        <translation>Vílí původ</translation>
    </message>
    <message>
        <source>Fey Charm</source>
        <translation>Vílí zmámení</translation>
    </message>
    <message>
        <source>Fiendish Restoration</source>
        <translation>Běsovská obnova</translation>
    </message>
    <message>
        <source>Fiendish Touch</source>
        <translation>Běsovský dotyk</translation>
    </message>
    <message>
        <source>Fiery Bolt</source>
        <translation>Ohnivá šipka</translation>
    </message>
    <message>
        <source>Fiery Mace</source>
        <translation>Ohnivý palcát</translation>
    </message>
    <message>
        <source>Fiery Rays</source>
        <translation>Ohnivé paprsky</translation>
    </message>
    <message>
        <source>Fills up to 10 joined cubes of 10 feet each. Unattended flammable objects catch fire.</source>
        <translation>Vyplní až 10 spojených krychlí o hraně 10 stop. Hořlavé předměty, které nikdo nemá u sebe, vzplanou.</translation>
    </message>
    <message>
        <source>Fills up to 10 joined cubes of 10 feet each. Unattended flammable objects catch fire. It damages objects, but may spare plants.</source>
        <translation>Vyplní až 10 spojených krychlí o hraně 10 stop. Hořlavé předměty, které nikdo nemá u sebe, vzplanou. Poškozuje předměty, ale rostliny může ušetřit.</translation>
    </message>
    <message>
        <source>Find Familiar</source>
        <translation>Najdi přítelíčka</translation>
    </message>
    <message>
        <source>Find Steed</source>
        <translation>Najdi oře</translation>
    </message>
    <message>
        <source>Find Traps</source>
        <translation>Najdi pasti</translation>
    </message>
    <message>
        <source>Find the Path</source>
        <translation>Najdi cestu</translation>
    </message>
    <message>
        <source>Finger of Death</source>
        <translation>Prst smrti</translation>
    </message>
    <message>
        <source>Fire Absorption</source>
        <translation>Pohlcení ohně</translation>
    </message>
    <message>
        <source>Fire Aura</source>
        <translation>Ohnivá aura</translation>
    </message>
    <message>
        <source>Fire Bolt</source>
        <translation>Ohnivá střela</translation>
    </message>
    <message>
        <source>Fire Breath</source>
        <translation>Ohnivý dech</translation>
    </message>
    <message>
        <source>Fire Elemental</source>
        <translation>Ohnivý elementál</translation>
    </message>
    <message>
        <source>Fire Form</source>
        <translation>Ohnivá podoba</translation>
    </message>
    <message>
        <source>Fire Giant</source>
        <translation>Ohnivý obr</translation>
    </message>
    <message>
        <source>Fire Shield</source>
        <translation>Ohnivý štít</translation>
    </message>
    <message>
        <source>Fire Storm</source>
        <translation>Ohnivá bouře</translation>
    </message>
    <message>
        <source>Fire damage gives it disadvantage on attacks and checks through its next turn.</source>
        <translation>Po ohnivém zranění má do konce svého příštího tahu nevýhodu k útokům a ověřením.</translation>
    </message>
    <message>
        <source>Fire heals it by as much as it would have hurt.</source>
        <translation>Oheň ho léčí o tolik, kolik by způsobil zranění.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Ohnivá koule</translation>
    </message>
    <message>
        <source>First Roar</source>
        <translation>První řev</translation>
    </message>
    <message>
        <source>Fist</source>
        <translation>Pěst</translation>
    </message>
    <message>
        <source>Flame Blade</source>
        <translation>Plamenná čepel</translation>
    </message>
    <message>
        <source>Flame Spear</source>
        <translation>Plamenné kopí</translation>
    </message>
    <message>
        <source>Flame Strike</source>
        <translation>Plamenný úder</translation>
    </message>
    <message>
        <source>Flame Sword</source>
        <translation>Plamenný meč</translation>
    </message>
    <message>
        <source>Flame Whip</source>
        <translation>Plamenný bič</translation>
    </message>
    <message>
        <source>Flaming Sphere</source>
        <translation>Planoucí koule</translation>
    </message>
    <message>
        <source>Flat-Footed</source>
        <translation>Nepřipravený</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>Prchající</translation>
    </message>
    <message>
        <source>Flees if it can. Attacks, saves and checks are at -2.</source>
        <translation>Pokud může, prchá. Útoky, záchrany a ověření má -2.</translation>
    </message>
    <message>
        <source>Flesh Golem</source>
        <translation>Masitý golem</translation>
    </message>
    <message>
        <source>Flesh to Stone</source>
        <translation>Maso v kámen</translation>
    </message>
    <message>
        <source>Fling</source>
        <translation>Odhození</translation>
    </message>
    <message>
        <source>Fling may replace any of them.</source>
        <translation>Kterýkoli z nich může nahradit Odhození.</translation>
    </message>
    <message>
        <source>Floating Disk</source>
        <translation>Levitující disk</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Létání</translation>
    </message>
    <message>
        <source>Flyby</source>
        <translation>Průlet</translation>
    </message>
    <message>
        <source>Flying Snake</source>
        <translation>Létající had</translation>
    </message>
    <message>
        <source>Flying Sword</source>
        <translation>Létající meč</translation>
    </message>
    <message>
        <source>Flying out of reach draws no opportunity attacks.</source>
        <translation>Odletem z dosahu nevyvolává příležitostné útoky.</translation>
    </message>
    <message>
        <source>Fog Cloud</source>
        <translation>Oblak mlhy</translation>
    </message>
    <message>
        <source>For 5 feet of movement it leaps up to 15 feet onto creatures up to Large; all there save. Those who succeed stay standing and are pushed 5 feet.</source>
        <translation>Za 5 stop pohybu skočí až 15 stop na nejvýše velké tvory; všichni tam si házejí. Kdo uspěje, zůstane stát a je odtlačen o 5 stop.</translation>
    </message>
    <message>
        <source>Forbiddance</source>
        <translation>Zápověď</translation>
    </message>
    <message>
        <source>Force Bolt</source>
        <translation>Silová střela</translation>
    </message>
    <message>
        <source>Forcecage</source>
        <translation>Silová klec</translation>
    </message>
    <message>
        <source>Foreleg</source>
        <translation>Přední noha</translation>
    </message>
    <message>
        <source>Foresight</source>
        <translation>Předvídavost</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Vidle</translation>
    </message>
    <message>
        <source>Four spheres at visible points; overlaps count once. Unattended mundane objects are damaged and ignite.</source>
        <translation>Čtyři koule ve viděných bodech; překryv se počítá jednou. Poškodí a zapálí volné nemagické předměty.</translation>
    </message>
    <message>
        <source>Four spheres at visible points; overlaps count once. Unattended objects are damaged and ignite.</source>
        <translation>Čtyři koule ve viděných bodech; překryv se počítá jednou. Poškodí a zapálí volné předměty.</translation>
    </message>
    <message>
        <source>Freedom of Movement</source>
        <translation>Volnost pohybu</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Zamrznutí</translation>
    </message>
    <message>
        <source>Freezing Burst</source>
        <translation>Mrazivý výbuch</translation>
    </message>
    <message>
        <source>Freezing Sphere</source>
        <translation>Mrazivá koule</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Vystrašený</translation>
    </message>
    <message>
        <source>Frightening Gaze</source>
        <translation>Strašlivý pohled</translation>
    </message>
    <message>
        <source>Frightful Presence</source>
        <translation>Děsivá přítomnost</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Žába</translation>
    </message>
    <message>
        <source>From a bit of flesh a spare body, younger if wished, grows in 120 days in a vessel worth 2000 gp. If the original then dies, a free and willing soul moves in with memories and abilities but no gear; the old remains cannot be raised. Uses up components worth 1000 gp.</source>
        <translation>Z kousku masa vyroste za 120 dní v nádobě za 2000 zl. náhradní tělo, případně mladší. Zemře-li poté originál, volná a svolná duše do něj přejde se vzpomínkami i schopnostmi, ale bez výbavy; staré ostatky nelze oživit. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>From standing it jumps 10 feet far or 5 feet high.</source>
        <translation>Z místa skočí 10 stop daleko nebo 5 stop vysoko.</translation>
    </message>
    <message>
        <source>From standing it jumps 20 feet far or 10 feet high.</source>
        <translation>Z místa skočí 20 stop daleko nebo 10 stop vysoko.</translation>
    </message>
    <message>
        <source>From the Material or the Ethereal Plane it sees 60 ft. into the other.</source>
        <translation>Z Materiální či Éterické sféry vidí 60 stop do té druhé.</translation>
    </message>
    <message>
        <source>From within 5 feet, the amulet&apos;s wearer may cast one spell up to level 4 into it, replacing the last. It can release that spell once, with the caster&apos;s figures and no components.</source>
        <translation>Nositel amuletu do něj může do 5 stop uložit jedno kouzlo nejvýše 4. úrovně, které nahradí předchozí. Může ho jednou seslat s údaji sesilatele a bez složek.</translation>
    </message>
    <message>
        <source>Frost Axe</source>
        <translation>Mrazivá sekera</translation>
    </message>
    <message>
        <source>Frost Breath</source>
        <translation>Ledový dech</translation>
    </message>
    <message>
        <source>Frost Giant</source>
        <translation>Mrazivý obr</translation>
    </message>
    <message>
        <source>Gains one obedient spirit (celestial, fey or fiend) shaped as a small animal such as a cat, owl or rat. It has its own initiative, cannot attack, and vanishes at 0 hit points until recast. Within 100 feet: telepathy, its reaction delivers touch spells, and an action borrows its senses in place of one&apos;s own for a round. An action dismisses it or recalls it within 30 feet. Uses up components worth 10 gp.</source>
        <translation>Získá jednoho poslušného ducha (nebešťana, vílu či běsa) v podobě malého zvířete, třeba kočky, sovy či krysy. Má vlastní iniciativu, nemůže útočit a při 0 životech zmizí do nového seslání. Do 100 stop: telepatie, svou reakcí doručí dotyková kouzla a akcí si lze na kolo půjčit jeho smysly místo vlastních. Akce ho odešle nebo přivolá do 30 stop. Spotřebuje suroviny za 10 zl.</translation>
    </message>
    <message>
        <source>Gains one obedient spirit (celestial, fey or fiend) shaped as any CR 0 beast. It has its own initiative, cannot attack, and vanishes at 0 hit points until recast. Within 100 feet: telepathy, its reaction delivers touch spells, and a bonus action borrows its senses for a round. An action dismisses it or recalls it within 30 feet. Uses up components worth 10 gp.</source>
        <translation>Získá jednoho poslušného ducha (nebešťana, vílu či běsa) v podobě zvířete s nebezpečností 0. Má vlastní iniciativu, nemůže útočit a při 0 životech zmizí do nového seslání. Do 100 stop: telepatie, svou reakcí doručí dotyková kouzla a bonusovou akcí si lze na kolo půjčit jeho smysly. Akce ho odešle nebo přivolá do 30 stop. Spotřebuje suroviny za 10 zl.</translation>
    </message>
    <message>
        <source>Gargantuan</source>
        <translation>gigantický tvor</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Chrlič</translation>
    </message>
    <message>
        <source>Gaseous Form</source>
        <translation>Plynná podoba</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Brána</translation>
    </message>
    <message>
        <source>Geas</source>
        <translation>Úděl</translation>
    </message>
    <message>
        <source>Gelatinous Cube</source>
        <translation>Rosolová krychle</translation>
    </message>
    <message>
        <source>Gentle Repose</source>
        <translation>Pokojný odpočinek</translation>
    </message>
    <message>
        <source>Ghast</source>
        <translation>Ghast</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Duch</translation>
    </message>
    <message>
        <source>Ghoul</source>
        <translation>Ghúl</translation>
    </message>
    <message>
        <source>Giant</source>
        <translation>obří řeč</translation>
    </message>
    <message>
        <source>Giant Ape</source>
        <translation>Obří lidoop</translation>
    </message>
    <message>
        <source>Giant Badger</source>
        <translation>Obří jezevec</translation>
    </message>
    <message>
        <source>Giant Bat</source>
        <translation>Obří netopýr</translation>
    </message>
    <message>
        <source>Giant Boar</source>
        <translation>Obří divočák</translation>
    </message>
    <message>
        <source>Giant Centipede</source>
        <translation>Obří stonožka</translation>
    </message>
    <message>
        <source>Giant Constrictor Snake</source>
        <translation>Obří škrtič</translation>
    </message>
    <message>
        <source>Giant Crab</source>
        <translation>Obří krab</translation>
    </message>
    <message>
        <source>Giant Crocodile</source>
        <translation>Obří krokodýl</translation>
    </message>
    <message>
        <source>Giant Eagle</source>
        <translation>Obří orel</translation>
    </message>
    <message>
        <source>Giant Eagle, understands only: Common, Auran</source>
        <translation>řeč obřích orlů, jen rozumí: obecná řeč, auranština</translation>
    </message>
    <message>
        <source>Giant Elk</source>
        <translation>Obří los</translation>
    </message>
    <message>
        <source>Giant Elk, understands only: Common, Elvish, Sylvan</source>
        <translation>řeč obřích losů, jen rozumí: obecná řeč, elfština, sylvánština</translation>
    </message>
    <message>
        <source>Giant Fire Beetle</source>
        <translation>Obří ohnivý brouk</translation>
    </message>
    <message>
        <source>Giant Fly</source>
        <translation>Obří moucha</translation>
    </message>
    <message>
        <source>Giant Frog</source>
        <translation>Obří žába</translation>
    </message>
    <message>
        <source>Giant Goat</source>
        <translation>Obří koza</translation>
    </message>
    <message>
        <source>Giant Hyena</source>
        <translation>Obří hyena</translation>
    </message>
    <message>
        <source>Giant Insect</source>
        <translation>Obří hmyz</translation>
    </message>
    <message>
        <source>Giant Lizard</source>
        <translation>Obří ještěr</translation>
    </message>
    <message>
        <source>Giant Octopus</source>
        <translation>Obří chobotnice</translation>
    </message>
    <message>
        <source>Giant Owl</source>
        <translation>Obří sova</translation>
    </message>
    <message>
        <source>Giant Owl, understands only: Common, Elvish, Sylvan</source>
        <translation>řeč obřích sov, jen rozumí: obecná řeč, elfština, sylvánština</translation>
    </message>
    <message>
        <source>Giant Poisonous Snake</source>
        <translation>Obří jedovatý had</translation>
    </message>
    <message>
        <source>Giant Rat</source>
        <translation>Obří krysa</translation>
    </message>
    <message>
        <source>Giant Rat (Diseased)</source>
        <translation>Obří krysa (nakažená)</translation>
    </message>
    <message>
        <source>Giant Scorpion</source>
        <translation>Obří štír</translation>
    </message>
    <message>
        <source>Giant Sea Horse</source>
        <translation>Obří mořský koník</translation>
    </message>
    <message>
        <source>Giant Seahorse</source>
        <translation>Obří koníček mořský</translation>
    </message>
    <message>
        <source>Giant Shark</source>
        <translation>Obří žralok</translation>
    </message>
    <message>
        <source>Giant Spider</source>
        <translation>Obří pavouk</translation>
    </message>
    <message>
        <source>Giant Toad</source>
        <translation>Obří ropucha</translation>
    </message>
    <message>
        <source>Giant Venomous Snake</source>
        <translation>Obří jedovatá zmije</translation>
    </message>
    <message>
        <source>Giant Vulture</source>
        <translation>Obří sup</translation>
    </message>
    <message>
        <source>Giant Wasp</source>
        <translation>Obří vosa</translation>
    </message>
    <message>
        <source>Giant Weasel</source>
        <translation>Obří lasice</translation>
    </message>
    <message>
        <source>Giant Wolf Spider</source>
        <translation>Obří slíďák</translation>
    </message>
    <message>
        <source>Giant, Orc</source>
        <translation>obří řeč, orkština</translation>
    </message>
    <message>
        <source>Gibbering</source>
        <translation>Blábolení</translation>
    </message>
    <message>
        <source>Gibbering Mouther</source>
        <translation>Blábolivý tlamoun</translation>
    </message>
    <message>
        <source>Giggling Magic</source>
        <translation>Chichotavá magie</translation>
    </message>
    <message>
        <source>Gives 3 facts about the land within 3 miles (300 feet underground; nothing in built places): settlements, portals, waters, the commonest plant, mineral or beast, or one otherworldly or undead being of CR 10 or more.</source>
        <translation>Dá 3 fakta o kraji do 3 mil (v podzemí 300 stop; v zástavbě nic): osady, portály, vody, nejběžnější rostlina, nerost či zvíře nebo jedna bytost z jiné sféry či nemrtvý s nebezpečností od 10.</translation>
    </message>
    <message>
        <source>Gives 3 facts about the land within 3 miles (300 feet underground; nothing in built places): terrain, waters, plants, minerals, animals, peoples, buildings, planar influence, or mighty otherworldly or undead beings.</source>
        <translation>Dá 3 fakta o kraji do 3 mil (v podzemí 300 stop; v zástavbě nic): terén, vody, rostliny, nerosty, zvířata, národy, stavby, vliv sfér nebo mocné bytosti z jiných sfér či nemrtví.</translation>
    </message>
    <message>
        <source>Gives advantage on checks of one chosen ability other than Constitution, picked per target. Each higher slot level adds 1 target.</source>
        <translation>Dává výhodu k ověřením jedné zvolené vlastnosti kromě Odolnosti, pro každý cíl zvlášť. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Gives advantage on checks of one chosen ability. Constitution also gives 2d6 temporary hit points, Strength doubles carrying capacity, and Dexterity makes falls up to 20 feet harmless unless incapacitated. Each higher slot level adds 1 target.</source>
        <translation>Dává výhodu k ověřením jedné zvolené vlastnosti. Odolnost přidá i 2d6 dočasných životů, Síla zdvojnásobí nosnost a s Obratností pády do 20 stop nezraní, není-li cíl neschopný. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Gives true, possibly cryptic lore on a famous person, place or thing; prior knowledge sharpens it. Consumes 250 gp of components. Also needs 200 gp of ivory.</source>
        <translation>Dá pravdivé, snad i tajemné zvěsti o slavné osobě, místu či věci; předchozí znalosti je zpřesní. Spotřebuje suroviny za 250 zl. Navíc slonovina za 200 zl.</translation>
    </message>
    <message>
        <source>Glabrezu</source>
        <translation>Glabrezu</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>Gladiátor</translation>
    </message>
    <message>
        <source>Glaive</source>
        <translation>Kůsa</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Upřený pohled</translation>
    </message>
    <message>
        <source>Glibness</source>
        <translation>Výřečnost</translation>
    </message>
    <message>
        <source>Globe of Invulnerability</source>
        <translation>Koule nezranitelnosti</translation>
    </message>
    <message>
        <source>Glyph of Warding</source>
        <translation>Strážná runa</translation>
    </message>
    <message>
        <source>Gnoll</source>
        <translation>gnolština</translation>
    </message>
    <message>
        <source>Gnoll Warrior</source>
        <translation>Gnolí válečník</translation>
    </message>
    <message>
        <source>Gnome Cunning</source>
        <translation>Gnómí prohnanost</translation>
    </message>
    <message>
        <source>Gnome, Deep (Svirfneblin)</source>
        <translation>Gnóm, hlubinný (svirfneblin)</translation>
    </message>
    <message>
        <source>Gnomish, Terran, Undercommon</source>
        <translation>gnómština, teranština, temnobecná řeč</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Koza</translation>
    </message>
    <message>
        <source>Goblin</source>
        <translation>Skřet</translation>
    </message>
    <message>
        <source>Goblin Boss</source>
        <translation>Skřetí náčelník</translation>
    </message>
    <message>
        <source>Goblin Minion</source>
        <translation>Skřetí poskok</translation>
    </message>
    <message>
        <source>Goblin Warrior</source>
        <translation>Skřetí válečník</translation>
    </message>
    <message>
        <source>Goblin, Worg</source>
        <translation>skřetština, řeč vrrků</translation>
    </message>
    <message>
        <source>Gold Dragon Wyrmling</source>
        <translation>Zlaté dráče</translation>
    </message>
    <message>
        <source>Goodberry</source>
        <translation>Dobrůvka</translation>
    </message>
    <message>
        <source>Gore</source>
        <translation>Nabrání na rohy</translation>
    </message>
    <message>
        <source>Gorgon</source>
        <translation>Gorgon</translation>
    </message>
    <message>
        <source>Gouge</source>
        <translation>Rozpárání</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Chycení</translation>
    </message>
    <message>
        <source>Grabbed</source>
        <translation>Chycený</translation>
    </message>
    <message>
        <source>Grappled</source>
        <translation>Uchvácený</translation>
    </message>
    <message>
        <source>Grappler</source>
        <translation>Zápasník</translation>
    </message>
    <message>
        <source>Grasping Tendrils</source>
        <translation>Chápavé úponky</translation>
    </message>
    <message>
        <source>Grave Strike</source>
        <translation>Hrobový úder</translation>
    </message>
    <message>
        <source>Gray Ooze</source>
        <translation>Šedý sliz</translation>
    </message>
    <message>
        <source>Grease</source>
        <translation>Mastnota</translation>
    </message>
    <message>
        <source>Great Bow</source>
        <translation>Velký luk</translation>
    </message>
    <message>
        <source>Greataxe</source>
        <translation>Obouruční sekera</translation>
    </message>
    <message>
        <source>Greatclub</source>
        <translation>Obouruční kyj</translation>
    </message>
    <message>
        <source>Greater Invisibility</source>
        <translation>Mocná neviditelnost</translation>
    </message>
    <message>
        <source>Greater Magic Resistance</source>
        <translation>Vyšší odolnost vůči magii</translation>
    </message>
    <message>
        <source>Greater Restoration</source>
        <translation>Mocné navrácení</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Obouruční meč</translation>
    </message>
    <message>
        <source>Green Dragon Wyrmling</source>
        <translation>Zelené dráče</translation>
    </message>
    <message>
        <source>Green Hag</source>
        <translation>Zelená ježibaba</translation>
    </message>
    <message>
        <source>Grick</source>
        <translation>Grik</translation>
    </message>
    <message>
        <source>Griffon</source>
        <translation>Gryf</translation>
    </message>
    <message>
        <source>Grimlock</source>
        <translation>Grimlok</translation>
    </message>
    <message>
        <source>Ground within 10 feet of it counts as difficult terrain.</source>
        <translation>Země do 10 stop od něj je těžký terén.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Strážný</translation>
    </message>
    <message>
        <source>Guard Captain</source>
        <translation>Kapitán stráže</translation>
    </message>
    <message>
        <source>Guardian Naga</source>
        <translation>Strážná nága</translation>
    </message>
    <message>
        <source>Guardian of Faith</source>
        <translation>Strážce víry</translation>
    </message>
    <message>
        <source>Guards and Wards</source>
        <translation>Stráže a ochrany</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Vedení</translation>
    </message>
    <message>
        <source>Guiding Bolt</source>
        <translation>Naváděcí střela</translation>
    </message>
    <message>
        <source>Guiding Light</source>
        <translation>Naváděcí světlo</translation>
    </message>
    <message>
        <source>Gust of Wind</source>
        <translation>Poryv větru</translation>
    </message>
    <message>
        <source>Gynosphinx</source>
        <translation>Gynosfinga</translation>
    </message>
    <message>
        <source>Hail of Bark</source>
        <translation>Krupobití kůry</translation>
    </message>
    <message>
        <source>Half Cover</source>
        <translation>Poloviční kryt</translation>
    </message>
    <message>
        <source>Half speed, and Strength and Dexterity -6. An hour’s rest leaves it fatigued.</source>
        <translation>Poloviční rychlost, Síla a Obratnost -6. Po hodině odpočinku je jen unavený.</translation>
    </message>
    <message>
        <source>Half speed, attacks -2 and Dexterity -4. To cast takes a concentration check at DC 15 plus the spell’s level.</source>
        <translation>Poloviční rychlost, útoky -2 a Obratnost -4. Seslání vyžaduje hod na soustředění se SO 15 plus úroveň kouzla.</translation>
    </message>
    <message>
        <source>Half-Dragon</source>
        <translation>Polodrak</translation>
    </message>
    <message>
        <source>Half-Red Dragon Veteran</source>
        <translation>Rudý polodračí veterán</translation>
    </message>
    <message>
        <source>Hallow</source>
        <translation>Posvěcení</translation>
    </message>
    <message>
        <source>Hallucinatory Terrain</source>
        <translation>Přeludný terén</translation>
    </message>
    <message>
        <source>Hammer Throw</source>
        <translation>Hod kladivem</translation>
    </message>
    <message>
        <source>Hand Crossbow</source>
        <translation>Ruční kuše</translation>
    </message>
    <message>
        <source>Handaxe</source>
        <translation>Sekerka</translation>
    </message>
    <message>
        <source>Happens when it dies.</source>
        <translation>Nastane, když zemře.</translation>
    </message>
    <message>
        <source>Happens when it dies. Its weapons are destroyed. Unattended flammable objects catch fire.</source>
        <translation>Nastane, když zemře. Jeho zbraně jsou zničeny. Hořlavé předměty, které nikdo nenese, vzplanou.</translation>
    </message>
    <message>
        <source>Happens when it dies. Unattended flammable objects catch fire.</source>
        <translation>Nastane, když zemře. Hořlavé předměty, které nikdo nenese, vzplanou.</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Ublížení</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Harpuna</translation>
    </message>
    <message>
        <source>Harpy</source>
        <translation>Harpyje</translation>
    </message>
    <message>
        <source>Has either a move or a standard action in a turn.</source>
        <translation>Má v tahu buď pohybovou, nebo standardní akci.</translation>
    </message>
    <message>
        <source>Has one more action in each turn.</source>
        <translation>Má v každém tahu o jednu akci více.</translation>
    </message>
    <message>
        <source>Has one move action a turn, and nothing else.</source>
        <translation>Má jednu pohybovou akci za tah a nic jiného.</translation>
    </message>
    <message>
        <source>Has that many actions fewer in each turn.</source>
        <translation>Má v každém tahu o tolik akcí méně.</translation>
    </message>
    <message>
        <source>Haste</source>
        <translation>Rychlost</translation>
    </message>
    <message>
        <source>Hasten</source>
        <translation>Zrychlení</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Jestřáb</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Uzdravení</translation>
    </message>
    <message>
        <source>Heal Self</source>
        <translation>Sebeléčení</translation>
    </message>
    <message>
        <source>Healing Touch</source>
        <translation>Léčivý dotyk</translation>
    </message>
    <message>
        <source>Healing Word</source>
        <translation>Léčivé slovo</translation>
    </message>
    <message>
        <source>Heals one creature.</source>
        <translation>Léčí jednoho tvora.</translation>
    </message>
    <message>
        <source>Heals one creature. Undead and constructs are unaffected.</source>
        <translation>Léčí jednoho tvora. Na nemrtvé a výtvory nepůsobí.</translation>
    </message>
    <message>
        <source>Hears nothing. Initiative is at -4, and a spoken spell fails one time in five.</source>
        <translation>Nic neslyší. Iniciativu má -4 a mluvené kouzlo selže v jednom případě z pěti.</translation>
    </message>
    <message>
        <source>Hears nothing; Perception is at -2 where sound helps. An auditory action needs a DC 5 flat check.</source>
        <translation>Nic neslyší; kde pomáhá zvuk, má Vnímání -2. Sluchová akce vyžaduje prostý hod se SO 5.</translation>
    </message>
    <message>
        <source>Hears nothing; checks that need hearing fail.</source>
        <translation>Nic neslyší; ověření vyžadující sluch selhávají.</translation>
    </message>
    <message>
        <source>Heart Sight</source>
        <translation>Pohled do srdce</translation>
    </message>
    <message>
        <source>Heat Aura</source>
        <translation>Aura žáru</translation>
    </message>
    <message>
        <source>Heat Metal</source>
        <translation>Rozžhav kov</translation>
    </message>
    <message>
        <source>Heated Blade</source>
        <translation>Rozžhavená čepel</translation>
    </message>
    <message>
        <source>Heated Body</source>
        <translation>Žhavé tělo</translation>
    </message>
    <message>
        <source>Heated Weapons</source>
        <translation>Žhavé zbraně</translation>
    </message>
    <message>
        <source>Heavily obscures. A creature saves at the casting, when the fog reaches it, on entering and on ending its turn there. A creature saves at most once a turn. As each turn of the caster starts it drifts 10 feet away. Strong wind ends it.</source>
        <translation>Hustě zahaluje. Tvor si hází při seslání, když ho mlha dostihne, při vstupu a když tam skončí tah. Tvor si hází nejvýš jednou za tah. Na začátku každého tahu sesilatele se vzdálí o 10 stop. Silný vítr kouzlo ukončí.</translation>
    </message>
    <message>
        <source>Heavily obscures. A creature saves on first entering in a turn or starting its turn there, even without breathing. It reaches around corners. As each turn of the caster starts it drifts 10 feet away and sinks to low ground. Strong wind ends it.</source>
        <translation>Hustě zahaluje. Tvor si hází, když tam poprvé v tahu vstoupí nebo začne tah, i když nedýchá. Šíří se i za rohy. Na začátku každého tahu sesilatele se vzdálí o 10 stop a klesá do prohlubní. Silný vítr kouzlo ukončí.</translation>
    </message>
    <message>
        <source>Heavily obscures. It reaches around corners. Wind of 10 miles an hour clears it. Each higher slot level adds 20 feet of radius.</source>
        <translation>Hustě zahaluje. Šíří se i za rohy. Rozežene ji vítr od 10 mil za hodinu. Každá vyšší úroveň pozice přidá 20 stop poloměru.</translation>
    </message>
    <message>
        <source>Heavily obscures. Strong wind clears it. Each higher slot level adds 20 feet of radius.</source>
        <translation>Hustě zahaluje. Rozežene ji silný vítr. Každá vyšší úroveň pozice přidá 20 stop poloměru.</translation>
    </message>
    <message>
        <source>Heavy Club</source>
        <translation>Těžký kyj</translation>
    </message>
    <message>
        <source>Heavy Crossbow</source>
        <translation>Těžká kuše</translation>
    </message>
    <message>
        <source>Hell Hound</source>
        <translation>Pekelný pes</translation>
    </message>
    <message>
        <source>Hellfire Spellcasting</source>
        <translation>Kouzla pekelného ohně</translation>
    </message>
    <message>
        <source>Hellish Rebuke</source>
        <translation>Pekelná odplata</translation>
    </message>
    <message>
        <source>Hellish Rejuvenation</source>
        <translation>Pekelné obrození</translation>
    </message>
    <message>
        <source>Hellish Restoration</source>
        <translation>Pekelná obnova</translation>
    </message>
    <message>
        <source>Hellish Weapons</source>
        <translation>Pekelné zbraně</translation>
    </message>
    <message>
        <source>Helpless</source>
        <translation>Bezmocný</translation>
    </message>
    <message>
        <source>Helpless, and can act only with its mind.</source>
        <translation>Bezmocný; jednat může jen myslí.</translation>
    </message>
    <message>
        <source>Heroes&apos; Feast</source>
        <translation>Hostina hrdinů</translation>
    </message>
    <message>
        <source>Heroism</source>
        <translation>Hrdinství</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Uřknutí</translation>
    </message>
    <message>
        <source>Hezrou</source>
        <translation>Hezrou</translation>
    </message>
    <message>
        <source>Hideous Laughter</source>
        <translation>Děsivý smích</translation>
    </message>
    <message>
        <source>Hill Giant</source>
        <translation>Kopcový obr</translation>
    </message>
    <message>
        <source>Hippogriff</source>
        <translation>Hipogryf</translation>
    </message>
    <message>
        <source>Hippopotamus</source>
        <translation>Hroch</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Hit or miss, the target and all within 5 ft. of it make a Dexterity save or take 2d6 cold, +1d6 per extra slot level.</source>
        <translation>Při zásahu i minutí si cíl a všichni do 5 stop od něj hodí záchranu na Obratnost, jinak utrpí 2d6 chladem, +1d6 za úroveň pozice navíc.</translation>
    </message>
    <message>
        <source>Hobgoblin</source>
        <translation>Skurut</translation>
    </message>
    <message>
        <source>Hobgoblin Captain</source>
        <translation>Skurutí kapitán</translation>
    </message>
    <message>
        <source>Hobgoblin Warrior</source>
        <translation>Skurutí válečník</translation>
    </message>
    <message>
        <source>Hold Breath</source>
        <translation>Zadržení dechu</translation>
    </message>
    <message>
        <source>Hold Monster</source>
        <translation>Znehybni netvora</translation>
    </message>
    <message>
        <source>Hold Person</source>
        <translation>Znehybni osobu</translation>
    </message>
    <message>
        <source>Holding a grappled creature, it flies up to half its speed and drops it. This movement provokes no opportunity attacks.</source>
        <translation>S uchváceným tvorem uletí až polovinu rychlosti a pustí ho. Tento pohyb nevyvolává příležitostné útoky.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +2 AC against a melee hit from an attacker it sees.</source>
        <translation>Drží-li zbraň nablízko, získá +2 k OČ proti zásahu nablízko od viděného útočníka.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +3 AC against a melee hit from an attacker it sees.</source>
        <translation>Drží-li zbraň nablízko, získá +3 k OČ proti zásahu nablízko od viděného útočníka.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +4 AC against a melee hit from an attacker it sees.</source>
        <translation>Drží-li zbraň nablízko, získá +4 k OČ proti zásahu nablízko od viděného útočníka.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +5 AC against a melee hit from an attacker it sees.</source>
        <translation>Drží-li zbraň nablízko, získá +5 k OČ proti zásahu nablízko od viděného útočníka.</translation>
    </message>
    <message>
        <source>Holy Aura</source>
        <translation>Svatá aura</translation>
    </message>
    <message>
        <source>Holy Burst</source>
        <translation>Svatý výbuch</translation>
    </message>
    <message>
        <source>Holy Mace</source>
        <translation>Svatý palcát</translation>
    </message>
    <message>
        <source>Homunculus</source>
        <translation>Homunkulus</translation>
    </message>
    <message>
        <source>Hooves</source>
        <translation>Kopyta</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>Horned Devil</source>
        <translation>Rohatý ďábel</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Rohy</translation>
    </message>
    <message>
        <source>Horrific Appearance</source>
        <translation>Hrůzný vzhled</translation>
    </message>
    <message>
        <source>Horrific Visage</source>
        <translation>Hrůzná tvář</translation>
    </message>
    <message>
        <source>Horrifying Visage</source>
        <translation>Hrůzná tvář</translation>
    </message>
    <message>
        <source>Horror Nimbus</source>
        <translation>Záře hrůzy</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>obrovský tvor</translation>
    </message>
    <message>
        <source>Humanoids only. For each, choose: it is immune to being charmed or frightened, and such conditions are suspended, or it turns indifferent to chosen foes until it takes damage or sees an ally take damage.</source>
        <translation>Jen humanoidi. Každému se zvolí: je imunní vůči zmámení a vystrašení a tyto stavy jsou potlačeny, nebo je lhostejný ke zvoleným nepřátelům, dokud neutrpí zranění nebo nevidí zranit spojence.</translation>
    </message>
    <message>
        <source>Humanoids only; they may choose to fail. For each, choose: its charms and fears are suspended, or it turns indifferent to chosen foes until it is attacked, is hurt by a spell or sees a friend hurt.</source>
        <translation>Jen humanoidi; mohou neuspět dobrovolně. Každému se zvolí: jeho zmámení a vystrašení jsou potlačena, nebo je lhostejný ke zvoleným nepřátelům, dokud není napaden, zraněn kouzlem nebo nevidí ublížit příteli.</translation>
    </message>
    <message>
        <source>Hunter Shark</source>
        <translation>Dravý žralok</translation>
    </message>
    <message>
        <source>Hunter&apos;s Mark</source>
        <translation>Lovcova značka</translation>
    </message>
    <message>
        <source>Hurl Flame</source>
        <translation>Vrh plamene</translation>
    </message>
    <message>
        <source>Hurl Flame may replace any of the melee attacks.</source>
        <translation>Vrh plamene může nahradit kterýkoli útok nablízko.</translation>
    </message>
    <message>
        <source>Hurts whoever grapples it, as its turn starts.</source>
        <translation>Na začátku svého tahu zraní každého, kdo ho drží.</translation>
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
        <translation>Hypnotický obrazec</translation>
    </message>
    <message>
        <source>Ice Devil</source>
        <translation>Ledový ďábel</translation>
    </message>
    <message>
        <source>Ice Knife</source>
        <translation>Ledový nůž</translation>
    </message>
    <message>
        <source>Ice Mephit</source>
        <translation>Ledový mefit</translation>
    </message>
    <message>
        <source>Ice Spear</source>
        <translation>Ledové kopí</translation>
    </message>
    <message>
        <source>Ice Storm</source>
        <translation>Ledová bouře</translation>
    </message>
    <message>
        <source>Ice Walk</source>
        <translation>Chůze po ledu</translation>
    </message>
    <message>
        <source>Ice Wall</source>
        <translation>Ledová zeď</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Určení</translation>
    </message>
    <message>
        <source>If Bloodied as its turn starts, it goes berserk on a 6 on 1d6. It then attacks the closest visible creature, or an object if none is reachable, for as long as it stays Bloodied.</source>
        <translation>Začíná-li tah těžce zraněný, při 6 na 1d6 začne běsnit. Pak útočí na nejbližšího viděného tvora, a není-li žádný v dosahu, na předmět, dokud je těžce zraněný.</translation>
    </message>
    <message>
        <source>If Bloodied as its turn starts, it goes berserk on a 6 on 1d6. It then attacks the closest visible creature, or an object if none is reachable, for as long as it stays Bloodied. Its maker, heard within 60 feet, can calm it until its next turn with an action and a DC 15 Persuasion check.</source>
        <translation>Začíná-li tah těžce zraněný, při 6 na 1d6 začne běsnit. Pak útočí na nejbližšího viděného tvora, a není-li žádný v dosahu, na předmět, dokud je těžce zraněný. Tvůrce, kterého slyší do 60 stop, ho může do jeho příštího tahu uklidnit akcí a ověřením Přesvědčování se SO 15.</translation>
    </message>
    <message>
        <source>If any turn deals it 15 or more slashing and leaves it Bloodied, a limb drops off as a troll limb that acts right after it. Each lost limb is 1 level of Exhaustion; all regrow when it next heals.</source>
        <translation>Utrpí-li v některém tahu sečné zranění aspoň 15 a je pak těžce zraněný, odpadne mu končetina, která hraje hned po něm jako samostatný tvor. Každá ztracená znamená 1 stupeň vyčerpání; všechny dorostou při příštím léčení.</translation>
    </message>
    <message>
        <source>If its heart survives, it re-forms at full health within 5 ft. of it after 24 hours.</source>
        <translation>Přetrvá-li jeho srdce, za 24 hodin se do 5 stop od něj obnoví s plnými životy.</translation>
    </message>
    <message>
        <source>If its phylactery survives, it re-forms at full health within 5 ft. of it after 1d10 days.</source>
        <translation>Přetrvá-li jeho fylaktérium, za 1d10 dní se do 5 stop od něj obnoví s plnými životy.</translation>
    </message>
    <message>
        <source>Ignan</source>
        <translation>ignanština</translation>
    </message>
    <message>
        <source>Ignan, Terran</source>
        <translation>ignanština, teranština</translation>
    </message>
    <message>
        <source>Ignited Illumination</source>
        <translation>Planoucí záře</translation>
    </message>
    <message>
        <source>Illumination</source>
        <translation>Záře</translation>
    </message>
    <message>
        <source>Illusory Appearance</source>
        <translation>Iluzorní vzhled</translation>
    </message>
    <message>
        <source>Illusory Script</source>
        <translation>Iluzorní písmo</translation>
    </message>
    <message>
        <source>Immobilized</source>
        <translation>Znehybněný</translation>
    </message>
    <message>
        <source>Immutable Form</source>
        <translation>Neměnná podoba</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Rarach</translation>
    </message>
    <message>
        <source>Imprisonment</source>
        <translation>Uvěznění</translation>
    </message>
    <message>
        <source>In 30% of cases it knows Wish. It grants a non-genie&apos;s stated wish without strain; after three it must wait 365 days.</source>
        <translation>Ve 30 % případů zná kouzlo Přání. Bez následků splní sdělené přání tomu, kdo není džin; po třech musí čekat 365 dní.</translation>
    </message>
    <message>
        <source>In a Small or Medium shape it deals 1d10+4 instead.</source>
        <translation>V malé či střední podobě způsobí místo toho 1d10+4.</translation>
    </message>
    <message>
        <source>In beast form this is a bite.</source>
        <translation>Ve zvířecí podobě jde o kousnutí.</translation>
    </message>
    <message>
        <source>In object form, a hit also applies Adhesive.</source>
        <translation>V podobě předmětu zásah uplatní i Lepkavost.</translation>
    </message>
    <message>
        <source>In snow it hides with advantage.</source>
        <translation>Ve sněhu se skrývá s výhodou.</translation>
    </message>
    <message>
        <source>In the first round, its hits on a creature it surprised deal 2d6 more.</source>
        <translation>V prvním kole způsobí jeho zásahy tvorovi, kterého překvapil, o 2d6 víc.</translation>
    </message>
    <message>
        <source>In the first round, its hits on a creature it surprised deal 3d6 more.</source>
        <translation>V prvním kole způsobí jeho zásahy tvorovi, kterého překvapil, o 3d6 víc.</translation>
    </message>
    <message>
        <source>Incapacitated</source>
        <translation>Neschopný</translation>
    </message>
    <message>
        <source>Incapacitated and motionless. Its Strength and Dexterity saves fail, and it is attacked with advantage.</source>
        <translation>Neschopný a nehybný. Záchrany na Sílu a Obratnost selhávají a útoky na něj mají výhodu.</translation>
    </message>
    <message>
        <source>Incapacitated, motionless and mute. Its Strength and Dexterity saves fail. It is attacked with advantage, and hits from within 5 ft. are critical.</source>
        <translation>Neschopný, nehybný a němý. Záchrany na Sílu a Obratnost selhávají. Útoky na něj mají výhodu a zásahy do 5 stop jsou kritické.</translation>
    </message>
    <message>
        <source>Incapacitated, prone and unaware; it drops what it holds. Its Strength and Dexterity saves fail. It is attacked with advantage, and hits from within 5 ft. are critical.</source>
        <translation>Neschopný, leží a nevnímá; upustí, co drží. Záchrany na Sílu a Obratnost selhávají. Útoky na něj mají výhodu a zásahy do 5 stop jsou kritické.</translation>
    </message>
    <message>
        <source>Incapacitated. Its Strength and Dexterity saves fail, and it is attacked with advantage.</source>
        <translation>Neschopný. Záchrany na Sílu a Obratnost selhávají a útoky na něj mají výhodu.</translation>
    </message>
    <message>
        <source>Incendiary Cloud</source>
        <translation>Zápalný oblak</translation>
    </message>
    <message>
        <source>Incorporeal Movement</source>
        <translation>Nehmotný pohyb</translation>
    </message>
    <message>
        <source>Incubus</source>
        <translation>Inkubus</translation>
    </message>
    <message>
        <source>Incubus Form</source>
        <translation>Podoba inkuba</translation>
    </message>
    <message>
        <source>Infernal Glaive</source>
        <translation>Pekelná kůsa</translation>
    </message>
    <message>
        <source>Infernal Sting</source>
        <translation>Pekelné žihadlo</translation>
    </message>
    <message>
        <source>Infernal Tail</source>
        <translation>Pekelný ocas</translation>
    </message>
    <message>
        <source>Infernal Wound</source>
        <translation>Pekelná rána</translation>
    </message>
    <message>
        <source>Infernal, Common</source>
        <translation>ďábelština, obecná řeč</translation>
    </message>
    <message>
        <source>Infernal, telepathy 120 ft.</source>
        <translation>ďábelština, telepatie 120 stop</translation>
    </message>
    <message>
        <source>Inflict Wounds</source>
        <translation>Způsob zranění</translation>
    </message>
    <message>
        <source>Ink Cloud</source>
        <translation>Inkoustový oblak</translation>
    </message>
    <message>
        <source>Innate Spellcasting</source>
        <translation>Vrozené sesílání kouzel</translation>
    </message>
    <message>
        <source>Inorganic creatures save with disadvantage. Unattended mundane objects are damaged too.</source>
        <translation>Neorganičtí tvorové házejí s nevýhodou. Poškodí i volné nemagické předměty.</translation>
    </message>
    <message>
        <source>Inscrutable</source>
        <translation>Nevyzpytatelnost</translation>
    </message>
    <message>
        <source>Insect Plague</source>
        <translation>Hmyzí pohroma</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Vhled</translation>
    </message>
    <message>
        <source>Instant Summons</source>
        <translation>Okamžité přivolání</translation>
    </message>
    <message>
        <source>Instead of being harmed, it heals 1 hit point for every point of acid damage.</source>
        <translation>Místo újmy ho kyselinové zranění léčí: 1 život za každý bod.</translation>
    </message>
    <message>
        <source>Instead of being harmed, it heals 1 hit point for every point of fire damage.</source>
        <translation>Místo újmy ho ohnivé zranění léčí: 1 život za každý bod.</translation>
    </message>
    <message>
        <source>Instead of being harmed, it heals 1 hit point for every point of lightning damage.</source>
        <translation>Místo újmy ho bleskové zranění léčí: 1 život za každý bod.</translation>
    </message>
    <message>
        <source>Instead of dealing damage, it may grapple a target up to Medium (escape DC 13). That target is Blinded and Restrained and takes 2d6+3 bludgeoning as its turns start. Meanwhile this action is unavailable. The held target suffocates. Damage to it is halved, and the held target takes as much.</source>
        <translation>Místo zranění může uchvátit nejvýše střední cíl (únik SO 13). Ten je slepý a zadržený a na začátku svých tahů utrpí drtivé zranění 2d6+3. Mezitím tuto akci nelze použít. Držený cíl se dusí. Utrpí jen poloviční zranění a držený cíl utrpí stejné.</translation>
    </message>
    <message>
        <source>Intimidation</source>
        <translation>Zastrašování</translation>
    </message>
    <message>
        <source>Intoxicating Touch</source>
        <translation>Omamný dotyk</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Pátrání</translation>
    </message>
    <message>
        <source>Invisibility</source>
        <translation>Neviditelnost</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Neviditelný</translation>
    </message>
    <message>
        <source>Invisible Passage</source>
        <translation>Neviditelný průchod</translation>
    </message>
    <message>
        <source>Invisible Stalker</source>
        <translation>Neviditelný stopař</translation>
    </message>
    <message>
        <source>Iron Golem</source>
        <translation>Železný golem</translation>
    </message>
    <message>
        <source>Iron Scent</source>
        <translation>Čich na železo</translation>
    </message>
    <message>
        <source>Irresistible Dance</source>
        <translation>Neodolatelný tanec</translation>
    </message>
    <message>
        <source>Is dealt at the end of each of its turns; a DC 15 flat check then ends it. Of one type only the highest counts.</source>
        <translation>Působí na konci každého jeho tahu; pak ho ukončí prostý hod se SO 15. Z jednoho typu platí jen nejvyšší.</translation>
    </message>
    <message>
        <source>Is dealt at the start of each of its turns, until a DC 15 Heal check or a healing spell.</source>
        <translation>Působí na začátku každého jeho tahu, dokud neuspěje Léčení se SO 15 nebo léčivé kouzlo.</translation>
    </message>
    <message>
        <source>It Dashes, Disengages or Hides.</source>
        <translation>Sprintuje, odpoutá se nebo se schová.</translation>
    </message>
    <message>
        <source>It Disengages or Hides.</source>
        <translation>Odpoutá se nebo se schová.</translation>
    </message>
    <message>
        <source>It Hides, in dim light or darkness only.</source>
        <translation>Schová se, jen v šeru či tmě.</translation>
    </message>
    <message>
        <source>It absorbs anyone this kills.</source>
        <translation>Koho tím zabije, toho vstřebá.</translation>
    </message>
    <message>
        <source>It adds 2 to a check or save, its own or of anyone within 30 feet.</source>
        <translation>Přičte 2 k ověření či záchraně, své nebo kohokoli do 30 stop.</translation>
    </message>
    <message>
        <source>It affects everyone in its grapple. A successful save avoids all but the damage.</source>
        <translation>Působí na všechny, které drží uchvácené. Úspěšná záchrana odvrátí vše kromě zranění.</translation>
    </message>
    <message>
        <source>It always knows where its summoner is, and where its assigned prey is if on its plane.</source>
        <translation>Vždy ví, kde je jeho vyvolávač a kde je určená kořist, je-li v téže sféře.</translation>
    </message>
    <message>
        <source>It always saves against magic, and spell attacks always miss it. Magic cannot spy on it or read its mind unless it allows. That covers its type and alignment too.</source>
        <translation>V záchranách proti magii vždy uspěje a útoky kouzlem ho vždy minou. Bez jeho svolení ho magie nemůže sledovat ani mu číst myšlenky. Totéž platí pro jeho typ a přesvědčení.</translation>
    </message>
    <message>
        <source>It and allies within 10 feet attack and save with advantage. This stops while it is Incapacitated.</source>
        <translation>On i spojenci do 10 stop mají výhodu k útokům a záchranám. Nefunguje, když je neschopný.</translation>
    </message>
    <message>
        <source>It and ghouls within 30 ft. save with advantage against being turned.</source>
        <translation>On i ghúlové do 30 stop mají výhodu k záchranám proti odvracení.</translation>
    </message>
    <message>
        <source>It animates up to 4 unattended chains it sees (AC 20, 20 hit points, resist piercing, immune to psychic and thunder). Each adds a Chain attack to Multiattack, or grapples one creature and cannot attack meanwhile. They stop at 0 hit points, or when it is Incapacitated or dead.</source>
        <translation>Oživí až 4 volné viděné řetězy (OČ 20, 20 životů, odolnost vůči bodnému, imunita vůči psychickému a hromu). Každý přidá k Vícenásobnému útoku útok řetězem, nebo drží jednoho tvora a zatím neútočí. Znehybní při 0 životech nebo když je on neschopný či mrtvý.</translation>
    </message>
    <message>
        <source>It attacks with advantage anyone it grapples.</source>
        <translation>Na ty, koho drží, útočí s výhodou.</translation>
    </message>
    <message>
        <source>It attacks with advantage anyone it surprised.</source>
        <translation>Na ty, koho překvapil, útočí s výhodou.</translation>
    </message>
    <message>
        <source>It attacks with advantage when an ally who can act is within 5 ft. of the target.</source>
        <translation>Útočí s výhodou, je-li do 5 stop od cíle akceschopný spojenec.</translation>
    </message>
    <message>
        <source>It attacks with advantage when an ally, not Incapacitated, stands within 5 feet of its target.</source>
        <translation>Útočí s výhodou, je-li do 5 stop od cíle spojenec, který není neschopný.</translation>
    </message>
    <message>
        <source>It becomes a Large giant, a Small or Medium humanoid, or itself again, as it also does on death. Only its size differs, and of its gear only the glaive resizes.</source>
        <translation>Změní se ve velkého obra, malého či středního humanoida, nebo zpět, což nastane i smrtí. Liší se jen velikost a z výbavy se přizpůsobí jen kůsa.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium humanoid, or changes back. It flies only in its own shape. Its gear does not change.</source>
        <translation>Promění se v malého či středního humanoida, nebo zpět. Létá jen ve své pravé podobě. Výbava se nemění.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium humanoid, or changes back. It may also become a Large giant. Of its figures only size changes. Its gear does not change.</source>
        <translation>Promění se v malého či středního humanoida, nebo zpět. Může se stát i velkým obrem. Z údajů se mění jen velikost. Výbava se nemění.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium humanoid, or changes back. Of its figures only size changes. Its gear does not change.</source>
        <translation>Promění se v malého či středního humanoida, nebo zpět. Z údajů se mění jen velikost. Výbava se nemění.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium woman of any humanoid kind, or itself again, with the same statistics. Its gear does not change. Death restores its true form.</source>
        <translation>Změní se v malou či střední humanoidní ženu nebo zpět, statistiky zůstávají. Výbava se nemění. Smrtí se vrací do pravé podoby.</translation>
    </message>
    <message>
        <source>It becomes a bat (10 feet, fly 40), centipede (40, climb 40) or toad (40, swim 40), or changes back. Only speed changes. Its gear does not change.</source>
        <translation>Promění se v netopýra (10 stop, létání 40), stonožku (40, šplhání 40) či ropuchu (40, plavání 40), nebo zpět. Mění se jen rychlost. Výbava se nemění.</translation>
    </message>
    <message>
        <source>It becomes a rat (20 feet), raven (20, fly 60) or spider (20, climb 20), or changes back. Only speed changes. Its gear does not change.</source>
        <translation>Promění se v krysu (20 stop), havrana (20, létání 60) či pavouka (20, šplhání 20), nebo zpět. Mění se jen rychlost. Výbava se nemění.</translation>
    </message>
    <message>
        <source>It bites a Medium or smaller creature it grapples; a hit swallows it, ending the grapple. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 6d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 15 ft. of movement and leaves it Prone. After 30+ damage from inside in one turn, the swallower makes a DC 15 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Kousne nejvýše středního tvora, kterého drží; zásahem ho spolkne a uchvácení končí. Spolknutý tvor je slepý a zadržený, má zvenčí úplný kryt a na začátku každého tahu polykače utrpí 6d6 kyselinou. Smrtí polykače zadržení končí; vylézt stojí 15 stop pohybu a tvor pak leží. Po 30+ zranění zevnitř za jeden tah si polykač na jeho konci hází záchranu na Odolnost SO 15; při neúspěchu všechny vyvrhne ležící do 10 stop.</translation>
    </message>
    <message>
        <source>It bites a Medium or smaller creature it grapples; a hit swallows it, ending the grapple. Only one victim fits at a time. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 3d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 5 ft. of movement and leaves it Prone.</source>
        <translation>Kousne nejvýše středního tvora, kterého drží; zásahem ho spolkne a uchvácení končí. Vejde se jen jedna oběť naráz. Spolknutý tvor je slepý a zadržený, má zvenčí úplný kryt a na začátku každého tahu polykače utrpí 3d6 kyselinou. Smrtí polykače zadržení končí; vylézt stojí 5 stop pohybu a tvor pak leží.</translation>
    </message>
    <message>
        <source>It bites a Medium or smaller creature it grapples; a hit swallows it, ending the grapple. Only one victim fits at a time. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 6d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 15 ft. of movement and leaves it Prone. After 30+ damage from inside in one turn, the swallower makes a DC 14 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Kousne nejvýše středního tvora, kterého drží; zásahem ho spolkne a uchvácení končí. Vejde se jen jedna oběť naráz. Spolknutý tvor je slepý a zadržený, má zvenčí úplný kryt a na začátku každého tahu polykače utrpí 6d6 kyselinou. Smrtí polykače zadržení končí; vylézt stojí 15 stop pohybu a tvor pak leží. Po 30+ zranění zevnitř za jeden tah si polykač na jeho konci hází záchranu na Odolnost SO 14; při neúspěchu všechny vyvrhne ležící do 10 stop.</translation>
    </message>
    <message>
        <source>It bites a Small or smaller creature it grapples; a hit swallows it, ending the grapple. Only one victim fits at a time. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 2d4 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 5 ft. of movement and leaves it Prone.</source>
        <translation>Kousne nejvýše malého tvora, kterého drží; zásahem ho spolkne a uchvácení končí. Vejde se jen jedna oběť naráz. Spolknutý tvor je slepý a zadržený, má zvenčí úplný kryt a na začátku každého tahu polykače utrpí 2d4 kyselinou. Smrtí polykače zadržení končí; vylézt stojí 5 stop pohybu a tvor pak leží.</translation>
    </message>
    <message>
        <source>It bites once for each living head.</source>
        <translation>Kouše jednou za každou živou hlavu.</translation>
    </message>
    <message>
        <source>It both Dashes and Disengages.</source>
        <translation>Použije Úprk i Odpoutání.</translation>
    </message>
    <message>
        <source>It breathes air and water, but suffocates after 4 hours without a dip.</source>
        <translation>Dýchá vzduch i vodu, ale po 4 hodinách bez ponoření se dusí.</translation>
    </message>
    <message>
        <source>It breathes both air and water.</source>
        <translation>Dýchá vzduch i vodu.</translation>
    </message>
    <message>
        <source>It breathes both air and water. It suffocates unless it submerges every 4 hours.</source>
        <translation>Dýchá na vzduchu i ve vodě. Neponoří-li se každé 4 hodiny, dusí se.</translation>
    </message>
    <message>
        <source>It breathes only water.</source>
        <translation>Dýchá jen ve vodě.</translation>
    </message>
    <message>
        <source>It breathes only water. It can go 1 hour without breathing.</source>
        <translation>Dýchá jen ve vodě. Vydrží 1 hodinu bez dechu.</translation>
    </message>
    <message>
        <source>It breathes water, not air.</source>
        <translation>Dýchá vodu, ne vzduch.</translation>
    </message>
    <message>
        <source>It burrows through natural, nonmagical soil and rock without a trace.</source>
        <translation>Beze stopy prochází přírodní nemagickou zemí a skálou.</translation>
    </message>
    <message>
        <source>It can also hit an object; an unattended flammable one catches fire.</source>
        <translation>Může zasáhnout i předmět; hořlavý, který nikdo nemá u sebe, vzplane.</translation>
    </message>
    <message>
        <source>It can go 1 hour without breathing.</source>
        <translation>Vydrží 1 hodinu bez dechu.</translation>
    </message>
    <message>
        <source>It can go 10 minutes without breathing.</source>
        <translation>Vydrží 10 minut bez dechu.</translation>
    </message>
    <message>
        <source>It can go 30 minutes without breathing.</source>
        <translation>Vydrží 30 minut bez dechu.</translation>
    </message>
    <message>
        <source>It can have no gear.</source>
        <translation>Nemůže mít žádnou výbavu.</translation>
    </message>
    <message>
        <source>It can hold 10 targets, one per tentacle. Restrained ends with the grapple.</source>
        <translation>Udrží 10 cílů, každý jedním chapadlem. Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>It can hold only one target this way.</source>
        <translation>Takto udrží jen jeden cíl.</translation>
    </message>
    <message>
        <source>It can hold only one target this way. Restrained ends with the grapple.</source>
        <translation>Takto udrží jen jeden cíl. Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>It can hold two targets this way, one per limb.</source>
        <translation>Takto udrží dva cíle, každý jednou končetinou.</translation>
    </message>
    <message>
        <source>It can hold up to 10 targets this way. Restrained ends with the grapple.</source>
        <translation>Nejvyšší počet takto držených cílů: 10. Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>It can hold up to 2 targets this way.</source>
        <translation>Nejvyšší počet takto držených cílů: 2.</translation>
    </message>
    <message>
        <source>It can hold up to 2 targets this way. Restrained ends with the grapple.</source>
        <translation>Nejvyšší počet takto držených cílů: 2. Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>It can hold up to 4 targets this way.</source>
        <translation>Nejvyšší počet takto držených cílů: 4.</translation>
    </message>
    <message>
        <source>It can hold up to 6 targets this way. The other conditions end with the grapple. A tentacle has AC 20 and 10 hit points of its own, and is immune to poison and psychic. Cutting one frees its victim; it regrows by the next turn.</source>
        <translation>Nejvyšší počet takto držených cílů: 6. Ostatní stavy končí spolu s uchvácením. Chapadlo má OČ 20, vlastních 10 životů a imunitu vůči jedu a psychickému zranění. Useknutí oběť osvobodí; do příštího tahu doroste.</translation>
    </message>
    <message>
        <source>It can talk with beasts and plants.</source>
        <translation>Umí mluvit se zvířaty a rostlinami.</translation>
    </message>
    <message>
        <source>It cannot be scried or located, nor its thoughts or feelings read.</source>
        <translation>Nelze ho sledovat věštěním, najít kouzlem ani číst jeho myšlenky či pocity.</translation>
    </message>
    <message>
        <source>It carries 24 spikes; a long rest restores them.</source>
        <translation>Má 24 ostnů; dlouhý odpočinek je obnoví.</translation>
    </message>
    <message>
        <source>It carries loads as if a size bigger.</source>
        <translation>Unese tolik jako tvor o třídu větší.</translation>
    </message>
    <message>
        <source>It carries loads as if it were Large.</source>
        <translation>Unese tolik co velký tvor.</translation>
    </message>
    <message>
        <source>It casts one of its cantrips.</source>
        <translation>Sešle jeden ze svých triků.</translation>
    </message>
    <message>
        <source>It casts one prepared spell and spends the slot.</source>
        <translation>Sešle jedno připravené kouzlo a utratí pozici.</translation>
    </message>
    <message>
        <source>It casts this only on itself. It may then fly half its speed.</source>
        <translation>Sesílá to jen na sebe. Pak může letět o polovinu rychlosti.</translation>
    </message>
    <message>
        <source>It climbs walls and ceilings with no check.</source>
        <translation>Šplhá po stěnách i stropech bez ověření.</translation>
    </message>
    <message>
        <source>It climbs walls and ceilings with no check. This needs a climb speed.</source>
        <translation>Šplhá po stěnách i stropech bez ověření. Musí mít rychlost šplhání.</translation>
    </message>
    <message>
        <source>It clings on and stops attacking. As each of its turns starts, it deals 2d4 necrotic damage to those it holds. Letting go costs it 5 feet of movement. An action from within 5 feet pulls it off.</source>
        <translation>Přisaje se a přestane útočit. Na začátku každého svého tahu způsobí drženým nekrotické zranění 2d4. Pustit se ho stojí 5 stop pohybu. Strhnout ho lze akcí do 5 stop.</translation>
    </message>
    <message>
        <source>It clings on: speed 0, moving with the target and attacking only that one, with advantage. If this hit had advantage, a target up to Medium is Blinded and suffocates meanwhile. The target&apos;s action and a DC 13 Athletics check pull it off. Letting go costs it 5 feet of movement.</source>
        <translation>Přichytí se: má rychlost 0, pohybuje se s cílem a útočí jen na něj, s výhodou. Měl-li zásah výhodu, nejvýše střední cíl je mezitím slepý a dusí se. Cíl ho strhne akcí a ověřením Atletiky se SO 13. Pustit se ho stojí 5 stop pohybu.</translation>
    </message>
    <message>
        <source>It clings to a target up to Large, which is Blinded that long, and uses this on nobody else. Damage to it is halved, and the held target takes as much. Letting go costs it 5 feet of movement. An action and a DC 14 Athletics check from within 5 feet free the victim.</source>
        <translation>Přichytí se k nejvýše velkému cíli, který je po tu dobu slepý, a na nikoho jiného to nepoužije. Utrpí jen poloviční zranění a držený cíl utrpí stejné. Pustit se ho stojí 5 stop pohybu. Oběť osvobodí akce a ověření Atletiky se SO 14 do 5 stop.</translation>
    </message>
    <message>
        <source>It commands sharks by telepathy out to 120 feet.</source>
        <translation>Telepaticky ovládá žraloky do 120 stop.</translation>
    </message>
    <message>
        <source>It commands sharks within 120 ft. by telepathy.</source>
        <translation>Telepaticky velí žralokům do 120 stop.</translation>
    </message>
    <message>
        <source>It concentrates on the song, which lures humanoids and giants only. Victims walk straight to it, heedless of opportunity attacks and other such songs. They also save before harmful terrain and when hurt by others. One save ends both conditions. Whoever saves is immune to this for 24 hours.</source>
        <translation>Soustředí se na píseň, která láká jen humanoidy a obry. Oběti jdou přímo k němu bez ohledu na příležitostné útoky a jiné takové písně. Házejí si i před nebezpečným terénem a při zranění od jiných. Jedna záchrana ukončí oba stavy. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>It crawls, or stands up for half its speed. It attacks with disadvantage. Attacks on it have advantage from within 5 ft., and disadvantage from farther.</source>
        <translation>Plazí se, nebo vstane za polovinu rychlosti. Útočí s nevýhodou. Útoky na něj mají do 5 stop výhodu, z větší dálky nevýhodu.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes.</source>
        <translation>Přejde mezi Materiální a Éterickou sférou.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. It must carry its heartstone.</source>
        <translation>Přejde mezi Materiální a Éterickou sférou. Musí mít u sebe srdeční kámen.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. It stays visible from the other side of the border, but nothing acts across it.</source>
        <translation>Přejde mezi Materiální a Éterickou sférou. Z druhé strany hranice je vidět, ale nic přes ni nepůsobí.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. Three willing creatures within 5 feet may come along.</source>
        <translation>Přejde mezi Materiální a Éterickou sférou. Může vzít s sebou tři svolné tvory do 5 stop.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. Up to 3 willing creatures within 5 ft. go along.</source>
        <translation>Přejde mezi Materiální a Éterickou sférou. S ním jdou až 3 svolní tvorové do 5 stop.</translation>
    </message>
    <message>
        <source>It dies at dying 4 minus this value. A night’s rest lowers it by 1.</source>
        <translation>Zemře při umírání 4 minus tato hodnota. Noční odpočinek ji sníží o 1.</translation>
    </message>
    <message>
        <source>It digs through rock at half burrowing speed, leaving a tunnel 10 ft. wide.</source>
        <translation>Skálou se prohrabe poloviční rychlostí hrabání a zanechá tunel široký 10 stop.</translation>
    </message>
    <message>
        <source>It digs through rock at half pace, leaving a tunnel 10 feet wide.</source>
        <translation>Skálou hrabe poloviční rychlostí a nechává za sebou tunel široký 10 stop.</translation>
    </message>
    <message>
        <source>It does not regenerate at 0 hit points.</source>
        <translation>Při 0 životech neregeneruje.</translation>
    </message>
    <message>
        <source>It drags everyone it grapples up to 25 ft. closer.</source>
        <translation>Všechny, které drží, přitáhne až o 25 stop.</translation>
    </message>
    <message>
        <source>It enters homes only if invited. Ending a turn in running water deals it 20 acid damage. Sunlight deals it 20 radiant as its turn starts and gives disadvantage on attacks and checks. A piercing weapon through its heart while Incapacitated destroys it.</source>
        <translation>Do obydlí vstoupí jen na pozvání. Konec tahu v tekoucí vodě mu způsobí kyselinové zranění 20. Slunce mu na začátku tahu způsobí zářivé zranění 20 a dává nevýhodu k útokům a ověřením. Je-li neschopný, bodná zbraň vražená do srdce ho zničí.</translation>
    </message>
    <message>
        <source>It enters homes only if invited. Ending a turn in running water deals it 20 acid damage. Sunlight deals it 20 radiant as its turn starts and gives disadvantage on attacks and checks. Staked through the heart while Incapacitated in its resting place, it is Paralyzed until the piercing weapon comes out.</source>
        <translation>Do obydlí vstoupí jen na pozvání. Konec tahu v tekoucí vodě mu způsobí kyselinové zranění 20. Slunce mu na začátku tahu způsobí zářivé zranění 20 a dává nevýhodu k útokům a ověřením. Je-li neschopný ve svém útočišti, bodná zbraň v srdci ho paralyzuje, dokud ji někdo nevytáhne.</translation>
    </message>
    <message>
        <source>It fails in sunlight, in running water and at 0 hit points. Holy water stops it as radiant damage does.</source>
        <translation>Nefunguje na slunci, v tekoucí vodě a při 0 životech. Svěcená voda ji zastaví jako zářivé zranění.</translation>
    </message>
    <message>
        <source>It fills its space: entering means Engulf, saving with disadvantage. It holds 1 Large creature or 4 smaller, visible but in total cover. From within 5 ft., an action and a DC 12 Str check pull something out; trying costs 3d6 acid.</source>
        <translation>Vyplňuje svůj prostor: vstup znamená Pohlcení s nevýhodou k záchraně. Pojme 1 velkého tvora nebo 4 menší; jsou vidět, ale mají úplný kryt. Do 5 stop lze akcí s ověřením Síly SO 12 něco vytáhnout; pokus stojí 3d6 kyselinou.</translation>
    </message>
    <message>
        <source>It first moves up to half its speed.</source>
        <translation>Nejprve se pohne až o polovinu rychlosti.</translation>
    </message>
    <message>
        <source>It first moves up to half its speed. This movement provokes no opportunity attacks.</source>
        <translation>Nejprve se pohne až o polovinu rychlosti. Tento pohyb nevyvolává příležitostné útoky.</translation>
    </message>
    <message>
        <source>It fits through gaps 1 inch wide at no penalty.</source>
        <translation>Bez postihu projde mezerou širokou 1 palec.</translation>
    </message>
    <message>
        <source>It gets a reaction in each creature&apos;s turn.</source>
        <translation>Má reakci v tahu každého tvora.</translation>
    </message>
    <message>
        <source>It gives 10 feet of bright light and 10 more of dim light.</source>
        <translation>Vydává jasné světlo do 10 stop a šero dalších 10 stop.</translation>
    </message>
    <message>
        <source>It gives 20 feet of bright light and 20 more of dim light.</source>
        <translation>Vydává jasné světlo do 20 stop a šero dalších 20 stop.</translation>
    </message>
    <message>
        <source>It gives 30 feet of bright light and 30 more of dim light.</source>
        <translation>Vydává jasné světlo do 30 stop a šero dalších 30 stop.</translation>
    </message>
    <message>
        <source>It gives bright light out to 10 ft. and dim light 10 ft. beyond.</source>
        <translation>Vydává jasné světlo do 10 stop a šero o 10 stop dál.</translation>
    </message>
    <message>
        <source>It gives bright light out to 30 ft. and dim light 30 ft. beyond.</source>
        <translation>Vydává jasné světlo do 30 stop a šero o 30 stop dál.</translation>
    </message>
    <message>
        <source>It gives bright light out to 5-20 ft., set with a bonus action, and dim light as far again.</source>
        <translation>Vydává jasné světlo do 5-20 stop, což mění bonusovou akcí, a šero ještě jednou tak daleko.</translation>
    </message>
    <message>
        <source>It grapples only if it holds nobody yet. Restrained ends with the grapple.</source>
        <translation>Uchvátí, jen pokud ještě nikoho nedrží. Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>It grows to Large, room allowing, with its gear. Its Strength weapons roll double damage dice, and its Str checks and saves have advantage.</source>
        <translation>I s výbavou vyroste na velkého tvora, je-li místo. Jeho silové zbraně mají dvojnásobek kostek zranění a má výhodu k ověřením a záchranám na Sílu.</translation>
    </message>
    <message>
        <source>It has a reaction in each turn, not just each round.</source>
        <translation>Má reakci v každém tahu, ne jen jednou za kolo.</translation>
    </message>
    <message>
        <source>It has advantage against a target in its grapple.</source>
        <translation>Proti cíli, který drží uchvácený, má výhodu.</translation>
    </message>
    <message>
        <source>It has advantage against a target in its grapple. The piercing damage is then 2d8+3.</source>
        <translation>Proti cíli, který drží uchvácený, má výhodu. Bodné zranění je pak 2d8+3.</translation>
    </message>
    <message>
        <source>It has advantage against a target that is missing hit points.</source>
        <translation>Má výhodu proti cíli, kterému chybějí životy.</translation>
    </message>
    <message>
        <source>It has advantage against a target that is missing hit points. While Bloodied, it deals only 1d4+3 piercing damage.</source>
        <translation>Má výhodu proti cíli, kterému chybějí životy. Je-li těžce zraněný, způsobí jen bodné zranění 1d4+3.</translation>
    </message>
    <message>
        <source>It has advantage in a fight&apos;s first round.</source>
        <translation>V prvním kole boje má výhodu.</translation>
    </message>
    <message>
        <source>It has advantage on Perception, and on saves against Blinded, Charmed, Deafened, Frightened, Stunned and Unconscious.</source>
        <translation>Má výhodu k Vnímání a k záchranám proti oslepení, zmámení, ohluchnutí, vystrašení, ochromení a bezvědomí.</translation>
    </message>
    <message>
        <source>It has disadvantage on Strength attacks, checks and saves, and -1d8 on all damage. If the first save succeeds, only its next attack before the caster&apos;s next turn has disadvantage.</source>
        <translation>Cíl má nevýhodu k útokům, ověřením a záchranám na Sílu a -1d8 ke všem zraněním. Uspěje-li napoprvé, má nevýhodu jen k dalšímu útoku do příštího tahu sesilatele.</translation>
    </message>
    <message>
        <source>It has no way to hold or wear things.</source>
        <translation>Nemůže nic držet ani nosit.</translation>
    </message>
    <message>
        <source>It has proficiency and advantage in one skill that the GM picks.</source>
        <translation>Má zdatnost a výhodu v jedné dovednosti, kterou vybere PJ.</translation>
    </message>
    <message>
        <source>It has up to 6 tendrils (AC 20, 10 hit points, immune to psychic and poison). An action and a DC 15 Str check also snap one. Losing one does not hurt it, and it may regrow it next turn.</source>
        <translation>Má až 6 úponků (OČ 20, 10 životů, imunita vůči psychickému a jedu). Úponek přetrhne i akce s ověřením Síly SO 15. Ztráta ho nezraní a v příštím tahu ho může nahradit.</translation>
    </message>
    <message>
        <source>It hauls everyone in its grapple as much as 30 feet closer.</source>
        <translation>Všechny uchvácené přitáhne až o 30 stop.</translation>
    </message>
    <message>
        <source>It hauls one webbed victim within 30 feet as much as 25 feet closer.</source>
        <translation>Jednu oběť ve své síti do 30 stop přitáhne až o 25 stop.</translation>
    </message>
    <message>
        <source>It hurls a grappled creature up to Large at a spot in sight, not in the air. That one and all who are there save. A successful save avoids all but the damage.</source>
        <translation>Mrští uchváceným, nejvýše velkým tvorem na viděné místo, ne do vzduchu. Hází si on i všichni, kdo tam jsou. Úspěšná záchrana odvrátí vše kromě zranění.</translation>
    </message>
    <message>
        <source>It hurls something Large or smaller that it holds up to 60 ft. in a random direction. Hitting a surface deals 1d6 bludgeoning per 10 ft. flown. A creature it hits takes that too and falls Prone, unless it passes a DC 18 Dex save.</source>
        <translation>Odhodí něco nejvýše velkého, co drží, až 60 stop náhodným směrem. Náraz způsobí 1d6 drtivého za 10 stop letu. Zasažený tvor utrpí totéž a upadne, neuspěje-li v záchraně na Obratnost SO 18.</translation>
    </message>
    <message>
        <source>It imitates animals and voices; DC 14 Insight sees through it.</source>
        <translation>Napodobuje zvířata a hlasy; prohlédne to Vhled SO 14.</translation>
    </message>
    <message>
        <source>It imitates simple sounds; DC 10 Insight sees through it.</source>
        <translation>Napodobuje jednoduché zvuky; prohlédne to Vhled SO 10.</translation>
    </message>
    <message>
        <source>It imitates sounds; a DC 10 Insight check reveals the trick.</source>
        <translation>Napodobuje zvuky; klam odhalí ověření Vhledu se SO 10.</translation>
    </message>
    <message>
        <source>It imitates sounds; a DC 14 Insight check reveals the trick.</source>
        <translation>Napodobuje zvuky; klam odhalí ověření Vhledu se SO 14.</translation>
    </message>
    <message>
        <source>It is always Invisible.</source>
        <translation>Je stále neviditelný.</translation>
    </message>
    <message>
        <source>It is immune to Frightened while it sees an ally within 30 ft.</source>
        <translation>Nelze ho vystrašit, dokud vidí spojence do 30 stop.</translation>
    </message>
    <message>
        <source>It jumps 10 ft. far or 5 ft. high with no run-up.</source>
        <translation>Bez rozběhu skočí 10 stop daleko či 5 stop vysoko.</translation>
    </message>
    <message>
        <source>It jumps 20 ft. far or 10 ft. high with no run-up.</source>
        <translation>Bez rozběhu skočí 20 stop daleko či 10 stop vysoko.</translation>
    </message>
    <message>
        <source>It jumps 30 ft. far or 15 ft. high with no run-up.</source>
        <translation>Bez rozběhu skočí 30 stop daleko či 15 stop vysoko.</translation>
    </message>
    <message>
        <source>It jumps by Dexterity, not Strength.</source>
        <translation>Skáče podle Obratnosti, ne Síly.</translation>
    </message>
    <message>
        <source>It lands on creatures after a jump of 15+ ft. Each may save with Str instead. Those who pass are shoved 5 ft. to a free space they pick, or fall Prone if there is none.</source>
        <translation>Po skoku 15+ stop dopadne na tvory. Každý si může házet raději na Sílu. Kdo uspěje, je odstrčen o 5 stop na volné místo dle své volby, a není-li žádné, upadne.</translation>
    </message>
    <message>
        <source>It lasts 1 hour out of water.</source>
        <translation>Mimo vodu vydrží 1 hodinu.</translation>
    </message>
    <message>
        <source>It lasts 30 minutes out of water.</source>
        <translation>Mimo vodu vydrží 30 minut.</translation>
    </message>
    <message>
        <source>It latches on and stops attacking; whenever its turn starts, the target loses 1d4+3 hit points. It lets go, for 5 ft. of movement, after draining 10 or killing. Anyone&apos;s action pulls it off.</source>
        <translation>Přisaje se a přestane útočit; na začátku každého jeho tahu ztratí cíl 1d4+3 životů. Pustí se za 5 stop pohybu, když vysaje 10 nebo cíl zabije. Kdokoli ho strhne akcí.</translation>
    </message>
    <message>
        <source>It latches on to a Large or smaller target, then bites only that one, with advantage. If the hit had advantage, the target is also Blinded and cannot breathe. An action and a DC 16 Str check pull it off; it can let go for 5 ft. of movement.</source>
        <translation>Přichytí se na nejvýše velký cíl a pak kouše jen ten, s výhodou. Měl-li zásah výhodu, je cíl navíc slepý a nemůže dýchat. Strhnout ho lze akcí s ověřením Síly SO 16; sám se pustí za 5 stop pohybu.</translation>
    </message>
    <message>
        <source>It latches on, moves with the target at speed 0, and attacks only that one, with advantage. If the hit had advantage, a Medium or smaller target is also Blinded and cannot breathe. An action and a DC 13 Str check pull it off; it can let go for 5 ft. of movement.</source>
        <translation>Přichytí se, s rychlostí 0 se pohybuje s cílem a útočí jen na něj, s výhodou. Měl-li zásah výhodu, je nejvýše střední cíl navíc slepý a nemůže dýchat. Strhnout ho lze akcí s ověřením Síly SO 13; sám se pustí za 5 stop pohybu.</translation>
    </message>
    <message>
        <source>It learns the deepest wishes of anyone in sight who speaks to it by telepathy.</source>
        <translation>Pozná nejhlubší touhy každého, koho vidí a kdo s ním mluví telepaticky.</translation>
    </message>
    <message>
        <source>It learns the deepest wishes of anyone it sees who speaks to it by telepathy.</source>
        <translation>Pozná nejhlubší touhy každého, koho vidí a kdo s ním mluví telepaticky.</translation>
    </message>
    <message>
        <source>It lights or douses its flames. It gives 10 feet of bright light and 10 more of dim light.</source>
        <translation>Zapálí nebo uhasí své plameny. Vydává jasné světlo do 10 stop a šero dalších 10 stop.</translation>
    </message>
    <message>
        <source>It lights or quenches its flames. Lit, it gives bright light out to 10 ft. and dim light 10 ft. beyond.</source>
        <translation>Zažehne či uhasí své plameny. Když hoří, vydává jasné světlo do 10 stop a šero o 10 stop dál.</translation>
    </message>
    <message>
        <source>It makes 3 decoys; bright light prevents or ends them. Attacks and harmful spells that rely on sight pick among it and them at random. A decoy shares its AC and saves, and vanishes when hit or on failing a save against damage.</source>
        <translation>Vytvoří 3 dvojníky; jasné světlo tomu brání a ruší je. Útoky a škodlivá kouzla závislé na zraku volí náhodně mezi ním a jimi. Dvojník má jeho OČ i záchrany a zmizí po zásahu či neúspěšné záchraně proti zranění.</translation>
    </message>
    <message>
        <source>It may Dash or Disengage.</source>
        <translation>Může použít Úprk nebo Odpoutání.</translation>
    </message>
    <message>
        <source>It may Dash, Disengage or Hide.</source>
        <translation>Může použít Úprk, Odpoutání nebo Schování.</translation>
    </message>
    <message>
        <source>It may Disengage or Hide.</source>
        <translation>Může použít Odpoutání nebo Schování.</translation>
    </message>
    <message>
        <source>It may Hide when out of bright light.</source>
        <translation>Mimo jasné světlo se může schovat.</translation>
    </message>
    <message>
        <source>It may also cast Charm Monster.</source>
        <translation>Navíc může seslat kouzlo Zmam netvora.</translation>
    </message>
    <message>
        <source>It may cast Acid Arrow at level 3 in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Kyselinový šíp na 3. úrovni.</translation>
    </message>
    <message>
        <source>It may cast Acid Arrow at level 4 in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Kyselinový šíp na 4. úrovni.</translation>
    </message>
    <message>
        <source>It may cast Guiding Bolt at level 2 in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Naváděcí střela na 2. úrovni.</translation>
    </message>
    <message>
        <source>It may cast Guiding Bolt at level 4 in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Naváděcí střela na 4. úrovni.</translation>
    </message>
    <message>
        <source>It may cast Ice Knife at level 2 in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Ledový nůž na 2. úrovni.</translation>
    </message>
    <message>
        <source>It may cast Ice Knife in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Ledový nůž.</translation>
    </message>
    <message>
        <source>It may cast Mind Spike at level 3 in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Osten mysli na 3. úrovni.</translation>
    </message>
    <message>
        <source>It may cast Mind Spike at level 4 in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Osten mysli na 4. úrovni.</translation>
    </message>
    <message>
        <source>It may cast Mind Spike at level 5 in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Osten mysli na 5. úrovni.</translation>
    </message>
    <message>
        <source>It may cast Scorching Ray at level 3 in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Sežehující paprsek na 3. úrovni.</translation>
    </message>
    <message>
        <source>It may cast Scorching Ray in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Sežehující paprsek.</translation>
    </message>
    <message>
        <source>It may cast Shatter at level 3 in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Roztříštění na 3. úrovni.</translation>
    </message>
    <message>
        <source>It may cast Shatter in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo Roztříštění.</translation>
    </message>
    <message>
        <source>It may cast a spell in place of one attack.</source>
        <translation>Místo jednoho útoku může seslat kouzlo.</translation>
    </message>
    <message>
        <source>It may cast a spell in place of the last step.</source>
        <translation>Místo posledního kroku může seslat kouzlo.</translation>
    </message>
    <message>
        <source>It may deal thunder in place of the lightning.</source>
        <translation>Místo blesku může způsobit zranění hromem.</translation>
    </message>
    <message>
        <source>It may forgo the damage to grapple instead (escape DC 13).</source>
        <translation>Místo zranění může cíl uchvátit (únik SO 13).</translation>
    </message>
    <message>
        <source>It may give its rider fire resistance.</source>
        <translation>Svému jezdci může dát odolnost vůči ohni.</translation>
    </message>
    <message>
        <source>It may make its rider resistant to fire.</source>
        <translation>Svému jezdci může dát odolání vůči ohni.</translation>
    </message>
    <message>
        <source>It may mix these attacks.</source>
        <translation>Útoky může kombinovat.</translation>
    </message>
    <message>
        <source>It may mix these attacks. It bites only once.</source>
        <translation>Útoky může kombinovat. Kouše jen jednou.</translation>
    </message>
    <message>
        <source>It may mix these attacks. It may cast Fog Cloud in place of one attack.</source>
        <translation>Útoky může kombinovat. Místo jednoho útoku může seslat kouzlo Oblak mlhy.</translation>
    </message>
    <message>
        <source>It may move into an enemy&apos;s space and stay. It fits through gaps 1 inch wide at no penalty.</source>
        <translation>Může vstoupit do prostoru nepřítele a zůstat tam. Bez postihu projde mezerou širokou 1 palec.</translation>
    </message>
    <message>
        <source>It may move into and stay in another&apos;s space. It slips through 1-inch gaps at full speed.</source>
        <translation>Může vstoupit do cizího prostoru a zůstat v něm. Bez zpomalení projde škvírou širokou 1 palec.</translation>
    </message>
    <message>
        <source>It may open with Frightful Presence.</source>
        <translation>Předtím může použít Děsivou přítomnost.</translation>
    </message>
    <message>
        <source>It may turn a failed save into a success.</source>
        <translation>Neúspěšnou záchranu může změnit v úspěch.</translation>
    </message>
    <message>
        <source>It may use Charm in place of the kiss.</source>
        <translation>Místo polibku může použít zmámení.</translation>
    </message>
    <message>
        <source>It moves as far as its speed. Then everyone in the area loses concentration.</source>
        <translation>Pohne se až o svou rychlost. Pak všichni v oblasti ztratí soustředění.</translation>
    </message>
    <message>
        <source>It moves as far as its speed. This movement provokes no opportunity attacks. Creatures up to Large in its path save, if it has room. Success means stepping 5 feet aside; with nowhere to go, the save fails. The engulfed move with it and escape by an action and a DC 12 Athletics check. As each of its turns starts, it deals 3d6 acid damage to those it holds. The held target suffocates. The held target cannot use verbal components.</source>
        <translation>Pohne se až o svou rychlost. Tento pohyb nevyvolává příležitostné útoky. Nejvýše velcí tvorové v cestě si házejí, má-li místo. Úspěch znamená úkrok o 5 stop; není-li kam, záchrana selže. Pohlcení se pohybují s ním a uniknou akcí a ověřením Atletiky se SO 12. Na začátku každého svého tahu způsobí drženým kyselinové zranění 3d6. Držený cíl se dusí. Držený cíl nemůže používat verbální složky.</translation>
    </message>
    <message>
        <source>It moves as far as its speed. This movement provokes no opportunity attacks. It may run over creatures up to Medium; each saves once.</source>
        <translation>Pohne se až o svou rychlost. Tento pohyb nevyvolává příležitostné útoky. Může přeběhnout nejvýše střední tvory; každý si hází jednou.</translation>
    </message>
    <message>
        <source>It moves half its speed.</source>
        <translation>Pohne se o polovinu své rychlosti.</translation>
    </message>
    <message>
        <source>It moves its speed and draws no opportunity attacks.</source>
        <translation>Pohne se o svou rychlost a nevyvolá příležitostné útoky.</translation>
    </message>
    <message>
        <source>It moves its speed through Large or smaller creatures, and each saves. Passing means stepping 5 ft. back or aside; refusing counts as failing. The engulfed move with it, cannot breathe and take 6d6 acid whenever its turn starts. Escaping, to within 5 ft., takes an action and a Str check.</source>
        <translation>Pohne se svou rychlostí přes nejvýše velké tvory a každý si hází. Úspěch znamená ustoupit o 5 stop vzad či stranou; odmítnutí je neúspěch. Pohlcení se pohybují s ním, nemohou dýchat a na začátku jeho tahu utrpí 6d6 kyselinou. Únik do 5 stop vyžaduje akci a ověření Síly.</translation>
    </message>
    <message>
        <source>It moves its speed toward an enemy it sees.</source>
        <translation>Pohne se o svou rychlost k viděnému nepříteli.</translation>
    </message>
    <message>
        <source>It moves up to 60 ft. as sand, gear included, immune on the way to damage, Grappled, Petrified, Prone, Restrained and Stunned.</source>
        <translation>I s výbavou se jako písek přesune až o 60 stop; cestou je imunní vůči zranění, uchvácení, zkamenění, sražení, zadržení a ochromení.</translation>
    </message>
    <message>
        <source>It must be underwater. It moves as far as its speed.</source>
        <translation>Musí být pod vodou. Pohne se až o svou rychlost.</translation>
    </message>
    <message>
        <source>It must see the centre point.</source>
        <translation>Musí vidět střed oblasti.</translation>
    </message>
    <message>
        <source>It must see the centre point. A successful save avoids all but the damage.</source>
        <translation>Musí vidět střed oblasti. Úspěšná záchrana odvrátí vše kromě zranění.</translation>
    </message>
    <message>
        <source>It must see the centre point. Only enemies are affected.</source>
        <translation>Musí vidět střed oblasti. Působí jen na nepřátele.</translation>
    </message>
    <message>
        <source>It must see the centre point. The target&apos;s speed drops to 0.</source>
        <translation>Musí vidět střed oblasti. Rychlost cíle klesne na 0.</translation>
    </message>
    <message>
        <source>It must see the target.</source>
        <translation>Musí cíl vidět.</translation>
    </message>
    <message>
        <source>It must see the target. A failed save also drags a target up to Large as much as 30 feet closer.</source>
        <translation>Musí cíl vidět. Při neúspěchu navíc přitáhne nejvýše velký cíl až o 30 stop.</translation>
    </message>
    <message>
        <source>It must see the target. A failure reveals the target&apos;s mood and alignment. Celestials, fiends and undead always fail.</source>
        <translation>Musí cíl vidět. Neúspěch odhalí pocity a přesvědčení cíle. Nebešťané, běsi a nemrtví neuspějí nikdy.</translation>
    </message>
    <message>
        <source>It must see the target. A successful save avoids all but the damage.</source>
        <translation>Musí cíl vidět. Úspěšná záchrana odvrátí vše kromě zranění.</translation>
    </message>
    <message>
        <source>It must see the target. Failing by 5 or more also makes the target Unconscious meanwhile. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Musí cíl vidět. Při neúspěchu o 5 a více je cíl po tu dobu i v bezvědomí. Spáče probudí zranění nebo něčí akce do 5 stop.</translation>
    </message>
    <message>
        <source>It must see the target. Hit by a ranged attack for bludgeoning, piercing or slashing, it cuts the damage by 1d10+6. Only if that leaves 0 may it force this save.</source>
        <translation>Musí cíl vidět. Zasáhne-li ho útok na dálku s drtivým, bodným či sečným zraněním, sníží ho o 1d10+6. Jen když zbude 0, může vyvolat tuto záchranu.</translation>
    </message>
    <message>
        <source>It must see the target. It needs its rope. The hold ends if the rope is destroyed or used again, or by its bonus action.</source>
        <translation>Musí cíl vidět. Potřebuje své lano. Sevření končí zničením či dalším použitím lana nebo jeho bonusovou akcí.</translation>
    </message>
    <message>
        <source>It must see the target. It vanishes into a humanoid and runs the body, using the host&apos;s speed and physical modifiers. Only effects aimed at undead can target it. It emerges within 5 feet when the host drops to 0, or as a bonus action. That, or a successful save, makes the host immune for 24 hours.</source>
        <translation>Musí cíl vidět. Zmizí v humanoidovi a ovládá tělo s jeho rychlostí a tělesnými opravami. Zacílit ho mohou jen účinky proti nemrtvým. Vystoupí do 5 stop, když hostitel klesne na 0, nebo bonusovou akcí. Poté, i po úspěšné záchraně, je hostitel 24 hodin imunní.</translation>
    </message>
    <message>
        <source>It must see the target. On a failure, a target with at most 100 hit points dies; any other takes 4d8+6 piercing and 8d8 radiant damage.</source>
        <translation>Musí cíl vidět. Při neúspěchu cíl s nejvýše 100 životy zemře; jiný utrpí bodné zranění 4d8+6 a zářivé 8d8.</translation>
    </message>
    <message>
        <source>It must see the target. On a failure, a target with at most 20 hit points is Unconscious for 1 hour; any other takes 4d8 psychic damage. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Musí cíl vidět. Při neúspěchu upadne cíl s nejvýše 20 životy na 1 hodinu do bezvědomí; jiný utrpí psychické zranění 4d8. Spáče probudí zranění nebo něčí akce do 5 stop.</translation>
    </message>
    <message>
        <source>It must see the target. Only those who see it are affected. Whoever saves is immune to this for 24 hours.</source>
        <translation>Musí cíl vidět. Působí jen na ty, kdo ho vidí. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>It must see the target. The target is its ally, obeys within 60 feet and shares telepathy at any range. Damage, or 24 hours spent 1 mile away or more, allows a new save. Its death or a change of plane ends this.</source>
        <translation>Musí cíl vidět. Cíl je jeho spojencem, do 60 stop ho poslouchá a má s ním telepatii na libovolnou dálku. Zranění nebo 24 hodin aspoň 1 míli daleko dává novou záchranu. Končí jeho smrtí nebo změnou sféry.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Frightened. On a failure, one with at most 20 hit points drops to 0; any other takes 3d8 psychic damage.</source>
        <translation>Musí cíl vidět. Cíl musí být vystrašený. Při neúspěchu klesne cíl s nejvýše 20 životy na 0; jiný utrpí psychické zranění 3d8.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Large or smaller.</source>
        <translation>Musí cíl vidět. Cíl musí být nejvýše velký.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Large or smaller. Restrained ends with the grapple.</source>
        <translation>Musí cíl vidět. Cíl musí být nejvýše velký. Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Large or smaller. The web holds until destroyed: AC 10, 5 hit points, vulnerable to fire, immune to poison and psychic. Bludgeoning cannot harm the web either.</source>
        <translation>Musí cíl vidět. Cíl musí být nejvýše velký. Síť drží do zničení: OČ 10, 5 životů, zranitelná ohněm, imunní vůči jedu a psychickému zranění. Síti neublíží ani drtivé zranění.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Medium or smaller.</source>
        <translation>Musí cíl vidět. Cíl musí být nejvýše střední.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Medium or smaller. Restrained ends with the grapple.</source>
        <translation>Musí cíl vidět. Cíl musí být nejvýše střední. Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be alive at 0 hit points. A failure kills it and heals the user 3d6.</source>
        <translation>Musí cíl vidět. Cíl musí být naživu s 0 životy. Neúspěch ho zabije a útočníkovi vyléčí 3d6.</translation>
    </message>
    <message>
        <source>It must see the target. The target spends that time in a safe demiplane, then returns to a free spot within 120 feet, picked by the banisher.</source>
        <translation>Musí cíl vidět. Cíl tu dobu stráví v bezpečné polosféře a pak se vrátí na volné místo, které mu určí do 120 stop.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s ability checks also lose 1d6.</source>
        <translation>Musí cíl vidět. Cíl odečítá 1d6 i od ověření vlastností.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s ability checks also lose 1d8.</source>
        <translation>Musí cíl vidět. Cíl odečítá 1d8 i od ověření vlastností.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s concentration saves have disadvantage.</source>
        <translation>Musí cíl vidět. Cíl má nevýhodu k záchranám na soustředění.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s speed is halved.</source>
        <translation>Musí cíl vidět. Cíl má poloviční rychlost.</translation>
    </message>
    <message>
        <source>It must see the target. The web holds until destroyed: AC 10, 5 hit points, vulnerable to fire, immune to poison and psychic.</source>
        <translation>Musí cíl vidět. Síť drží do zničení: OČ 10, 5 životů, zranitelná ohněm, imunní vůči jedu a psychickému zranění.</translation>
    </message>
    <message>
        <source>It must see the target. This is a curse.</source>
        <translation>Musí cíl vidět. Jde o kletbu.</translation>
    </message>
    <message>
        <source>It must see the target. While exhausted, the target looks 3d10 years older.</source>
        <translation>Musí cíl vidět. Dokud je cíl vyčerpaný, vypadá o 3d10 let starší.</translation>
    </message>
    <message>
        <source>It must see the target. Whoever saves is immune to this for 24 hours.</source>
        <translation>Musí cíl vidět. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>It must see the target. Wounds do not stack. A healing spell closes one, as does an action and a DC 17 Medicine check from within 5 feet.</source>
        <translation>Musí cíl vidět. Rány se nesčítají. Ránu zavře léčivé kouzlo nebo akce a ověření Lékařství se SO 17 do 5 stop.</translation>
    </message>
    <message>
        <source>It must touch someone else with its horn.</source>
        <translation>Musí se rohem dotknout někoho jiného.</translation>
    </message>
    <message>
        <source>It needs a Charmed or Grappled victim, and heals 1d10 hit points.</source>
        <translation>Potřebuje zmámenou či uchvácenou oběť a vyléčí si 1d10 životů.</translation>
    </message>
    <message>
        <source>It needs an invitation to enter a home. Ending a turn in running water deals it 20 acid. Starting one in sunlight deals it 20 radiant, and sunlight gives its attacks and checks disadvantage. Staked through the heart with wood while Incapacitated at its resting place, it is Paralyzed until the stake comes out.</source>
        <translation>Do obydlí smí jen na pozvání. Konec tahu v tekoucí vodě mu způsobí 20 kyselinou. Začátek tahu na slunci mu způsobí 20 zářivého zranění a na slunci má nevýhodu k útokům a ověřením. Dřevěný kůl vražený do srdce, když je neschopný na místě odpočinku, ho paralyzuje až do vytažení.</translation>
    </message>
    <message>
        <source>It needs an invitation to enter a home. Ending a turn in running water deals it 20 acid. Starting one in sunlight deals it 20 radiant, and sunlight gives its attacks and checks disadvantage. Staked through the heart with wood while Incapacitated at its resting place, it is destroyed.</source>
        <translation>Do obydlí smí jen na pozvání. Konec tahu v tekoucí vodě mu způsobí 20 kyselinou. Začátek tahu na slunci mu způsobí 20 zářivého zranění a na slunci má nevýhodu k útokům a ověřením. Dřevěný kůl vražený do srdce, když je neschopný na místě odpočinku, ho zničí.</translation>
    </message>
    <message>
        <source>It needs no components.</source>
        <translation>Nepotřebuje žádné složky.</translation>
    </message>
    <message>
        <source>It needs no components. It casts this only on itself.</source>
        <translation>Nepotřebuje žádné složky. Sesílá to jen na sebe.</translation>
    </message>
    <message>
        <source>It needs no components. It stays visible from both planes, but nothing acts across the border.</source>
        <translation>Nepotřebuje žádné složky. Zůstává vidět z obou sfér, ale přes hranici nic nepůsobí.</translation>
    </message>
    <message>
        <source>It needs no components. Shapechange gives only beast or humanoid forms and no temporary hit points, and lasts without them or concentration.</source>
        <translation>Nepotřebuje žádné složky. Kouzlo Změna podoby dává jen podobu zvířete či humanoida, bez dočasných životů, a trvá i bez nich a bez soustředění.</translation>
    </message>
    <message>
        <source>It needs no components. Starting or ending its turn in bright light ends the spell.</source>
        <translation>Nepotřebuje žádné složky. Kouzlo skončí, začne-li či ukončí tah v jasném světle.</translation>
    </message>
    <message>
        <source>It needs no components. The spell lasts 24 hours. The victim accepts its bite, which does not break the spell, and never learns of the charm.</source>
        <translation>Nepotřebuje žádné složky. Kouzlo trvá 24 hodin. Oběť přijímá jeho kousnutí, které kouzlo nezruší, a o zmámení se nedozví.</translation>
    </message>
    <message>
        <source>It needs no material components.</source>
        <translation>Nepotřebuje surovinové složky.</translation>
    </message>
    <message>
        <source>It needs no material components. Charm Monster lasts 24 hours, or until cast anew.</source>
        <translation>Nepotřebuje surovinové složky. Kouzlo Zmam netvora trvá 24 hodin nebo do dalšího seslání.</translation>
    </message>
    <message>
        <source>It needs no material components. Disguise Self lasts 24 hours. Invisibility covers only itself, and hides its tracks.</source>
        <translation>Nepotřebuje surovinové složky. Kouzlo Přestrojení trvá 24 hodin. Neviditelnost působí jen na něj a skryje i stopy.</translation>
    </message>
    <message>
        <source>It needs no material components. Invisibility: on itself only.</source>
        <translation>Nepotřebuje surovinové složky. Neviditelnost: jen na sebe.</translation>
    </message>
    <message>
        <source>It needs no material components. It casts Fireball twice; either other spell may replace one of the two.</source>
        <translation>Nepotřebuje surovinové složky. Sešle dvakrát kouzlo Ohnivá koule; jedno z nich může nahradit některým z ostatních.</translation>
    </message>
    <message>
        <source>It needs no material components. It conjures only air elementals, and may create wine for water.</source>
        <translation>Nepotřebuje surovinové složky. Vyvolává jen vzdušné elementály a místo vody může stvořit víno.</translation>
    </message>
    <message>
        <source>It needs no material components. It conjures only fire elementals.</source>
        <translation>Nepotřebuje surovinové složky. Vyvolává jen ohnivé elementály.</translation>
    </message>
    <message>
        <source>It needs no material components. It may create wine in place of water.</source>
        <translation>Nepotřebuje surovinové složky. Místo vody může stvořit víno.</translation>
    </message>
    <message>
        <source>It needs no material components. Its disguise may be any Large or Medium biped.</source>
        <translation>Nepotřebuje surovinové složky. Jeho převlek může být velký či střední dvounožec.</translation>
    </message>
    <message>
        <source>It needs no material components. Its disguise may be any humanoid shape.</source>
        <translation>Nepotřebuje surovinové složky. Přestrojit se může za jakéhokoli humanoida.</translation>
    </message>
    <message>
        <source>It needs no material components. Nondetection: on itself only.</source>
        <translation>Nepotřebuje surovinové složky. Nezjistitelnost: jen na sebe.</translation>
    </message>
    <message>
        <source>It needs no material components. Plane Shift moves only itself.</source>
        <translation>Nepotřebuje surovinové složky. Kouzlo Přesun mezi sférami přenese jen jeho.</translation>
    </message>
    <message>
        <source>It needs no material components. Plane Shift: on itself only.</source>
        <translation>Nepotřebuje surovinové složky. Přesun mezi sférami: jen na sebe.</translation>
    </message>
    <message>
        <source>It needs no material components. Shapechange gives only beast or humanoid forms and no temporary hit points, and lasts without them or concentration.</source>
        <translation>Nepotřebuje surovinové složky. Kouzlo Změna podoby dává jen podobu zvířete či humanoida, bez dočasných životů, a trvá i bez nich a bez soustředění.</translation>
    </message>
    <message>
        <source>It needs no material components. Two allied hags must be within 30 feet. Casting times are as usual.</source>
        <translation>Nepotřebuje surovinové složky. Do 30 stop musí být dvě spřátelené ježibaby. Doba sesílání je obvyklá.</translation>
    </message>
    <message>
        <source>It needs only verbal components.</source>
        <translation>Potřebuje jen verbální složky.</translation>
    </message>
    <message>
        <source>It neither moves nor acts in its first turn, and has no reaction until that ends.</source>
        <translation>V prvním tahu se nehýbe ani nejedná a do jeho konce nemá reakci.</translation>
    </message>
    <message>
        <source>It never forgets a route it has walked.</source>
        <translation>Nikdy nezapomene cestu, kterou prošel.</translation>
    </message>
    <message>
        <source>It notices magic out to 120 feet, like a nonmagical Detect Magic.</source>
        <translation>Vnímá magii do 120 stop jako nemagické Najdi magii.</translation>
    </message>
    <message>
        <source>It notices magic within 120 ft. as Detect Magic would, though this is not magical.</source>
        <translation>Vnímá magii do 120 stop jako kouzlem Najdi magii, samo to však magické není.</translation>
    </message>
    <message>
        <source>It opens with Horror Nimbus whenever that is ready.</source>
        <translation>Kdykoli může, začne Září hrůzy.</translation>
    </message>
    <message>
        <source>It picks the targets among those aware of it. Repeat saves have disadvantage while it is in sight. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Cíle si vybírá z těch, kdo o něm vědí. Dokud je na dohled, mají opakované záchrany nevýhodu. Úspěšná záchrana či konec účinku dává na 24 hodin imunitu vůči němu.</translation>
    </message>
    <message>
        <source>It picks the targets among those aware of it. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Cíle si vybírá z těch, kdo o něm vědí. Úspěšná záchrana či konec účinku dává na 24 hodin imunitu vůči němu.</translation>
    </message>
    <message>
        <source>It picks the targets among those it sees. A slowed target has half speed, no reactions, one attack a turn at most, and an action or a bonus action, never both.</source>
        <translation>Cíle si vybírá z těch, které vidí. Zpomalený cíl má poloviční rychlost, žádné reakce, nejvýš jeden útok za tah a buď akci, nebo bonusovou akci.</translation>
    </message>
    <message>
        <source>It picks who is affected.</source>
        <translation>Vybírá, na koho to působí.</translation>
    </message>
    <message>
        <source>It places the whirlwind in sight, concentrates, and may shift it 20 feet as its turns start. Others save on contact, once a turn; those caught move with it.</source>
        <translation>Vír umístí na dohled, soustředí se a na začátku svých tahů ho může posunout o 20 stop. Ostatní si házejí při kontaktu, jednou za tah; chycení se pohybují s vírem.</translation>
    </message>
    <message>
        <source>It raises an opaque wall 30 ft. long, 10 high and 1 thick, or a dome 20 ft. across, for 1 minute or until it is Incapacitated or dead. Those in the way are pushed to a side they pick, and save. Each 10 ft. has AC 5 and 30 hit points, vulnerable to fire, immune to cold, acid, poison, necrotic and psychic. Crossing a broken section deals 5d6 cold, half on a DC 17 Con save.</source>
        <translation>Vztyčí neprůhlednou zeď 30 stop dlouhou, 10 vysokou a 1 silnou, nebo kupoli o průměru 20 stop, na 1 minutu či dokud není neschopný nebo mrtvý. Kdo stojí v cestě, je odsunut na zvolenou stranu a hází si. Každých 10 stop má OČ 5 a 30 životů, zranitelnost ohněm a imunitu vůči chladu, kyselině, jedu, nekrotickému a psychickému. Průchod zničeným dílem způsobí 5d6 chladem, polovinu při záchraně na Odolnost SO 17.</translation>
    </message>
    <message>
        <source>It reaches around corners. Unattended flammable objects catch fire.</source>
        <translation>Šíří se i za rohy. Hořlavé předměty, které nikdo nemá u sebe, vzplanou.</translation>
    </message>
    <message>
        <source>It recognises every lie it hears.</source>
        <translation>Pozná každou lež, kterou slyší.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d10 days after death. It needs its spirit jar, and returns in its lair.</source>
        <translation>Za 1d10 dní po smrti ožije s plnými životy. Potřebuje svou schránku duše a vrací se ve svém doupěti.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d10 days after death. This works only in the Nine Hells. A killer under Bless, or holy water on the body, prevents it.</source>
        <translation>Za 1d10 dní po smrti ožije s plnými životy. Platí jen v Devíti peklech. Zabrání tomu přemožitel pod kouzlem Požehnání nebo svěcená voda na těle.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d6 days after death. Dispel Evil and Good on the body prevents this.</source>
        <translation>Za 1d6 dní po smrti ožije s plnými životy. Zabrání tomu kouzlo Rozptyl zlo a dobro seslané na tělo.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d6 days after death. Nothing but Wish stops this.</source>
        <translation>Za 1d6 dní po smrti ožije s plnými životy. Zabrání tomu jen kouzlo Přání.</translation>
    </message>
    <message>
        <source>It revives fully healed 5d10 days after death. The new body forms in the Far Realm, or where the GM likes.</source>
        <translation>Za 5d10 dní po smrti ožije s plnými životy. Nové tělo vznikne ve Vzdálené říši nebo tam, kde určí PJ.</translation>
    </message>
    <message>
        <source>It rolls Perception.</source>
        <translation>Hodí si na Vnímání.</translation>
    </message>
    <message>
        <source>It ruins a 1-foot cube of loose, nonmagical metal within 5 feet.</source>
        <translation>Zničí krychli o hraně 1 stopy z volně ležícího nemagického kovu do 5 stop.</translation>
    </message>
    <message>
        <source>It runs half its speed directly at a visible enemy.</source>
        <translation>Rozběhne se o polovinu rychlosti přímo k nepříteli, kterého vidí.</translation>
    </message>
    <message>
        <source>It rusts a nonmagical iron object it sees; a bearer may save. A loose object loses a cube of 1 ft. Armour or a shield gets a lasting, stacking -1 AC and breaks at AC 10 or bonus +0. A weapon suffers Rust Metal.</source>
        <translation>Nechá zrezivět viděný nemagický železný předmět; nositel si smí hodit záchranu. Z volného předmětu zmizí krychle o hraně 1 stopa. Zbroj či štít dostane trvalý sčítající se postih -1 k OČ a rozpadne se při OČ 10 či bonusu +0. Zbraň postihne Rezivění kovu.</translation>
    </message>
    <message>
        <source>It saves with advantage against all magic.</source>
        <translation>Má výhodu k záchranám proti veškeré magii.</translation>
    </message>
    <message>
        <source>It saves with advantage against spells, illusions, poison, Charmed and Paralyzed.</source>
        <translation>Má výhodu k záchranám proti kouzlům, iluzím, jedu, zmámení a paralýze.</translation>
    </message>
    <message>
        <source>It sees up to 60 feet from the Material Plane into the Ethereal.</source>
        <translation>Z Materiální sféry vidí 60 stop do Éterické.</translation>
    </message>
    <message>
        <source>It sees up to 60 feet from the Material Plane into the Ethereal. This works both ways.</source>
        <translation>Z Materiální sféry vidí 60 stop do Éterické. Platí to i opačně.</translation>
    </message>
    <message>
        <source>It sends simple thoughts and pictures, one way only, to anyone within 120 ft. who knows a language.</source>
        <translation>Jednosměrně posílá prosté myšlenky a obrazy komukoli do 120 stop, kdo zná nějaký jazyk.</translation>
    </message>
    <message>
        <source>It senses as a troll does. After surviving 24 hours it rolls 1d12: 12 grows a full troll, anything else withers it.</source>
        <translation>Má smysly trolla. Přežije-li 24 hodin, hodí 1d12: při 12 doroste v celého trolla, jinak uschne.</translation>
    </message>
    <message>
        <source>It senses exactly where gems and precious metals are, out to 60 feet.</source>
        <translation>Přesně vycítí drahokamy a drahé kovy do 60 stop.</translation>
    </message>
    <message>
        <source>It shares simple thoughts, feelings and pictures with anyone within 100 ft. who knows a language.</source>
        <translation>Sdílí prosté myšlenky, pocity a obrazy s kýmkoli do 100 stop, kdo zná nějaký jazyk.</translation>
    </message>
    <message>
        <source>It shares spaces with other creatures and fits any gap that one Tiny member does. It gets neither healing nor temporary hit points.</source>
        <translation>Sdílí prostor s jinými tvory a projde každou mezerou, kterou projde jeden drobný člen. Nelze ho léčit ani mu dát dočasné životy.</translation>
    </message>
    <message>
        <source>It shares spaces with others and fits through Tiny gaps. It never heals or gets temporary hit points.</source>
        <translation>Sdílí prostor s jinými a projde otvorem pro drobného tvora. Neléčí se a nezískává dočasné životy.</translation>
    </message>
    <message>
        <source>It shares telepathy with its master anywhere on one plane, and lends the master its senses. That master can charm it despite its immunity.</source>
        <translation>V téže sféře má se svým pánem telepatické spojení a propůjčuje mu smysly. Tento pán ho může zmámit navzdory imunitě.</translation>
    </message>
    <message>
        <source>It shares telepathy with its master anywhere on one plane.</source>
        <translation>V téže sféře má se svým pánem telepatické spojení.</translation>
    </message>
    <message>
        <source>It slips through 1-inch gaps at full speed.</source>
        <translation>Bez zpomalení projde škvírou širokou 1 palec.</translation>
    </message>
    <message>
        <source>It slips through 1-inch gaps at full speed. It may move into and stay in another&apos;s space. The damage hits a creature on the first such entry in a turn.</source>
        <translation>Bez zpomalení projde škvírou širokou 1 palec. Může vstoupit do cizího prostoru a zůstat v něm. Zranění tvor utrpí při prvním takovém vstupu v tahu.</translation>
    </message>
    <message>
        <source>It smells exactly where gems and precious metals are within 60 ft.</source>
        <translation>Čichem přesně najde drahokamy a drahé kovy do 60 stop.</translation>
    </message>
    <message>
        <source>It smells exactly where iron is within 30 ft.</source>
        <translation>Čichem přesně najde železo do 30 stop.</translation>
    </message>
    <message>
        <source>It smells exactly where iron is, out to 30 feet.</source>
        <translation>Přesně vycítí železo do 30 stop.</translation>
    </message>
    <message>
        <source>It spends a spell slot: this turn its melee weapon hits add 3d6 radiant, plus 1d6 per slot level above 1.</source>
        <translation>Utratí pozici kouzla: v tomto tahu přidají jeho zásahy zbraní nablízko 3d6 zářivého zranění a 1d6 za každou úroveň pozice nad 1.</translation>
    </message>
    <message>
        <source>It spits whenever that is ready.</source>
        <translation>Plivne, kdykoli může.</translation>
    </message>
    <message>
        <source>It starts with 5 heads, loses one in any turn it takes 25+ damage, and dies with the last. As its turn ends, each head lost since its previous turn regrows as 2, healing 10 per new head, unless fire hurt it in that time. With several heads it saves with advantage against Blinded, Charmed, Deafened, Frightened, Stunned and Unconscious.</source>
        <translation>Začíná s 5 hlavami, o jednu přijde v každém tahu, kdy utrpí 25+ zranění, a s poslední umírá. Na konci jeho tahu za každou hlavu ztracenou od minulého tahu dorostou 2 a každá nová vyléčí 10, pokud ho mezitím nezranil oheň. S více hlavami má výhodu k záchranám proti oslepení, zmámení, ohluchnutí, vystrašení, ochromení a bezvědomí.</translation>
    </message>
    <message>
        <source>It starts with five heads, loses one in any turn with 25 or more damage, and dies with the last. As its turn ends, two grow for each one newly lost and it heals 20, unless fire hurt it since its previous turn.</source>
        <translation>Začíná s pěti hlavami, v každém tahu se zraněním aspoň 25 o jednu přijde a s poslední zemře. Na konci jeho tahu dorostou dvě za každou nově ztracenou a vyléčí si 20, pokud ho od minulého tahu nezranil oheň.</translation>
    </message>
    <message>
        <source>It swallows a target in its grapple that is Medium or smaller, and cannot bite meanwhile. It can hold only one target this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns ends, the target takes 3d6 acid damage. Once it is dead, crawling out, Prone, costs 5 feet of movement.</source>
        <translation>Spolkne uchvácený cíl, který je nejvýše střední, a mezitím nemůže kousat. Takto udrží jen jeden cíl. Spolknutý cíl už není uchvácený a má zvenčí úplný kryt. Na konci každého jeho tahu utrpí cíl kyselinové zranění 3d6. Po jeho smrti lze vylézt za 5 stop pohybu a skončit vleže.</translation>
    </message>
    <message>
        <source>It swallows a target in its grapple that is Small or smaller, and cannot bite meanwhile. A swallowed target is no longer Grappled and has total cover from outside. As its next turn ends, the target takes 2d4 acid damage and, if alive, is spat out Prone. Once it is dead, crawling out, Prone, costs 5 feet of movement.</source>
        <translation>Spolkne uchvácený cíl, který je nejvýše malý, a mezitím nemůže kousat. Spolknutý cíl už není uchvácený a má zvenčí úplný kryt. Na konci jeho příštího tahu utrpí cíl kyselinové zranění 2d4, a přežije-li, je vyvržen ležící. Po jeho smrti lze vylézt za 5 stop pohybu a skončit vleže.</translation>
    </message>
    <message>
        <source>It swims its speed directly at a visible enemy.</source>
        <translation>Plave svou rychlostí přímo k nepříteli, kterého vidí.</translation>
    </message>
    <message>
        <source>It switches between humanoid, hybrid (Large) and animal (Large) forms. Of its figures only size changes. Its gear does not change.</source>
        <translation>Střídá podobu humanoida, hybrida (velká) a zvířete (velká). Z údajů se mění jen velikost. Výbava se nemění.</translation>
    </message>
    <message>
        <source>It switches between humanoid, hybrid (Large) and animal (Medium) forms. Of its figures only size changes. Its gear does not change.</source>
        <translation>Střídá podobu humanoida, hybrida (velká) a zvířete (střední). Z údajů se mění jen velikost. Výbava se nemění.</translation>
    </message>
    <message>
        <source>It switches between humanoid, hybrid (Medium) and animal (Small) forms. Of its figures only size changes. Its gear does not change.</source>
        <translation>Střídá podobu humanoida, hybrida (střední) a zvířete (malá). Z údajů se mění jen velikost. Výbava se nemění.</translation>
    </message>
    <message>
        <source>It takes Lesser Restoration or like magic to end the poison.</source>
        <translation>Otravu ukončí jen Slabší navrácení či podobná magie.</translation>
    </message>
    <message>
        <source>It takes over one humanoid it sees, who stays aware. It uses the body&apos;s statistics but not its knowledge, class features or proficiencies, and keeps its own alignment, mental scores and immunity to Charmed and Frightened. Only turning can target it. It comes out within 5 ft. when the body is at 0 hit points, by a bonus action, or if turned or expelled. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Ovládne jednoho viděného humanoida, který zůstává při vědomí. Používá statistiky těla, ne však jeho znalosti, schopnosti povolání a zdatnosti, a ponechá si přesvědčení, duševní vlastnosti a imunitu vůči zmámení a vystrašení. Cílit na něj může jen odvracení. Vystoupí do 5 stop, má-li tělo 0 životů, bonusovou akcí, nebo je-li odvrácen či vymítnut. Úspěšná záchrana či konec účinku dává na 24 hodin imunitu vůči němu.</translation>
    </message>
    <message>
        <source>It takes the look of a Small or Medium object, or changes back, keeping its figures. Its gear does not change.</source>
        <translation>Vezme na sebe podobu malého či středního předmětu, nebo se promění zpět; údaje se nemění. Výbava se nemění.</translation>
    </message>
    <message>
        <source>It talks with beasts and plants.</source>
        <translation>Domluví se se zvířaty a rostlinami.</translation>
    </message>
    <message>
        <source>It teleports from within 5 feet of one tree to beside another up to 60 feet away. Both must be at least Large.</source>
        <translation>Z místa do 5 stop od stromu se teleportuje k jinému, vzdálenému až 60 stop. Oba musí být aspoň velké.</translation>
    </message>
    <message>
        <source>It teleports to a familiar place within 1 mile, taking up to 3 willing creatures it sees within 5 ft., and all their gear.</source>
        <translation>Teleportuje se na známé místo do 1 míle a vezme až 3 svolné viděné tvory do 5 stop i s výbavou.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 120 feet.</source>
        <translation>Teleportuje se na volné místo, které vidí do 120 stop.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 30 feet. Then it attacks.</source>
        <translation>Teleportuje se na volné místo, které vidí do 30 stop. Pak zaútočí.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 40 feet.</source>
        <translation>Teleportuje se na volné místo, které vidí do 40 stop.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 60 feet. It may send a willing demon within 10 feet instead.</source>
        <translation>Teleportuje se na volné místo, které vidí do 60 stop. Místo sebe může přenést svolného démona do 10 stop.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 60 feet. The area is around where it arrives.</source>
        <translation>Teleportuje se na volné místo, které vidí do 60 stop. Oblast je kolem místa, kam dorazí.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 60 feet. The damage falls around the spot it left.</source>
        <translation>Teleportuje se na volné místo, které vidí do 60 stop. Zranění zasáhne okolí místa, které opustil.</translation>
    </message>
    <message>
        <source>It teleports with its gear to a free spot it sees within 120 ft.</source>
        <translation>Teleportuje se i s výbavou na volné viděné místo do 120 stop.</translation>
    </message>
    <message>
        <source>It teleports with its gear to a free spot it sees within 40 ft., and may bite once before or after.</source>
        <translation>Teleportuje se i s výbavou na volné viděné místo do 40 stop a předtím či potom může jednou kousnout.</translation>
    </message>
    <message>
        <source>It tunnels through natural, nonmagical earth and rock and leaves no trace.</source>
        <translation>Prohrabe se přírodní nemagickou zemí a skálou beze stopy.</translation>
    </message>
    <message>
        <source>It turns Invisible, light and all, while concentrating. Attacking or consuming life ends this.</source>
        <translation>Dokud se soustředí, je i se svým světlem neviditelný. Útok nebo pohlcení života to ukončí.</translation>
    </message>
    <message>
        <source>It uses Reel before the bite.</source>
        <translation>Před kousnutím použije Přitažení.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this.</source>
        <translation>Dokud se soustředí, zmizí i s výbavou. Útok to ukončí.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So do spells and Enlarge.</source>
        <translation>Dokud se soustředí, zmizí i s výbavou. Útok to ukončí. Stejně tak kouzla a Zvětšení.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does Consume Life. Its light vanishes with it.</source>
        <translation>Dokud se soustředí, zmizí i s výbavou. Útok to ukončí. Stejně tak Strávení života. Jeho světlo zmizí s ním.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does Scare.</source>
        <translation>Dokud se soustředí, zmizí i s výbavou. Útok to ukončí. Stejně tak Vyděšení.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does casting a spell.</source>
        <translation>Dokud se soustředí, zmizí i s výbavou. Útok to ukončí. Stejně tak seslání kouzla.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does casting a spell. Meanwhile only magic can track it.</source>
        <translation>Dokud se soustředí, zmizí i s výbavou. Útok to ukončí. Stejně tak seslání kouzla. Stopovat ho zatím lze jen magií.</translation>
    </message>
    <message>
        <source>It walks and climbs on ice with no check, and ice or snow never slows it.</source>
        <translation>Po ledu chodí i šplhá bez ověření a led ani sníh ho nezpomalují.</translation>
    </message>
    <message>
        <source>It walks and climbs on ice with no check; ice and snow never slow it.</source>
        <translation>Po ledu chodí a šplhá bez ověření; led ani sníh ho nezpomalují.</translation>
    </message>
    <message>
        <source>It walks or burrows its speed directly at an enemy it senses.</source>
        <translation>Jde či hrabe svou rychlostí přímo k nepříteli, kterého vnímá.</translation>
    </message>
    <message>
        <source>Its AC already counts Mage Armor.</source>
        <translation>Kouzlo Mágova zbroj je už v OČ započteno.</translation>
    </message>
    <message>
        <source>Its AC already counts Mage Armor. Mind Blank is already cast; its immunity to psychic damage and charm comes from that.</source>
        <translation>Kouzlo Mágova zbroj je už v OČ započteno. Kouzlo Prázdná mysl je už sesláno; z něj plyne imunita vůči psychickému zranění a zmámení.</translation>
    </message>
    <message>
        <source>Its Dexterity counts as 0. Melee attacks on it have +4, and it is open to a coup de grace.</source>
        <translation>Jeho Obratnost se počítá jako 0. Útoky na blízko na něj mají +4 a lze mu dát ránu z milosti.</translation>
    </message>
    <message>
        <source>Its Perception by ear has advantage.</source>
        <translation>Má výhodu k Vnímání sluchem.</translation>
    </message>
    <message>
        <source>Its Perception by ear or sight has advantage.</source>
        <translation>Má výhodu k Vnímání sluchem či zrakem.</translation>
    </message>
    <message>
        <source>Its Perception by ear or smell has advantage.</source>
        <translation>Má výhodu k Vnímání sluchem či čichem.</translation>
    </message>
    <message>
        <source>Its Perception by sight has advantage.</source>
        <translation>Má výhodu k Vnímání zrakem.</translation>
    </message>
    <message>
        <source>Its Perception by sight or smell has advantage.</source>
        <translation>Má výhodu k Vnímání zrakem či čichem.</translation>
    </message>
    <message>
        <source>Its Perception by sight, ear or smell has advantage.</source>
        <translation>Má výhodu k Vnímání zrakem, sluchem či čichem.</translation>
    </message>
    <message>
        <source>Its Perception by smell has advantage.</source>
        <translation>Má výhodu k Vnímání čichem.</translation>
    </message>
    <message>
        <source>Its Str and Dex saves against falling Prone have advantage.</source>
        <translation>Má výhodu k záchranám na Sílu a Obratnost proti sražení k zemi.</translation>
    </message>
    <message>
        <source>Its Strength weapon attacks deal half damage. A Constitution save as each of its turns ends can end this.</source>
        <translation>Útoky cíle zbraní na Sílu dávají poloviční zranění. Ukončí to záchrana na Odolnost na konci každého jeho tahu.</translation>
    </message>
    <message>
        <source>Its amulet&apos;s wearer may cast one spell up to level 4 into it, replacing any earlier one. It releases the spell once, on command or a set trigger, as the caster chose and with no components.</source>
        <translation>Nositel amuletu do něj může seslat jedno kouzlo do úrovně 4, které nahradí předchozí. Na povel či za určené situace ho jednou uvolní, podle volby sesilatele a bez složek.</translation>
    </message>
    <message>
        <source>Its amulet&apos;s wearer, if within 5 ft., gets +2 AC against one attack.</source>
        <translation>Nositel jeho amuletu do 5 stop získá +2 k OČ proti jednomu útoku.</translation>
    </message>
    <message>
        <source>Its attacks and ability checks have disadvantage.</source>
        <translation>Má nevýhodu k útokům a ověřením vlastností.</translation>
    </message>
    <message>
        <source>Its attacks, damage, DCs and saves are 2 higher than its texts say; damage of limited use is 4 higher.</source>
        <translation>Útoky, zranění, SO a záchrany má o 2 vyšší, než uvádějí texty; zranění s omezeným použitím o 4.</translation>
    </message>
    <message>
        <source>Its attacks, damage, DCs and saves are 2 lower than its texts say; damage of limited use is 4 lower.</source>
        <translation>Útoky, zranění, SO a záchrany má o 2 nižší, než uvádějí texty; zranění s omezeným použitím o 4.</translation>
    </message>
    <message>
        <source>Its bag: AC 15, 20 hit points, resists all damage. Destroying the bag frees the souls inside; a new one takes 7 days.</source>
        <translation>Jeho vak: OČ 15, 20 životů, odolává všemu zranění. Zničení vaku osvobodí duše uvnitř; nový získá za 7 dní.</translation>
    </message>
    <message>
        <source>Its bites on the held target have advantage. While it holds someone, this attack can target nobody else.</source>
        <translation>Kousnutí proti drženému cíli má výhodu. Dokud někoho drží, nemůže tímto útokem cílit na nikoho jiného.</translation>
    </message>
    <message>
        <source>Its darkvision pierces magical darkness.</source>
        <translation>Jeho vidění ve tmě pronikne i magickou tmou.</translation>
    </message>
    <message>
        <source>Its greatsword floats free within 5 ft., still counting as held. While it sees the sword, a bonus action flies it 50 ft. to attack once or come back. The sword drops on its death.</source>
        <translation>Jeho obouruční meč se vznese do 5 stop a stále se počítá jako držený. Dokud ho vidí, pošle ho bonusovou akcí 50 stop jednou zaútočit nebo zpět do rukou. Jeho smrtí meč spadne.</translation>
    </message>
    <message>
        <source>Its melee attacks are at -4. Its AC is -4 in melee and +4 against ranged attacks.</source>
        <translation>Útoky na blízko má -4. OČ má -4 na blízko a +4 proti útokům na dálku.</translation>
    </message>
    <message>
        <source>Its melee attacks on wounded creatures have advantage.</source>
        <translation>Má výhodu k útokům nablízko proti zraněným tvorům.</translation>
    </message>
    <message>
        <source>Its melee weapons roll an extra damage die, already counted in its attacks.</source>
        <translation>Jeho zbraně nablízko mají kostku zranění navíc, v útocích již započtenou.</translation>
    </message>
    <message>
        <source>Its metal melee weapons add 1d6 fire, already counted in its attacks.</source>
        <translation>Jeho kovové zbraně nablízko přidávají 1d6 ohněm, v útocích již započteno.</translation>
    </message>
    <message>
        <source>Its mind cannot be read, and telepathy reaches it only by its leave.</source>
        <translation>Nelze mu číst myšlenky a telepatie ho osloví jen s jeho svolením.</translation>
    </message>
    <message>
        <source>Its next attack this turn has advantage after a hit.</source>
        <translation>Po zásahu má jeho další útok v tomto tahu výhodu.</translation>
    </message>
    <message>
        <source>Its rope: AC 20, 90 hit points, immune to poison and psychic. The rope crumbles at 0, at its death, or after 1 hour 5 feet or more away. Any rest restores the rope.</source>
        <translation>Jeho lano: OČ 20, 90 životů, imunní vůči jedu a psychickému zranění. Rozpadne se při 0, při jeho smrti nebo po 1 hodině aspoň 5 stop od něj. Každý odpočinek lano obnoví.</translation>
    </message>
    <message>
        <source>Its saves against Charmed and Frightened have advantage.</source>
        <translation>Má výhodu k záchranám proti zmámení a vystrašení.</translation>
    </message>
    <message>
        <source>Its saves against Charmed have advantage, and it is immune to magical sleep.</source>
        <translation>Má výhodu k záchranám proti zmámení a magie ho neuspí.</translation>
    </message>
    <message>
        <source>Its saves against Frightened have advantage.</source>
        <translation>Má výhodu k záchranám proti vystrašení.</translation>
    </message>
    <message>
        <source>Its saves against being turned have advantage.</source>
        <translation>Má výhodu k záchranám proti odvracení.</translation>
    </message>
    <message>
        <source>Its saves against magic of any kind have advantage.</source>
        <translation>Má výhodu k záchranám proti jakékoli magii.</translation>
    </message>
    <message>
        <source>Its spells need no components.</source>
        <translation>Jeho kouzla nepotřebují žádné složky.</translation>
    </message>
    <message>
        <source>Its spells need words alone.</source>
        <translation>K jeho kouzlům stačí slova.</translation>
    </message>
    <message>
        <source>Its telepathy reaches anyone it has Charmed, even across planes.</source>
        <translation>Telepatií dosáhne na každého, koho zmámil, i do jiných sfér.</translation>
    </message>
    <message>
        <source>Its thoughts and feelings cannot be read, and it may refuse any divination. Insight against it has disadvantage.</source>
        <translation>Jeho myšlenky ani pocity nelze číst a může odmítnout jakékoli věštění. Vhled proti němu má nevýhodu.</translation>
    </message>
    <message>
        <source>Its three roars come in order, starting over after a long rest. Only those who hear it are affected.</source>
        <translation>Tři řevy jdou po sobě a po dlouhém odpočinku začínají znovu. Působí jen na ty, kdo je slyší.</translation>
    </message>
    <message>
        <source>Its three roars come in order, starting over after a long rest. Only those who hear it are affected. One save ends the fear and the paralysis together.</source>
        <translation>Tři řevy jdou po sobě a po dlouhém odpočinku začínají znovu. Působí jen na ty, kdo je slyší. Jedna záchrana ukončí strach i paralýzu zároveň.</translation>
    </message>
    <message>
        <source>Its touch also rids another creature of all disease and poison.</source>
        <translation>Dotyk jiného tvora také zbaví všech nemocí a jedů.</translation>
    </message>
    <message>
        <source>Its touch also rids another creature of curses, disease, poison, blindness and deafness.</source>
        <translation>Dotyk jiného tvora také zbaví kleteb, nemocí, jedů, slepoty a hluchoty.</translation>
    </message>
    <message>
        <source>Its touch reveals a creature&apos;s mood, and on a failed save its alignment. Undead, fiends and celestials always fail.</source>
        <translation>Dotykem pozná náladu tvora a při neúspěšné záchraně i přesvědčení. Nemrtví, běsi a nebešťané neuspějí nikdy.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to AC, Reflex, ranged attacks and Dexterity skills.</source>
        <translation>Hodnota je stavový postih k OČ, Reflexům, útokům na dálku a dovednostem Obratnosti.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to Fortitude. Hit points and their maximum fall by the value times its level. A night’s rest lowers it by 1.</source>
        <translation>Hodnota je stavový postih k Výdrži. Životy i jejich maximum klesnou o hodnotu krát úroveň. Noční odpočinek ji sníží o 1.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to Will, spell attacks, spell DCs and mental skills. To cast takes a flat check at DC 5 plus the value.</source>
        <translation>Hodnota je stavový postih k Vůli, útokům kouzlem, SO kouzel a duševním dovednostem. Seslání vyžaduje prostý hod se SO 5 plus hodnota.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to all checks and DCs, AC too. It falls by 1 at the end of each of its turns.</source>
        <translation>Hodnota je stavový postih ke všem hodům a SO včetně OČ. Na konci každého jeho tahu klesne o 1.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to all checks and DCs, AC too. It swallows nothing. An action and a Fortitude save lower it by 1, or 2 on a critical success.</source>
        <translation>Hodnota je stavový postih ke všem hodům a SO včetně OČ. Nic nepolkne. Akce a záchrana na Výdrž ji sníží o 1, při kritickém úspěchu o 2.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to melee attacks, their damage and Athletics.</source>
        <translation>Hodnota je stavový postih k útokům na blízko, jejich zranění a Atletice.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical.</source>
        <translation>Jeho zásahy zbraní se počítají jako magické.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 3d8 damage.</source>
        <translation>Jeho zásahy zbraní se počítají jako magické. Jeho útoky už zahrnují zranění 3d8 navíc.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 4d8 damage.</source>
        <translation>Jeho zásahy zbraní se počítají jako magické. Jeho útoky už zahrnují zranění 4d8 navíc.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 5d8 damage.</source>
        <translation>Jeho zásahy zbraní se počítají jako magické. Jeho útoky už zahrnují zranění 5d8 navíc.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 6d8 damage.</source>
        <translation>Jeho zásahy zbraní se počítají jako magické. Jeho útoky už zahrnují zranění 6d8 navíc.</translation>
    </message>
    <message>
        <source>Jackal</source>
        <translation>Šakal</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation>Oštěp</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Skok</translation>
    </message>
    <message>
        <source>Jumper</source>
        <translation>Skokan</translation>
    </message>
    <message>
        <source>Keen Hearing</source>
        <translation>Bystrý sluch</translation>
    </message>
    <message>
        <source>Keen Hearing and Sight</source>
        <translation>Bystrý sluch a zrak</translation>
    </message>
    <message>
        <source>Keen Hearing and Smell</source>
        <translation>Bystrý sluch a čich</translation>
    </message>
    <message>
        <source>Keen Senses</source>
        <translation>Bystré smysly</translation>
    </message>
    <message>
        <source>Keen Sight</source>
        <translation>Bystrý zrak</translation>
    </message>
    <message>
        <source>Keen Sight and Smell</source>
        <translation>Bystrý zrak a čich</translation>
    </message>
    <message>
        <source>Keen Smell</source>
        <translation>Bystrý čich</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a common fungus.</source>
        <translation>Bez pohybu vypadá jako obyčejná houba.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a heap of magma.</source>
        <translation>Bez pohybu vypadá jako hrouda magmatu.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a piece of ice.</source>
        <translation>Bez pohybu vypadá jako kus ledu.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a statue.</source>
        <translation>Bez pohybu vypadá jako socha.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for cave rock.</source>
        <translation>Bez pohybu vypadá jako krápník.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for wet stone or a slick of oil.</source>
        <translation>Bez pohybu vypadá jako mokrý kámen či olejová louže.</translation>
    </message>
    <message>
        <source>Killer Whale</source>
        <translation>Kosatka</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Rytíř</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Zaklepání</translation>
    </message>
    <message>
        <source>Knocked out and helpless.</source>
        <translation>V bezvědomí a bezmocný.</translation>
    </message>
    <message>
        <source>Kobold</source>
        <translation>Kobold</translation>
    </message>
    <message>
        <source>Kobold Warrior</source>
        <translation>Koboldí válečník</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>Kraken</translation>
    </message>
    <message>
        <source>Labyrinthine Recall</source>
        <translation>Paměť na bludiště</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>Doupě</translation>
    </message>
    <message>
        <source>Lamia</source>
        <translation>Lamie</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>velký tvor</translation>
    </message>
    <message>
        <source>Lash</source>
        <translation>Šlehnutí</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Velení</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Skok</translation>
    </message>
    <message>
        <source>Leaving reach draws no opportunity attacks.</source>
        <translation>Odchod z dosahu nevyvolává příležitostné útoky.</translation>
    </message>
    <message>
        <source>Legend Lore</source>
        <translation>Znalost legend</translation>
    </message>
    <message>
        <source>Legendary Resistance</source>
        <translation>Legendární odolnost</translation>
    </message>
    <message>
        <source>Lemure</source>
        <translation>Lemur</translation>
    </message>
    <message>
        <source>Lesser Restoration</source>
        <translation>Slabší navrácení</translation>
    </message>
    <message>
        <source>Levels add up. 1: disadvantage on ability checks. 2: half speed. 3: disadvantage on attacks and saves. 4: half the maximum hit points. 5: speed 0. 6: death. A long rest removes one.</source>
        <translation>Stupně se sčítají. 1: nevýhoda k ověřením vlastností. 2: poloviční rychlost. 3: nevýhoda k útokům a záchranám. 4: poloviční maximum životů. 5: rychlost 0. 6: smrt. Dlouhý odpočinek jeden odstraní.</translation>
    </message>
    <message>
        <source>Levels add up. Each takes 2 off every d20 roll and 5 ft. off its speed. The sixth kills. A long rest removes one.</source>
        <translation>Stupně se sčítají. Každý ubírá 2 od každého hodu d20 a 5 stop rychlosti. Šestý zabíjí. Dlouhý odpočinek jeden odstraní.</translation>
    </message>
    <message>
        <source>Levitate</source>
        <translation>Levitace</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Kostěj</translation>
    </message>
    <message>
        <source>Life Drain</source>
        <translation>Vysátí života</translation>
    </message>
    <message>
        <source>Lifts every curse from a creature or object. A cursed magic item stays cursed, but its attunement breaks.</source>
        <translation>Sejme z tvora či předmětu všechny kletby. Prokletý kouzelný předmět prokletý zůstane, ale sladění se zruší.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Světlo</translation>
    </message>
    <message>
        <source>Light Crossbow</source>
        <translation>Lehká kuše</translation>
    </message>
    <message>
        <source>Light Hammer</source>
        <translation>Lehké kladivo</translation>
    </message>
    <message>
        <source>Light Sensitivity</source>
        <translation>Citlivost na světlo</translation>
    </message>
    <message>
        <source>Lightning Absorption</source>
        <translation>Pohlcení blesku</translation>
    </message>
    <message>
        <source>Lightning Blade</source>
        <translation>Blesková čepel</translation>
    </message>
    <message>
        <source>Lightning Bolt</source>
        <translation>Blesk</translation>
    </message>
    <message>
        <source>Lightning Breath</source>
        <translation>Bleskový dech</translation>
    </message>
    <message>
        <source>Lightning Storm</source>
        <translation>Bouře blesků</translation>
    </message>
    <message>
        <source>Lightning Strike</source>
        <translation>Úder blesku</translation>
    </message>
    <message>
        <source>Lightning heals it by as much as it would have hurt.</source>
        <translation>Blesk ho léčí o tolik, kolik by způsobil zranění.</translation>
    </message>
    <message>
        <source>Limited Amphibiousness</source>
        <translation>Omezená obojživelnost</translation>
    </message>
    <message>
        <source>Limited Magic Immunity</source>
        <translation>Omezená imunita vůči magii</translation>
    </message>
    <message>
        <source>Limited Telepathy</source>
        <translation>Omezená telepatie</translation>
    </message>
    <message>
        <source>Links an inanimate plant, Large or bigger, to one on this plane that the caster has seen or touched. Anyone crosses for 5 ft. of movement.</source>
        <translation>Spojí aspoň velkou neoživlou rostlinu s jinou v této sféře, kterou sesilatel viděl či se jí dotkl. Kdokoli projde za 5 stop pohybu.</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lev</translation>
    </message>
    <message>
        <source>Lizard</source>
        <translation>Ještěrka</translation>
    </message>
    <message>
        <source>Lizardfolk</source>
        <translation>Ještěrec</translation>
    </message>
    <message>
        <source>Loathsome Limbs</source>
        <translation>Odporné končetiny</translation>
    </message>
    <message>
        <source>Locate Animals or Plants</source>
        <translation>Najdi zvířata či rostliny</translation>
    </message>
    <message>
        <source>Locate Creature</source>
        <translation>Najdi tvora</translation>
    </message>
    <message>
        <source>Locate Object</source>
        <translation>Najdi předmět</translation>
    </message>
    <message>
        <source>Locks a door, window or container for all but chosen creatures. A password said within 5 feet lifts it for 1 minute, Knock for 10. Forcing or picking it is 10 DC harder. Uses up components worth 25 gp.</source>
        <translation>Zamkne dveře, okno či schránku všem kromě zvolených tvorů. Heslo vyřčené do 5 stop zámek zruší na 1 minutu, Zaklepání na 10. SO vyražení i odemčení je o 10 vyšší. Spotřebuje suroviny za 25 zl.</translation>
    </message>
    <message>
        <source>Locks a door, window or container for all but chosen creatures. A password said within 5 feet lifts it for 1 minute. Nothing nonmagical unlocks it. Uses up components worth 25 gp.</source>
        <translation>Zamkne dveře, okno či schránku všem kromě zvolených tvorů. Heslo vyřčené do 5 stop zámek zruší na 1 minutu. Nic nemagického ho neodemkne. Spotřebuje suroviny za 25 zl.</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Dlouhý luk</translation>
    </message>
    <message>
        <source>Longstrider</source>
        <translation>Dlouhý krok</translation>
    </message>
    <message>
        <source>Longsword</source>
        <translation>Dlouhý meč</translation>
    </message>
    <message>
        <source>Loose objects are hit too. A successful save avoids all but the damage.</source>
        <translation>Zasáhne i volně ležící předměty. Úspěšná záchrana odvrátí vše kromě zranění.</translation>
    </message>
    <message>
        <source>Loose objects, and creatures that fail, are pushed 10 ft. from the caster. Heard 300 ft. away.</source>
        <translation>Volné předměty a tvory, kteří neuspějí, odtlačí 10 stop od sesilatele. Je slyšet na 300 stop.</translation>
    </message>
    <message>
        <source>Lost body parts grow back in 2 minutes, or rejoin at once if held in place.</source>
        <translation>Ztracené části těla dorostou za 2 minuty, přiložené přirostou hned.</translation>
    </message>
    <message>
        <source>Lost body parts grow back in 2 minutes.</source>
        <translation>Ztracené části těla dorostou za 2 minuty.</translation>
    </message>
    <message>
        <source>Luring Song</source>
        <translation>Vábivá píseň</translation>
    </message>
    <message>
        <source>Lycanthropy</source>
        <translation>Lykantropie</translation>
    </message>
    <message>
        <source>Lying still with its underside hidden, it passes for a leather cloak.</source>
        <translation>Bez pohybu a se skrytou spodní stranou vypadá jako kožený plášť.</translation>
    </message>
    <message>
        <source>Lying still, it passes for a plain rug.</source>
        <translation>Bez pohybu vypadá jako obyčejný koberec.</translation>
    </message>
    <message>
        <source>Lying still, it passes for a plain sword.</source>
        <translation>Když nehybně leží, vypadá jako obyčejný meč.</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Palcát</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>Mág</translation>
    </message>
    <message>
        <source>Mage Armor</source>
        <translation>Mágova zbroj</translation>
    </message>
    <message>
        <source>Mage Hand</source>
        <translation>Mágova ruka</translation>
    </message>
    <message>
        <source>Magic Circle</source>
        <translation>Magický kruh</translation>
    </message>
    <message>
        <source>Magic Jar</source>
        <translation>Magická nádoba</translation>
    </message>
    <message>
        <source>Magic Missile</source>
        <translation>Magická střela</translation>
    </message>
    <message>
        <source>Magic Missile and ranged spell attacks never affect it. On a 6 on 1d6 they rebound on the caster.</source>
        <translation>Kouzlo Magická střela a útoky kouzlem na dálku na něj nepůsobí. Při 6 na 1d6 se odrazí na sesilatele.</translation>
    </message>
    <message>
        <source>Magic Missile, line spells and ranged spell attacks never affect it. Roll 1d6: on a 6 the spell turns back on its caster.</source>
        <translation>Magická střela, kouzla v dráze a útoky kouzlem na dálku na něj nepůsobí. Hoďte 1d6: při 6 se kouzlo obrátí proti sesilateli.</translation>
    </message>
    <message>
        <source>Magic Mouth</source>
        <translation>Magická ústa</translation>
    </message>
    <message>
        <source>Magic Resistance</source>
        <translation>Odolnost vůči magii</translation>
    </message>
    <message>
        <source>Magic Rope</source>
        <translation>Kouzelné lano</translation>
    </message>
    <message>
        <source>Magic Weapon</source>
        <translation>Magická zbraň</translation>
    </message>
    <message>
        <source>Magic Weapons</source>
        <translation>Magické zbraně</translation>
    </message>
    <message>
        <source>Magic cannot spy on it or read its mind unless it allows. Insight checks on it have disadvantage.</source>
        <translation>Bez jeho svolení ho magie nemůže sledovat ani mu číst myšlenky. Ověření Vhledu proti němu mají nevýhodu.</translation>
    </message>
    <message>
        <source>Magic of the Spider Queen</source>
        <translation>Magie Pavoučí královny</translation>
    </message>
    <message>
        <source>Magical darkness defeats light and darkvision here. It needs concentration, for 10 minutes at most.</source>
        <translation>Magická tma tu přemůže světlo i vidění ve tmě. Vyžaduje soustředění, nejdéle 10 minut.</translation>
    </message>
    <message>
        <source>Magical darkness follows it while it concentrates, up to 10 minutes. It defeats darkvision and natural light, and dispels light spells up to level 2.</source>
        <translation>Dokud se soustředí, nejvýše 10 minut, provází ho magická tma. Nepronikne jí vidění ve tmě ani přirozené světlo a ruší světelná kouzla do úrovně 2.</translation>
    </message>
    <message>
        <source>Magma Mephit</source>
        <translation>Magmatický mefit</translation>
    </message>
    <message>
        <source>Magmin</source>
        <translation>Magmin</translation>
    </message>
    <message>
        <source>Magnificent Mansion</source>
        <translation>Velkolepé sídlo</translation>
    </message>
    <message>
        <source>Major Image</source>
        <translation>Mocný obraz</translation>
    </message>
    <message>
        <source>Makes 10 berries that keep for 24 hours. Eating one takes a bonus action, heals 1 hit point and feeds for a day.</source>
        <translation>Stvoří 10 bobulí, které vydrží 24 hodin. Snědení jedné stojí bonusovou akci, vyléčí 1 život a nasytí na den.</translation>
    </message>
    <message>
        <source>Makes 10 berries that keep for 24 hours. Eating one takes an action, heals 1 hit point and feeds for a day.</source>
        <translation>Stvoří 10 bobulí, které vydrží 24 hodin. Snědení jedné stojí akci, vyléčí 1 život a nasytí na den.</translation>
    </message>
    <message>
        <source>Makes 30 gallons of clean water and 45 pounds of plain food, a day&apos;s ration for 15 humanoids or 5 mounts. The food keeps for 24 hours.</source>
        <translation>Stvoří 30 galonů čisté vody a 45 liber prostého jídla, denní dávku pro 15 humanoidů či 5 jízdních zvířat. Jídlo vydrží 24 hodin.</translation>
    </message>
    <message>
        <source>Makes 30 gallons of clean water and 45 pounds of plain food. The food keeps for 24 hours.</source>
        <translation>Stvoří 30 galonů čisté vody a 45 liber prostého jídla. Jídlo vydrží 24 hodin.</translation>
    </message>
    <message>
        <source>Makes a familiar object within a 5-foot cube, +5 feet per higher slot level. Its briefest material sets how long it lasts: 1 minute for mithral and adamantine, 10 minutes for gems, 1 hour for precious metal, 12 hours for crystal and stone, 24 hours for plant matter. A spell that uses it as a component fails.</source>
        <translation>Stvoří známý předmět do krychle o hraně 5 stop, +5 stop za vyšší úroveň pozice. Vydrží podle nejkratšího materiálu: rostlinný 24 hodin, kámen či křišťál 12 hodin, drahý kov 1 hodinu, drahokamy 10 minut, adamantin či mitril 1 minutu. Kouzlo, které ho užije jako surovinu, selže.</translation>
    </message>
    <message>
        <source>Makes giant versions of 10 centipedes, 3 spiders, 5 wasps or 1 scorpion. They obey spoken orders and act on the caster&apos;s turn. Each shrinks back at 0 hit points, or for the caster&apos;s action.</source>
        <translation>Zvětší na obří 10 stonožek, 3 pavouky, 5 vos nebo 1 štíra. Poslouchají slovní rozkazy a jednají v sesilatelově tahu. Každý se zmenší při 0 životech nebo za sesilatelovu akci.</translation>
    </message>
    <message>
        <source>Mammoth</source>
        <translation>Mamut</translation>
    </message>
    <message>
        <source>Manticore</source>
        <translation>Mantikora</translation>
    </message>
    <message>
        <source>Marilith</source>
        <translation>Marilit</translation>
    </message>
    <message>
        <source>Marks an object of up to 10 lb. and 6 ft. Crushing the linked 1000 gp sapphire (an action) brings it to hand from anywhere; if someone has it, the caster only learns who and where.</source>
        <translation>Označí předmět do 10 liber a 6 stop. Rozdrcení svázaného safíru za 1000 zl (akce) ho odkudkoli přenese do ruky; má-li ho někdo, sesilatel jen zjistí kdo a kde.</translation>
    </message>
    <message>
        <source>Martial Advantage</source>
        <translation>Bojová převaha</translation>
    </message>
    <message>
        <source>Mass Cure Wounds</source>
        <translation>Hromadné zhojení zranění</translation>
    </message>
    <message>
        <source>Mass Heal</source>
        <translation>Hromadné uzdravení</translation>
    </message>
    <message>
        <source>Mass Healing Word</source>
        <translation>Hromadné léčivé slovo</translation>
    </message>
    <message>
        <source>Mass Suggestion</source>
        <translation>Hromadná sugesce</translation>
    </message>
    <message>
        <source>Mastiff</source>
        <translation>Mastif</translation>
    </message>
    <message>
        <source>Maul</source>
        <translation>Palice</translation>
    </message>
    <message>
        <source>May instead be acid, cold, lightning, poison, psychic or thunder. Each 8 rolled adds 1d8, at most as many times as the casting modifier.</source>
        <translation>Místo ohně lze zvolit kyselinu, chlad, blesk, jed, psychické či hrom. Každá hozená 8 přidá 1d8, nejvýš tolikrát, kolik je sesílací oprava.</translation>
    </message>
    <message>
        <source>May not attack or harm whoever charmed it. That one has advantage on social checks with it.</source>
        <translation>Nesmí napadnout ani poškodit toho, kdo ho zmámil. Ten má při společenských ověřeních vůči němu výhodu.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Bludiště</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Lékařství</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>střední tvor</translation>
    </message>
    <message>
        <source>Medium or Small</source>
        <translation>střední nebo malý tvor</translation>
    </message>
    <message>
        <source>Medusa</source>
        <translation>Medúza</translation>
    </message>
    <message>
        <source>Meld into Stone</source>
        <translation>Splynutí s kamenem</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Oprava</translation>
    </message>
    <message>
        <source>Merfolk</source>
        <translation>Mořan</translation>
    </message>
    <message>
        <source>Merfolk Skirmisher</source>
        <translation>Mořanský harcovník</translation>
    </message>
    <message>
        <source>Merrow</source>
        <translation>Merrow</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Zpráva</translation>
    </message>
    <message>
        <source>Meteor Swarm</source>
        <translation>Roj meteorů</translation>
    </message>
    <message>
        <source>Mimic</source>
        <translation>Mimik</translation>
    </message>
    <message>
        <source>Mimicry</source>
        <translation>Napodobování</translation>
    </message>
    <message>
        <source>Mind Blank</source>
        <translation>Prázdná mysl</translation>
    </message>
    <message>
        <source>Mind Invasion</source>
        <translation>Vpád do mysli</translation>
    </message>
    <message>
        <source>Mind Jolt</source>
        <translation>Otřes mysli</translation>
    </message>
    <message>
        <source>Mind Spike</source>
        <translation>Osten mysli</translation>
    </message>
    <message>
        <source>Mind-Rending Roar</source>
        <translation>Řev drásající mysl</translation>
    </message>
    <message>
        <source>Minor Illusion</source>
        <translation>Drobná iluze</translation>
    </message>
    <message>
        <source>Minotaur</source>
        <translation>Minotaurus</translation>
    </message>
    <message>
        <source>Minotaur Skeleton</source>
        <translation>Kostlivý minotaurus</translation>
    </message>
    <message>
        <source>Minotaur of Baphomet</source>
        <translation>Bafometův minotaurus</translation>
    </message>
    <message>
        <source>Mirage Arcane</source>
        <translation>Mystická fata morgána</translation>
    </message>
    <message>
        <source>Mirror Image</source>
        <translation>Zrcadlový obraz</translation>
    </message>
    <message>
        <source>Mislead</source>
        <translation>Oklamání</translation>
    </message>
    <message>
        <source>Misleads magic about a willing creature or unattended object: a creature counts as another type; an object seems magical, mundane or of another school. Cast daily for 30 days, it stays until dispelled.</source>
        <translation>Klame magii o svolném tvorovi či volném předmětu: tvor platí za jiný typ; předmět se jeví magický, obyčejný či z jiné školy. Po 30 dnech denního sesílání trvá do rozptýlení.</translation>
    </message>
    <message>
        <source>Misleads magic about a willing creature or unattended object: it shows a false aura (magical, mundane or another school), a false type or alignment, or both. Cast daily for 30 days, it stays until dispelled.</source>
        <translation>Klame magii o svolném tvorovi či volném předmětu: ukazuje falešnou auru (magickou, obyčejnou či jiné školy), falešný typ či přesvědčení, nebo obojí. Po 30 dnech denního sesílání trvá do rozptýlení.</translation>
    </message>
    <message>
        <source>Misty Escape</source>
        <translation>Únik v mlze</translation>
    </message>
    <message>
        <source>Misty Step</source>
        <translation>Mlžný krok</translation>
    </message>
    <message>
        <source>Moan</source>
        <translation>Sténání</translation>
    </message>
    <message>
        <source>Mockery</source>
        <translation>Výsměch</translation>
    </message>
    <message>
        <source>Modify Memory</source>
        <translation>Uprav paměť</translation>
    </message>
    <message>
        <source>Moonbeam</source>
        <translation>Měsíční paprsek</translation>
    </message>
    <message>
        <source>Morningstar</source>
        <translation>Řemdih</translation>
    </message>
    <message>
        <source>Moulds a stone object up to Medium, or 5 ft. of stone, into any form, such as a passage. Nothing finer than two hinges and a latch.</source>
        <translation>Vytvaruje nejvýš střední kamenný předmět či 5 stop kamene do čehokoli, třeba průchodu. Nic jemnějšího než dva panty a západka.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Pohyb</translation>
    </message>
    <message>
        <source>Move Earth</source>
        <translation>Přesuň zeminu</translation>
    </message>
    <message>
        <source>Moves with the caster. No magic can be cast in it or reach into it, magic items are mundane, and teleports, planar travel and portals fail. It cannot be dispelled. Running spells are suppressed while their time runs on, unless from an artifact or deity.</source>
        <translation>Pohybuje se se sesilatelem. Uvnitř nelze kouzlit ani tam magií zasáhnout, kouzelné předměty jsou obyčejné a teleportace, cesty sférami i portály selhávají. Pole nelze rozptýlit. Trvající kouzla jsou potlačena a jejich čas běží, nejsou-li od artefaktu či božstva.</translation>
    </message>
    <message>
        <source>Moves with the caster. No magic can be cast in it or reach into it, magic items are mundane, and teleports, planar travel and portals fail. Summoned or magically made things vanish while inside. It cannot be dispelled. Running spells are suppressed while their time runs on, unless from an artifact or deity.</source>
        <translation>Pohybuje se se sesilatelem. Uvnitř nelze kouzlit ani tam magií zasáhnout, kouzelné předměty jsou obyčejné a teleportace, cesty sférami i portály selhávají. Vyvolané či magií stvořené věci uvnitř dočasně zmizí. Pole nelze rozptýlit. Trvající kouzla jsou potlačena a jejich čas běží, nejsou-li od artefaktu či božstva.</translation>
    </message>
    <message>
        <source>Moves with the caster. Only undead and constructs can pass or reach in; spells, ranged weapons and reach weapons still cross. Ends if the caster&apos;s move forces a barred creature through.</source>
        <translation>Pohybuje se se sesilatelem. Projít či sáhnout dovnitř mohou jen nemrtví a výtvory; kouzla, zbraně na dálku a s dosahem projdou. Končí, když sesilatel pohybem protlačí odpuzovaného tvora skrz.</translation>
    </message>
    <message>
        <source>Mucous Cloud</source>
        <translation>Oblak slizu</translation>
    </message>
    <message>
        <source>Mucus Cloud</source>
        <translation>Oblak slizu</translation>
    </message>
    <message>
        <source>Mule</source>
        <translation>Mula</translation>
    </message>
    <message>
        <source>Multiattack</source>
        <translation>Vícenásobný útok</translation>
    </message>
    <message>
        <source>Multiple Heads</source>
        <translation>Mnoho hlav</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Mumie</translation>
    </message>
    <message>
        <source>Mummy Lord</source>
        <translation>Pán mumií</translation>
    </message>
    <message>
        <source>Nalfeshnee</source>
        <translation>Nalfešní</translation>
    </message>
    <message>
        <source>Natural land looks, sounds and smells like other land; buildings, gear and creatures do not change. Touch may give it away; so does studying it with Investigation against the spell&apos;s DC.</source>
        <translation>Přírodní terén vypadá, zní a voní jako jiný; stavby, výbava a tvorové se nemění. Prozradit ho může dotyk nebo zkoumání s Pátráním proti SO kouzla.</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Příroda</translation>
    </message>
    <message>
        <source>Nauseated</source>
        <translation>Zvracející</translation>
    </message>
    <message>
        <source>Necrotic Bow</source>
        <translation>Nekrotický luk</translation>
    </message>
    <message>
        <source>Necrotic Ray</source>
        <translation>Nekrotický paprsek</translation>
    </message>
    <message>
        <source>Necrotic Strike</source>
        <translation>Nekrotický úder</translation>
    </message>
    <message>
        <source>Necrotic Sword</source>
        <translation>Nekrotický meč</translation>
    </message>
    <message>
        <source>Needle Sword</source>
        <translation>Jehlový meč</translation>
    </message>
    <message>
        <source>Needs a component worth 500 gp.</source>
        <translation>Vyžaduje surovinu za 500 zl.</translation>
    </message>
    <message>
        <source>Needs room overhead for a cloud of 60-foot radius, 100 feet up. A bolt strikes a point in sight on casting, and again for an action. Outdoors in a real storm it deals 1d10 more.</source>
        <translation>Potřebuje nad sebou místo pro mrak o poloměru 60 stop ve výšce 100 stop. Blesk udeří do bodu na dohled při seslání a pak znovu za akci. Venku ve skutečné bouři zraňuje o 1d10 víc.</translation>
    </message>
    <message>
        <source>Needs room overhead for a cloud of 60-foot radius. A bolt strikes a point in sight beneath it on casting, and again for an action. Outdoors in a real storm it deals 1d10 more.</source>
        <translation>Potřebuje nad sebou místo pro mrak o poloměru 60 stop. Blesk udeří do bodu na dohled pod ním při seslání a pak znovu za akci. Venku ve skutečné bouři zraňuje o 1d10 víc.</translation>
    </message>
    <message>
        <source>Neither runs nor charges, and Strength and Dexterity are at -2, until eight hours of rest.</source>
        <translation>Neběhá ani nezteče a Sílu a Obratnost má -2, až do osmi hodin odpočinku.</translation>
    </message>
    <message>
        <source>Next turn, the caster&apos;s first attack on the target has advantage.</source>
        <translation>V příštím tahu má první útok sesilatele na cíl výhodu.</translation>
    </message>
    <message>
        <source>Night Hag</source>
        <translation>Noční ježibaba</translation>
    </message>
    <message>
        <source>Night only. Raises 3 Small or Medium humanoid corpses as ghouls; each needs an onyx of 150 gp. A bonus action orders them within 120 feet. Without orders they Dodge and avoid harm. Control lasts 24 hours; recasting in time renews it instead. Slot level 7: 4 ghouls. 8: 5 ghouls, or 2 ghasts or wights. 9: 6 ghouls, 3 ghasts or wights, or 2 mummies.</source>
        <translation>Jen v noci. Oživí 3 mrtvoly malých či středních humanoidů jako ghúly; na každou je třeba onyx za 150 zl. Bonusová akce jim velí do 120 stop. Bez rozkazů Uhýbají a vyhýbají se újmě. Nadvláda trvá 24 hodin; včasné nové seslání ji místo toho obnoví. Pozice 7. úrovně: 4 ghúlové. 8.: 5 ghúlů, nebo 2 ghastové či mohyloví duchové. 9.: 6 ghúlů, 3 ghastové či mohyloví duchové, nebo 2 mumie.</translation>
    </message>
    <message>
        <source>Night only. Raises 3 Small or Medium humanoid corpses as ghouls; each needs an onyx of 150 gp. A bonus action orders them within 120 feet. Without orders they only defend themselves. Control lasts 24 hours; recasting in time renews it instead. Slot level 7: 4 ghouls. 8: 5 ghouls, or 2 ghasts or wights. 9: 6 ghouls, 3 ghasts or wights, or 2 mummies.</source>
        <translation>Jen v noci. Oživí 3 mrtvoly malých či středních humanoidů jako ghúly; na každou je třeba onyx za 150 zl. Bonusová akce jim velí do 120 stop. Bez rozkazů se jen brání. Nadvláda trvá 24 hodin; včasné nové seslání ji místo toho obnoví. Pozice 7. úrovně: 4 ghúlové. 8.: 5 ghúlů, nebo 2 ghastové či mohyloví duchové. 9.: 6 ghúlů, 3 ghastové či mohyloví duchové, nebo 2 mumie.</translation>
    </message>
    <message>
        <source>Nightmare</source>
        <translation>Noční můra</translation>
    </message>
    <message>
        <source>Nightmare Haunting</source>
        <translation>Zlé sny</translation>
    </message>
    <message>
        <source>Nightmare Ray</source>
        <translation>Paprsek nočních můr</translation>
    </message>
    <message>
        <source>Nimble Escape</source>
        <translation>Hbitý únik</translation>
    </message>
    <message>
        <source>No Dexterity bonus to AC, and no attacks of opportunity.</source>
        <translation>Nemá bonus za Obratnost k OČ ani příležitostné útoky.</translation>
    </message>
    <message>
        <source>No actions and no reactions. Its concentration ends.</source>
        <translation>Žádné akce ani reakce. Jeho soustředění končí.</translation>
    </message>
    <message>
        <source>No actions of any kind, no reactions and no speech. Its concentration ends. Disadvantage on initiative.</source>
        <translation>Žádné akce, reakce ani řeč. Jeho soustředění končí. Nevýhoda k iniciativě.</translation>
    </message>
    <message>
        <source>No reactions or bonus actions. Roll 1d10 as each turn starts. 1: moves fully in a random direction, no action. 2–6: does nothing. 7–8: one melee attack on a random creature in reach, if any. 9–10: acts freely. Each higher slot level adds 5 feet of radius.</source>
        <translation>Žádné reakce ani bonusové akce. Na začátku každého tahu hod 1d10. 1: celý pohyb náhodným směrem, bez akce. 2–6: nedělá nic. 7–8: jeden útok na blízko na náhodného tvora v dosahu, je-li tam. 9–10: jedná volně. Každá vyšší úroveň pozice přidá 5 stop poloměru.</translation>
    </message>
    <message>
        <source>No reactions. Roll 1d10 as each turn starts. 1: moves fully in a random direction, no action. 2–6: does nothing. 7–8: one melee attack on a random creature in reach, if any. 9–10: acts freely. Each higher slot level adds 5 feet of radius.</source>
        <translation>Žádné reakce. Na začátku každého tahu hod 1d10. 1: celý pohyb náhodným směrem, bez akce. 2–6: nedělá nic. 7–8: jeden útok na blízko na náhodného tvora v dosahu, je-li tam. 9–10: jedná volně. Každá vyšší úroveň pozice přidá 5 stop poloměru.</translation>
    </message>
    <message>
        <source>No rest does anything for the cursed.</source>
        <translation>Prokletému žádný odpočinek nic nedá.</translation>
    </message>
    <message>
        <source>No sound arises in it or crosses it, so no verbal components. Whoever is wholly inside is Deafened and takes no thunder damage.</source>
        <translation>Zvuk v ní nevznikne ani jí neprojde, takže žádné verbální složky. Kdo je celý uvnitř, je Hluchý a hrom ho nezraní.</translation>
    </message>
    <message>
        <source>Noble</source>
        <translation>Šlechtic</translation>
    </message>
    <message>
        <source>Nobody sees it. Once it is located, to target it takes a DC 11 flat check.</source>
        <translation>Nikdo ho nevidí. Je-li známa jeho poloha, je k zacílení třeba prostý hod se SO 11.</translation>
    </message>
    <message>
        <source>Nondetection</source>
        <translation>Nezjistitelnost</translation>
    </message>
    <message>
        <source>Nonmagical ammunition that damages it is destroyed. A nonmagical weapon that does so by contact gets a stacking -1 to hit and breaks at -5. Mending removes the penalty. It dissolves 2 inches of ordinary wood or metal a round.</source>
        <translation>Nemagické střelivo, které ho zraní, se zničí. Nemagická zbraň, která ho zraní dotykem, dostane sčítající se postih -1 k zásahu a při -5 se zničí. Postih odstraní kouzlo Oprava. Za kolo rozleptá 2 palce obyčejného dřeva či kovu.</translation>
    </message>
    <message>
        <source>Not against a creature it grapples.</source>
        <translation>Ne proti tvorovi, kterého drží.</translation>
    </message>
    <message>
        <source>Not while it grapples someone.</source>
        <translation>Ne, když někoho drží.</translation>
    </message>
    <message>
        <source>Nothing can change its shape.</source>
        <translation>Nic nedokáže změnit jeho podobu.</translation>
    </message>
    <message>
        <source>Noxious Miasma</source>
        <translation>Zhoubné výpary</translation>
    </message>
    <message>
        <source>Objects and buildings take double damage from it.</source>
        <translation>Předmětům a stavbám působí dvojnásobné zranění.</translation>
    </message>
    <message>
        <source>Objects, and creatures that fail, glow dimly for 10 feet and gain nothing from invisibility. Attackers who see them have advantage.</source>
        <translation>Předměty a neúspěšní tvorové šeře svítí na 10 stop a neviditelnost jim nepomůže. Útočníci, kteří je vidí, mají výhodu.</translation>
    </message>
    <message>
        <source>Ocean Spear</source>
        <translation>Oceánské kopí</translation>
    </message>
    <message>
        <source>Ochre Jelly</source>
        <translation>Okrový rosol</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Chobotnice</translation>
    </message>
    <message>
        <source>Off-Guard</source>
        <translation>Nekrytý</translation>
    </message>
    <message>
        <source>Off-guard and immobilized. A manipulate action needs a DC 5 flat check.</source>
        <translation>Nekrytý a znehybněný. Manipulační akce vyžaduje prostý hod se SO 5.</translation>
    </message>
    <message>
        <source>Off-guard and immobilized. It can attack or manipulate only to get free.</source>
        <translation>Nekrytý a znehybněný. Útočit či manipulovat smí jen proto, aby se osvobodil.</translation>
    </message>
    <message>
        <source>Off-guard, and attacks targets at random, with no reactions. Damage gives it a DC 11 flat check to recover.</source>
        <translation>Nekrytý, útočí na náhodné cíle a nemá reakce. Po zranění se vzpamatuje prostým hodem se SO 11.</translation>
    </message>
    <message>
        <source>Off-guard, and can act only with its mind.</source>
        <translation>Nekrytý; jednat může jen myslí.</translation>
    </message>
    <message>
        <source>Off-guard, with a circumstance penalty of 2 to its attacks. It can only crawl or stand up.</source>
        <translation>Nekrytý, se situačním postihem 2 k útokům. Může se jen plazit nebo vstát.</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Zlobr</translation>
    </message>
    <message>
        <source>Ogre Zombie</source>
        <translation>Zlobří zombie</translation>
    </message>
    <message>
        <source>On a Dex save for half damage, it takes none if it passes and half if it fails.</source>
        <translation>Při záchraně na Obratnost na poloviční zranění neutrpí při úspěchu nic a při neúspěchu polovinu.</translation>
    </message>
    <message>
        <source>On a failed save the maximum drops by the hit&apos;s damage. The lowered maximum lasts until a long rest; at 0 the target dies.</source>
        <translation>Při neúspěšné záchraně klesne maximum o zranění ze zásahu. Snížené maximum trvá do dlouhého odpočinku; při 0 cíl umírá.</translation>
    </message>
    <message>
        <source>On a failed save the maximum drops by the hit&apos;s damage. The lowered maximum lasts until a long rest; at 0 the target dies. A humanoid so slain becomes its zombie after 24 hours, unless revived or destroyed; it commands 12 at most.</source>
        <translation>Při neúspěšné záchraně klesne maximum o zranění ze zásahu. Snížené maximum trvá do dlouhého odpočinku; při 0 cíl umírá. Takto zabitý humanoid se za 24 hodin stane jeho zombií, není-li oživen či zničen; ovládá jich nejvýše 12.</translation>
    </message>
    <message>
        <source>On a failure it drops what it holds and must Dash away each turn by the safest way, if there is one. It saves again only on ending a turn with no line of sight to the caster.</source>
        <translation>Při neúspěchu upustí, co drží, a každý tah musí Sprintovat pryč nejbezpečnější cestou, má-li kudy. Znovu hází, jen když skončí tah bez výhledu na sesilatele.</translation>
    </message>
    <message>
        <source>On a failure, one nonmagical metal weapon or armour of the target gets a stacking -1 to hit or to AC. Weapons break at -5, armour at AC 10. Mending removes the penalty.</source>
        <translation>Při neúspěchu dostane jedna nemagická kovová zbraň či zbroj cíle sčítající se postih -1 k zásahu či OČ. Zbraň se zničí při -5, zbroj při OČ 10. Postih odstraní kouzlo Oprava.</translation>
    </message>
    <message>
        <source>On becoming Bloodied or meeting lightning or slashing damage, it divides if Medium or Large with 10 or more hit points. The two halves are a size smaller, share its hit points (round down) and keep its initiative.</source>
        <translation>Když se stane těžce zraněným nebo ho zasáhne bleskové či sečné zranění, rozdělí se, je-li střední či velký a má aspoň 10 životů. Obě půlky jsou o třídu menší, dělí se o životy (zaokrouhleno dolů) a mají jeho iniciativu.</translation>
    </message>
    <message>
        <source>On casting and as an action, moves one visible target 30 ft. within range. A creature up to Huge is moved on a failure and can be held aloft. An object up to Huge can be finely handled; its holder resists the same way. A new target frees the old.</source>
        <translation>Při seslání a pak za akci posune jeden viděný cíl o 30 stop v dosahu. Nejvýš obrovský tvor se posune při neúspěchu a lze ho držet ve vzduchu. Předmět nejvýš obrovský lze jemně ovládat; držitel se brání stejně. Nový cíl uvolní starý.</translation>
    </message>
    <message>
        <source>On casting and as an action, moves one visible target 30 ft. within range. A creature up to Huge that loses a contest of Strength against the casting ability is Restrained until the caster&apos;s next turn ends, even in midair. An object of up to 1000 lb. can be finely handled; its holder resists the same way. A new target frees the old.</source>
        <translation>Při seslání a pak za akci posune jeden viděný cíl o 30 stop v dosahu. Nejvýš obrovský tvor, který prohraje střet Síly se sesílací vlastností, je Zadržený do konce příštího tahu sesilatele, i ve vzduchu. Předmět do 1000 liber lze jemně ovládat; držitel se brání stejně. Nový cíl uvolní starý.</translation>
    </message>
    <message>
        <source>On casting and as an action, targets one creature in sight that has not yet resisted it. Choose: asleep until damaged or shaken with an action; frightened instead, Dashing away until 60 feet off and out of sight; or disadvantage on attacks and checks instead, saving again as its turns end.</source>
        <translation>Při seslání a akcí cílí na jednoho tvora na dohled, který dosud neodolal. Na výběr: spí, dokud není zraněn či akcí probuzen; nebo je vystrašený a Sprintuje pryč, dokud není 60 stop daleko a mimo dohled; nebo má nevýhodu k útokům a ověřením a na konci svých tahů hází znovu.</translation>
    </message>
    <message>
        <source>On casting and as an action, targets one creature in sight that has not yet resisted it. Choose: asleep until damaged or shaken with an action; frightened instead, Dashing away until 60 feet off and out of sight; or poisoned instead.</source>
        <translation>Při seslání a akcí cílí na jednoho tvora na dohled, který dosud neodolal. Na výběr: spí, dokud není zraněn či akcí probuzen; nebo je vystrašený a Sprintuje pryč, dokud není 60 stop daleko a mimo dohled; nebo je otrávený.</translation>
    </message>
    <message>
        <source>On casting and as an action: sense minds within 30 feet, or read the surface thoughts of one seen or sensed there. It needs a language and Intelligence 4 or more. A further action probes deeper, which it notices; a successful Wisdom save ends the spell, as does its action with a won Intelligence contest. Thin lead blocks it, as do metal (2 inches) and rock (2 feet).</source>
        <translation>Při seslání a akcí: vycítí mysli do 30 stop, nebo čte povrchové myšlenky jednoho tam viděného či vycítěného tvora. Ten musí mít jazyk a Inteligenci aspoň 4. Další akce pátrá hlouběji, což cíl pozná; kouzlo ukončí úspěšnou záchranou na Moudrost nebo akcí s vyhraným konfliktem Inteligence. Nepronikne 2 stopami skály, 2 palci kovu ani tenkým olovem.</translation>
    </message>
    <message>
        <source>On casting and as an action: sense minds within 30 feet, or read the surface thoughts of one seen or sensed there. It needs a language or telepathy. A further action probes deeper, which it notices; a successful Wisdom save ends the spell, as does its action with an Arcana check against the spell&apos;s DC. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>Při seslání a akcí: vycítí mysli do 30 stop, nebo čte povrchové myšlenky jednoho tam viděného či vycítěného tvora. Ten musí mít jazyk či telepatii. Další akce pátrá hlouběji, což cíl pozná; kouzlo ukončí úspěšnou záchranou na Moudrost nebo akcí s ověřením Mystiky proti SO kouzla. Nepronikne 1 stopou kamene, hlíny či dřeva, 1 palcem kovu ani tenkým olovem.</translation>
    </message>
    <message>
        <source>On death its body vanishes; only its gear remains.</source>
        <translation>Po smrti jeho tělo zmizí; zůstane jen výbava.</translation>
    </message>
    <message>
        <source>On its first turn it attacks with advantage anyone yet to act. Its hits on Surprised targets are critical.</source>
        <translation>Ve svém prvním tahu útočí s výhodou na ty, kdo ještě nehráli. Jeho zásahy překvapených cílů jsou kritické.</translation>
    </message>
    <message>
        <source>On its turn, for 10 ft. of movement, it steps into a living tree in reach and out within 5 ft. of another up to 60 ft. away. Both must be at least Large.</source>
        <translation>Ve svém tahu za 10 stop pohybu vstoupí do živého stromu v dosahu a vyjde do 5 stop od jiného, vzdáleného až 60 stop. Oba musejí být aspoň velké.</translation>
    </message>
    <message>
        <source>On one creature, object or effect, ends every spell no higher than the slot used. Each higher one takes a spellcasting ability check, DC 10 + its level.</source>
        <translation>Na jednom tvorovi, předmětu či účinku ukončí všechna kouzla, která nejsou vyšší než použitá pozice. Každé vyšší vyžaduje ověření sesílací vlastnosti se SO 10 + jeho úroveň.</translation>
    </message>
    <message>
        <source>On one plane, it and its master talk by telepathy, and it can share its senses.</source>
        <translation>V téže sféře mluví s pánem telepaticky a může mu předávat své vjemy.</translation>
    </message>
    <message>
        <source>On one plane, it knows where its amulet is and comes when the wearer calls. Within 60 ft. it takes half the wearer&apos;s damage instead, rounded up.</source>
        <translation>V téže sféře ví, kde je jeho amulet, a přijde na zavolání nositele. Do 60 stop přebírá polovinu nositelova zranění (zaokrouhleno nahoru).</translation>
    </message>
    <message>
        <source>On the same plane it senses where its amulet is, and the wearer can summon it by thought. Within 60 feet it takes half the wearer&apos;s damage (round up).</source>
        <translation>V téže sféře cítí, kde je jeho amulet, a nositel ho může přivolat myšlenkou. Do 60 stop přebírá polovinu nositelova zranění (zaokrouhleno nahoru).</translation>
    </message>
    <message>
        <source>Once a round the caster enters a living tree at least its size and leaves another of that kind within 500 ft.; each step costs 5 ft. of movement. It senses all such trees, and cannot end a turn in one.</source>
        <translation>Jednou za kolo sesilatel vejde do živého stromu aspoň své velikosti a vyjde z jiného téhož druhu do 500 stop; každý krok stojí 5 stop pohybu. Všechny takové stromy cítí a nesmí v nich skončit tah.</translation>
    </message>
    <message>
        <source>Once in each of its turns the caster enters a living tree at least its size and leaves another of that kind within 500 ft.; each step costs 5 ft. of movement. It senses all such trees, and cannot end a turn in one.</source>
        <translation>Jednou za svůj tah sesilatel vejde do živého stromu aspoň své velikosti a vyjde z jiného téhož druhu do 500 stop; každý krok stojí 5 stop pohybu. Všechny takové stromy cítí a nesmí v nich skončit tah.</translation>
    </message>
    <message>
        <source>One Large mount on the caster&apos;s initiative, gone at 0 hit points. AC 10 + slot level, 5 + 10 × level hit points, speed 60 (flying from level 4), telepathy 1 mile. Within 5 feet it shares the caster&apos;s healing from levelled spells. Slam: spell attack, 1d8 + level. Damage type and a bonus action per long rest: celestial, radiant, heals 2d8 + level within 5 feet; fey, psychic, teleports 60 feet with rider; fiend, necrotic, frightens one within 60 feet through the caster&apos;s next turn (Wisdom save).</source>
        <translation>Jeden velký oř na sesilatelově iniciativě; při 0 životech zmizí. OČ 10 + úroveň pozice, životy 5 + 10 × úroveň, rychlost 60 (od 4. úrovně létá), telepatie 1 míle. Do 5 stop sdílí sesilatelovo léčení z kouzel kromě triků. Úder: útok kouzlem, 1d8 + úroveň. Typ zranění a bonusová akce jednou za dlouhý odpočinek: nebešťan, zářivé, vyléčí 2d8 + úroveň do 5 stop; víla, psychické, teleport i s jezdcem o 60 stop; běs, nekrotické, vystraší tvora do 60 stop do konce sesilatelova příštího tahu (záchrana na Moudrost).</translation>
    </message>
    <message>
        <source>One attack with a proficient weapon, using the casting ability to hit and damage; radiant if wished. Extra radiant: 1d6 at level 5, 2d6 at 11, 3d6 at 17.</source>
        <translation>Jeden útok zbraní, s níž je zdatný, se sesílací vlastností k útoku i zranění; dle volby zářivý. Zářivé navíc: 1d6 na úrovni 5, 2d6 na 11, 3d6 na 17.</translation>
    </message>
    <message>
        <source>One bite per head it has now.</source>
        <translation>Jedno kousnutí za každou hlavu, kterou právě má.</translation>
    </message>
    <message>
        <source>One breath lasts it 1 hour.</source>
        <translation>S jedním nádechem vydrží 1 hodinu.</translation>
    </message>
    <message>
        <source>One breath lasts it 15 minutes.</source>
        <translation>S jedním nádechem vydrží 15 minut.</translation>
    </message>
    <message>
        <source>One breath lasts it 30 minutes.</source>
        <translation>S jedním nádechem vydrží 30 minut.</translation>
    </message>
    <message>
        <source>One creature seen or heard. On a failure only its next attack has disadvantage.</source>
        <translation>Jeden viděný či slyšený tvor. Při neúspěchu má nevýhodu jen k nejbližšímu útoku.</translation>
    </message>
    <message>
        <source>One creature that is seen and can hear. On a failure only its next attack has disadvantage.</source>
        <translation>Jeden viděný tvor, který slyší. Při neúspěchu má nevýhodu jen k nejbližšímu útoku.</translation>
    </message>
    <message>
        <source>One creature within reach.</source>
        <translation>Jeden tvor na dosah.</translation>
    </message>
    <message>
        <source>One creature, with its gear. Attacking or casting does not end it.</source>
        <translation>Jeden tvor i s výbavou. Útok ani sesílání kouzlo neukončí.</translation>
    </message>
    <message>
        <source>One creature.</source>
        <translation>Jeden tvor.</translation>
    </message>
    <message>
        <source>One creature; it gets no save.</source>
        <translation>Jeden tvor; nemá záchranu.</translation>
    </message>
    <message>
        <source>One harmless trick within 5 feet square: a breeze that shuts doors, a film of dust or a word in sand, embers that light candles, or mist or a cup of water for 1 minute. Or it roughly shapes a 1-foot cube of an element for 1 hour.</source>
        <translation>Jeden neškodný kousek na ploše o straně 5 stop: vánek zavírající dveře, poprašek či slovo v písku, jiskry zapalující svíce, nebo mlha či hrnek vody na 1 minutu. Případně na 1 hodinu hrubě vytvaruje krychli živlu o hraně 1 stopa.</translation>
    </message>
    <message>
        <source>One humanoid it sees; a new victim frees the last. The victim obeys it, and saves again if harmed or given a suicidal order. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Jeden viděný humanoid; nová oběť osvobodí předchozí. Oběť ho poslouchá a záchranu opakuje při újmě či sebevražedném rozkazu. Úspěšná záchrana či konec účinku dává na 24 hodin imunitu vůči němu.</translation>
    </message>
    <message>
        <source>One of its heads is always awake.</source>
        <translation>Jedna z jeho hlav vždy bdí.</translation>
    </message>
    <message>
        <source>One omen: a booming voice (advantage on Intimidation), altered flames or eyes, harmless tremors, a brief sound, or an unlocked door or window flung open or shut. Up to 3 lasting ones at once.</source>
        <translation>Jedno znamení: hřmící hlas (výhoda k Zastrašování), změna plamenů či očí, neškodné otřesy, krátký zvuk, nebo rozražení či zabouchnutí nezamčených dveří či okna. Nejvýš 3 trvající naráz.</translation>
    </message>
    <message>
        <source>One omen: a booming voice, altered flames or eyes, harmless tremors, a brief sound, or an unlocked door or window flung open or shut. Up to 3 lasting ones at once.</source>
        <translation>Jedno znamení: hřmící hlas, změna plamenů či očí, neškodné otřesy, krátký zvuk, nebo rozražení či zabouchnutí nezamčených dveří či okna. Nejvýš 3 trvající naráz.</translation>
    </message>
    <message>
        <source>One or two trees in sight within 60 feet become its obedient copies: Intelligence and Charisma 1, mute, without this action, acting right after it. They last 1 day, or until it dies or is over 120 feet away.</source>
        <translation>Jeden či dva viděné stromy do 60 stop se stanou jeho poslušnými kopiemi: Inteligence a Charisma 1, němé, bez této akce, hrají hned po něm. Vydrží 1 den, nebo dokud nezemře či není dál než 120 stop.</translation>
    </message>
    <message>
        <source>One small trick: show the weather of the coming 24 hours, open a bud, make a harmless sight, sound or smell within a 5-foot cube, or light or douse a small fire.</source>
        <translation>Jeden drobný kousek: ukáže počasí na 24 hodin, rozvine poupě, vytvoří neškodný obraz, zvuk či pach v krychli o hraně 5 stop nebo zapálí či uhasí malý oheň.</translation>
    </message>
    <message>
        <source>One target in sight. At 0 hit points it turns to dust with its nonmagical gear, and only True Resurrection or Wish brings it back. A nonmagical object or force construction is destroyed outright if at most Large; a bigger one loses a 10-foot cube.</source>
        <translation>Jeden cíl na dohled. Při 0 životech se i s nemagickou výbavou rozpadne v prach a vrátí ho jen Pravé zmrtvýchvstání či Přání. Nejvýš velký nemagický předmět či silový útvar je rovnou zničen; větší přijde o krychli o hraně 10 stop.</translation>
    </message>
    <message>
        <source>One target it sees. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Jeden viděný cíl. Úspěšná záchrana či konec účinku dává na 24 hodin imunitu vůči němu.</translation>
    </message>
    <message>
        <source>One target it sees. The victim obeys it, has no reactions and shares telepathy with it at any range, until it dies or they are on different planes. The victim saves again when damaged, and once per 24 hours if 1 mile or more away.</source>
        <translation>Jeden viděný cíl. Oběť ho poslouchá, nemá reakce a je s ním v telepatickém spojení na jakoukoli dálku, dokud on nezemře nebo nejsou v různých sférách. Záchranu opakuje při zranění a jednou za 24 hodin, je-li aspoň 1 míli daleko.</translation>
    </message>
    <message>
        <source>One target. Repeat saves have disadvantage while it is in sight.</source>
        <translation>Jeden cíl. Dokud je na dohled, mají opakované záchrany nevýhodu.</translation>
    </message>
    <message>
        <source>One target; each must see the other. Failing by 5 or more adds Paralyzed for as long. Saving gives 24 hours of immunity to every mummy&apos;s glare, a lord&apos;s included.</source>
        <translation>Jeden cíl; musejí se navzájem vidět. Neúspěch o 5 a více přidá na stejnou dobu paralýzu. Úspěch dává na 24 hodin imunitu vůči pohledu všech mumií včetně jejich pánů.</translation>
    </message>
    <message>
        <source>One target; each must see the other. Failing by 5 or more adds Paralyzed for as long. Saving gives 24 hours of immunity to every mummy&apos;s glare, but not a mummy lord&apos;s.</source>
        <translation>Jeden cíl; musejí se navzájem vidět. Neúspěch o 5 a více přidá na stejnou dobu paralýzu. Úspěch dává na 24 hodin imunitu vůči pohledu všech mumií, ne však pánů mumií.</translation>
    </message>
    <message>
        <source>One target; each must see the other. Humanoids only; the victim accepts its bite willingly. The target treats it as a dear friend but is not controlled, and saves again whenever it or its allies harm the target. The charm ends early if it dies, they are on different planes, or it spends a bonus action.</source>
        <translation>Jeden cíl; musejí se navzájem vidět. Jen humanoidi; oběť se nechá dobrovolně kousnout. Cíl ho má za drahého přítele, ale není ovládán, a záchranu opakuje, kdykoli mu on či jeho spojenci ublíží. Zmámení skončí dřív jeho smrtí, odloučením do jiné sféry nebo jeho bonusovou akcí.</translation>
    </message>
    <message>
        <source>One target; each must see the other. It can hold 1 humanoid and 3 beasts this way, and no other kinds. The target treats it as a dear friend but is not controlled, and saves again whenever it or its allies harm the target. The charm ends early if it dies, they are on different planes, or it spends a bonus action. A target that saves is immune to this for 24 hours.</source>
        <translation>Jeden cíl; musejí se navzájem vidět. Takto udrží 1 humanoida a 3 zvířata, jiné tvory ne. Cíl ho má za drahého přítele, ale není ovládán, a záchranu opakuje, kdykoli mu on či jeho spojenci ublíží. Zmámení skončí dřív jeho smrtí, odloučením do jiné sféry nebo jeho bonusovou akcí. Kdo uspěje v záchraně, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>One target; each must see the other. It takes Lesser Restoration or like magic to restore sight.</source>
        <translation>Jeden cíl; musejí se navzájem vidět. Zrak vrátí jen Slabší navrácení či podobná magie.</translation>
    </message>
    <message>
        <source>One target; each must see the other. The target must be Frightened. A failed save puts it at 0 hit points.</source>
        <translation>Jeden cíl; musejí se navzájem vidět. Cíl musí být vystrašený. Neúspěšná záchrana ho srazí na 0 životů.</translation>
    </message>
    <message>
        <source>One trick: a harmless sensation; light or snuff a small fire; clean, soil, chill, warm or flavour 1 cubic foot; a small mark; a hand-sized trinket or image until the caster&apos;s next turn ends. Up to 3 lasting ones at once.</source>
        <translation>Jeden trik: neškodný vjem; zapálit či zhasit ohýnek; očistit, ušpinit, zchladit, ohřát či ochutit 1 krychlovou stopu; značka; cetka či obraz do dlaně do konce příštího tahu. Nejvýš 3 trvající naráz.</translation>
    </message>
    <message>
        <source>One visible creature.</source>
        <translation>Jeden viděný tvor.</translation>
    </message>
    <message>
        <source>One visible creature. Cover does not help its save.</source>
        <translation>Jeden viděný tvor. Kryt mu k záchraně nepomůže.</translation>
    </message>
    <message>
        <source>One visible creature. Each failed repeat of the save deals 4d10 psychic, +1d10 per extra slot level.</source>
        <translation>Jeden viděný tvor. Každá neúspěšná opakovaná záchrana způsobí 4d10 psychického zranění, +1d10 za úroveň pozice navíc.</translation>
    </message>
    <message>
        <source>One visible creature. Each failed repeat of the save deals the damage again. It also has disadvantage on ability checks.</source>
        <translation>Jeden viděný tvor. Každá neúspěšná opakovaná záchrana způsobí zranění znovu. Má také nevýhodu k ověřením vlastností.</translation>
    </message>
    <message>
        <source>One visible creature. It alone perceives, and believes, a phantasm within a 10 ft. cube. A dangerous one deals 2d8 psychic on each of the caster&apos;s turns if within 5 ft. An action and an Investigation check against the spell&apos;s DC expose it. That ends it.</source>
        <translation>Jeden viděný tvor. Jen on vnímá přelud v krychli 10 stop a věří mu. Nebezpečný přelud mu do 5 stop v každém tahu sesilatele dá 2d8 psychického zranění. Odhalí to akce a ověření Pátrání proti SO kouzla. Tím kouzlo končí.</translation>
    </message>
    <message>
        <source>One visible creature. It heals fully, stops being Charmed, Frightened, Paralyzed, Poisoned and Stunned, and may stand as a reaction.</source>
        <translation>Jeden viděný tvor. Zcela se vyléčí, přestane být Zmámený, Vystrašený, Paralyzovaný, Otrávený a Ochromený a smí reakcí vstát.</translation>
    </message>
    <message>
        <source>One visible creature. It is banished to a labyrinth. Escape takes an action and a DC 20 Intelligence check; minotaurs and goristros always pass. It returns where it left.</source>
        <translation>Jeden viděný tvor. Je vypovězen do bludiště. Únik chce akci a ověření Inteligence se SO 20; minotauři a goristrové uspějí vždy. Vrátí se na své místo.</translation>
    </message>
    <message>
        <source>One visible creature. It is banished to a labyrinth. Escape takes an action and a DC 20 Investigation check. It returns where it left.</source>
        <translation>Jeden viděný tvor. Je vypovězen do bludiště. Únik chce akci a ověření Pátrání se SO 20. Vrátí se na své místo.</translation>
    </message>
    <message>
        <source>One visible creature. It must hear and understand. The course of action must seem feasible, fit 25 words and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side.</source>
        <translation>Jeden viděný tvor. Musí slyšet a rozumět. Návrh musí být splnitelný, mít nejvýš 25 slov a nesmí zjevně škodit. Cíl ho plní, dokud neskončí nebo ho nezraní sesilatelova strana.</translation>
    </message>
    <message>
        <source>One visible creature. It must hear and understand. The course of action must sound reasonable, fit two sentences and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side. Creatures immune to charm are unaffected.</source>
        <translation>Jeden viděný tvor. Musí slyšet a rozumět. Návrh musí znít rozumně, mít nejvýš dvě věty a nesmí zjevně škodit. Cíl ho plní, dokud neskončí nebo ho nezraní sesilatelova strana. Nepůsobí na tvory imunní vůči zmámení.</translation>
    </message>
    <message>
        <source>One visible creature. It saves with advantage if being fought. In a language it knows, the caster rewrites up to 10 minutes from its last 24 hours (slot 6: 7 days; 7: 30 days; 8: a year; 9: any time). Damage or another spell on it cancels this. Remove Curse or Greater Restoration undoes it.</source>
        <translation>Jeden viděný tvor. V boji se sesilatelem hází s výhodou. Sesilatel mu srozumitelnou řečí přepíše až 10 minut z posledních 24 hodin (pozice 6: 7 dní; 7: 30 dní; 8: rok; 9: kdykoli). Zranění či jiné kouzlo na cíl to zmaří. Paměť vrátí Sejmi kletbu nebo Mocné navrácení.</translation>
    </message>
    <message>
        <source>One visible creature. It spends all movement dancing on the spot and has disadvantage on Dexterity saves. It may spend an action on a Wisdom save to end this. Creatures immune to charm are unaffected.</source>
        <translation>Jeden viděný tvor. Celý pohyb protančí na místě a má nevýhodu k záchranám na Obratnost. Za akci si může hodit záchranu na Moudrost a kouzlo ukončit. Nepůsobí na tvory imunní vůči zmámení.</translation>
    </message>
    <message>
        <source>One visible creature. It spends all movement dancing on the spot and has disadvantage on Dexterity saves. It may spend an action on a Wisdom save to end this. If the first save succeeds, it only loses its movement until its next turn ends.</source>
        <translation>Jeden viděný tvor. Celý pohyb protančí na místě a má nevýhodu k záchranám na Obratnost. Za akci si může hodit záchranu na Moudrost a kouzlo ukončit. Uspěje-li napoprvé, jen přijde o pohyb do konce svého příštího tahu.</translation>
    </message>
    <message>
        <source>One visible creature. It takes the statistics of a beast of CR up to its own CR or level, with no speech or spells. It has the form&apos;s hit points; at 0 it reverts and leftover damage carries over. Gear melds in and is useless. Only an unwilling creature saves. Shapechangers and creatures at 0 hit points are unaffected.</source>
        <translation>Jeden viděný tvor. Převezme statistiky zvířete s nebezpečností do své nebezpečnosti či úrovně, nemluví a nekouzlí. Má životy podoby; na 0 se vrátí a zbytek zranění se přenese. Výbava splyne s tělem a nefunguje. Hází si jen nesvolný tvor. Nepůsobí na měňavce a tvory s 0 životy.</translation>
    </message>
    <message>
        <source>One visible creature. It takes the statistics of a beast of CR up to its own CR or level, with no speech or spells. It keeps its hit points and gains the form&apos;s as temporary ones, lost at the end. Gear melds in and is useless. Ends when the temporary hit points run out.</source>
        <translation>Jeden viděný tvor. Převezme statistiky zvířete s nebezpečností do své nebezpečnosti či úrovně, nemluví a nekouzlí. Své životy si nechá a životy podoby získá jako dočasné, do konce kouzla. Výbava splyne s tělem a nefunguje. Končí vyčerpáním dočasných životů.</translation>
    </message>
    <message>
        <source>One visible creature. On a failure the caster knows where it is on the same plane; hiding and invisibility fail against the caster.</source>
        <translation>Jeden viděný tvor. Při neúspěchu sesilatel v téže sféře zná jeho polohu; skrývání ani neviditelnost proti němu nepomohou.</translation>
    </message>
    <message>
        <source>One visible creature. Partial cover does not help its save.</source>
        <translation>Jeden viděný tvor. Částečný kryt mu k záchraně nepomůže.</translation>
    </message>
    <message>
        <source>One visible creature. Success makes it immune for 24 hours. Choose: buried in a force globe, chained (Restrained, immovable), shut in a demiplane, shrunk into a gem, or in unwakeable sleep. It needs no air or food, does not age and eludes divination and cannot teleport. Ends on a set trigger or a level 9 Dispel Magic. Needs components worth 5000 gp.</source>
        <translation>Jeden viděný tvor. Úspěch mu dá imunitu na 24 hodin. Zvol: pohřben v silové kouli, v řetězech (Zadržený, nepohnutelný), v polosféře, zmenšen v drahokamu, nebo v neprobudném spánku. Nedýchá, nejí, nestárne a uniká věštění a nemůže se teleportovat. Konec: určená podmínka nebo Rozptyl magii 9. úrovně. Vyžaduje suroviny za 5000 zl.</translation>
    </message>
    <message>
        <source>One visible creature. Success makes it immune. Choose: buried in a force globe, chained (Restrained, immovable), shut in a demiplane, shrunk into a gem, or in unwakeable sleep. It needs no air or food, does not age and eludes divination. Ends on a set trigger or a level 9 Dispel Magic. Components: 500 gp per Hit Die.</source>
        <translation>Jeden viděný tvor. Úspěch mu dá imunitu. Zvol: pohřben v silové kouli, v řetězech (Zadržený, nepohnutelný), v polosféře, zmenšen v drahokamu, nebo v neprobudném spánku. Nedýchá, nejí, nestárne a uniká věštění. Konec: určená podmínka nebo Rozptyl magii 9. úrovně. Suroviny: 500 zl za Kostku životů.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 100 hit points it dies; with more, it takes 12d12 psychic.</source>
        <translation>Jeden viděný tvor. Má-li nejvýš 100 životů, zemře; jinak utrpí 12d12 psychického zranění.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 100 hit points it dies; with more, nothing happens.</source>
        <translation>Jeden viděný tvor. Má-li nejvýš 100 životů, zemře; jinak se nic nestane.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 150 hit points it is Stunned until it passes a Constitution save, tried as each of its turns ends. With more, it has speed 0 until the caster&apos;s next turn.</source>
        <translation>Jeden viděný tvor. Má-li nejvýš 150 životů, je Ochromený, dokud na konci svého tahu neuspěje v záchraně na Odolnost. Jinak má rychlost 0 do příštího tahu sesilatele.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 150 hit points it is Stunned until it passes a Constitution save, tried as each of its turns ends. With more, nothing happens.</source>
        <translation>Jeden viděný tvor. Má-li nejvýš 150 životů, je Ochromený, dokud na konci svého tahu neuspěje v záchraně na Odolnost. Jinak se nic nestane.</translation>
    </message>
    <message>
        <source>One willing creature can breathe the cone as an action while the spell lasts. The caster may pick acid, cold, lightning or poison instead.</source>
        <translation>Jeden svolný tvor může po dobu kouzla akcí vydechnout kužel. Sesilatel může zvolit také kyselinu, chlad, blesk či jed.</translation>
    </message>
    <message>
        <source>One willing creature in sight gets double speed, advantage on Dexterity saves and an extra action each turn: one attack, Dash, Disengage, Hide or using an object. When it ends, the target is incapacitated with speed 0 through its next turn.</source>
        <translation>Jeden svolný tvor na dohled má dvojnásobnou rychlost, výhodu k záchranám na Obratnost a každý tah akci navíc: jeden útok, Sprint, Odpoutání, Schování či použití předmětu. Po skončení je neschopný a má rychlost 0 do konce svého příštího tahu.</translation>
    </message>
    <message>
        <source>One willing creature in sight gets double speed, advantage on Dexterity saves and an extra action each turn: one weapon attack, Dash, Disengage, Hide or using an object. When it ends, the target can neither move nor act through its next turn.</source>
        <translation>Jeden svolný tvor na dohled má dvojnásobnou rychlost, výhodu k záchranám na Obratnost a každý tah akci navíc: jeden útok zbraní, Sprint, Odpoutání, Schování či použití předmětu. Po skončení se nemůže hýbat ani jednat do konce svého příštího tahu.</translation>
    </message>
    <message>
        <source>One willing creature. Consumes 100 gp of components.</source>
        <translation>Jeden svolný tvor. Spotřebuje suroviny za 100 zl.</translation>
    </message>
    <message>
        <source>One willing creature. It adds 1d4 to one save, before or after rolling; that ends the spell.</source>
        <translation>Jeden svolný tvor. Přičte 1d4 k jedné záchraně, před hodem či po něm; tím kouzlo končí.</translation>
    </message>
    <message>
        <source>One willing creature. It climbs at walking speed, hands free, even on ceilings.</source>
        <translation>Jeden svolný tvor. Šplhá rychlostí chůze, bez rukou, i po stropě.</translation>
    </message>
    <message>
        <source>One willing creature. It climbs at walking speed, hands free, even on ceilings. One more target per extra slot level.</source>
        <translation>Jeden svolný tvor. Šplhá rychlostí chůze, bez rukou, i po stropě. Za každou úroveň pozice navíc další cíl.</translation>
    </message>
    <message>
        <source>One willing creature. It has truesight 120 ft. Consumes 25 gp of components.</source>
        <translation>Jeden svolný tvor. Má pravdivé vidění na 120 stop. Spotřebuje suroviny za 25 zl.</translation>
    </message>
    <message>
        <source>One willing creature. It has truesight 120 ft., which also shows magically hidden doors and the Ethereal. Consumes 25 gp of components.</source>
        <translation>Jeden svolný tvor. Má pravdivé vidění na 120 stop, které ukáže i magicky skryté dveře a Éterickou sféru. Spotřebuje suroviny za 25 zl.</translation>
    </message>
    <message>
        <source>One willing creature. It resists one chosen type: fire, cold, acid, thunder or lightning.</source>
        <translation>Jeden svolný tvor. Odolává jednomu zvolenému typu: oheň, chlad, kyselina, hrom či blesk.</translation>
    </message>
    <message>
        <source>One willing creature. Nothing reads its thoughts or emotions, alignment or location, and no spell, even Wish, spies on it or controls its mind.</source>
        <translation>Jeden svolný tvor. Nic nezjistí jeho myšlenky ani city, přesvědčení či polohu a žádné kouzlo, ani Přání, ho nevyzkoumá a neovládne jeho mysl.</translation>
    </message>
    <message>
        <source>One willing creature. Nothing reads its thoughts or emotions, and no spell, even Wish, spies on it or affects its mind.</source>
        <translation>Jeden svolný tvor. Nic nezjistí jeho myšlenky ani city a žádné kouzlo, ani Přání, ho nevyzkoumá a neovlivní jeho mysl.</translation>
    </message>
    <message>
        <source>One willing creature. Once a turn it takes 1d4 less damage of one chosen type (not force or psychic).</source>
        <translation>Jeden svolný tvor. Jednou za tah utrpí o 1d4 méně zranění zvoleného typu (ne silového či psychického).</translation>
    </message>
    <message>
        <source>One willing creature. Once in each of its turns, 10 ft. of movement buys a 30 ft. jump. One more target per extra slot level.</source>
        <translation>Jeden svolný tvor. Jednou za svůj tah může za 10 stop pohybu skočit 30 stop. Za každou úroveň pozice navíc další cíl.</translation>
    </message>
    <message>
        <source>One willing creature. The caster takes as much damage as it does. Ends if they are over 60 ft. apart, the caster falls to 0 hit points, or it is recast on either. Both wear a 50 gp ring.</source>
        <translation>Jeden svolný tvor. Sesilatel utrpí stejné zranění jako on. Končí, jsou-li od sebe přes 60 stop, klesne-li sesilatel na 0 životů, nebo novým sesláním na jednoho z nich. Oba nosí prsten za 50 zl.</translation>
    </message>
    <message>
        <source>One willing creature. Unarmoured, its base AC is 13 + Dexterity modifier. Putting on armour ends it.</source>
        <translation>Jeden svolný tvor. Beze zbroje má základní OČ 13 + oprava Obratnosti. Oblečení zbroje kouzlo ukončí.</translation>
    </message>
    <message>
        <source>One willing creature. Undead, fiends, fey, elementals, celestials and aberrations attack it with disadvantage and cannot charm, frighten or possess it; it saves with advantage against such effects already on it.</source>
        <translation>Jeden svolný tvor. Nemrtví, běsi, víly, elementálové, nebešťané a zrůdy na něj útočí s nevýhodou a nezmámí ho, nevystraší ani neposednou; proti již působícím takovým účinkům hází s výhodou.</translation>
    </message>
    <message>
        <source>One willing creature. Undead, fiends, fey, elementals, celestials and aberrations attack it with disadvantage and cannot charm, frighten or possess it; it saves with advantage against such effects already on it. Consumes 25 gp of components.</source>
        <translation>Jeden svolný tvor. Nemrtví, běsi, víly, elementálové, nebešťané a zrůdy na něj útočí s nevýhodou a nezmámí ho, nevystraší ani neposednou; proti již působícím takovým účinkům hází s výhodou. Spotřebuje suroviny za 25 zl.</translation>
    </message>
    <message>
        <source>Oni</source>
        <translation>Oni</translation>
    </message>
    <message>
        <source>Only a target with at most 100 hit points saves; failing kills it.</source>
        <translation>Záchranu si hází jen cíl s nejvýše 100 životy; neúspěch ho zabije.</translation>
    </message>
    <message>
        <source>Only against a Medium or smaller creature. Restrained ends with the grapple. While it holds someone, this attack can target nobody else.</source>
        <translation>Jen proti nejvýše střednímu tvorovi. Zadržení končí spolu s uchvácením. Dokud někoho drží, nemůže tímto útokem cílit na nikoho jiného.</translation>
    </message>
    <message>
        <source>Only against a Medium or smaller creature. The target cannot breathe. Everything ends with the grapple. While it holds someone, this attack can target nobody else.</source>
        <translation>Jen proti nejvýše střednímu tvorovi. Cíl nemůže dýchat. Vše končí spolu s uchvácením. Dokud někoho drží, nemůže tímto útokem cílit na nikoho jiného.</translation>
    </message>
    <message>
        <source>Only against a Prone creature.</source>
        <translation>Jen proti ležícímu tvorovi.</translation>
    </message>
    <message>
        <source>Only against a creature it grapples. Biting a Large or smaller creature it grapples swallows it, ending the grapple. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 16d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 30 ft. of movement and leaves it Prone. After 60+ damage from inside in one turn, the swallower makes a DC 20 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Jen proti tvorovi, kterého drží. Kousne-li nejvýše velkého tvora, kterého drží, spolkne ho a uchvácení končí. Spolknutý tvor je slepý a zadržený, má zvenčí úplný kryt a na začátku každého tahu polykače utrpí 16d6 kyselinou. Smrtí polykače zadržení končí; vylézt stojí 30 stop pohybu a tvor pak leží. Po 60+ zranění zevnitř za jeden tah si polykač na jeho konci hází záchranu na Odolnost SO 20; při neúspěchu všechny vyvrhne ležící do 10 stop.</translation>
    </message>
    <message>
        <source>Only against a willing, Incapacitated or Restrained creature, or one it grapples. It heals by the necrotic damage dealt. The lowered maximum lasts until a long rest; at 0 the target dies.</source>
        <translation>Jen proti svolnému, neschopnému či zadrženému tvorovi nebo tomu, koho drží. Vyléčí se o způsobené nekrotické zranění. Snížené maximum trvá do dlouhého odpočinku; při 0 cíl umírá.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. A visible creature becomes an object no bigger, or a creature of CR up to its own CR or level, with no speech or spells. It keeps its hit points and gains the form&apos;s as temporary ones, lost at the end. Gear melds in and is useless. Or an unattended mundane object becomes an obedient creature, no bigger, of CR up to 9. After the full hour it lasts until dispelled, without control.</source>
        <translation>Hází si jen nesvolný tvor. Viděný tvor se stane ne větším předmětem, nebo tvorem s nebezpečností do své nebezpečnosti či úrovně, bez řeči a kouzel. Své životy si nechá a životy podoby získá jako dočasné, do konce kouzla. Výbava splyne s tělem a nefunguje. Nebo se volný nemagický předmět stane poslušným, ne větším tvorem s nebezpečností do 9. Po celé hodině trvá do rozptýlení, bez ovládání.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. A visible creature becomes an object, or a creature of CR up to its own CR or level. It has the form&apos;s hit points; at 0 it reverts and leftover damage carries over. Gear melds in and is useless. Or an unattended mundane object becomes an obedient creature, no bigger, of CR up to 9. After the full hour it lasts until dispelled, without control. Shapechangers and creatures at 0 hit points are unaffected.</source>
        <translation>Hází si jen nesvolný tvor. Viděný tvor se stane předmětem, nebo tvorem s nebezpečností do své nebezpečnosti či úrovně. Má životy podoby; na 0 se vrátí a zbytek zranění se přenese. Výbava splyne s tělem a nefunguje. Nebo se volný nemagický předmět stane poslušným, ne větším tvorem s nebezpečností do 9. Po celé hodině trvá do rozptýlení, bez ovládání. Nepůsobí na měňavce a tvory s 0 životy.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. Lifts a visible creature, or loose object of up to 500 lb. by 20 ft. It moves only by pushing off things, as if climbing. The caster shifts it 20 ft. up or down with an action (itself with movement). It lands gently.</source>
        <translation>Hází si jen nesvolný tvor. Zvedne viděného tvora, nebo volný předmět do 500 liber o 20 stop. Pohybuje se jen odrážením, jako by šplhal. Sesilatel ho akcí posune o 20 stop svisle (sebe pohybem). Přistane měkce.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. Lifts a visible target of up to 500 lb. by 20 ft. It moves only by pushing off things, as if climbing. The caster shifts it 20 ft. up or down with an action (itself with movement). It lands gently.</source>
        <translation>Hází si jen nesvolný tvor. Zvedne viděný cíl do 500 liber o 20 stop. Pohybuje se jen odrážením, jako by šplhal. Sesilatel ho akcí posune o 20 stop svisle (sebe pohybem). Přistane měkce.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. Seals a creature or object up to Large; nothing passes either way, though it can breathe. An action inside rolls it at half speed; others can carry it. Only Disintegrate breaks it.</source>
        <translation>Hází si jen nesvolný tvor. Uzavře nejvýš velkého tvora či předmět; nic neprojde tam ani ven, dýchat lze. Zevnitř se akcí kutálí poloviční rychlostí; jiní ji unesou. Zničí ji jen Rozklad.</translation>
    </message>
    <message>
        <source>Only enemies are affected.</source>
        <translation>Působí jen na nepřátele.</translation>
    </message>
    <message>
        <source>Only enemies are affected. Its three roars must come in order.</source>
        <translation>Působí jen na nepřátele. Jeho tři řevy musí jít po sobě.</translation>
    </message>
    <message>
        <source>Only enemies are affected. Its three roars must come in order. A successful save avoids all but the damage.</source>
        <translation>Působí jen na nepřátele. Jeho tři řevy musí jít po sobě. Úspěšná záchrana odvrátí vše kromě zranění.</translation>
    </message>
    <message>
        <source>Only enemies are affected. Whoever starts a turn in the area saves. This stops while it is Incapacitated. Whoever saves is immune to this for 24 hours.</source>
        <translation>Působí jen na nepřátele. Hází si ten, kdo v oblasti začne tah. Nefunguje, když je neschopný. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Only in bat or vampire form. The target must be willing, Grappled, Incapacitated or Restrained. The biter heals as much as the necrotic damage. A humanoid dropped to 0 and buried rises next sunset as its spawn.</source>
        <translation>Jen v netopýří či upíří podobě. Cíl musí být svolný, uchvácený, neschopný nebo zadržený. Útočník se vyléčí o tolik, kolik činí nekrotické zranění. Humanoid sražený na 0 a pohřbený vstane při příštím západu slunce jako jeho zplozenec.</translation>
    </message>
    <message>
        <source>Only in bear or hybrid form.</source>
        <translation>Jen v medvědí či hybridní podobě.</translation>
    </message>
    <message>
        <source>Only in bear or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Jen v medvědí či hybridní podobě. Prokletá oběť se místo pádu na 0 stane tvorem jeho druhu s 10 životy a hraje ji PJ. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Only in boar or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Jen v kančí či hybridní podobě. Prokletá oběť se místo pádu na 0 stane tvorem jeho druhu s 10 životy a hraje ji PJ. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Only in boar or hybrid form. After a straight run of 20 feet or more, a target that is Medium or smaller falls Prone. That target takes 2d6 piercing damage more.</source>
        <translation>Jen v kančí či hybridní podobě. Po přímém rozběhu aspoň 20 stop srazí k zemi cíl, který je nejvýše střední. Takový cíl navíc utrpí bodné zranění 2d6.</translation>
    </message>
    <message>
        <source>Only in humanoid or hybrid form.</source>
        <translation>Jen v humanoidní či hybridní podobě.</translation>
    </message>
    <message>
        <source>Only in object form. Whatever touches it sticks: a creature up to Huge is Grappled (escape DC 13). Escape checks have disadvantage.</source>
        <translation>Jen v podobě předmětu. Co se ho dotkne, přilepí se: nejvýše obrovský tvor je uchvácený (únik SO 13). Pokusy o únik mají nevýhodu.</translation>
    </message>
    <message>
        <source>Only in rat or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Jen v krysí či hybridní podobě. Prokletá oběť se místo pádu na 0 stane tvorem jeho druhu s 10 životy a hraje ji PJ. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid.</source>
        <translation>Jen v těchto podobách: zvíře, hybrid.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid. A humanoid that fails the save catches its lycanthropy.</source>
        <translation>Jen v těchto podobách: zvíře, hybrid. Humanoid se při neúspěšné záchraně nakazí jeho lykantropií.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid. After a straight run of 15+ ft. at a target, a hit that turn with Claw forces the save. If the target is Prone, a bonus action gives one more attack: Bite.</source>
        <translation>Jen v těchto podobách: zvíře, hybrid. Po přímém rozběhu 15+ stop k cíli vynutí v tomtéž tahu zásah útokem Dráp záchranu. Leží-li cíl, dává bonusová akce další útok: Kousnutí.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid. After a straight run of 15+ ft. at a target, a hit that turn with Tusks deals 2d6 more. That hit forces the save.</source>
        <translation>Jen v těchto podobách: zvíře, hybrid. Po přímém rozběhu 15+ stop k cíli způsobí v tomtéž tahu zásah útokem Kly o 2d6 víc. Tento zásah vynutí záchranu.</translation>
    </message>
    <message>
        <source>Only in these forms: bat, true form. Only against a willing, Incapacitated or Restrained creature, or one it grapples. It heals by the necrotic damage dealt. The lowered maximum lasts until a long rest; at 0 the target dies. A humanoid so slain and buried rises next night as its spawn.</source>
        <translation>Jen v těchto podobách: netopýr, pravá podoba. Jen proti svolnému, neschopnému či zadrženému tvorovi nebo tomu, koho drží. Vyléčí se o způsobené nekrotické zranění. Snížené maximum trvá do dlouhého odpočinku; při 0 cíl umírá. Takto zabitý a pohřbený humanoid příští noc povstane jako jeho zplozenec.</translation>
    </message>
    <message>
        <source>Only in these forms: humanoid, hybrid.</source>
        <translation>Jen v těchto podobách: humanoid, hybrid.</translation>
    </message>
    <message>
        <source>Only in these forms: humanoid, hybrid. Bite and claws as hybrid; the spear as humanoid.</source>
        <translation>Jen v těchto podobách: humanoid, hybrid. Kousnutí a drápy jako hybrid; kopí jako humanoid.</translation>
    </message>
    <message>
        <source>Only in these forms: humanoid, hybrid. Weapons as humanoid or hybrid; claws only as hybrid.</source>
        <translation>Jen v těchto podobách: humanoid, hybrid. Zbraně jako humanoid či hybrid; drápy jen jako hybrid.</translation>
    </message>
    <message>
        <source>Only in this form: humanoid. Two-handed in melee, the weapon&apos;s own damage is 1d8+2.</source>
        <translation>Jen v této podobě: humanoid. Obouruč nablízko je zranění samotné zbraně 1d8+2.</translation>
    </message>
    <message>
        <source>Only in this form: hybrid.</source>
        <translation>Jen v této podobě: hybrid.</translation>
    </message>
    <message>
        <source>Only in this form: object. Keeping still, it passes for a real object.</source>
        <translation>Jen v této podobě: předmět. Bez pohybu vypadá jako skutečný předmět.</translation>
    </message>
    <message>
        <source>Only in this form: object. Whatever touches it sticks. Checks to escape have disadvantage.</source>
        <translation>Jen v této podobě: předmět. Co se ho dotkne, přilepí se. Ověření k úniku mají nevýhodu.</translation>
    </message>
    <message>
        <source>Only in this form: true form.</source>
        <translation>Jen v této podobě: pravá podoba.</translation>
    </message>
    <message>
        <source>Only in this form: true form. It may forgo the damage to grapple instead (escape DC 18).</source>
        <translation>Jen v této podobě: pravá podoba. Místo zranění může cíl uchvátit (únik SO 18).</translation>
    </message>
    <message>
        <source>Only in tiger or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Jen v tygří či hybridní podobě. Prokletá oběť se místo pádu na 0 stane tvorem jeho druhu s 10 životy a hraje ji PJ. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Only in tiger or hybrid form. It moves as far as its speed. This movement provokes no opportunity attacks. It may then Hide.</source>
        <translation>Jen v tygří či hybridní podobě. Pohne se až o svou rychlost. Tento pohyb nevyvolává příležitostné útoky. Pak se může schovat.</translation>
    </message>
    <message>
        <source>Only in vampire form.</source>
        <translation>Jen v upíří podobě.</translation>
    </message>
    <message>
        <source>Only in vampire form. It can hold up to 2 targets this way.</source>
        <translation>Jen v upíří podobě. Nejvyšší počet takto držených cílů: 2.</translation>
    </message>
    <message>
        <source>Only in wolf or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Jen ve vlčí či hybridní podobě. Prokletá oběť se místo pádu na 0 stane tvorem jeho druhu s 10 životy a hraje ji PJ. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Only magic or a special sense sees it. It attacks with advantage and is attacked with disadvantage.</source>
        <translation>Uvidí ho jen magie nebo zvláštní smysl. Útočí s výhodou a útoky na něj mají nevýhodu.</translation>
    </message>
    <message>
        <source>Only the caster, chosen readers and truesight can read the text; others see gibberish or a decoy message. Dispelling erases it. Consumes 10 gp of components.</source>
        <translation>Text přečte jen sesilatel, určení čtenáři a pravdivé vidění; ostatní vidí nesmysly či falešnou zprávu. Rozptýlení ho smaže. Spotřebuje suroviny za 10 zl.</translation>
    </message>
    <message>
        <source>Only those who see it are affected.</source>
        <translation>Působí jen na ty, kdo ho vidí.</translation>
    </message>
    <message>
        <source>Only those who see it save. While so charmed, a victim is incapacitated and its speed is 0. Any damage, or another&apos;s action to shake it, frees it.</source>
        <translation>Házejí si jen ti, kdo obrazec vidí. Takto zmámená oběť je neschopná a má rychlost 0. Probere ji jakékoli zranění nebo zatřesení cizí akcí.</translation>
    </message>
    <message>
        <source>Onslaught</source>
        <translation>Nápor</translation>
    </message>
    <message>
        <source>Ooze Cube</source>
        <translation>Slizová krychle</translation>
    </message>
    <message>
        <source>Opaque, 20 ft. high, 1 thick: 60 ft. long or a ring 20 across. The save is made as the wall appears. Later it deals that damage with no save on first entering in a turn, or ending a turn in it or within 10 ft. of its one chosen hot side.</source>
        <translation>Neprůhledná, 20 stop vysoká, 1 silná: 60 stop dlouhá či kruh o průměru 20. Záchrana se hází při vzniku zdi. Později zraní stejně a bez záchrany při prvním vstupu v tahu, nebo na konci tahu v ní či do 10 stop od zvolené horké strany.</translation>
    </message>
    <message>
        <source>Opens a portal 5 to 20 feet wide to an exact spot on another plane, entered from the front only. Speaking a creature&apos;s true name pulls it through from another plane, under no control. Planar rulers can forbid it in their realms. Needs a component worth 5000 gp.</source>
        <translation>Otevře portál široký 5 až 20 stop na přesné místo v jiné sféře; vstupuje se jen zepředu. Vyslovení pravého jména tvora ho přitáhne z jiné sféry, ale neovládne. Vládci sfér tomu mohou ve své říši zabránit. Vyžaduje surovinu za 5000 zl.</translation>
    </message>
    <message>
        <source>Opens a tunnel in wood, plaster or stone: at most 5 ft. wide, 8 high, 20 deep. Anyone inside at the end is put out unharmed.</source>
        <translation>Otevře průchod dřevem, omítkou či kamenem: nejvýš 5 stop široký, 8 vysoký, 20 hluboký. Na konci každého bezpečně vysune.</translation>
    </message>
    <message>
        <source>Orc</source>
        <translation>Ork</translation>
    </message>
    <message>
        <source>Others save on entering. The wind lasts while it concentrates and sees it; its action moves the wind and captives 60 ft. An action and a DC 18 Str check free a captive to the nearest space outside.</source>
        <translation>Ostatní si házejí při vstupu. Vír trvá, dokud se soustředí a vidí ho; akcí jím i se zajatci pohne o 60 stop. Akce s ověřením Síly SO 18 zajatce vyprostí na nejbližší místo venku.</translation>
    </message>
    <message>
        <source>Otyugh</source>
        <translation>řeč otyughů</translation>
    </message>
    <message>
        <source>Otyugh, telepathy 120 ft. (one-way)</source>
        <translation>otyughština, telepatie 120 stop (jednosměrná)</translation>
    </message>
    <message>
        <source>Out of sunlight and running water, an action turns it into a bat, mist, or back; death also restores it. Worn gear changes too, carried gear does not. Bat: Tiny, mute, 5 ft., fly 30. Mist: Medium, mute, no actions, fly 20 (hover); it enters enemy spaces and any air gap but not water, has advantage on Str, Dex and Con saves, and ignores nonmagical damage except sunlight.</source>
        <translation>Mimo slunce a tekoucí vodu se akcí změní v netopýra, mlhu nebo zpět; vrací ho i smrt. Oblečená výbava se mění také, nesená ne. Netopýr: drobný, němý, 5 stop, létání 30. Mlha: střední, němá, bez akcí, létání 20 (vznášení); vstoupí do prostoru nepřátel a každou škvírou, ne však vodou, má výhodu k záchranám na Sílu, Obratnost a Odolnost a ignoruje nemagické zranění kromě slunce.</translation>
    </message>
    <message>
        <source>Outdoors only; going inside ends it. Within 5 miles, precipitation, temperature and wind each shift one stage (and the wind may turn). A change takes 1d4 × 10 minutes, and then another can follow.</source>
        <translation>Jen venku; vstupem pod střechu končí. Do 5 mil se srážky, teplota i vítr posunou o jeden stupeň (a vítr se může stočit). Změna trvá 1d4 × 10 minut a pak může následovat další.</translation>
    </message>
    <message>
        <source>Outside sunlight and running water it becomes a Tiny bat (5 feet, fly 30) or Medium mist (5, hover 20), gear included, or changes back. Neither speaks. Mist cannot act or handle things, shares enemy spaces, passes where air does but not through liquid, and resists all damage but sunlight&apos;s.</source>
        <translation>Mimo slunce a tekoucí vodu se i s výbavou promění v drobného netopýra (5 stop, létání 30) či střední mlhu (5, vznášení 20), nebo zpět. Ani jedno nemluví. Mlha nemá akce, nic neuchopí, sdílí prostor s nepřáteli, projde tam, kde vzduch, ale ne kapalinou, a odolává všemu zranění kromě slunce.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Sova</translation>
    </message>
    <message>
        <source>Owlbear</source>
        <translation>Sovodvěd</translation>
    </message>
    <message>
        <source>Pack Tactics</source>
        <translation>Taktika smečky</translation>
    </message>
    <message>
        <source>Pact Blade</source>
        <translation>Čepel paktu</translation>
    </message>
    <message>
        <source>Panicked</source>
        <translation>V panice</translation>
    </message>
    <message>
        <source>Panther</source>
        <translation>Panter</translation>
    </message>
    <message>
        <source>Paralyzed</source>
        <translation>Paralyzovaný</translation>
    </message>
    <message>
        <source>Paralyzing Breath</source>
        <translation>Paralyzující dech</translation>
    </message>
    <message>
        <source>Paralyzing Tentacles</source>
        <translation>Paralyzující chapadla</translation>
    </message>
    <message>
        <source>Paralyzing Touch</source>
        <translation>Paralyzující dotyk</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Odražení</translation>
    </message>
    <message>
        <source>Pass without Trace</source>
        <translation>Chůze beze stop</translation>
    </message>
    <message>
        <source>Passwall</source>
        <translation>Průchod zdí</translation>
    </message>
    <message>
        <source>Pegasus</source>
        <translation>Pegas</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Vnímání</translation>
    </message>
    <message>
        <source>Perception +13</source>
        <translation>Vnímání +13</translation>
    </message>
    <message>
        <source>Perception and skills are at -2, and it concentrates only on what holds it. A hostile act ends this.</source>
        <translation>Vnímání a dovednosti má -2 a soustředí se jen na to, co ho upoutalo. Nepřátelský čin to ukončí.</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Vystupování</translation>
    </message>
    <message>
        <source>Persistent Damage</source>
        <translation>Trvající zranění</translation>
    </message>
    <message>
        <source>Persuasion</source>
        <translation>Přesvědčování</translation>
    </message>
    <message>
        <source>Petrified</source>
        <translation>Zkamenělý</translation>
    </message>
    <message>
        <source>Petrifying Bite</source>
        <translation>Zkamenující kousnutí</translation>
    </message>
    <message>
        <source>Petrifying Breath</source>
        <translation>Dech zkamenění</translation>
    </message>
    <message>
        <source>Petrifying Gaze</source>
        <translation>Pohled zkamenění</translation>
    </message>
    <message>
        <source>Phantasmal Force</source>
        <translation>Přízračná síla</translation>
    </message>
    <message>
        <source>Phantasmal Killer</source>
        <translation>Přízračný zabiják</translation>
    </message>
    <message>
        <source>Phantasms</source>
        <translation>Přeludy</translation>
    </message>
    <message>
        <source>Phantom Steed</source>
        <translation>Přízračný oř</translation>
    </message>
    <message>
        <source>Phase Spider</source>
        <translation>Fázový pavouk</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Píka</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Klepeto</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Přišpendlený</translation>
    </message>
    <message>
        <source>Piranha</source>
        <translation>Piraňa</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirát</translation>
    </message>
    <message>
        <source>Pirate Captain</source>
        <translation>Pirátský kapitán</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>Pistole</translation>
    </message>
    <message>
        <source>Pit Fiend</source>
        <translation>Běs z jámy</translation>
    </message>
    <message>
        <source>Planar Ally</source>
        <translation>Sférický spojenec</translation>
    </message>
    <message>
        <source>Planar Binding</source>
        <translation>Sférické spoutání</translation>
    </message>
    <message>
        <source>Plane Shift</source>
        <translation>Přesun mezi sférami</translation>
    </message>
    <message>
        <source>Planetar</source>
        <translation>Planetár</translation>
    </message>
    <message>
        <source>Plant Growth</source>
        <translation>Růst rostlin</translation>
    </message>
    <message>
        <source>Plants in a fixed area report on the last day, obey simple orders without uprooting, and make or clear difficult terrain. Plant creatures can be talked to.</source>
        <translation>Rostliny v nehybné oblasti vypovědí o posledním dni, z místa plní prosté rozkazy a tvoří či ruší těžký terén. Lze mluvit s rostlinnými tvory.</translation>
    </message>
    <message>
        <source>Plants in the area report on the last day, obey simple orders without uprooting, and make or clear difficult terrain. Plant creatures can be talked to. Can free a victim of Entangle.</source>
        <translation>Rostliny v oblasti vypovědí o posledním dni, z místa plní prosté rozkazy a tvoří či ruší těžký terén. Lze mluvit s rostlinnými tvory. Může osvobodit oběť kouzla Zapletení.</translation>
    </message>
    <message>
        <source>Plesiosaurus</source>
        <translation>Plesiosaurus</translation>
    </message>
    <message>
        <source>Points to a known creature, or the nearest of a kind once seen within 30 ft., up to 1000 ft. away. Foiled by a changed form or by lead.</source>
        <translation>Ukazuje ke známému tvorovi či nejbližšímu z druhu viděného do 30 stop, až na 1000 stop. Zmaří to jiná podoba nebo olovo.</translation>
    </message>
    <message>
        <source>Points to a known creature, or the nearest of a kind once seen within 30 ft., up to 1000 ft. away. Foiled by a changed form or by running water 10 ft. wide.</source>
        <translation>Ukazuje ke známému tvorovi či nejbližšímu z druhu viděného do 30 stop, až na 1000 stop. Zmaří to jiná podoba nebo tekoucí voda široká 10 stop.</translation>
    </message>
    <message>
        <source>Points to an object once seen within 30 ft., or the nearest of a kind, up to 1000 ft. away. Lead blocks it.</source>
        <translation>Ukazuje k předmětu viděnému do 30 stop či nejbližšímu daného druhu, až na 1000 stop. Olovo to blokuje.</translation>
    </message>
    <message>
        <source>Poison Breath</source>
        <translation>Jedovatý dech</translation>
    </message>
    <message>
        <source>Poison Burst</source>
        <translation>Jedový výboj</translation>
    </message>
    <message>
        <source>Poison Ray</source>
        <translation>Jedový paprsek</translation>
    </message>
    <message>
        <source>Poison Spray</source>
        <translation>Jedová sprška</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Otrávený</translation>
    </message>
    <message>
        <source>Poisoned Dart</source>
        <translation>Otrávená šipka</translation>
    </message>
    <message>
        <source>Poisonous Snake</source>
        <translation>Jedovatý had</translation>
    </message>
    <message>
        <source>Poisonous Spittle</source>
        <translation>Jedovatá slina</translation>
    </message>
    <message>
        <source>Polar Bear</source>
        <translation>Lední medvěd</translation>
    </message>
    <message>
        <source>Polymorph</source>
        <translation>Proměna</translation>
    </message>
    <message>
        <source>Pony</source>
        <translation>Poník</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Posednutí</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Výskok</translation>
    </message>
    <message>
        <source>Power Word Heal</source>
        <translation>Slovo moci: uzdrav</translation>
    </message>
    <message>
        <source>Power Word Kill</source>
        <translation>Slovo moci: zab</translation>
    </message>
    <message>
        <source>Power Word Stun</source>
        <translation>Slovo moci: ochrom</translation>
    </message>
    <message>
        <source>Prayer of Healing</source>
        <translation>Léčivá modlitba</translation>
    </message>
    <message>
        <source>Prestidigitation</source>
        <translation>Kejkle</translation>
    </message>
    <message>
        <source>Priest</source>
        <translation>Kněz</translation>
    </message>
    <message>
        <source>Priest Acolyte</source>
        <translation>Kněžský akolyta</translation>
    </message>
    <message>
        <source>Primordial (Aquan)</source>
        <translation>prařeč (akvanština)</translation>
    </message>
    <message>
        <source>Primordial (Aquan, Auran)</source>
        <translation>prařeč (akvanština, auranština)</translation>
    </message>
    <message>
        <source>Primordial (Aquan, Ignan)</source>
        <translation>prařeč (akvanština, ignanština)</translation>
    </message>
    <message>
        <source>Primordial (Auran)</source>
        <translation>prařeč (auranština)</translation>
    </message>
    <message>
        <source>Primordial (Auran, Terran)</source>
        <translation>prařeč (auranština, terranština)</translation>
    </message>
    <message>
        <source>Primordial (Ignan)</source>
        <translation>prařeč (ignanština)</translation>
    </message>
    <message>
        <source>Primordial (Ignan, Terran)</source>
        <translation>prařeč (ignanština, terranština)</translation>
    </message>
    <message>
        <source>Primordial (Terran)</source>
        <translation>prařeč (terranština)</translation>
    </message>
    <message>
        <source>Prismatic Spray</source>
        <translation>Duhová sprška</translation>
    </message>
    <message>
        <source>Prismatic Wall</source>
        <translation>Duhová zeď</translation>
    </message>
    <message>
        <source>Private Sanctum</source>
        <translation>Soukromá svatyně</translation>
    </message>
    <message>
        <source>Probing Telepathy</source>
        <translation>Zkoumavá telepatie</translation>
    </message>
    <message>
        <source>Proboscis</source>
        <translation>Sosák</translation>
    </message>
    <message>
        <source>Produce Flame</source>
        <translation>Stvoř plamen</translation>
    </message>
    <message>
        <source>Programmed Illusion</source>
        <translation>Připravená iluze</translation>
    </message>
    <message>
        <source>Project Image</source>
        <translation>Promítni obraz</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Ležící</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Ochrana</translation>
    </message>
    <message>
        <source>Protection from Energy</source>
        <translation>Ochrana před energií</translation>
    </message>
    <message>
        <source>Protection from Evil and Good</source>
        <translation>Ochrana před zlem a dobrem</translation>
    </message>
    <message>
        <source>Protection from Poison</source>
        <translation>Ochrana před jedem</translation>
    </message>
    <message>
        <source>Protective Magic</source>
        <translation>Ochranná magie</translation>
    </message>
    <message>
        <source>Protects one creature.</source>
        <translation>Chrání jednoho tvora.</translation>
    </message>
    <message>
        <source>Prowl</source>
        <translation>Plížení</translation>
    </message>
    <message>
        <source>Pseudodragon</source>
        <translation>Pseudodrak</translation>
    </message>
    <message>
        <source>Pseudopod</source>
        <translation>Panožka</translation>
    </message>
    <message>
        <source>Psychic Drain</source>
        <translation>Vysátí mysli</translation>
    </message>
    <message>
        <source>Pteranodon</source>
        <translation>Pteranodon</translation>
    </message>
    <message>
        <source>Pummel</source>
        <translation>Bušení</translation>
    </message>
    <message>
        <source>Purify Food and Drink</source>
        <translation>Očisti jídlo a pití</translation>
    </message>
    <message>
        <source>Purple Worm</source>
        <translation>Purpurový červ</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Pronásledování</translation>
    </message>
    <message>
        <source>Put on a creature or object up to Huge. A named kind of creature saves on coming within 120 feet. Antipathy: frightened, it must move away. Sympathy: charmed instead, it must approach and stay, and saves again if the target hurts it. It also saves on ending a turn beyond that range. Success gives 1 minute of immunity.</source>
        <translation>Sesílá se na nejvýš obrovského tvora či předmět. Určený druh tvorů si hází, když přijde do 120 stop. Odpor: je vystrašený a musí pryč. Náklonnost: místo toho je zmámený, musí přijít a zůstat; ublíží-li mu cíl, hází znovu. Hází také, když skončí tah dál. Úspěch dává imunitu na 1 minutu.</translation>
    </message>
    <message>
        <source>Put on a creature, an object up to Huge or a 200-foot cube. A named kind of creature saves on seeing it or coming within 60 feet. Antipathy: frightened, it must move away. Sympathy: instead it must approach and stay, and saves again if the target hurts it. It also saves on ending a turn beyond that range and out of sight, and every 24 hours. Success gives 1 minute of immunity.</source>
        <translation>Sesílá se na tvora, nejvýš obrovský předmět nebo krychli o hraně 200 stop. Určený druh tvorů si hází, když cíl spatří nebo přijde do 60 stop. Odpor: je vystrašený a musí pryč. Náklonnost: místo toho musí přijít a zůstat; ublíží-li mu cíl, hází znovu. Hází také, když skončí tah dál a mimo dohled, a každých 24 hodin. Úspěch dává imunitu na 1 minutu.</translation>
    </message>
    <message>
        <source>Puts a fixed, invisible, untouchable sensor in a known or obvious place. The caster sees or hears through it; a bonus action switches sense. Needs a component worth 100 gp.</source>
        <translation>Umístí na známé či zřejmé místo nehybné, neviditelné a nehmotné čidlo. Sesilatel jím vidí, nebo slyší; smysl přepne bonusovou akcí. Vyžaduje surovinu za 100 zl.</translation>
    </message>
    <message>
        <source>Puts a fixed, invisible, untouchable sensor in a known or obvious place. The caster sees or hears through it; an action switches sense. Needs a component worth 100 gp.</source>
        <translation>Umístí na známé či zřejmé místo nehybné, neviditelné a nehmotné čidlo. Sesilatel jím vidí, nebo slyší; smysl přepne akcí. Vyžaduje surovinu za 100 zl.</translation>
    </message>
    <message>
        <source>Quarterstaff</source>
        <translation>Hůl</translation>
    </message>
    <message>
        <source>Quasit</source>
        <translation>Kvazit</translation>
    </message>
    <message>
        <source>Quick Grapple</source>
        <translation>Rychlé uchvácení</translation>
    </message>
    <message>
        <source>Quickened</source>
        <translation>Zrychlený</translation>
    </message>
    <message>
        <source>Quipper</source>
        <translation>Hryzavka</translation>
    </message>
    <message>
        <source>Radiant Flame</source>
        <translation>Zářivý plamen</translation>
    </message>
    <message>
        <source>Radiant Horn</source>
        <translation>Zářivý roh</translation>
    </message>
    <message>
        <source>Radiant Sword</source>
        <translation>Zářivý meč</translation>
    </message>
    <message>
        <source>Radiant Teleport</source>
        <translation>Zářivá teleportace</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Zuřivost</translation>
    </message>
    <message>
        <source>Raise Dead</source>
        <translation>Vzkřis mrtvého</translation>
    </message>
    <message>
        <source>Raised Shield</source>
        <translation>Zvednutý štít</translation>
    </message>
    <message>
        <source>Rake</source>
        <translation>Šlehnutí</translation>
    </message>
    <message>
        <source>Rakshasa</source>
        <translation>Rákšasa</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Trknutí</translation>
    </message>
    <message>
        <source>Rampage</source>
        <translation>Řádění</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Rapír</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Krysa</translation>
    </message>
    <message>
        <source>Raven</source>
        <translation>Havran</translation>
    </message>
    <message>
        <source>Ray of Enfeeblement</source>
        <translation>Paprsek slabosti</translation>
    </message>
    <message>
        <source>Ray of Frost</source>
        <translation>Mrazivý paprsek</translation>
    </message>
    <message>
        <source>Ray of Sickness</source>
        <translation>Paprsek nemoci</translation>
    </message>
    <message>
        <source>Reactive</source>
        <translation>Pohotovost</translation>
    </message>
    <message>
        <source>Reactive Heads</source>
        <translation>Pohotové hlavy</translation>
    </message>
    <message>
        <source>Read Thoughts</source>
        <translation>Čtení myšlenek</translation>
    </message>
    <message>
        <source>Reckless</source>
        <translation>Bezhlavost</translation>
    </message>
    <message>
        <source>Red Dragon Wyrmling</source>
        <translation>Rudé dráče</translation>
    </message>
    <message>
        <source>Redirect Attack</source>
        <translation>Přesměrování útoku</translation>
    </message>
    <message>
        <source>Reef Shark</source>
        <translation>Útesový žralok</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>Přitažení</translation>
    </message>
    <message>
        <source>Reflective Carapace</source>
        <translation>Odrazivý krunýř</translation>
    </message>
    <message>
        <source>Reflexive Antennae</source>
        <translation>Reflexivní tykadla</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Regeneruj</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Regenerace</translation>
    </message>
    <message>
        <source>Reincarnate</source>
        <translation>Převtělení</translation>
    </message>
    <message>
        <source>Rejuvenation</source>
        <translation>Obrození</translation>
    </message>
    <message>
        <source>Relentless</source>
        <translation>Nezdolnost</translation>
    </message>
    <message>
        <source>Religion</source>
        <translation>Náboženství</translation>
    </message>
    <message>
        <source>Remains neither rot nor turn undead, and this time does not count toward the limits for raising the dead.</source>
        <translation>Ostatky netlejí, nemohou se stát nemrtvým a tato doba se nepočítá do lhůt pro vzkříšení.</translation>
    </message>
    <message>
        <source>Remorhaz</source>
        <translation>Remorhaz</translation>
    </message>
    <message>
        <source>Remove Curse</source>
        <translation>Sejmi kletbu</translation>
    </message>
    <message>
        <source>Removes one: 1 level of exhaustion, a charm, petrification, a curse (or attunement to a cursed item), the loss in one ability score, or all loss of maximum hit points. Uses up components worth 100 gp.</source>
        <translation>Odstraní jedno: 1 stupeň vyčerpání, zmámení, zkamenění, kletbu (či sladění s prokletým předmětem), snížení jedné vlastnosti nebo veškeré snížení maxima životů. Spotřebuje suroviny za 100 zl.</translation>
    </message>
    <message>
        <source>Removes one: 1 level of exhaustion, a charm, petrification, a curse (or attunement to a cursed item), the loss in one ability score, or one effect lowering maximum hit points. Uses up components worth 100 gp.</source>
        <translation>Odstraní jedno: 1 stupeň vyčerpání, zmámení, zkamenění, kletbu (či sladění s prokletým předmětem), snížení jedné vlastnosti nebo jeden účinek snižující maximum životů. Spotřebuje suroviny za 100 zl.</translation>
    </message>
    <message>
        <source>Rend</source>
        <translation>Drásání</translation>
    </message>
    <message>
        <source>Repairs one break or tear of up to 1 ft. Lost magic is not restored.</source>
        <translation>Spraví jeden zlom či trhlinu do 1 stopy. Ztracenou magii nevrátí.</translation>
    </message>
    <message>
        <source>Repulsion Breath</source>
        <translation>Odpuzující dech</translation>
    </message>
    <message>
        <source>Resilient Sphere</source>
        <translation>Odolná koule</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Odolnost</translation>
    </message>
    <message>
        <source>Restless Touch</source>
        <translation>Dotyk neklidu</translation>
    </message>
    <message>
        <source>Restrained</source>
        <translation>Zadržený</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple.</source>
        <translation>Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. It can hold two targets this way, one per limb.</source>
        <translation>Zadržení končí spolu s uchvácením. Takto udrží dva cíle, každý jednou končetinou.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. Its tail cannot strike the held target.</source>
        <translation>Zadržení končí spolu s uchvácením. Na držený cíl nemůže útočit ocasem.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. The held target cannot teleport.</source>
        <translation>Zadržení končí spolu s uchvácením. Držený cíl se nemůže teleportovat.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. While it holds someone, this attack can target nobody else.</source>
        <translation>Zadržení končí spolu s uchvácením. Dokud někoho drží, nemůže tímto útokem cílit na nikoho jiného.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. While it holds someone, this attack can target nobody else. Against the held target it hits without a roll.</source>
        <translation>Zadržení končí spolu s uchvácením. Dokud někoho drží, nemůže tímto útokem cílit na nikoho jiného. Držený cíl zasáhne bez hodu.</translation>
    </message>
    <message>
        <source>Resurrection</source>
        <translation>Zmrtvýchvstání</translation>
    </message>
    <message>
        <source>Reveals an item&apos;s magic properties, use, attunement and charges, the spell that made it, and spells on it or on a touched creature. Needs components worth 100 gp.</source>
        <translation>Odhalí magické vlastnosti předmětu, použití, sladění a dávky, kouzlo, jež ho stvořilo, a kouzla na něm či na dotčeném tvorovi. Vyžaduje suroviny za 100 zl.</translation>
    </message>
    <message>
        <source>Reverse Gravity</source>
        <translation>Obrať gravitaci</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 100 years, not of old age and not undead. Cures poison and mundane disease. The soul must be free and willing. It has -4 on attacks, saves and checks; each long rest removes 1 of that. If dead a year or more, the caster cannot cast and has disadvantage on those rolls until a long rest. Consumes 1000 gp of components.</source>
        <translation>Oživí celého a s plnými životy tvora mrtvého nejvýš 100 let, ne stářím a ne nemrtvého. Vyléčí jedy a běžné nemoci. Duše musí být volná a svolná. Má -4 k útokům, záchranám a ověřením; každý dlouhý odpočinek postih sníží o 1. Byl-li mrtvý aspoň rok, sesilatel do dlouhého odpočinku nekouzlí a má k těmto hodům nevýhodu. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 100 years, not of old age and not undead. Cures poison. It has -4 on attacks, saves and checks; each long rest removes 1 of that. If dead a year or more, the caster cannot cast and has disadvantage on those rolls until a long rest. Consumes 1000 gp of components.</source>
        <translation>Oživí celého a s plnými životy tvora mrtvého nejvýš 100 let, ne stářím a ne nemrtvého. Vyléčí jedy. Má -4 k útokům, záchranám a ověřením; každý dlouhý odpočinek postih sníží o 1. Byl-li mrtvý aspoň rok, sesilatel do dlouhého odpočinku nekouzlí a má k těmto hodům nevýhodu. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 200 years, not of old age; free of poison, disease and curses. With no body, naming it makes one within 10 ft. The soul must be free and willing. Consumes 25000 gp of components.</source>
        <translation>Oživí celého a s plnými životy tvora mrtvého nejvýš 200 let, ne stářím; bez jedů, nemocí a kleteb. Chybí-li tělo, vyslovení jména ho stvoří do 10 stop. Duše musí být volná a svolná. Spotřebuje suroviny za 25000 zl.</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 200 years, not of old age; free of poison, magical contagion, undeath and curses. With no body, naming it makes one within 10 ft. Consumes 25000 gp of components.</source>
        <translation>Oživí celého a s plnými životy tvora mrtvého nejvýš 200 let, ne stářím; bez jedů, magických nákaz, nemrtvosti a kleteb. Chybí-li tělo, vyslovení jména ho stvoří do 10 stop. Spotřebuje suroviny za 25000 zl.</translation>
    </message>
    <message>
        <source>Revives with 1 hit point someone dead at most 10 days, not undead, with vital parts intact. Cures poison and mundane disease. The soul must be free and willing. It has -4 on attacks, saves and checks; each long rest removes 1 of that. Consumes 500 gp of components.</source>
        <translation>Oživí s 1 životem tvora mrtvého nejvýš 10 dní, ne nemrtvého, s nezbytnými orgány. Vyléčí jedy a běžné nemoci. Duše musí být volná a svolná. Má -4 k útokům, záchranám a ověřením; každý dlouhý odpočinek postih sníží o 1. Spotřebuje suroviny za 500 zl.</translation>
    </message>
    <message>
        <source>Revives with 1 hit point someone dead at most 10 days, not undead, with vital parts intact. Cures poison. It has -4 on attacks, saves and checks; each long rest removes 1 of that. Consumes 500 gp of components.</source>
        <translation>Oživí s 1 životem tvora mrtvého nejvýš 10 dní, ne nemrtvého, s nezbytnými orgány. Vyléčí jedy. Má -4 k útokům, záchranám a ověřením; každý dlouhý odpočinek postih sníží o 1. Spotřebuje suroviny za 500 zl.</translation>
    </message>
    <message>
        <source>Revives with 1 hit point someone dead at most a minute, not of old age. Lost parts stay lost. Consumes 300 gp of components.</source>
        <translation>Oživí s 1 životem tvora mrtvého nejvýš minutu, ne stářím. Ztracené části nevrátí. Spotřebuje suroviny za 300 zl.</translation>
    </message>
    <message>
        <source>Revivify</source>
        <translation>Obživnutí</translation>
    </message>
    <message>
        <source>Rhinoceros</source>
        <translation>Nosorožec</translation>
    </message>
    <message>
        <source>Riding Horse</source>
        <translation>Jezdecký kůň</translation>
    </message>
    <message>
        <source>Rids mundane food and drink of poison and disease.</source>
        <translation>Zbaví nemagické jídlo a pití jedu a nemocí.</translation>
    </message>
    <message>
        <source>Rids mundane food and drink of poison and rot.</source>
        <translation>Zbaví nemagické jídlo a pití jedu a hniloby.</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Riposta</translation>
    </message>
    <message>
        <source>Ritual Sickle</source>
        <translation>Obřadní srp</translation>
    </message>
    <message>
        <source>Roar</source>
        <translation>Řev</translation>
    </message>
    <message>
        <source>Roc</source>
        <translation>Noh</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Balvan</translation>
    </message>
    <message>
        <source>Rock Catching</source>
        <translation>Chytání balvanů</translation>
    </message>
    <message>
        <source>Rock Launch</source>
        <translation>Vymrštění kamene</translation>
    </message>
    <message>
        <source>Roll 1d4 for how many times it attacks.</source>
        <translation>Počet útoků určí hod 1d4.</translation>
    </message>
    <message>
        <source>Roll 1d8 per target. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 10d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. 8: two rays, rerolling eights.</source>
        <translation>Za každý cíl hoď 1d8. 1 oheň, 2 kyselina, 3 blesk, 4 jed, 5 chlad: 10d6, při úspěchu polovina. 6: Zadržený, na konci svých tahů záchrana na Odolnost; tři úspěchy osvobodí, po třech neúspěších zkamení. 7: Slepý do příštího tahu sesilatele, pak záchrana na Moudrost, jinak zmizí do jiné sféry. 8: dva paprsky, osmičky přehoď.</translation>
    </message>
    <message>
        <source>Roll 1d8 per target. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 12d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. 8: two rays, rerolling eights.</source>
        <translation>Za každý cíl hoď 1d8. 1 oheň, 2 kyselina, 3 blesk, 4 jed, 5 chlad: 12d6, při úspěchu polovina. 6: Zadržený, na konci svých tahů záchrana na Odolnost; tři úspěchy osvobodí, po třech neúspěších zkamení. 7: Slepý do příštího tahu sesilatele, pak záchrana na Moudrost, jinak zmizí do jiné sféry. 8: dva paprsky, osmičky přehoď.</translation>
    </message>
    <message>
        <source>Roll 5d8, +2d8 per extra slot level. From the fewest current hit points upward, each conscious creature whose hit points fit what is left falls Unconscious and uses them up. Undead and the charm-immune are skipped. Damage or a neighbour&apos;s action wakes it.</source>
        <translation>Hoď 5d8, +2d8 za úroveň pozice navíc. Od nejnižších současných životů upadne do bezvědomí každý tvor při vědomí, jehož životy se vejdou do zbytku, a odečtou se. Nemrtví a imunní vůči zmámení se přeskočí. Probudí ho zranění či akce souseda.</translation>
    </message>
    <message>
        <source>Roll 6d10, +2d10 per higher slot level. From the lowest current hit points upward, each conscious, sighted creature is blinded for 1 round if the remaining total covers its hit points, which are then deducted. No save.</source>
        <translation>Hoď 6d10, +2d10 za vyšší úroveň pozice. Od nejnižších současných životů je každý vidoucí tvor při vědomí na 1 kolo oslepen, pokud zbytek součtu pokryje jeho životy; ty se pak odečtou. Bez záchrany.</translation>
    </message>
    <message>
        <source>Rolls d100 each turn. To 25: acts as it likes. To 50: babbles. To 75: hurts itself for 1d8 plus Strength. Above: attacks the nearest.</source>
        <translation>Každý tah hází d100. Do 25: jedná, jak chce. Do 50: blábolí. Do 75: zraní se za 1d8 plus Síla. Výše: napadne nejbližšího.</translation>
    </message>
    <message>
        <source>Rope Trick</source>
        <translation>Trik s lanem</translation>
    </message>
    <message>
        <source>Roper</source>
        <translation>Lanovec</translation>
    </message>
    <message>
        <source>Rotting Fist</source>
        <translation>Hnijící pěst</translation>
    </message>
    <message>
        <source>Rotting Touch</source>
        <translation>Hnilobný dotyk</translation>
    </message>
    <message>
        <source>Rug of Smothering</source>
        <translation>Dusivý koberec</translation>
    </message>
    <message>
        <source>Running Leap</source>
        <translation>Skok s rozběhem</translation>
    </message>
    <message>
        <source>Rust Metal</source>
        <translation>Rezivění kovu</translation>
    </message>
    <message>
        <source>Rust Monster</source>
        <translation>Rezožrout</translation>
    </message>
    <message>
        <source>S</source>
        <translation>P</translation>
    </message>
    <message>
        <source>S, M</source>
        <translation>P, S</translation>
    </message>
    <message>
        <source>Saber-Toothed Tiger</source>
        <translation>Šavlozubý tygr</translation>
    </message>
    <message>
        <source>Sacred Flame</source>
        <translation>Posvátný plamen</translation>
    </message>
    <message>
        <source>Sahuagin</source>
        <translation>sahuaginština</translation>
    </message>
    <message>
        <source>Sahuagin Warrior</source>
        <translation>Sahuaginský válečník</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamandr</translation>
    </message>
    <message>
        <source>Sanctuary</source>
        <translation>Útočiště</translation>
    </message>
    <message>
        <source>Satyr</source>
        <translation>Satyr</translation>
    </message>
    <message>
        <source>Scare</source>
        <translation>Vyděšení</translation>
    </message>
    <message>
        <source>Scimitar</source>
        <translation>Šavle</translation>
    </message>
    <message>
        <source>Scorching Ray</source>
        <translation>Sežehující paprsek</translation>
    </message>
    <message>
        <source>Scorching Sands</source>
        <translation>Žhavé písky</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Štír</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Zvěd</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Škrábnutí</translation>
    </message>
    <message>
        <source>Scrying</source>
        <translation>Sledování</translation>
    </message>
    <message>
        <source>Sea Hag</source>
        <translation>Mořská ježibaba</translation>
    </message>
    <message>
        <source>Sea Horse</source>
        <translation>Mořský koník</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Koníček mořský</translation>
    </message>
    <message>
        <source>Searing Burst</source>
        <translation>Spalující výbuch</translation>
    </message>
    <message>
        <source>Searing Fork</source>
        <translation>Žhavé vidle</translation>
    </message>
    <message>
        <source>Searing Smite</source>
        <translation>Spalující úder</translation>
    </message>
    <message>
        <source>Second Roar</source>
        <translation>Druhý řev</translation>
    </message>
    <message>
        <source>Secret Chest</source>
        <translation>Tajná truhla</translation>
    </message>
    <message>
        <source>See Invisibility</source>
        <translation>Spatři neviditelné</translation>
    </message>
    <message>
        <source>Seeming</source>
        <translation>Zdání</translation>
    </message>
    <message>
        <source>Sees nothing: all ground is difficult terrain, and Perception is at -4. To target anyone it needs a DC 11 flat check.</source>
        <translation>Nic nevidí: všude je těžký terén a Vnímání má -4. K zacílení potřebuje prostý hod se SO 11.</translation>
    </message>
    <message>
        <source>Sees nothing; checks that need sight fail. It attacks with disadvantage and is attacked with advantage.</source>
        <translation>Nic nevidí; ověření vyžadující zrak selhávají. Útočí s nevýhodou a útoky na něj mají výhodu.</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Poselství</translation>
    </message>
    <message>
        <source>Sends astral doubles of the caster and 8 willing creatures to the Astral Plane; the bodies lie unconscious and take no harm from the doubles. Entering another plane brings body and gear along. It ends for anyone whose body or double hits 0 hit points, or for all with the caster&apos;s action. A cut silver cord kills. Uses up 1100 gp of components per traveller.</source>
        <translation>Vyšle astrální dvojníky sesilatele a 8 svolných tvorů do Astrální sféry; těla leží v bezvědomí a újma dvojníků se jich netýká. Vstup do jiné sféry přenese tělo i výbavu. Končí tomu, čí tělo či dvojník klesne na 0 životů, nebo všem akcí sesilatele. Přetětí stříbrné šňůry zabíjí. Spotřebuje suroviny za 1100 zl. na cestovatele.</translation>
    </message>
    <message>
        <source>Sends the caster and 8 willing creatures, or one object up to Large, to a known place on this plane. Exact with a permanent circle or an object taken from there within 6 months. Otherwise 1d100, highest roll for mishap/similar place/off target, above that exact: very familiar 5/13/24; seen casually 33/43/53; seen once or described 43/53/73; false place 50/100. Mishap: 3d10 force each, and reroll. Off target: 2d12 miles, direction by 1d8.</source>
        <translation>Pošle sesilatele a 8 svolných tvorů, nebo jeden předmět nejvýš velký, na známé místo v této sféře. Přesně s trvalým kruhem či věcí odtamtud vzatou do 6 měsíců. Jinak 1d100, horní mez pro nehodu/podobné místo/odchylku, výš přesně: dobře známé 5/13/24; občas viděné 33/43/53; jednou viděné či popsané 43/53/73; neexistující 50/100. Nehoda: každému 3d10 silového a nový hod. Odchylka: 2d12 mil, směr dle 1d8.</translation>
    </message>
    <message>
        <source>Sends the caster and 8 willing creatures, or one object within a 10 ft. cube, to a known place on this plane. Exact with a permanent circle or an object taken from there within 6 months. Otherwise 1d100, highest roll for mishap/similar place/off target, above that exact: very familiar 5/13/24; seen casually 33/43/53; seen once or described 43/53/73; false place 50/100. Mishap: 3d10 force each, and reroll. Off target: 1d10 × 1d10 percent of the distance, direction by 1d8.</source>
        <translation>Pošle sesilatele a 8 svolných tvorů, nebo jeden předmět do krychle 10 stop, na známé místo v této sféře. Přesně s trvalým kruhem či věcí odtamtud vzatou do 6 měsíců. Jinak 1d100, horní mez pro nehodu/podobné místo/odchylku, výš přesně: dobře známé 5/13/24; občas viděné 33/43/53; jednou viděné či popsané 43/53/73; neexistující 50/100. Nehoda: každému 3d10 silového a nový hod. Odchylka: 1d10 × 1d10 procent vzdálenosti, směr dle 1d8.</translation>
    </message>
    <message>
        <source>Sense Magic</source>
        <translation>Vycítění magie</translation>
    </message>
    <message>
        <source>Sequester</source>
        <translation>Odloučení</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Stín</translation>
    </message>
    <message>
        <source>Shadow Stealth</source>
        <translation>Skrývání ve stínu</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Otřesený</translation>
    </message>
    <message>
        <source>Shambling Mound</source>
        <translation>Valivá hromada</translation>
    </message>
    <message>
        <source>Shape-Shift</source>
        <translation>Změna podoby</translation>
    </message>
    <message>
        <source>Shapechange</source>
        <translation>Změna podoby</translation>
    </message>
    <message>
        <source>Shapechanger</source>
        <translation>Měňavec</translation>
    </message>
    <message>
        <source>Shares 700 hit points of healing among visible creatures, and ends Blinded, Deafened and Poisoned.</source>
        <translation>Rozdělí 700 životů léčení mezi viděné tvory a ukončí slepotu, hluchotu a otravu.</translation>
    </message>
    <message>
        <source>Shares 700 hit points of healing among visible creatures, and ends Blinded, Deafened and diseases. Undead and constructs gain nothing.</source>
        <translation>Rozdělí 700 životů léčení mezi viděné tvory a ukončí slepotu, hluchotu a nemoci. Na nemrtvé a výtvory nepůsobí.</translation>
    </message>
    <message>
        <source>Shark Telepathy</source>
        <translation>Žraločí telepatie</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Roztříštění</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Štít</translation>
    </message>
    <message>
        <source>Shield Bash</source>
        <translation>Úder štítem</translation>
    </message>
    <message>
        <source>Shield Guardian</source>
        <translation>Štítový strážce</translation>
    </message>
    <message>
        <source>Shield of Faith</source>
        <translation>Štít víry</translation>
    </message>
    <message>
        <source>Shielded Mind</source>
        <translation>Chráněná mysl</translation>
    </message>
    <message>
        <source>Shillelagh</source>
        <translation>Šilejla</translation>
    </message>
    <message>
        <source>Shimmering Shield</source>
        <translation>Třpytivý štít</translation>
    </message>
    <message>
        <source>Shining Smite</source>
        <translation>Zářivý úder</translation>
    </message>
    <message>
        <source>Shock</source>
        <translation>Výboj</translation>
    </message>
    <message>
        <source>Shocking Grasp</source>
        <translation>Šokující sevření</translation>
    </message>
    <message>
        <source>Short rests do nothing for the cursed. Its death lifts the curse.</source>
        <translation>Prokletému krátký odpočinek nic nedá. Jeho smrt kletbu sejme.</translation>
    </message>
    <message>
        <source>Shortbow</source>
        <translation>Krátký luk</translation>
    </message>
    <message>
        <source>Shortsword</source>
        <translation>Krátký meč</translation>
    </message>
    <message>
        <source>Shred</source>
        <translation>Cupování</translation>
    </message>
    <message>
        <source>Shriek</source>
        <translation>Vřískot</translation>
    </message>
    <message>
        <source>Shrieker</source>
        <translation>Vřískač</translation>
    </message>
    <message>
        <source>Shrieker Fungus</source>
        <translation>Houba vřískač</translation>
    </message>
    <message>
        <source>Sickened</source>
        <translation>Nemocný</translation>
    </message>
    <message>
        <source>Siege Monster</source>
        <translation>Obléhací netvor</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Ticho</translation>
    </message>
    <message>
        <source>Silent Image</source>
        <translation>Tichý obraz</translation>
    </message>
    <message>
        <source>Silver Dragon Wyrmling</source>
        <translation>Stříbrné dráče</translation>
    </message>
    <message>
        <source>Simulacrum</source>
        <translation>Simulakrum</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Kostlivec</translation>
    </message>
    <message>
        <source>Slain away from home (Mount Celestia), it revives there at once, fully healed.</source>
        <translation>Zemře-li mimo domov (hora Celestie), ihned tam ožije s plnými životy.</translation>
    </message>
    <message>
        <source>Slain away from home (the Abyss), it revives there at once, fully healed.</source>
        <translation>Zemře-li mimo domov (Propast), ihned tam ožije s plnými životy.</translation>
    </message>
    <message>
        <source>Slain away from home (the Nine Hells), it revives there at once, fully healed.</source>
        <translation>Zemře-li mimo domov (Devět pekel), ihned tam ožije s plnými životy.</translation>
    </message>
    <message>
        <source>Slain away from home (the Plane of Air), it revives there after 1d4 days, fully healed.</source>
        <translation>Zemře-li mimo domov (Sféra vzduchu), ožije tam za 1d4 dní s plnými životy.</translation>
    </message>
    <message>
        <source>Slain away from home (the Plane of Fire), it revives there after 1d4 days, fully healed.</source>
        <translation>Zemře-li mimo domov (Sféra ohně), ožije tam za 1d4 dní s plnými životy.</translation>
    </message>
    <message>
        <source>Slain in the Nine Hells, it revives fully after 1d10 days, unless its killer was good and under Bless, or holy water is poured on the remains.</source>
        <translation>Zabitý v Devíti peklech za 1d10 dní plně ožije, ledaže ho zabil dobrý tvor pod Požehnáním nebo ostatky pokropí svěcená voda.</translation>
    </message>
    <message>
        <source>Slain, it revives at full health after 1d6 days; only Wish stops this.</source>
        <translation>Po smrti za 1d6 dní ožije s plnými životy; zabrání tomu jen Přání.</translation>
    </message>
    <message>
        <source>Slam</source>
        <translation>Úder</translation>
    </message>
    <message>
        <source>Slash</source>
        <translation>Seknutí</translation>
    </message>
    <message>
        <source>Slaying Bow</source>
        <translation>Smrtonosný luk</translation>
    </message>
    <message>
        <source>Slaying Longbow</source>
        <translation>Smrtící dlouhý luk</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Spánek</translation>
    </message>
    <message>
        <source>Sleep Breath</source>
        <translation>Uspávací dech</translation>
    </message>
    <message>
        <source>Sleet Storm</source>
        <translation>Plískanice</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Čachry</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Prak</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Zpomalení</translation>
    </message>
    <message>
        <source>Slowed</source>
        <translation>Zpomalený</translation>
    </message>
    <message>
        <source>Slowing Breath</source>
        <translation>Zpomalující dech</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>malý tvor</translation>
    </message>
    <message>
        <source>Smother</source>
        <translation>Dušení</translation>
    </message>
    <message>
        <source>Snake Hair</source>
        <translation>Hadí vlasy</translation>
    </message>
    <message>
        <source>Sneak Attack</source>
        <translation>Zákeřný útok</translation>
    </message>
    <message>
        <source>Snow Camouflage</source>
        <translation>Maskování ve sněhu</translation>
    </message>
    <message>
        <source>Solar</source>
        <translation>Solár</translation>
    </message>
    <message>
        <source>Sonic Boom</source>
        <translation>Zvukový třesk</translation>
    </message>
    <message>
        <source>Sorcerous Burst</source>
        <translation>Čarodějný výboj</translation>
    </message>
    <message>
        <source>Soul Bag</source>
        <translation>Vak duší</translation>
    </message>
    <message>
        <source>Spare the Dying</source>
        <translation>Ušetři umírajícího</translation>
    </message>
    <message>
        <source>Speak with Animals</source>
        <translation>Mluv se zvířaty</translation>
    </message>
    <message>
        <source>Speak with Beasts and Plants</source>
        <translation>Řeč zvířat a rostlin</translation>
    </message>
    <message>
        <source>Speak with Dead</source>
        <translation>Mluv s mrtvými</translation>
    </message>
    <message>
        <source>Speak with Plants</source>
        <translation>Mluv s rostlinami</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Kopí</translation>
    </message>
    <message>
        <source>Specter</source>
        <translation>Přízrak</translation>
    </message>
    <message>
        <source>Speed +10 ft. One more target per extra slot level.</source>
        <translation>Rychlost +10 stop. Za každou úroveň pozice navíc další cíl.</translation>
    </message>
    <message>
        <source>Speed 0. It attacks anyone but the holder with disadvantage. The holder can drag it, at half speed unless it is Tiny or two sizes smaller. It is free once the holder is incapacitated or out of reach.</source>
        <translation>Rychlost 0. Na kohokoli kromě držícího útočí s nevýhodou. Držící ho může vléct, poloviční rychlostí, není-li drobný nebo o dvě velikosti menší. Je volný, jakmile je držící neschopný nebo mimo dosah.</translation>
    </message>
    <message>
        <source>Speed 0. It is free once the holder is incapacitated or out of reach.</source>
        <translation>Rychlost 0. Je volný, jakmile je držící neschopný nebo mimo dosah.</translation>
    </message>
    <message>
        <source>Speed 0. Its attacks and Dexterity saves have disadvantage, and it is attacked with advantage.</source>
        <translation>Rychlost 0. Má nevýhodu k útokům a záchranám na Obratnost a útoky na něj mají výhodu.</translation>
    </message>
    <message>
        <source>Spell Storing</source>
        <translation>Uložení kouzla</translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation>Sesílání kouzel</translation>
    </message>
    <message>
        <source>Spells up to level 6 neither affect nor detect it, unless it allows. It saves with advantage against all other magic.</source>
        <translation>Kouzla do úrovně 6 ho neovlivní ani neodhalí, pokud to nedovolí. Proti ostatní magii má výhodu k záchranám.</translation>
    </message>
    <message>
        <source>Spends every action on getting away, and can neither delay nor ready.</source>
        <translation>Všechny akce věnuje útěku a nemůže vyčkávat ani si připravit akci.</translation>
    </message>
    <message>
        <source>Sphinx of Lore</source>
        <translation>Sfinga vědění</translation>
    </message>
    <message>
        <source>Sphinx of Valor</source>
        <translation>Sfinga udatnosti</translation>
    </message>
    <message>
        <source>Sphinx of Wonder</source>
        <translation>Sfinga úžasu</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Pavouk</translation>
    </message>
    <message>
        <source>Spider Climb</source>
        <translation>Pavoučí šplh</translation>
    </message>
    <message>
        <source>Spike Growth</source>
        <translation>Růst ostnů</translation>
    </message>
    <message>
        <source>Spiked Bone Club</source>
        <translation>Ostnatý kostěný kyj</translation>
    </message>
    <message>
        <source>Spiked Shield</source>
        <translation>Ostnatý štít</translation>
    </message>
    <message>
        <source>Spirit Guardians</source>
        <translation>Duchovní strážci</translation>
    </message>
    <message>
        <source>Spirit Jar</source>
        <translation>Schránka duše</translation>
    </message>
    <message>
        <source>Spirit Naga</source>
        <translation>Přízračná nága</translation>
    </message>
    <message>
        <source>Spiritual Weapon</source>
        <translation>Duchovní zbraň</translation>
    </message>
    <message>
        <source>Spit Poison</source>
        <translation>Plivnutí jedu</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Rozdělení</translation>
    </message>
    <message>
        <source>Spores</source>
        <translation>Spory</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Šotek</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Špeh</translation>
    </message>
    <message>
        <source>Stabilises a living creature at 0 hit points. Range doubles at caster levels 5, 11 and 17.</source>
        <translation>Stabilizuje živého tvora s 0 životy. Dosah se zdvojnásobí na úrovních 5, 11 a 17.</translation>
    </message>
    <message>
        <source>Stabilises a living creature at 0 hit points. Undead and constructs gain nothing.</source>
        <translation>Stabilizuje živého tvora s 0 životy. Na nemrtvé a výtvory nepůsobí.</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Vrávorající</translation>
    </message>
    <message>
        <source>Standing Leap</source>
        <translation>Skok z místa</translation>
    </message>
    <message>
        <source>Standing still, it passes for an ordinary plant.</source>
        <translation>Bez pohybu vypadá jako obyčejná rostlina.</translation>
    </message>
    <message>
        <source>Standing still, it passes for plain armour.</source>
        <translation>Bez pohybu vypadá jako obyčejná zbroj.</translation>
    </message>
    <message>
        <source>Starry Wisp</source>
        <translation>Hvězdná jiskra</translation>
    </message>
    <message>
        <source>Starting a turn at 40 hit points or less, it goes berserk on a 6 on 1d6: each turn it attacks the closest creature it sees, or an object if none can be reached, until destroyed or fully healed. Its maker, heard from within 60 ft., calms it with an action and a DC 15 Persuasion check; new damage at that level may set it off again.</source>
        <translation>Začne-li tah s nejvýše 40 životy, při 6 na 1d6 začne běsnit: každý tah útočí na nejbližšího viděného tvora, nebo na předmět, když k žádnému nedojde, dokud není zničen či zcela vyléčen. Tvůrce, kterého slyší do 60 stop, ho uklidní akcí s ověřením Přesvědčování SO 15; další zranění pod touto hranicí ho může znovu rozběsnit.</translation>
    </message>
    <message>
        <source>Starting a turn at 60 hit points or less, it goes berserk on a 6 on 1d6: each turn it attacks the closest creature it sees, or an object if none can be reached, until destroyed or fully healed.</source>
        <translation>Začne-li tah s nejvýše 60 životy, při 6 na 1d6 začne běsnit: každý tah útočí na nejbližšího viděného tvora, nebo na předmět, když k žádnému nedojde, dokud není zničen či zcela vyléčen.</translation>
    </message>
    <message>
        <source>Stays where cast. Spells up to level 5 from outside do nothing within, even from a higher slot. Each higher slot level raises that limit by 1.</source>
        <translation>Zůstává na místě seslání. Kouzla do 5. úrovně seslaná zvenčí uvnitř nepůsobí, ani z vyšší pozice. Každá vyšší úroveň pozice tuto mez zvedne o 1.</translation>
    </message>
    <message>
        <source>Stays where cast. Spells up to level 5 from outside do nothing within. Each higher slot level raises that limit by 1.</source>
        <translation>Zůstává na místě seslání. Kouzla do 5. úrovně seslaná zvenčí uvnitř nepůsobí. Každá vyšší úroveň pozice tuto mez zvedne o 1.</translation>
    </message>
    <message>
        <source>Steadfast</source>
        <translation>Neochvějnost</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Nenápadnost</translation>
    </message>
    <message>
        <source>Steam Breath</source>
        <translation>Parní dech</translation>
    </message>
    <message>
        <source>Steam Mephit</source>
        <translation>Parní mefit</translation>
    </message>
    <message>
        <source>Stench</source>
        <translation>Puch</translation>
    </message>
    <message>
        <source>Sting</source>
        <translation>Žihadlo</translation>
    </message>
    <message>
        <source>Sting (Bite in Beast Form)</source>
        <translation>Žihadlo (ve zvířecí podobě kousnutí)</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Bodec</translation>
    </message>
    <message>
        <source>Stinking Cloud</source>
        <translation>Páchnoucí oblak</translation>
    </message>
    <message>
        <source>Stirge</source>
        <translation>Striga</translation>
    </message>
    <message>
        <source>Stomp</source>
        <translation>Dupnutí</translation>
    </message>
    <message>
        <source>Stone Camouflage</source>
        <translation>Maskování v kamení</translation>
    </message>
    <message>
        <source>Stone Club</source>
        <translation>Kamenný kyj</translation>
    </message>
    <message>
        <source>Stone Giant</source>
        <translation>Kamenný obr</translation>
    </message>
    <message>
        <source>Stone Golem</source>
        <translation>Kamenný golem</translation>
    </message>
    <message>
        <source>Stone Shape</source>
        <translation>Tvaruj kámen</translation>
    </message>
    <message>
        <source>Stone, and counts as unconscious.</source>
        <translation>Kámen; počítá se jako v bezvědomí.</translation>
    </message>
    <message>
        <source>Stone: incapacitated and motionless. Its Strength and Dexterity saves fail, and it is attacked with advantage. All damage is halved, and it cannot be Poisoned.</source>
        <translation>Kámen: neschopný a nehybný. Záchrany na Sílu a Obratnost selhávají a útoky na něj mají výhodu. Každé zranění je poloviční a nemůže být otrávený.</translation>
    </message>
    <message>
        <source>Stone: incapacitated and motionless. Its Strength and Dexterity saves fail, and it is attacked with advantage. All damage is halved; poison and disease do nothing.</source>
        <translation>Kámen: neschopný a nehybný. Záchrany na Sílu a Obratnost selhávají a útoky na něj mají výhodu. Každé zranění je poloviční; jed ani nemoc nepůsobí.</translation>
    </message>
    <message>
        <source>Stone: it neither acts nor senses, and is an object with AC 9 and Hardness 8.</source>
        <translation>Kámen: nejedná ani nevnímá a je předmětem s OČ 9 a tvrdostí 8.</translation>
    </message>
    <message>
        <source>Stoneskin</source>
        <translation>Kamenná kůže</translation>
    </message>
    <message>
        <source>Stores a 5000 gp chest (12 cubic feet, nothing living) in the Ethereal; an action with its 50 gp replica fetches or returns it. Past day 60, the chance of ending rises 5% daily. Recasting or breaking the replica ends it too; a stored chest is then lost for good.</source>
        <translation>Uloží truhlu za 5000 zl (12 krychlových stop, nic živého) do Éterické sféry; akce s replikou za 50 zl ji přivolá či vrátí. Po 60 dnech roste šance na konec o 5 % denně. Ukončí ho i nové seslání či zničení repliky; uložená truhla pak je navždy ztracena.</translation>
    </message>
    <message>
        <source>Stores a 5000 gp chest (12 cubic feet, nothing living) in the Ethereal; an action with its 50 gp replica fetches or returns it. Past day 60, the chance of ending rises 5% daily. Recasting or breaking the replica ends it too; a stored chest is then stranded there.</source>
        <translation>Uloží truhlu za 5000 zl (12 krychlových stop, nic živého) do Éterické sféry; akce s replikou za 50 zl ji přivolá či vrátí. Po 60 dnech roste šance na konec o 5 % denně. Ukončí ho i nové seslání či zničení repliky; uložená truhla pak zůstane tam.</translation>
    </message>
    <message>
        <source>Stores a one-action spell up to level 5, spending both slots. It fires once, on the caster only, when a described trigger first occurs. One at a time; it ends if the caster parts with the statuette (1500 gp).</source>
        <translation>Uloží kouzlo do 5. úrovně sesílané jednou akcí; vydají se obě pozice. Spustí se jednou, jen na sesilatele, jakmile poprvé nastane popsaná okolnost. Jen jedna naráz; končí, když sesilatel nemá u sebe sošku (1500 zl.).</translation>
    </message>
    <message>
        <source>Storm Blade</source>
        <translation>Bouřná čepel</translation>
    </message>
    <message>
        <source>Storm Bolt</source>
        <translation>Bouřná střela</translation>
    </message>
    <message>
        <source>Storm Giant</source>
        <translation>Bouřný obr</translation>
    </message>
    <message>
        <source>Storm Sword</source>
        <translation>Bouřný meč</translation>
    </message>
    <message>
        <source>Storm of Vengeance</source>
        <translation>Bouře pomsty</translation>
    </message>
    <message>
        <source>Strength Drain</source>
        <translation>Vysátí síly</translation>
    </message>
    <message>
        <source>Strikes a creature or object in sight and up to 3 others within 30 feet of it, each only once. Each higher slot level adds 1 target.</source>
        <translation>Zasáhne tvora či předmět na dohled a až 3 další do 30 stop od něj, každý jen jednou. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Struck by lightning or slashing while at least Medium with 10+ hit points, it becomes two, each a size smaller with half its hit points, rounded down.</source>
        <translation>Zasáhne-li ho blesk či sečné zranění a je aspoň střední s 10+ životy, rozdělí se na dva o velikost menší, každý s polovinou životů (zaokrouhleno dolů).</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Ochromený</translation>
    </message>
    <message>
        <source>Stunning Screech</source>
        <translation>Ochromující skřek</translation>
    </message>
    <message>
        <source>Stupefied</source>
        <translation>Otupělý</translation>
    </message>
    <message>
        <source>Succubus</source>
        <translation>Sukuba</translation>
    </message>
    <message>
        <source>Succubus Form</source>
        <translation>Podoba sukuby</translation>
    </message>
    <message>
        <source>Succubus/Incubus</source>
        <translation>Sukuba/inkubus</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Sugesce</translation>
    </message>
    <message>
        <source>Summon Dragon</source>
        <translation>Povolej draka</translation>
    </message>
    <message>
        <source>Summons a celestial up to CR 4 (5 with a level 9 slot). It has its own initiative, obeys spoken orders (no action), otherwise only defends itself, and vanishes at 0 hit points. It refuses orders against its alignment.</source>
        <translation>Vyvolá nebešťana do nebezpečnosti 4 (5 s pozicí 9. úrovně). Má vlastní iniciativu, poslouchá slovní rozkazy (bez akce), jinak se jen brání a při 0 životech zmizí. Rozkazy proti svému přesvědčení odmítne.</translation>
    </message>
    <message>
        <source>Summons a fey, or a fey spirit in beast form, up to CR 6. It has its own initiative, obeys spoken orders (no action), otherwise only defends itself, and vanishes at 0 hit points. It refuses orders against its alignment. If concentration breaks, it turns hostile and stays until 1 hour after the casting. Each higher slot level adds 1 to the CR.</source>
        <translation>Vyvolá vílu nebo vílího ducha ve zvířecí podobě do nebezpečnosti 6. Má vlastní iniciativu, poslouchá slovní rozkazy (bez akce), jinak se jen brání a při 0 životech zmizí. Rozkazy proti svému přesvědčení odmítne. Při přerušení soustředění se stane nepřítelem a zmizí až 1 hodinu po seslání. Každá vyšší úroveň pozice zvýší nebezpečnost o 1.</translation>
    </message>
    <message>
        <source>Summons an elemental up to CR 5 from a 10-foot cube of its element. It has its own initiative, obeys spoken orders (no action), otherwise only defends itself, and vanishes at 0 hit points. If concentration breaks, it turns hostile and stays until 1 hour after the casting. Each higher slot level adds 1 to the CR.</source>
        <translation>Vyvolá elementála do nebezpečnosti 5 z krychle jeho živlu o hraně 10 stop. Má vlastní iniciativu, poslouchá slovní rozkazy (bez akce), jinak se jen brání a při 0 životech zmizí. Při přerušení soustředění se stane nepřítelem a zmizí až 1 hodinu po seslání. Každá vyšší úroveň pozice zvýší nebezpečnost o 1.</translation>
    </message>
    <message>
        <source>Summons beasts that also count as fey. Choose 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or weaker). They share one initiative roll, obey spoken orders (no action), otherwise only defend themselves, and vanish at 0 hit points. Slot level 5 doubles the number, 7 triples it, 9 quadruples it.</source>
        <translation>Vyvolá zvířata, která platí i za víly. Na výběr je 1 s nebezpečností 2, 2 s 1, 4 s 1/2 nebo 8 s 1/4 (či slabší). Mají společný hod na iniciativu, poslouchají slovní rozkazy (bez akce), jinak se jen brání a při 0 životech zmizí. Pozice 5. úrovně počet zdvojnásobí, 7. ztrojnásobí, 9. zečtyřnásobí.</translation>
    </message>
    <message>
        <source>Summons elementals. Choose 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or weaker). They share one initiative roll, obey spoken orders (no action), otherwise only defend themselves, and vanish at 0 hit points. A level 6 slot doubles the number, level 8 triples it.</source>
        <translation>Vyvolá elementály. Na výběr je 1 s nebezpečností 2, 2 s 1, 4 s 1/2 nebo 8 s 1/4 (či slabší). Mají společný hod na iniciativu, poslouchají slovní rozkazy (bez akce), jinak se jen brání a při 0 životech zmizí. Pozice 6. úrovně počet zdvojnásobí, 8. úrovně ztrojnásobí.</translation>
    </message>
    <message>
        <source>Summons fey. Choose 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or weaker). They share one initiative roll, obey spoken orders (no action), otherwise only defend themselves, and vanish at 0 hit points. A level 6 slot doubles the number, level 8 triples it.</source>
        <translation>Vyvolá víly. Na výběr je 1 s nebezpečností 2, 2 s 1, 4 s 1/2 nebo 8 s 1/4 (či slabší). Mají společný hod na iniciativu, poslouchají slovní rozkazy (bez akce), jinak se jen brání a při 0 životech zmizí. Pozice 6. úrovně počet zdvojnásobí, 8. úrovně ztrojnásobí.</translation>
    </message>
    <message>
        <source>Sunbeam</source>
        <translation>Sluneční paprsek</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Sluneční výbuch</translation>
    </message>
    <message>
        <source>Sunlight Sensitivity</source>
        <translation>Citlivost na slunce</translation>
    </message>
    <message>
        <source>Sunlight Weakness</source>
        <translation>Slabost na slunci</translation>
    </message>
    <message>
        <source>Sunlight gives disadvantage to its attacks and its Perception by sight.</source>
        <translation>Na slunci má nevýhodu k útokům a k Vnímání zrakem.</translation>
    </message>
    <message>
        <source>Sunlight gives disadvantage to its attacks, checks and saves.</source>
        <translation>Na slunci má nevýhodu k útokům, ověřením a záchranám.</translation>
    </message>
    <message>
        <source>Sunlight gives it disadvantage on attacks and checks.</source>
        <translation>Na slunci má nevýhodu k útokům a ověřením.</translation>
    </message>
    <message>
        <source>Sunlight gives it disadvantage on attacks, checks and saves.</source>
        <translation>Na slunci má nevýhodu k útokům, ověřením i záchranám.</translation>
    </message>
    <message>
        <source>Sunlight that ends darkness from spells in the area.</source>
        <translation>Sluneční světlo, které v oblasti zruší tmu z kouzel.</translation>
    </message>
    <message>
        <source>Sunlight that ends darkness from spells in the area. Undead and oozes save with disadvantage.</source>
        <translation>Sluneční světlo, které v oblasti zruší tmu z kouzel. Nemrtví a slizy házejí s nevýhodou.</translation>
    </message>
    <message>
        <source>Sure-Footed</source>
        <translation>Jistý krok</translation>
    </message>
    <message>
        <source>Surprise Attack</source>
        <translation>Překvapivý útok</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>Překvapený</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Přežití</translation>
    </message>
    <message>
        <source>Swallow</source>
        <translation>Spolknutí</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Hejno</translation>
    </message>
    <message>
        <source>Swarm of Bats</source>
        <translation>Hejno netopýrů</translation>
    </message>
    <message>
        <source>Swarm of Beetles</source>
        <translation>Roj brouků</translation>
    </message>
    <message>
        <source>Swarm of Centipedes</source>
        <translation>Roj stonožek</translation>
    </message>
    <message>
        <source>Swarm of Crawling Claws</source>
        <translation>Roj lezoucích pařátů</translation>
    </message>
    <message>
        <source>Swarm of Grasping Hands</source>
        <translation>Roj chňapajících rukou</translation>
    </message>
    <message>
        <source>Swarm of Insects</source>
        <translation>Roj hmyzu</translation>
    </message>
    <message>
        <source>Swarm of Piranhas</source>
        <translation>Hejno piraní</translation>
    </message>
    <message>
        <source>Swarm of Poisonous Snakes</source>
        <translation>Klubko jedovatých hadů</translation>
    </message>
    <message>
        <source>Swarm of Quippers</source>
        <translation>Hejno hryzavek</translation>
    </message>
    <message>
        <source>Swarm of Rats</source>
        <translation>Hejno krys</translation>
    </message>
    <message>
        <source>Swarm of Ravens</source>
        <translation>Hejno havranů</translation>
    </message>
    <message>
        <source>Swarm of Spiders</source>
        <translation>Roj pavouků</translation>
    </message>
    <message>
        <source>Swarm of Venomous Snakes</source>
        <translation>Klubko jedovatých zmijí</translation>
    </message>
    <message>
        <source>Swarm of Wasps</source>
        <translation>Roj vos</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>Střemhlavý let</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Meč</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Ocas</translation>
    </message>
    <message>
        <source>Tail Attack</source>
        <translation>Útok ocasem</translation>
    </message>
    <message>
        <source>Tail Spike</source>
        <translation>Ocasní osten</translation>
    </message>
    <message>
        <source>Tail Spike Regrowth</source>
        <translation>Dorůstání ostnů</translation>
    </message>
    <message>
        <source>Tail Stinger</source>
        <translation>Ocasní žihadlo</translation>
    </message>
    <message>
        <source>Tail Swipe</source>
        <translation>Máchnutí ocasem</translation>
    </message>
    <message>
        <source>Takes no action that moves it.</source>
        <translation>Neprovádí žádnou pohybovou akci.</translation>
    </message>
    <message>
        <source>Takes no actions, but defends itself as usual.</source>
        <translation>Neprovádí akce, ale brání se jako obvykle.</translation>
    </message>
    <message>
        <source>Takes no actions. AC -2, and no Dexterity bonus to it.</source>
        <translation>Neprovádí akce. OČ -2 a bez bonusu za Obratnost.</translation>
    </message>
    <message>
        <source>Takes the caster and 8 willing creatures holding hands to another plane, near a named place or to a known circle. Needs components worth 250 gp.</source>
        <translation>Přenese sesilatele a 8 svolných tvorů držících se za ruce do jiné sféry, poblíž určeného místa či do známého kruhu. Vyžaduje suroviny za 250 zl.</translation>
    </message>
    <message>
        <source>Takes the caster and 8 willing creatures holding hands to another plane, near a named place or to a known circle. The attack and save are only for exiling a foe instead, to a random spot on a chosen plane. Needs components worth 250 gp.</source>
        <translation>Přenese sesilatele a 8 svolných tvorů držících se za ruce do jiné sféry, poblíž určeného místa či do známého kruhu. Útok a záchrana platí, jen když místo toho vyhání nepřítele na náhodné místo zvolené sféry. Vyžaduje suroviny za 250 zl.</translation>
    </message>
    <message>
        <source>Talons</source>
        <translation>Pařáty</translation>
    </message>
    <message>
        <source>Targets a creature it grapples, which moves with it and cannot breathe. Whenever its turn starts, the victim takes 2d8+4 bludgeoning, or none on a DC 14 Con save. Only one victim fits at a time.</source>
        <translation>Cílí na drženého tvora, který se pohybuje s ním a nemůže dýchat. Na začátku každého jeho tahu utrpí oběť 2d8+4 drtivého, při záchraně na Odolnost SO 14 nic. Vejde se jen jedna oběť naráz.</translation>
    </message>
    <message>
        <source>Targets a living creature it sees at 0 hit points. A failed save kills that creature and heals the attacker 3d6.</source>
        <translation>Cílí na viděného živého tvora s 0 životy. Neúspěšná záchrana tvora zabije a útočníka vyléčí o 3d6.</translation>
    </message>
    <message>
        <source>Targets itself or one creature it sees.</source>
        <translation>Cílí na sebe nebo na jednoho viděného tvora.</translation>
    </message>
    <message>
        <source>Targets must hear it.</source>
        <translation>Cíle ho musejí slyšet.</translation>
    </message>
    <message>
        <source>Targets must see it. Failing by 5 or more adds 1d4 × 10 years of age, which Greater Restoration undoes within 24 hours. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Cíle ho musejí vidět. Neúspěch o 5 a více přidá 1d4 × 10 let věku, což do 24 hodin zvrátí Mocné navrácení. Úspěšná záchrana či konec účinku dává na 24 hodin imunitu vůči němu.</translation>
    </message>
    <message>
        <source>Targets must see its light. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Cíle musejí vidět jeho světlo. Úspěšná záchrana či konec účinku dává na 24 hodin imunitu vůči němu.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. Ends if the caster&apos;s side damages it. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jedno zvíře na dohled. Končí, když ho sesilatelova strana zraní. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. It must see and hear the caster and have Intelligence 3 or less. Ends if the caster&apos;s side harms it. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jedno zvíře na dohled. Musí sesilatele vidět i slyšet a mít Inteligenci nejvýš 3. Končí, když mu sesilatelova strana ublíží. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. Making it react costs the caster&apos;s reaction too. Slot level 5: 10 minutes; 6: 1 hour; 7 and up: 8 hours.</source>
        <translation>Cílem je jedno zvíře na dohled. Bojuje-li se sesilatelovou stranou, má k záchraně výhodu. Ve stejné sféře poslouchá telepatické rozkazy (bez akce) a při každém zranění záchranu opakuje. Vynucená reakce stojí i reakci sesilatele. Pozice 5. úrovně: 10 minut; 6.: 1 hodina; od 7.: 8 hodin.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. With an action the caster steers it fully until the caster&apos;s next turn ends, and can then make it react by spending a reaction too. Slot level 5: 10 minutes; 6: 1 hour; 7 and up: 8 hours.</source>
        <translation>Cílem je jedno zvíře na dohled. Bojuje-li se sesilatelovou stranou, má k záchraně výhodu. Ve stejné sféře poslouchá telepatické rozkazy (bez akce) a při každém zranění záchranu opakuje. Akcí ho sesilatel plně ovládne do konce svého příštího tahu a může ho pak za svou reakci přimět k reakci. Pozice 5. úrovně: 10 minut; 6.: 1 hodina; od 7.: 8 hodin.</translation>
    </message>
    <message>
        <source>Targets one creature in sight.</source>
        <translation>Cílem je jeden tvor na dohled.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. A humanoid it kills becomes the caster&apos;s obedient zombie as the caster&apos;s next turn starts.</source>
        <translation>Cílem je jeden tvor na dohled. Zabitý humanoid vstane na začátku sesilatelova příštího tahu jako jeho poslušná zombie.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. A plant creature always fails; an ordinary plant just dies.</source>
        <translation>Cílem je jeden tvor na dohled. Rostlinný tvor vždy neuspěje; obyčejná rostlina prostě uhyne.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. A plant creature saves with disadvantage and takes maximum damage; an ordinary plant just dies.</source>
        <translation>Cílem je jeden tvor na dohled. Rostlinný tvor má k záchraně nevýhodu a utrpí maximální zranění; obyčejná rostlina prostě uhyne.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Also cures blindness, deafness and disease. Undead and constructs are unaffected.</source>
        <translation>Cílem je jeden tvor na dohled. Vyléčí i slepotu, hluchotu a nemoci. Na nemrtvé a výtvory nepůsobí.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Also cures blindness, deafness and poisoning.</source>
        <translation>Cílem je jeden tvor na dohled. Vyléčí i slepotu, hluchotu a otravu.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Constructs always succeed; success still sets speed to 0 until the caster&apos;s next turn. Once restrained, it saves as its turns end: 3 successes free it, 3 failures petrify it. Concentrating for the whole duration makes the stone last until cured.</source>
        <translation>Cílem je jeden tvor na dohled. Výtvory vždy uspějí; i po úspěchu má cíl do sesilatelova příštího tahu rychlost 0. Zadržený hází na konci svých tahů: 3 úspěchy ho osvobodí, po 3 neúspěších zkamení. Soustředění po celé trvání učiní zkamenění trvalým až do vyléčení.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden tvor na dohled. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Cílem je jeden tvor na dohled. Každá vyšší úroveň pozice přidá 1 cíl; všechny musí být nejvýš 30 stop od sebe.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It cannot get up while the spell lasts. It also saves, with advantage, whenever damaged. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden tvor na dohled. Po dobu kouzla nemůže vstát. Hází si také při každém zranění, a to s výhodou. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It leaves the plane and returns to its space when the spell ends. A native waits incapacitated in a demiplane; any other goes home and stays there if the spell runs its full 1 minute. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden tvor na dohled. Opustí sféru a po skončení kouzla se vrátí na své místo. Zdejší tvor čeká neschopný v polosféře; jiný se ocitne doma a zůstane tam, vydrží-li kouzlo celou 1 minutu. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It leaves the plane and returns to its space when the spell ends. An aberration, celestial, elemental, fey or fiend stays away if the spell runs its full 1 minute. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden tvor na dohled. Opustí sféru a po skončení kouzla se vrátí na své místo. Aberace, nebešťan, elementál, víla či běs se nevrátí, vydrží-li kouzlo celou 1 minutu. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It must be of flesh. Once restrained, it saves as its turns end: 3 successes free it, 3 failures petrify it. Concentrating for the whole duration makes the stone last until cured.</source>
        <translation>Cílem je jeden tvor na dohled. Musí být z masa. Zadržený hází na konci svých tahů: 3 úspěchy ho osvobodí, po 3 neúspěších zkamení. Soustředění po celé trvání učiní zkamenění trvalým až do vyléčení.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It must understand the order, which cannot be suicidal. Defying it deals 5d10 psychic, at most once a day. Remove Curse, Greater Restoration or Wish lifts it. Slot level 7 or 8: a year; 9: until lifted.</source>
        <translation>Cílem je jeden tvor na dohled. Musí rozumět příkazu, který nesmí být sebevražedný. Vzdor způsobí 5d10 psychického zranění, nejvýš jednou denně. Zruší ho Sejmi kletbu, Mocné navrácení či Přání. Pozice 7. či 8. úrovně: rok; 9.: do zrušení.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It needs Intelligence 5 or more. It cannot get up while the spell lasts. It also saves, with advantage, whenever damaged.</source>
        <translation>Cílem je jeden tvor na dohled. Musí mít Inteligenci aspoň 5. Po dobu kouzla nemůže vstát. Hází si také při každém zranění, a to s výhodou.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It saves with advantage while fighting the caster&apos;s side. It is friendly until the caster&apos;s side damages it, and afterwards knows of the charm. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden tvor na dohled. Bojuje-li se sesilatelovou stranou, má k záchraně výhodu. Je přátelský, dokud ho sesilatelova strana nezraní, a poté o zmámení ví. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. Making it react costs the caster&apos;s reaction too. Slot level 9: 8 hours.</source>
        <translation>Cílem je jeden tvor na dohled. Bojuje-li se sesilatelovou stranou, má k záchraně výhodu. Ve stejné sféře poslouchá telepatické rozkazy (bez akce) a při každém zranění záchranu opakuje. Vynucená reakce stojí i reakci sesilatele. Pozice 9. úrovně: 8 hodin.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. With an action the caster steers it fully until the caster&apos;s next turn ends, and can then make it react by spending a reaction too. Slot level 9: 8 hours.</source>
        <translation>Cílem je jeden tvor na dohled. Bojuje-li se sesilatelovou stranou, má k záchraně výhodu. Ve stejné sféře poslouchá telepatické rozkazy (bez akce) a při každém zranění záchranu opakuje. Akcí ho sesilatel plně ovládne do konce svého příštího tahu a může ho pak za svou reakci přimět k reakci. Pozice 9. úrovně: 8 hodin.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It spends its next turn obeying one word: approach, drop, flee, grovel (fall prone) or halt, or another that the GM judges. Fails on undead, without a shared language, or if directly harmful. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Cílem je jeden tvor na dohled. Příští tah stráví plněním jednoho slova: přistup, pusť, uteč, padni (leží) či stůj, nebo jiného podle úsudku vypravěče. Selže u nemrtvých, bez společného jazyka nebo při přímé újmě. Každá vyšší úroveň pozice přidá 1 cíl; všechny musí být nejvýš 30 stop od sebe.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It spends its next turn obeying one word: approach, drop, flee, grovel (fall prone) or halt. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden tvor na dohled. Příští tah stráví plněním jednoho slova: přistup, pusť, uteč, padni (leží) či stůj. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Its maximum never falls under 1.</source>
        <translation>Cílem je jeden tvor na dohled. Jeho maximum nikdy neklesne pod 1.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. On a failure it at once spends its reaction, if it has one, fleeing as far as it can by the safest way.</source>
        <translation>Cílem je jeden tvor na dohled. Při neúspěchu ihned vydá reakci, má-li ji, a nejbezpečnější cestou uteče co nejdál.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. On a failure it loses spellcasting and the Magic action. It saves again every 30 days; Greater Restoration, Heal or Wish also cures it.</source>
        <translation>Cílem je jeden tvor na dohled. Při neúspěchu přijde o sesílání i akci Magie. Záchranu opakuje každých 30 dní; vyléčí ho také Mocné navrácení, Uzdravení či Přání.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. On a failure its Intelligence and Charisma are 1: no spells, magic items, language or communication, though it knows its friends. It saves again every 30 days; Greater Restoration, Heal or Wish also cures it.</source>
        <translation>Cílem je jeden tvor na dohled. Při neúspěchu má Inteligenci a Charisma 1: žádná kouzla, kouzelné předměty, jazyk ani dorozumívání, přátele však pozná. Záchranu opakuje každých 30 dní; vyléčí ho také Mocné navrácení, Uzdravení či Přání.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster may deafen it instead. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden tvor na dohled. Sesilatel ho může místo toho ohlušit. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster&apos;s attack hits on it deal 1d6 more force, and Perception and Survival checks to find it have advantage. Once it is at 0 hit points, a bonus action moves the mark. Slot level 3 or 4: 8 hours; 5 and up: 24 hours.</source>
        <translation>Cílem je jeden tvor na dohled. Sesilatelovy zásahy útokem mu dají o 1d6 silového zranění víc a při jeho hledání má sesilatel výhodu k Vnímání a Přežití. Klesne-li na 0 životů, bonusová akce značku přenese. Pozice 3. či 4. úrovně: 8 hodin; od 5.: 24 hodin.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster&apos;s attack hits on it deal 1d6 more necrotic, and its checks with one chosen ability have disadvantage. Once it is at 0 hit points, a later turn&apos;s bonus action moves the curse. Slot level 2: 4 hours; 3 or 4: 8 hours; 5 and up: 24 hours.</source>
        <translation>Cílem je jeden tvor na dohled. Sesilatelovy zásahy útokem mu dají o 1d6 nekrotického zranění víc a má nevýhodu k ověřením jedné zvolené vlastnosti. Klesne-li na 0 životů, bonusová akce v pozdějším tahu kletbu přenese. Pozice 2. úrovně: 4 hodiny; 3. či 4.: 8 hodin; od 5.: 24 hodin.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster&apos;s weapon hits on it deal 1d6 more, and Perception and Survival checks to find it have advantage. Once it is at 0 hit points, a later turn&apos;s bonus action moves the mark. Slot level 3 or 4: 8 hours; 5 and up: 24 hours.</source>
        <translation>Cílem je jeden tvor na dohled. Sesilatelovy zásahy zbraní mu dají o 1d6 zranění víc a při jeho hledání má sesilatel výhodu k Vnímání a Přežití. Klesne-li na 0 životů, bonusová akce v pozdějším tahu značku přenese. Pozice 3. či 4. úrovně: 8 hodin; od 5.: 24 hodin.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The damage always leaves it at least 1 hit point. The lowered maximum lasts 1 hour, or until disease is cured.</source>
        <translation>Cílem je jeden tvor na dohled. Zranění mu vždy ponechá aspoň 1 život. Snížené maximum trvá 1 hodinu, nebo do vyléčení nemoci.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Undead and constructs are unaffected.</source>
        <translation>Cílem je jeden tvor na dohled. Na nemrtvé a výtvory nepůsobí.</translation>
    </message>
    <message>
        <source>Targets one creature it grapples. One save ends both conditions.</source>
        <translation>Cílí na jednoho drženého tvora. Jedna záchrana ukončí oba stavy.</translation>
    </message>
    <message>
        <source>Targets one creature it has Charmed. It heals by the damage dealt.</source>
        <translation>Cílí na jednoho tvora, kterého zmámil. Vyléčí se o způsobené zranění.</translation>
    </message>
    <message>
        <source>Targets one creature or object in reach.</source>
        <translation>Cílem je jeden tvor či předmět v dosahu.</translation>
    </message>
    <message>
        <source>Targets one creature, or two at most 5 feet apart.</source>
        <translation>Cílem je jeden tvor, nebo dva nejvýš 5 stop od sebe.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden humanoid na dohled. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Cílem je jeden humanoid na dohled. Každá vyšší úroveň pozice přidá 1 cíl; všechny musí být nejvýš 30 stop od sebe.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It is friendly until the caster&apos;s side damages it, and afterwards knows of the charm. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden humanoid na dohled. Bojuje-li se sesilatelovou stranou, má k záchraně výhodu. Je přátelský, dokud ho sesilatelova strana nezraní, a poté o zmámení ví. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It is friendly until the caster&apos;s side harms it, and afterwards knows of the charm. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Cílem je jeden humanoid na dohled. Bojuje-li se sesilatelovou stranou, má k záchraně výhodu. Je přátelský, dokud mu sesilatelova strana neublíží, a poté o zmámení ví. Každá vyšší úroveň pozice přidá 1 cíl; všechny musí být nejvýš 30 stop od sebe.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. Making it react costs the caster&apos;s reaction too. Slot level 6: 10 minutes; 7: 1 hour; 8 and up: 8 hours.</source>
        <translation>Cílem je jeden humanoid na dohled. Bojuje-li se sesilatelovou stranou, má k záchraně výhodu. Ve stejné sféře poslouchá telepatické rozkazy (bez akce) a při každém zranění záchranu opakuje. Vynucená reakce stojí i reakci sesilatele. Pozice 6. úrovně: 10 minut; 7.: 1 hodina; od 8.: 8 hodin.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. With an action the caster steers it fully until the caster&apos;s next turn ends, and can then make it react by spending a reaction too. Slot level 6: 10 minutes; 7: 1 hour; 8 and up: 8 hours.</source>
        <translation>Cílem je jeden humanoid na dohled. Bojuje-li se sesilatelovou stranou, má k záchraně výhodu. Ve stejné sféře poslouchá telepatické rozkazy (bez akce) a při každém zranění záchranu opakuje. Akcí ho sesilatel plně ovládne do konce svého příštího tahu a může ho pak za svou reakci přimět k reakci. Pozice 6. úrovně: 10 minut; 7.: 1 hodina; od 8.: 8 hodin.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As each of its turns starts, it gets the caster&apos;s spellcasting modifier in temporary hit points, which go when the spell ends. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden svolný tvor. Na začátku každého svého tahu získá dočasné životy ve výši sesilatelovy sesílací opravy; s koncem kouzla zmizí. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As each of its turns starts, it gets the caster&apos;s spellcasting modifier in temporary hit points. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden svolný tvor. Na začátku každého svého tahu získá dočasné životy ve výši sesilatelovy sesílací opravy. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As mist it only flies, 10 feet and hovering, through gaps and others&apos; spaces but not liquids. Its Strength, Dexterity and Constitution saves have advantage. It cannot speak, handle things, attack or cast. Ends at 0 hit points or by its own action. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden svolný tvor. Jako mlha jen létá rychlostí 10 stop a vznáší se; projde škvírami i místy jiných, ale ne kapalinou. Má výhodu k záchranám na Sílu, Obratnost a Odolnost. Nemůže mluvit, zacházet s věcmi, útočit ani sesílat. Končí při 0 životech nebo jeho akcí. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As mist it only flies, 10 feet and hovering, through gaps and others&apos; spaces but not liquids. Its Strength, Dexterity and Constitution saves have advantage. It cannot speak, handle things, attack or cast. Ends at 0 hit points; incorporeal creatures are unaffected.</source>
        <translation>Cílem je jeden svolný tvor. Jako mlha jen létá rychlostí 10 stop a vznáší se; projde škvírami i místy jiných, ale ne kapalinou. Má výhodu k záchranám na Sílu, Obratnost a Odolnost. Nemůže mluvit, zacházet s věcmi, útočit ani sesílat. Končí při 0 životech; na nehmotné tvory nepůsobí.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It adds 1d4 to every check with one skill picked at the casting.</source>
        <translation>Cílem je jeden svolný tvor. Přičte si 1d4 ke každému ověření jedné dovednosti zvolené při seslání.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It adds 1d4 to one ability check, before or after rolling, which ends the spell.</source>
        <translation>Cílem je jeden svolný tvor. Přičte si 1d4 k jednomu ověření vlastnosti, před hodem či po něm, čímž kouzlo skončí.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It also has advantage on ability checks and cannot be surprised. A new casting ends the old one.</source>
        <translation>Cílem je jeden svolný tvor. Má výhodu i k ověřením vlastností a nelze ho překvapit. Nové seslání ukončí předchozí.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It also has advantage on ability checks. A new casting ends the old one.</source>
        <translation>Cílem je jeden svolný tvor. Má výhodu i k ověřením vlastností. Nové seslání ukončí předchozí.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It flies at 60 feet and can hover, and falls if aloft when this ends. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden svolný tvor. Létá rychlostí 60 stop a může se vznášet; je-li na konci kouzla ve vzduchu, spadne. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It flies at 60 feet, and falls if aloft when this ends. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden svolný tvor. Létá rychlostí 60 stop; je-li na konci kouzla ve vzduchu, spadne. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It gains 150 feet of darkvision.</source>
        <translation>Cílem je jeden svolný tvor. Získá vidění ve tmě na 150 stop.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It gains 60 feet of darkvision.</source>
        <translation>Cílem je jeden svolný tvor. Získá vidění ve tmě na 60 stop.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It ignores difficult terrain, and magic cannot slow, paralyze or restrain it. For 5 feet of movement it slips any nonmagical bond or grapple. It swims at its full speed. Each higher slot level adds 1 target.</source>
        <translation>Cílem je jeden svolný tvor. Nedbá těžkého terénu a magie ho nemůže zpomalit, paralyzovat ani zadržet. Za 5 stop pohybu vyklouzne z nemagických pout či uchvácení. Plave svou plnou rychlostí. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It ignores difficult terrain, and magic cannot slow, paralyze or restrain it. For 5 feet of movement it slips any nonmagical bond or grapple. Water hinders neither its movement nor its attacks.</source>
        <translation>Cílem je jeden svolný tvor. Nedbá těžkého terénu a magie ho nemůže zpomalit, paralyzovat ani zadržet. Za 5 stop pohybu vyklouzne z nemagických pout či uchvácení. Voda mu nepřekáží v pohybu ani útocích.</translation>
    </message>
    <message>
        <source>Targets one willing creature. Its armour does not matter.</source>
        <translation>Cílem je jeden svolný tvor. Na jeho zbroji nezáleží.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 1d4 instead.</source>
        <translation>Cílí jen ve svém prostoru. S polovinou životů či méně způsobí místo toho 1d4.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 1d6 instead.</source>
        <translation>Cílí jen ve svém prostoru. S polovinou životů či méně způsobí místo toho 1d6.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 2d4 instead.</source>
        <translation>Cílí jen ve svém prostoru. S polovinou životů či méně způsobí místo toho 2d4.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 2d4 instead. Dropped to 0 hit points by this poison, a target is stable, but Poisoned and Paralyzed for 1 hour even if healed.</source>
        <translation>Cílí jen ve svém prostoru. S polovinou životů či méně způsobí místo toho 2d4. Cíl sražený tímto jedem na 0 životů je stabilní, ale na 1 hodinu otrávený a paralyzovaný, i když je vyléčen.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 2d6 instead.</source>
        <translation>Cílí jen ve svém prostoru. S polovinou životů či méně způsobí místo toho 2d6.</translation>
    </message>
    <message>
        <source>Tarrasque</source>
        <translation>Tarask</translation>
    </message>
    <message>
        <source>Telekinesis</source>
        <translation>Telekineze</translation>
    </message>
    <message>
        <source>Telepathic Bond</source>
        <translation>Telepatické pouto</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleportace</translation>
    </message>
    <message>
        <source>Teleportation Circle</source>
        <translation>Teleportační kruh</translation>
    </message>
    <message>
        <source>Tells how far and which way the nearest beast or plant of a named kind is, up to 5 miles.</source>
        <translation>Prozradí směr a vzdálenost k nejbližšímu zvířeti či rostlině daného druhu do 5 mil.</translation>
    </message>
    <message>
        <source>Tells whether any deliberate trap, magical or mechanical, is in line of sight, and roughly what it does, but not where. Natural hazards do not show.</source>
        <translation>Prozradí, zda je ve výhledu záměrná past, magická či mechanická, a zhruba co dělá, ale ne kde je. Přírodní nástrahy neukáže.</translation>
    </message>
    <message>
        <source>Ten joined 10 ft. panels, or a dome or globe of radius up to 10 ft., 1 ft. thick. Creatures in the way are pushed aside and save. Each section: AC 12, 30 hit points, vulnerable to fire, immune to cold, poison and psychic. Crossing a broken one deals 5d6 cold once a turn, +1d6 per extra slot level (Constitution save for half).</source>
        <translation>Deset spojených desek po 10 stopách, nebo kopule či koule o poloměru do 10 stop, 1 stopu silná. Tvorové v cestě jsou odsunuti a házejí si. Každý díl: OČ 12, 30 životů, zranitelný ohněm, imunní vůči chladu, jedu a psychickému. Průchod zničeným dílem dá jednou za tah 5d6 chladem, +1d6 za úroveň pozice navíc (záchrana na Odolnost půlí).</translation>
    </message>
    <message>
        <source>Ten joined 10 ft. panels, or a dome or globe of radius up to 10 ft., 1 ft. thick. Creatures in the way are pushed aside and save. Each section: AC 12, 30 hit points, vulnerable to fire. Crossing a broken one deals 5d6 cold once a turn, +1d6 per extra slot level (Constitution save for half).</source>
        <translation>Deset spojených desek po 10 stopách, nebo kopule či koule o poloměru do 10 stop, 1 stopu silná. Tvorové v cestě jsou odsunuti a házejí si. Každý díl: OČ 12, 30 životů, zranitelný ohněm. Průchod zničeným dílem dá jednou za tah 5d6 chladem, +1d6 za úroveň pozice navíc (záchrana na Odolnost půlí).</translation>
    </message>
    <message>
        <source>Ten joined 10 ft. panels, or a dome or globe of radius up to 10 ft.; invisible, may float. Creatures in the way are pushed to a chosen side. Nothing physical or ethereal passes. Damage and Dispel Magic fail; Disintegrate destroys it.</source>
        <translation>Deset spojených desek po 10 stopách, nebo kopule či koule o poloměru do 10 stop; neviditelná, může se vznášet. Tvory v cestě odsune na zvolenou stranu. Nic hmotného ani éterického neprojde. Zranění a Rozptyl magii nepůsobí; zničí ji Rozklad.</translation>
    </message>
    <message>
        <source>Ten joined panels resting on stone: 10 by 10 ft. and 6 inches thick, or 10 by 20 and 3 thick; halved for spans over 20 ft. Each: AC 15, 30 hit points an inch, immune to poison and psychic. Creatures in the way are pushed aside; one being enclosed may, with a Dexterity save, move its speed as a reaction. Permanent after the full duration.</source>
        <translation>Deset spojených desek opřených o kámen: 10 × 10 stop a 6 palců silných, nebo 10 × 20 a 3 silných; poloviční při rozpětí přes 20 stop. Každá: OČ 15, 30 životů na palec, imunní vůči jedu a psychickému. Tvory v cestě odsune; uzavíraný smí po záchraně na Obratnost reakcí ujít svou rychlost. Po celém trvání zůstane navždy.</translation>
    </message>
    <message>
        <source>Ten joined panels resting on stone: 10 by 10 ft. and 6 inches thick, or 10 by 20 and 3 thick; halved for spans over 20 ft. Each: AC 15, 30 hit points an inch. Creatures in the way are pushed aside; one being enclosed may, with a Dexterity save, move its speed as a reaction. Permanent after the full duration.</source>
        <translation>Deset spojených desek opřených o kámen: 10 × 10 stop a 6 palců silných, nebo 10 × 20 a 3 silných; poloviční při rozpětí přes 20 stop. Každá: OČ 15, 30 životů na palec. Tvory v cestě odsune; uzavíraný smí po záchraně na Obratnost reakcí ujít svou rychlost. Po celém trvání zůstane navždy.</translation>
    </message>
    <message>
        <source>Tendril</source>
        <translation>Úponek</translation>
    </message>
    <message>
        <source>Tentacle</source>
        <translation>Chapadlo</translation>
    </message>
    <message>
        <source>Tentacle Attack or Fling</source>
        <translation>Útok chapadlem nebo odhození</translation>
    </message>
    <message>
        <source>Tentacle Slam</source>
        <translation>Úder chapadly</translation>
    </message>
    <message>
        <source>Tentacles</source>
        <translation>Chapadla</translation>
    </message>
    <message>
        <source>Tentacles need a grappled target.</source>
        <translation>Chapadla vyžadují uchvácený cíl.</translation>
    </message>
    <message>
        <source>Terran</source>
        <translation>teranština</translation>
    </message>
    <message>
        <source>Thaumaturgy</source>
        <translation>Divotvorství</translation>
    </message>
    <message>
        <source>The 2d6 is of the type of its Draconic Origin.</source>
        <translation>Typ zranění 2d6 určuje jeho dračí původ.</translation>
    </message>
    <message>
        <source>The GM picks its element: acid, cold, fire, lightning or poison. That sets its resistance, claws and breath.</source>
        <translation>PJ vybere živel: kyselinu, chlad, oheň, blesk nebo jed. Ten určí odolání, drápy i dech.</translation>
    </message>
    <message>
        <source>The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified for 24 hours.</source>
        <translation>Zadržený cíl záchranu opakuje na konci svého příštího tahu: úspěch ho osvobodí, při neúspěchu na 24 hodin zkamení.</translation>
    </message>
    <message>
        <source>The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified until Greater Restoration or like magic.</source>
        <translation>Zadržený cíl záchranu opakuje na konci svého příštího tahu: úspěch ho osvobodí, při neúspěchu zkamení, dokud nepomůže Mocné navrácení či podobná magie.</translation>
    </message>
    <message>
        <source>The acid damage also lowers the target&apos;s maximum hit points.</source>
        <translation>Kyselinové zranění cíli sníží i maximum životů.</translation>
    </message>
    <message>
        <source>The area is difficult terrain until the caster&apos;s next turn ends.</source>
        <translation>Oblast je těžký terén do konce příštího tahu sesilatele.</translation>
    </message>
    <message>
        <source>The area is difficult terrain. Those on the ground save at the casting and as each turn of the caster ends; concentration there needs a Constitution save. Next turn the GM may open 1d6 fissures, 10 feet wide and 1d10 × 10 deep (Dexterity save or fall). Structures take 50 bludgeoning a round. A collapse deals 5d6 bludgeoning within half its height, fells and buries (Dexterity save: only half damage; out with an action, Athletics DC 20).</source>
        <translation>Oblast je těžký terén. Tvorové na zemi si házejí při seslání a na konci každého tahu sesilatele; soustředění tam vyžaduje záchranu na Odolnost. V příštím tahu může vypravěč otevřít 1d6 trhlin, 10 stop širokých a 1d10 × 10 hlubokých (záchrana na Obratnost, jinak pád). Stavby utrpí 50 drtivého zranění za kolo. Zřícení dá do poloviny výšky stavby 5d6 drtivého, srazí a zavalí (záchrana na Obratnost: jen půl zranění; ven akcí, Atletika SO 20).</translation>
    </message>
    <message>
        <source>The area is difficult terrain. Those on the ground save at the casting and as each turn of the caster ends; failure also breaks concentration. As that first turn ends the caster may open 1d6 fissures, 10 feet wide and 1d10 × 10 deep (Dexterity save or fall). Structures take 50 bludgeoning a round. A collapse deals 12d6 bludgeoning within half its height, fells and buries (Dexterity save: only half damage; out with an action, Athletics DC 20).</source>
        <translation>Oblast je těžký terén. Tvorové na zemi si házejí při seslání a na konci každého tahu sesilatele; neúspěch přeruší i soustředění. Na konci prvního tahu může sesilatel otevřít 1d6 trhlin, 10 stop širokých a 1d10 × 10 hlubokých (záchrana na Obratnost, jinak pád). Stavby utrpí 50 drtivého zranění za kolo. Zřícení dá do poloviny výšky stavby 12d6 drtivého, srazí a zavalí (záchrana na Obratnost: jen půl zranění; ven akcí, Atletika SO 20).</translation>
    </message>
    <message>
        <source>The attacks can be mixed.</source>
        <translation>Útoky lze kombinovat.</translation>
    </message>
    <message>
        <source>The attacks can be mixed. The two spear attacks are thrown.</source>
        <translation>Útoky lze kombinovat. Dva útoky kopím jsou vrhy.</translation>
    </message>
    <message>
        <source>The beak follows only if the tentacles hit, and on that target.</source>
        <translation>Zobák následuje, jen když chapadla zasáhnou, a na tentýž cíl.</translation>
    </message>
    <message>
        <source>The caster Dashes at once, and later can Dash with a bonus action.</source>
        <translation>Sesilatel ihned Sprintuje a později může Sprintovat bonusovou akcí.</translation>
    </message>
    <message>
        <source>The caster and 10 willing creatures become clouds: fly 300 ft., resist bludgeoning, piercing and slashing, hover, never Prone, and can only Dash or change form. Changing either way takes 1 minute, Stunned. At the end they sink 60 ft. a round for 1 minute, then fall.</source>
        <translation>Sesilatel a 10 svolných tvorů se změní v oblaka: létání 300 stop, odolání drtivému, bodnému a sečnému, vznášení, nelze je srazit; smějí jen sprintovat či měnit podobu. Každá změna trvá 1 minutu ve stavu Ochromený. Na konci 1 minutu klesají 60 stop za kolo, pak padají.</translation>
    </message>
    <message>
        <source>The caster and 10 willing creatures become clouds: fly 300 ft., resist nonmagical weapons, and can only Dash or change form. Changing either way takes 1 minute, Incapacitated and immobile. At the end they sink 60 ft. a round for 1 minute, then fall.</source>
        <translation>Sesilatel a 10 svolných tvorů se změní v oblaka: létání 300 stop, odolání nemagickým zbraním; smějí jen sprintovat či měnit podobu. Každá změna trvá 1 minutu ve stavu Neschopný a bez pohybu. Na konci 1 minutu klesají 60 stop za kolo, pak padají.</translation>
    </message>
    <message>
        <source>The caster and 5 willing creatures teleport to a sanctuary, set beforehand by casting this there.</source>
        <translation>Sesilatel a 5 svolných tvorů se teleportuje do útočiště, předem určeného sesláním na místě.</translation>
    </message>
    <message>
        <source>The caster and 5 willing creatures teleport to a sanctuary, set beforehand by casting this there. It must be tied to the caster&apos;s deity.</source>
        <translation>Sesilatel a 5 svolných tvorů se teleportuje do útočiště, předem určeného sesláním na místě. Musí být spjaté s jeho božstvem.</translation>
    </message>
    <message>
        <source>The caster and chosen creatures in the area get +10 to Stealth and leave no tracks.</source>
        <translation>Sesilatel a zvolení tvorové v oblasti mají +10 k Nenápadnosti a nenechávají stopy.</translation>
    </message>
    <message>
        <source>The caster and chosen creatures in the area get +10 to Stealth and leave no tracks. Only magic can track them.</source>
        <translation>Sesilatel a zvolení tvorové v oblasti mají +10 k Nenápadnosti a nenechávají stopy. Vystopuje je jen magie.</translation>
    </message>
    <message>
        <source>The caster becomes a kind of creature it has seen, of CR up to its level or CR, no construct or undead. It keeps mental scores, proficiencies and type, speech and spellcasting. It keeps its hit points and gains the form&apos;s as temporary ones, lost at the end. An action changes form again, without more hit points. Gear drops or resizes. Needs components worth 1500 gp.</source>
        <translation>Sesilatel se stane druhem tvora, který viděl, s nebezpečností do své úrovně či nebezpečnosti, ne výtvorem či nemrtvým. Ponechá si duševní vlastnosti, zdatnosti a typ, řeč a sesílání. Své životy si nechá a životy podoby získá jako dočasné, do konce kouzla. Akce podobu znovu změní, životy nepřidá. Výbava spadne nebo se přizpůsobí. Vyžaduje suroviny za 1500 zl.</translation>
    </message>
    <message>
        <source>The caster becomes a kind of creature it has seen, of CR up to its level, no construct or undead. It keeps mental scores, proficiencies and class features; it gains no spellcasting, legendary or lair actions. It has the form&apos;s hit points; at 0 it reverts and leftover damage carries over. An action changes form again, without more hit points. Gear drops, melds or is worn. Needs components worth 1500 gp.</source>
        <translation>Sesilatel se stane druhem tvora, který viděl, s nebezpečností do své úrovně, ne výtvorem či nemrtvým. Ponechá si duševní vlastnosti, zdatnosti a schopnosti povolání; nezíská sesílání, legendární akce ani akce doupěte. Má životy podoby; na 0 se vrátí a zbytek zranění se přenese. Akce podobu znovu změní, životy nepřidá. Výbava spadne, splyne či zůstane na těle. Vyžaduje suroviny za 1500 zl.</translation>
    </message>
    <message>
        <source>The caster enters the bordering Ethereal Plane: it passes through things, moves up or down at double cost, sees 60 feet, and interacts only with what is ethereal. Returning inside something shunts it out for 2 force damage a foot. Each higher slot level takes 3 willing creatures within 10 feet, counting the caster.</source>
        <translation>Sesilatel vstoupí do přilehlé Éterické sféry: prochází věcmi, stoupá i klesá za dvojnásobek pohybu, vidí na 60 stop a působí jen na éterické a naopak. Návrat do obsazeného místa ho vytlačí za 2 silová zranění na stopu. Každá vyšší úroveň pozice vezme 3 svolné tvory do 10 stop včetně sesilatele.</translation>
    </message>
    <message>
        <source>The caster grasps the literal sense of all speech and signing, and of writing it touches (1 minute a page). Codes and symbols stay hidden.</source>
        <translation>Sesilatel chápe doslovný smysl každé řeči i znakování a písma, kterého se dotýká (1 minuta na stranu). Šifry a symboly neodhalí.</translation>
    </message>
    <message>
        <source>The caster grasps the literal sense of all speech, and of writing it touches (1 minute a page). Codes and symbols stay hidden.</source>
        <translation>Sesilatel chápe doslovný smysl každé řeči a písma, kterého se dotýká (1 minuta na stranu). Šifry a symboly neodhalí.</translation>
    </message>
    <message>
        <source>The caster hides in stone: it cannot see out, listens with disadvantage and may cast on itself. Leaving takes 5 ft. of movement and ends it. Partly destroying or reshaping the stone deals 6d6 force, destroying or transmuting it 50; both expel it Prone.</source>
        <translation>Sesilatel se skryje v kameni: nevidí ven, naslouchá s nevýhodou a smí kouzlit na sebe. Odchod stojí 5 stop pohybu a kouzlo ukončí. Částečné zničení či přetvarování kamene dá 6d6 silového zranění, zničení či proměna 50; obojí ho vyvrhne ležícího.</translation>
    </message>
    <message>
        <source>The caster hides in stone: it cannot see out, listens with disadvantage and may cast on itself. Leaving takes movement and ends it. Partly destroying or reshaping the stone deals 6d6 bludgeoning, destroying or transmuting it 50; both expel it Prone.</source>
        <translation>Sesilatel se skryje v kameni: nevidí ven, naslouchá s nevýhodou a smí kouzlit na sebe. Odchod stojí pohyb a kouzlo ukončí. Částečné zničení či přetvarování kamene dá 6d6 drtivého zranění, zničení či proměna 50; obojí ho vyvrhne ležícího.</translation>
    </message>
    <message>
        <source>The caster knows the distance, direction and shortest (not safest) way to a familiar, fixed, specific place on the same plane. Needs a component worth 100 gp.</source>
        <translation>Sesilatel zná vzdálenost, směr a nejkratší (ne nejbezpečnější) cestu ke známému, nehybnému a určitému místu ve stejné sféře. Vyžaduje surovinu za 100 zl.</translation>
    </message>
    <message>
        <source>The caster makes an Intelligence save, DC 15. Success: 5 questions, each answered in one word. Failure: 6d6 psychic and incapacitated until a long rest or Greater Restoration.</source>
        <translation>Sesilatel si hodí záchranu na Inteligenci se SO 15. Úspěch: 5 otázek s jednoslovnými odpověďmi. Neúspěch: 6d6 psychického zranění a je neschopný do dlouhého odpočinku či Mocného navrácení.</translation>
    </message>
    <message>
        <source>The caster makes an Intelligence save, DC 15. Success: 5 questions, each answered in one word. Failure: 6d6 psychic and no actions, reading, understanding or sensible speech until a long rest or Greater Restoration.</source>
        <translation>Sesilatel si hodí záchranu na Inteligenci se SO 15. Úspěch: 5 otázek s jednoslovnými odpověďmi. Neúspěch: 6d6 psychického zranění a nemůže jednat, číst, rozumět ani smysluplně mluvit do dlouhého odpočinku či Mocného navrácení.</translation>
    </message>
    <message>
        <source>The caster may count the die of any Charisma check as 15, and lie-detecting magic always finds it honest.</source>
        <translation>Sesilatel smí kostku každého ověření Charismatu počítat jako 15 a magie odhalující lež ho má vždy za pravdomluvného.</translation>
    </message>
    <message>
        <source>The caster may force the save on a creature in sight that the area reaches, or that enters or ends a turn there. A creature saves at most once a turn. The caster can Disengage with a bonus action.</source>
        <translation>Sesilatel může k záchraně přimět tvora na dohled, kterého oblast dostihne nebo který tam vstoupí či skončí tah. Tvor si hází nejvýš jednou za tah. Sesilatel se může Odpoutat bonusovou akcí.</translation>
    </message>
    <message>
        <source>The caster notices magic within 30 feet. An action shows which visible creatures or objects bear it, and its school. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>Sesilatel vycítí magii do 30 stop. Akcí zjistí, kteří viditelní tvorové či předměty ji nesou, a její školu. Nepronikne 1 stopou kamene, hlíny či dřeva, 1 palcem kovu ani tenkým olovem.</translation>
    </message>
    <message>
        <source>The caster notices magic within 30 feet. An action shows which visible creatures or objects bear it, and its school. Thin lead blocks it, as do metal (1 inch), stone (1 foot) and wood or earth (3 feet).</source>
        <translation>Sesilatel vycítí magii do 30 stop. Akcí zjistí, kteří viditelní tvorové či předměty ji nesou, a její školu. Nepronikne 3 stopami dřeva či hlíny, 1 stopou kamene, 1 palcem kovu ani tenkým olovem.</translation>
    </message>
    <message>
        <source>The caster or a willing messenger, unable to act or move, enters and shapes the dreams of a known sleeper on the same plane and talks with it. A nightmare allows 10 words and forces a Wisdom save (disadvantage if the caster has a piece of its body): on a failure the rest is wasted and it wakes to 3d6 psychic.</source>
        <translation>Sesilatel či svolný posel, neschopný jednat a hýbat se, vstoupí do snů známého spáče ve stejné sféře, utváří je a mluví s ním. Noční můra dovolí 10 slov a vynutí záchranu na Moudrost (s nevýhodou, má-li sesilatel kousek jeho těla): při neúspěchu odpočinek propadne a cíl po probuzení utrpí 3d6 psychického zranění.</translation>
    </message>
    <message>
        <source>The caster or a willing messenger, unable to act or move, enters and shapes the dreams of a known sleeper on the same plane and talks with it. A nightmare allows 10 words and forces a Wisdom save: on a failure the rest is wasted and it wakes to 3d6 psychic.</source>
        <translation>Sesilatel či svolný posel, neschopný jednat a hýbat se, vstoupí do snů známého spáče ve stejné sféře, utváří je a mluví s ním. Noční můra dovolí 10 slov a vynutí záchranu na Moudrost: při neúspěchu odpočinek propadne a cíl po probuzení utrpí 3d6 psychického zranění.</translation>
    </message>
    <message>
        <source>The caster regains half the damage dealt as hit points, and may attack again as an action each turn.</source>
        <translation>Sesilatel si vyléčí polovinu způsobeného zranění a každý tah smí akcí útočit znovu.</translation>
    </message>
    <message>
        <source>The caster rolls 1d20 as each own turn ends: on 11 or more it is on the Ethereal Plane, out of reach and seeing 60 feet. It returns as its next turn starts, within 10 feet of where it left.</source>
        <translation>Sesilatel si na konci každého svého tahu hodí 1d20: při 11 a více je v Éterické sféře, mimo dosah, a vidí na 60 stop. Vrátí se na začátku svého příštího tahu do 10 stop od místa zmizení.</translation>
    </message>
    <message>
        <source>The caster rolls 1d6 as each own turn ends: on 4 or more it is on the Ethereal Plane, out of reach and seeing 60 feet. It returns as its next turn starts, within 10 feet of where it left.</source>
        <translation>Sesilatel si na konci každého svého tahu hodí 1d6: při 4 a více je v Éterické sféře, mimo dosah, a vidí na 60 stop. Vrátí se na začátku svého příštího tahu do 10 stop od místa zmizení.</translation>
    </message>
    <message>
        <source>The caster sees all round through an invisible floating eye with 30 feet of darkvision. A bonus action moves it 30 feet. Solid barriers stop it, but a 1-inch gap is enough.</source>
        <translation>Sesilatel vidí všemi směry neviditelným létajícím okem s viděním ve tmě na 30 stop. Bonusová akce ho posune o 30 stop. Pevné překážky ho zastaví, ale stačí mu škvíra 1 palec.</translation>
    </message>
    <message>
        <source>The caster sees all round through an invisible floating eye with 30 feet of darkvision. An action moves it 30 feet. Solid barriers stop it, but a 1-inch gap is enough.</source>
        <translation>Sesilatel vidí všemi směry neviditelným létajícím okem s viděním ve tmě na 30 stop. Akce ho posune o 30 stop. Pevné překážky ho zastaví, ale stačí mu škvíra 1 palec.</translation>
    </message>
    <message>
        <source>The caster sees what is invisible or ethereal.</source>
        <translation>Sesilatel vidí neviditelné a éterické.</translation>
    </message>
    <message>
        <source>The caster takes 1d4+1 consecutive turns. Ends early on affecting another creature or its gear, or on going over 1000 ft. away.</source>
        <translation>Sesilatel má 1d4+1 tahů po sobě. Skončí dřív, ovlivní-li jiného tvora či jeho výbavu nebo se vzdálí přes 1000 stop.</translation>
    </message>
    <message>
        <source>The caster talks with beasts and may sway them. They know at least their surroundings and the last day&apos;s events.</source>
        <translation>Sesilatel mluví se zvířaty a může je přemlouvat. Znají aspoň své okolí a události posledního dne.</translation>
    </message>
    <message>
        <source>The caster teleports to a spot seen, pictured or given by direction and distance, with one willing creature from within 5 feet. If the spot is occupied, nobody moves and each takes 4d6 force.</source>
        <translation>Sesilatel se teleportuje na místo, které vidí, vybaví si nebo určí směrem a vzdáleností, s jedním svolným tvorem do 5 stop. Je-li místo obsazené, nikdo se nepřesune a každý utrpí 4d6 silového zranění.</translation>
    </message>
    <message>
        <source>The caster teleports to a spot seen, pictured or given by direction and distance, with one willing creature no larger than itself from within 5 feet. If the spot is occupied, nobody moves and each takes 4d6 force.</source>
        <translation>Sesilatel se teleportuje na místo, které vidí, vybaví si nebo určí směrem a vzdáleností, s jedním svolným nejvýš stejně velkým tvorem do 5 stop. Je-li místo obsazené, nikdo se nepřesune a každý utrpí 4d6 silového zranění.</translation>
    </message>
    <message>
        <source>The caster teleports to a visible free spot within 30 ft.</source>
        <translation>Sesilatel se teleportuje na viděné volné místo do 30 stop.</translation>
    </message>
    <message>
        <source>The caster&apos;s hits on creatures inside deal 2d8 more (acid, cold, fire or lightning, chosen per attack), +1d8 per higher slot level. Enemies find the ground there difficult terrain.</source>
        <translation>Sesilatelovy zásahy tvorů uvnitř zraňují o 2d8 víc (kyselina, chlad, oheň či blesk, volí se u každého útoku), +1d8 za vyšší úroveň pozice. Pro nepřátele je tam těžký terén.</translation>
    </message>
    <message>
        <source>The caster&apos;s next weapon hit deals 2d6 more radiant, +1d6 per higher slot level. For the rest of the spell that target glows dimly for 5 feet and cannot be invisible.</source>
        <translation>Sesilatelův příští zásah zbraní způsobí o 2d6 zářivého zranění víc, +1d6 za vyšší úroveň pozice. Cíl pak do konce kouzla šeře svítí na 5 stop a nemůže být neviditelný.</translation>
    </message>
    <message>
        <source>The caster&apos;s soul enters a 500 gp vessel. Its only action: return, or possess a visible unwarded humanoid, whose soul is then trapped; success protects for 24 hours. It uses the host&apos;s hit points, physical scores, speed and senses. Leaving is an action. If the host dies, the caster dies unless it makes a Charisma save at its own DC within 100 ft. of the vessel. If the vessel breaks or the spell ends, a displaced soul without its living body within 100 ft. dies.</source>
        <translation>Duše sesilatele vejde do nádoby za 500 zl. Jediná akce: návrat, nebo posednutí viděného nechráněného humanoida, jehož duše pak uvízne; úspěch chrání 24 hodin. Používá hostitelovy životy, tělesné vlastnosti, rychlost a smysly. Odchod je akce. Zemře-li hostitel, sesilatel přežije jen se záchranou na Charisma proti svému SO do 100 stop od nádoby. Při zničení nádoby či konci kouzla zemře duše, jež nemá své živé tělo do 100 stop.</translation>
    </message>
    <message>
        <source>The caster&apos;s soul enters a 500 gp vessel. Its only action: return, or possess a visible unwarded humanoid, whose soul is then trapped; success protects for 24 hours. It uses the host&apos;s statistics but its own mental scores and class features. Leaving is an action. If the host dies, the caster dies unless it makes a Charisma save at its own DC within 100 ft. of the vessel. If the vessel breaks or the spell ends, a displaced soul without its living body within 100 ft. dies.</source>
        <translation>Duše sesilatele vejde do nádoby za 500 zl. Jediná akce: návrat, nebo posednutí viděného nechráněného humanoida, jehož duše pak uvízne; úspěch chrání 24 hodin. Používá hostitelovy statistiky, ale své duševní vlastnosti a schopnosti povolání. Odchod je akce. Zemře-li hostitel, sesilatel přežije jen se záchranou na Charisma proti svému SO do 100 stop od nádoby. Při zničení nádoby či konci kouzla zemře duše, jež nemá své živé tělo do 100 stop.</translation>
    </message>
    <message>
        <source>The curse costs 3d6 maximum hit points per 24 hours; at 0 the target dies and crumbles. Remove Curse or like magic lifts it.</source>
        <translation>Kletba ubírá 3d6 z maxima životů za 24 hodin; při 0 cíl zemře a rozpadne se. Zruší ji Sejmi kletbu či podobná magie.</translation>
    </message>
    <message>
        <source>The curse gives disadvantage on every ability check and on Wis saves.</source>
        <translation>Kletba dává nevýhodu ke všem ověřením a k záchranám na Moudrost.</translation>
    </message>
    <message>
        <source>The curse lowers maximum hit points by 3d6 every 24 hours. Anyone this hit drops to 0 crumbles to dust, dead. Long rests do not restore the victim&apos;s maximum.</source>
        <translation>Kletba každých 24 hodin sníží maximum životů o 3d6. Koho zásah srazí na 0, zemře a rozpadne se v prach. Dlouhý odpočinek oběti maximum neobnoví.</translation>
    </message>
    <message>
        <source>The curse lowers maximum hit points by 3d6 every 24 hours. Anyone this hit drops to 0 crumbles to dust, dead. Long rests do nothing for the cursed.</source>
        <translation>Kletba každých 24 hodin sníží maximum životů o 3d6. Koho zásah srazí na 0, zemře a rozpadne se v prach. Prokletému dlouhý odpočinek nic nedá.</translation>
    </message>
    <message>
        <source>The curse makes every rest useless until Remove Curse or like magic lifts it.</source>
        <translation>Kletba maří každý odpočinek, dokud ji nezruší Sejmi kletbu či podobná magie.</translation>
    </message>
    <message>
        <source>The damage is per 5 ft. moved on this ground. Difficult terrain. Anyone who missed the casting notices it only with Perception against the spell&apos;s DC.</source>
        <translation>Zranění platí za každých 5 stop pohybu po této zemi. Těžký terén. Kdo neviděl seslání, všimne si jen Vnímáním proti SO kouzla.</translation>
    </message>
    <message>
        <source>The damage is per 5 ft. moved on this ground. Difficult terrain. Anyone who missed the casting notices it only with a Search action and Perception or Survival against the spell&apos;s DC.</source>
        <translation>Zranění platí za každých 5 stop pohybu po této zemi. Těžký terén. Kdo neviděl seslání, všimne si jen akcí Hledání a Vnímáním či Přežitím proti SO kouzla.</translation>
    </message>
    <message>
        <source>The damage type is that of its Draconic Origin.</source>
        <translation>Typ zranění určuje jeho dračí původ.</translation>
    </message>
    <message>
        <source>The darts always hit, all at once, split freely among visible creatures.</source>
        <translation>Střely zasáhnou vždy a naráz, libovolně rozdělené mezi viděné tvory.</translation>
    </message>
    <message>
        <source>The disease is harmless for 1 minute, when any magical cure works. Then the victim heals only underwater, takes 1d12 acid per 10 minutes dry, and needs Heal or a cure of level 6+.</source>
        <translation>Nemoc 1 minutu neškodí a vyléčí ji jakákoli léčba kouzlem. Pak se oběť léčí jen pod vodou, za každých 10 minut na suchu utrpí 1d12 kyselinou a pomůže jen Uzdravení či léčba úrovně 6+.</translation>
    </message>
    <message>
        <source>The extra dice of a higher slot may be radiant instead.</source>
        <translation>Kostky navíc za vyšší pozici mohou být místo toho zářivé.</translation>
    </message>
    <message>
        <source>The fear ends early on damage, or when the victim ends a turn unable to see it. Whoever saves is immune to this for 24 hours.</source>
        <translation>Strach skončí dřív při zranění nebo když ho oběť na konci tahu nevidí. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>The gas lightly obscures for 1 minute, unless strong wind clears it. Whoever starts a turn in it saves. The Poisoned have no reactions, and an action or a bonus action, never both.</source>
        <translation>Plyn slabě zahaluje 1 minutu nebo do silného větru. Hází si, kdo v něm začne tah. Otrávený nemá reakce a má buď akci, nebo bonusovou akci.</translation>
    </message>
    <message>
        <source>The later damage comes once, only after a failure, and does not grow with the slot.</source>
        <translation>Pozdější zranění přijde jednou, jen po neúspěchu, a s pozicí neroste.</translation>
    </message>
    <message>
        <source>The line starts at the caster.</source>
        <translation>Dráha začíná u sesilatele.</translation>
    </message>
    <message>
        <source>The line starts at the caster. Unattended flammables ignite.</source>
        <translation>Dráha začíná u sesilatele. Volné hořlaviny vzplanou.</translation>
    </message>
    <message>
        <source>The maximum drops by the hit&apos;s damage until Greater Restoration or like magic; at 0 the target dies.</source>
        <translation>Maximum klesne o zranění ze zásahu, dokud nepomůže Mocné navrácení či podobná magie; při 0 cíl umírá.</translation>
    </message>
    <message>
        <source>The next attack on the target has advantage.</source>
        <translation>Příští útok proti cíli má výhodu.</translation>
    </message>
    <message>
        <source>The rays may share a target or be split.</source>
        <translation>Paprsky mohou mít jeden cíl i různé.</translation>
    </message>
    <message>
        <source>The shortsword must already be drawn.</source>
        <translation>Krátký meč už musí být tasený.</translation>
    </message>
    <message>
        <source>The spell lasts 24 hours.</source>
        <translation>Kouzlo trvá 24 hodin.</translation>
    </message>
    <message>
        <source>The target gets no reactions.</source>
        <translation>Cíl nemá reakce.</translation>
    </message>
    <message>
        <source>The target gets no reactions. The target must choose between an action and a bonus action.</source>
        <translation>Cíl nemá reakce. Cíl musí volit mezi akcí a bonusovou akcí.</translation>
    </message>
    <message>
        <source>The target glows dimly for 10 ft. and invisibility does not help it.</source>
        <translation>Cíl slabě svítí na 10 stop a neviditelnost mu nepomůže.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower.</source>
        <translation>Cíl je o 10 stop pomalejší.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower. A thrown weapon comes straight back, hit or miss.</source>
        <translation>Cíl je o 10 stop pomalejší. Vržená zbraň se ihned vrátí, ať zasáhne, nebo ne.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower. The target gets no bonus action or reaction, and must choose between moving and acting. A thrown weapon comes straight back, hit or miss.</source>
        <translation>Cíl je o 10 stop pomalejší. Nemá bonusovou akci ani reakci a musí volit mezi pohybem a akcí. Vržená zbraň se ihned vrátí, ať zasáhne, nebo ne.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower. Water gives no resistance against this fire. A successful save avoids all but the damage.</source>
        <translation>Cíl je o 10 stop pomalejší. Voda proti tomuto ohni nedává odolání. Úspěšná záchrana odvrátí vše kromě zranění.</translation>
    </message>
    <message>
        <source>The target is itself or one creature that sees or hears it.</source>
        <translation>Cílem je on sám nebo jeden tvor, který ho vidí či slyší.</translation>
    </message>
    <message>
        <source>The target is itself or someone it sees.</source>
        <translation>Cílem je on sám nebo někdo, koho vidí.</translation>
    </message>
    <message>
        <source>The target jumps three times as far.</source>
        <translation>Cíl skáče třikrát dál.</translation>
    </message>
    <message>
        <source>The target loses 1d4 Strength until any rest, and dies at 0. A humanoid so slain, unless evil, spawns a shadow after 1d4 hours.</source>
        <translation>Cíl ztratí 1d4 Síly do jakéhokoli odpočinku a při 0 umírá. Z takto zabitého humanoida, není-li zlý, povstane za 1d4 hodin stín.</translation>
    </message>
    <message>
        <source>The target loses 1d4 Strength, dying at 0. A humanoid so killed becomes a shadow in 1d4 hours.</source>
        <translation>Cíl ztratí 1d4 Síly a při 0 zemře. Takto zabitý humanoid se za 1d4 hodin stane stínem.</translation>
    </message>
    <message>
        <source>The target must be Charmed by it. The maximum drops on a successful save too.</source>
        <translation>Cíl musí být jím zmámený. Maximum klesá i při úspěšné záchraně.</translation>
    </message>
    <message>
        <source>The target must be Charmed or Grappled by it. It takes the memories of a humanoid that this drops to 0.</source>
        <translation>Cíl musí být jím zmámený nebo uchvácený. Získá vzpomínky humanoida, kterého takto srazí na 0.</translation>
    </message>
    <message>
        <source>The target must be Large at most. It holds one victim at a time. Restrained ends with the grapple.</source>
        <translation>Jen proti nejvýše velkému tvorovi. Drží vždy jen jednu oběť. Zadržení končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>The target must be Medium or smaller. It can hold only one target this way. It carries the target in its own space at full speed. The other conditions end with the grapple.</source>
        <translation>Cíl musí být nejvýše střední. Takto udrží jen jeden cíl. Cíl nese ve svém prostoru bez zpomalení. Ostatní stavy končí spolu s uchvácením.</translation>
    </message>
    <message>
        <source>The target must be Prone.</source>
        <translation>Cíl musí ležet.</translation>
    </message>
    <message>
        <source>The target must be in its grapple.</source>
        <translation>Cíl musí držet uchvácený.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. It swallows only targets up to Large. It can hold up to 4 targets this way. A swallowed target is no longer Grappled and has total cover from outside. After 50 or more damage from inside in one turn, it makes a DC 25 Constitution save as that turn ends; failure spits all out, Prone, within 10 feet. Once it is dead, crawling out, Prone, costs 15 feet of movement.</source>
        <translation>Cíl musí držet uchvácený. Spolkne jen nejvýše velký cíl. Nejvyšší počet takto držených cílů: 4. Spolknutý cíl už není uchvácený a má zvenčí úplný kryt. Utrpí-li v jednom tahu zevnitř aspoň 50 zranění, hází si na jeho konci záchranu na Odolnost se SO 25; při neúspěchu všechny vyvrhne ležící do 10 stop. Po jeho smrti lze vylézt za 15 stop pohybu a skončit vleže.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. One save ends both conditions.</source>
        <translation>Cíl musí držet uchvácený. Jedna záchrana ukončí oba stavy.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold only one target this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns starts, it deals 6d6 acid damage to those it holds. After 30 or more damage from inside in one turn, it makes a DC 14 Constitution save as that turn ends; failure spits all out, Prone, within 10 feet. Once it is dead, crawling out, Prone, costs 15 feet of movement.</source>
        <translation>Cíl musí držet uchvácený. Cíl musí být nejvýše velký. Takto udrží jen jeden cíl. Spolknutý cíl už není uchvácený a má zvenčí úplný kryt. Na začátku každého svého tahu způsobí drženým kyselinové zranění 6d6. Utrpí-li v jednom tahu zevnitř aspoň 30 zranění, hází si na jeho konci záchranu na Odolnost se SO 14; při neúspěchu všechny vyvrhne ležící do 10 stop. Po jeho smrti lze vylézt za 15 stop pohybu a skončit vleže.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold up to 2 targets this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns starts, it deals 3d6 acid damage to those it holds. Add 3d6 fire damage to that. After 30 or more damage from inside in one turn, it makes a DC 15 Constitution save as that turn ends; failure spits all out, Prone, within 5 feet. Once it is dead, crawling out, Prone, costs 15 feet of movement.</source>
        <translation>Cíl musí držet uchvácený. Cíl musí být nejvýše velký. Nejvyšší počet takto držených cílů: 2. Spolknutý cíl už není uchvácený a má zvenčí úplný kryt. Na začátku každého svého tahu způsobí drženým kyselinové zranění 3d6. K tomu přidejte ohnivé zranění 3d6. Utrpí-li v jednom tahu zevnitř aspoň 30 zranění, hází si na jeho konci záchranu na Odolnost se SO 15; při neúspěchu všechny vyvrhne ležící do 5 stop. Po jeho smrti lze vylézt za 15 stop pohybu a skončit vleže.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold up to 3 targets this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns starts, it deals 5d6 acid damage to those it holds. After 30 or more damage from inside in one turn, it makes a DC 21 Constitution save as that turn ends; failure spits all out, Prone, within 5 feet. Once it is dead, crawling out, Prone, costs 20 feet of movement.</source>
        <translation>Cíl musí držet uchvácený. Cíl musí být nejvýše velký. Nejvyšší počet takto držených cílů: 3. Spolknutý cíl už není uchvácený a má zvenčí úplný kryt. Na začátku každého svého tahu způsobí drženým kyselinové zranění 5d6. Utrpí-li v jednom tahu zevnitř aspoň 30 zranění, hází si na jeho konci záchranu na Odolnost se SO 21; při neúspěchu všechny vyvrhne ležící do 5 stop. Po jeho smrti lze vylézt za 20 stop pohybu a skončit vleže.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold up to 6 targets this way. A swallowed target is no longer Grappled and has total cover from outside. The held target cannot teleport. As each of its turns starts, it deals 16d6 acid damage to those it holds. After 60 or more damage from inside in one turn, it makes a DC 20 Constitution save as that turn ends; failure spits all out, Prone, within 10 feet. Once it is dead, crawling out, Prone, costs 20 feet of movement.</source>
        <translation>Cíl musí držet uchvácený. Cíl musí být nejvýše velký. Nejvyšší počet takto držených cílů: 6. Spolknutý cíl už není uchvácený a má zvenčí úplný kryt. Držený cíl se nemůže teleportovat. Na začátku každého svého tahu způsobí drženým kyselinové zranění 16d6. Utrpí-li v jednom tahu zevnitř aspoň 60 zranění, hází si na jeho konci záchranu na Odolnost se SO 20; při neúspěchu všechny vyvrhne ležící do 10 stop. Po jeho smrti lze vylézt za 20 stop pohybu a skončit vleže.</translation>
    </message>
    <message>
        <source>The target must be in its space. The target must be Large or smaller. The held target cannot use verbal components. As each of its turns starts, it deals 2d6 thunder damage to those it holds.</source>
        <translation>Cíl musí být v jeho prostoru. Cíl musí být nejvýše velký. Držený cíl nemůže používat verbální složky. Na začátku každého svého tahu způsobí drženým hromové zranění 2d6.</translation>
    </message>
    <message>
        <source>The target must be in its space. The target must be Medium or smaller. A failed save pushes the target up to 20 feet away. A successful save avoids all but the damage.</source>
        <translation>Cíl musí být v jeho prostoru. Cíl musí být nejvýše střední. Při neúspěchu je cíl odtlačen až o 20 stop. Úspěšná záchrana odvrátí vše kromě zranění.</translation>
    </message>
    <message>
        <source>The target must be in its space. The victim&apos;s ability checks have disadvantage too.</source>
        <translation>Cíl musí být v jeho prostoru. Oběť má nevýhodu i k ověřením vlastností.</translation>
    </message>
    <message>
        <source>The target must be willing or Charmed by it. The halved damage of a success lowers the maximum too. The lowered maximum lasts until a long rest; at 0 the target dies.</source>
        <translation>Cíl musí být svolný nebo jím zmámený. Maximum snižuje i poloviční zranění při úspěchu. Snížené maximum trvá do dlouhého odpočinku; při 0 cíl umírá.</translation>
    </message>
    <message>
        <source>The target must be willing, Grappled, Incapacitated or Restrained. The biter heals as much as the necrotic damage.</source>
        <translation>Cíl musí být svolný, uchvácený, neschopný nebo zadržený. Útočník se vyléčí o tolik, kolik činí nekrotické zranění.</translation>
    </message>
    <message>
        <source>The target saves again as its next turn ends: success frees it, failure makes it Petrified instead.</source>
        <translation>Na konci svého příštího tahu si cíl hází znovu: úspěch ho osvobodí, při neúspěchu místo toho zkamení.</translation>
    </message>
    <message>
        <source>The target saves again as its next turn ends: success frees it, failure makes it Petrified instead. Petrification lasts 24 hours.</source>
        <translation>Na konci svého příštího tahu si cíl hází znovu: úspěch ho osvobodí, při neúspěchu místo toho zkamení. Zkamenění trvá 24 hodin.</translation>
    </message>
    <message>
        <source>The target saves again as its next turn ends: success frees it, failure makes it Petrified instead. Seeing its own reflection in the cone makes it save too.</source>
        <translation>Na konci svého příštího tahu si cíl hází znovu: úspěch ho osvobodí, při neúspěchu místo toho zkamení. Uvidí-li v kuželu svůj odraz, hází si také.</translation>
    </message>
    <message>
        <source>The target then saves again. A second failure leaves it Paralyzed for 1 minute, with a new save as each of its turns ends.</source>
        <translation>Pak si cíl hází znovu. Při druhém neúspěchu je 1 minutu paralyzovaný a na konci každého svého tahu záchranu opakuje.</translation>
    </message>
    <message>
        <source>The target then saves again; a second failure leaves it Unconscious for 1 min. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Pak si cíl hází znovu; při druhém neúspěchu upadne na 1 min do bezvědomí. Spáče probudí zranění nebo něčí akce do 5 stop.</translation>
    </message>
    <message>
        <source>The target then saves again; a second failure leaves it Unconscious for 10 min. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Pak si cíl hází znovu; při druhém neúspěchu upadne na 10 min do bezvědomí. Spáče probudí zranění nebo něčí akce do 5 stop.</translation>
    </message>
    <message>
        <source>The target understands all speech and signing, and anyone with a language understands it.</source>
        <translation>Cíl rozumí každé řeči i znakování a jemu rozumí každý, kdo zná nějaký jazyk.</translation>
    </message>
    <message>
        <source>The target understands all speech, and anyone with a language understands it.</source>
        <translation>Cíl rozumí každé řeči a jemu rozumí každý, kdo zná nějaký jazyk.</translation>
    </message>
    <message>
        <source>The target wakes when the poison ends or someone spends an action shaking it.</source>
        <translation>Cíl se probudí, když otrava skončí nebo jím někdo akcí zatřese.</translation>
    </message>
    <message>
        <source>The target&apos;s next attack has disadvantage.</source>
        <translation>Příští útok cíle má nevýhodu.</translation>
    </message>
    <message>
        <source>The target&apos;s next attack has disadvantage. The hit pushes the target up to 15 feet away.</source>
        <translation>Příští útok cíle má nevýhodu. Zásah ho odtlačí až o 15 stop.</translation>
    </message>
    <message>
        <source>The target&apos;s nonmagical armour gets a lasting, stacking -1 AC and is destroyed at AC 10.</source>
        <translation>Nemagická zbroj cíle dostane trvalý sčítající se postih -1 k OČ a při OČ 10 je zničena.</translation>
    </message>
    <message>
        <source>The target&apos;s nonmagical armour loses 1 AC, and is ruined at AC 10. Mending removes the penalty.</source>
        <translation>Nemagická zbroj cíle ztratí 1 OČ a při OČ 10 se zničí. Postih odstraní kouzlo Oprava.</translation>
    </message>
    <message>
        <source>The target&apos;s nonmagical metal armour gets a lasting, stacking -1 AC and is destroyed at AC 10.</source>
        <translation>Nemagická kovová zbroj cíle dostane trvalý sčítající se postih -1 k OČ a při OČ 10 je zničena.</translation>
    </message>
    <message>
        <source>The target&apos;s speed is halved. The target gets no reactions. The target must choose between an action and a bonus action.</source>
        <translation>Cíl má poloviční rychlost. Cíl nemá reakce. Cíl musí volit mezi akcí a bonusovou akcí.</translation>
    </message>
    <message>
        <source>The target, creature or flammable object, burns until doused with an action.</source>
        <translation>Cíl, tvor či hořlavý předmět, hoří, dokud ho někdo akcí neuhasí.</translation>
    </message>
    <message>
        <source>The two daggers alone are thrown.</source>
        <translation>Samotné dvě dýky se vrhají.</translation>
    </message>
    <message>
        <source>The type may instead be acid, cold, lightning, poison or thunder. If any two damage dice match, it jumps to a new target within 30 feet, with fresh rolls; at most one jump per slot level. Needs a component worth 50 gp.</source>
        <translation>Typem může být také kyselina, chlad, blesk, jed či hrom. Padne-li na dvou kostkách zranění totéž, přeskočí s novými hody na nový cíl do 30 stop; nejvýš jeden skok za úroveň pozice. Vyžaduje surovinu za 50 zl.</translation>
    </message>
    <message>
        <source>The victim saves again every 24 hours: success cures, failure lowers maximum hit points by 1d10. Long rests do not restore the victim&apos;s maximum.</source>
        <translation>Oběť si každých 24 hodin hází znovu: úspěch ji vyléčí, neúspěch sníží maximum životů o 1d10. Dlouhý odpočinek oběti maximum neobnoví.</translation>
    </message>
    <message>
        <source>There are 3 bolts, each aimed at a target it sees.</source>
        <translation>Blesky jsou 3, každý míří na viděný cíl.</translation>
    </message>
    <message>
        <source>These are prepared cleric spells.</source>
        <translation>Jde o připravená kouzla klerika.</translation>
    </message>
    <message>
        <source>These are prepared cleric spells. It needs no material components.</source>
        <translation>Jde o připravená kouzla klerika. Nepotřebuje surovinové složky.</translation>
    </message>
    <message>
        <source>These are prepared cleric spells. Its spells need words alone.</source>
        <translation>Jde o připravená kouzla klerika. K jeho kouzlům stačí slova.</translation>
    </message>
    <message>
        <source>These are prepared druid spells.</source>
        <translation>Jde o připravená kouzla druida.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells.</source>
        <translation>Jde o připravená kouzla kouzelníka.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells. Before a fight it casts these on itself: Mage Armor, Stoneskin, Mind Blank.</source>
        <translation>Jde o připravená kouzla kouzelníka. Před bojem na sebe sešle: Mágova zbroj, Kamenná kůže, Prázdná mysl.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells. It needs no material components.</source>
        <translation>Jde o připravená kouzla kouzelníka. Nepotřebuje surovinové složky.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells. Its spells need words alone.</source>
        <translation>Jde o připravená kouzla kouzelníka. K jeho kouzlům stačí slova.</translation>
    </message>
    <message>
        <source>They must have different targets.</source>
        <translation>Musejí mít různé cíle.</translation>
    </message>
    <message>
        <source>Thieves&apos; cant plus any two languages</source>
        <translation>zlodějská hantýrka a navíc dva libovolné jazyky</translation>
    </message>
    <message>
        <source>Third Roar</source>
        <translation>Třetí řev</translation>
    </message>
    <message>
        <source>This disease keeps the target Poisoned until cured. It saves again each 24 hours; failure lowers its maximum hit points by 1d10 until then, and at 0 it dies.</source>
        <translation>Otrava trvá do vyléčení nemoci. Každých 24 hodin cíl záchranu opakuje; neúspěch mu do té doby sníží maximum životů o 1d10 a při 0 umírá.</translation>
    </message>
    <message>
        <source>This disease keeps the target Poisoned until cured. It saves again each 24 hours; failure lowers its maximum hit points by 1d10 until then, and at 0 it dies. A success cures it.</source>
        <translation>Otrava trvá do vyléčení nemoci. Každých 24 hodin cíl záchranu opakuje; neúspěch mu do té doby sníží maximum životů o 1d10 a při 0 umírá. Úspěch nemoc vyléčí.</translation>
    </message>
    <message>
        <source>This goes off at its death.</source>
        <translation>Spustí se při jeho smrti.</translation>
    </message>
    <message>
        <source>This goes off at its death. Slain away from home (the Abyss), it revives there at once, fully healed.</source>
        <translation>Spustí se při jeho smrti. Zemře-li mimo domov (Propast), ihned tam ožije s plnými životy.</translation>
    </message>
    <message>
        <source>This hurts whoever hits it in melee. Nonmagical ammunition that damages it is destroyed. A nonmagical weapon that does so by contact gets a stacking -1 to hit and breaks at -5. Mending removes the penalty. It dissolves 2 feet of ordinary wood or metal a minute.</source>
        <translation>Zraní toho, kdo ho zasáhne zblízka. Nemagické střelivo, které ho zraní, se zničí. Nemagická zbraň, která ho zraní dotykem, dostane sčítající se postih -1 k zásahu a při -5 se zničí. Postih odstraní kouzlo Oprava. Za minutu rozleptá 2 stopy obyčejného dřeva či kovu.</translation>
    </message>
    <message>
        <source>This needs at least 1 hit point left.</source>
        <translation>Musí mu zbývat aspoň 1 život.</translation>
    </message>
    <message>
        <source>Thorn Burst</source>
        <translation>Sprška trnů</translation>
    </message>
    <message>
        <source>Three attacks need Hasten in the same turn.</source>
        <translation>Tři útoky vyžadují zrychlení v témže tahu.</translation>
    </message>
    <message>
        <source>Three-Quarters Cover</source>
        <translation>Tříčtvrteční kryt</translation>
    </message>
    <message>
        <source>Thrown, it deals 1d6+2 instead.</source>
        <translation>Při vrhu způsobí místo toho 1d6+2.</translation>
    </message>
    <message>
        <source>Thug</source>
        <translation>Hrdlořez</translation>
    </message>
    <message>
        <source>Thunderbolt</source>
        <translation>Úder blesku</translation>
    </message>
    <message>
        <source>Thunderclap</source>
        <translation>Zahřmění</translation>
    </message>
    <message>
        <source>Thundercloud</source>
        <translation>Bouřkový mrak</translation>
    </message>
    <message>
        <source>Thunderous Bellow</source>
        <translation>Hromový řev</translation>
    </message>
    <message>
        <source>Thunderous Mace</source>
        <translation>Hromový palcát</translation>
    </message>
    <message>
        <source>Thunderous Slam</source>
        <translation>Hromový úder</translation>
    </message>
    <message>
        <source>Thunderwave</source>
        <translation>Hromová vlna</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tygr</translation>
    </message>
    <message>
        <source>Time Stop</source>
        <translation>Zastav čas</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>drobný tvor</translation>
    </message>
    <message>
        <source>Tiny Hut</source>
        <translation>Malá chatka</translation>
    </message>
    <message>
        <source>To target anyone by sight it needs a DC 5 flat check.</source>
        <translation>K zacílení zrakem potřebuje prostý hod se SO 5.</translation>
    </message>
    <message>
        <source>To target it takes a DC 5 flat check. Areas are not affected.</source>
        <translation>K zacílení na něj je třeba prostý hod se SO 5. Oblastí se to netýká.</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>Jazyky</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Dotyk</translation>
    </message>
    <message>
        <source>Touching a web, it can pinpoint everyone else who touches that web.</source>
        <translation>Dotýká-li se pavučiny, zná přesnou polohu všech, kdo se jí také dotýkají.</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>Rváč</translation>
    </message>
    <message>
        <source>Tough Boss</source>
        <translation>Vůdce rváčů</translation>
    </message>
    <message>
        <source>Toxic Ink</source>
        <translation>Jedovatý inkoust</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Výcvik</translation>
    </message>
    <message>
        <source>Trample</source>
        <translation>Udupání</translation>
    </message>
    <message>
        <source>Trampling Charge</source>
        <translation>Dupavá zteč</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Průhlednost</translation>
    </message>
    <message>
        <source>Transport via Plants</source>
        <translation>Přenos rostlinami</translation>
    </message>
    <message>
        <source>Trash Lob</source>
        <translation>Hod odpadky</translation>
    </message>
    <message>
        <source>Treant</source>
        <translation>Ent</translation>
    </message>
    <message>
        <source>Treasure Sense</source>
        <translation>Čich na poklady</translation>
    </message>
    <message>
        <source>Tree Club</source>
        <translation>Kyj z kmene</translation>
    </message>
    <message>
        <source>Tree Stride</source>
        <translation>Stromový krok</translation>
    </message>
    <message>
        <source>Tribal Warrior</source>
        <translation>Kmenový válečník</translation>
    </message>
    <message>
        <source>Triceratops</source>
        <translation>Triceratops</translation>
    </message>
    <message>
        <source>Troll</source>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Troll Limb</source>
        <translation>Trollí končetina</translation>
    </message>
    <message>
        <source>Troll Spawn</source>
        <translation>Trollí zárodek</translation>
    </message>
    <message>
        <source>True Polymorph</source>
        <translation>Pravá proměna</translation>
    </message>
    <message>
        <source>True Resurrection</source>
        <translation>Pravé zmrtvýchvstání</translation>
    </message>
    <message>
        <source>True Seeing</source>
        <translation>Pravdivé vidění</translation>
    </message>
    <message>
        <source>True Strike</source>
        <translation>Přesný úder</translation>
    </message>
    <message>
        <source>Tsunami</source>
        <translation>Cunami</translation>
    </message>
    <message>
        <source>Tunneler</source>
        <translation>Razič tunelů</translation>
    </message>
    <message>
        <source>Turn Defiance</source>
        <translation>Vzdor odvracení</translation>
    </message>
    <message>
        <source>Turn Resistance</source>
        <translation>Odolnost vůči odvracení</translation>
    </message>
    <message>
        <source>Turns a Small or Medium humanoid&apos;s bones into a skeleton, or its corpse into a zombie. A bonus action orders any of them within 60 feet. Without orders they Dodge and avoid harm. Control lasts 24 hours; recasting in time renews it for up to 4 instead. Each higher slot level raises or renews 2 more.</source>
        <translation>Z kostí malého či středního humanoida vytvoří kostlivce, z mrtvoly zombii. Bonusová akce velí kterýmkoli do 60 stop. Bez rozkazů Uhýbají a vyhýbají se újmě. Nadvláda trvá 24 hodin; včasné nové seslání ji místo toho obnoví až nad 4. Každá vyšší úroveň pozice oživí či udrží o 2 víc.</translation>
    </message>
    <message>
        <source>Turns a Small or Medium humanoid&apos;s bones into a skeleton, or its corpse into a zombie. A bonus action orders any of them within 60 feet. Without orders they only defend themselves. Control lasts 24 hours; recasting in time renews it for up to 4 instead. Each higher slot level raises or renews 2 more.</source>
        <translation>Z kostí malého či středního humanoida vytvoří kostlivce, z mrtvoly zombii. Bonusová akce velí kterýmkoli do 60 stop. Bez rozkazů se jen brání. Nadvláda trvá 24 hodin; včasné nové seslání ji místo toho obnoví až nad 4. Každá vyšší úroveň pozice oživí či udrží o 2 víc.</translation>
    </message>
    <message>
        <source>Turns raw material in sight into a product up to Large (a 10-foot cube), or Medium (a 5-foot cube) if metal or stone. No creatures or magic items; fine work such as arms needs the tool proficiency.</source>
        <translation>Změní surovinu na dohled ve výrobek, nejvýš velký (krychle 10 stop), z kovu či kamene střední (krychle 5 stop). Ne tvory ani kouzelné předměty; náročná práce jako zbraně vyžaduje zdatnost s nástroji.</translation>
    </message>
    <message>
        <source>Tusk</source>
        <translation>Kel</translation>
    </message>
    <message>
        <source>Tusks</source>
        <translation>Kly</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Dvě hlavy</translation>
    </message>
    <message>
        <source>Two hits on one Medium or smaller target grapple it (escape DC 14), and Engulf follows.</source>
        <translation>Dva zásahy téhož nejvýše středního cíle ho uchvátí (únik SO 14) a následuje Pohlcení.</translation>
    </message>
    <message>
        <source>Two-Headed</source>
        <translation>Dvouhlavost</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+1.</source>
        <translation>Obouruč nablízko je zranění samotné zbraně 1d10+1.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+2.</source>
        <translation>Obouruč nablízko je zranění samotné zbraně 1d10+2.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+3.</source>
        <translation>Obouruč nablízko je zranění samotné zbraně 1d10+3.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+4.</source>
        <translation>Obouruč nablízko je zranění samotné zbraně 1d10+4.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d8+1.</source>
        <translation>Obouruč nablízko je zranění samotné zbraně 1d8+1.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d8+2.</source>
        <translation>Obouruč nablízko je zranění samotné zbraně 1d8+2.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d8.</source>
        <translation>Obouruč nablízko je zranění samotné zbraně 1d8.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 2d8+4.</source>
        <translation>Obouruč nablízko je zranění samotné zbraně 2d8+4.</translation>
    </message>
    <message>
        <source>Two-handed it deals 1d8. With Shillelagh it is +4 to hit and deals 1d8+2.</source>
        <translation>Obouruč způsobí 1d8. S kouzlem Šilejla má +4 k zásahu a způsobí 1d8+2.</translation>
    </message>
    <message>
        <source>Tyrannosaurus Rex</source>
        <translation>Tyranosaurus rex</translation>
    </message>
    <message>
        <source>Umbral Dagger</source>
        <translation>Stínová dýka</translation>
    </message>
    <message>
        <source>Unarmed Strike</source>
        <translation>Úder beze zbraně</translation>
    </message>
    <message>
        <source>Unattended flammable objects catch fire.</source>
        <translation>Hořlavé předměty, které nikdo nenese, vzplanou.</translation>
    </message>
    <message>
        <source>Unconscious</source>
        <translation>V bezvědomí</translation>
    </message>
    <message>
        <source>Undead Fortitude</source>
        <translation>Výdrž nemrtvých</translation>
    </message>
    <message>
        <source>Undead Restoration</source>
        <translation>Obnova nemrtvého</translation>
    </message>
    <message>
        <source>Undercommon</source>
        <translation>temnobecná řeč</translation>
    </message>
    <message>
        <source>Underwater Camouflage</source>
        <translation>Maskování pod vodou</translation>
    </message>
    <message>
        <source>Underwater its Stealth has advantage.</source>
        <translation>Pod vodou má výhodu k Nenápadnosti.</translation>
    </message>
    <message>
        <source>Underwater only. Others find the area heavily obscured, and save on ending a turn in it. It clears after its next turn or in a strong current.</source>
        <translation>Jen pod vodou. Pro ostatní je oblast hustě zahalená a házejí si, když v ní skončí tah. Zmizí po jeho příštím tahu nebo v silném proudu.</translation>
    </message>
    <message>
        <source>Underwater only. The ink heavily obscures for 1 minute unless a strong current clears it. It may then Dash with a bonus action.</source>
        <translation>Jen pod vodou. Inkoust 1 minutu hustě zahaluje, nerozptýlí-li ho silný proud. Pak může bonusovou akcí sprintovat.</translation>
    </message>
    <message>
        <source>Underwater, it swims half its speed. This movement provokes no opportunity attacks.</source>
        <translation>Pod vodou uplave polovinu své rychlosti. Tento pohyb nevyvolává příležitostné útoky.</translation>
    </message>
    <message>
        <source>Underwater, it swims its full speed. This movement provokes no opportunity attacks.</source>
        <translation>Pod vodou uplave celou svou rychlost. Tento pohyb nevyvolává příležitostné útoky.</translation>
    </message>
    <message>
        <source>Undoes one lock, bar or jam on a visible object, or suspends Arcane Lock for 10 minutes. Heard 300 ft. away.</source>
        <translation>Uvolní jeden zámek, závoru či zaseknutí viděného předmětu, nebo na 10 minut potlačí Mystický zámek. Je slyšet na 300 stop.</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Jednorožec</translation>
    </message>
    <message>
        <source>Unicorn&apos;s Blessing</source>
        <translation>Požehnání jednorožce</translation>
    </message>
    <message>
        <source>Unless exempted, undead, fiends, fey, elementals and celestials cannot enter, nor charm, frighten or possess anyone inside. Add one effect, for chosen creatures (a Charisma save ignores it): no fear, fear, darkness, daylight, silence, shared speech, no teleports or planar travel, no undead from the buried, or resistance or vulnerability to one nonphysical damage type. It cannot overlap another. Uses up components worth 1000 gp.</source>
        <translation>Nemají-li výjimku, nebešťané, elementálové, víly, běsi a nemrtví nemohou vstoupit ani uvnitř nikoho zmámit, vystrašit či posednout. Navíc jeden účinek pro zvolené tvory (záchrana na Charisma ho ruší): žádný strach, strach, tma, denní světlo, ticho, společná řeč, zákaz teleportace a cest sférami, pohřbení nevstanou jako nemrtví, nebo odolnost či zranitelnost vůči jednomu nefyzickému typu zranění. Nesmí se překrývat s jiným. Spotřebuje suroviny za 1000 zl.</translation>
    </message>
    <message>
        <source>Unless it is Incapacitated, it may force the save on anyone starting a turn in range while they see each other. An unsurprised creature may look away instead and cannot see it until its own next turn; looking back means saving at once. Its own reflection within 30 ft. in bright light affects it too. Failing by 5 or more petrifies at once. The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified until Greater Restoration or like magic.</source>
        <translation>Není-li neschopný, může k záchraně přimět každého, kdo začne tah v dosahu, pokud se navzájem vidí. Nepřekvapený tvor může odvrátit zrak a do svého příštího tahu ho nevidí; podívá-li se, hází hned. Vlastní odraz do 30 stop v jasném světle působí i na něj. Neúspěch o 5 a více znamená okamžité zkamenění. Zadržený cíl záchranu opakuje na konci svého příštího tahu: úspěch ho osvobodí, při neúspěchu zkamení, dokud nepomůže Mocné navrácení či podobná magie.</translation>
    </message>
    <message>
        <source>Unless it is Incapacitated, it may force the save on anyone starting a turn in range while they see each other. An unsurprised creature may look away instead and cannot see it until its own next turn; looking back means saving at once. Its own reflection within 30 ft. in bright light affects it too. The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified until Greater Restoration or like magic.</source>
        <translation>Není-li neschopný, může k záchraně přimět každého, kdo začne tah v dosahu, pokud se navzájem vidí. Nepřekvapený tvor může odvrátit zrak a do svého příštího tahu ho nevidí; podívá-li se, hází hned. Vlastní odraz do 30 stop v jasném světle působí i na něj. Zadržený cíl záchranu opakuje na konci svého příštího tahu: úspěch ho osvobodí, při neúspěchu zkamení, dokud nepomůže Mocné navrácení či podobná magie.</translation>
    </message>
    <message>
        <source>Unnerving Gaze</source>
        <translation>Znepokojivý pohled</translation>
    </message>
    <message>
        <source>Unnerving Mask</source>
        <translation>Znepokojivá maska</translation>
    </message>
    <message>
        <source>Unseen Servant</source>
        <translation>Neviditelný služebník</translation>
    </message>
    <message>
        <source>Unsettling Visage</source>
        <translation>Zneklidňující tvář</translation>
    </message>
    <message>
        <source>Until it is seen to move or act, spotting it takes a DC 15 Perception check.</source>
        <translation>Dokud ho nikdo neviděl v pohybu či akci, odhalí ho jen ověření Vnímání se SO 15.</translation>
    </message>
    <message>
        <source>Until it moves or attacks, noticing it needs DC 15 Perception. Whoever walks into it unawares is Surprised.</source>
        <translation>Dokud se nepohne či nezaútočí, odhalí ho jen Vnímání SO 15. Kdo do něj nevědomky vejde, je překvapený.</translation>
    </message>
    <message>
        <source>Until the caster&apos;s next turn ends, a portal 10 ft. across leads to a permanent circle on this plane whose sigils it knows. Daily casting in one spot for a year makes it permanent. Consumes 50 gp of components.</source>
        <translation>Do konce příštího tahu sesilatele vede portál o průměru 10 stop do trvalého kruhu v této sféře, jehož znaky zná. Denní sesílání na témže místě po celý rok z něj udělá trvalé. Spotřebuje suroviny za 50 zl.</translation>
    </message>
    <message>
        <source>Until the disease is cured, only magic heals the target, and it loses 1d6 maximum hit points per 24 hours, dying at 0.</source>
        <translation>Do vyléčení nemoci léčí cíl jen magie a každých 24 hodin ztrácí 1d6 z maxima životů; při 0 umírá.</translation>
    </message>
    <message>
        <source>Up to 10 willing creatures can also breathe water.</source>
        <translation>Až 10 svolných tvorů může dýchat i pod vodou.</translation>
    </message>
    <message>
        <source>Up to 10 willing creatures walk on liquids; lava&apos;s heat still hurts. A submerged one rises 60 ft. a round.</source>
        <translation>Až 10 svolných tvorů chodí po kapalinách; žár lávy dál zraňuje. Ponořený stoupá 60 stop za kolo.</translation>
    </message>
    <message>
        <source>Up to 10 willing creatures walk on liquids; lava&apos;s heat still hurts. Diving or surfacing is a bonus action; a fall goes through.</source>
        <translation>Až 10 svolných tvorů chodí po kapalinách; žár lávy dál zraňuje. Ponoření či vynoření je bonusová akce; pád hladinou projde.</translation>
    </message>
    <message>
        <source>Up to 12 visible creatures that hear and understand. The course of action must seem feasible, fit 25 words and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side. A level 7 slot makes it 10 days, level 8 makes it 30, level 9 makes it 366.</source>
        <translation>Až 12 viděných tvorů, kteří slyší a rozumějí. Návrh musí být splnitelný, mít nejvýš 25 slov a nesmí zjevně škodit. Cíl ho plní, dokud neskončí nebo ho nezraní sesilatelova strana. Pozice 7: 10 dní; 8: 30 dní; 9: 366 dní.</translation>
    </message>
    <message>
        <source>Up to 12 visible creatures that hear and understand. The course of action must sound reasonable, fit two sentences and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side. Creatures immune to charm are unaffected. A level 7 slot makes it 10 days, level 8 makes it 30, level 9 makes it 366.</source>
        <translation>Až 12 viděných tvorů, kteří slyší a rozumějí. Návrh musí znít rozumně, mít nejvýš dvě věty a nesmí zjevně škodit. Cíl ho plní, dokud neskončí nebo ho nezraní sesilatelova strana. Nepůsobí na tvory imunní vůči zmámení. Pozice 7: 10 dní; 8: 30 dní; 9: 366 dní.</translation>
    </message>
    <message>
        <source>Up to 2 trees it sees become allies with its statistics, but mute, with Int and Cha 1 and only Slam. Each lasts 1 day, or until slain, over 120 ft. away, dismissed with a bonus action, or its animator dies.</source>
        <translation>Až 2 viděné stromy se stanou spojenci s jeho statistikami, jsou však němé, mají Inteligenci a Charisma 1 a jen Úder. Každý vydrží 1 den, nebo dokud není zabit, dál než 120 stop, propuštěn bonusovou akcí či dokud oživovatel nezemře.</translation>
    </message>
    <message>
        <source>Up to 3 creatures in sight. Each higher slot level adds 1 target.</source>
        <translation>Až 3 tvorové na dohled. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Up to 3 creatures. Current hit points rise along with the maximum.</source>
        <translation>Až 3 tvorové. S maximem se zvýší i současné životy.</translation>
    </message>
    <message>
        <source>Up to 3 creatures. Each higher slot level adds 1 target.</source>
        <translation>Až 3 tvorové. Každá vyšší úroveň pozice přidá 1 cíl.</translation>
    </message>
    <message>
        <source>Up to 3 creatures. Each higher slot level adds 1 target. Needs a component worth 5 gp.</source>
        <translation>Až 3 tvorové. Každá vyšší úroveň pozice přidá 1 cíl. Vyžaduje surovinu za 5 zl.</translation>
    </message>
    <message>
        <source>Up to 4 floating lights, or one glowing Medium figure; each is dim for 10 feet. A bonus action moves them 60 feet. Each must stay in range and within 20 feet of another.</source>
        <translation>Až 4 létající světla, nebo jedna zářící střední postava; každé šeře svítí na 10 stop. Bonusová akce je posune o 60 stop. Každé musí zůstat v dosahu a do 20 stop od jiného.</translation>
    </message>
    <message>
        <source>Up to 5 creatures in range throughout; they also gain a short rest. Each benefits once per long rest.</source>
        <translation>Až 5 tvorů, kteří jsou celou dobu v dosahu; získají i krátký odpočinek. Každý jen jednou za dlouhý odpočinek.</translation>
    </message>
    <message>
        <source>Up to 50 ft. long, 15 high, 1 thick, on any path. The save is made as the wall appears. Stops gases, gaseous creatures, fliers up to Small and ordinary missiles, but not boulders.</source>
        <translation>Až 50 stop dlouhá, 15 vysoká, 1 silná, libovolně vedená. Záchrana se hází při vzniku zdi. Zastaví plyny, plynné tvory, nejvýš malé letce a běžné střely, ne však balvany.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures.</source>
        <translation>Až 6 zvolených tvorů.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures. Undead and constructs gain nothing.</source>
        <translation>Až 6 zvolených tvorů. Na nemrtvé a výtvory nepůsobí.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures: half speed, -2 on Dexterity saves, no reactions, an action or a bonus action but not both, one attack a turn. On 11+ on 1d20, a one-action spell also needs its next turn&apos;s action, or is lost.</source>
        <translation>Až 6 zvolených tvorů: poloviční rychlost, -2 k záchranám na Obratnost, žádné reakce, buď akce, nebo bonusová akce, jeden útok za tah. Při 11+ na 1d20 chce kouzlo za akci i akci příštího tahu, jinak propadne.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures: half speed, -2 on Dexterity saves, no reactions, an action or a bonus action but not both, one attack per Attack action. Somatic spells fail 25% of the time.</source>
        <translation>Až 6 zvolených tvorů: poloviční rychlost, -2 k záchranám na Obratnost, žádné reakce, buď akce, nebo bonusová akce, jeden útok za akci Útok. Kouzla s pohybovou složkou na 25 % selžou.</translation>
    </message>
    <message>
        <source>Up to 6 visible creatures.</source>
        <translation>Až 6 viděných tvorů.</translation>
    </message>
    <message>
        <source>Up to 6 visible creatures. Undead and constructs gain nothing.</source>
        <translation>Až 6 viděných tvorů. Na nemrtvé a výtvory nepůsobí.</translation>
    </message>
    <message>
        <source>Up to 8 willing creatures of Intelligence 3 or more talk mind to mind anywhere on one plane, with no shared tongue needed.</source>
        <translation>Až 8 svolných tvorů s Inteligencí aspoň 3 spolu mluví myslí kdekoli v téže sféře, i bez společné řeči.</translation>
    </message>
    <message>
        <source>Up to 8 willing creatures that know some language talk mind to mind anywhere on one plane, with no shared tongue needed.</source>
        <translation>Až 8 svolných tvorů znalých nějakého jazyka spolu mluví myslí kdekoli v téže sféře, i bez společné řeči.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends.</source>
        <translation>Použijte na konci každého jeho tahu.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. Flammable objects catch fire too. Burning lasts until put out; dropping Prone as an action does that.</source>
        <translation>Použijte na konci každého jeho tahu. Vzplanou i hořlavé předměty. Hoření trvá do uhašení; stačí si akcí lehnout na zem.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. It chooses who is affected.</source>
        <translation>Použijte na konci každého jeho tahu. Vybírá, na koho to působí.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. It chooses who is affected. This stops while it is Incapacitated.</source>
        <translation>Použijte na konci každého jeho tahu. Vybírá, na koho to působí. Nefunguje, když je neschopný.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. It works only underwater. The cursed breathe air and water, heal only underwater, and on land take 1d12 acid damage per 10 minutes unless kept wet.</source>
        <translation>Použijte na konci každého jeho tahu. Funguje jen pod vodou. Prokletí dýchají na vzduchu i ve vodě, léčí se jen pod vodou a na souši bez vlhčení utrpí každých 10 minut kyselinové zranění 1d12.</translation>
    </message>
    <message>
        <source>Use this on the amulet&apos;s wearer when an attack hits them; it counts against that attack.</source>
        <translation>Použijte na nositele amuletu, když ho zasáhne útok; platí už proti němu.</translation>
    </message>
    <message>
        <source>Use this right after it damages someone already Bloodied. It first moves up to half its speed.</source>
        <translation>Použijte hned poté, co zraní někoho už těžce zraněného. Nejprve se pohne až o polovinu rychlosti.</translation>
    </message>
    <message>
        <source>Use this underwater when someone ends a turn within 5 feet. Ink heavily obscures a 5-foot cube around it for 1 minute, unless a current clears it. It then swims up to its speed.</source>
        <translation>Použijte pod vodou, když někdo ukončí tah do 5 stop. Inkoust na 1 minutu hustě zahalí krychli o hraně 5 stop kolem něj, nerozptýlí-li ho proud. Pak odplave až o svou rychlost.</translation>
    </message>
    <message>
        <source>Use this when a creature in range starts a turn and they see each other. The fear ends with that turn. Whoever saves is immune to this for 24 hours.</source>
        <translation>Použijte, když tvor v dosahu začne tah a vidí se navzájem. Strach končí s tímto tahem. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Use this when an attack hits it.</source>
        <translation>Použijte, když ho zasáhne útok.</translation>
    </message>
    <message>
        <source>Use this when it is damaged underwater. Ink heavily obscures a 10-foot cube around it for 1 minute, unless a current clears it. It then swims up to its speed.</source>
        <translation>Použijte, když je zraněn pod vodou. Inkoust na 1 minutu hustě zahalí krychli o hraně 10 stop kolem něj, nerozptýlí-li ho proud. Pak odplave až o svou rychlost.</translation>
    </message>
    <message>
        <source>Used as the target&apos;s turn starts; the fear ends with that turn. One target; each must see the other.</source>
        <translation>Použije se na začátku tahu cíle; strach s tímto tahem končí. Jeden cíl; musejí se navzájem vidět.</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>V, M</source>
        <translation>V, S</translation>
    </message>
    <message>
        <source>V, S</source>
        <translation>V, P</translation>
    </message>
    <message>
        <source>V, S, M</source>
        <translation>V, P, S</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Upír</translation>
    </message>
    <message>
        <source>Vampire Familiar</source>
        <translation>Upírův služebník</translation>
    </message>
    <message>
        <source>Vampire Spawn</source>
        <translation>Upíří zplozenec</translation>
    </message>
    <message>
        <source>Vampire Weakness</source>
        <translation>Upíří slabost</translation>
    </message>
    <message>
        <source>Vampire Weaknesses</source>
        <translation>Upíří slabiny</translation>
    </message>
    <message>
        <source>Vampiric Connection</source>
        <translation>Upíří pouto</translation>
    </message>
    <message>
        <source>Vampiric Touch</source>
        <translation>Upíří dotyk</translation>
    </message>
    <message>
        <source>Vanish</source>
        <translation>Zmizení</translation>
    </message>
    <message>
        <source>Variable Illumination</source>
        <translation>Proměnlivá záře</translation>
    </message>
    <message>
        <source>Venomous Snake</source>
        <translation>Jedovatá zmije</translation>
    </message>
    <message>
        <source>Verdant Wisp</source>
        <translation>Zelená bludička</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veterán</translation>
    </message>
    <message>
        <source>Vicious Mockery</source>
        <translation>Zlomyslný výsměch</translation>
    </message>
    <message>
        <source>Victims roll every Strength-based d20 with disadvantage and deal 1d10 less damage. This does not stack.</source>
        <translation>Oběti mají nevýhodu k hodům d20 na Sílu a působí o 1d10 menší zranění. Účinek se nesčítá.</translation>
    </message>
    <message>
        <source>Victims roll every Strength-based d20 with disadvantage and deal 1d4 less damage. This does not stack.</source>
        <translation>Oběti mají nevýhodu k hodům d20 na Sílu a působí o 1d4 menší zranění. Účinek se nesčítá.</translation>
    </message>
    <message>
        <source>Victims roll every Strength-based d20 with disadvantage and deal 1d6 less damage. This does not stack.</source>
        <translation>Oběti mají nevýhodu k hodům d20 na Sílu a působí o 1d6 menší zranění. Účinek se nesčítá.</translation>
    </message>
    <message>
        <source>Vile Appearance</source>
        <translation>Ohavný vzhled</translation>
    </message>
    <message>
        <source>Vile Slime</source>
        <translation>Ohavný sliz</translation>
    </message>
    <message>
        <source>Vine Lash</source>
        <translation>Šlehnutí šlahounem</translation>
    </message>
    <message>
        <source>Vine Staff</source>
        <translation>Révová hůl</translation>
    </message>
    <message>
        <source>Violet Fungus</source>
        <translation>Fialová houba</translation>
    </message>
    <message>
        <source>Vitriolic Sphere</source>
        <translation>Žíravá koule</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>Vír</translation>
    </message>
    <message>
        <source>Vrock</source>
        <translation>Vrok</translation>
    </message>
    <message>
        <source>Vulture</source>
        <translation>Sup</translation>
    </message>
    <message>
        <source>Wakeful</source>
        <translation>Bdělost</translation>
    </message>
    <message>
        <source>Wall of Fire</source>
        <translation>Ohnivá zeď</translation>
    </message>
    <message>
        <source>Wall of Force</source>
        <translation>Silová zeď</translation>
    </message>
    <message>
        <source>Wall of Ice</source>
        <translation>Ledová zeď</translation>
    </message>
    <message>
        <source>Wall of Stone</source>
        <translation>Kamenná zeď</translation>
    </message>
    <message>
        <source>Wall of Thorns</source>
        <translation>Trnová zeď</translation>
    </message>
    <message>
        <source>Walls and corners do not block it.</source>
        <translation>Zdi ani rohy tomu nebrání.</translation>
    </message>
    <message>
        <source>War Cry</source>
        <translation>Válečný pokřik</translation>
    </message>
    <message>
        <source>War Pick</source>
        <translation>Válečný krumpáč</translation>
    </message>
    <message>
        <source>Warding Bond</source>
        <translation>Ochranné pouto</translation>
    </message>
    <message>
        <source>Wards 2500 square feet, 20 high; chosen people or a password are exempt. Corridors: thick fog, and a 50% wrong turn at forks. Doors: Arcane Lock, 10 hidden as wall. Stairs: Web, regrowing in 10 minutes. Add one: Dancing Lights in 4 corridors, 2 Magic Mouths, 2 Stinking Clouds, a Gust of Wind or a Suggestion on a 5-foot square. Each effect is dispelled separately. A year of daily casting makes it permanent. Needs a component worth 10 gp.</source>
        <translation>Střeží 2500 čtverečních stop do výšky 20; zvolené osoby či heslo mají výjimku. Chodby: hustá mlha a na rozcestí 50% šance zabloudit. Dveře: Mystický zámek, 10 skrytých jako zeď. Schody: Pavučina, doroste za 10 minut. Navíc jedno: Tančící světla ve 4 chodbách, 2× Magická ústa, 2× Páchnoucí oblak, Poryv větru nebo Sugesce na čtverci 5 stop. Každý účinek se rozptyluje zvlášť. Po roce denního sesílání je trvalé. Vyžaduje surovinu za 10 zl.</translation>
    </message>
    <message>
        <source>Wards a door, a window or up to a 20-foot cube. Any creature not exempted that touches or enters it sets off a bell (10 seconds, heard to 60 feet) or a mental signal that wakes the caster within 1 mile; choose when casting.</source>
        <translation>Střeží dveře, okno nebo nejvýš krychli o hraně 20 stop. Dotyk či vstup tvora bez výjimky spustí zvonek (10 sekund, slyšet na 60 stop), nebo signál v mysli, který sesilatele do 1 míle i probudí; volí se při seslání.</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Válečné kladivo</translation>
    </message>
    <message>
        <source>Warhorse</source>
        <translation>Válečný kůň</translation>
    </message>
    <message>
        <source>Warhorse Skeleton</source>
        <translation>Kostlivý válečný kůň</translation>
    </message>
    <message>
        <source>Warm: the caster resists cold, and a melee attacker who hits from within 5 feet takes 2d8 fire. Chill: it resists fire, and the attacker takes 2d8 cold. Gives bright light for 10 feet and dim light as far again.</source>
        <translation>Teplý: sesilatel je odolný vůči chladu a kdo ho zasáhne na blízko z 5 stop, utrpí 2d8 zranění ohněm. Studený: je odolný vůči ohni a útočník utrpí 2d8 chladem. Jasně svítí na 10 stop a stejně daleko za tím šeře.</translation>
    </message>
    <message>
        <source>Warrior Infantry</source>
        <translation>Pěšák</translation>
    </message>
    <message>
        <source>Warrior Veteran</source>
        <translation>Ostřílený válečník</translation>
    </message>
    <message>
        <source>Water Breathing</source>
        <translation>Vodní dech</translation>
    </message>
    <message>
        <source>Water Elemental</source>
        <translation>Vodní elementál</translation>
    </message>
    <message>
        <source>Water Form</source>
        <translation>Vodní podoba</translation>
    </message>
    <message>
        <source>Water Susceptibility</source>
        <translation>Citlivost na vodu</translation>
    </message>
    <message>
        <source>Water Walk</source>
        <translation>Chůze po vodě</translation>
    </message>
    <message>
        <source>Water deals it 1 cold per 5 ft. waded or per gallon splashed.</source>
        <translation>Voda mu způsobí 1 zranění chladem za každých 5 stop brodění či za galon, kterým je polit.</translation>
    </message>
    <message>
        <source>Water gives no resistance against this fire.</source>
        <translation>Voda proti tomuto ohni nedává odolání.</translation>
    </message>
    <message>
        <source>Water gives no resistance to it.</source>
        <translation>Voda proti tomu odolnost nedává.</translation>
    </message>
    <message>
        <source>Water it hits freezes 6 inches deep over 30 feet square for 1 minute, restraining swimmers on the surface. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC. The globe may be kept, then thrown 40 feet or slung; it bursts by itself after 1 minute.</source>
        <translation>Zasažená voda zamrzne na 1 minutu do hloubky 6 palců ve čtverci o straně 30 stop a zadrží plavce na hladině. Vyproštění stojí akci a ověření Síly (Atletiky) proti SO kouzla. Kouli si lze ponechat a pak ji hodit na 40 stop či vystřelit z praku; po 1 minutě vybuchne sama.</translation>
    </message>
    <message>
        <source>Water it hits freezes 6 inches deep over 30 feet square for 1 minute, trapping swimmers on the surface. Breaking free takes an action and a Strength check against the spell&apos;s DC. The globe may be kept, then thrown 40 feet or slung; it bursts by itself after 1 minute.</source>
        <translation>Zasažená voda zamrzne na 1 minutu do hloubky 6 palců ve čtverci o straně 30 stop a uvězní plavce na hladině. Vyproštění stojí akci a ověření Síly proti SO kouzla. Kouli si lze ponechat a pak ji hodit na 40 stop či vystřelit z praku; po 1 minutě vybuchne sama.</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Slabý</translation>
    </message>
    <message>
        <source>Weakening Breath</source>
        <translation>Oslabující dech</translation>
    </message>
    <message>
        <source>Weasel</source>
        <translation>Lasice</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Pavučina</translation>
    </message>
    <message>
        <source>Web Sense</source>
        <translation>Pavučinový smysl</translation>
    </message>
    <message>
        <source>Web Strand</source>
        <translation>Pavučinové vlákno</translation>
    </message>
    <message>
        <source>Web Walker</source>
        <translation>Chůze po pavučině</translation>
    </message>
    <message>
        <source>Webs do not hinder it.</source>
        <translation>Pavučiny ho neomezují.</translation>
    </message>
    <message>
        <source>Webs never slow it, and it senses where others touch its web.</source>
        <translation>Pavučiny ho nezpomalují a cítí, kde se jiní dotýkají téže sítě.</translation>
    </message>
    <message>
        <source>Weight of Years</source>
        <translation>Tíha let</translation>
    </message>
    <message>
        <source>Weird</source>
        <translation>Hrůzné vidiny</translation>
    </message>
    <message>
        <source>Werebear</source>
        <translation>Medvědodlak</translation>
    </message>
    <message>
        <source>Wereboar</source>
        <translation>Kancodlak</translation>
    </message>
    <message>
        <source>Wererat</source>
        <translation>Krysodlak</translation>
    </message>
    <message>
        <source>Weretiger</source>
        <translation>Tygrodlak</translation>
    </message>
    <message>
        <source>Werewolf</source>
        <translation>Vlkodlak</translation>
    </message>
    <message>
        <source>Whelm</source>
        <translation>Zavalení</translation>
    </message>
    <message>
        <source>When a creature or bright light comes within 30 feet, it screams for 1 minute, heard 300 feet away.</source>
        <translation>Když se tvor či jasné světlo přiblíží do 30 stop, 1 minutu ječí a je slyšet na 300 stop.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +2 AC against that attack.</source>
        <translation>Je-li zasažen zblízka a drží zbraň, má proti tomu útoku +2 k OČ.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +3 AC against that attack.</source>
        <translation>Je-li zasažen zblízka a drží zbraň, má proti tomu útoku +3 k OČ.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +3 AC against that attack. If that attack then misses, it strikes back with its rapier, if in reach.</source>
        <translation>Je-li zasažen zblízka a drží zbraň, má proti tomu útoku +3 k OČ. Pokud útok pak mine, vrátí úder rapírem, má-li útočníka v dosahu.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +4 AC against that attack.</source>
        <translation>Je-li zasažen zblízka a drží zbraň, má proti tomu útoku +4 k OČ.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +5 AC against that attack.</source>
        <translation>Je-li zasažen zblízka a drží zbraň, má proti tomu útoku +5 k OČ.</translation>
    </message>
    <message>
        <source>When hit, it gets +2 AC against that attack. It teleports to a free spot in sight within 60 feet. It blinds whom it picks and sees within 5 feet of there.</source>
        <translation>Při zásahu má proti tomu útoku +2 k OČ. Teleportuje se na volné místo, které vidí do 60 stop. Oslepí ty, které si vybere a vidí do 5 stop odtamtud.</translation>
    </message>
    <message>
        <source>When someone it sees stops moving within 120 feet, it uses Teleport to land within 10 feet of them.</source>
        <translation>Když někdo, koho vidí, ukončí pohyb do 120 stop, teleportuje se do 10 stop od něj.</translation>
    </message>
    <message>
        <source>While Bloodied, it deals only 1d4 piercing damage.</source>
        <translation>Je-li těžce zraněný, způsobí jen bodné zranění 1d4.</translation>
    </message>
    <message>
        <source>While Bloodied, it deals only 1d4+1 poison damage.</source>
        <translation>Je-li těžce zraněný, způsobí jen jedové zranění 1d4+1.</translation>
    </message>
    <message>
        <source>While Bloodied, it deals only 2d8+2 necrotic damage.</source>
        <translation>Je-li těžce zraněný, způsobí jen nekrotické zranění 2d8+2.</translation>
    </message>
    <message>
        <source>While ethereal it touches a sleeping humanoid not warded by Magic Circle or by protection against evil. After 1 hour the rest is wasted and the victim loses 1d10 maximum hit points until Greater Restoration or like magic. At 0 the victim dies, and an evil soul goes into its soul bag.</source>
        <translation>Z Éterické sféry se dotkne spícího humanoida, kterého nechrání Magický kruh ani ochrana před zlem. Po 1 hodině je odpočinek zmařen a oběť ztratí 1d10 z maxima životů, dokud nepomůže Mocné navrácení či podobná magie. Při 0 umírá a zlá duše skončí v jeho vaku na duše.</translation>
    </message>
    <message>
        <source>While inside, chosen creatures save with advantage and are attacked with disadvantage. A fiend or undead hitting one in melee makes a Constitution save or is blinded through its next turn. Needs a component worth 1000 gp.</source>
        <translation>Zvolení tvorové mají uvnitř výhodu k záchranám a útoky na ně nevýhodu. Běs či nemrtvý, který některého zasáhne na blízko, bez úspěšné záchrany na Odolnost oslepne do konce svého příštího tahu. Vyžaduje surovinu za 1000 zl.</translation>
    </message>
    <message>
        <source>While inside, the caster and allies resist necrotic damage and their maximum hit points cannot drop. An ally starting a turn there at 0 hit points regains 1.</source>
        <translation>Sesilatel a spojenci jsou uvnitř odolní vůči nekrotickému zranění a jejich maximum životů nemůže klesnout. Spojenec, který tam začne tah s 0 životy, si obnoví 1.</translation>
    </message>
    <message>
        <source>While it concentrates, it reads one creature&apos;s surface thoughts and has advantage on Insight, Deception, Intimidation and Persuasion against it. Blocked by lead, 2 inches of metal, 2 ft. of stone or 3 ft. of wood or earth.</source>
        <translation>Dokud se soustředí, čte povrchové myšlenky jednoho tvora a má proti němu výhodu k Vhledu, Klamání, Zastrašování a Přesvědčování. Brání tomu olovo, 2 palce kovu, 2 stopy kamene či 3 stopy dřeva nebo hlíny.</translation>
    </message>
    <message>
        <source>While it glows, the next attack on the target has advantage; that attack uses up the glow.</source>
        <translation>Dokud cíl září, má příští útok na něj výhodu; tím záře zmizí.</translation>
    </message>
    <message>
        <source>While it holds someone, this attack can target nobody else.</source>
        <translation>Dokud někoho drží, nemůže tímto útokem cílit na nikoho jiného.</translation>
    </message>
    <message>
        <source>While it is Bloodied, the piercing damage is only 1d4+4.</source>
        <translation>Je-li těžce zraněný, je bodné zranění jen 1d4+4.</translation>
    </message>
    <message>
        <source>While its heart survives, it revives fully healed in its lair after 24 hours. The heart is Tiny, with AC 17 and 10 hit points; only fire harms it.</source>
        <translation>Dokud má celé srdce, ožije za 24 hodin ve svém doupěti s plnými životy. Srdce je drobné, má OČ 17 a 10 životů; ublíží mu jen oheň.</translation>
    </message>
    <message>
        <source>While poisoned it has disadvantage on one chosen ability&apos;s saves. It saves again as its turns end: 3 successes end the spell, 3 failures fix it for 7 days. Anything that would cure the poisoning works only on a Constitution save.</source>
        <translation>Dokud je otrávený, má nevýhodu k záchranám jedné zvolené vlastnosti. Na konci svých tahů hází znovu: 3 úspěchy kouzlo ukončí, 3 neúspěchy ho ustálí na 7 dní. Cokoli by otravu vyléčilo, zabere jen po úspěšné záchraně na Odolnost.</translation>
    </message>
    <message>
        <source>While the sun is down it calls 2d4 bat or rat swarms, or outdoors 3d6 wolves. They come in 1d4 rounds and obey for 1 hour, until it dies or dismisses them with a bonus action.</source>
        <translation>Po západu slunce přivolá 2d4 hejn netopýrů či krys, nebo venku 3d6 vlků. Dorazí za 1d4 kol a poslouchají 1 hodinu, dokud nezemře nebo je bonusovou akcí nepropustí.</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Bič</translation>
    </message>
    <message>
        <source>Whirlwind</source>
        <translation>Vzdušný vír</translation>
    </message>
    <message>
        <source>Whirlwind of Sand</source>
        <translation>Písečný vír</translation>
    </message>
    <message>
        <source>White Dragon Wyrmling</source>
        <translation>Bílé dráče</translation>
    </message>
    <message>
        <source>Whoever aims an attack or damaging spell at the target makes a Wisdom save first; on a failure it must aim elsewhere or lose it. Areas ignore the ward. Ends once the target attacks, casts or deals damage.</source>
        <translation>Kdo na cíl míří útok či zraňující kouzlo, hodí si nejdřív záchranu na Moudrost; při neúspěchu míří jinam, nebo o ně přijde. Před plošnými účinky nechrání. Skončí, jakmile cíl zaútočí, kouzlí nebo způsobí zranění.</translation>
    </message>
    <message>
        <source>Whoever aims an attack or harmful spell at the target makes a Wisdom save first; on a failure it must aim elsewhere or lose it. Areas ignore the ward. Ends once the target attacks or casts a spell affecting an enemy.</source>
        <translation>Kdo na cíl míří útok či škodlivé kouzlo, hodí si nejdřív záchranu na Moudrost; při neúspěchu míří jinam, nebo o ně přijde. Před plošnými účinky nechrání. Skončí, jakmile cíl zaútočí nebo kouzlem ovlivní nepřítele.</translation>
    </message>
    <message>
        <source>Whoever enters its space saves against Engulf with disadvantage. It holds one Large or four smaller creatures, under total cover. An action and a DC 12 Athletics check from within 5 feet free the victim. The helper takes 3d6 acid damage.</source>
        <translation>Kdo vstoupí do jeho prostoru, hází si proti Pohlcení s nevýhodou. Pojme jednoho velkého nebo čtyři menší tvory, kteří mají úplný kryt. Oběť osvobodí akce a ověření Atletiky se SO 12 do 5 stop. Zachránce utrpí kyselinové zranění 3d6.</translation>
    </message>
    <message>
        <source>Whoever saves is immune to this for 24 hours.</source>
        <translation>Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Whoever starts a turn in the area saves.</source>
        <translation>Hází si ten, kdo v oblasti začne tah.</translation>
    </message>
    <message>
        <source>Whoever starts a turn in the area saves. A failure rolls 1d8 for that turn: 1-4 do nothing; 5-6 only move, fully and at random; 7-8 make a melee attack on someone random in reach. This stops while it is Incapacitated.</source>
        <translation>Hází si ten, kdo v oblasti začne tah. Při neúspěchu určí tah 1d8: 1-4 nic; 5-6 jen plný pohyb náhodným směrem; 7-8 útok zblízka na někoho náhodného v dosahu. Nefunguje, když je neschopný.</translation>
    </message>
    <message>
        <source>Whoever starts a turn in the area saves. Whoever saves is immune to this for 24 hours.</source>
        <translation>Hází si ten, kdo v oblasti začne tah. Kdo v záchraně uspěje, je vůči tomu 24 hodin imunní.</translation>
    </message>
    <message>
        <source>Whoever starts a turn inside saves; on a failure it is Poisoned for that turn, with no action or bonus action. Heavily obscured. Strong wind clears it.</source>
        <translation>Hází si, kdo začne tah uvnitř; při neúspěchu je v tomto tahu Otrávený, bez akce i bonusové akce. Hustě zahalená oblast. Silný vítr ho rozežene.</translation>
    </message>
    <message>
        <source>Whoever starts a turn wholly inside saves; on a failure it loses that turn&apos;s action. Creatures that need no air or are immune to poison pass. Heavily obscured. Wind of 10 mph clears it in 4 rounds, of 20 mph in 1.</source>
        <translation>Hází si, kdo začne tah celý uvnitř; při neúspěchu ztratí akci tohoto tahu. Kdo nedýchá či je imunní vůči jedu, uspěje. Hustě zahalená oblast. Vítr 10 mil/h ho rozežene za 4 kola, 20 mil/h za 1.</translation>
    </message>
    <message>
        <source>Wight</source>
        <translation>Mohylový duch</translation>
    </message>
    <message>
        <source>Will not move toward what it fears. With that in sight, its attacks and ability checks have disadvantage.</source>
        <translation>Nepřiblíží se k tomu, čeho se bojí. Dokud to má na dohled, má nevýhodu k útokům a ověřením vlastností.</translation>
    </message>
    <message>
        <source>Will-o&apos;-Wisp</source>
        <translation>Bludička</translation>
    </message>
    <message>
        <source>Willing creatures in sight become beasts up to Large and CR 4; an action reshapes them. They keep alignment and mental scores, and cannot use gear or cast. They keep their type, speech and hit points, gain the first form&apos;s hit points as temporary ones while it lasts, and can revert as a bonus action.</source>
        <translation>Svolní tvorové na dohled se změní v nejvýš velká zvířata do nebezpečnosti 4; akcí je lze proměnit znovu. Zůstává jim přesvědčení a duševní vlastnosti, nemohou používat výbavu ani sesílat. Drží si typ, řeč i životy, po dobu kouzla mají životy první podoby jako dočasné a vrátit se mohou bonusovou akcí.</translation>
    </message>
    <message>
        <source>Willing creatures in sight become beasts up to Large and CR 4; an action reshapes them. They keep alignment and mental scores, and cannot use gear or speak or cast. They use the form&apos;s hit points and revert at 0, with excess damage carried over.</source>
        <translation>Svolní tvorové na dohled se změní v nejvýš velká zvířata do nebezpečnosti 4; akcí je lze proměnit znovu. Zůstává jim přesvědčení a duševní vlastnosti, nemohou používat výbavu ani mluvit či sesílat. Mají životy podoby a při 0 se vrátí; přebytek zranění se přenáší.</translation>
    </message>
    <message>
        <source>Wind Swipe</source>
        <translation>Máchnutí větru</translation>
    </message>
    <message>
        <source>Wind Walk</source>
        <translation>Chůze po větru</translation>
    </message>
    <message>
        <source>Wind Wall</source>
        <translation>Větrná zeď</translation>
    </message>
    <message>
        <source>Wing Attack</source>
        <translation>Útok křídly</translation>
    </message>
    <message>
        <source>Winter Wolf</source>
        <translation>Zimní vlk</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>Přání</translation>
    </message>
    <message>
        <source>Wishes</source>
        <translation>Přání</translation>
    </message>
    <message>
        <source>With Shillelagh it is +6 to hit and deals 1d8+4.</source>
        <translation>S kouzlem Šilejla má +6 k zásahu a způsobí 1d8+4.</translation>
    </message>
    <message>
        <source>With a DC 10 Dex save it catches a rock or the like thrown at it, avoiding the bludgeoning damage.</source>
        <translation>Při záchraně na Obratnost SO 10 chytí vržený balvan či podobnou věc a vyhne se drtivému zranění.</translation>
    </message>
    <message>
        <source>With advantage on the roll, add 1d4 piercing damage.</source>
        <translation>Při hodu s výhodou přidejte bodné zranění 1d4.</translation>
    </message>
    <message>
        <source>With advantage on the roll, add 1d4 slashing damage.</source>
        <translation>Při hodu s výhodou přidejte sečné zranění 1d4.</translation>
    </message>
    <message>
        <source>With advantage on the roll, the damage is 4d6+4.</source>
        <translation>Při hodu s výhodou je zranění 4d6+4.</translation>
    </message>
    <message>
        <source>With an action the hand moves 30 ft. and handles things of up to 10 lb. No attacks or magic items. It vanishes beyond 30 ft. Recasting ends it.</source>
        <translation>Za akci se ruka posune o 30 stop a zachází s věcmi do 10 liber. Neútočí a nespouští kouzelné předměty. Dál než 30 stop zmizí. Nové seslání kouzlo ukončí.</translation>
    </message>
    <message>
        <source>With its soul bag, from the Ethereal Plane, it enters the dream of someone it sees on the Material. Magic Circle foils this, as does Protection from Evil and Good. The damage also lowers maximum hit points; a slain victim&apos;s soul stays in the bag, barring revival.</source>
        <translation>S vakem duší vstoupí z Éterické sféry do snu někoho, koho vidí v Materiální. Zmaří to Ochrana před zlem a dobrem nebo Magický kruh. Zranění snižuje i maximum životů; duše zabitého uvázne ve vaku, což brání oživení.</translation>
    </message>
    <message>
        <source>With neither hearing nor smell, it loses its blindsight.</source>
        <translation>Bez sluchu i čichu ztrácí mimozrakové vnímání.</translation>
    </message>
    <message>
        <source>With the pincers alone it also casts one spell.</source>
        <translation>Útočí-li jen klepety, sešle navíc jedno kouzlo.</translation>
    </message>
    <message>
        <source>Withering Sword</source>
        <translation>Meč chřadnutí</translation>
    </message>
    <message>
        <source>Withering Touch</source>
        <translation>Chřadnoucí dotyk</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates aberrations, celestials, elementals, fey, fiends, undead and any Hallow spell. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>Sesilatel do 30 stop určí polohu aberací, nebešťanů, elementálů, víl, běsů, nemrtvých a kouzla Posvěcení. Nepronikne 1 stopou kamene, hlíny či dřeva, 1 palcem kovu ani tenkým olovem.</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates aberrations, celestials, elementals, fey, fiends, undead and consecrated or desecrated things. Thin lead blocks it, as do metal (1 inch), stone (1 foot) and wood or earth (3 feet).</source>
        <translation>Sesilatel do 30 stop určí polohu aberací, nebešťanů, elementálů, víl, běsů, nemrtvých a posvěcených či znesvěcených věcí. Nepronikne 3 stopami dřeva či hlíny, 1 stopou kamene, 1 palcem kovu ani tenkým olovem.</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates and identifies poisons, poisonous creatures and diseases. Thin lead blocks it, as do metal (1 inch), stone (1 foot) and wood or earth (3 feet).</source>
        <translation>Sesilatel do 30 stop najde a určí jedy, jedovaté tvory a nemoci. Nepronikne 3 stopami dřeva či hlíny, 1 stopou kamene, 1 palcem kovu ani tenkým olovem.</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates and identifies poisons, poisonous creatures and magical contagions. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>Sesilatel do 30 stop najde a určí jedy, jedovaté tvory a magické nákazy. Nepronikne 1 stopou kamene, hlíny či dřeva, 1 palcem kovu ani tenkým olovem.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Vlk</translation>
    </message>
    <message>
        <source>Word of Recall</source>
        <translation>Slovo návratu</translation>
    </message>
    <message>
        <source>Worg</source>
        <translation>Vrrk</translation>
    </message>
    <message>
        <source>Works once: a fall to 0 hit points from damage stops at 1, or an effect that kills without damage fails.</source>
        <translation>Zabere jednou: pád na 0 životů vlivem zranění se zastaví na 1, nebo selže účinek, který zabíjí bez zranění.</translation>
    </message>
    <message>
        <source>Works once: a fall to 0 hit points stops at 1, or an effect that kills without damage fails.</source>
        <translation>Zabere jednou: pád na 0 životů se zastaví na 1, nebo selže účinek, který zabíjí bez zranění.</translation>
    </message>
    <message>
        <source>World-Shaking Movement</source>
        <translation>Krok otřásající světem</translation>
    </message>
    <message>
        <source>Wounds do not stack. A healing spell closes one, as does an action and a DC 12 Medicine check from within 5 feet.</source>
        <translation>Rány se nesčítají. Ránu zavře léčivé kouzlo nebo akce a ověření Lékařství se SO 12 do 5 stop.</translation>
    </message>
    <message>
        <source>Wraith</source>
        <translation>Fantom</translation>
    </message>
    <message>
        <source>Wyvern</source>
        <translation>Wyverna</translation>
    </message>
    <message>
        <source>Xorn</source>
        <translation>Xorn</translation>
    </message>
    <message>
        <source>Young Black Dragon</source>
        <translation>Mladý černý drak</translation>
    </message>
    <message>
        <source>Young Blue Dragon</source>
        <translation>Mladý modrý drak</translation>
    </message>
    <message>
        <source>Young Brass Dragon</source>
        <translation>Mladý mosazný drak</translation>
    </message>
    <message>
        <source>Young Bronze Dragon</source>
        <translation>Mladý bronzový drak</translation>
    </message>
    <message>
        <source>Young Copper Dragon</source>
        <translation>Mladý měděný drak</translation>
    </message>
    <message>
        <source>Young Gold Dragon</source>
        <translation>Mladý zlatý drak</translation>
    </message>
    <message>
        <source>Young Green Dragon</source>
        <translation>Mladý zelený drak</translation>
    </message>
    <message>
        <source>Young Red Dragon</source>
        <translation>Mladý rudý drak</translation>
    </message>
    <message>
        <source>Young Silver Dragon</source>
        <translation>Mladý stříbrný drak</translation>
    </message>
    <message>
        <source>Young White Dragon</source>
        <translation>Mladý bílý drak</translation>
    </message>
    <message>
        <source>Zombie</source>
        <translation>Zombie</translation>
    </message>
    <message>
        <source>Zone of Truth</source>
        <translation>Zóna pravdy</translation>
    </message>
    <message>
        <source>aberration</source>
        <translation>aberace</translation>
    </message>
    <message>
        <source>abjuration</source>
        <translation>vymítání</translation>
    </message>
    <message>
        <source>action</source>
        <translation>akce</translation>
    </message>
    <message>
        <source>action or 8 hours</source>
        <translation>akce nebo 8 hodin</translation>
    </message>
    <message>
        <source>all</source>
        <translation>všechny</translation>
    </message>
    <message>
        <source>all, telepathy 120 ft.</source>
        <translation>všechny, telepatie 120 stop</translation>
    </message>
    <message>
        <source>any alignment</source>
        <translation>jakékoli přesvědčení</translation>
    </message>
    <message>
        <source>any chaotic alignment</source>
        <translation>jakékoli chaotické přesvědčení</translation>
    </message>
    <message>
        <source>any evil alignment</source>
        <translation>jakékoli zlé přesvědčení</translation>
    </message>
    <message>
        <source>any four languages</source>
        <translation>čtyři libovolné jazyky</translation>
    </message>
    <message>
        <source>any non-good alignment</source>
        <translation>jakékoli přesvědčení kromě dobrého</translation>
    </message>
    <message>
        <source>any non-lawful alignment</source>
        <translation>jakékoli přesvědčení kromě zákonného</translation>
    </message>
    <message>
        <source>any one language</source>
        <translation>jeden libovolný jazyk</translation>
    </message>
    <message>
        <source>any one language (usually Common)</source>
        <translation>jeden libovolný jazyk (obvykle obecná řeč)</translation>
    </message>
    <message>
        <source>any six languages</source>
        <translation>šest libovolných jazyků</translation>
    </message>
    <message>
        <source>any two languages</source>
        <translation>dva libovolné jazyky</translation>
    </message>
    <message>
        <source>armor scraps</source>
        <translation>zbytky zbroje</translation>
    </message>
    <message>
        <source>barding scraps</source>
        <translation>zbytky koňské zbroje</translation>
    </message>
    <message>
        <source>beast</source>
        <translation>zvíře</translation>
    </message>
    <message>
        <source>beast (dinosaur)</source>
        <translation>zvíře (dinosaurus)</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 10</source>
        <translation>mimozrakové vnímání 10 stop, vidění ve tmě 60 stop, pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 12</source>
        <translation>mimozrakové vnímání 10 stop, vidění ve tmě 60 stop, pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 13</source>
        <translation>mimozrakové vnímání 10 stop, vidění ve tmě 60 stop, pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 14</source>
        <translation>mimozrakové vnímání 10 stop, vidění ve tmě 60 stop, pasivní Vnímání 14</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 15</source>
        <translation>mimozrakové vnímání 10 stop, vidění ve tmě 60 stop, pasivní Vnímání 15</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 10</source>
        <translation>mimozrakové vnímání 10 stop, pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 11</source>
        <translation>mimozrakové vnímání 10 stop, pasivní Vnímání 11</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 12</source>
        <translation>mimozrakové vnímání 10 stop, pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 8</source>
        <translation>mimozrakové vnímání 10 stop, pasivní Vnímání 8</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 9</source>
        <translation>mimozrakové vnímání 10 stop, pasivní Vnímání 9</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 10</source>
        <translation>mimozrakové vnímání 120 stop, pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 11</source>
        <translation>mimozrakové vnímání 120 stop, pasivní Vnímání 11</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 13</source>
        <translation>mimozrakové vnímání 120 stop, pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 17</source>
        <translation>mimozrakové vnímání 120 stop, pasivní Vnímání 17</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 19</source>
        <translation>mimozrakové vnímání 120 stop, pasivní Vnímání 19</translation>
    </message>
    <message>
        <source>blindsight 30 ft. (10 ft. if deafened; blind beyond), passive Perception 13</source>
        <translation>mimozrakové vnímání 30 stop (10 stop při hluchotě; dál nevidí), pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>blindsight 30 ft. (blind beyond), passive Perception 6</source>
        <translation>mimozrakové vnímání 30 stop (dál nevidí), pasivní Vnímání 6</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 16</source>
        <translation>mimozrakové vnímání 30 stop, vidění ve tmě 120 stop, pasivní Vnímání 16</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 17</source>
        <translation>mimozrakové vnímání 30 stop, vidění ve tmě 120 stop, pasivní Vnímání 17</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 18</source>
        <translation>mimozrakové vnímání 30 stop, vidění ve tmě 120 stop, pasivní Vnímání 18</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 19</source>
        <translation>mimozrakové vnímání 30 stop, vidění ve tmě 120 stop, pasivní Vnímání 19</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 10</source>
        <translation>mimozrakové vnímání 30 stop, pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 12</source>
        <translation>mimozrakové vnímání 30 stop, pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 13</source>
        <translation>mimozrakové vnímání 30 stop, pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 6</source>
        <translation>mimozrakové vnímání 30 stop, pasivní Vnímání 6</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 8</source>
        <translation>mimozrakové vnímání 30 stop, pasivní Vnímání 8</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 9</source>
        <translation>mimozrakové vnímání 30 stop, pasivní Vnímání 9</translation>
    </message>
    <message>
        <source>blindsight 30 ft., tremorsense 60 ft., passive Perception 9</source>
        <translation>mimozrakové vnímání 30 stop, citlivost na otřesy 60 stop, pasivní Vnímání 9</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 10</source>
        <translation>mimozrakové vnímání 60 stop (dál nevidí), pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 6</source>
        <translation>mimozrakové vnímání 60 stop (dál nevidí), pasivní Vnímání 6</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 7</source>
        <translation>mimozrakové vnímání 60 stop (dál nevidí), pasivní Vnímání 7</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 8</source>
        <translation>mimozrakové vnímání 60 stop (dál nevidí), pasivní Vnímání 8</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 12</source>
        <translation>mimozrakové vnímání 60 stop, vidění ve tmě 120 stop, pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 21</source>
        <translation>mimozrakové vnímání 60 stop, vidění ve tmě 120 stop, pasivní Vnímání 21</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 22</source>
        <translation>mimozrakové vnímání 60 stop, vidění ve tmě 120 stop, pasivní Vnímání 22</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 23</source>
        <translation>mimozrakové vnímání 60 stop, vidění ve tmě 120 stop, pasivní Vnímání 23</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 24</source>
        <translation>mimozrakové vnímání 60 stop, vidění ve tmě 120 stop, pasivní Vnímání 24</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 26</source>
        <translation>mimozrakové vnímání 60 stop, vidění ve tmě 120 stop, pasivní Vnímání 26</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 27</source>
        <translation>mimozrakové vnímání 60 stop, vidění ve tmě 120 stop, pasivní Vnímání 27</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 10</source>
        <translation>mimozrakové vnímání 60 stop, pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 11</source>
        <translation>mimozrakové vnímání 60 stop, pasivní Vnímání 11</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 12</source>
        <translation>mimozrakové vnímání 60 stop, pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 13</source>
        <translation>mimozrakové vnímání 60 stop, pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 6</source>
        <translation>mimozrakové vnímání 60 stop, pasivní Vnímání 6</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 7</source>
        <translation>mimozrakové vnímání 60 stop, pasivní Vnímání 7</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 8</source>
        <translation>mimozrakové vnímání 60 stop, pasivní Vnímání 8</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 9</source>
        <translation>mimozrakové vnímání 60 stop, pasivní Vnímání 9</translation>
    </message>
    <message>
        <source>bonus action</source>
        <translation>bonusová akce</translation>
    </message>
    <message>
        <source>breastplate</source>
        <translation>kyrys</translation>
    </message>
    <message>
        <source>celestial</source>
        <translation>nebešťan</translation>
    </message>
    <message>
        <source>celestial (angel)</source>
        <translation>nebešťan (anděl)</translation>
    </message>
    <message>
        <source>chain mail</source>
        <translation>kroužková zbroj</translation>
    </message>
    <message>
        <source>chain mail, shield</source>
        <translation>kroužková zbroj, štít</translation>
    </message>
    <message>
        <source>chain shirt</source>
        <translation>kroužková košile</translation>
    </message>
    <message>
        <source>chain shirt, shield</source>
        <translation>kroužková košile, štít</translation>
    </message>
    <message>
        <source>chaotic evil</source>
        <translation>chaoticky zlý</translation>
    </message>
    <message>
        <source>chaotic good</source>
        <translation>chaoticky dobrý</translation>
    </message>
    <message>
        <source>chaotic neutral</source>
        <translation>chaoticky neutrální</translation>
    </message>
    <message>
        <source>conjuration</source>
        <translation>vyvolávání</translation>
    </message>
    <message>
        <source>construct</source>
        <translation>výtvor</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 10</source>
        <translation>vidění ve tmě 120 stop (i v magické tmě), pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 11</source>
        <translation>vidění ve tmě 120 stop (i v magické tmě), pasivní Vnímání 11</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 12</source>
        <translation>vidění ve tmě 120 stop (i v magické tmě), pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 18</source>
        <translation>vidění ve tmě 120 stop (i v magické tmě), pasivní Vnímání 18</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 10</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 11</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 11</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 12</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 13</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 14</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 14</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 15</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 15</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 16</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 16</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 17</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 17</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 18</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 18</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 19</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 19</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 20</source>
        <translation>vidění ve tmě 120 stop, pasivní Vnímání 20</translation>
    </message>
    <message>
        <source>darkvision 120 ft., truesight 30 ft., passive Perception 20</source>
        <translation>vidění ve tmě 120 stop, pravdivé vidění 30 stop, pasivní Vnímání 20</translation>
    </message>
    <message>
        <source>darkvision 150 ft. (even in magical darkness), passive Perception 13</source>
        <translation>vidění ve tmě 150 stop (i v magické tmě), pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>darkvision 150 ft., passive Perception 14</source>
        <translation>vidění ve tmě 150 stop, pasivní Vnímání 14</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 10</source>
        <translation>vidění ve tmě 30 stop, pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 11</source>
        <translation>vidění ve tmě 30 stop, pasivní Vnímání 11</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 12</source>
        <translation>vidění ve tmě 30 stop, pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 13</source>
        <translation>vidění ve tmě 30 stop, pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 9</source>
        <translation>vidění ve tmě 30 stop, pasivní Vnímání 9</translation>
    </message>
    <message>
        <source>darkvision 60 ft. (in animal form), passive Perception 12</source>
        <translation>vidění ve tmě 60 stop (ve zvířecí podobě), pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 10</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 11</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 11</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 12</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 13</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 14</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 14</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 15</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 15</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 16</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 16</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 17</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 17</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 18</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 18</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 8</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 8</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 9</source>
        <translation>vidění ve tmě 60 stop, pasivní Vnímání 9</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 120 ft., passive Perception 16</source>
        <translation>vidění ve tmě 60 stop, citlivost na otřesy 120 stop, pasivní Vnímání 16</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 60 ft., passive Perception 10</source>
        <translation>vidění ve tmě 60 stop, citlivost na otřesy 60 stop, pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 60 ft., passive Perception 11</source>
        <translation>vidění ve tmě 60 stop, citlivost na otřesy 60 stop, pasivní Vnímání 11</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 60 ft., passive Perception 16</source>
        <translation>vidění ve tmě 60 stop, citlivost na otřesy 60 stop, pasivní Vnímání 16</translation>
    </message>
    <message>
        <source>darkvision 90 ft., passive Perception 14</source>
        <translation>vidění ve tmě 90 stop, pasivní Vnímání 14</translation>
    </message>
    <message>
        <source>darkvision 90 ft., passive Perception 15</source>
        <translation>vidění ve tmě 90 stop, pasivní Vnímání 15</translation>
    </message>
    <message>
        <source>darkvision 90 ft., passive Perception 16</source>
        <translation>vidění ve tmě 90 stop, pasivní Vnímání 16</translation>
    </message>
    <message>
        <source>divination</source>
        <translation>věštění</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>drak</translation>
    </message>
    <message>
        <source>dragon (chromatic)</source>
        <translation>drak (barevný)</translation>
    </message>
    <message>
        <source>dragon (metallic)</source>
        <translation>drak (kovový)</translation>
    </message>
    <message>
        <source>elemental</source>
        <translation>elementál</translation>
    </message>
    <message>
        <source>elemental (genie)</source>
        <translation>elementál (džin)</translation>
    </message>
    <message>
        <source>enchantment</source>
        <translation>očarování</translation>
    </message>
    <message>
        <source>evocation</source>
        <translation>zaklínání</translation>
    </message>
    <message>
        <source>fey</source>
        <translation>víla</translation>
    </message>
    <message>
        <source>fey (goblinoid)</source>
        <translation>víla (skřetovitý)</translation>
    </message>
    <message>
        <source>fiend</source>
        <translation>běs</translation>
    </message>
    <message>
        <source>fiend (demon)</source>
        <translation>běs (démon)</translation>
    </message>
    <message>
        <source>fiend (devil)</source>
        <translation>běs (ďábel)</translation>
    </message>
    <message>
        <source>fiend (shapechanger)</source>
        <translation>běs (měňavec)</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>obr</translation>
    </message>
    <message>
        <source>hide armor</source>
        <translation>kožešinová zbroj</translation>
    </message>
    <message>
        <source>hide armor, shield</source>
        <translation>kožešinová zbroj, štít</translation>
    </message>
    <message>
        <source>humanoid</source>
        <translation>humanoid</translation>
    </message>
    <message>
        <source>humanoid (any race)</source>
        <translation>humanoid (jakákoli rasa)</translation>
    </message>
    <message>
        <source>humanoid (cleric)</source>
        <translation>humanoid (klerik)</translation>
    </message>
    <message>
        <source>humanoid (druid)</source>
        <translation>humanoid (druid)</translation>
    </message>
    <message>
        <source>humanoid (dwarf)</source>
        <translation>humanoid (trpaslík)</translation>
    </message>
    <message>
        <source>humanoid (elf)</source>
        <translation>humanoid (elf)</translation>
    </message>
    <message>
        <source>humanoid (gnoll)</source>
        <translation>humanoid (gnol)</translation>
    </message>
    <message>
        <source>humanoid (gnome)</source>
        <translation>humanoid (gnóm)</translation>
    </message>
    <message>
        <source>humanoid (goblinoid)</source>
        <translation>humanoid (skřetovitý)</translation>
    </message>
    <message>
        <source>humanoid (grimlock)</source>
        <translation>humanoid (grimlok)</translation>
    </message>
    <message>
        <source>humanoid (human, shapechanger)</source>
        <translation>humanoid (člověk, měňavec)</translation>
    </message>
    <message>
        <source>humanoid (kobold)</source>
        <translation>humanoid (kobold)</translation>
    </message>
    <message>
        <source>humanoid (lizardfolk)</source>
        <translation>humanoid (ještěrec)</translation>
    </message>
    <message>
        <source>humanoid (merfolk)</source>
        <translation>humanoid (mořan)</translation>
    </message>
    <message>
        <source>humanoid (orc)</source>
        <translation>humanoid (ork)</translation>
    </message>
    <message>
        <source>humanoid (sahuagin)</source>
        <translation>humanoid (sahuagin)</translation>
    </message>
    <message>
        <source>humanoid (wizard)</source>
        <translation>humanoid (kouzelník)</translation>
    </message>
    <message>
        <source>illusion</source>
        <translation>iluze</translation>
    </message>
    <message>
        <source>instantaneous</source>
        <translation>ihned</translation>
    </message>
    <message>
        <source>lawful evil</source>
        <translation>zákonně zlý</translation>
    </message>
    <message>
        <source>lawful good</source>
        <translation>zákonně dobrý</translation>
    </message>
    <message>
        <source>lawful neutral</source>
        <translation>zákonně neutrální</translation>
    </message>
    <message>
        <source>leather armor</source>
        <translation>kožená zbroj</translation>
    </message>
    <message>
        <source>leather armor, shield</source>
        <translation>kožená zbroj, štít</translation>
    </message>
    <message>
        <source>monstrosity</source>
        <translation>obluda</translation>
    </message>
    <message>
        <source>monstrosity (lycanthrope)</source>
        <translation>obluda (lykantrop)</translation>
    </message>
    <message>
        <source>monstrosity (shapechanger)</source>
        <translation>obluda (měňavec)</translation>
    </message>
    <message>
        <source>monstrosity (titan)</source>
        <translation>obluda (titán)</translation>
    </message>
    <message>
        <source>natural armor</source>
        <translation>přirozená zbroj</translation>
    </message>
    <message>
        <source>natural armor, 11 while prone</source>
        <translation>přirozená zbroj, 11 vleže</translation>
    </message>
    <message>
        <source>natural armor, shield</source>
        <translation>přirozená zbroj, štít</translation>
    </message>
    <message>
        <source>necromancy</source>
        <translation>nekromancie</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutrální</translation>
    </message>
    <message>
        <source>neutral evil</source>
        <translation>neutrálně zlý</translation>
    </message>
    <message>
        <source>neutral good</source>
        <translation>neutrálně dobrý</translation>
    </message>
    <message>
        <source>neutral good (50%) or neutral evil (50%)</source>
        <translation>neutrálně dobrý (50%) nebo neutrálně zlý (50%)</translation>
    </message>
    <message>
        <source>nonmagical bludgeoning, piercing, slashing (with Stoneskin)</source>
        <translation>nemagické drtivé, bodné, sečné (s kouzlem Kamenná kůže)</translation>
    </message>
    <message>
        <source>one of its creator&apos;s</source>
        <translation>jeden z jazyků tvůrce</translation>
    </message>
    <message>
        <source>ooze</source>
        <translation>sliz</translation>
    </message>
    <message>
        <source>passive Perception 10</source>
        <translation>pasivní Vnímání 10</translation>
    </message>
    <message>
        <source>passive Perception 11</source>
        <translation>pasivní Vnímání 11</translation>
    </message>
    <message>
        <source>passive Perception 12</source>
        <translation>pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>passive Perception 13</source>
        <translation>pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>passive Perception 14</source>
        <translation>pasivní Vnímání 14</translation>
    </message>
    <message>
        <source>passive Perception 15</source>
        <translation>pasivní Vnímání 15</translation>
    </message>
    <message>
        <source>passive Perception 16</source>
        <translation>pasivní Vnímání 16</translation>
    </message>
    <message>
        <source>passive Perception 17</source>
        <translation>pasivní Vnímání 17</translation>
    </message>
    <message>
        <source>passive Perception 18</source>
        <translation>pasivní Vnímání 18</translation>
    </message>
    <message>
        <source>passive Perception 19</source>
        <translation>pasivní Vnímání 19</translation>
    </message>
    <message>
        <source>passive Perception 21</source>
        <translation>pasivní Vnímání 21</translation>
    </message>
    <message>
        <source>passive Perception 8</source>
        <translation>pasivní Vnímání 8</translation>
    </message>
    <message>
        <source>passive Perception 9</source>
        <translation>pasivní Vnímání 9</translation>
    </message>
    <message>
        <source>patchwork armor</source>
        <translation>záplatovaná zbroj</translation>
    </message>
    <message>
        <source>piercing by a good creature&apos;s magic weapon</source>
        <translation>bodné magickou zbraní dobrého tvora</translation>
    </message>
    <message>
        <source>piercing from weapons of creatures under Bless</source>
        <translation>bodné ze zbraní tvorů pod kouzlem Požehnání</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>rostlina</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>plátová zbroj</translation>
    </message>
    <message>
        <source>reaction</source>
        <translation>reakce</translation>
    </message>
    <message>
        <source>scale mail</source>
        <translation>šupinová zbroj</translation>
    </message>
    <message>
        <source>scale mail, shield</source>
        <translation>šupinová zbroj, štít</translation>
    </message>
    <message>
        <source>self</source>
        <translation>sesilatel</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>dohled</translation>
    </message>
    <message>
        <source>special</source>
        <translation>zvláštní</translation>
    </message>
    <message>
        <source>splint</source>
        <translation>lamelová zbroj</translation>
    </message>
    <message>
        <source>studded leather</source>
        <translation>okovaná kožená zbroj</translation>
    </message>
    <message>
        <source>studded leather, shield</source>
        <translation>okovaná kožená zbroj, štít</translation>
    </message>
    <message>
        <source>swarm of Tiny beasts</source>
        <translation>hejno drobných zvířat</translation>
    </message>
    <message>
        <source>swarm of Tiny undead</source>
        <translation>hejno drobných nemrtvých</translation>
    </message>
    <message>
        <source>the damage type of its Draconic Origin</source>
        <translation>typ zranění podle dračího původu</translation>
    </message>
    <message>
        <source>those it knew in life</source>
        <translation>jazyky, které znal zaživa</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>dotyk</translation>
    </message>
    <message>
        <source>transmutation</source>
        <translation>proměny</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 11</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 11</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 12</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 12</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 13</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 13</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 14</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 14</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 15</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 15</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 16</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 16</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 17</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 17</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 18</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 18</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 19</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 19</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 20</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 20</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 21</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 21</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 22</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 22</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 24</source>
        <translation>pravdivé vidění 120 stop, pasivní Vnímání 24</translation>
    </message>
    <message>
        <source>truesight 60 ft., passive Perception 18</source>
        <translation>pravdivé vidění 60 stop, pasivní Vnímání 18</translation>
    </message>
    <message>
        <source>truesight 60 ft., passive Perception 19</source>
        <translation>pravdivé vidění 60 stop, pasivní Vnímání 19</translation>
    </message>
    <message>
        <source>unaligned</source>
        <translation>bez přesvědčení</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>nemrtvý</translation>
    </message>
    <message>
        <source>undead (cleric)</source>
        <translation>nemrtvý (klerik)</translation>
    </message>
    <message>
        <source>undead (shapechanger)</source>
        <translation>nemrtvý (měňavec)</translation>
    </message>
    <message>
        <source>undead (wizard)</source>
        <translation>nemrtvý (kouzelník)</translation>
    </message>
    <message>
        <source>understands Abyssal (cannot speak)</source>
        <translation>rozumí: démonština (nemluví)</translation>
    </message>
    <message>
        <source>understands Abyssal, Celestial, Infernal, Primordial (cannot speak), telepathy 120 ft.</source>
        <translation>rozumí: démonština, nebeština, ďábelština, prařeč (nemluví), telepatie 120 stop</translation>
    </message>
    <message>
        <source>understands Abyssal, Common, Infernal (cannot speak)</source>
        <translation>rozumí: démonština, obecná řeč, ďábelština (nemluví)</translation>
    </message>
    <message>
        <source>understands Celestial, Common, Elvish, Sylvan (cannot speak)</source>
        <translation>rozumí: nebeština, obecná řeč, elfština, sylvánština (nemluví)</translation>
    </message>
    <message>
        <source>understands Common (cannot speak)</source>
        <translation>rozumí: obecná řeč (nemluví)</translation>
    </message>
    <message>
        <source>understands Common plus one more language (cannot speak)</source>
        <translation>rozumí: obecná řeč a jeden další jazyk (nemluví)</translation>
    </message>
    <message>
        <source>understands Common plus two more languages (cannot speak)</source>
        <translation>rozumí: obecná řeč a dva další jazyky (nemluví)</translation>
    </message>
    <message>
        <source>understands Common, Draconic (cannot speak)</source>
        <translation>rozumí: obecná řeč, dračí řeč (nemluví)</translation>
    </message>
    <message>
        <source>understands Common, Giant (cannot speak)</source>
        <translation>rozumí: obecná řeč, obří řeč (nemluví)</translation>
    </message>
    <message>
        <source>understands Deep Speech (cannot speak)</source>
        <translation>rozumí: hlubinština (nemluví)</translation>
    </message>
    <message>
        <source>understands Draconic (cannot speak)</source>
        <translation>rozumí: dračí řeč (nemluví)</translation>
    </message>
    <message>
        <source>understands Infernal (cannot speak)</source>
        <translation>rozumí: ďábelština (nemluví)</translation>
    </message>
    <message>
        <source>understands only: Abyssal</source>
        <translation>jen rozumí: démonština</translation>
    </message>
    <message>
        <source>understands only: Abyssal, Celestial, Infernal, Primordial; telepathy 120 ft.</source>
        <translation>jen rozumí: démonština, nebeština, ďábelština, prvotní řeč; telepatie 120 stop</translation>
    </message>
    <message>
        <source>understands only: Abyssal, Common, Infernal</source>
        <translation>jen rozumí: démonština, obecná řeč, ďábelština</translation>
    </message>
    <message>
        <source>understands only: Celestial, Common, Elvish, Sylvan</source>
        <translation>jen rozumí: nebeština, obecná řeč, elfština, sylvánština</translation>
    </message>
    <message>
        <source>understands only: Common</source>
        <translation>jen rozumí: obecná řeč</translation>
    </message>
    <message>
        <source>understands only: Common, Draconic</source>
        <translation>jen rozumí: obecná řeč, dračí řeč</translation>
    </message>
    <message>
        <source>understands only: Common, Giant</source>
        <translation>jen rozumí: obecná řeč, obří řeč</translation>
    </message>
    <message>
        <source>understands only: Deep Speech</source>
        <translation>jen rozumí: hlubinština</translation>
    </message>
    <message>
        <source>understands only: Draconic</source>
        <translation>jen rozumí: dračí řeč</translation>
    </message>
    <message>
        <source>understands only: Infernal</source>
        <translation>jen rozumí: ďábelština</translation>
    </message>
    <message>
        <source>understands only: commands in any language</source>
        <translation>jen rozumí: povely v jakémkoli jazyce</translation>
    </message>
    <message>
        <source>understands only: its creator&apos;s</source>
        <translation>jen rozumí: jazyky tvůrce</translation>
    </message>
    <message>
        <source>understands only: those it knew in life</source>
        <translation>jen rozumí: jazyky, které znal zaživa</translation>
    </message>
    <message>
        <source>understands orders in any language (cannot speak)</source>
        <translation>rozumí rozkazům v každém jazyce (nemluví)</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>neomezený</translation>
    </message>
    <message>
        <source>until dispelled</source>
        <translation>do rozptýlení</translation>
    </message>
    <message>
        <source>until dispelled or triggered</source>
        <translation>do rozptýlení či spuštění</translation>
    </message>
</context>
</TS>
